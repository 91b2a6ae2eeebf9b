import { lstatSync } from 'node:fs'
import { isInsideAny } from '../../base/linux-path.ts'
import { realPathOf, statOf } from '../linux/quiet-fs.ts'
import { SystemTable } from '../linux/system-table.ts'

const SOCKETS = new SystemTable('/proc/net/unix')

/** The distro's sockets that a program is bound to, but for those below `skipped`. A read-only mount does not close them. */
export function boundSockets(skipped: string[]): string[] {
  const named = new Set((SOCKETS.read().match(/ \/.*/g) ?? []).map((path) => path.slice(1)))
  // The list has every mount namespace's, each under the name that its program used.
  return [...named]
    .filter((path) => !isInsideAny(skipped, path))
    .flatMap((path) => realPathOf(path) ?? [])
    .filter((path) => !isInsideAny(skipped, path) && statOf(path, lstatSync)?.isSocket())
}
