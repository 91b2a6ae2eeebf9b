# yaml-language-server: $schema=../schema/tool.schema.json

name: bash
description:
  en: >-
    Run a command in a persistent bash inside this session's WSL distro. The directory, variables, functions and aliases
    last from one call to the next. Use Linux paths. Standard input is closed, so a command cannot prompt.
  zh: 在当前会话所在 WSL 发行版的持久 bash 中运行命令。目录、变量、函数和别名在多次调用之间保留。请使用 Linux 路径。标准输入已关闭，命令无法交互式提问。
parameters:
  command:
    type: string
    required: true
    description: { en: The bash command to run., zh: 要运行的 bash 命令。 }
result:
  type: string
  description: { en: What the command printed and how it ended., zh: 命令的输出及其结束状态。 }
