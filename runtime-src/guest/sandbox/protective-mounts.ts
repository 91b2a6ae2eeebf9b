import { lstatSync } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { diskOf } from '../linux/disk.ts'
import { distroName } from '../linux/facts.ts'
import { hungMounts, isOnHungMount } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import type { Mount } from '../linux/mounts.ts'
import { openEntry, type PathHandle } from '../linux/path-handle.ts'
import { statOf } from '../linux/quiet-fs.ts'
import type { InnerNamespace, LookupRoot } from './inner-namespace.ts'
import { conceals } from './layout.ts'
import { type MountStep, remount } from './nsenter.ts'
import { CLOSED, CONTROL } from './outer-namespace.ts'
import type { ProtectiveMount } from './plugin.ts'

/** How often a mount is tried, and how many of one kind can lie on one path. */
const ROUNDS = 3

/** A protective mount as one lookup root sees it. The same path needs a mount under each root that can reach it. */
interface Placement {
  mount: ProtectiveMount
  lookupRoot: LookupRoot
}

/**
 * The remote paths among `paths` that exist. Looking one up also has the kernel drop the mount over a file that was replaced
 * on the other side. Those on a mount that hangs are left out, and keep the protection that they have.
 */
async function existingRemotely(files: string, paths: string[]): Promise<Set<string>> {
  const existing = new Set<string>()
  const pending = new Set(paths.filter((path) => !isOnHungMount(path)))
  if (pending.size === 0) return existing
  const lookUp = async (path: string): Promise<void> => {
    const stats = await diskOf(path)
      .lstat(files + path, { bigint: true })
      .catch(() => undefined)
    if (stats !== undefined) existing.add(path)
    pending.delete(path)
  }
  const all = Promise.all([...pending].map(lookUp))
  while (!(await settlesWithin(all, LIMITS.mountProbeMs))) {
    const hung = await hungMounts()
    if ([...pending].every((path) => isInsideAny(hung, path))) break
  }
  return existing
}

/** Keeps the mounts that hide, write-protect or pin single paths. The kernel drops one when its file is replaced from outside. */
export class ProtectiveMounts {
  private readonly inner: InnerNamespace
  private readonly storageDevice: string
  /** The mounts that were made, and so are to be unmounted when they are no longer wanted. */
  private readonly made = new Map<string, ProtectiveMount>()

  constructor(inner: InnerNamespace, madeAtStart: readonly ProtectiveMount[]) {
    this.inner = inner
    this.storageDevice = inner.root.holderOf(CONTROL, inner.mounts())!.mount.device
    for (const mount of madeAtStart) this.made.set(mount.path, mount)
  }

  /** Makes the mounts that are missing. It throws if a file stays unprotected, and not if it only went away meanwhile. */
  async ensure(wanted: readonly ProtectiveMount[], staged?: LookupRoot): Promise<void> {
    const { inner } = this
    // A read-only mount moves with its folder, so it can be in place at a path where it was never made.
    for (const mount of wanted) if (mount.kind === 'read-only' && !this.made.has(mount.path)) this.made.set(mount.path, mount)
    const remote = wanted.map(({ path }) => path).filter((path) => !isOnLocalDisk(path))
    const existing = await existingRemotely(inner.files, remote)
    const exists = ({ mount: { path }, lookupRoot }: Placement): boolean =>
      remote.includes(path)
        ? existing.has(path) || (staged !== undefined && !isOnHungMount(path))
        : statOf(`${lookupRoot.handle.path}/${lookupRoot.reach(path).below}`, lstatSync)?.isSymbolicLink() === false
    for (let round = 1; round <= ROUNDS; round++) {
      const mounts = inner.mounts()
      const missing = this.placements(wanted, staged ? [staged] : inner.lookupRoots()).filter(
        (placement) => !this.isInPlace(placement, mounts) && exists(placement),
      )
      if (missing.length === 0 || (await this.mountAll(missing, staged === undefined, round === ROUNDS))) return
    }
  }

  /** Removes the mounts that are no longer wanted. Gives the paths that only a new bind can reveal. */
  async removeUnwanted(wanted: readonly ProtectiveMount[], bindPaths: readonly string[]): Promise<string[]> {
    const { inner, made } = this
    const successors = new Map(wanted.map((mount) => [mount.path, mount]))
    // A mount that is followed by a stricter one stays below it, so that the path is never open in between.
    const isUnwanted = ({ path, kind }: ProtectiveMount): boolean => {
      const next = successors.get(path)
      return !isOnHungMount(path) && (next === undefined || (next.kind === 'pinned' && kind !== 'pinned'))
    }
    const unwanted = [...made.values()].filter(isUnwanted)
    if (unwanted.length === 0) return []
    for (const { path } of unwanted) made.delete(path)
    const holdsSecrets = (mount: ProtectiveMount): boolean => conceals(mount) && wanted.some(({ path }) => isInside(mount.path, path))
    const stillMounted = (some: ProtectiveMount[]): Placement[] => {
      const mounts = inner.mounts()
      return this.placements(some, inner.lookupRoots()).filter(
        (placement) => placement.lookupRoot.holderOf(placement.mount.path, mounts)?.exact && this.isInPlace(placement, mounts),
      )
    }
    const removable = unwanted.filter((mount) => !holdsSecrets(mount) && !bindPaths.includes(mount.path))
    for (let round = 0; round < ROUNDS; round++) {
      await inner.change(
        stillMounted(removable).map(({ mount, lookupRoot }) => ({ verb: 'unmount', target: lookupRoot.reach(mount.path) })),
      )
    }
    for (const { path } of removable) inner.forget(path)
    return stillMounted(unwanted.filter(({ kind }) => kind !== 'pinned')).map(({ mount }) => mount.path)
  }

  /** Children first: a pin then copies the mounts below it, and they hold both under it and on it. */
  private placements(mounts: readonly ProtectiveMount[], lookupRoots: LookupRoot[]): Placement[] {
    return [...mounts]
      .reverse()
      .flatMap((mount) =>
        lookupRoots.filter(({ path }) => path !== mount.path && isInside(path, mount.path)).map((lookupRoot) => ({ mount, lookupRoot })),
      )
  }

  private isInPlace({ mount, lookupRoot }: Placement, mounts: readonly Mount[]): boolean {
    const holder = lookupRoot.holderOf(mount.path, mounts)
    if (holder === undefined) return true
    const { device, root, writable } = holder.mount
    switch (mount.kind) {
      case 'pinned':
        return holder.exact || !writable
      case 'read-only':
        return !writable
      case 'closed':
        return device === this.storageDevice && (!holder.exact || root.startsWith('/control/closed-'))
      case 'replaced':
        return device === this.storageDevice && root === `/control/${mount.name}`
    }
  }

  /** Makes the mounts, and returns whether all are in place afterwards. */
  private async mountAll(missing: Placement[], isVisible: boolean, isLastRound: boolean): Promise<boolean> {
    const { inner } = this
    const opened: (Placement & { handle: PathHandle; isFolder: boolean; location: string | undefined })[] = []
    try {
      for (const placement of missing) {
        const entry = openEntry(placement.lookupRoot.handle.path, placement.lookupRoot.reach(placement.mount.path).below)
        if (entry !== undefined) opened.push({ ...placement, ...entry, location: entry.handle.location })
      }
      for (const { mount, lookupRoot } of opened) {
        this.made.set(mount.path, mount)
        if (mount.kind === 'pinned' && isVisible && lookupRoot === inner.root) inner.remember(mount.path)
      }
      const detail = await inner.change(opened.flatMap((placement) => this.stepsFor(placement, placement.isFolder)))
      const mounts = inner.mounts()
      const open = opened.filter((placement) => !this.isInPlace(placement, mounts))
      const failed = open.find(({ handle, location }) => location !== undefined && handle.isAt(location))
      if (failed && isLastRound)
        throw new PosixEnvError('SANDBOX_FAILED', { distro: distroName(), detail: `${failed.mount.path} cannot be protected: ${detail}` })
      return open.length === 0
    } finally {
      for (const { handle } of opened) handle.close()
    }
  }

  private stepsFor({ mount, lookupRoot }: Placement, isFolder: boolean): MountStep[] {
    const { inner } = this
    const target = lookupRoot.reach(mount.path)
    const fromControl = (name: string): MountStep[] => [{ verb: 'bind', source: inner.root.reach(`${CONTROL}/${name}`), target }]
    if (mount.kind === 'replaced') return fromControl(mount.name)
    if (mount.kind === 'closed') return fromControl(isFolder ? CLOSED.folder : CLOSED.file)
    const onItself: MountStep = { verb: 'bind', source: target, target }
    return mount.kind === 'pinned' ? [onItself] : [onItself, remount(target, lookupRoot.holderOf(mount.path, inner.mounts())!.mount, false)]
  }
}
