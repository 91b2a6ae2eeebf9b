import { AsyncLocalStorage } from 'node:async_hooks'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { PosixEnvError } from '../../base/errors.ts'
import { notice } from '../../base/notices.ts'
import { type MethodCall, watchServices } from '../compat/service-watch.ts'
import { calledTool } from '../compat/tool-registry.ts'
import { toHarnessError } from '../reporting/errors.ts'
import { announce } from '../reporting/log.ts'
import { sessionRoute } from '../routing/routes.ts'
import { Sessions } from '../routing/sessions.ts'
import { HOST_TOOLS } from './host-tools.ts'

/** They only spell a path. */
const HARMLESS_METHODS = ['processPath', 'processPathFromHostPath', 'fileUrl', 'contains']
/** It only carries the calls of other tools, each of which is judged by itself. */
const PROGRAM_TOOL = 'run_code'

interface ForeignCall {
  agent: Agent
  tool: string
  distro: string
  /** What the call left running is still its work, until that starts a turn. */
  phase: 'running' | 'returned' | 'over'
}

/**
 * The harness does not record which plugin a tool came from, so an unknown tool cannot be hidden beforehand.
 * In a distro session its call fails instead, at the moment when it uses Windows' files or processes.
 */
export class ForeignTools {
  private readonly ctx: Context
  private readonly calls = new AsyncLocalStorage<ForeignCall | undefined>()

  constructor(ctx: Context) {
    this.ctx = ctx
    watchServices(ctx, 'hostProviders', (use, proceed) => this.judge(use, proceed))
    watchServices(ctx, 'hostIntermediaries', (_, proceed) => (this.calls.getStore() ? this.calls.run(undefined, proceed) : proceed()))
    ctx.on('tools/execute', (execution, next) => this.watch(execution, next))
    ctx.on('session/event', (session, { type }) => {
      const call = type === 'turn/start' ? this.calls.getStore() : undefined
      if (call?.agent.session === session) call.phase = 'over'
    })
  }

  private foreignCall(execution: ToolExecution): ForeignCall | undefined {
    const { name: tool, agent } = execution
    const route = tool === PROGRAM_TOOL || HOST_TOOLS.includes(tool) ? undefined : sessionRoute(this.ctx, agent)
    if (route === undefined || Sessions.of(this.ctx).distroTools.has(calledTool(this.ctx, execution)!)) return undefined
    return { agent: agent!, tool, distro: route.distro, phase: 'running' }
  }

  private watch<Result>(execution: ToolExecution, run: () => Promise<Result>): Promise<Result> {
    const call = this.foreignCall(execution)
    return this.calls.run(call, run).finally(() => call?.phase === 'running' && (call.phase = 'returned'))
  }

  /** An agent that the call woke works for itself, and so does a shared worker that it happened to start. */
  private isOwnWork({ agent, phase }: ForeignCall): boolean {
    const initiator = this.ctx.get('agents')?.currentInitiator?.()
    return phase === 'running' ? (initiator ?? agent) === agent : phase === 'returned' && initiator === agent
  }

  private judge({ service, method, isAsync }: MethodCall, proceed: () => unknown): unknown {
    const call = this.calls.getStore()
    if (call === undefined || HARMLESS_METHODS.includes(method) || !this.isOwnWork(call)) return proceed()
    const { tool, distro } = call
    announce(this.ctx, notice('toolWithheld', { tool }))
    const refusal = toHarnessError(new PosixEnvError('WSL_TOOL_UNAVAILABLE', { tool, distro }))
    if (isAsync || service === 'fs') return Promise.reject(refusal)
    throw refusal
  }
}
