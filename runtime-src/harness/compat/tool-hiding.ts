import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { AssembleContext, PromptAssembly } from '@deepseek-ai/dsh-system-prompt'
import { waitFor } from '../../base/deadline.ts'
import { registeredTool } from './tool-registry.ts'

/** Names the tool that an agent's next request leaves out. `has` says which tools it would otherwise be offered. */
export type HiddenTool = (agent: Agent, has: (tool: string) => boolean) => string | undefined

/** The prompt section that declares the tools where the model calls them from code. */
const SDK_SECTION = 'tools:sdk'

/** Empty text withdraws a section. On 0.2.3, leaving it out would keep it in force. */
export function withdrawGuidance(sections: PromptAssembly['sections'], tool: string): PromptAssembly['sections'] {
  return sections.map((section) => (section.name === `tool:${tool}` ? { ...section, text: '' } : section))
}

/** 0.2.1. Nothing is restricted, so the hidden tool can still be called, and there is nothing to undo. */
function hideInAssembly(ctx: Context, choose: HiddenTool, ready: Promise<unknown>): void {
  let isReady = false
  void ready.then(() => (isReady = true))
  const ownRequests = new WeakSet<AssembleContext>()

  /** The harness collects tools before its first `await`, so no call ever meets this restriction. */
  const assembleWithout = (hidden: string | undefined, agent: Agent, context: AssembleContext): Promise<PromptAssembly> => {
    const request = { ...context }
    ownRequests.add(request)
    const lift = hidden === undefined ? undefined : agent.ctx.tools.restrict({ deny: [hidden] })
    try {
      return ctx.systemPrompt.assemble(request)
    } finally {
      lift?.()
    }
  }

  ctx.on(
    'system-prompt/assemble',
    async (assembly, context, next) => {
      const { agent } = context
      if (ownRequests.has(context)) return assembly
      if (agent === undefined) return next()
      const isStale = !isReady
      await waitFor(ready, undefined, context.signal)
      const hidden = choose(agent, (tool) => registeredTool(ctx, tool, agent) !== undefined)
      const sdk = assembly.sections.find(({ name, text }) => name === SDK_SECTION && text !== '')
      if (isStale || (sdk !== undefined && hidden !== undefined)) {
        const fresh = await assembleWithout(sdk && hidden, agent, context)
        assembly.tools = fresh.tools
        if (sdk !== undefined) sdk.text = fresh.sections.find(({ name }) => name === SDK_SECTION)?.text ?? sdk.text
      }
      if (hidden !== undefined) {
        assembly.tools = assembly.tools.filter(({ name }) => name !== hidden)
        assembly.sections = withdrawGuidance(assembly.sections, hidden)
      }
      return next()
    },
    { prepend: true },
  )
}

/** 0.2.2 chooses a request's tools before any listener of the assembly runs. So a restriction stands, and changes between steps. */
function hideByRestriction(ctx: Context, choose: HiddenTool, ready: Promise<unknown>): void {
  const standing = new Map<Agent, { tool: string; lift(): void }>()
  const lift = (agent: Agent): void => {
    standing.get(agent)?.lift()
    standing.delete(agent)
  }
  const review = (agent: Agent): void => {
    const hiddenTool = (): string | undefined =>
      choose(agent, (tool) => tool === standing.get(agent)?.tool || registeredTool(ctx, tool, agent) !== undefined)
    if (hiddenTool() === standing.get(agent)?.tool) return
    lift(agent)
    const tool = hiddenTool()
    if (tool !== undefined) standing.set(agent, { tool, lift: agent.ctx.tools.restrict({ deny: [tool] }) })
  }

  ctx.on('agent/created', () => ready.then(() => undefined))
  ctx.on('session/event', (session, { type }) => {
    if (type !== 'turn/start' && type !== 'step/end') return
    for (const agent of ctx.get('agents')?.list() ?? []) if (agent.session === session) review(agent)
  })
  ctx.on('system-prompt/assemble', async (_, { agent }, next) => {
    const [assembly, hidden] = [await next(), agent && standing.get(agent)]
    return hidden ? { ...assembly, sections: withdrawGuidance(assembly.sections, hidden.tool) } : assembly
  })
  ctx.on('agent/disposed', ({ agent }) => lift(agent))
  ctx.effect(() => () => [...standing.keys()].forEach(lift))
}

/** Leaves a tool out of an agent's requests, decided anew for each. A new session's first request waits for `ready`. */
export function hideTool(ctx: Context, choose: HiddenTool, ready: Promise<unknown>): void {
  const hide = ctx.tools.presentAs === undefined ? hideByRestriction : hideInAssembly
  hide(ctx, choose, ready)
}
