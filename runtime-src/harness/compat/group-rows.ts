import type { Context } from '@deepseek-ai/cordis'
import type { Entry, EntryOptions } from '@deepseek-ai/cordis-plugin-loader'
import { Config as ShellConfig, currentConfig, ROW as SHELL_ROW } from '../../../generated/schemas/wsl-shell.ts'
import type { WslGuests } from '../routing/guests.ts'

// What the plugin reads of the profile's rows, whether or not they are running.

export function entries(ctx: Context): Entry[] {
  return [...(ctx.get('loader')?.entries?.() ?? [])]
}

export function writtenConfig(ctx: Context, rowId: string): object {
  const rows = entries(ctx).flatMap(({ options }) => (options.group ? (options.config as (typeof options)[]) : [options]))
  return rows.find(({ id }) => id === rowId)?.config ?? {}
}

/** The group's connections, while `wsl-shell` runs and so has configured them. */
export function groupGuests(ctx: Context): WslGuests | undefined {
  return entries(ctx)
    .find(({ options }) => options.id === SHELL_ROW.id)
    ?.fiber?.ctx.get('wslGuests')
}

export function shellConfig(ctx: Context): WslGuests['config'] {
  return groupGuests(ctx)?.config ?? currentConfig(ShellConfig(writtenConfig(ctx, SHELL_ROW.id)))
}

/** Each row as the harness composed it. What no layer sets is there too, as undefined. */
export function runningRowOptions(ctx: Context): EntryOptions[] {
  return entries(ctx).map(({ options }) => ({ config: undefined, disabled: undefined, ...options }))
}

export function rowOptions(ctx: Context, id: string): EntryOptions | undefined {
  return entries(ctx).find(({ options }) => options.id === id)?.options
}

/** Whether the harness runs one prompt and ends, so that nobody can type a command. */
export function isHeadless(ctx: Context): boolean {
  return rowOptions(ctx, 'headless-runner') !== undefined
}
