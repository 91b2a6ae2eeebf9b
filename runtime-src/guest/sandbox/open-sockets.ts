import { lstatSync } from 'node:fs'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { realPathOf, statOf } from '../linux/quiet-fs.ts'
import { SystemTable } from '../linux/system-table.ts'

const SOCKETS = new SystemTable('/proc/net/unix')

/** The distro's sockets that a program is bound to, but for those that `isSkipped`. A read-only mount does not close them. */
export function boundSockets(isSkipped: (path: string) => boolean): string[] {
  const named = new Set((SOCKETS.read().match(/ \/.*/g) ?? []).map((path) => path.slice(1)))
  // The list has every mount namespace's, each under the name that its program used.
  return [...named].flatMap((path) => {
    if (isSkipped(path)) return []
    // A remote mount may hang, so a name there is taken on trust.
    if (!isOnLocalDisk(path)) return path
    const real = realPathOf(path)
    return real !== undefined && !isSkipped(real) && statOf(real, lstatSync)?.isSocket() ? real : []
  })
}
