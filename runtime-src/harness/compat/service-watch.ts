import { type Context, Service } from '@deepseek-ai/cordis'
import { contextOf, original } from './contexts.ts'
import { ACTIVE } from './cordis-hooks.ts'
import { PATCHES } from './patch-table.ts'
import { patchMethods } from './patches.ts'

type Method = (this: unknown, ...args: unknown[]) => unknown

export interface MethodCall {
  service: string
  method: string
  isAsync: boolean
}

/** Runs in place of a method. `proceed` runs the method. */
export type Around = (call: MethodCall, proceed: () => unknown) => unknown

function methodsOf(service: object): string[] {
  const holders: object[] = []
  const ends: unknown[] = [Service.prototype, Object.prototype, null]
  for (let holder = Object.getPrototypeOf(service); !ends.includes(holder); holder = Object.getPrototypeOf(holder)) holders.push(holder)
  const members = (holders.length > 0 ? holders : [service]).flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
  const names = members.flatMap(([name, { value }]) => (typeof value === 'function' && name !== 'constructor' ? name : []))
  // The instance may hide a method of its class.
  return [...new Set(names)].filter((name) => typeof Reflect.get(service, name) === 'function')
}

function isInGroup(service: object): boolean {
  return (contextOf(service) as Context | undefined)?.get('wslGuests', false) !== undefined
}

/**
 * Puts `around` on every method of the services that `patch` names, on the instances themselves, so that it holds however a caller
 * came by them. That includes the instances that a preset isolates, and those that come later, but not our group's.
 */
export function watchServices(ctx: Context, patch: 'hostProviders' | 'hostIntermediaries', around: Around): void {
  const names: readonly string[] = PATCHES[patch].targets
  const watched = new Map<object, () => void>()

  function watch(service: string, instance: Record<string, Method>): () => void {
    const wrappers = methodsOf(instance).map((method) => {
      const wrap = (stock: Method): Method => {
        const call = { service, method, isAsync: stock.constructor.name === 'AsyncFunction' }
        return function (...args) {
          return around(call, () => stock.apply(this, args))
        }
      }
      return [method, wrap] as const
    })
    return patchMethods(ctx, patch, instance, Object.fromEntries(wrappers))
  }

  const review = (): void => {
    const { store } = ctx.reflect
    const provided = Object.getOwnPropertySymbols(store).map((key) => store[key]!)
    const running = new Map(
      provided.filter(({ name, value }) => names.includes(name) && value).map(({ name, value }) => [original(value), name]),
    )
    for (const [instance, undo] of watched) if (!running.has(instance) && watched.delete(instance)) undo()
    for (const [instance, name] of running) if (!watched.has(instance) && !isInGroup(instance)) watched.set(instance, watch(name, instance))
  }

  review()
  ctx.on('internal/service', (name) => void (names.includes(name) && ctx.fiber.state <= ACTIVE && review()), { global: true })
}
