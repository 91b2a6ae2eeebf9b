import { chmodSync, closeSync, constants, openSync } from 'node:fs'
import { hasCode } from '../../base/errors.ts'
import { InputPipe } from './input-pipe.ts'
import { OutputPipe } from './output-pipe.ts'
import { PathHandle } from './path-handle.ts'
import { runSystemProgram } from './system-programs.ts'

const BATCH = 12
const { O_RDONLY, O_WRONLY, O_RDWR, O_NONBLOCK } = constants

/**
 * Named pipes for the streams of commands, made in batches. Node's own pipes are sockets, on which
 * `echo x >/dev/stderr` fails, and cannot be handed into a running sandbox.
 */
export class Pipes {
  private readonly folder: () => string
  private readonly free: string[] = []
  private made = 0
  private making: Promise<void> | undefined

  constructor(folder: () => string) {
    this.folder = folder
  }

  /** The pipe is used again once its last writer has gone. */
  output(): Promise<OutputPipe> {
    return this.take((path, name) => {
      const pipe = new OutputPipe(path, openSync(path, O_RDONLY | O_NONBLOCK))
      void pipe.closed.then(() => this.free.push(name))
      return pipe
    })
  }

  /** The pipe is used once, since a process that the command leaves may go on reading it. The caller unlinks it. */
  input(): Promise<InputPipe> {
    return this.take((path) => {
      const pipe = new PathHandle(path)
      let keeper: number | undefined
      try {
        keeper = openSync(path, O_RDWR | O_NONBLOCK)
        return new InputPipe(path, pipe, keeper, openSync(path, O_WRONLY | O_NONBLOCK))
      } catch (error) {
        pipe.close()
        if (keeper !== undefined) closeSync(keeper)
        throw error
      }
    })
  }

  /** Makes a batch, unless one is being made. */
  refill(): Promise<void> {
    return (this.making ??= this.makeBatch().finally(() => (this.making = undefined)))
  }

  private async take<Pipe>(open: (path: string, name: string) => Pipe): Promise<Pipe> {
    for (let batches = 0; ;) {
      const name = this.free.pop()
      if (name === undefined) {
        batches++
        await this.refill()
        continue
      }
      try {
        const path = `${this.folder()}/${name}`
        // An earlier command may have run `chmod` on its `/dev/stdout`.
        chmodSync(path, 0o600)
        return open(path, name)
      } catch (error) {
        // A cleaner of temporary files, or `sudo chown`, may have taken it.
        if (hasCode(error, 'ENOENT', 'EPERM') && batches < 2) continue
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
