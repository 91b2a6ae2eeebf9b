# shellcheck shell=bash
# Sets the umask and the resource limits, and becomes the program.
# Arguments: the umask, then an option of ulimit and its value for each limit, then `--`, then the command line.
umask "$1"
shift
while [[ $1 != -- ]]; do
  # The sandbox may have a lower hard limit of its own, which then stays.
  ulimit "$1" "$2" 2>/dev/null
  shift 2
done
shift
exec -- "$@"
