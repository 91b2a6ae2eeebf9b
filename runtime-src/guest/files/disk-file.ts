// Probes one file and loads its content, on whatever disk it lies.

import { type BigIntStats, constants } from 'node:fs'
import { hasCode } from '../../base/errors.ts'
import type { FileInfo } from '../../protocol/messages.ts'
import type { Disk } from '../linux/disk.ts'

const MIN_READ_BYTES = 4096
/** In case the file has just been swapped for a FIFO or a symlink. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY | constants.O_NOFOLLOW

/** A file, by a path that holds no symlink. */
export interface DiskFile {
  disk: Disk
  path: string
  /** Throws if the file that was opened is not the one that was meant. */
  confirm?(fd: number): void
}

export function infoOf(stats: BigIntStats): FileInfo {
  const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : stats.isSymbolicLink() ? 'symlink' : 'other'
  // Not the device's number, which may change when the distro starts again.
  const version = [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join(':')
  return { type, version, size: Number(stats.size), mode: Number(stats.mode) & 0o7777 }
}

export function unlessAbsent(error: unknown): undefined {
  if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined
  throw error
}

/** What is at the path itself, which may be a symlink. */
export function lstatOf({ disk, path }: DiskFile): Promise<BigIntStats | undefined> {
  return disk.lstat(path, { bigint: true }).catch(unlessAbsent)
}

/** The file at a resolved path. A symlink there dangles, and is not followed, since it could lead to a hung mount. */
export async function probe(file: DiskFile): Promise<BigIntStats | undefined> {
  const stats = await lstatOf(file)
  return stats?.isSymbolicLink() ? undefined : stats
}

/** Up to `length` bytes. `expected` is only a hint, as files under `/proc` claim to be empty. */
export async function readRange(file: DiskFile, offset: number, length: number, expected: number): Promise<Buffer> {
  const { disk } = file
  const fd = await disk.open(file.path, READ_FLAGS)
  try {
    file.confirm?.(fd)
    let buffer = Buffer.allocUnsafe(Math.min(length, Math.max(expected + 1, MIN_READ_BYTES)))
    let filled = 0
    while (filled < length) {
      if (filled === buffer.length) buffer = Buffer.concat([buffer], Math.min(length, 2 * filled))
      const count = await disk.read(fd, buffer, filled, buffer.length - filled, offset + filled)
      filled += count
      if (count === 0 || (filled === expected && filled < buffer.length)) break
    }
    return buffer.subarray(0, filled)
  } finally {
    await disk.close(fd).catch(() => {})
  }
}

/** The content of a file that has just been probed. Nothing if it is too large, unreadable, or not of that size after all. */
export async function contentOf(file: DiskFile, stats: BigIntStats | undefined, maxBytes: number): Promise<Buffer | undefined> {
  if (!stats?.isFile() || stats.size >= maxBytes) return undefined
  const size = Number(stats.size)
  const bytes = await readRange(file, 0, size + 1, size).catch(() => undefined)
  return bytes?.length === size ? bytes : undefined
}
