import { promises as fs } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside } from '../../base/linux-path.ts'
import { readMounts } from '../linux/mounts.ts'
import { infoOf } from './basics.ts'

/** A Windows drive is one of the first three. inotify sees no change that is made on the other side of any of them. */
const REMOTE_TYPES = /^(?:9p|virtiofs|drvfs|cifs|smb3|nfs4?|fuse(?:\..*)?)$/

export function isRemote(path: string): boolean {
  const holders = readMounts().filter(({ point }) => isInside(point, path))
  // Of two mounts at one point, the later covers the earlier.
  const holder = holders.reverse().sort((a, b) => b.point.length - a.point.length)[0]
  return holder !== undefined && REMOTE_TYPES.test(holder.type)
}

function versionOf(path: string): Promise<string> {
  return fs.stat(path, { bigint: true }).then(
    (stats) => infoOf(stats).version,
    () => '',
  )
}

async function snapshot(path: string): Promise<string> {
  const names = await fs.readdir(path).catch(() => [])
  const versions = [await versionOf(path)]
  // One at a time, to leave the thread pool to the calls.
  for (const name of names.slice(0, LIMITS.watchPollEntries)) versions.push(await versionOf(posix.join(path, name)))
  return JSON.stringify([names, versions])
}

/** Looks at a file, or a folder's own entries, again and again. Resolves after the first look, to the function that stops it. */
export async function poll(path: string, changed: () => void): Promise<() => void> {
  let seen = await snapshot(path)
  let timer: NodeJS.Timeout | undefined
  async function look(): Promise<void> {
    const now = await snapshot(path)
    if (timer === undefined) return
    if (now !== seen) changed()
    seen = now
    timer = setTimeout(look, LIMITS.watchPollMs)
  }
  timer = setTimeout(look, LIMITS.watchPollMs)
  return () => {
    clearTimeout(timer)
    timer = undefined
  }
}
