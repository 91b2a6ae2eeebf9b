import { LIMITS } from '../../../generated/limits.ts'
import { namesIn, succeeds, textOf } from './quiet-fs.ts'

// A process is tagged by its soft limit on file locks. The kernel ignores that limit, every
// descendant inherits it through `setsid`, `nohup` and `env -i`, and `/proc` shows it. The digits
// name the guest, then a sandbox or an unconfined session, then the call, so a prefix selects a whole group.

const TAG_DIGITS = 18
const POLL_MS = 10

/** Tags the running `sh` with `$1`. dash calls the limit `-w`; bash and BusyBox call it `-x`. */
export const TAG_SCRIPT = '{ ulimit -S -x "$1" || ulimit -S -w "$1"; } 2>/dev/null'

function digits(value: number, count: number): string {
  return String(value % 10 ** count).padStart(count, '0')
}

export function guestTag(): string {
  return `7${digits(Math.floor(Math.random() * 1e6), 6)}`
}

export function groupTag(guest: string, serial: number): string {
  return guest + digits(serial, 5)
}

export function callTag(group: string, serial: number): string {
  return group + digits(serial, TAG_DIGITS - group.length)
}

export function pidsIn(proc: string): string[] {
  return namesIn(proc).filter((name) => /^\d+$/.test(name))
}

export function childrenOf(proc: string, pid: number): string[] {
  return textOf(`${proc}/${pid}/task/${pid}/children`).split(' ').filter(Boolean)
}

export function statusOf(proc: string, pid: number | string): { state: string; parent: string; started: string } {
  const stat = textOf(`${proc}/${pid}/stat`)
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ')
  return { state: fields[0]!, parent: fields[1] ?? '', started: fields[19] ?? '' }
}

/** With the start time, since a PID is used again after the distro restarts. Empty for a process that has ended. */
export function identityOf(pid: number | string): string {
  const { state, started } = statusOf('/proc', pid)
  return state === 'Z' || started === '' ? '' : `${pid} ${started}`
}

export function bearsTag(proc: string, pid: string, prefix: string): boolean {
  const tag = /^Max file locks +(\d+)/m.exec(textOf(`${proc}/${pid}/limits`))?.[1]
  return tag?.length === TAG_DIGITS && tag.startsWith(prefix) && statusOf(proc, pid).state !== 'Z'
}

export function taggedProcesses(prefix: string): number[] {
  return pidsIn('/proc')
    .filter((pid) => bearsTag('/proc', pid, prefix))
    .map(Number)
}

export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  // It may have ended, or `sudo` may have made it another user's.
  succeeds(() => process.kill(pid, signal))
}

async function endProcesses(find: () => number[], graceMs: number): Promise<void> {
  const killAt = Date.now() + graceMs
  let asked = false
  for (let pids = find(); pids.length > 0; pids = find()) {
    if (Date.now() > killAt + LIMITS.killGraceMs) return
    // Only the first ones are asked: those that appear later are running their clean-up.
    const signals: NodeJS.Signals[] = Date.now() >= killAt ? ['SIGKILL'] : asked ? [] : ['SIGTERM', 'SIGCONT']
    for (const signal of signals) for (const pid of pids) signalProcess(pid, signal)
    asked = true
    await new Promise((resolve) => setTimeout(resolve, POLL_MS))
  }
}

/** Asks the tagged processes to end, kills those that outlast the grace period, and waits for them. */
export function endTagged(prefix: string, spared: (pid: number) => boolean = () => false): Promise<void> {
  return endProcesses(() => taggedProcesses(prefix).filter((pid) => !spared(pid)), LIMITS.killGraceMs)
}

export function killTagged(prefix: string): Promise<void> {
  return endProcesses(() => taggedProcesses(prefix), 0)
}
