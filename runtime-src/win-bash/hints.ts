/** Explains the slips that are common in bash on Windows. The table is in `spec/tools/win_bash.yaml`. */
import { HINTS } from '../../generated/hints/win_bash.ts'
import { LIMITS } from '../../generated/limits.ts'
import type { ShellResult } from '../shell/types.ts'
import { piecesOf } from './syntax.ts'

/** A step in the middle of a list or a pipeline can fail while the status is 0. Its message then shows the failure. */
const ERROR_MESSAGE = /: line \d+: |not found|no such file|cannot (?:find|access|open)/i

/** The hints for a command that failed. One that succeeded gets none. */
export function hintsFor(command: string, { exitCode, stdout, stderr }: ShellResult): string[] {
  const errors = stderr.text.slice(-LIMITS.hintCharacters)
  if (!exitCode && !ERROR_MESSAGE.test(errors)) return []
  const start = command.slice(0, LIMITS.hintCharacters)
  const texts = { command: start, unquoted: withoutQuotedText(start), output: `${stdout.text.slice(-LIMITS.hintCharacters)}\n${errors}` }
  const holds = (condition: object): boolean =>
    Object.entries(condition).every(([subject, pattern]) => new RegExp(pattern, 'imu').test(texts[subject as keyof typeof texts]))
  return HINTS.filter(({ when }) => when.some(holds)).map(({ text }) => `[Hint: ${text}]`)
}

function withoutQuotedText(command: string): string {
  const pieces = [...piecesOf(command)].filter(({ kind, text }) => kind === 'code' && !text.startsWith('#'))
  return pieces.map(({ text }) => text).join('')
}
