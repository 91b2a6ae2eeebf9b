// The harness, and the plugin as `dsh plugin add` installs it.
import { execFileSync } from 'node:child_process'
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parse, stringify } from 'yaml'
import { cache, cached, checkout, digest, need } from './cache.ts'

export type Profile = 'headless' | 'web'

export const HARNESS_BIN = '@deepseek-ai/dsh/lib/bin.js'

const manifest = JSON.parse(readFileSync(join(checkout, 'package.json'), 'utf8'))
const pinned: string = manifest.devDependencies['@deepseek-ai/dsh']
const version = process.env.DSH_VERSION || pinned

/** Runs a command with the bed's pnpm on PATH, and returns its stdout. */
export function withPnpm(command: string, args: string[], cwd: string, env: Record<string, string> = {}): string {
  need('pnpm')
  const PATH = [join(cache, 'tools/node24/bin'), join(cache, 'pnpm/bin'), process.env.PATH].join(':')
  try {
    return execFileSync(command, args, { cwd, env: { ...process.env, PATH, ...env }, encoding: 'utf8', stdio: 'pipe', timeout: 600_000 })
  } catch (error: any) {
    throw new Error(`${error.message}\n${error.stdout}`) // pnpm explains itself on stdout
  }
}

/** The node_modules that holds the harness: the checkout's own, unless the platform or `DSH_VERSION` asks for another. */
export function harnessModules(platform: 'linux' | 'win32'): string {
  if (platform === 'linux' && version === pinned) return join(checkout, 'node_modules')
  const { nodeLinker, allowBuilds, overrides } = parse(readFileSync(join(checkout, 'pnpm-workspace.yaml'), 'utf8'))
  const settings = stringify({
    nodeLinker,
    allowBuilds,
    // The pins suit the prereleases of 0.1.0 alone.
    ...(version.startsWith('0.1.0-') && { overrides }),
    ...(platform === 'win32' && { supportedArchitectures: { os: ['win32'], cpu: ['x64'] }, ignoreScripts: true }),
  })
  return join(
    cached(`harness/${platform}-${digest(version, settings)}`, (folder) => {
      console.error(`setup: installing @deepseek-ai/dsh ${version} for ${platform} in ${join(cache, 'harness')}`)
      writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, dependencies: { '@deepseek-ai/dsh': version } }))
      writeFileSync(join(folder, 'pnpm-workspace.yaml'), settings)
      withPnpm('pnpm', ['install', '--no-frozen-lockfile'], folder)
    }),
    'node_modules',
  )
}

/** Runs `dsh plugin --profile PROFILE …` on Linux, and returns what pnpm printed. */
export function dshPlugin(home: string, profile: Profile, args: string[]): string {
  const argv = [join(harnessModules('linux'), HARNESS_BIN), 'plugin', '--profile', profile, ...args]
  return withPnpm('node', argv, home, { DSH_HOME: home, DSH_TELEMETRY_DISABLED: '1' })
}

let packed: string | undefined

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
  const prepared = cached(`profiles/${profile}-${digest(tarball, version)}`, (draft) => dshPlugin(draft, profile, ['add', tarball]))
  mkdirSync(join(home, 'profiles'), { recursive: true })
  execFileSync('cp', ['-a', join(prepared, 'profiles', profile), join(home, 'profiles')])
}
