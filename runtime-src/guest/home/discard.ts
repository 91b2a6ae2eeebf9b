// Takes things out of a layer, so that the real home shows again. It works while the layer is mounted.

import { rmdirSync, unlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { inFolder, type PathHandle } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import type { Difference } from './changes.ts'
import { SIDE_SUFFIXES } from './databases.ts'
import type { Layer } from './layer.ts'
import type { Layout } from './layout.ts'
import { cacheOf } from './rules.ts'
import { entriesIn, entryAt, isWhiteout, moveToTrash, opaqueFolders, within, yieldToOthers } from './upper.ts'

/** A layer, with the paths that its sandboxes have mounted. A mount goes dead if the folders above it are removed. */
export interface MountedLayer {
  layer: Layer
  mountPoints: readonly string[]
}

function holdsAny(folder: string, paths: readonly string[]): boolean {
  return paths.some((path) => isInside(folder, path))
}

/** Removes the entry at `path`, except for `spared` paths and the folders that hold them or a mount point. */
async function removeEntry(from: MountedLayer, parent: PathHandle, path: string, spared: readonly string[]): Promise<void> {
  const name = posix.basename(path)
  const found = entryAt(`${parent.path}/${name}`)
  if (found === undefined || spared.includes(path)) return
  const isHeld = holdsAny(path, from.mountPoints)
  if (found.isDirectory() && (isHeld || holdsAny(path, spared))) {
    await within(parent.path, name, async (folder) => {
      const inner = spared.filter((kept) => isInside(path, kept))
      for (const entry of entriesIn(folder)) await removeEntry(from, folder, `${path}/${entry.name}`, inner)
    })
    return yieldToOthers()
  }
  if (!isHeld || !found.isFile() || found.size > 0) moveToTrash(parent, name, from.layer.trash)
}

/** Whether the layer held anything at `path`. */
export async function discard(from: MountedLayer, path: string, spared: readonly string[] = []): Promise<boolean> {
  let held = false
  await within(from.layer.upper, posix.dirname(path), async (parent) => {
    const names = path === '/' ? entriesIn(parent).map(({ name }) => name) : [posix.basename(path)]
    held = names.some((name) => entryAt(`${parent.path}/${name}`))
    const sideFiles = entryAt(`${parent.path}/${posix.basename(path)}`)?.isFile() ? SIDE_SUFFIXES.map((suffix) => names[0] + suffix) : []
    for (const name of [...names, ...sideFiles]) await removeEntry(from, parent, posix.join(posix.dirname(path), name), spared)
  })
  return held
}

/** The outermost caches that the layer holds something of. */
export async function findCaches(upper: string, layout: Layout): Promise<string[]> {
  const caches: string[] = []
  const read = async (folder: PathHandle, path: string): Promise<void> => {
    for (const entry of entriesIn(folder)) {
      const child = posix.join(path, entry.name)
      const mayHoldOne =
        cacheOf(layout, `${child}/cache`) !== undefined || holdsAny(child, [layout.home, ...layout.caches.map((cache) => cache.path)])
      if (cacheOf(layout, child) !== undefined) caches.push(child)
      else if (entry.isDirectory() && mayHoldOne) await within(folder.path, entry.name, (inner) => read(inner, child))
    }
  }
  await within(upper, '', (folder) => read(folder, '/'))
  return caches
}

/**
 * Removes the layer's copies of what was just kept, so that they do not hide later changes to the real files. While a
 * process runs, it may have one of them open, and only the deletions go.
 */
export async function discardKept(from: MountedLayer, top: string, kept: readonly Difference[], busy: boolean): Promise<void> {
  const { upper } = from.layer
  const folders = new Set<string>()
  for (const { path } of kept) for (let up = posix.dirname(path); up !== '/' && !folders.has(up); up = posix.dirname(up)) folders.add(up)
  // Below an opaque folder, a removed copy would not let the real file show.
  const opaque = await opaqueFolders(upper, [...folders])
  if (opaque === undefined) return
  for (const { path, type, mtimeMs } of [...kept].reverse()) {
    if (isInsideAny(opaque, path) || (busy && type !== 'deletion') || holdsAny(path, from.mountPoints)) continue
    succeeds(() =>
      inFolder(upper, posix.dirname(path), false, (parent) => {
        const file = `${parent.path}/${posix.basename(path)}`
        const now = entryAt(file)
        if (now?.isDirectory()) return rmdirSync(file)
        if (now === undefined || (type === 'deletion' ? !isWhiteout(now) : now.mtimeMs !== mtimeMs)) return
        unlinkSync(file)
        for (const side of SIDE_SUFFIXES.map((suffix) => file + suffix)) if (entryAt(side)?.size === 0) unlinkSync(side)
      }),
    )
    await yieldToOthers()
  }
  for (const folder of busy ? [] : opaque) if (isInside(top, folder)) await discard(from, folder)
}
