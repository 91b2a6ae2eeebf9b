import { PATHS } from '../../../generated/sandbox.ts'
import { fillPlaceholders } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { Facts } from '../../protocol/messages.ts'
import { DEFAULT_AUTOMOUNT } from '../linux/facts.ts'
import { aliasesOf, readMounts } from '../linux/mounts.ts'
import { realPathOf, statOf } from '../linux/quiet-fs.ts'

/** The real paths behind templates of the spec. Missing ones are left out, since they abort bubblewrap. */
export function existingPaths(templates: readonly string[], { automount, home }: Facts): string[] {
  // An edit of `wsl.conf` takes effect only after a restart, so the default place counts too.
  const paths = templates.flatMap((template) =>
    [automount, DEFAULT_AUTOMOUNT].map((root) => fillPlaceholders(template, { automount: root, home })),
  )
  return [...new Set(paths)].flatMap((path) => realPathOf(path) ?? [])
}

/** What every sandbox masks, at each place where it is mounted. The real `/tmp` is not listed: the private one takes its place. */
export interface MaskSurvey {
  masks: string[]
  /** Masked sockets that lie, or are mounted, outside those folders. */
  sockets: string[]
  /** What stays readable below them. */
  visible: string[]
}

/** `own` are the guest's folders. */
export function surveyMasks(facts: Facts, own: string[]): MaskSurvey {
  const mounts = readMounts()
  const paths = [...existingPaths(PATHS.masked, facts), ...own]
  const all = [...new Set([...paths, ...[...paths, '/tmp'].flatMap((path) => aliasesOf(path, mounts))])]
  // A sandbox has a `/tmp` and a `/dev` of its own. WSL's `/dev/shm` is an alias of `/run/shm`, and must stay writable.
  const outermost = all.filter(
    (path) => !isInsideAny(['/tmp', '/dev'], path) && !all.some((other) => other !== path && isInside(other, path)),
  )
  const masks = outermost.filter((path) => own.includes(path) || statOf(path)?.isDirectory())
  return {
    masks,
    sockets: outermost.filter((path) => statOf(path)?.isSocket()),
    visible: existingPaths(PATHS.visible, facts).filter((path) => isInsideAny(masks, path)),
  }
}

/** Whether `path` lies strictly below a mask. Such a path can be shown through it, and the masked folder itself never. */
export function isBelowMask(masks: string[], path: string): boolean {
  return isInsideAny(masks, path) && !masks.includes(path)
}

/** Whether a path must be mounted over the masks to be seen. */
export function isCovered(masks: string[], path: string): boolean {
  return isInside('/tmp', path) || isBelowMask(masks, path)
}
