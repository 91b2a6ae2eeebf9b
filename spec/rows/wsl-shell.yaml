# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-shell
entry: shell
order: 40
group: wsl
title: { en: Commands in distros, zh: 发行版中的命令 }
whenOff:
  en: Switched off, distro sessions have no file or shell tools.
  zh: 关闭后，发行版会话不再有文件和 shell 工具。
description:
  en: Runs the commands of a distro session inside the distro.
  zh: 在发行版内运行发行版会话的命令。
keys:
  distro:
    type: string
    default: ''
    example: Ubuntu
    description:
      en: The distro to use where no path names one. Empty means WSL's default.
      zh: 路径未指明发行版时使用的发行版。留空表示 WSL 的默认发行版。
  shell:
    type: string
    default: ''
    example: /usr/local/bin/bash
    description:
      en: The interpreter of the model's commands. Empty means the distro's bash.
      zh: 用于执行模型命令的解释器。留空表示发行版自带的 bash。
  loginShell:
    title: { en: Read startup files, zh: 读取启动文件 }
    type: boolean
    default: true
    volatile: true
    description:
      en: Gives commands the environment of the user's own terminal. When false, no startup file is read.
      zh: 让命令获得与用户自己的终端相同的环境。设为 false 时不读取任何启动文件。
  loginTimeoutMs:
    type: integer
    default: 10000
    min: 100
    max: 600000
    volatile: true
    description:
      en: How long the startup files may take, in milliseconds. After that, commands go on with a plain environment.
      zh: 启动文件可运行的最长时间（毫秒）。超时后命令改用基础环境继续运行。
  sandbox:
    type: boolean
    default: true
    description:
      en: Confines commands with bubblewrap, as the session's mode says. When false, every command runs unconfined.
      zh: 按会话的模式用 bubblewrap 限制命令。设为 false 时所有命令都不受限制。
  cwd:
    type: string
    default: ''
    example: /srv/app
    description:
      en: The Linux folder to start from when a call names none. Empty means the user's home.
      zh: 调用未指定目录时使用的 Linux 目录。留空表示用户的主目录。
  timeoutMs:
    title: { en: Command timeout (ms), zh: 命令超时（毫秒） }
    type: integer
    default: 120000
    min: 1
    max: 2147483647
    volatile: true
    description:
      en: How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a value saved on the harness's Shell page holds.
      zh: 调用未设置超时时命令可运行的时长（毫秒）。若未在此设置，则采用 harness“终端”设置页中保存的值。
  maxTimeoutMs:
    type: integer
    default: 600000
    min: 1
    max: 2147483647
    volatile: true
    description:
      en: The longest timeout that a call may ask for, in milliseconds.
      zh: 调用可请求的最长超时（毫秒）。
  maxOutputBytes:
    title: { en: Output kept of each stream (bytes), zh: 每个输出流保留的字节数 }
    type: integer
    default: 64000
    min: 1
    max: 67108864
    volatile: true
    description:
      en: The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file. Unless it is set here, a value saved on the harness's Shell page holds.
      zh: 每个输出流保留的字节数。超出后只保留末尾，完整内容写入溢出文件。若未在此设置，则采用 harness“终端”设置页中保存的值。
  allowInterop:
    title: { en: Windows programs, zh: Windows 程序 }
    type: boolean
    default: false
    volatile: true
    description:
      en: Lets confined commands start Windows programs, which the sandbox cannot confine.
      zh: 允许受限命令启动 Windows 程序；沙箱无法限制这些程序。
  allowNestedSandboxes:
    type: boolean
    default: false
    volatile: true
    description:
      en: Lets confined commands make mount namespaces, as bubblewrap does, even where that lets them rename a hidden or protected file.
      zh: 允许受限命令像 bubblewrap 那样创建挂载命名空间，即使这会让它们能够重命名被隐藏或受保护的文件。
  writableRoots:
    title: { en: More writable folders, zh: 额外可写的目录 }
    type: string-list
    default: []
    example: [~/data, /srv/shared]
    volatile: true
    description:
      en: More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user's home.
      zh: "`workspace-write` 模式下额外可写的 Linux 目录，不存在时会自动创建。`~` 表示用户的主目录。"
  allowSockets:
    title: { en: Open sockets, zh: 开放的套接字 }
    type: string-list
    default: []
    example: [~/.ssh/agent.sock, /run/postgresql/.s.PGSQL.5432]
    volatile: true
    description:
      en: Unix sockets that confined commands may connect to. One whose server runs commands, as Docker's does, is a way out of the sandbox.
      zh: 受限命令可以连接的 Unix 套接字。若其服务端会执行命令（如 Docker），它就是离开沙箱的通道。
  hiddenPaths:
    title: { en: Hidden paths, zh: 隐藏的路径 }
    type: string-list
    default: []
    example: [~/vault, ~/work/.env]
    volatile: true
    description:
      en: More files and folders that confined commands, the file tools and search can neither read nor write. They add to the secrets that are hidden by default.
      zh: 受限命令、文件工具和搜索既不能读取也不能写入的其他文件和目录。它们会追加到默认隐藏的机密之上。
  revealPaths:
    title: { en: Revealed secrets, zh: 公开的机密 }
    type: string-list
    default: []
    example: [~/.kube, ~/.npmrc]
    volatile: true
    description:
      en: Hidden secrets that every workspace may read. The harness's own credentials stay hidden.
      zh: 允许所有工作区读取的隐藏机密。harness 自己的凭据始终隐藏。
  allowEnv:
    title: { en: Secret variables to pass on, zh: 允许传入的机密变量 }
    type: string-list
    default: []
    example: [NPM_TOKEN]
    volatile: true
    description:
      en: Variables of your startup files that commands get, although their names look like those of secrets.
      zh: 启动文件中的这些变量即使名称像机密，也会传给命令。
  network:
    title: { en: Network, zh: 网络 }
    type: boolean
    default: true
    volatile: true
    description:
      en: When false, confined commands reach no network, and none of the distro's servers on localhost.
      zh: 设为 false 时，受限命令无法访问任何网络，也无法访问发行版 localhost 上的服务。
  wslPath:
    type: string
    default: wsl.exe
    example: C:\Windows\System32\wsl.exe
    description:
      en: The `wsl.exe` to run.
      zh: 要运行的 `wsl.exe`。
  wslTimeoutMs:
    type: integer
    default: 30000
    min: 100
    max: 600000
    description:
      en: How long `wsl.exe` may stay silent, at its start or later, before it counts as hung, in milliseconds.
      zh: "`wsl.exe` 在启动时或之后保持无响应多久即视为卡死（毫秒）。"
  idleTimeoutMs:
    title: { en: Disconnect when idle for (ms), zh: 空闲多久后断开（毫秒） }
    type: integer
    default: 300000
    min: 100
    max: 2147483647
    description:
      en: How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can then stop the distro.
      zh: 没有调用、任务或 shell 时，与发行版的连接保持多久（毫秒）。此后 WSL 即可停止该发行版。
  hostCwd:
    type: string
    default: ''
    description:
      en: The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.
      zh: 启动 `wsl.exe` 时所在的 Windows 目录。留空表示 Windows 用户主目录。
  forwardEnv:
    title: { en: Windows variables to pass on, zh: 要传入的 Windows 变量 }
    type: string-list
    default: []
    example: [HTTPS_PROXY, NO_PROXY]
    volatile: true
    description:
      en: The names of Windows variables to pass into the distro.
      zh: 要传入发行版的 Windows 环境变量的名称。
