import { type BigIntStats, closeSync, constants, promises as fs, type lstatSync, openSync, readSync, statSync } from 'node:fs'
import type { Parameter } from '../../../generated/notices.ts'
import { hasCode, messageOf, PosixEnvError } from '../../base/errors.ts'
import type { FileInfo } from '../../protocol/messages.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'

const MIN_READ_BYTES = 4096
/** Reading this much takes less than one trip through the thread pool. */
export const SMALL_FILE_BYTES = 64 * 1024
/** And this much, from a local disk, no longer than the answer takes to send. */
const LOCAL_FILE_BYTES = 4 * 1024 * 1024
/** In case the file has just been swapped for a FIFO or a symlink. */
const READ_FLAGS = constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY | constants.O_NOFOLLOW

/** Throws if the file that was opened is not the one that was meant. */
export type Confirm = (fd: number) => void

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

/** It blocks, so it is for a path that has just been resolved, whose disk is known to answer. */
export function probe(path: string, stat: typeof lstatSync = statSync): BigIntStats | undefined {
  try {
    return stat(path, { bigint: true })
  } catch (error) {
    return unlessAbsent(error)
  }
}

/** Up to `length` bytes. `expected` is only a hint, as files under `/proc` claim to be empty. */
export async function readRange(path: string, offset: number, length: number, expected: number, confirm?: Confirm): Promise<Buffer> {
  const file = await fs.open(path, READ_FLAGS)
  try {
    confirm?.(file.fd)
    let buffer = Buffer.allocUnsafe(Math.min(length, Math.max(expected + 1, MIN_READ_BYTES)))
    let filled = 0
    while (filled < length) {
      if (filled === buffer.length) buffer = Buffer.concat([buffer], Math.min(length, 2 * filled))
      const { bytesRead } = await file.read(buffer, filled, buffer.length - filled, offset + filled)
      filled += bytesRead
      if (bytesRead === 0 || (filled === expected && filled < buffer.length)) break
    }
    return buffer.subarray(0, filled)
  } finally {
    file.close().catch(() => {})
  }
}

function readAtOnce(path: string, buffer: Buffer, confirm?: Confirm): Buffer {
  const fd = openSync(path, READ_FLAGS)
  try {
    confirm?.(fd)
    return buffer.subarray(0, readSync(fd, buffer, 0, buffer.length, 0))
  } finally {
    closeSync(fd)
  }
}

/** The content of a file that has just been probed. Nothing if it is too large, unreadable, or not of that size after all. */
export async function contentOf(
  path: string,
  stats: BigIntStats | undefined,
  maxBytes: number,
  confirm?: Confirm,
  allocate: (size: number) => Buffer = Buffer.allocUnsafe,
): Promise<Buffer | undefined> {
  if (!stats?.isFile() || stats.size >= maxBytes) return undefined
  const size = Number(stats.size)
  try {
    const bytes =
      size <= (isOnLocalDisk(path) ? LOCAL_FILE_BYTES : SMALL_FILE_BYTES)
        ? readAtOnce(path, allocate(size + 1), confirm)
        : await readRange(path, 0, size + 1, size, confirm)
    return bytes.length === size ? bytes : undefined
  } catch {
    return undefined
  }
}

/** Runs a file operation, and gives its system errors their catalogued form. */
export async function withFileErrors<Result>(verb: Parameter, path: string, operation: () => Promise<Result>): Promise<Result> {
  try {
    return await operation()
  } catch (error) {
    if (error instanceof PosixEnvError) throw error
    if (hasCode(error, 'ENOENT')) throw new PosixEnvError('FILE_NOT_FOUND', { verb, path })
    if (hasCode(error, 'ENOTDIR')) throw new PosixEnvError('FILE_PARENT_NOT_DIRECTORY', { verb, path })
    if (hasCode(error, 'EACCES', 'EPERM')) throw new PosixEnvError('FILE_PERMISSION_DENIED', { verb, path })
    if (hasCode(error, 'EROFS')) throw new PosixEnvError('FILE_SYSTEM_READ_ONLY', { verb, path })
    if (hasCode(error, 'ENOSPC', 'EDQUOT')) throw new PosixEnvError('FILE_DISK_FULL', { verb, path })
    // Node appends the call and the real path, which may be a staging file's.
    throw new PosixEnvError('FILE_IO_ERROR', { verb, path, detail: messageOf(error).replace(/, \w+ '[^]*/, '') })
  }
}
