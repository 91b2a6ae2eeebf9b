# shellcheck shell=sh
# Runs in the new mount namespace. Mounts the sandbox's storage, says so on descriptor 3, waits for the guest's word on
# descriptor 4, and becomes bubblewrap. The storage is shared, so that what is mounted in it later reaches the sandbox.
mount=$1 storage=$2 bubblewrap=$3
"$mount" -n -t tmpfs -o mode=700 none "$storage" || exit
echo >&3
# The guest fills the storage meanwhile.
"$mount" -n --make-shared "$storage" || exit
read -r _ <&4 || exit
# Sets the arguments to the command line of the first process.
# shellcheck source=/dev/null
. "$storage/first-process"
exec "$bubblewrap" --args 4 --info-fd 3 -- "$@"
