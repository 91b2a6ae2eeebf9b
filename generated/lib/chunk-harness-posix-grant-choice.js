// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// generated/config/wsl-guard.ts
var ROW_ID = "wsl-guard";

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
  layerChanged: "[private to this workspace's home layer: {paths}. The real home is unchanged, so the user's terminal does not see this, and a project that points there works only in the sandbox. The user can apply it with {commands}]",
  layerDeleted: "[deleted only in this workspace's home layer: {paths}. The real files remain, and no space was freed. The user can apply it with {commands}]",
  layerMorePaths: "{paths} and {count} more (see `/posix changes`)",
  cacheLayerFull: "[this workspace's home layer passed {limit}, so its caches were dropped and will be fetched again. Its other changes are kept. The user can make a cache really writable with `/posix allow FOLDER`]",
  cacheLayerOld: "[the caches in this workspace's home layer were {days} days old, so they were dropped and will be fetched again. Its other changes are kept]",
  layerLarge: "[this workspace's home layer holds {size} that is not cache, which is never dropped unasked. The user can review it with `/posix changes`]",
  remedyCacheMade: "{folder} did not exist yet. It is writable from the next command on, in this workspace's home layer, so run this one again",
  remedyMayBeFolder: "If it is meant to be a folder, run `mkdir {folder}`: that fails too, but opens the folder for the next command. A file there needs full access for this one call",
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
  gitMoveRefused: "moving {path} across the edge of the workspace. {remedy}",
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
  remedyHoldsWorkspace: "This session works in that folder, so only a call with full access can move or delete it",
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
  emptiedFile: "The sandbox has emptied this file of credentials. If the task needs them, ask the user to type `/posix allow {grant}`",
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
function fillPlaceholders(template, values, word2 = inEnglish) {
  const known = new Map(Object.entries(values));
  return spellCommands(template).replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = known.has(name) ? known.get(name) : placeholder;
    return value instanceof Error || value?.notice !== void 0 ? word2(value) : String(value);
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

// generated/limits.ts
var LIMITS = {
  cacheLayerBytes: 10737418240,
  cacheLayerAgeMs: 24192e5,
  cacheRestMs: 200,
  cacheMeasureMs: 2e3,
  cacheSettingsBytes: 1048576,
  layerScanEntries: 1e3,
  layerWatchedFolders: 1024,
  layerKnownFolders: 3e4,
  layerListedChanges: 200,
  checkMs: 3e4,
  checkOutputBytes: 65536,
  latencySamples: 21,
  confirmMs: 3e5,
  packageManagerMs: 18e5,
  wslSilenceMs: 4e3,
  wslStartSilenceMs: 12e3,
  gitConfigBytes: 1048576,
  gitConfigKeys: 1024,
  gitConfigMs: 2e4,
  gitLockMs: 5e3,
  gitIncludedFiles: 64,
  gitMountedRepositories: 24,
  indexedEntries: 1e6,
  indexedRemoteEntries: 5e3,
  watchedFolders: 5e4,
  hardLinkCopyBytes: 536870912,
  hardLinkCopyMs: 3e5,
  hardLinkMounts: 256,
  pickerRootMs: 2e3,
  pickerFolderMs: 25e3,
  approvalMs: 36e5,
  pagePollMs: 1e3,
  pageSlowPollMs: 5e3,
  pageCallMs: 6e5,
  rememberedWarnings: 1e3,
  poolThreads: 64,
  threadsPerMount: 2,
  mountQueueMs: 15e3,
  mountProbeMs: 250,
  listedEntryMs: 2e3,
  attributeProbeMs: 5e3,
  helperExitMs: 250,
  mountsAddedInPlace: 256,
  distroSpillTotalBytes: 8589934592,
  listedProcesses: 64,
  shownLogBytes: 65536,
  shownCommandCharacters: 1024,
  projectEnvironments: 64,
  projectWatchedFiles: 128,
  projectMessageBytes: 2048,
  startupFiles: 256,
  startupFileBytes: 1048576,
  secretVariableScanBytes: 16384,
  sandboxAnswerMs: 3e4,
  idleSandboxes: 8,
  sandboxIdleMs: 6e5,
  sandboxPatrolMs: 1e3,
  laterOutputBytes: 16777216,
  namedProcesses: 8,
  fileLockMs: 1e4,
  reviewedOutputBytes: 65536,
  reviewedLines: 512,
  reviewedLineBytes: 1e3,
  reviewedCommandBytes: 8192,
  recentRefusals: 20,
  suspectLines: 32,
  quotedFileBytes: 262144,
  sshConfigFiles: 64,
  sshConfigBytes: 1048576,
  searchSkippedPaths: 10,
  mixedFileBytes: 1048576,
  secretSearchMs: 2e3,
  secretRecheckMs: 500,
  secretRecheckWaitMs: 20,
  policyWatchMs: 200,
  secretPolicies: 64,
  rebuiltFolderEntries: 400,
  shellCommandBytes: 67108864,
  shellSpillBytes: 4294967296,
  shellSpillStallMs: 3e4,
  shellStartMs: 12e4,
  shellExitGraceMs: 200,
  shellStopMs: 1e4,
  shellHistoryEntries: 500,
  shellHistoryEntryCharacters: 4096,
  toolingStartMs: 3e4,
  projectFileBytes: 1048576,
  projectServers: 32,
  serverComplaintBytes: 2048,
  languageServerIdleMs: 9e5,
  agentTerminalReplyMs: 2e4,
  agentTerminalStartMs: 12e4,
  trustAnswerMs: 6e4,
  earlierTrustAnswers: 512,
  toolingProblems: 64,
  toolingContextChars: 4096,
  watchPollMs: 1e3,
  watchPollEntries: 256,
  payloadArchiveBytes: 268435456,
  payloadStallMs: 6e4,
  winBashMountMs: 3e4,
  liangShenWaitMs: 2e3,
  defaultDistroMs: 5e3,
  hintCharacters: 8192,
  workspaceStartMs: 12e3,
  fileIndexMs: 1e4,
  indexedFolderNames: 1e5,
  ignoreFileBytes: 131072,
  distroCommandBytes: 16777216,
  fileBytes: 134217728,
  streamedFileBytes: 2147483648,
  frameBytes: 167772160,
  distroSpillBytes: 4294967296,
  environmentBytes: 4194304,
  wslOutputBytes: 1048576,
  fileOperationMs: 12e4,
  killGraceMs: 2e3,
  outputDrainMs: 100,
  guestExitMs: 1e4,
  abandonedScratchMs: 6048e5
};

// generated/chinese.ts
var CHINESE_ERRORS = {
  SANDBOX_CACHES_USAGE: {
    message: "`/posix caches` 不接受“{words}”。",
    remedy: "请使用 `/posix caches`、`/posix caches clear` 或 `/posix caches clear all`。"
  },
  SANDBOX_CACHES_NO_DISTRO: { message: "此会话不在发行版中，因此没有主目录层。", remedy: "请在 WSL 目录上的会话中运行此命令。" },
  SANDBOX_CACHES_UNUSABLE: { message: "无法在 {path} 中保存主目录层：它属于其他用户，或无法创建。", remedy: "请删除它，或为其腾出空间。在此之前，主目录在沙箱中为只读。" },
  LAYER_USAGE: {
    message: "`/posix {command}` 不接受“{words}”。",
    remedy: "请使用 `/posix changes`、`/posix keep [--force] PATH` 或 `/posix drop PATH`，并给出一个 `/posix changes` 列出的路径。"
  },
  LAYER_NO_CHANGE: { message: "本工作区的主目录层中没有对 {path} 的改动。", remedy: "请使用 `/posix changes` 列出的路径。" },
  LAYER_KEEP_NEWER: {
    message: "未应用任何改动，因为你自己的文件较新或正在使用：{paths}。",
    remedy: "若仍要替换，请运行 `/posix keep --force {path}`。若要沿用你的文件，请运行 `/posix drop {path}`。"
  },
  LAYER_KEEP_LINK: {
    message: "未应用任何改动，因为 {link} 是指向 {target} 的链接，你自己的程序会转而读写该目标。",
    remedy: "如果这正是你想要的，请运行 `/posix keep --force {path}`。"
  },
  LAYER_KEEP_SETTING: {
    message: "未应用任何改动，因为它会改动 {setting}，而这决定了你的 shell 或服务运行什么。",
    remedy: "如果你已查看并信任该改动，请运行 `/posix keep --force {path}`。"
  },
  LAYER_KEEP_PROTECTED: { message: "未应用任何改动，因为这会删除或替换 {protected}，而受限命令不得改动它。", remedy: "请用 `/posix drop {path}` 丢弃该改动，或在你的终端中自行完成。" },
  LAYER_KEEP_FAILED: { message: "无法应用 {file}：{detail}。完整的改动仍保存在层中。", remedy: "请排除原因，然后再次运行 `/posix keep {path}`。" },
  FILE_PATCH_MISMATCH: { message: '无法修补 "{path}"：补丁第 {line} 行的修改块与文件不匹配（{stage}）。', remedy: "请先读取文件，再重写该修改块。" },
  FILE_PATCH_UNAVAILABLE: { message: '无法修补 "{path}"：当前 harness 没有补丁引擎（{detail}）。', remedy: "请改用 edit 工具。" },
  FILE_SAME_TARGET: { message: '无法移动 "{path}"：目标就是该文件本身' },
  FILE_RANGE_INVALID: { message: '无法读取 "{path}"：偏移量 {offset} 和长度 {length} 必须是非负整数' },
  WSL_CONTROL_UNSUPPORTED: { message: "程序 {program} 未启动：它要求控制管道，而发行版内的进程没有该管道。", remedy: "请通过 stdin 和 stdout 与其通信，或改用根级子进程提供方启动。" },
  WSL_FOLDER_UNREACHABLE: { message: "{path} 不能作为工作目录：它是沙箱私有的（如 /tmp），或不在发行版 {distro} 内。", remedy: "请选择其他目录，或将其作为命令的 workdir。" },
  WSL_FOLDER_MISSING: { message: "{path} 不能作为工作目录：它不是目录。", remedy: "请创建该目录，或选择其他目录。" },
  HARNESS_TOO_OLD: {
    message: "在 harness {version} 上，插件不会运行任何内容，因为该版本允许受限命令调用其 Web API 并放宽自己的沙箱。Windows 文件夹中的会话仍可使用 harness 自带的工具。",
    remedy: "请用 `npm install --global @deepseek-ai/dsh@latest` 将 harness 升级到 0.2，然后重启。"
  },
  HARNESS_MEMBER_MISSING: {
    message: "harness {version} 缺少 {members}，因此 WSL 发行版中的会话无法工作。Windows 目录上的会话不受影响。",
    remedy: "若 profile 禁用了对应的行，请将其启用。否则请升级插件，或改用以下 harness 版本之一：{known}。"
  },
  HARNESS_FEATURE_MISSING: {
    message: "harness {version} 缺少 {members}，因此插件中依赖它的功能已关闭。",
    remedy: "关于 harness 的参考页说明了各项的用途。若 profile 禁用了对应的行，请将其启用，否则请升级插件。"
  },
  HARNESS_FAULT: { message: "插件在 harness {version} 上出错：{detail}。", remedy: "请升级插件，或附上 `/posix doctor` 的输出提交报告。" },
  HARNESS_UNTRIED: {
    message: "本插件尚未在 harness {version} 上试用过，已知的版本有 {known}。",
    remedy: "它很可能可以正常工作。在会话中输入 /posix 并加上 doctor，还会逐项检查插件所需的 harness 组成部分。"
  },
  HARNESS_WARNED: { message: "插件记录了警告：{text}", remedy: "若该问题已解决，重启后此行即会消失。" },
  CLI_USAGE: { message: "{problem}", remedy: "加上 --help 可查看命令和参数。" },
  HARNESS_UNSUPPORTED: { message: "harness 的版本是 {version}，而插件需要 {range}。", remedy: "请安装该范围内的 harness 版本，或升级插件。" },
  PROFILE_LAYER_MISSING: {
    message: "插件不是 profile {profile} 的一层。",
    remedy: "请在插件 tarball 所在的目录中运行 `dsh plugin --profile {profile} add ./dsh-posix-env-VERSION.tgz`，再运行 `/posix setup`，然后重启 harness。"
  },
  PROFILE_ROWS_DISABLED: { message: "以下行已被禁用，因此发行版中的会话会缺少工具：{rows}。", remedy: "请在 {path} 中删除这些行覆盖项里的 `disabled`。" },
  PROFILE_UNREADABLE: { message: "无法读取 {path}：{detail}。", remedy: "请修正该文件并以 UTF-8 保存，否则 harness 无法启动。" },
  PROFILE_KEY_INVALID: { message: "{path} 中 {row} 行的 {key} 键必须是 {expected}。", remedy: "请修正该键，否则 harness 无法启动。" },
  PROFILE_EXPRESSION_FAILED: {
    message: "无法在此求出 {path} 中 {row} 行 {key} 的 !!js 表达式（{detail}），因此按默认值处理。",
    remedy: "请写普通的值，或只使用 `process` 的表达式。"
  },
  OLDER_PLUGIN_PRESENT: {
    message: "{plugin} 仍在 profile {profile} 中，其行与本插件的行冲突。",
    remedy: "请运行 `dsh plugin --profile {profile} remove {plugin}`。"
  },
  OLDER_PLUGIN_OVERRIDE: { message: "{path} 中 {row} 行的覆盖项引用了 {name}，因此 harness 会跳过它。", remedy: "请删除其中的 `name` 一行，id 和各键可以保留。" },
  OLDER_PLUGIN_ROW: { message: "{path} 中的 {row} 行属于旧插件。", remedy: "请删除该条目。" },
  WSL_DISTROS_MISSING: {
    message: "WSL 中没有可用的发行版。",
    remedy: "请运行 `wsl --install -d Ubuntu`，再运行 `/posix setup`。若只使用 win_bash，请禁用 wsl 行。"
  },
  WSL_VERSION_1: { message: "发行版 {distro} 运行在 WSL 1 上，沙箱无法工作。", remedy: "请用 `wsl --set-version {distro} 2` 转换。" },
  LOGIN_UNUSABLE: {
    message: "命令无法获得登录环境：{detail}。",
    remedy: "请修正会等待或退出的启动文件、调大 wsl-shell 行的 loginTimeoutMs，或将其 loginShell 设为 false。"
  },
  SANDBOX_LOOSENED: { message: "profile 放宽了沙箱：{keys}。", remedy: "若非有意如此，请从 profile 的配置层中删除这些键。" },
  CHECK_TIMEOUT: { message: "该检查未能在 {ms} 毫秒内完成。", remedy: "请运行 `wsl --shutdown`，然后再次运行 `/posix doctor`。" },
  CHECK_FAILED: { message: "该检查出错：{detail}", remedy: "请附上 `/posix doctor --self-test` 的输出提交报告。" },
  SELF_TEST_NOWHERE: { message: "没有正在运行的发行版，因此未进行测试。", remedy: "请运行 `/posix doctor --self-test --distro {distro}`。" },
  SELF_TEST_SHARE_UNREADABLE: {
    message: "Windows 无法读取 {path}：{detail}。",
    remedy: "请运行 `wsl --shutdown` 后重试，或修正 wsl-session 行的 shareRoots。"
  },
  SELF_TEST_ALLOWED: { message: "由于 profile 设置了 {keys}，该操作被允许。", remedy: "若要拒绝该操作，请从 profile 的配置层中删除该设置。" },
  SELF_TEST_SANDBOX_OPEN: { message: "沙箱允许了本应拒绝的操作。", remedy: "请勿依赖此发行版中的沙箱，并附上 `/posix doctor --self-test` 的输出提交报告。" },
  SETUP_BY_MODEL: { message: "安装过程会以 root 身份安装软件包，因此不会在模型的 shell 中运行。", remedy: "请让用户输入 `/posix setup`，或在其自己的终端中运行这条命令。" },
  SETUP_MANAGER_MISSING: {
    message: "发行版 {distro} 中没有 {managers} 中的任何一个。",
    remedy: "请用该发行版自己的方式安装 {packages}，然后运行 `/posix setup --distro {distro}`。"
  },
  SETUP_INSTALL_FAILED: {
    message: "`{command}` 在发行版 {distro} 中失败（{status}）：{detail}",
    remedy: "请在 `wsl -d {distro} -u root` 中修复发行版的网络或软件源，然后再次运行 `/posix setup --distro {distro}`。"
  },
  SETUP_NODE_TOO_OLD: {
    message: "发行版 {distro} 的 nodejs 软件包已安装，但未提供 Node.js 12.22 或更高版本。",
    remedy: "请升级该发行版，或用 nvm 等版本管理器安装较新的 Node.js，然后运行 `/posix setup --distro {distro}`。"
  },
  SETUP_BUSY: { message: "另一个安装过程正在运行。", remedy: "请等待其结束。" },
  DOCTOR_INSIDE_WSL: { message: "当前在发行版内运行，因此看不到 Windows 上的 harness。", remedy: "请在 PowerShell 或命令提示符中运行。" },
  PROFILE_KEY_UNKNOWN: { message: "{path} 中的 {row} 行没有 {key} 键，因此它会被忽略。", remedy: "请修正或删除它。最接近的键：{nearest}。" },
  PROFILE_KEY_MISPLACED: { message: "{path} 中 {row} 行的 {key} 键与 `id` 同级，因此会被忽略。", remedy: "请把它放到 `config` 之下。" },
  PROFILE_KEYS_LOST: {
    message: "{row} 行丢失了它在 {earlier} 中的条目的这些键：{keys}。{path} 中靠后的条目替换了它的整个 config。",
    remedy: "请只为该行保留一个条目，并写上它的全部键。"
  },
  PROFILE_ROW_UNKNOWN: { message: "{path} 中的覆盖项指向 {row} 行，而插件没有这一行。", remedy: "如果指的是 {nearest}，请修正该 id。" },
  PROFILE_ROWS_DROPPED: { message: "{path} 中对 wsl 行的覆盖替换了它包含的行，且遗漏了 {rows}。", remedy: "请删除它的 `config`，改为按各行自己的 id 分别覆盖。" },
  PROFILE_SWAP_BROKEN: {
    message: "{row} 行用于取代 {stock} 行，但两者都被禁用了。",
    remedy: "请在 profile 的配置层中删除 {stock} 行的 `disabled`。此后只要 {row} 行关闭，它就会运行。"
  },
  FILE_PATH_EMPTY: { message: "file_path 必须是非空字符串" },
  FILE_NOT_FOUND: { message: '无法{verb} "{path}"：不存在' },
  FILE_PARENT_NOT_DIRECTORY: { message: '无法{verb} "{path}"：上级路径中有一段不是目录' },
  FILE_NOT_DIRECTORY: { message: '无法列出 "{path}"：不是目录' },
  FILE_NOT_REGULAR: { message: '无法{verb} "{path}"：不是普通文件' },
  FILE_BINARY: { message: '无法{verb} "{path}"：二进制文件' },
  FILE_NOT_UTF8: { message: '无法{verb} "{path}"：不是有效的 UTF-8 文本' },
  FILE_TOO_LARGE: { message: '无法{verb} "{path}"：{bytes} 字节超过了 {limit} 字节的上限。', remedy: "请改用 head、grep 或 sed 等命令处理。" },
  FILE_PERMISSION_DENIED: { message: '无法{verb} "{path}"：权限不足。', remedy: "请检查文件及其目录的属主和权限；只读文件需先执行 `chmod u+w`。" },
  FILE_SYSTEM_READ_ONLY: { message: '无法{verb} "{path}"：文件系统以只读方式挂载。', remedy: "请换一个位置，或以可写方式重新挂载。" },
  FILE_DISK_FULL: { message: '无法{verb} "{path}"：磁盘空间不足，文件未被改动。', remedy: "请释放空间后重试。" },
  FILE_IO_ERROR: { message: '无法{verb} "{path}"：{detail}' },
  FILE_MASKED: {
    message: '无法使用 "{path}"：它位于发行版自己的 /tmp、/run 或类似目录中，而沙箱里的是另一份。',
    remedy: "请让用户把它复制到工作区，或用具有完全访问权限的命令把它复制到 $TMPDIR。"
  },
  FILE_HARD_LINKED: { message: '无法写入 "{path}"：新文件无法保留其所有者或属性，而直接写入会改动它的其他硬链接。', remedy: "请删除该文件后重新写入，或为这一次调用申请完全访问权限。" },
  FILE_MOUNT_UNRESPONSIVE: { message: "位于 {mount} 的文件系统已有 {ms} 毫秒没有响应。", remedy: "请在其恢复之前先处理其他文件，或请用户重新挂载。" },
  FILE_OUTSIDE_DISTRO: {
    message: '无法使用 "{path}"：它位于 Windows 驱动器或其他发行版中，而当前会话位于 {distro}。',
    remedy: "{remedy}，或将 wsl-fs 行的 restrictToDistro 设为 false。"
  },
  FILE_SANDBOX_DENIED: { message: '无法写入 "{path}"：{mode} 模式下禁止访问该文件。{remedy}' },
  FILE_HIDDEN: { message: '无法使用 "{path}"。{reason}。' },
  FILE_LOCKED: { message: '无法修改 "{path}"：另一个 harness 正在替换该文件且一直未完成。文件未被改动。', remedy: "请恢复或关闭那个 harness，或删除 {lock}。" },
  FILE_STALE: { message: '无法{verb} "{path}"：文件在读取之后已被修改' },
  FILE_GONE: { message: '无法{verb} "{path}"：文件已不存在' },
  FILE_NOT_OBSERVED: { message: '必须先读取已有文件 "{path}" 才能覆盖' },
  FILE_EDIT_EMPTY: { message: "old_string 必须是非空字符串" },
  FILE_EDIT_NOT_FOUND: { message: '在 "{path}" 中找不到 old_string' },
  FILE_EDIT_AMBIGUOUS: { message: 'old_string 在 "{path}" 中匹配了 {count} 次；请提供更具体的 old_string，或将 replace_all 设为 true' },
  FILE_ABORTED: { message: "{verb} 已中止" },
  GRANT_USAGE: {
    message: "此命令需要一个路径。",
    remedy: "请输入 `/posix allow [--read] [--everywhere] PATH`、`/posix allow --env NAME`、`/posix revoke PATH` 或 `/posix revoke --all`。"
  },
  GRANT_NO_SANDBOX: { message: "此会话不在发行版中工作，或 wsl 组的行已被禁用。", remedy: "请在 WSL 目录上的会话中输入该命令。" },
  GRANT_NOT_FOUND: { message: "{path} 处没有目录或套接字，也未在该处创建目录。", remedy: "请检查路径。若是套接字，请先启动其服务端。" },
  GRANT_IS_A_FILE: {
    message: "{path} 是未被隐藏的文件，而只有目录可以设为可写。",
    remedy: "请指定其所在目录。若要让文件工具读取 Windows 驱动器上的文件，请输入 `/posix allow --read {path}`。"
  },
  GRANT_TOO_WIDE: { message: "{path} 是沙箱自身的组成部分，不能整体开放。", remedy: "请指定其中的某个目录或套接字，或将会话切换到 danger-full-access。" },
  GRANT_BEHIND_LINK: { message: "{path} 的路径中有一个受限命令可能创建的符号链接。", remedy: "请查看它指向何处，并改用那个路径。" },
  GRANT_UNKNOWN: { message: "{path} 不在本工作区的授权之列。", remedy: "`/posix allow` 可列出授权。" },
  GRANT_STILL_OPEN: { message: "仍通过{source}开放：{path} 没有单独的授权。", remedy: "请撤销覆盖它的授权，或从 profile 中删除该条目。" },
  GRANT_SEVERAL_PATHS: { message: "“{text}”处不存在任何内容，它可能是多个路径。", remedy: "请一次只指定一个路径。新目录的路径若含空格，请加上双引号。" },
  GRANT_NOT_LITERAL: {
    message: "“{text}”处不存在任何内容。这里不展开通配符，也不展开 $HOME 以外的变量。",
    remedy: "请输入目录本身的路径，授权会覆盖其中的全部内容。若目录确实叫这个名字，请先创建它。"
  },
  GRANT_IN_WORKSPACE: {
    message: "{path} 不存在，且位于工作区之内，而工作区无需授权。",
    remedy: "若指其他位置的目录，请以 / 或 ~/ 开头。若指环境变量，请输入 `/posix allow --env NAME`。"
  },
  GRANT_NOT_WRITABLE: { message: "授权无济于事：即使在沙箱之外，你的 Linux 用户也无法写入 {path}。", remedy: "请指定属于你的目录，或先在终端中用 sudo 更改该目录的所有者。" },
  GRANT_GUARDED: { message: "授权无济于事：{path} 存放着 harness 的设置，始终只读。", remedy: "请自行修改，或批准一次具有完全访问权限的调用。" },
  GRANT_CREDENTIALS: { message: "{path} 始终隐藏：其中是 harness 自己的凭据，命令可凭它为自己授予任何权限。", remedy: "请把命令所需的内容放在另一个文件中。" },
  GRANT_BAD_VARIABLE: { message: "“{name}”不是环境变量的名称。", remedy: "请指定一个变量名且不带值，例如 `/posix allow --env NPM_TOKEN`。" },
  GRANT_HIDDEN: { message: "写入授权无济于事：profile 的 hiddenPaths 隐藏了 {path}。", remedy: "请先用 `/posix allow {path}` 将其显示。" },
  PICKER_PATH_INCOMPLETE: { message: '"{path}" 不是完整的路径。', remedy: "请输入 Windows 路径、发行版共享上的路径，或以 / 或 ~ 开头的 Linux 路径。" },
  PICKER_NO_DISTRO: {
    message: "该路径未指明发行版，而首选的发行版（{distro}）不可用。可用的发行版：{usable}。",
    remedy: "请从列表中选择发行版，或设置 directory-picker-wsl 行的 preferredDistro。若没有任何发行版，请先运行 `wsl --install`，再运行 `/posix setup`。"
  },
  PICKER_TIMEOUT: { message: '"{path}" 在 {ms} 毫秒内没有响应。', remedy: "发行版可能仍在启动，请重试。若 WSL 无响应（休眠后可能出现），请运行 `wsl --shutdown`。" },
  PICKER_NAME_INVALID: { message: '"{name}" 不能作为文件夹名称。', remedy: "请输入单个名称，不要包含斜杠。" },
  PICKER_NOT_A_FOLDER: { message: "驱动器和发行版的列表不是文件夹。", remedy: "请先打开其中一项。" },
  PICKER_FOLDER_EXISTS: { message: "{path} 已存在。", remedy: "请打开它，或换一个名称。" },
  PICKER_CREATE_FAILED: { message: "无法创建 {path}：{detail}。", remedy: "请选择发行版的默认用户有写权限的文件夹。" },
  TERMINAL_NOT_A_SHELL: {
    message: "未在 WSL 发行版 {distro} 中打开终端：{program} 是沙箱的启动器，或无法与之区分，而发行版中的终端无法被沙箱限制。",
    remedy: "智能体应使用 bash 工具。若是你自己的终端，请选择普通的 shell，并用 subprocess-wsl 行的 shell 指定 Linux 上的 shell。"
  },
  TERMINAL_WSL_MISSING: {
    message: "未打开终端：{detail}。",
    remedy: "请用 `wsl --install` 安装 WSL，或修正 subprocess-wsl 行的 wslPath 和 hostCwd，然后运行 `/posix setup`。"
  },
  TERMINAL_FOLDER_MISSING: { message: "未启动 shell，因为在发行版 {distro} 中无法进入 {path}。", remedy: "请恢复该目录，或在其他目录上打开会话。" },
  TERMINAL_SHELL_MISSING: {
    message: "发行版 {distro} 中没有该终端要使用的 shell。",
    remedy: "请安装它，或修正 subprocess-wsl 行的 shell。若缺少的是 bash，请运行 `/posix setup --distro {distro}`。"
  },
  WSL_CONTAINER_ENGINE: {
    message: "{distro} 是容器工具存放其引擎的发行版。该工具每次升级都会替换它，因此不能在其中存放项目。",
    remedy: "请选择你自己的发行版。可用 `wsl --install -d Ubuntu` 安装一个。"
  },
  PICKER_CHOOSE_FOLDER: { message: "尚未选择文件夹。", remedy: "请先选择发行版或驱动器，再选择其中的文件夹，然后点击“打开”。" },
  PAGE_BAD_CALL: { message: "无法理解网页的调用 {name}：{detail}。", remedy: "请重新加载网页，它可能比插件旧。" },
  PAGE_NO_SESSION: { message: "不存在带有目录的会话 {id}。", remedy: "请打开其他会话。" },
  PAGE_NO_DISTRO: { message: "此会话位于 Windows 目录，因此在发行版中没有沙箱。", remedy: "请在发行版的目录上打开会话。" },
  SETTING_NOT_EDITABLE: { message: "无法通过表单保存 {row} 行的 {key}。", remedy: "请开启该行，或在 profile 的 cordis.patch.yml 中设置该键。" },
  STATUS_USAGE: { message: "`/posix status` 不接受参数，但收到了：{words}。", remedy: "请单独输入该命令。" },
  STOP_UNKNOWN: {
    message: "未停止任何进程：{word} 不是此工作区中某个进程的 PID 或端口。",
    remedy: "`/posix status` 会列出这些进程。单独输入 `/posix stop` 可全部停止。"
  },
  STOP_AMBIGUOUS: { message: "未停止任何进程：{word} 对应多个进程。", remedy: "请用冒号指明端口，如 `/posix stop :3000`，或在面板中点击“停止”。" },
  SANDBOX_SHARED_FILES: {
    message: "未执行任何操作，因为有 {count} 个可写文件（例如 {path}）在工作区之外有硬链接，且无法替换为副本。",
    remedy: "请释放磁盘空间、使其所在目录可写，或在具有完全访问权限的调用中删除这些文件。"
  },
  SANDBOX_NOT_INSTALLED: {
    message: "未执行任何操作，因为发行版 {distro} 中没有用于隔离的 bubblewrap。",
    remedy: "请运行 `/posix setup --distro {distro}`，或安装该发行版的 bubblewrap 软件包，无需重启。"
  },
  SANDBOX_NEEDS_WSL2: {
    message: "未执行任何操作，因为发行版 {distro} 运行在 WSL 1 上，bubblewrap 无法工作（{detail}）。",
    remedy: "请用 `wsl --set-version {distro} 2` 转换。"
  },
  SANDBOX_NEEDS_NAMESPACES: {
    message: "未执行任何操作，因为发行版 {distro} 不允许 bubblewrap 创建用户命名空间（{detail}）。",
    remedy: "请以 root 身份将 sysctl user.max_user_namespaces 调到 0 以上；若存在 kernel.apparmor_restrict_unprivileged_userns，请将其设为 0。"
  },
  SANDBOX_NEEDS_UTIL_LINUX: {
    message: "未执行任何操作，因为沙箱需要发行版 {distro} 中有 {program}。",
    remedy: "请安装该发行版的 util-linux 软件包（在 Debian 或 Ubuntu 上还需安装 mount），无需重启。"
  },
  SANDBOX_FAILED: {
    message: "未执行任何操作，因为 bubblewrap 在发行版 {distro} 中运行失败（{detail}）。",
    remedy: "请升级该发行版的 bubblewrap 软件包，或运行 `/posix doctor`。"
  },
  SANDBOX_ROOT_MOVED: { message: "未执行任何操作，因为可写目录 {path} 不存在，或其路径中出现了授权时没有的符号链接。", remedy: "请恢复真实目录，或在目标目录上新建会话。" },
  SANDBOX_ROOT_UNSAFE: {
    message: "未执行任何操作，因为将 {path} 设为可写会让命令能够替换 {folder} 中的系统程序。",
    remedy: "请打开范围更小的目录、改用非 root 用户，或将会话切换到 danger-full-access。"
  },
  SANDBOX_LOST: { message: "发行版 {distro} 中的沙箱被从外部终止或暂停（{detail}），其中的进程均已结束。", remedy: "若可以安全重试，请再次运行该命令；下一次调用会启动新的沙箱。" },
  WSL_LIMIT_REACHED: {
    message: "未执行任何操作，因为发行版 {distro} 的进程数、打开文件数、内存或磁盘空间已耗尽（{detail}）。",
    remedy: "请停止不需要的任务或服务、释放空间，或调高该用户的 `ulimit`，然后重试。"
  },
  GRANTS_UNREADABLE: { message: "未执行任何操作，因为无法读取 {file} 中本工作区的授权：{detail}。", remedy: "请修复该文件，或将其删除后用 `/posix allow` 重新授权。" },
  SANDBOX_HIDES_TOO_MUCH: {
    message: "未执行任何操作，因为隐藏 {path} 会连同 {needed} 一起隐藏，而没有它任何命令都无法运行。",
    remedy: "请在 wsl-shell 行的 hiddenPaths 中改为列出其中具体的文件和目录。"
  },
  SANDBOX_KERNEL_OLD: {
    message: "{distro} 中的受限命令可以访问其他程序（如 X11 和 D-Bus）创建的抽象 Unix 套接字。关闭它们需要 Linux 6.12 或更高版本的 Landlock，而当前内核是 {kernel}。",
    remedy: "请运行 `wsl --update`，再运行 `wsl --shutdown`。在 wsl-shell 行设置 `network: false` 也能关闭它们。"
  },
  SANDBOX_NEEDS_PERL: {
    message: "{distro} 中的受限命令可以访问其他程序（如 X11 和 D-Bus）创建的抽象 Unix 套接字。关闭它们需要 perl 或 python3，而该发行版两者都没有。",
    remedy: "请用发行版的包管理器安装 perl。"
  },
  SHELL_NUL: { message: "未执行任何命令，因为 {parameter} 含有 bash 无法表示的 NUL 字符。", remedy: "如需输出该字符，请写 printf '\\0'。" },
  SHELL_COMMAND_TOO_LARGE: { message: "命令未执行，因为它有 {bytes} 字节，而上限是 {limit}。", remedy: "请把内容写入文件后再运行。" },
  SHELL_WORKDIR: { message: "命令未执行，因为 workdir“{workdir}”不是可进入的目录。shell 仍位于 {cwd}。", remedy: "请给出已存在的目录，或省略 workdir。" },
  SHELL_START_FAILED: { message: "命令未执行，因为 bash 未能启动：{detail}", remedy: "请重试；若仍失败，请用户运行 `/posix doctor`。" },
  SHELL_DISPOSED: { message: "命令未执行，因为会话结束或插件重新加载已关闭其 shell。", remedy: "请重新调用。" },
  LSP_NO_SERVER: { message: '发行版 {distro} 中没有处理 "{path}" 的语言服务器。', remedy: "请使用 grep 和 read。用户可以在 lsp-stdio 行中为该扩展名添加服务器。" },
  LSP_SERVER_MISSING: {
    message: "语言服务器 {server} 未启动：发行版 {distro} 的登录 shell 的 PATH 中没有程序 {program}。",
    remedy: "请在发行版中安装它，然后再次调用 lsp。"
  },
  PROJECT_FILE_INVALID: { message: "发行版 {distro} 中的 {path} 未加载：{detail}", remedy: "请修正该文件（必须是 UTF-8 编码的 JSON 对象），然后开始新会话。" },
  PROJECT_NEEDS_SANDBOX: {
    message: "项目的钩子和 MCP 服务器未运行：它们只能在沙箱中运行，而沙箱已关闭。",
    remedy: "请将 wsl-shell 行的 sandbox 设为 true，或将 wsl-session 行的 projectTooling 设为 false。"
  },
  PROJECT_NOT_TRUSTED: {
    message: "{folder} 的钩子和 MCP 服务器未运行：它们未被信任，而本会话无法询问。它们是 {names}。",
    remedy: "请在网页中打开该目录并信任它们，或将 wsl-session 行的 projectTooling 设为 true。"
  },
  TRUST_UNREADABLE: { message: "项目的钩子和 MCP 服务器未运行：无法读取 {file} 中你的回答（{detail}）。", remedy: "如果该文件由更新的版本写入，请更新插件；否则请删除它并重新回答。" },
  TRUST_LIST_CHANGED: { message: "未信任任何内容：项目的钩子或 MCP 服务器在显示之后已发生变化。", remedy: "请阅读新的列表，同意后再信任。" },
  TRUST_USAGE: {
    message: '/posix trust 不接受 "{words}"。',
    remedy: "请用 /posix trust 列出，用 /posix trust yes 运行，或用 /posix trust no 停止。"
  },
  TRUST_NO_DISTRO: {
    message: "本会话不在 WSL 发行版中工作，因此插件不会运行其项目的钩子和 MCP 服务器。",
    remedy: "请在发行版目录的会话中使用此命令。如果本会话就是，请运行 `/posix doctor`。"
  },
  HOOK_FAILED: { message: "{path} 中的钩子出错：{detail}", remedy: "如果是该文件的问题，请修正后运行 /posix trust。" },
  HOOK_OUTSIDE_ITS_DISTRO: {
    message: "{path} 中的钩子未运行：该文件位于发行版 {distro} 中，智能体可以修改它，而当前会话不在该发行版内。",
    remedy: "请将其他会话的钩子放在 Windows 上的文件中，并为其单独配置一行。"
  },
  HOOK_DISTRO_UNAVAILABLE: { message: "{path} 中的钩子未运行：它们应在发行版 {distro} 中运行，而 wsl 组的行正在重新加载或已被禁用。", remedy: "请运行 `/posix doctor`。" },
  HOOK_BRIDGE_MISSING: {
    message: "{path} 中的钩子未加载：无法导入 harness 的插件 {plugin}（{detail}）。",
    remedy: "请将该插件添加到 profile 中，或将 wsl-session 行的 projectTooling 设为 false。"
  },
  MCP_SERVER_INVALID: { message: "MCP 服务器 {server} 未在发行版中启动：{detail}。", remedy: "请修改其配置，然后开始新会话。" },
  MCP_SERVER_NOT_STARTED: {
    message: "MCP 服务器 {server} 未能在发行版 {distro} 中启动：{detail}",
    remedy: "请用 bash 工具试运行其命令，该工具具有相同的环境和沙箱。新会话会重新启动它。"
  },
  MCP_SERVER_SLOW: {
    message: "发行版 {distro} 中的 MCP 服务器 {server} 在 {ms} 毫秒内没有响应。",
    remedy: "它响应后其工具就会出现。如果一直没有出现，请用 bash 工具试运行其命令。"
  },
  MCP_VARIABLE_MISSING: { message: "登录环境中没有变量 {variable}。", remedy: "请在启动文件中导出它。如果其名称像是机密，还需运行 `/posix allow {variable}`。" },
  MCP_SERVER_ENDED: { message: "MCP 服务器 {server} 在发行版 {distro} 中已退出：{detail}", remedy: "请用 bash 工具试运行其命令，该工具具有相同的环境和沙箱。" },
  MCP_TOOL_REFUSED: { message: "未提供发行版内 MCP 服务器的工具 {tool}：{detail}。", remedy: "请重命名该服务器，或修正该工具。" },
  MCP_SERVER_DOWN: {
    message: "工具 {tool} 未执行：其 MCP 服务器应在发行版 {distro} 中运行，但在那里未提供该工具。",
    remedy: "请重试。若再次失败，`/posix trust` 会说明服务器未能启动的原因。"
  },
  ROW_NOT_MOVABLE: {
    message: "{name} 未移入发行版：{detail}。",
    remedy: "请在 wsl-session 行的 inDistro 中填写 hooks、mcp-client 或 lsp-stdio 行的 id，或 MCP 服务器的名称。"
  },
  WSL_TERMINAL_UNSUPPORTED: { message: "终端未能在发行版中启动：{detail}", remedy: "它需要 bash、stty 和 util-linux 的 script。请安装缺少的程序，或改用 bash 工具。" },
  AGENT_TERMINAL_UNRESPONSIVE: { message: "终端已结束，或已有 {ms} 毫秒未接收输入。", remedy: "请关闭它，再打开一个新终端。" },
  AGENT_TERMINAL_SIGNAL_REFUSED: { message: "未发送 {signal}：{detail}。", remedy: "若要结束 shell，请关闭终端。" },
  BACKGROUND_UNAVAILABLE: { message: "命令未执行，因为后台任务不可用：{reason}。", remedy: "请去掉 run_in_background 后重新调用。" },
  SANDBOX_UNSUPPORTED: {
    message: "win_bash 无法在沙箱中运行，因此会话处于 {mode} 模式时不会执行。",
    remedy: "请改用受沙箱限制的 pwsh 工具，或请用户将会话切换到 danger-full-access。如需 WSL 中受沙箱限制的 bash，用户可在 wsl-session 行中设置 routeWindowsFolders。"
  },
  WIN_BASH_DISTRO_SESSION: { message: "win_bash 在 Windows 上运行，而此会话工作在 WSL 发行版内。", remedy: "请使用 bash 工具。" },
  WIN_BASH_INVALID_CALL: { message: "命令未执行，因为 {problem}。", remedy: "请修正后重新调用。" },
  WIN_BASH_NUL_REDIRECT: { message: "命令未执行，因为它重定向到了 nul。在 bash 中这会创建一个真实文件，而 Windows 程序无法删除它。", remedy: "请改写为 /dev/null。" },
  WIN_BASH_PATH_SPELLING: { message: "“{path}”是 bash 的路径写法。此工具会把它当作当前盘符根目录下的另一个位置。", remedy: "请使用“{windowsPath}”。" },
  WIN_BASH_PLATFORM: {
    message: "win_bash 未启用，因为其 bash 仅适用于 x64 Windows，而当前是 {arch} 上的 {platform}。",
    remedy: "禁用 win-bash 行即可不再显示此消息。要通过 WSL 在 Windows 目录上使用 bash，请在 wsl-session 行中设置 routeWindowsFolders。"
  },
  PAYLOAD_MISSING: {
    message: "win_bash 未启用，因为此安装不包含其 bash。",
    remedy: "请运行 `/posix setup`；若是在终端中运行的，请再重启 harness。也可以在 wsl-session 行中设置 routeWindowsFolders，通过 WSL 使用 bash。"
  },
  PAYLOAD_DAMAGED: {
    message: "未使用 {root} 中的 bash，因为它与清单不符（共 {count} 处，第一处：{first}）。",
    remedy: "请检查是否有文件被杀毒软件删除，运行 `/posix setup`，然后重启 harness。"
  },
  PAYLOAD_DOWNLOAD_FAILED: {
    message: "无法从 {source} 读取 bash 压缩包：{detail}。",
    remedy: "请设置 HTTPS_PROXY，或用 --archive 或 win-bash 行的 payloadArchive 键指定镜像或本地副本。"
  },
  PAYLOAD_HASH_MISMATCH: { message: "未安装任何内容，因为 {source} 的 SHA-256 是 {actual}，而固定的压缩包是 {expected}。", remedy: "请使用与 {url} 完全一致的副本。" },
  PAYLOAD_UNSAFE_ENTRY: { message: "未安装任何内容，因为压缩包中的条目“{entry}”会超出其目录。", remedy: "请在 payload/pin.json 中固定官方的 Git for Windows 压缩包。" },
  PAYLOAD_NO_SHELL: {
    message: "未安装任何内容，因为压缩包中没有 {entry}。",
    remedy: "请在 payload/pin.json 中固定 Git for Windows 的 64 位 .tar.bz2 压缩包。"
  },
  PAYLOAD_INCOMPLETE: {
    message: "未安装任何内容，因为压缩包缺少清单所列的文件，或括号中的程序所导入的文件：{files}。",
    remedy: "请使 payload/files.yaml 与 payload/pin.json 所指的压缩包保持一致。"
  },
  PAYLOAD_LOW_INTEGRITY: {
    message: "{path} 带有低完整性标签，Windows 会以该级别运行 bash，使其无法写入你的文件。",
    remedy: '请在 PowerShell 中运行 `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T`，或将 DSH_HOME 放在带该标签的目录之外。'
  },
  OLDER_PLUGIN_BUNDLED: {
    message: "profile {profile} 中的 {bundle} 通过 {row} 行自带一个 win_bash，与本插件的冲突。",
    remedy: "请保留该 bundle，并在 profile 的 cordis.patch.yml 中添加一个含 `id: {row}` 和 `disabled: true` 的条目。"
  },
  OLDER_PLUGIN_ROW_RENAMED: {
    message: "{path} 为 {row} 行设置的键不会作用于本插件，本插件对应的行是 {successor}。",
    remedy: "请把它的 `config` 移到 `id: {successor}` 且不带 `name` 的条目中，各键保持不变。"
  },
  WIN_BASH_NAME_TAKEN: { message: "另一个插件已提供名为 win_bash 的工具。", remedy: "请运行 `/posix doctor`，它会说明如何移除或关闭旧插件。" },
  WORKSPACE_START_SLOW: { message: "未读取项目文件：发行版 {distro} 未在 {ms} 毫秒内启动。", remedy: "请重试。若仍无法启动，请运行 `/posix doctor`。" },
  WORKSPACE_PROVIDER_MISSING: { message: "未读取发行版 {distro} 中的项目文件：插件的 {provider} 服务未运行。", remedy: "请启用 wsl 组中的各行，或运行 `/posix doctor`。" },
  WORKSPACE_SEAM_MISSING: { message: "当前 harness 缺少 {member}，而插件通过它提供发行版中的文件。", remedy: "请更新插件。" },
  WORKSPACE_HOST_GIT: {
    message: "未在 {path} 中运行 Windows 的 git：该会话位于发行版 {distro} 中，而其中的仓库可以让 git 运行任意程序。",
    remedy: "请像变更文件卡片那样，在发行版内运行 git。"
  },
  WSL_NOT_INSTALLED: {
    message: "无法在 {folder} 中启动 {path}：{detail}。",
    remedy: "请用 `wsl --install` 安装 WSL，或修正 wsl-shell 行的 wslPath 和 hostCwd，然后运行 `/posix setup`。"
  },
  WSL_UNRESPONSIVE: {
    message: "wsl.exe 在 {ms} 毫秒内没有响应。已开始的命令可能只执行了一部分，且不会重试。",
    remedy: "下一次调用会重新启动它。若仍无响应（休眠后可能出现），请运行 `wsl --shutdown`。"
  },
  WSL_DISTRO_NOT_FOUND: {
    message: "没有名为 {distro} 的可用 WSL 发行版。可用的发行版：{usable}。",
    remedy: "请打开其中某个发行版里的目录，或用 `wsl --install` 安装后运行 `/posix setup`。"
  },
  WSL_NO_DEFAULT_DISTRO: {
    message: "未指定发行版，而 WSL 的默认发行版（{distro}）不可用。可用的发行版：{usable}。",
    remedy: "请设置 distro，或运行 `wsl --set-default <name>`。若没有任何发行版，请先运行 `wsl --install`，再运行 `/posix setup`。"
  },
  WSL_USER_NOT_FOUND: { message: "发行版 {distro} 中没有用户 {user}。", remedy: "请修正 wsl-session 行 workspaces 中的 user。" },
  WSL_NODE_MISSING: {
    message: "发行版 {distro} 中没有 Node.js 12.22 或更高版本。",
    remedy: "请运行 `/posix setup --distro {distro}`，或安装该发行版的 nodejs 软件包。"
  },
  WSL_SYSTEM_NODE_MISSING: {
    message: "发行版 {distro} 中没有系统级的 Node.js 12.22 或更高版本。由于 loginShell 已关闭，或沙箱会话可能改动过用户自己的 Node.js，因此不会使用后者。",
    remedy: "请运行 `/posix setup --distro {distro}`，或安装该发行版的 nodejs 软件包。"
  },
  WSL_START_FAILED: {
    message: "wsl.exe 处理 {subject} 时失败（{status}）：{detail}",
    remedy: "请运行 `/posix doctor` 查找原因；如有缺失的组件，请运行 `/posix setup`。"
  },
  WSL_CONNECTION_LOST: {
    message: "发行版 {distro} 已停止，或其中的插件进程被终止（{status}）。该调用可能只执行了一部分，且不会重试。",
    remedy: "下一次调用会重新启动发行版。重试前请先确认该调用已造成的影响。"
  },
  WSL_PROTOCOL_ERROR: {
    message: "与发行版的连接因收到 {detail} 而中断。该调用可能只执行了一部分，且不会重试。",
    remedy: "下一次调用会重新连接。若反复出现，请附上 `/posix doctor` 的输出提交报告。"
  },
  WSL_FRAME_TOO_LARGE: { message: "一条 {bytes} 字节的消息超过了 Windows 与发行版之间 {limit} 字节的上限。", remedy: "请分批处理，或改用发行版内的命令。" },
  WSL_GUEST_FAILED: { message: "操作 {op} 在发行版内失败：{detail}", remedy: "请重试。若反复出现，请附上 `/posix doctor` 的输出提交报告。" },
  WSL_OPERATION_TIMEOUT: { message: "操作 {op} 未能在 {ms} 毫秒内于发行版中完成。", remedy: "请检查是否有卡住的挂载（如网络驱动器），并在重试修改前确认文件状态。" },
  WSL_SCRATCH_UNUSABLE: { message: "无法使用发行版中的临时目录 {path}：{detail}。", remedy: "请释放磁盘空间，或删除该目录。" },
  WSL_PROGRAM_MISSING: { message: "发行版 {distro} 中没有程序 {program}。", remedy: "请运行 `/posix setup --distro {distro}`，或用发行版的包管理器安装。" },
  WSL_SHELL_MISSING: {
    message: "发行版 {distro} 中没有可用于运行命令的 {shell}。",
    remedy: "请运行 `/posix setup --distro {distro}` 安装 bash，或将 wsl-shell 行的 shell 设为已有的 shell（如 /bin/sh）。"
  },
  WSL_WORKDIR_MISSING: { message: "命令未执行，因为 {path} 不是可进入的目录。", remedy: "请创建该目录，或指定其他 workdir。" },
  WSL_WORKSPACE_MISSING: { message: "会话的工作区 {path} 在发行版中不存在。", remedy: "请恢复该目录，或在其他目录上新建会话。" },
  WSL_PATH_UNREACHABLE: { message: "{path} 既不在发行版 {distro} 中，也不在 Windows 驱动器上。", remedy: "请使用 Linux 路径，或在该目录上新建会话。" },
  WSL_COMMAND_TOO_LARGE: { message: "命令未执行，因为其 {bytes} 字节超过了 {limit} 的上限。", remedy: "请将数据写入文件，再由命令读取。" },
  WSL_NUL_IN_TEXT: { message: "{what} 含有 Linux 无法传递的 NUL 字符。", remedy: "请将其删除；在命令中可改用 `printf '\\0'`。" },
  WSL_TOOL_UNAVAILABLE: {
    message: "工具 {tool} 未执行：当前会话位于 WSL 发行版 {distro} 中，而该工具会作用于 Windows。",
    remedy: "请使用 bash 和文件工具。若它们也被拒绝，说明插件的行正在重新加载或已被禁用：请重试，或运行 `/posix doctor`。"
  },
  WSL_CLOSED: { message: "会话或插件正在关闭，调用已结束。", remedy: "请在插件重新加载后再次调用。" }
};
var CHINESE_NOTICES = {
  changesCommand: "列出受限命令对主目录所做的改动，这些改动只存在于本工作区的层中。",
  keepCommand: "`keep PATH` 把列出的改动应用到真实主目录。`--force` 还会替换较新的文件。",
  dropCommand: "`drop PATH` 丢弃列出的改动，不会改动真实主目录。",
  changesNone: "本工作区对主目录没有私有改动。其主目录层占用 {size}（含缓存）。",
  changesSummary: "以下对主目录的改动只存在于本工作区。其主目录层占用 {size}（含缓存）。",
  changesHint: "`/posix keep PATH` 把改动应用到真实主目录，`/posix drop PATH` 将其丢弃。请只保留你信任的内容：你自己的程序会读取或运行它们。",
  changesMore: "……另有 {count} 项",
  changeAdded: "新增",
  changeChanged: "修改",
  changeDeleted: "删除",
  changeOutdated: "（你的文件此后已有改动）",
  changesKept: "已把 {path} 应用到真实主目录。",
  changesDropped: "已丢弃本工作区对 {path} 的改动。真实主目录保持不变。",
  cachesCommand: "显示受限命令向缓存中添加的内容。`clear` 清除本工作区的，`clear all` 清除所有工作区的。",
  cachesSummary: "本工作区主目录层中的缓存占用 {size}，上限为 {limit}。",
  cachesOthers: "其他工作区：",
  cachesHint: "各层位于 {path}。`/posix caches clear` 可清除这些缓存，不会改动你的真实缓存。",
  cachesCleared: "已清除 {size} 的缓存。`/posix changes` 列出的改动仍然保留，你的真实缓存保持不变。",
  checkHarnessOnlyRead: "{version}，插件针对该版本编写，但只在其替身上测试过",
  posixCommand: "检查或安装 WSL 和 win_bash",
  usageUnknownCommand: '没有命令 "{command}"。可用的命令：{commands}。',
  usageWrongCommand: "--{flag} 属于 {command} 命令。",
  usageExtraArgument: '多余的参数 "{argument}"。若要指定发行版，请在它前面加上 --distro。',
  usageEmptyValue: "--{flag} 需要一个值。",
  usageBadProfile: '"{profile}" 不能作为 profile 的名称。',
  usageOwnProfile: "/posix 只作用于它所在的 profile，因此不接受 --profile。",
  layerNotUtf8: "该文件以 UTF-16 保存",
  layerNotList: "内容必须是由条目组成的 YAML 列表，或 []",
  checkHarnessUnknown: "PATH 上没有 dsh，也还没有 harness 带着本插件启动过",
  checkRowDisabled: "{row} 行已禁用",
  checkNoneLeft: "无",
  checkStopped: "已停止，因此未检查；若要检查，请加上 --distro {distro}",
  checkContainerEngine: "容器引擎自用的发行版，插件不使用它",
  checkNotNeeded: "未安装，且 profile 的配置不需要它",
  checkNeedsOthers: "解决其他失败项后才会检查",
  checkLoginOff: "loginShell 键为 false",
  checkLogin: "{shell}，读取耗时 {ms} 毫秒",
  checkLoginExposed: "{shell}，在沙箱内读取（因为存在 {marker}），耗时 {ms} 毫秒",
  checkWsl: "版本 {version}；发行版：{distros}",
  checkSandboxOff: "已被 profile 关闭",
  checkAllowed: "已允许",
  checkRefused: "已拒绝",
  checkRefusedWith: "已拒绝：{reason}",
  checkUnexpected: "预期为 {expected}，实际为 {actual}",
  checkNothingToRefuse: "未测试：它不存在，或在沙箱外同样失败",
  checkLatency: "stat {stat} 毫秒，命令 {command} 毫秒，沙箱内 {confined} 毫秒（{samples} 次的中位数）；启动 {start} 毫秒",
  checkWinBash: "bash {version}；一条内置命令耗时 {ms} 毫秒（{samples} 次的中位数）",
  checkNeedsHarness: "未找到 harness 的软件包，无法测试；请输入 /posix doctor --self-test",
  reportPassed: "没有检查失败（{counts}）。",
  reportFailed: "有问题需要解决（{counts}）。",
  setupThenFailed: "{cause} 随后 `{command}` 也失败了：{detail}",
  setupPlan: "安装程序将会：",
  setupPlanCommand: "在发行版 {distro} 中以 root 身份运行：{command}",
  setupPlanPayload: "从 {source} 获取 win_bash 使用的 bash，校验其 SHA-256，并解压到 {home} 之下",
  setupNothing: "没有需要安装的内容",
  setupQuestion: "是否继续？[y/N]",
  setupUnconfirmed: "未做任何更改。若同意此计划，请加上 --yes 再次运行。",
  setupReading: "正在读取 bash 压缩包：{megabytes} MB",
  setupReadingOf: "正在读取 bash 压缩包：{percent}%，共 {megabytes} MB",
  setupPayloadInstalled: "已解压 win_bash 使用的 bash",
  setupRestart: "已解压 win_bash 使用的 bash；正在运行的 harness 需要重启，或输入 /posix setup",
  usageUnknownFlag: "没有参数 {flag}。",
  usageTakesNoValue: "--{flag} 不接受值。",
  helpUsage: "用法：{program} <命令> [参数]",
  helpCommands: "命令：",
  helpFlags: "参数：",
  helpExitCodes: "退出码：",
  subjectProfile: "Profile {profile}",
  subjectAccount: "{distro}（用户 {user}）",
  subjectSetup: "安装",
  checkDistro: "{system}，WSL {version}，内核 {kernel}",
  checkNode: "{version}，位于 {path}",
  checkLoosening: "{row} 行的 {setting}",
  statusOk: "通过",
  statusWarn: "警告",
  statusFail: "失败",
  statusSkip: "跳过",
  countOk: "{count} 项通过",
  countWarn: "{count} 项警告",
  countFail: "{count} 项失败",
  countSkip: "{count} 项跳过",
  wordUnknown: "未知",
  wordNone: "无",
  usageMissingValue: "--{flag} 缺少值。",
  setupStep: "正在 {distro} 中安装 {packages}（第 {step} 步，共 {steps} 步）",
  setupOverTime: "超过 {ms} 毫秒",
  setupApproval: "WSL 发行版 {distro} 缺少 {packages}。是否现在安装？将在沙箱之外以 root 身份运行：{commands}",
  wordWslAbsent: "未安装 WSL",
  wordDistroList: "发行版列表",
  wordDistro: "发行版 {distro}",
  wordNoMessage: "没有任何消息",
  wordExitCode: "退出码 {code}",
  wordList: "列出",
  wordResolve: "解析",
  wordThePath: "路径",
  typeString: "字符串",
  typeBoolean: "布尔值（true 或 false）",
  typeInteger: "整数",
  typeNumber: "数字",
  typeStringList: "字符串列表",
  typeObjectList: "由映射组成的列表",
  typeMapping: "映射",
  typeEnum: "{values} 之一",
  typeAtLeast: "不小于 {min} 的{kind}",
  typeAtMost: "不大于 {max} 的{kind}",
  typeBetween: "{min} 到 {max} 之间的{kind}",
  grantAllowHelp: "向本工作区开放目录、套接字或被隐藏的机密：allow PATH。加 --everywhere 则向所有工作区开放。加 --read 则允许文件工具读取 Windows 驱动器上的路径。--env NAME 可放行被扣留的环境变量。不带参数时列出已开放的内容。",
  grantRevokeHelp: "重新关闭：revoke PATH，或 revoke --all。",
  grantFolder: "写入 {path}",
  grantSocket: "套接字 {path}",
  grantRead: "用文件工具读取 {path}",
  grantsNone: "尚未向 {workspace} 开放任何内容。",
  grantsOfWorkspace: "已向 {workspace} 开放：",
  grantsOfProfile: "由 profile 向所有工作区开放：",
  grantAdded: "已允许：{grant}。",
  grantFolderIsNew: "该目录尚不存在，下一条命令会创建它。",
  grantLasts: "它对 {workspace} 上的所有会话有效，直到执行 `{command}`。",
  grantRevoked: "已撤销：{grant}。",
  grantWarnWayOut: "警告：这是离开沙箱的通道，因为其服务端会为任何连接者运行程序。",
  grantWarnKeys: "警告：命令现在可以用你的密钥签名和登录。若某个密钥能登录本机，它就是离开沙箱的通道。",
  grantWarnSocket: "警告：命令现在可以向其服务端提出你能提出的任何请求。若它会替你运行程序或写文件（如数据库之于超级用户），它就是离开沙箱的通道。",
  grantWarnSockets: "警告：其中的所有套接字也随之开放，其中可能有离开沙箱的通道。",
  grantWarnRunsLater: "警告：命令放在那里的内容，之后可能会被你自己的终端在沙箱之外运行或采用。",
  grantSecret: "读取机密 {path}",
  grantVariable: "环境变量 {path}",
  grantsEverywhere: "已向此发行版的所有工作区开放：",
  grantLastsEverywhere: "它对 {distro} 的所有工作区有效，直到执行 `{command}`。",
  grantUnchanged: "没有变化：它已通过{source}开放。",
  grantHowToNarrow: "写入仍被允许。若只想允许读取，请先输入 `{command}`。",
  grantStillOpen: "仍通过{source}开放。只移除了它单独的授权：{grant}。",
  grantFromWorkspace: "本工作区的授权（{grant}）",
  grantFromEverywhere: "面向所有工作区的授权（{grant}）",
  grantFromProfile: "profile 的 {key} 中的条目（{path}）",
  grantEndedProcesses: "沙箱已结束，其中的以下进程也已结束：{processes}。",
  grantWarnSecret: "警告：那里的所有命令现在都能读取它并通过网络发送出去，模型也能读取。",
  grantHowToWrite: "若还要允许命令修改它，请输入 `/posix allow --write {path}`。",
  grantStaysHidden: "其中的机密仍被隐藏，例如 {paths}。要显示某一项，请用它自己的路径授权。",
  pickerRoot: "此电脑",
  pickerWslSilent: "WSL（尚无响应）",
  reportPlan: "是否执行此计划？",
  pageRunning: "运行中",
  pageStarting: "正在启动",
  pageStopped: "空闲",
  pageFailed: "连接失败",
  pageHasBash: "win_bash",
  pageNoBash: "没有 win_bash",
  pageBashReady: "此会话在 Windows 上工作，可以使用 win_bash。",
  pageUnconfined: "此会话的命令不受沙箱限制。",
  pageClose: "关闭",
  pageHide: "隐藏",
  pageInstall: "安装",
  pageNotNow: "暂不安装",
  pageWorking: "正在处理…",
  pageProcesses: "进程",
  pageNoProcesses: "没有正在运行的进程。",
  pageLog: "日志",
  pageLogEmpty: "尚无输出。",
  pageStop: "停止",
  pageStopAll: "全部停止",
  pageRefusals: "最近的拒绝",
  pageNoRefusals: "没有被拒绝的操作。",
  pageAllowHere: "在此工作区允许",
  pageAllowEverywhere: "在所有工作区允许",
  pageAllowOpens: "允许后将开放",
  pageAccess: "访问权限",
  pageNoGrants: "除工作区之外没有任何授权。",
  pageRevoke: "撤销",
  pageForWorkspace: "此工作区",
  pageForEverywhere: "所有工作区",
  pageFromProfile: "来自设置",
  pageNetworkOpen: "网络已开放。",
  pageNetworkClosed: "网络已关闭。",
  pageHidden: "隐藏的路径：{count} 个",
  pageLayer: "主目录层",
  pageLayerUnknown: "发行版运行时才会列出。",
  pageNoChanges: "命令在你的主目录中只改动了缓存。",
  pageAdded: "新增",
  pageChanged: "已修改",
  pageDeleted: "已删除",
  pageKeep: "保留",
  pageDrop: "丢弃",
  pageTooling: "钩子和 MCP 服务器",
  pageNoTooling: "未在此项目中发现。",
  pageHook: "钩子",
  pageServer: "MCP 服务器",
  pageTrusted: "已信任",
  pageUntrusted: "未信任",
  pageTrust: "信任",
  pageDistrust: "取消信任",
  pageDoctor: "诊断",
  pageUnchecked: "尚未检查。",
  pageCheck: "检查",
  pageSetUp: "安装所需组件",
  pageSave: "保存",
  pageReset: "恢复默认",
  pageBadNumber: "请输入 {min} 到 {max} 之间的整数。",
  pageOnePerLine: "每行一项。",
  pageComputed: "此值由 profile 中的表达式计算得出，请在那里修改。",
  pageOutsideSandbox: "在沙箱之外",
  pageOutdated: "你自己的文件较新",
  pageMoreChanges: "另有 {count} 项未列出。",
  pageKeepAnyway: "仍然保留",
  homeAsWorkspace: "{folder} 中有你的 shell 启动文件。用项目目录作为工作区更安全。\n智能体可以修改这里的一切：你的其他项目、.bashrc、.gitconfig，以及 PATH 上的程序。\n你自己的终端和你批准的每条命令，都会在沙箱之外运行这些修改。你的机密仍然是隐藏的。\n智能体在这里工作过之后，该发行版所有工作区中经批准的命令都不再获得启动文件提供的工具和设置，如 nvm 的 node。要撤销，请检查这些文件，删除 {marker} 后重启。\n如果只想查看，请先将本会话切换为只读。",
  hiddenByDefault: "它已被隐藏，密钥和凭据默认如此。若任务需要，请让用户输入 `/posix allow {grant}`，不要另寻途径访问",
  hiddenByProfile: "用户已通过 hiddenPaths 将其隐藏。若任务需要，请让用户输入 `/posix allow {grant}`，不要另寻途径访问",
  hiddenCredentials: "其中是 harness 自己的凭据，任何授权都不能显示它。不要另寻途径访问",
  statusRefusedWrite: "写入",
  statusRefusedSocket: "连接套接字",
  statusRefusedHidden: "读取机密",
  statusRefusedMasked: "访问已封闭的目录",
  statusRefusedNetwork: "使用网络",
  statusRefusedPrivilege: "获取 root 权限",
  statusRefusedInterop: "启动 Windows 程序",
  statusGrantFolder: "可写",
  statusGrantSocket: "套接字",
  statusGrantRead: "文件工具可读",
  statusGrantSecret: "已公开的机密",
  statusGrantVariable: "环境变量",
  statusBashOff: "win_bash 已关闭，或无法在本机运行。请查看插件页面中的“Windows 目录的 bash”。",
  statusBashUnwanted: "win_bash 仍在启动，或其 syncWithLiangShen 所等待的预设不存在。",
  statusBashConfined: "win_bash 无法在沙箱中运行，因此只在完全权限下可用。如需受沙箱限制的 bash，请在插件设置中开启“在 WSL 中处理 Windows 目录”，然后新建会话。",
  statusHelp: "显示此工作区中正在运行的进程、被拒绝的操作和已开放的权限。",
  statusStopHelp: "停止此工作区的进程：全部停止，或按给出的 PID 和 :端口 停止。",
  statusStopped: "已停止：{command}",
  statusKept: "已应用到你的主目录：{path}",
  statusDropped: "已丢弃：{path}",
  statusLayer: "大小：{size}。改动：{count} 项，可用 /posix changes 列出。",
  trustHeader: "信任",
  trustQuestion: "是否运行 {folder} 提供的钩子和 MCP 服务器？",
  trustDetail: "它们在沙箱中运行，可以读取你的文件、修改本工作区并使用网络。命令发生变化时会再次询问。可用 `/posix trust` 更改你的回答。",
  trustYes: "信任并运行",
  trustNo: "不运行",
  trustHook: "钩子 {name}，来自 {file}",
  trustServer: "MCP 服务器 {name}，来自 {file}",
  trustStateTrusted: "已信任",
  trustStateRefused: "未信任",
  trustStateUnasked: "等待你的回答",
  trustCommand: "列出项目的钩子和 MCP 服务器。trust yes 运行它们，trust no 停止它们。",
  trustNothing: "本项目没有提供可运行的钩子或 MCP 服务器。",
  trustListed: "本项目提供以下内容。用 /posix trust yes 运行它们，或用 /posix trust no 停止它们。",
  trustGiven: "以下内容现在会在本工作区中运行，直到其命令发生变化。",
  trustWithdrawn: "以下内容不再在本工作区中运行。",
  toolingServerFailed: "本会话的某个 MCP 服务器未在运行。",
  winBashNoRuntimeCopy: "win_bash 正从 {root} 运行，因为无法写入它的副本（{detail}）。更新或移除插件之前，请先关闭 harness。",
  winBashMountFailed: "win_bash 未启用：{detail}",
  liangShenNotDeclared: "syncWithLiangShen：未声明预设 liangshen，因此 win_bash 未启用。",
  liangShenNoRegistry: "syncWithLiangShen：没有预设注册表，因此 win_bash 未启用。",
  checkWinBashModes: "{release}。它仅在 danger-full-access 下运行；要在其他模式下使用 bash，请在 wsl-session 行中设置 routeWindowsFolders: true",
  partStaysOnWindows: "在发行版会话中，{part} 仍由 Windows 提供：{detail}",
  skillUnreadable: "发行版会话的部分技能被略过：{detail}",
  changesUnrecorded: "发行版会话无法获得变更文件卡片：{detail}",
  loginTimedOut: "{shell} 的启动文件未在 {ms} 毫秒内执行完，因此在这些文件改变之前，命令只使用基本环境",
  loginEnded: "{shell} 在读取启动文件时退出了，因此在这些文件改变之前，命令只使用基本环境",
  loginFailed: "无法读取登录环境，因此该命令只使用了基本环境：{detail}",
  startupExposed: "受沙箱限制的会话可以写入发行版 {distro} 中的 {root}，因而可能改变你的登录 shell 所运行的内容。从现在起，启动文件会在沙箱内读取，并且只使用系统自带的 Node。要撤销，请检查这些文件，删除 {marker} 后重启。",
  lendingFailed: "无法把 {plugin} 的工具提供给发行版会话，因此不予提供：{detail}",
  sessionCleanupFailed: "无法清理发行版 {distro} 中的会话：{detail}"
};
var CHINESE_HELP = {
  commands: { doctor: "检查 profile、WSL、各发行版以及 `win_bash` 使用的 bash，并为每项失败给出解决办法。", setup: "列出缺失的组件，征得同意后安装。" },
  flags: {
    "self-test": "另外在临时目录中实际运行命令、写入和搜索，测试沙箱并测量延迟。",
    yes: "同意执行该计划。",
    archive: "从镜像或本地副本获取 bash 压缩包，优先于 `payloadArchive` 键。",
    distro: "只处理该发行版；若已停止则启动它。可重复指定。",
    profile: "要读取的 harness profile。默认取当前所在的 profile，其次是装有本插件的 profile（`web` 优先）。",
    json: "以 JSON 格式输出报告。",
    help: "显示命令和参数。",
    version: "显示插件版本。"
  },
  exitCodes: { ok: "没有检查失败。", failed: "某项检查或安装步骤失败。", usage: "命令行有误。", unconfirmed: "安装未获同意，未做任何更改。" }
};

// runtime-src/base/language.ts
import { AsyncLocalStorage } from "node:async_hooks";
var spoken = new AsyncLocalStorage();
function languageOf(tags) {
  return tags.map((tag) => /^\s*(en|zh)\b/i.exec(tag)?.[1]?.toLowerCase()).find(Boolean);
}
function systemLanguage() {
  return languageOf([new Intl.PluralRules().resolvedOptions().locale]) ?? "en";
}
function inLanguage(language, work) {
  return spoken.run(language, work);
}
function currentLanguage() {
  return spoken.getStore() ?? "en";
}
function word(value) {
  return value instanceof Error ? sayError(value) : say(value.notice, value.params ?? {});
}
function say(id, params) {
  return fillPlaceholders(currentLanguage() === "zh" && CHINESE_NOTICES[id] || NOTICES[id], params, word);
}
function explain({ code, params }) {
  const { message, remedy } = (currentLanguage() === "zh" ? CHINESE_ERRORS : ERRORS)[code];
  return { message: fillPlaceholders(message, params, word), remedy: remedy && fillPlaceholders(remedy, params, word) };
}
function sayError(error) {
  if (!(error instanceof PosixEnvError)) return messageOf(error);
  const { message, remedy = "" } = explain(error);
  return `${message}${message.endsWith("。") ? "" : " "}${remedy}`.trimEnd();
}

// runtime-src/harness/reporting/log.ts
var NAME = "dsh-posix-env";
var printed = /* @__PURE__ */ new Map();
function textOf(warning) {
  return typeof warning === "object" ? word(warning) : String(warning);
}
function print(ctx, text, forDoctor) {
  ctx.logger(NAME).warn("%s", text);
  if (printed.has(text)) return;
  if (printed.size >= LIMITS.rememberedWarnings) printed.clear();
  printed.set(text, forDoctor);
  process.stderr.write(`${NAME}: ${text}
`);
}
function warn(ctx, warning) {
  print(
    ctx,
    inLanguage("en", () => textOf(warning)),
    warning
  );
}
function announce(ctx, text) {
  print(ctx, text);
}
function loggedWarnings() {
  return [...printed.values()].flatMap((warning) => warning === void 0 ? [] : textOf(warning));
}
function info(ctx, text) {
  ctx.logger(NAME).info("%s", text);
}

// runtime-src/base/deadline.ts
function settlesWithin(promise, ms) {
  return new Promise((resolve2) => {
    const timer = setTimeout(resolve2, ms, false);
    const settled = () => {
      clearTimeout(timer);
      resolve2(true);
    };
    promise.then(settled, settled);
  });
}
var EXPIRED = /* @__PURE__ */ Symbol("expired");
var ABORTED = /* @__PURE__ */ Symbol("aborted");
function waitFor(work, ms, signal) {
  const { promise, resolve: resolve2, reject } = Promise.withResolvers();
  const timer = ms === void 0 ? void 0 : setTimeout(resolve2, ms, EXPIRED);
  const abort = () => resolve2(ABORTED);
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  work.then(resolve2, reject);
  return promise.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  });
}

// runtime-src/base/tail.ts
var Tail = class {
  maxBytes;
  buffer = Buffer.alloc(0);
  used = 0;
  /** The offset of the next byte. */
  end = 0;
  constructor(maxBytes) {
    this.maxBytes = maxBytes;
  }
  /** The offset of the oldest byte that is kept. */
  get start() {
    return this.end - Math.min(this.used, this.maxBytes);
  }
  /** Copies `bytes`. An `offset` past the end drops what was kept, since it no longer adjoins. */
  append(bytes, offset = this.end) {
    if (offset !== this.end || bytes.length >= this.maxBytes) this.used = 0;
    const kept = bytes.subarray(Math.max(0, bytes.length - this.maxBytes));
    if (this.used + kept.length > this.buffer.length) this.makeRoom(kept.length);
    this.used += kept.copy(this.buffer, this.used);
    this.end = offset + bytes.length;
  }
  /** A view that the next `append` may overwrite. */
  from(offset) {
    return this.buffer.subarray(this.used - (this.end - Math.max(offset, this.start)), this.used);
  }
  makeRoom(extra) {
    const keep = Math.min(this.used, this.maxBytes - extra);
    const size = 2 * (keep + extra);
    const next = size > this.buffer.length ? Buffer.allocUnsafe(size) : this.buffer;
    this.used = this.buffer.copy(next, 0, this.used - keep, this.used);
    this.buffer = next;
  }
};

// runtime-src/protocol/loader.ts
var HANDSHAKE = Buffer.from("\0dsh-posix-env:ready\0");
var LOADER = [
  `const fs=require('fs'),code=Buffer.alloc(+process.argv[1]);`,
  `for(let at=0;at<code.length;){const got=fs.readSync(0,code,at,code.length-at,null);if(!got)process.exit(1);at+=got}`,
  `new Function('require',require('zlib').gunzipSync(code).toString())(require)`
].join("");
function loaderArguments(code) {
  return ["--max-semi-space-size=4", "-e", LOADER, String(code.length)];
}

// runtime-src/wsl/absence.ts
var NOT_INSTALLED = 50;
var OFFER = /--install|wslinstall/;
var present = /* @__PURE__ */ new Set();
function noticeAbsence(wslPath, child, startStatus) {
  const { promise, resolve: resolve2 } = Promise.withResolvers();
  if (present.has(wslPath)) return promise;
  let status;
  const ask = () => {
    if (present.has(wslPath)) return;
    status ??= startStatus().on("error", () => {
    }).on("exit", (code) => code === NOT_INSTALLED ? resolve2() : code === 0 && present.add(wslPath));
  };
  const timer = setTimeout(ask, child.spawnargs.includes("--exec") ? LIMITS.wslStartSilenceMs : LIMITS.wslSilenceMs).unref();
  const stop = () => {
    clearTimeout(timer);
    for (const stream of [child.stdout, child.stderr]) stream.off("data", read);
  };
  const read = (bytes) => {
    if (OFFER.test(bytes.toString("latin1").replaceAll("\0", ""))) ask();
    if (!bytes.includes(HANDSHAKE)) return;
    present.add(wslPath);
    stop();
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
  child.on("exit", (code) => {
    stop();
    status?.kill("SIGKILL");
    if (code === 0) present.add(wslPath);
  });
  return promise;
}

// runtime-src/wsl/wsl-exe.ts
import { spawn, spawnSync } from "node:child_process";
import { homedir } from "node:os";
function encodingOf(args) {
  return args.includes("--exec") ? "utf8" : "utf16le";
}
function spawnOptions(hostCwd, args) {
  const inherited = Object.entries(process.env).filter(([name]) => !["WSLENV", "WSL_UTF8"].includes(name.toUpperCase()));
  const env = { ...Object.fromEntries(inherited), ...encodingOf(args) === "utf8" && { WSL_UTF8: "1" } };
  return { cwd: hostCwd || homedir(), env, windowsHide: true };
}
function startWsl({ wslPath, hostCwd }, args) {
  const options = spawnOptions(hostCwd, args);
  const folder = options.cwd;
  const start = (words) => spawn(wslPath, words, options);
  const child = start(args);
  child.stdin.on("error", () => {
  });
  const closed = new Promise((resolve2, reject) => {
    const notInstalled = (detail) => reject(new PosixEnvError("WSL_NOT_INSTALLED", { path: wslPath, folder, detail }));
    child.on("error", (error) => notInstalled(error.message));
    void noticeAbsence(wslPath, child, () => start(["--status"])).then(() => {
      notInstalled({ notice: "wordWslAbsent" });
      child.kill("SIGKILL");
    });
    child.on("close", (code, signal) => resolve2(code ?? signal));
    child.on("exit", (code, signal) => setTimeout(resolve2, LIMITS.outputDrainMs, code ?? signal).unref());
  });
  return { child, closed };
}
function selectDistro(distro, user) {
  return ["-d", distro, ...user === "" ? [] : ["-u", user]];
}
function keepTail(stream) {
  const tail = new Tail(LIMITS.wslOutputBytes);
  stream.on("data", (bytes) => tail.append(bytes));
  return tail;
}
async function runWsl(options, args) {
  const { child, closed } = startWsl(options, args);
  child.stdin.end();
  const [stdout, stderr] = [keepTail(child.stdout), keepTail(child.stderr)];
  if (!await settlesWithin(closed, options.wslTimeoutMs)) {
    child.kill("SIGKILL");
    throw new PosixEnvError("WSL_UNRESPONSIVE", { ms: options.wslTimeoutMs });
  }
  return { status: await closed, stdout: stdout.from(0).toString(encodingOf(args)), stderr: stderr.from(0).toString(encodingOf(args)) };
}
function readWslNow({ wslPath, hostCwd }, args, timeout) {
  const { status, stdout } = spawnSync(wslPath, args, { ...spawnOptions(hostCwd, args), timeout, killSignal: "SIGKILL" });
  return status === 0 ? stdout.toString(encodingOf(args)) : "";
}
function describeStatus(status) {
  return typeof status === "number" ? { notice: "wordExitCode", params: { code: status | 0 } } : status;
}

// runtime-src/wsl/distro-list.ts
var CONTAINER_ENGINE = /^(?:docker|rancher)-desktop(?:-data)?$/i;
var ROW = /^([* ]) ([\w.-]+) +(\S.*?) +([12])\s*$/;
function refuseContainerEngine(distro) {
  if (CONTAINER_ENGINE.test(distro)) throw new PosixEnvError("WSL_CONTAINER_ENGINE", { distro });
}
async function listDistros(options) {
  const { status, stdout } = await runWsl(options, ["--list", "--verbose"]);
  if (status !== 0 && /Wsl\/(?!.*DEFAULT_DISTRO_NOT_FOUND)/.test(stdout)) {
    throw new PosixEnvError("WSL_START_FAILED", {
      subject: { notice: "wordDistroList" },
      status: describeStatus(status),
      detail: stdout.trim()
    });
  }
  return parseList(stdout);
}
function parseList(stdout) {
  return stdout.split("\n").flatMap((line) => {
    const [, mark, name, state, version] = ROW.exec(line) ?? [];
    if (name === void 0) return [];
    return { name, isDefault: mark === "*", running: state === "Running", version: Number(version), usable: !CONTAINER_ENGINE.test(name) };
  });
}
function usableNames(distros) {
  const names = distros.filter(({ usable }) => usable).map(({ name }) => name);
  return names.join(", ") || { notice: "wordNone" };
}
async function defaultDistro(options) {
  const distros = await listDistros(options);
  const chosen = distros.find(({ isDefault }) => isDefault);
  if (chosen?.usable) return chosen.name;
  throw new PosixEnvError("WSL_NO_DEFAULT_DISTRO", { distro: chosen?.name ?? { notice: "wordNone" }, usable: usableNames(distros) });
}
function defaultDistroNow(options) {
  return parseList(readWslNow(options, ["--list", "--verbose"], LIMITS.defaultDistroMs)).find(({ isDefault }) => isDefault)?.name;
}

// runtime-src/wsl/spellings.ts
import { posix } from "node:path";
var ESCAPE_BASE = 61440;
var FORBIDDEN_ON_WINDOWS = /[\x01-\x1f"*:<>?\\|]/g;
function escapeName(path) {
  return path.replace(FORBIDDEN_ON_WINDOWS, (character) => String.fromCharCode(ESCAPE_BASE + character.charCodeAt(0)));
}
function unescapeName(path) {
  return path.replace(/[\uf001-\uf07c]/g, (escaped) => {
    const character = String.fromCharCode(escaped.charCodeAt(0) - ESCAPE_BASE);
    return escapeName(character) === escaped ? character : escaped;
  });
}
function plainWindows(text) {
  return text.replaceAll("\\", "/").replace(/^\/\/[?.]\/(UNC\/)?/i, (_, unc) => unc ? "//" : "");
}
function isPosixFolder(folder) {
  return /^\/(?!\/)/.test(folder);
}
function below(folder, text) {
  const posixRules = isPosixFolder(folder);
  const root = (posixRules ? folder : plainWindows(folder)).replace(/\/+$/, "");
  const path = posixRules ? text : plainWindows(text);
  const head = path.slice(0, root.length);
  const rest = path.slice(root.length);
  const matches = posixRules ? head === root : head.toLowerCase() === root.toLowerCase();
  return matches && /^(?:\/|$)/.test(rest) ? rest || "/" : void 0;
}
function parsePath(text, shareRoots) {
  for (const root of shareRoots) {
    const [, distro, rest2 = "/"] = /^\/+([^/]+)(\/.*)?$/s.exec(below(root, text) ?? "") ?? [];
    if (distro !== void 0) return { kind: "share", distro, path: posix.resolve(unescapeName(rest2)) };
  }
  const [, letter, rest] = /^([a-z]):(\/.*)$/is.exec(plainWindows(text)) ?? [];
  if (letter !== void 0) return { kind: "drive", letter: letter.toLowerCase(), path: posix.resolve(unescapeName(rest)) };
  if (text.startsWith("\\\\")) return { kind: "network" };
  if (text.startsWith("/")) return { kind: "linux", path: posix.resolve(text) };
  return /^~(?:\/|$)/.test(text) ? { kind: "home", path: text.slice(1) || "/" } : { kind: "relative", path: text };
}
function hostPath(folder, path) {
  if (isPosixFolder(folder)) return posix.resolve(folder + path);
  return (folder + escapeName(path)).replaceAll("/", "\\");
}
function sharePath(shareRoot, distro, path) {
  return hostPath(`${shareRoot.replace(/[\\/]+$/, "")}/${distro}`, path);
}
function drivePath(automount, path) {
  const [, letter, rest = "/"] = /^([a-z])(\/.*)?$/s.exec(posix.relative(automount, path)) ?? [];
  return letter === void 0 ? void 0 : hostPath(`${letter.toUpperCase()}:`, rest);
}
function sameDistro(left, right) {
  return left.toLowerCase() === right.toLowerCase();
}
function isHarnessPathVariable(name, value) {
  return name.startsWith("DSH_") && parsePath(value, []).kind === "drive";
}

// runtime-src/wsl/mapped-drives.ts
import { realpathSync } from "node:fs";
import { posix as posix2 } from "node:path";
function shareBehind(hostPath2, shareRoots) {
  try {
    const real = parsePath(realpathSync.native(hostPath2), shareRoots);
    return real.kind === "share" ? real : void 0;
  } catch {
    return void 0;
  }
}
function parseHostPath(text, shareRoots) {
  const spelling = parsePath(text, shareRoots);
  if (spelling.kind !== "drive") return spelling;
  const share = shareBehind(`${spelling.letter}:\\`, shareRoots);
  return share ? { ...share, path: posix2.resolve(share.path + spelling.path) } : spelling;
}

// generated/config/wsl-shell.ts
var wsl_shell_exports = {};
__export(wsl_shell_exports, {
  DEFAULTS: () => DEFAULTS,
  ROW_ID: () => ROW_ID2
});
var ROW_ID2 = "wsl-shell";
var DEFAULTS = {
  distro: "",
  shell: "",
  loginShell: true,
  loginTimeoutMs: 1e4,
  sandbox: true,
  cwd: "",
  timeoutMs: 12e4,
  maxTimeoutMs: 6e5,
  maxOutputBytes: 64e3,
  allowInterop: false,
  allowNestedSandboxes: false,
  writableRoots: [],
  allowSockets: [],
  hiddenPaths: [],
  revealPaths: [],
  allowEnv: [],
  network: true,
  wslPath: "wsl.exe",
  wslTimeoutMs: 3e4,
  idleTimeoutMs: 3e5,
  hostCwd: "",
  forwardEnv: []
};

// generated/config/wsl-session.ts
var wsl_session_exports = {};
__export(wsl_session_exports, {
  DEFAULTS: () => DEFAULTS2,
  ROW_ID: () => ROW_ID3
});
var ROW_ID3 = "wsl-session";
var DEFAULTS2 = {
  shareRoots: ["\\\\wsl.localhost", "\\\\wsl$"],
  workspaces: [],
  routeWindowsFolders: false,
  projectTooling: "ask",
  inDistro: []
};

// runtime-src/harness/compat/running-harness.ts
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
var ROOT = /* @__PURE__ */ Symbol.for("cordis.root");
function rootOf(ctx) {
  return Reflect.get(ctx, ROOT) ?? ctx.root;
}
function hostService(ctx, name) {
  return rootOf(ctx).get(name);
}
function profileContext(ctx) {
  return ctx.get("profileContext") ?? {};
}
function profileName(ctx) {
  return profileContext(ctx).name ?? DESKTOP_PROFILE;
}
function runningHarness(ctx) {
  try {
    const manifest = profileContext(ctx).installAnchor ?? createRequire(import.meta.url).resolve("@deepseek-ai/dsh-tools/package.json");
    return { manifest, version: JSON.parse(readFileSync(manifest, "utf8")).version };
  } catch {
    return void 0;
  }
}
function harnessVersion(ctx) {
  return runningHarness(ctx)?.version;
}
function oldHarnessRefusal(ctx) {
  const version = harnessVersion(ctx) ?? "";
  return /^0\.[01]\./.test(version) ? new PosixEnvError("HARNESS_TOO_OLD", { version }) : void 0;
}

// runtime-src/base/notices.ts
function notice(id, params) {
  return fillPlaceholders(NOTICES[id], params);
}
function phrase(id, params) {
  return { notice: id, params };
}

// generated/harness.ts
var HARNESS_VERSIONS = [
  { id: "0.2.1", version: "0.2.1-rc.2", status: "run" },
  { id: "0.2.2", version: "0.2.2-rc.5", status: "read" },
  { id: "0.2.3", version: "0.2.3-alpha.3", status: "read" }
];
var HARNESS_MEMBERS = [
  { kind: "service", name: "agents", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "member", name: "agents.list", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "agents.currentInitiator",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "session.header", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "session.snapshotEvents",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "agent.ctx", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "event", name: "agent/created", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "event",
    name: "agent/disposed",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "event",
    name: "agent/pre-step",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "event", name: "session/event", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "event",
    name: "agent-preset/selected",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "agentPresets.list",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#createScope",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#scopeOf",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#scopeChainOf",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#scopeParentOf",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "service",
    name: "workingDirectory",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "workingDirectory.get",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "workingDirectory.set",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "service", name: "subagents", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "member",
    name: "subagents.startActivation",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "subagents.getProvider",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "service", name: "commands", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "member",
    name: "commands.register",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "row", name: "headless-runner", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "field", name: "ctx.root", versions: ["0.2.1"], vital: true, optional: false },
  { kind: "field", name: "ctx.@cordis.root", versions: ["0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "ctx.registry", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "fiber.state", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "fiber.inject", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "fiber.config", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "field", name: "fiber.effectiveConfig", versions: ["0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "ctx.reflect", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "event",
    name: "internal/service",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "service", name: "loader", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "member",
    name: "loader.entries",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "member", name: "loader.await", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "service",
    name: "profileContext",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "profileContext.name",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "profileContext.installAnchor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-home-paths#dshHomePath",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-home-paths#resolveDshHome",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-llm#HarnessError",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "agentPresets", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "jobs", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "shell", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "sandbox", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "approval", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "member",
    name: "approval.request",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "userQuestions",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "userQuestions.ask",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "service", name: "spillStore", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "event",
    name: "tools/pre-execute",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "event",
    name: "tools/post-execute",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "event", name: "tools/result", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "export",
    name: "dsh-scope#scopeTarget",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "connection", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "event",
    name: "connection/request",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionController.resolveAgent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionPersistence.stat",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "service", name: "configEditor", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "service",
    name: "sessionPersistence",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "event",
    name: "app-boot/config-reload",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "row", name: "pwsh-sandbox", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "row", name: "bash-sandbox", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "event", name: "domain/changed", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "systemPrompt", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "systemPrompt.section",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.assemble",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.context",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.refreshContext",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.getContextOrder",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "event",
    name: "system-prompt/assemble",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "assembly.tools", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "section", name: "tool:pwsh", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "section", name: "tools:sdk", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "section",
    name: "sandbox:policy",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "section",
    name: "harness:source",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "section",
    name: "working-directory:current",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FileSystem",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FsError",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FsTargetKey",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FsVersion",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs-patch#applyHunks",
    versions: ["0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "export",
    name: "dsh-shell#ShellExecutor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-subprocess#SubprocessRuntime",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-sandbox#SandboxProvider",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-sandbox#sandboxDenialMarker",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-shell#parseExitStatus",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-subprocess#scrubbedParentEnv",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "fs", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "service", name: "subprocess", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "service",
    name: "sandboxPolicy",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "sandboxPolicy.resolve",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "sandboxPolicy.defaultMode",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "shellEnv", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "shellEnv.collect",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "shellEnv.register",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "subprocess.spawnTerminal",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "row",
    name: "directory-picker",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-host-directory-picker-browse#default",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-host-directory-picker-browse#fullyQualified",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-host-directory-picker#DirectoryPickerError",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "workspaceRegistry.resolveByPath",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "workspaceRegistry.create",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "plugin", name: "tool-lsp", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "lsp-stdio", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "plugin",
    name: "hooks-claude-code",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "plugin", name: "hooks-codex", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "mcp-client", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "export",
    name: "dsh-mcp-client#apply",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-mcp-client#Config",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "fiber.entry", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "field", name: "entry.disabled", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "field", name: "entry.evaluate", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "field", name: "entry.parent", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "tool-terminal", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "terminal-bash", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "terminals", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "tool-worktree", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "worktrees", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "member", name: "worktrees.exit", versions: ["0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "tools", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "tools.register",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "tools.restrict",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "member", name: "tools.get", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "member", name: "tools.guard", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "member", name: "tools.presentAs", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "member", name: "tools.setRoot", versions: ["0.2.3"], vital: true, optional: false },
  { kind: "field", name: "execution.definition", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "event", name: "tools/execute", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "event", name: "tools/change", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "export",
    name: "dsh-tools#defineTool",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#name",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#inject",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#apply",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#Config",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "plugin", name: "tool-bash", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "plugin", name: "tool-pwsh", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "plugin",
    name: "tool-bash-persistent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "plugin",
    name: "tool-pwsh-persistent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "plugin", name: "tool-fs", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "plugin",
    name: "tool-fs-search",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "plugin",
    name: "tool-str-replace-editor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "plugin", name: "tool-present", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "plugin", name: "tool-working-directory", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "tool", name: "bash", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "read", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "read_image", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "write", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "edit", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "str_replace_editor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "glob", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "grep", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "present", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "apply_patch", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "working_directory", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "tool", name: "pwsh", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "lsp", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_open", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_send", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_read", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "terminal_signal",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "terminal_close", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_list", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "create_worktree",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "plugin_manager", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "load_workspace_dependencies",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "enter_worktree", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "exit_worktree", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "subagent_oar", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "office_convert", versions: ["0.2.2"], vital: false, optional: false },
  { kind: "tool", name: "office_recalculate", versions: ["0.2.2"], vital: false, optional: false },
  { kind: "tool", name: "office_render", versions: ["0.2.2"], vital: false, optional: false },
  { kind: "tool", name: "document_convert", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "document_recalculate", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "document_render", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "run_code", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "service", name: "ptcRuntime", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "member",
    name: "ptcRuntime.resolve",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "member", name: "jobs.start", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "subagent_codex", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "subagent_claude_code",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "field",
    name: "definition.finalizeContent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "event",
    name: "internal/plugin",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "member", name: "agents.get", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "plugin",
    name: "agent-instructions",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "plugin", name: "tool-skill", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "export",
    name: "dsh-skill-filesystem#FileSystemSkillProvider",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "field",
    name: "skillProvider.ctx",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "skillProvider.includeDefaultRoots",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "fileReferences",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "fileReferences.list",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "fileReferences.searches",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.config",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.scanWorkspace",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.listDirectory",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "workspaceFiles",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.list",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.stat",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.read",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.readBytes",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.changes",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.feed",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "plugin",
    name: "workspace-changes",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "workspaceChanges",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceChanges.summary",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceChanges.diff",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "service", name: "forgePanel", versions: ["0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "service",
    name: "sessionController",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionController.openWorkspacePath",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionController.workspacePathApplications",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "member", name: "workspaceFiles.search", versions: ["0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "attachments", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true }
];

// runtime-src/harness/compat/contexts.ts
var ORIGINAL = /* @__PURE__ */ Symbol.for("cordis.original");
var SHADOW = /* @__PURE__ */ Symbol.for("cordis.shadow");
function original(service) {
  return Reflect.get(service, ORIGINAL) ?? service;
}
function contextOf(service) {
  return original(service).ctx;
}
function serviceGetters(parent, replacements) {
  const get = (stockGet) => (name, strict) => {
    const stock = () => stockGet()(name, strict);
    return Object.hasOwn(replacements, name) ? replacements[name](stock) : stock();
  };
  const getters = Object.entries({ ...replacements, get }).map(([name, replace]) => [
    name,
    {
      configurable: true,
      get() {
        const stock = () => Reflect.get(parent, name, this);
        return Reflect.get(this, SHADOW) ? stock() : replace(stock);
      }
    }
  ]);
  return Object.fromEntries(getters);
}
function withServices(ctx, services) {
  const replacements = Object.fromEntries(Object.keys(services).map((name) => [name, () => Reflect.get(services, name)]));
  return ctx.extend(Object.create(null, serviceGetters(ctx, replacements)));
}

// runtime-src/harness/compat/patch-table.ts
var PATCHES = {
  hostProviders: {
    targets: ["fs", "shell", "subprocess", "terminals"],
    methods: "all",
    reason: "Refuses another plugin's tool the use of Windows' files and processes, however it came by the service."
  },
  hostIntermediaries: {
    targets: ["subagents", "workflowEngine", "ptcRuntime", "workingDirectory", "skills", "approval", "userQuestions", "credentials"],
    methods: "all",
    reason: "These use Windows' providers for the harness's own ends, which is not held against the tool that calls them."
  },
  hostGit: {
    targets: ["subprocess"],
    methods: ["spawn"],
    reason: "Windows' git would run, unconfined, any program that a confined command named in a repository's config."
  },
  terminal: {
    targets: ["subprocess"],
    methods: ["spawnTerminal"],
    reason: "Opens the user's own terminal in the distro of its folder."
  },
  attachments: {
    targets: ["fs"],
    methods: ["processPathFromHostPath"],
    reason: "Tells the model where its commands find an attached file."
  },
  promptFailure: {
    targets: ["systemPrompt"],
    methods: ["assemble"],
    reason: "Names the part that an unknown harness lacks, when the prompt is the first to fail for it."
  },
  subagentFolder: {
    targets: ["subagents"],
    methods: ["startActivation"],
    reason: "Translates and checks a subagent's folder, and refuses an agent that would run on Windows."
  },
  programFolder: {
    targets: ["ptcRuntime"],
    methods: ["resolve"],
    reason: "Windows' sandbox sets an ACL on a program's workspace, which the share cannot hold."
  },
  openFolder: {
    targets: ["workspaceRegistry"],
    methods: ["resolveByPath", "create"],
    reason: "The picker's Open button passes on a row's path, which for a distro only stands for its home."
  },
  fileReferences: {
    targets: ["fileReferences"],
    methods: ["list"],
    reason: "Completes `@` from the distro."
  },
  fileSearch: {
    targets: ["WorkspaceFileSearch"],
    methods: ["scanWorkspace", "listDirectory"],
    reason: "The `@` search reads the disk with Node's own functions in these. Its ranking stays the harness's."
  },
  skillFolders: {
    targets: ["FileSystemSkillProvider"],
    methods: ["list", "get"],
    reason: "Reads a distro's skills inside it. Polling the share would keep the distro running, and follows no symlink."
  },
  sidebar: {
    targets: ["workspaceFiles"],
    methods: ["list", "stat", "read", "readBytes", "changes", "search"],
    reason: "Serves the Files tab from the distro, as the session sees it."
  },
  changedFiles: {
    targets: ["workspaceChanges"],
    methods: ["summary", "diff"],
    reason: "Passes the page's questions to the recorder that uses the distro's git."
  },
  vsCode: {
    targets: ["sessionController"],
    methods: ["openWorkspacePath"],
    reason: "Opens a file in a VS Code window that is connected to its distro."
  },
  instructions: {
    targets: ["agent-instructions"],
    services: ["fs"],
    reason: "Reads `AGENTS.md` inside the distro, where symlinks are followed."
  },
  skillTool: {
    targets: ["tool-skill"],
    services: ["skills"],
    reason: "Gives the model a skill's Linux folder, and leaves out the skill for Windows' sandbox."
  },
  hooks: {
    targets: ["hooks-claude-code", "hooks-codex"],
    services: ["shell"],
    reason: "Runs a hook in the distro when its file lies there or key `inDistro` names it."
  },
  forgePanel: {
    targets: ["forgePanel"],
    services: ["fs", "sandbox", "subprocess"],
    reason: "Reads the branch and the local changes with the distro's git, in the session's sandbox."
  },
  pageViews: {
    targets: ["chat", "dsh-client-ui-sidebar-files", "dsh-client-ui-sidebar-documentpreview", "markdown"],
    inPage: "browser/linux-paths.tsx",
    reason: "They would show Windows paths, and load no image from a path on the share."
  }
};

// runtime-src/harness/compat/patches.ts
function install(target, name, descriptor) {
  const earlier = Object.getOwnPropertyDescriptor(target, name);
  Object.defineProperty(target, name, descriptor);
  return () => {
    const now = Object.getOwnPropertyDescriptor(target, name);
    if (now?.value !== descriptor.value || now?.get !== descriptor.get) return;
    if (earlier) Object.defineProperty(target, name, earlier);
    else Reflect.deleteProperty(target, name);
  };
}
function wrapMethod(target, name, wrap) {
  const stock = Reflect.get(target, name);
  let current = wrap(stock);
  function value(...args) {
    return current.apply(this, args);
  }
  const restore = install(target, name, { value, configurable: true, writable: true });
  return () => {
    current = stock;
    restore();
  };
}
function patchMethods(ctx, name, service, wrappers) {
  const target = original(service);
  const entries = Object.entries(wrappers);
  const missing = entries.find(([method]) => typeof Reflect.get(target, method) !== "function");
  if (missing) throw new PosixEnvError("WORKSPACE_SEAM_MISSING", { member: `${PATCHES[name].targets[0]}.${missing[0]}` });
  return ctx.effect(() => {
    const undos = entries.map(([method, wrap]) => wrapMethod(target, method, wrap));
    return () => undos.forEach((undo) => undo());
  });
}
function patchServices(ctx, name, wrappers) {
  const targets = PATCHES[name].targets;
  const patched = /* @__PURE__ */ new Map();
  function follow(fiber) {
    if (fiber.uid === null) return void patched.delete(fiber);
    const names = [fiber.runtime?.name, ...Object.keys(fiber.store ?? {}).filter((service) => !(service in fiber.inject))];
    if (patched.has(fiber) || !targets.some((target) => names.includes(target))) return;
    const replacements = Object.entries(wrappers).map(([service, wrap]) => {
      const replace = (stock) => {
        const found = stock();
        return found && wrap(found, fiber);
      };
      return [service, replace];
    });
    const getters = serviceGetters(Object.getPrototypeOf(fiber.ctx), Object.fromEntries(replacements));
    patched.set(
      fiber,
      Object.entries(getters).map(([member, getter]) => install(fiber.ctx, member, getter))
    );
  }
  for (const { fibers } of ctx.registry.values()) [...fibers].forEach(follow);
  ctx.on("internal/plugin", follow);
  ctx.effect(() => () => [...patched.values()].flat().forEach((undo) => undo()));
}

// generated/variables.ts
var VARIABLES = {
  DSH_WSL_DISTRO: { description: "The name of the WSL distro that this session works in." },
  DSH_WSL_SHELL: { description: "The Linux user's login shell in that distro." },
  DSH_WSL_HOME: { description: "The Linux user's home folder in that distro." }
};

// runtime-src/shell/quiet-terminal.ts
var QUIET_TERMINAL = { NO_COLOR: "1", TERM: "dumb", PAGER: "cat", GIT_PAGER: "cat" };

// runtime-src/harness/routing/call.ts
import { AsyncLocalStorage as AsyncLocalStorage2 } from "node:async_hooks";
var calls = new AsyncLocalStorage2();
function inCall(call, work) {
  return calls.run({ ...call, seen: /* @__PURE__ */ new Map() }, work);
}
function currentCall() {
  return calls.getStore();
}

// runtime-src/base/linux-path.ts
function isInside(folder, path) {
  return path === folder || folder === "/" || path[folder.length] === "/" && path.startsWith(folder);
}
function isInsideAny(folders, path) {
  return folders.some((folder) => isInside(folder, path));
}

// runtime-src/harness/commands/confined-argv.ts
var RUNNER = "dsh-posix-env:confine";
function wrapArgv(argv, policy) {
  return [RUNNER, JSON.stringify(policy), ...argv];
}
function unwrapArgv(argv) {
  const [program, policy = "", ...rest] = argv;
  return program === RUNNER ? { argv: rest, policy: JSON.parse(policy) } : { argv: [...argv], policy: void 0 };
}

// generated/secrets.ts
var SECRETS = {
  credentials: ["$DSH_HOME/.credentials.yaml*", "$DSH_HOME/.env", "~/.dsh/.credentials.yaml*", "~/.dsh/.env"],
  secrets: [
    {
      id: "ssh",
      hidden: [".ssh"],
      public: [
        "*.pub",
        "*/*.pub",
        "known_hosts*",
        "authorized_keys*",
        "*allowed_signers*",
        "config",
        "config.d",
        "conf.d",
        "*.conf",
        "*.config"
      ],
      failures: ["permission denied \\(publickey", "no private key found for public key"]
    },
    {
      id: "gpg",
      hidden: [".gnupg"],
      public: [
        "pubring.kbx",
        "pubring.gpg",
        "public-keys.d",
        "trustedkeys.*",
        "trustdb.gpg",
        "tofu.db",
        "trustlist.txt",
        "*.conf"
      ],
      appended: { "gpg.conf": "no-auto-check-trustdb" },
      failures: ["gpg: .*no secret key"]
    },
    {
      id: "keys",
      hidden: [
        "*.pem",
        "*.ppk",
        "*.p12",
        "*.pfx",
        "*.key",
        "*.kdbx",
        "*.jks",
        "id_dsa",
        "id_rsa",
        "id_ecdsa",
        "id_ed25519",
        ".config/age",
        ".config/sops/age",
        ".minisign",
        ".sigstore/keys",
        ".step/secrets",
        ".config/solana/id.json",
        ".ethereum/keystore",
        ".foundry/keystores",
        ".electrum/wallets",
        ".bitcoin/wallet*",
        ".local/share/mkcert/rootCA-key.pem"
      ],
      public: ["*.pub"]
    },
    {
      id: "passwords",
      hidden: [
        ".password-store",
        ".local/share/gopass",
        ".local/share/keyrings",
        ".local/share/python_keyring",
        ".local/share/kwalletd",
        ".config/op",
        ".op",
        ".config/Bitwarden*",
        ".vault-token",
        ".doppler",
        ".secrets",
        ".tsh",
        ".msmtprc",
        ".mbsyncrc",
        ".fetchmailrc"
      ],
      mixed: [
        ".env",
        ".env.*",
        ".Renviron",
        ".pam_environment",
        ".config/environment.d/*.conf",
        ".config/fish/fish_variables"
      ]
    },
    { id: "mise", mixed: [".config/mise/config.toml", ".config/mise/conf.d/*.toml"] },
    {
      id: "history",
      hidden: [".*_history", ".zhistory", ".histfile", ".local/share/fish/fish_history", ".local/share/atuin"]
    },
    {
      id: "git",
      hidden: [".git-credentials*", ".config/git/credentials", "_netrc", ".authinfo", ".gcm"],
      mixed: [".gitconfig*", ".config/git/config*", ".hgrc"],
      failures: ["could not read (username|password) for '", "authentication failed for"]
    },
    { id: "gh", emptied: [".config/gh/hosts.yml"], failures: ["gh auth login", "no oauth token"] },
    {
      id: "forges",
      hidden: [".config/glab-cli", ".config/hub", ".config/tea", ".subversion/auth"],
      failures: ["glab auth login"]
    },
    {
      id: "aws",
      hidden: [".aws", ".s3cfg", ".boto", ".passwd-s3fs"],
      public: ["config"],
      mixed: [".aws/config"],
      failures: [
        "unable to locate credentials",
        "could not load credentials from any providers",
        "no valid credential sources"
      ]
    },
    {
      id: "gcloud",
      hidden: [".config/gcloud", ".gsutil", ".config/configstore/firebase-tools.json"],
      failures: ["default credentials were not found", "could not (find|load the) default credentials", "gcloud auth login"]
    },
    { id: "azure", hidden: [".azure", ".azd", ".IdentityService"], failures: ["run .az login"] },
    {
      id: "clouds",
      hidden: [
        ".oci",
        ".aliyun",
        ".alibabacloud",
        ".ossutilconfig",
        ".tccli",
        ".tencentcloud",
        ".cos.yaml",
        ".hcloud",
        ".obsutilconfig",
        ".volcengine",
        ".qshell",
        ".config/yandex-cloud",
        ".bluemix",
        ".mc/config.json",
        ".config/doctl",
        ".config/hcloud",
        ".config/scw",
        ".config/linode-cli",
        ".config/openstack",
        ".config/rclone",
        ".config/netlify/config.json",
        ".config/.wrangler/config",
        ".wrangler/config",
        ".cloudflared",
        ".fly/config.yml",
        ".railway/config.json",
        ".supabase/access-token",
        ".local/share/com.vercel.cli/auth.json",
        ".config/stripe",
        ".config/ngrok",
        ".ngrok2",
        ".modal.toml",
        ".circleci/cli.yml",
        ".jfrog/jfrog-cli.conf*",
        ".databrickscfg",
        ".pulumi/credentials.json"
      ],
      mixed: [".terraformrc", ".sentryclirc", ".ansible/galaxy_token"],
      emptied: [".terraform.d/credentials.tfrc.json"]
    },
    {
      id: "docker",
      hidden: [".docker/machine", ".docker/contexts/tls", ".docker/trust/private", ".docker/*key.pem", ".dockercfg"],
      mixed: [".docker/config.json", ".config/containers/auth.json", ".config/helm/registry/config.json"]
    },
    {
      id: "kubernetes",
      hidden: [
        ".kube",
        ".minikube/profiles",
        ".minikube/*.key",
        ".minikube/certs",
        ".minikube/machines/*/id_rsa",
        ".config/argocd",
        ".talos"
      ]
    },
    {
      id: "databases",
      hidden: [
        ".pgpass",
        ".postgresql/postgresql.key",
        ".mylogin.cnf",
        ".mongodb",
        ".dbshell",
        ".rediscli_auth",
        ".snowsql/config",
        ".snowflake",
        ".influxdbv2/configs",
        ".sqlcmd/sqlconfig",
        ".cassandra/credentials",
        ".dbt/profiles.yml",
        ".duckdb/stored_secrets",
        ".local/share/DBeaverData"
      ],
      mixed: [".my.cnf", ".pg_service.conf", ".odbc.ini"],
      failures: ["fe_sendauth: no password supplied"]
    },
    {
      id: "npm",
      mixed: [
        ".npmrc*",
        ".npmrcs/*",
        ".config/pnpm/rc",
        ".config/pnpm/auth.ini",
        ".yarnrc",
        ".bunfig.toml",
        ".config/.bunfig.toml"
      ],
      failures: ["\\b(ENEEDAUTH|E401|ERR_PNPM_FETCH_401)\\b", "^error: GET \\S+ - 401"]
    },
    { id: "yarn", mixed: [".yarnrc.yml"], failures: ["\\bYN00(33|41)\\b"] },
    { id: "pip", mixed: [".config/pip/pip.conf", ".pip/pip.conf"], failures: ["^User for \\S+:"] },
    {
      id: "uv",
      hidden: [".local/share/uv/credentials/credentials.toml"],
      mixed: [".config/uv/uv.toml"],
      failures: ["lack of valid authentication credentials"]
    },
    { id: "poetry", emptied: [".config/pypoetry/auth.toml"], failures: ["authorization error accessing"] },
    {
      id: "conda",
      hidden: [".conda/tokens"],
      mixed: [".condarc"],
      failures: ["^(CondaHTTPError|UnavailableInvalidChannel): HTTP 401"]
    },
    { id: "pixi", emptied: [".rattler/credentials.json"], failures: ["status client error \\(401"] },
    {
      id: "cargo",
      hidden: [".cargo/credentials*"],
      mixed: [".cargo/config.toml"],
      failures: ["(no token found|token rejected) for `"]
    },
    { id: "maven", mixed: [".m2/settings.xml"], failures: ["could not transfer .*\\b401\\b"] },
    { id: "gradle", mixed: [".gradle/gradle.properties"], failures: ["received status code 401 from server"] },
    {
      id: "nuget",
      mixed: [".nuget/NuGet/NuGet.Config", ".config/NuGet/NuGet.Config"],
      failures: ["does not indicate success: 401"]
    },
    { id: "bundler", mixed: [".bundle/config"], failures: ["^authentication is required for \\S+\\.$"] },
    { id: "helm", mixed: [".config/helm/repositories.yaml"], failures: ["failed to fetch \\S+ : 401"] },
    {
      id: "packages",
      hidden: [
        ".pypirc",
        ".gem/credentials",
        ".local/share/gem/credentials",
        ".m2/settings-security.xml",
        ".sbt/.credentials",
        ".ivy2/.credentials",
        ".hex/hex.config",
        ".config/dart/pub-credentials.json",
        ".config/dart/pub-tokens.json"
      ],
      mixed: [".config/pdm/config.toml", ".gemrc", ".config/go/env"],
      emptied: [".config/composer/auth.json", ".composer/auth.json"]
    },
    {
      id: "netrc",
      emptied: [".netrc*"],
      failures: [
        "could not read username for '",
        "^User for \\S+:",
        "lack of valid authentication credentials",
        "^curl: .*returned error: 401"
      ]
    },
    {
      id: "huggingface",
      emptied: [".cache/huggingface/token", ".cache/huggingface/stored_tokens"],
      failures: ["GatedRepoError", "LocalTokenNotFoundError", "(hf auth|huggingface-cli) login"]
    },
    { id: "models", hidden: [".huggingface/token", ".kaggle", ".config/kaggle", ".ollama/id_ed25519"] },
    {
      id: "agents",
      hidden: [
        ".claude/.credentials.json",
        ".claude/backups",
        ".claude.json*",
        ".codex/auth.json",
        ".codex/.credentials.json",
        ".gemini/oauth_creds.json",
        ".gemini/.env",
        ".gemini/mcp-oauth-tokens*",
        ".qwen/oauth_creds.json",
        ".qwen/.env",
        ".copilot",
        ".config/github-copilot",
        ".config/cursor/auth.json",
        ".cursor/mcp.json",
        ".local/share/opencode/auth.json",
        ".local/share/amp/secrets.json",
        ".config/goose/secrets.yaml",
        ".cline/data/secrets.json",
        ".continue/.env",
        ".codeium/config.json",
        ".codeium/windsurf/mcp_config.json",
        ".claude-code-router/config.json",
        ".iflow/oauth_creds.json",
        ".kimi/credentials",
        ".mcp-auth",
        ".config/io.datasette.llm/keys.json",
        ".config/Code/User/globalStorage",
        ".config/Cursor/User/globalStorage"
      ],
      mixed: [
        ".claude/settings.json",
        ".codex/config.toml",
        ".gemini/settings.json",
        ".qwen/settings.json",
        ".iflow/settings.json",
        ".config/opencode/opencode.json*",
        ".aider.conf.yml",
        ".continue/config.*"
      ]
    },
    {
      id: "browsers",
      hidden: [
        ".mozilla",
        ".config/mozilla",
        ".thunderbird",
        ".librewolf",
        ".zen",
        ".config/google-chrome*/Default",
        ".config/google-chrome*/Profile *",
        ".config/chromium/Default",
        ".config/chromium/Profile *",
        ".config/microsoft-edge*",
        ".config/BraveSoftware",
        ".config/vivaldi",
        ".config/opera",
        "snap/firefox/common/.mozilla",
        "snap/chromium/common/chromium",
        ".var/app/org.mozilla.firefox",
        ".var/app/com.google.Chrome",
        ".var/app/org.chromium.Chromium",
        ".var/app/com.brave.Browser"
      ]
    },
    {
      id: "windows",
      hidden: ["AppData"],
      public: ["Local/Temp", "Local/Programs", "Local/Microsoft/WindowsApps", "Roaming/npm"]
    }
  ],
  movedBy: {
    XDG_CONFIG_HOME: ".config",
    XDG_DATA_HOME: ".local/share",
    XDG_CACHE_HOME: ".cache",
    GNUPGHOME: ".gnupg",
    SOPS_AGE_KEY_FILE: ".config/sops/age",
    PASSWORD_STORE_DIR: ".password-store",
    HISTFILE: ".histfile",
    NETRC: ".netrc*",
    GIT_CONFIG_GLOBAL: ".gitconfig*",
    GH_CONFIG_DIR: ".config/gh",
    GLAB_CONFIG_DIR: ".config/glab-cli",
    AWS_SHARED_CREDENTIALS_FILE: ".aws",
    CLOUDSDK_CONFIG: ".config/gcloud",
    GOOGLE_APPLICATION_CREDENTIALS: ".config/gcloud",
    AZURE_CONFIG_DIR: ".azure",
    RCLONE_CONFIG: ".config/rclone",
    TF_CLI_CONFIG_FILE: ".terraformrc",
    DOCKER_CONFIG: ".docker",
    KUBECONFIG: ".kube",
    PGPASSFILE: ".pgpass",
    NPM_CONFIG_USERCONFIG: ".npmrc*",
    PIP_CONFIG_FILE: ".pip/pip.conf",
    CARGO_HOME: ".cargo",
    GRADLE_USER_HOME: ".gradle",
    COMPOSER_HOME: ".composer",
    HF_HOME: ".cache/huggingface",
    CLAUDE_CONFIG_DIR: ".claude",
    CODEX_HOME: ".codex"
  },
  secretSettings: [
    "token",
    "pass(?:word|wd|phrase)?",
    "pwd",
    "secret",
    "auth(?:ident|orization)?",
    "credentials?",
    "extraheader",
    "(?<!signing)key",
    "BUNDLE_(?!(?:BUILD|GEM|LOCAL|MIRROR)__)\\w+__\\w+"
  ]
};

// runtime-src/base/secret-list.ts
var SECRET_LIST = SECRETS;

// runtime-src/wsl/grants.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdirSync, readFileSync as readFileSync2, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var VERSION = 2;
var READABLE_VERSIONS = [1, VERSION];
var KINDS = ["folder", "socket", "read", "secret", "variable"];
var EVERY_WORKSPACE = "*";
var VARIABLE_NAME = /^[A-Za-z_]\w*$/;
function sameGrant(left, right) {
  return left.kind === right.kind && left.path === right.path;
}
function isGrant(value) {
  if (!KINDS.includes(value?.kind) || typeof value?.path !== "string") return false;
  return value.kind === "variable" ? VARIABLE_NAME.test(value.path) : value.path.startsWith("/");
}
var GrantFile = class {
  file;
  owner;
  cached;
  constructor(dshHome, distro, workspace) {
    this.owner = { distro: distro.toLowerCase(), workspace };
    const name = createHash("sha256").update(JSON.stringify(this.owner)).digest("hex").slice(0, 24);
    this.file = join(dshHome, "posix-env", "grants", `${name}.json`);
  }
  /** Reads the file again when it has changed, so that a revocation in another harness holds here too. */
  list() {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    if (stats === void 0) return [];
    const stamp = `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
    if (this.cached?.stamp !== stamp) this.cached = { stamp, grants: this.read() };
    return this.cached.grants;
  }
  add(grant) {
    this.save([...this.list().filter((other) => !sameGrant(other, grant)), grant]);
  }
  remove(grants) {
    this.save(this.list().filter((other) => !grants.some((grant) => sameGrant(other, grant))));
  }
  read() {
    try {
      const { version, grants } = JSON.parse(new TextDecoder().decode(readFileSync2(this.file)));
      if (!READABLE_VERSIONS.includes(version)) throw new Error(`its version is ${version}, and this release reads up to ${VERSION}`);
      if (!Array.isArray(grants) || !grants.every(isGrant)) throw new Error('"grants" is not a list of kinds and Linux paths');
      return grants;
    } catch (error) {
      throw new PosixEnvError("GRANTS_UNREADABLE", { file: this.file, detail: messageOf(error) });
    }
  }
  save(grants) {
    if (grants.length === 0) return rmSync(this.file, { force: true });
    const draft = `${this.file}.${randomUUID()}.tmp`;
    mkdirSync(dirname(this.file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify({ version: VERSION, ...this.owner, grants }, void 0, 2)}
`);
    renameSync(draft, this.file);
  }
};
var UserGrants = class {
  workspace;
  everywhere;
  constructor(dshHome, distro, workspace) {
    this.workspace = new GrantFile(dshHome, distro, workspace);
    this.everywhere = new GrantFile(dshHome, distro, EVERY_WORKSPACE);
  }
  list() {
    return [...this.workspace.list(), ...this.everywhere.list()];
  }
};
function pathsOfKind(grants, wanted) {
  return grants.flatMap(({ kind, path }) => kind === wanted ? path : []);
}

// runtime-src/wsl/access.ts
import { homedir as homedir2 } from "node:os";
import { join as join2 } from "node:path";
var GUARDED = ["", "profiles", "posix-env", "posix-env/grants", "posix-env/exposed", "posix-env/trust"].map((part) => `$DSH_HOME/${part}`);
var DSH_HOME = /^\$DSH_HOME(?=[\\/]|$)/;
var WINDOWS_HOME = parsePath(homedir2(), []).kind === "drive" ? [homedir2()] : [];
var translated = /* @__PURE__ */ new WeakMap();
function reachable(opened, paths) {
  const { guest, distro } = opened;
  const known = translated.get(guest) ?? /* @__PURE__ */ new WeakMap();
  translated.set(guest, known);
  const expand = (path) => DSH_HOME.test(path) ? join2(distro.dshHome, path.replace(DSH_HOME, "")) : path;
  const linuxPaths = known.get(paths) ?? paths.flatMap((path) => opened.reachablePath(expand(path), "~") ?? []);
  known.set(paths, linuxPaths);
  return linuxPaths;
}
function secretPolicy(opened, keys) {
  return {
    hidden: reachable(opened, keys.hiddenPaths),
    revealed: reachable(opened, keys.revealPaths),
    credentials: reachable(opened, SECRET_LIST.credentials),
    windowsHome: reachable(opened, WINDOWS_HOME)[0]
  };
}
function guardedFolders(opened) {
  return reachable(opened, GUARDED);
}
function allowedVariables(opened, { home, keys }) {
  const grants = home !== void 0 && opened.serves(home.distro) ? opened.distro.grantsOf(opened.linuxPath(home.folder)).list() : [];
  return [...keys.allowEnv, ...pathsOfKind(grants, "variable")];
}
function limitsOf(opened, { keys }) {
  return { ...secretPolicy(opened, keys), network: keys.network };
}
async function callerFor(opened, access) {
  const { session, home, bounds, standing } = access;
  const { distro } = opened;
  const given = bounds ?? standing;
  if (given === void 0) return distro.unconfinedCaller(session);
  const { otherDistro, path: workspace } = opened.locate(given.workspace);
  const elsewhere = otherDistro !== void 0 || home !== void 0 && !opened.serves(home.distro);
  const owner = elsewhere ? "" : opened.linuxPath(home?.folder ?? given.workspace);
  const folders = elsewhere ? { workspace: "/" } : { workspace, exactRoots: given.exactRoots.map((root) => opened.linuxPath(root)) };
  if (bounds === void 0) return distro.unconfinedCaller(session, { ...folders, owner });
  return distro.caller(session, () => {
    const { keys } = access;
    const grants = elsewhere ? [] : distro.grantsOf(owner).list();
    const secrets = secretPolicy(opened, keys);
    return {
      ...folders,
      owner,
      mode: elsewhere ? "read-only" : bounds.mode,
      allowInterop: keys.allowInterop,
      allowNestedSandboxes: keys.allowNestedSandboxes,
      network: keys.network,
      allowedVariables: [...keys.allowEnv, ...pathsOfKind(grants, "variable")],
      extraRoots: elsewhere ? [] : keys.writableRoots.map((root) => opened.linuxPath(root, "~")),
      grantedRoots: pathsOfKind(grants, "folder"),
      sockets: elsewhere ? [] : [...keys.allowSockets.map((path) => opened.linuxPath(path, "~")), ...pathsOfKind(grants, "socket")],
      ...secrets,
      revealed: [...secrets.revealed, ...pathsOfKind(grants, "secret")],
      guarded: guardedFolders(opened)
    };
  });
}

// runtime-src/wsl/parent-steps.ts
import { posix as posix3 } from "node:path";
var PARENT_STEP = /(?<=^|\/)\.\.(?=\/|$)/;
async function followParentSteps(opened, caller, text, base) {
  const [head, ...tails] = text.split(PARENT_STEP);
  if (tails.length === 0 || !["linux", "home", "relative"].includes(parsePath(text, opened.shareRoots).kind)) return text;
  const start = opened.locate(head || ".", base);
  if (start.otherDistro !== void 0) return text;
  let { path } = start;
  for (const tail of tails) {
    const { value } = await opened.guest.connection.ask("resolve", { caller: await caller(), path, shown: text, loadMaxBytes: 0 });
    path = posix3.resolve(posix3.dirname(value.path), `.${tail}`);
  }
  return path;
}

// runtime-src/wsl/command.ts
function commandBytes(command) {
  const bytes = Buffer.from(command);
  const limit = LIMITS.distroCommandBytes;
  if (bytes.length > limit) throw new PosixEnvError("WSL_COMMAND_TOO_LARGE", { bytes: bytes.length, limit });
  if (bytes.includes(0)) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: "The command" });
  return bytes;
}
function variables(opened, forwarded, given) {
  const entries = [...forwarded.map((name) => [name, process.env[name]]), ...Object.entries(given)];
  return Object.fromEntries(
    entries.flatMap(([name, value]) => {
      if (value === void 0) return [];
      if (name === "DSH_NODE_EXECUTABLE") return [[name, opened.guest.facts.node.path]];
      return [[name, isHarnessPathVariable(name, value) ? opened.locate(value).path : value]];
    })
  );
}
function loginOptions(opened, { access, keys }) {
  if (!keys.loginShell) return void 0;
  return {
    timeoutMs: keys.loginTimeoutMs,
    exposed: opened.distro.exposure.recorded,
    limits: limitsOf(opened, access),
    allowedVariables: allowedVariables(opened, access)
  };
}
async function prepareSpawn(opened, spec) {
  const { program, timeoutMs } = spec;
  const command = spec.command === void 0 ? void 0 : commandBytes(spec.command);
  const caller = await callerFor(opened, spec.access);
  const cwd = opened.linuxPath(await followParentSteps(opened, async () => caller, spec.cwd));
  const asUser = program.kind !== "ripgrep";
  const login = asUser ? loginOptions(opened, spec) : void 0;
  const env = variables(opened, asUser ? spec.keys.forwardEnv : [], spec.env);
  const notices = spec.remembered && opened.distro.takeLossNotices(spec.access.session, spec.remembered);
  const request = { caller, program, cwd, env, login, timeoutMs, forModel: spec.remembered !== void 0 };
  return { connection: opened.guest.connection, command, request, notices };
}

// runtime-src/protocol/messages.ts
var NEVER_RAN = { exitCode: null, signal: "SIGTERM", timedOut: false };

// runtime-src/wsl/input-streams.ts
import { Writable } from "node:stream";
var CHUNK_BYTES = 1024 * 1024;
function inputStream(channel, stored2) {
  async function send(bytes) {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      await (await channel)?.send({ kind: "input" }, bytes.subarray(at, at + CHUNK_BYTES));
  }
  async function finish() {
    await (await channel)?.send({ kind: "input-end" });
    await stored2;
  }
  return new Writable({
    write: (bytes, _, done) => void send(bytes).then(() => done(), done),
    final: (done) => void finish().then(() => done(), done)
  });
}
function spillStream(connection, caller, name) {
  const { channel, reply, cancel } = connection.open("spill", { caller, name });
  const stream = inputStream(Promise.resolve(channel), reply).on("close", cancel);
  reply.catch((error) => stream.destroy(error));
  return stream;
}

// runtime-src/base/utf8.ts
var MAX_CHARACTER_BYTES = 4;
function isContinuation(byte) {
  return byte !== void 0 && (byte & 192) === 128;
}
function fromCharacterStart(bytes) {
  let start = 0;
  while (start < 3 && isContinuation(bytes[start])) start++;
  return bytes.subarray(start);
}
function unfinishedCharacterLength(bytes) {
  let length = 1;
  while (length < 3 && isContinuation(bytes[bytes.length - length])) length++;
  const needed = Math.clz32(~((bytes[bytes.length - length] ?? 0) << 24));
  return needed > length && needed <= MAX_CHARACTER_BYTES ? length : 0;
}
function countCharacters(bytes) {
  return bytes.reduce((count, byte) => isContinuation(byte) ? count : count + 1, 0);
}
function lastCharacters(bytes, count) {
  let start = bytes.length;
  for (let found = 0; found < count && start > 0; ) if (!isContinuation(bytes[--start])) found++;
  return bytes.subarray(start);
}

// runtime-src/wsl/output-mirror.ts
var OutputMirror = class {
  tail;
  spillPath;
  /** Our own lines, once the stream has ended. They follow the tail, and take none of its room. */
  closing;
  constructor(maxBytes) {
    this.tail = new Tail(maxBytes);
  }
  receive(bytes, offset, spillPath) {
    this.tail.append(bytes, offset);
    this.spillPath = spillPath;
  }
  /** Ends the stream with lines of our own. */
  end(lines) {
    const midLine = this.tail.end > 0 && this.tail.from(this.tail.end - 1)[0] !== 10;
    this.closing = Buffer.from(lines.length > 0 ? `${midLine ? "\n" : ""}${lines.join("\n")}
` : "");
  }
  readFrom(offset) {
    const { tail, closing } = this;
    const lossy = offset < tail.start;
    const kept = tail.from(Math.min(offset, tail.end));
    const bytes = lossy ? fromCharacterStart(kept) : kept;
    const held = closing ? 0 : unfinishedCharacterLength(bytes);
    const text = bytes.toString("utf8", 0, bytes.length - held) + (closing?.toString("utf8", Math.max(0, offset - tail.end)) ?? "");
    const read = { text, nextOffset: tail.end - held + (closing?.length ?? 0), lossy };
    return this.spillPath === void 0 ? read : { ...read, spillPath: this.spillPath };
  }
};

// runtime-src/wsl/remote-process.ts
import { PassThrough } from "node:stream";
var RemoteProcess = class {
  stdin;
  piped = {};
  collected = {};
  /** Rejects if the process could not be started, or was lost. */
  done;
  /** Lines for the model about how the process ran. A collected stderr ends with them. */
  notices = [];
  stopped = Promise.withResolvers();
  constructor(stdio, preparing) {
    this.openOutput("stdout", stdio.stdout);
    this.openOutput("stderr", stdio.stderr);
    const calling = Promise.race([this.stopped.promise, preparing]).then((prepared) => prepared && this.start(stdio, prepared));
    this.stdin = stdio.stdin ? inputStream(
      calling.then(
        (call) => call?.channel,
        () => void 0
      )
    ) : void 0;
    this.done = calling.then(async (call) => call ? (await call.reply).value : NEVER_RAN).then(
      (exit) => {
        this.endOutput();
        return exit;
      },
      (error) => {
        this.notices.push(notice("processLost", { detail: messageOf(error) }));
        this.endOutput();
        throw error;
      }
    );
    this.done.catch(() => {
    });
  }
  /** Ends the process and its descendants. One that has not started never will. */
  terminate() {
    this.stopped.resolve(void 0);
  }
  terminateOn(signal) {
    if (signal === void 0) return;
    const terminate = () => this.terminate();
    const forget = () => signal.removeEventListener("abort", terminate);
    if (signal.aborted) return terminate();
    signal.addEventListener("abort", terminate);
    this.done.then(forget, forget);
  }
  openOutput(name, mode) {
    if (mode === "pipe") this.piped[name] = new PassThrough();
    else this.collected[name] = new OutputMirror(mode.tailBytes);
  }
  start(stdio, { connection, request, command, notices = [] }) {
    this.notices.push(...notices);
    const call = connection.open("spawn", { ...request, ...stdio }, command);
    call.channel.listen((event, bytes) => this.receive(event, bytes));
    void this.stopped.promise.then(call.cancel);
    return call;
  }
  receive(event, bytes) {
    if (event.kind === "notice") this.notices.push(event.text);
    if (event.kind !== "output") return;
    this.collected[event.stream]?.receive(bytes, event.offset, event.spillPath);
    const pipe = this.piped[event.stream];
    if (pipe) return new Promise((resolve2) => pipe.write(bytes, () => resolve2()));
  }
  endOutput() {
    this.collected.stdout?.end([]);
    this.collected.stderr?.end(this.notices);
    for (const pipe of Object.values(this.piped)) pipe.end();
  }
};

// runtime-src/harness/commands/subprocess-handle.ts
function outputMode(mode) {
  return typeof mode === "string" ? "pipe" : { tailBytes: mode.maxBytes, spill: mode.spill !== void 0 };
}
async function exitOf(done, signal) {
  return await waitFor(
    done.catch(() => {
    }),
    void 0,
    signal
  ) !== ABORTED;
}
function spawnInDistro(guests, opened, { stdio, cwd, env = {}, signal }, what) {
  const call = currentCall();
  const remote = new RemoteProcess(
    { stdin: stdio.stdin !== "ignore", stdout: outputMode(stdio.stdout), stderr: outputMode(stdio.stderr) },
    opened.then((ready) => prepareSpawn(ready, guests.spawnSpec(call, { ...what, cwd, env })))
  );
  remote.terminateOn(signal);
  if (typeof stdio.stdin === "object") remote.stdin.end(stdio.stdin.data);
  for (const name of ["stdout", "stderr"]) if (stdio[name] === "inherit") remote.piped[name].pipe(process[name], { end: false });
  const done = remote.done.then(({ exitCode, signal: killedBy }) => ({ exitCode, signal: killedBy }));
  done.catch(() => {
  });
  return {
    // No process of this machine's stands for it.
    pid: -1,
    stdin: stdio.stdin === "pipe" ? remote.stdin : void 0,
    stdout: stdio.stdout === "pipe" ? remote.piped.stdout : void 0,
    stderr: stdio.stderr === "pipe" ? remote.piped.stderr : void 0,
    collected: remote.collected,
    done,
    terminate: () => remote.terminate(),
    waitForExit: (abort) => exitOf(done, abort)
  };
}

// generated/sandbox.ts
var PATHS = {
  masked: [
    "/run",
    "/var/run",
    "{automount}/wsl",
    "{automount}/wslg",
    "{home}/.docker/run",
    "{home}/.docker/desktop",
    "/var/snap/lxd/common/lxd"
  ],
  visible: ["/etc/resolv.conf", "{automount}/wsl/docker-desktop/cli-tools"],
  interop: ["/run/WSL"],
  devices: ["/dev/dxg"],
  programs: ["/usr/bin", "/bin", "/usr/local/bin", "/run/current-system/sw/bin"],
  packaged: ["/usr/bin", "/usr/lib", "/bin", "/lib", "/nix/store"],
  startup: [
    "/etc/passwd",
    "/etc/environment",
    "/etc/profile",
    "/etc/profile.d",
    "/etc/bash.bashrc",
    "/etc/bashrc",
    "/etc/zsh",
    "/etc/fish/config.fish",
    "/etc/fish/conf.d",
    "{home}/.profile",
    "{home}/.bash_profile",
    "{home}/.bash_login",
    "{home}/.bashrc",
    "{home}/.bashrc.d",
    "{home}/.zshenv",
    "{home}/.zprofile",
    "{home}/.zshrc",
    "{home}/.zlogin",
    "{home}/.config/zsh/.zprofile",
    "{home}/.config/zsh/.zshrc",
    "{home}/.config/fish/config.fish",
    "{home}/.config/fish/conf.d",
    "{home}/.config/fish/functions",
    "{home}/.config/fish/fish_variables",
    "{home}/.nvm/alias/default"
  ],
  waysOut: [
    "docker",
    "podman",
    "containerd",
    "buildkit",
    "lxd",
    "incus",
    "libvirt",
    "snapd",
    "/bus\\b",
    "dbus",
    "systemd",
    "/WSL/",
    "tmux",
    "screen",
    "X11",
    "wayland",
    "vscode",
    "nvim",
    "emacs"
  ],
  keyAgents: ["ssh", "agent", "gnupg", "keyring"],
  remoteFileSystems: ["9p", "drvfs", "virtiofs", "fuse", "nfs", "cifs", "smb", "ceph", "afs", "autofs"],
  projectMarkers: [
    ".hg",
    ".jj",
    ".svn",
    "package.json",
    "pnpm-workspace.yaml",
    "Cargo.toml",
    "go.work",
    "pyproject.toml",
    "pom.xml",
    "settings.gradle",
    "settings.gradle.kts",
    "MODULE.bazel"
  ],
  readers: [
    "cat",
    "tac",
    "head",
    "tail",
    "less",
    "more",
    "nl",
    "grep",
    "egrep",
    "fgrep",
    "rg",
    "zcat",
    "zgrep",
    "sed",
    "awk",
    "cut",
    "sort",
    "uniq",
    "wc",
    "tr",
    "diff",
    "jq",
    "strings",
    "ls",
    "find",
    "xargs grep",
    "xargs cat",
    "journalctl",
    "dmesg",
    "man",
    "echo",
    "printf",
    "cd",
    "test",
    "[",
    "true",
    "false",
    "exit",
    "git log",
    "git show",
    "git diff",
    "git grep",
    "git blame"
  ]
};
var SECCOMP = {
  vsockFamily: 40,
  architectures: {
    x64: {
      audit: 3221225534,
      socket: 41,
      refused: [425, 426, 427],
      namespaces: { clone: 56, clone3: 435, unshare: 272, setns: 308 },
      compat: {
        audit: 1073741827,
        socket: 359,
        socketcall: 102,
        refused: [425, 426, 427],
        namespaces: { clone: 120, clone3: 435, unshare: 310, setns: 346 }
      }
    },
    arm64: {
      audit: 3221225655,
      socket: 198,
      refused: [425, 426, 427],
      namespaces: { clone: 220, clone3: 435, unshare: 97, setns: 268 },
      compat: {
        audit: 1073741864,
        socket: 281,
        refused: [425, 426, 427],
        namespaces: { clone: 120, clone3: 435, unshare: 337, setns: 375 }
      }
    }
  }
};
var DENIALS = [
  "read-only file system",
  "只读文件系统",
  "UtilBindVsockAnyPort",
  "UtilConnectToInteropServer",
  "UtilConnectUnix",
  "cannot connect to the docker daemon",
  "failed to connect to the docker api",
  "failed to connect to bus",
  '"no new privileges" flag is set'
];

// generated/row-keys.ts
var ROW_KEYS = {
  "wsl-guard": { keys: {} },
  "wsl-shell-env": { keys: {} },
  "wsl-guest": { keys: {} },
  "wsl-shell": {
    keys: {
      distro: { type: "string", default: "" },
      shell: { type: "string", default: "" },
      loginShell: { type: "boolean", default: true },
      loginTimeoutMs: { type: "integer", default: 1e4, min: 100, max: 6e5 },
      sandbox: { type: "boolean", default: true },
      cwd: { type: "string", default: "" },
      timeoutMs: { type: "integer", default: 12e4, min: 1, max: 2147483647 },
      maxTimeoutMs: { type: "integer", default: 6e5, min: 1, max: 2147483647 },
      maxOutputBytes: { type: "integer", default: 64e3, min: 1, max: 67108864 },
      allowInterop: { type: "boolean", default: false },
      allowNestedSandboxes: { type: "boolean", default: false },
      writableRoots: { type: "string-list", default: [] },
      allowSockets: { type: "string-list", default: [] },
      hiddenPaths: { type: "string-list", default: [] },
      revealPaths: { type: "string-list", default: [] },
      allowEnv: { type: "string-list", default: [] },
      network: { type: "boolean", default: true },
      wslPath: { type: "string", default: "wsl.exe" },
      wslTimeoutMs: { type: "integer", default: 3e4, min: 100, max: 6e5 },
      idleTimeoutMs: { type: "integer", default: 3e5, min: 100, max: 2147483647 },
      hostCwd: { type: "string", default: "" },
      forwardEnv: { type: "string-list", default: [] }
    }
  },
  "wsl-fs": {
    keys: {
      distro: { type: "string", default: "" },
      restrictToDistro: { type: "boolean", default: true },
      sandbox: { type: "boolean", default: true },
      resolveSymlinks: { type: "boolean", default: true },
      cwd: { type: "string", default: "" },
      diffBasisMaxBytes: { type: "integer", default: 10485760, min: 1, max: 134217728 }
    }
  },
  "wsl-subprocess": { keys: {} },
  "wsl-sandbox": { keys: {} },
  "wsl-session": {
    keys: {
      shareRoots: { type: "string-list", default: ["\\\\wsl.localhost", "\\\\wsl$"] },
      workspaces: {
        type: "object-list",
        default: [],
        fields: {
          folder: { type: "string", required: true },
          distro: { type: "string", required: true },
          user: { type: "string" }
        }
      },
      routeWindowsFolders: { type: "boolean", default: false },
      projectTooling: { type: "enum", default: "ask", values: ["ask", true, false] },
      inDistro: { type: "string-list", default: [] }
    }
  },
  "directory-picker-wsl": {
    replaces: "directory-picker",
    keys: {
      preferredDistro: { type: "string", default: "" },
      includeHostHome: { type: "boolean", default: true },
      maxEntries: { type: "integer", default: 1e3, min: 1 },
      distroCacheMs: { type: "integer", default: 5e3, min: 0 }
    }
  },
  "subprocess-wsl": {
    keys: {
      distro: { type: "string", default: "" },
      shell: { type: "string", default: "" },
      loginShell: { type: "boolean", default: true },
      wslPath: { type: "string", default: "wsl.exe" },
      hostCwd: { type: "string", default: "" },
      forwardEnv: { type: "string-list", default: [] }
    }
  },
  "win-bash": {
    keys: {
      timeoutMs: { type: "integer", default: 3e5, min: 1e3, max: 36e5 },
      maxStdoutBytes: { type: "integer", default: 131072, min: 1024, max: 1048576 },
      maxStderrBytes: { type: "integer", default: 32768, min: 1024, max: 524288 },
      enableRunInBackground: { type: "boolean", default: true },
      description: { type: "string", default: "" },
      syncWithLiangShen: { type: "boolean", default: false },
      replacePwsh: { type: "boolean", default: true },
      payloadArchive: { type: "string", default: "" }
    }
  },
  "posix-command": { keys: {} },
  "posix-page": { keys: {} }
};

// generated/doctor.ts
var COMMANDS = {
  doctor: "Checks the profile, WSL, the distros and the bash of `win_bash`, and gives the remedy for each failure.",
  setup: "Shows what is missing, asks, and installs it."
};
var FLAGS = {
  "self-test": {
    command: "doctor",
    description: "Also runs commands, writes and searches in a scratch folder, tests the sandbox and measures latency."
  },
  yes: { short: "y", command: "setup", description: "Agrees to the plan." },
  archive: {
    value: "URL_OR_FILE",
    command: "setup",
    description: "Takes the bash archive from a mirror or a local copy. Overrides the key `payloadArchive`."
  },
  distro: {
    short: "d",
    value: "NAME",
    repeats: true,
    description: "Works on this distro alone, and starts it if it is stopped. May be repeated."
  },
  profile: {
    value: "NAME",
    description: "The harness profile to read. By default the one that it runs in, else one that has the plugin, `web` first."
  },
  json: { description: "Prints the report as JSON." },
  help: { short: "h", description: "Prints the commands and flags." },
  version: { short: "v", description: "Prints the plugin's version." }
};
var EXIT_CODES = {
  ok: { code: 0, description: "No check failed." },
  failed: { code: 1, description: "A check or a step of set-up failed." },
  usage: { code: 2, description: "The command line is wrong." },
  unconfirmed: { code: 3, description: "Set-up was not agreed to, and changed nothing." }
};
var OLDER_PLUGINS = ["dsh-plugin-wsl-env", "@linxin666/dsh-win-bash"];
var OLDER_ROWS = [
  { id: "dsh-win-bash", module: "@linxin666/dsh-win-bash", successor: "win-bash" },
  {
    id: "web-ui-win-bash",
    module: "@linxin666/dsh-web-all/win-bash",
    bundle: "@linxin666/dsh-web-all",
    successor: "win-bash"
  }
];
var PACKAGE_MANAGERS = [
  {
    program: "apt-get",
    families: ["debian", "ubuntu"],
    variables: ["DEBIAN_FRONTEND=noninteractive"],
    refresh: ["update", "-o", "APT::Update::Error-Mode=any"],
    install: ["install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120"]
  },
  {
    program: "dnf",
    families: ["fedora", "rhel"],
    install: ["install", "-y", "--setopt=install_weak_deps=False"],
    renames: { nodejs: "/usr/bin/node" },
    variants: [
      { families: ["rhel"], renames: { nodejs: "nodejs" }, sources: { ripgrep: "epel-release" } },
      { families: ["ol"], renames: { nodejs: "nodejs" }, sources: { ripgrep: "oracle-epel-release-el{release}" } },
      { families: ["rhel", "ol"], release: "8", renames: { nodejs: "@nodejs:20/minimal" } }
    ]
  },
  { program: "pacman", families: ["arch"], install: ["-Syu", "--needed", "--noconfirm"] },
  {
    program: "zypper",
    families: ["suse", "opensuse"],
    install: ["--non-interactive", "install", "--no-recommends"],
    renames: { nodejs: "nodejs-default" },
    alsoSuccess: [102, 103, 106]
  },
  { program: "apk", families: ["alpine"], install: ["add", "--no-cache"] }
];

// runtime-src/doctor/package-info.ts
import { readFileSync as readFileSync3 } from "node:fs";
import { fileURLToPath } from "node:url";
function readText(path) {
  return new TextDecoder().decode(readFileSync3(path));
}
function readManifest(path) {
  return JSON.parse(readText(path)) ?? {};
}
function packageFile(name) {
  return fileURLToPath(new URL(`../../${name}`, import.meta.url));
}
var PLUGIN = readManifest(packageFile("package.json"));

// runtime-src/doctor/started-harness.ts
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname as dirname2, join as join3 } from "node:path";
var FORMAT = 1;
function recordFile(home) {
  return join3(home, "posix-env", "harness.json");
}
async function recordStartedHarness(home, harness) {
  await mkdir(dirname2(recordFile(home)), { recursive: true });
  await writeFile(recordFile(home), `${JSON.stringify({ version: FORMAT, harness })}
`);
}
function lastStartedHarness(home) {
  try {
    const { version, harness } = JSON.parse(readText(recordFile(home)));
    if (version !== FORMAT) return void 0;
    return existsSync(harness.manifest) ? { ...harness, version: readManifest(harness.manifest).version } : harness;
  } catch {
    return void 0;
  }
}

// runtime-src/harness/session/host-tools.ts
var HOST_SHELLS = ["bash", "pwsh", "win_bash"];
var HOST_TOOLS = [
  ...HOST_SHELLS,
  "read",
  "read_image",
  "write",
  "edit",
  "apply_patch",
  "str_replace_editor",
  "glob",
  "grep",
  "present",
  "working_directory",
  "lsp",
  "office_convert",
  "office_recalculate",
  "office_render",
  "document_convert",
  "document_recalculate",
  "document_render",
  "load_workspace_dependencies",
  "create_worktree",
  "enter_worktree",
  "exit_worktree",
  "plugin_manager",
  "terminal_open",
  "terminal_send",
  "terminal_read",
  "terminal_signal",
  "terminal_close",
  "terminal_list",
  "subagent_codex",
  "subagent_claude_code",
  "subagent_oar"
];

// generated/config/wsl-shell-env.ts
var ROW_ID4 = "wsl-shell-env";

// generated/config/wsl-guest.ts
var ROW_ID5 = "wsl-guest";

// runtime-src/base/login-variables.ts
var NO_PROJECT = {
  DIRENV_BASH: "/dev/null",
  MISE_OVERRIDE_CONFIG_FILENAMES: "/dev/null/none",
  MISE_OVERRIDE_TOOL_VERSIONS_FILENAMES: "none"
};
var IN_A_MULTIPLEXER = {
  TMUX: "/dev/null/tmux,0,0",
  STY: "0.none",
  ZELLIJ: "0",
  TERM_PROGRAM: "tmux",
  TERM: "screen"
};

// runtime-src/wsl/find-node.sh
var find_node_default = `# shellcheck shell=sh
# Becomes the distro's Node: one of the system's, or else the login shell's. It follows the text of safe.sh.
# It always ends in \`exec\`, or a shell whose command line mentions Node would stay for \`pkill -f\` to find.
exposed=$1        # "true" if a confined command may have changed the user's files
seconds=$2        # how long the login shell may take, or 0 if it is not to be asked
system_nodes=$3   # patterns
name_node=$4      # the text of name-node.sh
no_project=$5     # variables for the login shell
in_multiplexer=$6 # more of them, for a second try
not_found=$7      # what to print if there is no Node
shift 7

is_recent() {
  case $("$1" --version 2>/dev/null </dev/null) in
    '' | v[0-9].* | v1[01].* | v12.[0-9].* | v12.1[0-9].* | v12.2[01].*) return 1 ;;
  esac
}

# The line reads alike in bash, zsh and fish. It is on stdin too, for a startup file that execs another shell.
ask_login_shell() {
  line="exec /bin/sh -c 'eval \\"\\$DSH_NAME_NODE\\"'"
  # shellcheck disable=SC2086 # The variables are several words.
  printf ' %s\\n' "$line" "$line" |
    env DSH_NODE="$answer" DSH_NAME_NODE="$name_node" $no_project $1 timeout -s KILL "$seconds" setsid "$SHELL" -l -i -c "$line"
}

for node in $system_nodes; do
  [ -x "$node" ] && { [ "$exposed" = false ] || safe "$node"; } && is_recent "$node" && exec "$node" "$@"
done

if [ "$seconds" != 0 ] && answer=$(mktemp); then
  {
    ask_login_shell ''
    # A startup file that ends in \`exec tmux\` gets to its end only inside tmux.
    [ $? = 137 ] || [ -s "$answer" ] || ask_login_shell "$in_multiplexer"
  } >/dev/null 2>&1
  node=$(readlink -f "$(cat "$answer")")
  rm -f "$answer"
  is_recent "$node" && exec "$node" "$@"
fi
echo "$not_found"
exit 1
`;

// runtime-src/wsl/name-node.sh
var name_node_default = `# shellcheck shell=sh
# Runs under the user's login shell, and writes the path of that shell's Node to the file $DSH_NODE.
node=$(command -v node)
# fnm takes a version for a path, so after a startup file's \`cd\`, a project's file may have pointed its link anywhere.
if [ "$node" = "$FNM_MULTISHELL_PATH/bin/node" ] && [ "$FNM_DIR" ]; then
  node=$(readlink -f "$FNM_MULTISHELL_PATH")/bin/node
  case $node in
    "$(readlink -f "$FNM_DIR")"/*) ;;
    *) node=$FNM_DIR/aliases/default/bin/node ;;
  esac
fi
echo "$node" >"$DSH_NODE"
`;

// runtime-src/wsl/safe.sh
var safe_default = '# shellcheck shell=sh\n# Whether no confined command could have written the program $1. $packaged lists the package manager\'s folders.\nsafe() (\n  real=$(readlink -f "$1")\n  # shellcheck disable=SC2154\n  for folder in $packaged; do\n    case $real in "$folder"/*) exit 0 ;; esac\n  done\n  case $real in "$HOME"/*) exit 1 ;; esac\n  [ ! -w "$real" ] && [ ! -w "${real%/*}" ]\n)\n';

// runtime-src/wsl/bootstrap.ts
import { readFileSync as readFileSync4 } from "node:fs";
import { createRequire as createRequire2 } from "node:module";
import { gzipSync } from "node:zlib";
var NO_NODE = "dsh-posix-env:no-node";
var DETAIL_CHARACTERS = 2e3;
var SYSTEM_NODES = [
  ...PATHS.programs.flatMap((folder) => [`${folder}/node`, `${folder}/nodejs`]),
  "/snap/node/current/bin/node",
  "/usr/bin/node-[0-9][0-9]",
  "/usr/bin/node[0-9][0-9]"
];
function assignments(variables2) {
  return Object.entries(variables2).map((entry) => entry.join("=")).join(" ");
}
var DEFINE_SAFE = `packaged='${PATHS.packaged.join(" ")}'
${safe_default}`;
var packedGuest;
function guestCode() {
  return packedGuest ??= gzipSync(readFileSync4(createRequire2(import.meta.url).resolve("#guest")));
}
async function notFound(options, distro) {
  const usable = await listDistros(options).then(usableNames, () => ({ notice: "wordUnknown" }));
  return new PosixEnvError("WSL_DISTRO_NOT_FOUND", { distro, usable });
}
async function explainExit(options, target, status, stdout, stderr) {
  const { distro, user, exposed } = target;
  const text = stdout.toString();
  if (text.includes(NO_NODE))
    return new PosixEnvError(exposed || !options.loginShell ? "WSL_SYSTEM_NODE_MISSING" : "WSL_NODE_MISSING", { distro });
  if (text.includes("WSL_E_USER_NOT_FOUND")) return new PosixEnvError("WSL_USER_NOT_FOUND", { distro, user });
  const listed = await listDistros(options).catch(() => void 0);
  if (listed && !listed.some(({ name }) => sameDistro(name, distro)))
    return new PosixEnvError("WSL_DISTRO_NOT_FOUND", { distro, usable: usableNames(listed) });
  const detail = `${text} ${stderr.toString()}`.replace(/\s+/g, " ").replace(new RegExp("\\p{Cc}", "gu"), "").trim().slice(-DETAIL_CHARACTERS);
  return new PosixEnvError("WSL_START_FAILED", {
    subject: { notice: "wordDistro", params: { distro } },
    status: describeStatus(status),
    detail: detail || { notice: "wordNoMessage" }
  });
}
async function startGuest(options, target, signal) {
  const { distro, user, exposed } = target;
  if (!/^\w[\w.-]*$/.test(distro)) throw await notFound(options, distro);
  if (!/^(?:\w[\w.@$-]*)?$/.test(user)) throw new PosixEnvError("WSL_USER_NOT_FOUND", { distro, user });
  refuseContainerEngine(distro);
  const code = guestCode();
  const seconds = options.loginShell && !exposed ? Math.ceil(options.loginTimeoutMs / 1e3) : 0;
  const settings2 = [exposed, seconds, SYSTEM_NODES.join(" "), name_node_default, assignments(NO_PROJECT), assignments(IN_A_MULTIPLEXER), NO_NODE];
  const script = ["/bin/sh", "-c", DEFINE_SAFE + find_node_default, "sh", ...settings2.map(String)];
  const wsl = startWsl(options, [...selectDistro(distro, user), "--cd", "/", "--exec", ...script, ...loaderArguments(code)]);
  const { child, closed } = wsl;
  child.stdin.write(code);
  const stderr = keepTail(child.stderr);
  const stdout = new Tail(LIMITS.wslOutputBytes);
  const ready = new Promise((resolve2, reject) => {
    const scan = (bytes) => {
      stdout.append(bytes);
      if (!stdout.from(stdout.end - bytes.length - HANDSHAKE.length).includes(HANDSHAKE)) return;
      child.stdout.off("data", scan).pause();
      resolve2();
    };
    child.stdout.on("data", scan);
    closed.then(() => reject(new Error("wsl.exe exited")), reject);
  });
  const kill = () => void child.kill("SIGKILL");
  signal.addEventListener("abort", kill);
  const answered = await settlesWithin(ready, options.wslTimeoutMs);
  signal.removeEventListener("abort", kill);
  if (!answered) {
    kill();
    throw new PosixEnvError("WSL_UNRESPONSIVE", { ms: options.wslTimeoutMs });
  }
  return ready.then(
    () => wsl,
    async () => {
      signal.throwIfAborted();
      throw await explainExit(options, target, await closed, stdout.from(0), stderr.from(0));
    }
  );
}

// runtime-src/protocol/channel.ts
var Channel = class {
  link;
  id;
  unacknowledged = /* @__PURE__ */ new Map();
  early = [];
  listener;
  serial = 0;
  closed = false;
  constructor(link, id) {
    this.link = link;
    this.id = id;
  }
  /** Resolves when the other side has consumed the event, or the call has ended. */
  send(event, payload) {
    if (this.closed) return Promise.resolve();
    const serial = ++this.serial;
    this.link.send({ type: "event", id: this.id, serial, event }, payload);
    return new Promise((resolve2) => this.unacknowledged.set(serial, resolve2));
  }
  listen(listener) {
    this.listener = listener;
    for (const deliver of this.early.splice(0)) deliver();
  }
  receive(message, payload) {
    const { serial } = message;
    if (message.type === "ack") {
      this.unacknowledged.get(serial)?.();
      this.unacknowledged.delete(serial);
    } else if (this.listener === void 0) {
      this.early.push(() => this.receive(message, payload));
    } else {
      const acknowledge = () => {
        if (!this.closed) this.link.send({ type: "ack", id: this.id, serial });
      };
      const { listener } = this;
      void (async () => listener(message.event, payload))().then(acknowledge, acknowledge);
    }
  }
  close() {
    this.closed = true;
    for (const resolve2 of this.unacknowledged.values()) resolve2();
    this.unacknowledged.clear();
  }
};

// runtime-src/protocol/frames.ts
var NO_BYTES = Buffer.alloc(0);
var MAGIC = 54753;
var PREFIX_BYTES = 10;
function encodeFrame({ header, payload }) {
  const json = JSON.stringify(header);
  const jsonBytes = Buffer.byteLength(json);
  const bytes = jsonBytes + payload.length;
  if (bytes > LIMITS.frameBytes) throw new PosixEnvError("WSL_FRAME_TOO_LARGE", { bytes, limit: LIMITS.frameBytes });
  const head = Buffer.allocUnsafe(PREFIX_BYTES + jsonBytes);
  head.writeUInt16BE(MAGIC, 0);
  head.writeUInt32BE(jsonBytes, 2);
  head.writeUInt32BE(payload.length, 6);
  head.write(json, PREFIX_BYTES);
  return payload.length > 0 ? [head, payload] : [head];
}
function corrupt(detail) {
  return new PosixEnvError("WSL_PROTOCOL_ERROR", { detail });
}
function parseHeader(json) {
  let header;
  try {
    header = JSON.parse(json.toString());
  } catch {
    throw corrupt("a frame header is not JSON");
  }
  if (typeof header !== "object" || header === null) throw corrupt("a frame header is not an object");
  return header;
}
function measure(bytes) {
  if (bytes.readUInt16BE(0) !== MAGIC) throw corrupt("bytes that are not a frame");
  const payloadStart = PREFIX_BYTES + bytes.readUInt32BE(2);
  const end = payloadStart + bytes.readUInt32BE(6);
  if (end - PREFIX_BYTES > LIMITS.frameBytes) throw corrupt(`a frame of ${end} bytes`);
  return { payloadStart, end };
}
var FrameDecoder = class {
  /** Has room for the whole of an unfinished frame, or of its prefix. Each chunk is copied while the next is on its way. */
  unfinished = NO_BYTES;
  filled = 0;
  get midFrame() {
    return this.filled > 0;
  }
  /** Throws on bytes that are no frame; the stream cannot be used after that. */
  *push(chunk) {
    for (let rest = chunk; rest.length > 0; ) {
      let bytes = rest;
      if (this.midFrame) {
        const copied = rest.copy(this.unfinished, this.filled);
        rest = rest.subarray(copied);
        if ((this.filled += copied) < this.unfinished.length) return;
        bytes = this.unfinished;
      } else rest = rest.subarray(rest.length < PREFIX_BYTES ? rest.length : measure(rest).end);
      const { payloadStart, end } = bytes.length < PREFIX_BYTES ? { payloadStart: 0, end: PREFIX_BYTES } : measure(bytes);
      this.unfinished = bytes.length < end ? Buffer.allocUnsafe(end) : NO_BYTES;
      this.filled = bytes.copy(this.unfinished);
      if (bytes.length >= end)
        yield { header: parseHeader(bytes.subarray(PREFIX_BYTES, payloadStart)), payload: bytes.subarray(payloadStart, end) };
    }
  }
};

// runtime-src/protocol/link.ts
var Link = class {
  output;
  constructor({ input, output }, listener) {
    this.output = output;
    const decoder = new FrameDecoder();
    const receive = (chunk) => {
      try {
        for (const { header, payload } of decoder.push(chunk)) listener.message(header, payload);
        listener.received(decoder.midFrame);
      } catch (error) {
        input.off("data", receive);
        listener.corrupt(error);
      }
    };
    input.on("data", receive).resume();
    output.on("error", () => {
    });
  }
  send(message, payload = NO_BYTES) {
    const pieces = encodeFrame({ header: message, payload });
    if (!this.output.writable) return;
    this.output.cork();
    for (const piece of pieces) this.output.write(piece);
    this.output.uncork();
  }
};

// runtime-src/protocol/client.ts
var Client = class {
  link;
  pending = /* @__PURE__ */ new Map();
  lastId = 0;
  failure;
  constructor(streams, listener) {
    this.link = new Link(streams, {
      message: (message, payload) => this.receive(message, payload),
      received: listener.active,
      corrupt: listener.corrupt
    });
  }
  get busy() {
    return this.pending.size > 0;
  }
  call(op, params, payload) {
    const id = ++this.lastId;
    const channel = new Channel(this.link, id);
    const reply = new Promise((resolve2, reject) => {
      if (this.failure) throw this.failure;
      this.link.send({ type: "call", id, op, params }, payload);
      this.pending.set(id, { channel, resolve: resolve2, reject });
    });
    if (!this.pending.has(id)) channel.close();
    const cancel = () => {
      if (this.pending.has(id)) this.link.send({ type: "cancel", id });
    };
    return { reply, channel, cancel };
  }
  ping() {
    this.link.send({ type: "ping" });
  }
  /** Fails every open call and every later one. */
  fail(error) {
    this.failure ??= error;
    for (const id of this.pending.keys()) this.take(id)?.reject(this.failure);
  }
  take(id) {
    const call = this.pending.get(id);
    this.pending.delete(id);
    call?.channel.close();
    return call;
  }
  receive(message, payload) {
    switch (message.type) {
      case "result":
        return this.take(message.id)?.resolve({ value: message.value, payload });
      case "error": {
        const error = new PosixEnvError(message.code, message.params);
        return this.take(message.id)?.reject(error);
      }
      case "event":
      case "ack":
        return this.pending.get(message.id)?.channel.receive(message, payload);
      case "pong":
        return;
      default:
        throw new PosixEnvError("WSL_PROTOCOL_ERROR", { detail: "a message of an unknown type" });
    }
  }
};

// runtime-src/wsl/connection.ts
var BEATS = 4;
var PASSIVE = ["watch", "processes", "processLog", "reconfine", "secrets", "layerPeek"];
var Connection = class {
  alive = true;
  /** It ended by a fault, and not at our wish. */
  lost = false;
  wsl;
  client;
  heartbeat;
  idleTimer;
  silentBeats = 0;
  activeCalls = 0;
  constructor(wsl, distro, timeouts, idle) {
    this.wsl = wsl;
    const { stdin, stdout } = wsl.child;
    this.client = new Client(
      { input: stdout, output: stdin },
      {
        active: () => void (this.silentBeats = 0),
        corrupt: (error) => this.drop(error instanceof PosixEnvError ? error : new PosixEnvError("WSL_PROTOCOL_ERROR", { detail: "a malformed message" }))
      }
    );
    this.heartbeat = setInterval(() => this.beat(timeouts.wslTimeoutMs), timeouts.wslTimeoutMs / BEATS).unref();
    this.idleTimer = setTimeout(() => this.activeCalls > 0 || idle(), timeouts.idleTimeoutMs).unref();
    const exited = (status) => this.drop(new PosixEnvError("WSL_CONNECTION_LOST", { distro, status: describeStatus(status) }));
    wsl.closed.then(exited, (error) => this.drop(error));
  }
  /** For a call that lasts as long as its caller wants. */
  open(op, params, payload) {
    const call = this.client.call(op, params, payload);
    if (PASSIVE.includes(op)) return call;
    this.activeCalls++;
    const ended = () => {
      this.activeCalls--;
      if (this.alive) this.idleTimer.refresh();
    };
    call.reply.then(ended, ended);
    return call;
  }
  /** A call with a deadline. `signal` asks the guest to stop; the reply tells whether it did. */
  async ask(op, params, payload, signal) {
    const { reply, cancel } = this.open(op, params, payload);
    signal?.addEventListener("abort", cancel);
    const answered = await settlesWithin(reply, LIMITS.fileOperationMs);
    signal?.removeEventListener("abort", cancel);
    if (answered) return reply;
    cancel();
    throw new PosixEnvError("WSL_OPERATION_TIMEOUT", { op, ms: LIMITS.fileOperationMs });
  }
  /** Closing its stdin makes the guest end all that it started. */
  async close() {
    this.end(new PosixEnvError("WSL_CLOSED", {}));
    if (!await settlesWithin(this.wsl.closed, LIMITS.guestExitMs)) this.wsl.child.kill("SIGKILL");
  }
  beat(ms) {
    if (!this.client.busy) this.silentBeats = 0;
    else if (this.silentBeats++ < BEATS) this.client.ping();
    else this.drop(new PosixEnvError("WSL_UNRESPONSIVE", { ms }));
  }
  drop(error) {
    this.lost ||= this.alive;
    this.end(error);
    this.wsl.child.kill("SIGKILL");
  }
  end(error) {
    clearInterval(this.heartbeat);
    clearTimeout(this.idleTimer);
    this.alive = false;
    this.client.fail(error);
    this.wsl.child.stdin.end();
  }
};

// runtime-src/wsl/exposure.ts
import { existsSync as existsSync2, mkdirSync as mkdirSync2, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname3, join as join4 } from "node:path";
var Exposure = class {
  marker;
  constructor(dshHome, distro) {
    this.marker = join4(dshHome, "posix-env", "exposed", `${encodeURIComponent(distro.toLowerCase())}.txt`);
  }
  get recorded() {
    return existsSync2(this.marker);
  }
  /** Whether it is new. */
  record(root) {
    if (this.recorded) return false;
    mkdirSync2(dirname3(this.marker), { recursive: true });
    writeFileSync2(this.marker, `${root}
`);
    return true;
  }
};

// runtime-src/wsl/losses.ts
function takeLossNotices(workspace, session, remembered) {
  const { createdAt, processesLostAt = createdAt, toldOfLoss } = workspace;
  const isFirstCall = !toldOfLoss.has(session);
  if (toldOfLoss.get(session) === processesLostAt) return [];
  toldOfLoss.set(session, processesLostAt);
  const { scratchAt = Infinity, processesAt = Infinity } = remembered();
  if (isFirstCall && Math.min(scratchAt, processesAt) < createdAt) return [notice("sessionResumed", {})];
  return processesAt < processesLostAt ? [notice("processesLost", {})] : [];
}

// runtime-src/wsl/workspaces.ts
import { createHash as createHash2, randomBytes } from "node:crypto";
function sessionKey(id) {
  return createHash2("sha256").update(id).digest("hex").slice(0, 12);
}
var Workspaces = class {
  shared = /* @__PURE__ */ new Map();
  latest = /* @__PURE__ */ new Map();
  /** Without a `name`, the one that the session used last, or else one of its own. */
  join(session, folders) {
    const owner = folders?.owner ?? folders?.workspace;
    const name = folders && JSON.stringify([folders.workspace, folders.exactRoots ?? [], owner]);
    const before = this.latest.get(session);
    if (name === void 0 && before) return before;
    const key = before?.key ?? sessionKey(session);
    const workspace = this.shared.get(name ?? key) ?? {
      temp: randomBytes(4).toString("hex"),
      sessions: /* @__PURE__ */ new Set(),
      grants: /* @__PURE__ */ new Map(),
      owner,
      createdAt: Date.now(),
      toldOfLoss: /* @__PURE__ */ new Map()
    };
    this.shared.set(name ?? key, workspace);
    workspace.sessions.add(session);
    this.latest.set(session, { key, workspace });
    return { key, workspace };
  }
  /** Gives the scratch folders that nobody uses any more, or nothing for a session that used none. */
  leave(session, heir) {
    this.latest.delete(session);
    const left = [...this.shared].filter(([, { sessions }]) => sessions.delete(session));
    if (heir !== void 0) for (const [, { sessions }] of left) sessions.add(heir);
    const unused = left.filter(([, { sessions }]) => sessions.size === 0);
    for (const [name] of unused) this.shared.delete(name);
    return left.length === 0 ? void 0 : unused.map(([, { temp }]) => temp);
  }
  get all() {
    return [...this.shared.values()];
  }
  clear() {
    this.shared.clear();
    this.latest.clear();
  }
};

// runtime-src/wsl/distro.ts
import { randomBytes as randomBytes2 } from "node:crypto";
var MIXED_POLICIES = "mixed";
function describePolicy(policy) {
  try {
    return JSON.stringify({ ...policy(), mode: void 0 });
  } catch {
    return "";
  }
}
var Distro = class {
  name;
  user;
  exposure;
  host;
  id = randomBytes2(6).toString("hex");
  workspaces = new Workspaces();
  userGrants = /* @__PURE__ */ new Map();
  closing = new AbortController();
  running;
  changing;
  /** The scratch folders in which an idle guest left files. */
  kept = [];
  lastStart;
  revision = 0;
  constructor(name, user, host) {
    this.name = name;
    this.user = user;
    this.host = host;
    this.exposure = new Exposure(host.dshHome, name);
  }
  get dshHome() {
    return this.host.dshHome;
  }
  get state() {
    if (this.runningGuest) return "running";
    if (this.lastStart === "pending") return "starting";
    return this.lastStart === "failed" || this.running?.connection.lost ? "failed" : "stopped";
  }
  /** The guest, if it runs. This starts none. */
  get runningGuest() {
    return this.running?.connection.alive ? this.running : void 0;
  }
  /** The scratch folders of the open sessions on a folder. */
  tempsOf(folder) {
    return this.workspaces.all.filter(({ owner }) => owner === folder).map(({ temp }) => temp);
  }
  grantsOf(workspace) {
    if (!this.userGrants.has(workspace)) this.userGrants.set(workspace, new UserGrants(this.dshHome, this.name, workspace));
    return this.userGrants.get(workspace);
  }
  async guest() {
    const { signal } = this.closing;
    while (this.changing) await this.changing;
    signal.throwIfAborted();
    if (this.running?.connection.alive) return this.running;
    this.change(async () => {
      if (this.running?.connection.lost && this.lastStart === void 0)
        for (const workspace of this.workspaces.all) workspace.processesLostAt = Date.now();
      this.lastStart = "pending";
      try {
        this.running = await this.start(signal);
        this.lastStart = void 0;
      } catch (error) {
        this.lastStart = "failed";
        throw error;
      }
    });
    await this.changing;
    return this.running;
  }
  /** An unconfined caller has the scratch folders of `name`, or else those that its session used last. */
  unconfinedCaller(sessionId, name) {
    const { key, workspace } = this.workspaces.join(sessionId, name);
    return { session: key, temp: workspace.temp };
  }
  /** `policy` is kept, and asked again whenever the user's grants have changed. */
  async caller(sessionId, policy) {
    const request = policy();
    const { key, workspace } = this.workspaces.join(sessionId, request);
    workspace.policy = policy;
    const described = describePolicy(() => request);
    workspace.enforced = (workspace.enforced ?? described) === described ? described : MIXED_POLICIES;
    return { session: key, ...await this.confine(workspace, request) };
  }
  /**
   * Puts the user's present grants into force in the running sandboxes, without waiting for a call. A wider policy is added
   * in place. A narrower one ends the sandbox: this gives its processes, and the model is told of them. It starts no distro.
   */
  async enforcePolicies() {
    const guest = await this.settledGuest();
    if (guest === void 0) return [];
    const enforce = async (workspace) => {
      if (workspace.policy === void 0) return [];
      workspace.enforced = describePolicy(workspace.policy);
      const confined = await (async () => this.confine(workspace, workspace.policy()))().catch(() => this.nothingGranted(workspace));
      return (await guest.connection.ask("reconfine", { caller: { session: workspace.temp, ...confined } })).value;
    };
    return (await Promise.all(this.workspaces.all.map(enforce))).flat();
  }
  /** Whether the profile or the stored grants, which another harness may change too, differ from those in force. */
  get policiesChanged() {
    return this.runningGuest !== void 0 && this.workspaces.all.some(({ policy, enforced }) => policy && describePolicy(policy) !== enforced);
  }
  /** Lines for a session's model about what it remembers and is gone. The session has just had a caller made. */
  takeLossNotices(sessionId, remembered) {
    return takeLossNotices(this.workspaces.join(sessionId).workspace, sessionId, remembered);
  }
  /** Ends the session's processes, and what it was the last to use. What a subagent shared passes to its `heir`. */
  async endSession(sessionId, heir) {
    const released = this.workspaces.leave(sessionId, heir);
    if (released === void 0 || this.closing.signal.aborted) return;
    const hasFiles = () => released.some((temp) => this.kept.includes(temp));
    const guest = await this.settledGuest() ?? (hasFiles() ? await this.guest() : void 0);
    await guest?.connection.ask("endSession", { session: sessionKey(sessionId), released });
  }
  async close() {
    this.closing.abort(new PosixEnvError("WSL_CLOSED", {}));
    this.workspaces.clear();
    const running = await this.settledGuest();
    const cleaner = () => this.start(AbortSignal.timeout(this.host.options().wslTimeoutMs)).catch(() => void 0);
    const guest = running ?? (this.kept.length > 0 ? await cleaner() : void 0);
    guest?.connection.open("discardFiles", null).reply.catch(() => {
    });
    await guest?.connection.close();
  }
  async confine(workspace, request) {
    const revision = ++this.revision;
    const { temp, grants } = workspace;
    const { mode, allowInterop, allowNestedSandboxes, network, allowedVariables: allowedVariables2, owner: _, ...folders } = request;
    const name = JSON.stringify(folders);
    if (!grants.has(name)) {
      const asked = this.guest().then(async ({ connection }) => (await connection.ask("grant", folders)).value);
      grants.set(name, asked);
      asked.catch(() => grants.delete(name));
    }
    const grant = await grants.get(name);
    if ((workspace.realPath ??= grant.workspace) !== grant.workspace)
      throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path: folders.workspace });
    if (mode === "workspace-write" && grant.exposing !== void 0 && this.exposure.record(grant.exposing)) {
      this.host.warn(phrase("startupExposed", { root: grant.exposing, distro: this.name, marker: this.exposure.marker }));
    }
    return { temp, revision, confinement: { mode, grant, allowInterop, allowNestedSandboxes, network, allowedVariables: allowedVariables2 } };
  }
  /** A policy that is narrower than any other. It ends the sandboxes of a workspace whose own policy cannot be read. */
  nothingGranted({ temp }) {
    const grant = { workspace: "/", roots: [], pinned: [], sockets: [], hidden: ["/"] };
    return { temp, revision: ++this.revision, confinement: { mode: "read-only", grant, allowInterop: false, network: false } };
  }
  async start(signal) {
    const options = this.host.options();
    const wsl = await startGuest(options, { distro: this.name, user: this.user, exposed: this.exposure.recorded }, signal);
    const connection = new Connection(wsl, this.name, options, () => this.change(() => this.park()));
    try {
      const { value: facts } = await connection.ask("hello", { host: this.id, temps: this.workspaces.all.map(({ temp }) => temp) });
      this.kept = [];
      return { connection, facts };
    } catch (error) {
      await connection.close();
      throw error;
    }
  }
  /** Lets the guest exit, unless a process of some session still runs. */
  async park() {
    const { connection } = this.running;
    const reply = await connection.ask("park", null).catch(() => void 0);
    if (reply?.value.parked === false) return;
    this.kept = reply?.value.kept ?? [];
    await connection.close();
  }
  /** Starts or stops the guest. Calls wait meanwhile, so that none is sent to a guest that is leaving. */
  change(transition) {
    this.changing ??= transition().finally(() => this.changing = void 0);
  }
  async settledGuest() {
    await this.changing?.catch(() => {
    });
    return this.runningGuest;
  }
};

// runtime-src/wsl/open-distro.ts
import { posix as posix4 } from "node:path";
var OpenDistro = class {
  distro;
  guest;
  cwd;
  shareRoots;
  constructor(distro, guest, shareRoots, cwd) {
    this.distro = distro;
    this.guest = guest;
    this.shareRoots = shareRoots;
    this.cwd = this.linuxPath(cwd, "~");
  }
  serves(distro) {
    return sameDistro(distro, this.distro.name);
  }
  /** `base` is the folder of a relative path, in any spelling. */
  locate(text, base) {
    if (text.includes("\0")) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: { notice: "wordThePath" } });
    const { home, automount } = this.guest.facts;
    const spelling = parseHostPath(text, this.shareRoots);
    switch (spelling.kind) {
      case "linux":
        return { path: spelling.path };
      case "relative": {
        const folder = base === void 0 ? { path: this.cwd } : this.locate(base);
        return { ...folder, path: posix4.resolve(folder.path, spelling.path) };
      }
      case "home":
        return { path: posix4.resolve(home + spelling.path) };
      case "drive":
        return { path: posix4.resolve(automount, spelling.letter + spelling.path) };
      case "share":
        return { path: spelling.path, otherDistro: this.serves(spelling.distro) ? void 0 : spelling.distro };
      case "network":
        throw new PosixEnvError("WSL_PATH_UNREACHABLE", { path: text, distro: this.distro.name });
    }
  }
  /** As `locate`, for what must lie in this distro. */
  linuxPath(text, base) {
    const { otherDistro, path } = this.locate(text, base);
    if (otherDistro !== void 0) throw new PosixEnvError("WSL_PATH_UNREACHABLE", { path: text, distro: this.distro.name });
    return path;
  }
  /** As `linuxPath`, but nothing for a path that lies elsewhere. */
  reachablePath(text, base) {
    if (parseHostPath(text, this.shareRoots).kind === "network") return void 0;
    const { otherDistro, path } = this.locate(text, base);
    return otherDistro === void 0 ? path : void 0;
  }
  /** How Windows reaches a Linux path. The share refuses the mounts of Windows drives. */
  hostPath(path, onWindowsDrive) {
    const onDrive = onWindowsDrive ? drivePath(this.guest.facts.automount, path) : void 0;
    return onDrive ?? sharePath(this.shareRoots[0] ?? "", this.distro.name, path);
  }
};

// runtime-src/wsl/distros.ts
var Distros = class {
  host;
  distros = /* @__PURE__ */ new Map();
  automounts = /* @__PURE__ */ new Map();
  policyWatch;
  defaultName;
  constructor(host) {
    this.host = host;
  }
  /** An empty name is WSL's default distro, and an empty user that distro's default one. */
  async get(name, user) {
    const chosen = name || await this.findDefault();
    const key = JSON.stringify([this.host.options().wslPath, chosen.toLowerCase(), user]);
    let distro = this.distros.get(key);
    if (distro === void 0) this.distros.set(key, distro = new Distro(chosen, user, this.host));
    return distro;
  }
  all() {
    return [...this.distros.values()];
  }
  /** Starts the distro's guest if need be. */
  async open({ distro: name, user, cwd, shareRoots }) {
    const distro = await this.get(name, user);
    const guest = await distro.guest();
    this.policyWatch ??= setInterval(() => this.enforceChangedPolicies(), LIMITS.policyWatchMs).unref();
    this.automounts.set(distro.name.toLowerCase(), guest.facts.automount);
    return new OpenDistro(distro, guest, shareRoots, cwd);
  }
  /** The process exists at once, and starts when its distro is ready. */
  run(target, spec, stdio) {
    return new RemoteProcess(
      stdio,
      this.open(target).then((opened) => prepareSpawn(opened, spec))
    );
  }
  /** Where a distro mounts the Windows drives. It is unknown until the distro has started once. */
  automountOf(name) {
    return this.automounts.get(name.toLowerCase());
  }
  async endSession(sessionId, heir) {
    await Promise.all(
      [...this.distros.values()].map(
        (distro) => distro.endSession(sessionId, heir).catch((error) => {
          if (!hasCode(error, "WSL_CLOSED")) this.host.warn(phrase("sessionCleanupFailed", { distro: distro.name, detail: error }));
        })
      )
    );
  }
  async close() {
    clearInterval(this.policyWatch);
    await Promise.all([...this.distros.values()].map((distro) => distro.close()));
  }
  /** Picks up an edit of the profile, or another harness's grant. Errors are ignored: a guest that fails takes its sandboxes with it. */
  enforceChangedPolicies() {
    for (const distro of this.all()) if (distro.policiesChanged) distro.enforcePolicies().catch(() => {
    });
  }
  findDefault() {
    this.defaultName ??= defaultDistro(this.host.options()).catch((error) => {
      this.defaultName = void 0;
      throw error;
    });
    return this.defaultName;
  }
};

// runtime-src/harness/routing/recent-refusals.ts
var COMMAND_CHARACTERS = 200;
function keyOf({ distro, user, folder }) {
  return JSON.stringify([distro.toLowerCase(), user, folder]);
}
var RecentRefusals = class {
  workspaces = /* @__PURE__ */ new Map();
  /** The newest first. */
  list(route) {
    return this.workspaces.get(keyOf(route)) ?? [];
  }
  /** A refusal that is listed already moves to the top. */
  record(route, refusals = [], command) {
    for (const { grant, ...refusal } of refusals) {
      const entry = { ...refusal, at: Date.now() };
      if (command !== void 0) entry.command = command.slice(0, COMMAND_CHARACTERS);
      if (grant !== void 0) entry.grant = { path: grant };
      const others = this.list(route).filter(({ text }) => text !== refusal.text);
      this.workspaces.set(keyOf(route), [entry, ...others].slice(0, LIMITS.recentRefusals));
    }
  }
  /** Records the error of a file tool, if it is the sandbox's. */
  recordError(route, error) {
    if (!hasCode(error, "FILE_SANDBOX_DENIED", "FILE_HIDDEN")) return;
    const { code, message, params } = error;
    const { path, grant } = params;
    this.record(route, [{ kind: code === "FILE_HIDDEN" ? "hidden" : "write", path, text: message, grant }]);
  }
};

// runtime-src/harness/routing/remembered-state.ts
var SCRATCH = /\/tmp\b|TMPDIR|mktemp/;
var PROCESSES = /\[still running|background job/;
function rememberedState({ agent }) {
  const log = agent.session;
  const [resumed, lost] = [notice("sessionResumed", {}), notice("processesLost", {})];
  let state = {};
  let call = "";
  for (const { type, time, data } of log.snapshotEvents()) {
    if (type === "tool/call") call += JSON.stringify(data);
    if (type !== "tool/result") continue;
    const result = JSON.stringify(data);
    if (result.includes(resumed)) state = {};
    if (result.includes(lost)) state.processesAt = void 0;
    const text = call + result.replaceAll(resumed, "").replaceAll(lost, "");
    call = "";
    if (SCRATCH.test(text)) state.scratchAt ??= time;
    if (PROCESSES.test(text)) state.processesAt ??= time;
  }
  return state;
}

// runtime-src/shell/terminal-text.ts
import { stripVTControlCharacters } from "node:util";
var COLUMN_ONE = /\x1b\[[01]?G/g;
var CONTROL_STRING = /\x1b[\]P^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
var LEFTOVER_CONTROLS = /[\x07\x0e\x0f\x1b\x9b]/g;
var WIDE_ASCII = /(?:[^\0]\0){2,}/g;
var OVERSTRUCK = /[-_|/\\]\x08|(.)\x08(?=\1)/gu;
var REPAINT = /[\r\x08]+/;
function cleanTerminalText(text) {
  const narrow = text.replace(WIDE_ASCII, (run) => run.replaceAll("\0", "")).replaceAll("\0", "␀");
  const plain = stripVTControlCharacters(narrow.replace(COLUMN_ONE, "\r").replace(CONTROL_STRING, ""));
  return plain.replace(LEFTOVER_CONTROLS, "").replace(OVERSTRUCK, "").split("\n").map(splitRepaints).join("\n");
}
function splitRepaints(line) {
  const frames = line.split(REPAINT);
  if (frames.length === 1) return line;
  return frames.filter((frame) => frame !== "").filter((frame, at, all) => !isEarlierReading(frame, all[at + 1] ?? "")).join("\n");
}
function isEarlierReading(frame, next) {
  const words = (text) => text.replace(new RegExp("\\P{L}+", "gu"), "");
  return /\d ?%/.test(frame) && /\d ?%/.test(next) && words(frame) === words(next);
}

// runtime-src/shell/render.ts
function reportOf(result, hints = []) {
  const { stdout, stderr, exitCode, signal, restartNotice } = result;
  const notes = joinLines([
    truncationNote("stdout", stdout),
    truncationNote("stderr", stderr),
    ...encodingNotes(result),
    ...hints,
    outcomeNote(result)
  ]);
  return {
    stdout: stdout.text,
    stderr: stderr.text,
    exitCode,
    ...signal !== null && { signal },
    ...restartNotice !== void 0 && { restartNotice },
    ...notes !== "" && { notes }
  };
}
function renderReport(report) {
  const output = joinStreams(cleanTerminalText(report.stdout), cleanTerminalText(report.stderr)) || notice("shellNoOutput", {});
  const text = joinLines([report.restartNotice ?? "", output, report.notes ?? ""]);
  if (report.signal !== void 0) return joinLines([text, `[killed by signal: ${report.signal}]`]);
  return report.exitCode ? joinLines([text, `[exit code: ${report.exitCode}]`]) : text;
}
function renderResult(result) {
  return renderReport(reportOf(result));
}
function joinStreams(stdout, stderr) {
  return joinLines([stdout, stderr && `[stderr]
${stderr}`]);
}
function joinLines(parts) {
  return parts.reduce((text, part) => text === "" || part === "" || text.endsWith("\n") ? text + part : `${text}
${part}`, "");
}
function encodingNotes(result) {
  return ["stdout", "stderr"].flatMap((stream) => {
    if (result[stream].text.includes("\0")) return notice("shellHasNul", { stream });
    return result[stream].notUtf8 ? notice("shellNotUtf8", { stream }) : [];
  });
}
function truncationNote(stream, captured) {
  const { truncated, shownBytes, totalBytes } = captured;
  return truncated ? notice("shellTruncated", { stream, shownBytes, totalBytes, whereabouts: whereabouts(captured) }) : "";
}
function whereabouts({ spillPath, spillCutAt, spillFailure }) {
  if (spillPath === void 0) return notice("shellSpillFailed", { detail: spillFailure ?? "" });
  if (spillCutAt === void 0) return notice("shellSpillWhole", { path: spillPath });
  return notice("shellSpillCut", { path: spillPath, bytes: spillCutAt });
}
function outcomeNote({ outcome, timeoutMs }) {
  switch (outcome) {
    case "finished":
      return "";
    case "exited":
      return notice("shellExited", {});
    case "timedOut":
      return notice("shellTimedOut", { timeoutMs });
    case "aborted":
      return notice("shellAborted", {});
    case "skipped":
      return notice("shellSkipped", {});
  }
}

// runtime-src/harness/routing/stored-agent.ts
var stored = /* @__PURE__ */ new WeakSet();
function storedAgent(id, cwd) {
  const agent = { id, session: { id, header: { cwd } } };
  stored.add(agent);
  return agent;
}
function isStored(agent) {
  return stored.has(agent);
}

// generated/config/wsl-fs.ts
var wsl_fs_exports = {};
__export(wsl_fs_exports, {
  DEFAULTS: () => DEFAULTS3,
  ROW_ID: () => ROW_ID6
});
var ROW_ID6 = "wsl-fs";
var DEFAULTS3 = {
  distro: "",
  restrictToDistro: true,
  sandbox: true,
  resolveSymlinks: true,
  cwd: "",
  diffBasisMaxBytes: 10485760
};

// runtime-src/base/locks.ts
var Locks = class {
  tails = /* @__PURE__ */ new Map();
  async hold(key, task) {
    const previous = this.tails.get(key);
    const running = previous ? previous.then(task, task) : task();
    this.tails.set(key, running);
    try {
      return await running;
    } finally {
      if (this.tails.get(key) === running) this.tails.delete(key);
    }
  }
};

// runtime-src/harness/fs/recent-files.ts
var FILES = 64;
var CONTENT_BYTES = 256 * 1024;
var RecentFiles = class {
  /** By target key. The least recently used comes first. */
  files = /* @__PURE__ */ new Map();
  get(key) {
    return this.files.get(key);
  }
  set(key, info2, bytes) {
    this.files.delete(key);
    this.files.set(key, { info: info2, bytes: bytes && bytes.length <= CONTENT_BYTES ? bytes : void 0 });
    if (this.files.size > FILES) this.files.delete(this.files.keys().next().value);
  }
  delete(key) {
    this.files.delete(key);
  }
};

// generated/config/wsl-subprocess.ts
var ROW_ID7 = "wsl-subprocess";

// runtime-src/harness/tooling/terminal/enter.sh
var enter_default = `# shellcheck shell=bash
# Runs on the new terminal: sets it up, reports on descriptor 4, and becomes the program.
# Arguments: the rows, the columns, the user's SHELL, then the command line.
command -p stty sane iutf8 rows "$1" cols "$2" 2>&4 || exit
export SHELL=$3; shift 3
command -v -- "$1" >/dev/null || { printf '%s: not found\\n' "$1" >&4; exit 127; }
echo "started $$" >&4; exec "$@" 4>&-
`;

// runtime-src/harness/tooling/terminal/supervisor.sh
var supervisor_default = `# shellcheck shell=bash disable=SC2086 # Operands and the fields of /proc are split on purpose.
# Node has no pseudo-terminals, so util-linux's \`script\` makes one. This bash runs in the same sandbox, and so sees
# the terminal's processes under their own numbers. Being their ancestor, it may also read what they wait for.
#
# The terminal's output goes to stdout. Each line of stdin is a request, and is answered on stderr by \`= ANSWER\`.
# There too come \`started PID\` and \`exited STATUS\`, and the complaints of whatever did not start.
# Arguments: the text of enter.sh, the rows, the columns, then the command line.

printf -v command '%q ' "$BASH" --norc --noprofile -c "$1" bash "$2" "$3" "$SHELL" "\${@:4}"
exec 4>&2 3> >(SHELL=$BASH command -p script -qefc "exec $command" /dev/null; echo "exited $?" >&4)
exec 2>/dev/null; trap '' PIPE; LC_ALL=C
# The numbers of the system calls in which a program waits for input.
case $HOSTTYPE in
  aarch64) READ=63 SELECT=' 72 ' EPOLL=' 22 ' ;;
  *) READ=0 SELECT=' 23 270 ' EPOLL=' 232 281 ' ;;
esac

# Sets group and foreground for a process. Its name, which comes first, may hold anything.
status() { local line; read -rd '' line <"$1/stat"; set -- \${line##*) }; group=$3 foreground=$6; }

on_terminal() { [[ $1 -ef /proc/$shell/fd/0 || $1 -ef /dev/tty ]]; }

# Whether a thread is blocked in a read of the terminal, a select of descriptor 0 alone, or an epoll that holds the terminal.
waits() {
  local call first key watched
  read -r call first _ <"$1/syscall" && [[ $first == 0x* ]] || return
  if [[ $call == "$READ" ]]; then on_terminal "$1/fd/$((first))"
  elif [[ $SELECT == *" $call "* ]]; then ((first == 1)) && on_terminal "$1/fd/0"
  elif [[ $EPOLL == *" $call "* ]]; then
    while read -r key watched _; do [[ $key == tfd: ]] && on_terminal "$1/fd/$watched" && return; done <"$1/fdinfo/$((first))"
    false
  else false; fi
}

# Answers with the terminal's foreground process group, and whether any thread of it waits for input.
inspect() {
  local wanted process thread
  status "/proc/$shell"; wanted=$foreground answer="$foreground 0"
  for process in /proc/[0-9]*; do
    status "$process"; [[ $group == "$wanted" ]] || continue
    for thread in "$process"/task/*; do waits "$thread" && answer="$wanted 1" && return; done
  done
}

while IFS= read -r request; do
  answer=ok operands=\${request#* }
  case $request in
    write\\ *) printf %b "$operands" >&3 ;;
    inspect\\ *) shell=$operands; inspect; true ;;
    signal\\ *) kill -s $operands ;;
    resize\\ *) command -p stty -F $operands ;;
  esac || answer=failed
  echo "= $answer" >&4
done
`;

// generated/config/wsl-sandbox.ts
var ROW_ID8 = "wsl-sandbox";

// runtime-src/shell/marker-scanner.ts
var NOTHING = Buffer.alloc(0);
var MarkerScanner = class {
  #output;
  #expected;
  #held = NOTHING;
  constructor(output) {
    this.#output = output;
  }
  /** `found` is called before any later byte is passed on. */
  expect(marker, found) {
    this.#expected = { marker: Buffer.from(marker), found };
  }
  push(chunk) {
    if (this.#expected === void 0) return this.#output(chunk);
    const { marker, found } = this.#expected;
    const bytes = this.#held.length === 0 ? chunk : Buffer.concat([this.#held, chunk]);
    const start = bytes.indexOf(marker);
    const outputLength = start === -1 ? bytes.length - partialMarkerLength(bytes, marker) : start;
    this.#output(bytes.subarray(0, outputLength));
    const end = start === -1 ? -1 : bytes.indexOf(0, start);
    if (end === -1) {
      this.#held = bytes.subarray(outputLength);
      return;
    }
    this.#held = NOTHING;
    this.#expected = void 0;
    found(bytes.toString("utf8", start + marker.length, end));
    this.#output(bytes.subarray(end + 1));
  }
  /** Passes on what looked like the start of a marker that will never come. */
  flush() {
    this.#output(this.#held);
    this.#held = NOTHING;
    this.#expected = void 0;
  }
};
function partialMarkerLength(bytes, marker) {
  const end = bytes.subarray(-marker.length);
  const start = end.lastIndexOf(marker[0]);
  return start !== -1 && end.subarray(start).equals(marker.subarray(0, end.length - start)) ? end.length - start : 0;
}

// runtime-src/shell/engine.sh
var engine_default = '# shellcheck shell=bash\n# The bash side of the persistent shell. It is sent once to the stdin of each new `bash -s`, and `script.ts` writes the lines\n# that call these functions afterwards.\n#\n# A command may redefine any name, so builtins are called through `builtin`, and a backslash keeps an alias from applying.\n# shellcheck disable=SC1001,SC2164\n\n# Removes a function named `builtin`. Only POSIX mode can do that, and leaving it changes some options, which are restored.\n__dsh_unshadow_builtin() {\n  if [[ -o posix ]]; then\n    \\unset -f builtin\n    \\builtin return 0\n  fi\n  __dsh_options=:$BASHOPTS:\n  POSIXLY_CORRECT=1\n  \\unset -f builtin\n  \\unset -v POSIXLY_CORRECT\n  for __dsh_option in inherit_errexit interactive_comments shift_verbose sourcepath; do\n    if [[ $__dsh_options == *:$__dsh_option:* ]]; then\n      \\builtin shopt -s "$__dsh_option"\n    else\n      \\builtin shopt -u "$__dsh_option"\n    fi\n  done\n}\n\n# Sets __dsh_text to the text in the next line of stdin. That line is `#`, its length in ten digits, and the escaped text.\n__dsh_read() {\n  \\builtin read -r -N 11 __dsh_text || \\builtin exit\n  \\builtin read -r -N "$((10#${__dsh_text:1}))" __dsh_text || \\builtin exit\n  \\builtin printf -v __dsh_text %b "${__dsh_text:0:-1}"\n  # Under `set -a` it would go into the environment of every program.\n  \\builtin export -n __dsh_text\n}\n\n# Changes to the directory in the next line of stdin.\n__dsh_cd() {\n  \\__dsh_read\n  case $__dsh_text in\n    \\~ | \\~/*) \\builtin cd -- "${HOME-}${__dsh_text:1}" ;;\n    *) CDPATH=\'\' \\builtin cd -- "$__dsh_text" ;;\n  esac\n}\n\n# Reads a command from the next line of stdin, and gives `$?` the status of the previous command.\n# A launcher may set __dsh_before_command to the name of a function, which then runs before each command.\n__dsh_begin() {\n  \\builtin unalias __dsh_run\n  \\__dsh_read\n  \\builtin history -s -- "${__dsh_text:0:__dsh_history_characters}"\n  ${__dsh_before_command:+"$__dsh_before_command"}\n  \\builtin return "${__dsh_status-0}"\n}\n\n__dsh_restore_status() { \\builtin return "${__dsh_status-0}"; }\n\n# Defines __dsh_run, which runs the next command. It is an alias because a function would make the command\'s declarations\n# local, and could not remove the two traps that an earlier call may have left. Sending its text with each call would be slow.\n# `&&_=` keeps `set -e` and an ERR trap from acting on a status. The offset is 0, and makes errors count lines from 1.\n# shellcheck disable=SC2016\n__dsh_define_run() {\n  \\builtin shopt -s expand_aliases\n  \\builtin alias \'__dsh_run=\\builtin trap - ERR RETURN; \\__dsh_begin &&_=; \\builtin eval -- "${__dsh_text:LINENO=1,0}" <&40 >&41 2>&42 &&_=\'\n}\n\n# Undoes what would break later calls, and ends both streams with a marker: byte 036, a nonce, and a NUL.\n# The next line of stdin is `#` and the nonce. On stdout, the command\'s status and the directory come before the NUL.\n# shellcheck disable=SC2154 # `script.ts` sets the length of the nonce.\n__dsh_end() {\n  __dsh_status=$?\n  \\__dsh_unshadow_builtin\n  \\builtin enable alias cd eval exit export history printf read return set shopt trap unalias\n  \\builtin set +eu\n  \\builtin read -r -N "$((__dsh_nonce_characters + 2))" __dsh_text || \\builtin exit "$__dsh_status"\n  \\builtin printf \'\\036%s%s %s\\0\' "${__dsh_text:1:-1}" "$__dsh_status" "${PWD-}" >&41 || \\builtin exit "$__dsh_status"\n  \\builtin printf \'\\036%s\\0\' "${__dsh_text:1:-1}" >&42 || \\builtin exit "$__dsh_status"\n  \\__dsh_define_run\n}\n\n__dsh_unshadow_builtin\nbuiltin readonly -f __dsh_unshadow_builtin __dsh_read __dsh_cd __dsh_begin __dsh_restore_status __dsh_define_run __dsh_end\nbuiltin unset -f exec\n# The real streams move to descriptors 40 to 42, and are attached only while a command runs. So no trace or trap shows the\n# engine\'s own lines, and a command\'s `exec >&-` ends with its call. Closed descriptors redirect faster than /dev/null.\nexec 40</dev/null 41>&1 42>&2 >&- 2>&-\n';

// runtime-src/shell/script.ts
var MARKER_LEAD = "";
var NONCE_CHARACTERS = 24;
var LENGTH_DIGITS = 10;
function dataLine(text) {
  const escape = (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;
  const bytes = Buffer.from(text).toString("latin1");
  const data = `${bytes.replace(/[^ -[\]-~]/g, escape)}
`;
  return `#${String(data.length).padStart(LENGTH_DIGITS, "0")}${data}`;
}
function startScript(directory) {
  return [
    `HISTSIZE=${LIMITS.shellHistoryEntries}
`,
    engine_default.replace(/^ *#.*\n|^ +/gm, ""),
    `builtin readonly __dsh_history_characters=${LIMITS.shellHistoryEntryCharacters} __dsh_nonce_characters=${NONCE_CHARACTERS}
`,
    directory === void 0 ? "" : changeDirectoryScript(directory)
  ].join("");
}
function commandScript(command) {
  return `__dsh_run
${dataLine(command)}`;
}
function internalScript(line) {
  return `${line} &&_=
\\__dsh_restore_status &&_=
`;
}
function changeDirectoryScript(directory) {
  return `\\__dsh_cd &&_=
${dataLine(directory === "-" ? "./-" : directory)}`;
}
function endScript(nonce) {
  return `\\__dsh_end
#${nonce}
`;
}

// runtime-src/shell/stream-capture.ts
import { isUtf8 } from "node:buffer";
import { finished } from "node:stream/promises";
var StreamCapture = class {
  #maxBytes;
  #maxCharacters;
  #spillLimit;
  #openSpill;
  #decode;
  #tail;
  #characters = 0;
  #truncated = false;
  #spill;
  #spilledBytes = 0;
  #spillFailure;
  #spillClosed = Promise.resolve();
  #congestion;
  constructor(stream, options) {
    this.#maxCharacters = "maxCharacters" in options ? options.maxCharacters : void 0;
    this.#maxBytes = byteBudget(stream, options);
    this.#tail = new Tail(this.#maxBytes);
    this.#decode = options.decode ?? String;
    this.#spillLimit = options.maxSpillBytes ?? LIMITS.shellSpillBytes;
    this.#openSpill = () => options.openSpill(stream);
  }
  /** Returns a promise while the spill file is behind. The source should pause until it resolves. */
  write(bytes) {
    if (bytes.length === 0) return void 0;
    if (!this.#truncated && this.#passesBudget(bytes)) {
      this.#truncated = true;
      this.#startSpill();
      this.#writeSpill(Buffer.from(this.#tail.from(0)));
    }
    if (this.#truncated) this.#writeSpill(bytes);
    this.#tail.append(bytes);
    return this.#congestion?.promise;
  }
  /** What came after byte `offset`. Until the stream has `ended`, half a character is left for the next read. */
  readFrom(offset, ended) {
    const { end } = this.#tail;
    const bytes = this.#keptFrom(offset);
    const pending = ended ? 0 : unfinishedCharacterLength(bytes);
    const read = {
      text: this.#decode(bytes.subarray(0, bytes.length - pending)),
      nextOffset: end - pending,
      lossy: bytes.length < end - offset
    };
    return this.#spilledBytes === end ? { ...read, ...this.#spillPath } : read;
  }
  /** Closes the spill file. Nothing may be written afterwards. */
  async finish() {
    if (this.#spill !== void 0 && this.#spillFailure === void 0) {
      this.#spill.sink.end();
      if (await waitFor(this.#spillClosed, LIMITS.shellSpillStallMs) === EXPIRED) this.#failSpill(notice("shellSpillStalled", {}));
    }
    this.#resumeSource();
    const shown = this.#keptFrom(0);
    const stream = {
      text: this.#decode(shown),
      shownBytes: shown.length,
      totalBytes: this.#tail.end,
      truncated: this.#truncated,
      ...!isUtf8(shown) && { notUtf8: true }
    };
    if (this.#spillFailure !== void 0) return { ...stream, spillFailure: this.#spillFailure };
    const isCut = this.#truncated && this.#spilledBytes < this.#tail.end;
    return { ...stream, ...this.#spillPath, ...isCut && { spillCutAt: this.#spilledBytes } };
  }
  #passesBudget(bytes) {
    if (this.#tail.end + bytes.length > this.#maxBytes) return true;
    return this.#maxCharacters !== void 0 && (this.#characters += countCharacters(bytes)) > this.#maxCharacters;
  }
  #keptFrom(offset) {
    const held = this.#tail.from(offset);
    const whole = offset < this.#tail.start ? fromCharacterStart(held) : held;
    return this.#truncated && this.#maxCharacters !== void 0 ? lastCharacters(whole, this.#maxCharacters) : whole;
  }
  get #spillPath() {
    return this.#spill === void 0 || this.#spillFailure !== void 0 ? {} : { spillPath: this.#spill.path };
  }
  #startSpill() {
    try {
      this.#spill = this.#openSpill();
      this.#spill.sink.on("drain", () => this.#resumeSource());
      this.#spillClosed = finished(this.#spill.sink, { readable: false }).catch((error) => this.#failSpill(messageOf(error)));
    } catch (error) {
      this.#failSpill(messageOf(error));
    }
  }
  #writeSpill(bytes) {
    const fitting = bytes.subarray(0, this.#spillLimit - this.#spilledBytes);
    if (this.#spill === void 0 || this.#spillFailure !== void 0 || fitting.length === 0) return;
    this.#spilledBytes += fitting.length;
    if (this.#spill.sink.write(fitting) || this.#congestion !== void 0) return;
    this.#congestion = Promise.withResolvers();
    void waitFor(this.#congestion.promise, LIMITS.shellSpillStallMs).then((outcome) => {
      if (outcome === EXPIRED) this.#failSpill(notice("shellSpillStalled", {}));
    });
  }
  #failSpill(reason) {
    this.#spillFailure ??= reason;
    this.#spill?.sink.destroy();
    this.#resumeSource();
  }
  #resumeSource() {
    this.#congestion?.resolve();
    this.#congestion = void 0;
  }
};
function byteBudget(stream, budget) {
  if ("maxCharacters" in budget) return budget.maxCharacters * MAX_CHARACTER_BYTES;
  return stream === "stdout" ? budget.maxStdoutBytes : budget.maxStderrBytes;
}

// runtime-src/shell/live-shell.ts
import { randomBytes as randomBytes3 } from "node:crypto";
import { finished as finished2 } from "node:stream/promises";
var STREAMS = ["stdout", "stderr"];
var LiveShell = class {
  ended;
  #process;
  #options;
  #scanners;
  #captures;
  /** Captures that a command's marker has closed, so that a background process cannot add to them. */
  #closed = {};
  #drained;
  #ending;
  #reply;
  #stopped;
  constructor(process2, options) {
    this.#process = process2;
    this.#options = options;
    this.#captures = { stdout: new StreamCapture("stdout", options), stderr: new StreamCapture("stderr", options) };
    this.#scanners = { stdout: this.#listen("stdout"), stderr: this.#listen("stderr") };
    process2.stdin.on("error", () => {
    });
    this.#drained = Promise.allSettled(STREAMS.map((name) => finished2(process2[name], { writable: false })));
    this.ended = process2.exited.then(
      (exit) => ({ kind: "exited", exit }),
      (error) => ({ kind: "lost", error })
    );
    void this.ended.then((ending) => {
      this.#ending = ending;
      this.#reply?.(ending);
    });
  }
  get streams() {
    return { ...this.#captures };
  }
  /** Runs a script to its end marker. With `closesOutput`, what is printed after the marker is left for the next command. */
  send(script, closesOutput) {
    if (this.#ending !== void 0) return Promise.resolve(this.#ending);
    const nonce = randomBytes3(NONCE_CHARACTERS / 2).toString("hex");
    const trailers = {};
    return new Promise((resolve2) => {
      this.#reply = resolve2;
      for (const name of STREAMS) {
        this.#scanners[name].expect(MARKER_LEAD + nonce, (trailer) => {
          trailers[name] = trailer;
          if (closesOutput) this.#closed[name] = this.#swapCapture(name);
          const { stdout, stderr } = trailers;
          if (stdout === void 0 || stderr === void 0) return;
          resolve2({ kind: "finished", status: Number.parseInt(stdout), cwd: stdout.slice(stdout.indexOf(" ") + 1) });
        });
      }
      this.#process.stdin.write(script + endScript(nonce));
    });
  }
  async takeOutput() {
    const take = (name) => {
      const capture = this.#closed[name] ?? this.#swapCapture(name);
      delete this.#closed[name];
      return capture.finish();
    };
    const [stdout, stderr] = await Promise.all([take("stdout"), take("stderr")]);
    return { stdout, stderr };
  }
  /** Ends the process tree and reads the streams to their end. Never rejects. */
  stop() {
    return this.#stopped ??= this.#stop();
  }
  async #stop() {
    if (this.#ending?.kind === "exited") await waitFor(this.#drained, LIMITS.shellExitGraceMs);
    await waitFor(Promise.allSettled([this.#process.kill(), this.#drained]), LIMITS.shellStopMs);
    this.#process.stdin.destroy();
    for (const name of STREAMS) {
      this.#process[name].removeAllListeners("data").destroy();
      this.#scanners[name].flush();
    }
  }
  #listen(name) {
    const source = this.#process[name];
    const scanner = new MarkerScanner((bytes) => {
      const congestion = this.#captures[name].write(bytes);
      if (congestion === void 0) return;
      source.pause();
      void congestion.then(() => source.resume());
    });
    source.on("data", (chunk) => scanner.push(chunk));
    return scanner;
  }
  #swapCapture(name) {
    const capture = this.#captures[name];
    this.#captures[name] = new StreamCapture(name, this.#options);
    return capture;
  }
};

// runtime-src/shell/persistent-shell.ts
var ANCHORED = /^([/\\]|~(\/|$)|[a-z]:)/i;
var EMPTY = { text: "", shownBytes: 0, totalBytes: 0, truncated: false };
function checkCommand({ command, workdir }) {
  if (command.includes("\0")) throw new PosixEnvError("SHELL_NUL", { parameter: "command" });
  if (workdir?.includes("\0")) throw new PosixEnvError("SHELL_NUL", { parameter: "workdir" });
  const bytes = Buffer.byteLength(command);
  if (bytes > LIMITS.shellCommandBytes) throw new PosixEnvError("SHELL_COMMAND_TOO_LARGE", { bytes, limit: LIMITS.shellCommandBytes });
}
var PersistentShell = class {
  #options;
  #disposal = new AbortController();
  #queue = Promise.resolve();
  #shell;
  #cwd;
  #workspace;
  #lostBecause;
  constructor(options) {
    this.#options = options;
    this.#cwd = options.cwd;
    this.#workspace = options.workspace;
  }
  /** The directory after the last finished command, as bash spells it. */
  get cwd() {
    return this.#cwd;
  }
  /** Resolves for whatever the command does. Rejects for bad input, a shell that cannot start, or a lost transport. */
  async run(request) {
    checkCommand(request);
    const turn = this.#queue;
    const result = this.#enqueue(() => this.#run(request));
    return await waitFor(turn, void 0, request.signal) === ABORTED ? skipped(request) : result;
  }
  /** Runs a line of our own after the calls already made, unseen by later ones. False if there is no shell to run it. */
  runInternal(line) {
    return this.#enqueue(() => this.#sendInternal(internalScript(line)));
  }
  /** Follows a session to another working directory, after the calls already made. The shell keeps its other state. */
  moveTo(workspace) {
    return this.#enqueue(async () => {
      this.#cwd = this.#workspace = workspace;
      await this.#sendInternal(changeDirectoryScript(workspace));
    });
  }
  /** Ends the shell after the calls already made. `reason` is a clause, which the next result gives as the cause. */
  restart(reason) {
    return this.#enqueue(() => this.#discard(reason));
  }
  /** Aborts the calls in progress and ends the shell for good. */
  dispose() {
    this.#disposal.abort();
    return this.restart("");
  }
  #enqueue(work) {
    const result = this.#queue.then(work);
    this.#queue = result.then(
      () => {
      },
      () => {
      }
    );
    return result;
  }
  async #sendInternal(script) {
    if (this.#shell === void 0) return false;
    const reply = await waitFor(this.#shell.send(script, false), LIMITS.shellStopMs, this.#disposal.signal);
    if (typeof reply !== "symbol" && reply.kind === "finished") return true;
    await this.#discard(describeLoss(reply));
    return false;
  }
  async #run(request) {
    if (this.#disposal.signal.aborted) throw new PosixEnvError("SHELL_DISPOSED", {});
    const signal = AbortSignal.any([this.#disposal.signal, ...request.signal === void 0 ? [] : [request.signal]]);
    const shell = signal.aborted ? void 0 : this.#shell ?? await this.#start(signal);
    return shell === void 0 ? skipped(request) : this.#execute(shell, request, signal);
  }
  async #execute(shell, { command, workdir, timeoutMs, observe }, signal) {
    const startedIn = this.#cwd ?? "";
    const exchange = async () => {
      if (workdir) {
        const moved = await this.#enter(shell, workdir);
        if (moved.kind !== "finished" || this.#shell !== shell) return moved;
        if (moved.status !== 0) throw new PosixEnvError("SHELL_WORKDIR", { workdir, cwd: moved.cwd });
        this.#remember(moved.cwd);
      }
      observe?.(shell.streams);
      return shell.send(commandScript(command), true);
    };
    const reply = await waitFor(exchange(), timeoutMs, signal);
    const reason = this.#lostBecause;
    this.#lostBecause = void 0;
    const common = { timeoutMs, ...reason !== void 0 && { restartNotice: notice("shellRestarted", { reason, cwd: startedIn }) } };
    if (typeof reply !== "symbol" && reply.kind === "finished") {
      this.#remember(reply.cwd);
      return { ...common, ...await shell.takeOutput(), outcome: "finished", exitCode: reply.status, signal: null };
    }
    this.#shell = void 0;
    this.#lostBecause = describeLoss(reply);
    await shell.stop();
    const output = { ...common, ...await shell.takeOutput() };
    await shell.takeOutput();
    if (typeof reply === "symbol") return { ...output, outcome: reply === EXPIRED ? "timedOut" : "aborted", exitCode: null, signal: null };
    if (reply.kind === "lost") throw reply.error;
    return { ...output, outcome: "exited", ...reply.exit };
  }
  async #enter(shell, workdir) {
    const workspace = this.#workspace;
    const moved = await shell.send(changeDirectoryScript(workdir), false);
    if (moved.kind !== "finished" || moved.status === 0 || workspace === void 0 || ANCHORED.test(workdir)) return moved;
    return shell.send(changeDirectoryScript(`${workspace}/${workdir}`), false);
  }
  /** Starts a shell. Returns undefined if aborted. */
  async #start(signal) {
    const cwd = this.#cwd;
    const starting = this.#launch(cwd, signal).catch(
      (error) => cwd === void 0 ? Promise.reject(error) : this.#launch(void 0, signal)
    );
    const shell = this.#shell = await starting;
    void shell?.ended.then(
      (ending) => this.#enqueue(async () => {
        if (this.#shell === shell) await this.#discard(describeLoss(ending));
      })
    );
    return shell;
  }
  async #launch(cwd, signal) {
    const launching = this.#options.launch(cwd).then((process2) => new LiveShell(process2, this.#options));
    const reply = await waitFor(
      launching.then((shell2) => shell2.send(startScript(cwd), true)),
      LIMITS.shellStartMs,
      signal
    );
    if (typeof reply === "symbol") {
      await waitFor(
        launching.then(
          (shell2) => shell2.stop(),
          () => {
          }
        ),
        LIMITS.shellStopMs
      );
      if (reply === ABORTED) return void 0;
      throw new PosixEnvError("SHELL_START_FAILED", { detail: notice("shellStartSilent", { ms: LIMITS.shellStartMs }) });
    }
    const shell = await launching;
    if (reply.kind !== "finished") await shell.stop();
    const { stderr } = await shell.takeOutput();
    if (reply.kind === "lost") throw reply.error;
    if (reply.kind === "exited") {
      throw new PosixEnvError("SHELL_START_FAILED", { detail: `${describeLoss(reply)}. ${cleanTerminalText(stderr.text)}`.trim() });
    }
    this.#remember(reply.cwd);
    return shell;
  }
  async #discard(reason) {
    const shell = this.#shell;
    if (shell === void 0) return;
    this.#shell = void 0;
    this.#lostBecause = reason;
    await shell.stop();
    await shell.takeOutput();
  }
  /** Records the shell's directory, unless a command has unset or overwritten `PWD`. */
  #remember(cwd) {
    if (cwd.startsWith("/")) this.#cwd = cwd;
  }
};
function skipped({ timeoutMs }) {
  return { stdout: EMPTY, stderr: EMPTY, outcome: "skipped", exitCode: null, signal: null, timeoutMs };
}
function describeLoss(cause) {
  if (cause === EXPIRED) return notice("shellLostToTimeout", {});
  if (cause === ABORTED) return notice("shellLostToAbort", {});
  if (cause.kind === "lost") return notice("shellLostToTransport", { detail: messageOf(cause.error) });
  return notice("shellLostToExit", { status: cause.exit.signal ?? String(cause.exit.exitCode) });
}

// runtime-src/harness/commands/distro-shell.ts
var DistroShell = class {
  engine;
  start;
  /** All that decided the sandbox of the last call. */
  confinement;
  launched;
  notices = [];
  spillTo;
  constructor(maxCharacters) {
    this.engine = new PersistentShell({
      launch: () => this.launch(this.start),
      maxCharacters,
      openSpill: (stream) => this.spillTo(stream)
    });
  }
  /** A shell that runs in another sandbox than `start` asks for is replaced first. */
  async run(start, request) {
    const confinement = start.guests.describeAccess(start.call, start.policy);
    const isSameAccess = this.confinement === void 0 || this.confinement === confinement;
    const { current, reenter } = isSameAccess ? await this.prepareSandbox() : { current: false };
    if (!current) {
      this.launched = void 0;
      void this.engine.restart(notice("shellModeChanged", { mode: start.policy?.mode ?? "danger-full-access" }));
    }
    this.start = start;
    this.confinement = confinement;
    const began = Date.now();
    const result = await this.engine.run({ workdir: reenter, ...request });
    const { notices, denied, refusals } = await this.review(request.command, result, Date.now() - began);
    start.guests.refusals.record(start.call.route, refusals, request.command);
    return { result, denied, notices: [...this.notices.splice(0), ...notices] };
  }
  dispose() {
    return this.engine.dispose();
  }
  async prepareSandbox() {
    const { launched } = this;
    if (!launched?.connection.alive) return { current: true };
    return launched.connection.ask("prepareShell", { shell: launched.id }).then(
      ({ value }) => value,
      () => ({ current: !launched.connection.alive })
    );
  }
  async review(command, { exitCode, stdout, stderr }, elapsedMs) {
    const { launched } = this;
    if (!launched?.connection.alive) return { notices: [], denied: false };
    const tail = (text) => text.slice(-LIMITS.reviewedOutputBytes);
    const outcome = { command: tail(command), failed: exitCode !== 0, exitCode, stdout: tail(stdout.text), stderr: tail(stderr.text) };
    const { value } = await launched.connection.ask("review", { ...outcome, shell: launched.id, elapsedMs });
    return value;
  }
  async launch({ guests, call, policy, env }) {
    const opened = await guests.open({ call, fallback: guests.config, paths: [] });
    const program = { kind: "shell", shell: guests.config.shell, id: crypto.randomUUID() };
    const prepared = await prepareSpawn(opened, guests.spawnSpec(call, { program, cwd: ".", env, policy }));
    const {
      connection,
      request: { caller }
    } = prepared;
    this.launched = { id: program.id, connection };
    this.spillTo = (stream) => {
      const name = `${crypto.randomUUID().slice(0, 8)}-${stream}.log`;
      return {
        path: `${opened.guest.facts.spillFolder}/${caller.temp}/${caller.session}/${name}`,
        sink: spillStream(connection, caller, name)
      };
    };
    const remote = new RemoteProcess({ stdin: true, stdout: "pipe", stderr: "pipe" }, Promise.resolve(prepared));
    this.notices = remote.notices;
    const kill = async () => {
      remote.terminate();
      await remote.done.catch(() => {
      });
    };
    return { stdin: remote.stdin, stdout: remote.piped.stdout, stderr: remote.piped.stderr, exited: remote.done, kill };
  }
};

// runtime-src/harness/compat/overlay.ts
function overlay(service, members) {
  return new Proxy(members, {
    get: (own, key) => {
      if (key in own) return Reflect.get(own, key);
      const member = Reflect.get(service, key);
      return typeof member === "function" ? member.bind(service) : member;
    }
  });
}

// generated/config/directory-picker-wsl.ts
var ROW_ID9 = "directory-picker-wsl";
var DEFAULTS4 = { preferredDistro: "", includeHostHome: true, maxEntries: 1e3, distroCacheMs: 5e3 };

// generated/config/subprocess-wsl.ts
var ROW_ID10 = "subprocess-wsl";
var DEFAULTS5 = { distro: "", shell: "", loginShell: true, wslPath: "wsl.exe", hostCwd: "", forwardEnv: [] };

// runtime-src/harness/terminal/enter-folder.sh
var enter_folder_default = `# shellcheck shell=sh
# Starts the user's shell in a folder. \`wsl.exe --cd\` cannot carry a quote, and starts elsewhere if the folder is missing.
# Arguments: the folder, the shell, the message for a missing folder, the one for a missing shell, and the shell's options.
folder=$1
shell=\${2:-\${SHELL:-/bin/sh}}
case $folder in
/*) ;;
\\~*) folder=$HOME\${folder#?} ;;
*) folder=$(wslpath -u "$folder") ;;
esac
if [ -z "$folder" ] || ! cd -- "$folder"; then
  printf '%s\\n' "$3"
  exit 1
fi
if ! command -v "$shell" >/dev/null; then
  printf '%s: %s\\n' "$shell" "$4"
  exit 127
fi
export DSH_WSL_DISTRO="$WSL_DISTRO_NAME" DSH_WSL_HOME="$HOME" DSH_WSL_SHELL="$SHELL"
shift 4
unset OLDPWD
exec "$shell" "$@"
`;

// runtime-src/harness/terminal/launch.ts
function shellArguments({ distro, user, folder }, { shell, loginShell }) {
  const messages = [
    sayError(new PosixEnvError("TERMINAL_FOLDER_MISSING", { path: folder, distro })),
    sayError(new PosixEnvError("TERMINAL_SHELL_MISSING", { distro }))
  ];
  const options = loginShell ? ["-l"] : [];
  return [...selectDistro(distro, user), "--cd", "~", "--exec", "/bin/sh", "-c", enter_folder_default, "sh", folder, shell, ...messages, ...options];
}
function crossingVariables(given, forwardEnv) {
  const own = Object.entries(given).filter(([name]) => /^DSH_\w+$/.test(name));
  const forwarded = forwardEnv.flatMap((name) => {
    const value = given[name] ?? process.env[name];
    return value === void 0 ? [] : [[name, value]];
  });
  const variables2 = Object.fromEntries([...own, ...forwarded]);
  const flags = (name, value) => isHarnessPathVariable(name, value) ? "up" : "u";
  const names = Object.entries(variables2).map(([name, value]) => `${name}/${flags(name, value)}`);
  return { ...variables2, WSLENV: names.join(":") };
}

// runtime-src/harness/terminal/plain-shell.ts
import { win32 } from "node:path";
var SHELL = /^(?:cmd|powershell|pwsh|wsl|nu|fish|elvish|xonsh|(?:a|ba|c|da|k|mk|tc|z)?sh)(?:\.exe)?$/i;
var SWITCH = /^(?:--?|\/)[a-z][\w-]*$/i;
function isPlainShell([program = "", ...args]) {
  return SHELL.test(win32.basename(program)) && args.every((arg) => SWITCH.test(arg));
}

// generated/config/win-bash.ts
var win_bash_exports = {};
__export(win_bash_exports, {
  DEFAULTS: () => DEFAULTS6,
  ROW_ID: () => ROW_ID11
});
var ROW_ID11 = "win-bash";
var DEFAULTS6 = {
  timeoutMs: 3e5,
  maxStdoutBytes: 131072,
  maxStderrBytes: 32768,
  enableRunInBackground: true,
  description: "",
  syncWithLiangShen: false,
  replacePwsh: true,
  payloadArchive: ""
};

// runtime-src/win-bash/imports.ts
var PE32_PLUS = 523;
var SECTION_BYTES = 40;
var DESCRIPTOR_BYTES = 20;
function importedLibraries(file) {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes.toString("latin1", 0, 2) !== "MZ") return [];
  const fileHeader = bytes.readUInt32LE(60) + 4;
  const optionalHeader = fileHeader + 20;
  const sectionTable = optionalHeader + bytes.readUInt16LE(fileHeader + 16);
  const sections = Array.from({ length: bytes.readUInt16LE(fileHeader + 2) }, (_, index) => {
    const at = sectionTable + index * SECTION_BYTES;
    return { address: bytes.readUInt32LE(at + 12), offset: bytes.readUInt32LE(at + 20) };
  });
  const offsetOf = (address) => {
    const section = sections.findLast((candidate) => candidate.address <= address);
    return address - section.address + section.offset;
  };
  const table = bytes.readUInt32LE(optionalHeader + (bytes.readUInt16LE(optionalHeader) === PE32_PLUS ? 120 : 104));
  if (table === 0) return [];
  const names = [];
  for (let at = offsetOf(table) + 12; bytes.readUInt32LE(at) !== 0; at += DESCRIPTOR_BYTES) {
    const start = offsetOf(bytes.readUInt32LE(at));
    names.push(bytes.toString("latin1", start, bytes.indexOf(0, start)));
  }
  return names;
}

// runtime-src/win-bash/manifest.ts
import { createHash as createHash3, subtle } from "node:crypto";
import { mkdir as mkdir2, readdir, readFile, writeFile as writeFile2 } from "node:fs/promises";
import { dirname as dirname4, join as join5 } from "node:path";
var MANIFEST_FILE = "manifest.sha256";
var BIN = "usr/bin";
var BASH = `${BIN}/bash.exe`;
async function sha256(bytes) {
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}
function staysInside(path) {
  return !/[\\:\n\0]/.test(path) && path.split("/").every((part) => !/^[. ]*$/.test(part));
}
function parseManifest(text) {
  const hashes = /* @__PURE__ */ new Map();
  for (const line of text.trimEnd().split("\n")) {
    const [, hash, path] = /^([0-9a-f]{64}) {2}(.+)$/.exec(line) ?? [];
    if (hash === void 0 || path === void 0 || !staysInside(path)) return void 0;
    hashes.set(path, hash);
  }
  return hashes.has(BASH) ? { text, hashes, key: keyOf2(text) } : void 0;
}
function keyOf2(text) {
  return createHash3("sha256").update(text).digest("hex").slice(0, 16);
}
async function manifestOf(tree) {
  const paths = [...tree.keys()].sort();
  const hashes = new Map(await Promise.all(paths.map(async (path) => [path, await sha256(tree.get(path))])));
  const text = paths.map((path) => `${hashes.get(path)}  ${path}
`).join("");
  return { text, hashes, key: keyOf2(text) };
}
function readManifest2(root) {
  return readFile(join5(root, MANIFEST_FILE), "utf8").then(parseManifest, () => void 0);
}
async function findDamage(root, { hashes }) {
  const damaged2 = await Promise.all(
    [...hashes].map(async ([path, expected]) => {
      const actual = await readFile(join5(root, path)).then(sha256, () => void 0);
      return actual === expected ? [] : [path];
    })
  );
  const programs = await readdir(join5(root, BIN)).catch(() => []);
  return [...damaged2.flat(), ...programs.map((name) => `${BIN}/${name}`).filter((path) => !hashes.has(path))];
}
async function findDifferences(root, manifest) {
  const stale = (await readManifest2(root))?.key === manifest.key ? [] : [MANIFEST_FILE];
  return [...await findDamage(root, manifest), ...stale];
}
async function writeTree(root, tree) {
  for (const [path, bytes] of tree) {
    await mkdir2(dirname4(join5(root, path)), { recursive: true });
    await writeFile2(join5(root, path), bytes, { mode: path.startsWith(`${BIN}/`) || path.endsWith(".exe") ? 493 : 420 });
  }
}

// runtime-src/win-bash/unpack.ts
import { posix as posix5 } from "node:path";
import { ReadableStream } from "node:stream/web";
import { setImmediate as nextTurn } from "node:timers/promises";
var SLICE_BYTES = 65536;
async function* decompress(archive, signal) {
  const blocks = [];
  const decompressor = (await import("unbzip2-stream")).default().on("data", (block) => blocks.push(block));
  for (let at = 0; at < archive.length; at += SLICE_BYTES) {
    decompressor.write(await nextTurn(archive.subarray(at, at + SLICE_BYTES), { signal }));
    yield* blocks.splice(0);
  }
  decompressor.end();
  yield* blocks;
}
async function unpack(archive, isWanted, signal) {
  const { unpackTar } = await import("modern-tar");
  let unsafe;
  const entries = await unpackTar(ReadableStream.from(decompress(archive, signal)), {
    filter({ name, type }) {
      if (!staysInside(name.replace(/\/$/, ""))) unsafe ??= name;
      return type !== "directory" && isWanted(name);
    }
  });
  if (unsafe !== void 0) throw new PosixEnvError("PAYLOAD_UNSAFE_ENTRY", { entry: unsafe });
  const tree = /* @__PURE__ */ new Map();
  for (const { header, data } of entries) if (header.type === "file") tree.set(header.name, data ?? new Uint8Array());
  for (const { header } of entries) {
    const { name, type, linkname = "" } = header;
    const target = type === "symlink" ? posix5.resolve("/", posix5.dirname(name), linkname).slice(1) : linkname;
    const [suffix, bytes] = tree.has(target) ? ["", tree.get(target)] : [".exe", tree.get(`${target}.exe`)];
    if (bytes !== void 0) tree.set(`${target}${suffix}`.endsWith(".exe") ? name.replace(/(\.exe)?$/, ".exe") : name, bytes);
  }
  return tree;
}

// runtime-src/win-bash/curate.ts
var LICENCES = "usr/share/licenses/";
var VERSIONS = "etc/package-versions.txt";
var OWN_LIBRARY = /^msys-/i;
async function curate(archive, list, signal) {
  const packages = Object.values(list);
  const files = [VERSIONS, ...packages.flatMap((listed) => listed.files ?? [])];
  const available = await unpack(archive, (path) => path.startsWith(`${BIN}/`) || path.startsWith(LICENCES) || files.includes(path), signal);
  if (!available.has(BASH)) throw new PosixEnvError("PAYLOAD_NO_SHELL", { entry: BASH });
  const tools = packages.flatMap((listed) => listed.tools).map((name) => `${BIN}/${name}`);
  const licences = [...available.keys()].filter((path) => path.startsWith(LICENCES));
  const paths = [...tools.map((path) => available.has(`${path}.exe`) ? `${path}.exe` : path), ...files, ...licences];
  const spellings = new Map([...available.keys()].map((path) => [path.toLowerCase(), path]));
  const needed = new Map(paths.map((path) => [path, void 0]));
  const tree = /* @__PURE__ */ new Map();
  const missing = [];
  for (const [path, importer] of needed) {
    const bytes = available.get(path);
    if (bytes === void 0) {
      missing.push(importer === void 0 ? path : `${path} (${importer})`);
      continue;
    }
    tree.set(path, bytes);
    for (const name of importedLibraries(bytes)) {
      const library = spellings.get(`${BIN}/${name.toLowerCase()}`) ?? (OWN_LIBRARY.test(name) ? `${BIN}/${name}` : void 0);
      if (library !== void 0 && !needed.has(library)) needed.set(library, path);
    }
  }
  if (missing.length > 0) throw new PosixEnvError("PAYLOAD_INCOMPLETE", { files: missing.join(", ") });
  return tree;
}

// runtime-src/win-bash/download.ts
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
async function download(source, options) {
  try {
    if (/^https?:\/\//i.test(source)) return await fetchUrl(source, options);
    const path = source.startsWith("file:") ? new URL(source) : source;
    const { size } = await stat(path);
    return await gather(createReadStream(path, { signal: options.signal }), size, options);
  } catch (error) {
    options.signal?.throwIfAborted();
    const cause = error instanceof Error && error.cause !== void 0 ? error.cause : error;
    throw new PosixEnvError("PAYLOAD_DOWNLOAD_FAILED", { source, detail: messageOf(cause) });
  }
}
async function fetchUrl(url, options) {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: LIMITS.payloadStallMs, bodyTimeout: LIMITS.payloadStallMs });
  try {
    const response = await fetch(url, { dispatcher, signal: options.signal ?? null });
    if (!response.ok || response.body === null) throw new Error(`HTTP ${response.status}`);
    return await gather(response.body, Number(response.headers.get("content-length")) || void 0, options);
  } finally {
    await dispatcher.destroy();
  }
}
async function gather(body, total, { onProgress }) {
  const chunks = [];
  let received = 0;
  for await (const chunk of body) {
    received += chunk.length;
    if (Math.max(received, total ?? 0) > LIMITS.payloadArchiveBytes) throw new Error(`over ${LIMITS.payloadArchiveBytes} bytes`);
    chunks.push(chunk);
    onProgress?.(received, total);
  }
  return Buffer.concat(chunks);
}

// runtime-src/win-bash/file-list.ts
import { readFile as readFile2 } from "node:fs/promises";
import { join as join6 } from "node:path";
var LIST_FILE = "files.yaml";
async function readFileList(folder) {
  const { parse } = await import("yaml");
  return parse(await readFile2(join6(folder, LIST_FILE), "utf8"));
}

// runtime-src/win-bash/owned-folders.ts
import { mkdirSync as mkdirSync3, mkdtempSync } from "node:fs";
import { readdir as readdir2, rm } from "node:fs/promises";
import { join as join7 } from "node:path";
function createOwnedFolder(parent) {
  mkdirSync3(parent, { recursive: true });
  return mkdtempSync(join7(parent, `pid${process.pid}-`));
}
function removeFolder(folder) {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {
  });
}
async function reclaimFolders(parent) {
  for (const name of await readdir2(parent).catch(() => [])) {
    const owner = /^pid(\d+)-\w{6}$/.exec(name)?.[1];
    if (owner !== void 0 && isGone(Number(owner))) await removeFolder(join7(parent, name));
  }
}
function isGone(pid) {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}

// runtime-src/win-bash/publish.ts
import { existsSync as existsSync3 } from "node:fs";
import { mkdir as mkdir3, rename, rm as rm2 } from "node:fs/promises";
import { dirname as dirname5, join as join8 } from "node:path";
async function publish(root, tree, manifest) {
  await reclaimFolders(dirname5(root));
  const staging = createOwnedFolder(dirname5(root));
  try {
    await writeTree(staging, new Map([...tree, [MANIFEST_FILE, Buffer.from(manifest.text)]]));
    await rename(staging, root).catch(() => mend(root, staging, manifest));
  } finally {
    await removeFolder(staging);
  }
}
async function mend(root, staging, manifest) {
  try {
    for (const path of await findDifferences(root, manifest)) {
      const [from, to] = [join8(staging, path), join8(root, path)];
      await mkdir3(dirname5(to), { recursive: true });
      await (existsSync3(from) ? rename(from, to) : rm2(to, { recursive: true, force: true }));
    }
  } catch (error) {
    if ((await findDamage(root, manifest)).length > 0) throw error;
  }
}

// runtime-src/win-bash/payload.ts
import { existsSync as existsSync4 } from "node:fs";
import { readdir as readdir3, readFile as readFile3 } from "node:fs/promises";
import { join as join9, relative, sep } from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var PAYLOAD_FOLDER = fileURLToPath2(new URL("../../payload", import.meta.url));
async function readPin(folder = PAYLOAD_FOLDER) {
  return JSON.parse(new TextDecoder().decode(await readFile3(join9(folder, "pin.json"))));
}
function packagedRoot(folder = PAYLOAD_FOLDER) {
  return join9(folder, "dist");
}
async function assemble(options, folder = PAYLOAD_FOLDER) {
  const pin = await readPin(folder);
  const source = options.archive || pin.url;
  const archive = await download(source, options);
  const actual = await sha256(archive);
  if (actual !== pin.sha256) throw new PosixEnvError("PAYLOAD_HASH_MISMATCH", { source, actual, expected: pin.sha256, url: pin.url });
  return new Map([...await curate(archive, await readFileList(folder), options.signal), ...await readAdditions(folder)]);
}
async function inspectPayload(dshHome, folder = PAYLOAD_FOLDER) {
  const packaged = await inspectTree(packagedRoot(folder));
  if (packaged?.status === "ready") return packaged;
  const installed = await inspectTree(await installedRoot(dshHome, folder));
  return installed ?? packaged ?? { status: "missing", error: new PosixEnvError("PAYLOAD_MISSING", {}) };
}
async function installPayload(dshHome, options, folder = PAYLOAD_FOLDER) {
  const state = await inspectPayload(dshHome, folder);
  if (state.status === "ready") return state;
  const tree = await assemble(options, folder);
  const [root, manifest] = await Promise.all([installedRoot(dshHome, folder), manifestOf(tree)]);
  await publish(root, tree, manifest);
  return { status: "ready", root, manifest };
}
function runtimeRoot({ manifest }, dshHome) {
  return join9(dshHome, "win-bash", "runtime", manifest.key);
}
async function ensureRuntimeCopy(payload, dshHome) {
  const { root, manifest } = payload;
  const copy = runtimeRoot(payload, dshHome);
  if ((await findDamage(copy, manifest)).length === 0) return copy;
  await assertSound(root, manifest);
  await publish(copy, await readTree(root, [...manifest.hashes.keys()]), manifest);
  return copy;
}
async function assertSound(root, manifest) {
  const damage = await findDamage(root, manifest);
  if (damage.length > 0) throw damaged(root, damage);
}
async function inspectTree(root) {
  if (!existsSync4(root)) return void 0;
  const manifest = await readManifest2(root);
  const damage = manifest === void 0 ? [MANIFEST_FILE] : await findDamage(root, manifest);
  if (manifest === void 0 || damage.length > 0) return { status: "damaged", error: damaged(root, damage) };
  return { status: "ready", root, manifest };
}
function damaged(root, paths) {
  return new PosixEnvError("PAYLOAD_DAMAGED", { root, count: paths.length, first: paths[0] });
}
async function installedRoot(dshHome, folder) {
  const recipe = new Map([
    ...await readAdditions(folder),
    ...await readTree(folder, [LIST_FILE]),
    ["pin", Buffer.from((await readPin(folder)).sha256)]
  ]);
  return join9(dshHome, "win-bash", "payload", (await manifestOf(recipe)).key);
}
async function readAdditions(folder) {
  const root = join9(folder, "additions");
  const files = (await readdir3(root, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  return readTree(
    root,
    files.map(({ parentPath, name }) => relative(root, join9(parentPath, name)).replaceAll(sep, "/"))
  );
}
async function readTree(root, paths) {
  return new Map(await Promise.all(paths.map(async (path) => [path, await readFile3(join9(root, path))])));
}

// generated/config/posix-command.ts
var ROW_ID12 = "posix-command";

// runtime-src/doctor/report/redact.ts
import { homedir as homedir3 } from "node:os";
import { stripVTControlCharacters as stripVTControlCharacters2 } from "node:util";
function homePattern() {
  const parts = homedir3().split(/[\\/]/).map((part) => part.replace(/[$()*+.?[\]^{|}]/g, "\\$&"));
  return new RegExp(`(?<![\\w/])(?:${parts.join("[\\\\/]")}|/home/[^\\s/]+)(?![\\w-])`, "gi");
}
function redact(text) {
  return stripVTControlCharacters2(text).replaceAll("\0", "").replace(/(?<=\w:\/\/)\S+@/g, "***@").replace(/(?<=\w:\/\/[^\s?]+\?)\S*[^\s.,:]/g, "***").replace(homePattern(), "~");
}
function redacting(progress) {
  return { step: (title) => progress.step(redact(title)), output: (line) => progress.output(redact(line)) };
}

// runtime-src/base/packages.ts
var PACKAGED_PROGRAMS = { bash: "bash", bubblewrap: "bwrap", ripgrep: "rg" };
var NODE_PACKAGE = "nodejs";

// runtime-src/wsl/node-absent.ts
function lacksNode(error) {
  return hasCode(error, "WSL_NODE_MISSING", "WSL_SYSTEM_NODE_MISSING");
}
function guestIfNode(distro) {
  return distro.guest().catch((error) => lacksNode(error) ? void 0 : Promise.reject(error));
}

// generated/config/posix-page.ts
var ROW_ID13 = "posix-page";

// runtime-src/protocol/page.ts
var PAGE_API = "/api/posix-env/";
var STATE_TEXTS = { running: "pageRunning", starting: "pageStarting", stopped: "pageStopped", failed: "pageFailed" };
var GRANT_SCOPE_TEXTS = { workspace: "pageForWorkspace", everywhere: "pageForEverywhere", profile: "pageFromProfile" };

// runtime-src/harness/compat/web-services.ts
var FILE_METHODS = ["list", "stat", "read", "readBytes"];
function webService(ctx, name) {
  return ctx.get(name);
}
async function storedFolder(ctx, sessionId) {
  return (await webService(ctx, "sessionPersistence").stat(sessionId))?.header.cwd;
}
function filesOver(service, providers) {
  const stock = original(service);
  const ctx = { value: withServices(contextOf(service), providers) };
  return Object.create(stock, { ctx, feed: { value: Object.create(stock.feed, { ctx }) } });
}

// runtime-src/harness/tooling/mcp/relay.ts
import { randomBytes as randomBytes4, randomUUID as randomUUID2, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join as join10 } from "node:path";
function launchOf(program) {
  if ("pkg" in process) return { args: [], env: { NODE_OPTIONS: `--require ${JSON.stringify(program)}` } };
  return { args: [program], env: { ELECTRON_RUN_AS_NODE: "1" } };
}
function admit(socket, secret, serve) {
  const check = () => {
    const given = socket.read(secret.length);
    if (given === null) return;
    socket.off("readable", check).setTimeout(0);
    if (given.length === secret.length && timingSafeEqual(given, secret)) serve(socket);
    else socket.destroy();
  };
  socket.on("error", () => {
  }).on("readable", check);
  socket.setTimeout(LIMITS.toolingStartMs, () => socket.destroy());
}
async function openRelay(serve) {
  const name = `dsh-mcp-${randomUUID2().slice(-12)}`;
  const address = process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join10(tmpdir(), name);
  const secret = randomBytes4(32).toString("hex");
  const listener = createServer((socket) => admit(socket, Buffer.from(secret), serve));
  await once(listener.listen(address).unref(), "listening");
  const { args, env } = launchOf(packageFile("payload/mcp-relay.cjs"));
  const launch = { command: process.execPath, args, env: { ...env, RELAY_ADDRESS: address, RELAY_SECRET: secret }, cwd: tmpdir() };
  return { launch, close: () => void listener.close() };
}

// runtime-src/protocol/listing.ts
var ODD_NAME_MARK = "\0";

// runtime-src/harness/search/skipped.ts
var PATH_FAULT = /^(?:rg: )?(.+?)(?:: IO error for operation on \1)?: ([^:]+) \(os error \d+\)\r?$/gm;
var NO_FILE = /^(?:rg: )?No files were searched/m;
var JSON_PATH_BYTES = /^\{"type":"\w+","data":\{"path":\{"bytes":"([^"]*)"[^\n]*\n?/gm;
var LISTED_BYTES = new RegExp(`${ODD_NAME_MARK}(.*)
?`, "g");
function readFaults({ text, lossy }) {
  const wholeLines = lossy ? text.slice(text.indexOf("\n") + 1) : text;
  const skips = [...wholeLines.matchAll(PATH_FAULT)].map(([, path, reason]) => ({ path, reason }));
  return { skips, uncounted: lossy, noFile: NO_FILE.test(text) };
}
function takeOddNames(output, json) {
  const names = /* @__PURE__ */ new Set();
  const rest = output.replace(json ? JSON_PATH_BYTES : LISTED_BYTES, (_line, base64) => {
    names.add(base64);
    return "";
  });
  return { rest, names: [...names].map((base64) => Buffer.from(base64, "base64")) };
}
function spellBytes(bytes) {
  const escape = (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`;
  return `$'${bytes.toString("latin1").replace(/[^ -~]|['\\]/g, escape)}'`;
}
function describeSkipped({ skips, uncounted, noFile }) {
  if (skips.length === 0) return noFile ? notice("searchFoundNoFile", {}) : void 0;
  const lines = skips.map(({ path, reason }) => `${path} (${reason})`).toSorted();
  const count = lines.splice(LIMITS.searchSkippedPaths).length;
  if (uncounted) lines.push(notice("searchSkippedUncounted", {}));
  else if (count > 0) lines.push(notice("searchSkippedMore", { count }));
  return notice("searchSkipped", { paths: lines.join("\n") });
}

// runtime-src/harness/session/call-notices.ts
var CallNotices = class {
  byCall = /* @__PURE__ */ new WeakMap();
  constructor(ctx) {
    ctx.on("tools/post-execute", async (execution, result, next) => {
      const decision = await next();
      const notices = this.byCall.get(execution) ?? [];
      if (notices.length === 0 || decision.kind !== "accept" || "value" in decision) return decision;
      return { ...decision, content: [...decision.content ?? result.content, { type: "text", text: `
${notices.join("\n")}` }] };
    });
  }
  /** The list to which a provider adds the lines for one call. */
  of(execution) {
    const notices = [];
    this.byCall.set(execution, notices);
    return notices;
  }
};

// runtime-src/harness/tooling/trust/items.ts
import { createHash as createHash4 } from "node:crypto";
function digestOf(value) {
  return createHash4("sha256").update(JSON.stringify(value)).digest("hex");
}
function printable(text) {
  return text.replace(/ {9,}/g, (blanks) => ` <${blanks.length} spaces> `).replace(/(?! )[\p{C}\p{Z}]/gu, (char) => char === "\n" ? "\\n" : `\\u{${char.codePointAt(0).toString(16)}}`);
}
function toolingItem({ kind, name, file, command }, entry) {
  return { kind, name: printable(name), file, command: printable(command), digest: digestOf([kind, file, name, entry]) };
}

// runtime-src/base/quote.ts
function quote(text) {
  return `'${text.replace(/'/g, "'\\''")}'`;
}

// runtime-src/harness/compat/skill-provider.ts
function settingsOf(provider) {
  return provider;
}
function sessionIdOf(options) {
  return options.scope?.session?.id;
}

// runtime-src/harness/workspace/snapshot-git.sh
var snapshot_git_default = `# shellcheck shell=sh
# Runs git for the recorder of changed files. $1 names a scratch folder, and the rest are git's arguments.
# The recorder names a private object store and index in Windows' temporary folder. This gives git a pair in the
# session's own instead. Without git, or a place to write, it answers as git does outside a repository, and the
# recorder then still lists the file tools' edits.
scratch=\${TMPDIR:-/tmp}/$1
shift
if [ "$1" = rev-parse ] || [ "$1" = add ]; then
  if ! { command -v git && mkdir -p "$scratch/objects" && [ -w "$scratch" ]; } >/dev/null 2>&1; then
    echo 'not a git repository that can be snapshotted here' >&2
    exit 128
  fi
fi
if [ "$1" = add ]; then
  index=$(
    unset GIT_INDEX_FILE GIT_OBJECT_DIRECTORY
    git rev-parse --git-path index
  ) || exit 128
  rm -f "$scratch/index" "$scratch/index.lock" || exit 128
  [ ! -f "$index" ] || cp -p -- "$index" "$scratch/index" || exit 128
fi
[ -z "$GIT_OBJECT_DIRECTORY" ] || GIT_OBJECT_DIRECTORY=$scratch/objects
[ -z "$GIT_INDEX_FILE" ] || GIT_INDEX_FILE=$scratch/index
exec git "$@"
`;

// runtime-src/harness/compat/file-search.ts
var EMPTY_QUERY = "../";
async function ranked(search, directory, fragment, entries, signal) {
  if (fragment === "") {
    const place = ({ kind, path }) => (kind === "directory" ? "0" : "1") + path;
    return entries.filter(({ path }) => !path.startsWith(".")).toSorted((a, b) => place(a) < place(b) ? -1 : 1);
  }
  const prefix = fragment.startsWith(".") ? directory : directory.replace(/(?<=^|\/)\./g, "_");
  const ranker = new search.constructor("", search.config);
  ranker.scanWorkspace = async () => entries.map(({ path, kind }) => ({ path: prefix + path, kind }));
  return (await ranker.list(fragment, signal)).map(({ path, kind }) => ({ path: path.slice(prefix.length), kind }));
}
async function searchIn(source, service, agent, query, signal) {
  const { searches } = original(service);
  const stock = searches?.get(agent)?.search;
  if (stock === void 0) throw new PosixEnvError("WORKSPACE_SEAM_MISSING", { member: "fileReferences.searches" });
  const { config } = stock;
  const search = new stock.constructor("", { ...config, maxResults: Number.MAX_SAFE_INTEGER });
  const unpatch = patchMethods(agent.ctx, "fileSearch", search, {
    // The page aborts a query at the next keystroke, which ends its scan.
    scanWorkspace: () => () => source.index(config, signal),
    listDirectory: () => async (directory, fragment) => {
      const entries = await source.entries(directory, config, signal);
      return (await ranked(search, directory, fragment, entries, signal)).map(({ path, kind }) => ({ path: directory + path, kind }));
    }
  });
  const offered = [];
  for (const { path, kind, ignores } of await search.list(query, signal).finally(unpatch)) {
    if (!ignores?.(path) && offered.push({ path, kind }) === config.maxResults) break;
  }
  return offered;
}

// runtime-src/harness/picker/destination.ts
import { homedir as homedir4 } from "node:os";
var HOME_ALIAS = "/~";
function isHomeAlias(path, shareRoots) {
  const spelling = parsePath(path, shareRoots);
  return path === "~" || spelling.kind === "share" && spelling.path === HOME_ALIAS;
}
function isFirstPage(path, shareRoots) {
  return shareRoots.some((root) => below(root, path) === "/");
}
function destinationOf(given, shareRoots) {
  if (given === void 0) return { kind: "root" };
  const text = given.trimStart().replace(/^(["'])(.*)\1\s*$/s, "$2").replace(/^[a-z]:$/i, "$&\\");
  if (isFirstPage(text, shareRoots)) return { kind: "root" };
  const spelling = parseHostPath(text, shareRoots);
  switch (spelling.kind) {
    case "share": {
      const inHome = below(HOME_ALIAS, spelling.path);
      return { kind: "distro", distro: spelling.distro, path: inHome === void 0 ? spelling.path : `~${inHome}` };
    }
    case "home":
      return { kind: "distro", path: `~${spelling.path}` };
    case "linux": {
      const onHost = text.startsWith("//") || below(homedir4(), text) !== void 0;
      return onHost ? { kind: "host", path: text } : { kind: "distro", path: spelling.path };
    }
    case "relative":
      throw new PosixEnvError("PICKER_PATH_INCOMPLETE", { path: given });
    default:
      return { kind: "host", path: text };
  }
}

// runtime-src/harness/picker/folders.sh
var folders_default = '# shellcheck shell=sh\n# Lists or makes a folder in a distro that has no Node. Arguments: a marker to print first, the separator of fields,\n# `list` or `mkdir`, and the path.\nprintf %s "$1"\nseparator=$2\npath=$4\n\nfields() {\n  for field; do printf \'%s%s\' "$field" "$separator"; done\n}\n\n# Prints the Windows path of a folder that lies on a drive, or else an empty field.\ndrive_path() {\n  windows=$(wslpath -w "$1" 2>/dev/null)\n  case $windows in\n  ?:*) fields "$windows" ;;\n  *) fields \'\' ;;\n  esac\n}\n\nfail() {\n  fields "$1"\n  exit\n}\n\n# Prints `ok`, `exists` or mkdir\'s error.\nif [ "$3" = mkdir ]; then\n  if [ -e "$path" ] || [ -L "$path" ]; then printf exists; else mkdir -- "$path" 2>&1 && printf ok; fi\n  exit\nfi\n\n# Prints `ok` or what is wrong. Then, for the folder and each folder in it: its name, its real path, and its Windows path.\ncase $path in \\~*) path=$HOME${path#?} ;; esac\n[ -e "$path" ] || fail absent\n[ -d "$path" ] || fail file\ncd -P "$path" 2>/dev/null || fail forbidden\n[ -r . ] || fail forbidden\nfields ok . "$PWD"\ndrive_path "$PWD"\nfor name in * .[!.]* ..?*; do\n  [ -d "./$name" ] || continue\n  target=\n  [ ! -L "./$name" ] || target=$(readlink -f "./$name")\n  fields "$name" "$target"\n  # Only a link, or a folder with a one-letter name, can lead to a drive.\n  if [ -n "$target" ] || [ ${#name} = 1 ]; then drive_path "${target:-${PWD%/}/$name}"; else fields \'\'; fi\ndone\n';

// runtime-src/harness/picker/shell-folder.ts
import { posix as posix6 } from "node:path";
var SEPARATOR = "<//>";
var MARKER = `${SEPARATOR}dsh-posix-env${SEPARATOR}`;
async function runScript(options, distro, action, path) {
  const script = ["/bin/sh", "-c", folders_default, "sh", MARKER, SEPARATOR, action, path];
  const { status, stdout, stderr } = await runWsl(options, [...selectDistro(distro, ""), "--cd", "/", "--exec", ...script]);
  const [, answer] = stdout.split(MARKER);
  if (answer !== void 0) return answer;
  throw new PosixEnvError("WSL_START_FAILED", {
    subject: { notice: "wordDistro", params: { distro } },
    status: describeStatus(status),
    detail: (stderr || stdout).trim()
  });
}
async function shellFolder(options, shareRoot, distro, given) {
  if (given.includes("\0")) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: { notice: "wordThePath" } });
  const [state, , folder = "", drive, ...fields] = (await runScript(options, distro, "list", given)).split(SEPARATOR);
  if (state === "file") throw new PosixEnvError("FILE_NOT_DIRECTORY", { path: given });
  if (state !== "ok")
    throw new PosixEnvError(state === "forbidden" ? "FILE_PERMISSION_DENIED" : "FILE_NOT_FOUND", {
      verb: { notice: "wordList" },
      path: given
    });
  const onShare = (path) => sharePath(shareRoot, distro, path);
  return {
    distro,
    onShare,
    path: folder,
    drivePath: drive || void 0,
    subfolders: async () => Array.from({ length: Math.floor(fields.length / 3) }, (_, at) => {
      const [name = "", target, onDrive] = fields.slice(at * 3, at * 3 + 3);
      return { name, isLink: target !== "", hostPath: async () => onDrive || onShare(target || posix6.join(folder, name)) };
    }),
    async mkdir(path) {
      const answer = await runScript(options, distro, "mkdir", path);
      return answer === "ok" ? void 0 : { exists: answer === "exists", stderr: answer };
    }
  };
}

// runtime-src/harness/picker/first-page.ts
import { stat as stat2 } from "node:fs/promises";
import { homedir as homedir5 } from "node:os";
var DRIVES = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `${letter}:\\`);
function row(name, path) {
  return { name, path, hidden: false };
}
var FirstPage = class {
  driveProbes = /* @__PURE__ */ new Map();
  config;
  wsl;
  listing;
  constructor(config, wsl) {
    this.config = config;
    this.wsl = wsl;
  }
  async entries(shareRoot) {
    const [drives, distros] = await Promise.all([Promise.all(DRIVES.map((drive) => this.driveRow(drive))), this.distroRows(shareRoot)]);
    return [...distros, ...this.config.includeHostHome ? [row(homedir5(), homedir5())] : [], ...drives.flat()];
  }
  /** The distro in which a bare Linux path is looked up. */
  async preferred() {
    const distros = await this.distros();
    const chosen = distros.find((distro2) => this.isPreferred(distro2));
    if (chosen?.usable) return chosen.name;
    const distro = this.config.preferredDistro || (chosen?.name ?? { notice: "wordNone" });
    throw new PosixEnvError("PICKER_NO_DISTRO", { distro, usable: usableNames(distros) });
  }
  isPreferred({ name, isDefault }) {
    return this.config.preferredDistro === "" ? isDefault : sameDistro(name, this.config.preferredDistro);
  }
  /** Lists the distros. Callers share a pending listing, so `wsl.exe` processes do not pile up while WSL hangs. */
  distros() {
    if (this.listing === void 0 || Date.now() >= this.listing.expires) {
      const listing = this.listing = { distros: listDistros(this.wsl()), expires: Infinity };
      listing.distros.then(
        () => listing.expires = Date.now() + this.config.distroCacheMs,
        () => listing.expires = 0
      );
    }
    return this.listing.distros;
  }
  async distroRows(shareRoot) {
    const listing = this.distros().catch((error) => hasCode(error, "WSL_NOT_INSTALLED") ? [] : void 0);
    const distros = await waitFor(listing, LIMITS.pickerRootMs);
    if (!Array.isArray(distros)) return [row(say("pickerWslSilent", {}), "~")];
    return distros.filter(({ usable }) => usable).toSorted((a, b) => Number(this.isPreferred(b)) - Number(this.isPreferred(a)) || a.name.localeCompare(b.name)).map(({ name }) => row(name, sharePath(shareRoot, name, HOME_ALIAS)));
  }
  /** An unused letter fails at once, so a slow answer counts as a drive. A pending probe holds a thread, so callers share it. */
  async driveRow(drive) {
    let probe = this.driveProbes.get(drive);
    if (probe === void 0) {
      probe = stat2(drive).then(
        () => true,
        () => false
      ).finally(() => this.driveProbes.delete(drive));
      this.driveProbes.set(drive, probe);
    }
    return await waitFor(probe, LIMITS.pickerRootMs) === false ? [] : [row(drive.slice(0, 2), drive)];
  }
};

// runtime-src/harness/picker/distro-folders.ts
import { posix as posix7, sep as sep2 } from "node:path";
function crumbsOf(folder, path) {
  const crumb = row(posix7.basename(path) || folder.distro, folder.onShare(path));
  return path === "/" ? [crumb] : [...crumbsOf(folder, posix7.dirname(path)), crumb];
}
async function listFolder(folder, maxEntries) {
  const { path } = folder;
  const all = (await folder.subfolders()).toSorted((a, b) => a.name.localeCompare(b.name));
  const shown = all.slice(0, maxEntries);
  const entries = await Promise.all(
    shown.map(async ({ name, hostPath: hostPath2 }) => ({ name, path: await hostPath2(), hidden: name.startsWith(".") }))
  );
  const taken = new Set(entries.filter((_, at) => !shown[at].isLink).map((entry) => entry.path));
  for (const link of entries.filter((_, at) => shown[at].isLink)) {
    while (taken.has(link.path)) link.path += `${sep2}.`;
    taken.add(link.path);
  }
  return { path: folder.onShare(path), crumbs: crumbsOf(folder, path), entries, truncated: all.length > maxEntries };
}
async function createFolder(parent, name) {
  if (/^(?:\s*|\.\.?)$/.test(name) || /[/\\]/.test(name) || name.includes("\0")) throw new PosixEnvError("PICKER_NAME_INVALID", { name });
  const path = posix7.join(parent.path, name);
  const failure = await parent.mkdir(path);
  if (failure === void 0) return parent.onShare(path);
  if (failure.exists) throw new PosixEnvError("PICKER_FOLDER_EXISTS", { path });
  throw new PosixEnvError("PICKER_CREATE_FAILED", { path, detail: failure.stderr.trim() });
}

// runtime-src/harness/picker/guest-folder.ts
import { posix as posix8 } from "node:path";
var CALLER = { session: "picker" };
var OUTPUT = { tailBytes: 4096, spill: false };
function fileAt(path) {
  return { caller: CALLER, path, shown: path };
}
async function resolve({ guest }, path) {
  return (await guest.connection.ask("resolve", { ...fileAt(path), loadMaxBytes: 0 })).value;
}
async function spellForHost(opened, path) {
  const mayBeDrive = drivePath(opened.guest.facts.automount, path) !== void 0;
  return opened.hostPath(path, mayBeDrive && (await resolve(opened, path)).onWindowsDrive);
}
async function guestFolder(opened, given) {
  const { connection } = opened.guest;
  const { path: folder, onWindowsDrive } = await resolve(opened, opened.linuxPath(given));
  return {
    distro: opened.distro.name,
    path: folder,
    drivePath: onWindowsDrive ? opened.hostPath(folder, true) : void 0,
    onShare: (path) => opened.hostPath(path, false),
    async subfolders() {
      const { entries } = (await connection.ask("list", fileAt(folder))).value;
      return entries.filter(({ info: info2 }) => info2?.type === "directory").map(({ name, path }) => ({
        name,
        isLink: path !== void 0,
        hostPath: () => spellForHost(opened, path ?? posix8.join(folder, name))
      }));
    },
    async mkdir(path) {
      const program = { kind: "argv", argv: ["mkdir", "--", path] };
      const request = { caller: CALLER, program, cwd: "/", env: {}, timeoutMs: LIMITS.pickerFolderMs };
      const mkdir4 = new RemoteProcess({ stdin: false, stdout: OUTPUT, stderr: OUTPUT }, Promise.resolve({ connection, request }));
      if ((await mkdir4.done).exitCode === 0) return void 0;
      const { value } = await connection.ask("stat", { ...fileAt(path), follow: false });
      return { exists: value.info !== void 0, stderr: mkdir4.collected.stderr.readFrom(0).text };
    }
  };
}

// runtime-src/win-bash/environment.ts
import { homedir as homedir6 } from "node:os";
import { win32 as win322 } from "node:path";
var DROPPED = /^(BASH_ENV|BASH_FUNC_.*|BASHOPTS|SHELLOPTS|ENV|POSIXLY_CORRECT|CDPATH|PWD|OLDPWD|SHLVL|TMPDIR|MSYS.*|LANGUAGE|LC_.*)$/i;
var UTF8_SWITCHES = { WSL_UTF8: "1", PYTHONIOENCODING: "utf-8", DOTNET_CLI_FORCE_UTF8_ENCODING: "true" };
function bashEnvironment(root, inherited) {
  const inheritedValue = (name) => Object.entries(inherited).find(([key]) => key.toUpperCase() === name)?.[1];
  const ours = {
    PATH: [win322.join(root, BIN), inheritedValue("PATH")].filter(Boolean).join(";"),
    HOME: inheritedValue("HOME") || homedir6(),
    SHELL: "/usr/bin/bash",
    MSYSTEM: "MSYS",
    // By default `ln -s` makes a copy and succeeds. With this it makes a Windows symlink, or fails.
    MSYS: "winsymlinks:nativestrict",
    ...QUIET_TERMINAL,
    LANG: "C.UTF-8",
    ...UTF8_SWITCHES
  };
  const kept = Object.entries(inherited).filter(([name]) => !DROPPED.test(name) && !Object.hasOwn(ours, name.toUpperCase()));
  return { ...Object.fromEntries(kept), ...ours };
}
function withSlashes(windowsPath) {
  return windowsPath.replaceAll("\\", "/");
}
function windowsSpelling(path, userTemp) {
  const [, top, rest = ""] = /^\/([a-z]|tmp)(?:\/(.*))?$/is.exec(path) ?? [];
  if (top === void 0) return void 0;
  return `${top.length === 1 ? `${top.toUpperCase()}:` : withSlashes(userTemp)}/${rest}`;
}

// runtime-src/win-bash/integrity.ts
import { join as join11, toNamespacedPath } from "node:path";
var LABEL_SECURITY_INFORMATION = 16;
var MANDATORY_LABEL_ACE = 17;
var MEDIUM = 8192;
var DESCRIPTOR_BYTES2 = 1024;
var binding;
async function bind() {
  const library = (await import("koffi")).default.load("advapi32.dll");
  return library.func("int GetFileSecurityW(str16, uint32_t, void *, uint32_t, void *)");
}
function levelOf(descriptor) {
  const list = descriptor.readUInt32LE(12);
  const count = list === 0 ? 0 : descriptor.readUInt16LE(list + 4);
  for (let index = 0, entry = list + 8; index < count; index++, entry += descriptor.readUInt16LE(entry + 2)) {
    if (descriptor[entry] === MANDATORY_LABEL_ACE) return descriptor.readUInt32LE(entry + 16);
  }
  return MEDIUM;
}
async function refuseLowIntegrity(root) {
  const [path, descriptor] = [join11(root, BASH), Buffer.alloc(DESCRIPTOR_BYTES2)];
  const getFileSecurity = await (binding ??= bind());
  const isRead = getFileSecurity(toNamespacedPath(path), LABEL_SECURITY_INFORMATION, descriptor, descriptor.length, Buffer.alloc(4));
  if (isRead && levelOf(descriptor) < MEDIUM) throw new PosixEnvError("PAYLOAD_LOW_INTEGRITY", { path, root });
}

// runtime-src/win-bash/kernel32.ts
async function bindKernel32() {
  const library = (await import("koffi")).default.load("kernel32.dll");
  return {
    CreateJobObjectW: library.func("intptr_t CreateJobObjectW(void *, void *)"),
    SetInformationJobObject: library.func("int SetInformationJobObject(intptr_t, int, void *, uint32_t)"),
    QueryInformationJobObject: library.func("int QueryInformationJobObject(intptr_t, int, void *, uint32_t, void *)"),
    OpenProcess: library.func("intptr_t OpenProcess(uint32_t, int, uint32_t)"),
    AssignProcessToJobObject: library.func("int AssignProcessToJobObject(intptr_t, intptr_t)"),
    TerminateJobObject: library.func("int TerminateJobObject(intptr_t, uint32_t)"),
    CloseHandle: library.func("int CloseHandle(intptr_t)"),
    MultiByteToWideChar: library.func("int MultiByteToWideChar(uint32_t, uint32_t, void *, int, void *, int)"),
    GetLastError: library.func("uint32_t GetLastError()")
  };
}
var binding2;
function loadKernel32() {
  return binding2 ??= bindKernel32();
}

// runtime-src/win-bash/job-object.ts
import { setTimeout as sleep } from "node:timers/promises";
var PROCESS_TERMINATE_AND_SET_QUOTA = 257;
var KILL_ON_JOB_CLOSE = 8192;
var ACCOUNTING = { id: 1, size: 48, activeProcesses: 40 };
var EXTENDED_LIMITS = { id: 9, size: 144, limitFlags: 16 };
var JobObject = class _JobObject {
  #kernel;
  #handle;
  static async create() {
    return new _JobObject(await loadKernel32());
  }
  constructor(kernel) {
    this.#kernel = kernel;
    this.#handle = this.#check("CreateJobObjectW", kernel.CreateJobObjectW(null, null));
    const limits = Buffer.alloc(EXTENDED_LIMITS.size);
    limits.writeUInt32LE(KILL_ON_JOB_CLOSE, EXTENDED_LIMITS.limitFlags);
    this.#check("SetInformationJobObject", kernel.SetInformationJobObject(this.#handle, EXTENDED_LIMITS.id, limits, limits.length));
  }
  /** Puts a process in the job. Its later children join too, but not those that it already has. */
  add(pid) {
    const process2 = this.#check("OpenProcess", this.#kernel.OpenProcess(PROCESS_TERMINATE_AND_SET_QUOTA, 0, pid));
    try {
      this.#check("AssignProcessToJobObject", this.#kernel.AssignProcessToJobObject(this.#handle, process2));
    } finally {
      this.#kernel.CloseHandle(process2);
    }
  }
  /** Ends every process and waits for them to go, since they hold files open until then. Call it once. */
  async close() {
    const deadline = Date.now() + LIMITS.shellStopMs;
    do
      this.#kernel.TerminateJobObject(this.#handle, 1);
    while (this.#activeProcesses() > 0 && Date.now() < deadline && await sleep(10, true));
    this.#kernel.CloseHandle(this.#handle);
  }
  #activeProcesses() {
    const accounting = Buffer.alloc(ACCOUNTING.size);
    this.#kernel.QueryInformationJobObject(this.#handle, ACCOUNTING.id, accounting, accounting.length, null);
    return accounting.readUInt32LE(ACCOUNTING.activeProcesses);
  }
  #check(call, result) {
    if (!result) throw new Error(`${call} failed with Windows error ${this.#kernel.GetLastError()}`);
    return result;
  }
};

// runtime-src/win-bash/syntax.ts
var TO_NUL = />[>|&]?[ \t]*(["']?)nul:?\1(?=$|[\s;&|()<>`])/iy;
var HERE_DOCUMENT = /<<(-?)[ \t]*((?:[^\s;&|()<>'"]|'[^']*'|"[^"]*")+)/y;
var INERT = /\\.|(?<=^|[\s;&|(])#[^\n]*|<<<|\$?\(\([^()]*\)\)|\$\$|[\w \t/.=-]+/sy;
var ANSI = /\$'(?:\\.|[^'\\])*'/sy;
var SINGLE = /'[^']*'/y;
var DOUBLE = /(?:\\.|\$(?!\()|[^"`\\$])+/sy;
var BRACKET = /(?<=^|[\s;&|(])\[\[(?=\s)|(?<=\s)\]\]|\$\(|./sy;
var CLOSERS = /* @__PURE__ */ new Map([
  ['"', '"'],
  ["`", "`"],
  ["(", ")"],
  ["$(", ")"],
  ["[[", "]]"]
]);
function* piecesOf(command) {
  const closers = [];
  const pending = [];
  let at = 0;
  let start = 0;
  const take = (pattern) => {
    pattern.lastIndex = at;
    const match = pattern.exec(command);
    if (match !== null) at = pattern.lastIndex;
    return match;
  };
  const cut = (end = at) => {
    const text = command.slice(start, end);
    start = end;
    return { text, backquoted: closers.includes("`") };
  };
  const takeBracket = () => {
    const bracket = take(BRACKET)[0];
    if (bracket === closers.at(-1)) closers.pop();
    else if (CLOSERS.has(bracket)) closers.push(CLOSERS.get(bracket));
    return bracket;
  };
  const skipBody = ({ word: word2, stripsTabs }) => {
    while (at < command.length) {
      const { index, 1: line = "" } = take(/([^\n]*)\n?/y);
      if ((stripsTabs ? line.replace(/^\t+/, "") : line).replace(/\r$/, "") === word2) return index;
    }
    return at;
  };
  while (at < command.length) {
    let opener;
    if (closers.at(-1) === '"') yield { kind: take(DOUBLE) ? "double" : (takeBracket(), "code"), ...cut() };
    else if (take(INERT)) yield { kind: "code", ...cut() };
    else if (take(ANSI)) yield { kind: "ansi", ...cut() };
    else if (take(SINGLE)) yield { kind: "single", ...cut() };
    else if (closers.at(-1) !== "]]" && take(TO_NUL)) yield { kind: "nulRedirect", ...cut() };
    else if (opener = take(HERE_DOCUMENT)) {
      const word2 = opener[2].replace(/['"\\]/g, "");
      pending.push({ word: word2, quoted: word2 !== opener[2], stripsTabs: opener[1] === "-" });
      yield { kind: "opener", document: pending.at(-1), ...cut() };
    } else {
      const endsLine = takeBracket() === "\n";
      yield { kind: "code", ...cut() };
      for (const document of endsLine ? pending.splice(0) : []) {
        yield { kind: "body", document, ...cut(skipBody(document)) };
        yield { kind: "terminator", document, ...cut() };
      }
    }
  }
}
function redirectsToNul(command) {
  if (!/nul\b/i.test(command)) return false;
  for (const { kind } of piecesOf(command)) if (kind === "nulRedirect") return true;
  return false;
}

// runtime-src/win-bash/carriage-returns.ts
var VARIABLE = "__dsh_cr";
var EXPANSION = `\${${VARIABLE}}`;
var DEFINE_CARRIAGE_RETURN = String.raw`readonly ${VARIABLE}=$'\r'`;
function spellCarriageReturns(command) {
  if (!command.includes("\r")) return command;
  const pieces = [...piecesOf(command)];
  const documents = pieces.filter(hasReturn).flatMap((piece) => piece.kind === "body" ? piece.document : []);
  const unquoted = new Set(documents.filter(({ quoted }) => quoted));
  const word2 = `END_${crypto.randomUUID().slice(0, 8)}`;
  const spelt = pieces.map((piece) => {
    if ("document" in piece && unquoted.has(piece.document) && !piece.backquoted) {
      if (piece.kind === "opener") return `<<${piece.document.stripsTabs ? "-" : ""}${word2}`;
      if (piece.kind === "terminator") return piece.text.replace(/^[^\r\n]+/, word2);
      return inExpandedText(piece.text.replace(/[\\$`]/g, "\\$&"));
    }
    return hasReturn(piece) && !piece.backquoted ? spell(piece) : piece.text;
  }).join("");
  return spelt.includes("\r") ? void 0 : spelt;
}
function hasReturn({ text }) {
  return text.includes("\r");
}
function spell({ kind, text }) {
  switch (kind) {
    case "single":
      return text.replaceAll("\r", `'"${EXPANSION}"'`);
    case "ansi":
      return replaceReturns(text, /\\[^\r]|(\\?)\r/g, `'"${EXPANSION}"$'`);
    case "double":
      return inExpandedText(text);
    // A here-document that runs a command is left alone, since the quotes within that command are not parsed here.
    case "body":
      return /\$\(|`/.test(text) ? text : inExpandedText(text);
    default:
      return text;
  }
}
function inExpandedText(text) {
  return replaceReturns(text, /\\[^\r]|\$\$|([\\$]?)\r/g, EXPANSION);
}
function replaceReturns(text, pattern, spelling) {
  return text.replace(pattern, (match, lone) => lone === void 0 ? match : (lone && `\\${lone}`) + spelling);
}

// runtime-src/win-bash/shell/kill.sh
var kill_default = '# shellcheck shell=bash\n# `kill` as a model means it: a server goes with all the Windows programs under it, such as those of `npm run dev &`.\n\n# Adds to __dsh_found each process that is a Windows program and is, or descends from, one of the arguments.\n__dsh_find_programs() {\n  local __dsh_process __dsh_pid __dsh_file __dsh_queue=("$@") __dsh_at\n  local -A __dsh_children=()\n  for __dsh_process in /proc/[0-9]*; do\n    builtin read -r __dsh_pid <"$__dsh_process/ppid" && __dsh_children[$__dsh_pid]+=" ${__dsh_process#/proc/}"\n  done 2>/dev/null\n  for ((__dsh_at = 0; __dsh_at < ${#__dsh_queue[@]}; __dsh_at++)); do\n    __dsh_pid=${__dsh_queue[__dsh_at]} __dsh_file=\n    # shellcheck disable=SC2206 # A list of numbers, split on purpose.\n    __dsh_queue+=(${__dsh_children[$__dsh_pid]-})\n    builtin read -r __dsh_file 2>/dev/null <"/proc/$__dsh_pid/exename"\n    [[ $__dsh_file == /* && ! -e ${__dsh_file%/*}/msys-2.0.dll ]] && __dsh_found+=" $__dsh_pid"\n  done\n}\n\n__dsh_kill() {\n  local IFS=\' \' __dsh_signal=TERM __dsh_options=() __dsh_pids=() __dsh_others=() __dsh_found= __dsh_each __dsh_id __dsh_status=0\n  builtin set +f\n  case ${1-} in\n    -[sn]) __dsh_signal=${2-} __dsh_options=("${@:1:2}") ;;\n    --) ;;\n    -*) __dsh_signal=${1:1} __dsh_options=("$1") ;;\n  esac\n  __dsh_signal=${__dsh_signal^^}\n  if [[ ${__dsh_signal#SIG} != @(HUP|1|INT|2|QUIT|3|KILL|9|TERM|15) ]] || (($# <= ${#__dsh_options[@]})); then\n    builtin kill "$@"\n    return\n  fi\n  shift "${#__dsh_options[@]}"\n  for __dsh_each; do\n    [[ $__dsh_each == %* ]] && __dsh_each=$(builtin jobs -p -- "$__dsh_each" 2>/dev/null)\n    [[ $__dsh_each == +([0-9]) ]] && __dsh_pids+=("$__dsh_each")\n  done\n  __dsh_find_programs "${__dsh_pids[@]}"\n  # The runtime takes these signals down a Windows program\'s own tree, through getprocaddr64.exe.\n  if [[ ${__dsh_signal#SIG} != @(HUP|1|KILL|9) ]]; then\n    builtin kill "${__dsh_options[@]}" "$@" || __dsh_status=$?\n    for __dsh_each in $__dsh_found; do\n      [[ " ${__dsh_pids[*]} " == *" $__dsh_each "* ]] || builtin kill "${__dsh_options[@]}" "$__dsh_each" 2>/dev/null\n    done\n    return "$__dsh_status"\n  fi\n  # taskkill finds a tree only while its root lives, so such a target is left to it.\n  for __dsh_each; do\n    [[ $__dsh_each == %* ]] && __dsh_id=$(builtin jobs -p -- "$__dsh_each" 2>/dev/null) || __dsh_id=$__dsh_each\n    [[ "$__dsh_found " == *" $__dsh_id "* ]] || __dsh_others+=("$__dsh_each")\n  done\n  if ((${#__dsh_others[@]})); then builtin kill "${__dsh_options[@]}" "${__dsh_others[@]}" || __dsh_status=$?; fi\n  for __dsh_each in $__dsh_found; do\n    builtin read -r __dsh_id 2>/dev/null <"/proc/$__dsh_each/winpid" &&\n      MSYS2_ARG_CONV_EXCL=\'*\' "$SYSTEMROOT/System32/taskkill.exe" /T /F /PID "$__dsh_id" >/dev/null 2>&1\n  done\n  return "$__dsh_status"\n}\n';

// runtime-src/win-bash/shell/plan.sh
var plan_default = '# shellcheck shell=bash\n# Decides what one command\'s program is given. The results go to __dsh_argv and to the two lists of prefixes that MSYS2 is to\n# leave alone, __dsh_arguments and __dsh_variables, and to __dsh_path_list, which becomes its PATH.\n\n# Adds word $2 to list $1. A prefix cannot hold a semicolon, and a long one would only crowd the environment.\n__dsh_keep() {\n  local __dsh_prefix=${2:0:80}\n  __dsh_prefix=${__dsh_prefix%%\\;*}\n  [[ $2 == */* && $__dsh_prefix && ";${!1};" != *";$__dsh_prefix;"* ]] && builtin printf -v "$1" %s "${!1:+${!1};}$__dsh_prefix"\n}\n\n# Whether list $1, as the command gave it, asks that word $2 be left alone.\n__dsh_is_kept() {\n  local __dsh_list=$1\\; __dsh_prefix\n  [[ -v MSYS_NO_PATHCONV ]] && return\n  while [[ $__dsh_list ]]; do\n    __dsh_prefix=${__dsh_list%%\\;*} __dsh_list=${__dsh_list#*\\;}\n    [[ $__dsh_prefix == \'*\' || ($__dsh_prefix && $2 == "$__dsh_prefix"*) ]] && return\n  done\n  return 1\n}\n\n# MSYS2 converts a variable that is not kept. $1 is NAME=value. One that came from Windows is already spelt for Windows.\n__dsh_plan_variable() {\n  if [[ $1 != =* && ${__dsh_inherited[${1%%=*}]-} == "${1#*=}" ]] || ! __dsh_convert "$1" || [[ $1 == *:/* && $__dsh_converted != *\\;* ]]; then\n    __dsh_keep __dsh_variables "$1"\n  elif [[ $__dsh_doubt && $__dsh_target == windows && $1 != *PATH=* ]] && ! __dsh_is_kept "${MSYS2_ENV_CONV_EXCL-}" "$1"; then\n    __dsh_say "$__dsh_text_variable" "$__dsh_name" "$1" "$__dsh_converted" "${1%%=*}"\n  fi\n}\n\n__dsh_plan_variables() {\n  local __dsh_each\n  for __dsh_each in "${!A@}" "${!B@}" "${!C@}" "${!D@}" "${!E@}" "${!F@}" "${!G@}" "${!H@}" "${!I@}" "${!J@}" "${!K@}" "${!L@}" "${!M@}" \\\n    "${!N@}" "${!O@}" "${!P@}" "${!Q@}" "${!R@}" "${!S@}" "${!T@}" "${!U@}" "${!V@}" "${!W@}" "${!X@}" "${!Y@}" "${!Z@}" "${!_@}" \\\n    "${!a@}" "${!b@}" "${!c@}" "${!d@}" "${!e@}" "${!f@}" "${!g@}" "${!h@}" "${!i@}" "${!j@}" "${!k@}" "${!l@}" "${!m@}" \\\n    "${!n@}" "${!o@}" "${!p@}" "${!q@}" "${!r@}" "${!s@}" "${!t@}" "${!u@}" "${!v@}" "${!w@}" "${!x@}" "${!y@}" "${!z@}"; do\n    case $__dsh_each in __dsh_* | _ | RANDOM | PATH | HOME | SHELL | PWD | OLDPWD | TMP | TMPDIR | TEMP | MSYS2_* | BASH_*) continue ;; esac\n    [[ ${!__dsh_each@a} == *x* && ${!__dsh_each} == */* ]] && __dsh_plan_variable "$__dsh_each=${!__dsh_each}"\n  done\n  [[ $__dsh_target == windows && ${TZ-} == */* && ${TZ@a} == *x* ]] && __dsh_say "$__dsh_text_time_zone" "$__dsh_name" "$TZ"\n  # The lists themselves look like paths. A lone `*` is looked for among the prefixes, so it still holds.\n  [[ $__dsh_variables == *MSYS2_* ]] || __dsh_variables+=\\;MSYS2_\n}\n\n# Sets __dsh_converted to what a Windows program is to be given for word $1.\n__dsh_plan_argument() {\n  if __dsh_is_kept "${MSYS2_ARG_CONV_EXCL-}" "$1"; then\n    __dsh_converted=$1\n  elif [[ $1 == / || $1 == /[A-Za-z] ]]; then\n    # As a prefix, this would cover real paths too. MSYS2 takes the added slash off.\n    __dsh_converted=/$1\n  elif [[ $1 == \\;/* ]]; then\n    __dsh_converted=$1\n    __dsh_say "$__dsh_text_switch" "$__dsh_name" "$1" "MSYS2_ARG_CONV_EXCL=\'*\' before the program"\n  elif [[ $1 == //[A-Za-z?]* && $1 != //*[/[:space:]]* ]]; then\n    __dsh_converted=$1\n    __dsh_say "$__dsh_text_argument" "$__dsh_name" "$1" "${1:1}"\n  else\n    __dsh_convert "$1" || __dsh_converted=$1 __dsh_doubt=\n    [[ $__dsh_doubt ]] && __dsh_say "$__dsh_text_argument" "$__dsh_name" "$1" "$__dsh_converted"\n    __dsh_keep __dsh_arguments "$__dsh_converted"\n  fi\n}\n\n# Keeps word $1 of an MSYS2 program, which may hand it on to a Windows one.\n__dsh_plan_handed_on() {\n  [[ $1 == */* && $1 != / && $1 != /[A-Za-z] && $1 != //* && $1 != /[A-Za-z]/ ]] && ! __dsh_convert "$1" || return 0\n  __dsh_keep __dsh_arguments "$1"\n  [[ $1 == [A-Za-z_]*=* ]] && __dsh_keep __dsh_variables "$1"\n}\n\n# The same for the literal words of a script that reads no BASH_ENV, and so cannot be watched.\n__dsh_plan_script() {\n  local - IFS=$\' \\t\\r\\n;&|()<>\' __dsh_each\n  builtin set -f\n  for __dsh_each in ${1//[\\\'\\"]/}; do\n    ((${#__dsh_arguments} < 2000)) || break\n    [[ $__dsh_each == /* || $__dsh_each == *=/* ]] && __dsh_plan_handed_on "$__dsh_each"\n  done\n}\n\n# Sets __dsh_file to the program that $1 names, as cmd.exe would find it too, and __dsh_target to windows or msys.\n__dsh_find() {\n  local __dsh_suffix\n  __dsh_target=msys\n  for __dsh_suffix in \'\' .cmd .bat .com; do\n    __dsh_file=$1$__dsh_suffix\n    [[ $1 == *[/\\\\]* ]] || __dsh_search "$__dsh_file" && [[ -f $__dsh_file ]] || continue\n    [[ ${__dsh_file,,} == *.@(exe|com|cmd|bat) || -e $__dsh_file.exe ]] || __dsh_is_node_launcher || return 0\n    [[ -e ${__dsh_file%/*}/msys-2.0.dll ]] || __dsh_target=windows\n    return 0\n  done\n  __dsh_file=\n  return 1\n}\n\n# Node\'s package managers write each launcher twice: for sh, and as a batch file.\n__dsh_is_node_launcher() {\n  local __dsh_start\n  [[ -e $__dsh_file.cmd ]] || return\n  IFS= builtin read -r -d \'\' -n 512 __dsh_start <"$__dsh_file"\n  [[ $__dsh_start == *basedir=* ]]\n}\n\n# Names the Windows program at __dsh_at in a way that bash can start.\n__dsh_plan_start() {\n  local __dsh_special=\n  [[ ${__dsh_argv[*]:__dsh_at+1} == *[\\^\\&\\|\\<\\>%\\"$\'\\n\']* ]] && __dsh_special=1\n  case ${__dsh_file,,} in\n    *.com) __dsh_argv[__dsh_at]=$__dsh_file; return ;;\n    *.cmd | *.bat) [[ $__dsh_special ]] && __dsh_say "$__dsh_text_batch" "$__dsh_name" ;;\n    *)\n      [[ $__dsh_file == *.[Ee][Xx][Ee] || -e $__dsh_file.exe ]] && return\n      # A launcher\'s sh script forks several times, so it runs only for words that cmd.exe would change.\n      # Our bash runs it, since the `bash` that is now first on PATH may be WSL\'s.\n      if [[ $__dsh_special ]]; then\n        __dsh_argv=("${__dsh_argv[@]:0:__dsh_at}" /usr/bin/bash "$__dsh_file" "${__dsh_argv[@]:__dsh_at+1}") __dsh_hush=1\n        ((++__dsh_at))\n        return\n      fi\n      __dsh_file+=.cmd\n      ;;\n  esac\n  __dsh_argv[__dsh_at]=$__dsh_file\n  # When both a batch file\'s path and an argument are in quotes, cmd.exe takes off the wrong ones, unless a word comes first.\n  [[ ! $__dsh_special && $PWD$__dsh_file == *\' \'* ]] || return\n  __dsh_convert "$__dsh_file" && __dsh_file=$__dsh_converted\n  __dsh_argv=("${__dsh_argv[@]:0:__dsh_at}" "$COMSPEC" /d /c call "${__dsh_file//\\//\\\\}" "${__dsh_argv[@]:__dsh_at+1}")\n}\n\n# Bash\'s own search passes over batch files, which have no mark of being executable.\n__dsh_search() {\n  local __dsh_folders=$PATH: __dsh_folder\n  while [[ $__dsh_folders ]]; do\n    __dsh_folder=${__dsh_folders%%:*} __dsh_folders=${__dsh_folders#*:} __dsh_file=${__dsh_folder:-.}/$1\n    [[ -f $__dsh_file && (-x $__dsh_file || ${1,,} == *.@(cmd|bat|com)) ]] && return\n  done\n  return 1\n}\n\n# Moves our tools to the end of __dsh_path_list. A Windows program means Windows\' own `tar`, `find`, `sort` and `timeout`.\n__dsh_prefer_windows_tools() {\n  local __dsh_others=:$PATH:\n  while [[ $__dsh_others == *:/usr/bin:* || $__dsh_others == *:/bin:* ]]; do\n    __dsh_others=${__dsh_others/:\\/usr\\/bin:/:}\n    __dsh_others=${__dsh_others/:\\/bin:/:}\n  done\n  [[ $__dsh_others == ":$PATH:" ]] || __dsh_path_list=${__dsh_others:1}/usr/bin\n}\n\n# Whether $1 names a Windows program.\n__dsh_is_windows_program() {\n  local __dsh_file __dsh_target\n  __dsh_find "$1" && [[ $__dsh_target == windows ]]\n}\n\n# Prefers Windows\' tools, and names each of our launchers among the first $1 words by its path, so that `timeout` stays GNU\'s.\n__dsh_plan_path() {\n  local __dsh_index __dsh_file\n  for ((__dsh_index = 0; __dsh_index < $1; __dsh_index++)); do\n    case ${__dsh_argv[__dsh_index]} in\n      env | timeout | nohup | nice | stdbuf | xargs | find)\n        __dsh_search "${__dsh_argv[__dsh_index]}" && __dsh_argv[__dsh_index]=$__dsh_file\n        ;;\n    esac\n  done\n  __dsh_prefer_windows_tools\n}\n\n# Whether the arguments of `find` run programs, and only Windows ones.\n__dsh_finds_for_windows() {\n  local __dsh_status=1\n  while (($#)); do\n    if [[ $1 == -exec || $1 == -execdir ]]; then\n      __dsh_is_windows_program "${2-}" || return\n      __dsh_status=0\n    fi\n    shift\n  done\n  return "$__dsh_status"\n}\n\n# Fills __dsh_argv, and the two lists, for the command in the arguments.\n__dsh_plan() {\n  local __dsh_at __dsh_each __dsh_file __dsh_target __dsh_converted __dsh_doubt __dsh_script __dsh_name=$1 __dsh_launcher=\n  __dsh_argv=("$@")\n  # The program that runs in the end is the first word that is neither a launcher nor a launcher\'s option.\n  for ((__dsh_at = 0; __dsh_at < $#; __dsh_at++)); do\n    __dsh_each=${__dsh_argv[__dsh_at]}\n    case $__dsh_launcher:${__dsh_each#/usr/bin/} in\n      *:exec | *:command | *:env | *:timeout | *:nohup | *:nice | *:stdbuf) __dsh_launcher=1 ;;\n      # Words from stdin cannot be seen, so keep all that start as no drive, /tmp or /dev/null does.\n      *:xargs)\n        builtin printf -v __dsh_script \';%s\' /{{a..c},{e..s},{u..z}}{a..z} /d{{a..d},{f..z}} /t{{a..l},{n..z}}\n        __dsh_arguments+=$__dsh_script __dsh_launcher=1\n        ;;\n      1:-* | 1:[0-9]* | 1:\'{}\') ;;\n      1:*=*) __dsh_name=$1 __dsh_target=windows; __dsh_plan_variable "$__dsh_each" ;;\n      *) __dsh_name=$__dsh_each; __dsh_find "$__dsh_each" || [[ ! $__dsh_launcher ]] && break ;;\n    esac\n  done\n  [[ $__dsh_file ]] || __dsh_target=msys\n  __dsh_plan_variables\n  if [[ $__dsh_target == windows ]]; then\n    __dsh_plan_path "$__dsh_at"\n    __dsh_plan_start\n    while ((++__dsh_at < ${#__dsh_argv[@]})); do\n      [[ ${__dsh_argv[__dsh_at]} == */* ]] || continue\n      __dsh_plan_argument "${__dsh_argv[__dsh_at]}"\n      __dsh_argv[__dsh_at]=$__dsh_converted\n    done\n    return 0\n  fi\n  for __dsh_each in "${@:2}"; do __dsh_plan_handed_on "$__dsh_each"; done\n  [[ ${__dsh_name##*/} == find ]] && __dsh_finds_for_windows "$@" && __dsh_plan_path "$((__dsh_at + 1))"\n  case ${__dsh_name##*/} in\n    sh | dash | awk | gawk | find)\n      __dsh_plan_script "${*:2}"\n      __dsh_file=${__dsh_argv[__dsh_at + 1]-}\n      ;;\n  esac\n  [[ -f $__dsh_file && -r $__dsh_file && ! -e $__dsh_file.exe ]] || return 0\n  IFS= builtin read -r -d \'\' -n 16384 __dsh_script <"$__dsh_file"\n  __dsh_each=${__dsh_script%%[$\'\\r\\n\']*}\n  [[ $__dsh_each == \'#!/usr/bin/env \'* ]] && __dsh_is_windows_program "${__dsh_each##* }" && __dsh_plan_path "$__dsh_at"\n  [[ $__dsh_each == \'#!\'*bash* && $__dsh_name != sh ]] || __dsh_plan_script "$__dsh_script"\n}\n\n# For a program whose name no function can have, such as one with a space. Its words are read from __dsh_rest.\n# $1 is the assignments before the name, and the other arguments are the positional parameters.\n__dsh_plan_from_text() {\n  local __dsh_arguments=${MSYS2_ARG_CONV_EXCL-} __dsh_variables=${MSYS2_ENV_CONV_EXCL-} __dsh_name=$__dsh_word __dsh_target=windows\n  local __dsh_converted __dsh_doubt __dsh_words=() __dsh_each __dsh_paths= __dsh_head=$1\n  shift\n  [[ $__dsh_rest == *\\$@* || $__dsh_rest == *\\$\\{@* ]] && __dsh_words=("$@")\n  while [[ $__dsh_rest && $__dsh_rest != [\\<\\>]* && $__dsh_rest != [0-9\\&][\\<\\>]* ]]; do\n    __dsh_take_word "$@"\n    __dsh_words+=("$__dsh_word")\n  done\n  for __dsh_each in "${__dsh_words[@]}"; do\n    __dsh_is_kept "${MSYS2_ARG_CONV_EXCL-}" "$__dsh_each" && continue\n    __dsh_plan_handed_on "$__dsh_each"\n    __dsh_convert "$__dsh_each" || continue\n    __dsh_paths+=" $__dsh_each"\n    [[ $__dsh_doubt ]] && __dsh_say "$__dsh_text_argument" "$__dsh_name" "$__dsh_each" "$__dsh_converted"\n  done\n  for __dsh_each in "${__dsh_words[@]}"; do\n    [[ $__dsh_each == / || $__dsh_each == /[A-Za-z] ]] || continue\n    if [[ $__dsh_paths != *" $__dsh_each"* ]]; then __dsh_keep __dsh_arguments "$__dsh_each"\n    else __dsh_say "$__dsh_text_switch" "$__dsh_name" "$__dsh_each" "/$__dsh_each"; fi\n  done\n  __dsh_rest=$__dsh_head\n  while [[ $__dsh_rest ]]; do __dsh_take_word "$@"; __dsh_plan_variable "$__dsh_word"; done\n  __dsh_plan_variables\n  __dsh_pending=\' \' __dsh_saved=("${MSYS2_ARG_CONV_EXCL-}" "${MSYS2_ENV_CONV_EXCL-}" "$PATH")\n  if __dsh_is_windows_program "$__dsh_name"; then\n    local __dsh_path_list=$PATH\n    __dsh_prefer_windows_tools\n    PATH=$__dsh_path_list\n  fi\n  builtin export MSYS2_ARG_CONV_EXCL=$__dsh_arguments MSYS2_ENV_CONV_EXCL=$__dsh_variables\n}\n';

// runtime-src/win-bash/shell/script.sh
var script_default = "# shellcheck shell=bash\n# What only a bash that a command starts needs. It reads this through BASH_ENV.\n\n# A Windows program has started this bash with Windows' tools first on PATH. A bash script expects GNU's.\n[[ ${PATH,,} == */system32:*/usr/bin && $PATH == *:/usr/bin && :$PATH != *:/usr/bin:* ]] && PATH=/usr/bin:${PATH%:/usr/bin}\nbuiltin set -T\n__dsh_watch \"$-\"\n";

// runtime-src/win-bash/shell/session.sh
var session_default = '# shellcheck shell=bash\n# What only the shell of a session or of a job needs, and a script does not.\n\n# Runs before each call. A command\'s own DEBUG trap ends with its call.\n__dsh_begin_call() {\n  __dsh_said=\n  builtin set -T\n  __dsh_watch "$-"\n}\n\n# Writes a script that gives another shell the exported variables and functions of this one.\n__dsh_save_exports() {\n  {\n    builtin echo \'__dsh_drop_exports\'\n    builtin export -p\n    builtin export -pf\n    builtin printf \'__dsh_move_temp %q\\n\' "$__dsh_temp"\n  } >|"$1"\n}\n\n__dsh_drop_exports() {\n  __dsh_folders=("$PWD" "${OLDPWD-}")\n  # shellcheck disable=SC2046 # A list of names, split on purpose.\n  builtin unset -v $(builtin compgen -e)\n}\n\n# The other shell\'s temp folder, $1, goes when that shell does.\n__dsh_move_temp() {\n  local __dsh_name\n  for __dsh_name in TMPDIR TMP TEMP BASH_ENV; do\n    [[ ${!__dsh_name-} == "$1"* ]] && builtin printf -v "$__dsh_name" %s "$__dsh_temp${!__dsh_name:${#1}}"\n  done\n  PWD=${__dsh_folders[0]} OLDPWD=${__dsh_folders[1]}\n}\n';

// runtime-src/win-bash/shell/watch.sh
var watch_default = '# shellcheck shell=bash\n# Gives Windows programs their arguments and variables as typed, but for real paths, and Windows\' own tools first on PATH.\n#\n# MSYS2 rewrites whatever looks like a path, unless it starts with a prefix in MSYS2_ARG_CONV_EXCL or MSYS2_ENV_CONV_EXCL. To\n# fill those lists we need the words after expansion, and only a function sees them. So a DEBUG trap defines a function with\n# the name of the program that is about to run. It lasts for that one command, so `type` and `command -v` never meet it.\n\n# Commands that start no Windows program, by first word or by whole text. It starts with bash\'s own, and learns others.\ndeclare -gA __dsh_plain=()\nfor __dsh_word in . : [ [[ \'((\' alias bg bind break builtin \'\\builtin\' caller case cd compgen complete compopt continue declare \\\n  dirs disown echo enable eval exit export false fc fg for getopts hash help history jobs let local logout mapfile popd printf \\\n  pushd pwd read readarray readonly return select shift shopt source suspend test times true type typeset ulimit umask unalias \\\n  unset wait \'\\__dsh_restore_status\'; do __dsh_plain[_$__dsh_word]=1; done\n__dsh_pending= __dsh_said=\n\n# Sets the DEBUG trap. $1 is the shell\'s options. Only a traced shell pays for the redirection, which costs more than most builtins.\n# shellcheck disable=SC2016 # The trap\'s text is expanded when it fires.\n__dsh_watch() {\n  local __dsh_check=\'[[ ! ${__dsh_pending-} && ${__dsh_plain[_${BASH_COMMAND%% *}]-${__dsh_plain[_$BASH_COMMAND]-}} ]] ||\'\n  # The last argument becomes $_ again.\n  __dsh_check+=\' \\__dsh_before "$@" "$_"\'\n  [[ $1 == *x* ]] && __dsh_check="{ $__dsh_check; } 2>/dev/null"\n  builtin trap -- "$__dsh_check" DEBUG\n}\n\n# Prints a note once in a call. $1 is a format of printf. Descriptor 42 is the call\'s own stderr, whatever the command has redirected.\n# shellcheck disable=SC2059\n__dsh_say() {\n  local __dsh_line\n  builtin printf -v __dsh_line -- "$1" "${@:2}"\n  [[ ${__dsh_quiet-} || $__dsh_said == *"$__dsh_line"* ]] && return\n  __dsh_said+=$__dsh_line\n  builtin printf \'%s\\n\' "$__dsh_line" 2>/dev/null >&42\n}\n\n# The body of the DEBUG trap. The arguments are the positional parameters, then `$_`.\n__dsh_before() {\n  # The engine\'s own lines follow each call, and need no watching.\n  [[ $BASH_COMMAND == \'\\__dsh_end\' ]] && builtin trap - DEBUG\n  # The trap also fires as a function is entered, with the command that called it.\n  [[ ${FUNCNAME[1]-} == __dsh_* || (${__dsh_pending-} && ${FUNCNAME[1]-} == "$__dsh_pending") ]] && return 0\n  [[ ${__dsh_pending-} ]] && __dsh_forget\n  case $BASH_COMMAND in\n    \'set \'*x*) __dsh_watch x ;;\n    \'trap \'*) __dsh_yield ;;\n    set | \'set \'* | trap | \'\\__dsh_\'*) ;;\n    *) __dsh_is_function "${BASH_COMMAND%% *}" || __dsh_examine "${@:1:$#-1}" || : ;;\n  esac\n  return 0\n}\n\n# Whether $1 is a function. `declare -F` would print, and a redirection is slow.\n__dsh_is_function() { [[ $1 != *[=[]* ]] && builtin declare -f +t -- "$1"; }\n\n# Finds the name of the program in the command that is about to run. The arguments are the positional parameters.\n__dsh_examine() {\n  local - __dsh_text=${BASH_COMMAND:0:4096} __dsh_word __dsh_raw\n  local __dsh_rest=$__dsh_text\n  builtin set +aeu\n  while __dsh_raw=${__dsh_rest%%=*}; [[ $__dsh_raw != "$__dsh_rest" && $__dsh_raw == [A-Za-z_]* && ${__dsh_raw%%[\\[+]*} != *[!A-Za-z0-9_]* ]]; do\n    __dsh_take_word "$@"\n  done\n  __dsh_raw=$__dsh_rest\n  if [[ ! $__dsh_raw || $__dsh_raw == [\\(\\<\\>]* || $__dsh_raw == [0-9][\\<\\>]* || ${__dsh_plain[_${__dsh_raw%% *}]-} ]]; then\n    ((${#__dsh_text} > 200)) || __dsh_plain[_$__dsh_text]=1\n    return\n  fi\n  __dsh_take_word "$@"\n  # An unquoted variable may hold a program with its arguments.\n  [[ $__dsh_raw == \\$* ]] && __dsh_word=${__dsh_word%% *}\n  [[ $__dsh_word && ! ${__dsh_plain[_$__dsh_word]-} ]] && ! __dsh_is_function "$__dsh_word" || return\n  case $__dsh_word in\n    set | trap) return ;;\n    exec | command) [[ $__dsh_rest && $__dsh_rest != [-0-9\\{\\<\\>\\&]* ]] || return ;;\n    kill | env | timeout | nohup | nice | xargs | find | sh | bash | dash | awk | gawk | */*) ;;\n    *) [[ -e /usr/bin/$__dsh_word.exe && $PATH == /usr/bin:* ]] && return ;;\n  esac\n  if [[ $__dsh_word == *[!-A-Za-z0-9_./:+@]* || $__dsh_word == -* || -o posix ]]; then\n    __dsh_plan_from_text "${__dsh_text:0:${#__dsh_text}-${#__dsh_raw}}" "$@"\n    return\n  fi\n  __dsh_pending=$__dsh_word __dsh_pid=$BASHPID\n  builtin eval "function $__dsh_word {\n    { builtin local - __dsh_flags=\\$- __dsh_name=$__dsh_word; builtin trap - DEBUG; builtin set +aux; } 2>/dev/null\n    \\\\__dsh_run \\"\\$@\\" || return\n  }"\n}\n\n# Takes back what was set up for the last command.\n__dsh_forget() {\n  if [[ $__dsh_pending == \' \' ]]; then\n    MSYS2_ARG_CONV_EXCL=${__dsh_saved[0]} MSYS2_ENV_CONV_EXCL=${__dsh_saved[1]}\n    [[ $PATH == "${__dsh_saved[2]}" ]] || PATH=${__dsh_saved[2]}\n  else\n    builtin unset -f -- "$__dsh_pending"\n  fi\n  __dsh_pending=\n}\n\n# Makes way for a command\'s own trap, and says so. A DEBUG trap replaces ours. A RETURN trap would fire in every function under\n# `set -T`, which ours needs.\n__dsh_yield() {\n  [[ $BASH_COMMAND == \'trap -\'[\\ lp]* || $BASH_COMMAND != *\' \'@(DEBUG|RETURN)?(\' \'*) ]] && return\n  [[ $BASH_COMMAND == *\' RETURN\'* ]] && builtin set +T\n  __dsh_say "$__dsh_text_unwatched" || :\n}\n\n# The body of the temporary function: plans the command and runs it. Its caller restores the shell\'s options.\n__dsh_run() {\n  __dsh_forget\n  # `set -a` has marked these.\n  builtin export -n __dsh_flags __dsh_name __dsh_pending __dsh_pid\n  local __dsh_argv __dsh_path_list=$PATH __dsh_arguments=${MSYS2_ARG_CONV_EXCL-} __dsh_variables=${MSYS2_ENV_CONV_EXCL-} __dsh_hush=${__dsh_quiet-} __dsh_status\n  if [[ $__dsh_name == kill ]]; then\n    __dsh_kill "$@"\n  elif __dsh_plan "$__dsh_name" "$@"; [[ ${__dsh_argv[0]} != @(exec|command|*[/\\\\]*) ]] && ! builtin hash -- "${__dsh_argv[0]}" 2>/dev/null; then\n    builtin printf \'%s: line %s: %s: command not found\\n\' "${BASH_SOURCE[2]:-$0}" "${BASH_LINENO[1]}" "$__dsh_name" >&2\n    __dsh_fail 127\n  else\n    local -x MSYS2_ARG_CONV_EXCL=$__dsh_arguments MSYS2_ENV_CONV_EXCL=$__dsh_variables\n    [[ $PATH == "$__dsh_path_list" ]] || local -x PATH=$__dsh_path_list\n    [[ $__dsh_hush ]] && local -x __dsh_quiet=1\n    # In a pipeline or after `&`, bash has forked for this command alone. A second fork is slow, and $! would not be the program.\n    [[ $BASHPID != "$__dsh_pid" && $__dsh_name != @(exec|command) ]] && builtin exec -- "${__dsh_argv[@]}"\n    "${__dsh_argv[@]}"\n  fi\n  __dsh_status=$?\n  __dsh_watch "$__dsh_flags"\n  return "$__dsh_status"\n}\n\n__dsh_fail() { return "$1"; }\n';

// runtime-src/win-bash/shell/words.sh
var words_default = '# shellcheck shell=bash\n# What a word means to a Windows program. The functions here change nothing but the variables that they name.\n\n# Sets __dsh_word to the value of the first word of __dsh_rest, and takes it off. The arguments are the positional parameters.\n# It evaluates nothing, so a substitution stays a `$`.\n__dsh_take_word() {\n  local __dsh_quoted= __dsh_part __dsh_depth\n  __dsh_word=\n  while [[ $__dsh_rest ]]; do\n    __dsh_part=${__dsh_rest:0:1}\n    case $__dsh_quoted$__dsh_rest in\n      \' \'*) __dsh_rest=${__dsh_rest:1}; return ;;\n      \\\'*) __dsh_part=${__dsh_rest:1} __dsh_part=${__dsh_part%%\\\'*} __dsh_word+=$__dsh_part __dsh_part=\\\'$__dsh_part\\\' ;;\n      \\"\\"*) if [[ $__dsh_quoted ]]; then __dsh_quoted=; else __dsh_part=\\"\\"; fi ;;\n      *)\n        case $__dsh_rest in\n          \\"*) __dsh_quoted=\\" ;;\n          \\\\*)\n            __dsh_part=${__dsh_rest:0:2}\n            [[ ! $__dsh_quoted || $__dsh_part == \\\\[\\\\\\"\\$\\`] ]] && __dsh_word+=${__dsh_part:1} || __dsh_word+=$__dsh_part\n            ;;\n          \\$\\(* | \\(*)\n            while __dsh_depth=${__dsh_rest:${#__dsh_part}}; [[ $__dsh_depth == *\\)* ]]; do\n              __dsh_part+=${__dsh_depth%%\\)*}\\)\n              __dsh_depth=${__dsh_part//[!\\(]/} __dsh_depth=${__dsh_depth//\\(/\\)}\n              [[ $__dsh_depth == "${__dsh_part//[!\\)]/}" ]] && break\n            done\n            __dsh_word+=\\$\n            ;;\n          \\`*) __dsh_part=${__dsh_rest:1} __dsh_part=\\`${__dsh_part%%\\`*}\\` __dsh_word+=\\$ ;;\n          \\$\\{*) __dsh_part=${__dsh_rest%%\\}*}\\}; __dsh_add_value "${__dsh_part:2:-1}" "$@" ;;\n          \\$[0-9@]*) __dsh_part=${__dsh_rest:0:2}; __dsh_add_value "${__dsh_part:1}" "$@" ;;\n          \\$*) __dsh_part=${__dsh_rest:1} __dsh_part=\\$${__dsh_part%%[!A-Za-z0-9_]*}; __dsh_add_value "${__dsh_part:1}" "$@" ;;\n          \\~/*) __dsh_word+=$HOME ;;\n          *) __dsh_part=${__dsh_rest%%[ \\\'\\"\\\\\\$\\(\\`]*} __dsh_part=${__dsh_part:-${__dsh_rest:0:1}} __dsh_word+=$__dsh_part ;;\n        esac\n        ;;\n    esac\n    __dsh_rest=${__dsh_rest:${#__dsh_part}}\n  done\n}\n\n# Adds parameter $1 to __dsh_word: of a list its first member, and of `name:-default` whichever applies.\n__dsh_add_value() {\n  local __dsh_name=${1%%[!A-Za-z0-9_@]*} __dsh_form=$1\n  shift\n  case ${__dsh_form:${#__dsh_name}} in\n    \'\' | \'[@]\' | -* | :-*) ;;\n    *) __dsh_word+=\\$; return ;;\n  esac\n  [[ $__dsh_name == @ ]] && __dsh_name=1\n  [[ $__dsh_name && $__dsh_name != *@* && $__dsh_name != [0-9]*[!0-9]* ]] || { __dsh_word+=\\$; return; }\n  if [[ ${!__dsh_name-} || $__dsh_form != *-* ]]; then __dsh_word+=${!__dsh_name-}; else __dsh_word+=${__dsh_form#*-}; fi\n}\n\n# If $1 is bash\'s spelling of a place on Windows, sets __dsh_path to Windows\' own.\n# Sets __dsh_doubt unless its top folder exists, since it may then be a URL\'s path, or a path on another machine.\n__dsh_windows_path() {\n  local __dsh_given=${1#/proc/cygdrive} __dsh_top __dsh_below\n  case $__dsh_given in\n    /dev/null) __dsh_path=nul __dsh_doubt=1; return ;;\n    /tmp | /tmp/*) __dsh_top=/tmp __dsh_path=$__dsh_user_temp${__dsh_given:4} ;;\n    /[A-Za-z]/*) __dsh_top=${__dsh_given:0:2} __dsh_path=${__dsh_given:1:1} __dsh_path=${__dsh_path^}:${__dsh_given:2} ;;\n    *) return 1 ;;\n  esac\n  [[ -d $__dsh_top ]] || return\n  __dsh_below=${__dsh_given:${#__dsh_top}+1} __dsh_below=${__dsh_below%%[/:]*}\n  [[ $__dsh_below && $__dsh_below != . && -e $__dsh_top/$__dsh_below ]] && return\n  # A regular expression or a program, such as /c/.test(s).\n  [[ $__dsh_given != *[\\(\\)\\|\\^\\$\\\\\\"\\<\\>\\;$\'\\n\']* ]] && __dsh_doubt=1\n}\n\n# If word $1 holds such a path, alone or after an option\'s name, sets __dsh_converted to the word for a Windows program.\n__dsh_convert() {\n  local __dsh_lead=${1%%/*} __dsh_path __dsh_members __dsh_member __dsh_list=\n  local __dsh_value=${1:${#__dsh_lead}}\n  __dsh_doubt=\n  case $__dsh_lead in\n    *[!-A-Za-z0-9_.:=,@]*) return 1 ;;\n    \'\' | -[A-Za-z] | @ | *=@ | *= | -*[:,]) ;;\n    *) [[ $__dsh_value == *:/[A-Za-z]/* || $__dsh_lead == *: ]] || return ;;&\n    # A list of paths that starts with a relative one.\n    *=.*) __dsh_lead=${1%%=*}= __dsh_value=${1#*=} ;;\n    .*) __dsh_lead= __dsh_value=$1 ;;\n    *) return 1 ;;\n  esac\n  if [[ $__dsh_value != *:/[A-Za-z]/* ]]; then\n    # What follows a colon stays, as in `-v /c/app:/app` and `/c/app/main.js:12`.\n    __dsh_windows_path "$__dsh_value" && __dsh_converted=$__dsh_lead$__dsh_path\n    return\n  fi\n  __dsh_members=$__dsh_value:\n  while [[ $__dsh_members ]]; do\n    __dsh_member=${__dsh_members%%:*} __dsh_members=${__dsh_members#*:} __dsh_path=$__dsh_member\n    [[ $__dsh_member != /* ]] || __dsh_windows_path "$__dsh_member" || return\n    __dsh_list+=\\;$__dsh_path\n  done\n  __dsh_converted=$__dsh_lead${__dsh_list:1} __dsh_doubt=1\n}\n';

// runtime-src/win-bash/startup.ts
import { writeFile as writeFile3 } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join12 } from "node:path";
var SLOT = "%s";
function settings(env) {
  const values = {
    user_temp: withSlashes(tmpdir2()),
    text_argument: notice("winBashArgumentConverted", { program: SLOT, word: SLOT, converted: SLOT }),
    text_variable: notice("winBashVariableConverted", { program: SLOT, variable: SLOT, converted: SLOT, name: SLOT }),
    text_switch: notice("winBashSwitchConverted", { program: SLOT, word: SLOT, doubled: SLOT }),
    text_batch: notice("winBashBatchArguments", { program: SLOT }),
    text_time_zone: notice("winBashTimeZone", { program: SLOT, zone: SLOT }),
    text_unwatched: notice("winBashUnwatched", {})
  };
  const inherited = Object.entries(env).filter(([name, value]) => /^\w+$/.test(name) && value.startsWith("/"));
  return [
    ...Object.entries(values).map(([name, value]) => `__dsh_${name}=${quote(value)}
`),
    `declare -gA __dsh_inherited=(${inherited.map(([name, value]) => `[${name}]=${quote(value)}`).join(" ")})
`
  ].join("");
}
async function prepareStartup(tempFolder, env) {
  const common = settings(env) + words_default + plan_default + kill_default + watch_default;
  await Promise.all([
    writeFile3(join12(tempFolder, ".script.bash"), common + script_default),
    writeFile3(join12(tempFolder, ".session.bash"), common + session_default)
  ]);
  return [
    `readonly __dsh_temp=${quote(withSlashes(tempFolder))} __dsh_before_command=__dsh_begin_call`,
    "export TMPDIR=$__dsh_temp TMP=$__dsh_temp TEMP=$__dsh_temp BASH_ENV=$__dsh_temp/.script.bash",
    DEFINE_CARRIAGE_RETURN,
    // Switches the shell's hidden console to UTF-8, since Windows programs print in its code page.
    '"$SYSTEMROOT/System32/chcp.com" 65001 </dev/null >/dev/null 2>&1',
    '. "$TMP/.session.bash"',
    ""
  ].join("\n");
}

// runtime-src/win-bash/launch.ts
import { spawn as spawn2 } from "node:child_process";
import { once as once2 } from "node:events";
import { stat as stat3 } from "node:fs/promises";
import { join as join13 } from "node:path";
var SIGNALS = { 1: "SIGHUP", 2: "SIGINT", 6: "SIGABRT", 9: "SIGKILL", 11: "SIGSEGV", 15: "SIGTERM" };
function exitOf2(code) {
  const signal = SIGNALS[(code ?? 0) / 256];
  return signal === void 0 ? { exitCode: code, signal: null } : { exitCode: null, signal };
}
async function launchBash({ root, cwd, env, tempRoot }) {
  await refuseLowIntegrity(root);
  let job;
  let tempFolder;
  let child;
  const kill = async () => {
    await job?.close();
    if (tempFolder !== void 0) await removeFolder(tempFolder);
  };
  try {
    await stat3(cwd);
    job = await JobObject.create();
    tempFolder = createOwnedFolder(tempRoot);
    const startup = await prepareStartup(tempFolder, env);
    child = spawn2(join13(root, BASH), ["--norc", "--noprofile", "-s"], { cwd, env: bashEnvironment(root, env), windowsHide: true });
    await once2(child, "spawn");
    job.add(child.pid);
    const { stdin, stdout, stderr } = child;
    stdin.write(startup);
    return { stdin, stdout, stderr, kill, exited: once2(child, "exit").then(([code]) => exitOf2(code)) };
  } catch (error) {
    child?.kill();
    await kill();
    throw new PosixEnvError("SHELL_START_FAILED", { detail: `${messageOf(error)}.` });
  }
}

// runtime-src/shell/background-command.ts
var KILLED = { status: "killed", detail: "killed before exit" };
var BackgroundCommand = class {
  /** Resolves once the whole process tree is gone. Never rejects. */
  done;
  #cancellation = new AbortController();
  #streams;
  #ended = false;
  constructor(options, request) {
    this.done = this.#run(options, request).catch((error) => ({ status: "failed", detail: messageOf(error) }));
  }
  async #run(options, { command, workdir, inheritance, explain: explain2 }) {
    const { signal } = this.#cancellation;
    const inherited = await waitFor(inheritance, void 0, signal);
    if (typeof inherited === "symbol") return KILLED;
    const shell = new PersistentShell({ ...options, cwd: inherited.cwd });
    const script = `${inherited.script}; \\builtin eval -- ${quote(command)}; __dsh_status=$?; \\builtin wait; \\builtin exit "$__dsh_status"`;
    const observe = (streams) => void (this.#streams = streams);
    try {
      const result = await shell.run({ command: script, workdir: workdir || inherited.cwd, timeoutMs: void 0, signal, observe });
      const notes = explain2(result);
      return { ...outcomeOf(result), ...notes !== "" && { result: notes } };
    } finally {
      this.#ended = true;
      await shell.dispose();
    }
  }
  async cancel() {
    this.#cancellation.abort();
    await this.done;
  }
  /** The model's text of one stream after byte `offset`. Reading consumes nothing. */
  readFrom(stream, offset) {
    const read = this.#streams?.[stream].readFrom(offset, this.#ended) ?? { text: "", nextOffset: offset, lossy: false };
    return { ...read, text: cleanTerminalText(read.text) };
  }
};
function outcomeOf({ outcome, exitCode, signal }) {
  if (outcome === "aborted" || outcome === "skipped") return KILLED;
  return signal === null ? { status: "completed", detail: `exit code: ${exitCode}` } : { status: "killed", detail: `signal: ${signal}` };
}

// runtime-src/win-bash/code-page.ts
import { isUtf8 as isUtf82 } from "node:buffer";
var CP_OEMCP = 1;
async function loadConsoleDecoder() {
  const { MultiByteToWideChar } = await loadKernel32();
  const decodeLine = (line) => {
    if (isUtf82(line)) return line.toString();
    const wide = Buffer.alloc(2 * line.length);
    return wide.toString("utf16le", 0, 2 * MultiByteToWideChar(CP_OEMCP, 0, line, line.length, wide, line.length));
  };
  return (bytes) => {
    if (isUtf82(bytes)) return bytes.toString();
    const lines = bytes.toString("latin1").split(/(?<=\n)/);
    return lines.map((line) => decodeLine(Buffer.from(line, "latin1"))).join("");
  };
}

// generated/hints/win_bash.ts
var HINTS = [
  {
    when: [
      {
        output: `(?:ENOENT|Cannot find (?:module|path)|Errno 2\\]|WinError [23]\\]|NotFoundException).*(?:['"]/(?:tmp|[a-z])[/'"]|\\b[a-z]:\\\\+(?:tmp|[a-z])[\\\\'"])`
      },
      {
        command: `\\b(?:node|deno|bun|py|python[\\d.]*|ruby|php|pwsh|powershell)(?:\\.exe)? +(?:-+[\\w=-]+ +)*(?:-[cepr]|--eval|--print|-Command|eval|<<)[^]*?[^ ] ?[(=,] ?\\\\?['"](?:file://)?(?:/tmp\\b|/[a-z]/|\\$\\{?(?:PWD|HOME)\\b)`
      }
    ],
    text: "A Windows program does not understand /tmp/... or /c/... inside its code or its files; only whole arguments are converted. Pass the path as an argument, use a relative one, or get the Windows form from cygpath -m PATH or pwd -W."
  },
  {
    when: [
      {
        unquoted: "(?:[\\p{L}\\p{N}_.:~%-]\\\\[\\p{L}\\p{N}_]|\\b[a-z]:\\\\[^\\\\]|(?:^|\\s)\\.\\.?\\\\\\.|\\s\\\\\\\\\\w+[\\w.$-]*\\\\)"
      }
    ],
    text: "Bash removes unquoted backslashes, so C:\\a\\b becomes C:ab. Write C:/a/b or ./s.js, or put the path in single quotes."
  },
  {
    when: [{ command: '"[^"\\n]*[\\w:]\\\\"', output: "unexpected EOF while looking for matching" }],
    text: "A backslash before a closing double quote escapes it. Write the path with forward slashes, or in single quotes."
  },
  {
    when: [
      { unquoted: "\\$\\{?env:\\w|>\\s*\\$null\\b|(?:^|[;&|])\\s*\\$\\w+\\s*=" },
      { command: `^[^'\\n]*"[^"'\\n]*(?<!\\\\)\\$\\{?env:\\w` }
    ],
    text: "This is bash, not PowerShell. Read a variable as $NAME, set one with export NAME=value, and discard output with >/dev/null."
  },
  {
    when: [
      {
        output: "(?:^|[\\s;&|(`])(?:Add|Clear|Compare|Compress|Convert(?:From|To)?|Copy|Expand|Export|ForEach|Format|Get|Group|Import|Install|Invoke|Join|Measure|Move|New|Out|Pop|Push|Read|Remove|Rename|Resolve|Restart|Select|Set|Sort|Split|Start|Stop|Tee|Test|Wait|Where|Write)-[a-z]+: command not found"
      },
      { output: ": (?:gci|gc|iwr|irm|iex|ni|sls): command not found" },
      { unquoted: "\\b(?:Get|Test|New|Join|Where|ForEach|Select)-[a-z]+\\b", output: "syntax error" },
      { unquoted: "\\s-(?:Recurse|Force|ItemType|ErrorAction)\\b", output: "(?:invalid|unknown) option" }
    ],
    text: "That is PowerShell, and this is bash. Use ls, cat, grep, rm -r and their like, or call the pwsh tool, which runs even when it is not listed."
  },
  {
    when: [
      { output: ": (?:call|cls|copy|del|erase|md|mklink|move|rd|ren|start|ver): command not found" },
      { unquoted: "(?:^|[;&|(])\\s*(?:cd /d\\s+\\S|(?:dir|rmdir) /[a-z](?:\\s|$))" },
      { command: "%[a-z_]\\w+%", output: "%[a-z_]\\w+%" }
    ],
    text: "That is the syntax of cmd.exe, and this is bash. Use cd, ls, cp, mv, rm and $NAME, or run it as cmd /c 'COMMAND'."
  },
  {
    when: [
      {
        unquoted: '(?:^|[;&|(])\\s*(?:find /[vin]|find /c +(?:/[vin]\\b|")|sort /[ro]|timeout /t|whoami /\\w+)(?:\\s|"|$)'
      }
    ],
    text: "Here find, sort, timeout and whoami are GNU's. Name Windows' own by its path, as in /c/Windows/System32/whoami.exe."
  },
  {
    when: [{ output: "Cannot connect to [a-z]: resolve failed" }],
    text: "GNU tar takes C:/... for a remote host. Write /c/..., or add --force-local."
  },
  {
    when: [
      {
        output: "(?:failed to|cannot) create (?:symbolic link|symlink).*(?:not permitted|Permission denied|No such file|not supported)"
      }
    ],
    text: "Windows makes a symlink only to a target that exists, and only in Developer Mode or as an administrator. Otherwise use cmd /c 'mklink /J LINK TARGET' for a folder, ln without -s for a file, or a copy."
  },
  {
    when: [{ output: "/dev/std(?:err|out).?: No such file" }],
    text: "/dev/stderr and /dev/stdout cannot be opened here. Write >&2 or >&1."
  },
  {
    when: [{ command: "/mnt/[a-z]\\b", output: "[\\\\/]mnt[\\\\/]+[a-z]\\b" }],
    text: "This is not WSL, so there is no /mnt/c. Write /c/... or C:/..."
  },
  {
    when: [{ output: ": (?:sudo|apt|apt-get|dnf|yum|pacman|brew): command not found" }],
    text: "This bash runs on Windows, and has no sudo and no package manager. Ask the user to install the program, such as with winget."
  },
  {
    when: [{ output: ": (?:python3|pip3): command not found|Python was not found; run without arguments" }],
    text: "On Windows, Python is usually called python or py, and pip is python -m pip."
  }
];

// runtime-src/win-bash/hints.ts
var ERROR_MESSAGE = /: line \d+: |not found|no such file|cannot (?:find|access|open)/i;
function hintsFor(command, { exitCode, stdout, stderr }) {
  const errors = stderr.text.slice(-LIMITS.hintCharacters);
  if (!exitCode && !ERROR_MESSAGE.test(errors)) return [];
  const start = command.slice(0, LIMITS.hintCharacters);
  const texts = { command: start, unquoted: withoutQuotedText(start), output: `${stdout.text.slice(-LIMITS.hintCharacters)}
${errors}` };
  const holds = (condition) => Object.entries(condition).every(([subject, pattern]) => new RegExp(pattern, "imu").test(texts[subject]));
  return HINTS.filter(({ when }) => when.some(holds)).map(({ text }) => `[Hint: ${text}]`);
}
function withoutQuotedText(command) {
  const pieces = [...piecesOf(command)].filter(({ kind, text }) => kind === "code" && !text.startsWith("#"));
  return pieces.map(({ text }) => text).join("");
}

// runtime-src/win-bash/session.ts
import { close, openSync, writeFileSync as writeFileSync3 } from "node:fs";
import { join as join14 } from "node:path";
import { Writable as Writable2 } from "node:stream";
var WinBashSession = class {
  #shell;
  #shellOptions;
  #tempRoot;
  #background = /* @__PURE__ */ new Set();
  #workspace;
  #folder;
  #files = 0;
  constructor({ tempRoot, launch, ...options }) {
    this.#tempRoot = tempRoot;
    this.#workspace = options.workspace;
    let decode = String;
    this.#shellOptions = {
      ...options,
      launch: async () => {
        if (process.platform === "win32") decode = await loadConsoleDecoder();
        return launch();
      },
      decode: (bytes) => decode(bytes),
      openSpill: (stream) => this.#openSpill(stream)
    };
    this.#shell = new PersistentShell(this.#shellOptions);
  }
  /** Takes the shell to the session's working directory, if that has changed since the last call. */
  follow(workspace) {
    if (workspace === this.#workspace) return;
    this.#workspace = workspace;
    void this.#shell.moveTo(workspace);
  }
  run(request) {
    return this.#shell.run(request);
  }
  /** Starts where the session's shell is, with what it exports, once the calls already made have ended. */
  startBackground(command, workdir) {
    const exports = this.#newFile("exports.bash");
    const inheritance = this.#shell.runInternal(`\\__dsh_save_exports ${quote(exports)}`).then((saved) => ({
      cwd: this.#shell.cwd,
      // The file may hold secrets, so it is emptied once read.
      script: saved ? `\\builtin source ${quote(exports)} 2>/dev/null; >|${quote(exports)}` : ":"
    }));
    const explain2 = (result) => joinLines([...encodingNotes(result), ...hintsFor(command, result)]);
    const started = new BackgroundCommand({ ...this.#shellOptions, workspace: this.#workspace }, { command, workdir, inheritance, explain: explain2 });
    this.#background.add(started);
    void started.done.then(() => this.#background.delete(started));
    return started;
  }
  async dispose() {
    await Promise.all([this.#shell.dispose(), ...[...this.#background].map((command) => command.cancel())]);
    if (this.#folder !== void 0) await removeFolder(this.#folder);
  }
  #newFile(name) {
    this.#folder ??= createOwnedFolder(this.#tempRoot);
    return withSlashes(join14(this.#folder, `${++this.#files}-${name}`));
  }
  #openSpill(stream) {
    const path = this.#newFile(`${stream}.log`);
    return { path, sink: fileSink(path) };
  }
};
function fileSink(path) {
  const file = openSync(path, "wx");
  return new Writable2({
    write(chunk, _encoding, done) {
      try {
        writeFileSync3(file, chunk);
      } catch (error) {
        return done(error);
      }
      done();
    },
    destroy: (error, done) => close(file, (failure) => done(error ?? failure))
  });
}

// runtime-src/harness/win-bash/jobs.ts
function startJob(jobs, agent, exec, label, start) {
  let command;
  const run = () => {
    const started = command = start();
    return { done: started.done, cancel: () => void started.cancel() };
  };
  const output = ["stdout", "stderr"].map((channel) => ({
    channel,
    read: (offset) => command?.readFrom(channel, offset) ?? { text: "", nextOffset: offset, lossy: false }
  }));
  const toolCall = { callId: exec.callId, rootCallId: exec.rootCallId };
  return jobs.start({ kind: "bash", label, owner: agent.id, toolCall, output, run });
}

// runtime-src/doctor/setup/queue.ts
var last = Promise.resolve();
var waiting = 0;
function inTurn(install2) {
  waiting++;
  const result = last.then(install2).finally(() => waiting--);
  last = result.catch(() => {
  });
  return result;
}
function refuseIfBusy() {
  if (waiting > 0) throw new PosixEnvError("SETUP_BUSY", {});
}

// runtime-src/base/size.ts
var UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];
function formatSize(bytes) {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

// runtime-src/harness/posix/grant-line.ts
var WORD = /(?:"[^"]*"|“[^”]*”|(?<![^\s/])(?:'[^']*'|‘[^’]*’|`[^`]*`)|\\ |\S)+/g;
var QUOTED = /"([^"]*)"|“([^”]*)”|(?<![^/])(?:'([^']*)'|‘([^’]*)’|`([^`]*)`)|\\( )/g;
var HOME = /^(?:\$HOME|\$\{HOME\}|[～〜])(?=\/|$)/;
function parseGrantLine(input, knownFlags) {
  const typed = input.match(WORD) ?? [];
  const flags = typed.filter((word2) => word2.startsWith("-"));
  if (flags.some((flag) => !knownFlags.includes(flag))) throw new PosixEnvError("GRANT_USAGE", {});
  const words = typed.filter((word2) => !flags.includes(word2)).map((word2) => word2.replace(QUOTED, "$1$2$3$4$5$6").replace(HOME, "~"));
  if (words.includes("")) throw new PosixEnvError("GRANT_USAGE", {});
  return { flags: new Set(flags), words };
}

// runtime-src/base/socket-warning.ts
function socketWarning(path) {
  const matches = (patterns) => patterns.some((pattern) => new RegExp(pattern, "i").test(path));
  if (matches(PATHS.waysOut)) return "grantWarnWayOut";
  return matches(PATHS.keyAgents) ? "grantWarnKeys" : "grantWarnSocket";
}
function isWayOut(socket) {
  return socketWarning(socket) === "grantWarnWayOut";
}

// runtime-src/base/visible-text.ts
function visibleText(text) {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => character === "\n" ? "↵" : `\\u{${character.codePointAt(0).toString(16)}}`);
}

// runtime-src/base/command-word.ts
function commandWord(path) {
  if (/^[\p{L}\w@%+=:,./-]+$/u.test(path)) return path;
  return /["$]/.test(path) ? `'${path}'` : `"${path}"`;
}

// generated/page.ts
var SETTINGS = [
  {
    row: "wsl-shell",
    title: { en: "Commands in distros", zh: "发行版中的命令" },
    keys: [
      {
        row: "wsl-shell",
        key: "loginShell",
        type: "boolean",
        title: { en: "Read startup files", zh: "读取启动文件" },
        description: {
          en: "Gives commands the environment of the user's own terminal. When false, no startup file is read.",
          zh: "让命令获得与用户自己的终端相同的环境。设为 false 时不读取任何启动文件。"
        },
        fallback: true
      },
      {
        row: "wsl-shell",
        key: "timeoutMs",
        type: "integer",
        title: { en: "Command timeout (ms)", zh: "命令超时（毫秒）" },
        description: {
          en: "How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a value saved on the harness's Shell page holds.",
          zh: "调用未设置超时时命令可运行的时长（毫秒）。若未在此设置，则采用 harness“终端”设置页中保存的值。"
        },
        min: 1,
        max: 2147483647,
        fallback: 12e4
      },
      {
        row: "wsl-shell",
        key: "maxOutputBytes",
        type: "integer",
        title: { en: "Output kept of each stream (bytes)", zh: "每个输出流保留的字节数" },
        description: {
          en: "The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file. Unless it is set here, a value saved on the harness's Shell page holds.",
          zh: "每个输出流保留的字节数。超出后只保留末尾，完整内容写入溢出文件。若未在此设置，则采用 harness“终端”设置页中保存的值。"
        },
        min: 1,
        max: 67108864,
        fallback: 64e3
      },
      {
        row: "wsl-shell",
        key: "allowInterop",
        type: "boolean",
        title: { en: "Windows programs", zh: "Windows 程序" },
        description: {
          en: "Lets confined commands start Windows programs, which the sandbox cannot confine.",
          zh: "允许受限命令启动 Windows 程序；沙箱无法限制这些程序。"
        },
        fallback: false
      },
      {
        row: "wsl-shell",
        key: "writableRoots",
        type: "string-list",
        title: { en: "More writable folders", zh: "额外可写的目录" },
        description: {
          en: "More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user's home.",
          zh: "`workspace-write` 模式下额外可写的 Linux 目录，不存在时会自动创建。`~` 表示用户的主目录。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "allowSockets",
        type: "string-list",
        title: { en: "Open sockets", zh: "开放的套接字" },
        description: {
          en: "Unix sockets that confined commands may connect to. One whose server runs commands, as Docker's does, is a way out of the sandbox.",
          zh: "受限命令可以连接的 Unix 套接字。若其服务端会执行命令（如 Docker），它就是离开沙箱的通道。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "hiddenPaths",
        type: "string-list",
        title: { en: "Hidden paths", zh: "隐藏的路径" },
        description: {
          en: "More files and folders that confined commands, the file tools and search can neither read nor write. They add to the secrets that are hidden by default.",
          zh: "受限命令、文件工具和搜索既不能读取也不能写入的其他文件和目录。它们会追加到默认隐藏的机密之上。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "revealPaths",
        type: "string-list",
        title: { en: "Revealed secrets", zh: "公开的机密" },
        description: {
          en: "Hidden secrets that every workspace may read. The harness's own credentials stay hidden.",
          zh: "允许所有工作区读取的隐藏机密。harness 自己的凭据始终隐藏。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "allowEnv",
        type: "string-list",
        title: { en: "Secret variables to pass on", zh: "允许传入的机密变量" },
        description: {
          en: "Variables of your startup files that commands get, although their names look like those of secrets.",
          zh: "启动文件中的这些变量即使名称像机密，也会传给命令。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "network",
        type: "boolean",
        title: { en: "Network", zh: "网络" },
        description: {
          en: "When false, confined commands reach no network, and none of the distro's servers on localhost.",
          zh: "设为 false 时，受限命令无法访问任何网络，也无法访问发行版 localhost 上的服务。"
        },
        fallback: true
      },
      {
        row: "wsl-shell",
        key: "idleTimeoutMs",
        type: "integer",
        title: { en: "Disconnect when idle for (ms)", zh: "空闲多久后断开（毫秒）" },
        description: {
          en: "How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can then stop the distro.",
          zh: "没有调用、任务或 shell 时，与发行版的连接保持多久（毫秒）。此后 WSL 即可停止该发行版。"
        },
        min: 100,
        max: 2147483647,
        fallback: 3e5
      },
      {
        row: "wsl-shell",
        key: "forwardEnv",
        type: "string-list",
        title: { en: "Windows variables to pass on", zh: "要传入的 Windows 变量" },
        description: { en: "The names of Windows variables to pass into the distro.", zh: "要传入发行版的 Windows 环境变量的名称。" },
        fallback: []
      }
    ]
  },
  {
    row: "wsl-session",
    title: { en: "Distro sessions", zh: "发行版会话" },
    keys: [
      {
        row: "wsl-session",
        key: "routeWindowsFolders",
        type: "boolean",
        title: { en: "Work on Windows folders from WSL", zh: "在 WSL 中处理 Windows 目录" },
        description: {
          en: "Sends every session on a Windows drive to the default distro, where it has confined bash in every mode. An entry of `workspaces` comes first.",
          zh: "将所有位于 Windows 盘符上的会话转到默认发行版，使其在任何模式下都有受沙箱限制的 bash。`workspaces` 中的条目优先。"
        },
        fallback: false
      },
      {
        row: "wsl-session",
        key: "projectTooling",
        type: "enum",
        title: { en: "A project's hooks and MCP servers", zh: "项目的钩子和 MCP 服务器" },
        description: {
          en: "Whether the hooks and stdio MCP servers run that a distro session's folder supplies in .claude, .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and `false` never reads them. They always run confined.",
          zh: "是否运行发行版会话目录在 .claude、.codex 和 .mcp.json 中提供的钩子和 stdio MCP 服务器。`ask` 只运行你已信任的，`true` 不询问直接运行，`false` 从不读取它们。它们始终在沙箱中运行。"
        },
        values: ["ask", true, false],
        fallback: "ask"
      }
    ]
  },
  {
    row: "directory-picker-wsl",
    title: { en: "Folder picker with distros", zh: "含发行版的目录选择器" },
    keys: [
      {
        row: "directory-picker-wsl",
        key: "preferredDistro",
        type: "string",
        title: { en: "Preferred distro", zh: "首选发行版" },
        description: {
          en: "The distro to list first, and the one that a typed Linux path is in. Empty means WSL's default.",
          zh: "排在最前面的发行版，输入的 Linux 路径也位于其中。留空表示 WSL 的默认发行版。"
        },
        fallback: ""
      }
    ]
  },
  {
    row: "subprocess-wsl",
    title: { en: "Terminal in the distro", zh: "发行版中的终端" },
    keys: [
      {
        row: "subprocess-wsl",
        key: "shell",
        type: "string",
        title: { en: "Shell of the terminal", zh: "终端的 shell" },
        description: { en: "The terminal's shell. Empty means the user's own.", zh: "终端使用的 shell。留空表示用户自己的 shell。" },
        fallback: ""
      }
    ]
  },
  {
    row: "win-bash",
    title: { en: "Bash for Windows folders", zh: "Windows 目录的 bash" },
    keys: [
      {
        row: "win-bash",
        key: "timeoutMs",
        type: "integer",
        title: { en: "Timeout of win_bash (ms)", zh: "win_bash 超时（毫秒）" },
        description: {
          en: "How long a command may run, in milliseconds. A call may ask for less.",
          zh: "命令可运行的时长（毫秒）。调用可以请求更短的时间。"
        },
        min: 1e3,
        max: 36e5,
        fallback: 3e5
      },
      {
        row: "win-bash",
        key: "replacePwsh",
        type: "boolean",
        title: { en: "Hide PowerShell", zh: "隐藏 PowerShell" },
        description: {
          en: "Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.",
          zh: "在 `win_bash` 可用时对模型隐藏 `pwsh`。有意调用它仍会执行。"
        },
        fallback: true
      },
      {
        row: "win-bash",
        key: "payloadArchive",
        type: "string",
        title: { en: "Mirror of the bash archive", zh: "bash 压缩包的镜像" },
        description: {
          en: "A mirror's URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.",
          zh: "安装时获取 bash 压缩包所用的镜像 URL 或本地文件，其 SHA-256 必须与固定值一致。"
        },
        fallback: ""
      }
    ]
  }
];

// runtime-src/wsl/activity.ts
async function askGuest(distros, { distro: name, user, cwd, shareRoots }, op, params) {
  const distro = await distros.get(name, user);
  const guest = distro.runningGuest;
  if (guest === void 0) return void 0;
  const temps = distro.tempsOf(new OpenDistro(distro, guest, shareRoots, cwd).cwd);
  const asked = guest.connection.ask(op, { ...params, temps });
  return asked.then(
    ({ value }) => value,
    (error) => guest.connection.alive ? Promise.reject(error) : void 0
  );
}
async function distroState(distros, { distro, user }) {
  return (await distros.get(distro, user)).state;
}
async function listProcesses(distros, target) {
  return await askGuest(distros, target, "processes", {}) ?? [];
}
async function processLog(distros, target, id) {
  return await askGuest(distros, target, "processLog", { id }) ?? "";
}
async function stopProcesses(distros, target, id) {
  return await askGuest(distros, target, "stopProcesses", { id }) ?? [];
}

// runtime-src/harness/posix/grant-choice.ts
var NOT_LITERAL = /[$*?[\]{}"'`~～，。]|%\w+%|[.,;]$/;
var REFUSALS = {
  file: "GRANT_IS_A_FILE",
  masked: "GRANT_TOO_WIDE",
  missing: "GRANT_NOT_FOUND",
  unwritable: "GRANT_NOT_WRITABLE",
  guarded: "GRANT_GUARDED"
};
function grantFor({ named, path, type, hidden }, asked, workspace) {
  if (path === void 0) throw new PosixEnvError("GRANT_BEHIND_LINK", { path: named });
  if (hidden === "credentials") throw new PosixEnvError("GRANT_CREDENTIALS", { path: named });
  const isSecret = hidden !== void 0 && !asked.write;
  if (type === "creatable" || type === "missing") {
    if (asked.unquotedSpaces) throw new PosixEnvError("GRANT_SEVERAL_PATHS", { text: asked.path });
    if (NOT_LITERAL.test(asked.path.replace(/^~(?=\/)/, ""))) throw new PosixEnvError("GRANT_NOT_LITERAL", { text: asked.path });
    if (isInside(workspace, path)) throw new PosixEnvError("GRANT_IN_WORKSPACE", { path });
    if (isSecret || asked.read) throw new PosixEnvError("GRANT_NOT_FOUND", { path: named });
  }
  if (isSecret && (type !== "socket" || hidden === "profile")) return { kind: "secret", path };
  if (hidden === "profile") throw new PosixEnvError("GRANT_HIDDEN", { path });
  if (asked.read) return { kind: "read", path };
  if (type === "socket") return { kind: "socket", path: named };
  if (type === "folder" || type === "creatable") return { kind: "folder", path };
  throw new PosixEnvError(REFUSALS[type], { path: named });
}

export {
  ROW_ID,
  spellCommandsForTerminal,
  fillPlaceholders,
  describeError,
  PosixEnvError,
  hasCode,
  messageOf,
  LIMITS,
  CHINESE_HELP,
  languageOf,
  systemLanguage,
  inLanguage,
  currentLanguage,
  say,
  explain,
  sayError,
  warn,
  announce,
  loggedWarnings,
  info,
  settlesWithin,
  EXPIRED,
  ABORTED,
  waitFor,
  startWsl,
  selectDistro,
  keepTail,
  runWsl,
  describeStatus,
  refuseContainerEngine,
  listDistros,
  usableNames,
  defaultDistro,
  defaultDistroNow,
  unescapeName,
  below,
  parsePath,
  hostPath,
  sharePath,
  drivePath,
  sameDistro,
  shareBehind,
  parseHostPath,
  ROW_ID2,
  DEFAULTS,
  wsl_shell_exports,
  ROW_ID3,
  DEFAULTS2,
  wsl_session_exports,
  rootOf,
  hostService,
  profileName,
  runningHarness,
  harnessVersion,
  oldHarnessRefusal,
  notice,
  phrase,
  HARNESS_VERSIONS,
  HARNESS_MEMBERS,
  original,
  contextOf,
  withServices,
  PATCHES,
  patchMethods,
  patchServices,
  VARIABLES,
  QUIET_TERMINAL,
  inCall,
  currentCall,
  isInside,
  isInsideAny,
  wrapArgv,
  unwrapArgv,
  SECRET_LIST,
  VARIABLE_NAME,
  sameGrant,
  UserGrants,
  pathsOfKind,
  secretPolicy,
  guardedFolders,
  callerFor,
  followParentSteps,
  loginOptions,
  RemoteProcess,
  exitOf,
  spawnInDistro,
  PATHS,
  SECCOMP,
  DENIALS,
  ROW_KEYS,
  COMMANDS,
  FLAGS,
  EXIT_CODES,
  OLDER_PLUGINS,
  OLDER_ROWS,
  PACKAGE_MANAGERS,
  readText,
  readManifest,
  packageFile,
  PLUGIN,
  recordStartedHarness,
  lastStartedHarness,
  HOST_SHELLS,
  HOST_TOOLS,
  ROW_ID4,
  ROW_ID5,
  DEFINE_SAFE,
  Distro,
  OpenDistro,
  Distros,
  RecentRefusals,
  rememberedState,
  reportOf,
  renderReport,
  renderResult,
  joinStreams,
  joinLines,
  storedAgent,
  isStored,
  ROW_ID6,
  DEFAULTS3,
  wsl_fs_exports,
  Locks,
  RecentFiles,
  ROW_ID7,
  enter_default,
  supervisor_default,
  ROW_ID8,
  checkCommand,
  DistroShell,
  overlay,
  ROW_ID9,
  DEFAULTS4,
  ROW_ID10,
  DEFAULTS5,
  shellArguments,
  crossingVariables,
  isPlainShell,
  ROW_ID11,
  DEFAULTS6,
  win_bash_exports,
  BIN,
  createOwnedFolder,
  removeFolder,
  reclaimFolders,
  PAYLOAD_FOLDER,
  readPin,
  inspectPayload,
  installPayload,
  runtimeRoot,
  ensureRuntimeCopy,
  assertSound,
  ROW_ID12,
  redact,
  redacting,
  PACKAGED_PROGRAMS,
  NODE_PACKAGE,
  lacksNode,
  guestIfNode,
  ROW_ID13,
  PAGE_API,
  STATE_TEXTS,
  GRANT_SCOPE_TEXTS,
  FILE_METHODS,
  webService,
  storedFolder,
  filesOver,
  openRelay,
  readFaults,
  takeOddNames,
  spellBytes,
  describeSkipped,
  CallNotices,
  digestOf,
  toolingItem,
  quote,
  settingsOf,
  sessionIdOf,
  snapshot_git_default,
  EMPTY_QUERY,
  searchIn,
  isHomeAlias,
  isFirstPage,
  destinationOf,
  shellFolder,
  row,
  FirstPage,
  listFolder,
  createFolder,
  guestFolder,
  windowsSpelling,
  refuseLowIntegrity,
  redirectsToNul,
  spellCarriageReturns,
  launchBash,
  hintsFor,
  WinBashSession,
  startJob,
  inTurn,
  refuseIfBusy,
  formatSize,
  parseGrantLine,
  isWayOut,
  visibleText,
  commandWord,
  SETTINGS,
  distroState,
  listProcesses,
  processLog,
  stopProcesses,
  grantFor
};
//# sourceMappingURL=chunk-harness-posix-grant-choice.js.map
