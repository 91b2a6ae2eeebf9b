# shellcheck shell=sh
# Starts the user's shell in a folder. `wsl.exe --cd` cannot carry a quote, and starts elsewhere if the folder is missing.
# Arguments: the folder, the shell, the message for a missing folder, the one for a missing shell, and the shell's options.
folder=$1
shell=${2:-${SHELL:-/bin/sh}}
case $folder in
/*) ;;
\~*) folder=$HOME${folder#?} ;;
*) folder=$(wslpath -u "$folder") ;;
esac
if [ -z "$folder" ] || ! cd -- "$folder"; then
  printf '%s\n' "$3"
  exit 1
fi
if ! command -v "$shell" >/dev/null; then
  printf '%s: %s\n' "$shell" "$4"
  exit 127
fi
export DSH_WSL_DISTRO="$WSL_DISTRO_NAME" DSH_WSL_HOME="$HOME" DSH_WSL_SHELL="$SHELL"
shift 4
unset OLDPWD
exec "$shell" "$@"
