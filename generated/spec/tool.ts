// Generated from spec/schema/tool.schema.json by `pnpm gen`. Do not edit.

import type * as CommonSchema from './common.ts'
import type * as RowSchema from './row.ts'

/**
 * A tool that the model can call
 */
export interface ToolFile {
  /**
   * What the model calls it.
   */
  name: CommonSchema.Name
  /**
   * The model reads the English text.
   */
  description: CommonSchema.Text
  parameters: {
    [k: string]: Parameter
  }
  result: {
    type: 'string' | 'boolean' | 'integer' | 'number' | 'enum' | 'string-list' | 'object'
    description: CommonSchema.Text
    values?: RowSchema.Values
    /**
     * The fields of an `object`.
     */
    fields?: {
      [k: string]: Field
    }
    /**
     * Also admits null.
     */
    nullable?: boolean
  }
  errors?: CommonSchema.Errors
  /**
   * What the model is told after a failed call.
   */
  hints?: Hint[]
}

export interface Hint {
  /**
   * The mistake, for the reference.
   */
  slip: CommonSchema.Text
  /**
   * The hint is given if all patterns of any one entry match. They have the flags `imu`.
   */
  when: {
    /**
     * A pattern for the command.
     */
    command?: string
    /**
     * A pattern for the command without its quoted text and comments.
     */
    unquoted?: string
    /**
     * A pattern for stdout and stderr.
     */
    output?: string
  }[]
  /**
   * English, for the model.
   */
  text: CommonSchema.Prose
}

export interface Parameter {
  type: 'string' | 'boolean' | 'integer' | 'number' | 'enum' | 'string-list' | 'object'
  description: CommonSchema.Text
  values?: RowSchema.Values
  /**
   * The fields of an `object`.
   */
  fields?: {
    [k: string]: Field
  }
  /**
   * Also admits null.
   */
  nullable?: boolean
  required?: boolean
  /**
   * Offers the parameter only while the implementation enables this feature.
   */
  feature?: CommonSchema.Name
}

export interface Field {
  type: 'string' | 'boolean' | 'integer' | 'number' | 'enum' | 'string-list' | 'object'
  description: CommonSchema.Text
  values?: RowSchema.Values
  /**
   * The fields of an `object`.
   */
  fields?: {
    [k: string]: Field
  }
  /**
   * Also admits null.
   */
  nullable?: boolean
  required?: boolean
}
