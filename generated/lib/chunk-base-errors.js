// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// generated/commands.ts
var SETUP_COMMAND = "/posix setup";
var DOCTOR_COMMAND = "/posix doctor";

// runtime-src/base/command-spelling.ts
var DESKTOP_PROFILE = "desktop";
var profileInTerminal;
function spellCommandsForTerminal(profile) {
  profileInTerminal = profile === DESKTOP_PROFILE ? void 0 : profile;
}
function spellCommands(template) {
  if (profileInTerminal === void 0) return template;
  const program = `dsh plugin --profile ${/^[\w.-]+$/.test(profileInTerminal) ? profileInTerminal : `"${profileInTerminal}"`} exec dsh-posix-env`;
  return template.replaceAll(SETUP_COMMAND, () => `${program} setup`).replaceAll(DOCTOR_COMMAND, () => `${program} doctor`);
}

// generated/errors.ts
var ERRORS = {
  SANDBOX_CACHES_USAGE: {
    message: '`/posix caches` does not take "{words}".',
    remedy: "Use `/posix caches`, `/posix caches clear` or `/posix caches clear all`."
  },
  SANDBOX_CACHES_NO_DISTRO: {
    message: "This session is not in a distro, so it has no home layer.",
    remedy: "Run the command in a session on a WSL folder."
  },
  SANDBOX_CACHES_UNUSABLE: {
    message: "The home layers cannot be kept in {path}, which belongs to another user or cannot be made.",
    remedy: "Remove it, or make room for it. Until then your home is read-only in the sandbox."
  },
  LAYER_USAGE: {
    message: '`/posix {command}` does not take "{words}".',
    remedy: "Use `/posix changes`, `/posix keep [--force] PATH` or `/posix drop PATH`, with one path as `/posix changes` lists it."
  },
  LAYER_NO_CHANGE: {
    message: "This workspace's home layer holds no change to {path}.",
    remedy: "Use a path that `/posix changes` lists."
  },
  LAYER_KEEP_NEWER: {
    message: "Nothing was applied, because your own copy is newer or in use: {paths}.",
    remedy: "To replace it all the same, run `/posix keep --force {path}`. To go on with yours, run `/posix drop {path}`."
  },
  LAYER_KEEP_LINK: {
    message: "Nothing was applied, because {link} is a link to {target}, and your own programs would read and write that in its place.",
    remedy: "If that is meant, run `/posix keep --force {path}`."
  },
  LAYER_KEEP_SETTING: {
    message: "Nothing was applied, because it changes {setting}, which decides what your shell or your services run.",
    remedy: "If you have read the change and trust it, run `/posix keep --force {path}`."
  },
  LAYER_KEEP_PROTECTED: {
    message: "Nothing was applied, because it would remove or replace {protected}, which confined commands may not change.",
    remedy: "Discard the change with `/posix drop {path}`, or make it in your terminal."
  },
  LAYER_KEEP_FAILED: {
    message: "{file} could not be applied: {detail}. The layer still holds the whole change.",
    remedy: "Remove the cause, and run `/posix keep {path}` again."
  },
  FILE_PATCH_MISMATCH: {
    message: 'cannot patch "{path}": the hunk at line {line} of the patch does not match the file ({stage}).',
    remedy: "Read the file, then write the hunk again.",
    reportAs: "FS_PATCH_MISMATCH"
  },
  FILE_PATCH_UNAVAILABLE: {
    message: 'cannot patch "{path}": this harness has no patch engine ({detail}).',
    remedy: "Use the edit tool.",
    reportAs: "FS_IO_ERROR"
  },
  FILE_SAME_TARGET: { message: 'cannot move "{path}": the destination is the same file', reportAs: "FS_SAME_TARGET" },
  FILE_RANGE_INVALID: {
    message: 'cannot read "{path}": offset {offset} and length {length} must be whole numbers, zero or more',
    reportAs: "FS_IO_ERROR"
  },
  WSL_CONTROL_UNSUPPORTED: {
    message: "Program {program} was not started: it asks for a control pipe, which a process in a distro does not get.",
    remedy: "Talk to it over stdin and stdout, or start it with the root subprocess provider."
  },
  WSL_FOLDER_UNREACHABLE: {
    message: "{path} cannot be a working directory: it is private to the sandbox, as /tmp is, or outside distro {distro}.",
    remedy: "Choose another folder, or give this one as the workdir of a command."
  },
  WSL_FOLDER_MISSING: {
    message: "{path} cannot be a working directory: it is not a folder.",
    remedy: "Create the folder, or choose another.",
    reportAs: "WORKING_DIRECTORY_NOT_FOUND"
  },
  HARNESS_TOO_OLD: {
    message: "On harness {version} the plugin runs nothing, since that harness lets a confined command call its web API and widen its own sandbox. Sessions on Windows folders keep the harness's own tools.",
    remedy: "Upgrade the harness to 0.2, with `npm install --global @deepseek-ai/dsh@latest`, and restart it."
  },
  HARNESS_MEMBER_MISSING: {
    message: "Harness {version} lacks {members}, so a session in a WSL distro cannot work. Sessions on Windows folders are not affected.",
    remedy: "If the profile disables its row, enable that. Otherwise upgrade the plugin, or use one of these versions of the harness: {known}."
  },
  HARNESS_FEATURE_MISSING: {
    message: "Harness {version} lacks {members}, so what the plugin does with that is off.",
    remedy: "The reference page on the harness says what each is for. If the profile disables its row, enable that. Otherwise upgrade the plugin."
  },
  HARNESS_FAULT: {
    message: "The plugin failed on harness {version}: {detail}.",
    remedy: "Upgrade the plugin, or report it with the output of `/posix doctor`."
  },
  HARNESS_UNTRIED: {
    message: "Harness {version} has not been tried with this plugin, which knows {known}.",
    remedy: "It may well work. Inside a session, /posix with the word doctor also looks for each part of the harness that the plugin needs."
  },
  HARNESS_WARNED: { message: "The plugin logged: {text}", remedy: "If that has been mended since, a restart clears this line." },
  CLI_USAGE: { message: "{problem}", remedy: "Add --help for the commands and flags." },
  HARNESS_UNSUPPORTED: {
    message: "The harness is {version}, and the plugin needs {range}.",
    remedy: "Install a version of the harness in that range, or upgrade the plugin."
  },
  PROFILE_LAYER_MISSING: {
    message: "The plugin is not a layer of profile {profile}.",
    remedy: "Run `dsh plugin --profile {profile} add ./dsh-posix-env-VERSION.tgz` in the folder of the plugin's tarball, then `/posix setup`, and restart the harness."
  },
  PROFILE_ROWS_DISABLED: {
    message: "These rows are disabled, so sessions in a distro lack tools: {rows}.",
    remedy: "Remove `disabled` from their overrides in {path}."
  },
  PROFILE_UNREADABLE: {
    message: "Cannot read {path}: {detail}.",
    remedy: "Correct the file, and save it as UTF-8. The harness does not start until then."
  },
  PROFILE_KEY_INVALID: {
    message: "Key {key} of row {row} in {path} must be {expected}.",
    remedy: "Correct it. The harness does not start until then."
  },
  PROFILE_EXPRESSION_FAILED: {
    message: "The !!js expression for {key} of row {row} in {path} cannot be worked out here ({detail}), so the default is assumed.",
    remedy: "Write a plain value, or an expression that uses only `process`."
  },
  OLDER_PLUGIN_PRESENT: {
    message: "{plugin} is still in profile {profile}, and its rows clash with this plugin's.",
    remedy: "Run `dsh plugin --profile {profile} remove {plugin}`."
  },
  OLDER_PLUGIN_OVERRIDE: {
    message: "The override of row {row} in {path} names {name}, so the harness skips it.",
    remedy: "Delete its `name` line. Its id and keys can stay."
  },
  OLDER_PLUGIN_ROW: { message: "Row {row} in {path} belongs to an older plugin.", remedy: "Delete that entry." },
  WSL_DISTROS_MISSING: {
    message: "WSL has no usable distro.",
    remedy: "Run `wsl --install -d Ubuntu`, then `/posix setup`. To use win_bash alone, disable row wsl."
  },
  WSL_VERSION_1: {
    message: "Distro {distro} runs on WSL 1, where the sandbox cannot work.",
    remedy: "Convert it with `wsl --set-version {distro} 2`."
  },
  LOGIN_UNUSABLE: {
    message: "Commands do not get the login environment: {detail}.",
    remedy: "Mend the startup file that waits or exits, raise the key loginTimeoutMs of row wsl-shell, or set its loginShell to false."
  },
  SANDBOX_LOOSENED: {
    message: "The profile loosens the sandbox: {keys}.",
    remedy: "If that is not meant, remove those keys from the profile's layer."
  },
  CHECK_TIMEOUT: {
    message: "The check did not finish within {ms} ms.",
    remedy: "Run `wsl --shutdown`, then `/posix doctor` again."
  },
  CHECK_FAILED: {
    message: "The check went wrong: {detail}",
    remedy: "Report it with the output of `/posix doctor --self-test`."
  },
  SELF_TEST_NOWHERE: {
    message: "No distro was tested, because none is running.",
    remedy: "Run `/posix doctor --self-test --distro {distro}`."
  },
  SELF_TEST_SHARE_UNREADABLE: {
    message: "Windows cannot read {path}: {detail}.",
    remedy: "Run `wsl --shutdown` and try again, or correct the key shareRoots of row wsl-session."
  },
  SELF_TEST_ALLOWED: {
    message: "This was allowed, as the profile sets {keys}.",
    remedy: "To have it refused, remove that from the profile's layer."
  },
  SELF_TEST_SANDBOX_OPEN: {
    message: "The sandbox allowed this, and should not have.",
    remedy: "Do not rely on the sandbox in this distro, and report it with the output of `/posix doctor --self-test`."
  },
  SETUP_BY_MODEL: {
    message: "Set-up installs packages as root, so it does not run from a model's shell.",
    remedy: "Ask the user to type `/posix setup`, or to run this command in their own terminal."
  },
  SETUP_MANAGER_MISSING: {
    message: "Distro {distro} has none of {managers}.",
    remedy: "Install {packages} by the distro's own means, then run `/posix setup --distro {distro}`."
  },
  SETUP_INSTALL_FAILED: {
    message: "`{command}` failed in distro {distro} ({status}): {detail}",
    remedy: "Mend the distro's network or package sources in `wsl -d {distro} -u root`, then run `/posix setup --distro {distro}` again."
  },
  SETUP_NODE_TOO_OLD: {
    message: "The nodejs package of distro {distro} is installed, but gives no Node.js 12.22 or later.",
    remedy: "Upgrade the distro, or install a newer Node.js with a version manager such as nvm. Then run `/posix setup --distro {distro}`."
  },
  SETUP_BUSY: { message: "Another set-up is running.", remedy: "Wait for it to end." },
  DOCTOR_INSIDE_WSL: {
    message: "This runs inside a distro, so it cannot see the harness on Windows.",
    remedy: "Run it in PowerShell or the Command Prompt."
  },
  PROFILE_KEY_UNKNOWN: {
    message: "Key {key} of row {row} in {path} is unknown, so it is ignored.",
    remedy: "Correct or remove it. The nearest key: {nearest}."
  },
  PROFILE_KEY_MISPLACED: {
    message: "Key {key} of row {row} in {path} stands beside `id`, so it is ignored.",
    remedy: "Put it under `config`."
  },
  PROFILE_KEYS_LOST: {
    message: "Row {row} has lost these keys of its entry in {earlier}: {keys}. A later entry, in {path}, replaces its whole config.",
    remedy: "Keep one entry for the row, with all its keys."
  },
  PROFILE_ROW_UNKNOWN: {
    message: "The override in {path} names row {row}, which the plugin does not have.",
    remedy: "If {nearest} is meant, correct the id."
  },
  PROFILE_ROWS_DROPPED: {
    message: "The override of row wsl in {path} replaces its rows, and leaves out {rows}.",
    remedy: "Remove its `config`, and override each row by its own id."
  },
  PROFILE_SWAP_BROKEN: {
    message: "Row {row} takes the place of row {stock}, but both are disabled.",
    remedy: "In the profile layer, remove `disabled` from row {stock}. It then runs whenever row {row} is off."
  },
  FILE_PATH_EMPTY: { message: "file_path must be a non-empty string", reportAs: "FS_NOT_FOUND" },
  FILE_NOT_FOUND: { message: 'cannot {verb} "{path}": not found', reportAs: "FS_NOT_FOUND" },
  FILE_PARENT_NOT_DIRECTORY: { message: 'cannot {verb} "{path}": a parent path segment is not a directory', reportAs: "FS_NOT_FOUND" },
  FILE_NOT_DIRECTORY: { message: 'cannot list "{path}": not a directory', reportAs: "FS_NOT_DIRECTORY" },
  FILE_NOT_REGULAR: { message: 'cannot {verb} "{path}": not a regular file', reportAs: "FS_NOT_REGULAR_FILE" },
  FILE_BINARY: { message: 'cannot {verb} "{path}": binary file', reportAs: "FS_NOT_TEXT" },
  FILE_NOT_UTF8: { message: 'cannot {verb} "{path}": invalid UTF-8 text', reportAs: "FS_NOT_TEXT" },
  FILE_TOO_LARGE: {
    message: 'cannot {verb} "{path}": {bytes} bytes exceeds the {limit}-byte limit.',
    remedy: "Work on it with a command, such as head, grep or sed.",
    reportAs: "FS_TOO_LARGE"
  },
  FILE_PERMISSION_DENIED: {
    message: 'cannot {verb} "{path}": permission denied.',
    remedy: "Check the owner and mode of the file and its folder; a read-only file needs `chmod u+w` first.",
    reportAs: "FS_PERMISSION_DENIED"
  },
  FILE_SYSTEM_READ_ONLY: {
    message: 'cannot {verb} "{path}": the file system is mounted read-only.',
    remedy: "Choose another place, or mount it writable.",
    reportAs: "FS_PERMISSION_DENIED"
  },
  FILE_DISK_FULL: {
    message: 'cannot {verb} "{path}": no space left on the disk, and the file is unchanged.',
    remedy: "Free some space, then retry.",
    reportAs: "FS_IO_ERROR"
  },
  FILE_IO_ERROR: { message: 'cannot {verb} "{path}": {detail}', reportAs: "FS_IO_ERROR" },
  FILE_MASKED: {
    message: `cannot use "{path}": it lies in the distro's own /tmp or /run, or a like folder of which the sandbox has another.`,
    remedy: "Ask the user to copy it into the workspace, or copy it to $TMPDIR by a command with full access.",
    reportAs: "FS_NOT_FOUND"
  },
  FILE_HARD_LINKED: {
    message: 'cannot write "{path}": a new file could not keep its owner or attributes, and writing into it would change its other hard links.',
    remedy: "Remove the file and write it again, or ask for full access for this one call.",
    reportAs: "FS_PERMISSION_DENIED"
  },
  FILE_MOUNT_UNRESPONSIVE: {
    message: "The file system at {mount} has not answered for {ms} ms.",
    remedy: "Work on other files until it is back, or ask the user to mount it again.",
    reportAs: "FS_IO_ERROR"
  },
  FILE_OUTSIDE_DISTRO: {
    message: 'cannot use "{path}": it is on a Windows drive or in another distro, and this session works in {distro}.',
    remedy: "{remedy}, or set restrictToDistro to false in row wsl-fs.",
    reportAs: "FS_PERMISSION_DENIED"
  },
  FILE_SANDBOX_DENIED: {
    message: 'cannot write "{path}": file access denied under {mode} mode. {remedy}',
    reportAs: "FS_SANDBOX_DENIED"
  },
  FILE_HIDDEN: { message: 'cannot use "{path}". {reason}.', reportAs: "FS_PERMISSION_DENIED" },
  FILE_LOCKED: {
    message: 'cannot change "{path}": another harness is replacing it, and does not finish. The file was not touched.',
    remedy: "Resume or close that harness, or remove {lock}.",
    reportAs: "FS_IO_ERROR"
  },
  FILE_STALE: { message: 'cannot {verb} "{path}": file changed since it was read', reportAs: "FS_STALE_VERSION" },
  FILE_GONE: { message: 'cannot {verb} "{path}": file no longer exists', reportAs: "FS_STALE_VERSION" },
  FILE_NOT_OBSERVED: { message: 'cannot overwrite existing "{path}" without reading it first', reportAs: "FS_NOT_OBSERVED" },
  FILE_EDIT_EMPTY: { message: "old_string must be a non-empty string", reportAs: "FS_EDIT_NOT_FOUND" },
  FILE_EDIT_NOT_FOUND: { message: 'old_string was not found in "{path}"', reportAs: "FS_EDIT_NOT_FOUND" },
  FILE_EDIT_AMBIGUOUS: {
    message: 'old_string matched {count} times in "{path}"; provide a more specific old_string or set replace_all to true',
    reportAs: "FS_AMBIGUOUS_EDIT"
  },
  FILE_ABORTED: { message: "{verb} aborted", reportAs: "FS_ABORTED" },
  GRANT_USAGE: {
    message: "That needs one path.",
    remedy: "Type `/posix allow [--read] [--everywhere] PATH`, `/posix allow --env NAME`, `/posix revoke PATH` or `/posix revoke --all`."
  },
  GRANT_NO_SANDBOX: {
    message: "This session does not work in a distro, or the rows of group wsl are disabled.",
    remedy: "Type it in a session on a WSL folder."
  },
  GRANT_NOT_FOUND: {
    message: "There is no folder or socket at {path}, and no folder was made there.",
    remedy: "Check the path. For a socket, start its server first."
  },
  GRANT_IS_A_FILE: {
    message: "{path} is a file that is not hidden, and only a folder can be made writable.",
    remedy: "Name its folder. For the file tools to read a file on a Windows drive, type `/posix allow --read {path}`."
  },
  GRANT_TOO_WIDE: {
    message: "{path} is a part of what the sandbox is made of, and cannot be opened as a whole.",
    remedy: "Name one folder or socket inside it, or switch the session to danger-full-access."
  },
  GRANT_BEHIND_LINK: {
    message: "{path} leads through a symbolic link that a confined command could have made.",
    remedy: "Look at where it leads, and name that path instead."
  },
  GRANT_UNKNOWN: { message: "{path} is not among this workspace's grants.", remedy: "`/posix allow` lists them." },
  GRANT_STILL_OPEN: {
    message: "Still open through {source}: {path} has no grant of its own.",
    remedy: "Revoke the grant that covers it, or take the entry out of the profile."
  },
  GRANT_SEVERAL_PATHS: {
    message: 'Nothing exists at "{text}", which may be several paths.',
    remedy: "Name one path at a time. Put a new folder's path in double quotes if it has a space."
  },
  GRANT_NOT_LITERAL: {
    message: 'Nothing exists at "{text}". No wildcard is expanded here, and no variable but $HOME.',
    remedy: "Type the folder's own path, which covers all that is in it. If that really is its name, make it first."
  },
  GRANT_IN_WORKSPACE: {
    message: "{path} does not exist, and would lie in the workspace, which needs no grant.",
    remedy: "For a folder elsewhere, start its path with / or ~/. For a variable, type `/posix allow --env NAME`."
  },
  GRANT_NOT_WRITABLE: {
    message: "A grant would not help: your Linux user cannot write {path}, even outside the sandbox.",
    remedy: "Name a folder that you own, or change this one's owner with sudo in a terminal first."
  },
  GRANT_GUARDED: {
    message: "A grant would not help: {path} holds the harness's settings, and stays read-only.",
    remedy: "Change it yourself, or approve a single call with full access."
  },
  GRANT_CREDENTIALS: {
    message: "{path} stays hidden: it holds the harness's own credentials, with which a command could grant itself anything.",
    remedy: "Keep what the command needs in another file."
  },
  GRANT_BAD_VARIABLE: {
    message: '"{name}" is not the name of a variable.',
    remedy: "Name one variable, without its value, such as `/posix allow --env NPM_TOKEN`."
  },
  GRANT_HIDDEN: {
    message: "A grant to write would not help: the profile's hiddenPaths hides {path}.",
    remedy: "Reveal it first, with `/posix allow {path}`."
  },
  PICKER_PATH_INCOMPLETE: {
    message: '"{path}" is not a complete path.',
    remedy: "Type a Windows path, a path on a distro's share, or a Linux path that starts with / or ~."
  },
  PICKER_NO_DISTRO: {
    message: "The path names no distro, and the preferred one ({distro}) cannot be used. Usable distros: {usable}.",
    remedy: "Choose a distro from the list, or set the key preferredDistro of row directory-picker-wsl. If there is none, run `wsl --install`, then `/posix setup`."
  },
  PICKER_TIMEOUT: {
    message: '"{path}" gave no answer within {ms} ms.',
    remedy: "Try again, as a distro may still be starting. If WSL hangs, as it can after sleep, run `wsl --shutdown`."
  },
  PICKER_NAME_INVALID: { message: '"{name}" is not a name for a folder.', remedy: "Give one name, without slashes." },
  PICKER_NOT_A_FOLDER: { message: "The list of drives and distros is not a folder.", remedy: "Open one of them first." },
  PICKER_FOLDER_EXISTS: { message: "{path} already exists.", remedy: "Open it, or choose another name." },
  PICKER_CREATE_FAILED: {
    message: "Cannot create {path}: {detail}.",
    remedy: "Choose a folder that the distro's default user may write."
  },
  TERMINAL_NOT_A_SHELL: {
    message: "No terminal was opened in WSL distro {distro}: {program} is a sandbox's runner, or cannot be told from one, and a terminal in a distro cannot be confined.",
    remedy: "An agent should use the bash tool. For a terminal of your own, ask for a plain shell, and choose the Linux one with the key shell of row subprocess-wsl."
  },
  TERMINAL_WSL_MISSING: {
    message: "No terminal was opened: {detail}.",
    remedy: "Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row subprocess-wsl. Then run `/posix setup`."
  },
  TERMINAL_FOLDER_MISSING: {
    message: "No shell was started, because {path} is not a folder that it can enter in distro {distro}.",
    remedy: "Restore the folder, or open a session on another."
  },
  TERMINAL_SHELL_MISSING: {
    message: "Distro {distro} does not have the terminal's shell.",
    remedy: "Install it, or correct the key shell of row subprocess-wsl. For bash, run `/posix setup --distro {distro}`."
  },
  WSL_CONTAINER_ENGINE: {
    message: "{distro} is the distro in which a container tool keeps its engine. That tool replaces it at each upgrade, so it is no place for a project.",
    remedy: "Choose a distro of your own. `wsl --install -d Ubuntu` adds one."
  },
  PICKER_CHOOSE_FOLDER: {
    message: "No folder is chosen yet.",
    remedy: "Choose a distro or a drive, then a folder in it, and press Open."
  },
  PAGE_BAD_CALL: {
    message: "The page's call {name} was not understood: {detail}.",
    remedy: "Reload the page, which may be older than the plugin."
  },
  PAGE_NO_SESSION: { message: "There is no session {id} with a folder.", remedy: "Open another session." },
  PAGE_NO_DISTRO: {
    message: "This session is on a Windows folder, so it has no sandbox in a distro.",
    remedy: "Open a session on a distro's folder."
  },
  SETTING_NOT_EDITABLE: {
    message: "The key {key} of row {row} cannot be saved from the form.",
    remedy: "Switch that row on, or set the key in the profile's cordis.patch.yml."
  },
  STATUS_USAGE: { message: "`/posix status` takes no arguments, but got: {words}.", remedy: "Type it alone." },
  STOP_UNKNOWN: {
    message: "Nothing was stopped: {word} is not the PID or the port of a process of this workspace.",
    remedy: "`/posix status` lists them. `/posix stop` alone stops them all."
  },
  STOP_AMBIGUOUS: {
    message: "Nothing was stopped: {word} fits more than one process.",
    remedy: "Name its port with a colon, as in `/posix stop :3000`, or press Stop in the panel."
  },
  SANDBOX_SHARED_FILES: {
    message: "Nothing was run, because {count} writable files, such as {path}, have a hard link outside the workspace and could not be replaced by copies.",
    remedy: "Free some disk space, make their folders writable, or delete the files in a call with full access.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_NOT_INSTALLED: {
    message: "Nothing was run, because distro {distro} has no bubblewrap to confine it.",
    remedy: "Run `/posix setup --distro {distro}`, or install the distro's bubblewrap package. No restart is needed.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_NEEDS_WSL2: {
    message: "Nothing was run, because distro {distro} runs on WSL 1, where bubblewrap cannot work ({detail}).",
    remedy: "Convert it with `wsl --set-version {distro} 2`.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_NEEDS_NAMESPACES: {
    message: "Nothing was run, because distro {distro} does not let bubblewrap make user namespaces ({detail}).",
    remedy: "As root, raise the sysctl user.max_user_namespaces above 0, and set kernel.apparmor_restrict_unprivileged_userns to 0 where it exists.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_NEEDS_UTIL_LINUX: {
    message: "Nothing was run, because the sandbox needs {program} in distro {distro}.",
    remedy: "Install the distro's util-linux package, and on Debian or Ubuntu also mount. No restart is needed.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_FAILED: {
    message: "Nothing was run, because bubblewrap failed in distro {distro} ({detail}).",
    remedy: "Upgrade the distro's bubblewrap package, or run `/posix doctor`.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_ROOT_MOVED: {
    message: "Nothing was run, because the writable folder {path} is missing or leads through a symbolic link that was not there when it was granted.",
    remedy: "Put the real folder back, or open a new session on the folder that you mean.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_ROOT_UNSAFE: {
    message: "Nothing was run, because making {path} writable would let a command replace the system's programs in {folder}.",
    remedy: "Open a narrower folder, work as a user other than root, or switch the session to danger-full-access.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_LOST: {
    message: "The sandbox in distro {distro} was killed or stopped from outside ({detail}), and its processes have ended.",
    remedy: "Run the command again if it is safe to; the next call starts a new sandbox."
  },
  WSL_LIMIT_REACHED: {
    message: "Nothing was run, because distro {distro} is out of processes, open files, memory or disk space ({detail}).",
    remedy: "Stop jobs or servers that are not needed, free some space, or raise the user's `ulimit`, and try again."
  },
  GRANTS_UNREADABLE: {
    message: "Nothing was run, because this workspace's grants in {file} cannot be read: {detail}.",
    remedy: "Mend that file, or delete it and grant again with `/posix allow`.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_HIDES_TOO_MUCH: {
    message: "Nothing was run, because hiding {path} would also hide {needed}, without which no command can work.",
    remedy: "In hiddenPaths of row wsl-shell, name the files and folders inside it instead.",
    reportAs: "SANDBOX_UNAVAILABLE"
  },
  SANDBOX_KERNEL_OLD: {
    message: "Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes Landlock on Linux 6.12 or later, and the kernel is {kernel}.",
    remedy: "Run `wsl --update`, then `wsl --shutdown`. Setting `network: false` in row wsl-shell closes them too."
  },
  SANDBOX_NEEDS_PERL: {
    message: "Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes perl or python3, and the distro has neither.",
    remedy: "Install perl with the distro's package manager."
  },
  SHELL_NUL: {
    message: "Nothing was run, because {parameter} holds a NUL character, which bash cannot represent.",
    remedy: "To produce one, write printf '\\0'."
  },
  SHELL_COMMAND_TOO_LARGE: {
    message: "The command was not run, because it has {bytes} bytes and the limit is {limit}.",
    remedy: "Write the content to a file and run that."
  },
  SHELL_WORKDIR: {
    message: 'The command was not run, because workdir "{workdir}" is not a folder that can be entered. The shell is still in {cwd}.',
    remedy: "Give an existing folder, or omit workdir."
  },
  SHELL_START_FAILED: {
    message: "The command was not run, because bash did not start: {detail}",
    remedy: "Call again, and if that fails, ask the user to run `/posix doctor`."
  },
  SHELL_DISPOSED: {
    message: "The command was not run, because its shell was closed by the end of the session or a reload of the plugin.",
    remedy: "Call again."
  },
  LSP_NO_SERVER: {
    message: 'No language server in distro {distro} handles "{path}".',
    remedy: "Use grep and read. The user can add a server for this extension to an lsp-stdio row.",
    reportAs: "LSP_UNAVAILABLE"
  },
  LSP_SERVER_MISSING: {
    message: "Language server {server} was not started: distro {distro} has no program {program} on the login shell's PATH.",
    remedy: "Install it in the distro, and call lsp again.",
    reportAs: "LSP_UNAVAILABLE"
  },
  PROJECT_FILE_INVALID: {
    message: "{path} in distro {distro} was not loaded: {detail}",
    remedy: "Mend the file, which must be a JSON object in UTF-8, and start a new session."
  },
  PROJECT_NEEDS_SANDBOX: {
    message: "The project's hooks and MCP servers were not run: they run only confined, and the sandbox is off.",
    remedy: "Set sandbox to true in row wsl-shell, or projectTooling to false in row wsl-session."
  },
  PROJECT_NOT_TRUSTED: {
    message: "The hooks and MCP servers of {folder} were not run: they are not trusted, and this session cannot ask. They are {names}.",
    remedy: "Open the folder in the web page and trust them there, or set projectTooling to true in row wsl-session."
  },
  TRUST_UNREADABLE: {
    message: "The project's hooks and MCP servers were not run: your answers in {file} cannot be read ({detail}).",
    remedy: "Update the plugin if a later release wrote that file. Otherwise delete it, and answer again."
  },
  TRUST_LIST_CHANGED: {
    message: "Nothing was trusted: the project's hooks or MCP servers have changed since they were shown.",
    remedy: "Read the new list, and trust it if you agree."
  },
  TRUST_USAGE: {
    message: '/posix trust does not take "{words}".',
    remedy: "Use /posix trust to list, /posix trust yes to run, or /posix trust no to stop."
  },
  TRUST_NO_DISTRO: {
    message: "This session does not work in a WSL distro, so the plugin runs none of its project's hooks and MCP servers.",
    remedy: "Use this command in a session on a distro's folder. If this is one, run `/posix doctor`."
  },
  HOOK_FAILED: {
    message: "The hooks of {path} had a fault: {detail}",
    remedy: "If the file is at fault, mend it and run /posix trust."
  },
  HOOK_OUTSIDE_ITS_DISTRO: {
    message: "The hooks of {path} were not run: that file is in distro {distro}, where an agent can edit it, and this session works elsewhere.",
    remedy: "Keep the hooks of other sessions in a file on Windows, with a row of its own."
  },
  HOOK_DISTRO_UNAVAILABLE: {
    message: "The hooks of {path} were not run: they belong in distro {distro}, and the rows of group wsl are reloading or disabled.",
    remedy: "Run `/posix doctor`."
  },
  HOOK_BRIDGE_MISSING: {
    message: "The hooks of {path} were not loaded: the harness's plugin {plugin} could not be imported ({detail}).",
    remedy: "Add that plugin to the profile, or set projectTooling to false in row wsl-session."
  },
  MCP_SERVER_INVALID: {
    message: "MCP server {server} was not started in the distro: {detail}.",
    remedy: "Change its entry, and start a new session."
  },
  MCP_SERVER_NOT_STARTED: {
    message: "MCP server {server} did not start in distro {distro}: {detail}",
    remedy: "Try its command with the bash tool, which has the same environment and sandbox. A new session starts it again."
  },
  MCP_SERVER_SLOW: {
    message: "MCP server {server} in distro {distro} has not answered within {ms} ms.",
    remedy: "Its tools come when it does. If they do not, try its command with the bash tool."
  },
  MCP_VARIABLE_MISSING: {
    message: "the login environment has no variable {variable}.",
    remedy: "Export it in a startup file. If its name suggests a secret, also run `/posix allow {variable}`."
  },
  MCP_SERVER_ENDED: {
    message: "MCP server {server} ended in distro {distro}: {detail}",
    remedy: "Try its command with the bash tool, which has the same environment and sandbox."
  },
  MCP_TOOL_REFUSED: {
    message: "Tool {tool} of an MCP server in the distro is not offered: {detail}.",
    remedy: "Rename the server, or mend the tool."
  },
  MCP_SERVER_DOWN: {
    message: "Tool {tool} was not run: its MCP server belongs in distro {distro}, and does not offer it there.",
    remedy: "Try again. If it fails again, `/posix trust` says why the server did not start."
  },
  ROW_NOT_MOVABLE: {
    message: "{name} was not moved into the distro: {detail}.",
    remedy: "In inDistro of row wsl-session, name the id of a hooks, mcp-client or lsp-stdio row, or an MCP server."
  },
  WSL_TERMINAL_UNSUPPORTED: {
    message: "The terminal did not start in the distro: {detail}",
    remedy: "It needs bash, stty and util-linux's script. Install what is missing, or use the bash tool."
  },
  AGENT_TERMINAL_UNRESPONSIVE: {
    message: "The terminal has ended, or has taken no input for {ms} ms.",
    remedy: "Close it, and open another."
  },
  AGENT_TERMINAL_SIGNAL_REFUSED: { message: "{signal} was not sent: {detail}.", remedy: "To end the shell, close the terminal." },
  BACKGROUND_UNAVAILABLE: {
    message: "The command was not run, because background jobs are not available: {reason}.",
    remedy: "Call again without run_in_background."
  },
  SANDBOX_UNSUPPORTED: {
    message: "win_bash cannot be confined, so it does not run while this session is in {mode} mode.",
    remedy: "Use the pwsh tool, which is confined, or ask the user to switch the session to danger-full-access. For confined bash in WSL, the user can set routeWindowsFolders in row wsl-session."
  },
  WIN_BASH_DISTRO_SESSION: {
    message: "win_bash runs on Windows, and this session works inside a WSL distro.",
    remedy: "Use the bash tool."
  },
  WIN_BASH_INVALID_CALL: { message: "The command was not run, because {problem}.", remedy: "Correct the call and send it again." },
  WIN_BASH_NUL_REDIRECT: {
    message: "The command was not run, because it redirects to nul. In bash that makes a real file, which Windows programs cannot delete.",
    remedy: "Write /dev/null instead."
  },
  WIN_BASH_PATH_SPELLING: {
    message: '"{path}" is how bash spells a path. This tool would take it for another place, at the top of the current drive.',
    remedy: 'Use "{windowsPath}".'
  },
  WIN_BASH_PLATFORM: {
    message: "win_bash is off, because its bash is built for Windows on x64 and this is {platform} on {arch}.",
    remedy: "Disable row win-bash to silence this. For bash on Windows folders through WSL, set routeWindowsFolders in row wsl-session."
  },
  PAYLOAD_MISSING: {
    message: "win_bash is off, because this install does not include its bash.",
    remedy: "Run `/posix setup`. If you ran it in a terminal, restart the harness. Or, for bash through WSL, set routeWindowsFolders in row wsl-session."
  },
  PAYLOAD_DAMAGED: {
    message: "The bash in {root} is not used, because it does not match its manifest ({count} in all, the first: {first}).",
    remedy: "Check whether an antivirus removed a file, run `/posix setup`, then restart the harness."
  },
  PAYLOAD_DOWNLOAD_FAILED: {
    message: "The bash archive could not be read from {source}: {detail}.",
    remedy: "Set HTTPS_PROXY, or name a mirror or a local copy with --archive or the payloadArchive key of row win-bash."
  },
  PAYLOAD_HASH_MISMATCH: {
    message: "Nothing was installed, because {source} has the SHA-256 {actual} and the pinned archive has {expected}.",
    remedy: "Use an exact copy of {url}."
  },
  PAYLOAD_UNSAFE_ENTRY: {
    message: `Nothing was installed, because the archive's entry "{entry}" would leave its folder.`,
    remedy: "Pin an official archive of Git for Windows in payload/pin.json."
  },
  PAYLOAD_NO_SHELL: {
    message: "Nothing was installed, because the archive has no {entry}.",
    remedy: "Pin the 64-bit .tar.bz2 of Git for Windows in payload/pin.json."
  },
  PAYLOAD_INCOMPLETE: {
    message: "Nothing was installed, because the archive lacks files that are listed, or that the program in brackets imports: {files}.",
    remedy: "Bring payload/files.yaml in line with the archive that payload/pin.json names."
  },
  PAYLOAD_LOW_INTEGRITY: {
    message: "{path} has a low integrity label, so Windows runs bash at that level, where it cannot write your files.",
    remedy: 'Run `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T` in PowerShell, or keep DSH_HOME outside the labelled folder.'
  },
  OLDER_PLUGIN_BUNDLED: {
    message: "{bundle} in profile {profile} brings a win_bash of its own, as row {row}, which clashes with this plugin's.",
    remedy: "Keep the bundle, and add an entry with `id: {row}` and `disabled: true` to the profile's cordis.patch.yml."
  },
  OLDER_PLUGIN_ROW_RENAMED: {
    message: "The keys that {path} gives row {row} do not reach this plugin, whose row is {successor}.",
    remedy: "Move its `config` to an entry with `id: {successor}` and no `name`. The keys are the same."
  },
  WIN_BASH_NAME_TAKEN: {
    message: "Another plugin already provides a tool called win_bash.",
    remedy: "Run `/posix doctor`, which says how to remove or switch off an older one."
  },
  WORKSPACE_START_SLOW: {
    message: "The project's files were not read: distro {distro} has not started within {ms} ms.",
    remedy: "Try again. If it still does not start, run `/posix doctor`."
  },
  WORKSPACE_PROVIDER_MISSING: {
    message: "The project's files in distro {distro} were not read: the plugin's {provider} service is not running.",
    remedy: "Enable the rows of group wsl, or run `/posix doctor`."
  },
  WORKSPACE_SEAM_MISSING: {
    message: "This harness lacks {member}, through which the plugin serves a distro's files.",
    remedy: "Update the plugin."
  },
  WORKSPACE_HOST_GIT: {
    message: "Windows' git was not run in {path}: the session works in distro {distro}, and a repository there can make git run any program.",
    remedy: "Run git in the distro, as the changed-files card does."
  },
  WSL_NOT_INSTALLED: {
    message: "Cannot start {path} in {folder}: {detail}.",
    remedy: "Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row wsl-shell. Then run `/posix setup`."
  },
  WSL_UNRESPONSIVE: {
    message: "wsl.exe gave no answer for {ms} ms. A command that had started may have run in part, and is not repeated.",
    remedy: "The next call starts it again. If it still hangs, as it can after sleep, run `wsl --shutdown`."
  },
  WSL_DISTRO_NOT_FOUND: {
    message: "There is no usable WSL distro named {distro}. Usable distros: {usable}.",
    remedy: "Open a folder in one of them, or install one with `wsl --install` and run `/posix setup`."
  },
  WSL_NO_DEFAULT_DISTRO: {
    message: "No distro is named, and WSL's default ({distro}) cannot be used. Usable distros: {usable}.",
    remedy: "Set the key distro, or run `wsl --set-default <name>`. If there is none, run `wsl --install`, then `/posix setup`."
  },
  WSL_USER_NOT_FOUND: {
    message: "Distro {distro} has no user {user}.",
    remedy: "Correct the user in the key workspaces of row wsl-session."
  },
  WSL_NODE_MISSING: {
    message: "Distro {distro} has no Node.js 12.22 or later.",
    remedy: "Run `/posix setup --distro {distro}`, or install the distro's nodejs package."
  },
  WSL_SYSTEM_NODE_MISSING: {
    message: "Distro {distro} has no system Node.js 12.22 or later. One of the user's own is not used, because loginShell is off or a sandboxed session could have changed it.",
    remedy: "Run `/posix setup --distro {distro}`, or install the distro's nodejs package."
  },
  WSL_START_FAILED: {
    message: "wsl.exe failed for {subject} ({status}): {detail}",
    remedy: "Run `/posix doctor` to find the cause, and `/posix setup` for anything that is missing."
  },
  WSL_CONNECTION_LOST: {
    message: "Distro {distro} stopped, or the plugin's process in it was killed ({status}). The call may have run in part, and is not repeated.",
    remedy: "The next call starts the distro again. Check what the call did before you repeat it."
  },
  WSL_PROTOCOL_ERROR: {
    message: "The connection to the distro was dropped, because it carried {detail}. The call may have run in part, and is not repeated.",
    remedy: "The next call connects again. If it recurs, report it with the output of `/posix doctor`."
  },
  WSL_FRAME_TOO_LARGE: {
    message: "A message of {bytes} bytes exceeds the limit of {limit} bytes between Windows and the distro.",
    remedy: "Work on a smaller part, or use a command inside the distro."
  },
  WSL_GUEST_FAILED: {
    message: "Operation {op} failed inside the distro: {detail}",
    remedy: "Try again. If it recurs, report it with the output of `/posix doctor`."
  },
  WSL_OPERATION_TIMEOUT: {
    message: "Operation {op} did not finish inside the distro within {ms} ms.",
    remedy: "Look for a mount that hangs, such as a network drive, and check the file before you repeat a change."
  },
  WSL_SCRATCH_UNUSABLE: {
    message: "Cannot use the scratch folder {path} in the distro: {detail}.",
    remedy: "Free some disk space, or remove that folder."
  },
  WSL_PROGRAM_MISSING: {
    message: "Distro {distro} has no program {program}.",
    remedy: "Run `/posix setup --distro {distro}`, or install it with the distro's package manager."
  },
  WSL_SHELL_MISSING: {
    message: "Distro {distro} has no {shell} to run commands with.",
    remedy: "Run `/posix setup --distro {distro}` to install bash, or set the key shell of row wsl-shell to a shell that exists, such as /bin/sh."
  },
  WSL_WORKDIR_MISSING: {
    message: "The command was not run, because {path} is not a folder that it can enter.",
    remedy: "Create the folder, or give another workdir."
  },
  WSL_WORKSPACE_MISSING: {
    message: "The session's workspace {path} does not exist in the distro.",
    remedy: "Restore the folder, or open a session on another."
  },
  WSL_PATH_UNREACHABLE: {
    message: "{path} is not a path in distro {distro} or on a Windows drive.",
    remedy: "Use a Linux path, or open a session on that folder."
  },
  WSL_COMMAND_TOO_LARGE: {
    message: "The command was not run, because its {bytes} bytes exceed the limit of {limit}.",
    remedy: "Write the data to a file, and have the command read it."
  },
  WSL_NUL_IN_TEXT: {
    message: "{what} holds a NUL character, which Linux cannot pass on.",
    remedy: "Remove it; in a command, write `printf '\\0'` instead."
  },
  WSL_TOOL_UNAVAILABLE: {
    message: "Tool {tool} was not run: this session works in WSL distro {distro}, and the tool would act on Windows.",
    remedy: "Use bash and the file tools. If those are refused too, the plugin's rows are reloading or disabled: try again, or run `/posix doctor`."
  },
  WSL_CLOSED: {
    message: "The call was ended, because the session or the plugin is closing.",
    remedy: "Call again once the plugin has reloaded."
  }
};

// generated/notices.ts
var NOTICES = {
  layerChanged: "[private to this workspace's home layer: {paths}. The real home is unchanged, so the user's terminal does not see this, and a project that points there works only in the sandbox. The user can apply it with `/posix keep {first}`]",
  layerDeleted: "[deleted only in this workspace's home layer: {paths}. The real files remain, and no space was freed. The user can apply it with `/posix keep {first}`]",
  layerMorePaths: "{paths} and {count} more (see `/posix changes`)",
  cacheLayerFull: "[this workspace's home layer passed {limit}, so its caches were dropped and will be fetched again. Its other changes are kept. The user can make a cache really writable with `/posix allow FOLDER`]",
  cacheLayerOld: "[the caches in this workspace's home layer were {days} days old, so they were dropped and will be fetched again. Its other changes are kept]",
  layerLarge: "[this workspace's home layer holds {size} that is not cache, which is never dropped unasked. The user can review it with `/posix changes`]",
  remedyCacheMade: "{folder} did not exist yet. It is writable from the next command on, in this workspace's home layer, so run this one again",
  remedyCacheUnmounted: "Its copy-on-write layer could not be mounted ({detail}). The user can make it really writable with `/posix allow {folder}`",
  changesCommand: "Lists what confined commands have changed in your home, in this workspace's layer only.",
  keepCommand: "`keep PATH` applies a listed change to your real home. `--force` also replaces newer files.",
  dropCommand: "`drop PATH` discards a listed change. Your real home is not touched.",
  changesNone: "This workspace has no private changes to your home. Its layer holds {size}, caches included.",
  changesSummary: "These changes to your home are private to this workspace. Its layer holds {size}, caches included.",
  changesHint: "`/posix keep PATH` applies one to your real home, and `/posix drop PATH` discards it. Keep only what you trust: your own programs will read or run it.",
  changesMore: "… and {count} more",
  changeAdded: "added",
  changeChanged: "changed",
  changeDeleted: "deleted",
  changeOutdated: "(yours has changed since)",
  changesKept: "Applied {path} to your real home.",
  changesDropped: "Discarded this workspace's changes to {path}. Your real home is as it was.",
  cachesCommand: "Shows what confined commands have added to the caches. `clear` drops this workspace's, `clear all` every workspace's.",
  cachesSummary: "The caches in this workspace's home layer hold {size} of at most {limit}.",
  cachesOthers: "Other workspaces:",
  cachesHint: "The layers are in {path}. `/posix caches clear` drops these caches; your real ones are not touched.",
  cachesCleared: "Dropped {size} of caches. What `/posix changes` lists is kept, and your real caches are as they were.",
  checkHarnessOnlyRead: "{version}, which the plugin was written for, but was tested only as a stand-in",
  unknownKey: 'Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".',
  rowTakesNoKeys: 'Row "{row}" takes no keys, so "{key}" is ignored.',
  posixCommand: "Check or set up WSL and win_bash",
  usageUnknownCommand: 'There is no command "{command}". The commands are {commands}.',
  usageWrongCommand: "--{flag} belongs to the command {command}.",
  usageExtraArgument: '"{argument}" is not expected. To name a distro, write --distro before it.',
  usageEmptyValue: "--{flag} needs a value.",
  usageBadProfile: '"{profile}" cannot be the name of a profile.',
  usageOwnProfile: "/posix works on the profile that it runs in, so it takes no --profile.",
  layerNotUtf8: "it is saved as UTF-16",
  layerNotList: "it must be a YAML list of entries, or []",
  checkHarnessUnknown: "no dsh is on PATH, and none has started with the plugin yet",
  checkRowDisabled: "row {row} is disabled",
  checkNoneLeft: "none",
  checkStopped: "stopped, so it was left alone; to include it, add --distro {distro}",
  checkContainerEngine: "a container engine's own distro, which the plugin does not use",
  checkNotNeeded: "absent, and the profile's keys do not need it",
  checkNeedsOthers: "not checked until the other failures are mended",
  checkLoginOff: "the key loginShell is false",
  checkLogin: "{shell}, read in {ms} ms",
  checkLoginExposed: "{shell}, read in {ms} ms inside the sandbox, because {marker} exists",
  checkWsl: "version {version}; distros: {distros}",
  checkSandboxOff: "the profile turns it off",
  checkAllowed: "allowed",
  checkRefused: "refused",
  checkRefusedWith: "refused: {reason}",
  checkUnexpected: "expected {expected}, got {actual}",
  checkNothingToRefuse: "not tested, as it is absent or fails without the sandbox too",
  checkLatency: "stat {stat} ms, command {command} ms, in the sandbox {confined} ms (medians of {samples}); start {start} ms",
  checkWinBash: "bash {version}; a builtin takes {ms} ms (median of {samples})",
  checkNeedsHarness: "not tested, since the harness's packages were not found; type /posix doctor --self-test",
  reportPassed: "No check failed ({counts}).",
  reportFailed: "Something needs mending ({counts}).",
  setupThenFailed: "{cause} After that, `{command}` failed too: {detail}",
  setupPlan: "Set-up will:",
  setupPlanCommand: "in distro {distro}, as root, run: {command}",
  setupPlanPayload: "take the bash of win_bash from {source}, check its SHA-256 and unpack it under {home}",
  setupNothing: "there was nothing to install",
  setupQuestion: "Go ahead? [y/N]",
  setupUnconfirmed: "Nothing was changed. To agree to this plan, run it again with --yes.",
  setupReading: "Reading the bash archive: {megabytes} MB",
  setupReadingOf: "Reading the bash archive: {percent}% of {megabytes} MB",
  setupPayloadInstalled: "unpacked the bash of win_bash",
  setupRestart: "unpacked the bash of win_bash; a harness that is running needs a restart, or /posix setup",
  usageUnknownFlag: "Unknown option '{flag}'.",
  usageTakesNoValue: "--{flag} takes no value.",
  helpUsage: "Usage: {program} <command> [flags]",
  helpCommands: "Commands:",
  helpFlags: "Flags:",
  helpExitCodes: "Exit codes:",
  subjectProfile: "Profile {profile}",
  subjectAccount: "{distro} (user {user})",
  subjectSetup: "Set-up",
  checkDistro: "{system}, WSL {version}, kernel {kernel}",
  checkNode: "{version} at {path}",
  checkLoosening: "{setting} in row {row}",
  statusOk: "ok",
  statusWarn: "warn",
  statusFail: "FAIL",
  statusSkip: "skip",
  countOk: "{count} ok",
  countWarn: "{count} warn",
  countFail: "{count} fail",
  countSkip: "{count} skip",
  wordUnknown: "unknown",
  wordNone: "none",
  usageMissingValue: "Option '--{flag}': argument missing.",
  setupStep: "Installing {packages} in {distro} (step {step} of {steps})",
  setupOverTime: "over {ms} ms",
  setupApproval: "WSL distro {distro} lacks {packages}. Install now? This runs as root, outside the sandbox: {commands}",
  wordWslAbsent: "WSL is not installed",
  wordDistroList: "the list of distros",
  wordDistro: "distro {distro}",
  wordNoMessage: "no message",
  wordExitCode: "exit code {code}",
  wordList: "list",
  wordResolve: "resolve",
  wordThePath: "The path",
  typeString: "a string",
  typeBoolean: "a boolean, true or false",
  typeInteger: "a whole number",
  typeNumber: "a number",
  typeStringList: "a list of strings",
  typeObjectList: "a list of mappings",
  typeMapping: "a mapping",
  typeEnum: "one of {values}",
  typeAtLeast: "{kind}, {min} or more",
  typeAtMost: "{kind}, {max} or less",
  typeBetween: "{kind} from {min} to {max}",
  gitNotStarted: "git {command} was not started: it would change '{path}': Read-only file system",
  gitStashNotStarted: "git stash was not started: it would change '{path}': Read-only file system\nhint: `git stash push -- .` stashes only the changes in this folder",
  gitNotUnderstood: "git {command} was not started: the sandbox cannot tell what {word} would change. Use common options, spelled in full, or open '{path}': Read-only file system",
  gitBranchInUse: "git branch was not started: {branch} is checked out in '{path}': Read-only file system",
  gitLfsHookMissing: "git push was not started: it would leave Git LFS's files behind. Run `git lfs update`, which installs the hook '{path}': Read-only file system",
  gitNoAnswer: "git: the sandbox did not answer, so a change to the config may not have been recorded",
  gitNotRecorded: "git could not write '{path}'. Not recorded: {keys}",
  gitConfigRefused: "a write to {path}, so git did not record {keys}. {remedy}",
  gitStoppedShort: "a write to {path}, so git may have stopped half way; see `git status`. {remedy}",
  gitRemedyRepository: "The user can open the whole repository with `/posix allow {top}`",
  gitUndone: "a change to {path}, which was undone. {remedy}",
  gitRefusedMeanwhile: "[sandbox note: a background process was refused {refusal}]",
  gitNewPrograms: "[git: a repository now names a program that the user's own git or editor may run outside the sandbox: {programs}. Tell the user]",
  gitReleased: "the deletion of the repository in {path}, whose config and hooks were mounted. They no longer are, so run the command again",
  rmNotStarted: "rm was not started, and nothing was deleted: it would remove '{path}': Read-only file system",
  hardLinksCopied: "[sandbox note: {count} file(s), such as {path}, had a hard link outside the writable folders. Each is now a copy, so that a write stays inside]",
  indexCutShort: "[sandbox note: the writable folders hold too many files to search them all, from {path} on. A hard link or a repository there is not protected. Tell the user]",
  remedySharedFile: "It has a hard link outside the writable folders and could not be copied, so only a call with full access can change it",
  grantAllowHelp: "Opens a folder, a socket or a hidden secret to this workspace: allow PATH. With --everywhere, to all workspaces. With --read, lets the file tools read a path on a Windows drive. With --env NAME, passes on a withheld variable. Alone, lists what is open.",
  grantRevokeHelp: "Closes it again: revoke PATH, or revoke --all.",
  grantFolder: "writing in {path}",
  grantSocket: "the socket {path}",
  grantRead: "reading {path} with the file tools",
  grantsNone: "Nothing has been opened to {workspace}.",
  grantsOfWorkspace: "Open to {workspace}:",
  grantsOfProfile: "Open to every workspace, by the profile:",
  grantAdded: "Allowed: {grant}.",
  grantFolderIsNew: "That folder does not exist yet. The next command makes it.",
  grantLasts: "It holds for every session on {workspace}, until `{command}`.",
  grantRevoked: "Revoked: {grant}.",
  grantWarnWayOut: "Warning: this is a way out of the sandbox, since its server runs programs for whoever connects.",
  grantWarnKeys: "Warning: commands can now sign and log in with your keys. Where a key opens this machine, that is a way out of the sandbox.",
  grantWarnSocket: "Warning: commands can now ask its server for anything that you can. If it runs programs or writes files for you, as a database does for its superuser, that is a way out of the sandbox.",
  grantWarnSockets: "Warning: every socket in it is open too, and one may be a way out of the sandbox.",
  grantWarnRunsLater: "Warning: your own terminal may later run or obey what commands put there, outside the sandbox.",
  grantSecret: "reading the secret {path}",
  grantVariable: "the variable {path}",
  grantsEverywhere: "Open to every workspace of this distro:",
  grantLastsEverywhere: "It holds for every workspace of {distro}, until `{command}`.",
  grantUnchanged: "Nothing changed: that is open already, through {source}.",
  grantHowToNarrow: "Writing stays allowed. For reading alone, type `{command}` first.",
  grantStillOpen: "Still open through {source}. Only its own grant was removed: {grant}.",
  grantFromWorkspace: "this workspace's grant for {grant}",
  grantFromEverywhere: "the grant to all workspaces for {grant}",
  grantFromProfile: "{path} in the profile's {key}",
  grantEndedProcesses: "The sandbox was ended, with these processes: {processes}.",
  grantWarnSecret: "Warning: every command there can now read it and send it over the network, and so can the model.",
  grantHowToWrite: "To let commands change it too, type `/posix allow --write {path}`.",
  grantStaysHidden: "The secrets in it stay hidden, such as {paths}. Allow one by its own path to reveal it.",
  pickerRoot: "This PC",
  pickerWslSilent: "WSL (no answer yet)",
  reportPlan: "Carry out this plan?",
  npmIsWindows: "[This distro has no npm, so Windows' npm ran, from the Windows folders on PATH. The WSL version is not the cause. Ask the user to install npm in the distro, such as with `sudo apt install npm`, or to install Node there with nvm or fnm.]",
  pageRunning: "running",
  pageStarting: "starting",
  pageStopped: "idle",
  pageFailed: "failed",
  pageHasBash: "win_bash",
  pageNoBash: "no win_bash",
  pageBashReady: "This session works on Windows, and has win_bash.",
  pageUnconfined: "This session's commands run without the sandbox.",
  pageClose: "Close",
  pageHide: "Hide",
  pageInstall: "Install",
  pageNotNow: "Not now",
  pageWorking: "Working…",
  pageProcesses: "Processes",
  pageNoProcesses: "Nothing is running.",
  pageLog: "Log",
  pageLogEmpty: "No output yet.",
  pageStop: "Stop",
  pageStopAll: "Stop all",
  pageRefusals: "Recent refusals",
  pageNoRefusals: "Nothing has been refused.",
  pageAllowHere: "Allow here",
  pageAllowEverywhere: "Allow everywhere",
  pageAllowOpens: "Allowing opens",
  pageAccess: "Access",
  pageNoGrants: "Nothing is granted beyond the workspace.",
  pageRevoke: "Revoke",
  pageForWorkspace: "this workspace",
  pageForEverywhere: "all workspaces",
  pageFromProfile: "from the settings",
  pageNetworkOpen: "The network is open.",
  pageNetworkClosed: "The network is closed.",
  pageHidden: "Hidden paths: {count}",
  pageLayer: "Home layer",
  pageLayerUnknown: "Listed while the distro runs.",
  pageNoChanges: "Commands have changed nothing but caches in your home.",
  pageAdded: "added",
  pageChanged: "changed",
  pageDeleted: "deleted",
  pageKeep: "Keep",
  pageDrop: "Drop",
  pageTooling: "Hooks and MCP servers",
  pageNoTooling: "None has been found in this project.",
  pageHook: "Hook",
  pageServer: "MCP server",
  pageTrusted: "trusted",
  pageUntrusted: "not trusted",
  pageTrust: "Trust",
  pageDistrust: "Stop trusting",
  pageDoctor: "Doctor",
  pageUnchecked: "Not checked yet.",
  pageCheck: "Check",
  pageSetUp: "Set up",
  pageSave: "Save",
  pageReset: "Reset to default",
  pageBadNumber: "Enter a whole number from {min} to {max}.",
  pageOnePerLine: "One on each line.",
  pageComputed: "The profile works this value out with an expression, so change it there.",
  pageOutsideSandbox: "outside the sandbox",
  pageOutdated: "your own copy is newer",
  pageMoreChanges: "{count} more are not listed.",
  pageKeepAnyway: "Keep anyway",
  sessionResumed: "[this session was resumed: /tmp ($TMPDIR) has started empty, and the servers and background jobs of its earlier turns are gone]",
  processesLost: "[the distro or the connection to it stopped: the servers and background jobs of earlier calls are gone. /tmp ($TMPDIR) is kept]",
  nestedSandboxEnded: "[the sandbox now protects a repository or a secret, which a nested sandbox could undo, so these processes of one were ended: {processes}]",
  projectSaid: "[while the environment of {folder} was loaded:\n{text}]",
  projectEnded: "[the environment of {folder} could not be loaded, so commands run without it until one of its files changes:\n{text}]",
  projectTimedOut: "[the environment of {folder} did not load within {ms} ms (the key loginTimeoutMs), so commands run without it until one of its files changes]",
  projectFailed: "[this command ran without the environment of {folder}, which is only ever loaded inside a sandbox: {detail}]",
  environmentWithheld: "[calls outside the sandbox do not get these from the user's or the project's environment, since a sandboxed command could have chosen what they run: {names}. Set what you need in the command itself]",
  secretVariablesWithheld: "[the user's terminal has {names}, which commands do not get, since the name suggests a secret. If this command needs it, ask the user to run `/posix allow {name}`]",
  homeAsWorkspace: "{folder} holds your shell's startup files. A project's folder is a safer workspace.\nThe agent can change everything here: your other projects, .bashrc, .gitconfig and the programs on your PATH.\nYour own terminal, and each command that you approve, would run those changes outside the sandbox. Your secrets stay hidden.\nOnce the agent has worked here, approved commands in every workspace of this distro lose the tools and settings of your startup files, such as nvm's node. To undo that, review those files, delete {marker} and restart.\nTo only look around, switch this session to read-only first.",
  stillRunning: "[still running: {processes}. Later output goes to {path}. Stop a process with kill; what is left ends with the session]",
  stillRunningRedirected: "[still running: {processes}. Output goes where the command redirected it. Stop a process with kill; what is left ends with the session]",
  stillRunningInShell: "[still running: {processes}. Output that is not redirected goes to this shell's later results. Stop a process with kill; what is left ends with the session]",
  sandboxRestarted: "[the sandbox had to start again, because a setting or a mount changed that cannot be changed in a running one. These processes were ended: {processes}]",
  sandboxNarrowed: "[the user narrowed the sandbox, so the processes of the wider one were ended: {processes}]",
  refusalDenied: "[sandbox: denied {refusal}]",
  refusalNoted: "[sandbox note: the command exited 0, but the sandbox seems to have refused {refusal}]",
  refusedWrite: "a write to {path}. {remedy}",
  sandboxNote: "[sandbox: {note}]",
  noteUnplacedWrite: "the output names no path that the sandbox keeps read-only. If the error is a real one, the write went outside the workspace and $TMPDIR; the user can open a folder with `/posix allow FOLDER`",
  noteSystemWrite: "{path} is read-only here, and the user could not write there without the sandbox either; use the workspace or $TMPDIR",
  noteReadOnlySession: "this session is read-only. If the command must write, ask for workspace-write",
  refusedSocket: "the socket {path}, which is closed. The user can open it with `/posix allow {path}`",
  refusedMasked: "{path}, which lies in a folder that the sandbox masks. Ask for full access for this one call",
  refusedRealTmp: "{path}, which is in the distro's own /tmp; the sandbox has another. The file can be copied to $TMPDIR by a call with full access",
  refusedService: "the service manager and its bus, which could run anything outside. Ask for full access for this one call",
  refusedNetwork: "the network, which the key network has switched off. Work offline, or ask for full access for this one call",
  refusedPrivilege: "root's powers. Ask the user to run it, or for full access for this one call",
  refusedInterop: "a Windows program. Use a Linux one, or ask for full access for this one call",
  remedyReadOnly: "This session is read-only; ask for workspace-write",
  remedyReadOnlyOutside: "This session is read-only, and the path is outside the workspace. Ask for workspace-write if it is in $TMPDIR or a hidden folder of the home, and else for full access for this one call",
  remedyProtected: "It decides what runs outside the sandbox, so only a call with full access can change it",
  remedyNotTheUsers: "The user could not write there without the sandbox either; use the workspace or $TMPDIR",
  remedyOneCall: "Use the workspace or $TMPDIR, or ask for full access for this one call",
  remedyAllowFolder: "The user can open its folder to this workspace with `/posix allow {folder}`",
  remedyAllowDrive: "Ask the user to type `/posix allow {grant}`",
  remedyOwnDistro: "Use a path in this distro",
  rulesWritable: "Commands run in a sandbox that lasts: a server started with & keeps running, and later calls can see and kill it. You may write the workspace, its git repository, /tmp ($TMPDIR) and, privately to this workspace, the hidden folders of ~, where tools keep caches and state.",
  rulesReadOnly: "Commands run in a sandbox in which nothing is writable.",
  rulesFolders: "Also writable: {folders}.",
  rulesSockets: "Open sockets: {sockets}.",
  rulesNoNetwork: "The network is off.",
  rulesAsking: "Private keys, stored credentials and secret variables are hidden. Other sockets (ssh-agent, Docker), sudo and Windows programs are closed. A refusal names its remedy. For a lasting need, ask the user to type `/posix allow PATH`, which opens one folder, socket or secret; you cannot run it yourself. For a single call, ask for wider sandbox permissions.",
  searchSkipped: "[The search skipped these, so it has no results from them:\n{paths}]",
  searchSkippedMore: "… and {count} more",
  searchSkippedUncounted: "… and many more",
  searchOddName: "the name is not one line of UTF-8; in bash, write it as shown",
  searchFoundNoFile: "[No file was searched: the folder has none that passes the filter and the ignore files.]",
  refusedHidden: "{path}. {reason}",
  hiddenByDefault: "It is hidden, as keys and credentials are by default. If the task needs it, ask the user to type `/posix allow {grant}`, and do not look for another way to it",
  hiddenByProfile: "The user has hidden it, with the key hiddenPaths. If the task needs it, ask them to type `/posix allow {grant}`, and do not look for another way to it",
  hiddenCredentials: "It holds the harness's own credentials, which no grant reveals. Do not look for another way to it",
  remedyBesideSecret: "The sandbox shows a read-only stand-in there, in order to hide a secret. Write elsewhere, or ask for full access for this one call",
  shellRestarted: "[This is a fresh shell, started in {cwd}, because {reason}. The old one's variables, functions, aliases, options, history and processes are gone.]",
  shellLostToTimeout: "the last command timed out",
  shellLostToAbort: "the last command was aborted",
  shellLostToExit: "the shell ended with status {status}",
  shellLostToTransport: "the connection to the shell was lost ({detail})",
  shellStartSilent: "it gave no answer in {ms} ms.",
  shellNoOutput: "(no output)",
  shellExited: "[The shell itself ended, as it does on exit, exec, or an error under set -e or set -u. The next call gets a fresh one.]",
  shellTimedOut: "[timed out after {timeoutMs}ms; the shell and all its processes were ended]",
  shellAborted: "[aborted; the shell and all its processes were ended]",
  shellSkipped: "[aborted before the command started]",
  shellTruncated: "[{stream} truncated: showing the last {shownBytes} of {totalBytes} bytes; {whereabouts}]",
  shellSpillWhole: "full output: {path}",
  shellSpillCut: "a spill file holds no more than the first {bytes} bytes: {path}",
  shellSpillFailed: "the full output could not be saved: {detail}",
  shellSpillStalled: "the spill file stopped taking data",
  shellHasNul: "[{stream} has NUL bytes, so it is not plain text and may be garbled above. Pipe it through iconv -f UTF-16LE -t UTF-8 if it is UTF-16, through tr '\\0' '\\n' if it is a list, or through od -c if it is binary.]",
  shellNotUtf8: "[Some of {stream} is not UTF-8. If it looks garbled, pipe it through iconv -f ENCODING -t UTF-8 (such as GBK, CP1252 or UTF-16LE), or through od -c if it is binary.]",
  statusRefusedWrite: "Writing",
  statusRefusedSocket: "Connecting to the socket",
  statusRefusedHidden: "Reading the secret",
  statusRefusedMasked: "Reaching the closed folder",
  statusRefusedNetwork: "Using the network",
  statusRefusedPrivilege: "Becoming root",
  statusRefusedInterop: "Starting a Windows program",
  statusGrantFolder: "writable",
  statusGrantSocket: "socket",
  statusGrantRead: "readable by the file tools",
  statusGrantSecret: "revealed secret",
  statusGrantVariable: "variable",
  statusBashOff: "win_bash is switched off, or cannot run on this machine. See “Bash for Windows folders” on the Plugins page.",
  statusBashUnwanted: "win_bash is still starting, or its key syncWithLiangShen waits for a preset that is not there.",
  statusBashConfined: "win_bash cannot be confined, so it runs only with full access. For confined bash, switch on “Work on Windows folders from WSL” in the plugin's settings, and start a new session.",
  statusHelp: "Shows what runs in this workspace, what was refused and what is open.",
  statusStopHelp: "Stops this workspace's processes: all, or those of the PIDs and :PORTs given.",
  statusStopped: "Stopped: {command}",
  statusKept: "Applied to your home: {path}",
  statusDropped: "Dropped: {path}",
  statusLayer: "Size: {size}. Changes: {count}, which /posix changes lists.",
  toolingUntrusted: "The user has not trusted these hooks and MCP servers of the project, so they do not run: {names}. The user can review them with `/posix trust`.",
  trustHeader: "Trust",
  trustQuestion: "Run the hooks and MCP servers that {folder} supplies?",
  trustDetail: "They run in the sandbox, where they can read your files, change this workspace and use the network. You are asked again when a command changes. `/posix trust` changes your answer.",
  trustYes: "Trust and run",
  trustNo: "Do not run",
  trustHook: "Hook {name}, from {file}",
  trustServer: "MCP server {name}, from {file}",
  trustStateTrusted: "trusted",
  trustStateRefused: "not trusted",
  trustStateUnasked: "waits for your answer",
  trustCommand: "Lists the project's hooks and MCP servers. trust yes runs them, and trust no stops them.",
  trustNothing: "This project supplies no hook or MCP server that could run.",
  trustListed: "This project supplies these. Run them with /posix trust yes, or stop them with /posix trust no.",
  trustGiven: "These now run in this workspace, until their commands change.",
  trustWithdrawn: "These no longer run in this workspace.",
  toolingServerFailed: "An MCP server of this session is not running.",
  winBashJobStarted: "started background job {jobId}",
  winBashCarriageReturns: "[Every carriage return in this command was ignored, as for a script with CRLF line ends. To produce one, use printf '\\r'.]",
  winBashJobsDisabled: "enableRunInBackground is false",
  winBashNoJobRegistry: "the harness has no job registry",
  winBashEmptyCommand: "command is empty",
  winBashBadTimeout: "timeoutMs is {timeoutMs}, not a positive number",
  winBashNoSession: "the call belongs to no session",
  winBashNoRuntimeCopy: "win_bash runs from {root}, because its copy could not be written ({detail}). Close the harness before you update or remove the plugin.",
  winBashMountFailed: "win_bash is off: {detail}",
  liangShenDeclared: "syncWithLiangShen: preset liangshen is declared, so win_bash is on.",
  liangShenNotDeclared: "syncWithLiangShen: preset liangshen is not declared, so win_bash is off.",
  liangShenNoRegistry: "syncWithLiangShen: there is no preset registry, so win_bash is off.",
  winBashArgumentConverted: "[{program} was given {word} as {converted}. To pass it as typed, put MSYS2_ARG_CONV_EXCL='*' before the program.]",
  winBashVariableConverted: "[{program} was given {variable} as {converted}. To pass it as typed, put MSYS2_ENV_CONV_EXCL={name} before the program.]",
  winBashSwitchConverted: "[{program} was given {word} as a Windows path. To pass it as typed, write {doubled}.]",
  winBashBatchArguments: "[{program} is a batch file, so cmd.exe interprets ^ & | < > and percent signs in its arguments.]",
  winBashTimeZone: "[{program} was not given TZ={zone}, which MSYS2 keeps from Windows programs. Write cmd /c 'set TZ=...&& program'.]",
  winBashUnwatched: "[After a DEBUG or RETURN trap, and until this call ends, MSYS2 may turn any argument or variable that looks like a path into a Windows path.]",
  checkWinBashModes: "{release}. It runs in danger-full-access only; for bash in the other modes, set routeWindowsFolders: true in row wsl-session",
  partStaysOnWindows: "In distro sessions, {part} is still served by Windows: {detail}",
  skillUnreadable: "Some skills of a distro session were left out: {detail}",
  changesUnrecorded: "A distro session gets no changed-files card: {detail}",
  privateTmpElsewhere: "[this call ran outside the sandbox, where /tmp is the distro's own; the files of the sandbox's /tmp are in $TMPDIR, {path}]",
  loginUnusable: "[{reason}]",
  loginTimedOut: "the startup files of {shell} did not finish within {ms} ms, so commands run with a plain environment until one of those files changes",
  loginEnded: "{shell} exited while it read its startup files, so commands run with a plain environment until one of those files changes",
  loginFailed: "the login environment could not be read, so this command ran with a plain one: {detail}",
  processLost: "[the process was lost: {detail}]",
  startupExposed: "A sandboxed session may write {root} in distro {distro}, and so could change what your login shell runs. From now on the startup files are read inside the sandbox, and only the system's Node is used. To undo this, review those files, delete {marker} and restart.",
  distroPrompt: "This session works inside the WSL distro {distro}. Commands run in bash on Linux, and every file tool takes Linux paths.",
  toolWithheld: "Tool {tool} is withheld from sessions in a WSL distro, because it would act on Windows.",
  lendingFailed: "Could not give the tools of {plugin} to a distro session, so they are withheld: {detail}",
  sessionCleanupFailed: "Could not clear up after a session in distro {distro}: {detail}",
  shellModeChanged: "the sandbox changed; its mode is now {mode}"
};

// runtime-src/base/errors.ts
function inEnglish(value) {
  return value instanceof Error ? value.message : fillPlaceholders(NOTICES[value.notice], value.params ?? {});
}
function fillPlaceholders(template, values, word = inEnglish) {
  const known = new Map(Object.entries(values));
  return spellCommands(template).replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = known.has(name) ? known.get(name) : placeholder;
    return value instanceof Error || value?.notice !== void 0 ? word(value) : String(value);
  });
}
function describeError(code, params) {
  const { message, remedy } = ERRORS[code];
  return fillPlaceholders(remedy === void 0 ? message : `${message} ${remedy}`, params);
}
var PosixEnvError = class extends Error {
  code;
  params;
  constructor(code, params) {
    super(describeError(code, params));
    this.name = "PosixEnvError";
    this.code = code;
    this.params = params;
  }
  /** The harness's own code for this failure, where it has one. */
  get reportAs() {
    const entry = ERRORS[this.code];
    return entry.reportAs;
  }
};
function hasCode(error, ...codes) {
  return error instanceof Error && "code" in error && codes.includes(String(error.code));
}
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

export {
  __export,
  DESKTOP_PROFILE,
  spellCommandsForTerminal,
  ERRORS,
  NOTICES,
  fillPlaceholders,
  describeError,
  PosixEnvError,
  hasCode,
  messageOf
};
//# sourceMappingURL=chunk-base-errors.js.map
