import { Channel } from './channel.ts'
import { messageOf, PosixEnvError } from '../base/errors.ts'
import { Link, type Message, type Streams } from './link.ts'
import type { Op, Params, Value } from './messages.ts'

export interface Request {
  readonly payload: Buffer
  readonly channel: Channel
  /** Resolves if the caller cancels. */
  readonly cancellation: Promise<void>
  cancelled: boolean
}

export interface Answer<Name extends Op> {
  value: Value<Name>
  payload?: Buffer
}

export type Handlers<Names extends Op = Op> = {
  [Name in Names]: (params: Params<Name>, request: Request) => Promise<Answer<Name>>
}

type AnyHandler = (params: unknown, request: Request) => Promise<Answer<Op>>

/** Answers the calls that arrive on a link. */
export function serve<Names extends Op>(streams: Streams, handlers: Handlers<Names>, corrupt: (error: Error) => void): void {
  const open = new Map<number, { request: Request; cancel: () => void }>()

  async function answer({ id, op, params }: Extract<Message, { type: 'call' }>, payload: Buffer): Promise<void> {
    let cancel!: () => void
    const cancellation = new Promise<void>((resolve) => (cancel = resolve))
    const request: Request = { payload, channel: new Channel(link, id), cancellation, cancelled: false }
    open.set(id, { request, cancel })
    try {
      const result = await (handlers[op as Names] as AnyHandler)(params, request)
      link.send({ type: 'result', id, value: result.value }, result.payload)
    } catch (error) {
      const known = error instanceof PosixEnvError ? error : new PosixEnvError('WSL_GUEST_FAILED', { op, detail: messageOf(error) })
      link.send({ type: 'error', id, code: known.code, params: known.params })
    } finally {
      request.channel.close()
      open.delete(id)
    }
  }

  function receive(message: Message, payload: Buffer): void {
    switch (message.type) {
      case 'call':
        return void answer(message, payload)
      case 'cancel': {
        const call = open.get(message.id)
        if (call) call.request.cancelled = true
        return call?.cancel()
      }
      case 'event':
      case 'ack':
        return open.get(message.id)?.request.channel.receive(message, payload)
      case 'ping':
        return link.send({ type: 'pong' })
      default:
        throw new PosixEnvError('WSL_PROTOCOL_ERROR', { detail: 'a message of an unknown type' })
    }
  }

  const link: Link = new Link(streams, {
    message: receive,
    // WSL's relay retries a write to a full pipe after 100 ms, or as soon as it has output to carry.
    received: (midFrame) => midFrame && link.send({ type: 'pong' }),
    corrupt,
  })
}
