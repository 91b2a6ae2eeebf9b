import { accessSync, constants } from 'node:fs'
import { userInfo } from 'node:os'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Confinement } from '../../protocol/messages.ts'
import { statOf, succeeds } from '../linux/quiet-fs.ts'
import { isPinned } from '../sandbox/pinned.ts'

/** As `/posix` reads a path. */
export function commandWord(path: string): string {
  return /\s/.test(path) ? `"${path}"` : path
}

/** Whether the user could make or change `path` without the sandbox. */
export function userCanWrite(path: string): boolean {
  if (statOf(path) === undefined && path !== '/') return userCanWrite(posix.dirname(path))
  return succeeds(() => accessSync(path, constants.W_OK))
}

/** The narrowest folder that would let `path` be written. The home folder, and one above it, is too much to suggest. */
function folderFor(path: string, isFolder: boolean): string | undefined {
  const folder = statOf(path)?.isDirectory() || (isFolder && statOf(path) === undefined) ? path : posix.dirname(path)
  return isInside(folder, userInfo().homedir) ? undefined : folder
}

/** What would let a refused write through. `isFolder` when the program wanted to make one. */
export function writeRemedy({ mode, grant }: Confinement, path: string | undefined, isFolder: boolean = false): string {
  if (mode === 'read-only') return notice('remedyReadOnly', {})
  if (path === undefined) return notice('remedyUnknownPath', {})
  if (isPinned(grant, path)) return notice('remedyProtected', {})
  if (!userCanWrite(path)) return notice('remedyNotTheUsers', {})
  const folder = folderFor(path, isFolder)
  return folder === undefined ? notice('remedyOneCall', {}) : notice('remedyAllowFolder', { folder: commandWord(folder) })
}
