// The writing end of the named pipe that is a command's stdin. The reader may hold the pipe's lock for long, as
// `output-pipe.ts` explains, so every call on it goes through the thread pool.

import { close, constants, open, write } from 'node:fs'
import { Writable } from 'node:stream'
import { promisify } from 'node:util'
import { hasCode } from '../../base/errors.ts'
import { pause } from './clock.ts'
import { PathHandle } from './path-handle.ts'

const LONGEST_WRITE_PAUSE_MS = 16
const LONGEST_OPEN_PAUSE_MS = 250
const WRITE_ONLY = constants.O_WRONLY | constants.O_NONBLOCK
const [openAsync, writeAsync] = [promisify(open), promisify(write)]

function closeQuietly(fd: number): Promise<void> {
  return new Promise((resolve) => close(fd, () => resolve()))
}

/**
 * After the input has ended, opens and closes the pipe again and again, for as long as it has a reader. A command that reopens
 * it, as `cat /dev/stdin` does, waits for a writer, and would otherwise never see the end.
 */
async function admitReaders(pipe: PathHandle): Promise<void> {
  for (let ms = 1; ; ms = Math.min(2 * ms, LONGEST_OPEN_PAUSE_MS)) {
    const failure: unknown = await openAsync(pipe.path, WRITE_ONLY).then(closeQuietly, (error: unknown) => error)
    if (hasCode(failure, 'ENXIO', 'EACCES')) return pipe.close()
    await pause(ms)
  }
}

export class InputPipe extends Writable {
  readonly path: string
  private readonly handle: PathHandle
  private readonly fd: number
  /** A reader of our own, which keeps what is written until the command has opened the pipe. */
  private keeper: number | undefined
  private writing: Promise<unknown> = Promise.resolve()

  /** `keeper` is open for reading and writing, and `fd` for writing. Neither blocks. */
  constructor(path: string, pipe: PathHandle, keeper: number, fd: number) {
    super({ autoDestroy: true })
    this.path = path
    this.handle = pipe
    this.keeper = keeper
    this.fd = fd
    // A command need not read its input.
    this.on('error', () => {})
  }

  /** The command has opened the pipe, or never will. */
  handOver(): void {
    if (this.keeper !== undefined) void closeQuietly(this.keeper)
    this.keeper = undefined
  }

  override _write(bytes: Buffer, _: string, done: (error?: Error) => void): void {
    this.writing = this.writeAll(bytes).then(() => done(), done)
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    void this.writing.then(() => closeQuietly(this.fd)).then(() => admitReaders(this.handle))
    done(error)
  }

  private async writeAll(bytes: Buffer): Promise<void> {
    for (let at = 0, ms = 1; at < bytes.length && !this.destroyed;) {
      try {
        at += (await writeAsync(this.fd, bytes, at, bytes.length - at, null)).bytesWritten
        ms = 1
      } catch (error) {
        if (!hasCode(error, 'EAGAIN')) throw error
        await pause(ms)
        ms = Math.min(2 * ms, LONGEST_WRITE_PAUSE_MS)
      }
    }
  }
}
