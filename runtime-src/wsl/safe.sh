# shellcheck shell=sh
# Whether no confined command could have written the program $1. $packaged lists the package manager's folders.
safe() (
  real=$(readlink -f "$1")
  # shellcheck disable=SC2154
  for folder in $packaged; do
    case $real in "$folder"/*) exit 0 ;; esac
  done
  case $real in "$HOME"/*) exit 1 ;; esac
  [ ! -w "$real" ] && [ ! -w "${real%/*}" ]
)
