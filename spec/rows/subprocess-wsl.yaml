# yaml-language-server: $schema=../schema/row.schema.json

id: subprocess-wsl
entry: terminal
order: 100
windowsOnly: true
title: { en: Terminal in the distro, zh: 发行版中的终端 }
whenOff:
  en: Switched off, your terminal opens Windows' shell, also for a distro's folder.
  zh: 关闭后，即使是发行版目录，你的终端也会打开 Windows 的 shell。
description:
  en: Opens the terminal of a distro folder inside that distro. Every other process starts as it would without this row.
  zh: 在发行版内打开发行版目录的终端。其他进程的启动方式不变。
keys:
  distro:
    type: string
    default: ''
    example: Ubuntu
    description:
      en: The distro to use where no path names one. Empty means WSL's default.
      zh: 路径未指明发行版时使用的发行版。留空表示 WSL 的默认发行版。
  shell:
    title: { en: Shell of the terminal, zh: 终端的 shell }
    type: string
    default: ''
    example: /usr/bin/fish
    description:
      en: The terminal's shell. Empty means the user's own.
      zh: 终端使用的 shell。留空表示用户自己的 shell。
  loginShell:
    type: boolean
    default: true
    description:
      en: Starts the shell as a login shell.
      zh: 以登录 shell 的方式启动。
  wslPath:
    type: string
    default: wsl.exe
    example: C:\Windows\System32\wsl.exe
    description:
      en: The `wsl.exe` to run.
      zh: 要运行的 `wsl.exe`。
  hostCwd:
    type: string
    default: ''
    description:
      en: The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.
      zh: 启动 `wsl.exe` 时所在的 Windows 目录。留空表示 Windows 用户主目录。
  forwardEnv:
    type: string-list
    default: []
    example: [HTTPS_PROXY, NO_PROXY]
    description:
      en: The names of Windows variables to pass into the distro.
      zh: 要传入发行版的 Windows 环境变量的名称。
