// Finds what a command has left running.

import { LIMITS } from '../../../generated/limits.ts'
import { monotonicMs, pause } from '../linux/clock.ts'
import { lastPid, scanProcesses, statusOf } from '../linux/proc.ts'
import { taggedProcesses, tagOf } from '../linux/tags.ts'
import type { CommandProcess } from './command-process.ts'

/** Half of the smallest range of PIDs that distros use. */
const WRAP_DISTANCE = 16384
const POLL_MS = 5

/** Whether `pid` may have been given out after `first`. The numbers wrap around, so one that is far below counts too. */
function isAfter(first: number, pid: number): boolean {
  return pid > first || first - pid > WRAP_DISTANCE
}

/** The PIDs of a process's descendants, as its caller's commands see them. */
export async function descendantsOf({ proc, tag, pid: own }: CommandProcess): Promise<number[]> {
  const pids: number[] = []
  await scanProcesses(
    proc,
    (pid) => void (tagOf(proc, pid) === tag && pids.push(pid)),
    (pid) => isAfter(own, pid),
  )
  return pids
}

/**
 * As `descendantsOf`, without the helpers that are about to exit, such as git's maintenance or a browser's crash reporter:
 * it waits up to `helperExitMs` for those that are not `known` to go.
 */
export async function leftRunning(process: CommandProcess, known: ReadonlySet<number> = new Set()): Promise<number[]> {
  const isNew = (pid: number): boolean => !known.has(pid)
  const giveUpAt = monotonicMs() + LIMITS.helperExitMs
  let pids = await descendantsOf(process)
  while (pids.some(isNew) && monotonicMs() < giveUpAt) {
    do await pause(POLL_MS)
    while (monotonicMs() < giveUpAt && pids.some((pid) => isNew(pid) && tagOf(process.proc, pid) !== undefined))
    pids = await descendantsOf(process)
  }
  return pids
}

/** Returns a test for the processes that a persistent shell's earlier commands left: those from before the PID `mark`, and their children. */
export async function startedBefore(shellTag: string, mark: number): Promise<(pid: number) => boolean> {
  const tagged = await taggedProcesses(shellTag)
  const last = lastPid()
  const isNew = (pid: number): boolean => (mark <= last ? pid > mark && pid <= last : pid > mark || pid <= last)
  const byAge = tagged.map((pid) => ({ pid, ...statusOf('/proc', pid) })).sort((a, b) => a.started - b.started || a.pid - b.pid)
  const shell = byAge[0]?.pid
  const earlier = new Set(tagged.filter((pid) => pid !== shell && !isNew(pid)))
  return function spared(pid): boolean {
    return earlier.has(pid) || (pid > 1 && pid !== shell && spared(statusOf('/proc', pid).parent))
  }
}
