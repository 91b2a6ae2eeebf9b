# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - { id: statusRefusedWrite, text: "Writing", zh: "写入" }
  - { id: statusRefusedSocket, text: "Connecting to the socket", zh: "连接套接字" }
  - { id: statusRefusedHidden, text: "Reading the secret", zh: "读取机密" }
  - { id: statusRefusedMasked, text: "Reaching the closed folder", zh: "访问已封闭的目录" }
  - { id: statusRefusedNetwork, text: "Using the network", zh: "使用网络" }
  - { id: statusRefusedPrivilege, text: "Becoming root", zh: "获取 root 权限" }
  - { id: statusRefusedInterop, text: "Starting a Windows program", zh: "启动 Windows 程序" }
  - { id: statusGrantFolder, text: "writable", zh: "可写" }
  - { id: statusGrantSocket, text: "socket", zh: "套接字" }
  - { id: statusGrantRead, text: "readable by the file tools", zh: "文件工具可读" }
  - { id: statusGrantSecret, text: "revealed secret", zh: "已公开的机密" }
  - { id: statusGrantVariable, text: "variable", zh: "环境变量" }
  - { id: statusBashOff, text: "win_bash is switched off, or cannot run on this machine. See “Bash for Windows folders” on the Plugins page.", zh: "win_bash 已关闭，或无法在本机运行。请查看插件页面中的“Windows 目录的 bash”。" }
  - { id: statusBashUnwanted, text: "win_bash is still starting, or its key syncWithLiangShen waits for a preset that is not there.", zh: "win_bash 仍在启动，或其 syncWithLiangShen 所等待的预设不存在。" }
  - { id: statusBashConfined, text: "win_bash cannot be confined, so it runs only with full access. For confined bash, switch on “Work on Windows folders from WSL” in the plugin's settings, and start a new session.", zh: "win_bash 无法在沙箱中运行，因此只在完全权限下可用。如需受沙箱限制的 bash，请在插件设置中开启“在 WSL 中处理 Windows 目录”，然后新建会话。" }
  - { id: statusHelp, text: "Shows what runs in this workspace, what was refused and what is open.", zh: "显示此工作区中正在运行的进程、被拒绝的操作和已开放的权限。" }
  - { id: statusStopHelp, text: "Stops this workspace's processes: all, or those of the PIDs and :PORTs given.", zh: "停止此工作区的进程：全部停止，或按给出的 PID 和 :端口 停止。" }
  - { id: statusStopped, text: "Stopped: {command}", zh: "已停止：{command}" }
  - { id: statusKept, text: "Applied to your home: {path}", zh: "已应用到你的主目录：{path}" }
  - { id: statusDropped, text: "Dropped: {path}", zh: "已丢弃：{path}" }
  - { id: statusLayer, text: "Size: {size}. Changes: {count}, which /posix changes lists.", zh: "大小：{size}。改动：{count} 项，可用 /posix changes 列出。" }
