// Generated from spec/rows/wsl-fs.yaml by `pnpm gen`. Do not edit.

import z from '@deepseek-ai/schemastery'
import { type Config as Resolved, DEFAULTS, ROW_ID } from '../config/wsl-fs.ts'

/** Harness 0.1 lacks `volatile`, and a row must still load there to name the upgrade. */
function volatile(schema: z & { volatile?: () => z }): z {
  return schema.volatile?.() ?? schema
}

/** A volatile value is read with `get` where the harness supports it, and is plain elsewhere. */
type Live<T> = T | { get(): T }

function current<T>(value: Live<T>): T {
  return typeof value === 'object' && value !== null && 'get' in value ? value.get() : value
}

export type Config = Omit<Resolved, 'restrictToDistro' | 'diffBasisMaxBytes'> & { [Name in 'restrictToDistro' | 'diffBasisMaxBytes']: Live<Resolved[Name]> }

/** The values as they are now. Call it at each use. */
export function currentConfig(config: Config): Resolved {
  return { ...config, restrictToDistro: current(config.restrictToDistro), diffBasisMaxBytes: current(config.diffBasisMaxBytes) }
}

export const Config: z<Partial<Resolved>, Config> = z.object({
  distro: z.string().description('The distro to use where no path names one. Empty means WSL\'s default.').default(DEFAULTS.distro),
  restrictToDistro: volatile(z.boolean().description('Makes the file tools refuse other distros and Windows drives. The session\'s workspace is exempt, and so is reading spill files, skills and attachments.').default(DEFAULTS.restrictToDistro)),
  sandbox: z.boolean().description('Confines writes with bubblewrap, as the session\'s mode says. When false, every write is unconfined.').default(DEFAULTS.sandbox),
  resolveSymlinks: z.boolean().description('Resolves symbolic links in a path, so that all names of a file count as one file.').default(DEFAULTS.resolveSymlinks),
  cwd: z.string().description('The Linux folder to start from when a call names none. Empty means the user\'s home.').default(DEFAULTS.cwd),
  diffBasisMaxBytes: volatile(z.number().step(1).min(1).max(134217728).description('The largest old content that a write returns for its diff, in bytes.').default(DEFAULTS.diffBasisMaxBytes)),
})

/** What `warnUnknownKeys` needs. */
export const ROW = {
  id: ROW_ID,
  keys: { distro: {}, restrictToDistro: {}, sandbox: {}, resolveSymlinks: {}, cwd: {}, diffBasisMaxBytes: {} },
}
