import { chmodSync, copyFileSync, existsSync, readdirSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { MODES } from '../../../generated/sandbox.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import type { SandboxCaches } from '../caches/sandbox-caches.ts'
import { GitGuard } from '../git/guard.ts'
import { distroName } from '../linux/facts.ts'
import { type Mount, parseMounts } from '../linux/mounts.ts'
import { PathHandle, inFolder } from '../linux/path-handle.ts'
import { Pipes } from '../linux/pipes.ts'
import { statOf, succeeds, textOf } from '../linux/quiet-fs.ts'
import { endTagged, signalProcess } from '../linux/tags.ts'
import { runtimeFolder } from '../linux/user.ts'
import { Spare } from '../processes/spare.ts'
import type { TempFolders } from '../store/store.ts'
import { expandRules } from './bubblewrap.ts'
import { type Cover, Covers } from './covers.ts'
import { OuterNamespace, SECCOMP_FD } from './namespace.ts'
import { boundSockets } from './open-sockets.ts'
import { isPinned } from './pinned.ts'
import { type Plan } from './plan.ts'
import { seccompFilter } from './seccomp.ts'
import { Staleness } from './staleness.ts'
import { CONTROL, GO_FD, Supervisor } from './supervisor.ts'

const SHOWN = 'shown'

/** One running bubblewrap, in which commands are started. */
export class Sandbox {
  readonly plan: Plan
  readonly folders: TempFolders
  /** Begins the tag of each of its processes. */
  readonly tag: string
  readonly supervisor: Supervisor = new Supervisor()
  readonly staleness: Staleness
  readonly caches: SandboxCaches | undefined
  readonly pipes: Pipes = new Pipes(() => this.own!.path)
  readonly spare: Spare = new Spare(this)
  readonly outer: OuterNamespace
  /** The sessions that have used it. */
  readonly sessions = new Set<string>()
  /** While there is one, it is in use. */
  readonly calls = new Set<object>()
  alive = true
  git: GitGuard | undefined
  /** The guest's folder for this sandbox, and the part of it that the sandbox sees. */
  private own: PathHandle | undefined
  private control: PathHandle | undefined
  private root: PathHandle | undefined
  private covers: Covers | undefined
  private mounts: Mount[] = []
  private pid: number | undefined
  private ending: Promise<void> | undefined

  constructor(plan: Plan, folders: TempFolders, tag: string, caches: SandboxCaches | undefined) {
    this.caches = caches
    this.plan = plan
    this.folders = folders
    this.tag = tag
    this.staleness = new Staleness(plan)
    this.outer = new OuterNamespace(this.supervisor.argv)
    this.outer.child.on('exit', () => this.kill())
    void this.outer.closed.then(() => this.release())
  }

  /** Where the guest finds the files as the sandbox has them. An absolute symlink leads out of it. */
  get files(): string {
    return this.root!.path
  }

  async start(): Promise<void> {
    const { plan, outer, folders } = this
    const { mode, allowInterop } = plan.confinement
    const filter = seccompFilter(process.arch, { vsock: allowInterop, unix: plan.opensUnixSockets })
    if (filter === undefined) throw new PosixEnvError('SANDBOX_FAILED', { distro: distroName(), detail: `no filter for ${process.arch}` })
    this.staleness.hold([...plan.roots, ...plan.sockets, plan.tmp, folders.spill])

    const own = (this.own = await outer.prepared())
    const control = (this.control = PathHandle.below(own.path, SHOWN, true))
    const running = this.supervisor.attach(control, outer.child.stdin!, outer.child.stdout!, outer.stream(GO_FD))
    const copies = plan.copies.map((item, index) => {
      copyFileSync(item, `${own.path}/copy-${index}`)
      return { item, source: `${outer.controlSource}/copy-${index}` }
    })
    const caches = (await this.caches?.mount(outer.child.pid!)) ?? []
    const shared = {
      tmp: plan.tmp,
      tmpdir: folders.tmp,
      runtime: runtimeFolder(),
      controlSource: `${outer.controlSource}/${SHOWN}`,
      control: CONTROL,
      seccompFd: SECCOMP_FD,
    }
    this.pid = await outer.confine(expandRules(MODES[mode], { ...plan.lists, copies, caches }, shared), filter)
    await outer.awaitStep(running)

    this.root = new PathHandle(`/proc/${this.pid}/root`)
    this.mounts = parseMounts(textOf(`/proc/${this.pid}/mountinfo`))
    if (mode === 'workspace-write') {
      this.verifyRoots()
      succeeds(() => chmodSync(this.files + runtimeFolder(), 0o700))
    }
    this.covers = new Covers(this.files, control.path, { outer: outer.child.pid!, inner: this.pid })
    const { git } = plan.confinement.grant
    if (mode === 'workspace-write' && git) await (this.git = new GitGuard(this, git)).start(control.path)
  }

  /** Lays the covers that are missing. Only processes need the sockets closed. A sandbox in which one cannot be laid is ended. */
  async cover(forProcesses: boolean): Promise<void> {
    this.git?.tend()
    const wanted = forProcesses ? this.wantedCovers() : this.plan.covers
    if (this.covers!.missing(wanted).length === 0) return
    try {
      const [open] = await this.covers!.lay(wanted)
      if (open !== undefined) throw new PosixEnvError('SANDBOX_FAILED', { distro: distroName(), detail: `${open.path} cannot be covered` })
    } catch (error) {
      this.kill()
      throw error
    }
  }

  /** Whether its mounts let `path`, which holds no symlink, be made or changed. */
  mayWrite(path: string): boolean {
    if (path !== '/' && statOf(this.files + path) === undefined) return this.mayWrite(posix.dirname(path))
    const holders = this.mounts.filter(({ point }) => isInside(point, path))
    const covered =
      isPinned(this.plan.confinement.grant, path) || this.plan.covers.some((cover) => cover.kind === 'closed' && isInside(cover.path, path))
    return !covered && holders.reduce((best, mount) => (best.point.length > mount.point.length ? best : mount)).writable
  }

  /** Nothing runs in it but its first process and its spare. One that cannot be looked into counts as busy. */
  get empty(): boolean {
    if (this.calls.size > 0) return false
    let pids: string[] = []
    const seen = succeeds(() => (pids = readdirSync(`${this.files}/proc`).filter((name) => /^\d+$/.test(name))))
    return seen ? pids.every((pid) => pid === '1' || this.spare.pids.includes(pid)) : !this.alive || this.root === undefined
  }

  /** It has ended, and not at the guest's wish. */
  get lost(): boolean {
    return this.ending === undefined && !(this.alive && existsSync(`/proc/${this.pid}/root`))
  }

  /** Undoes a SIGSTOP from outside. */
  wake(): void {
    if (this.alive && this.pid !== undefined) signalProcess(this.pid, 'SIGCONT')
  }

  /** Asks its processes to end, and then kills it. */
  end(): Promise<void> {
    this.ending ??= (async () => {
      if (this.alive && !this.empty) await endTagged(this.tag)
      this.kill()
      await settlesWithin(this.outer.closed, LIMITS.killGraceMs)
    })()
    return this.ending
  }

  kill(): void {
    if (!this.alive) return
    this.alive = false
    const { child } = this.outer
    // While bubblewrap runs, the PID of its child cannot be another's.
    if (child.exitCode === null && child.signalCode === null && this.pid !== undefined) {
      signalProcess(this.pid, 'SIGKILL')
      child.kill('SIGCONT')
    } else child.kill('SIGKILL')
    for (const fd of [0, GO_FD]) child.stdio?.[fd as 0]?.destroy()
  }

  private release(): void {
    this.alive = false
    this.git?.close()
    for (const held of [this.root, this.control, this.own]) held?.close()
    this.staleness.release()
    this.caches?.release()
  }

  private wantedCovers(): Cover[] {
    const { covers, roots, sockets, survey, confinement } = this.plan
    if (!this.plan.opensUnixSockets) return covers
    const own = confinement.mode === 'workspace-write' ? roots : []
    const closed = boundSockets([...survey.masks, '/tmp', ...own, ...(this.caches?.folders ?? []), ...sockets])
    return [...covers, ...closed.map((path): Cover => ({ path, kind: 'closed' }))]
  }

  /** Bubblewrap follows symlinks, so a command of another sandbox could have swapped a root for one at the right moment. */
  private verifyRoots(): void {
    const points = new Set(this.mounts.map(({ point }) => point))
    const identity = (path: string): string => `${statSync(path).dev}:${statSync(path).ino}`
    const { roots, lists } = this.plan
    const isHeld = (root: string): boolean => {
      const held = this.staleness.held.get(root)!
      return held.isAt(root) && inFolder(this.files, root, false, ({ path }) => identity(path) === identity(held.path))
    }
    for (const path of [...lists.roots, ...lists.innerRoots] as string[]) {
      let same = false
      succeeds(() => (same = !roots.includes(path) || lists.masks.includes(path) || isHeld(path)))
      if (!same || !points.has(path)) throw new PosixEnvError('SANDBOX_ROOT_MOVED', { path })
    }
  }
}
