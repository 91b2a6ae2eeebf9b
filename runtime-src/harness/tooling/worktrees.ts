import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { PosixEnvError } from '../../base/errors.ts'
import type { WorkingDirectory } from '../compat/features.ts'
import { overlay } from '../compat/overlay.ts'
import { stockPlugins } from '../compat/stock-plugins.ts'
import { overContext, serviceOfPlugin } from '../compat/tooling.ts'
import type { Lending } from '../session/lending.ts'
import { policyFor } from './placement.ts'

/** The harness's service. It has `exit` from 0.2.2. Its other methods pass through. */
interface Worktrees {
  exit(agent: Agent, signal?: AbortSignal): Promise<unknown>
}

/** What the service reaches, all in Linux paths. Its records then hold those too, so Windows' git never opens a distro's checkout. */
function distroContext(lending: Lending): Context & { workingDirectory: WorkingDirectory } {
  const { ctx, route } = lending
  // In a tool call, our provider reads a relative path from the session's folder.
  const fs = overlay(ctx.fs, { resolve: (path, options) => ctx.fs.resolve(posix.resolve(options?.cwd ?? '/', path), options) })
  const sandboxPolicy = overlay(ctx.get('sandboxPolicy')!, { resolve: () => policyFor(lending, 'user') })
  return ctx.extend({
    fs,
    sandboxPolicy,
    get sandbox() {
      const sandbox = ctx.get('sandbox')
      if (sandbox === undefined) throw new PosixEnvError('WSL_TOOL_UNAVAILABLE', { tool: 'create_worktree', distro: route.distro })
      return sandbox
    },
  }) as Context & { workingDirectory: WorkingDirectory }
}

/** Lends the harness's worktree tools. Its own service does the work, with the distro's git and under the session's mode. */
export function lendWorktrees(lending: Lending): void {
  const [tools] = stockPlugins(lending.ctx, lending.agent, ['tool-worktree'])
  if (tools === undefined) return
  const stock = serviceOfPlugin(lending.ctx, lending.agent, tools.name, 'worktrees') as Worktrees
  const ctx = distroContext(lending)

  /** The service tests whether a folder is inside a worktree with the host's separator. So each folder above is tried too. */
  async function exit(agent: Agent, signal?: AbortSignal): Promise<unknown> {
    let firstFailure: unknown
    for (let folder = await ctx.workingDirectory.ensure(agent, signal); ; folder = posix.dirname(folder)) {
      const workingDirectory = { ...ctx.workingDirectory, ensure: async () => folder }
      try {
        return await overContext(stock, ctx.extend({ workingDirectory })).exit(agent, signal)
      } catch (error) {
        if ((error as { code?: string }).code !== 'WORKTREE_NOT_ENTERED') throw error
        firstFailure ??= error
        if (folder === '/') throw firstFailure
      }
    }
  }

  lending.apply(tools, { worktrees: overlay(overContext(stock, ctx), { exit }) })
}
