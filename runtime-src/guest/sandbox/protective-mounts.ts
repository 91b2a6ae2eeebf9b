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
import type { InnerNamespace, Vantage } from './inner-namespace.ts'
import { conceals } from './layout.ts'
import { type MountStep, remount } from './nsenter.ts'
import { CLOSED, CONTROL } from './outer-namespace.ts'
import type { ProtectiveMount } from './plugin.ts'

/** How often a mount is tried, and how many of one kind can lie on one path. */
const ROUNDS = 3

interface Gap {
  mount: ProtectiveMount
  vantage: Vantage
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
  /** Those that were mounted, and so are to be unmounted when they are no longer wanted. */
  private readonly made = new Map<string, ProtectiveMount>()

  constructor(inner: InnerNamespace, madeAtStart: readonly ProtectiveMount[]) {
    this.inner = inner
    this.storageDevice = inner.root.holderOf(CONTROL, inner.mounts())!.mount.device
    for (const mount of madeAtStart) this.made.set(mount.path, mount)
  }

  /** Makes the missing ones. It throws if a file stays unprotected, and not if it only went away meanwhile. */
  async ensure(wanted: readonly ProtectiveMount[], staged?: Vantage): Promise<void> {
    const { inner } = this
    // One may be in place without having been made there, if its folder was moved.
    for (const mount of wanted) if (mount.kind === 'read-only' && !this.made.has(mount.path)) this.made.set(mount.path, mount)
    const remote = wanted.map(({ path }) => path).filter((path) => !isOnLocalDisk(path))
    const existing = await existingRemotely(inner.files, remote)
    const exists = ({ mount: { path }, vantage }: Gap): boolean =>
      remote.includes(path)
        ? existing.has(path) || (staged !== undefined && !isOnHungMount(path))
        : statOf(`${vantage.handle.path}/${vantage.reach(path).below}`, lstatSync)?.isSymbolicLink() === false
    for (let round = 1; round <= ROUNDS; round++) {
      const mounts = inner.mounts()
      const gaps = this.pairs(wanted, staged ? [staged] : inner.vantages()).filter((gap) => !this.isInPlace(gap, mounts) && exists(gap))
      if (gaps.length === 0 || (await this.fill(gaps, staged === undefined, round === ROUNDS))) return
    }
  }

  /** Unmounts those that are no longer wanted. Gives the paths that only a new bind can reveal. */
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
    const stillMounted = (some: ProtectiveMount[]): Gap[] => {
      const mounts = inner.mounts()
      return this.pairs(some, inner.vantages()).filter(
        (gap) => gap.vantage.holderOf(gap.mount.path, mounts)?.exact && this.isInPlace(gap, mounts),
      )
    }
    const removable = unwanted.filter((mount) => !holdsSecrets(mount) && !bindPaths.includes(mount.path))
    for (let round = 0; round < ROUNDS; round++) {
      await inner.change(stillMounted(removable).map(({ mount, vantage }) => ({ verb: 'unmount', target: vantage.reach(mount.path) })))
    }
    for (const { path } of removable) inner.forget(path)
    return stillMounted(unwanted.filter(({ kind }) => kind !== 'pinned')).map(({ mount }) => mount.path)
  }

  /** Children first: a pin then copies the mounts below it, and they hold both under it and on it. */
  private pairs(mounts: readonly ProtectiveMount[], vantages: Vantage[]): Gap[] {
    return [...mounts]
      .reverse()
      .flatMap((mount) =>
        vantages.filter(({ path }) => path !== mount.path && isInside(path, mount.path)).map((vantage) => ({ mount, vantage })),
      )
  }

  private isInPlace({ mount, vantage }: Gap, mounts: readonly Mount[]): boolean {
    const holder = vantage.holderOf(mount.path, mounts)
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

  /** Whether all of them are in place afterwards. */
  private async fill(gaps: Gap[], isVisible: boolean, isLastRound: boolean): Promise<boolean> {
    const { inner } = this
    const opened: (Gap & { handle: PathHandle; isFolder: boolean; location: string | undefined })[] = []
    try {
      for (const gap of gaps) {
        const entry = openEntry(gap.vantage.handle.path, gap.vantage.reach(gap.mount.path).below)
        if (entry !== undefined) opened.push({ ...gap, ...entry, location: entry.handle.location })
      }
      for (const { mount, vantage } of opened) {
        this.made.set(mount.path, mount)
        if (mount.kind === 'pinned' && isVisible && vantage === inner.root) inner.remember(mount.path)
      }
      const detail = await inner.change(opened.flatMap((gap) => this.stepsFor(gap, gap.isFolder)))
      const mounts = inner.mounts()
      const open = opened.filter((gap) => !this.isInPlace(gap, mounts))
      const failed = open.find(({ handle, location }) => location !== undefined && handle.isAt(location))
      if (failed && isLastRound)
        throw new PosixEnvError('SANDBOX_FAILED', { distro: distroName(), detail: `${failed.mount.path} cannot be protected: ${detail}` })
      return open.length === 0
    } finally {
      for (const { handle } of opened) handle.close()
    }
  }

  private stepsFor({ mount, vantage }: Gap, isFolder: boolean): MountStep[] {
    const { inner } = this
    const target = vantage.reach(mount.path)
    const fromControl = (name: string): MountStep[] => [{ verb: 'bind', source: inner.root.reach(`${CONTROL}/${name}`), target }]
    if (mount.kind === 'replaced') return fromControl(mount.name)
    if (mount.kind === 'closed') return fromControl(isFolder ? CLOSED.folder : CLOSED.file)
    const onItself: MountStep = { verb: 'bind', source: target, target }
    return mount.kind === 'pinned' ? [onItself] : [onItself, remount(target, vantage.holderOf(mount.path, inner.mounts())!.mount, false)]
  }
}
