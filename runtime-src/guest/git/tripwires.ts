// Undoes changes to the controls that no mount protects: a symlink, a path that must stay missing, or a control of a
// repository that tools must be able to delete.

import { randomBytes } from 'node:crypto'
import { chmodSync, readdirSync, readlinkSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { changesBetween, isHarmless } from './harmless-keys.ts'
import { isLfsHook } from './lfs.ts'
import { isHookName } from './named-controls.ts'
import { atEntry, entryOf, identityOf, orUndefined, readSmallFile } from './plain-files.ts'
import type { Watch } from './protection-plan.ts'
import type { GitSurvey } from './survey.ts'
import type { Surveyor } from './surveyor.ts'

/** How far a file's times may lag behind the clock. */
const FILE_TIME_MS = 20

/** What lies at a path. Of a folder, only the names of its hooks are kept. */
type Snapshot =
  | { type: 'link'; target: string }
  | { type: 'file'; bytes: Buffer; mode: number }
  | { type: 'folder'; names: string[] }
  | { type: 'missing' | 'unreadable' }

function snapshotOf(path: string): Snapshot {
  const stats = entryOf(path)
  if (stats === undefined) return { type: 'missing' }
  const read = (): Snapshot => {
    if (stats.isSymbolicLink()) return { type: 'link', target: readlinkSync(path) }
    if (stats.isDirectory()) return { type: 'folder', names: readdirSync(path).filter(isHookName) }
    return { type: 'file', bytes: readSmallFile(path), mode: stats.mode & 0o777 }
  }
  return orUndefined(read) ?? { type: 'unreadable' }
}

function isSame(before: Snapshot, now: Snapshot): boolean {
  if (before.type === 'link' && now.type === 'link') return now.target === before.target
  if (before.type === 'file' && now.type === 'file') return now.bytes.equals(before.bytes) && (now.mode & ~before.mode & 0o111) === 0
  return before.type === now.type
}

/** Renames `path` to `NAME.refused-…`, unless that is its name. It is kept, since the user may have made it at the same moment. */
function setAside(path: string): boolean {
  const rename = (entry: string): void => {
    const folder = posix.dirname(entry)
    chmodSync(folder, statSync(folder).mode | 0o700)
    renameSync(entry, `${entry}.refused-${randomBytes(4).toString('hex')}`)
  }
  return !/\.refused-[\da-f]{8}$/.test(path) && succeeds(() => atEntry(path, rename))
}

function restore(path: string, saved: Snapshot): void {
  atEntry(path, (entry) => {
    if (saved.type === 'link') symlinkSync(saved.target, entry)
    if (saved.type === 'file') writeFileSync(entry, saved.bytes, { flag: 'wx', mode: saved.mode })
  })
}

/** The watched paths of a survey, as they were at its time. Each method returns the paths that it has put back. */
export class Tripwires {
  private readonly survey: GitSurvey
  private readonly surveyor: Surveyor
  private readonly wires = new Map<string, Watch & { saved: Snapshot; ownerIdentity: string }>()

  constructor(survey: GitSurvey, surveyor: Surveyor) {
    this.survey = survey
    this.surveyor = surveyor
    for (const [path, watch] of survey.plan.watched) this.add(path, watch)
  }

  /** A deletion stands, since it makes git run nothing. */
  async undo(): Promise<string[]> {
    // On a drive, the kernel may have a file's times from before a write under another spelling.
    if (this.survey.reader.isCurrent && [...this.survey.repositories.keys()].every((folder) => isOnLocalDisk(folder))) return []
    const undone = this.undoForbidden()
    for (const [path, { owner, ownerIdentity, kind, saved }] of this.wires) {
      const now = snapshotOf(path)
      if (now.type === 'missing' || identityOf(entryOf(owner)) !== ownerIdentity) continue
      if (kind === 'hooks' && now.type === 'folder' && saved.type !== 'link') {
        const added = now.names.map((name) => `${path}/${name}`).filter((hook) => !this.wires.has(hook))
        const isOfLfs = (hook: string): boolean =>
          isLfsHook(
            hook,
            orUndefined(() => readSmallFile(hook)),
          )
        undone.push(...added.filter((hook) => !isOfLfs(hook) && setAside(hook)))
      } else if (!isSame(saved, now) && !(await this.tolerates(path, kind, saved, now).catch(() => false)) && setAside(path)) {
        succeeds(() => restore(path, saved))
        undone.push(path)
      }
    }
    return undone
  }

  /** These go whoever made them, and whenever. */
  undoForbidden(): string[] {
    return [...this.survey.plan.watched].flatMap(([path, { kind }]) =>
      kind === 'forbidden' && entryOf(path) && setAside(path) ? path : [],
    )
  }

  /** The user's git would write through a symlink, as through `COMMIT_EDITMSG`, to a file that a command cannot write. */
  undoLinks(links: string[], since: number): string[] {
    const { survey } = this
    const reader = this.surveyor.newReader()
    const isNew = (link: string): boolean => !this.wires.has(link) && (entryOf(link)?.ctimeMs ?? 0) >= since - FILE_TIME_MS
    const leadsOut = (link: string): boolean => survey.isInProtectedFolder(link) && !survey.isInGitFolder(reader.trace(link).real)
    return links.filter((link) => leadsOut(link) && isNew(link) && setAside(link))
  }

  private add(path: string, watch: Watch): void {
    const { reader } = this.survey
    // From here on, a change to the path outdates the survey.
    reader.version(path)
    const saved = snapshotOf(path)
    this.wires.set(path, { ...watch, saved, ownerIdentity: identityOf(reader.entry(watch.owner)) })
    if (watch.kind === 'hooks' && saved.type === 'folder')
      for (const name of saved.names) this.add(`${path}/${name}`, { ...watch, kind: 'exact' })
  }

  private async tolerates(path: string, kind: Watch['kind'], saved: Snapshot, now: Snapshot): Promise<boolean> {
    const { survey, surveyor } = this
    if (kind === 'gitfile') {
      // A folder in its place is a new repository. Git itself leads it only to a submodule's or worktree's part of a known one.
      const target = surveyor.newReader().target(path, 'gitdir: ') ?? ''
      return now.type === 'folder' || (/\/(?:modules|worktrees)\//.test(target) && survey.isInGitFolder(target))
    }
    if (kind !== 'config' || now.type !== 'file') return false
    const before = await surveyor.cache.parse(saved.type === 'file' ? saved.bytes : Buffer.alloc(0))
    const after = await surveyor.cache.parse(now.bytes)
    const isOwnTree = (named: string): boolean => surveyor.isTreeOf(posix.dirname(path), named)
    return changesBetween(before, after).every((change) => isHarmless(change, { before, after, isOwnTree }))
  }
}
