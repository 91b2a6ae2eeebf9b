// The wire of the harness's web API: calls over HTTP, and streams over one WebSocket, both behind its cookie.
import { randomUUID } from 'node:crypto'
import { WebSocket } from 'undici'

const CALL_TIMEOUT_MS = 600_000

export class Gateway {
  readonly url: string
  readonly cookie: string
  readonly #socket: WebSocket
  readonly #streams = new Map<string, (frame: any) => void>()

  /** `loginUrl` is what the harness prints. */
  static async connect(loginUrl: string): Promise<Gateway> {
    const { headers } = await fetch(loginUrl, { redirect: 'manual', signal: AbortSignal.timeout(CALL_TIMEOUT_MS) })
    const cookies = headers.getSetCookie().map((cookie) => cookie.split(';')[0])
    const gateway = new Gateway(new URL(loginUrl).origin, cookies.join('; '))
    await new Promise((resolve, reject) => {
      gateway.#socket.addEventListener('open', resolve)
      gateway.#socket.addEventListener('error', () => reject(new Error(`${gateway.url} refused the WebSocket.`)))
    })
    return gateway
  }

  private constructor(url: string, cookie: string) {
    this.url = url
    this.cookie = cookie
    this.#socket = new WebSocket(`${url.replace('http', 'ws')}/api/remote.mux`, { headers: { cookie } })
    this.#socket.addEventListener('message', ({ data }) => {
      const frame = JSON.parse(data)
      this.#streams.get(frame.streamId)?.(frame)
    })
  }

  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    return fetch(this.url + path, {
      signal: AbortSignal.timeout(CALL_TIMEOUT_MS),
      ...init,
      headers: { cookie: this.cookie, ...init.headers },
    })
  }

  async call(method: string, args: object): Promise<any> {
    const response = await this.fetch(`/api/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload: { args } }),
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status} ${await response.text()}`)
    const { result } = (await response.json()) as any
    if (!result.ok) throw failure(method, result.error)
    return result.value
  }

  /** Gives `receive` each item of a stream. Settles with its first, to a function that closes it. `receive` may answer through `reply`. */
  open(endpoint: string, args: object, receive: (item: any, reply: (value: unknown) => void) => void): Promise<() => void> {
    const streamId = randomUUID()
    const send = (frame: object): void => this.#socket.send(JSON.stringify({ streamId, ...frame }))
    return new Promise((resolve, reject) => {
      this.#streams.set(streamId, ({ type, value, error }) => {
        if (type !== 'item') return reject(failure(endpoint, error ?? { message: 'The stream ended without an item.' }))
        receive(value, (answer) => send({ type: 'item', value: answer }))
        resolve(() => send({ type: 'cancel' }))
      })
      send({ type: 'open', endpoint, payload: { args } })
    })
  }

  close(): void {
    this.#socket.close()
  }
}

function failure(method: string, { message, code }: { message: string; code?: string }): Error {
  return Object.assign(new Error(`${method}: ${message}`), { code })
}
