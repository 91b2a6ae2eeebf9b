// File access for the guest in folders that a confined command can write, and so can fill with symlinks and pipes.

import { closeSync, constants, fstatSync, lstatSync, openSync, readSync, type Stats } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode } from '../../base/errors.ts'
import { isOnHungMount } from '../linux/hung-mounts.ts'
import { inFolder } from '../linux/path-handle.ts'

/** Calls `act` with a name for `path` that leads through no symlink. */
export function atEntry<Result>(path: string, act: (entry: string) => Result): Result {
  return inFolder('/', posix.dirname(path), false, (folder) => act(`${folder.path}/${posix.basename(path)}`))
}

/** Opens a small regular file, and follows no symlink. */
export function withFile<Result>(path: string, flags: number, work: (fd: number, stats: Stats) => Result): Result {
  const fd = atEntry(path, (entry) => openSync(entry, flags | constants.O_NOFOLLOW | constants.O_NONBLOCK))
  try {
    const stats = fstatSync(fd)
    if (!stats.isFile() || stats.size > LIMITS.gitConfigBytes) throw new Error(`${path} is no small file`)
    return work(fd, stats)
  } finally {
    closeSync(fd)
  }
}

export function contentOf(fd: number, { size }: Stats): Buffer {
  const bytes = Buffer.alloc(size)
  return bytes.subarray(0, readSync(fd, bytes, 0, size, 0))
}

export function readSmallFile(path: string): Buffer {
  return withFile(path, constants.O_RDONLY, contentOf)
}

export function orUndefined<Result>(act: () => Result): Result | undefined {
  try {
    return act()
  } catch {
    return undefined
  }
}

/** Unlike `statOf`, this sees a symlink that leads nowhere. */
export function entryOf(path: string): Stats | undefined {
  if (isOnHungMount(path)) return undefined
  // Node 12 throws all the same. Later ones are much quicker without the error.
  return orUndefined(() => lstatSync(path, { throwIfNoEntry: false }))
}

/** Whether `path` is known not to exist, and is not merely out of reach. */
export function isGone(path: string): boolean {
  try {
    if (!isOnHungMount(path)) lstatSync(path)
    return false
  } catch (error) {
    return hasCode(error, 'ENOENT')
  }
}

/** Differs for a file or folder that was made in the place of another. */
export function identityOf(stats: Stats | undefined): string {
  return stats === undefined ? '' : `${stats.ino}:${stats.birthtimeMs}`
}

/** Differs after any change to a file, or to the names in a folder. */
export function versionOf(stats: Stats | undefined): string {
  return stats === undefined ? '' : `${stats.ino}:${stats.size}:${stats.ctimeMs}`
}
