import type { Context } from '@deepseek-ai/cordis'
import { Config, ROW } from '../../../generated/schemas/subprocess-wsl.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'
import { openTerminalsInDistros } from '../terminal/terminals.ts'

export default {
  name: ROW.id,
  Config,
  inject: ['subprocess'],
  apply(ctx: Context, config: Config): void {
    warnUnknownKeys(ctx, ROW, config)
    openTerminalsInDistros(ctx, config)
  },
}
