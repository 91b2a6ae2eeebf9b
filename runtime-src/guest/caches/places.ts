import { lstatSync } from 'node:fs'
import { PATHS } from '../../../generated/sandbox.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { Grant } from '../../protocol/messages.ts'
import { readMounts } from '../linux/mounts.ts'
import { inFolder } from '../linux/path-handle.ts'
import { statOf, succeeds } from '../linux/quiet-fs.ts'
import { trustedPath } from '../linux/trusted-path.ts'
import { pnpmStore } from './pnpm-store.ts'
import { SPEC, type Tool, type ToolVariables } from './spec.ts'
import { Values } from './values.ts'

/** A folder of the spec, where this user has it. */
export interface CacheFolder {
  /** Holds no symlink. */
  path: string
  tool: string
  only?: string[]
  fresh?: string[]
  keep?: string[]
  /** The line that each of these files gets, unless it has that key. */
  fallbacks?: Record<string, string>
}

export interface CacheLookup {
  home: string
  grant: Grant
  masks: string[]
}

export interface FoundCaches {
  places: CacheFolder[]
  /** Those that do not exist, and that would be made if their tool were in use. */
  missing: CacheFolder[]
  /** Those that hold another mount, which a layer would hide. */
  split: CacheFolder[]
}

export function entryPath({ path }: CacheFolder, entry: string): string {
  return `${path}/${entry.replace(/\/$/, '')}`
}

export function writableParts(place: CacheFolder): string[] {
  return place.only === undefined ? [place.path] : [...place.only, ...(place.fresh ?? [])].map((entry) => entryPath(place, entry))
}

/** A variable may name any folder. One that is writable anyway, or closed, or far more than a cache, gets no layer. */
function isEligible(path: string, { home, grant, masks }: CacheLookup): boolean {
  const special = ['/tmp', '/dev', '/proc', '/sys', ...masks, ...PATHS.packaged]
  return !isInsideAny([...grant.roots, ...grant.hidden, ...special], path) && ![home, ...special].some((other) => isInside(path, other))
}

function valuesFor({ home, grant }: CacheLookup, env: ToolVariables): Values {
  const values = new Values(home, env)
  const pnpmHome = values.get('PNPM_HOME')
  if (pnpmHome !== undefined) values.set('pnpmStore', pnpmStore(pnpmHome, grant.workspace, readMounts()))
  return values
}

/** As the spec names them, links and all. */
function* namedPlaces(values: Values): Generator<CacheFolder & { ifPresent?: boolean }> {
  for (const { id: tool, folders } of SPEC.tools) {
    for (const { at, fallbacks, ...shape } of folders) {
      const path = values.first(at)
      if (path === undefined) continue
      const lines = Object.entries(fallbacks ?? {}).map(([file, line]) => [
        file,
        line.replace(/\{(\w+)\}/g, (_, name: string) => JSON.stringify(values.get(name) ?? '')),
      ])
      const place = { path, tool, ...shape, fallbacks: fallbacks && Object.fromEntries(lines) }
      yield place
      // People move a big cache to another disk, and leave a link.
      for (const entry of shape.only ?? []) {
        const linked = entryPath(place, entry)
        if (entry.endsWith('/') && statOf(linked, lstatSync)?.isSymbolicLink()) yield { path: linked, tool, ifPresent: true }
      }
    }
  }
}

/** Where the caches are. The missing folders of the tools `inUse` are made, empty. */
export function locate(surroundings: CacheLookup, env: ToolVariables, inUse: ReadonlySet<Tool['id']>): FoundCaches {
  const { roots } = surroundings.grant
  const points = readMounts().map(({ point }) => point)
  const found: FoundCaches = { places: [], missing: [], split: [] }
  for (const { ifPresent, ...named } of namedPlaces(valuesFor(surroundings, env))) {
    const path = trustedPath(named.path, roots)
    if (path === undefined || !isEligible(path, surroundings)) continue
    if (found.places.some((other) => other.path === path || isInsideAny(writableParts(other), path))) continue
    const place = { ...named, path }
    if (!ifPresent && inUse.has(place.tool) && statOf(path) === undefined) succeeds(() => inFolder('/', path, true, () => {}))
    if (points.some((point) => point !== path && isInside(path, point))) found.split.push(place)
    else if (statOf(path)?.isDirectory()) found.places.push(place)
    else if (!ifPresent && !inUse.has(place.tool)) found.missing.push(place)
  }
  found.places.sort((a, b) => (a.path < b.path ? -1 : 1))
  return found
}
