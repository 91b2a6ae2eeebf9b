// Watches a path on a remote mount, where inotify misses the changes that are made on the other side.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { diskOf } from '../linux/disk.ts'
import { infoOf, lstatOf } from './disk-file.ts'

async function versionOf(path: string): Promise<string> {
  const stats = await lstatOf({ disk: diskOf(path), path }).catch(() => undefined)
  return stats ? infoOf(stats).version : ''
}

async function snapshot(path: string): Promise<string> {
  const entries = await diskOf(path)
    .readdir(path, { withFileTypes: true })
    .catch(() => [])
  const names = entries.map(({ name }) => name)
  const versions = [await versionOf(path)]
  // One at a time, to leave the mount's other thread to the calls.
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
