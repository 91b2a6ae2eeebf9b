import { createHash } from 'node:crypto'
import { readlinkSync, symlinkSync, unlinkSync } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { monotonicMs, pause } from './clock.ts'
import { succeeds } from './quiet-fs.ts'
import { identityOf } from './proc.ts'

const RETRY_MS = 2
let identity: string | undefined

/** Takes the lock, or returns false while another guest holds it. If no lock can be made at all, the write goes on without one. */
function take(lock: string): boolean {
  try {
    symlinkSync((identity ??= identityOf(process.pid)), lock)
    return true
  } catch (error) {
    if (!hasCode(error, 'EEXIST')) return true
  }
  succeeds(() => {
    const holder = readlinkSync(lock)
    if (identityOf(holder.split(' ')[0]!) !== holder && readlinkSync(lock) === holder) unlinkSync(lock)
  })
  return false
}

/** Keeps the guests of other harnesses from changing a file between the check of its version and its replacement. */
export async function withFileLock<Result>(path: string, shown: string, work: () => Result | Promise<Result>): Promise<Result> {
  // In memory, and out of every sandbox's sight.
  const lock = `/dev/shm/dsh-posix-env-${createHash('sha256').update(path).digest('hex').slice(0, 32)}.lock`
  for (const giveUpAt = monotonicMs() + LIMITS.fileLockMs; !take(lock);) {
    if (monotonicMs() > giveUpAt) throw new PosixEnvError('FILE_LOCKED', { path: shown, lock })
    await pause(RETRY_MS)
  }
  try {
    return await work()
  } finally {
    succeeds(() => unlinkSync(lock))
  }
}
