// Generated from spec/rows/win-bash.yaml by `pnpm gen`. Do not edit.

export const ROW_ID = 'win-bash'

/**
 * Gives sessions on Windows folders the `win_bash` tool, a persistent bash.
 */
export interface Config {
  /**
   * How long a command may run, in milliseconds. A call may ask for less.
   */
  timeoutMs: number
  /**
   * The bytes kept of standard output. Past that, the tail is kept and the whole stream goes to a spill file.
   */
  maxStdoutBytes: number
  /**
   * The bytes kept of standard error, under the same rule.
   */
  maxStderrBytes: number
  /**
   * Offers the `run_in_background` parameter, where the harness has a job registry.
   */
  enableRunInBackground: boolean
  /**
   * Replaces the tool description that the model reads. Empty keeps the built-in one.
   */
  description: string
  /**
   * Registers the tool only if a preset `liangshen` is declared.
   */
  syncWithLiangShen: boolean
  /**
   * Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.
   */
  replacePwsh: boolean
  /**
   * A mirror's URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.
   */
  payloadArchive: string
}

export const DEFAULTS: Config = {
  timeoutMs: 300000,
  maxStdoutBytes: 131072,
  maxStderrBytes: 32768,
  enableRunInBackground: true,
  description: '',
  syncWithLiangShen: false,
  replacePwsh: true,
  payloadArchive: '',
}
