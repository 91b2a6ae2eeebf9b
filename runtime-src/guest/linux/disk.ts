// File system calls that a hung mount cannot turn into a hung guest.
//
// On a local disk a call is made directly, since a trip through Node's thread pool costs more than the call. On a remote
// mount it goes through the pool, and each mount gets only a few of the pool's threads.

import * as fs from 'node:fs'
import { promisify } from 'node:util'
import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { remoteMountOf } from './local-disk.ts'

// The pool has four threads by default, which two hung mounts would take. Its first use sizes it, and commands must not inherit the size.
process.env.UV_THREADPOOL_SIZE = String(LIMITS.poolThreads)
fs.access('/', () => {})
delete process.env.UV_THREADPOOL_SIZE

/** The functions of `node:fs` of these names, with promises. */
export interface Disk {
  access(path: string, mode: number): Promise<void>
  close(fd: number): Promise<void>
  fchmod(fd: number, mode: number): Promise<void>
  fchown(fd: number, uid: number, gid: number): Promise<void>
  fstat(fd: number): Promise<fs.Stats>
  fsync(fd: number): Promise<void>
  ftruncate(fd: number, length: number): Promise<void>
  link(existing: string, path: string): Promise<void>
  lstat(path: string, options: { bigint: true }): Promise<fs.BigIntStats>
  mkdir(path: string, mode: number): Promise<void>
  open(path: string, flags: number | string, mode?: number): Promise<number>
  read(fd: number, buffer: Buffer, offset: number, length: number, position: number): Promise<number>
  readdir(path: string, options: { withFileTypes: true }): Promise<fs.Dirent[]>
  readlink(path: string): Promise<string>
  rename(from: string, to: string): Promise<void>
  stat(path: string, options: { bigint: true }): Promise<fs.BigIntStats>
  unlink(path: string): Promise<void>
  write(fd: number, buffer: Buffer, offset: number, length: number, position: number): Promise<number>
}

type Call = (...args: unknown[]) => unknown
const CALLS = fs as unknown as Record<string, Call>
const NAMES = 'access close fchmod fchown fstat fsync ftruncate link lstat mkdir open read readdir readlink rename stat unlink write'

function createDisk(call: (name: string, args: unknown[]) => Promise<unknown>): Disk {
  return Object.fromEntries(NAMES.split(' ').map((name) => [name, (...args: unknown[]) => call(name, args)])) as unknown as Disk
}

function inPool(name: string, args: unknown[]): Promise<unknown> {
  // Wrapped, or `read` and `write` would resolve to an object in place of the count.
  return promisify((done) => CALLS[name]!(...args, done))()
}

/** Moving more bytes than this takes long enough to hold up other calls. */
const DIRECT_BYTES = 4 * 1024 * 1024

const LOCAL_DISK = createDisk(async (name, args) => {
  const isLong = name === 'fsync' || name === 'readdir' || ((name === 'read' || name === 'write') && (args[3] as number) > DIRECT_BYTES)
  return isLong ? inPool(name, args) : CALLS[`${name}Sync`]!(...args)
})

/** A semaphore for the calls on one remote mount. */
class MountThreads {
  readonly disk: Disk = createDisk((name, args) => this.call(name, args))
  private readonly point: string
  private readonly waiting = new Set<() => void>()
  private busy = 0

  constructor(point: string) {
    this.point = point
  }

  private async call(name: string, args: unknown[]): Promise<unknown> {
    if (this.busy < LIMITS.threadsPerMount) this.busy++
    // A `close` that gave up would leak its descriptor.
    else await this.turn(name !== 'close')
    try {
      return await inPool(name, args)
    } finally {
      const [next] = this.waiting
      if (next) next()
      else this.busy--
    }
  }

  private turn(mayGiveUp: boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      const start = (): void => {
        this.waiting.delete(start)
        clearTimeout(timer)
        resolve()
      }
      const giveUp = (): void => {
        this.waiting.delete(start)
        reject(new PosixEnvError('FILE_MOUNT_UNRESPONSIVE', { mount: this.point, ms: LIMITS.mountQueueMs }))
      }
      const timer = mayGiveUp ? setTimeout(giveUp, LIMITS.mountQueueMs) : undefined
      this.waiting.add(start)
    })
  }
}

const threads = new Map<string, MountThreads>()

/** The calls for `path`, which holds no symlink, and for what is opened through it. A call must follow no symlink to another mount. */
export function diskOf(path: string): Disk {
  const point = remoteMountOf(path)
  if (point === undefined) return LOCAL_DISK
  if (!threads.has(point)) threads.set(point, new MountThreads(point))
  return threads.get(point)!.disk
}
