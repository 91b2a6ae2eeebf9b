import { resolve } from 'node:path'
import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ShellExecutor } from '@deepseek-ai/dsh-shell'
import { PosixEnvError } from '../../../base/errors.ts'
import { sameDistro } from '../../../wsl/spellings.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import { patchServices } from '../../compat/patches.ts'
import { rowOf } from '../../compat/tooling.ts'
import { warn } from '../../reporting/log.ts'
import { type Route, routeOf, sessionRoute } from '../../routing/routes.ts'
import { Sessions } from '../../routing/sessions.ts'
import { isMoved } from '../moved-rows.ts'
import { hookShell, type Payload, type PlaceHook } from './shell.ts'

/** Set when a bridge's file lies in a distro's folder. The bridge reads a relative path from where the harness started. */
export function hookFileRoute(ctx: Context, { config }: StockPlugin): Route | undefined {
  return routeOf(ctx, resolve(config.configPath as string))
}

/** Finds the agent for which a hook runs. A subagent's processes end with it, so its parent runs `SubagentStop`. */
function agentFinder(ctx: Context): (payload: Payload) => Agent | undefined {
  // The bridge holds on to a subagent until it has run that hook.
  const disposed = new Map<string, WeakRef<Agent>>()
  const live = (id: string | undefined): Agent | undefined => ctx.get('agents')?.get(id as Agent['id'])
  ctx.on('agent/disposed', ({ agent }) => {
    for (const [id, earlier] of disposed) if (earlier.deref() === undefined) disposed.delete(id)
    disposed.set(agent.id, new WeakRef(agent))
  })
  return ({ session_id: id = '', hook_event_name: event }) => {
    const agent = live(id) ?? disposed.get(id)?.deref()
    return (event === 'SubagentStop' && live(agent?.session.header.parentSession)) || agent
  }
}

/**
 * A hooks row of the profile serves every session. Its commands go to the distro when its file lies there,
 * or when key `inDistro` names it. Those of a file in a distro run nowhere else.
 */
export function placeHookRows(ctx: Context): void {
  const agentOf = agentFinder(ctx)
  function shell(stock: ShellExecutor, plugin: Fiber): ShellExecutor {
    const row = rowOf(plugin)
    const home = hookFileRoute(ctx, row)
    if (home === undefined && !isMoved(ctx, row)) return stock
    const path = row.config.configPath as string
    const place: PlaceHook = (payload) => {
      const agent = agentOf(payload)
      const route = sessionRoute(ctx, agent)
      if (home && !(route && sameDistro(route.distro, home.distro))) {
        throw new PosixEnvError('HOOK_OUTSIDE_ITS_DISTRO', { path, distro: home.distro })
      }
      if (agent === undefined || route === undefined) return undefined
      const group = Sessions.of(ctx).providers
      if (group === undefined) throw new PosixEnvError('HOOK_DISTRO_UNAVAILABLE', { path, distro: route.distro })
      return { session: { providers: group, agent, route }, origin: home ? 'project' : 'user' }
    }
    return hookShell(stock, row.config, place, (error) => warn(ctx, error))
  }
  patchServices(ctx, 'hooks', { shell })
}
