// What runs in a workspace, for the user's page and for `/posix status` and `/posix stop`.

import { LIMITS } from '../../../generated/limits.ts'
import type { ListedProcess } from '../../protocol/activity.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { processFile } from '../linux/proc.ts'
import { topProcesses } from '../linux/process-names.ts'
import { namesIn, statOf, tailOf } from '../linux/quiet-fs.ts'
import { linkTarget } from '../linux/symlinks.ts'
import { endTagged, scanTags } from '../linux/tags.ts'

/** The state of a listening socket in `/proc/net/tcp`. */
const LISTENING = '0A'
/** Calls whose processes have ended are forgotten at a listing, or when this many are kept. */
const KEPT_CALLS = 256

/** A call that runs, or that has left something running. */
export interface ActiveCall {
  tag: string
  temp: string
  startedAt: number
  isConfined: boolean
  /** The end of what it printed while the call was open. */
  output(): string
  /** The file that takes what it prints afterwards. */
  logPath: string
  /** Ends the call, while it is open. */
  terminate?: () => Promise<void>
}

/** The TCP ports on which some of `pids` listen. */
function listeningPorts(pids: number[]): number[] {
  const examined = pids.slice(0, LIMITS.listedProcesses)
  const files = new Set(examined.flatMap((pid) => namesIn(`/proc/${pid}/fd`).map((fd) => linkTarget(`/proc/${pid}/fd/${fd}`) ?? '')))
  if (![...files].some((file) => file.startsWith('socket:'))) return []
  const rows = ['tcp', 'tcp6'].flatMap((table) => processFile('/proc', pids[0]!, `net/${table}`).split('\n'))
  const ports = rows.flatMap((row) => {
    const [, address = '', , state, , , , , , inode] = row.trim().split(/\s+/)
    return state === LISTENING && files.has(`socket:[${inode}]`) ? parseInt(address.split(':')[1]!, 16) : []
  })
  return [...new Set(ports)].sort((a, b) => a - b)
}

/** The PID by which the commands of its sandbox know a process. */
function pidInSandbox(pid: number): number {
  return Number(/^NSpid:\s+\d+\s+(\d+)/m.exec(processFile('/proc', pid, 'status'))?.[1] ?? pid)
}

/** The file to which a process's output was redirected. */
function redirectedOutput(pid: number): string | undefined {
  return [1, 2].map((fd) => `/proc/${pid}/fd/${fd}`).find((path) => isOnLocalDisk(linkTarget(path) ?? '') && statOf(path)?.isFile())
}

function endOfFile(path: string | undefined): string {
  return path === undefined ? '' : tailOf(path, LIMITS.shownLogBytes).toString()
}

export class Activity {
  private readonly calls = new Map<string, ActiveCall>()

  add(call: ActiveCall): void {
    this.calls.set(call.tag, call)
    if (this.calls.size % KEPT_CALLS === 0) void this.running([])
  }

  remove({ tag }: ActiveCall): void {
    this.calls.delete(tag)
  }

  /** One entry for each call, named by its topmost process. The oldest comes first. */
  async list(temps: string[]): Promise<ListedProcess[]> {
    return (await this.running(temps)).flatMap(({ call, pids }) => {
      const [top] = topProcesses('/proc', pids)
      if (top === undefined) return []
      const hasLog = call.output() !== '' || Boolean(statOf(call.logPath)?.size) || redirectedOutput(top.pid) !== undefined
      const command = top.command.replace(/^\S*\/bash --norc --noprofile -c (.*) bash$/, '$1').slice(0, LIMITS.shownCommandCharacters)
      const { tag: id, startedAt, isConfined: confined } = call
      return { id, pid: confined ? pidInSandbox(top.pid) : top.pid, command, startedAt, ports: listeningPorts(pids), hasLog, confined }
    })
  }

  async log(temps: string[], id: string): Promise<string> {
    const found = (await this.running(temps)).find(({ call }) => call.tag === id)
    if (found === undefined) return ''
    const { call, pids } = found
    const redirected = pids.slice(0, LIMITS.listedProcesses).map(redirectedOutput).find(Boolean)
    return (call.output() + endOfFile(call.logPath) + endOfFile(redirected)).slice(-LIMITS.shownLogBytes)
  }

  /** Ends the processes of one call, or of all. Gives them as they were listed. */
  async stop(temps: string[], id: string | undefined): Promise<ListedProcess[]> {
    const stopped = (await this.list(temps)).filter((entry) => id === undefined || entry.id === id)
    await Promise.all(stopped.flatMap(({ id: tag }) => [this.calls.get(tag)?.terminate?.(), endTagged(tag)]))
    return stopped
  }

  private async running(temps: string[]): Promise<{ call: ActiveCall; pids: number[] }[]> {
    const finished = [...this.calls.values()].filter(({ terminate }) => terminate === undefined)
    const byTag = new Map<string, number[]>()
    for (const [pid, tag] of await scanTags()) {
      if (!byTag.has(tag)) byTag.set(tag, [])
      byTag.get(tag)!.push(pid)
    }
    for (const call of finished) if (!byTag.has(call.tag)) this.remove(call)
    return [...this.calls.values()].flatMap((call) =>
      temps.includes(call.temp) && byTag.has(call.tag) ? { call, pids: byTag.get(call.tag)! } : [],
    )
  }
}
