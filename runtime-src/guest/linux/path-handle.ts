import { closeSync, constants, mkdirSync, openSync, readlinkSync } from 'node:fs'
import { hasCode } from '../../base/errors.ts'

/** Opens a path without the right to read it. Node has no name for this flag. */
export const O_PATH = 0o10000000
const FOLDER_FLAGS = O_PATH | constants.O_DIRECTORY | constants.O_NOFOLLOW

/** An open file or folder. It stays the same one, whatever becomes of its name. */
export class PathHandle {
  private fd: number

  constructor(path: string, flags: number = O_PATH) {
    this.fd = openSync(path, flags)
  }

  /** Leads to it, for the guest and for the programs that the guest starts. Once it is closed, it leads nowhere. */
  get path(): string {
    return `/proc/${process.pid}/fd/${this.fd}`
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
