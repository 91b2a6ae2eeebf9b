// The model reads and writes Linux paths, and the harness stores Windows paths. Each path that a tool hands to the
// harness is translated and checked here.
import type { Context } from '@deepseek-ai/cordis'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import { PosixEnvError } from '../../base/errors.ts'
import { currentFolder, type Subagents, type WorkingDirectory, workingDirectory } from '../compat/features.ts'
import { patchMethods } from '../compat/patches.ts'
import { overlay } from '../compat/overlay.ts'
import { stockPlugins } from '../compat/stock-plugins.ts'
import type { Found } from '../fs/locator.ts'
import { toHarnessError, withHarnessErrors } from '../reporting/errors.ts'
import { inCall } from '../routing/call.ts'
import { sessionRoute } from '../routing/routes.ts'
import type WslFileSystem from '../rows/fs.ts'
import type { Lending } from './lending.ts'

type Session = Pick<Lending, 'providers' | 'agent' | 'route'>

function hostPathOf({ opened, resolved, shown }: Found): string {
  return resolved ? opened.hostPath(resolved.realPath, resolved.onWindowsDrive) : shown
}

/** The Windows path of a folder that the session may work in. `path` has any spelling. */
function hostFolder({ providers, agent, route }: Session, path: string): Promise<string> {
  const find = (): Promise<Found> => (providers.fs as WslFileSystem).locator.find(path, undefined)
  return withHarnessErrors(async () => {
    const found = await inCall({ agent, route, tool: 'working_directory', args: {} }, find)
    const { opened, resolved } = found
    if (resolved === undefined || resolved.realPath !== resolved.path || !opened.serves(route.distro)) {
      throw new PosixEnvError('WSL_FOLDER_UNREACHABLE', { path, distro: route.distro })
    }
    if (resolved.info?.type !== 'directory') throw new PosixEnvError('WSL_FOLDER_MISSING', { path: found.path })
    return hostPathOf(found)
  })
}

/** The harness's service, in Linux paths. */
export function linuxWorkingDirectory(session: Session): WorkingDirectory {
  const { providers, agent } = session
  const get = (): string => {
    const folder = currentFolder(providers, agent)
    return providers.wslGuests.sessionPath(session, folder) ?? folder
  }
  return {
    get,
    // The harness's own `ensure` asks the share, which is slow. It has run for this step, while the prompt was assembled.
    ensure: async () => get(),
    set: async (_, path, signal) =>
      workingDirectory(providers)!
        .set(agent, await hostFolder(session, path), signal)
        .then(get),
  }
}

/** Lends `present`. The harness records a Windows path for the desktop to open, and the model is told the Linux one. */
export function lendPresent({ providers, agent, apply }: Lending): void {
  const ours = providers.fs as WslFileSystem
  const hostPaths = new WeakMap<FsTarget, string>()
  const linuxPaths = new Map<string, string>()
  const fs = overlay(ours, {
    resolve: async (path) => {
      const found = await ours.locator.find(path, undefined)
      hostPaths.set(found.target, hostPathOf(found))
      linuxPaths.set(hostPathOf(found), found.shown)
      return found.target
    },
    processPath: (target) => hostPaths.get(target) ?? ours.processPath(target),
  })
  for (const plugin of stockPlugins(providers, agent, ['tool-present'])) {
    apply(plugin, { fs }, (tool) => {
      const execute = tool.execute.bind(tool)
      tool.execute = async (args, exec) => {
        const value = (await execute(args, exec)) as { files: { path: string }[] }
        return { ...value, files: value.files.map((file) => ({ ...file, path: linuxPaths.get(file.path) ?? file.path })) }
      }
    })
  }
}

/** Every way to delegate passes here: a subagent, a fork, a teammate or a workflow. The child may go only where its parent may. */
export function keepSubagentsInDistro(providers: Context): void {
  providers.inject(['subagents'], (ctx) => {
    patchMethods(ctx, 'subagentFolder', ctx.get('subagents') as unknown as Subagents, {
      startActivation: (start) =>
        async function (spec) {
          const { parent: agent, cwd } = spec.request
          const route = sessionRoute(ctx, agent)
          if (route === undefined) return start.call(this, spec)
          const provider = this.getProvider(spec.provider)
          // A provider that prepares no agent of the harness's starts another agent's program, on Windows.
          if (provider && !provider.prepareContinuable)
            throw toHarnessError(new PosixEnvError('WSL_TOOL_UNAVAILABLE', { tool: spec.provider, distro: route.distro }))
          if (cwd === undefined || cwd === currentFolder(ctx, agent)) return start.call(this, spec)
          return start.call(this, { ...spec, request: { ...spec.request, cwd: await hostFolder({ providers, agent, route }, cwd) } })
        },
    })
  })
}
