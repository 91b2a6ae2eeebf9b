import { performance } from 'node:perf_hooks'
import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import { formatSize } from '../../base/size.ts'
import type { CacheUse, LayerChanges, LayerReport } from '../../protocol/caches.ts'
import type { Grant } from '../../protocol/messages.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { inFolder } from '../linux/path-handle.ts'
import { statOf, succeeds } from '../linux/quiet-fs.ts'
import type { Variables } from '../login/report.ts'
import { type Difference, findDifferences, partingTimes, summarise } from './changes.ts'
import { discard, discardKept, findCaches, type MountedLayer } from './discard.ts'
import { dropCaches, emptyTrash, hasOldCaches, preserve } from './housekeeping.ts'
import { keep } from './keep.ts'
import type { Layer, LayerRecord, LayerStore } from './layer.ts'
import { type Layout, planLayout } from './layout.ts'
import { migrateLayer } from './migration.ts'
import { diskUsage, removeTrees } from './upper.ts'

/** Measuring takes at most one part in this many of the time. */
const MEASURING_SHARE = 50
const DAY_MS = 24 * 3600 * 1000

/** What all the workspaces of one user have in common. */
export interface Account {
  readonly store: LayerStore
  /** Free of symlinks. */
  readonly home: string
  /** Unknown until the first command has loaded the login environment. It stays the same object until that changes. */
  readonly variables: Variables | undefined
  readonly startupFiles: readonly string[]
  masks(): readonly string[]
}

/** A sandbox that has the layer mounted. */
export interface LayerUser {
  readonly busy: boolean
  mountPoints(): string[]
  /** The guest has changed the layer underneath it. */
  layerChanged(): Promise<void>
}

/** One workspace's layer: what it covers, what it holds, and every change that the guest makes to it. */
export class WorkspaceHome {
  readonly layer: Layer
  readonly users = new Set<LayerUser>()
  private readonly account: Account
  readonly workspace: string
  private grant: Pick<Grant, 'roots' | 'hidden'>
  private planned: { key: string; variables: Variables | undefined; layout: Layout } | undefined
  private notices: string[] = []
  private toldOfSize = false
  private working: Promise<unknown> = Promise.resolve()
  private latest: LayerReport | undefined
  private firstReport: Promise<LayerReport> | undefined
  /** It holds changes that `preserve` has not seen. */
  private unpreserved = false
  /** Its workspace is gone, and a sweep has looked at what is left. */
  private abandoned = false
  private measuring: NodeJS.Timeout | undefined
  private measureAt = 0

  constructor(account: Account, workspace: string) {
    this.account = account
    this.workspace = workspace
    this.layer = account.store.of(workspace)
    this.grant = { roots: [workspace], hidden: [] }
  }

  /** The same object until the policy, the login environment or the home's own entries change, or `replan` is called. */
  layout(grant: Pick<Grant, 'roots' | 'hidden'> = this.grant): Layout {
    const { home, variables, startupFiles } = this.account
    const { roots, hidden } = (this.grant = grant)
    const key = JSON.stringify([roots, hidden, isOnLocalDisk(home) && statOf(home)?.mtimeMs])
    if (this.planned?.key !== key || this.planned.variables !== variables) {
      const known = variables ?? this.layer.record?.variables ?? {}
      const closed = [...hidden, ...this.account.masks()]
      this.planned = {
        key,
        variables,
        layout: planLayout({ home, workspace: this.workspace, roots, closed, variables: known, startupFiles }),
      }
    }
    return this.planned.layout
  }

  replan(): void {
    this.planned = undefined
  }

  /** Makes an empty real folder, which the layer needs as a mount point. Returns whether it exists now. */
  makeFolder(path: string): boolean {
    const made = succeeds(() => inFolder('/', path, true, () => {}))
    if (made) this.replan()
    return made
  }

  /** Readies the stored layer for a new sandbox, and returns the folder for that sandbox's mounts. */
  open(outerPid: number): Promise<string> {
    return this.exclusively(async () => {
      if (hasOldCaches(this.layer)) await this.evict('age')
      const { evicted } = this.layer.record ?? {}
      if (evicted !== undefined) this.tellOfEviction(evicted)
      this.save({ evicted: undefined })
      return this.layer.addMountFolder(outerPid)
    })
  }

  /** Records the login environment for later work that has none. */
  save(changes: Partial<LayerRecord> = {}): void {
    const { variables } = this.account
    this.layer.save({ workspace: this.workspace, ...(variables && { variables }), ...changes })
  }

  takeNotices(): string[] {
    return this.notices.splice(0)
  }

  /** Reads the whole layer. */
  async report(): Promise<LayerReport> {
    const differences = await this.preservedDifferences()
    return (this.latest = { ...summarise(differences), bytes: await diskUsage(this.layer.upper) })
  }

  /** As of the last measurement. Any number of polls wait for one. */
  async lastReport(): Promise<LayerReport> {
    return this.latest ?? (this.firstReport ??= this.report().finally(() => (this.firstReport = undefined)))
  }

  keep(path: string, force: boolean): Promise<LayerChanges> {
    return this.changing(async () => {
      const [layout, { upper }] = [this.layout(), this.layer]
      const differences = await this.differences(path)
      const kept = summarise(differences)
      if (kept.changes.length === 0) throw new PosixEnvError('LAYER_NO_CHANGE', { path })
      await keep({ upper, layout, workspace: this.workspace, path, differences, force })
      await discardKept(this.mounted(), path, differences, this.busy)
      this.forgetParting(path)
      return kept
    })
  }

  drop(path: string): Promise<LayerChanges> {
    return this.changing(async () => {
      const dropped = summarise(await this.differences(path))
      if (!(await discard(this.mounted(), path))) throw new PosixEnvError('LAYER_NO_CHANGE', { path })
      this.forgetParting(path)
      return dropped
    })
  }

  async cacheUse(): Promise<CacheUse> {
    const { upper } = this.layer
    const caches: CacheUse['caches'] = {}
    for (const path of await findCaches(upper, this.layout())) caches[path] = await diskUsage(upper + path)
    return { workspace: this.workspace, caches }
  }

  async clearCaches(): Promise<void> {
    await this.changing(() => this.evict(undefined))
  }

  /**
   * Calls may have written to the layer. It is measured in the background, and loses its caches if it is too large. A
   * change that is no cache is `urgent`, and does not wait for the pause that a slow measurement has earned.
   */
  measureSoon(urgent: boolean = false): void {
    this.unpreserved ||= urgent
    if (this.measuring !== undefined && !urgent) return
    const measure = async (): Promise<void> => {
      const started = performance.now()
      const { bytes } = await this.report().finally(() => (this.measuring = undefined))
      this.measureAt = performance.now() + MEASURING_SHARE * (performance.now() - started)
      if (bytes > LIMITS.cacheLayerBytes) await this.shrink(bytes)
    }
    if (this.measuring !== undefined) clearTimeout(this.measuring)
    const delay = Math.max(LIMITS.cacheMeasureMs, urgent ? 0 : this.measureAt - performance.now())
    this.measuring = setTimeout(() => measure().catch(() => {}), delay).unref()
  }

  /** Frees what no sandbox needs any more. A layer goes altogether once its workspace has, and it holds nothing. */
  async sweep(): Promise<void> {
    const { layer, workspace } = this
    if (this.unpreserved && this.users.size === 0) await this.preservedDifferences()
    if (hasOldCaches(layer)) await this.exclusively(async () => hasOldCaches(layer) && this.evict('age'))
    await emptyTrash(layer)
    if (this.abandoned || layer.inUse || !isOnLocalDisk(workspace) || statOf(workspace)) return
    this.abandoned = true
    await this.exclusively(async () => {
      const held = [...(await this.differences('/')), ...(await findCaches(layer.upper, this.layout()))]
      if (held.length === 0 && !layer.inUse) await removeTrees([layer.folder])
    })
  }

  private differences(path: string): Promise<Difference[]> {
    return findDifferences(this.layer.upper, this.layout(), path, this.layer.record?.parted)
  }

  /** The layer agrees with the real home at `path` again. The folders above are left to the times of their own files. */
  private forgetParting(path: string): void {
    const others = Object.entries(this.layer.record?.parted ?? {}).filter(([change]) => !isInside(path, change) && !isInside(change, path))
    this.save({ parted: Object.fromEntries(others) })
  }

  private async preservedDifferences(): Promise<Difference[]> {
    this.unpreserved = false
    // This waits for a change that is under way, and migrates an old layer. The walk itself holds up no new sandbox.
    await this.exclusively(async () => {})
    const { working } = this
    const differences = await this.differences('/')
    if (working === this.working && this.layer.record) this.save({ parted: partingTimes(differences) })
    await preserve(this.layer, differences)
    return differences
  }

  private get isUsedByAnotherHarness(): boolean {
    return this.layer.mountFolders(true).length > this.users.size
  }

  /** A process may have files of the layer open. */
  private get busy(): boolean {
    return this.isUsedByAnotherHarness || [...this.users].some(({ busy }) => busy)
  }

  /** What another harness has mounted is not known, and is taken to be what the layout names. */
  private mounted(): MountedLayer {
    const { folders, readOnly, fresh, fallbacks, shared } = this.layout()
    const planned = [...folders, ...readOnly, ...fresh, ...shared, ...fallbacks.map(({ path }) => path)]
    const own = [...this.users].flatMap((user) => user.mountPoints())
    return { layer: this.layer, mountPoints: this.isUsedByAnotherHarness ? [...own, ...planned] : own }
  }

  /** A running build is not robbed of its cache, unless the layer has grown to twice the limit. */
  private async shrink(bytes: number): Promise<void> {
    if (this.busy && bytes < 2 * LIMITS.cacheLayerBytes) return this.measureSoon()
    const cached = Object.values((await this.cacheUse()).caches).reduce((sum, size) => sum + size, 0)
    // Where other changes fill the layer, dropping each new download would gain nothing.
    if (cached > LIMITS.cacheLayerBytes / 10) await this.changing(() => this.evict('size'))
    if (bytes - cached < LIMITS.cacheLayerBytes || this.toldOfSize) return
    this.toldOfSize = true
    this.notices.push(notice('layerLarge', { size: formatSize(bytes - cached) }))
  }

  /** The model is told of a `reason`: with its next result, or else when the workspace next has a sandbox. */
  private async evict(reason: LayerRecord['evicted']): Promise<void> {
    const evicted = (await dropCaches(this.mounted(), this.layout())) ? reason : undefined
    if (evicted !== undefined && this.users.size > 0) this.tellOfEviction(evicted)
    this.save({ cachesSince: Date.now(), ...(evicted && this.users.size === 0 && { evicted }) })
  }

  private tellOfEviction(reason: NonNullable<LayerRecord['evicted']>): void {
    this.notices.push(
      reason === 'size'
        ? notice('cacheLayerFull', { limit: formatSize(LIMITS.cacheLayerBytes) })
        : notice('cacheLayerOld', { days: LIMITS.cacheLayerAgeMs / DAY_MS }),
    )
  }

  /** Runs `work`, which changes the stored layer, and then has the sandboxes look at it again. */
  private async changing<Result>(work: () => Promise<Result>): Promise<Result> {
    this.replan()
    try {
      return await this.exclusively(work)
    } finally {
      this.latest = undefined
      await Promise.all([...this.users].map((user) => user.layerChanged()))
      await emptyTrash(this.layer)
    }
  }

  /** One at a time, also across harnesses, and on a layer of today's format. */
  private exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    const { store } = this.account
    const run = (): Promise<Result> => {
      if (!store.claim()) throw new PosixEnvError('SANDBOX_CACHES_UNUSABLE', { path: store.base })
      return this.layer.locked(() => migrateLayer(store, this.layer).then(work))
    }
    const result = this.working.then(run)
    this.working = result.catch(() => {})
    return result
  }
}
