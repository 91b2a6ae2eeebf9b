import { randomBytes } from 'node:crypto'
import { finished } from 'node:stream/promises'
import { LIMITS } from '../../generated/limits.ts'
import { waitFor } from '../base/deadline.ts'
import { MarkerScanner } from './marker-scanner.ts'
import { endScript, MARKER_LEAD, NONCE_CHARACTERS } from './script.ts'
import { StreamCapture } from './stream-capture.ts'
import type { CapturedStream, LiveStreams, OutputOptions, ShellExit, ShellProcess, StreamName } from './types.ts'

type Captures = Record<StreamName, CapturedStream>

/** How a script ended: at its marker, with the shell, or with the transport. */
export type ScriptEnd =
  | { readonly kind: 'finished'; readonly status: number; readonly cwd: string }
  | { readonly kind: 'exited'; readonly exit: ShellExit }
  | { readonly kind: 'lost'; readonly error: unknown }

export type Ending = Exclude<ScriptEnd, { kind: 'finished' }>

const STREAMS = ['stdout', 'stderr'] as const

/** One bash process: sends it scripts, one at a time, and gathers its output, also between them. */
export class LiveShell {
  readonly ended: Promise<Ending>
  readonly #process: ShellProcess
  readonly #options: OutputOptions
  readonly #scanners: Record<StreamName, MarkerScanner>
  readonly #captures: Record<StreamName, StreamCapture>
  /** Captures that a command's marker has closed, so that a background process cannot add to them. */
  readonly #closed: Partial<Record<StreamName, StreamCapture>> = {}
  readonly #drained: Promise<unknown>
  #ending: Ending | undefined
  #reply: ((reply: ScriptEnd) => void) | undefined
  #stopped: Promise<void> | undefined

  constructor(process: ShellProcess, options: OutputOptions) {
    this.#process = process
    this.#options = options
    this.#captures = { stdout: new StreamCapture('stdout', options), stderr: new StreamCapture('stderr', options) }
    this.#scanners = { stdout: this.#listen('stdout'), stderr: this.#listen('stderr') }
    // A broken stream means that the shell or its transport is gone, which `exited` reports.
    process.stdin.on('error', () => {})
    this.#drained = Promise.allSettled(STREAMS.map((name) => finished(process[name], { writable: false })))
    this.ended = process.exited.then<Ending, Ending>(
      (exit) => ({ kind: 'exited', exit }),
      (error) => ({ kind: 'lost', error }),
    )
    void this.ended.then((ending) => {
      this.#ending = ending
      this.#reply?.(ending)
    })
  }

  get streams(): LiveStreams {
    return { ...this.#captures }
  }

  /** Runs a script to its end marker. With `closesOutput`, what is printed after the marker is left for the next command. */
  send(script: string, closesOutput: boolean): Promise<ScriptEnd> {
    if (this.#ending !== undefined) return Promise.resolve(this.#ending)
    const nonce = randomBytes(NONCE_CHARACTERS / 2).toString('hex')
    const trailers: Partial<Record<StreamName, string>> = {}
    return new Promise((resolve) => {
      this.#reply = resolve
      for (const name of STREAMS) {
        this.#scanners[name].expect(MARKER_LEAD + nonce, (trailer) => {
          trailers[name] = trailer
          if (closesOutput) this.#closed[name] = this.#swapCapture(name)
          const { stdout, stderr } = trailers
          if (stdout === undefined || stderr === undefined) return
          resolve({ kind: 'finished', status: Number.parseInt(stdout), cwd: stdout.slice(stdout.indexOf(' ') + 1) })
        })
      }
      this.#process.stdin.write(script + endScript(nonce))
    })
  }

  async takeOutput(): Promise<Captures> {
    const take = (name: StreamName): Promise<CapturedStream> => {
      const capture = this.#closed[name] ?? this.#swapCapture(name)
      delete this.#closed[name]
      return capture.finish()
    }
    const [stdout, stderr] = await Promise.all([take('stdout'), take('stderr')])
    return { stdout, stderr }
  }

  /** Ends the process tree and reads the streams to their end. Never rejects. */
  stop(): Promise<void> {
    return (this.#stopped ??= this.#stop())
  }

  async #stop(): Promise<void> {
    // A child such as the `tee` of a process substitution may still be passing on the last lines.
    if (this.#ending?.kind === 'exited') await waitFor(this.#drained, LIMITS.shellExitGraceMs)
    await waitFor(Promise.allSettled([this.#process.kill(), this.#drained]), LIMITS.shellStopMs)
    this.#process.stdin.destroy()
    for (const name of STREAMS) {
      this.#process[name].removeAllListeners('data').destroy()
      this.#scanners[name].flush()
    }
  }

  #listen(name: StreamName): MarkerScanner {
    const source = this.#process[name]
    const scanner = new MarkerScanner((bytes) => {
      const congestion = this.#captures[name].write(bytes)
      if (congestion === undefined) return
      source.pause()
      void congestion.then(() => source.resume())
    })
    source.on('data', (chunk: Buffer) => scanner.push(chunk))
    return scanner
  }

  #swapCapture(name: StreamName): StreamCapture {
    const capture = this.#captures[name]
    this.#captures[name] = new StreamCapture(name, this.#options)
    return capture
  }
}
