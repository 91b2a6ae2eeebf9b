# shellcheck shell=sh
# Runs under the user's login shell, and writes the path of that shell's Node to the file $DSH_NODE.
node=$(command -v node)
# fnm takes a version for a path, so after a startup file's `cd`, a project's file may have pointed its link anywhere.
if [ "$node" = "$FNM_MULTISHELL_PATH/bin/node" ] && [ "$FNM_DIR" ]; then
  node=$(readlink -f "$FNM_MULTISHELL_PATH")/bin/node
  case $node in
    "$(readlink -f "$FNM_DIR")"/*) ;;
    *) node=$FNM_DIR/aliases/default/bin/node ;;
  esac
fi
echo "$node" >"$DSH_NODE"
