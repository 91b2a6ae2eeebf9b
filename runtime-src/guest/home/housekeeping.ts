// Keeps a layer within its size and age, at the cost of caches alone.

import { LIMITS } from '../../../generated/limits.ts'
import { runSystemProgram } from '../linux/system-programs.ts'
import { type Difference, findDifferences } from './changes.ts'
import { discard, findCaches, type MountedLayer } from './discard.ts'
import type { Layer } from './layer.ts'
import type { Layout } from './layout.ts'
import { cacheOf } from './rules.ts'
import { removeTrees } from './upper.ts'

const YEAR_MS = 365 * 24 * 3600 * 1000
const PATHS_PER_RUN = 500

/** A cleaner of `/var/tmp` takes single files after 30 days, and half a package is worse than none. */
export function hasOldCaches(layer: Layer): boolean {
  return Date.now() - (layer.record?.cachesSince ?? Date.now()) > LIMITS.cacheLayerAgeMs && !layer.inUse
}

/** Drops a layer's caches, except for what the user published there. Returns whether it had any. */
export async function dropCaches(from: MountedLayer, layout: Layout): Promise<boolean> {
  const { upper } = from.layer
  const caches = await findCaches(upper, layout)
  const differences = await findDifferences(upper, layout)
  const published = differences.filter(({ type, path }) => type !== 'deletion' && cacheOf(layout, path)).map(({ change }) => change)
  for (const cache of caches) await discard(from, cache, [...new Set(published)])
  return caches.length > 0
}

/**
 * Makes the changes that are not caches last. systemd's cleaner of `/var/tmp` spares a file whose access time is recent,
 * so theirs is set years ahead. And a volatile overlay ignores `fsync`, so the disk is flushed here.
 */
export async function preserve({ upper }: Layer, differences: readonly Difference[]): Promise<void> {
  const paths = differences
    .filter(({ type, atimeMs }) => type !== 'deletion' && atimeMs < Date.now() + YEAR_MS)
    .map(({ path }) => upper + path)
  const date = `@${Math.round((Date.now() + 5 * YEAR_MS) / 1000)}`
  for (let start = 0; start < paths.length; start += PATHS_PER_RUN)
    await runSystemProgram('touch', ['-a', '-c', '-h', '-d', date, ...paths.slice(start, start + PATHS_PER_RUN)]).catch(() => {})
  if (paths.length > 0) await runSystemProgram('sync', ['-f', upper]).catch(() => {})
}

/** Frees the space of what was discarded, and of the sandboxes that have ended. */
export function emptyTrash(layer: Layer): Promise<void> {
  return removeTrees([...layer.trashed(), ...layer.mountFolders(false)])
}
