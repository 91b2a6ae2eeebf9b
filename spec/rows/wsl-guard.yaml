# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-guard
entry: guard
order: 10
title: { en: Guard for distro sessions, zh: 发行版会话防护 }
whenOff:
  en: Switched off, a distro session may fall back to Windows' tools while another row is off or reloading.
  zh: 关闭后，当其他行被关闭或正在重新加载时，发行版会话可能改用 Windows 的工具。
description:
  en: Denies a distro session any file or shell tool that would run on Windows, as while a row is disabled or reloading.
  zh: 禁止发行版会话使用任何会在 Windows 上运行的文件或 shell 工具，例如某一行被禁用或正在重新加载时。
