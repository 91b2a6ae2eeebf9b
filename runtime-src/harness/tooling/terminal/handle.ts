import type { Readable } from 'node:stream'
import type {
  SubprocessHandle,
  SubprocessOutcome,
  SubprocessSpawnSpec,
  SubprocessTerminalForeground,
  SubprocessTerminalHandle,
  SubprocessTerminalSignal,
  SubprocessTerminalSpawnSpec,
} from '@deepseek-ai/dsh-subprocess'
import { LIMITS } from '../../../../generated/limits.ts'
import { ABORTED, EXPIRED, waitFor } from '../../../base/deadline.ts'
import { PosixEnvError } from '../../../base/errors.ts'
import { unwrapArgv, wrapArgv } from '../../commands/confined-argv.ts'
import { toHarnessError } from '../../reporting/errors.ts'
import ENTER from './enter.sh'
import SUPERVISOR from './supervisor.sh'

/** Each piece of input has a deadline of its own. */
const PIECE_BYTES = 4096

/** Bytes as one line of ASCII, which the supervisor's `printf %b` turns back. */
function escapeInput(bytes: Buffer): string {
  return bytes.toString('latin1').replace(/[^ -[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`)
}

/** A pseudo-terminal in a distro, in the form of the harness's subprocess seam. */
class DistroTerminal implements SubprocessTerminalHandle {
  /** The shell's PID, as seen inside its sandbox. */
  pid = 0
  readonly output: Readable
  readonly done: Promise<SubprocessOutcome>
  readonly started = Promise.withResolvers<void>()
  /** What the supervisor printed besides its answers. */
  stderr = ''
  private readonly supervisor: SubprocessHandle
  /** The requests that wait, oldest first. Each gets its answer, or undefined if the supervisor has ended. */
  private readonly unanswered: ((answer: string | undefined) => void)[] = []
  private exitCode: number | undefined
  private ended = false

  constructor(supervisor: SubprocessHandle) {
    this.supervisor = supervisor
    this.output = supervisor.stdout!
    supervisor.stdin!.on('error', () => {})
    let partial = ''
    supervisor.stderr!.setEncoding('utf8').on('data', (text: string) => {
      const lines = (partial + text).split('\n')
      partial = lines.pop()!.slice(0, LIMITS.serverComplaintBytes)
      for (const line of lines) this.onLine(line)
    })
    this.done = supervisor.done
      .then((outcome) => (this.exitCode === undefined ? outcome : { exitCode: this.exitCode, signal: null }))
      .finally(() => {
        this.ended = true
        for (const answer of this.unanswered.splice(0)) answer(undefined)
      })
    this.done.catch(() => {})
  }

  async write(data: string): Promise<void> {
    const bytes = Buffer.from(data)
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const answer = await this.ask(`write ${escapeInput(bytes.subarray(at, at + PIECE_BYTES))}`)
      if (answer !== 'ok') throw this.unresponsive()
    }
  }

  async inspectForeground(): Promise<SubprocessTerminalForeground | undefined> {
    const [, group, waiting] = /^([1-9]\d*) ([01])$/.exec((await this.ask(`inspect ${this.pid}`)) ?? '') ?? []
    return group === undefined ? undefined : { processGroupId: Number(group), inputWaiting: waiting === '1' }
  }

  async signalForeground(signal: SubprocessTerminalSignal): Promise<number> {
    const refused = (detail: string): unknown => toHarnessError(new PosixEnvError('AGENT_TERMINAL_SIGNAL_REFUSED', { signal, detail }))
    const group = (await this.inspectForeground())?.processGroupId
    if (signal === 'SIGKILL' && group === this.pid) throw refused('the foreground process is the shell')
    if (group === undefined || (await this.ask(`signal ${signal} -- -${group}`)) !== 'ok') throw refused('no process is in the foreground')
    return group
  }

  async resize(cols: number, rows: number): Promise<void> {
    if ((await this.ask(`resize /proc/${this.pid}/fd/0 rows ${rows} cols ${cols}`)) !== 'ok') throw this.unresponsive()
  }

  /** Only the user's own terminals ask for their activity to be tracked. */
  async inspectActivity(): Promise<{ state: 'unknown'; revision: number }> {
    return { state: 'unknown', revision: 0 }
  }

  async terminate(): Promise<void> {
    this.supervisor.terminate()
    await this.supervisor.waitForExit()
  }

  private onLine(line: string): void {
    const [, event, number] = /^(started|exited) (\d+)$/.exec(line) ?? []
    if (line.startsWith('= ')) this.unanswered.shift()?.(line.slice(2))
    else if (event === undefined) this.stderr = `${this.stderr}${line}\n`.slice(0, LIMITS.serverComplaintBytes)
    else if (event === 'started') {
      this.pid ||= Number(number)
      this.started.resolve()
    } else {
      this.exitCode = Number(number)
      // With it goes whatever the shell left running.
      this.supervisor.terminate()
    }
  }

  private async ask(request: string): Promise<string | undefined> {
    if (this.ended) return undefined
    const answered = new Promise<string | undefined>((resolve) => this.unanswered.push(resolve))
    this.supervisor.stdin!.write(`${request}\n`)
    const answer = await waitFor(answered, LIMITS.agentTerminalReplyMs)
    if (typeof answer === 'symbol') throw this.unresponsive()
    return answer
  }

  private unresponsive(): unknown {
    return toHarnessError(new PosixEnvError('AGENT_TERMINAL_UNRESPONSIVE', { ms: LIMITS.agentTerminalReplyMs }))
  }
}

/** Opens a terminal with `spawn`. If the argv was confined, so is all that makes the terminal. */
export async function openTerminal(
  spawn: (spec: SubprocessSpawnSpec) => SubprocessHandle,
  spec: SubprocessTerminalSpawnSpec & { terminalType?: string },
): Promise<SubprocessTerminalHandle> {
  const { cwd, env, graceMs, signal, terminalType = 'dumb' } = spec
  const { argv, policy } = unwrapArgv(spec.argv)
  const supervised = ['bash', '--norc', '--noprofile', '-c', SUPERVISOR, 'bash', ENTER, String(spec.rows), String(spec.cols), ...argv]
  const terminal = new DistroTerminal(
    spawn({
      argv: policy ? wrapArgv(supervised, policy) : supervised,
      cwd,
      env: { TERM: terminalType, ...env },
      stdio: { stdin: 'pipe', stdout: 'pipe', stderr: 'pipe' },
      graceMs,
    }),
  )
  const outcome = await waitFor(Promise.race([terminal.started.promise, terminal.done]), LIMITS.agentTerminalStartMs, signal)
  if (terminal.pid !== 0 && outcome !== ABORTED) return terminal
  terminal.output.resume()
  await terminal.terminate()
  signal?.throwIfAborted()
  const detail = terminal.stderr.trim() || (outcome === EXPIRED ? 'it took too long.' : 'it ended at once.')
  throw new PosixEnvError('WSL_TERMINAL_UNSUPPORTED', { detail })
}
