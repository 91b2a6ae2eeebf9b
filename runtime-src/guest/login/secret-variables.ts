// Keeps the credentials that the startup files export from commands, and says so when a command misses one.

import { LIMITS } from '../../../generated/limits.ts'
import { notice } from '../../base/notices.ts'
import type { Variables } from './report.ts'

/** The harness's own rule for its children. `GIT_CONFIG_KEY_n` only names a setting, and without it git refuses to start. */
const SECRET_NAME = /^(?!GIT_CONFIG_KEY_\d+$).*(?:KEY|PASSWORD|SECRET|TOKEN)/i
const LACKS_CREDENTIALS =
  /credential|authenticat|authori[sz]|api.?key|(?:access|auth|bearer|invalid|missing|no).?token|_token|\blog ?in\b|\bE?40[13]\b/i

export interface CommandOutcome {
  command: string
  failed: boolean
  stdout: string
  stderr: string
}

export function splitSecrets(all: Variables): { variables: Variables; secrets: Variables } {
  const split = { variables: {} as Variables, secrets: {} as Variables }
  for (const [name, value] of Object.entries(all)) split[SECRET_NAME.test(name) ? 'secrets' : 'variables'][name] = value
  return split
}

/**
 * The note for a command that may have failed for want of a `withheld` variable. It names those that the command or its
 * output mentions. An error about credentials that mentions none gets all the names, if `isNews` for the session.
 */
export function explainWithheld(withheld: string[], outcome: CommandOutcome, isNews: (text: string) => boolean): string[] {
  if (withheld.length === 0) return []
  const tail = (text: string): string => text.slice(-LIMITS.secretVariableScanBytes)
  const output = `${tail(outcome.stdout)}\n${tail(outcome.stderr)}`
  const lacksCredentials = LACKS_CREDENTIALS.test(output)
  // `curl` succeeds even when the server answers 401.
  if (!outcome.failed && !lacksCredentials) return []
  const words = new Set(`${tail(outcome.command)}\n${outcome.failed ? output : ''}`.split(/\W+/))
  const note = (names: string[]): string =>
    notice('secretVariablesWithheld', { names: names.join(', '), name: names.length === 1 ? names[0]! : 'NAME' })
  const mentioned = withheld.filter((name) => words.has(name))
  if (mentioned.length > 0) return [note(mentioned)]
  return outcome.failed && lacksCredentials ? [note(withheld)].filter(isNews) : []
}
