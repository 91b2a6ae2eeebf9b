import { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/cordis-plugin-loader'

// Cordis's own events and filters, which the harness does not promise to its plugins.

/** `FiberState.ACTIVE`, of an enum that has no value at run time. */
export const ACTIVE = 2

/** Calls `changed` whenever the service comes or goes, except while `ctx` itself is being unloaded, as at an exit. */
export function onServiceChange(ctx: Context, service: string, changed: () => void): void {
  ctx.on('internal/service', (name) => void (name === service && ctx.fiber.state === ACTIVE && changed()))
}

/** As the subject of an event, it lets only this plugin's listeners hear it. */
export function onlyFor(plugin: string): object {
  return { [Context.filter]: ({ fiber }: Context): boolean => fiber.name === plugin }
}

/** Settles once every row has started or failed. */
export async function rowsStarted(ctx: Context): Promise<void> {
  await ctx.get('loader')?.await()
}
