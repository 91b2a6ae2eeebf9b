import { waitFor } from '../base/deadline.ts'
import { messageOf } from '../base/errors.ts'
import { PersistentShell } from './persistent-shell.ts'
import { quote } from '../base/quote.ts'
import { cleanTerminalText } from './terminal-text.ts'
import type { LiveStreams, ShellOptions, ShellResult, StreamName, StreamRead } from './types.ts'

export interface BackgroundOutcome {
  readonly status: 'completed' | 'killed' | 'failed'
  readonly detail: string
  /** Notes for the model, which follow the last output. */
  readonly result?: string
}

const KILLED: BackgroundOutcome = { status: 'killed', detail: 'killed before exit' }

/** What a job takes over from the shell that starts it. */
export interface Inheritance {
  readonly cwd: string | undefined
  /** Runs before the command, on the same line. */
  readonly script: string
}

export interface BackgroundRequest {
  readonly command: string
  readonly workdir?: string | undefined
  /** The command starts once this resolves. */
  readonly inheritance: Promise<Inheritance>
  /** Words the notes on the finished command. */
  explain(result: ShellResult): string
}

/** A command in a bash of its own, with no timeout, whose output can be read while it runs. */
export class BackgroundCommand {
  /** Resolves once the whole process tree is gone. Never rejects. */
  readonly done: Promise<BackgroundOutcome>
  readonly #cancellation = new AbortController()
  #streams: LiveStreams | undefined
  #ended = false

  constructor(options: ShellOptions, request: BackgroundRequest) {
    this.done = this.#run(options, request).catch((error): BackgroundOutcome => ({ status: 'failed', detail: messageOf(error) }))
  }

  async #run(options: ShellOptions, { command, workdir, inheritance, explain }: BackgroundRequest): Promise<BackgroundOutcome> {
    const { signal } = this.#cancellation
    const inherited = await waitFor(inheritance, undefined, signal)
    if (typeof inherited === 'symbol') return KILLED
    const shell = new PersistentShell({ ...options, cwd: inherited.cwd })
    // The wait keeps `server &` alive, which would otherwise end with its shell at once.
    const script = `${inherited.script}; \\builtin eval -- ${quote(command)}; __dsh_status=$?; \\builtin wait; \\builtin exit "$__dsh_status"`
    const observe = (streams: LiveStreams): void => void (this.#streams = streams)
    try {
      // Passing the directory as the workdir fails the job if it is gone. Otherwise the job would run in the session's folder.
      const result = await shell.run({ command: script, workdir: workdir || inherited.cwd, timeoutMs: undefined, signal, observe })
      const notes = explain(result)
      return { ...outcomeOf(result), ...(notes !== '' && { result: notes }) }
    } finally {
      this.#ended = true
      await shell.dispose()
    }
  }

  async cancel(): Promise<void> {
    this.#cancellation.abort()
    await this.done
  }

  /** The model's text of one stream after byte `offset`. Reading consumes nothing. */
  readFrom(stream: StreamName, offset: number): StreamRead {
    const read = this.#streams?.[stream].readFrom(offset, this.#ended) ?? { text: '', nextOffset: offset, lossy: false }
    return { ...read, text: cleanTerminalText(read.text) }
  }
}

function outcomeOf({ outcome, exitCode, signal }: ShellResult): BackgroundOutcome {
  if (outcome === 'aborted' || outcome === 'skipped') return KILLED
  return signal === null ? { status: 'completed', detail: `exit code: ${exitCode}` } : { status: 'killed', detail: `signal: ${signal}` }
}
