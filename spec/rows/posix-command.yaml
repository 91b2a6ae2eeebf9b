# yaml-language-server: $schema=../schema/row.schema.json

id: posix-command
entry: command
order: 120
windowsOnly: true
title: { en: The /posix command, zh: /posix 命令 }
whenOff:
  en: Switched off, `/posix` is gone, and a missing package is reported without an offer to install it.
  zh: 关闭后，`/posix` 不再可用；缺少软件包时只会报告，而不会提议安装。
description:
  en: Adds the slash command `/posix`, which runs `doctor` and `setup`. It is no tool, so the model cannot call it. When a call needs a package that the distro lacks, this row asks the user's approval to install it.
  zh: 添加斜杠命令 `/posix`，用于运行 `doctor` 和 `setup`。它不是工具，因此模型无法调用。当某次调用需要发行版中缺少的软件包时，此行会请求用户批准安装。
