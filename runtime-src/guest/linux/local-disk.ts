// Tells local disks, which always answer, from remote mounts (Windows drives, FUSE, network shares), which may hang.
// The guest has one thread for all sessions, so it makes a blocking call only on a local disk.

import { lstatSync } from 'node:fs'
import { PATHS } from '../../../generated/sandbox.ts'
import { hasCode } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { type Mount, parseMounts, readMountinfo } from './mounts.ts'

/** Long enough for the steps of one call, and too short for a mount to be made and to hang. */
const MAX_AGE_MS = 10
let known = { mountinfo: '', mounts: [] as Mount[] }

/** The root is left out, since nothing runs without it. */
export function isRemote({ type, point }: Mount): boolean {
  return point !== '/' && PATHS.remoteFileSystems.some((name) => type.startsWith(name))
}

/** The distro's remote mounts, the deepest first. */
export function remoteMounts(): readonly Mount[] {
  const mountinfo = readMountinfo(MAX_AGE_MS)
  if (mountinfo !== known.mountinfo) {
    const mounts = parseMounts(mountinfo).filter(isRemote)
    known = { mountinfo, mounts: mounts.sort((a, b) => b.point.length - a.point.length) }
  }
  return known.mounts
}

/** The point of the remote mount through which `path` leads. `path` holds no symlink. */
export function remoteMountOf(path: string): string | undefined {
  return remoteMounts().find(({ point }) => isInside(point, path))?.point
}

export function isOnLocalDisk(path: string): boolean {
  return remoteMountOf(path) === undefined
}

/** Whether `path` is on a local disk, and holds no symlink and no `..`. Its end may be missing. */
export function isDirect(path: string): boolean {
  if (/\/\.{0,2}(?:\/|$)/.test(path) || !isOnLocalDisk(path)) return false
  try {
    for (let end = path.indexOf('/', 1); ; end = path.indexOf('/', end + 1)) {
      // An error costs more than the call. Node 12 throws one all the same.
      const stats = lstatSync(end < 0 ? path : path.slice(0, end), { throwIfNoEntry: false })
      if (stats?.isSymbolicLink()) return false
      if (end < 0 || stats === undefined) return true
    }
  } catch (error) {
    return hasCode(error, 'ENOENT')
  }
}
