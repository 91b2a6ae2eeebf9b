import { execFile, type ExecFileOptions } from 'node:child_process'
import { accessSync, constants } from 'node:fs'
import { posix } from 'node:path'
import { promisify } from 'node:util'
import { LIMITS } from '../../../generated/limits.ts'
import { PATHS } from '../../../generated/sandbox.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { PACKAGED_PROGRAMS } from '../../base/packages.ts'
import { requireDescriptors } from './children.ts'
import { distroName } from './facts.ts'
import { realPathOf, succeeds } from './quiet-fs.ts'

const UTIL_LINUX = ['unshare', 'nsenter', 'setsid', 'mount', 'umount']

function allows(path: string, access: number): boolean {
  return succeeds(() => accessSync(path, access))
}

/** Whether no confined command can replace `program`. Root can write anywhere, but no sandbox is granted the package manager's folders. */
function isBeyondCommands(program: string): boolean {
  return isInsideAny(PATHS.packaged, program) || ![program, posix.dirname(program)].some((path) => allows(path, constants.W_OK))
}

/** A program that no confined command could have written. Never cached, so installing it needs no restart. */
export function systemProgram(name: string): string | undefined {
  for (const folder of PATHS.programs) {
    const path = `${folder}/${name}`
    const real = realPathOf(path)
    // NixOS reaches its folder through `/run`, which a sandbox masks. BusyBox goes by the name.
    if (real !== undefined && allows(real, constants.X_OK) && isBeyondCommands(real)) return `${realPathOf(folder)}/${name}`
  }
  return undefined
}

/** The missing programs among those that set-up can install. */
export function absentPrograms(): string[] {
  return Object.values(PACKAGED_PROGRAMS).filter((name) => systemProgram(name) === undefined)
}

export function requireProgram(name: string): string {
  const program = systemProgram(name)
  if (program !== undefined) return program
  throw new PosixEnvError(UTIL_LINUX.includes(name) ? 'SANDBOX_NEEDS_UTIL_LINUX' : 'WSL_PROGRAM_MISSING', {
    program: name,
    distro: distroName(),
  })
}

export interface Printed {
  stdout: string
  stderr: string
}

/** An `input` that is still to come lets the program start early. If it fails to come, the program's stdin is empty. */
export async function runSystemProgram(
  name: string,
  args: string[],
  { input, ...options }: Pick<ExecFileOptions, 'cwd' | 'env' | 'timeout' | 'maxBuffer'> & { input?: Buffer | Promise<Buffer> } = {},
): Promise<Printed> {
  requireDescriptors(3)
  const defaults = { cwd: '/', env: {}, timeout: LIMITS.fileOperationMs, killSignal: 'SIGKILL' } as const
  const running = promisify(execFile)(requireProgram(name), args, { ...defaults, ...options })
  const feed = (bytes?: Buffer): void => void running.child.stdin?.on('error', () => {}).end(bytes)
  if (input !== undefined) Promise.resolve(input).then(feed, () => feed())
  return running
}
