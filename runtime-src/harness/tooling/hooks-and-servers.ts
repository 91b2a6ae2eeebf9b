import { LIMITS } from '../../../generated/limits.ts'
import { waitFor } from '../../base/deadline.ts'
import { messageOf } from '../../base/errors.ts'
import { fixesToolsBeforeAssembly, withToolsOf } from '../compat/tooling.ts'
import { warn } from '../reporting/log.ts'
import { Sessions } from '../routing/sessions.ts'
import type { Lending, Undo } from '../session/lending.ts'
import { applyHooks, findHookFiles } from './hooks/session.ts'
import { findServers } from './mcp/entries.ts'
import { LentServer } from './mcp/session.ts'
import { distroOnlyRows, HOOK_BRIDGES, MCP_CLIENT } from './moved-rows.ts'
import { projectFiles } from './project-files.ts'

/** Gives a session the hooks and MCP servers that run in its distro. They are read once, and its first request waits for them. */
export function lendHooksAndServers(lending: Lending): Undo[] {
  const { ctx, agent } = lending
  const session = Sessions.of(ctx).stateOf(agent)
  let servers: LentServer[] = []
  let state: 'unread' | 'read' | 'ended' = 'unread'

  async function read(): Promise<void> {
    const [rows, readFile] = await Promise.all([distroOnlyRows(lending), projectFiles(lending)])
    const hookRows = rows.filter(({ name }) => HOOK_BRIDGES.includes(name))
    const serverRows = rows.filter(({ name }) => name === MCP_CLIENT)
    const [hookFiles, entries] = await Promise.all([findHookFiles(lending, readFile, hookRows), findServers(lending, readFile, serverRows)])
    if (state === 'ended') return
    servers = entries.map((entry) => new LentServer(lending, entry))
    const hooked = applyHooks(lending, hookRows, hookFiles).catch((error: unknown) => state === 'ended' || warn(ctx, messageOf(error)))
    await Promise.all([hooked, ...servers.map((server) => server.follow())])
  }

  /** Starts what this step needs, and returns the waits for it. */
  function prepare(): Promise<void>[] {
    if (state !== 'unread') return servers.map((server) => server.follow()).filter((ready) => ready !== undefined)
    state = 'read'
    // The distro did not start. The first tool call says why, and the next step tries again.
    return [read().catch(() => void (state === 'read' && (state = 'unread')))]
  }

  if (fixesToolsBeforeAssembly(ctx)) session.creationWait = waitFor(Promise.all(prepare()), LIMITS.toolingStartMs)
  const stopPreparing = ctx.on('system-prompt/assemble', async (_, context, next) => {
    if (context.scope !== agent) return next()
    // After a preset switch or an edit of the profile, no creation has waited.
    await waitFor(session.creationWait ?? Promise.resolve(), undefined, context.signal)
    const waits = prepare()
    if (waits.length === 0) return next()
    await waitFor(Promise.all(waits), LIMITS.toolingStartMs, context.signal)
    return servers.length === 0 ? next() : withToolsOf(await ctx.systemPrompt.assemble(context), await next())
  })
  const end = (): void => {
    state = 'ended'
    for (const server of servers) server.end()
  }
  return [stopPreparing, end]
}
