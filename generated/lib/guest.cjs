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
var import_node_fs74 = require("fs");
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
var ERRORS = { SANDBOX_CACHES_USAGE: { message: '`/posix caches` does not take "{words}".', remedy: "Use `/posix caches`, `/posix caches clear` or `/posix caches clear all`." }, SANDBOX_CACHES_NO_DISTRO: { message: "This session is not in a distro, so it has no home layer.", remedy: "Run the command in a session on a WSL folder." }, SANDBOX_CACHES_UNUSABLE: { message: "The home layers cannot be kept in {path}, which belongs to another user or cannot be made.", remedy: "Remove it, or make room for it. Until then your home is read-only in the sandbox." }, LAYER_USAGE: { message: '`/posix {command}` does not take "{words}".', remedy: "Use `/posix changes`, `/posix keep [--force] PATH` or `/posix drop PATH`, with one path as `/posix changes` lists it." }, LAYER_NO_CHANGE: { message: "This workspace's home layer holds no change to {path}.", remedy: "Use a path that `/posix changes` lists." }, LAYER_KEEP_NEWER: { message: "Nothing was applied, because your own copy is newer or in use: {paths}.", remedy: "To replace it all the same, run `/posix keep --force {path}`. To go on with yours, run `/posix drop {path}`." }, LAYER_KEEP_LINK: { message: "Nothing was applied, because {link} is a link to {target}, and your own programs would read and write that in its place.", remedy: "If that is meant, run `/posix keep --force {path}`." }, LAYER_KEEP_SETTING: { message: "Nothing was applied, because it changes {setting}, which decides what your shell or your services run.", remedy: "If you have read the change and trust it, run `/posix keep --force {path}`." }, LAYER_KEEP_PROTECTED: { message: "Nothing was applied, because it would remove or replace {protected}, which confined commands may not change.", remedy: "Discard the change with `/posix drop {path}`, or make it in your terminal." }, LAYER_KEEP_FAILED: { message: "{file} could not be applied: {detail}. The layer still holds the whole change.", remedy: "Remove the cause, and run `/posix keep {path}` again." }, FILE_PATCH_MISMATCH: { message: 'cannot patch "{path}": the hunk at line {line} of the patch does not match the file ({stage}).', remedy: "Read the file, then write the hunk again.", reportAs: "FS_PATCH_MISMATCH" }, FILE_PATCH_UNAVAILABLE: { message: 'cannot patch "{path}": this harness has no patch engine ({detail}).', remedy: "Use the edit tool.", reportAs: "FS_IO_ERROR" }, FILE_SAME_TARGET: { message: 'cannot move "{path}": the destination is the same file', reportAs: "FS_SAME_TARGET" }, FILE_RANGE_INVALID: { message: 'cannot read "{path}": offset {offset} and length {length} must be whole numbers, zero or more', reportAs: "FS_IO_ERROR" }, WSL_CONTROL_UNSUPPORTED: { message: "Program {program} was not started: it asks for a control pipe, which a process in a distro does not get.", remedy: "Talk to it over stdin and stdout, or start it with the root subprocess provider." }, WSL_FOLDER_UNREACHABLE: { message: "{path} cannot be a working directory: it is private to the sandbox, as /tmp is, or outside distro {distro}.", remedy: "Choose another folder, or give this one as the workdir of a command." }, WSL_FOLDER_MISSING: { message: "{path} cannot be a working directory: it is not a folder.", remedy: "Create the folder, or choose another.", reportAs: "WORKING_DIRECTORY_NOT_FOUND" }, HARNESS_TOO_OLD: { message: "On harness {version} the plugin runs nothing, since that harness lets a confined command call its web API and widen its own sandbox. Sessions on Windows folders keep the harness's own tools.", remedy: "Upgrade the harness to 0.2, with `npm install --global @deepseek-ai/dsh@latest`, and restart it." }, HARNESS_MEMBER_MISSING: { message: "Harness {version} lacks {members}, so a session in a WSL distro cannot work. Sessions on Windows folders are not affected.", remedy: "If the profile disables its row, enable that. Otherwise upgrade the plugin, or use one of these versions of the harness: {known}." }, HARNESS_FEATURE_MISSING: { message: "Harness {version} lacks {members}, so what the plugin does with that is off.", remedy: "The reference page on the harness says what each is for. If the profile disables its row, enable that. Otherwise upgrade the plugin." }, HARNESS_FAULT: { message: "The plugin failed on harness {version}: {detail}.", remedy: "Upgrade the plugin, or report it with the output of `/posix doctor`." }, HARNESS_UNTRIED: { message: "Harness {version} has not been tried with this plugin, which knows {known}.", remedy: "It may well work. Inside a session, /posix with the word doctor also looks for each part of the harness that the plugin needs." }, HARNESS_WARNED: { message: "The plugin logged: {text}", remedy: "If that has been mended since, a restart clears this line." }, CLI_USAGE: { message: "{problem}", remedy: "Add --help for the commands and flags." }, HARNESS_UNSUPPORTED: { message: "The harness is {version}, and the plugin needs {range}.", remedy: "Install a version of the harness in that range, or upgrade the plugin." }, PROFILE_LAYER_MISSING: { message: "The plugin is not a layer of profile {profile}.", remedy: "Run `dsh plugin --profile {profile} add ./dsh-posix-env-VERSION.tgz` in the folder of the plugin's tarball, then `/posix setup`, and restart the harness." }, PROFILE_ROWS_DISABLED: { message: "These rows are disabled, so sessions in a distro lack tools: {rows}.", remedy: "Remove `disabled` from their overrides in {path}." }, PROFILE_UNREADABLE: { message: "Cannot read {path}: {detail}.", remedy: "Correct the file, and save it as UTF-8. The harness does not start until then." }, PROFILE_KEY_INVALID: { message: "Key {key} of row {row} in {path} must be {expected}.", remedy: "Correct it. The harness does not start until then." }, PROFILE_EXPRESSION_FAILED: { message: "The !!js expression for {key} of row {row} in {path} cannot be worked out here ({detail}), so the default is assumed.", remedy: "Write a plain value, or an expression that uses only `process`." }, OLDER_PLUGIN_PRESENT: { message: "{plugin} is still in profile {profile}, and its rows clash with this plugin's.", remedy: "Run `dsh plugin --profile {profile} remove {plugin}`." }, OLDER_PLUGIN_OVERRIDE: { message: "The override of row {row} in {path} names {name}, so the harness skips it.", remedy: "Delete its `name` line. Its id and keys can stay." }, OLDER_PLUGIN_ROW: { message: "Row {row} in {path} belongs to an older plugin.", remedy: "Delete that entry." }, WSL_DISTROS_MISSING: { message: "WSL has no usable distro.", remedy: "Run `wsl --install -d Ubuntu`, then `/posix setup`. To use win_bash alone, disable row wsl." }, WSL_VERSION_1: { message: "Distro {distro} runs on WSL 1, where the sandbox cannot work.", remedy: "Convert it with `wsl --set-version {distro} 2`." }, LOGIN_UNUSABLE: { message: "Commands do not get the login environment: {detail}.", remedy: "Mend the startup file that waits or exits, raise the key loginTimeoutMs of row wsl-shell, or set its loginShell to false." }, SANDBOX_LOOSENED: { message: "The profile loosens the sandbox: {keys}.", remedy: "If that is not meant, remove those keys from the profile's layer." }, CHECK_TIMEOUT: { message: "The check did not finish within {ms} ms.", remedy: "Run `wsl --shutdown`, then `/posix doctor` again." }, CHECK_FAILED: { message: "The check went wrong: {detail}", remedy: "Report it with the output of `/posix doctor --self-test`." }, SELF_TEST_NOWHERE: { message: "No distro was tested, because none is running.", remedy: "Run `/posix doctor --self-test --distro {distro}`." }, SELF_TEST_SHARE_UNREADABLE: { message: "Windows cannot read {path}: {detail}.", remedy: "Run `wsl --shutdown` and try again, or correct the key shareRoots of row wsl-session." }, SELF_TEST_ALLOWED: { message: "This was allowed, as the profile sets {keys}.", remedy: "To have it refused, remove that from the profile's layer." }, SELF_TEST_SANDBOX_OPEN: { message: "The sandbox allowed this, and should not have.", remedy: "Do not rely on the sandbox in this distro, and report it with the output of `/posix doctor --self-test`." }, SETUP_BY_MODEL: { message: "Set-up installs packages as root, so it does not run from a model's shell.", remedy: "Ask the user to type `/posix setup`, or to run this command in their own terminal." }, SETUP_MANAGER_MISSING: { message: "Distro {distro} has none of {managers}.", remedy: "Install {packages} by the distro's own means, then run `/posix setup --distro {distro}`." }, SETUP_INSTALL_FAILED: { message: "`{command}` failed in distro {distro} ({status}): {detail}", remedy: "Mend the distro's network or package sources in `wsl -d {distro} -u root`, then run `/posix setup --distro {distro}` again." }, SETUP_NODE_TOO_OLD: { message: "The nodejs package of distro {distro} is installed, but gives no Node.js 12.22 or later.", remedy: "Upgrade the distro, or install a newer Node.js with a version manager such as nvm. Then run `/posix setup --distro {distro}`." }, SETUP_BUSY: { message: "Another set-up is running.", remedy: "Wait for it to end." }, DOCTOR_INSIDE_WSL: { message: "This runs inside a distro, so it cannot see the harness on Windows.", remedy: "Run it in PowerShell or the Command Prompt." }, PROFILE_KEY_UNKNOWN: { message: "Key {key} of row {row} in {path} is unknown, so it is ignored.", remedy: "Correct or remove it. The nearest key: {nearest}." }, PROFILE_KEY_MISPLACED: { message: "Key {key} of row {row} in {path} stands beside `id`, so it is ignored.", remedy: "Put it under `config`." }, PROFILE_KEYS_LOST: { message: "Row {row} has lost these keys of its entry in {earlier}: {keys}. A later entry, in {path}, replaces its whole config.", remedy: "Keep one entry for the row, with all its keys." }, PROFILE_ROW_UNKNOWN: { message: "The override in {path} names row {row}, which the plugin does not have.", remedy: "If {nearest} is meant, correct the id." }, PROFILE_ROWS_DROPPED: { message: "The override of row wsl in {path} replaces its rows, and leaves out {rows}.", remedy: "Remove its `config`, and override each row by its own id." }, PROFILE_SWAP_BROKEN: { message: "Row {row} takes the place of row {stock}, but both are disabled.", remedy: "In the profile layer, remove `disabled` from row {stock}. It then runs whenever row {row} is off." }, FILE_PATH_EMPTY: { message: "file_path must be a non-empty string", reportAs: "FS_NOT_FOUND" }, FILE_NOT_FOUND: { message: 'cannot {verb} "{path}": not found', reportAs: "FS_NOT_FOUND" }, FILE_PARENT_NOT_DIRECTORY: { message: 'cannot {verb} "{path}": a parent path segment is not a directory', reportAs: "FS_NOT_FOUND" }, FILE_NOT_DIRECTORY: { message: 'cannot list "{path}": not a directory', reportAs: "FS_NOT_DIRECTORY" }, FILE_NOT_REGULAR: { message: 'cannot {verb} "{path}": not a regular file', reportAs: "FS_NOT_REGULAR_FILE" }, FILE_BINARY: { message: 'cannot {verb} "{path}": binary file', reportAs: "FS_NOT_TEXT" }, FILE_NOT_UTF8: { message: 'cannot {verb} "{path}": invalid UTF-8 text', reportAs: "FS_NOT_TEXT" }, FILE_TOO_LARGE: { message: 'cannot {verb} "{path}": {bytes} bytes exceeds the {limit}-byte limit.', remedy: "Work on it with a command, such as head, grep or sed.", reportAs: "FS_TOO_LARGE" }, FILE_PERMISSION_DENIED: { message: 'cannot {verb} "{path}": permission denied.', remedy: "Check the owner and mode of the file and its folder; a read-only file needs `chmod u+w` first.", reportAs: "FS_PERMISSION_DENIED" }, FILE_SYSTEM_READ_ONLY: { message: 'cannot {verb} "{path}": the file system is mounted read-only.', remedy: "Choose another place, or mount it writable.", reportAs: "FS_PERMISSION_DENIED" }, FILE_DISK_FULL: { message: 'cannot {verb} "{path}": no space left on the disk, and the file is unchanged.', remedy: "Free some space, then retry.", reportAs: "FS_IO_ERROR" }, FILE_IO_ERROR: { message: 'cannot {verb} "{path}": {detail}', reportAs: "FS_IO_ERROR" }, FILE_MASKED: { message: `cannot use "{path}": it lies in the distro's own /tmp or /run, or a like folder of which the sandbox has another.`, remedy: "Ask the user to copy it into the workspace, or copy it to $TMPDIR by a command with full access.", reportAs: "FS_NOT_FOUND" }, FILE_HARD_LINKED: { message: 'cannot write "{path}": a new file could not keep its owner or attributes, and writing into it would change its other hard links.', remedy: "Remove the file and write it again, or ask for full access for this one call.", reportAs: "FS_PERMISSION_DENIED" }, FILE_MOUNT_UNRESPONSIVE: { message: "The file system at {mount} has not answered for {ms} ms.", remedy: "Work on other files until it is back, or ask the user to mount it again.", reportAs: "FS_IO_ERROR" }, FILE_OUTSIDE_DISTRO: { message: 'cannot use "{path}": it is on a Windows drive or in another distro, and this session works in {distro}.', remedy: "{remedy}, or set restrictToDistro to false in row wsl-fs.", reportAs: "FS_PERMISSION_DENIED" }, FILE_SANDBOX_DENIED: { message: 'cannot write "{path}": file access denied under {mode} mode. {remedy}', reportAs: "FS_SANDBOX_DENIED" }, FILE_HIDDEN: { message: 'cannot use "{path}". {reason}.', reportAs: "FS_PERMISSION_DENIED" }, FILE_LOCKED: { message: 'cannot change "{path}": another harness is replacing it, and does not finish. The file was not touched.', remedy: "Resume or close that harness, or remove {lock}.", reportAs: "FS_IO_ERROR" }, FILE_STALE: { message: 'cannot {verb} "{path}": file changed since it was read', reportAs: "FS_STALE_VERSION" }, FILE_GONE: { message: 'cannot {verb} "{path}": file no longer exists', reportAs: "FS_STALE_VERSION" }, FILE_NOT_OBSERVED: { message: 'cannot overwrite existing "{path}" without reading it first', reportAs: "FS_NOT_OBSERVED" }, FILE_EDIT_EMPTY: { message: "old_string must be a non-empty string", reportAs: "FS_EDIT_NOT_FOUND" }, FILE_EDIT_NOT_FOUND: { message: 'old_string was not found in "{path}"', reportAs: "FS_EDIT_NOT_FOUND" }, FILE_EDIT_AMBIGUOUS: { message: 'old_string matched {count} times in "{path}"; provide a more specific old_string or set replace_all to true', reportAs: "FS_AMBIGUOUS_EDIT" }, FILE_ABORTED: { message: "{verb} aborted", reportAs: "FS_ABORTED" }, GRANT_USAGE: { message: "That needs one path.", remedy: "Type `/posix allow [--read] [--everywhere] PATH`, `/posix allow --env NAME`, `/posix revoke PATH` or `/posix revoke --all`." }, GRANT_NO_SANDBOX: { message: "This session does not work in a distro, or the rows of group wsl are disabled.", remedy: "Type it in a session on a WSL folder." }, GRANT_NOT_FOUND: { message: "There is no folder or socket at {path}, and no folder was made there.", remedy: "Check the path. For a socket, start its server first." }, GRANT_IS_A_FILE: { message: "{path} is a file that is not hidden, and only a folder can be made writable.", remedy: "Name its folder. For the file tools to read a file on a Windows drive, type `/posix allow --read {path}`." }, GRANT_TOO_WIDE: { message: "{path} is a part of what the sandbox is made of, and cannot be opened as a whole.", remedy: "Name one folder or socket inside it, or switch the session to danger-full-access." }, GRANT_BEHIND_LINK: { message: "{path} leads through a symbolic link that a confined command could have made.", remedy: "Look at where it leads, and name that path instead." }, GRANT_UNKNOWN: { message: "{path} is not among this workspace's grants.", remedy: "`/posix allow` lists them." }, GRANT_STILL_OPEN: { message: "Still open through {source}: {path} has no grant of its own.", remedy: "Revoke the grant that covers it, or take the entry out of the profile." }, GRANT_SEVERAL_PATHS: { message: 'Nothing exists at "{text}", which may be several paths.', remedy: "Name one path at a time. Put a new folder's path in double quotes if it has a space." }, GRANT_NOT_LITERAL: { message: 'Nothing exists at "{text}". No wildcard is expanded here, and no variable but $HOME.', remedy: "Type the folder's own path, which covers all that is in it. If that really is its name, make it first." }, GRANT_IN_WORKSPACE: { message: "{path} does not exist, and would lie in the workspace, which needs no grant.", remedy: "For a folder elsewhere, start its path with / or ~/. For a variable, type `/posix allow --env NAME`." }, GRANT_NOT_WRITABLE: { message: "A grant would not help: your Linux user cannot write {path}, even outside the sandbox.", remedy: "Name a folder that you own, or change this one's owner with sudo in a terminal first." }, GRANT_GUARDED: { message: "A grant would not help: {path} holds the harness's settings, and stays read-only.", remedy: "Change it yourself, or approve a single call with full access." }, GRANT_CREDENTIALS: { message: "{path} stays hidden: it holds the harness's own credentials, with which a command could grant itself anything.", remedy: "Keep what the command needs in another file." }, GRANT_BAD_VARIABLE: { message: '"{name}" is not the name of a variable.', remedy: "Name one variable, without its value, such as `/posix allow --env NPM_TOKEN`." }, GRANT_HIDDEN: { message: "A grant to write would not help: the profile's hiddenPaths hides {path}.", remedy: "Reveal it first, with `/posix allow {path}`." }, PICKER_PATH_INCOMPLETE: { message: '"{path}" is not a complete path.', remedy: "Type a Windows path, a path on a distro's share, or a Linux path that starts with / or ~." }, PICKER_NO_DISTRO: { message: "The path names no distro, and the preferred one ({distro}) cannot be used. Usable distros: {usable}.", remedy: "Choose a distro from the list, or set the key preferredDistro of row directory-picker-wsl. If there is none, run `wsl --install`, then `/posix setup`." }, PICKER_TIMEOUT: { message: '"{path}" gave no answer within {ms} ms.', remedy: "Try again, as a distro may still be starting. If WSL hangs, as it can after sleep, run `wsl --shutdown`." }, PICKER_NAME_INVALID: { message: '"{name}" is not a name for a folder.', remedy: "Give one name, without slashes." }, PICKER_NOT_A_FOLDER: { message: "The list of drives and distros is not a folder.", remedy: "Open one of them first." }, PICKER_FOLDER_EXISTS: { message: "{path} already exists.", remedy: "Open it, or choose another name." }, PICKER_CREATE_FAILED: { message: "Cannot create {path}: {detail}.", remedy: "Choose a folder that the distro's default user may write." }, TERMINAL_NOT_A_SHELL: { message: "No terminal was opened in WSL distro {distro}: {program} is a sandbox's runner, or cannot be told from one, and a terminal in a distro cannot be confined.", remedy: "An agent should use the bash tool. For a terminal of your own, ask for a plain shell, and choose the Linux one with the key shell of row subprocess-wsl." }, TERMINAL_WSL_MISSING: { message: "No terminal was opened: {detail}.", remedy: "Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row subprocess-wsl. Then run `/posix setup`." }, TERMINAL_FOLDER_MISSING: { message: "No shell was started, because {path} is not a folder that it can enter in distro {distro}.", remedy: "Restore the folder, or open a session on another." }, TERMINAL_SHELL_MISSING: { message: "Distro {distro} does not have the terminal's shell.", remedy: "Install it, or correct the key shell of row subprocess-wsl. For bash, run `/posix setup --distro {distro}`." }, WSL_CONTAINER_ENGINE: { message: "{distro} is the distro in which a container tool keeps its engine. That tool replaces it at each upgrade, so it is no place for a project.", remedy: "Choose a distro of your own. `wsl --install -d Ubuntu` adds one." }, PICKER_CHOOSE_FOLDER: { message: "No folder is chosen yet.", remedy: "Choose a distro or a drive, then a folder in it, and press Open." }, PAGE_BAD_CALL: { message: "The page's call {name} was not understood: {detail}.", remedy: "Reload the page, which may be older than the plugin." }, PAGE_NO_SESSION: { message: "There is no session {id} with a folder.", remedy: "Open another session." }, PAGE_NO_DISTRO: { message: "This session is on a Windows folder, so it has no sandbox in a distro.", remedy: "Open a session on a distro's folder." }, SETTING_NOT_EDITABLE: { message: "The key {key} of row {row} cannot be saved from the form.", remedy: "Switch that row on, or set the key in the profile's cordis.patch.yml." }, STATUS_USAGE: { message: "`/posix status` takes no arguments, but got: {words}.", remedy: "Type it alone." }, STOP_UNKNOWN: { message: "Nothing was stopped: {word} is not the PID or the port of a process of this workspace.", remedy: "`/posix status` lists them. `/posix stop` alone stops them all." }, STOP_AMBIGUOUS: { message: "Nothing was stopped: {word} fits more than one process.", remedy: "Name its port with a colon, as in `/posix stop :3000`, or press Stop in the panel." }, SANDBOX_SHARED_FILES: { message: "Nothing was run, because {count} writable files, such as {path}, have a hard link outside the workspace and could not be replaced by copies.", remedy: "Free some disk space, make their folders writable, or delete the files in a call with full access.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_NOT_INSTALLED: { message: "Nothing was run, because distro {distro} has no bubblewrap to confine it.", remedy: "Run `/posix setup --distro {distro}`, or install the distro's bubblewrap package. No restart is needed.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_NEEDS_WSL2: { message: "Nothing was run, because distro {distro} runs on WSL 1, where bubblewrap cannot work ({detail}).", remedy: "Convert it with `wsl --set-version {distro} 2`.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_NEEDS_NAMESPACES: { message: "Nothing was run, because distro {distro} does not let bubblewrap make user namespaces ({detail}).", remedy: "As root, raise the sysctl user.max_user_namespaces above 0, and set kernel.apparmor_restrict_unprivileged_userns to 0 where it exists.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_NEEDS_UTIL_LINUX: { message: "Nothing was run, because the sandbox needs {program} in distro {distro}.", remedy: "Install the distro's util-linux package, and on Debian or Ubuntu also mount. No restart is needed.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_FAILED: { message: "Nothing was run, because bubblewrap failed in distro {distro} ({detail}).", remedy: "Upgrade the distro's bubblewrap package, or run `/posix doctor`.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_ROOT_MOVED: { message: "Nothing was run, because the writable folder {path} is missing or leads through a symbolic link that was not there when it was granted.", remedy: "Put the real folder back, or open a new session on the folder that you mean.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_ROOT_UNSAFE: { message: "Nothing was run, because making {path} writable would let a command replace the system's programs in {folder}.", remedy: "Open a narrower folder, work as a user other than root, or switch the session to danger-full-access.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_LOST: { message: "The sandbox in distro {distro} was killed or stopped from outside ({detail}), and its processes have ended.", remedy: "Run the command again if it is safe to; the next call starts a new sandbox." }, WSL_LIMIT_REACHED: { message: "Nothing was run, because distro {distro} is out of processes, open files, memory or disk space ({detail}).", remedy: "Stop jobs or servers that are not needed, free some space, or raise the user's `ulimit`, and try again." }, GRANTS_UNREADABLE: { message: "Nothing was run, because this workspace's grants in {file} cannot be read: {detail}.", remedy: "Mend that file, or delete it and grant again with `/posix allow`.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_HIDES_TOO_MUCH: { message: "Nothing was run, because hiding {path} would also hide {needed}, without which no command can work.", remedy: "In hiddenPaths of row wsl-shell, name the files and folders inside it instead.", reportAs: "SANDBOX_UNAVAILABLE" }, SANDBOX_KERNEL_OLD: { message: "Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes Landlock on Linux 6.12 or later, and the kernel is {kernel}.", remedy: "Run `wsl --update`, then `wsl --shutdown`. Setting `network: false` in row wsl-shell closes them too." }, SANDBOX_NEEDS_PERL: { message: "Confined commands in {distro} can reach abstract Unix sockets that other programs made, as X11 and D-Bus may. Closing them takes perl or python3, and the distro has neither.", remedy: "Install perl with the distro's package manager." }, SHELL_NUL: { message: "Nothing was run, because {parameter} holds a NUL character, which bash cannot represent.", remedy: "To produce one, write printf '\\0'." }, SHELL_COMMAND_TOO_LARGE: { message: "The command was not run, because it has {bytes} bytes and the limit is {limit}.", remedy: "Write the content to a file and run that." }, SHELL_WORKDIR: { message: 'The command was not run, because workdir "{workdir}" is not a folder that can be entered. The shell is still in {cwd}.', remedy: "Give an existing folder, or omit workdir." }, SHELL_START_FAILED: { message: "The command was not run, because bash did not start: {detail}", remedy: "Call again, and if that fails, ask the user to run `/posix doctor`." }, SHELL_DISPOSED: { message: "The command was not run, because its shell was closed by the end of the session or a reload of the plugin.", remedy: "Call again." }, LSP_NO_SERVER: { message: 'No language server in distro {distro} handles "{path}".', remedy: "Use grep and read. The user can add a server for this extension to an lsp-stdio row.", reportAs: "LSP_UNAVAILABLE" }, LSP_SERVER_MISSING: { message: "Language server {server} was not started: distro {distro} has no program {program} on the login shell's PATH.", remedy: "Install it in the distro, and call lsp again.", reportAs: "LSP_UNAVAILABLE" }, PROJECT_FILE_INVALID: { message: "{path} in distro {distro} was not loaded: {detail}", remedy: "Mend the file, which must be a JSON object in UTF-8, and start a new session." }, PROJECT_NEEDS_SANDBOX: { message: "The project's hooks and MCP servers were not run: they run only confined, and the sandbox is off.", remedy: "Set sandbox to true in row wsl-shell, or projectTooling to false in row wsl-session." }, PROJECT_NOT_TRUSTED: { message: "The hooks and MCP servers of {folder} were not run: they are not trusted, and this session cannot ask. They are {names}.", remedy: "Open the folder in the web page and trust them there, or set projectTooling to true in row wsl-session." }, TRUST_UNREADABLE: { message: "The project's hooks and MCP servers were not run: your answers in {file} cannot be read ({detail}).", remedy: "Update the plugin if a later release wrote that file. Otherwise delete it, and answer again." }, TRUST_LIST_CHANGED: { message: "Nothing was trusted: the project's hooks or MCP servers have changed since they were shown.", remedy: "Read the new list, and trust it if you agree." }, TRUST_USAGE: { message: '/posix trust does not take "{words}".', remedy: "Use /posix trust to list, /posix trust yes to run, or /posix trust no to stop." }, TRUST_NO_DISTRO: { message: "This session does not work in a WSL distro, so the plugin runs none of its project's hooks and MCP servers.", remedy: "Use this command in a session on a distro's folder. If this is one, run `/posix doctor`." }, HOOK_FAILED: { message: "The hooks of {path} had a fault: {detail}", remedy: "If the file is at fault, mend it and run /posix trust." }, HOOK_OUTSIDE_ITS_DISTRO: { message: "The hooks of {path} were not run: that file is in distro {distro}, where an agent can edit it, and this session works elsewhere.", remedy: "Keep the hooks of other sessions in a file on Windows, with a row of its own." }, HOOK_DISTRO_UNAVAILABLE: { message: "The hooks of {path} were not run: they belong in distro {distro}, and the rows of group wsl are reloading or disabled.", remedy: "Run `/posix doctor`." }, HOOK_BRIDGE_MISSING: { message: "The hooks of {path} were not loaded: the harness's plugin {plugin} could not be imported ({detail}).", remedy: "Add that plugin to the profile, or set projectTooling to false in row wsl-session." }, MCP_SERVER_INVALID: { message: "MCP server {server} was not started in the distro: {detail}.", remedy: "Change its entry, and start a new session." }, MCP_SERVER_NOT_STARTED: { message: "MCP server {server} did not start in distro {distro}: {detail}", remedy: "Try its command with the bash tool, which has the same environment and sandbox. A new session starts it again." }, MCP_SERVER_SLOW: { message: "MCP server {server} in distro {distro} has not answered within {ms} ms.", remedy: "Its tools come when it does. If they do not, try its command with the bash tool." }, MCP_VARIABLE_MISSING: { message: "the login environment has no variable {variable}.", remedy: "Export it in a startup file. If its name suggests a secret, also run `/posix allow {variable}`." }, MCP_SERVER_ENDED: { message: "MCP server {server} ended in distro {distro}: {detail}", remedy: "Try its command with the bash tool, which has the same environment and sandbox." }, MCP_TOOL_REFUSED: { message: "Tool {tool} of an MCP server in the distro is not offered: {detail}.", remedy: "Rename the server, or mend the tool." }, MCP_SERVER_DOWN: { message: "Tool {tool} was not run: its MCP server belongs in distro {distro}, and does not offer it there.", remedy: "Try again. If it fails again, `/posix trust` says why the server did not start." }, ROW_NOT_MOVABLE: { message: "{name} was not moved into the distro: {detail}.", remedy: "In inDistro of row wsl-session, name the id of a hooks, mcp-client or lsp-stdio row, or an MCP server." }, WSL_TERMINAL_UNSUPPORTED: { message: "The terminal did not start in the distro: {detail}", remedy: "It needs bash, stty and util-linux's script. Install what is missing, or use the bash tool." }, AGENT_TERMINAL_UNRESPONSIVE: { message: "The terminal has ended, or has taken no input for {ms} ms.", remedy: "Close it, and open another." }, AGENT_TERMINAL_SIGNAL_REFUSED: { message: "{signal} was not sent: {detail}.", remedy: "To end the shell, close the terminal." }, BACKGROUND_UNAVAILABLE: { message: "The command was not run, because background jobs are not available: {reason}.", remedy: "Call again without run_in_background." }, SANDBOX_UNSUPPORTED: { message: "win_bash cannot be confined, so it does not run while this session is in {mode} mode.", remedy: "Use the pwsh tool, which is confined, or ask the user to switch the session to danger-full-access. For confined bash in WSL, the user can set routeWindowsFolders in row wsl-session." }, WIN_BASH_DISTRO_SESSION: { message: "win_bash runs on Windows, and this session works inside a WSL distro.", remedy: "Use the bash tool." }, WIN_BASH_INVALID_CALL: { message: "The command was not run, because {problem}.", remedy: "Correct the call and send it again." }, WIN_BASH_NUL_REDIRECT: { message: "The command was not run, because it redirects to nul. In bash that makes a real file, which Windows programs cannot delete.", remedy: "Write /dev/null instead." }, WIN_BASH_PATH_SPELLING: { message: '"{path}" is how bash spells a path. This tool would take it for another place, at the top of the current drive.', remedy: 'Use "{windowsPath}".' }, WIN_BASH_PLATFORM: { message: "win_bash is off, because its bash is built for Windows on x64 and this is {platform} on {arch}.", remedy: "Disable row win-bash to silence this. For bash on Windows folders through WSL, set routeWindowsFolders in row wsl-session." }, PAYLOAD_MISSING: { message: "win_bash is off, because this install does not include its bash.", remedy: "Run `/posix setup`. If you ran it in a terminal, restart the harness. Or, for bash through WSL, set routeWindowsFolders in row wsl-session." }, PAYLOAD_DAMAGED: { message: "The bash in {root} is not used, because it does not match its manifest ({count} in all, the first: {first}).", remedy: "Check whether an antivirus removed a file, run `/posix setup`, then restart the harness." }, PAYLOAD_DOWNLOAD_FAILED: { message: "The bash archive could not be read from {source}: {detail}.", remedy: "Set HTTPS_PROXY, or name a mirror or a local copy with --archive or the payloadArchive key of row win-bash." }, PAYLOAD_HASH_MISMATCH: { message: "Nothing was installed, because {source} has the SHA-256 {actual} and the pinned archive has {expected}.", remedy: "Use an exact copy of {url}." }, PAYLOAD_UNSAFE_ENTRY: { message: `Nothing was installed, because the archive's entry "{entry}" would leave its folder.`, remedy: "Pin an official archive of Git for Windows in payload/pin.json." }, PAYLOAD_NO_SHELL: { message: "Nothing was installed, because the archive has no {entry}.", remedy: "Pin the 64-bit .tar.bz2 of Git for Windows in payload/pin.json." }, PAYLOAD_INCOMPLETE: { message: "Nothing was installed, because the archive lacks files that are listed, or that the program in brackets imports: {files}.", remedy: "Bring payload/files.yaml in line with the archive that payload/pin.json names." }, PAYLOAD_LOW_INTEGRITY: { message: "{path} has a low integrity label, so Windows runs bash at that level, where it cannot write your files.", remedy: 'Run `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T` in PowerShell, or keep DSH_HOME outside the labelled folder.' }, OLDER_PLUGIN_BUNDLED: { message: "{bundle} in profile {profile} brings a win_bash of its own, as row {row}, which clashes with this plugin's.", remedy: "Keep the bundle, and add an entry with `id: {row}` and `disabled: true` to the profile's cordis.patch.yml." }, OLDER_PLUGIN_ROW_RENAMED: { message: "The keys that {path} gives row {row} do not reach this plugin, whose row is {successor}.", remedy: "Move its `config` to an entry with `id: {successor}` and no `name`. The keys are the same." }, WIN_BASH_NAME_TAKEN: { message: "Another plugin already provides a tool called win_bash.", remedy: "Run `/posix doctor`, which says how to remove or switch off an older one." }, WORKSPACE_START_SLOW: { message: "The project's files were not read: distro {distro} has not started within {ms} ms.", remedy: "Try again. If it still does not start, run `/posix doctor`." }, WORKSPACE_PROVIDER_MISSING: { message: "The project's files in distro {distro} were not read: the plugin's {provider} service is not running.", remedy: "Enable the rows of group wsl, or run `/posix doctor`." }, WORKSPACE_SEAM_MISSING: { message: "This harness lacks {member}, through which the plugin serves a distro's files.", remedy: "Update the plugin." }, WORKSPACE_HOST_GIT: { message: "Windows' git was not run in {path}: the session works in distro {distro}, and a repository there can make git run any program.", remedy: "Run git in the distro, as the changed-files card does." }, WSL_NOT_INSTALLED: { message: "Cannot start {path} in {folder}: {detail}.", remedy: "Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row wsl-shell. Then run `/posix setup`." }, WSL_UNRESPONSIVE: { message: "wsl.exe gave no answer for {ms} ms. A command that had started may have run in part, and is not repeated.", remedy: "The next call starts it again. If it still hangs, as it can after sleep, run `wsl --shutdown`." }, WSL_DISTRO_NOT_FOUND: { message: "There is no usable WSL distro named {distro}. Usable distros: {usable}.", remedy: "Open a folder in one of them, or install one with `wsl --install` and run `/posix setup`." }, WSL_NO_DEFAULT_DISTRO: { message: "No distro is named, and WSL's default ({distro}) cannot be used. Usable distros: {usable}.", remedy: "Set the key distro, or run `wsl --set-default <name>`. If there is none, run `wsl --install`, then `/posix setup`." }, WSL_USER_NOT_FOUND: { message: "Distro {distro} has no user {user}.", remedy: "Correct the user in the key workspaces of row wsl-session." }, WSL_NODE_MISSING: { message: "Distro {distro} has no Node.js 12.22 or later.", remedy: "Run `/posix setup --distro {distro}`, or install the distro's nodejs package." }, WSL_SYSTEM_NODE_MISSING: { message: "Distro {distro} has no system Node.js 12.22 or later. One of the user's own is not used, because loginShell is off or a sandboxed session could have changed it.", remedy: "Run `/posix setup --distro {distro}`, or install the distro's nodejs package." }, WSL_START_FAILED: { message: "wsl.exe failed for {subject} ({status}): {detail}", remedy: "Run `/posix doctor` to find the cause, and `/posix setup` for anything that is missing." }, WSL_CONNECTION_LOST: { message: "Distro {distro} stopped, or the plugin's process in it was killed ({status}). The call may have run in part, and is not repeated.", remedy: "The next call starts the distro again. Check what the call did before you repeat it." }, WSL_PROTOCOL_ERROR: { message: "The connection to the distro was dropped, because it carried {detail}. The call may have run in part, and is not repeated.", remedy: "The next call connects again. If it recurs, report it with the output of `/posix doctor`." }, WSL_FRAME_TOO_LARGE: { message: "A message of {bytes} bytes exceeds the limit of {limit} bytes between Windows and the distro.", remedy: "Work on a smaller part, or use a command inside the distro." }, WSL_GUEST_FAILED: { message: "Operation {op} failed inside the distro: {detail}", remedy: "Try again. If it recurs, report it with the output of `/posix doctor`." }, WSL_OPERATION_TIMEOUT: { message: "Operation {op} did not finish inside the distro within {ms} ms.", remedy: "Look for a mount that hangs, such as a network drive, and check the file before you repeat a change." }, WSL_SCRATCH_UNUSABLE: { message: "Cannot use the scratch folder {path} in the distro: {detail}.", remedy: "Free some disk space, or remove that folder." }, WSL_PROGRAM_MISSING: { message: "Distro {distro} has no program {program}.", remedy: "Run `/posix setup --distro {distro}`, or install it with the distro's package manager." }, WSL_SHELL_MISSING: { message: "Distro {distro} has no {shell} to run commands with.", remedy: "Run `/posix setup --distro {distro}` to install bash, or set the key shell of row wsl-shell to a shell that exists, such as /bin/sh." }, WSL_WORKDIR_MISSING: { message: "The command was not run, because {path} is not a folder that it can enter.", remedy: "Create the folder, or give another workdir." }, WSL_WORKSPACE_MISSING: { message: "The session's workspace {path} does not exist in the distro.", remedy: "Restore the folder, or open a session on another." }, WSL_PATH_UNREACHABLE: { message: "{path} is not a path in distro {distro} or on a Windows drive.", remedy: "Use a Linux path, or open a session on that folder." }, WSL_COMMAND_TOO_LARGE: { message: "The command was not run, because its {bytes} bytes exceed the limit of {limit}.", remedy: "Write the data to a file, and have the command read it." }, WSL_NUL_IN_TEXT: { message: "{what} holds a NUL character, which Linux cannot pass on.", remedy: "Remove it; in a command, write `printf '\\0'` instead." }, WSL_TOOL_UNAVAILABLE: { message: "Tool {tool} was not run: this session works in WSL distro {distro}, and the tool would act on Windows.", remedy: "Use bash and the file tools. If those are refused too, the plugin's rows are reloading or disabled: try again, or run `/posix doctor`." }, WSL_CLOSED: { message: "The call was ended, because the session or the plugin is closing.", remedy: "Call again once the plugin has reloaded." } };
var NOTICES = { layerChanged: "[private to this workspace's home layer: {paths}. The real home is unchanged, so the user's terminal does not see this, and a project that points there works only in the sandbox. The user can apply it with {commands}]", layerDeleted: "[deleted only in this workspace's home layer: {paths}. The real files remain, and no space was freed. The user can apply it with {commands}]", layerMorePaths: "{paths} and {count} more (see `/posix changes`)", cacheLayerFull: "[this workspace's home layer passed {limit}, so its caches were dropped and will be fetched again. Its other changes are kept. The user can make a cache really writable with `/posix allow FOLDER`]", cacheLayerOld: "[the caches in this workspace's home layer were {days} days old, so they were dropped and will be fetched again. Its other changes are kept]", layerLarge: "[this workspace's home layer holds {size} that is not cache, which is never dropped unasked. The user can review it with `/posix changes`]", remedyCacheMade: "{folder} did not exist yet. It is writable from the next command on, in this workspace's home layer, so run this one again", remedyMayBeFolder: "If it is meant to be a folder, run `mkdir {folder}`: that fails too, but opens the folder for the next command. A file there needs full access for this one call", remedyCacheUnmounted: "Its copy-on-write layer could not be mounted ({detail}). The user can make it really writable with `/posix allow {folder}`", changesCommand: "Lists what confined commands have changed in your home, in this workspace's layer only.", keepCommand: "`keep PATH` applies a listed change to your real home. `--force` also replaces newer files.", dropCommand: "`drop PATH` discards a listed change. Your real home is not touched.", changesNone: "This workspace has no private changes to your home. Its layer holds {size}, caches included.", changesSummary: "These changes to your home are private to this workspace. Its layer holds {size}, caches included.", changesHint: "`/posix keep PATH` applies one to your real home, and `/posix drop PATH` discards it. Keep only what you trust: your own programs will read or run it.", changesMore: "\u2026 and {count} more", changeAdded: "added", changeChanged: "changed", changeDeleted: "deleted", changeOutdated: "(yours has changed since)", changesKept: "Applied {path} to your real home.", changesDropped: "Discarded this workspace's changes to {path}. Your real home is as it was.", cachesCommand: "Shows what confined commands have added to the caches. `clear` drops this workspace's, `clear all` every workspace's.", cachesSummary: "The caches in this workspace's home layer hold {size} of at most {limit}.", cachesOthers: "Other workspaces:", cachesHint: "The layers are in {path}. `/posix caches clear` drops these caches; your real ones are not touched.", cachesCleared: "Dropped {size} of caches. What `/posix changes` lists is kept, and your real caches are as they were.", checkHarnessOnlyRead: "{version}, which the plugin was written for, but was tested only as a stand-in", unknownKey: 'Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".', rowTakesNoKeys: 'Row "{row}" takes no keys, so "{key}" is ignored.', posixCommand: "Check or set up WSL and win_bash", usageUnknownCommand: 'There is no command "{command}". The commands are {commands}.', usageWrongCommand: "--{flag} belongs to the command {command}.", usageExtraArgument: '"{argument}" is not expected. To name a distro, write --distro before it.', usageEmptyValue: "--{flag} needs a value.", usageBadProfile: '"{profile}" cannot be the name of a profile.', usageOwnProfile: "/posix works on the profile that it runs in, so it takes no --profile.", layerNotUtf8: "it is saved as UTF-16", layerNotList: "it must be a YAML list of entries, or []", checkHarnessUnknown: "no dsh is on PATH, and none has started with the plugin yet", checkRowDisabled: "row {row} is disabled", checkNoneLeft: "none", checkStopped: "stopped, so it was left alone; to include it, add --distro {distro}", checkContainerEngine: "a container engine's own distro, which the plugin does not use", checkNotNeeded: "absent, and the profile's keys do not need it", checkNeedsOthers: "not checked until the other failures are mended", checkLoginOff: "the key loginShell is false", checkLogin: "{shell}, read in {ms} ms", checkLoginExposed: "{shell}, read in {ms} ms inside the sandbox, because {marker} exists", checkWsl: "version {version}; distros: {distros}", checkSandboxOff: "the profile turns it off", checkAllowed: "allowed", checkRefused: "refused", checkRefusedWith: "refused: {reason}", checkUnexpected: "expected {expected}, got {actual}", checkNothingToRefuse: "not tested, as it is absent or fails without the sandbox too", checkLatency: "stat {stat} ms, command {command} ms, in the sandbox {confined} ms (medians of {samples}); start {start} ms", checkWinBash: "bash {version}; a builtin takes {ms} ms (median of {samples})", checkNeedsHarness: "not tested, since the harness's packages were not found; type /posix doctor --self-test", reportPassed: "No check failed ({counts}).", reportFailed: "Something needs mending ({counts}).", setupThenFailed: "{cause} After that, `{command}` failed too: {detail}", setupPlan: "Set-up will:", setupPlanCommand: "in distro {distro}, as root, run: {command}", setupPlanPayload: "take the bash of win_bash from {source}, check its SHA-256 and unpack it under {home}", setupNothing: "there was nothing to install", setupQuestion: "Go ahead? [y/N]", setupUnconfirmed: "Nothing was changed. To agree to this plan, run it again with --yes.", setupReading: "Reading the bash archive: {megabytes} MB", setupReadingOf: "Reading the bash archive: {percent}% of {megabytes} MB", setupPayloadInstalled: "unpacked the bash of win_bash", setupRestart: "unpacked the bash of win_bash; a harness that is running needs a restart, or /posix setup", usageUnknownFlag: "Unknown option '{flag}'.", usageTakesNoValue: "--{flag} takes no value.", helpUsage: "Usage: {program} <command> [flags]", helpCommands: "Commands:", helpFlags: "Flags:", helpExitCodes: "Exit codes:", subjectProfile: "Profile {profile}", subjectAccount: "{distro} (user {user})", subjectSetup: "Set-up", checkDistro: "{system}, WSL {version}, kernel {kernel}", checkNode: "{version} at {path}", checkLoosening: "{setting} in row {row}", statusOk: "ok", statusWarn: "warn", statusFail: "FAIL", statusSkip: "skip", countOk: "{count} ok", countWarn: "{count} warn", countFail: "{count} fail", countSkip: "{count} skip", wordUnknown: "unknown", wordNone: "none", usageMissingValue: "Option '--{flag}': argument missing.", setupStep: "Installing {packages} in {distro} (step {step} of {steps})", setupOverTime: "over {ms} ms", setupApproval: "WSL distro {distro} lacks {packages}. Install now? This runs as root, outside the sandbox: {commands}", wordWslAbsent: "WSL is not installed", wordDistroList: "the list of distros", wordDistro: "distro {distro}", wordNoMessage: "no message", wordExitCode: "exit code {code}", wordList: "list", wordResolve: "resolve", wordThePath: "The path", typeString: "a string", typeBoolean: "a boolean, true or false", typeInteger: "a whole number", typeNumber: "a number", typeStringList: "a list of strings", typeObjectList: "a list of mappings", typeMapping: "a mapping", typeEnum: "one of {values}", typeAtLeast: "{kind}, {min} or more", typeAtMost: "{kind}, {max} or less", typeBetween: "{kind} from {min} to {max}", gitNotStarted: "git {command} was not started: it would change '{path}': Read-only file system", gitStashNotStarted: "git stash was not started: it would change '{path}': Read-only file system\nhint: `git stash push -- .` stashes only the changes in this folder", gitNotUnderstood: "git {command} was not started: the sandbox cannot tell what {word} would change. Use common options, spelled in full, or open '{path}': Read-only file system", gitBranchInUse: "git branch was not started: {branch} is checked out in '{path}': Read-only file system", gitLfsHookMissing: "git push was not started: it would leave Git LFS's files behind. Run `git lfs update`, which installs the hook '{path}': Read-only file system", gitNoAnswer: "git: the sandbox did not answer, so a change to the config may not have been recorded", gitNotRecorded: "git could not write '{path}'. Not recorded: {keys}", gitConfigRefused: "a write to {path}, so git did not record {keys}. {remedy}", gitStoppedShort: "a write to {path}, so git may have stopped half way; see `git status`. {remedy}", gitMoveRefused: "moving {path} across the edge of the workspace. {remedy}", gitRemedyRepository: "The user can open the whole repository with `/posix allow {top}`", gitUndone: "a change to {path}, which was undone. {remedy}", gitRefusedMeanwhile: "[sandbox note: a background process was refused {refusal}]", gitNewPrograms: "[git: a repository now names a program that the user's own git or editor may run outside the sandbox: {programs}. Tell the user]", gitReleased: "the deletion of the repository in {path}, whose config and hooks were mounted. They no longer are, so run the command again", rmNotStarted: "rm was not started, and nothing was deleted: it would remove '{path}': Read-only file system", hardLinksCopied: "[sandbox note: {count} file(s), such as {path}, had a hard link outside the writable folders. Each is now a copy, so that a write stays inside]", indexCutShort: "[sandbox note: the writable folders hold too many files to search them all, from {path} on. A hard link or a repository there is not protected. Tell the user]", remedySharedFile: "It has a hard link outside the writable folders and could not be copied, so only a call with full access can change it", grantAllowHelp: "Opens a folder, a socket or a hidden secret to this workspace: allow PATH. With --everywhere, to all workspaces. With --read, lets the file tools read a path on a Windows drive. With --env NAME, passes on a withheld variable. Alone, lists what is open.", grantRevokeHelp: "Closes it again: revoke PATH, or revoke --all.", grantFolder: "writing in {path}", grantSocket: "the socket {path}", grantRead: "reading {path} with the file tools", grantsNone: "Nothing has been opened to {workspace}.", grantsOfWorkspace: "Open to {workspace}:", grantsOfProfile: "Open to every workspace, by the profile:", grantAdded: "Allowed: {grant}.", grantFolderIsNew: "That folder does not exist yet. The next command makes it.", grantLasts: "It holds for every session on {workspace}, until `{command}`.", grantRevoked: "Revoked: {grant}.", grantWarnWayOut: "Warning: this is a way out of the sandbox, since its server runs programs for whoever connects.", grantWarnKeys: "Warning: commands can now sign and log in with your keys. Where a key opens this machine, that is a way out of the sandbox.", grantWarnSocket: "Warning: commands can now ask its server for anything that you can. If it runs programs or writes files for you, as a database does for its superuser, that is a way out of the sandbox.", grantWarnSockets: "Warning: every socket in it is open too, and one may be a way out of the sandbox.", grantWarnRunsLater: "Warning: your own terminal may later run or obey what commands put there, outside the sandbox.", grantSecret: "reading the secret {path}", grantVariable: "the variable {path}", grantsEverywhere: "Open to every workspace of this distro:", grantLastsEverywhere: "It holds for every workspace of {distro}, until `{command}`.", grantUnchanged: "Nothing changed: that is open already, through {source}.", grantHowToNarrow: "Writing stays allowed. For reading alone, type `{command}` first.", grantStillOpen: "Still open through {source}. Only its own grant was removed: {grant}.", grantFromWorkspace: "this workspace's grant for {grant}", grantFromEverywhere: "the grant to all workspaces for {grant}", grantFromProfile: "{path} in the profile's {key}", grantEndedProcesses: "The sandbox was ended, with these processes: {processes}.", grantWarnSecret: "Warning: every command there can now read it and send it over the network, and so can the model.", grantHowToWrite: "To let commands change it too, type `/posix allow --write {path}`.", grantStaysHidden: "The secrets in it stay hidden, such as {paths}. Allow one by its own path to reveal it.", pickerRoot: "This PC", pickerWslSilent: "WSL (no answer yet)", reportPlan: "Carry out this plan?", npmIsWindows: "[This distro has no npm, so Windows' npm ran, from the Windows folders on PATH. The WSL version is not the cause. Ask the user to install npm in the distro, such as with `sudo apt install npm`, or to install Node there with nvm or fnm.]", pageRunning: "running", pageStarting: "starting", pageStopped: "idle", pageFailed: "failed", pageHasBash: "win_bash", pageNoBash: "no win_bash", pageBashReady: "This session works on Windows, and has win_bash.", pageUnconfined: "This session's commands run without the sandbox.", pageClose: "Close", pageHide: "Hide", pageInstall: "Install", pageNotNow: "Not now", pageWorking: "Working\u2026", pageProcesses: "Processes", pageNoProcesses: "Nothing is running.", pageLog: "Log", pageLogEmpty: "No output yet.", pageStop: "Stop", pageStopAll: "Stop all", pageRefusals: "Recent refusals", pageNoRefusals: "Nothing has been refused.", pageAllowHere: "Allow here", pageAllowEverywhere: "Allow everywhere", pageAllowOpens: "Allowing opens", pageAccess: "Access", pageNoGrants: "Nothing is granted beyond the workspace.", pageRevoke: "Revoke", pageForWorkspace: "this workspace", pageForEverywhere: "all workspaces", pageFromProfile: "from the settings", pageNetworkOpen: "The network is open.", pageNetworkClosed: "The network is closed.", pageHidden: "Hidden paths: {count}", pageLayer: "Home layer", pageLayerUnknown: "Listed while the distro runs.", pageNoChanges: "Commands have changed nothing but caches in your home.", pageAdded: "added", pageChanged: "changed", pageDeleted: "deleted", pageKeep: "Keep", pageDrop: "Drop", pageTooling: "Hooks and MCP servers", pageNoTooling: "None has been found in this project.", pageHook: "Hook", pageServer: "MCP server", pageTrusted: "trusted", pageUntrusted: "not trusted", pageTrust: "Trust", pageDistrust: "Stop trusting", pageDoctor: "Doctor", pageUnchecked: "Not checked yet.", pageCheck: "Check", pageSetUp: "Set up", pageSave: "Save", pageReset: "Reset to default", pageBadNumber: "Enter a whole number from {min} to {max}.", pageOnePerLine: "One on each line.", pageComputed: "The profile works this value out with an expression, so change it there.", pageOutsideSandbox: "outside the sandbox", pageOutdated: "your own copy is newer", pageMoreChanges: "{count} more are not listed.", pageKeepAnyway: "Keep anyway", sessionResumed: "[this session was resumed: /tmp ($TMPDIR) has started empty, and the servers and background jobs of its earlier turns are gone]", processesLost: "[the distro or the connection to it stopped: the servers and background jobs of earlier calls are gone. /tmp ($TMPDIR) is kept]", nestedSandboxEnded: "[the sandbox now protects a repository or a secret, which a nested sandbox could undo, so these processes of one were ended: {processes}]", projectSaid: "[while the environment of {folder} was loaded:\n{text}]", projectEnded: "[the environment of {folder} could not be loaded, so commands run without it until one of its files changes:\n{text}]", projectTimedOut: "[the environment of {folder} did not load within {ms} ms (the key loginTimeoutMs), so commands run without it until one of its files changes]", projectFailed: "[this command ran without the environment of {folder}, which is only ever loaded inside a sandbox: {detail}]", environmentWithheld: "[calls outside the sandbox do not get these from the user's or the project's environment, since a sandboxed command could have chosen what they run: {names}. Set what you need in the command itself]", secretVariablesWithheld: "[the user's terminal has {names}, which commands do not get, since the name suggests a secret. If this command needs it, ask the user to run `/posix allow {name}`]", homeAsWorkspace: "{folder} holds your shell's startup files. A project's folder is a safer workspace.\nThe agent can change everything here: your other projects, .bashrc, .gitconfig and the programs on your PATH.\nYour own terminal, and each command that you approve, would run those changes outside the sandbox. Your secrets stay hidden.\nOnce the agent has worked here, approved commands in every workspace of this distro lose the tools and settings of your startup files, such as nvm's node. To undo that, review those files, delete {marker} and restart.\nTo only look around, switch this session to read-only first.", stillRunning: "[still running: {processes}. Later output goes to {path}. Stop a process with kill; what is left ends with the session]", stillRunningRedirected: "[still running: {processes}. Output goes where the command redirected it. Stop a process with kill; what is left ends with the session]", stillRunningInShell: "[still running: {processes}. Output that is not redirected goes to this shell's later results. Stop a process with kill; what is left ends with the session]", sandboxRestarted: "[the sandbox had to start again, because a setting or a mount changed that cannot be changed in a running one. These processes were ended: {processes}]", sandboxNarrowed: "[the user narrowed the sandbox, so the processes of the wider one were ended: {processes}]", refusalDenied: "[sandbox: denied {refusal}]", refusalNoted: "[sandbox note: the command exited 0, but the sandbox seems to have refused {refusal}]", refusedWrite: "a write to {path}. {remedy}", sandboxNote: "[sandbox: {note}]", noteUnplacedWrite: "the output names no path that the sandbox keeps read-only. If the error is a real one, the write went outside the workspace and $TMPDIR; the user can open a folder with `/posix allow FOLDER`", noteSystemWrite: "{path} is read-only here, and the user could not write there without the sandbox either; use the workspace or $TMPDIR", noteReadOnlySession: "this session is read-only. If the command must write, ask for workspace-write", refusedSocket: "the socket {path}, which is closed. The user can open it with `/posix allow {path}`", refusedMasked: "{path}, which lies in a folder that the sandbox masks. Ask for full access for this one call", refusedRealTmp: "{path}, which is in the distro's own /tmp; the sandbox has another. The file can be copied to $TMPDIR by a call with full access", refusedService: "the service manager and its bus, which could run anything outside. Ask for full access for this one call", refusedNetwork: "the network, which the key network has switched off. Work offline, or ask for full access for this one call", refusedPrivilege: "root's powers. Ask the user to run it, or for full access for this one call", refusedInterop: "a Windows program. Use a Linux one, or ask for full access for this one call", remedyReadOnly: "This session is read-only; ask for workspace-write", remedyReadOnlyOutside: "This session is read-only, and the path is outside the workspace. Ask for workspace-write if it is in $TMPDIR or a hidden folder of the home, and else for full access for this one call", remedyProtected: "It decides what runs outside the sandbox, so only a call with full access can change it", remedyHoldsWorkspace: "This session works in that folder, so only a call with full access can move or delete it", remedyNotTheUsers: "The user could not write there without the sandbox either; use the workspace or $TMPDIR", remedyOneCall: "Use the workspace or $TMPDIR, or ask for full access for this one call", remedyAllowFolder: "The user can open its folder to this workspace with `/posix allow {folder}`", remedyAllowDrive: "Ask the user to type `/posix allow {grant}`", remedyOwnDistro: "Use a path in this distro", rulesWritable: "Commands run in a sandbox that lasts: a server started with & keeps running, and later calls can see and kill it. You may write the workspace, its git repository, /tmp ($TMPDIR) and, privately to this workspace, the hidden folders of ~, where tools keep caches and state.", rulesReadOnly: "Commands run in a sandbox in which nothing is writable.", rulesFolders: "Also writable: {folders}.", rulesSockets: "Open sockets: {sockets}.", rulesNoNetwork: "The network is off.", rulesAsking: "Private keys, stored credentials and secret variables are hidden. Other sockets (ssh-agent, Docker), sudo and Windows programs are closed. A refusal names its remedy. For a lasting need, ask the user to type `/posix allow PATH`, which opens one folder, socket or secret; you cannot run it yourself. For a single call, ask for wider sandbox permissions.", searchSkipped: "[The search skipped these, so it has no results from them:\n{paths}]", searchSkippedMore: "\u2026 and {count} more", searchSkippedUncounted: "\u2026 and many more", searchOddName: "the name is not one line of UTF-8; in bash, write it as shown", searchFoundNoFile: "[No file was searched: the folder has none that passes the filter and the ignore files.]", refusedHidden: "{path}. {reason}", hiddenByDefault: "It is hidden, as keys and credentials are by default. If the task needs it, ask the user to type `/posix allow {grant}`, and do not look for another way to it", emptiedFile: "The sandbox has emptied this file of credentials. If the task needs them, ask the user to type `/posix allow {grant}`", hiddenByProfile: "The user has hidden it, with the key hiddenPaths. If the task needs it, ask them to type `/posix allow {grant}`, and do not look for another way to it", hiddenCredentials: "It holds the harness's own credentials, which no grant reveals. Do not look for another way to it", remedyBesideSecret: "The sandbox shows a read-only stand-in there, in order to hide a secret. Write elsewhere, or ask for full access for this one call", shellRestarted: "[This is a fresh shell, started in {cwd}, because {reason}. The old one's variables, functions, aliases, options, history and processes are gone.]", shellLostToTimeout: "the last command timed out", shellLostToAbort: "the last command was aborted", shellLostToExit: "the shell ended with status {status}", shellLostToTransport: "the connection to the shell was lost ({detail})", shellStartSilent: "it gave no answer in {ms} ms.", shellNoOutput: "(no output)", shellExited: "[The shell itself ended, as it does on exit, exec, or an error under set -e or set -u. The next call gets a fresh one.]", shellTimedOut: "[timed out after {timeoutMs}ms; the shell and all its processes were ended]", shellAborted: "[aborted; the shell and all its processes were ended]", shellSkipped: "[aborted before the command started]", shellTruncated: "[{stream} truncated: showing the last {shownBytes} of {totalBytes} bytes; {whereabouts}]", shellSpillWhole: "full output: {path}", shellSpillCut: "a spill file holds no more than the first {bytes} bytes: {path}", shellSpillFailed: "the full output could not be saved: {detail}", shellSpillStalled: "the spill file stopped taking data", shellHasNul: "[{stream} has NUL bytes, so it is not plain text and may be garbled above. Pipe it through iconv -f UTF-16LE -t UTF-8 if it is UTF-16, through tr '\\0' '\\n' if it is a list, or through od -c if it is binary.]", shellNotUtf8: "[Some of {stream} is not UTF-8. If it looks garbled, pipe it through iconv -f ENCODING -t UTF-8 (such as GBK, CP1252 or UTF-16LE), or through od -c if it is binary.]", statusRefusedWrite: "Writing", statusRefusedSocket: "Connecting to the socket", statusRefusedHidden: "Reading the secret", statusRefusedMasked: "Reaching the closed folder", statusRefusedNetwork: "Using the network", statusRefusedPrivilege: "Becoming root", statusRefusedInterop: "Starting a Windows program", statusGrantFolder: "writable", statusGrantSocket: "socket", statusGrantRead: "readable by the file tools", statusGrantSecret: "revealed secret", statusGrantVariable: "variable", statusBashOff: "win_bash is switched off, or cannot run on this machine. See \u201CBash for Windows folders\u201D on the Plugins page.", statusBashUnwanted: "win_bash is still starting, or its key syncWithLiangShen waits for a preset that is not there.", statusBashConfined: "win_bash cannot be confined, so it runs only with full access. For confined bash, switch on \u201CWork on Windows folders from WSL\u201D in the plugin's settings, and start a new session.", statusHelp: "Shows what runs in this workspace, what was refused and what is open.", statusStopHelp: "Stops this workspace's processes: all, or those of the PIDs and :PORTs given.", statusStopped: "Stopped: {command}", statusKept: "Applied to your home: {path}", statusDropped: "Dropped: {path}", statusLayer: "Size: {size}. Changes: {count}, which /posix changes lists.", toolingUntrusted: "The user has not trusted these hooks and MCP servers of the project, so they do not run: {names}. The user can review them with `/posix trust`.", trustHeader: "Trust", trustQuestion: "Run the hooks and MCP servers that {folder} supplies?", trustDetail: "They run in the sandbox, where they can read your files, change this workspace and use the network. You are asked again when a command changes. `/posix trust` changes your answer.", trustYes: "Trust and run", trustNo: "Do not run", trustHook: "Hook {name}, from {file}", trustServer: "MCP server {name}, from {file}", trustStateTrusted: "trusted", trustStateRefused: "not trusted", trustStateUnasked: "waits for your answer", trustCommand: "Lists the project's hooks and MCP servers. trust yes runs them, and trust no stops them.", trustNothing: "This project supplies no hook or MCP server that could run.", trustListed: "This project supplies these. Run them with /posix trust yes, or stop them with /posix trust no.", trustGiven: "These now run in this workspace, until their commands change.", trustWithdrawn: "These no longer run in this workspace.", toolingServerFailed: "An MCP server of this session is not running.", winBashJobStarted: "started background job {jobId}", winBashCarriageReturns: "[Every carriage return in this command was ignored, as for a script with CRLF line ends. To produce one, use printf '\\r'.]", winBashJobsDisabled: "enableRunInBackground is false", winBashNoJobRegistry: "the harness has no job registry", winBashEmptyCommand: "command is empty", winBashBadTimeout: "timeoutMs is {timeoutMs}, not a positive number", winBashNoSession: "the call belongs to no session", winBashNoRuntimeCopy: "win_bash runs from {root}, because its copy could not be written ({detail}). Close the harness before you update or remove the plugin.", winBashMountFailed: "win_bash is off: {detail}", liangShenDeclared: "syncWithLiangShen: preset liangshen is declared, so win_bash is on.", liangShenNotDeclared: "syncWithLiangShen: preset liangshen is not declared, so win_bash is off.", liangShenNoRegistry: "syncWithLiangShen: there is no preset registry, so win_bash is off.", winBashArgumentConverted: "[{program} was given {word} as {converted}. To pass it as typed, put MSYS2_ARG_CONV_EXCL='*' before the program.]", winBashVariableConverted: "[{program} was given {variable} as {converted}. To pass it as typed, put MSYS2_ENV_CONV_EXCL={name} before the program.]", winBashSwitchConverted: "[{program} was given {word} as a Windows path. To pass it as typed, write {doubled}.]", winBashBatchArguments: "[{program} is a batch file, so cmd.exe interprets ^ & | < > and percent signs in its arguments.]", winBashTimeZone: "[{program} was not given TZ={zone}, which MSYS2 keeps from Windows programs. Write cmd /c 'set TZ=...&& program'.]", winBashUnwatched: "[After a DEBUG or RETURN trap, and until this call ends, MSYS2 may turn any argument or variable that looks like a path into a Windows path.]", checkWinBashModes: "{release}. It runs in danger-full-access only; for bash in the other modes, set routeWindowsFolders: true in row wsl-session", partStaysOnWindows: "In distro sessions, {part} is still served by Windows: {detail}", skillUnreadable: "Some skills of a distro session were left out: {detail}", changesUnrecorded: "A distro session gets no changed-files card: {detail}", privateTmpElsewhere: "[this call ran outside the sandbox, where /tmp is the distro's own; the files of the sandbox's /tmp are in $TMPDIR, {path}]", loginUnusable: "[{reason}]", loginTimedOut: "the startup files of {shell} did not finish within {ms} ms, so commands run with a plain environment until one of those files changes", loginEnded: "{shell} exited while it read its startup files, so commands run with a plain environment until one of those files changes", loginFailed: "the login environment could not be read, so this command ran with a plain one: {detail}", processLost: "[the process was lost: {detail}]", startupExposed: "A sandboxed session may write {root} in distro {distro}, and so could change what your login shell runs. From now on the startup files are read inside the sandbox, and only the system's Node is used. To undo this, review those files, delete {marker} and restart.", distroPrompt: "This session works inside the WSL distro {distro}. Commands run in bash on Linux, and every file tool takes Linux paths.", toolWithheld: "Tool {tool} is withheld from sessions in a WSL distro, because it would act on Windows.", lendingFailed: "Could not give the tools of {plugin} to a distro session, so they are withheld: {detail}", sessionCleanupFailed: "Could not clear up after a session in distro {distro}: {detail}", shellModeChanged: "the sandbox changed; its mode is now {mode}" };
var SETUP_COMMAND = "/posix setup";
var DOCTOR_COMMAND = "/posix doctor";
var profileInTerminal;
function spellCommands(template) {
  if (profileInTerminal === void 0) return template;
  const program = `dsh plugin --profile ${/^[\w.-]+$/.test(profileInTerminal) ? profileInTerminal : `"${profileInTerminal}"`} exec dsh-posix-env`;
  return template.replaceAll(SETUP_COMMAND, () => `${program} setup`).replaceAll(DOCTOR_COMMAND, () => `${program} doctor`);
}
function inEnglish(value) {
  var _a3;
  return value instanceof Error ? value.message : fillPlaceholders(NOTICES[value.notice], (_a3 = value.params) != null ? _a3 : {});
}
function fillPlaceholders(template, values, word = inEnglish) {
  const known2 = new Map(Object.entries(values));
  return spellCommands(template).replace(/\{(\w+)\}/g, (placeholder, name) => {
    const value = known2.has(name) ? known2.get(name) : placeholder;
    return value instanceof Error || (value == null ? void 0 : value.notice) !== void 0 ? word(value) : String(value);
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
var LIMITS = { cacheLayerBytes: 10737418240, cacheLayerAgeMs: 24192e5, cacheRestMs: 200, cacheMeasureMs: 2e3, cacheSettingsBytes: 1048576, layerScanEntries: 1e3, layerWatchedFolders: 1024, layerKnownFolders: 3e4, layerListedChanges: 200, checkMs: 3e4, checkOutputBytes: 65536, latencySamples: 21, confirmMs: 3e5, packageManagerMs: 18e5, wslSilenceMs: 4e3, wslStartSilenceMs: 12e3, gitConfigBytes: 1048576, gitConfigKeys: 1024, gitConfigMs: 2e4, gitLockMs: 5e3, gitIncludedFiles: 64, gitMountedRepositories: 24, indexedEntries: 1e6, indexedRemoteEntries: 5e3, watchedFolders: 5e4, hardLinkCopyBytes: 536870912, hardLinkCopyMs: 3e5, hardLinkMounts: 256, pickerRootMs: 2e3, pickerFolderMs: 25e3, approvalMs: 36e5, pagePollMs: 1e3, pageSlowPollMs: 5e3, pageCallMs: 6e5, rememberedWarnings: 1e3, poolThreads: 64, threadsPerMount: 2, mountQueueMs: 15e3, mountProbeMs: 250, listedEntryMs: 2e3, attributeProbeMs: 5e3, helperExitMs: 250, mountsAddedInPlace: 256, distroSpillTotalBytes: 8589934592, listedProcesses: 64, shownLogBytes: 65536, shownCommandCharacters: 1024, projectEnvironments: 64, projectWatchedFiles: 128, projectMessageBytes: 2048, startupFiles: 256, startupFileBytes: 1048576, secretVariableScanBytes: 16384, sandboxAnswerMs: 3e4, idleSandboxes: 8, sandboxIdleMs: 6e5, sandboxPatrolMs: 1e3, laterOutputBytes: 16777216, namedProcesses: 8, fileLockMs: 1e4, reviewedOutputBytes: 65536, reviewedLines: 512, reviewedLineBytes: 1e3, reviewedCommandBytes: 8192, recentRefusals: 20, suspectLines: 32, quotedFileBytes: 262144, sshConfigFiles: 64, sshConfigBytes: 1048576, searchSkippedPaths: 10, mixedFileBytes: 1048576, secretSearchMs: 2e3, secretRecheckMs: 500, secretRecheckWaitMs: 20, policyWatchMs: 200, secretPolicies: 64, rebuiltFolderEntries: 400, shellCommandBytes: 67108864, shellSpillBytes: 4294967296, shellSpillStallMs: 3e4, shellStartMs: 12e4, shellExitGraceMs: 200, shellStopMs: 1e4, shellHistoryEntries: 500, shellHistoryEntryCharacters: 4096, toolingStartMs: 3e4, projectFileBytes: 1048576, projectServers: 32, serverComplaintBytes: 2048, languageServerIdleMs: 9e5, agentTerminalReplyMs: 2e4, agentTerminalStartMs: 12e4, trustAnswerMs: 6e4, earlierTrustAnswers: 512, toolingProblems: 64, toolingContextChars: 4096, watchPollMs: 1e3, watchPollEntries: 256, payloadArchiveBytes: 268435456, payloadStallMs: 6e4, winBashMountMs: 3e4, liangShenWaitMs: 2e3, defaultDistroMs: 5e3, hintCharacters: 8192, workspaceStartMs: 12e3, fileIndexMs: 1e4, indexedFolderNames: 1e5, ignoreFileBytes: 131072, distroCommandBytes: 16777216, fileBytes: 134217728, streamedFileBytes: 2147483648, frameBytes: 167772160, distroSpillBytes: 4294967296, environmentBytes: 4194304, wslOutputBytes: 1048576, fileOperationMs: 12e4, killGraceMs: 2e3, outputDrainMs: 100, guestExitMs: 1e4, abandonedScratchMs: 6048e5 };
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
  const open2 = /* @__PURE__ */ new Map();
  async function answer({ id, op, params }, payload) {
    let cancel;
    const cancellation = new Promise((resolve) => cancel = resolve);
    const request = { payload, channel: new Channel(link, id), cancellation, cancelled: false };
    open2.set(id, { request, cancel });
    try {
      const result = await handlers[op](params, request);
      link.send({ type: "result", id, value: result.value }, result.payload);
    } catch (error) {
      const known2 = error instanceof PosixEnvError ? error : new PosixEnvError("WSL_GUEST_FAILED", { op, detail: messageOf(error) });
      link.send({ type: "error", id, code: known2.code, params: known2.params });
    } finally {
      request.channel.close();
      open2.delete(id);
    }
  }
  function receive(message, payload) {
    var _a3;
    switch (message.type) {
      case "call":
        return void answer(message, payload);
      case "cancel": {
        const call = open2.get(message.id);
        if (call) call.request.cancelled = true;
        return call == null ? void 0 : call.cancel();
      }
      case "event":
      case "ack":
        return (_a3 = open2.get(message.id)) == null ? void 0 : _a3.request.channel.receive(message, payload);
      case "ping":
        return link.send({ type: "pong" });
      default:
        throw new PosixEnvError("WSL_PROTOCOL_ERROR", { detail: "a message of an unknown type" });
    }
  }
  const link = new Link(streams, { message: receive, received: (midFrame) => midFrame && link.send({ type: "pong" }), corrupt: corrupt2 });
}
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
var import_node_fs2 = require("fs");
var MODES = { "read-only": [{ each: "binds", args: ["--{bind}", "{source}", "{item}"] }, { args: ["--dev", "/dev", "--unshare-pid", "--as-pid-1", "--proc", "/proc"] }, { each: "kernelSettings", args: ["--ro-bind", "{item}", "{item}"] }, { each: "devices", args: ["--dev-bind-try", "{item}", "{item}"] }, { args: ["--ro-bind", "{controlSource}", "{control}", "--ro-bind", "{closed}", "{hatch}"] }, { args: ["--remount-ro", "/dev"] }, { each: "ownNamespaces", args: ["--unshare-{item}"] }, { each: "ids", args: ["--unshare-user", "--uid", "{item}", "--gid", "{group}"] }, { args: ["--new-session", "--die-with-parent", "--cap-drop", "ALL", "--seccomp", "{seccompFd}"] }], "workspace-write": [{ each: "binds", args: ["--{bind}", "{source}", "{item}"] }, { args: ["--dev", "/dev", "--unshare-pid", "--as-pid-1", "--proc", "/proc"] }, { each: "kernelSettings", args: ["--ro-bind", "{item}", "{item}"] }, { each: "devices", args: ["--dev-bind-try", "{item}", "{item}"] }, { args: ["--ro-bind", "{controlSource}", "{control}", "--ro-bind", "{closed}", "{hatch}"] }, { args: ["--tmpfs", "/dev/shm"] }, { args: ["--remount-ro", "/dev"] }, { each: "ownNamespaces", args: ["--unshare-{item}"] }, { each: "ids", args: ["--unshare-user", "--uid", "{item}", "--gid", "{group}"] }, { args: ["--new-session", "--die-with-parent", "--cap-drop", "ALL", "--seccomp", "{seccompFd}"] }], "danger-full-access": [] };
var PATHS = { masked: ["/run", "/var/run", "{automount}/wsl", "{automount}/wslg", "{home}/.docker/run", "{home}/.docker/desktop", "/var/snap/lxd/common/lxd"], visible: ["/etc/resolv.conf", "{automount}/wsl/docker-desktop/cli-tools"], interop: ["/run/WSL"], devices: ["/dev/dxg"], programs: ["/usr/bin", "/bin", "/usr/local/bin", "/run/current-system/sw/bin"], packaged: ["/usr/bin", "/usr/lib", "/bin", "/lib", "/nix/store"], startup: ["/etc/passwd", "/etc/environment", "/etc/profile", "/etc/profile.d", "/etc/bash.bashrc", "/etc/bashrc", "/etc/zsh", "/etc/fish/config.fish", "/etc/fish/conf.d", "{home}/.profile", "{home}/.bash_profile", "{home}/.bash_login", "{home}/.bashrc", "{home}/.bashrc.d", "{home}/.zshenv", "{home}/.zprofile", "{home}/.zshrc", "{home}/.zlogin", "{home}/.config/zsh/.zprofile", "{home}/.config/zsh/.zshrc", "{home}/.config/fish/config.fish", "{home}/.config/fish/conf.d", "{home}/.config/fish/functions", "{home}/.config/fish/fish_variables", "{home}/.nvm/alias/default"], waysOut: ["docker", "podman", "containerd", "buildkit", "lxd", "incus", "libvirt", "snapd", "/bus\\b", "dbus", "systemd", "/WSL/", "tmux", "screen", "X11", "wayland", "vscode", "nvim", "emacs"], keyAgents: ["ssh", "agent", "gnupg", "keyring"], remoteFileSystems: ["9p", "drvfs", "virtiofs", "fuse", "nfs", "cifs", "smb", "ceph", "afs", "autofs"], projectMarkers: [".hg", ".jj", ".svn", "package.json", "pnpm-workspace.yaml", "Cargo.toml", "go.work", "pyproject.toml", "pom.xml", "settings.gradle", "settings.gradle.kts", "MODULE.bazel"], readers: ["cat", "tac", "head", "tail", "less", "more", "nl", "grep", "egrep", "fgrep", "rg", "zcat", "zgrep", "sed", "awk", "cut", "sort", "uniq", "wc", "tr", "diff", "jq", "strings", "ls", "find", "xargs grep", "xargs cat", "journalctl", "dmesg", "man", "echo", "printf", "cd", "test", "[", "true", "false", "exit", "git log", "git show", "git diff", "git grep", "git blame"] };
var INTEROP_VARIABLES = ["WSL_INTEROP"];
var SECCOMP = { vsockFamily: 40, architectures: { x64: { audit: 3221225534, socket: 41, refused: [425, 426, 427], namespaces: { clone: 56, clone3: 435, unshare: 272, setns: 308 }, compat: { audit: 1073741827, socket: 359, socketcall: 102, refused: [425, 426, 427], namespaces: { clone: 120, clone3: 435, unshare: 310, setns: 346 } } }, arm64: { audit: 3221225655, socket: 198, refused: [425, 426, 427], namespaces: { clone: 220, clone3: 435, unshare: 97, setns: 268 }, compat: { audit: 1073741864, socket: 281, refused: [425, 426, 427], namespaces: { clone: 120, clone3: 435, unshare: 337, setns: 375 } } } } };
var REFUSALS = [{ kind: "read-only", patterns: ["read-?only ?file ?system", "\\bEROFS\\b", "\\b(os error|errno)[ :=]{0,3}-?30\\b", "unable to create temporary object directory", "no writeable \\w+ directories"] }, { kind: "read-only", patterns: ["\u53EA\u8BFB\u6587\u4EF6\u7CFB\u7EDF", "\u552F\u8B80\u7684?\u6A94\u6848\u7CFB\u7D71", "\u8AAD\u307F\u8FBC\u307F\u5C02\u7528\u30D5\u30A1\u30A4\u30EB\u30B7\u30B9\u30C6\u30E0", "\uC77D\uAE30 ?\uC804\uC6A9 \uD30C\uC77C", "ch\u1EC9 cho \u0111\u1ECDc", "berkas baca-saja", "Salt-okunur dosya", "Dateisystem ist nur lesbar", "Bestandssysteem is alleen-lezen", "Filsystem med kun l", "Skrivskyddat filsystem", "Kirjoitussuojattu tiedostoj", "fichiers accessible en lecture seule", "ficheros de s[o\xF3]lo lectura", "ficheiros (de s\xF3 lectura|s\xF3 de leitura)", "arquivos somente para leitura", "fitxers \xE9s nom\xE9s de lectura", "system in sola lettura", "Nur-lega dosiersistemo", "\xCDr\xE1sv\xE9dett f\xE1jlrendszer", "sistema tik skaitymui", "plik\xF3w wy\u0142\u0105cznie do odczytu", "soubor\u016F je pouze pro \u010Dten\xED", "syst\xE9m dovo\u013Euje len \u010D\xEDtanie", "sistem je zgolj za branje", "sustav je samo za \u010Ditanje", "\u0441\u0438\u0441\u0442\u0435\u043C\u0430 (\u0434\u043E\u0441\u0442\u0443\u043F\u043D\u0430 \u0442\u043E\u043B\u044C\u043A\u043E \u0434\u043B\u044F \u0447\u0442\u0435\u043D\u0438\u044F|\u0442\u0456\u043B\u044C\u043A\u0438 \u0434\u043B\u044F \u0437\u0447\u0438\u0442\u0443\u0432\u0430\u043D\u043D\u044F|\u0441\u0430\u043C\u043E \u0437\u0430 \u0447\u0435\u0442\u0435\u043D\u0435)", "\u0434\u0430\u0442\u043E\u0442\u0435\u043A\u0430 \u0441\u0430\u043C\u043E \u0437\u0430 \u0447\u0438\u0442\u0430\u045A\u0435", "\u03BC\u03CC\u03BD\u03BF \u03C3\u03CD\u03C3\u03C4\u03B7\u03BC\u03B1 \u03B1\u03C1\u03C7\u03B5\u03AF\u03C9\u03BD"] }, { kind: "write", patterns: ["\\bENOENT\\b.{0,60}\\b(mkdir|mkdtemp)\\b", "\\b(cannot|can.t|could ?n.t|could not|unable to|failed to|error)( (while|when|trying|attempting|to))* (creat|writ|sav|lock|mak|mkdir|remov|renam|updat|initiali[sz])", "\\b(writing|saving|creating)\\b.{0,300}no such file", "(not|n.t) writ(e)?able|no write (access|permission)|resource busy|AccessDeniedException|access to the path"] }, { kind: "unrelated", patterns: ["file exists|already exists|(not|is) a directory|directory not empty|no space left", "^(cp|mv|rm|ln|mkdir|rmdir|install): .*no such file"] }, { kind: "database", patterns: ["read-?only database", "SQLITE_(READONLY|CANTOPEN)", "unable to open database"] }, { kind: "missing", patterns: ["no such file|permission denied|\\b(ENOENT|EACCES)\\b"] }, { kind: "socket", patterns: ["connect(ing|ion)? to (your authentication |the |ssh-)?agent", "agent socket", "permission denied \\(publickey", "no private key found for public key", "couldn't (load public key|find key in agent)"], sockets: ["{SSH_AUTH_SOCK}"] }, { kind: "socket", patterns: ["gpg failed to sign", "signing failed", "gpg-agent", "no agent running", "keyboxd"], sockets: ["/run/user/{uid}/gnupg/S.gpg-agent", "{GNUPGHOME}/S.gpg-agent", "{HOME}/.gnupg/S.gpg-agent"] }, { kind: "socket", patterns: ["docker (daemon|api)", "docker\\.sock", "docker environment"], sockets: ["{DOCKER_HOST}", "/var/run/docker.sock", "/run/user/{uid}/docker.sock", "{HOME}/.docker/run/docker.sock"] }, { kind: "socket", patterns: ["can.?(no)?t open display", "missing x server", "connect to (the )?(x server|display|wayland)"], sockets: ["/tmp/.X11-unix/X0"] }, { kind: "socket", patterns: ["connect to (the )?server", "on socket", "\\bconnect (ENOENT|ECONNREFUSED|EACCES|EPERM)\\b", "dial unix", "error connecting to", "no server running"] }, { kind: "service", patterns: ["^failed to (connect to (\\w+ ){0,3}bus|get d-bus connection|open connection to .{0,12}message bus)", "not been booted with systemd", "running in chroot, ignoring"], sockets: ["/run/systemd/private", "/run/dbus/system_bus_socket", "/run/user/{uid}/bus"] }, { kind: "network", patterns: ["network is unreachable", "\\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\\b", "could ?n.?o?t resolve (host|proxy)", "failure (in name resolution|resolving)", "name or service not known", "failed to connect to \\S+ port", "connection refused", "dns error", "UnknownHostException"] }, { kind: "privilege", patterns: ['"no new privileges" flag is set', "^sudo: .*(owned by uid|effective uid|PERM_\\w+)"] }, { kind: "interop", patterns: ["UtilBindVsockAnyPort", "UtilConnectToInteropServer", "UtilConnectUnix"] }, { kind: "process", patterns: ["kill\\b.{0,40}no such process"], note: "that PID belongs to a process outside the sandbox, which commands can neither see nor signal. Ask the user to stop it, or for full access for this one call" }, { kind: "note", patterns: [": no process found$", "^kill: usage: ", "\\bkill ESRCH\\b", "^ProcessLookupError"], programs: ["kill", "pkill", "killall", "pgrep", "pidof", "fuser", "lsof"], note: "commands see only the processes that were started in this sandbox. If the user started this one, ask them to stop it, or for full access for this one call" }, { kind: "note", patterns: ["\\b(ping6?|traceroute|mtr(-packet)?|tcpdump): .{0,80}(not permitted|permission|cap_net_raw)"], note: "programs get no raw sockets here, which ping needs on this distro. Test a connection with curl or nc" }, { kind: "note", patterns: ["(EXDEV|cross-device link).{0,40}\\brename\\b", "\\brenam.{0,600}cross-device link", "(Errno|os error) 18\\b"], note: "$TMPDIR, the workspace, its .git, granted folders beside it and the home's hidden folders are separate mounts, so a rename between them fails, as does one of a folder that the real home holds. Use mv, which copies, or set TMPDIR to a folder in the workspace" }, { kind: "note", patterns: ["(chang\\w+ ownership|\\bl?chown\\b).{0,300}invalid argument", "\\bEINVAL\\b.{0,40}chown"], note: "only the user's own ids exist here, so a file cannot be given to another owner or group. Use fakeroot or --no-same-owner" }, { kind: "note", patterns: ["^bwrap: .*(ENOSPC|new namespace.*no space left)", "^unshare: .*no space left", "\\b(unshare|clone|namespace)\\b.{0,80}no space left on device"], note: "a nested sandbox could undo the protection of git's hooks and of secrets here, so mount namespaces are refused. Switch the program's own sandbox off, or ask for full access for this one call. The user can set allowNestedSandboxes in row wsl-shell" }, { kind: "note", patterns: ["^(bwrap|unshare|newuidmap): .*(not permitted|no permission)", "no usable sandbox", "SUID sandbox helper"], note: "this program could not make a sandbox of its own inside this one. Switch its own off, as with --no-sandbox, or ask for full access for this one call" }, { kind: "note", patterns: ["\\bconnect\\b.{0,80}(\\bEPERM\\b|operation not permitted)"], note: "abstract Unix sockets that were made outside are closed, and so is every Unix socket in a read-only session" }, { kind: "hint", patterns: ["^Preparing worktree \\(new branch"], note: "git has made the branch already, so leave out -b the next time. A worktree inside the workspace needs no approval" }];
function isInside(folder, path) {
  return path === folder || folder === "/" || path[folder.length] === "/" && path.startsWith(folder);
}
function isInsideAny(folders, path) {
  return folders.some((folder) => isInside(folder, path));
}
var import_node_path = require("path");
var import_node_fs = require("fs");
function monotonicMs() {
  return Number(process.hrtime.bigint()) / 1e6;
}
function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
var SystemTable = class {
  path;
  fd;
  buffer = Buffer.allocUnsafe(64 * 1024);
  isFresh = false;
  readAt = -Infinity;
  last = { bytes: Buffer.alloc(0), text: "" };
  constructor(path) {
    this.path = path;
  }
  read(maxAgeMs = 0) {
    var _a3;
    if (this.isFresh || maxAgeMs > 0 && monotonicMs() - this.readAt < maxAgeMs) return this.last.text;
    (_a3 = this.fd) != null ? _a3 : this.fd = (0, import_node_fs.openSync)(this.path, "r");
    let filled = 0;
    for (let got = 1; got > 0; filled += got) {
      if (filled === this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * filled);
      got = (0, import_node_fs.readSync)(this.fd, this.buffer, filled, this.buffer.length - filled, filled);
    }
    const bytes = this.buffer.subarray(0, filled);
    if (!bytes.equals(this.last.bytes)) this.last = { bytes: Buffer.from(bytes), text: bytes.toString() };
    this.readAt = monotonicMs();
    this.isFresh = true;
    void Promise.resolve().then(() => process.nextTick(() => this.isFresh = false));
    return this.last.text;
  }
  close() {
    if (this.fd !== void 0) (0, import_node_fs.closeSync)(this.fd);
    this.fd = void 0;
  }
};
var MOUNTINFO = new SystemTable("/proc/self/mountinfo");
function parseMounts(mountinfo) {
  const unescape = (text = "") => text.replace(/\\([0-7]{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)));
  return mountinfo.split("\n").filter(Boolean).map((line) => {
    const fields = line.split(" ");
    const [id = "", parent = "", device = "", root, point, flags = ""] = fields;
    const [type, options] = [fields[fields.indexOf("-") + 1], flags.split(",")];
    return { id, parent, device, root: unescape(root), point: unescape(point), type, writable: options[0] === "rw", options };
  });
}
function readMountinfo(maxAgeMs) {
  return MOUNTINFO.read(maxAgeMs);
}
function readMounts() {
  return parseMounts(readMountinfo());
}
function mountHolding(path, mounts, from) {
  const onTheWay = mounts.filter(({ point }) => isInside(point, path));
  const isTop = ({ id, parent }) => !onTheWay.some((other) => other.id === parent && other.id !== id);
  const below = from ? onTheWay.filter(({ point }) => point.length > from.path.length) : onTheWay;
  let holder = onTheWay.find((mount) => from ? mount.id === from.mount : isTop(mount));
  for (; ; ) {
    const children = below.filter(({ id, parent }) => parent === (holder == null ? void 0 : holder.id) && id !== parent);
    if (children.length === 0) return holder;
    holder = children.reduce((first, mount) => mount.point.length < first.point.length ? mount : first);
  }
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
var MAX_AGE_MS = 10;
var known = { mountinfo: "", mounts: [] };
function isRemote({ type, point }) {
  return point !== "/" && PATHS.remoteFileSystems.some((name) => type.startsWith(name));
}
function remoteMounts() {
  const mountinfo = readMountinfo(MAX_AGE_MS);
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
      const stats = (0, import_node_fs2.lstatSync)(end < 0 ? path : path.slice(0, end), { throwIfNoEntry: false });
      if (stats == null ? void 0 : stats.isSymbolicLink()) return false;
      if (end < 0 || stats === void 0) return true;
    }
  } catch (error) {
    return hasCode(error, "ENOENT");
  }
}
var import_node_fs6 = require("fs");
var import_node_fs5 = require("fs");
var import_node_fs4 = require("fs");
var import_node_path3 = require("path");
var import_node_fs3 = require("fs");
var import_node_path2 = require("path");
var MAX_LINKS = 40;
function linkTarget(path) {
  try {
    return (0, import_node_fs3.readlinkSync)(path);
  } catch {
    return void 0;
  }
}
function followLinks(path, { mayRead, mayEnter, mayFollowIn }) {
  const pending = path.split("/");
  let reached = "/";
  for (let links = 0; pending.length > 0; ) {
    const next = import_node_path2.posix.join(reached, pending.shift());
    if ((mayEnter == null ? void 0 : mayEnter(next)) === false) return void 0;
    const target = mayRead(next) ? linkTarget(next) : void 0;
    if (target === void 0) reached = next;
    else if ((mayFollowIn == null ? void 0 : mayFollowIn(reached)) === false || ++links > MAX_LINKS) return void 0;
    else {
      pending.unshift(...target.split("/"));
      if (target.startsWith("/")) reached = "/";
    }
  }
  return reached;
}
var probes = /* @__PURE__ */ new Map();
var hung = /* @__PURE__ */ new Set();
async function probe(point) {
  const opened = import_node_fs4.promises.open(point, import_node_fs4.constants.O_RDONLY | import_node_fs4.constants.O_DIRECTORY).then((folder) => folder.close());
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
async function hungMountsBeside(path) {
  for (const giveUpAt = monotonicMs() + LIMITS.mountQueueMs; ; await pause(LIMITS.mountProbeMs / 10)) {
    const points = await hungMounts();
    const mount = points.find((point) => isInside(point, path));
    if (mount === void 0) return points;
    if (monotonicMs() > giveUpAt) throw new PosixEnvError("FILE_MOUNT_UNRESPONSIVE", { mount, ms: LIMITS.mountQueueMs });
  }
}
function direct(path) {
  var _a3;
  const [, link, rest] = (_a3 = /^(\/proc\/\d+\/(?:root|fd\/\d+))(\/.*)$/s.exec(path)) != null ? _a3 : [];
  const folder = link && linkTarget(link);
  return folder ? import_node_path3.posix.join(folder, rest) : path;
}
function isOnHungMount(path) {
  return hung.size > 0 && isInsideAny([...hung], direct(path));
}
function leadsToHungMount(path) {
  return hung.size > 0 && followLinks(direct(path), { mayEnter: (step) => !isOnHungMount(step), mayRead: () => true }) === void 0;
}
function attempt(path, probe4) {
  try {
    return !leadsToHungMount(path) && (0, import_node_fs5.existsSync)(path) ? probe4(path) : void 0;
  } catch {
    return void 0;
  }
}
function statOf(path, stat = import_node_fs5.statSync) {
  return attempt(path, (existing) => stat(existing));
}
function realPathOf(path) {
  return attempt(path, (existing) => import_node_fs5.realpathSync.native(existing));
}
function textOf(path) {
  var _a3;
  return (_a3 = attempt(path, (existing) => (0, import_node_fs5.readFileSync)(existing, "utf8"))) != null ? _a3 : "";
}
function tailOf(path, maxBytes, flags = 0) {
  var _a3;
  const read2 = (existing) => {
    const fd = (0, import_node_fs5.openSync)(existing, import_node_fs5.constants.O_RDONLY | import_node_fs5.constants.O_NONBLOCK | flags);
    try {
      const stats = (0, import_node_fs5.fstatSync)(fd);
      const bytes = Buffer.alloc(stats.isFile() ? Math.min(stats.size, maxBytes) : 0);
      return bytes.subarray(0, (0, import_node_fs5.readSync)(fd, bytes, 0, bytes.length, stats.size - bytes.length));
    } finally {
      (0, import_node_fs5.closeSync)(fd);
    }
  };
  return (_a3 = attempt(path, read2)) != null ? _a3 : Buffer.alloc(0);
}
function namesIn(folder) {
  var _a3;
  return (_a3 = attempt(folder, (existing) => (0, import_node_fs5.readdirSync)(existing))) != null ? _a3 : [];
}
function succeeds(act) {
  try {
    act();
    return true;
  } catch {
    return false;
  }
}
var SCAN_BATCH = 16;
var SCAN_ROUNDS = 4;
var PF_EXITING = 4;
function processFile(proc, pid, name) {
  let text = "";
  succeeds(() => text = (0, import_node_fs6.readFileSync)(`${proc}/${pid}/${name}`, "utf8"));
  return text;
}
function pidsIn(proc) {
  return namesIn(proc).map(Number).filter(Boolean);
}
function statusOf(proc, pid) {
  const stat = processFile(proc, pid, "stat");
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  const [parent = 0, flags = PF_EXITING, threads2 = 0, started2 = 0] = stat === "" ? [] : [1, 6, 17, 19].map((at) => Number(fields[at]));
  return { parent, started: started2, ended: (flags & PF_EXITING) !== 0 && threads2 <= 1 };
}
function identityOf(pid) {
  const { ended, started: started2 } = statusOf("/proc", Number(pid));
  return ended ? "" : `${pid} ${started2}`;
}
function lastPid() {
  return Number((0, import_node_fs6.readFileSync)("/proc/loadavg", "utf8").split(" ")[4]);
}
async function scanProcesses(proc, visit, wanted = () => true) {
  const seen = /* @__PURE__ */ new Set();
  for (let round = 0; round < SCAN_ROUNDS; round++) {
    const fresh = pidsIn(proc).filter((pid) => !seen.has(pid) && wanted(pid));
    if (fresh.length === 0) return;
    for (const pid of fresh) {
      visit(pid);
      if (seen.add(pid).size % SCAN_BATCH === 0) await new Promise((resolve) => setImmediate(resolve));
    }
  }
}
function signalProcess(pid, signal) {
  succeeds(() => process.kill(pid, signal));
}
var COMMAND_CHARACTERS = 80;
function topProcesses(proc, pids) {
  const all = new Set(pids);
  const tops = pids.filter((pid) => !all.has(statusOf(proc, pid).parent));
  return tops.map((pid) => ({ pid, command: processFile(proc, pid, "cmdline").replace(new RegExp("\\p{Cc}+", "gu"), " ").trim() }));
}
function describeProcesses(processes) {
  const named = processes.slice(0, LIMITS.namedProcesses).map(({ pid, command }) => `${pid} (${command.slice(0, COMMAND_CHARACTERS).replace(/[[\]]+/g, " ")})`);
  return [...named, ...processes.length > named.length ? [`and ${processes.length - named.length} more`] : []].join(", ");
}
var TAG_DIGITS = 18;
var POLL_MS = 10;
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
function tagOf(proc, pid) {
  var _a3;
  const tag = (_a3 = /^Max file locks +(\d+)/m.exec(processFile(proc, pid, "limits"))) == null ? void 0 : _a3[1];
  return (tag == null ? void 0 : tag.length) === TAG_DIGITS && !statusOf(proc, pid).ended ? tag : void 0;
}
var currentScan = Promise.resolve();
var nextScan;
function scanTags() {
  nextScan != null ? nextScan : nextScan = currentScan.then(async () => {
    nextScan = void 0;
    const tags = /* @__PURE__ */ new Map();
    await scanProcesses("/proc", (pid) => {
      const tag = tagOf("/proc", pid);
      if (tag !== void 0) tags.set(pid, tag);
    });
    return tags;
  });
  currentScan = nextScan;
  return nextScan;
}
async function taggedProcesses(prefix) {
  return [...await scanTags()].flatMap(([pid, tag]) => tag.startsWith(prefix) ? pid : []);
}
async function killAll(find) {
  const killedAt = /* @__PURE__ */ new Map();
  const isStuck = (pid) => {
    var _a3;
    return monotonicMs() - ((_a3 = killedAt.get(pid)) != null ? _a3 : Infinity) > LIMITS.killGraceMs;
  };
  for (let pids = await find(); !pids.every(isStuck); pids = await find()) {
    for (const pid of pids) {
      signalProcess(pid, "SIGKILL");
      if (!killedAt.has(pid)) killedAt.set(pid, monotonicMs());
    }
    await pause(POLL_MS);
  }
}
async function endTagged(prefix, spared = () => false) {
  const find = async () => (await taggedProcesses(prefix)).filter((pid) => !spared(pid));
  let pids = await find();
  for (const signal of ["SIGTERM", "SIGCONT"]) for (const pid of pids) signalProcess(pid, signal);
  for (const killAt = monotonicMs() + LIMITS.killGraceMs; pids.length > 0 && monotonicMs() < killAt; ) {
    await pause(POLL_MS);
    if (!pids.some((pid) => {
      var _a3;
      return (_a3 = tagOf("/proc", pid)) == null ? void 0 : _a3.startsWith(prefix);
    })) pids = await find();
  }
  if (pids.length > 0) await killAll(find);
}
function killTagged(prefix) {
  return killAll(() => taggedProcesses(prefix));
}
var LISTENING = "0A";
var KEPT_CALLS = 256;
function listeningPorts(pids) {
  const examined = pids.slice(0, LIMITS.listedProcesses);
  const files = new Set(examined.flatMap((pid) => namesIn(`/proc/${pid}/fd`).map((fd) => {
    var _a3;
    return (_a3 = linkTarget(`/proc/${pid}/fd/${fd}`)) != null ? _a3 : "";
  })));
  if (![...files].some((file) => file.startsWith("socket:"))) return [];
  const rows = ["tcp", "tcp6"].flatMap((table) => processFile("/proc", pids[0], `net/${table}`).split("\n"));
  const ports = rows.flatMap((row) => {
    const [, address = "", , state, , , , , , inode] = row.trim().split(/\s+/);
    return state === LISTENING && files.has(`socket:[${inode}]`) ? parseInt(address.split(":")[1], 16) : [];
  });
  return [...new Set(ports)].sort((a, b) => a - b);
}
function pidInSandbox(pid) {
  var _a3, _b;
  return Number((_b = (_a3 = /^NSpid:\s+\d+\s+(\d+)/m.exec(processFile("/proc", pid, "status"))) == null ? void 0 : _a3[1]) != null ? _b : pid);
}
function redirectedOutput(pid) {
  return [1, 2].map((fd) => `/proc/${pid}/fd/${fd}`).find((path) => {
    var _a3, _b;
    return isOnLocalDisk((_a3 = linkTarget(path)) != null ? _a3 : "") && ((_b = statOf(path)) == null ? void 0 : _b.isFile());
  });
}
function endOfFile(path) {
  return path === void 0 ? "" : tailOf(path, LIMITS.shownLogBytes).toString();
}
var Activity = class {
  calls = /* @__PURE__ */ new Map();
  add(call) {
    this.calls.set(call.tag, call);
    if (this.calls.size % KEPT_CALLS === 0) void this.running([]);
  }
  remove({ tag }) {
    this.calls.delete(tag);
  }
  async list(temps) {
    return (await this.running(temps)).flatMap(({ call, pids }) => {
      var _a3;
      const [top] = topProcesses("/proc", pids);
      if (top === void 0) return [];
      const hasLog = call.output() !== "" || Boolean((_a3 = statOf(call.logPath)) == null ? void 0 : _a3.size) || redirectedOutput(top.pid) !== void 0;
      const command = top.command.replace(/^\S*\/bash --norc --noprofile -c (.*) bash$/, "$1").slice(0, LIMITS.shownCommandCharacters);
      const { tag: id, startedAt, isConfined: confined2 } = call;
      return { id, pid: confined2 ? pidInSandbox(top.pid) : top.pid, command, startedAt, ports: listeningPorts(pids), hasLog, confined: confined2 };
    });
  }
  async log(temps, id) {
    const found2 = (await this.running(temps)).find(({ call: call2 }) => call2.tag === id);
    if (found2 === void 0) return "";
    const { call, pids } = found2;
    const redirected = pids.slice(0, LIMITS.listedProcesses).map(redirectedOutput).find(Boolean);
    return (call.output() + endOfFile(call.logPath) + endOfFile(redirected)).slice(-LIMITS.shownLogBytes);
  }
  async stop(temps, id) {
    const stopped = (await this.list(temps)).filter((entry) => id === void 0 || entry.id === id);
    await Promise.all(stopped.flatMap(({ id: tag }) => {
      var _a3, _b;
      return [(_b = (_a3 = this.calls.get(tag)) == null ? void 0 : _a3.terminate) == null ? void 0 : _b.call(_a3), endTagged(tag)];
    }));
    return stopped;
  }
  async running(temps) {
    const finished = [...this.calls.values()].filter(({ terminate }) => terminate === void 0);
    const byTag = /* @__PURE__ */ new Map();
    for (const [pid, tag] of await scanTags()) {
      if (!byTag.has(tag)) byTag.set(tag, []);
      byTag.get(tag).push(pid);
    }
    for (const call of finished) if (!byTag.has(call.tag)) this.remove(call);
    return [...this.calls.values()].flatMap((call) => temps.includes(call.temp) && byTag.has(call.tag) ? { call, pids: byTag.get(call.tag) } : []);
  }
};
var import_node_fs13 = require("fs");
function notice(id, params) {
  return fillPlaceholders(NOTICES[id], params);
}
function phrase(id, params) {
  return { notice: id, params };
}
var NEVER_RAN = { exitCode: null, signal: "SIGTERM", timedOut: false };
var SEQUENCE_EDITOR = `edit() { e=$(git config --show-scope sequence.editor 2>/dev/null); case $e in command*) e=\${e#command?} ;; *) e=\${GIT_EDITOR:-true} ;; esac; eval "$e" '"$@"'; }; edit`;
var UNATTENDED_GIT = { GIT_EDITOR: "true", GIT_SEQUENCE_EDITOR: SEQUENCE_EDITOR, GIT_TERMINAL_PROMPT: "0", GIT_ASKPASS: "", SSH_ASKPASS_REQUIRE: "never", GCM_INTERACTIVE: "never" };
var import_node_fs7 = require("fs");
var import_node_os = require("os");
var import_node_path4 = require("path");
var DEFAULT_AUTOMOUNT = "/mnt";
function automountRoot(wslConf) {
  var _a3, _b, _c, _d;
  let section = "";
  let root = DEFAULT_AUTOMOUNT;
  for (const line of wslConf.split("\n").map((text) => text.replace(/#.*/, "").trim())) {
    section = (_c = (_b = (_a3 = /^\[\s*(\w+)\s*\]/.exec(line)) == null ? void 0 : _a3[1]) == null ? void 0 : _b.toLowerCase()) != null ? _c : section;
    const value = (_d = /^root\s*=\s*"?(\/[^"]*)"?$/i.exec(line)) == null ? void 0 : _d[1];
    if (section === "automount" && value !== void 0) root = import_node_path4.posix.resolve(value);
  }
  return root;
}
function loginShell() {
  return (0, import_node_os.userInfo)().shell || "/bin/sh";
}
function readFacts() {
  const { username, homedir } = (0, import_node_os.userInfo)();
  return { user: username, home: import_node_path4.posix.resolve(homedir), loginShell: loginShell(), automount: automountRoot(textOf("/etc/wsl.conf")), node: { path: process.execPath, version: process.versions.node } };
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
function isRoot() {
  return process.getuid() === 0;
}
function runtimeFolder() {
  return `/run/user/${process.getuid()}`;
}
var WRAP_DISTANCE = 16384;
var POLL_MS2 = 5;
function isAfter(first, pid) {
  return pid > first || first - pid > WRAP_DISTANCE;
}
async function descendantsOf({ proc, tag, pid: own }) {
  const pids = [];
  await scanProcesses(proc, (pid) => void (tagOf(proc, pid) === tag && pids.push(pid)), (pid) => isAfter(own, pid));
  return pids;
}
async function leftRunning(process2, known2 = /* @__PURE__ */ new Set()) {
  const isNew = (pid) => !known2.has(pid);
  const giveUpAt = monotonicMs() + LIMITS.helperExitMs;
  let pids = await descendantsOf(process2);
  while (pids.some(isNew) && monotonicMs() < giveUpAt) {
    do
      await pause(POLL_MS2);
    while (monotonicMs() < giveUpAt && pids.some((pid) => isNew(pid) && tagOf(process2.proc, pid) !== void 0));
    pids = await descendantsOf(process2);
  }
  return pids;
}
async function startedBefore(shellTag, mark) {
  var _a3;
  const tagged = await taggedProcesses(shellTag);
  const last = lastPid();
  const isNew = (pid) => mark <= last ? pid > mark && pid <= last : pid > mark || pid <= last;
  const byAge = tagged.map((pid) => ({ pid, ...statusOf("/proc", pid) })).sort((a, b) => a.started - b.started || a.pid - b.pid);
  const shell = (_a3 = byAge[0]) == null ? void 0 : _a3.pid;
  const earlier = new Set(tagged.filter((pid) => pid !== shell && !isNew(pid)));
  return function spared(pid) {
    return earlier.has(pid) || pid > 1 && pid !== shell && spared(statusOf("/proc", pid).parent);
  };
}
var BackgroundLog = class {
  file;
  constructor(file) {
    this.file = file;
  }
  get path() {
    return this.file.path;
  }
  async write(bytes) {
    const copy = Buffer.from(bytes);
    if (!await this.file.append(copy, LIMITS.laterOutputBytes)) await this.file.append(copy, 0);
    await this.file.complete();
  }
  async announce(proc, pids, printing) {
    const processes = describeProcesses(topProcesses(proc, pids));
    if (!printing) return notice("stillRunningRedirected", { processes });
    await this.write(Buffer.alloc(0));
    return notice("stillRunning", { processes, path: this.path });
  }
};
var import_node_fs8 = require("fs");
var import_node_path5 = require("path");
var ODD_NAME_MARK = "\0";
var fs2 = __toESM(require("fs"), 1);
var import_node_util = require("util");
process.env.UV_THREADPOOL_SIZE = String(LIMITS.poolThreads);
fs2.access("/", () => {
});
delete process.env.UV_THREADPOOL_SIZE;
var CALLS = fs2;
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
      const giveUp = () => {
        this.waiting.delete(start);
        reject(new PosixEnvError("FILE_MOUNT_UNRESPONSIVE", { mount: this.point, ms: LIMITS.mountQueueMs }));
      };
      const timer = mayGiveUp ? setTimeout(giveUp, LIMITS.mountQueueMs) : void 0;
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
  searched;
  room;
  chunks = [];
  constructor(output, maxBytes, view, cwd, args) {
    this.output = output;
    this.room = maxBytes;
    this.view = view;
    this.cwd = cwd;
    this.searched = import_node_path5.posix.resolve(cwd, args[args.length - 2] === "--" ? args[args.length - 1] : ".");
  }
  write(bytes) {
    this.chunks.push(Buffer.from(bytes));
    this.room -= bytes.length;
    if (this.room < 0) return this.output.write(Buffer.concat(this.chunks.splice(0)));
  }
  async end() {
    const files = [];
    const root = await this.view.follow(this.searched).catch(() => this.searched);
    for (const line of linesOf(Buffer.concat(this.chunks)).sort()) {
      const path = import_node_path5.posix.join(root, import_node_path5.posix.resolve(this.cwd, line).slice(this.searched.length));
      const modified = isOnLocalDisk(path) ? this.modified(path) : await this.modifiedOnRemote(path).catch(() => 0);
      if (files.push({ line, modified }) % BATCH === 0) await new Promise(setImmediate);
    }
    await this.output.write(Buffer.from(files.sort((a, b) => a.modified - b.modified).map(({ line }) => `${line}
`).join("")));
    await this.output.end();
  }
  modified(path) {
    try {
      return (0, import_node_fs8.lstatSync)(this.view.real(path)).mtimeMs;
    } catch {
      return 0;
    }
  }
  async modifiedOnRemote(path) {
    return Number((await diskOf(path).lstat(this.view.real(path), { bigint: true })).mtimeNs) / 1e6;
  }
};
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
    const keep2 = Math.min(this.used, this.maxBytes - extra);
    const size = 2 * (keep2 + extra);
    const next = size > this.buffer.length ? Buffer.allocUnsafe(size) : this.buffer;
    this.used = this.buffer.copy(next, 0, this.used - keep2, this.used);
    this.buffer = next;
  }
};
var SEND_INTERVAL_MS = 25;
var CollectedOutput = class {
  channel;
  stream;
  tail;
  tailBytes;
  spill;
  spilling;
  sent = 0;
  timer;
  ended = false;
  constructor(channel, stream, tailBytes, spill) {
    this.channel = channel;
    this.stream = stream;
    this.tail = new Tail(tailBytes);
    this.tailBytes = tailBytes;
    this.spill = spill;
  }
  write(bytes) {
    const { spill, spilling: earlier, tail } = this;
    if (spill && tail.end + bytes.length > this.tailBytes) this.spilling = this.save(spill, Buffer.concat(earlier ? [bytes] : [tail.from(0), bytes]));
    tail.append(bytes);
    this.schedule();
    return spill && earlier;
  }
  async end() {
    this.ended = true;
    if (this.timer) clearTimeout(this.timer);
    if (this.spilling) await this.spilling.then(() => {
      var _a3;
      return (_a3 = this.spill) == null ? void 0 : _a3.complete();
    });
    if (this.sent < this.tail.end || this.spilling) void this.send();
  }
  text() {
    return this.tail.from(this.tail.end - LIMITS.reviewedOutputBytes).toString();
  }
  schedule() {
    var _a3;
    (_a3 = this.timer) != null ? _a3 : this.timer = setTimeout(async () => {
      await this.send();
      this.timer = void 0;
      if (this.sent < this.tail.end && !this.ended) this.schedule();
    }, SEND_INTERVAL_MS);
  }
  send() {
    var _a3;
    const offset = Math.max(this.sent, this.tail.start);
    const spillPath = this.spilling && ((_a3 = this.spill) == null ? void 0 : _a3.path);
    this.sent = this.tail.end;
    return this.channel.send({ kind: "output", stream: this.stream, offset, spillPath }, Buffer.from(this.tail.from(offset)));
  }
  async save(spill, bytes) {
    if (this.tail.end + bytes.length <= LIMITS.distroSpillBytes && await spill.append(bytes)) return;
    this.spill = void 0;
    await spill.discard();
  }
};
function openOutput(channel, stream, mode, spill) {
  if (mode !== "pipe") return new CollectedOutput(channel, stream, mode.tailBytes, mode.spill ? spill : void 0);
  let offset = 0;
  return { write: (bytes) => {
    const sent = channel.send({ kind: "output", stream, offset }, Buffer.from(bytes));
    offset += bytes.length;
    return sent;
  }, end: () => {
  } };
}
async function receiveSpill(spill, { channel, cancellation }) {
  const received = new Promise((resolve, reject) => {
    channel.listen(async (event, payload) => {
      if (event.kind === "input-end") return resolve();
      if (!await spill.append(payload)) reject(explainShortage(Object.assign(new Error("no room for saved output"), { code: "ENOSPC" })));
    });
  });
  await Promise.race([received, cancellation]).finally(() => spill.complete());
  return { value: null };
}
var import_node_fs10 = require("fs");
var import_node_path7 = require("path");
var import_node_child_process = require("child_process");
var import_node_fs9 = require("fs");
var import_node_path6 = require("path");
var import_node_util2 = require("util");
var PACKAGED_PROGRAMS = { bash: "bash", bubblewrap: "bwrap", ripgrep: "rg" };
var UTIL_LINUX = ["unshare", "nsenter", "setsid", "mount", "umount"];
function allows(path, access2) {
  return succeeds(() => (0, import_node_fs9.accessSync)(path, access2));
}
function isBeyondCommands(program) {
  return isInsideAny(PATHS.packaged, program) || ![program, import_node_path6.posix.dirname(program)].some((path) => allows(path, import_node_fs9.constants.W_OK));
}
function systemProgram(name) {
  for (const folder of PATHS.programs) {
    const path = `${folder}/${name}`;
    const real = realPathOf(path);
    if (real !== void 0 && allows(real, import_node_fs9.constants.X_OK) && isBeyondCommands(real)) return `${realPathOf(folder)}/${name}`;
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
async function runSystemProgram(name, args, { input, ...options } = {}) {
  requireDescriptors(3);
  const defaults = { cwd: "/", env: {}, timeout: LIMITS.fileOperationMs, killSignal: "SIGKILL" };
  const running = (0, import_node_util2.promisify)(import_node_child_process.execFile)(requireProgram(name), args, { ...defaults, ...options });
  const feed = (bytes) => {
    var _a3;
    return void ((_a3 = running.child.stdin) == null ? void 0 : _a3.on("error", () => {
    }).end(bytes));
  };
  if (input !== void 0) Promise.resolve(input).then(feed, () => feed());
  return running;
}
var found = /* @__PURE__ */ new Map();
function interpreter(pinned) {
  var _a3;
  const known2 = found.get(pinned);
  if (known2 !== void 0 && (0, import_node_fs10.existsSync)(known2)) return known2;
  const path = pinned.startsWith("/") ? pinned : systemProgram(pinned || "bash");
  if (path === void 0 || !((_a3 = statOf(path)) == null ? void 0 : _a3.isFile())) throw new PosixEnvError("WSL_SHELL_MISSING", { shell: pinned || "bash", distro: distroName() });
  found.set(pinned, path);
  return path;
}
function withoutFinalExec(command, shellName2) {
  return shellName2 !== "fish" && /\bsetsid\b/.test(command) ? `trap : EXIT; ${command}` : command;
}
function programArgv(program, command, script) {
  if (program.kind === "argv") return program.argv;
  if (program.kind === "ripgrep") return [requireProgram("rg"), ...program.args];
  const shell = interpreter(program.shell);
  const name = import_node_path7.posix.basename(shell);
  const flags = name === "bash" ? ["--norc", "--noprofile"] : [];
  if (program.kind === "shell") return [shell, ...flags, "-s"];
  return script === void 0 ? [shell, ...flags, "-c", withoutFinalExec(command, name), name] : [shell, ...flags, script];
}
var import_node_path8 = require("path");
var TOKEN = /((?:"[^"]*"|'[^']*'|\\.|[^\s"';|&<>()\\])+)|[;|&\n()]/g;
var MAX_PATHS = 32;
var MAX_FOLDERS = 4;
var WRITING_OPTION = /^(?:-i|-o$|--in-place|--output|-delete|-exec)/;
function absolutePath(path, { cwd, env }) {
  return import_node_path8.posix.resolve(cwd, path.replace(/^~(?=\/|$)/, () => {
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
function joinsStreams(command) {
  return /2>&1|&>|\|&/.test(command);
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
  return { programs: commands.map(([program]) => import_node_path8.posix.basename(program)), folders: [...new Set(folders.reverse())].slice(0, MAX_FOLDERS), paths: words.slice(-MAX_PATHS).reverse().map(({ word, cwd: folder }) => absolutePath(word, { cwd: folder, env })) };
}
var import_node_path12 = require("path");
function commandWord(path) {
  if (/^[\p{L}\w@%+=:,./-]+$/u.test(path)) return path;
  return /["$]/.test(path) ? `'${path}'` : `"${path}"`;
}
var import_node_fs11 = require("fs");
var import_node_path9 = require("path");
var MAX_STEPS = 128;
function lookUp(path, root = "", isLocal = isOnLocalDisk) {
  const pending = path.split("/").filter(Boolean).reverse();
  let existing = "/";
  let stats;
  for (let steps = 0; pending.length > 0; steps++) {
    const next = import_node_path9.posix.join(existing, pending.pop());
    const whole = () => import_node_path9.posix.join(next, pending.reverse().join("/"));
    if (!isLocal(next) || isInside("/proc", next) || steps > MAX_STEPS) return { path: whole(), existing: next, unexamined: true };
    try {
      stats = (0, import_node_fs11.lstatSync)(root + next);
      const target = stats.isSymbolicLink() ? (0, import_node_fs11.readlinkSync)(root + next) : void 0;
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
  if (!unexamined) return succeeds(() => (0, import_node_fs11.accessSync)(existing, import_node_fs11.constants.W_OK));
  return !isOnLocalDisk(existing) && ((_a3 = mountHolding(existing, readMounts())) == null ? void 0 : _a3.writable) === true;
}
function closedPath(sandbox, files, named) {
  var _a3, _b, _c, _d;
  const { path, stats, unexamined } = lookUp(named);
  if (stats === void 0 && !unexamined) return void 0;
  const hidden = (_a3 = sandbox.hiddenRefusal) == null ? void 0 : _a3.call(sandbox, path);
  if (hidden !== void 0 || stats === void 0) return hidden;
  const inside = files.lookUp(named);
  const { confinement } = sandbox;
  const mayConnect = confinement.mode === "workspace-write" || confinement.grant.sockets.length > 0;
  if (stats.isSocket() && !(mayConnect && ((_b = inside.stats) == null ? void 0 : _b.isSocket()))) return { kind: "socket", path: named, text: notice("refusedSocket", { path: commandWord(named) }), grant: named };
  if (inside.stats !== void 0 || inside.unexamined || ((_d = (_c = files.mountOf(named)) == null ? void 0 : _c.type) != null ? _d : "overlay") === "overlay") return void 0;
  return { kind: "masked", path: named, text: notice(isInside("/tmp", path) ? "refusedRealTmp" : "refusedMasked", { path: named }) };
}
var QUOTED = /(?<!\w)['"`‘“„«»「]\s?([^'"`‘’“”„«»「」]+?)\s?['"`’”“»«」](?!\w)/g;
var BARE = /(?<![\w./~$:-])(?:unix:\/\/|file:\/\/)?((?:~|\.\.?)?\/[^\s'"`‘’“”«»「」:;,()<>[\]{}：，]+)/g;
var RELATIVE_FIELD = /(?<=: +)((?!\d+:)[\w.@-][\w./@-]*)(?=: )/g;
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
var import_node_fs12 = require("fs");
var import_node_path10 = require("path");
var MAX_FILES = 8;
var MAX_ENTRIES = 256;
var NEEDLE_LENGTH = 200;
var LINE_PREFIX = /^(?:[^\s:]+:\d+[:-]|\s*\d+[:\t-]|[+<>-])\s*/;
function textAtEnd(path) {
  const bytes = tailOf(path, LIMITS.quotedFileBytes, import_node_fs12.constants.O_NOFOLLOW);
  return bytes.includes(0) ? "" : bytes.toString();
}
function firstNames(folder) {
  const names = [];
  succeeds(() => {
    const entries = (0, import_node_fs12.opendirSync)(folder);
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
    if (grepped !== void 0 && holds(this.textOf(import_node_path10.posix.resolve(this.command.folders[0], grepped)), rest)) return true;
    (_b = this.named) != null ? _b : this.named = this.command.paths.flatMap((path) => this.expand(path)).map((path) => this.textOf(path));
    const sources = [this.outcome.command.slice(-LIMITS.quotedFileBytes), ...new Set(this.named)];
    return sources.some((source) => holds(source, line.replace(LINE_PREFIX, "")));
  }
  expand(path) {
    var _a3;
    const name = import_node_path10.posix.basename(path);
    if (!name.includes("*")) return [path];
    const [start, end] = [name.slice(0, name.indexOf("*")), name.slice(name.lastIndexOf("*") + 1)];
    const folder = this.files.lookUp(import_node_path10.posix.dirname(path));
    const names = ((_a3 = folder.stats) == null ? void 0 : _a3.isDirectory()) ? firstNames(this.files.root + folder.path) : [];
    const matching = names.filter((entry) => entry.startsWith(start) && entry.endsWith(end));
    return matching.slice(0, MAX_FILES).map((entry) => `${folder.path}/${entry}`);
  }
  textOf(named) {
    var _a3;
    const { path, stats } = this.files.lookUp(named);
    if (!(stats == null ? void 0 : stats.isFile()) || stats.mtimeMs >= this.outcome.startedAt || (stats.mode & 73) !== 0) return "";
    if (!this.texts.has(path) && this.texts.size < MAX_FILES) this.texts.set(path, textAtEnd(this.files.root + path));
    return (_a3 = this.texts.get(path)) != null ? _a3 : "";
  }
};
var import_node_os2 = require("os");
var import_node_path11 = require("path");
var STICKY = 512;
var WINDOWS_TOP = /^(?:\/[^/]+)?\/[a-z](?:\/users(?:\/[^/]+)?)?$/i;
var MAX_DEPTH = 32;
function exists(path) {
  return lookUp(path).stats !== void 0;
}
function isTooWide(folder) {
  var _a3;
  const { stats, unexamined } = lookUp(folder);
  if (isInside(folder, lookUp((0, import_node_os2.userInfo)().homedir).path) || (((_a3 = stats == null ? void 0 : stats.mode) != null ? _a3 : 0) & STICKY) !== 0) return true;
  return unexamined && WINDOWS_TOP.test(folder) || PATHS.packaged.some((system) => isInside(folder, system) || isInside(system, folder));
}
function isRepository(folder) {
  return exists(`${folder}/.git`) || exists(`${folder}/HEAD`) && exists(`${folder}/objects`);
}
function isProject(folder) {
  return PATHS.projectMarkers.some((name) => exists(`${folder}/${name}`));
}
function isInstallPrefix(folder, path) {
  return /^(?:bin|lib)(?:\/|$)/.test(import_node_path11.posix.relative(folder, path)) && (exists(`${folder}/bin`) || isInside(`${folder}/lib/node_modules`, path));
}
function existingFolder(path) {
  const { existing, stats, unexamined } = lookUp(path);
  return unexamined || (stats == null ? void 0 : stats.isDirectory()) === false ? import_node_path11.posix.dirname(path) : existing;
}
function folderToGrant(path, workspace, { named = [], removes, makesFolders }) {
  var _a3, _b, _c;
  const [argument] = named.filter((other) => isInside(other, path) && !isTooWide(other)).sort((a, b) => b.length - a.length);
  const nearest = existingFolder(removes ? import_node_path11.posix.dirname(argument != null ? argument : path) : argument != null ? argument : path);
  const start = nearest.replace(/\/(?:\.git|node_modules)(?:\/.*)?$/, "") || "/";
  const upwards = [];
  for (let folder = start; upwards.length < MAX_DEPTH && !isTooWide(folder); folder = import_node_path11.posix.dirname(folder)) upwards.push(folder);
  const parent = import_node_path11.posix.dirname(path);
  if (upwards.length === 0) return makesFolders && !exists(parent) && !isTooWide(parent) ? parent : void 0;
  const aroundWorkspace = upwards.filter((folder) => isInside(folder, workspace));
  return (_c = (_b = (_a3 = aroundWorkspace.find(isRepository)) != null ? _a3 : aroundWorkspace.filter(isProject).pop()) != null ? _b : upwards.find((folder) => isRepository(folder) || argument === void 0 && isInstallPrefix(folder, path))) != null ? _c : start;
}
function writeRemedy({ mode, grant }, path, attempt3 = {}) {
  const inRoot = isInsideAny(grant.roots, path);
  if (mode === "read-only") return { text: notice(inRoot ? "remedyReadOnly" : "remedyReadOnlyOutside", {}) };
  if (!userCanWrite(path)) return { text: notice("remedyNotTheUsers", {}) };
  if (inRoot) return { text: notice(isInside(path, grant.workspace) ? "remedyHoldsWorkspace" : "remedyProtected", {}) };
  const folder = folderToGrant(path, grant.workspace, attempt3);
  if (folder === void 0) return { text: notice("remedyOneCall", {}) };
  return { text: notice("remedyAllowFolder", { folder: commandWord(folder) }), grant: folder };
}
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
    const found2 = this.closedAmong(this.pathsIn(text).filter((path) => !MESSAGE_BUS.test(path)));
    const isNoise = (found2 == null ? void 0 : found2.kind) === "masked" && !this.outcome.failed && !this.command.paths.includes(found2.path);
    return isNoise ? void 0 : found2;
  }
  confirm(wording, line) {
    var _a3, _b;
    const { network, allowInterop } = this.sandbox.confinement;
    switch (wording.kind) {
      case "read-only":
        return this.certainWrite(line);
      case "write":
        if (/resource busy/i.test(line.text)) return this.refusedWrite(this.spelt(line.text), line);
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
    var _a3, _b;
    const spelt = this.spelt(line.text);
    const direct2 = (_a3 = this.refusedWrite(spelt, line)) != null ? _a3 : this.systemWrite(spelt, line);
    if (direct2 !== void 0) return direct2;
    const named = this.command.paths.filter((path) => {
      var _a4;
      return !((_a4 = this.files.lookUp(path).stats) == null ? void 0 : _a4.isFile()) && this.isSpeltOut(path);
    });
    if (spelt.some((path) => path.startsWith("/"))) return this.refusedWrite(named, line);
    const nearby = line.nearby().flatMap((other) => this.spelt(other).filter((path) => path.includes("/")));
    return (_b = this.refusedWrite([...nearby, ...named], line)) != null ? _b : this.unplacedWrite();
  }
  systemWrite(spelt, line) {
    const path = this.resolve(spelt).find((other) => this.isRefused(other, line) && this.files.lookUp(import_node_path12.posix.dirname(other)).stats);
    if (path === void 0) return void 0;
    const isAimedAt = [...this.command.paths, ...this.command.folders].some((named) => named !== "/" && isInside(named, path));
    return isAimedAt ? this.writeRefusal(path, line) : notice("noteSystemWrite", { path });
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
    return this.files.lookUp(path).stats !== void 0 || !this.command.folders.includes(import_node_path12.posix.dirname(path));
  }
  refusedWrite(spelt, line) {
    const path = this.resolve(spelt).find((candidate) => this.isRefused(candidate, line) && userCanWrite(candidate));
    return path === void 0 ? void 0 : this.writeRefusal(path, line);
  }
  isRefused(path, line) {
    const mount = this.files.mountOf(path);
    if (mount === void 0) return false;
    if (!mount.writable) return true;
    if (!/busy/i.test(line.text)) return false;
    const real = this.files.lookUp(path).path;
    return mount.point === real || isInside(real, this.sandbox.confinement.grant.workspace);
  }
  writeRefusal(named, line) {
    var _a3, _b, _c;
    const { confinement } = this.sandbox;
    const { path } = this.files.lookUp(named);
    const closed = closedPath(this.sandbox, this.files, path);
    if ((closed == null ? void 0 : closed.kind) === "hidden") return closed;
    const attempt3 = { named: this.command.paths.map((other) => lookUp(other).path), removes: REMOVAL.test(line.text.replace(named, "")) };
    const remedy = (_c = (_b = (_a3 = this.sandbox).remedy) == null ? void 0 : _b.call(_a3, path, this.outcome)) != null ? _c : writeRemedy(confinement, path, attempt3);
    return { ...remedy, kind: "write", path, text: notice("refusedWrite", { path, remedy: remedy.text }) };
  }
  closedAmong(paths) {
    for (const path of paths) {
      const refusal = closedPath(this.sandbox, this.files, path);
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
    return pathsInLine(text, (path) => this.files.lookUp(import_node_path12.posix.dirname(path)).stats !== void 0);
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
function linesOf2(stream) {
  return stream.slice(-LIMITS.reviewedOutputBytes).replace(COLOUR, "").split(/[\r\n]+/).slice(-LIMITS.reviewedLines).map((line) => line.slice(0, LIMITS.reviewedLineBytes));
}
function suspectsIn(stream, anyPath) {
  const lines = linesOf2(stream);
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
function oneLine(text) {
  return text.replace(new RegExp("\\p{Cc}", "gu"), "?");
}
function isRefusal(finding) {
  return typeof finding !== "string";
}
function findAll(sandbox, outcome, suspects) {
  const inquiry = new Inquiry(sandbox, outcome);
  const check2 = (lines, find) => lines.slice(0, LIMITS.suspectLines).flatMap((line) => {
    const finding = find(line);
    return finding === void 0 || inquiry.quotations.has(line.text) ? [] : [finding];
  });
  const confirm = (line) => tellingWordings(line).reduce((found2, wording) => found2 != null ? found2 : inquiry.confirm(wording, line), void 0);
  const worded = check2(suspects.filter((line) => tellingWordings(line).length > 0), confirm);
  if (worded.some(isRefusal)) return worded;
  const closed = check2(suspects.filter(({ wordings }) => wordings.length === 0 || wordings.some(({ kind }) => kind !== "unrelated")), (line) => inquiry.closedIn(line));
  const silent = outcome.exitCode === 1 && outcome.stderr === "" && outcome.stdout === "" ? inquiry.command.programs : [];
  const ofPrograms = WORDINGS.flatMap(({ programs = [], note }) => note && programs.some((name) => silent.includes(name)) ? [note] : []);
  return [...closed, ...worded, ...ofPrograms];
}
function missingSecrets(sandbox, outcome) {
  const { command, stdout, stderr } = outcome;
  const streams = stdout === "" || onlyShows(command, outcome) ? [stderr] : [stderr, stdout];
  const lines = streams.flatMap((stream) => linesOf2(stream).slice(-LIMITS.suspectLines));
  const telling = lines.filter((line) => {
    var _a3;
    return (_a3 = sandbox.missingSecret) == null ? void 0 : _a3.call(sandbox, line);
  });
  if (telling.length === 0) return [];
  const { quotations } = new Inquiry(sandbox, outcome);
  return telling.flatMap((line) => quotations.has(line) ? [] : sandbox.missingSecret(line));
}
function distinct(refusals) {
  const remedyOf = ({ kind, grant, lifted, path }) => grant != null ? grant : lifted ? `lifted ${path}` : kind;
  const isCovered2 = ({ grant }) => grant !== void 0 && refusals.some((other) => other.grant !== void 0 && other.grant !== grant && isInside(other.grant, grant));
  return refusals.filter((refusal, at) => !isCovered2(refusal) && refusals.findIndex((other) => remedyOf(other) === remedyOf(refusal)) === at);
}
function reviewCommand(sandbox, outcome) {
  var _a3;
  const { command, failed, stdout, stderr } = outcome;
  const ofPlugin = (_a3 = sandbox.refusal) == null ? void 0 : _a3.call(sandbox, outcome);
  const inStdout = suspectsIn(stdout, false);
  const printsErrors = inStdout.length > 0 && (!onlyShows(command, outcome) || joinsStreams(command));
  const suspects = [...suspectsIn(stderr, failed), ...printsErrors ? inStdout : []];
  let findings = [];
  if (ofPlugin !== void 0) findings = [ofPlugin];
  else if (suspects.length > 0 || failed) findings = findAll(sandbox, outcome, suspects);
  if (failed && !findings.some(isRefusal)) findings.push(...missingSecrets(sandbox, outcome));
  const refusals = distinct(findings.filter(isRefusal)).slice(0, MAX_FINDINGS).map((refusal) => ({ ...refusal, text: oneLine(refusal.text) }));
  const hints = suspects.flatMap(({ wordings }) => wordings.flatMap(({ kind, note }) => kind === "hint" && note ? [note] : []));
  const notes = new Set(refusals.length > 0 ? hints : findings);
  const notices = [...refusals.map(({ text }) => notice(failed ? "refusalDenied" : "refusalNoted", { refusal: text })), ...[...notes].slice(0, MAX_FINDINGS).map((note) => notice("sandboxNote", { note: oneLine(note) }))];
  return { notices, denied: failed && refusals.some(({ lifted }) => !lifted), refusals };
}
async function review(sandbox, outcome) {
  var _a3, _b;
  await (sandbox == null ? void 0 : sandbox.probeRoots());
  if (!(sandbox == null ? void 0 : sandbox.alive)) return { notices: [], denied: false };
  const { extensions } = sandbox;
  const ofPlugins = [];
  for (const extension of extensions) ofPlugins.push(...(_b = await ((_a3 = extension.afterCommand) == null ? void 0 : _a3.call(extension, outcome))) != null ? _b : []);
  if (!sandbox.idle) await sandbox.updateMounts().catch(() => {
  });
  ofPlugins.push(...sandbox.notices.splice(0));
  if (!sandbox.alive) return { notices: ofPlugins, denied: false };
  const first = (ask) => extensions.reduce((answer, extension) => answer != null ? answer : ask(extension), void 0);
  const { confinement, files } = sandbox;
  const refusal = first((extension) => {
    var _a4;
    return (_a4 = extension.refusal) == null ? void 0 : _a4.call(extension, outcome);
  });
  const found2 = reviewCommand({ confinement, files, refusal: () => refusal, hiddenRefusal: (path) => first((extension) => {
    var _a4;
    return (_a4 = extension.hiddenRefusal) == null ? void 0 : _a4.call(extension, path);
  }), missingSecret: (line) => first((extension) => {
    var _a4;
    return (_a4 = extension.missingSecret) == null ? void 0 : _a4.call(extension, line);
  }), remedy: (...question) => first((extension) => {
    var _a4;
    return (_a4 = extension.remedy) == null ? void 0 : _a4.call(extension, ...question);
  }) }, { ...outcome, failed: outcome.failed || refusal !== void 0 });
  return { ...found2, notices: [...found2.notices, ...ofPlugins] };
}
var INLINE_COMMAND_BYTES = 120 * 1024;
function feedInput({ channel }, { stdin }) {
  channel.listen((event, payload) => {
    if (event.kind === "input-end") return void (stdin == null ? void 0 : stdin.end());
    return new Promise((resolve) => (stdin == null ? void 0 : stdin.writable) ? stdin.write(payload, () => resolve()) : resolve());
  });
}
async function awaitEnd(running, terminate, call) {
  const { timeoutMs } = call.params;
  let timedOut = false;
  let isOver = false;
  const expire = () => {
    timedOut = !call.isStopped;
    void terminate();
  };
  const timer = timeoutMs === void 0 ? void 0 : setTimeout(expire, timeoutMs);
  void call.stopped.then(() => isOver ? void 0 : terminate());
  try {
    return { ...await running.ended, timedOut };
  } finally {
    isOver = true;
    if (timer) clearTimeout(timer);
  }
}
var Commands = class {
  parts;
  open = /* @__PURE__ */ new Set();
  started = 0;
  constructor(parts) {
    this.parts = parts;
  }
  async run(params, request) {
    let stop2;
    const stopped = new Promise((resolve) => stop2 = resolve).then(() => void (call.isStopped = true));
    const call = { params, request, stopped, isStopped: false };
    void request.cancellation.then(stop2);
    const exit2 = this.prepareAndRun(call);
    const entry = { session: params.caller.session, end: () => (stop2(), exit2.catch(() => {
    })) };
    this.open.add(entry);
    return { value: await exit2.finally(() => this.open.delete(entry)) };
  }
  async endSession(session) {
    await Promise.all([...this.open].filter((entry) => entry.session === session).map((entry) => entry.end()));
  }
  async prepareAndRun(call) {
    const { store, environments } = this.parts;
    const { params, request } = call;
    const environment = await Promise.race([environments.noteWritableRoots(params.caller).then(() => environments.of(params)), call.stopped]);
    if (!environment || call.isStopped) return NEVER_RAN;
    const folders = store.prepare(params.caller);
    const name = `${store.tag}-${++this.started}`;
    const prefix = `${folders.ownSpill}/${name}`;
    const script = request.payload.length > INLINE_COMMAND_BYTES ? `${prefix}.sh` : void 0;
    const open2 = (stream) => openOutput(request.channel, stream, params[stream], store.spills.create(`${prefix}-${stream}.log`));
    const log = new BackgroundLog(store.spills.create(`${folders.spill}/${name}-background.log`));
    const outputs = { stdout: await this.ordered(params, open2("stdout")), stderr: open2("stderr"), log };
    try {
      if (script) await import_node_fs13.promises.writeFile(script, request.payload).catch((error) => Promise.reject(explainShortage(error)));
      return await this.execute(call, environment, folders, script, outputs);
    } finally {
      await Promise.all([outputs.stdout.end(), outputs.stderr.end()]);
      if (script) await import_node_fs13.promises.unlink(script).catch(() => {
      });
    }
  }
  async execute(call, environment, folders, script, { stdout, stderr, log }) {
    var _a3, _b;
    const { sandboxes, homes, launcher, shells, activity } = this.parts;
    const { params, request } = call;
    const { caller, program, cwd } = params;
    const { pathTargets, explain: explain2 } = environment;
    const command = request.payload.toString();
    const tell = (text) => void request.channel.send({ kind: "notice", text });
    environment.notices.forEach(tell);
    const env = { ...homes.expect(params, environment.login), ...environment.variables, ...this.folderVariables(caller, folders, environment.variables), ...program.kind === "command" || program.kind === "shell" ? UNATTENDED_GIT : {}, ...params.env, ...this.describedVariables(params) };
    const startedAt = Date.now();
    const starting = launcher.start({ caller, argv: [...environment.prefix, ...programArgv(program, command, script)], cwd, env, pathTargets, isCancelled: () => call.isStopped, stdin: params.stdin, stdout: (bytes) => stdout.write(bytes), stderr: (bytes) => stderr.write(bytes), later: (bytes) => log.write(bytes) });
    const running = await Promise.race([starting, call.stopped]);
    if (!running) {
      starting.then((late) => late.terminate()).catch(() => {
      });
      return NEVER_RAN;
    }
    feedInput(request, running);
    const terminate = program.kind === "shell" ? shells.add(program.id, running, { caller, cwd, env, explain: explain2, pathTargets }) : () => running.terminate();
    const printed = () => {
      var _a4, _b2, _c, _d;
      return { stdout: (_b2 = (_a4 = stdout.text) == null ? void 0 : _a4.call(stdout)) != null ? _b2 : "", stderr: (_d = (_c = stderr.text) == null ? void 0 : _c.call(stderr)) != null ? _d : "" };
    };
    const output = () => Object.values(printed()).join("");
    const isConfined = caller.confinement !== void 0;
    const active = { tag: running.tag, temp: folders.temp, startedAt, isConfined, output, logPath: log.path, terminate };
    activity.add(active);
    (_a3 = running.sandbox) == null ? void 0 : _a3.reviews.add(call);
    let left = [];
    try {
      const { printing, ...exit2 } = await awaitEnd(running, terminate, call);
      if (!isConfined) homes.mayHaveChanged();
      left = await (program.kind === "command" ? leftRunning : descendantsOf)(running);
      if (program.kind !== "command") return exit2;
      if (params.forModel) sandboxes.takeNotices(caller).forEach(tell);
      if (!isConfined && command.includes("/tmp") && namesIn(folders.tmp).length > 0) tell(notice("privateTmpElsewhere", { path: folders.tmp }));
      if (left.length > 0) tell(await log.announce(running.proc, left, printing));
      const outcome = { command, cwd, env, startedAt, failed: exit2.exitCode !== 0, exitCode: exit2.exitCode, ...printed() };
      const { notices, denied, refusals } = await review(running.sandbox, outcome);
      notices.concat(explain2(outcome)).forEach(tell);
      return { ...exit2, denied, refusals };
    } finally {
      (_b = running.sandbox) == null ? void 0 : _b.reviews.delete(call);
      active.terminate = void 0;
      if (left.length === 0) activity.remove(active);
    }
  }
  async ordered({ program, stdout, caller, cwd }, output) {
    if (program.kind !== "ripgrep" || !program.byModified || stdout === "pipe") return output;
    return new ByModified(output, stdout.tailBytes, await this.parts.views.view(caller), cwd, program.args);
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
var Shells = class {
  sandboxes;
  shells = /* @__PURE__ */ new Map();
  constructor(sandboxes) {
    this.sandboxes = sandboxes;
  }
  add(id, running, start) {
    const shell = { ...start, running, mark: 0, known: /* @__PURE__ */ new Set() };
    this.shells.set(id, shell);
    const forget = () => void setTimeout(() => this.shells.delete(id), LIMITS.fileOperationMs).unref();
    running.ended.then(forget, forget);
    return async () => running.terminate(shell.known.size === 0 ? void 0 : await startedBefore(running.tag, shell.mark));
  }
  async review({ shell: id, elapsedMs, ...outcome }) {
    var _a3;
    const shell = this.shells.get(id);
    if (shell === void 0) return { notices: [], denied: false };
    const { running, env, caller } = shell;
    const cwd = (_a3 = linkTarget(`${running.proc}/${running.pid}/cwd`)) != null ? _a3 : shell.cwd;
    const left = await leftRunning(running, shell.known);
    const fresh = left.filter((pid) => !shell.known.has(pid));
    Object.assign(shell, { mark: lastPid(), known: new Set(left) });
    const stillRunning = fresh.length > 0 ? [notice("stillRunningInShell", { processes: describeProcesses(topProcesses(running.proc, fresh)) })] : [];
    const found2 = await review(running.sandbox, { ...outcome, cwd, env, startedAt: Date.now() - elapsedMs });
    return { ...found2, notices: [...this.sandboxes.takeNotices(caller), ...stillRunning, ...found2.notices, ...shell.explain(outcome)] };
  }
  async prepare(id) {
    const shell = this.shells.get(id);
    const [sandbox, confinement] = [shell == null ? void 0 : shell.running.sandbox, shell == null ? void 0 : shell.caller.confinement];
    if (!shell || !sandbox || !confinement) return { current: true };
    if (!sandbox.alive) return { current: false };
    const look = async (next) => next === sandbox ? { current: true, reenter: sandbox.coveredFolderOf(shell.running.pid) } : { current: false };
    return this.sandboxes.use({ ...shell.caller, confinement }, shell.pathTargets, look).catch(() => ({ current: false }));
  }
};
var import_node_path17 = require("path");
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
function isPinned({ roots, pinned }, path) {
  const holders = roots.filter((root) => isInside(root, path));
  return pinned.some((folder) => isInside(folder, path) && !holders.some((root) => root !== folder && isInside(folder, root)));
}
var import_node_crypto = require("crypto");
var import_node_fs14 = require("fs");
var import_node_path13 = require("path");
var REUSED_ENTRIES = 16;
function stagingName(token) {
  return `.dsh-${token}.tmp`;
}
var Journal = class {
  folder;
  reusable = /* @__PURE__ */ new Map();
  constructor(folder) {
    this.folder = folder;
  }
  async withEntry(folder, work) {
    var _a3;
    const token = (_a3 = this.reusable.get(folder)) != null ? _a3 : this.record(folder);
    this.reusable.delete(folder);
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
    succeeds(() => (0, import_node_fs14.symlinkSync)(import_node_path13.posix.join(folder, stagingName(token)), `${this.folder()}/${token}`));
    return token;
  }
  keep(folder, token) {
    if (this.reusable.has(folder)) return this.forget(token);
    this.reusable.set(folder, token);
    if (this.reusable.size <= REUSED_ENTRIES) return;
    const [oldest, unused] = this.reusable.entries().next().value;
    this.reusable.delete(oldest);
    this.forget(unused);
  }
  forget(token) {
    succeeds(() => (0, import_node_fs14.unlinkSync)(`${this.folder()}/${token}`));
  }
};
async function discardStaged(journal) {
  for (const token of namesIn(journal)) {
    const entry = `${journal}/${token}`;
    await import_node_fs14.promises.readlink(entry).then(import_node_fs14.promises.unlink).catch(() => {
    });
    succeeds(() => (0, import_node_fs14.unlinkSync)(entry));
  }
}
var import_node_child_process2 = require("child_process");
var import_node_fs16 = require("fs");
var import_node_fs15 = require("fs");
var import_node_path14 = require("path");
var O_PATH = 2097152;
var FOLDER_FLAGS = O_PATH | import_node_fs15.constants.O_DIRECTORY | import_node_fs15.constants.O_NOFOLLOW;
var PathHandle = class _PathHandle {
  fd;
  constructor(path, flags = O_PATH) {
    this.fd = (0, import_node_fs15.openSync)(path, flags);
  }
  get path() {
    return `/proc/${process.pid}/fd/${this.fd}`;
  }
  get location() {
    const path = (0, import_node_fs15.readlinkSync)(this.path);
    return path.endsWith(" (deleted)") ? void 0 : path;
  }
  isAt(path) {
    return (0, import_node_fs15.readlinkSync)(this.path) === path;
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
    if (this.fd >= 0) (0, import_node_fs15.closeSync)(this.fd);
    this.fd = -1;
  }
};
function openFolder(path, create) {
  if (isOnHungMount(`${import_node_path14.posix.dirname(path)}/.`)) throw Object.assign(new Error("the mount does not answer"), { code: "EIO" });
  try {
    return new PathHandle(path, FOLDER_FLAGS);
  } catch (error) {
    if (!create || !hasCode(error, "ENOENT")) throw error;
  }
  try {
    (0, import_node_fs15.mkdirSync)(path);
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
function openIn(parent, name) {
  const entry = `${parent.path}/${name}`;
  try {
    return { handle: openFolder(entry, false), isFolder: true };
  } catch (error) {
    if (!hasCode(error, "ENOTDIR")) throw error;
  }
  const handle = new PathHandle(entry, O_PATH | import_node_fs15.constants.O_NOFOLLOW);
  if (!(0, import_node_fs15.fstatSync)(handle.fd).isSymbolicLink()) return { handle, isFolder: false };
  handle.close();
  return void 0;
}
function unlessUnreachable(open2) {
  try {
    return open2();
  } catch (error) {
    if (hasCode(error, "ENOENT", "ENOTDIR", "EACCES", "ELOOP", "ENOTCONN", "ESTALE", "EIO")) return void 0;
    throw error;
  }
}
function openEntry(base, path) {
  return unlessUnreachable(() => inFolder(base, import_node_path14.posix.dirname(path), false, (parent) => openIn(parent, import_node_path14.posix.basename(path))));
}
function withEntryOpener(base, work) {
  const parents = /* @__PURE__ */ new Map();
  const open2 = (path) => {
    var _a3;
    const folder = import_node_path14.posix.dirname(path);
    if (folder === path) return openEntry(base, path);
    const parent = (_a3 = parents.get(folder)) != null ? _a3 : open2(folder);
    parents.set(folder, parent);
    return parent && unlessUnreachable(() => openIn(parent.handle, import_node_path14.posix.basename(path)));
  };
  try {
    return work(open2);
  } finally {
    for (const parent of parents.values()) parent == null ? void 0 : parent.handle.close();
  }
}
var LISTXATTR = { x64: 194, arm64: 11 }[process.arch];
var PROBE = "$| = 1; while (<STDIN>) { print((grep { syscall($ARGV[0] + 0, $_, 0, 0) != 0 } split) ? 1 : 0) }";
function pathOf(fd) {
  return `/proc/${process.pid}/fd/${fd}`;
}
var Attributes = class {
  probe;
  asking = [];
  async copy(source, to, areLocal) {
    const from = await source.disk.open(source.path, O_PATH | import_node_fs16.constants.O_NOFOLLOW);
    try {
      if (areLocal && !await this.mayHaveAny([from, to])) return true;
      await runSystemProgram("cp", ["--attributes-only", "--preserve=mode,xattr", pathOf(from), pathOf(to)]);
      return true;
    } catch {
      return false;
    } finally {
      await source.disk.close(from);
    }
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
var import_node_fs20 = require("fs");
var import_node_path16 = require("path");
var import_node_crypto2 = require("crypto");
var import_node_fs17 = require("fs");
var RETRY_MS = 2;
var identity;
function take(lock2) {
  try {
    (0, import_node_fs17.symlinkSync)(identity != null ? identity : identity = identityOf(process.pid), lock2);
    return true;
  } catch (error) {
    if (!hasCode(error, "EEXIST")) return true;
  }
  succeeds(() => {
    const holder = (0, import_node_fs17.readlinkSync)(lock2);
    if (identityOf(holder.split(" ")[0]) !== holder && (0, import_node_fs17.readlinkSync)(lock2) === holder) (0, import_node_fs17.unlinkSync)(lock2);
  });
  return false;
}
async function withFileLock(path, shown, work) {
  const lock2 = `/dev/shm/dsh-posix-env-${(0, import_node_crypto2.createHash)("sha256").update(path).digest("hex").slice(0, 32)}.lock`;
  for (const giveUpAt = monotonicMs() + LIMITS.fileLockMs; !take(lock2); ) {
    if (monotonicMs() > giveUpAt) throw new PosixEnvError("FILE_LOCKED", { path: shown, lock: lock2 });
    await pause(RETRY_MS);
  }
  try {
    return await work();
  } finally {
    succeeds(() => (0, import_node_fs17.unlinkSync)(lock2));
  }
}
var import_node_fs18 = require("fs");
var MIN_READ_BYTES = 4096;
var READ_FLAGS = import_node_fs18.constants.O_RDONLY | import_node_fs18.constants.O_NONBLOCK | import_node_fs18.constants.O_NOCTTY | import_node_fs18.constants.O_NOFOLLOW;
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
var import_node_fs19 = require("fs");
var import_node_path15 = require("path");
var FOLDER_FLAGS2 = O_PATH | import_node_fs19.constants.O_DIRECTORY | import_node_fs19.constants.O_NOFOLLOW;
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
      reached = import_node_path15.posix.join(reached, name);
      const next = await openStep(`/proc/self/fd/${fd}/${name}`, reached, umask);
      (0, import_node_fs19.closeSync)(fd);
      fd = next;
    }
    return await work(`/proc/self/fd/${fd}`);
  } finally {
    (0, import_node_fs19.closeSync)(fd);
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
  return attributes.copy({ disk, path }, fd, isOnLocalDisk(realPath));
}
async function stage(file, staged, existing, mode, { request: { payload }, attributes, umask, source }) {
  const { disk } = file;
  const open2 = (asked) => disk.open(staged, "wx", asked);
  const fd = await (mode === void 0 ? createWithUmask(file.realPath, 438, await umask(), open2) : open2(384));
  const inheriting = (async () => {
    if (existing && !await inherit(file, fd, existing, attributes)) return false;
    if (source === void 0) return true;
    await succeeded(attributes.copy({ disk: diskOf(source), path: source }, fd, [source, file.realPath].every(isOnLocalDisk)));
    return true;
  })();
  const writing = writeRange(disk, fd, payload, 0, payload.length).then(() => disk.fsync(fd));
  try {
    await Promise.allSettled([inheriting, writing]);
    if (!await inheriting) return false;
    await writing;
    if (mode !== void 0) await disk.fchmod(fd, mode).catch(ignoring("EPERM", "ENOTSUP"));
    return true;
  } finally {
    await disk.close(fd);
  }
}
async function overwriteInPlace({ disk, path }, { caller, shown }, content) {
  const fd = await disk.open(path, import_node_fs20.constants.O_WRONLY | import_node_fs20.constants.O_NOFOLLOW | import_node_fs20.constants.O_NONBLOCK);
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
  const old = isOnLocalDisk(realPath) ? await disk.open(path, O_PATH | import_node_fs20.constants.O_NOFOLLOW).catch(() => void 0) : void 0;
  try {
    await disk.rename(staged, path);
  } finally {
    if (old !== void 0) setImmediate(import_node_fs20.close, old, () => {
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
  const staged = import_node_path16.posix.join(import_node_path16.posix.dirname(path), stagingName(token));
  const existing = await checkGuard("write", change, file);
  if (existing) await disk.access(path, import_node_fs20.constants.W_OK);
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
    await file.disk.access(file.path, import_node_fs20.constants.W_OK).catch(ignoring("EACCES", "EPERM", "ETXTBSY"));
    const previous = await contentOf(file, existing, change.previousMaxBytes);
    await file.disk.unlink(file.path);
    return { value: { existed: true, hasPrevious: previous !== void 0 }, payload: previous };
  });
}
var ChangeQueue = class {
  views;
  store;
  journal = new Journal(() => this.store.own("journal"));
  attributes = new Attributes();
  locks = new Locks();
  running = /* @__PURE__ */ new Set();
  constructor(views, store) {
    this.views = views;
    this.store = store;
  }
  async permit(file) {
    await withFileErrors("write", file.shown, () => this.permitted(file));
    return { value: null };
  }
  async write(change, request, umask) {
    var _a3;
    const source = change.movedFrom === void 0 ? void 0 : await this.movedFile({ ...change, path: change.movedFrom });
    const context = { request, attributes: this.attributes, umask, source };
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
      const running = this.locks.hold(realPath, () => this.journal.withEntry(import_node_path17.posix.dirname(realPath), (token) => this.reach(change, path, umask, (reached) => make({ disk: diskOf(path), path: reached, realPath, token })))).catch((error) => {
        if (umask === void 0 && hasCode(error, "ENOENT")) throw new PosixEnvError("FILE_GONE", { verb, path: change.shown });
        throw change.caller.confinement && hasCode(error, "EROFS") ? this.denial(change, path) : error;
      });
      this.running.add(running);
      return running.finally(() => this.running.delete(running));
    });
  }
  reach(change, path, umask, work) {
    const below = (root) => withFolder(root, import_node_path17.posix.dirname(path), umask, (folder) => work(`${folder}/${import_node_path17.posix.basename(path)}`));
    const { caller } = change;
    const { confinement } = caller;
    if (confinement === void 0) return below("/");
    return this.views.inSandbox({ ...caller, confinement }, async ({ files, extensions }) => {
      var _a3;
      for (const extension of extensions) if (await ((_a3 = extension.refusesChange) == null ? void 0 : _a3.call(extension, path))) throw this.denial(change, path);
      return below(files);
    }, path);
  }
  async movedFile(file) {
    return (await withFileErrors("move", file.shown, () => this.permitted(file))).realPath;
  }
  permitted(file) {
    const { caller } = file;
    return this.views.looking(caller, async (view, sandbox) => {
      const path = await view.follow(file.path);
      view.requireRevealed(path);
      if (caller.confinement) {
        const { mode, grant } = caller.confinement;
        const writable = isInsideAny([...grant.roots, "/tmp", this.store.folders(caller).tmp], path) && !isPinned(grant, path);
        const inLayer = view.isInLayer(path) && (sandbox == null ? void 0 : sandbox.mayWrite(path));
        if (mode !== "workspace-write" || !(writable || inLayer)) throw this.denial(file, path);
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
var import_node_path18 = require("path");
var LIST_BATCH = 256;
async function requireStats(file) {
  const stats = await file.disk.lstat(file.path, { bigint: true });
  if (stats.isSymbolicLink()) throw Object.assign(new Error("a dangling link"), { code: "ENOENT" });
  return stats;
}
async function describeEntry(view, folder, entry) {
  const { name } = entry;
  const own = import_node_path18.posix.join(folder, name);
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
  const read2 = async () => isOnHungMount(folder) ? [] : entriesOf(view, import_node_path18.posix.resolve(folder));
  const entries = await read2().catch(() => []);
  const names = { files: "", folders: "" };
  for (const entry of entries.slice(0, maxNames)) {
    if (entry.isFile()) names.files += `${entry.name}/`;
    else if (entry.isDirectory()) names.folders += `${entry.name}/`;
  }
  return names;
}
var Reader = class {
  automount;
  views;
  constructor({ automount }, views) {
    this.automount = automount;
    this.views = views;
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
    return { value: await this.views.looking(caller, (view) => Promise.all(paths.map((path) => folderNames(view, path, maxNames)))) };
  }
  look(caller, verb, shown, work) {
    return withFileErrors(verb, shown, () => this.views.looking(caller, work));
  }
  isOnDrive(path) {
    var _a3;
    if (!isInside(this.automount, path)) return false;
    const letter = (_a3 = /^[a-z](?=\/|$)/.exec(import_node_path18.posix.relative(this.automount, path))) == null ? void 0 : _a3[0];
    return letter !== void 0 && readMounts().some(({ point }) => point === import_node_path18.posix.join(this.automount, letter));
  }
};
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
  const outermost2 = all.filter((path) => !isInsideAny(["/tmp", "/dev"], path) && !all.some((other) => other !== path && isInside(other, path)));
  const masks = outermost2.filter((path) => {
    var _a3;
    return own.includes(path) || ((_a3 = statOf(path)) == null ? void 0 : _a3.isDirectory());
  });
  return { masks, sockets: outermost2.filter((path) => {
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
var import_node_fs21 = require("fs");
var import_node_path20 = require("path");
function trustedPath(path, writable, mayEnter = () => true) {
  return followLinks(path, { mayEnter, mayRead: (step) => !isOnHungMount(step), mayFollowIn: (folder) => !isInsideAny(writable, folder) });
}
var import_node_path19 = require("path");
var KERNEL_FOLDERS = ["/proc", "/dev"];
function inPlace(path, writable) {
  return { path, source: path, writable };
}
function parentsFirst(a, b) {
  return a.path.length - b.path.length;
}
function arrange(entries) {
  return [...new Map(entries.map((entry) => [entry.path, entry])).values()].sort(parentsFirst);
}
function outermost(paths) {
  return [...new Set(paths)].filter((path) => !paths.some((other) => other !== path && isInside(other, path)));
}
function bindHolding(layout, path) {
  return layout.reduce((holder, bind) => isInside(bind.path, path) ? bind : holder);
}
function bindFor(layout, path) {
  const holder = bindHolding(layout, path);
  return { ...holder, path, source: rebase(path, holder.path, holder.source) };
}
function conceals({ kind }) {
  return kind === "closed" || kind === "replaced";
}
function withPins(mounts, roots) {
  const pins = [];
  for (const mount of mounts) {
    const { pinFrom = conceals(mount) ? "/" : void 0 } = mount;
    if (pinFrom === void 0) continue;
    for (let path = import_node_path19.posix.dirname(mount.path); path !== "/" && isInside(pinFrom, path) && isInsideAny(roots, path); path = import_node_path19.posix.dirname(path)) pins.push({ path, kind: "pinned" });
  }
  const ofKind = (kind) => mounts.filter((mount) => mount.kind === kind);
  return arrange([...pins, ...["pinned", "read-only", "replaced", "closed"].flatMap(ofKind)]);
}
function opensUnixSockets({ mode, allowInterop, grant }) {
  return mode === "workspace-write" || allowInterop || grant.sockets.length > 0;
}
function tmpOf({ mode, grant }, folders) {
  return mode === "read-only" && grant.sockets.length > 0 ? folders.empty : folders.tmp;
}
function refuseSystemFolder(root) {
  const covered = PATHS.packaged.find((folder) => isInside(root, folder) || isInside(folder, root));
  if (covered === void 0 || !succeeds(() => (0, import_node_fs21.accessSync)(covered, import_node_fs21.constants.W_OK))) return;
  throw new PosixEnvError("SANDBOX_ROOT_UNSAFE", { path: root, folder: covered });
}
function existingRoots({ mode, grant }) {
  const { workspace } = grant;
  if (realPathOf(workspace) === void 0) throw new PosixEnvError("WSL_WORKSPACE_MISSING", { path: workspace });
  return grant.roots.filter((root) => {
    var _a3, _b;
    if (isOnHungMount(root)) return true;
    const ofGit = root === ((_a3 = grant.git) == null ? void 0 : _a3.folder);
    if (mode === "workspace-write" && !ofGit && statOf(root) === void 0) succeeds(() => inFolder("/", root, true, () => {
    }));
    const real = realPathOf(root);
    if (real !== void 0 && real !== root) throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path: root });
    return (_b = statOf(root)) == null ? void 0 : _b.isDirectory();
  });
}
function bindsOfSocket(path, roots) {
  var _a3;
  const [source, folder] = [trustedPath(path, roots), trustedPath(import_node_path20.posix.dirname(path), roots)];
  if (source === void 0 || folder === void 0 || !((_a3 = statOf(source, import_node_fs21.lstatSync)) == null ? void 0 : _a3.isSocket())) return [];
  return [.../* @__PURE__ */ new Set([source, import_node_path20.posix.join(folder, import_node_path20.posix.basename(path))])].map((shown) => ({ path: shown, source, writable: false }));
}
function planSandbox(confinement, folders, survey, programs, facts) {
  const { mode, grant, allowInterop } = confinement;
  const writable = mode === "workspace-write";
  const { masks, visible } = survey;
  const tmp = tmpOf(confinement, folders);
  const roots = existingRoots(confinement);
  if (writable) roots.forEach(refuseSystemFolder);
  const coveredRoots = roots.filter((root) => isCovered(masks, root));
  const socketBinds = grant.sockets.flatMap((path) => bindsOfSocket(path, grant.roots));
  const sockets = socketBinds.map(({ source }) => source);
  const tree = grant.git && isCovered(masks, grant.git.top) ? [grant.git.top] : [];
  const interop = allowInterop ? existingPaths(PATHS.interop, facts) : [];
  return { confinement, masks, tmp, roots, sockets, leads: new Map([...grant.roots, ...grant.sockets].filter(isOnLocalDisk).map((path) => [path, realPathOf(path)])), underMasks: writable ? roots.map((root) => inPlace(root, true)) : [], overMasks: [...["/tmp", folders.tmp].map((path) => ({ path, source: tmp, writable, scratch: true })), ...[...visible, ...tree, folders.spill, ...programs, ...interop].map((path) => inPlace(path, false)), ...coveredRoots.map((root) => inPlace(root, writable)), ...socketBinds.filter(({ path }) => isCovered(masks, path) && !isInsideAny(coveredRoots, path))], protective: [...grant.pinned.map((path) => ({ path, kind: "read-only", pinFrom: "/" })), ...survey.sockets.filter((path) => !sockets.includes(path)).map((path) => ({ path, kind: "closed" }))] };
}
function isOutOfDate({ leads }) {
  return [...leads].some(([path, real]) => realPathOf(path) !== real);
}
var import_node_fs22 = require("fs");
var import_node_path21 = require("path");
function explain(path, { origin, grant }) {
  if (origin === "credentials") return { path, reason: phrase("hiddenCredentials", {}) };
  return { path, grant, reason: phrase(origin === "default" ? "hiddenByDefault" : "hiddenByProfile", { grant: commandWord(grant) }) };
}
function hiddenRefusal(path, denied) {
  const { reason, grant } = explain(path, denied);
  return { kind: "hidden", path, text: notice("refusedHidden", { path, reason }), grant };
}
function hiddenError(path, denied) {
  return new PosixEnvError("FILE_HIDDEN", explain(path, denied));
}
var OF_A_PROCESS = new RegExp(`^/proc/(?:(?!${process.pid}(?:/|$))\\d+(?:/|$)|\\d.*/(?:environ|mem)$)`);
var View = class {
  reachedLayer = false;
  mounts;
  constructor(mounts) {
    this.mounts = mounts;
  }
  real(path) {
    var _a3, _b;
    const shared = this.shared(path);
    const isCopy = ((_b = (_a3 = this.mounts) == null ? void 0 : _a3.hiding.at(path)) == null ? void 0 : _b.copy) !== void 0;
    if (!isCopy && !this.isInLayer(path)) return shared;
    const { files } = this.mounts.layers;
    this.reachedLayer || (this.reachedLayer = files === void 0);
    if (isCopy && files === void 0) this.requireRevealed(path);
    return (files != null ? files : "") + path;
  }
  requireRevealed(path) {
    var _a3;
    const concealed = (_a3 = this.mounts) == null ? void 0 : _a3.hiding.at(path);
    if (concealed !== void 0) throw hiddenError(path, concealed);
  }
  isInLayer(path) {
    var _a3;
    const layers = (_a3 = this.mounts) == null ? void 0 : _a3.layers;
    return layers !== void 0 && isInsideAny(layers.folders, path) && !isInsideAny(layers.roots, path);
  }
  hasLayer(path) {
    var _a3, _b;
    return this.isInLayer(path) || ((_b = (_a3 = this.mounts) == null ? void 0 : _a3.layers.folders.some((folder) => isInside(path, folder))) != null ? _b : false);
  }
  shared(path) {
    if (this.mounts === void 0) return path;
    const { tmp, masks, shown, hiding, empty } = this.mounts;
    const mount = hiding.unsearched.find((point) => isInside(point, path));
    if (mount !== void 0) throw new PosixEnvError("FILE_MOUNT_UNRESPONSIVE", { mount, ms: LIMITS.secretSearchMs });
    if (hiding.closes(path)) this.requireRevealed(path);
    if (OF_A_PROCESS.test(path)) return `${empty}${path}`;
    if (isInsideAny(shown, path)) return path;
    if (isInside("/tmp", path)) return tmp + path.slice("/tmp".length);
    const mask = masks.find((folder) => isInside(folder, path));
    if (mask === void 0) return path;
    return shown.some((folder) => isInside(path, folder)) ? empty : empty + path.slice(mask.length);
  }
  isPlain(path) {
    if (this.mounts === void 0) return true;
    return this.shared(path) === path && !this.hasLayer(path) && !["/tmp", "/proc", ...this.mounts.masks].some((covered) => isInside(path, covered)) && this.hiddenBelow(path).length === 0;
  }
  hiddenBelow(path) {
    var _a3, _b;
    return (_b = (_a3 = this.mounts) == null ? void 0 : _a3.hiding.below(path)) != null ? _b : [];
  }
  confirm(fd, real) {
    if (this.mounts === void 0) return;
    const { files } = this.mounts.layers;
    const name = files !== void 0 && isInside(files, real) ? real.slice(files.length) : real;
    if ([name, `${name} (deleted)`].includes((0, import_node_fs22.readlinkSync)(`/proc/self/fd/${fd}`))) return;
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
    if (++links.followed > MAX_LINKS) throw Object.assign(new Error("too many levels of symbolic links"), { code: "ELOOP" });
    const target = await this.follow(link.startsWith("/") ? link : `${import_node_path21.posix.dirname(entry)}/${link}`, links);
    return this.real(target) !== target || await probe2(this.file(target)) ? target : entry;
  }
  async followParent(path, links = { followed: 0 }) {
    return import_node_path21.posix.join(await this.follow(import_node_path21.posix.dirname(path), links), import_node_path21.posix.basename(path));
  }
};
var OPEN_VIEW = new View();
var Views = class {
  sandboxes;
  store;
  secrets;
  layersOf;
  constructor(sandboxes, store, secrets, layersOf) {
    this.sandboxes = sandboxes;
    this.store = store;
    this.secrets = secrets;
    this.layersOf = layersOf;
  }
  async view(caller, sandbox) {
    var _a3;
    const { confinement } = caller;
    if (confinement === void 0) return OPEN_VIEW;
    const { masks, visible } = this.sandboxes.survey;
    const folders = this.store.folders(caller);
    const { roots } = confinement.grant;
    const hiding = await this.secrets.hiding(confinement.grant);
    const shown = [...roots.filter((root) => isCovered(masks, root)), ...visible, folders.spill, folders.tmp];
    const layers = { folders: (_a3 = sandbox == null ? void 0 : sandbox.layers) != null ? _a3 : this.layersOf(caller), roots, files: sandbox == null ? void 0 : sandbox.files };
    return new View({ tmp: tmpOf(confinement, folders), masks: [...masks, "/dev/shm"], shown, hiding, empty: folders.empty, layers });
  }
  async looking(caller, look) {
    const view = await this.view(caller);
    const outside = look(view);
    await outside.catch(() => {
    });
    if (!view.reachedLayer) return outside;
    let inside;
    await this.inSandbox(caller, async (sandbox) => inside = look(await this.view(caller, sandbox), sandbox)).catch(() => {
    });
    return inside != null ? inside : outside;
  }
  inSandbox(caller, work, changed) {
    return this.sandboxes.use(caller, void 0, work, changed);
  }
};
var import_node_fs23 = require("fs");
var import_node_path22 = require("path");
function stepsTo(path) {
  return path === "/" ? [path] : [...stepsTo(import_node_path22.posix.dirname(path)), path];
}
function listen(target, changed, fail) {
  const steps = stepsTo(target);
  let watchers = [];
  let existed = false;
  function heard(next, event, name) {
    if (next === void 0) return changed();
    if (name !== import_node_path22.posix.basename(next)) return;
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
      watchers.push((0, import_node_fs23.watch)(folder, (event, name) => heard(next, event, name)).on("error", fail));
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
var import_node_path23 = require("path");
async function versionOf(path) {
  const stats = await lstatOf({ disk: diskOf(path), path }).catch(() => void 0);
  return stats ? infoOf(stats).version : "";
}
async function snapshot(path) {
  const entries = await diskOf(path).readdir(path, { withFileTypes: true }).catch(() => []);
  const names = entries.map(({ name }) => name);
  const versions = [await versionOf(path)];
  for (const name of names.slice(0, LIMITS.watchPollEntries)) versions.push(await versionOf(import_node_path23.posix.join(path, name)));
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
var import_node_path42 = require("path");
var import_node_fs25 = require("fs");
var import_node_path26 = require("path");
var import_node_path24 = require("path");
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
  const beside = (path) => [".env", ".env.local"].map((name) => import_node_path24.posix.join(import_node_path24.posix.dirname(path), name));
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
var import_node_fs24 = require("fs");
var import_node_path25 = require("path");
var TICK_MS = 50;
var QUIET = { throwIfNoEntry: false };
function probe3(stat, path) {
  try {
    return leadsToHungMount(path) ? void 0 : stat(path, QUIET);
  } catch {
    return void 0;
  }
}
function same(before, now) {
  return (before == null ? void 0 : before.ctimeMs) === (now == null ? void 0 : now.ctimeMs) && (before == null ? void 0 : before.ino) === (now == null ? void 0 : now.ino) && (before == null ? void 0 : before.size) === (now == null ? void 0 : now.size);
}
function isUnchanged(path, before) {
  return leadsToHungMount(path) || same(before, probe3(import_node_fs24.statSync, path));
}
function leadsToRemote(path) {
  var _a3, _b;
  return !isOnLocalDisk((_b = (_a3 = realPathOf(path)) != null ? _a3 : followLinks(path, { mayRead: isOnLocalDisk })) != null ? _b : path);
}
async function probeMountsOf(stamps = []) {
  if (stamps.some(({ isRemote: isRemote2 }) => isRemote2)) await hungMounts();
}
var Stamp = class {
  isRemote;
  present = [];
  folders = /* @__PURE__ */ new Map();
  changed = false;
  constructor(paths) {
    for (const path of new Set(paths)) if (!this.noteAbsent(path)) this.present.push({ path, stats: probe3(import_node_fs24.statSync, path) });
    this.isRemote = [...this.present.map(({ path }) => path), ...this.folders.keys()].some(leadsToRemote);
  }
  get outdated() {
    return this.changed || (this.changed = this.present.some(({ path, stats }) => !isUnchanged(path, stats)) || this.anyHasCome());
  }
  anyHasCome() {
    const unsure = [];
    for (const [folder, { stats, settled, absent }] of this.folders) {
      if (settled ? isUnchanged(folder, stats) : leadsToHungMount(folder)) continue;
      unsure.push(...absent);
      this.folders.delete(folder);
    }
    return unsure.some((path) => !this.noteAbsent(path));
  }
  noteAbsent(path) {
    if (leadsToHungMount(path) || probe3(import_node_fs24.lstatSync, path)) return false;
    let folder = import_node_path25.posix.dirname(path);
    while (folder !== "/" && !this.folders.has(folder) && !probe3(import_node_fs24.lstatSync, folder)) folder = import_node_path25.posix.dirname(folder);
    if (!this.folders.has(folder)) {
      const stats = probe3(import_node_fs24.statSync, folder);
      this.folders.set(folder, { stats, settled: stats === void 0 || Date.now() - stats.ctimeMs > TICK_MS, absent: [] });
    }
    this.folders.get(folder).absent.push(path);
    return true;
  }
};
var KEYWORDS = ["if", "then", "elif", "else", "do", "while", "{", "!", "and", "or", "not", "builtin", "command"];
var RUNS_NOTHING = ["cd", "pushd", "alias", "abbr"];
function shellName() {
  var _a3;
  const shell = loginShell();
  const link = import_node_path26.posix.join(import_node_path26.posix.dirname(shell), "shell");
  const wrapped = import_node_path26.posix.basename(shell) === "wrapper" && ((_a3 = statOf(link, import_node_fs25.lstatSync)) == null ? void 0 : _a3.isSymbolicLink());
  return import_node_path26.posix.basename(wrapped ? (0, import_node_fs25.readlinkSync)(link) : shell);
}
function pathsIn(text, home) {
  const spelt = text.replace(/^~(?=\/|$)/, () => home);
  const at = spelt.split("").findIndex((char) => `*?${UNKNOWN}`.includes(char));
  if (!spelt.startsWith("/")) return [];
  if (at < 0) return [import_node_path26.posix.resolve(spelt)];
  const [folder, slash] = [import_node_path26.posix.dirname(`${spelt.slice(0, at)}x`), spelt.indexOf("/", at)];
  if (spelt[at] === UNKNOWN || slash < 0 || !isInside(home, folder)) return [folder];
  const below = pathsIn(spelt.slice(slash).replace(/[*?]/g, UNKNOWN), home)[0];
  const names = namesIn(folder).filter((name) => !name.startsWith("."));
  return [folder, ...names.slice(0, LIMITS.startupFiles).map((name) => import_node_path26.posix.join(folder, name, below))];
}
function fishAssignment(words) {
  const [command, name, ...values] = words.filter((word) => !word.startsWith("-") && !KEYWORDS.includes(word));
  return command === "set" && values.length > 0 ? [`${name}=${values.join(":")}`] : [];
}
function surveyStartup(home) {
  const files = new Set(PATHS.startup.map((template) => fillPlaceholders(template, { home })));
  const folders = new Set(files);
  const named = /* @__PURE__ */ new Set();
  const assigned = /* @__PURE__ */ new Map();
  const variables = Object.assign(/* @__PURE__ */ Object.create(null), { HOME: home });
  function note(words) {
    var _a3, _b, _c, _d;
    const [name = "", first = ""] = words.slice(words.findIndex((word) => !KEYWORDS.includes(word)));
    if (RUNS_NOTHING.includes(name)) return;
    if (name === "source" || name === ".") {
      for (const path of pathsIn(first, home)) if (!isInside("/dev", path)) files.add(path);
    }
    for (const word of [...words, ...fishAssignment(words)]) {
      const [, variable, value] = (_a3 = /^(\w+)=(.*)/.exec(word)) != null ? _a3 : [];
      const paths = (_b = value == null ? void 0 : value.split(":").flatMap((part) => /[*?]/.test(part) || part.includes(UNKNOWN) ? [] : pathsIn(part, home))) != null ? _b : [];
      if (paths.length > 0) assigned.set(variable, [...(_c = assigned.get(variable)) != null ? _c : [], ...paths]);
      if (variable && variable !== "HOME" && /^[/~][^:]*$/.test(value)) variables[variable] = (_d = pathsIn(value, home)[0]) != null ? _d : UNKNOWN;
      for (const part of [...word.split(/[=:]/), ...word.split(/[=:\s]/)]) for (const path of pathsIn(part, home)) named.add(path);
    }
  }
  for (const file of files) {
    const stats = statOf(file);
    if (files.size > LIMITS.startupFiles || stats === void 0 || stats.size > LIMITS.startupFileBytes) continue;
    if (stats.isDirectory() && folders.has(file)) for (const name of namesIn(file)) files.add(`${file}/${name}`);
    for (const line of stats.isFile() ? textOf(file).split("\n") : []) for (const words of commandsOf(line, variables)) note(words);
  }
  return { files: [...files], named: [...named], assigned };
}
var latest;
function currentStartup(home) {
  if ((latest == null ? void 0 : latest.home) !== home || latest.stamp.outdated) {
    const startup = surveyStartup(home);
    latest = { home, startup, stamp: new Stamp(startup.files) };
  }
  return latest.startup;
}
async function readStartup(home) {
  await probeMountsOf(latest && [latest.stamp]);
  return currentStartup(home);
}
function exposes(root, { home, node }) {
  const { files, named } = currentStartup(home);
  const spellings = (path) => {
    var _a3;
    return [path, (_a3 = realPathOf(path)) != null ? _a3 : path];
  };
  const installs = USUAL_INSTALLS.map((folder) => `${home}/${folder}`).filter((folder) => statOf(folder));
  const toolFolders = [...named.filter((path) => path.startsWith(`${home}/.`)), ...installs].flatMap(spellings);
  const reached = [home, node.path, ...PATHS.programs, ...files, ...named, ...installs].flatMap(spellings);
  return reached.some((path) => isInside(root, path)) || toolFolders.some((folder) => isInside(folder, root));
}
var import_node_crypto3 = require("crypto");
var import_node_fs27 = require("fs");
var import_node_fs26 = require("fs");
var MEASURED_FOR_MS = 1e3;
var DISK_SHARE = 0.5;
function attempt2(call) {
  return new Promise((resolve) => call((error) => resolve(error === null)));
}
var SpillFiles = class {
  complete = /* @__PURE__ */ new Set();
  used = 0;
  folder;
  budget;
  constructor(folder) {
    this.folder = folder;
  }
  create(path) {
    return new SpillFile(path, this);
  }
  async makeRoom() {
    if (this.budget === void 0 || monotonicMs() > this.budget.until) this.budget = { bytes: this.measure(), until: monotonicMs() + MEASURED_FOR_MS };
    const budget = await this.budget.bytes;
    for (const file of this.complete) {
      if (this.used <= budget) break;
      await file.discard();
    }
    return this.used <= budget;
  }
  forget(folders) {
    for (const file of this.complete) if (isInsideAny(folders, file.path)) void file.discard();
  }
  async measure() {
    const { stdout } = await runSystemProgram("stat", ["-f", "-c", "%a %S", this.folder()]).catch(() => ({ stdout: "" }));
    const [blocks = NaN, blockBytes = NaN] = stdout.split(" ").map(Number);
    const share = (blocks * blockBytes + this.used) * DISK_SHARE;
    return share < LIMITS.distroSpillTotalBytes ? share : LIMITS.distroSpillTotalBytes;
  }
};
var SpillFile = class {
  path;
  all;
  size = 0;
  appending = 0;
  fd;
  queue = Promise.resolve();
  constructor(path, all) {
    this.path = path;
    this.all = all;
  }
  append(bytes, limit = Infinity) {
    this.all.complete.delete(this);
    this.appending++;
    return this.inTurn(async () => {
      this.appending--;
      if (!succeeds(() => {
        var _a3;
        return (_a3 = this.fd) != null ? _a3 : this.fd = (0, import_node_fs26.openSync)(this.path, "a");
      })) return false;
      const fd = this.fd;
      if (this.size + bytes.length > limit && await attempt2((done) => (0, import_node_fs26.ftruncate)(fd, 0, done))) this.resize(0);
      this.resize(this.size + bytes.length);
      if (!await this.all.makeRoom()) return false;
      return new Promise((resolve) => (0, import_node_fs26.write)(fd, bytes, (error, written) => resolve(!error && written === bytes.length)));
    });
  }
  complete() {
    return this.inTurn(async () => {
      await this.close();
      if (this.size > 0 && this.appending === 0) this.all.complete.add(this);
    });
  }
  discard() {
    this.all.complete.delete(this);
    return this.inTurn(async () => {
      await this.close();
      await attempt2((done) => (0, import_node_fs26.unlink)(this.path, done));
      this.resize(0);
    });
  }
  async close() {
    const { fd } = this;
    this.fd = void 0;
    if (fd !== void 0) await attempt2((done) => (0, import_node_fs26.close)(fd, done));
  }
  resize(size) {
    this.all.used += size - this.size;
    this.size = size;
  }
  inTurn(step) {
    const result = this.queue.then(step);
    this.queue = result;
    return result;
  }
};
var TMPDIR_CHARACTERS = 24;
var HOST_NAME = /^[\da-f]{12}$/;
function tempOf({ session, temp }) {
  return temp != null ? temp : session;
}
async function removeTrees(paths) {
  if (paths.length === 0) return;
  const remove2 = () => runSystemProgram("rm", ["-rf", "--", ...paths]);
  await remove2().catch(() => runSystemProgram("chmod", ["-R", "u+rwX", "--", ...paths]).catch(() => {
  }).then(remove2));
}
function baseName(uid) {
  return uid < 1e4 ? `/dsh-${uid}` : `/dsh.${uid.toString(36)}`;
}
function tmpFoldersOf(hostFolder) {
  return namesIn(`${hostFolder}/tmp`).flatMap((temp) => {
    var _a3;
    return (_a3 = realPathOf(`${hostFolder}/tmp/${temp}`)) != null ? _a3 : [];
  });
}
var _a;
var Store = class {
  name = baseName(process.getuid());
  base = ((_a = realPathOf("/var/tmp")) != null ? _a : "/var/tmp") + this.name;
  spills = new SpillFiles(() => this.base);
  tag = guestTag();
  sessionTags = /* @__PURE__ */ new Map();
  tmpFolders = /* @__PURE__ */ new Map();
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
    for (const name of namesIn(this.base).filter((each) => HOST_NAME.test(each))) await this.reclaim(`${this.base}/${name}`, name === host);
    this.folder = `${this.base}/${host}`;
    this.make();
    this.writeOwner();
    await this.removeTemps(namesIn(this.path("tmp")).filter((name) => !temps.includes(name)));
  }
  async reclaim(folder, ours) {
    var _a3, _b;
    const [pid = "", started2, tag] = textOf(`${folder}/owner`).split(" ");
    const isRunning = identityOf(pid) === `${pid} ${started2}`;
    if (isRunning && !ours) return;
    if (isRunning) signalProcess(Number(pid), "SIGKILL");
    if (tag) await endTagged(tag);
    await discardStaged(`${folder}/journal`);
    const expired = Date.now() - ((_b = (_a3 = statOf(folder)) == null ? void 0 : _a3.mtimeMs) != null ? _b : Date.now()) > LIMITS.abandonedScratchMs;
    const pipes = tag !== void 0 && namesIn(folder).includes(tag) ? [`${folder}/${tag}`] : [];
    await removeTrees(expired && !ours ? [...tmpFoldersOf(folder), folder] : pipes).catch(() => {
    });
  }
  folders(caller) {
    const temp = tempOf(caller);
    const spill = this.path(`spill/${temp}`);
    return { temp, tmp: this.tmpFolder(temp), spill, ownSpill: `${spill}/${caller.session}`, empty: this.path("empty") };
  }
  prepare(caller) {
    const folders = this.folders(caller);
    this.make(folders.tmp, folders.spill, folders.empty, this.path("tmp"));
    const link = this.path(`tmp/${folders.temp}`);
    if (!(0, import_node_fs27.existsSync)(link)) succeeds(() => (0, import_node_fs27.symlinkSync)(folders.tmp, link));
    if (!(0, import_node_fs27.existsSync)(folders.ownSpill)) succeeds(() => (0, import_node_fs27.mkdirSync)(folders.ownSpill));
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
    this.spills.forget(own);
    await removeTrees(own.filter((folder) => (0, import_node_fs27.existsSync)(folder)));
  }
  async removeTemps(temps) {
    const trees = temps.flatMap((temp) => [this.tmpFolder(temp), this.path(`tmp/${temp}`), this.path(`spill/${temp}`)]);
    for (const temp of temps) this.tmpFolders.delete(temp);
    this.spills.forget(trees);
    await removeTrees(trees);
  }
  async remove() {
    if (this.folder === "" || ![this.owner, ""].includes(textOf(this.path("owner")))) return;
    const trash = `${this.base}/${(0, import_node_crypto3.randomBytes)(6).toString("hex")}`;
    const tmps = [.../* @__PURE__ */ new Set([...tmpFoldersOf(this.folder), ...this.tmpFolders.values()])];
    if (!succeeds(() => (0, import_node_fs27.renameSync)(this.folder, trash))) return removeTrees([...tmps, this.folder]);
    await removeTrees([...tmps, trash]);
  }
  get owner() {
    return `${identityOf(process.pid)} ${this.tag}`;
  }
  tmpFolder(temp) {
    var _a3;
    let folder = (_a3 = this.tmpFolders.get(temp)) != null ? _a3 : linkTarget(this.path(`tmp/${temp}`));
    const length = TMPDIR_CHARACTERS - `/var/tmp${this.name}/`.length;
    while (folder === void 0) {
      const candidate = `${this.base}/${(0, import_node_crypto3.randomBytes)(9).toString("base64").replace(/\W/g, "_").slice(0, length)}`;
      if (!(0, import_node_fs27.existsSync)(candidate)) folder = candidate;
    }
    this.tmpFolders.set(temp, folder);
    return folder;
  }
  claimBase() {
    this.orUnusable(() => {
      if (!(0, import_node_fs27.existsSync)(this.base)) (0, import_node_fs27.mkdirSync)(this.base, { recursive: true, mode: 448 });
      const base = (0, import_node_fs27.lstatSync)(this.base);
      if (!base.isDirectory() || base.uid !== process.getuid()) throw new Error("it belongs to another user");
    });
  }
  make(...folders) {
    this.claimBase();
    const missing = [this.folder, ...folders].filter((folder) => !(0, import_node_fs27.existsSync)(folder));
    this.orUnusable(() => missing.forEach((folder) => (0, import_node_fs27.mkdirSync)(folder, { recursive: true, mode: 448 })));
    if (missing.includes(this.folder)) this.writeOwner();
  }
  writeOwner() {
    succeeds(() => (0, import_node_fs27.writeFileSync)(this.path("owner"), this.owner));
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
var import_node_crypto5 = require("crypto");
var import_node_fs29 = require("fs");
var import_node_crypto4 = require("crypto");
var import_node_fs28 = require("fs");
var import_node_path27 = require("path");
var PATHS_PER_RUN = 500;
var LGETXATTR = { x64: 192, arm64: 9 };
var IS_OPAQUE = 'my $call = 0 + shift; for (@ARGV) { my ($name, $value) = ("user.overlay.opaque", "n"); syscall($call, "$_", $name, $value, 1); print $value eq "y" ? 1 : 0 }';
function causeOf(error) {
  return messageOf(error).replace(/, \w+ '[^]*/, "");
}
function entryAt(path) {
  try {
    return (0, import_node_fs28.lstatSync)(path, { throwIfNoEntry: false });
  } catch {
    return void 0;
  }
}
function realEntryAt(path) {
  return isOnLocalDisk(path) ? entryAt(path) : void 0;
}
function isWhiteout(entry) {
  return entry.isCharacterDevice();
}
function unlock(folder) {
  const { mode } = (0, import_node_fs28.statSync)(folder.path);
  if ((mode & 448) !== 448) (0, import_node_fs28.chmodSync)(folder.path, mode | 448);
}
function entriesIn(folder) {
  try {
    return (0, import_node_fs28.readdirSync)(folder.path, { withFileTypes: true });
  } catch (error) {
    if (!hasCode(error, "EACCES")) throw error;
    unlock(folder);
    return (0, import_node_fs28.readdirSync)(folder.path, { withFileTypes: true });
  }
}
async function within(base, path, work) {
  let folder;
  if (!succeeds(() => folder = PathHandle.below(base, path, false))) return;
  try {
    await work(folder);
  } finally {
    folder.close();
  }
}
function yieldToOthers() {
  return new Promise((resolve) => setImmediate(resolve));
}
async function opaqueFolders(upper, paths) {
  const call = LGETXATTR[process.arch];
  if (call === void 0 || systemProgram("perl") === void 0) return void 0;
  const opaque = [];
  for (let start = 0; start < paths.length; start += PATHS_PER_RUN) {
    const some = paths.slice(start, start + PATHS_PER_RUN);
    const { stdout } = await runSystemProgram("perl", ["-e", IS_OPAQUE, String(call), ...some.map((path) => upper + path)]);
    opaque.push(...some.filter((_, index) => stdout[index] === "1"));
  }
  return opaque;
}
function moveEntry(parent, name, destination) {
  const rename = () => (0, import_node_fs28.renameSync)(`${parent.path}/${name}`, destination);
  unlock(parent);
  if (!(0, import_node_fs28.lstatSync)(`${parent.path}/${name}`).isDirectory()) return rename();
  inFolder(parent.path, name, false, (folder) => {
    const { mode } = (0, import_node_fs28.statSync)(folder.path);
    unlock(folder);
    rename();
    (0, import_node_fs28.chmodSync)(folder.path, mode);
  });
}
function moveToTrash(parent, name, trash) {
  (0, import_node_fs28.mkdirSync)(trash, { recursive: true, mode: 448 });
  moveEntry(parent, name, import_node_path27.posix.join(trash, (0, import_node_crypto4.randomBytes)(8).toString("hex")));
}
async function overOwnFiles(name, args, cwd = "/") {
  var _a3, _b;
  const options = { cwd };
  const running = isRoot() ? runSystemProgram(name, args, options) : runSystemProgram("unshare", ["--user", "--map-root-user", (_a3 = systemProgram(name)) != null ? _a3 : name, ...args], options);
  return (_b = (await running.catch((error) => error)).stdout) != null ? _b : "";
}
async function diskUsage(path) {
  return 1024 * (parseInt(await overOwnFiles("du", ["-sk", "--", path])) || 0);
}
async function removeTrees2(paths, cwd) {
  if (paths.length > 0) await overOwnFiles("rm", ["-rf", "--", ...paths], cwd);
}
var VERSION = "v2";
function readJson(path) {
  let content = null;
  succeeds(() => content = JSON.parse(textOf(path)));
  return content != null ? content : {};
}
function namesLiveProcess(name) {
  const [pid = "", started2] = name.split("-").slice(-2);
  return identityOf(pid) === `${pid} ${started2}`;
}
var Layer = class {
  folder;
  upper;
  trash;
  constructor(folder) {
    this.folder = folder;
    this.upper = `${folder}/upper`;
    this.trash = `${folder}/trash`;
  }
  get record() {
    const record = readJson(`${this.folder}/layer.json`);
    return typeof record.workspace === "string" && typeof record.cachesSince === "number" && record.variables ? record : void 0;
  }
  save(changes) {
    const stored = this.record;
    const text = JSON.stringify({ cachesSince: Date.now(), variables: {}, ...stored, ...changes });
    if (text === JSON.stringify(stored)) return;
    (0, import_node_fs29.mkdirSync)(this.folder, { recursive: true, mode: 448 });
    (0, import_node_fs29.writeFileSync)(`${this.folder}/layer.${process.pid}`, text);
    (0, import_node_fs29.renameSync)(`${this.folder}/layer.${process.pid}`, `${this.folder}/layer.json`);
  }
  addMountFolder(pid) {
    const folder = `${this.folder}/mounts/${identityOf(pid).replace(" ", "-")}`;
    (0, import_node_fs29.mkdirSync)(folder, { recursive: true, mode: 448 });
    return folder;
  }
  mountFolders(live) {
    const names = namesIn(`${this.folder}/mounts`).filter((name) => namesLiveProcess(name) === live);
    return names.map((name) => `${this.folder}/mounts/${name}`);
  }
  trashed() {
    return namesIn(this.trash).map((name) => `${this.trash}/${name}`);
  }
  get inUse() {
    return this.mountFolders(true).length > 0;
  }
  locked(work) {
    return withFileLock(this.folder, this.folder, work);
  }
};
var _a2;
var LayerStore = class {
  base = `${(_a2 = realPathOf("/var/tmp")) != null ? _a2 : "/var/tmp"}/dsh-posix-env-caches-${process.getuid()}`;
  claim() {
    if (!(0, import_node_fs29.existsSync)(this.base)) succeeds(() => (0, import_node_fs29.mkdirSync)(this.base, { mode: 448 }));
    const stats = entryAt(this.base);
    return stats !== void 0 && stats.isDirectory() && stats.uid === process.getuid();
  }
  of(workspace) {
    return new Layer(`${this.base}/${VERSION}/${(0, import_node_crypto5.createHash)("sha256").update(workspace).digest("hex").slice(0, 16)}`);
  }
  all() {
    return (this.claim() ? namesIn(`${this.base}/${VERSION}`) : []).map((name) => new Layer(`${this.base}/${VERSION}/${name}`));
  }
};
var import_node_fs30 = require("fs");
var import_node_path28 = require("path");
function isLeased(folder) {
  return namesIn(`${folder}/leases`).some(namesLiveProcess);
}
async function merge(newer, older, trash) {
  await within(newer, "", async (source) => {
    var _a3;
    const entries = entriesIn(source);
    const inBoth = entries.filter((entry) => {
      var _a4;
      return entry.isDirectory() && ((_a4 = entryAt(`${older.path}/${entry.name}`)) == null ? void 0 : _a4.isDirectory());
    });
    const names = inBoth.map(({ name }) => name);
    const opaque = (_a3 = await opaqueFolders(`${newer}/`, names)) != null ? _a3 : [];
    unlock(older);
    for (const { name } of entries) {
      if (names.includes(name) && !opaque.includes(name)) {
        await within(older.path, name, (folder) => merge(`${newer}/${name}`, folder, trash));
        continue;
      }
      if (entryAt(`${older.path}/${name}`)) moveToTrash(older, name, trash);
      moveEntry(source, name, `${older.path}/${name}`);
    }
  });
}
async function migrate(old, layer, { workspace, made, parts, variables }) {
  const merged = `${old}/merged`;
  const generations = namesIn(old).filter((name) => /^\d+$/.test(name));
  (0, import_node_fs30.mkdirSync)(merged, { recursive: true });
  for (const generation of generations.sort((a, b) => Number(a) - Number(b))) {
    for (const [part, path] of Object.entries(parts)) {
      inFolder(merged, path, true, () => {
      });
      await within(merged, path, (folder) => merge(`${old}/${generation}/${part}/upper`, folder, layer.trash));
    }
  }
  await within(merged, "", (folder) => merge(layer.upper, folder, layer.trash));
  layer.save({ workspace, variables, cachesSince: made });
  await within(layer.folder, "", (folder) => entryAt(layer.upper) && moveToTrash(folder, "upper", layer.trash));
  (0, import_node_fs30.renameSync)(merged, layer.upper);
  await within(import_node_path28.posix.dirname(old), "", (folder) => moveToTrash(folder, import_node_path28.posix.basename(old), layer.trash));
}
async function migrateLayer(store, layer) {
  const old = `${store.base}/v1/${import_node_path28.posix.basename(layer.folder)}`;
  const { workspace, made = 0, parts, variables = {} } = readJson(`${old}/layer.json`);
  if (workspace !== void 0 && parts !== void 0 && !isLeased(old) && !layer.inUse) await migrate(old, layer, { workspace, made, parts, variables });
}
async function migrateAll(store) {
  for (const name of namesIn(`${store.base}/v1`)) {
    const old = `${store.base}/v1/${name}`;
    if (name.startsWith("dropped-")) await removeTrees2(isLeased(old) ? [] : [old]);
    const { workspace } = readJson(`${old}/layer.json`);
    if (workspace === void 0) continue;
    const layer = store.of(workspace);
    await layer.locked(() => migrateLayer(store, layer)).catch(() => {
    });
  }
}
var import_node_path30 = require("path");
var import_node_path29 = require("path");
var CACHES = { defaults: { XDG_CACHE_HOME: ["~/.cache"], XDG_CONFIG_HOME: ["~/.config"], XDG_DATA_HOME: ["~/.local/share"], XDG_STATE_HOME: ["~/.local/state"], PNPM_HOME: ["{XDG_DATA_HOME}/pnpm"] }, settings: [{ name: "npmCache", files: ["{NPM_CONFIG_USERCONFIG}", "{npm_config_userconfig}", "~/.npmrc"], pattern: "^\\s*cache\\s*=(.+)" }, { name: "pnpmStoreDir", files: ["~/.npmrc", "{XDG_CONFIG_HOME}/pnpm/rc"], pattern: "^\\s*store-dir\\s*=(.+)" }, { name: "pnpmYamlStoreDir", files: ["{XDG_CONFIG_HOME}/pnpm/config.yaml"], pattern: "^storeDir\\s*:(.+)" }, { name: "yarnCache", files: ["~/.yarnrc"], pattern: '^"?cache-folder"?\\s(.+)' }, { name: "yarnGlobalFolder", files: ["~/.yarnrc.yml"], pattern: "^globalFolder\\s*:(.+)" }, { name: "pipCache", files: ["{XDG_CONFIG_HOME}/pip/pip.conf", "~/.pip/pip.conf"], pattern: "^cache[-_]dir\\s*[=:](.+)" }, { name: "uvCache", files: ["{XDG_CONFIG_HOME}/uv/uv.toml"], pattern: "^\\s*cache-dir\\s*=(.+)" }, { name: "goPath", files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: "^GOPATH=(.+)" }, { name: "goModCache", files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: "^GOMODCACHE=(.+)" }, { name: "goCache", files: ["{GOENV}", "{XDG_CONFIG_HOME}/go/env"], pattern: "^GOCACHE=(.+)" }, { name: "mavenRepository", files: ["~/.m2/settings.xml"], pattern: "<localRepository>([^<]+)<" }], home: { readOnly: ["~/.ssh", "~/.gnupg", "~/.git", "~/.dsh", "~/.agents", "{XDG_CONFIG_HOME}/bash", "{XDG_CONFIG_HOME}/zsh", "{XDG_CONFIG_HOME}/nushell", "{XDG_CONFIG_HOME}/direnv", "{XDG_DATA_HOME}/direnv", "{XDG_DATA_HOME}/systemd", "{XDG_STATE_HOME}/mise/trusted-configs"], reserved: ["~/.local/bin", "{XDG_CONFIG_HOME}/git", "{XDG_CONFIG_HOME}/fish", "{XDG_CONFIG_HOME}/systemd", "{XDG_CONFIG_HOME}/autostart", "{XDG_CONFIG_HOME}/environment.d"], shared: ["~/.local", "{XDG_CONFIG_HOME}", "{XDG_DATA_HOME}", "{XDG_STATE_HOME}", "{XDG_CACHE_HOME}"], cacheVariables: "cache(_?(dir|folder))?$", cacheNames: "^(caches?|\\.[\\w-]*cache[\\w-]*)$", scratchNames: "^[._]?(logs?|te?mp|locks?)$", bookkeeping: [".lock", ".gitignore", "CACHEDIR.TAG"], fileNames: "(rc|config|conf|profile|history|hst|aliases|env|login|logout|lock|pass|token|credentials|ignore)$|^\\..+\\.(?!d$)\\w+$" }, tools: [{ id: "any", folders: [{ at: ["{XDG_CACHE_HOME}"], cache: true }, { at: ["{XDG_CONFIG_HOME}"] }, { at: ["~/.local"] }, { at: ["{XDG_DATA_HOME}"] }, { at: ["{XDG_STATE_HOME}"] }] }, { id: "npm", programs: ["npm", "npx", "corepack"], marks: ["package.json"], folders: [{ at: ["{npm_config_cache}", "{NPM_CONFIG_CACHE}", "{npmCache}", "~/.npm"], cache: true }, { at: ["{COREPACK_HOME}"], cache: true }] }, { id: "pnpm", programs: ["pnpm"], marks: ["pnpm-lock.yaml", "pnpm-workspace.yaml"], folders: [{ at: ["{PNPM_HOME}"], cache: ["store", ".tools", "package-manager-store"] }, { at: ["{npm_config_store_dir}", "{pnpmStoreDir}", "{pnpmStore}"], cache: true }, { at: ["{pnpm_config_store_dir}", "{PNPM_CONFIG_STORE_DIR}", "{pnpmYamlStoreDir}", "{pnpmStore}"], cache: true }, { at: ["{XDG_STATE_HOME}/pnpm"], cache: true }, { at: ["{XDG_CONFIG_HOME}/pnpm"], fallbacks: { rc: "store-dir={pnpmStore}", "config.yaml": "storeDir: {pnpmStore}" } }] }, { id: "yarn", programs: ["yarn"], marks: [".yarnrc.yml"], variables: { YARN_ENABLE_GLOBAL_CACHE: "false" }, folders: [{ at: ["{yarnCache}"], cache: true }, { at: ["{YARN_GLOBAL_FOLDER}", "{yarnGlobalFolder}", "~/.yarn/berry"], cache: true }] }, { id: "mise", folders: [{ at: ["{MISE_STATE_DIR}", "{XDG_STATE_HOME}/mise"], cache: true }] }, { id: "python", programs: ["pip", "pip3", "uv"], variables: { UV_LINK_MODE: "copy" }, folders: [{ at: ["{pipCache}"], cache: true }, { at: ["{uvCache}"], cache: true }, { at: ["{UV_PYTHON_INSTALL_DIR}"] }] }, { id: "cargo", programs: ["cargo"], folders: [{ at: ["{CARGO_HOME}", "~/.cargo"], cache: ["registry", "git"] }] }, { id: "go", programs: ["go"], folders: [{ at: ["{GOPATH}/pkg", "{goPath}/pkg", "~/go/pkg"], cache: true }, { at: ["{GOMODCACHE}", "{goModCache}"], cache: true }, { at: ["{GOCACHE}", "{goCache}"], cache: true }, { at: ["{XDG_CONFIG_HOME}/go/telemetry"], cache: true }] }, { id: "maven", programs: ["mvn", "mvnd"], marks: ["mvnw"], folders: [{ at: ["~/.m2"], cache: ["wrapper"], fresh: ["mvnd"] }, { at: ["{MAVEN_USER_HOME}"], cache: ["wrapper"] }, { at: ["{mavenRepository}", "~/.m2/repository"], cache: true, published: "maven-metadata-local.xml" }] }, { id: "gradle", programs: ["gradle"], marks: ["gradlew"], folders: [{ at: ["{GRADLE_USER_HOME}", "~/.gradle"], cache: ["wrapper", "native", "jdks", "notifications", "workers", ".tmp", "kotlin-profile", "build-scan-data"], fresh: ["daemon"] }, { at: ["~/.m2"] }] }] };
var SPEC = CACHES;
var CACHE_VARIABLE = new RegExp(SPEC.home.cacheVariables, "i");
var CACHE_NAME = new RegExp(SPEC.home.cacheNames, "i");
var SCRATCH_NAME = new RegExp(SPEC.home.scratchNames, "i");
var FILE_NAME = new RegExp(SPEC.home.fileNames, "i");
var CACHE_NAME_DEPTH = 3;
var ROUTINE_DEPTH = 2;
function namesBelow(folder, path) {
  return path.slice(folder.length).split("/").filter(Boolean);
}
function innermost(items, path) {
  var _a3;
  let best;
  for (const item of items) if (isInside(item.path, path) && item.path.length >= ((_a3 = best == null ? void 0 : best.path.length) != null ? _a3 : 0)) best = item;
  return best;
}
function cacheOf({ caches, home }, path) {
  const declared = innermost(caches, path);
  if (declared !== void 0 || !isInside(home, path)) return declared;
  const names = namesBelow(home, path).slice(0, CACHE_NAME_DEPTH);
  const index = names.findIndex((name) => CACHE_NAME.test(name));
  return index < 0 ? void 0 : { path: import_node_path29.posix.join(home, ...names.slice(0, index + 1)) };
}
function isMountedOver({ fresh, fallbacks }, path) {
  return isInsideAny(fresh, path) || fallbacks.some((fallback) => fallback.path === path);
}
function readOnlyAbove({ readOnly, folders }, path) {
  const isReopened = (closed) => folders.some((folder) => isInside(closed, folder) && isInside(folder, path));
  return readOnly.find((closed) => isInside(closed, path) && !isReopened(closed));
}
function toolFolderOf({ home, shared, folders }, path) {
  var _a3;
  const above = [home, ...shared].filter((folder) => folder !== path && isInside(folder, path)).sort((a, b) => b.length - a.length)[0];
  if (above !== void 0) return import_node_path29.posix.join(above, namesBelow(above, path)[0]);
  return (_a3 = folders.find((folder) => isInside(folder, path))) != null ? _a3 : path;
}
function isNotableDeletion(layout, path, real) {
  const cache = cacheOf(layout, path);
  if (cache === void 0) return true;
  const names = namesBelow(cache.path, path);
  return !names.some((name) => SCRATCH_NAME.test(name)) && (real.isDirectory() || names.length <= ROUTINE_DEPTH);
}
function isBookkeeping(path) {
  return SPEC.home.bookkeeping.includes(import_node_path29.posix.basename(path)) && !realEntryAt(path);
}
function isSameFile(layered, real) {
  if (!layered.isFile() || !(real == null ? void 0 : real.isFile())) return false;
  return layered.size === real.size && Math.abs(layered.mtimeMs - real.mtimeMs) < 0.01 && ((layered.mode ^ real.mode) & 511) === 0;
}
var SEARCHED_CHARACTERS = 8192;
var MAKES_FOLDER = /mkdir|makedirs|create_?dir|(?<!file or )director(?:y|ies)|folder|(?<!文件或)目录/i;
function speaksOfFolder({ command, stdout, stderr }) {
  return [command, stdout, stderr].some((text) => MAKES_FOLDER.test(text.slice(-SEARCHED_CHARACTERS)));
}
function missingFolderFor(path, { home, missing, readOnly }, command) {
  const known2 = missing.find((folder2) => isInside(folder2.path, path) || isInside(path, folder2.path) && !realEntryAt(path));
  if (known2 !== void 0) return known2.path;
  const [name = "", ...inner] = isInside(home, path) ? namesBelow(home, path) : [];
  const folder = import_node_path30.posix.join(home, name);
  if (!name.startsWith(".") || FILE_NAME.test(name) || realEntryAt(folder) || readOnly.includes(folder)) return void 0;
  return inner.length > 0 || command !== void 0 && speaksOfFolder(command) ? folder : void 0;
}
function mayBeFolder(path, layout) {
  return missingFolderFor(`${path}/entry`, layout) === path;
}
var import_node_path36 = require("path");
var import_node_fs31 = require("fs");
var import_node_path32 = require("path");
var import_node_path31 = require("path");
var PLACEHOLDER = /\{(\w+)\}/g;
var NAMED_IN_SPEC = new Set(JSON.stringify(SPEC).match(/(?<=\{)\w+(?=\})/g));
function layoutVariables(env) {
  const isNeeded = ([name, value]) => name === "PATH" || NAMED_IN_SPEC.has(name) || CACHE_VARIABLE.test(name) && /^[/~]/.test(value);
  return Object.fromEntries(Object.entries(env).filter(isNeeded));
}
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
  all(templates) {
    return templates.flatMap((template) => {
      var _a3;
      return (_a3 = this.path(template)) != null ? _a3 : [];
    });
  }
  first(templates) {
    return this.all(templates)[0];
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
function withFallback(path, line) {
  const text = settingsText(path);
  if (new RegExp(`^\\s*${/^[\w-]+/.exec(line)[0]}\\s*[=:]`, "m").test(text)) return text;
  return `${text.replace(/^\{\}\s*$/m, "")}
${line}
`;
}
function innerMounts(layout, host, overlays) {
  const own = (path) => `${overlays.folder}/${encodeURIComponent(path).slice(-200)}`;
  const empty = (path) => () => ((0, import_node_fs31.mkdirSync)(own(path), { recursive: true }), own(path));
  const real = (path) => {
    const stats = statOf(path);
    return stats ? [{ path, isFolder: stats.isDirectory(), writable: false, source: () => path }] : [];
  };
  const canReserve = (path) => statOf(import_node_path32.posix.dirname(path)) !== void 0;
  const inLayer = (paths) => [...new Set(paths)].filter((path) => isInsideAny(layout.folders, path));
  return [...inLayer(layout.readOnly).flatMap(real), ...inLayer(layout.reserved).filter(canReserve).map((path) => ({ path, isFolder: true, writable: false, source: empty(path) })), ...inLayer(host.sockets).flatMap(real), ...inLayer(layout.fresh).filter(canReserve).map((path) => ({ path, isFolder: true, writable: true, source: empty(path) })), ...layout.fallbacks.map(({ path, line }) => ({ path, isFolder: false, writable: false, anywhere: true, source: () => ((0, import_node_fs31.writeFileSync)(own(path), withFallback(path, line), { mode: 384 }), own(path)) })), ...inLayer([...host.roots, ...host.masks]).map((path) => ({ path, isFolder: true, writable: false }))];
}
function planBinds(folders, layout, host, overlays) {
  const layered = folders.map((path) => ({ path, isFolder: true, writable: true, source: () => overlays.sourceOf(path) }));
  const placed = [];
  for (const inner of [...layered, ...innerMounts(layout, host, overlays)].sort((a, b) => a.path.length - b.path.length)) {
    const { path, isFolder, writable, source } = inner;
    const below = placed.filter((other) => isInside(other.path, path)).pop();
    const isLayered = layered.includes(inner);
    const isInLayer = isLayered || below !== void 0 && folders.includes(below.path);
    if ((below == null ? void 0 : below.path) === path || !(isInLayer || inner.anywhere && statOf(path))) continue;
    try {
      if (isInLayer && import_node_path32.posix.dirname(path) !== layout.home) overlays.makeMountPoint(path, isFolder);
      placed.push({ ...inner, bind: source && { path, source: source(), writable } });
    } catch (error) {
      if (!isInLayer) continue;
      const failed = isLayered ? path : below.path;
      overlays.failures.set(failed, causeOf(error));
      const others = folders.filter((folder) => folder !== failed);
      return planBinds(others, layout, host, overlays);
    }
  }
  return placed.flatMap(({ bind }) => bind != null ? bind : []);
}
var import_node_fs32 = require("fs");
var import_node_path33 = require("path");
var MAGIC2 = "SQLite format 3\0";
var WRITE_VERSION = 18;
var SIDE_SUFFIXES = ["-wal", "-shm", "-journal"];
function databaseOf(path) {
  const suffix = SIDE_SUFFIXES.find((ending) => path.endsWith(ending));
  return suffix && path.slice(0, -suffix.length);
}
function sideSuffixesOf(file) {
  const header = Buffer.alloc(WRITE_VERSION + 1);
  succeeds(() => {
    const fd = (0, import_node_fs32.openSync)(file, import_node_fs32.constants.O_RDONLY | import_node_fs32.constants.O_NOFOLLOW | import_node_fs32.constants.O_NONBLOCK);
    try {
      (0, import_node_fs32.readSync)(fd, header, 0, header.length, 0);
    } finally {
      (0, import_node_fs32.closeSync)(fd);
    }
  });
  if (header.toString("latin1", 0, MAGIC2.length) !== MAGIC2) return [];
  return header[WRITE_VERSION] === 2 ? ["-wal", "-shm"] : ["-journal"];
}
function isolateDatabase(upper, path, overlay) {
  const name = import_node_path33.posix.basename(path);
  succeeds(() => inFolder(upper, import_node_path33.posix.dirname(path), false, (layered) => {
    const lacking = sideSuffixesOf(`${layered.path}/${name}`).filter((suffix) => !entryAt(`${layered.path}/${name}${suffix}`));
    if (lacking.length === 0) return;
    inFolder(overlay.root, overlay.path, false, (shown) => {
      for (const suffix of lacking) {
        const side = `${shown.path}/${name}${suffix}`;
        if (!(realEntryAt(path + suffix) && succeeds(() => (0, import_node_fs32.unlinkSync)(side)))) (0, import_node_fs32.writeFileSync)(side, "", { flag: "wx", mode: 384 });
      }
    });
  }));
}
var import_node_fs33 = require("fs");
var import_node_path34 = require("path");
var overlays_default = '# shellcheck shell=sh\n# Mounts overlays in a sandbox\'s outer namespace, or mounts them again so that they forget what they have looked up.\n# Arguments: the mount program, the folder of the mount points, `mount` or `remount`, then the name of each overlay.\n# Mount options have no quoting, so NAME.real and NAME.upper are links with plain names.\nmount=$1 action=$3\ncd "$2" || exit\nshift 3\nfor name; do\n  if [ "$action" = remount ]; then\n    "$mount" -n -o remount none "$PWD/$name"\n  else\n    # Unless it is volatile, each remount and the end of the overlay wait for all the disk\'s pending writes.\n    "$mount" -n -t overlay -o "lowerdir=$name.real,upperdir=$name.upper,workdir=$name.work,userxattr,index=off,xino=off,volatile" \\\n      overlay "$PWD/$name" && echo "$name"\n  fi\ndone\nexit 0\n';
var Overlays = class {
  failures = /* @__PURE__ */ new Map();
  folder;
  host;
  upper;
  mounted = /* @__PURE__ */ new Map();
  inodes = /* @__PURE__ */ new Map();
  named = 0;
  constructor(host, upper, folder) {
    this.host = host;
    this.upper = upper;
    this.folder = folder;
  }
  async cover(folders, home) {
    const replaced = folders.filter((folder) => {
      var _a3;
      const [before, now] = [this.inodes.get(folder), (_a3 = realEntryAt(folder)) == null ? void 0 : _a3.ino];
      this.inodes.set(folder, now);
      return before !== void 0 && before !== now;
    });
    const uncovered = folders.filter((folder) => this.locate(folder) === void 0 && !this.failures.has(folder));
    if (uncovered.length + replaced.length > 0) {
      const points = parseMounts(textOf(`/proc/${this.host.outerPid}/mountinfo`)).map(({ point }) => point);
      const isSplit = (folder) => points.some((point) => point !== folder && isInside(folder, point));
      const shared = isSplit(home) ? [] : uncovered.filter((folder) => isInside(home, folder));
      const own = [...uncovered, ...replaced].filter((folder) => !shared.includes(folder));
      for (const folder of own.filter(isSplit)) this.failures.set(folder, "another file system is mounted inside it");
      const failed = await this.mount([...shared.length > 0 ? [home] : [], ...own.filter((folder) => !isSplit(folder))]);
      for (const [base, detail] of failed) for (const folder of base === home ? shared : [base]) this.failures.set(folder, detail);
    }
    return folders.filter((folder) => !this.failures.has(folder));
  }
  async refresh() {
    if (this.mounted.size > 0 && this.host.alive) await this.host.runOutside(overlays_default, [this.folder, "remount", ...this.mounted.values()]);
  }
  sourceOf(path) {
    const found2 = this.locate(path);
    return found2 && import_node_path34.posix.join(this.folder, found2.name, found2.path);
  }
  locate(path) {
    const base = [...this.mounted.keys()].filter((folder) => isInside(folder, path)).sort((a, b) => b.length - a.length)[0];
    if (base === void 0) return void 0;
    const name = this.mounted.get(base);
    return { name, root: `/proc/${this.host.outerPid}/root${this.folder}/${name}`, path: path.slice(base.length) };
  }
  makeMountPoint(path, isFolder) {
    const found2 = this.locate(path);
    if (found2 === void 0) return;
    let parent = new PathHandle(found2.root);
    try {
      namesBelow("", found2.path).forEach((name, index, names) => {
        const wantsFolder = isFolder || index < names.length - 1;
        const entry = `${parent.path}/${name}`;
        succeeds(() => unlock(parent));
        const there = entryAt(entry);
        const fits = there !== void 0 && !there.isSymbolicLink() && there.isDirectory() === wantsFolder;
        if (there !== void 0 && !fits) (0, import_node_fs33.renameSync)(entry, `${entry}.moved`);
        if (!fits && wantsFolder) (0, import_node_fs33.mkdirSync)(entry);
        else if (!fits) (0, import_node_fs33.writeFileSync)(entry, "", { flag: "wx" });
        if (!wantsFolder) return;
        const next = PathHandle.below(parent.path, name, false);
        parent.close();
        parent = next;
      });
    } finally {
      parent.close();
    }
  }
  async mount(bases) {
    const [names, failed] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
    for (const base of bases) {
      try {
        names.set(base, this.prepare(base));
      } catch (error) {
        failed.set(base, causeOf(error));
      }
    }
    const { stdout, stderr } = await this.host.runOutside(overlays_default, [this.folder, "mount", ...names.values()]);
    for (const [base, name] of names) {
      if (stdout.split("\n").includes(name)) this.mounted.set(base, name);
      else failed.set(base, stderr.split("\n")[0].replace(/^.*: /, "") || "no overlay");
    }
    return failed;
  }
  prepare(base) {
    const name = String(this.named++);
    const prefix = `${this.folder}/${name}`;
    for (const made of [this.upper, prefix, `${prefix}.work`]) (0, import_node_fs33.mkdirSync)(made, { recursive: true });
    inFolder(this.upper, base, true, ({ path }) => (0, import_node_fs33.chmodSync)(path, (0, import_node_fs33.statSync)(base).mode | 448));
    (0, import_node_fs33.symlinkSync)(base, `${prefix}.real`);
    (0, import_node_fs33.symlinkSync)(this.upper + base, `${prefix}.upper`);
    return name;
  }
};
var import_node_fs34 = require("fs");
var import_node_path35 = require("path");
var CLOCK_TICK_MS = 20;
var [CACHE_DEPTH, REAL_CACHE_DEPTH] = [1, 3];
var TOLD_DEPTH = 2;
var LARGE_FOLDER_BYTES = 256 * 1024;
var SMALL_FOLDER_ENTRIES = 64;
var DATABASE_NAME = /\.(db|sqlite3?)$/;
var SQLITE_PAGE_BYTES = 512;
var SIDE_FILE_DELAY_MS = 50;
var ChangeWatcher = class {
  active = false;
  upper;
  hooks;
  since = Date.now() - CLOCK_TICK_MS;
  watchers = /* @__PURE__ */ new Map();
  unwatched = /* @__PURE__ */ new Map();
  changedFolders = /* @__PURE__ */ new Set();
  olderFolders = /* @__PURE__ */ new Set(["/"]);
  maybeReplaced = [];
  closed = false;
  told = /* @__PURE__ */ new Set();
  news = { changed: [], deleted: [] };
  constructor(upper, hooks) {
    this.upper = upper;
    this.hooks = hooks;
  }
  get isBehind() {
    return this.changedFolders.size + this.olderFolders.size > 0;
  }
  look(entries, changedOnly = false) {
    let budget = entries;
    for (const folders of changedOnly ? [this.changedFolders] : [this.changedFolders, this.olderFolders]) for (const path of folders) {
      if (budget <= 0 || this.closed) return;
      budget -= this.read(path, folders === this.changedFolders);
    }
  }
  async lookFurther(entries) {
    var _a3;
    let checked = 0;
    for (const [path, mtimeMs] of [...this.unwatched].slice(0, entries)) {
      this.unwatched.delete(path);
      if (((_a3 = entryAt(this.upper + path)) == null ? void 0 : _a3.mtimeMs) === mtimeMs) this.unwatched.set(path, mtimeMs);
      else this.changedFolders.add(path);
      if (++checked % LIMITS.layerScanEntries === 0) await yieldToOthers();
    }
    for (let left = entries; left > 0 && this.isBehind; left -= LIMITS.layerScanEntries) {
      this.look(LIMITS.layerScanEntries);
      await yieldToOthers();
    }
  }
  async takeNews() {
    const candidates = this.maybeReplaced.splice(0);
    const replaced = candidates.length > 0 ? await opaqueFolders(this.upper, candidates).catch(() => []) : [];
    for (const path of replaced != null ? replaced : []) this.report("deleted", path, realEntryAt(path));
    const { news } = this;
    this.news = { changed: [], deleted: [] };
    return news;
  }
  reset() {
    this.forget();
    this.since = Date.now() - CLOCK_TICK_MS;
    this.told.clear();
    this.olderFolders.add("/");
  }
  close() {
    this.closed = true;
    this.forget();
  }
  forget() {
    for (const watcher of this.watchers.values()) watcher.close();
    for (const known2 of [this.watchers, this.unwatched, this.changedFolders, this.olderFolders]) known2.clear();
  }
  read(path, hasChanged) {
    let count = 1;
    this.changedFolders.delete(path);
    this.olderFolders.delete(path);
    const before = this.watchers.get(path);
    this.watchers.delete(path);
    succeeds(() => inFolder(this.upper, path, false, (folder) => {
      const stats = (0, import_node_fs34.statSync)(folder.path);
      this.follow(folder, path, stats);
      const isNew = hasChanged || this.isNew(stats);
      this.active || (this.active = isNew);
      if (stats.size > LARGE_FOLDER_BYTES) return isNew && !cacheOf(this.hooks.layout(), path) && this.report("changed", path);
      const entries = entriesIn(folder);
      count += entries.length;
      for (const entry of entries) this.readEntry(folder, path, entry, isNew, entries.length <= SMALL_FOLDER_ENTRIES);
    }));
    before == null ? void 0 : before.close();
    return count;
  }
  follow(folder, path, stats) {
    const limit = cacheOf(this.hooks.layout(), path) ? LIMITS.layerWatchedFolders / 2 : LIMITS.layerWatchedFolders;
    const start = () => {
      const watcher = (0, import_node_fs34.watch)(folder.path, { persistent: false }, (_, name) => this.onEvent(path, name));
      this.watchers.set(path, watcher.on("error", () => {
      }));
    };
    if (this.watchers.size < limit && succeeds(start)) this.unwatched.delete(path);
    else this.unwatched.set(path, stats.mtimeMs);
  }
  onEvent(path, name) {
    this.changedFolders.add(path);
    const database = databaseOf(`${path}/${name}`);
    if (database !== void 0 && realEntryAt(database)) setTimeout(() => this.hooks.onDatabase(database), SIDE_FILE_DELAY_MS).unref();
  }
  readEntry(folder, parent, entry, inNewFolder, inSmallFolder) {
    const layout = this.hooks.layout();
    const path = import_node_path35.posix.join(parent, entry.name);
    const file = `${folder.path}/${entry.name}`;
    if (entry.isDirectory()) return this.queue(file, path);
    const mayBeDatabase = entry.isFile() && (DATABASE_NAME.test(entry.name) || inNewFolder && inSmallFolder);
    if (!inNewFolder && !mayBeDatabase) return;
    const cache = cacheOf(layout, path);
    const counts = cache === void 0 || entry.name === cache.published || isWhiteout(entry);
    const stats = counts || mayBeDatabase ? entryAt(file) : void 0;
    if (stats === void 0) return;
    if (mayBeDatabase && stats.size % SQLITE_PAGE_BYTES === 0 && sideSuffixesOf(file).length > 0) this.hooks.onDatabase(path);
    if (!counts || !this.isNew(stats) || stats.size === 0 && databaseOf(path) || isMountedOver(layout, path) || isBookkeeping(path)) return;
    if (isWhiteout(stats)) this.report("deleted", path, realEntryAt(path));
    else if (cache !== void 0) this.report("changed", parent, void 0, parent);
    else if ((stats.isFile() || stats.isSymbolicLink()) && !isSameFile(stats, realEntryAt(path))) this.report("changed", path);
  }
  queue(file, path) {
    var _a3;
    const layout = this.hooks.layout();
    if (this.watchers.has(path) || this.unwatched.has(path) || isMountedOver(layout, path)) return;
    if (this.unwatched.size + this.olderFolders.size >= LIMITS.layerKnownFolders) return;
    const cache = cacheOf(layout, path);
    const depth = cache === void 0 || cache.published ? 0 : namesBelow(cache.path, path).length;
    const isReal = depth <= REAL_CACHE_DEPTH && ((_a3 = realEntryAt(path)) == null ? void 0 : _a3.isDirectory());
    const tool = toolFolderOf(layout, path);
    const isTold = cache === void 0 && this.told.has(`changed ${tool}`) && namesBelow(tool, path).length > TOLD_DEPTH;
    const stats = isReal || depth <= CACHE_DEPTH && !isTold ? entryAt(file) : void 0;
    if (stats === void 0) return;
    if (this.isNew(stats)) this.changedFolders.add(path);
    else this.olderFolders.add(path);
    if (isReal && stats.birthtimeMs >= this.since && !layout.folders.some((folder) => isInside(path, folder))) this.maybeReplaced.push(path);
  }
  isNew(stats) {
    return (isWhiteout(stats) ? stats.ctimeMs : Math.max(stats.birthtimeMs, stats.mtimeMs)) >= this.since;
  }
  report(kind, path, real, tool = toolFolderOf(this.hooks.layout(), path)) {
    if (kind === "deleted" && !(real && isNotableDeletion(this.hooks.layout(), path, real))) return;
    const key = `${kind} ${tool}`;
    if (this.told.has(key) || kind === "changed" && this.news.changed.some((other) => isInside(other, tool))) return;
    this.told.add(key);
    this.news[kind].push(kind === "deleted" ? path : tool);
  }
};
var NAMED_PATHS = 3;
var FIRST_ENTRIES = 200;
var [LONG_CALL_MS, ENTRIES_PER_MS] = [100, 4];
function describe(id, found2) {
  if (found2.length === 0) return [];
  const shown = found2.map(commandWord);
  const named = shown.slice(0, NAMED_PATHS).join(", ");
  const paths = shown.length > NAMED_PATHS ? notice("layerMorePaths", { paths: named, count: shown.length - NAMED_PATHS }) : named;
  const commands = shown.slice(0, NAMED_PATHS).map((path) => `\`/posix keep ${path}\``);
  return [notice(id, { paths, commands: commands.join(", ") })];
}
var SandboxHome = class {
  host;
  workspace;
  onClose;
  overlays;
  watcher;
  failure;
  layout;
  mounts = [];
  outdated = false;
  resting = false;
  stale = false;
  refreshing;
  timer;
  constructor(host, workspace, onClose) {
    this.host = host;
    this.workspace = workspace;
    this.onClose = onClose;
  }
  get busy() {
    return !this.host.empty;
  }
  mountPoints() {
    let table = "";
    succeeds(() => table = textOf(`${this.host.files}/proc/1/mountinfo`));
    return [...this.mounts.map(({ path }) => path), ...parseMounts(table).map(({ point }) => point)];
  }
  async layerChanged() {
    var _a3, _b;
    (_a3 = this.watcher) == null ? void 0 : _a3.reset();
    (_b = this.watcher) == null ? void 0 : _b.look(FIRST_ENTRIES);
    await this.refresh();
  }
  homeChanged() {
    this.resting = this.stale = true;
  }
  async beforeCall() {
    if (this.failure !== void 0) return;
    try {
      const isFirst = this.overlays === void 0;
      if (isFirst) await this.open();
      if (this.resting && !isOnLocalDisk(this.host.confinement.grant.workspace)) await hungMounts();
      const layout = this.currentLayout();
      if (this.stale) void this.refresh();
      await this.refreshing;
      if (layout !== this.layout) await this.apply(layout);
      if (isFirst) this.watch();
      this.restLater();
    } catch (error) {
      if (this.mounts.length > 0) throw error;
      this.failure = causeOf(error);
      this.outdated = hasCode(error, "FILE_LOCKED");
    }
  }
  binds() {
    return this.mounts;
  }
  prefersRestart() {
    return this.outdated;
  }
  afterCommand({ startedAt }) {
    const ms = Date.now() - startedAt;
    return this.lookForChanges(ms >= LONG_CALL_MS ? Math.min(ms * ENTRIES_PER_MS, LIMITS.layerKnownFolders) : 0);
  }
  async lookForChanges(extraEntries) {
    await yieldToOthers();
    const { watcher } = this;
    if (watcher === void 0) return [];
    watcher.look(LIMITS.layerScanEntries, true);
    if (extraEntries > 0) {
      watcher.active = true;
      await watcher.lookFurther(extraEntries);
    }
    this.restLater();
    const { changed, deleted } = await watcher.takeNews();
    if (changed.length + deleted.length > 0) this.workspace.measureSoon(true);
    return [...this.workspace.takeNotices(), ...describe("layerChanged", changed), ...describe("layerDeleted", deleted)];
  }
  remedy(path, command) {
    var _a3, _b;
    const layout = this.workspace.layout(this.host.confinement.grant);
    if (isInsideAny(layout.readOnly, path) && !layout.missing.some((missing) => isInside(missing.path, path))) return void 0;
    const folder = layout.folders.find((layered) => isInside(layered, path));
    const detail = folder && ((_b = this.failure) != null ? _b : (_a3 = this.overlays) == null ? void 0 : _a3.failures.get(folder));
    if (detail) return { text: notice("remedyCacheUnmounted", { detail, folder: commandWord(folder) }) };
    if (this.failure !== void 0 || this.mounts.some((bind) => bind.path === folder)) return void 0;
    const wanted = folder != null ? folder : missingFolderFor(path, layout, command);
    if (wanted !== void 0) return this.workspace.makeFolder(wanted) ? { text: notice("remedyCacheMade", { folder: wanted }), lifted: true } : void 0;
    return mayBeFolder(path, layout) ? { text: notice("remedyMayBeFolder", { folder: commandWord(path) }) } : void 0;
  }
  close() {
    var _a3;
    if (this.timer) clearTimeout(this.timer);
    (_a3 = this.watcher) == null ? void 0 : _a3.close();
    this.watcher = void 0;
    this.workspace.users.delete(this);
    this.onClose();
  }
  async open() {
    const { host, workspace } = this;
    if (!isInsideAny(host.masks, workspace.layer.folder)) throw new Error(`${import_node_path36.posix.resolve(workspace.layer.folder, "../..")} is not the user's own`);
    this.overlays = new Overlays(host, workspace.layer.upper, await workspace.open(host.outerPid));
    if (host.alive) workspace.users.add(this);
    workspace.replan();
  }
  watch() {
    if (!this.host.alive) return;
    const { upper } = this.workspace.layer;
    const onDatabase = (path) => {
      const overlay = this.overlays.locate(import_node_path36.posix.dirname(path));
      if (overlay !== void 0 && this.host.alive) isolateDatabase(upper, path, overlay);
    };
    this.watcher = new ChangeWatcher(upper, { layout: () => this.layout, onDatabase });
    setImmediate(() => {
      var _a3;
      return (_a3 = this.watcher) == null ? void 0 : _a3.look(FIRST_ENTRIES);
    });
  }
  currentLayout() {
    if (this.resting) this.workspace.replan();
    this.resting = false;
    return this.workspace.layout(this.host.confinement.grant);
  }
  needsNewSandbox(folder) {
    const { mounts } = this;
    return !mounts.some(({ path }) => path === folder) && mounts.some(({ path, writable }) => writable && isInside(path, folder));
  }
  async apply(planned) {
    const overlays = this.overlays;
    const wanted = [...planned.missing.filter(({ installed }) => installed).map(({ path }) => path), ...planned.fallbacks.map(({ path }) => import_node_path36.posix.dirname(path))];
    for (const path of wanted) if (!realEntryAt(path)) this.workspace.makeFolder(path);
    const layout = this.workspace.layout();
    if (JSON.stringify(layout) !== JSON.stringify(this.layout)) {
      await this.refresh();
      succeeds(() => this.workspace.save());
    }
    const ready = layout.folders.filter((folder) => !this.needsNewSandbox(folder));
    this.outdated || (this.outdated = layout.folders.some((folder) => !ready.includes(folder) && !overlays.failures.has(folder)));
    this.mounts = planBinds(await overlays.cover(ready, layout.home), layout, this.host, overlays);
    this.layout = layout;
  }
  refresh() {
    var _a3, _b;
    this.stale = false;
    return this.refreshing = (_b = (_a3 = this.overlays) == null ? void 0 : _a3.refresh().catch(() => {
    })) != null ? _b : Promise.resolve();
  }
  restLater() {
    var _a3, _b;
    if (this.host.alive) this.timer = (_b = (_a3 = this.timer) == null ? void 0 : _a3.refresh()) != null ? _b : setTimeout(() => this.rest(), LIMITS.cacheRestMs).unref();
  }
  rest() {
    const { watcher } = this;
    if (watcher === void 0) return;
    if (!this.resting) void this.refresh();
    this.resting = true;
    this.stale || (this.stale = this.busy);
    watcher.look(LIMITS.layerScanEntries);
    if (watcher.active) this.workspace.measureSoon();
    watcher.active = false;
    if (watcher.isBehind) this.restLater();
  }
};
var import_node_perf_hooks = require("perf_hooks");
var UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];
function formatSize(bytes) {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}
var import_node_path37 = require("path");
var ENTRIES_PER_TURN = 256;
var BLOCK_BYTES = 512;
function changedAt({ mtimeMs, ctimeMs }) {
  return Math.max(mtimeMs, ctimeMs);
}
function partingTimes(differences) {
  var _a3;
  const times = /* @__PURE__ */ new Map();
  for (const { change, partedAt } of differences) times.set(change, Math.min(partedAt, (_a3 = times.get(change)) != null ? _a3 : partedAt));
  return Object.fromEntries([...times].slice(0, LIMITS.layerListedChanges));
}
var DifferenceFinder = class {
  upper;
  layout;
  top;
  parted;
  found = [];
  inBoth = [];
  visited = 0;
  constructor(upper, layout, top, parted) {
    this.upper = upper;
    this.layout = layout;
    this.top = top;
    this.parted = parted;
  }
  async find() {
    await within(this.upper, "", (folder) => this.readFolder(folder, "/", { wanted: false, isReal: true }));
    await this.addHiddenEntries();
    const found2 = this.found.filter(({ path }) => isInside(this.top, path) || this.isSideFileOfTop(path));
    const changes = new Set(found2.filter(({ type, path }) => type !== "folder" && !isBookkeeping(path)).map(({ change }) => change));
    return found2.filter(({ change }) => changes.has(change));
  }
  isSideFileOfTop(path) {
    return SIDE_SUFFIXES.some((suffix) => path === this.top + suffix);
  }
  async readFolder(folder, path, context) {
    var _a3;
    const entries = entriesIn(folder);
    const published = (_a3 = cacheOf(this.layout, path)) == null ? void 0 : _a3.published;
    const isPublished = !context.wanted && entries.some((entry) => entry.name === published && entry.isFile());
    const inner = isPublished ? { ...context, wanted: true, change: path } : context;
    for (const entry of entries) {
      const child = import_node_path37.posix.join(path, entry.name);
      if (!isInside(this.top, child) && !isInside(child, this.top) && !this.isSideFileOfTop(child)) continue;
      if (++this.visited % ENTRIES_PER_TURN === 0) await yieldToOthers();
      if (!isMountedOver(this.layout, child)) await this.readEntry(folder, entry, child, inner);
    }
  }
  async readEntry(parent, entry, path, context) {
    var _a3, _b;
    const cache = cacheOf(this.layout, path);
    const wanted = context.wanted || cache !== void 0 && (path === this.top || this.isSideFileOfTop(path));
    const counts = wanted || cache === void 0;
    if (!counts && !entry.isDirectory() && !isWhiteout(entry)) return;
    const layered = entryAt(`${parent.path}/${entry.name}`);
    const real = context.isReal ? realEntryAt(path) : void 0;
    if (layered === void 0) return;
    const standsAlone = counts && !(real == null ? void 0 : real.isDirectory()) && !this.layout.shared.some((shared) => isInside(path, shared));
    const change = (_a3 = context.change) != null ? _a3 : standsAlone && layered.isDirectory() && isInside(toolFolderOf(this.layout, path), path) ? path : void 0;
    const add = (type) => this.add(path, type, change != null ? change : path, layered, real);
    if (layered.isDirectory()) {
      const isReal = (_b = real == null ? void 0 : real.isDirectory()) != null ? _b : false;
      if (isReal) this.inBoth.push(path);
      else if (counts) add("folder");
      if (counts || isReal || (cache == null ? void 0 : cache.published) || isInside(path, this.top)) await within(parent.path, entry.name, (folder) => this.readFolder(folder, path, { change, wanted, isReal }));
    } else if (this.isPlaceholder(parent, entry.name, layered)) return;
    else if (isWhiteout(layered)) {
      if (real && (wanted || isNotableDeletion(this.layout, path, real))) add("deletion");
    } else if (layered.isSymbolicLink()) add("link");
    else if (layered.isFile() && !isSameFile(layered, real)) add("file");
  }
  add(path, type, change, layered, real) {
    var _a3;
    const { mode, atimeMs, mtimeMs } = layered;
    let partedAt = layered.birthtimeMs || layered.ctimeMs;
    for (let up = path; up !== "/"; up = import_node_path37.posix.dirname(up)) partedAt = Math.min(partedAt, (_a3 = this.parted[up]) != null ? _a3 : partedAt);
    const bytes = type === "deletion" ? 0 : layered.blocks * BLOCK_BYTES;
    this.found.push({ path, type, change, mode, bytes, atimeMs, mtimeMs, partedAt, outdated: real !== void 0 && changedAt(real) > partedAt });
  }
  isPlaceholder(parent, name, layered) {
    var _a3;
    const database = databaseOf(name);
    return database !== void 0 && layered.size === 0 && ((_a3 = entryAt(`${parent.path}/${database}`)) == null ? void 0 : _a3.isFile()) === true;
  }
  async addHiddenEntries() {
    var _a3, _b;
    const opaque = (_a3 = await opaqueFolders(this.upper, this.inBoth)) != null ? _a3 : [];
    const replacedAt = (path) => opaque.find((folder) => isInside(folder, path));
    for (const path of this.inBoth.filter(replacedAt)) {
      const folder = entryAt(this.upper + replacedAt(path));
      for (const hidden of namesIn(path).map((name) => `${path}/${name}`)) {
        const real = realEntryAt(hidden);
        if (folder && real && !entryAt(this.upper + hidden) && isNotableDeletion(this.layout, hidden, real)) this.add(hidden, "deletion", hidden, folder, real);
      }
    }
    for (const difference of this.found) difference.change = (_b = replacedAt(difference.path)) != null ? _b : difference.change;
  }
};
function findDifferences(upper, layout, top = "/", parted = {}) {
  return new DifferenceFinder(upper, layout, top, parted).find();
}
function summarise(differences) {
  var _a3;
  const changes = /* @__PURE__ */ new Map();
  for (const { path, type, change, bytes, outdated } of differences) {
    if (type === "folder") continue;
    const kind = type === "deletion" && path === change ? "deleted" : "changed";
    const known2 = (_a3 = changes.get(change)) != null ? _a3 : { path: change, kind: realEntryAt(change) ? kind : "added", bytes: 0, outdated: false };
    changes.set(change, { ...known2, bytes: known2.bytes + bytes, outdated: known2.outdated || outdated });
  }
  const sorted = [...changes.values()].sort((a, b) => a.path < b.path ? -1 : 1);
  return { changes: sorted.slice(0, LIMITS.layerListedChanges), more: Math.max(0, sorted.length - LIMITS.layerListedChanges) };
}
var import_node_fs35 = require("fs");
var import_node_path38 = require("path");
function holdsAny(folder, paths) {
  return paths.some((path) => isInside(folder, path));
}
async function removeEntry(from, parent, path, spared) {
  const name = import_node_path38.posix.basename(path);
  const found2 = entryAt(`${parent.path}/${name}`);
  if (found2 === void 0 || spared.includes(path)) return;
  const isHeld = holdsAny(path, from.mountPoints);
  if (found2.isDirectory() && (isHeld || holdsAny(path, spared))) {
    await within(parent.path, name, async (folder) => {
      const inner = spared.filter((kept) => isInside(path, kept));
      for (const entry of entriesIn(folder)) await removeEntry(from, folder, `${path}/${entry.name}`, inner);
    });
    return yieldToOthers();
  }
  if (!isHeld || !found2.isFile() || found2.size > 0) moveToTrash(parent, name, from.layer.trash);
}
async function discard(from, path, spared = []) {
  let held = false;
  await within(from.layer.upper, import_node_path38.posix.dirname(path), async (parent) => {
    var _a3;
    const names = path === "/" ? entriesIn(parent).map(({ name }) => name) : [import_node_path38.posix.basename(path)];
    held = names.some((name) => entryAt(`${parent.path}/${name}`));
    const sideFiles = ((_a3 = entryAt(`${parent.path}/${import_node_path38.posix.basename(path)}`)) == null ? void 0 : _a3.isFile()) ? SIDE_SUFFIXES.map((suffix) => names[0] + suffix) : [];
    for (const name of [...names, ...sideFiles]) await removeEntry(from, parent, import_node_path38.posix.join(import_node_path38.posix.dirname(path), name), spared);
  });
  return held;
}
async function findCaches(upper, layout) {
  const caches = [];
  const read2 = async (folder, path) => {
    for (const entry of entriesIn(folder)) {
      const child = import_node_path38.posix.join(path, entry.name);
      const mayHoldOne = cacheOf(layout, `${child}/cache`) !== void 0 || holdsAny(child, [layout.home, ...layout.caches.map((cache) => cache.path)]);
      if (cacheOf(layout, child) !== void 0) caches.push(child);
      else if (entry.isDirectory() && mayHoldOne) await within(folder.path, entry.name, (inner) => read2(inner, child));
    }
  };
  await within(upper, "", (folder) => read2(folder, "/"));
  return caches;
}
async function discardKept(from, top, kept, busy) {
  const { upper } = from.layer;
  const folders = /* @__PURE__ */ new Set();
  for (const { path } of kept) for (let up = import_node_path38.posix.dirname(path); up !== "/" && !folders.has(up); up = import_node_path38.posix.dirname(up)) folders.add(up);
  const opaque = await opaqueFolders(upper, [...folders]);
  if (opaque === void 0) return;
  for (const { path, type, mtimeMs } of [...kept].reverse()) {
    if (isInsideAny(opaque, path) || busy && type !== "deletion" || holdsAny(path, from.mountPoints)) continue;
    succeeds(() => inFolder(upper, import_node_path38.posix.dirname(path), false, (parent) => {
      var _a3;
      const file = `${parent.path}/${import_node_path38.posix.basename(path)}`;
      const now = entryAt(file);
      if (now == null ? void 0 : now.isDirectory()) return (0, import_node_fs35.rmdirSync)(file);
      if (now === void 0 || (type === "deletion" ? !isWhiteout(now) : now.mtimeMs !== mtimeMs)) return;
      (0, import_node_fs35.unlinkSync)(file);
      for (const side of SIDE_SUFFIXES.map((suffix) => file + suffix)) if (((_a3 = entryAt(side)) == null ? void 0 : _a3.size) === 0) (0, import_node_fs35.unlinkSync)(side);
    }));
    await yieldToOthers();
  }
  for (const folder of busy ? [] : opaque) if (isInside(top, folder)) await discard(from, folder);
}
var YEAR_MS = 365 * 24 * 3600 * 1e3;
var PATHS_PER_RUN2 = 500;
function hasOldCaches(layer) {
  var _a3, _b;
  return Date.now() - ((_b = (_a3 = layer.record) == null ? void 0 : _a3.cachesSince) != null ? _b : Date.now()) > LIMITS.cacheLayerAgeMs && !layer.inUse;
}
async function dropCaches(from, layout) {
  const { upper } = from.layer;
  const caches = await findCaches(upper, layout);
  const differences = await findDifferences(upper, layout);
  const published = differences.filter(({ type, path }) => type !== "deletion" && cacheOf(layout, path)).map(({ change }) => change);
  for (const cache of caches) await discard(from, cache, [...new Set(published)]);
  return caches.length > 0;
}
async function preserve({ upper }, differences) {
  const paths = differences.filter(({ type, atimeMs }) => type !== "deletion" && atimeMs < Date.now() + YEAR_MS).map(({ path }) => upper + path);
  const date = `@${Math.round((Date.now() + 5 * YEAR_MS) / 1e3)}`;
  for (let start = 0; start < paths.length; start += PATHS_PER_RUN2) await runSystemProgram("touch", ["-a", "-c", "-h", "-d", date, ...paths.slice(start, start + PATHS_PER_RUN2)]).catch(() => {
  });
  if (paths.length > 0) await runSystemProgram("sync", ["-f", upper]).catch(() => {
  });
}
function emptyTrash(layer) {
  return removeTrees2([...layer.trashed(), ...layer.mountFolders(false)]);
}
var import_node_crypto6 = require("crypto");
var import_node_fs36 = require("fs");
var import_node_path39 = require("path");
var NAMED_CONFLICTS = 5;
var PERMISSIONS = 511;
async function newerFile(path, time) {
  const real = entryAt(path);
  if (!(real == null ? void 0 : real.isDirectory())) return real && changedAt(real) > time ? path : void 0;
  await yieldToOthers();
  for (const name of namesIn(path)) {
    const found2 = await newerFile(`${path}/${name}`, time);
    if (found2 !== void 0) return found2;
  }
  return void 0;
}
function realSideFiles({ upper, differences }) {
  return differences.filter(({ type, path }) => type === "file" && SIDE_SUFFIXES.some((suffix) => entryAt(path + suffix))).filter(({ path }) => inFolder(upper, import_node_path39.posix.dirname(path), false, (folder) => sideSuffixesOf(`${folder.path}/${import_node_path39.posix.basename(path)}`).length)).flatMap(({ path }) => SIDE_SUFFIXES.map((suffix) => path + suffix).filter(entryAt));
}
function isHarmlessLink(layout, path, target) {
  if (target.replace(/^(\.\.\/)+/, "").split("/").includes("..")) return false;
  return isInsideAny([toolFolderOf(layout, path), ...PATHS.packaged], import_node_path39.posix.resolve(import_node_path39.posix.dirname(path), target));
}
async function check(order) {
  var _a3;
  const { upper, layout, workspace, differences, force } = order;
  const path = commandWord(order.path);
  const links = /* @__PURE__ */ new Map();
  const newer = realSideFiles(order).filter((side) => {
    var _a4;
    return (_a4 = entryAt(side)) == null ? void 0 : _a4.size;
  });
  for (const { type, path: file, partedAt } of differences) {
    const held = type === "folder" ? void 0 : [workspace, ...layout.readOnly].find((kept) => isInside(file, kept) && entryAt(kept));
    if (held !== void 0 && (held !== file || held === workspace)) throw new PosixEnvError("LAYER_KEEP_PROTECTED", { protected: held, path });
    const setting = (_a3 = layout.readOnly.find((kept) => isInside(file, kept) && type !== "folder")) != null ? _a3 : readOnlyAbove(layout, file);
    if (setting !== void 0 && !force) throw new PosixEnvError("LAYER_KEEP_SETTING", { setting, path });
    if (type === "link") {
      const target = inFolder(upper, import_node_path39.posix.dirname(file), false, (folder) => (0, import_node_fs36.readlinkSync)(`${folder.path}/${import_node_path39.posix.basename(file)}`));
      if (!force && !isHarmlessLink(layout, file, target)) throw new PosixEnvError("LAYER_KEEP_LINK", { link: file, target, path });
      links.set(file, target);
    }
    const found2 = force || newer.length >= NAMED_CONFLICTS ? void 0 : await newerFile(file, partedAt);
    if (found2 !== void 0) newer.push(found2);
  }
  if (!force && newer.length > 0) throw new PosixEnvError("LAYER_KEEP_NEWER", { paths: [...new Set(newer)].join(", "), path });
  return links;
}
async function remove(path) {
  const found2 = entryAt(path);
  if (found2 == null ? void 0 : found2.isDirectory()) await removeTrees2([import_node_path39.posix.basename(path)], import_node_path39.posix.dirname(path));
  else if (found2) await import_node_fs36.promises.unlink(path);
  if (entryAt(path)) throw new Error("it cannot be removed");
}
async function copyFile(upper, path, destination) {
  const open2 = (folder) => new PathHandle(`${folder.path}/${import_node_path39.posix.basename(path)}`, O_PATH | import_node_fs36.constants.O_NOFOLLOW);
  const source = inFolder(upper, import_node_path39.posix.dirname(path), false, open2);
  try {
    const stats = (0, import_node_fs36.statSync)(source.path);
    if (!stats.isFile()) throw new Error("it changed meanwhile");
    await import_node_fs36.promises.copyFile(source.path, destination, import_node_fs36.constants.COPYFILE_EXCL);
    await import_node_fs36.promises.chmod(destination, stats.mode & PERMISSIONS);
    await import_node_fs36.promises.utimes(destination, /* @__PURE__ */ new Date(), stats.mtimeMs / 1e3);
  } finally {
    source.close();
  }
}
async function apply(upper, { path, type, mode }, linkTarget2) {
  var _a3, _b;
  const folder = PathHandle.below("/", import_node_path39.posix.dirname(path), type !== "deletion");
  const destination = `${folder.path}/${import_node_path39.posix.basename(path)}`;
  const draft = `${folder.path}/.dsh-keep-${(0, import_node_crypto6.randomBytes)(6).toString("hex")}`;
  try {
    if (type === "deletion") return await remove(destination);
    if (type === "folder") {
      if ((_a3 = entryAt(destination)) == null ? void 0 : _a3.isDirectory()) return;
      await remove(destination);
      return await import_node_fs36.promises.mkdir(destination, mode & PERMISSIONS | 448);
    }
    await (linkTarget2 === void 0 ? copyFile(upper, path, draft) : import_node_fs36.promises.symlink(linkTarget2, draft));
    if ((_b = entryAt(destination)) == null ? void 0 : _b.isDirectory()) await remove(destination);
    await import_node_fs36.promises.rename(draft, destination);
  } catch (error) {
    await import_node_fs36.promises.unlink(draft).catch(() => {
    });
    throw error;
  } finally {
    folder.close();
  }
}
async function keep(order) {
  const links = await check(order);
  for (const side of realSideFiles(order)) await import_node_fs36.promises.unlink(side);
  for (const difference of order.differences) {
    await apply(order.upper, difference, links.get(difference.path)).catch((error) => {
      throw new PosixEnvError("LAYER_KEEP_FAILED", { file: difference.path, detail: causeOf(error), path: commandWord(order.path) });
    });
  }
}
var import_node_fs38 = require("fs");
var import_node_path41 = require("path");
var import_node_fs37 = require("fs");
var import_node_path40 = require("path");
function pnpmStore(pnpmHome, workspace, mounts) {
  var _a3;
  const mountOf = (path) => mounts.reduce((best, { point }) => isInside(point, path) && point.length > best.length ? point : best, "/");
  const [own, inHome] = [mountOf(workspace), `${pnpmHome}/store`];
  if (isOnHungMount(workspace) || own === mountOf((_a3 = trustedPath(pnpmHome, [])) != null ? _a3 : pnpmHome)) return inHome;
  let highest = workspace;
  for (let folder = workspace; folder !== own; ) {
    folder = import_node_path40.posix.dirname(folder);
    if (succeeds(() => (0, import_node_fs37.accessSync)(folder, import_node_fs37.constants.W_OK))) highest = folder;
  }
  return highest === workspace ? inHome : import_node_path40.posix.join(highest, ".pnpm-store");
}
function entriesOf2(folder) {
  const found2 = [];
  succeeds(() => {
    for (const entry of (0, import_node_fs38.readdirSync)(folder, { withFileTypes: true })) if (entry.isDirectory() || entry.isSymbolicLink()) found2.push({ path: import_node_path41.posix.join(folder, entry.name), isLink: entry.isSymbolicLink() });
  });
  return found2;
}
function enclosingRepository({ home, workspace }) {
  for (let folder = workspace; folder !== home && isInside(home, folder) && isOnLocalDisk(folder); folder = import_node_path41.posix.dirname(folder)) if (statOf(`${folder}/.git`)) return folder === workspace ? [] : [folder];
  return [];
}
var LayoutBuilder = class {
  around;
  values;
  layout;
  candidates = [];
  programFolders;
  mounts = readMounts();
  constructor(around) {
    var _a3, _b;
    const { home, workspace, variables } = around;
    this.around = around;
    this.values = new Values(home, variables);
    this.values.set("pnpmStore", pnpmStore((_a3 = this.values.get("PNPM_HOME")) != null ? _a3 : home, workspace, this.mounts));
    const onPath = new Set(((_b = variables.PATH) != null ? _b : "").split(":").filter((folder) => folder.startsWith("/") && isOnLocalDisk(folder)));
    this.programFolders = this.resolveAll([...onPath].map((folder) => import_node_path41.posix.resolve(folder)));
    const reserved = [...this.resolveAll(this.values.all(SPEC.home.reserved)), ...this.programFolders];
    const settings = this.resolveAll([...this.values.all(SPEC.home.readOnly), ...around.startupFiles.filter(isOnLocalDisk)]);
    const readOnly = [...reserved, ...settings, ...enclosingRepository(around)].filter((path) => !isInside(path, home));
    const shared = this.resolveAll(this.values.all(SPEC.home.shared));
    this.layout = { home, folders: [], missing: [], readOnly, reserved, fresh: [], fallbacks: [], caches: [], shared };
  }
  build() {
    const { home, variables } = this.around;
    for (const { path, isLink } of isOnLocalDisk(home) ? entriesOf2(home) : []) {
      if (!import_node_path41.posix.basename(path).startsWith(".")) continue;
      if (isLink) this.add(path);
      else if (isOnLocalDisk(path)) this.candidates.push({ path, exists: true });
    }
    for (const tool of SPEC.tools) this.addTool(tool);
    for (const name of Object.keys(variables)) if (CACHE_VARIABLE.test(name)) this.addCache(this.values.get(name));
    for (const folder of this.resolveAll(this.values.all(["{XDG_CACHE_HOME}"]))) for (const { path, isLink } of entriesOf2(folder)) if (isLink) this.addCache(path);
    for (const candidate of this.candidates.sort((a, b) => a.path.length - b.path.length)) this.choose(candidate);
    const { folders, readOnly } = this.layout;
    return { ...this.layout, readOnly: readOnly.filter((path) => isInside(home, path) || isInsideAny(folders, path)) };
  }
  addTool(tool) {
    const isInstalled = this.isInstalled(tool);
    for (const { at, cache, published, ifPresent, keep: keep2 = [], fresh = [], fallbacks = {} } of tool.folders) {
      const installed = isInstalled && !ifPresent;
      const named = this.values.first(at);
      const path = cache === true ? this.addCache(named, installed, published) : this.add(named, installed);
      if (path === void 0) continue;
      const below = (names) => names.map((name) => import_node_path41.posix.resolve(path, name));
      for (const entry of Array.isArray(cache) ? below(cache) : []) this.addCache(entry, installed);
      this.layout.readOnly.push(...this.resolveAll(below(keep2)));
      this.layout.fresh.push(...this.resolveAll(below(fresh)));
      const quoted = { pnpmStore: JSON.stringify(this.values.get("pnpmStore")) };
      for (const [name, line] of isInstalled ? Object.entries(fallbacks) : []) for (const file of this.resolveAll(below([name]))) this.layout.fallbacks.push({ path: file, line: fillPlaceholders(line, quoted) });
    }
  }
  isInstalled({ programs, marks = [] }) {
    const { workspace } = this.around;
    const holds = (folder, names) => names.some((name) => statOf(`${folder}/${name}`));
    return !programs || this.programFolders.some((folder) => holds(folder, programs)) || isOnLocalDisk(workspace) && holds(workspace, marks);
  }
  addCache(named, installed = false, published) {
    const path = this.add(named, installed);
    if (path !== void 0) this.layout.caches.push({ path, published });
    return path;
  }
  add(named, installed = false) {
    const besideWorkspace = (path2) => installed && mountHolding(path2, this.mounts) === mountHolding(this.around.workspace, this.mounts);
    const path = named && this.resolve(named, (next) => isOnLocalDisk(next) || besideWorkspace(next));
    if (!path || [this.around.home, "/tmp", "/var/tmp", ...PATHS.packaged].some((wide) => isInside(path, wide))) return void 0;
    this.candidates.push({ path, installed });
    return path;
  }
  choose({ path, installed = false, exists: exists2 }) {
    const { roots, closed } = this.around;
    const { folders, missing, readOnly } = this.layout;
    if (isInsideAny(roots, path) || isInsideAny(closed, path) || isInsideAny(["/tmp", "/dev", "/proc", "/sys", ...PATHS.packaged], path)) return;
    if (readOnly.includes(path)) return;
    const covers = (folder) => isInside(folder, path) && !readOnly.some((between) => isInside(folder, between) && isInside(between, path));
    if (folders.some(covers) || missing.some((other) => other.installed && covers(other.path))) return;
    const stats = exists2 ? void 0 : statOf(path);
    if (exists2 || (stats == null ? void 0 : stats.isDirectory())) folders.push(path);
    else if (stats === void 0) missing.push({ path, installed });
  }
  resolve(path, mayEnter) {
    return isDirect(path) ? path : trustedPath(path, this.around.roots, mayEnter);
  }
  resolveAll(paths) {
    return paths.flatMap((path) => {
      var _a3;
      return (_a3 = this.resolve(path, isOnLocalDisk)) != null ? _a3 : [];
    });
  }
};
function planLayout(around) {
  return new LayoutBuilder(around).build();
}
var MEASURING_SHARE = 50;
var DAY_MS = 24 * 3600 * 1e3;
var WorkspaceHome = class {
  layer;
  users = /* @__PURE__ */ new Set();
  account;
  workspace;
  grant;
  planned;
  notices = [];
  toldOfSize = false;
  working = Promise.resolve();
  latest;
  firstReport;
  unpreserved = false;
  abandoned = false;
  measuring;
  measureAt = 0;
  constructor(account, workspace) {
    this.account = account;
    this.workspace = workspace;
    this.layer = account.store.of(workspace);
    this.grant = { roots: [workspace], hidden: [] };
  }
  layout(grant = this.grant) {
    var _a3, _b, _c, _d;
    const { home, variables, startupFiles } = this.account;
    const { roots, hidden } = this.grant = grant;
    const key = JSON.stringify([roots, hidden, isOnLocalDisk(home) && ((_a3 = statOf(home)) == null ? void 0 : _a3.mtimeMs)]);
    if (((_b = this.planned) == null ? void 0 : _b.key) !== key || this.planned.variables !== variables) {
      const known2 = (_d = variables != null ? variables : (_c = this.layer.record) == null ? void 0 : _c.variables) != null ? _d : {};
      const closed = [...hidden, ...this.account.masks()];
      this.planned = { key, variables, layout: planLayout({ home, workspace: this.workspace, roots, closed, variables: known2, startupFiles }) };
    }
    return this.planned.layout;
  }
  replan() {
    this.planned = void 0;
  }
  makeFolder(path) {
    const made = succeeds(() => inFolder("/", path, true, () => {
    }));
    if (made) this.replan();
    return made;
  }
  open(outerPid) {
    return this.exclusively(async () => {
      var _a3;
      if (hasOldCaches(this.layer)) await this.evict("age");
      const { evicted } = (_a3 = this.layer.record) != null ? _a3 : {};
      if (evicted !== void 0) this.tellOfEviction(evicted);
      this.save({ evicted: void 0 });
      return this.layer.addMountFolder(outerPid);
    });
  }
  save(changes = {}) {
    const { variables } = this.account;
    this.layer.save({ workspace: this.workspace, ...variables && { variables }, ...changes });
  }
  takeNotices() {
    return this.notices.splice(0);
  }
  async report() {
    const differences = await this.preservedDifferences();
    return this.latest = { ...summarise(differences), bytes: await diskUsage(this.layer.upper) };
  }
  async lastReport() {
    var _a3, _b;
    return (_b = this.latest) != null ? _b : (_a3 = this.firstReport) != null ? _a3 : this.firstReport = this.report().finally(() => this.firstReport = void 0);
  }
  keep(path, force) {
    return this.changing(async () => {
      const [layout, { upper }] = [this.layout(), this.layer];
      const differences = await this.differences(path);
      const kept = summarise(differences);
      if (kept.changes.length === 0) throw new PosixEnvError("LAYER_NO_CHANGE", { path });
      await keep({ upper, layout, workspace: this.workspace, path, differences, force });
      await discardKept(this.mounted(), path, differences, this.busy);
      this.forgetParting(path);
      return kept;
    });
  }
  drop(path) {
    return this.changing(async () => {
      const dropped = summarise(await this.differences(path));
      if (!await discard(this.mounted(), path)) throw new PosixEnvError("LAYER_NO_CHANGE", { path });
      this.forgetParting(path);
      return dropped;
    });
  }
  async cacheUse() {
    const { upper } = this.layer;
    const caches = {};
    for (const path of await findCaches(upper, this.layout())) caches[path] = await diskUsage(upper + path);
    return { workspace: this.workspace, caches };
  }
  async clearCaches() {
    await this.changing(() => this.evict(void 0));
  }
  measureSoon(urgent = false) {
    this.unpreserved || (this.unpreserved = urgent);
    if (this.measuring !== void 0 && !urgent) return;
    const measure2 = async () => {
      const started2 = import_node_perf_hooks.performance.now();
      const { bytes } = await this.report().finally(() => this.measuring = void 0);
      this.measureAt = import_node_perf_hooks.performance.now() + MEASURING_SHARE * (import_node_perf_hooks.performance.now() - started2);
      if (bytes > LIMITS.cacheLayerBytes) await this.shrink(bytes);
    };
    if (this.measuring !== void 0) clearTimeout(this.measuring);
    const delay = Math.max(LIMITS.cacheMeasureMs, urgent ? 0 : this.measureAt - import_node_perf_hooks.performance.now());
    this.measuring = setTimeout(() => measure2().catch(() => {
    }), delay).unref();
  }
  async sweep() {
    const { layer, workspace } = this;
    if (this.unpreserved && this.users.size === 0) await this.preservedDifferences();
    if (hasOldCaches(layer)) await this.exclusively(async () => hasOldCaches(layer) && this.evict("age"));
    await emptyTrash(layer);
    if (this.abandoned || layer.inUse || !isOnLocalDisk(workspace) || statOf(workspace)) return;
    this.abandoned = true;
    await this.exclusively(async () => {
      const held = [...await this.differences("/"), ...await findCaches(layer.upper, this.layout())];
      if (held.length === 0 && !layer.inUse) await removeTrees2([layer.folder]);
    });
  }
  differences(path) {
    var _a3;
    return findDifferences(this.layer.upper, this.layout(), path, (_a3 = this.layer.record) == null ? void 0 : _a3.parted);
  }
  forgetParting(path) {
    var _a3, _b;
    const others = Object.entries((_b = (_a3 = this.layer.record) == null ? void 0 : _a3.parted) != null ? _b : {}).filter(([change]) => !isInside(path, change) && !isInside(change, path));
    this.save({ parted: Object.fromEntries(others) });
  }
  async preservedDifferences() {
    this.unpreserved = false;
    await this.exclusively(async () => {
    });
    const { working } = this;
    const differences = await this.differences("/");
    if (working === this.working && this.layer.record) this.save({ parted: partingTimes(differences) });
    await preserve(this.layer, differences);
    return differences;
  }
  get isUsedByAnotherHarness() {
    return this.layer.mountFolders(true).length > this.users.size;
  }
  get busy() {
    return this.isUsedByAnotherHarness || [...this.users].some(({ busy }) => busy);
  }
  mounted() {
    const { folders, readOnly, fresh, fallbacks, shared } = this.layout();
    const planned = [...folders, ...readOnly, ...fresh, ...shared, ...fallbacks.map(({ path }) => path)];
    const own = [...this.users].flatMap((user) => user.mountPoints());
    return { layer: this.layer, mountPoints: this.isUsedByAnotherHarness ? [...own, ...planned] : own };
  }
  async shrink(bytes) {
    if (this.busy && bytes < 2 * LIMITS.cacheLayerBytes) return this.measureSoon();
    const cached = Object.values((await this.cacheUse()).caches).reduce((sum, size) => sum + size, 0);
    if (cached > LIMITS.cacheLayerBytes / 10) await this.changing(() => this.evict("size"));
    if (bytes - cached < LIMITS.cacheLayerBytes || this.toldOfSize) return;
    this.toldOfSize = true;
    this.notices.push(notice("layerLarge", { size: formatSize(bytes - cached) }));
  }
  async evict(reason) {
    const evicted = await dropCaches(this.mounted(), this.layout()) ? reason : void 0;
    if (evicted !== void 0 && this.users.size > 0) this.tellOfEviction(evicted);
    this.save({ cachesSince: Date.now(), ...evicted && this.users.size === 0 && { evicted } });
  }
  tellOfEviction(reason) {
    this.notices.push(reason === "size" ? notice("cacheLayerFull", { limit: formatSize(LIMITS.cacheLayerBytes) }) : notice("cacheLayerOld", { days: LIMITS.cacheLayerAgeMs / DAY_MS }));
  }
  async changing(work) {
    this.replan();
    try {
      return await this.exclusively(work);
    } finally {
      this.latest = void 0;
      await Promise.all([...this.users].map((user) => user.layerChanged()));
      await emptyTrash(this.layer);
    }
  }
  exclusively(work) {
    const { store } = this.account;
    const run = () => {
      if (!store.claim()) throw new PosixEnvError("SANDBOX_CACHES_UNUSABLE", { path: store.base });
      return this.layer.locked(() => migrateLayer(store, this.layer).then(work));
    };
    const result = this.working.then(run);
    this.working = result.catch(() => {
    });
    return result;
  }
};
var TOOL_VARIABLES = Object.assign({}, ...SPEC.tools.map(({ variables }) => variables));
function hasLayer(caller) {
  var _a3;
  return ((_a3 = caller.confinement) == null ? void 0 : _a3.mode) === "workspace-write" && !isInternal(tempOf(caller));
}
var HomeLayers = class {
  store = new LayerStore();
  home;
  masks;
  variables;
  login;
  startup;
  workspaces = /* @__PURE__ */ new Map();
  sandboxes = /* @__PURE__ */ new Set();
  sweeping = Promise.resolve();
  constructor(facts, masks) {
    var _a3;
    this.home = (_a3 = realPathOf(facts.home)) != null ? _a3 : facts.home;
    this.masks = masks;
  }
  get startupFiles() {
    var _a3;
    return (_a3 = this.startup) != null ? _a3 : this.startup = currentStartup(this.home).files;
  }
  plugin = (host, caller) => {
    if (!hasLayer(caller)) return void 0;
    const sandbox = new SandboxHome(host, this.of(caller.confinement.grant.workspace), () => {
      this.sandboxes.delete(sandbox);
      void this.sweep();
    });
    this.sandboxes.add(sandbox);
    return sandbox;
  };
  expect({ caller, program, login: loads }, login) {
    if (!hasLayer(caller) || program.kind === "ripgrep") return {};
    if (loads !== void 0 || program.kind !== "argv") this.noteLogin(login);
    return TOOL_VARIABLES;
  }
  mayHaveChanged() {
    for (const sandbox of this.sandboxes) sandbox.homeChanged();
  }
  folders(caller) {
    return hasLayer(caller) ? this.of(caller.confinement.grant.workspace).layout(caller.confinement.grant).folders : [];
  }
  async beforeWrite({ caller, path }, login) {
    if (!hasLayer(caller) || isInsideAny(caller.confinement.grant.roots, path)) return;
    this.noteLogin(await login());
    const workspace = this.of(caller.confinement.grant.workspace);
    const missing = missingFolderFor(path, workspace.layout(caller.confinement.grant));
    if (missing !== void 0 && isInside(missing, import_node_path42.posix.dirname(path))) workspace.makeFolder(missing);
  }
  async afterWrite({ caller, path }) {
    var _a3, _b;
    if (!hasLayer(caller) || isInsideAny(caller.confinement.grant.roots, path)) return [];
    const { users } = this.of(caller.confinement.grant.workspace);
    return (_b = (_a3 = [...this.sandboxes].find((sandbox) => users.has(sandbox))) == null ? void 0 : _a3.lookForChanges(0)) != null ? _b : [];
  }
  async named(workspace) {
    var _a3;
    if (!isOnLocalDisk(workspace)) await hungMounts();
    return this.of((_a3 = realPathOf(workspace)) != null ? _a3 : workspace);
  }
  async caches({ workspace: named, clear }) {
    if (!this.store.claim()) throw new PosixEnvError("SANDBOX_CACHES_UNUSABLE", { path: this.store.base });
    await migrateAll(this.store);
    const own = await this.named(named);
    const uses = [];
    for (const home of clear === "own" ? [own] : this.stored()) {
      uses.push(await home.cacheUse());
      if (clear !== void 0) await home.clearCaches();
    }
    return { base: this.store.base, workspace: own.workspace, uses };
  }
  sweep() {
    const work = async () => {
      if (this.store.claim()) await migrateAll(this.store);
      for (const home of this.stored()) await home.sweep().catch(() => {
      });
    };
    return this.sweeping = this.sweeping.then(work).catch(() => {
    });
  }
  noteLogin(login) {
    if (login === this.login) return;
    this.login = login;
    this.variables = layoutVariables(login);
    this.startup = void 0;
  }
  stored() {
    return this.store.all().flatMap(({ record }) => record ? this.of(record.workspace) : []);
  }
  of(workspace) {
    if (!this.workspaces.has(workspace)) this.workspaces.set(workspace, new WorkspaceHome(this, workspace));
    return this.workspaces.get(workspace);
  }
};
var import_node_path48 = require("path");
var import_node_fs42 = require("fs");
var NO_PROJECT = { DIRENV_BASH: "/dev/null", MISE_OVERRIDE_CONFIG_FILENAMES: "/dev/null/none", MISE_OVERRIDE_TOOL_VERSIONS_FILENAMES: "none" };
var IN_A_MULTIPLEXER = { TMUX: "/dev/null/tmux,0,0", STY: "0.none", ZELLIJ: "0", TERM_PROGRAM: "tmux", TERM: "screen" };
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
var import_node_fs41 = require("fs");
var import_node_os3 = require("os");
var import_node_path45 = require("path");
async function gitConfig(file, args, input) {
  const { stdout } = await runSystemProgram("git", ["config", "--file", file, ...args], { env: { GIT_DIR: "/dev/null", GIT_CONFIG_NOSYSTEM: "1" }, timeout: LIMITS.gitConfigMs, maxBuffer: 4 * LIMITS.gitConfigBytes, input });
  return stdout;
}
async function parseSettings(text) {
  const settings = /* @__PURE__ */ new Map();
  const listed = text.length === 0 ? "" : await gitConfig("-", ["--no-includes", "--null", "--list"], text);
  for (const entry of listed.split("\0").filter(Boolean)) {
    const [key = "", ...lines] = entry.split("\n");
    if (!settings.has(key)) settings.set(key, []);
    settings.get(key).push(lines.length === 0 ? "true" : lines.join("\n"));
  }
  return settings;
}
var SettingsCache = class {
  recent = /* @__PURE__ */ new Map();
  older = /* @__PURE__ */ new Map();
  parse(text) {
    var _a3, _b;
    const key = text.toString("latin1");
    const settings = (_b = (_a3 = this.recent.get(key)) != null ? _a3 : this.older.get(key)) != null ? _b : parseSettings(text);
    this.recent.set(key, settings);
    settings.catch(() => this.recent.delete(key));
    return settings;
  }
  age() {
    this.older = this.recent;
    this.recent = /* @__PURE__ */ new Map();
  }
};
var import_node_fs39 = require("fs");
var import_node_path43 = require("path");
function atEntry(path, act) {
  return inFolder("/", import_node_path43.posix.dirname(path), false, (folder) => act(`${folder.path}/${import_node_path43.posix.basename(path)}`));
}
function withFile(path, flags, work) {
  const fd = atEntry(path, (entry) => (0, import_node_fs39.openSync)(entry, flags | import_node_fs39.constants.O_NOFOLLOW | import_node_fs39.constants.O_NONBLOCK));
  try {
    const stats = (0, import_node_fs39.fstatSync)(fd);
    if (!stats.isFile() || stats.size > LIMITS.gitConfigBytes) throw new Error(`${path} is no small file`);
    return work(fd, stats);
  } finally {
    (0, import_node_fs39.closeSync)(fd);
  }
}
function contentOf2(fd, { size }) {
  const bytes = Buffer.alloc(size);
  return bytes.subarray(0, (0, import_node_fs39.readSync)(fd, bytes, 0, size, 0));
}
function readSmallFile(path) {
  return withFile(path, import_node_fs39.constants.O_RDONLY, contentOf2);
}
function orUndefined(act) {
  try {
    return act();
  } catch {
    return void 0;
  }
}
function entryOf(path) {
  if (isOnHungMount(path)) return void 0;
  return orUndefined(() => (0, import_node_fs39.lstatSync)(path, { throwIfNoEntry: false }));
}
function isGone(path) {
  try {
    if (!isOnHungMount(path)) (0, import_node_fs39.lstatSync)(path);
    return false;
  } catch (error) {
    return hasCode(error, "ENOENT");
  }
}
function identityOf2(stats) {
  return stats === void 0 ? "" : `${stats.ino}:${stats.birthtimeMs}`;
}
function versionOf2(stats) {
  return stats === void 0 ? "" : `${stats.ino}:${stats.size}:${stats.ctimeMs}`;
}
var import_node_fs40 = require("fs");
var import_node_path44 = require("path");
var MAX_LINKS2 = 40;
var RepositoryReader = class {
  cache;
  look;
  seen = /* @__PURE__ */ new Map();
  constructor(cache, look) {
    this.cache = cache;
    this.look = look;
  }
  get isCurrent() {
    for (const [path, { stats, stamp }] of this.seen) if (stamp(this.look(path)) !== stamp(stats)) return false;
    return true;
  }
  entry(path) {
    var _a3;
    if (!this.seen.has(path)) this.seen.set(path, { stats: this.look(path), stamp: identityOf2 });
    return (_a3 = this.seen.get(path)) == null ? void 0 : _a3.stats;
  }
  version(path) {
    const stats = this.entry(path);
    if (stats !== void 0) this.seen.get(path).stamp = versionOf2;
    return stats;
  }
  exists(path) {
    var _a3;
    if (!this.seen.has(path)) this.seen.set(path, { stats: this.look(path), stamp: (stats) => String(!stats) });
    return ((_a3 = this.seen.get(path)) == null ? void 0 : _a3.stats) !== void 0;
  }
  names(folder) {
    var _a3, _b;
    return ((_a3 = this.version(folder)) == null ? void 0 : _a3.isDirectory()) ? (_b = orUndefined(() => (0, import_node_fs40.readdirSync)(folder).sort())) != null ? _b : [] : [];
  }
  bytes(path) {
    const { real } = this.trace(path);
    return this.version(real) && orUndefined(() => readSmallFile(real));
  }
  async settings(path) {
    const bytes = this.bytes(path);
    const unreadable = /* @__PURE__ */ new Map([["unreadable text", [versionOf2(this.entry(this.trace(path).real))]]]);
    if (bytes !== void 0) return this.cache.parse(bytes).catch(() => unreadable);
    return this.entry(this.trace(path).real) === void 0 ? /* @__PURE__ */ new Map() : unreadable;
  }
  target(file, prefix = "") {
    var _a3, _b;
    const text = (_b = (_a3 = this.bytes(file)) == null ? void 0 : _a3.toString().trimEnd()) != null ? _b : "";
    return text.length > prefix.length && text.startsWith(prefix) ? this.resolve(import_node_path44.posix.dirname(file), text.slice(prefix.length)) : void 0;
  }
  resolve(folder, path) {
    return this.trace(path.startsWith("/") ? path : `${folder}/${path}`).real;
  }
  trace(path) {
    var _a3;
    const [pending, links] = [path.split("/"), []];
    let real = "/";
    for (let name; (name = pending.shift()) !== void 0; ) {
      const next = import_node_path44.posix.join(real, name);
      const target = links.length < MAX_LINKS2 && ((_a3 = this.entry(next)) == null ? void 0 : _a3.isSymbolicLink()) ? orUndefined(() => (0, import_node_fs40.readlinkSync)(next)) : void 0;
      if (target === void 0) real = next;
      else {
        links.push(next);
        pending.unshift(...target.split("/"));
        if (target.startsWith("/")) real = "/";
      }
    }
    return { real, links };
  }
  gitFolderOf(top) {
    var _a3;
    const entry = import_node_path44.posix.join(top, ".git");
    const { real } = this.trace(entry);
    return ((_a3 = this.entry(real)) == null ? void 0 : _a3.isDirectory()) ? real : this.target(entry, "gitdir: ");
  }
  isGitFolder(folder) {
    const has = (name) => this.exists(`${folder}/${name}`);
    return has("HEAD") && (this.entry(`${folder}/commondir`) !== void 0 || has("objects") && has("refs"));
  }
  async namedTree(folder) {
    var _a3, _b;
    for (const name of ["config.worktree", "config"]) {
      const [named] = (_b = (_a3 = (await this.settings(`${folder}/${name}`)).get("core.worktree")) == null ? void 0 : _a3.slice(-1)) != null ? _b : [];
      if (named !== void 0) return this.resolve(folder, named);
    }
    return void 0;
  }
};
function nearestTop(folder) {
  if (entryOf(import_node_path45.posix.join(folder, ".git")) !== void 0) return folder;
  return folder === "/" ? void 0 : nearestTop(import_node_path45.posix.dirname(folder));
}
async function commonFolderOf(top, reader) {
  var _a3;
  const entry = import_node_path45.posix.join(top, ".git");
  const own = ((_a3 = reader.entry(entry)) == null ? void 0 : _a3.isSymbolicLink()) ? void 0 : reader.gitFolderOf(top);
  if (own === void 0 || own === entry || await reader.namedTree(own) === top) return own;
  const isLinked = import_node_path45.posix.basename(import_node_path45.posix.dirname(own)) === "worktrees" && reader.target(`${own}/gitdir`) === entry;
  return isLinked ? import_node_path45.posix.resolve(own, "../..") : void 0;
}
async function findGitRoot({ workspace, hidden }, home) {
  var _a3;
  const top = nearestTop(workspace);
  if (top === void 0 || top === "/tmp") return void 0;
  const cache = new SettingsCache();
  const reader = new RepositoryReader(cache, (path) => isInsideAny(hidden, path) ? void 0 : entryOf(path));
  const folder = await commonFolderOf(top, reader);
  if (folder === void 0 || isInside(workspace, folder) || isInside(folder, workspace)) return void 0;
  if (!reader.isGitFolder(folder) || ((_a3 = reader.entry(folder)) == null ? void 0 : _a3.uid) !== process.getuid()) return void 0;
  const config = reader.bytes(`${folder}/config`);
  if (config === void 0 || await cache.parse(config).catch(() => void 0) === void 0) return void 0;
  const mainTree = import_node_path45.posix.basename(folder) === ".git" ? import_node_path45.posix.dirname(folder) : await reader.namedTree(folder);
  return [top, folder, mainTree != null ? mainTree : folder].some((each) => isInside(each, home)) ? void 0 : { top, folder };
}
async function realFolder(path) {
  try {
    return await import_node_fs41.promises.realpath(`${path}/.`);
  } catch {
    return void 0;
  }
}
function withinReach(folders, roots) {
  const respelt = folders.flatMap((folder) => roots.flatMap((root) => isInside(root.toLowerCase(), folder.toLowerCase()) ? root + folder.slice(root.length) : []));
  return [...new Set(respelt)];
}
async function resolveGrant(request) {
  var _a3, _b;
  const { exactRoots = [], extraRoots = [], grantedRoots = [], sockets = [], hidden = [], guarded = [] } = request;
  await hungMountsBeside(request.workspace);
  const workspace = await realFolder(request.workspace);
  if (workspace === void 0) throw new PosixEnvError("WSL_WORKSPACE_MISSING", { path: request.workspace });
  for (const path of exactRoots) if (await realFolder(path) !== path) throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path });
  const real = (paths, writable = []) => paths.flatMap((path) => {
    var _a4;
    return (_a4 = trustedPath(path, writable)) != null ? _a4 : [];
  });
  const granted = real(grantedRoots, ["/"]);
  const userRoots = [...granted, ...real(extraRoots, [workspace, ...exactRoots, ...granted, ...real(extraRoots)])];
  const roots = [.../* @__PURE__ */ new Set([workspace, ...exactRoots, ...userRoots])];
  const closed = real(hidden);
  for (const path of closed) {
    const needed = [workspace, ...PATHS.packaged].find((folder) => isInside(path, folder));
    if (needed !== void 0) throw new PosixEnvError("SANDBOX_HIDES_TOO_MUCH", { path, needed });
  }
  const { homedir } = (0, import_node_os3.userInfo)();
  const git = await findGitRoot({ workspace, hidden: closed }, (_a3 = realPathOf(homedir)) != null ? _a3 : homedir);
  return { workspace, roots: git === void 0 || roots.includes(git.folder) ? roots : [...roots, git.folder], userRoots, pinned: withinReach(real(guarded), roots), git, sockets, hidden: closed, credentials: request.credentials, revealed: real((_b = request.revealed) != null ? _b : [], roots), windowsHome: request.windowsHome };
}
async function scratchSandbox(session, { network, ...secrets }) {
  const { hidden, revealed } = await resolveGrant({ workspace: "/", ...secrets });
  const grant = { workspace: "/", roots: [], pinned: [], sockets: [], ...secrets, hidden, revealed, showsStartupFiles: session === INTERNAL_SESSION.login };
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
  const lacksCredentials = LACKS_CREDENTIALS.test(output);
  if (!outcome.failed && !lacksCredentials) return [];
  const words = new Set(`${tail(outcome.command)}
${outcome.failed ? output : ""}`.split(/\W+/));
  const note = (names) => notice("secretVariablesWithheld", { names: names.join(", "), name: names.length === 1 ? names[0] : "NAME" });
  const mentioned = withheld.filter((name) => words.has(name));
  if (mentioned.length > 0) return [note(mentioned)];
  return outcome.failed && lacksCredentials ? [note(withheld)].filter(isNews) : [];
}
var HOOKED = "__posix_env_has_";
var KNOWN_SHELL = /^(?:bash|zsh|fish)\b/;
var FIND_HOOKS = MANAGER_NAMES.flatMap((name) => MANAGERS[name].hooks.map((hook) => `type ${hook} >/dev/null 2>&1 && export ${HOOKED}${name}=1; `)).join("");
var DIRENV_STATE = /^DIRENV_(?:DIR|FILE|DIFF|WATCHES)$/;
var MULTIPLEXERS = ["tmux", "screen", "zellij", "byobu"];
var EXEC_FUNCTION = "BASH_FUNC_exec%%";
async function readReport(path) {
  const stats = await import_node_fs42.promises.lstat(path).catch(() => void 0);
  const report = (stats == null ? void 0 : stats.isFile()) && stats.size < LIMITS.environmentBytes ? await import_node_fs42.promises.readFile(path, "utf8") : "";
  await import_node_fs42.promises.unlink(path).catch(() => {
  });
  return report;
}
function restore(variables, added, before) {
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
    this.deadline = monotonicMs() + timeoutMs;
    this.scripts = `${spill}/${name}`;
    this.report = { real: `${tmp}/${name}`, seen: `${caller.confinement ? "/tmp" : tmp}/${name}` };
  }
  async run(plain) {
    const start = { TERM: "xterm-256color", ...plain };
    await import_node_fs42.promises.mkdir(this.scripts);
    try {
      await import_node_fs42.promises.writeFile(`${this.scripts}/report.sh`, report_default);
      const direct2 = await this.runShell(start, {});
      const captured2 = direct2 === "no-report" ? await this.throughMultiplexer(start) : direct2;
      if (typeof captured2 === "string") return captured2;
      const managers = MANAGER_NAMES.filter((name) => HOOKED + name in captured2.variables);
      const variables = without(captured2.variables, (name) => name.startsWith(HOOKED) || DIRENV_STATE.test(name));
      const login = withoutStrayNode({ ...captured2, variables });
      return { ...login, ...splitSecrets(login.variables), managers };
    } finally {
      await Promise.all(namesIn(this.scripts).map((name) => import_node_fs42.promises.unlink(`${this.scripts}/${name}`))).then(() => import_node_fs42.promises.rmdir(this.scripts)).catch(() => {
      });
    }
  }
  async throughMultiplexer(start) {
    var _a3;
    const report = this.reportCommand();
    for (const name of MULTIPLEXERS) await import_node_fs42.promises.writeFile(`${this.scripts}/${name}`, `#!/bin/sh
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
    const finished = await settlesWithin(running.ended, Math.max(0, this.deadline - monotonicMs()));
    if (finished) await running.ended;
    const report = parseReport(await readReport(this.report.real));
    if (!finished) void Promise.all([running.terminate(), running.ended]).catch(() => {
    });
    if (report === void 0) return finished ? "no-report" : "timeout";
    return { ...report, variables: restore(report.variables, added, start) };
  }
};
async function captureLogin(facts, store, launcher, options, plain) {
  const session = INTERNAL_SESSION.login;
  const caller = options.exposed ? await scratchSandbox(session, options.limits) : { session };
  return new Capture(facts, store, launcher, caller, options.timeoutMs).run(plain);
}
var PLAIN_ENVIRONMENT = { ...splitSecrets(process.env), pathTargets: {}, resources: GUEST_RESOURCES, managers: [] };
var LoginEnvironment = class {
  facts;
  store;
  launcher;
  cached;
  exposure;
  failure;
  constructor(facts, store, launcher) {
    this.facts = facts;
    this.store = store;
    this.launcher = launcher;
  }
  async expose() {
    var _a3, _b;
    await ((_b = this.exposure) != null ? _b : this.exposure = Promise.resolve((_a3 = this.cached) == null ? void 0 : _a3.login));
  }
  async get({ timeoutMs, limits, ...given }) {
    var _a3, _b;
    await probeMountsOf((_a3 = this.cached) == null ? void 0 : _a3.stamps);
    const exposed = given.exposed || this.exposure !== void 0;
    const key = JSON.stringify([timeoutMs, exposed && limits]);
    if (((_b = this.cached) == null ? void 0 : _b.key) !== key || this.cached.stamps.some(({ outdated }) => outdated)) {
      const stamps = [new Stamp(surveyStartup(this.facts.home).files.filter(mattersTo(shellName())))];
      this.cached = { key, stamps, login: this.capture({ timeoutMs, exposed, limits }, stamps) };
    }
    return { login: await this.cached.login, exposed };
  }
  takeFailure() {
    const { failure } = this;
    this.failure = void 0;
    return failure;
  }
  async capture(options, stamps) {
    const shell = loginShell();
    try {
      const login = await captureLogin(this.facts, this.store, this.launcher, options, { ...PLAIN_ENVIRONMENT.variables, ...PLAIN_ENVIRONMENT.secrets });
      if (typeof login !== "string") {
        stamps.push(new Stamp(defaultVersionFiles(login)));
        return login;
      }
      stamps.push(new Stamp(await hungMounts()));
      this.failure = login === "timeout" ? phrase("loginTimedOut", { shell, ms: options.timeoutMs }) : phrase("loginEnded", { shell });
    } catch (error) {
      this.cached = void 0;
      this.failure = phrase("loginFailed", { detail: messageOf(error) });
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
var import_node_path46 = require("path");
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
  return folder === "/" ? [folder] : [folder, ...foldersUpFrom(import_node_path46.posix.dirname(folder))];
}
function markersIn({ managers }, folder) {
  return managers.flatMap((name) => MANAGERS[name].markers.map((marker) => import_node_path46.posix.join(folder, marker)));
}
async function remember(cache, key, login, make) {
  var _a3;
  await probeMountsOf((_a3 = cache.get(key)) == null ? void 0 : _a3.stamps);
  let cached = cache.get(key);
  if ((cached == null ? void 0 : cached.login) !== login || cached.stamps.some(({ outdated }) => outdated)) {
    const stamps = [];
    cached = { login, stamps, value: make(stamps) };
  }
  cache.delete(key);
  cache.set(key, cached);
  if (cache.size > LIMITS.projectEnvironments) cache.delete(cache.keys().next().value);
  return await cached.value;
}
var Projects = class {
  launcher;
  folders = /* @__PURE__ */ new Map();
  projects = /* @__PURE__ */ new Map();
  constructor(launcher) {
    this.launcher = launcher;
  }
  async folderOf(login, cwd) {
    if (login.managers.length === 0) return void 0;
    if (!this.folders.has(cwd) && !isOnLocalDisk(cwd)) await hungMounts();
    return remember(this.folders, cwd, login, (stamps) => {
      const folders = foldersUpFrom(import_node_path46.posix.resolve(cwd));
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
var import_node_fs43 = require("fs");
var import_node_path47 = require("path");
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
var BOOKKEEPING = /^(?:DIRENV_|__MISE_|(?:FNM_MULTISHELL_PATH|XDG_RUNTIME_DIR|TERM|LS_COLORS|LESSOPEN|LESSCLOSE)$)/;
function isPlainSetting(name, value) {
  if (NAMES_A_MODE.test(name)) return WORD.test(value);
  if (!/^\w+$/.test(name) || OF_A_TOOL.test(name) || NAMES_CODE.test(name)) return false;
  return WORD.test(value) || ADDRESS.test(value) || CREDENTIAL.name.test(name) && CREDENTIAL.value.test(value);
}
function belongsToSystem(folder) {
  if (isInsideAny(PATHS.packaged, folder)) return true;
  if (succeeds(() => (0, import_node_fs43.accessSync)(folder, import_node_fs43.constants.W_OK))) return false;
  return folder === "/" || belongsToSystem(import_node_path47.posix.dirname(folder));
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
var import_node_fs44 = require("fs");
var hooks_default = '# shellcheck shell=bash disable=SC2154,SC2016,SC1090,SC2034\n# What a command\'s bash reads first, through BASH_ENV, when the user\'s terminal has direnv, mise or fnm.\n# It gives `cd` the managers\' hooks. shell-hooks.ts sets the variables __posix_env_*; nothing here stays exported.\n#\n# `fnm use` repoints the link that FNM_MULTISHELL_PATH names, so commands get one that they may write, and that no\n# terminal shares. A `cd` takes a link of its own, and leaves other commands their version.\n\nexport -n __posix_env_hooks __posix_env_markers __posix_env_link __posix_env_node __posix_env_next __posix_env_withheld\n__posix_env_links=("$__posix_env_node")\n\n# Replaces on PATH each link or installation that was used before by the current one.\n__posix_env_mend_path() {\n  local old\n  [[ $__posix_env_node ]] || return 0\n  for old in "${__posix_env_links[@]}"; do PATH=${PATH//"$old/bin"/"$FNM_MULTISHELL_PATH/bin"}; done\n}\n\n# LINK: makes it the one that `fnm use` repoints, and that is on PATH.\n__posix_env_follow() {\n  __posix_env_links+=("$FNM_MULTISHELL_PATH")\n  FNM_MULTISHELL_PATH=$1\n  __posix_env_mend_path\n}\n\n# FOLDER [VERSION]: what `fnm use` would choose there, for this shell alone.\n__posix_env_use() {\n  local bin own=$__posix_env_link-$BASHPID\n  bin=$(builtin cd -- "$1" && command fnm exec ${2:+"--using=$2"} -- /bin/sh -c \'printf %s "${PATH%%:*}"\' </dev/null) || return\n  [[ $__posix_env_link ]] && command ln -sfn -- "${bin%/bin}" "$own" 2>/dev/null || own=${bin%/bin}\n  __posix_env_follow "$own"\n}\n\nif [[ $__posix_env_link ]]; then\n  [[ -L $__posix_env_link ]] || command ln -sn -- "$__posix_env_node" "$__posix_env_link" 2>/dev/null\n  if [[ -L $__posix_env_link ]]; then\n    __posix_env_follow "$__posix_env_link"\n  else\n    # A read-only sandbox has no place for a link.\n    __posix_env_link=\n    fnm() { if [[ ${1-} == use && $# -le 2 && ${2-} != -* ]]; then __posix_env_use . "${2-}"; else command fnm "$@"; fi; }\n  fi\nfi\n\nif [[ $__posix_env_hooks ]]; then\n  # shellcheck disable=SC2206 # The names hold no space and no wildcard.\n  __posix_env_marker_list=($__posix_env_markers)\n\n  __posix_env_has_markers() {\n    local name\n    for name in "${__posix_env_marker_list[@]}"; do [[ ! -e $1/$name ]] || return 0; done\n    return 1\n  }\n\n  __posix_env_has_version() {\n    local engine=\'"engines"[^}]*"node"\'\n    [[ -f $1/.node-version || -f $1/.nvmrc ]] ||\n      [[ ${FNM_RESOLVE_ENGINES-} == true && -f $1/package.json && $(<"$1/package.json") =~ $engine ]]\n  }\n\n  # TEST FOLDER: sets found to the nearest folder that passes.\n  __posix_env_find() {\n    found=$2\n    until [[ -z $found ]] || "$1" "$found"; do if [[ $found == */* ]]; then found=${found%/*}; else found=; fi; done\n  }\n\n  # TEST FROM: whether that folder is another one than it was in FROM.\n  __posix_env_moved() {\n    __posix_env_find "$1" "$2"\n    local before=$found\n    __posix_env_find "$1" "$PWD"\n    [[ $found != "$before" ]]\n  }\n\n  # Filters the managers\' messages, so that only errors and warnings reach the model.\n  __posix_env_drop_routine() {\n    local line\n    while IFS= read -r line; do\n      case $line in\n      \'\' | *\'direnv: \'*loading* | *\'direnv: export\'* | *\'direnv: using\'* | *\'tracking config\'*) ;;\n      *) printf \'%s\\n\' "$line" ;;\n      esac\n    done\n  }\n\n  # Runs a manager and does what it prints. It needs no file, since a sandbox may have nothing writable.\n  __posix_env_apply() {\n    eval "$({ TERM=dumb NO_COLOR=1 command "$@" </dev/null 2>&1 >&3 3>&- | __posix_env_drop_routine >&2; } 3>&1)" || :\n  }\n\n  # FROM: switches Node if the nearest version file is another than it was in FROM.\n  __posix_env_switch_node() {\n    local found\n    [[ $__posix_env_hooks == *fnm* && $__posix_env_node ]] && __posix_env_moved __posix_env_has_version "$1" && [[ $found ]] || return 0\n    __posix_env_use "$found" || :\n  }\n\n  # Loads what direnv and mise give in this folder. Pruning its cache would make mise fail loudly in a read-only sandbox.\n  __posix_env_export() {\n    [[ $__posix_env_hooks != *direnv* ]] || __posix_env_apply direnv export bash\n    [[ $__posix_env_hooks == *mise* ]] || return 0\n    MISE_CACHE_PRUNE_AGE=0s __posix_env_apply mise hook-env -s bash\n    __posix_env_withhold_global\n  }\n\n  # Mise applies the user\'s global config in every project. This unsets each withheld variable that has its value from there.\n  __posix_env_withhold_global() {\n    local IFS=\' \' name global\n    for name in $__posix_env_withheld; do\n      [[ ${!name-} ]] || continue\n      global=$(unset "$name" && eval "$(command mise -C ~ env -s bash </dev/null 2>/dev/null)" && printf %s "${!name-}") || :\n      [[ $global != "${!name}" ]] || unset "$name"\n    done\n  }\n\n  # BUILTIN ARGUMENTS: changes folder, and loads the new environment if there is one. `cd .` always reloads.\n  __posix_env_go() {\n    local found __from=$PWD\n    builtin "$@" || return\n    if [[ "$1 ${2-}" == \'cd .\' ]]; then __from=; elif ! __posix_env_moved __posix_env_has_markers "$__from"; then return 0; fi\n    __posix_env_switch_node "$__from"\n    __posix_env_export\n    __posix_env_mend_path\n    [[ -z ${__posix_env_version-} ]] || __posix_env_note_version\n  }\n\n  # Records the nearest version file and its content, so that the next prompt notices an edit.\n  __posix_env_note_version() {\n    local found file\n    __posix_env_find __posix_env_has_version "$PWD"\n    __posix_env_version=$found:\n    for file in "$found/.node-version" "$found/.nvmrc"; do [[ ! -f $file ]] || __posix_env_version+=$(<"$file"); done\n  }\n\n  # A persistent shell calls this before each command, as a terminal does at its prompt. Its stderr is descriptor 42 then.\n  __dsh_before_command=__posix_env_prompt\n  __posix_env_prompt() {\n    local - found before=${__posix_env_version-}\n    set +x\n    __posix_env_note_version\n    {\n      [[ -z $before || $before == "$__posix_env_version" ]] || __posix_env_switch_node \'\'\n      __posix_env_find __posix_env_has_markers "$PWD"\n      [[ -z $found${DIRENV_DIR-} ]] || __posix_env_export\n    } 2>&42\n    __posix_env_mend_path\n  }\n\n  cd() { __posix_env_go cd "$@"; }\n  pushd() { __posix_env_go pushd "$@"; }\n  popd() { __posix_env_go popd "$@"; }\nfi\n\nif [[ $__posix_env_next ]]; then\n  BASH_ENV=$__posix_env_next\n  [[ ! -r $BASH_ENV ]] || . "$BASH_ENV"\nelse\n  unset BASH_ENV\nfi\n';
function installScript(store, caller) {
  const script = `${store.folders(caller).spill}/hooks.bash`;
  const write3 = () => {
    store.prepare(caller);
    (0, import_node_fs44.writeFileSync)(`${script}.new`, hooks_default);
    (0, import_node_fs44.renameSync)(`${script}.new`, script);
  };
  return (0, import_node_fs44.existsSync)(script) || succeeds(write3) ? script : void 0;
}
function withHooks(store, caller, hooked, { variables, node }, linkName) {
  var _a3;
  const managers = caller.confinement ? hooked.managers : [];
  const script = managers.length > 0 || node !== void 0 ? installScript(store, caller) : void 0;
  if (script === void 0) return variables;
  const link = node && linkName && `${caller.confinement ? runtimeFolder() : store.own("run")}/fnm-${linkName}`;
  return { ...variables, BASH_ENV: script, __posix_env_next: (_a3 = variables.BASH_ENV) != null ? _a3 : "", __posix_env_hooks: managers.join(" "), __posix_env_markers: managers.flatMap((name) => MANAGERS[name].markers).join(" "), __posix_env_withheld: hooked.withheld.filter((name) => /^[A-Z_]\w*$/i.test(name)).join(" "), __posix_env_link: link != null ? link : "", __posix_env_node: node != null ? node : "" };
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
  return { variables: { ...variables, PATH: PATH.join(":") }, node: import_node_path48.posix.dirname(bin) };
}
function hookedIn({ managers, secrets }, own) {
  return { managers, withheld: Object.keys(secrets).filter((name) => !(name in own.variables)) };
}
function forConfined(own, project) {
  var _a3;
  if (project === void 0 || own.node === void 0) return { ...own, variables: project != null ? project : own.variables };
  return { variables: { ...project, FNM_MULTISHELL_PATH: own.variables.FNM_MULTISHELL_PATH }, node: (_a3 = project.FNM_MULTISHELL_PATH) != null ? _a3 : own.node };
}
function outsideOf(writable, variables, { pathTargets }) {
  const plantable = (path) => {
    var _a3;
    return path.startsWith("/") && isInsideAny(writable, (_a3 = pathTargets[path]) != null ? _a3 : path);
  };
  const PATH = pathEntries(variables).filter((entry) => entry.startsWith("/") && !plantable(entry));
  return { ...without(variables, (_, value) => value.split(/[\s:=]/).some(plantable)), PATH: PATH.join(":") };
}
function forUnconfined(own, project, { login, exposed }, writable) {
  if (exposed) return sanitize(PLAIN_ENVIRONMENT.variables, project != null ? project : own.variables, []);
  const trusted = outsideOf(writable, own.variables, login);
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
  writable = /* @__PURE__ */ new Set();
  constructor(facts, store, launcher) {
    this.store = store;
    this.login = new LoginEnvironment(facts, store, launcher);
    this.projects = new Projects(launcher);
  }
  async noteWritableRoots({ confinement }) {
    if ((confinement == null ? void 0 : confinement.mode) !== "workspace-write") return;
    for (const root of confinement.grant.roots) this.writable.add(root);
    if (confinement.grant.exposing !== void 0) await this.login.expose();
  }
  async check(options) {
    await this.login.get(options);
    return { failure: this.login.takeFailure() };
  }
  async loginVariables(options) {
    return options === void 0 ? PLAIN_ENVIRONMENT.variables : (await this.login.get(options)).login.variables;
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
    if (exposed && !caller.confinement) await hungMounts();
    const own = usersOwn(login, options);
    const folder = await this.projects.folderOf(login, cwd);
    const project = folder === void 0 ? void 0 : await this.readProject(caller, login, own, folder, options);
    const { withheld, ...selection } = caller.confinement ? { ...forConfined(own, project == null ? void 0 : project.variables), withheld: [] } : forUnconfined(own, project == null ? void 0 : project.variables, { login, exposed }, [...this.writable]);
    const notices = (project == null ? void 0 : project.notice) === void 0 ? [] : [project.notice];
    const names = withheld.join(", ").slice(0, LIMITS.projectMessageBytes);
    if (names !== "") notices.push(notice("environmentWithheld", { names }));
    const { serial, told } = this.recordOf(project === void 0 || project.retried ? login : project);
    const isNews = (text) => {
      const isNew = !told.has(caller.session + text);
      told.add(caller.session + text);
      return isNew;
    };
    const failure = this.login.takeFailure();
    const hooked = hookedIn(login, own);
    const linkName = `${caller.session}-${serial}`;
    const variables = runsBash(program) ? withHooks(this.store, caller, hooked, selection, linkName) : selection.variables;
    const secrets = hooked.withheld.filter((name) => !(name in variables || name in env));
    return { variables, pathTargets: login.pathTargets, prefix: resourcesPrefix(exposed && !caller.confinement ? sanitizeResources(login.resources) : login.resources), notices: [...failure ? [notice("loginUnusable", { reason: failure })] : [], ...notices.filter(isNews)], login: login.variables, explain: (outcome) => [...explainWithheld(secrets, outcome, isNews), ...explainWindowsNpm(outcome)] };
  }
  readProject(caller, login, own, folder, options) {
    const { timeoutMs, limits, allowedVariables } = options;
    const policy = JSON.stringify([allowedVariables, caller.confinement ? [tempOf(caller), caller.confinement] : limits]);
    const prepare = async () => {
      const reader = caller.confinement ? caller : await scratchSandbox(INTERNAL_SESSION.project, limits);
      return { caller: reader, env: withHooks(this.store, reader, hookedIn(login, own), own), disposable: reader !== caller };
    };
    return this.projects.get(policy, { login, folder, timeoutMs, prepare });
  }
  recordOf(source) {
    if (!this.records.has(source)) this.records.set(source, { serial: ++this.serials, told: /* @__PURE__ */ new Set() });
    return this.records.get(source);
  }
};
var import_node_path49 = require("path");
function socketWarning(path) {
  const matches = (patterns) => patterns.some((pattern) => new RegExp(pattern, "i").test(path));
  if (matches(PATHS.waysOut)) return "grantWarnWayOut";
  return matches(PATHS.keyAgents) ? "grantWarnKeys" : "grantWarnSocket";
}
function examineCandidate({ path: named, writable, guarded }, facts, hiding) {
  var _a3;
  const path = trustedPath(named, writable.map((folder) => {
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
  const isSettings = isInside(facts.home, path) && import_node_path49.posix.relative(facts.home, path).startsWith(".");
  const warning = exposes(path, facts) || isSettings ? "grantWarnRunsLater" : holdsSockets ? "grantWarnSockets" : void 0;
  return { path, type: typeOf(path, holdsSockets), warning, ...secrets };
}
function typeOf(path, holdsSockets) {
  const stats = statOf(path);
  if (stats === void 0) {
    const mayBeSocket = /sock|^\.?s\.|^agent\./i.test(import_node_path49.posix.basename(path));
    return mayBeSocket ? "missing" : userCanWrite(path) ? "creatable" : "unwritable";
  }
  if (!stats.isDirectory()) return "file";
  return holdsSockets || userCanWrite(path) ? "folder" : "unwritable";
}
var import_node_fs45 = require("fs");
function holdsOnlyFiles(folder) {
  try {
    return (0, import_node_fs45.readdirSync)(folder, { withFileTypes: true }).every((entry) => entry.isFile() || entry.isSymbolicLink());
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
var import_node_fs46 = require("fs");
var import_node_os4 = require("os");
var REPORT_CHARACTERS = 4096;
var REPORT = /^(waiter|child|started|nowhere|ended)(?: (\d+))?$/;
var SHORTAGE = /fork|too many open/i;
function signalNamed(number) {
  var _a3;
  return (_a3 = Object.entries(import_node_os4.constants.signals).find(([, value]) => value === number)) == null ? void 0 : _a3[0];
}
function discardInput(stdin) {
  stdin == null ? void 0 : stdin.handOver();
  if (stdin) succeeds(() => (0, import_node_fs46.unlinkSync)(stdin.path));
}
var CommandProcess = class _CommandProcess {
  sandbox;
  tag;
  proc;
  stdin;
  ended;
  host;
  launch;
  streams;
  reports = /* @__PURE__ */ new Map();
  submission;
  unparsed = "";
  waiterStderr = "";
  terminating;
  reportEnd;
  exited = new Promise((resolve) => this.reportEnd = resolve);
  abandon;
  abandoned = new Promise((resolve) => this.abandon = resolve);
  static async start(launch, placement) {
    var _a3;
    const { host, tag } = placement;
    const outputs = [];
    let stdin;
    try {
      while (outputs.length < 3) outputs.push(await host.pipes.output());
      if (launch.stdin) stdin = await host.pipes.input();
      if ((_a3 = launch.isCancelled) == null ? void 0 : _a3.call(launch)) throw new Error("the call was cancelled");
      const [status, stdout, stderr] = outputs;
      const process2 = new _CommandProcess(launch, placement, { status, stdout, stderr, stdin });
      const pipes = { status: status.path, output: stdout.path, errors: stderr.path, input: stdin == null ? void 0 : stdin.path };
      process2.submission = await host.submit({ argv: launch.argv, env: launch.env, folder: launch.cwd, tag, pipes }, () => void status.flush());
      return process2;
    } catch (error) {
      await Promise.all(outputs.map((pipe) => pipe.flush()));
      discardInput(stdin);
      stdin == null ? void 0 : stdin.destroy();
      throw error;
    }
  }
  constructor(launch, { host, tag, sandbox }, streams) {
    this.launch = launch;
    this.host = host;
    this.tag = tag;
    this.sandbox = sandbox;
    this.proc = host.proc;
    this.streams = streams;
    this.stdin = streams.stdin;
    streams.stdout.sink = launch.stdout;
    streams.stderr.sink = launch.stderr;
    streams.status.sink = (bytes) => this.receive(bytes.toString());
    void streams.status.closed.then(this.reportEnd);
    sandbox == null ? void 0 : sandbox.calls.add(this);
    this.ended = this.finish();
    this.ended.catch(() => {
    });
  }
  get pid() {
    var _a3;
    return (_a3 = this.reports.get("child")) != null ? _a3 : 0;
  }
  terminate(spared) {
    var _a3;
    return (_a3 = this.terminating) != null ? _a3 : this.terminating = this.endProcesses(spared);
  }
  receive(text) {
    var _a3;
    const lines = (this.unparsed + text).split("\n");
    this.unparsed = lines.pop().slice(0, REPORT_CHARACTERS);
    for (const line of lines) {
      const [, report, value] = (_a3 = REPORT.exec(line)) != null ? _a3 : [];
      if (report === void 0) this.waiterStderr = `${this.waiterStderr}${line}
`.slice(0, REPORT_CHARACTERS);
      else this.reports.set(report, Number(value));
      if (report === "started") this.release();
      if (report === "ended") this.reportEnd();
    }
  }
  release() {
    var _a3;
    (_a3 = this.submission) == null ? void 0 : _a3.release();
    discardInput(this.stdin);
  }
  async endProcesses(spared) {
    const { host, reports } = this;
    this.submission.withdraw();
    await endTagged(this.tag, spared);
    const signalWaiter = (signal) => void (reports.has("waiter") && host.signal(reports.get("waiter"), signal));
    if (this.streams.status.isOpen) signalWaiter("SIGCONT");
    if (!await settlesWithin(this.exited, LIMITS.killGraceMs)) {
      if (this.pid > 1) host.signal(-this.pid, "SIGKILL");
      signalWaiter("SIGKILL");
      this.reportEnd();
    }
    setTimeout(this.abandon, LIMITS.killGraceMs).unref();
  }
  async finish() {
    var _a3, _b;
    const { status, stdout, stderr, stdin } = this.streams;
    try {
      await this.exited;
      this.release();
      const exit2 = await this.exitStatus();
      await this.terminating;
      await Promise.race([this.drain(), this.abandoned]);
      return { ...exit2, printing: stdout.isOpen || stderr.isOpen };
    } finally {
      for (const pipe of [stdout, stderr]) pipe.sink = (_a3 = this.launch.later) != null ? _a3 : (() => {
      });
      if (!this.reports.has("started")) for (const pipe of [status, stdout, stderr]) void pipe.flush();
      stdin == null ? void 0 : stdin.destroy();
      (_b = this.sandbox) == null ? void 0 : _b.calls.delete(this);
    }
  }
  async drain() {
    const pipes = [this.streams.stdout, this.streams.stderr];
    const flush = () => Promise.all(pipes.map((pipe) => pipe.flush()));
    await flush();
    if (pipes.some(({ isOpen }) => isOpen) && !await settlesWithin(Promise.all(pipes.map(({ closed }) => closed)), LIMITS.outputDrainMs)) await flush();
  }
  async exitStatus() {
    const { reports, waiterStderr, sandbox } = this;
    const [hasStarted, status] = [reports.has("started"), reports.get("ended")];
    if (reports.has("nowhere")) throw new PosixEnvError("WSL_WORKDIR_MISSING", { path: this.launch.cwd });
    const shortage = hasStarted ? void 0 : waiterStderr.split("\n").find((line) => SHORTAGE.test(line));
    if (shortage !== void 0) {
      sandbox == null ? void 0 : sandbox.kill();
      throw new PosixEnvError("WSL_LIMIT_REACHED", { distro: distroName(), detail: shortage });
    }
    if (!hasStarted && this.terminating) return { exitCode: null, signal: "SIGTERM" };
    if (status === void 0 || status === 128 + import_node_os4.constants.signals.SIGKILL) {
      if (sandbox && !sandbox.alive && !sandbox.ended) throw new PosixEnvError("SANDBOX_LOST", { distro: distroName(), detail: hasStarted ? "while the command ran" : "before the command started" });
    }
    if (status === void 0) return killTagged(this.tag).then(() => ({ exitCode: null, signal: "SIGKILL" }));
    const signal = waiterStderr === "" ? void 0 : signalNamed(status - 128);
    if (signal !== void 0) return { exitCode: null, signal };
    if (!hasStarted && status <= 128) throw new Error(waiterStderr.trim() || "the command did not start");
    return { exitCode: status, signal: null };
  }
};
var import_node_child_process3 = require("child_process");
var import_node_fs50 = require("fs");
function quote(text) {
  return `'${text.replace(/'/g, "'\\''")}'`;
}
var import_node_fs49 = require("fs");
var import_node_fs47 = require("fs");
var import_node_stream = require("stream");
var import_node_util3 = require("util");
var LONGEST_WRITE_PAUSE_MS = 16;
var LONGEST_OPEN_PAUSE_MS = 250;
var WRITE_ONLY = import_node_fs47.constants.O_WRONLY | import_node_fs47.constants.O_NONBLOCK;
var [openAsync, writeAsync] = [(0, import_node_util3.promisify)(import_node_fs47.open), (0, import_node_util3.promisify)(import_node_fs47.write)];
function closeQuietly(fd) {
  return new Promise((resolve) => (0, import_node_fs47.close)(fd, () => resolve()));
}
async function admitReaders(pipe) {
  for (let ms = 1; ; ms = Math.min(2 * ms, LONGEST_OPEN_PAUSE_MS)) {
    const failure = await openAsync(pipe.path, WRITE_ONLY).then(closeQuietly, (error) => error);
    if (hasCode(failure, "ENXIO", "EACCES")) return pipe.close();
    await pause(ms);
  }
}
var InputPipe = class extends import_node_stream.Writable {
  path;
  handle;
  fd;
  keeper;
  writing = Promise.resolve();
  constructor(path, pipe, keeper, fd) {
    super({ autoDestroy: true });
    this.path = path;
    this.handle = pipe;
    this.keeper = keeper;
    this.fd = fd;
    this.on("error", () => {
    });
  }
  handOver() {
    if (this.keeper !== void 0) void closeQuietly(this.keeper);
    this.keeper = void 0;
  }
  _write(bytes, _, done) {
    this.writing = this.writeAll(bytes).then(() => done(), done);
  }
  _destroy(error, done) {
    void this.writing.then(() => closeQuietly(this.fd)).then(() => admitReaders(this.handle));
    done(error);
  }
  async writeAll(bytes) {
    for (let at = 0, ms = 1; at < bytes.length && !this.destroyed; ) {
      try {
        at += (await writeAsync(this.fd, bytes, at, bytes.length - at, null)).bytesWritten;
        ms = 1;
      } catch (error) {
        if (!hasCode(error, "EAGAIN")) throw error;
        await pause(ms);
        ms = Math.min(2 * ms, LONGEST_WRITE_PAUSE_MS);
      }
    }
  }
};
var import_node_fs48 = require("fs");
var import_node_net = require("net");
var PIPE_CAPACITY = 1024 * 1024;
var READ_BYTES = 256 * 1024;
var KEPT_BUFFERS = 8;
var buffers = [];
var Readiness = class extends import_node_net.Socket {
  notify;
  constructor(fd, onReadable) {
    super({ fd, readable: true, writable: false, onread: { buffer: Buffer.alloc(0), callback: () => true } });
    this.notify = onReadable;
    this.on("error", onReadable);
  }
  destroy(error) {
    if (!hasCode(error, "ENOBUFS")) return super.destroy(error);
    this.pause();
    this.notify();
    return this;
  }
};
function readSome(fd, buffer) {
  return new Promise((resolve) => (0, import_node_fs48.read)(fd, buffer, 0, buffer.length, null, (error, length) => resolve(hasCode(error, "EAGAIN") ? void 0 : error ? 0 : length)));
}
var OutputPipe = class {
  path;
  closed;
  isOpen = true;
  sink = () => {
  };
  fd;
  readiness;
  flushes = [];
  wake = () => {
  };
  constructor(path, fd) {
    this.path = path;
    this.fd = fd;
    this.readiness = new Readiness(fd, () => this.wake());
    this.closed = this.pump();
  }
  flush() {
    if (!this.isOpen) return this.closed;
    return new Promise((resolve) => {
      this.flushes.push(resolve);
      this.wake();
    });
  }
  async pump() {
    var _a3;
    let busy = void 0;
    let flushing = [];
    while (this.isOpen) {
      flushing.forEach((resolve) => resolve());
      if (this.flushes.length === 0) await this.whenReadable(busy);
      flushing = this.flushes.splice(0);
      let unread = flushing.length > 0 ? PIPE_CAPACITY : 1;
      while (unread > 0) {
        const buffer = (_a3 = buffers.pop()) != null ? _a3 : Buffer.allocUnsafeSlow(READ_BYTES);
        const length = await readSome(this.fd, buffer);
        if (length) busy = this.sink(buffer.subarray(0, length));
        if (buffers.length < KEPT_BUFFERS) buffers.push(buffer);
        if (length === 0) this.isOpen = false;
        unread = length ? unread - length : 0;
      }
    }
    this.readiness.destroy();
    for (const resolve of [...flushing, ...this.flushes]) resolve();
  }
  whenReadable(busy) {
    return new Promise((resolve) => {
      this.wake = resolve;
      const listen2 = () => void (this.wake === resolve && this.isOpen && this.readiness.resume());
      if (busy) busy.then(listen2, listen2);
      else listen2();
    });
  }
};
var BATCH2 = 12;
var { O_RDONLY, O_WRONLY, O_RDWR, O_NONBLOCK } = import_node_fs49.constants;
var Pipes = class {
  folder;
  free = [];
  made = 0;
  making;
  constructor(folder) {
    this.folder = folder;
  }
  output() {
    return this.take((path, name) => {
      const pipe = new OutputPipe(path, (0, import_node_fs49.openSync)(path, O_RDONLY | O_NONBLOCK));
      void pipe.closed.then(() => this.free.push(name));
      return pipe;
    });
  }
  input() {
    return this.take((path) => {
      const pipe = new PathHandle(path);
      let keeper;
      try {
        keeper = (0, import_node_fs49.openSync)(path, O_RDWR | O_NONBLOCK);
        return new InputPipe(path, pipe, keeper, (0, import_node_fs49.openSync)(path, O_WRONLY | O_NONBLOCK));
      } catch (error) {
        pipe.close();
        if (keeper !== void 0) (0, import_node_fs49.closeSync)(keeper);
        throw error;
      }
    });
  }
  refill() {
    var _a3;
    return (_a3 = this.making) != null ? _a3 : this.making = this.makeBatch().finally(() => this.making = void 0);
  }
  async take(open2) {
    for (let batches = 0; ; ) {
      const name = this.free.pop();
      if (name === void 0) {
        batches++;
        await this.refill();
        continue;
      }
      try {
        const path = `${this.folder()}/${name}`;
        (0, import_node_fs49.chmodSync)(path, 384);
        return open2(path, name);
      } catch (error) {
        if (hasCode(error, "ENOENT", "EPERM") && batches < 2) continue;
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
var waiter_default = '# shellcheck shell=sh\n# Starts one command and waits for it. The guest cannot do that itself: in a sandbox the command is not its child, and\n# outside Node would take death by a real-time signal for success.\n#\n# A request defines `program` and the variables below. The reports go to stdout, one on a line: `child PID`, then\n# `started` or `nowhere`, then `ended STATUS`. Any other line is the shell\'s own. It prints one when a signal has\n# killed the command, which tells that from an exit code of the same number.\n# shellcheck disable=SC2154 # The request sets tag, ticket, folder, input, output and errors.\n\nbecome_command() {\n  trap : INT QUIT\n  # dash calls the limit on file locks -w; bash and BusyBox call it -x.\n  # shellcheck disable=SC3045\n  { ulimit -S -x "$tag" || ulimit -S -w "$tag"; } 2>/dev/null\n  # The guest removes the ticket before it looks for tagged processes to end, so it misses none that is starting.\n  [ -e "$ticket" ] || exit\n  cd -- "$folder" 2>/dev/null || { echo nowhere; exit; }\n  exec 3>&1 <"$input" >"$output" 2>"$errors" || exit\n  echo started >&3\n  exec 3>&-\n  unset OLDPWD\n  SHLVL=0\n  program\n}\n\nrun_command() {\n  trap : HUP INT QUIT TERM\n  # Bash gives the child a process group of its own. With another shell, `program` uses setsid.\n  [ -z "${BASH-}" ] || set -m\n  become_command &\n  trap \'\' HUP INT QUIT TERM\n  echo "child $!"\n  wait $!\n  status=$?\n  # With job control, a child that only stops ends the wait too.\n  if [ $status -gt 128 ] && kill -0 $! 2>/dev/null; then\n    set +m\n    wait $!\n    status=$?\n  fi\n  echo "ended $status"\n}\n\n# Not exported. It keeps bash from loading the locale of a LANG that it only passes on.\nLC_ALL=C\n';
var PLAIN_NAME = /^[A-Za-z_]\w*$/;
var SHELLS_OWN = /^(?:_|BASH.*|COMP_.*|EPOCH.*|FUNC.*|HIST.*|LC_.*|OPT.*|PS\d|S?RANDOM|E?UID|PPID|GROUPS|SECONDS|LINENO|DIRSTACK|PIPESTATUS|SHELLOPTS|SHLVL|IFS|MAILCHECK|POSIX.*|(?:GLOB|EXEC)IGNORE)$/;
function waiterInterpreter() {
  const bash = systemProgram("bash");
  return { path: bash != null ? bash : "/bin/sh", isBash: bash !== void 0 };
}
function assignments(entries) {
  return entries.map(([name, value]) => `${name}=${quote(value)}`).join(" ");
}
function requestText({ argv, env, folder, tag, pipes }, ticket, { isBash }) {
  const variables = Object.entries({ ...env, PWD: folder });
  const isSpecial = ([name]) => !PLAIN_NAME.test(name) || SHELLS_OWN.test(name);
  const special = variables.filter(isSpecial).map((entry) => entry.join("="));
  const separator = () => argv[0].includes("=") ? [requireProgram("nice"), "-n0"] : [];
  const setter = special.length > 0 ? [requireProgram("env"), "--", ...special, ...separator()] : [];
  const words = [...isBash ? [] : [requireProgram("setsid")], ...setter, ...argv].map(quote).join(" ");
  const exports2 = assignments(variables.filter((entry) => !isSpecial(entry)));
  const { output, errors, input = "/dev/null" } = pipes;
  return `program() { export ${exports2}; exec ${words}; }; ${assignments(Object.entries({ tag, ticket, folder, input, output, errors }))}
`;
}
var UnconfinedHost = class {
  pipes;
  proc = "/proc";
  constructor(store) {
    this.pipes = new Pipes(() => store.own("pipes"));
  }
  async submit(request, gone) {
    const interpreter2 = waiterInterpreter();
    const { status } = request.pipes;
    const ticket = `${status}.ticket-${request.tag}`;
    const withdraw = () => void succeeds(() => (0, import_node_fs50.unlinkSync)(ticket));
    const run = `{ echo "waiter $$"; run_command; } >${quote(status)} 2>&1 </dev/null
`;
    const script = withoutComments(waiter_default) + requestText(request, ticket, interpreter2) + run;
    requireDescriptors(2);
    (0, import_node_fs50.linkSync)(status, ticket);
    try {
      const flags = interpreter2.isBash ? ["--norc", "-s"] : ["-s"];
      const child = (0, import_node_child_process3.spawn)(interpreter2.path, flags, { cwd: "/", env: {}, stdio: ["pipe", "ignore", "ignore"], detached: true });
      await started(child);
      child.on("exit", gone);
      child.stdin.on("error", () => {
      }).end(script);
    } catch (error) {
      withdraw();
      throw error;
    }
    return { withdraw, release: withdraw };
  }
  signal(pid, signal) {
    signalProcess(pid, signal);
  }
};
function withoutComments(script) {
  return script.replace(/^ *#.*\n/gm, "");
}
function confined(sandbox, { argv, env: given, pathTargets = {} }) {
  var _a3;
  const env = { ...!isRoot() && { FAKEROOTDONTTRYCHOWN: "1" }, ...given, XDG_RUNTIME_DIR: runtimeFolder() };
  if (env.PATH !== void 0) env.PATH = unmaskedPath(env.PATH, pathTargets, sandbox.plan.masks);
  if (!sandbox.confinement.allowInterop) for (const name of INTEROP_VARIABLES) delete env[name];
  const command = { argv, env };
  for (const extension of sandbox.extensions) (_a3 = extension.prepareCommand) == null ? void 0 : _a3.call(extension, command);
  return command;
}
var Launcher = class {
  sandboxes;
  store;
  unconfined;
  launched = 0;
  constructor(sandboxes, store) {
    this.sandboxes = sandboxes;
    this.store = store;
    this.unconfined = new UnconfinedHost(store);
  }
  async start(launch) {
    const { caller, argv, cwd, env, pathTargets = {} } = launch;
    const { confinement } = caller;
    if ([cwd, ...argv, ...Object.entries(env).flat()].some((text) => text.includes("\0"))) {
      throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: "A variable or a path" });
    }
    const serial = ++this.launched;
    try {
      if (confinement === void 0) return await CommandProcess.start(launch, { host: this.unconfined, tag: callTag(this.store.sessionTag(caller.session), serial) });
      return await this.sandboxes.use({ ...caller, confinement }, pathTargets, (sandbox) => CommandProcess.start({ ...launch, ...confined(sandbox, launch) }, { host: sandbox.supervisor, tag: callTag(sandbox.tag, serial), sandbox }).catch((error) => Promise.reject(sandbox.alive ? error : new PosixEnvError("SANDBOX_LOST", { distro: distroName(), detail: "before the command started" }))));
    } catch (error) {
      throw explainShortage(error);
    }
  }
};
var import_node_fs53 = require("fs");
var import_node_path51 = require("path");
var import_node_fs51 = require("fs");
var import_node_path50 = require("path");
var import_node_child_process4 = require("child_process");
var mount_default = `# shellcheck shell=sh
# Changes mounts. Arguments: the programs mount and umount, then a verb, a source and a target for each step.
# A step may fail because its file has just gone, so the others go on, and the guest checks the result.
mount=$1 umount=$2
shift 2
# Paths lead through open descriptors, in /proc/self/fd, and must reach the kernel as they are.
export LIBMOUNT_FORCE_MOUNT2=always
while [ $# != 0 ]; do
  case $1 in
    bind) "$mount" -n --no-canonicalize --rbind "$2" "$3" ;;
    move) "$mount" -n --no-canonicalize --move "$2" "$3" ;;
    # The source is the mount's new options.
    remount) "$mount" -n --no-canonicalize -o "remount,bind,$2" none "$3" ;;
    unmount) "$umount" -n -c -l "$3" ;;
  esac
  shift 3
done
exit 0
`;
var FIRST_PASSED_FD = 3;
function remount(target, { options }, writable) {
  return { verb: "remount", source: `${writable ? "rw" : "ro"},nosuid,nodev${options.includes("noexec") ? ",noexec" : ""}`, target };
}
async function runInNamespaces(outer, namespaces, script, args, fds = []) {
  const asRoot = isRoot() ? [] : [`--user=/proc/${outer.pid}/ns/user`, "--preserve-credentials"];
  const words = [...asRoot, ...namespaces, "/bin/sh", "-c", script, "sh", requireProgram("mount"), ...args];
  requireDescriptors(3 + fds.length);
  const child = (0, import_node_child_process4.spawn)(requireProgram("nsenter"), words, { cwd: "/", env: {}, stdio: ["ignore", "pipe", "pipe", ...fds] });
  await started(child);
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => printed[name] += text);
  const closed = new Promise((resolve) => child.on("close", resolve));
  const ended = await settlesWithin(closed, LIMITS.sandboxAnswerMs);
  if (ended && child.exitCode === 0) return printed;
  child.kill("SIGKILL");
  throw Object.assign(new Error(printed.stderr.trim() || (ended ? "nsenter failed" : "nsenter did not answer")), printed);
}
async function changeMounts(outer, pid, steps) {
  if (steps.length === 0) return "";
  const fds = [];
  const spell = (path = "") => {
    if (typeof path === "string") return path;
    if (!fds.includes(path.handle.fd)) fds.push(path.handle.fd);
    return `/proc/self/fd/${FIRST_PASSED_FD + fds.indexOf(path.handle.fd)}${path.below ? `/${path.below}` : ""}`;
  };
  const args = [requireProgram("umount"), ...steps.flatMap(({ verb, source, target }) => [verb, spell(source), spell(target)])];
  const { stderr } = await runInNamespaces(outer, [`--mount=/proc/${pid}/ns/mnt`, "--root=/", "--wd=/"], mount_default, args, fds);
  return stderr.trim();
}
var REMEMBERED_PATHS = 1024;
function mountIdOf({ fd }) {
  return /^mnt_id:\s*(\d+)/m.exec((0, import_node_fs51.readFileSync)(`/proc/self/fdinfo/${fd}`, "utf8"))[1];
}
var LookupRoot = class {
  handle;
  path;
  mount;
  location;
  holders = { mounts: [], byPath: /* @__PURE__ */ new Map() };
  constructor(handle, path) {
    var _a3;
    this.handle = handle;
    this.path = path;
    this.mount = mountIdOf(handle);
    this.location = (_a3 = handle.location) != null ? _a3 : path;
  }
  reach(path) {
    return { handle: this.handle, below: import_node_path50.posix.relative(this.path, path) };
  }
  holderOf(path, mounts) {
    const listed = this.location === this.path ? path : this.location + path.slice(this.path.length);
    if (this.holders.mounts !== mounts || this.holders.byPath.size > REMEMBERED_PATHS) this.holders = { mounts, byPath: /* @__PURE__ */ new Map() };
    const { byPath } = this.holders;
    if (!byPath.has(listed)) byPath.set(listed, mountHolding(listed, mounts, { mount: this.mount, path: this.location }));
    const mount = byPath.get(listed);
    return mount && { mount, exact: mount.point === listed };
  }
};
var InnerNamespace = class {
  root;
  outer;
  table;
  covered = [];
  parsed = { text: "", mounts: [] };
  constructor(outer) {
    this.outer = outer;
    this.table = new SystemTable(`/proc/${outer.innerPid}/mountinfo`);
    this.root = new LookupRoot(new PathHandle(`/proc/${outer.innerPid}/root`), "/");
  }
  get files() {
    return this.root.handle.path;
  }
  mounts() {
    const text = this.table.read();
    if (text !== this.parsed.text) this.parsed = { text, mounts: parseMounts(text) };
    return this.parsed.mounts;
  }
  lookupRoots() {
    this.dropRoots(({ handle, path }) => !handle.isAt(path));
    return [this.root, ...this.covered];
  }
  remember(path) {
    const entry = openEntry(this.files, path);
    if (entry == null ? void 0 : entry.isFolder) this.covered.push(new LookupRoot(entry.handle, path));
    else entry == null ? void 0 : entry.handle.close();
  }
  forget(path) {
    var _a3;
    const mounts = this.mounts();
    const visible = (_a3 = this.root.holderOf(path, mounts)) == null ? void 0 : _a3.mount;
    this.dropRoots((lookupRoot) => {
      var _a4;
      return lookupRoot.path === path && ((_a4 = lookupRoot.holderOf(path, mounts)) == null ? void 0 : _a4.mount) === visible;
    });
  }
  coveredLocation(link) {
    let covered;
    succeeds(() => {
      var _a3;
      const folder = new PathHandle(link);
      const { location } = folder;
      if (location !== void 0 && ((_a3 = this.root.holderOf(location, this.mounts())) == null ? void 0 : _a3.mount.id) !== mountIdOf(folder)) covered = location;
      folder.close();
    });
    return covered;
  }
  isMountPoint(path) {
    return this.mounts().some(({ point }) => point === path);
  }
  mountsBelow(folder) {
    return this.mounts().filter(({ point }) => isInside(folder, point));
  }
  change(steps) {
    return changeMounts(this.outer, this.outer.innerPid, steps);
  }
  close() {
    this.dropRoots(() => true);
    this.root.handle.close();
    this.table.close();
  }
  dropRoots(isDropped) {
    const dropped = this.covered.filter(isDropped);
    for (const { handle } of dropped) handle.close();
    this.covered = this.covered.filter((lookupRoot) => !dropped.includes(lookupRoot));
  }
};
var import_node_child_process5 = require("child_process");
var import_node_fs52 = require("fs");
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
var outer_namespace_default = `# shellcheck shell=sh
# Runs in the new mount namespace. Mounts the sandbox's storage, says so on descriptor 3, waits for the guest's word on
# descriptor 4, and becomes bubblewrap. The storage is shared, so that what is mounted in it later reaches the sandbox.
mount=$1 storage=$2 bubblewrap=$3
"$mount" -n -t tmpfs -o mode=700 none "$storage" || exit
echo >&3
# The guest fills the storage meanwhile.
"$mount" -n --make-shared "$storage" || exit
read -r _ <&4 || exit
# Sets the arguments to the command line of the first process.
# shellcheck source=/dev/null
. "$storage/first-process"
exec "$bubblewrap" --args 4 --info-fd 3 -- "$@"
`;
var CONTROL = "/dev/.dsh-posix-env";
var CLOSED = { file: "closed-file", folder: "closed-folder" };
var [INFO_FD, OPTIONS_FD] = [3, 4];
var SECCOMP_FD = 5;
var STDERR_BYTES = 4096;
var OuterNamespace = class {
  storageSource = import_node_fs52.realpathSync.native("/dev/shm");
  controlSource = `${this.storageSource}/control`;
  child;
  closed;
  innerPid;
  errors = new Tail(STDERR_BYTES);
  spawned;
  handle;
  info = "";
  constructor() {
    var _a3, _b;
    const asRoot = isRoot() ? [] : ["--user", "--map-root-user"];
    const prepare = ["/bin/sh", "-c", outer_namespace_default, "sh", requireProgram("mount"), this.storageSource, requireProgram("bwrap")];
    requireDescriptors(SECCOMP_FD + 1);
    this.child = (0, import_node_child_process5.spawn)(requireProgram("unshare"), [...asRoot, "--mount", "--propagation", "private", ...prepare], { cwd: "/", env: {}, stdio: Array(SECCOMP_FD + 1).fill("pipe"), detached: true });
    this.spawned = started(this.child);
    this.closed = new Promise((resolve) => this.child.on("close", () => resolve()).on("error", () => resolve()));
    void this.closed.then(() => {
      var _a4;
      return (_a4 = this.handle) == null ? void 0 : _a4.close();
    });
    for (const stream of (_a3 = this.child.stdio) != null ? _a3 : []) stream == null ? void 0 : stream.on("error", () => {
    });
    (_b = this.child.stderr) == null ? void 0 : _b.on("data", (bytes) => this.errors.append(bytes));
  }
  get pid() {
    return this.child.pid;
  }
  get files() {
    return `/proc/${this.pid}/root`;
  }
  get storage() {
    return this.handle.path;
  }
  get control() {
    return `${this.storage}/control`;
  }
  get stderr() {
    return this.errors.from(0).toString();
  }
  get running() {
    return this.child.exitCode === null && this.child.signalCode === null;
  }
  get sandboxRuns() {
    return this.running && (0, import_node_fs52.existsSync)(`/proc/${this.innerPid}/root`);
  }
  async prepare() {
    await this.spawned;
    await this.reported(/^\n/);
    this.handle = new PathHandle(this.files + this.storageSource);
    (0, import_node_fs52.mkdirSync)(this.control);
    (0, import_node_fs52.writeFileSync)(`${this.control}/${CLOSED.file}`, "", { mode: 0 });
    (0, import_node_fs52.mkdirSync)(`${this.control}/${CLOSED.folder}`, { mode: 0 });
  }
  async confine(options, filter, argv) {
    if (options.some((option) => option.includes("\0"))) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: "A path" });
    (0, import_node_fs52.writeFileSync)(`${this.storage}/first-process`, `set -- ${argv.map(quote).join(" ")}
`);
    this.send(OPTIONS_FD, Buffer.from(`
${options.join("\0")}\0`));
    this.send(SECCOMP_FD, filter);
    this.innerPid = Number((await this.reported(/"child-pid": *(\d+)\D/))[1]);
  }
  async awaitStep(step) {
    const outcome = Promise.race([step, this.closed.then(() => Promise.reject(bubblewrapFailure(this.stderr)))]);
    if (await settlesWithin(outcome, LIMITS.sandboxAnswerMs)) return outcome;
    throw new PosixEnvError("SANDBOX_FAILED", { distro: distroName(), detail: `no answer in ${LIMITS.sandboxAnswerMs} ms` });
  }
  wake() {
    if (this.running && this.innerPid !== void 0) signalProcess(this.innerPid, "SIGCONT");
  }
  kill() {
    var _a3;
    if (this.running && this.innerPid !== void 0) {
      signalProcess(this.innerPid, "SIGKILL");
      this.child.kill("SIGCONT");
    } else this.child.kill("SIGKILL");
    (_a3 = this.child.stdin) == null ? void 0 : _a3.destroy();
  }
  stream(fd) {
    return this.child.stdio[fd];
  }
  send(fd, bytes) {
    const stream = this.stream(fd);
    stream.end(bytes, () => stream.destroy());
  }
  reported(pattern) {
    const info = this.stream(INFO_FD);
    return this.awaitStep(new Promise((resolve) => {
      const read2 = (bytes) => {
        const match = pattern.exec(this.info += bytes.toString());
        if (match === null) return;
        info.off("data", read2);
        resolve(match);
      };
      info.on("data", read2);
    }));
  }
};
var COVER = "covered";
var HATCH = `${COVER}/hatch`;
var MountFailure = class extends Error {
};
function prepareHatch(outer) {
  for (const name of [COVER, "hatch"]) (0, import_node_fs53.mkdirSync)(`${outer.control}/${name}`);
  return { path: `${CONTROL}/${COVER}`, source: `${outer.controlSource}/${CLOSED.folder}`, writable: false };
}
var Hatch = class {
  passed = 0;
  outer;
  inner;
  inside;
  constructor(outer, inner) {
    this.outer = outer;
    this.inner = inner;
    this.inside = new PathHandle(`${inner.files}${CONTROL}/hatch`);
    (0, import_node_fs53.renameSync)(`${outer.control}/hatch`, `${outer.control}/${HATCH}`);
  }
  async graft(top, below, protect) {
    const { inner } = this;
    const held = [];
    const hold = (base, path) => {
      const entry = openEntry(base, path);
      if (entry !== void 0) held.push(entry.handle);
      return entry;
    };
    try {
      let target = hold(inner.files, top.path);
      while (target !== void 0 && target.handle.location === void 0) {
        const [{ handle }, id] = [target, mountIdOf(target.handle)];
        const detail = await inner.change([{ verb: "unmount", target: { handle } }]);
        if (inner.mounts().some((mount) => mount.id === id)) throw new MountFailure(detail);
        target = hold(inner.files, top.path);
      }
      if ((target == null ? void 0 : target.isFolder) !== top.isFolder) return [];
      const arrived = await this.pass([top, ...below], (name) => hold(this.inside.path, name).handle);
      const tree = arrived.get(top);
      const placed = [top];
      for (let rest = below; rest.length > 0; ) {
        const layer = rest.filter((bind) => !rest.some((other) => other !== bind && isInside(other.path, bind.path)));
        const moves = layer.flatMap((bind) => {
          const point = hold(tree.path, import_node_path51.posix.relative(top.path, bind.path));
          return (point == null ? void 0 : point.isFolder) === bind.isFolder ? [{ bind, point: point.handle }] : [];
        });
        await this.move(moves.map(({ bind, point }) => [arrived.get(bind), point]));
        placed.push(...moves.map(({ bind }) => bind));
        rest = rest.filter((bind) => !layer.includes(bind));
      }
      if (top.isFolder) await protect(new LookupRoot(tree, top.path));
      for (const { path } of placed) if (!isOnHungMount(path)) inner.remember(path);
      await this.move([[tree, target.handle]]);
      return placed;
    } finally {
      for (const handle of held) handle.close();
    }
  }
  close() {
    this.inside.close();
  }
  newMountPoint(isFolder) {
    const name = String(++this.passed);
    const path = `${this.outer.control}/${HATCH}/${name}`;
    if (isFolder) (0, import_node_fs53.mkdirSync)(path);
    else (0, import_node_fs53.writeFileSync)(path, "");
    return name;
  }
  async pass(binds, open2) {
    const { outer, inner } = this;
    const named = binds.map((bind) => ({ bind, name: this.newMountPoint(bind.isFolder) }));
    const outside = new PathHandle(`${outer.control}/${HATCH}`);
    const steps = named.map(({ bind: { handle }, name }) => ({ verb: "bind", source: { handle }, target: { handle: outside, below: name } }));
    const detail = await changeMounts(outer, outer.pid, steps).finally(() => outside.close());
    if (!named.every(({ name }) => inner.isMountPoint(`${CONTROL}/${HATCH}/${name}`))) throw new MountFailure(detail);
    const arrived = new Map(named.map(({ bind, name }) => [bind, open2(name)]));
    const wrongFlags = () => [...arrived].flatMap(([bind, handle]) => this.flagSteps(bind, new LookupRoot(handle, bind.path)));
    const stderr = await inner.change(wrongFlags());
    if (wrongFlags().length > 0) throw new MountFailure(stderr);
    return arrived;
  }
  flagSteps(bind, tree) {
    const location = tree.handle.location;
    const mounts = this.inner.mounts();
    const isWrong = ({ writable, options }) => writable && !bind.writable || !options.includes("nodev");
    return this.inner.mountsBelow(location).flatMap((mount) => {
      var _a3;
      const path = rebase(mount.point, location, bind.path);
      if (!isWrong(mount) || ((_a3 = tree.holderOf(path, mounts)) == null ? void 0 : _a3.mount) !== mount) return [];
      const target = tree.reach(path);
      if (target.below !== "" && !isOnHungMount(import_node_path51.posix.dirname(path))) {
        const entry = openEntry(tree.handle.path, target.below);
        if (entry === void 0) return [];
        entry.handle.close();
      }
      return remount(target, mount, mount.writable && bind.writable);
    });
  }
  async move(moves) {
    const detail = await this.inner.change(moves.map(([tree, point]) => ({ verb: "move", source: { handle: tree }, target: { handle: point } })));
    const mounts = this.inner.mounts();
    const hasMoved = ([tree, point]) => {
      var _a3;
      const id = mountIdOf(tree);
      return ((_a3 = mounts.find((mount) => mount.id === id)) == null ? void 0 : _a3.point) === point.location;
    };
    if (!moves.every(hasMoved)) throw new MountFailure(detail);
  }
};
var SWITCHES = ["network", "allowInterop", "allowNestedSandboxes"];
function narrows(old, next) {
  var _a3, _b;
  const { roots, sockets, hidden, revealed = [] } = next.grant;
  const keepsAll = (old.mode === "read-only" || old.grant.roots.every((root) => isInsideAny(roots, root))) && old.grant.sockets.every((socket) => sockets.includes(socket)) && ((_a3 = old.grant.revealed) != null ? _a3 : []).every((path) => isInsideAny(revealed, path)) && ((_b = old.allowedVariables) != null ? _b : []).every((name) => {
    var _a4;
    return (_a4 = next.allowedVariables) == null ? void 0 : _a4.includes(name);
  }) && hidden.every((path) => isInsideAny(old.grant.hidden, path));
  return !keepsAll || SWITCHES.some((name) => old[name] && !next[name]);
}
var import_node_fs54 = require("fs");
var import_node_path52 = require("path");
var import_mount_default = `# shellcheck shell=sh
# Copies what the distro has at a path, with the mounts below it, to the same place in a sandbox's outer namespace.
# It runs in the outer user namespace and the distro's mount namespace, with the outer mount point open on descriptor 3.
# Arguments: mount (unused), unshare, nsenter, perl, the outer mount namespace, the path.
#
# No program of util-linux carries a mount from one namespace to another, so perl makes the two system calls.
# open_tree (428) and move_mount (429) have the same numbers on every architecture.
# shellcheck disable=SC2016
exec "$2" --mount "$4" -e '
  my ($nsenter, $namespace, $path) = @ARGV;
  my $empty = "";
  sysopen(my $source, $path, 010000000) or die "$path: $!\\n";  # O_PATH
  readlink("/proc/self/fd/" . fileno $source) eq $path or die "$path: leads through a symlink\\n";
  my $tree = syscall(428, fileno $source, $empty, 0x9001);  # AT_RECURSIVE | AT_EMPTY_PATH | OPEN_TREE_CLONE
  $tree >= 0 or die "$path: $!\\n";
  my $attach = q(my $empty = ""; syscall(429, 0 + shift, $empty, 3, $empty, 0x44) == 0 or die "$!\\n");  # Both paths are empty.
  exec $nsenter, "--mount=$namespace", $^X, "-e", $attach, $tree;
' "$3" "$5" "$6"
`;
function describe2({ id, device, root, point, writable }) {
  return JSON.stringify([id, device, root, point, writable]);
}
function isSeen(point, layout) {
  if (isInsideAny([...KERNEL_FOLDERS, "/sys"], point)) return false;
  if (layout.some(({ source: source2 }) => isInside(point, source2))) return true;
  const { path, source } = bindHolding(layout, point);
  const parent = import_node_path52.posix.dirname(point);
  return path === source && (!isOnLocalDisk(parent) || succeeds(() => (0, import_node_fs54.accessSync)(parent, import_node_fs54.constants.X_OK)));
}
var DistroMounts = class {
  mountinfo = readMountinfo();
  pending = /* @__PURE__ */ new Set();
  poll() {
    const mountinfo = readMountinfo();
    if (mountinfo === this.mountinfo) return false;
    const [before, after] = [this.mountinfo, mountinfo].map((text) => new Map(parseMounts(text).map((mount) => [describe2(mount), mount.point])));
    for (const [key, point] of [...before, ...after]) if (before.has(key) !== after.has(key)) this.pending.add(point);
    this.mountinfo = mountinfo;
    return true;
  }
  hasPendingOver(path) {
    return isInsideAny([...this.pending], path);
  }
  async importChanges(outer, layout) {
    for (const point of this.pending) if (!isSeen(point, layout)) this.pending.delete(point);
    if (this.pending.size === 0) return [];
    const hung2 = await hungMounts();
    const changes = [];
    for (const point of outermost([...this.pending]).filter((each) => !isInsideAny(hung2, each))) {
      changes.push({ point, imported: await importMount(outer, point) });
      for (const each of this.pending) if (isInside(point, each)) this.pending.delete(each);
    }
    return changes;
  }
};
async function importMount(outer, point) {
  const target = openEntry(outer.files, point);
  if (target === void 0) return true;
  try {
    const perl = systemProgram("perl");
    if (perl === void 0) return false;
    const args = [requireProgram("unshare"), requireProgram("nsenter"), perl, `/proc/${outer.pid}/ns/mnt`, point];
    return await runInNamespaces(outer, [], import_mount_default, args, [target.handle.fd]).then(() => true, () => false);
  } finally {
    target.handle.close();
  }
}
var import_node_fs56 = require("fs");
var import_node_path53 = require("path");
var import_node_fs55 = require("fs");
var ROUNDS = 3;
async function existingRemotely(files, paths) {
  const existing = /* @__PURE__ */ new Set();
  const pending = new Set(paths.filter((path) => !isOnHungMount(path)));
  if (pending.size === 0) return existing;
  const lookUp2 = async (path) => {
    const stats = await diskOf(path).lstat(files + path, { bigint: true }).catch(() => void 0);
    if (stats !== void 0) existing.add(path);
    pending.delete(path);
  };
  const all = Promise.all([...pending].map(lookUp2));
  while (!await settlesWithin(all, LIMITS.mountProbeMs)) {
    const hung2 = await hungMounts();
    if ([...pending].every((path) => isInsideAny(hung2, path))) break;
  }
  return existing;
}
var ProtectiveMounts = class {
  inner;
  storageDevice;
  made = /* @__PURE__ */ new Map();
  constructor(inner, madeAtStart) {
    this.inner = inner;
    this.storageDevice = inner.root.holderOf(CONTROL, inner.mounts()).mount.device;
    for (const mount of madeAtStart) this.made.set(mount.path, mount);
  }
  async ensure(wanted, staged) {
    const { inner } = this;
    for (const mount of wanted) if (mount.kind === "read-only" && !this.made.has(mount.path)) this.made.set(mount.path, mount);
    const remote = wanted.map(({ path }) => path).filter((path) => !isOnLocalDisk(path));
    const existing = await existingRemotely(inner.files, remote);
    const exists2 = ({ mount: { path }, lookupRoot }) => {
      var _a3;
      return remote.includes(path) ? existing.has(path) || staged !== void 0 && !isOnHungMount(path) : ((_a3 = statOf(`${lookupRoot.handle.path}/${lookupRoot.reach(path).below}`, import_node_fs55.lstatSync)) == null ? void 0 : _a3.isSymbolicLink()) === false;
    };
    for (let round = 1; round <= ROUNDS; round++) {
      const mounts = inner.mounts();
      const missing = this.placements(wanted, staged ? [staged] : inner.lookupRoots()).filter((placement) => !this.isInPlace(placement, mounts) && exists2(placement));
      if (missing.length === 0 || await this.mountAll(missing, staged === void 0, round === ROUNDS)) return;
    }
  }
  async removeUnwanted(wanted, bindPaths) {
    const { inner, made } = this;
    const successors = new Map(wanted.map((mount) => [mount.path, mount]));
    const isUnwanted = ({ path, kind }) => {
      const next = successors.get(path);
      return !isOnHungMount(path) && (next === void 0 || next.kind === "pinned" && kind !== "pinned");
    };
    const unwanted = [...made.values()].filter(isUnwanted);
    if (unwanted.length === 0) return [];
    for (const { path } of unwanted) made.delete(path);
    const holdsSecrets = (mount) => conceals(mount) && wanted.some(({ path }) => isInside(mount.path, path));
    const stillMounted = (some) => {
      const mounts = inner.mounts();
      return this.placements(some, inner.lookupRoots()).filter((placement) => {
        var _a3;
        return ((_a3 = placement.lookupRoot.holderOf(placement.mount.path, mounts)) == null ? void 0 : _a3.exact) && this.isInPlace(placement, mounts);
      });
    };
    const removable = unwanted.filter((mount) => !holdsSecrets(mount) && !bindPaths.includes(mount.path));
    for (let round = 0; round < ROUNDS; round++) {
      await inner.change(stillMounted(removable).map(({ mount, lookupRoot }) => ({ verb: "unmount", target: lookupRoot.reach(mount.path) })));
    }
    for (const { path } of removable) inner.forget(path);
    return stillMounted(unwanted.filter(({ kind }) => kind !== "pinned")).map(({ mount }) => mount.path);
  }
  placements(mounts, lookupRoots) {
    return [...mounts].reverse().flatMap((mount) => lookupRoots.filter(({ path }) => path !== mount.path && isInside(path, mount.path)).map((lookupRoot) => ({ mount, lookupRoot })));
  }
  isInPlace({ mount, lookupRoot }, mounts) {
    const holder = lookupRoot.holderOf(mount.path, mounts);
    if (holder === void 0) return true;
    const { device, root, writable } = holder.mount;
    switch (mount.kind) {
      case "pinned":
        return holder.exact || !writable;
      case "read-only":
        return !writable;
      case "closed":
        return device === this.storageDevice && (!holder.exact || root.startsWith("/control/closed-"));
      case "replaced":
        return device === this.storageDevice && root === `/control/${mount.name}`;
    }
  }
  async mountAll(missing, isVisible, isLastRound) {
    const { inner } = this;
    const opened = [];
    try {
      for (const placement of missing) {
        const entry = openEntry(placement.lookupRoot.handle.path, placement.lookupRoot.reach(placement.mount.path).below);
        if (entry !== void 0) opened.push({ ...placement, ...entry, location: entry.handle.location });
      }
      for (const { mount, lookupRoot } of opened) {
        this.made.set(mount.path, mount);
        if (mount.kind === "pinned" && isVisible && lookupRoot === inner.root) inner.remember(mount.path);
      }
      const detail = await inner.change(opened.flatMap((placement) => this.stepsFor(placement, placement.isFolder)));
      const mounts = inner.mounts();
      const open2 = opened.filter((placement) => !this.isInPlace(placement, mounts));
      const failed = open2.find(({ handle, location }) => location !== void 0 && handle.isAt(location));
      if (failed && isLastRound) throw new PosixEnvError("SANDBOX_FAILED", { distro: distroName(), detail: `${failed.mount.path} cannot be protected: ${detail}` });
      return open2.length === 0;
    } finally {
      for (const { handle } of opened) handle.close();
    }
  }
  stepsFor({ mount, lookupRoot }, isFolder) {
    const { inner } = this;
    const target = lookupRoot.reach(mount.path);
    const fromControl = (name) => [{ verb: "bind", source: inner.root.reach(`${CONTROL}/${name}`), target }];
    if (mount.kind === "replaced") return fromControl(mount.name);
    if (mount.kind === "closed") return fromControl(isFolder ? CLOSED.folder : CLOSED.file);
    const onItself = { verb: "bind", source: target, target };
    return mount.kind === "pinned" ? [onItself] : [onItself, remount(target, lookupRoot.holderOf(mount.path, inner.mounts()).mount, false)];
  }
};
function identities(base, paths) {
  return withEntryOpener(base, (open2) => paths.map(open2).map((entry) => {
    const stats = entry && (0, import_node_fs56.fstatSync)(entry.handle.fd, { bigint: true });
    entry == null ? void 0 : entry.handle.close();
    return stats && `${stats.dev}:${stats.ino}`;
  }));
}
function isBelowHungMount(path) {
  return isOnHungMount(import_node_path53.posix.dirname(path));
}
var MountTree = class {
  outer;
  tried = /* @__PURE__ */ new Map();
  stale = /* @__PURE__ */ new Set();
  verified;
  protectedAtStart = [];
  running;
  openOuter = (path) => openEntry(this.outer.files, path);
  constructor(outer) {
    this.outer = outer;
  }
  get inner() {
    return this.running.inner;
  }
  get mountsAdded() {
    var _a3, _b;
    return (_b = (_a3 = this.running) == null ? void 0 : _a3.hatch.passed) != null ? _b : 0;
  }
  planStart(wanted) {
    const binds = withEntryOpener(this.outer.files, (open2) => this.startBinds(wanted, open2));
    return { binds, hatchCover: prepareHatch(this.outer) };
  }
  startBinds({ binds, protective }, open2) {
    const { outer } = this;
    const [root, ...others] = binds;
    this.tried.set("/", root);
    const layout = [root];
    for (const bind of others.filter(({ path, source }) => !isOnHungMount(path) && !isOnHungMount(source))) {
      const opened = this.open(bind, layout, open2);
      const fits = opened !== void 0 && this.kindIn(layout, bind.path, open2) === (opened.isFolder ? "folder" : "file");
      if (fits) layout.push(bind);
      else opened == null ? void 0 : opened.handle.close();
      this.tried.set(bind.path, fits ? opened : bind);
    }
    let all = layout;
    for (const mount of protective.filter(({ path }) => !isOnHungMount(path))) {
      const kind = this.kindIn(all, mount.path, open2);
      const shown = bindFor(all, mount.path);
      const isNeeded = conceals(mount) || shown.writable && (mount.kind === "read-only" || !this.tried.has(mount.path));
      if (kind === void 0 || kind === "special" || !isNeeded) continue;
      const name = mount.kind === "replaced" ? mount.name : CLOSED[kind];
      all = arrange([...all, { ...shown, ...conceals(mount) && { source: `${outer.controlSource}/${name}` }, writable: mount.kind === "pinned" }]);
      this.protectedAtStart.push(mount);
    }
    return all;
  }
  started(binds) {
    const { outer } = this;
    const inner = new InnerNamespace(outer);
    try {
      this.running = { inner, hatch: new Hatch(outer, inner), protective: new ProtectiveMounts(inner, this.protectedAtStart) };
    } catch (error) {
      inner.close();
      throw error;
    }
    const points = new Set(inner.mounts().map(({ point }) => point));
    const writable = binds.filter((bind) => bind.writable);
    const [paths, sources] = [writable.map(({ path }) => path), writable.map(({ source }) => source)];
    const [shown, meant] = [identities(inner.files, paths), identities(outer.files, sources)];
    const moved = writable.find(({ path }, index) => shown[index] === void 0 || shown[index] !== meant[index] || !points.has(path));
    if (moved !== void 0) throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path: moved.path });
  }
  isInPlace({ path, source }) {
    var _a3, _b;
    return this.stale.size === 0 && ((_b = (_a3 = this.tried.get(path)) == null ? void 0 : _a3.handle) == null ? void 0 : _b.isAt(source)) === true;
  }
  invalidate(path) {
    this.stale.add(path);
    for (const bind of this.tried.values()) if (isInside(path, bind.source)) this.stale.add(bind.path);
  }
  async updateBinds(wanted) {
    const { binds, protective } = wanted;
    const revealed = await this.running.protective.removeUnwanted(protective, binds.map(({ path }) => path));
    for (const path of [...revealed, ...this.changedPaths(binds)]) this.stale.add(path);
    if (this.stale.size === 0) return;
    await hungMounts();
    for (const path of outermost([...this.stale])) {
      if (path === "/") throw new MountFailure("the root cannot be replaced");
      if (!isBelowHungMount(path)) await this.remount(path, wanted);
    }
  }
  ensureProtective({ protective }) {
    return this.running.protective.ensure(protective);
  }
  close() {
    var _a3, _b;
    for (const { handle } of this.tried.values()) handle == null ? void 0 : handle.close();
    this.tried.clear();
    (_a3 = this.running) == null ? void 0 : _a3.hatch.close();
    (_b = this.running) == null ? void 0 : _b.inner.close();
  }
  changedPaths(binds) {
    var _a3;
    const mounts = this.inner.mounts();
    if (((_a3 = this.verified) == null ? void 0 : _a3.mounts) === mounts && this.verified.binds === binds) return binds.flatMap((bind) => this.isMissing(bind) && this.hasAppeared(bind, binds) ? bind.path : []);
    const points = new Set(mounts.map(({ point }) => point));
    const wanted = new Set(binds.map(({ path }) => path));
    const changed = [...this.tried.keys()].filter((path) => !wanted.has(path));
    for (const bind of binds) {
      const { path, source, writable } = bind;
      const tried = this.tried.get(path);
      if ((tried == null ? void 0 : tried.source) !== source || tried.writable !== writable) changed.push(path);
      else if (tried.handle === void 0) changed.push(...this.isMissing(bind) && this.hasAppeared(bind, binds) ? [path] : []);
      else if (!points.has(path) || !tried.handle.isAt(source)) {
        const movedTo = source === path ? tried.handle.location : void 0;
        changed.push(path, movedTo != null ? movedTo : path);
      }
    }
    this.verified = changed.length === 0 ? { mounts, binds } : void 0;
    return changed;
  }
  isMissing({ path }) {
    var _a3;
    return path !== "/" && ((_a3 = this.tried.get(path)) == null ? void 0 : _a3.handle) === void 0;
  }
  hasAppeared(bind, binds) {
    if (!isOnLocalDisk(bind.source) || !isOnLocalDisk(bind.path)) return false;
    const above = binds.filter((other) => other !== bind);
    const opened = this.open(bind, above);
    opened == null ? void 0 : opened.handle.close();
    const kind = opened && this.kindIn(above, bind.path);
    return kind !== void 0 && kind === "folder" === opened.isFolder;
  }
  async remount(path, { binds, protective }) {
    var _a3;
    const { hatch, protective: protectiveMounts } = this.running;
    const within2 = binds.filter((bind) => isInside(path, bind.path) && !isBelowHungMount(bind.path) && !isBelowHungMount(bind.source));
    const parts = arrange([bindFor(binds, path), ...within2]);
    const opened = [];
    let placed = [];
    try {
      for (const part of parts) {
        const others = binds.filter((other) => other.path !== part.path);
        const bind = this.open(part, others);
        if (bind !== void 0) opened.push(bind);
      }
      const [top, ...below] = opened;
      if ((top == null ? void 0 : top.path) === path) placed = await hatch.graft(top, below, (staged) => protectiveMounts.ensure(protective, staged));
      for (const each of [...this.stale].filter((other) => isInside(path, other))) this.stale.delete(each);
      for (const [each, { handle }] of [...this.tried].filter(([other]) => isInside(path, other))) {
        handle == null ? void 0 : handle.close();
        this.tried.delete(each);
      }
      for (const bind of within2) this.tried.set(bind.path, (_a3 = placed.find((part) => part.path === bind.path)) != null ? _a3 : bind);
    } catch (error) {
      if (!(error instanceof MountFailure) || opened.every(({ handle, source }) => handle.isAt(source))) throw error;
    } finally {
      for (const part of opened) if (this.tried.get(part.path) !== part) part.handle.close();
    }
  }
  open(bind, above, open2 = this.openOuter) {
    const entry = open2(bind.source);
    if (entry === void 0) return void 0;
    const holder = bindHolding(above, bind.path);
    if (holder.scratch) makeMountPoint(this.outer.files, rebase(bind.path, holder.path, holder.source), entry.isFolder);
    return { ...bind, ...entry };
  }
  kindIn(layout, path, open2 = this.openOuter) {
    const entry = open2(bindFor(layout, path).source);
    if (entry === void 0) return void 0;
    const kind = entry.isFolder ? "folder" : (0, import_node_fs56.fstatSync)(entry.handle.fd).isFile() ? "file" : "special";
    entry.handle.close();
    return kind;
  }
};
function makeMountPoint(base, path, isFolder) {
  const flags = import_node_fs56.constants.O_CREAT | import_node_fs56.constants.O_NOFOLLOW | import_node_fs56.constants.O_NONBLOCK;
  succeeds(() => inFolder(base, isFolder ? path : import_node_path53.posix.dirname(path), true, (folder) => {
    if (!isFolder) (0, import_node_fs56.closeSync)((0, import_node_fs56.openSync)(`${folder.path}/${import_node_path53.posix.basename(path)}`, flags));
  }));
}
var import_node_fs57 = require("fs");
var import_node_path54 = require("path");
var import_node_os5 = require("os");
var LOAD = 32;
var JUMP_IF_EQUAL = 21;
var JUMP_IF_AT_LEAST = 53;
var JUMP_IF_ANY_BIT = 69;
var RETURN = 6;
var ALLOW = 2147418112;
var FAIL_WITH = 327680;
var FIELD = { number: 0, architecture: 4, firstArgument: 16 };
var X32_BIT = 1073741824;
var UNIX_FAMILY = 1;
var SYS_SOCKET = 1;
var CLONE_NEWNS = 131072;
var UNSHARE_EMPTY_MNTNS = 1048576;
var refuseIf = (value) => ({ code: JUMP_IF_EQUAL, value, yes: "refuse" });
function abiOf(architecture) {
  var _a3;
  return (_a3 = Object.entries(SECCOMP.architectures).find(([name]) => name === architecture)) == null ? void 0 : _a3[1];
}
function setnsNumber(architecture) {
  var _a3;
  return (_a3 = abiOf(architecture)) == null ? void 0 : _a3.namespaces.setns;
}
function checksFor({ audit, socket, socketcall, refused, namespaces }, index, nesting) {
  const makers = ["clone", "clone3", "unshare"].map((call) => ({ code: JUMP_IF_EQUAL, value: namespaces[call], yes: call }));
  return [{ code: JUMP_IF_EQUAL, value: audit, label: `abi ${index}`, no: `abi ${index + 1}` }, { code: LOAD, value: FIELD.number }, { code: JUMP_IF_AT_LEAST, value: X32_BIT, yes: "refuse" }, ...refused.map(refuseIf), ...nesting === "allowed" ? [] : [refuseIf(namespaces.setns)], ...nesting === "refused" ? makers : [], ...socketcall === void 0 ? [] : [{ code: JUMP_IF_EQUAL, value: socketcall, yes: "socketcall" }], { code: JUMP_IF_EQUAL, value: socket, yes: "socket", no: "allow" }];
}
function seccompFilter(architecture, allowed, nesting = "allowed") {
  const native = abiOf(architecture);
  if (native === void 0) return void 0;
  const abis = native.compat ? [native, native.compat] : [native];
  const families = [...allowed.vsock ? [] : [SECCOMP.vsockFamily], ...allowed.unix ? [] : [UNIX_FAMILY]];
  const refusal = { code: RETURN, value: FAIL_WITH | import_node_os5.constants.errno.EPERM };
  return assemble([{ code: LOAD, value: FIELD.architecture }, ...abis.flatMap((abi, index) => checksFor(abi, index, nesting)), { ...refusal, label: `abi ${abis.length}` }, { code: RETURN, value: FAIL_WITH | import_node_os5.constants.errno.ENOSYS, label: "clone3" }, { code: LOAD, value: FIELD.firstArgument, label: "clone" }, { code: JUMP_IF_ANY_BIT, value: CLONE_NEWNS, yes: "no room", no: "allow" }, { code: LOAD, value: FIELD.firstArgument, label: "unshare" }, { code: JUMP_IF_ANY_BIT, value: CLONE_NEWNS | UNSHARE_EMPTY_MNTNS, no: "allow" }, { code: RETURN, value: FAIL_WITH | import_node_os5.constants.errno.ENOSPC, label: "no room" }, { code: LOAD, value: FIELD.firstArgument, label: "socketcall" }, { ...refuseIf(SYS_SOCKET), no: "allow" }, { code: LOAD, value: FIELD.firstArgument, label: "socket" }, ...families.map(refuseIf), { code: RETURN, value: ALLOW, label: "allow" }, { ...refusal, label: "refuse" }]);
}
function assemble(program) {
  const bytes = Buffer.alloc(program.length * 8);
  program.forEach(({ code, value, yes, no }, index) => {
    const distance = (target) => target ? program.findIndex(({ label }) => label === target) - index - 1 : 0;
    bytes.writeUInt16LE(code, index * 8);
    bytes.writeUInt8(distance(yes), index * 8 + 2);
    bytes.writeUInt8(distance(no), index * 8 + 3);
    bytes.writeUInt32LE(value, index * 8 + 4);
  });
  return bytes;
}
var KILL_ROUNDS = 200;
var KILL_PAUSE_MS = 10;
var SET_LIMIT = String.raw`
<STDIN> or exit 1;
open(NAMESPACE, "<", $ARGV[1]) && syscall(0 + $ARGV[0], fileno NAMESPACE, 0) == 0 or die "setns: $!\n";
open(LIMIT, ">", "/proc/sys/user/max_mnt_namespaces") && syswrite(LIMIT, "0") or die "max_mnt_namespaces: $!\n"`;
function nestingRule({ mode, allowNestedSandboxes }) {
  if (allowNestedSandboxes || mode === "read-only") return "allowed";
  return isRoot() || systemProgram("perl") === void 0 ? "refused" : "limited";
}
function protectsInWritableFolder({ binds, protective }, outer) {
  const isInWritable = (path) => {
    const { writable, scratch } = bindHolding(binds, import_node_path54.posix.dirname(path));
    return writable && !scratch;
  };
  const exists2 = (path) => !isOnLocalDisk(path) || statOf(outer.files + bindFor(binds, path).source, import_node_fs57.lstatSync) !== void 0;
  return protective.some(({ path, kind }) => kind !== "pinned" && isInWritable(path) && exists2(path)) || binds.some(({ path, source, writable }) => !writable && (source === path || isInside(outer.storageSource, source)) && isInWritable(path));
}
async function limitMountNamespaces(outer, ready) {
  const args = ["-e", SET_LIMIT, String(setnsNumber(process.arch)), `/proc/${outer.innerPid}/ns/user`];
  await runSystemProgram("perl", args, { input: ready.then(() => Buffer.from("\n")) });
}
async function forbidMountNamespaces(outer, supervisor, beforeKill) {
  await limitMountNamespaces(outer, supervisor.ready);
  const { proc } = supervisor;
  const own = (0, import_node_fs57.readlinkSync)(`${proc}/1/ns/mnt`);
  const isElsewhere = (task) => {
    var _a3;
    return ((_a3 = linkTarget(`${task}/ns/mnt`)) != null ? _a3 : own) !== own;
  };
  for (let round = 0; round < KILL_ROUNDS; round++) {
    const pids = [];
    await scanProcesses(proc, (pid) => {
      if (namesIn(`${proc}/${pid}/task`).some((task) => isElsewhere(`${proc}/${pid}/task/${task}`))) pids.push(pid);
    });
    if (pids.length === 0) return;
    if (round === 0) beforeKill(pids);
    for (const pid of pids) supervisor.signal(pid, "SIGKILL");
    await pause(KILL_PAUSE_MS);
  }
  throw new Error("processes of a nested sandbox cannot be ended");
}
var import_node_fs58 = require("fs");
var SOCKETS = new SystemTable("/proc/net/unix");
function boundSockets(isSkipped) {
  var _a3;
  const named = new Set(((_a3 = SOCKETS.read().match(/ \/.*/g)) != null ? _a3 : []).map((path) => path.slice(1)));
  return [...named].flatMap((path) => {
    var _a4;
    if (isSkipped(path)) return [];
    if (!isOnLocalDisk(path)) return path;
    const real = realPathOf(path);
    return real !== void 0 && !isSkipped(real) && ((_a4 = statOf(real, import_node_fs58.lstatSync)) == null ? void 0 : _a4.isSocket()) ? real : [];
  });
}
var import_node_fs59 = require("fs");
var supervisor_default = '# shellcheck shell=sh\n# The sandbox\'s first process, which no signal from inside can reach. It follows the text of waiter.sh.\n# Each line of stdin is the number of a request in the control folder, for which it forks a waiter, or arguments for kill.\n\ncontrol=${0%/*}\n\nserve() {\n  # shellcheck source=/dev/null\n  . "$control/request-$id" && run_command\n}\n\n# Bash reaps orphans at once. Another shell needs a trap that ends its `read`.\n[ "${BASH-}" ] || trap woken=1 CHLD INT\nexec 3>&- 4>&- 5>&-\necho ready\n# BusyBox leaves the variable as it was when a signal ends the read.\nwhile woken=\'\' id=\'\'; read -r id || [ "$woken" ]; do\n  # shellcheck disable=SC2086 # The arguments for kill are several words.\n  case $id in\n    -*) kill $id 2>/dev/null ;;\n    # The status pipe is opened before the fork, so that it closes whatever becomes of the waiter.\n    ?*) { serve & echo "waiter $!"; } >"$control/status-$id" 2>&1 ;;\n  esac\n  # shellcheck disable=SC3044\n  if [ "${BASH-}" ]; then disown -a; else jobs >/dev/null; fi\ndone\n';
var Supervisor = class {
  argv;
  pipes;
  ready;
  proc = "";
  interpreter = waiterInterpreter();
  outer;
  input;
  unreleased = /* @__PURE__ */ new Set();
  lastId = 0;
  constructor(outer) {
    const name = this.interpreter.isBash ? "dsh-sandbox" : "sh";
    (0, import_node_fs59.copyFileSync)(this.interpreter.path, `${outer.control}/${name}`);
    (0, import_node_fs59.chmodSync)(`${outer.control}/${name}`, 73);
    (0, import_node_fs59.writeFileSync)(`${outer.control}/init`, waiter_default + supervisor_default);
    this.argv = [`${CONTROL}/${name}`, `${CONTROL}/init`];
    this.outer = outer;
    this.input = outer.child.stdin;
    this.pipes = new Pipes(() => outer.storage);
    this.ready = new Promise((resolve) => outer.child.stdout.on("data", resolve));
    void outer.closed.then(() => this.unreleased.forEach((gone) => gone()));
  }
  async submit(request, gone) {
    const id = ++this.lastId;
    const files = [];
    const place = (kind, make) => {
      files.push(`${this.outer.control}/${kind}-${id}`);
      make(`${this.outer.control}/${kind}-${id}`);
      return `${CONTROL}/${kind}-${id}`;
    };
    const remove2 = (path) => void succeeds(() => (0, import_node_fs59.unlinkSync)(path));
    const release = () => {
      this.unreleased.delete(gone);
      files.splice(0).forEach(remove2);
    };
    try {
      const pipes = { ...request.pipes };
      for (const kind of ["status", "output", "errors", "input"]) {
        const pipe = request.pipes[kind];
        if (pipe !== void 0) pipes[kind] = place(kind, (path) => (0, import_node_fs59.linkSync)(pipe, path));
      }
      const text = requestText({ ...request, pipes }, `${CONTROL}/request-${id}`, this.interpreter);
      place("request", (path) => (0, import_node_fs59.writeFileSync)(path, text));
    } catch (error) {
      release();
      throw error;
    }
    this.unreleased.add(gone);
    this.outer.wake();
    this.input.write(`${id}
`);
    return { withdraw: () => remove2(`${this.outer.control}/request-${id}`), release };
  }
  signal(pid, signal) {
    this.outer.wake();
    this.input.write(`-s ${signal.slice("SIG".length)} -- ${pid}
`);
  }
};
var import_node_fs60 = require("fs");
var import_node_path55 = require("path");
function copySystemLinks(folder, copy) {
  for (const name of namesIn(folder)) {
    succeeds(() => {
      const target = (0, import_node_fs60.readlinkSync)(`${folder}/${name}`);
      if (target.startsWith("/") && !isInside(folder, target) && (0, import_node_fs60.lstatSync)(`${folder}/${name}`).uid === 0) (0, import_node_fs60.symlinkSync)(target, `${copy}/${name}`);
    });
  }
}
function emptyFolder(outer, path, writable) {
  const name = `${writable ? "writable" : "masks"}${path}`;
  if (!(0, import_node_fs60.existsSync)(`${outer.storage}/${name}`)) {
    (0, import_node_fs60.mkdirSync)(`${outer.storage}/${name}`, { recursive: true, mode: writable ? 448 : 493 });
    if (path === "/run") copySystemLinks(path, `${outer.storage}/${name}`);
  }
  return { path, source: `${outer.storageSource}/${name}`, writable, scratch: true };
}
function withoutWorkspace(binds, workspace, protective) {
  const others = binds.filter(({ path: path2 }) => path2 !== workspace);
  const { path, source, writable } = bindHolding(others, workspace);
  const isProtected = protective.some((mount) => mount.kind !== "pinned" && isInside(mount.path, workspace));
  return writable && source === path && !isProtected ? others : binds;
}
function wantedMounts({ plan, outer, binds, protective, closedSockets, closedMounts, isPinned: isPinned2 }) {
  const writable = plan.confinement.mode === "workspace-write";
  const roots = writable ? plan.roots : [];
  const fromControl = (path, name) => ({ path, source: import_node_path55.posix.join(outer.controlSource, name), writable: false });
  const replacedFolders = protective.flatMap((mount) => {
    var _a3;
    return mount.kind === "replaced" && ((_a3 = statOf(`${outer.control}/${mount.name}`)) == null ? void 0 : _a3.isDirectory()) ? mount : [];
  });
  const single = [...plan.protective, ...protective.filter((mount) => !replacedFolders.some((folder) => folder === mount)), ...closedSockets.filter((path) => !plan.sockets.includes(path)).map((path) => ({ path, kind: "closed" })), ...replacedFolders.map(({ path }) => ({ path, kind: "pinned", pinFrom: "/" }))];
  const closed = [...single.flatMap(({ path, kind }) => kind === "closed" ? path : []), ...closedMounts];
  const layered = [inPlace("/", false), ...binds.filter(({ path, onTop }) => !onTop && !isInsideAny(roots, path)), ...plan.underMasks, ...plan.masks.map((path) => emptyFolder(outer, path, false)), ...writable ? [emptyFolder(outer, runtimeFolder(), true)] : [], ...plan.overMasks, ...binds.filter(({ onTop }) => onTop), ...replacedFolders.map(({ path, name }) => fromControl(path, name))];
  const reachable = layered.filter(({ path }) => !isInsideAny(closed, path) && !isInsideAny(KERNEL_FOLDERS, path));
  const arranged = arrange([...reachable, ...closedMounts.map((path) => fromControl(path, CLOSED.folder))]);
  const { workspace } = plan.confinement.grant;
  return { binds: isPinned2 && roots.includes(workspace) ? withoutWorkspace(arranged, workspace, single) : arranged, protective: withPins(single, roots) };
}
var import_node_fs61 = require("fs");
var import_node_path56 = require("path");
function movableFolders(folder) {
  if (folder === "/") return [];
  const parent = import_node_path56.posix.dirname(folder);
  return [...movableFolders(parent), ...succeeds(() => (0, import_node_fs61.accessSync)(parent, import_node_fs61.constants.W_OK)) ? [folder] : []];
}
var WorkspacePin = class {
  binds;
  workspace;
  handle;
  constructor(workspace, files) {
    var _a3;
    this.workspace = workspace;
    this.handle = isOnLocalDisk(workspace) ? (_a3 = openEntry(files, workspace)) == null ? void 0 : _a3.handle : void 0;
    this.binds = this.handle ? movableFolders(workspace).map((folder) => inPlace(folder, false)) : [];
  }
  get holds() {
    var _a3;
    return ((_a3 = this.handle) == null ? void 0 : _a3.isAt(this.workspace)) === true;
  }
  close() {
    var _a3;
    (_a3 = this.handle) == null ? void 0 : _a3.close();
    this.handle = void 0;
  }
};
var PLUGIN_DESCRIPTORS = 3;
var Sandbox = class {
  folders;
  tag;
  distroMounts = new DistroMounts();
  outer = new OuterNamespace();
  calls = /* @__PURE__ */ new Set();
  reviews = /* @__PURE__ */ new Set();
  notices = [];
  plan;
  needsPlan = false;
  extensions = [];
  supervisor;
  programs = [];
  ended = false;
  tree = new MountTree(this.outer);
  updates = new Locks();
  pin;
  patrolling;
  nesting;
  started = false;
  killed = false;
  closedSockets = [];
  closedMounts = [];
  lacksDisk = false;
  lastWanted;
  made;
  constructor(plan, folders, tag) {
    this.plan = plan;
    this.folders = folders;
    this.tag = tag;
    this.nesting = nestingRule(plan.confinement);
    this.outer.child.on("exit", () => this.kill());
    void this.outer.closed.then(() => this.release());
  }
  get confinement() {
    return this.plan.confinement;
  }
  get tmp() {
    return this.plan.tmp;
  }
  get roots() {
    return this.plan.roots;
  }
  get sockets() {
    return this.plan.sockets;
  }
  get masks() {
    return this.plan.masks;
  }
  get control() {
    return this.outer.control;
  }
  get controlSource() {
    return this.outer.controlSource;
  }
  get files() {
    return this.tree.inner.files;
  }
  get outerPid() {
    return this.outer.pid;
  }
  get alive() {
    return !this.killed && (!this.started || this.outer.sandboxRuns);
  }
  get empty() {
    return this.calls.size === 0 && this.idle;
  }
  get unused() {
    return this.reviews.size === 0 && this.empty;
  }
  get idle() {
    if (!this.started || !this.alive) return true;
    const pids = pidsIn(this.supervisor.proc);
    return pids.length > 0 && !pids.some((pid) => this.isWork(pid));
  }
  get processes() {
    return pidsIn(this.supervisor.proc).filter((pid) => this.isWork(pid));
  }
  get layers() {
    return this.pluginBinds().flatMap(({ path, source, onTop }) => onTop || path === source ? [] : path);
  }
  get prefersRestart() {
    const isWorn = this.tree.mountsAdded > LIMITS.mountsAddedInPlace;
    return this.lacksDisk || isWorn || this.extensions.some((extension) => {
      var _a3;
      return (_a3 = extension.prefersRestart) == null ? void 0 : _a3.call(extension);
    });
  }
  async start(attachPlugins, hung2) {
    var _a3;
    try {
      await this.outer.prepare();
      this.supervisor = new Supervisor(this.outer);
      this.closedMounts = hung2;
      if (this.confinement.mode === "workspace-write") this.pin = new WorkspacePin(this.confinement.grant.workspace, this.outer.files);
      this.extensions = attachPlugins();
      for (const extension of this.extensions) await ((_a3 = extension.beforeCall) == null ? void 0 : _a3.call(extension));
      await this.startBubblewrap();
    } catch (error) {
      await this.end();
      const { stderr } = this.outer;
      throw error instanceof PosixEnvError || stderr === "" ? error : bubblewrapFailure(stderr);
    }
  }
  async catchUp() {
    var _a3;
    requireDescriptors(PLUGIN_DESCRIPTORS);
    if (this.hasRemoteRoot) await hungMountsBeside(this.confinement.grant.workspace);
    this.closedMounts = this.closedMounts.filter(isOnHungMount);
    await this.updates.hold("", async () => {
      for (const { point, imported } of await this.distroMounts.importChanges(this.outer, this.wanted().binds)) {
        if (imported) this.tree.invalidate(point);
        else if (this.plan.underMasks.some(({ path }) => isInside(path, point) || isInside(point, path))) throw new MountFailure(point);
        else this.lacksDisk = true;
      }
    });
    for (const extension of this.extensions) await ((_a3 = extension.beforeCall) == null ? void 0 : _a3.call(extension));
  }
  isReadyToChange(path) {
    const { made } = this;
    if ((made == null ? void 0 : made.plan) !== this.plan || this.distroMounts.hasPendingOver(path)) return false;
    const holder = bindHolding(made.mounts.binds, path);
    if (!holder.writable || holder.source !== holder.path || !this.tree.isInPlace(holder)) return false;
    return !made.mounts.protective.some((mount) => mount.kind !== "pinned" && isInside(mount.path, path));
  }
  updateMounts({ includeSockets = false } = {}) {
    return this.updates.hold("", async () => {
      var _a3;
      if (!this.started || !this.alive) return;
      const { confinement, masks, roots, sockets } = this.plan;
      if (includeSockets && opensUnixSockets(confinement)) {
        const own = confinement.mode === "workspace-write" ? roots : [];
        const open2 = [...masks, "/tmp", ...own, ...sockets];
        this.closedSockets = boundSockets((path) => isInsideAny(open2, path) || this.isLayered(path));
      }
      const [plan, wanted] = [this.plan, this.wanted()];
      this.made = void 0;
      await this.orKill(this.limitNesting(wanted));
      try {
        await this.tree.updateBinds(wanted);
      } finally {
        await this.orKill(this.tree.ensureProtective(wanted));
      }
      for (const extension of this.extensions) await ((_a3 = extension.afterMounts) == null ? void 0 : _a3.call(extension));
      this.made = { plan, mounts: wanted };
    });
  }
  async probeRoots() {
    if (this.hasRemoteRoot) await hungMounts();
  }
  patrol() {
    if (this.patrolling || !succeeds(() => requireDescriptors(PLUGIN_DESCRIPTORS))) return;
    this.patrolling = this.probeRoots().then(() => Promise.allSettled(this.extensions.map((extension) => {
      var _a3;
      return (_a3 = extension.patrol) == null ? void 0 : _a3.call(extension);
    }))).then(() => this.updateMounts({ includeSockets: true })).catch(() => {
    }).then(() => this.patrolling = void 0);
  }
  runOutside(script, args) {
    return runInNamespaces(this.outer, [`--mount=/proc/${this.outerPid}/ns/mnt`], script, args);
  }
  runInside(script, args, fds = []) {
    const namespaces = `/proc/${this.outer.innerPid}/ns`;
    return runInNamespaces(this.outer, [`--mount=${namespaces}/mnt`, `--pid=${namespaces}/pid`], script, args, fds);
  }
  mayWrite(path) {
    var _a3;
    const { inner } = this.tree;
    return ((_a3 = inner.root.holderOf(path, inner.mounts())) == null ? void 0 : _a3.mount.writable) === true;
  }
  coveredFolderOf(pid) {
    return this.tree.inner.coveredLocation(`${this.supervisor.proc}/${pid}/cwd`);
  }
  async end(gently = true) {
    this.ended = true;
    if (gently && this.alive && !this.empty) await endTagged(this.tag);
    this.kill();
    await settlesWithin(this.outer.closed, LIMITS.killGraceMs);
  }
  kill() {
    if (!this.killed) this.outer.kill();
    this.killed = true;
  }
  orKill(step) {
    return step.catch((error) => {
      this.kill();
      throw error;
    });
  }
  needsNestingLimit(wanted) {
    return this.nesting === "limited" && protectsInWritableFolder(wanted, this.outer);
  }
  async limitNesting(wanted) {
    if (!this.needsNestingLimit(wanted)) return;
    await forbidMountNamespaces(this.outer, this.supervisor, (pids) => {
      this.notices.push(notice("nestedSandboxEnded", { processes: describeProcesses(topProcesses(this.supervisor.proc, pids)) }));
    });
    this.nesting = "refused";
  }
  async startBubblewrap() {
    var _a3, _b;
    const { outer, supervisor, tree, confinement } = this;
    const { mode, allowInterop, network } = confinement;
    const filter = seccompFilter(process.arch, { vsock: allowInterop, unix: opensUnixSockets(confinement) }, this.nesting);
    if (filter === void 0) throw new PosixEnvError("SANDBOX_FAILED", { distro: distroName(), detail: `no filter for ${process.arch}` });
    const wanted = this.wanted();
    const { binds, hatchCover } = tree.planStart(wanted);
    const inOrder = [binds[0], ...(_b = (_a3 = this.pin) == null ? void 0 : _a3.binds) != null ? _b : [], ...binds.slice(1)];
    const lists = { binds: inOrder.map(({ path, source, writable }) => ({ item: path, source, bind: writable ? "bind" : "ro-bind" })), kernelSettings: isRoot() ? ["/proc/sys"] : [], devices: PATHS.devices, ownNamespaces: network ? [] : ["net"], ids: isRoot() ? [] : [{ item: String(process.getuid()), group: String(process.getgid()) }] };
    const shared = { controlSource: outer.controlSource, control: CONTROL, closed: hatchCover.source, hatch: hatchCover.path, seccompFd: SECCOMP_FD };
    const launchers = this.extensions.flatMap((extension) => {
      var _a4, _b2;
      return (_b2 = (_a4 = extension.launcher) == null ? void 0 : _a4.call(extension)) != null ? _b2 : [];
    });
    const confining = outer.confine(expandRules(MODES[mode], lists, shared), filter, [...launchers, ...supervisor.argv]);
    setImmediate(() => supervisor.pipes.refill().catch(() => {
    }));
    await confining;
    const needsLimit = this.needsNestingLimit(wanted);
    const ready = outer.awaitStep(supervisor.ready);
    await Promise.all([ready, needsLimit && limitMountNamespaces(outer, ready)]);
    if (needsLimit) this.nesting = "refused";
    tree.started(binds);
    supervisor.proc = `${this.files}/proc`;
    this.started = true;
  }
  get hasRemoteRoot() {
    return !this.plan.roots.every(isOnLocalDisk);
  }
  isWork(pid) {
    const { proc, argv } = this.supervisor;
    return pid !== 1 && processFile(proc, pid, "cmdline") !== `${argv.join("\0")}\0` && !statusOf(proc, pid).ended;
  }
  isLayered(path) {
    const [holder] = this.pluginBinds().filter((bind) => isInside(bind.path, path)).sort((a, b) => b.path.length - a.path.length);
    return holder !== void 0 && this.layers.includes(holder.path);
  }
  pluginBinds() {
    return this.extensions.flatMap((extension) => {
      var _a3, _b;
      return (_b = (_a3 = extension.binds) == null ? void 0 : _a3.call(extension)) != null ? _b : [];
    });
  }
  wanted() {
    var _a3, _b;
    const protective = this.extensions.flatMap((extension) => {
      var _a4, _b2;
      return (_b2 = (_a4 = extension.protectiveMounts) == null ? void 0 : _a4.call(extension)) != null ? _b2 : [];
    });
    const { plan, outer, closedSockets, closedMounts } = this;
    const sources = { binds: this.pluginBinds(), protective, closedSockets, closedMounts, isPinned: ((_a3 = this.pin) == null ? void 0 : _a3.holds) === true };
    const key = JSON.stringify(sources);
    if (((_b = this.lastWanted) == null ? void 0 : _b.plan) !== plan || this.lastWanted.key !== key) this.lastWanted = { plan, key, mounts: wantedMounts({ plan, outer, ...sources }) };
    return this.lastWanted.mounts;
  }
  release() {
    var _a3;
    this.killed = true;
    for (const extension of this.extensions) (_a3 = extension.close) == null ? void 0 : _a3.call(extension);
    void this.updates.hold("", async () => {
      var _a4;
      this.tree.close();
      (_a4 = this.pin) == null ? void 0 : _a4.close();
    });
  }
};
function needsRestart(old, next) {
  return SWITCHES.some((name) => old[name] !== next[name]) || opensUnixSockets(old) !== opensUnixSockets(next);
}
var Sandboxes = class {
  options;
  workspaces = /* @__PURE__ */ new Map();
  running = /* @__PURE__ */ new Map();
  latestSurvey;
  patrol;
  constructor(options) {
    this.options = options;
  }
  get survey() {
    var _a3;
    return (_a3 = this.latestSurvey) != null ? _a3 : this.surveyAnew();
  }
  get empty() {
    return [...this.running.keys()].every((sandbox) => sandbox.empty || isInternal(sandbox.folders.temp));
  }
  async use(caller, pathTargets, work, changed) {
    const workspace = this.workspaceOf(caller);
    const call = {};
    const sandbox = await workspace.locks.hold(caller.confinement.mode, async () => {
      const ready = await this.ready(workspace, caller, pathTargets, changed);
      ready.calls.add(call);
      return ready;
    });
    try {
      return await work(sandbox);
    } finally {
      sandbox.calls.delete(call);
    }
  }
  async reconfine(caller) {
    const workspace = this.workspaceOf(caller);
    const changes = [...workspace.sandboxes].map(async ([mode, sandbox]) => {
      const confinement = { ...workspace.policy.confinement, mode };
      if (narrows(sandbox.confinement, confinement)) return this.evict(workspace, sandbox, "sandboxNarrowed");
      if (!sandbox.empty) await this.use({ ...caller, confinement }, void 0, async () => {
      }).catch(() => {
      });
      return [];
    });
    return (await Promise.all(changes)).flat();
  }
  takeNotices(caller) {
    var _a3, _b;
    return (_b = (_a3 = this.workspaces.get(tempOf(caller))) == null ? void 0 : _a3.notices.splice(0)) != null ? _b : [];
  }
  async endWorkspaces(temps) {
    const endings = temps.flatMap((temp) => {
      const workspace = this.workspaces.get(temp);
      this.workspaces.delete(temp);
      const modes = ["read-only", "workspace-write"];
      return modes.map((mode) => workspace == null ? void 0 : workspace.locks.hold(mode, async () => {
        var _a3;
        return (_a3 = workspace.sandboxes.get(mode)) == null ? void 0 : _a3.end();
      }));
    });
    await Promise.all(endings);
  }
  async endAll() {
    await Promise.all([...this.running.keys()].map((sandbox) => sandbox.end()));
  }
  workspaceOf(caller) {
    var _a3;
    const { confinement, revision = 0 } = caller;
    const policy = { revision, text: JSON.stringify({ ...confinement, mode: void 0 }), confinement };
    const workspace = (_a3 = this.workspaces.get(tempOf(caller))) != null ? _a3 : { policy, sandboxes: /* @__PURE__ */ new Map(), notices: [], locks: new Locks() };
    this.workspaces.set(tempOf(caller), workspace);
    if (revision >= workspace.policy.revision) workspace.policy = policy.text === workspace.policy.text ? { ...workspace.policy, revision } : policy;
    return workspace;
  }
  async ready(workspace, given, pathTargets, changed) {
    const { mode } = given.confinement;
    const programs = maskedPrograms(pathTargets != null ? pathTargets : {}, this.survey.masks);
    const mounts = { includeSockets: pathTargets !== void 0 };
    for (; ; ) {
      const policy = workspace.policy.confinement;
      const caller = { ...given, confinement: { ...policy, mode } };
      const existing = workspace.sandboxes.get(mode);
      const isKept = existing !== void 0 && await this.bringUpToDate(workspace, existing, caller, programs, mounts, changed);
      const start = () => this.start(workspace, caller, programs, mounts);
      const sandbox = isKept ? existing : await start().catch((error) => hasCode(error, "SANDBOX_FAILED") ? start() : Promise.reject(error));
      if (workspace.policy.confinement !== policy) continue;
      this.running.delete(sandbox);
      if (sandbox.alive) this.running.set(sandbox, monotonicMs());
      return sandbox;
    }
  }
  async bringUpToDate(workspace, sandbox, caller, programs, mounts, changed) {
    const { confinement } = caller;
    const evict = (why) => this.evict(workspace, sandbox, why).then(() => false);
    if (!sandbox.alive || sandbox.ended) return sandbox.end(false).then(() => false);
    const hasNewPolicy = confinement.grant !== sandbox.confinement.grant;
    if (hasNewPolicy && narrows(sandbox.confinement, confinement)) return evict("sandboxNarrowed");
    if (hasNewPolicy && needsRestart(sandbox.confinement, confinement)) return evict("sandboxRestarted");
    const newPrograms = programs.filter((folder) => !sandbox.programs.includes(folder));
    sandbox.needsPlan = sandbox.distroMounts.poll() || sandbox.needsPlan || isOutOfDate(sandbox.plan);
    if (sandbox.needsPlan || hasNewPolicy || newPrograms.length > 0) {
      await hungMountsBeside(confinement.grant.workspace);
      sandbox.plan = this.plan(caller, [...sandbox.programs, ...newPrograms]);
      sandbox.programs.push(...newPrograms);
      sandbox.needsPlan = false;
    }
    try {
      if (changed !== void 0 && sandbox.isReadyToChange(changed)) return true;
      await sandbox.catchUp();
      if (sandbox.prefersRestart && sandbox.unused) return await sandbox.end().then(() => false);
      await sandbox.updateMounts(mounts);
    } catch (error) {
      if (error instanceof MountFailure) return evict("sandboxRestarted");
      if (sandbox.alive) throw error;
    }
    return sandbox.alive && !sandbox.ended;
  }
  async start(workspace, caller, programs, mounts) {
    var _a3;
    const { store, plugins } = this.options;
    if (systemProgram("bwrap") === void 0) throw new PosixEnvError("SANDBOX_NOT_INSTALLED", { distro: distroName() });
    const hung2 = await hungMountsBeside(caller.confinement.grant.workspace);
    const folders = store.prepare(caller);
    const sandbox = new Sandbox(this.plan(caller, programs), folders, store.newTag());
    sandbox.programs = programs;
    await sandbox.start(() => plugins.flatMap((plugin) => {
      var _a4;
      return (_a4 = plugin(sandbox, caller)) != null ? _a4 : [];
    }), hung2);
    this.endIdle(LIMITS.idleSandboxes - 1);
    workspace.sandboxes.set(caller.confinement.mode, sandbox);
    this.running.set(sandbox, monotonicMs());
    void sandbox.outer.closed.then(() => this.forget(sandbox));
    (_a3 = this.patrol) != null ? _a3 : this.patrol = setInterval(() => this.inspect(), LIMITS.sandboxPatrolMs).unref();
    await sandbox.updateMounts(mounts).catch((error) => sandbox.end().then(() => Promise.reject(error)));
    return sandbox;
  }
  plan(caller, programs) {
    const { store, facts } = this.options;
    return planSandbox(caller.confinement, store.prepare(caller), this.surveyAnew(), programs, facts);
  }
  async evict(workspace, sandbox, why) {
    const processes = sandbox.alive && !sandbox.ended ? topProcesses(sandbox.supervisor.proc, sandbox.processes) : [];
    if (processes.length > 0) workspace.notices.push(notice(why, { processes: describeProcesses(processes) }));
    await sandbox.end(why !== "sandboxNarrowed");
    return processes;
  }
  inspect() {
    for (const [sandbox, used] of this.running) {
      if (!sandbox.empty) sandbox.patrol();
      else if (monotonicMs() - used > LIMITS.sandboxIdleMs) void this.endIfUnused(sandbox);
    }
  }
  endIdle(keep2) {
    const idle = [...this.running.keys()].filter((sandbox) => !sandbox.ended && sandbox.empty);
    for (const sandbox of idle.slice(0, Math.max(0, idle.length - keep2))) void this.endIfUnused(sandbox);
  }
  async endIfUnused(sandbox) {
    var _a3;
    const { locks } = (_a3 = this.workspaces.get(sandbox.folders.temp)) != null ? _a3 : {};
    await (locks == null ? void 0 : locks.hold(sandbox.confinement.mode, async () => sandbox.unused ? sandbox.end() : void 0));
  }
  forget(sandbox) {
    this.running.delete(sandbox);
    if (this.running.size > 0 || this.patrol === void 0) return;
    clearInterval(this.patrol);
    this.patrol = void 0;
  }
  surveyAnew() {
    const { facts, store, privateFolders } = this.options;
    return this.latestSurvey = surveyMasks(facts, [store.base, ...privateFolders()]);
  }
};
var import_node_fs62 = require("fs");
var import_node_path57 = require("path");
function sshPaths(text, keyword, home, base) {
  return [...text.matchAll(new RegExp(`^[ \\t\\uFEFF]*${keyword}[ \\t=]+(.*)`, "gim"))].flatMap(([, list]) => {
    var _a3;
    return (_a3 = list.match(/"[^"]*"|\S+/g)) != null ? _a3 : [];
  }).map((word) => import_node_path57.posix.resolve(base, word.replace(/"/g, "").replace(/^(?:~|%d|\$\{HOME\})(?=\/)/, () => home)));
}
function expand(pattern) {
  const [folder, name] = [import_node_path57.posix.dirname(pattern), import_node_path57.posix.basename(pattern)];
  if (!/[*?]/.test(pattern)) return [pattern];
  const matcher = new RegExp(`^${name.replace(/\W/g, (sign) => sign === "*" ? ".*" : sign === "?" ? "." : `\\${sign}`)}$`);
  return expand(folder).flatMap((parent) => namesIn(parent).filter((entry) => matcher.test(entry)).map((entry) => `${parent}/${entry}`));
}
function sshIncludes(home) {
  const files = /* @__PURE__ */ new Map([["/etc/ssh/ssh_config", "/etc/ssh"], [`${home}/.ssh/config`, `${home}/.ssh`]]);
  const isSmall = (path) => {
    var _a3;
    return ((_a3 = statOf(path)) == null ? void 0 : _a3.isFile()) === true && statOf(path).size < LIMITS.sshConfigBytes;
  };
  for (const [file, base] of files) {
    if (files.size > LIMITS.sshConfigFiles || !isSmall(file)) continue;
    for (const path of sshPaths(textOf(file), "include", home, base).flatMap(expand)) files.set(path, base);
  }
  const real = [...files.keys()].slice(0, LIMITS.sshConfigFiles).flatMap((file) => {
    var _a3;
    return (_a3 = realPathOf(file)) != null ? _a3 : [];
  });
  return [...new Set(real)].filter((path) => isSmall(path) && statOf(path).uid === 0 && textOf(path) !== "");
}
function sshConfigPlugin(home) {
  return (sandbox) => {
    if (isRoot()) return void 0;
    let mounts = [];
    let stamp;
    const stampNow = () => mounts.map(({ path }) => {
      var _a3;
      return (_a3 = statOf(path)) == null ? void 0 : _a3.ctimeMs;
    }).join();
    const copy = (path) => {
      const name = `ssh-${encodeURIComponent(path)}`;
      const copied = succeeds(() => (0, import_node_fs62.writeFileSync)(`${sandbox.control}/${name}`, (0, import_node_fs62.readFileSync)(path), { mode: 420 }));
      return copied ? [{ path, kind: "replaced", name }] : [];
    };
    const beforeCall = () => {
      if (stamp === stampNow()) return;
      mounts = sshIncludes(home).flatMap(copy);
      stamp = stampNow();
    };
    return { beforeCall, protectiveMounts: () => mounts };
  };
}
var PERL = `
$able = syscall(444, 0, 0, 1) >= 6;
@ARGV or exit !$able;
if ($able) {
  $scopes = pack 'Q3', 0, 0, 1;
  ($ruleset = syscall(444, $scopes, 24, 0)) >= 0 && syscall(446, $ruleset, 0) == 0 or die "Landlock: $!\\n";
}
exec { $ARGV[0] } @ARGV or die "$ARGV[0]: $!\\n"`;
var PYTHON = `
import ctypes, os, signal, struct, sys
call = ctypes.CDLL(None, use_errno=True).syscall
able = call(444, None, None, 1) >= 6
if not sys.argv[1:]: sys.exit(not able)
if able and call(446, call(444, struct.pack('3Q', 0, 0, 1), ctypes.c_long(24), 0), 0): sys.exit('Landlock: ' + os.strerror(ctypes.get_errno()))
for number in signal.SIGPIPE, signal.SIGXFSZ: signal.signal(number, signal.SIG_DFL)
os.environ.pop('LC_CTYPE', None)
os.execv(sys.argv[1], sys.argv[1:])`;
var LANDLOCK_LAUNCHERS = [["perl", "-e", PERL, "--"], ["python3", "-I", "-S", "-c", PYTHON]];
var import_node_crypto7 = require("crypto");
var import_node_fs63 = require("fs");
var MODES2 = { closed: 0, bound: 493, rebuilt: 448, mountPoint: 448, copy: 384 };
function shapeOf(standIn) {
  if (standIn.kind === "link") return `link to ${standIn.target}`;
  return standIn.kind === "copy" || "isFolder" in standIn && !standIn.isFolder ? "file" : "folder";
}
function contentOf3(standIn) {
  return standIn.kind === "copy" ? standIn.content : Buffer.alloc(0);
}
var StandIns = class {
  folder;
  written = /* @__PURE__ */ new Map();
  constructor(folder) {
    this.folder = folder;
  }
  write(layout) {
    const all = [...layout].flatMap(([top, standIns]) => {
      const hash = (0, import_node_crypto7.createHash)("sha256").update(shapeOf(standIns.get(top))).update(top).digest("hex");
      return [...standIns].map(([path, standIn]) => ({ path, standIn, name: `secret-${hash.slice(0, 16)}${path.slice(top.length)}` }));
    });
    const wanted = new Map(all.map(({ name, standIn }) => [name, standIn]));
    for (const [name, old] of [...this.written].reverse()) {
      const next = wanted.get(name);
      if (!wanted.has(name.split("/")[0]) || next !== void 0 && shapeOf(next) === shapeOf(old)) continue;
      const remove2 = shapeOf(old) === "folder" ? import_node_fs63.rmdirSync : import_node_fs63.unlinkSync;
      remove2(`${this.folder}/${name}`);
      this.written.delete(name);
    }
    for (const [name, standIn] of wanted) {
      this.update(`${this.folder}/${name}`, standIn, this.written.get(name));
      this.written.set(name, standIn);
    }
    return all;
  }
  update(path, standIn, old) {
    if ((old == null ? void 0 : old.kind) === standIn.kind && contentOf3(old).equals(contentOf3(standIn))) return;
    if (standIn.kind === "link") return (0, import_node_fs63.symlinkSync)(standIn.target, path);
    if (shapeOf(standIn) === "file") {
      if (old !== void 0) (0, import_node_fs63.chmodSync)(path, MODES2.copy);
      (0, import_node_fs63.writeFileSync)(path, contentOf3(standIn));
    } else if (old === void 0) (0, import_node_fs63.mkdirSync)(path);
    (0, import_node_fs63.chmodSync)(path, MODES2[standIn.kind]);
  }
};
var SecretMounts = class {
  sandbox;
  secrets;
  standIns;
  hiding;
  asked = 0;
  answered = 0;
  replaced = [];
  bound = [];
  constructor(sandbox, secrets) {
    this.sandbox = sandbox;
    this.secrets = secrets;
    this.standIns = new StandIns(sandbox.control);
  }
  async beforeCall() {
    const { mode, grant } = this.sandbox.confinement;
    const turn = ++this.asked;
    const hiding = await this.secrets.hiding(grant);
    if (turn < this.answered || !this.sandbox.alive) return;
    this.answered = turn;
    if (hiding === this.hiding) return;
    const written = this.standIns.write(hiding.layout);
    this.hiding = hiding;
    this.replaced = written.filter(({ path, standIn }) => hiding.layout.has(path) || standIn.kind === "rebuilt" && grant.roots.includes(path)).map(({ path, name }) => ({ path, kind: "replaced", name }));
    const folded = { ...grant, roots: grant.roots.map(hiding.fold), pinned: grant.pinned.map(hiding.fold) };
    const isWritable = (path) => mode === "workspace-write" && isInsideAny(grant.roots, path) && !isPinned(folded, hiding.fold(path));
    this.bound = written.filter(({ standIn }) => standIn.kind === "bound").map(({ path }) => ({ path, source: path, writable: isWritable(path), onTop: true }));
  }
  patrol() {
    return this.beforeCall();
  }
  binds() {
    return this.bound;
  }
  protectiveMounts() {
    return this.replaced;
  }
  hiddenRefusal(path) {
    var _a3;
    return ((_a3 = this.hiding) == null ? void 0 : _a3.closes(path)) ? hiddenRefusal(path, this.hiding.at(path)) : void 0;
  }
  missingSecret(line) {
    var _a3;
    const path = (_a3 = this.hiding) == null ? void 0 : _a3.wantedBy(line);
    return path === void 0 ? void 0 : hiddenRefusal(path, { origin: "default", grant: path });
  }
  remedy(path, { stderr }) {
    var _a3, _b;
    const isStandIn = ((_a3 = this.hiding) == null ? void 0 : _a3.at(path)) !== void 0 || ((_b = this.hiding) == null ? void 0 : _b.isInRebuiltFolder(path)) && !/mkdir|directory/i.test(stderr);
    return isStandIn ? { text: notice("remedyBesideSecret", {}) } : void 0;
  }
  launcher() {
    for (const [name, ...args] of LANDLOCK_LAUNCHERS) {
      const program = systemProgram(name);
      if (program !== void 0) return [program, ...args];
    }
    return [];
  }
};
function secretsPlugin(secrets) {
  return (sandbox) => new SecretMounts(sandbox, secrets);
}
var import_node_path63 = require("path");
var import_node_path60 = require("path");
var import_node_path59 = require("path");
var import_node_path58 = require("path");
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
    const isLetter = (point) => /^[a-z]$/.test(import_node_path58.posix.relative(automount, point));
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
  spellings;
  constructor(context, secrets, { roots, spellings }) {
    this.spellings = spellings;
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
    for (let folder = path; folder !== "/"; folder = import_node_path59.posix.dirname(folder)) {
      const standIn = [...this.layout.values()].map((standIns) => standIns.get(folder)).find(Boolean);
      if (standIn !== void 0) return standIn.kind !== "bound";
    }
    return false;
  }
  async visit(path, entry, standIns) {
    const standIn = await this.standInFor(path, entry);
    standIns.set(path, standIn);
    if (standIn.kind !== "rebuilt") return;
    await this.visitEntries(path, standIns);
    this.appendLines(path, standIns);
  }
  namesToward(folder, paths) {
    return paths.flatMap((path) => {
      var _a3, _b;
      return (_b = (_a3 = this.context.drives.below(folder, path)) == null ? void 0 : _a3[0]) != null ? _b : [];
    });
  }
  async visitEntries(folder, standIns) {
    var _a3;
    const { files, drives } = this.context;
    const listed = (_a3 = await files.names(folder)) != null ? _a3 : [];
    const toRoots = this.namesToward(folder, this.roots);
    const toSecrets = this.namesToward(folder, this.secrets.map(({ path }) => path)).filter((name) => listed.includes(name));
    const names = [.../* @__PURE__ */ new Set([...toRoots, ...toSecrets, ...listed])].slice(0, LIMITS.rebuiltFolderEntries);
    const entries = await Promise.all(names.map((name) => files.entry(`${folder}/${name}`)));
    for (const [at, name] of names.entries()) {
      const entry = entries[at];
      if (entry) await this.visit(`${folder}/${name}`, entry, standIns);
      else if (toRoots.includes(name)) this.leadToRoots(`${folder}/${name}`, standIns);
    }
    for (const spelling of this.namesToward(folder, this.spellings)) {
      const target = names.find(nameMatcher(spelling, drives.holding(folder) !== void 0));
      if (target !== void 0 && !names.includes(spelling)) standIns.set(`${folder}/${spelling}`, { kind: "link", target });
    }
  }
  appendLines(folder, standIns) {
    var _a3, _b, _c;
    for (const [name, line] of Object.entries((_b = (_a3 = this.secrets.find(({ path }) => path === folder)) == null ? void 0 : _a3.appended) != null ? _b : {})) {
      const original = (_c = standIns.get(`${folder}/${name}`)) != null ? _c : { kind: "copy", content: Buffer.alloc(0) };
      if (original.kind !== "copy") continue;
      standIns.set(`${folder}/${name}`, { kind: "copy", content: Buffer.concat([original.content, Buffer.from(`
${line}
`)]) });
    }
  }
  leadToRoots(path, standIns) {
    standIns.set(path, { kind: "mountPoint" });
    for (const name of this.namesToward(path, this.roots)) this.leadToRoots(`${path}/${name}`, standIns);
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
    return content ? { kind: "copy", content } : { kind: "bound", isFolder };
  }
};
function planLayout2(context, secrets, places) {
  return new Planner(context, secrets, places).plan();
}
var WINDOWS_ALIAS = /~\d|[. ]$/;
var Hiding = class {
  layout;
  unsearched;
  drives;
  secrets;
  existing;
  standIns = /* @__PURE__ */ new Map();
  folded;
  foldedSet;
  constructor({ drives, files }, secrets, existing, layout) {
    this.layout = layout;
    this.unsearched = [...files.unresponsive];
    this.drives = drives;
    this.secrets = secrets;
    this.existing = existing;
    this.folded = secrets.map(({ path }) => `${drives.fold(path)}/`);
    this.foldedSet = new Set(this.folded);
    for (const standIns of layout.values()) {
      for (const [path, standIn] of standIns) if (!this.standIns.has(drives.fold(path))) this.standIns.set(drives.fold(path), standIn);
    }
  }
  fold = (path) => this.drives.fold(path);
  at(path) {
    var _a3, _b;
    const { drives } = this;
    const folded = drives.fold(path);
    const holders = this.holdersOf(folded).filter((secret2) => visibility(secret2, path, drives) !== "open");
    const secret = (_a3 = holders.find(({ copy }) => !copy)) != null ? _a3 : holders[0];
    if (secret === void 0) return this.hasAlias(path) ? { origin: "default", grant: path, partly: false } : void 0;
    const kind = (_b = this.standIns.get(folded)) == null ? void 0 : _b.kind;
    if (kind === "link") return void 0;
    const grant = secret.open.length > 0 ? path : secret.path;
    return { origin: secret.origin, grant, copy: secret.isEmptied ? void 0 : secret.copy, partly: kind === "rebuilt" };
  }
  closes(path) {
    const concealed = this.at(path);
    return concealed !== void 0 && !concealed.partly && concealed.copy === void 0;
  }
  isInRebuiltFolder(path) {
    const kindOf = (other) => {
      var _a3;
      return (_a3 = this.standIns.get(this.drives.fold(other))) == null ? void 0 : _a3.kind;
    };
    return kindOf(import_node_path60.posix.dirname(path)) === "rebuilt" && kindOf(path) !== "bound";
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
  holdersOf(folded) {
    const path = `${folded}/`;
    for (let end = path.indexOf("/", 1); end > 0; end = path.indexOf("/", end + 1)) {
      if (this.foldedSet.has(path.slice(0, end + 1))) return this.secrets.filter((_, at) => path.startsWith(this.folded[at]));
    }
    return [];
  }
  hasAlias(path) {
    var _a3;
    if (this.drives.holding(path) === void 0) return false;
    const [folded, folder] = [this.drives.fold(path), import_node_path60.posix.dirname(path)];
    if (this.standIns.has(folded)) return false;
    return ((_a3 = this.standIns.get(this.drives.fold(folder))) == null ? void 0 : _a3.kind) === "rebuilt" ? WINDOWS_ALIAS.test(import_node_path60.posix.basename(path)) : this.hasAlias(folder);
  }
};
var SECRETS = { credentials: ["$DSH_HOME/.credentials.yaml*", "$DSH_HOME/.env", "~/.dsh/.credentials.yaml*", "~/.dsh/.env"], secrets: [{ id: "ssh", hidden: [".ssh"], public: ["*.pub", "*/*.pub", "known_hosts*", "authorized_keys*", "*allowed_signers*", "config", "config.d", "conf.d", "*.conf", "*.config"], failures: ["permission denied \\(publickey", "no private key found for public key"] }, { id: "gpg", hidden: [".gnupg"], public: ["pubring.kbx", "pubring.gpg", "public-keys.d", "trustedkeys.*", "trustdb.gpg", "tofu.db", "trustlist.txt", "*.conf"], appended: { "gpg.conf": "no-auto-check-trustdb" }, failures: ["gpg: .*no secret key"] }, { id: "keys", hidden: ["*.pem", "*.ppk", "*.p12", "*.pfx", "*.key", "*.kdbx", "*.jks", "id_dsa", "id_rsa", "id_ecdsa", "id_ed25519", ".config/age", ".config/sops/age", ".minisign", ".sigstore/keys", ".step/secrets", ".config/solana/id.json", ".ethereum/keystore", ".foundry/keystores", ".electrum/wallets", ".bitcoin/wallet*", ".local/share/mkcert/rootCA-key.pem"], public: ["*.pub"] }, { id: "passwords", hidden: [".password-store", ".local/share/gopass", ".local/share/keyrings", ".local/share/python_keyring", ".local/share/kwalletd", ".config/op", ".op", ".config/Bitwarden*", ".vault-token", ".doppler", ".secrets", ".tsh", ".msmtprc", ".mbsyncrc", ".fetchmailrc"], mixed: [".env", ".env.*", ".Renviron", ".pam_environment", ".config/environment.d/*.conf", ".config/fish/fish_variables"] }, { id: "mise", mixed: [".config/mise/config.toml", ".config/mise/conf.d/*.toml"] }, { id: "history", hidden: [".*_history", ".zhistory", ".histfile", ".local/share/fish/fish_history", ".local/share/atuin"] }, { id: "git", hidden: [".git-credentials*", ".config/git/credentials", "_netrc", ".authinfo", ".gcm"], mixed: [".gitconfig*", ".config/git/config*", ".hgrc"], failures: ["could not read (username|password) for '", "authentication failed for"] }, { id: "gh", emptied: [".config/gh/hosts.yml"], failures: ["gh auth login", "no oauth token"] }, { id: "forges", hidden: [".config/glab-cli", ".config/hub", ".config/tea", ".subversion/auth"], failures: ["glab auth login"] }, { id: "aws", hidden: [".aws", ".s3cfg", ".boto", ".passwd-s3fs"], public: ["config"], mixed: [".aws/config"], failures: ["unable to locate credentials", "could not load credentials from any providers", "no valid credential sources"] }, { id: "gcloud", hidden: [".config/gcloud", ".gsutil", ".config/configstore/firebase-tools.json"], failures: ["default credentials were not found", "could not (find|load the) default credentials", "gcloud auth login"] }, { id: "azure", hidden: [".azure", ".azd", ".IdentityService"], failures: ["run .az login"] }, { id: "clouds", hidden: [".oci", ".aliyun", ".alibabacloud", ".ossutilconfig", ".tccli", ".tencentcloud", ".cos.yaml", ".hcloud", ".obsutilconfig", ".volcengine", ".qshell", ".config/yandex-cloud", ".bluemix", ".mc/config.json", ".config/doctl", ".config/hcloud", ".config/scw", ".config/linode-cli", ".config/openstack", ".config/rclone", ".config/netlify/config.json", ".config/.wrangler/config", ".wrangler/config", ".cloudflared", ".fly/config.yml", ".railway/config.json", ".supabase/access-token", ".local/share/com.vercel.cli/auth.json", ".config/stripe", ".config/ngrok", ".ngrok2", ".modal.toml", ".circleci/cli.yml", ".jfrog/jfrog-cli.conf*", ".databrickscfg", ".pulumi/credentials.json"], mixed: [".terraformrc", ".sentryclirc", ".ansible/galaxy_token"], emptied: [".terraform.d/credentials.tfrc.json"] }, { id: "docker", hidden: [".docker/machine", ".docker/contexts/tls", ".docker/trust/private", ".docker/*key.pem", ".dockercfg"], mixed: [".docker/config.json", ".config/containers/auth.json", ".config/helm/registry/config.json"] }, { id: "kubernetes", hidden: [".kube", ".minikube/profiles", ".minikube/*.key", ".minikube/certs", ".minikube/machines/*/id_rsa", ".config/argocd", ".talos"] }, { id: "databases", hidden: [".pgpass", ".postgresql/postgresql.key", ".mylogin.cnf", ".mongodb", ".dbshell", ".rediscli_auth", ".snowsql/config", ".snowflake", ".influxdbv2/configs", ".sqlcmd/sqlconfig", ".cassandra/credentials", ".dbt/profiles.yml", ".duckdb/stored_secrets", ".local/share/DBeaverData"], mixed: [".my.cnf", ".pg_service.conf", ".odbc.ini"], failures: ["fe_sendauth: no password supplied"] }, { id: "npm", mixed: [".npmrc*", ".npmrcs/*", ".config/pnpm/rc", ".config/pnpm/auth.ini", ".yarnrc", ".bunfig.toml", ".config/.bunfig.toml"], failures: ["\\b(ENEEDAUTH|E401|ERR_PNPM_FETCH_401)\\b", "^error: GET \\S+ - 401"] }, { id: "yarn", mixed: [".yarnrc.yml"], failures: ["\\bYN00(33|41)\\b"] }, { id: "pip", mixed: [".config/pip/pip.conf", ".pip/pip.conf"], failures: ["^User for \\S+:"] }, { id: "uv", hidden: [".local/share/uv/credentials/credentials.toml"], mixed: [".config/uv/uv.toml"], failures: ["lack of valid authentication credentials"] }, { id: "poetry", emptied: [".config/pypoetry/auth.toml"], failures: ["authorization error accessing"] }, { id: "conda", hidden: [".conda/tokens"], mixed: [".condarc"], failures: ["^(CondaHTTPError|UnavailableInvalidChannel): HTTP 401"] }, { id: "pixi", emptied: [".rattler/credentials.json"], failures: ["status client error \\(401"] }, { id: "cargo", hidden: [".cargo/credentials*"], mixed: [".cargo/config.toml"], failures: ["(no token found|token rejected) for `"] }, { id: "maven", mixed: [".m2/settings.xml"], failures: ["could not transfer .*\\b401\\b"] }, { id: "gradle", mixed: [".gradle/gradle.properties"], failures: ["received status code 401 from server"] }, { id: "nuget", mixed: [".nuget/NuGet/NuGet.Config", ".config/NuGet/NuGet.Config"], failures: ["does not indicate success: 401"] }, { id: "bundler", mixed: [".bundle/config"], failures: ["^authentication is required for \\S+\\.$"] }, { id: "helm", mixed: [".config/helm/repositories.yaml"], failures: ["failed to fetch \\S+ : 401"] }, { id: "packages", hidden: [".pypirc", ".gem/credentials", ".local/share/gem/credentials", ".m2/settings-security.xml", ".sbt/.credentials", ".ivy2/.credentials", ".hex/hex.config", ".config/dart/pub-credentials.json", ".config/dart/pub-tokens.json"], mixed: [".config/pdm/config.toml", ".gemrc", ".config/go/env"], emptied: [".config/composer/auth.json", ".composer/auth.json"] }, { id: "netrc", emptied: [".netrc*"], failures: ["could not read username for '", "^User for \\S+:", "lack of valid authentication credentials", "^curl: .*returned error: 401"] }, { id: "huggingface", emptied: [".cache/huggingface/token", ".cache/huggingface/stored_tokens"], failures: ["GatedRepoError", "LocalTokenNotFoundError", "(hf auth|huggingface-cli) login"] }, { id: "models", hidden: [".huggingface/token", ".kaggle", ".config/kaggle", ".ollama/id_ed25519"] }, { id: "agents", hidden: [".claude/.credentials.json", ".claude/backups", ".claude.json*", ".codex/auth.json", ".codex/.credentials.json", ".gemini/oauth_creds.json", ".gemini/.env", ".gemini/mcp-oauth-tokens*", ".qwen/oauth_creds.json", ".qwen/.env", ".copilot", ".config/github-copilot", ".config/cursor/auth.json", ".cursor/mcp.json", ".local/share/opencode/auth.json", ".local/share/amp/secrets.json", ".config/goose/secrets.yaml", ".cline/data/secrets.json", ".continue/.env", ".codeium/config.json", ".codeium/windsurf/mcp_config.json", ".claude-code-router/config.json", ".iflow/oauth_creds.json", ".kimi/credentials", ".mcp-auth", ".config/io.datasette.llm/keys.json", ".config/Code/User/globalStorage", ".config/Cursor/User/globalStorage"], mixed: [".claude/settings.json", ".codex/config.toml", ".gemini/settings.json", ".qwen/settings.json", ".iflow/settings.json", ".config/opencode/opencode.json*", ".aider.conf.yml", ".continue/config.*"] }, { id: "browsers", hidden: [".mozilla", ".config/mozilla", ".thunderbird", ".librewolf", ".zen", ".config/google-chrome*/Default", ".config/google-chrome*/Profile *", ".config/chromium/Default", ".config/chromium/Profile *", ".config/microsoft-edge*", ".config/BraveSoftware", ".config/vivaldi", ".config/opera", "snap/firefox/common/.mozilla", "snap/chromium/common/chromium", ".var/app/org.mozilla.firefox", ".var/app/com.google.Chrome", ".var/app/org.chromium.Chromium", ".var/app/com.brave.Browser"] }, { id: "windows", hidden: ["AppData"], public: ["Local/Temp", "Local/Programs", "Local/Microsoft/WindowsApps", "Roaming/npm"] }], movedBy: { XDG_CONFIG_HOME: ".config", XDG_DATA_HOME: ".local/share", XDG_CACHE_HOME: ".cache", GNUPGHOME: ".gnupg", SOPS_AGE_KEY_FILE: ".config/sops/age", PASSWORD_STORE_DIR: ".password-store", HISTFILE: ".histfile", NETRC: ".netrc*", GIT_CONFIG_GLOBAL: ".gitconfig*", GH_CONFIG_DIR: ".config/gh", GLAB_CONFIG_DIR: ".config/glab-cli", AWS_SHARED_CREDENTIALS_FILE: ".aws", CLOUDSDK_CONFIG: ".config/gcloud", GOOGLE_APPLICATION_CREDENTIALS: ".config/gcloud", AZURE_CONFIG_DIR: ".azure", RCLONE_CONFIG: ".config/rclone", TF_CLI_CONFIG_FILE: ".terraformrc", DOCKER_CONFIG: ".docker", KUBECONFIG: ".kube", PGPASSFILE: ".pgpass", NPM_CONFIG_USERCONFIG: ".npmrc*", PIP_CONFIG_FILE: ".pip/pip.conf", CARGO_HOME: ".cargo", GRADLE_USER_HOME: ".gradle", COMPOSER_HOME: ".composer", HF_HOME: ".cache/huggingface", CLAUDE_CONFIG_DIR: ".claude", CODEX_HOME: ".codex" }, secretSettings: ["token", "pass(?:word|wd|phrase)?", "pwd", "secret", "auth(?:ident|orization)?", "credentials?", "extraheader", "(?<!signing)key", "BUNDLE_(?!(?:BUILD|GEM|LOCAL|MIRROR)__)\\w+__\\w+"] };
var SECRET_LIST = SECRETS;
var HAS_COMMENTS = /\.(?:ya?ml|toml)$|netrc/;
function emptiedCopy(pattern, path) {
  if (pattern.endsWith(".json")) return Buffer.from("{}\n");
  return Buffer.from(HAS_COMMENTS.test(pattern) ? `# ${notice("emptiedFile", { grant: commandWord(path) })}
` : "");
}
var import_node_path61 = require("path");
async function glob(context, folder, [first, ...rest], links = 0) {
  var _a3, _b;
  if (first === void 0) return [folder];
  if (first === "..") return glob(context, import_node_path61.posix.dirname(folder), rest, links);
  const { files, drives } = context;
  const names = (_b = (_a3 = await files.names(folder)) == null ? void 0 : _a3.filter(nameMatcher(first, drives.holding(folder) !== void 0))) != null ? _b : [first];
  const found2 = [];
  for (const path of names.map((name) => import_node_path61.posix.join(folder, name))) {
    const entry = await files.entry(path);
    if ((entry == null ? void 0 : entry.type) === "link" && links < MAX_LINKS) found2.push(...await glob(context, entry.target.startsWith("/") ? "/" : folder, [...segmentsOf(entry.target), ...rest], links + 1));
    else if ((entry == null ? void 0 : entry.type) === "folder") found2.push(...await glob(context, path, rest, links));
    else if (((entry == null ? void 0 : entry.type) === "file" || (entry == null ? void 0 : entry.type) === "socket") && rest.length === 0) found2.push(path);
  }
  return found2;
}
async function globAll(context, folder, patterns = []) {
  const found2 = [];
  for (const pattern of patterns) found2.push(...await glob(context, folder, segmentsOf(pattern)));
  return found2;
}
var NAME = `(?:${SECRET_LIST.secretSettings.join("|") || "(?!)"})`;
var QUOTED2 = String.raw`"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'[^'\n]*'`;
var BARE2 = String.raw`(?:\\\r?\n|[^\r\n])+`;
var VARIABLE2 = String.raw`(?:KEY|PASSWORD|SECRET|TOKEN)[A-Z\d_]{0,64}`;
var NOT_STRUCTURE = String.raw`(?<!"[ \t]*:[ \t]*)(?!\s|[{[][\s"'\]}])`;
var SETTING = new RegExp(String.raw`(${NAME}(?:["']?[ \t]*[=:][ \t]*|" (?=")))(${QUOTED2}|${NOT_STRUCTURE}${BARE2})`, "gi");
var VARIABLE_SETTING = new RegExp(String.raw`(${VARIABLE2}["']?[ \t]*[=:][ \t]*)(${QUOTED2}|${NOT_STRUCTURE}${BARE2})`, "g");
var BLOCK = new RegExp(String.raw`^(?=( *))(\1[\w"'-]{0,64}${NAME}["']?:) *[|>][-+\d]*(?:\r?\n\1 [^\r\n]*)+`, "gim");
var PRIVATE_KEY = /()(-----BEGIN [A-Z ]{0,32}PRIVATE KEY[A-Z ]{0,8}-----[^]*?(?:-----END [A-Z ]+-----|$))/g;
var PROPERTY = new RegExp(String.raw`(${NAME}</name>\s*<value>)([^<]+)`, "gi");
var ELEMENT = new RegExp(String.raw`(<[\w.-]*${NAME}>)(<!\[CDATA\[[^]*?\]\]>|[^<]+)(?=</)`, "gi");
var ATTRIBUTE = new RegExp(String.raw`(key="[^"]*${NAME}"\s+value=|(?<=<apikeys>(?:(?!</apikeys>)[^]){0,4000})value=)("[^"]*")`, "gi");
var NUGET_LOGINS = /<packageSourceCredentials>[^]*?<\/packageSourceCredentials>/i;
var LOGIN = /(https?:\/\/|\w:\/\/(?=[^\s/@"']*:))([^\s/"'<>]+@)/gi;
var CHANNEL_TOKEN = /(:\/\/[^\s/]+)(\/t\/[\w-]+)(?=\/)/g;
var BEARER = /(\bBearer )([\w.~+/=-]+)/g;
var HARMLESS = /^["']?(?:true|false|null|%[A-Z_][A-Z\d_]*%|\$\{?(?:env\.)?[A-Z_][A-Z\d_]*[?-]?\}?|(?:~|\/(?:home|etc|usr|opt|mnt|var))\/\S*)["']?[\s,@]*$/;
function withoutValue(whole, start, value) {
  if (HARMLESS.test(value)) return whole;
  if (/^(["'])[^]*\1$/.test(value)) return start + value[0].repeat(2);
  const parts = value.replace(/\\[^]/g, "").split('"');
  if (parts.length % 2 === 0) return `${start}"${/^[ \t,\]}]*/.exec(parts.pop())[0]}`;
  return /:[ \t]+$/.test(start) ? `${start}""` : start;
}
function withoutEmptyLogins(text) {
  return text.replace(NUGET_LOGINS, (logins) => /Password"\s+value=""/i.test(logins) ? "" : logins);
}
function redact(content) {
  const text = content.toString("latin1");
  if (/\0|^\s*[\w.+/-]{4,}\s*$/.test(text)) return void 0;
  const isXml = /^\W{0,4}\s*</.test(text);
  const patterns = [PRIVATE_KEY, LOGIN, CHANNEL_TOKEN, BEARER, ...isXml ? [ELEMENT, PROPERTY, ATTRIBUTE] : [SETTING, VARIABLE_SETTING]];
  const redacted = patterns.reduce((rest, pattern) => rest.replace(pattern, withoutValue), text.replace(BLOCK, '$2 ""'));
  return Buffer.from(withoutEmptyLogins(redacted), "latin1");
}
var LITERAL = String.raw`'[^'\n]{6,}'|"[^"$\x60\\\n]{6,}"|[^\s"'$\x60\\;&|<>()]{6,}`;
var EXPORT = new RegExp(String.raw`(?<![\w$-])((?=[A-Z_])[A-Z\d_]{0,64}${VARIABLE2})(=|(?<=\bset(?: +-[\w-]+)* +\w+) +)(${LITERAL})(?![^\s;&|)"'])`, "gi");
var IN_CAPITALS = new RegExp(VARIABLE2);
var EXPORTING = /\b(?:export|(?:declare|typeset|set)(?: +-\w+)* +-\w*x\w*) [^\n;]*$/;
var LOOKED_BACK = 512;
function redactExports(content) {
  function withoutToken(whole, name, sign, value, at, text) {
    const isVariable = IN_CAPITALS.test(name) || EXPORTING.test(text.slice(Math.max(0, at - LOOKED_BACK), at));
    if (!isVariable || HARMLESS.test(value) || name.startsWith("GIT_CONFIG_KEY_")) return whole;
    return name + sign + (sign === "=" ? `\${${name}-}` : `$${name}`);
  }
  return Buffer.from(content.toString("latin1").replace(EXPORT, withoutToken), "latin1");
}
var MISE_VARIABLE = new RegExp(String.raw`^([ \t]*([A-Z\d_]{0,64}${VARIABLE2})[ \t]*=[ \t]*)(?:""|'')`, "gm");
function keepMiseVariables(copy) {
  return Buffer.from(copy.toString("latin1").replace(MISE_VARIABLE, `$1"{{ get_env(name='$2', default='') }}"`), "latin1");
}
async function namedBySsh(context, home, folder) {
  var _a3;
  const { files, drives } = context;
  const configs = new Set(await glob(context, folder, ["config"]));
  const [included, keys] = [[], []];
  for (const config of configs) {
    const text = String((_a3 = await files.content(config)) != null ? _a3 : "");
    const patterns = sshPaths(text, "include", home, `${home}/.ssh`);
    included.push(...patterns);
    keys.push(...sshPaths(text, "identityfile", home, `${home}/.ssh`).filter((path) => !path.endsWith(".pub")));
    for (const other of await globAll(context, "/", patterns)) if (configs.size < LIMITS.sshConfigFiles) configs.add(other);
  }
  const includes = included.map((path) => {
    var _a4;
    return (_a4 = drives.below(`${home}/.ssh`, path)) != null ? _a4 : [];
  });
  return { includes: includes.filter((names) => names.length > 0 && !nameMatcher(names[0], false)("id_rsa")), keys: (await globAll(context, "/", keys)).filter((path) => !drives.below(folder, path)) };
}
async function linkedFrom(context, secret) {
  var _a3, _b, _c, _d;
  const { files, drives } = context;
  if (((_a3 = await files.entry(secret.path)) == null ? void 0 : _a3.type) !== "folder") return [];
  const targets = [];
  for (const name of (_b = await files.names(secret.path)) != null ? _b : []) {
    const open2 = secret.open.filter(([first]) => first === void 0 || nameMatcher(first, false)(name)).map((names) => names.slice(1));
    if (open2.some((names) => names.length === 0) || ((_c = await files.entry(`${secret.path}/${name}`)) == null ? void 0 : _c.type) !== "link") continue;
    for (const path of await glob(context, secret.path, [name])) {
      const type = (_d = await files.entry(path)) == null ? void 0 : _d.type;
      if (!drives.below(secret.path, path) && type !== "socket") targets.push({ path, open: type === "folder" ? open2 : [] });
    }
  }
  return targets;
}
var NOT_A_PROFILE = /\/(?:public|default|programdata)$/i;
function movesOf(assigned, home) {
  var _a3;
  return Object.entries((_a3 = SECRET_LIST.movedBy) != null ? _a3 : {}).flatMap(([name, from]) => {
    var _a4;
    return ((_a4 = assigned.get(name)) != null ? _a4 : []).flatMap((to) => isInside(`${home}/${from}`, to) ? [] : { from, to });
  });
}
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
    const { files, assigned } = await this.context.startup();
    const moves = movesOf(assigned, this.context.facts.home);
    for (const [index, path] of (await this.homes()).entries()) {
      const home = { path, hasTools: index === 0, moves: index === 0 ? moves : [] };
      for (const listed of SECRET_LIST.secrets) found2.push(...await this.inHome(home, listed));
    }
    if (!this.policy.showsStartupFiles) found2.push(...await this.inStartupFiles(files));
    return found2.map((secret) => this.withRevealed(secret));
  }
  async named(patterns, origin) {
    const paths = [...await globAll(this.context, "/", patterns), ...patterns.map((pattern) => pattern.replace(/\*$/, ""))];
    const distinct2 = paths.filter((path, at) => paths.findIndex((other) => this.context.drives.fold(other) === this.context.drives.fold(path)) === at);
    return distinct2.map((path) => ({ path, origin, open: [] }));
  }
  async homes() {
    const { facts, files } = this.context;
    const { windowsHome } = this.policy;
    const profiles = await globAll(this.context, "/", [`${facts.automount}/c/Users/*`, ...windowsHome === void 0 ? [] : [windowsHome]]);
    const homes = await globAll(this.context, "/", [facts.home]);
    for (const profile of profiles) if (!NOT_A_PROFILE.test(profile) && await files.names(profile)) homes.push(profile);
    return [...new Set(homes)];
  }
  async inHome(home, listed) {
    var _a3, _b, _c;
    const { failures = [], public: readable = [] } = listed;
    const common = { origin: "default", open: [], failure: home.hasTools && failures.length > 0 ? new RegExp(failures.join("|"), "i") : void 0 };
    const secrets = [];
    for (const path of await this.findListed(home, listed.hidden)) {
      if (await this.isCertificate(path)) continue;
      const ssh = listed.id === "ssh" ? await namedBySsh(this.context, home.path, path) : { includes: [], keys: [] };
      const secret = { ...common, path, appended: listed.appended, open: [...readable.map(segmentsOf), ...ssh.includes] };
      const beside = [...ssh.keys.map((key) => ({ path: key })), ...await linkedFrom(this.context, this.withRevealed(secret))];
      secrets.push(secret, ...beside.map((other) => ({ ...common, ...other })));
    }
    for (const pattern of (_a3 = listed.emptied) != null ? _a3 : []) {
      for (const path of await this.findListed(home, [pattern])) {
        const isRead = home.hasTools && ((_b = await this.context.files.entry(path)) == null ? void 0 : _b.type) === "file";
        secrets.push({ ...common, path, copy: isRead ? emptiedCopy(pattern, path) : void 0, isEmptied: true });
      }
    }
    for (const path of await this.findListed(home, listed.mixed)) {
      if (((_c = await this.context.files.entry(path)) == null ? void 0 : _c.type) !== "file") continue;
      const content = await this.context.files.content(path);
      const copy = content && redact(content);
      if (copy == null ? void 0 : copy.equals(content)) continue;
      secrets.push({ ...common, path, copy: copy && listed.id === "mise" ? keepMiseVariables(copy) : copy });
    }
    return secrets.filter(({ path }) => ![home.path, "/tmp", ...PATHS.packaged].some((needed) => isInside(path, needed)));
  }
  async findListed({ path, moves }, patterns = []) {
    const moved = patterns.flatMap((pattern) => moves.flatMap(({ from, to }) => isInside(from, pattern) ? to + pattern.slice(from.length) : []));
    return [.../* @__PURE__ */ new Set([...await globAll(this.context, path, patterns), ...await globAll(this.context, "/", moved)])];
  }
  async inStartupFiles(named) {
    var _a3;
    const { facts, files } = this.context;
    const secrets = [];
    const own = named.filter((file) => isInside(facts.home, file));
    const patterns = own.flatMap((file) => [file, `${file}.*`, `${file}~`]);
    for (const path of new Set(await globAll(this.context, "/", patterns))) {
      const type = (_a3 = await files.entry(path)) == null ? void 0 : _a3.type;
      if (type === "folder") await files.names(path);
      const content = type === "file" ? await files.content(path) : void 0;
      const copy = content && redactExports(content);
      if (copy && !copy.equals(content)) secrets.push({ path, origin: "default", open: [], copy, isStartupFile: true });
    }
    return secrets;
  }
  withRevealed(secret) {
    const { drives } = this.context;
    const { revealed = [] } = this.policy;
    if (secret.origin === "credentials") return secret;
    const isWhole = secret.origin === "default" && revealed.some((path) => drives.below(path, secret.path));
    return withOpen(secret, isWhole ? [secret.path] : revealed, drives);
  }
  async isCertificate(path) {
    const text = path.endsWith(".pem") ? String(await this.context.files.content(path)) : "";
    return /BEGIN (?:CERTIFICATE|PUBLIC KEY)/.test(text) && !text.includes("PRIVATE KEY");
  }
};
function withOpen(secret, paths, drives) {
  const inside = paths.map((path) => drives.below(secret.path, path)).filter((names) => names !== void 0);
  return { ...secret, open: [...secret.open, ...inside] };
}
function findSecrets(context, policy) {
  return new Search(context, policy).all();
}
function hiddenFrom(found2, opened, { facts, mounts, drives }) {
  const secrets = found2.filter(({ path, isStartupFile }) => !isStartupFile || !isInsideAny(opened, path)).map((secret) => secret.origin === "default" ? withOpen(secret, opened, drives) : secret).filter(({ open: open2 }) => open2.every((names) => names.length > 0));
  const masks = PATHS.masked.map((template) => fillPlaceholders(template, facts));
  const isShown = (path) => !isInsideAny(masks, path) || isInsideAny(opened, path);
  const aliases = secrets.flatMap((secret) => aliasesOf(secret.path, mounts).flatMap((path) => path !== secret.path && isShown(path) ? { ...secret, path } : []));
  return [...secrets, ...aliases];
}
var import_node_fs64 = require("fs");
var import_node_path62 = require("path");
var TICK_MS2 = 20;
function stampFrom(inode, changedMs) {
  return Math.abs(Date.now() - changedMs) < TICK_MS2 ? void 0 : `${inode}:${changedMs}`;
}
function localStamp(path) {
  try {
    const { ino, ctimeMs } = (0, import_node_fs64.statSync)(path);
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
  return { type: stats.isDirectory() ? "folder" : stats.isFile() ? "file" : stats.isSocket() ? "socket" : "other" };
}
async function readSmallFile2(disk, path) {
  const fd = await disk.open(path, import_node_fs64.constants.O_RDONLY | import_node_fs64.constants.O_NOFOLLOW | import_node_fs64.constants.O_NONBLOCK);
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
  remoteCheckedAt = -Infinity;
  checkingRemote = false;
  names(folder) {
    return this.read(folder, "/", folder, async (disk) => (await disk.readdir(folder, { withFileTypes: true })).map(({ name }) => name));
  }
  entry(path) {
    if (path === "/" || remoteMountOf(path) === path) return Promise.resolve({ type: "folder" });
    return this.read(import_node_path62.posix.dirname(path), import_node_path62.posix.basename(path), path, (disk) => readEntry(disk, path));
  }
  content(file) {
    return this.read(file, "", file, (disk) => readSmallFile2(disk, file));
  }
  async refresh() {
    const remote = [];
    for (const [path, cached] of this.cache) {
      if (cached.isRemote) remote.push([path, cached]);
      else if (cached.stamp === void 0 || cached.stamp !== localStamp(path)) this.forget(path);
    }
    if (remote.length === 0 || this.checkingRemote || monotonicMs() - this.remoteCheckedAt < LIMITS.secretRecheckMs) return;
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
    this.remoteCheckedAt = monotonicMs();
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
      const current = cached;
      this.cache.set(watched, current);
      const loading = Promise.resolve(cached.stamp).then(() => load(diskOf(path))).catch((error) => {
        if (!hasCode(error, "ENOENT", "ENOTDIR", "EACCES", "EPERM", "ELOOP", "EISDIR", "ENXIO")) current.stamp = void 0;
        return void 0;
      });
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
  startup;
  files = new WatchedFiles();
  found = /* @__PURE__ */ new Map();
  known = /* @__PURE__ */ new Map();
  version = 0;
  mountinfo = "";
  refreshed;
  constructor(facts, startup) {
    this.facts = facts;
    this.startup = startup;
  }
  async hiding(policy) {
    var _a3;
    const { hidden, credentials, revealed, windowsHome, showsStartupFiles, roots = [], sockets = [] } = policy;
    await ((_a3 = this.refreshed) != null ? _a3 : this.refreshed = this.refresh());
    if (this.version !== this.files.version || this.known.size >= LIMITS.secretPolicies) {
      this.found.clear();
      this.known.clear();
    }
    this.version = this.files.version;
    const secretPolicy = { hidden, credentials, revealed, windowsHome, showsStartupFiles };
    const key = JSON.stringify([secretPolicy, roots, sockets]);
    if (!this.known.has(key)) this.known.set(key, this.plan(secretPolicy, roots, sockets));
    return this.known.get(key);
  }
  refresh() {
    setImmediate(() => this.refreshed = void 0);
    const mountinfo = readMountinfo();
    if (mountinfo !== this.mountinfo) this.files.mountsChanged(parseMounts(this.mountinfo), parseMounts(mountinfo));
    this.mountinfo = mountinfo;
    return this.files.refresh();
  }
  async plan(policy, roots, sockets) {
    var _a3;
    const { facts, files, startup } = this;
    const mounts = parseMounts(this.mountinfo);
    const context = { facts, files, startup, mounts, drives: new Drives(mounts, facts.automount) };
    const key = JSON.stringify(policy);
    if (!this.found.has(key)) this.found.set(key, findSecrets(context, policy));
    const secrets = hiddenFrom(await this.found.get(key), [...roots, ...sockets], context);
    const existing = [];
    for (const secret of secrets) {
      const isHarnessHome = secret.origin === "credentials" && context.drives.holding(secret.path) !== void 0;
      if (await files.entry(isHarnessHome ? import_node_path63.posix.dirname(secret.path) : secret.path)) existing.push(secret);
    }
    const { credentials = [], windowsHome = `${facts.automount}/c/Users` } = policy;
    const spellings = [...((_a3 = process.env.PATH) != null ? _a3 : "").split(":"), windowsHome, ...credentials].filter((path) => !path.includes("*"));
    return new Hiding(context, secrets, existing, await planLayout2(context, existing, { roots, spellings }));
  }
};
var import_node_os6 = require("os");
var import_node_perf_hooks2 = require("perf_hooks");
var import_node_fs71 = require("fs");
var import_node_fs66 = require("fs");
var import_node_path65 = require("path");
var import_node_fs65 = require("fs");
var import_node_path64 = require("path");
var ANY_VALUE = new Set(`advice. am. apply. blame. checkout. color. column. feature. grep. i18n. index. log. pack. rerere. stash. status. user.
  branch.autosetupmerge branch.autosetuprebase branch.sort branch.*.description branch.*.merge branch.*.rebase
  branch.*.gh-merge-base branch.*.vscode-merge-base branch.*.github-pr-owner-number tag.gpgsign tag.sort
  commit.cleanup commit.gpgsign commit.status commit.verbose format.pretty format.signoff format.subjectprefix gpg.format
  core.abbrev core.autocrlf core.bare core.commitgraph core.compression core.eol core.filemode core.fscache core.ignorecase core.logallrefupdates
  core.longpaths core.precomposeunicode core.preloadindex core.quotepath core.repositoryformatversion core.safecrlf core.sparsecheckout
  core.sparsecheckoutcone core.symlinks core.untrackedcache core.whitespace core.checkstat core.commentchar core.trustctime
  diff.algorithm diff.colormoved diff.context diff.ignoresubmodules diff.renamelimit diff.renames diff.submodule
  diff.indentheuristic diff.mnemonicprefix diff.noprefix notes.displayref notes.rewriteref protocol.version
  extensions.objectformat extensions.partialclone extensions.refstorage extensions.relativeworktrees extensions.worktreeconfig
  fetch.parallel fetch.prune fetch.prunetags fetch.recursesubmodules fetch.writecommitgraph gc.writecommitgraph
  gc.auto gc.autodetach gc.autopacklimit http.postbuffer http.version init.defaultbranch maintenance.auto
  lfs.fetchexclude lfs.fetchinclude lfs.locksverify lfs.repositoryformatversion lfs.*.access lfs.*.locksverify filter.*.required
  merge.autostash merge.conflictstyle merge.ff merge.log merge.renamelimit merge.renames merge.renormalize
  pull.autostash pull.ff pull.rebase push.autosetupremote push.default push.followtags
  rebase.abbreviatecommands rebase.autosquash rebase.autostash rebase.updaterefs worktree.guessremote worktree.userelativepaths
  remote.*.fetch remote.*.gh-resolved remote.*.partialclonefilter remote.*.promisor remote.*.prune remote.*.tagopt
  submodule.active submodule.recurse submodule.*.active submodule.*.branch submodule.*.fetchrecursesubmodules submodule.*.gitdir
  submodule.*.ignore submodule.*.shallow`.split(/\s+/));
var RISKY_WITHOUT_PROGRAM = /^(?:remote\..+\.(?:mirror|push)|http\..+|receive\.deny\w+|protocol\.file\.allow|gc\.\w+expire\w*|core\.sharedrepository)$/;
var LFS_FILTER = /^git-lfs (?:(?:clean|smudge)(?: --skip)? -- %f|filter-process(?: --skip)?)$/;
function isPlainUrl(url) {
  var _a3;
  const scheme = (_a3 = /^([\w+.-]+):\/\//.exec(url)) == null ? void 0 : _a3[1];
  return scheme === void 0 ? !/^(?:-|[\w+.-]*::)/.test(url) : /^(?:https?|ssh|git|git\+ssh|file)$/.test(scheme);
}
function patternOf(key) {
  return key.replace(/^([^.]+)\..+\.([^.]+)$/s, "$1.*.$2");
}
function isHarmlessValue(key, value, { after, isOwnTree }) {
  const pattern = patternOf(key);
  switch (pattern) {
    case "remote.*.url":
    case "remote.*.pushurl":
    case "submodule.*.url":
      return isPlainUrl(value);
    case "branch.*.remote":
    case "branch.*.pushremote":
    case "remote.pushdefault":
      return value === "." || after.has(`remote.${value}.url`) || /^(?:\w+:\/\/|[\w.-]+@[\w.-]+:)/.test(value) && isPlainUrl(value);
    case "submodule.*.update":
      return !value.startsWith("!");
    case "core.fsmonitor":
      return value === "false";
    case "core.worktree":
      return isOwnTree(value);
    default:
      if (key.startsWith("filter.lfs.") && LFS_FILTER.test(value)) return true;
      return ANY_VALUE.has(pattern) || ANY_VALUE.has(key.slice(0, key.indexOf(".") + 1));
  }
}
function changesBetween(before, after) {
  return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter((key) => JSON.stringify(before.get(key)) !== JSON.stringify(after.get(key))).map((key) => {
    var _a3;
    return [key, (_a3 = after.get(key)) != null ? _a3 : []];
  });
}
function isHarmless([key, values], context) {
  var _a3;
  const pattern = patternOf(key);
  const isOfEntry = /^(?:branch|remote|submodule)\.\*\./.test(pattern);
  const held = [...context.before].flatMap(([other, old]) => isOfEntry && patternOf(other) === pattern ? old : []);
  const judged = values.length > 0 || isOfEntry || ["remote.pushdefault", "core.worktree"].includes(key) ? values : (_a3 = context.before.get(key)) != null ? _a3 : [];
  return judged.every((value) => held.includes(value) || isHarmlessValue(key, value, context));
}
function programKeys(settings, isOwnTree) {
  const context = { before: /* @__PURE__ */ new Map(), after: settings, isOwnTree };
  const switchesHooksOff = ([key, values]) => key === "core.hookspath" && values.every((path) => path === "/dev/null");
  return [...settings].filter((entry) => !RISKY_WITHOUT_PROGRAM.test(entry[0]) && !switchesHooksOff(entry) && !isHarmless(entry, context));
}
var REVIEWED_TIME = Date.UTC(2e3, 0) / 1e3;
var DRAFT_MODE = 256;
var LOCK_RETRY_MS = 50;
async function lock(config) {
  for (let waited = 0; ; waited += LOCK_RETRY_MS) {
    try {
      return atEntry(`${config}.lock`, (entry) => (0, import_node_fs65.writeFileSync)(entry, "", { flag: "wx" }));
    } catch (error) {
      if (!hasCode(error, "EEXIST") || waited > LIMITS.gitLockMs) throw error;
      await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS));
    }
  }
}
function writeInPlace(path, bytes) {
  withFile(path, import_node_fs65.constants.O_WRONLY, (fd, { size }) => {
    (0, import_node_fs65.writeFileSync)(fd, Buffer.concat([bytes, Buffer.alloc(Math.max(0, size - bytes.length), "\n")]));
    (0, import_node_fs65.ftruncateSync)(fd, bytes.length);
    (0, import_node_fs65.fsyncSync)(fd);
  });
}
function markReviewed(fd) {
  succeeds(() => (0, import_node_fs65.fchmodSync)(fd, DRAFT_MODE));
  succeeds(() => (0, import_node_fs65.futimesSync)(fd, REVIEWED_TIME, REVIEWED_TIME));
}
function holderOfDraft(config, name) {
  var _a3;
  const [, base, pid] = (_a3 = /^(.*)\.sandbox-(\d+)$/.exec(name)) != null ? _a3 : [];
  return base === import_node_path64.posix.basename(config) ? pid : void 0;
}
function adoptCopiedDraft(config) {
  var _a3;
  const name = ((_a3 = entryOf(config)) == null ? void 0 : _a3.isSymbolicLink()) ? orUndefined(() => (0, import_node_fs65.readlinkSync)(config)) : void 0;
  if (name === void 0 || holderOfDraft(config, name) === void 0) return false;
  return succeeds(() => {
    withFile(`${import_node_path64.posix.dirname(config)}/${name}`, import_node_fs65.constants.O_RDONLY, (fd) => (0, import_node_fs65.fchmodSync)(fd, 384));
    atEntry(config, (entry) => (0, import_node_fs65.renameSync)(`${import_node_path64.posix.dirname(entry)}/${name}`, entry));
  });
}
function removeAbandonedDrafts(config) {
  const folder = import_node_path64.posix.dirname(config);
  for (const name of namesIn(folder)) {
    const pid = holderOfDraft(config, name);
    if (pid !== void 0 && !(0, import_node_fs65.existsSync)(`/proc/${pid}`)) succeeds(() => atEntry(`${folder}/${name}`, import_node_fs65.unlinkSync));
  }
}
var ConfigDraft = class {
  config;
  path;
  services;
  reviewed = Buffer.alloc(0);
  versions = { config: "", draft: "" };
  isSpoiled = true;
  constructor(config, pid, services) {
    this.config = config;
    this.path = `${config}.sandbox-${pid}`;
    this.services = services;
  }
  reset() {
    const config = versionOf2(entryOf(this.config));
    const bytes = readSmallFile(this.config);
    atEntry(this.path, (entry) => {
      succeeds(() => (0, import_node_fs65.unlinkSync)(`${entry}.new`));
      (0, import_node_fs65.writeFileSync)(`${entry}.new`, bytes, { flag: "wx", mode: DRAFT_MODE });
      withFile(`${this.path}.new`, import_node_fs65.constants.O_RDONLY, markReviewed);
      (0, import_node_fs65.renameSync)(`${entry}.new`, entry);
    });
    this.reviewed = bytes;
    this.isSpoiled = false;
    this.versions = { config, draft: versionOf2(entryOf(this.path)) };
  }
  get isBehind() {
    return versionOf2(entryOf(this.config)) !== this.versions.config;
  }
  get needsReset() {
    return this.isSpoiled || this.isBehind;
  }
  async review() {
    var _a3;
    const stats = entryOf(this.path);
    if (this.versions.config === "" || versionOf2(stats) === this.versions.draft) return [];
    this.versions.draft = versionOf2(stats);
    this.isSpoiled = true;
    if (stats === void 0) return [];
    let changes;
    try {
      const bytes = withFile(this.path, import_node_fs65.constants.O_RDONLY, (fd) => {
        markReviewed(fd);
        const marked = (0, import_node_fs65.fstatSync)(fd);
        this.versions.draft = versionOf2(marked);
        return contentOf2(fd, marked);
      });
      const { cache } = this.services;
      const wasProbed = (stats.mode & 511) === 447;
      changes = changesBetween(await cache.parse(this.reviewed), await cache.parse(bytes));
      changes = changes.filter(([key]) => !(wasProbed && key === "core.filemode"));
      if (changes.length > 0 && !await this.record(changes)) return changes.map(([key]) => key);
      this.reviewed = bytes;
      this.isSpoiled = wasProbed;
      return [];
    } catch {
      return (_a3 = changes == null ? void 0 : changes.map(([key]) => key)) != null ? _a3 : ["the change"];
    }
  }
  remove() {
    if (!adoptCopiedDraft(this.config)) succeeds(() => atEntry(this.path, import_node_fs65.unlinkSync));
  }
  async record(changes) {
    const { cache, scratch, isOwnTree } = this.services;
    if (changes.length > LIMITS.gitConfigKeys) return false;
    await lock(this.config);
    try {
      const wasBehind = this.isBehind;
      const text = readSmallFile(this.config);
      const before = await cache.parse(text);
      const after = new Map([...before, ...changes].filter(([, values]) => values.length > 0));
      if (!changes.every((change) => isHarmless(change, { before, after, isOwnTree }))) return false;
      (0, import_node_fs65.writeFileSync)(scratch, text);
      for (const [key, [first, ...more]] of changesBetween(before, after)) {
        await gitConfig(scratch, first === void 0 ? ["--unset-all", "--", key] : ["--replace-all", "--", key, first]);
        for (const value of more) await gitConfig(scratch, ["--add", "--", key, value]);
      }
      writeInPlace(this.config, (0, import_node_fs65.readFileSync)(scratch));
      if (!wasBehind) this.versions.config = versionOf2(entryOf(this.config));
      return true;
    } finally {
      atEntry(`${this.config}.lock`, import_node_fs65.unlinkSync);
    }
  }
};
var stack_links_default = '# shellcheck shell=sh\n# Runs in the sandbox\'s mount namespace. Mounts symlinks over files, or unmounts them. Each is given as a descriptor, since\n# a path would be followed. The guest checks the result.\n# Arguments: the programs mount and umount; then `mount` and a source and a target for each, or `umount` and the targets.\nmount=$1 umount=$2 action=$3\nshift 3\nexport LIBMOUNT_FORCE_MOUNT2=always\nwhile [ $# != 0 ]; do\n  if [ "$action" = mount ]; then\n    "$mount" -n --no-canonicalize --bind "/proc/self/fd/$1" "/proc/self/fd/$2"\n    shift\n  else\n    "$umount" -n -c -l "/proc/self/fd/$1"\n  fi\n  shift\ndone\nexit 0\n';
var FIRST_PASSED_FD2 = 3;
var Drafts = class {
  sandbox;
  servicesFor;
  drafts = /* @__PURE__ */ new Map();
  failed = /* @__PURE__ */ new Map();
  constructor(sandbox, servicesFor) {
    this.sandbox = sandbox;
    this.servicesFor = servicesFor;
  }
  get all() {
    return [...this.drafts.values()];
  }
  async keep(configs) {
    const dropped = this.all.filter(({ config }) => !configs.has(config));
    await this.withEntries(dropped.map(({ config }) => config), (fds) => this.run("umount", fds.filter((fd) => fd !== void 0 && (0, import_node_fs66.fstatSync)(fd).isSymbolicLink())));
    for (const draft of dropped) {
      this.drafts.delete(draft.config);
      draft.remove();
    }
    for (const [config, gitFolder] of configs) {
      if (this.drafts.has(config)) continue;
      this.drafts.set(config, new ConfigDraft(config, this.sandbox.outerPid, this.servicesFor(gitFolder)));
      removeAbandonedDrafts(config);
    }
  }
  async show() {
    const { files } = this.sandbox;
    const unlinked = this.all.filter(({ config }) => {
      var _a3;
      return ((_a3 = entryOf(files + config)) == null ? void 0 : _a3.isFile()) && this.failed.get(config) !== identityOf2(entryOf(config));
    });
    const links = unlinked.map(({ path }) => this.linkTo(import_node_path65.posix.basename(path)));
    await this.withEntries([...unlinked.map(({ config }) => config), ...links], async (fds) => {
      const pairs = unlinked.flatMap((draft, index) => {
        const [target, source] = [fds[index], fds[unlinked.length + index]];
        const isConfig = target !== void 0 && identityOf2((0, import_node_fs66.fstatSync)(target)) === identityOf2(entryOf(draft.config));
        return isConfig && source !== void 0 && succeeds(() => draft.reset()) ? [source, target] : [];
      });
      await this.run("mount", pairs);
    });
    const isShown = (config) => {
      var _a3, _b;
      return (_b = (_a3 = entryOf(files + config)) == null ? void 0 : _a3.isSymbolicLink()) != null ? _b : false;
    };
    for (const { config } of unlinked) if (!isShown(config)) this.failed.set(config, identityOf2(entryOf(config)));
    for (const draft of this.all) if (draft.needsReset && isShown(draft.config)) succeeds(() => draft.reset());
  }
  linkTo(name) {
    const { control } = this.sandbox;
    (0, import_node_fs66.mkdirSync)(`${control}/git/links`, { recursive: true });
    if (entryOf(`${control}/git/links/${name}`) === void 0) (0, import_node_fs66.symlinkSync)(name, `${control}/git/links/${name}`);
    return `${CONTROL}/git/links/${name}`;
  }
  async withEntries(paths, work) {
    const open2 = (path) => inFolder(this.sandbox.files, import_node_path65.posix.dirname(path), false, (folder) => (0, import_node_fs66.openSync)(`${folder.path}/${import_node_path65.posix.basename(path)}`, O_PATH | import_node_fs66.constants.O_NOFOLLOW));
    const fds = paths.map((path) => orUndefined(() => open2(path)));
    try {
      await work(fds);
    } finally {
      for (const fd of fds) if (fd !== void 0) (0, import_node_fs66.closeSync)(fd);
    }
  }
  async run(action, fds) {
    const numbers = fds.map((_, index) => String(FIRST_PASSED_FD2 + index));
    if (fds.length > 0) await this.sandbox.runInside(stack_links_default, [requireProgram("umount"), action, ...numbers], fds);
  }
};
var import_node_path66 = require("path");
var FILE_REFUSED = /^(?:error|warning|fatal): (?:unable to (?:unlink(?: old)?|create (?:file|symlink))|cannot create directory at) '?([^\n]{1,4096}?)'?: (?:Read-only file system|Device or resource busy)$/m;
var MOVE_REFUSED = /^fatal: renaming '([^\n]{1,4096})' failed: (?:Invalid )?cross-device link$/im;
var BUSY_OR_DENIED = /resource busy|EBUSY|permission denied|EACCES|^rm was not started/i;
var MET_MOUNT = /resource busy|EBUSY|\.sample\b.*read-only file system|(?:read-only file system|EROFS).*\.sample\b/i;
var DELETING = /unlink|remov|delet|\brm(?:dir|tree|Sync)?\b/i;
var LAST_LINES = 40;
function stoppedShort(errors, sandbox, survey) {
  var _a3, _b;
  const named = (_a3 = FILE_REFUSED.exec(errors)) == null ? void 0 : _a3[1];
  if (named === void 0) return void 0;
  const { git, workspace } = sandbox.confinement.grant;
  const top = (_b = git == null ? void 0 : git.top) != null ? _b : workspace;
  const path = import_node_path66.posix.resolve(top, named);
  if (!isInside(top, path) || sandbox.mayWrite(path)) return void 0;
  const isLocked = [...survey.plan.locked].some((control) => isInside(control, path));
  const remedy = isLocked ? notice("remedyProtected", {}) : notice("gitRemedyRepository", { top: commandWord(top) });
  return notice("gitStoppedShort", { path, remedy });
}
function movedOut(errors, sandbox) {
  var _a3, _b;
  const named = (_a3 = MOVE_REFUSED.exec(errors)) == null ? void 0 : _a3[1];
  const top = (_b = sandbox.confinement.grant.git) == null ? void 0 : _b.top;
  if (named === void 0 || top === void 0 || sandbox.mayWrite(top)) return void 0;
  return notice("gitMoveRefused", { path: import_node_path66.posix.resolve(top, named), remedy: notice("gitRemedyRepository", { top: commandWord(top) }) });
}
function lastLines({ stdout, stderr, command, failed }) {
  return (failed || joinsStreams(command) ? [stdout, stderr] : [stderr]).flatMap((text) => text.split("\n").slice(-LAST_LINES)).map((line) => line.slice(0, LIMITS.reviewedLineBytes));
}
function undeletedTrees(finished, trees) {
  var _a3;
  const lines = trees.length > 0 && !finished.command.includes(".git/") ? lastLines(finished) : [];
  if (!lines.some((line) => DELETING.test(line))) return [];
  const namedIn = (text) => {
    const words = new Set(text.split(/[^\p{L}\d_.-]+/u));
    return trees.filter((tree) => words.has(import_node_path66.posix.basename(tree)));
  };
  const errors = lines.filter((line) => MET_MOUNT.test(line));
  const guesses = errors.some((line) => !line.includes("/")) ? [namedIn(finished.command), trees] : [];
  return (_a3 = [namedIn(errors.join(" ")), ...guesses].find((found2) => found2.length > 0)) != null ? _a3 : [];
}
function configRefused(finished, survey) {
  const { cwd } = finished;
  const named = lastLines(finished).filter((line) => BUSY_OR_DENIED.test(line)).flatMap((line) => pathsInLine(line.replace("rename .git", "rename ./.git"), () => true));
  const path = named.map((each) => import_node_path66.posix.resolve(cwd, each).replace(/\/sed\w{6}$/, "/config")).find((each) => survey.plan.configs.has(each));
  return path && notice("refusedWrite", { path, remedy: notice("remedyProtected", {}) });
}
function findGitRefusal(finished, sandbox, survey) {
  var _a3, _b;
  if (survey.plan.mounts.size === 0) return void 0;
  const { command, stdout, stderr } = finished;
  const errors = joinsStreams(command) ? `${stderr}
${stdout}` : stderr;
  const text = (_b = (_a3 = stoppedShort(errors, sandbox, survey)) != null ? _a3 : movedOut(errors, sandbox)) != null ? _b : configRefused(finished, survey);
  return text === void 0 ? void 0 : { kind: "write", text };
}
var import_node_fs68 = require("fs");
var import_node_path71 = require("path");
var import_node_fs67 = require("fs");
var import_node_path67 = require("path");
var HOOKS = ["pre-push", "post-checkout", "post-commit", "post-merge"];
var HOOK_TEXT = /^#!\/bin\/sh\ncommand -v git-lfs >\/dev\/null 2>&1 \|\| \{ (?:echo|printf) >&2 (?:"(?:[^"`$\\]|\\n)*" ?)+; exit 2; \}\ngit lfs ([a-z-]+) "\$@"\n$/;
function isLfsHook(path, bytes) {
  var _a3, _b;
  return ((_b = HOOK_TEXT.exec((_a3 = bytes == null ? void 0 : bytes.toString()) != null ? _a3 : "")) == null ? void 0 : _b[1]) === import_node_path67.posix.basename(path);
}
async function installLfsHooks(gitFolder) {
  if (systemProgram("git-lfs") === void 0) return;
  const scratch = (0, import_node_fs67.mkdtempSync)("/tmp/dsh-lfs-");
  try {
    const env = { GIT_DIR: scratch, GIT_CONFIG_NOSYSTEM: "1", PATH: import_node_path67.posix.dirname(requireProgram("git")) };
    await runSystemProgram("git", ["init", "--quiet", "--bare", "--template="], { env });
    await runSystemProgram("git-lfs", ["update"], { env });
    for (const name of HOOKS) {
      const text = (0, import_node_fs67.readFileSync)(`${scratch}/hooks/${name}`);
      succeeds(() => atEntry(`${gitFolder}/hooks/${name}`, (entry) => (0, import_node_fs67.writeFileSync)(entry, text, { flag: "wx", mode: 493 })));
    }
  } finally {
    await runSystemProgram("rm", ["-rf", "--", scratch]);
  }
}
var import_node_path70 = require("path");
var import_node_path68 = require("path");
var PENDING_STEPS = ["rebase-merge/git-rebase-todo", "sequencer/todo"];
var isHookName = (name) => !name.includes(".");
var NamedControls = class {
  files = [];
  hookFolders = [];
  remotes = [];
  programs = /* @__PURE__ */ new Map();
  reader;
  isWritable;
  constructor(reader, isWritable) {
    this.reader = reader;
    this.isWritable = isWritable;
  }
  async read({ top, own, common }, home) {
    var _a3, _b;
    const { reader } = this;
    const userFiles = [`${home}/.gitconfig`, `${home}/.config/git/config`, "/etc/gitconfig"];
    const files = /* @__PURE__ */ new Set([`${common}/config`, `${own}/config.worktree`, ...userFiles]);
    const hookFolders = /* @__PURE__ */ new Set([`${common}/hooks`]);
    const isOwnTree = (path) => reader.resolve(own, path) === top;
    const absolute = (folder, path) => path.startsWith("/") ? path : /^~(?:\/|$)/.test(path) ? home + path.slice(1) : `${folder}/${path}`;
    for (const file of files) {
      if (userFiles.includes(file) && !/hookspath|include/i.test(String((_a3 = reader.bytes(file)) != null ? _a3 : ""))) continue;
      const settings = await reader.settings(file);
      for (const [key, values] of settings) {
        if (key === "core.hookspath") for (const value of values) hookFolders.add(absolute(top, value));
        if (/^remote\..+\.(?:push)?url$/.test(key)) this.remotes.push(...values.map((url) => url.replace(/^file:\/\//, "")).filter(import_node_path68.posix.isAbsolute));
        if (!/^include(?:if\..*)?\.path$/.test(key)) continue;
        for (const path of values.map((value) => absolute(import_node_path68.posix.dirname(file), value))) {
          if (files.size < LIMITS.gitIncludedFiles) files.add(path);
          this.files.push(path);
        }
      }
      if (userFiles.includes(file) || !this.isWritable(reader.trace(file).real)) continue;
      for (const [key, values] of programKeys(settings, isOwnTree)) this.programs.set(`${key} in ${import_node_path68.posix.normalize(file)}`, values.join("\n"));
    }
    for (const folder of hookFolders) this.readHooks(folder);
    for (const file of PENDING_STEPS.map((name) => `${own}/${name}`)) {
      const steps = /^\s*(?:x|exec)\s.*/gm;
      const commands = (_b = reader.bytes(file)) == null ? void 0 : _b.toString().match(steps);
      if (commands) this.programs.set(`exec in ${file}`, commands.join("\n"));
    }
    return this;
  }
  readHooks(named) {
    var _a3;
    const { reader } = this;
    const folder = reader.trace(named).real;
    if (import_node_path68.posix.basename(folder) === "_" && reader.entry(folder)) this.hookFolders.push(import_node_path68.posix.dirname(folder));
    this.hookFolders.push(named);
    for (const hook of reader.names(folder).flatMap((name) => isHookName(name) ? `${folder}/${name}` : [])) {
      const { real } = reader.trace(hook);
      if (real !== hook) this.files.push(hook);
      if (!this.isWritable(real) && !this.isWritable(hook)) continue;
      const stats = reader.version(real);
      const bytes = reader.bytes(real);
      if ((stats == null ? void 0 : stats.isFile()) && stats.mode & 73 && !isLfsHook(hook, bytes)) this.programs.set(hook, (_a3 = bytes == null ? void 0 : bytes.toString()) != null ? _a3 : versionOf2(stats));
    }
  }
};
var import_node_path69 = require("path");
var isMounted = (protection) => protection !== "watched" && protection !== "reported";
var ProtectionPlan = class {
  mounts = /* @__PURE__ */ new Map();
  removable = /* @__PURE__ */ new Set();
  missing = /* @__PURE__ */ new Map();
  configs = /* @__PURE__ */ new Map();
  watched = /* @__PURE__ */ new Map();
  locked = /* @__PURE__ */ new Set();
  reader;
  bounds;
  constructor(reader, bounds) {
    this.reader = reader;
    this.bounds = bounds;
  }
  neededMounts() {
    const readOnly = [...this.mounts].flatMap(([path, kind]) => kind === "read-only" ? path : []);
    const needed = [...this.mounts].filter(([path]) => !isInsideAny(readOnly, import_node_path69.posix.dirname(path)));
    return needed.sort(([a], [b]) => a < b ? -1 : 1).map(([path, kind]) => ({ path, kind }));
  }
  keepFixedMounts(previous) {
    const lost = [...previous.mounts].filter(([path]) => !this.mounts.has(path) && !previous.removable.has(path) && !isGone(path));
    for (const [path, kind] of lost) this.mounts.set(path, kind);
    return lost.length > 0;
  }
  protect(path, repository, kind = "exact") {
    const { reader, bounds } = this;
    const { common, protection } = repository;
    const { real, links } = reader.trace(path);
    const isOpened = bounds.granted.some((root) => root === real || isInside(common, root) && isInside(root, real));
    if (protection === "reported" || isOpened) return;
    for (const link of links) this.watch(link, import_node_path69.posix.dirname(link));
    if (!bounds.isWritable(real) || bounds.roots.some((root) => isInside(real, root))) return;
    const isInGitFolder = isInside(common, real);
    const exists2 = reader.entry(real) !== void 0;
    if (isInGitFolder && (!isMounted(protection) || !isOnLocalDisk(real) && kind !== "exact")) this.watch(real, common, kind);
    if (!isMounted(protection)) return;
    if (!isInGitFolder) this.locked.add(real);
    if (!exists2 && !isInGitFolder) return this.watch(real, common);
    if (!exists2) this.missing.set(real, { gitFolder: common, isFolder: kind === "hooks" });
    if (kind === "config") this.configs.set(real, import_node_path69.posix.dirname(path));
    this.mount(real, "read-only", repository);
    this.pin(import_node_path69.posix.dirname(real), repository);
  }
  pin(folder, repository) {
    const { pinFrom } = repository;
    if (pinFrom === void 0 || !isInside(pinFrom, folder) || !this.bounds.isWritable(folder) || this.bounds.roots.includes(folder)) return;
    if (!this.mounts.has(folder)) this.mount(folder, "pinned", repository);
    this.pin(import_node_path69.posix.dirname(folder), repository);
  }
  watch(path, owner, kind = "exact") {
    if (this.bounds.isWritable(path) && !this.watched.has(path)) this.watched.set(path, { owner, kind });
  }
  mount(path, kind, { protection }) {
    this.mounts.set(path, kind);
    if (protection !== "fixed") this.removable.add(path);
  }
};
var MAX_NAME_DEPTH = 8;
var GitSurvey = class {
  plan;
  programs = /* @__PURE__ */ new Map();
  repositories = /* @__PURE__ */ new Map();
  lackingLfsHooks = [];
  partial = false;
  reader;
  bounds;
  mountedCount = 0;
  constructor(reader, bounds) {
    this.reader = reader;
    this.bounds = bounds;
    this.plan = new ProtectionPlan(reader, bounds);
  }
  get mountedFolders() {
    const mounted = [...this.repositories.values()].filter(({ protection }) => isMounted(protection));
    return new Map(mounted.map(({ common }) => [common, identityOf2(this.reader.entry(common))]));
  }
  isInGitFolder(path) {
    return isInsideAny([...this.repositories.keys()], path);
  }
  isInProtectedFolder(path) {
    return [...this.repositories.values()].some(({ common, protection }) => protection !== "reported" && isInside(common, path));
  }
  hasGrantsOf(other) {
    return JSON.stringify(other.bounds.granted) === JSON.stringify(this.bounds.granted);
  }
  async addTree(top, protection) {
    var _a3;
    const { reader } = this;
    const entry = import_node_path70.posix.join(top, ".git");
    const stats = reader.entry(entry);
    if (stats === void 0 || stats.isDirectory() && ((_a3 = this.bounds.known) == null ? void 0 : _a3.has(entry)) === false) return;
    const isFixed = protection === "fixed";
    const anchor = { common: entry, protection, pinFrom: isFixed ? "/" : void 0 };
    if (stats.isDirectory() && isFixed) this.plan.pin(entry, anchor);
    else if (!stats.isDirectory() && isFixed) this.plan.protect(entry, anchor);
    if (!stats.isDirectory() && (!isFixed || !isOnLocalDisk(entry))) this.plan.watch(entry, top, "gitfile");
    const own = reader.gitFolderOf(top);
    if (own === void 0) return;
    const isLinked = import_node_path70.posix.basename(import_node_path70.posix.dirname(own)) === "worktrees" || reader.entry(`${own}/config`) === void 0;
    const common = isLinked && reader.target(`${own}/commondir`) || own;
    const repository = await this.addRepository(common, protection, isFixed ? own : void 0);
    if (repository === void 0) return;
    if (own !== common) this.plan.watch(`${own}/commondir`, own);
    this.partial || (this.partial = !this.bounds.isWritable(top));
    await this.addNamedControls(top, own, own === common || isFixed ? repository : { ...repository, protection: "watched" });
  }
  async addBare(folder, protection) {
    if (this.isInGitFolder(folder)) return;
    const common = protection === "reported" && this.reader.target(`${folder}/commondir`) || folder;
    const repository = await this.addRepository(common, protection);
    if (repository !== void 0) await this.addNamedControls(folder, folder, repository);
  }
  async addRepository(common, wanted, own, parent) {
    var _a3, _b, _c;
    const { reader, bounds } = this;
    const known2 = this.repositories.get(common);
    if (known2 !== void 0 || !bounds.isWritable(common) || ((_a3 = bounds.known) == null ? void 0 : _a3.has(common)) === false) return known2;
    const isComplete = reader.isGitFolder(common);
    if (!isComplete && !(wanted === "fixed" && ((_b = reader.entry(`${common}/config`)) == null ? void 0 : _b.isFile()))) return void 0;
    const protection = wanted !== "fixed" && isMounted(wanted) && ++this.mountedCount > LIMITS.gitMountedRepositories ? "watched" : wanted;
    const pinFrom = protection === "fixed" ? "/" : protection === "pinned" ? (_c = parent == null ? void 0 : parent.pinFrom) != null ? _c : common : void 0;
    const repository = { common, protection, pinFrom };
    this.repositories.set(common, repository);
    for (const name of ["config", "config.worktree"]) this.plan.protect(`${common}/${name}`, repository, "config");
    this.plan.protect(`${common}/hooks`, repository, "hooks");
    if (protection === "fixed") for (const name of ["info/attributes", "objects/info/alternates"]) this.plan.protect(`${common}/${name}`, repository);
    if (protection !== "reported") this.plan.watch(`${common}/commondir`, common, "forbidden");
    if (isMounted(protection) && reader.entry(`${common}/lfs`) && !reader.entry(`${common}/hooks/pre-push`)) this.lackingLfsHooks.push(common);
    if (!isComplete) {
      for (const path of this.plan.missing.keys()) if (isInside(common, path)) this.plan.missing.delete(path);
    }
    await this.addSubmodules(`${common}/modules`, repository);
    for (const name of reader.names(`${common}/worktrees`)) await this.addWorktree(`${common}/worktrees/${name}`, repository, own);
    return repository;
  }
  async addWorktree(folder, repository, own) {
    const gitfile = this.reader.target(`${folder}/gitdir`);
    if (folder === own) {
      for (const name of ["commondir", "gitdir"]) this.plan.protect(`${folder}/${name}`, repository);
      this.plan.protect(`${folder}/config.worktree`, repository, "config");
      const { common } = repository;
      const isMainTreeWritable = import_node_path70.posix.basename(common) === ".git" && this.bounds.isWritable(import_node_path70.posix.dirname(common));
      if (!isMainTreeWritable) this.protectForeign(`${common}/HEAD`, repository);
    } else if (gitfile !== void 0 && this.isForeign(gitfile)) return this.protectForeign(folder, repository);
    else if (repository.protection !== "reported") {
      this.plan.watch(`${folder}/commondir`, folder);
      this.plan.watch(`${folder}/config.worktree`, folder, "config");
    }
    await this.addSubmodules(`${folder}/modules`, folder === own ? repository : { ...repository, protection: "watched" });
  }
  async addSubmodules(modules, parent, depth = 0) {
    const { reader } = this;
    for (const folder of reader.names(modules).map((name) => `${modules}/${name}`)) {
      if (!reader.isGitFolder(folder)) {
        if (depth < MAX_NAME_DEPTH) await this.addSubmodules(folder, parent, depth + 1);
        continue;
      }
      const tree = await reader.namedTree(folder);
      if (tree !== void 0 && this.isForeign(tree)) this.protectForeign(folder, parent);
      else await this.addRepository(folder, parent.protection === "fixed" ? "pinned" : parent.protection, void 0, parent);
    }
  }
  isForeign(path) {
    return !this.bounds.isWritable(path) && (!isInside("/tmp", path) || this.reader.exists(path));
  }
  protectForeign(path, repository) {
    if (!isMounted(repository.protection)) return;
    this.partial = true;
    this.plan.protect(path, repository);
  }
  async addNamedControls(top, own, repository) {
    var _a3;
    const { reader, bounds } = this;
    const named = await new NamedControls(reader, bounds.isWritable).read({ top, own, common: repository.common }, bounds.home);
    for (const folder of named.hookFolders) this.plan.protect(folder, repository, "hooks");
    for (const file of named.files) this.plan.protect(file, repository);
    for (const [name, text] of named.programs) this.programs.set(name, text);
    for (const folder of named.remotes.map((path) => reader.resolve("/", path))) if (bounds.isWritable(folder)) await this.addBare((_a3 = reader.gitFolderOf(folder)) != null ? _a3 : folder, "reported");
  }
};
var OWNER_MAY_LIST = 320;
function makePlaceholder(path, { gitFolder, isFolder }) {
  const make = (entry) => isFolder ? (0, import_node_fs68.mkdirSync)(entry) : (0, import_node_fs68.writeFileSync)(entry, "", { flag: "wx" });
  const parent = import_node_path71.posix.dirname(path).slice(gitFolder.length);
  return succeeds(() => inFolder("/", gitFolder, false, (base) => inFolder(base.path, parent, true, (folder) => make(`${folder.path}/${import_node_path71.posix.basename(path)}`))));
}
var Surveyor = class {
  cache = new SettingsCache();
  disposable = /* @__PURE__ */ new Set();
  sandbox;
  home;
  original;
  constructor(sandbox, home) {
    this.sandbox = sandbox;
    this.home = home;
  }
  get granted() {
    var _a3;
    return (_a3 = this.sandbox.confinement.grant.userRoots) != null ? _a3 : [];
  }
  isWritable(path) {
    const { roots, folders, confinement } = this.sandbox;
    const { grant } = confinement;
    return isInsideAny([...roots, folders.tmp], path) && !isInsideAny(grant.hidden, path) && !isPinned(grant, path);
  }
  isTreeOf(gitFolder, named) {
    const reader = this.newReader();
    return reader.gitFolderOf(reader.resolve(gitFolder, named)) === gitFolder;
  }
  newReader() {
    return new RepositoryReader(this.cache, (path) => this.look(path));
  }
  async survey(found2, previous, { findsNew, isIdle }) {
    this.cache.age();
    const survey = await this.take(found2, previous, findsNew);
    const made = isIdle ? [] : [...survey.plan.missing].filter(([path, placeholder]) => makePlaceholder(path, placeholder));
    const configs = [...survey.repositories.keys()].flatMap((folder) => [`${folder}/config`, `${folder}/config.worktree`]);
    const adopted = configs.filter((config) => adoptCopiedDraft(config));
    for (const folder of survey.lackingLfsHooks) await installLfsHooks(folder).catch(() => {
    });
    return made.length + adopted.length + survey.lackingLfsHooks.length > 0 ? this.take(found2, previous, findsNew) : survey;
  }
  look(path) {
    const isWritable = this.isWritable(path);
    if (!isWritable && !isOnLocalDisk(path) && !this.sandbox.roots.some((root) => isInside(path, root))) return void 0;
    const stats = entryOf(path);
    if (isWritable && (stats == null ? void 0 : stats.isDirectory()) && (stats.mode & OWNER_MAY_LIST) !== OWNER_MAY_LIST) succeeds(() => inFolder("/", path, false, (folder) => (0, import_node_fs68.chmodSync)(folder.path, stats.mode & 4095 | OWNER_MAY_LIST)));
    return stats;
  }
  async take(found2, previous, findsNew) {
    var _a3, _b;
    const { home, granted, sandbox } = this;
    const { roots } = sandbox;
    const { workspace, git } = sandbox.confinement.grant;
    const known2 = findsNew ? void 0 : previous == null ? void 0 : previous.repositories;
    const survey = new GitSurvey(this.newReader(), { home, roots, granted, known: known2, isWritable: (path) => this.isWritable(path) });
    const enclosing = nearestTop(import_node_path71.posix.dirname(workspace));
    for (const top of /* @__PURE__ */ new Set([(_a3 = git == null ? void 0 : git.top) != null ? _a3 : workspace, workspace, ...roots, enclosing != null ? enclosing : workspace])) await survey.addTree(top, "fixed");
    const isBare = (root) => survey.reader.isGitFolder(root) || (previous == null ? void 0 : previous.repositories.has(root)) === true;
    for (const root of roots.filter(isBare)) await survey.addBare(root, "fixed");
    const original = (_b = this.original) != null ? _b : this.original = new Set(found2.trees);
    const mounted = new Set(previous == null ? void 0 : previous.mountedFolders.values());
    const protectionOf = (top) => {
      if (this.disposable.has(top)) return "watched";
      if (roots.includes(import_node_path71.posix.dirname(top))) return original.has(top) ? "pinned" : "mounted";
      return mounted.has(identityOf2(entryOf(`${top}/.git`))) ? "mounted" : "watched";
    };
    for (const top of found2.trees) if (!roots.includes(top)) await survey.addTree(top, protectionOf(top));
    for (const folder of found2.gitFolders) await survey.addBare(folder, "reported");
    return survey;
  }
};
var import_node_crypto8 = require("crypto");
var import_node_fs69 = require("fs");
var import_node_path72 = require("path");
var FILE_TIME_MS = 20;
function snapshotOf(path) {
  var _a3;
  const stats = entryOf(path);
  if (stats === void 0) return { type: "missing" };
  const read2 = () => {
    if (stats.isSymbolicLink()) return { type: "link", target: (0, import_node_fs69.readlinkSync)(path) };
    if (stats.isDirectory()) return { type: "folder", names: (0, import_node_fs69.readdirSync)(path).filter(isHookName) };
    return { type: "file", bytes: readSmallFile(path), mode: stats.mode & 511 };
  };
  return (_a3 = orUndefined(read2)) != null ? _a3 : { type: "unreadable" };
}
function isSame(before, now) {
  if (before.type === "link" && now.type === "link") return now.target === before.target;
  if (before.type === "file" && now.type === "file") return now.bytes.equals(before.bytes) && (now.mode & ~before.mode & 73) === 0;
  return before.type === now.type;
}
function setAside(path) {
  const rename = (entry) => {
    const folder = import_node_path72.posix.dirname(entry);
    (0, import_node_fs69.chmodSync)(folder, (0, import_node_fs69.statSync)(folder).mode | 448);
    (0, import_node_fs69.renameSync)(entry, `${entry}.refused-${(0, import_node_crypto8.randomBytes)(4).toString("hex")}`);
  };
  return !/\.refused-[\da-f]{8}$/.test(path) && succeeds(() => atEntry(path, rename));
}
function restore2(path, saved) {
  atEntry(path, (entry) => {
    if (saved.type === "link") (0, import_node_fs69.symlinkSync)(saved.target, entry);
    if (saved.type === "file") (0, import_node_fs69.writeFileSync)(entry, saved.bytes, { flag: "wx", mode: saved.mode });
  });
}
var Tripwires = class {
  survey;
  surveyor;
  wires = /* @__PURE__ */ new Map();
  constructor(survey, surveyor) {
    this.survey = survey;
    this.surveyor = surveyor;
    for (const [path, watch6] of survey.plan.watched) this.add(path, watch6);
  }
  async undo() {
    if (this.survey.reader.isCurrent && [...this.survey.repositories.keys()].every((folder) => isOnLocalDisk(folder))) return [];
    const undone = this.undoForbidden();
    for (const [path, { owner, ownerIdentity, kind, saved }] of this.wires) {
      const now = snapshotOf(path);
      if (now.type === "missing" || identityOf2(entryOf(owner)) !== ownerIdentity) continue;
      if (kind === "hooks" && now.type === "folder" && saved.type !== "link") {
        const added = now.names.map((name) => `${path}/${name}`).filter((hook) => !this.wires.has(hook));
        const isOfLfs = (hook) => isLfsHook(hook, orUndefined(() => readSmallFile(hook)));
        undone.push(...added.filter((hook) => !isOfLfs(hook) && setAside(hook)));
      } else if (!isSame(saved, now) && !await this.tolerates(path, kind, saved, now).catch(() => false) && setAside(path)) {
        succeeds(() => restore2(path, saved));
        undone.push(path);
      }
    }
    return undone;
  }
  undoForbidden() {
    return [...this.survey.plan.watched].flatMap(([path, { kind }]) => kind === "forbidden" && entryOf(path) && setAside(path) ? path : []);
  }
  undoLinks(links, since) {
    const { survey } = this;
    const reader = this.surveyor.newReader();
    const isNew = (link) => {
      var _a3, _b;
      return !this.wires.has(link) && ((_b = (_a3 = entryOf(link)) == null ? void 0 : _a3.ctimeMs) != null ? _b : 0) >= since - FILE_TIME_MS;
    };
    const leadsOut = (link) => survey.isInProtectedFolder(link) && !survey.isInGitFolder(reader.trace(link).real);
    return links.filter((link) => leadsOut(link) && isNew(link) && setAside(link));
  }
  add(path, watch6) {
    const { reader } = this.survey;
    reader.version(path);
    const saved = snapshotOf(path);
    this.wires.set(path, { ...watch6, saved, ownerIdentity: identityOf2(reader.entry(watch6.owner)) });
    if (watch6.kind === "hooks" && saved.type === "folder") for (const name of saved.names) this.add(`${path}/${name}`, { ...watch6, kind: "exact" });
  }
  async tolerates(path, kind, saved, now) {
    var _a3;
    const { survey, surveyor } = this;
    if (kind === "gitfile") {
      const target = (_a3 = surveyor.newReader().target(path, "gitdir: ")) != null ? _a3 : "";
      return now.type === "folder" || /\/(?:modules|worktrees)\//.test(target) && survey.isInGitFolder(target);
    }
    if (kind !== "config" || now.type !== "file") return false;
    const before = await surveyor.cache.parse(saved.type === "file" ? saved.bytes : Buffer.alloc(0));
    const after = await surveyor.cache.parse(now.bytes);
    const isOwnTree = (named) => surveyor.isTreeOf(import_node_path72.posix.dirname(path), named);
    return changesBetween(before, after).every((change) => isHarmless(change, { before, after, isOwnTree }));
  }
};
var import_node_fs70 = require("fs");
var import_node_net2 = require("net");
var client_default = '# shellcheck shell=bash\n# What the wrappers of git and rm share. They run confined and protect nothing: they only make a refusal prompt and clean.\n\nfolder=${BASH_SOURCE[0]%/*}\n# The guest writes state.sh, which sets `patience` (seconds), `messages`, and the lists that the wrappers read.\ndeclare -A messages\ndeclare patience\n# shellcheck source=/dev/null\nsource "$folder/state.sh"\n\n# The wrapped program is the next one on PATH.\nPATH=:$PATH:\nwhile [[ $PATH == *":$folder/bin:"* ]]; do PATH=${PATH/":$folder/bin:"/:}; done\nPATH=${PATH#:} PATH=${PATH%:}\n\n# fail MESSAGE [NAME VALUE]...: prints a message of the catalog with its placeholders filled in, and exits.\nfail() {\n  local text=${messages[$1]}\n  while (($# > 2)); do text=${text//"{$2}"/"$3"} && shift 2; done\n  printf \'%s\\n\' "$text" >&2\n  exit 1\n}\n\n# Has the guest review the repositories now, as it does when the call ends. Exits if it refused a change.\nreview() {\n  local request=$$-$RANDOM deadline=$((SECONDS + patience))\n  echo "$request" 1<>"$folder/requests"\n  until [[ -e $folder/answers/$request ]]; do ((SECONDS < deadline)) || fail gitNoAnswer; sleep 0.005; done\n  [[ ! -s $folder/answers/$request ]] || { cat "$folder/answers/$request" >&2; exit 1; }\n}\n';
var git_default = '# shellcheck shell=bash source-path=SCRIPTDIR\n# The `git` of a sandbox that protects a repository. It runs the real git, after the checks of preflight.sh, and fails\n# if git wrote a key that the guest does not record.\n\nshopt -s extglob\n# The drafts that git writes in place of config files, and the read-only paths in working trees that are otherwise writable.\ndeclare -a drafts locked\n# Set if a working tree of the repository lies outside the writable folders, wholly or in part.\ndeclare partial\n# shellcheck source=client.sh\nsource "${0%/bin/*}/client.sh"\n\n# The guest set HUSKY=0 so that husky does not write its hooks again. It must not switch them off.\n[[ $POSIX_ENV_SET_HUSKY ]] && unset HUSKY POSIX_ENV_SET_HUSKY\n\ngiven=("$@") globals=() settings=() words=() command=\'\' unknown=\'\'\ng() { git "${globals[@]}" "$@"; }\n\n# Reads git\'s own options and the command\'s name, and leaves the command\'s arguments in `words`.\nread_command() {\n  while [[ $1 == -* ]]; do\n    case $1 in\n      -h | --help | -v | --version | --exec-path | --html-path | --man-path | --info-path | --list-cmds=*) exec git "${given[@]}" ;;\n      -C | -c | --git-dir | --work-tree | --namespace | --config-env | --attr-source) globals+=("$1") && shift ;;\n      -p | -P | --paginate | --no-* | --bare | --*-pathspecs | --*=*) ;;\n      *) command=$1 unknown=$1 && return ;;\n    esac\n    globals+=("$1") && shift\n  done\n  command=$1 words=("${@:2}")\n}\n\nread_command "$@"\n[[ $command == @(status|diff|log|show|add|rev-parse|ls-files|cat-file|grep|blame|var) ]] && exec git "$@"\n# shellcheck source=preflight.sh\n[[ -z $partial${locked[*]} || $command == @(commit|fetch|push|config|remote|clone|init|tag|lfs) ]] || source "$folder/preflight.sh"\n\nif [[ $partial && $command != config ]]; then\n  # The records of other worktrees are read-only, and git\'s housekeeping would stop at them.\n  settings+=(-c gc.reflogExpire=never -c gc.reflogExpireUnreachable=never -c gc.worktreePruneExpire=never)\n  settings+=(-c maintenance.reflog-expire.enabled=false -c maintenance.worktree-prune.enabled=false)\nfi\n\n# Git LFS cannot write its hooks. The guest installs them in a repository that has an `lfs` folder.\nprepare_lfs() {\n  local lfs hook\n  { IFS= read -r lfs && IFS= read -r hook; } < <(g rev-parse --path-format=absolute --git-common-dir --git-path hooks/pre-push 2>/dev/null)\n  [[ $lfs == /* ]] && lfs+=/lfs || return\n  [[ $command == push ]] || mkdir -p -- "$lfs" 2>/dev/null\n  [[ -d $lfs && ! -e $hook ]] && review\n  if [[ $command == push ]]; then\n    [[ ! -e $hook && " ${words[*]} " != *\' --no-verify \'* ]] && [[ $(ls -- "$lfs/objects" 2>/dev/null) ]] && hash git-lfs 2>/dev/null &&\n      fail gitLfsHookMissing path "$hook"\n  elif [[ ${words[0]} == install ]] && grep -qs \'^git lfs pre-push\' "$hook"; then\n    given+=(--skip-repo)\n  fi\n}\n[[ $command == push || $command == lfs && ${words[0]} == @(install|track) ]] && prepare_lfs\n\n# A second `git init` would copy the sample hooks that the repository lacks.\nagain=\'^((-q|--quiet|-b [^ ]+|--initial-branch[= ][^ ]+|\\.) ?)*$\'\n[[ $1 == init && -L .git/config && ${words[*]} =~ $again ]] && given+=(--template=)\n\n# Whatever another command writes in a draft is reviewed when the call ends.\n[[ $command == @(config|remote|push|submodule|init|lfs) ]] || exec git "${settings[@]}" "${given[@]}"\ngit "${settings[@]}" "${given[@]}"\nstatus=$?\n# The guest gives a draft that it has reviewed the time of this file.\nfor draft in "${drafts[@]}"; do [[ $draft -nt $folder/reviewed ]] && review && break; done\nexit "$status"\n';
var preflight_default = '# shellcheck shell=bash\n# Part of git.sh. Git changes the files that it can, moves HEAD, and only then complains of the read-only ones. So this\n# lists the files that a command may change, and does not start it if one is read-only. The list may be too long, but never\n# too short: a command line with an option that is not in the table below is refused.\n\ndeclare -a globals words locked settings\ndeclare -A options=()\ndeclare command unknown top own prefix\n\n# The daily options, spelled in full. `=` marks one that takes a value.\nresuming=\'--continue --skip --abort --quit --signoff --no-gpg-sign\'\nswitching=\'-f --force --detach -t --track --no-track\'\nmerging=\'-X= --ff --no-ff --ff-only --squash --no-commit --edit --no-edit --no-verify --autostash --no-stat\'\ndeclare -A understood=(\n  [checkout]="$switching -b= -B= --ours --theirs"\n  [switch]="$switching -c= -C= --create="\n  [restore]=\'-s= --source= -S --staged -W --worktree --ours --theirs\'\n  [reset]=\'--soft --mixed --hard --merge --keep\'\n  [stash]=\'-m= --message= -u --include-untracked -k --keep-index --index\'\n  [merge]="$merging $resuming -m= --message="\n  [pull]="$merging -r --rebase --no-rebase --all --tags -p --prune"\n  [rebase]="$resuming -X= -i --interactive --onto= -x= --exec= --autosquash --autostash --no-verify --edit-todo --show-current-patch"\n  [cherry-pick]="$resuming -X= -n --no-commit -m= --no-edit -x --allow-empty"\n  [revert]="$resuming -n --no-commit -m= --no-edit"\n  [am]="$resuming -s -3 --3way --show-current-patch" [apply]=\'-R --reverse -3 --3way --index --cached --check --whitespace=\'\n  [rm]=\'-r -f --force --cached --ignore-unmatch\' [bisect]=\'\' [sparse-checkout]=\'\' [branch]=\'\' [submodule]=\'\'\n)\n\nenabled() { g config --bool --get-regexp "^$1\\$" 2>/dev/null | grep -q \' true$\'; }\nis_revision() { [[ $1 && $1 != -* ]] && g rev-parse -q --verify "$1" >/dev/null; }\nhas() { for name; do [[ ${options[$name]+set} ]] && return; done; }\n\n# Sorts the arguments into `options`, `operands`, and the `paths` after `--`. Sets `unknown` at one that is not understood.\nread_arguments() {\n  local word name value\n  while (($#)); do\n    word=$1 && shift\n    case $word in\n      --) paths=("$@") && return ;;\n      -) operands+=(\'@{-1}\') && continue ;;\n      -j+([0-9]) | --jobs=*) continue ;;\n      --*) name=${word%%=*} value=${word:${#name}+1} ;;\n      -*) name=${word:0:2} value=${word:2} ;;\n      *...*) [[ $command == stash ]] || unknown=$word ;&\n      *) operands+=("$word") && continue ;;\n    esac\n    case " -q --quiet -v --verbose ${understood[$command]} " in\n      *" $name= "*) [[ $word != "$name" ]] || { value=$1 && shift; } ;;\n      *" $name "*) [[ -z $value ]] || if [[ $name == --* ]]; then unknown=$word; else set -- "-$value" "$@"; fi ;;\n      *) unknown=$word ;;\n    esac\n    # `A...B` may stand for a merge base, and this strategy moves the files that it merges.\n    [[ $name:$value == @(-s:*...*|--source:*...*|--onto:*...*|-X:subtree*) ]] && unknown=$value\n    options[$name]=$value\n  done\n}\n\n# Each function from here to `files_to_change` prints paths from the top of the working tree, each ended by NUL.\nat_top() { git -C "$top" --git-dir="$own" --work-tree=. "$@"; }\ndiffering() { g -c diff.relative=false diff --name-only -z --no-renames --ignore-submodules=dirty "$@"; }\n# Against the files on disk. Without the refresh, git would also rewrite a file of which only the time has changed.\noverwritten() { g update-index -q --refresh >/dev/null; differing "$@"; }\ntouched() { g rev-list "$@" -- | at_top diff-tree --stdin -r -m --root --no-commit-id --name-only -z; }\npatched() { for patch; do for direction in --no-reverse --reverse; do at_top apply "$direction" --numstat -z <"$patch"; done; done | cut -z -f 3-; }\nin_both() { LC_ALL=C comm -z -12 <(LC_ALL=C sort -zu "$1") <(LC_ALL=C sort -zu "$2"); }\nmerged() { for tip; do in_both <(differing "HEAD...$tip" --) <(differing HEAD "$tip" --); done; }\n\n# rebased UPSTREAM BRANCH NEW-BASE\nrebased() {\n  differing HEAD "$2" --\n  ! has -i --interactive --onto -x --exec --autosquash --signoff --no-ff && g merge-base --is-ancestor "$1" "$2" &&\n    [[ -z $(g rev-list -1 --merges "$1..$2") ]] && return\n  differing HEAD "$3" --\n  touched "$1..$2"\n}\n\n# checkout, switch, restore and reset take one revision, and paths. A name may also stand for a remote\'s branch.\nchecked_out() {\n  local revisions=("${options[--source]:-${options[-s]}}") named=() revision\n  [[ $command == restore ]] || if is_revision "${operands[0]}"; then named=("${operands[0]}"); else\n    ((${#operands[@]} == 1)) && mapfile -t named < <(g for-each-ref --format=\'%(refname)\' "refs/remotes/*/${operands[0]}")\n  fi\n  ((${#named[@]})) && revisions=("${named[@]}") operands=("${operands[@]:1}")\n  has -S --staged && revisions=("${revisions[0]:-HEAD}")\n  paths+=("${operands[@]}")\n  for revision in "${revisions[@]}"; do\n    ((${#paths[@]})) || differing HEAD "${revision:=HEAD}" --\n    { ((${#paths[@]})) || has -f --force --merge --hard; } && overwritten ${revision:+"$revision"} -- "${paths[@]}"\n  done\n}\n\nstashed() {\n  local stash=${operands[1]:-0}\n  if [[ ${operands[0]} == @(pop|apply) ]]; then\n    [[ $stash == *[!0-9]* ]] || stash="stash@{$stash}"\n    in_both <(differing "$stash^" "$stash" --) <(differing "$stash" --)\n    g ls-tree -rz --full-tree --name-only "$stash^3"\n    return\n  fi\n  [[ ${operands[0]} == save ]] || paths+=("${operands[@]:1}")\n  differing --cached -- "${paths[@]}"\n  overwritten -- "${paths[@]}"\n  # It removes an untracked folder whole, even an empty one.\n  has -u --include-untracked && g ls-files -z --full-name -o --directory --exclude-standard -- "${paths[@]:-$top}" | sed -z \'s,/$,/.,\'\n}\n\n# An operation that is under way may have been started with full access.\nresumed() {\n  local start=HEAD\n  has --abort && start=$(cat "$own"/rebase-*/orig-head "$own/sequencer/head")\n  has --abort --skip && if [[ $command == rebase ]]; then overwritten "$start" --; else differing --cached "${start:-HEAD}" --; fi\n  has --abort && { [[ $command != am ]] || differing HEAD ORIG_HEAD --; return; }\n  { cat "$own/rebase-merge/git-rebase-todo"; sed 1d "$own/sequencer/todo"; } |\n    sed -nE \'s/^[a-z]+( -[cC])? ([0-9a-f]{4,})( .*)?$/\\2/p\' | touched --no-walk --stdin\n  patched "$own"/rebase-apply/[0-9]*\n}\n\nfiles_to_change() {\n  local word tips=() upstream=${operands[0]:-\'@{upstream}\'}\n  has --continue --skip --abort && { resumed; return; }\n  [[ $command == @(merge|rebase|pull) ]] && { has --autostash || enabled "${command/pull/(pull|merge|rebase)}.autostash"; } && overwritten HEAD --\n  case $command:${words[0]} in\n    checkout:* | switch:*) checked_out ;;\n    reset:*) has --hard --merge --keep && checked_out ;;\n    restore:*) { has -W --worktree || ! has -S --staged; } && checked_out ;;\n    stash:*) stashed ;;\n    merge:*) merged "$upstream" "${operands[@]:1}" ;;\n    rebase:*) rebased "$upstream" "${operands[1]:-HEAD}" "${options[--onto]:-$upstream}" ;;\n    cherry-pick:* | revert:*) touched --no-walk "${operands[@]}" ;;\n    am:* | apply:*) patched "${operands[@]}" ;;\n    rm:*) g ls-files -z --full-name --stage -- "${operands[@]}" "${paths[@]}" | sed -z \'s/^160000.*/.gitmodules/; s/^[^\\t]*\\t//\' ;;\n    submodule:*) [[ " ${words[*]} " == *\' \'@(add|set-url|set-branch)\' \'* && ${words[*]} != *foreach* ]] && printf \'.gitmodules\\0\' ;;\n    pull:*)\n      mapfile -t tips < <(grep -v not-for-merge "$own/FETCH_HEAD" | cut -f 1)\n      merged "${tips[@]}"\n      has -r --rebase || { ! has --no-rebase --ff-only && g config --get-regexp \'^(pull|branch\\..*)\\.rebase$\' | grep -qv \' false$\'; } &&\n        rebased "${tips[0]}" HEAD "${tips[0]}"\n      ;;\n    bisect:reset) differing HEAD "${words[1]:-$(<"$own/BISECT_START")}" -- ;;\n    bisect:*) # It may check out any commit between those that it has been given.\n      for word in $(g for-each-ref --format=\'%(objectname)\' refs/bisect) "${words[@]:1}"; do is_revision "$word" && tips+=("$word"); done\n      touched HEAD "${tips[@]}" "^$(g merge-base --octopus HEAD "${tips[@]}")"\n      ;;\n  esac\n}\n\npreflight() {\n  local alias quoted=\'\' file parent path message=gitNotStarted\n  for _ in {1..8}; do\n    [[ $command && -z $unknown && -z ${understood[$command]+set} ]] && alias=$(g config "alias.$command" 2>/dev/null) && [[ $alias != \'!\'* ]] || break\n    read -rd \'\' -a operands <<<"$alias"\n    read_command "${operands[@]}" "${words[@]}"\n    [[ $alias == *[\\"\\\'\\\\]* ]] && quoted=$alias\n  done\n  # Quotes take the rules of a shell. They do not matter after the name of a command that changes no file.\n  [[ $quoted && ($quoted != [a-z]*([a-z-])\' \'* || ${understood[$command]+set} && $command != branch) ]] && unknown=$quoted\n  # Git must not correct a misspelt name into that of a command which was not checked.\n  settings+=(-c help.autocorrect=0) operands=() paths=()\n  [[ $unknown || $command && ${understood[$command]+set} ]] || return\n  case $command:${words[0]} in\n    *:-h | *:--help | stash:@(list|show|drop|clear|create|store) | bisect:@(log|view|visualize|terms|help) | sparse-checkout:list) return ;;\n    bisect:replay | stash:branch | sparse-checkout:*) unknown=${words[0]:-$command} ;;\n    branch:* | submodule:* | bisect:*) ;;\n    *) [[ $unknown ]] || read_arguments "${words[@]}" ;;\n  esac\n  # These change no file. The second is a new branch at HEAD.\n  [[ -z $unknown ]] && has --quit --edit-todo --show-current-patch --cached --check && return\n  [[ -z $unknown${operands[*]}${paths[*]} && $command == @(checkout|switch) ]] && ! has -f --force && return\n\n  { IFS= read -r top && IFS= read -r own && IFS= read -r prefix; } < <(g rev-parse --show-toplevel --absolute-git-dir --show-prefix 2>/dev/null)\n  # `git apply` keeps to the folder in which it runs.\n  [[ -w $own && $command:$prefix != apply:?* ]] || return\n  if [[ $command == branch && -z $unknown ]]; then\n    # A rename rewrites the HEAD of each worktree that is on the branch.\n    printf \'%s\\n\' "${words[@]}" | grep -qE \'^(--mo|-[a-zA-Z]*[mM])\' && while read -r alias path; do\n      [[ $path && $path != "$top" ]] && [[ ! -w $path || -e $path/HEAD && ! -w $path/HEAD ]] && fail gitBranchInUse branch "$alias" path "$path"\n    done < <(g for-each-ref --format=\'%(refname:short) %(worktreepath)\' "${words[@]/#/refs/heads/}")\n    return\n  fi\n  [[ ! -w $top || $\'\\n\'$(printf \'%s\\n\' "${locked[@]}") == *$\'\\n\'"$top"/* ]] || return\n  if [[ $command == @(am|apply) && -z $unknown ]] && ! has --continue --skip --abort; then\n    # Standard input is read twice, so it is kept in a file. A mail may hold its patch in an encoding.\n    ((${#operands[@]})) || { file=$(mktemp) && cat >"$file" && exec <"$file" && rm -- "$file" && exec 9<&0 && operands=(/dev/fd/9); } || exit\n    for file in "${operands[@]}"; do [[ $file == /* || ${globals[*]} != *-C* ]] && at_top apply --numstat <"$file" &>/dev/null || unknown=$file; done\n  fi\n  # With only hooks at stake, no grant would help, and git\'s complaint is reported.\n  [[ $unknown ]] && { [[ -w $top ]] || fail gitNotUnderstood command "$command" word "$unknown" path "$top"; return; }\n  [[ $command != pull ]] || g "${settings[@]}" fetch ${options[-q]+-q} ${options[--quiet]+-q} ${options[--all]+--all} "${operands[@]}" "${paths[@]}" || exit 1\n\n  [[ $command == stash && ${operands[0]:-push} == @(push|save) ]] && message=gitStashNotStarted\n  while IFS= read -rd \'\' file; do\n    # A submodule, whose folder git leaves alone.\n    [[ -d $top/$file && ! -L $top/$file && $file != */. ]] && ! enabled submodule.recurse && continue\n    file=$top/$file parent=${file%/*} file=${file%/.}\n    until [[ -d $parent || -z $parent ]]; do parent=${parent%/*}; done\n    for path in "${locked[@]}"; do [[ $file/ == "$path"/* ]] && parent=; done\n    [[ -w $parent ]] || fail "$message" command "$command" path "$file"\n  done < <(files_to_change 2>/dev/null </dev/null)\n}\n\npreflight\n';
var rm_default = '# shellcheck shell=bash source-path=SCRIPTDIR\n# The `rm` of a sandbox that has mounts in a repository. A mount point cannot be deleted, so a plain `rm -r` would destroy\n# the history and then fail.\n\n# The mount points that stay, and those that the guest gives up once their repository is gone.\ndeclare -a fixed removable\nnested=\n# shellcheck source=client.sh\nsource "${0%/bin/*}/client.sh"\n\n[[ " $*" =~ \\ (-[a-zA-Z]*[rR]|--r) ]] || exec rm "$@"\nfor operand; do\n  [[ -d $operand && ! -L $operand ]] || continue\n  path=$(CDPATH=\'\' cd -P -- "$operand" 2>/dev/null && pwd) || continue\n  for point in "${fixed[@]}"; do [[ $point/ == "$path"/* ]] && fail rmNotStarted path "$point"; done\n  for point in "${removable[@]}"; do [[ $point/ == "$path"/* ]] && nested=$point; done\ndone\n[[ $nested ]] || exec rm "$@"\nrm "$@" 2>/dev/null && exit\nreview\nexec rm -f "$@"\n';
var MESSAGES = ["gitNotStarted", "gitStashNotStarted", "gitNotUnderstood", "gitBranchInUse", "gitLfsHookMissing", "gitNoAnswer", "rmNotStarted"];
var REQUEST = /^\d{1,10}-\d{1,5}$/;
var BACKLOG = 256;
var Wrappers = class {
  folder;
  review;
  requests;
  waiting = [];
  answered = [];
  isServing = false;
  constructor(folder, review2) {
    this.folder = folder;
    this.review = review2;
  }
  get areInstalled() {
    return this.requests !== void 0;
  }
  async update(paths, partial) {
    if (systemProgram("bash") === void 0 || !this.areInstalled && paths.drafts.length === 0 && !partial) return;
    if (!this.areInstalled) await this.install();
    const lists = Object.entries(paths).map(([name, list]) => `${name}=(${list.map(quote).join(" ")})`);
    const messages = MESSAGES.map((id) => `[${id}]=${quote(NOTICES[id])}`);
    const flags = `partial=${partial ? 1 : ""} patience=${Math.ceil(LIMITS.gitConfigMs / 1e3)}`;
    this.write("state.sh", [...lists, flags, `messages=(${messages.join(" ")})`].join("\n"));
    if (systemProgram("git") !== void 0) this.wrap("git", git_default);
    if (paths.removable.length > 0) this.wrapRm();
  }
  wrapRm() {
    if (this.areInstalled) this.wrap("rm", rm_default);
  }
  close() {
    var _a3;
    (_a3 = this.requests) == null ? void 0 : _a3.destroy();
  }
  wrap(name, script) {
    if (!(0, import_node_fs70.existsSync)(`${this.folder}/bin/${name}`)) this.write(`bin/${name}`, `#!${systemProgram("bash")} -p
${script}`);
  }
  async install() {
    const { folder } = this;
    for (const name of ["bin", "answers"]) (0, import_node_fs70.mkdirSync)(`${folder}/${name}`, { recursive: true });
    for (const [name, text] of Object.entries({ "client.sh": client_default, "preflight.sh": preflight_default, "reviewed": "" })) this.write(name, text);
    (0, import_node_fs70.utimesSync)(`${folder}/reviewed`, REVIEWED_TIME, REVIEWED_TIME);
    await runSystemProgram("mkfifo", ["-m", "600", `${folder}/requests`]);
    const fd = (0, import_node_fs70.openSync)(`${folder}/requests`, import_node_fs70.constants.O_RDWR | import_node_fs70.constants.O_NONBLOCK);
    this.requests = new import_node_net2.Socket({ fd, readable: true, writable: false }).unref().on("error", () => {
    });
    this.requests.on("data", (bytes) => {
      const names = bytes.toString().split("\n");
      this.waiting = [...this.waiting, ...names.filter((name) => REQUEST.test(name))].slice(-BACKLOG);
      if (!this.isServing) void this.serve();
    });
  }
  async serve() {
    this.isServing = true;
    while (this.waiting.length > 0) {
      const requests = this.waiting.splice(0);
      const refusal = (await this.review().catch(() => NOTICES.gitNoAnswer)).replace(new RegExp("\\p{Cc}", "gu"), "?");
      for (const request of requests) succeeds(() => this.write(`answers/${request}`, refusal && `${refusal}
`));
      this.answered.push(...requests);
      for (const request of this.answered.splice(0, this.answered.length - BACKLOG)) succeeds(() => (0, import_node_fs70.unlinkSync)(`${this.folder}/answers/${request}`));
    }
    this.isServing = false;
  }
  write(name, text) {
    (0, import_node_fs70.writeFileSync)(`${this.folder}/next`, text, { mode: 493 });
    (0, import_node_fs70.renameSync)(`${this.folder}/next`, `${this.folder}/${name}`);
  }
};
var URGENT_NAMES = ["config", "config.worktree", "hooks", "commondir"];
var NEW_CONTROL = /\/\.git(?:$|\/(?:.+\/)?(?:config|config\.worktree|commondir|hooks\/[^/]+)$)/i;
var REMOVES_DOT_FOLDER = /\brm [^\n;&|]{0,200}\.(?:git\b|[*?[])/;
var LISTED_NAMES = 8;
function listOf(names) {
  return [...names.slice(0, LISTED_NAMES), ...names.length > LISTED_NAMES ? ["\u2026"] : []].join(", ").replace(/[\p{Cc}[\]]/gu, "?");
}
var GitProtection = class {
  sandbox;
  locks = new Locks();
  surveyor;
  drafts;
  wrappers;
  watchers = [];
  found = { trees: [], gitFolders: [] };
  surveyed = "";
  survey;
  tripwires;
  mounts = [];
  notices = [];
  refused;
  constructor(sandbox, home) {
    const surveyor = new Surveyor(sandbox, home);
    const services = { cache: surveyor.cache, scratch: `${sandbox.control}/git-config` };
    this.sandbox = sandbox;
    this.surveyor = surveyor;
    this.drafts = new Drafts(sandbox, (folder) => ({ ...services, isOwnTree: (named) => surveyor.isTreeOf(folder, named) }));
    this.wrappers = new Wrappers(`${sandbox.control}/git`, () => this.reviewForWrapper());
  }
  betweenCommands(found2, options) {
    return this.exclusively(async () => {
      var _a3;
      const { refused } = this;
      this.found = found2;
      await this.reviewDrafts();
      await this.resurvey({ ...options, findsNew: true });
      if (((_a3 = this.refused) == null ? void 0 : _a3.text) !== (refused == null ? void 0 : refused.text)) this.notices.push(notice("gitRefusedMeanwhile", { refusal: this.refused.text }));
      this.refused = refused;
    });
  }
  afterCommand(command, found2, links) {
    return this.exclusively(async () => {
      const { tripwires } = this;
      const removable = this.removableTrees;
      this.found = found2;
      this.reportUndone(tripwires == null ? void 0 : tripwires.undoLinks(links, command.startedAt));
      this.reportUndone(await (tripwires == null ? void 0 : tripwires.undo()));
      await this.reviewDrafts();
      const undeleted = undeletedTrees(command, removable);
      for (const tree of undeleted) this.surveyor.disposable.add(tree);
      if (undeleted.length > 0) this.surveyed = "";
      await this.resurvey({ mayBeConfined: true, findsNew: true });
      this.noteReleased(removable);
    });
  }
  protectiveMounts() {
    return this.mounts;
  }
  afterMounts() {
    return this.exclusively(async () => {
      if (this.drafts.all.some((draft) => draft.isBehind)) await this.reviewDrafts();
      await this.drafts.show();
    });
  }
  prepareCommand({ argv, env }) {
    var _a3, _b;
    if (argv.some((word) => REMOVES_DOT_FOLDER.test(word))) this.wrappers.wrapRm();
    if (this.wrappers.areInstalled && env.PATH) env.PATH = `${CONTROL}/git/bin:${env.PATH}`;
    const protectsHusky = [...(_b = (_a3 = this.survey) == null ? void 0 : _a3.plan.locked) != null ? _b : []].some((path) => path.endsWith("/.husky"));
    if (protectsHusky && env.HUSKY === void 0) Object.assign(env, { HUSKY: "0", POSIX_ENV_SET_HUSKY: "1" });
  }
  refusesChange(path) {
    var _a3;
    const { survey, surveyor, sandbox } = this;
    const readOnly = this.mounts.flatMap((mount) => mount.kind === "read-only" ? mount.path : []);
    if (isInsideAny([...readOnly, ...(_a3 = survey == null ? void 0 : survey.plan.watched.keys()) != null ? _a3 : [], ...this.drafts.all.map((draft) => draft.path)], path)) return true;
    const isOpened = surveyor.granted.some((root) => isInside(root, path) && (survey == null ? void 0 : survey.isInGitFolder(root)));
    return NEW_CONTROL.test(path) && isInsideAny(sandbox.roots, path) && !isOpened;
  }
  takeNotices() {
    return this.notices.splice(0);
  }
  refusal(command) {
    const { refused, survey } = this;
    this.refused = void 0;
    return refused != null ? refused : survey && findGitRefusal(command, this.sandbox, survey);
  }
  close() {
    var _a3;
    this.watchFolders([]);
    this.wrappers.close();
    for (const draft of this.drafts.all) draft.remove();
    (_a3 = this.tripwires) == null ? void 0 : _a3.undoForbidden();
  }
  exclusively(work) {
    return this.locks.hold("", async () => work());
  }
  async reviewForWrapper() {
    const complaint = await this.exclusively(async () => {
      var _a3;
      this.reportUndone(await ((_a3 = this.tripwires) == null ? void 0 : _a3.undo()));
      const unrecorded = await this.reviewDrafts();
      await this.resurvey({ mayBeConfined: true, findsNew: false });
      return unrecorded;
    });
    await this.sandbox.updateMounts();
    return complaint;
  }
  async reviewDrafts() {
    let complaint = "";
    for (const draft of this.drafts.all) {
      const keys = listOf(await draft.review());
      if (keys === "") continue;
      this.refused = { kind: "write", text: notice("gitConfigRefused", { path: draft.config, keys, remedy: notice("remedyProtected", {}) }) };
      complaint = notice("gitNotRecorded", { path: draft.config, keys });
    }
    return complaint;
  }
  reportUndone(paths = []) {
    if (paths.length > 0) this.refused = { kind: "write", text: notice("gitUndone", { path: listOf(paths), remedy: notice("remedyProtected", {}) }) };
  }
  get removableTrees() {
    var _a3, _b;
    return [...(_b = (_a3 = this.survey) == null ? void 0 : _a3.plan.removable) != null ? _b : []].flatMap((path) => {
      var _a4, _b2;
      return (_b2 = (_a4 = /^(.*)\/\.git\/config$/s.exec(path)) == null ? void 0 : _a4[1]) != null ? _b2 : [];
    });
  }
  noteReleased(trees) {
    const released = trees.filter((tree) => {
      var _a3;
      return !((_a3 = this.survey) == null ? void 0 : _a3.plan.mounts.has(`${tree}/.git/config`)) && entryOf(`${tree}/.git/config`);
    });
    for (const tree of released) this.surveyor.disposable.add(tree);
    if (released.length > 0) this.refused = { kind: "write", text: notice("gitReleased", { path: listOf(released) }), lifted: true };
  }
  async resurvey({ mayBeConfined, findsNew, isIdle }) {
    const { sandbox, surveyor, found: found2, survey: previous } = this;
    const key = JSON.stringify([sandbox.roots, surveyor.granted, found2]);
    if (key === this.surveyed && (previous == null ? void 0 : previous.reader.isCurrent)) return;
    if (previous && statOf(sandbox.confinement.grant.workspace) === void 0) return;
    this.surveyed = "";
    const survey = await surveyor.survey(found2, previous, { findsNew, isIdle });
    const baseline = mayBeConfined && (previous == null ? void 0 : previous.hasGrantsOf(survey)) ? previous : void 0;
    const isInDoubt = baseline !== void 0 && survey.plan.keepFixedMounts(baseline.plan);
    this.survey = survey;
    this.mounts = survey.plan.neededMounts();
    this.tripwires = new Tripwires(survey, surveyor);
    this.reportUndone(this.tripwires.undoForbidden());
    this.watchFolders([...survey.mountedFolders.keys()]);
    const programs = [...survey.programs].flatMap(([name, text]) => (baseline == null ? void 0 : baseline.programs.get(name)) === text ? [] : name);
    if (baseline && programs.length > 0) this.notices.push(notice("gitNewPrograms", { programs: listOf(programs) }));
    await this.drafts.keep(new Map([...survey.plan.configs].filter(([config]) => this.mounts.some(({ path }) => path === config))));
    const { locked, removable } = survey.plan;
    const fixed = this.mounts.flatMap(({ path, kind }) => kind === "read-only" && !removable.has(path) ? path : []);
    const drafts = this.drafts.all.map(({ path }) => path);
    await this.wrappers.update({ drafts, locked: [...locked], removable: [...removable], fixed }, survey.partial);
    const lacksPlaceholders = isIdle && survey.plan.missing.size > 0;
    if (findsNew && !isInDoubt && !lacksPlaceholders) this.surveyed = key;
  }
  watchFolders(folders) {
    const changed = (event, name) => {
      var _a3;
      if (event !== "rename" || !URGENT_NAMES.includes(name != null ? name : "") || !this.sandbox.alive || this.sandbox.empty) return;
      this.reportUndone((_a3 = this.tripwires) == null ? void 0 : _a3.undoForbidden());
      this.sandbox.updateMounts().catch(() => {
      });
    };
    const start = (folder) => (0, import_node_fs71.watch)(folder, { persistent: false }, changed).on("error", () => {
    });
    for (const watcher of this.watchers) watcher.close();
    this.watchers = this.sandbox.alive ? folders.flatMap((folder) => {
      var _a3;
      return (_a3 = orUndefined(() => start(folder))) != null ? _a3 : [];
    }) : [];
  }
};
var import_node_fs72 = require("fs");
var import_node_path73 = require("path");
var EVENTS_PER_FOLDER = 64;
var FOLDERS_PER_TURN = 16;
var nextTurn = () => new Promise((resolve) => setImmediate(resolve));
function drain(paths) {
  const all = [...paths];
  paths.clear();
  return all;
}
var FolderIndex = class {
  cutShortAt;
  files = /* @__PURE__ */ new Set();
  links = /* @__PURE__ */ new Set();
  folders = /* @__PURE__ */ new Map();
  stale = /* @__PURE__ */ new Map();
  repositories = /* @__PURE__ */ new Map();
  isExcluded;
  watchCount = 0;
  isClosed = false;
  constructor(isExcluded) {
    this.isExcluded = isExcluded;
  }
  findRepositories(wanted) {
    const depth = (path) => path.split("/").length;
    const paths = [...this.repositories.keys()].filter(wanted).sort((a, b) => depth(a) - depth(b) || (a < b ? -1 : 1));
    const having = (mark) => paths.filter((path) => this.repositories.get(path)[mark]);
    return { trees: having("holdsGitEntry"), gitFolders: having("isGitFolder") };
  }
  takeFiles() {
    return drain(this.files);
  }
  takeLinks() {
    return drain(this.links);
  }
  invalidate() {
    for (const path of this.folders.keys()) this.stale.set(path, void 0);
  }
  async refresh(roots) {
    var _a3, _b;
    await nextTurn();
    for (const root of roots) if (!this.folders.has(root)) this.stale.set(root, void 0);
    const queue = new Map([...this.stale].sort(([a], [b]) => a.length - b.length));
    this.stale.clear();
    const left = { local: LIMITS.indexedEntries, remote: LIMITS.indexedRemoteEntries };
    let listed = 0;
    for (const [path, changed] of queue) {
      queue.delete(path);
      if (!roots.includes(path) && !((_a3 = this.folders.get(import_node_path73.posix.dirname(path))) == null ? void 0 : _a3.subfolders.has(path))) continue;
      const disk = isOnLocalDisk(path) ? "local" : "remote";
      if (isOnHungMount(path)) this.stale.set(path, void 0);
      else if (left[disk] > 0) left[disk] -= await this.list(path, changed, queue);
      else (_b = this.cutShortAt) != null ? _b : this.cutShortAt = path;
      if (++listed % FOLDERS_PER_TURN === 0) await nextTurn();
    }
  }
  close() {
    this.isClosed = true;
    for (const path of this.folders.keys()) this.forget(path);
  }
  async list(path, changed, queue) {
    var _a3, _b;
    const disk = diskOf(path);
    const stats = await disk.lstat(path, { bigint: true }).catch(() => void 0);
    const identity2 = (stats == null ? void 0 : stats.isDirectory()) ? `${stats.ino}:${stats.birthtimeMs}` : void 0;
    if (((_a3 = this.folders.get(path)) == null ? void 0 : _a3.identity) !== identity2) this.forget(path);
    if (identity2 === void 0 || this.isClosed) return 1;
    const old = this.folders.get(path);
    const folder = { identity: identity2, subfolders: (_b = old == null ? void 0 : old.subfolders) != null ? _b : /* @__PURE__ */ new Set(), watcher: void 0, holdsGitEntry: false, isGitFolder: false };
    this.watch(path, folder);
    if (old) this.unwatch(old);
    this.folders.set(path, folder);
    const entries = await disk.readdir(path, { withFileTypes: true }).catch(() => []);
    const prefix = path === "/" ? path : `${path}/`;
    const kept = new Set(entries.flatMap((entry) => entry.isDirectory() && !this.isExcluded(prefix + entry.name) ? prefix + entry.name : []));
    for (const gone of folder.subfolders) if (!kept.has(gone)) this.forget(gone);
    folder.subfolders = kept;
    const has = (name) => entries.some((entry) => entry.name === name);
    folder.holdsGitEntry = has(".git");
    folder.isGitFolder = has("HEAD") && (has("commondir") || has("objects") && has("refs"));
    if (folder.holdsGitEntry || folder.isGitFolder) this.repositories.set(path, folder);
    else this.repositories.delete(path);
    const fresh = old && changed ? entries.filter(({ name }) => changed.has(name)) : entries;
    for (const entry of fresh) {
      const child = prefix + entry.name;
      if (entry.isFile()) this.files.add(child);
      else if (entry.isSymbolicLink()) this.links.add(child);
      else if (kept.has(child) && !queue.has(child)) queue.set(child, /* @__PURE__ */ new Set());
    }
    return fresh.length + 1;
  }
  watch(path, folder) {
    let events = 0;
    const changed = (_, name) => {
      var _a3;
      if (!this.stale.has(path)) this.stale.set(path, /* @__PURE__ */ new Set());
      (_a3 = this.stale.get(path)) == null ? void 0 : _a3.add(name != null ? name : "");
      if (++events < EVENTS_PER_FOLDER) return;
      this.stale.set(path, void 0);
      this.unwatch(folder);
    };
    if (this.watchCount < LIMITS.watchedFolders) succeeds(() => folder.watcher = (0, import_node_fs72.watch)(path, { persistent: false }, changed).on("error", () => {
    }));
    if (folder.watcher) this.watchCount++;
  }
  unwatch(folder) {
    var _a3;
    if (folder.watcher) this.watchCount--;
    (_a3 = folder.watcher) == null ? void 0 : _a3.close();
    folder.watcher = void 0;
  }
  forget(path) {
    const folder = this.folders.get(path);
    if (folder === void 0) return;
    this.unwatch(folder);
    this.folders.delete(path);
    this.repositories.delete(path);
    for (const child of folder.subfolders) this.forget(child);
  }
};
var import_node_crypto9 = require("crypto");
var import_node_fs73 = require("fs");
var import_node_path74 = require("path");
var FILES_PER_BATCH = 256;
function mayBeChanged({ uid, mode }) {
  return Number(uid) === process.getuid() || (Number(mode) & 18) !== 0;
}
async function findSharedFiles(paths) {
  const linked = /* @__PURE__ */ new Map();
  for (const [index, path] of paths.entries()) {
    if (index % FILES_PER_BATCH === FILES_PER_BATCH - 1) await nextTurn();
    if (isOnHungMount(path)) continue;
    const stats = await diskOf(path).lstat(path, { bigint: true }).catch(() => void 0);
    if (!(stats == null ? void 0 : stats.isFile()) || Number(stats.nlink) === 1 || !mayBeChanged(stats)) continue;
    const inode = `${stats.dev}:${stats.ino}`;
    if (!linked.has(inode)) linked.set(inode, { paths: [], stats });
    linked.get(inode).paths.push(path);
  }
  return [...linked.values()].filter((file) => file.paths.length < Number(file.stats.nlink));
}
var OpenFolders = class {
  handles = /* @__PURE__ */ new Map();
  entry(path) {
    const folder = import_node_path74.posix.dirname(path);
    if (!this.handles.has(folder)) this.handles.set(folder, PathHandle.below("/", folder, false));
    return `${this.handles.get(folder).path}/${import_node_path74.posix.basename(path)}`;
  }
  close() {
    for (const handle of this.handles.values()) handle.close();
  }
};
function replaceNames(copy, source, paths, folders) {
  const [original, copied] = [(0, import_node_fs73.fstatSync)(source), statOf(copy, import_node_fs73.lstatSync)];
  if (!(copied == null ? void 0 : copied.isFile()) || copied.size !== original.size || Math.abs(copied.mtimeMs - original.mtimeMs) > 1e3) return false;
  const replaced = paths.filter((path, index) => succeeds(() => {
    const entry = folders.entry(path);
    const name = index === paths.length - 1 ? copy : `${copy}.${index}`;
    if (name !== copy) (0, import_node_fs73.linkSync)(copy, name);
    if ((0, import_node_fs73.lstatSync)(entry).ino === original.ino) (0, import_node_fs73.renameSync)(name, entry);
  }));
  return replaced.length === paths.length;
}
async function copyBatch(files) {
  const folders = new OpenFolders();
  const sources = /* @__PURE__ */ new Map();
  const name = `.dsh-copies-${(0, import_node_crypto9.randomBytes)(6).toString("hex")}`;
  let staging;
  try {
    for (const file of files) {
      succeeds(() => {
        sources.set(file, (0, import_node_fs73.openSync)(folders.entry(file.paths[0]), import_node_fs73.constants.O_NOFOLLOW | import_node_fs73.constants.O_NONBLOCK));
      });
    }
    const stageBeside = (path) => {
      const parent = import_node_path74.posix.dirname(folders.entry(path));
      staging = { parent, handle: PathHandle.below(parent, name, true) };
    };
    files.some(({ paths }) => paths.some((path) => succeeds(() => stageBeside(path))));
    if (staging === void 0) return [];
    const { path: copies } = staging.handle;
    const opened = [...sources].filter(([{ stats }, fd]) => (0, import_node_fs73.fstatSync)(fd, { bigint: true }).ino === stats.ino);
    const args = ["-aL", "--remove-destination", "--", ...opened.map(([, fd]) => `/proc/${process.pid}/fd/${fd}`), `${copies}/`];
    await runSystemProgram("cp", args, { timeout: LIMITS.hardLinkCopyMs }).catch(() => {
    });
    return opened.flatMap(([file, fd]) => replaceNames(`${copies}/${fd}`, fd, file.paths, folders) ? file : []);
  } finally {
    for (const fd of sources.values()) (0, import_node_fs73.closeSync)(fd);
    if (staging !== void 0) {
      const { parent, handle } = staging;
      for (const left of namesIn(handle.path)) succeeds(() => (0, import_node_fs73.unlinkSync)(`${handle.path}/${left}`));
      succeeds(() => (0, import_node_fs73.rmdirSync)(`${parent}/${name}`));
      handle.close();
    }
    folders.close();
  }
}
async function unshare(files) {
  const left = new Set(files);
  const wanted = files.filter(({ stats }) => Number(stats.size) <= LIMITS.hardLinkCopyBytes && Number(stats.uid) === process.getuid());
  for (const device of new Set(wanted.map(({ stats }) => stats.dev))) {
    const onDevice = wanted.filter(({ stats }) => stats.dev === device);
    for (let start = 0; start < onDevice.length; start += FILES_PER_BATCH) for (const file of await copyBatch(onDevice.slice(start, start + FILES_PER_BATCH))) left.delete(file);
  }
  return findSharedFiles([...left].flatMap(({ paths }) => paths));
}
var RECHECK_FACTOR = 200;
var IDLE_CHECK_MS = 10;
var WorkspaceProtection = class {
  sandbox;
  home;
  index;
  git;
  locks = new Locks();
  sharedMounts = [];
  nextFullCheck = 0;
  notices = [];
  wasCutShort = false;
  idleTimer;
  constructor(sandbox) {
    var _a3;
    const { homedir } = (0, import_node_os6.userInfo)();
    this.sandbox = sandbox;
    this.home = (_a3 = realPathOf(homedir)) != null ? _a3 : homedir;
    this.git = new GitProtection(sandbox, this.home);
    this.index = new FolderIndex((path) => {
      const { hidden, pinned } = sandbox.confinement.grant;
      const mountPoints = [hidden, pinned, sandbox.masks, KERNEL_FOLDERS, remoteMounts().map(({ point }) => point)];
      return mountPoints.some((paths) => paths.includes(path));
    });
  }
  beforeCall() {
    return this.exclusively(async () => {
      const mayBeConfined = this.idleTimer !== void 0;
      await this.checkHardLinks();
      this.index.takeLinks();
      await this.git.betweenCommands(this.findRepositories(), { mayBeConfined });
      this.awaitIdle(LIMITS.sandboxPatrolMs);
    });
  }
  async afterCommand(command) {
    const { index } = this;
    const review2 = async () => {
      await index.refresh(this.roots);
      await this.git.afterCommand(command, this.findRepositories(), index.takeLinks());
    };
    await this.exclusively(review2).catch(() => {
    });
    this.awaitIdle(IDLE_CHECK_MS);
    return [...this.notices.splice(0), ...this.git.takeNotices()];
  }
  protectiveMounts() {
    return [...this.git.protectiveMounts(), ...this.sharedMounts];
  }
  afterMounts() {
    return this.git.afterMounts();
  }
  prepareCommand(command) {
    this.git.prepareCommand(command);
  }
  async refusesChange(path) {
    await this.exclusively(() => this.git.betweenCommands(this.findRepositories(), { mayBeConfined: this.idleTimer !== void 0 }));
    this.awaitIdle(LIMITS.sandboxPatrolMs);
    return this.git.refusesChange(path);
  }
  refusal(command) {
    return this.git.refusal(command);
  }
  remedy(path) {
    return this.sharedMounts.some((mount) => mount.path === path) ? { text: notice("remedySharedFile", {}) } : void 0;
  }
  close() {
    if (this.idleTimer) clearTimeout(this.idleTimer);
    this.index.close();
    this.git.close();
  }
  get roots() {
    const { roots, tmp, confinement } = this.sandbox;
    const isStore = (root) => {
      var _a3;
      return root.startsWith(`${this.home}/.`) && ((_a3 = confinement.grant.userRoots) == null ? void 0 : _a3.includes(root)) === true;
    };
    return [...roots.filter((root) => !isStore(root)), tmp];
  }
  exclusively(work) {
    return this.locks.hold("", async () => {
      if (!this.sandbox.roots.every((root) => isOnLocalDisk(root))) await hungMounts();
      await work();
    });
  }
  findRepositories() {
    return this.index.findRepositories((path) => isInsideAny(this.sandbox.roots, path));
  }
  awaitIdle(ms) {
    if (this.idleTimer) clearTimeout(this.idleTimer);
    const timer = setTimeout(() => {
      if (!this.sandbox.alive) return;
      if (!this.sandbox.empty) return this.awaitIdle(LIMITS.sandboxPatrolMs);
      const look = async () => {
        await this.index.refresh(this.roots);
        await this.git.betweenCommands(this.findRepositories(), { mayBeConfined: true, isIdle: true });
        if (this.idleTimer === timer) this.idleTimer = void 0;
      };
      this.exclusively(look).catch(() => {
      });
    }, ms).unref();
    this.idleTimer = timer;
  }
  async checkHardLinks() {
    const { index } = this;
    const takeShared = async () => {
      await index.refresh(this.roots);
      return findSharedFiles(index.takeFiles());
    };
    if (import_node_perf_hooks2.performance.now() < this.nextFullCheck && (await takeShared()).length === 0) return;
    this.nextFullCheck = 0;
    const start = import_node_perf_hooks2.performance.now();
    index.invalidate();
    const shared = await takeShared();
    const nextFullCheck = import_node_perf_hooks2.performance.now() + RECHECK_FACTOR * (import_node_perf_hooks2.performance.now() - start);
    const left = await unshare(shared);
    const paths = left.flatMap((file) => file.paths);
    if (paths.length > LIMITS.hardLinkMounts) throw new PosixEnvError("SANDBOX_SHARED_FILES", { count: paths.length, path: paths[0] });
    this.sharedMounts = paths.map((path) => ({ path, kind: "read-only" }));
    this.nextFullCheck = nextFullCheck;
    const copied = shared.filter((file) => !paths.includes(file.paths[0]) && !/\/objects\/(?:pack|[\da-f]{2})\//.test(file.paths[0]));
    if (copied.length > 0) this.notices.push(notice("hardLinksCopied", { count: copied.length, path: copied[0].paths[0] }));
    if (index.cutShortAt !== void 0 && !this.wasCutShort) this.notices.push(notice("indexCutShort", { path: index.cutShortAt }));
    this.wasCutShort = index.cutShortAt !== void 0;
  }
};
var workspacePlugin = (sandbox) => sandbox.confinement.mode === "workspace-write" ? new WorkspaceProtection(sandbox) : void 0;
var Guest = class {
  handlers;
  facts = readFacts();
  secrets = new Secrets(this.facts, () => readStartup(this.facts.home));
  store = new Store();
  homes = new HomeLayers(this.facts, () => this.sandboxes.survey.masks);
  sandboxes = new Sandboxes({ facts: this.facts, store: this.store, plugins: [sshConfigPlugin(this.facts.home), this.homes.plugin, workspacePlugin, secretsPlugin(this.secrets)], privateFolders: () => this.homes.store.claim() ? [this.homes.store.base] : [] });
  views = new Views(this.sandboxes, this.store, this.secrets, (caller) => this.homes.folders(caller));
  changes = new ChangeQueue(this.views, this.store);
  keepsFiles = true;
  stopping;
  constructor() {
    const { facts, store, homes, sandboxes, views, changes } = this;
    const launcher = new Launcher(sandboxes, store);
    const environments = new Environments(facts, store, launcher);
    const shells = new Shells(sandboxes);
    const activity = new Activity();
    const commands = new Commands({ facts, store, sandboxes, views, homes, launcher, environments, shells, activity });
    const reader = new Reader(facts, views);
    this.handlers = { hello: async ({ host, temps }) => {
      await store.open(host, temps);
      return { value: { ...facts, spillFolder: store.spillRoot, absentPrograms: absentPrograms() } };
    }, grant: async (params) => {
      const grant = await resolveGrant(params);
      return { value: { ...grant, exposing: grant.roots.find((root) => exposes(root, facts)) } };
    }, examine: async (params) => ({ value: examineCandidate(params, facts, await this.secrets.hiding(params.secrets)) }), secrets: async (params) => ({ value: (await this.secrets.hiding(params)).below("/") }), reconfine: async ({ caller }) => ({ value: await sandboxes.reconfine(caller) }), caches: async (params) => ({ value: await homes.caches(params) }), layerChanges: async ({ workspace }) => ({ value: await (await homes.named(workspace)).report() }), layerPeek: async ({ workspace }) => ({ value: await (await homes.named(workspace)).lastReport() }), layerKeep: async ({ workspace, path, force }) => ({ value: await (await homes.named(workspace)).keep(path, force) }), layerDrop: async ({ workspace, path }) => ({ value: await (await homes.named(workspace)).drop(path) }), resolve: (params) => reader.resolve(params), stat: (params) => reader.stat(params), read: (params) => reader.read(params), login: async (params) => ({ value: await environments.check(params) }), list: (params) => reader.list(params), names: (params) => reader.names(params), permit: (params) => changes.permit(params), write: async (params, request) => {
      await environments.noteWritableRoots(params.caller);
      await homes.beforeWrite(params, () => environments.loginVariables(params.login));
      const answer = await changes.write(params, request, () => environments.umask(params.login));
      return { ...answer, value: { ...answer.value, notices: await homes.afterWrite(params) } };
    }, remove: (params) => changes.remove(params), watch: async (params, request) => watch2(await views.view(params.caller), params, request), spawn: (params, request) => commands.run(params, request), prepareShell: async ({ shell }) => ({ value: await shells.prepare(shell) }), review: async (params) => ({ value: await shells.review(params) }), spill: ({ caller, name }, request) => receiveSpill(store.spills.create(`${store.prepare(caller).ownSpill}/${name}`), request), processes: async ({ temps }) => ({ value: await activity.list(temps) }), processLog: async ({ temps, id }) => ({ value: await activity.log(temps, id) }), stopProcesses: async ({ temps, id }) => ({ value: await activity.stop(temps, id) }), endSession: async ({ session, released }) => {
      await Promise.all([commands.endSession(session), store.endSession(session)]);
      await Promise.all([store.removeSpills(session), sandboxes.endWorkspaces(released)]);
      await store.removeTemps(released);
      return { value: null };
    }, park: async () => {
      const tags = [...(await scanTags()).values()];
      const parked = sandboxes.empty && !store.userSessionTags().some((session) => tags.some((tag) => tag.startsWith(session)));
      return { value: { parked, kept: store.tempsWithFiles() } };
    }, discardFiles: async () => {
      this.keepsFiles = false;
      return { value: null };
    } };
  }
  stop() {
    var _a3;
    (_a3 = this.stopping) != null ? _a3 : this.stopping = (async () => {
      await Promise.all([this.changes.settled(), endTagged(this.store.tag)]);
      await this.sandboxes.endAll();
      await settlesWithin(this.homes.sweep(), LIMITS.killGraceMs);
      if (!this.keepsFiles || this.store.tempsWithFiles().length === 0) await this.store.remove();
    })();
    return this.stopping;
  }
};
process.title = "dsh-guest";
(0, import_node_fs74.writeFileSync)("/proc/self/comm", process.title);
async function exit(code) {
  if ((await hungMounts().catch(() => [])).length > 0) process.kill(process.pid, "SIGKILL");
  process.exit(code);
}
var guest = new Guest();
var stop = (error) => {
  if (error instanceof Error) process.stderr.write(`${error.stack}
`);
  void guest.stop().finally(() => exit(error instanceof Error ? 1 : 0));
};
process.stdin.on("end", stop).on("error", stop);
process.stderr.on("error", () => {
});
process.on("SIGHUP", stop).on("SIGTERM", stop).on("uncaughtException", stop);
process.stdout.write(HANDSHAKE);
serve({ input: process.stdin, output: process.stdout }, guest.handlers, stop);
