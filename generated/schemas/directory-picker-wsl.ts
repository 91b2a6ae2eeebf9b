// Generated from spec/rows/directory-picker-wsl.yaml by `pnpm gen`. Do not edit.

import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, DEFAULTS, ROW_ID } from '../config/directory-picker-wsl.ts'

export type Config = Resolved

export const Config: z<Partial<Resolved>, Config> = z.object({
  preferredDistro: z.string().description('The distro to list first, and the one that a typed Linux path is in. Empty means WSL\'s default.').default(DEFAULTS.preferredDistro),
  includeHostHome: z.boolean().description('Also lists the Windows home folder.').default(DEFAULTS.includeHostHome),
  maxEntries: z.number().step(1).min(1).description('The most entries that one listing shows.').default(DEFAULTS.maxEntries),
  distroCacheMs: z.number().step(1).min(0).description('How long the list of distros is reused, in milliseconds.').default(DEFAULTS.distroCacheMs),
})

/** What `warnUnknownKeys` needs. */
export const ROW = { id: ROW_ID, keys: { preferredDistro: {}, includeHostHome: {}, maxEntries: {}, distroCacheMs: {} } }
