import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import type { Mount } from '../linux/mounts.ts'

const WINDOWS_FILE_SYSTEMS = ['9p', 'drvfs', 'virtiofs']

export function segmentsOf(path: string): string[] {
  return path.split('/').filter((name) => name !== '' && name !== '.')
}

/** Tests a name against a pattern in which `*` stands for any characters. */
export function nameMatcher(pattern: string, ignoreCase: boolean): (name: string) => boolean {
  if (!pattern.includes('*')) {
    const upper = pattern.toUpperCase()
    return (name) => name === pattern || (ignoreCase && name.toUpperCase() === upper)
  }
  const source = pattern.replace(/\W/g, (sign) => (sign === '*' ? '.*' : `\\${sign}`))
  const expression = new RegExp(`^${source}$`, ignoreCase ? 'is' : 's')
  return (name) => expression.test(name)
}

/** Compares paths as their file systems do: a Windows drive ignores letter case. */
export class Drives {
  private readonly points: string[]

  constructor(mounts: readonly Mount[], automount: string) {
    const isLetter = (point: string): boolean => /^[a-z]$/.test(posix.relative(automount, point))
    const points = mounts.flatMap(({ point, type }) =>
      isLetter(point) || (point !== '/' && WINDOWS_FILE_SYSTEMS.includes(type)) ? point : [],
    )
    this.points = points.sort((a, b) => b.length - a.length)
  }

  /** The mount point of the drive on which `path` lies. */
  holding(path: string): string | undefined {
    return this.points.find((point) => isInside(point, path))
  }

  /** The same for every spelling of a path. */
  fold(path: string): string {
    const point = this.holding(path)
    return point === undefined ? path : point + path.slice(point.length).toUpperCase()
  }

  /** The names that lead from `folder` to `path`, or undefined if it lies elsewhere. */
  below(folder: string, path: string): string[] | undefined {
    return isInside(this.fold(folder), this.fold(path)) ? segmentsOf(path).slice(segmentsOf(folder).length) : undefined
  }
}
