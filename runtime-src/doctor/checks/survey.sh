# shellcheck shell=sh
# Prints what a distro has, one `MARK NAME=VALUE` for each fact. survey.ts defines `safe` before it.
# The other arguments are lists: the programs to look for and their folders, then the package managers and theirs.
mark=$1 programs=$2 program_folders=$3 managers=$4 manager_folders=$5

say() { printf '%s%s=%s\n' "$mark" "$1" "$2"; }

# Ends whatever line `wsl.exe` has begun.
echo
# shellcheck source=/dev/null
[ -r /etc/os-release ] && . /etc/os-release
say system "$PRETTY_NAME"
say families "$ID $ID_LIKE"
say release "${VERSION_ID%%.*}"
read -r kernel </proc/sys/kernel/osrelease
say kernel "$kernel"

for name in $programs; do
  for folder in $program_folders; do
    [ -x "$folder/$name" ] && safe "$folder/$name" && say "$name" "$("$folder/$name" --version 2>/dev/null </dev/null)" && break
  done
done
for name in $managers; do
  for folder in $manager_folders; do
    [ -x "$folder/$name" ] && say "$name" "$folder/$name" && break
  done
done
say 'done' yes
