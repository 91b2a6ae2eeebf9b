/**
 * The text that is written to the stdin of `bash -s`: `engine.sh` once, and then a few lines for each call.
 *
 * Bash reads its script with a system call for each byte, which is most of what a call costs on Windows. So these lines are
 * short, and a command or a nonce follows as data, which the engine reads in blocks. Some errors make bash abandon the rest of a
 * line, so the end of a call has a line of its own. `&&_=` keeps `set -e` and an ERR trap from acting on a status.
 */
import { LIMITS } from '../../generated/limits.ts'
import engine from './engine.sh'

/** Opens an end marker. The engine writes it in octal, so a trace of the engine never holds a marker. */
export const MARKER_LEAD = '\x1e'

/** The length of a marker's random part. */
export const NONCE_CHARACTERS = 24

const LENGTH_DIGITS = 10

/**
 * A line that carries `text` to `__dsh_read`. It is plain ASCII, so its length is the same in every locale, and a
 * comment, so it does nothing if it is ever left unread.
 */
function dataLine(text: string): string {
  const escape = (byte: string): string => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`
  const bytes = Buffer.from(text).toString('latin1')
  const data = `${bytes.replace(/[^ -[\]-~]/g, escape)}\n`
  return `#${String(data.length).padStart(LENGTH_DIGITS, '0')}${data}`
}

/** The first script of a new shell: the engine, without its comments and indentation. */
export function startScript(directory: string | undefined): string {
  return [
    `HISTSIZE=${LIMITS.shellHistoryEntries}\n`,
    engine.replace(/^ *#.*\n|^ +/gm, ''),
    `builtin readonly __dsh_history_characters=${LIMITS.shellHistoryEntryCharacters} __dsh_nonce_characters=${NONCE_CHARACTERS}\n`,
    directory === undefined ? '' : changeDirectoryScript(directory),
  ].join('')
}

/** Runs `command` at the top level of the shell. */
export function commandScript(command: string): string {
  return `__dsh_run\n${dataLine(command)}`
}

/** Runs `line`, which must be our own, and leaves the last command's status as it is. */
export function internalScript(line: string): string {
  return `${line} &&_=\n\\__dsh_restore_status &&_=\n`
}

export function changeDirectoryScript(directory: string): string {
  // A bare `-` would mean the previous directory.
  return `\\__dsh_cd &&_=\n${dataLine(directory === '-' ? './-' : directory)}`
}

/** Follows every script. It ends both streams with a marker that holds `nonce`. */
export function endScript(nonce: string): string {
  return `\\__dsh_end\n#${nonce}\n`
}
