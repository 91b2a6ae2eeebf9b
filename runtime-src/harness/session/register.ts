// This folder gives a distro session its tools and its prompt, and refuses it whatever would act on Windows.
import { setImmediate } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-agent-presets/types'
import { faultOf, routeDespiteFaults } from '../compat/containment.ts'
import { rowsStarted } from '../compat/cordis-hooks.ts'
import { registeredTool } from '../compat/tool-registry.ts'
import { warn } from '../reporting/log.ts'
import { Sessions } from '../routing/sessions.ts'
import { HOST_TOOLS } from './host-tools.ts'
import type { SessionPart } from './lending.ts'
import { SessionTools } from './session-tools.ts'
import { mendSkillTool } from './skills.ts'

/** Calls `changed` once the profile's own file and shell tools are others, as when the user enables a bundle. */
function onHostToolsChange(ctx: Context, changed: () => void): void {
  const current = (): unknown[] => HOST_TOOLS.map((name) => registeredTool(ctx, name, undefined))
  let known: unknown[] | undefined = current()
  let checking = false
  async function check(): Promise<void> {
    checking = true
    // A bundle's rows start one by one, and a tool may come before the backend that it needs.
    await rowsStarted(ctx).catch(() => {})
    await setImmediate()
    checking = false
    if (known === undefined || current().every((tool, at) => tool === known![at])) return
    known = current()
    changed()
  }
  ctx.on('tools/change', () => (checking ? undefined : check()))
  ctx.effect(() => () => void (known = undefined))
}

/** Registers copies of the stock tools that act in the distro, for each distro session, while the providers run. */
export function registerDistroTools(providers: Context, parts: readonly SessionPart[]): void {
  const sessions = Sessions.of(providers)
  const served = new Map<Agent, SessionTools>()

  function release(agent: Agent): void {
    served.get(agent)?.end()
    served.delete(agent)
  }

  function update(agent: Agent): void {
    const route = routeDespiteFaults(providers, agent)
    if (route === undefined) return
    try {
      if (!served.has(agent)) served.set(agent, new SessionTools({ providers, agent, route }, parts))
      served.get(agent)!.update()
    } catch (error) {
      // The session still opens, so that its history can be read. The guard refuses its tools with this cause.
      release(agent)
      warn(providers, (sessions.stateOf(agent).lendingFault = faultOf(providers, error)))
    }
  }

  function register(agent: Agent): void {
    release(agent)
    sessions.stateOf(agent).lendingFault = undefined
    update(agent)
  }

  mendSkillTool(providers, (agent) => (served.has(agent) ? routeDespiteFaults(providers, agent) : undefined))
  providers.on('agent/created', ({ agent }) => {
    register(agent)
    // The harness awaits this, and its `bash` registers only once a nested plugin has loaded.
    return served.has(agent) ? setImmediate() : undefined
  })
  providers.on('agent/disposed', ({ agent }) => release(agent))
  providers.on('agent-preset/selected', (sessionId) => {
    for (const agent of providers.agents.list()) if (agent.id === sessionId) register(agent)
  })
  onHostToolsChange(providers, () => [...served.keys()].forEach(update))
  providers.effect(() => () => [...served.keys()].forEach(release))
  providers.agents.list().forEach(register)
}
