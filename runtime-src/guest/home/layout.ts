// Decides, by place, which folders get the layer and what stays read-only in them. It changes nothing on disk.

import { readdirSync } from 'node:fs'
import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { isDirect, isOnLocalDisk } from '../linux/local-disk.ts'
import { mountHolding, readMounts } from '../linux/mounts.ts'
import { statOf, succeeds } from '../linux/quiet-fs.ts'
import { trustedPath } from '../linux/trusted-path.ts'
import type { Variables } from '../login/report.ts'
import { pnpmStore } from './pnpm-store.ts'
import { CACHE_VARIABLE, SPEC, type Tool } from './spec.ts'
import { Values } from './values.ts'

export interface Surroundings {
  home: string
  workspace: string
  /** The folders that are really writable. */
  roots: readonly string[]
  /** The folders that no sandbox shows. */
  closed: readonly string[]
  variables: Variables
  /** The files that the login shell reads. */
  startupFiles: readonly string[]
}

/** No path in it holds a symlink. */
export interface Layout {
  home: string
  /** The folders that are shown through the layer, parents first. One lies in another only below a read-only path. */
  folders: string[]
  /** Folders that would be among those if they existed. The `installed` ones belong to a tool that the user has. */
  missing: { path: string; installed: boolean }[]
  /** What the layer never changes, wherever it lies and whether or not it exists. */
  readOnly: string[]
  /** Those of them that cannot be made either. */
  reserved: string[]
  /** Folders that each sandbox gets empty. */
  fresh: string[]
  /** Settings files that are shown with one more line, unless they have its key. */
  fallbacks: { path: string; line: string }[]
  /** What can be fetched or built again, except for the folders that hold the file `published`. */
  caches: { path: string; published?: string }[]
  /** Folders that many tools share, such as `~/.config`. */
  shared: string[]
}

interface Candidate {
  path: string
  installed?: boolean
  /** Its entry was just read from the folder above it. */
  exists?: boolean
}

/** The entries of a folder that are folders or links, by absolute path. */
function entriesOf(folder: string): { path: string; isLink: boolean }[] {
  const found: { path: string; isLink: boolean }[] = []
  succeeds(() => {
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isDirectory() || entry.isSymbolicLink())
        found.push({ path: posix.join(folder, entry.name), isLink: entry.isSymbolicLink() })
  })
  return found
}

/** The root of the git working tree that holds the workspace, if that is another folder below the home. */
function enclosingRepository({ home, workspace }: Surroundings): string[] {
  for (let folder = workspace; folder !== home && isInside(home, folder) && isOnLocalDisk(folder); folder = posix.dirname(folder))
    if (statOf(`${folder}/.git`)) return folder === workspace ? [] : [folder]
  return []
}

class LayoutBuilder {
  private readonly around: Surroundings
  private readonly values: Values
  private readonly layout: Layout
  private readonly candidates: Candidate[] = []
  private readonly programFolders: string[]
  private readonly mounts = readMounts()

  constructor(around: Surroundings) {
    const { home, workspace, variables } = around
    this.around = around
    this.values = new Values(home, variables)
    this.values.set('pnpmStore', pnpmStore(this.values.get('PNPM_HOME') ?? home, workspace, this.mounts))
    const onPath = new Set((variables.PATH ?? '').split(':').filter((folder) => folder.startsWith('/') && isOnLocalDisk(folder)))
    this.programFolders = this.resolveAll([...onPath].map((folder) => posix.resolve(folder)))
    const reserved = [...this.resolveAll(this.values.all(SPEC.home.reserved)), ...this.programFolders]
    const settings = this.resolveAll([...this.values.all(SPEC.home.readOnly), ...around.startupFiles.filter(isOnLocalDisk)])
    // A PATH that names the home itself must not close every hidden folder.
    const readOnly = [...reserved, ...settings, ...enclosingRepository(around)].filter((path) => !isInside(path, home))
    const shared = this.resolveAll(this.values.all(SPEC.home.shared))
    this.layout = { home, folders: [], missing: [], readOnly, reserved, fresh: [], fallbacks: [], caches: [], shared }
  }

  build(): Layout {
    const { home, variables } = this.around
    for (const { path, isLink } of isOnLocalDisk(home) ? entriesOf(home) : []) {
      if (!posix.basename(path).startsWith('.')) continue
      if (isLink) this.add(path)
      else if (isOnLocalDisk(path)) this.candidates.push({ path, exists: true })
    }
    for (const tool of SPEC.tools) this.addTool(tool)
    for (const name of Object.keys(variables)) if (CACHE_VARIABLE.test(name)) this.addCache(this.values.get(name))
    // People move a big cache to another disk, and leave a link.
    for (const folder of this.resolveAll(this.values.all(['{XDG_CACHE_HOME}'])))
      for (const { path, isLink } of entriesOf(folder)) if (isLink) this.addCache(path)
    for (const candidate of this.candidates.sort((a, b) => a.path.length - b.path.length)) this.choose(candidate)
    const { folders, readOnly } = this.layout
    return { ...this.layout, readOnly: readOnly.filter((path) => isInside(home, path) || isInsideAny(folders, path)) }
  }

  private addTool(tool: Tool): void {
    const isInstalled = this.isInstalled(tool)
    for (const { at, cache, published, ifPresent, keep = [], fresh = [], fallbacks = {} } of tool.folders) {
      const installed = isInstalled && !ifPresent
      const named = this.values.first(at)
      const path = cache === true ? this.addCache(named, installed, published) : this.add(named, installed)
      if (path === undefined) continue
      const below = (names: string[]): string[] => names.map((name) => posix.resolve(path, name))
      for (const entry of Array.isArray(cache) ? below(cache) : []) this.addCache(entry, installed)
      this.layout.readOnly.push(...this.resolveAll(below(keep)))
      this.layout.fresh.push(...this.resolveAll(below(fresh)))
      const quoted = { pnpmStore: JSON.stringify(this.values.get('pnpmStore')) }
      // The copy takes the place of a link's target, so that whatever hides the target hides the copy too.
      for (const [name, line] of isInstalled ? Object.entries(fallbacks) : [])
        for (const file of this.resolveAll(below([name]))) this.layout.fallbacks.push({ path: file, line: fillPlaceholders(line, quoted) })
    }
  }

  private isInstalled({ programs, marks = [] }: Tool): boolean {
    const { workspace } = this.around
    const holds = (folder: string, names: string[]): boolean => names.some((name) => statOf(`${folder}/${name}`))
    return (
      !programs || this.programFolders.some((folder) => holds(folder, programs)) || (isOnLocalDisk(workspace) && holds(workspace, marks))
    )
  }

  private addCache(named: string | undefined, installed = false, published?: string): string | undefined {
    const path = this.add(named, installed)
    if (path !== undefined) this.layout.caches.push({ path, published })
    return path
  }

  private add(named: string | undefined, installed = false): string | undefined {
    // pnpm keeps the store of a workspace on a Windows drive on that drive. Any other remote folder is left alone.
    const besideWorkspace = (path: string): boolean =>
      installed && mountHolding(path, this.mounts) === mountHolding(this.around.workspace, this.mounts)
    const path = named && this.resolve(named, (next) => isOnLocalDisk(next) || besideWorkspace(next))
    // A variable or a link may name any folder, such as the home itself.
    if (!path || [this.around.home, '/tmp', '/var/tmp', ...PATHS.packaged].some((wide) => isInside(path, wide))) return undefined
    this.candidates.push({ path, installed })
    return path
  }

  /** Parents come first, so a candidate that an earlier one covers is left out. */
  private choose({ path, installed = false, exists }: Candidate): void {
    const { roots, closed } = this.around
    const { folders, missing, readOnly } = this.layout
    if (isInsideAny(roots, path) || isInsideAny(closed, path) || isInsideAny(['/tmp', '/dev', '/proc', '/sys', ...PATHS.packaged], path))
      return
    if (readOnly.includes(path)) return
    const covers = (folder: string): boolean =>
      isInside(folder, path) && !readOnly.some((between) => isInside(folder, between) && isInside(between, path))
    if (folders.some(covers) || missing.some((other) => other.installed && covers(other.path))) return
    const stats = exists ? undefined : statOf(path)
    if (exists || stats?.isDirectory()) folders.push(path)
    else if (stats === undefined) missing.push({ path, installed })
  }

  /** Follows no link that a confined command could have made. */
  private resolve(path: string, mayEnter: (path: string) => boolean): string | undefined {
    return isDirect(path) ? path : trustedPath(path, this.around.roots, mayEnter)
  }

  private resolveAll(paths: readonly string[]): string[] {
    return paths.flatMap((path) => this.resolve(path, isOnLocalDisk) ?? [])
  }
}

export function planLayout(around: Surroundings): Layout {
  return new LayoutBuilder(around).build()
}
