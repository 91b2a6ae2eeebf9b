import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { Locks } from '../../base/locks.ts'
import { notice } from '../../base/notices.ts'
import type { Caller, Confinement, Facts } from '../../protocol/messages.ts'
import { Caches } from '../caches/caches.ts'
import { OPEN_VIEW, View } from '../files/view.ts'
import { distroName } from '../linux/facts.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import { systemProgram } from '../linux/system-programs.ts'
import { taggedProcesses } from '../linux/tags.ts'
import { describeProcesses } from '../processes/leftovers.ts'
import { isInternal, type Store, tempOf } from '../store/store.ts'
import { bubblewrapFailure } from './bubblewrap.ts'
import { isCovered, type MaskSurvey, surveyMasks } from './masks.ts'
import { maskedPrograms } from './path-entries.ts'
import { planSandbox, tmpOf } from './plan.ts'
import { Sandbox } from './sandbox.ts'

export type ConfinedCaller = Required<Pick<Caller, 'confinement'>> & Caller

/** Whether `old` allows something that `next` has taken away. */
function isWider(old: Confinement, next: Confinement): boolean {
  const { roots, sockets, hidden } = next.grant
  const kept =
    old.grant.roots.every((root) => isInsideAny(roots, root)) &&
    old.grant.sockets.every((socket) => sockets.includes(socket)) &&
    hidden.every((path) => isInsideAny(old.grant.hidden, path))
  return !kept || (old.network && !next.network) || (old.allowInterop && !next.allowInterop)
}

/** The resident sandboxes: one for each workspace and policy, and earlier ones while something runs in them. */
export class Sandboxes {
  readonly caches: Caches
  private readonly facts: Facts
  private readonly store: Store
  private readonly locks = new Locks()
  /** Those that take new calls. The least recently used comes first. */
  private readonly current = new Map<string, Sandbox>()
  /** Every one that runs, with the time of its last call. */
  private readonly running = new Map<Sandbox, number>()
  private readonly news = new Map<string, string[]>()
  private latest: MaskSurvey | undefined
  private patrol: NodeJS.Timeout | undefined

  constructor(facts: Facts, store: Store) {
    this.facts = facts
    this.store = store
    this.caches = new Caches(facts, () => (this.latest ?? this.survey()).masks)
  }

  /** The files as a caller's commands see them. It needs no bubblewrap, and without a `sandbox` shows the real caches. */
  view(caller: Caller, sandbox?: Sandbox): View {
    const { confinement } = caller
    if (confinement === undefined) return OPEN_VIEW
    const { masks, visible } = this.latest ?? this.survey()
    const folders = this.store.folders(caller)
    const { roots, hidden } = confinement.grant
    const shown = [...roots.filter((root) => isCovered(masks, root)), ...visible, folders.spill, folders.tmp]
    const caches = { folders: sandbox?.caches?.folders ?? this.caches.folders(caller), roots, files: sandbox?.files }
    return new View({ tmp: tmpOf(confinement, folders), masks, shown, hidden, empty: folders.empty, caches })
  }

  /** Runs `look`, which changes nothing, on the caller's view. If that leads it into a cache, it runs again through the sandbox. */
  async looking<Result>(caller: Caller, look: (view: View, sandbox?: Sandbox) => Promise<Result>): Promise<Result> {
    const view = this.view(caller)
    const outside = look(view)
    await outside.catch(() => {})
    if (!view.reachedCache) return outside
    let inside: Promise<Result> | undefined
    await this.use(caller as ConfinedCaller, undefined, (sandbox) => (inside = look(this.view(caller, sandbox), sandbox))).catch(() => {})
    return inside ?? outside
  }

  /** Runs `work` with the caller's sandbox, which is started or renewed first. `pathTargets` are the folders of `PATH`, if `work` starts a process. */
  async use<Result>(
    caller: ConfinedCaller,
    pathTargets: Record<string, string> | undefined,
    work: (sandbox: Sandbox) => Promise<Result>,
  ): Promise<Result> {
    const key = JSON.stringify([tempOf(caller), caller.confinement])
    const inUse = {}
    const sandbox = await this.locks.hold(key, async () => {
      const ready = await this.ready(key, caller, pathTargets)
      ready.calls.add(inUse)
      return ready
    })
    try {
      await sandbox.cover(pathTargets !== undefined)
      return await work(sandbox)
    } finally {
      sandbox.calls.delete(inUse)
    }
  }

  /** What has become of the processes of the caller's earlier sandboxes, once. */
  takeNotices(caller: Caller): string[] {
    const notices = this.news.get(tempOf(caller)) ?? []
    this.news.delete(tempOf(caller))
    return [...notices, ...this.caches.takeNotices(caller)]
  }

  /** A sandbox ends with the last session that uses it. What a subagent leaves goes to its `heir`. */
  async leave(session: string, heir?: string): Promise<void> {
    const left = [...this.running.keys()].filter(({ sessions }) => sessions.delete(session))
    if (heir !== undefined) for (const { sessions } of left) sessions.add(heir)
    await Promise.all(left.filter(({ sessions }) => sessions.size === 0).map((sandbox) => this.end(sandbox)))
  }

  /** Ends the sandboxes of a workspace that can reach `path`. */
  async revoke(workspace: string, path: string): Promise<void> {
    const affected = [...this.running.keys()].filter(({ plan }) => {
      const { grant } = plan.confinement
      return grant.workspace === (realPathOf(workspace) ?? workspace) && [...grant.roots, ...grant.sockets].includes(path)
    })
    await Promise.all(affected.map((sandbox) => this.narrow(sandbox)))
  }

  /** Ends the empty sandboxes whose cache layer has gone. */
  async endCleared(): Promise<void> {
    await Promise.all(
      [...this.running.keys()].filter(({ empty, caches }) => empty && caches?.isWrong()).map((sandbox) => this.end(sandbox)),
    )
  }

  async endUsing(temps: string[]): Promise<void> {
    await Promise.all([...this.running.keys()].filter(({ folders }) => temps.includes(folders.temp)).map((sandbox) => this.end(sandbox)))
    for (const temp of temps) this.news.delete(temp)
  }

  /** What the startup files leave running does not count. */
  get empty(): boolean {
    return [...this.running.keys()].every((sandbox) => sandbox.empty || isInternal(sandbox.folders.temp))
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.running.keys()].map((sandbox) => this.end(sandbox)))
    await settlesWithin(this.caches.layers.sweep(), LIMITS.killGraceMs)
  }

  private async ready(key: string, caller: ConfinedCaller, pathTargets: Record<string, string> | undefined): Promise<Sandbox> {
    let sandbox = this.current.get(key)
    // Bubblewrap's exit tells of it too, but later.
    if (sandbox?.lost) sandbox.kill()
    const shown = sandbox?.plan.programs ?? []
    const wanted = maskedPrograms(pathTargets ?? {}, (this.latest ?? this.survey()).masks).filter((folder) => !shown.includes(folder))
    const outdated = ({ staleness, alive }: Sandbox): boolean =>
      !alive || wanted.length > 0 || staleness.isWrong() || (staleness.isBehind() && sandbox!.empty)
    if (sandbox === undefined || outdated(sandbox) || (await sandbox.caches?.catchUp(() => sandbox!.empty)) === false)
      sandbox = await this.start(caller, [...shown, ...wanted])
    this.current.delete(key)
    this.current.set(key, sandbox)
    this.running.set(sandbox, Date.now())
    sandbox.sessions.add(caller.session)
    return sandbox
  }

  private async start(caller: ConfinedCaller, programs: string[]): Promise<Sandbox> {
    const { confinement } = caller
    if (systemProgram('bwrap') === undefined) throw new PosixEnvError('SANDBOX_NOT_INSTALLED', { distro: distroName() })
    const folders = this.store.prepare(caller)
    const plan = planSandbox(confinement, folders, this.survey(), programs, this.facts)
    const earlier = [...this.running.keys()].filter(
      (other) => other.folders.temp === folders.temp && other.plan.confinement.mode === confinement.mode,
    )
    await Promise.all(earlier.map((other) => (isWider(other.plan.confinement, confinement) ? this.narrow(other) : this.supersede(other))))

    const sandbox = new Sandbox(plan, folders, this.store.newTag(), this.caches.forSandbox(caller, plan))
    try {
      await sandbox.start()
    } catch (error) {
      await sandbox.end()
      // A step fails in its own words if bubblewrap has gone from under it.
      const { complaints } = sandbox.outer
      throw error instanceof PosixEnvError || complaints === '' ? error : bubblewrapFailure(complaints)
    }
    void sandbox.outer.closed.then(() => this.forget(sandbox))
    this.patrol ??= setInterval(() => this.inspect(), LIMITS.sandboxPatrolMs).unref()
    this.trim(LIMITS.idleSandboxes - 1)
    return sandbox
  }

  private narrow(sandbox: Sandbox): Promise<void> {
    this.tell(sandbox, 'sandboxNarrowed')
    return this.end(sandbox)
  }

  private async supersede(sandbox: Sandbox): Promise<void> {
    if (sandbox.empty) return this.end(sandbox)
    this.retire(sandbox)
    this.tell(sandbox, 'sandboxRenewed')
  }

  private tell({ tag, folders: { temp } }: Sandbox, what: 'sandboxNarrowed' | 'sandboxRenewed'): void {
    const processes = describeProcesses('/proc', taggedProcesses(tag).map(String))
    if (processes !== '') this.news.set(temp, [...(this.news.get(temp) ?? []), notice(what, { processes })])
  }

  /** Keeps the covers of busy sandboxes in place, and ends those that have no more use. */
  private inspect(): void {
    const current = new Set(this.current.values())
    for (const [sandbox, used] of this.running) {
      if (!sandbox.empty) sandbox.cover(true).catch(() => {})
      else if (!current.has(sandbox) || Date.now() - used > LIMITS.sandboxIdleMs) void this.end(sandbox)
    }
  }

  private trim(keep: number): void {
    const idle = [...this.current.values()].filter((sandbox) => sandbox.empty)
    for (const sandbox of idle.slice(0, Math.max(0, idle.length - keep))) void this.end(sandbox)
  }

  private end(sandbox: Sandbox): Promise<void> {
    this.retire(sandbox)
    return sandbox.end()
  }

  private retire(sandbox: Sandbox): void {
    for (const [key, other] of this.current) if (other === sandbox) this.current.delete(key)
  }

  private forget(sandbox: Sandbox): void {
    this.retire(sandbox)
    this.running.delete(sandbox)
    if (this.running.size > 0 || this.patrol === undefined) return
    clearInterval(this.patrol)
    this.patrol = undefined
  }

  /** Mounts come and go, so each sandbox gets a new survey. */
  private survey(): MaskSurvey {
    const { layers } = this.caches
    return (this.latest = surveyMasks(this.facts, [this.store.base, ...(layers.claim() ? [layers.base] : [])]))
  }
}
