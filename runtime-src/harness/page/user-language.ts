import { subscribe, unsubscribe } from 'node:diagnostics_channel'
import type { IncomingMessage } from 'node:http'
import type { Context } from '@deepseek-ai/cordis'
import { inLanguage, type Language, languageOf, systemLanguage } from '../../base/language.ts'
import { chosenLocale } from '../compat/locale.ts'

const REQUESTS = 'http.server.request.start'

let browserLanguage: Language | undefined

/** Notes the `Accept-Language` of the page's requests. Until the user chooses a language, the page uses that one without telling the harness. */
export function followBrowserLanguage(ctx: Context): void {
  const listen = (message: unknown): void => {
    const { headers } = (message as { request: IncomingMessage }).request
    if (headers['sec-fetch-site'] === 'same-origin') browserLanguage = languageOf(headers['accept-language']?.split(',') ?? []) ?? 'en'
  }
  ctx.effect(() => {
    subscribe(REQUESTS, listen)
    return () => void unsubscribe(REQUESTS, listen)
  })
}

/** The language of the web page. `ctx` must be outside the group, which has settings of its own. */
export function userLanguage(ctx: Context): Language {
  const chosen = chosenLocale(ctx)
  return chosen === undefined ? (browserLanguage ?? systemLanguage()) : (languageOf([chosen]) ?? 'en')
}

export function forUser<Result>(ctx: Context, work: () => Result): Result {
  return inLanguage(userLanguage(ctx), work)
}
