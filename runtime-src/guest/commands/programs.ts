import { existsSync } from 'node:fs'
import { posix } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import type { Program } from '../../protocol/messages.ts'
import { distroName } from '../linux/facts.ts'
import { statOf } from '../linux/quiet-fs.ts'
import { requireProgram, systemProgram } from '../linux/system-programs.ts'

/** Where each shell was last found. While it is there, the system's folders need not be searched again. */
const found = new Map<string, string>()

function interpreter(pinned: string): string {
  const known = found.get(pinned)
  if (known !== undefined && existsSync(known)) return known
  const path = pinned.startsWith('/') ? pinned : systemProgram(pinned || 'bash')
  if (path === undefined || !statOf(path)?.isFile())
    throw new PosixEnvError('WSL_SHELL_MISSING', { shell: pinned || 'bash', distro: distroName() })
  found.set(pinned, path)
  return path
}

/**
 * Keeps the shell from replacing itself with a final `setsid`. As leader of the process group, `setsid` would fork and return
 * at once, and the call would lose its status and output. A shell that has an exit trap runs its last command as a child.
 */
function withoutFinalExec(command: string, shellName: string): string {
  return shellName !== 'fish' && /\bsetsid\b/.test(command) ? `trap : EXIT; ${command}` : command
}

/** `script` is the file that holds a command too long for an argument. */
export function programArgv(program: Program, command: string, script: string | undefined): string[] {
  if (program.kind === 'argv') return program.argv
  if (program.kind === 'ripgrep') return [requireProgram('rg'), ...program.args]
  const shell = interpreter(program.shell)
  const name = posix.basename(shell)
  // With a socket as its stdin, bash takes itself for a remote shell and reads `.bashrc`.
  const flags = name === 'bash' ? ['--norc', '--noprofile'] : []
  if (program.kind === 'shell') return [shell, ...flags, '-s']
  return script === undefined ? [shell, ...flags, '-c', withoutFinalExec(command, name), name] : [shell, ...flags, script]
}
