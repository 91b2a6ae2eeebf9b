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

const LENGTH_DIGITS = 10

/**
 * Waits for a command, and runs it at the top level of the shell, so that its declarations are global. It is sent ahead, after
 * each call, because bash reads its script with a system call for each byte, which on Windows takes longer than a builtin.
 */
const AWAIT_COMMAND = [
  // The last call's trap could end the shell in the next. A function cannot remove these two.
  '\\builtin trap - ERR RETURN;',
  '\\__dsh_begin &&_=;',
  // The offset is 0. It resets LINENO, so that errors count the command's lines from 1.
  '\\builtin eval -- "${__dsh_text:LINENO=1,0}" <&40 >&41 2>&42 &&_=\n',
].join('')

/**
 * A line that carries `text` to `__dsh_read`, which reads it in blocks. It is plain ASCII, so its length is the same in every
 * locale, and a comment, so it does nothing if it is ever left unread.
 */
function dataLine(text: string): string {
  const escape = (byte: string): string => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`
  const bytes = Buffer.from(text).toString('latin1')
  const data = `${bytes.replace(/[^ -[\]-~]/g, escape)}\n`
  return `#${String(data.length).padStart(LENGTH_DIGITS, '0')}${data}`
}

/** Ends the wait for a command, so that a line of our own can follow. */
const NO_COMMAND = dataLine('')

/** The first script of a new shell: the engine, without its comments and indentation. */
export function startScript(directory: string | undefined): string {
  return [
    `HISTSIZE=${LIMITS.shellHistoryEntries}\n`,
    engine.replace(/^ *#.*\n|^ +/gm, ''),
    `builtin readonly __dsh_history_characters=${LIMITS.shellHistoryEntryCharacters}\n`,
    directory === undefined ? '' : changeDirectoryLines(directory),
  ].join('')
}

export function commandScript(command: string): string {
  return dataLine(command)
}

/** Runs `line`, which must be our own, and leaves the last command's status as it is. */
export function internalScript(line: string): string {
  return `${NO_COMMAND}${line} &&_=\n\\__dsh_restore_status &&_=\n`
}

export function changeDirectoryScript(directory: string): string {
  return NO_COMMAND + changeDirectoryLines(directory)
}

function changeDirectoryLines(directory: string): string {
  // A bare `-` would mean the previous directory.
  return `\\__dsh_cd &&_=\n${dataLine(directory === '-' ? './-' : directory)}`
}

/** Follows every script. It ends both streams with a marker that holds `nonce`, and leaves the shell waiting for a command. */
export function endScript(nonce: string): string {
  return `\\__dsh_end ${nonce}\n${AWAIT_COMMAND}`
}
