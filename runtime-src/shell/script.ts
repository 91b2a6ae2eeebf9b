/**
 * The text that is written to the stdin of `bash -s`: `engine.sh` once, and then a few lines for each call.
 *
 * Some errors make bash abandon the rest of a line, so the end of a call has a line of its own. `&&_=` after a step keeps
 * `set -e` and an ERR trap from acting on its status.
 */
import { LIMITS } from '../../generated/limits.ts'
import engine from './engine.sh'

/** Opens an end marker. The engine writes it in octal, so a trace of the engine never holds a marker. */
export const MARKER_LEAD = '\x1e'

/** Sent once to each new shell. Bash reads a script one byte per system call, so comments and indentation are left out. */
export const PRELUDE = [
  `HISTSIZE=${LIMITS.shellHistoryEntries}\n`,
  engine.replace(/^ *#.*\n|^ +/gm, ''),
  `builtin readonly __dsh_history_characters=${LIMITS.shellHistoryEntryCharacters}\n`,
].join('')

/**
 * A line that carries `text` to `__dsh_read`, which reads it in blocks. It is plain ASCII, so its length is the same in every
 * locale, and a comment, so it does nothing if it is ever left unread.
 */
function dataLine(text: string): string {
  const escape = (byte: string): string => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`
  const bytes = Buffer.from(text).toString('latin1')
  return `#${bytes.replace(/[^ -[\]-~]/g, escape)}\n`
}

/** Runs `command` at the top level of the shell, so that its declarations are global. */
export function commandScript(command: string): string {
  const data = dataLine(command)
  const steps = [
    // An earlier call's trap could end the shell in this one. A function cannot remove these two.
    '\\builtin trap - ERR RETURN',
    `\\__dsh_begin ${data.length}&&_=`,
    // The offset is 0. It resets LINENO, so that errors count the command's lines from 1.
    '\\builtin eval -- "${__dsh_text:LINENO=1,0}" <&40 >&41 2>&42&&_=',
  ]
  return `${steps.join(';')}\n${data}`
}

/** Runs `line`, which must be our own, and leaves the last command's status as it is. */
export function internalScript(line: string): string {
  return `${line} &&_=\n\\__dsh_restore_status&&_=\n`
}

export function changeDirectoryScript(directory: string): string {
  // A bare `-` would mean the previous directory.
  const data = dataLine(directory === '-' ? './-' : directory)
  return `\\__dsh_cd ${data.length}&&_=\n${data}`
}

/** Ends both streams with a marker that holds `nonce`. */
export function endScript(nonce: string): string {
  return `\\__dsh_end ${nonce}\n`
}
