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
    message: "This session is not in a distro, so it has no cache layer.",
    remedy: "Run the command in a session on a WSL folder."
  },
  SANDBOX_CACHES_UNUSABLE: {
    message: "The cache layers cannot be kept in {path}, which belongs to another user or cannot be made.",
    remedy: "Remove it, or make room for it. Until then the caches are read-only."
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
  HARNESS_RESTART_NEEDED: {
    message: "The plugin was added while the harness ran, so these stock rows are still in place: {rows}. The folder picker and the terminal do not know the distros yet.",
    remedy: "Restart the harness."
  },
  HARNESS_WARNED: { message: "The plugin logged: {text}", remedy: "If that has been mended since, a restart clears this line." },
  CLI_USAGE: { message: "{problem}", remedy: "Add --help for the commands and flags." },
  HARNESS_UNSUPPORTED: {
    message: "The harness is {version}, and the plugin needs {range}.",
    remedy: "Install a version of the harness in that range, or upgrade the plugin."
  },
  PROFILE_LAYER_MISSING: {
    message: "The plugin is not a layer of profile {profile}.",
    remedy: "In the plugin's clone run `node scripts/install.ts --profile {profile}`, then `/posix setup`, and restart the harness."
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
  PROFILE_ROW_UNKNOWN: {
    message: "The override in {path} names row {row}, which the plugin does not have.",
    remedy: "If {nearest} is meant, correct the id."
  },
  PROFILE_ROWS_DROPPED: {
    message: "The override of row wsl in {path} replaces its rows, and leaves out {rows}.",
    remedy: "Remove its `config`, and override each row by its own id."
  },
  PROFILE_SWAP_BROKEN: {
    message: "Row {row} takes the place of row {stock}, but both are enabled or both are disabled.",
    remedy: "In the profile layer, disable one of them and set `disabled: false` for the other."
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
  FILE_WRITER_LOST: {
    message: "The process that writes files in the distro was killed. The file holds either its old content or its new.",
    remedy: "Read the file, then retry if needed.",
    reportAs: "FS_IO_ERROR"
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
  FILE_HIDDEN: {
    message: 'cannot use "{path}": the user has hidden it from the sandbox.',
    remedy: "Only the user can change that, with the key hiddenPaths of row wsl-shell.",
    reportAs: "FS_PERMISSION_DENIED"
  },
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
    remedy: "Type `/posix allow PATH`, `/posix allow --read PATH` or `/posix revoke PATH`."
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
    message: "{path} is a file, and only a folder or a socket can be opened.",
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
  GRANT_UNKNOWN: {
    message: "{path} is not among this workspace's grants.",
    remedy: "`/posix allow` lists them. What the profile opens is closed by editing writableRoots or allowSockets."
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
    remedy: "Try again. If it fails again, the harness's log says why the server did not start."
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
  PAYLOAD_OUTDATED: {
    message: "win_bash runs the bash that another release installed in {root}. It may lack tools, such as chmod, tee, tar and cygpath.",
    remedy: "Run `/posix setup` to upgrade it."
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

// runtime-src/base/errors.ts
function fillPlaceholders(template, values) {
  const known = new Map(Object.entries(values));
  return spellCommands(template).replace(
    /\{(\w+)\}/g,
    (placeholder, name) => known.has(name) ? String(known.get(name)) : placeholder
  );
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
  cacheGenerations: 32,
  cacheRestMs: 200,
  cacheMeasureMs: 2e3,
  cacheSettingsBytes: 1048576,
  checkMs: 3e4,
  checkOutputBytes: 65536,
  latencySamples: 21,
  confirmMs: 3e5,
  packageManagerMs: 18e5,
  wslSilenceMs: 4e3,
  wslStartSilenceMs: 12e3,
  gitConfigBytes: 1048576,
  gitConfigKeys: 64,
  gitConfigMs: 2e4,
  pickerRootMs: 2e3,
  pickerFolderMs: 25e3,
  panelMs: 36e5,
  progressMs: 2e3,
  rememberedWarnings: 1e3,
  poolThreads: 32,
  threadsPerMount: 2,
  mountQueueMs: 15e3,
  mountProbeMs: 250,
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
  suspectLines: 64,
  quotedFileBytes: 1048576,
  sshConfigFiles: 64,
  sshConfigBytes: 1048576,
  searchSkippedPaths: 10,
  mixedFileBytes: 1048576,
  secretSearchMs: 2e3,
  secretRecheckMs: 500,
  secretRecheckWaitMs: 20,
  policyWatchMs: 200,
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
  watchPollMs: 1e3,
  watchPollEntries: 256,
  payloadArchiveBytes: 268435456,
  payloadStallMs: 6e4,
  winBashMountMs: 3e4,
  liangShenWaitMs: 2e3,
  defaultDistroMs: 5e3,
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

// runtime-src/harness/reporting/log.ts
var NAME = "dsh-posix-env";
var printed = /* @__PURE__ */ new Map();
function print(ctx, text, forDoctor) {
  ctx.logger(NAME).warn("%s", text);
  if (printed.has(text)) return;
  if (printed.size >= LIMITS.rememberedWarnings) printed.clear();
  printed.set(text, forDoctor);
  process.stderr.write(`${NAME}: ${text}
`);
}
function warn(ctx, text) {
  print(ctx, text, true);
}
function announce(ctx, text) {
  print(ctx, text, false);
}
function loggedWarnings() {
  return [...printed].flatMap(([text, forDoctor]) => forDoctor ? text : []);
}
function info(ctx, text) {
  ctx.logger(NAME).info("%s", text);
}

// runtime-src/base/deadline.ts
function settlesWithin(promise, ms) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settled = () => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settled, settled);
  });
}
var EXPIRED = /* @__PURE__ */ Symbol("expired");
var ABORTED = /* @__PURE__ */ Symbol("aborted");
function waitFor(work, ms, signal) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const timer = ms === void 0 ? void 0 : setTimeout(resolve, ms, EXPIRED);
  const abort = () => resolve(ABORTED);
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  work.then(resolve, reject);
  return promise.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  });
}

// generated/notices.ts
var NOTICES = {
  cacheLayerFull: "[this workspace's downloads in the package caches passed {limit}, so they were dropped and will be fetched again. The user can make a cache really writable with `/posix allow FOLDER`]",
  remedyCacheMade: "That cache did not exist yet. It is writable from the next command on, so run this one again",
  remedyCacheUnmounted: "It is a cache, and its copy-on-write layer could not be mounted ({detail}). The user can make it really writable with `/posix allow {folder}`",
  cachesCommand: "Shows what confined commands have added to the package caches. `clear` drops this workspace's, `clear all` every workspace's.",
  cachesSummary: "This workspace's cache layer holds {size} of at most {limit}.",
  cachesOthers: "Other workspaces:",
  cachesHint: "The layers are in {path}. `/posix caches clear` drops this one; your real caches are not touched.",
  cachesCleared: "Dropped {size} of cache layers. Your real caches are as they were.",
  cachesStillUsed: "A sandbox still runs on the old files. Their space is freed when it ends.",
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
  checkHarnessUnknown: "its version is not known until it has started once",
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
  checkNeedsHarness: "not tested outside the harness's installation; type /posix doctor --self-test",
  reportPassed: "No check failed ({counts}).",
  reportFailed: "Something needs mending ({counts}).",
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
  gitNotStarted: "git {command} was not started: it would change '{path}', outside the workspace (Read-only file system)",
  gitStashHint: "hint: `git stash push -- .` stashes only the changes in this folder",
  gitNotRecorded: "git could not write '{path}' (Read-only file system). Not recorded: {keys}",
  gitConfigRefused: "a write to {path}, so git did not record {keys}. {remedy}",
  gitStoppedShort: "a write to {path}, outside the workspace, so git may have stopped half way; see `git status`. {remedy}",
  gitUndone: "a change to {path}, which was undone. {remedy}",
  grantAllowHelp: "Opens a folder or a socket to this workspace: allow PATH. With --read, lets the file tools read a path on a Windows drive. With no path, lists what is open.",
  grantRevokeHelp: "Closes it again: revoke PATH, or revoke --all.",
  grantFolder: "writing in {path}",
  grantSocket: "the socket {path}",
  grantRead: "reading {path} with the file tools",
  grantsNone: "Nothing has been opened to {workspace}.",
  grantsOfWorkspace: "Open to {workspace}:",
  grantsOfProfile: "Open to every workspace, by the profile:",
  grantAdded: "Allowed: {grant}.",
  grantFolderIsNew: "That folder does not exist yet. The next command makes it.",
  grantLasts: "It holds for every session on {workspace}, until `/posix revoke {path}`.",
  grantRevoked: "Revoked: {grant}. Confined processes that had it were ended.",
  grantWarnWayOut: "Warning: this is a way out of the sandbox, since its server runs programs for whoever connects.",
  grantWarnKeys: "Warning: commands can now sign and log in with your keys. Where a key opens this machine, that is a way out of the sandbox.",
  grantWarnSocket: "Warning: commands can now ask its server for anything that you can. If it runs programs or writes files for you, as a database does for its superuser, that is a way out of the sandbox.",
  grantWarnSockets: "Warning: every socket in it is open too, and one may be a way out of the sandbox.",
  grantWarnRunsLater: "Warning: your own terminal may later run or obey what commands put there, outside the sandbox.",
  pickerRoot: "This PC",
  pickerWslSilent: "WSL (no answer yet)",
  panelClose: "Close",
  panelHide: "Hide",
  panelInstall: "Install",
  panelNotNow: "Not now",
  panelPlan: "Carry out this plan?",
  panelWorking: "Working…",
  projectSaid: "[while the environment of {folder} was loaded:\n{text}]",
  projectEnded: "[the environment of {folder} could not be loaded, so commands run without it until one of its files changes:\n{text}]",
  projectTimedOut: "[the environment of {folder} did not load within {ms} ms (the key loginTimeoutMs), so commands run without it until one of its files changes]",
  projectFailed: "[this command ran without the environment of {folder}, which is only ever loaded inside a sandbox: {detail}]",
  environmentWithheld: "[calls outside the sandbox do not get these from the user's or the project's environment, since a sandboxed command could have chosen what they run: {names}. Set what you need in the command itself]",
  secretVariablesWithheld: "[the user's terminal has {names}, which commands do not get, since the name suggests a secret. If this command needs it, ask the user to run `/posix allow {name}`]",
  stillRunning: "[still running: {processes}. Later output goes to {path}. Stop a process with kill; what is left ends with the session]",
  stillRunningRedirected: "[still running: {processes}. Output goes where the command redirected it. Stop a process with kill; what is left ends with the session]",
  stillRunningInShell: "[still running: {processes}. Output that is not redirected goes to this shell's later results. Stop a process with kill; what is left ends with the session]",
  sandboxRenewed: "[the sandbox was renewed, because a grant, a mount or a folder changed. These run on in the earlier one, out of reach of ps and kill, until the session ends: {processes}. A call with full access can kill them by these PIDs]",
  sandboxNarrowed: "[the user narrowed the sandbox, so the processes of the wider one were ended: {processes}]",
  refusalDenied: "[sandbox: denied {refusal}]",
  refusalNoted: "[sandbox note: the command exited 0, but the sandbox seems to have refused {refusal}]",
  refusedWrite: "a write to {path}. {remedy}",
  refusedSomeWrite: "a write. {remedy}",
  refusedSocket: "the socket {path}, which is closed. The user can open it with `/posix allow {path}`",
  refusedHidden: "{path}, which the user has hidden with the key hiddenPaths. Do not look for another way to it",
  refusedMasked: "{path}, which lies in a folder that the sandbox masks. Ask for full access for this one call",
  refusedRealTmp: "{path}, which is in the distro's own /tmp; the sandbox has another. The file can be copied to $TMPDIR by a call with full access",
  refusedService: "the service manager and its bus, which could run anything outside. Ask for full access for this one call",
  refusedNetwork: "the network, which the key network has switched off. Work offline, or ask for full access for this one call",
  refusedPrivilege: "root's powers. Ask the user to run it, or for full access for this one call",
  refusedInterop: "a Windows program. Use a Linux one, or ask for full access for this one call",
  remedyReadOnly: "This session is read-only; ask for workspace-write",
  remedyUnknownPath: "Write inside the workspace or $TMPDIR; the user can open another folder with `/posix allow FOLDER`",
  remedyProtected: "It decides what runs outside the sandbox, so only a call with full access can change it",
  remedyNotTheUsers: "The user could not write there without the sandbox either; use the workspace or $TMPDIR",
  remedyOneCall: "Use the workspace or $TMPDIR, or ask for full access for this one call",
  remedyAllowFolder: "The user can open its folder to this workspace with `/posix allow {folder}`",
  remedyAllowDrive: "Ask the user to type `/posix allow {grant}`",
  remedyOwnDistro: "Use a path in this distro",
  rulesWritable: "Commands run in a sandbox that lasts: a server started with & keeps running, and later calls can see and kill it. You may write the workspace, its git repository, /tmp ($TMPDIR) and the package managers' caches.",
  rulesReadOnly: "Commands run in a sandbox in which nothing is writable.",
  rulesFolders: "Also writable: {folders}.",
  rulesSockets: "Open sockets: {sockets}.",
  rulesNoNetwork: "The network is off.",
  rulesAsking: "Other sockets (ssh-agent, Docker), sudo and Windows programs are closed. A refusal names its remedy. For a lasting need, ask the user to type `/posix allow PATH`, which opens one folder or socket; you cannot run it yourself. For a single call, ask for wider sandbox permissions.",
  searchSkipped: "[The search skipped these, so it has no results from them:\n{paths}]",
  searchSkippedMore: "… and {count} more",
  searchSkippedUncounted: "… and many more",
  searchOddName: "the name is not one line of UTF-8; in bash, write it as shown",
  searchFoundNoFile: "[No file was searched: the folder has none that passes the filter and the ignore files.]",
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
  shellDropped: "[some {stream} was dropped from memory, and could not be saved]",
  shellDroppedToSpill: "[some {stream} was dropped from memory; full output: {path}]",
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
  loginTimedOut: "[the startup files of {shell} did not finish within {ms} ms, so commands run with a plain environment until one of those files changes]",
  loginEnded: "[{shell} exited while it read its startup files, so commands run with a plain environment until one of those files changes]",
  loginFailed: "[the login environment could not be read, so this command ran with a plain one: {detail}]",
  processLost: "[the process was lost: {detail}]",
  startupExposed: "A sandboxed session may write {root} in distro {distro}, and so could change what your login shell runs. From now on the startup files are read inside the sandbox, and only the system's Node is used. To undo this, review those files, delete {marker} and restart.",
  distroPrompt: "This session works inside the WSL distro {distro}. Commands run in bash on Linux, and every file tool takes Linux paths.",
  toolWithheld: "Tool {tool} is withheld from sessions in a WSL distro, because it would act on Windows.",
  lendingFailed: "Could not give the tools of {plugin} to a distro session, so they are withheld: {detail}",
  sessionCleanupFailed: "Could not clear up after a session in distro {distro}: {detail}",
  shellModeChanged: "the sandbox changed; its mode is now {mode}"
};

// runtime-src/base/notices.ts
function notice(id, params) {
  return fillPlaceholders(NOTICES[id], params);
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
  const { promise, resolve } = Promise.withResolvers();
  if (present.has(wslPath)) return promise;
  let status;
  const ask = () => {
    if (present.has(wslPath)) return;
    status ??= startStatus().on("error", () => {
    }).on("exit", (code) => code === NOT_INSTALLED ? resolve() : code === 0 && present.add(wslPath));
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
function spawnOptions(hostCwd) {
  const env = { ...Object.fromEntries(Object.entries(process.env).filter(([name]) => name.toUpperCase() !== "WSLENV")), WSL_UTF8: "1" };
  return { cwd: hostCwd || homedir(), env, windowsHide: true };
}
function startWsl({ wslPath, hostCwd }, args) {
  const options = spawnOptions(hostCwd);
  const folder = options.cwd;
  const start = (words) => spawn(wslPath, words, options);
  const child = start(args);
  child.stdin.on("error", () => {
  });
  const closed = new Promise((resolve, reject) => {
    const notInstalled = (detail) => reject(new PosixEnvError("WSL_NOT_INSTALLED", { path: wslPath, folder, detail }));
    child.on("error", (error) => notInstalled(error.message));
    void noticeAbsence(wslPath, child, () => start(["--status"])).then(() => {
      notInstalled(notice("wordWslAbsent", {}));
      child.kill("SIGKILL");
    });
    child.on("close", (code, signal) => resolve(code ?? signal));
    child.on("exit", (code, signal) => setTimeout(resolve, LIMITS.outputDrainMs, code ?? signal).unref());
  });
  return { child, closed };
}
function selectDistro(distro, user) {
  return ["-d", distro, ...user === "" ? [] : ["-u", user]];
}
function decodeWslText(bytes) {
  return new TextDecoder(bytes.includes(0) ? "utf-16le" : "utf-8").decode(bytes);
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
  return { status: await closed, stdout: decodeWslText(stdout.from(0)), stderr: decodeWslText(stderr.from(0)) };
}
function readWslNow({ wslPath, hostCwd }, args, timeout) {
  const { status, stdout } = spawnSync(wslPath, args, { ...spawnOptions(hostCwd), timeout, killSignal: "SIGKILL" });
  return status === 0 ? decodeWslText(stdout) : "";
}
function describeStatus(status) {
  return typeof status === "number" ? `exit code ${status | 0}` : status;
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
    throw new PosixEnvError("WSL_START_FAILED", { subject: "the list of distros", status: describeStatus(status), detail: stdout.trim() });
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
  return distros.filter(({ usable }) => usable).map(({ name }) => name).join(", ") || "none";
}
async function defaultDistro(options) {
  const distros = await listDistros(options);
  const chosen = distros.find(({ isDefault }) => isDefault);
  if (chosen?.usable) return chosen.name;
  throw new PosixEnvError("WSL_NO_DEFAULT_DISTRO", { distro: chosen?.name ?? "none", usable: usableNames(distros) });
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
  ROW_ID: () => ROW_ID
});
var ROW_ID = "wsl-shell";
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
  writableRoots: [],
  allowSockets: [],
  hiddenPaths: ["$DSH_HOME/.credentials.yaml", "$DSH_HOME/.env", "~/.dsh/.credentials.yaml", "~/.dsh/.env"],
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
  ROW_ID: () => ROW_ID2
});
var ROW_ID2 = "wsl-session";
var DEFAULTS2 = {
  shareRoots: ["\\\\wsl.localhost", "\\\\wsl$"],
  workspaces: [],
  routeWindowsFolders: false,
  projectTooling: true,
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
function harnessVersion(ctx) {
  try {
    const manifest = profileContext(ctx).installAnchor ?? createRequire(import.meta.url).resolve("@deepseek-ai/dsh-tools/package.json");
    return JSON.parse(readFileSync(manifest, "utf8")).version;
  } catch {
    return void 0;
  }
}
function isTooOld(ctx) {
  return /^0\.[01]\./.test(harnessVersion(ctx) ?? "");
}

// runtime-src/harness/compat/interception.ts
var ORIGINAL = /* @__PURE__ */ Symbol.for("cordis.original");
var SHADOW = /* @__PURE__ */ Symbol.for("cordis.shadow");
function original(service) {
  return Reflect.get(service, ORIGINAL) ?? service;
}
function intercept(owner, service, name, wrap) {
  const target = original(service);
  const [stock, own] = [target[name], Object.getOwnPropertyDescriptor(target, name)];
  if (typeof stock !== "function") throw new PosixEnvError("WORKSPACE_SEAM_MISSING", { member: `${owner}.${name}` });
  let current = wrap(stock);
  function value(...args) {
    return current.apply(this, args);
  }
  Object.defineProperty(target, name, { value, configurable: true, writable: true });
  return () => {
    current = stock;
    if (target[name] !== value) return;
    if (own) Object.defineProperty(target, name, own);
    else Reflect.deleteProperty(target, name);
  };
}
function substitute(plugin, substitutes) {
  const chosen = (name, stock) => stock && Object.hasOwn(substitutes, name) ? substitutes[name](stock) : stock;
  const members = {
    ...Object.fromEntries(Object.keys(substitutes).map((name) => [name, (stock) => chosen(name, stock)])),
    get: (get2) => (name, strict) => chosen(name, get2(name, strict))
  };
  for (const [name, change] of Object.entries(members)) {
    let get2 = function() {
      const stock = Reflect.get(Object.getPrototypeOf(plugin), name, this);
      return this === plugin ? change(stock) : stock;
    };
    var get = get2;
    Object.defineProperty(plugin, name, { get: get2, configurable: true });
  }
  return () => Object.keys(members).forEach((name) => Reflect.deleteProperty(plugin, name));
}
function substituteInEach(ctx, pluginName, substitutes) {
  const changed = /* @__PURE__ */ new Map();
  const follow = (fiber) => {
    if (fiber.uid === null) changed.delete(fiber);
    else if (fiber.runtime?.name === pluginName) changed.set(fiber, substitute(fiber.ctx, substitutes));
  };
  for (const { fibers } of ctx.registry.values()) [...fibers].forEach(follow);
  ctx.on("internal/plugin", follow);
  ctx.effect(() => () => changed.forEach((undo) => undo()));
}
function contextOf(service) {
  return original(service).ctx;
}
function withServices(ctx, services) {
  const members = {};
  const define = (name, ours) => {
    function get() {
      const stock = () => Reflect.get(ctx, name, this);
      return Reflect.get(this, SHADOW) ? stock() : ours(stock);
    }
    Object.defineProperty(members, name, { get });
  };
  for (const name of Object.keys(services)) define(name, () => Reflect.get(services, name));
  define(
    "get",
    (stock) => (name, strict) => Object.hasOwn(services, name) ? Reflect.get(services, name) : stock()(name, strict)
  );
  return ctx.extend(members);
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

// runtime-src/harness/commands/confined-argv.ts
var RUNNER = "dsh-posix-env:confine";
function wrapArgv(argv, policy) {
  return [RUNNER, JSON.stringify(policy), ...argv];
}
function unwrapArgv(argv) {
  const [program, policy = "", ...rest] = argv;
  return program === RUNNER ? { argv: rest, policy: JSON.parse(policy) } : { argv: [...argv], policy: void 0 };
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

// runtime-src/harness/routing/call.ts
import { AsyncLocalStorage } from "node:async_hooks";
var calls = new AsyncLocalStorage();
function inCall(call, work) {
  return calls.run({ ...call, seen: /* @__PURE__ */ new Map() }, work);
}
function currentCall() {
  return calls.getStore();
}

// runtime-src/harness/tooling/mcp/relay.ts
import { randomBytes, randomUUID, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
var PROGRAM = [
  "const socket = require('node:net').connect(process.env.RELAY_ADDRESS)",
  "socket.write(process.env.RELAY_SECRET)",
  "process.stdin.pipe(socket).pipe(process.stdout)",
  "socket.on('error', () => {}).on('close', () => process.stdin.destroy())"
].join("; ");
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
  const name = `dsh-mcp-${randomUUID().slice(-12)}`;
  const address = process.platform === "win32" ? `\\\\.\\pipe\\${name}` : join(tmpdir(), name);
  const secret = randomBytes(32).toString("hex");
  const listener = createServer((socket) => admit(socket, Buffer.from(secret), serve));
  await once(listener.listen(address).unref(), "listening");
  const env = { RELAY_ADDRESS: address, RELAY_SECRET: secret, ELECTRON_RUN_AS_NODE: "1" };
  return { launch: { command: process.execPath, args: ["-e", PROGRAM], env, cwd: tmpdir() }, close: () => void listener.close() };
}

// runtime-src/wsl/access.ts
import { join as join2 } from "node:path";
var GUARDED = ["", "profiles", "posix-env", "posix-env/grants", "posix-env/exposed"].map((part) => `$DSH_HOME/${part}`);
var DSH_HOME = /^\$DSH_HOME(?=[\\/]|$)/;
var spelt = /* @__PURE__ */ new WeakMap();
function reachable(opened, paths) {
  const { guest, distro } = opened;
  const known = spelt.get(guest) ?? /* @__PURE__ */ new WeakMap();
  const expand2 = (path) => DSH_HOME.test(path) ? join2(distro.dshHome, path.replace(DSH_HOME, "")) : path;
  if (!known.has(paths))
    spelt.set(
      guest,
      known.set(
        paths,
        paths.flatMap((path) => opened.reachablePath(expand2(path), "~") ?? [])
      )
    );
  return known.get(paths);
}
function limitsOf(opened, { keys }) {
  return { hidden: reachable(opened, keys.hiddenPaths), network: keys.network };
}
async function callerFor(opened, { session, home, bounds, standing, keys }) {
  const { distro } = opened;
  const given = bounds ?? standing;
  if (given === void 0) return distro.caller(session);
  const { otherDistro, path: workspace } = opened.locate(given.workspace);
  const elsewhere = otherDistro !== void 0 || home !== void 0 && !opened.serves(home.distro);
  const owner = elsewhere ? "" : opened.linuxPath(home?.folder ?? given.workspace);
  const folders = elsewhere ? { workspace: "/" } : { workspace, exactRoots: given.exactRoots.map((root) => opened.linuxPath(root)) };
  if (bounds === void 0) return distro.unconfinedCaller(session, { ...folders, owner });
  const grants = elsewhere ? [] : distro.grantsOf(owner).list();
  const granted = (wanted) => grants.flatMap(({ kind, path }) => kind === wanted ? path : []);
  return distro.caller(session, {
    ...folders,
    owner,
    mode: elsewhere ? "read-only" : bounds.mode,
    allowInterop: keys.allowInterop,
    network: keys.network,
    extraRoots: elsewhere ? [] : keys.writableRoots.map((root) => opened.linuxPath(root, "~")),
    grantedRoots: granted("folder"),
    sockets: elsewhere ? [] : [...keys.allowSockets.map((path) => opened.linuxPath(path, "~")), ...granted("socket")],
    hidden: reachable(opened, keys.hiddenPaths),
    guarded: reachable(opened, GUARDED)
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
  return { timeoutMs: keys.loginTimeoutMs, exposed: opened.distro.exposure.recorded, limits: limitsOf(opened, access) };
}
async function prepareSpawn(opened, order) {
  const { program, timeoutMs } = order;
  const command = order.command === void 0 ? void 0 : commandBytes(order.command);
  const caller = await callerFor(opened, order.access);
  const cwd = opened.linuxPath(await followParentSteps(opened, async () => caller, order.cwd));
  const asUser = program.kind !== "ripgrep";
  const login = asUser ? loginOptions(opened, order) : void 0;
  const env = variables(opened, asUser ? order.keys.forwardEnv : [], order.env);
  return { connection: opened.guest.connection, command, request: { caller, program, cwd, env, login, timeoutMs } };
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
  translations: ["/usr/share/locale", "/usr/share/locale-langpack"],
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
    x64: { audit: 3221225534, socket: 41, refused: [425, 426, 427] },
    arm64: { audit: 3221225655, socket: 198, refused: [425, 426, 427] }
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

// runtime-src/wsl/bootstrap.ts
import { readFileSync as readFileSync2 } from "node:fs";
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
var NAME_NODE = [
  "n=$(command -v node)",
  'if [ "$n" = "$FNM_MULTISHELL_PATH/bin/node" ] && [ "$FNM_DIR" ]; then n=$(readlink -f "$FNM_MULTISHELL_PATH")/bin/node',
  'case $n in "$(readlink -f "$FNM_DIR")"/*) ;; *) n=$FNM_DIR/aliases/default/bin/node;; esac; fi',
  'echo "$n" >"$DSH_NODE"'
].join("; ");
var ASK_FOR_NODE = `exec /bin/sh -c '${NAME_NODE}'`;
function assignments(variables2) {
  return Object.entries(variables2).map((entry) => entry.join("=")).join(" ");
}
var DEFINE_SAFE = [
  'safe() { r=$(readlink -f "$1"); case $r in',
  `${PATHS.packaged.map((folder) => `${folder}/*`).join("|")}) ;;`,
  '"$HOME"/*) return 1;;',
  '*) [ ! -w "$r" ] && [ ! -w "${r%/*}" ];; esac; }'
].join(" ");
var FIND_NODE = [
  "exposed=$1 seconds=$2 ask=$3; shift 3",
  'recent() { case $("$1" --version 2>/dev/null </dev/null) in ""|v[0-9].*|v1[01].*|v12.[0-9].*|v12.1[0-9].*|v12.2[01].*) return 1;; esac; }',
  DEFINE_SAFE,
  `for n in ${SYSTEM_NODES.join(" ")}; do [ -x $n ] && { [ $exposed = false ] || safe $n; } && recent $n && exec $n "$@"; done`,
  `login() { printf " %s\\n" "$ask" "$ask" | env DSH_NODE="$f" ${assignments(NO_PROJECT)} "$@" timeout -s KILL $seconds setsid "$SHELL" -l -i -c "$ask"; }`,
  // A startup file that ends in `exec tmux` gets to its end only inside tmux.
  `if [ $seconds != 0 ] && f=$(mktemp); then { login; [ $? = 137 ] || [ -s "$f" ] || login ${assignments(IN_A_MULTIPLEXER)}; } >/dev/null 2>&1`,
  'n=$(readlink -f "$(cat "$f")"); rm -f "$f"; recent "$n" && exec "$n" "$@"; fi',
  `echo ${NO_NODE}; exit 1`
].join("; ");
var packedGuest;
function guestCode() {
  return packedGuest ??= gzipSync(readFileSync2(createRequire2(import.meta.url).resolve("#guest")));
}
async function notFound(options, distro) {
  const usable = await listDistros(options).then(usableNames, () => "unknown");
  return new PosixEnvError("WSL_DISTRO_NOT_FOUND", { distro, usable });
}
async function explainExit(options, target, status, stdout, stderr) {
  const { distro, user, exposed } = target;
  const text = decodeWslText(stdout);
  if (stdout.includes(NO_NODE))
    return new PosixEnvError(exposed || !options.loginShell ? "WSL_SYSTEM_NODE_MISSING" : "WSL_NODE_MISSING", { distro });
  if (text.includes("DISTRO_NOT_FOUND")) return notFound(options, distro);
  if (text.includes("WSL_E_USER_NOT_FOUND")) return new PosixEnvError("WSL_USER_NOT_FOUND", { distro, user });
  const detail = `${text}
${stderr.toString().replaceAll("\0", "")}`.replace(/\s+/g, " ").trim().slice(-DETAIL_CHARACTERS);
  return new PosixEnvError("WSL_START_FAILED", {
    subject: `distro ${distro}`,
    status: describeStatus(status),
    detail: detail || "no message"
  });
}
async function startGuest(options, target, signal) {
  const { distro, user, exposed } = target;
  if (!/^\w[\w.-]*$/.test(distro)) throw await notFound(options, distro);
  if (!/^(?:\w[\w.@$-]*)?$/.test(user)) throw new PosixEnvError("WSL_USER_NOT_FOUND", { distro, user });
  refuseContainerEngine(distro);
  const code = guestCode();
  const seconds = options.loginShell && !exposed ? Math.ceil(options.loginTimeoutMs / 1e3) : 0;
  const script = ["/bin/sh", "-c", FIND_NODE, "sh", String(exposed), String(seconds), ASK_FOR_NODE];
  const wsl = startWsl(options, [...selectDistro(distro, user), "--cd", "/", "--exec", ...script, ...loaderArguments(code)]);
  const { child, closed } = wsl;
  child.stdin.write(code);
  const stderr = keepTail(child.stderr);
  const stdout = new Tail(LIMITS.wslOutputBytes);
  const ready = new Promise((resolve, reject) => {
    const scan = (bytes) => {
      stdout.append(bytes);
      if (!stdout.from(stdout.end - bytes.length - HANDSHAKE.length).includes(HANDSHAKE)) return;
      child.stdout.off("data", scan).pause();
      resolve();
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
    return new Promise((resolve) => this.unacknowledged.set(serial, resolve));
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
    for (const resolve of this.unacknowledged.values()) resolve();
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
  send(message, payload = NO_BYTES, sent) {
    const pieces = encodeFrame({ header: message, payload });
    if (!this.output.writable) return;
    this.output.cork();
    for (const piece of pieces) this.output.write(piece, piece === payload ? sent : void 0);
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
    const reply = new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.link.send({ type: "call", id, op, params }, payload);
      this.pending.set(id, { channel, resolve, reject });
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
var Connection = class {
  alive = true;
  wsl;
  client;
  heartbeat;
  idleTimer;
  silentBeats = 0;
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
    this.idleTimer = setTimeout(() => this.client.busy || idle(), timeouts.idleTimeoutMs).unref();
    const exited = (status) => this.drop(new PosixEnvError("WSL_CONNECTION_LOST", { distro, status: describeStatus(status) }));
    wsl.closed.then(exited, (error) => this.drop(error));
  }
  /** For a call that lasts as long as its caller wants. */
  open(op, params, payload) {
    const call = this.client.call(op, params, payload);
    const ended = () => void (this.alive && this.idleTimer.refresh());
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
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join as join3 } from "node:path";
var Exposure = class {
  marker;
  constructor(dshHome, distro) {
    this.marker = join3(dshHome, "posix-env", "exposed", `${encodeURIComponent(distro.toLowerCase())}.txt`);
  }
  get recorded() {
    return existsSync(this.marker);
  }
  /** Whether it is new. */
  record(root) {
    if (this.recorded) return false;
    mkdirSync(dirname(this.marker), { recursive: true });
    writeFileSync(this.marker, `${root}
`);
    return true;
  }
};

// runtime-src/wsl/grants.ts
import { createHash, randomUUID as randomUUID2 } from "node:crypto";
import { mkdirSync as mkdirSync2, readFileSync as readFileSync3, renameSync, rmSync, statSync, writeFileSync as writeFileSync2 } from "node:fs";
import { dirname as dirname2, join as join4 } from "node:path";
var VERSION = 1;
var KINDS = ["folder", "socket", "read"];
function isGrant(value) {
  return KINDS.includes(value?.kind) && typeof value?.path === "string" && value.path.startsWith("/");
}
var UserGrants = class {
  file;
  owner;
  kept;
  constructor(dshHome, distro, workspace) {
    this.owner = { distro: distro.toLowerCase(), workspace };
    const name = createHash("sha256").update(JSON.stringify(this.owner)).digest("hex").slice(0, 24);
    this.file = join4(dshHome, "posix-env", "grants", `${name}.json`);
  }
  /** Read again when the file changes, so that a revocation in another harness holds here too. */
  list() {
    const stats = statSync(this.file, { throwIfNoEntry: false });
    if (stats === void 0) return [];
    const stamp = `${stats.ino}:${stats.size}:${stats.mtimeMs}`;
    if (this.kept?.stamp !== stamp) this.kept = { stamp, grants: this.read() };
    return this.kept.grants;
  }
  add(grant) {
    this.save([...this.list().filter(({ path }) => path !== grant.path), grant]);
  }
  remove(paths) {
    this.save(this.list().filter(({ path }) => !paths.includes(path)));
  }
  read() {
    try {
      const { version, grants } = JSON.parse(new TextDecoder().decode(readFileSync3(this.file)));
      if (version !== VERSION) throw new Error(`its version is ${version}, and this release reads ${VERSION}`);
      if (!Array.isArray(grants) || !grants.every(isGrant)) throw new Error('"grants" is not a list of kinds and Linux paths');
      return grants;
    } catch (error) {
      throw new PosixEnvError("GRANTS_UNREADABLE", { file: this.file, detail: messageOf(error) });
    }
  }
  save(grants) {
    if (grants.length === 0) return rmSync(this.file, { force: true });
    const draft = `${this.file}.${randomUUID2()}.tmp`;
    mkdirSync2(dirname2(this.file), { recursive: true });
    writeFileSync2(draft, `${JSON.stringify({ version: VERSION, ...this.owner, grants }, void 0, 2)}
`);
    renameSync(draft, this.file);
  }
};

// runtime-src/wsl/workspaces.ts
import { createHash as createHash2, randomBytes as randomBytes2 } from "node:crypto";
function sessionKey(id) {
  return createHash2("sha256").update(id).digest("hex").slice(0, 12);
}
var Workspaces = class {
  shared = /* @__PURE__ */ new Map();
  latest = /* @__PURE__ */ new Map();
  /** Without a `name`, the one that the session used last, or else one of its own. */
  join(session, name) {
    const before = this.latest.get(session);
    if (name === void 0 && before) return before;
    const key = before?.key ?? sessionKey(session);
    const workspace = this.shared.get(name ?? key) ?? { temp: randomBytes2(4).toString("hex"), sessions: /* @__PURE__ */ new Set(), grants: /* @__PURE__ */ new Map() };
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
  get temps() {
    return [...this.shared.values()].map(({ temp }) => temp);
  }
  clear() {
    this.shared.clear();
    this.latest.clear();
  }
};

// runtime-src/wsl/distro.ts
import { randomBytes as randomBytes3 } from "node:crypto";
function nameOf({ workspace, exactRoots = [], owner = workspace }) {
  return JSON.stringify([workspace, exactRoots, owner]);
}
var Distro = class {
  name;
  user;
  exposure;
  host;
  id = randomBytes3(6).toString("hex");
  workspaces = new Workspaces();
  userGrants = /* @__PURE__ */ new Map();
  closing = new AbortController();
  running;
  changing;
  /** The scratch folders in which an idle guest left files. */
  kept = [];
  constructor(name, user, host) {
    this.name = name;
    this.user = user;
    this.host = host;
    this.exposure = new Exposure(host.dshHome, name);
  }
  get dshHome() {
    return this.host.dshHome;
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
    this.change(async () => this.running = await this.start(signal));
    await this.changing;
    return this.running;
  }
  /** An unconfined caller has the scratch folders of `name`, or else those that its session used last. */
  unconfinedCaller(sessionId, name) {
    const { key, workspace } = this.workspaces.join(sessionId, name && nameOf(name));
    return { session: key, temp: workspace.temp };
  }
  async caller(sessionId, request) {
    if (request === void 0) return this.unconfinedCaller(sessionId);
    const { key, workspace } = this.workspaces.join(sessionId, nameOf(request));
    const { temp, grants } = workspace;
    const { mode, allowInterop, network, owner: _, ...folders } = request;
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
      this.host.warn(notice("startupExposed", { root: grant.exposing, distro: this.name, marker: this.exposure.marker }));
    }
    return { session: key, temp, confinement: { mode, grant, allowInterop, network } };
  }
  /** Ends the session's processes, and what it was the last to use. What a subagent shared passes to its `heir`. */
  async endSession(sessionId, heir) {
    const released = this.workspaces.leave(sessionId, heir);
    if (released === void 0 || this.closing.signal.aborted) return;
    const hasFiles = () => released.some((temp) => this.kept.includes(temp));
    const guest = await this.settledGuest() ?? (hasFiles() ? await this.guest() : void 0);
    await guest?.connection.ask("endSession", { session: sessionKey(sessionId), heir: heir && sessionKey(heir), released });
  }
  async close() {
    this.closing.abort(new PosixEnvError("WSL_CLOSED", {}));
    this.workspaces.clear();
    const running = await this.settledGuest();
    const cleaner = () => this.start(AbortSignal.timeout(this.host.options().wslTimeoutMs)).catch(() => void 0);
    const guest = running ?? (this.kept.length > 0 ? await cleaner() : void 0);
    await guest?.connection.close();
  }
  async start(signal) {
    const options = this.host.options();
    const wsl = await startGuest(options, { distro: this.name, user: this.user, exposed: this.exposure.recorded }, signal);
    const connection = new Connection(wsl, this.name, options, () => this.change(() => this.park()));
    try {
      const { value: facts } = await connection.ask("hello", { host: this.id, temps: this.workspaces.temps });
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
    return this.running?.connection.alive ? this.running : void 0;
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
    if (text.includes("\0")) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: "The path" });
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
var NEVER_RAN = { exitCode: null, signal: "SIGTERM", timedOut: false };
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
  start(stdio, { connection, request, command }) {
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
    if (pipe) return new Promise((resolve) => pipe.write(bytes, () => resolve()));
  }
  endOutput() {
    this.collected.stdout?.end([]);
    this.collected.stderr?.end(this.notices);
    for (const pipe of Object.values(this.piped)) pipe.end();
  }
};

// runtime-src/wsl/distros.ts
var Distros = class {
  host;
  distros = /* @__PURE__ */ new Map();
  automounts = /* @__PURE__ */ new Map();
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
  /** Starts the distro's guest if need be. */
  async open({ distro: name, user, cwd, shareRoots }) {
    const distro = await this.get(name, user);
    const guest = await distro.guest();
    this.automounts.set(distro.name.toLowerCase(), guest.facts.automount);
    return new OpenDistro(distro, guest, shareRoots, cwd);
  }
  /** The process exists at once, and starts when its distro is ready. */
  run(target, order, stdio) {
    return new RemoteProcess(
      stdio,
      this.open(target).then((opened) => prepareSpawn(opened, order))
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
          if (!hasCode(error, "WSL_CLOSED"))
            this.host.warn(notice("sessionCleanupFailed", { distro: distro.name, detail: messageOf(error) }));
        })
      )
    );
  }
  async close() {
    await Promise.all([...this.distros.values()].map((distro) => distro.close()));
  }
  findDefault() {
    this.defaultName ??= defaultDistro(this.host.options()).catch((error) => {
      this.defaultName = void 0;
      throw error;
    });
    return this.defaultName;
  }
};

// runtime-src/shell/quiet-terminal.ts
var QUIET_TERMINAL = { NO_COLOR: "1", TERM: "dumb", PAGER: "cat", GIT_PAGER: "cat" };

// runtime-src/shell/render.ts
import { stripVTControlCharacters } from "node:util";
var COLUMN_ONE = /\x1b\[[01]?G/g;
var CONTROL_STRING = /\x1b[\]P^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
var LEFTOVER_CONTROLS = /[\x07\x0e\x0f\x1b\x9b]/g;
function cleanTerminalText(text) {
  const plain = stripVTControlCharacters(text.replace(COLUMN_ONE, "\r").replace(CONTROL_STRING, "")).replace(LEFTOVER_CONTROLS, "");
  return plain.split("\n").map(lastFrame).join("\n");
}
function lastFrame(line) {
  const frame = line.split("\r").findLast((candidate) => candidate !== "") ?? "";
  if (!frame.includes("\b")) return frame;
  const cells = [];
  let column = 0;
  for (const character of frame) {
    if (character === "\b") column = Math.max(0, column - 1);
    else cells[column++] = character;
  }
  return cells.join("");
}
function reportOf(result) {
  const { stdout, stderr, exitCode, signal, restartNotice } = result;
  const notes = joinLines([truncationNote("stdout", stdout), truncationNote("stderr", stderr), outcomeNote(result)]);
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

// runtime-src/base/linux-path.ts
function isInside(folder, path) {
  return path === folder || folder === "/" || path.startsWith(`${folder}/`);
}
function isInsideAny(folders, path) {
  return folders.some((folder) => isInside(folder, path));
}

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
    opened.then((ready) => prepareSpawn(ready, guests.order(call, { ...what, cwd, env })))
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

// runtime-src/shell/script.ts
var MARKER_LEAD = "";
var RUN = "";
var END = "";
var NONCE_CHARACTERS = 24;
var BEFORE_COMMAND = "__dsh_before_command";
var LENGTH_DIGITS = 10;
var FIRST_DATA = 200;
var FIRST_READ = 1 + LENGTH_DIGITS + FIRST_DATA;
var END_LEAD = `${END}
#`;
var RUN_LINE = [
  "\\builtin trap - ERR RETURN",
  "\\__dsh_begin &&_=",
  '{ \\builtin eval -- "${__dsh_text:LINENO=1,0}" >&41 2>&42 &&_=',
  `${END} '"$__dsh_text"'; } <&40`,
  `\\__dsh_arm ${END_LEAD.length + NONCE_CHARACTERS}`
].join("; ");
var PRELUDE = String.raw`
# Every other builtin is reached through "builtin". POSIX mode alone can remove a function of that name.
__dsh_unshadow() {
  if [[ -o posix ]]; then \unset -f builtin; \builtin return 0; fi
  __dsh_options=:$BASHOPTS:
  POSIXLY_CORRECT=1
  \unset -f builtin
  \unset -v POSIXLY_CORRECT
  for __dsh_option in inherit_errexit interactive_comments shift_verbose sourcepath; do
    if [[ $__dsh_options == *:$__dsh_option:* ]]
    then \builtin shopt -s "$__dsh_option"
    else \builtin shopt -u "$__dsh_option"
    fi
  done
}
__dsh_read() {
  \builtin read -r -N ${FIRST_READ} __dsh_text || \builtin exit
  __dsh_length=$((10${expand(`__dsh_text:0:${LENGTH_DIGITS + 1}`)}))
  if ((__dsh_length > ${FIRST_DATA})); then
    \builtin read -r -N "$((__dsh_length - ${FIRST_DATA}))" __dsh_more || \builtin exit
    __dsh_text+=$__dsh_more __dsh_more=
  fi
  \builtin printf -v __dsh_text %b "${expand(`__dsh_text:${LENGTH_DIGITS + 1}:__dsh_length-1`)}"
  \builtin export -n __dsh_text
}
__dsh_cd() {
  \__dsh_read
  case $__dsh_text in
    \~ | \~/*) \builtin cd -- "${expand("HOME-")}${expand("__dsh_text:1")}" ;;
    *) CDPATH= \builtin cd -- "$__dsh_text" ;;
  esac
}
__dsh_begin() {
  \builtin unalias ${RUN}
  \__dsh_read
  \builtin history -s -- "${expand(`__dsh_text:0:${LIMITS.shellHistoryEntryCharacters}`)}"
  ${expand(`${BEFORE_COMMAND}:+"$${BEFORE_COMMAND}"`)}
  \builtin return "${expand("__dsh_status-0")}"
}
__dsh_return() { \builtin return "${expand("__dsh_status-0")}"; }
${END}() {
  __dsh_status=$?
  \__dsh_unshadow
  \builtin enable alias cd eval exit export history printf read return set shopt trap unalias
  \builtin set +eu
  __dsh_text=#${expand("1-")}
  (($#)) || \builtin read -r -N ${NONCE_CHARACTERS + 1} __dsh_text || \builtin exit
  \builtin printf '\036%s%s %s\0' "${expand("__dsh_text:1")}" "$__dsh_status" "${expand("PWD-")}" >&41 || \builtin exit "$__dsh_status"
  \builtin printf '\036%s\0' "${expand("__dsh_text:1")}" >&42 || \builtin exit "$__dsh_status"
  (($#)) || \__dsh_arm 0
}
# Passes over $1 characters, and puts the next nonce in the alias, out of a trace's sight. The caller has its answer by now.
__dsh_arm() {
  \builtin set -- "$1" "$-"
  \builtin set +x
  \builtin read -r -N "$(($1 + ${NONCE_CHARACTERS + 1}))" __dsh_text || \builtin exit
  __dsh_text=${expand("__dsh_text:$1:-1")}
  \builtin export -n __dsh_text
  \builtin shopt -s expand_aliases
  \builtin alias '${RUN}=${RUN_LINE}'
  # After a syntax error, the parser expands no alias until it has read a whole line.
  \builtin eval :
  [[ $2 != *x* ]] || \builtin set -x
}
__dsh_unshadow
builtin readonly -f __dsh_unshadow __dsh_read __dsh_cd __dsh_begin __dsh_return __dsh_arm ${END}
HISTSIZE=${LIMITS.shellHistoryEntries}
builtin unset -f exec
exec 40</dev/null 41>&1 42>&2 >&- 2>&-
`.replace(/^ *#.*\n|^ +/gm, "");
function expand(parameter) {
  return `\${${parameter}}`;
}
var BYTE_ESCAPES = Array.from({ length: 256 }, (_, byte) => `\\x${byte.toString(16).padStart(2, "0")}`);
function withData(text, line) {
  const data = Buffer.from(text).toString("latin1").replace(/[^ -[\]-~]/g, (byte) => BYTE_ESCAPES[byte.charCodeAt(0)]);
  return `${line}
#${String(data.length + 1).padStart(LENGTH_DIGITS, "0")}${data.padEnd(FIRST_DATA - 1)}
`;
}
function commandScript(command) {
  return withData(command, RUN);
}
function asideScript(line) {
  return `${line} &&_=
\\__dsh_return &&_=
`;
}
function changeDirectoryScript(directory) {
  return withData(directory === "-" ? "./-" : directory, "\\__dsh_cd &&_=");
}
function endScript(nonce, next) {
  return `${END_LEAD}${nonce}${next}
`;
}

// runtime-src/shell/stream-capture.ts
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
    this.#relieve();
    const shown = this.#keptFrom(0);
    const stream = { text: this.#decode(shown), shownBytes: shown.length, totalBytes: this.#tail.end, truncated: this.#truncated };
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
      this.#spill.sink.on("drain", () => this.#relieve());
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
    this.#relieve();
  }
  #relieve() {
    this.#congestion?.resolve();
    this.#congestion = void 0;
  }
};
function byteBudget(stream, budget) {
  if ("maxCharacters" in budget) return budget.maxCharacters * MAX_CHARACTER_BYTES;
  return stream === "stdout" ? budget.maxStdoutBytes : budget.maxStderrBytes;
}

// runtime-src/shell/live-shell.ts
import { randomBytes as randomBytes4 } from "node:crypto";
import { finished as finished2 } from "node:stream/promises";
var STREAMS = ["stdout", "stderr"];
function newNonce() {
  return randomBytes4(NONCE_CHARACTERS / 2).toString("hex");
}
var LiveShell = class {
  ended;
  #process;
  #options;
  #scanners;
  #captures;
  /** Captures that a command's marker has closed, so that a background process cannot add to them. */
  #closed = {};
  #drained;
  #nextNonce = newNonce();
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
  /** With `closesOutput`, the next `takeOutput` gives nothing that came after the script's end. */
  send(script, closesOutput) {
    if (this.#ending !== void 0) return Promise.resolve(this.#ending);
    const nonce = this.#nextNonce;
    this.#nextNonce = newNonce();
    const trailers = {};
    return new Promise((resolve) => {
      this.#reply = resolve;
      for (const name of STREAMS) {
        this.#scanners[name].expect(MARKER_LEAD + nonce, (trailer) => {
          trailers[name] = trailer;
          if (closesOutput) this.#closed[name] = this.#swapCapture(name);
          const { stdout, stderr } = trailers;
          if (stdout === void 0 || stderr === void 0) return;
          resolve({ kind: "finished", status: Number.parseInt(stdout), cwd: stdout.slice(stdout.indexOf(" ") + 1) });
        });
      }
      this.#process.stdin.write(script + endScript(nonce, this.#nextNonce));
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
  #lostBecause;
  constructor(options) {
    this.#options = options;
    this.#cwd = options.cwd;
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
  runAside(line) {
    return this.#enqueue(async () => {
      if (this.#shell === void 0) return false;
      const reply = await waitFor(this.#shell.send(asideScript(line), false), LIMITS.shellStopMs, this.#disposal.signal);
      if (typeof reply !== "symbol" && reply.kind === "finished") return true;
      await this.#discard(describeLoss(reply));
      return false;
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
    const { workspace } = this.#options;
    const moved = await shell.send(changeDirectoryScript(workdir), false);
    if (moved.kind !== "finished" || moved.status === 0 || workspace === void 0 || ANCHORED.test(workdir)) return moved;
    return shell.send(changeDirectoryScript(`${workspace}/${workdir}`), false);
  }
  /** Gives nothing when aborted. */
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
    const script = PRELUDE + (cwd === void 0 ? "" : changeDirectoryScript(cwd));
    const reply = await waitFor(
      launching.then((shell2) => shell2.send(script, true)),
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
  /** A command can unset or overwrite `PWD`. */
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

// generated/chinese.ts
var CHINESE_ERRORS = {
  SANDBOX_CACHES_USAGE: {
    message: "`/posix caches` 不接受“{words}”。",
    remedy: "请使用 `/posix caches`、`/posix caches clear` 或 `/posix caches clear all`。"
  },
  SANDBOX_CACHES_NO_DISTRO: { message: "此会话不在发行版中，因此没有缓存层。", remedy: "请在 WSL 目录上的会话中运行此命令。" },
  SANDBOX_CACHES_UNUSABLE: { message: "无法在 {path} 中保存缓存层：它属于其他用户，或无法创建。", remedy: "请删除它，或为其腾出空间。在此之前缓存为只读。" },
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
  HARNESS_RESTART_NEEDED: { message: "插件是在 harness 运行期间添加的，因此这些内置行仍在运行：{rows}。目录选择器和终端尚不能使用发行版。", remedy: "请重启 harness。" },
  HARNESS_WARNED: { message: "插件记录了警告：{text}", remedy: "若该问题已解决，重启后此行即会消失。" },
  CLI_USAGE: { message: "{problem}", remedy: "加上 --help 可查看命令和参数。" },
  HARNESS_UNSUPPORTED: { message: "harness 的版本是 {version}，而插件需要 {range}。", remedy: "请安装该范围内的 harness 版本，或升级插件。" },
  PROFILE_LAYER_MISSING: {
    message: "插件不是 profile {profile} 的一层。",
    remedy: "请在插件的克隆目录中运行 `node scripts/install.ts --profile {profile}`，再运行 `/posix setup`，然后重启 harness。"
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
  PROFILE_ROW_UNKNOWN: { message: "{path} 中的覆盖项指向 {row} 行，而插件没有这一行。", remedy: "如果指的是 {nearest}，请修正该 id。" },
  PROFILE_ROWS_DROPPED: { message: "{path} 中对 wsl 行的覆盖替换了它包含的行，且遗漏了 {rows}。", remedy: "请删除它的 `config`，改为按各行自己的 id 分别覆盖。" },
  PROFILE_SWAP_BROKEN: {
    message: "{row} 行用于取代 {stock} 行，但两者同时启用或同时禁用。",
    remedy: "请在 profile 的配置层中禁用其中一个，并为另一个设置 `disabled: false`。"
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
  FILE_WRITER_LOST: { message: "发行版中负责写文件的进程被终止。文件内容要么是旧的，要么是新的。", remedy: "请先读取文件，必要时重试。" },
  FILE_MOUNT_UNRESPONSIVE: { message: "位于 {mount} 的文件系统已有 {ms} 毫秒没有响应。", remedy: "请在其恢复之前先处理其他文件，或请用户重新挂载。" },
  FILE_OUTSIDE_DISTRO: {
    message: '无法使用 "{path}"：它位于 Windows 驱动器或其他发行版中，而当前会话位于 {distro}。',
    remedy: "{remedy}，或将 wsl-fs 行的 restrictToDistro 设为 false。"
  },
  FILE_SANDBOX_DENIED: { message: '无法写入 "{path}"：{mode} 模式下禁止访问该文件。{remedy}' },
  FILE_HIDDEN: { message: '无法使用 "{path}"：用户已对沙箱隐藏该路径。', remedy: "只有用户可以通过 wsl-shell 行的 hiddenPaths 更改此设置。" },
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
    remedy: "请输入 `/posix allow PATH`、`/posix allow --read PATH` 或 `/posix revoke PATH`。"
  },
  GRANT_NO_SANDBOX: { message: "此会话不在发行版中工作，或 wsl 组的行已被禁用。", remedy: "请在 WSL 目录上的会话中输入该命令。" },
  GRANT_NOT_FOUND: { message: "{path} 处没有目录或套接字，也未在该处创建目录。", remedy: "请检查路径。若是套接字，请先启动其服务端。" },
  GRANT_IS_A_FILE: {
    message: "{path} 是文件，而只有目录或套接字可以开放。",
    remedy: "请指定其所在目录。若要让文件工具读取 Windows 驱动器上的文件，请输入 `/posix allow --read {path}`。"
  },
  GRANT_TOO_WIDE: { message: "{path} 是沙箱自身的组成部分，不能整体开放。", remedy: "请指定其中的某个目录或套接字，或将会话切换到 danger-full-access。" },
  GRANT_BEHIND_LINK: { message: "{path} 的路径中有一个受限命令可能创建的符号链接。", remedy: "请查看它指向何处，并改用那个路径。" },
  GRANT_UNKNOWN: {
    message: "{path} 不在本工作区的授权之列。",
    remedy: "`/posix allow` 可列出授权。profile 开放的内容需通过修改 writableRoots 或 allowSockets 来关闭。"
  },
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
  MCP_SERVER_ENDED: { message: "MCP 服务器 {server} 在发行版 {distro} 中已退出：{detail}", remedy: "请用 bash 工具试运行其命令，该工具具有相同的环境和沙箱。" },
  MCP_TOOL_REFUSED: { message: "未提供发行版内 MCP 服务器的工具 {tool}：{detail}。", remedy: "请重命名该服务器，或修正该工具。" },
  MCP_SERVER_DOWN: {
    message: "工具 {tool} 未执行：其 MCP 服务器应在发行版 {distro} 中运行，但在那里未提供该工具。",
    remedy: "请重试。若再次失败，harness 的日志会说明服务器未能启动的原因。"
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
  PAYLOAD_OUTDATED: {
    message: "win_bash 正在使用其他版本安装在 {root} 中的 bash，它可能缺少 chmod、tee、tar、cygpath 等工具。",
    remedy: "请运行 `/posix setup` 进行升级。"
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
  cachesCommand: "显示受限命令向包缓存中添加的内容。`clear` 清除本工作区的，`clear all` 清除所有工作区的。",
  cachesSummary: "本工作区的缓存层占用 {size}，上限为 {limit}。",
  cachesOthers: "其他工作区：",
  cachesHint: "缓存层位于 {path}。`/posix caches clear` 可清除本工作区的缓存层，不会改动你的真实缓存。",
  cachesCleared: "已清除 {size} 的缓存层。你的真实缓存保持不变。",
  cachesStillUsed: "仍有沙箱在使用旧文件，其空间将在该沙箱结束后释放。",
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
  checkHarnessUnknown: "harness 启动过一次后才能得知其版本",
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
  checkNeedsHarness: "在 harness 的安装目录之外无法测试；请输入 /posix doctor --self-test",
  reportPassed: "没有检查失败（{counts}）。",
  reportFailed: "有问题需要解决（{counts}）。",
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
  grantAllowHelp: "向本工作区开放一个目录或套接字：allow PATH。加 --read 则允许文件工具读取 Windows 驱动器上的路径。不带路径时列出已开放的内容。",
  grantRevokeHelp: "重新关闭：revoke PATH，或 revoke --all。",
  grantFolder: "写入 {path}",
  grantSocket: "套接字 {path}",
  grantRead: "用文件工具读取 {path}",
  grantsNone: "尚未向 {workspace} 开放任何内容。",
  grantsOfWorkspace: "已向 {workspace} 开放：",
  grantsOfProfile: "由 profile 向所有工作区开放：",
  grantAdded: "已允许：{grant}。",
  grantFolderIsNew: "该目录尚不存在，下一条命令会创建它。",
  grantLasts: "它对 {workspace} 上的所有会话有效，直到执行 `/posix revoke {path}`。",
  grantRevoked: "已撤销：{grant}。拥有该权限的受限进程均已结束。",
  grantWarnWayOut: "警告：这是离开沙箱的通道，因为其服务端会为任何连接者运行程序。",
  grantWarnKeys: "警告：命令现在可以用你的密钥签名和登录。若某个密钥能登录本机，它就是离开沙箱的通道。",
  grantWarnSocket: "警告：命令现在可以向其服务端提出你能提出的任何请求。若它会替你运行程序或写文件（如数据库之于超级用户），它就是离开沙箱的通道。",
  grantWarnSockets: "警告：其中的所有套接字也随之开放，其中可能有离开沙箱的通道。",
  grantWarnRunsLater: "警告：命令放在那里的内容，之后可能会被你自己的终端在沙箱之外运行或采用。",
  pickerRoot: "此电脑",
  pickerWslSilent: "WSL（尚无响应）",
  panelClose: "关闭",
  panelHide: "隐藏",
  panelInstall: "安装",
  panelNotNow: "暂不安装",
  panelPlan: "是否执行此计划？",
  panelWorking: "正在处理…",
  checkWinBashModes: "{release}。它仅在 danger-full-access 下运行；要在其他模式下使用 bash，请在 wsl-session 行中设置 routeWindowsFolders: true",
  partStaysOnWindows: "在发行版会话中，{part} 仍由 Windows 提供：{detail}",
  skillUnreadable: "发行版会话的部分技能被略过：{detail}",
  changesUnrecorded: "发行版会话无法获得变更文件卡片：{detail}"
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
import { AsyncLocalStorage as AsyncLocalStorage2 } from "node:async_hooks";
var spoken = new AsyncLocalStorage2();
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
function say(id, params) {
  return fillPlaceholders(currentLanguage() === "zh" && CHINESE_NOTICES[id] || NOTICES[id], params);
}
var WORDY_PARAMS = ["verb", "usable", "detail", "what"];
function translateParams(params) {
  const translate = (value) => CHINESE_NOTICES[Object.entries(NOTICES).find(([, text]) => text === value)?.[0] ?? ""] ?? value;
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, WORDY_PARAMS.includes(name) ? translate(value) : value]));
}
function explain({ code, params }) {
  const chinese = currentLanguage() === "zh";
  const { message, remedy } = (chinese ? CHINESE_ERRORS : ERRORS)[code];
  const values = chinese ? translateParams(params) : params;
  return { message: fillPlaceholders(message, values), remedy: remedy && fillPlaceholders(remedy, values) };
}
function sayError(error) {
  if (!(error instanceof PosixEnvError)) return messageOf(error);
  const { message, remedy = "" } = explain(error);
  return `${message}${message.endsWith("。") ? "" : " "}${remedy}`.trimEnd();
}

// runtime-src/wsl/node-absent.ts
function lacksNode(error) {
  return hasCode(error, "WSL_NODE_MISSING", "WSL_SYSTEM_NODE_MISSING");
}
function guestIfNode(distro) {
  return distro.guest().catch((error) => lacksNode(error) ? void 0 : Promise.reject(error));
}

export {
  __export,
  spellCommandsForTerminal,
  fillPlaceholders,
  describeError,
  PosixEnvError,
  hasCode,
  messageOf,
  LIMITS,
  warn,
  announce,
  loggedWarnings,
  info,
  settlesWithin,
  EXPIRED,
  ABORTED,
  waitFor,
  notice,
  startWsl,
  selectDistro,
  decodeWslText,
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
  isHarnessPathVariable,
  shareBehind,
  parseHostPath,
  ROW_ID,
  DEFAULTS,
  wsl_shell_exports,
  ROW_ID2,
  DEFAULTS2,
  wsl_session_exports,
  rootOf,
  hostService,
  profileName,
  harnessVersion,
  isTooOld,
  original,
  intercept,
  substitute,
  substituteInEach,
  contextOf,
  withServices,
  HOST_SHELLS,
  HOST_TOOLS,
  overlay,
  wrapArgv,
  unwrapArgv,
  storedAgent,
  isStored,
  inCall,
  currentCall,
  openRelay,
  callerFor,
  followParentSteps,
  prepareSpawn,
  PATHS,
  SECCOMP,
  DENIALS,
  DEFINE_SAFE,
  UserGrants,
  Distro,
  OpenDistro,
  spillStream,
  RemoteProcess,
  Distros,
  QUIET_TERMINAL,
  cleanTerminalText,
  reportOf,
  renderReport,
  renderResult,
  joinStreams,
  joinLines,
  isInside,
  isInsideAny,
  RecentFiles,
  exitOf,
  spawnInDistro,
  BEFORE_COMMAND,
  checkCommand,
  PersistentShell,
  CHINESE_HELP,
  languageOf,
  systemLanguage,
  inLanguage,
  currentLanguage,
  say,
  explain,
  sayError,
  lacksNode,
  guestIfNode
};
