# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-sandbox
entry: sandbox
order: 70
group: wsl
title: { en: Sandbox for programs, zh: 程序沙箱 }
whenOff:
  en: Switched off, the programs that need it are refused. They never run unconfined.
  zh: 关闭后，需要沙箱的程序会被拒绝，而不会在不受限制的情况下运行。
description:
  en: Confines the programs that tools start in the distro with bubblewrap.
  zh: 用 bubblewrap 限制工具在发行版内启动的程序。
