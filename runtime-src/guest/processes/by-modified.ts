import { statSync } from 'node:fs'
import { posix } from 'node:path'
import type { View } from '../files/view.ts'
import type { Output } from './output.ts'

/** Files probed between turns of the event loop, so that other calls are served during a long listing. */
const BATCH = 1000

/**
 * Orders ripgrep's list of files by modification time. Its own `--sort` uses one thread, and before
 * version 14 orders each folder alone and probes a file at every comparison, which is ten times slower.
 */
export class ByModified implements Output {
  private readonly output: Output
  private readonly view: View
  private readonly cwd: string
  private room: number
  private chunks: Buffer[] = []

  /** A list above `maxBytes` passes through as it is; the reader refuses one that long. */
  constructor(output: Output, maxBytes: number, view: View, cwd: string) {
    this.output = output
    this.room = maxBytes
    this.view = view
    this.cwd = cwd
  }

  write(bytes: Buffer): void | Promise<void> {
    this.chunks.push(Buffer.from(bytes))
    this.room -= bytes.length
    if (this.room < 0) return this.output.write(Buffer.concat(this.chunks.splice(0)))
  }

  async end(): Promise<void> {
    const files: { line: string; modified: number }[] = []
    for (const line of Buffer.concat(this.chunks).toString().split('\n').slice(0, -1).sort()) {
      if (files.push({ line, modified: this.modified(line) }) % BATCH === 0) await new Promise(setImmediate)
    }
    await this.output.write(
      Buffer.from(
        files
          .sort((a, b) => a.modified - b.modified)
          .map(({ line }) => `${line}\n`)
          .join(''),
      ),
    )
    await this.output.end()
  }

  private modified(path: string): number {
    try {
      return statSync(this.view.real(posix.resolve(this.cwd, path))).mtimeMs
    } catch {
      return 0
    }
  }
}
