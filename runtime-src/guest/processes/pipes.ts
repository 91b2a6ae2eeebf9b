import { closeSync, constants, openSync } from 'node:fs'
import { Socket, type SocketConstructorOpts } from 'node:net'
import { runSystemProgram } from '../system-programs.ts'

const BATCH = 8
const READ_BUFFER = Buffer.allocUnsafe(256 * 1024)

export interface Pipe {
  /** For the child. The caller closes it once the child has its own copy. */
  writeFd: number
  /** Resolves when the last writer has closed its end. */
  drained: Promise<void>
  /** `bytes` is valid only during the call. While a returned promise is pending, nothing more is read. */
  read(sink: (bytes: Buffer) => void | Promise<void>): void
}

/**
 * Real pipes for a command's output. Those that Node makes are sockets, on which
 * `echo x >/dev/stderr` fails. Node cannot make a pipe, so named ones are made in batches and reused.
 */
export class Pipes {
  private readonly folder: () => string
  private readonly free: string[] = []
  private made = 0
  private refill: Promise<void> | undefined

  constructor(folder: () => string) {
    this.folder = folder
  }

  async open(): Promise<Pipe> {
    let path = this.free.pop()
    for (; path === undefined; path = this.free.pop()) await (this.refill ??= this.makeBatch())
    const readFd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    const writeFd = openSync(path, constants.O_WRONLY)
    let sink: Parameters<Pipe['read']>[0] = () => {}
    const callback = (length: number): boolean => {
      const busy = sink(READ_BUFFER.subarray(0, length))
      void busy?.then(() => socket.resume())
      return busy === undefined
    }
    const options = { fd: readFd, readable: true, writable: false, onread: { buffer: READ_BUFFER, callback } }
    const socket: Socket = new Socket(options as SocketConstructorOpts)
    socket
      .on('error', () => {})
      .on('end', () => {
        this.free.push(path)
        socket.destroy()
      })
    const drained = new Promise<void>((resolve) => socket.resume().on('close', () => resolve()))
    return { writeFd, drained, read: (next) => void (sink = next) }
  }

  private async makeBatch(): Promise<void> {
    const paths = Array.from({ length: BATCH }, () => `${this.folder()}/pipe-${++this.made}`)
    try {
      await runSystemProgram('mkfifo', ['-m', '600', ...paths])
      this.free.push(...paths)
    } finally {
      this.refill = undefined
    }
  }
}

export function closeWriteEnds(pipes: Pipe[]): void {
  for (const { writeFd } of pipes) closeSync(writeFd)
}
