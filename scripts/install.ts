// node scripts/install.ts [--profile NAME]
// For work on the plugin; users add a tarball or a git URL. Adds this checkout to a harness profile, or upgrades it there, from a folder of any name, on Windows or in a distro.
// It needs no installed package, so that it runs in a fresh clone.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { cpSync, existsSync, globSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { parseArgs } from 'node:util'

const DSH_TIMEOUT_MS = 900_000
const checkout = join(import.meta.dirname, '..')
const manifest: { name: string; version: string; files: string[] } = JSON.parse(
  new TextDecoder().decode(readFileSync(join(checkout, 'package.json'))),
)
const COPY_PREFIX = `${manifest.name}-copy-`

/** On Windows `dsh` is a `.cmd` file. `cmd.exe` cannot start in a distro's folder, and reads no syntax in a quoted variable. */
function dsh(args: string[], output: 'pipe' | 'inherit'): string {
  const options = { cwd: homedir(), encoding: 'utf8', timeout: DSH_TIMEOUT_MS } as const
  const env = { ...process.env, ...Object.fromEntries(args.map((arg, at) => [`POSIX_ENV_ARG${at}`, arg])) }
  const line = ['dsh', ...args.map((_, at) => `"%POSIX_ENV_ARG${at}%"`)].join(' ')
  const { status, stdout, error } =
    process.platform === 'win32'
      ? spawnSync(line, { ...options, stdio: ['inherit', output, 'inherit'], env, shell: true })
      : spawnSync('dsh', args, { ...options, stdio: ['inherit', output, 'inherit'] })
  if (status === 0) return stdout ?? ''
  throw new Error(
    `${stdout ?? ''}\`dsh ${args.join(' ')}\` failed (${error?.message ?? `exit code ${status}`}). Both dsh and pnpm must be on PATH.`,
  )
}

/** The harness makes the profile if need be. */
function profileFolder(profile: string): string {
  const modules = /^.*node_modules(?=\r?$)/m.exec(dsh(['plugin', '--profile', profile, 'root'], 'pipe'))?.[0]
  if (modules === undefined) throw new Error(`dsh did not name the folder of profile ${profile}.`)
  return dirname(modules)
}

/** Named by its content, since pnpm does not notice a new file in a folder that it knows. */
function copyInto(folder: string): string {
  const patterns = ['package.json', 'README*', 'LICENSE', ...manifest.files.flatMap((path) => [path, `${path}/**`])]
  const files = [...new Set(globSync(patterns, { cwd: checkout }))].filter((path) => statSync(join(checkout, path)).isFile()).toSorted()
  const hash = createHash('sha256')
  for (const path of files) hash.update(`${path}\0`).update(readFileSync(join(checkout, path)))
  const name = `${COPY_PREFIX}${manifest.version}-${hash.digest('hex').slice(0, 12)}`
  for (const path of files) {
    // pnpm links the installed files to these, so one that is there is not written again.
    if (!existsSync(join(folder, name, path))) cpSync(join(checkout, path), join(folder, name, path))
  }
  return name
}

function install(profile: string): void {
  const folder = profileFolder(profile)
  const copy = copyInto(folder)
  dsh(['plugin', '--profile', profile, 'add', `file:${join(folder, copy)}`], 'inherit')
  for (const name of readdirSync(folder)) {
    if (name.startsWith(COPY_PREFIX) && name !== copy) rmSync(join(folder, name), { recursive: true })
  }
  console.log(`${manifest.name} is in profile ${profile}. Start the harness, or restart it.`)
}

try {
  install(parseArgs({ options: { profile: { type: 'string', default: 'web' } } }).values.profile)
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 1
}
