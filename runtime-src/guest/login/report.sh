# shellcheck shell=sh
# Prints the environment that it was started with, for report.ts. A mark stands before and after each part.
# Arguments: the cat program, and a file to write in place of stdout.
[ -z "${2-}" ] || exec >"$2"
mark() { printf '\0dsh-posix-env\0'; }

mark
# The variables of sh itself would lack bash's exported functions.
"$1" /proc/$$/environ || exit
mark
set -f
IFS=:
for entry in $PATH; do
  case $entry in /*) cd -P "$entry" 2>/dev/null && printf '%s\0%s\0' "$entry" "$PWD" ;; esac
done
mark
umask
"$1" /proc/$$/limits
mark
