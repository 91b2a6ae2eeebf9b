import { readlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { isInsideAny } from '../../base/linux-path.ts'
import { isOnHungMount } from './hung-mounts.ts'
import { succeeds } from './quiet-fs.ts'

const MAX_LINKS = 40

/**
 * `path` without its symlinks. What is missing keeps its name. Nothing if one of the
 * links lies in a `writable` folder, since a confined command could have made it lead anywhere.
 * Nothing either if the way leads through a path that `mayEnter` refuses.
 */
export function trustedPath(
  path: string,
  writable: readonly string[],
  mayEnter: (path: string) => boolean = () => true,
): string | undefined {
  const pending = path.split('/')
  let reached = '/'
  for (let links = 0; pending.length > 0;) {
    const next = posix.join(reached, pending.shift()!)
    if (!mayEnter(next)) return undefined
    let target: string | undefined
    if (!isOnHungMount(next)) succeeds(() => (target = readlinkSync(next)))
    if (target === undefined) reached = next
    else if (isInsideAny(writable, reached) || ++links > MAX_LINKS) return undefined
    else {
      pending.unshift(...target.split('/'))
      if (target.startsWith('/')) reached = '/'
    }
  }
  return reached
}
