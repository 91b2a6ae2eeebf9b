// Tells the caches in a layer from the changes that the user may want to keep.

import type { Stats } from 'node:fs'
import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { Layout } from './layout.ts'
import { CACHE_NAME, SCRATCH_NAME, SPEC } from './spec.ts'
import { realEntryAt } from './upper.ts'

/** Deeper than this below the home, a folder named `cache` may be part of a program. */
const CACHE_NAME_DEPTH = 3
/** Deeper than this in a cache, deleting single files is the tool's own routine. */
const ROUTINE_DEPTH = 2

export type Cache = Layout['caches'][number]

export function namesBelow(folder: string, path: string): string[] {
  return path.slice(folder.length).split('/').filter(Boolean)
}

function innermost<Item extends { path: string }>(items: readonly Item[], path: string): Item | undefined {
  let best: Item | undefined
  for (const item of items) if (isInside(item.path, path) && item.path.length >= (best?.path.length ?? 0)) best = item
  return best
}

export function cacheOf({ caches, home }: Layout, path: string): Cache | undefined {
  const declared = innermost(caches, path)
  if (declared !== undefined || !isInside(home, path)) return declared
  const names = namesBelow(home, path).slice(0, CACHE_NAME_DEPTH)
  const index = names.findIndex((name) => CACHE_NAME.test(name))
  return index < 0 ? undefined : { path: posix.join(home, ...names.slice(0, index + 1)) }
}

/** Whether the layer holds only a mount point at `path`. */
export function isMountedOver({ fresh, fallbacks }: Layout, path: string): boolean {
  return isInsideAny(fresh, path) || fallbacks.some((fallback) => fallback.path === path)
}

/** The read-only path that `path` lies in, unless a folder between the two has the layer again. */
export function readOnlyAbove({ readOnly, folders }: Layout, path: string): string | undefined {
  const isReopened = (closed: string): boolean => folders.some((folder) => isInside(closed, folder) && isInside(folder, path))
  return readOnly.find((closed) => isInside(closed, path) && !isReopened(closed))
}

/** The folder of the tool that `path` belongs to, such as `~/.config/astro` or `~/.pm2`. */
export function toolFolderOf({ home, shared, folders }: Layout, path: string): string {
  const above = [home, ...shared].filter((folder) => folder !== path && isInside(folder, path)).sort((a, b) => b.length - a.length)[0]
  if (above !== undefined) return posix.join(above, namesBelow(above, path)[0]!)
  return folders.find((folder) => isInside(folder, path)) ?? path
}

/** Whether it is worth telling that a command deleted the `real` file or folder at `path`. */
export function isNotableDeletion(layout: Layout, path: string, real: Stats): boolean {
  const cache = cacheOf(layout, path)
  if (cache === undefined) return true
  const names = namesBelow(cache.path, path)
  return !names.some((name) => SCRATCH_NAME.test(name)) && (real.isDirectory() || names.length <= ROUTINE_DEPTH)
}

/** A tool adds such files to a folder that it may never fill. */
export function isBookkeeping(path: string): boolean {
  return SPEC.home.bookkeeping.includes(posix.basename(path)) && !realEntryAt(path)
}

/** Opening a file for writing copies it to the layer, even if nothing is written. Keeping a file leaves such a copy too. */
export function isSameFile(layered: Stats, real: Stats | undefined): boolean {
  if (!layered.isFile() || !real?.isFile()) return false
  return layered.size === real.size && Math.abs(layered.mtimeMs - real.mtimeMs) < 0.01 && ((layered.mode ^ real.mode) & 0o777) === 0
}
