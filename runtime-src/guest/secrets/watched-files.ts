import { constants, statSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { hasCode } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import { monotonicMs } from '../linux/clock.ts'
import { type Disk, diskOf } from '../linux/disk.ts'
import { remoteMountOf } from '../linux/local-disk.ts'
import type { Mount } from '../linux/mounts.ts'

/** A file's times advance with the kernel's tick, so a second change this soon after the first may leave them as they are. */
const TICK_MS = 20

export type FileEntry = { type: 'file' | 'folder' | 'socket' | 'other' } | { type: 'link'; target: string }

/** What has been read of one file or folder. It holds for as long as the stamp is the same. */
interface Cached {
  /** Undefined if it is to be read again: the path was changing as it was read, or the read failed. */
  stamp: Promise<string | undefined> | string | undefined
  isRemote: boolean
  reads: Map<string, Promise<unknown>>
}

function stampFrom(inode: number, changedMs: number): string | undefined {
  return Math.abs(Date.now() - changedMs) < TICK_MS ? undefined : `${inode}:${changedMs}`
}

function localStamp(path: string): string | undefined {
  try {
    const { ino, ctimeMs } = statSync(path)
    return stampFrom(ino, ctimeMs)
  } catch {
    return ''
  }
}

function remoteStamp(path: string): Promise<string | undefined> {
  // Windows does not always advance a folder's change time with its modification time.
  return diskOf(path)
    .stat(path, { bigint: true })
    .then(
      ({ ino, ctimeMs, mtimeMs }) => stampFrom(Number(ino), Math.max(Number(ctimeMs), Number(mtimeMs))),
      () => '',
    )
}

async function readEntry(disk: Disk, path: string): Promise<FileEntry> {
  const stats = await disk.lstat(path, { bigint: true })
  if (stats.isSymbolicLink()) return { type: 'link', target: await disk.readlink(path) }
  return {
    type: stats.isDirectory() ? 'folder' : stats.isFile() ? 'file' : stats.isSocket() ? 'socket' : 'other',
  }
}

async function readSmallFile(disk: Disk, path: string): Promise<Buffer | undefined> {
  const fd = await disk.open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const { size } = await disk.fstat(fd)
    if (size > LIMITS.mixedFileBytes) return undefined
    const bytes = Buffer.alloc(size)
    return bytes.subarray(0, await disk.read(fd, bytes, 0, size, 0))
  } finally {
    await disk.close(fd)
  }
}

/**
 * A cache of folder listings and small files, which one `stat` of each tells to be current. So the search for secrets
 * costs a call little, however long the list is. Paths hold no symlink. What cannot be read is undefined.
 */
export class WatchedFiles {
  /** Grows whenever something that was read has changed. */
  version = 0
  /** The remote mounts on which a read has got no answer. */
  readonly unresponsive = new Set<string>()
  private readonly cache = new Map<string, Cached>()
  private remoteCheckedAt = -Infinity
  private checkingRemote = false

  names(folder: string): Promise<string[] | undefined> {
    return this.read(folder, '/', folder, async (disk) => (await disk.readdir(folder, { withFileTypes: true })).map(({ name }) => name))
  }

  entry(path: string): Promise<FileEntry | undefined> {
    // A mount point is a folder, and to look at it would wait for its mount.
    if (path === '/' || remoteMountOf(path) === path) return Promise.resolve({ type: 'folder' })
    return this.read(posix.dirname(path), posix.basename(path), path, (disk) => readEntry(disk, path))
  }

  content(file: string): Promise<Buffer | undefined> {
    return this.read(file, '', file, (disk) => readSmallFile(disk, file))
  }

  /** Forgets what has changed. Remote mounts are asked less often, and never waited for long. */
  async refresh(): Promise<void> {
    const remote: [string, Cached][] = []
    for (const [path, cached] of this.cache) {
      if (cached.isRemote) remote.push([path, cached])
      else if (cached.stamp === undefined || cached.stamp !== localStamp(path)) this.forget(path)
    }
    if (remote.length === 0 || this.checkingRemote || monotonicMs() - this.remoteCheckedAt < LIMITS.secretRecheckMs) return
    await settlesWithin(this.refreshRemote(remote), LIMITS.secretRecheckWaitMs)
  }

  /** Forgets what lies on the mounts that came or went. */
  mountsChanged(before: Mount[], after: Mount[]): void {
    const [old, current] = [before, after].map((mounts) => mounts.map((mount) => JSON.stringify(mount)))
    const changed = [...before.filter((_, at) => !current!.includes(old![at]!)), ...after.filter((_, at) => !old!.includes(current![at]!))]
    for (const { point } of changed) this.forgetBelow(point)
  }

  private async refreshRemote(remote: [string, Cached][]): Promise<void> {
    this.checkingRemote = true
    // One at a time, so that a mount that hangs holds one thread.
    for (const [path, cached] of remote) {
      const stamp = await cached.stamp
      if (stamp === undefined || stamp !== (await remoteStamp(path))) this.forget(path)
    }
    this.remoteCheckedAt = monotonicMs()
    this.checkingRemote = false
  }

  private forget(path: string): void {
    this.cache.delete(path)
    this.version++
  }

  private forgetBelow(folder: string): void {
    for (const path of this.cache.keys()) if (isInside(folder, path)) this.cache.delete(path)
    this.version++
  }

  /** Reads `path` once for as long as `watched` stays the same. */
  private read<Result>(watched: string, key: string, path: string, load: (disk: Disk) => Promise<Result>): Promise<Result | undefined> {
    let cached = this.cache.get(watched)
    if (!cached?.reads.has(key)) {
      const mount = remoteMountOf(path)
      if (mount !== undefined && this.unresponsive.has(mount)) return Promise.resolve(undefined)
      const isRemote = mount !== undefined
      cached ??= { stamp: isRemote ? remoteStamp(watched) : localStamp(watched), isRemote, reads: new Map() }
      const current = cached
      this.cache.set(watched, current)
      const loading = Promise.resolve(cached.stamp)
        .then(() => load(diskOf(path)))
        .catch((error: unknown) => {
          // A passing fault, such as a lack of descriptors, must not be remembered as "no secret here".
          if (!hasCode(error, 'ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'EISDIR', 'ENXIO')) current.stamp = undefined
          return undefined
        })
      cached.reads.set(key, isRemote ? this.withinDeadline(mount, loading) : loading)
    }
    return cached.reads.get(key) as Promise<Result | undefined>
  }

  private async withinDeadline<Result>(mount: string, loading: Promise<Result>): Promise<Result | undefined> {
    if (await settlesWithin(loading, LIMITS.secretSearchMs)) return loading
    this.unresponsive.add(mount)
    void loading.then(() => {
      this.unresponsive.delete(mount)
      this.forgetBelow(mount)
    })
    return undefined
  }
}
