import { LIMITS } from '../../../generated/limits.ts'
import { type Printed, runSystemProgram, systemProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'

/** What a system program printed, whether or not all its work succeeded. */
export function attemptProgram(name: string, args: string[], timeout: number = LIMITS.fileOperationMs): Promise<Printed> {
  return runSystemProgram(name, args, { timeout }).catch(({ stdout = '', stderr, message }: Error & Partial<Printed>) => ({
    stdout,
    stderr: stderr || message,
  }))
}

/** As root of a user namespace, so that no mode that a command gave a folder stands in the way. Neither program follows a symlink. */
function overOwnFiles(name: 'du' | 'rm', args: string[]): Promise<Printed> {
  return isRoot()
    ? attemptProgram(name, args)
    : attemptProgram('unshare', ['--user', '--map-root-user', systemProgram(name) ?? name, ...args])
}

export async function sizesOf(folders: string[]): Promise<number[]> {
  if (folders.length === 0) return []
  const lines = (await overOwnFiles('du', ['-sb', '--', ...folders])).stdout.split('\n').map((line) => line.split('\t'))
  return folders.map((folder) => Number(lines.find(([, measured]) => measured === folder)?.[0] ?? 0))
}

export async function removeAll(folders: string[]): Promise<void> {
  if (folders.length > 0) await overOwnFiles('rm', ['-rf', '--', ...folders])
}
