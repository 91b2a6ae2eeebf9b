import { PassThrough, type Writable } from 'node:stream'
import type { Call } from '../protocol/client.ts'
import { messageOf } from '../base/errors.ts'
import { type Exit, NEVER_RAN, type OutputMode, type OutputName, type SpawnRequest, type StreamEvent } from '../protocol/messages.ts'
import { notice } from '../base/notices.ts'
import type { Connection } from './connection.ts'
import { inputStream } from './input-streams.ts'
import { OutputMirror } from './output-mirror.ts'

export type Stdio = Pick<SpawnRequest, 'stdin' | 'stdout' | 'stderr'>

export interface PreparedSpawn {
  connection: Connection
  request: Omit<SpawnRequest, keyof Stdio>
  command?: Buffer
  /** Lines for the model, before the guest's own. */
  notices?: string[]
}

/** A process in a distro. It exists at once, as the harness requires, and starts when the connection is ready. */
export class RemoteProcess {
  readonly stdin: Writable | undefined
  readonly piped: Partial<Record<OutputName, PassThrough>> = {}
  readonly collected: Partial<Record<OutputName, OutputMirror>> = {}
  /** Rejects if the process could not be started, or was lost. */
  readonly done: Promise<Exit>
  /** Lines for the model about how the process ran. A collected stderr ends with them. */
  readonly notices: string[] = []
  private readonly stopped = Promise.withResolvers<undefined>()

  constructor(stdio: Stdio, preparing: Promise<PreparedSpawn>) {
    this.openOutput('stdout', stdio.stdout)
    this.openOutput('stderr', stdio.stderr)
    const calling = Promise.race([this.stopped.promise, preparing]).then((prepared) => prepared && this.start(stdio, prepared))
    this.stdin = stdio.stdin
      ? inputStream(
          calling.then(
            (call) => call?.channel,
            () => undefined,
          ),
        )
      : undefined
    this.done = calling
      .then(async (call) => (call ? (await call.reply).value : NEVER_RAN))
      .then(
        (exit) => {
          this.endOutput()
          return exit
        },
        (error: unknown) => {
          this.notices.push(notice('processLost', { detail: messageOf(error) }))
          this.endOutput()
          throw error
        },
      )
    this.done.catch(() => {})
  }

  /** Ends the process and its descendants. One that has not started never will. */
  terminate(): void {
    this.stopped.resolve(undefined)
  }

  terminateOn(signal: AbortSignal | undefined): void {
    if (signal === undefined) return
    const terminate = (): void => this.terminate()
    const forget = (): void => signal.removeEventListener('abort', terminate)
    if (signal.aborted) return terminate()
    signal.addEventListener('abort', terminate)
    this.done.then(forget, forget)
  }

  private openOutput(name: OutputName, mode: OutputMode): void {
    if (mode === 'pipe') this.piped[name] = new PassThrough()
    else this.collected[name] = new OutputMirror(mode.tailBytes)
  }

  private start(stdio: Stdio, { connection, request, command, notices = [] }: PreparedSpawn): Call<'spawn'> {
    this.notices.push(...notices)
    const call = connection.open('spawn', { ...request, ...stdio }, command)
    call.channel.listen((event, bytes) => this.receive(event, bytes))
    void this.stopped.promise.then(call.cancel)
    return call
  }

  private receive(event: StreamEvent, bytes: Buffer): Promise<void> | void {
    if (event.kind === 'notice') this.notices.push(event.text)
    if (event.kind !== 'output') return
    this.collected[event.stream]?.receive(bytes, event.offset, event.spillPath)
    const pipe = this.piped[event.stream]
    if (pipe) return new Promise((resolve) => pipe.write(bytes, () => resolve()))
  }

  private endOutput(): void {
    this.collected.stdout?.end([])
    this.collected.stderr?.end(this.notices)
    for (const pipe of Object.values(this.piped)) pipe.end()
  }
}
