# yaml-language-server: $schema=../schema/row.schema.json

id: directory-picker-wsl
entry: picker
order: 90
windowsOnly: true
replaces: directory-picker
title: { en: Folder picker with distros, zh: 含发行版的目录选择器 }
whenOff:
  en: Switched off, the harness's own picker comes back.
  zh: 关闭后，恢复使用 harness 自带的选择器。
description:
  en: A folder picker that lists the WSL distros beside the Windows folders.
  zh: 在 Windows 文件夹之外同时列出 WSL 发行版的目录选择器。
keys:
  preferredDistro:
    title: { en: Preferred distro, zh: 首选发行版 }
    type: string
    default: ''
    example: Ubuntu
    description:
      en: The distro to list first, and the one that a typed Linux path is in. Empty means WSL's default.
      zh: 排在最前面的发行版，输入的 Linux 路径也位于其中。留空表示 WSL 的默认发行版。
  includeHostHome:
    type: boolean
    default: true
    description:
      en: Also lists the Windows home folder.
      zh: 同时列出 Windows 用户主目录。
  maxEntries:
    type: integer
    default: 1000
    min: 1
    description:
      en: The most entries that one listing shows.
      zh: 一次列出的最大条目数。
  distroCacheMs:
    type: integer
    default: 5000
    min: 0
    description:
      en: How long the list of distros is reused, in milliseconds.
      zh: 发行版列表的缓存时长（毫秒）。
