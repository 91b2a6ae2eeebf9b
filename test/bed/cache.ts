// The programs that the test bed needs, kept outside the checkout.
import { execFileSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

export const checkout = join(import.meta.dirname, '../..')
export const cache = process.env.DSH_POSIX_ENV_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'dsh-posix-env')

const present = new Set<string>()

/** Installs a part that `scripts/setup` knows, unless it is there. */
export function need(part: string): void {
  if (present.has(part)) return
  execFileSync(join(checkout, 'scripts/setup'), [part], { stdio: ['ignore', 2, 2], env: { ...process.env, DSH_POSIX_ENV_CACHE: cache } })
  present.add(part)
}

export function digest(...parts: (string | Buffer)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16)
}

/** The cache folder `name`, which `build` fills once. Of two processes that build at once, the first to finish wins. */
export function cached(name: string, build: (folder: string) => void): string {
  const folder = join(cache, name)
  if (existsSync(folder)) return folder
  mkdirSync(dirname(folder), { recursive: true })
  const draft = mkdtempSync(`${folder}.draft-`)
  try {
    build(draft)
    renameSync(draft, folder)
  } catch (error) {
    rmSync(draft, { recursive: true, force: true })
    if (!existsSync(folder)) throw error
  }
  return folder
}

/** Builds the C files of a folder of the test bed into one program. */
export function compiled(sources: string, compiler: string, flags: string[]): string {
  const cwd = join(import.meta.dirname, sources)
  const files = readdirSync(cwd).filter((name) => /\.[ch]$/.test(name))
  const key = digest(...files.map((name) => readFileSync(join(cwd, name))))
  return join(
    cached(`programs/${sources}-${key}`, (folder) => {
      const units = files.filter((name) => name.endsWith('.c'))
      execFileSync(compiler, ['-O1', '-Wall', '-s', '-o', join(folder, 'wsl.exe'), ...units, ...flags], { cwd })
    }),
    'wsl.exe',
  )
}
