# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: BACKGROUND_UNAVAILABLE
    message:
      en: "The command was not run, because background jobs are not available: {reason}."
      zh: 命令未执行，因为后台任务不可用：{reason}。
    remedy:
      en: Call again without run_in_background.
      zh: 请去掉 run_in_background 后重新调用。
  - code: SANDBOX_UNSUPPORTED
    message:
      en: win_bash cannot be confined, so it does not run while this session is in {mode} mode.
      zh: win_bash 无法在沙箱中运行，因此会话处于 {mode} 模式时不会执行。
    remedy:
      en: >-
        Use the pwsh tool, which is confined, or ask the user to switch the session to danger-full-access. For confined bash in
        WSL, the user can set routeWindowsFolders in row wsl-session.
      zh: 请改用受沙箱限制的 pwsh 工具，或请用户将会话切换到 danger-full-access。如需 WSL 中受沙箱限制的 bash，用户可在 wsl-session 行中设置 routeWindowsFolders。
  - code: WIN_BASH_DISTRO_SESSION
    message:
      en: win_bash runs on Windows, and this session works inside a WSL distro.
      zh: win_bash 在 Windows 上运行，而此会话工作在 WSL 发行版内。
    remedy:
      en: Use the bash tool.
      zh: 请使用 bash 工具。
  - code: WIN_BASH_INVALID_CALL
    message:
      en: The command was not run, because {problem}.
      zh: 命令未执行，因为 {problem}。
    remedy:
      en: Correct the call and send it again.
      zh: 请修正后重新调用。
  - code: WIN_BASH_NUL_REDIRECT
    message:
      en: The command was not run, because it redirects to nul. In bash that makes a real file, which Windows programs cannot delete.
      zh: 命令未执行，因为它重定向到了 nul。在 bash 中这会创建一个真实文件，而 Windows 程序无法删除它。
    remedy:
      en: Write /dev/null instead.
      zh: 请改写为 /dev/null。
  - code: WIN_BASH_PATH_SPELLING
    message:
      en: '"{path}" is how bash spells a path. This tool would take it for another place, at the top of the current drive.'
      zh: “{path}”是 bash 的路径写法。此工具会把它当作当前盘符根目录下的另一个位置。
    remedy:
      en: Use "{windowsPath}".
      zh: 请使用“{windowsPath}”。
  - code: WIN_BASH_PLATFORM
    message:
      en: win_bash is off, because its bash is built for Windows on x64 and this is {platform} on {arch}.
      zh: win_bash 未启用，因为其 bash 仅适用于 x64 Windows，而当前是 {arch} 上的 {platform}。
    remedy:
      en: Disable row win-bash to silence this. For bash on Windows folders through WSL, set routeWindowsFolders in row wsl-session.
      zh: 禁用 win-bash 行即可不再显示此消息。要通过 WSL 在 Windows 目录上使用 bash，请在 wsl-session 行中设置 routeWindowsFolders。
  - code: PAYLOAD_MISSING
    message:
      en: win_bash is off, because this install does not include its bash.
      zh: win_bash 未启用，因为此安装不包含其 bash。
    remedy:
      en: Run `{setup}`. If you ran it in a terminal, restart the harness. Or, for bash through WSL, set routeWindowsFolders in row wsl-session.
      zh: 请运行 `{setup}`；若是在终端中运行的，请再重启 harness。也可以在 wsl-session 行中设置 routeWindowsFolders，通过 WSL 使用 bash。
  - code: PAYLOAD_DAMAGED
    message:
      en: "The bash in {root} is not used, because it does not match its manifest ({count} in all, the first: {first})."
      zh: 未使用 {root} 中的 bash，因为它与清单不符（共 {count} 处，第一处：{first}）。
    remedy:
      en: Check whether an antivirus removed a file, run `{setup}`, then restart the harness.
      zh: 请检查是否有文件被杀毒软件删除，运行 `{setup}`，然后重启 harness。
  - code: PAYLOAD_DOWNLOAD_FAILED
    message:
      en: "The bash archive could not be read from {source}: {detail}."
      zh: 无法从 {source} 读取 bash 压缩包：{detail}。
    remedy:
      en: Set HTTPS_PROXY, or name a mirror or a local copy with --archive or the payloadArchive key of row win-bash.
      zh: 请设置 HTTPS_PROXY，或用 --archive 或 win-bash 行的 payloadArchive 键指定镜像或本地副本。
  - code: PAYLOAD_HASH_MISMATCH
    message:
      en: Nothing was installed, because {source} has the SHA-256 {actual} and the pinned archive has {expected}.
      zh: 未安装任何内容，因为 {source} 的 SHA-256 是 {actual}，而固定的压缩包是 {expected}。
    remedy:
      en: Use an exact copy of {url}.
      zh: 请使用与 {url} 完全一致的副本。
  - code: PAYLOAD_UNSAFE_ENTRY
    message:
      en: Nothing was installed, because the archive's entry "{entry}" would leave its folder.
      zh: 未安装任何内容，因为压缩包中的条目“{entry}”会超出其目录。
    remedy:
      en: Pin an official archive of Git for Windows in payload/pin.json.
      zh: 请在 payload/pin.json 中固定官方的 Git for Windows 压缩包。
  - code: PAYLOAD_NO_SHELL
    message:
      en: Nothing was installed, because the archive has no {entry}.
      zh: 未安装任何内容，因为压缩包中没有 {entry}。
    remedy:
      en: Pin the 64-bit .tar.bz2 of Git for Windows in payload/pin.json.
      zh: 请在 payload/pin.json 中固定 Git for Windows 的 64 位 .tar.bz2 压缩包。
  - code: PAYLOAD_INCOMPLETE
    message:
      en: "Nothing was installed, because the archive lacks files that are listed, or that the program in brackets imports: {files}."
      zh: 未安装任何内容，因为压缩包缺少清单所列的文件，或括号中的程序所导入的文件：{files}。
    remedy:
      en: Bring payload/files.yaml in line with the archive that payload/pin.json names.
      zh: 请使 payload/files.yaml 与 payload/pin.json 所指的压缩包保持一致。
  - code: PAYLOAD_LOW_INTEGRITY
    message:
      en: "{path} has a low integrity label, so Windows runs bash at that level, where it cannot write your files."
      zh: "{path} 带有低完整性标签，Windows 会以该级别运行 bash，使其无法写入你的文件。"
    remedy:
      en: Run `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T` in PowerShell, or keep DSH_HOME outside the labelled folder.
      zh: 请在 PowerShell 中运行 `icacls "{root}" /setintegritylevel "(OI)(CI)Medium" /T`，或将 DSH_HOME 放在带该标签的目录之外。
  - code: OLDER_PLUGIN_BUNDLED
    message:
      en: "{bundle} in profile {profile} brings a win_bash of its own, as row {row}, which clashes with this plugin's."
      zh: "profile {profile} 中的 {bundle} 通过 {row} 行自带一个 win_bash，与本插件的冲突。"
    remedy:
      en: "Keep the bundle, and add an entry with `id: {row}` and `disabled: true` to the profile's cordis.patch.yml."
      zh: "请保留该 bundle，并在 profile 的 cordis.patch.yml 中添加一个含 `id: {row}` 和 `disabled: true` 的条目。"
  - code: OLDER_PLUGIN_ROW_RENAMED
    message:
      en: The keys that {path} gives row {row} do not reach this plugin, whose row is {successor}.
      zh: "{path} 为 {row} 行设置的键不会作用于本插件，本插件对应的行是 {successor}。"
    remedy:
      en: "Move its `config` to an entry with `id: {successor}` and no `name`. The keys are the same."
      zh: "请把它的 `config` 移到 `id: {successor}` 且不带 `name` 的条目中，各键保持不变。"
  - code: WIN_BASH_NAME_TAKEN
    message:
      en: Another plugin already provides a tool called win_bash.
      zh: 另一个插件已提供名为 win_bash 的工具。
    remedy:
      en: Run `{doctor}`, which says how to remove or switch off an older one.
      zh: 请运行 `{doctor}`，它会说明如何移除或关闭旧插件。
