// Generated from spec/errors/ by `pnpm gen`. Do not edit.

import type { Parameter } from './notices.ts'
export type { Parameter }

export const ERRORS = {
  SANDBOX_CACHES_USAGE: {
    message: '`/posix caches` does not take "{words}".',
    remedy: 'Use `/posix caches`, `/posix caches clear` or `/posix caches clear all`.',
  },
  SANDBOX_CACHES_NO_DISTRO: {
    message: 'This session is not in a distro, so it has no home layer.',
    remedy: 'Run the command in a session on a WSL folder.',
  },
  SANDBOX_CACHES_UNUSABLE: {
    message: 'The home layers cannot be kept in {path}, which belongs to another user or cannot be made.',
    remedy: 'Remove it, or make room for it. Until then your home is read-only in the sandbox.',
  },
  LAYER_USAGE: {
    message: '`/posix {command}` does not take "{words}".',
    remedy: 'Use `/posix changes`, `/posix keep [--force] PATH` or `/posix drop PATH`, with one path as `/posix changes` lists it.',
  },
  LAYER_NO_CHANGE: {
    message: 'This workspace\'s home layer holds no change to {path}.',
    remedy: 'Use a path that `/posix changes` lists.',
  },
  LAYER_KEEP_NEWER: {
    message: 'Nothing was applied, because your own copy is newer or in use: {paths}.',
    remedy: 'To replace it all the same, run `/posix keep --force {path}`. To go on with yours, run `/posix drop {path}`.',
  },
  LAYER_KEEP_LINK: {
    message: 'Nothing was applied, because {link} is a link to {target}, and your own programs would read and write that in its place.',
    remedy: 'If that is meant, run `/posix keep --force {path}`.',
  },
  LAYER_KEEP_SETTING: {
    message: 'Nothing was applied, because it changes {setting}, which decides what your shell or your services run.',
    remedy: 'If you have read the change and trust it, run `/posix keep --force {path}`.',
  },
  LAYER_KEEP_PROTECTED: {
    message: 'Nothing was applied, because it would remove or replace {protected}, which confined commands may not change.',
    remedy: 'Discard the change with `/posix drop {path}`, or make it in your terminal.',
  },
  LAYER_KEEP_FAILED: {
    message: '{file} could not be applied: {detail}. The layer still holds the whole change.',
    remedy: 'Remove the cause, and run `/posix keep {path}` again.',
  },
  FILE_PATCH_MISMATCH: {
    message: 'cannot patch "{path}": the hunk at line {line} of the patch does not match the file ({stage}).',
    remedy: 'Read the file, then write the hunk again.',
    reportAs: 'FS_PATCH_MISMATCH',
  },
  FILE_PATCH_UNAVAILABLE: {
    message: 'cannot patch "{path}": this harness has no patch engine ({detail}).',
    remedy: 'Use the edit tool.',
    reportAs: 'FS_IO_ERROR',
  },
  FILE_SAME_TARGET: { message: 'cannot move "{path}": the destination is the same file', reportAs: 'FS_SAME_TARGET' },
  FILE_RANGE_INVALID: {
    message: 'cannot read "{path}": offset {offset} and length {length} must be whole numbers, zero or more',
    reportAs: 'FS_IO_ERROR',
  },
  WSL_CONTROL_UNSUPPORTED: {
    message: 'Program {program} was not started: it asks for a control pipe, which a process in a distro does not get.',
    remedy: 'Talk to it over stdin and stdout, or start it with the root subprocess provider.',
  },
  WSL_FOLDER_UNREACHABLE: {
    message: '{path} cannot be a working directory: it is private to the sandbox, as /tmp is, or outside distro {distro}.',
    remedy: 'Choose another folder, or give this one as the workdir of a command.',
  },
  WSL_FOLDER_MISSING: {
    message: '{path} cannot be a working directory: it is not a folder.',
    remedy: 'Create the folder, or choose another.',
    reportAs: 'WORKING_DIRECTORY_NOT_FOUND',
  },
  HARNESS_TOO_OLD: {
    message: 'On harness {version} the plugin runs nothing, since that harness lets a confined command call its web API and widen its own sandbox. Sessions on Windows folders keep the harness\'s own tools.',
    remedy: 'Upgrade the harness to 0.2, with `npm install --global @deepseek-ai/dsh@latest`, and restart it.',
  },
  HARNESS_MEMBER_MISSING: {
    message: 'Harness {version} lacks {members}, so a session in a WSL distro cannot work. Sessions on Windows folders are not affected.',
    remedy: 'If the profile disables its row, enable that. Otherwise upgrade the plugin, or use one of these versions of the harness: {known}.',
  },
  HARNESS_FEATURE_MISSING: {
    message: 'Harness {version} lacks {members}, so what the plugin does with that is off.',
    remedy: 'The reference page on the harness says what each is for. If the profile disables its row, enable that. Otherwise upgrade the plugin.',
  },
  HARNESS_FAULT: {
    message: 'The plugin failed on harness {version}: {detail}.',
    remedy: 'Upgrade the plugin, or report it with the output of `/posix doctor`.',
  },
  HARNESS_UNTRIED: {
    message: 'Harness {version} has not been tried with this plugin, which knows {known}.',
    remedy: 'It may well work. Inside a session, /posix with the word doctor also looks for each part of the harness that the plugin needs.',
  },
  HARNESS_WARNED: { message: 'The plugin logged: {text}', remedy: 'If that has been mended since, a restart clears this line.' },
  CLI_USAGE: { message: '{problem}', remedy: 'Add --help for the commands and flags.' },
  HARNESS_UNSUPPORTED: {
    message: 'The harness is {version}, and the plugin needs {range}.',
    remedy: 'Install a version of the harness in that range, or upgrade the plugin.',
  },
  PROFILE_LAYER_MISSING: {
    message: 'The plugin is not a layer of profile {profile}.',
    remedy: 'Run `dsh plugin --profile {profile} add ./dsh-posix-env-VERSION.tgz` in the folder of the plugin\'s tarball, then `/posix setup`, and restart the harness.',
  },
  PROFILE_ROWS_DISABLED: {
    message: 'These rows are disabled, so sessions in a distro lack tools: {rows}.',
    remedy: 'Remove `disabled` from their overrides in {path}.',
  },
  PROFILE_UNREADABLE: {
    message: 'Cannot read {path}: {detail}.',
    remedy: 'Correct the file, and save it as UTF-8. The harness does not start until then.',
  },
  PROFILE_KEY_INVALID: {
    message: 'Key {key} of row {row} in {path} must be {expected}.',
    remedy: 'Correct it. The harness does not start until then.',
  },
  PROFILE_EXPRESSION_FAILED: {
    message: 'The !!js expression for {key} of row {row} in {path} cannot be worked out here ({detail}), so the default is assumed.',
    remedy: 'Write a plain value, or an expression that uses only `process`.',
  },
  OLDER_PLUGIN_PRESENT: {
    message: '{plugin} is still in profile {profile}, and its rows clash with this plugin\'s.',
    remedy: 'Run `dsh plugin --profile {profile} remove {plugin}`.',
  },
  OLDER_PLUGIN_OVERRIDE: {
    message: 'The override of row {row} in {path} names {name}, so the harness skips it.',
    remedy: 'Delete its `name` line. Its id and keys can stay.',
  },
  OLDER_PLUGIN_ROW: { message: 'Row {row} in {path} belongs to an older plugin.', remedy: 'Delete that entry.' },
  WSL_DISTROS_MISSING: {
    message: 'WSL has no usable distro.',
    remedy: 'Run `wsl --install -d Ubuntu`, then `/posix setup`. To use win_bash alone, disable row wsl.',
  },
  WSL_VERSION_1: {
    message: 'Distro {distro} runs on WSL 1, where the sandbox cannot work.',
    remedy: 'Convert it with `wsl --set-version {distro} 2`.',
  },
  LOGIN_UNUSABLE: {
    message: 'Commands do not get the login environment: {detail}.',
    remedy: 'Mend the startup file that waits or exits, raise the key loginTimeoutMs of row wsl-shell, or set its loginShell to false.',
  },
  SANDBOX_LOOSENED: {
    message: 'The profile loosens the sandbox: {keys}.',
    remedy: 'If that is not meant, remove those keys from the profile\'s layer.',
  },
  CHECK_TIMEOUT: {
    message: 'The check did not finish within {ms} ms.',
    remedy: 'Run `wsl --shutdown`, then `/posix doctor` again.',
  },
  CHECK_FAILED: {
    message: 'The check went wrong: {detail}',
    remedy: 'Report it with the output of `/posix doctor --self-test`.',
  },
  SELF_TEST_NOWHERE: {
    message: 'No distro was tested, because none is running.',
    remedy: 'Run `/posix doctor --self-test --distro {distro}`.',
  },
  SELF_TEST_SHARE_UNREADABLE: {
    message: 'Windows cannot read {path}: {detail}.',
    remedy: 'Run `wsl --shutdown` and try again, or correct the key shareRoots of row wsl-session.',
  },
  SELF_TEST_ALLOWED: {
    message: 'This was allowed, as the profile sets {keys}.',
    remedy: 'To have it refused, remove that from the profile\'s layer.',
  },
  SELF_TEST_SANDBOX_OPEN: {
    message: 'The sandbox allowed this, and should not have.',
    remedy: 'Do not rely on the sandbox in this distro, and report it with the output of `/posix doctor --self-test`.',
  },
  SETUP_BY_MODEL: {
    message: 'Set-up installs packages as root, so it does not run from a model\'s shell.',
    remedy: 'Ask the user to type `/posix setup`, or to run this command in their own terminal.',
  },
  SETUP_MANAGER_MISSING: {
    message: 'Distro {distro} has none of {managers}.',
    remedy: 'Install {packages} by the distro\'s own means, then run `/posix setup --distro {distro}`.',
  },
  SETUP_INSTALL_FAILED: {
    message: '`{command}` failed in distro {distro} ({status}): {detail}',
    remedy: 'Mend the distro\'s network or package sources in `wsl -d {distro} -u root`, then run `/posix setup --distro {distro}` again.',
  },
  SETUP_NODE_TOO_OLD: {
    message: 'The nodejs package of distro {distro} is installed, but gives no Node.js 12.22 or later.',
    remedy: 'Upgrade the distro, or install a newer Node.js with a version manager such as nvm. Then run `/posix setup --distro {distro}`.',
  },
  SETUP_BUSY: { message: 'Another set-up is running.', remedy: 'Wait for it to end.' },
  DOCTOR_INSIDE_WSL: {
    message: 'This runs inside a distro, so it cannot see the harness on Windows.',
    remedy: 'Run it in PowerShell or the Command Prompt.',
  },
  PROFILE_KEY_UNKNOWN: {
    message: 'Key {key} of row {row} in {path} is unknown, so it is ignored.',
    remedy: 'Correct or remove it. The nearest key: {nearest}.',
  },
  PROFILE_KEY_MISPLACED: {
    message: 'Key {key} of row {row} in {path} stands beside `id`, so it is ignored.',
    remedy: 'Put it under `config`.',
  },
  PROFILE_KEYS_LOST: {
    message: 'Row {row} has lost these keys of its entry in {earlier}: {keys}. A later entry, in {path}, replaces its whole config.',
    remedy: 'Keep one entry for the row, with all its keys.',
  },
  PROFILE_ROW_UNKNOWN: {
    message: 'The override in {path} names row {row}, which the plugin does not have.',
    remedy: 'If {nearest} is meant, correct the id.',
  },
  PROFILE_ROWS_DROPPED: {
    message: 'The override of row wsl in {path} replaces its rows, and leaves out {rows}.',
    remedy: 'Remove its `config`, and override each row by its own id.',
  },
  PROFILE_SWAP_BROKEN: {
    message: 'Row {row} takes the place of row {stock}, but both are disabled.',
    remedy: 'In the profile layer, remove `disabled` from row {stock}. It then runs whenever row {row} is off.',
  },
  FILE_PATH_EMPTY: { message: 'file_path must be a non-empty string', reportAs: 'FS_NOT_FOUND' },
  FILE_NOT_FOUND: { message: 'cannot {verb} "{path}": not found', reportAs: 'FS_NOT_FOUND' },
  FILE_PARENT_NOT_DIRECTORY: { message: 'cannot {verb} "{path}": a parent path segment is not a directory', reportAs: 'FS_NOT_FOUND' },
  FILE_NOT_DIRECTORY: { message: 'cannot list "{path}": not a directory', reportAs: 'FS_NOT_DIRECTORY' },
  FILE_NOT_REGULAR: { message: 'cannot {verb} "{path}": not a regular file', reportAs: 'FS_NOT_REGULAR_FILE' },
  FILE_BINARY: { message: 'cannot {verb} "{path}": binary file', reportAs: 'FS_NOT_TEXT' },
  FILE_NOT_UTF8: { message: 'cannot {verb} "{path}": invalid UTF-8 text', reportAs: 'FS_NOT_TEXT' },
  FILE_TOO_LARGE: {
    message: 'cannot {verb} "{path}": {bytes} bytes exceeds the {limit}-byte limit.',
    remedy: 'Work on it with a command, such as head, grep or sed.',
    reportAs: 'FS_TOO_LARGE',
  },
  FILE_PERMISSION_DENIED: {
    message: 'cannot {verb} "{path}": permission denied.',
    remedy: 'Check the owner and mode of the file and its folder; a read-only file needs `chmod u+w` first.',
    reportAs: 'FS_PERMISSION_DENIED',
  },
  FILE_SYSTEM_READ_ONLY: {
    message: 'cannot {verb} "{path}": the file system is mounted read-only.',
    remedy: 'Choose another place, or mount it writable.',
    reportAs: 'FS_PERMISSION_DENIED',
  },
  FILE_DISK_FULL: {
    message: 'cannot {verb} "{path}": no space left on the disk, and the file is unchanged.',
    remedy: 'Free some space, then retry.',
    reportAs: 'FS_IO_ERROR',
  },
  FILE_IO_ERROR: { message: 'cannot {verb} "{path}": {detail}', reportAs: 'FS_IO_ERROR' },
  FILE_MASKED: {
    message: 'cannot use "{path}": it lies in the distro\'s own /tmp or /run, or a like folder of which the sandbox has another.',
    remedy: 'Ask the user to copy it into the workspace, or copy it to $TMPDIR by a command with full access.',
    reportAs: 'FS_NOT_FOUND',
  },
  FILE_HARD_LINKED: {
    message: 'cannot write "{path}": a new file could not keep its owner or attributes, and writing into it would change its other hard links.',
    remedy: 'Remove the file and write it again, or ask for full access for this one call.',
    reportAs: 'FS_PERMISSION_DENIED',
  },
  FILE_MOUNT_UNRESPONSIVE: {
    message: 'The file system at {mount} has not answered for {ms} ms.',
    remedy: 'Work on other files until it is back, or ask the user to mount it again.',
    reportAs: 'FS_IO_ERROR',
  },
  FILE_OUTSIDE_DISTRO: {
    message: 'cannot use "{path}": it is on a Windows drive or in another distro, and this session works in {distro}.',
    remedy: '{remedy}, or set restrictToDistro to false in row wsl-fs.',
    reportAs: 'FS_PERMISSION_DENIED',
  },
  FILE_SANDBOX_DENIED: {
    message: 'cannot write "{path}": file access denied under {mode} mode. {remedy}',
    reportAs: 'FS_SANDBOX_DENIED',
  },
  FILE_HIDDEN: { message: 'cannot use "{path}". {reason}.', reportAs: 'FS_PERMISSION_DENIED' },
  FILE_LOCKED: {
    message: 'cannot change "{path}": another harness is replacing it, and does not finish. The file was not touched.',
    remedy: 'Resume or close that harness, or remove {lock}.',
    reportAs: 'FS_IO_ERROR',
  },
  FILE_STALE: { message: 'cannot {verb} "{path}": file changed since it was read', reportAs: 'FS_STALE_VERSION' },
  FILE_GONE: { message: 'cannot {verb} "{path}": file no longer exists', reportAs: 'FS_STALE_VERSION' },
  FILE_NOT_OBSERVED: { message: 'cannot overwrite existing "{path}" without reading it first', reportAs: 'FS_NOT_OBSERVED' },
  FILE_EDIT_EMPTY: { message: 'old_string must be a non-empty string', reportAs: 'FS_EDIT_NOT_FOUND' },
  FILE_EDIT_NOT_FOUND: { message: 'old_string was not found in "{path}"', reportAs: 'FS_EDIT_NOT_FOUND' },
  FILE_EDIT_AMBIGUOUS: {
    message: 'old_string matched {count} times in "{path}"; provide a more specific old_string or set replace_all to true',
    reportAs: 'FS_AMBIGUOUS_EDIT',
  },
  FILE_ABORTED: { message: '{verb} aborted', reportAs: 'FS_ABORTED' },
  GRANT_USAGE: {
    message: 'That needs one path.',
    remedy: 'Type `/posix allow [--read] [--everywhere] PATH`, `/posix allow --env NAME`, `/posix revoke PATH` or `/posix revoke --all`.',
  },
  GRANT_NO_SANDBOX: {
    message: 'This session does not work in a distro, or the rows of group wsl are disabled.',
    remedy: 'Type it in a session on a WSL folder.',
  },
  GRANT_NOT_FOUND: {
    message: 'There is no folder or socket at {path}, and no folder was made there.',
    remedy: 'Check the path. For a socket, start its server first.',
  },
  GRANT_IS_A_FILE: {
    message: '{path} is a file that is not hidden, and only a folder can be made writable.',
    remedy: 'Name its folder. For the file tools to read a file on a Windows drive, type `/posix allow --read {path}`.',
  },
  GRANT_TOO_WIDE: {
    message: '{path} is a part of what the sandbox is made of, and cannot be opened as a whole.',
    remedy: 'Name one folder or socket inside it, or switch the session to danger-full-access.',
  },
  GRANT_BEHIND_LINK: {
    message: '{path} leads through a symbolic link that a confined command could have made.',
    remedy: 'Look at where it leads, and name that path instead.',
  },
  GRANT_UNKNOWN: { message: '{path} is not among this workspace\'s grants.', remedy: '`/posix allow` lists them.' },
  GRANT_STILL_OPEN: {
    message: 'Still open through {source}: {path} has no grant of its own.',
    remedy: 'Revoke the grant that covers it, or take the entry out of the profile.',
  },
  GRANT_SEVERAL_PATHS: {
    message: 'Nothing exists at "{text}", which may be several paths.',
    remedy: 'Name one path at a time. Put a new folder\'s path in double quotes if it has a space.',
  },
  GRANT_NOT_LITERAL: {
    message: 'Nothing exists at "{text}". No wildcard is expanded here, and no variable but $HOME.',
    remedy: 'Type the folder\'s own path, which covers all that is in it. If that really is its name, make it first.',
  },
  GRANT_IN_WORKSPACE: {
    message: '{path} does not exist, and would lie in the workspace, which needs no grant.',
    remedy: 'For a folder elsewhere, start its path with / or ~/. For a variable, type `/posix allow --env NAME`.',
  },
  GRANT_NOT_WRITABLE: {
    message: 'A grant would not help: your Linux user cannot write {path}, even outside the sandbox.',
    remedy: 'Name a folder that you own, or change this one\'s owner with sudo in a terminal first.',
  },
  GRANT_GUARDED: {
    message: 'A grant would not help: {path} holds the harness\'s settings, and stays read-only.',
    remedy: 'Change it yourself, or approve a single call with full access.',
  },
  GRANT_CREDENTIALS: {
    message: '{path} stays hidden: it holds the harness\'s own credentials, with which a command could grant itself anything.',
    remedy: 'Keep what the command needs in another file.',
  },
  GRANT_BAD_VARIABLE: {
    message: '"{name}" is not the name of a variable.',
    remedy: 'Name one variable, without its value, such as `/posix allow --env NPM_TOKEN`.',
  },
  GRANT_HIDDEN: {
    message: 'A grant to write would not help: the profile\'s hiddenPaths hides {path}.',
    remedy: 'Reveal it first, with `/posix allow {path}`.',
  },
  PICKER_PATH_INCOMPLETE: {
    message: '"{path}" is not a complete path.',
    remedy: 'Type a Windows path, a path on a distro\'s share, or a Linux path that starts with / or ~.',
  },
  PICKER_NO_DISTRO: {
    message: 'The path names no distro, and the preferred one ({distro}) cannot be used. Usable distros: {usable}.',
    remedy: 'Choose a distro from the list, or set the key preferredDistro of row directory-picker-wsl. If there is none, run `wsl --install`, then `/posix setup`.',
  },
  PICKER_TIMEOUT: {
    message: '"{path}" gave no answer within {ms} ms.',
    remedy: 'Try again, as a distro may still be starting. If WSL hangs, as it can after sleep, run `wsl --shutdown`.',
  },
  PICKER_NAME_INVALID: { message: '"{name}" is not a name for a folder.', remedy: 'Give one name, without slashes.' },
  PICKER_NOT_A_FOLDER: { message: 'The list of drives and distros is not a folder.', remedy: 'Open one of them first.' },
  PICKER_FOLDER_EXISTS: { message: '{path} already exists.', remedy: 'Open it, or choose another name.' },
  PICKER_CREATE_FAILED: {
    message: 'Cannot create {path}: {detail}.',
    remedy: 'Choose a folder that the distro\'s default user may write.',
  },
  TERMINAL_NOT_A_SHELL: {
    message: 'No terminal was opened in WSL distro {distro}: {program} is a sandbox\'s runner, or cannot be told from one, and a terminal in a distro cannot be confined.',
    remedy: 'An agent should use the bash tool. For a terminal of your own, ask for a plain shell, and choose the Linux one with the key shell of row subprocess-wsl.',
  },
  TERMINAL_WSL_MISSING: {
    message: 'No terminal was opened: {detail}.',
    remedy: 'Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row subprocess-wsl. Then run `/posix setup`.',
  },
  TERMINAL_FOLDER_MISSING: {
    message: 'No shell was started, because {path} is not a folder that it can enter in distro {distro}.',
    remedy: 'Restore the folder, or open a session on another.',
  },
  TERMINAL_SHELL_MISSING: {
    message: 'Distro {distro} does not have the terminal\'s shell.',
    remedy: 'Install it, or correct the key shell of row subprocess-wsl. For bash, run `/posix setup --distro {distro}`.',
  },
  WSL_CONTAINER_ENGINE: {
    message: '{distro} is the distro in which a container tool keeps its engine. That tool replaces it at each upgrade, so it is no place for a project.',
    remedy: 'Choose a distro of your own. `wsl --install -d Ubuntu` adds one.',
  },
  PICKER_CHOOSE_FOLDER: {
    message: 'No folder is chosen yet.',
    remedy: 'Choose a distro or a drive, then a folder in it, and press Open.',
  },
  PAGE_BAD_CALL: {
    message: 'The page\'s call {name} was not understood: {detail}.',
    remedy: 'Reload the page, which may be older than the plugin.',
  },
  PAGE_NO_SESSION: { message: 'There is no session {id} with a folder.', remedy: 'Open another session.' },
  PAGE_NO_DISTRO: {
    message: 'This session is on a Windows folder, so it has no sandbox in a distro.',
    remedy: 'Open a session on a distro\'s folder.',
  },
  SETTING_NOT_EDITABLE: {
    message: 'The key {key} of row {row} cannot be saved from the form.',
    remedy: 'Switch that row on, or set the key in the profile\'s cordis.patch.yml.',
  },
  STATUS_USAGE: { message: '`/posix status` takes no arguments, but got: {words}.', remedy: 'Type it alone.' },
  STOP_UNKNOWN: {
    message: 'Nothing was stopped: {word} is not the PID or the port of a process of this workspace.',
    remedy: '`/posix status` lists them. `/posix stop` alone stops them all.',
  },
  STOP_AMBIGUOUS: {
    message: 'Nothing was stopped: {word} fits more than one process.',
    remedy: 'Name its port with a colon, as in `/posix stop :3000`, or press Stop in the panel.',
  },
  SANDBOX_SHARED_FILES: {
    message: 'Nothing was run, because {count} writable files, such as {path}, have a hard link outside the workspace and could not be replaced by copies.',
    remedy: 'Free some disk space, make their folders writable, or delete the files in a call with full access.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_NOT_INSTALLED: {
    message: 'Nothing was run, because distro {distro} has no bubblewrap to confine it.',
    remedy: 'Run `/posix setup --distro {distro}`, or install the distro\'s bubblewrap package. No restart is needed.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_NEEDS_WSL2: {
    message: 'Nothing was run, because distro {distro} runs on WSL 1, where bubblewrap cannot work ({detail}).',
    remedy: 'Convert it with `wsl --set-version {distro} 2`.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_NEEDS_NAMESPACES: {
    message: 'Nothing was run, because distro {distro} does not let bubblewrap make user namespaces ({detail}).',
    remedy: 'As root, raise the sysctl user.max_user_namespaces above 0, and set kernel.apparmor_restrict_unprivileged_userns to 0 where it exists.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_NEEDS_UTIL_LINUX: {
    message: 'Nothing was run, because the sandbox needs {program} in distro {distro}.',
    remedy: 'Install the distro\'s util-linux package, and on Debian or Ubuntu also mount. No restart is needed.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_FAILED: {
    message: 'Nothing was run, because bubblewrap failed in distro {distro} ({detail}).',
    remedy: 'Upgrade the distro\'s bubblewrap package, or run `/posix doctor`.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_ROOT_MOVED: {
    message: 'Nothing was run, because the writable folder {path} is missing or leads through a symbolic link that was not there when it was granted.',
    remedy: 'Put the real folder back, or open a new session on the folder that you mean.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_ROOT_UNSAFE: {
    message: 'Nothing was run, because making {path} writable would let a command replace the system\'s programs in {folder}.',
    remedy: 'Open a narrower folder, work as a user other than root, or switch the session to danger-full-access.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_LOST: {
    message: 'The sandbox in distro {distro} was killed or stopped from outside ({detail}), and its processes have ended.',
    remedy: 'Run the command again if it is safe to; the next call starts a new sandbox.',
  },
  WSL_LIMIT_REACHED: {
    message: 'Nothing was run, because distro {distro} is out of processes, open files, memory or disk space ({detail}).',
    remedy: 'Stop jobs or servers that are not needed, free some space, or raise the user\'s `ulimit`, and try again.',
  },
  GRANTS_UNREADABLE: {
    message: 'Nothing was run, because this workspace\'s grants in {file} cannot be read: {detail}.',
    remedy: 'Mend that file, or delete it and grant again with `/posix allow`.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_HIDES_TOO_MUCH: {
    message: 'Nothing was run, because hiding {path} would also hide {needed}, without which no command can work.',
    remedy: 'In hiddenPaths of row wsl-shell, name the files and folders inside it instead.',
    reportAs: 'SANDBOX_UNAVAILABLE',
  },
  SANDBOX_KERNEL_OLD: {
    message: 'Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes Landlock on Linux 6.12 or later, and the kernel is {kernel}.',
    remedy: 'Run `wsl --update`, then `wsl --shutdown`. Setting `network: false` in row wsl-shell closes them too.',
  },
  SANDBOX_NEEDS_PERL: {
    message: 'Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes perl or python3, and the distro has neither.',
    remedy: 'Install perl with the distro\'s package manager.',
  },
  SHELL_NUL: {
    message: 'Nothing was run, because {parameter} holds a NUL character, which bash cannot represent.',
    remedy: 'To produce one, write printf \'\\0\'.',
  },
  SHELL_COMMAND_TOO_LARGE: {
    message: 'The command was not run, because it has {bytes} bytes and the limit is {limit}.',
    remedy: 'Write the content to a file and run that.',
  },
  SHELL_WORKDIR: {
    message: 'The command was not run, because workdir "{workdir}" is not a folder that can be entered. The shell is still in {cwd}.',
    remedy: 'Give an existing folder, or omit workdir.',
  },
  SHELL_START_FAILED: {
    message: 'The command was not run, because bash did not start: {detail}',
    remedy: 'Call again, and if that fails, ask the user to run `/posix doctor`.',
  },
  SHELL_DISPOSED: {
    message: 'The command was not run, because its shell was closed by the end of the session or a reload of the plugin.',
    remedy: 'Call again.',
  },
  LSP_NO_SERVER: {
    message: 'No language server in distro {distro} handles "{path}".',
    remedy: 'Use grep and read. The user can add a server for this extension to an lsp-stdio row.',
    reportAs: 'LSP_UNAVAILABLE',
  },
  LSP_SERVER_MISSING: {
    message: 'Language server {server} was not started: distro {distro} has no program {program} on the login shell\'s PATH.',
    remedy: 'Install it in the distro, and call lsp again.',
    reportAs: 'LSP_UNAVAILABLE',
  },
  PROJECT_FILE_INVALID: {
    message: '{path} in distro {distro} was not loaded: {detail}',
    remedy: 'Mend the file, which must be a JSON object in UTF-8, and start a new session.',
  },
  PROJECT_NEEDS_SANDBOX: {
    message: 'The project\'s hooks and MCP servers were not run: they run only confined, and the sandbox is off.',
    remedy: 'Set sandbox to true in row wsl-shell, or projectTooling to false in row wsl-session.',
  },
  PROJECT_NOT_TRUSTED: {
    message: 'The hooks and MCP servers of {folder} were not run: they are not trusted, and this session cannot ask. They are {names}.',
    remedy: 'Open the folder in the web page and trust them there, or set projectTooling to true in row wsl-session.',
  },
  TRUST_UNREADABLE: {
    message: 'The project\'s hooks and MCP servers were not run: your answers in {file} cannot be read ({detail}).',
    remedy: 'Update the plugin if a later release wrote that file. Otherwise delete it, and answer again.',
  },
  TRUST_LIST_CHANGED: {
    message: 'Nothing was trusted: the project\'s hooks or MCP servers have changed since they were shown.',
    remedy: 'Read the new list, and trust it if you agree.',
  },
  TRUST_USAGE: {
    message: '/posix trust does not take "{words}".',
    remedy: 'Use /posix trust to list, /posix trust yes to run, or /posix trust no to stop.',
  },
  TRUST_NO_DISTRO: {
    message: 'This session does not work in a WSL distro, so the plugin runs none of its project\'s hooks and MCP servers.',
    remedy: 'Use this command in a session on a distro\'s folder. If this is one, run `/posix doctor`.',
  },
  HOOK_FAILED: {
    message: 'The hooks of {path} had a fault: {detail}',
    remedy: 'If the file is at fault, mend it and run /posix trust.',
  },
  HOOK_OUTSIDE_ITS_DISTRO: {
    message: 'The hooks of {path} were not run: that file is in distro {distro}, where an agent can edit it, and this session works elsewhere.',
    remedy: 'Keep the hooks of other sessions in a file on Windows, with a row of its own.',
  },
  HOOK_DISTRO_UNAVAILABLE: {
    message: 'The hooks of {path} were not run: they belong in distro {distro}, and the rows of group wsl are reloading or disabled.',
    remedy: 'Run `/posix doctor`.',
  },
  HOOK_BRIDGE_MISSING: {
    message: 'The hooks of {path} were not loaded: the harness\'s plugin {plugin} could not be imported ({detail}).',
    remedy: 'Add that plugin to the profile, or set projectTooling to false in row wsl-session.',
  },
  MCP_SERVER_INVALID: {
    message: 'MCP server {server} was not started in the distro: {detail}.',
    remedy: 'Change its entry, and start a new session.',
  },
  MCP_SERVER_NOT_STARTED: {
    message: 'MCP server {server} did not start in distro {distro}: {detail}',
    remedy: 'Try its command with the bash tool, which has the same environment and sandbox. A new session starts it again.',
  },
  MCP_SERVER_SLOW: {
    message: 'MCP server {server} in distro {distro} has not answered within {ms} ms.',
    remedy: 'Its tools come when it does. If they do not, try its command with the bash tool.',
  },
  MCP_VARIABLE_MISSING: {
    message: 'the login environment has no variable {variable}.',
    remedy: 'Export it in a startup file. If its name suggests a secret, also run `/posix allow {variable}`.',
  },
  MCP_SERVER_ENDED: {
    message: 'MCP server {server} ended in distro {distro}: {detail}',
    remedy: 'Try its command with the bash tool, which has the same environment and sandbox.',
  },
  MCP_TOOL_REFUSED: {
    message: 'Tool {tool} of an MCP server in the distro is not offered: {detail}.',
    remedy: 'Rename the server, or mend the tool.',
  },
  MCP_SERVER_DOWN: {
    message: 'Tool {tool} was not run: its MCP server belongs in distro {distro}, and does not offer it there.',
    remedy: 'Try again. If it fails again, `/posix trust` says why the server did not start.',
  },
  ROW_NOT_MOVABLE: {
    message: '{name} was not moved into the distro: {detail}.',
    remedy: 'In inDistro of row wsl-session, name the id of a hooks, mcp-client or lsp-stdio row, or an MCP server.',
  },
  WSL_TERMINAL_UNSUPPORTED: {
    message: 'The terminal did not start in the distro: {detail}',
    remedy: 'It needs bash, stty and util-linux\'s script. Install what is missing, or use the bash tool.',
  },
  AGENT_TERMINAL_UNRESPONSIVE: {
    message: 'The terminal has ended, or has taken no input for {ms} ms.',
    remedy: 'Close it, and open another.',
  },
  AGENT_TERMINAL_SIGNAL_REFUSED: { message: '{signal} was not sent: {detail}.', remedy: 'To end the shell, close the terminal.' },
  BACKGROUND_UNAVAILABLE: {
    message: 'The command was not run, because background jobs are not available: {reason}.',
    remedy: 'Call again without run_in_background.',
  },
  SANDBOX_UNSUPPORTED: {
    message: 'win_bash cannot be confined, so it does not run while this session is in {mode} mode.',
    remedy: 'Use the pwsh tool, which is confined, or ask the user to switch the session to danger-full-access. For confined bash in WSL, the user can set routeWindowsFolders in row wsl-session.',
  },
  WIN_BASH_DISTRO_SESSION: {
    message: 'win_bash runs on Windows, and this session works inside a WSL distro.',
    remedy: 'Use the bash tool.',
  },
  WIN_BASH_INVALID_CALL: { message: 'The command was not run, because {problem}.', remedy: 'Correct the call and send it again.' },
  WIN_BASH_NUL_REDIRECT: {
    message: 'The command was not run, because it redirects to nul. In bash that makes a real file, which Windows programs cannot delete.',
    remedy: 'Write /dev/null instead.',
  },
  WIN_BASH_PATH_SPELLING: {
    message: '"{path}" is how bash spells a path. This tool would take it for another place, at the top of the current drive.',
    remedy: 'Use "{windowsPath}".',
  },
  WIN_BASH_PLATFORM: {
    message: 'win_bash is off, because its bash is built for Windows on x64 and this is {platform} on {arch}.',
    remedy: 'Disable row win-bash to silence this. For bash on Windows folders through WSL, set routeWindowsFolders in row wsl-session.',
  },
  PAYLOAD_MISSING: {
    message: 'win_bash is off, because this install does not include its bash.',
    remedy: 'Run `/posix setup`. If you ran it in a terminal, restart the harness. Or, for bash through WSL, set routeWindowsFolders in row wsl-session.',
  },
  PAYLOAD_DAMAGED: {
    message: 'The bash in {root} is not used, because it does not match its manifest ({count} in all, the first: {first}).',
    remedy: 'Check whether an antivirus removed a file, run `/posix setup`, then restart the harness.',
  },
  PAYLOAD_DOWNLOAD_FAILED: {
    message: 'The bash archive could not be read from {source}: {detail}.',
    remedy: 'Set HTTPS_PROXY, or name a mirror or a local copy with --archive or the payloadArchive key of row win-bash.',
  },
  PAYLOAD_HASH_MISMATCH: {
    message: 'Nothing was installed, because {source} has the SHA-256 {actual} and the pinned archive has {expected}.',
    remedy: 'Use an exact copy of {url}.',
  },
  PAYLOAD_UNSAFE_ENTRY: {
    message: 'Nothing was installed, because the archive\'s entry "{entry}" would leave its folder.',
    remedy: 'Pin an official archive of Git for Windows in payload/pin.json.',
  },
  PAYLOAD_NO_SHELL: {
    message: 'Nothing was installed, because the archive has no {entry}.',
    remedy: 'Pin the 64-bit .tar.bz2 of Git for Windows in payload/pin.json.',
  },
  PAYLOAD_INCOMPLETE: {
    message: 'Nothing was installed, because the archive lacks files that are listed, or that the program in brackets imports: {files}.',
    remedy: 'Bring payload/files.yaml in line with the archive that payload/pin.json names.',
  },
  PAYLOAD_LOW_INTEGRITY: {
    message: '{path} has a low integrity label, so Windows runs bash at that level, where it cannot write your files.',
    remedy: 'Run `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T` in PowerShell, or keep DSH_HOME outside the labelled folder.',
  },
  OLDER_PLUGIN_BUNDLED: {
    message: '{bundle} in profile {profile} brings a win_bash of its own, as row {row}, which clashes with this plugin\'s.',
    remedy: 'Keep the bundle, and add an entry with `id: {row}` and `disabled: true` to the profile\'s cordis.patch.yml.',
  },
  OLDER_PLUGIN_ROW_RENAMED: {
    message: 'The keys that {path} gives row {row} do not reach this plugin, whose row is {successor}.',
    remedy: 'Move its `config` to an entry with `id: {successor}` and no `name`. The keys are the same.',
  },
  WIN_BASH_NAME_TAKEN: {
    message: 'Another plugin already provides a tool called win_bash.',
    remedy: 'Run `/posix doctor`, which says how to remove or switch off an older one.',
  },
  WORKSPACE_START_SLOW: {
    message: 'The project\'s files were not read: distro {distro} has not started within {ms} ms.',
    remedy: 'Try again. If it still does not start, run `/posix doctor`.',
  },
  WORKSPACE_PROVIDER_MISSING: {
    message: 'The project\'s files in distro {distro} were not read: the plugin\'s {provider} service is not running.',
    remedy: 'Enable the rows of group wsl, or run `/posix doctor`.',
  },
  WORKSPACE_SEAM_MISSING: {
    message: 'This harness lacks {member}, through which the plugin serves a distro\'s files.',
    remedy: 'Update the plugin.',
  },
  WORKSPACE_HOST_GIT: {
    message: 'Windows\' git was not run in {path}: the session works in distro {distro}, and a repository there can make git run any program.',
    remedy: 'Run git in the distro, as the changed-files card does.',
  },
  WSL_NOT_INSTALLED: {
    message: 'Cannot start {path} in {folder}: {detail}.',
    remedy: 'Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row wsl-shell. Then run `/posix setup`.',
  },
  WSL_UNRESPONSIVE: {
    message: 'wsl.exe gave no answer for {ms} ms. A command that had started may have run in part, and is not repeated.',
    remedy: 'The next call starts it again. If it still hangs, as it can after sleep, run `wsl --shutdown`.',
  },
  WSL_DISTRO_NOT_FOUND: {
    message: 'There is no usable WSL distro named {distro}. Usable distros: {usable}.',
    remedy: 'Open a folder in one of them, or install one with `wsl --install` and run `/posix setup`.',
  },
  WSL_NO_DEFAULT_DISTRO: {
    message: 'No distro is named, and WSL\'s default ({distro}) cannot be used. Usable distros: {usable}.',
    remedy: 'Set the key distro, or run `wsl --set-default <name>`. If there is none, run `wsl --install`, then `/posix setup`.',
  },
  WSL_USER_NOT_FOUND: {
    message: 'Distro {distro} has no user {user}.',
    remedy: 'Correct the user in the key workspaces of row wsl-session.',
  },
  WSL_NODE_MISSING: {
    message: 'Distro {distro} has no Node.js 12.22 or later.',
    remedy: 'Run `/posix setup --distro {distro}`, or install the distro\'s nodejs package.',
  },
  WSL_SYSTEM_NODE_MISSING: {
    message: 'Distro {distro} has no system Node.js 12.22 or later. One of the user\'s own is not used, because loginShell is off or a sandboxed session could have changed it.',
    remedy: 'Run `/posix setup --distro {distro}`, or install the distro\'s nodejs package.',
  },
  WSL_START_FAILED: {
    message: 'wsl.exe failed for {subject} ({status}): {detail}',
    remedy: 'Run `/posix doctor` to find the cause, and `/posix setup` for anything that is missing.',
  },
  WSL_CONNECTION_LOST: {
    message: 'Distro {distro} stopped, or the plugin\'s process in it was killed ({status}). The call may have run in part, and is not repeated.',
    remedy: 'The next call starts the distro again. Check what the call did before you repeat it.',
  },
  WSL_PROTOCOL_ERROR: {
    message: 'The connection to the distro was dropped, because it carried {detail}. The call may have run in part, and is not repeated.',
    remedy: 'The next call connects again. If it recurs, report it with the output of `/posix doctor`.',
  },
  WSL_FRAME_TOO_LARGE: {
    message: 'A message of {bytes} bytes exceeds the limit of {limit} bytes between Windows and the distro.',
    remedy: 'Work on a smaller part, or use a command inside the distro.',
  },
  WSL_GUEST_FAILED: {
    message: 'Operation {op} failed inside the distro: {detail}',
    remedy: 'Try again. If it recurs, report it with the output of `/posix doctor`.',
  },
  WSL_OPERATION_TIMEOUT: {
    message: 'Operation {op} did not finish inside the distro within {ms} ms.',
    remedy: 'Look for a mount that hangs, such as a network drive, and check the file before you repeat a change.',
  },
  WSL_SCRATCH_UNUSABLE: {
    message: 'Cannot use the scratch folder {path} in the distro: {detail}.',
    remedy: 'Free some disk space, or remove that folder.',
  },
  WSL_PROGRAM_MISSING: {
    message: 'Distro {distro} has no program {program}.',
    remedy: 'Run `/posix setup --distro {distro}`, or install it with the distro\'s package manager.',
  },
  WSL_SHELL_MISSING: {
    message: 'Distro {distro} has no {shell} to run commands with.',
    remedy: 'Run `/posix setup --distro {distro}` to install bash, or set the key shell of row wsl-shell to a shell that exists, such as /bin/sh.',
  },
  WSL_WORKDIR_MISSING: {
    message: 'The command was not run, because {path} is not a folder that it can enter.',
    remedy: 'Create the folder, or give another workdir.',
  },
  WSL_WORKSPACE_MISSING: {
    message: 'The session\'s workspace {path} does not exist in the distro.',
    remedy: 'Restore the folder, or open a session on another.',
  },
  WSL_PATH_UNREACHABLE: {
    message: '{path} is not a path in distro {distro} or on a Windows drive.',
    remedy: 'Use a Linux path, or open a session on that folder.',
  },
  WSL_COMMAND_TOO_LARGE: {
    message: 'The command was not run, because its {bytes} bytes exceed the limit of {limit}.',
    remedy: 'Write the data to a file, and have the command read it.',
  },
  WSL_NUL_IN_TEXT: {
    message: '{what} holds a NUL character, which Linux cannot pass on.',
    remedy: 'Remove it; in a command, write `printf \'\\0\'` instead.',
  },
  WSL_TOOL_UNAVAILABLE: {
    message: 'Tool {tool} was not run: this session works in WSL distro {distro}, and the tool would act on Windows.',
    remedy: 'Use bash and the file tools. If those are refused too, the plugin\'s rows are reloading or disabled: try again, or run `/posix doctor`.',
  },
  WSL_CLOSED: {
    message: 'The call was ended, because the session or the plugin is closing.',
    remedy: 'Call again once the plugin has reloaded.',
  },
} as const

export type ErrorCode = keyof typeof ERRORS

export interface ErrorParams {
  SANDBOX_CACHES_USAGE: { words: Parameter }
  SANDBOX_CACHES_NO_DISTRO: Record<string, never>
  SANDBOX_CACHES_UNUSABLE: { path: Parameter }
  LAYER_USAGE: { command: Parameter; words: Parameter }
  LAYER_NO_CHANGE: { path: Parameter }
  LAYER_KEEP_NEWER: { path: Parameter; paths: Parameter }
  LAYER_KEEP_LINK: { link: Parameter; path: Parameter; target: Parameter }
  LAYER_KEEP_SETTING: { path: Parameter; setting: Parameter }
  LAYER_KEEP_PROTECTED: { path: Parameter; protected: Parameter }
  LAYER_KEEP_FAILED: { detail: Parameter; file: Parameter; path: Parameter }
  FILE_PATCH_MISMATCH: { line: Parameter; path: Parameter; stage: Parameter }
  FILE_PATCH_UNAVAILABLE: { detail: Parameter; path: Parameter }
  FILE_SAME_TARGET: { path: Parameter }
  FILE_RANGE_INVALID: { length: Parameter; offset: Parameter; path: Parameter }
  WSL_CONTROL_UNSUPPORTED: { program: Parameter }
  WSL_FOLDER_UNREACHABLE: { distro: Parameter; path: Parameter }
  WSL_FOLDER_MISSING: { path: Parameter }
  HARNESS_TOO_OLD: { version: Parameter }
  HARNESS_MEMBER_MISSING: { known: Parameter; members: Parameter; version: Parameter }
  HARNESS_FEATURE_MISSING: { members: Parameter; version: Parameter }
  HARNESS_FAULT: { detail: Parameter; version: Parameter }
  HARNESS_UNTRIED: { known: Parameter; version: Parameter }
  HARNESS_WARNED: { text: Parameter }
  CLI_USAGE: { problem: Parameter }
  HARNESS_UNSUPPORTED: { range: Parameter; version: Parameter }
  PROFILE_LAYER_MISSING: { profile: Parameter }
  PROFILE_ROWS_DISABLED: { path: Parameter; rows: Parameter }
  PROFILE_UNREADABLE: { detail: Parameter; path: Parameter }
  PROFILE_KEY_INVALID: { expected: Parameter; key: Parameter; path: Parameter; row: Parameter }
  PROFILE_EXPRESSION_FAILED: { detail: Parameter; key: Parameter; path: Parameter; row: Parameter }
  OLDER_PLUGIN_PRESENT: { plugin: Parameter; profile: Parameter }
  OLDER_PLUGIN_OVERRIDE: { name: Parameter; path: Parameter; row: Parameter }
  OLDER_PLUGIN_ROW: { path: Parameter; row: Parameter }
  WSL_DISTROS_MISSING: Record<string, never>
  WSL_VERSION_1: { distro: Parameter }
  LOGIN_UNUSABLE: { detail: Parameter }
  SANDBOX_LOOSENED: { keys: Parameter }
  CHECK_TIMEOUT: { ms: Parameter }
  CHECK_FAILED: { detail: Parameter }
  SELF_TEST_NOWHERE: { distro: Parameter }
  SELF_TEST_SHARE_UNREADABLE: { detail: Parameter; path: Parameter }
  SELF_TEST_ALLOWED: { keys: Parameter }
  SELF_TEST_SANDBOX_OPEN: Record<string, never>
  SETUP_BY_MODEL: Record<string, never>
  SETUP_MANAGER_MISSING: { distro: Parameter; managers: Parameter; packages: Parameter }
  SETUP_INSTALL_FAILED: { command: Parameter; detail: Parameter; distro: Parameter; status: Parameter }
  SETUP_NODE_TOO_OLD: { distro: Parameter }
  SETUP_BUSY: Record<string, never>
  DOCTOR_INSIDE_WSL: Record<string, never>
  PROFILE_KEY_UNKNOWN: { key: Parameter; nearest: Parameter; path: Parameter; row: Parameter }
  PROFILE_KEY_MISPLACED: { key: Parameter; path: Parameter; row: Parameter }
  PROFILE_KEYS_LOST: { earlier: Parameter; keys: Parameter; path: Parameter; row: Parameter }
  PROFILE_ROW_UNKNOWN: { nearest: Parameter; path: Parameter; row: Parameter }
  PROFILE_ROWS_DROPPED: { path: Parameter; rows: Parameter }
  PROFILE_SWAP_BROKEN: { row: Parameter; stock: Parameter }
  FILE_PATH_EMPTY: Record<string, never>
  FILE_NOT_FOUND: { path: Parameter; verb: Parameter }
  FILE_PARENT_NOT_DIRECTORY: { path: Parameter; verb: Parameter }
  FILE_NOT_DIRECTORY: { path: Parameter }
  FILE_NOT_REGULAR: { path: Parameter; verb: Parameter }
  FILE_BINARY: { path: Parameter; verb: Parameter }
  FILE_NOT_UTF8: { path: Parameter; verb: Parameter }
  FILE_TOO_LARGE: { bytes: Parameter; limit: Parameter; path: Parameter; verb: Parameter }
  FILE_PERMISSION_DENIED: { path: Parameter; verb: Parameter }
  FILE_SYSTEM_READ_ONLY: { path: Parameter; verb: Parameter }
  FILE_DISK_FULL: { path: Parameter; verb: Parameter }
  FILE_IO_ERROR: { detail: Parameter; path: Parameter; verb: Parameter }
  FILE_MASKED: { path: Parameter }
  FILE_HARD_LINKED: { path: Parameter }
  FILE_MOUNT_UNRESPONSIVE: { mount: Parameter; ms: Parameter }
  FILE_OUTSIDE_DISTRO: { distro: Parameter; path: Parameter; remedy: Parameter }
  FILE_SANDBOX_DENIED: { mode: Parameter; path: Parameter; remedy: Parameter }
  FILE_HIDDEN: { path: Parameter; reason: Parameter }
  FILE_LOCKED: { lock: Parameter; path: Parameter }
  FILE_STALE: { path: Parameter; verb: Parameter }
  FILE_GONE: { path: Parameter; verb: Parameter }
  FILE_NOT_OBSERVED: { path: Parameter }
  FILE_EDIT_EMPTY: Record<string, never>
  FILE_EDIT_NOT_FOUND: { path: Parameter }
  FILE_EDIT_AMBIGUOUS: { count: Parameter; path: Parameter }
  FILE_ABORTED: { verb: Parameter }
  GRANT_USAGE: Record<string, never>
  GRANT_NO_SANDBOX: Record<string, never>
  GRANT_NOT_FOUND: { path: Parameter }
  GRANT_IS_A_FILE: { path: Parameter }
  GRANT_TOO_WIDE: { path: Parameter }
  GRANT_BEHIND_LINK: { path: Parameter }
  GRANT_UNKNOWN: { path: Parameter }
  GRANT_STILL_OPEN: { path: Parameter; source: Parameter }
  GRANT_SEVERAL_PATHS: { text: Parameter }
  GRANT_NOT_LITERAL: { text: Parameter }
  GRANT_IN_WORKSPACE: { path: Parameter }
  GRANT_NOT_WRITABLE: { path: Parameter }
  GRANT_GUARDED: { path: Parameter }
  GRANT_CREDENTIALS: { path: Parameter }
  GRANT_BAD_VARIABLE: { name: Parameter }
  GRANT_HIDDEN: { path: Parameter }
  PICKER_PATH_INCOMPLETE: { path: Parameter }
  PICKER_NO_DISTRO: { distro: Parameter; usable: Parameter }
  PICKER_TIMEOUT: { ms: Parameter; path: Parameter }
  PICKER_NAME_INVALID: { name: Parameter }
  PICKER_NOT_A_FOLDER: Record<string, never>
  PICKER_FOLDER_EXISTS: { path: Parameter }
  PICKER_CREATE_FAILED: { detail: Parameter; path: Parameter }
  TERMINAL_NOT_A_SHELL: { distro: Parameter; program: Parameter }
  TERMINAL_WSL_MISSING: { detail: Parameter }
  TERMINAL_FOLDER_MISSING: { distro: Parameter; path: Parameter }
  TERMINAL_SHELL_MISSING: { distro: Parameter }
  WSL_CONTAINER_ENGINE: { distro: Parameter }
  PICKER_CHOOSE_FOLDER: Record<string, never>
  PAGE_BAD_CALL: { detail: Parameter; name: Parameter }
  PAGE_NO_SESSION: { id: Parameter }
  PAGE_NO_DISTRO: Record<string, never>
  SETTING_NOT_EDITABLE: { key: Parameter; row: Parameter }
  STATUS_USAGE: { words: Parameter }
  STOP_UNKNOWN: { word: Parameter }
  STOP_AMBIGUOUS: { word: Parameter }
  SANDBOX_SHARED_FILES: { count: Parameter; path: Parameter }
  SANDBOX_NOT_INSTALLED: { distro: Parameter }
  SANDBOX_NEEDS_WSL2: { detail: Parameter; distro: Parameter }
  SANDBOX_NEEDS_NAMESPACES: { detail: Parameter; distro: Parameter }
  SANDBOX_NEEDS_UTIL_LINUX: { distro: Parameter; program: Parameter }
  SANDBOX_FAILED: { detail: Parameter; distro: Parameter }
  SANDBOX_ROOT_MOVED: { path: Parameter }
  SANDBOX_ROOT_UNSAFE: { folder: Parameter; path: Parameter }
  SANDBOX_LOST: { detail: Parameter; distro: Parameter }
  WSL_LIMIT_REACHED: { detail: Parameter; distro: Parameter }
  GRANTS_UNREADABLE: { detail: Parameter; file: Parameter }
  SANDBOX_HIDES_TOO_MUCH: { needed: Parameter; path: Parameter }
  SANDBOX_KERNEL_OLD: { distro: Parameter; kernel: Parameter }
  SANDBOX_NEEDS_PERL: { distro: Parameter }
  SHELL_NUL: { parameter: Parameter }
  SHELL_COMMAND_TOO_LARGE: { bytes: Parameter; limit: Parameter }
  SHELL_WORKDIR: { cwd: Parameter; workdir: Parameter }
  SHELL_START_FAILED: { detail: Parameter }
  SHELL_DISPOSED: Record<string, never>
  LSP_NO_SERVER: { distro: Parameter; path: Parameter }
  LSP_SERVER_MISSING: { distro: Parameter; program: Parameter; server: Parameter }
  PROJECT_FILE_INVALID: { detail: Parameter; distro: Parameter; path: Parameter }
  PROJECT_NEEDS_SANDBOX: Record<string, never>
  PROJECT_NOT_TRUSTED: { folder: Parameter; names: Parameter }
  TRUST_UNREADABLE: { detail: Parameter; file: Parameter }
  TRUST_LIST_CHANGED: Record<string, never>
  TRUST_USAGE: { words: Parameter }
  TRUST_NO_DISTRO: Record<string, never>
  HOOK_FAILED: { detail: Parameter; path: Parameter }
  HOOK_OUTSIDE_ITS_DISTRO: { distro: Parameter; path: Parameter }
  HOOK_DISTRO_UNAVAILABLE: { distro: Parameter; path: Parameter }
  HOOK_BRIDGE_MISSING: { detail: Parameter; path: Parameter; plugin: Parameter }
  MCP_SERVER_INVALID: { detail: Parameter; server: Parameter }
  MCP_SERVER_NOT_STARTED: { detail: Parameter; distro: Parameter; server: Parameter }
  MCP_SERVER_SLOW: { distro: Parameter; ms: Parameter; server: Parameter }
  MCP_VARIABLE_MISSING: { variable: Parameter }
  MCP_SERVER_ENDED: { detail: Parameter; distro: Parameter; server: Parameter }
  MCP_TOOL_REFUSED: { detail: Parameter; tool: Parameter }
  MCP_SERVER_DOWN: { distro: Parameter; tool: Parameter }
  ROW_NOT_MOVABLE: { detail: Parameter; name: Parameter }
  WSL_TERMINAL_UNSUPPORTED: { detail: Parameter }
  AGENT_TERMINAL_UNRESPONSIVE: { ms: Parameter }
  AGENT_TERMINAL_SIGNAL_REFUSED: { detail: Parameter; signal: Parameter }
  BACKGROUND_UNAVAILABLE: { reason: Parameter }
  SANDBOX_UNSUPPORTED: { mode: Parameter }
  WIN_BASH_DISTRO_SESSION: Record<string, never>
  WIN_BASH_INVALID_CALL: { problem: Parameter }
  WIN_BASH_NUL_REDIRECT: Record<string, never>
  WIN_BASH_PATH_SPELLING: { path: Parameter; windowsPath: Parameter }
  WIN_BASH_PLATFORM: { arch: Parameter; platform: Parameter }
  PAYLOAD_MISSING: Record<string, never>
  PAYLOAD_DAMAGED: { count: Parameter; first: Parameter; root: Parameter }
  PAYLOAD_DOWNLOAD_FAILED: { detail: Parameter; source: Parameter }
  PAYLOAD_HASH_MISMATCH: { actual: Parameter; expected: Parameter; source: Parameter; url: Parameter }
  PAYLOAD_UNSAFE_ENTRY: { entry: Parameter }
  PAYLOAD_NO_SHELL: { entry: Parameter }
  PAYLOAD_INCOMPLETE: { files: Parameter }
  PAYLOAD_LOW_INTEGRITY: { path: Parameter; root: Parameter }
  OLDER_PLUGIN_BUNDLED: { bundle: Parameter; profile: Parameter; row: Parameter }
  OLDER_PLUGIN_ROW_RENAMED: { path: Parameter; row: Parameter; successor: Parameter }
  WIN_BASH_NAME_TAKEN: Record<string, never>
  WORKSPACE_START_SLOW: { distro: Parameter; ms: Parameter }
  WORKSPACE_PROVIDER_MISSING: { distro: Parameter; provider: Parameter }
  WORKSPACE_SEAM_MISSING: { member: Parameter }
  WORKSPACE_HOST_GIT: { distro: Parameter; path: Parameter }
  WSL_NOT_INSTALLED: { detail: Parameter; folder: Parameter; path: Parameter }
  WSL_UNRESPONSIVE: { ms: Parameter }
  WSL_DISTRO_NOT_FOUND: { distro: Parameter; usable: Parameter }
  WSL_NO_DEFAULT_DISTRO: { distro: Parameter; usable: Parameter }
  WSL_USER_NOT_FOUND: { distro: Parameter; user: Parameter }
  WSL_NODE_MISSING: { distro: Parameter }
  WSL_SYSTEM_NODE_MISSING: { distro: Parameter }
  WSL_START_FAILED: { detail: Parameter; status: Parameter; subject: Parameter }
  WSL_CONNECTION_LOST: { distro: Parameter; status: Parameter }
  WSL_PROTOCOL_ERROR: { detail: Parameter }
  WSL_FRAME_TOO_LARGE: { bytes: Parameter; limit: Parameter }
  WSL_GUEST_FAILED: { detail: Parameter; op: Parameter }
  WSL_OPERATION_TIMEOUT: { ms: Parameter; op: Parameter }
  WSL_SCRATCH_UNUSABLE: { detail: Parameter; path: Parameter }
  WSL_PROGRAM_MISSING: { distro: Parameter; program: Parameter }
  WSL_SHELL_MISSING: { distro: Parameter; shell: Parameter }
  WSL_WORKDIR_MISSING: { path: Parameter }
  WSL_WORKSPACE_MISSING: { path: Parameter }
  WSL_PATH_UNREACHABLE: { distro: Parameter; path: Parameter }
  WSL_COMMAND_TOO_LARGE: { bytes: Parameter; limit: Parameter }
  WSL_NUL_IN_TEXT: { what: Parameter }
  WSL_TOOL_UNAVAILABLE: { distro: Parameter; tool: Parameter }
  WSL_CLOSED: Record<string, never>
}
