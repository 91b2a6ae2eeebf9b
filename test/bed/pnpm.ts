import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { cache, need } from './cache.ts'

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
