# shellcheck shell=sh
# Lists or makes a folder in a distro that has no Node. Arguments: a marker to print first, the separator of fields,
# `list` or `mkdir`, and the path.
printf %s "$1"
separator=$2
path=$4

fields() {
  for field; do printf '%s%s' "$field" "$separator"; done
}

# Prints the Windows path of a folder that lies on a drive, or else an empty field.
drive_path() {
  windows=$(wslpath -w "$1" 2>/dev/null)
  case $windows in
  ?:*) fields "$windows" ;;
  *) fields '' ;;
  esac
}

fail() {
  fields "$1"
  exit
}

# Prints `ok`, `exists` or mkdir's error.
if [ "$3" = mkdir ]; then
  if [ -e "$path" ] || [ -L "$path" ]; then printf exists; else mkdir -- "$path" 2>&1 && printf ok; fi
  exit
fi

# Prints `ok` or what is wrong. Then, for the folder and each folder in it: its name, its real path, and its Windows path.
case $path in \~*) path=$HOME${path#?} ;; esac
[ -e "$path" ] || fail absent
[ -d "$path" ] || fail file
cd -P "$path" 2>/dev/null || fail forbidden
[ -r . ] || fail forbidden
fields ok . "$PWD"
drive_path "$PWD"
for name in * .[!.]* ..?*; do
  [ -d "./$name" ] || continue
  target=
  [ ! -L "./$name" ] || target=$(readlink -f "./$name")
  fields "$name" "$target"
  # Only a link, or a folder with a one-letter name, can lead to a drive.
  if [ -n "$target" ] || [ ${#name} = 1 ]; then drive_path "${target:-${PWD%/}/$name}"; else fields ''; fi
done
