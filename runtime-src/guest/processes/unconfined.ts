import { spawn } from 'node:child_process'
import type { Readable } from 'node:stream'
import { PosixEnvError } from '../../base/errors.ts'
import { requireDescriptors, started } from '../linux/children.ts'
import type { InputPipe, Pipes } from '../linux/pipes.ts'
import { signalProcess, TAG_SCRIPT } from '../linux/tags.ts'
import type { Launch, Started, Status } from './launch.ts'

// Takes the tag, the folder, the input and the program, and reports on descriptor 3.
const ENTER = `${TAG_SCRIPT}; cd -- "$2" 2>/dev/null || { echo nowhere >&3; exit 1; }; exec <"$3"; shift 3; unset OLDPWD; exec "$@" 3>&-`

/** Resolves once the process bears its tag. */
export function startUnconfined(pipes: Pipes, launch: Launch, tag: string): Promise<Started> {
  return pipes.withInput(launch.stdin, (input) => enter(pipes, launch, tag, input))
}

function enter(pipes: Pipes, { argv, cwd, env }: Launch, tag: string, input: InputPipe | undefined): Promise<Started> {
  // dash drops names that are no identifiers, as those of bash's exported functions.
  const oddVariables = Object.entries(env)
    .filter(([name]) => !/^\w+$/.test(name))
    .map((entry) => entry.join('='))
  const program = oddVariables.length > 0 ? ['/usr/bin/env', ...oddVariables, ...argv] : argv

  return pipes.withOutputs(2, async ([stdout, stderr]) => {
    const stdio = ['ignore', stdout!.writeFd, stderr!.writeFd, 'pipe'] as const
    requireDescriptors(2)
    const args = ['-c', ENTER, 'sh', tag, cwd, input?.path ?? '/dev/null', ...program]
    const child = spawn('/bin/sh', args, { cwd: '/', env, stdio: [...stdio], detached: true })
    const exited = new Promise<Status>((resolve) => child.on('exit', (exitCode, signal) => resolve({ exitCode, signal })))
    await started(child)
    const report = child.stdio[3] as Readable
    const nowhere = await new Promise((resolve) =>
      report
        .on('data', resolve)
        .on('error', () => {})
        .on('close', () => resolve(false)),
    )
    report.destroy()
    if (nowhere) throw new PosixEnvError('WSL_WORKDIR_MISSING', { path: cwd })
    const killUntagged = (): void => {
      if (child.exitCode === null && child.signalCode === null) signalProcess(-child.pid!, 'SIGKILL')
    }
    const stdin = input?.stream ?? null
    return { tag, proc: '/proc', pid: child.pid!, stdin, stdout: stdout!, stderr: stderr!, exited, killUntagged }
  })
}
