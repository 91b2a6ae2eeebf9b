// This folder starts processes, confined or not, such that each can be ended with all its descendants.

import { INTEROP_VARIABLES } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { explainShortage } from '../linux/children.ts'
import { distroName } from '../linux/facts.ts'
import { callTag } from '../linux/tags.ts'
import { isRoot, runtimeFolder } from '../linux/user.ts'
import { unmaskedPath } from '../sandbox/path-entries.ts'
import type { SandboxCommand } from '../sandbox/plugin.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import type { Store } from '../store/store.ts'
import { CommandProcess } from './command-process.ts'
import type { Launch } from './launch.ts'
import { UnconfinedHost } from './unconfined.ts'

/** The command as it runs in a sandbox. */
function confined(sandbox: Sandbox, { argv, env: given, pathTargets = {} }: Launch): SandboxCommand {
  // In a user namespace `chown` fails with EINVAL, and fakeroot overlooks only EPERM.
  const env: Record<string, string> = { ...(!isRoot() && { FAKEROOTDONTTRYCHOWN: '1' }), ...given, XDG_RUNTIME_DIR: runtimeFolder() }
  if (env.PATH !== undefined) env.PATH = unmaskedPath(env.PATH, pathTargets, sandbox.plan.masks)
  if (!sandbox.confinement.allowInterop) for (const name of INTEROP_VARIABLES) delete env[name]
  const command = { argv, env }
  for (const extension of sandbox.extensions) extension.prepareCommand?.(command)
  return command
}

export class Launcher {
  private readonly sandboxes: Sandboxes
  private readonly store: Store
  private readonly unconfined: UnconfinedHost
  private launched = 0

  constructor(sandboxes: Sandboxes, store: Store) {
    this.sandboxes = sandboxes
    this.store = store
    this.unconfined = new UnconfinedHost(store)
  }

  async start(launch: Launch): Promise<CommandProcess> {
    const { caller, argv, cwd, env, pathTargets = {} } = launch
    const { confinement } = caller
    if ([cwd, ...argv, ...Object.entries(env).flat()].some((text) => text.includes('\0'))) {
      throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: 'A variable or a path' })
    }
    const serial = ++this.launched
    try {
      if (confinement === undefined)
        return await CommandProcess.start(launch, { host: this.unconfined, tag: callTag(this.store.sessionTag(caller.session), serial) })
      return await this.sandboxes.use({ ...caller, confinement }, pathTargets, (sandbox) =>
        CommandProcess.start(
          { ...launch, ...confined(sandbox, launch) },
          { host: sandbox.supervisor, tag: callTag(sandbox.tag, serial), sandbox },
        ).catch((error: unknown) =>
          Promise.reject(
            sandbox.alive ? error : new PosixEnvError('SANDBOX_LOST', { distro: distroName(), detail: 'before the command started' }),
          ),
        ),
      )
    } catch (error) {
      throw explainShortage(error)
    }
  }
}
