"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from)) if (!__hasOwnProp.call(to, key) && key !== except) __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target, mod));
var import_node_fs53 = require("fs");
var HANDSHAKE = Buffer.from("\0dsh-posix-env:ready\0");
var LOADER = [`const fs=require('fs'),code=Buffer.alloc(+process.argv[1]);`, `for(let at=0;at<code.length;){const got=fs.readSync(0,code,at,code.length-at,null);if(!got)process.exit(1);at+=got}`, `new Function('require',require('zlib').gunzipSync(code).toString())(require)`].join("");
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
    var _a3;
    const { serial } = message;
    if (message.type === "ack") {
      (_a3 = this.unacknowledged.get(serial)) == null ? void 0 : _a3();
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
var ERRORS = { SANDBOX_CACHES_USAGE: { message: '`/posix caches` does not take "{words}".', remedy: "Use `/posix caches`, `/posix caches clear` or `/posix caches clear all`." }, SANDBOX_CACHES_NO_DISTRO: { message: "This session is not in a distro, so it has no cache layer.", remedy: "Run the command in a session on a WSL folder." }, SANDBOX_CACHES_UNUSABLE: { message: "The cache layers cannot be kept in {path}, which belongs to another user or cannot be made.", remedy: "Remove it, or make room for it. Until then the caches are read-only." }, FILE_PATCH_MISMATCH: { message: 'cannot patch "{path}": the hunk at line {line} of the patch does not match the file ({stage}).', remedy: "Read the file, then write the hunk again.", reportAs: "FS_PATCH_MISMATCH" }, FILE_PATCH_UNAVAILABLE: { message: 'cannot patch "{path}": this harness has no patch engine ({detail}).', remedy: "Use the edit tool.", reportAs: "FS_IO_ERROR" }, FILE_SAME_TARGET: { message: 'cannot move "{path}": the destination is the same file', reportAs: "FS_SAME_TARGET" }, FILE_RANGE_INVALID: { message: 'cannot read "{path}": offset {offset} and length {length} must be whole numbers, zero or more', reportAs: "FS_IO_ERROR" }, WSL_CONTROL_UNSUPPORTED: { message: "Program {program} was not started: it asks for a control pipe, which a process in a distro does not get.", remedy: "Talk to it over stdin and stdout, or start it with the root subprocess provider." }, WSL_FOLDER_UNREACHABLE: { message: "{path} cannot be a working directory: it is private to the sandbox, as /tmp is, or outside distro {distro}.", remedy: "Choose another folder, or give this one as the workdir of a command." }, WSL_FOLDER_MISSING: { message: "{path} cannot be a working directory: it is not a folder.", remedy: "Create the folder, or choose another.", reportAs: "WORKING_DIRECTORY_NOT_FOUND" }, HARNESS_TOO_OLD: { message: "On harness {version} the plugin runs nothing, since that harness lets a confined command call its web API and widen its own sandbox. Sessions on Windows folders keep the harness's own tools.", remedy: "Upgrade the harness to 0.2, with `npm install --global @deepseek-ai/dsh@latest`, and restart it." }, HARNESS_MEMBER_MISSING: { message: "Harness {version} lacks {members}, so a session in a WSL distro cannot work. Sessions on Windows folders are not affected.", remedy: "If the profile disables its row, enable that. Otherwise upgrade the plugin, or use one of these versions of the harness: {known}." }, HARNESS_FEATURE_MISSING: { message: "Harness {version} lacks {members}, so what the plugin does with that is off.", remedy: "The reference page on the harness says what each is for. If the profile disables its row, enable that. Otherwise upgrade the plugin." }, HARNESS_FAULT: { message: "The plugin failed on harness {version}: {detail}.", remedy: "Upgrade the plugin, or report it with the output of `/posix doctor`." }, HARNESS_UNTRIED: { message: "Harness {version} has not been tried with this plugin, which knows {known}.", remedy: "It may well work. Inside a session, /posix with the word doctor also looks for each part of the harness that the plugin needs." }, HARNESS_RESTART_NEEDED: { message: "The plugin was added while the harness ran, so these stock rows are still in place: {rows}. The folder picker and the terminal do not know the distros yet.", remedy: "Restart the harness." }, HARNESS_WARNED: { message: "The plugin logged: {text}", remedy: "If that has been mended since, a restart clears this line." }, CLI_USAGE: { message: "{problem}", remedy: "Add --help for the commands and flags." }, HARNESS_UNSUPPORTED: { message: "The harness is {version}, and the plugin needs {range}.", remedy: "Install a version of the harness in that range, or upgrade the plugin." }, PROFILE_LAYER_MISSING: { message: "The plugin is not a layer of profile {profile}.", remedy: "Run `dsh plugin --profile {profile} add ./dsh-posix-env.tgz` in the folder of the plugin's tarball, then `/posix setup`, and restart the harness." }, PROFILE_ROWS_DISABLED: { message: "These rows are disabled, so sessions in a distro lack tools: {rows}.", remedy: "Remove `disabled` from their overrides in {path}." }, PROFILE_UNREADABLE: { message: "Cannot read {path}: {detail}.", remedy: "Correct the file, and save it as UTF-8. The harness does not start until then." }, PROFILE_KEY_INVALID: { message: "Key {key} of row {row} in {path} must be {expected}.", remedy: "Correct it. The harness does not start until then." }, PROFILE_EXPRESSION_FAILED: { message: "The !!js expression for {key} of row {row} in {path} cannot be worked out here ({detail}), so the default is assumed.", remedy: "Write a plain value, or an expression that uses only `process`." }, OLDER_PLUGIN_PRESENT: { message: "{plugin} is still in profile {profile}, and its rows clash with this plugin's.", remedy: "Run `dsh plugin --profile {profile} remove {plugin}`." }, OLDER_PLUGIN_OVERRIDE: { message: "The override of row {row} in {path} names {name}, so the harness skips it.", remedy: "Delete its `name` line. Its id and keys can stay." }, OLDER_PLUGIN_ROW: { message: "Row {row} in {path} belongs to an older plugin.", remedy: "Delete that entry." }, WSL_DISTROS_MISSING: { message: "WSL has no usable distro.", remedy: "Run `wsl --install -d Ubuntu`, then `/posix setup`. To use win_bash alone, disable row wsl." }, WSL_VERSION_1: { message: "Distro {distro} runs on WSL 1, where the sandbox cannot work.", remedy: "Convert it with `wsl --set-version {distro} 2`." }, LOGIN_UNUSABLE: { message: "Commands do not get the login environment: {detail}.", remedy: "Mend the startup file that waits or exits, raise the key loginTimeoutMs of row wsl-shell, or set its loginShell to false." }, SANDBOX_LOOSENED: { message: "The profile loosens the sandbox: {keys}.", remedy: "If that is not meant, remove those keys from the profile's layer." }, CHECK_TIMEOUT: { message: "The check did not finish within {ms} ms.", remedy: "Run `wsl --shutdown`, then `/posix doctor` again." }, CHECK_FAILED: { message: "The check went wrong: {detail}", remedy: "Report it with the output of `/posix doctor --self-test`." }, SELF_TEST_NOWHERE: { message: "No distro was tested, because none is running.", remedy: "Run `/posix doctor --self-test --distro {distro}`." }, SELF_TEST_SHARE_UNREADABLE: { message: "Windows cannot read {path}: {detail}.", remedy: "Run `wsl --shutdown` and try again, or correct the key shareRoots of row wsl-session." }, SELF_TEST_ALLOWED: { message: "This was allowed, as the profile sets {keys}.", remedy: "To have it refused, remove that from the profile's layer." }, SELF_TEST_SANDBOX_OPEN: { message: "The sandbox allowed this, and should not have.", remedy: "Do not rely on the sandbox in this distro, and report it with the output of `/posix doctor --self-test`." }, SETUP_BY_MODEL: { message: "Set-up installs packages as root, so it does not run from a model's shell.", remedy: "Ask the user to type `/posix setup`, or to run this command in their own terminal." }, SETUP_MANAGER_MISSING: { message: "Distro {distro} has none of {managers}.", remedy: "Install {packages} by the distro's own means, then run `/posix setup --distro {distro}`." }, SETUP_INSTALL_FAILED: { message: "`{command}` failed in distro {distro} ({status}): {detail}", remedy: "Mend the distro's network or package sources in `wsl -d {distro} -u root`, then run `/posix setup --distro {distro}` again." }, SETUP_NODE_TOO_OLD: { message: "The nodejs package of distro {distro} is installed, but gives no Node.js 12.22 or later.", remedy: "Upgrade the distro, or install a newer Node.js with a version manager such as nvm. Then run `/posix setup --distro {distro}`." }, SETUP_BUSY: { message: "Another set-up is running.", remedy: "Wait for it to end." }, DOCTOR_INSIDE_WSL: { message: "This runs inside a distro, so it cannot see the harness on Windows.", remedy: "Run it in PowerShell or the Command Prompt." }, PROFILE_KEY_UNKNOWN: { message: "Key {key} of row {row} in {path} is unknown, so it is ignored.", remedy: "Correct or remove it. The nearest key: {nearest}." }, PROFILE_KEY_MISPLACED: { message: "Key {key} of row {row} in {path} stands beside `id`, so it is ignored.", remedy: "Put it under `config`." }, PROFILE_KEYS_LOST: { message: "Row {row} has lost these keys of its entry in {earlier}: {keys}. A later entry, in {path}, replaces its whole config.", remedy: "Keep one entry for the row, with all its keys." }, PROFILE_ROW_UNKNOWN: { message: "The override in {path} names row {row}, which the plugin does not have.", remedy: "If {nearest} is meant, correct the id." }, PROFILE_ROWS_DROPPED: { message: "The override of row wsl in {path} replaces its rows, and leaves out {rows}.", remedy: "Remove its `config`, and override each row by its own id." }, PROFILE_SWAP_BROKEN: { message: "Row {row} takes the place of row {stock}, but both are enabled or both are disabled.", remedy: "In the profile layer, disable one of them and set `disabled: false` for the other." }, FILE_PATH_EMPTY: { message: "file_path must be a non-empty string", reportAs: "FS_NOT_FOUND" }, FILE_NOT_FOUND: { message: 'cannot {verb} "{path}": not found', reportAs: "FS_NOT_FOUND" }, FILE_PARENT_NOT_DIRECTORY: { message: 'cannot {verb} "{path}": a parent path segment is not a directory', reportAs: "FS_NOT_FOUND" }, FILE_NOT_DIRECTORY: { message: 'cannot list "{path}": not a directory', reportAs: "FS_NOT_DIRECTORY" }, FILE_NOT_REGULAR: { message: 'cannot {verb} "{path}": not a regular file', reportAs: "FS_NOT_REGULAR_FILE" }, FILE_BINARY: { message: 'cannot {verb} "{path}": binary file', reportAs: "FS_NOT_TEXT" }, FILE_NOT_UTF8: { message: 'cannot {verb} "{path}": invalid UTF-8 text', reportAs: "FS_NOT_TEXT" }, FILE_TOO_LARGE: { message: 'cannot {verb} "{path}": {bytes} bytes exceeds the {limit}-byte limit.', remedy: "Work on it with a command, such as head, grep or sed.", reportAs: "FS_TOO_LARGE" }, FILE_PERMISSION_DENIED: { message: 'cannot {verb} "{path}": permission denied.', remedy: "Check the owner and mode of the file and its folder; a read-only file needs `chmod u+w` first.", reportAs: "FS_PERMISSION_DENIED" }, FILE_SYSTEM_READ_ONLY: { message: 'cannot {verb} "{path}": the file system is mounted read-only.', remedy: "Choose another place, or mount it writable.", reportAs: "FS_PERMISSION_DENIED" }, FILE_DISK_FULL: { message: 'cannot {verb} "{path}": no space left on the disk, and the file is unchanged.', remedy: "Free some space, then retry.", reportAs: "FS_IO_ERROR" }, FILE_IO_ERROR: { message: 'cannot {verb} "{path}": {detail}', reportAs: "FS_IO_ERROR" }, FILE_MASKED: { message: `cannot use "{path}": it lies in the distro's own /tmp or /run, or a like folder of which the sandbox has another.`, remedy: "Ask the user to copy it into the workspace, or copy it to $TMPDIR by a command with full access.", reportAs: "FS_NOT_FOUND" }, FILE_HARD_LINKED: { message: 'cannot write "{path}": a new file could not keep its owner or attributes, and writing into it would change its other hard links.', remedy: "Remove the file and write it again, or ask for full access for this one call.", reportAs: "FS_PERMISSION_DENIED" }, FILE_MOUNT_UNRESPONSIVE: { message: "The file system at {mount} has not answered for {ms} ms.", remedy: "Work on other files until it is back, or ask the user to mount it again.", reportAs: "FS_IO_ERROR" }, FILE_OUTSIDE_DISTRO: { message: 'cannot use "{path}": it is on a Windows drive or in another distro, and this session works in {distro}.', remedy: "{remedy}, or set restrictToDistro to false in row wsl-fs.", reportAs: "FS_PERMISSION_DENIED" }, FILE_SANDBOX_DENIED: { message: 'cannot write "{path}": file access denied under {mode} mode. {remedy}', reportAs: "FS_SANDBOX_DENIED" }, FILE_HIDDEN: { message: 'cannot use "{path}": the user has hidden it from the sandbox.', remedy: "Only the user can change that, with the key hiddenPaths of row wsl-shell.", reportAs: "FS_PERMISSION_DENIED" }, FILE_LOCKED: { message: 'cannot change "{path}": another harness is replacing it, and does not finish. The file was not touched.', remedy: "Resume or close that harness, or remove {lock}.", reportAs: "FS_IO_ERROR" }, FILE_STALE: { message: 'cannot {verb} "{path}": file changed since it was read', reportAs: "FS_STALE_VERSION" }, FILE_GONE: { message: 'cannot {verb} "{path}": file no longer exists', reportAs: "FS_STALE_VERSION" }, FILE_NOT_OBSERVED: { message: 'cannot overwrite existing "{path}" without reading it first', reportAs: "FS_NOT_OBSERVED" }, FILE_EDIT_EMPTY: { message: "old_string must be a non-empty string", reportAs: "FS_EDIT_NOT_FOUND" }, FILE_EDIT_NOT_FOUND: { message: 'old_string was not found in "{path}"', reportAs: "FS_EDIT_NOT_FOUND" }, FILE_EDIT_AMBIGUOUS: { message: 'old_string matched {count} times in "{path}"; provide a more specific old_string or set replace_all to true', reportAs: "FS_AMBIGUOUS_EDIT" }, FILE_ABORTED: { message: "{verb} aborted", reportAs: "FS_ABORTED" }, GRANT_USAGE: { message: "That needs one path.", remedy: "Type `/posix allow [--read] [--everywhere] PATH`, `/posix allow --env NAME`, `/posix revoke PATH` or `/posix revoke --all`." }, GRANT_NO_SANDBOX: { message: "This session does not work in a distro, or the rows of group wsl are disabled.", remedy: "Type it in a session on a WSL folder." }, GRANT_NOT_FOUND: { message: "There is no folder or socket at {path}, and no folder was made there.", remedy: "Check the path. For a socket, start its server first." }, GRANT_IS_A_FILE: { message: "{path} is a file that is not hidden, and only a folder can be made writable.", remedy: "Name its folder. For the file tools to read a file on a Windows drive, type `/posix allow --read {path}`." }, GRANT_TOO_WIDE: { message: "{path} is a part of what the sandbox is made of, and cannot be opened as a whole.", remedy: "Name one folder or socket inside it, or switch the session to danger-full-access." }, GRANT_BEHIND_LINK: { message: "{path} leads through a symbolic link that a confined command could have made.", remedy: "Look at where it leads, and name that path instead." }, GRANT_UNKNOWN: { message: "{path} is not among this workspace's grants.", remedy: "`/posix allow` lists them." }, GRANT_STILL_OPEN: { message: "Still open through {source}: {path} has no grant of its own.", remedy: "Revoke the grant that covers it, or take the entry out of the profile." }, GRANT_SEVERAL_PATHS: { message: 'Nothing exists at "{text}", which may be several paths.', remedy: "Name one path at a time. Put a new folder's path in double quotes if it has a space." }, GRANT_NOT_LITERAL: { message: 'Nothing exists at "{text}". No wildcard is expanded here, and no variable but $HOME.', remedy: "Type the folder's own path, which covers all that is in it. If that really is its name, make it first." }, GRANT_IN_WORKSPACE: { message: "{path} does not exist, and would lie in the workspace, which needs no grant.", remedy: "For a folder elsewhere, start its path with / or ~/. For a variable, type `/posix allow --env NAME`." }, GRANT_NOT_WRITABLE: { message: "A grant would not help: your Linux user cannot write {path}, even outside the sandbox.", remedy: "Name a folder that you own, or change this one's owner with sudo in a terminal first." }, GRANT_GUARDED: { message: "A grant would not help: {path} holds the harness's settings, and stays read-only.", remedy: "Change it yourself, or approve a single call with full access." }, GRANT_CREDENTIALS: { message: "{path} stays hidden: it holds the harness's own credentials, with which a command could grant itself anything.", remedy: "Keep what the command needs in another file." }, GRANT_BAD_VARIABLE: { message: '"{name}" is not the name of a variable.', remedy: "Name one variable, without its value, such as `/posix allow --env NPM_TOKEN`." }, GRANT_HIDDEN: { message: "A grant to write would not help: the profile's hiddenPaths hides {path}.", remedy: "Reveal it first, with `/posix allow {path}`." }, PICKER_PATH_INCOMPLETE: { message: '"{path}" is not a complete path.', remedy: "Type a Windows path, a path on a distro's share, or a Linux path that starts with / or ~." }, PICKER_NO_DISTRO: { message: "The path names no distro, and the preferred one ({distro}) cannot be used. Usable distros: {usable}.", remedy: "Choose a distro from the list, or set the key preferredDistro of row directory-picker-wsl. If there is none, run `wsl --install`, then `/posix setup`." }, PICKER_TIMEOUT: { message: '"{path}" gave no answer within {ms} ms.', remedy: "Try again, as a distro may still be starting. If WSL hangs, as it can after sleep, run `wsl --shutdown`." }, PICKER_NAME_INVALID: { message: '"{name}" is not a name for a folder.', remedy: "Give one name, without slashes." }, PICKER_NOT_A_FOLDER: { message: "The list of drives and distros is not a folder.", remedy: "Open one of them first." }, PICKER_FOLDER_EXISTS: { message: "{path} already exists.", remedy: "Open it, or choose another name." }, PICKER_CREATE_FAILED: { message: "Cannot create {path}: {detail}.", remedy: "Choose a folder that the distro's default user may write." }, TERMINAL_NOT_A_SHELL: { message: "No terminal was opened in WSL distro {distro}: {program} is a sandbox's runner, or cannot be told from one, and a terminal in a distro cannot be confined.", remedy: "An agent should use the bash tool. For a terminal of your own, ask for a plain shell, and choose the Linux one with the key shell of row subprocess-wsl." }, TERMINAL_WSL_MISSING: { message: "No terminal was opened: {detail}.", remedy: "Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row subprocess-wsl. Then run `/posix setup`." }, TERMINAL_FOLDER_MISSING: { message: "No shell was started, because {path} is not a folder that it can enter in distro {distro}.", remedy: "Restore the folder, or open a session on another." }, TERMINAL_SHELL_MISSING: { message: "Distro {distro} does not have the terminal's shell.", remedy: "Install it, or correct the key shell of row subprocess-wsl. For bash, run `/posix setup --distro {distro}`." }, WSL_CONTAINER_ENGINE: { message: "{distro} is the distro in which a container tool keeps its engine. That tool replaces it at each upgrade, so it is no place for a project.", remedy: "Choose a distro of your own. `wsl --install -d Ubuntu` adds one." }, PICKER_CHOOSE_FOLDER: { message: "No folder is chosen yet.", remedy: "Choose a distro or a drive, then a folder in it, and press Open." }, SANDBOX_NOT_INSTALLED: { message: "Nothing was run, because distro {distro} has no bubblewrap to confine it.", remedy: "Run `/posix setup --distro {distro}`, or install the distro's bubblewrap package. No restart is needed.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_NEEDS_WSL2: { message: "Nothing was run, because distro {distro} runs on WSL 1, where bubblewrap cannot work ({detail}).", remedy: "Convert it with `wsl --set-version {distro} 2`.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_NEEDS_NAMESPACES: { message: "Nothing was run, because distro {distro} does not let bubblewrap make user namespaces ({detail}).", remedy: "As root, raise the sysctl user.max_user_namespaces above 0, and set kernel.apparmor_restrict_unprivileged_userns to 0 where it exists.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_NEEDS_UTIL_LINUX: { message: "Nothing was run, because the sandbox needs {program} in distro {distro}.", remedy: "Install the distro's util-linux package, and on Debian or Ubuntu also mount. No restart is needed.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_FAILED: { message: "Nothing was run, because bubblewrap failed in distro {distro} ({detail}).", remedy: "Upgrade the distro's bubblewrap package, or run `/posix doctor`.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_ROOT_MOVED: { message: "Nothing was run, because the writable folder {path} is missing or leads through a symbolic link that was not there when it was granted.", remedy: "Put the real folder back, or open a new session on the folder that you mean.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_ROOT_UNSAFE: { message: "Nothing was run, because making {path} writable would let a command replace the system's programs in {folder}.", remedy: "Open a narrower folder, work as a user other than root, or switch the session to danger-full-access.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_LOST: { message: "The sandbox in distro {distro} was killed or stopped from outside ({detail}), and its processes have ended.", remedy: "Run the command again if it is safe to; the next call starts a new sandbox." }, WSL_LIMIT_REACHED: { message: "Nothing was run, because distro {distro} is out of processes, open files, memory or disk space ({detail}).", remedy: "Stop jobs or servers that are not needed, free some space, or raise the user's `ulimit`, and try again." }, GRANTS_UNREADABLE: { message: "Nothing was run, because this workspace's grants in {file} cannot be read: {detail}.", remedy: "Mend that file, or delete it and grant again with `/posix allow`.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_HIDES_TOO_MUCH: { message: "Nothing was run, because hiding {path} would also hide {needed}, without which no command can work.", remedy: "In hiddenPaths of row wsl-shell, name the files and folders inside it instead.", reportAs: "SANDBOX_UNAVAILABLE" }, SHELL_NUL: { message: "Nothing was run, because {parameter} holds a NUL character, which bash cannot represent.", remedy: "To produce one, write printf '\\0'." }, SHELL_COMMAND_TOO_LARGE: { message: "The command was not run, because it has {bytes} bytes and the limit is {limit}.", remedy: "Write the content to a file and run that." }, SHELL_WORKDIR: { message: 'The command was not run, because workdir "{workdir}" is not a folder that can be entered. The shell is still in {cwd}.', remedy: "Give an existing folder, or omit workdir." }, SHELL_START_FAILED: { message: "The command was not run, because bash did not start: {detail}", remedy: "Call again, and if that fails, ask the user to run `/posix doctor`." }, SHELL_DISPOSED: { message: "The command was not run, because its shell was closed by the end of the session or a reload of the plugin.", remedy: "Call again." }, LSP_NO_SERVER: { message: 'No language server in distro {distro} handles "{path}".', remedy: "Use grep and read. The user can add a server for this extension to an lsp-stdio row.", reportAs: "LSP_UNAVAILABLE" }, LSP_SERVER_MISSING: { message: "Language server {server} was not started: distro {distro} has no program {program} on the login shell's PATH.", remedy: "Install it in the distro, and call lsp again.", reportAs: "LSP_UNAVAILABLE" }, PROJECT_FILE_INVALID: { message: "{path} in distro {distro} was not loaded: {detail}", remedy: "Mend the file, which must be a JSON object in UTF-8, and start a new session." }, PROJECT_NEEDS_SANDBOX: { message: "The project's hooks and MCP servers were not run: they run only confined, and the sandbox is off.", remedy: "Set sandbox to true in row wsl-shell, or projectTooling to false in row wsl-session." }, HOOK_OUTSIDE_ITS_DISTRO: { message: "The hooks of {path} were not run: that file is in distro {distro}, where an agent can edit it, and this session works elsewhere.", remedy: "Keep the hooks of other sessions in a file on Windows, with a row of its own." }, HOOK_DISTRO_UNAVAILABLE: { message: "The hooks of {path} were not run: they belong in distro {distro}, and the rows of group wsl are reloading or disabled.", remedy: "Run `/posix doctor`." }, HOOK_BRIDGE_MISSING: { message: "The hooks of {path} were not loaded: the harness's plugin {plugin} could not be imported ({detail}).", remedy: "Add that plugin to the profile, or set projectTooling to false in row wsl-session." }, MCP_SERVER_INVALID: { message: "MCP server {server} was not started in the distro: {detail}.", remedy: "Change its entry, and start a new session." }, MCP_SERVER_ENDED: { message: "MCP server {server} ended in distro {distro}: {detail}", remedy: "Try its command with the bash tool, which has the same environment and sandbox." }, MCP_TOOL_REFUSED: { message: "Tool {tool} of an MCP server in the distro is not offered: {detail}.", remedy: "Rename the server, or mend the tool." }, MCP_SERVER_DOWN: { message: "Tool {tool} was not run: its MCP server belongs in distro {distro}, and does not offer it there.", remedy: "Try again. If it fails again, the harness's log says why the server did not start." }, ROW_NOT_MOVABLE: { message: "{name} was not moved into the distro: {detail}.", remedy: "In inDistro of row wsl-session, name the id of a hooks, mcp-client or lsp-stdio row, or an MCP server." }, WSL_TERMINAL_UNSUPPORTED: { message: "The terminal did not start in the distro: {detail}", remedy: "It needs bash, stty and util-linux's script. Install what is missing, or use the bash tool." }, AGENT_TERMINAL_UNRESPONSIVE: { message: "The terminal has ended, or has taken no input for {ms} ms.", remedy: "Close it, and open another." }, AGENT_TERMINAL_SIGNAL_REFUSED: { message: "{signal} was not sent: {detail}.", remedy: "To end the shell, close the terminal." }, BACKGROUND_UNAVAILABLE: { message: "The command was not run, because background jobs are not available: {reason}.", remedy: "Call again without run_in_background." }, SANDBOX_UNSUPPORTED: { message: "win_bash cannot be confined, so it does not run while this session is in {mode} mode.", remedy: "Use the pwsh tool, which is confined, or ask the user to switch the session to danger-full-access. For confined bash in WSL, the user can set routeWindowsFolders in row wsl-session." }, WIN_BASH_DISTRO_SESSION: { message: "win_bash runs on Windows, and this session works inside a WSL distro.", remedy: "Use the bash tool." }, WIN_BASH_INVALID_CALL: { message: "The command was not run, because {problem}.", remedy: "Correct the call and send it again." }, WIN_BASH_NUL_REDIRECT: { message: "The command was not run, because it redirects to nul. In bash that makes a real file, which Windows programs cannot delete.", remedy: "Write /dev/null instead." }, WIN_BASH_PATH_SPELLING: { message: '"{path}" is how bash spells a path. This tool would take it for another place, at the top of the current drive.', remedy: 'Use "{windowsPath}".' }, WIN_BASH_PLATFORM: { message: "win_bash is off, because its bash is built for Windows on x64 and this is {platform} on {arch}.", remedy: "Disable row win-bash to silence this. For bash on Windows folders through WSL, set routeWindowsFolders in row wsl-session." }, PAYLOAD_MISSING: { message: "win_bash is off, because this install does not include its bash.", remedy: "Run `/posix setup`. If you ran it in a terminal, restart the harness. Or, for bash through WSL, set routeWindowsFolders in row wsl-session." }, PAYLOAD_DAMAGED: { message: "The bash in {root} is not used, because it does not match its manifest ({count} in all, the first: {first}).", remedy: "Check whether an antivirus removed a file, run `/posix setup`, then restart the harness." }, PAYLOAD_DOWNLOAD_FAILED: { message: "The bash archive could not be read from {source}: {detail}.", remedy: "Set HTTPS_PROXY, or name a mirror or a local copy with --archive or the payloadArchive key of row win-bash." }, PAYLOAD_HASH_MISMATCH: { message: "Nothing was installed, because {source} has the SHA-256 {actual} and the pinned archive has {expected}.", remedy: "Use an exact copy of {url}." }, PAYLOAD_UNSAFE_ENTRY: { message: `Nothing was installed, because the archive's entry "{entry}" would leave its folder.`, remedy: "Pin an official archive of Git for Windows in payload/pin.json." }, PAYLOAD_NO_SHELL: { message: "Nothing was installed, because the archive has no {entry}.", remedy: "Pin the 64-bit .tar.bz2 of Git for Windows in payload/pin.json." }, PAYLOAD_INCOMPLETE: { message: "Nothing was installed, because the archive lacks files that are listed, or that the program in brackets imports: {files}.", remedy: "Bring payload/files.yaml in line with the archive that payload/pin.json names." }, PAYLOAD_LOW_INTEGRITY: { message: "{path} has a low integrity label, so Windows runs bash at that level, where it cannot write your files.", remedy: 'Run `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T` in PowerShell, or keep DSH_HOME outside the labelled folder.' }, OLDER_PLUGIN_BUNDLED: { message: "{bundle} in profile {profile} brings a win_bash of its own, as row {row}, which clashes with this plugin's.", remedy: "Keep the bundle, and add an entry with `id: {row}` and `disabled: true` to the profile's cordis.patch.yml." }, OLDER_PLUGIN_ROW_RENAMED: { message: "The keys that {path} gives row {row} do not reach this plugin, whose row is {successor}.", remedy: "Move its `config` to an entry with `id: {successor}` and no `name`. The keys are the same." }, WIN_BASH_NAME_TAKEN: { message: "Another plugin already provides a tool called win_bash.", remedy: "Run `/posix doctor`, which says how to remove or switch off an older one." }, WORKSPACE_START_SLOW: { message: "The project's files were not read: distro {distro} has not started within {ms} ms.", remedy: "Try again. If it still does not start, run `/posix doctor`." }, WORKSPACE_PROVIDER_MISSING: { message: "The project's files in distro {distro} were not read: the plugin's {provider} service is not running.", remedy: "Enable the rows of group wsl, or run `/posix doctor`." }, WORKSPACE_SEAM_MISSING: { message: "This harness lacks {member}, through which the plugin serves a distro's files.", remedy: "Update the plugin." }, WORKSPACE_HOST_GIT: { message: "Windows' git was not run in {path}: the session works in distro {distro}, and a repository there can make git run any program.", remedy: "Run git in the distro, as the changed-files card does." }, WSL_NOT_INSTALLED: { message: "Cannot start {path} in {folder}: {detail}.", remedy: "Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row wsl-shell. Then run `/posix setup`." }, WSL_UNRESPONSIVE: { message: "wsl.exe gave no answer for {ms} ms. A command that had started may have run in part, and is not repeated.", remedy: "The next call starts it again. If it still hangs, as it can after sleep, run `wsl --shutdown`." }, WSL_DISTRO_NOT_FOUND: { message: "There is no usable WSL distro named {distro}. Usable distros: {usable}.", remedy: "Open a folder in one of them, or install one with `wsl --install` and run `/posix setup`." }, WSL_NO_DEFAULT_DISTRO: { message: "No distro is named, and WSL's default ({distro}) cannot be used. Usable distros: {usable}.", remedy: "Set the key distro, or run `wsl --set-default <name>`. If there is none, run `wsl --install`, then `/posix setup`." }, WSL_USER_NOT_FOUND: { message: "Distro {distro} has no user {user}.", remedy: "Correct the user in the key workspaces of row wsl-session." }, WSL_NODE_MISSING: { message: "Distro {distro} has no Node.js 12.22 or later.", remedy: "Run `/posix setup --distro {distro}`, or install the distro's nodejs package." }, WSL_SYSTEM_NODE_MISSING: { message: "Distro {distro} has no system Node.js 12.22 or later. One of the user's own is not used, because loginShell is off or a sandboxed session could have changed it.", remedy: "Run `/posix setup --distro {distro}`, or install the distro's nodejs package." }, WSL_START_FAILED: { message: "wsl.exe failed for {subject} ({status}): {detail}", remedy: "Run `/posix doctor` to find the cause, and `/posix setup` for anything that is missing." }, WSL_CONNECTION_LOST: { message: "Distro {distro} stopped, or the plugin's process in it was killed ({status}). The call may have run in part, and is not repeated.", remedy: "The next call starts the distro again. Check what the call did before you repeat it." }, WSL_PROTOCOL_ERROR: { message: "The connection to the distro was dropped, because it carried {detail}. The call may have run in part, and is not repeated.", remedy: "The next call connects again. If it recurs, report it with the output of `/posix doctor`." }, WSL_FRAME_TOO_LARGE: { message: "A message of {bytes} bytes exceeds the limit of {limit} bytes between Windows and the distro.", remedy: "Work on a smaller part, or use a command inside the distro." }, WSL_GUEST_FAILED: { message: "Operation {op} failed inside the distro: {detail}", remedy: "Try again. If it recurs, report it with the output of `/posix doctor`." }, WSL_OPERATION_TIMEOUT: { message: "Operation {op} did not finish inside the distro within {ms} ms.", remedy: "Look for a mount that hangs, such as a network drive, and check the file before you repeat a change." }, WSL_SCRATCH_UNUSABLE: { message: "Cannot use the scratch folder {path} in the distro: {detail}.", remedy: "Free some disk space, or remove that folder." }, WSL_PROGRAM_MISSING: { message: "Distro {distro} has no program {program}.", remedy: "Run `/posix setup --distro {distro}`, or install it with the distro's package manager." }, WSL_SHELL_MISSING: { message: "Distro {distro} has no {shell} to run commands with.", remedy: "Run `/posix setup --distro {distro}` to install bash, or set the key shell of row wsl-shell to a shell that exists, such as /bin/sh." }, WSL_WORKDIR_MISSING: { message: "The command was not run, because {path} is not a folder that it can enter.", remedy: "Create the folder, or give another workdir." }, WSL_WORKSPACE_MISSING: { message: "The session's workspace {path} does not exist in the distro.", remedy: "Restore the folder, or open a session on another." }, WSL_PATH_UNREACHABLE: { message: "{path} is not a path in distro {distro} or on a Windows drive.", remedy: "Use a Linux path, or open a session on that folder." }, WSL_COMMAND_TOO_LARGE: { message: "The command was not run, because its {bytes} bytes exceed the limit of {limit}.", remedy: "Write the data to a file, and have the command read it." }, WSL_NUL_IN_TEXT: { message: "{what} holds a NUL character, which Linux cannot pass on.", remedy: "Remove it; in a command, write `printf '\\0'` instead." }, WSL_TOOL_UNAVAILABLE: { message: "Tool {tool} was not run: this session works in WSL distro {distro}, and the tool would act on Windows.", remedy: "Use bash and the file tools. If those are refused too, the plugin's rows are reloading or disabled: try again, or run `/posix doctor`." }, WSL_CLOSED: { message: "The call was ended, because the session or the plugin is closing.", remedy: "Call again once the plugin has reloaded." } };
var NOTICES = { cacheLayerFull: "[this workspace's downloads in the package caches passed {limit}, so they were dropped and will be fetched again. The user can make a cache really writable with `/posix allow FOLDER`]", remedyCacheMade: "That cache did not exist yet. It is writable from the next command on, so run this one again", remedyCacheUnmounted: "It is a cache, and its copy-on-write layer could not be mounted ({detail}). The user can make it really writable with `/posix allow {folder}`", cachesCommand: "Shows what confined commands have added to the package caches. `clear` drops this workspace's, `clear all` every workspace's.", cachesSummary: "This workspace's cache layer holds {size} of at most {limit}.", cachesOthers: "Other workspaces:", cachesHint: "The layers are in {path}. `/posix caches clear` drops this one; your real caches are not touched.", cachesCleared: "Dropped {size} of cache layers. Your real caches are as they were.", cachesStillUsed: "A sandbox still runs on the old files. Their space is freed when it ends.", checkHarnessOnlyRead: "{version}, which the plugin was written for, but was tested only as a stand-in", unknownKey: 'Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".', rowTakesNoKeys: 'Row "{row}" takes no keys, so "{key}" is ignored.', posixCommand: "Check or set up WSL and win_bash", usageUnknownCommand: 'There is no command "{command}". The commands are {commands}.', usageWrongCommand: "--{flag} belongs to the command {command}.", usageExtraArgument: '"{argument}" is not expected. To name a distro, write --distro before it.', usageEmptyValue: "--{flag} needs a value.", usageBadProfile: '"{profile}" cannot be the name of a profile.', usageOwnProfile: "/posix works on the profile that it runs in, so it takes no --profile.", layerNotUtf8: "it is saved as UTF-16", layerNotList: "it must be a YAML list of entries, or []", checkHarnessUnknown: "no dsh is on PATH, and none has started with the plugin yet", checkRowDisabled: "row {row} is disabled", checkNoneLeft: "none", checkStopped: "stopped, so it was left alone; to include it, add --distro {distro}", checkContainerEngine: "a container engine's own distro, which the plugin does not use", checkNotNeeded: "absent, and the profile's keys do not need it", checkNeedsOthers: "not checked until the other failures are mended", checkLoginTimedOut: "the startup files of {shell} did not finish within {ms} ms", checkLoginEnded: "{shell} ended before it had read its startup files", checkLoginOff: "the key loginShell is false", checkLogin: "{shell}, read in {ms} ms", checkLoginExposed: "{shell}, read in {ms} ms inside the sandbox, because {marker} exists", checkWsl: "version {version}; distros: {distros}", checkSandboxOff: "the profile turns it off", checkAllowed: "allowed", checkRefused: "refused", checkRefusedWith: "refused: {reason}", checkUnexpected: "expected {expected}, got {actual}", checkNothingToRefuse: "not tested, as it is absent or fails without the sandbox too", checkLatency: "stat {stat} ms, command {command} ms, in the sandbox {confined} ms (medians of {samples}); start {start} ms", checkWinBash: "bash {version}; a builtin takes {ms} ms (median of {samples})", checkNeedsHarness: "not tested, since the harness's packages were not found; type /posix doctor --self-test", reportPassed: "No check failed ({counts}).", reportFailed: "Something needs mending ({counts}).", setupThenFailed: "{cause} After that, `{command}` failed too: {detail}", setupPlan: "Set-up will:", setupPlanCommand: "in distro {distro}, as root, run: {command}", setupPlanPayload: "take the bash of win_bash from {source}, check its SHA-256 and unpack it under {home}", setupNothing: "there was nothing to install", setupQuestion: "Go ahead? [y/N]", setupUnconfirmed: "Nothing was changed. To agree to this plan, run it again with --yes.", setupReading: "Reading the bash archive: {megabytes} MB", setupReadingOf: "Reading the bash archive: {percent}% of {megabytes} MB", setupPayloadInstalled: "unpacked the bash of win_bash", setupRestart: "unpacked the bash of win_bash; a harness that is running needs a restart, or /posix setup", usageUnknownFlag: "Unknown option '{flag}'.", usageTakesNoValue: "--{flag} takes no value.", helpUsage: "Usage: {program} <command> [flags]", helpCommands: "Commands:", helpFlags: "Flags:", helpExitCodes: "Exit codes:", subjectProfile: "Profile {profile}", subjectAccount: "{distro} (user {user})", subjectSetup: "Set-up", checkDistro: "{system}, WSL {version}, kernel {kernel}", checkNode: "{version} at {path}", checkLoosening: "{setting} in row {row}", statusOk: "ok", statusWarn: "warn", statusFail: "FAIL", statusSkip: "skip", countOk: "{count} ok", countWarn: "{count} warn", countFail: "{count} fail", countSkip: "{count} skip", wordUnknown: "unknown", wordNone: "none", usageMissingValue: "Option '--{flag}': argument missing.", setupStep: "Installing {packages} in {distro} (step {step} of {steps})", setupOverTime: "over {ms} ms", setupApproval: "WSL distro {distro} lacks {packages}. Install now? This runs as root, outside the sandbox: {commands}", wordWslAbsent: "WSL is not installed", wordDistroList: "the list of distros", wordDistro: "distro {distro}", wordNoMessage: "no message", wordExitCode: "exit code {code}", wordList: "list", wordResolve: "resolve", wordThePath: "The path", typeString: "a string", typeBoolean: "a boolean, true or false", typeInteger: "a whole number", typeNumber: "a number", typeStringList: "a list of strings", typeObjectList: "a list of mappings", typeMapping: "a mapping", typeEnum: "one of {values}", typeAtLeast: "{kind}, {min} or more", typeAtMost: "{kind}, {max} or less", typeBetween: "{kind} from {min} to {max}", gitNotStarted: "git {command} was not started: it would change '{path}', outside the workspace (Read-only file system)", gitStashHint: "hint: `git stash push -- .` stashes only the changes in this folder", gitNotRecorded: "git could not write '{path}' (Read-only file system). Not recorded: {keys}", gitConfigRefused: "a write to {path}, so git did not record {keys}. {remedy}", gitStoppedShort: "a write to {path}, outside the workspace, so git may have stopped half way; see `git status`. {remedy}", gitUndone: "a change to {path}, which was undone. {remedy}", grantAllowHelp: "Opens a folder, a socket or a hidden secret to this workspace: allow PATH. With --everywhere, to all workspaces. With --read, lets the file tools read a path on a Windows drive. With --env NAME, passes on a withheld variable. Alone, lists what is open.", grantRevokeHelp: "Closes it again: revoke PATH, or revoke --all.", grantFolder: "writing in {path}", grantSocket: "the socket {path}", grantRead: "reading {path} with the file tools", grantsNone: "Nothing has been opened to {workspace}.", grantsOfWorkspace: "Open to {workspace}:", grantsOfProfile: "Open to every workspace, by the profile:", grantAdded: "Allowed: {grant}.", grantFolderIsNew: "That folder does not exist yet. The next command makes it.", grantLasts: "It holds for every session on {workspace}, until `{command}`.", grantRevoked: "Revoked: {grant}.", grantWarnWayOut: "Warning: this is a way out of the sandbox, since its server runs programs for whoever connects.", grantWarnKeys: "Warning: commands can now sign and log in with your keys. Where a key opens this machine, that is a way out of the sandbox.", grantWarnSocket: "Warning: commands can now ask its server for anything that you can. If it runs programs or writes files for you, as a database does for its superuser, that is a way out of the sandbox.", grantWarnSockets: "Warning: every socket in it is open too, and one may be a way out of the sandbox.", grantWarnRunsLater: "Warning: your own terminal may later run or obey what commands put there, outside the sandbox.", grantSecret: "reading the secret {path}", grantVariable: "the variable {path}", grantsEverywhere: "Open to every workspace of this distro:", grantLastsEverywhere: "It holds for every workspace of {distro}, until `{command}`.", grantUnchanged: "Nothing changed: that is open already, through {source}.", grantHowToNarrow: "Writing stays allowed. For reading alone, type `{command}` first.", grantStillOpen: "Still open through {source}. Only its own grant was removed: {grant}.", grantFromWorkspace: "this workspace's grant for {grant}", grantFromEverywhere: "the grant to all workspaces for {grant}", grantFromProfile: "{path} in the profile's {key}", grantEndedProcesses: "The sandbox was ended, with these processes: {processes}.", grantWarnSecret: "Warning: every command there can now read it and send it over the network, and so can the model.", grantHowToWrite: "To let commands change it too, type `/posix allow --write {path}`.", grantStaysHidden: "The secrets in it stay hidden, such as {paths}. Allow one by its own path to reveal it.", pickerRoot: "This PC", pickerWslSilent: "WSL (no answer yet)", panelClose: "Close", panelHide: "Hide", panelInstall: "Install", panelNotNow: "Not now", panelPlan: "Carry out this plan?", panelWorking: "Working\u2026", npmIsWindows: "[This distro has no npm, so Windows' npm ran, from the Windows folders on PATH. The WSL version is not the cause. Ask the user to install npm in the distro, such as with `sudo apt install npm`, or to install Node there with nvm or fnm.]", projectSaid: "[while the environment of {folder} was loaded:\n{text}]", projectEnded: "[the environment of {folder} could not be loaded, so commands run without it until one of its files changes:\n{text}]", projectTimedOut: "[the environment of {folder} did not load within {ms} ms (the key loginTimeoutMs), so commands run without it until one of its files changes]", projectFailed: "[this command ran without the environment of {folder}, which is only ever loaded inside a sandbox: {detail}]", environmentWithheld: "[calls outside the sandbox do not get these from the user's or the project's environment, since a sandboxed command could have chosen what they run: {names}. Set what you need in the command itself]", secretVariablesWithheld: "[the user's terminal has {names}, which commands do not get, since the name suggests a secret. If this command needs it, ask the user to run `/posix allow {name}`]", stillRunning: "[still running: {processes}. Later output goes to {path}. Stop a process with kill; what is left ends with the session]", stillRunningRedirected: "[still running: {processes}. Output goes where the command redirected it. Stop a process with kill; what is left ends with the session]", stillRunningInShell: "[still running: {processes}. Output that is not redirected goes to this shell's later results. Stop a process with kill; what is left ends with the session]", sandboxRenewed: "[the sandbox was renewed, because a grant, a mount or a folder changed. These run on in the earlier one, out of reach of ps and kill, until the session ends: {processes}. A call with full access can kill them by these PIDs]", sandboxNarrowed: "[the user narrowed the sandbox, so the processes of the wider one were ended: {processes}]", refusalDenied: "[sandbox: denied {refusal}]", refusalNoted: "[sandbox note: the command exited 0, but the sandbox seems to have refused {refusal}]", refusedWrite: "a write to {path}. {remedy}", sandboxNote: "[sandbox: {note}]", noteUnplacedWrite: "the output names no path that the sandbox keeps read-only. If the error is a real one, the write went outside the workspace and $TMPDIR; the user can open a folder with `/posix allow FOLDER`", noteReadOnlySession: "this session is read-only. If the command must write, ask for workspace-write", refusedSocket: "the socket {path}, which is closed. The user can open it with `/posix allow {path}`", refusedHidden: "{path}, which the user has hidden with the key hiddenPaths. Do not look for another way to it", refusedMasked: "{path}, which lies in a folder that the sandbox masks. Ask for full access for this one call", refusedRealTmp: "{path}, which is in the distro's own /tmp; the sandbox has another. The file can be copied to $TMPDIR by a call with full access", refusedService: "the service manager and its bus, which could run anything outside. Ask for full access for this one call", refusedNetwork: "the network, which the key network has switched off. Work offline, or ask for full access for this one call", refusedPrivilege: "root's powers. Ask the user to run it, or for full access for this one call", refusedInterop: "a Windows program. Use a Linux one, or ask for full access for this one call", remedyReadOnly: "This session is read-only; ask for workspace-write", remedyReadOnlyOutside: "This session is read-only, and the path is outside the workspace. Ask for workspace-write if it is in $TMPDIR or a hidden folder of the home, and else for full access for this one call", remedyProtected: "It decides what runs outside the sandbox, so only a call with full access can change it", remedyNotTheUsers: "The user could not write there without the sandbox either; use the workspace or $TMPDIR", remedyOneCall: "Use the workspace or $TMPDIR, or ask for full access for this one call", remedyAllowFolder: "The user can open its folder to this workspace with `/posix allow {folder}`", remedyAllowDrive: "Ask the user to type `/posix allow {grant}`", remedyOwnDistro: "Use a path in this distro", rulesWritable: "Commands run in a sandbox that lasts: a server started with & keeps running, and later calls can see and kill it. You may write the workspace, its git repository, /tmp ($TMPDIR) and the package managers' caches.", rulesReadOnly: "Commands run in a sandbox in which nothing is writable.", rulesFolders: "Also writable: {folders}.", rulesSockets: "Open sockets: {sockets}.", rulesNoNetwork: "The network is off.", rulesAsking: "Other sockets (ssh-agent, Docker), sudo and Windows programs are closed. A refusal names its remedy. For a lasting need, ask the user to type `/posix allow PATH`, which opens one folder or socket; you cannot run it yourself. For a single call, ask for wider sandbox permissions.", searchSkipped: "[The search skipped these, so it has no results from them:\n{paths}]", searchSkippedMore: "\u2026 and {count} more", searchSkippedUncounted: "\u2026 and many more", searchOddName: "the name is not one line of UTF-8; in bash, write it as shown", searchFoundNoFile: "[No file was searched: the folder has none that passes the filter and the ignore files.]", shellRestarted: "[This is a fresh shell, started in {cwd}, because {reason}. The old one's variables, functions, aliases, options, history and processes are gone.]", shellLostToTimeout: "the last command timed out", shellLostToAbort: "the last command was aborted", shellLostToExit: "the shell ended with status {status}", shellLostToTransport: "the connection to the shell was lost ({detail})", shellStartSilent: "it gave no answer in {ms} ms.", shellNoOutput: "(no output)", shellExited: "[The shell itself ended, as it does on exit, exec, or an error under set -e or set -u. The next call gets a fresh one.]", shellTimedOut: "[timed out after {timeoutMs}ms; the shell and all its processes were ended]", shellAborted: "[aborted; the shell and all its processes were ended]", shellSkipped: "[aborted before the command started]", shellTruncated: "[{stream} truncated: showing the last {shownBytes} of {totalBytes} bytes; {whereabouts}]", shellSpillWhole: "full output: {path}", shellSpillCut: "a spill file holds no more than the first {bytes} bytes: {path}", shellSpillFailed: "the full output could not be saved: {detail}", shellSpillStalled: "the spill file stopped taking data", shellHasNul: "[{stream} has NUL bytes, so it is not plain text and may be garbled above. Pipe it through iconv -f UTF-16LE -t UTF-8 if it is UTF-16, through tr '\\0' '\\n' if it is a list, or through od -c if it is binary.]", shellNotUtf8: "[Some of {stream} is not UTF-8. If it looks garbled, pipe it through iconv -f ENCODING -t UTF-8 (such as GBK, CP1252 or UTF-16LE), or through od -c if it is binary.]", winBashJobStarted: "started background job {jobId}", winBashCarriageReturns: "[Every carriage return in this command was ignored, as for a script with CRLF line ends. To produce one, use printf '\\r'.]", winBashJobsDisabled: "enableRunInBackground is false", winBashNoJobRegistry: "the harness has no job registry", winBashEmptyCommand: "command is empty", winBashBadTimeout: "timeoutMs is {timeoutMs}, not a positive number", winBashNoSession: "the call belongs to no session", winBashNoRuntimeCopy: "win_bash runs from {root}, because its copy could not be written ({detail}). Close the harness before you update or remove the plugin.", winBashMountFailed: "win_bash is off: {detail}", liangShenDeclared: "syncWithLiangShen: preset liangshen is declared, so win_bash is on.", liangShenNotDeclared: "syncWithLiangShen: preset liangshen is not declared, so win_bash is off.", liangShenNoRegistry: "syncWithLiangShen: there is no preset registry, so win_bash is off.", winBashArgumentConverted: "[{program} was given {word} as {converted}. To pass it as typed, put MSYS2_ARG_CONV_EXCL='*' before the program.]", winBashVariableConverted: "[{program} was given {variable} as {converted}. To pass it as typed, put MSYS2_ENV_CONV_EXCL={name} before the program.]", winBashSwitchConverted: "[{program} was given {word} as a Windows path. To pass it as typed, write {doubled}.]", winBashBatchArguments: "[{program} is a batch file, so cmd.exe interprets ^ & | < > and percent signs in its arguments.]", winBashTimeZone: "[{program} was not given TZ={zone}, which MSYS2 keeps from Windows programs. Write cmd /c 'set TZ=...&& program'.]", winBashUnwatched: "[After a DEBUG or RETURN trap, and until this call ends, MSYS2 may turn any argument or variable that looks like a path into a Windows path.]", checkWinBashModes: "{release}. It runs in danger-full-access only; for bash in the other modes, set routeWindowsFolders: true in row wsl-session", partStaysOnWindows: "In distro sessions, {part} is still served by Windows: {detail}", skillUnreadable: "Some skills of a distro session were left out: {detail}", changesUnrecorded: "A distro session gets no changed-files card: {detail}", privateTmpElsewhere: "[this call ran outside the sandbox, where /tmp is the distro's own; the files of the sandbox's /tmp are in $TMPDIR, {path}]", loginTimedOut: "[the startup files of {shell} did not finish within {ms} ms, so commands run with a plain environment until one of those files changes]", loginEnded: "[{shell} exited while it read its startup files, so commands run with a plain environment until one of those files changes]", loginFailed: "[the login environment could not be read, so this command ran with a plain one: {detail}]", processLost: "[the process was lost: {detail}]", startupExposed: "A sandboxed session may write {root} in distro {distro}, and so could change what your login shell runs. From now on the startup files are read inside the sandbox, and only the system's Node is used. To undo this, review those files, delete {marker} and restart.", distroPrompt: "This session works inside the WSL distro {distro}. Commands run in bash on Linux, and every file tool takes Linux paths.", toolWithheld: "Tool {tool} is withheld from sessions in a WSL distro, because it would act on Windows.", lendingFailed: "Could not give the tools of {plugin} to a distro session, so they are withheld: {detail}", sessionCleanupFailed: "Could not clear up after a session in distro {distro}: {detail}", shellModeChanged: "the sandbox changed; its mode is now {mode}" };
var SETUP_COMMAND = "/posix setup";
var DOCTOR_COMMAND = "/posix doctor";
var profileInTerminal;
function spellCommands(template) {
  if (profileInTerminal === void 0) return template;
  const program = `dsh plugin --profile ${/^[\w.-]+$/.test(profileInTerminal) ? profileInTerminal : `"${profileInTerminal}"`} exec dsh-posix-env`;
  return template.replaceAll(SETUP_COMMAND, () => `${program} setup`).replaceAll(DOCTOR_COMMAND, () => `${program} doctor`);
}
function fillPlaceholders(template, values, textOf2 = (id) => NOTICES[id]) {
  const known2 = new Map(Object.entries(values));
  return spellCommands(template).replace(/\{(\w+)\}/g, (placeholder, name) => {
    var _a3;
    const value = known2.has(name) ? known2.get(name) : placeholder;
    return (value == null ? void 0 : value.notice) === void 0 ? String(value) : fillPlaceholders(textOf2(value.notice), (_a3 = value.params) != null ? _a3 : {}, textOf2);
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
var LIMITS = { cacheLayerBytes: 10737418240, cacheLayerAgeMs: 24192e5, cacheGenerations: 32, cacheRestMs: 200, cacheMeasureMs: 2e3, cacheSettingsBytes: 1048576, checkMs: 3e4, checkOutputBytes: 65536, latencySamples: 21, confirmMs: 3e5, packageManagerMs: 18e5, wslSilenceMs: 4e3, wslStartSilenceMs: 12e3, gitConfigBytes: 1048576, gitConfigKeys: 64, gitConfigMs: 2e4, pickerRootMs: 2e3, pickerFolderMs: 25e3, panelMs: 36e5, progressMs: 2e3, rememberedWarnings: 1e3, poolThreads: 64, threadsPerMount: 2, mountQueueMs: 15e3, mountProbeMs: 250, listedEntryMs: 2e3, attributeProbeMs: 5e3, projectEnvironments: 64, projectWatchedFiles: 128, projectMessageBytes: 2048, startupFiles: 256, startupFileBytes: 1048576, secretVariableScanBytes: 16384, sandboxAnswerMs: 3e4, idleSandboxes: 8, sandboxIdleMs: 6e5, sandboxPatrolMs: 1e3, laterOutputBytes: 16777216, namedProcesses: 8, fileLockMs: 1e4, reviewedOutputBytes: 65536, reviewedLines: 512, reviewedLineBytes: 1e3, reviewedCommandBytes: 8192, recentRefusals: 20, suspectLines: 32, quotedFileBytes: 262144, sshConfigFiles: 64, sshConfigBytes: 1048576, searchSkippedPaths: 10, mixedFileBytes: 1048576, secretSearchMs: 2e3, secretRecheckMs: 500, secretRecheckWaitMs: 20, policyWatchMs: 200, secretPolicies: 64, shellCommandBytes: 67108864, shellSpillBytes: 4294967296, shellSpillStallMs: 3e4, shellStartMs: 12e4, shellExitGraceMs: 200, shellStopMs: 1e4, shellHistoryEntries: 500, shellHistoryEntryCharacters: 4096, toolingStartMs: 3e4, projectFileBytes: 1048576, projectServers: 32, serverComplaintBytes: 2048, languageServerIdleMs: 9e5, agentTerminalReplyMs: 2e4, agentTerminalStartMs: 12e4, watchPollMs: 1e3, watchPollEntries: 256, payloadArchiveBytes: 268435456, payloadStallMs: 6e4, winBashMountMs: 3e4, liangShenWaitMs: 2e3, defaultDistroMs: 5e3, hintCharacters: 8192, workspaceStartMs: 12e3, fileIndexMs: 1e4, indexedFolderNames: 1e5, ignoreFileBytes: 131072, distroCommandBytes: 16777216, fileBytes: 134217728, streamedFileBytes: 2147483648, frameBytes: 167772160, distroSpillBytes: 4294967296, environmentBytes: 4194304, wslOutputBytes: 1048576, fileOperationMs: 12e4, killGraceMs: 2e3, outputDrainMs: 100, guestExitMs: 1e4, abandonedScratchMs: 6048e5 };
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
  unfinished = NO_BYTES;
  filled = 0;
  get midFrame() {
    return this.filled > 0;
  }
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
      if (bytes.length >= end) yield { header: parseHeader(bytes.subarray(PREFIX_BYTES, payloadStart)), payload: bytes.subarray(payloadStart, end) };
    }
  }
};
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
function serve(streams, handlers, corrupt2) {
  const open = /* @__PURE__ */ new Map();
  async function answer({ id, op, params }, payload) {
    let cancel;
    const cancellation = new Promise((resolve) => cancel = resolve);
    const request = { payload, channel: new Channel(link, id), cancellation, cancelled: false };
    open.set(id, { request, cancel });
    try {
      const result = await handlers[op](params, request);
      link.send({ type: "result", id, value: result.value }, result.payload);
    } catch (error) {
      const known2 = error instanceof PosixEnvError ? error : new PosixEnvError("WSL_GUEST_FAILED", { op, detail: messageOf(error) });
      link.send({ type: "error", id, code: known2.code, params: known2.params });
    } finally {
      request.channel.close();
      open.delete(id);
    }
  }
  function receive(message, payload) {
    var _a3;
    switch (message.type) {
      case "call":
        return void answer(message, payload);
      case "cancel": {
        const call = open.get(message.id);
        if (call) call.request.cancelled = true;
        return call == null ? void 0 : call.cancel();
      }
      case "event":
      case "ack":
        return (_a3 = open.get(message.id)) == null ? void 0 : _a3.request.channel.receive(message, payload);
      case "ping":
        return link.send({ type: "pong" });
      default:
        throw new PosixEnvError("WSL_PROTOCOL_ERROR", { detail: "a message of an unknown type" });
    }
  }
  const link = new Link(streams, { message: receive, received: (midFrame) => midFrame && link.send({ type: "pong" }), corrupt: corrupt2 });
}
var import_node_path9 = require("path");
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
function isInside(folder, path) {
  return path === folder || folder === "/" || path.startsWith(`${folder}/`);
}
function isInsideAny(folders, path) {
  return folders.some((folder) => isInside(folder, path));
}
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
var fs = __toESM(require("fs"), 1);
var import_node_util = require("util");
var import_node_fs2 = require("fs");
var MODES = { "read-only": [{ args: ["--ro-bind", "/", "/"] }, { args: ["--dev", "/dev", "--unshare-pid", "--as-pid-1", "--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys"] }, { each: "devices", args: ["--dev-bind-try", "{item}", "{item}"] }, { args: ["--ro-bind", "{controlSource}", "{control}"] }, { each: "masks", args: ["--tmpfs", "{item}"] }, { args: ["--dir", "{runtime}", "--bind", "{tmp}", "/tmp", "--bind", "{tmp}", "{tmpdir}"] }, { each: "visible", args: ["--ro-bind-try", "{item}", "{item}"] }, { each: "sockets", args: ["--ro-bind", "{source}", "{item}"] }, { each: "copies", args: ["--ro-bind", "{source}", "{item}"] }, { each: "masks", args: ["--remount-ro", "{item}"] }, { args: ["--remount-ro", "/dev"] }, { args: ["--remount-ro", "/tmp", "--remount-ro", "{tmpdir}"] }, { each: "ownNamespaces", args: ["--unshare-{item}"] }, { each: "ids", args: ["--unshare-user", "--uid", "{item}", "--gid", "{group}"] }, { args: ["--new-session", "--die-with-parent", "--cap-drop", "ALL", "--seccomp", "{seccompFd}"] }], "workspace-write": [{ args: ["--ro-bind", "/", "/"] }, { each: "caches", args: ["--{bind}", "{source}", "{item}"] }, { each: "roots", args: ["--bind", "{item}", "{item}"] }, { args: ["--dev", "/dev", "--unshare-pid", "--as-pid-1", "--proc", "/proc", "--ro-bind", "/proc/sys", "/proc/sys"] }, { each: "devices", args: ["--dev-bind-try", "{item}", "{item}"] }, { args: ["--ro-bind", "{controlSource}", "{control}"] }, { each: "masks", args: ["--tmpfs", "{item}"] }, { args: ["--tmpfs", "/dev/shm", "--tmpfs", "{runtime}"] }, { args: ["--dir", "{runtime}", "--bind", "{tmp}", "/tmp", "--bind", "{tmp}", "{tmpdir}"] }, { each: "visible", args: ["--ro-bind-try", "{item}", "{item}"] }, { each: "innerRoots", args: ["--bind", "{item}", "{item}"] }, { each: "sockets", args: ["--ro-bind", "{source}", "{item}"] }, { each: "copies", args: ["--ro-bind", "{source}", "{item}"] }, { each: "masks", args: ["--remount-ro", "{item}"] }, { args: ["--remount-ro", "/dev"] }, { each: "ownNamespaces", args: ["--unshare-{item}"] }, { each: "ids", args: ["--unshare-user", "--uid", "{item}", "--gid", "{group}"] }, { args: ["--new-session", "--die-with-parent", "--cap-drop", "ALL", "--seccomp", "{seccompFd}"] }], "danger-full-access": [] };
var PATHS = { masked: ["/run", "/var/run", "{automount}/wsl", "{automount}/wslg", "{home}/.docker/run", "{home}/.docker/desktop", "/var/snap/lxd/common/lxd"], visible: ["/etc/resolv.conf", "{automount}/wsl/docker-desktop/cli-tools"], interop: ["/run/WSL"], devices: ["/dev/dxg"], programs: ["/usr/bin", "/bin", "/usr/local/bin", "/run/current-system/sw/bin"], packaged: ["/usr/bin", "/usr/lib", "/bin", "/lib", "/nix/store"], startup: ["/etc/passwd", "/etc/environment", "/etc/profile", "/etc/profile.d", "/etc/bash.bashrc", "/etc/bashrc", "/etc/zsh", "/etc/fish/config.fish", "/etc/fish/conf.d", "{home}/.profile", "{home}/.bash_profile", "{home}/.bash_login", "{home}/.bashrc", "{home}/.bashrc.d", "{home}/.zshenv", "{home}/.zprofile", "{home}/.zshrc", "{home}/.zlogin", "{home}/.config/zsh/.zprofile", "{home}/.config/zsh/.zshrc", "{home}/.config/fish/config.fish", "{home}/.config/fish/conf.d", "{home}/.config/fish/functions", "{home}/.config/fish/fish_variables", "{home}/.nvm/alias/default"], waysOut: ["docker", "podman", "containerd", "buildkit", "lxd", "incus", "libvirt", "snapd", "/bus\\b", "dbus", "systemd", "/WSL/", "tmux", "screen", "X11", "wayland", "vscode", "nvim", "emacs"], keyAgents: ["ssh", "agent", "gnupg", "keyring"], remoteFileSystems: ["9p", "drvfs", "virtiofs", "fuse", "nfs", "cifs", "smb", "ceph", "afs", "autofs"], readers: ["cat", "tac", "head", "tail", "less", "more", "nl", "grep", "egrep", "fgrep", "rg", "zcat", "zgrep", "sed", "awk", "cut", "sort", "uniq", "wc", "tr", "diff", "jq", "strings", "ls", "find", "xargs grep", "xargs cat", "journalctl", "dmesg", "man", "echo", "printf", "cd", "test", "[", "true", "false", "exit", "git log", "git show", "git diff", "git grep", "git blame"] };
var INTEROP_VARIABLES = ["WSL_INTEROP"];
var SECCOMP = { vsockFamily: 40, architectures: { x64: { audit: 3221225534, socket: 41, refused: [425, 426, 427] }, arm64: { audit: 3221225655, socket: 198, refused: [425, 426, 427] } } };
var REFUSALS = [{ kind: "read-only", patterns: ["read-?only ?file ?system", "\\bEROFS\\b", "\\b(os error|errno)[ :=]{0,3}-?30\\b", "unable to create temporary object directory", "no writeable \\w+ directories"] }, { kind: "read-only", patterns: ["\u53EA\u8BFB\u6587\u4EF6\u7CFB\u7EDF", "\u552F\u8B80\u7684?\u6A94\u6848\u7CFB\u7D71", "\u8AAD\u307F\u8FBC\u307F\u5C02\u7528\u30D5\u30A1\u30A4\u30EB\u30B7\u30B9\u30C6\u30E0", "\uC77D\uAE30 ?\uC804\uC6A9 \uD30C\uC77C", "ch\u1EC9 cho \u0111\u1ECDc", "berkas baca-saja", "Salt-okunur dosya", "Dateisystem ist nur lesbar", "Bestandssysteem is alleen-lezen", "Filsystem med kun l", "Skrivskyddat filsystem", "Kirjoitussuojattu tiedostoj", "fichiers accessible en lecture seule", "ficheros de s[o\xF3]lo lectura", "ficheiros (de s\xF3 lectura|s\xF3 de leitura)", "arquivos somente para leitura", "fitxers \xE9s nom\xE9s de lectura", "system in sola lettura", "Nur-lega dosiersistemo", "\xCDr\xE1sv\xE9dett f\xE1jlrendszer", "sistema tik skaitymui", "plik\xF3w wy\u0142\u0105cznie do odczytu", "soubor\u016F je pouze pro \u010Dten\xED", "syst\xE9m dovo\u013Euje len \u010D\xEDtanie", "sistem je zgolj za branje", "sustav je samo za \u010Ditanje", "\u0441\u0438\u0441\u0442\u0435\u043C\u0430 (\u0434\u043E\u0441\u0442\u0443\u043F\u043D\u0430 \u0442\u043E\u043B\u044C\u043A\u043E \u0434\u043B\u044F \u0447\u0442\u0435\u043D\u0438\u044F|\u0442\u0456\u043B\u044C\u043A\u0438 \u0434\u043B\u044F \u0437\u0447\u0438\u0442\u0443\u0432\u0430\u043D\u043D\u044F|\u0441\u0430\u043C\u043E \u0437\u0430 \u0447\u0435\u0442\u0435\u043D\u0435)", "\u0434\u0430\u0442\u043E\u0442\u0435\u043A\u0430 \u0441\u0430\u043C\u043E \u0437\u0430 \u0447\u0438\u0442\u0430\u045A\u0435", "\u03BC\u03CC\u03BD\u03BF \u03C3\u03CD\u03C3\u03C4\u03B7\u03BC\u03B1 \u03B1\u03C1\u03C7\u03B5\u03AF\u03C9\u03BD"] }, { kind: "write", patterns: ["\\bENOENT\\b.{0,60}\\b(mkdir|mkdtemp)\\b", "\\b(cannot|can.t|could ?n.t|could not|unable to|failed to|error) (creat|writ|sav|lock|mak|mkdir|remov|renam|updat|initiali[sz])", "\\b(writing|saving|creating)\\b.{0,300}no such file", "not writ(e)?able|no write (access|permission)|resource busy|AccessDeniedException|access to the path"] }, { kind: "unrelated", patterns: ["file exists|already exists|(not|is) a directory|directory not empty|no space left", "^(cp|mv|rm|ln|mkdir|rmdir|install): .*no such file"] }, { kind: "database", patterns: ["read-?only database", "SQLITE_(READONLY|CANTOPEN)", "unable to open database"] }, { kind: "missing", patterns: ["no such file|permission denied|\\b(ENOENT|EACCES)\\b"] }, { kind: "socket", patterns: ["connect(ing|ion)? to (your authentication |the |ssh-)?agent", "agent socket", "permission denied \\(publickey", "no private key found for public key", "couldn't (load public key|find key in agent)"], sockets: ["{SSH_AUTH_SOCK}"] }, { kind: "socket", patterns: ["gpg failed to sign", "signing failed", "gpg-agent", "no agent running", "keyboxd"], sockets: ["/run/user/{uid}/gnupg/S.gpg-agent", "{GNUPGHOME}/S.gpg-agent", "{HOME}/.gnupg/S.gpg-agent"] }, { kind: "socket", patterns: ["docker (daemon|api)", "docker\\.sock", "docker environment"], sockets: ["{DOCKER_HOST}", "/var/run/docker.sock", "/run/user/{uid}/docker.sock", "{HOME}/.docker/run/docker.sock"] }, { kind: "socket", patterns: ["can.?(no)?t open display", "missing x server", "connect to (the )?(x server|display|wayland)"], sockets: ["/tmp/.X11-unix/X0"] }, { kind: "socket", patterns: ["connect to (the )?server", "on socket", "\\bconnect (ENOENT|ECONNREFUSED|EACCES|EPERM)\\b", "dial unix", "error connecting to", "no server running"] }, { kind: "service", patterns: ["^failed to (connect to (\\w+ ){0,3}bus|get d-bus connection|open connection to .{0,12}message bus)", "not been booted with systemd", "running in chroot, ignoring"], sockets: ["/run/systemd/private", "/run/dbus/system_bus_socket", "/run/user/{uid}/bus"] }, { kind: "network", patterns: ["network is unreachable", "\\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\\b", "could ?n.?o?t resolve (host|proxy)", "failure (in name resolution|resolving)", "name or service not known", "failed to connect to \\S+ port", "connection refused", "dns error", "UnknownHostException"] }, { kind: "privilege", patterns: ['"no new privileges" flag is set', "^sudo: .*(owned by uid|effective uid|PERM_\\w+)"] }, { kind: "interop", patterns: ["UtilBindVsockAnyPort", "UtilConnectToInteropServer", "UtilConnectUnix"] }, { kind: "process", patterns: ["kill\\b.{0,40}no such process"], note: "that PID belongs to a process outside the sandbox, which commands can neither see nor signal. Ask the user to stop it, or for full access for this one call" }, { kind: "note", patterns: [": no process found$", "^kill: usage: "], programs: ["pkill", "killall", "fuser", "lsof"], note: "commands see only the processes that were started in this sandbox. If the user started this one, ask them to stop it, or for full access for this one call" }, { kind: "note", patterns: ["\\b(ping6?|traceroute|mtr(-packet)?|tcpdump): .{0,80}(not permitted|permission|cap_net_raw)"], note: "programs get no raw sockets here, which ping needs on this distro. Test a connection with curl or nc" }, { kind: "note", patterns: ["(EXDEV|cross-device link).{0,40}\\brename\\b", "\\brenam.{0,600}cross-device link", "(Errno|os error) 18\\b"], note: "$TMPDIR, the workspace and the home's hidden folders are separate mounts, so a rename between them fails, as does one of a folder that the real home holds. Use mv, which copies, or set TMPDIR to a folder in the workspace" }, { kind: "note", patterns: ["(chang\\w+ ownership|\\bl?chown\\b).{0,300}invalid argument", "\\bEINVAL\\b.{0,40}chown"], note: "only the user's own ids exist here, so a file cannot be given to another owner or group. Use fakeroot or --no-same-owner" }, { kind: "note", patterns: ["^(bwrap|unshare|newuidmap): .*(not permitted|no permission)", "no usable sandbox", "SUID sandbox helper"], note: "this program could not make a sandbox of its own inside this one. Switch its own off, as with --no-sandbox, or ask for full access for this one call" }, { kind: "note", patterns: ["\\bconnect\\b.{0,80}(\\bEPERM\\b|operation not permitted)"], note: "abstract Unix sockets that were made outside are closed, and so is every Unix socket in a read-only session" }, { kind: "hint", patterns: ["^Preparing worktree \\(new branch"], note: "git has made the branch already, so leave out -b the next time. A worktree inside the workspace needs no approval" }];
var import_node_path = require("path");
var import_node_fs = require("fs");
var SystemTable = class {
  path;
  fd;
  buffer = Buffer.allocUnsafe(64 * 1024);
  last = { bytes: Buffer.alloc(0), text: "" };
  constructor(path) {
    this.path = path;
  }
  read() {
    var _a3;
    (_a3 = this.fd) != null ? _a3 : this.fd = (0, import_node_fs.openSync)(this.path, "r");
    let filled = 0;
    for (let got = 1; got > 0; filled += got) {
      if (filled === this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * filled);
      got = (0, import_node_fs.readSync)(this.fd, this.buffer, filled, this.buffer.length - filled, filled);
    }
    const bytes = this.buffer.subarray(0, filled);
    if (!bytes.equals(this.last.bytes)) this.last = { bytes: Buffer.from(bytes), text: bytes.toString() };
    return this.last.text;
  }
};
var MOUNTINFO = new SystemTable("/proc/self/mountinfo");
function parseMounts(mountinfo) {
  const unescape = (text = "") => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
  return mountinfo.split("\n").filter(Boolean).map((line) => {
    const fields = line.split(" ");
    const [type, writable2] = [fields[fields.indexOf("-") + 1], fields[5].startsWith("rw")];
    return { device: fields[2], root: unescape(fields[3]), point: unescape(fields[4]), type, writable: writable2 };
  });
}
function readMountinfo() {
  return MOUNTINFO.read();
}
function readMounts() {
  return parseMounts(readMountinfo());
}
function mountHolding(path, mounts) {
  return mounts.filter(({ point }) => isInside(point, path)).reduce((best, mount) => best && best.point.length > mount.point.length ? best : mount, void 0);
}
function rebase(path, from, to) {
  return import_node_path.posix.join(to, import_node_path.posix.relative(from, path));
}
function aliasesOf(path, mounts) {
  const holder = mountHolding(path, mounts);
  if (holder === void 0) return [];
  const below = mounts.filter(({ point, type }) => type === "tmpfs" && isInside(path, point));
  const sources = [{ device: holder.device, root: rebase(path, holder.point, holder.root) }, ...below];
  return sources.flatMap((source) => mounts.filter(({ device }) => device === source.device).flatMap(({ root, point }) => {
    if (isInside(source.root, root)) return [point];
    return isInside(root, source.root) ? [rebase(source.root, root, point)] : [];
  }));
}
var known = { mountinfo: "", mounts: [] };
var fresh = false;
function isRemote({ type, point }) {
  return point !== "/" && PATHS.remoteFileSystems.some((name) => type.startsWith(name));
}
function remoteMounts() {
  if (fresh) return known.mounts;
  fresh = true;
  setImmediate(() => fresh = false);
  const mountinfo = readMountinfo();
  if (mountinfo !== known.mountinfo) {
    const mounts = parseMounts(mountinfo).filter(isRemote);
    known = { mountinfo, mounts: mounts.sort((a, b) => b.point.length - a.point.length) };
  }
  return known.mounts;
}
function remoteMountOf(path) {
  var _a3;
  return (_a3 = remoteMounts().find(({ point }) => isInside(point, path))) == null ? void 0 : _a3.point;
}
function isOnLocalDisk(path) {
  return remoteMountOf(path) === void 0;
}
function isDirect(path) {
  if (/\/\.{0,2}(?:\/|$)/.test(path) || !isOnLocalDisk(path)) return false;
  try {
    for (let end = path.indexOf("/", 1); ; end = path.indexOf("/", end + 1)) {
      if ((0, import_node_fs2.lstatSync)(end < 0 ? path : path.slice(0, end)).isSymbolicLink()) return false;
      if (end < 0) return true;
    }
  } catch (error) {
    return hasCode(error, "ENOENT");
  }
}
process.env.UV_THREADPOOL_SIZE = String(LIMITS.poolThreads);
fs.access("/", () => {
});
delete process.env.UV_THREADPOOL_SIZE;
var CALLS = fs;
var NAMES = "access close fchmod fchown fstat fsync ftruncate link lstat mkdir open read readdir readlink rename stat unlink write";
function createDisk(call) {
  return Object.fromEntries(NAMES.split(" ").map((name) => [name, (...args) => call(name, args)]));
}
function inPool(name, args) {
  return (0, import_node_util.promisify)((done) => CALLS[name](...args, done))();
}
var DIRECT_BYTES = 4 * 1024 * 1024;
var LOCAL_DISK = createDisk(async (name, args) => {
  const isLong = name === "fsync" || name === "readdir" || (name === "read" || name === "write") && args[3] > DIRECT_BYTES;
  return isLong ? inPool(name, args) : CALLS[`${name}Sync`](...args);
});
var MountThreads = class {
  disk = createDisk((name, args) => this.call(name, args));
  point;
  waiting = /* @__PURE__ */ new Set();
  busy = 0;
  constructor(point) {
    this.point = point;
  }
  async call(name, args) {
    if (this.busy < LIMITS.threadsPerMount) this.busy++;
    else await this.turn(name !== "close");
    try {
      return await inPool(name, args);
    } finally {
      const [next] = this.waiting;
      if (next) next();
      else this.busy--;
    }
  }
  turn(mayGiveUp) {
    return new Promise((resolve, reject) => {
      const start = () => {
        this.waiting.delete(start);
        clearTimeout(timer);
        resolve();
      };
      const giveUp2 = () => {
        this.waiting.delete(start);
        reject(new PosixEnvError("FILE_MOUNT_UNRESPONSIVE", { mount: this.point, ms: LIMITS.mountQueueMs }));
      };
      const timer = mayGiveUp ? setTimeout(giveUp2, LIMITS.mountQueueMs) : void 0;
      this.waiting.add(start);
    });
  }
};
var threads = /* @__PURE__ */ new Map();
function diskOf(path) {
  const point = remoteMountOf(path);
  if (point === void 0) return LOCAL_DISK;
  if (!threads.has(point)) threads.set(point, new MountThreads(point));
  return threads.get(point).disk;
}
var import_node_os = require("os");
var import_node_path3 = require("path");
function notice(id, params) {
  return fillPlaceholders(NOTICES[id], params);
}
var import_node_fs5 = require("fs");
var import_node_path2 = require("path");
var import_node_fs4 = require("fs");
var import_node_fs3 = require("fs");
var probes = /* @__PURE__ */ new Map();
var hung = /* @__PURE__ */ new Set();
async function probe(point) {
  const opened = import_node_fs3.promises.open(point, import_node_fs3.constants.O_RDONLY | import_node_fs3.constants.O_DIRECTORY).then((folder) => folder.close());
  const ended = opened.catch(() => {
  }).then(() => {
    probes.delete(point);
    hung.delete(point);
  });
  if (await settlesWithin(ended, LIMITS.mountProbeMs)) return true;
  if (await settlesWithin(ended, LIMITS.mountProbeMs / 10)) return true;
  hung.add(point);
  return false;
}
async function hungMounts() {
  const points = remoteMounts().flatMap(({ type, point }) => type === "autofs" ? [] : point);
  for (const point of points) if (!probes.has(point)) probes.set(point, probe(point));
  await Promise.all(points.map((point) => probes.get(point)));
  return [...new Set(points)].filter((point) => hung.has(point));
}
function isOnHungMount(path) {
  return hung.size > 0 && [...hung].some((point) => isInside(point, path));
}
function attempt(path, probe4) {
  try {
    return !isOnHungMount(path) && (0, import_node_fs4.existsSync)(path) ? probe4(path) : void 0;
  } catch {
    return void 0;
  }
}
function statOf(path, stat = import_node_fs4.statSync) {
  return attempt(path, (existing) => stat(existing));
}
function realPathOf(path) {
  return attempt(path, (existing) => import_node_fs4.realpathSync.native(existing));
}
function textOf(path) {
  var _a3;
  return (_a3 = attempt(path, (existing) => (0, import_node_fs4.readFileSync)(existing, "utf8"))) != null ? _a3 : "";
}
function namesIn(folder) {
  var _a3;
  return (_a3 = attempt(folder, (existing) => (0, import_node_fs4.readdirSync)(existing))) != null ? _a3 : [];
}
function succeeds(act) {
  try {
    act();
    return true;
  } catch {
    return false;
  }
}
var MAX_STEPS = 128;
function lookUp(path, root = "", isLocal = isOnLocalDisk) {
  const pending = path.split("/").filter(Boolean).reverse();
  let existing = "/";
  let stats;
  for (let steps = 0; pending.length > 0; steps++) {
    const next = import_node_path2.posix.join(existing, pending.pop());
    const whole = () => import_node_path2.posix.join(next, pending.reverse().join("/"));
    if (!isLocal(next) || isInside("/proc", next) || steps > MAX_STEPS) return { path: whole(), existing: next, unexamined: true };
    try {
      stats = (0, import_node_fs5.lstatSync)(root + next);
      const target = stats.isSymbolicLink() ? (0, import_node_fs5.readlinkSync)(root + next) : void 0;
      if (target === void 0) existing = next;
      else {
        pending.push(...target.split("/").reverse());
        if (target.startsWith("/")) existing = "/";
      }
    } catch {
      return { path: whole(), existing, unexamined: false };
    }
  }
  return { path: existing, existing, stats, unexamined: false };
}
function userCanWrite(path) {
  var _a3;
  const { existing, unexamined } = lookUp(path);
  if (!unexamined) return succeeds(() => (0, import_node_fs5.accessSync)(existing, import_node_fs5.constants.W_OK));
  return !isOnLocalDisk(existing) && ((_a3 = mountHolding(existing, readMounts())) == null ? void 0 : _a3.writable) === true;
}
var STICKY = 512;
var WINDOWS_TOP = /^(?:\/[^/]+)?\/[a-z](?:\/users(?:\/[^/]+)?)?$/i;
function commandWord(path) {
  if (/^[\p{L}\w@%+=:,./-]+$/u.test(path)) return path;
  return /["$]/.test(path) ? `'${path}'` : `"${path}"`;
}
function exists(path) {
  return lookUp(path).stats !== void 0;
}
function isTooWide(folder) {
  var _a3;
  const { stats, unexamined } = lookUp(folder);
  if (isInside(folder, lookUp((0, import_node_os.userInfo)().homedir).path) || (((_a3 = stats == null ? void 0 : stats.mode) != null ? _a3 : 0) & STICKY) !== 0) return true;
  return unexamined && WINDOWS_TOP.test(folder) || PATHS.packaged.some((system) => isInside(folder, system) || isInside(system, folder));
}
function isRepository(folder) {
  return exists(`${folder}/.git`) || exists(`${folder}/HEAD`) && exists(`${folder}/objects`);
}
function isInstallPrefix(folder, path) {
  return /^(?:bin|lib)(?:\/|$)/.test(import_node_path3.posix.relative(folder, path)) && (exists(`${folder}/bin`) || isInside(`${folder}/lib/node_modules`, path));
}
function existingFolder(path) {
  const { existing, stats, unexamined } = lookUp(path);
  return unexamined || (stats == null ? void 0 : stats.isDirectory()) === false ? import_node_path3.posix.dirname(path) : existing;
}
function folderToGrant(path, { named = [], removes = false, makesFolders = false }) {
  const [argument] = named.filter((other) => isInside(other, path) && !isTooWide(other)).sort((a, b) => b.length - a.length);
  const nearest = existingFolder(removes ? import_node_path3.posix.dirname(argument != null ? argument : path) : argument != null ? argument : path);
  const start = nearest.replace(/\/(?:\.git|node_modules)(?:\/.*)?$/, "") || "/";
  if (isTooWide(start)) return makesFolders && !exists(import_node_path3.posix.dirname(path)) && !isTooWide(import_node_path3.posix.dirname(path)) ? import_node_path3.posix.dirname(path) : void 0;
  for (let folder = start; !isTooWide(folder); folder = import_node_path3.posix.dirname(folder)) {
    if (argument === void 0 && isInstallPrefix(folder, path)) return folder;
    if (isRepository(folder)) return folder;
  }
  return start;
}
function writeRemedy({ mode, grant }, path, attempt2 = {}) {
  const inRoot = isInsideAny(grant.roots, path);
  if (mode === "read-only") return { text: notice(inRoot ? "remedyReadOnly" : "remedyReadOnlyOutside", {}) };
  if (!userCanWrite(path)) return { text: notice("remedyNotTheUsers", {}) };
  if (inRoot) return { text: notice("remedyProtected", {}) };
  const folder = folderToGrant(path, attempt2);
  if (folder === void 0) return { text: notice("remedyOneCall", {}) };
  return { text: notice("remedyAllowFolder", { folder: commandWord(folder) }), grant: folder };
}
function isPinned({ roots, pinned }, path) {
  const holders = roots.filter((root) => isInside(root, path));
  return pinned.some((folder) => isInside(folder, path) && !holders.some((root) => root !== folder && isInside(folder, root)));
}
var import_node_crypto = require("crypto");
var import_node_fs6 = require("fs");
var import_node_path4 = require("path");
var SPARE_ENTRIES = 16;
function stagingName(token) {
  return `.dsh-${token}.tmp`;
}
var Journal = class {
  folder;
  spare = /* @__PURE__ */ new Map();
  constructor(folder) {
    this.folder = folder;
  }
  async withEntry(folder, work) {
    var _a3;
    const token = (_a3 = this.spare.get(folder)) != null ? _a3 : this.record(folder);
    this.spare.delete(folder);
    try {
      const result = await work(token);
      this.keep(folder, token);
      return result;
    } catch (error) {
      this.forget(token);
      throw error;
    }
  }
  record(folder) {
    const token = (0, import_node_crypto.randomBytes)(8).toString("hex");
    succeeds(() => (0, import_node_fs6.symlinkSync)(import_node_path4.posix.join(folder, stagingName(token)), `${this.folder()}/${token}`));
    return token;
  }
  keep(folder, token) {
    if (this.spare.has(folder)) return this.forget(token);
    this.spare.set(folder, token);
    if (this.spare.size <= SPARE_ENTRIES) return;
    const [oldest, unused] = this.spare.entries().next().value;
    this.spare.delete(oldest);
    this.forget(unused);
  }
  forget(token) {
    succeeds(() => (0, import_node_fs6.unlinkSync)(`${this.folder()}/${token}`));
  }
};
async function discardStaged(journal) {
  for (const token of namesIn(journal)) {
    const entry = `${journal}/${token}`;
    await import_node_fs6.promises.readlink(entry).then(import_node_fs6.promises.unlink).catch(() => {
    });
    succeeds(() => (0, import_node_fs6.unlinkSync)(entry));
  }
}
var import_node_child_process2 = require("child_process");
var import_node_fs7 = require("fs");
var import_node_os2 = require("os");
var import_node_path5 = require("path");
var DEFAULT_AUTOMOUNT = "/mnt";
function automountRoot(wslConf) {
  var _a3, _b, _c, _d;
  let section = "";
  let root = DEFAULT_AUTOMOUNT;
  for (const line of wslConf.split("\n").map((text) => text.replace(/#.*/, "").trim())) {
    section = (_c = (_b = (_a3 = /^\[\s*(\w+)\s*\]/.exec(line)) == null ? void 0 : _a3[1]) == null ? void 0 : _b.toLowerCase()) != null ? _c : section;
    const value = (_d = /^root\s*=\s*"?(\/[^"]*)"?$/i.exec(line)) == null ? void 0 : _d[1];
    if (section === "automount" && value !== void 0) root = import_node_path5.posix.resolve(value);
  }
  return root;
}
function loginShell() {
  return (0, import_node_os2.userInfo)().shell || "/bin/sh";
}
function readFacts() {
  const { username, homedir } = (0, import_node_os2.userInfo)();
  return { user: username, home: import_node_path5.posix.resolve(homedir), loginShell: loginShell(), automount: automountRoot(textOf("/etc/wsl.conf")), node: { path: process.execPath, version: process.versions.node } };
}
function distroName() {
  var _a3;
  return (_a3 = process.env.WSL_DISTRO_NAME) != null ? _a3 : "";
}
function isWsl1() {
  return textOf("/proc/sys/kernel/osrelease").endsWith("-Microsoft\n");
}
function explainShortage(error) {
  if (!hasCode(error, "EAGAIN", "EMFILE", "ENFILE", "ENOMEM", "ENOSPC", "EDQUOT")) return error;
  return new PosixEnvError("WSL_LIMIT_REACHED", { distro: distroName(), detail: messageOf(error) });
}
function requireDescriptors(pipes) {
  const held = [];
  try {
    while (held.length < 2 * (pipes + 1)) held.push((0, import_node_fs7.openSync)("/dev/null", "r"));
  } finally {
    for (const fd of held) (0, import_node_fs7.closeSync)(fd);
  }
}
function started(child) {
  const outcome = new Promise((resolve, reject) => {
    child.on("error", reject);
    if (child.pid !== void 0) resolve();
  });
  outcome.catch(() => {
  });
  return outcome;
}
var import_node_child_process = require("child_process");
var import_node_fs8 = require("fs");
var import_node_path6 = require("path");
var import_node_util2 = require("util");
var PACKAGED_PROGRAMS = { bash: "bash", bubblewrap: "bwrap", ripgrep: "rg" };
var UTIL_LINUX = ["unshare", "nsenter", "setsid", "mount"];
function allows(path, access2) {
  return succeeds(() => (0, import_node_fs8.accessSync)(path, access2));
}
function isBeyondCommands(program) {
  return isInsideAny(PATHS.packaged, program) || ![program, import_node_path6.posix.dirname(program)].some((path) => allows(path, import_node_fs8.constants.W_OK));
}
function systemProgram(name) {
  for (const folder of PATHS.programs) {
    const path = `${folder}/${name}`;
    const real = realPathOf(path);
    if (real !== void 0 && allows(real, import_node_fs8.constants.X_OK) && isBeyondCommands(real)) return `${realPathOf(folder)}/${name}`;
  }
  return void 0;
}
function absentPrograms() {
  return Object.values(PACKAGED_PROGRAMS).filter((name) => systemProgram(name) === void 0);
}
function requireProgram(name) {
  const program = systemProgram(name);
  if (program !== void 0) return program;
  throw new PosixEnvError(UTIL_LINUX.includes(name) ? "SANDBOX_NEEDS_UTIL_LINUX" : "WSL_PROGRAM_MISSING", { program: name, distro: distroName() });
}
async function runSystemProgram(name, args, options = {}) {
  requireDescriptors(3);
  const defaults = { cwd: "/", env: {}, timeout: LIMITS.fileOperationMs, killSignal: "SIGKILL" };
  return (0, import_node_util2.promisify)(import_node_child_process.execFile)(requireProgram(name), args, { ...defaults, ...options });
}
var LISTXATTR = { x64: 194, arm64: 11 }[process.arch];
var PROBE = "$| = 1; while (<STDIN>) { print((grep { syscall($ARGV[0] + 0, $_, 0, 0) != 0 } split) ? 1 : 0) }";
function pathOf(fd) {
  return `/proc/${process.pid}/fd/${fd}`;
}
var Attributes = class {
  probe;
  asking = [];
  async copy(from, to, path) {
    if (isOnLocalDisk(path) && !await this.mayHaveAny([from, to])) return true;
    return runSystemProgram("cp", ["--attributes-only", "--preserve=mode,xattr", pathOf(from), pathOf(to)]).then(() => true, () => false);
  }
  async mayHaveAny(fds) {
    var _a3;
    const probe4 = (_a3 = this.probe) != null ? _a3 : this.probe = this.start();
    if (probe4 === void 0) return true;
    const answer = new Promise((resolve) => this.asking.push(resolve));
    probe4.stdin.write(`${fds.map(pathOf).join(" ")}
`);
    if (!await settlesWithin(answer, LIMITS.attributeProbeMs)) probe4.kill("SIGKILL");
    return answer;
  }
  start() {
    const perl = systemProgram("perl");
    if (perl === void 0 || LISTXATTR === void 0) return void 0;
    requireDescriptors(2);
    const probe4 = (0, import_node_child_process2.spawn)(perl, ["-e", PROBE, String(LISTXATTR)], { cwd: "/", env: {}, stdio: ["pipe", "pipe", "ignore"] });
    probe4.on("error", () => {
    });
    if (probe4.pid === void 0) return void 0;
    probe4.stdin.on("error", () => {
    });
    probe4.stdout.on("data", (answers) => [...answers.toString()].forEach((answer) => {
      var _a3;
      return (_a3 = this.asking.shift()) == null ? void 0 : _a3(answer === "1");
    }));
    probe4.on("close", () => {
      this.probe = void 0;
      for (const resolve of this.asking.splice(0)) resolve(true);
    });
    return probe4;
  }
};
var import_node_fs9 = require("fs");
var MIN_READ_BYTES = 4096;
var READ_FLAGS = import_node_fs9.constants.O_RDONLY | import_node_fs9.constants.O_NONBLOCK | import_node_fs9.constants.O_NOCTTY | import_node_fs9.constants.O_NOFOLLOW;
function infoOf(stats) {
  const type = stats.isFile() ? "file" : stats.isDirectory() ? "directory" : stats.isSymbolicLink() ? "symlink" : "other";
  const version = [stats.ino, stats.size, stats.mtimeNs, stats.ctimeNs].join(":");
  return { type, version, size: Number(stats.size), mode: Number(stats.mode) & 4095 };
}
function unlessAbsent(error) {
  if (hasCode(error, "ENOENT", "ENOTDIR")) return void 0;
  throw error;
}
function lstatOf({ disk, path }) {
  return disk.lstat(path, { bigint: true }).catch(unlessAbsent);
}
async function probe2(file) {
  const stats = await lstatOf(file);
  return (stats == null ? void 0 : stats.isSymbolicLink()) ? void 0 : stats;
}
async function readRange(file, offset, length, expected) {
  var _a3;
  const { disk } = file;
  const fd = await disk.open(file.path, READ_FLAGS);
  try {
    (_a3 = file.confirm) == null ? void 0 : _a3.call(file, fd);
    let buffer = Buffer.allocUnsafe(Math.min(length, Math.max(expected + 1, MIN_READ_BYTES)));
    let filled = 0;
    while (filled < length) {
      if (filled === buffer.length) buffer = Buffer.concat([buffer], Math.min(length, 2 * filled));
      const count = await disk.read(fd, buffer, filled, buffer.length - filled, offset + filled);
      filled += count;
      if (count === 0 || filled === expected && filled < buffer.length) break;
    }
    return buffer.subarray(0, filled);
  } finally {
    await disk.close(fd).catch(() => {
    });
  }
}
async function contentOf(file, stats, maxBytes) {
  if (!(stats == null ? void 0 : stats.isFile()) || stats.size >= maxBytes) return void 0;
  const size = Number(stats.size);
  const bytes = await readRange(file, 0, size + 1, size).catch(() => void 0);
  return (bytes == null ? void 0 : bytes.length) === size ? bytes : void 0;
}
async function withFileErrors(verb, path, operation) {
  try {
    return await operation();
  } catch (error) {
    if (error instanceof PosixEnvError) throw error;
    if (hasCode(error, "ENOENT")) throw new PosixEnvError("FILE_NOT_FOUND", { verb, path });
    if (hasCode(error, "ENOTDIR")) throw new PosixEnvError("FILE_PARENT_NOT_DIRECTORY", { verb, path });
    if (hasCode(error, "EACCES", "EPERM")) throw new PosixEnvError("FILE_PERMISSION_DENIED", { verb, path });
    if (hasCode(error, "EROFS")) throw new PosixEnvError("FILE_SYSTEM_READ_ONLY", { verb, path });
    if (hasCode(error, "ENOSPC", "EDQUOT")) throw new PosixEnvError("FILE_DISK_FULL", { verb, path });
    throw new PosixEnvError("FILE_IO_ERROR", { verb, path, detail: messageOf(error).replace(/, \w+ '[^]*/, "") });
  }
}
var import_node_fs13 = require("fs");
var import_node_path8 = require("path");
var import_node_crypto2 = require("crypto");
var import_node_fs10 = require("fs");
var import_node_perf_hooks = require("perf_hooks");
var TAG_DIGITS = 18;
var POLL_MS = 10;
var TAG_SCRIPT = '{ ulimit -S -x "$1" || ulimit -S -w "$1"; } 2>/dev/null';
function digits(value, count) {
  return String(value % 10 ** count).padStart(count, "0");
}
function guestTag() {
  return `7${digits(Math.floor(Math.random() * 1e6), 6)}`;
}
function groupTag(guest2, serial) {
  return guest2 + digits(serial, 5);
}
function callTag(group, serial) {
  return group + digits(serial, TAG_DIGITS - group.length);
}
function pidsIn(proc) {
  return namesIn(proc).filter((name) => /^\d+$/.test(name));
}
function childrenOf(proc, pid) {
  return textOf(`${proc}/${pid}/task/${pid}/children`).split(" ").filter(Boolean);
}
function statusOf(proc, pid) {
  var _a3, _b;
  const stat = textOf(`${proc}/${pid}/stat`);
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { state: fields[0], parent: (_a3 = fields[1]) != null ? _a3 : "", started: (_b = fields[19]) != null ? _b : "" };
}
function identityOf(pid) {
  const { state, started: started2 } = statusOf("/proc", pid);
  return state === "Z" || started2 === "" ? "" : `${pid} ${started2}`;
}
function bearsTag(proc, pid, prefix) {
  var _a3;
  const tag = (_a3 = /^Max file locks +(\d+)/m.exec(textOf(`${proc}/${pid}/limits`))) == null ? void 0 : _a3[1];
  return (tag == null ? void 0 : tag.length) === TAG_DIGITS && tag.startsWith(prefix) && statusOf(proc, pid).state !== "Z";
}
function taggedProcesses(prefix) {
  return pidsIn("/proc").filter((pid) => bearsTag("/proc", pid, prefix)).map(Number);
}
function signalProcess(pid, signal) {
  succeeds(() => process.kill(pid, signal));
}
async function endProcesses(find, graceMs) {
  const killAt = Date.now() + graceMs;
  let asked = false;
  for (let pids = find(); pids.length > 0; pids = find()) {
    if (Date.now() > killAt + LIMITS.killGraceMs) return;
    const signals = Date.now() >= killAt ? ["SIGKILL"] : asked ? [] : ["SIGTERM", "SIGCONT"];
    for (const signal of signals) for (const pid of pids) signalProcess(pid, signal);
    asked = true;
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
}
function endTagged(prefix, spared = () => false) {
  return endProcesses(() => taggedProcesses(prefix).filter((pid) => !spared(pid)), LIMITS.killGraceMs);
}
function killTagged(prefix) {
  return endProcesses(() => taggedProcesses(prefix), 0);
}
var RETRY_MS = 2;
var identity;
function take(lock) {
  try {
    (0, import_node_fs10.symlinkSync)(identity != null ? identity : identity = identityOf(process.pid), lock);
    return true;
  } catch (error) {
    if (!hasCode(error, "EEXIST")) return true;
  }
  succeeds(() => {
    const holder = (0, import_node_fs10.readlinkSync)(lock);
    if (identityOf(holder.split(" ")[0]) !== holder && (0, import_node_fs10.readlinkSync)(lock) === holder) (0, import_node_fs10.unlinkSync)(lock);
  });
  return false;
}
async function withFileLock(path, shown, work) {
  const lock = `/dev/shm/dsh-posix-env-${(0, import_node_crypto2.createHash)("sha256").update(path).digest("hex").slice(0, 32)}.lock`;
  for (const giveUpAt = import_node_perf_hooks.performance.now() + LIMITS.fileLockMs; !take(lock); ) {
    if (import_node_perf_hooks.performance.now() > giveUpAt) throw new PosixEnvError("FILE_LOCKED", { path: shown, lock });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  try {
    return await work();
  } finally {
    succeeds(() => (0, import_node_fs10.unlinkSync)(lock));
  }
}
var import_node_fs11 = require("fs");
var O_PATH = 2097152;
var FOLDER_FLAGS = O_PATH | import_node_fs11.constants.O_DIRECTORY | import_node_fs11.constants.O_NOFOLLOW;
var PathHandle = class _PathHandle {
  fd;
  constructor(path, flags = O_PATH) {
    this.fd = (0, import_node_fs11.openSync)(path, flags);
  }
  get path() {
    return `/proc/${process.pid}/fd/${this.fd}`;
  }
  isAt(path) {
    return (0, import_node_fs11.readlinkSync)(this.path) === path;
  }
  static below(base, path, create) {
    let folder = new _PathHandle(base);
    for (const name of path.split("/").filter(Boolean)) {
      const parent = folder;
      try {
        folder = openFolder(`${parent.path}/${name}`, create);
      } finally {
        parent.close();
      }
    }
    return folder;
  }
  close() {
    if (this.fd >= 0) (0, import_node_fs11.closeSync)(this.fd);
    this.fd = -1;
  }
};
function openFolder(path, create) {
  try {
    return new PathHandle(path, FOLDER_FLAGS);
  } catch (error) {
    if (!create || !hasCode(error, "ENOENT")) throw error;
  }
  try {
    (0, import_node_fs11.mkdirSync)(path);
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  }
  return new PathHandle(path, FOLDER_FLAGS);
}
function inFolder(base, path, create, work) {
  const folder = PathHandle.below(base, path, create);
  try {
    return work(folder);
  } finally {
    folder.close();
  }
}
var import_node_fs12 = require("fs");
var import_node_path7 = require("path");
var FOLDER_FLAGS2 = O_PATH | import_node_fs12.constants.O_DIRECTORY | import_node_fs12.constants.O_NOFOLLOW;
function createWithUmask(path, mode, umask, create) {
  if (!isOnLocalDisk(path)) return create(mode & ~umask);
  const own = process.umask(umask);
  try {
    return create(mode);
  } finally {
    process.umask(own);
  }
}
async function openStep(entry, path, umask) {
  const disk = diskOf(path);
  try {
    return await disk.open(entry, FOLDER_FLAGS2);
  } catch (error) {
    if (umask === void 0 || !hasCode(error, "ENOENT")) throw error;
  }
  await createWithUmask(path, 511, await umask(), (mode) => disk.mkdir(entry, mode)).catch((error) => {
    if (!hasCode(error, "EEXIST")) throw error;
  });
  return disk.open(entry, FOLDER_FLAGS2);
}
async function withFolder(root, path, umask, work) {
  let fd = await diskOf("/").open(root, O_PATH);
  try {
    let reached = "/";
    for (const name of path.split("/").filter(Boolean)) {
      reached = import_node_path7.posix.join(reached, name);
      const next = await openStep(`/proc/self/fd/${fd}/${name}`, reached, umask);
      (0, import_node_fs12.closeSync)(fd);
      fd = next;
    }
    return await work(`/proc/self/fd/${fd}`);
  } finally {
    (0, import_node_fs12.closeSync)(fd);
  }
}
function ignoring(...codes) {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error;
  };
}
function succeeded(call) {
  return call.then(() => true, () => false);
}
async function checkGuard(verb, { shown, guard }, file) {
  const existing = await probe2(file);
  const params = { verb, path: shown };
  if (existing && !existing.isFile()) throw new PosixEnvError("FILE_NOT_REGULAR", params);
  if ((guard == null ? void 0 : guard.kind) === "createIfAbsent" && existing) throw new PosixEnvError("FILE_NOT_OBSERVED", { path: shown });
  if ((guard == null ? void 0 : guard.kind) !== "replaceIfVersion") return existing;
  if (!existing) throw new PosixEnvError("FILE_GONE", params);
  if (infoOf(existing).version !== guard.version) throw new PosixEnvError("FILE_STALE", params);
  return existing;
}
async function writeRange(disk, fd, content, start, end) {
  for (let at = start; at < end; ) at += await disk.write(fd, content, at, end - at, at);
}
async function inherit({ disk, path, realPath }, fd, existing, attributes) {
  const [uid, gid] = [Number(existing.uid), Number(existing.gid)];
  const made = await disk.fstat(fd);
  if ((made.uid !== uid || made.gid !== gid) && !await succeeded(disk.fchown(fd, uid, gid))) return false;
  const old = await disk.open(path, O_PATH | import_node_fs13.constants.O_NOFOLLOW);
  return attributes.copy(old, fd, realPath).finally(() => disk.close(old));
}
async function stage(file, staged, existing, mode, { request: { payload }, attributes, umask }) {
  const { disk } = file;
  const open = (asked) => disk.open(staged, "wx", asked);
  const fd = await (mode === void 0 ? createWithUmask(file.realPath, 438, await umask(), open) : open(384));
  try {
    if (existing && !await inherit(file, fd, existing, attributes)) return false;
    await writeRange(disk, fd, payload, 0, payload.length);
    if (mode !== void 0) await disk.fchmod(fd, mode).catch(ignoring("EPERM", "ENOTSUP"));
    await disk.fsync(fd);
    return true;
  } finally {
    await disk.close(fd);
  }
}
async function overwriteInPlace({ disk, path }, { caller, shown }, content) {
  const fd = await disk.open(path, import_node_fs13.constants.O_WRONLY | import_node_fs13.constants.O_NOFOLLOW | import_node_fs13.constants.O_NONBLOCK);
  try {
    const { size, nlink } = await disk.fstat(fd);
    if (caller.confinement && nlink > 1) throw new PosixEnvError("FILE_HARD_LINKED", { path: shown });
    await writeRange(disk, fd, content, size, content.length).catch(async (error) => {
      await disk.ftruncate(fd, size);
      throw error;
    });
    await writeRange(disk, fd, content, 0, Math.min(size, content.length));
    await disk.ftruncate(fd, content.length);
    await disk.fsync(fd);
  } finally {
    await disk.close(fd);
  }
}
async function replace({ disk, path, realPath }, staged) {
  const old = isOnLocalDisk(realPath) ? await disk.open(path, O_PATH | import_node_fs13.constants.O_NOFOLLOW).catch(() => void 0) : void 0;
  try {
    await disk.rename(staged, path);
  } finally {
    if (old !== void 0) setImmediate(import_node_fs13.close, old, () => {
    });
  }
}
async function publishNew(file, staged, change) {
  const { disk, path } = file;
  if (await succeeded(disk.link(staged, path))) return disk.unlink(staged);
  await checkGuard("write", change, file);
  const isDanglingLink = await lstatOf(file) !== void 0;
  if (isDanglingLink) throw new PosixEnvError("FILE_NOT_REGULAR", { verb: "write", path: change.shown });
  await disk.rename(staged, path);
}
async function writeFile(change, file, context) {
  var _a3;
  const { shown, guard } = change;
  const { disk, path, realPath, token } = file;
  const staged = import_node_path8.posix.join(import_node_path8.posix.dirname(path), stagingName(token));
  const existing = await checkGuard("write", change, file);
  if (existing) await disk.access(path, import_node_fs13.constants.W_OK);
  try {
    const previous = await contentOf(file, existing, change.previousMaxBytes);
    const replaceable = await stage(file, staged, existing, (_a3 = change.mode) != null ? _a3 : existing && infoOf(existing).mode, context);
    return await withFileLock(realPath, shown, async () => {
      if (context.request.cancelled) throw new PosixEnvError("FILE_ABORTED", { verb: "write" });
      if ((guard == null ? void 0 : guard.kind) === "replaceIfVersion") await checkGuard("write", change, file);
      if (!replaceable) await disk.unlink(staged).then(() => overwriteInPlace(file, change, context.request.payload));
      else if ((guard == null ? void 0 : guard.kind) === "createIfAbsent") await publishNew(file, staged, change);
      else await replace(file, staged);
      const written = await probe2(file);
      const version = written ? infoOf(written).version : "missing";
      return { value: { existed: existing !== void 0, hasPrevious: previous !== void 0, version }, payload: previous };
    });
  } catch (error) {
    await succeeded(disk.unlink(staged));
    throw error;
  }
}
function removeFile(change, file) {
  return withFileLock(file.realPath, change.shown, async () => {
    const existing = await checkGuard("delete", change, file);
    if (existing === void 0) throw new PosixEnvError("FILE_GONE", { verb: "delete", path: change.shown });
    await file.disk.access(file.path, import_node_fs13.constants.W_OK).catch(ignoring("EACCES", "EPERM", "ETXTBSY"));
    const previous = await contentOf(file, existing, change.previousMaxBytes);
    await file.disk.unlink(file.path);
    return { value: { existed: true, hasPrevious: previous !== void 0 }, payload: previous };
  });
}
var ChangeQueue = class {
  sandboxes;
  store;
  journal = new Journal(() => this.store.own("journal"));
  attributes = new Attributes();
  locks = new Locks();
  running = /* @__PURE__ */ new Set();
  constructor(sandboxes, store) {
    this.sandboxes = sandboxes;
    this.store = store;
  }
  async permit(file) {
    await withFileErrors("write", file.shown, () => this.permitted(file));
    return { value: null };
  }
  write(change, request, umask) {
    var _a3;
    const context = { request, attributes: this.attributes, umask };
    return this.apply("write", change, ((_a3 = change.guard) == null ? void 0 : _a3.kind) === "replaceIfVersion" ? void 0 : umask, (to) => writeFile(change, to, context));
  }
  remove(change) {
    return this.apply("delete", change, void 0, (to) => removeFile(change, to));
  }
  async settled() {
    await settlesWithin(Promise.all([...this.running].map((change) => change.catch(() => {
    }))), LIMITS.killGraceMs);
  }
  apply(verb, change, umask, make) {
    return withFileErrors(verb, change.shown, async () => {
      const { path, realPath } = await this.permitted(change);
      if (change.assumed && path !== change.path) throw new PosixEnvError("FILE_STALE", { verb, path: change.shown });
      const running = this.locks.hold(realPath, () => this.journal.withEntry(import_node_path9.posix.dirname(realPath), (token) => this.reach(change, path, umask, (reached) => make({ disk: diskOf(path), path: reached, realPath, token })))).catch((error) => {
        if (umask === void 0 && hasCode(error, "ENOENT")) throw new PosixEnvError("FILE_GONE", { verb, path: change.shown });
        throw change.caller.confinement && hasCode(error, "EROFS") ? this.denial(change, path) : error;
      });
      this.running.add(running);
      return running.finally(() => this.running.delete(running));
    });
  }
  reach({ caller }, path, umask, work) {
    const below = (root) => withFolder(root, import_node_path9.posix.dirname(path), umask, (folder) => work(`${folder}/${import_node_path9.posix.basename(path)}`));
    const { confinement } = caller;
    if (confinement === void 0) return below("/");
    return this.sandboxes.use({ ...caller, confinement }, void 0, ({ files }) => below(files));
  }
  permitted(file) {
    const { caller } = file;
    return this.sandboxes.looking(caller, async (view, sandbox) => {
      const path = await view.follow(file.path);
      if (caller.confinement) {
        const { mode, grant } = caller.confinement;
        const writable2 = isInsideAny([...grant.roots, "/tmp", this.store.folders(caller).tmp], path) && !isPinned(grant, path);
        const inLayer = view.isInCache(path) && (sandbox == null ? void 0 : sandbox.mayWrite(path));
        if (mode !== "workspace-write" || !(writable2 || inLayer)) throw this.denial(file, path);
      }
      return { path, realPath: view.shared(path) };
    });
  }
  denial({ caller: { confinement }, shown }, path) {
    const { text, grant } = writeRemedy(confinement, path, { makesFolders: true });
    const params = { path: shown, mode: confinement.mode, remedy: text, grant };
    return new PosixEnvError("FILE_SANDBOX_DENIED", params);
  }
};
var import_node_path10 = require("path");
var LIST_BATCH = 256;
async function requireStats(file) {
  const stats = await file.disk.lstat(file.path, { bigint: true });
  if (stats.isSymbolicLink()) throw Object.assign(new Error("a dangling link"), { code: "ENOENT" });
  return stats;
}
async function describeEntry(view, folder, entry) {
  const { name } = entry;
  const own = import_node_path10.posix.join(folder, name);
  const described = (async () => {
    const path = entry.isSymbolicLink() ? await view.follow(own) : void 0;
    return { name, path, info: infoOf(await requireStats(view.file(path != null ? path : own))) };
  })().catch(() => ({ name }));
  const mayLeaveDisk = entry.isSymbolicLink() || diskOf(own) !== diskOf(folder);
  return !mayLeaveDisk || await settlesWithin(described, LIMITS.listedEntryMs) ? described : { name };
}
function entriesOf(view, folder) {
  const { disk, path } = view.file(folder);
  return disk.readdir(path, { withFileTypes: true });
}
async function folderNames(view, folder, maxNames) {
  const read = async () => isOnHungMount(folder) ? [] : entriesOf(view, import_node_path10.posix.resolve(folder));
  const entries = await read().catch(() => []);
  const names = { files: "", folders: "" };
  for (const entry of entries.slice(0, maxNames)) {
    if (entry.isFile()) names.files += `${entry.name}/`;
    else if (entry.isDirectory()) names.folders += `${entry.name}/`;
  }
  return names;
}
var Reader = class {
  automount;
  sandboxes;
  constructor({ automount }, sandboxes) {
    this.automount = automount;
    this.sandboxes = sandboxes;
  }
  resolve({ caller, path: given, shown, loadMaxBytes }) {
    return this.look(caller, { notice: "wordResolve" }, shown, async (view) => {
      const path = await view.follow(given);
      const file = view.file(path);
      const stats = await probe2(file);
      const payload = await contentOf(file, stats, loadMaxBytes);
      const found2 = { path, realPath: view.shared(path), masked: stats === void 0 && view.shared(path) !== path && lookUp(path).stats !== void 0, plain: view.isPlain(path), hidden: view.hiddenBelow(path), onWindowsDrive: this.isOnDrive(path) };
      return { value: { ...found2, info: stats && infoOf(stats), loaded: payload !== void 0 }, payload };
    });
  }
  stat({ caller, path, shown, follow }) {
    return this.look(caller, "stat", shown, async (view) => {
      const found2 = await (follow ? view.follow(path) : view.followParent(path)).catch(unlessAbsent);
      const stats = found2 && await (follow ? probe2 : lstatOf)(view.file(found2));
      return { value: { info: stats ? infoOf(stats) : void 0 } };
    });
  }
  read({ caller, path, shown, verb, offset, length, maxBytes }) {
    return this.look(caller, verb, shown, async (view) => {
      const file = view.file(await view.follow(path));
      const info = infoOf(await requireStats(file));
      if (info.type !== "file") throw new PosixEnvError("FILE_NOT_REGULAR", { verb, path: shown });
      const payload = info.size > maxBytes ? void 0 : await readRange(file, offset, length, info.size - offset);
      const bytes = Math.max(info.size, (payload == null ? void 0 : payload.length) ? offset + payload.length : 0);
      if (bytes > maxBytes) throw new PosixEnvError("FILE_TOO_LARGE", { verb, path: shown, bytes, limit: maxBytes });
      return { value: info, payload };
    });
  }
  list({ caller, path: given, shown }) {
    return this.look(caller, { notice: "wordList" }, shown, async (view) => {
      const path = await view.follow(given);
      if (!(await requireStats(view.file(path))).isDirectory()) throw new PosixEnvError("FILE_NOT_DIRECTORY", { path: shown });
      const found2 = await entriesOf(view, path);
      const entries = [];
      for (let start = 0; start < found2.length; start += LIST_BATCH) {
        if (start > 0) await new Promise(setImmediate);
        const batch = found2.slice(start, start + LIST_BATCH);
        entries.push(...await Promise.all(batch.map((entry) => describeEntry(view, path, entry))));
      }
      return { value: { path, entries } };
    });
  }
  async names({ caller, paths, maxNames }) {
    if (!paths.every(isOnLocalDisk)) await hungMounts();
    return { value: await this.sandboxes.looking(caller, (view) => Promise.all(paths.map((path) => folderNames(view, path, maxNames)))) };
  }
  look(caller, verb, shown, work) {
    return withFileErrors(verb, shown, () => this.sandboxes.looking(caller, work));
  }
  isOnDrive(path) {
    var _a3;
    if (!isInside(this.automount, path)) return false;
    const letter = (_a3 = /^[a-z](?=\/|$)/.exec(import_node_path10.posix.relative(this.automount, path))) == null ? void 0 : _a3[0];
    return letter !== void 0 && readMounts().some(({ point }) => point === import_node_path10.posix.join(this.automount, letter));
  }
};
var import_node_fs14 = require("fs");
var import_node_path11 = require("path");
function stepsTo(path) {
  return path === "/" ? [path] : [...stepsTo(import_node_path11.posix.dirname(path)), path];
}
function listen(target, changed, fail) {
  const steps = stepsTo(target);
  let watchers = [];
  let existed = false;
  function heard(next, event, name) {
    if (next === void 0) return changed();
    if (name !== import_node_path11.posix.basename(next)) return;
    if (next === target && event === "change") return changed();
    const existedBefore = existed;
    try {
      arm();
    } catch (error) {
      return fail(error);
    }
    if (next === target || existedBefore || existed) changed();
  }
  function arm() {
    var _a3;
    const previous = watchers;
    watchers = [];
    try {
      for (const [depth, step] of steps.entries()) {
        if (!((_a3 = statOf(step)) == null ? void 0 : _a3.isDirectory())) break;
        watchFolder(step, steps[depth + 1]);
      }
      existed = statOf(target) !== void 0;
    } finally {
      for (const watcher of previous) watcher.close();
    }
  }
  function watchFolder(folder, next) {
    var _a3;
    try {
      watchers.push((0, import_node_fs14.watch)(folder, (event, name) => heard(next, event, name)).on("error", fail));
    } catch (error) {
      const { code } = error;
      const gone = code === "ENOENT" || code === "ENOTDIR";
      const onlyPassed = code === "EACCES" && next !== void 0 && next !== target && ((_a3 = statOf(next)) == null ? void 0 : _a3.isDirectory());
      if (!gone && !onlyPassed) throw error;
    }
  }
  const stop2 = () => watchers.forEach((watcher) => watcher.close());
  try {
    arm();
  } catch (error) {
    stop2();
    throw error;
  }
  return stop2;
}
var import_node_path12 = require("path");
async function versionOf(path) {
  const stats = await lstatOf({ disk: diskOf(path), path }).catch(() => void 0);
  return stats ? infoOf(stats).version : "";
}
async function snapshot(path) {
  const entries = await diskOf(path).readdir(path, { withFileTypes: true }).catch(() => []);
  const names = entries.map(({ name }) => name);
  const versions = [await versionOf(path)];
  for (const name of names.slice(0, LIMITS.watchPollEntries)) versions.push(await versionOf(import_node_path12.posix.join(path, name)));
  return JSON.stringify([names, versions]);
}
async function poll(path, changed) {
  let seen = await snapshot(path);
  let timer;
  async function look() {
    const now = await snapshot(path);
    if (timer === void 0) return;
    if (now !== seen) changed();
    seen = now;
    timer = setTimeout(look, LIMITS.watchPollMs);
  }
  timer = setTimeout(look, LIMITS.watchPollMs);
  return () => {
    clearTimeout(timer);
    timer = void 0;
  };
}
function watch2(view, { path, shown }, { channel, cancellation }) {
  return withFileErrors("watch", shown, async () => {
    const target = view.real(await view.follow(path));
    let unreported = 0;
    let fail;
    const failure = new Promise((_, reject) => fail = reject);
    async function report() {
      if (unreported++ > 0) return;
      do {
        unreported = 1;
        await channel.send({ kind: "changed" });
      } while (unreported > 1);
      unreported = 0;
    }
    const stop2 = isOnLocalDisk(target) ? listen(target, () => void report(), fail) : await poll(target, () => void report());
    void channel.send({ kind: "watching" });
    await Promise.race([cancellation, failure]).finally(stop2);
    return { value: null };
  });
}
var import_node_path21 = require("path");
var import_node_fs15 = require("fs");
function tempOf({ session, temp }) {
  return temp != null ? temp : session;
}
async function removeTrees(paths) {
  if (paths.length === 0) return;
  const remove = () => runSystemProgram("rm", ["-rf", "--", ...paths]);
  await remove().catch(() => runSystemProgram("chmod", ["-R", "u+rwX", "--", ...paths]).catch(() => {
  }).then(remove));
}
var _a;
var Store = class {
  base = `${(_a = realPathOf("/var/tmp")) != null ? _a : "/var/tmp"}/dsh-posix-env-${process.getuid()}`;
  tag = guestTag();
  sessionTags = /* @__PURE__ */ new Map();
  groups = 0;
  folder = "";
  get spillRoot() {
    return this.path("spill");
  }
  path(name) {
    return `${this.folder}/${name}`;
  }
  async open(host, temps) {
    this.claimBase();
    for (const name of namesIn(this.base)) await this.reclaim(`${this.base}/${name}`, name === host);
    this.folder = `${this.base}/${host}`;
    this.make();
    this.sign();
    await this.removeTemps(namesIn(this.path("tmp")).filter((name) => !temps.includes(name)));
  }
  async reclaim(folder, ours) {
    var _a3, _b;
    const [pid = "", started2, tag] = textOf(`${folder}/owner`).split(" ");
    if (!ours && identityOf(pid) === `${pid} ${started2}`) return;
    if (tag) await endTagged(tag);
    await discardStaged(`${folder}/journal`);
    const expired = Date.now() - ((_b = (_a3 = statOf(folder)) == null ? void 0 : _a3.mtimeMs) != null ? _b : Date.now()) > LIMITS.abandonedScratchMs;
    const stale = expired && !ours ? [folder] : namesIn(folder).filter((name) => name === tag).map((name) => `${folder}/${name}`);
    await removeTrees(stale).catch(() => {
    });
  }
  folders(caller) {
    const temp = tempOf(caller);
    const spill = this.path(`spill/${temp}`);
    return { temp, tmp: this.path(`tmp/${temp}`), spill, ownSpill: `${spill}/${caller.session}`, empty: this.path("empty") };
  }
  prepare(caller) {
    const folders = this.folders(caller);
    this.make(folders.tmp, folders.spill, folders.empty);
    if (!(0, import_node_fs15.existsSync)(folders.ownSpill)) succeeds(() => (0, import_node_fs15.mkdirSync)(folders.ownSpill));
    return folders;
  }
  own(name) {
    const folder = this.path(name === "pipes" ? this.tag : name);
    this.make(folder);
    return folder;
  }
  newTag() {
    return groupTag(this.tag, ++this.groups);
  }
  sessionTag(session) {
    if (!this.sessionTags.has(session)) this.sessionTags.set(session, this.newTag());
    return this.sessionTags.get(session);
  }
  userSessionTags() {
    return [...this.sessionTags].filter(([session]) => !isInternal(session)).map(([, tag]) => tag);
  }
  tempsWithFiles() {
    const hasFiles = (temp) => {
      const { tmp, spill } = this.folders({ session: temp });
      return namesIn(tmp).length > 0 || namesIn(spill).some((session) => namesIn(`${spill}/${session}`).length > 0);
    };
    return namesIn(this.path("tmp")).filter((temp) => !isInternal(temp) && hasFiles(temp));
  }
  async endSession(session) {
    const tag = this.sessionTags.get(session);
    this.sessionTags.delete(session);
    if (tag !== void 0) await endTagged(tag);
  }
  async removeSpills(session) {
    const own = namesIn(this.spillRoot).map((temp) => this.folders({ session, temp }).ownSpill);
    await removeTrees(own.filter((folder) => (0, import_node_fs15.existsSync)(folder)));
  }
  removeTemps(temps) {
    return removeTrees(temps.flatMap((temp) => [this.path(`tmp/${temp}`), this.path(`spill/${temp}`)]));
  }
  async remove() {
    if (this.folder !== "") await removeTrees([this.folder]);
  }
  claimBase() {
    this.orUnusable(() => {
      if (!(0, import_node_fs15.existsSync)(this.base)) (0, import_node_fs15.mkdirSync)(this.base, { recursive: true, mode: 448 });
      const base = (0, import_node_fs15.lstatSync)(this.base);
      if (!base.isDirectory() || base.uid !== process.getuid()) throw new Error("it belongs to another user");
    });
  }
  make(...folders) {
    this.claimBase();
    const missing = [this.folder, ...folders].filter((folder) => !(0, import_node_fs15.existsSync)(folder));
    this.orUnusable(() => missing.forEach((folder) => (0, import_node_fs15.mkdirSync)(folder, { recursive: true, mode: 448 })));
    if (missing.includes(this.folder)) this.sign();
  }
  sign() {
    succeeds(() => (0, import_node_fs15.writeFileSync)(this.path("owner"), `${identityOf(process.pid)} ${this.tag}`));
  }
  orUnusable(act) {
    try {
      act();
    } catch (error) {
      throw new PosixEnvError("WSL_SCRATCH_UNUSABLE", { path: this.base, detail: messageOf(error) });
    }
  }
};
var INTERNAL_SESSION = { login: ".login", project: ".project" };
function isInternal(key) {
  return key.startsWith(".");
}
var import_node_fs21 = require("fs");
var NO_PROJECT = { DIRENV_BASH: "/dev/null", MISE_OVERRIDE_CONFIG_FILENAMES: "/dev/null/none", MISE_OVERRIDE_TOOL_VERSIONS_FILENAMES: "none" };
var IN_A_MULTIPLEXER = { TMUX: "/dev/null/tmux,0,0", STY: "0.none", ZELLIJ: "0", TERM_PROGRAM: "tmux", TERM: "screen" };
var import_node_path13 = require("path");
var import_node_zlib = require("zlib");
var dataHome = ({ XDG_DATA_HOME, HOME }) => XDG_DATA_HOME || `${HOME}/.local/share`;
var configHome = ({ XDG_CONFIG_HOME, HOME }) => XDG_CONFIG_HOME || `${HOME}/.config`;
var stateHome = ({ XDG_STATE_HOME, HOME }) => XDG_STATE_HOME || `${HOME}/.local/state`;
var USUAL_INSTALLS = [".local/share/mise/installs", ".local/share/fnm", ".fnm"];
var miseInstalls = (login) => login.MISE_INSTALLS_DIR || `${login.MISE_DATA_DIR || `${dataHome(login)}/mise`}/installs`;
var fnmFolder = (login) => login.FNM_DIR || `${dataHome(login)}/fnm`;
function direnvFiles({ DIRENV_WATCHES = "" }) {
  const json = (0, import_node_zlib.inflateSync)(Buffer.from(DIRENV_WATCHES, "base64"), { maxOutputLength: LIMITS.environmentBytes }).toString();
  return JSON.parse(json).map(({ Path, path }) => `${Path != null ? Path : path}`);
}
function miseFiles(_, printed) {
  const [configs, variables] = JSON.parse(printed);
  const beside = (path) => [".env", ".env.local"].map((name) => import_node_path13.posix.join(import_node_path13.posix.dirname(path), name));
  return [...configs.flatMap(({ path }) => [path, ...beside(path)]), ...Object.values(variables).flatMap(({ source }) => source != null ? source : [])];
}
var MANAGERS = { direnv: { hooks: ["_direnv_hook", "__direnv_export_eval"], markers: [".envrc", ".env"], settings: (login) => ["direnv.toml", "direnvrc"].map((name) => `${login.DIRENV_CONFIG || `${configHome(login)}/direnv`}/${name}`), watched: direnvFiles }, mise: { hooks: ["_mise_hook", "__mise_env_eval"], markers: [...["mise.toml", "mise.local.toml", "mise/config.toml"].flatMap((name) => [name, `.${name}`, `.config/${name}`]), ".tool-versions", ...["node", "python", "ruby", "go", "java"].map((tool) => `.${tool}-version`), ".nvmrc"], settings: (login) => [login.MISE_GLOBAL_CONFIG_FILE || `${login.MISE_CONFIG_DIR || `${configHome(login)}/mise`}/config.toml`, `${login.MISE_STATE_DIR || `${stateHome(login)}/mise`}/trusted-configs`], installs: miseInstalls, watched: miseFiles }, fnm: { hooks: ["__fnm_use_if_file_found", "_fnm_autoload_hook"], markers: [".node-version", ".nvmrc", "package.json"], settings: (login) => [`${fnmFolder(login)}/aliases`], installs: (login) => `${fnmFolder(login)}/node-versions` } };
var MANAGER_NAMES = Object.keys(MANAGERS);
function installFolders(name, login) {
  var _a3, _b;
  const folder = (_b = (_a3 = MANAGERS[name]).installs) == null ? void 0 : _b.call(_a3, login);
  if (folder === void 0) return [];
  return name === "mise" ? [folder, ...namesIn(folder).map((tool) => `${folder}/${tool}`)] : [folder];
}
function watchedFiles(name, project, printed) {
  var _a3, _b;
  try {
    return [...new Set((_b = (_a3 = MANAGERS[name]).watched) == null ? void 0 : _b.call(_a3, project, printed))].filter((path) => path.startsWith("/")).slice(0, LIMITS.projectWatchedFiles);
  } catch {
    return [];
  }
}
var apply_resources_default = '# shellcheck shell=bash\n# Sets the umask and the resource limits, and becomes the program.\n# Arguments: the umask, then an option of ulimit and its value for each limit, then `--`, then the command line.\numask "$1"\nshift\nwhile [[ $1 != -- ]]; do\n  # The sandbox may have a lower hard limit of its own, which then stays.\n  ulimit "$1" "$2" 2>/dev/null\n  shift 2\ndone\nshift\nexec -- "$@"\n';
var ULIMITS = { "cpu time": ["t", 1], "file size": ["f", 1024], "data size": ["d", 1024], "stack size": ["s", 1024], "core file size": ["c", 1024], "resident set": ["m", 1024], "processes": ["u", 1], "open files": ["n", 1], "locked memory": ["l", 1024], "address space": ["v", 1024], "pending signals": ["i", 1], "msgqueue size": ["q", 1], "nice priority": ["e", 1], "realtime priority": ["r", 1] };
function parseLimits(table) {
  var _a3;
  const limits = /* @__PURE__ */ new Map();
  for (const [name, [option, unit]] of Object.entries(ULIMITS)) {
    const [, soft, hard] = (_a3 = new RegExp(`^Max ${name} +(\\d+|unlimited) +(\\d+|unlimited)`, "m").exec(table)) != null ? _a3 : [];
    const scaled = (value) => value === "unlimited" ? value : String(Math.floor(Number(value) / unit));
    if (soft && hard) limits.set(`-S${option}`, scaled(soft)).set(`-H${option}`, scaled(hard));
  }
  return limits;
}
var GUEST_RESOURCES = { umask: process.umask(), ulimits: [] };
var GUEST_LIMITS = parseLimits(textOf("/proc/self/limits"));
function parseResources(text) {
  const ulimits = [...parseLimits(text)].filter(([option, value]) => GUEST_LIMITS.get(option) !== value).flat();
  return { umask: Number.parseInt(text, 8) & 511, ulimits };
}
function sanitizeResources({ umask }) {
  return { umask: umask | GUEST_RESOURCES.umask, ulimits: [] };
}
function resourcesPrefix({ umask, ulimits }) {
  if (umask === GUEST_RESOURCES.umask && ulimits.length === 0) return [];
  return [requireProgram("bash"), "--norc", "-p", "-c", apply_resources_default, "bash", umask.toString(8), ...ulimits, "--"];
}
var report_default = `# shellcheck shell=sh
# Prints the environment that it was started with, for report.ts. A mark stands before and after each part.
# Arguments: the cat program, and a file to write in place of stdout.
[ -z "\${2-}" ] || exec >"$2"
mark() { printf '\\0dsh-posix-env\\0'; }

mark
# The variables of sh itself would lack bash's exported functions.
"$1" /proc/$$/environ || exit
mark
set -f
IFS=:
for entry in $PATH; do
  case $entry in /*) cd -P "$entry" 2>/dev/null && printf '%s\\0%s\\0' "$entry" "$PWD" ;; esac
done
mark
umask
"$1" /proc/$$/limits
mark
`;
var MARK = "\0dsh-posix-env\0";
var OF_THE_REPORTER = /^(?:_|PWD|OLDPWD|SHLVL|DSH_.*)$/;
function catProgram() {
  var _a3;
  return (_a3 = systemProgram("cat")) != null ? _a3 : "cat";
}
function parseReport(report) {
  const parts = report.split(MARK);
  if (parts.length < 5) return void 0;
  const [preamble, environ, paths, resources] = parts.slice(-5);
  const variables = environ.split("\0").flatMap((entry) => {
    const name = entry.slice(0, Math.max(0, entry.indexOf("=")));
    return name === "" || OF_THE_REPORTER.test(name) ? [] : [[name, entry.slice(name.length + 1)]];
  });
  const fields = paths.split("\0");
  const targets = fields.flatMap((entry, index) => {
    var _a3;
    return index % 2 === 0 && entry !== "" ? [[entry.replace(/(?<=.)\/+$/, ""), (_a3 = fields[index + 1]) != null ? _a3 : entry]] : [];
  });
  return { variables: Object.fromEntries(variables), pathTargets: Object.fromEntries(targets), resources: parseResources(resources), preamble };
}
function without(variables, dropped) {
  return Object.fromEntries(Object.entries(variables).filter(([name, value]) => !dropped(name, value)));
}
function pathEntries({ PATH = "" }) {
  return PATH.split(":").filter(Boolean);
}
var import_node_fs19 = require("fs");
var import_node_os3 = require("os");
var import_node_fs17 = require("fs");
var import_node_path15 = require("path");
async function gitConfig(file, args) {
  const { stdout } = await runSystemProgram("git", ["config", "--file", file, ...args], { env: { GIT_DIR: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" }, timeout: LIMITS.gitConfigMs, maxBuffer: 4 * LIMITS.gitConfigBytes });
  return stdout;
}
async function readSettings(file) {
  const settings = /* @__PURE__ */ new Map();
  for (const entry of (await gitConfig(file, ["--null", "--list"])).split("\0").filter(Boolean)) {
    const [key = "", ...lines] = entry.split("\n");
    if (!settings.has(key)) settings.set(key, []);
    settings.get(key).push(lines.length === 0 ? "true" : lines.join("\n"));
  }
  return settings;
}
var import_node_fs16 = require("fs");
var import_node_path14 = require("path");
var LINK_FILE_BYTES = 4096;
function linkTarget(file, prefix) {
  const stats = statOf(file, import_node_fs16.lstatSync);
  const text = (stats == null ? void 0 : stats.isFile()) && stats.size < LINK_FILE_BYTES ? textOf(file).trim() : "";
  return text !== "" && text.startsWith(prefix) ? realPathOf(import_node_path14.posix.resolve(import_node_path14.posix.dirname(file), text.slice(prefix.length))) : void 0;
}
function isGitFolder(path) {
  const stats = statOf(path, import_node_fs16.lstatSync);
  const complete = () => ["HEAD", "config", "objects", "refs"].every((name) => statOf(`${path}/${name}`) !== void 0);
  return stats !== void 0 && stats.isDirectory() && stats.uid === process.getuid() && complete();
}
async function namedTree(folder) {
  var _a3;
  for (const file of [`${folder}/config.worktree`, `${folder}/config`]) {
    const stats = statOf(file);
    const named = (stats == null ? void 0 : stats.isFile()) && stats.size > 0 ? (_a3 = (await readSettings(file)).get("core.worktree")) == null ? void 0 : _a3.pop() : void 0;
    if (named !== void 0) return realPathOf(import_node_path14.posix.resolve(folder, named));
  }
  return void 0;
}
function nearestTop(folder) {
  try {
    (0, import_node_fs16.lstatSync)(import_node_path14.posix.join(folder, ".git"));
    return folder;
  } catch {
    return folder === "/" ? void 0 : nearestTop(import_node_path14.posix.dirname(folder));
  }
}
async function repositoryAt(top) {
  const entry = import_node_path14.posix.join(top, ".git");
  if (isGitFolder(entry)) return { top, own: entry, common: entry };
  const own = linkTarget(entry, "gitdir: ");
  if (own === void 0) return void 0;
  if (isGitFolder(own)) return await namedTree(own) === top ? { top, own, common: own } : void 0;
  const common = import_node_path14.posix.resolve(own, "../..");
  const linked = import_node_path14.posix.dirname(own) === `${common}/worktrees` && isGitFolder(common) && linkTarget(`${own}/gitdir`, "") === entry;
  return linked ? { top, own, common } : void 0;
}
async function findRepository(workspace, home) {
  const top = nearestTop(workspace);
  const repository = top === void 0 ? void 0 : await repositoryAt(top);
  if (repository === void 0) return void 0;
  const { common } = repository;
  const mainTree = import_node_path14.posix.basename(common) === ".git" ? import_node_path14.posix.dirname(common) : await namedTree(common);
  return [repository.top, common, mainTree != null ? mainTree : common].some((folder) => isInside(folder, home)) ? void 0 : repository;
}
var OF_REPOSITORY = { "config": "file", "config.worktree": "file", "commondir": "absent", "hooks": "folder", "modules": "folder", "worktrees": "folder", "info/attributes": "file", "objects/info/alternates": "file" };
var OF_WORKTREE = { "commondir": "file", "gitdir": "file", "config.worktree": "file", "modules": "folder" };
function controlsIn(folder, names) {
  return Object.entries(names).map(([name, kind]) => ({ path: `${folder}/${name}`, kind }));
}
async function namedControls(files, top, home) {
  const controls = [];
  const pending = new Set(files);
  for (const file of pending) {
    const stats = statOf(file);
    if (!(stats == null ? void 0 : stats.isFile()) || stats.size === 0) continue;
    if (pending.size > LIMITS.gitConfigKeys) throw new Error(`${file} includes too many files`);
    for (const [key, values] of await readSettings(file)) {
      const paths = (base) => values.map((value) => import_node_path15.posix.resolve(base, value.replace(/^~(?=\/)/, home)));
      if (key === "core.hookspath") controls.push(...paths(top).map((path) => ({ path, kind: "folder" })));
      for (const path of /^include(?:if\..*)?\.path$/.test(key) ? paths(import_node_path15.posix.dirname(file)) : []) {
        controls.push({ path, kind: "file" });
        pending.add(path);
      }
    }
  }
  return controls;
}
async function submodulesIn(folder, workspace) {
  var _a3;
  const found2 = [];
  for (const own of namesIn(folder).map((name) => `${folder}/${name}`)) {
    if (!((_a3 = statOf(own, import_node_fs17.lstatSync)) == null ? void 0 : _a3.isDirectory())) continue;
    const complete = isGitFolder(own);
    const top = complete ? await namedTree(own) : void 0;
    if (!complete) found2.push(...await submodulesIn(own, workspace));
    else if (top !== void 0 && isInside(workspace, top)) found2.push({ top, own, common: own }, ...await submodulesIn(`${own}/modules`, workspace));
  }
  return found2;
}
async function controlsOf({ top, own, common }, home) {
  const userFiles = [`${home}/.gitconfig`, `${home}/.config/git/config`];
  const named = await namedControls([`${common}/config`, `${common}/config.worktree`, `${own}/config.worktree`, ...userFiles], top, home);
  const linked = own === common ? [] : [...controlsIn(own, OF_WORKTREE), ...controlsIn(common, { HEAD: "file" })];
  return [...controlsIn(common, OF_REPOSITORY), ...linked, ...named].flatMap((control) => {
    const real = realPathOf(control.path);
    return real === void 0 || control.kind === "absent" ? control : [control, { ...control, path: real }];
  });
}
function foldersAbove(own, known2) {
  const parent = import_node_path15.posix.dirname(own);
  return known2.includes(parent) ? [] : [parent, ...foldersAbove(parent, known2)];
}
async function repositoryGrant({ workspace, roots: opened, hidden }, home) {
  const repository = await findRepository(workspace, home);
  if (repository === void 0) return void 0;
  const { top, own, common } = repository;
  if (isInsideAny(hidden, own) || isInside(common, workspace) || top === "/tmp") return void 0;
  if (isInsideAny(opened, own)) return isInsideAny(opened, top) ? void 0 : { roots: [], pinned: [], git: { top, folders: [common], controls: [] } };
  const submodules = await submodulesIn(`${own}/modules`, workspace);
  const repositories = [repository, ...submodules];
  const roots = [.../* @__PURE__ */ new Set([common, ...repositories.map((each) => each.own)])];
  const all = (await Promise.all(repositories.map((each) => controlsOf(each, home)))).flat();
  const inside = all.filter(({ path }) => isInside(common, path) && !roots.includes(path));
  const controls = [...new Map(inside.map((control) => [control.path, control])).values()];
  const pinned = [...controls.map(({ path }) => path), ...submodules.flatMap((each) => foldersAbove(each.own, roots))];
  return { roots, pinned: [...new Set(pinned)].sort(), git: { top, folders: repositories.map((each) => each.common), controls } };
}
async function keptEntry(workspace, home) {
  var _a3;
  if (nearestTop(workspace) !== workspace) return [];
  if (await findRepository(import_node_path15.posix.dirname(workspace), home).catch(() => "unknown") === void 0) return [];
  return [((_a3 = statOf(`${workspace}/.git`)) == null ? void 0 : _a3.isDirectory()) ? `${workspace}/.git/commondir` : `${workspace}/.git`];
}
async function gitGrant(bounds, home) {
  var _a3;
  const { workspace } = bounds;
  const kept = await keptEntry(workspace, home);
  const isOrdinary = nearestTop(workspace) === workspace && isGitFolder(`${workspace}/.git`);
  const grant = isOrdinary ? void 0 : await repositoryGrant(bounds, home).catch(() => void 0);
  return { roots: [], ...grant, pinned: [...kept, ...(_a3 = grant == null ? void 0 : grant.pinned) != null ? _a3 : []] };
}
var import_node_fs18 = require("fs");
var import_node_path16 = require("path");
var MAX_LINKS = 40;
function trustedPath(path, writable2) {
  const pending = path.split("/");
  let reached = "/";
  for (let links = 0; pending.length > 0; ) {
    const next = import_node_path16.posix.join(reached, pending.shift());
    let target;
    succeeds(() => target = (0, import_node_fs18.readlinkSync)(next));
    if (target === void 0) reached = next;
    else if (isInsideAny(writable2, reached) || ++links > MAX_LINKS) return void 0;
    else {
      pending.unshift(...target.split("/"));
      if (target.startsWith("/")) reached = "/";
    }
  }
  return reached;
}
async function realFolder(path) {
  try {
    return await import_node_fs19.promises.realpath(`${path}/.`);
  } catch {
    return void 0;
  }
}
function withinReach(folders, roots) {
  return folders.filter((folder) => roots.some((root) => isInside(root, folder)));
}
async function resolveGrant(request) {
  var _a3, _b, _c;
  const { exactRoots = [], extraRoots = [], grantedRoots = [], sockets = [], hidden = [], guarded = [] } = request;
  const workspace = await realFolder(request.workspace);
  if (workspace === void 0) throw new PosixEnvError("WSL_WORKSPACE_MISSING", { path: request.workspace });
  for (const path of exactRoots) if (await realFolder(path) !== path) throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path });
  const real = (paths, writable2 = []) => paths.flatMap((path) => {
    var _a4;
    return (_a4 = trustedPath(path, writable2)) != null ? _a4 : [];
  });
  const fixed = [workspace, ...exactRoots, ...real(grantedRoots, ["/"])];
  const roots = [.../* @__PURE__ */ new Set([...fixed, ...real(extraRoots, [...fixed, ...real(extraRoots)])])];
  const mounts = readMounts();
  const closed = real([...hidden, ...((_a3 = request.credentials) != null ? _a3 : []).map((path) => path.replace(/\*$/, ""))]).flatMap((path) => [path, ...aliasesOf(path, mounts)]);
  for (const path of closed) {
    const needed = [workspace, ...PATHS.packaged].find((folder) => isInside(path, folder));
    if (needed !== void 0) throw new PosixEnvError("SANDBOX_HIDES_TOO_MUCH", { path, needed });
  }
  const { homedir } = (0, import_node_os3.userInfo)();
  const repository = await gitGrant({ workspace, roots, hidden: closed }, (_b = realPathOf(homedir)) != null ? _b : homedir);
  return { workspace, roots: [...roots, ...repository.roots], pinned: [...repository.pinned, ...withinReach(real(guarded), roots)], git: repository.git, sockets, hidden: closed, credentials: request.credentials, revealed: real((_c = request.revealed) != null ? _c : [], roots), windowsHome: request.windowsHome };
}
async function scratchSandbox(session, { network, ...secrets }) {
  const { hidden, revealed } = await resolveGrant({ workspace: "/", ...secrets });
  const grant = { workspace: "/", roots: [], pinned: [], sockets: [], ...secrets, hidden, revealed };
  return { session, confinement: { mode: "workspace-write", grant, allowInterop: false, network } };
}
var SECRET_NAME = /^(?!GIT_CONFIG_KEY_\d+$).*(?:KEY|PASSWORD|SECRET|TOKEN)/i;
var LACKS_CREDENTIALS = /credential|authenticat|authori[sz]|api.?key|(?:access|auth|bearer|invalid|missing|no).?token|_token|\blog ?in\b|\bE?40[13]\b/i;
function splitSecrets(all) {
  const split = { variables: {}, secrets: {} };
  for (const [name, value] of Object.entries(all)) split[SECRET_NAME.test(name) ? "secrets" : "variables"][name] = value;
  return split;
}
function explainWithheld(withheld, outcome, isNews) {
  if (withheld.length === 0) return [];
  const tail = (text) => text.slice(-LIMITS.secretVariableScanBytes);
  const output = `${tail(outcome.stdout)}
${tail(outcome.stderr)}`;
  const complains = LACKS_CREDENTIALS.test(output);
  if (!outcome.failed && !complains) return [];
  const words = new Set(`${tail(outcome.command)}
${outcome.failed ? output : ""}`.split(/\W+/));
  const note = (names) => notice("secretVariablesWithheld", { names: names.join(", "), name: names.length === 1 ? names[0] : "NAME" });
  const mentioned = withheld.filter((name) => words.has(name));
  if (mentioned.length > 0) return [note(mentioned)];
  return outcome.failed && complains ? [note(withheld)].filter(isNews) : [];
}
var import_node_fs20 = require("fs");
var import_node_path17 = require("path");
var UNKNOWN = "\0";
var SEPARATORS = ";&|()`";
var BLANKS = " 	\r<>";
var VARIABLE = /\$(?:(\w+)|\{(\w+)(?::?[-=]([^}]*))?\})/y;
function variableAt(line, index, known2) {
  var _a3, _b, _c;
  VARIABLE.lastIndex = index;
  const [text, bare, braced, fallback] = (_a3 = VARIABLE.exec(line)) != null ? _a3 : [];
  if (text === void 0) return void 0;
  const value = (_c = known2[bare != null ? bare : braced]) != null ? _c : fallback && ((_b = [...commandsOf(fallback, known2)][0]) == null ? void 0 : _b.join(" "));
  return { value: value != null ? value : UNKNOWN, length: text.length };
}
function* commandsOf(line, known2) {
  var _a3, _b;
  let [words, word, quote2] = [[], "", ""];
  const suspended = [];
  for (let index = 0; index <= line.length; index++) {
    const char = line[index];
    const variable = char === "$" && quote2 !== "'" ? variableAt(line, index, known2) : void 0;
    const substitutes = quote2 === '"' && (char === "`" || char === "(" && line[index - 1] === "$");
    const ends = char === void 0 || quote2 === "" && char === "#" && word === "";
    if (ends || substitutes || quote2 === "" && (SEPARATORS + BLANKS).includes(char)) {
      if (word !== "") words.push(word);
      word = "";
      if (!ends && BLANKS.includes(char)) continue;
      if (words.length > 0) yield words;
      if (ends) return;
      words = [];
      if (char === "(") suspended.push(quote2);
      quote2 = char === ")" ? (_a3 = suspended.pop()) != null ? _a3 : "" : "";
    } else if (variable) {
      word += variable.value;
      index += variable.length - 1;
    } else if (char === "\\" && quote2 !== "'") word += (_b = line[++index]) != null ? _b : "";
    else if (char === quote2) quote2 = "";
    else if (quote2 === "" && (char === '"' || char === "'")) quote2 = char;
    else word += char;
  }
}
var KEYWORDS = ["if", "then", "elif", "else", "do", "while", "{", "!", "and", "or", "not", "builtin", "command"];
var RUNS_NOTHING = ["cd", "pushd", "alias", "abbr"];
function shellName() {
  var _a3;
  const shell = loginShell();
  const link = import_node_path17.posix.join(import_node_path17.posix.dirname(shell), "shell");
  const wrapped = import_node_path17.posix.basename(shell) === "wrapper" && ((_a3 = statOf(link, import_node_fs20.lstatSync)) == null ? void 0 : _a3.isSymbolicLink());
  return import_node_path17.posix.basename(wrapped ? (0, import_node_fs20.readlinkSync)(link) : shell);
}
function pathIn(text, home) {
  const [known2 = "", ...rest] = text.replace(/^~(?=\/|$)/, () => home).replace(/[*?]/g, UNKNOWN).split(UNKNOWN);
  return known2.startsWith("/") ? [import_node_path17.posix.resolve(rest.length > 0 ? import_node_path17.posix.dirname(`${known2}x`) : known2)] : [];
}
function surveyStartup(home) {
  const files = new Set(PATHS.startup.map((template) => fillPlaceholders(template, { home })));
  const folders = new Set(files);
  const named = /* @__PURE__ */ new Set();
  const variables = Object.assign(/* @__PURE__ */ Object.create(null), { HOME: home });
  function note(words) {
    var _a3, _b;
    const [name = "", first = ""] = words.slice(words.findIndex((word) => !KEYWORDS.includes(word)));
    if (RUNS_NOTHING.includes(name)) return;
    if (name === "source" || name === ".") {
      for (const path of pathIn(first, home)) if (!isInside("/dev", path)) files.add(path);
    }
    for (const word of words) {
      const [, variable, value] = (_a3 = /^(\w+)=(.*)/.exec(word)) != null ? _a3 : [];
      if (variable && variable !== "HOME" && /^[/~][^:]*$/.test(value)) variables[variable] = (_b = pathIn(value, home)[0]) != null ? _b : UNKNOWN;
      for (const part of [...word.split(/[=:]/), ...word.split(/[=:\s]/)]) for (const path of pathIn(part, home)) named.add(path);
    }
  }
  for (const file of files) {
    const stats = statOf(file);
    if (files.size > LIMITS.startupFiles || stats === void 0 || stats.size > LIMITS.startupFileBytes) continue;
    if (stats.isDirectory() && folders.has(file)) for (const name of namesIn(file)) files.add(`${file}/${name}`);
    for (const line of stats.isFile() ? textOf(file).split("\n") : []) for (const words of commandsOf(line, variables)) note(words);
  }
  return { files: [...files], named: [...named] };
}
function exposes(root, { home, node }) {
  const { files, named } = surveyStartup(home);
  const spellings = (path) => {
    var _a3;
    return [path, (_a3 = realPathOf(path)) != null ? _a3 : path];
  };
  const installs = USUAL_INSTALLS.map((folder) => `${home}/${folder}`).filter((folder) => statOf(folder));
  const toolFolders = [...named.filter((path) => path.startsWith(`${home}/.`)), ...installs].flatMap(spellings);
  const reached = [home, node.path, ...PATHS.programs, ...files, ...named, ...installs].flatMap(spellings);
  return reached.some((path) => isInside(root, path)) || toolFolders.some((folder) => isInside(folder, root));
}
var HOOKED = "__posix_env_has_";
var KNOWN_SHELL = /^(?:bash|zsh|fish)\b/;
var FIND_HOOKS = MANAGER_NAMES.flatMap((name) => MANAGERS[name].hooks.map((hook) => `type ${hook} >/dev/null 2>&1 && export ${HOOKED}${name}=1; `)).join("");
var DIRENV_STATE = /^DIRENV_(?:DIR|FILE|DIFF|WATCHES)$/;
var MULTIPLEXERS = ["tmux", "screen", "zellij", "byobu"];
var EXEC_FUNCTION = "BASH_FUNC_exec%%";
async function readReport(path) {
  const stats = await import_node_fs21.promises.lstat(path).catch(() => void 0);
  const report = (stats == null ? void 0 : stats.isFile()) && stats.size < LIMITS.environmentBytes ? await import_node_fs21.promises.readFile(path, "utf8") : "";
  await import_node_fs21.promises.unlink(path).catch(() => {
  });
  return report;
}
function undo(variables, added, before) {
  const ours = (name, value) => added[name] === value;
  return { ...without(before, (name) => !(name in added && ours(name, variables[name]))), ...without(variables, ours) };
}
function withoutStrayNode(captured2) {
  const { variables, pathTargets } = captured2;
  const link = `${variables.FNM_MULTISHELL_PATH}/bin`;
  const [target, fnm] = [pathTargets[link], realPathOf(fnmFolder(variables))];
  if (variables.FNM_MULTISHELL_PATH === void 0 || target !== void 0 && fnm !== void 0 && isInside(fnm, target)) return captured2;
  const usual = `${fnmFolder(variables)}/aliases/default/bin`;
  const PATH = pathEntries(variables).map((entry) => entry === link ? usual : entry);
  return { ...captured2, variables: { ...variables, PATH: PATH.join(":") }, pathTargets: without(pathTargets, (entry) => entry === link) };
}
var captures = 0;
var Capture = class {
  launcher;
  home;
  caller;
  deadline;
  scripts;
  report;
  constructor({ home }, store, launcher, caller, timeoutMs) {
    const { tmp, spill } = store.prepare(caller);
    const name = `report-${store.tag}-${++captures}`;
    this.caller = caller;
    this.launcher = launcher;
    this.home = home;
    this.deadline = Date.now() + timeoutMs;
    this.scripts = `${spill}/${name}`;
    this.report = { real: `${tmp}/${name}`, seen: `${caller.confinement ? "/tmp" : tmp}/${name}` };
  }
  async run(plain) {
    const start = { TERM: "xterm-256color", ...plain };
    await import_node_fs21.promises.mkdir(this.scripts);
    try {
      await import_node_fs21.promises.writeFile(`${this.scripts}/report.sh`, report_default);
      const direct = await this.runShell(start, {});
      const captured2 = direct === "no-report" ? await this.throughMultiplexer(start) : direct;
      if (typeof captured2 === "string") return captured2;
      const managers = MANAGER_NAMES.filter((name) => HOOKED + name in captured2.variables);
      const variables = without(captured2.variables, (name) => name.startsWith(HOOKED) || DIRENV_STATE.test(name));
      const login = withoutStrayNode({ ...captured2, variables });
      return { ...login, ...splitSecrets(login.variables), managers };
    } finally {
      await Promise.all(namesIn(this.scripts).map((name) => import_node_fs21.promises.unlink(`${this.scripts}/${name}`))).then(() => import_node_fs21.promises.rmdir(this.scripts)).catch(() => {
      });
    }
  }
  async throughMultiplexer(start) {
    var _a3;
    const report = this.reportCommand();
    for (const name of MULTIPLEXERS) await import_node_fs21.promises.writeFile(`${this.scripts}/${name}`, `#!/bin/sh
exec ${report}
`, { mode: 448 });
    const traps = { PATH: `${this.scripts}:${start.PATH}`, [EXEC_FUNCTION]: `() { ${FIND_HOOKS}${report}; builtin exec "$@"; }` };
    const trapped = await this.runShell(start, traps);
    if (trapped === "timeout") return trapped;
    const outer = typeof trapped === "string" ? void 0 : this.withoutTraps(trapped);
    const inner = await this.runShell((_a3 = outer == null ? void 0 : outer.variables) != null ? _a3 : start, IN_A_MULTIPLEXER);
    return typeof inner === "string" ? outer != null ? outer : inner : inner;
  }
  reportCommand() {
    return `/bin/sh ${this.scripts}/report.sh ${catProgram()} ${this.report.seen}`;
  }
  withoutTraps({ variables, pathTargets, resources }) {
    const PATH = pathEntries(variables).filter((entry) => entry !== this.scripts);
    return { variables: { ...without(variables, (name) => name === EXEC_FUNCTION), PATH: PATH.join(":") }, pathTargets: without(pathTargets, (entry) => entry === this.scripts), resources };
  }
  async runShell(start, more) {
    const shell = loginShell();
    const added = { ...NO_PROJECT, ...more };
    const line = `${KNOWN_SHELL.test(shellName()) ? FIND_HOOKS : ""}exec ${this.reportCommand()}`;
    const running = await this.launcher.start({ caller: this.caller, argv: [shell, "-l", "-i", "-c", line], cwd: realPathOf(this.home) === void 0 ? "/" : this.home, env: { ...start, ...added }, stdin: true, stdout: () => {
    }, stderr: () => {
    } });
    running.stdin.end(` ${line}
`.repeat(4));
    const finished = await settlesWithin(running.ended, Math.max(0, this.deadline - Date.now()));
    if (finished) await running.ended;
    const report = parseReport(await readReport(this.report.real));
    if (!finished) void Promise.all([running.terminate(), running.ended]).catch(() => {
    });
    if (report === void 0) return finished ? "no-report" : "timeout";
    return { ...report, variables: undo(report.variables, added, start) };
  }
};
async function captureLogin(facts, store, launcher, options, plain) {
  const session = INTERNAL_SESSION.login;
  const caller = options.exposed ? await scratchSandbox(session, options.limits) : { session };
  return new Capture(facts, store, launcher, caller, options.timeoutMs).run(plain);
}
var import_node_fs22 = require("fs");
var import_node_path18 = require("path");
var TICK_MS = 50;
var QUIET = { throwIfNoEntry: false };
function probe3(stat, path) {
  try {
    return stat(path, QUIET);
  } catch {
    return void 0;
  }
}
function same(before, now) {
  return (before == null ? void 0 : before.ctimeMs) === (now == null ? void 0 : now.ctimeMs) && (before == null ? void 0 : before.ino) === (now == null ? void 0 : now.ino) && (before == null ? void 0 : before.size) === (now == null ? void 0 : now.size);
}
var Stamp = class {
  present = [];
  folders = /* @__PURE__ */ new Map();
  changed = false;
  constructor(paths) {
    for (const path of new Set(paths)) if (!this.noteAbsent(path)) this.present.push({ path, stats: probe3(import_node_fs22.statSync, path) });
  }
  get outdated() {
    return this.changed || (this.changed = this.present.some(({ path, stats }) => !same(stats, probe3(import_node_fs22.statSync, path))) || this.anyHasCome());
  }
  anyHasCome() {
    const unsure = [];
    for (const [folder, { stats, settled, absent }] of this.folders) {
      if (settled && same(stats, probe3(import_node_fs22.statSync, folder))) continue;
      unsure.push(...absent);
      this.folders.delete(folder);
    }
    return unsure.some((path) => !this.noteAbsent(path));
  }
  noteAbsent(path) {
    if (probe3(import_node_fs22.lstatSync, path)) return false;
    let folder = import_node_path18.posix.dirname(path);
    while (folder !== "/" && !this.folders.has(folder) && !probe3(import_node_fs22.lstatSync, folder)) folder = import_node_path18.posix.dirname(folder);
    if (!this.folders.has(folder)) {
      const stats = probe3(import_node_fs22.statSync, folder);
      this.folders.set(folder, { stats, settled: stats === void 0 || Date.now() - stats.ctimeMs > TICK_MS, absent: [] });
    }
    this.folders.get(folder).absent.push(path);
    return true;
  }
};
var PLAIN_ENVIRONMENT = { ...splitSecrets(process.env), pathTargets: {}, resources: GUEST_RESOURCES, managers: [] };
var LoginEnvironment = class {
  facts;
  store;
  launcher;
  cached;
  exposure;
  notices = [];
  constructor(facts, store, launcher) {
    this.facts = facts;
    this.store = store;
    this.launcher = launcher;
  }
  async guard({ confinement }) {
    var _a3, _b;
    if ((confinement == null ? void 0 : confinement.mode) !== "workspace-write" || confinement.grant.exposing === void 0) return;
    await ((_b = this.exposure) != null ? _b : this.exposure = Promise.resolve((_a3 = this.cached) == null ? void 0 : _a3.login));
  }
  async get({ timeoutMs, limits, ...given }) {
    var _a3;
    const exposed = given.exposed || this.exposure !== void 0;
    const key = JSON.stringify([timeoutMs, exposed && limits]);
    if (((_a3 = this.cached) == null ? void 0 : _a3.key) !== key || this.cached.stamps.some(({ outdated }) => outdated)) {
      const stamps = [new Stamp(surveyStartup(this.facts.home).files.filter(mattersTo(shellName())))];
      this.cached = { key, stamps, login: this.capture({ timeoutMs, exposed, limits }, stamps) };
    }
    return { login: await this.cached.login, exposed };
  }
  takeNotices() {
    return this.notices.splice(0);
  }
  async capture(options, stamps) {
    const shell = loginShell();
    try {
      const login = await captureLogin(this.facts, this.store, this.launcher, options, { ...PLAIN_ENVIRONMENT.variables, ...PLAIN_ENVIRONMENT.secrets });
      if (typeof login !== "string") {
        stamps.push(new Stamp(defaultVersionFiles(login)));
        return login;
      }
      this.notices = [login === "timeout" ? notice("loginTimedOut", { shell, ms: options.timeoutMs }) : notice("loginEnded", { shell })];
    } catch (error) {
      this.cached = void 0;
      this.notices = [notice("loginFailed", { detail: messageOf(error) })];
    }
    return PLAIN_ENVIRONMENT;
  }
};
function mattersTo(shell) {
  return (file) => {
    var _a3, _b;
    return shell.startsWith((_b = (_a3 = /^\/etc\/(zsh|fish)\b/.exec(file)) == null ? void 0 : _a3[1]) != null ? _b : "");
  };
}
function defaultVersionFiles({ variables, managers }) {
  return [...variables.FNM_MULTISHELL_PATH === void 0 ? [] : MANAGERS.fnm.settings(variables), ...managers.includes("mise") ? MANAGERS.mise.settings(variables) : []];
}
var import_node_path19 = require("path");
var load_project_default = `# shellcheck shell=bash disable=SC2154
# Loads the working folder's environment as a terminal would, with the functions of hooks.sh, and reports it.
# Arguments: the text of report.sh, and the cat program.

# The chosen Node is left on PATH by its own folder, and not by a link.
[[ -z $__posix_env_node ]] || __posix_env_follow "$__posix_env_node"
__posix_env_switch_node ''
# With these, mise would take the folder for loaded already.
unset __MISE_SESSION __MISE_WATCH
__posix_env_export

# Which files mise has read, as a JSON list of its configs and its variables.
if [[ $__posix_env_hooks == *mise* ]]; then
  printf '['
  command mise config ls --json || printf '[]'
  printf ,
  command mise env --json-extended || printf '{}'
  printf ']'
fi </dev/null 2>/dev/null

exec /bin/sh -c "$1" sh "$2"
`;
function foldersUpFrom(folder) {
  return folder === "/" ? [folder] : [folder, ...foldersUpFrom(import_node_path19.posix.dirname(folder))];
}
function markersIn({ managers }, folder) {
  return managers.flatMap((name) => MANAGERS[name].markers.map((marker) => import_node_path19.posix.join(folder, marker)));
}
function remember(cache, key, login, make) {
  let cached = cache.get(key);
  if ((cached == null ? void 0 : cached.login) !== login || cached.stamps.some(({ outdated }) => outdated)) {
    const stamps = [];
    cached = { login, stamps, value: make(stamps) };
  }
  cache.delete(key);
  cache.set(key, cached);
  if (cache.size > LIMITS.projectEnvironments) cache.delete(cache.keys().next().value);
  return cached.value;
}
var Projects = class {
  launcher;
  folders = /* @__PURE__ */ new Map();
  projects = /* @__PURE__ */ new Map();
  constructor(launcher) {
    this.launcher = launcher;
  }
  folderOf(login, cwd) {
    if (login.managers.length === 0) return void 0;
    return remember(this.folders, cwd, login, (stamps) => {
      const folders = foldersUpFrom(import_node_path19.posix.resolve(cwd));
      const nearest = folders.findIndex((folder) => markersIn(login, folder).some((path) => statOf(path)));
      stamps.push(new Stamp((nearest < 0 ? folders : folders.slice(0, nearest)).flatMap((folder) => markersIn(login, folder))));
      return folders[nearest];
    });
  }
  get(policy, reading) {
    const { login, folder, timeoutMs } = reading;
    const key = `${timeoutMs} ${policy} ${folder}`;
    return remember(this.projects, key, login, async (stamps) => {
      var _a3;
      const { managers, variables } = login;
      const usersOwn2 = managers.flatMap((name) => [...MANAGERS[name].settings(variables), ...installFolders(name, variables)]);
      const known2 = [...foldersUpFrom(folder).flatMap((above) => markersIn(login, above)), ...usersOwn2];
      const withLogin = defaultVersionFiles(login);
      stamps.push(new Stamp(known2.filter((path) => !withLogin.includes(path))));
      const project = await this.read(reading).catch((error) => {
        this.projects.delete(key);
        return { notice: notice("projectFailed", { folder, detail: messageOf(error) }), retried: true };
      });
      stamps.push(new Stamp(((_a3 = project.watched) != null ? _a3 : []).filter((path) => !known2.includes(path))));
      return project;
    });
  }
  async read({ login, folder, prepare, timeoutMs }) {
    const { caller, env, disposable } = await prepare();
    const report = [];
    let room = LIMITS.environmentBytes;
    let messages = Buffer.alloc(0);
    const running = await this.launcher.start({ caller, argv: [requireProgram("bash"), "--norc", "--noprofile", "-c", load_project_default, "bash", report_default, catProgram()], cwd: folder, env, pathTargets: login.pathTargets, stdin: false, stdout: (bytes) => void ((room -= bytes.length) >= 0 && report.push(Buffer.from(bytes))), stderr: (bytes) => void (messages = Buffer.concat([messages, bytes]).subarray(-LIMITS.projectMessageBytes)) });
    const finished = await settlesWithin(running.ended, timeoutMs);
    if (!finished || disposable) void Promise.all([running.terminate(), running.ended]).catch(() => {
    });
    if (!finished) return { notice: notice("projectTimedOut", { folder, ms: timeoutMs }) };
    const parsed = parseReport(Buffer.concat(report).toString());
    const text = messages.toString().trim();
    if (parsed === void 0) return { notice: notice("projectEnded", { folder, text }) };
    const { variables, preamble } = parsed;
    const watched = login.managers.flatMap((name) => watchedFiles(name, variables, preamble));
    return { variables, watched, notice: text === "" ? void 0 : notice("projectSaid", { folder, text }) };
  }
};
var import_node_fs23 = require("fs");
var import_node_path20 = require("path");
var TOOLS = `LD GLIBC GCONV MALLOC BASH ZSH POSIXLY SSH SUDO XDG DBUS SYSTEMD GIT GH GPG GNUPG OPENSSL SSL CURL WGET RSYNC TAR APT DPKG LESS MAN VIM
  NODE NODEJS NPM PNPM YARN COREPACK BUN DENO FNM NVM MISE ASDF DIRENV NIX PYTHON PYTEST PYENV PIP UV POETRY CONDA VIRTUAL DJANGO FLASK PERL RUBY GEM
  BUNDLE BUNDLER LUA PHP COMPOSER R JULIA ERL TCL JAVA JDK JVM MAVEN GRADLE DOTNET CORECLR CARGO RUST RUSTC RUSTUP CGO MAKE CMAKE GTK GIO QT DOCKER
  KUBE HELM ANSIBLE`;
var OF_A_TOOL = new RegExp(`^_*(?:${TOOLS.split(/\s+/).join("|")})(?:_|$)|^(?:PYTHON|PERL|RUBY|RUST|BASH|LESS|MAKE|VIM|GO(?!OGLE))`, "i");
var NAMES_CODE = /(?:PATH|HOME|DIRS?|ROOT|PREFIX|(?<!PRO)FILES?|CONFIG|RC|OPTS?|OPTIONS|FLAGS|ARGS|CMD|COMMAND|EXEC|EXECUTABLE|BIN|BINARY|PROGRAM|SCRIPT|HOOKS?|INIT|EDITOR|PAGER|BROWSER|SHELL|ASKPASS|WRAPPER|PRELOAD|LIBS?|PLUGINS?|MODULES?|PROXY|MIRROR|REGISTRY)$|^(?:ENV|IFS|PS\d|VISUAL|CC|CXX|CPP|AR|AS|FC|TERM\w*)$/i;
var NAMES_A_MODE = /^(?:NODE_ENV|FLASK_ENV|FLASK_DEBUG|RUST_LOG|RUST_BACKTRACE|PYTHONUNBUFFERED|PYTHONDONTWRITEBYTECODE)$/;
var WORD = /^(?![-.])[\p{L}\p{N}_.,:@+=-]*$/u;
var ADDRESS = /^(?!file:)[a-z][\w+.:-]*:\/\/[^\s/`$;|<>()'"\\][^\s`$;|<>()'"\\]*$/i;
var CREDENTIAL = { name: /(?:KEY|SECRET|TOKEN|PASSWORD)$/, value: /^\w[\w+/=.-]*$/ };
var TOOL_HOME = /^(?!XDG_)\w+(?:_HOME|ROOT)$/;
var BOOKKEEPING = /^(?:DIRENV_|__MISE_|(?:FNM_MULTISHELL_PATH|XDG_RUNTIME_DIR)$)/;
function isPlainSetting(name, value) {
  if (NAMES_A_MODE.test(name)) return WORD.test(value);
  if (!/^\w+$/.test(name) || OF_A_TOOL.test(name) || NAMES_CODE.test(name)) return false;
  return WORD.test(value) || ADDRESS.test(value) || CREDENTIAL.name.test(name) && CREDENTIAL.value.test(value);
}
function belongsToSystem(folder) {
  if (isInsideAny(PATHS.packaged, folder)) return true;
  if (succeeds(() => (0, import_node_fs23.accessSync)(folder, import_node_fs23.constants.W_OK))) return false;
  return folder === "/" || belongsToSystem(import_node_path20.posix.dirname(folder));
}
function realPathIf(path, test) {
  const real = path.startsWith("/") ? realPathOf(path) : void 0;
  return real !== void 0 && !real.includes(":") && test(real) ? real : void 0;
}
function sanitize(trusted, untrusted, installs) {
  var _a3;
  const realInstalls = installs.flatMap((folder) => {
    var _a4;
    return (_a4 = realPathOf(folder)) != null ? _a4 : [];
  });
  const installed = (path) => realPathIf(path, (real) => isInsideAny(realInstalls, real));
  const ofSystem = (path) => realPathIf(path, belongsToSystem);
  const known2 = pathEntries(trusted);
  const added = pathEntries(untrusted).filter((entry) => !known2.includes(entry));
  const end = Math.max(...PATHS.programs.map((folder) => known2.lastIndexOf(folder))) + 1 || known2.length;
  const [first, later] = [added.flatMap((entry) => {
    var _a4;
    return (_a4 = installed(entry)) != null ? _a4 : [];
  }), added.flatMap((entry) => {
    var _a4;
    return (_a4 = ofSystem(entry)) != null ? _a4 : [];
  })];
  const PATH = [.../* @__PURE__ */ new Set([...first, ...known2.slice(0, end), ...later, ...known2.slice(end)])].join(":");
  const variables = { ...trusted, PATH };
  const withheld = added.filter((entry) => !installed(entry) && !ofSystem(entry)).map((entry) => `${entry} on PATH`);
  for (const [name, value] of Object.entries(untrusted)) {
    if (value === trusted[name] || name === "PATH" || BOOKKEEPING.test(name)) continue;
    const plain = !(name in trusted) && isPlainSetting(name, value) ? value : void 0;
    const safe = TOOL_HOME.test(name) ? (_a3 = installed(value)) != null ? _a3 : ofSystem(value) : plain;
    if (safe === void 0) withheld.push(name);
    else variables[name] = safe;
  }
  return { variables, withheld };
}
var import_node_fs24 = require("fs");
function isRoot() {
  return process.getuid() === 0;
}
function runtimeFolder() {
  return `/run/user/${process.getuid()}`;
}
var hooks_default = '# shellcheck shell=bash disable=SC2154,SC2016,SC1090,SC2034\n# What a command\'s bash reads first, through BASH_ENV, when the user\'s terminal has direnv, mise or fnm.\n# It gives `cd` the managers\' hooks. shell-hooks.ts sets the variables __posix_env_*; nothing here stays exported.\n#\n# `fnm use` repoints the link that FNM_MULTISHELL_PATH names, so commands get one that they may write, and that no\n# terminal shares. A `cd` takes a link of its own, and leaves other commands their version.\n\nexport -n __posix_env_hooks __posix_env_markers __posix_env_link __posix_env_node __posix_env_next\n__posix_env_links=("$__posix_env_node")\n\n# Replaces on PATH each link or installation that was used before by the current one.\n__posix_env_mend_path() {\n  local old\n  [[ $__posix_env_node ]] || return 0\n  for old in "${__posix_env_links[@]}"; do PATH=${PATH//"$old/bin"/"$FNM_MULTISHELL_PATH/bin"}; done\n}\n\n# LINK: makes it the one that `fnm use` repoints, and that is on PATH.\n__posix_env_follow() {\n  __posix_env_links+=("$FNM_MULTISHELL_PATH")\n  FNM_MULTISHELL_PATH=$1\n  __posix_env_mend_path\n}\n\n# FOLDER [VERSION]: what `fnm use` would choose there, for this shell alone.\n__posix_env_use() {\n  local bin own=$__posix_env_link-$BASHPID\n  bin=$(builtin cd -- "$1" && command fnm exec ${2:+"--using=$2"} -- /bin/sh -c \'printf %s "${PATH%%:*}"\' </dev/null) || return\n  [[ $__posix_env_link ]] && command ln -sfn -- "${bin%/bin}" "$own" 2>/dev/null || own=${bin%/bin}\n  __posix_env_follow "$own"\n}\n\nif [[ $__posix_env_link ]]; then\n  [[ -L $__posix_env_link ]] || command ln -sn -- "$__posix_env_node" "$__posix_env_link" 2>/dev/null\n  if [[ -L $__posix_env_link ]]; then\n    __posix_env_follow "$__posix_env_link"\n  else\n    # A read-only sandbox has no place for a link.\n    __posix_env_link=\n    fnm() { if [[ ${1-} == use && $# -le 2 && ${2-} != -* ]]; then __posix_env_use . "${2-}"; else command fnm "$@"; fi; }\n  fi\nfi\n\nif [[ $__posix_env_hooks ]]; then\n  # shellcheck disable=SC2206 # The names hold no space and no wildcard.\n  __posix_env_marker_list=($__posix_env_markers)\n\n  __posix_env_has_markers() {\n    local name\n    for name in "${__posix_env_marker_list[@]}"; do [[ ! -e $1/$name ]] || return 0; done\n    return 1\n  }\n\n  __posix_env_has_version() {\n    local engine=\'"engines"[^}]*"node"\'\n    [[ -f $1/.node-version || -f $1/.nvmrc ]] ||\n      [[ ${FNM_RESOLVE_ENGINES-} == true && -f $1/package.json && $(<"$1/package.json") =~ $engine ]]\n  }\n\n  # TEST FOLDER: sets found to the nearest folder that passes.\n  __posix_env_find() {\n    found=$2\n    until [[ -z $found ]] || "$1" "$found"; do if [[ $found == */* ]]; then found=${found%/*}; else found=; fi; done\n  }\n\n  # TEST FROM: whether that folder is another one than it was in FROM.\n  __posix_env_moved() {\n    __posix_env_find "$1" "$2"\n    local before=$found\n    __posix_env_find "$1" "$PWD"\n    [[ $found != "$before" ]]\n  }\n\n  # Filters the managers\' messages, so that only their complaints reach the model.\n  __posix_env_drop_routine() {\n    local line\n    while IFS= read -r line; do\n      case $line in\n      \'\' | *\'direnv: \'*loading* | *\'direnv: export\'* | *\'direnv: using\'* | *\'tracking config\'*) ;;\n      *) printf \'%s\\n\' "$line" ;;\n      esac\n    done\n  }\n\n  # Runs a manager and does what it prints. It needs no file, since a sandbox may have nothing writable.\n  __posix_env_apply() {\n    eval "$({ TERM=dumb NO_COLOR=1 command "$@" </dev/null 2>&1 >&3 3>&- | __posix_env_drop_routine >&2; } 3>&1)" || :\n  }\n\n  # FROM: switches Node if the nearest version file is another than it was in FROM.\n  __posix_env_switch_node() {\n    local found\n    [[ $__posix_env_hooks == *fnm* && $__posix_env_node ]] && __posix_env_moved __posix_env_has_version "$1" && [[ $found ]] || return 0\n    __posix_env_use "$found" || :\n  }\n\n  # Loads what direnv and mise give in this folder. Pruning its cache would make mise fail loudly in a read-only sandbox.\n  __posix_env_export() {\n    [[ $__posix_env_hooks != *direnv* ]] || __posix_env_apply direnv export bash\n    [[ $__posix_env_hooks != *mise* ]] || MISE_CACHE_PRUNE_AGE=0s __posix_env_apply mise hook-env -s bash\n  }\n\n  # BUILTIN ARGUMENTS: changes folder, and loads the new environment if there is one. `cd .` always reloads.\n  __posix_env_go() {\n    local found __from=$PWD\n    builtin "$@" || return\n    if [[ "$1 ${2-}" == \'cd .\' ]]; then __from=; elif ! __posix_env_moved __posix_env_has_markers "$__from"; then return 0; fi\n    __posix_env_switch_node "$__from"\n    __posix_env_export\n    __posix_env_mend_path\n    [[ -z ${__posix_env_version-} ]] || __posix_env_note_version\n  }\n\n  # Records the nearest version file and its content, so that the next prompt notices an edit.\n  __posix_env_note_version() {\n    local found file\n    __posix_env_find __posix_env_has_version "$PWD"\n    __posix_env_version=$found:\n    for file in "$found/.node-version" "$found/.nvmrc"; do [[ ! -f $file ]] || __posix_env_version+=$(<"$file"); done\n  }\n\n  # A persistent shell calls this before each command, as a terminal does at its prompt. Its stderr is descriptor 42 then.\n  __dsh_before_command=__posix_env_prompt\n  __posix_env_prompt() {\n    local - found before=${__posix_env_version-}\n    set +x\n    __posix_env_note_version\n    {\n      [[ -z $before || $before == "$__posix_env_version" ]] || __posix_env_switch_node \'\'\n      __posix_env_find __posix_env_has_markers "$PWD"\n      [[ -z $found${DIRENV_DIR-} ]] || __posix_env_export\n    } 2>&42\n    __posix_env_mend_path\n  }\n\n  cd() { __posix_env_go cd "$@"; }\n  pushd() { __posix_env_go pushd "$@"; }\n  popd() { __posix_env_go popd "$@"; }\nfi\n\nif [[ $__posix_env_next ]]; then\n  BASH_ENV=$__posix_env_next\n  [[ ! -r $BASH_ENV ]] || . "$BASH_ENV"\nelse\n  unset BASH_ENV\nfi\n';
function installScript(store, caller) {
  const script = `${store.folders(caller).spill}/hooks.bash`;
  const write = () => {
    store.prepare(caller);
    (0, import_node_fs24.writeFileSync)(`${script}.new`, hooks_default);
    (0, import_node_fs24.renameSync)(`${script}.new`, script);
  };
  return (0, import_node_fs24.existsSync)(script) || succeeds(write) ? script : void 0;
}
function withHooks(store, caller, hooked, { variables, node }, linkName) {
  var _a3;
  const managers = caller.confinement ? hooked : [];
  const script = managers.length > 0 || node !== void 0 ? installScript(store, caller) : void 0;
  if (script === void 0) return variables;
  const link = node && linkName && `${caller.confinement ? runtimeFolder() : store.own("run")}/fnm-${linkName}`;
  return { ...variables, BASH_ENV: script, __posix_env_next: (_a3 = variables.BASH_ENV) != null ? _a3 : "", __posix_env_hooks: managers.join(" "), __posix_env_markers: managers.flatMap((name) => MANAGERS[name].markers).join(" "), __posix_env_link: link != null ? link : "", __posix_env_node: node != null ? node : "" };
}
var LAUNCHER_FAILURE = "WSL 1 is not supported. Please upgrade to WSL 2 or above.";
function explainWindowsNpm({ stdout, stderr }) {
  return stderr.includes(LAUNCHER_FAILURE) || stdout.includes(LAUNCHER_FAILURE) ? [notice("npmIsWindows", {})] : [];
}
function usersOwn(login, { allowedVariables = [] }) {
  var _a3;
  const variables = { ...login.variables, ...without(login.secrets, (name) => !allowedVariables.includes(name)) };
  const link = variables.FNM_MULTISHELL_PATH;
  if (link === void 0) return { variables };
  const bin = (_a3 = login.pathTargets[`${link}/bin`]) != null ? _a3 : `${fnmFolder(variables)}/aliases/default/bin`;
  const PATH = pathEntries(variables).map((entry) => entry === `${link}/bin` ? bin : entry);
  return { variables: { ...variables, PATH: PATH.join(":") }, node: import_node_path21.posix.dirname(bin) };
}
function forConfined(own, project) {
  var _a3;
  if (project === void 0 || own.node === void 0) return { ...own, variables: project != null ? project : own.variables };
  return { variables: { ...project, FNM_MULTISHELL_PATH: own.variables.FNM_MULTISHELL_PATH }, node: (_a3 = project.FNM_MULTISHELL_PATH) != null ? _a3 : own.node };
}
function forUnconfined(own, project, login, exposed) {
  if (exposed) return sanitize(PLAIN_ENVIRONMENT.variables, project != null ? project : own.variables, []);
  const trusted = { ...own.variables, PATH: pathEntries(own.variables).filter((entry) => entry.startsWith("/")).join(":") };
  if (project === void 0) return { ...own, ...sanitize(trusted, own.variables, []) };
  const targets = Object.values(login.pathTargets);
  const PATH = pathEntries(project).filter((entry) => !targets.includes(entry));
  const installs = login.managers.flatMap((name) => {
    var _a3, _b, _c;
    return (_c = (_b = (_a3 = MANAGERS[name]).installs) == null ? void 0 : _b.call(_a3, login.variables)) != null ? _c : [];
  });
  const { variables, withheld } = sanitize(trusted, { ...project, PATH: PATH.join(":") }, installs);
  const chosen = project.FNM_MULTISHELL_PATH;
  return { variables, withheld, node: own.node !== void 0 && pathEntries(variables).includes(`${chosen}/bin`) ? chosen : own.node };
}
function runsBash(program) {
  return (program.kind === "command" || program.kind === "shell") && /^(?:|(?:.*\/)?bash)$/.test(program.shell);
}
var Environments = class {
  store;
  login;
  projects;
  records = /* @__PURE__ */ new WeakMap();
  serials = 0;
  constructor(facts, store, launcher) {
    this.store = store;
    this.login = new LoginEnvironment(facts, store, launcher);
    this.projects = new Projects(launcher);
  }
  guard(caller) {
    return this.login.guard(caller);
  }
  async umask(options) {
    if (options === void 0) return PLAIN_ENVIRONMENT.resources.umask;
    const { login, exposed } = await this.login.get(options);
    return (exposed ? sanitizeResources(login.resources) : login.resources).umask;
  }
  async of({ caller, program, cwd, env, login: options }) {
    if (options === void 0) {
      const { variables: variables2, pathTargets } = PLAIN_ENVIRONMENT;
      return { variables: variables2, pathTargets, prefix: [], notices: [], login: variables2, explain: () => [] };
    }
    const { login, exposed } = await this.login.get(options);
    const own = usersOwn(login, options);
    const folder = this.projects.folderOf(login, cwd);
    const project = folder === void 0 ? void 0 : await this.readProject(caller, login, own, folder, options);
    const { withheld, ...selection } = caller.confinement ? { ...forConfined(own, project == null ? void 0 : project.variables), withheld: [] } : forUnconfined(own, project == null ? void 0 : project.variables, login, exposed);
    const notices = (project == null ? void 0 : project.notice) === void 0 ? [] : [project.notice];
    const names = withheld.join(", ").slice(0, LIMITS.projectMessageBytes);
    if (names !== "") notices.push(notice("environmentWithheld", { names }));
    const { serial, told } = this.recordOf(project === void 0 || project.retried ? login : project);
    const isNews = (text) => !told.has(caller.session + text) && told.add(caller.session + text).size > 0;
    const linkName = `${caller.session}-${serial}`;
    const variables = runsBash(program) ? withHooks(this.store, caller, login.managers, selection, linkName) : selection.variables;
    const secrets = Object.keys(login.secrets).filter((name) => !(name in own.variables || name in variables || name in env));
    return { variables, pathTargets: login.pathTargets, prefix: resourcesPrefix(exposed && !caller.confinement ? sanitizeResources(login.resources) : login.resources), notices: [...this.login.takeNotices(), ...notices.filter(isNews)], login: login.variables, explain: (outcome) => [...explainWithheld(secrets, outcome, isNews), ...explainWindowsNpm(outcome)] };
  }
  readProject(caller, login, own, folder, options) {
    const { timeoutMs, limits, allowedVariables } = options;
    const policy = JSON.stringify([allowedVariables, caller.confinement ? [tempOf(caller), caller.confinement] : limits]);
    const prepare = async () => {
      const reader = caller.confinement ? caller : await scratchSandbox(INTERNAL_SESSION.project, limits);
      return { caller: reader, env: withHooks(this.store, reader, login.managers, own), disposable: reader !== caller };
    };
    return this.projects.get(policy, { login, folder, timeoutMs, prepare });
  }
  recordOf(source) {
    if (!this.records.has(source)) this.records.set(source, { serial: ++this.serials, told: /* @__PURE__ */ new Set() });
    return this.records.get(source);
  }
};
var import_node_fs30 = require("fs");
var SEQUENCE_EDITOR = `edit() { e=$(git config --show-scope sequence.editor 2>/dev/null); case $e in command*) e=\${e#command?} ;; *) e=\${GIT_EDITOR:-true} ;; esac; eval "$e" '"$@"'; }; edit`;
var UNATTENDED_GIT = { GIT_EDITOR: "true", GIT_SEQUENCE_EDITOR: SEQUENCE_EDITOR, GIT_TERMINAL_PROMPT: "0", GIT_ASKPASS: "", SSH_ASKPASS_REQUIRE: "never", GCM_INTERACTIVE: "never" };
var import_node_fs25 = require("fs");
var import_node_path22 = require("path");
var ODD_NAME_MARK = "\0";
var BATCH = 1e3;
function linesOf(list) {
  const lines = [];
  for (let start = 0, end; (end = list.indexOf(0, start)) >= 0; start = end + 1) {
    const name = list.toString("utf8", start, end);
    const odd = name.includes("\n") || name.includes("\uFFFD") && !Buffer.from(name).equals(list.subarray(start, end));
    lines.push(odd ? ODD_NAME_MARK + list.toString("base64", start, end) : name);
  }
  return lines;
}
var ByModified = class {
  output;
  view;
  cwd;
  room;
  chunks = [];
  constructor(output, maxBytes, view, cwd) {
    this.output = output;
    this.room = maxBytes;
    this.view = view;
    this.cwd = cwd;
  }
  write(bytes) {
    this.chunks.push(Buffer.from(bytes));
    this.room -= bytes.length;
    if (this.room < 0) return this.output.write(Buffer.concat(this.chunks.splice(0)));
  }
  async end() {
    const files = [];
    for (const line of linesOf(Buffer.concat(this.chunks)).sort()) {
      if (files.push({ line, modified: this.modified(line) }) % BATCH === 0) await new Promise(setImmediate);
    }
    await this.output.write(Buffer.from(files.sort((a, b) => a.modified - b.modified).map(({ line }) => `${line}
`).join("")));
    await this.output.end();
  }
  modified(path) {
    try {
      return (0, import_node_fs25.statSync)(this.view.real(import_node_path22.posix.resolve(this.cwd, path))).mtimeMs;
    } catch {
      return 0;
    }
  }
};
var import_node_fs26 = require("fs");
var COMMAND_CHARACTERS = 80;
var WRAP_DISTANCE = 16384;
function describeProcesses(proc, pids) {
  const roots = pids.filter((pid) => !pids.includes(statusOf(proc, pid).parent));
  const named = roots.slice(0, LIMITS.namedProcesses).map((pid) => {
    const command = textOf(`${proc}/${pid}/cmdline`).replace(/[\p{Cc}[\]]+/gu, " ");
    return `${pid} (${command.trim().slice(0, COMMAND_CHARACTERS)})`;
  });
  return [...named, ...roots.length > named.length ? [`and ${roots.length - named.length} more`] : []].join(", ");
}
function leftRunning({ proc, tag, pid: own, sandbox }) {
  var _a3;
  const spare = (_a3 = sandbox == null ? void 0 : sandbox.spare.pids) != null ? _a3 : [];
  return pidsIn(proc).filter((pid) => isAfter(own, Number(pid)) && !spare.includes(pid) && bearsTag(proc, pid, tag));
}
function mayHaveLeft({ proc, pid: own, sandbox }) {
  const children = sandbox ? childrenOf(proc, 1) : [];
  return children.length === 0 || children.some((pid) => isAfter(own, Number(pid)) && !sandbox.spare.pids.includes(pid));
}
function lastPid() {
  return Number(textOf("/proc/loadavg").split(" ")[4]);
}
function isAfter(first, pid) {
  return pid > first || first - pid > WRAP_DISTANCE;
}
function startedBefore(shellTag, mark) {
  const last = lastPid();
  const isNew = (pid) => mark <= last ? pid > mark && pid <= last : pid > mark || pid <= last;
  const tagged = new Set(taggedProcesses(shellTag));
  const shell = [...tagged].sort((a, b) => Number(statusOf("/proc", a).started) - Number(statusOf("/proc", b).started) || a - b)[0];
  const earlier = new Set([...tagged].filter((pid) => pid !== shell && !isNew(pid)));
  return function spared(pid) {
    return earlier.has(pid) || pid > 1 && pid !== shell && spared(Number(statusOf("/proc", pid).parent));
  };
}
var LaterOutput = class {
  path;
  size = 0;
  constructor(path) {
    this.path = path;
  }
  write(bytes) {
    succeeds(() => {
      const fd = (0, import_node_fs26.openSync)(this.path, "a");
      try {
        if (this.size + bytes.length > LIMITS.laterOutputBytes) (0, import_node_fs26.ftruncateSync)(fd, this.size = 0);
        this.size += (0, import_node_fs26.writeSync)(fd, bytes);
      } finally {
        (0, import_node_fs26.closeSync)(fd);
      }
    });
  }
  announce(proc, pids, printing) {
    const processes = describeProcesses(proc, pids);
    if (!printing) return notice("stillRunningRedirected", { processes });
    this.write(Buffer.alloc(0));
    return notice("stillRunning", { processes, path: this.path });
  }
};
var import_node_fs27 = require("fs");
var Tail = class {
  maxBytes;
  buffer = Buffer.alloc(0);
  used = 0;
  end = 0;
  constructor(maxBytes) {
    this.maxBytes = maxBytes;
  }
  get start() {
    return this.end - Math.min(this.used, this.maxBytes);
  }
  append(bytes, offset = this.end) {
    if (offset !== this.end || bytes.length >= this.maxBytes) this.used = 0;
    const kept = bytes.subarray(Math.max(0, bytes.length - this.maxBytes));
    if (this.used + kept.length > this.buffer.length) this.makeRoom(kept.length);
    this.used += kept.copy(this.buffer, this.used);
    this.end = offset + bytes.length;
  }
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
var SEND_INTERVAL_MS = 25;
var CollectedOutput = class {
  channel;
  stream;
  tail;
  tailBytes;
  spillPath;
  spillFd;
  sent = 0;
  timer;
  constructor(channel, stream, tailBytes, spillPath) {
    this.channel = channel;
    this.stream = stream;
    this.tail = new Tail(tailBytes);
    this.tailBytes = tailBytes;
    this.spillPath = spillPath;
  }
  write(bytes) {
    if (this.tail.end + bytes.length > this.tailBytes) this.spill(bytes);
    this.tail.append(bytes);
    this.schedule();
  }
  end() {
    if (this.timer) clearTimeout(this.timer);
    if (this.sent < this.tail.end) void this.send();
    if (this.spillFd !== void 0) (0, import_node_fs27.closeSync)(this.spillFd);
  }
  text() {
    return this.tail.from(this.tail.end - LIMITS.reviewedOutputBytes).toString();
  }
  schedule() {
    var _a3;
    (_a3 = this.timer) != null ? _a3 : this.timer = setTimeout(async () => {
      await this.send();
      this.timer = void 0;
      if (this.sent < this.tail.end) this.schedule();
    }, SEND_INTERVAL_MS);
  }
  send() {
    const offset = Math.max(this.sent, this.tail.start);
    const spillPath = this.spillFd === void 0 ? void 0 : this.spillPath;
    this.sent = this.tail.end;
    return this.channel.send({ kind: "output", stream: this.stream, offset, spillPath }, Buffer.from(this.tail.from(offset)));
  }
  spill(bytes) {
    if (this.spillPath === void 0) return;
    try {
      if (this.tail.end + bytes.length > LIMITS.distroSpillBytes) return this.dropSpill(this.spillPath);
      if (this.spillFd === void 0) (0, import_node_fs27.writeFileSync)(this.spillFd = (0, import_node_fs27.openSync)(this.spillPath, "w"), this.tail.from(0));
      (0, import_node_fs27.writeFileSync)(this.spillFd, bytes);
    } catch {
      this.dropSpill(this.spillPath);
    }
  }
  dropSpill(path) {
    const fd = this.spillFd;
    this.spillFd = this.spillPath = void 0;
    if (fd === void 0) return;
    (0, import_node_fs27.closeSync)(fd);
    succeeds(() => (0, import_node_fs27.unlinkSync)(path));
  }
};
function openOutput(channel, stream, mode, spillPath) {
  if (mode !== "pipe") return new CollectedOutput(channel, stream, mode.tailBytes, mode.spill ? spillPath : void 0);
  let offset = 0;
  return { write: (bytes) => {
    const sent = channel.send({ kind: "output", stream, offset }, Buffer.from(bytes));
    offset += bytes.length;
    return sent;
  }, end: () => {
  } };
}
async function receiveSpill(path, { channel, cancellation }) {
  const fd = (0, import_node_fs27.openSync)(path, "w");
  const received = new Promise((resolve, reject) => {
    channel.listen(async (event, payload) => {
      if (event.kind === "input-end") return resolve();
      await (async () => (0, import_node_fs27.writeFileSync)(fd, payload))().catch(reject);
    });
  });
  await Promise.race([received, cancellation]).finally(() => (0, import_node_fs27.closeSync)(fd));
  return { value: null };
}
var import_node_fs28 = require("fs");
var import_node_path23 = require("path");
var found = /* @__PURE__ */ new Map();
function interpreter(pinned) {
  var _a3;
  const known2 = found.get(pinned);
  if (known2 !== void 0 && (0, import_node_fs28.existsSync)(known2)) return known2;
  const path = pinned.startsWith("/") ? pinned : systemProgram(pinned || "bash");
  if (path !== void 0 && ((_a3 = statOf(path)) == null ? void 0 : _a3.isFile())) return found.set(pinned, path).get(pinned);
  throw new PosixEnvError("WSL_SHELL_MISSING", { shell: pinned || "bash", distro: distroName() });
}
function stayingFor(command, shellName2) {
  return shellName2 !== "fish" && /\bsetsid\b/.test(command) ? `trap : EXIT; ${command}` : command;
}
function programArgv(program, command, script) {
  if (program.kind === "argv") return program.argv;
  if (program.kind === "ripgrep") return [requireProgram("rg"), ...program.args];
  const shell = interpreter(program.shell);
  const name = import_node_path23.posix.basename(shell);
  const flags = name === "bash" ? ["--norc", "--noprofile"] : [];
  if (program.kind === "shell") return [shell, ...flags, "-s"];
  return script === void 0 ? [shell, ...flags, "-c", stayingFor(command, name), name] : [shell, ...flags, script];
}
var import_node_path24 = require("path");
var TOKEN = /((?:"[^"]*"|'[^']*'|\\.|[^\s"';|&<>()\\])+)|[;|&\n()]/g;
var MAX_PATHS = 32;
var MAX_FOLDERS = 4;
var WRITING_OPTION = /^(?:-i|-o$|--in-place|--output|-delete|-exec)/;
function absolutePath(path, { cwd, env }) {
  return import_node_path24.posix.resolve(cwd, path.replace(/^~(?=\/|$)/, () => {
    var _a3;
    return (_a3 = env.HOME) != null ? _a3 : "~";
  }));
}
function bothEnds(command) {
  const half = LIMITS.reviewedCommandBytes / 2;
  return command.length <= 2 * half ? command : `${command.slice(0, half)}
${command.slice(-half)}`;
}
function simpleCommands(text, env) {
  const commands = [[]];
  for (const [, word] of text.matchAll(TOKEN)) {
    if (word === void 0) commands.push([]);
    else if (word.length <= LIMITS.reviewedLineBytes) {
      const unquoted = word.replace(/\\(.)|["']/g, "$1");
      const filled = unquoted.replace(/\$\{?(\w+)\}?/g, (name, key) => {
        var _a3;
        return String((_a3 = env[key]) != null ? _a3 : name).slice(0, LIMITS.reviewedLineBytes);
      });
      commands[commands.length - 1].push(filled.slice(0, LIMITS.reviewedLineBytes));
    }
  }
  return commands.filter((words) => words.length > 0);
}
function isReader([program, ...rest]) {
  if (/^(?:sed|sort|find|git)$/.test(program) && rest.some((word) => WRITING_OPTION.test(word))) return false;
  const subcommand = rest.find((word) => !word.startsWith("-"));
  return PATHS.readers.some((name) => name === program || name === `${program} ${subcommand}`);
}
function onlyShows(command, { env }) {
  if (command.length > LIMITS.reviewedCommandBytes) return false;
  const plain = command.replace(/"[^"]*"|'[^']*'/g, "text").replace(/\d?>&[\d-]|[\d&]?> ?\/dev\/null/g, "");
  return !/>|\$\(|`/.test(plain) && simpleCommands(plain, env).every(isReader);
}
function readCommand({ command, cwd, env }) {
  var _a3;
  const commands = simpleCommands(bothEnds(command), env);
  const folders = [cwd];
  const words = [];
  for (const [program, ...args] of commands) {
    const current = folders[folders.length - 1];
    const operands = args.map((word) => word.replace(/^[\w-]*=/, "")).filter((word) => /^[^-\n\0][^\n\0]*$/.test(word));
    words.push(...operands.map((word) => ({ word, cwd: current })));
    if (program !== "cd" && program !== "pushd") continue;
    folders.push(absolutePath((_a3 = operands[0]) != null ? _a3 : "~", { cwd: current, env }).slice(0, LIMITS.reviewedLineBytes));
  }
  return { programs: commands.map(([program]) => import_node_path24.posix.basename(program)), folders: [...new Set(folders.reverse())].slice(0, MAX_FOLDERS), paths: words.slice(-MAX_PATHS).reverse().map(({ word, cwd: folder }) => absolutePath(word, { cwd: folder, env })) };
}
var import_node_path26 = require("path");
function hiddenRefusal({ grant }, path) {
  if (!grant.hidden.some((hidden) => isInside(hidden, path))) return void 0;
  return { kind: "hidden", path, text: notice("refusedHidden", { path }) };
}
function closedPath(confinement, files, named) {
  var _a3, _b, _c;
  const { path, stats, unexamined } = lookUp(named);
  if (stats === void 0 && !unexamined) return void 0;
  const hidden = hiddenRefusal(confinement, path);
  if (hidden !== void 0 || stats === void 0) return hidden;
  const inside = files.lookUp(named);
  const mayConnect = confinement.mode === "workspace-write" || confinement.grant.sockets.length > 0;
  if (stats.isSocket() && !(mayConnect && ((_a3 = inside.stats) == null ? void 0 : _a3.isSocket()))) return { kind: "socket", path: named, text: notice("refusedSocket", { path: commandWord(named) }), grant: named };
  if (inside.stats !== void 0 || inside.unexamined || ((_c = (_b = files.mountOf(named)) == null ? void 0 : _b.type) != null ? _c : "overlay") === "overlay") return void 0;
  return { kind: "masked", path: named, text: notice(isInside("/tmp", path) ? "refusedRealTmp" : "refusedMasked", { path: named }) };
}
var QUOTED = /(?<!\w)['"`‘“„«»「]\s?([^'"`‘’“”„«»「」]+?)\s?['"`’”“»«」](?!\w)/g;
var BARE = /(?<![\w./~$:-])(?:unix:\/\/|file:\/\/)?((?:~|\.\.?)?\/[^\s'"`‘’“”«»「」:;,()<>[\]{}：，]+)/g;
var RELATIVE_FIELD = /(?<=: )((?!\d+:)[\w.@-][\w./@-]*)(?=: )/g;
var SPACED_FIELD = /(?<=^| )(\/[^\s:'"]+ [^:'"]+)(?=: )/g;
var SOURCE = /^\/\S*bin\/[^/\s]+: |File "[^"]*", line \d|(?<![^\s(])[^\s:(]+(?::\d+\b|: (?:line )?\d+:)|file:\/\/[^\s:]+:\d/g;
var MAX_PATHS2 = 8;
function captured(line, pattern) {
  return [...line.matchAll(pattern)].map(([, text]) => text).reverse();
}
function pathsInLine(wholeLine, hasFolder) {
  const line = wholeLine.replace(SOURCE, ": ");
  const quoted = captured(line, QUOTED).filter((text) => /^(?:~|\.\.?)?\/|^[\p{L}\w.@-][\p{L}\w./@-]*$/u.test(text));
  const unquoted = line.replace(QUOTED, (whole, text) => quoted.includes(text) ? "" : whole);
  const spaced = captured(unquoted, SPACED_FIELD).slice(0, 1).filter(hasFolder);
  const bare = captured(unquoted, BARE).map((text) => text.replace(/\.$/, ""));
  const all = [...quoted, ...spaced, ...bare, ...captured(line, RELATIVE_FIELD)].filter((path) => !path.includes("\0"));
  return [...all.filter((path) => path.includes("/")), ...all.filter((path) => !path.includes("/"))].slice(0, MAX_PATHS2);
}
var import_node_fs29 = require("fs");
var import_node_path25 = require("path");
var MAX_FILES = 8;
var MAX_ENTRIES = 256;
var NEEDLE_LENGTH = 200;
var LINE_PREFIX = /^(?:[^\s:]+:\d+[:-]|\s*\d+[:\t-]|[+<>-])\s*/;
function tailOf(path, size) {
  const buffer = Buffer.alloc(Math.min(size, LIMITS.quotedFileBytes));
  succeeds(() => {
    const fd = (0, import_node_fs29.openSync)(path, import_node_fs29.constants.O_RDONLY | import_node_fs29.constants.O_NONBLOCK | import_node_fs29.constants.O_NOFOLLOW);
    succeeds(() => (0, import_node_fs29.readSync)(fd, buffer, 0, buffer.length, size - buffer.length));
    (0, import_node_fs29.closeSync)(fd);
  });
  return buffer.includes(0) ? "" : buffer.toString();
}
function firstNames(folder) {
  const names = [];
  succeeds(() => {
    const entries = (0, import_node_fs29.opendirSync)(folder);
    succeeds(() => {
      for (let entry; names.length < MAX_ENTRIES && (entry = entries.readSync()); ) names.push(entry.name);
    });
    entries.closeSync();
  });
  return names;
}
var Quotations = class {
  outcome;
  command;
  files;
  texts = /* @__PURE__ */ new Map();
  named;
  constructor(outcome, command, files) {
    this.outcome = outcome;
    this.command = command;
    this.files = files;
  }
  has(line) {
    var _a3, _b;
    const [, grepped, rest = ""] = (_a3 = /^([^\s:]+):(?:\d+:)?(.*)/.exec(line)) != null ? _a3 : [];
    const holds = (source, text) => source !== "" && source.includes(text.trim().slice(0, NEEDLE_LENGTH));
    if (grepped !== void 0 && holds(this.textOf(import_node_path25.posix.resolve(this.command.folders[0], grepped)), rest)) return true;
    (_b = this.named) != null ? _b : this.named = this.command.paths.flatMap((path) => this.expand(path)).map((path) => this.textOf(path));
    const sources = [this.outcome.command.slice(-LIMITS.quotedFileBytes), ...new Set(this.named)];
    return sources.some((source) => holds(source, line.replace(LINE_PREFIX, "")));
  }
  expand(path) {
    var _a3;
    const name = import_node_path25.posix.basename(path);
    if (!name.includes("*")) return [path];
    const [start, end] = [name.slice(0, name.indexOf("*")), name.slice(name.lastIndexOf("*") + 1)];
    const folder = this.files.lookUp(import_node_path25.posix.dirname(path));
    const names = ((_a3 = folder.stats) == null ? void 0 : _a3.isDirectory()) ? firstNames(this.files.root + folder.path) : [];
    const matching = names.filter((entry) => entry.startsWith(start) && entry.endsWith(end));
    return matching.slice(0, MAX_FILES).map((entry) => `${folder.path}/${entry}`);
  }
  textOf(named) {
    var _a3;
    const { path, stats } = this.files.lookUp(named);
    if (!(stats == null ? void 0 : stats.isFile()) || stats.mtimeMs >= this.outcome.startedAt || (stats.mode & 73) !== 0) return "";
    if (!this.texts.has(path) && this.texts.size < MAX_FILES) this.texts.set(path, tailOf(this.files.root + path, stats.size));
    return (_a3 = this.texts.get(path)) != null ? _a3 : "";
  }
};
var SandboxFiles = class {
  root;
  mounts;
  remote;
  found = /* @__PURE__ */ new Map();
  constructor(root) {
    this.root = root;
    this.mounts = parseMounts(textOf(`${root}/proc/1/mountinfo`));
    this.remote = this.mounts.filter(isRemote).map(({ point }) => point);
  }
  lookUp(path) {
    const isLocal = (step) => isOnLocalDisk(step) && !isInsideAny(this.remote, step);
    if (!this.found.has(path)) this.found.set(path, lookUp(path, this.root, isLocal));
    return this.found.get(path);
  }
  mountOf(path) {
    const found2 = this.lookUp(path);
    return mountHolding(found2.unexamined ? found2.path : found2.existing, this.mounts);
  }
};
var REMOVAL = /remov|unlink|rmdir|delet|\brenam|\bmove\b/i;
var MESSAGE_BUS = /\/bus$|\/dbus\//;
function runsOutside(pid) {
  const status = textOf(`/proc/${pid}/status`);
  return [`Tgid:	${pid}
`, `NSpid:	${pid}
`, `Uid:	${process.getuid()}	`].every((field) => status.includes(field));
}
var Inquiry = class {
  command;
  quotations;
  sandbox;
  outcome;
  files;
  constructor(sandbox, outcome) {
    this.sandbox = sandbox;
    this.outcome = outcome;
    this.files = new SandboxFiles(sandbox.files);
    this.command = readCommand(outcome);
    this.quotations = new Quotations(outcome, this.command, this.files);
  }
  closedIn({ text }) {
    return this.closedAmong(this.pathsIn(text).filter((path) => !MESSAGE_BUS.test(path)));
  }
  confirm(wording, line) {
    var _a3, _b;
    const { network, allowInterop } = this.sandbox.confinement;
    switch (wording.kind) {
      case "read-only":
        return this.certainWrite(line);
      case "write":
        return this.refusedWrite(this.spelt(line.text).filter((path) => path.includes("/")).slice(0, 1), line);
      case "database":
        return this.databaseWrite(line);
      case "socket":
        return (_a3 = this.closedIn(line)) != null ? _a3 : this.closedAmong(this.meantBy(wording));
      case "service": {
        const socket = this.closedAmong(this.meantBy(wording));
        return socket && { kind: "socket", path: socket.path, text: notice("refusedService", {}) };
      }
      case "network":
        return network ? void 0 : { kind: "network", text: notice("refusedNetwork", {}) };
      case "privilege":
        return { kind: "privilege", text: notice("refusedPrivilege", {}) };
      case "interop":
        return allowInterop ? void 0 : { kind: "interop", text: notice("refusedInterop", {}) };
      case "process": {
        const pid = (_b = /kill\D*(\d+)/i.exec(line.text)) == null ? void 0 : _b[1];
        return pid !== void 0 && runsOutside(pid) ? wording.note : void 0;
      }
      case "note":
        return wording.note;
      case "missing":
      case "unrelated":
      case "hint":
        return void 0;
    }
  }
  certainWrite(line) {
    var _a3, _b, _c;
    const spelt = this.spelt(line.text);
    const system = () => this.resolve(spelt).filter((path) => this.isRefused(path, line) && this.files.lookUp(import_node_path26.posix.dirname(path)).stats).map((path) => this.writeRefusal(path, line))[0];
    const direct = (_a3 = this.refusedWrite(spelt, line)) != null ? _a3 : system();
    if (direct !== void 0 || spelt.some((path) => path.startsWith("/"))) return direct;
    const named = this.command.paths.filter((path) => {
      var _a4;
      return !((_a4 = this.files.lookUp(path).stats) == null ? void 0 : _a4.isFile());
    });
    const nearby = line.nearby().flatMap((other) => this.spelt(other).filter((path) => path.includes("/")));
    return (_c = (_b = this.refusedWrite(nearby, line)) != null ? _b : this.refusedWrite(named.filter((path) => this.isSpeltOut(path)), line)) != null ? _c : this.unplacedWrite();
  }
  databaseWrite(line) {
    var _a3;
    const files = [...this.spelt(line.text), ...this.command.paths.filter((path) => /\.(?:db|sqlite)\w*$/.test(path))];
    return (_a3 = this.refusedWrite(files, line)) != null ? _a3 : files.length === 0 && /read-?only/i.test(line.text) ? this.unplacedWrite() : void 0;
  }
  unplacedWrite() {
    if (!this.outcome.failed) return void 0;
    return notice(this.sandbox.confinement.mode === "read-only" ? "noteReadOnlySession" : "noteUnplacedWrite", {});
  }
  isSpeltOut(path) {
    return this.files.lookUp(path).stats !== void 0 || !this.command.folders.includes(import_node_path26.posix.dirname(path));
  }
  refusedWrite(spelt, line) {
    const path = this.resolve(spelt).find((candidate) => this.isRefused(candidate, line) && userCanWrite(candidate));
    return path === void 0 ? void 0 : this.writeRefusal(path, line);
  }
  isRefused(path, line) {
    const mount = this.files.mountOf(path);
    return mount !== void 0 && (!mount.writable || mount.point === this.files.lookUp(path).path && /busy/i.test(line.text));
  }
  writeRefusal(named, line) {
    var _a3, _b;
    const { confinement } = this.sandbox;
    const { path } = this.files.lookUp(named);
    const closed = closedPath(confinement, this.files, path);
    if ((closed == null ? void 0 : closed.kind) === "hidden") return closed;
    const attempt2 = { named: this.command.paths.map((other) => lookUp(other).path), removes: REMOVAL.test(line.text.replace(named, "")) };
    const ofPlugin = (_b = (_a3 = this.sandbox).remedy) == null ? void 0 : _b.call(_a3, path, this.outcome);
    const { text, grant } = ofPlugin === void 0 ? writeRemedy(confinement, path, attempt2) : { text: ofPlugin, grant: void 0 };
    return { kind: "write", path, text: notice("refusedWrite", { path, remedy: text }), grant };
  }
  closedAmong(paths) {
    for (const path of paths) {
      const refusal = closedPath(this.sandbox.confinement, this.files, path);
      if (refusal !== void 0) return refusal;
    }
    return void 0;
  }
  meantBy({ sockets = [] }) {
    const values = { ...this.outcome.env, uid: process.getuid() };
    return sockets.map((template) => fillPlaceholders(template, values).replace(/^unix:(?:\/\/|path=)|,.*/g, "")).filter((path) => path.startsWith("/"));
  }
  pathsIn(text) {
    return this.resolve(this.spelt(text));
  }
  spelt(text) {
    return pathsInLine(text, (path) => this.files.lookUp(import_node_path26.posix.dirname(path)).stats !== void 0);
  }
  resolve(spelt) {
    const { env } = this.outcome;
    return [...new Set(spelt.flatMap((path) => this.command.folders.map((cwd) => absolutePath(path, { cwd, env }))))];
  }
};
var NEARBY = [-1, 1, -2, 2, -3, 3, -4];
var MAX_FINDINGS = 3;
var WORDINGS = REFUSALS.map((wording) => ({ ...wording, pattern: new RegExp(wording.patterns.join("|"), "i") }));
var ANY_WORDING = new RegExp(REFUSALS.flatMap(({ patterns }) => patterns).join("|"), "i");
var COLOUR = /\x1b\[[\d;]{0,32}m/g;
function suspectsIn(stream, anyPath) {
  const lines = stream.slice(-LIMITS.reviewedOutputBytes).replace(COLOUR, "").split(/[\r\n]+/).slice(-LIMITS.reviewedLines).map((line) => line.slice(0, LIMITS.reviewedLineBytes));
  const suspects = lines.flatMap((text, at) => {
    const wordings = ANY_WORDING.test(text) ? WORDINGS.filter(({ pattern }) => pattern.test(text)) : [];
    if (wordings.length === 0 && !(anyPath && text.includes("/"))) return [];
    return { text, wordings, nearby: () => NEARBY.flatMap((offset) => {
      var _a3;
      return (_a3 = lines[at + offset]) != null ? _a3 : [];
    }) };
  });
  return suspects.reverse();
}
function tellingWordings({ wordings }) {
  const unrelated = wordings.some(({ kind }) => kind === "unrelated");
  return wordings.filter(({ kind }) => !["missing", "unrelated", "hint", ...unrelated ? ["write"] : []].includes(kind));
}
function isRefusal(finding) {
  return typeof finding !== "string";
}
function findAll(sandbox, outcome, suspects) {
  const inquiry = new Inquiry(sandbox, outcome);
  const check = (lines, find) => lines.slice(0, LIMITS.suspectLines).flatMap((line) => {
    const finding = find(line);
    return finding === void 0 || inquiry.quotations.has(line.text) ? [] : [finding];
  });
  const confirm = (line) => tellingWordings(line).reduce((found2, wording) => found2 != null ? found2 : inquiry.confirm(wording, line), void 0);
  const worded = check(suspects.filter((line) => tellingWordings(line).length > 0), confirm);
  if (worded.some(isRefusal)) return worded;
  const closed = check(suspects.filter(({ wordings }) => wordings.length === 0 || wordings.some(({ kind }) => kind !== "unrelated")), (line) => inquiry.closedIn(line));
  const silent = outcome.failed && outcome.stderr === "" && outcome.stdout === "" ? inquiry.command.programs : [];
  const ofPrograms = WORDINGS.flatMap(({ programs = [], note }) => note && programs.some((name) => silent.includes(name)) ? [note] : []);
  return [...closed, ...worded, ...ofPrograms];
}
function distinct(refusals) {
  const remedyOf = ({ kind, grant }) => grant != null ? grant : kind;
  const isCovered2 = ({ grant }) => grant !== void 0 && refusals.some((other) => other.grant !== void 0 && other.grant !== grant && isInside(other.grant, grant));
  return refusals.filter((refusal, at) => !isCovered2(refusal) && refusals.findIndex((other) => remedyOf(other) === remedyOf(refusal)) === at);
}
function reviewCommand(sandbox, outcome) {
  var _a3;
  const { command, failed, stdout, stderr } = outcome;
  const ofPlugin = (_a3 = sandbox.refusal) == null ? void 0 : _a3.call(sandbox, outcome);
  const inStdout = suspectsIn(stdout, false);
  const printsErrors = inStdout.length > 0 && (!onlyShows(command, outcome) || /2>&1|&>|\|&/.test(command));
  const suspects = [...suspectsIn(stderr, failed), ...printsErrors ? inStdout : []];
  let findings = [];
  if (ofPlugin !== void 0) findings = [typeof ofPlugin === "string" ? { kind: "write", text: ofPlugin } : ofPlugin];
  else if (suspects.length > 0 || failed) findings = findAll(sandbox, outcome, suspects);
  const refusals = distinct(findings.filter(isRefusal)).slice(0, MAX_FINDINGS).map((refusal) => ({ ...refusal, text: refusal.text.replace(new RegExp("\\p{Cc}", "gu"), "?") }));
  const hints = suspects.flatMap(({ wordings }) => wordings.flatMap(({ kind, note }) => kind === "hint" && note ? [note] : []));
  const notes = new Set(refusals.length > 0 ? hints : findings);
  const notices = [...refusals.map(({ text }) => notice(failed ? "refusalDenied" : "refusalNoted", { refusal: text })), ...[...notes].slice(0, MAX_FINDINGS).map((note) => notice("sandboxNote", { note }))];
  return { notices, denied: failed && refusals.length > 0, refusals };
}
function review({ sandbox }, outcome) {
  var _a3;
  (_a3 = sandbox == null ? void 0 : sandbox.caches) == null ? void 0 : _a3.used();
  if (!(sandbox == null ? void 0 : sandbox.alive)) return { notices: [], denied: false };
  const { files, plan, git, caches } = sandbox;
  return reviewCommand({ confinement: plan.confinement, files, refusal: () => git == null ? void 0 : git.refusal(outcome), remedy: (path) => caches == null ? void 0 : caches.remedy(path) }, outcome);
}
var INLINE_COMMAND_BYTES = 120 * 1024;
function feedInput({ channel }, { stdin }) {
  channel.listen((event, payload) => {
    if (event.kind === "input-end") return void (stdin == null ? void 0 : stdin.end());
    return new Promise((resolve) => stdin ? stdin.write(payload, () => resolve()) : resolve());
  });
}
var Commands = class {
  parts;
  open = /* @__PURE__ */ new Map();
  started = 0;
  constructor(parts) {
    this.parts = parts;
  }
  async run(params, request) {
    var _a3, _b, _c, _d;
    const { store, sandboxes, launcher, environments, shells } = this.parts;
    const { caller, program, cwd } = params;
    const folders = store.prepare(caller);
    const prefix = `${folders.ownSpill}/${store.tag}-${++this.started}`;
    const script = request.payload.length > INLINE_COMMAND_BYTES ? `${prefix}.sh` : void 0;
    const command = request.payload.toString();
    const argv = programArgv(program, command, script);
    const environment = await Promise.race([environments.of(params), request.cancellation]);
    if (!environment || request.cancelled) return { value: { exitCode: null, signal: "SIGTERM", timedOut: false } };
    const tell = (text) => void request.channel.send({ kind: "notice", text });
    environment.notices.forEach(tell);
    const stdout = this.ordered(params, openOutput(request.channel, "stdout", params.stdout, `${prefix}-stdout.log`));
    const stderr = openOutput(request.channel, "stderr", params.stderr, `${prefix}-stderr.log`);
    const later = new LaterOutput(`${folders.spill}/${store.tag}-${this.started}-background.log`);
    const env = { ...sandboxes.caches.expect(params, command, environment.login), ...environment.variables, ...this.folderVariables(caller, folders, environment.variables), ...program.kind === "command" || program.kind === "shell" ? UNATTENDED_GIT : {}, ...params.env, ...this.describedVariables(params) };
    try {
      if (script) await import_node_fs30.promises.writeFile(script, request.payload).catch((error) => Promise.reject(explainShortage(error)));
      const startedAt = Date.now();
      const running = await launcher.start({ caller, argv: [...environment.prefix, ...argv], cwd, env, pathTargets: environment.pathTargets, stdin: params.stdin, stdout: (bytes) => stdout.write(bytes), stderr: (bytes) => stderr.write(bytes), later: (bytes) => later.write(bytes) });
      feedInput(request, running);
      const terminate = program.kind === "shell" ? shells.add(program.id, running, { cwd, env, explain: environment.explain }) : () => running.terminate();
      const { printing, ...exit } = await this.awaitEnd(running, terminate, params, request);
      if (caller.confinement === void 0) sandboxes.caches.mayHaveChanged();
      if (program.kind !== "command") return { value: exit };
      if (caller.confinement) sandboxes.takeNotices(caller).forEach(tell);
      else if (command.includes("/tmp") && namesIn(folders.tmp).length > 0) tell(notice("privateTmpElsewhere", { path: folders.tmp }));
      const outcome = { command, cwd, env, startedAt, failed: exit.exitCode !== 0, stdout: (_b = (_a3 = stdout.text) == null ? void 0 : _a3.call(stdout)) != null ? _b : "", stderr: (_d = (_c = stderr.text) == null ? void 0 : _c.call(stderr)) != null ? _d : "" };
      const { notices, denied, refusals } = review(running, outcome);
      const left = mayHaveLeft(running) ? leftRunning(running) : [];
      if (left.length > 0) tell(later.announce(running.proc, left, printing));
      notices.concat(environment.explain(outcome)).forEach(tell);
      return { value: { ...exit, denied, refusals } };
    } finally {
      await Promise.all([stdout.end(), stderr.end()]);
      if (script) await import_node_fs30.promises.unlink(script).catch(() => {
      });
    }
  }
  async endSession(session) {
    await Promise.all([...this.open].filter(([, owner]) => owner === session).map(([end]) => end()));
  }
  async awaitEnd(running, terminate, { caller, timeoutMs }, request) {
    let timedOut = false;
    const expire = () => {
      timedOut = !request.cancelled;
      void terminate();
    };
    const timer = timeoutMs === void 0 ? void 0 : setTimeout(expire, timeoutMs);
    void request.cancellation.then(terminate);
    this.open.set(terminate, caller.session);
    try {
      return { ...await running.ended, timedOut };
    } finally {
      if (timer) clearTimeout(timer);
      this.open.delete(terminate);
    }
  }
  ordered({ program, stdout, caller, cwd }, output) {
    if (program.kind !== "ripgrep" || !program.byModified || stdout === "pipe") return output;
    return new ByModified(output, stdout.tailBytes, this.parts.sandboxes.view(caller), cwd);
  }
  folderVariables({ confinement }, { tmp }, { XDG_RUNTIME_DIR: given }) {
    if (confinement) return { TMPDIR: tmp };
    const usable = [given, runtimeFolder()].find((folder) => {
      var _a3;
      return folder !== void 0 && ((_a3 = statOf(folder)) == null ? void 0 : _a3.uid) === process.getuid();
    });
    return { TMPDIR: tmp, XDG_RUNTIME_DIR: usable != null ? usable : this.parts.store.own("run") };
  }
  describedVariables({ env }) {
    if (env.DSH_WSL_DISTRO === void 0) return {};
    return { DSH_WSL_DISTRO: distroName(), DSH_WSL_HOME: this.parts.facts.home, DSH_WSL_SHELL: loginShell() };
  }
};
var import_node_fs32 = require("fs");
var import_node_net2 = require("net");
var import_node_fs31 = require("fs");
var import_node_net = require("net");
var LONGEST_PAUSE_MS = 250;
function openForWriting({ path }) {
  return (0, import_node_fs31.openSync)(path, import_node_fs31.constants.O_WRONLY | import_node_fs31.constants.O_NONBLOCK);
}
function admitReaders(pipe, pauseMs = 1) {
  try {
    (0, import_node_fs31.closeSync)(openForWriting(pipe));
  } catch (error) {
    if (hasCode(error, "ENXIO")) return pipe.close();
  }
  setTimeout(admitReaders, pauseMs, pipe, Math.min(2 * pauseMs, LONGEST_PAUSE_MS)).unref();
}
function connectInput(path) {
  const pipe = new PathHandle(path);
  try {
    return new import_node_net.Socket({ fd: openForWriting(pipe), readable: false, writable: true }).on("close", () => admitReaders(pipe));
  } catch (error) {
    pipe.close();
    throw error;
  }
}
var BATCH2 = 12;
var READ_BUFFER = Buffer.allocUnsafe(256 * 1024);
var { O_RDONLY, O_WRONLY, O_RDWR, O_NONBLOCK } = import_node_fs32.constants;
var Pipes = class {
  folder;
  free = [];
  made = 0;
  refill;
  constructor(folder) {
    this.folder = folder;
  }
  async withOutputs(count, start) {
    const pipes = [];
    try {
      while (pipes.length < count) pipes.push(await this.openOutput());
      return await start(pipes);
    } catch (error) {
      for (const pipe of pipes) pipe.read(() => {
      });
      throw error;
    } finally {
      for (const { writeFd } of pipes) (0, import_node_fs32.closeSync)(writeFd);
    }
  }
  async withInput(wanted, start) {
    if (!wanted) return start();
    const { path, fd } = await this.take(O_RDWR);
    let stream;
    try {
      stream = connectInput(path);
      return await start({ path, stream });
    } catch (error) {
      stream == null ? void 0 : stream.destroy();
      throw error;
    } finally {
      (0, import_node_fs32.closeSync)(fd);
      succeeds(() => (0, import_node_fs32.unlinkSync)(path));
    }
  }
  async openOutput() {
    const { name, path, fd } = await this.take(O_RDONLY);
    let writeFd;
    try {
      writeFd = (0, import_node_fs32.openSync)(path, O_WRONLY);
    } catch (error) {
      (0, import_node_fs32.closeSync)(fd);
      this.free.push(name);
      throw error;
    }
    let sink;
    const early = [];
    const callback = (length) => {
      const bytes = READ_BUFFER.subarray(0, length);
      if (sink === void 0) return !early.push(Buffer.from(bytes));
      const busy = sink(bytes);
      void (busy == null ? void 0 : busy.then(() => socket.resume()));
      return busy === void 0;
    };
    const options = { fd, readable: true, writable: false, onread: { buffer: READ_BUFFER, callback } };
    const socket = new import_node_net2.Socket(options);
    const drained = new Promise((resolve) => {
      const close2 = () => {
        socket.destroy();
        resolve();
      };
      socket.on("error", close2).on("end", () => {
        this.free.push(name);
        close2();
      });
    });
    socket.resume();
    const read = (next) => {
      sink = next;
      for (const bytes of early.splice(0)) void Promise.resolve(next(bytes)).then(() => socket.resume());
    };
    return { path, writeFd, drained, read };
  }
  async take(access2) {
    var _a3;
    for (let batches = 0; ; ) {
      const name = this.free.pop();
      if (name === void 0) {
        batches++;
        await ((_a3 = this.refill) != null ? _a3 : this.refill = this.makeBatch().finally(() => this.refill = void 0));
        continue;
      }
      const path = `${this.folder()}/${name}`;
      try {
        return { name, path, fd: (0, import_node_fs32.openSync)(path, access2 | O_NONBLOCK) };
      } catch (error) {
        if (hasCode(error, "ENOENT") && batches < 2) continue;
        this.free.push(name);
        throw error;
      }
    }
  }
  async makeBatch() {
    const folder = this.folder();
    const names = Array.from({ length: BATCH2 }, () => `pipe-${++this.made}`);
    await runSystemProgram("mkfifo", ["-m", "600", ...names.map((name) => `${folder}/${name}`)]);
    this.free.push(...names);
  }
};
var import_node_fs36 = require("fs");
var import_node_path28 = require("path");
var import_node_fs33 = require("fs");
var import_node_readline = require("readline");
function quote(text) {
  return `'${text.replace(/'/g, "'\\''")}'`;
}
var CONTROL = "/dev/.dsh-posix-env";
var GO_FD = 6;
var SCRIPT = `
become() {
  trap : INT QUIT
  exec 3>&1 >"$output" 2>"$errors"
  echo "$id ready" >&3
  until [ "$tag" ]; do read -r _ <&${GO_FD} && [ -e $file ] && . $file || exit; done
  set -- "$tag"; ${TAG_SCRIPT}
  cd -- "$folder" 2>/dev/null || { echo "$id nowhere" >&3; exit; }
  exec <"$input"
  echo "$id started" >&3
  exec 3>&- ${GO_FD}<&-
  unset OLDPWD; SHLVL=0
  program
}
await() {
  trap : HUP INT QUIT TERM
  file=${CONTROL}/call-$id
  . $file
  exec 2>"$complaints"
  [ -z "$BASH" ] || set -m
  become &
  trap '' HUP INT QUIT TERM
  echo "$id child $!"
  wait $!; status=$?
  # With job control, a child that only stops ends the wait too.
  if [ $status -gt 128 ] && kill -0 $! 2>/dev/null; then set +m; wait $!; status=$?; fi
  echo "$id ended $status"
}
[ "$BASH" ] || trap woken=1 CHLD INT
# Not exported. It keeps bash from loading the locale of a LANG that it only passes on.
LC_ALL=C
exec 3>&- 4>&- 5>&-
echo 0 started
# BusyBox leaves the variable as it was when a signal ends the read.
while woken= id=; read -r id || [ "$woken" ]; do
  case $id in -*) kill $id 2>/dev/null ;; ?*) await & echo "$id forked $!" ;; esac
  if [ "$BASH" ]; then disown -a; else jobs >/dev/null; fi
done
`;
function assignments(entries) {
  return entries.map(([name, value]) => `${name}=${quote(value)}`).join(" ");
}
function interpreter2() {
  const bash = systemProgram("bash");
  return bash === void 0 ? { source: "/bin/sh", name: "sh", starter: [requireProgram("setsid")] } : { source: bash, name: "dsh-sandbox", starter: [] };
}
var Supervisor = class {
  interpreter = interpreter2();
  argv = [`${CONTROL}/${this.interpreter.name}`, `${CONTROL}/init`];
  listeners = /* @__PURE__ */ new Map();
  control;
  input;
  go;
  lastId = 0;
  attach(control, input, output, go) {
    const program = `${control.path}/${this.interpreter.name}`;
    (0, import_node_fs33.copyFileSync)(this.interpreter.source, program);
    (0, import_node_fs33.chmodSync)(program, 73);
    (0, import_node_fs33.writeFileSync)(`${control.path}/init`, SCRIPT);
    Object.assign(this, { control, input, go });
    (0, import_node_readline.createInterface)({ input: output }).on("line", (line) => {
      var _a3;
      const [id, event = "", value] = line.split(" ");
      (_a3 = this.listeners.get(Number(id))) == null ? void 0 : _a3(event, Number(value));
    });
    return new Promise((resolve) => this.listeners.set(0, () => resolve()));
  }
  signal(name, pid) {
    this.input.write(`-s ${name} -- ${pid}
`);
  }
  fork(pipes, listener) {
    const id = ++this.lastId;
    const file = (name) => `${this.control.path}/${name}-${id}`;
    const shown = [];
    const show = (name, pipe) => {
      (0, import_node_fs33.linkSync)(pipe, file(name));
      shown.push(name);
      return `${CONTROL}/${name}-${id}`;
    };
    const remove = (names) => names.forEach((name) => succeeds(() => (0, import_node_fs33.unlinkSync)(file(name))));
    const own = ["call"];
    const discard = () => remove([...own.splice(0), ...shown.splice(0)]);
    try {
      (0, import_node_fs33.writeFileSync)(file("call"), `${assignments(Object.entries(pipes).map(([name, pipe]) => [name, show(name, pipe)]))}
`);
    } catch (error) {
      discard();
      throw error;
    }
    this.listeners.set(id, listener);
    this.input.write(`${id}
`);
    const nudge = () => void this.go.write("\n");
    const give = ({ argv, exports: exports2, folder, input, tag }) => {
      const words = [...this.interpreter.starter, ...argv].map(quote).join(" ");
      const values = Object.entries({ folder, input: input === void 0 ? "/dev/null" : show("input", input), tag });
      (0, import_node_fs33.writeFileSync)(file("call"), `program() { export ${assignments(exports2)}; exec ${words}; }; ${assignments(values)}
`);
      nudge();
    };
    const forget = () => {
      discard();
      this.listeners.delete(id);
    };
    return { give, nudge, hidePipes: () => remove(shown.splice(0)), discard, forget };
  }
};
var import_node_fs34 = require("fs");
var import_node_net3 = require("net");
var BRANCH_KEY = /^branch\..+\.([^.]+)$/;
function changesBetween(before, after) {
  return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter((key) => JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key))).map((key) => {
    var _a3;
    return [key, (_a3 = after.get(key)) != null ? _a3 : []];
  });
}
function isHarmless([key, values], present) {
  var _a3;
  if (key === "user.name" || key === "user.email") return true;
  const name = (_a3 = BRANCH_KEY.exec(key)) == null ? void 0 : _a3[1];
  if (name === void 0) return false;
  if (["merge", "rebase", "description"].includes(name)) return true;
  const known2 = [...present].flatMap(([other, held]) => {
    var _a4;
    return ((_a4 = BRANCH_KEY.exec(other)) == null ? void 0 : _a4[1]) === name ? held : [];
  });
  const isRemote2 = (value) => ["remote", "pushremote"].includes(name) && (value === "." || present.has(`remote.${value}.url`));
  return values.every((value) => known2.includes(value) || isRemote2(value));
}
var REQUEST = /^dsh-git\.\w{1,32}$/;
var PENDING_CHARACTERS = 4096;
var LOCK_RETRY_MS = 50;
var PLAIN_FILE = import_node_fs34.constants.O_NOFOLLOW | import_node_fs34.constants.O_NONBLOCK;
function readPlainFile(path) {
  const fd = (0, import_node_fs34.openSync)(path, PLAIN_FILE);
  try {
    const stats = (0, import_node_fs34.fstatSync)(fd);
    if (!stats.isFile() || stats.size > LIMITS.gitConfigBytes) throw new Error(`${path} is no small file`);
    const bytes = Buffer.alloc(stats.size);
    return bytes.subarray(0, (0, import_node_fs34.readSync)(fd, bytes, 0, bytes.length, 0));
  } finally {
    (0, import_node_fs34.closeSync)(fd);
  }
}
function writeInPlace(path, bytes) {
  const fd = (0, import_node_fs34.openSync)(path, PLAIN_FILE | import_node_fs34.constants.O_WRONLY);
  try {
    (0, import_node_fs34.writeFileSync)(fd, Buffer.concat([bytes, Buffer.alloc(Math.max(0, (0, import_node_fs34.fstatSync)(fd).size - bytes.length), "\n")]));
    (0, import_node_fs34.ftruncateSync)(fd, bytes.length);
    (0, import_node_fs34.fsyncSync)(fd);
  } finally {
    (0, import_node_fs34.closeSync)(fd);
  }
}
async function takeLock(path) {
  const giveUpAt = Date.now() + LIMITS.gitConfigMs / 4;
  for (; ; ) {
    try {
      return (0, import_node_fs34.writeFileSync)(path, "", { flag: "wx" });
    } catch (error) {
      if (!hasCode(error, "EEXIST") || Date.now() > giveUpAt) throw error;
      await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS));
    }
  }
}
var ConfigDesk = class {
  desk;
  tmp;
  folders;
  requests;
  pending = "";
  serving = false;
  constructor(desk, tmp, folders) {
    this.desk = desk;
    this.tmp = tmp;
    this.folders = folders;
  }
  async open() {
    await runSystemProgram("mkfifo", ["-m", "600", `${this.desk}/requests`]);
    const fd = (0, import_node_fs34.openSync)(`${this.desk}/requests`, import_node_fs34.constants.O_RDWR | import_node_fs34.constants.O_NONBLOCK);
    this.requests = new import_node_net3.Socket({ fd, readable: true, writable: false }).unref().on("error", () => {
    });
    this.requests.on("data", (bytes) => {
      this.pending = (this.pending + bytes.toString()).slice(-PENDING_CHARACTERS);
      if (!this.serving) void this.serve();
    });
  }
  close() {
    var _a3;
    (_a3 = this.requests) == null ? void 0 : _a3.destroy();
    this.pending = "";
  }
  async serve() {
    this.serving = true;
    for (let end; (end = this.pending.indexOf("\n")) >= 0; ) {
      const name = this.pending.slice(0, end);
      this.pending = this.pending.slice(end + 1);
      if (!REQUEST.test(name)) continue;
      const unrecorded = await this.record(name).catch(() => ["the change"]);
      succeeds(() => {
        (0, import_node_fs34.writeFileSync)(`${this.desk}/answer`, unrecorded.join(", "));
        (0, import_node_fs34.renameSync)(`${this.desk}/answer`, `${this.desk}/${name}`);
        setTimeout(() => succeeds(() => (0, import_node_fs34.unlinkSync)(`${this.desk}/${name}`)), LIMITS.gitConfigMs).unref();
      });
    }
    this.serving = false;
  }
  async record(name) {
    const read = (file) => inFolder(this.tmp, name, false, ({ path }) => readPlainFile(`${path}/${file}`));
    const changes = changesBetween(await this.parse(read(".before")), await this.parse(read("config")));
    const folder = read(".folder").toString();
    const allowed = this.folders.includes(folder) && changes.length <= LIMITS.gitConfigKeys;
    const recorded = allowed && await this.apply(folder, changes).catch(() => false);
    return recorded ? [] : changes.slice(0, LIMITS.gitConfigKeys).map(([key]) => key);
  }
  get draft() {
    return `${this.desk}/draft`;
  }
  parse(bytes) {
    (0, import_node_fs34.writeFileSync)(this.draft, bytes);
    return readSettings(this.draft);
  }
  async apply(gitFolder, changes) {
    const folder = PathHandle.below("/", gitFolder, false);
    const config = `${folder.path}/config`;
    try {
      await takeLock(`${config}.lock`);
      try {
        const present = await this.parse(readPlainFile(config));
        if (!changes.every((change) => isHarmless(change, present))) return false;
        for (const [key, values] of changes) {
          if (present.has(key)) await gitConfig(this.draft, ["--unset-all", "--", key]);
          for (const value of values) await gitConfig(this.draft, ["--add", "--", key, value]);
        }
        writeInPlace(config, (0, import_node_fs34.readFileSync)(this.draft));
        return true;
      } finally {
        (0, import_node_fs34.unlinkSync)(`${config}.lock`);
      }
    } finally {
      folder.close();
    }
  }
};
var import_node_crypto3 = require("crypto");
var import_node_fs35 = require("fs");
var import_node_path27 = require("path");
function atPath(path, act) {
  return succeeds(() => inFolder("/", import_node_path27.posix.dirname(path), true, (folder) => act(`${folder.path}/${import_node_path27.posix.basename(path)}`)));
}
function linkAt(path) {
  let target;
  succeeds(() => target = (0, import_node_fs35.readlinkSync)(path));
  return target;
}
function makePlaceholders({ folders, controls }) {
  var _a3, _b;
  for (const { path, kind } of controls) {
    if (kind === "absent" || (0, import_node_fs35.existsSync)(path)) continue;
    const holders = [...folders, (_b = (_a3 = /^.*\/worktrees\/[^/]+(?=\/)/.exec(path)) == null ? void 0 : _a3[0]) != null ? _b : []].flat().filter((folder) => isInside(folder, path));
    const inUse = holders.every((folder) => (0, import_node_fs35.existsSync)(`${folder}/${folders.includes(folder) ? "config" : "gitdir"}`));
    if (inUse) atPath(path, (entry) => kind === "folder" ? (0, import_node_fs35.mkdirSync)(entry) : (0, import_node_fs35.writeFileSync)(entry, "", { flag: "wx" }));
  }
}
var UncoveredControls = class {
  absent;
  links = /* @__PURE__ */ new Map();
  constructor({ controls }) {
    this.absent = controls.filter(({ kind }) => kind === "absent").map(({ path }) => path);
    for (const { path, kind } of controls) {
      for (const each of kind === "absent" ? [] : [path, import_node_path27.posix.dirname(path)]) {
        const target = linkAt(each);
        if (target !== void 0) this.links.set(each, target);
      }
    }
  }
  restore(thorough) {
    const isThere = (path) => thorough ? namesIn(import_node_path27.posix.dirname(path)).includes(import_node_path27.posix.basename(path)) : (0, import_node_fs35.existsSync)(path);
    const relinked = [...this.links].filter(([path, target]) => linkAt(path) !== target && (0, import_node_fs35.existsSync)(import_node_path27.posix.dirname(path)));
    const changed = [...this.absent.filter(isThere), ...relinked.map(([path]) => path)];
    for (const path of changed) {
      atPath(path, (entry) => {
        const folder = import_node_path27.posix.dirname(entry);
        (0, import_node_fs35.chmodSync)(folder, (0, import_node_fs35.statSync)(folder).mode | 448);
        succeeds(() => (0, import_node_fs35.renameSync)(entry, `${entry}.refused-${(0, import_node_crypto3.randomBytes)(4).toString("hex")}`));
        if (this.links.has(path)) (0, import_node_fs35.symlinkSync)(this.links.get(path), entry);
      });
    }
    return changed;
  }
};
var PREFLIGHT = `
commit() { g rev-parse -q --verify "$1^{commit}" >/dev/null; }
compared() { g -c diff.relative=false diff --name-only -z --no-renames "$@"; }
# For a submodule, git only makes or removes a folder.
differing() { compared --ignore-submodules "$@"; compared --ignore-submodules=dirty --diff-filter=AD "$@"; }
touched() { g rev-list "$@" | g diff-tree --stdin -r -m --root --no-commit-id --name-only -z --ignore-submodules -- :/; }
listed() { g ls-files -z --full-name "$@"; }
both() { LC_ALL=C comm -z -12 <(LC_ALL=C sort -zu "$1") <(LC_ALL=C sort -zu "$2"); }
still_to_pick() { touched --no-walk $(sed -nE "$2"'s/^(p|pick|revert|r|reword|e|edit|s|squash|f|fixup)( -[cC])? ([0-9a-f]{4,}).*/\\3/p' "$own/$1"); }
autostashed() { ! has --no-autostash && { has --autostash || enabled "$1.autoStash"; } && differing HEAD --; }
merged() { both <(differing "HEAD...$1" --) <(differing HEAD "$1" --); }

# Takes the upstream, the branch and the new base.
rebased() {
  autostashed rebase
  differing HEAD "$2" --
  [[ $1 == "$3" ]] && ! has -i --interactive -f --force-rebase --no-ff -x --exec --autosquash --signoff &&
    g merge-base --is-ancestor "$1" "$2" && [[ -z $(g rev-list -1 --merges "$1..$2") ]] && return
  local base=$3
  [[ $base == *...* ]] && base=$(g rev-parse "$base" | sed -n 's/^\\^//p')
  differing HEAD "$base" --
  touched --no-merges "$1..$2"
}

switched() {
  local target=\${words[0]:-HEAD} remote
  [[ $command == switch ]] && has --orphan && { listed -- :/; return; }
  if ! g rev-parse -q --verify "$target^{tree}" >/dev/null; then
    remote=$(g for-each-ref --format='%(refname)' "refs/remotes/*/$target")
    [[ $remote && \${#words[@]} == 1 ]] || { differing -- "\${words[@]}" "\${paths[@]}"; return; }
    for target in $remote; do differing HEAD "$target" --; done
  elif [[ $command == checkout ]] && ((\${#words[@]} > 1 || \${#paths[@]} > 0)); then
    differing \${words[0]:+"$target"} -- "\${words[@]:1}" "\${paths[@]}"
    return
  fi
  has -f --force --discard-changes && differing "$target" --
  differing HEAD "$target" --
}

stashed() {
  local stash=\${words[1]:-0}
  [[ $stash == *[!0-9]* ]] || stash=stash@{$stash}
  case \${words[0]:-push} in
    push | save)
      [[ \${words[0]} == save ]] || paths+=("\${words[@]:1}")
      ((\${#paths[@]})) || paths=(:/)
      # It would also remove empty folders.
      [[ \${paths[0]} == :/ ]] && has -u --include-untracked -a --all &&
        LC_ALL=C g -C "$top" -c core.quotePath=false clean -nd | sed -n 's/^Would remove //p' | tr '\\n' '\\0'
      differing --cached -- "\${paths[@]}"
      has -S --staged || differing -- "\${paths[@]}"
      has -u --include-untracked && listed -o --exclude-standard -- "\${paths[@]}"
      has -a --all && listed -o -- "\${paths[@]}" ;;
    branch) stash=\${words[2]:-0}; [[ $stash == *[!0-9]* ]] || stash=stash@{$stash}; differing HEAD "$stash^" -- ;&
    pop | apply)
      both <(differing "$stash^" "$stash" --) <(differing "$stash" --)
      commit "$stash^3" && g ls-tree -rz --full-tree --name-only "$stash^3" ;;
  esac
}

# An operation that is under way may have been started with full access.
resumed() {
  if [[ $command == rebase ]]; then
    has --abort && differing "$(cat "$own"/rebase-*/orig-head)" --
    has --skip && differing HEAD --
    has --abort || still_to_pick rebase-merge/git-rebase-todo
  else
    has --continue || differing --cached
    if has --abort; then differing HEAD "$(<"$own/sequencer/head")" --; else still_to_pick sequencer/todo '1d;'; fi
  fi
}

pulled() {
  local branch=$(g symbolic-ref -q --short HEAD) rebase
  [[ $(head -n 1 "$own/FETCH_HEAD") == *not-for-merge* ]] && return
  rebase=$(g config "branch.$branch.rebase" || g config pull.rebase)
  has -r --rebase && rebase=\${options[--rebase]:-true}
  has --no-rebase --ff-only && rebase=false
  case \${rebase:-false} in
    false | no | off | 0) autostashed merge; merged FETCH_HEAD ;;
    *) rebased FETCH_HEAD HEAD FETCH_HEAD ;;
  esac
}

# It may check out any commit between those that it has been given.
bisected() {
  local word tips=(HEAD $(g for-each-ref --format='%(objectname)' refs/bisect))
  [[ \${words[0]} == @(log|view|visualize|terms|help) ]] && return
  [[ \${words[0]} == reset ]] && { differing HEAD "\${words[1]:-$(<"$own/BISECT_START")}" --; return; }
  for word in "\${words[@]:1}"; do commit "$word" && tips+=("$word"); done
  has --no-checkout || [[ -e $own/BISECT_HEAD ]] || touched "\${tips[@]}" "^$(g merge-base --octopus "\${tips[@]}")"
}

# The files that the command would write or remove, from the root of the tree.
files_to_change() {
  local word upstream=\${words[0]:-'@{upstream}'} base
  has --quit --edit-todo --show-current-patch --dry-run && return
  has --continue --skip --abort && { resumed; return; }
  case $command in
    checkout | switch) switched ;;
    stash) stashed ;;
    pull) pulled ;;
    bisect) bisected ;;
    restore)
      base=\${options[--source]:-\${options[-s]}}
      has -S --staged && { has -W --worktree || return; base=\${base:-HEAD}; }
      differing \${base:+"$base"} -- "\${words[@]}" "\${paths[@]}" ;;
    reset)
      has --hard && differing "\${words[0]:-HEAD}" --
      has --merge && differing --cached "\${words[0]:-HEAD}" --
      has --keep && differing HEAD "\${words[0]:-HEAD}" -- ;;
    merge) autostashed merge; for word in "$upstream" "\${words[@]:1}"; do merged "$word"; done ;;
    rebase)
      has --root && { autostashed rebase; touched "\${words[0]:-HEAD}"; differing HEAD "\${options[--onto]:-HEAD}" --; return; }
      base=\${options[--onto]:-$upstream}
      has --keep-base && base=$upstream...\${words[1]:-HEAD}
      rebased "$upstream" "\${words[1]:-HEAD}" "$base" ;;
    cherry-pick | revert)
      if has -m --mainline; then
        for word in "\${words[@]}"; do differing "$word^\${options[--mainline]:-\${options[-m]}}" "$word" --; done
      else touched --no-walk "\${words[@]}"; fi ;;
    rm) has --cached -n || listed -- "\${words[@]}" "\${paths[@]}" ;;
    am) for word in "\${words[@]}"; do (cd -- "$start" && "$git" -C "$top" apply --numstat -z <"$word" | cut -z -f 3-); done ;;
  esac
}

refuse() {
  printf "$not_started\\n" "$command" "$1" >&2
  [[ $command == stash && \${words[0]:-push} == @(push|save) ]] && echo "$stash_hint" >&2
  exit 1
}

# Git writes what it can, moves HEAD, and only then complains of the rest. So it does not start unless it can finish.
if [[ $top && ! -w $top && $command == @(checkout|switch|stash|pull|restore|reset|merge|rebase|cherry-pick|revert|rm|am|bisect) ]]; then
  # Git would also rewrite a file of which only the time has changed.
  g update-index -q --refresh &>/dev/null
  if [[ $command == pull ]] && ! has --dry-run; then g fetch \${options[-q]+-q} \${options[--quiet]+-q} "\${words[@]}" || exit 1; fi
  if [[ $command == am && \${#words[@]} == 0 ]] && ! has --continue --skip --abort --quit --resolved -r --show-current-patch; then
    patches=$(mktemp) && cat >"$patches" && exec <"$patches" 9<"$patches" && rm -- "$patches" || exit
    words=(/dev/fd/9)
  fi
  while IFS= read -rd '' file; do
    folder=$top/$file
    until folder=\${folder%/*}; [[ -d $folder || -z $folder ]]; do :; done
    [[ -w $folder ]] || refuse "$top/$file"
  done < <(files_to_change 2>/dev/null </dev/null)
fi

# Renaming a branch rewrites the HEAD of each worktree that is on it.
if [[ $command == branch && \${#words[@]} == 2 ]] && has -m -M --move; then
  for head in "$common"/HEAD "$common"/worktrees/*/HEAD; do
    [[ -f $head && ! -w $head && $(<"$head") == "ref: refs/heads/\${words[0]}" ]] && refuse "$head"
  done
fi
`;
var RECORD = `
unrecorded() { printf "$not_recorded\\n" "$common/config" "$1" >&2; exit 1; }

writes_config() {
  case $command in
    config)
      has --global --system --worktree -f --file --blob --get --get-all --get-regexp --get-urlmatch --default && return 1
      has --unset --unset-all --remove-section || [[ \${#words[@]} -gt 1 && \${words[0]} != get ]] ;;
    branch) ((\${#words[@]})) || has -u --set-upstream-to --unset-upstream --edit-description ;;
    checkout | switch)
      has -b -B -c -C --create --force-create -t --track && return
      ((\${#words[@]} == 1)) && ! commit "\${words[0]}" && [[ $(g for-each-ref "refs/remotes/*/\${words[0]}") ]] ;;
    push) has -u --set-upstream || { enabled push.autoSetupRemote && ! commit '@{upstream}' 2>/dev/null; } ;;
    fetch | pull) has --set-upstream ;;
    *) return 1 ;;
  esac
}

[[ -w $common/config ]] && pass
# These change refs or files before they come to what is read-only.
case $command:\${words[0]} in
  remote:add | remote:rename | remote:remove | remote:rm | remote:set-url | remote:set-branches) unrecorded "remote.\${words[1]}.*" ;;
  submodule:add | submodule:deinit) unrecorded 'submodule.*' ;;
  sparse-checkout:set | sparse-checkout:add | sparse-checkout:init | sparse-checkout:disable) refuse "$own/config.worktree" ;;
  worktree:add | worktree:move | worktree:remove) refuse "$common/worktrees" ;;
esac
writes_config || pass

# Git takes a folder of links for the repository's, and so changes a copy of the config.
copy=$(mktemp -d /tmp/dsh-git.XXXXXXXXXX) || exit
trap 'rm -rf -- "$copy"' EXIT
shopt -s nullglob
ln -s -- "$common"/!(config|config.lock) "$copy" && cat -- "$common/config" >"$copy/.before" && cp -- "$copy/.before" "$copy/config" || exit
[[ -L $copy/shallow ]] || ln -s -- "$common/shallow" "$copy"
printf %s "$common" >"$copy/.folder"
if [[ $command != config ]]; then
  while IFS= read -rd '' file; do
    [[ $file == ../* ]] && settings+=(-c "include.path=$common/$file")
  done < <(g config --file "$common/config" -z --get-all include.path)
  # A hook may run git on other repositories, so it must not inherit the copy.
  hooks=$(absolute --git-path hooks)
  mkdir "$copy/.hooks"
  for hook in "$hooks"/!(*.sample); do
    [[ -f $hook && -x $hook ]] || continue
    printf '#!%s -p\\nunset GIT_COMMON_DIR GIT_CONFIG_PARAMETERS\\nexec %q "$@"\\n' "$BASH" "$hook" >"$copy/.hooks/\${hook##*/}"
    chmod +x "$copy/.hooks/\${hook##*/}"
  done
  # A gc in the background would outlive the copy.
  settings+=(-c "core.hooksPath=$copy/.hooks" -c gc.auto=0 -c maintenance.auto=false)
fi
GIT_COMMON_DIR=$copy "$git" "\${settings[@]}" "\${given[@]}"
status=$?
# Git replaces the link when it renames the branch that HEAD is on.
[[ -L $copy/HEAD ]] || "$git" --git-dir="$common" symbolic-ref HEAD "$(sed 's/^ref: //' "$copy/HEAD")"
[[ $(<"$copy/config") == "$(<"$copy/.before")" ]] && exit $status

answer=$desk/\${copy##*/}
echo "\${copy##*/}" 1<>"$desk/requests"
SECONDS=0
until [[ -e $answer ]]; do
  ((SECONDS < patience)) || unrecorded 'the change'
  sleep 0.01
done
[[ -s $answer ]] && unrecorded "$(<"$answer")"
exit $status
`;
var PARSE = `
# The real git is the next one on PATH.
PATH=:$PATH:; PATH=\${PATH//:$wrappers:/:}; PATH=\${PATH#:}; PATH=\${PATH%:}
git=$(type -P git) || { echo 'git: command not found' >&2; exit 127; }
given=("$@") globals=() settings=()
g() { "$git" "\${globals[@]}" "$@"; }
pass() { exec "$git" "\${settings[@]}" "\${given[@]}"; }

for _ in 1 2 3 4 5 6 7 8; do
  while [[ $1 == -* ]]; do
    case $1 in
      -C | -c | --git-dir | --work-tree | --namespace | --config-env) globals+=("$1" "$2"); shift 2 || pass ;;
      -h | --help | -v | --version) pass ;;
      *) globals+=("$1"); shift ;;
    esac
  done
  command=$1
  shift || pass
  case $command in
    status | diff | log | show | add | rev-parse | ls-files | cat-file | grep | blame | init | clone | var) pass ;;
    commit | fetch | gc | push | pull | config | branch | checkout | switch | merge | rebase | stash | reset | restore) break ;;
  esac
  alias=$(g config "alias.$command" 2>/dev/null) && [[ $alias != '!'* ]] && ! g --list-cmds=builtins | grep -qxF -- "$command" || break
  mapfile -d '' expansion < <(xargs printf '%s\\0' <<<"$alias")
  set -- "\${expansion[@]}" "$@"
done

absolute() { local path; path=$(g rev-parse "$@" 2>/dev/null) && (cd -P -- "$start" && realpath -m -- "$path"); }
start=$PWD
for ((at = 0; at < \${#globals[@]}; at++)); do
  [[ \${globals[at]} == -C ]] && start=$(cd -P -- "$start" && realpath -m -- "\${globals[at + 1]:-.}")
done
common=$(absolute --git-common-dir) && [[ $common/ == "$granted"/* ]] || pass
own=$(g rev-parse --absolute-git-dir) top=$(g rev-parse --show-toplevel 2>/dev/null)
# Other worktrees' folders are read-only, and gc would stop at their logs.
[[ $command == config ]] || settings=(-c gc.reflogExpire=never -c gc.reflogExpireUnreachable=never -c gc.worktreePruneExpire=never)

# Sorts the arguments into options, words, and the paths after "--".
case $command in
  checkout) valued='-b -B --orphan --conflict --pathspec-from-file' ;;
  switch) valued='-c -C --create --force-create --orphan --conflict' ;;
  restore) valued='-s --source --conflict --pathspec-from-file' ;;
  stash) valued='-m --message --pathspec-from-file' ;;
  merge | pull) valued='-m -F -s -X -o --message --file --strategy --strategy-option --into-name --cleanup --depth --deepen' ;;
  rebase) valued='-s -X -x -C --onto --exec --strategy --strategy-option --empty --whitespace' ;;
  cherry-pick | revert) valued='-m -X --mainline --strategy --strategy-option --cleanup --empty' ;;
  *) valued= ;;
esac
declare -A options
words=() paths=()
while (($#)); do
  word=$1; shift
  case $word in
    --) paths=("$@"); break ;;
    -) words+=('@{-1}') ;;
    --*=*) options[\${word%%=*}]=\${word#*=} ;;
    --*) options[$word]=; [[ " $valued " == *" $word "* ]] && { options[$word]=$1; shift; } ;;
    -*)
      while word=\${word:1}; [[ $word ]]; do
        letter=-\${word:0:1}; options[$letter]=
        [[ " $valued " == *" $letter "* ]] || continue
        options[$letter]=\${word:1}; [[ \${word:1} ]] || { options[$letter]=$1; shift; }
        break
      done ;;
    *) words+=("$word"); [[ $command == config && $word == *.* ]] && { words+=("$@"); break; } ;;
  esac
done
has() { local name; for name; do [[ \${options[$name]+set} ]] && return; done; return 1; }
enabled() { [[ $(g config --bool "$1" 2>/dev/null) == true ]]; }
has -h --help && pass
`;
function wrapperScript(bash, places) {
  const values = { ...places, patience: String(Math.ceil(LIMITS.gitConfigMs / 1e3)), not_started: notice("gitNotStarted", { command: "%s", path: "%s" }), not_recorded: notice("gitNotRecorded", { path: "%s", keys: "%s" }), stash_hint: notice("gitStashHint", {}) };
  const assignments2 = Object.entries(values).map(([name, value]) => `${name}=${quote(value)}`);
  return [`#!${bash} -p`, "shopt -s extglob", ...assignments2, PARSE, PREFLIGHT, RECORD].join("\n");
}
var GIT_WRAPPER_FOLDER = `${CONTROL}/git-bin`;
var WATCHED = ["config", "commondir"];
var CONFIG_REFUSED = /^error: could not write config file (.+): Device or resource busy$/m;
var KEY_REFUSED = /^fatal: could not (?:un)?set '([^']+)'/m;
var FILE_REFUSED = /^(?:error|warning|fatal): (?:unable to (?:unlink(?: old)?|create (?:file|symlink))|cannot create directory at) '?(.+?)'?: Read-only file system$/m;
var GitGuard = class {
  sandbox;
  access;
  uncovered;
  watchers = [];
  desk;
  undone;
  constructor(sandbox, access2) {
    this.sandbox = sandbox;
    this.access = access2;
    this.uncovered = new UncoveredControls(access2);
  }
  async start(control) {
    const { folders } = this.access;
    for (const name of ["git-bin", "git-desk"]) (0, import_node_fs36.mkdirSync)(`${control}/${name}`);
    const bash = systemProgram("bash");
    const places = { wrappers: GIT_WRAPPER_FOLDER, desk: `${CONTROL}/git-desk`, granted: folders[0] };
    if (bash !== void 0) (0, import_node_fs36.writeFileSync)(`${control}/git-bin/git`, wrapperScript(bash, places), { mode: 493 });
    this.desk = new ConfigDesk(`${control}/git-desk`, this.sandbox.plan.tmp, folders);
    await this.desk.open();
    for (const folder of folders) succeeds(() => this.watchers.push((0, import_node_fs36.watch)(folder, { persistent: false }, (_, name) => this.changed(name)).on("error", () => {
    })));
    if (!this.sandbox.alive) this.close();
  }
  tend() {
    this.restore(false);
    makePlaceholders(this.access);
  }
  refusal(outcome) {
    var _a3, _b;
    this.restore(true);
    const { undone, sandbox } = this;
    this.undone = void 0;
    if (undone !== void 0) return notice("gitUndone", { path: undone, remedy: notice("remedyProtected", {}) });
    const output = `${outcome.stderr}
${outcome.stdout}`;
    const [config, file] = [CONFIG_REFUSED, FILE_REFUSED].map((pattern) => {
      var _a4;
      return (_a4 = pattern.exec(output)) == null ? void 0 : _a4[1];
    });
    const named = config != null ? config : file;
    if (named === void 0 || onlyShows(outcome.command, outcome)) return void 0;
    const path = import_node_path28.posix.resolve(this.access.top, named);
    if (sandbox.mayWrite(path) || config === void 0 && !isInside(this.access.top, path)) return void 0;
    const remedy = writeRemedy(sandbox.plan.confinement, path).text;
    if (config === void 0) return notice("gitStoppedShort", { path, remedy });
    const keys = (_b = (_a3 = KEY_REFUSED.exec(output)) == null ? void 0 : _a3[1]) != null ? _b : /upstream|set up to track/.test(output) ? "the branch's upstream" : "the change";
    return notice("gitConfigRefused", { path, keys, remedy });
  }
  close() {
    var _a3;
    for (const watcher of this.watchers) watcher.close();
    (_a3 = this.desk) == null ? void 0 : _a3.close();
    this.restore(true);
  }
  restore(thorough) {
    var _a3;
    this.undone = (_a3 = this.uncovered.restore(thorough)[0]) != null ? _a3 : this.undone;
  }
  changed(name) {
    if (!WATCHED.includes(name != null ? name : "") || !this.sandbox.alive || this.sandbox.empty) return;
    this.restore(true);
    this.sandbox.cover(false).catch(() => {
    });
  }
};
var import_node_fs37 = require("fs");
function existingPaths(templates, { automount, home }) {
  const paths = templates.flatMap((template) => [automount, DEFAULT_AUTOMOUNT].map((root) => fillPlaceholders(template, { automount: root, home })));
  return [...new Set(paths)].flatMap((path) => {
    var _a3;
    return (_a3 = realPathOf(path)) != null ? _a3 : [];
  });
}
function surveyMasks(facts, own) {
  const mounts = readMounts();
  const paths = [...existingPaths(PATHS.masked, facts), ...own];
  const all = [.../* @__PURE__ */ new Set([...paths, ...[...paths, "/tmp"].flatMap((path) => aliasesOf(path, mounts))])];
  const outermost = all.filter((path) => !isInsideAny(["/tmp", "/dev"], path) && !all.some((other) => other !== path && isInside(other, path)));
  const masks = outermost.filter((path) => {
    var _a3;
    return own.includes(path) || ((_a3 = statOf(path)) == null ? void 0 : _a3.isDirectory());
  });
  return { masks, sockets: outermost.filter((path) => {
    var _a3;
    return (_a3 = statOf(path)) == null ? void 0 : _a3.isSocket();
  }), visible: existingPaths(PATHS.visible, facts).filter((path) => isInsideAny(masks, path)) };
}
function isBelowMask(masks, path) {
  return isInsideAny(masks, path) && !masks.includes(path);
}
function isCovered(masks, path) {
  return isInside("/tmp", path) || isBelowMask(masks, path);
}
function holdsOnlyFiles(folder) {
  try {
    return (0, import_node_fs37.readdirSync)(folder, { withFileTypes: true }).every((entry) => entry.isFile() || entry.isSymbolicLink());
  } catch {
    return false;
  }
}
function maskedPrograms(pathTargets, masks) {
  return Object.values(pathTargets).filter((path) => isBelowMask(masks, path) && holdsOnlyFiles(path));
}
function unmaskedPath(path, pathTargets, masks) {
  return path.split(":").map((entry) => {
    var _a3;
    return isBelowMask(masks, entry) ? (_a3 = pathTargets[entry.replace(/\/+$/, "")]) != null ? _a3 : entry : entry;
  }).join(":");
}
var PLAIN_NAME = /^[A-Za-z_]\w*$/;
var SHELLS_OWN = /^(?:_|BASH.*|COMP_.*|EPOCH.*|FUNC.*|HIST.*|LC_.*|OPT.*|PS\d|S?RANDOM|E?UID|PPID|GROUPS|SECONDS|LINENO|DIRSTACK|PIPESTATUS|SHELLOPTS|SHLVL|IFS|MAILCHECK|POSIX.*|(?:GLOB|EXEC)IGNORE)$/;
function invocation(sandbox, { argv, cwd, env, pathTargets = {} }) {
  const { confinement, survey } = sandbox.plan;
  const variables = { ...env, PWD: cwd, XDG_RUNTIME_DIR: runtimeFolder() };
  if (env.PATH !== void 0) variables.PATH = unmaskedPath(env.PATH, pathTargets, survey.masks);
  if (sandbox.git && variables.PATH) variables.PATH = `${GIT_WRAPPER_FOLDER}:${variables.PATH}`;
  const dropped = confinement.allowInterop ? [] : INTEROP_VARIABLES;
  const kept = Object.entries(variables).filter(([name]) => !dropped.includes(name));
  const special = kept.filter(([name]) => !PLAIN_NAME.test(name) || SHELLS_OWN.test(name));
  const setters = special.length > 0 ? [requireProgram("env"), "--", ...special.map((entry) => entry.join("=")), ...argv[0].includes("=") ? [requireProgram("nice"), "-n0"] : []] : [];
  return { argv: [...setters, ...argv], exports: kept.filter((entry) => !special.includes(entry)) };
}
async function startConfined(sandbox, launch, tag) {
  const program = invocation(sandbox, launch);
  return sandbox.pipes.withInput(launch.stdin, async (input) => {
    var _a3, _b;
    const request = { ...program, folder: launch.cwd, input: input == null ? void 0 : input.path, tag };
    const { waiter, nowhere } = await sandbox.spare.start(request);
    const { stdout, stderr, heard } = waiter;
    if (nowhere) throw new PosixEnvError("WSL_WORKDIR_MISSING", { path: launch.cwd });
    sandbox.calls.add(waiter);
    const exited = waiter.exited.finally(() => sandbox.calls.delete(waiter));
    const pid = (_a3 = heard.get("child")) != null ? _a3 : 0;
    const killUntagged = () => {
      if (pid > 1 && sandbox.alive) sandbox.supervisor.signal("KILL", -pid);
      waiter.abandon();
    };
    return { sandbox, tag, proc: `${sandbox.files}/proc`, pid, stdin: (_b = input == null ? void 0 : input.stream) != null ? _b : null, stdout, stderr, exited, killUntagged };
  });
}
var import_node_child_process3 = require("child_process");
var ENTER = `${TAG_SCRIPT}; cd -- "$2" 2>/dev/null || { echo nowhere >&3; exit 1; }; exec <"$3"; shift 3; unset OLDPWD; exec "$@" 3>&-`;
function startUnconfined(pipes, launch, tag) {
  return pipes.withInput(launch.stdin, (input) => enter(pipes, launch, tag, input));
}
function enter(pipes, { argv, cwd, env }, tag, input) {
  const oddVariables = Object.entries(env).filter(([name]) => !/^\w+$/.test(name)).map((entry) => entry.join("="));
  const program = oddVariables.length > 0 ? ["/usr/bin/env", ...oddVariables, ...argv] : argv;
  return pipes.withOutputs(2, async ([stdout, stderr]) => {
    var _a3, _b;
    const stdio = ["ignore", stdout.writeFd, stderr.writeFd, "pipe"];
    requireDescriptors(2);
    const args = ["-c", ENTER, "sh", tag, cwd, (_a3 = input == null ? void 0 : input.path) != null ? _a3 : "/dev/null", ...program];
    const child = (0, import_node_child_process3.spawn)("/bin/sh", args, { cwd: "/", env, stdio: [...stdio], detached: true });
    const exited = new Promise((resolve) => child.on("exit", (exitCode, signal) => resolve({ exitCode, signal })));
    await started(child);
    const report = child.stdio[3];
    const nowhere = await new Promise((resolve) => report.on("data", resolve).on("error", () => {
    }).on("close", () => resolve(false)));
    report.destroy();
    if (nowhere) throw new PosixEnvError("WSL_WORKDIR_MISSING", { path: cwd });
    const killUntagged = () => {
      if (child.exitCode === null && child.signalCode === null) signalProcess(-child.pid, "SIGKILL");
    };
    const stdin = (_b = input == null ? void 0 : input.stream) != null ? _b : null;
    return { tag, proc: "/proc", pid: child.pid, stdin, stdout, stderr, exited, killUntagged };
  });
}
var Launcher = class {
  sandboxes;
  store;
  pipes;
  launched = 0;
  constructor(sandboxes, store) {
    this.sandboxes = sandboxes;
    this.store = store;
    this.pipes = new Pipes(() => store.own("pipes"));
  }
  async start(launch) {
    const { caller, argv, cwd, env, pathTargets = {} } = launch;
    const { confinement } = caller;
    if ([cwd, ...argv, ...Object.entries(env).flat()].some((text) => text.includes("\0"))) {
      throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: "A variable or a path" });
    }
    const serial = ++this.launched;
    try {
      const started2 = await (confinement ? this.sandboxes.use({ ...caller, confinement }, pathTargets, (sandbox) => startConfined(sandbox, launch, callTag(sandbox.tag, serial))) : startUnconfined(this.pipes, launch, callTag(this.store.sessionTag(caller.session), serial)));
      return supervise(started2, launch);
    } catch (error) {
      throw explainShortage(error);
    }
  }
};
function supervise(started2, launch) {
  const { sandbox, tag, proc, pid, stdin, stdout, stderr, exited } = started2;
  let backlog = 0;
  let terminating;
  const paced = (sink) => (bytes) => {
    const busy = sink(bytes);
    if (busy === void 0) return;
    backlog++;
    return busy.then(() => void backlog--);
  };
  stdout.read(paced(launch.stdout));
  stderr.read(paced(launch.stderr));
  stdin == null ? void 0 : stdin.on("error", () => {
  });
  async function drain() {
    const closed = Promise.all([stdout.drained, stderr.drained]);
    const giveUpAt = Date.now() + LIMITS.killGraceMs;
    while (!await settlesWithin(closed, LIMITS.outputDrainMs)) if (backlog === 0 || Date.now() > giveUpAt) return false;
    return true;
  }
  async function finish() {
    var _a3;
    try {
      const status = await exited;
      await terminating;
      return { ...status, printing: !await drain() };
    } finally {
      for (const pipe of [stdout, stderr]) pipe.read((_a3 = launch.later) != null ? _a3 : (() => {
      }));
      stdin == null ? void 0 : stdin.destroy();
    }
  }
  async function terminate(spared) {
    var _a3;
    await endTagged(tag, spared);
    if (!await settlesWithin(exited, LIMITS.killGraceMs)) (_a3 = started2.killUntagged) == null ? void 0 : _a3.call(started2);
  }
  return { sandbox, tag, proc, pid, stdin, ended: finish(), terminate: (spared) => terminating != null ? terminating : terminating = terminate(spared) };
}
var Shells = class {
  shells = /* @__PURE__ */ new Map();
  add(id, running, surroundings) {
    const shell = { ...surroundings, running, mark: 0, known: /* @__PURE__ */ new Set() };
    this.shells.set(id, shell);
    const forget = () => void setTimeout(() => this.shells.delete(id), LIMITS.fileOperationMs).unref();
    running.ended.then(forget, forget);
    return () => running.terminate(shell.known.size === 0 ? void 0 : startedBefore(running.tag, shell.mark));
  }
  review({ shell: id, elapsedMs, ...outcome }) {
    var _a3, _b, _c, _d;
    const shell = this.shells.get(id);
    if (shell === void 0) return { notices: [], denied: false, current: true };
    const { running, env } = shell;
    const cwd = (_a3 = realPathOf(`${running.proc}/${running.pid}/cwd`)) != null ? _a3 : shell.cwd;
    const { notices, denied, refusals } = review(running, { ...outcome, cwd, env, startedAt: Date.now() - elapsedMs });
    notices.push(...shell.explain(outcome));
    const left = leftRunning(running);
    const fresh2 = left.filter((pid) => !shell.known.has(pid));
    Object.assign(shell, { mark: lastPid(), known: new Set(left) });
    if (fresh2.length > 0) notices.unshift(notice("stillRunningInShell", { processes: describeProcesses(running.proc, fresh2) }));
    return { notices, denied, refusals, current: !(((_b = running.sandbox) == null ? void 0 : _b.staleness.isWrong()) || ((_d = (_c = running.sandbox) == null ? void 0 : _c.caches) == null ? void 0 : _d.isWrong())) };
  }
};
var import_node_path29 = require("path");
function socketWarning(path) {
  const matches = (patterns) => patterns.some((pattern) => new RegExp(pattern, "i").test(path));
  if (matches(PATHS.waysOut)) return "grantWarnWayOut";
  return matches(PATHS.keyAgents) ? "grantWarnKeys" : "grantWarnSocket";
}
function examineCandidate({ path: named, writable: writable2, guarded }, facts, hiding) {
  var _a3;
  const path = trustedPath(named, writable2.map((folder) => {
    var _a4;
    return (_a4 = realPathOf(folder)) != null ? _a4 : folder;
  }));
  if (path === void 0) return { type: "missing" };
  const concealed = hiding.at(path);
  const secrets = { hidden: concealed == null ? void 0 : concealed.origin, hiddenInside: hiding.below(path) };
  if ((_a3 = statOf(path)) == null ? void 0 : _a3.isSocket()) return { path, type: "socket", warning: socketWarning(`${named} ${path}`), ...secrets };
  const masks = existingPaths(PATHS.masked, facts);
  if (path === "/" || path === "/tmp" || masks.includes(path) || isInsideAny(["/proc", "/sys", "/dev"], path)) return { path, type: "masked" };
  if (guarded.some((folder) => {
    var _a4;
    return ((_a4 = realPathOf(folder)) != null ? _a4 : folder) === path;
  })) return { path, type: "guarded", ...secrets };
  const holdsSockets = isInsideAny(masks, path) || isInside(`${facts.home}/.gnupg`, path) || isInside(`${facts.home}/.ssh`, path);
  const isSettings = isInside(facts.home, path) && import_node_path29.posix.relative(facts.home, path).startsWith(".");
  const warning = exposes(path, facts) || isSettings ? "grantWarnRunsLater" : holdsSockets ? "grantWarnSockets" : void 0;
  return { path, type: typeOf(path, holdsSockets), warning, ...secrets };
}
function typeOf(path, holdsSockets) {
  const stats = statOf(path);
  if (stats === void 0) {
    const mayBeSocket = /sock|^\.?s\.|^agent\./i.test(import_node_path29.posix.basename(path));
    return mayBeSocket ? "missing" : userCanWrite(path) ? "creatable" : "unwritable";
  }
  if (!stats.isDirectory()) return "file";
  return holdsSockets || userCanWrite(path) ? "folder" : "unwritable";
}
function attemptProgram(name, args, timeout = LIMITS.fileOperationMs) {
  return runSystemProgram(name, args, { timeout }).catch(({ stdout = "", stderr, message }) => ({ stdout, stderr: stderr || message }));
}
function overOwnFiles(name, args) {
  var _a3;
  return isRoot() ? attemptProgram(name, args) : attemptProgram("unshare", ["--user", "--map-root-user", (_a3 = systemProgram(name)) != null ? _a3 : name, ...args]);
}
async function sizesOf(folders) {
  if (folders.length === 0) return [];
  const lines = (await overOwnFiles("du", ["-sb", "--", ...folders])).stdout.split("\n").map((line) => line.split("	"));
  return folders.map((folder) => {
    var _a3, _b;
    return Number((_b = (_a3 = lines.find(([, measured]) => measured === folder)) == null ? void 0 : _a3[0]) != null ? _b : 0);
  });
}
async function removeAll(folders) {
  if (folders.length > 0) await overOwnFiles("rm", ["-rf", "--", ...folders]);
}
var import_node_crypto4 = require("crypto");
var import_node_fs38 = require("fs");
var VERSION = "v1";
var DROPPED = "dropped-";
function digest(text) {
  return (0, import_node_crypto4.createHash)("sha256").update(text).digest("hex").slice(0, 16);
}
function partOf({ path, only }) {
  return digest(JSON.stringify([path, only === void 0]));
}
var CacheLayer = class {
  folder;
  constructor(folder) {
    this.folder = folder;
  }
  get record() {
    let record;
    succeeds(() => record = JSON.parse(textOf(`${this.folder}/layer.json`)));
    return typeof (record == null ? void 0 : record.made) === "number" && record.parts && record.variables ? record : void 0;
  }
  get generations() {
    const numbers = namesIn(this.folder).filter((name) => /^\d+$/.test(name));
    return numbers.map(Number).sort((a, b) => b - a);
  }
  leases() {
    return namesIn(`${this.folder}/leases`).map((name) => {
      const [generation, pid = "", started2] = name.split("-");
      return { generation: Number(generation), folder: `${this.folder}/leases/${name}`, live: identityOf(pid) === `${pid} ${started2}` };
    });
  }
  get inUse() {
    return this.leases().some(({ live }) => live);
  }
  get expired() {
    var _a3, _b;
    return Date.now() - ((_b = (_a3 = this.record) == null ? void 0 : _a3.made) != null ? _b : 0) > LIMITS.cacheLayerAgeMs && !this.inUse;
  }
  lease(pid, workspace, places, variables) {
    return this.locked(() => {
      var _a3;
      const isTaken = (generation2) => this.leases().some((lease) => lease.live && lease.generation === generation2);
      const next = ([newest = 0]) => isTaken(newest) ? newest + 1 : newest;
      if (this.expired || next(this.generations) >= LIMITS.cacheGenerations) this.setAside();
      const generation = next(this.generations);
      const folder = `${this.folder}/leases/${generation}-${identityOf(pid).replace(" ", "-")}`;
      for (const made2 of [folder, `${this.folder}/${generation}`]) (0, import_node_fs38.mkdirSync)(made2, { recursive: true, mode: 448 });
      const { made = Date.now(), parts = {} } = (_a3 = this.record) != null ? _a3 : {};
      for (const place of places) parts[partOf(place)] = place.path;
      (0, import_node_fs38.writeFileSync)(`${this.folder}/layer.new`, JSON.stringify({ workspace, made, parts, variables }));
      (0, import_node_fs38.renameSync)(`${this.folder}/layer.new`, `${this.folder}/layer.json`);
      return { generation, folder };
    });
  }
  drop(when = () => true) {
    return this.locked(() => void (when() && this.setAside()));
  }
  setAside() {
    if ((0, import_node_fs38.existsSync)(this.folder)) (0, import_node_fs38.renameSync)(this.folder, this.folder.replace(/[^/]+$/, DROPPED + (0, import_node_crypto4.randomBytes)(8).toString("hex")));
  }
  locked(work) {
    return withFileLock(this.folder, this.folder, work);
  }
};
var _a2;
var Layers = class {
  base = `${(_a2 = realPathOf("/var/tmp")) != null ? _a2 : "/var/tmp"}/dsh-posix-env-caches-${process.getuid()}`;
  folder = `${this.base}/${VERSION}`;
  sweeping = Promise.resolve();
  claim() {
    if (!(0, import_node_fs38.existsSync)(this.base)) succeeds(() => (0, import_node_fs38.mkdirSync)(this.base, { mode: 448 }));
    const stats = statOf(this.base, import_node_fs38.lstatSync);
    return stats !== void 0 && stats.isDirectory() && stats.uid === process.getuid();
  }
  of(workspace) {
    return new CacheLayer(`${this.folder}/${digest(workspace)}`);
  }
  all(dropped = false) {
    const names = this.claim() ? namesIn(this.folder) : [];
    return names.filter((name) => name.startsWith(DROPPED) === dropped).map((name) => new CacheLayer(`${this.folder}/${name}`));
  }
  sweep() {
    const work = async () => {
      for (const layer of this.all()) if (layer.expired) await layer.drop(() => layer.expired);
      const ended = this.all().flatMap((layer) => layer.leases().filter(({ live }) => !live));
      await removeAll([...ended, ...this.all(true).filter(({ inUse }) => !inUse)].map(({ folder }) => folder));
    };
    return this.sweeping = this.sweeping.then(work).catch(() => {
    });
  }
};
var import_node_fs42 = require("fs");
var import_node_path32 = require("path");
var import_node_fs39 = require("fs");
function entryAt(path) {
  try {
    return (0, import_node_fs39.lstatSync)(path);
  } catch (error) {
    if (hasCode(error, "ENOENT")) return void 0;
    throw error;
  }
}
function makeMountPoint(overlay, path, isFolder) {
  const names = path.split("/").filter(Boolean);
  let reached = overlay;
  names.forEach((name, index) => {
    reached += `/${name}`;
    const wantsFolder = isFolder || index < names.length - 1;
    const found2 = entryAt(reached);
    const fits = found2 !== void 0 && !found2.isSymbolicLink() && found2.isDirectory() === wantsFolder;
    if (found2 !== void 0 && !fits) (0, import_node_fs39.unlinkSync)(reached);
    if (!fits) return wantsFolder ? (0, import_node_fs39.mkdirSync)(reached) : (0, import_node_fs39.writeFileSync)(reached, "", { flag: "wx" });
    if (wantsFolder && found2.uid === process.getuid()) (0, import_node_fs39.chmodSync)(reached, found2.mode | 448);
  });
}
var import_node_fs41 = require("fs");
var import_node_fs40 = require("fs");
var import_node_path30 = require("path");
function pnpmStore(pnpmHome, workspace, mounts) {
  var _a3;
  const mountOf = (path) => mounts.reduce((best, { point }) => isInside(point, path) && point.length > best.length ? point : best, "/");
  const [own, inHome] = [mountOf(workspace), `${pnpmHome}/store`];
  if (own === mountOf((_a3 = trustedPath(pnpmHome, [])) != null ? _a3 : pnpmHome)) return inHome;
  let highest = workspace;
  for (let folder = workspace; folder !== own; ) {
    folder = import_node_path30.posix.dirname(folder);
    if (succeeds(() => (0, import_node_fs40.accessSync)(folder, import_node_fs40.constants.W_OK))) highest = folder;
  }
  return highest === workspace ? inHome : import_node_path30.posix.join(highest, ".pnpm-store");
}
var CACHES = { defaults: { XDG_CACHE_HOME: ["~/.cache"], XDG_CONFIG_HOME: ["~/.config"], XDG_STATE_HOME: ["~/.local/state"], PNPM_HOME: ["{XDG_DATA_HOME}/pnpm", "~/.local/share/pnpm"] }, settings: [{ name: "npmCache", files: ["{NPM_CONFIG_USERCONFIG}", "{npm_config_userconfig}", "~/.npmrc"], pattern: "^\\s*cache\\s*=(.+)" }, { name: "pnpmStoreDir", files: ["~/.npmrc", "{XDG_CONFIG_HOME}/pnpm/rc"], pattern: "^\\s*store-dir\\s*=(.+)" }, { name: "pnpmYamlStoreDir", files: ["{XDG_CONFIG_HOME}/pnpm/config.yaml"], pattern: "^storeDir\\s*:(.+)" }, { name: "yarnCache", files: ["~/.yarnrc"], pattern: '^"?cache-folder"?\\s(.+)' }, { name: "yarnGlobalFolder", files: ["~/.yarnrc.yml"], pattern: "^globalFolder\\s*:(.+)" }, { name: "pipCache", files: ["{XDG_CONFIG_HOME}/pip/pip.conf", "~/.pip/pip.conf"], pattern: "^cache[-_]dir\\s*[=:](.+)" }, { name: "uvCache", files: ["{XDG_CONFIG_HOME}/uv/uv.toml"], pattern: "^\\s*cache-dir\\s*=(.+)" }, { name: "goPath", files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: "^GOPATH=(.+)" }, { name: "goModCache", files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: "^GOMODCACHE=(.+)" }, { name: "goCache", files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: "^GOCACHE=(.+)" }, { name: "mavenRepository", files: ["~/.m2/settings.xml"], pattern: "<localRepository>([^<]+)<" }], tools: [{ id: "any", folders: [{ at: ["{XDG_CACHE_HOME}"], keep: ["huggingface/token", "huggingface/stored_tokens"] }, { at: ["~/.cache"], keep: ["huggingface/token", "huggingface/stored_tokens"], ifPresent: true }] }, { id: "npm", programs: ["npm", "npx", "corepack", "node-gyp"], marks: ["package.json"], folders: [{ at: ["{npm_config_cache}", "{NPM_CONFIG_CACHE}", "{npmCache}", "~/.npm"] }, { at: ["{COREPACK_HOME}", "{XDG_CACHE_HOME}/node/corepack"] }, { at: ["{npm_config_devdir}", "{XDG_CACHE_HOME}/node-gyp"] }, { at: ["~/.node-gyp"], ifPresent: true }] }, { id: "pnpm", programs: ["pnpm", "pnpx"], marks: ["pnpm-lock.yaml", "pnpm-workspace.yaml"], folders: [{ at: ["{PNPM_HOME}"], only: ["store/", ".tools/", "package-manager-store/"] }, { at: ["{npm_config_store_dir}", "{pnpmStoreDir}", "{pnpmStore}"] }, { at: ["{pnpm_config_store_dir}", "{PNPM_CONFIG_STORE_DIR}", "{pnpmYamlStoreDir}", "{pnpmStore}"] }, { at: ["{XDG_CACHE_HOME}/pnpm"] }, { at: ["{XDG_STATE_HOME}/pnpm"] }, { at: ["{XDG_CONFIG_HOME}/pnpm"], only: [], fallbacks: { rc: "store-dir={pnpmStore}", "config.yaml": "storeDir: {pnpmStore}" } }] }, { id: "yarn", programs: ["yarn", "yarnpkg"], marks: ["yarn.lock", ".yarnrc.yml"], variables: { YARN_ENABLE_GLOBAL_CACHE: "false" }, folders: [{ at: ["{YARN_CACHE_FOLDER}", "{yarnCache}", "{XDG_CACHE_HOME}/yarn"] }, { at: ["{YARN_GLOBAL_FOLDER}", "{yarnGlobalFolder}", "{XDG_DATA_HOME}/yarn/berry", "~/.yarn/berry"], only: ["cache/", "metadata/", "index/", "store/"] }] }, { id: "pip", programs: ["pip", "pip3"], folders: [{ at: ["{PIP_CACHE_DIR}", "{pipCache}", "{XDG_CACHE_HOME}/pip"] }] }, { id: "uv", programs: ["uv", "uvx"], marks: ["uv.lock"], variables: { UV_LINK_MODE: "copy" }, folders: [{ at: ["{UV_CACHE_DIR}", "{uvCache}", "{XDG_CACHE_HOME}/uv"] }, { at: ["{XDG_DATA_HOME}/uv", "~/.local/share/uv"], only: ["python/", "tools/"] }, { at: ["{UV_PYTHON_INSTALL_DIR}"] }] }, { id: "cargo", programs: ["cargo"], marks: ["Cargo.toml"], folders: [{ at: ["{CARGO_HOME}", "~/.cargo"], only: ["registry/", "git/", ".package-cache", ".package-cache-mutate"] }] }, { id: "go", programs: ["go"], marks: ["go.mod", "go.work"], folders: [{ at: ["{GOPATH}/pkg", "{goPath}/pkg", "~/go/pkg"] }, { at: ["{GOMODCACHE}", "{goModCache}"] }, { at: ["{GOCACHE}", "{goCache}", "{XDG_CACHE_HOME}/go-build"] }] }, { id: "maven", programs: ["mvn", "mvnw", "mvnd"], marks: ["pom.xml", "mvnw"], folders: [{ at: ["~/.m2"], only: ["repository/", "wrapper/"], fresh: ["mvnd/"] }, { at: ["{MAVEN_USER_HOME}"], only: ["wrapper/"] }, { at: ["{mavenRepository}"] }] }, { id: "gradle", programs: ["gradle", "gradlew"], marks: ["gradlew", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"], folders: [{ at: ["{GRADLE_USER_HOME}", "~/.gradle"], only: ["caches/", "wrapper/", "native/", "jdks/", "notifications/", "workers/", ".tmp/", "android/", "kotlin-profile/", "build-scan-data/", "nodejs/", "yarn/"], fresh: ["daemon/"] }] }] };
var SPEC = CACHES;
var import_node_path31 = require("path");
var PLACEHOLDER = /\{(\w+)\}/g;
var MOVING_VARIABLES = [...new Set(JSON.stringify(SPEC).match(/(?<=\{)\w+(?=\})/g))];
function settingsText(file) {
  const stats = file === void 0 ? void 0 : statOf(file);
  return (stats == null ? void 0 : stats.isFile()) && stats.size <= LIMITS.cacheSettingsBytes ? textOf(file).replace(/^\uFEFF/, "") : "";
}
var Values = class {
  home;
  env;
  known = /* @__PURE__ */ new Map();
  constructor(home, env) {
    this.home = home;
    this.env = env;
  }
  set(name, value) {
    this.known.set(name, value);
  }
  path(template) {
    let complete = true;
    const filled = template.replace(PLACEHOLDER, (_, name) => {
      var _a3;
      return (_a3 = this.get(name)) != null ? _a3 : (complete = false, "");
    });
    return complete ? this.absolute(filled) : void 0;
  }
  first(templates) {
    return templates.map((template) => this.path(template)).find(Boolean);
  }
  get(name) {
    if (!this.known.has(name)) this.known.set(name, this.find(name));
    return this.known.get(name);
  }
  find(name) {
    var _a3, _b, _c;
    const given = (_b = (_a3 = this.setting(name)) != null ? _a3 : this.env[name]) != null ? _b : "";
    const value = this.absolute(/^gopath$/i.test(name) ? given.split(":")[0] : given);
    return value != null ? value : this.first((_c = SPEC.defaults[name]) != null ? _c : []);
  }
  setting(name) {
    var _a3, _b, _c, _d, _e;
    const setting = SPEC.settings.find((other) => other.name === name);
    for (const file of (_a3 = setting == null ? void 0 : setting.files) != null ? _a3 : []) {
      const text = settingsText(this.path(file)).replace(/<!--[^]*?-->/g, "");
      const written = (_c = (_b = new RegExp(setting.pattern, "m").exec(text)) == null ? void 0 : _b[1]) == null ? void 0 : _c.trim();
      if (written === void 0) continue;
      const value = (_e = (_d = /^(["'])(.*?)\1/.exec(written)) == null ? void 0 : _d[2]) != null ? _e : written.replace(/\s+[#;].*/, "");
      return value.replace(/\$\{(?:env\.)?([\w.]+)\}/g, (whole, variable) => {
        var _a4, _b2;
        return ["user.home", "HOME"].includes(variable) ? this.home : (_b2 = (_a4 = this.env[variable]) != null ? _a4 : this.get(variable)) != null ? _b2 : whole;
      });
    }
    return void 0;
  }
  absolute(text) {
    const path = text.replace(/^~(?=\/|$)/, () => this.home);
    return path.startsWith("/") && !/[\0\n]|\$\{/.test(path) ? import_node_path31.posix.resolve(path) : void 0;
  }
};
function entryPath({ path }, entry) {
  return `${path}/${entry.replace(/\/$/, "")}`;
}
function writableParts(place) {
  var _a3;
  return place.only === void 0 ? [place.path] : [...place.only, ...(_a3 = place.fresh) != null ? _a3 : []].map((entry) => entryPath(place, entry));
}
function isEligible(path, { home, grant, masks }) {
  const special = ["/tmp", "/dev", "/proc", "/sys", ...masks, ...PATHS.packaged];
  return !isInsideAny([...grant.roots, ...grant.hidden, ...special], path) && ![home, ...special].some((other) => isInside(path, other));
}
function valuesFor({ home, grant }, env) {
  const values = new Values(home, env);
  const pnpmHome = values.get("PNPM_HOME");
  if (pnpmHome !== void 0) values.set("pnpmStore", pnpmStore(pnpmHome, grant.workspace, readMounts()));
  return values;
}
function* namedPlaces(values) {
  var _a3, _b;
  for (const { id: tool, folders } of SPEC.tools) {
    for (const { at, fallbacks, ...shape } of folders) {
      const path = values.first(at);
      if (path === void 0) continue;
      const lines = Object.entries(fallbacks != null ? fallbacks : {}).map(([file, line]) => [file, line.replace(/\{(\w+)\}/g, (_, name) => {
        var _a4;
        return JSON.stringify((_a4 = values.get(name)) != null ? _a4 : "");
      })]);
      const place = { path, tool, ...shape, fallbacks: fallbacks && Object.fromEntries(lines) };
      yield place;
      for (const entry of (_a3 = shape.only) != null ? _a3 : []) {
        const linked = entryPath(place, entry);
        if (entry.endsWith("/") && ((_b = statOf(linked, import_node_fs41.lstatSync)) == null ? void 0 : _b.isSymbolicLink())) yield { path: linked, tool, ifPresent: true };
      }
    }
  }
}
function locate(surroundings, env, inUse) {
  var _a3;
  const { roots } = surroundings.grant;
  const points = readMounts().map(({ point }) => point);
  const found2 = { places: [], missing: [], split: [] };
  for (const { ifPresent, ...named } of namedPlaces(valuesFor(surroundings, env))) {
    const path = trustedPath(named.path, roots);
    if (path === void 0 || !isEligible(path, surroundings)) continue;
    if (found2.places.some((other) => other.path === path || isInsideAny(writableParts(other), path))) continue;
    const place = { ...named, path };
    if (!ifPresent && inUse.has(place.tool) && statOf(path) === void 0) succeeds(() => inFolder("/", path, true, () => {
    }));
    if (points.some((point) => point !== path && isInside(path, point))) found2.split.push(place);
    else if ((_a3 = statOf(path)) == null ? void 0 : _a3.isDirectory()) found2.places.push(place);
    else if (!ifPresent && !inUse.has(place.tool)) found2.missing.push(place);
  }
  found2.places.sort((a, b) => a.path < b.path ? -1 : 1);
  return found2;
}
var MOUNT_ALL = 'cd "$2" && exec "$1" -n -a -T fstab';
var REMOUNT_EACH = 'mount=$1; cd "$2" && shift 2 && for point; do "$mount" -n -o remount none "$point"; done';
var OPTIONS = "userxattr,index=off,xino=off,volatile";
var writable = (item, source) => ({ item, source, bind: "bind" });
var readOnly = (item, source) => ({ item, source, bind: "ro-bind" });
var Overlays = class {
  places = [];
  failures = /* @__PURE__ */ new Map();
  layer;
  lease;
  pid;
  points = [];
  constructor(layer, lease, pid) {
    this.layer = layer;
    this.lease = lease;
    this.pid = pid;
  }
  async mount(places, plan, programs) {
    const { folder } = this.lease;
    (0, import_node_fs42.writeFileSync)(`${folder}/fstab`, places.map((place, index) => this.prepare(place, index)).join(""));
    const { stderr } = await this.inOuter(MOUNT_ALL, []);
    const mounted = parseMounts(textOf(`/proc/${this.pid}/mountinfo`)).map(({ point }) => point);
    const binds = places.flatMap((place, index) => {
      var _a3, _b, _c;
      const point = `${folder}/${index}`;
      try {
        if (!mounted.includes(point)) throw new Error(stderr.split("\n")[0].replace(/^.*: /, "") || "no overlay");
        const own = this.bindsOf(place, point, plan, programs);
        const others = [...plan.roots, ...plan.copies, ...plan.confinement.grant.hidden, ...places.map(({ path }) => path)];
        for (const path of [...own.map(({ item }) => item), ...others.filter((other) => isInside(place.path, other) && (0, import_node_fs42.existsSync)(other))]) {
          const below = import_node_path32.posix.relative(place.path, path);
          makeMountPoint(`/proc/${this.pid}/root${point}`, below, (_c = (_a3 = statOf(path)) == null ? void 0 : _a3.isDirectory()) != null ? _c : !((_b = place.only) == null ? void 0 : _b.includes(below)));
        }
        this.places.push(place);
        this.points.push(point);
        return own;
      } catch (error) {
        this.failures.set(place, messageOf(error).replace(/, \w+ '[^]*/, ""));
        return [];
      }
    });
    return binds.sort((a, b) => a.item.length - b.item.length);
  }
  async forget() {
    const points = this.points.filter((_, index) => this.places[index].fallbacks === void 0);
    if (points.length > 0) await this.inOuter(REMOUNT_EACH, points);
  }
  prepare(place, index) {
    var _a3;
    const { folder, generation } = this.lease;
    const named = (name, target) => {
      (0, import_node_fs42.symlinkSync)(target, `${folder}/${index}.${name}`);
      return `${index}.${name}`;
    };
    const part = (number) => `${this.layer.folder}/${number}/${partOf(place)}`;
    const own = place.fallbacks ? `${folder}/${index}.settings` : part(generation);
    for (const made of [`${folder}/${index}`, `${own}/upper`, `${folder}/${index}.work`]) (0, import_node_fs42.mkdirSync)(made, { recursive: true });
    (0, import_node_fs42.chmodSync)(`${own}/upper`, (0, import_node_fs42.statSync)(place.path).mode | 448);
    for (const [file, line] of Object.entries((_a3 = place.fallbacks) != null ? _a3 : {})) addFallback(`${place.path}/${file}`, `${own}/upper/${file}`, line);
    const older = this.layer.generations.filter((number) => number < generation && (0, import_node_fs42.existsSync)(`${part(number)}/upper`));
    const lower = [...older.map((number) => named(number, `${part(number)}/upper`)), named("real", place.path)];
    const layers = `lowerdir=${lower.join(":")},upperdir=${named("upper", `${own}/upper`)},workdir=${index}.work`;
    return `overlay ${folder}/${index} overlay ${layers},${OPTIONS} 0 0
`;
  }
  bindsOf(place, point, plan, programs) {
    var _a3, _b, _c;
    const isLink = (entry) => {
      var _a4;
      return ((_a4 = statOf(entryPath(place, entry), import_node_fs42.lstatSync)) == null ? void 0 : _a4.isSymbolicLink()) === true;
    };
    const entries = ((_a3 = place.only) != null ? _a3 : []).filter((entry) => !isLink(entry)).map((entry) => entryPath(place, entry));
    const fresh2 = ((_b = place.fresh) != null ? _b : []).map((entry) => {
      const source = `${point}.fresh/${entry}`;
      (0, import_node_fs42.mkdirSync)(source, { recursive: true });
      return writable(entryPath(place, entry), source);
    });
    const kept = [...((_c = place.keep) != null ? _c : []).map((entry) => entryPath(place, entry)), ...programs].flatMap((path) => {
      var _a4;
      return (_a4 = realPathOf(path)) != null ? _a4 : [];
    });
    const real = [...kept.filter((path) => isInsideAny(writableParts(place), path)), ...plan.sockets.filter((path) => isInside(place.path, path))];
    return [(place.only ? readOnly : writable)(place.path, point), ...entries.map((path) => writable(path, point + path.slice(place.path.length))), ...fresh2, ...real.map((path) => readOnly(path, path))];
  }
  inOuter(script, args) {
    var _a3;
    const entry = [`--target=${this.pid}`, "--mount", ...isRoot() ? [] : ["--user", "--preserve-credentials"]];
    const shell = ["/bin/sh", "-c", script, "sh", (_a3 = systemProgram("mount")) != null ? _a3 : "mount", this.lease.folder, ...args];
    return attemptProgram("nsenter", [...entry, ...shell], LIMITS.sandboxAnswerMs);
  }
};
function addFallback(real, shown, line) {
  const text = settingsText(real);
  if (new RegExp(`^\\s*${/^[\w-]+/.exec(line)[0]}\\s*[=:]`, "m").test(text)) return;
  (0, import_node_fs42.writeFileSync)(shown, `${text.replace(/^\{\}\s*$/m, "")}
${line}
`, { mode: 384 });
}
var SandboxCaches = class {
  folders = [];
  workspace;
  plan;
  located;
  programs;
  failures = /* @__PURE__ */ new Map();
  overlays;
  held;
  watched = [];
  stamps = { identities: "", times: "" };
  revision;
  outsideCalls;
  rest;
  forgetting;
  behind = false;
  released = false;
  constructor(workspace, plan) {
    this.workspace = workspace;
    this.plan = plan;
    this.located = workspace.locate(plan.confinement.grant);
    this.programs = workspace.programs;
    this.revision = workspace.revision;
    this.outsideCalls = workspace.shared.outsideCalls;
    for (const place of this.located.split) this.failures.set(place, "another file system is mounted inside it");
  }
  async mount(outerPid) {
    const { workspace, plan } = this;
    const { places } = this.located;
    if (places.length === 0) return [];
    this.watched = places.flatMap((place) => {
      var _a3;
      return [place.path, ...Object.keys((_a3 = place.fallbacks) != null ? _a3 : {}).map((file) => entryPath(place, file))];
    });
    this.stamps = stampsOf(this.watched);
    try {
      const { layers } = workspace.shared;
      if (!plan.survey.masks.includes(layers.base) || !layers.claim()) throw new Error(`${layers.base} is not the user's own`);
      const lease = await workspace.layer.lease(outerPid, plan.confinement.grant.workspace, places, workspace.variables);
      if (this.released) return [];
      this.held = new PathHandle(workspace.layer.folder);
      this.overlays = new Overlays(workspace.layer, lease, outerPid);
      const binds = await this.overlays.mount(places, plan, this.programs);
      this.overlays.failures.forEach((detail, place) => this.failures.set(place, detail));
      this.folders = this.overlays.places.map(({ path }) => path);
      return binds;
    } catch (error) {
      for (const place of places) this.failures.set(place, messageOf(error));
      return [];
    }
  }
  isWrong() {
    var _a3;
    const { workspace, located } = this;
    if (this.released || ((_a3 = this.held) == null ? void 0 : _a3.isAt(workspace.layer.folder)) === false) return true;
    if (this.revision === workspace.revision) return false;
    const has = (place) => located.places.some((own) => partOf(own) === partOf(place));
    if (!workspace.locate(this.plan.confinement.grant).places.every(has)) return true;
    const parts = located.places.flatMap(writableParts);
    const isOpen = (folder) => {
      var _a4;
      return !this.programs.includes(folder) && isInsideAny(parts, (_a4 = realPathOf(folder)) != null ? _a4 : "");
    };
    if (workspace.programs.some(isOpen)) return true;
    this.revision = workspace.revision;
    return false;
  }
  async catchUp(isEmpty) {
    if (this.isWrong()) return false;
    const stamps = stampsOf(this.watched);
    const changed = stamps.times !== this.stamps.times;
    this.behind || (this.behind = changed);
    if (stamps.identities !== this.stamps.identities || this.behind && isEmpty()) return false;
    const { outsideCalls } = this.workspace.shared;
    if (changed || outsideCalls !== this.outsideCalls) this.forget();
    Object.assign(this, { stamps, outsideCalls });
    await this.forgetting;
    this.used();
    return true;
  }
  used() {
    var _a3, _b;
    if (this.released || this.folders.length === 0) return;
    const pause = () => {
      this.forget();
      this.workspace.measureSoon();
    };
    this.rest = (_b = (_a3 = this.rest) == null ? void 0 : _a3.refresh()) != null ? _b : setTimeout(pause, LIMITS.cacheRestMs).unref();
  }
  remedy(path) {
    if (this.workspace.want(this.located.missing.filter((place) => isInside(place.path, path) || isOnWayTo(path, place)))) {
      return notice("remedyCacheMade", {});
    }
    for (const [place, detail] of this.failures) {
      const folder = writableParts(place).find((part) => isInside(part, path));
      if (folder !== void 0 && !isInsideAny(this.folders, path)) return notice("remedyCacheUnmounted", { detail, folder: commandWord(folder) });
    }
    return void 0;
  }
  release() {
    var _a3;
    this.released = true;
    if (this.rest) clearTimeout(this.rest);
    (_a3 = this.held) == null ? void 0 : _a3.close();
    if (this.overlays) void this.workspace.shared.layers.sweep();
  }
  forget() {
    var _a3;
    if (!this.released) this.forgetting = (_a3 = this.overlays) == null ? void 0 : _a3.forget();
  }
};
function isOnWayTo(path, place) {
  return place.path.slice(0, place.path.lastIndexOf("/")) === path && statOf(path) === void 0 && !/\/(?:\.config|share|state)$/.test(path);
}
function stampsOf(paths) {
  const stamps = { identities: "", times: "" };
  for (const stats of paths.map((path) => statOf(path))) {
    if (stats == null ? void 0 : stats.isDirectory()) stamps.identities += `${stats.ino},`;
    stamps.times += `${stats == null ? void 0 : stats.mtimeMs},`;
  }
  return stamps;
}
var UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];
function formatSize(bytes) {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}
var import_node_fs43 = require("fs");
var import_node_path33 = require("path");
var COMMAND_START = String.raw`(?:^|[;&|(\n]|\b(?:npx|corepack|exec|env|then|do|time|timeout \S+|enable|prepare|\w+=\S*) )\s*`;
var SEARCHED_CHARACTERS = 8192;
function wordPattern({ programs = [], folders }) {
  const dotted = folders.flatMap(({ at }) => at.flatMap((place) => {
    var _a3, _b, _c;
    return (_c = (_b = (_a3 = /^~\/(\.(?!local|config)[\w-]+)/.exec(place)) == null ? void 0 : _a3[1]) == null ? void 0 : _b.replace(".", "\\.")) != null ? _c : [];
  }));
  return new RegExp(String.raw`(?:${COMMAND_START}|/)(?:${[...programs, ...dotted].join("|")})(?![\w.-])`);
}
var WORDS = SPEC.tools.filter(({ programs }) => programs).map((tool) => ({ tool, pattern: wordPattern(tool) }));
var ANY_WORD = new RegExp(SPEC.tools.flatMap(({ programs = [] }) => programs).concat("/\\.").join("|"));
function toolsNamedIn(command) {
  const start = command.slice(0, SEARCHED_CHARACTERS);
  return ANY_WORD.test(start) ? WORDS.filter(({ pattern }) => pattern.test(start)).map(({ tool }) => tool) : [];
}
function pathFolders(path, automount) {
  const onDrive = (folder) => isInside(automount, folder) && /^[a-z](\/|$)/.test(import_node_path33.posix.relative(automount, folder));
  return [...new Set(path.split(":"))].filter((folder) => folder.startsWith("/") && !onDrive(folder));
}
function toolsAtHand(path, workspace) {
  const holds = (folder, names) => names.some((name) => (0, import_node_fs43.existsSync)(`${folder}/${name}`));
  return SPEC.tools.filter(({ programs, marks = [] }) => programs === void 0 || holds(workspace, marks) || path.some((folder) => holds(folder, programs)));
}
var MEASURING_SHARE = 50;
var WorkspaceCaches = class {
  shared;
  layer;
  revision = 0;
  variables;
  programs = [];
  notices = [];
  workspace;
  inUse = /* @__PURE__ */ new Set();
  login;
  latest;
  locatedAt = 0;
  measuring = false;
  measureAt = 0;
  constructor(shared, workspace) {
    var _a3;
    this.shared = shared;
    this.workspace = workspace;
    this.layer = shared.layers.of(workspace);
    this.variables = shared.layers.claim() && ((_a3 = this.layer.record) == null ? void 0 : _a3.variables) || {};
  }
  expect(command, login) {
    var _a3;
    if (login !== void 0 && login !== this.login) {
      this.login = login;
      this.variables = Object.fromEntries(MOVING_VARIABLES.flatMap((name) => login[name] ? [[name, login[name]]] : []));
      this.programs = pathFolders((_a3 = login.PATH) != null ? _a3 : "", this.shared.facts.automount);
      this.revision++;
    }
    const named = toolsNamedIn(command);
    if (named.some(({ id }) => !this.inUse.has(id) || Date.now() > this.locatedAt + LIMITS.cacheMeasureMs)) this.revision++;
    for (const { id } of named) this.inUse.add(id);
  }
  want(places) {
    for (const { tool } of places) this.inUse.add(tool);
    if (places.length > 0) this.revision++;
    return places.length > 0;
  }
  locate(grant) {
    var _a3;
    const { facts, masks } = this.shared;
    if (this.login) for (const { id } of toolsAtHand(this.programs, this.workspace)) this.inUse.add(id);
    this.locatedAt = Date.now();
    const located = locate({ home: facts.home, grant, masks: masks() }, (_a3 = this.login) != null ? _a3 : this.variables, this.inUse);
    this.latest = { grant: JSON.stringify(grant), folders: located.places.map(({ path }) => path) };
    return located;
  }
  folders(grant) {
    var _a3;
    if (((_a3 = this.latest) == null ? void 0 : _a3.grant) !== JSON.stringify(grant)) this.locate(grant);
    return this.latest.folders;
  }
  measureSoon() {
    if (this.measuring) return;
    this.measuring = true;
    const measure2 = async () => {
      const started2 = Date.now();
      const [bytes = 0] = await sizesOf([this.layer.folder]);
      this.measureAt = Date.now() + Math.max(LIMITS.cacheMeasureMs, MEASURING_SHARE * (Date.now() - started2));
      this.measuring = false;
      if (bytes > LIMITS.cacheLayerBytes) {
        await this.layer.drop();
        this.notices.splice(0, 1, notice("cacheLayerFull", { limit: formatSize(LIMITS.cacheLayerBytes) }));
      }
      await this.shared.layers.sweep();
    };
    setTimeout(() => measure2().catch(() => {
    }), Math.max(0, this.measureAt - Date.now())).unref();
  }
};
var TOOL_VARIABLES = Object.assign({}, ...SPEC.tools.map(({ variables }) => variables));
function hasLayers(caller) {
  var _a3;
  return ((_a3 = caller.confinement) == null ? void 0 : _a3.mode) === "workspace-write" && !isInternal(tempOf(caller));
}
async function describe(layer) {
  var _a3;
  const { workspace = "", parts = {} } = (_a3 = layer.record) != null ? _a3 : {};
  const pieces = Object.entries(parts).flatMap(([part, path]) => layer.generations.map((generation) => ({ path, folder: `${layer.folder}/${generation}/${part}` })));
  const sizes = await sizesOf(pieces.map(({ folder }) => folder));
  const caches = {};
  pieces.forEach(({ path }, index) => {
    var _a4;
    return caches[path] = ((_a4 = caches[path]) != null ? _a4 : 0) + sizes[index];
  });
  return { workspace, caches };
}
var Caches = class {
  layers = new Layers();
  shared;
  workspaces = /* @__PURE__ */ new Map();
  constructor(facts, masks) {
    this.shared = { facts, layers: this.layers, masks, outsideCalls: 0 };
  }
  expect({ caller, program, login: loads }, command, login) {
    if (!hasLayers(caller) || program.kind === "ripgrep") return {};
    const isUsers = loads !== void 0 || program.kind !== "argv";
    this.of(caller.confinement).expect(program.kind === "argv" ? program.argv.join(" ") : command, isUsers ? login : void 0);
    return TOOL_VARIABLES;
  }
  mayHaveChanged() {
    this.shared.outsideCalls++;
  }
  forSandbox(caller, plan) {
    return hasLayers(caller) ? new SandboxCaches(this.of(caller.confinement), plan) : void 0;
  }
  folders(caller) {
    return hasLayers(caller) ? this.of(caller.confinement).folders(caller.confinement.grant) : [];
  }
  takeNotices(caller) {
    return hasLayers(caller) ? this.of(caller.confinement).notices.splice(0) : [];
  }
  async report({ workspace: named, clear }, endIdle) {
    var _a3;
    const { layers } = this;
    if (!layers.claim()) throw new PosixEnvError("SANDBOX_CACHES_UNUSABLE", { path: layers.base });
    const workspace = (_a3 = realPathOf(named)) != null ? _a3 : named;
    const chosen = layers.all().filter(({ folder }) => clear !== "own" || folder === layers.of(workspace).folder);
    const uses = [];
    for (const layer of chosen) uses.push(await describe(layer));
    if (clear !== void 0) {
      for (const layer of chosen) await layer.drop();
      await endIdle();
      await layers.sweep();
    }
    return { base: layers.base, workspace, uses, stillUsed: layers.all(true).some(({ inUse }) => inUse) };
  }
  of({ grant: { workspace } }) {
    if (!this.workspaces.has(workspace)) this.workspaces.set(workspace, new WorkspaceCaches(this.shared, workspace));
    return this.workspaces.get(workspace);
  }
};
var import_node_fs44 = require("fs");
var import_node_path34 = require("path");
var MAX_LINKS2 = 40;
function folded(path) {
  return /^(?:\/[^/]+)?\/[a-z]\//.test(path) ? path.toLowerCase() : path;
}
var View = class {
  reachedCache = false;
  mounts;
  constructor(mounts) {
    this.mounts = mounts;
  }
  real(path) {
    const shared = this.shared(path);
    if (!this.isInCache(path)) return shared;
    const { files } = this.mounts.caches;
    this.reachedCache || (this.reachedCache = files === void 0);
    return (files != null ? files : "") + path;
  }
  isInCache(path) {
    var _a3;
    const caches = (_a3 = this.mounts) == null ? void 0 : _a3.caches;
    return caches !== void 0 && isInsideAny(caches.folders, path) && !isInsideAny(caches.roots, path);
  }
  hasLayer(path) {
    var _a3, _b;
    return this.isInCache(path) || ((_b = (_a3 = this.mounts) == null ? void 0 : _a3.caches.folders.some((folder) => isInside(path, folder))) != null ? _b : false);
  }
  shared(path) {
    if (this.mounts === void 0) return path;
    const { tmp, masks, shown, hidden, empty } = this.mounts;
    if (hidden.some((folder) => isInside(folded(folder), folded(path)))) throw new PosixEnvError("FILE_HIDDEN", { path });
    if (isInsideAny(shown, path)) return path;
    if (isInside("/tmp", path)) return tmp + path.slice("/tmp".length);
    const mask = masks.find((folder) => isInside(folder, path));
    if (mask === void 0) return path;
    return shown.some((folder) => isInside(path, folder)) ? empty : empty + path.slice(mask.length);
  }
  isPlain(path) {
    if (this.mounts === void 0) return true;
    return this.shared(path) === path && !this.hasLayer(path) && !["/tmp", ...this.mounts.masks].some((covered) => isInside(path, covered)) && this.hiddenBelow(path).length === 0;
  }
  hiddenBelow(path) {
    var _a3, _b;
    return (_b = (_a3 = this.mounts) == null ? void 0 : _a3.hidden.filter((hidden) => isInside(folded(path), folded(hidden)) && statOf(hidden))) != null ? _b : [];
  }
  confirm(fd, real) {
    if (this.mounts === void 0) return;
    const { files } = this.mounts.caches;
    const name = files !== void 0 && isInside(files, real) ? real.slice(files.length) : real;
    if ([name, `${name} (deleted)`].includes((0, import_node_fs44.readlinkSync)(`/proc/self/fd/${fd}`))) return;
    throw new Error("its path changed while it was opened");
  }
  file(path) {
    const real = this.real(path);
    return { disk: diskOf(path), path: real, confirm: (fd) => this.confirm(fd, real) };
  }
  async follow(path, links = { followed: 0 }) {
    if (path === "/" || isDirect(this.real(path))) return path;
    const entry = await this.followParent(path, links);
    const file = this.file(entry);
    const link = await file.disk.readlink(file.path).catch((error) => {
      if (!hasCode(error, "EINVAL", "ENOENT")) throw error;
    });
    if (link === void 0) return entry;
    if (++links.followed > MAX_LINKS2) throw Object.assign(new Error("too many levels of symbolic links"), { code: "ELOOP" });
    const target = await this.follow(link.startsWith("/") ? link : `${import_node_path34.posix.dirname(entry)}/${link}`, links);
    return this.real(target) !== target || await probe2(this.file(target)) ? target : entry;
  }
  async followParent(path, links = { followed: 0 }) {
    return import_node_path34.posix.join(await this.follow(import_node_path34.posix.dirname(path), links), import_node_path34.posix.basename(path));
  }
};
var OPEN_VIEW = new View();
function expandRules(rules, lists, shared) {
  return rules.flatMap(({ each, args }) => {
    const items = each === void 0 ? [{}] : lists[each].map((item) => typeof item === "string" ? { item } : item);
    return items.flatMap((item) => args.map((arg) => fillPlaceholders(arg, { ...shared, ...item })));
  });
}
function bubblewrapFailure(stderr) {
  const params = { distro: distroName(), detail: stderr.trim() || "no message" };
  if (isWsl1()) return new PosixEnvError("SANDBOX_NEEDS_WSL2", params);
  if (/temporarily unavailable|too many open files|cannot fork/i.test(stderr)) return new PosixEnvError("WSL_LIMIT_REACHED", params);
  if (/namespace|uid.map|unshare/i.test(stderr)) return new PosixEnvError("SANDBOX_NEEDS_NAMESPACES", params);
  return new PosixEnvError("SANDBOX_FAILED", params);
}
var import_node_fs45 = require("fs");
var import_node_path36 = require("path");
var import_node_path35 = require("path");
function expand(pattern) {
  const [folder, name] = [import_node_path35.posix.dirname(pattern), import_node_path35.posix.basename(pattern)];
  if (!/[*?]/.test(pattern)) return [pattern];
  const matcher = new RegExp(`^${name.replace(/\W/g, (sign) => sign === "*" ? ".*" : sign === "?" ? "." : `\\${sign}`)}$`);
  return expand(folder).flatMap((parent) => namesIn(parent).filter((entry) => matcher.test(entry)).map((entry) => `${parent}/${entry}`));
}
function sshIncludes(home) {
  var _a3;
  const files = /* @__PURE__ */ new Map([["/etc/ssh/ssh_config", "/etc/ssh"], [`${home}/.ssh/config`, `${home}/.ssh`]]);
  const isSmall = (path) => {
    var _a4;
    return ((_a4 = statOf(path)) == null ? void 0 : _a4.isFile()) === true && statOf(path).size < LIMITS.sshConfigBytes;
  };
  for (const [file, base] of files) {
    if (files.size > LIMITS.sshConfigFiles || !isSmall(file)) continue;
    for (const [, list] of textOf(file).matchAll(/^\s*include[\s=]+(.*)/gim)) {
      const patterns = ((_a3 = list.match(/"[^"]*"|\S+/g)) != null ? _a3 : []).map((word) => word.replace(/"/g, "").replace(/^~(?=\/)/, home));
      for (const path of patterns.flatMap((pattern) => expand(import_node_path35.posix.resolve(base, pattern)))) files.set(path, base);
    }
  }
  const real = [...files.keys()].slice(0, LIMITS.sshConfigFiles).flatMap((file) => {
    var _a4;
    return (_a4 = realPathOf(file)) != null ? _a4 : [];
  });
  return [...new Set(real)].filter((path) => isSmall(path) && statOf(path).uid === 0 && textOf(path) !== "");
}
function opensUnixSockets({ mode, allowInterop, grant }) {
  return mode === "workspace-write" || allowInterop || grant.sockets.length > 0;
}
function tmpOf(confinement, folders) {
  const { mode, grant } = confinement;
  return mode === "read-only" && grant.sockets.length > 0 ? folders.empty : folders.tmp;
}
function refuseSystemFolder(root) {
  const covered = PATHS.packaged.find((folder) => isInside(root, folder) || isInside(folder, root));
  if (covered === void 0 || !succeeds(() => (0, import_node_fs45.accessSync)(covered, import_node_fs45.constants.W_OK))) return;
  throw new PosixEnvError("SANDBOX_ROOT_UNSAFE", { path: root, folder: covered });
}
function makeMountPoint2(tmp, path) {
  var _a3;
  const below = import_node_path36.posix.relative("/tmp", path);
  const made = ((_a3 = statOf(path)) == null ? void 0 : _a3.isDirectory()) ? succeeds(() => inFolder(tmp, below, true, () => {
  })) : succeeds(() => inFolder(tmp, import_node_path36.posix.dirname(below), true, (folder) => {
    (0, import_node_fs45.closeSync)((0, import_node_fs45.openSync)(`${folder.path}/${import_node_path36.posix.basename(path)}`, import_node_fs45.constants.O_CREAT | import_node_fs45.constants.O_NOFOLLOW | import_node_fs45.constants.O_NONBLOCK));
  }));
  if (!made) throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path });
}
function existingRoots({ mode, grant }) {
  if (realPathOf(grant.workspace) === void 0) throw new PosixEnvError("WSL_WORKSPACE_MISSING", { path: grant.workspace });
  return grant.roots.filter((root) => {
    var _a3, _b, _c;
    const ofGit = isInsideAny((_b = (_a3 = grant.git) == null ? void 0 : _a3.folders) != null ? _b : [], root);
    if (mode === "workspace-write" && !ofGit && statOf(root) === void 0) succeeds(() => inFolder("/", root, true, () => {
    }));
    const real = realPathOf(root);
    if (real !== void 0 && real !== root) throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path: root });
    return (_c = statOf(root)) == null ? void 0 : _c.isDirectory();
  });
}
function anchorsOf(paths, roots) {
  const anchors = /* @__PURE__ */ new Set();
  for (const path of paths) {
    for (let folder = import_node_path36.posix.dirname(path); folder !== "/" && isInsideAny(roots, folder); folder = import_node_path36.posix.dirname(folder)) {
      if (realPathOf(folder) === folder) anchors.add(folder);
    }
  }
  return [...anchors];
}
function mountsOfSocket(path, roots) {
  var _a3;
  const [source, folder] = [trustedPath(path, roots), trustedPath(import_node_path36.posix.dirname(path), roots)];
  if (source === void 0 || folder === void 0 || !((_a3 = statOf(source, import_node_fs45.lstatSync)) == null ? void 0 : _a3.isSocket())) return [];
  return [.../* @__PURE__ */ new Set([source, import_node_path36.posix.join(folder, import_node_path36.posix.basename(path))])].map((item) => ({ item, source }));
}
function planSandbox(confinement, folders, survey, programs, facts) {
  const { mode, grant, allowInterop, network } = confinement;
  const writable2 = mode === "workspace-write";
  const { masks, visible } = survey;
  const tmp = tmpOf(confinement, folders);
  const roots = existingRoots(confinement);
  if (writable2) roots.forEach(refuseSystemFolder);
  if (writable2 && grant.git) makePlaceholders(grant.git);
  const socketMounts = grant.sockets.flatMap((path) => mountsOfSocket(path, grant.roots));
  const sockets = socketMounts.map(({ source }) => source);
  const mounts = readMounts();
  const hidden = grant.hidden.flatMap((path) => [path, ...aliasesOf(path, mounts)]);
  const bound = [.../* @__PURE__ */ new Set([...roots, ...writable2 ? anchorsOf([...grant.hidden, ...grant.pinned], roots) : []])].sort();
  const innerRoots = bound.filter((root) => isCovered(masks, root));
  const innerSockets = socketMounts.filter(({ item }) => isCovered(masks, item) && !isInsideAny(innerRoots, item));
  for (const path of [...innerRoots, ...innerSockets.map(({ item }) => item)]) if (isInside("/tmp", path)) makeMountPoint2(tmp, path);
  const tree = grant.git && isCovered(masks, grant.git.top) && !masks.includes(grant.git.top) ? [grant.git.top] : [];
  const interop = allowInterop ? existingPaths(PATHS.interop, facts) : [];
  const copies = isRoot() ? [] : sshIncludes(facts.home).filter((path) => !isCovered(masks, path) && !isInsideAny(grant.hidden, path));
  return { confinement, survey, tmp, roots, sockets, opensUnixSockets: opensUnixSockets(confinement), leads: new Map([...grant.roots.filter((root) => !roots.includes(root)), ...grant.sockets].map((path) => [path, realPathOf(path)])), programs, copies, snapshots: [...visible, ...programs, ...copies], covers: [...(writable2 ? grant.pinned : []).map((path) => ({ path, kind: "read-only" })), ...[.../* @__PURE__ */ new Set([...hidden, ...survey.sockets])].filter((path) => !sockets.includes(path)).map((path) => ({ path, kind: "closed" }))], lists: { roots: bound.filter((root) => !innerRoots.includes(root)), masks, visible: [...visible, ...tree, folders.spill, ...programs, ...interop, ...writable2 ? [] : innerRoots], innerRoots, sockets: innerSockets, devices: PATHS.devices, ownNamespaces: network ? [] : ["net"], ids: isRoot() ? [] : [{ item: String(process.getuid()), group: String(process.getgid()) }] } };
}
var import_node_fs51 = require("fs");
var import_node_path37 = require("path");
var import_node_fs46 = require("fs");
var import_node_os4 = require("os");
var Revival = class {
  sandbox;
  paused = /* @__PURE__ */ new Set();
  wasStopped = false;
  constructor(sandbox) {
    this.sandbox = sandbox;
  }
  attempt(pid) {
    const { files, supervisor } = this.sandbox;
    const proc = `${files}/proc`;
    const isStopped = (each) => statusOf(proc, each).state === "T";
    const own = [String(pid), ...childrenOf(proc, pid)];
    const stopped = own.some(isStopped);
    if (stopped && this.wasStopped) {
      for (const other of pidsIn(proc).filter((each) => !["1", ...own].includes(each) && !isStopped(each))) {
        this.paused.add(other);
        supervisor.signal("STOP", Number(other));
      }
    }
    this.wasStopped || (this.wasStopped = stopped);
    for (const each of own) supervisor.signal("CONT", Number(each));
  }
  end() {
    if (this.sandbox.alive) for (const pid of this.paused) this.sandbox.supervisor.signal("CONT", Number(pid));
  }
};
var KILLED = { exitCode: null, signal: "SIGKILL" };
var COMPLAINT_CHARACTERS = 1024;
var PATIENCE_MS = 250;
var SHORTAGE = /fork|too many open/i;
function signalNamed(number) {
  var _a3;
  return (_a3 = Object.entries(import_node_os4.constants.signals).find(([, value]) => value === number)) == null ? void 0 : _a3[0];
}
function shortageIn(sandbox, complaints) {
  return `${complaints}
${sandbox.outer.complaints}`.split("\n").find((line) => SHORTAGE.test(line));
}
function giveUp(sandbox, complaints = "") {
  const shortage = shortageIn(sandbox, complaints);
  const detail = shortage != null ? shortage : sandbox.alive ? "it did not answer" : "before the command started";
  sandbox.kill();
  return new PosixEnvError(shortage === void 0 ? "SANDBOX_LOST" : "WSL_LIMIT_REACHED", { distro: distroName(), detail });
}
var Waiter = class _Waiter {
  stdout;
  stderr;
  exited;
  heard = /* @__PURE__ */ new Map();
  sandbox;
  fork;
  complaints = "";
  tag;
  over = false;
  wake = () => {
  };
  reportEnd;
  constructor(sandbox, [stdout, stderr, complaints]) {
    this.sandbox = sandbox;
    this.stdout = stdout;
    this.stderr = stderr;
    const ended = new Promise((resolve) => this.reportEnd = resolve);
    complaints.read((bytes) => void (this.complaints = (this.complaints + bytes.toString()).slice(0, COMPLAINT_CHARACTERS)));
    this.fork = sandbox.supervisor.fork({ output: stdout.path, errors: stderr.path, complaints: complaints.path }, (event, value) => {
      if (event === "ended") return this.reportEnd(value);
      this.heard.set(event, value);
      this.wake();
    });
    const gone = complaints.drained.then(() => settlesWithin(ended, LIMITS.outputDrainMs)).then(() => new Promise((resolve) => setImmediate(resolve)));
    this.exited = Promise.race([ended, gone]).then((status) => this.conclude(status, complaints));
    this.exited.catch(() => {
    });
  }
  static prepare(sandbox) {
    return sandbox.pipes.withOutputs(3, async (pipes) => {
      const waiter = new _Waiter(sandbox, pipes);
      await waiter.until(({ heard }) => heard.has("forked") && heard.has("child") && heard.has("ready"));
      waiter.fork.hidePipes();
      return waiter;
    });
  }
  async start(request) {
    const { heard, fork } = this;
    this.tag = request.tag;
    try {
      if (!this.over && this.sandbox.alive) fork.give(request);
    } catch (error) {
      await this.dismiss();
      throw error;
    }
    await this.until(() => heard.has("started") || heard.has("nowhere"), fork.nudge);
    fork.discard();
    return heard.has("started") ? "started" : heard.has("nowhere") ? "nowhere" : "lost";
  }
  abandon() {
    this.complaints || (this.complaints = "abandoned");
    this.reportEnd(128 + import_node_os4.constants.signals.SIGKILL);
  }
  async dismiss() {
    this.fork.discard();
    this.fork.nudge();
    await this.until(() => false, this.fork.nudge);
  }
  async conclude(status, complaints) {
    this.over = true;
    this.fork.forget();
    this.wake();
    if (status === void 0) {
      if (this.sandbox.lost) throw new PosixEnvError("SANDBOX_LOST", { distro: distroName(), detail: "while the command ran" });
      if (this.tag !== void 0) await killTagged(this.tag);
      return KILLED;
    }
    const signal = signalNamed(status - 128);
    if (signal !== void 0) await settlesWithin(complaints.drained, LIMITS.killGraceMs);
    return signal !== void 0 && this.complaints !== "" ? { exitCode: null, signal } : { exitCode: status, signal: null };
  }
  async until(done, retry) {
    const { sandbox } = this;
    const revival = new Revival(sandbox);
    try {
      for (let waited = 0, gone = false; !done(this) && !this.over; ) {
        if (await settlesWithin(new Promise((resolve) => this.wake = resolve), PATIENCE_MS)) continue;
        waited += PATIENCE_MS;
        if (!sandbox.alive || waited >= LIMITS.sandboxAnswerMs || gone && shortageIn(sandbox, this.complaints)) throw giveUp(sandbox, this.complaints);
        if (gone) return this.abandon();
        const pid = this.heard.get("forked");
        gone = pid !== void 0 && !(0, import_node_fs46.existsSync)(`${sandbox.files}/proc/${pid}`);
        sandbox.wake();
        if (pid !== void 0 && !gone) revival.attempt(pid);
        retry == null ? void 0 : retry();
      }
    } finally {
      revival.end();
    }
  }
};
var ATTEMPTS = 3;
var Spare = class {
  sandbox;
  turns = new Locks();
  next;
  ready;
  constructor(sandbox) {
    this.sandbox = sandbox;
  }
  get pids() {
    return ["forked", "child"].map((event) => {
      var _a3;
      return String((_a3 = this.ready) == null ? void 0 : _a3.heard.get(event));
    });
  }
  start(request) {
    return this.turns.hold("", async () => {
      for (let attempt2 = 1; ; attempt2++) {
        const waiter = await this.take();
        const outcome = await waiter.start(request);
        if (outcome === "lost" && attempt2 < ATTEMPTS) continue;
        this.next = this.prepare();
        return { waiter, nowhere: outcome === "nowhere" };
      }
    });
  }
  async take() {
    const { sandbox, next } = this;
    this.next = void 0;
    const prepared = await (next == null ? void 0 : next.catch((error) => sandbox.alive ? void 0 : Promise.reject(error)));
    this.ready = void 0;
    if (!sandbox.alive) throw giveUp(sandbox);
    return prepared != null ? prepared : Waiter.prepare(sandbox);
  }
  prepare() {
    const next = Waiter.prepare(this.sandbox).then((waiter) => this.ready = waiter);
    next.catch(() => {
    });
    return next;
  }
};
var import_node_fs47 = require("fs");
var MOUNT = `mount=$1; shift
while [ $# != 0 ]; do "$mount" -n --rbind "$1" "$2" && { [ "$1" != "$2" ] || "$mount" -n -o remount,bind,ro "$2"; }; shift 2; done; exit 0`;
function isReadOnly(root, path, pid) {
  var _a3;
  try {
    (0, import_node_fs47.accessSync)(root + path, import_node_fs47.constants.W_OK);
    return false;
  } catch (error) {
    if (hasCode(error, "EROFS")) return true;
    const mounts = parseMounts(textOf(`/proc/${pid}/mountinfo`)).filter(({ point }) => point === path);
    return ((_a3 = mounts.pop()) == null ? void 0 : _a3.writable) === false;
  }
}
var Covers = class {
  root;
  pids;
  device;
  laying = Promise.resolve();
  constructor(root, control, pids) {
    this.root = root;
    this.pids = pids;
    (0, import_node_fs47.writeFileSync)(`${control}/closed-file`, "", { mode: 0 });
    (0, import_node_fs47.mkdirSync)(`${control}/closed-folder`, { mode: 0 });
    this.device = (0, import_node_fs47.statSync)(control).dev;
  }
  missing(covers) {
    return covers.filter(({ path, kind }) => {
      const stats = statOf(this.root + path, import_node_fs47.lstatSync);
      if (stats === void 0 || stats.isSymbolicLink() || stats.dev === this.device) return false;
      return kind === "closed" || !isReadOnly(this.root, path, this.pids.inner);
    });
  }
  lay(covers) {
    const laid = this.laying.then(async () => {
      const pairs = this.missing(covers).flatMap(({ path, kind }) => [kind === "closed" ? this.blank(path) : path, path]);
      if (pairs.length > 0) await runSystemProgram("nsenter", [...this.entry(), "/bin/sh", "-c", MOUNT, "sh", requireProgram("mount"), ...pairs]);
      return this.missing(covers);
    });
    this.laying = laid.catch(() => {
    });
    return laid;
  }
  blank(path) {
    var _a3;
    return `${CONTROL}/closed-${((_a3 = statOf(this.root + path)) == null ? void 0 : _a3.isDirectory()) ? "folder" : "file"}`;
  }
  entry() {
    const { outer, inner } = this.pids;
    const asRoot = isRoot() ? [] : [`--user=/proc/${outer}/ns/user`, "--preserve-credentials"];
    return [...asRoot, `--mount=/proc/${inner}/ns/mnt`, `--pid=/proc/${inner}/ns/pid`];
  }
};
var import_node_child_process4 = require("child_process");
var import_node_fs48 = require("fs");
var outer_namespace_default = `# shellcheck shell=sh
# Runs in the new mount namespace. Mounts the control folder, says so on descriptor 3, and becomes bubblewrap.
# Arguments: the mount program, the control folder, then bubblewrap's command line.
"$1" -n -t tmpfs -o mode=700 none "$2" && shift 2 && printf '\\n' >&3 && exec "$@"
`;
var [INFO_FD, OPTIONS_FD] = [3, 4];
var SECCOMP_FD = 5;
var STDERR_BYTES = 4096;
var OuterNamespace = class {
  controlSource = import_node_fs48.realpathSync.native("/dev/shm");
  child;
  closed;
  stderr = new Tail(STDERR_BYTES);
  spawned;
  info = "";
  constructor(argv) {
    var _a3, _b;
    const bubblewrap = [requireProgram("bwrap"), "--args", String(OPTIONS_FD), "--info-fd", String(INFO_FD), "--", ...argv];
    const asRoot = isRoot() ? [] : ["--user", "--map-root-user"];
    const prepare = ["/bin/sh", "-c", outer_namespace_default, "sh", requireProgram("mount"), this.controlSource, ...bubblewrap];
    requireDescriptors(GO_FD + 1);
    this.child = (0, import_node_child_process4.spawn)(requireProgram("unshare"), [...asRoot, "--mount", "--propagation", "private", ...prepare], { cwd: "/", env: {}, stdio: Array(GO_FD + 1).fill("pipe"), detached: true });
    this.spawned = started(this.child);
    this.closed = new Promise((resolve) => this.child.on("close", () => resolve()).on("error", () => resolve()));
    for (const stream of (_a3 = this.child.stdio) != null ? _a3 : []) stream == null ? void 0 : stream.on("error", () => {
    });
    (_b = this.child.stderr) == null ? void 0 : _b.on("data", (bytes) => this.stderr.append(bytes));
  }
  get complaints() {
    return this.stderr.from(0).toString();
  }
  async prepared() {
    await this.spawned;
    await this.reported(/^\n/);
    return new PathHandle(`/proc/${this.child.pid}/root${this.controlSource}`);
  }
  async confine(options, filter) {
    if (options.some((option) => option.includes("\0"))) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: "A path" });
    for (const [fd, bytes] of [[OPTIONS_FD, Buffer.from(`${options.join("\0")}\0`)], [SECCOMP_FD, filter]]) {
      const stream = this.stream(fd);
      stream.end(bytes, () => stream.destroy());
    }
    return Number((await this.reported(/"child-pid": *(\d+)\D/))[1]);
  }
  async awaitStep(step) {
    const outcome = Promise.race([step, this.closed.then(() => Promise.reject(bubblewrapFailure(this.complaints)))]);
    if (await settlesWithin(outcome, LIMITS.sandboxAnswerMs)) return outcome;
    throw new PosixEnvError("SANDBOX_FAILED", { distro: distroName(), detail: `no answer in ${LIMITS.sandboxAnswerMs} ms` });
  }
  stream(fd) {
    return this.child.stdio[fd];
  }
  reported(pattern) {
    const info = this.stream(INFO_FD);
    return this.awaitStep(new Promise((resolve) => {
      const read = (bytes) => {
        const match = pattern.exec(this.info += bytes.toString());
        if (match === null) return;
        info.off("data", read);
        resolve(match);
      };
      info.on("data", read);
    }));
  }
};
var import_node_fs49 = require("fs");
var SOCKETS = new SystemTable("/proc/net/unix");
function boundSockets(skipped) {
  var _a3;
  const named = new Set(((_a3 = SOCKETS.read().match(/ \/.*/g)) != null ? _a3 : []).map((path) => path.slice(1)));
  return [...named].filter((path) => !isInsideAny(skipped, path)).flatMap((path) => {
    var _a4;
    return (_a4 = realPathOf(path)) != null ? _a4 : [];
  }).filter((path) => {
    var _a4;
    return !isInsideAny(skipped, path) && ((_a4 = statOf(path, import_node_fs49.lstatSync)) == null ? void 0 : _a4.isSocket());
  });
}
var import_node_os5 = require("os");
var LOAD = 32;
var JUMP_IF_EQUAL = 21;
var JUMP_IF_AT_LEAST = 53;
var RETURN = 6;
var ALLOW = 2147418112;
var FAIL_WITH = 327680;
var FIELD = { number: 0, architecture: 4, firstArgument: 16 };
var X32_BIT = 1073741824;
var UNIX_FAMILY = 1;
function seccompFilter(architecture, allowed) {
  var _a3;
  const abi = (_a3 = Object.entries(SECCOMP.architectures).find(([name]) => name === architecture)) == null ? void 0 : _a3[1];
  if (abi === void 0) return void 0;
  const families = [...allowed.vsock ? [] : [SECCOMP.vsockFamily], ...allowed.unix ? [] : [UNIX_FAMILY]];
  const refuse = (value) => ({ code: JUMP_IF_EQUAL, value, yes: "refuse" });
  const program = [{ code: LOAD, value: FIELD.architecture }, { code: JUMP_IF_EQUAL, value: abi.audit, no: "refuse" }, { code: LOAD, value: FIELD.number }, { code: JUMP_IF_AT_LEAST, value: X32_BIT, yes: "refuse" }, ...abi.refused.map(refuse), { code: JUMP_IF_EQUAL, value: abi.socket, no: "allow" }, { code: LOAD, value: FIELD.firstArgument }, ...families.map(refuse), { code: RETURN, value: ALLOW }, { code: RETURN, value: FAIL_WITH | import_node_os5.constants.errno.EPERM }];
  const position = { allow: program.length - 2, refuse: program.length - 1 };
  const bytes = Buffer.alloc(program.length * 8);
  program.forEach(({ code, value, yes, no }, index) => {
    const distance = (verdict) => verdict ? position[verdict] - index - 1 : 0;
    bytes.writeUInt16LE(code, index * 8);
    bytes.writeUInt8(distance(yes), index * 8 + 2);
    bytes.writeUInt8(distance(no), index * 8 + 3);
    bytes.writeUInt32LE(value, index * 8 + 4);
  });
  return bytes;
}
var import_node_fs50 = require("fs");
var KERNEL_FOLDERS = ["/proc", "/sys", "/dev"];
function stampOf(paths) {
  return paths.map((path) => statOf(path)).map((stats) => stats && (stats.isDirectory() ? stats.ino : `${stats.ino}:${stats.ctimeMs}`)).join();
}
var Staleness = class {
  held = /* @__PURE__ */ new Map();
  plan;
  mounts;
  snapshots;
  mountinfo = readMountinfo();
  released = false;
  constructor(plan) {
    this.plan = plan;
    this.mounts = this.mountsThatMatter();
    this.snapshots = stampOf(plan.snapshots);
  }
  hold(paths) {
    for (const path of new Set(paths)) this.held.set(path, new PathHandle(path));
  }
  isWrong() {
    if (this.released) return true;
    for (const [path, held] of this.held) if (!held.isAt(path)) return true;
    for (const [path, real] of this.plan.leads) if (realPathOf(path) !== real) return true;
    const before = this.mountinfo;
    this.mountinfo = readMountinfo();
    if (this.mountinfo === before || this.mountsThatMatter() === this.mounts) return false;
    this.mountinfo = before;
    return true;
  }
  isBehind() {
    return stampOf(this.plan.snapshots) !== this.snapshots;
  }
  release() {
    this.released = true;
    for (const held of this.held.values()) held.close();
  }
  mountsThatMatter() {
    const { roots, survey } = this.plan;
    const unseen = (point) => isCovered(survey.masks, point) || isInsideAny(KERNEL_FOLDERS, point) || !succeeds(() => (0, import_node_fs50.accessSync)(point, import_node_fs50.constants.F_OK));
    return JSON.stringify(parseMounts(this.mountinfo).filter(({ point }) => roots.some((root) => isInside(root, point) || isInside(point, root)) || !unseen(point)));
  }
};
var SHOWN = "shown";
var Sandbox = class {
  plan;
  folders;
  tag;
  supervisor = new Supervisor();
  staleness;
  caches;
  pipes = new Pipes(() => this.own.path);
  spare = new Spare(this);
  outer;
  sessions = /* @__PURE__ */ new Set();
  calls = /* @__PURE__ */ new Set();
  alive = true;
  git;
  own;
  control;
  root;
  covers;
  mounts = [];
  pid;
  ending;
  constructor(plan, folders, tag, caches) {
    this.caches = caches;
    this.plan = plan;
    this.folders = folders;
    this.tag = tag;
    this.staleness = new Staleness(plan);
    this.outer = new OuterNamespace(this.supervisor.argv);
    this.outer.child.on("exit", () => this.kill());
    void this.outer.closed.then(() => this.release());
  }
  get files() {
    return this.root.path;
  }
  async start() {
    var _a3, _b;
    const { plan, outer, folders } = this;
    const { mode, allowInterop } = plan.confinement;
    const filter = seccompFilter(process.arch, { vsock: allowInterop, unix: plan.opensUnixSockets });
    if (filter === void 0) throw new PosixEnvError("SANDBOX_FAILED", { distro: distroName(), detail: `no filter for ${process.arch}` });
    this.staleness.hold([...plan.roots, ...plan.sockets, plan.tmp, folders.spill]);
    const own = this.own = await outer.prepared();
    const control = this.control = PathHandle.below(own.path, SHOWN, true);
    const running = this.supervisor.attach(control, outer.child.stdin, outer.child.stdout, outer.stream(GO_FD));
    const copies = plan.copies.map((item, index) => {
      (0, import_node_fs51.copyFileSync)(item, `${own.path}/copy-${index}`);
      return { item, source: `${outer.controlSource}/copy-${index}` };
    });
    const caches = (_b = await ((_a3 = this.caches) == null ? void 0 : _a3.mount(outer.child.pid))) != null ? _b : [];
    const shared = { tmp: plan.tmp, tmpdir: folders.tmp, runtime: runtimeFolder(), controlSource: `${outer.controlSource}/${SHOWN}`, control: CONTROL, seccompFd: SECCOMP_FD };
    this.pid = await outer.confine(expandRules(MODES[mode], { ...plan.lists, copies, caches }, shared), filter);
    await outer.awaitStep(running);
    this.root = new PathHandle(`/proc/${this.pid}/root`);
    this.mounts = parseMounts(textOf(`/proc/${this.pid}/mountinfo`));
    if (mode === "workspace-write") {
      this.verifyRoots();
      succeeds(() => (0, import_node_fs51.chmodSync)(this.files + runtimeFolder(), 448));
    }
    this.covers = new Covers(this.files, control.path, { outer: outer.child.pid, inner: this.pid });
    const { git } = plan.confinement.grant;
    if (mode === "workspace-write" && git) await (this.git = new GitGuard(this, git)).start(control.path);
  }
  async cover(forProcesses) {
    var _a3;
    (_a3 = this.git) == null ? void 0 : _a3.tend();
    const wanted = forProcesses ? this.wantedCovers() : this.plan.covers;
    if (this.covers.missing(wanted).length === 0) return;
    try {
      const [open] = await this.covers.lay(wanted);
      if (open !== void 0) throw new PosixEnvError("SANDBOX_FAILED", { distro: distroName(), detail: `${open.path} cannot be covered` });
    } catch (error) {
      this.kill();
      throw error;
    }
  }
  mayWrite(path) {
    if (path !== "/" && statOf(this.files + path) === void 0) return this.mayWrite(import_node_path37.posix.dirname(path));
    const holders = this.mounts.filter(({ point }) => isInside(point, path));
    const covered = isPinned(this.plan.confinement.grant, path) || this.plan.covers.some((cover) => cover.kind === "closed" && isInside(cover.path, path));
    return !covered && holders.reduce((best, mount) => best.point.length > mount.point.length ? best : mount).writable;
  }
  get empty() {
    if (this.calls.size > 0) return false;
    let pids = [];
    const seen = succeeds(() => pids = (0, import_node_fs51.readdirSync)(`${this.files}/proc`).filter((name) => /^\d+$/.test(name)));
    return seen ? pids.every((pid) => pid === "1" || this.spare.pids.includes(pid)) : !this.alive || this.root === void 0;
  }
  get lost() {
    return this.ending === void 0 && !(this.alive && (0, import_node_fs51.existsSync)(`/proc/${this.pid}/root`));
  }
  wake() {
    if (this.alive && this.pid !== void 0) signalProcess(this.pid, "SIGCONT");
  }
  end() {
    var _a3;
    (_a3 = this.ending) != null ? _a3 : this.ending = (async () => {
      if (this.alive && !this.empty) await endTagged(this.tag);
      this.kill();
      await settlesWithin(this.outer.closed, LIMITS.killGraceMs);
    })();
    return this.ending;
  }
  kill() {
    var _a3, _b;
    if (!this.alive) return;
    this.alive = false;
    const { child } = this.outer;
    if (child.exitCode === null && child.signalCode === null && this.pid !== void 0) {
      signalProcess(this.pid, "SIGKILL");
      child.kill("SIGCONT");
    } else child.kill("SIGKILL");
    for (const fd of [0, GO_FD]) (_b = (_a3 = child.stdio) == null ? void 0 : _a3[fd]) == null ? void 0 : _b.destroy();
  }
  release() {
    var _a3, _b;
    this.alive = false;
    (_a3 = this.git) == null ? void 0 : _a3.close();
    for (const held of [this.root, this.control, this.own]) held == null ? void 0 : held.close();
    this.staleness.release();
    (_b = this.caches) == null ? void 0 : _b.release();
  }
  wantedCovers() {
    var _a3, _b;
    const { covers, roots, sockets, survey, confinement } = this.plan;
    if (!this.plan.opensUnixSockets) return covers;
    const own = confinement.mode === "workspace-write" ? roots : [];
    const closed = boundSockets([...survey.masks, "/tmp", ...own, ...(_b = (_a3 = this.caches) == null ? void 0 : _a3.folders) != null ? _b : [], ...sockets]);
    return [...covers, ...closed.map((path) => ({ path, kind: "closed" }))];
  }
  verifyRoots() {
    const points = new Set(this.mounts.map(({ point }) => point));
    const identity2 = (path) => `${(0, import_node_fs51.statSync)(path).dev}:${(0, import_node_fs51.statSync)(path).ino}`;
    const { roots, lists } = this.plan;
    const isHeld = (root) => {
      const held = this.staleness.held.get(root);
      return held.isAt(root) && inFolder(this.files, root, false, ({ path }) => identity2(path) === identity2(held.path));
    };
    for (const path of [...lists.roots, ...lists.innerRoots]) {
      let same2 = false;
      succeeds(() => same2 = !roots.includes(path) || lists.masks.includes(path) || isHeld(path));
      if (!same2 || !points.has(path)) throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path });
    }
  }
};
function isWider(old, next) {
  const { roots, sockets, hidden } = next.grant;
  const kept = old.grant.roots.every((root) => isInsideAny(roots, root)) && old.grant.sockets.every((socket) => sockets.includes(socket)) && hidden.every((path) => isInsideAny(old.grant.hidden, path));
  return !kept || old.network && !next.network || old.allowInterop && !next.allowInterop;
}
var Sandboxes = class {
  caches;
  facts;
  store;
  locks = new Locks();
  current = /* @__PURE__ */ new Map();
  running = /* @__PURE__ */ new Map();
  news = /* @__PURE__ */ new Map();
  latest;
  patrol;
  constructor(facts, store) {
    this.facts = facts;
    this.store = store;
    this.caches = new Caches(facts, () => {
      var _a3;
      return ((_a3 = this.latest) != null ? _a3 : this.survey()).masks;
    });
  }
  view(caller, sandbox) {
    var _a3, _b, _c;
    const { confinement } = caller;
    if (confinement === void 0) return OPEN_VIEW;
    const { masks, visible } = (_a3 = this.latest) != null ? _a3 : this.survey();
    const folders = this.store.folders(caller);
    const { roots, hidden } = confinement.grant;
    const shown = [...roots.filter((root) => isCovered(masks, root)), ...visible, folders.spill, folders.tmp];
    const caches = { folders: (_c = (_b = sandbox == null ? void 0 : sandbox.caches) == null ? void 0 : _b.folders) != null ? _c : this.caches.folders(caller), roots, files: sandbox == null ? void 0 : sandbox.files };
    return new View({ tmp: tmpOf(confinement, folders), masks, shown, hidden, empty: folders.empty, caches });
  }
  async looking(caller, look) {
    const view = this.view(caller);
    const outside = look(view);
    await outside.catch(() => {
    });
    if (!view.reachedCache) return outside;
    let inside;
    await this.use(caller, void 0, (sandbox) => inside = look(this.view(caller, sandbox), sandbox)).catch(() => {
    });
    return inside != null ? inside : outside;
  }
  async use(caller, pathTargets, work) {
    const key = JSON.stringify([tempOf(caller), caller.confinement]);
    const inUse = {};
    const sandbox = await this.locks.hold(key, async () => {
      const ready = await this.ready(key, caller, pathTargets);
      ready.calls.add(inUse);
      return ready;
    });
    try {
      await sandbox.cover(pathTargets !== void 0);
      return await work(sandbox);
    } finally {
      sandbox.calls.delete(inUse);
    }
  }
  takeNotices(caller) {
    var _a3;
    const notices = (_a3 = this.news.get(tempOf(caller))) != null ? _a3 : [];
    this.news.delete(tempOf(caller));
    return [...notices, ...this.caches.takeNotices(caller)];
  }
  async leave(session, heir) {
    const left = [...this.running.keys()].filter(({ sessions }) => sessions.delete(session));
    if (heir !== void 0) for (const { sessions } of left) sessions.add(heir);
    await Promise.all(left.filter(({ sessions }) => sessions.size === 0).map((sandbox) => this.end(sandbox)));
  }
  async revoke(workspace, path) {
    const affected = [...this.running.keys()].filter(({ plan }) => {
      var _a3;
      const { grant } = plan.confinement;
      return grant.workspace === ((_a3 = realPathOf(workspace)) != null ? _a3 : workspace) && [...grant.roots, ...grant.sockets].includes(path);
    });
    await Promise.all(affected.map((sandbox) => this.narrow(sandbox)));
  }
  async endCleared() {
    await Promise.all([...this.running.keys()].filter(({ empty, caches }) => empty && (caches == null ? void 0 : caches.isWrong())).map((sandbox) => this.end(sandbox)));
  }
  async endUsing(temps) {
    await Promise.all([...this.running.keys()].filter(({ folders }) => temps.includes(folders.temp)).map((sandbox) => this.end(sandbox)));
    for (const temp of temps) this.news.delete(temp);
  }
  get empty() {
    return [...this.running.keys()].every((sandbox) => sandbox.empty || isInternal(sandbox.folders.temp));
  }
  async endAll() {
    await Promise.all([...this.running.keys()].map((sandbox) => this.end(sandbox)));
    await settlesWithin(this.caches.layers.sweep(), LIMITS.killGraceMs);
  }
  async ready(key, caller, pathTargets) {
    var _a3, _b, _c;
    let sandbox = this.current.get(key);
    if (sandbox == null ? void 0 : sandbox.lost) sandbox.kill();
    const shown = (_a3 = sandbox == null ? void 0 : sandbox.plan.programs) != null ? _a3 : [];
    const wanted = maskedPrograms(pathTargets != null ? pathTargets : {}, ((_b = this.latest) != null ? _b : this.survey()).masks).filter((folder) => !shown.includes(folder));
    const outdated = ({ staleness, alive }) => !alive || wanted.length > 0 || staleness.isWrong() || staleness.isBehind() && sandbox.empty;
    if (sandbox === void 0 || outdated(sandbox) || await ((_c = sandbox.caches) == null ? void 0 : _c.catchUp(() => sandbox.empty)) === false) sandbox = await this.start(caller, [...shown, ...wanted]);
    this.current.delete(key);
    this.current.set(key, sandbox);
    this.running.set(sandbox, Date.now());
    sandbox.sessions.add(caller.session);
    return sandbox;
  }
  async start(caller, programs) {
    var _a3;
    const { confinement } = caller;
    if (systemProgram("bwrap") === void 0) throw new PosixEnvError("SANDBOX_NOT_INSTALLED", { distro: distroName() });
    const folders = this.store.prepare(caller);
    const plan = planSandbox(confinement, folders, this.survey(), programs, this.facts);
    const earlier = [...this.running.keys()].filter((other) => other.folders.temp === folders.temp && other.plan.confinement.mode === confinement.mode);
    await Promise.all(earlier.map((other) => isWider(other.plan.confinement, confinement) ? this.narrow(other) : this.supersede(other)));
    const sandbox = new Sandbox(plan, folders, this.store.newTag(), this.caches.forSandbox(caller, plan));
    try {
      await sandbox.start();
    } catch (error) {
      await sandbox.end();
      const { complaints } = sandbox.outer;
      throw error instanceof PosixEnvError || complaints === "" ? error : bubblewrapFailure(complaints);
    }
    void sandbox.outer.closed.then(() => this.forget(sandbox));
    (_a3 = this.patrol) != null ? _a3 : this.patrol = setInterval(() => this.inspect(), LIMITS.sandboxPatrolMs).unref();
    this.trim(LIMITS.idleSandboxes - 1);
    return sandbox;
  }
  narrow(sandbox) {
    this.tell(sandbox, "sandboxNarrowed");
    return this.end(sandbox);
  }
  async supersede(sandbox) {
    if (sandbox.empty) return this.end(sandbox);
    this.retire(sandbox);
    this.tell(sandbox, "sandboxRenewed");
  }
  tell({ tag, folders: { temp } }, what) {
    var _a3;
    const processes = describeProcesses("/proc", taggedProcesses(tag).map(String));
    if (processes !== "") this.news.set(temp, [...(_a3 = this.news.get(temp)) != null ? _a3 : [], notice(what, { processes })]);
  }
  inspect() {
    const current = new Set(this.current.values());
    for (const [sandbox, used] of this.running) {
      if (!sandbox.empty) sandbox.cover(true).catch(() => {
      });
      else if (!current.has(sandbox) || Date.now() - used > LIMITS.sandboxIdleMs) void this.end(sandbox);
    }
  }
  trim(keep) {
    const idle = [...this.current.values()].filter((sandbox) => sandbox.empty);
    for (const sandbox of idle.slice(0, Math.max(0, idle.length - keep))) void this.end(sandbox);
  }
  end(sandbox) {
    this.retire(sandbox);
    return sandbox.end();
  }
  retire(sandbox) {
    for (const [key, other] of this.current) if (other === sandbox) this.current.delete(key);
  }
  forget(sandbox) {
    this.retire(sandbox);
    this.running.delete(sandbox);
    if (this.running.size > 0 || this.patrol === void 0) return;
    clearInterval(this.patrol);
    this.patrol = void 0;
  }
  survey() {
    const { layers } = this.caches;
    return this.latest = surveyMasks(this.facts, [this.store.base, ...layers.claim() ? [layers.base] : []]);
  }
};
var import_node_path40 = require("path");
var import_node_path39 = require("path");
var import_node_path38 = require("path");
var WINDOWS_FILE_SYSTEMS = ["9p", "drvfs", "virtiofs"];
function segmentsOf(path) {
  return path.split("/").filter((name) => name !== "" && name !== ".");
}
function nameMatcher(pattern, ignoreCase) {
  if (!pattern.includes("*")) {
    const upper = pattern.toUpperCase();
    return (name) => name === pattern || ignoreCase && name.toUpperCase() === upper;
  }
  const source = pattern.replace(/\W/g, (sign) => sign === "*" ? ".*" : `\\${sign}`);
  const expression = new RegExp(`^${source}$`, ignoreCase ? "is" : "s");
  return (name) => expression.test(name);
}
var Drives = class {
  points;
  constructor(mounts, automount) {
    const isLetter = (point) => /^[a-z]$/.test(import_node_path38.posix.relative(automount, point));
    const points = mounts.flatMap(({ point, type }) => isLetter(point) || point !== "/" && WINDOWS_FILE_SYSTEMS.includes(type) ? point : []);
    this.points = points.sort((a, b) => b.length - a.length);
  }
  holding(path) {
    return this.points.find((point) => isInside(point, path));
  }
  fold(path) {
    const point = this.holding(path);
    return point === void 0 ? path : point + path.slice(point.length).toUpperCase();
  }
  below(folder, path) {
    return isInside(this.fold(folder), this.fold(path)) ? segmentsOf(path).slice(segmentsOf(folder).length) : void 0;
  }
};
function visibility(secret, path, drives) {
  const names = drives.below(secret.path, path);
  if (names === void 0) return "open";
  const ignoreCase = drives.holding(path) !== void 0;
  const matching = secret.open.filter((pattern) => pattern.every((part, at) => at >= names.length || nameMatcher(part, ignoreCase)(names[at])));
  if (matching.length === 0) return "hidden";
  return matching.some((pattern) => pattern.length <= names.length) ? "open" : "partly";
}
var Planner = class {
  layout = /* @__PURE__ */ new Map();
  context;
  secrets;
  roots;
  constructor(context, secrets, roots) {
    this.context = context;
    this.secrets = secrets;
    this.roots = roots;
  }
  async plan() {
    const { files, drives } = this.context;
    const tops = /* @__PURE__ */ new Set([...files.unresponsive, ...this.secrets.map((secret) => {
      var _a3;
      return (_a3 = this.driveToRebuild(secret)) != null ? _a3 : secret.path;
    })]);
    for (const top of [...tops].sort()) {
      const entry = await files.entry(top);
      if (entry === void 0 || entry.type === "link" || this.isReplaced(top)) continue;
      const standIns = /* @__PURE__ */ new Map();
      if (files.unresponsive.has(top)) standIns.set(top, drives.holding(top) ? { kind: "rebuilt" } : { kind: "closed", isFolder: true });
      else await this.visit(top, entry, standIns);
      this.layout.set(top, standIns);
    }
    return this.layout;
  }
  driveToRebuild({ path, origin }) {
    return origin === "profile" && isInsideAny(this.roots, path) ? void 0 : this.context.drives.holding(path);
  }
  isReplaced(path) {
    for (let folder = path; folder !== "/"; folder = import_node_path39.posix.dirname(folder)) {
      const standIn = [...this.layout.values()].map((standIns) => standIns.get(folder)).find(Boolean);
      if (standIn !== void 0) return standIn.kind !== "bound";
    }
    return false;
  }
  async visit(path, entry, standIns) {
    var _a3, _b;
    const standIn = await this.standInFor(path, entry);
    standIns.set(path, standIn);
    if (standIn.kind !== "rebuilt") return;
    const { files, drives } = this.context;
    const toRoots = this.roots.flatMap((root) => {
      var _a4, _b2;
      return (_b2 = (_a4 = drives.below(path, root)) == null ? void 0 : _a4[0]) != null ? _b2 : [];
    });
    const names = [.../* @__PURE__ */ new Set([...(_a3 = await files.names(path)) != null ? _a3 : [], ...toRoots])];
    const entries = await Promise.all(names.map((name) => files.entry(`${path}/${name}`)));
    for (const [at, name] of names.entries()) {
      const child = (_b = entries[at]) != null ? _b : toRoots.includes(name) ? void 0 : null;
      if (child) await this.visit(`${path}/${name}`, child, standIns);
      else if (child === void 0) this.leadToRoots(`${path}/${name}`, standIns);
    }
  }
  leadToRoots(path, standIns) {
    standIns.set(path, { kind: "rebuilt" });
    for (const name of this.roots.flatMap((root) => {
      var _a3, _b;
      return (_b = (_a3 = this.context.drives.below(path, root)) == null ? void 0 : _a3[0]) != null ? _b : [];
    })) this.leadToRoots(`${path}/${name}`, standIns);
  }
  async standInFor(path, entry) {
    if (entry.type === "link") return { kind: "link", target: entry.target };
    const { files, drives } = this.context;
    const isFolder = entry.type === "folder";
    const holders = this.secrets.filter((secret) => visibility(secret, path, drives) !== "open");
    if (holders.length > 0) {
      if (holders.every(({ copy }) => copy)) return { kind: "copy", content: holders[0].copy };
      const partly = isFolder && holders.every((secret) => visibility(secret, path, drives) === "partly");
      return partly ? { kind: "rebuilt" } : { kind: "closed", isFolder };
    }
    if (isFolder && this.secrets.some((secret) => this.driveToRebuild(secret) && drives.below(path, secret.path))) return { kind: "rebuilt" };
    const content = entry.type === "file" && isOnLocalDisk(path) && !drives.holding(path) ? await files.content(path) : void 0;
    return content ? { kind: "copy", content } : { kind: "bound", isFolder, inode: entry.inode };
  }
};
function planLayout(context, secrets, roots) {
  return new Planner(context, secrets, roots).plan();
}
var WINDOWS_ALIAS = /~\d|[. ]$/;
var Hiding = class {
  layout;
  drives;
  secrets;
  existing;
  standIns = /* @__PURE__ */ new Map();
  folded;
  constructor(drives, secrets, existing, layout) {
    this.layout = layout;
    this.drives = drives;
    this.secrets = secrets;
    this.existing = existing;
    this.folded = secrets.map(({ path }) => `${drives.fold(path)}/`);
    for (const standIns of layout.values()) for (const [path, standIn] of standIns) this.standIns.set(drives.fold(path), standIn);
  }
  at(path) {
    var _a3, _b;
    const { drives } = this;
    const folded2 = drives.fold(path);
    const holders = this.secrets.filter((secret2, at) => `${folded2}/`.startsWith(this.folded[at]) && visibility(secret2, path, drives) !== "open");
    const secret = (_a3 = holders.find(({ copy }) => !copy)) != null ? _a3 : holders[0];
    if (secret === void 0) return this.hasAlias(path) ? { origin: "default", grant: path, partly: false } : void 0;
    const kind = (_b = this.standIns.get(folded2)) == null ? void 0 : _b.kind;
    if (kind === "link") return void 0;
    return { origin: secret.origin, grant: secret.open.length > 0 ? path : secret.path, copy: secret.copy, partly: kind === "rebuilt" };
  }
  below(path) {
    var _a3;
    const prefix = path === "/" ? "/" : `${this.drives.fold(path)}/`;
    const inside = this.secrets.filter((secret, at) => this.folded[at].startsWith(prefix) && this.existing.includes(secret));
    return [.../* @__PURE__ */ new Set([...inside.map((secret) => secret.path), ...((_a3 = this.at(path)) == null ? void 0 : _a3.partly) ? [path] : []])];
  }
  wantedBy(line) {
    var _a3;
    const hidesSomething = ({ path }) => {
      var _a4, _b;
      return [...(_b = (_a4 = this.layout.get(path)) == null ? void 0 : _a4.values()) != null ? _b : [{ kind: "closed" }]].some(({ kind }, at) => kind === "closed" || at === 0 && kind === "copy");
    };
    return (_a3 = this.existing.find((secret) => {
      var _a4;
      return ((_a4 = secret.failure) == null ? void 0 : _a4.test(line)) && hidesSomething(secret);
    })) == null ? void 0 : _a3.path;
  }
  hasAlias(path) {
    var _a3;
    if (this.drives.holding(path) === void 0) return false;
    const [folded2, folder] = [this.drives.fold(path), import_node_path40.posix.dirname(path)];
    if (this.standIns.has(folded2)) return false;
    return ((_a3 = this.standIns.get(this.drives.fold(folder))) == null ? void 0 : _a3.kind) === "rebuilt" ? WINDOWS_ALIAS.test(import_node_path40.posix.basename(path)) : this.hasAlias(folder);
  }
};
var import_node_path41 = require("path");
var SECRETS = { credentials: ["$DSH_HOME/.credentials.yaml*", "$DSH_HOME/.env", "~/.dsh/.credentials.yaml*", "~/.dsh/.env"], secrets: [{ id: "ssh", hidden: [".ssh"], public: ["*.pub", "*/*.pub", "known_hosts*", "authorized_keys*", "*allowed_signers*", "config", "config.d", "conf.d", "*.conf", "*.config"], failures: ["permission denied \\(publickey", "no private key found for public key"] }, { id: "gpg", hidden: [".gnupg/private-keys-v1.d", ".gnupg/openpgp-revocs.d", ".gnupg/secring.gpg"], failures: ["gpg: .*no secret key"] }, { id: "keys", hidden: ["*.pem", "*.ppk", "*.p12", "*.pfx", ".config/age", ".config/sops/age", ".minisign", ".sigstore/keys", ".local/share/mkcert/rootCA-key.pem"], public: ["*.pub"] }, { id: "passwords", hidden: [".password-store", ".local/share/gopass", ".local/share/keyrings", ".local/share/python_keyring", ".local/share/kwalletd", ".config/op", ".op", ".config/Bitwarden*", ".vault-token", ".doppler", ".env", ".secrets"] }, { id: "history", hidden: [".*_history", ".zhistory", ".histfile", ".local/share/fish/fish_history", ".local/share/atuin"] }, { id: "git", hidden: [".git-credentials", ".config/git/credentials", ".netrc", "_netrc", ".authinfo", ".gcm"], mixed: [".gitconfig", ".config/git/config", ".hgrc"], failures: ["could not read (username|password) for '", "authentication failed for"] }, { id: "gh", hidden: [".config/gh/hosts.yml", ".config/hub"], failures: ["gh auth login"] }, { id: "forges", hidden: [".config/glab-cli", ".config/tea", ".subversion/auth"], failures: ["glab auth login"] }, { id: "aws", hidden: [".aws", ".s3cfg", ".boto", ".passwd-s3fs"], public: ["config"], mixed: [".aws/config"], failures: ["unable to locate credentials", "could not load credentials from any providers", "no valid credential sources"] }, { id: "gcloud", hidden: [".config/gcloud", ".gsutil", ".config/configstore/firebase-tools.json"], failures: ["default credentials were not found", "could not (find|load the) default credentials", "gcloud auth login"] }, { id: "azure", hidden: [".azure", ".azd", ".IdentityService"], failures: ["run .az login"] }, { id: "clouds", hidden: [".oci", ".aliyun", ".alibabacloud", ".ossutilconfig", ".tccli", ".tencentcloud", ".cos.yaml", ".hcloud", ".bluemix", ".mc/config.json", ".config/doctl", ".config/hcloud", ".config/scw", ".config/linode-cli", ".config/openstack", ".config/rclone", ".config/netlify/config.json", ".config/.wrangler/config", ".wrangler/config", ".cloudflared", ".fly/config.yml", ".railway/config.json", ".supabase/access-token", ".local/share/com.vercel.cli/auth.json", ".config/stripe", ".config/ngrok", ".databrickscfg", ".pulumi/credentials.json"], mixed: [".terraformrc", ".sentryclirc", ".ansible/galaxy_token"], emptied: [".terraform.d/credentials.tfrc.json"] }, { id: "docker", hidden: [".docker/machine", ".docker/contexts/tls", ".docker/trust/private", ".docker/*key.pem", ".dockercfg"], mixed: [".docker/config.json", ".config/containers/auth.json", ".config/helm/registry/config.json", ".config/helm/repositories.yaml"] }, { id: "kubernetes", hidden: [".kube", ".minikube/profiles", ".minikube/*.key", ".minikube/certs", ".minikube/machines/*/id_rsa", ".config/argocd", ".talos"] }, { id: "databases", hidden: [".pgpass", ".postgresql/postgresql.key", ".mylogin.cnf", ".mongodb", ".dbshell", ".rediscli_auth", ".snowsql/config", ".snowflake", ".dbt/profiles.yml", ".duckdb/stored_secrets", ".local/share/DBeaverData"], mixed: [".my.cnf", ".pg_service.conf", ".odbc.ini"], failures: ["fe_sendauth: no password supplied"] }, { id: "npm", mixed: [".npmrc", ".config/pnpm/rc", ".config/pnpm/auth.ini", ".yarnrc", ".yarnrc.yml", ".bunfig.toml", ".config/.bunfig.toml"], failures: ["\\b(ENEEDAUTH|E401|ERR_PNPM_FETCH_401)\\b"] }, { id: "python", hidden: [".pypirc", ".config/pypoetry/auth.toml", ".local/share/uv/credentials", ".conda/tokens", ".rattler/credentials.json"], mixed: [".config/pip/pip.conf", ".pip/pip.conf", ".config/uv/uv.toml", ".config/pdm/config.toml", ".condarc"] }, { id: "packages", hidden: [".cargo/credentials*", ".gem/credentials", ".local/share/gem/credentials", ".m2/settings-security.xml", ".sbt/.credentials", ".ivy2/.credentials", ".hex/hex.config", ".config/dart/pub-credentials.json", ".config/dart/pub-tokens.json"], mixed: [".cargo/config.toml", ".m2/settings.xml", ".gradle/gradle.properties", ".nuget/NuGet/NuGet.Config", ".config/NuGet/NuGet.Config", ".bundle/config", ".gemrc", ".config/go/env"], emptied: [".config/composer/auth.json", ".composer/auth.json"] }, { id: "models", hidden: [".cache/huggingface/token", ".cache/huggingface/stored_tokens", ".huggingface/token", ".kaggle", ".config/kaggle", ".ollama/id_ed25519"] }, { id: "agents", hidden: [".claude/.credentials.json", ".claude/backups", ".claude.json*", ".codex/auth.json", ".gemini/oauth_creds.json", ".gemini/.env", ".qwen/oauth_creds.json", ".qwen/.env", ".copilot", ".config/github-copilot", ".config/cursor/auth.json", ".cursor/mcp.json", ".local/share/opencode/auth.json", ".local/share/amp/secrets.json", ".config/goose/secrets.yaml", ".cline/data/secrets.json", ".continue/.env", ".codeium/config.json"], mixed: [".claude/settings.json", ".codex/config.toml", ".gemini/settings.json", ".qwen/settings.json", ".aider.conf.yml", ".continue/config.*"] }, { id: "browsers", hidden: [".mozilla", ".config/mozilla", ".thunderbird", ".config/google-chrome*/Default", ".config/google-chrome*/Profile *", ".config/chromium/Default", ".config/chromium/Profile *", ".config/microsoft-edge*", ".config/BraveSoftware", ".config/vivaldi", ".config/opera", "snap/firefox/common/.mozilla", "snap/chromium/common/chromium", ".var/app/org.mozilla.firefox"] }, { id: "windows", hidden: ["AppData"], public: ["Local/Temp", "Local/Programs", "Local/Microsoft/WindowsApps", "Roaming/npm"] }], secretSettings: ["token", "pass(?:word|wd|phrase)?", "pwd", "secret", "auth(?:ident|orization)?", "credentials?", "extraheader", "(?<!signing)key", "BUNDLE_(?!(?:BUILD|GEM|LOCAL|MIRROR)__)\\w+__\\w+"] };
var SECRET_LIST = SECRETS;
var NAME = `(?:${SECRET_LIST.secretSettings.join("|") || "(?!)"})`;
var QUOTED2 = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`;
var BARE2 = String.raw`(?:\\\r?\n|[^\r\n])+`;
var NOT_STRUCTURE = String.raw`(?<!"[ \t]*:[ \t]*)(?!\s|[{[][\s"'\]}])`;
var SETTING = new RegExp(String.raw`(${NAME}["']?[ \t]*[=:][ \t]*)(${QUOTED2}|${NOT_STRUCTURE}${BARE2})`, "gi");
var ELEMENT = new RegExp(String.raw`(<[\w.-]*${NAME}>)(<!\[CDATA\[[^]*?\]\]>|[^<]+)(?=</)`, "gi");
var ATTRIBUTE = new RegExp(String.raw`(key="[^"]*${NAME}"\s+value=|(?<=<apikeys>(?:(?!</apikeys>)[^]){0,4000})value=)("[^"]*")`, "gi");
var LOGIN = /(https?:\/\/|\w:\/\/(?=[^\s/@"']*:))([^\s/"'<>]+@)/gi;
var CHANNEL_TOKEN = /(:\/\/[^\s/]+)(\/t\/[\w-]+)(?=\/)/g;
var BEARER = /(\bBearer )([\w.~+/=-]+)/g;
var HARMLESS = /^["']?(?:true|false|null|\$\{?(?:env\.)?[A-Z_][A-Z\d_]*[?-]?\}?|(?:~|\/(?:home|etc|usr|opt|mnt|var))\/\S*)["']?[\s,@]*$/;
function withoutValue(whole, start, value) {
  return HARMLESS.test(value) ? whole : start + (/^["']/.test(value) ? value[0].repeat(2) : "");
}
function redact(content) {
  if (content.includes(0)) return void 0;
  const text = content.toString("latin1");
  const isXml = /^\W{0,4}\s*</.test(text);
  const patterns = [LOGIN, CHANNEL_TOKEN, BEARER, ...isXml ? [ELEMENT, ATTRIBUTE] : [SETTING]];
  return Buffer.from(patterns.reduce((rest, pattern) => rest.replace(pattern, withoutValue), text), "latin1");
}
var MAX_LINKS3 = 40;
var NOT_A_PROFILE = /\/(?:public|default|programdata)$/i;
var Search = class {
  context;
  policy;
  constructor(context, policy) {
    this.context = context;
    this.policy = policy;
  }
  async all() {
    const { hidden, credentials = [] } = this.policy;
    const found2 = [...await this.named(credentials, "credentials"), ...await this.named(hidden, "profile")];
    for (const [index, home] of (await this.homes()).entries()) {
      for (const listed of SECRET_LIST.secrets) found2.push(...await this.inHome(home, index === 0 ? listed : { ...listed, failures: [] }));
    }
    const secrets = found2.map((secret) => this.withOpenings(secret)).filter(({ open }) => open.every((names) => names.length > 0));
    return [...secrets, ...secrets.flatMap((secret) => this.aliases(secret))];
  }
  async find(folder, [first, ...rest], links = 0) {
    var _a3, _b;
    if (first === void 0) return [folder];
    if (first === "..") return this.find(import_node_path41.posix.dirname(folder), rest, links);
    const { files, drives } = this.context;
    const names = (_b = (_a3 = await files.names(folder)) == null ? void 0 : _a3.filter(nameMatcher(first, drives.holding(folder) !== void 0))) != null ? _b : [first];
    const found2 = [];
    for (const path of names.map((name) => import_node_path41.posix.join(folder, name))) {
      const entry = await files.entry(path);
      if ((entry == null ? void 0 : entry.type) === "link" && links < MAX_LINKS3) found2.push(...await this.find(entry.target.startsWith("/") ? "/" : folder, [...segmentsOf(entry.target), ...rest], links + 1));
      else if ((entry == null ? void 0 : entry.type) === "folder") found2.push(...await this.find(path, rest, links));
      else if (((entry == null ? void 0 : entry.type) === "file" || (entry == null ? void 0 : entry.type) === "socket") && rest.length === 0) found2.push(path);
    }
    return found2;
  }
  async findAll(folder, patterns = []) {
    const found2 = [];
    for (const pattern of patterns) found2.push(...await this.find(folder, segmentsOf(pattern)));
    return found2;
  }
  async named(patterns, origin) {
    const paths = [...await this.findAll("/", patterns), ...patterns.map((pattern) => pattern.replace(/\*$/, ""))];
    const distinct2 = paths.filter((path, at) => paths.findIndex((other) => this.context.drives.fold(other) === this.context.drives.fold(path)) === at);
    return distinct2.map((path) => ({ path, origin, open: [] }));
  }
  async homes() {
    const { facts, files } = this.context;
    const { windowsHome } = this.policy;
    const profiles = await this.findAll("/", [`${facts.automount}/c/Users/*`, ...windowsHome === void 0 ? [] : [windowsHome]]);
    const homes = await this.findAll("/", [facts.home]);
    for (const profile of profiles) if (!NOT_A_PROFILE.test(profile) && await files.names(profile)) homes.push(profile);
    return [...new Set(homes)];
  }
  async inHome(home, listed) {
    const { failures = [], public: readable = [] } = listed;
    const common = { origin: "default", open: [], failure: failures.length > 0 ? new RegExp(failures.join("|"), "i") : void 0 };
    const secrets = [];
    for (const path of await this.findAll(home, listed.hidden)) {
      const ssh = listed.id === "ssh" ? await this.namedBySsh(home, path) : { includes: [], keys: [] };
      const secret = { ...common, path, open: [...readable.map(segmentsOf), ...ssh.includes] };
      const beside = [...ssh.keys, ...await this.linkedFrom(this.withOpenings(secret))];
      secrets.push(secret, ...beside.map((other) => ({ ...common, path: other })));
    }
    for (const path of await this.findAll(home, listed.mixed)) {
      const content = await this.context.files.content(path);
      const copy = content && redact(content);
      if (copy === void 0 || !copy.equals(content)) secrets.push({ ...common, path, copy });
    }
    for (const path of await this.findAll(home, listed.emptied)) secrets.push({ ...common, path, copy: Buffer.from("{}\n") });
    return secrets.filter(({ path }) => ![home, ...PATHS.packaged].some((needed) => isInside(path, needed)));
  }
  async namedBySsh(home, folder) {
    var _a3;
    const { files, drives } = this.context;
    const [config] = await this.find(folder, ["config"]);
    const text = config === void 0 ? "" : String((_a3 = await files.content(config)) != null ? _a3 : "");
    const valuesOf = (keyword) => [...text.matchAll(new RegExp(`^\\s*${keyword}[ \\t=]+(.*)`, "gim"))].flatMap(([, list]) => {
      var _a4;
      return (_a4 = list.match(/"[^"]*"|\S+/g)) != null ? _a4 : [];
    }).map((word) => import_node_path41.posix.resolve(`${home}/.ssh`, word.replace(/"/g, "").replace(/^(?:~|%d)(?=\/)/, home)));
    const includes = valuesOf("include").flatMap((path) => isInside(`${home}/.ssh`, path) ? [drives.below(`${home}/.ssh`, path)] : []);
    const keys = await this.findAll("/", valuesOf("identityfile").filter((path) => !path.endsWith(".pub")));
    return { includes: includes.filter((names) => names.length > 0 && !nameMatcher(names[0], false)("id_rsa")), keys: keys.filter((path) => !drives.below(folder, path)) };
  }
  async linkedFrom(secret) {
    var _a3, _b, _c, _d;
    const { files, drives } = this.context;
    if (((_a3 = await files.entry(secret.path)) == null ? void 0 : _a3.type) !== "folder") return [];
    const targets = [];
    for (const name of (_b = await files.names(secret.path)) != null ? _b : []) {
      const isOpen = secret.open.some((names) => names.length === 0 || names.length === 1 && nameMatcher(names[0], false)(name));
      if (isOpen || ((_c = await files.entry(`${secret.path}/${name}`)) == null ? void 0 : _c.type) !== "link") continue;
      for (const target of await this.find(secret.path, [name])) if (!drives.below(secret.path, target) && ((_d = await files.entry(target)) == null ? void 0 : _d.type) === "file") targets.push(target);
    }
    return targets;
  }
  withOpenings(secret) {
    const { drives } = this.context;
    const { revealed = [], opened } = this.policy;
    if (secret.origin === "credentials") return secret;
    const isDefault = secret.origin === "default";
    const inside = [...revealed, ...isDefault ? opened : []].map((path) => drives.below(secret.path, path));
    const whole = isDefault && revealed.some((path) => drives.below(path, secret.path));
    return { ...secret, open: [...secret.open, ...inside.filter((names) => names !== void 0), ...whole ? [[]] : []] };
  }
  aliases(secret) {
    const { facts, mounts } = this.context;
    const masks = PATHS.masked.map((template) => fillPlaceholders(template, facts));
    const isShown = (path) => !isInsideAny(masks, path) || isInsideAny(this.policy.opened, path);
    return aliasesOf(secret.path, mounts).flatMap((path) => path !== secret.path && isShown(path) ? { ...secret, path } : []);
  }
};
function findSecrets(context, policy) {
  return new Search(context, policy).all();
}
var import_node_fs52 = require("fs");
var import_node_path42 = require("path");
var import_node_perf_hooks2 = require("perf_hooks");
var TICK_MS2 = 20;
function stampFrom(inode, changedMs) {
  return Math.abs(Date.now() - changedMs) < TICK_MS2 ? void 0 : `${inode}:${changedMs}`;
}
function localStamp(path) {
  try {
    const { ino, ctimeMs } = (0, import_node_fs52.statSync)(path);
    return stampFrom(ino, ctimeMs);
  } catch {
    return "";
  }
}
function remoteStamp(path) {
  return diskOf(path).stat(path, { bigint: true }).then(({ ino, ctimeMs, mtimeMs }) => stampFrom(Number(ino), Math.max(Number(ctimeMs), Number(mtimeMs))), () => "");
}
async function readEntry(disk, path) {
  const stats = await disk.lstat(path, { bigint: true });
  if (stats.isSymbolicLink()) return { type: "link", target: await disk.readlink(path) };
  return { type: stats.isDirectory() ? "folder" : stats.isFile() ? "file" : stats.isSocket() ? "socket" : "other", inode: String(stats.ino) };
}
async function readSmallFile(disk, path) {
  const fd = await disk.open(path, import_node_fs52.constants.O_RDONLY | import_node_fs52.constants.O_NOFOLLOW | import_node_fs52.constants.O_NONBLOCK);
  try {
    const { size } = await disk.fstat(fd);
    if (size > LIMITS.mixedFileBytes) return void 0;
    const bytes = Buffer.alloc(size);
    return bytes.subarray(0, await disk.read(fd, bytes, 0, size, 0));
  } finally {
    await disk.close(fd);
  }
}
var WatchedFiles = class {
  version = 0;
  unresponsive = /* @__PURE__ */ new Set();
  cache = /* @__PURE__ */ new Map();
  remoteCheckedAt = 0;
  checkingRemote = false;
  names(folder) {
    return this.read(folder, "/", folder, async (disk) => (await disk.readdir(folder, { withFileTypes: true })).map(({ name }) => name));
  }
  entry(path) {
    if (path === "/" || remoteMountOf(path) === path) return Promise.resolve({ type: "folder", inode: "" });
    return this.read(import_node_path42.posix.dirname(path), import_node_path42.posix.basename(path), path, (disk) => readEntry(disk, path));
  }
  content(file) {
    return this.read(file, "", file, (disk) => readSmallFile(disk, file));
  }
  async refresh() {
    const remote = [];
    for (const [path, cached] of this.cache) {
      if (cached.isRemote) remote.push([path, cached]);
      else if (cached.stamp === void 0 || cached.stamp !== localStamp(path)) this.forget(path);
    }
    if (remote.length === 0 || this.checkingRemote || import_node_perf_hooks2.performance.now() - this.remoteCheckedAt < LIMITS.secretRecheckMs) return;
    await settlesWithin(this.refreshRemote(remote), LIMITS.secretRecheckWaitMs);
  }
  mountsChanged(before, after) {
    const [old, current] = [before, after].map((mounts) => mounts.map((mount) => JSON.stringify(mount)));
    const changed = [...before.filter((_, at) => !current.includes(old[at])), ...after.filter((_, at) => !old.includes(current[at]))];
    for (const { point } of changed) this.forgetBelow(point);
  }
  async refreshRemote(remote) {
    this.checkingRemote = true;
    for (const [path, cached] of remote) {
      const stamp = await cached.stamp;
      if (stamp === void 0 || stamp !== await remoteStamp(path)) this.forget(path);
    }
    this.remoteCheckedAt = import_node_perf_hooks2.performance.now();
    this.checkingRemote = false;
  }
  forget(path) {
    this.cache.delete(path);
    this.version++;
  }
  forgetBelow(folder) {
    for (const path of this.cache.keys()) if (isInside(folder, path)) this.cache.delete(path);
    this.version++;
  }
  read(watched, key, path, load) {
    let cached = this.cache.get(watched);
    if (!(cached == null ? void 0 : cached.reads.has(key))) {
      const mount = remoteMountOf(path);
      if (mount !== void 0 && this.unresponsive.has(mount)) return Promise.resolve(void 0);
      const isRemote2 = mount !== void 0;
      cached != null ? cached : cached = { stamp: isRemote2 ? remoteStamp(watched) : localStamp(watched), isRemote: isRemote2, reads: /* @__PURE__ */ new Map() };
      this.cache.set(watched, cached);
      const loading = Promise.resolve(cached.stamp).then(() => load(diskOf(path))).catch(() => void 0);
      cached.reads.set(key, isRemote2 ? this.withinDeadline(mount, loading) : loading);
    }
    return cached.reads.get(key);
  }
  async withinDeadline(mount, loading) {
    if (await settlesWithin(loading, LIMITS.secretSearchMs)) return loading;
    this.unresponsive.add(mount);
    void loading.then(() => {
      this.unresponsive.delete(mount);
      this.forgetBelow(mount);
    });
    return void 0;
  }
};
var Secrets = class {
  facts;
  files = new WatchedFiles();
  known = /* @__PURE__ */ new Map();
  version = 0;
  mountinfo = "";
  constructor(facts) {
    this.facts = facts;
  }
  async hiding(policy) {
    const { hidden, credentials, revealed, windowsHome, roots = [], sockets = [] } = policy;
    const mountinfo = readMountinfo();
    if (mountinfo !== this.mountinfo) this.files.mountsChanged(parseMounts(this.mountinfo), parseMounts(mountinfo));
    this.mountinfo = mountinfo;
    await this.files.refresh();
    if (this.version !== this.files.version || this.known.size >= LIMITS.secretPolicies) this.known.clear();
    this.version = this.files.version;
    const key = JSON.stringify([hidden, credentials, revealed, windowsHome, roots, sockets]);
    if (!this.known.has(key)) this.known.set(key, this.search(policy, roots, sockets));
    return this.known.get(key);
  }
  async search(policy, roots, sockets) {
    const { facts, files } = this;
    const mounts = parseMounts(this.mountinfo);
    const context = { facts, files, mounts, drives: new Drives(mounts, facts.automount) };
    const secrets = await findSecrets(context, { ...policy, opened: [...roots, ...sockets] });
    const existing = [];
    for (const secret of secrets) if (await files.entry(secret.path)) existing.push(secret);
    return new Hiding(context.drives, secrets, existing, await planLayout(context, existing, roots));
  }
};
var Guest = class {
  handlers;
  facts = readFacts();
  secrets = new Secrets(this.facts);
  store = new Store();
  sandboxes = new Sandboxes(this.facts, this.store);
  changes = new ChangeQueue(this.sandboxes, this.store);
  parked = false;
  stopping;
  constructor() {
    const { facts, store, sandboxes, changes } = this;
    const launcher = new Launcher(sandboxes, store);
    const environments = new Environments(facts, store, launcher);
    const shells = new Shells();
    const commands = new Commands({ facts, store, sandboxes, launcher, environments, shells });
    const reader = new Reader(facts, sandboxes);
    this.handlers = { hello: async ({ host, temps }) => {
      await store.open(host, temps);
      return { value: { ...facts, spillFolder: store.spillRoot, absentPrograms: absentPrograms() } };
    }, grant: async (params) => {
      const grant = await resolveGrant(params);
      return { value: { ...grant, exposing: grant.roots.find((root) => exposes(root, facts)) } };
    }, examine: async (params) => ({ value: examineCandidate(params, facts, await this.secrets.hiding(params.secrets)) }), revoke: ({ workspace, path }) => sandboxes.revoke(workspace, path).then(() => ({ value: null })), caches: async (params) => ({ value: await sandboxes.caches.report(params, () => sandboxes.endCleared()) }), resolve: (params) => reader.resolve(params), stat: (params) => reader.stat(params), read: (params) => reader.read(params), list: (params) => reader.list(params), names: (params) => reader.names(params), permit: (params) => changes.permit(params), write: (params, request) => environments.guard(params.caller).then(() => changes.write(params, request, () => environments.umask(params.login))), remove: (params) => changes.remove(params), watch: (params, request) => watch2(sandboxes.view(params.caller), params, request), spawn: (params, request) => environments.guard(params.caller).then(() => commands.run(params, request)), review: async (params) => ({ value: shells.review(params) }), spill: ({ caller, name }, request) => receiveSpill(`${store.prepare(caller).ownSpill}/${name}`, request), endSession: async ({ session, heir, released }) => {
      await Promise.all([commands.endSession(session), store.endSession(session), sandboxes.leave(session, heir)]);
      await Promise.all([store.removeSpills(session), sandboxes.endUsing(released)]);
      await store.removeTemps(released);
      return { value: null };
    }, park: async () => {
      this.parked = sandboxes.empty && store.userSessionTags().every((tag) => taggedProcesses(tag).length === 0);
      return { value: { parked: this.parked, kept: store.tempsWithFiles() } };
    } };
  }
  stop() {
    var _a3;
    (_a3 = this.stopping) != null ? _a3 : this.stopping = (async () => {
      await Promise.all([this.changes.settled(), endTagged(this.store.tag)]);
      await this.sandboxes.endAll();
      if (!this.parked || this.store.tempsWithFiles().length === 0) await this.store.remove();
    })();
    return this.stopping;
  }
};
process.title = "dsh-guest";
(0, import_node_fs53.writeFileSync)("/proc/self/comm", process.title);
var guest = new Guest();
var stop = (error) => {
  if (error instanceof Error) process.stderr.write(`${error.stack}
`);
  void guest.stop().finally(() => process.exit(error instanceof Error ? 1 : 0));
};
process.stdin.on("end", stop).on("error", stop);
process.stderr.on("error", () => {
});
process.on("SIGHUP", stop).on("SIGTERM", stop).on("uncaughtException", stop);
process.stdout.write(HANDSHAKE);
serve({ input: process.stdin, output: process.stdout }, guest.handlers, stop);
