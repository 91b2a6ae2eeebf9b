# shellcheck shell=sh
# Runs in the new mount namespace. Mounts the control folder, says so on descriptor 3, and becomes bubblewrap.
# Arguments: the mount program, the control folder, then bubblewrap's command line.
"$1" -n -t tmpfs -o mode=700 none "$2" && shift 2 && printf '\n' >&3 && exec "$@"
