# shellcheck shell=bash
# What only the shell of a session or of a job needs, and a script does not.

# Runs before each call. A command's own DEBUG trap ends with its call.
__dsh_begin_call() {
  __dsh_said=
  builtin set -T
  __dsh_watch "$-"
}

# Writes a script that gives another shell the exported variables and functions of this one.
__dsh_save_exports() {
  {
    builtin echo '__dsh_drop_exports'
    builtin export -p
    builtin export -pf
    builtin printf '__dsh_move_temp %q\n' "$__dsh_temp"
  } >|"$1"
}

__dsh_drop_exports() {
  __dsh_folders=("$PWD" "${OLDPWD-}")
  # shellcheck disable=SC2046 # A list of names, split on purpose.
  builtin unset -v $(builtin compgen -e)
}

# The other shell's temp folder, $1, goes when that shell does.
__dsh_move_temp() {
  local __dsh_name
  for __dsh_name in TMPDIR TMP TEMP BASH_ENV; do
    [[ ${!__dsh_name-} == "$1"* ]] && builtin printf -v "$__dsh_name" %s "$__dsh_temp${!__dsh_name:${#1}}"
  done
  PWD=${__dsh_folders[0]} OLDPWD=${__dsh_folders[1]}
}
