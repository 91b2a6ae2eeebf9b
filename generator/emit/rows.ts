import { StructureKind } from 'ts-morph'
import type { Files, Key, Row, Value } from '../spec/types.ts'
import { mapValues, objectSchema } from '../spec/values.ts'
import { Code, constant, literal, printModule, type Statement, typeAlias, typeOfSchema, union } from './typescript.ts'

const VOLATILE_HELPER = `/** Harness 0.1 lacks \`volatile\`, and a row must still load there to name the upgrade. */
function volatile(schema: z & { volatile?: () => z }): z {
  return schema.volatile?.() ?? schema
}`

const LIVE_HELPERS = `/** A volatile value is read with \`get\` where the harness supports it, and is plain elsewhere. */
type Live<T> = T | { get(): T }

function current<T>(value: Live<T>): T {
  return typeof value === 'object' && value !== null && 'get' in value ? value.get() : value
}`

function baseSchema(value: Value): string {
  switch (value.type) {
    case 'integer':
      return 'z.number().step(1)'
    case 'enum':
      return `z.union(${literal(value.values)})`
    case 'string-list':
      return 'z.array(z.string().required())'
    case 'object-list':
      return `z.array(z.object(${literal(mapValues(value.fields, (field) => new Code(valueSchema(field))))}))`
    default:
      return `z.${value.type}()`
  }
}

function valueSchema(value: Value): string {
  const bounds = (['min', 'max'] as const).map((bound) => (value[bound] === undefined ? '' : `.${bound}(${value[bound]})`))
  return `${baseSchema(value)}${bounds.join('')}${value.required ? '.required()' : ''}.description(${literal(value.description.en)})`
}

function keySchema(key: Key, name: string): Code {
  // Schemastery's types take every field of an object for present.
  const cast = key.type === 'object-list' ? ' as never[]' : ''
  const schema = `${valueSchema(key)}.default(DEFAULTS.${name}${cast})`
  return new Code(key.volatile ? `volatile(${schema})` : schema)
}

function keyTree(fields: Record<string, Value> | undefined): object {
  return mapValues(fields, (field) => keyTree(field.fields))
}

/** With volatile keys, the type makes a row's code go through `currentConfig`. */
function receivedConfig(volatileKeys: string[]): Statement[] {
  if (volatileKeys.length === 0) return [typeAlias('Config', 'Resolved')]
  const names = union(volatileKeys)
  return [
    VOLATILE_HELPER,
    LIVE_HELPERS,
    typeAlias('Config', `Omit<Resolved, ${names}> & { [Name in ${names}]: Live<Resolved[Name]> }`),
    {
      kind: StructureKind.Function,
      isExported: true,
      name: 'currentConfig',
      docs: ['The values as they are now. Call it at each use.'],
      parameters: [{ name: 'config', type: 'Config' }],
      returnType: 'Resolved',
      statements: `return { ...config, ${volatileKeys.map((name) => `${name}: current(config.${name})`).join(', ')} }`,
    },
  ]
}

function schemaStatements({ id, keys = {} }: Row): Statement[] {
  const names = Object.keys(keys)
  return [
    `import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, ${names.length > 0 ? 'DEFAULTS, ' : ''}ROW_ID } from '../config/${id}.ts'`,
    ...receivedConfig(names.filter((name) => keys[name]?.volatile)),
    constant('Config', `z.object(${literal(mapValues(keys, keySchema))})`, { type: 'z<Partial<Resolved>, Config>' }),
    constant('ROW', literal({ id: new Code('ROW_ID'), keys: keyTree(keys) }), { doc: 'What `warnUnknownKeys` needs.' }),
  ]
}

/** A row's resolved config, its schemastery schema, and the declaration of its package subpath. */
export async function generateRow(row: Row): Promise<Files> {
  const source = `spec/rows/${row.id}.yaml`
  const resolved = objectSchema(mapValues(row.keys, (key) => ({ ...key, required: true })))
  const configType = await typeOfSchema('Config', { ...resolved, description: row.description.en })
  return {
    [`config/${row.id}.ts`]: printModule(source, [
      constant('ROW_ID', literal(row.id)),
      configType,
      constant('DEFAULTS', literal(mapValues(row.keys, (key) => key.default)), { type: 'Config' }),
    ]),
    [`schemas/${row.id}.ts`]: printModule(source, schemaStatements(row)),
    [`lib/${row.entry}.d.ts`]: printModule(source, [configType]),
  }
}
