# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-shell-env
entry: shell-env
order: 20
title: { en: Distro variables, zh: 发行版变量 }
whenOff:
  en: Switched off, commands get no `DSH_WSL_*` variables.
  zh: 关闭后，命令不再获得 `DSH_WSL_*` 变量。
description:
  en: Supplies the `DSH_WSL_*` variables to the commands of a distro session.
  zh: 为发行版会话中的命令提供 `DSH_WSL_*` 变量。
