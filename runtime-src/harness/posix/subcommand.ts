import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Language } from '../../base/language.ts'

export interface SubcommandCall {
  /** The context of row `posix-command`, which is outside the group. */
  ctx: Context
  agent: Agent
  /** What follows the subcommand's name, as it was typed. */
  input: string
  /** `input`, split at spaces outside double quotes. */
  words: string[]
  /** The user's language. `say` already uses it. */
  language: Language
  signal: AbortSignal
}

/** A subcommand of `/posix` that needs a session, and so is not on the command line. */
export interface Subcommand {
  /** Its line in the help. */
  describe(): string
  /** Returns the text for the user, whose first line must stand alone. A thrown error is shown as a failure, with its remedy. */
  run(call: SubcommandCall): Promise<string> | string
}
