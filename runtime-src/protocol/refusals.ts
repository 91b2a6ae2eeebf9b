/** Something that the sandbox refused a call. */
export interface Refusal {
  kind: 'write' | 'socket' | 'hidden' | 'masked' | 'network' | 'privilege' | 'interop'
  path?: string
  /** What was refused and the remedy, in English, as the model is told. */
  text: string
  /** The path to give `/posix allow`, where a grant would help. */
  grant?: string
}
