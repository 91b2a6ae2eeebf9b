import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { SystemTable } from './system-table.ts'

const MOUNTINFO = new SystemTable('/proc/self/mountinfo')

export interface Mount {
  id: string
  parent: string
  device: string
  /** The folder of the device that is mounted. */
  root: string
  point: string
  type: string
  writable: boolean
  /** Those of the mount, such as `nodev`, and not those of its file system. */
  options: string[]
}

export function parseMounts(mountinfo: string): Mount[] {
  const unescape = (text = ''): string => text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
  return mountinfo
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const fields = line.split(' ')
      const [id = '', parent = '', device = '', root, point, flags = ''] = fields
      const [type, options] = [fields[fields.indexOf('-') + 1]!, flags.split(',')]
      return { id, parent, device, root: unescape(root), point: unescape(point), type, writable: options[0] === 'rw', options }
    })
}

export function readMountinfo(maxAgeMs?: number): string {
  return MOUNTINFO.read(maxAgeMs)
}

export function readMounts(): Mount[] {
  return parseMounts(readMountinfo())
}

/**
 * The mount on which `path` lies, found as the kernel does, so a mount that another has covered does not count.
 * `path` holds no symlink. `from` starts the search in an open folder, which later mounts over it do not affect.
 */
export function mountHolding(path: string, mounts: readonly Mount[], from?: { mount: string; path: string }): Mount | undefined {
  const onTheWay = mounts.filter(({ point }) => isInside(point, path))
  const isTop = ({ id, parent }: Mount): boolean => !onTheWay.some((other) => other.id === parent && other.id !== id)
  const below = from ? onTheWay.filter(({ point }) => point.length > from.path.length) : onTheWay
  let holder = onTheWay.find((mount) => (from ? mount.id === from.mount : isTop(mount)))
  for (;;) {
    const children = below.filter(({ id, parent }) => parent === holder?.id && id !== parent)
    if (children.length === 0) return holder
    holder = children.reduce((first, mount) => (mount.point.length < first.point.length ? mount : first))
  }
}

/** `path`, with its leading folder `from` replaced by `to`. */
export function rebase(path: string, from: string, to: string): string {
  return posix.join(to, posix.relative(from, path))
}

/** Every other place where `path`, a part of it, or a tmpfs below it is mounted. */
export function aliasesOf(path: string, mounts: Mount[]): string[] {
  const holder = mountHolding(path, mounts)
  if (holder === undefined) return []
  // Other kinds of mount below a mask are views of the user's own files, as `/mnt/wslg/distro` is.
  const below = mounts.filter(({ point, type }) => type === 'tmpfs' && isInside(path, point))
  const sources = [{ device: holder.device, root: rebase(path, holder.point, holder.root) }, ...below]
  return sources.flatMap((source) =>
    mounts
      .filter(({ device }) => device === source.device)
      .flatMap(({ root, point }) => {
        if (isInside(source.root, root)) return [point]
        return isInside(root, source.root) ? [rebase(source.root, root, point)] : []
      }),
  )
}
