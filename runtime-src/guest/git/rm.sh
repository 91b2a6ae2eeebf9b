# shellcheck shell=bash source-path=SCRIPTDIR
# The `rm` of a sandbox that has mounts in a repository. A mount point cannot be deleted, so a plain `rm -r` would destroy
# the history and then fail.

# The mount points that stay, and those that the guest gives up once their repository is gone.
declare -a fixed removable
nested=
# shellcheck source=client.sh
source "${0%/bin/*}/client.sh"

[[ " $*" =~ \ (-[a-zA-Z]*[rR]|--r) ]] || exec rm "$@"
for operand; do
  [[ -d $operand && ! -L $operand ]] || continue
  path=$(CDPATH='' cd -P -- "$operand" 2>/dev/null && pwd) || continue
  for point in "${fixed[@]}"; do [[ $point/ == "$path"/* ]] && fail rmNotStarted path "$point"; done
  for point in "${removable[@]}"; do [[ $point/ == "$path"/* ]] && nested=$point; done
done
[[ $nested ]] || exec rm "$@"
rm "$@" 2>/dev/null && exit
review
exec rm -f "$@"
