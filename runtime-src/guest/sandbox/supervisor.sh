# shellcheck shell=sh
# The sandbox's first process, which no signal from inside can reach. It follows the text of waiter.sh.
# Each line of stdin is the number of a request in the control folder, for which it forks a waiter, or arguments for kill.

control=${0%/*}

serve() {
  # shellcheck source=/dev/null
  . "$control/request-$id" && run_command
}

# Bash reaps orphans at once. Another shell needs a trap that ends its `read`.
[ "${BASH-}" ] || trap woken=1 CHLD INT
exec 3>&- 4>&- 5>&-
echo ready
# BusyBox leaves the variable as it was when a signal ends the read.
while woken='' id=''; read -r id || [ "$woken" ]; do
  # shellcheck disable=SC2086 # The arguments for kill are several words.
  case $id in
    -*) kill $id 2>/dev/null ;;
    # The status pipe is opened before the fork, so that it closes whatever becomes of the waiter.
    ?*) { serve & echo "waiter $!"; } >"$control/status-$id" 2>&1 ;;
  esac
  # shellcheck disable=SC3044
  if [ "${BASH-}" ]; then disown -a; else jobs >/dev/null; fi
done
