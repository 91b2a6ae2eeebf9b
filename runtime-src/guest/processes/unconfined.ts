import { spawn } from 'node:child_process'
import { linkSync, unlinkSync } from 'node:fs'
import { quote } from '../../base/quote.ts'
import { requireDescriptors, started } from '../linux/children.ts'
import { Pipes } from '../linux/pipes.ts'
import { signalProcess } from '../linux/proc.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { requestText, type Submission, WAITER_SCRIPT, type WaiterHost, waiterInterpreter, type WaiterRequest } from '../linux/waiter.ts'
import type { Store } from '../store/store.ts'

/** Starts each unconfined command under a waiter that is the guest's own child. */
export class UnconfinedHost implements WaiterHost {
  readonly pipes: Pipes
  readonly proc: string = '/proc'

  constructor(store: Store) {
    this.pipes = new Pipes(() => store.own('pipes'))
  }

  async submit(request: WaiterRequest, gone: () => void): Promise<Submission> {
    const interpreter = waiterInterpreter()
    const { status } = request.pipes
    // A second name for a pipe needs no room on a full disk.
    const ticket = `${status}.ticket-${request.tag}`
    const withdraw = (): void => void succeeds(() => unlinkSync(ticket))
    const run = `{ echo "waiter $$"; run_command; } >${quote(status)} 2>&1 </dev/null\n`
    const script = withoutComments(WAITER_SCRIPT) + requestText(request, ticket, interpreter) + run
    requireDescriptors(2)
    linkSync(status, ticket)
    try {
      // The script goes over stdin, where `pkill -f` does not find the command's words. Stdin is a socket, so bash would read `.bashrc`.
      const flags = interpreter.isBash ? ['--norc', '-s'] : ['-s']
      const child = spawn(interpreter.path, flags, { cwd: '/', env: {}, stdio: ['pipe', 'ignore', 'ignore'], detached: true })
      await started(child)
      child.on('exit', gone)
      child.stdin.on('error', () => {}).end(script)
    } catch (error) {
      withdraw()
      throw error
    }
    return { withdraw, release: withdraw }
  }

  signal(pid: number, signal: NodeJS.Signals): void {
    signalProcess(pid, signal)
  }
}

/** A shell reads its stdin a byte at a time. */
function withoutComments(script: string): string {
  return script.replace(/^ *#.*\n/gm, '')
}
