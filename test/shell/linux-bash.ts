import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { createWriteStream, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { PersistentShell } from '../../runtime-src/shell/persistent-shell.ts'
import type { ShellOptions, ShellProcess, ShellRequest } from '../../runtime-src/shell/types.ts'

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'posix env ')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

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

export function openShell(options: Partial<ShellOptions> = {}) {
  const folder = scratchFolder()
  let spills = 0
  const shell = new PersistentShell({
    launch: cwd => launchBash(cwd ?? folder),
    maxStdoutBytes: 131072,
    maxStderrBytes: 32768,
    openSpill(stream) {
      const path = join(folder, `${stream}-${spills++}.log`)
      return { path, sink: createWriteStream(path) }
    },
    ...options,
  })
  onTestFinished(() => shell.dispose())
  const run = (command: string, request: Partial<ShellRequest> = {}) => shell.run({ command, timeoutMs: 30_000, ...request })
  const stdout = async (command: string) => (await run(command)).stdout.text
  return { shell, folder, run, stdout }
}

/** A zombie is dead too: a container may have nothing that reaps it. */
export function isRunning(pid: number | string) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${Number(pid)}/stat`, 'utf8'))
  } catch {
    return false
  }
}
