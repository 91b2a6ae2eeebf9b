import type { Readable, Writable } from 'node:stream'

export type StreamName = 'stdout' | 'stderr'

export interface ShellExit {
  readonly exitCode: number | null
  readonly signal: string | null
}

/** A running `bash -s`, wherever it runs. */
export interface ShellProcess {
  readonly stdin: Writable
  readonly stdout: Readable
  readonly stderr: Readable
  /** Settles when bash itself ends, even if a child still holds its streams. Rejects when the transport is lost. */
  readonly exited: Promise<ShellExit>
  /** Ends bash and all that it started. Called once for every process, also after `exited`. */
  kill(): Promise<void>
}

export interface Spill {
  readonly path: string
  readonly sink: Writable
}

/** How much of each stream is kept in memory and shown. */
export type OutputBudget = { readonly maxStdoutBytes: number; readonly maxStderrBytes: number } | { readonly maxCharacters: number }

export type OutputOptions = OutputBudget & {
  /** Defaults to the limit in the spec. */
  readonly maxSpillBytes?: number
  /** Turns output into text. The default is UTF-8. */
  readonly decode?: (bytes: Buffer) => string
  /** Called when a stream first passes its budget. */
  openSpill(stream: StreamName): Spill
}

export type ShellOptions = OutputOptions & {
  /** Where the first shell should be, as bash spells it, if not where `launch` puts it. */
  readonly cwd?: string | undefined
  /** Where a relative `workdir` is looked for when the shell's directory does not have it. */
  readonly workspace?: string | undefined
  /** `cwd` is the last shell's directory as bash spelt it. It may be ignored: the engine changes to it as well. */
  launch(cwd: string | undefined): Promise<ShellProcess>
}

export interface ShellRequest {
  readonly command: string
  /** Absolute, relative to the current directory or else to the workspace, or under `~`. The shell stays there. */
  readonly workdir?: string | undefined
  /** Counted from when the command is sent, so neither the queue nor a shell's start uses it up. */
  readonly timeoutMs: number | undefined
  readonly signal?: AbortSignal | undefined
  /** Is given the command's streams as it starts, to read them while it runs. */
  readonly observe?: (streams: LiveStreams) => void
}

export interface StreamRead {
  readonly text: string
  readonly nextOffset: number
  /** Whether bytes after the offset asked for had already left memory. */
  readonly lossy: boolean
  /** Set while a file holds the whole stream. */
  readonly spillPath?: string
}

export type LiveStreams = Readonly<Record<StreamName, { readFrom(offset: number, ended: boolean): StreamRead }>>

export interface CapturedStream {
  /** The stream, or its tail, with nothing removed. */
  readonly text: string
  readonly shownBytes: number
  readonly totalBytes: number
  readonly truncated: boolean
  /** Set when the bytes behind `text` are not valid UTF-8, so that it may be garbled. */
  readonly notUtf8?: true
  /** Holds the stream from its first byte. */
  readonly spillPath?: string
  /** Set when the spill file stops at its limit, to the bytes that it holds. */
  readonly spillCutAt?: number
  /** Why a truncated stream has no spill file. */
  readonly spillFailure?: string
}

export interface ShellResult extends ShellExit {
  readonly stdout: CapturedStream
  readonly stderr: CapturedStream
  /** `finished` leaves the shell alive, and so does `skipped`, an abort before the command was sent. */
  readonly outcome: 'finished' | 'exited' | 'timedOut' | 'aborted' | 'skipped'
  readonly timeoutMs: number | undefined
  /** For the model: that this command ran in a fresh shell, why, and what was lost. */
  readonly restartNotice?: string
}
