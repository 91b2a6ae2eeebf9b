import { chmodSync, copyFileSync, linkSync, unlinkSync, writeFileSync } from 'node:fs'
import type { Readable, Writable } from 'node:stream'
import { Pipes } from '../linux/pipes.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { requestText, type Submission, WAITER_SCRIPT, type WaiterHost, waiterInterpreter, type WaiterRequest } from '../linux/waiter.ts'
import { CONTROL, type OuterNamespace } from './outer-namespace.ts'
import SUPERVISOR_SCRIPT from './supervisor.sh'

/** The guest's end of the shell that starts a sandbox's commands. */
export class Supervisor implements WaiterHost {
  readonly argv: string[]
  readonly pipes: Pipes
  /** Resolves once the shell runs. */
  readonly ready: Promise<unknown>
  /** The sandbox's `/proc`, once it runs. */
  proc = ''
  private readonly interpreter = waiterInterpreter()
  private readonly outer: OuterNamespace
  private readonly input: Writable
  private readonly unreleased = new Set<() => void>()
  private lastId = 0

  /** Writes the shell and its script into the control folder. */
  constructor(outer: OuterNamespace) {
    // `pkill bash` must miss. BusyBox, which stands in where there is no bash, goes by its name.
    const name = this.interpreter.isBash ? 'dsh-sandbox' : 'sh'
    copyFileSync(this.interpreter.path, `${outer.control}/${name}`)
    // The kernel lets no debugger near a program that its user cannot read, nor near its forks.
    chmodSync(`${outer.control}/${name}`, 0o111)
    writeFileSync(`${outer.control}/init`, WAITER_SCRIPT + SUPERVISOR_SCRIPT)
    this.argv = [`${CONTROL}/${name}`, `${CONTROL}/init`]
    this.outer = outer
    this.input = outer.child.stdin!
    this.pipes = new Pipes(() => outer.storage)
    this.ready = new Promise((resolve) => (outer.child.stdout as Readable).on('data', resolve))
    void outer.closed.then(() => this.unreleased.forEach((gone) => gone()))
  }

  /** Links the request's pipes into the control folder until the command has opened them. So no later command can open one and forge output. */
  async submit(request: WaiterRequest, gone: () => void): Promise<Submission> {
    const id = ++this.lastId
    const files: string[] = []
    const place = (kind: string, make: (path: string) => void): string => {
      files.push(`${this.outer.control}/${kind}-${id}`)
      make(`${this.outer.control}/${kind}-${id}`)
      return `${CONTROL}/${kind}-${id}`
    }
    const remove = (path: string): void => void succeeds(() => unlinkSync(path))
    const release = (): void => {
      this.unreleased.delete(gone)
      files.splice(0).forEach(remove)
    }
    try {
      const pipes = { ...request.pipes }
      for (const kind of ['status', 'output', 'errors', 'input'] as const) {
        const pipe = request.pipes[kind]
        if (pipe !== undefined) pipes[kind] = place(kind, (path) => linkSync(pipe, path))
      }
      const text = requestText({ ...request, pipes }, `${CONTROL}/request-${id}`, this.interpreter)
      place('request', (path) => writeFileSync(path, text))
    } catch (error) {
      release()
      throw error
    }
    this.unreleased.add(gone)
    this.outer.wake()
    this.input.write(`${id}\n`)
    return { withdraw: () => remove(`${this.outer.control}/request-${id}`), release }
  }

  signal(pid: number, signal: 'SIGKILL' | 'SIGCONT'): void {
    this.outer.wake()
    this.input.write(`-s ${signal.slice('SIG'.length)} -- ${pid}\n`)
  }
}
