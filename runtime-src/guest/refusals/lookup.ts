// Path lookups that cannot hang. They follow symlinks one component at a time, and stop at the edge of a remote mount.

import { accessSync, constants, lstatSync, readlinkSync, type Stats } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { mountHolding, readMounts } from '../linux/mounts.ts'
import { succeeds } from '../linux/quiet-fs.ts'

/** Ends a loop of symlinks. */
const MAX_STEPS = 128

export interface Lookup {
  /** The path, without the symlinks of the part that was examined. */
  path: string
  /** Its longest part that is known to exist. */
  existing: string
  /** Absent if the path is missing, or was not examined to its end. */
  stats?: Stats
  /** It leads into a remote mount or `/proc`, so whether it exists is unknown. */
  unexamined: boolean
}

/** Looks up an absolute path in the distro or, given its `root`, in a sandbox. */
export function lookUp(path: string, root: string = '', isLocal: (path: string) => boolean = isOnLocalDisk): Lookup {
  const pending = path.split('/').filter(Boolean).reverse()
  let existing = '/'
  let stats: Stats | undefined
  for (let steps = 0; pending.length > 0; steps++) {
    const next = posix.join(existing, pending.pop()!)
    const whole = (): string => posix.join(next, pending.reverse().join('/'))
    if (!isLocal(next) || isInside('/proc', next) || steps > MAX_STEPS) return { path: whole(), existing: next, unexamined: true }
    try {
      stats = lstatSync(root + next)
      const target = stats.isSymbolicLink() ? readlinkSync(root + next) : undefined
      if (target === undefined) existing = next
      else {
        pending.push(...target.split('/').reverse())
        if (target.startsWith('/')) existing = '/'
      }
    } catch {
      return { path: whole(), existing, unexamined: false }
    }
  }
  return { path: existing, existing, stats, unexamined: false }
}

/** Whether the user could make or change `path` without the sandbox. On a remote mount, the mount table alone decides. */
export function userCanWrite(path: string): boolean {
  const { existing, unexamined } = lookUp(path)
  if (!unexamined) return succeeds(() => accessSync(existing, constants.W_OK))
  return !isOnLocalDisk(existing) && mountHolding(existing, readMounts())?.writable === true
}
