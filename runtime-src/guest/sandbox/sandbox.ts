import { LIMITS } from '../../../generated/limits.ts'
import { MODES, PATHS } from '../../../generated/sandbox.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { Locks } from '../../base/locks.ts'
import { notice } from '../../base/notices.ts'
import type { Confinement } from '../../protocol/messages.ts'
import { requireDescriptors } from '../linux/children.ts'
import { distroName } from '../linux/facts.ts'
import { hungMounts, hungMountsBeside, isOnHungMount } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { pidsIn, processFile, statusOf } from '../linux/proc.ts'
import { describeProcesses, topProcesses } from '../linux/process-names.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import type { Printed } from '../linux/system-programs.ts'
import { endTagged } from '../linux/tags.ts'
import { isRoot } from '../linux/user.ts'
import type { TempFolders } from '../store/store.ts'
import { bubblewrapFailure, expandRules, type Lists } from './bubblewrap.ts'
import { DistroMounts } from './distro-mounts.ts'
import { MountFailure } from './hatch.ts'
import { bindHolding } from './layout.ts'
import { MountTree, type WantedMounts } from './mount-tree.ts'
import { forbidMountNamespaces, limitMountNamespaces, nestingRule, protectsInWritableFolder } from './nesting.ts'
import { runInNamespaces } from './nsenter.ts'
import { boundSockets } from './open-sockets.ts'
import { CONTROL, OuterNamespace, SECCOMP_FD } from './outer-namespace.ts'
import { opensUnixSockets, type Plan } from './plan.ts'
import type { Bind, PluginHost, SandboxExtension } from './plugin.ts'
import { type NestingRule, seccompFilter } from './seccomp.ts'
import { Supervisor } from './supervisor.ts'
import { wantedMounts } from './wanted-mounts.ts'
import { WorkspacePin } from './workspace-pin.ts'

/** Without a few free descriptors, a plugin would take a folder that it cannot read for an empty one, and want other mounts. */
const PLUGIN_DESCRIPTORS = 3

/** One running bubblewrap, in which commands are started. `Sandboxes` decides how long it lives. */
export class Sandbox implements PluginHost {
  readonly folders: TempFolders
  /** Begins the tag of each of its processes. */
  readonly tag: string
  readonly distroMounts: DistroMounts = new DistroMounts()
  readonly outer: OuterNamespace = new OuterNamespace()
  /** The calls and commands that are using it now. */
  readonly calls = new Set<object>()
  /** The commands that have ended, and whose review still needs the sandbox. */
  readonly reviews = new Set<object>()
  /** Lines that the next result gives the model. */
  readonly notices: string[] = []
  plan: Plan
  /** The distro has changed since its plan was made. */
  needsPlan = false
  extensions: SandboxExtension[] = []
  supervisor!: Supervisor
  /** The folders of `PATH` that it shows through a mask. */
  programs: string[] = []
  /** The guest ended it on purpose, so its commands were not lost to a fault. */
  ended = false
  private readonly tree = new MountTree(this.outer)
  private readonly updates = new Locks()
  private pin: WorkspacePin | undefined
  private patrolling: Promise<unknown> | undefined
  private nesting: NestingRule
  private started = false
  private killed = false
  /** The distro's bound sockets, as last listed. Each needs a mount of its own, since a read-only mount still lets a client connect. */
  private closedSockets: string[] = []
  /** The remote mounts that hung at the start, so that the secrets on them could not be hidden. They are closed whole. */
  private closedMounts: string[] = []
  /** The distro has mounted a disk that could not be added in place. */
  private lacksDisk = false
  private lastWanted: { plan: Plan; key: string; mounts: WantedMounts } | undefined
  /** What the last update made, and from which plan. */
  private made: { plan: Plan; mounts: WantedMounts } | undefined

  constructor(plan: Plan, folders: TempFolders, tag: string) {
    this.plan = plan
    this.folders = folders
    this.tag = tag
    this.nesting = nestingRule(plan.confinement)
    this.outer.child.on('exit', () => this.kill())
    void this.outer.closed.then(() => this.release())
  }

  get confinement(): Confinement {
    return this.plan.confinement
  }

  get tmp(): string {
    return this.plan.tmp
  }

  get roots(): readonly string[] {
    return this.plan.roots
  }

  get sockets(): readonly string[] {
    return this.plan.sockets
  }

  get masks(): readonly string[] {
    return this.plan.masks
  }

  get control(): string {
    return this.outer.control
  }

  get controlSource(): string {
    return this.outer.controlSource
  }

  get files(): string {
    return this.tree.inner.files
  }

  get outerPid(): number {
    return this.outer.pid
  }

  get alive(): boolean {
    return !this.killed && (!this.started || this.outer.sandboxRuns)
  }

  get empty(): boolean {
    return this.calls.size === 0 && this.idle
  }

  /** Nothing would be lost if it ended. */
  get unused(): boolean {
    return this.reviews.size === 0 && this.empty
  }

  /** No process runs in it but the supervisor and its waiters. One that cannot be looked into counts as busy. */
  get idle(): boolean {
    if (!this.started || !this.alive) return true
    const pids = pidsIn(this.supervisor.proc)
    return pids.length > 0 && !pids.some((pid) => this.isWork(pid))
  }

  /** The processes of its commands, as they number them. */
  get processes(): number[] {
    return pidsIn(this.supervisor.proc).filter((pid) => this.isWork(pid))
  }

  /** Where it shows a plugin's layer in place of the distro's files. */
  get layers(): string[] {
    return this.pluginBinds().flatMap(({ path, source, onTop }) => (onTop || path === source ? [] : path))
  }

  /** A new sandbox would be better, though this one is safe to use. */
  get prefersRestart(): boolean {
    const isWorn = this.tree.mountsAdded > LIMITS.mountsAddedInPlace
    return this.lacksDisk || isWorn || this.extensions.some((extension) => extension.prefersRestart?.())
  }

  /** `hung` are the remote mounts that did not answer when its plan was made. */
  async start(attachPlugins: () => SandboxExtension[], hung: string[]): Promise<void> {
    try {
      await this.outer.prepare()
      this.supervisor = new Supervisor(this.outer)
      this.closedMounts = hung
      if (this.confinement.mode === 'workspace-write') this.pin = new WorkspacePin(this.confinement.grant.workspace, this.outer.files)
      this.extensions = attachPlugins()
      for (const extension of this.extensions) await extension.beforeCall?.()
      await this.startBubblewrap()
    } catch (error) {
      await this.end()
      // A step fails in its own words if bubblewrap has gone from under it.
      const { stderr } = this.outer
      throw error instanceof PosixEnvError || stderr === '' ? error : bubblewrapFailure(stderr)
    }
  }

  /** Before each call but the first: lets the plugins act, and takes over the distro's new disks. */
  async catchUp(): Promise<void> {
    requireDescriptors(PLUGIN_DESCRIPTORS)
    if (this.hasRemoteRoot) await hungMountsBeside(this.confinement.grant.workspace)
    this.closedMounts = this.closedMounts.filter(isOnHungMount)
    await this.updates.hold('', async () => {
      for (const { point, imported } of await this.distroMounts.importChanges(this.outer, this.wanted().binds)) {
        if (imported) this.tree.invalidate(point)
        else if (this.plan.underMasks.some(({ path }) => isInside(path, point) || isInside(point, path))) throw new MountFailure(point)
        else this.lacksDisk = true
      }
    })
    for (const extension of this.extensions) await extension.beforeCall?.()
  }

  /**
   * Whether a file tool may change `path` with no update of the mounts, which takes longer than the write. That holds in a
   * writable root that is still in place, where no protective mount lies or is wanted. The plugins' `refusesChange` sees to what they would want now.
   */
  isReadyToChange(path: string): boolean {
    const { made } = this
    if (made?.plan !== this.plan || this.distroMounts.hasPendingOver(path)) return false
    const holder = bindHolding(made.mounts.binds, path)
    if (!holder.writable || holder.source !== holder.path || !this.tree.isInPlace(holder)) return false
    return !made.mounts.protective.some((mount) => mount.kind !== 'pinned' && isInside(mount.path, path))
  }

  /** Makes its mounts what the plan and the plugins want. Only processes need the distro's sockets closed. */
  updateMounts({ includeSockets = false } = {}): Promise<void> {
    return this.updates.hold('', async () => {
      if (!this.started || !this.alive) return
      const { confinement, masks, roots, sockets } = this.plan
      if (includeSockets && opensUnixSockets(confinement)) {
        const own = confinement.mode === 'workspace-write' ? roots : []
        const open = [...masks, '/tmp', ...own, ...sockets]
        this.closedSockets = boundSockets((path) => isInsideAny(open, path) || this.isLayered(path))
      }
      const [plan, wanted] = [this.plan, this.wanted()]
      this.made = undefined
      await this.orKill(this.limitNesting(wanted))
      try {
        await this.tree.updateBinds(wanted)
      } finally {
        await this.orKill(this.tree.ensureProtective(wanted))
      }
      for (const extension of this.extensions) await extension.afterMounts?.()
      this.made = { plan, mounts: wanted }
    })
  }

  /** Finds out whether a remote root hangs. Plugins read the roots with blocking calls, and skip a mount only once it is known to hang. */
  async probeRoots(): Promise<void> {
    if (this.hasRemoteRoot) await hungMounts()
  }

  /** Updates its mounts for the processes that run between calls, unless that is still under way. */
  patrol(): void {
    if (this.patrolling || !succeeds(() => requireDescriptors(PLUGIN_DESCRIPTORS))) return
    this.patrolling = this.probeRoots()
      .then(() => Promise.allSettled(this.extensions.map((extension) => extension.patrol?.())))
      .then(() => this.updateMounts({ includeSockets: true }))
      .catch(() => {})
      .then(() => (this.patrolling = undefined))
  }

  runOutside(script: string, args: string[]): Promise<Printed> {
    return runInNamespaces(this.outer, [`--mount=/proc/${this.outerPid}/ns/mnt`], script, args)
  }

  runInside(script: string, args: string[], fds: number[] = []): Promise<Printed> {
    const namespaces = `/proc/${this.outer.innerPid}/ns`
    return runInNamespaces(this.outer, [`--mount=${namespaces}/mnt`, `--pid=${namespaces}/pid`], script, args, fds)
  }

  mayWrite(path: string): boolean {
    const { inner } = this.tree
    return inner.root.holderOf(path, inner.mounts())?.mount.writable === true
  }

  /** The working directory of one of its processes, if a later mount has covered it. */
  coveredFolderOf(pid: number): string | undefined {
    return this.tree.inner.coveredLocation(`${this.supervisor.proc}/${pid}/cwd`)
  }

  /** Kills it, after giving its processes the time to end by themselves if `gently`. */
  async end(gently: boolean = true): Promise<void> {
    this.ended = true
    if (gently && this.alive && !this.empty) await endTagged(this.tag)
    this.kill()
    await settlesWithin(this.outer.closed, LIMITS.killGraceMs)
  }

  kill(): void {
    if (!this.killed) this.outer.kill()
    this.killed = true
  }

  /** Kills the sandbox if `step` fails, since its processes would run on without a protection. */
  private orKill(step: Promise<void>): Promise<void> {
    return step.catch((error: unknown) => {
      this.kill()
      throw error
    })
  }

  private needsNestingLimit(wanted: WantedMounts): boolean {
    return this.nesting === 'limited' && protectsInWritableFolder(wanted, this.outer)
  }

  private async limitNesting(wanted: WantedMounts): Promise<void> {
    if (!this.needsNestingLimit(wanted)) return
    await forbidMountNamespaces(this.outer, this.supervisor, (pids) => {
      this.notices.push(notice('nestedSandboxEnded', { processes: describeProcesses(topProcesses(this.supervisor.proc, pids)) }))
    })
    this.nesting = 'refused'
  }

  private async startBubblewrap(): Promise<void> {
    const { outer, supervisor, tree, confinement } = this
    const { mode, allowInterop, network } = confinement
    const filter = seccompFilter(process.arch, { vsock: allowInterop, unix: opensUnixSockets(confinement) }, this.nesting)
    if (filter === undefined) throw new PosixEnvError('SANDBOX_FAILED', { distro: distroName(), detail: `no filter for ${process.arch}` })
    const wanted = this.wanted()
    const { binds, hatchCover } = tree.planStart(wanted)
    const inOrder = [binds[0]!, ...(this.pin?.binds ?? []), ...binds.slice(1)]
    const lists: Lists = {
      binds: inOrder.map(({ path, source, writable }) => ({ item: path, source, bind: writable ? 'bind' : 'ro-bind' })),
      kernelSettings: isRoot() ? ['/proc/sys'] : [],
      devices: PATHS.devices,
      ownNamespaces: network ? [] : ['net'],
      ids: isRoot() ? [] : [{ item: String(process.getuid!()), group: String(process.getgid!()) }],
    }
    const shared = {
      controlSource: outer.controlSource,
      control: CONTROL,
      closed: hatchCover.source,
      hatch: hatchCover.path,
      seccompFd: SECCOMP_FD,
    }
    const launchers = this.extensions.flatMap((extension) => extension.launcher?.() ?? [])
    const confining = outer.confine(expandRules(MODES[mode], lists, shared), filter, [...launchers, ...supervisor.argv])
    // The first pipes are made while bubblewrap mounts.
    setImmediate(() => supervisor.pipes.refill().catch(() => {}))
    await confining
    const needsLimit = this.needsNestingLimit(wanted)
    const ready = outer.awaitStep(supervisor.ready)
    await Promise.all([ready, needsLimit && limitMountNamespaces(outer, ready)])
    if (needsLimit) this.nesting = 'refused'
    tree.started(binds)
    supervisor.proc = `${this.files}/proc`
    this.started = true
  }

  private get hasRemoteRoot(): boolean {
    return !this.plan.roots.every(isOnLocalDisk)
  }

  /** Whether a process belongs to a command, and is neither the supervisor nor a waiter. */
  private isWork(pid: number): boolean {
    const { proc, argv } = this.supervisor
    return pid !== 1 && processFile(proc, pid, 'cmdline') !== `${argv.join('\0')}\0` && !statusOf(proc, pid).ended
  }

  /** Whether `path` is seen through an overlay. A socket there needs no closing, since an overlay passes no connection on. */
  private isLayered(path: string): boolean {
    const [holder] = this.pluginBinds()
      .filter((bind) => isInside(bind.path, path))
      .sort((a, b) => b.path.length - a.path.length)
    return holder !== undefined && this.layers.includes(holder.path)
  }

  private pluginBinds(): Bind[] {
    return this.extensions.flatMap((extension) => extension.binds?.() ?? [])
  }

  private wanted(): WantedMounts {
    const protective = this.extensions.flatMap((extension) => extension.protectiveMounts?.() ?? [])
    const { plan, outer, closedSockets, closedMounts } = this
    const sources = { binds: this.pluginBinds(), protective, closedSockets, closedMounts, isPinned: this.pin?.holds === true }
    const key = JSON.stringify(sources)
    if (this.lastWanted?.plan !== plan || this.lastWanted.key !== key)
      this.lastWanted = { plan, key, mounts: wantedMounts({ plan, outer, ...sources }) }
    return this.lastWanted.mounts
  }

  private release(): void {
    this.killed = true
    for (const extension of this.extensions) extension.close?.()
    // An update that is under way still uses the handles.
    void this.updates.hold('', async () => {
      this.tree.close()
      this.pin?.close()
    })
  }
}
