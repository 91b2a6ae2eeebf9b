// Blocking reads that never throw: "missing", "unreadable" and "on a mount that is known to hang" all give an empty result.

import {
  closeSync,
  constants,
  existsSync,
  fstatSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  realpathSync,
  type Stats,
  statSync,
} from 'node:fs'
import { leadsToHungMount } from './hung-mounts.ts'

function attempt<Result>(path: string, probe: (path: string) => Result): Result | undefined {
  try {
    // Most probed paths are absent, and building an error costs more than this check.
    return !leadsToHungMount(path) && existsSync(path) ? probe(path) : undefined
  } catch {
    return undefined
  }
}

export function statOf(path: string, stat: (path: string) => Stats = statSync): Stats | undefined {
  return attempt(path, (existing) => stat(existing))
}

export function realPathOf(path: string): string | undefined {
  return attempt(path, (existing) => realpathSync.native(existing))
}

export function textOf(path: string): string {
  return attempt(path, (existing) => readFileSync(existing, 'utf8')) ?? ''
}

/** The last `maxBytes` of a regular file. `flags` are added to those of `open`. */
export function tailOf(path: string, maxBytes: number, flags: number = 0): Buffer {
  const read = (existing: string): Buffer => {
    const fd = openSync(existing, constants.O_RDONLY | constants.O_NONBLOCK | flags)
    try {
      const stats = fstatSync(fd)
      const bytes = Buffer.alloc(stats.isFile() ? Math.min(stats.size, maxBytes) : 0)
      return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, stats.size - bytes.length))
    } finally {
      closeSync(fd)
    }
  }
  return attempt(path, read) ?? Buffer.alloc(0)
}

export function namesIn(folder: string): string[] {
  return attempt(folder, (existing) => readdirSync(existing)) ?? []
}

export function succeeds(act: () => void): boolean {
  try {
    act()
    return true
  } catch {
    return false
  }
}
