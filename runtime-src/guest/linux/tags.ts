// A process is tagged by its soft limit on file locks. The kernel ignores that limit, every
// descendant inherits it through `setsid`, `nohup` and `env -i`, and `/proc` shows it. The digits
// name the guest, then a sandbox or an unconfined session, then the call, so a prefix selects a whole group.

import { LIMITS } from '../../../generated/limits.ts'
import { monotonicMs, pause } from './clock.ts'
import { processFile, scanProcesses, signalProcess, statusOf } from './proc.ts'

const TAG_DIGITS = 18
const POLL_MS = 10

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

/** Nothing for a process that has no tag, or has ended. */
export function tagOf(proc: string, pid: number): string | undefined {
  const tag = /^Max file locks +(\d+)/m.exec(processFile(proc, pid, 'limits'))?.[1]
  return tag?.length === TAG_DIGITS && !statusOf(proc, pid).ended ? tag : undefined
}

let currentScan: Promise<unknown> = Promise.resolve()
let nextScan: Promise<Map<number, string>> | undefined

/** The tag of each tagged process of the distro, from a scan that begins after this call. Those who ask meanwhile share it. */
export function scanTags(): Promise<Map<number, string>> {
  nextScan ??= currentScan.then(async () => {
    nextScan = undefined
    const tags = new Map<number, string>()
    await scanProcesses('/proc', (pid) => {
      const tag = tagOf('/proc', pid)
      if (tag !== undefined) tags.set(pid, tag)
    })
    return tags
  })
  currentScan = nextScan
  return nextScan
}

export async function taggedProcesses(prefix: string): Promise<number[]> {
  return [...(await scanTags())].flatMap(([pid, tag]) => (tag.startsWith(prefix) ? pid : []))
}

/** Kills what `find` gives until it gives nothing. A process that SIGKILL has not ended in `killGraceMs` is stuck in the kernel. */
async function killAll(find: () => Promise<number[]>): Promise<void> {
  const killedAt = new Map<number, number>()
  const isStuck = (pid: number): boolean => monotonicMs() - (killedAt.get(pid) ?? Infinity) > LIMITS.killGraceMs
  for (let pids = await find(); !pids.every(isStuck); pids = await find()) {
    for (const pid of pids) {
      signalProcess(pid, 'SIGKILL')
      if (!killedAt.has(pid)) killedAt.set(pid, monotonicMs())
    }
    await pause(POLL_MS)
  }
}

/** Asks the tagged processes to end, kills those that outlast the grace period, and waits for them. */
export async function endTagged(prefix: string, spared: (pid: number) => boolean = () => false): Promise<void> {
  const find = async (): Promise<number[]> => (await taggedProcesses(prefix)).filter((pid) => !spared(pid))
  let pids = await find()
  // Only the first processes get SIGTERM: those that appear later are running their clean-up.
  for (const signal of ['SIGTERM', 'SIGCONT'] as const) for (const pid of pids) signalProcess(pid, signal)
  for (const killAt = monotonicMs() + LIMITS.killGraceMs; pids.length > 0 && monotonicMs() < killAt;) {
    await pause(POLL_MS)
    // A full scan is costly, and is needed only once all known processes have gone.
    if (!pids.some((pid) => tagOf('/proc', pid)?.startsWith(prefix))) pids = await find()
  }
  if (pids.length > 0) await killAll(find)
}

export function killTagged(prefix: string): Promise<void> {
  return killAll(() => taggedProcesses(prefix))
}
