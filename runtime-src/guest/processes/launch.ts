import type { Caller, Exit } from '../../protocol/messages.ts'
import type { Sink } from '../linux/output-pipe.ts'

/** A process to start. */
export interface Launch {
  caller: Caller
  argv: string[]
  cwd: string
  env: Record<string, string>
  /** Where each `PATH` entry leads, so that one under a mask can be restored. */
  pathTargets?: Record<string, string>
  /** Asked once the sandbox is ready, which may take long. If true, nothing is started. */
  isCancelled?(): boolean
  stdin: boolean
  stdout: Sink
  stderr: Sink
  /** Takes what the processes that it leaves running print later. Without it, that is dropped. */
  later?: Sink
}

export interface Ended extends Pick<Exit, 'exitCode' | 'signal'> {
  /** Some process still holds its output. */
  printing: boolean
}
