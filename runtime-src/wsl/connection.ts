import { LIMITS } from '../../generated/limits.ts'
import { type Call, Client } from '../protocol/client.ts'
import { settlesWithin } from '../base/deadline.ts'
import { PosixEnvError } from '../base/errors.ts'
import type { Op, Params, Reply } from '../protocol/messages.ts'
import { describeStatus, type WslProcess } from './wsl-exe.ts'

/** Silence is counted in beats, not by the clock, so that a laptop's sleep is not taken for a hang. */
const BEATS = 4

/** Operations that only look on, as an open page does. They do not keep an idle guest running. */
const PASSIVE: readonly Op[] = ['watch', 'processes', 'processLog', 'reconfine', 'secrets', 'layerPeek']

/** One running guest. It fails every open call when the guest exits, hangs or breaks the protocol. */
export class Connection {
  alive = true
  /** It ended by a fault, and not at our wish. */
  lost = false
  private readonly wsl: WslProcess
  private readonly client: Client
  private readonly heartbeat: NodeJS.Timeout
  private readonly idleTimer: NodeJS.Timeout
  private silentBeats = 0
  private activeCalls = 0

  constructor(wsl: WslProcess, distro: string, timeouts: { wslTimeoutMs: number; idleTimeoutMs: number }, idle: () => void) {
    this.wsl = wsl
    const { stdin, stdout } = wsl.child
    this.client = new Client(
      { input: stdout, output: stdin },
      {
        active: () => void (this.silentBeats = 0),
        corrupt: (error) =>
          this.drop(error instanceof PosixEnvError ? error : new PosixEnvError('WSL_PROTOCOL_ERROR', { detail: 'a malformed message' })),
      },
    )
    this.heartbeat = setInterval(() => this.beat(timeouts.wslTimeoutMs), timeouts.wslTimeoutMs / BEATS).unref()
    this.idleTimer = setTimeout(() => this.activeCalls > 0 || idle(), timeouts.idleTimeoutMs).unref()
    const exited = (status: number | string): void =>
      this.drop(new PosixEnvError('WSL_CONNECTION_LOST', { distro, status: describeStatus(status) }))
    wsl.closed.then(exited, (error: Error) => this.drop(error))
  }

  /** For a call that lasts as long as its caller wants. */
  open<Name extends Op>(op: Name, params: Params<Name>, payload?: Buffer): Call<Name> {
    const call = this.client.call(op, params, payload)
    if (PASSIVE.includes(op)) return call
    this.activeCalls++
    const ended = (): void => {
      this.activeCalls--
      if (this.alive) this.idleTimer.refresh()
    }
    call.reply.then(ended, ended)
    return call
  }

  /** A call with a deadline. `signal` asks the guest to stop; the reply tells whether it did. */
  async ask<Name extends Op>(op: Name, params: Params<Name>, payload?: Buffer, signal?: AbortSignal): Promise<Reply<Name>> {
    const { reply, cancel } = this.open(op, params, payload)
    signal?.addEventListener('abort', cancel)
    const answered = await settlesWithin(reply, LIMITS.fileOperationMs)
    signal?.removeEventListener('abort', cancel)
    if (answered) return reply
    cancel()
    throw new PosixEnvError('WSL_OPERATION_TIMEOUT', { op, ms: LIMITS.fileOperationMs })
  }

  /** Closing its stdin makes the guest end all that it started. */
  async close(): Promise<void> {
    this.end(new PosixEnvError('WSL_CLOSED', {}))
    if (!(await settlesWithin(this.wsl.closed, LIMITS.guestExitMs))) this.wsl.child.kill('SIGKILL')
  }

  private beat(ms: number): void {
    if (!this.client.busy) this.silentBeats = 0
    else if (this.silentBeats++ < BEATS) this.client.ping()
    else this.drop(new PosixEnvError('WSL_UNRESPONSIVE', { ms }))
  }

  private drop(error: Error): void {
    this.lost ||= this.alive
    this.end(error)
    this.wsl.child.kill('SIGKILL')
  }

  private end(error: Error): void {
    clearInterval(this.heartbeat)
    clearTimeout(this.idleTimer)
    this.alive = false
    this.client.fail(error)
    this.wsl.child.stdin.end()
  }
}
