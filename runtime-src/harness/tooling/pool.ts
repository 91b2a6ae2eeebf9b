import type { Context } from '@deepseek-ai/cordis'
import * as scopes from '@deepseek-ai/dsh-scope'
import { Sessions } from '../routing/sessions.ts'
import type { Session } from './placement.ts'

declare module '../routing/sessions.ts' {
  interface Sessions {
    serverPool?: Pool
  }
}

export interface Hold<Server> {
  readonly key: string
  readonly server: Server
  release(): void
}

/** Starts a server in `ctx`, whose disposal ends it. `holder` names a session that still wants it. */
export type StartServer<Server> = (ctx: Context, holder: () => Session | undefined) => Server

interface Pooled<Server> {
  server: Server
  sessions: Session[]
  stop(): Promise<void>
}

function launch<Server>(session: Session, start: StartServer<Server>): Pooled<Server> {
  // In a scope of its own, what the server's plugin registers reaches no agent by itself.
  const { ctx, dispose } = scopes.createScope(session.providers, {})
  const sessions = [session]
  return { server: start(ctx, () => sessions[0]), sessions, stop: dispose }
}

/** The language and MCP servers that sessions share, as the harness's own are shared. Each lasts while a session holds it. */
export class Pool {
  private readonly running = new Map<string, Pooled<unknown>>()

  static of(ctx: Context): Pool {
    return (Sessions.of(ctx).serverPool ??= new Pool())
  }

  /** Joins the server of `key`, or starts one. A server that is not `usable` stays with the sessions that already hold it. */
  hold<Server>(session: Session, key: string, start: StartServer<Server>, usable: (server: Server) => boolean = () => true): Hold<Server> {
    const found = this.running.get(key) as Pooled<Server> | undefined
    const pooled = found && usable(found.server) ? found : launch(session, start)
    if (pooled === found) pooled.sessions.push(session)
    this.running.set(key, pooled)
    let held = true
    const release = (): void => {
      if (!held) return
      held = false
      pooled.sessions.splice(pooled.sessions.indexOf(session), 1)
      if (pooled.sessions.length > 0) return
      if (this.running.get(key) === pooled) this.running.delete(key)
      void pooled.stop()
    }
    return { key, server: pooled.server, release }
  }
}
