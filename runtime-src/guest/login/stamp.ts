import { lstatSync, type Stats, statSync } from 'node:fs'
import { posix } from 'node:path'
import { hungMounts, leadsToHungMount } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import { followLinks } from '../linux/symlinks.ts'

/** File times advance in ticks, so a folder that changed this recently could change again and show the same time. */
const TICK_MS = 50
const QUIET = { throwIfNoEntry: false } as const

function probe(stat: typeof statSync, path: string): Stats | undefined {
  try {
    return leadsToHungMount(path) ? undefined : stat(path, QUIET)
  } catch {
    return undefined
  }
}

function same(before: Stats | undefined, now: Stats | undefined): boolean {
  return before?.ctimeMs === now?.ctimeMs && before?.ino === now?.ino && before?.size === now?.size
}

function isUnchanged(path: string, before: Stats | undefined): boolean {
  return leadsToHungMount(path) || same(before, probe(statSync, path))
}

function leadsToRemote(path: string): boolean {
  return !isOnLocalDisk(realPathOf(path) ?? followLinks(path, { mayRead: isOnLocalDisk }) ?? path)
}

/** Await this before reading `outdated`, whose calls block. It finds out whether a drive that the stamps look at has begun to hang. */
export async function probeMountsOf(stamps: readonly Stamp[] = []): Promise<void> {
  if (stamps.some(({ isRemote }) => isRemote)) await hungMounts()
}

/**
 * Tells whether any of some paths has changed, come or gone. It is asked before every command, and most of the
 * paths do not exist, so one look at a folder stands for all that is absent below it.
 *
 * A path on a hung mount counts as unchanged. If it already hung when the stamp was made, it counts as changed once it answers.
 */
export class Stamp {
  /** One of its paths leads to a remote mount. */
  readonly isRemote: boolean
  private readonly present: { path: string; stats: Stats | undefined }[] = []
  private readonly folders = new Map<string, { stats: Stats | undefined; settled: boolean; absent: string[] }>()
  private changed = false

  constructor(paths: Iterable<string>) {
    for (const path of new Set(paths)) if (!this.noteAbsent(path)) this.present.push({ path, stats: probe(statSync, path) })
    this.isRemote = [...this.present.map(({ path }) => path), ...this.folders.keys()].some(leadsToRemote)
  }

  get outdated(): boolean {
    return (this.changed ||= this.present.some(({ path, stats }) => !isUnchanged(path, stats)) || this.anyHasCome())
  }

  private anyHasCome(): boolean {
    const unsure: string[] = []
    for (const [folder, { stats, settled, absent }] of this.folders) {
      if (settled ? isUnchanged(folder, stats) : leadsToHungMount(folder)) continue
      unsure.push(...absent)
      this.folders.delete(folder)
    }
    return unsure.some((path) => !this.noteAbsent(path))
  }

  /** Files an absent path under the nearest folder that exists. A dangling link is not absent. */
  private noteAbsent(path: string): boolean {
    if (leadsToHungMount(path) || probe(lstatSync, path)) return false
    let folder = posix.dirname(path)
    while (folder !== '/' && !this.folders.has(folder) && !probe(lstatSync, folder)) folder = posix.dirname(folder)
    if (!this.folders.has(folder)) {
      const stats = probe(statSync, folder)
      this.folders.set(folder, { stats, settled: stats === undefined || Date.now() - stats.ctimeMs > TICK_MS, absent: [] })
    }
    this.folders.get(folder)!.absent.push(path)
    return true
  }
}
