import type { Writable } from 'node:stream'
import type { Caller, Exit } from '../../protocol/messages.ts'
import type { Pipe } from '../linux/pipes.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'

export type Sink = (bytes: Buffer) => void | Promise<void>

export interface Launch {
  caller: Caller
  argv: string[]
  cwd: string
  env: Record<string, string>
  /** Where each `PATH` entry leads, so that one under a mask can be restored. */
  pathTargets?: Record<string, string>
  stdin: boolean
  stdout: Sink
  stderr: Sink
  /** Takes what the processes that it leaves running print later. Without it, that is dropped. */
  later?(bytes: Buffer): void
}

export type Status = Pick<Exit, 'exitCode' | 'signal'>

/** A process that has been started, inside a sandbox or outside. */
export interface Started {
  sandbox?: Sandbox
  tag: string
  /** The `/proc` that shows it as its caller's commands see it, and its PID there, where that is known. */
  proc: string
  pid: number
  stdin: Writable | null
  stdout: Pipe
  stderr: Pipe
  exited: Promise<Status>
  /** Ends a process that bears no tag. */
  killUntagged?(): void
}

export interface Ended extends Status {
  /** Some process still holds its output. */
  printing: boolean
}

export interface Running extends Pick<Started, 'sandbox' | 'tag' | 'proc' | 'pid' | 'stdin'> {
  ended: Promise<Ended>
  /** Ends the process and its descendants, but for those that `spared` names. */
  terminate(spared?: (pid: number) => boolean): Promise<void>
}
