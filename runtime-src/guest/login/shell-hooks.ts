// Has a command's bash read hooks.sh first, which gives it the hooks of direnv, mise and fnm.

import { existsSync, renameSync, writeFileSync } from 'node:fs'
import type { Caller } from '../../protocol/messages.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { runtimeFolder } from '../linux/user.ts'
import type { Store } from '../store/store.ts'
import HOOKS_SCRIPT from './hooks.sh'
import { MANAGERS, type ManagerName } from './managers.ts'
import type { Variables } from './report.ts'

/** A command's variables, and fnm's choice of Node among them. */
export interface Selection {
  variables: Variables
  /** With fnm, the installation whose `bin` is on `PATH`. */
  node?: string
}

export interface Hooked {
  /** The managers whose hook the user's shell has. */
  managers: ManagerName[]
  /** The names of the user's secret variables that commands do not get. */
  withheld: string[]
}

/** The path of hooks.sh for `caller`. Undefined on a full disk, which must not stop the command that would clear it. */
function installScript(store: Store, caller: Caller): string | undefined {
  const script = `${store.folders(caller).spill}/hooks.bash`
  const write = (): void => {
    store.prepare(caller)
    writeFileSync(`${script}.new`, HOOKS_SCRIPT)
    renameSync(`${script}.new`, script)
  }
  return existsSync(script) || succeeds(write) ? script : undefined
}

/**
 * The hooks for `cd` run a project's code, so only a confined caller gets them. `linkName` names the link that
 * `fnm use` repoints: commands that share it share that choice.
 */
export function withHooks(store: Store, caller: Caller, hooked: Hooked, { variables, node }: Selection, linkName?: string): Variables {
  const managers = caller.confinement ? hooked.managers : []
  const script = managers.length > 0 || node !== undefined ? installScript(store, caller) : undefined
  if (script === undefined) return variables
  const link = node && linkName && `${caller.confinement ? runtimeFolder() : store.own('run')}/fnm-${linkName}`
  return {
    ...variables,
    BASH_ENV: script,
    __posix_env_next: variables.BASH_ENV ?? '',
    __posix_env_hooks: managers.join(' '),
    __posix_env_markers: managers.flatMap((name) => MANAGERS[name].markers).join(' '),
    __posix_env_withheld: hooked.withheld.filter((name) => /^[A-Z_]\w*$/i.test(name)).join(' '),
    __posix_env_link: link ?? '',
    __posix_env_node: node ?? '',
  }
}
