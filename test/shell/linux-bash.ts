import { createWriteStream, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'
import { PersistentShell } from '../../runtime-src/shell/persistent-shell.ts'
import type { ShellOptions, ShellRequest } from '../../runtime-src/shell/types.ts'
import { launchBash } from './launch.ts'

export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'posix env ')))
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }))
  return folder
}

export function openShell(options: Partial<ShellOptions> = {}) {
  const folder = scratchFolder()
  let spills = 0
  const shell = new PersistentShell({
    launch: (cwd) => launchBash(cwd ?? folder),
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
