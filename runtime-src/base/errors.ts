// This folder holds what every other may use: catalogued errors and notices, deadlines, locks and small helpers for text.
import { ERRORS, type ErrorCode, type ErrorParams } from '../../generated/errors.ts'
import { NOTICES, type Parameter } from '../../generated/notices.ts'
import { spellCommands } from './command-spelling.ts'

interface CatalogEntry {
  readonly message: string
  readonly remedy?: string
  readonly reportAs?: string
}

/** A parameter that is worded only when its message is, since an error is made before it is known who reads it. */
export type Unworded = Error | Exclude<Parameter, string | number | Error>

function inEnglish(value: Unworded): string {
  return value instanceof Error ? value.message : fillPlaceholders(NOTICES[value.notice], value.params ?? {})
}

/** Fills each `{name}` once, so that braces in a value stay text. */
export function fillPlaceholders(template: string, values: object, word = inEnglish): string {
  const known = new Map(Object.entries(values))
  return spellCommands(template).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = known.has(name) ? known.get(name) : placeholder
    return value instanceof Error || value?.notice !== undefined ? word(value) : String(value)
  })
}

/** The cause and the remedy of a catalogued error, as one text. */
export function describeError<Code extends ErrorCode>(code: Code, params: ErrorParams[Code]): string {
  const { message, remedy }: CatalogEntry = ERRORS[code]
  return fillPlaceholders(remedy === undefined ? message : `${message} ${remedy}`, params)
}

/** An error of the catalog in `spec/errors/`. It crosses the wire as its code and parameters. */
export class PosixEnvError<Code extends ErrorCode = ErrorCode> extends Error {
  readonly code: Code
  readonly params: ErrorParams[Code]

  constructor(code: Code, params: ErrorParams[Code]) {
    super(describeError(code, params))
    this.name = 'PosixEnvError'
    this.code = code
    this.params = params
  }

  /** The harness's own code for this failure, where it has one. */
  get reportAs(): string | undefined {
    const entry: CatalogEntry = ERRORS[this.code]
    return entry.reportAs
  }
}

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof Error && 'code' in error && codes.includes(String(error.code))
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
