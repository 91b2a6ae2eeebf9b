# shellcheck shell=bash
# `kill` as a model means it: a server goes with all the Windows programs under it, such as those of `npm run dev &`.

# Adds to __dsh_found each process that is a Windows program and is, or descends from, one of the arguments.
__dsh_find_programs() {
  local __dsh_process __dsh_pid __dsh_file __dsh_queue=("$@") __dsh_at
  local -A __dsh_children=()
  for __dsh_process in /proc/[0-9]*; do
    builtin read -r __dsh_pid <"$__dsh_process/ppid" && __dsh_children[$__dsh_pid]+=" ${__dsh_process#/proc/}"
  done 2>/dev/null
  for ((__dsh_at = 0; __dsh_at < ${#__dsh_queue[@]}; __dsh_at++)); do
    __dsh_pid=${__dsh_queue[__dsh_at]} __dsh_file=
    # shellcheck disable=SC2206 # A list of numbers, split on purpose.
    __dsh_queue+=(${__dsh_children[$__dsh_pid]-})
    builtin read -r __dsh_file 2>/dev/null <"/proc/$__dsh_pid/exename"
    [[ $__dsh_file == /* && ! -e ${__dsh_file%/*}/msys-2.0.dll ]] && __dsh_found+=" $__dsh_pid"
  done
}

__dsh_kill() {
  local IFS=' ' __dsh_signal=TERM __dsh_options=() __dsh_pids=() __dsh_others=() __dsh_found= __dsh_each __dsh_id __dsh_status=0
  builtin set +f
  case ${1-} in
    -[sn]) __dsh_signal=${2-} __dsh_options=("${@:1:2}") ;;
    --) ;;
    -*) __dsh_signal=${1:1} __dsh_options=("$1") ;;
  esac
  __dsh_signal=${__dsh_signal^^}
  if [[ ${__dsh_signal#SIG} != @(HUP|1|INT|2|QUIT|3|KILL|9|TERM|15) ]] || (($# <= ${#__dsh_options[@]})); then
    builtin kill "$@"
    return
  fi
  shift "${#__dsh_options[@]}"
  for __dsh_each; do
    [[ $__dsh_each == %* ]] && __dsh_each=$(builtin jobs -p -- "$__dsh_each" 2>/dev/null)
    [[ $__dsh_each == +([0-9]) ]] && __dsh_pids+=("$__dsh_each")
  done
  __dsh_find_programs "${__dsh_pids[@]}"
  # The runtime takes these signals down a Windows program's own tree, through getprocaddr64.exe.
  if [[ ${__dsh_signal#SIG} != @(HUP|1|KILL|9) ]]; then
    builtin kill "${__dsh_options[@]}" "$@" || __dsh_status=$?
    for __dsh_each in $__dsh_found; do
      [[ " ${__dsh_pids[*]} " == *" $__dsh_each "* ]] || builtin kill "${__dsh_options[@]}" "$__dsh_each" 2>/dev/null
    done
    return "$__dsh_status"
  fi
  # taskkill finds a tree only while its root lives, so such a target is left to it.
  for __dsh_each; do
    [[ $__dsh_each == %* ]] && __dsh_id=$(builtin jobs -p -- "$__dsh_each" 2>/dev/null) || __dsh_id=$__dsh_each
    [[ "$__dsh_found " == *" $__dsh_id "* ]] || __dsh_others+=("$__dsh_each")
  done
  if ((${#__dsh_others[@]})); then builtin kill "${__dsh_options[@]}" "${__dsh_others[@]}" || __dsh_status=$?; fi
  for __dsh_each in $__dsh_found; do
    builtin read -r __dsh_id 2>/dev/null <"/proc/$__dsh_each/winpid" &&
      MSYS2_ARG_CONV_EXCL='*' "$SYSTEMROOT/System32/taskkill.exe" /T /F /PID "$__dsh_id" >/dev/null 2>&1
  done
  return "$__dsh_status"
}
