# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-subprocess
entry: subprocess
order: 60
group: wsl
description:
  en: Runs the programs that tools start, such as ripgrep, inside the distro.
  zh: 在发行版内运行工具所启动的程序，例如 ripgrep。
