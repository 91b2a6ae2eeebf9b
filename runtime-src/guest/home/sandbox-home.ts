import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import { hungMounts } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { parseMounts } from '../linux/mounts.ts'
import { succeeds, textOf } from '../linux/quiet-fs.ts'
import { commandWord } from '../../base/command-word.ts'
import type { Remedy } from '../../protocol/refusals.ts'
import type { Bind, FinishedCommand, PluginHost, SandboxExtension } from '../sandbox/plugin.ts'
import { planBinds } from './binds.ts'
import { isolateDatabase } from './databases.ts'
import type { Layout } from './layout.ts'
import { mayBeFolder, missingFolderFor } from './missing.ts'
import { Overlays } from './overlays.ts'
import { causeOf, realEntryAt, yieldToOthers } from './upper.ts'
import { ChangeWatcher } from './watcher.ts'
import type { LayerUser, WorkspaceHome } from './workspace-home.ts'

const NAMED_PATHS = 3
/** The entries of the layer that are read before the first command. */
const FIRST_ENTRIES = 200
/** A call this long may have written where nothing watches. It buys a look at so many entries for each of its ms. */
const [LONG_CALL_MS, ENTRIES_PER_MS] = [100, 4]

function describe(id: 'layerChanged' | 'layerDeleted', found: string[]): string[] {
  if (found.length === 0) return []
  const shown = found.map(commandWord)
  const named = shown.slice(0, NAMED_PATHS).join(', ')
  const paths = shown.length > NAMED_PATHS ? notice('layerMorePaths', { paths: named, count: shown.length - NAMED_PATHS }) : named
  const commands = shown.slice(0, NAMED_PATHS).map((path) => `\`/posix keep ${path}\``)
  return [notice(id, { paths, commands: commands.join(', ') })]
}

/** The home as one `workspace-write` sandbox has it. */
export class SandboxHome implements SandboxExtension, LayerUser {
  private readonly host: PluginHost
  private readonly workspace: WorkspaceHome
  private readonly onClose: () => void
  private overlays: Overlays | undefined
  private watcher: ChangeWatcher | undefined
  /** Why it has no layer at all. */
  private failure: string | undefined
  private layout: Layout | undefined
  private mounts: Bind[] = []
  private outdated = false
  private resting = false
  /** The overlays may remember lookups that no longer hold. */
  private stale = false
  private refreshing: Promise<void> | undefined
  private timer: NodeJS.Timeout | undefined

  constructor(host: PluginHost, workspace: WorkspaceHome, onClose: () => void) {
    this.host = host
    this.workspace = workspace
    this.onClose = onClose
  }

  get busy(): boolean {
    return !this.host.empty
  }

  mountPoints(): string[] {
    let table = ''
    // Until bubblewrap has started, there is no table.
    succeeds(() => (table = textOf(`${this.host.files}/proc/1/mountinfo`)))
    return [...this.mounts.map(({ path }) => path), ...parseMounts(table).map(({ point }) => point)]
  }

  async layerChanged(): Promise<void> {
    this.watcher?.reset()
    this.watcher?.look(FIRST_ENTRIES)
    await this.refresh()
  }

  /** Something outside the sandbox may have changed the real home. */
  homeChanged(): void {
    this.resting = this.stale = true
  }

  /** Whatever fails here leaves the home as it is: read-only. */
  async beforeCall(): Promise<void> {
    if (this.failure !== undefined) return
    try {
      const isFirst = this.overlays === undefined
      if (isFirst) await this.open()
      // The plan looks for pnpm's store beside a workspace on a drive, which may have stopped answering.
      if (this.resting && !isOnLocalDisk(this.host.confinement.grant.workspace)) await hungMounts()
      const layout = this.currentLayout()
      if (this.stale) void this.refresh()
      await this.refreshing
      if (layout !== this.layout) await this.apply(layout)
      if (isFirst) this.watch()
      this.restLater()
    } catch (error) {
      if (this.mounts.length > 0) throw error
      this.failure = causeOf(error)
      // Another harness was busy with the layer, so a later sandbox can have it.
      this.outdated = hasCode(error, 'FILE_LOCKED')
    }
  }

  binds(): readonly Bind[] {
    return this.mounts
  }

  prefersRestart(): boolean {
    return this.outdated
  }

  afterCommand({ startedAt }: FinishedCommand): Promise<string[]> {
    const ms = Date.now() - startedAt
    return this.lookForChanges(ms >= LONG_CALL_MS ? Math.min(ms * ENTRIES_PER_MS, LIMITS.layerKnownFolders) : 0)
  }

  /** Lines for the model: what has become private to the workspace, and what the layer has lost. */
  async lookForChanges(extraEntries: number): Promise<string[]> {
    // The kernel has queued the call's inotify events by now, and they arrive in this turn of the event loop.
    await yieldToOthers()
    const { watcher } = this
    if (watcher === undefined) return []
    watcher.look(LIMITS.layerScanEntries, true)
    if (extraEntries > 0) {
      watcher.active = true
      await watcher.lookFurther(extraEntries)
    }
    this.restLater()
    const { changed, deleted } = await watcher.takeNews()
    if (changed.length + deleted.length > 0) this.workspace.measureSoon(true)
    return [...this.workspace.takeNotices(), ...describe('layerChanged', changed), ...describe('layerDeleted', deleted)]
  }

  /** Makes the hidden folder that a refused write needs, or says why a folder has no layer. */
  remedy(path: string, command: FinishedCommand): Remedy | undefined {
    const layout = this.workspace.layout(this.host.confinement.grant)
    if (isInsideAny(layout.readOnly, path) && !layout.missing.some((missing) => isInside(missing.path, path))) return undefined
    const folder = layout.folders.find((layered) => isInside(layered, path))
    const detail = folder && (this.failure ?? this.overlays?.failures.get(folder))
    if (detail) return { text: notice('remedyCacheUnmounted', { detail, folder: commandWord(folder) }) }
    if (this.failure !== undefined || this.mounts.some((bind) => bind.path === folder)) return undefined
    const wanted = folder ?? missingFolderFor(path, layout, command)
    if (wanted !== undefined)
      return this.workspace.makeFolder(wanted) ? { text: notice('remedyCacheMade', { folder: wanted }), lifted: true } : undefined
    return mayBeFolder(path, layout) ? { text: notice('remedyMayBeFolder', { folder: commandWord(path) }) } : undefined
  }

  close(): void {
    if (this.timer) clearTimeout(this.timer)
    this.watcher?.close()
    this.watcher = undefined
    this.workspace.users.delete(this)
    this.onClose()
  }

  private async open(): Promise<void> {
    const { host, workspace } = this
    if (!isInsideAny(host.masks, workspace.layer.folder))
      throw new Error(`${posix.resolve(workspace.layer.folder, '../..')} is not the user's own`)
    this.overlays = new Overlays(host, workspace.layer.upper, await workspace.open(host.outerPid))
    if (host.alive) workspace.users.add(this)
    workspace.replan()
  }

  private watch(): void {
    if (!this.host.alive) return
    const { upper } = this.workspace.layer
    const onDatabase = (path: string): void => {
      const overlay = this.overlays!.locate(posix.dirname(path))
      if (overlay !== undefined && this.host.alive) isolateDatabase(upper, path, overlay)
    }
    this.watcher = new ChangeWatcher(upper, { layout: () => this.layout!, onDatabase })
    // By then, bubblewrap is starting.
    setImmediate(() => this.watcher?.look(FIRST_ENTRIES))
  }

  /** After a pause, the user may have changed anything. Between calls in quick succession, only the home's own entries are checked. */
  private currentLayout(): Layout {
    if (this.resting) this.workspace.replan()
    this.resting = false
    return this.workspace.layout(this.host.confinement.grant)
  }

  /** The way to a folder inside a layered one is the running processes' to change, so it cannot be bound safely while they run. */
  private needsNewSandbox(folder: string): boolean {
    const { mounts } = this
    return !mounts.some(({ path }) => path === folder) && mounts.some(({ path, writable }) => writable && isInside(path, folder))
  }

  private async apply(planned: Layout): Promise<void> {
    const overlays = this.overlays!
    // A mount point must exist, so an installed tool's folder is made, empty, in the real home.
    const wanted = [
      ...planned.missing.filter(({ installed }) => installed).map(({ path }) => path),
      ...planned.fallbacks.map(({ path }) => posix.dirname(path)),
    ]
    for (const path of wanted) if (!realEntryAt(path)) this.workspace.makeFolder(path)
    const layout = this.workspace.layout()
    if (JSON.stringify(layout) !== JSON.stringify(this.layout)) {
      await this.refresh()
      // A full disk must not fail the call.
      succeeds(() => this.workspace.save())
    }
    const ready = layout.folders.filter((folder) => !this.needsNewSandbox(folder))
    this.outdated ||= layout.folders.some((folder) => !ready.includes(folder) && !overlays.failures.has(folder))
    this.mounts = planBinds(await overlays.cover(ready, layout.home), layout, this.host, overlays)
    this.layout = layout
  }

  private refresh(): Promise<void> {
    this.stale = false
    return (this.refreshing = this.overlays?.refresh().catch(() => {}) ?? Promise.resolve())
  }

  private restLater(): void {
    if (this.host.alive) this.timer = this.timer?.refresh() ?? setTimeout(() => this.rest(), LIMITS.cacheRestMs).unref()
  }

  /** Once calls pause, drops the overlays' lookups, catches up on reading the layer, and has it measured. */
  private rest(): void {
    const { watcher } = this
    if (watcher === undefined) return
    if (!this.resting) void this.refresh()
    this.resting = true
    // A process that runs on looks things up again.
    this.stale ||= this.busy
    watcher.look(LIMITS.layerScanEntries)
    if (watcher.active) this.workspace.measureSoon()
    watcher.active = false
    if (watcher.isBehind) this.restLater()
  }
}
