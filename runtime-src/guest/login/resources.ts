// The umask and the resource limits that the startup files set, and how a command gets them.

import { textOf } from '../linux/quiet-fs.ts'
import { requireProgram } from '../linux/system-programs.ts'
import APPLY_SCRIPT from './apply-resources.sh'

export interface Resources {
  umask: number
  /** The limits that differ from the guest's own, as arguments of bash's `ulimit`: an option, its value, and so on. */
  ulimits: string[]
}

/**
 * For each row of `/proc/PID/limits`: the option of `ulimit`, and how many of the row's units make one of the option's.
 * File locks are left out, since that limit holds the tag of a call.
 */
const ULIMITS: Readonly<Record<string, [option: string, unit: number]>> = {
  'cpu time': ['t', 1],
  'file size': ['f', 1024],
  'data size': ['d', 1024],
  'stack size': ['s', 1024],
  'core file size': ['c', 1024],
  'resident set': ['m', 1024],
  'processes': ['u', 1],
  'open files': ['n', 1],
  'locked memory': ['l', 1024],
  'address space': ['v', 1024],
  'pending signals': ['i', 1],
  'msgqueue size': ['q', 1],
  'nice priority': ['e', 1],
  'realtime priority': ['r', 1],
}

/** Each soft limit comes before its hard one, which cannot be set below it. */
function parseLimits(table: string): Map<string, string> {
  const limits = new Map<string, string>()
  for (const [name, [option, unit]] of Object.entries(ULIMITS)) {
    const [, soft, hard] = new RegExp(`^Max ${name} +(\\d+|unlimited) +(\\d+|unlimited)`, 'm').exec(table) ?? []
    const scaled = (value: string): string => (value === 'unlimited' ? value : String(Math.floor(Number(value) / unit)))
    if (soft && hard) limits.set(`-S${option}`, scaled(soft)).set(`-H${option}`, scaled(hard))
  }
  return limits
}

export const GUEST_RESOURCES: Resources = { umask: process.umask(), ulimits: [] }
const GUEST_LIMITS = parseLimits(textOf('/proc/self/limits'))

/** Reads the output of `umask`, followed by a process's `/proc/PID/limits`. */
export function parseResources(text: string): Resources {
  const ulimits = [...parseLimits(text)].filter(([option, value]) => GUEST_LIMITS.get(option) !== value).flat()
  return { umask: Number.parseInt(text, 8) & 0o777, ulimits }
}

/** What an unconfined call takes from startup files that a confined command could have written: only a stricter umask. */
export function sanitizeResources({ umask }: Resources): Resources {
  return { umask: umask | GUEST_RESOURCES.umask, ulimits: [] }
}

/** What to put before a command line so that it runs with `resources`. Most users change neither, and then it is empty. */
export function resourcesPrefix({ umask, ulimits }: Resources): string[] {
  if (umask === GUEST_RESOURCES.umask && ulimits.length === 0) return []
  // With `-p`, bash passes BASH_ENV and exported functions on without running them.
  return [requireProgram('bash'), '--norc', '-p', '-c', APPLY_SCRIPT, 'bash', umask.toString(8), ...ulimits, '--']
}
