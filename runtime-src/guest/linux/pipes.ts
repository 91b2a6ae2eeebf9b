import { closeSync, constants, openSync, unlinkSync } from 'node:fs'
import { Socket, type SocketConstructorOpts } from 'node:net'
import type { Writable } from 'node:stream'
import { hasCode } from '../../base/errors.ts'
import { connectInput } from './input.ts'
import { succeeds } from './quiet-fs.ts'
import { runSystemProgram } from './system-programs.ts'

const BATCH = 12
const READ_BUFFER = Buffer.allocUnsafe(256 * 1024)
const { O_RDONLY, O_WRONLY, O_RDWR, O_NONBLOCK } = constants

export interface Pipe {
  path: string
  /** Keeps the pipe from ending before the child has opened it. */
  writeFd: number
  /** Resolves when the last writer has closed its end. */
  drained: Promise<void>
  /** Starts reading, or changes the sink. `bytes` is valid only during the call. While a returned promise is pending, nothing more is read. */
  read(sink: (bytes: Buffer) => void | Promise<void>): void
}

export interface InputPipe {
  path: string
  stream: Writable
}

/**
 * Real pipes for a command's streams. Those that Node makes are sockets, on which `echo x >/dev/stderr`
 * fails, and cannot be handed into a running sandbox. And BusyBox's `cat` locks its output while it waits
 * for a socket, which would block the guest's read. So named ones are made in batches and reused.
 */
export class Pipes {
  private readonly folder: () => string
  private readonly free: string[] = []
  private made = 0
  private refill: Promise<void> | undefined

  constructor(folder: () => string) {
    this.folder = folder
  }

  /** Gives `start` the pipes for a child. If it fails, they are drained and let go. */
  async withOutputs<Result>(count: number, start: (pipes: Pipe[]) => Promise<Result>): Promise<Result> {
    const pipes: Pipe[] = []
    try {
      while (pipes.length < count) pipes.push(await this.openOutput())
      return await start(pipes)
    } catch (error) {
      for (const pipe of pipes) pipe.read(() => {})
      throw error
    } finally {
      for (const { writeFd } of pipes) closeSync(writeFd)
    }
  }

  /** Gives `start` a child's input, if one is `wanted`. It is used once, since a process that the child leaves may go on reading it. */
  async withInput<Result>(wanted: boolean, start: (input?: InputPipe) => Promise<Result>): Promise<Result> {
    if (!wanted) return start()
    const { path, fd } = await this.take(O_RDWR)
    let stream: Writable | undefined
    try {
      // Before the start, so that a want of descriptors does not leave a command running without its input.
      stream = connectInput(path)
      return await start({ path, stream })
    } catch (error) {
      stream?.destroy()
      throw error
    } finally {
      closeSync(fd)
      succeeds(() => unlinkSync(path))
    }
  }

  private async openOutput(): Promise<Pipe> {
    const { name, path, fd } = await this.take(O_RDONLY)
    let writeFd: number
    try {
      writeFd = openSync(path, O_WRONLY)
    } catch (error) {
      closeSync(fd)
      this.free.push(name)
      throw error
    }
    let sink: Parameters<Pipe['read']>[0] | undefined
    const early: Buffer[] = []
    const callback = (length: number): boolean => {
      const bytes = READ_BUFFER.subarray(0, length)
      if (sink === undefined) return !early.push(Buffer.from(bytes))
      const busy = sink(bytes)
      void busy?.then(() => socket.resume())
      return busy === undefined
    }
    const options = { fd, readable: true, writable: false, onread: { buffer: READ_BUFFER, callback } }
    const socket: Socket = new Socket(options as SocketConstructorOpts)
    const drained = new Promise<void>((resolve) => {
      const close = (): void => {
        socket.destroy()
        resolve()
      }
      socket.on('error', close).on('end', () => {
        this.free.push(name)
        close()
      })
    })
    socket.resume()
    const read: Pipe['read'] = (next) => {
      sink = next
      for (const bytes of early.splice(0)) void Promise.resolve(next(bytes)).then(() => socket.resume())
    }
    return { path, writeFd, drained, read }
  }

  private async take(access: number): Promise<{ name: string; path: string; fd: number }> {
    for (let batches = 0; ;) {
      const name = this.free.pop()
      if (name === undefined) {
        batches++
        await (this.refill ??= this.makeBatch().finally(() => (this.refill = undefined)))
        continue
      }
      const path = `${this.folder()}/${name}`
      try {
        return { name, path, fd: openSync(path, access | O_NONBLOCK) }
      } catch (error) {
        // A cleaner of temporary files may have taken it.
        if (hasCode(error, 'ENOENT') && batches < 2) continue
        this.free.push(name)
        throw error
      }
    }
  }

  private async makeBatch(): Promise<void> {
    const folder = this.folder()
    const names = Array.from({ length: BATCH }, () => `pipe-${++this.made}`)
    await runSystemProgram('mkfifo', ['-m', '600', ...names.map((name) => `${folder}/${name}`)])
    this.free.push(...names)
  }
}
