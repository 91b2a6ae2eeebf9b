/** Something that the sandbox refused a call. */
export interface Refusal {
  kind: 'write' | 'socket' | 'hidden' | 'masked' | 'network' | 'privilege' | 'interop'
  path?: string
  /** What was refused and the remedy, in English, as the model is told. */
  text: string
  /** The path to give `/posix allow`, where a grant would help. */
  grant?: string
  /** The sandbox has opened the path since, so the command needs no wider mode. */
  lifted?: boolean
}

/** What would let a refused write through. */
export type Remedy = Pick<Refusal, 'text' | 'grant' | 'lifted'>
