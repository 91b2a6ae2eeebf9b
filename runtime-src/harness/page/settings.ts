import type { Context } from '@deepseek-ai/cordis'
import { ROW_ID as SHELL_ROW } from '../../../generated/config/wsl-shell.ts'
import { SETTINGS } from '../../../generated/page.ts'
import { PosixEnvError } from '../../base/errors.ts'
import type { RowSettings, SettingChange } from '../../protocol/page.ts'
import { editRow, runningRowConfig, shellPageLimits } from '../compat/row-config.ts'

/** The form's keys, for each of their rows that runs. */
export function readSettings(ctx: Context): Record<string, RowSettings> {
  const rows = SETTINGS.flatMap(({ row, keys }): [string, RowSettings][] => {
    const config = runningRowConfig(ctx, row)
    if (config === undefined) return []
    const set = Object.fromEntries(keys.map(({ key }) => [key, config[key] ?? undefined]))
    const defaults = Object.fromEntries(keys.map(({ key, fallback }) => [key, fallback]))
    return [[row, { set, fallback: { ...defaults, ...(row === SHELL_ROW && shellPageLimits(ctx)) } }]]
  })
  return Object.fromEntries(rows)
}

/** The harness checks each row's values against its schema, writes them to the profile's layer, and applies them. */
export async function saveSettings(ctx: Context, changes: SettingChange[]): Promise<void> {
  const inForm = SETTINGS.flatMap(({ keys }) => keys)
  for (const { row, key } of changes) {
    const editable = inForm.some((setting) => setting.row === row && setting.key === key) && runningRowConfig(ctx, row)
    if (!editable) throw new PosixEnvError('SETTING_NOT_EDITABLE', { row, key })
  }
  for (const [row, ofRow] of Map.groupBy(changes, (change) => change.row)) {
    await editRow(ctx, row, (config) => {
      const next = { ...config, ...Object.fromEntries(ofRow.map(({ key, value }) => [key, value])) }
      return Object.fromEntries(Object.entries(next).filter(([, value]) => value !== undefined))
    })
  }
}
