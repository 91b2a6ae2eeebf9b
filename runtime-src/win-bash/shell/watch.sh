# shellcheck shell=bash
# Gives Windows programs their arguments and variables as typed, but for real paths, and Windows' own tools first on PATH.
#
# MSYS2 rewrites whatever looks like a path, unless it starts with a prefix in MSYS2_ARG_CONV_EXCL or MSYS2_ENV_CONV_EXCL. To
# fill those lists we need the words after expansion, and only a function sees them. So a DEBUG trap defines a function with
# the name of the program that is about to run. It lasts for that one command, so `type` and `command -v` never meet it.

# Commands that start no Windows program, by first word or by whole text. It starts with bash's own, and learns others.
declare -gA __dsh_plain=()
for __dsh_word in . : [ [[ '((' alias bg bind break builtin '\builtin' caller case cd compgen complete compopt continue declare \
  dirs disown echo enable eval exit export false fc fg for getopts hash help history jobs let local logout mapfile popd printf \
  pushd pwd read readarray readonly return select shift shopt source suspend test times true type typeset ulimit umask unalias \
  unset wait '\__dsh_restore_status'; do __dsh_plain[_$__dsh_word]=1; done
__dsh_pending= __dsh_said=

# Sets the DEBUG trap. $1 is the shell's options. Only a traced shell pays for the redirection, which costs more than most builtins.
# shellcheck disable=SC2016 # The trap's text is expanded when it fires.
__dsh_watch() {
  local __dsh_check='[[ ! ${__dsh_pending-} && ${__dsh_plain[_${BASH_COMMAND%% *}]-${__dsh_plain[_$BASH_COMMAND]-}} ]] ||'
  # The last argument becomes $_ again.
  __dsh_check+=' \__dsh_before "$@" "$_"'
  [[ $1 == *x* ]] && __dsh_check="{ $__dsh_check; } 2>/dev/null"
  builtin trap -- "$__dsh_check" DEBUG
}

# Prints a note once in a call. $1 is a format of printf. Descriptor 42 is the call's own stderr, whatever the command has redirected.
# shellcheck disable=SC2059
__dsh_say() {
  local __dsh_line
  builtin printf -v __dsh_line -- "$1" "${@:2}"
  [[ ${__dsh_quiet-} || $__dsh_said == *"$__dsh_line"* ]] && return
  __dsh_said+=$__dsh_line
  builtin printf '%s\n' "$__dsh_line" 2>/dev/null >&42
}

# The body of the DEBUG trap. The arguments are the positional parameters, then `$_`.
__dsh_before() {
  # The engine's own lines follow each call, and need no watching.
  [[ $BASH_COMMAND == '\__dsh_end' ]] && builtin trap - DEBUG
  # The trap also fires as a function is entered, with the command that called it.
  [[ ${FUNCNAME[1]-} == __dsh_* || (${__dsh_pending-} && ${FUNCNAME[1]-} == "$__dsh_pending") ]] && return 0
  [[ ${__dsh_pending-} ]] && __dsh_forget
  case $BASH_COMMAND in
    'set '*x*) __dsh_watch x ;;
    'trap '*) __dsh_yield ;;
    set | 'set '* | trap | '\__dsh_'*) ;;
    *) __dsh_is_function "${BASH_COMMAND%% *}" || __dsh_examine "${@:1:$#-1}" || : ;;
  esac
  return 0
}

# Whether $1 is a function. `declare -F` would print, and a redirection is slow.
__dsh_is_function() { [[ $1 != *[=[]* ]] && builtin declare -f +t -- "$1"; }

# Finds the name of the program in the command that is about to run. The arguments are the positional parameters.
__dsh_examine() {
  local - __dsh_text=${BASH_COMMAND:0:4096} __dsh_word __dsh_raw
  local __dsh_rest=$__dsh_text
  builtin set +aeu
  while __dsh_raw=${__dsh_rest%%=*}; [[ $__dsh_raw != "$__dsh_rest" && $__dsh_raw == [A-Za-z_]* && ${__dsh_raw%%[\[+]*} != *[!A-Za-z0-9_]* ]]; do
    __dsh_take_word "$@"
  done
  __dsh_raw=$__dsh_rest
  if [[ ! $__dsh_raw || $__dsh_raw == [\(\<\>]* || $__dsh_raw == [0-9][\<\>]* || ${__dsh_plain[_${__dsh_raw%% *}]-} ]]; then
    ((${#__dsh_text} > 200)) || __dsh_plain[_$__dsh_text]=1
    return
  fi
  __dsh_take_word "$@"
  # An unquoted variable may hold a program with its arguments.
  [[ $__dsh_raw == \$* ]] && __dsh_word=${__dsh_word%% *}
  [[ $__dsh_word && ! ${__dsh_plain[_$__dsh_word]-} ]] && ! __dsh_is_function "$__dsh_word" || return
  case $__dsh_word in
    set | trap) return ;;
    exec | command) [[ $__dsh_rest && $__dsh_rest != [-0-9\{\<\>\&]* ]] || return ;;
    kill | env | timeout | nohup | nice | xargs | find | sh | bash | dash | awk | gawk | */*) ;;
    *) [[ -e /usr/bin/$__dsh_word.exe && $PATH == /usr/bin:* ]] && return ;;
  esac
  if [[ $__dsh_word == *[!-A-Za-z0-9_./:+@]* || $__dsh_word == -* || -o posix ]]; then
    __dsh_plan_from_text "${__dsh_text:0:${#__dsh_text}-${#__dsh_raw}}" "$@"
    return
  fi
  __dsh_pending=$__dsh_word __dsh_pid=$BASHPID
  builtin eval "function $__dsh_word {
    { builtin local - __dsh_flags=\$- __dsh_name=$__dsh_word; builtin trap - DEBUG; builtin set +aux; } 2>/dev/null
    \\__dsh_run \"\$@\" || return
  }"
}

# Takes back what was set up for the last command.
__dsh_forget() {
  if [[ $__dsh_pending == ' ' ]]; then
    MSYS2_ARG_CONV_EXCL=${__dsh_saved[0]} MSYS2_ENV_CONV_EXCL=${__dsh_saved[1]}
    [[ $PATH == "${__dsh_saved[2]}" ]] || PATH=${__dsh_saved[2]}
  else
    builtin unset -f -- "$__dsh_pending"
  fi
  __dsh_pending=
}

# Makes way for a command's own trap, and says so. A DEBUG trap replaces ours. A RETURN trap would fire in every function under
# `set -T`, which ours needs.
__dsh_yield() {
  [[ $BASH_COMMAND == 'trap -'[\ lp]* || $BASH_COMMAND != *' '@(DEBUG|RETURN)?(' '*) ]] && return
  [[ $BASH_COMMAND == *' RETURN'* ]] && builtin set +T
  __dsh_say "$__dsh_text_unwatched" || :
}

# The body of the temporary function: plans the command and runs it. Its caller restores the shell's options.
__dsh_run() {
  __dsh_forget
  # `set -a` has marked these.
  builtin export -n __dsh_flags __dsh_name __dsh_pending __dsh_pid
  local __dsh_argv __dsh_path_list=$PATH __dsh_arguments=${MSYS2_ARG_CONV_EXCL-} __dsh_variables=${MSYS2_ENV_CONV_EXCL-} __dsh_hush=${__dsh_quiet-} __dsh_status
  if [[ $__dsh_name == kill ]]; then
    __dsh_kill "$@"
  elif __dsh_plan "$__dsh_name" "$@"; [[ ${__dsh_argv[0]} != @(exec|command|*[/\\]*) ]] && ! builtin hash -- "${__dsh_argv[0]}" 2>/dev/null; then
    builtin printf '%s: line %s: %s: command not found\n' "${BASH_SOURCE[2]:-$0}" "${BASH_LINENO[1]}" "$__dsh_name" >&2
    __dsh_fail 127
  else
    local -x MSYS2_ARG_CONV_EXCL=$__dsh_arguments MSYS2_ENV_CONV_EXCL=$__dsh_variables
    [[ $PATH == "$__dsh_path_list" ]] || local -x PATH=$__dsh_path_list
    [[ $__dsh_hush ]] && local -x __dsh_quiet=1
    # In a pipeline or after `&`, bash has forked for this command alone. A second fork is slow, and $! would not be the program.
    [[ $BASHPID != "$__dsh_pid" && $__dsh_name != @(exec|command) ]] && builtin exec -- "${__dsh_argv[@]}"
    "${__dsh_argv[@]}"
  fi
  __dsh_status=$?
  __dsh_watch "$__dsh_flags"
  return "$__dsh_status"
}

__dsh_fail() { return "$1"; }
