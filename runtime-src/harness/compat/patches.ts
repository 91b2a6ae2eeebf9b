// The one installer of the patches in `patch-table.ts`. Each lasts as long as the context that asks for it.
import type { Context, Fiber } from '@deepseek-ai/cordis'
import { PosixEnvError } from '../../base/errors.ts'
import { original, serviceGetters } from './contexts.ts'
import { PATCHES } from './patch-table.ts'

type Table = typeof PATCHES
type NamesWith<Key extends string> = { [Name in keyof Table]: Key extends keyof Table[Name] ? Name : never }[keyof Table]
type Listed<List> = List extends readonly (infer Member)[] ? Member : string
type Method = (...args: never[]) => unknown
type Undo = () => void

/** For each method, a function that takes the harness's own and returns the one to use in its place. */
type Wrappers<Target, Names> = {
  [Name in keyof Target & Names]?: (stock: Target[Name]) => (this: Target, ...args: Parameters<Extract<Target[Name], Method>>) => unknown
}

/** Defines a property, and returns what puts the earlier one back. */
function install(target: object, name: string, descriptor: PropertyDescriptor): Undo {
  const earlier = Object.getOwnPropertyDescriptor(target, name)
  Object.defineProperty(target, name, descriptor)
  return () => {
    const now = Object.getOwnPropertyDescriptor(target, name)
    // Someone has wrapped ours since, and still calls it.
    if (now?.value !== descriptor.value || now?.get !== descriptor.get) return
    if (earlier) Object.defineProperty(target, name, earlier)
    else Reflect.deleteProperty(target, name)
  }
}

function wrapMethod(target: object, name: string, wrap: (stock: Method) => Method): Undo {
  const stock = Reflect.get(target, name) as Method
  let current = wrap(stock)
  function value(this: unknown, ...args: never[]): unknown {
    return current.apply(this, args)
  }
  const restore = install(target, name, { value, configurable: true, writable: true })
  return () => {
    current = stock
    restore()
  }
}

/** Wraps methods of one of the harness's objects, for all who hold it. Returns what undoes that early. */
export function patchMethods<Name extends NamesWith<'methods'>, Target extends object>(
  ctx: Context,
  name: Name,
  service: Target,
  wrappers: NoInfer<Wrappers<Target, Listed<Table[Name]['methods']>>>,
): Undo {
  const target = original(service)
  const entries = Object.entries(wrappers) as [string, (stock: Method) => Method][]
  const missing = entries.find(([method]) => typeof Reflect.get(target, method) !== 'function')
  if (missing) throw new PosixEnvError('WORKSPACE_SEAM_MISSING', { member: `${PATCHES[name].targets[0]}.${missing[0]}` })
  return ctx.effect(() => {
    const undos = entries.map(([method, wrap]) => wrapMethod(target, method, wrap))
    return () => undos.forEach((undo) => undo())
  })
}

/** Gives other services to each plugin that the patch names or that provides a service which it names, now or when it starts. */
export function patchServices<Name extends NamesWith<'services'>>(
  ctx: Context,
  name: Name,
  wrappers: Record<Listed<Table[Name]['services']>, (stock: never, plugin: Fiber) => unknown>,
): void {
  const targets: readonly string[] = PATCHES[name].targets
  const patched = new Map<Fiber, Undo[]>()
  function follow(fiber: Fiber): void {
    if (fiber.uid === null) return void patched.delete(fiber)
    const names = [fiber.runtime?.name, ...Object.keys(fiber.store ?? {}).filter((service) => !(service in fiber.inject))]
    if (patched.has(fiber) || !targets.some((target) => names.includes(target))) return
    const replacements = Object.entries<(stock: never, plugin: Fiber) => unknown>(wrappers).map(([service, wrap]) => {
      const replace = (stock: () => unknown): unknown => {
        const found = stock()
        return found && wrap(found as never, fiber)
      }
      return [service, replace] as const
    })
    const getters = serviceGetters(Object.getPrototypeOf(fiber.ctx) as Context, Object.fromEntries(replacements))
    patched.set(
      fiber,
      Object.entries(getters).map(([member, getter]) => install(fiber.ctx, member, getter)),
    )
  }
  for (const { fibers } of ctx.registry.values()) [...fibers].forEach(follow)
  ctx.on('internal/plugin', follow)
  ctx.effect(() => () => [...patched.values()].flat().forEach((undo) => undo()))
}
