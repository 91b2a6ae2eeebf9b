import { close, existsSync, ftruncate, openSync, unlink, write } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { monotonicMs } from '../linux/clock.ts'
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
  private readonly folder: () => string
  /** The oldest first. */
  private readonly files = new Set<SpillFile>()
  private budget: { bytes: Promise<number>; until: number } | undefined

  constructor(folder: () => string) {
    this.folder = folder
  }

  /** The file is made at the first write. */
  create(path: string): SpillFile {
    return new SpillFile(path, (file, bytes) => this.makeRoom(file, bytes))
  }

  /** Whether `file` may grow by `bytes`. Files that are complete give way to it, the oldest first. */
  private async makeRoom(file: SpillFile, bytes: number): Promise<boolean> {
    if (this.budget === undefined || monotonicMs() > this.budget.until)
      this.budget = { bytes: this.measure(), until: monotonicMs() + MEASURED_FOR_MS }
    const budget = await this.budget.bytes
    this.files.add(file)
    const complete = [...this.files].filter((other) => other.isComplete)
    let excess = this.total([...this.files]) + bytes - budget
    if (excess > this.total(complete)) return false
    file.size += bytes
    for (const other of complete) {
      if (excess <= 0) break
      excess -= other.size
      this.files.delete(other)
      await other.discard()
    }
    return true
  }

  private total(files: SpillFile[]): number {
    return files.reduce((sum, { size }) => sum + size, 0)
  }

  private async measure(): Promise<number> {
    // Those of a session that has ended were removed with its folder.
    for (const file of this.files) if (file.isComplete && !existsSync(file.path)) this.files.delete(file)
    const held = this.total([...this.files])
    const { stdout } = await runSystemProgram('stat', ['-f', '-c', '%a %S', this.folder()]).catch(() => ({ stdout: '' }))
    const [blocks = NaN, blockBytes = NaN] = stdout.split(' ').map(Number)
    const share = (blocks * blockBytes + held) * DISK_SHARE
    return share < LIMITS.distroSpillTotalBytes ? share : LIMITS.distroSpillTotalBytes
  }
}

/** One file of saved output. Its writes go through the thread pool, in order. */
export class SpillFile {
  readonly path: string
  size = 0
  /** Nothing is being written to it, so it may be removed to make room. */
  isComplete = false
  private readonly makeRoom: (file: SpillFile, bytes: number) => Promise<boolean>
  private fd: number | undefined
  private queue: Promise<unknown> = Promise.resolve()

  constructor(path: string, makeRoom: SpillFile['makeRoom']) {
    this.path = path
    this.makeRoom = makeRoom
  }

  /** False if there was no room for all of `bytes`. Past `limit`, the file starts again. */
  append(bytes: Buffer, limit: number = Infinity): Promise<boolean> {
    return this.inTurn(async () => {
      this.isComplete = false
      try {
        const fd = (this.fd ??= openSync(this.path, 'a'))
        if (this.size + bytes.length > limit && (await attempt((done) => ftruncate(fd, 0, done)))) this.size = 0
        if (!(await this.makeRoom(this, bytes.length))) return false
        return await new Promise((resolve) => write(fd, bytes, (error, written) => resolve(!error && written === bytes.length)))
      } catch {
        return false
      }
    })
  }

  /** Closes the file. A later `append` opens it again. */
  complete(): Promise<void> {
    return this.inTurn(async () => {
      const { fd } = this
      this.fd = undefined
      if (fd !== undefined) await attempt((done) => close(fd, done))
      this.isComplete = true
    })
  }

  async discard(): Promise<void> {
    await this.complete()
    this.size = 0
    await attempt((done) => unlink(this.path, done))
  }

  private inTurn<Result>(step: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(step)
    this.queue = result
    return result
  }
}
