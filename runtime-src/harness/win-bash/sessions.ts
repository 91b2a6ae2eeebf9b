import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-shell-env'
import { scrubbedParentEnv } from '@deepseek-ai/dsh-subprocess'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Config } from '../../../generated/config/win-bash.ts'
import { messageOf } from '../../base/errors.ts'
import { phrase } from '../../base/notices.ts'
import { launchBash } from '../../win-bash/launch.ts'
import { reclaimFolders } from '../../win-bash/owned-folders.ts'
import { assertSound, ensureRuntimeCopy, type VerifiedPayload } from '../../win-bash/payload.ts'
import { WinBashSession } from '../../win-bash/session.ts'
import { currentFolder } from '../compat/features.ts'
import { warn } from '../reporting/log.ts'

/** Each agent's `win_bash`, from its first call until the agent or the row goes. */
export class BashSessions {
  readonly #ctx: Context
  readonly #config: Config
  readonly #payload: VerifiedPayload
  readonly #home: string
  readonly #tempRoot = join(tmpdir(), 'dsh-win-bash')
  readonly #sessions = new Map<Agent, WinBashSession>()
  readonly #disposals = new Set<Promise<void>>()

  constructor(ctx: Context, config: Config, payload: VerifiedPayload, home: string) {
    this.#ctx = ctx
    this.#config = config
    this.#payload = payload
    this.#home = home
    void reclaimFolders(this.#tempRoot)
    ctx.on('agent/disposed', ({ agent }) => this.#dispose(agent))
    ctx.effect(() => async () => {
      for (const agent of this.#sessions.keys()) this.#dispose(agent)
      await Promise.all(this.#disposals)
    })
  }

  has(agent: Agent): boolean {
    return this.#sessions.has(agent)
  }

  /** The agent's session, in its current working directory. */
  open(agent: Agent, exec: ToolExecution): WinBashSession {
    const known = this.#sessions.get(agent)
    const workspace = currentFolder(this.#ctx, agent)
    known?.follow(workspace)
    if (known !== undefined) return known
    const { maxStdoutBytes, maxStderrBytes } = this.#config
    const tempRoot = this.#tempRoot
    const env = { ...scrubbedParentEnv(), ...this.#ctx.get('shellEnv')?.collect(exec) }
    const session = new WinBashSession({
      maxStdoutBytes,
      maxStderrBytes,
      tempRoot,
      workspace,
      launch: async () => launchBash({ root: await this.#runtimeRoot(), cwd: currentFolder(this.#ctx, agent), env, tempRoot }),
    })
    this.#sessions.set(agent, session)
    return session
  }

  async #runtimeRoot(): Promise<string> {
    try {
      return await ensureRuntimeCopy(this.#payload, this.#home)
    } catch (error) {
      const { root, manifest } = this.#payload
      await assertSound(root, manifest)
      // The error's message names a new staging folder each time. Giving only its code lets the log print the warning once.
      warn(this.#ctx, phrase('winBashNoRuntimeCopy', { root, detail: (error as NodeJS.ErrnoException).code ?? messageOf(error) }))
      return root
    }
  }

  #dispose(agent: Agent): void {
    const disposal = this.#sessions.get(agent)?.dispose()
    if (disposal === undefined) return
    this.#sessions.delete(agent)
    this.#disposals.add(disposal)
    void disposal.then(() => this.#disposals.delete(disposal))
  }
}
