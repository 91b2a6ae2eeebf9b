// What the harness's web page shows of the spec: the rows' titles, the settings form, and the browser half's own texts and limits.
import { type Files, LANGUAGES, type Model, type Row } from '../spec/types.ts'
import { constant, interfaceOf, literal, printModule } from './typescript.ts'

/** The prefix of the notices and limits that the browser half bundles. */
const FOR_PAGE = /^page[A-Z]/
const TEXT = '{ en: string; zh: string }'

function settingsOf({ id: row, title = { en: row, zh: row }, keys = {} }: Row): object[] {
  const titled = Object.entries(keys).filter(([, key]) => key.title)
  const fields = titled.map(([key, { type, title, description, min, max, values, default: fallback }]) => {
    return { row, key, type, title, description, min, max, values, fallback }
  })
  return fields.length === 0 ? [] : [{ row, title, keys: fields }]
}

export function generatePageModule({ packageName, rows, notices, limits }: Model): Files {
  const texts = notices.filter(({ id }) => FOR_PAGE.test(id)).map(({ id, text, zh = text }) => [id, { en: text, zh }])
  const values = limits.filter(({ id }) => FOR_PAGE.test(id)).map(({ id, value }) => [id, value])
  return {
    'page.ts': printModule('spec/', [
      constant('PACKAGE_NAME', literal(packageName)),
      constant('PAGE_TEXTS', literal(Object.fromEntries(texts))),
      constant('PAGE_LIMITS', literal(Object.fromEntries(values))),
      interfaceOf('SettingKey', [
        ...['row', 'key', 'type'].map((name) => ({ name, type: 'string' })),
        ...['title', 'description'].map((name) => ({ name, type: TEXT })),
        ...['min', 'max'].map((name) => ({ name, type: 'number', optional: true })),
        { name: 'values', type: 'unknown[]', optional: true },
        { name: 'fallback', type: 'unknown', doc: "The key's default." },
      ]),
      constant('SETTINGS', literal(rows.flatMap(settingsOf)), { type: `readonly { row: string; title: ${TEXT}; keys: SettingKey[] }[]` }),
    ]),
  }
}

/** The harness looks for `<row's module>/locale/<language>.json`, which package.json maps to these files. It shows them as plain text. */
export function generateLocales({ rows }: Model): Files {
  const files = rows.flatMap(({ entry, main, title, description, whenOff }) =>
    (title ? LANGUAGES : []).map((language) => {
      const sentences = [description[language], ...(whenOff ? [whenOff[language]] : [])]
      const meta = { title: title![language], description: sentences.join(language === 'zh' ? '' : ' ').replaceAll('`', '') }
      return [`locale/${main ? '' : `${entry}/`}${language}.json`, `${JSON.stringify({ meta }, null, 2)}\n`]
    }),
  )
  return Object.fromEntries(files)
}
