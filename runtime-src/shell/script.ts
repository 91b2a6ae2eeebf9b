/**
 * The bash side of the engine: the text written to the stdin of `bash -s`.
 *
 * The shell's own stdout and stderr go to /dev/null, and the real ones are attached only while a command runs. So traces
 * and traps never show our lines, and `exec >&-` is undone when the call ends. Each step is a line of its own, because
 * some errors make bash abandon the rest of a line. `&& ((1))` keeps `set -e` and an ERR trap off our own statuses.
 */
import { LIMITS } from '../../generated/limits.ts'

/** Opens an end marker. The script spells it in octal, so no trace of the script holds a marker. */
export const MARKER_LEAD = '\x1e'

/** Sent once to each new shell. */
export const PRELUDE = String.raw`
# Every other builtin is reached through "builtin". POSIX mode alone can remove a function of that name.
__dsh_unshadow() {
  if [[ -o posix ]]; then \unset -f builtin; \builtin return 0; fi
  __dsh_options=:$BASHOPTS:
  POSIXLY_CORRECT=1
  \unset -f builtin
  \unset -v POSIXLY_CORRECT
  for __dsh_option in expand_aliases inherit_errexit interactive_comments shift_verbose sourcepath; do
    if [[ $__dsh_options == *:$__dsh_option:* ]]
    then \builtin shopt -s "$__dsh_option"
    else \builtin shopt -u "$__dsh_option"
    fi
  done
}
__dsh_read() {
  \builtin read -r -N "$1" __dsh_text || \builtin exit
  \builtin printf -v __dsh_text %b "${'$'}{__dsh_text:1}"
  \builtin export -n __dsh_text
}
__dsh_cd() {
  \__dsh_read "$1"
  case $__dsh_text in
    \~ | \~/*) \builtin cd -- "${'$'}{HOME-}${'$'}{__dsh_text:1}" ;;
    *) CDPATH= \builtin cd -- "$__dsh_text" ;;
  esac
}
__dsh_begin() {
  \__dsh_read "$1"
  \builtin history -s -- "${'$'}{__dsh_text:0:${LIMITS.shellHistoryEntryCharacters}}"
  \builtin return "${'$'}{__dsh_status-0}"
}
__dsh_end() {
  __dsh_status=$?
  \__dsh_unshadow
  \builtin enable printf read eval cd history export return exit
  \builtin printf '\036%s%s %s\0' "$1" "$__dsh_status" "${'$'}{PWD-}" >&41 || \builtin exit "$__dsh_status"
  \builtin printf '\036%s\0' "$1" >&42 || \builtin exit "$__dsh_status"
}
__dsh_unshadow
builtin readonly -f __dsh_unshadow __dsh_read __dsh_cd __dsh_begin __dsh_end
builtin shopt -s expand_aliases
HISTSIZE=${LIMITS.shellHistoryEntries}
builtin unset -f exec
exec 40</dev/null 41>&1 42>&2 >/dev/null 2>&1
`.replace(/^ *#.*\n|^ +/gm, '')

/** One bash word that stands for `text`. */
export function quote(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`
}

const BYTE_ESCAPES = Array.from({ length: 256 }, (_, byte) => `\\x${byte.toString(16).padStart(2, '0')}`)

/**
 * Text for `__dsh_read`, which takes it in blocks where bash reads its script byte by byte. It is plain ASCII, so its length
 * is the same in every locale, and a comment, so it does nothing if it is ever left unread.
 */
function asData(text: string): string {
  const bytes = Buffer.from(text).toString('latin1')
  return `#${bytes.replace(/[^ -[\]-~]/g, byte => BYTE_ESCAPES[byte.charCodeAt(0)]!)}`
}

/** Runs `command` at the top level of the shell. The offset is 0, and makes bash number the command's lines from 1. */
export function commandScript(command: string): string {
  const data = asData(command)
  return `\\__dsh_begin ${data.length}&&((1));\\builtin eval -- "\${__dsh_text:LINENO=1,0}" <&40 >&41 2>&42&&((1))\n${data}\n`
}

export function changeDirectoryScript(directory: string): string {
  // A bare `-` would mean the previous directory.
  const data = asData(directory === '-' ? './-' : directory)
  return `\\__dsh_cd ${data.length}&&((1))\n${data}\n`
}

/** Ends both streams with the marker and a NUL. Between the two, stdout has the last status, a space and the directory. */
export function endScript(nonce: string): string {
  return `\\__dsh_end ${nonce}&&((1))\n`
}
