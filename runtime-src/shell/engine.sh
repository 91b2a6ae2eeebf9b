# shellcheck shell=bash
# The bash side of the persistent shell. It is sent once to the stdin of each new `bash -s`, and `script.ts` writes the lines
# that call these functions afterwards.
#
# A command may redefine any name, so builtins are called through `builtin`, and a backslash keeps an alias from applying.
# shellcheck disable=SC1001,SC2164

# Removes a function named `builtin`. Only POSIX mode can do that, and leaving it changes some options, which are restored.
__dsh_unshadow_builtin() {
  if [[ -o posix ]]; then
    \unset -f builtin
    \builtin return 0
  fi
  __dsh_options=:$BASHOPTS:
  POSIXLY_CORRECT=1
  \unset -f builtin
  \unset -v POSIXLY_CORRECT
  for __dsh_option in inherit_errexit interactive_comments shift_verbose sourcepath; do
    if [[ $__dsh_options == *:$__dsh_option:* ]]; then
      \builtin shopt -s "$__dsh_option"
    else
      \builtin shopt -u "$__dsh_option"
    fi
  done
}

# Sets __dsh_text to the text in the next line of stdin. That line is `#`, its length in ten digits, and the escaped text.
__dsh_read() {
  \builtin read -r -N 11 __dsh_text || \builtin exit
  \builtin read -r -N "$((10#${__dsh_text:1}))" __dsh_text || \builtin exit
  \builtin printf -v __dsh_text %b "${__dsh_text:0:-1}"
  # Under `set -a` it would go into the environment of every program.
  \builtin export -n __dsh_text
}

# Changes to the directory in the next line of stdin.
__dsh_cd() {
  \__dsh_read
  case $__dsh_text in
    \~ | \~/*) \builtin cd -- "${HOME-}${__dsh_text:1}" ;;
    *) CDPATH='' \builtin cd -- "$__dsh_text" ;;
  esac
}

# Reads a command from the next line of stdin, and gives `$?` the status of the previous command.
# A launcher may set __dsh_before_command to the name of a function, which then runs before each command.
__dsh_begin() {
  \builtin unalias __dsh_run
  \__dsh_read
  \builtin history -s -- "${__dsh_text:0:__dsh_history_characters}"
  ${__dsh_before_command:+"$__dsh_before_command"}
  \builtin return "${__dsh_status-0}"
}

__dsh_restore_status() { \builtin return "${__dsh_status-0}"; }

# Defines __dsh_run, which runs the next command. It is an alias because a function would make the command's declarations
# local, and could not remove the two traps that an earlier call may have left. Sending its text with each call would be slow.
# `&&_=` keeps `set -e` and an ERR trap from acting on a status. The offset is 0, and makes errors count lines from 1.
# shellcheck disable=SC2016
__dsh_define_run() {
  \builtin shopt -s expand_aliases
  \builtin alias '__dsh_run=\builtin trap - ERR RETURN; \__dsh_begin &&_=; \builtin eval -- "${__dsh_text:LINENO=1,0}" <&40 >&41 2>&42 &&_='
}

# Undoes what would break later calls, and ends both streams with a marker: byte 036, a nonce, and a NUL.
# The next line of stdin is `#` and the nonce. On stdout, the command's status and the directory come before the NUL.
# shellcheck disable=SC2154 # `script.ts` sets the length of the nonce.
__dsh_end() {
  __dsh_status=$?
  \__dsh_unshadow_builtin
  \builtin enable alias cd eval exit export history printf read return set shopt trap unalias
  \builtin set +eu
  \builtin read -r -N "$((__dsh_nonce_characters + 2))" __dsh_text || \builtin exit "$__dsh_status"
  \builtin printf '\036%s%s %s\0' "${__dsh_text:1:-1}" "$__dsh_status" "${PWD-}" >&41 || \builtin exit "$__dsh_status"
  \builtin printf '\036%s\0' "${__dsh_text:1:-1}" >&42 || \builtin exit "$__dsh_status"
  \__dsh_define_run
}

__dsh_unshadow_builtin
builtin readonly -f __dsh_unshadow_builtin __dsh_read __dsh_cd __dsh_begin __dsh_restore_status __dsh_define_run __dsh_end
builtin unset -f exec
# The real streams move to descriptors 40 to 42, and are attached only while a command runs. So no trace or trap shows the
# engine's own lines, and a command's `exec >&-` ends with its call. Closed descriptors redirect faster than /dev/null.
exec 40</dev/null 41>&1 42>&2 >&- 2>&-
