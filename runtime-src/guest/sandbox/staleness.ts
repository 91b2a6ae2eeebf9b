import { accessSync, constants } from 'node:fs'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { parseMounts, readMountinfo } from '../linux/mounts.ts'
import { PathHandle } from '../linux/path-handle.ts'
import { realPathOf, statOf, succeeds } from '../linux/quiet-fs.ts'
import { isCovered } from './masks.ts'
import type { Plan } from './plan.ts'

const KERNEL_FOLDERS = ['/proc', '/sys', '/dev']

function stampOf(paths: string[]): string {
  return paths
    .map((path) => statOf(path))
    .map((stats) => stats && (stats.isDirectory() ? stats.ino : `${stats.ino}:${stats.ctimeMs}`))
    .join()
}

/** Tells when the distro has changed such that a sandbox no longer shows it as it is. */
export class Staleness {
  /** While a path is open, one made in its place cannot pass for it. */
  readonly held = new Map<string, PathHandle>()
  private readonly plan: Plan
  private readonly mounts: string
  private readonly snapshots: string
  private mountinfo = readMountinfo()
  private released = false

  constructor(plan: Plan) {
    this.plan = plan
    this.mounts = this.mountsThatMatter()
    this.snapshots = stampOf(plan.snapshots)
  }

  hold(paths: string[]): void {
    for (const path of new Set(paths)) this.held.set(path, new PathHandle(path))
  }

  /** A call would write or read the wrong files. */
  isWrong(): boolean {
    if (this.released) return true
    for (const [path, held] of this.held) if (!held.isAt(path)) return true
    for (const [path, real] of this.plan.leads) if (realPathOf(path) !== real) return true
    const before = this.mountinfo
    this.mountinfo = readMountinfo()
    if (this.mountinfo === before || this.mountsThatMatter() === this.mounts) return false
    this.mountinfo = before
    return true
  }

  isBehind(): boolean {
    return stampOf(this.plan.snapshots) !== this.snapshots
  }

  release(): void {
    this.released = true
    for (const held of this.held.values()) held.close()
  }

  /** Containers mount and unmount all day, in places that a sandbox cannot see. */
  private mountsThatMatter(): string {
    const { roots, survey } = this.plan
    const unseen = (point: string): boolean =>
      isCovered(survey.masks, point) || isInsideAny(KERNEL_FOLDERS, point) || !succeeds(() => accessSync(point, constants.F_OK))
    return JSON.stringify(
      parseMounts(this.mountinfo).filter(
        ({ point }) => roots.some((root) => isInside(root, point) || isInside(point, root)) || !unseen(point),
      ),
    )
  }
}
