import { spawn } from 'node:child_process'
import { once } from 'node:events'
import type { ShellProcess } from '../../runtime-src/shell/types.ts'

/** A bash in a process group of its own. `TEST_BASH` picks another version. */
export async function launchBash(cwd: string, env = {}): Promise<ShellProcess> {
  const child = spawn(process.env.TEST_BASH ?? 'bash', ['--norc', '--noprofile', '-s'], {
    cwd,
    argv0: 'bash',
    detached: true,
    env: { PATH: process.env.PATH, HOME: cwd, LANG: 'C.UTF-8', ...env },
  })
  await once(child, 'spawn')
  const exited = once(child, 'exit').then(([exitCode, signal]) => ({ exitCode, signal }))
  const kill = async () => {
    try {
      process.kill(-child.pid!, 'SIGKILL')
    } catch {
      // The group is already empty.
    }
    await exited
  }
  return { stdin: child.stdin, stdout: child.stdout, stderr: child.stderr, exited, kill }
}
