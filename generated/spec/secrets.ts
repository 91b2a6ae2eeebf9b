// Generated from spec/schema/secrets.schema.json by `pnpm gen`. Do not edit.

import type * as CommonSchema from './common.ts'

/**
 * What every sandbox hides by default
 */
export interface SecretsFile {
  /**
   * Hidden whatever is granted. Each starts with `$DSH_HOME` or `~`.
   */
  credentials: string[]
  secrets: Secret[]
  /**
   * For each variable, the path below a home for which its value stands. What the list has there is hidden at both places.
   */
  movedBy?: {
    [k: string]: string
  }
  /**
   * Regular expressions for the end of the name of a setting that holds a token.
   */
  secretSettings: CommonSchema.Strings
}

export type Paths = string[]

export interface Secret {
  id: CommonSchema.Id
  /**
   * Files and folders that cannot be read.
   */
  hidden?: Paths
  /**
   * What stays readable in each hidden folder.
   */
  public?: Paths
  /**
   * For a public file at the top of a hidden folder, a line that the sandbox's copy has at its end.
   */
  appended?: {
    [k: string]: string
  }
  /**
   * Files that are shown as a copy without their tokens.
   */
  mixed?: Paths
  /**
   * Files that are shown without content, since a tool stops or warns if it cannot read them, even when it needs no login.
   */
  emptied?: Paths
  /**
   * Regular expressions for what the tool prints, in place of a path, when it lacks the secret.
   */
  failures?: CommonSchema.Strings
}
