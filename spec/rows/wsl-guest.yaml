# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-guest
entry: connections
order: 30
group: wsl
title: { en: Connections to distros, zh: 与发行版的连接 }
whenOff:
  en: Switched off, all that runs in the distros ends, and distro sessions have no file or shell tools.
  zh: 关闭后，发行版中运行的一切都会结束，发行版会话也不再有文件和 shell 工具。
description:
  en: "Owns the connections to the distros: one `wsl.exe` for each distro and user, started on first use."
  zh: 管理与各发行版的连接：每个发行版和用户一个 `wsl.exe`，首次使用时启动。
