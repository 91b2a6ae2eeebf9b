import { realpath } from 'node:fs/promises'
import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { SandboxProvider } from '@deepseek-ai/dsh-sandbox'
import type { SubprocessHandle, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import { LIMITS } from '../../../generated/limits.ts'
import { EXPIRED, waitFor } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import type { Caller, FolderNames, Program } from '../../protocol/messages.ts'
import type { Connection } from '../../wsl/connection.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { below, parsePath, sameDistro, sharePath, unescapeName } from '../../wsl/spellings.ts'
import { spawnInDistro } from '../commands/subprocess-handle.ts'
import { routeDespiteFaults } from '../compat/containment.ts'
import { currentFolder, type Policy, standingPolicy } from '../compat/features.ts'
import { WorkspaceActivity } from '../routing/activity.ts'
import { currentCall, inCall } from '../routing/call.ts'
import type { WslGuests } from '../routing/guests.ts'
import { type Route, shareRoots } from '../routing/routes.ts'
import { storedAgent } from '../routing/stored-agent.ts'
import type WslFileSystem from '../rows/fs.ts'

/** The share root in the real path of a folder. Only a folder on a mapped drive, or behind a link, has to be asked for it. */
async function shareRootOf(folder: string, roots: readonly string[]): Promise<string | undefined> {
  const rootOf = (path: string): string | undefined => roots.find((root) => below(root, path) !== undefined)
  return rootOf(folder) ?? realpath(folder).then(rootOf, () => undefined)
}

/**
 * A distro session's folder, for the parts of the harness that are not tools. It uses the group's providers under the
 * session's policy. Each request gets a new instance, which tries to start the distro only once.
 */
export class Workspace {
  readonly agent: Agent
  readonly route: Route
  /** As the host spells it. */
  readonly folder: string
  private readonly ctx: Context
  private opening: Promise<OpenDistro> | undefined
  /** Known once the distro is open. */
  private shareRoot: string | undefined
  private asking: Promise<{ connection: Connection; caller: Caller }> | undefined

  private constructor(ctx: Context, agent: Agent, route: Route) {
    this.ctx = ctx
    this.agent = agent
    this.route = route
    this.folder = currentFolder(ctx, agent)
  }

  /** Undefined for a Windows session. `ctx` must be inside the group. */
  static of(ctx: Context, agent: Agent | undefined): Workspace | undefined {
    const route = routeDespiteFaults(ctx, agent)
    return route && new Workspace(ctx, agent!, route)
  }

  /** For a request that names a folder, and perhaps a session, which need not be running. */
  static at(ctx: Context, folder: string, sessionId: string | undefined): Workspace | undefined {
    const running = sessionId === undefined ? undefined : ctx.get('agents')?.get(sessionId as Agent['id'])
    return Workspace.of(ctx, running ?? storedAgent(sessionId ?? `stored:${folder}`, folder))
  }

  get fs(): WslFileSystem {
    return this.provider('fs') as WslFileSystem
  }

  get sandbox(): SandboxProvider {
    return this.provider('sandbox') as SandboxProvider
  }

  get shareRoots(): readonly string[] {
    return shareRoots(this.ctx)
  }

  get policy(): Policy {
    return standingPolicy(this.ctx, this.agent)
  }

  /** The same session for a later request, which opens the distro anew. */
  renewed(): Workspace {
    return new Workspace(this.ctx, this.agent, this.route)
  }

  /** Does not start the distro. */
  async isRunning(): Promise<boolean> {
    return (await new WorkspaceActivity(this.ctx, this.route).state()) === 'running'
  }

  /** Runs `work` as a call of the session's. */
  call<Result>(work: () => Result): Result {
    return inCall({ agent: this.agent, route: this.route, tool: 'workspace', args: {} }, work)
  }

  /** Starts the distro if need be. After the deadline the start continues, so a later request can succeed. */
  open(): Promise<OpenDistro> {
    return (this.opening ??= this.call(async () => {
      const { guests } = this
      const opening = guests.open({ call: currentCall(), fallback: guests.config, paths: [] }).then(async (opened) => {
        if (!this.onWindowsDrive) this.shareRoot = await shareRootOf(this.folder, this.shareRoots)
        return opened
      })
      const opened = await waitFor(opening, LIMITS.workspaceStartMs)
      if (opened !== EXPIRED) return opened as OpenDistro
      throw new PosixEnvError('WORKSPACE_START_SLOW', { distro: this.route.distro, ms: LIMITS.workspaceStartMs })
    }))
  }

  /** The Linux path of a host path that lies in the folder, or elsewhere on this distro's share. */
  async linuxPath(hostPath: string): Promise<string | undefined> {
    const inside = below(this.folder, hostPath)
    if (inside !== undefined) return posix.resolve((await this.open()).cwd + unescapeName(inside))
    const spelling = parseHostPath(hostPath, this.shareRoots)
    if (spelling.kind !== 'share' || !sameDistro(spelling.distro, this.route.distro)) return undefined
    await this.open()
    return spelling.path
  }

  /** The Windows path of a Linux path, under the same share root as the session's folder, with which the harness compares it. */
  hostPath(opened: OpenDistro, path: string, onWindowsDrive: boolean = this.onWindowsDrive): string {
    const root = onWindowsDrive ? undefined : this.shareRoot
    return root === undefined ? opened.hostPath(path, onWindowsDrive) : sharePath(root, this.route.distro, path)
  }

  /** What is in each of these folders, as the session sees it. */
  async names(paths: string[]): Promise<FolderNames[]> {
    const { connection, caller } = await this.guest()
    return (await connection.ask('names', { caller, paths, maxNames: LIMITS.indexedFolderNames })).value
  }

  /** A file as the session's commands see it, also on a Windows drive, which the file tools may be refused. */
  async bytes(path: string, maxBytes: number): Promise<Buffer> {
    const { connection, caller } = await this.guest()
    return (await connection.ask('read', { caller, path, shown: path, verb: 'read', offset: 0, length: maxBytes, maxBytes })).payload
  }

  spawn(spec: SubprocessSpawnSpec, program: Program, policy: Policy | undefined): SubprocessHandle {
    return this.call(() => spawnInDistro(this.guests, this.open(), spec, { program, policy }))
  }

  private guest(): Promise<{ connection: Connection; caller: Caller }> {
    return (this.asking ??= this.call(async () => {
      const opened = await this.open()
      return { connection: opened.guest.connection, caller: await this.guests.caller(opened, currentCall(), this.fs.locator.readPolicy()) }
    }))
  }

  private get guests(): WslGuests {
    return this.provider('wslGuests') as WslGuests
  }

  private get onWindowsDrive(): boolean {
    return parsePath(this.route.folder, []).kind === 'drive'
  }

  /** Throws while a provider's row is off or reloading, so that the request never falls back to Windows. */
  private provider(name: string): unknown {
    const provider: unknown = this.ctx.get(name)
    if (provider === undefined) throw new PosixEnvError('WORKSPACE_PROVIDER_MISSING', { provider: name, distro: this.route.distro })
    return provider
  }
}
