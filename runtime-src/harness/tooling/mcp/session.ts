import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { describeError, messageOf, PosixEnvError } from '../../../base/errors.ts'
import { calledTool, registeredTool } from '../../compat/tool-registry.ts'
import { disabledRows, runningRows } from '../../compat/tooling.ts'
import { toHarnessError } from '../../reporting/errors.ts'
import { warn } from '../../reporting/log.ts'
import { sessionKeys, sessionRoute } from '../../routing/routes.ts'
import { Sessions } from '../../routing/sessions.ts'
import type { Lending, Undo } from '../../session/lending.ts'
import { isMoved, MCP_CLIENT } from '../moved-rows.ts'
import { placeOf, policyFor } from '../placement.ts'
import { type Hold, Pool } from '../pool.ts'
import { McpServer, type ServerEntry } from './server.ts'

const servers = new Pool<McpServer>()

/** An agent's own tools get past a subagent's filter, and the harness does not show the filter. So a global tool tries it. */
function passesFilter(providers: Context, agent: Agent, tool: ToolDefinition): boolean {
  const withdraw = registeredTool(providers, tool.name, undefined) ? undefined : providers.tools.register(tool)
  const passes = registeredTool(providers, tool.name, agent) !== undefined
  withdraw?.()
  return passes
}

/** The tools of one MCP server, for one session. */
export class LentServer {
  private readonly lending: Lending
  private readonly entry: ServerEntry
  private hold: Hold<McpServer> | undefined
  private registered: Undo[] = []
  private ended = false

  constructor(lending: Lending, entry: ServerEntry) {
    this.lending = lending
    this.entry = entry
  }

  /** Holds the server that suits the session's policy. If that is another than before, returns the wait for it. */
  follow(): Promise<void> | undefined {
    const { lending, entry } = this
    if (this.ended) return undefined
    try {
      const policy = policyFor(lending, entry.origin)
      const key = JSON.stringify([placeOf(lending, policy), entry.config])
      if (key === this.hold?.key) return undefined
      this.release()
      this.hold = servers.hold(lending, key, (ctx, holder) => new McpServer(ctx, holder, policy, entry))
      this.hold.server.watchers.add(this.register)
      this.register()
      return this.hold.server.ready
    } catch (error) {
      this.release()
      warn(lending.providers, messageOf(error))
      return undefined
    }
  }

  end(): void {
    this.ended = true
    this.release()
  }

  private release(): void {
    for (const undo of this.registered.splice(0)) undo()
    this.hold?.server.watchers.delete(this.register)
    this.hold?.release()
    this.hold = undefined
  }

  private readonly register = (): void => {
    const { ctx, providers, agent } = this.lending
    for (const undo of this.registered.splice(0)) undo()
    for (const tool of this.hold!.server.tools.values()) {
      try {
        // Server `a` with tool `b__c` spells the same name as server `a__b` with tool `c`.
        const taken = this.entry.origin === 'project' && registeredTool(providers, tool.name, agent)
        if (taken) throw new TypeError('another tool has that name')
        if (passesFilter(providers, agent, tool)) this.registered.push(ctx.tools.register(this.lent(tool)))
      } catch (error) {
        warn(providers, describeError('MCP_TOOL_REFUSED', { tool: tool.name, detail: messageOf(error) }))
      }
    }
  }

  private lent(tool: ToolDefinition): ToolDefinition {
    const lent: ToolDefinition = {
      ...tool,
      execute: async (args, exec) => {
        // The user may have narrowed the mode since the step began.
        await this.follow()
        const current = this.hold?.server.tools.get(tool.name)
        if (current) return current.execute(args, exec)
        throw toHarnessError(new PosixEnvError('MCP_SERVER_DOWN', { tool: tool.name, distro: this.lending.route.distro }))
      },
    }
    Sessions.of(this.lending.ctx).distroTools.add(lent)
    return lent
  }
}

/** A moved server still runs on Windows for Windows sessions. While the distro's does not, its tools show through. */
export function refuseMovedServers(ctx: Context): void {
  ctx.tools.guard((execution) => {
    const { name: tool, agent } = execution
    if (agent === undefined || !tool.startsWith('mcp__')) return undefined
    const { distroTools } = Sessions.of(ctx)
    const route = sessionRoute(ctx, agent)
    const definition = calledTool(ctx, execution)
    if (route === undefined || sessionKeys(ctx).inDistro.length === 0 || (definition && distroTools.has(definition))) return undefined
    const moved = [...runningRows(ctx, agent, [MCP_CLIENT]), ...disabledRows(ctx)]
      .filter((row) => isMoved(ctx, row))
      .some(({ config }) => config.transport === 'stdio' && tool.startsWith(`mcp__${String(config.serverName)}__`))
    return moved ? `MCP_SERVER_DOWN: ${describeError('MCP_SERVER_DOWN', { tool, distro: route.distro })}` : undefined
  })
}
