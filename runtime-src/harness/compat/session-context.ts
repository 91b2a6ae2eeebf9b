// The contexts in which a distro session's copies of the harness's plugins run.
import { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createScope } from '@deepseek-ai/dsh-scope'
import { withServices } from './contexts.ts'
import { rootOf } from './running-harness.ts'
import type { StockPlugin } from './stock-plugins.ts'

/** `ctx`, which finds services where `other` does. A group or a preset can keep a service to itself. */
function inRealmOf(other: Context, ctx: Context): Context {
  return ctx.extend({ [Context.isolate]: other[Context.isolate] })
}

/**
 * A context in the agent's scope, with the group's providers and `services`. Only code that holds it sees those.
 * It lies outside the group, so a service of the harness's that is called from it still finds Windows' providers.
 */
export function sessionScope(providers: Context, agent: Agent, services: object): { ctx: Context; dispose(): void } {
  const scope = createScope(inRealmOf(rootOf(providers), providers), agent)
  const { wslGuests, fs, shell, subprocess } = providers
  const ctx = withServices(scope.ctx, {
    ...services,
    wslGuests,
    fs,
    shell,
    subprocess,
    // Its row may be disabled. Then there is none, and never Windows' own.
    get sandbox() {
      return providers.get('sandbox')
    },
  })
  return { ctx, dispose: () => void scope.dispose() }
}

/** A session's `ctx`, with each service that `plugin` injects, found where its running instance found it. */
export function pluginContext(ctx: Context, { inject = [], home }: StockPlugin, services: object): Context {
  const seen = home ? inRealmOf(home, ctx) : ctx
  return withServices(seen, { ...Object.fromEntries(inject.map((name) => [name, seen.get(name)])), ...services })
}
