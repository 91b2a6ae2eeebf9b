/** A process as its sandbox's commands number it, with its command line. */
export interface NamedProcess {
  pid: number
  command: string
}

/** What one call runs or has left running, named by its topmost process. */
export interface ListedProcess extends NamedProcess {
  /** Names it for `processLog` and `stopProcesses`. */
  id: string
  /** When the call began, in milliseconds since 1970. */
  startedAt: number
  /** The TCP ports on which it or a descendant listens. */
  ports: number[]
  hasLog: boolean
  /** False for a call with full access. */
  confined: boolean
}
