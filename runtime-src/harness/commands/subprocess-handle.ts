import type { SubprocessHandle, SubprocessOutputMode, SubprocessSpawnSpec } from '@deepseek-ai/dsh-subprocess'
import type { OutputMode } from '../../protocol/messages.ts'
import { ABORTED, waitFor } from '../../base/deadline.ts'
import { prepareSpawn } from '../../wsl/command.ts'
import { RemoteProcess } from '../../wsl/remote-process.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { currentCall } from '../routing/call.ts'
import type { Spawn, WslGuests } from '../routing/guests.ts'

function outputMode(mode: SubprocessOutputMode): OutputMode {
  return typeof mode === 'string' ? 'pipe' : { tailBytes: mode.maxBytes, spill: mode.spill !== undefined }
}

/** Whether the process ended before `signal` aborted. */
export async function exitOf(done: Promise<unknown>, signal: AbortSignal | undefined): Promise<boolean> {
  return (
    (await waitFor(
      done.catch(() => {}),
      undefined,
      signal,
    )) !== ABORTED
  )
}

/** A process in a distro, in the form of the harness's subprocess seam. */
export function spawnInDistro(
  guests: WslGuests,
  opened: Promise<OpenDistro>,
  { stdio, cwd, env = {}, signal }: SubprocessSpawnSpec,
  what: Pick<Spawn, 'program' | 'policy'>,
): SubprocessHandle {
  const call = currentCall()
  const remote = new RemoteProcess(
    { stdin: stdio.stdin !== 'ignore', stdout: outputMode(stdio.stdout), stderr: outputMode(stdio.stderr) },
    opened.then((ready) => prepareSpawn(ready, guests.spawnSpec(call, { ...what, cwd, env }))),
  )
  remote.terminateOn(signal)
  if (typeof stdio.stdin === 'object') remote.stdin!.end(stdio.stdin.data)
  for (const name of ['stdout', 'stderr'] as const) if (stdio[name] === 'inherit') remote.piped[name]!.pipe(process[name], { end: false })
  const done = remote.done.then(({ exitCode, signal: killedBy }) => ({ exitCode, signal: killedBy }))
  done.catch(() => {})
  return {
    // No process of this machine's stands for it.
    pid: -1,
    stdin: stdio.stdin === 'pipe' ? remote.stdin : undefined,
    stdout: stdio.stdout === 'pipe' ? remote.piped.stdout : undefined,
    stderr: stdio.stderr === 'pipe' ? remote.piped.stderr : undefined,
    collected: remote.collected,
    done,
    terminate: () => remote.terminate(),
    waitForExit: (abort) => exitOf(done, abort),
  }
}
