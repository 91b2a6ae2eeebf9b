import { close, ftruncate, openSync, unlink, write } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { monotonicMs } from '../linux/clock.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { runSystemProgram } from '../linux/system-programs.ts'

/** How long a reading of the disk's free space is trusted. */
const MEASURED_FOR_MS = 1000
/** The part that spill files may take of the room that the disk would have without them. */
const DISK_SHARE = 0.5

function attempt(call: (done: (error: Error | null) => void) => void): Promise<boolean> {
  return new Promise((resolve) => call((error) => resolve(error === null)))
}

/** The output that is saved in the scratch folder, for all workspaces. It has one limit, so that it never fills their disk. */
export class SpillFiles {
  /** The files that nothing is being written to, the oldest first. They give way to new output. */
  readonly complete = new Set<SpillFile>()
  /** The bytes of all files. */
  used = 0
  private readonly folder: () => string
  private budget: { bytes: Promise<number>; until: number } | undefined

  constructor(folder: () => string) {
    this.folder = folder
  }

  /** The file is made at the first write. */
  create(path: string): SpillFile {
    return new SpillFile(path, this)
  }

  /** Whether the files fit, once as many old ones are removed as that takes. */
  async makeRoom(): Promise<boolean> {
    if (this.budget === undefined || monotonicMs() > this.budget.until)
      this.budget = { bytes: this.measure(), until: monotonicMs() + MEASURED_FOR_MS }
    const budget = await this.budget.bytes
    for (const file of this.complete) {
      if (this.used <= budget) break
      await file.discard()
    }
    return this.used <= budget
  }

  /** Stops counting the files in folders that are being removed. */
  forget(folders: string[]): void {
    for (const file of this.complete) if (isInsideAny(folders, file.path)) void file.discard()
  }

  private async measure(): Promise<number> {
    const { stdout } = await runSystemProgram('stat', ['-f', '-c', '%a %S', this.folder()]).catch(() => ({ stdout: '' }))
    const [blocks = NaN, blockBytes = NaN] = stdout.split(' ').map(Number)
    const share = (blocks * blockBytes + this.used) * DISK_SHARE
    return share < LIMITS.distroSpillTotalBytes ? share : LIMITS.distroSpillTotalBytes
  }
}

/** One file of saved output. Its writes go through the thread pool, in order. */
export class SpillFile {
  readonly path: string
  private readonly all: SpillFiles
  private size = 0
  private appending = 0
  private fd: number | undefined
  private queue: Promise<unknown> = Promise.resolve()

  constructor(path: string, all: SpillFiles) {
    this.path = path
    this.all = all
  }

  /** False if there was no room for all of `bytes`. Past `limit`, the file starts again. */
  append(bytes: Buffer, limit: number = Infinity): Promise<boolean> {
    this.all.complete.delete(this)
    this.appending++
    return this.inTurn(async () => {
      this.appending--
      if (!succeeds(() => (this.fd ??= openSync(this.path, 'a')))) return false
      const fd = this.fd!
      if (this.size + bytes.length > limit && (await attempt((done) => ftruncate(fd, 0, done)))) this.resize(0)
      this.resize(this.size + bytes.length)
      if (!(await this.all.makeRoom())) return false
      return new Promise((resolve) => write(fd, bytes, (error, written) => resolve(!error && written === bytes.length)))
    })
  }

  /** Closes the file. A later `append` opens it again. */
  complete(): Promise<void> {
    return this.inTurn(async () => {
      await this.close()
      // A file that waits for room must not be among those that give way, or two could wait for each other.
      if (this.size > 0 && this.appending === 0) this.all.complete.add(this)
    })
  }

  discard(): Promise<void> {
    this.all.complete.delete(this)
    return this.inTurn(async () => {
      await this.close()
      await attempt((done) => unlink(this.path, done))
      this.resize(0)
    })
  }

  private async close(): Promise<void> {
    const { fd } = this
    this.fd = undefined
    if (fd !== undefined) await attempt((done) => close(fd, done))
  }

  private resize(size: number): void {
    this.all.used += size - this.size
    this.size = size
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(step)
    this.queue = result
    return result
  }
}
