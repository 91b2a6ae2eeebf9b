# shellcheck shell=sh
# Runs in the sandbox's mount namespace. Mounts symlinks over files, or unmounts them. Each is given as a descriptor, since
# a path would be followed. The guest checks the result.
# Arguments: the programs mount and umount; then `mount` and a source and a target for each, or `umount` and the targets.
mount=$1 umount=$2 action=$3
shift 3
export LIBMOUNT_FORCE_MOUNT2=always
while [ $# != 0 ]; do
  if [ "$action" = mount ]; then
    "$mount" -n --no-canonicalize --bind "/proc/self/fd/$1" "/proc/self/fd/$2"
    shift
  else
    "$umount" -n -c -l "/proc/self/fd/$1"
  fi
  shift
done
exit 0
