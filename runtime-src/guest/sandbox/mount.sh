# shellcheck shell=sh
# Changes mounts. Arguments: the programs mount and umount, then a verb, a source and a target for each step.
# A step may fail because its file has just gone, so the others go on, and the guest checks the result.
mount=$1 umount=$2
shift 2
# Paths lead through open descriptors, in /proc/self/fd, and must reach the kernel as they are.
export LIBMOUNT_FORCE_MOUNT2=always
while [ $# != 0 ]; do
  case $1 in
    bind) "$mount" -n --no-canonicalize --rbind "$2" "$3" ;;
    move) "$mount" -n --no-canonicalize --move "$2" "$3" ;;
    # The source is the mount's new options.
    remount) "$mount" -n --no-canonicalize -o "remount,bind,$2" none "$3" ;;
    unmount) "$umount" -n -c -l "$3" ;;
  esac
  shift 3
done
exit 0
