import { randomBytes } from 'node:crypto'
import type { Config } from '../../generated/config/wsl-shell.ts'
import { PosixEnvError } from '../base/errors.ts'
import type { Caller, Confinement, GrantRequest, Value } from '../protocol/messages.ts'
import { type Phrase, phrase } from '../base/notices.ts'
import { startGuest, type StartOptions } from './bootstrap.ts'
import { Connection } from './connection.ts'
import { Exposure } from './exposure.ts'
import { UserGrants } from './grants.ts'
import { sessionKey, Workspaces } from './workspaces.ts'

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

/** What the sessions that share a `/tmp` have in common. `owner` is the folder whose grants they have. */
type WorkspaceName = Pick<GrantRequest, 'workspace' | 'exactRoots'> & { owner?: string }

export type ConfinementRequest = GrantRequest & WorkspaceName & Omit<Confinement, 'grant'>

function nameOf({ workspace, exactRoots = [], owner = workspace }: WorkspaceName): string {
  return JSON.stringify([workspace, exactRoots, owner])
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

  constructor(name: string, user: string, host: DistroHost) {
    this.name = name
    this.user = user
    this.host = host
    this.exposure = new Exposure(host.dshHome, name)
  }

  get dshHome(): string {
    return this.host.dshHome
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
    this.change(async () => (this.running = await this.start(signal)))
    await this.changing
    return this.running!
  }

  /** An unconfined caller has the scratch folders of `name`, or else those that its session used last. */
  unconfinedCaller(sessionId: string, name?: WorkspaceName): Caller {
    const { key, workspace } = this.workspaces.join(sessionId, name && nameOf(name))
    return { session: key, temp: workspace.temp }
  }

  async caller(sessionId: string, request?: ConfinementRequest): Promise<Caller> {
    if (request === undefined) return this.unconfinedCaller(sessionId)
    const { key, workspace } = this.workspaces.join(sessionId, nameOf(request))
    const { temp, grants } = workspace
    const { mode, allowInterop, network, owner: _, ...folders } = request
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
    return { session: key, temp, confinement: { mode, grant, allowInterop, network } }
  }

  /** Ends the session's processes, and what it was the last to use. What a subagent shared passes to its `heir`. */
  async endSession(sessionId: string, heir?: string): Promise<void> {
    const released = this.workspaces.leave(sessionId, heir)
    if (released === undefined || this.closing.signal.aborted) return
    const hasFiles = (): boolean => released.some((temp) => this.kept.includes(temp))
    const guest = (await this.settledGuest()) ?? (hasFiles() ? await this.guest() : undefined)
    await guest?.connection.ask('endSession', { session: sessionKey(sessionId), heir: heir && sessionKey(heir), released })
  }

  async close(): Promise<void> {
    this.closing.abort(new PosixEnvError('WSL_CLOSED', {}))
    this.workspaces.clear()
    const running = await this.settledGuest()
    const cleaner = (): Promise<RunningGuest | undefined> =>
      this.start(AbortSignal.timeout(this.host.options().wslTimeoutMs)).catch(() => undefined)
    const guest = running ?? (this.kept.length > 0 ? await cleaner() : undefined)
    await guest?.connection.close()
  }

  private async start(signal: AbortSignal): Promise<RunningGuest> {
    const options = this.host.options()
    const wsl = await startGuest(options, { distro: this.name, user: this.user, exposed: this.exposure.recorded }, signal)
    const connection = new Connection(wsl, this.name, options, () => this.change(() => this.park()))
    try {
      const { value: facts } = await connection.ask('hello', { host: this.id, temps: this.workspaces.temps })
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
    return this.running?.connection.alive ? this.running : undefined
  }
}
