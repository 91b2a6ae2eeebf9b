# yaml-language-server: $schema=../schema/tool.schema.json

name: win_bash
description:
  en: >-
    Run a command in a persistent bash on Windows (MSYS2, with the usual POSIX tools). The directory, variables, functions
    and aliases last from one call to the next. Drives are spelled `/c/...`, and Windows programs on `PATH` run too.
    Standard input is closed, so a command cannot prompt. Long output keeps its tail, and the result names a file with all
    of it. After a timeout or an `exit`, the next call gets a fresh shell in the last directory. For a task that needs
    PowerShell, call the `pwsh` tool with `command` and `description`; it runs even when it is not listed.
  zh: >-
    在 Windows 上的持久 bash（MSYS2，带常用 POSIX 工具）中运行命令。目录、变量、函数和别名在多次调用之间保留。盘符写作 `/c/...`，`PATH`
    上的 Windows 程序也可运行。标准输入已关闭，命令无法交互式提问。过长的输出只保留末尾，结果中会给出保存完整输出的文件。超时或 `exit`
    之后，下一次调用会在最后所在的目录中得到新的 shell。需要 PowerShell 时，可用 `command` 和 `description` 调用 `pwsh` 工具；即使它未被列出也能运行。
parameters:
  command:
    type: string
    required: true
    description: { en: The bash command to run., zh: 要运行的 bash 命令。 }
  workdir:
    type: string
    description:
      en: The folder to change to first. Omit it to keep the shell's current directory.
      zh: 先切换到的目录。省略则保持 shell 的当前目录。
  timeoutMs:
    type: number
    description:
      en: How long the command may run, in milliseconds. It is clamped to the configured limit.
      zh: 命令可运行的时长（毫秒），不会超过配置的上限。
  run_in_background:
    type: boolean
    feature: background
    description:
      en: Run in a bash of its own, with no timeout, and return a job id at once. Read it with `job_output` and stop it with `job_kill`.
      zh: 在独立的 bash 中运行，不设超时，并立即返回任务 id。用 `job_output` 读取输出，用 `job_kill` 终止。
result:
  type: object
  description: { en: What the command printed and how it ended., zh: 命令的输出及其结束状态。 }
  fields:
    stdout:
      type: string
      required: true
      description: { en: Standard output within its budget., zh: 预算范围内的标准输出。 }
    stderr:
      type: string
      required: true
      description: { en: Standard error within its budget., zh: 预算范围内的标准错误。 }
    exitCode:
      type: integer
      required: true
      nullable: true
      description: { en: "The exit status, or null when the command has none.", zh: 退出状态；命令没有退出状态时为 null。 }
    stdoutTruncated:
      type: boolean
      required: true
      description: { en: Whether `stdout` passed its budget., zh: "`stdout` 是否超出预算。" }
    stderrTruncated:
      type: boolean
      required: true
      description: { en: Whether `stderr` passed its budget., zh: "`stderr` 是否超出预算。" }
    stdoutLostHead:
      type: boolean
      required: true
      description: { en: Whether `stdout` lacks the start of the stream., zh: "`stdout` 是否缺少流的开头部分。" }
    stderrLostHead:
      type: boolean
      required: true
      description: { en: Whether `stderr` lacks the start of the stream., zh: "`stderr` 是否缺少流的开头部分。" }
    frameOverflow:
      type: boolean
      required: true
      description: { en: Whether the command printed more than could be kept anywhere., zh: 命令的输出是否多到无法完整保存。 }
    stdoutSpillPath:
      type: string
      description: { en: The file with the whole of a truncated `stdout`., zh: 保存被截断的 `stdout` 完整内容的文件。 }
    stderrSpillPath:
      type: string
      description: { en: The file with the whole of a truncated `stderr`., zh: 保存被截断的 `stderr` 完整内容的文件。 }
    jobId:
      type: string
      description: { en: The job of a background command., zh: 后台命令对应的任务。 }
errors: [BACKGROUND_UNAVAILABLE, SANDBOX_UNSUPPORTED]
