import type { Row, Value } from '../spec/types.ts'
import { mapValues } from '../spec/values.ts'
import { constant, interfaceOf, literal, printModule } from './typescript.ts'

function shapeOf({ type, required, min, max, values, fields, default: initial }: Value & { default?: unknown }): object {
  return { type, default: initial, required, min, max, values, fields: fields && mapValues(fields, shapeOf) }
}

/** What each row admits, as plain data: `doctor` also runs where the harness's schema library is out of reach. */
export function rowKeysModule(rows: Row[]): string {
  const table = rows.map(({ id, replaces, keys }) => [id, { replaces, keys: mapValues(keys, shapeOf) }])
  return printModule('spec/rows/', [
    interfaceOf('Shape', [
      { name: 'type', type: "'string' | 'boolean' | 'integer' | 'number' | 'enum' | 'string-list' | 'object-list'" },
      { name: 'default', type: 'unknown', optional: true },
      { name: 'required', type: 'boolean', optional: true },
      { name: 'min', type: 'number', optional: true },
      { name: 'max', type: 'number', optional: true },
      { name: 'values', type: '(string | boolean)[]', optional: true },
      { name: 'fields', type: 'Record<string, Shape>', optional: true },
    ]),
    interfaceOf('RowKeys', [
      { name: 'replaces', type: 'string', optional: true, doc: 'The stock row whose service this one provides.' },
      { name: 'keys', type: 'Record<string, Shape>' },
    ]),
    constant('ROW_KEYS', literal(Object.fromEntries(table)), { type: 'Readonly<Record<string, RowKeys>>' }),
  ])
}
