# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-sandbox
entry: sandbox
order: 70
group: wsl
description:
  en: Confines the programs that tools start in the distro with bubblewrap.
  zh: 用 bubblewrap 限制工具在发行版内启动的程序。
