// Finds what a call changed in a layer without walking all of it: inotify says which folders to read again, and
// caches are read only near their top. Each look reads a bounded number of entries, and the rest waits for the next.

import { type Dirent, type FSWatcher, type Stats, statSync, watch } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside } from '../../base/linux-path.ts'
import { inFolder, type PathHandle } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { databaseOf, sideSuffixesOf } from './databases.ts'
import type { Layout } from './layout.ts'
import { cacheOf, isBookkeeping, isMountedOver, isNotableDeletion, isSameFile, namesBelow, toolFolderOf } from './rules.ts'
import { entriesIn, entryAt, isWhiteout, opaqueFolders, realEntryAt, yieldToOthers } from './upper.ts'

/** File times come from a coarser clock than `Date.now()`. */
const CLOCK_TICK_MS = 20
/** How deep a cache is read: always, and where the real cache has the same folder, in which something could be deleted. */
const [CACHE_DEPTH, REAL_CACHE_DEPTH] = [1, 3]
const TOLD_DEPTH = 2
/** A folder that takes more space than this has too many entries to read between two calls. */
const LARGE_FOLDER_BYTES = 256 * 1024
/** In a folder with more entries, a database is looked for only by its name. */
const SMALL_FOLDER_ENTRIES = 64
const DATABASE_NAME = /\.(db|sqlite3?)$/
const SQLITE_PAGE_BYTES = 512
/** Long enough for `rm -r` to get from a database's side file to the database itself. */
const SIDE_FILE_DELAY_MS = 50

export interface WatcherHooks {
  layout(): Layout
  /** A SQLite database lies in the layer, and may lack side files there. */
  onDatabase(path: string): void
}

/** What to tell the model: tools' folders with changes, and deleted paths. */
export interface News {
  changed: string[]
  deleted: string[]
}

export class ChangeWatcher {
  /** Something was written since this was last cleared. */
  active = false
  private readonly upper: string
  private readonly hooks: WatcherHooks
  private since = Date.now() - CLOCK_TICK_MS
  private readonly watchers = new Map<string, FSWatcher>()
  /** The modification time of each folder that was read and has no watcher. */
  private readonly unwatched = new Map<string, number>()
  /** Folders to read: those known to have changed, and older ones that have not been read yet. */
  private readonly changedFolders = new Set<string>()
  private readonly olderFolders = new Set<string>(['/'])
  /** New folders that the real home has too. Each was either copied, or deleted and made again. */
  private maybeReplaced: string[] = []
  private closed = false
  private readonly told = new Set<string>()
  private news: News = { changed: [], deleted: [] }

  constructor(upper: string, hooks: WatcherHooks) {
    this.upper = upper
    this.hooks = hooks
  }

  get isBehind(): boolean {
    return this.changedFolders.size + this.olderFolders.size > 0
  }

  /** Reads about `entries` entries: first of the folders that have changed, then of those that it has not read yet. */
  look(entries: number, changedOnly: boolean = false): void {
    let budget = entries
    for (const folders of changedOnly ? [this.changedFolders] : [this.changedFolders, this.olderFolders])
      for (const path of folders) {
        if (budget <= 0 || this.closed) return
        budget -= this.read(path, folders === this.changedFolders)
      }
  }

  /** Also checks the folders that have no watcher. It spends up to `entries`, in steps between which other calls are served. */
  async lookFurther(entries: number): Promise<void> {
    let checked = 0
    for (const [path, mtimeMs] of [...this.unwatched].slice(0, entries)) {
      // It goes to the end, so the next look starts with others.
      this.unwatched.delete(path)
      if (entryAt(this.upper + path)?.mtimeMs === mtimeMs) this.unwatched.set(path, mtimeMs)
      else this.changedFolders.add(path)
      if (++checked % LIMITS.layerScanEntries === 0) await yieldToOthers()
    }
    for (let left = entries; left > 0 && this.isBehind; left -= LIMITS.layerScanEntries) {
      this.look(LIMITS.layerScanEntries)
      await yieldToOthers()
    }
  }

  /** What has been found and not yet told. Each tool's folder is told of once. */
  async takeNews(): Promise<News> {
    const candidates = this.maybeReplaced.splice(0)
    const replaced = candidates.length > 0 ? await opaqueFolders(this.upper, candidates).catch(() => []) : []
    for (const path of replaced ?? []) this.report('deleted', path, realEntryAt(path))
    const { news } = this
    this.news = { changed: [], deleted: [] }
    return news
  }

  /** Starts afresh, after the guest itself has changed the layer. */
  reset(): void {
    this.forget()
    this.since = Date.now() - CLOCK_TICK_MS
    this.told.clear()
    this.olderFolders.add('/')
  }

  close(): void {
    this.closed = true
    this.forget()
  }

  private forget(): void {
    for (const watcher of this.watchers.values()) watcher.close()
    for (const known of [this.watchers, this.unwatched, this.changedFolders, this.olderFolders]) known.clear()
  }

  /** Returns the number of entries that it read. */
  private read(path: string, hasChanged: boolean): number {
    let count = 1
    this.changedFolders.delete(path)
    this.olderFolders.delete(path)
    // A folder of this name may be a new one, which the old watcher does not see.
    const before = this.watchers.get(path)
    this.watchers.delete(path)
    succeeds(() =>
      inFolder(this.upper, path, false, (folder) => {
        const stats = statSync(folder.path)
        this.follow(folder, path, stats)
        const isNew = hasChanged || this.isNew(stats)
        this.active ||= isNew
        if (stats.size > LARGE_FOLDER_BYTES) return isNew && !cacheOf(this.hooks.layout(), path) && this.report('changed', path)
        const entries = entriesIn(folder)
        count += entries.length
        for (const entry of entries) this.readEntry(folder, path, entry, isNew, entries.length <= SMALL_FOLDER_ENTRIES)
      }),
    )
    before?.close()
    return count
  }

  private follow(folder: PathHandle, path: string, stats: Stats): void {
    // Caches leave half of the watchers to the other folders.
    const limit = cacheOf(this.hooks.layout(), path) ? LIMITS.layerWatchedFolders / 2 : LIMITS.layerWatchedFolders
    const start = (): void => {
      const watcher = watch(folder.path, { persistent: false }, (_, name) => this.onEvent(path, name))
      this.watchers.set(
        path,
        watcher.on('error', () => {}),
      )
    }
    if (this.watchers.size < limit && succeeds(start)) this.unwatched.delete(path)
    else this.unwatched.set(path, stats.mtimeMs)
  }

  private onEvent(path: string, name: string | null): void {
    this.changedFolders.add(path)
    // SQLite deletes the side files when it closes, and a long call may open the database again.
    const database = databaseOf(`${path}/${name}`)
    if (database !== undefined && realEntryAt(database)) setTimeout(() => this.hooks.onDatabase(database), SIDE_FILE_DELAY_MS).unref()
  }

  private readEntry(folder: PathHandle, parent: string, entry: Dirent, inNewFolder: boolean, inSmallFolder: boolean): void {
    const layout = this.hooks.layout()
    const path = posix.join(parent, entry.name)
    const file = `${folder.path}/${entry.name}`
    if (entry.isDirectory()) return this.queue(file, path)
    const mayBeDatabase = entry.isFile() && (DATABASE_NAME.test(entry.name) || (inNewFolder && inSmallFolder))
    if (!inNewFolder && !mayBeDatabase) return
    const cache = cacheOf(layout, path)
    const counts = cache === undefined || entry.name === cache.published || isWhiteout(entry)
    const stats = counts || mayBeDatabase ? entryAt(file) : undefined
    if (stats === undefined) return
    if (mayBeDatabase && stats.size % SQLITE_PAGE_BYTES === 0 && sideSuffixesOf(file).length > 0) this.hooks.onDatabase(path)
    if (!counts || !this.isNew(stats) || (stats.size === 0 && databaseOf(path)) || isMountedOver(layout, path) || isBookkeeping(path))
      return
    if (isWhiteout(stats)) this.report('deleted', path, realEntryAt(path))
    else if (cache !== undefined) this.report('changed', parent, undefined, parent)
    else if ((stats.isFile() || stats.isSymbolicLink()) && !isSameFile(stats, realEntryAt(path))) this.report('changed', path)
  }

  private queue(file: string, path: string): void {
    const layout = this.hooks.layout()
    if (this.watchers.has(path) || this.unwatched.has(path) || isMountedOver(layout, path)) return
    if (this.unwatched.size + this.olderFolders.size >= LIMITS.layerKnownFolders) return
    const cache = cacheOf(layout, path)
    const depth = cache === undefined || cache.published ? 0 : namesBelow(cache.path, path).length
    const isReal = depth <= REAL_CACHE_DEPTH && realEntryAt(path)?.isDirectory()
    // Deep in a tree that has been told of, such as a downloaded toolchain, there is no more to learn.
    const tool = toolFolderOf(layout, path)
    const isTold = cache === undefined && this.told.has(`changed ${tool}`) && namesBelow(tool, path).length > TOLD_DEPTH
    const stats = isReal || (depth <= CACHE_DEPTH && !isTold) ? entryAt(file) : undefined
    if (stats === undefined) return
    if (this.isNew(stats)) this.changedFolders.add(path)
    else this.olderFolders.add(path)
    if (isReal && stats.birthtimeMs >= this.since && !layout.folders.some((folder) => isInside(path, folder))) this.maybeReplaced.push(path)
  }

  /** All the whiteouts of one mount are links to one file, so only their change time tells anything. */
  private isNew(stats: Stats): boolean {
    return (isWhiteout(stats) ? stats.ctimeMs : Math.max(stats.birthtimeMs, stats.mtimeMs)) >= this.since
  }

  private report(kind: keyof News, path: string, real?: Stats, tool: string = toolFolderOf(this.hooks.layout(), path)): void {
    if (kind === 'deleted' && !(real && isNotableDeletion(this.hooks.layout(), path, real))) return
    const key = `${kind} ${tool}`
    if (this.told.has(key) || (kind === 'changed' && this.news.changed.some((other) => isInside(other, tool)))) return
    this.told.add(key)
    this.news[kind].push(kind === 'deleted' ? path : tool)
  }
}
