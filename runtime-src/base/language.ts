import { AsyncLocalStorage } from 'node:async_hooks'
import { CHINESE_ERRORS, CHINESE_NOTICES } from '../../generated/chinese.ts'
import { ERRORS } from '../../generated/errors.ts'
import { NOTICES, type NoticeId, type NoticeParams } from '../../generated/notices.ts'
import { fillPlaceholders, messageOf, PosixEnvError, type Unworded } from './errors.ts'

// Text for the user. `notice` and an error's `message` are for the model, and stay English.

export type Language = 'en' | 'zh'

export interface Explanation {
  message: string
  remedy?: string
}

const spoken = new AsyncLocalStorage<Language>()

/** The first of some tags, such as `zh-Hans-CN`, that names a language of ours. */
export function languageOf(tags: readonly string[]): Language | undefined {
  return tags.map((tag) => /^\s*(en|zh)\b/i.exec(tag)?.[1]?.toLowerCase() as Language | undefined).find(Boolean)
}

/** Node takes it from Windows' settings, or from `LC_ALL`, `LC_MESSAGES` and `LANG`. A date format would tell too, after loading the time zones. */
export function systemLanguage(): Language {
  return languageOf([new Intl.PluralRules().resolvedOptions().locale]) ?? 'en'
}

/** Sets the language of `say` and `explain` for all that `work` does. */
export function inLanguage<Result>(language: Language, work: () => Result): Result {
  return spoken.run(language, work)
}

export function currentLanguage(): Language {
  return spoken.getStore() ?? 'en'
}

/** An error or a line of the catalog, in the user's language. */
export function word(value: Unworded): string {
  return value instanceof Error ? sayError(value) : say(value.notice, (value.params ?? {}) as never)
}

/** A line of `spec/notices/`, in the user's language. */
export function say<Id extends NoticeId>(id: Id, params: NoticeParams[Id]): string {
  return fillPlaceholders((currentLanguage() === 'zh' && CHINESE_NOTICES[id]) || NOTICES[id], params, word)
}

export function explain({ code, params }: PosixEnvError): Explanation {
  const { message, remedy }: Explanation = (currentLanguage() === 'zh' ? CHINESE_ERRORS : ERRORS)[code]
  return { message: fillPlaceholders(message, params, word), remedy: remedy && fillPlaceholders(remedy, params, word) }
}

/** The cause and the remedy of any error, as one text for the user. */
export function sayError(error: unknown): string {
  if (!(error instanceof PosixEnvError)) return messageOf(error)
  const { message, remedy = '' } = explain(error)
  return `${message}${message.endsWith('。') ? '' : ' '}${remedy}`.trimEnd()
}
