// This folder owns the persistent bash, for `win_bash` and for distros alike: running commands in it, capturing their output,
// and wording the result. It knows nothing of where bash runs.
import { LIMITS } from '../../generated/limits.ts'
import { messageOf, PosixEnvError } from '../base/errors.ts'
import { ABORTED, EXPIRED, waitFor } from '../base/deadline.ts'
import { type Ending, LiveShell, type ScriptEnd } from './live-shell.ts'
import { notice } from '../base/notices.ts'
import { changeDirectoryScript, commandScript, internalScript, startScript } from './script.ts'
import { cleanTerminalText } from './terminal-text.ts'
import type { CapturedStream, ShellOptions, ShellRequest, ShellResult } from './types.ts'

const ANCHORED = /^([/\\]|~(\/|$)|[a-z]:)/i
const EMPTY: CapturedStream = { text: '', shownBytes: 0, totalBytes: 0, truncated: false }

/** Throws for a command that bash cannot be given: one with a NUL, or one over the size limit. */
export function checkCommand({ command, workdir }: Pick<ShellRequest, 'command' | 'workdir'>): void {
  if (command.includes('\0')) throw new PosixEnvError('SHELL_NUL', { parameter: 'command' })
  if (workdir?.includes('\0')) throw new PosixEnvError('SHELL_NUL', { parameter: 'workdir' })
  const bytes = Buffer.byteLength(command)
  if (bytes > LIMITS.shellCommandBytes) throw new PosixEnvError('SHELL_COMMAND_TOO_LARGE', { bytes, limit: LIMITS.shellCommandBytes })
}

/** A session's bash. It starts on first use, runs calls in order, and is replaced, with a notice, whenever it is lost. */
export class PersistentShell {
  readonly #options: ShellOptions
  readonly #disposal = new AbortController()
  #queue: Promise<unknown> = Promise.resolve()
  #shell: LiveShell | undefined
  #cwd: string | undefined
  #workspace: string | undefined
  #lostBecause: string | undefined

  constructor(options: ShellOptions) {
    this.#options = options
    this.#cwd = options.cwd
    this.#workspace = options.workspace
  }

  /** The directory after the last finished command, as bash spells it. */
  get cwd(): string | undefined {
    return this.#cwd
  }

  /** Resolves for whatever the command does. Rejects for bad input, a shell that cannot start, or a lost transport. */
  async run(request: ShellRequest): Promise<ShellResult> {
    checkCommand(request)
    const turn = this.#queue
    const result = this.#enqueue(() => this.#run(request))
    return (await waitFor(turn, undefined, request.signal)) === ABORTED ? skipped(request) : result
  }

  /** Runs a line of our own after the calls already made, unseen by later ones. False if there is no shell to run it. */
  runInternal(line: string): Promise<boolean> {
    return this.#enqueue(() => this.#sendInternal(internalScript(line)))
  }

  /** Follows a session to another working directory, after the calls already made. The shell keeps its other state. */
  moveTo(workspace: string): Promise<void> {
    return this.#enqueue(async () => {
      this.#cwd = this.#workspace = workspace
      await this.#sendInternal(changeDirectoryScript(workspace))
    })
  }

  /** Ends the shell after the calls already made. `reason` is a clause, which the next result gives as the cause. */
  restart(reason: string): Promise<void> {
    return this.#enqueue(() => this.#discard(reason))
  }

  /** Aborts the calls in progress and ends the shell for good. */
  dispose(): Promise<void> {
    this.#disposal.abort()
    return this.restart('')
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work)
    this.#queue = result.then(
      () => {},
      () => {},
    )
    return result
  }

  async #sendInternal(script: string): Promise<boolean> {
    if (this.#shell === undefined) return false
    const reply = await waitFor(this.#shell.send(script, false), LIMITS.shellStopMs, this.#disposal.signal)
    if (typeof reply !== 'symbol' && reply.kind === 'finished') return true
    await this.#discard(describeLoss(reply))
    return false
  }

  async #run(request: ShellRequest): Promise<ShellResult> {
    if (this.#disposal.signal.aborted) throw new PosixEnvError('SHELL_DISPOSED', {})
    const signal = AbortSignal.any([this.#disposal.signal, ...(request.signal === undefined ? [] : [request.signal])])
    const shell = signal.aborted ? undefined : (this.#shell ?? (await this.#start(signal)))
    return shell === undefined ? skipped(request) : this.#execute(shell, request, signal)
  }

  async #execute(shell: LiveShell, { command, workdir, timeoutMs, observe }: ShellRequest, signal: AbortSignal): Promise<ShellResult> {
    const startedIn = this.#cwd ?? ''
    const exchange = async (): Promise<ScriptEnd> => {
      if (workdir) {
        const moved = await this.#enter(shell, workdir)
        if (moved.kind !== 'finished' || this.#shell !== shell) return moved
        if (moved.status !== 0) throw new PosixEnvError('SHELL_WORKDIR', { workdir, cwd: moved.cwd })
        this.#remember(moved.cwd)
      }
      observe?.(shell.streams)
      return shell.send(commandScript(command), true)
    }
    const reply = await waitFor(exchange(), timeoutMs, signal)
    const reason = this.#lostBecause
    this.#lostBecause = undefined
    const common = { timeoutMs, ...(reason !== undefined && { restartNotice: notice('shellRestarted', { reason, cwd: startedIn }) }) }
    if (typeof reply !== 'symbol' && reply.kind === 'finished') {
      this.#remember(reply.cwd)
      return { ...common, ...(await shell.takeOutput()), outcome: 'finished', exitCode: reply.status, signal: null }
    }
    this.#shell = undefined
    this.#lostBecause = describeLoss(reply)
    await shell.stop()
    const output = { ...common, ...(await shell.takeOutput()) }
    // If only one stream had reached its marker, it has a second capture, whose spill file must be closed too.
    await shell.takeOutput()
    if (typeof reply === 'symbol') return { ...output, outcome: reply === EXPIRED ? 'timedOut' : 'aborted', exitCode: null, signal: null }
    if (reply.kind === 'lost') throw reply.error
    return { ...output, outcome: 'exited', ...reply.exit }
  }

  async #enter(shell: LiveShell, workdir: string): Promise<ScriptEnd> {
    const workspace = this.#workspace
    const moved = await shell.send(changeDirectoryScript(workdir), false)
    if (moved.kind !== 'finished' || moved.status === 0 || workspace === undefined || ANCHORED.test(workdir)) return moved
    return shell.send(changeDirectoryScript(`${workspace}/${workdir}`), false)
  }

  /** Starts a shell. Returns undefined if aborted. */
  async #start(signal: AbortSignal): Promise<LiveShell | undefined> {
    const cwd = this.#cwd
    // The last directory may be gone, so a failed start is tried once more without it.
    const starting = this.#launch(cwd, signal).catch((error) =>
      cwd === undefined ? Promise.reject(error) : this.#launch(undefined, signal),
    )
    const shell = (this.#shell = await starting)
    void shell?.ended.then((ending) =>
      this.#enqueue(async () => {
        if (this.#shell === shell) await this.#discard(describeLoss(ending))
      }),
    )
    return shell
  }

  async #launch(cwd: string | undefined, signal: AbortSignal): Promise<LiveShell | undefined> {
    const launching = this.#options.launch(cwd).then((process) => new LiveShell(process, this.#options))
    const reply = await waitFor(
      launching.then((shell) => shell.send(startScript(cwd), true)),
      LIMITS.shellStartMs,
      signal,
    )
    if (typeof reply === 'symbol') {
      await waitFor(
        launching.then(
          (shell) => shell.stop(),
          () => {},
        ),
        LIMITS.shellStopMs,
      )
      if (reply === ABORTED) return undefined
      throw new PosixEnvError('SHELL_START_FAILED', { detail: notice('shellStartSilent', { ms: LIMITS.shellStartMs }) })
    }
    const shell = await launching
    if (reply.kind !== 'finished') await shell.stop()
    // What bash says as it starts is no part of a command's output.
    const { stderr } = await shell.takeOutput()
    if (reply.kind === 'lost') throw reply.error
    if (reply.kind === 'exited') {
      throw new PosixEnvError('SHELL_START_FAILED', { detail: `${describeLoss(reply)}. ${cleanTerminalText(stderr.text)}`.trim() })
    }
    this.#remember(reply.cwd)
    return shell
  }

  async #discard(reason: string): Promise<void> {
    const shell = this.#shell
    if (shell === undefined) return
    this.#shell = undefined
    this.#lostBecause = reason
    await shell.stop()
    await shell.takeOutput()
  }

  /** Records the shell's directory, unless a command has unset or overwritten `PWD`. */
  #remember(cwd: string): void {
    if (cwd.startsWith('/')) this.#cwd = cwd
  }
}

function skipped({ timeoutMs }: ShellRequest): ShellResult {
  return { stdout: EMPTY, stderr: EMPTY, outcome: 'skipped', exitCode: null, signal: null, timeoutMs }
}

function describeLoss(cause: Ending | typeof EXPIRED | typeof ABORTED): string {
  if (cause === EXPIRED) return notice('shellLostToTimeout', {})
  if (cause === ABORTED) return notice('shellLostToAbort', {})
  if (cause.kind === 'lost') return notice('shellLostToTransport', { detail: messageOf(cause.error) })
  return notice('shellLostToExit', { status: cause.exit.signal ?? String(cause.exit.exitCode) })
}
