import { win32 } from 'node:path'

const SHELL = /^(?:cmd|powershell|pwsh|wsl|nu|fish|elvish|xonsh|(?:a|ba|c|da|k|mk|tc|z)?sh)(?:\.exe)?$/i
const SWITCH = /^(?:--?|\/)[a-z][\w-]*$/i

/**
 * Whether `argv` only asks for an interactive shell. A sandbox's runner can be any program, a shell among
 * them, so it cannot be known by name. But it always has operands: at least the program that it wraps.
 */
export function isPlainShell([program = '', ...args]: readonly string[]): boolean {
  return SHELL.test(win32.basename(program)) && args.every((arg) => SWITCH.test(arg))
}
