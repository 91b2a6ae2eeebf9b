import { homedir } from 'node:os'
import { join } from 'node:path'
import type { Config } from '../../generated/config/wsl-shell.ts'
import type { Mode } from '../../generated/sandbox.ts'
import { SECRET_LIST } from '../base/secret-list.ts'
import type { Caller, LoginOptions, SecretPolicy } from '../protocol/messages.ts'
import { pathsOfKind } from './grants.ts'
import type { OpenDistro } from './open-distro.ts'
import { parsePath } from './spellings.ts'

/** The parts of `DSH_HOME` that decide what a sandbox may do. */
const GUARDED = ['', 'profiles', 'posix-env', 'posix-env/grants', 'posix-env/exposed', 'posix-env/trust'].map((part) => `$DSH_HOME/${part}`)
const DSH_HOME = /^\$DSH_HOME(?=[\\/]|$)/

const WINDOWS_HOME = parsePath(homedir(), []).kind === 'drive' ? [homedir()] : []

export type SandboxKeys = Pick<
  Config,
  'allowInterop' | 'allowNestedSandboxes' | 'writableRoots' | 'allowSockets' | 'hiddenPaths' | 'revealPaths' | 'allowEnv' | 'network'
>

/** A mode with its folders, in any spelling. */
export interface Bounds {
  mode: Exclude<Mode, 'danger-full-access'>
  workspace: string
  exactRoots: readonly string[]
}

/** Whose call it is and what it may touch, as the harness knows it. */
export interface Access {
  session: string
  /** Where the session was opened. Its grants belong to that folder. */
  home?: { distro: string; folder: string }
  /** Absent for an unconfined call. */
  bounds?: Bounds
  /** The session's usual bounds, for an approved call. That call is unconfined, but shares the `$TMPDIR` of the confined ones. */
  standing?: Bounds
  /** As the profile has them at the moment when this is read. */
  readonly keys: SandboxKeys
}

/** Caches `reachable` by guest and list. Every call needs it, and translating a drive's letter asks Windows whether it is mapped. */
const translated = new WeakMap<object, WeakMap<readonly string[], string[]>>()

/** Translates `paths` to Linux paths, and leaves out those that the distro cannot reach. */
function reachable(opened: OpenDistro, paths: readonly string[]): string[] {
  const { guest, distro } = opened
  const known = translated.get(guest) ?? new WeakMap<readonly string[], string[]>()
  translated.set(guest, known)
  const expand = (path: string): string => (DSH_HOME.test(path) ? join(distro.dshHome, path.replace(DSH_HOME, '')) : path)
  const linuxPaths = known.get(paths) ?? paths.flatMap((path) => opened.reachablePath(expand(path), '~') ?? [])
  known.set(paths, linuxPaths)
  return linuxPaths
}

/** What the profile hides and reveals in every workspace. */
export function secretPolicy(opened: OpenDistro, keys: SandboxKeys): SecretPolicy {
  return {
    hidden: reachable(opened, keys.hiddenPaths),
    revealed: reachable(opened, keys.revealPaths),
    credentials: reachable(opened, SECRET_LIST.credentials),
    windowsHome: reachable(opened, WINDOWS_HOME)[0],
  }
}

export function guardedFolders(opened: OpenDistro): string[] {
  return reachable(opened, GUARDED)
}

/** The secret variables that the profile, or a grant of the session's workspace, passes on to commands. */
export function allowedVariables(opened: OpenDistro, { home, keys }: Access): string[] {
  const grants = home !== undefined && opened.serves(home.distro) ? opened.distro.grantsOf(opened.linuxPath(home.folder)).list() : []
  return [...keys.allowEnv, ...pathsOfKind(grants, 'variable')]
}

/** What holds in every sandbox, and so in the one that reads a project's environment for an unconfined call. */
export function limitsOf(opened: OpenDistro, { keys }: Access): LoginOptions['limits'] {
  return { ...secretPolicy(opened, keys), network: keys.network }
}

/** The access as the guest is told of it. */
export async function callerFor(opened: OpenDistro, access: Access): Promise<Caller> {
  const { session, home, bounds, standing } = access
  const { distro } = opened
  const given = bounds ?? standing
  if (given === undefined) return distro.unconfinedCaller(session)
  const { otherDistro, path: workspace } = opened.locate(given.workspace)
  // A workspace in one distro grants nothing in another.
  const elsewhere = otherDistro !== undefined || (home !== undefined && !opened.serves(home.distro))
  const owner = elsewhere ? '' : opened.linuxPath(home?.folder ?? given.workspace)
  const folders = elsewhere ? { workspace: '/' } : { workspace, exactRoots: given.exactRoots.map((root) => opened.linuxPath(root)) }
  if (bounds === undefined) return distro.unconfinedCaller(session, { ...folders, owner })

  return distro.caller(session, () => {
    const { keys } = access
    const grants = elsewhere ? [] : distro.grantsOf(owner).list()
    const secrets = secretPolicy(opened, keys)
    return {
      ...folders,
      owner,
      mode: elsewhere ? 'read-only' : bounds.mode,
      allowInterop: keys.allowInterop,
      allowNestedSandboxes: keys.allowNestedSandboxes,
      network: keys.network,
      allowedVariables: [...keys.allowEnv, ...pathsOfKind(grants, 'variable')],
      extraRoots: elsewhere ? [] : keys.writableRoots.map((root) => opened.linuxPath(root, '~')),
      grantedRoots: pathsOfKind(grants, 'folder'),
      sockets: elsewhere ? [] : [...keys.allowSockets.map((path) => opened.linuxPath(path, '~')), ...pathsOfKind(grants, 'socket')],
      ...secrets,
      revealed: [...secrets.revealed!, ...pathsOfKind(grants, 'secret')],
      guarded: guardedFolders(opened),
    }
  })
}
