import { randomBytes } from 'node:crypto'
import type { Config } from '../../generated/config/wsl-shell.ts'
import { PosixEnvError } from '../base/errors.ts'
import type { NamedProcess } from '../protocol/activity.ts'
import type { Caller, Confinement, Value } from '../protocol/messages.ts'
import { type Phrase, phrase } from '../base/notices.ts'
import { startGuest, type StartOptions } from './bootstrap.ts'
import { Connection } from './connection.ts'
import { Exposure } from './exposure.ts'
import { UserGrants } from './grants.ts'
import { type RememberedState, takeLossNotices } from './losses.ts'
import { type ConfinementRequest, sessionKey, type SharedWorkspace, type WorkspaceName, Workspaces } from './workspaces.ts'

export type DistroOptions = StartOptions & Pick<Config, 'idleTimeoutMs'>

export interface DistroHost {
  /** Read at each start, so that an edit of the profile needs no restart. */
  options(): DistroOptions
  dshHome: string
  warn(warning: Phrase): void
}

export interface RunningGuest {
  connection: Connection
  facts: Value<'hello'>
}

type Confined = Pick<Caller, 'temp' | 'revision'> & { confinement: Confinement }

/** `failed` until the next start, after one that did not succeed or a guest that was lost. */
export type DistroState = 'running' | 'starting' | 'stopped' | 'failed'

/** Equals no policy's description, so that the next check puts the policy into force in all of a workspace's sandboxes. */
const MIXED_POLICIES = 'mixed'

/** A text by which two policies can be compared, whatever their mode. It is empty for a policy that cannot be read. */
function describePolicy(policy: () => ConfinementRequest): string {
  try {
    return JSON.stringify({ ...policy(), mode: undefined })
  } catch {
    return ''
  }
}

/** A distro and a user: the guest that serves them, started on demand, and the sessions that use it. */
export class Distro {
  readonly name: string
  readonly user: string
  readonly exposure: Exposure
  private readonly host: DistroHost
  private readonly id = randomBytes(6).toString('hex')
  private readonly workspaces = new Workspaces()
  private readonly userGrants = new Map<string, UserGrants>()
  private readonly closing = new AbortController()
  private running: RunningGuest | undefined
  private changing: Promise<unknown> | undefined
  /** The scratch folders in which an idle guest left files. */
  private kept: string[] = []
  private lastStart: 'pending' | 'failed' | undefined
  private revision = 0

  constructor(name: string, user: string, host: DistroHost) {
    this.name = name
    this.user = user
    this.host = host
    this.exposure = new Exposure(host.dshHome, name)
  }

  get dshHome(): string {
    return this.host.dshHome
  }

  get state(): DistroState {
    if (this.runningGuest) return 'running'
    if (this.lastStart === 'pending') return 'starting'
    return this.lastStart === 'failed' || this.running?.connection.lost ? 'failed' : 'stopped'
  }

  /** The guest, if it runs. This starts none. */
  get runningGuest(): RunningGuest | undefined {
    return this.running?.connection.alive ? this.running : undefined
  }

  /** The scratch folders of the open sessions on a folder. */
  tempsOf(folder: string): string[] {
    return this.workspaces.all.filter(({ owner }) => owner === folder).map(({ temp }) => temp)
  }

  grantsOf(workspace: string): UserGrants {
    if (!this.userGrants.has(workspace)) this.userGrants.set(workspace, new UserGrants(this.dshHome, this.name, workspace))
    return this.userGrants.get(workspace)!
  }

  async guest(): Promise<RunningGuest> {
    const { signal } = this.closing
    while (this.changing) await this.changing
    signal.throwIfAborted()
    if (this.running?.connection.alive) return this.running
    this.change(async () => {
      if (this.running?.connection.lost && this.lastStart === undefined)
        for (const workspace of this.workspaces.all) workspace.processesLostAt = Date.now()
      this.lastStart = 'pending'
      try {
        this.running = await this.start(signal)
        this.lastStart = undefined
      } catch (error) {
        this.lastStart = 'failed'
        throw error
      }
    })
    await this.changing
    return this.running!
  }

  /** An unconfined caller has the scratch folders of `name`, or else those that its session used last. */
  unconfinedCaller(sessionId: string, name?: WorkspaceName): Caller {
    const { key, workspace } = this.workspaces.join(sessionId, name)
    return { session: key, temp: workspace.temp }
  }

  /** `policy` is kept, and asked again whenever the user's grants have changed. */
  async caller(sessionId: string, policy: () => ConfinementRequest): Promise<Caller> {
    const request = policy()
    const { key, workspace } = this.workspaces.join(sessionId, request)
    workspace.policy = policy
    // A call changes only the sandbox of its own mode, so with a new policy the workspace's sandboxes have no common one.
    const described = describePolicy(() => request)
    workspace.enforced = (workspace.enforced ?? described) === described ? described : MIXED_POLICIES
    return { session: key, ...(await this.confine(workspace, request)) }
  }

  /**
   * Puts the user's present grants into force in the running sandboxes, without waiting for a call. A wider policy is added
   * in place. A narrower one ends the sandbox: this gives its processes, and the model is told of them. It starts no distro.
   */
  async enforcePolicies(): Promise<NamedProcess[]> {
    const guest = await this.settledGuest()
    if (guest === undefined) return []
    const enforce = async (workspace: SharedWorkspace): Promise<NamedProcess[]> => {
      if (workspace.policy === undefined) return []
      workspace.enforced = describePolicy(workspace.policy)
      const confined = await (async () => this.confine(workspace, workspace.policy!()))().catch(() => this.nothingGranted(workspace))
      return (await guest.connection.ask('reconfine', { caller: { session: workspace.temp, ...confined } })).value
    }
    return (await Promise.all(this.workspaces.all.map(enforce))).flat()
  }

  /** Whether the profile or the stored grants, which another harness may change too, differ from those in force. */
  get policiesChanged(): boolean {
    return (
      this.runningGuest !== undefined && this.workspaces.all.some(({ policy, enforced }) => policy && describePolicy(policy) !== enforced)
    )
  }

  /** Lines for a session's model about what it remembers and is gone. The session has just had a caller made. */
  takeLossNotices(sessionId: string, remembered: () => RememberedState): string[] {
    return takeLossNotices(this.workspaces.join(sessionId).workspace, sessionId, remembered)
  }

  /** Ends the session's processes, and what it was the last to use. What a subagent shared passes to its `heir`. */
  async endSession(sessionId: string, heir?: string): Promise<void> {
    const released = this.workspaces.leave(sessionId, heir)
    if (released === undefined || this.closing.signal.aborted) return
    const hasFiles = (): boolean => released.some((temp) => this.kept.includes(temp))
    const guest = (await this.settledGuest()) ?? (hasFiles() ? await this.guest() : undefined)
    await guest?.connection.ask('endSession', { session: sessionKey(sessionId), released })
  }

  async close(): Promise<void> {
    this.closing.abort(new PosixEnvError('WSL_CLOSED', {}))
    this.workspaces.clear()
    const running = await this.settledGuest()
    const cleaner = (): Promise<RunningGuest | undefined> =>
      this.start(AbortSignal.timeout(this.host.options().wslTimeoutMs)).catch(() => undefined)
    const guest = running ?? (this.kept.length > 0 ? await cleaner() : undefined)
    // The guest reads this before the end of its stdin, so the answer need not be awaited.
    guest?.connection.open('discardFiles', null).reply.catch(() => {})
    await guest?.connection.close()
  }

  private async confine(workspace: SharedWorkspace, request: ConfinementRequest): Promise<Confined> {
    const revision = ++this.revision
    const { temp, grants } = workspace
    const { mode, allowInterop, allowNestedSandboxes, network, allowedVariables, owner: _, ...folders } = request
    const name = JSON.stringify(folders)
    if (!grants.has(name)) {
      const asked = this.guest().then(async ({ connection }) => (await connection.ask('grant', folders)).value)
      grants.set(name, asked)
      asked.catch(() => grants.delete(name))
    }
    const grant = await grants.get(name)!
    if ((workspace.realPath ??= grant.workspace) !== grant.workspace)
      throw new PosixEnvError('SANDBOX_ROOT_MOVED', { path: folders.workspace })
    if (mode === 'workspace-write' && grant.exposing !== undefined && this.exposure.record(grant.exposing)) {
      this.host.warn(phrase('startupExposed', { root: grant.exposing, distro: this.name, marker: this.exposure.marker }))
    }
    return { temp, revision, confinement: { mode, grant, allowInterop, allowNestedSandboxes, network, allowedVariables } }
  }

  /** A policy that is narrower than any other. It ends the sandboxes of a workspace whose own policy cannot be read. */
  private nothingGranted({ temp }: SharedWorkspace): Confined {
    const grant = { workspace: '/', roots: [], pinned: [], sockets: [], hidden: ['/'] }
    return { temp, revision: ++this.revision, confinement: { mode: 'read-only', grant, allowInterop: false, network: false } }
  }

  private async start(signal: AbortSignal): Promise<RunningGuest> {
    const options = this.host.options()
    const wsl = await startGuest(options, { distro: this.name, user: this.user, exposed: this.exposure.recorded }, signal)
    const connection = new Connection(wsl, this.name, options, () => this.change(() => this.park()))
    try {
      const { value: facts } = await connection.ask('hello', { host: this.id, temps: this.workspaces.all.map(({ temp }) => temp) })
      this.kept = []
      return { connection, facts }
    } catch (error) {
      await connection.close()
      throw error
    }
  }

  /** Lets the guest exit, unless a process of some session still runs. */
  private async park(): Promise<void> {
    const { connection } = this.running!
    const reply = await connection.ask('park', null).catch(() => undefined)
    if (reply?.value.parked === false) return
    this.kept = reply?.value.kept ?? []
    await connection.close()
  }

  /** Starts or stops the guest. Calls wait meanwhile, so that none is sent to a guest that is leaving. */
  private change(transition: () => Promise<unknown>): void {
    this.changing ??= transition().finally(() => (this.changing = undefined))
  }

  private async settledGuest(): Promise<RunningGuest | undefined> {
    await this.changing?.catch(() => {})
    return this.runningGuest
  }
}
