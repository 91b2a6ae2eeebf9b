// The plugin as `dsh plugin add` installs it.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { cached, checkout, digest } from './cache.ts'
import { HARNESS_BIN, HARNESS_VERSION, harnessModules } from './harness.ts'
import { withPnpm } from './pnpm.ts'

export { HARNESS_BIN, harnessModules, withPnpm }

export type Profile = 'headless' | 'web'

/** Runs `dsh plugin --profile PROFILE …` on Linux, and returns what pnpm printed. */
export function dshPlugin(home: string, profile: Profile, args: string[], cwd = home): string {
  const argv = [join(harnessModules('linux'), HARNESS_BIN), 'plugin', '--profile', profile, ...args]
  return withPnpm('node', argv, cwd, { DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' })
}

/** Under QEMU, the host has packed it. */
let packed = process.env.BED_PACKED_PLUGIN

/** The tarball that `pnpm pack` makes of the checkout, kept in the cache under its hash. */
export function packedPlugin(): string {
  if (packed) return packed
  const scratch = mkdtempSync(join(tmpdir(), 'dsh-pack-'))
  try {
    const tarball = join(scratch, 'plugin.tgz')
    withPnpm('pnpm', ['pack', '--config.ignore-scripts=true', '--out', tarball], checkout)
    const folder = cached(`plugins/${digest(readFileSync(tarball))}`, (draft) => copyFileSync(tarball, join(draft, 'plugin.tgz')))
    return (packed = join(folder, 'plugin.tgz'))
  } finally {
    rmSync(scratch, { recursive: true })
  }
}

/** Gives `home` a copy of the profile to which the packed plugin was added. */
export function copyPackedProfile(home: string, profile: Profile): void {
  const tarball = packedPlugin()
  const prepared = cached(`profiles/${profile}-${digest(tarball, HARNESS_VERSION)}`, (draft) => dshPlugin(draft, profile, ['add', tarball]))
  mkdirSync(join(home, 'profiles'), { recursive: true })
  execFileSync('cp', ['-a', join(prepared, 'profiles', profile), join(home, 'profiles')])
}
