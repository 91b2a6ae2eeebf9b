// What `/proc` says of processes. `proc` is the distro's own, or a sandbox's, which numbers them otherwise.

import { readFileSync } from 'node:fs'
import { namesIn, succeeds } from './quiet-fs.ts'

/** Processes examined between two turns of the event loop, so that a scan of thousands holds up no call. */
const SCAN_BATCH = 16
/** How often a scan goes back for the processes that were forked while it ran. */
const SCAN_ROUNDS = 4
const PF_EXITING = 0x4

export interface ProcessStatus {
  parent: number
  /** In clock ticks since the boot. */
  started: number
  /** It is exiting, or is a zombie. */
  ended: boolean
}

/** Empty if the process has gone. */
export function processFile(proc: string, pid: number, name: string): string {
  let text = ''
  succeeds(() => (text = readFileSync(`${proc}/${pid}/${name}`, 'utf8')))
  return text
}

export function pidsIn(proc: string): number[] {
  return namesIn(proc).map(Number).filter(Boolean)
}

export function statusOf(proc: string, pid: number): ProcessStatus {
  const stat = processFile(proc, pid, 'stat')
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  const [parent = 0, flags = PF_EXITING, threads = 0, started = 0] = stat === '' ? [] : [1, 6, 17, 19].map((at) => Number(fields[at]))
  // The first thread may exit before the others.
  return { parent, started, ended: (flags & PF_EXITING) !== 0 && threads <= 1 }
}

/** The PID with its start time, since a PID is used again. Empty for a process that has ended. */
export function identityOf(pid: number | string): string {
  const { ended, started } = statusOf('/proc', Number(pid))
  return ended ? '' : `${pid} ${started}`
}

/** The PID that the distro gave out last. */
export function lastPid(): number {
  return Number(readFileSync('/proc/loadavg', 'utf8').split(' ')[4])
}

/** Calls `visit` once for each process, and lets other work run in between. `wanted` saves the turns for those of no interest. */
export async function scanProcesses(
  proc: string,
  visit: (pid: number) => void,
  wanted: (pid: number) => boolean = () => true,
): Promise<void> {
  const seen = new Set<number>()
  for (let round = 0; round < SCAN_ROUNDS; round++) {
    const fresh = pidsIn(proc).filter((pid) => !seen.has(pid) && wanted(pid))
    if (fresh.length === 0) return
    for (const pid of fresh) {
      visit(pid)
      if (seen.add(pid).size % SCAN_BATCH === 0) await new Promise((resolve) => setImmediate(resolve))
    }
  }
}

export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  // It may have ended, or `sudo` may have made it another user's.
  succeeds(() => process.kill(pid, signal))
}
