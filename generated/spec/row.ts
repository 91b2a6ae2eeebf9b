// Generated from spec/schema/row.schema.json by `pnpm gen`. Do not edit.

import type * as CommonSchema from './common.ts'

/**
 * A cordis row and its config keys
 */
export interface RowFile {
  /**
   * What a profile layer addresses the row by. The file has the same name.
   */
  id: CommonSchema.Id
  /**
   * The package subpath. Its source is runtime-src/harness/rows/<entry>.ts.
   */
  entry: CommonSchema.Id
  /**
   * Rows are listed by rising order, then by id.
   */
  order: number
  /**
   * The row's name on the Plugins page.
   */
  title?: CommonSchema.Text
  /**
   * What switching the row off does.
   */
  whenOff?: CommonSchema.Text
  description: CommonSchema.Text
  /**
   * Loads the row by the package's own name. The harness serves a package's browser half only while such a row runs.
   */
  main?: boolean
  /**
   * Puts the row in the isolated group of spec/bundle.yaml.
   */
  group?: CommonSchema.Id
  /**
   * Disables the row off Windows.
   */
  windowsOnly?: boolean
  /**
   * A JavaScript condition that also disables the row.
   */
  disabledWhen?: string
  /**
   * A stock row that is disabled wherever this one is enabled. Needs `windowsOnly`.
   */
  replaces?: CommonSchema.Id
  /**
   * Stock plugins inserted beside the row, and disabled with it.
   */
  companions?: {
    id: CommonSchema.Id
    /**
     * The package to load.
     */
    name: string
  }[]
  /**
   * Each replaces a stock row's whole config. A value `{ $js: code }` becomes a `!!js` expression.
   */
  patches?: {
    id: CommonSchema.Id
    description: CommonSchema.Text
    config: {
      [k: string]: unknown
    }
  }[]
  keys?: {
    [k: string]: Key
  }
  errors?: CommonSchema.Errors
}

export interface Key {
  type: 'string' | 'boolean' | 'integer' | 'number' | 'enum' | 'string-list' | 'object-list'
  /**
   * Puts the key in the settings form, under this label. An `object-list` cannot be there.
   */
  title?: CommonSchema.Text
  /**
   * The value where a layer gives none.
   */
  default: unknown
  /**
   * Another valid value, shown in the example layer and the docs.
   */
  example?: unknown
  description: CommonSchema.Text
  min?: number
  max?: number
  values?: Values
  /**
   * The fields of each item of an `object-list`.
   */
  fields?: {
    [k: string]: Field
  }
  /**
   * Lets a harness with a settings form change the value without reloading the row.
   */
  volatile?: boolean
  errors?: CommonSchema.Errors
}

export interface Field {
  type: 'string' | 'boolean' | 'integer' | 'number' | 'enum'
  required?: boolean
  description: CommonSchema.Text
  min?: number
  max?: number
  values?: Values
}

/**
 * The choices of an `enum`.
 */
export type Values = (string | boolean)[]
