// Undoes changes to the controls that no mount protects: a symlink, a path that must stay missing, or a control of a
// repository that tools must be able to delete.

import { randomBytes } from 'node:crypto'
import { chmodSync, readdirSync, readlinkSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { succeeds } from '../linux/quiet-fs.ts'
import { atEntry, entryOf, identityOf, orUndefined, readSmallFile } from './plain-files.ts'
import type { RepositoryReader } from './reader.ts'
import { isHookName, type Watch } from './survey.ts'

type Saved = { link: string } | { bytes: Buffer; mode: number } | { names: string[] } | undefined

/** Whether the new content of a watched file is acceptable. */
export type Tolerance = (path: string, kind: Watch['kind'], before: Buffer, after: Buffer) => Promise<boolean>

function save(path: string): Saved {
  const stats = entryOf(path)
  if (stats === undefined) return undefined
  const saved = orUndefined((): Saved => {
    if (stats.isSymbolicLink()) return { link: readlinkSync(path) }
    return stats.isDirectory() ? { names: readdirSync(path).filter(isHookName) } : { bytes: readSmallFile(path), mode: stats.mode & 0o777 }
  })
  return saved ?? { names: [] }
}

function isSame(before: Saved, after: NonNullable<Saved>): boolean {
  if (before === undefined) return false
  if ('link' in before) return 'link' in after && after.link === before.link
  return 'names' in before
    ? 'names' in after
    : 'bytes' in after && after.bytes.equals(before.bytes) && (after.mode & ~before.mode & 0o111) === 0
}

/** Renames `path` to `NAME.refused-…`, unless that is its name. It is kept, since the user may have made it at the same moment. */
export function setAside(path: string): boolean {
  if (/\.refused-[\da-f]{8}$/.test(path)) return false
  return succeeds(() =>
    atEntry(path, (entry) => {
      const folder = posix.dirname(entry)
      chmodSync(folder, statSync(folder).mode | 0o700)
      renameSync(entry, `${entry}.refused-${randomBytes(4).toString('hex')}`)
    }),
  )
}

/** The watched paths as they were at one moment. */
export class Tripwires {
  private readonly wires = new Map<string, Watch & { saved: Saved; ownerIdentity: string }>()

  /** `reader` learns of each path, so that a change to one outdates it. */
  constructor(watched: Map<string, Watch>, reader: RepositoryReader) {
    const add = (path: string, watch: Watch): Saved => {
      reader.version(path)
      const saved = save(path)
      this.wires.set(path, { ...watch, saved, ownerIdentity: identityOf(reader.entry(watch.owner)) })
      return saved
    }
    for (const [path, watch] of watched) {
      const saved = add(path, watch)
      if (watch.kind === 'hooks' && saved && 'names' in saved)
        for (const name of saved.names) add(`${path}/${name}`, { ...watch, kind: 'exact' })
    }
  }

  /** Restores those that `chosen` picks, and returns the paths that had changed. A deletion stands, since it makes git run nothing. */
  async undo(chosen: (path: string) => boolean, tolerates: Tolerance): Promise<string[]> {
    const undone: string[] = []
    for (const [path, { owner, ownerIdentity, kind, saved }] of this.wires) {
      const now = chosen(path) && identityOf(entryOf(owner)) === ownerIdentity ? save(path) : undefined
      if (now === undefined) continue
      if (kind === 'hooks' && 'names' in now && (saved === undefined || 'names' in saved)) {
        const added = now.names.map((name) => `${path}/${name}`).filter((hook) => !this.wires.has(hook))
        for (const hook of added) if (!(await this.isTolerated(hook, 'hooks', undefined, tolerates)) && setAside(hook)) undone.push(hook)
        continue
      }
      // A folder in place of a `.git` file is a new repository.
      if (isSame(saved, now) || (kind === 'gitfile' && 'names' in now)) continue
      if ((await this.isTolerated(path, kind, saved, tolerates)) || !setAside(path)) continue
      undone.push(path)
      if (saved && 'link' in saved) succeeds(() => atEntry(path, (entry) => symlinkSync(saved.link, entry)))
      if (saved && 'bytes' in saved)
        succeeds(() => atEntry(path, (entry) => writeFileSync(entry, saved.bytes, { flag: 'wx', mode: saved.mode })))
    }
    return undone
  }

  private async isTolerated(path: string, kind: Watch['kind'], saved: Saved, tolerates: Tolerance): Promise<boolean> {
    const bytes = orUndefined(() => readSmallFile(path))
    return bytes !== undefined && tolerates(path, kind, saved && 'bytes' in saved ? saved.bytes : Buffer.alloc(0), bytes).catch(() => false)
  }
}
