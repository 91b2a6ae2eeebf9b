// What the model is told when it reaches for a secret.

import { commandWord } from '../../base/command-word.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { notice, type Phrase, phrase } from '../../base/notices.ts'
import type { Refusal } from '../../protocol/refusals.ts'
import type { Concealed } from './hiding.ts'

type Denied = Pick<Concealed, 'origin' | 'grant'>

function explain(path: string, { origin, grant }: Denied): { path: string; reason: Phrase; grant?: string } {
  if (origin === 'credentials') return { path, reason: phrase('hiddenCredentials', {}) }
  return { path, grant, reason: phrase(origin === 'default' ? 'hiddenByDefault' : 'hiddenByProfile', { grant: commandWord(grant) }) }
}

export function hiddenRefusal(path: string, denied: Denied): Refusal {
  const { reason, grant } = explain(path, denied)
  return { kind: 'hidden', path, text: notice('refusedHidden', { path, reason }), grant }
}

/** `grant` is among its parameters for the page's list of refusals. */
export function hiddenError(path: string, denied: Denied): PosixEnvError {
  return new PosixEnvError('FILE_HIDDEN', explain(path, denied))
}
