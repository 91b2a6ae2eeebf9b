// A model that plays scripts: a streaming server on loopback, for chat completions and the Messages API.
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { json } from 'node:stream/consumers'
import { asCompletion, type MessagesRequest, messageStream } from './messages-api.ts'
import { until } from './process.ts'

const CLOSING_TEXT = 'Done.'
const PLAY_TIMEOUT_MS = 110_000

export type Call = [tool: string, args: Record<string, unknown>]

/** One call, several at once, or a function that runs when its turn comes and may return calls. */
export type Step = Call | Call[] | ((results: Result[]) => Call | Call[] | void | Promise<Call | Call[] | void>)

export interface Result {
  /** What the model received. */
  text: string
  /** From the model's call to its next request. */
  ms: number
}

export interface Message {
  role: 'system' | 'user' | 'assistant' | 'tool'
  content: string | { text?: string }[] | null
  tool_call_id?: string
}

export interface ToolCall {
  index: number
  id: string
  type: string
  function: { name: string; arguments: string }
}

export interface ModelRequest {
  messages: Message[]
  tools?: { function: { name: string; description: string; parameters: Record<string, any> } }[]
}

export function textOf({ content }: Message): string {
  return typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? '').join('')
}

/** What the model does for one prompt, and what it saw. */
export class Script {
  /** Give this to the session or subagent that is to play the script. */
  readonly prompt: string
  readonly requests: ModelRequest[] = []
  readonly results: Result[] = []
  /** The texts of `results`. */
  readonly texts: string[] = []
  /** The names of the tools that the first request offered. */
  tools: string[] = []
  /** The first request's system prompt. */
  system = ''
  /** What the model says once the steps are played. */
  reply = CLOSING_TEXT
  finished = false
  /** What a function step threw. */
  error: unknown
  readonly #steps: Step[]
  readonly #number: number
  #pending: string[] = []
  #calledAt = 0

  constructor(number: number, steps: Step[]) {
    this.prompt = `Play script <${number}>.`
    this.#number = number
    this.#steps = [...steps]
  }

  /** The text of every message of the last request, the contexts that the harness adds among them. */
  get transcript(): string {
    return this.requests.at(-1)?.messages.map(textOf).join('\n') ?? ''
  }

  /** Settles when the script is over. A subagent runs in the background, so its parent's script waits for it in a step. */
  async played(): Promise<void> {
    await until(
      () => `the end of "${this.prompt}"`,
      PLAY_TIMEOUT_MS,
      () => this.finished,
    )
    if (this.error) throw this.error
  }

  /** The tool calls that answer a request; none once the script is over. */
  async answer(request: ModelRequest): Promise<ToolCall[]> {
    this.#record(request)
    for (let step; (step = this.#steps.shift());) {
      const next = typeof step === 'function' ? await step(this.results) : step
      if (!Array.isArray(next)) continue
      const calls = (typeof next[0] === 'string' ? [next] : next) as Call[]
      this.#pending = calls.map((_, at) => `call_${this.#number}_${this.results.length + at}`)
      this.#calledAt = performance.now()
      return calls.map(([name, args], index) => ({
        index,
        id: this.#pending[index],
        type: 'function',
        function: { name, arguments: JSON.stringify(args) },
      }))
    }
    this.finished = true
    return []
  }

  #record(request: ModelRequest): void {
    const ms = Math.round(performance.now() - this.#calledAt)
    if (this.requests.push(request) === 1) {
      this.tools = request.tools?.map((tool) => tool.function.name) ?? []
      this.system = request.messages
        .filter(({ role }) => role === 'system')
        .map(textOf)
        .join('\n')
    }
    for (const id of this.#pending.splice(0)) {
      const message = request.messages.findLast(({ tool_call_id }) => tool_call_id === id)
      if (!message) throw new Error(`The harness sent no result for ${id}.`)
      this.results.push({ text: textOf(message), ms })
      this.texts.push(textOf(message))
    }
  }
}

export class Model {
  readonly #scripts: Script[] = []
  readonly #server = createServer((request, response) => {
    this.#serve(request, response).catch(() => response.destroy())
  })

  /** Starts the server, and returns its base URL. */
  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening')
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`
  }

  /** Each script plays once. */
  script(steps: Step[]): Script {
    const script = new Script(this.#scripts.length, steps)
    this.#scripts.push(script)
    return script
  }

  close(): void {
    this.#server.close()
    this.#server.closeAllConnections()
  }

  // The latest prompt decides, since a forked session holds its parent's too. A request without tools asks for a title.
  #scriptFor({ messages, tools }: ModelRequest): Script | undefined {
    if (!tools) return undefined
    const prompts = messages
      .filter(({ role }) => role === 'user')
      .map(textOf)
      .reverse()
    return prompts.flatMap((text) => this.#scripts.filter((script) => !script.finished && text.includes(script.prompt)))[0]
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    // Anything else, such as the upload of an attached image, the harness can do without.
    if (!incoming.headers['content-type']?.includes('json')) return void response.writeHead(404).end()
    const [body, isMessages] = [await json(incoming), incoming.url!.endsWith('/messages')]
    const request = isMessages ? asCompletion(body as MessagesRequest) : (body as ModelRequest)
    const script = this.#scriptFor(request)
    const calls =
      (await script?.answer(request).catch((error) => {
        Object.assign(script, { error, finished: true })
      })) ?? []
    const reply = script?.reply ?? CLOSING_TEXT
    response.writeHead(200, { 'content-type': 'text/event-stream' })
    if (isMessages) return void response.end(messageStream(calls, reply))
    const chunks = [
      { choices: [{ index: 0, delta: { role: 'assistant', ...(calls.length ? { tool_calls: calls } : { content: reply }) } }] },
      {
        choices: [{ index: 0, delta: {}, finish_reason: calls.length ? 'tool_calls' : 'stop' }],
        usage: { prompt_tokens: 1, completion_tokens: 1, total_tokens: 2 },
      },
    ]
    response.end(`${chunks.map((chunk) => `data: ${JSON.stringify(chunk)}\n\n`).join('')}data: [DONE]\n\n`)
  }
}
