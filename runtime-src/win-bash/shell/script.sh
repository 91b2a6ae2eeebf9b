# shellcheck shell=bash
# What only a bash that a command starts needs. It reads this through BASH_ENV.

# A Windows program has started this bash with Windows' tools first on PATH. A bash script expects GNU's.
[[ ${PATH,,} == */system32:*/usr/bin && $PATH == *:/usr/bin && :$PATH != *:/usr/bin:* ]] && PATH=/usr/bin:${PATH%:/usr/bin}
builtin set -T
__dsh_watch "$-"
