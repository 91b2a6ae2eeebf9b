# shellcheck shell=sh
# Mounts overlays in a sandbox's outer namespace, or mounts them again so that they forget what they have looked up.
# Arguments: the mount program, the folder of the mount points, `mount` or `remount`, then the name of each overlay.
# Mount options have no quoting, so NAME.real and NAME.upper are links with plain names.
mount=$1 action=$3
cd "$2" || exit
shift 3
for name; do
  if [ "$action" = remount ]; then
    "$mount" -n -o remount none "$PWD/$name"
  else
    # Unless it is volatile, each remount and the end of the overlay wait for all the disk's pending writes.
    "$mount" -n -t overlay -o "lowerdir=$name.real,upperdir=$name.upper,workdir=$name.work,userxattr,index=off,xino=off,volatile" \
      overlay "$PWD/$name" && echo "$name"
  fi
done
exit 0
