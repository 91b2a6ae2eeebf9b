// A profile's own cordis.patch.yml: what the lane needs, with the test's rows merged over it.
import { readFileSync } from 'node:fs'
import { parse, type ScalarTag, stringify } from 'yaml'

export interface Row {
  id?: string
  config?: Record<string, unknown> | Row[]
  disabled?: boolean | Expression
  insert?: Row[]
  [key: string]: unknown
}

/** A `!!js` value. */
export class Expression {
  readonly source: string

  constructor(source: string) {
    this.source = source
  }
}

const jsTag: ScalarTag = {
  tag: 'tag:yaml.org,2002:js',
  identify: (value) => value instanceof Expression,
  resolve: (source) => new Expression(source),
  stringify: ({ value }) => JSON.stringify((value as Expression).source),
}

function flatten(rows: Row[]): Row[] {
  return rows.flatMap((row) => [row, ...flatten(row.insert ?? (Array.isArray(row.config) ? row.config : []))])
}

/** Every row that a bundle's patch inserts or overrides. */
export function readRows(path: string): Row[] {
  return flatten(parse(readFileSync(path, 'utf8'), { customTags: [jsTag] }))
}

/** Overrides that switch rows on and off as Windows would. Not win-bash, which cannot run on Linux. */
export function asOnWindows(rows: Row[]): Row[] {
  return rows.flatMap(({ id, disabled }) =>
    disabled instanceof Expression && id !== 'win-bash'
      ? [{ id, disabled: new Expression(disabled.source.replaceAll('process.platform', "'win32'")) }]
      : [],
  )
}

/** Rows with one id become one, key by key, since the harness would replace the whole `config`. */
export function renderLayer(rows: Row[]): string {
  const merged: Row[] = []
  for (const row of rows) {
    const earlier = row.insert ? undefined : merged.find(({ id, insert }) => id === row.id && !insert)
    if (!earlier) merged.push({ ...row })
    else Object.assign(earlier, row, earlier.config && row.config && { config: { ...earlier.config, ...row.config } })
  }
  return stringify(merged, { customTags: [jsTag], aliasDuplicateObjects: false })
}
