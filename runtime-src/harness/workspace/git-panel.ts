import type { Context } from '@deepseek-ai/cordis'
import type { FsTarget } from '@deepseek-ai/dsh-fs'
import type { SandboxProvider } from '@deepseek-ai/dsh-sandbox'
import type { SubprocessRuntime } from '@deepseek-ai/dsh-subprocess'
import { below } from '../../wsl/spellings.ts'
import { unwrapArgv } from '../commands/confined-argv.ts'
import { currentFolder, type HostFileSystem } from '../compat/features.ts'
import { patchServices } from '../compat/patches.ts'
import { overlay } from '../compat/overlay.ts'
import { isDistroSession } from '../routing/routes.ts'
import { workspaceFiles } from './files.ts'
import { Workspace } from './workspace.ts'

const OF_TARGET = ['stat', 'readText', 'readBytes', 'readByteRange', 'streamText', 'listDir', 'processPath', 'fileUrl', 'contains'] as const

/** The panel's providers. Its calls name no session, so the folder in each decides between Windows and a distro. */
class PanelProviders {
  private readonly ctx: Context
  private readonly filesOf = new WeakMap<FsTarget, HostFileSystem>()
  /** Why Windows has no program of a name. A distro may still have it. */
  private readonly missing = new Map<string, unknown>()

  constructor(ctx: Context) {
    this.ctx = ctx
  }

  fs(host: HostFileSystem): HostFileSystem {
    const filesAt = (place: string): HostFileSystem => {
      const workspace = this.workspaceAt(place)
      return workspace ? workspaceFiles(workspace, host, 'any') : host
    }
    const ofTarget = OF_TARGET.map((name) => [
      name,
      (target: FsTarget, ...rest: unknown[]) => {
        const files = this.filesOf.get(target) ?? host
        return Reflect.apply(files[name], files, [target, ...rest])
      },
    ])
    return overlay(host, {
      ...(Object.fromEntries(ofTarget) as Partial<HostFileSystem>),
      lstat: (path, options, signal) => filesAt(options?.cwd ?? path).lstat(path, options, signal),
      resolve: async (path, options) => {
        const files = filesAt(options?.cwd ?? path)
        const target = await files.resolve(path, options)
        this.filesOf.set(target, files)
        return target
      },
    })
  }

  sandbox(host: SandboxProvider): SandboxProvider {
    return overlay(host, {
      confine: (argv, policy, ...rest) => {
        const workspace = Workspace.at(this.ctx, policy.workspaceRoot, policy.sessionId)
        if (workspace) return workspace.sandbox.confine(argv, policy, ...rest)
        this.requireOnHost(argv)
        return host.confine(argv, policy, ...rest)
      },
    })
  }

  subprocess(host: SubprocessRuntime): SubprocessRuntime {
    return overlay(host, {
      resolveExecutable: (name, ...rest) =>
        host.resolveExecutable(name, ...rest).then(
          (path) => (this.missing.delete(name), path),
          (error: unknown) => (this.missing.set(name, error), name),
        ),
      spawn: (spec) => {
        const { argv, policy } = unwrapArgv(spec.argv)
        const workspace = policy ? Workspace.at(this.ctx, policy.workspaceRoot, policy.sessionId) : this.workspaceAt(spec.cwd)
        // The panel takes a policy's root from what git printed, so the session's own is used.
        if (workspace) return workspace.spawn(spec, { kind: 'argv', argv: ['git', ...argv.slice(1)] }, policy && workspace.policy)
        this.requireOnHost(argv)
        return host.spawn(spec)
      },
    })
  }

  private requireOnHost([program = '']: readonly string[]): void {
    if (this.missing.has(program)) throw this.missing.get(program)
  }

  private workspaceAt(place: string): Workspace | undefined {
    const holder = this.ctx
      .get('agents')
      ?.list()
      .find((agent) => isDistroSession(this.ctx, agent) && below(currentFolder(this.ctx, agent), place))
    return Workspace.at(this.ctx, place, holder?.id)
  }
}

/** The branch and the local changes that the forge bundle shows come from the distro's git, in the session's sandbox. */
export function inspectCheckoutInDistro(ctx: Context): void {
  const providers = new PanelProviders(ctx)
  patchServices(ctx, 'forgePanel', {
    fs: (host: HostFileSystem) => providers.fs(host),
    sandbox: (host: SandboxProvider) => providers.sandbox(host),
    subprocess: (host: SubprocessRuntime) => providers.subprocess(host),
  })
}
