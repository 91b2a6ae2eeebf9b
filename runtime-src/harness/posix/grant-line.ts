import { PosixEnvError } from '../../base/errors.ts'

/** What follows `/posix allow` or `/posix revoke`. */
export interface GrantLine {
  flags: Set<string>
  /** The other words, without their quotes. */
  words: string[]
}

/** A word: quoted parts, escaped spaces and other characters. An apostrophe quotes only at its start or after a slash. */
const WORD = /(?:"[^"]*"|“[^”]*”|(?<![^\s/])(?:'[^']*'|‘[^’]*’|`[^`]*`)|\\ |\S)+/g
const QUOTED = /"([^"]*)"|“([^”]*)”|(?<![^/])(?:'([^']*)'|‘([^’]*)’|`([^`]*)`)|\\( )/g
/** The home folder as a shell or a Chinese keyboard writes it. */
const HOME = /^(?:\$HOME|\$\{HOME\}|[～〜])(?=\/|$)/

/** Reads the line as people type paths. A backslash escapes only a space, since Windows paths are full of them. */
export function parseGrantLine(input: string, knownFlags: readonly string[]): GrantLine {
  const typed = input.match(WORD) ?? []
  const flags = typed.filter((word) => word.startsWith('-'))
  if (flags.some((flag) => !knownFlags.includes(flag))) throw new PosixEnvError('GRANT_USAGE', {})
  const words = typed.filter((word) => !flags.includes(word)).map((word) => word.replace(QUOTED, '$1$2$3$4$5$6').replace(HOME, '~'))
  if (words.includes('')) throw new PosixEnvError('GRANT_USAGE', {})
  return { flags: new Set(flags), words }
}
