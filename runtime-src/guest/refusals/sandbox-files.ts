import { isInsideAny } from '../../base/linux-path.ts'
import { isOnLocalDisk, isRemote } from '../linux/local-disk.ts'
import { type Mount, mountHolding, parseMounts } from '../linux/mounts.ts'
import { textOf } from '../linux/quiet-fs.ts'
import { type Lookup, lookUp } from './lookup.ts'

/** A running sandbox's files and mounts, for the length of one review. */
export class SandboxFiles {
  /** The guest's path to the sandbox's `/`. */
  readonly root: string
  private readonly mounts: Mount[]
  /** The sandbox keeps a mount that the distro has since detached. */
  private readonly remote: string[]
  private readonly found = new Map<string, Lookup>()

  constructor(root: string) {
    this.root = root
    this.mounts = parseMounts(textOf(`${root}/proc/1/mountinfo`))
    this.remote = this.mounts.filter(isRemote).map(({ point }) => point)
  }

  lookUp(path: string): Lookup {
    const isLocal = (step: string): boolean => isOnLocalDisk(step) && !isInsideAny(this.remote, step)
    if (!this.found.has(path)) this.found.set(path, lookUp(path, this.root, isLocal))
    return this.found.get(path)!
  }

  /** The mount that holds `path`, or would hold it once it is made. Nothing if the sandbox has ended. */
  mountOf(path: string): Mount | undefined {
    const found = this.lookUp(path)
    return mountHolding(found.unexamined ? found.path : found.existing, this.mounts)
  }
}
