import type { Context, Fiber } from '@deepseek-ai/cordis'
import type { Entry } from '@deepseek-ai/cordis-plugin-loader'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { original } from './contexts.ts'
import { pluginOf, servingFibers, type StockPlugin } from './stock-plugins.ts'

// The harness's private parts that language servers, hooks, MCP servers, terminals and worktrees rely on.

/** A plugin's module, as the loader reads it. */
export interface PluginModule {
  name: string
  inject?: readonly string[]
  apply: StockPlugin['apply']
  Config(config: unknown): StockPlugin['config']
}

/** A plugin that runs, with the id of its row if it has one. */
export interface RunningRow extends StockPlugin {
  id: string | undefined
}

type ServiceNamed<Name> = Name extends keyof Context ? Context[Name] : unknown

export interface DisabledRow {
  id: string
  config: Record<string, unknown>
  load(): Promise<StockPlugin>
}

export function rowOf(fiber: Fiber): RunningRow {
  return { ...pluginOf(fiber), id: fiber.entry?.options.id }
}

/** The running plugins of these names that serve `agent`. */
export function runningRows(ctx: Context, agent: Agent, names: readonly string[]): RunningRow[] {
  return servingFibers(ctx, agent, names).map(rowOf)
}

/** A service as a running plugin sees it. A preset keeps its services from every other context. */
export function serviceOfPlugin<Name extends string>(ctx: Context, agent: Agent, plugin: string, name: Name): ServiceNamed<Name> {
  return servingFibers(ctx, agent, [plugin])[0]!.ctx.get(name as string) as ServiceNamed<Name>
}

/** The loader evaluates a `!!js` value only for a row that it starts. */
function evaluated(entry: Entry, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  if ('__jsExpr' in value) return entry.evaluate(Reflect.get(value, '__jsExpr') as string)
  if (Array.isArray(value)) return value.map((item) => evaluated(entry, item))
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, evaluated(entry, item)]))
}

export function disabledRows(ctx: Context): DisabledRow[] {
  return [...(ctx.get('loader')?.entries() ?? [])]
    .filter((entry) => entry.disabled)
    .map((entry) => ({
      id: entry.options.id,
      config: entry.options.config ?? {},
      load: async () => {
        const { name, inject, apply, Config } = (await entry.parent.tree.import(entry.options.name)) as Partial<PluginModule>
        return { name: name ?? '', inject, apply: apply!, config: Config?.(evaluated(entry, entry.options.config)) ?? {} }
      },
    }))
}

/** From 0.2.2, no listener of the prompt's assembly can add a tool to its request. There, the creation of an agent waits instead. */
export function fixesToolsBeforeAssembly(ctx: Context): boolean {
  return ctx.tools.presentAs === undefined
}

/** A second instance of a running service that takes no config. Only `ctx` and its children see it, and it ends with them. */
export function privateInstance<Service extends object>(ctx: Context, name: string, running: Service): Service {
  const Class = (Object.getPrototypeOf(running) as object).constructor as new (ctx: Context) => Service
  return new Class(ctx.isolate(name))
}

/** `service` with its state, but reaching other services through `ctx`. */
export function overContext<Service extends object>(service: Service, ctx: Context): Service {
  // With its tracker, cordis would give it the caller's context instead.
  return Object.create(original(service), { ctx: { value: ctx }, [Symbol.for('cordis.tracker')]: { value: undefined } }) as Service
}
