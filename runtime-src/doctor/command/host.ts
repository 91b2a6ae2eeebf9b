import type { Entry } from '../profile/layers.ts'
import type { RunningHarness } from '../checks/harness-checks.ts'
import type { DistroUser } from '../checks/targets.ts'

/** Shows set-up's work as it goes. */
export interface Progress {
  step(title: string): void
  /** A line that the step printed. */
  output(line: string): void
}

/** What differs between the command line and `/posix`. */
export interface Host {
  /** The command's name, for the help. */
  program: string
  home: string
  progress: Progress
  /** Whether to carry out the plan. `yes` is the flag. */
  confirm(plan: string[], yes: boolean): Promise<boolean>
  /** Set inside a running harness. */
  harness?: {
    profile: string
    rows: Entry[]
    inUse: DistroUser[]
    /** What `/posix` has beside the commands of the command line, with a line of help for each. */
    subcommands: Record<string, string>
    signal: AbortSignal
    survey?(): Promise<RunningHarness>
    /** Turns `win_bash` on, once its payload is there. */
    mountBash(): Promise<unknown>
  }
}
