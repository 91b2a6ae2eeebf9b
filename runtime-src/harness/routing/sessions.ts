import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { type Config, DEFAULTS } from '../../../generated/config/wsl-session.ts'
import { Config as Schema, ROW } from '../../../generated/schemas/wsl-session.ts'
import type { PosixEnvError } from '../../base/errors.ts'
import { writtenConfig } from '../compat/group-rows.ts'
import { rootOf } from '../compat/running-harness.ts'
import type { Route } from './routes.ts'

declare module '@deepseek-ai/cordis' {
  interface Context {
    posixSessions: Sessions
  }
}

export interface SessionState {
  /** Once set it stays, whatever the profile says later, so that a session never changes sides. */
  route?: Route
  /** Why the session's tools, or some of them, could not be lent. */
  lendingFault?: PosixEnvError
}

/**
 * What the plugin's rows share: each session's state, and the keys that say which sessions are in a distro.
 * It belongs to the harness's root and not to a row, since the guard needs it most while other rows reload.
 */
export class Sessions {
  /** The tool definitions that act in a distro. */
  readonly distroTools: WeakSet<ToolDefinition> = new WeakSet()
  /** The folders on Windows of the skills that have been loaded. The file tools may read them. */
  readonly skillFolders: Set<string> = new Set()
  /** The default distro, by the `wsl.exe` that named it. */
  readonly defaultDistros: Map<string, string> = new Map()
  /** The group's context while its providers run, for rows outside the group, which cannot inject them. */
  providers: Context | undefined
  /** The session that the web page showed last. */
  viewed: Agent | undefined
  private readonly root: Context
  private readonly states = new WeakMap<Agent, SessionState>()
  private configured: Config | undefined

  private constructor(root: Context) {
    this.root = root
    root.provide('posixSessions', this)
  }

  /** The first row that asks starts the service. */
  static of(ctx: Context): Sessions {
    return ctx.get('posixSessions') ?? new Sessions(rootOf(ctx))
  }

  /** The keys of row `wsl-session`. If it has been disabled since boot, they are read from the profile. */
  get keys(): Config {
    try {
      return (this.configured ??= Schema(writtenConfig(this.root, ROW.id)))
    } catch {
      // The loader has reported the bad key, and Windows sessions must go on.
      return DEFAULTS
    }
  }

  set keys(config: Config) {
    this.configured = config
  }

  stateOf(agent: Agent): SessionState {
    if (!this.states.has(agent)) this.states.set(agent, {})
    return this.states.get(agent)!
  }
}
