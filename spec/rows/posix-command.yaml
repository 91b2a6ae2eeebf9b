# yaml-language-server: $schema=../schema/row.schema.json

id: posix-command
entry: command
order: 120
windowsOnly: true
description:
  en: Adds the slash command `/posix`, which runs `doctor` and `setup`. It is no tool, so the model cannot call it.
  zh: 添加斜杠命令 `/posix`，用于运行 `doctor` 和 `setup`。它不是工具，因此模型无法调用。
