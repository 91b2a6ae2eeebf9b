import { setTimeout as sleep } from 'node:timers/promises'
import type { Context } from '@deepseek-ai/cordis'
import { LIMITS } from '../../../generated/limits.ts'
import { notice, phrase } from '../../base/notices.ts'
import { waitFor } from '../../base/deadline.ts'
import { rowsStarted } from '../compat/cordis-hooks.ts'
import { info, warn } from '../reporting/log.ts'

const PRESET = 'liangshen'
const REREAD_MS = 100

interface PresetRegistry {
  list(): Promise<readonly { readonly id: string }[]>
}

/** Whether the preset exists, once all rows have started. Awaiting this while the row itself starts would deadlock. */
export async function liangShenIsDeclared(ctx: Context, unloaded: AbortSignal): Promise<boolean> {
  // A broken row elsewhere rejects this wait, and is not ours to report.
  await waitFor(Promise.allSettled([sleep(0).then(() => rowsStarted(ctx))]), LIMITS.winBashMountMs, unloaded)
  const deadline = Date.now() + LIMITS.liangShenWaitMs
  while (!unloaded.aborted) {
    const registry: PresetRegistry | undefined = ctx.get('agentPresets')
    const presets =
      registry &&
      (await waitFor(
        registry.list().catch(() => []),
        LIMITS.liangShenWaitMs,
        unloaded,
      ))
    if (typeof presets === 'object' && presets.some(({ id }) => id === PRESET)) {
      info(ctx, notice('liangShenDeclared', {}))
      return true
    }
    if (Date.now() >= deadline) {
      warn(ctx, phrase(registry === undefined ? 'liangShenNoRegistry' : 'liangShenNotDeclared', {}))
      break
    }
    await sleep(REREAD_MS)
  }
  return false
}
