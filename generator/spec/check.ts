// What a JSON Schema cannot say: uniqueness, references, and agreement between fields.

import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Script } from 'node:vm'
import { CLI_ENTRY, rowSource } from '../layout.ts'
import { placeholdersOf } from './placeholders.ts'
import type { Cursor } from './cursor.ts'
import type { Bundle, CatalogError, Doctor, Key, Limit, Notice, Row, Sandbox, Text, Tool, Value, Variable } from './types.ts'
import { suggest, type Validator } from './validate.ts'
import { jsonSchema } from './values.ts'

export interface Sources {
  bundle: Cursor<Bundle>
  variables: Cursor<{ variables: Variable[] }>
  sandbox: Cursor<Sandbox>
  doctor: Cursor<Doctor>
  rows: Cursor<Row>[]
  tools: Cursor<Tool>[]
  errors: Cursor<{ errors: CatalogError[] }>[]
  limits: Cursor<{ limits: Limit[] }>[]
  notices: Cursor<{ notices: Notice[] }>[]
}

/** Reports each repeated name, and returns the distinct ones. */
function checkUnique(kind: string, names: Cursor<string>[]): string[] {
  const first = new Map<string, Cursor<string>>()
  for (const name of names) {
    if (name.value === undefined) continue
    const earlier = first.get(name.value)
    if (earlier === undefined) first.set(name.value, name)
    else name.report(`duplicate ${kind} "${name.value}", first at ${earlier.file.placeOf(earlier.path)}`)
  }
  return [...first.keys()]
}

/** As `checkUnique`, for names that others refer to. Returns undefined if one is malformed, since it could be any name. */
export function checkDeclared(kind: string, names: Cursor<string>[], sources: Cursor<unknown>[]): string[] | undefined {
  const hidesAll = ({ file }: Cursor<unknown>): boolean => file.data === undefined || (names.length === 0 && file.faults.length > 0)
  const isHidden = sources.some(hidesAll) || names.some(({ value }) => value === undefined)
  const known = checkUnique(kind, names)
  return isHidden ? undefined : known
}

export function checkKnown(kind: string, references: Cursor<string>[], known: string[] | undefined): void {
  if (known === undefined) return
  for (const reference of references) {
    const name = reference.value
    if (name !== undefined && !known.includes(name)) reference.report(`unknown ${kind} "${name}"${suggest(name, known)}`)
  }
}

function checkBounds(value: Cursor<Value>): void {
  const [min, max] = [value.get('min'), value.get('max')]
  if ((min.value ?? -Infinity) > (max.value ?? Infinity)) min.report(`min ${min.value} is above max ${max.value}`)
  // Schemastery counts its steps from the minimum.
  if (value.get('type').value === 'integer' && !Number.isInteger(min.value ?? 0)) min.report('the min of an integer must be whole')
  value.get('fields').children().forEach(checkBounds)
}

function checkKey(key: Cursor<Key>, validator: Validator): void {
  checkBounds(key)
  const type = key.get('type').value
  if (type === undefined) return
  const [values, fields] = [key.get('values').value, key.get('fields').value]
  if ((type === 'enum' && values === undefined) || (type === 'object-list' && fields === undefined)) return
  const schema = jsonSchema({ type, values, fields, min: key.get('min').value, max: key.get('max').value })
  for (const { value, file, path } of [key.get('default'), key.get('example')]) {
    if (value !== undefined) validator.check(schema, value, file, path)
  }
}

function checkExpression(source: Cursor<string>): void {
  if (source.value === undefined) return
  try {
    void new Script(`(${source.value})`)
  } catch (error) {
    source.report(`not a JavaScript expression: ${(error as Error).message}`)
  }
}

function checkRow(row: Cursor<Row>, root: string): void {
  const [id, entry, replaces] = [row.get('id'), row.get('entry'), row.get('replaces')]
  if (id.value !== undefined && id.value !== row.file.stem) id.report(`row "${id.value}" belongs in ${id.value}.yaml`)
  if (entry.value === CLI_ENTRY) entry.report(`the entry "${CLI_ENTRY}" is taken by the command line`)
  else if (entry.value !== undefined && !existsSync(join(root, rowSource(entry.value)))) {
    entry.report(`the row's source, ${rowSource(entry.value)}, is missing`)
  }
  if (replaces.value !== undefined && !row.get('windowsOnly').value) {
    replaces.report('a row that replaces a stock row needs "windowsOnly: true", or both would run off Windows')
  }
  checkExpression(row.get('disabledWhen'))
}

function checkRows({ rows, bundle }: Sources, root: string): void {
  const group = bundle.get('group').get('id')
  const idsOf = (list: Cursor<{ id: string }[]>): Cursor<string>[] => list.children().map((item) => item.get('id'))
  checkUnique('row id', [group, ...rows.flatMap((row) => [row.get('id'), ...idsOf(row.get('companions'))])])
  checkUnique(
    'entry',
    rows.map((row) => row.get('entry')),
  )
  checkUnique(
    'change to stock row',
    rows.flatMap((row) => [row.get('replaces'), ...idsOf(row.get('patches'))]),
  )
  checkKnown(
    'group',
    rows.map((row) => row.get('group')),
    group.value === undefined ? undefined : [group.value],
  )
  for (const row of rows) checkRow(row, root)
}

const HINT_SUBJECTS = ['command', 'unquoted', 'output'] as const

function checkTools(tools: Cursor<Tool>[]): void {
  checkUnique(
    'tool name',
    tools.map((tool) => tool.get('name')),
  )
  for (const parameter of tools.flatMap((tool) => tool.get('parameters').children())) {
    if (parameter.get('required').value && parameter.get('feature').value !== undefined) {
      parameter.get('feature').report('a parameter that is not always offered cannot be required')
    }
  }
  const conditions = tools.flatMap((tool) => tool.get('hints').children()).flatMap((hint) => hint.get('when').children())
  for (const condition of conditions) for (const subject of HINT_SUBJECTS) checkPattern(condition.get(subject), 'imu')
}

function checkPattern(pattern: Cursor<string>, flags = ''): void {
  try {
    RegExp(pattern.value ?? '', flags)
  } catch (error) {
    pattern.report((error as Error).message)
  }
}

function checkPlaceholders(english: string | undefined, chinese: Cursor<string>): void {
  if (english === undefined || chinese.value === undefined) return
  const list = (side: string): string =>
    placeholdersOf(side)
      .map((name) => `{${name}}`)
      .join(' ') || 'none'
  const [en, zh] = [list(english), list(chinese.value)]
  if (en !== zh) chinese.report(`the placeholders differ: en has ${en}, zh has ${zh}`)
}

function checkTranslation(text: Cursor<Text>): void {
  if (text.value !== undefined) checkPlaceholders(text.value.en, text.get('zh'))
}

function checkNotice(notice: Cursor<Notice>): void {
  checkPlaceholders(notice.get('text').value, notice.get('zh'))
}

function checkErrors(sources: Sources, references: Cursor<string[]>[]): void {
  const errors = sources.errors.flatMap((file) => file.get('errors').children())
  const codes = checkDeclared(
    'error code',
    errors.map((error) => error.get('code')),
    sources.errors,
  )
  for (const error of errors) [error.get('message'), error.get('remedy')].forEach(checkTranslation)
  checkKnown(
    'error code',
    references.flatMap((list) => list.children()),
    codes,
  )
}

function checkSandbox(sandbox: Cursor<Sandbox>): void {
  const [modes, rules] = [sandbox.get('modes').children(), sandbox.get('rules').children()]
  checkUnique(
    'mode id',
    modes.map((mode) => mode.get('id')),
  )
  const ruleIds = checkDeclared(
    'rule id',
    rules.map((rule) => rule.get('id')),
    [sandbox],
  )
  for (const list of modes.map((mode) => mode.get('rules'))) {
    checkKnown('rule id', list.children(), ruleIds)
    checkUnique('use of rule', list.children())
  }
  for (const rule of rules) {
    if (rule.value !== undefined && placeholdersOf(...rule.value.args).includes('item') !== (rule.value.each !== undefined)) {
      rule.get('args').report('a rule has "each" exactly when its arguments use {item}')
    }
  }
  const refusals = sandbox.get('refusals').children()
  for (const pattern of refusals.flatMap((refusal) => refusal.get('patterns').children())) checkPattern(pattern)
}

function checkFlags(doctor: Cursor<Doctor>): void {
  const [flags, commands] = [doctor.get('flags').children(), doctor.get('commands').value]
  checkUnique(
    'short flag',
    flags.map((flag) => flag.get('short')),
  )
  checkKnown(
    'command',
    flags.map((flag) => flag.get('command')),
    commands && Object.keys(commands),
  )
}

export function crossCheck(sources: Sources, validator: Validator, root: string): void {
  const keys = sources.rows.flatMap((row) => row.get('keys').children())
  checkRows(sources, root)
  for (const key of keys) checkKey(key, validator)
  checkTools(sources.tools)
  const owners: Cursor<{ errors?: string[] }>[] = [...sources.rows, ...keys, ...sources.tools]
  checkErrors(
    sources,
    owners.map((owner) => owner.get('errors')),
  )
  checkUnique(
    'limit id',
    sources.limits.flatMap((file) => file.get('limits').children()).map((limit) => limit.get('id')),
  )
  checkUnique(
    'notice id',
    sources.notices.flatMap((file) => file.get('notices').children()).map((notice) => notice.get('id')),
  )
  sources.notices.flatMap((file) => file.get('notices').children()).forEach(checkNotice)
  checkUnique(
    'variable',
    sources.variables
      .get('variables')
      .children()
      .map((variable) => variable.get('name')),
  )
  checkSandbox(sources.sandbox)
  checkFlags(sources.doctor)
}
