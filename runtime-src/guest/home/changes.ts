// Lists what a layer holds besides caches. This reads the whole layer, so it runs on request and never after a call.

import type { Dirent, Stats } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside } from '../../base/linux-path.ts'
import type { LayerChange, LayerChanges } from '../../protocol/caches.ts'
import type { PathHandle } from '../linux/path-handle.ts'
import { namesIn } from '../linux/quiet-fs.ts'
import { databaseOf, SIDE_SUFFIXES } from './databases.ts'
import type { Layout } from './layout.ts'
import { cacheOf, isBookkeeping, isMountedOver, isNotableDeletion, isSameFile, toolFolderOf } from './rules.ts'
import { entriesIn, entryAt, isWhiteout, opaqueFolders, realEntryAt, within, yieldToOthers } from './upper.ts'

const ENTRIES_PER_TURN = 256
const BLOCK_BYTES = 512

/** One file, link or folder in which the layer differs from the real home. */
export interface Difference {
  path: string
  type: 'file' | 'link' | 'folder' | 'deletion'
  /** The path of the change that it is listed under. */
  change: string
  mode: number
  bytes: number
  atimeMs: number
  mtimeMs: number
  /** When the layer parted from the real file. A real file that has changed since is the newer one. */
  partedAt: number
  outdated: boolean
}

/** How the entries of a folder are to be read. */
interface Context {
  /** The change that all of them belong to. */
  change?: string
  /** They count although they lie in a cache. */
  wanted: boolean
  /** The real home has this folder too. */
  isReal: boolean
}

export function changedAt({ mtimeMs, ctimeMs }: Stats): number {
  return Math.max(mtimeMs, ctimeMs)
}

/** When each change was first seen in the layer, in ms since 1970. A file that a command has replaced since no longer tells. */
export type PartingTimes = Readonly<Record<string, number>>

export function partingTimes(differences: readonly Difference[]): PartingTimes {
  const times = new Map<string, number>()
  for (const { change, partedAt } of differences) times.set(change, Math.min(partedAt, times.get(change) ?? partedAt))
  return Object.fromEntries([...times].slice(0, LIMITS.layerListedChanges))
}

class DifferenceFinder {
  private readonly upper: string
  private readonly layout: Layout
  private readonly top: string
  private readonly parted: PartingTimes
  private readonly found: Difference[] = []
  /** The folders that both the layer and the real home have. */
  private readonly inBoth: string[] = []
  private visited = 0

  constructor(upper: string, layout: Layout, top: string, parted: PartingTimes) {
    this.upper = upper
    this.layout = layout
    this.top = top
    this.parted = parted
  }

  async find(): Promise<Difference[]> {
    await within(this.upper, '', (folder) => this.readFolder(folder, '/', { wanted: false, isReal: true }))
    await this.addHiddenEntries()
    const found = this.found.filter(({ path }) => isInside(this.top, path) || this.isSideFileOfTop(path))
    // Empty folders and bookkeeping alone make no change.
    const changes = new Set(found.filter(({ type, path }) => type !== 'folder' && !isBookkeeping(path)).map(({ change }) => change))
    return found.filter(({ change }) => changes.has(change))
  }

  private isSideFileOfTop(path: string): boolean {
    return SIDE_SUFFIXES.some((suffix) => path === this.top + suffix)
  }

  private async readFolder(folder: PathHandle, path: string, context: Context): Promise<void> {
    const entries = entriesIn(folder)
    const published = cacheOf(this.layout, path)?.published
    const isPublished = !context.wanted && entries.some((entry) => entry.name === published && entry.isFile())
    const inner = isPublished ? { ...context, wanted: true, change: path } : context
    for (const entry of entries) {
      const child = posix.join(path, entry.name)
      if (!isInside(this.top, child) && !isInside(child, this.top) && !this.isSideFileOfTop(child)) continue
      if (++this.visited % ENTRIES_PER_TURN === 0) await yieldToOthers()
      if (!isMountedOver(this.layout, child)) await this.readEntry(folder, entry, child, inner)
    }
  }

  private async readEntry(parent: PathHandle, entry: Dirent, path: string, context: Context): Promise<void> {
    const cache = cacheOf(this.layout, path)
    // Naming a path in a cache asks for all that lies there.
    const wanted = context.wanted || (cache !== undefined && (path === this.top || this.isSideFileOfTop(path)))
    const counts = wanted || cache === undefined
    if (!counts && !entry.isDirectory() && !isWhiteout(entry)) return
    const layered = entryAt(`${parent.path}/${entry.name}`)
    const real = context.isReal ? realEntryAt(path) : undefined
    if (layered === undefined) return
    // A new folder is one change, unless several tools share it.
    const standsAlone = counts && !real?.isDirectory() && !this.layout.shared.some((shared) => isInside(path, shared))
    const change =
      context.change ?? (standsAlone && layered.isDirectory() && isInside(toolFolderOf(this.layout, path), path) ? path : undefined)
    const add = (type: Difference['type']): void => this.add(path, type, change ?? path, layered, real)

    if (layered.isDirectory()) {
      const isReal = real?.isDirectory() ?? false
      if (isReal) this.inBoth.push(path)
      else if (counts) add('folder')
      if (counts || isReal || cache?.published || isInside(path, this.top))
        await within(parent.path, entry.name, (folder) => this.readFolder(folder, path, { change, wanted, isReal }))
    } else if (this.isPlaceholder(parent, entry.name, layered)) return
    else if (isWhiteout(layered)) {
      if (real && (wanted || isNotableDeletion(this.layout, path, real))) add('deletion')
    } else if (layered.isSymbolicLink()) add('link')
    else if (layered.isFile() && !isSameFile(layered, real)) add('file')
  }

  private add(path: string, type: Difference['type'], change: string, layered: Stats, real: Stats | undefined): void {
    const { mode, atimeMs, mtimeMs } = layered
    let partedAt = layered.birthtimeMs || layered.ctimeMs
    for (let up = path; up !== '/'; up = posix.dirname(up)) partedAt = Math.min(partedAt, this.parted[up] ?? partedAt)
    const bytes = type === 'deletion' ? 0 : layered.blocks * BLOCK_BYTES
    this.found.push({
      path,
      type,
      change,
      mode,
      bytes,
      atimeMs,
      mtimeMs,
      partedAt,
      outdated: real !== undefined && changedAt(real) > partedAt,
    })
  }

  /** An empty file or a whiteout that only keeps a database from its real side file. */
  private isPlaceholder(parent: PathHandle, name: string, layered: Stats): boolean {
    const database = databaseOf(name)
    return database !== undefined && layered.size === 0 && entryAt(`${parent.path}/${database}`)?.isFile() === true
  }

  /** A folder that was deleted and made again has no whiteouts: it hides every real entry below it. */
  private async addHiddenEntries(): Promise<void> {
    const opaque = (await opaqueFolders(this.upper, this.inBoth)) ?? []
    const replacedAt = (path: string): string | undefined => opaque.find((folder) => isInside(folder, path))
    for (const path of this.inBoth.filter(replacedAt)) {
      const folder = entryAt(this.upper + replacedAt(path))
      for (const hidden of namesIn(path).map((name) => `${path}/${name}`)) {
        const real = realEntryAt(hidden)
        if (folder && real && !entryAt(this.upper + hidden) && isNotableDeletion(this.layout, hidden, real))
          this.add(hidden, 'deletion', hidden, folder, real)
      }
    }
    for (const difference of this.found) difference.change = replacedAt(difference.path) ?? difference.change
  }
}

/** The differences at and below `top`, parents first. Caches are left out, unless `top` lies in one. */
export function findDifferences(upper: string, layout: Layout, top: string = '/', parted: PartingTimes = {}): Promise<Difference[]> {
  return new DifferenceFinder(upper, layout, top, parted).find()
}

/** Groups differences into the changes that the user sees. */
export function summarise(differences: readonly Difference[]): LayerChanges {
  const changes = new Map<string, LayerChange>()
  for (const { path, type, change, bytes, outdated } of differences) {
    if (type === 'folder') continue
    const kind = type === 'deletion' && path === change ? 'deleted' : 'changed'
    const known = changes.get(change) ?? { path: change, kind: realEntryAt(change) ? kind : 'added', bytes: 0, outdated: false }
    changes.set(change, { ...known, bytes: known.bytes + bytes, outdated: known.outdated || outdated })
  }
  const sorted = [...changes.values()].sort((a, b) => (a.path < b.path ? -1 : 1))
  return { changes: sorted.slice(0, LIMITS.layerListedChanges), more: Math.max(0, sorted.length - LIMITS.layerListedChanges) }
}
