import type { ChildProcess } from 'node:child_process'
import { closeSync, openSync } from 'node:fs'
import { hasCode, messageOf, PosixEnvError } from '../../base/errors.ts'
import { distroName } from './facts.ts'

/** Gives a failure for want of processes, descriptors, memory or room its catalogued form. */
export function explainShortage(error: unknown): unknown {
  if (!hasCode(error, 'EAGAIN', 'EMFILE', 'ENFILE', 'ENOMEM', 'ENOSPC', 'EDQUOT')) return error
  return new PosixEnvError('WSL_LIMIT_REACHED', { distro: distroName(), detail: messageOf(error) })
}

/** Throws unless a child with this many pipes can be started. Node leaks those that it has made if it runs out halfway. */
export function requireDescriptors(pipes: number): void {
  const held: number[] = []
  try {
    while (held.length < 2 * (pipes + 1)) held.push(openSync('/dev/null', 'r'))
  } finally {
    for (const fd of held) closeSync(fd)
  }
}

/** Rejects if the child could not be started. Node reports that later, and leaves its streams out. */
export function started(child: ChildProcess): Promise<void> {
  const outcome = new Promise<void>((resolve, reject) => {
    child.on('error', reject)
    if (child.pid !== undefined) resolve()
  })
  outcome.catch(() => {})
  return outcome
}
