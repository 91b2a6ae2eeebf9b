import { closeSync, constants, fstatSync, openSync } from 'node:fs'
import { posix } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { hungMounts, isOnHungMount } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { type Mount, rebase } from '../linux/mounts.ts'
import { type EntryOpener, inFolder, openEntry, type PathHandle, withEntryOpener } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { Hatch, MountFailure, type OpenBind, prepareHatch } from './hatch.ts'
import { InnerNamespace } from './inner-namespace.ts'
import { arrange, bindFor, bindHolding, conceals, outermost, type PlannedBind } from './layout.ts'
import { CLOSED, type OuterNamespace } from './outer-namespace.ts'
import type { Bind, ProtectiveMount } from './plugin.ts'
import { ProtectiveMounts } from './protective-mounts.ts'

/** What a sandbox's mounts should be. Both lists have parents first, and the first bind is that of `/`. */
export interface WantedMounts {
  binds: PlannedBind[]
  protective: ProtectiveMount[]
}

/** A bind as it was last tried. `handle` is its open source, and is absent if the source or the mount point was missing. */
interface TriedBind extends Bind {
  handle?: PathHandle
}

/** The device and inode of each path below `base`. Nothing for one that is missing, or has a symlink on its way. */
function identities(base: string, paths: string[]): (string | undefined)[] {
  return withEntryOpener(base, (open) =>
    paths.map(open).map((entry) => {
      const stats = entry && fstatSync(entry.handle.fd, { bigint: true })
      entry?.handle.close()
      return stats && `${stats.dev}:${stats.ino}`
    }),
  )
}

function isBelowHungMount(path: string): boolean {
  return isOnHungMount(posix.dirname(path))
}

/** The mounts of one sandbox: bubblewrap makes the first, and `updateBinds` and `ensureProtective` bring them in line with what is wanted later. */
export class MountTree {
  private readonly outer: OuterNamespace
  private readonly tried = new Map<string, TriedBind>()
  private readonly stale = new Set<string>()
  /** The mount table and the wanted binds, as they were when they last agreed. */
  private verified: { mounts: readonly Mount[]; binds: readonly Bind[] } | undefined
  private protectedAtStart: ProtectiveMount[] = []
  private running: { inner: InnerNamespace; hatch: Hatch; protective: ProtectiveMounts } | undefined
  private readonly openOuter: EntryOpener = (path) => openEntry(this.outer.files, path)

  constructor(outer: OuterNamespace) {
    this.outer = outer
  }

  get inner(): InnerNamespace {
    return this.running!.inner
  }

  get mountsAdded(): number {
    return this.running?.hatch.passed ?? 0
  }

  /** The binds for bubblewrap, which makes the protective mounts as well: a `mount` for each would take longer than all the rest. */
  planStart(wanted: WantedMounts): { binds: Bind[]; hatchCover: Bind } {
    const binds = withEntryOpener(this.outer.files, (open) => this.startBinds(wanted, open))
    return { binds, hatchCover: prepareHatch(this.outer) }
  }

  private startBinds({ binds, protective }: WantedMounts, open: EntryOpener): Bind[] {
    const { outer } = this
    const [root, ...others] = binds
    this.tried.set('/', root!)
    const layout = [root!]
    // Bubblewrap would wait for a mount that hangs, and an old one mounts on no socket. Those are left to the first update.
    for (const bind of others.filter(({ path, source }) => !isOnHungMount(path) && !isOnHungMount(source))) {
      const opened = this.open(bind, layout, open)
      const fits = opened !== undefined && this.kindIn(layout, bind.path, open) === (opened.isFolder ? 'folder' : 'file')
      if (fits) layout.push(bind)
      else opened?.handle.close()
      this.tried.set(bind.path, fits ? opened : bind)
    }
    let all = layout
    for (const mount of protective.filter(({ path }) => !isOnHungMount(path))) {
      const kind = this.kindIn(all, mount.path, open)
      const shown = bindFor(all, mount.path)
      const isNeeded = conceals(mount) || (shown.writable && (mount.kind === 'read-only' || !this.tried.has(mount.path)))
      if (kind === undefined || kind === 'special' || !isNeeded) continue
      const name = mount.kind === 'replaced' ? mount.name : CLOSED[kind]
      all = arrange([
        ...all,
        { ...shown, ...(conceals(mount) && { source: `${outer.controlSource}/${name}` }), writable: mount.kind === 'pinned' },
      ])
      this.protectedAtStart.push(mount)
    }
    return all
  }

  /** Checks the binds that bubblewrap has made. It follows symlinks, and a command of another sandbox could have swapped a folder for one. */
  started(binds: readonly Bind[]): void {
    const { outer } = this
    const inner = new InnerNamespace(outer)
    try {
      this.running = { inner, hatch: new Hatch(outer, inner), protective: new ProtectiveMounts(inner, this.protectedAtStart) }
    } catch (error) {
      inner.close()
      throw error
    }
    const points = new Set(inner.mounts().map(({ point }) => point))
    const writable = binds.filter((bind) => bind.writable)
    const [paths, sources] = [writable.map(({ path }) => path), writable.map(({ source }) => source)]
    const [shown, meant] = [identities(inner.files, paths), identities(outer.files, sources)]
    const moved = writable.find(({ path }, index) => shown[index] === undefined || shown[index] !== meant[index] || !points.has(path))
    if (moved !== undefined) throw new PosixEnvError('SANDBOX_ROOT_MOVED', { path: moved.path })
  }

  /** Whether a bind has been made, and its source has been neither moved nor replaced since. */
  isInPlace({ path, source }: Bind): boolean {
    return this.stale.size === 0 && this.tried.get(path)?.handle?.isAt(source) === true
  }

  /** Has the next update mount `path` anew, since the outer namespace now shows something else there. */
  invalidate(path: string): void {
    this.stale.add(path)
    for (const bind of this.tried.values()) if (isInside(path, bind.source)) this.stale.add(bind.path)
  }

  /** Throws a `MountFailure` if only a new sandbox can show what is wanted. */
  async updateBinds(wanted: WantedMounts): Promise<void> {
    const { binds, protective } = wanted
    const revealed = await this.running!.protective.removeUnwanted(
      protective,
      binds.map(({ path }) => path),
    )
    for (const path of [...revealed, ...this.changedPaths(binds)]) this.stale.add(path)
    if (this.stale.size === 0) return
    await hungMounts()
    for (const path of outermost([...this.stale])) {
      if (path === '/') throw new MountFailure('the root cannot be replaced')
      if (!isBelowHungMount(path)) await this.remount(path, wanted)
    }
  }

  ensureProtective({ protective }: WantedMounts): Promise<void> {
    return this.running!.protective.ensure(protective)
  }

  close(): void {
    for (const { handle } of this.tried.values()) handle?.close()
    this.tried.clear()
    this.running?.hatch.close()
    this.running?.inner.close()
  }

  /** Where the sandbox differs from `binds`. This asks no remote file system. */
  private changedPaths(binds: PlannedBind[]): string[] {
    const mounts = this.inner.mounts()
    // The mount table names each bind's source, so none can have moved while the table stays the same.
    if (this.verified?.mounts === mounts && this.verified.binds === binds)
      return binds.flatMap((bind) => (this.isMissing(bind) && this.hasAppeared(bind, binds) ? bind.path : []))
    const points = new Set(mounts.map(({ point }) => point))
    const wanted = new Set(binds.map(({ path }) => path))
    const changed = [...this.tried.keys()].filter((path) => !wanted.has(path))
    for (const bind of binds) {
      const { path, source, writable } = bind
      const tried = this.tried.get(path)
      if (tried?.source !== source || tried.writable !== writable) changed.push(path)
      else if (tried.handle === undefined) changed.push(...(this.isMissing(bind) && this.hasAppeared(bind, binds) ? [path] : []))
      else if (!points.has(path) || !tried.handle.isAt(source)) {
        // A mount goes along with a folder that is moved, and must not stay writable at the new place.
        const movedTo = source === path ? tried.handle.location : undefined
        changed.push(path, movedTo ?? path)
      }
    }
    this.verified = changed.length === 0 ? { mounts, binds } : undefined
    return changed
  }

  private isMissing({ path }: Bind): boolean {
    return path !== '/' && this.tried.get(path)?.handle === undefined
  }

  private hasAppeared(bind: PlannedBind, binds: PlannedBind[]): boolean {
    if (!isOnLocalDisk(bind.source) || !isOnLocalDisk(bind.path)) return false
    const above = binds.filter((other) => other !== bind)
    const opened = this.open(bind, above)
    opened?.handle.close()
    const kind = opened && this.kindIn(above, bind.path)
    return kind !== undefined && (kind === 'folder') === opened!.isFolder
  }

  /** Makes `path`, and all below it, what a new sandbox would have there. */
  private async remount(path: string, { binds, protective }: WantedMounts): Promise<void> {
    const { hatch, protective: protectiveMounts } = this.running!
    const within = binds.filter((bind) => isInside(path, bind.path) && !isBelowHungMount(bind.path) && !isBelowHungMount(bind.source))
    const parts = arrange([bindFor(binds, path), ...within])
    const opened: OpenBind[] = []
    let placed: OpenBind[] = []
    try {
      for (const part of parts) {
        const others = binds.filter((other) => other.path !== part.path)
        const bind = this.open(part, others)
        if (bind !== undefined) opened.push(bind)
      }
      const [top, ...below] = opened
      if (top?.path === path) placed = await hatch.graft(top, below, (staged) => protectiveMounts.ensure(protective, staged))
      for (const each of [...this.stale].filter((other) => isInside(path, other))) this.stale.delete(each)
      for (const [each, { handle }] of [...this.tried].filter(([other]) => isInside(path, other))) {
        handle?.close()
        this.tried.delete(each)
      }
      for (const bind of within) this.tried.set(bind.path, placed.find((part) => part.path === bind.path) ?? bind)
    } catch (error) {
      // A source that was replaced meanwhile, as a socket may be, is tried again before the next call.
      if (!(error instanceof MountFailure) || opened.every(({ handle, source }) => handle.isAt(source))) throw error
    } finally {
      for (const part of opened) if (this.tried.get(part.path) !== part) part.handle.close()
    }
  }

  /** Opens a bind's source, and makes its mount point if that lies in a folder of the guest's own. `above` holds the binds over it. */
  private open(bind: PlannedBind, above: readonly PlannedBind[], open: EntryOpener = this.openOuter): OpenBind | undefined {
    const entry = open(bind.source)
    if (entry === undefined) return undefined
    const holder = bindHolding(above, bind.path)
    if (holder.scratch) makeMountPoint(this.outer.files, rebase(bind.path, holder.path, holder.source), entry.isFolder)
    return { ...bind, ...entry }
  }

  /** What `path` is in a sandbox with this layout. Nothing if it is missing or a symlink. */
  private kindIn(
    layout: readonly PlannedBind[],
    path: string,
    open: EntryOpener = this.openOuter,
  ): 'folder' | 'file' | 'special' | undefined {
    const entry = open(bindFor(layout, path).source)
    if (entry === undefined) return undefined
    const kind = entry.isFolder ? 'folder' : fstatSync(entry.handle.fd).isFile() ? 'file' : 'special'
    entry.handle.close()
    return kind
  }
}

/** Follows no symlink, since commands can write the private `/tmp`. */
function makeMountPoint(base: string, path: string, isFolder: boolean): void {
  const flags = constants.O_CREAT | constants.O_NOFOLLOW | constants.O_NONBLOCK
  succeeds(() =>
    inFolder(base, isFolder ? path : posix.dirname(path), true, (folder) => {
      if (!isFolder) closeSync(openSync(`${folder.path}/${posix.basename(path)}`, flags))
    }),
  )
}
