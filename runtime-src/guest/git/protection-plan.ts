// Decides how each control, a path that makes git run a program or look elsewhere, is protected: by a mount or by a watch.

import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import type { ProtectiveMount } from '../sandbox/plugin.ts'
import { isGone } from './plain-files.ts'
import type { RepositoryReader } from './reader.ts'

/** How the controls of a repository are protected. */
export type Protection =
  /** By mounts, for good: the repository of the workspace or of a granted folder. */
  | 'fixed'
  /** By mounts, until the repository is deleted. Its git folder cannot be renamed. */
  | 'pinned'
  /** By mounts, which move with the repository. */
  | 'mounted'
  /** By undoing a change, so that any tool can delete the repository. */
  | 'watched'
  /** Not at all, but a new program is reported: a bare repository, which may be a test's tracked fixture. */
  | 'reported'

export interface WriteBounds {
  /** The writable folders, which are mount points already. */
  roots: readonly string[]
  /** Those that the user granted. One in a git folder, or on a control, lifts the protection there. */
  granted: readonly string[]
  isWritable: (path: string) => boolean
}

export interface Watch {
  /** The folder with which the path may be replaced as a whole. */
  owner: string
  /** What else may be there: nothing else, nothing at all, harmless keys, another submodule's folder, or Git LFS's hooks. */
  kind: 'exact' | 'forbidden' | 'config' | 'gitfile' | 'hooks'
}

export interface Placeholder {
  gitFolder: string
  isFolder: boolean
}

export const isMounted = (protection: Protection): boolean => protection !== 'watched' && protection !== 'reported'

export interface Repository {
  /** The git folder with the config and the hooks. */
  common: string
  protection: Protection
  /** The outermost folder that is pinned above a control. */
  pinFrom: string | undefined
}

export class ProtectionPlan {
  readonly mounts = new Map<string, 'read-only' | 'pinned'>()
  /** The mounts that are given up when their repository is deleted. */
  readonly removable = new Set<string>()
  /** Controls in git folders that do not exist. Only what exists can be mounted over, and to git an empty one means the same. */
  readonly missing = new Map<string, Placeholder>()
  /** The mounted config files, each with its git folder. */
  readonly configs = new Map<string, string>()
  readonly watched = new Map<string, Watch>()
  /** The protected controls that lie in working trees, or would. */
  readonly locked = new Set<string>()
  private readonly reader: RepositoryReader
  private readonly bounds: WriteBounds

  constructor(reader: RepositoryReader, bounds: WriteBounds) {
    this.reader = reader
    this.bounds = bounds
  }

  /** Parents first, and none below a read-only one. */
  neededMounts(): ProtectiveMount[] {
    const readOnly = [...this.mounts].flatMap(([path, kind]) => (kind === 'read-only' ? path : []))
    const needed = [...this.mounts].filter(([path]) => !isInsideAny(readOnly, posix.dirname(path)))
    return needed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, kind]) => ({ path, kind }))
  }

  /** A running command can disturb a survey, so it must not take a fixed mount away. Returns whether it would have. */
  keepFixedMounts(previous: ProtectionPlan): boolean {
    const lost = [...previous.mounts].filter(([path]) => !this.mounts.has(path) && !previous.removable.has(path) && !isGone(path))
    for (const [path, kind] of lost) this.mounts.set(path, kind)
    return lost.length > 0
  }

  /** Protects a control, and the symlinks that lead to it. */
  protect(path: string, repository: Repository, kind: Watch['kind'] = 'exact'): void {
    const { reader, bounds } = this
    const { common, protection } = repository
    const { real, links } = reader.trace(path)
    const isOpened = bounds.granted.some((root) => root === real || (isInside(common, root) && isInside(root, real)))
    if (protection === 'reported' || isOpened) return
    for (const link of links) this.watch(link, posix.dirname(link))
    if (!bounds.isWritable(real) || bounds.roots.some((root) => isInside(real, root))) return

    const isInGitFolder = isInside(common, real)
    const exists = reader.entry(real) !== undefined
    // A Windows drive ignores letter case, so another spelling leads past a mount. A working tree's files are not watched,
    // since a checkout changes them.
    if (isInGitFolder && (!isMounted(protection) || (!isOnLocalDisk(real) && kind !== 'exact'))) this.watch(real, common, kind)
    if (!isMounted(protection)) return
    if (!isInGitFolder) this.locked.add(real)
    // No placeholder is put in a working tree.
    if (!exists && !isInGitFolder) return this.watch(real, common)
    if (!exists) this.missing.set(real, { gitFolder: common, isFolder: kind === 'hooks' })
    if (kind === 'config') this.configs.set(real, posix.dirname(path))
    this.mount(real, 'read-only', repository)
    this.pin(posix.dirname(real), repository)
  }

  /** Mounts `folder` and those above it on themselves. A rename could otherwise carry a control from under its mount. */
  pin(folder: string, repository: Repository): void {
    const { pinFrom } = repository
    if (pinFrom === undefined || !isInside(pinFrom, folder) || !this.bounds.isWritable(folder) || this.bounds.roots.includes(folder)) return
    if (!this.mounts.has(folder)) this.mount(folder, 'pinned', repository)
    this.pin(posix.dirname(folder), repository)
  }

  watch(path: string, owner: string, kind: Watch['kind'] = 'exact'): void {
    if (this.bounds.isWritable(path) && !this.watched.has(path)) this.watched.set(path, { owner, kind })
  }

  private mount(path: string, kind: 'read-only' | 'pinned', { protection }: Repository): void {
    this.mounts.set(path, kind)
    if (protection !== 'fixed') this.removable.add(path)
  }
}
