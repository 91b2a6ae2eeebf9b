# yaml-language-server: $schema=../schema/row.schema.json

id: win-bash
entry: win-bash
order: 110
windowsOnly: true
errors: [SANDBOX_UNSUPPORTED]
title: { en: Bash for Windows folders, zh: Windows 目录的 bash }
whenOff:
  en: Switched off, sessions on Windows folders have PowerShell alone.
  zh: 关闭后，Windows 目录上的会话只能使用 PowerShell。
description:
  en: Gives sessions on Windows folders the `win_bash` tool, a persistent bash.
  zh: 为 Windows 目录上的会话提供 `win_bash` 工具，即一个持久的 bash。
keys:
  timeoutMs:
    title: { en: Timeout of win_bash (ms), zh: win_bash 超时（毫秒） }
    type: integer
    default: 300000
    min: 1000
    max: 3600000
    description:
      en: How long a command may run, in milliseconds. A call may ask for less.
      zh: 命令可运行的时长（毫秒）。调用可以请求更短的时间。
  maxStdoutBytes:
    type: integer
    default: 131072
    min: 1024
    max: 1048576
    description:
      en: The bytes kept of standard output. Past that, the tail is kept and the whole stream goes to a spill file.
      zh: 标准输出保留的字节数。超出后只保留末尾，完整内容写入溢出文件。
  maxStderrBytes:
    type: integer
    default: 32768
    min: 1024
    max: 524288
    description:
      en: The bytes kept of standard error, under the same rule.
      zh: 标准错误保留的字节数，规则同上。
  enableRunInBackground:
    type: boolean
    default: true
    errors: [BACKGROUND_UNAVAILABLE]
    description:
      en: Offers the `run_in_background` parameter, where the harness has a job registry.
      zh: 在 harness 具有任务注册表时提供 `run_in_background` 参数。
  description:
    type: string
    default: ''
    description:
      en: Replaces the tool description that the model reads. Empty keeps the built-in one.
      zh: 替换模型看到的工具说明。留空则使用内置说明。
  syncWithLiangShen:
    type: boolean
    default: false
    description:
      en: Registers the tool only if a preset `liangshen` is declared.
      zh: 仅在声明了 `liangshen` 预设时才注册该工具。
  replacePwsh:
    title: { en: Hide PowerShell, zh: 隐藏 PowerShell }
    type: boolean
    default: true
    description:
      en: Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.
      zh: 在 `win_bash` 可用时对模型隐藏 `pwsh`。有意调用它仍会执行。
  payloadArchive:
    title: { en: Mirror of the bash archive, zh: bash 压缩包的镜像 }
    type: string
    default: ''
    errors: [PAYLOAD_DOWNLOAD_FAILED, PAYLOAD_HASH_MISMATCH]
    description:
      en: A mirror's URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.
      zh: 安装时获取 bash 压缩包所用的镜像 URL 或本地文件，其 SHA-256 必须与固定值一致。
