# shellcheck shell=bash
# Part of git.sh. Git changes the files that it can, moves HEAD, and only then complains of the read-only ones. So this
# lists the files that a command may change, and does not start it if one is read-only. The list may be too long, but never
# too short: a command line with an option that is not in the table below is refused.

declare -a globals words locked settings
declare -A options=()
declare command unknown top own prefix

# The daily options, spelled in full. `=` marks one that takes a value.
resuming='--continue --skip --abort --quit --signoff --no-gpg-sign'
switching='-f --force --detach -t --track --no-track'
merging='-X= --ff --no-ff --ff-only --squash --no-commit --edit --no-edit --no-verify --autostash --no-stat'
declare -A understood=(
  [checkout]="$switching -b= -B= --ours --theirs"
  [switch]="$switching -c= -C= --create="
  [restore]='-s= --source= -S --staged -W --worktree --ours --theirs'
  [reset]='--soft --mixed --hard --merge --keep'
  [stash]='-m= --message= -u --include-untracked -k --keep-index --index'
  [merge]="$merging $resuming -m= --message="
  [pull]="$merging -r --rebase --no-rebase --all --tags -p --prune"
  [rebase]="$resuming -X= -i --interactive --onto= -x= --exec= --autosquash --autostash --no-verify --edit-todo --show-current-patch"
  [cherry-pick]="$resuming -X= -n --no-commit -m= --no-edit -x --allow-empty"
  [revert]="$resuming -n --no-commit -m= --no-edit"
  [am]="$resuming -s -3 --3way --show-current-patch" [apply]='-R --reverse -3 --3way --index --cached --check --whitespace='
  [rm]='-r -f --force --cached --ignore-unmatch' [bisect]='' [sparse-checkout]='' [branch]='' [submodule]=''
)

enabled() { g config --bool --get-regexp "^$1\$" 2>/dev/null | grep -q ' true$'; }
is_revision() { [[ $1 && $1 != -* ]] && g rev-parse -q --verify "$1" >/dev/null; }
has() { for name; do [[ ${options[$name]+set} ]] && return; done; }

# Sorts the arguments into `options`, `operands`, and the `paths` after `--`. Sets `unknown` at one that is not understood.
read_arguments() {
  local word name value
  while (($#)); do
    word=$1 && shift
    case $word in
      --) paths=("$@") && return ;;
      -) operands+=('@{-1}') && continue ;;
      -j+([0-9]) | --jobs=*) continue ;;
      --*) name=${word%%=*} value=${word:${#name}+1} ;;
      -*) name=${word:0:2} value=${word:2} ;;
      *...*) [[ $command == stash ]] || unknown=$word ;&
      *) operands+=("$word") && continue ;;
    esac
    case " -q --quiet -v --verbose ${understood[$command]} " in
      *" $name= "*) [[ $word != "$name" ]] || { value=$1 && shift; } ;;
      *" $name "*) [[ -z $value ]] || if [[ $name == --* ]]; then unknown=$word; else set -- "-$value" "$@"; fi ;;
      *) unknown=$word ;;
    esac
    # `A...B` may stand for a merge base, and this strategy moves the files that it merges.
    [[ $name:$value == @(-s:*...*|--source:*...*|--onto:*...*|-X:subtree*) ]] && unknown=$value
    options[$name]=$value
  done
}

# Each function from here to `files_to_change` prints paths from the top of the working tree, each ended by NUL.
at_top() { git -C "$top" --git-dir="$own" --work-tree=. "$@"; }
differing() { g -c diff.relative=false diff --name-only -z --no-renames --ignore-submodules=dirty "$@"; }
# Against the files on disk. Without the refresh, git would also rewrite a file of which only the time has changed.
overwritten() { g update-index -q --refresh >/dev/null; differing "$@"; }
touched() { g rev-list "$@" -- | at_top diff-tree --stdin -r -m --root --no-commit-id --name-only -z; }
patched() { for patch; do for direction in --no-reverse --reverse; do at_top apply "$direction" --numstat -z <"$patch"; done; done | cut -z -f 3-; }
in_both() { LC_ALL=C comm -z -12 <(LC_ALL=C sort -zu "$1") <(LC_ALL=C sort -zu "$2"); }
merged() { for tip; do in_both <(differing "HEAD...$tip" --) <(differing HEAD "$tip" --); done; }

# rebased UPSTREAM BRANCH NEW-BASE
rebased() {
  differing HEAD "$2" --
  ! has -i --interactive --onto -x --exec --autosquash --signoff --no-ff && g merge-base --is-ancestor "$1" "$2" &&
    [[ -z $(g rev-list -1 --merges "$1..$2") ]] && return
  differing HEAD "$3" --
  touched "$1..$2"
}

# checkout, switch, restore and reset take one revision, and paths. A name may also stand for a remote's branch.
checked_out() {
  local revisions=("${options[--source]:-${options[-s]}}") named=() revision
  [[ $command == restore ]] || if is_revision "${operands[0]}"; then named=("${operands[0]}"); else
    ((${#operands[@]} == 1)) && mapfile -t named < <(g for-each-ref --format='%(refname)' "refs/remotes/*/${operands[0]}")
  fi
  ((${#named[@]})) && revisions=("${named[@]}") operands=("${operands[@]:1}")
  has -S --staged && revisions=("${revisions[0]:-HEAD}")
  paths+=("${operands[@]}")
  for revision in "${revisions[@]}"; do
    ((${#paths[@]})) || differing HEAD "${revision:=HEAD}" --
    { ((${#paths[@]})) || has -f --force --merge --hard; } && overwritten ${revision:+"$revision"} -- "${paths[@]}"
  done
}

stashed() {
  local stash=${operands[1]:-0}
  if [[ ${operands[0]} == @(pop|apply) ]]; then
    [[ $stash == *[!0-9]* ]] || stash="stash@{$stash}"
    in_both <(differing "$stash^" "$stash" --) <(differing "$stash" --)
    g ls-tree -rz --full-tree --name-only "$stash^3"
    return
  fi
  [[ ${operands[0]} == save ]] || paths+=("${operands[@]:1}")
  differing --cached -- "${paths[@]}"
  overwritten -- "${paths[@]}"
  # It removes an untracked folder whole, even an empty one.
  has -u --include-untracked && g ls-files -z --full-name -o --directory --exclude-standard -- "${paths[@]:-$top}" | sed -z 's,/$,/.,'
}

# An operation that is under way may have been started with full access.
resumed() {
  local start=HEAD
  has --abort && start=$(cat "$own"/rebase-*/orig-head "$own/sequencer/head")
  has --abort --skip && if [[ $command == rebase ]]; then overwritten "$start" --; else differing --cached "${start:-HEAD}" --; fi
  has --abort && { [[ $command != am ]] || differing HEAD ORIG_HEAD --; return; }
  { cat "$own/rebase-merge/git-rebase-todo"; sed 1d "$own/sequencer/todo"; } |
    sed -nE 's/^[a-z]+( -[cC])? ([0-9a-f]{4,})( .*)?$/\2/p' | touched --no-walk --stdin
  patched "$own"/rebase-apply/[0-9]*
}

files_to_change() {
  local word tips=() upstream=${operands[0]:-'@{upstream}'}
  has --continue --skip --abort && { resumed; return; }
  [[ $command == @(merge|rebase|pull) ]] && { has --autostash || enabled "${command/pull/(pull|merge|rebase)}.autostash"; } && overwritten HEAD --
  case $command:${words[0]} in
    checkout:* | switch:*) checked_out ;;
    reset:*) has --hard --merge --keep && checked_out ;;
    restore:*) { has -W --worktree || ! has -S --staged; } && checked_out ;;
    stash:*) stashed ;;
    merge:*) merged "$upstream" "${operands[@]:1}" ;;
    rebase:*) rebased "$upstream" "${operands[1]:-HEAD}" "${options[--onto]:-$upstream}" ;;
    cherry-pick:* | revert:*) touched --no-walk "${operands[@]}" ;;
    am:* | apply:*) patched "${operands[@]}" ;;
    rm:*) g ls-files -z --full-name --stage -- "${operands[@]}" "${paths[@]}" | sed -z 's/^160000.*/.gitmodules/; s/^[^\t]*\t//' ;;
    submodule:*) [[ " ${words[*]} " == *' '@(add|set-url|set-branch)' '* && ${words[*]} != *foreach* ]] && printf '.gitmodules\0' ;;
    pull:*)
      mapfile -t tips < <(grep -v not-for-merge "$own/FETCH_HEAD" | cut -f 1)
      merged "${tips[@]}"
      has -r --rebase || { ! has --no-rebase --ff-only && g config --get-regexp '^(pull|branch\..*)\.rebase$' | grep -qv ' false$'; } &&
        rebased "${tips[0]}" HEAD "${tips[0]}"
      ;;
    bisect:reset) differing HEAD "${words[1]:-$(<"$own/BISECT_START")}" -- ;;
    bisect:*) # It may check out any commit between those that it has been given.
      for word in $(g for-each-ref --format='%(objectname)' refs/bisect) "${words[@]:1}"; do is_revision "$word" && tips+=("$word"); done
      touched HEAD "${tips[@]}" "^$(g merge-base --octopus HEAD "${tips[@]}")"
      ;;
  esac
}

preflight() {
  local alias quoted='' file parent path message=gitNotStarted
  for _ in {1..8}; do
    [[ $command && -z $unknown && -z ${understood[$command]+set} ]] && alias=$(g config "alias.$command" 2>/dev/null) && [[ $alias != '!'* ]] || break
    read -rd '' -a operands <<<"$alias"
    read_command "${operands[@]}" "${words[@]}"
    [[ $alias == *[\"\'\\]* ]] && quoted=$alias
  done
  # Quotes take the rules of a shell. They do not matter after the name of a command that changes no file.
  [[ $quoted && ($quoted != [a-z]*([a-z-])' '* || ${understood[$command]+set} && $command != branch) ]] && unknown=$quoted
  # Git must not correct a misspelt name into that of a command which was not checked.
  settings+=(-c help.autocorrect=0) operands=() paths=()
  [[ $unknown || $command && ${understood[$command]+set} ]] || return
  case $command:${words[0]} in
    *:-h | *:--help | stash:@(list|show|drop|clear|create|store) | bisect:@(log|view|visualize|terms|help) | sparse-checkout:list) return ;;
    bisect:replay | stash:branch | sparse-checkout:*) unknown=${words[0]:-$command} ;;
    branch:* | submodule:* | bisect:*) ;;
    *) [[ $unknown ]] || read_arguments "${words[@]}" ;;
  esac
  # These change no file. The second is a new branch at HEAD.
  [[ -z $unknown ]] && has --quit --edit-todo --show-current-patch --cached --check && return
  [[ -z $unknown${operands[*]}${paths[*]} && $command == @(checkout|switch) ]] && ! has -f --force && return

  { IFS= read -r top && IFS= read -r own && IFS= read -r prefix; } < <(g rev-parse --show-toplevel --absolute-git-dir --show-prefix 2>/dev/null)
  # `git apply` keeps to the folder in which it runs.
  [[ -w $own && $command:$prefix != apply:?* ]] || return
  if [[ $command == branch && -z $unknown ]]; then
    # A rename rewrites the HEAD of each worktree that is on the branch.
    printf '%s\n' "${words[@]}" | grep -qE '^(--mo|-[a-zA-Z]*[mM])' && while read -r alias path; do
      [[ $path && $path != "$top" ]] && [[ ! -w $path || -e $path/HEAD && ! -w $path/HEAD ]] && fail gitBranchInUse branch "$alias" path "$path"
    done < <(g for-each-ref --format='%(refname:short) %(worktreepath)' "${words[@]/#/refs/heads/}")
    return
  fi
  [[ ! -w $top || $'\n'$(printf '%s\n' "${locked[@]}") == *$'\n'"$top"/* ]] || return
  if [[ $command == @(am|apply) && -z $unknown ]] && ! has --continue --skip --abort; then
    # Standard input is read twice, so it is kept in a file. A mail may hold its patch in an encoding.
    ((${#operands[@]})) || { file=$(mktemp) && cat >"$file" && exec <"$file" && rm -- "$file" && exec 9<&0 && operands=(/dev/fd/9); } || exit
    for file in "${operands[@]}"; do [[ $file == /* || ${globals[*]} != *-C* ]] && at_top apply --numstat <"$file" &>/dev/null || unknown=$file; done
  fi
  # With only hooks at stake, no grant would help, and git's complaint is reported.
  [[ $unknown ]] && { [[ -w $top ]] || fail gitNotUnderstood command "$command" word "$unknown" path "$top"; return; }
  [[ $command != pull ]] || g "${settings[@]}" fetch ${options[-q]+-q} ${options[--quiet]+-q} ${options[--all]+--all} "${operands[@]}" "${paths[@]}" || exit 1

  [[ $command == stash && ${operands[0]:-push} == @(push|save) ]] && message=gitStashNotStarted
  while IFS= read -rd '' file; do
    # A submodule, whose folder git leaves alone.
    [[ -d $top/$file && ! -L $top/$file && $file != */. ]] && ! enabled submodule.recurse && continue
    file=$top/$file parent=${file%/*} file=${file%/.}
    until [[ -d $parent || -z $parent ]]; do parent=${parent%/*}; done
    for path in "${locked[@]}"; do [[ $file/ == "$path"/* ]] && parent=; done
    [[ -w $parent ]] || fail "$message" command "$command" path "$file"
  done < <(files_to_change 2>/dev/null </dev/null)
}

preflight
