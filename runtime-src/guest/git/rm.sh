# shellcheck shell=bash source-path=SCRIPTDIR
# The `rm` of a sandbox that has mounts in a nested repository. A mount point cannot be deleted, but the guest unmounts
# what is no longer a repository. So this deletes what it can, tells the guest, and deletes the rest.

# The mount points that the guest would give up.
removable=()
# shellcheck source=client.sh
source "${0%/bin/*}/client.sh"

for operand; do
  [[ -d $operand && ! -L $operand ]] || continue
  path=$(CDPATH='' cd -P -- "$operand" 2>/dev/null && pwd) || continue
  for point in "${removable[@]}"; do
    [[ $point/ == "$path"/* ]] || continue
    rm "$@" 2>/dev/null && exit
    review
    set -- -f "$@"
    break 2
  done
done
exec rm "$@"
