# shellcheck shell=bash disable=SC2086 # Operands and the fields of /proc are split on purpose.
# Node has no pseudo-terminals, so util-linux's `script` makes one. This bash runs in the same sandbox, and so sees
# the terminal's processes under their own numbers. Being their ancestor, it may also read what they wait for.
#
# The terminal's output goes to stdout. Each line of stdin is a request, and is answered on stderr by `= ANSWER`.
# There too come `started PID` and `exited STATUS`, and the complaints of whatever did not start.
# Arguments: the text of enter.sh, the rows, the columns, then the command line.

printf -v command '%q ' "$BASH" --norc --noprofile -c "$1" bash "$2" "$3" "$SHELL" "${@:4}"
exec 4>&2 3> >(SHELL=$BASH command -p script -qefc "exec $command" /dev/null; echo "exited $?" >&4)
exec 2>/dev/null; trap '' PIPE; LC_ALL=C
# The numbers of the system calls in which a program waits for input.
case $HOSTTYPE in
  aarch64) READ=63 SELECT=' 72 ' EPOLL=' 22 ' ;;
  *) READ=0 SELECT=' 23 270 ' EPOLL=' 232 281 ' ;;
esac

# Sets group and foreground for a process. Its name, which comes first, may hold anything.
status() { local line; read -rd '' line <"$1/stat"; set -- ${line##*) }; group=$3 foreground=$6; }

on_terminal() { [[ $1 -ef /proc/$shell/fd/0 || $1 -ef /dev/tty ]]; }

# Whether a thread is blocked in a read of the terminal, a select of descriptor 0 alone, or an epoll that holds the terminal.
waits() {
  local call first key watched
  read -r call first _ <"$1/syscall" && [[ $first == 0x* ]] || return
  if [[ $call == "$READ" ]]; then on_terminal "$1/fd/$((first))"
  elif [[ $SELECT == *" $call "* ]]; then ((first == 1)) && on_terminal "$1/fd/0"
  elif [[ $EPOLL == *" $call "* ]]; then
    while read -r key watched _; do [[ $key == tfd: ]] && on_terminal "$1/fd/$watched" && return; done <"$1/fdinfo/$((first))"
    false
  else false; fi
}

# Answers with the terminal's foreground process group, and whether any thread of it waits for input.
inspect() {
  local wanted process thread
  status "/proc/$shell"; wanted=$foreground answer="$foreground 0"
  for process in /proc/[0-9]*; do
    status "$process"; [[ $group == "$wanted" ]] || continue
    for thread in "$process"/task/*; do waits "$thread" && answer="$wanted 1" && return; done
  done
}

while IFS= read -r request; do
  answer=ok operands=${request#* }
  case $request in
    write\ *) printf %b "$operands" >&3 ;;
    inspect\ *) shell=$operands; inspect; true ;;
    signal\ *) kill -s $operands ;;
    resize\ *) command -p stty -F $operands ;;
  esac || answer=failed
  echo "= $answer" >&4
done
