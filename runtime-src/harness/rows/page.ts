import type { Context } from '@deepseek-ai/cordis'
import { Config, ROW } from '../../../generated/schemas/posix-page.ts'
import { contained } from '../compat/containment.ts'
import { servePageCalls } from '../page/api.ts'
import { followBrowserLanguage } from '../page/user-language.ts'
import { pageHandlers } from '../posix/page-calls.ts'
import { warnUnknownKeys } from '../reporting/unknown-keys.ts'

export { Config }
export const name = ROW.id

/** While this row runs, the harness serves the browser half. Only a profile with a web page has `connection`. */
export function apply(row: Context, config: Config): void {
  const ctx = contained(row)
  warnUnknownKeys(ctx, ROW, config)
  ctx.inject(['connection'], (web) => {
    followBrowserLanguage(web)
    servePageCalls(web, pageHandlers(web))
  })
}
