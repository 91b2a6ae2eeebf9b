import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { SystemTable } from './system-table.ts'

const MOUNTINFO = new SystemTable('/proc/self/mountinfo')

export interface Mount {
  device: string
  /** The folder of the device that is mounted. */
  root: string
  point: string
  type: string
  writable: boolean
}

export function parseMounts(mountinfo: string): Mount[] {
  const unescape = (text = ''): string => text.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(parseInt(octal, 8)))
  return mountinfo
    .split('\n')
    .filter(Boolean)
    .map((line) => {
      const fields = line.split(' ')
      const [type, writable] = [fields[fields.indexOf('-') + 1]!, fields[5]!.startsWith('rw')]
      return { device: fields[2]!, root: unescape(fields[3]), point: unescape(fields[4]), type, writable }
    })
}

export function readMountinfo(): string {
  return MOUNTINFO.read()
}

export function readMounts(): Mount[] {
  return parseMounts(readMountinfo())
}

/** The mount on which `path` lies. `path` holds no symlink. */
export function mountHolding(path: string, mounts: readonly Mount[]): Mount | undefined {
  return mounts
    .filter(({ point }) => isInside(point, path))
    .reduce<Mount | undefined>((best, mount) => (best && best.point.length > mount.point.length ? best : mount), undefined)
}

function rebase(path: string, from: string, to: string): string {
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
