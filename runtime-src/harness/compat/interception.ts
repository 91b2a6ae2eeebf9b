import type { Context, Fiber } from '@deepseek-ai/cordis'
import { PosixEnvError } from '../../base/errors.ts'

// The harness runs one `@` index, one sidebar and so on for all sessions, over the root's providers, and has no place
// for a second. These put a distro session's providers in their way, and leave them as they were for every other.

type Undo = () => void
type Method = (...args: never[]) => unknown

const ORIGINAL = Symbol.for('cordis.original')
const SHADOW = Symbol.for('cordis.shadow')

/** The service itself. Cordis hands out proxies, which give it the caller's context. */
export function original<Service extends object>(service: Service): Service {
  return (Reflect.get(service, ORIGINAL) as Service | undefined) ?? service
}

/** Puts `wrap`'s function in the place of a method. `owner` names the object in an error. */
export function intercept<Target extends object, Name extends keyof Target & string>(
  owner: string,
  service: Target,
  name: Name,
  wrap: (stock: Target[Name]) => (this: Target, ...args: Parameters<Extract<Target[Name], Method>>) => unknown,
): Undo {
  const target = original(service)
  const [stock, own] = [target[name], Object.getOwnPropertyDescriptor(target, name)]
  if (typeof stock !== 'function') throw new PosixEnvError('WORKSPACE_SEAM_MISSING', { member: `${owner}.${name}` })
  let current = wrap(stock) as Method
  function value(this: Target, ...args: never[]): unknown {
    return current.apply(this, args)
  }
  Object.defineProperty(target, name, { value, configurable: true, writable: true })
  return () => {
    // Someone may have wrapped ours since.
    current = stock as Method
    if (target[name] !== value) return
    if (own) Object.defineProperty(target, name, own)
    else Reflect.deleteProperty(target, name)
  }
}

/** For each service, what a plugin gets in its place. It is asked at each use. */
export type Substitutes = Record<string, (stock: never) => unknown>

/** Changes the services of a plugin that is already running, whether it reads `ctx.name` or calls `ctx.get(name)`. */
export function substitute(plugin: Context, substitutes: Substitutes): Undo {
  const chosen = (name: string, stock: unknown): unknown =>
    stock && Object.hasOwn(substitutes, name) ? substitutes[name]!(stock as never) : stock
  const members: Record<string, (stock: unknown) => unknown> = {
    ...Object.fromEntries(Object.keys(substitutes).map((name) => [name, (stock: unknown) => chosen(name, stock)])),
    get: (get) => (name: string, strict?: boolean) => chosen(name, (get as Context['get'])(name, strict)),
  }
  for (const [name, change] of Object.entries(members)) {
    function get(this: Context): unknown {
      const stock: unknown = Reflect.get(Object.getPrototypeOf(plugin), name, this)
      // A service that the plugin calls gets a context derived from the plugin's, and keeps its own providers.
      return this === plugin ? change(stock) : stock
    }
    Object.defineProperty(plugin, name, { get, configurable: true })
  }
  return () => Object.keys(members).forEach((name) => Reflect.deleteProperty(plugin, name))
}

/** `substitute`, for each plugin of this name that runs now or starts while `ctx` lives. */
export function substituteInEach(ctx: Context, pluginName: string, substitutes: Substitutes): void {
  const changed = new Map<Fiber, Undo>()
  const follow = (fiber: Fiber): void => {
    if (fiber.uid === null) changed.delete(fiber)
    else if (fiber.runtime?.name === pluginName) changed.set(fiber, substitute(fiber.ctx, substitutes))
  }
  for (const { fibers } of ctx.registry.values()) [...fibers].forEach(follow)
  ctx.on('internal/plugin', follow)
  ctx.effect(() => () => changed.forEach((undo) => undo()))
}

/** The context in which a service was made. */
export function contextOf(service: object): Context {
  return (original(service) as { ctx: Context }).ctx
}

/**
 * `ctx` with other services, for `ctx.get` too. Cordis runs a service in a context that is derived from its caller's
 * and marked as a shadow. There the harness's own services stay, so that nothing which it shares comes to use ours.
 */
export function withServices(ctx: Context, services: object): Context {
  const members: object = {}
  const define = (name: string, ours: (stock: () => unknown) => unknown): void => {
    function get(this: Context): unknown {
      const stock = (): unknown => Reflect.get(ctx, name, this)
      return Reflect.get(this, SHADOW) ? stock() : ours(stock)
    }
    Object.defineProperty(members, name, { get })
  }
  for (const name of Object.keys(services)) define(name, () => Reflect.get(services, name))
  define(
    'get',
    (stock) => (name: string, strict?: boolean) =>
      Object.hasOwn(services, name) ? Reflect.get(services, name) : (stock() as Context['get'])(name, strict),
  )
  return ctx.extend(members)
}
