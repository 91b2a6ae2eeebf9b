import type { Readable, Writable } from 'node:stream'
import type { ErrorCode } from '../../generated/errors.ts'
import { encodeFrame, FrameDecoder, NO_BYTES } from './frames.ts'
import type { StreamEvent } from './messages.ts'

export type Message =
  | { type: 'call'; id: number; op: string; params: unknown }
  | { type: 'cancel'; id: number }
  | { type: 'result'; id: number; value: unknown }
  | { type: 'error'; id: number; code: ErrorCode; params: object }
  | { type: 'event'; id: number; serial: number; event: StreamEvent }
  | { type: 'ack'; id: number; serial: number }
  | { type: 'ping' }
  | { type: 'pong' }

export interface Streams {
  input: Readable
  output: Writable
}

export interface LinkListener {
  message(message: Message, payload: Buffer): void
  /** Called after each chunk that is read; `midFrame` when more of a frame is to come. */
  received(midFrame: boolean): void
  corrupt(error: Error): void
}

/** Messages over a pair of byte streams. */
export class Link {
  private readonly output: Writable

  constructor({ input, output }: Streams, listener: LinkListener) {
    this.output = output
    const decoder = new FrameDecoder()
    const receive = (chunk: Buffer): void => {
      try {
        for (const { header, payload } of decoder.push(chunk)) listener.message(header as Message, payload)
        listener.received(decoder.midFrame)
      } catch (error) {
        input.off('data', receive)
        listener.corrupt(error as Error)
      }
    }
    input.on('data', receive).resume()
    // A broken pipe means that the other side is gone, which its owner learns from the exit.
    output.on('error', () => {})
  }

  send(message: Message, payload: Buffer = NO_BYTES): void {
    const pieces = encodeFrame({ header: message, payload })
    if (!this.output.writable) return
    this.output.cork()
    for (const piece of pieces) this.output.write(piece)
    this.output.uncork()
  }
}
