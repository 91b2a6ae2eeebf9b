import { ERRORS, type ErrorCode, type ErrorParams } from '../../generated/errors.ts'
import { NOTICES, type NoticeId } from '../../generated/notices.ts'
import { spellCommands } from './command-spelling.ts'

interface CatalogEntry {
  readonly message: string
  readonly remedy?: string
  readonly reportAs?: string
}

/**
 * Fills each `{name}` once, so that braces in a value stay text. A value `{ notice, params }` stands for that line of the catalog,
 * as `textOf` words it: an error is made before it is known in which language it will be read.
 */
export function fillPlaceholders(template: string, values: object, textOf = (id: NoticeId): string => NOTICES[id]): string {
  const known = new Map(Object.entries(values))
  return spellCommands(template).replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    const value = known.has(name) ? known.get(name) : placeholder
    return value?.notice === undefined ? String(value) : fillPlaceholders(textOf(value.notice), value.params ?? {}, textOf)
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
