// Reads and writes the rows' keys as the harness's settings pages do.
import type { Context } from '@deepseek-ai/cordis'
import type { Entry } from '@deepseek-ai/cordis-plugin-loader'
import { type Config as ShellKeys, ROW_ID as SHELL_ROW } from '../../../generated/config/wsl-shell.ts'
import { entries } from './group-rows.ts'
import { rootOf } from './running-harness.ts'

type RowConfig = Record<string, unknown>

interface ConfigEditor {
  /** Reads every layer from the disk. `override` is what the profile's own layer sets. */
  configuration(): { entry: Entry; override: RowConfig }[]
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

function configEditor(ctx: Context): ConfigEditor | undefined {
  return rootOf(ctx).get('configEditor') as ConfigEditor | undefined
}

export function editRow(ctx: Context, id: string, change: (config: RowConfig) => RowConfig): Promise<void> {
  return configEditor(ctx)!.edit(enabledEntry(ctx, id)!, change)
}

/** The limits that the user has saved on the harness's own Shell page. Those that the harness ships with do not count. */
export function shellPageLimits(ctx: Context): Partial<Pick<ShellKeys, (typeof SHELL_PAGE_KEYS)[number]>> {
  const row = SHELL_PAGE_ROWS.map((id) => enabledEntry(ctx, id)).find((entry) => entry?.options.config)
  const rows = row ? configEditor(ctx)?.configuration() : undefined
  const saved = rows?.find(({ entry }) => entry === row)?.override ?? {}
  return Object.fromEntries(SHELL_PAGE_KEYS.flatMap((key) => (Number(saved[key]) > 0 ? [[key, Number(saved[key])]] : [])))
}

/** Gives those of the Shell page's limits that row `wsl-shell` does not set. They are read at the first use after each change of the profile. */
export function followShellPage(ctx: Context): () => Partial<ShellKeys> {
  let limits: Partial<ShellKeys> | undefined
  ctx.on('app-boot/config-reload', () => void (limits = undefined))
  const isUnset = ([key]: [string, unknown]): boolean => runningRowConfig(ctx, SHELL_ROW)?.[key] === undefined
  return () => (limits ??= Object.fromEntries(Object.entries(shellPageLimits(ctx)).filter(isUnset)))
}
