// Cordis contexts in which some services are replaced, and what lies behind the proxies that cordis hands out.
import type { Context } from '@deepseek-ai/cordis'

const ORIGINAL = Symbol.for('cordis.original')
const SHADOW = Symbol.for('cordis.shadow')

/** For each service's name, what to use in its place. It is asked at each use, and `stock` looks up the harness's own. */
export type Replacements = Record<string, (stock: () => unknown) => unknown>

/** The service itself. Cordis hands out proxies, which give it the caller's context. */
export function original<Service extends object>(service: Service): Service {
  return (Reflect.get(service, ORIGINAL) as Service | undefined) ?? service
}

/** The context in which a service was made. */
export function contextOf(service: object): Context {
  return (original(service) as { ctx: Context }).ctx
}

/**
 * Getters for a child of `parent` that replace services, for `ctx.name` and `ctx.get(name)` alike.
 * Cordis runs a service in a context that is derived from its caller's and marked as a shadow. There the harness's
 * own services stay, so that nothing which the harness shares comes to use ours.
 */
export function serviceGetters(parent: Context, replacements: Replacements): PropertyDescriptorMap {
  const get: Replacements[string] = (stockGet) => (name: string, strict?: boolean) => {
    const stock = (): unknown => (stockGet() as Context['get'])(name, strict)
    return Object.hasOwn(replacements, name) ? replacements[name]!(stock) : stock()
  }
  const getters = Object.entries({ ...replacements, get }).map(([name, replace]): [string, PropertyDescriptor] => [
    name,
    {
      configurable: true,
      get(this: Context): unknown {
        const stock = (): unknown => Reflect.get(parent, name, this)
        return Reflect.get(this, SHADOW) ? stock() : replace(stock)
      },
    },
  ])
  return Object.fromEntries(getters)
}

/** A child of `ctx` with other services. `ctx` itself does not change. */
export function withServices(ctx: Context, services: object): Context {
  const replacements = Object.fromEntries(Object.keys(services).map((name) => [name, (): unknown => Reflect.get(services, name)]))
  return ctx.extend(Object.create(null, serviceGetters(ctx, replacements)) as object)
}
