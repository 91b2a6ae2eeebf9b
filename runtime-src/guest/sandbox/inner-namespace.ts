import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { type Mount, mountHolding, parseMounts } from '../linux/mounts.ts'
import { openEntry, PathHandle } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { SystemTable } from '../linux/system-table.ts'
import { changeMounts, type HeldPath, type MountStep } from './nsenter.ts'
import type { OuterNamespace } from './outer-namespace.ts'

const REMEMBERED_PATHS = 1024

/** The id of the mount on which an open file lies. */
export function mountIdOf({ fd }: PathHandle): string {
  return /^mnt_id:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${fd}`, 'utf8'))![1]!
}

/**
 * A folder from which processes can look paths up. Besides the root, that is each folder that a later mount has covered:
 * a process that was in it stays there, so it needs protective mounts of its own.
 */
export class LookupRoot {
  readonly handle: PathHandle
  /** The path that it stands for. */
  readonly path: string
  private readonly mount: string
  /** Where it lies in the mount table. That differs from `path` for a tree that is still in the hatch. */
  private readonly location: string
  /** Caches `holderOf` until the mount table changes, since every protective mount is looked up before every call. */
  private holders = { mounts: [] as readonly Mount[], byPath: new Map<string, Mount | undefined>() }

  constructor(handle: PathHandle, path: string) {
    this.handle = handle
    this.path = path
    this.mount = mountIdOf(handle)
    this.location = handle.location ?? path
  }

  reach(path: string): Required<HeldPath> {
    return { handle: this.handle, below: posix.relative(this.path, path) }
  }

  /** The mount on which `path` lies, seen from here, and whether it is mounted on `path` itself. */
  holderOf(path: string, mounts: readonly Mount[]): { mount: Mount; exact: boolean } | undefined {
    const listed = this.location === this.path ? path : this.location + path.slice(this.path.length)
    if (this.holders.mounts !== mounts || this.holders.byPath.size > REMEMBERED_PATHS) this.holders = { mounts, byPath: new Map() }
    const { byPath } = this.holders
    if (!byPath.has(listed)) byPath.set(listed, mountHolding(listed, mounts, { mount: this.mount, path: this.location }))
    const mount = byPath.get(listed)
    return mount && { mount, exact: mount.point === listed }
  }
}

/** The mount namespace of a running sandbox. */
export class InnerNamespace {
  readonly root: LookupRoot
  private readonly outer: OuterNamespace
  private readonly table: SystemTable
  private covered: LookupRoot[] = []
  private parsed = { text: '', mounts: [] as Mount[] }

  constructor(outer: OuterNamespace) {
    this.outer = outer
    this.table = new SystemTable(`/proc/${outer.innerPid}/mountinfo`)
    this.root = new LookupRoot(new PathHandle(`/proc/${outer.innerPid}/root`), '/')
  }

  /** The guest's path to the sandbox's `/`. */
  get files(): string {
    return this.root.handle.path
  }

  /** The same array until a mount changes. */
  mounts(): readonly Mount[] {
    const text = this.table.read()
    if (text !== this.parsed.text) this.parsed = { text, mounts: parseMounts(text) }
    return this.parsed.mounts
  }

  lookupRoots(): LookupRoot[] {
    this.dropRoots(({ handle, path }) => !handle.isAt(path))
    return [this.root, ...this.covered]
  }

  /** Keeps a way to the folder `path`, which a mount is about to cover. */
  remember(path: string): void {
    const entry = openEntry(this.files, path)
    if (entry?.isFolder) this.covered.push(new LookupRoot(entry.handle, path))
    else entry?.handle.close()
  }

  /** Undoes `remember`, for a folder that is uncovered again. */
  forget(path: string): void {
    const mounts = this.mounts()
    const visible = this.root.holderOf(path, mounts)?.mount
    this.dropRoots((lookupRoot) => lookupRoot.path === path && lookupRoot.holderOf(path, mounts)?.mount === visible)
  }

  /** The path of the folder that `link` of `/proc` leads to, if that path now leads to another mount. */
  coveredLocation(link: string): string | undefined {
    let covered: string | undefined
    succeeds(() => {
      const folder = new PathHandle(link)
      const { location } = folder
      if (location !== undefined && this.root.holderOf(location, this.mounts())?.mount.id !== mountIdOf(folder)) covered = location
      folder.close()
    })
    return covered
  }

  isMountPoint(path: string): boolean {
    return this.mounts().some(({ point }) => point === path)
  }

  mountsBelow(folder: string): Mount[] {
    return this.mounts().filter(({ point }) => isInside(folder, point))
  }

  change(steps: MountStep[]): Promise<string> {
    return changeMounts(this.outer, this.outer.innerPid!, steps)
  }

  close(): void {
    this.dropRoots(() => true)
    this.root.handle.close()
    this.table.close()
  }

  private dropRoots(isDropped: (lookupRoot: LookupRoot) => boolean): void {
    const dropped = this.covered.filter(isDropped)
    for (const { handle } of dropped) handle.close()
    this.covered = this.covered.filter((lookupRoot) => !dropped.includes(lookupRoot))
  }
}
