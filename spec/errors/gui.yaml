# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: PICKER_PATH_INCOMPLETE
    message:
      en: '"{path}" is not a complete path.'
      zh: '"{path}" 不是完整的路径。'
    remedy:
      en: Type a Windows path, a path on a distro's share, or a Linux path that starts with / or ~.
      zh: 请输入 Windows 路径、发行版共享上的路径，或以 / 或 ~ 开头的 Linux 路径。
  - code: PICKER_NO_DISTRO
    message:
      en: "The path names no distro, and the preferred one ({distro}) cannot be used. Usable distros: {usable}."
      zh: "该路径未指明发行版，而首选的发行版（{distro}）不可用。可用的发行版：{usable}。"
    remedy:
      en: Choose a distro from the list, or set the key preferredDistro of row directory-picker-wsl. If there is none, run `wsl --install`, then `{setup}`.
      zh: 请从列表中选择发行版，或设置 directory-picker-wsl 行的 preferredDistro。若没有任何发行版，请先运行 `wsl --install`，再运行 `{setup}`。
  - code: PICKER_TIMEOUT
    message:
      en: '"{path}" gave no answer within {ms} ms.'
      zh: '"{path}" 在 {ms} 毫秒内没有响应。'
    remedy:
      en: Try again, as a distro may still be starting. If WSL hangs, as it can after sleep, run `wsl --shutdown`.
      zh: 发行版可能仍在启动，请重试。若 WSL 无响应（休眠后可能出现），请运行 `wsl --shutdown`。
  - code: PICKER_NAME_INVALID
    message:
      en: '"{name}" is not a name for a folder.'
      zh: '"{name}" 不能作为文件夹名称。'
    remedy:
      en: Give one name, without slashes.
      zh: 请输入单个名称，不要包含斜杠。
  - code: PICKER_NOT_A_FOLDER
    message:
      en: The list of drives and distros is not a folder.
      zh: 驱动器和发行版的列表不是文件夹。
    remedy:
      en: Open one of them first.
      zh: 请先打开其中一项。
  - code: PICKER_FOLDER_EXISTS
    message:
      en: "{path} already exists."
      zh: "{path} 已存在。"
    remedy:
      en: Open it, or choose another name.
      zh: 请打开它，或换一个名称。
  - code: PICKER_CREATE_FAILED
    message:
      en: "Cannot create {path}: {detail}."
      zh: "无法创建 {path}：{detail}。"
    remedy:
      en: Choose a folder that the distro's default user may write.
      zh: 请选择发行版的默认用户有写权限的文件夹。
  - code: TERMINAL_NOT_A_SHELL
    message:
      en: "No terminal was opened in WSL distro {distro}: {program} is a sandbox's runner, or cannot be told from one, and a terminal in a distro cannot be confined."
      zh: "未在 WSL 发行版 {distro} 中打开终端：{program} 是沙箱的启动器，或无法与之区分，而发行版中的终端无法被沙箱限制。"
    remedy:
      en: An agent should use the bash tool. For a terminal of your own, ask for a plain shell, and choose the Linux one with the key shell of row subprocess-wsl.
      zh: 智能体应使用 bash 工具。若是你自己的终端，请选择普通的 shell，并用 subprocess-wsl 行的 shell 指定 Linux 上的 shell。
  - code: TERMINAL_WSL_MISSING
    message:
      en: "No terminal was opened: {detail}."
      zh: "未打开终端：{detail}。"
    remedy:
      en: Install WSL with `wsl --install`, or correct the keys wslPath and hostCwd of row subprocess-wsl. Then run `{setup}`.
      zh: 请用 `wsl --install` 安装 WSL，或修正 subprocess-wsl 行的 wslPath 和 hostCwd，然后运行 `{setup}`。
  - code: TERMINAL_FOLDER_MISSING
    message:
      en: "No shell was started, because {path} is not a folder that it can enter in distro {distro}."
      zh: "未启动 shell，因为在发行版 {distro} 中无法进入 {path}。"
    remedy:
      en: Restore the folder, or open a session on another.
      zh: 请恢复该目录，或在其他目录上打开会话。
  - code: TERMINAL_SHELL_MISSING
    message:
      en: "Distro {distro} does not have the terminal's shell."
      zh: "发行版 {distro} 中没有该终端要使用的 shell。"
    remedy:
      en: Install it, or correct the key shell of row subprocess-wsl. For bash, run `{setup} --distro {distro}`.
      zh: 请安装它，或修正 subprocess-wsl 行的 shell。若缺少的是 bash，请运行 `{setup} --distro {distro}`。
  - code: WSL_CONTAINER_ENGINE
    message:
      en: "{distro} is the distro in which a container tool keeps its engine. That tool replaces it at each upgrade, so it is no place for a project."
      zh: "{distro} 是容器工具存放其引擎的发行版。该工具每次升级都会替换它，因此不能在其中存放项目。"
    remedy:
      en: "Choose a distro of your own. `wsl --install -d Ubuntu` adds one."
      zh: "请选择你自己的发行版。可用 `wsl --install -d Ubuntu` 安装一个。"
  - code: PICKER_CHOOSE_FOLDER
    message:
      en: "No folder is chosen yet."
      zh: "尚未选择文件夹。"
    remedy:
      en: "Choose a distro or a drive, then a folder in it, and press Open."
      zh: "请先选择发行版或驱动器，再选择其中的文件夹，然后点击“打开”。"
  - code: PAGE_BAD_CALL
    message:
      en: "The page's call {name} was not understood: {detail}."
      zh: "无法理解网页的调用 {name}：{detail}。"
    remedy:
      en: "Reload the page, which may be older than the plugin."
      zh: "请重新加载网页，它可能比插件旧。"
  - code: PAGE_NO_SESSION
    message:
      en: "There is no session {id} with a folder."
      zh: "不存在带有目录的会话 {id}。"
    remedy:
      en: "Open another session."
      zh: "请打开其他会话。"
  - code: PAGE_NO_DISTRO
    message:
      en: "This session is on a Windows folder, so it has no sandbox in a distro."
      zh: "此会话位于 Windows 目录，因此在发行版中没有沙箱。"
    remedy:
      en: "Open a session on a distro's folder."
      zh: "请在发行版的目录上打开会话。"
  - code: SETTING_NOT_EDITABLE
    message:
      en: "The key {key} of row {row} cannot be saved from the form."
      zh: "无法通过表单保存 {row} 行的 {key}。"
    remedy:
      en: "Switch that row on, or set the key in the profile's cordis.patch.yml."
      zh: "请开启该行，或在 profile 的 cordis.patch.yml 中设置该键。"
  - code: STATUS_USAGE
    message:
      en: "`/posix status` takes no arguments, but got: {words}."
      zh: "`/posix status` 不接受参数，但收到了：{words}。"
    remedy:
      en: "Type it alone."
      zh: "请单独输入该命令。"
  - code: STOP_UNKNOWN
    message:
      en: "Nothing was stopped: {word} is not the PID or the port of a process of this workspace."
      zh: "未停止任何进程：{word} 不是此工作区中某个进程的 PID 或端口。"
    remedy:
      en: "`/posix status` lists them. `/posix stop` alone stops them all."
      zh: "`/posix status` 会列出这些进程。单独输入 `/posix stop` 可全部停止。"
  - code: STOP_AMBIGUOUS
    message:
      en: "Nothing was stopped: {word} fits more than one process."
      zh: "未停止任何进程：{word} 对应多个进程。"
    remedy:
      en: "Name its port with a colon, as in `/posix stop :3000`, or press Stop in the panel."
      zh: "请用冒号指明端口，如 `/posix stop :3000`，或在面板中点击“停止”。"
