# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-guest
entry: connections
order: 30
group: wsl
description:
  en: "Owns the connections to the distros: one `wsl.exe` for each distro and user, started on first use."
  zh: 管理与各发行版的连接：每个发行版和用户一个 `wsl.exe`，首次使用时启动。
