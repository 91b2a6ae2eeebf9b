import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { distroName } from '../linux/facts.ts'
import type { Pipe } from '../linux/pipes.ts'
import { killTagged } from '../linux/tags.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { Fork, StartRequest } from '../sandbox/supervisor.ts'
import type { Status } from './launch.ts'
import { Revival } from './revival.ts'

const KILLED: Status = { exitCode: null, signal: 'SIGKILL' }
const COMPLAINT_CHARACTERS = 1024
/** A sandbox that takes longer to answer may have been stopped. */
const PATIENCE_MS = 250
const SHORTAGE = /fork|too many open/i

function signalNamed(number: number): NodeJS.Signals | undefined {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] as NodeJS.Signals | undefined
}

function shortageIn(sandbox: Sandbox, complaints: string): string | undefined {
  return `${complaints}\n${sandbox.outer.complaints}`.split('\n').find((line) => SHORTAGE.test(line))
}

/** A sandbox that cannot start a command is of no more use, and ending it frees what it holds. Gives the reason. */
export function giveUp(sandbox: Sandbox, complaints: string = ''): PosixEnvError {
  const shortage = shortageIn(sandbox, complaints)
  const detail = shortage ?? (sandbox.alive ? 'it did not answer' : 'before the command started')
  sandbox.kill()
  return new PosixEnvError(shortage === undefined ? 'SANDBOX_LOST' : 'WSL_LIMIT_REACHED', { distro: distroName(), detail })
}

/**
 * The guest's end of two processes in a sandbox: one that becomes a command, and one that waits for it.
 * They are forked before the command is known. Any other command there may kill or stop them.
 */
export class Waiter {
  readonly stdout: Pipe
  readonly stderr: Pipe
  readonly exited: Promise<Status>
  /** What has been reported, with its number. `forked` and `child` give the two PIDs. */
  readonly heard = new Map<string, number>()
  private readonly sandbox: Sandbox
  private readonly fork: Fork
  private complaints = ''
  private tag: string | undefined
  private over = false
  private wake = (): void => {}
  private reportEnd!: (status: number) => void

  private constructor(sandbox: Sandbox, [stdout, stderr, complaints]: [Pipe, Pipe, Pipe]) {
    this.sandbox = sandbox
    this.stdout = stdout
    this.stderr = stderr
    const ended = new Promise<number>((resolve) => (this.reportEnd = resolve))
    complaints.read((bytes) => void (this.complaints = (this.complaints + bytes.toString()).slice(0, COMPLAINT_CHARACTERS)))
    this.fork = sandbox.supervisor.fork({ output: stdout.path, errors: stderr.path, complaints: complaints.path }, (event, value) => {
      if (event === 'ended') return this.reportEnd(value)
      this.heard.set(event, value)
      this.wake()
    })
    // Its last report was sent before it went, but on another stream.
    const gone = complaints.drained
      .then(() => settlesWithin(ended, LIMITS.outputDrainMs))
      .then(() => new Promise<void>((resolve) => setImmediate(resolve)))
    this.exited = Promise.race([ended, gone]).then((status) => this.conclude(status, complaints))
    this.exited.catch(() => {})
  }

  static prepare(sandbox: Sandbox): Promise<Waiter> {
    return sandbox.pipes.withOutputs(3, async (pipes) => {
      const waiter = new Waiter(sandbox, pipes as [Pipe, Pipe, Pipe])
      await waiter.until(({ heard }) => heard.has('forked') && heard.has('child') && heard.has('ready'))
      waiter.fork.hidePipes()
      return waiter
    })
  }

  /** Nothing has run if it was `lost`. */
  async start(request: StartRequest): Promise<'started' | 'nowhere' | 'lost'> {
    const { heard, fork } = this
    this.tag = request.tag
    try {
      if (!this.over && this.sandbox.alive) fork.give(request)
    } catch (error) {
      await this.dismiss()
      throw error
    }
    await this.until(() => heard.has('started') || heard.has('nowhere'), fork.nudge)
    fork.discard()
    return heard.has('started') ? 'started' : heard.has('nowhere') ? 'nowhere' : 'lost'
  }

  /** For one that was stopped, and will never report. */
  abandon(): void {
    this.complaints ||= 'abandoned'
    this.reportEnd(128 + constants.signals.SIGKILL)
  }

  /** A child that is woken and finds no command exits. Left waiting, it would take the words that are meant for later ones. */
  private async dismiss(): Promise<void> {
    this.fork.discard()
    this.fork.nudge()
    await this.until(() => false, this.fork.nudge)
  }

  private async conclude(status: number | void, complaints: Pipe): Promise<Status> {
    this.over = true
    this.fork.forget()
    this.wake()
    if (status === undefined) {
      if (this.sandbox.lost) throw new PosixEnvError('SANDBOX_LOST', { distro: distroName(), detail: 'while the command ran' })
      if (this.tag !== undefined) await killTagged(this.tag)
      return KILLED
    }
    const signal = signalNamed(status - 128)
    if (signal !== undefined) await settlesWithin(complaints.drained, LIMITS.killGraceMs)
    return signal !== undefined && this.complaints !== '' ? { exitCode: null, signal } : { exitCode: status, signal: null }
  }

  /** Waits until it is `done` or has gone. */
  private async until(done: (waiter: Waiter) => boolean, retry?: () => void): Promise<void> {
    const { sandbox } = this
    const revival = new Revival(sandbox)
    try {
      for (let waited = 0, gone = false; !done(this) && !this.over;) {
        if (await settlesWithin(new Promise<void>((resolve) => (this.wake = resolve)), PATIENCE_MS)) continue
        waited += PATIENCE_MS
        if (!sandbox.alive || waited >= LIMITS.sandboxAnswerMs || (gone && shortageIn(sandbox, this.complaints)))
          throw giveUp(sandbox, this.complaints)
        if (gone) return this.abandon()
        const pid = this.heard.get('forked')
        gone = pid !== undefined && !existsSync(`${sandbox.files}/proc/${pid}`)
        sandbox.wake()
        if (pid !== undefined && !gone) revival.attempt(pid)
        retry?.()
      }
    } finally {
      revival.end()
    }
  }
}
