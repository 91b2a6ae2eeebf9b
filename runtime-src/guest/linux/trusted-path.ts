import { isInsideAny } from '../../base/linux-path.ts'
import { isOnHungMount } from './hung-mounts.ts'
import { followLinks } from './symlinks.ts'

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
  return followLinks(path, { mayEnter, mayRead: (step) => !isOnHungMount(step), mayFollowIn: (folder) => !isInsideAny(writable, folder) })
}
