import { closeSync, constants } from 'node:fs'
import { posix } from 'node:path'
import { hasCode } from '../../base/errors.ts'
import { diskOf } from '../linux/disk.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { O_PATH } from '../linux/path-handle.ts'

const FOLDER_FLAGS = O_PATH | constants.O_DIRECTORY | constants.O_NOFOLLOW

/** The umask of the user's login. Asking may start their shell, so only a call that makes a file or folder does. */
export type LoginUmask = () => Promise<number>

/**
 * Makes a file or folder as a program with this umask would. `create` gets the mode to ask for. The kernel applies the
 * umask, since it ignores one where the folder has a default ACL. On a remote mount the call is made later, in another
 * thread, so the mode is narrowed instead.
 */
export function createWithUmask<Result>(
  path: string,
  mode: number,
  umask: number,
  create: (mode: number) => Promise<Result>,
): Promise<Result> {
  if (!isOnLocalDisk(path)) return create(mode & ~umask)
  const own = process.umask(umask)
  try {
    return create(mode)
  } finally {
    process.umask(own)
  }
}

async function openStep(entry: string, path: string, umask: LoginUmask | undefined): Promise<number> {
  const disk = diskOf(path)
  try {
    return await disk.open(entry, FOLDER_FLAGS)
  } catch (error) {
    if (umask === undefined || !hasCode(error, 'ENOENT')) throw error
  }
  await createWithUmask(path, 0o777, await umask(), (mode) => disk.mkdir(entry, mode)).catch((error: unknown) => {
    if (!hasCode(error, 'EEXIST')) throw error
  })
  return disk.open(entry, FOLDER_FLAGS)
}

/**
 * Opens the folder `path` below `root`, one step at a time and following no symlink, and gives `work` a path that leads
 * to it whatever becomes of its name. Given a `umask`, it makes the folders that are missing.
 */
export async function withFolder<Result>(
  root: string,
  path: string,
  umask: LoginUmask | undefined,
  work: (held: string) => Promise<Result>,
): Promise<Result> {
  let fd = await diskOf('/').open(root, O_PATH)
  try {
    let reached = '/'
    for (const name of path.split('/').filter(Boolean)) {
      reached = posix.join(reached, name)
      const next = await openStep(`/proc/self/fd/${fd}/${name}`, reached, umask)
      closeSync(fd)
      fd = next
    }
    return await work(`/proc/self/fd/${fd}`)
  } finally {
    closeSync(fd)
  }
}
