import { closeSync, openSync, unlinkSync, writeFileSync } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { Tail } from '../../base/tail.ts'
import type { Channel } from '../../protocol/channel.ts'
import type { OutputMode, OutputName } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { succeeds } from '../linux/quiet-fs.ts'

/** A command that ends sooner sends its output with its result. */
const SEND_INTERVAL_MS = 25

export interface Output {
  write(bytes: Buffer): void | Promise<void>
  /** Sends what is left. */
  end(): void | Promise<void>
  /** The tail, where one is kept. */
  text?(): string
}

/** Keeps a stream's tail and its spill file here, and sends the tail's news at the pace of the reader. */
class CollectedOutput implements Output {
  private readonly channel: Channel
  private readonly stream: OutputName
  private readonly tail: Tail
  private readonly tailBytes: number
  private spillPath: string | undefined
  private spillFd: number | undefined
  private sent = 0
  private timer: NodeJS.Timeout | undefined

  constructor(channel: Channel, stream: OutputName, tailBytes: number, spillPath: string | undefined) {
    this.channel = channel
    this.stream = stream
    this.tail = new Tail(tailBytes)
    this.tailBytes = tailBytes
    this.spillPath = spillPath
  }

  write(bytes: Buffer): void {
    if (this.tail.end + bytes.length > this.tailBytes) this.spill(bytes)
    this.tail.append(bytes)
    this.schedule()
  }

  end(): void {
    if (this.timer) clearTimeout(this.timer)
    if (this.sent < this.tail.end) void this.send()
    if (this.spillFd !== undefined) closeSync(this.spillFd)
  }

  text(): string {
    return this.tail.from(this.tail.end - LIMITS.reviewedOutputBytes).toString()
  }

  private schedule(): void {
    this.timer ??= setTimeout(async () => {
      await this.send()
      this.timer = undefined
      if (this.sent < this.tail.end) this.schedule()
    }, SEND_INTERVAL_MS)
  }

  private send(): Promise<void> {
    const offset = Math.max(this.sent, this.tail.start)
    const spillPath = this.spillFd === undefined ? undefined : this.spillPath
    this.sent = this.tail.end
    return this.channel.send({ kind: 'output', stream: this.stream, offset, spillPath }, Buffer.from(this.tail.from(offset)))
  }

  private spill(bytes: Buffer): void {
    if (this.spillPath === undefined) return
    try {
      if (this.tail.end + bytes.length > LIMITS.distroSpillBytes) return this.dropSpill(this.spillPath)
      if (this.spillFd === undefined) writeFileSync((this.spillFd = openSync(this.spillPath, 'w')), this.tail.from(0))
      writeFileSync(this.spillFd, bytes)
    } catch {
      this.dropSpill(this.spillPath)
    }
  }

  /** A file with a part of the stream must not pass for the whole. */
  private dropSpill(path: string): void {
    const fd = this.spillFd
    this.spillFd = this.spillPath = undefined
    if (fd === undefined) return
    closeSync(fd)
    // It is gone already if the session has ended.
    succeeds(() => unlinkSync(path))
  }
}

export function openOutput(channel: Channel, stream: OutputName, mode: OutputMode, spillPath: string): Output {
  if (mode !== 'pipe') return new CollectedOutput(channel, stream, mode.tailBytes, mode.spill ? spillPath : undefined)
  let offset = 0
  return {
    write: (bytes) => {
      const sent = channel.send({ kind: 'output', stream, offset }, Buffer.from(bytes))
      offset += bytes.length
      return sent
    },
    end: () => {},
  }
}

export async function receiveSpill(path: string, { channel, cancellation }: Request): Promise<Answer<'spill'>> {
  const fd = openSync(path, 'w')
  const received = new Promise<void>((resolve, reject) => {
    channel.listen(async (event, payload) => {
      if (event.kind === 'input-end') return resolve()
      await (async () => writeFileSync(fd, payload))().catch(reject)
    })
  })
  await Promise.race([received, cancellation]).finally(() => closeSync(fd))
  return { value: null }
}
