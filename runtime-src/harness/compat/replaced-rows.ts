import type { Context } from '@deepseek-ai/cordis'
import { entries } from './group-rows.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** The profile's layers have been applied again. */
    'app-boot/config-reload'(): void
  }
}

/**
 * Calls `start` once the stock row `id` is off and has released its service. The plugin's patch switches that row off,
 * but the user may have switched it on, and two providers of one service cannot both run.
 */
export async function whenRowIsOff(ctx: Context, id: string, start: () => Promise<void>): Promise<void> {
  const attempt = async (): Promise<void> => {
    const stock = entries(ctx).find(({ options }) => options.id === id)
    if (stock && !stock.disabled) return
    stopListening()
    await stock?.fiber?.await().catch(() => {})
    await start()
  }
  const stopListening = ctx.on('app-boot/config-reload', () => void attempt().catch((error: unknown) => ctx.logger.error(error)))
  await attempt()
}

/** Runs a package as a row for as long as `ctx` lives. The page loads a package's browser half only for a row. */
export async function mountAsRow(ctx: Context, name: string): Promise<void> {
  const loader = ctx.get('loader')!
  await ctx.effect(async () => {
    const id = await loader.create({ name })
    return () => void (loader.store[id] && loader.remove(id))
  })
}
