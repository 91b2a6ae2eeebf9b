// The reading end of a command's pipe.
//
// A writer that splices, as `sendfile` does, holds the pipe's lock while it waits for its source, and then even a
// non-blocking read blocks. So the event loop only learns that the pipe is readable, and the thread pool reads it.

import { read } from 'node:fs'
import { Socket, type SocketConstructorOpts } from 'node:net'
import { hasCode } from '../../base/errors.ts'

/** The most that a pipe holds, unless root has raised `fs.pipe-max-size`. */
const PIPE_CAPACITY = 1024 * 1024
const READ_BYTES = 256 * 1024
const KEPT_BUFFERS = 8
const buffers: Buffer[] = []

/** Takes a chunk, which is valid only during the call. While a returned promise is pending, the writer is held back. */
export type Sink = (bytes: Buffer) => void | Promise<void>

/** Reports that a descriptor is readable, and reads nothing: given an empty buffer, libuv fails with ENOBUFS in place of the read. */
class Readiness extends Socket {
  private readonly notify: () => void

  constructor(fd: number, onReadable: () => void) {
    super({ fd, readable: true, writable: false, onread: { buffer: Buffer.alloc(0), callback: () => true } } as SocketConstructorOpts)
    this.notify = onReadable
    this.on('error', onReadable)
  }

  override destroy(error?: Error): this {
    if (!hasCode(error, 'ENOBUFS')) return super.destroy(error)
    this.pause()
    this.notify()
    return this
  }
}

/** The count of bytes: 0 once no writer is left, and nothing while the pipe is only empty. */
function readSome(fd: number, buffer: Buffer): Promise<number | undefined> {
  return new Promise((resolve) =>
    read(fd, buffer, 0, buffer.length, null, (error, length) => resolve(hasCode(error, 'EAGAIN') ? undefined : error ? 0 : length)),
  )
}

export class OutputPipe {
  readonly path: string
  /** Resolves when every writer has closed its end, and all that they wrote has been read. */
  readonly closed: Promise<void>
  isOpen = true
  sink: Sink = () => {}
  private readonly fd: number
  private readonly readiness: Readiness
  private flushes: (() => void)[] = []
  private wake = (): void => {}

  /** `fd` is non-blocking. A named pipe is not readable before its first writer has come. */
  constructor(path: string, fd: number) {
    this.path = path
    this.fd = fd
    this.readiness = new Readiness(fd, () => this.wake())
    this.closed = this.pump()
  }

  /** Resolves once the sink has been given all that the pipe holds now, however busy the sink or another writer is. */
  flush(): Promise<void> {
    if (!this.isOpen) return this.closed
    return new Promise((resolve) => {
      this.flushes.push(resolve)
      this.wake()
    })
  }

  private async pump(): Promise<void> {
    let busy: Promise<void> | void = undefined
    let flushing: (() => void)[] = []
    while (this.isOpen) {
      flushing.forEach((resolve) => resolve())
      if (this.flushes.length === 0) await this.whenReadable(busy)
      flushing = this.flushes.splice(0)
      let unread = flushing.length > 0 ? PIPE_CAPACITY : 1
      while (unread > 0) {
        const buffer = buffers.pop() ?? Buffer.allocUnsafeSlow(READ_BYTES)
        const length = await readSome(this.fd, buffer)
        if (length) busy = this.sink(buffer.subarray(0, length))
        if (buffers.length < KEPT_BUFFERS) buffers.push(buffer)
        if (length === 0) this.isOpen = false
        unread = length ? unread - length : 0
      }
    }
    this.readiness.destroy()
    for (const resolve of [...flushing, ...this.flushes]) resolve()
  }

  /** Resolves when the sink is free and the pipe is readable, or at a flush. */
  private whenReadable(busy: Promise<void> | void): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve
      const listen = (): void => void (this.wake === resolve && this.isOpen && this.readiness.resume())
      if (busy) busy.then(listen, listen)
      else listen()
    })
  }
}
