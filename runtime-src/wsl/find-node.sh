# shellcheck shell=sh
# Becomes the distro's Node: one of the system's, or else the login shell's. It follows the text of safe.sh.
# It always ends in `exec`, or a shell whose command line mentions Node would stay for `pkill -f` to find.
exposed=$1        # "true" if a confined command may have changed the user's files
seconds=$2        # how long the login shell may take, or 0 if it is not to be asked
system_nodes=$3   # patterns
name_node=$4      # the text of name-node.sh
no_project=$5     # variables for the login shell
in_multiplexer=$6 # more of them, for a second try
not_found=$7      # what to print if there is no Node
shift 7

is_recent() {
  case $("$1" --version 2>/dev/null </dev/null) in
    '' | v[0-9].* | v1[01].* | v12.[0-9].* | v12.1[0-9].* | v12.2[01].*) return 1 ;;
  esac
}

# The line reads alike in bash, zsh and fish. It is on stdin too, for a startup file that execs another shell.
ask_login_shell() {
  line="exec /bin/sh -c 'eval \"\$DSH_NAME_NODE\"'"
  # shellcheck disable=SC2086 # The variables are several words.
  printf ' %s\n' "$line" "$line" |
    env DSH_NODE="$answer" DSH_NAME_NODE="$name_node" $no_project $1 timeout -s KILL "$seconds" setsid "$SHELL" -l -i -c "$line"
}

for node in $system_nodes; do
  [ -x "$node" ] && { [ "$exposed" = false ] || safe "$node"; } && is_recent "$node" && exec "$node" "$@"
done

if [ "$seconds" != 0 ] && answer=$(mktemp); then
  {
    ask_login_shell ''
    # A startup file that ends in `exec tmux` gets to its end only inside tmux.
    [ $? = 137 ] || [ -s "$answer" ] || ask_login_shell "$in_multiplexer"
  } >/dev/null 2>&1
  node=$(readlink -f "$(cat "$answer")")
  rm -f "$answer"
  is_recent "$node" && exec "$node" "$@"
fi
echo "$not_found"
exit 1
