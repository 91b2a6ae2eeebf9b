import { accessSync, constants } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { isOnHungMount } from '../linux/hung-mounts.ts'
import type { Mount } from '../linux/mounts.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { trustedPath } from '../linux/trusted-path.ts'

/** Outside the sandbox, pnpm takes the store in its home if it can link from there, and else one as high on the project's mount as it may write. */
export function pnpmStore(pnpmHome: string, workspace: string, mounts: Mount[]): string {
  const mountOf = (path: string): string =>
    mounts.reduce((best, { point }) => (isInside(point, path) && point.length > best.length ? point : best), '/')
  const [own, inHome] = [mountOf(workspace), `${pnpmHome}/store`]
  if (isOnHungMount(workspace) || own === mountOf(trustedPath(pnpmHome, []) ?? pnpmHome)) return inHome
  let highest = workspace
  for (let folder = workspace; folder !== own;) {
    folder = posix.dirname(folder)
    if (succeeds(() => accessSync(folder, constants.W_OK))) highest = folder
  }
  return highest === workspace ? inHome : posix.join(highest, '.pnpm-store')
}
