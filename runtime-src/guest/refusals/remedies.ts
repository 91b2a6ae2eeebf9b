// Works out the grant after which a refused write succeeds.

import { userInfo } from 'node:os'
import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { commandWord } from '../../base/command-word.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Confinement } from '../../protocol/messages.ts'
import type { Remedy } from '../../protocol/refusals.ts'
import { lookUp, userCanWrite } from './lookup.ts'

const STICKY = 0o1000
/** The top of a Windows drive, its folder of profiles, or a profile. */
const WINDOWS_TOP = /^(?:\/[^/]+)?\/[a-z](?:\/users(?:\/[^/]+)?)?$/i

/** The folders above a refused path that are looked at. */
const MAX_DEPTH = 32

/** What is known of a refused write, besides its path. */
export interface WriteAttempt {
  /** The paths that the command names. */
  named?: readonly string[]
  /** It was to remove or rename the path, which changes the folder above. */
  removes?: boolean
  /** It makes the folders on the way, and does not mind finding them there. */
  makesFolders?: boolean
}

function exists(path: string): boolean {
  return lookUp(path).stats !== undefined
}

/** The home, a shared folder such as `/var/tmp`, and the system's own are too much to suggest. */
function isTooWide(folder: string): boolean {
  const { stats, unexamined } = lookUp(folder)
  if (isInside(folder, lookUp(userInfo().homedir).path) || ((stats?.mode ?? 0) & STICKY) !== 0) return true
  return (unexamined && WINDOWS_TOP.test(folder)) || PATHS.packaged.some((system) => isInside(folder, system) || isInside(system, folder))
}

function isRepository(folder: string): boolean {
  return exists(`${folder}/.git`) || (exists(`${folder}/HEAD`) && exists(`${folder}/objects`))
}

function isProject(folder: string): boolean {
  return PATHS.projectMarkers.some((name) => exists(`${folder}/${name}`))
}

/** An installer writes to several folders of its prefix: `npm i -g` to both `lib/node_modules` and `bin`. */
function isInstallPrefix(folder: string, path: string): boolean {
  return (
    /^(?:bin|lib)(?:\/|$)/.test(posix.relative(folder, path)) && (exists(`${folder}/bin`) || isInside(`${folder}/lib/node_modules`, path))
  )
}

/** The deepest folder on the way to `path` that exists. On a remote mount, the one that holds it is taken to. */
function existingFolder(path: string): string {
  const { existing, stats, unexamined } = lookUp(path)
  return unexamined || stats?.isDirectory() === false ? posix.dirname(path) : existing
}

/** One refused write is seldom a command's only one, so the grant covers the whole of what it was changing. */
function folderToGrant(path: string, workspace: string, { named = [], removes, makesFolders }: WriteAttempt): string | undefined {
  const [argument] = named.filter((other) => isInside(other, path) && !isTooWide(other)).sort((a, b) => b.length - a.length)
  const nearest = existingFolder(removes ? posix.dirname(argument ?? path) : (argument ?? path))
  // Git's folder and the packages belong to the project above them.
  const start = nearest.replace(/\/(?:\.git|node_modules)(?:\/.*)?$/, '') || '/'
  const upwards: string[] = []
  for (let folder = start; upwards.length < MAX_DEPTH && !isTooWide(folder); folder = posix.dirname(folder)) upwards.push(folder)
  const parent = posix.dirname(path)
  if (upwards.length === 0) return makesFolders && !exists(parent) && !isTooWide(parent) ? parent : undefined

  const aroundWorkspace = upwards.filter((folder) => isInside(folder, workspace))
  return (
    aroundWorkspace.find(isRepository) ??
    aroundWorkspace.filter(isProject).pop() ??
    upwards.find((folder) => isRepository(folder) || (argument === undefined && isInstallPrefix(folder, path))) ??
    start
  )
}

/** What would let a refused write to `path`, which holds no symlink, through. */
export function writeRemedy({ mode, grant }: Confinement, path: string, attempt: WriteAttempt = {}): Remedy {
  const inRoot = isInsideAny(grant.roots, path)
  if (mode === 'read-only') return { text: notice(inRoot ? 'remedyReadOnly' : 'remedyReadOnlyOutside', {}) }
  if (!userCanWrite(path)) return { text: notice('remedyNotTheUsers', {}) }
  if (inRoot) return { text: notice(isInside(path, grant.workspace) ? 'remedyHoldsWorkspace' : 'remedyProtected', {}) }
  const folder = folderToGrant(path, grant.workspace, attempt)
  if (folder === undefined) return { text: notice('remedyOneCall', {}) }
  return { text: notice('remedyAllowFolder', { folder: commandWord(folder) }), grant: folder }
}
