import { posix } from 'node:path'
import { PATHS } from '../../../generated/sandbox.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { socketWarning } from '../../base/socket-warning.ts'
import type { Candidate, Facts, Params } from '../../protocol/messages.ts'
import { realPathOf, statOf } from '../linux/quiet-fs.ts'
import { trustedPath } from '../linux/trusted-path.ts'
import { exposes } from '../login/startup-files.ts'
import { userCanWrite } from '../refusals/lookup.ts'
import { existingPaths } from './masks.ts'

/** What a path is that the user wants to grant, and what granting it would mean. */
export function examineCandidate({ path: named, writable }: Params<'examine'>, facts: Facts): Candidate {
  const path = trustedPath(
    named,
    writable.map((folder) => realPathOf(folder) ?? folder),
  )
  if (path === undefined) return { type: 'missing' }
  const stats = statOf(path)
  if (stats?.isSocket()) return { path, type: 'socket', warning: socketWarning(`${named} ${path}`) }
  const masks = existingPaths(PATHS.masked, facts)
  if (path === '/' || path === '/tmp' || masks.includes(path) || isInsideAny(['/proc', '/sys', '/dev'], path))
    return { path, type: 'masked' }
  // A server that does not run has no socket, and a folder in its place would keep it from starting.
  const mayBeSocket = /sock|^\.?s\.|^agent\./i.test(posix.basename(path))
  const type =
    stats === undefined ? (userCanWrite(path) && !mayBeSocket ? 'creatable' : 'missing') : stats.isDirectory() ? 'folder' : 'file'
  const holdsSockets = isInsideAny(masks, path) || isInside(`${facts.home}/.gnupg`, path) || isInside(`${facts.home}/.ssh`, path)
  const isSettings = isInside(facts.home, path) && posix.relative(facts.home, path).startsWith('.')
  return { path, type, warning: exposes(path, facts) || isSettings ? 'grantWarnRunsLater' : holdsSockets ? 'grantWarnSockets' : undefined }
}
