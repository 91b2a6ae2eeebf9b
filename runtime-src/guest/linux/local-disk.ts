import { lstatSync } from 'node:fs'
import { PATHS } from '../../../generated/sandbox.ts'
import { hasCode } from '../../base/errors.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { readMounts } from './mounts.ts'

// A trip through the thread pool costs more than a call to a local disk. A drive or a share may hang, and must not block the guest.

const FRESH_MS = 1000
let remote: { points: string[]; until: number } | undefined

export function isOnLocalDisk(path: string): boolean {
  if (remote === undefined || Date.now() > remote.until) {
    const isRemote = (type: string): boolean => PATHS.remoteFileSystems.some((name) => type.startsWith(name))
    remote = { points: readMounts().flatMap(({ type, point }) => (isRemote(type) ? point : [])), until: Date.now() + FRESH_MS }
  }
  return !isInsideAny(remote.points, path)
}

/** Whether `path` is on a local disk, and holds no symlink and no `..`. Its end may be missing. */
export function isDirect(path: string): boolean {
  if (/\/\.{0,2}(?:\/|$)/.test(path) || !isOnLocalDisk(path)) return false
  try {
    for (let end = path.indexOf('/', 1); ; end = path.indexOf('/', end + 1)) {
      if (lstatSync(end < 0 ? path : path.slice(0, end)).isSymbolicLink()) return false
      if (end < 0) return true
    }
  } catch (error) {
    return hasCode(error, 'ENOENT')
  }
}
