import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { notice } from '../../base/notices.ts'
import { succeeds, textOf } from '../linux/quiet-fs.ts'
import { bearsTag, childrenOf, pidsIn, statusOf, taggedProcesses } from '../linux/tags.ts'
import type { Running } from './launch.ts'

const COMMAND_CHARACTERS = 80
/** Half of the smallest range of PIDs that distros use. */
const WRAP_DISTANCE = 16384

/** Names the processes among `pids` whose parent is not among them. Their text is a command's own, so it is kept to one plain line. */
export function describeProcesses(proc: string, pids: string[]): string {
  const roots = pids.filter((pid) => !pids.includes(statusOf(proc, pid).parent))
  const named = roots.slice(0, LIMITS.namedProcesses).map((pid) => {
    const command = textOf(`${proc}/${pid}/cmdline`).replace(/[\p{Cc}[\]]+/gu, ' ')
    return `${pid} (${command.trim().slice(0, COMMAND_CHARACTERS)})`
  })
  return [...named, ...(roots.length > named.length ? [`and ${roots.length - named.length} more`] : [])].join(', ')
}

/** The PIDs of what a process has left running, as its caller's commands see them. */
export function leftRunning({ proc, tag, pid: own, sandbox }: Running): string[] {
  const spare = sandbox?.spare.pids ?? []
  return pidsIn(proc).filter((pid) => isAfter(own, Number(pid)) && !spare.includes(pid) && bearsTag(proc, pid, tag))
}

/** What an ended command leaves in a sandbox becomes a child of its first process, and that list is quicker to read than `/proc`. */
export function mayHaveLeft({ proc, pid: own, sandbox }: Running): boolean {
  const children = sandbox ? childrenOf(proc, 1) : []
  return children.length === 0 || children.some((pid) => isAfter(own, Number(pid)) && !sandbox!.spare.pids.includes(pid))
}

/** The PID that the distro gave out last. */
export function lastPid(): number {
  return Number(textOf('/proc/loadavg').split(' ')[4])
}

/** Whether `pid` may have been given out after `first`. The numbers wrap around, so one that is far below counts too. */
function isAfter(first: number, pid: number): boolean {
  return pid > first || first - pid > WRAP_DISTANCE
}

/** Tells the descendants of a persistent shell that its earlier commands left: those from before the PID `mark`, and their children. */
export function startedBefore(shellTag: string, mark: number): (pid: number) => boolean {
  const last = lastPid()
  const isNew = (pid: number): boolean => (mark <= last ? pid > mark && pid <= last : pid > mark || pid <= last)
  const tagged = new Set(taggedProcesses(shellTag))
  const shell = [...tagged].sort((a, b) => Number(statusOf('/proc', a).started) - Number(statusOf('/proc', b).started) || a - b)[0]
  const earlier = new Set([...tagged].filter((pid) => pid !== shell && !isNew(pid)))
  return function spared(pid): boolean {
    return earlier.has(pid) || (pid > 1 && pid !== shell && spared(Number(statusOf('/proc', pid).parent)))
  }
}

/** The file that takes the output of what a command left running. When it is full it starts again, so that no server ever waits. */
export class LaterOutput {
  readonly path: string
  private size = 0

  constructor(path: string) {
    this.path = path
  }

  /** Opened for each write, so that it can be removed at any time, and holds no descriptor. */
  write(bytes: Buffer): void {
    succeeds(() => {
      const fd = openSync(this.path, 'a')
      try {
        if (this.size + bytes.length > LIMITS.laterOutputBytes) ftruncateSync(fd, (this.size = 0))
        this.size += writeSync(fd, bytes)
      } finally {
        closeSync(fd)
      }
    })
  }

  /** The line for the model. */
  announce(proc: string, pids: string[], printing: boolean): string {
    const processes = describeProcesses(proc, pids)
    if (!printing) return notice('stillRunningRedirected', { processes })
    this.write(Buffer.alloc(0))
    return notice('stillRunning', { processes, path: this.path })
  }
}
