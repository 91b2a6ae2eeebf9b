// A client of the harness's `web` profile, which does what a user does in the page.
import { randomUUID } from 'node:crypto'
import { Gateway } from './gateway.ts'
import { type Model, Script, type Step } from './model.ts'
import { type Program, until } from './process.ts'

export interface Approval {
  sessionId: string
  toolName: string
  reason?: string
}

export interface Question {
  eventId: string
  sessionId: string
  id: string
  question: string
  detail?: string
  options?: { label: string }[]
}

export type Outcome = 'allowed-once' | 'rejected'

export const TURN_TIMEOUT_MS = 600_000
const BOOT_TIMEOUT_MS = 180_000

export class Web {
  readonly program: Program
  /** The address that the harness printed, with the token that signs a browser in. */
  readonly loginUrl: string
  readonly gateway: Gateway
  /** What the sessions logged during `prompt`. */
  readonly events: { sessionId: string; event: any }[] = []
  readonly approvals: Approval[] = []
  onApproval: (approval: Approval) => Outcome | Promise<Outcome> = () => 'rejected'
  readonly #questions = new Map<string, Question>()
  readonly #model: Model
  readonly #workspace: string
  #clientId = ''

  static async connect(program: Program, model: Model, workspace: string): Promise<Web> {
    const loginUrl = await until(
      () => `the harness to start:\n${program.stderr}`,
      BOOT_TIMEOUT_MS,
      () => {
        if (!program.running) throw new Error(`The harness did not start:\n${program.stdout}${program.stderr}`)
        return /(http:\/\/127\.0\.0\.1:\d+\/?\?token=\S+)\s/.exec(program.stdout)?.[1]
      },
    )
    const web = new Web(program, loginUrl, await Gateway.connect(loginUrl), model, workspace)
    await web.gateway.open('$events', {}, (item) => void web.#receive(item))
    return web
  }

  private constructor(program: Program, loginUrl: string, gateway: Gateway, model: Model, workspace: string) {
    this.program = program
    this.loginUrl = loginUrl
    this.gateway = gateway
    this.#model = model
    this.#workspace = workspace
  }

  get url(): string {
    return this.gateway.url
  }

  /** All that the harness has printed. */
  get log(): string {
    return this.program.stdout + this.program.stderr
  }

  /** Calls any method of the API, such as `directoryPicker/list`, with its named arguments. Throws its error, with `code`. */
  call(method: string, args: object = {}): Promise<any> {
    return this.gateway.call(method, args)
  }

  /** Returns the session's id. Its folder is the bed's workspace unless given. */
  async createSession(options: { cwd?: string; agentPreset?: string } = {}): Promise<string> {
    return (await this.call('session/create', { request: { cwd: this.#workspace, ...options } })).sessionId
  }

  async fork(sessionId: string): Promise<string> {
    return (await this.call('session/fork', { request: { sessionId } })).sessionId
  }

  async cancel(sessionId: string): Promise<void> {
    await this.call('session/cancel', { request: { sessionId } })
  }

  async selectPreset(agentId: string, agentPreset: string): Promise<void> {
    await this.call('agentPresets/select', { agentId, agentPreset })
  }

  /** Runs a slash command, such as `/permission read-only`. */
  command(agentId: string, line: string): Promise<any> {
    return this.call('commands/execute', { agentId, line, submittedAttachments: [] })
  }

  /** Calls the plugin as its browser half does. Throws the error that the page would show. */
  async pageCall(name: string, args: object = {}): Promise<any> {
    const response = await this.gateway.fetch(`/api/posix-env/${name}`, { method: 'POST', body: JSON.stringify(args) })
    const { value, error } = (await response.json()) as any
    if (error !== undefined) throw new Error(error)
    return value
  }

  /** Plays one turn to its end, or to its cancellation. Resumes a stored session. `attached` follows the prompt's text. */
  async prompt(sessionId: string, steps: Step[] | Script, attached: object[] = []): Promise<Script> {
    const script = steps instanceof Script ? steps : this.#model.script(steps)
    const events: any[] = []
    const unfollow = await this.gateway.open('session/follow', { request: { address: { kind: 'session', sessionId } } }, ({ event }) => {
      if (event === undefined) return
      events.push(event)
      this.events.push({ sessionId, event })
    })
    const content = [{ type: 'text', text: script.prompt }, ...attached]
    await this.call('session/prompt', { request: { sessionId, requestId: randomUUID(), mode: 'queue', content } })
    const { data } = await until(
      () => `the turn to end:\n${this.log}`,
      TURN_TIMEOUT_MS,
      () => {
        if (!this.program.running) throw new Error(`The harness exited during a turn:\n${this.log}`)
        // A turn that a finished job began may end before ours starts.
        const start = events.findIndex((event) => event.type === 'user/message' && JSON.stringify(event).includes(script.prompt))
        return events.find((event, at) => event.type === 'turn/end' && (event.data.reason.kind === 'error' || (start >= 0 && at > start)))
      },
    )
    unfollow()
    if (script.error) throw script.error
    if (data.reason.kind === 'error') throw new Error(`The turn failed: ${JSON.stringify(data.reason)}\n${this.log}`)
    return script
  }

  /** The questions that the page would be showing in a session. */
  questions(sessionId: string): Question[] {
    return [...this.#questions.values()].filter((question) => question.sessionId === sessionId)
  }

  async answer({ eventId, id }: Question, label: string): Promise<void> {
    this.#questions.delete(eventId)
    await this.#reply(eventId, { answers: [{ id, selected: [label] }] })
  }

  async stop(signal?: NodeJS.Signals): Promise<void> {
    this.gateway.close()
    await this.program.stop(signal)
  }

  async #receive({ type, event, eventId, clientId, agentId: sessionId, request }: any): Promise<void> {
    if (type === 'ready') this.#clientId = clientId
    if (type === 'cancel') this.#questions.delete(eventId)
    if (type !== 'waterfall') return
    if (event === 'user-questions/request') this.#questions.set(eventId, { eventId, sessionId, ...request.questions[0] })
    if (event !== 'approval/request') return
    const approval = { sessionId, ...request }
    this.approvals.push(approval)
    await this.#reply(eventId, await this.onApproval(approval))
  }

  async #reply(eventId: string, value: unknown): Promise<void> {
    await this.call('$events/result', { clientId: this.#clientId, eventId, outcome: { kind: 'result', value } })
  }
}
