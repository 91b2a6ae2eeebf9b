import type { JSONSchema } from 'json-schema-to-typescript'
import type { Value } from './types.ts'

type Shape = Omit<Value, 'description'>

export function mapValues<From, To>(
  record: Record<string, From> | undefined,
  convert: (value: From, name: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record ?? {}).map(([name, value]) => [name, convert(value, name)]))
}

export function objectSchema(fields: Record<string, Value> = {}): JSONSchema {
  return {
    type: 'object',
    additionalProperties: false,
    required: Object.keys(fields).filter((name) => fields[name]?.required),
    properties: mapValues(fields, (field) => ({ ...jsonSchema(field), description: field.description.en })),
  }
}

function plainSchema(value: Shape): JSONSchema {
  switch (value.type) {
    case 'enum':
      return { enum: value.values }
    case 'string-list':
      return { type: 'array', items: { type: 'string' } }
    case 'object-list':
      return { type: 'array', items: objectSchema(value.fields) }
    case 'object':
      return objectSchema(value.fields)
    default:
      return { type: value.type, minimum: value.min, maximum: value.max }
  }
}

/** What defaults and examples are checked against, and what the TypeScript types are made from. */
export function jsonSchema(value: Shape): JSONSchema {
  return value.nullable ? { anyOf: [plainSchema(value), { type: 'null' }] } : plainSchema(value)
}
