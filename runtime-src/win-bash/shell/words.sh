# shellcheck shell=bash
# What a word means to a Windows program. The functions here change nothing but the variables that they name.

# Sets __dsh_word to the value of the first word of __dsh_rest, and takes it off. The arguments are the positional parameters.
# It evaluates nothing, so a substitution stays a `$`.
__dsh_take_word() {
  local __dsh_quoted= __dsh_part __dsh_depth
  __dsh_word=
  while [[ $__dsh_rest ]]; do
    __dsh_part=${__dsh_rest:0:1}
    case $__dsh_quoted$__dsh_rest in
      ' '*) __dsh_rest=${__dsh_rest:1}; return ;;
      \'*) __dsh_part=${__dsh_rest:1} __dsh_part=${__dsh_part%%\'*} __dsh_word+=$__dsh_part __dsh_part=\'$__dsh_part\' ;;
      \"\"*) if [[ $__dsh_quoted ]]; then __dsh_quoted=; else __dsh_part=\"\"; fi ;;
      *)
        case $__dsh_rest in
          \"*) __dsh_quoted=\" ;;
          \\*)
            __dsh_part=${__dsh_rest:0:2}
            [[ ! $__dsh_quoted || $__dsh_part == \\[\\\"\$\`] ]] && __dsh_word+=${__dsh_part:1} || __dsh_word+=$__dsh_part
            ;;
          \$\(* | \(*)
            while __dsh_depth=${__dsh_rest:${#__dsh_part}}; [[ $__dsh_depth == *\)* ]]; do
              __dsh_part+=${__dsh_depth%%\)*}\)
              __dsh_depth=${__dsh_part//[!\(]/} __dsh_depth=${__dsh_depth//\(/\)}
              [[ $__dsh_depth == "${__dsh_part//[!\)]/}" ]] && break
            done
            __dsh_word+=\$
            ;;
          \`*) __dsh_part=${__dsh_rest:1} __dsh_part=\`${__dsh_part%%\`*}\` __dsh_word+=\$ ;;
          \$\{*) __dsh_part=${__dsh_rest%%\}*}\}; __dsh_add_value "${__dsh_part:2:-1}" "$@" ;;
          \$[0-9@]*) __dsh_part=${__dsh_rest:0:2}; __dsh_add_value "${__dsh_part:1}" "$@" ;;
          \$*) __dsh_part=${__dsh_rest:1} __dsh_part=\$${__dsh_part%%[!A-Za-z0-9_]*}; __dsh_add_value "${__dsh_part:1}" "$@" ;;
          \~/*) __dsh_word+=$HOME ;;
          *) __dsh_part=${__dsh_rest%%[ \'\"\\\$\(\`]*} __dsh_part=${__dsh_part:-${__dsh_rest:0:1}} __dsh_word+=$__dsh_part ;;
        esac
        ;;
    esac
    __dsh_rest=${__dsh_rest:${#__dsh_part}}
  done
}

# Adds parameter $1 to __dsh_word: of a list its first member, and of `name:-default` whichever applies.
__dsh_add_value() {
  local __dsh_name=${1%%[!A-Za-z0-9_@]*} __dsh_form=$1
  shift
  case ${__dsh_form:${#__dsh_name}} in
    '' | '[@]' | -* | :-*) ;;
    *) __dsh_word+=\$; return ;;
  esac
  [[ $__dsh_name == @ ]] && __dsh_name=1
  [[ $__dsh_name && $__dsh_name != *@* && $__dsh_name != [0-9]*[!0-9]* ]] || { __dsh_word+=\$; return; }
  if [[ ${!__dsh_name-} || $__dsh_form != *-* ]]; then __dsh_word+=${!__dsh_name-}; else __dsh_word+=${__dsh_form#*-}; fi
}

# If $1 is bash's spelling of a place on Windows, sets __dsh_path to Windows' own.
# Sets __dsh_doubt unless its top folder exists, since it may then be a URL's path, or a path on another machine.
__dsh_windows_path() {
  local __dsh_given=${1#/proc/cygdrive} __dsh_top __dsh_below
  case $__dsh_given in
    /dev/null) __dsh_path=nul __dsh_doubt=1; return ;;
    /tmp | /tmp/*) __dsh_top=/tmp __dsh_path=$__dsh_user_temp${__dsh_given:4} ;;
    /[A-Za-z]/*) __dsh_top=${__dsh_given:0:2} __dsh_path=${__dsh_given:1:1} __dsh_path=${__dsh_path^}:${__dsh_given:2} ;;
    *) return 1 ;;
  esac
  [[ -d $__dsh_top ]] || return
  __dsh_below=${__dsh_given:${#__dsh_top}+1} __dsh_below=${__dsh_below%%[/:]*}
  [[ $__dsh_below && $__dsh_below != . && -e $__dsh_top/$__dsh_below ]] && return
  # A regular expression or a program, such as /c/.test(s).
  [[ $__dsh_given != *[\(\)\|\^\$\\\"\<\>\;$'\n']* ]] && __dsh_doubt=1
}

# If word $1 holds such a path, alone or after an option's name, sets __dsh_converted to the word for a Windows program.
__dsh_convert() {
  local __dsh_lead=${1%%/*} __dsh_path __dsh_members __dsh_member __dsh_list=
  local __dsh_value=${1:${#__dsh_lead}}
  __dsh_doubt=
  case $__dsh_lead in
    *[!-A-Za-z0-9_.:=,@]*) return 1 ;;
    '' | -[A-Za-z] | @ | *=@ | *= | -*[:,]) ;;
    *) [[ $__dsh_value == *:/[A-Za-z]/* || $__dsh_lead == *: ]] || return ;;&
    # A list of paths that starts with a relative one.
    *=.*) __dsh_lead=${1%%=*}= __dsh_value=${1#*=} ;;
    .*) __dsh_lead= __dsh_value=$1 ;;
    *) return 1 ;;
  esac
  if [[ $__dsh_value != *:/[A-Za-z]/* ]]; then
    # What follows a colon stays, as in `-v /c/app:/app` and `/c/app/main.js:12`.
    __dsh_windows_path "$__dsh_value" && __dsh_converted=$__dsh_lead$__dsh_path
    return
  fi
  __dsh_members=$__dsh_value:
  while [[ $__dsh_members ]]; do
    __dsh_member=${__dsh_members%%:*} __dsh_members=${__dsh_members#*:} __dsh_path=$__dsh_member
    [[ $__dsh_member != /* ]] || __dsh_windows_path "$__dsh_member" || return
    __dsh_list+=\;$__dsh_path
  done
  __dsh_converted=$__dsh_lead${__dsh_list:1} __dsh_doubt=1
}
