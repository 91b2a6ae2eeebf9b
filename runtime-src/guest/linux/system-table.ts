import { closeSync, openSync, readSync } from 'node:fs'
import { monotonicMs } from './clock.ts'

/** A file of `/proc` that is consulted before each call. It stays open, and is decoded only when it has changed. */
export class SystemTable {
  private readonly path: string
  private fd: number | undefined
  private buffer = Buffer.allocUnsafe(64 * 1024)
  private isFresh = false
  private readAt = -Infinity
  private last = { bytes: Buffer.alloc(0), text: '' }

  constructor(path: string) {
    this.path = path
  }

  /** It is read once for each event that the guest handles, or less often for a caller that allows `maxAgeMs`. */
  read(maxAgeMs: number = 0): string {
    if (this.isFresh || (maxAgeMs > 0 && monotonicMs() - this.readAt < maxAgeMs)) return this.last.text
    this.fd ??= openSync(this.path, 'r')
    let filled = 0
    for (let got = 1; got > 0; filled += got) {
      if (filled === this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * filled)
      got = readSync(this.fd, this.buffer, filled, this.buffer.length - filled, filled)
    }
    const bytes = this.buffer.subarray(0, filled)
    if (!bytes.equals(this.last.bytes)) this.last = { bytes: Buffer.from(bytes), text: bytes.toString() }
    this.readAt = monotonicMs()
    this.isFresh = true
    // A tick that a microtask asks for comes after all the microtasks, and before the next event.
    void Promise.resolve().then(() => process.nextTick(() => (this.isFresh = false)))
    return this.last.text
  }

  close(): void {
    if (this.fd !== undefined) closeSync(this.fd)
    this.fd = undefined
  }
}
