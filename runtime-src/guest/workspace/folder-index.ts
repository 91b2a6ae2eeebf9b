// Lists the writable folders once, and from then on only those in which inotify has seen a change.

import { type Dirent, type FSWatcher, watch } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { diskOf } from '../linux/disk.ts'
import { isOnHungMount } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { succeeds } from '../linux/quiet-fs.ts'

/** After this many events a folder is no longer watched until it is listed again, so that a build does not keep the guest busy. */
const EVENTS_PER_FOLDER = 64
const FOLDERS_PER_TURN = 16

interface Folder {
  identity: string
  subfolders: Set<string>
  watcher: FSWatcher | undefined
  holdsGitEntry: boolean
  isGitFolder: boolean
}

/** The names in a folder that have changed, or `undefined` for all of them. */
type Changed = Set<string> | undefined

export const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve))

function drain(paths: Set<string>): string[] {
  const all = [...paths]
  paths.clear()
  return all
}

export class FolderIndex {
  /** A folder at which a listing ran into its limit. */
  cutShortAt: string | undefined
  private readonly files = new Set<string>()
  private readonly links = new Set<string>()
  private readonly folders = new Map<string, Folder>()
  private readonly stale = new Map<string, Changed>()
  private readonly repositories = new Map<string, Folder>()
  private readonly isExcluded: (path: string) => boolean
  private watchCount = 0
  private isClosed = false

  constructor(isExcluded: (path: string) => boolean) {
    this.isExcluded = isExcluded
  }

  /** The folders that hold a `.git`, and those that look like git folders, the shallowest first. */
  findRepositories(wanted: (path: string) => boolean): { trees: string[]; gitFolders: string[] } {
    const depth = (path: string): number => path.split('/').length
    const paths = [...this.repositories.keys()].filter(wanted).sort((a, b) => depth(a) - depth(b) || (a < b ? -1 : 1))
    const having = (mark: 'holdsGitEntry' | 'isGitFolder'): string[] => paths.filter((path) => this.repositories.get(path)![mark])
    return { trees: having('holdsGitEntry'), gitFolders: having('isGitFolder') }
  }

  /** The regular files that may have been made or changed since the last call of this. */
  takeFiles(): string[] {
    return drain(this.files)
  }

  /** Likewise the symlinks. */
  takeLinks(): string[] {
    return drain(this.links)
  }

  /** Makes the next `refresh` list everything again. */
  invalidate(): void {
    for (const path of this.folders.keys()) this.stale.set(path, undefined)
  }

  /** Lists what is new or has changed, the shallowest first. One call must end before the next begins. */
  async refresh(roots: readonly string[]): Promise<void> {
    // Lets the events in that the kernel has queued.
    await nextTurn()
    for (const root of roots) if (!this.folders.has(root)) this.stale.set(root, undefined)
    const queue = new Map([...this.stale].sort(([a], [b]) => a.length - b.length))
    this.stale.clear()
    const left = { local: LIMITS.indexedEntries as number, remote: LIMITS.indexedRemoteEntries as number }
    let listed = 0
    for (const [path, changed] of queue) {
      queue.delete(path)
      // Its parent may have become a symlink.
      if (!roots.includes(path) && !this.folders.get(posix.dirname(path))?.subfolders.has(path)) continue
      const disk = isOnLocalDisk(path) ? 'local' : 'remote'
      if (isOnHungMount(path)) this.stale.set(path, undefined)
      else if (left[disk] > 0) left[disk] -= await this.list(path, changed, queue)
      else this.cutShortAt ??= path
      if (++listed % FOLDERS_PER_TURN === 0) await nextTurn()
    }
  }

  close(): void {
    this.isClosed = true
    for (const path of this.folders.keys()) this.forget(path)
  }

  /** Returns how many entries it took in. */
  private async list(path: string, changed: Changed, queue: Map<string, Changed>): Promise<number> {
    const disk = diskOf(path)
    const stats = await disk.lstat(path, { bigint: true }).catch(() => undefined)
    const identity = stats?.isDirectory() ? `${stats.ino}:${stats.birthtimeMs}` : undefined
    if (this.folders.get(path)?.identity !== identity) this.forget(path)
    if (identity === undefined || this.isClosed) return 1
    const old = this.folders.get(path)
    const folder: Folder = {
      identity,
      subfolders: old?.subfolders ?? new Set(),
      watcher: undefined,
      holdsGitEntry: false,
      isGitFolder: false,
    }
    // Before the listing, so that no change falls between the two.
    this.watch(path, folder)
    if (old) this.unwatch(old)
    this.folders.set(path, folder)

    const entries = await disk.readdir(path, { withFileTypes: true }).catch((): Dirent[] => [])
    const prefix = path === '/' ? path : `${path}/`
    const kept = new Set(
      entries.flatMap((entry) => (entry.isDirectory() && !this.isExcluded(prefix + entry.name) ? prefix + entry.name : [])),
    )
    for (const gone of folder.subfolders) if (!kept.has(gone)) this.forget(gone)
    folder.subfolders = kept
    const has = (name: string): boolean => entries.some((entry) => entry.name === name)
    folder.holdsGitEntry = has('.git')
    folder.isGitFolder = has('HEAD') && (has('commondir') || (has('objects') && has('refs')))
    if (folder.holdsGitEntry || folder.isGitFolder) this.repositories.set(path, folder)
    else this.repositories.delete(path)

    const fresh = old && changed ? entries.filter(({ name }) => changed.has(name)) : entries
    for (const entry of fresh) {
      const child = prefix + entry.name
      if (entry.isFile()) this.files.add(child)
      else if (entry.isSymbolicLink()) this.links.add(child)
      // A known folder is only looked at, in case another has taken its place.
      else if (kept.has(child) && !queue.has(child)) queue.set(child, new Set())
    }
    return fresh.length + 1
  }

  private watch(path: string, folder: Folder): void {
    let events = 0
    const changed = (_: string, name: string | null): void => {
      if (!this.stale.has(path)) this.stale.set(path, new Set())
      this.stale.get(path)?.add(name ?? '')
      if (++events < EVENTS_PER_FOLDER) return
      this.stale.set(path, undefined)
      this.unwatch(folder)
    }
    // The user's editor draws on the same supply of watches.
    if (this.watchCount < LIMITS.watchedFolders)
      succeeds(() => (folder.watcher = watch(path, { persistent: false }, changed).on('error', () => {})))
    if (folder.watcher) this.watchCount++
  }

  private unwatch(folder: Folder): void {
    if (folder.watcher) this.watchCount--
    folder.watcher?.close()
    folder.watcher = undefined
  }

  private forget(path: string): void {
    const folder = this.folders.get(path)
    if (folder === undefined) return
    this.unwatch(folder)
    this.folders.delete(path)
    this.repositories.delete(path)
    for (const child of folder.subfolders) this.forget(child)
  }
}
