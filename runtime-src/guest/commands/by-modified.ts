import { lstatSync } from 'node:fs'
import { posix } from 'node:path'
import { ODD_NAME_MARK } from '../../protocol/listing.ts'
import type { View } from '../files/view.ts'
import { diskOf } from '../linux/disk.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import type { Output } from './output.ts'

/** Files probed between turns of the event loop, so that other calls are served during a long listing. */
const BATCH = 1000

/** A line for each of the names that ripgrep ended with NUL. */
function linesOf(list: Buffer): string[] {
  const lines: string[] = []
  for (let start = 0, end; (end = list.indexOf(0, start)) >= 0; start = end + 1) {
    const name = list.toString('utf8', start, end)
    const odd = name.includes('\n') || (name.includes('\uFFFD') && !Buffer.from(name).equals(list.subarray(start, end)))
    lines.push(odd ? ODD_NAME_MARK + list.toString('base64', start, end) : name)
  }
  return lines
}

/**
 * Orders the list of `rg --files --null` by modification time. Its own `--sort` uses one thread, and before
 * version 14 orders each folder alone and probes a file at every comparison, which is ten times slower.
 */
export class ByModified implements Output {
  private readonly output: Output
  private readonly view: View
  private readonly cwd: string
  private readonly searched: string
  private room: number
  private chunks: Buffer[] = []

  /** A list above `maxBytes` passes through as it is; the reader refuses one that long. */
  constructor(output: Output, maxBytes: number, view: View, cwd: string, args: string[]) {
    this.output = output
    this.room = maxBytes
    this.view = view
    this.cwd = cwd
    this.searched = posix.resolve(cwd, args[args.length - 2] === '--' ? args[args.length - 1]! : '.')
  }

  write(bytes: Buffer): void | Promise<void> {
    this.chunks.push(Buffer.from(bytes))
    this.room -= bytes.length
    if (this.room < 0) return this.output.write(Buffer.concat(this.chunks.splice(0)))
  }

  async end(): Promise<void> {
    const files: { line: string; modified: number }[] = []
    // Ripgrep follows a link only on the way to the folder that it searches.
    const root = await this.view.follow(this.searched).catch(() => this.searched)
    for (const line of linesOf(Buffer.concat(this.chunks)).sort()) {
      const path = posix.join(root, posix.resolve(this.cwd, line).slice(this.searched.length))
      const modified = isOnLocalDisk(path) ? this.modified(path) : await this.modifiedOnRemote(path).catch(() => 0)
      if (files.push({ line, modified }) % BATCH === 0) await new Promise(setImmediate)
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
      return lstatSync(this.view.real(path)).mtimeMs
    } catch {
      return 0
    }
  }

  private async modifiedOnRemote(path: string): Promise<number> {
    return Number((await diskOf(path).lstat(this.view.real(path), { bigint: true })).mtimeNs) / 1e6
  }
}
