# yaml-language-server: $schema=../schema/row.schema.json

id: posix-page
entry: page
main: true
order: 130
windowsOnly: true
# The harness reads the plugin's own title and description from this row, since both have the package's name.
title: { en: WSL and bash, zh: WSL 与 bash }
whenOff:
  en: Switching off the row of this name removes only the chip, the panel, the reports and the settings form.
  zh: 关闭与插件同名的这一行，只会移除状态标签、面板、报告和设置表单。
description:
  en: Sandboxed sessions inside WSL distros, and bash for Windows folders, with a panel that shows and steers them.
  zh: 在 WSL 发行版内运行受沙箱保护的会话，为 Windows 目录提供 bash，并通过面板查看和控制它们。
