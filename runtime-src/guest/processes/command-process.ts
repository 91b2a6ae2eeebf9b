import { unlinkSync } from 'node:fs'
import { constants } from 'node:os'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { distroName } from '../linux/facts.ts'
import type { InputPipe } from '../linux/input-pipe.ts'
import type { OutputPipe } from '../linux/output-pipe.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { endTagged, killTagged } from '../linux/tags.ts'
import type { Submission, WaiterHost } from '../linux/waiter.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { Ended, Launch } from './launch.ts'

const REPORT_CHARACTERS = 4096
const REPORT = /^(waiter|child|started|nowhere|ended)(?: (\d+))?$/
const SHORTAGE = /fork|too many open/i

/** What `waiter.sh` reports. `waiter` and `child` give PIDs, and `ended` the status. */
type Report = 'waiter' | 'child' | 'started' | 'nowhere' | 'ended'

type ExitStatus = Pick<Ended, 'exitCode' | 'signal'>

interface Streams {
  status: OutputPipe
  stdout: OutputPipe
  stderr: OutputPipe
  stdin: InputPipe | undefined
}

export interface Placement {
  host: WaiterHost
  tag: string
  sandbox?: Sandbox
}

function signalNamed(number: number): NodeJS.Signals | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] as NodeJS.Signals | undefined
}

function discardInput(stdin: InputPipe | undefined): void {
  stdin?.handOver()
  if (stdin) succeeds(() => unlinkSync(stdin.path))
}

/** A command under a waiter, in a sandbox or outside. Any other command there may kill or stop either of them. */
export class CommandProcess {
  readonly sandbox: Sandbox | undefined
  readonly tag: string
  /** The `/proc` that shows it as its caller's commands see it. */
  readonly proc: string
  readonly stdin: InputPipe | undefined
  /** Resolves when it has exited, and its sinks have been given all that it wrote. Rejects if it could not be started. */
  readonly ended: Promise<Ended>
  private readonly host: WaiterHost
  private readonly launch: Launch
  private readonly streams: Streams
  private readonly reports = new Map<Report, number>()
  private submission: Submission | undefined
  private unparsed = ''
  /** The lines of the status pipe that are no reports: the shell's own messages, such as "Killed". */
  private waiterStderr = ''
  private terminating: Promise<void> | undefined
  private reportEnd!: () => void
  private readonly exited = new Promise<void>((resolve) => (this.reportEnd = resolve))
  private abandon!: () => void
  private readonly abandoned = new Promise<void>((resolve) => (this.abandon = resolve))

  /** Resolves once the request is on its way. A timeout or an abort can end it from then on. */
  static async start(launch: Launch, placement: Placement): Promise<CommandProcess> {
    const { host, tag } = placement
    const outputs: OutputPipe[] = []
    let stdin: InputPipe | undefined
    try {
      while (outputs.length < 3) outputs.push(await host.pipes.output())
      if (launch.stdin) stdin = await host.pipes.input()
      if (launch.isCancelled?.()) throw new Error('the call was cancelled')
      const [status, stdout, stderr] = outputs as [OutputPipe, OutputPipe, OutputPipe]
      const process = new CommandProcess(launch, placement, { status, stdout, stderr, stdin })
      const pipes = { status: status.path, output: stdout.path, errors: stderr.path, input: stdin?.path }
      process.submission = await host.submit(
        { argv: launch.argv, env: launch.env, folder: launch.cwd, tag, pipes },
        () => void status.flush(),
      )
      return process
    } catch (error) {
      // A pipe that has no writer closes at its first read.
      await Promise.all(outputs.map((pipe) => pipe.flush()))
      discardInput(stdin)
      stdin?.destroy()
      throw error
    }
  }

  private constructor(launch: Launch, { host, tag, sandbox }: Placement, streams: Streams) {
    this.launch = launch
    this.host = host
    this.tag = tag
    this.sandbox = sandbox
    this.proc = host.proc
    this.streams = streams
    this.stdin = streams.stdin
    streams.stdout.sink = launch.stdout
    streams.stderr.sink = launch.stderr
    streams.status.sink = (bytes) => this.receive(bytes.toString())
    void streams.status.closed.then(this.reportEnd)
    sandbox?.calls.add(this)
    this.ended = this.finish()
    this.ended.catch(() => {})
  }

  /** As `proc` numbers it. 0 until the waiter has reported it. */
  get pid(): number {
    return this.reports.get('child') ?? 0
  }

  /** Ends the process and its descendants, but for those that `spared` names. */
  terminate(spared?: (pid: number) => boolean): Promise<void> {
    return (this.terminating ??= this.endProcesses(spared))
  }

  private receive(text: string): void {
    const lines = (this.unparsed + text).split('\n')
    this.unparsed = lines.pop()!.slice(0, REPORT_CHARACTERS)
    for (const line of lines) {
      const [, report, value] = REPORT.exec(line) ?? []
      if (report === undefined) this.waiterStderr = `${this.waiterStderr}${line}\n`.slice(0, REPORT_CHARACTERS)
      else this.reports.set(report as Report, Number(value))
      if (report === 'started') this.release()
      if (report === 'ended') this.reportEnd()
    }
  }

  private release(): void {
    this.submission?.release()
    discardInput(this.stdin)
  }

  private async endProcesses(spared?: (pid: number) => boolean): Promise<void> {
    const { host, reports } = this
    this.submission!.withdraw()
    await endTagged(this.tag, spared)
    const signalWaiter = (signal: 'SIGCONT' | 'SIGKILL'): void =>
      void (reports.has('waiter') && host.signal(reports.get('waiter')!, signal))
    if (this.streams.status.isOpen) signalWaiter('SIGCONT')
    if (!(await settlesWithin(this.exited, LIMITS.killGraceMs))) {
      // The command has dropped its tag, or the waiter is being kept stopped.
      if (this.pid > 1) host.signal(-this.pid, 'SIGKILL')
      signalWaiter('SIGKILL')
      this.reportEnd()
    }
    // Stops waiting for its output in the end, since a process that is stuck in the kernel may hold the lock of a pipe.
    setTimeout(this.abandon, LIMITS.killGraceMs).unref()
  }

  private async finish(): Promise<Ended> {
    const { status, stdout, stderr, stdin } = this.streams
    try {
      await this.exited
      this.release()
      const exit = await this.exitStatus()
      await this.terminating
      await Promise.race([this.drain(), this.abandoned])
      return { ...exit, printing: stdout.isOpen || stderr.isOpen }
    } finally {
      for (const pipe of [stdout, stderr]) pipe.sink = this.launch.later ?? ((): void => {})
      if (!this.reports.has('started')) for (const pipe of [status, stdout, stderr]) void pipe.flush()
      stdin?.destroy()
      this.sandbox?.calls.delete(this)
    }
  }

  /** What the command wrote is in its pipes by now. The timer only gives a helper, such as the `tee` of `> >(tee log)`, time to add to it. */
  private async drain(): Promise<void> {
    const pipes = [this.streams.stdout, this.streams.stderr]
    const flush = (): Promise<unknown> => Promise.all(pipes.map((pipe) => pipe.flush()))
    await flush()
    if (pipes.some(({ isOpen }) => isOpen) && !(await settlesWithin(Promise.all(pipes.map(({ closed }) => closed)), LIMITS.outputDrainMs)))
      await flush()
  }

  private async exitStatus(): Promise<ExitStatus> {
    const { reports, waiterStderr, sandbox } = this
    const [hasStarted, status] = [reports.has('started'), reports.get('ended')]
    if (reports.has('nowhere')) throw new PosixEnvError('WSL_WORKDIR_MISSING', { path: this.launch.cwd })
    const shortage = hasStarted ? undefined : waiterStderr.split('\n').find((line) => SHORTAGE.test(line))
    if (shortage !== undefined) {
      // A sandbox that cannot fork cannot run the command that would clear it either.
      sandbox?.kill()
      throw new PosixEnvError('WSL_LIMIT_REACHED', { distro: distroName(), detail: shortage })
    }
    if (!hasStarted && this.terminating) return { exitCode: null, signal: 'SIGTERM' }
    if (status === undefined || status === 128 + constants.signals.SIGKILL) {
      if (sandbox && !sandbox.alive && !sandbox.ended)
        throw new PosixEnvError('SANDBOX_LOST', {
          distro: distroName(),
          detail: hasStarted ? 'while the command ran' : 'before the command started',
        })
    }
    if (status === undefined) return killTagged(this.tag).then(() => ({ exitCode: null, signal: 'SIGKILL' }))
    const signal = waiterStderr === '' ? undefined : signalNamed(status - 128)
    if (signal !== undefined) return { exitCode: null, signal }
    if (!hasStarted && status <= 128) throw new Error(waiterStderr.trim() || 'the command did not start')
    return { exitCode: status, signal: null }
  }
}
