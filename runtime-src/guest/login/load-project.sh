# shellcheck shell=bash disable=SC2154
# Loads the working folder's environment as a terminal would, with the functions of hooks.sh, and reports it.
# Arguments: the text of report.sh, and the cat program.

# The chosen Node is left on PATH by its own folder, and not by a link.
[[ -z $__posix_env_node ]] || __posix_env_follow "$__posix_env_node"
__posix_env_switch_node ''
# With these, mise would take the folder for loaded already.
unset __MISE_SESSION __MISE_WATCH
__posix_env_export

# Which files mise has read, as a JSON list of its configs and its variables.
if [[ $__posix_env_hooks == *mise* ]]; then
  printf '['
  command mise config ls --json || printf '[]'
  printf ,
  command mise env --json-extended || printf '{}'
  printf ']'
fi </dev/null 2>/dev/null

exec /bin/sh -c "$1" sh "$2"
