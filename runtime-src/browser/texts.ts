import { type Context, createContext, useContext } from 'react'
import type { NoticeParams } from '../../generated/notices.ts'
import { PAGE_TEXTS } from '../../generated/page.ts'

export type TextId = keyof typeof PAGE_TEXTS
type ParamsOf<Id extends TextId> = NoticeParams[Id] extends Record<string, never> ? [] : [NoticeParams[Id]]
export type Translate = <Id extends TextId>(id: Id, ...params: ParamsOf<Id>) => string

export const LanguageContext: Context<'en' | 'zh'> = createContext<'en' | 'zh'>('en')

/** Gives the lines of spec/notices/page.yaml in the page's language. */
export function useText(): Translate {
  const language = useContext(LanguageContext)
  return (id, ...[params]) => PAGE_TEXTS[id][language].replace(/\{(\w+)\}/g, (_, name: string) => String(Reflect.get(params!, name)))
}
