import { LIMITS } from '../../../generated/limits.ts'
import { Tail } from '../../base/tail.ts'
import type { Channel } from '../../protocol/channel.ts'
import type { OutputMode, OutputName } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { explainShortage } from '../linux/children.ts'
import type { SpillFile } from '../store/spill-files.ts'

/** A command that ends sooner sends its output with its result. */
const SEND_INTERVAL_MS = 25

export interface Output {
  write(bytes: Buffer): void | Promise<void>
  /** Sends what is left. */
  end(): void | Promise<void>
  /** The tail, where one is kept. */
  text?(): string
}

/** Keeps a stream's tail and its spill file here, and sends what is new in the tail at the reader's pace. */
class CollectedOutput implements Output {
  private readonly channel: Channel
  private readonly stream: OutputName
  private readonly tail: Tail
  private readonly tailBytes: number
  /** Absent once it has been given up. */
  private spill: SpillFile | undefined
  private spilling: Promise<void> | undefined
  private sent = 0
  private timer: NodeJS.Timeout | undefined
  private ended = false

  constructor(channel: Channel, stream: OutputName, tailBytes: number, spill: SpillFile | undefined) {
    this.channel = channel
    this.stream = stream
    this.tail = new Tail(tailBytes)
    this.tailBytes = tailBytes
    this.spill = spill
  }

  write(bytes: Buffer): void | Promise<void> {
    const { spill, spilling: earlier, tail } = this
    if (spill && tail.end + bytes.length > this.tailBytes)
      this.spilling = this.save(spill, Buffer.concat(earlier ? [bytes] : [tail.from(0), bytes]))
    tail.append(bytes)
    this.schedule()
    // The next chunk is read while this one is written.
    return spill && earlier
  }

  async end(): Promise<void> {
    this.ended = true
    if (this.timer) clearTimeout(this.timer)
    if (this.spilling) await this.spilling.then(() => this.spill?.complete())
    // The last event also says whether the spill file is whole.
    if (this.sent < this.tail.end || this.spilling) void this.send()
  }

  text(): string {
    return this.tail.from(this.tail.end - LIMITS.reviewedOutputBytes).toString()
  }

  private schedule(): void {
    this.timer ??= setTimeout(async () => {
      await this.send()
      this.timer = undefined
      if (this.sent < this.tail.end && !this.ended) this.schedule()
    }, SEND_INTERVAL_MS)
  }

  private send(): Promise<void> {
    const offset = Math.max(this.sent, this.tail.start)
    const spillPath = this.spilling && this.spill?.path
    this.sent = this.tail.end
    return this.channel.send({ kind: 'output', stream: this.stream, offset, spillPath }, Buffer.from(this.tail.from(offset)))
  }

  /** A file with a part of the stream must not pass for the whole, so one that lacks a chunk is removed. */
  private async save(spill: SpillFile, bytes: Buffer): Promise<void> {
    if (this.tail.end + bytes.length <= LIMITS.distroSpillBytes && (await spill.append(bytes))) return
    this.spill = undefined
    await spill.discard()
  }
}

export function openOutput(channel: Channel, stream: OutputName, mode: OutputMode, spill: SpillFile): Output {
  if (mode !== 'pipe') return new CollectedOutput(channel, stream, mode.tailBytes, mode.spill ? spill : undefined)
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

/** The `spill` operation, for the output of a persistent shell, which the other side cuts into commands. */
export async function receiveSpill(spill: SpillFile, { channel, cancellation }: Request): Promise<Answer<'spill'>> {
  const received = new Promise<void>((resolve, reject) => {
    channel.listen(async (event, payload) => {
      if (event.kind === 'input-end') return resolve()
      if (!(await spill.append(payload))) reject(explainShortage(Object.assign(new Error('no room for saved output'), { code: 'ENOSPC' })))
    })
  })
  await Promise.race([received, cancellation]).finally(() => spill.complete())
  return { value: null }
}
