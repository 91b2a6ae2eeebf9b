// This folder keeps one running bubblewrap for each workspace and mode, and changes its mounts in place. It imports only
// `linux/` and `store/`. Git, secrets and the home layer take part through `plugin.ts`.

import { LIMITS } from '../../../generated/limits.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { Locks } from '../../base/locks.ts'
import { notice } from '../../base/notices.ts'
import type { NamedProcess } from '../../protocol/activity.ts'
import type { Caller, Confinement, Facts } from '../../protocol/messages.ts'
import { monotonicMs } from '../linux/clock.ts'
import { distroName } from '../linux/facts.ts'
import { hungMountsBeside } from '../linux/hung-mounts.ts'
import { describeProcesses, topProcesses } from '../linux/process-names.ts'
import { systemProgram } from '../linux/system-programs.ts'
import { isInternal, type Store, tempOf } from '../store/store.ts'
import { MountFailure } from './hatch.ts'
import { type MaskSurvey, surveyMasks } from './masks.ts'
import { narrows, SWITCHES } from './narrowing.ts'
import { maskedPrograms } from './path-entries.ts'
import { isOutOfDate, opensUnixSockets, type Plan, planSandbox } from './plan.ts'
import type { SandboxPlugin } from './plugin.ts'
import { Sandbox } from './sandbox.ts'

export type ConfinedCaller = Required<Pick<Caller, 'confinement'>> & Caller

export interface SandboxesOptions {
  facts: Facts
  store: Store
  plugins: SandboxPlugin[]
  /** The plugins' folders that every sandbox masks. */
  privateFolders(): string[]
}

/** What the sandboxes of one workspace share. */
interface Workspace {
  /** The newest policy that a call has brought. A call that was sent before it may arrive after it. */
  policy: { revision: number; text: string; confinement: Confinement }
  sandboxes: Map<Confinement['mode'], Sandbox>
  /** Lines that the next result gives the model. */
  notices: string[]
  locks: Locks
}

/** Whether `next` needs another seccomp filter or network namespace, which a running sandbox cannot get. */
function needsRestart(old: Confinement, next: Confinement): boolean {
  return SWITCHES.some((name) => old[name] !== next[name]) || opensUnixSockets(old) !== opensUnixSockets(next)
}

/** The one owner of the sandboxes: it alone decides whether one is still good, and ends it if not. */
export class Sandboxes {
  private readonly options: SandboxesOptions
  private readonly workspaces = new Map<string, Workspace>()
  /** Every running sandbox, with the time of its last call. The least recently used comes first. */
  private readonly running = new Map<Sandbox, number>()
  private latestSurvey: MaskSurvey | undefined
  private patrol: NodeJS.Timeout | undefined

  constructor(options: SandboxesOptions) {
    this.options = options
  }

  /** The masked paths, as they were found when a sandbox was last planned. */
  get survey(): MaskSurvey {
    return this.latestSurvey ?? this.surveyAnew()
  }

  /** No sandbox has a call or a process. What the startup files leave running does not count. */
  get empty(): boolean {
    return [...this.running.keys()].every((sandbox) => sandbox.empty || isInternal(sandbox.folders.temp))
  }

  /**
   * Runs `work` with the caller's sandbox, which is brought up to date first. `pathTargets` are the folders of `PATH`, if
   * `work` starts a process. `changed` is the path, if all that `work` does is change one file.
   */
  async use<Result>(
    caller: ConfinedCaller,
    pathTargets: Record<string, string> | undefined,
    work: (sandbox: Sandbox) => Promise<Result>,
    changed?: string,
  ): Promise<Result> {
    const workspace = this.workspaceOf(caller)
    const call = {}
    const sandbox = await workspace.locks.hold(caller.confinement.mode, async () => {
      const ready = await this.ready(workspace, caller, pathTargets, changed)
      ready.calls.add(call)
      return ready
    })
    try {
      return await work(sandbox)
    } finally {
      sandbox.calls.delete(call)
    }
  }

  /** Puts the caller's policy into force at once, in each running sandbox of its workspace. Gives the processes that this ended. */
  async reconfine(caller: ConfinedCaller): Promise<NamedProcess[]> {
    const workspace = this.workspaceOf(caller)
    const changes = [...workspace.sandboxes].map(async ([mode, sandbox]) => {
      const confinement = { ...workspace.policy.confinement, mode }
      if (narrows(sandbox.confinement, confinement)) return this.evict(workspace, sandbox, 'sandboxNarrowed')
      // What fails here fails again at the next call, which reports it.
      if (!sandbox.empty) await this.use({ ...caller, confinement }, undefined, async () => {}).catch(() => {})
      return []
    })
    return (await Promise.all(changes)).flat()
  }

  /** The lines that name the processes which ended with an earlier sandbox of the caller's. Each is given once. */
  takeNotices(caller: Caller): string[] {
    return this.workspaces.get(tempOf(caller))?.notices.splice(0) ?? []
  }

  /** Ends the sandboxes of workspaces that no session uses any more, after any that is still starting. */
  async endWorkspaces(temps: string[]): Promise<void> {
    const endings = temps.flatMap((temp) => {
      const workspace = this.workspaces.get(temp)
      this.workspaces.delete(temp)
      const modes = ['read-only', 'workspace-write'] as const
      return modes.map((mode) => workspace?.locks.hold(mode, async () => workspace.sandboxes.get(mode)?.end()))
    })
    await Promise.all(endings)
  }

  async endAll(): Promise<void> {
    await Promise.all([...this.running.keys()].map((sandbox) => sandbox.end()))
  }

  private workspaceOf(caller: ConfinedCaller): Workspace {
    const { confinement, revision = 0 } = caller
    const policy = { revision, text: JSON.stringify({ ...confinement, mode: undefined }), confinement }
    const workspace = this.workspaces.get(tempOf(caller)) ?? { policy, sandboxes: new Map(), notices: [], locks: new Locks() }
    this.workspaces.set(tempOf(caller), workspace)
    if (revision >= workspace.policy.revision)
      workspace.policy = policy.text === workspace.policy.text ? { ...workspace.policy, revision } : policy
    return workspace
  }

  private async ready(
    workspace: Workspace,
    given: ConfinedCaller,
    pathTargets: Record<string, string> | undefined,
    changed?: string,
  ): Promise<Sandbox> {
    const { mode } = given.confinement
    const programs = maskedPrograms(pathTargets ?? {}, this.survey.masks)
    const mounts = { includeSockets: pathTargets !== undefined }
    for (;;) {
      const policy = workspace.policy.confinement
      const caller = { ...given, confinement: { ...policy, mode } }
      const existing = workspace.sandboxes.get(mode)
      const isKept = existing !== undefined && (await this.bringUpToDate(workspace, existing, caller, programs, mounts, changed))
      const start = (): Promise<Sandbox> => this.start(workspace, caller, programs, mounts)
      // Bubblewrap fails if a file that it is to mount over goes away at that moment, so it gets a second try.
      const sandbox = isKept
        ? existing
        : await start().catch((error: unknown) => (hasCode(error, 'SANDBOX_FAILED') ? start() : Promise.reject(error)))
      // The policy may have changed again meanwhile.
      if (workspace.policy.confinement !== policy) continue
      this.running.delete(sandbox)
      if (sandbox.alive) this.running.set(sandbox, monotonicMs())
      return sandbox
    }
  }

  /** Whether the sandbox can serve the call. If it cannot, it has been ended. */
  private async bringUpToDate(
    workspace: Workspace,
    sandbox: Sandbox,
    caller: ConfinedCaller,
    programs: string[],
    mounts: { includeSockets: boolean },
    changed: string | undefined,
  ): Promise<boolean> {
    const { confinement } = caller
    const evict = (why: 'sandboxNarrowed' | 'sandboxRestarted'): Promise<boolean> => this.evict(workspace, sandbox, why).then(() => false)
    if (!sandbox.alive || sandbox.ended) return sandbox.end(false).then(() => false)
    const hasNewPolicy = confinement.grant !== sandbox.confinement.grant
    if (hasNewPolicy && narrows(sandbox.confinement, confinement)) return evict('sandboxNarrowed')
    if (hasNewPolicy && needsRestart(sandbox.confinement, confinement)) return evict('sandboxRestarted')
    const newPrograms = programs.filter((folder) => !sandbox.programs.includes(folder))
    // `needsPlan` stays set if planning fails, so that the next call tries again.
    sandbox.needsPlan = sandbox.distroMounts.poll() || sandbox.needsPlan || isOutOfDate(sandbox.plan)
    if (sandbox.needsPlan || hasNewPolicy || newPrograms.length > 0) {
      await hungMountsBeside(confinement.grant.workspace)
      sandbox.plan = this.plan(caller, [...sandbox.programs, ...newPrograms])
      sandbox.programs.push(...newPrograms)
      sandbox.needsPlan = false
    }
    try {
      if (changed !== undefined && sandbox.isReadyToChange(changed)) return true
      await sandbox.catchUp()
      if (sandbox.prefersRestart && sandbox.unused) return await sandbox.end().then(() => false)
      await sandbox.updateMounts(mounts)
    } catch (error) {
      if (error instanceof MountFailure) return evict('sandboxRestarted')
      if (sandbox.alive) throw error
    }
    return sandbox.alive && !sandbox.ended
  }

  private async start(
    workspace: Workspace,
    caller: ConfinedCaller,
    programs: string[],
    mounts: { includeSockets: boolean },
  ): Promise<Sandbox> {
    const { store, plugins } = this.options
    if (systemProgram('bwrap') === undefined) throw new PosixEnvError('SANDBOX_NOT_INSTALLED', { distro: distroName() })
    const hung = await hungMountsBeside(caller.confinement.grant.workspace)
    const folders = store.prepare(caller)
    const sandbox = new Sandbox(this.plan(caller, programs), folders, store.newTag())
    sandbox.programs = programs
    await sandbox.start(() => plugins.flatMap((plugin) => plugin(sandbox, caller) ?? []), hung)
    this.endIdle(LIMITS.idleSandboxes - 1)
    workspace.sandboxes.set(caller.confinement.mode, sandbox)
    this.running.set(sandbox, monotonicMs())
    void sandbox.outer.closed.then(() => this.forget(sandbox))
    this.patrol ??= setInterval(() => this.inspect(), LIMITS.sandboxPatrolMs).unref()
    await sandbox.updateMounts(mounts).catch((error: unknown) => sandbox.end().then(() => Promise.reject(error)))
    return sandbox
  }

  private plan(caller: ConfinedCaller, programs: string[]): Plan {
    const { store, facts } = this.options
    return planSandbox(caller.confinement, store.prepare(caller), this.surveyAnew(), programs, facts)
  }

  /** Ends a sandbox that may have processes, and tells the model which. After a narrowing they get no time to clean up. */
  private async evict(workspace: Workspace, sandbox: Sandbox, why: 'sandboxNarrowed' | 'sandboxRestarted'): Promise<NamedProcess[]> {
    const processes = sandbox.alive && !sandbox.ended ? topProcesses(sandbox.supervisor.proc, sandbox.processes) : []
    if (processes.length > 0) workspace.notices.push(notice(why, { processes: describeProcesses(processes) }))
    await sandbox.end(why !== 'sandboxNarrowed')
    return processes
  }

  /** Keeps the protective mounts of busy sandboxes in place, and ends those that have been idle for long. */
  private inspect(): void {
    for (const [sandbox, used] of this.running) {
      if (!sandbox.empty) sandbox.patrol()
      else if (monotonicMs() - used > LIMITS.sandboxIdleMs) void this.endIfUnused(sandbox)
    }
  }

  private endIdle(keep: number): void {
    const idle = [...this.running.keys()].filter((sandbox) => !sandbox.ended && sandbox.empty)
    for (const sandbox of idle.slice(0, Math.max(0, idle.length - keep))) void this.endIfUnused(sandbox)
  }

  /** Takes the workspace's lock first, since a call may be about to use the sandbox. */
  private async endIfUnused(sandbox: Sandbox): Promise<void> {
    const { locks } = this.workspaces.get(sandbox.folders.temp) ?? {}
    await locks?.hold(sandbox.confinement.mode, async () => (sandbox.unused ? sandbox.end() : undefined))
  }

  private forget(sandbox: Sandbox): void {
    this.running.delete(sandbox)
    if (this.running.size > 0 || this.patrol === undefined) return
    clearInterval(this.patrol)
    this.patrol = undefined
  }

  private surveyAnew(): MaskSurvey {
    const { facts, store, privateFolders } = this.options
    return (this.latestSurvey = surveyMasks(facts, [store.base, ...privateFolders()]))
  }
}
