import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { toHarnessError } from '../reporting/errors.ts'
import { warn } from '../reporting/log.ts'
import { type Route, routeOf, sessionRoute } from '../routing/routes.ts'
import { harnessVersion } from './running-harness.ts'

// What becomes of an error that nobody meant to throw, as when the harness has changed under us.
// A distro session fails closed with it. Any other goes on as it would without the plugin.

type Listener = (this: unknown, ...args: unknown[]) => unknown

/** Its last argument is a service, which may be callable. That of any other event is a function only in a waterfall. */
const SERVICE_EVENT = 'internal/service'

export function faultOf(ctx: Context, error: unknown): PosixEnvError {
  return new PosixEnvError('HARNESS_FAULT', { version: harnessVersion(ctx) ?? '?', detail: messageOf(error) })
}

/** `sessionRoute`, but it never throws. */
export function routeDespiteFaults(ctx: Context, agent: Agent | undefined): Route | undefined {
  try {
    return sessionRoute(ctx, agent)
  } catch {
    const folder: unknown = ctx.get('workingDirectory')?.get?.(agent?.session)
    return typeof folder === 'string' ? routeOf(ctx, folder) : undefined
  }
}

function absorb(ctx: Context, agent: Agent | undefined, error: unknown): void {
  if (error instanceof PosixEnvError || (error as Error | undefined)?.cause instanceof PosixEnvError) throw error
  if (routeDespiteFaults(ctx, agent) === undefined) return warn(ctx, faultOf(ctx, error))
  // A cancellation, or an error of the harness's own, must keep its identity.
  throw error instanceof Error && !('code' in error) ? toHarnessError(faultOf(ctx, error)) : error
}

/** Does `work` for a session, or for none. Undefined if it failed and that session can do without. */
export function shielded<Result>(ctx: Context, agent: Agent | undefined, work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    return void absorb(ctx, agent, error)
  }
}

/** Starts one part of a row. If it fails, the others still start. */
export function startPart(ctx: Context, part: (ctx: Context) => unknown): void {
  try {
    part(ctx)
  } catch (error) {
    warn(ctx, faultOf(ctx, error))
  }
}

/** A waterfall's `next` may be called once, and what it throws is not ours. */
class Rest {
  private outcome: { value: unknown } | undefined
  private failure: { error: unknown } | undefined
  private readonly next: () => unknown

  constructor(next: () => unknown) {
    this.next = next
  }

  readonly run = (): unknown => {
    const fail = (error: unknown): never => {
      this.failure = { error }
      throw error
    }
    if (this.failure) throw this.failure.error
    try {
      if (this.outcome) return this.outcome.value
      const value = this.next()
      return (this.outcome = { value: value instanceof Promise ? value.catch(fail) : value }).value
    } catch (error) {
      return fail(error)
    }
  }

  threw(error: unknown): boolean {
    return this.failure !== undefined && this.failure.error === error
  }
}

function shieldListener(ctx: Context, event: string, listener: Listener): Listener {
  return function (...args) {
    const last = args.at(-1)
    const rest = typeof last === 'function' && event !== SERVICE_EVENT ? new Rest(last as () => unknown) : undefined
    const recover = (error: unknown): unknown => {
      if (rest?.threw(error)) throw error
      // The arguments of cordis's own events are contexts, which throw at a name that they do not know.
      const subjects = event.startsWith('internal/') ? [] : (args as ({ agent?: Agent } | undefined)[])
      absorb(ctx, subjects.find((subject) => subject?.agent)?.agent, error)
      return rest?.run()
    }
    try {
      const result = listener.apply(this, rest ? args.with(-1, rest.run) : args)
      return result instanceof Promise ? result.catch(recover) : result
    } catch (error) {
      return recover(error)
    }
  }
}

/** `row`, in which every listener is shielded, also those of the contexts that are made from it. */
export function contained(row: Context): Context {
  function on(this: Context, event: string, listener: Listener, options?: object): unknown {
    const listen = Reflect.get(row, 'on', this) as (event: string, listener: Listener, options?: object) => unknown
    return listen(event, shieldListener(row, String(event), listener), options)
  }
  return row.extend({ on })
}
