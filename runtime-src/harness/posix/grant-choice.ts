import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import type { Candidate } from '../../protocol/messages.ts'
import type { UserGrant } from '../../wsl/grants.ts'

/** What the guest found at a path, with the Linux path that the user named. */
export type Examined = Candidate & { named: string }

/** What a shell would have expanded, and the punctuation that comes along when a path is copied from a sentence. */
const NOT_LITERAL = /[$*?[\]{}"'`~～，。]|%\w+%|[.,;]$/

const REFUSALS = {
  file: 'GRANT_IS_A_FILE',
  masked: 'GRANT_TOO_WIDE',
  missing: 'GRANT_NOT_FOUND',
  unwritable: 'GRANT_NOT_WRITABLE',
  guarded: 'GRANT_GUARDED',
} as const

/** What the user asks to open or to close. */
export interface GrantChange {
  /** In any spelling, or the name of a variable. */
  path: string
  variable?: boolean
  /** Only for the file tools to read. */
  read?: boolean
  /** For writing, even if it is a secret. */
  write?: boolean
  everywhere?: boolean
  /** It was typed as several words, which may be several paths. */
  unquotedSpaces?: boolean
}

/** The grant that opens a path, or an error that says why none would. A secret is only revealed, unless writing is asked for. */
export function grantFor({ named, path, type, hidden }: Examined, asked: GrantChange, workspace: string): UserGrant {
  if (path === undefined) throw new PosixEnvError('GRANT_BEHIND_LINK', { path: named })
  if (hidden === 'credentials') throw new PosixEnvError('GRANT_CREDENTIALS', { path: named })
  const isSecret = hidden !== undefined && !asked.write
  if (type === 'creatable' || type === 'missing') {
    if (asked.unquotedSpaces) throw new PosixEnvError('GRANT_SEVERAL_PATHS', { text: asked.path })
    if (NOT_LITERAL.test(asked.path.replace(/^~(?=\/)/, ''))) throw new PosixEnvError('GRANT_NOT_LITERAL', { text: asked.path })
    if (isInside(workspace, path)) throw new PosixEnvError('GRANT_IN_WORKSPACE', { path })
    if (isSecret || asked.read) throw new PosixEnvError('GRANT_NOT_FOUND', { path: named })
  }
  if (isSecret && (type !== 'socket' || hidden === 'profile')) return { kind: 'secret', path }
  if (hidden === 'profile') throw new PosixEnvError('GRANT_HIDDEN', { path })
  if (asked.read) return { kind: 'read', path }
  // Programs look for a socket by the name that the user knows, which may be a link.
  if (type === 'socket') return { kind: 'socket', path: named }
  if (type === 'folder' || type === 'creatable') return { kind: 'folder', path }
  throw new PosixEnvError(REFUSALS[type], { path: named })
}
