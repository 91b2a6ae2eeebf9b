# shellcheck shell=bash
# What the wrappers of git and rm share. They run confined and protect nothing: they only make a refusal prompt and clean.

folder=${BASH_SOURCE[0]%/*}
# The guest writes state.sh, which sets `patience` (seconds), `messages`, and the lists that the wrappers read.
declare -A messages
declare patience
# shellcheck source=/dev/null
source "$folder/state.sh"

# The wrapped program is the next one on PATH.
PATH=:$PATH:
while [[ $PATH == *":$folder/bin:"* ]]; do PATH=${PATH/":$folder/bin:"/:}; done
PATH=${PATH#:} PATH=${PATH%:}

# fail MESSAGE [NAME VALUE]...: prints a message of the catalog with its placeholders filled in, and exits.
fail() {
  local text=${messages[$1]}
  while (($# > 2)); do text=${text//"{$2}"/"$3"} && shift 2; done
  printf '%s\n' "$text" >&2
  exit 1
}

# Has the guest review the repositories now, as it does when the call ends. Exits if it refused a change.
review() {
  local request=$$-$RANDOM deadline=$((SECONDS + patience))
  echo "$request" 1<>"$folder/requests"
  until [[ -e $folder/answers/$request ]]; do ((SECONDS < deadline)) || fail gitNoAnswer; sleep 0.005; done
  [[ ! -s $folder/answers/$request ]] || { cat "$folder/answers/$request" >&2; exit 1; }
}
