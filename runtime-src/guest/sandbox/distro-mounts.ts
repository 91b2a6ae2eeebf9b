import { accessSync, constants } from 'node:fs'
import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { hungMounts } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { type Mount, parseMounts, readMountinfo } from '../linux/mounts.ts'
import { openEntry } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { requireProgram, systemProgram } from '../linux/system-programs.ts'
import IMPORT_SCRIPT from './import-mount.sh'
import { bindHolding, KERNEL_FOLDERS, outermost, type PlannedBind } from './layout.ts'
import { runInNamespaces } from './nsenter.ts'
import type { OuterNamespace } from './outer-namespace.ts'

function describe({ id, device, root, point, writable }: Mount): string {
  return JSON.stringify([id, device, root, point, writable])
}

/** Containers mount and unmount all day, in places that a sandbox cannot see. */
function isSeen(point: string, layout: readonly PlannedBind[]): boolean {
  if (isInsideAny([...KERNEL_FOLDERS, '/sys'], point)) return false
  if (layout.some(({ source }) => isInside(point, source))) return true
  const { path, source } = bindHolding(layout, point)
  const parent = posix.dirname(point)
  return path === source && (!isOnLocalDisk(parent) || succeeds(() => accessSync(parent, constants.X_OK)))
}

/** Follows the disks that the distro mounts and unmounts after a sandbox's outer namespace has copied its mounts. */
export class DistroMounts {
  private mountinfo = readMountinfo()
  private readonly pending = new Set<string>()

  /** Whether the distro's mounts have changed since the last call. */
  poll(): boolean {
    const mountinfo = readMountinfo()
    if (mountinfo === this.mountinfo) return false
    const [before, after] = [this.mountinfo, mountinfo].map(
      (text) => new Map(parseMounts(text).map((mount) => [describe(mount), mount.point])),
    )
    for (const [key, point] of [...before!, ...after!]) if (before!.has(key) !== after!.has(key)) this.pending.add(point)
    this.mountinfo = mountinfo
    return true
  }

  /** Whether a change that is still to be copied lies on the way to `path`. */
  hasPendingOver(path: string): boolean {
    return isInsideAny([...this.pending], path)
  }

  /** Copies the changes that `layout` shows into the outer namespace. Gives each place, and whether it could be copied. */
  async importChanges(outer: OuterNamespace, layout: readonly PlannedBind[]): Promise<{ point: string; imported: boolean }[]> {
    for (const point of this.pending) if (!isSeen(point, layout)) this.pending.delete(point)
    if (this.pending.size === 0) return []
    const hung = await hungMounts()
    const changes = []
    for (const point of outermost([...this.pending]).filter((each) => !isInsideAny(hung, each))) {
      changes.push({ point, imported: await importMount(outer, point) })
      for (const each of this.pending) if (isInside(point, each)) this.pending.delete(each)
    }
    return changes
  }
}

async function importMount(outer: OuterNamespace, point: string): Promise<boolean> {
  const target = openEntry(outer.files, point)
  // The folder has gone, and with it the mount in every namespace.
  if (target === undefined) return true
  try {
    const perl = systemProgram('perl')
    if (perl === undefined) return false
    const args = [requireProgram('unshare'), requireProgram('nsenter'), perl, `/proc/${outer.pid}/ns/mnt`, point]
    return await runInNamespaces(outer, [], IMPORT_SCRIPT, args, [target.handle.fd]).then(
      () => true,
      () => false,
    )
  } finally {
    target.handle.close()
  }
}
