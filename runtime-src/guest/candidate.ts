import { posix } from 'node:path'
import { PATHS } from '../../generated/sandbox.ts'
import { isInside, isInsideAny } from '../base/linux-path.ts'
import { socketWarning } from '../base/socket-warning.ts'
import type { Candidate, Facts, Params } from '../protocol/messages.ts'
import { realPathOf, statOf } from './linux/quiet-fs.ts'
import { trustedPath } from './linux/trusted-path.ts'
import { exposes } from './login/startup-files.ts'
import { userCanWrite } from './refusals/lookup.ts'
import type { Hiding } from './secrets/hiding.ts'
import { existingPaths } from './sandbox/masks.ts'

/** What a path is that the user wants to grant, and what granting it would mean. */
export function examineCandidate({ path: named, writable, guarded }: Params<'examine'>, facts: Facts, hiding: Hiding): Candidate {
  const path = trustedPath(
    named,
    writable.map((folder) => realPathOf(folder) ?? folder),
  )
  if (path === undefined) return { type: 'missing' }
  const concealed = hiding.at(path)
  const secrets = { hidden: concealed?.origin, hiddenInside: hiding.below(path) }
  if (statOf(path)?.isSocket()) return { path, type: 'socket', warning: socketWarning(`${named} ${path}`), ...secrets }
  const masks = existingPaths(PATHS.masked, facts)
  if (path === '/' || path === '/tmp' || masks.includes(path) || isInsideAny(['/proc', '/sys', '/dev'], path))
    return { path, type: 'masked' }
  if (guarded.some((folder) => (realPathOf(folder) ?? folder) === path)) return { path, type: 'guarded', ...secrets }
  const holdsSockets = isInsideAny(masks, path) || isInside(`${facts.home}/.gnupg`, path) || isInside(`${facts.home}/.ssh`, path)
  const isSettings = isInside(facts.home, path) && posix.relative(facts.home, path).startsWith('.')
  const warning = exposes(path, facts) || isSettings ? 'grantWarnRunsLater' : holdsSockets ? 'grantWarnSockets' : undefined
  return { path, type: typeOf(path, holdsSockets), warning, ...secrets }
}

/** A folder that the user cannot write is worth a grant only for the sockets in it. */
function typeOf(path: string, holdsSockets: boolean): Candidate['type'] {
  const stats = statOf(path)
  if (stats === undefined) {
    // A server that does not run has no socket, and a folder in its place would keep it from starting.
    const mayBeSocket = /sock|^\.?s\.|^agent\./i.test(posix.basename(path))
    return mayBeSocket ? 'missing' : userCanWrite(path) ? 'creatable' : 'unwritable'
  }
  if (!stats.isDirectory()) return 'file'
  return holdsSockets || userCanWrite(path) ? 'folder' : 'unwritable'
}
