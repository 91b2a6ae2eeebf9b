# shellcheck shell=sh
# Runs git for the recorder of changed files. $1 names a scratch folder, and the rest are git's arguments.
# The recorder names a private object store and index in Windows' temporary folder. This gives git a pair in the
# session's own instead. Without git, or a place to write, it answers as git does outside a repository, and the
# recorder then still lists the file tools' edits.
scratch=${TMPDIR:-/tmp}/$1
shift
if [ "$1" = rev-parse ] || [ "$1" = add ]; then
  if ! { command -v git && mkdir -p "$scratch/objects" && [ -w "$scratch" ]; } >/dev/null 2>&1; then
    echo 'not a git repository that can be snapshotted here' >&2
    exit 128
  fi
fi
if [ "$1" = add ]; then
  index=$(
    unset GIT_INDEX_FILE GIT_OBJECT_DIRECTORY
    git rev-parse --git-path index
  ) || exit 128
  rm -f "$scratch/index" "$scratch/index.lock" || exit 128
  [ ! -f "$index" ] || cp -p -- "$index" "$scratch/index" || exit 128
fi
[ -z "$GIT_OBJECT_DIRECTORY" ] || GIT_OBJECT_DIRECTORY=$scratch/objects
[ -z "$GIT_INDEX_FILE" ] || GIT_INDEX_FILE=$scratch/index
exec git "$@"
