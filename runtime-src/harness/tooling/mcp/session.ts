// This folder runs MCP servers in a distro's sandbox, and gives their tools to the sessions there.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { describeError, messageOf, PosixEnvError } from '../../../base/errors.ts'
import { calledTool, registeredTool } from '../../compat/tool-registry.ts'
import { disabledRows, runningRows } from '../../compat/tooling.ts'
import { toHarnessError } from '../../reporting/errors.ts'
import { sessionKeys, sessionRoute } from '../../routing/routes.ts'
import { Sessions } from '../../routing/sessions.ts'
import type { Lending, Undo } from '../../session/lending.ts'
import { isMoved, MCP_CLIENT } from '../moved-rows.ts'
import { placeOf, policyFor, type ReportProblem } from '../placement.ts'
import { type Hold, Pool, type StartServer } from '../pool.ts'
import { McpServer, type ServerEntry } from './server.ts'

/** Whether the agent's tool filter admits `tool`. The harness applies it only to inherited tools, so this briefly registers the tool globally. */
function passesFilter(providers: Context, agent: Agent, tool: ToolDefinition): boolean {
  const withdraw = registeredTool(providers, tool.name, undefined) ? undefined : providers.tools.register(tool)
  const passes = registeredTool(providers, tool.name, agent) !== undefined
  withdraw?.()
  return passes
}

/** One MCP server's tools, instructions and resources, for one session. */
export class SessionServer {
  private readonly lending: Lending
  private readonly entry: ServerEntry
  private readonly report: ReportProblem
  private hold: Hold<McpServer> | undefined
  private tools: Undo[] = []
  private extras: Undo[] = []
  private ended = false

  constructor(lending: Lending, entry: ServerEntry, report: ReportProblem) {
    this.lending = lending
    this.entry = entry
    this.report = report
  }

  /** Why the server does not run, if it does not. */
  get problem(): PosixEnvError | undefined {
    return this.hold?.server.problem
  }

  /** Holds the server that suits the session's policy. If that is another than before, returns the wait for it. */
  follow(): Promise<void> | undefined {
    const { lending, entry } = this
    if (this.ended) return undefined
    try {
      const policy = policyFor(lending, entry.origin)
      const key = JSON.stringify([placeOf(lending, policy), entry.origin, entry.config])
      if (key === this.hold?.key) return undefined
      this.release()
      const start: StartServer<McpServer> = (ctx, holder) => new McpServer(ctx, holder, policy, entry)
      const hold = (this.hold = Pool.of(lending.providers).hold(lending, key, start, ({ problem }) => problem === undefined))
      hold.server.watchers.add(this.update)
      this.update()
      return hold.server.ready.then(() => (this.hold === hold ? this.addExtras(hold.server) : undefined))
    } catch (error) {
      this.release()
      if (!(error instanceof PosixEnvError)) throw error
      this.report(error)
      return undefined
    }
  }

  /** Lets go of the server. The next `follow` holds one again. */
  release(): void {
    for (const undo of [...this.tools.splice(0), ...this.extras.splice(0)]) undo()
    this.hold?.server.watchers.delete(this.update)
    this.hold?.release()
    this.hold = undefined
  }

  end(): void {
    this.ended = true
    this.release()
  }

  /** Gives the session the server's present tools. */
  private readonly update = (): void => {
    const { ctx, providers, agent } = this.lending
    const { problem, tools } = this.hold!.server
    if (problem) this.report(problem)
    for (const undo of this.tools.splice(0)) undo()
    for (const tool of tools.values()) {
      try {
        // Server `a` with tool `b__c` spells the same name as server `a__b` with tool `c`.
        const taken = this.entry.origin === 'project' && registeredTool(providers, tool.name, agent)
        if (taken) throw new TypeError('another tool has that name')
        if (passesFilter(providers, agent, tool)) this.tools.push(ctx.tools.register(this.lent(tool)))
      } catch (error) {
        this.report(new PosixEnvError('MCP_TOOL_REFUSED', { tool: tool.name, detail: messageOf(error) }))
      }
    }
  }

  /** Registers the server's instructions and resources in the agent's scope, unless a filter keeps any of its tools from the agent. */
  private async addExtras({ tools, injections }: McpServer): Promise<void> {
    if (this.tools.length < tools.size) return
    const fibers = injections.map(([services, callback]) => this.lending.ctx.inject(services, callback))
    this.extras.push(...fibers.map((fiber) => () => void fiber.dispose()))
    await Promise.allSettled(fibers)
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

/** Refuses a distro session the Windows copy of a moved server. Its tools are visible whenever the distro's copy is down. */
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
