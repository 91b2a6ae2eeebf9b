import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import * as scopes from '@deepseek-ai/dsh-scope'
import { ACTIVE } from './cordis-hooks.ts'

export interface StockPlugin {
  name: string
  apply(ctx: Context, config: unknown): unknown
  config: Record<string, unknown>
  /** The services that it needs. */
  inject?: readonly string[]
  /** The context of its running instance. */
  home?: Context
}

function appliedConfig(fiber: Fiber): StockPlugin['config'] | undefined {
  // From 0.2.2, `config` is what was written: without the defaults, and with its expressions unevaluated.
  return 'effectiveConfig' in fiber ? (fiber.effectiveConfig as StockPlugin['config'] | undefined) : fiber.config
}

/** A running plugin, with the config that it was applied with. */
export function pluginOf(fiber: Fiber): StockPlugin {
  const apply = fiber.runtime!.callback as StockPlugin['apply']
  return { name: fiber.name, apply, config: appliedConfig(fiber) ?? {}, inject: Object.keys(fiber.inject), home: fiber.ctx }
}

/** The running instances of these plugins that serve `agent`. The nearest comes first. */
export function servingFibers(ctx: Context, agent: Agent, names: readonly string[]): Fiber[] {
  const chain = [...scopes.scopeChainOf(agent), undefined]
  const distance = (fiber: Fiber): number => chain.indexOf(scopes.scopeOf(fiber.ctx))
  // A plugin without a schema runs without a config.
  const hasStarted = (fiber: Fiber): boolean => fiber.state === ACTIVE || appliedConfig(fiber) !== undefined
  return [...ctx.registry.values()]
    .flatMap(({ name = '', fibers }) => (names.includes(name) ? [...fibers] : []))
    .filter((fiber) => distance(fiber) >= 0 && hasStarted(fiber))
    .toSorted((a, b) => distance(a) - distance(b))
}

/** The running plugins of these names that serve `agent`, with the config that its preset gave them. The nearest comes first. */
export function stockPlugins(ctx: Context, agent: Agent, names: readonly string[]): StockPlugin[] {
  return servingFibers(ctx, agent, names).map(pluginOf)
}
