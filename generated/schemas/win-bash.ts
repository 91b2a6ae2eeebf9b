// Generated from spec/rows/win-bash.yaml by `pnpm gen`. Do not edit.

import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, DEFAULTS, ROW_ID } from '../config/win-bash.ts'

export type Config = Resolved

export const Config: z<Partial<Resolved>, Config> = z.object({
  timeoutMs: z.number().step(1).min(1000).max(3600000).description('How long a command may run, in milliseconds. A call may ask for less.').default(DEFAULTS.timeoutMs),
  maxStdoutBytes: z.number().step(1).min(1024).max(1048576).description('The bytes kept of standard output. Past that, the tail is kept and the whole stream goes to a spill file.').default(DEFAULTS.maxStdoutBytes),
  maxStderrBytes: z.number().step(1).min(1024).max(524288).description('The bytes kept of standard error, under the same rule.').default(DEFAULTS.maxStderrBytes),
  enableRunInBackground: z.boolean().description('Offers the `run_in_background` parameter, where the harness has a job registry.').default(DEFAULTS.enableRunInBackground),
  description: z.string().description('Replaces the tool description that the model reads. Empty keeps the built-in one.').default(DEFAULTS.description),
  syncWithLiangShen: z.boolean().description('Registers the tool only if a preset `liangshen` is declared.').default(DEFAULTS.syncWithLiangShen),
  replacePwsh: z.boolean().description('Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.').default(DEFAULTS.replacePwsh),
  payloadArchive: z.string().description('A mirror\'s URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.').default(DEFAULTS.payloadArchive),
})

/** What `warnUnknownKeys` needs. */
export const ROW = {
  id: ROW_ID,
  keys: {
    timeoutMs: {},
    maxStdoutBytes: {},
    maxStderrBytes: {},
    enableRunInBackground: {},
    description: {},
    syncWithLiangShen: {},
    replacePwsh: {},
    payloadArchive: {},
  },
}
