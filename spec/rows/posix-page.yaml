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
  en: Shows and steers the sandbox of a session that lives in a WSL distro, and the bash of a Windows folder.
  zh: 显示并控制位于 WSL 发行版中的会话的沙箱，以及 Windows 目录的 bash。
