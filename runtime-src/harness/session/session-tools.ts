import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { scopeParentOf } from '@deepseek-ai/dsh-scope'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { notice, phrase } from '../../base/notices.ts'
import { faultOf } from '../compat/containment.ts'
import { overlay } from '../compat/overlay.ts'
import { pluginContext, sessionScope } from '../compat/session-context.ts'
import type { StockPlugin } from '../compat/stock-plugins.ts'
import { denyInherited, registeredTool } from '../compat/tool-registry.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { announce, warn } from '../reporting/log.ts'
import { inCall } from '../routing/call.ts'
import type { Route } from '../routing/routes.ts'
import { Sessions } from '../routing/sessions.ts'
import { linuxWorkingDirectory } from './border.ts'
import { CallNotices } from './call-notices.ts'
import { HOST_SHELLS, HOST_TOOLS } from './host-tools.ts'
import type { Lending, SessionPart, Undo } from './lending.ts'

type Session = Pick<Lending, 'providers' | 'agent' | 'route'>

/** One part of a distro session, in a scope of its own, so that it can be replaced while the others run on. */
class RunningPart implements Lending {
  readonly ctx: Context
  readonly providers: Context
  readonly agent: Agent
  readonly route: Route
  /** The names of the tools that the session is to have and that no part has lent yet. */
  private readonly wanted: Set<string>
  private readonly lent = new Set<string>()
  private readonly sections = new Set<string>()
  private readonly undo: Undo[]
  private readonly notices: CallNotices
  private ended = false

  constructor(session: Session, wanted: Set<string>) {
    this.providers = session.providers
    this.agent = session.agent
    this.route = session.route
    this.wanted = wanted
    const { ctx, dispose } = sessionScope(session.providers, session.agent, { workingDirectory: linuxWorkingDirectory(session) })
    this.ctx = ctx
    this.undo = [dispose]
    this.notices = new CallNotices(ctx)
  }

  /** A part that fails is left out, and the guard refuses whatever it did not lend. */
  start({ name, start }: SessionPart): this {
    try {
      this.undo.push(...[start(this) ?? []].flat())
    } catch (error) {
      this.report(name, error)
    }
    return this
  }

  /** Synchronous, so that a new part can take the same names at once. */
  end(): void {
    this.ended = true
    for (const undo of this.undo.splice(0).toReversed()) undo()
  }

  has(tool: string): boolean {
    return this.lent.has(tool)
  }

  readonly apply: Lending['apply'] = (plugin, services = {}, adapt) => {
    const { ctx } = this
    const tools = overlay(ctx.tools, { register: (tool) => (adapt?.(tool), this.lend(tool)) })
    const systemPrompt = overlay(ctx.systemPrompt, {
      // A preset and the profile may both run the plugin. The nearer one comes first, and its text stands.
      section: (section) => {
        if (this.sections.has(section.name)) return () => {}
        this.sections.add(section.name)
        return this.track(ctx.systemPrompt.section(section))
      },
    })
    const applying = async ({ apply, config }: StockPlugin): Promise<unknown> =>
      apply(pluginContext(ctx, plugin, { tools, systemPrompt, ...services }), config)
    applying(plugin).catch((error: unknown) => this.report(plugin.name, error))
  }

  /** Changes `tool` in place, since its plugin knows it by identity. */
  readonly lend: Lending['lend'] = (tool) => {
    const { agent, route } = this
    if (this.ended || !this.wanted.delete(tool.name)) return () => {}
    const execute = tool.execute.bind(tool)
    tool.execute = (args, exec) =>
      inCall({ agent, route, tool: tool.name, args, notices: this.notices.of(exec) }, () => withHarnessErrors(() => execute(args, exec)))
    Sessions.of(this.ctx).distroTools.add(tool)
    const unregister = this.track(this.ctx.tools.register(tool))
    this.lent.add(tool.name)
    // The harness's `bash` is registered anew when the job registry comes or goes.
    return () => {
      unregister()
      if (this.lent.delete(tool.name) && !this.ended) this.wanted.add(tool.name)
    }
  }

  private track(undo: Undo): Undo {
    this.undo.push(undo)
    return undo
  }

  private report(plugin: string, error: unknown): void {
    Sessions.of(this.providers).stateOf(this.agent).lendingFault = faultOf(this.providers, error)
    warn(this.providers, phrase('lendingFailed', { plugin, detail: error as Error }))
  }
}

/**
 * The tools of one distro session. The harness's own tool plugins are applied again, in the agent's scope
 * and over our providers, so the model gets the tools that it knows, configured as its preset says.
 */
export class SessionTools {
  private readonly session: Session
  private readonly parts: readonly SessionPart[]
  /** Each running part, with the harness's definitions of its tools as they were when it started. */
  private readonly running = new Map<SessionPart, { part: RunningPart; stock: (ToolDefinition | undefined)[] }>()
  private readonly wanted = new Set<string>()
  private readonly scope: ReturnType<typeof sessionScope>
  private showHostTools: Undo = () => {}

  constructor(session: Session, parts: readonly SessionPart[]) {
    this.session = session
    this.parts = parts
    this.scope = sessionScope(session.providers, session.agent, {})
    this.scope.ctx.on('system-prompt/assemble', (_, __, next) => {
      // By now the tools that register late have come.
      for (const tool of this.wanted) announce(session.providers, notice('toolWithheld', { tool }))
      return next()
    })
  }

  /** Starts each part, or starts it anew if the harness's tools that it replaces have come, gone or changed. */
  update(): void {
    const { providers, agent } = this.session
    const stale = this.parts.flatMap((part) => {
      const stock = (part.replaces ?? []).map((name) => registeredTool(providers, name, scopeParentOf(agent)))
      const running = this.running.get(part)
      if (running?.stock.every((tool, at) => tool === stock[at])) return []
      running?.part.end()
      this.running.delete(part)
      return { part, stock }
    })
    this.hideHostTools()
    for (const { part, stock } of stale) this.running.set(part, { part: new RunningPart(this.session, this.wanted).start(part), stock })
  }

  /** Synchronous, so that new tools can take the same names at once. */
  end(): void {
    for (const { part } of this.running.values()) part.end()
    this.running.clear()
    this.showHostTools()
    this.scope.dispose()
  }

  /** Only what the agent would otherwise see is wanted: a tool of its own would get past a subagent's filter. */
  private hideHostTools(): void {
    const { providers, agent } = this.session
    const isLent = (name: string): boolean => [...this.running.values()].some(({ part }) => part.has(name))
    this.showHostTools()
    this.wanted.clear()
    for (const name of HOST_TOOLS) {
      const ours = HOST_SHELLS.includes(name) ? 'bash' : name
      if (!isLent(ours) && registeredTool(providers, name, agent)) this.wanted.add(ours)
    }
    this.showHostTools = denyInherited(this.scope.ctx, agent, HOST_TOOLS)
  }
}
