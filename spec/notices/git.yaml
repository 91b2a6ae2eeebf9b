# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: gitNotStarted
    text: "git {command} was not started: it would change '{path}': Read-only file system"
  - id: gitStashNotStarted
    text: "git stash was not started: it would change '{path}': Read-only file system\nhint: `git stash push -- .` stashes only the changes in this folder"
  - id: gitNotUnderstood
    text: "git {command} was not started: the sandbox cannot tell what {word} would change. Use common options, spelled in full, or open '{path}': Read-only file system"
  - id: gitBranchInUse
    text: "git branch was not started: {branch} is checked out in '{path}': Read-only file system"
  - id: gitLfsHookMissing
    text: "git push was not started: it would leave Git LFS's files behind. Run `git lfs update`, which installs the hook '{path}': Read-only file system"
  - id: gitNoAnswer
    text: "git: the sandbox did not answer, so a change to the config may not have been recorded"
  - id: gitNotRecorded
    text: "git could not write '{path}'. Not recorded: {keys}"
  - id: gitConfigRefused
    text: "a write to {path}, so git did not record {keys}. {remedy}"
  - id: gitStoppedShort
    text: "a write to {path}, so git may have stopped half way; see `git status`. {remedy}"
  - id: gitMoveRefused
    text: "moving {path} across the edge of the workspace. {remedy}"
  - id: gitRemedyRepository
    text: "The user can open the whole repository with `/posix allow {top}`"
  - id: gitUndone
    text: "a change to {path}, which was undone. {remedy}"
  - id: gitRefusedMeanwhile
    text: "[sandbox note: a background process was refused {refusal}]"
  - id: gitNewPrograms
    text: "[git: a repository now names a program that the user's own git or editor may run outside the sandbox: {programs}. Tell the user]"
  - id: gitReleased
    text: "the deletion of the repository in {path}, whose config and hooks were mounted. They no longer are, so run the command again"
  - id: rmNotStarted
    text: "rm was not started, and nothing was deleted: it would remove '{path}': Read-only file system"
  - id: hardLinksCopied
    text: "[sandbox note: {count} file(s), such as {path}, had a hard link outside the writable folders. Each is now a copy, so that a write stays inside]"
  - id: indexCutShort
    text: "[sandbox note: the writable folders hold too many files to search them all, from {path} on. A hard link or a repository there is not protected. Tell the user]"
  - id: remedySharedFile
    text: "It has a hard link outside the writable folders and could not be copied, so only a call with full access can change it"
