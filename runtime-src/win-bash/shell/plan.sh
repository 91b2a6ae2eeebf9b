# shellcheck shell=bash
# Decides what one command's program is given. The results go to __dsh_argv and to the two lists of prefixes that MSYS2 is to
# leave alone, __dsh_arguments and __dsh_variables, and to __dsh_path_list, which becomes its PATH.

# Adds word $2 to list $1. A prefix cannot hold a semicolon, and a long one would only crowd the environment.
__dsh_keep() {
  local __dsh_prefix=${2:0:80}
  __dsh_prefix=${__dsh_prefix%%\;*}
  [[ $2 == */* && $__dsh_prefix && ";${!1};" != *";$__dsh_prefix;"* ]] && builtin printf -v "$1" %s "${!1:+${!1};}$__dsh_prefix"
}

# Whether list $1, as the command gave it, asks that word $2 be left alone.
__dsh_is_kept() {
  local __dsh_list=$1\; __dsh_prefix
  [[ -v MSYS_NO_PATHCONV ]] && return
  while [[ $__dsh_list ]]; do
    __dsh_prefix=${__dsh_list%%\;*} __dsh_list=${__dsh_list#*\;}
    [[ $__dsh_prefix == '*' || ($__dsh_prefix && $2 == "$__dsh_prefix"*) ]] && return
  done
  return 1
}

# MSYS2 converts a variable that is not kept. $1 is NAME=value. One that came from Windows is already spelt for Windows.
__dsh_plan_variable() {
  if [[ $1 != =* && ${__dsh_inherited[${1%%=*}]-} == "${1#*=}" ]] || ! __dsh_convert "$1" || [[ $1 == *:/* && $__dsh_converted != *\;* ]]; then
    __dsh_keep __dsh_variables "$1"
  elif [[ $__dsh_doubt && $__dsh_target == windows && $1 != *PATH=* ]] && ! __dsh_is_kept "${MSYS2_ENV_CONV_EXCL-}" "$1"; then
    __dsh_say "$__dsh_text_variable" "$__dsh_name" "$1" "$__dsh_converted" "${1%%=*}"
  fi
}

__dsh_plan_variables() {
  local __dsh_each
  for __dsh_each in "${!A@}" "${!B@}" "${!C@}" "${!D@}" "${!E@}" "${!F@}" "${!G@}" "${!H@}" "${!I@}" "${!J@}" "${!K@}" "${!L@}" "${!M@}" \
    "${!N@}" "${!O@}" "${!P@}" "${!Q@}" "${!R@}" "${!S@}" "${!T@}" "${!U@}" "${!V@}" "${!W@}" "${!X@}" "${!Y@}" "${!Z@}" "${!_@}" \
    "${!a@}" "${!b@}" "${!c@}" "${!d@}" "${!e@}" "${!f@}" "${!g@}" "${!h@}" "${!i@}" "${!j@}" "${!k@}" "${!l@}" "${!m@}" \
    "${!n@}" "${!o@}" "${!p@}" "${!q@}" "${!r@}" "${!s@}" "${!t@}" "${!u@}" "${!v@}" "${!w@}" "${!x@}" "${!y@}" "${!z@}"; do
    case $__dsh_each in __dsh_* | _ | RANDOM | PATH | HOME | SHELL | PWD | OLDPWD | TMP | TMPDIR | TEMP | MSYS2_* | BASH_*) continue ;; esac
    [[ ${!__dsh_each@a} == *x* && ${!__dsh_each} == */* ]] && __dsh_plan_variable "$__dsh_each=${!__dsh_each}"
  done
  [[ $__dsh_target == windows && ${TZ-} == */* && ${TZ@a} == *x* ]] && __dsh_say "$__dsh_text_time_zone" "$__dsh_name" "$TZ"
  # The lists themselves look like paths. A lone `*` is looked for among the prefixes, so it still holds.
  [[ $__dsh_variables == *MSYS2_* ]] || __dsh_variables+=\;MSYS2_
}

# Sets __dsh_converted to what a Windows program is to be given for word $1.
__dsh_plan_argument() {
  if __dsh_is_kept "${MSYS2_ARG_CONV_EXCL-}" "$1"; then
    __dsh_converted=$1
  elif [[ $1 == / || $1 == /[A-Za-z] ]]; then
    # As a prefix, this would cover real paths too. MSYS2 takes the added slash off.
    __dsh_converted=/$1
  elif [[ $1 == \;/* ]]; then
    __dsh_converted=$1
    __dsh_say "$__dsh_text_switch" "$__dsh_name" "$1" "MSYS2_ARG_CONV_EXCL='*' before the program"
  elif [[ $1 == //[A-Za-z?]* && $1 != //*[/[:space:]]* ]]; then
    __dsh_converted=$1
    __dsh_say "$__dsh_text_argument" "$__dsh_name" "$1" "${1:1}"
  else
    __dsh_convert "$1" || __dsh_converted=$1 __dsh_doubt=
    [[ $__dsh_doubt ]] && __dsh_say "$__dsh_text_argument" "$__dsh_name" "$1" "$__dsh_converted"
    __dsh_keep __dsh_arguments "$__dsh_converted"
  fi
}

# Keeps word $1 of an MSYS2 program, which may hand it on to a Windows one.
__dsh_plan_handed_on() {
  [[ $1 == */* && $1 != / && $1 != /[A-Za-z] && $1 != //* && $1 != /[A-Za-z]/ ]] && ! __dsh_convert "$1" || return 0
  __dsh_keep __dsh_arguments "$1"
  [[ $1 == [A-Za-z_]*=* ]] && __dsh_keep __dsh_variables "$1"
}

# The same for the literal words of a script that reads no BASH_ENV, and so cannot be watched.
__dsh_plan_script() {
  local - IFS=$' \t\r\n;&|()<>' __dsh_each
  builtin set -f
  for __dsh_each in ${1//[\'\"]/}; do
    ((${#__dsh_arguments} < 2000)) || break
    [[ $__dsh_each == /* || $__dsh_each == *=/* ]] && __dsh_plan_handed_on "$__dsh_each"
  done
}

# Sets __dsh_file to the program that $1 names, as cmd.exe would find it too, and __dsh_target to windows or msys.
__dsh_find() {
  local __dsh_suffix
  __dsh_target=msys
  for __dsh_suffix in '' .cmd .bat .com; do
    __dsh_file=$1$__dsh_suffix
    [[ $1 == *[/\\]* ]] || __dsh_search "$__dsh_file" && [[ -f $__dsh_file ]] || continue
    [[ ${__dsh_file,,} == *.@(exe|com|cmd|bat) || -e $__dsh_file.exe ]] || __dsh_is_node_launcher || return 0
    [[ -e ${__dsh_file%/*}/msys-2.0.dll ]] || __dsh_target=windows
    return 0
  done
  __dsh_file=
  return 1
}

# Node's package managers write each launcher twice: for sh, and as a batch file.
__dsh_is_node_launcher() {
  local __dsh_start
  [[ -e $__dsh_file.cmd ]] || return
  IFS= builtin read -r -d '' -n 512 __dsh_start <"$__dsh_file"
  [[ $__dsh_start == *basedir=* ]]
}

# Names the Windows program at __dsh_at in a way that bash can start.
__dsh_plan_start() {
  local __dsh_special=
  [[ ${__dsh_argv[*]:__dsh_at+1} == *[\^\&\|\<\>%\"$'\n']* ]] && __dsh_special=1
  case ${__dsh_file,,} in
    *.com) __dsh_argv[__dsh_at]=$__dsh_file; return ;;
    *.cmd | *.bat) [[ $__dsh_special ]] && __dsh_say "$__dsh_text_batch" "$__dsh_name" ;;
    *)
      [[ $__dsh_file == *.[Ee][Xx][Ee] || -e $__dsh_file.exe ]] && return
      # A launcher's sh script forks several times, so it runs only for words that cmd.exe would change.
      # Our bash runs it, since the `bash` that is now first on PATH may be WSL's.
      if [[ $__dsh_special ]]; then
        __dsh_argv=("${__dsh_argv[@]:0:__dsh_at}" /usr/bin/bash "$__dsh_file" "${__dsh_argv[@]:__dsh_at+1}") __dsh_hush=1
        ((++__dsh_at))
        return
      fi
      __dsh_file+=.cmd
      ;;
  esac
  __dsh_argv[__dsh_at]=$__dsh_file
  # When both a batch file's path and an argument are in quotes, cmd.exe takes off the wrong ones, unless a word comes first.
  [[ ! $__dsh_special && $PWD$__dsh_file == *' '* ]] || return
  __dsh_convert "$__dsh_file" && __dsh_file=$__dsh_converted
  __dsh_argv=("${__dsh_argv[@]:0:__dsh_at}" "$COMSPEC" /d /c call "${__dsh_file//\//\\}" "${__dsh_argv[@]:__dsh_at+1}")
}

# Bash's own search passes over batch files, which have no mark of being executable.
__dsh_search() {
  local __dsh_folders=$PATH: __dsh_folder
  while [[ $__dsh_folders ]]; do
    __dsh_folder=${__dsh_folders%%:*} __dsh_folders=${__dsh_folders#*:} __dsh_file=${__dsh_folder:-.}/$1
    [[ -f $__dsh_file && (-x $__dsh_file || ${1,,} == *.@(cmd|bat|com)) ]] && return
  done
  return 1
}

# Moves our tools to the end of __dsh_path_list. A Windows program means Windows' own `tar`, `find`, `sort` and `timeout`.
__dsh_prefer_windows_tools() {
  local __dsh_others=:$PATH:
  while [[ $__dsh_others == *:/usr/bin:* || $__dsh_others == *:/bin:* ]]; do
    __dsh_others=${__dsh_others/:\/usr\/bin:/:}
    __dsh_others=${__dsh_others/:\/bin:/:}
  done
  [[ $__dsh_others == ":$PATH:" ]] || __dsh_path_list=${__dsh_others:1}/usr/bin
}

# Whether $1 names a Windows program.
__dsh_is_windows_program() {
  local __dsh_file __dsh_target
  __dsh_find "$1" && [[ $__dsh_target == windows ]]
}

# Prefers Windows' tools, and names each of our launchers among the first $1 words by its path, so that `timeout` stays GNU's.
__dsh_plan_path() {
  local __dsh_index __dsh_file
  for ((__dsh_index = 0; __dsh_index < $1; __dsh_index++)); do
    case ${__dsh_argv[__dsh_index]} in
      env | timeout | nohup | nice | stdbuf | xargs | find)
        __dsh_search "${__dsh_argv[__dsh_index]}" && __dsh_argv[__dsh_index]=$__dsh_file
        ;;
    esac
  done
  __dsh_prefer_windows_tools
}

# Whether the arguments of `find` run programs, and only Windows ones.
__dsh_finds_for_windows() {
  local __dsh_status=1
  while (($#)); do
    if [[ $1 == -exec || $1 == -execdir ]]; then
      __dsh_is_windows_program "${2-}" || return
      __dsh_status=0
    fi
    shift
  done
  return "$__dsh_status"
}

# Fills __dsh_argv, and the two lists, for the command in the arguments.
__dsh_plan() {
  local __dsh_at __dsh_each __dsh_file __dsh_target __dsh_converted __dsh_doubt __dsh_script __dsh_name=$1 __dsh_launcher=
  __dsh_argv=("$@")
  # The program that runs in the end is the first word that is neither a launcher nor a launcher's option.
  for ((__dsh_at = 0; __dsh_at < $#; __dsh_at++)); do
    __dsh_each=${__dsh_argv[__dsh_at]}
    case $__dsh_launcher:${__dsh_each#/usr/bin/} in
      *:exec | *:command | *:env | *:timeout | *:nohup | *:nice | *:stdbuf) __dsh_launcher=1 ;;
      # Words from stdin cannot be seen, so keep all that start as no drive, /tmp or /dev/null does.
      *:xargs)
        builtin printf -v __dsh_script ';%s' /{{a..c},{e..s},{u..z}}{a..z} /d{{a..d},{f..z}} /t{{a..l},{n..z}}
        __dsh_arguments+=$__dsh_script __dsh_launcher=1
        ;;
      1:-* | 1:[0-9]* | 1:'{}') ;;
      1:*=*) __dsh_name=$1 __dsh_target=windows; __dsh_plan_variable "$__dsh_each" ;;
      *) __dsh_name=$__dsh_each; __dsh_find "$__dsh_each" || [[ ! $__dsh_launcher ]] && break ;;
    esac
  done
  [[ $__dsh_file ]] || __dsh_target=msys
  __dsh_plan_variables
  if [[ $__dsh_target == windows ]]; then
    __dsh_plan_path "$__dsh_at"
    __dsh_plan_start
    while ((++__dsh_at < ${#__dsh_argv[@]})); do
      [[ ${__dsh_argv[__dsh_at]} == */* ]] || continue
      __dsh_plan_argument "${__dsh_argv[__dsh_at]}"
      __dsh_argv[__dsh_at]=$__dsh_converted
    done
    return 0
  fi
  for __dsh_each in "${@:2}"; do __dsh_plan_handed_on "$__dsh_each"; done
  [[ ${__dsh_name##*/} == find ]] && __dsh_finds_for_windows "$@" && __dsh_plan_path "$((__dsh_at + 1))"
  case ${__dsh_name##*/} in
    sh | dash | awk | gawk | find)
      __dsh_plan_script "${*:2}"
      __dsh_file=${__dsh_argv[__dsh_at + 1]-}
      ;;
  esac
  [[ -f $__dsh_file && -r $__dsh_file && ! -e $__dsh_file.exe ]] || return 0
  IFS= builtin read -r -d '' -n 16384 __dsh_script <"$__dsh_file"
  __dsh_each=${__dsh_script%%[$'\r\n']*}
  [[ $__dsh_each == '#!/usr/bin/env '* ]] && __dsh_is_windows_program "${__dsh_each##* }" && __dsh_plan_path "$__dsh_at"
  [[ $__dsh_each == '#!'*bash* && $__dsh_name != sh ]] || __dsh_plan_script "$__dsh_script"
}

# For a program whose name no function can have, such as one with a space. Its words are read from __dsh_rest.
# $1 is the assignments before the name, and the other arguments are the positional parameters.
__dsh_plan_from_text() {
  local __dsh_arguments=${MSYS2_ARG_CONV_EXCL-} __dsh_variables=${MSYS2_ENV_CONV_EXCL-} __dsh_name=$__dsh_word __dsh_target=windows
  local __dsh_converted __dsh_doubt __dsh_words=() __dsh_each __dsh_paths= __dsh_head=$1
  shift
  [[ $__dsh_rest == *\$@* || $__dsh_rest == *\$\{@* ]] && __dsh_words=("$@")
  while [[ $__dsh_rest && $__dsh_rest != [\<\>]* && $__dsh_rest != [0-9\&][\<\>]* ]]; do
    __dsh_take_word "$@"
    __dsh_words+=("$__dsh_word")
  done
  for __dsh_each in "${__dsh_words[@]}"; do
    __dsh_is_kept "${MSYS2_ARG_CONV_EXCL-}" "$__dsh_each" && continue
    __dsh_plan_handed_on "$__dsh_each"
    __dsh_convert "$__dsh_each" || continue
    __dsh_paths+=" $__dsh_each"
    [[ $__dsh_doubt ]] && __dsh_say "$__dsh_text_argument" "$__dsh_name" "$__dsh_each" "$__dsh_converted"
  done
  for __dsh_each in "${__dsh_words[@]}"; do
    [[ $__dsh_each == / || $__dsh_each == /[A-Za-z] ]] || continue
    if [[ $__dsh_paths != *" $__dsh_each"* ]]; then __dsh_keep __dsh_arguments "$__dsh_each"
    else __dsh_say "$__dsh_text_switch" "$__dsh_name" "$__dsh_each" "/$__dsh_each"; fi
  done
  __dsh_rest=$__dsh_head
  while [[ $__dsh_rest ]]; do __dsh_take_word "$@"; __dsh_plan_variable "$__dsh_word"; done
  __dsh_plan_variables
  __dsh_pending=' ' __dsh_saved=("${MSYS2_ARG_CONV_EXCL-}" "${MSYS2_ENV_CONV_EXCL-}" "$PATH")
  if __dsh_is_windows_program "$__dsh_name"; then
    local __dsh_path_list=$PATH
    __dsh_prefer_windows_tools
    PATH=$__dsh_path_list
  fi
  builtin export MSYS2_ARG_CONV_EXCL=$__dsh_arguments MSYS2_ENV_CONV_EXCL=$__dsh_variables
}
