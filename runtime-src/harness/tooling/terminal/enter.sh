# shellcheck shell=bash
# Runs on the new terminal: sets it up, reports on descriptor 4, and becomes the program.
# Arguments: the rows, the columns, the user's SHELL, then the command line.
command -p stty sane iutf8 rows "$1" cols "$2" 2>&4 || exit
export SHELL=$3; shift 3
command -v -- "$1" >/dev/null || { printf '%s: not found\n' "$1" >&4; exit 127; }
echo "started $$" >&4; exec "$@" 4>&-
