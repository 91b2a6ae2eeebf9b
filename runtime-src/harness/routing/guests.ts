import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { type Config, DEFAULTS } from '../../../generated/config/wsl-shell.ts'
import type { Caller } from '../../protocol/messages.ts'
import { type Access, type Bounds, callerFor } from '../../wsl/access.ts'
import type { SpawnSpec } from '../../wsl/command.ts'
import { Distros, type Target } from '../../wsl/distros.ts'
import { pathsOfKind, type UserGrant, UserGrants } from '../../wsl/grants.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { sameDistro } from '../../wsl/spellings.ts'
import type { ToolCall } from './call.ts'
import { currentFolder, type Policy, standingPolicy } from '../compat/features.ts'
import { warn } from '../reporting/log.ts'
import { RecentRefusals } from './recent-refusals.ts'
import { shareRoots } from './routes.ts'
import { rememberedState } from './remembered-state.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    wslGuests: WslGuests
  }
}

/** The session of calls that no agent makes. */
const NO_SESSION = ''

export interface Whereabouts {
  call: ToolCall | undefined
  /** A row's keys, for a caller that is no session. */
  fallback: { distro: string; cwd: string }
  /** For such a caller, the first of these that names a distro decides. */
  paths: (string | undefined)[]
}

export type Spawn = Omit<SpawnSpec, 'access' | 'keys'> & { policy: Policy | undefined }

/**
 * The connections to the distros. They belong to a row of their own, so that jobs outlive an edit of any other row.
 * It is no cordis `Service`, whose every use builds several proxies.
 */
export class WslGuests {
  readonly distros: Distros
  readonly refusals: RecentRefusals = new RecentRefusals()
  private readonly ctx: Context
  private currentConfig = (): Config => DEFAULTS

  constructor(ctx: Context) {
    this.ctx = ctx
    ctx.provide('wslGuests', this)
    this.distros = new Distros({ options: () => this.config, dshHome: dshHomePath(), warn: (warning) => warn(ctx, warning) })
    ctx.effect(() => () => this.distros.close())
    ctx.on('agent/disposed', ({ agent }) => void this.distros.endSession(agent.session.id, this.heirOf(agent)))
  }

  /** Row `wsl-shell` holds the keys for `wsl.exe` and the sandbox, and every provider follows them. */
  configure(config: () => Config): void {
    this.currentConfig = config
  }

  get config(): Config {
    return this.currentConfig()
  }

  open(whereabouts: Whereabouts): Promise<OpenDistro> {
    return this.distros.open(this.target(whereabouts))
  }

  openNamed(distro: string, user: string, cwd: string): Promise<OpenDistro> {
    return this.distros.open({ distro, user, cwd, shareRoots: shareRoots(this.ctx) })
  }

  target({ call, fallback, paths }: Whereabouts): Target {
    const roots = shareRoots(this.ctx)
    if (call) {
      const { distro, user } = call.route
      return { distro, user, cwd: this.spell(call, currentFolder(this.ctx, call.agent)), shareRoots: roots }
    }
    const named = [...paths, fallback.cwd].map((path) => parseHostPath(path ?? '', roots)).find(({ kind }) => kind === 'share')
    return { distro: named?.kind === 'share' ? named.distro : fallback.distro, user: '', cwd: fallback.cwd || '~', shareRoots: roots }
  }

  spawnSpec(call: ToolCall | undefined, { policy, ...spawn }: Spawn): SpawnSpec {
    const remembered = call?.tool === 'bash' ? () => rememberedState(call) : undefined
    return { ...spawn, access: this.access(call, policy), keys: this.config, remembered }
  }

  /** The Linux path of a host path, for callers that cannot wait. A drive has none until the distro has started once. */
  mountedPath(distro: string, hostPath: string): string | undefined {
    const spelling = parseHostPath(hostPath, shareRoots(this.ctx))
    if (spelling.kind === 'share') return sameDistro(spelling.distro, distro) ? spelling.path : undefined
    const automount = this.distros.automountOf(distro)
    return spelling.kind === 'drive' && automount !== undefined ? posix.resolve(automount, spelling.letter + spelling.path) : undefined
  }

  /** As `mountedPath`, for a folder that the harness names for a session. */
  sessionPath(session: Pick<ToolCall, 'agent' | 'route'>, folder: string): string | undefined {
    return this.folderPath(session.route.distro, this.spell(session, folder))
  }

  /** As `mountedPath`, but a Linux path is its own. */
  folderPath(distro: string, folder: string): string | undefined {
    return this.mountedPath(distro, folder) ?? (parseHostPath(folder, shareRoots(this.ctx)).kind === 'linux' ? folder : undefined)
  }

  /** Without a policy, the call is unconfined. */
  caller(opened: OpenDistro, call: ToolCall | undefined, policy: Policy | undefined): Promise<Caller> {
    return callerFor(opened, this.access(call, policy))
  }

  /** Changes when a shell of this session must start anew. Other grants reach it in place. */
  describeAccess(call: ToolCall, policy: Policy | undefined): string {
    const { bounds, keys } = this.access(call, policy)
    return JSON.stringify([
      bounds,
      bounds && [keys.network, keys.allowInterop, keys.allowNestedSandboxes],
      keys.allowEnv,
      pathsOfKind(this.userGrants(call), 'variable'),
    ])
  }

  /** What `/posix allow` has opened to a session's workspace. */
  userGrants(session: Pick<ToolCall, 'agent' | 'route'>): UserGrant[] {
    const owner = this.sessionPath(session, session.route.folder)
    return owner === undefined ? [] : new UserGrants(dshHomePath(), session.route.distro, owner).list()
  }

  access(call: ToolCall | undefined, policy: Policy | undefined): Access {
    const config = (): Config => this.config
    const boundsOf = (given: Policy | undefined): Bounds | undefined => {
      if (given === undefined || given.mode === 'danger-full-access') return undefined
      return { mode: given.mode, workspace: this.spell(call, given.workspaceRoot), exactRoots: given.additionalWritableRoots ?? [] }
    }
    const bounds = boundsOf(policy)
    return {
      session: call?.agent.session.id ?? policy?.sessionId ?? NO_SESSION,
      home: call?.route,
      bounds,
      standing: bounds ?? (call && this.config.sandbox ? boundsOf(standingPolicy(this.ctx, call.agent)) : undefined),
      get keys() {
        return config()
      },
    }
  }

  /** A server that a subagent started is its parent's to keep. */
  private heirOf({ session: { header } }: Agent): string | undefined {
    const open = this.ctx.get('agents')?.list() ?? []
    return header.origin === 'subagent' ? open.find(({ session }) => session.id === header.parentSession)?.session.id : undefined
  }

  /** Routing has already looked behind the session's own folder, which may be a link to the share. */
  private spell(call: Pick<ToolCall, 'agent' | 'route'> | undefined, folder: string): string {
    return call !== undefined && folder === call.agent.session.header.cwd ? call.route.folder : folder
  }
}
