// Reads and writes the rows' keys as the harness's settings pages do.
import type { Context } from '@deepseek-ai/cordis'
import type { Entry } from '@deepseek-ai/cordis-plugin-loader'
import type { Config as ShellKeys } from '../../../generated/config/wsl-shell.ts'
import { entries } from './group-rows.ts'
import { rootOf } from './running-harness.ts'

type RowConfig = Record<string, unknown>

interface ConfigEditor {
  edit(entry: Entry, change: (config: RowConfig) => RowConfig): Promise<void>
}

const SHELL_PAGE_KEYS = ['timeoutMs', 'maxOutputBytes'] as const
/** The Shell page saves to whichever of these rows runs. */
const SHELL_PAGE_ROWS = ['pwsh-sandbox', 'bash-sandbox']

function enabledEntry(ctx: Context, id: string): Entry | undefined {
  return entries(ctx).find((entry) => entry.options.id === id && !entry.disabled)
}

/** A row's keys as the layers set them, without defaults. Undefined if the row is off. */
export function runningRowConfig(ctx: Context, id: string): RowConfig | undefined {
  const entry = enabledEntry(ctx, id)
  return entry && (entry.options.config ?? {})
}

export function editRow(ctx: Context, id: string, change: (config: RowConfig) => RowConfig): Promise<void> {
  return (rootOf(ctx).get('configEditor') as ConfigEditor).edit(enabledEntry(ctx, id)!, change)
}

/** The limits that the user has saved on the harness's own Shell page. Those that the harness ships with do not count. */
export function shellPageLimits(ctx: Context): Partial<Pick<ShellKeys, (typeof SHELL_PAGE_KEYS)[number]>> {
  const row = SHELL_PAGE_ROWS.find((id) => enabledEntry(ctx, id))
  const patches: { id?: string; config?: RowConfig }[] = entries(ctx).find(({ id }) => id === 'include')?.options.config?.patches ?? []
  const saved = patches.findLast(({ id, config }) => id === row && config)?.config ?? {}
  return Object.fromEntries(SHELL_PAGE_KEYS.flatMap((key) => (Number(saved[key]) > 0 ? [[key, Number(saved[key])]] : [])))
}
