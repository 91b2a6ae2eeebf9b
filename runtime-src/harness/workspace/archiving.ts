import { setImmediate as nextTurn } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-workspace'
import { isBlank } from '../page/reports.ts'
import { WorkspaceActivity } from '../routing/activity.ts'
import { type Route, routeOf, sessionRoute } from '../routing/routes.ts'

/** Ends a workspace's servers when its last session is archived or it is deleted, since nothing in the page would lead to them. */
export function endServersOfClosedWorkspaces(ctx: Context): void {
  const [registry, agents] = [ctx.workspaceRegistry, ctx.get('agents')!]
  const snapshot = (): { archived: Set<Agent['id']>; folders: Set<string> } => ({
    archived: new Set(registry.archivedSessionIds),
    folders: new Set(registry.list().map(({ path }) => path)),
  })
  let known = snapshot()

  /** A Windows folder may be in a distro for its sessions alone, so those are asked first. */
  function routeAt(folder: string): Route | undefined {
    const agent = agents.list().find(({ session }) => session.header.cwd === folder)
    return agent ? sessionRoute(ctx, agent) : routeOf(ctx, folder)
  }

  /** The page keeps an empty session ready in each workspace, which does not count. Nor does a subagent. */
  function hasOpenSession(route: Route): boolean {
    const isHere = (other: Route | undefined): boolean => isDeepStrictEqual(other, route)
    const running = agents
      .list()
      .filter((agent) => agent.session.header.origin !== 'subagent' && isHere(sessionRoute(ctx, agent)) && !isBlank(agent))
    const stored = registry
      .list()
      .flatMap(({ path, sessionIds }) => (isHere(routeAt(path)) ? sessionIds.filter((id) => !agents.get(id)) : []))
    return [...running.map(({ id }) => id), ...stored].some((id) => !known.archived.has(id))
  }

  function folderOf(id: Agent['id']): string | undefined {
    return agents.get(id)?.session.header.cwd ?? registry.list().find(({ sessionIds }) => sessionIds.includes(id))?.path
  }

  ctx.on('domain/changed', async ({ domain }) => {
    if (domain !== 'workspace') return
    // The registry updates itself after its store has.
    await nextTurn()
    const before = known
    known = snapshot()
    const routesAt = (folders: (string | undefined)[]): Route[] => folders.flatMap((folder) => (folder && routeAt(folder)) || [])
    const deleted = routesAt([...before.folders].filter((folder) => !known.folders.has(folder)))
    const archived = routesAt([...known.archived].filter((id) => !before.archived.has(id)).map(folderOf))
    await Promise.all(
      [...deleted, ...archived.filter((route) => !hasOpenSession(route))].map((route) => new WorkspaceActivity(ctx, route).stop()),
    )
  })
}
