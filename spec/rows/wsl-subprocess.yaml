# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-subprocess
entry: subprocess
order: 60
group: wsl
title: { en: Programs in distros, zh: 发行版中的程序 }
whenOff:
  en: Switched off, distro sessions have no file or shell tools.
  zh: 关闭后，发行版会话不再有文件和 shell 工具。
description:
  en: Runs the programs that tools start, such as ripgrep, inside the distro.
  zh: 在发行版内运行工具所启动的程序，例如 ripgrep。
