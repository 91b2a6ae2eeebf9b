import { readdirSync, readFileSync } from 'node:fs'
import type { JSONSchema } from 'json-schema-to-typescript'

/** The schemas always come from the generator's own checkout, whichever project it works on. */
const SCHEMAS = new URL('../../spec/schema/', import.meta.url)

/** Every schema by its file's name. Editors' locks and backups are left out. */
export function readSchemas(): Record<string, JSONSchema> {
  const names = readdirSync(SCHEMAS).filter((name) => /^[\w-]+\.schema\.json$/.test(name))
  return Object.fromEntries(names.toSorted().map((name) => [name, readSchema(name)]))
}

function readSchema(name: string): JSONSchema {
  try {
    return JSON.parse(new TextDecoder().decode(readFileSync(new URL(name, SCHEMAS))))
  } catch (cause) {
    throw new Error(`spec/schema/${name}: ${(cause as Error).message}`, { cause })
  }
}
