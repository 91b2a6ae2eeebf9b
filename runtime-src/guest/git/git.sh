# shellcheck shell=bash source-path=SCRIPTDIR
# The `git` of a sandbox that protects a repository. It runs the real git, after the checks of preflight.sh, and fails
# if git wrote a key that the guest does not record.

shopt -s extglob
# The drafts that git writes in place of config files, and the read-only paths in working trees that are otherwise writable.
declare -a drafts locked
# Set if a working tree of the repository lies outside the writable folders, wholly or in part.
declare partial
# shellcheck source=client.sh
source "${0%/bin/*}/client.sh"

# The guest set HUSKY=0 so that husky does not write its hooks again. It must not switch them off.
[[ $POSIX_ENV_SET_HUSKY ]] && unset HUSKY POSIX_ENV_SET_HUSKY

given=("$@") globals=() settings=() words=() command='' unknown=''
g() { git "${globals[@]}" "$@"; }

# Reads git's own options and the command's name, and leaves the command's arguments in `words`.
read_command() {
  while [[ $1 == -* ]]; do
    case $1 in
      -h | --help | -v | --version | --exec-path | --html-path | --man-path | --info-path | --list-cmds=*) exec git "${given[@]}" ;;
      -C | -c | --git-dir | --work-tree | --namespace | --config-env | --attr-source) globals+=("$1") && shift ;;
      -p | -P | --paginate | --no-* | --bare | --*-pathspecs | --*=*) ;;
      *) command=$1 unknown=$1 && return ;;
    esac
    globals+=("$1") && shift
  done
  command=$1 words=("${@:2}")
}

read_command "$@"
[[ $command == @(status|diff|log|show|add|rev-parse|ls-files|cat-file|grep|blame|var) ]] && exec git "$@"
# shellcheck source=preflight.sh
[[ -z $partial${locked[*]} || $command == @(commit|fetch|push|config|remote|clone|init|tag|lfs) ]] || source "$folder/preflight.sh"

if [[ $partial && $command != config ]]; then
  # The records of other worktrees are read-only, and git's housekeeping would stop at them.
  settings+=(-c gc.reflogExpire=never -c gc.reflogExpireUnreachable=never -c gc.worktreePruneExpire=never)
  settings+=(-c maintenance.reflog-expire.enabled=false -c maintenance.worktree-prune.enabled=false)
fi

# Git LFS cannot write its hooks. The guest installs them in a repository that has an `lfs` folder.
prepare_lfs() {
  local lfs hook
  { IFS= read -r lfs && IFS= read -r hook; } < <(g rev-parse --path-format=absolute --git-common-dir --git-path hooks/pre-push 2>/dev/null)
  [[ $lfs == /* ]] && lfs+=/lfs || return
  [[ $command == push ]] || mkdir -p -- "$lfs" 2>/dev/null
  [[ -d $lfs && ! -e $hook ]] && review
  if [[ $command == push ]]; then
    [[ ! -e $hook && " ${words[*]} " != *' --no-verify '* ]] && [[ $(ls -- "$lfs/objects" 2>/dev/null) ]] && hash git-lfs 2>/dev/null &&
      fail gitLfsHookMissing path "$hook"
  elif [[ ${words[0]} == install ]] && grep -qs '^git lfs pre-push' "$hook"; then
    given+=(--skip-repo)
  fi
}
[[ $command == push || $command == lfs && ${words[0]} == @(install|track) ]] && prepare_lfs

# A second `git init` would copy the sample hooks that the repository lacks.
again='^((-q|--quiet|-b [^ ]+|--initial-branch[= ][^ ]+|\.) ?)*$'
[[ $1 == init && -L .git/config && ${words[*]} =~ $again ]] && given+=(--template=)

# Whatever another command writes in a draft is reviewed when the call ends.
[[ $command == @(config|remote|push|submodule|init|lfs) ]] || exec git "${settings[@]}" "${given[@]}"
git "${settings[@]}" "${given[@]}"
status=$?
# The guest gives a draft that it has reviewed the time of this file.
for draft in "${drafts[@]}"; do [[ $draft -nt $folder/reviewed ]] && review && break; done
exit "$status"
