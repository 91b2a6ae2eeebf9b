# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-shell-env
entry: shell-env
order: 20
description:
  en: Supplies the `DSH_WSL_*` variables to the commands of a distro session.
  zh: 为发行版会话中的命令提供 `DSH_WSL_*` 变量。
