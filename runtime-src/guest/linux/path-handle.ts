import { closeSync, constants, fstatSync, mkdirSync, openSync, readlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { hasCode } from '../../base/errors.ts'
import { isOnHungMount } from './hung-mounts.ts'

/** Opens a path without the right to read it. Node has no name for this flag. */
export const O_PATH = 0o10000000
const FOLDER_FLAGS = O_PATH | constants.O_DIRECTORY | constants.O_NOFOLLOW

/** An open file or folder. It stays the same one, whatever becomes of its name. */
export class PathHandle {
  /** -1 once it is closed. */
  fd: number

  constructor(path: string, flags: number = O_PATH) {
    this.fd = openSync(path, flags)
  }

  /** Leads to it, for the guest and for the programs that the guest starts. Once it is closed, it leads nowhere. */
  get path(): string {
    return `/proc/${process.pid}/fd/${this.fd}`
  }

  /** Its present path in its own mount namespace, or nothing once it is deleted. This asks no file system. */
  get location(): string | undefined {
    const path = readlinkSync(this.path)
    return path.endsWith(' (deleted)') ? undefined : path
  }

  /** False once it has been moved, replaced or deleted. */
  isAt(path: string): boolean {
    return readlinkSync(this.path) === path
  }

  /** Opens the folder `path` below `base`, and follows no symlink on the way. */
  static below(base: string, path: string, create: boolean): PathHandle {
    let folder = new PathHandle(base)
    for (const name of path.split('/').filter(Boolean)) {
      const parent = folder
      try {
        folder = openFolder(`${parent.path}/${name}`, create)
      } finally {
        parent.close()
      }
    }
    return folder
  }

  close(): void {
    if (this.fd >= 0) closeSync(this.fd)
    this.fd = -1
  }
}

function openFolder(path: string, create: boolean): PathHandle {
  if (isOnHungMount(`${posix.dirname(path)}/.`)) throw Object.assign(new Error('the mount does not answer'), { code: 'EIO' })
  try {
    return new PathHandle(path, FOLDER_FLAGS)
  } catch (error) {
    if (!create || !hasCode(error, 'ENOENT')) throw error
  }
  try {
    mkdirSync(path)
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) throw error
  }
  return new PathHandle(path, FOLDER_FLAGS)
}

/** Runs `work` in a folder, as `PathHandle.below` finds it. */
export function inFolder<Result>(base: string, path: string, create: boolean, work: (folder: PathHandle) => Result): Result {
  const folder = PathHandle.below(base, path, create)
  try {
    return work(folder)
  } finally {
    folder.close()
  }
}

export interface OpenEntry {
  handle: PathHandle
  isFolder: boolean
}

function openIn(parent: PathHandle, name: string): OpenEntry | undefined {
  const entry = `${parent.path}/${name}`
  try {
    // A folder is known without a `stat`, which the root of a hung mount would not answer.
    return { handle: openFolder(entry, false), isFolder: true }
  } catch (error) {
    if (!hasCode(error, 'ENOTDIR')) throw error
  }
  const handle = new PathHandle(entry, O_PATH | constants.O_NOFOLLOW)
  if (!fstatSync(handle.fd).isSymbolicLink()) return { handle, isFolder: false }
  handle.close()
  return undefined
}

function unlessUnreachable(open: () => OpenEntry | undefined): OpenEntry | undefined {
  try {
    return open()
  } catch (error) {
    if (hasCode(error, 'ENOENT', 'ENOTDIR', 'EACCES', 'ELOOP', 'ENOTCONN', 'ESTALE', 'EIO')) return undefined
    throw error
  }
}

/** Opens the file or folder `path` below `base`. Nothing if it is missing or forbidden, or if a symlink is on the way or at the end. */
export function openEntry(base: string, path: string): OpenEntry | undefined {
  return unlessUnreachable(() => inFolder(base, posix.dirname(path), false, (parent) => openIn(parent, posix.basename(path))))
}

export type EntryOpener = (path: string) => OpenEntry | undefined

/** Gives `work` an `openEntry` for `base` that walks to each parent folder only once, which pays for many siblings. */
export function withEntryOpener<Result>(base: string, work: (open: EntryOpener) => Result): Result {
  const parents = new Map<string, OpenEntry | undefined>()
  const open: EntryOpener = (path) => {
    const folder = posix.dirname(path)
    if (folder === path) return openEntry(base, path)
    const parent = parents.get(folder) ?? open(folder)
    parents.set(folder, parent)
    return parent && unlessUnreachable(() => openIn(parent.handle, posix.basename(path)))
  }
  try {
    return work(open)
  } finally {
    for (const parent of parents.values()) parent?.handle.close()
  }
}
