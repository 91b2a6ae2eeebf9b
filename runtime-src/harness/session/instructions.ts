import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { scopeTarget } from '@deepseek-ai/dsh-scope'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { hostPath, parsePath } from '../../wsl/spellings.ts'
import { onlyFor } from '../compat/cordis-hooks.ts'
import { currentFolder, type HostFileSystem } from '../compat/features.ts'
import { patchServices } from '../compat/patches.ts'
import { overlay } from '../compat/overlay.ts'
import type { Route } from '../routing/routes.ts'
import { workspaceFiles } from '../workspace/files.ts'
import { Workspace } from '../workspace/workspace.ts'

const INSTRUCTION_LOADER = onlyFor('agent-instructions')

/**
 * On 0.2 a failed look for the project's root ends the turn, before any tool can say what the distro lacks. So where
 * the distro cannot tell whether a path exists, Windows does. It never reads the file in the distro's place.
 */
function withoutFailedProbes(files: HostFileSystem, host: HostFileSystem): HostFileSystem {
  const failures = new WeakMap<FsTarget, unknown>()
  return overlay(files, {
    resolve: (path, options) =>
      files.resolve(path, options).catch(async (error: unknown) => {
        const target = await host.resolve(path, options)
        failures.set(target, error)
        return target
      }),
    streamText: (target, signal) => (failures.has(target) ? Promise.reject(failures.get(target)) : files.streamText(target, signal)),
  })
}

/** Gives the harness's loader the distro's files whenever it works for a distro session, so that it follows symlinks. */
export function readInstructionsInDistro(ctx: Context): void {
  const { agents } = ctx
  if (typeof agents.currentInitiator !== 'function')
    throw new PosixEnvError('WORKSPACE_SEAM_MISSING', { member: 'agents.currentInitiator' })
  patchServices(ctx, 'instructions', {
    fs: (host: HostFileSystem) => {
      const workspace = Workspace.of(ctx, agents.currentInitiator())
      return workspace ? withoutFailedProbes(workspaceFiles(workspace, host, 'host'), host) : host
    },
  })
}

/**
 * The harness looks for a nested `AGENTS.md` along a call's `file_path`, which it reads as a path of Windows.
 * So its loader, and no other listener, is told of the call again in that spelling. Returns what undoes it.
 */
export function loadNestedInstructions(ctx: Context, agent: Agent, route: Route): () => void {
  return ctx.on('tools/result', (exec, result) => {
    if (exec.agent !== agent || result.isError) return
    const given = (exec.arguments as { file_path?: unknown } | null)?.file_path
    const touched = (result.value as { path?: unknown } | null)?.path
    if (typeof given !== 'string' || typeof touched !== 'string' || parsePath(given, []).kind === 'relative') return
    const folder = currentFolder(ctx, agent)
    const linuxFolder = ctx.wslGuests.sessionPath({ agent, route }, folder)
    if (linuxFolder === undefined || !isInside(linuxFolder, touched)) return
    const respelt = { ...exec, arguments: { file_path: hostPath(folder, `/${posix.relative(linuxFolder, touched)}`) } }
    ctx.emit(scopeTarget(INSTRUCTION_LOADER, agent) as never, 'tools/result', respelt, result)
  })
}
