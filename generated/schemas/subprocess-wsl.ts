// Generated from spec/rows/subprocess-wsl.yaml by `pnpm gen`. Do not edit.

import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, DEFAULTS, ROW_ID } from '../config/subprocess-wsl.ts'

export type Config = Resolved

export const Config: z<Partial<Resolved>, Config> = z.object({
  distro: z.string().description('The distro to use where no path names one. Empty means WSL\'s default.').default(DEFAULTS.distro),
  shell: z.string().description('The terminal\'s shell. Empty means the user\'s own.').default(DEFAULTS.shell),
  loginShell: z.boolean().description('Starts the shell as a login shell.').default(DEFAULTS.loginShell),
  wslPath: z.string().description('The `wsl.exe` to run.').default(DEFAULTS.wslPath),
  hostCwd: z.string().description('The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.').default(DEFAULTS.hostCwd),
  forwardEnv: z.array(z.string().required()).description('The names of Windows variables to pass into the distro.').default(DEFAULTS.forwardEnv),
})

/** What `warnUnknownKeys` needs. */
export const ROW = { id: ROW_ID, keys: { distro: {}, shell: {}, loginShell: {}, wslPath: {}, hostCwd: {}, forwardEnv: {} } }
