import { readdirSync } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { succeeds, textOf } from '../quiet-fs.ts'

// A process is tagged by its soft limit on file locks. The kernel ignores that limit, every
// descendant inherits it through `setsid`, `nohup` and `env -i`, and `/proc` shows it. The digits
// name the guest, then the session, then the call, so a prefix selects a whole group.

const TAG_DIGITS = 18
const POLL_MS = 10

/** Tags the running `sh` with `$1`. dash calls the limit `-w`; bash and BusyBox call it `-x`. */
export const TAG_SCRIPT = '{ ulimit -S -w "$1" || ulimit -S -x "$1"; } 2>/dev/null'

function digits(value: number, count: number): string {
  return String(value % 10 ** count).padStart(count, '0')
}

export function guestTag(): string {
  return `7${digits(Math.floor(Math.random() * 1e6), 6)}`
}

export function sessionTag(guest: string, serial: number): string {
  return guest + digits(serial, 5)
}

export function callTag(session: string, serial: number): string {
  return session + digits(serial, TAG_DIGITS - session.length)
}

export function taggedProcesses(prefix: string): number[] {
  const isTagged = (pid: string): boolean => {
    const tag = /^Max file locks +(\d+)/m.exec(textOf(`/proc/${pid}/limits`))?.[1]
    return tag?.length === TAG_DIGITS && tag.startsWith(prefix) && !/\) Z /.test(textOf(`/proc/${pid}/stat`))
  }
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name) && isTagged(name))
    .map(Number)
}

export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  // It may have ended, or `sudo` may have made it another user's.
  succeeds(() => process.kill(pid, signal))
}

/** Asks the tagged processes to end, kills those that outlast the grace period, and waits for them. */
export async function endTagged(prefix: string): Promise<void> {
  const killAt = Date.now() + LIMITS.killGraceMs
  let asked = false
  for (let pids = taggedProcesses(prefix); pids.length > 0; pids = taggedProcesses(prefix)) {
    if (Date.now() > killAt + LIMITS.killGraceMs) return
    const force = Date.now() >= killAt
    // Only the first ones are asked: those that appear later are running their clean-up.
    if (force || !asked) for (const pid of pids) signalProcess(pid, force ? 'SIGKILL' : 'SIGTERM')
    asked = true
    await new Promise((resolve) => setTimeout(resolve, POLL_MS))
  }
}
