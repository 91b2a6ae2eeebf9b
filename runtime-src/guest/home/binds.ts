// Turns a layout into the binds of one sandbox, and makes their mount points and sources.

import { mkdirSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { statOf } from '../linux/quiet-fs.ts'
import type { Bind, PluginHost } from '../sandbox/plugin.ts'
import type { Layout } from './layout.ts'
import type { Overlays } from './overlays.ts'
import { causeOf } from './upper.ts'
import { settingsText } from './values.ts'

/** The user's settings file, with `line` added unless it has that key. */
function withFallback(path: string, line: string): string {
  const text = settingsText(path)
  if (new RegExp(`^\\s*${/^[\w-]+/.exec(line)![0]}\\s*[=:]`, 'm').test(text)) return text
  // An emptied YAML file holds `{}`, after which no key may follow.
  return `${text.replace(/^\{\}\s*$/m, '')}\n${line}\n`
}

/** What may lie over a layered folder. A bind with no source is made by the sandbox itself, and only needs its mount point. */
interface Inner {
  path: string
  isFolder: boolean
  writable: boolean
  source?: () => string
  /** It is also wanted outside the layer, if the real home has its mount point. */
  anywhere?: boolean
}

function innerMounts(layout: Layout, host: PluginHost, overlays: Overlays): Inner[] {
  const own = (path: string): string => `${overlays.folder}/${encodeURIComponent(path).slice(-200)}`
  const empty = (path: string) => (): string => (mkdirSync(own(path), { recursive: true }), own(path))
  const real = (path: string): Inner[] => {
    const stats = statOf(path)
    return stats ? [{ path, isFolder: stats.isDirectory(), writable: false, source: () => path }] : []
  }
  // The parent must be real: a folder that only the layer has, and that holds a mount, would hide one that the user makes later.
  const canReserve = (path: string): boolean => statOf(posix.dirname(path)) !== undefined
  const inLayer = (paths: readonly string[]): string[] => [...new Set(paths)].filter((path) => isInsideAny(layout.folders, path))
  return [
    ...inLayer(layout.readOnly).flatMap(real),
    ...inLayer(layout.reserved)
      .filter(canReserve)
      .map((path) => ({ path, isFolder: true, writable: false, source: empty(path) })),
    // No socket answers through an overlay.
    ...inLayer(host.sockets).flatMap(real),
    ...inLayer(layout.fresh)
      .filter(canReserve)
      .map((path) => ({ path, isFolder: true, writable: true, source: empty(path) })),
    ...layout.fallbacks.map(({ path, line }) => ({
      path,
      isFolder: false,
      writable: false,
      anywhere: true,
      source: () => (writeFileSync(own(path), withFallback(path, line), { mode: 0o600 }), own(path)),
    })),
    ...inLayer([...host.roots, ...host.masks]).map((path) => ({ path, isFolder: true, writable: false })),
  ]
}

/** `folders` are those of the layout that have an overlay. One whose inner mounts cannot be made is left out, and stays read-only. */
export function planBinds(folders: readonly string[], layout: Layout, host: PluginHost, overlays: Overlays): Bind[] {
  const layered = folders.map((path): Inner => ({ path, isFolder: true, writable: true, source: () => overlays.sourceOf(path)! }))
  const placed: (Inner & { bind?: Bind })[] = []
  for (const inner of [...layered, ...innerMounts(layout, host, overlays)].sort((a, b) => a.path.length - b.path.length)) {
    const { path, isFolder, writable, source } = inner
    const below = placed.filter((other) => isInside(other.path, path)).pop()
    const isLayered = layered.includes(inner)
    const isInLayer = isLayered || (below !== undefined && folders.includes(below.path))
    if (below?.path === path || !(isInLayer || (inner.anywhere && statOf(path)))) continue
    try {
      if (isInLayer && posix.dirname(path) !== layout.home) overlays.makeMountPoint(path, isFolder)
      placed.push({ ...inner, bind: source && { path, source: source(), writable } })
    } catch (error) {
      if (!isInLayer) continue
      const failed = isLayered ? path : below!.path
      overlays.failures.set(failed, causeOf(error))
      const others = folders.filter((folder) => folder !== failed)
      return planBinds(others, layout, host, overlays)
    }
  }
  return placed.flatMap(({ bind }) => bind ?? [])
}
