import { isUtf8 } from 'node:buffer'
import { finished } from 'node:stream/promises'
import { LIMITS } from '../../generated/limits.ts'
import { messageOf } from '../base/errors.ts'
import { EXPIRED, waitFor } from '../base/deadline.ts'
import { notice } from '../base/notices.ts'
import { Tail } from '../base/tail.ts'
import { countCharacters, fromCharacterStart, lastCharacters, MAX_CHARACTER_BYTES, unfinishedCharacterLength } from '../base/utf8.ts'
import type { CapturedStream, OutputBudget, OutputOptions, Spill, StreamName, StreamRead } from './types.ts'

/** One stream of one command: its tail in memory and, once past the budget, all of it in a spill file. */
export class StreamCapture {
  readonly #maxBytes: number
  readonly #maxCharacters: number | undefined
  readonly #spillLimit: number
  readonly #openSpill: () => Spill
  readonly #decode: (bytes: Buffer) => string
  readonly #tail: Tail
  #characters = 0
  #truncated = false
  #spill: Spill | undefined
  #spilledBytes = 0
  #spillFailure: string | undefined
  #spillClosed: Promise<void> = Promise.resolve()
  #congestion: PromiseWithResolvers<void> | undefined

  constructor(stream: StreamName, options: OutputOptions) {
    this.#maxCharacters = 'maxCharacters' in options ? options.maxCharacters : undefined
    this.#maxBytes = byteBudget(stream, options)
    this.#tail = new Tail(this.#maxBytes)
    this.#decode = options.decode ?? String
    this.#spillLimit = options.maxSpillBytes ?? LIMITS.shellSpillBytes
    this.#openSpill = () => options.openSpill(stream)
  }

  /** Returns a promise while the spill file is behind. The source should pause until it resolves. */
  write(bytes: Buffer): Promise<void> | undefined {
    if (bytes.length === 0) return undefined
    if (!this.#truncated && this.#passesBudget(bytes)) {
      this.#truncated = true
      this.#startSpill()
      this.#writeSpill(Buffer.from(this.#tail.from(0)))
    }
    if (this.#truncated) this.#writeSpill(bytes)
    this.#tail.append(bytes)
    return this.#congestion?.promise
  }

  /** What came after byte `offset`. Until the stream has `ended`, half a character is left for the next read. */
  readFrom(offset: number, ended: boolean): StreamRead {
    const { end } = this.#tail
    const bytes = this.#keptFrom(offset)
    const pending = ended ? 0 : unfinishedCharacterLength(bytes)
    const read = {
      text: this.#decode(bytes.subarray(0, bytes.length - pending)),
      nextOffset: end - pending,
      lossy: bytes.length < end - offset,
    }
    return this.#spilledBytes === end ? { ...read, ...this.#spillPath } : read
  }

  /** Closes the spill file. Nothing may be written afterwards. */
  async finish(): Promise<CapturedStream> {
    if (this.#spill !== undefined && this.#spillFailure === undefined) {
      this.#spill.sink.end()
      if ((await waitFor(this.#spillClosed, LIMITS.shellSpillStallMs)) === EXPIRED) this.#failSpill(notice('shellSpillStalled', {}))
    }
    this.#resumeSource()
    const shown = this.#keptFrom(0)
    const stream = {
      text: this.#decode(shown),
      shownBytes: shown.length,
      totalBytes: this.#tail.end,
      truncated: this.#truncated,
      ...(!isUtf8(shown) && { notUtf8: true as const }),
    }
    if (this.#spillFailure !== undefined) return { ...stream, spillFailure: this.#spillFailure }
    const isCut = this.#truncated && this.#spilledBytes < this.#tail.end
    return { ...stream, ...this.#spillPath, ...(isCut && { spillCutAt: this.#spilledBytes }) }
  }

  #passesBudget(bytes: Buffer): boolean {
    if (this.#tail.end + bytes.length > this.#maxBytes) return true
    return this.#maxCharacters !== undefined && (this.#characters += countCharacters(bytes)) > this.#maxCharacters
  }

  #keptFrom(offset: number): Buffer {
    const held = this.#tail.from(offset)
    const whole = offset < this.#tail.start ? fromCharacterStart(held) : held
    return this.#truncated && this.#maxCharacters !== undefined ? lastCharacters(whole, this.#maxCharacters) : whole
  }

  get #spillPath(): { spillPath?: string } {
    return this.#spill === undefined || this.#spillFailure !== undefined ? {} : { spillPath: this.#spill.path }
  }

  #startSpill(): void {
    try {
      this.#spill = this.#openSpill()
      this.#spill.sink.on('drain', () => this.#resumeSource())
      this.#spillClosed = finished(this.#spill.sink, { readable: false }).catch((error) => this.#failSpill(messageOf(error)))
    } catch (error) {
      this.#failSpill(messageOf(error))
    }
  }

  #writeSpill(bytes: Buffer): void {
    const fitting = bytes.subarray(0, this.#spillLimit - this.#spilledBytes)
    if (this.#spill === undefined || this.#spillFailure !== undefined || fitting.length === 0) return
    this.#spilledBytes += fitting.length
    if (this.#spill.sink.write(fitting) || this.#congestion !== undefined) return
    this.#congestion = Promise.withResolvers()
    void waitFor(this.#congestion.promise, LIMITS.shellSpillStallMs).then((outcome) => {
      if (outcome === EXPIRED) this.#failSpill(notice('shellSpillStalled', {}))
    })
  }

  #failSpill(reason: string): void {
    this.#spillFailure ??= reason
    this.#spill?.sink.destroy()
    this.#resumeSource()
  }

  #resumeSource(): void {
    this.#congestion?.resolve()
    this.#congestion = undefined
  }
}

function byteBudget(stream: StreamName, budget: OutputBudget): number {
  if ('maxCharacters' in budget) return budget.maxCharacters * MAX_CHARACTER_BYTES
  return stream === 'stdout' ? budget.maxStdoutBytes : budget.maxStderrBytes
}
