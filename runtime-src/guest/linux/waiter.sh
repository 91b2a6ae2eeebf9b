# shellcheck shell=sh
# Starts one command and waits for it. The guest cannot do that itself: in a sandbox the command is not its child, and
# outside Node would take death by a real-time signal for success.
#
# A request defines `program` and the variables below. The reports go to stdout, one on a line: `child PID`, then
# `started` or `nowhere`, then `ended STATUS`. Any other line is the shell's own. It prints one when a signal has
# killed the command, which tells that from an exit code of the same number.
# shellcheck disable=SC2154 # The request sets tag, ticket, folder, input, output and errors.

become_command() {
  trap : INT QUIT
  # dash calls the limit on file locks -w; bash and BusyBox call it -x.
  # shellcheck disable=SC3045
  { ulimit -S -x "$tag" || ulimit -S -w "$tag"; } 2>/dev/null
  # The guest removes the ticket before it looks for tagged processes to end, so it misses none that is starting.
  [ -e "$ticket" ] || exit
  cd -- "$folder" 2>/dev/null || { echo nowhere; exit; }
  exec 3>&1 <"$input" >"$output" 2>"$errors" || exit
  echo started >&3
  exec 3>&-
  unset OLDPWD
  SHLVL=0
  program
}

run_command() {
  trap : HUP INT QUIT TERM
  # Bash gives the child a process group of its own. With another shell, `program` uses setsid.
  [ -z "${BASH-}" ] || set -m
  become_command &
  trap '' HUP INT QUIT TERM
  echo "child $!"
  wait $!
  status=$?
  # With job control, a child that only stops ends the wait too.
  if [ $status -gt 128 ] && kill -0 $! 2>/dev/null; then
    set +m
    wait $!
    status=$?
  fi
  echo "ended $status"
}

# Not exported. It keeps bash from loading the locale of a LANG that it only passes on.
LC_ALL=C
