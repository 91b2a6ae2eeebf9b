# shellcheck shell=bash
# Part of git.sh. Git changes the files that it can, moves HEAD, and only then complains of the read-only ones. So this
# lists the files that a command may change, and does not start it if one is read-only. The list may be too long, but never
# too short: a command line with an option that is not in the table below is refused.

# Set by git.sh.
declare -a globals words locked settings
declare command unknown

# The options that are understood, spelled in full. `=` marks one that takes a value, and `?` one that may have it attached.
everywhere='-q --quiet -v --verbose --progress --no-progress'
resuming='--continue --skip --abort --quit'
committing='-S? --gpg-sign? --no-gpg-sign --signoff --no-signoff --rerere-autoupdate --no-rerere-autoupdate'
strategies='-X= --strategy= --strategy-option='
switching='-f --force -m --merge --conflict= -d --detach -t? --track? --no-track --guess --no-guess --ignore-other-worktrees'
merging="$committing $strategies -s= --ff --no-ff --ff-only --squash --no-squash --commit --no-commit -e --edit --no-edit -n --stat
  --no-stat --log? --no-log --cleanup= --verify --no-verify --autostash --no-autostash --allow-unrelated-histories"
fetching='--all -t --tags --no-tags -p --prune -f --force -j? --jobs? --depth= --deepen= --unshallow'
picking="$resuming $committing $strategies -s -e --edit --no-edit -n --no-commit -m= --mainline= --cleanup="
declare -A understood=(
  [checkout]="$switching -b= -B= --orphan= --ours --theirs --no-overlay --no-recurse-submodules"
  [switch]="$switching -c= -C= --create= --force-create= --discard-changes --no-recurse-submodules"
  [restore]='-s= --source= -S --staged -W --worktree --ours --theirs -m --merge --conflict= --overlay --no-overlay'
  [reset]='--soft --mixed --hard --merge --keep -N --no-refresh'
  [stash]='-m= --message= -u --include-untracked -a --all -k --keep-index --no-keep-index -S --staged --index'
  [merge]="$merging $resuming -m= --message= -F= --file= --into-name="
  [pull]="$merging $fetching -r? --rebase? --no-rebase --set-upstream --no-recurse-submodules"
  [rebase]="$resuming $committing $strategies -s= -i --interactive --onto= -x= --exec= -f --force-rebase --no-ff
    --autosquash --no-autosquash --autostash --no-autostash -m --merge -r? --rebase-merges? --update-refs --no-update-refs --empty=
    --keep-empty --no-keep-empty --no-fork-point --reapply-cherry-picks --committer-date-is-author-date --reset-author-date
    --verify --no-verify -n --stat --no-stat --edit-todo --show-current-patch"
  [cherry-pick]="$picking -x --ff --allow-empty --allow-empty-message --keep-redundant-commits --empty="
  [revert]="$picking --reference"
  [rm]='-r -f --force --cached --dry-run --ignore-unmatch --sparse'
  [am]="$resuming $committing -s -3 --3way -k --keep --keep-cr --whitespace= --ignore-whitespace --ignore-date
    --committer-date-is-author-date -n --no-verify --show-current-patch?"
  [bisect]='' [sparse-checkout]='' [branch]='' [submodule]=''
)
declare -A options
operands=() paths=()

g() { git "${globals[@]}" "$@"; }
enabled() { [[ $(g config --bool "$1" 2>/dev/null) == true ]]; }
has() {
  local name
  for name; do [[ ${options[$name]+set} ]] && return; done
  return 1
}

# Replaces an alias by what it stands for. Sets `unknown` if that takes the rules of a shell.
expand_aliases() {
  local alias expansion quoted='' depth=0 typed=${#globals[@]}
  while [[ $command && -z $unknown && -z ${understood[$command]+set} ]] && alias=$(g config "alias.$command" 2>/dev/null); do
    # Git refuses a circle of aliases.
    [[ $alias == '!'* ]] || ((++depth > 32)) || g --list-cmds=builtins | grep -qxF -- "$command" && break
    [[ $alias == *[\"\'\\]* ]] && quoted=$alias
    read -rd '' -a expansion <<<"$alias"
    read_command "${expansion[@]}" "${words[@]}"
  done
  [[ $quoted ]] || return
  [[ ${understood[$command]+set} && $command != branch || "${globals[*]:typed} $command" == *[\"\'\\]* ]] && unknown=$quoted
}

# Sorts the arguments into `options`, `operands`, and the `paths` after `--`. Sets `unknown` at an option that is not understood.
read_arguments() {
  local known=" $everywhere ${understood[$command]//$'\n'/} " word name value
  while (($#)); do
    word=$1
    shift
    case $word in
      --) paths=("$@") && return ;;
      -) operands+=('@{-1}') && continue ;;
      --*=*) name=${word%%=*} value=${word#*=} ;;
      --*) name=$word value= ;;
      -*) name=${word:0:2} value=${word:2} ;;
      *) operands+=("$word") && continue ;;
    esac
    case $known in
      *" $name= "*) [[ $word != "$name" ]] || { value=$1 && shift; } ;;
      # Git would not take a number that follows for the value, whatever the writer meant.
      *" $name? "*) [[ $word == "$name" && $name == @(-j|--jobs) ]] && unknown=$word ;;
      *" $name "*) [[ $name != --* && $value ]] && set -- "-$value" "$@" && value= ;;
      *) unknown=$word ;;
    esac
    # This strategy moves the files that it merges.
    [[ $value == subtree* && $name == @(-s|-X|--strategy|--strategy-option) ]] && unknown=$value
    options[$name]=$value
  done
}

# Each function from here to `files_to_change` prints paths from the top of the working tree, each ended by NUL.

at_top() { git -C "$top" --git-dir="$own" --work-tree=. "$@"; }
differing() { g -c diff.relative=false diff --name-only -z --no-renames --ignore-submodules=dirty "$@"; }
touched() { g rev-list "$@" -- | at_top diff-tree --stdin -r -m --root --no-commit-id --name-only -z; }
patched() { for patch; do for direction in --no-reverse --reverse; do at_top apply "$direction" --numstat -z <"$patch"; done; done | cut -z -f 3-; }
in_both() { LC_ALL=C comm -z -12 <(LC_ALL=C sort -zu "$1") <(LC_ALL=C sort -zu "$2"); }
merged() { in_both <(differing "HEAD...$1" -- || differing HEAD "$1" --) <(differing HEAD "$1" --); }

# As `differing`, against the files on disk. Git would also rewrite a file of which only the time has changed, were the index not refreshed.
overwritten() {
  g update-index -q --refresh >/dev/null
  differing "$@"
}

autostashed() { if has --autostash || { ! has --no-autostash && enabled "$1.autoStash"; }; then overwritten HEAD --; fi; }

# rebased UPSTREAM BRANCH NEW-BASE
rebased() {
  autostashed rebase
  differing HEAD "$2" --
  [[ $1 == "$3" ]] && ! has -i --interactive -f --force-rebase --no-ff -x --exec --autosquash --signoff --reset-author-date \
    --committer-date-is-author-date && g merge-base --is-ancestor "$1" "$2" && [[ -z $(g rev-list -1 --merges "$1..$2") ]] && return
  differing HEAD "$3" --
  if has -r --rebase-merges; then touched "$1..$2"; else touched --no-merges "$1..$2"; fi
}

# checkout, switch, restore and reset take one revision, and paths.
checked_out() {
  local revisions=("${options[--source]:-${options[-s]}}") guessed revision
  if [[ $command != restore ]] && is_revision "${operands[0]}"; then
    revisions=("${operands[0]}") operands=("${operands[@]:1}")
  elif [[ $command != restore && ${#operands[@]} == 1 ]]; then
    mapfile -t guessed < <(g for-each-ref --format='%(refname)' "refs/remotes/*/${operands[0]}")
    ((${#guessed[@]})) && revisions=("${guessed[@]}") operands=()
  fi
  has -S --staged && revisions=("${revisions[0]:-HEAD}")
  for revision in "${revisions[@]}"; do
    if ((${#operands[@]} + ${#paths[@]})); then
      overwritten ${revision:+"$revision"} -- "${operands[@]}" "${paths[@]}"
    else
      differing HEAD "${revision:-HEAD}" --
      has -f --force --discard-changes -m --merge --hard && overwritten "${revision:-HEAD}" --
    fi
  done
}

stashed() {
  local stash=${operands[1]:-0} ignored=(--exclude-standard)
  if [[ ${operands[0]} == @(pop|apply) ]]; then
    [[ $stash == *[!0-9]* ]] || stash="stash@{$stash}"
    in_both <(differing "$stash^" "$stash" --) <(differing "$stash" --)
    g ls-tree -rz --full-tree --name-only "$stash^3"
    return
  fi
  [[ ${operands[0]} == save ]] || paths+=("${operands[@]:1}")
  differing --cached -- "${paths[@]}"
  has -S --staged || overwritten -- "${paths[@]}"
  has -a --all && ignored=()
  has -u --include-untracked -a --all || return
  g ls-files -z --full-name -o "${ignored[@]}" -- "${paths[@]:-$top}"
  # It would remove empty folders too.
  ((${#paths[@]})) || at_top ls-files -z -o --directory "${ignored[@]}" | sed -zn 's,/$,/.git,p'
}

# An operation that is under way may have been started with full access.
resumed() {
  local commits=() start
  if has --abort; then
    start=$(cat "$own"/rebase-*/orig-head "$own/sequencer/head")
    if [[ $command == rebase ]]; then overwritten "$start" --; else differing --cached "${start:-HEAD}" --; fi
    [[ $command == am ]] && differing HEAD ORIG_HEAD --
    return
  fi
  has --skip && if [[ $command == rebase ]]; then overwritten HEAD --; else differing --cached; fi
  mapfile -t commits < <({ cat "$own/rebase-merge/git-rebase-todo"; sed 1d "$own/sequencer/todo"; } |
    sed -nE 's/^[a-z]+( -[cC])? ([0-9a-f]{4,})( .*)?$/\2/p')
  ((${#commits[@]})) && touched --no-walk "${commits[@]}"
  patched "$own"/rebase-apply/[0-9]*
}

pulled() {
  local rebase tip
  rebase=$(g config "branch.$(g symbolic-ref -q --short HEAD).rebase" || g config pull.rebase)
  has --no-rebase --ff-only && rebase=false
  has -r --rebase && rebase=${options[--rebase]:-true}
  grep -v not-for-merge "$own/FETCH_HEAD" | while read -r tip _; do
    case ${rebase:-false} in
      false | no | off | 0) autostashed merge; merged "$tip" ;;
      *) rebased "$tip" HEAD "$tip" ;;
    esac
  done
}

# It may check out any commit between those that it has been given.
bisected() {
  local word tips
  if [[ ${words[0]} == reset ]]; then
    differing HEAD "${words[1]:-$(<"$own/BISECT_START")}" --
  elif [[ " ${words[*]} " != *' --no-checkout '* && ! -e $own/BISECT_HEAD ]]; then
    mapfile -t tips < <(g for-each-ref --format='%(objectname)' refs/bisect)
    for word in "${words[@]:1}"; do is_revision "$word" && tips+=("$word"); done
    touched HEAD "${tips[@]}" "^$(g merge-base --octopus HEAD "${tips[@]}")"
  fi
}

is_revision() { [[ $1 && $1 != -* ]] && g rev-parse -q --verify "$1" >/dev/null; }

files_to_change() {
  local word upstream=${operands[0]:-'@{upstream}'}
  has --quit --edit-todo --show-current-patch --cached --dry-run && return
  has --continue --skip --abort && { resumed; return; }
  case $command in
    checkout | switch) checked_out ;;
    reset) has --hard --merge --keep && checked_out ;;
    restore) { has -W --worktree || ! has -S --staged; } && checked_out ;;
    stash) stashed ;;
    pull) pulled ;;
    bisect) bisected ;;
    merge) autostashed merge; for word in "$upstream" "${operands[@]:1}"; do merged "$word"; done ;;
    rebase) rebased "$upstream" "${operands[1]:-HEAD}" "${options[--onto]:-$upstream}" ;;
    cherry-pick | revert) touched --no-walk "${operands[@]}" ;;
    am) patched "${operands[@]}" ;;
    rm)
      g ls-files -z --full-name -- "${operands[@]}" "${paths[@]}"
      g ls-files --stage -- "${operands[@]}" "${paths[@]}" | grep -q '^160000' && printf '.gitmodules\0'
      ;;
    submodule) [[ " ${words[*]} " == *' '@(add|set-url|set-branch)' '* && ${words[*]} != *foreach* ]] && printf '.gitmodules\0' ;;
  esac
}

refuse_change() {
  [[ $command == stash && ${operands[0]:-push} == @(push|save) ]] && fail gitStashNotStarted path "$1"
  fail gitNotStarted command "$command" path "$1"
}

check_files() {
  local file parent path
  while IFS= read -rd '' file; do
    file=$top/$file
    # A submodule, whose folder git leaves alone.
    [[ -d $file && ! -L $file ]] && ! enabled submodule.recurse && continue
    parent=${file%/*}
    until [[ -d $parent || -z $parent ]]; do parent=${parent%/*}; done
    [[ -w $parent ]] || refuse_change "$file"
    for path in "${locked[@]}"; do [[ $file/ == "$path"/* ]] && refuse_change "$file"; done
  done < <(files_to_change 2>/dev/null </dev/null)
}

# Renaming a branch rewrites the HEAD of each worktree that is on it.
check_rename() {
  local key value tree word
  printf '%s\n' "${words[@]}" | grep -qE '^(--mo|-[a-zA-Z]*[mM])' || return
  while read -r key value; do
    [[ $key == worktree ]] && tree=$value
    [[ $key == bare ]] && key=branch value=$(git --git-dir="$tree" symbolic-ref -q HEAD) tree=$tree/HEAD
    [[ $key == branch && $tree != "$top" && ! -w $tree ]] || continue
    for word in "${words[@]}"; do [[ $value == "refs/heads/$word" ]] && fail gitBranchInUse branch "$word" path "$tree"; done
  done < <(g worktree list --porcelain)
}

# Fetches as `git pull` is about to, so that what it would merge is known.
fetch_first() {
  local name arguments=()
  for name in -q --quiet --all -t --tags --no-tags -f --force; do has "$name" && arguments+=("$name"); done
  g "${settings[@]}" fetch "${arguments[@]}" "${operands[@]}" "${paths[@]}" || exit 1
}

# Makes `operands` the mailboxes of `git am`. Standard input is read twice, so it is kept in a file.
find_mailboxes() {
  local spool
  has --continue --skip --abort --quit --show-current-patch && return
  if ((${#operands[@]} == 0)); then
    spool=$(mktemp) && cat >"$spool" || exit
    exec <"$spool" 9<"$spool"
    rm -- "$spool"
    operands=(/dev/fd/9)
  fi
  for spool in "${operands[@]}"; do
    # A relative path counts from the folder of `-C`. A mail may hold its patch in an encoding.
    [[ $spool == /* || " ${globals[*]} " != *' -C '* ]] && at_top apply --numstat <"$spool" &>/dev/null || unknown=$spool
  done
}

preflight() {
  expand_aliases
  # Git must not correct a misspelt name into that of a command which was not checked.
  settings+=(-c help.autocorrect=0)
  [[ $unknown || $command && ${understood[$command]+set} ]] || return
  case $command:${words[0]} in
    *:-h | *:--help | stash:@(list|show|drop|clear|create|store) | bisect:@(log|view|visualize|terms|help) | sparse-checkout:list) return ;;
    bisect:replay | stash:branch | sparse-checkout:*) unknown=${words[0]:-$command} ;;
    branch:* | submodule:* | bisect:*) ;;
    *) [[ $unknown ]] || read_arguments "${words[@]}" ;;
  esac
  # Where one revision is due, `A...B` stands for a merge base.
  [[ $command == @(checkout|switch|restore|reset|rebase) && "${operands[0]} ${options[--onto]} ${options[--source]} ${options[-s]}" == *...* ]] && unknown=...
  # A new branch at HEAD changes no file.
  [[ -z $unknown && $command == @(checkout|switch) && ${#operands[@]} == 0 && ${#paths[@]} == 0 ]] &&
    ! has -f --force --discard-changes -m --merge && return

  { IFS= read -r top && IFS= read -r own; } < <(g rev-parse --show-toplevel --absolute-git-dir 2>/dev/null) && [[ -w $own ]] || return
  if [[ $command == branch && -z $unknown ]]; then
    check_rename
    return
  fi
  [[ ! -w $top || $'\n'$(printf '%s\n' "${locked[@]}") == *$'\n'"$top"/* ]] || return
  [[ $command == am && -z $unknown ]] && find_mailboxes
  if [[ $unknown ]]; then
    # With only hooks at stake, no grant would help, and git's complaint is reported.
    [[ -w $top ]] || fail gitNotUnderstood command "$command" word "$unknown" path "$top"
    return
  fi
  [[ $command == pull ]] && fetch_first
  check_files
}

preflight
