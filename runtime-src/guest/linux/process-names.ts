import { LIMITS } from '../../../generated/limits.ts'
import type { NamedProcess } from '../../protocol/activity.ts'
import { processFile, statusOf } from './proc.ts'

const COMMAND_CHARACTERS = 80

/** The processes among `pids` whose parent is not among them. A command chooses its own text, so that is kept to one plain line. */
export function topProcesses(proc: string, pids: readonly number[]): NamedProcess[] {
  const all = new Set(pids)
  const tops = pids.filter((pid) => !all.has(statusOf(proc, pid).parent))
  return tops.map((pid) => ({
    pid,
    command: processFile(proc, pid, 'cmdline')
      .replace(/\p{Cc}+/gu, ' ')
      .trim(),
  }))
}

/** For a notice, which a bracket in a command must not end. */
export function describeProcesses(processes: readonly NamedProcess[]): string {
  const named = processes
    .slice(0, LIMITS.namedProcesses)
    .map(({ pid, command }) => `${pid} (${command.slice(0, COMMAND_CHARACTERS).replace(/[[\]]+/g, ' ')})`)
  return [...named, ...(processes.length > named.length ? [`and ${processes.length - named.length} more`] : [])].join(', ')
}
