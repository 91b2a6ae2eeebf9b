import type { Context } from '@deepseek-ai/cordis'
import { ROW_KEYS } from '../../../generated/row-keys.ts'
import { Config, ROW } from '../../../generated/schemas/directory-picker-wsl.ts'
import { mountAsRow, whenRowIsOff } from '../compat/replaced-rows.ts'
import { WslDirectoryPicker } from '../picker/picker.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'

/** The harness's dialog for a picker that lists folders. On Windows the stock row would load the system's dialog instead. */
const DIALOG = '@deepseek-ai/dsh-client-ui-directory-picker-browse'

export default {
  name: ROW.id,
  Config,
  apply(ctx: Context, config: Config): Promise<void> {
    warnUnknownKeys(ctx, ROW, config)
    return whenRowIsOff(ctx, ROW_KEYS[ROW.id]!.replaces!, async () => {
      await ctx.plugin(WslDirectoryPicker, config)
      await mountAsRow(ctx, DIALOG)
    })
  },
}
