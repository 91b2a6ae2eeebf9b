import type { Files, Model, Row, Value } from '../spec/types.ts'
import { renderTemplate } from './templates.ts'
import { inlineYaml } from './yaml.ts'

const COMMENT_WIDTH = 100

/** Breaks a text into lines that fit a comment. */
function wrap(text: string): string[] {
  const line = new RegExp(String.raw`\S.{0,${COMMENT_WIDTH - 1}}(?=\s|$)|\S+`, 'g')
  return (text.match(line) ?? []).map((found) => found.trimEnd())
}

function allowed({ min, max, values }: Value): string[] {
  if (values !== undefined) return [`One of ${inlineYaml(values)}.`]
  if (min !== undefined && max !== undefined) return [`From ${min} to ${max}.`]
  if (min !== undefined) return [`At least ${min}.`]
  return max === undefined ? [] : [`At most ${max}.`]
}

function explain(value: Value): string[] {
  const fields = Object.entries(value.fields ?? {}).flatMap(([name, field]) =>
    wrap(`${name}${field.required ? '' : ' (optional)'}: ${explain(field).join(' ')}`).map((line) => `  ${line}`),
  )
  return [...wrap([value.description.en, ...allowed(value)].join(' ')), ...fields]
}

/**
 * The `!!js` condition of a stock row that row `id` replaces: it is off exactly while that row is on.
 * The rule stands on the stock row, because the switch on the Plugins page overwrites the condition of ours.
 * It reads the loader's list of rows, since ours may not have been created yet. Outside a harness there is no `ctx`.
 */
function replacedBy(id: string): object {
  const isOn = `(stock) => stock.parent.data.some((row) => row.id === '${id}' && !stock.disabledOf(row))`
  return { $js: `typeof ctx === 'object' && (${isOn})(ctx[Symbol.for('cordis.entry')])` }
}

function disabledCondition({ windowsOnly, disabledWhen }: Row): object | undefined {
  const tests = [...(windowsOnly ? ["process.platform !== 'win32'"] : []), ...(disabledWhen ? [`(${disabledWhen.trim()})`] : [])]
  return tests.length === 0 ? undefined : { $js: tests.join(' || ') }
}

function rowView(row: Row, packageName: string): object {
  const keys = Object.entries(row.keys ?? {}).map(([name, key]) => ({
    name,
    default: key.default,
    example: key.example === undefined ? undefined : inlineYaml(key.example),
    explanation: explain(key),
  }))
  const name = row.main ? packageName : `${packageName}/${row.entry}`
  return { ...row, name, keys, disabled: disabledCondition(row), stockDisabled: replacedBy(row.id) }
}

/** The bundle's own layer, and a profile layer for users to copy from. */
export function generatePatches({ rows, group, packageName }: Model): Files {
  const views = (keep: (row: Row) => boolean): object[] => rows.filter(keep).map((row) => rowView(row, packageName))
  const view = {
    packageName,
    group,
    rows: views(() => true),
    rootRows: views((row) => row.group === undefined),
    groupRows: views((row) => row.group !== undefined),
    configurableRows: views((row) => Object.keys(row.keys ?? {}).length > 0),
  }
  const helpers = { yaml: (value: unknown) => inlineYaml(value), wrap: (text: string) => wrap(text) }
  const render = (name: string): [string, string] => [name, renderTemplate(name, view, helpers, ['row', 'comment'])]
  return Object.fromEntries(['cordis.patch.yml', 'example.cordis.patch.yml'].map(render))
}
