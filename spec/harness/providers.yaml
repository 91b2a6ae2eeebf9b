# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: export
    names: [dsh-fs#FileSystem, dsh-fs#FsError, dsh-fs#FsTargetKey, dsh-fs#FsVersion]
    source: packages/fs/fs/src/index.ts
    vital: true
    for:
      en: The contract of row `wsl-fs`.
      zh: "`wsl-fs` 行的契约。"
  - kind: export
    names: [dsh-fs-patch#applyHunks]
    in: [0.2.2, 0.2.3]
    source: packages/fs/fs/src/index.ts
    optional: true
    for:
      en: Applies the hunks of `apply_patch`.
      zh: 应用 `apply_patch` 的修改块。
  - kind: export
    names: [dsh-shell#ShellExecutor]
    source: packages/shell/shell/src/index.ts
    vital: true
    for:
      en: The contract of row `wsl-shell`.
      zh: "`wsl-shell` 行的契约。"
  - kind: export
    names: [dsh-subprocess#SubprocessRuntime]
    source: packages/subprocess/subprocess/src/index.ts
    vital: true
    for:
      en: The contract of row `wsl-subprocess`.
      zh: "`wsl-subprocess` 行的契约。"
  - kind: export
    names: [dsh-sandbox#SandboxProvider, dsh-sandbox#sandboxDenialMarker]
    source: packages/sandbox/sandbox/src/index.ts
    vital: true
    for:
      en: The contract of row `wsl-sandbox`, and the words of a denial.
      zh: "`wsl-sandbox` 行的契约，以及拒绝时的措辞。"
  - kind: export
    names: [dsh-shell#parseExitStatus]
    source: packages/shell/shell/src/index.ts
    for:
      en: Draws the card of `win_bash`.
      zh: 生成 `win_bash` 的卡片。
  - kind: export
    names: [dsh-subprocess#scrubbedParentEnv]
    source: packages/subprocess/subprocess/src/index.ts
    vital: true
    for:
      en: The environment of `win_bash`.
      zh: "`win_bash` 的环境变量。"
  - kind: service
    names: [fs, subprocess]
    source: packages/bundle/base/cordis.patch.yml
    for:
      en: The host's providers, for files that Windows holds. A foreign tool is refused their use.
      zh: 主机的提供者，用于位于 Windows 上的文件。外来工具不得使用。
  - kind: service
    names: [sandboxPolicy]
    source: packages/sandbox/sandbox-policy/src/index.ts
    vital: true
    for:
      en: Holds each session's mode.
      zh: 保存每个会话的模式。
  - kind: member
    names: [sandboxPolicy.resolve, sandboxPolicy.defaultMode]
    source: packages/sandbox/sandbox-policy/src/index.ts
    vital: true
    for:
      en: Says how a call is confined.
      zh: 决定一次调用如何受限。
  - kind: service
    names: [shellEnv]
    source: packages/shell/shell-env/src/index.ts
    vital: true
    for:
      en: Holds the `DSH_*` variables.
      zh: 保存 `DSH_*` 变量。
  - kind: member
    names: [shellEnv.collect]
    source: packages/shell/shell-env/src/index.ts
    vital: true
    for:
      en: Reads them for a command.
      zh: 为命令读取这些变量。
  - kind: member
    names: [shellEnv.register]
    source: packages/shell/shell-env/src/index.ts
    for:
      en: Adds `DSH_WSL_DISTRO`.
      zh: 添加 `DSH_WSL_DISTRO`。
  - kind: member
    names: [subprocess.spawnTerminal]
    source: packages/subprocess/subprocess/src/index.ts
    optional: true
    for:
      en: Is wrapped by `subprocess-wsl`, which opens a distro folder's terminal in the distro.
      zh: 由 `subprocess-wsl` 包装，使发行版目录的终端在发行版内打开。
  - kind: row
    names: [directory-picker]
    source: packages/bundle/web-app/cordis.patch.yml
    for:
      en: Is off while `directory-picker-wsl` is on.
      zh: 在 `directory-picker-wsl` 开启期间保持关闭。
  - kind: export
    names: [dsh-host-directory-picker-browse#default, dsh-host-directory-picker-browse#fullyQualified]
    source: packages/host/directory-picker-browse/src/index.ts
    for:
      en: What `directory-picker-wsl` extends.
      zh: "`directory-picker-wsl` 的基类。"
  - kind: export
    names: [dsh-host-directory-picker#DirectoryPickerError]
    source: packages/host/directory-picker/src/index.ts
    for:
      en: The error that the picker shows.
      zh: 目录选择器显示的错误。
  - kind: member
    names: [workspaceRegistry.resolveByPath, workspaceRegistry.create]
    source: packages/workspace/workspace/src/index.ts
    for:
      en: Opens a distro's home from its row in the picker.
      zh: 从选择器中发行版所在的行打开其主目录。
