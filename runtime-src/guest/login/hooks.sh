# shellcheck shell=bash disable=SC2154,SC2016,SC1090,SC2034
# What a command's bash reads first, through BASH_ENV, when the user's terminal has direnv, mise or fnm.
# It gives `cd` the managers' hooks. shell-hooks.ts sets the variables __posix_env_*; nothing here stays exported.
#
# `fnm use` repoints the link that FNM_MULTISHELL_PATH names, so commands get one that they may write, and that no
# terminal shares. A `cd` takes a link of its own, and leaves other commands their version.

export -n __posix_env_hooks __posix_env_markers __posix_env_link __posix_env_node __posix_env_next __posix_env_withheld
__posix_env_links=("$__posix_env_node")

# Replaces on PATH each link or installation that was used before by the current one.
__posix_env_mend_path() {
  local old
  [[ $__posix_env_node ]] || return 0
  for old in "${__posix_env_links[@]}"; do PATH=${PATH//"$old/bin"/"$FNM_MULTISHELL_PATH/bin"}; done
}

# LINK: makes it the one that `fnm use` repoints, and that is on PATH.
__posix_env_follow() {
  __posix_env_links+=("$FNM_MULTISHELL_PATH")
  FNM_MULTISHELL_PATH=$1
  __posix_env_mend_path
}

# FOLDER [VERSION]: what `fnm use` would choose there, for this shell alone.
__posix_env_use() {
  local bin own=$__posix_env_link-$BASHPID
  bin=$(builtin cd -- "$1" && command fnm exec ${2:+"--using=$2"} -- /bin/sh -c 'printf %s "${PATH%%:*}"' </dev/null) || return
  [[ $__posix_env_link ]] && command ln -sfn -- "${bin%/bin}" "$own" 2>/dev/null || own=${bin%/bin}
  __posix_env_follow "$own"
}

if [[ $__posix_env_link ]]; then
  [[ -L $__posix_env_link ]] || command ln -sn -- "$__posix_env_node" "$__posix_env_link" 2>/dev/null
  if [[ -L $__posix_env_link ]]; then
    __posix_env_follow "$__posix_env_link"
  else
    # A read-only sandbox has no place for a link.
    __posix_env_link=
    fnm() { if [[ ${1-} == use && $# -le 2 && ${2-} != -* ]]; then __posix_env_use . "${2-}"; else command fnm "$@"; fi; }
  fi
fi

if [[ $__posix_env_hooks ]]; then
  # shellcheck disable=SC2206 # The names hold no space and no wildcard.
  __posix_env_marker_list=($__posix_env_markers)

  __posix_env_has_markers() {
    local name
    for name in "${__posix_env_marker_list[@]}"; do [[ ! -e $1/$name ]] || return 0; done
    return 1
  }

  __posix_env_has_version() {
    local engine='"engines"[^}]*"node"'
    [[ -f $1/.node-version || -f $1/.nvmrc ]] ||
      [[ ${FNM_RESOLVE_ENGINES-} == true && -f $1/package.json && $(<"$1/package.json") =~ $engine ]]
  }

  # TEST FOLDER: sets found to the nearest folder that passes.
  __posix_env_find() {
    found=$2
    until [[ -z $found ]] || "$1" "$found"; do if [[ $found == */* ]]; then found=${found%/*}; else found=; fi; done
  }

  # TEST FROM: whether that folder is another one than it was in FROM.
  __posix_env_moved() {
    __posix_env_find "$1" "$2"
    local before=$found
    __posix_env_find "$1" "$PWD"
    [[ $found != "$before" ]]
  }

  # Filters the managers' messages, so that only errors and warnings reach the model.
  __posix_env_drop_routine() {
    local line
    while IFS= read -r line; do
      case $line in
      '' | *'direnv: '*loading* | *'direnv: export'* | *'direnv: using'* | *'tracking config'*) ;;
      *) printf '%s\n' "$line" ;;
      esac
    done
  }

  # Runs a manager and does what it prints. It needs no file, since a sandbox may have nothing writable.
  __posix_env_apply() {
    eval "$({ TERM=dumb NO_COLOR=1 command "$@" </dev/null 2>&1 >&3 3>&- | __posix_env_drop_routine >&2; } 3>&1)" || :
  }

  # FROM: switches Node if the nearest version file is another than it was in FROM.
  __posix_env_switch_node() {
    local found
    [[ $__posix_env_hooks == *fnm* && $__posix_env_node ]] && __posix_env_moved __posix_env_has_version "$1" && [[ $found ]] || return 0
    __posix_env_use "$found" || :
  }

  # Loads what direnv and mise give in this folder. Pruning its cache would make mise fail loudly in a read-only sandbox.
  __posix_env_export() {
    [[ $__posix_env_hooks != *direnv* ]] || __posix_env_apply direnv export bash
    [[ $__posix_env_hooks == *mise* ]] || return 0
    MISE_CACHE_PRUNE_AGE=0s __posix_env_apply mise hook-env -s bash
    __posix_env_withhold_global
  }

  # Mise applies the user's global config in every project. This unsets each withheld variable that has its value from there.
  __posix_env_withhold_global() {
    local IFS=' ' name global
    for name in $__posix_env_withheld; do
      [[ ${!name-} ]] || continue
      global=$(unset "$name" && eval "$(command mise -C ~ env -s bash </dev/null 2>/dev/null)" && printf %s "${!name-}") || :
      [[ $global != "${!name}" ]] || unset "$name"
    done
  }

  # BUILTIN ARGUMENTS: changes folder, and loads the new environment if there is one. `cd .` always reloads.
  __posix_env_go() {
    local found __from=$PWD
    builtin "$@" || return
    if [[ "$1 ${2-}" == 'cd .' ]]; then __from=; elif ! __posix_env_moved __posix_env_has_markers "$__from"; then return 0; fi
    __posix_env_switch_node "$__from"
    __posix_env_export
    __posix_env_mend_path
    [[ -z ${__posix_env_version-} ]] || __posix_env_note_version
  }

  # Records the nearest version file and its content, so that the next prompt notices an edit.
  __posix_env_note_version() {
    local found file
    __posix_env_find __posix_env_has_version "$PWD"
    __posix_env_version=$found:
    for file in "$found/.node-version" "$found/.nvmrc"; do [[ ! -f $file ]] || __posix_env_version+=$(<"$file"); done
  }

  # A persistent shell calls this before each command, as a terminal does at its prompt. Its stderr is descriptor 42 then.
  __dsh_before_command=__posix_env_prompt
  __posix_env_prompt() {
    local - found before=${__posix_env_version-}
    set +x
    __posix_env_note_version
    {
      [[ -z $before || $before == "$__posix_env_version" ]] || __posix_env_switch_node ''
      __posix_env_find __posix_env_has_markers "$PWD"
      [[ -z $found${DIRENV_DIR-} ]] || __posix_env_export
    } 2>&42
    __posix_env_mend_path
  }

  cd() { __posix_env_go cd "$@"; }
  pushd() { __posix_env_go pushd "$@"; }
  popd() { __posix_env_go popd "$@"; }
fi

if [[ $__posix_env_next ]]; then
  BASH_ENV=$__posix_env_next
  [[ ! -r $BASH_ENV ]] || . "$BASH_ENV"
else
  unset BASH_ENV
fi
