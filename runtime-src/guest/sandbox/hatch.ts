// Adds mounts to a running sandbox.
//
// A mount can only be copied within its own namespace, but one that is made in a shared folder appears in every copy of
// that folder. The hatch is such a folder. Each bind goes through it alone; then the binds are put together inside, get
// their flags and their protective mounts, and are moved to their place in one step. No process can see into the hatch,
// so none finds a tree before it is safe.

import { mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { isOnHungMount } from '../linux/hung-mounts.ts'
import { type Mount, rebase } from '../linux/mounts.ts'
import { type OpenEntry, openEntry, PathHandle } from '../linux/path-handle.ts'
import { type InnerNamespace, mountIdOf, LookupRoot } from './inner-namespace.ts'
import { changeMounts, type MountStep, remount } from './nsenter.ts'
import { CLOSED, CONTROL, type OuterNamespace } from './outer-namespace.ts'
import type { Bind } from './plugin.ts'

const COVER = 'covered'
const HATCH = `${COVER}/hatch`

/** A bind, with its source open in the outer namespace. */
export interface OpenBind extends Bind, OpenEntry {}

/** The sandbox's mounts could not be made to show what they should. Nothing of the attempt is visible in it. */
export class MountFailure extends Error {}

/** Before bubblewrap starts. Gives the bind that covers the hatch. */
export function prepareHatch(outer: OuterNamespace): Bind {
  for (const name of [COVER, 'hatch']) mkdirSync(`${outer.control}/${name}`)
  return { path: `${CONTROL}/${COVER}`, source: `${outer.controlSource}/${CLOSED.folder}`, writable: false }
}

export class Hatch {
  /** How many mounts have passed through. Those that they replace stay below them. */
  passed = 0
  private readonly outer: OuterNamespace
  private readonly inner: InnerNamespace
  private readonly inside: PathHandle

  /** Before the first command. The guest opens the hatch from inside, and then moves it under the cover. */
  constructor(outer: OuterNamespace, inner: InnerNamespace) {
    this.outer = outer
    this.inner = inner
    this.inside = new PathHandle(`${inner.files}${CONTROL}/hatch`)
    renameSync(`${outer.control}/hatch`, `${outer.control}/${HATCH}`)
  }

  /**
   * Mounts `top` at its path, with the binds `below` it, parents first. `protect` is given the finished tree before it
   * is visible. Gives the binds that found a mount point.
   */
  async graft(top: OpenBind, below: OpenBind[], protect: (staged: LookupRoot) => Promise<void>): Promise<OpenBind[]> {
    const { inner } = this
    const held: PathHandle[] = []
    const hold = (base: string, path: string): OpenEntry | undefined => {
      const entry = openEntry(base, path)
      if (entry !== undefined) held.push(entry.handle)
      return entry
    }
    try {
      let target = hold(inner.files, top.path)
      // Nothing can be mounted on the mount of a file that has been deleted, so that goes first.
      while (target !== undefined && target.handle.location === undefined) {
        const [{ handle }, id] = [target, mountIdOf(target.handle)]
        const detail = await inner.change([{ verb: 'unmount', target: { handle } }])
        if (inner.mounts().some((mount) => mount.id === id)) throw new MountFailure(detail)
        target = hold(inner.files, top.path)
      }
      if (target?.isFolder !== top.isFolder) return []
      const arrived = await this.pass([top, ...below], (name) => hold(this.inside.path, name)!.handle)
      const tree = arrived.get(top)!
      const placed = [top]
      for (let rest = below; rest.length > 0;) {
        // A mount point is opened only once the bind that holds it is in place.
        const layer = rest.filter((bind) => !rest.some((other) => other !== bind && isInside(other.path, bind.path)))
        const moves = layer.flatMap((bind) => {
          const point = hold(tree.path, posix.relative(top.path, bind.path))
          return point?.isFolder === bind.isFolder ? [{ bind, point: point.handle }] : []
        })
        await this.move(moves.map(({ bind, point }) => [arrived.get(bind)!, point]))
        placed.push(...moves.map(({ bind }) => bind))
        rest = rest.filter((bind) => !layer.includes(bind))
      }
      if (top.isFolder) await protect(new LookupRoot(tree, top.path))
      for (const { path } of placed) if (!isOnHungMount(path)) inner.remember(path)
      await this.move([[tree, target.handle]])
      return placed
    } finally {
      for (const handle of held) handle.close()
    }
  }

  close(): void {
    this.inside.close()
  }

  /** Makes an empty folder or file in the hatch, and gives its name. */
  private newMountPoint(isFolder: boolean): string {
    const name = String(++this.passed)
    const path = `${this.outer.control}/${HATCH}/${name}`
    if (isFolder) mkdirSync(path)
    else writeFileSync(path, '')
    return name
  }

  /** Brings each bind into the hatch, with its flags. */
  private async pass(binds: OpenBind[], open: (name: string) => PathHandle): Promise<Map<OpenBind, PathHandle>> {
    const { outer, inner } = this
    const named = binds.map((bind) => ({ bind, name: this.newMountPoint(bind.isFolder) }))
    const outside = new PathHandle(`${outer.control}/${HATCH}`)
    const steps = named.map(({ bind: { handle }, name }): MountStep => ({
      verb: 'bind',
      source: { handle },
      target: { handle: outside, below: name },
    }))
    const detail = await changeMounts(outer, outer.pid, steps).finally(() => outside.close())
    if (!named.every(({ name }) => inner.isMountPoint(`${CONTROL}/${HATCH}/${name}`))) throw new MountFailure(detail)

    const arrived = new Map(named.map(({ bind, name }) => [bind, open(name)]))
    const wrongFlags = (): MountStep[] => [...arrived].flatMap(([bind, handle]) => this.flagSteps(bind, new LookupRoot(handle, bind.path)))
    const stderr = await inner.change(wrongFlags())
    if (wrongFlags().length > 0) throw new MountFailure(stderr)
    return arrived
  }

  /** A step for each mount of a bind that can be reached, and lacks a flag. */
  private flagSteps(bind: Bind, tree: LookupRoot): MountStep[] {
    const location = tree.handle.location!
    const mounts = this.inner.mounts()
    const isWrong = ({ writable, options }: Mount): boolean => (writable && !bind.writable) || !options.includes('nodev')
    return this.inner.mountsBelow(location).flatMap((mount) => {
      const path = rebase(mount.point, location, bind.path)
      if (!isWrong(mount) || tree.holderOf(path, mounts)?.mount !== mount) return []
      const target = tree.reach(path)
      if (target.below !== '' && !isOnHungMount(posix.dirname(path))) {
        const entry = openEntry(tree.handle.path, target.below)
        if (entry === undefined) return []
        entry.handle.close()
      }
      return remount(target, mount, mount.writable && bind.writable)
    })
  }

  private async move(moves: [tree: PathHandle, point: PathHandle][]): Promise<void> {
    const detail = await this.inner.change(
      moves.map(([tree, point]) => ({ verb: 'move', source: { handle: tree }, target: { handle: point } })),
    )
    const mounts = this.inner.mounts()
    const hasMoved = ([tree, point]: [PathHandle, PathHandle]): boolean => {
      const id = mountIdOf(tree)
      return mounts.find((mount) => mount.id === id)?.point === point.location
    }
    if (!moves.every(hasMoved)) throw new MountFailure(detail)
  }
}
