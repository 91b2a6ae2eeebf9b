# The public surface, as `pnpm surface` recorded it. Do not edit.
check abstract-socket: {}
check bash: {}
check bubblewrap: {}
check command: {}
check credentials: {}
check distro: {}
check file-outside: {}
check files: {}
check git-hook: {}
check hard-link: {}
check harness: {}
check hidden-key: {}
check install: {}
check interop-program: {}
check interop-sockets: {}
check interop-vsock: {}
check keys: {}
check landlock: {}
check latency: {}
check layer: {}
check log: {}
check login: {}
check members: {}
check node: {}
check older-plugins: {}
check payload: {}
check private-tmp: {}
check read-only: {}
check ripgrep: {}
check run: {}
check sandbox: {}
check search: {}
check self-test: {}
check service-sockets: {}
check share: {}
check timeout: {}
check win-bash: {}
check write-inside: {}
check write-outside: {}
check wsl: {}
command doctor: {}
command doctor --distro: { type: string }
command doctor --help: { type: boolean, max: 1 }
command doctor --json: { type: boolean, max: 1 }
command doctor --profile: { type: string, max: 1 }
command doctor --self-test: { type: boolean, max: 1 }
command doctor --version: { type: boolean, max: 1 }
command doctor -d: { type: string }
command doctor -h: { type: boolean, max: 1 }
command doctor -v: { type: boolean, max: 1 }
command setup: {}
command setup --archive: { type: string, max: 1 }
command setup --distro: { type: string }
command setup --help: { type: boolean, max: 1 }
command setup --json: { type: boolean, max: 1 }
command setup --profile: { type: string, max: 1 }
command setup --version: { type: boolean, max: 1 }
command setup --yes: { type: boolean, max: 1 }
command setup -d: { type: string }
command setup -h: { type: boolean, max: 1 }
command setup -v: { type: boolean, max: 1 }
command setup -y: { type: boolean, max: 1 }
error AGENT_TERMINAL_SIGNAL_REFUSED: {}
error AGENT_TERMINAL_UNRESPONSIVE: {}
error BACKGROUND_UNAVAILABLE: {}
error CHECK_FAILED: {}
error CHECK_TIMEOUT: {}
error CLI_USAGE: {}
error DOCTOR_INSIDE_WSL: {}
error FILE_ABORTED: { fixed: { reportAs: FS_ABORTED } }
error FILE_BINARY: { fixed: { reportAs: FS_NOT_TEXT } }
error FILE_DISK_FULL: { fixed: { reportAs: FS_IO_ERROR } }
error FILE_EDIT_AMBIGUOUS: { fixed: { reportAs: FS_AMBIGUOUS_EDIT } }
error FILE_EDIT_EMPTY: { fixed: { reportAs: FS_EDIT_NOT_FOUND } }
error FILE_EDIT_NOT_FOUND: { fixed: { reportAs: FS_EDIT_NOT_FOUND } }
error FILE_GONE: { fixed: { reportAs: FS_STALE_VERSION } }
error FILE_HARD_LINKED: { fixed: { reportAs: FS_PERMISSION_DENIED } }
error FILE_HIDDEN: { fixed: { reportAs: FS_PERMISSION_DENIED } }
error FILE_IO_ERROR: { fixed: { reportAs: FS_IO_ERROR } }
error FILE_LOCKED: { fixed: { reportAs: FS_IO_ERROR } }
error FILE_MASKED: { fixed: { reportAs: FS_NOT_FOUND } }
error FILE_MOUNT_UNRESPONSIVE: { fixed: { reportAs: FS_IO_ERROR } }
error FILE_NOT_DIRECTORY: { fixed: { reportAs: FS_NOT_DIRECTORY } }
error FILE_NOT_FOUND: { fixed: { reportAs: FS_NOT_FOUND } }
error FILE_NOT_OBSERVED: { fixed: { reportAs: FS_NOT_OBSERVED } }
error FILE_NOT_REGULAR: { fixed: { reportAs: FS_NOT_REGULAR_FILE } }
error FILE_NOT_UTF8: { fixed: { reportAs: FS_NOT_TEXT } }
error FILE_OUTSIDE_DISTRO: { fixed: { reportAs: FS_PERMISSION_DENIED } }
error FILE_PARENT_NOT_DIRECTORY: { fixed: { reportAs: FS_NOT_FOUND } }
error FILE_PATCH_MISMATCH: { fixed: { reportAs: FS_PATCH_MISMATCH } }
error FILE_PATCH_UNAVAILABLE: { fixed: { reportAs: FS_IO_ERROR } }
error FILE_PATH_EMPTY: { fixed: { reportAs: FS_NOT_FOUND } }
error FILE_PERMISSION_DENIED: { fixed: { reportAs: FS_PERMISSION_DENIED } }
error FILE_RANGE_INVALID: { fixed: { reportAs: FS_IO_ERROR } }
error FILE_SAME_TARGET: { fixed: { reportAs: FS_SAME_TARGET } }
error FILE_SANDBOX_DENIED: { fixed: { reportAs: FS_SANDBOX_DENIED } }
error FILE_STALE: { fixed: { reportAs: FS_STALE_VERSION } }
error FILE_SYSTEM_READ_ONLY: { fixed: { reportAs: FS_PERMISSION_DENIED } }
error FILE_TOO_LARGE: { fixed: { reportAs: FS_TOO_LARGE } }
error GRANTS_UNREADABLE: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error GRANT_BAD_VARIABLE: {}
error GRANT_BEHIND_LINK: {}
error GRANT_CREDENTIALS: {}
error GRANT_GUARDED: {}
error GRANT_HIDDEN: {}
error GRANT_IN_WORKSPACE: {}
error GRANT_IS_A_FILE: {}
error GRANT_NOT_FOUND: {}
error GRANT_NOT_LITERAL: {}
error GRANT_NOT_WRITABLE: {}
error GRANT_NO_SANDBOX: {}
error GRANT_SEVERAL_PATHS: {}
error GRANT_STILL_OPEN: {}
error GRANT_TOO_WIDE: {}
error GRANT_UNKNOWN: {}
error GRANT_USAGE: {}
error HARNESS_FAULT: {}
error HARNESS_FEATURE_MISSING: {}
error HARNESS_MEMBER_MISSING: {}
error HARNESS_TOO_OLD: {}
error HARNESS_UNSUPPORTED: {}
error HARNESS_UNTRIED: {}
error HARNESS_WARNED: {}
error HOOK_BRIDGE_MISSING: {}
error HOOK_DISTRO_UNAVAILABLE: {}
error HOOK_FAILED: {}
error HOOK_OUTSIDE_ITS_DISTRO: {}
error LAYER_KEEP_FAILED: {}
error LAYER_KEEP_LINK: {}
error LAYER_KEEP_NEWER: {}
error LAYER_KEEP_PROTECTED: {}
error LAYER_KEEP_SETTING: {}
error LAYER_NO_CHANGE: {}
error LAYER_USAGE: {}
error LOGIN_UNUSABLE: {}
error LSP_NO_SERVER: { fixed: { reportAs: LSP_UNAVAILABLE } }
error LSP_SERVER_MISSING: { fixed: { reportAs: LSP_UNAVAILABLE } }
error MCP_SERVER_DOWN: {}
error MCP_SERVER_ENDED: {}
error MCP_SERVER_INVALID: {}
error MCP_SERVER_NOT_STARTED: {}
error MCP_SERVER_SLOW: {}
error MCP_TOOL_REFUSED: {}
error MCP_VARIABLE_MISSING: {}
error OLDER_PLUGIN_BUNDLED: {}
error OLDER_PLUGIN_OVERRIDE: {}
error OLDER_PLUGIN_PRESENT: {}
error OLDER_PLUGIN_ROW: {}
error OLDER_PLUGIN_ROW_RENAMED: {}
error PAGE_BAD_CALL: {}
error PAGE_NO_DISTRO: {}
error PAGE_NO_SESSION: {}
error PAYLOAD_DAMAGED: {}
error PAYLOAD_DOWNLOAD_FAILED: {}
error PAYLOAD_HASH_MISMATCH: {}
error PAYLOAD_INCOMPLETE: {}
error PAYLOAD_LOW_INTEGRITY: {}
error PAYLOAD_MISSING: {}
error PAYLOAD_NO_SHELL: {}
error PAYLOAD_UNSAFE_ENTRY: {}
error PICKER_CHOOSE_FOLDER: {}
error PICKER_CREATE_FAILED: {}
error PICKER_FOLDER_EXISTS: {}
error PICKER_NAME_INVALID: {}
error PICKER_NOT_A_FOLDER: {}
error PICKER_NO_DISTRO: {}
error PICKER_PATH_INCOMPLETE: {}
error PICKER_TIMEOUT: {}
error PROFILE_EXPRESSION_FAILED: {}
error PROFILE_KEYS_LOST: {}
error PROFILE_KEY_INVALID: {}
error PROFILE_KEY_MISPLACED: {}
error PROFILE_KEY_UNKNOWN: {}
error PROFILE_LAYER_MISSING: {}
error PROFILE_ROWS_DISABLED: {}
error PROFILE_ROWS_DROPPED: {}
error PROFILE_ROW_UNKNOWN: {}
error PROFILE_SWAP_BROKEN: {}
error PROFILE_UNREADABLE: {}
error PROJECT_FILE_INVALID: {}
error PROJECT_NEEDS_SANDBOX: {}
error PROJECT_NOT_TRUSTED: {}
error ROW_NOT_MOVABLE: {}
error SANDBOX_CACHES_NO_DISTRO: {}
error SANDBOX_CACHES_UNUSABLE: {}
error SANDBOX_CACHES_USAGE: {}
error SANDBOX_FAILED: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_HIDES_TOO_MUCH: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_KERNEL_OLD: {}
error SANDBOX_LOOSENED: {}
error SANDBOX_LOST: {}
error SANDBOX_NEEDS_NAMESPACES: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_NEEDS_PERL: {}
error SANDBOX_NEEDS_UTIL_LINUX: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_NEEDS_WSL2: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_NOT_INSTALLED: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_ROOT_MOVED: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_ROOT_UNSAFE: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_SHARED_FILES: { fixed: { reportAs: SANDBOX_UNAVAILABLE } }
error SANDBOX_UNSUPPORTED: {}
error SELF_TEST_ALLOWED: {}
error SELF_TEST_NOWHERE: {}
error SELF_TEST_SANDBOX_OPEN: {}
error SELF_TEST_SHARE_UNREADABLE: {}
error SETTING_NOT_EDITABLE: {}
error SETUP_BUSY: {}
error SETUP_BY_MODEL: {}
error SETUP_INSTALL_FAILED: {}
error SETUP_MANAGER_MISSING: {}
error SETUP_NODE_TOO_OLD: {}
error SHELL_COMMAND_TOO_LARGE: {}
error SHELL_DISPOSED: {}
error SHELL_NUL: {}
error SHELL_START_FAILED: {}
error SHELL_WORKDIR: {}
error STATUS_USAGE: {}
error STOP_AMBIGUOUS: {}
error STOP_UNKNOWN: {}
error TERMINAL_FOLDER_MISSING: {}
error TERMINAL_NOT_A_SHELL: {}
error TERMINAL_SHELL_MISSING: {}
error TERMINAL_WSL_MISSING: {}
error TRUST_LIST_CHANGED: {}
error TRUST_NO_DISTRO: {}
error TRUST_UNREADABLE: {}
error TRUST_USAGE: {}
error WIN_BASH_DISTRO_SESSION: {}
error WIN_BASH_INVALID_CALL: {}
error WIN_BASH_NAME_TAKEN: {}
error WIN_BASH_NUL_REDIRECT: {}
error WIN_BASH_PATH_SPELLING: {}
error WIN_BASH_PLATFORM: {}
error WORKSPACE_HOST_GIT: {}
error WORKSPACE_PROVIDER_MISSING: {}
error WORKSPACE_SEAM_MISSING: {}
error WORKSPACE_START_SLOW: {}
error WSL_CLOSED: {}
error WSL_COMMAND_TOO_LARGE: {}
error WSL_CONNECTION_LOST: {}
error WSL_CONTAINER_ENGINE: {}
error WSL_CONTROL_UNSUPPORTED: {}
error WSL_DISTROS_MISSING: {}
error WSL_DISTRO_NOT_FOUND: {}
error WSL_FOLDER_MISSING: { fixed: { reportAs: WORKING_DIRECTORY_NOT_FOUND } }
error WSL_FOLDER_UNREACHABLE: {}
error WSL_FRAME_TOO_LARGE: {}
error WSL_GUEST_FAILED: {}
error WSL_LIMIT_REACHED: {}
error WSL_NODE_MISSING: {}
error WSL_NOT_INSTALLED: {}
error WSL_NO_DEFAULT_DISTRO: {}
error WSL_NUL_IN_TEXT: {}
error WSL_OPERATION_TIMEOUT: {}
error WSL_PATH_UNREACHABLE: {}
error WSL_PROGRAM_MISSING: {}
error WSL_PROTOCOL_ERROR: {}
error WSL_SCRATCH_UNUSABLE: {}
error WSL_SHELL_MISSING: {}
error WSL_START_FAILED: {}
error WSL_SYSTEM_NODE_MISSING: {}
error WSL_TERMINAL_UNSUPPORTED: {}
error WSL_TOOL_UNAVAILABLE: {}
error WSL_UNRESPONSIVE: {}
error WSL_USER_NOT_FOUND: {}
error WSL_VERSION_1: {}
error WSL_WORKDIR_MISSING: {}
error WSL_WORKSPACE_MISSING: {}
exit failed: { fixed: { code: 1 } }
exit ok: { fixed: { code: 0 } }
exit unconfirmed: { fixed: { code: 3 } }
exit usage: { fixed: { code: 2 } }
export .: {}
export ./*: {}
export ./*/locale/en.json: {}
export ./*/locale/zh.json: {}
export ./client: {}
export ./command Config: {}
export ./command apply: {}
export ./command name: {}
export ./connections default: {}
export ./fs default: {}
export ./guard Config: {}
export ./guard apply: {}
export ./guard inject: {}
export ./guard name: {}
export ./locale/*.json: {}
export ./package.json: {}
export ./page Config: {}
export ./page apply: {}
export ./page name: {}
export ./picker default: {}
export ./sandbox default: {}
export ./session Config: {}
export ./session apply: {}
export ./session inject: {}
export ./session name: {}
export ./shell default: {}
export ./shell-env Config: {}
export ./shell-env apply: {}
export ./shell-env inject: {}
export ./shell-env name: {}
export ./subprocess default: {}
export ./terminal default: {}
export ./win-bash Config: {}
export ./win-bash apply: {}
export ./win-bash inject: {}
export ./win-bash name: {}
mode danger-full-access: {}
mode read-only: {}
mode workspace-write: {}
program dsh-posix-env: {}
result bash: { type: string }
result win_bash: { type: object }
result win_bash.exitCode: { type: integer, required: true, nullable: true }
result win_bash.frameOverflow: { type: boolean, required: true }
result win_bash.jobId: { type: string }
result win_bash.notes: { type: string }
result win_bash.restartNotice: { type: string }
result win_bash.signal: { type: string }
result win_bash.stderr: { type: string, required: true }
result win_bash.stderrLostHead: { type: boolean, required: true }
result win_bash.stderrSpillPath: { type: string }
result win_bash.stderrTruncated: { type: boolean, required: true }
result win_bash.stdout: { type: string, required: true }
result win_bash.stdoutLostHead: { type: boolean, required: true }
result win_bash.stdoutSpillPath: { type: string }
result win_bash.stdoutTruncated: { type: boolean, required: true }
result win_bash.timedOut: { type: boolean }
row directory-picker-wsl: { fixed: { module: picker } }
row directory-picker-wsl.distroCacheMs: { type: integer, min: 0, fixed: { default: 5000 } }
row directory-picker-wsl.includeHostHome: { type: boolean, fixed: { default: true } }
row directory-picker-wsl.maxEntries: { type: integer, min: 1, fixed: { default: 1000 } }
row directory-picker-wsl.preferredDistro: { type: string, fixed: { default: "" } }
row posix-command: { fixed: { module: command } }
row posix-page: { fixed: { module: page } }
row subprocess-wsl: { fixed: { module: terminal } }
row subprocess-wsl.distro: { type: string, fixed: { default: "" } }
row subprocess-wsl.forwardEnv: { type: string-list, fixed: { default: [] } }
row subprocess-wsl.hostCwd: { type: string, fixed: { default: "" } }
row subprocess-wsl.loginShell: { type: boolean, fixed: { default: true } }
row subprocess-wsl.shell: { type: string, fixed: { default: "" } }
row subprocess-wsl.wslPath: { type: string, fixed: { default: wsl.exe } }
row win-bash: { fixed: { module: win-bash } }
row win-bash.description: { type: string, fixed: { default: "" } }
row win-bash.enableRunInBackground: { type: boolean, fixed: { default: true } }
row win-bash.maxStderrBytes: { type: integer, min: 1024, max: 524288, fixed: { default: 32768 } }
row win-bash.maxStdoutBytes: { type: integer, min: 1024, max: 1048576, fixed: { default: 131072 } }
row win-bash.payloadArchive: { type: string, fixed: { default: "" } }
row win-bash.replacePwsh: { type: boolean, fixed: { default: true } }
row win-bash.syncWithLiangShen: { type: boolean, fixed: { default: false } }
row win-bash.timeoutMs: { type: integer, min: 1000, max: 3600000, fixed: { default: 300000 } }
row wsl-fs: { fixed: { module: fs } }
row wsl-fs.cwd: { type: string, fixed: { default: "" } }
row wsl-fs.diffBasisMaxBytes: { type: integer, min: 1, max: 134217728, fixed: { default: 10485760 } }
row wsl-fs.distro: { type: string, fixed: { default: "" } }
row wsl-fs.resolveSymlinks: { type: boolean, fixed: { default: true } }
row wsl-fs.restrictToDistro: { type: boolean, fixed: { default: true } }
row wsl-fs.sandbox: { type: boolean, fixed: { default: true } }
row wsl-guard: { fixed: { module: guard } }
row wsl-guest: { fixed: { module: connections } }
row wsl-sandbox: { fixed: { module: sandbox } }
row wsl-session: { fixed: { module: session } }
row wsl-session.inDistro: { type: string-list, fixed: { default: [] } }
row wsl-session.projectTooling: { type: enum, values: [ ask, true, false ], fixed: { default: ask } }
row wsl-session.routeWindowsFolders: { type: boolean, fixed: { default: false } }
row wsl-session.shareRoots: { type: string-list, fixed: { default: [ \\wsl.localhost, \\wsl$ ] } }
row wsl-session.workspaces: { type: object-list, fixed: { default: [] } }
row wsl-session.workspaces.distro: { type: string, required: true }
row wsl-session.workspaces.folder: { type: string, required: true }
row wsl-session.workspaces.user: { type: string }
row wsl-shell: { fixed: { module: shell } }
row wsl-shell-env: { fixed: { module: shell-env } }
row wsl-shell.allowEnv: { type: string-list, fixed: { default: [] } }
row wsl-shell.allowInterop: { type: boolean, fixed: { default: false } }
row wsl-shell.allowNestedSandboxes: { type: boolean, fixed: { default: false } }
row wsl-shell.allowSockets: { type: string-list, fixed: { default: [] } }
row wsl-shell.cwd: { type: string, fixed: { default: "" } }
row wsl-shell.distro: { type: string, fixed: { default: "" } }
row wsl-shell.forwardEnv: { type: string-list, fixed: { default: [] } }
row wsl-shell.hiddenPaths: { type: string-list, fixed: { default: [] } }
row wsl-shell.hostCwd: { type: string, fixed: { default: "" } }
row wsl-shell.idleTimeoutMs: { type: integer, min: 100, max: 2147483647, fixed: { default: 300000 } }
row wsl-shell.loginShell: { type: boolean, fixed: { default: true } }
row wsl-shell.loginTimeoutMs: { type: integer, min: 100, max: 600000, fixed: { default: 10000 } }
row wsl-shell.maxOutputBytes: { type: integer, min: 1, max: 67108864, fixed: { default: 64000 } }
row wsl-shell.maxTimeoutMs: { type: integer, min: 1, max: 2147483647, fixed: { default: 600000 } }
row wsl-shell.network: { type: boolean, fixed: { default: true } }
row wsl-shell.revealPaths: { type: string-list, fixed: { default: [] } }
row wsl-shell.sandbox: { type: boolean, fixed: { default: true } }
row wsl-shell.shell: { type: string, fixed: { default: "" } }
row wsl-shell.timeoutMs: { type: integer, min: 1, max: 2147483647, fixed: { default: 120000 } }
row wsl-shell.writableRoots: { type: string-list, fixed: { default: [] } }
row wsl-shell.wslPath: { type: string, fixed: { default: wsl.exe } }
row wsl-shell.wslTimeoutMs: { type: integer, min: 100, max: 600000, fixed: { default: 30000 } }
row wsl-subprocess: { fixed: { module: subprocess } }
tool bash: {}
tool bash.command: { type: string, required: true }
tool win_bash: {}
tool win_bash.command: { type: string, required: true }
tool win_bash.run_in_background: { type: boolean }
tool win_bash.timeoutMs: { type: number }
tool win_bash.workdir: { type: string }
variable DSH_WSL_DISTRO: {}
variable DSH_WSL_HOME: {}
variable DSH_WSL_SHELL: {}
