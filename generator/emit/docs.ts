import { parse } from 'yaml'
import { type Files, type Key, type Language, LANGUAGES, type Model, type Parameter, type Text, type Value } from '../spec/types.ts'
import { mapValues } from '../spec/values.ts'
import { code, prose } from './markdown.ts'
import { readTemplate, renderTemplate } from './templates.ts'
import { inlineYaml } from './yaml.ts'

const PAGES = ['rows', 'tools', 'errors', 'sandbox', 'variables', 'limits', 'doctor']

type Labels = Record<string, string>

function typeCell({ type, values, min, max, nullable }: Value, labels: Labels): string {
  const name = values?.map(code).join(' / ') ?? labels[type]
  const bounds = [...(min === undefined ? [] : [`≥ ${min}`]), ...(max === undefined ? [] : [`≤ ${max}`])]
  return [nullable ? `${name} / \`null\`` : name, ...bounds].join(', ')
}

/** One table line for each value, followed by those of its fields. */
function valueLines(values: Record<string, Value & Partial<Key & Parameter>> = {}, prefix = ''): object[] {
  return Object.entries(values).flatMap(([name, value]) => [
    {
      ...value,
      name: prefix + name,
      default: value.default === undefined ? undefined : inlineYaml(value.default),
      example: value.example === undefined ? undefined : inlineYaml(value.example),
    },
    ...valueLines(value.fields, `${prefix}${name}${value.type === 'object-list' ? '[]' : ''}.`),
  ])
}

function renderPages(model: Model, language: Language): [string, string][] {
  const label = mapValues<Text, string>(parse(readTemplate('docs/labels.yaml')), (text) => text[language])
  const view = {
    ...model,
    label,
    rows: model.rows.map((row) => ({ ...row, keys: valueLines(row.keys) })),
    tools: model.tools.map((tool) => ({ ...tool, parameters: valueLines(tool.parameters), fields: valueLines(tool.result.fields) })),
  }
  const helpers = {
    text: (text: Text) => prose(text[language]),
    code: (text: string) => code(text),
    codes: (texts: string[]) => texts.map(code).join(', '),
    command: (args: string[]) => code(args.join(' ')),
    typeOf: (value: Value) => typeCell(value, label),
  }
  return PAGES.map((page) => [`docs/${language}/${page}.md`, renderTemplate(`docs/${page}.md`, view, helpers, ['banner', 'values'])])
}

/** Reference tables, as fragments that the pages under docs/ include. */
export function generateDocs(model: Model): Files {
  return Object.fromEntries(LANGUAGES.flatMap((language) => renderPages(model, language)))
}
