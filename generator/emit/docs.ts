import { parse } from 'yaml'
import { compareText } from '../faults.ts'
import { REFERENCE_PAGES } from '../layout.ts'
import { type Files, type Key, type Language, LANGUAGES, type Model, type Parameter, type Text, type Value } from '../spec/types.ts'
import { mapValues } from '../spec/values.ts'
import { harnessTables } from './harness.ts'
import { code, prose } from './markdown.ts'
import { readTemplate, renderTemplate } from './templates.ts'
import { inlineYaml } from './yaml.ts'

type Labels = Record<string, string>

/** The largest first. */
const UNITS: Record<string, [name: string, size: number][]> = {
  bytes: [
    ['GiB', 2 ** 30],
    ['MiB', 2 ** 20],
    ['KiB', 2 ** 10],
    ['B', 1],
  ],
  ms: [
    ['d', 86_400_000],
    ['min', 60_000],
    ['s', 1000],
    ['ms', 1],
  ],
}

/** A limit in the largest unit that divides it. */
function quantity({ value, unit }: Model['limits'][number]): string {
  const fitting = UNITS[unit]?.find(([, size]) => value % size === 0)
  return fitting ? `${value / fitting[1]} ${fitting[0]}` : String(value)
}

function typeCell({ type, values, min, max, nullable }: Value, labels: Labels): string {
  const name = values?.map((value) => code(String(value))).join(' / ') ?? labels[type]
  const bounds = [...(min === undefined ? [] : [`≥ ${min}`]), ...(max === undefined ? [] : [`≤ ${max}`])]
  return [nullable ? `${name} / \`null\`` : name, ...bounds].join(', ')
}

/** One table line for each value, followed by those of its fields. */
function valueLines(values: Record<string, Value & Partial<Omit<Key & Parameter, keyof Value>>> = {}, prefix = ''): object[] {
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
    harnessTables: harnessTables(model.harness),
    errorFamilies: Object.groupBy(
      model.errors.toSorted((a, b) => compareText(a.code, b.code)),
      (error) => error.code.split('_')[0]!,
    ),
    rows: model.rows.map((row) => ({ ...row, keys: valueLines(row.keys) })),
    tools: model.tools.map((tool) => ({ ...tool, parameters: valueLines(tool.parameters), fields: valueLines(tool.result.fields) })),
  }
  const helpers = {
    text: (text: Text) => prose(text[language]),
    code: (text: string) => code(text),
    codes: (texts: string[]) => texts.map(code).join(', '),
    command: (args: string[]) => code(args.join(' ')),
    quantity,
    typeOf: (value: Value) => typeCell(value, label),
  }
  return REFERENCE_PAGES.map((page) => [
    `docs/${language}/${page}.md`,
    renderTemplate(`docs/${page}.md`, view, helpers, ['banner', 'values']),
  ])
}

/** The reference pages, to which those under docs/ link. */
export function generateDocs(model: Model): Files {
  return Object.fromEntries(LANGUAGES.flatMap((language) => renderPages(model, language)))
}
