import { type BigIntStats, constants, promises as fs } from 'node:fs'
import { hasCode, messageOf, PosixEnvError } from '../../protocol/errors.ts'
import type { FileInfo } from '../../protocol/messages.ts'

const MIN_READ_BYTES = 4096

export function infoOf(stats: BigIntStats): FileInfo {
  const type = stats.isFile() ? 'file' : stats.isDirectory() ? 'directory' : stats.isSymbolicLink() ? 'symlink' : 'other'
  const version = [stats.dev, stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join(':')
  return { type, version, size: Number(stats.size), mode: Number(stats.mode) & 0o7777 }
}

export function unlessAbsent(error: unknown): undefined {
  if (hasCode(error, 'ENOENT', 'ENOTDIR')) return undefined
  throw error
}

export function probe(path: string): Promise<BigIntStats | undefined> {
  return fs.stat(path, { bigint: true }).catch(unlessAbsent)
}

/** Up to `length` bytes. `expected` is only a hint, as files under `/proc` claim to be empty. */
export async function readRange(path: string, offset: number, length: number, expected: number): Promise<Buffer> {
  // Without blocking, in case the file has just been swapped for a FIFO.
  const file = await fs.open(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY)
  try {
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

/** Runs a file operation, and gives its system errors their catalogued form. */
export async function withFileErrors<Result>(verb: string, path: string, operation: () => Promise<Result>): Promise<Result> {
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
