# shellcheck shell=bash
# What the wrappers of git and rm share. They run confined and protect nothing: they only make a refusal prompt and clean.

folder=${BASH_SOURCE[0]%/*}
# The guest writes state.sh, which sets `patience` (seconds), `messages`, and the lists that the wrappers read.
patience=0
declare -A messages
# shellcheck source=/dev/null
source "$folder/state.sh"

# The wrapped program is the next one on PATH.
PATH=:$PATH:
while [[ $PATH == *":$folder/bin:"* ]]; do PATH=${PATH/":$folder/bin:"/:}; done
PATH=${PATH#:}
PATH=${PATH%:}

# fail MESSAGE [NAME VALUE]...: prints a message of the catalog with its placeholders filled in, and exits.
fail() {
  local text=${messages[$1]}
  while (($# > 2)); do
    text=${text//"{$2}"/"$3"}
    shift 2
  done
  printf '%s\n' "$text" >&2
  exit 1
}

# Has the guest review the repositories now, as it does when the call ends. Exits if it refused a change.
review() {
  local request=$$-$RANDOM answered refusal
  echo "$request" 1<>"$folder/requests"
  for ((SECONDS = 0; SECONDS < patience; )); do
    while read -r answered refusal; do
      [[ $answered == "$request" ]] || continue
      [[ $refusal ]] || return 0
      printf '%s\n' "$refusal" >&2
      exit 1
    done <"$folder/answers"
    sleep 0.005
  done
  fail gitNoAnswer
}
