import type { Context } from '@deepseek-ai/cordis'
import { rowOptions } from './group-rows.ts'

const LOCALE = 'locale'

/** The language that the user chose in the page, as a tag. */
export function chosenLocale(ctx: Context): string | undefined {
  const { preference }: { preference?: unknown } = rowOptions(ctx, LOCALE)?.config ?? {}
  return typeof preference === 'string' ? preference : undefined
}
