# yaml-language-server: $schema=../schema/tool.schema.json

name: win_bash
description:
  en: >-
    Run a command in a persistent bash on Windows (MSYS2, with coreutils, grep, sed, awk, find, diff, patch, tar and cygpath;
    Windows programs on `PATH`, such as npm, run too). The directory, variables, functions and aliases last from one call to the
    next; `set -e` and `set -u` do not. Drives are `/c/...` or `C:/...`; give other tools the second form, which `pwd -W`
    prints. A Windows program gets its arguments as typed, so write `cmd /c` with one slash; only paths under a drive or `/tmp`
    are converted. Standard input is empty, so a command cannot prompt. Write `>&2`, since `/dev/stderr` cannot be opened. Long
    output keeps its tail, and the result names a file with all of it. After a timeout or an `exit`, the next call gets a fresh
    shell in the last directory. For a task that needs PowerShell, call the `pwsh` tool with `command` and `description`; it
    runs even when it is not listed.
  zh: >-
    在 Windows 上的持久 bash 中运行命令（MSYS2，带 coreutils、grep、sed、awk、find、diff、patch、tar 和 cygpath；`PATH` 上的 Windows
    程序，如 npm，也可运行）。目录、变量、函数和别名在多次调用之间保留，`set -e` 和 `set -u` 则不保留。盘符写作 `/c/...` 或 `C:/...`；传给其他工具时请用后者，`pwd -W`
    会输出这种形式。Windows 程序收到的参数与所写一致，因此 `cmd /c` 只需一个斜杠；只有盘符或 `/tmp`
    之下的路径会被转换。标准输入为空，命令无法交互式提问。`/dev/stderr` 无法打开，请写 `>&2`。过长的输出只保留末尾，结果中会给出保存完整输出的文件。超时或 `exit`
    之后，下一次调用会在最后所在的目录中得到新的 shell。需要 PowerShell 时，可用 `command` 和 `description` 调用 `pwsh` 工具；即使它未被列出也能运行。
parameters:
  command:
    type: string
    required: true
    description: { en: The bash command to run., zh: 要运行的 bash 命令。 }
  workdir:
    type: string
    description:
      en: The folder to change to first, where the shell then stays. A relative one is tried from the current directory, then from the workspace. Omit it to keep the current directory.
      zh: 先切换到的目录，shell 之后会留在该目录。相对路径先从当前目录查找，再从工作区查找。省略则保持当前目录。
  timeoutMs:
    type: number
    description:
      en: How long the command may run, in milliseconds. It is clamped to the configured limit.
      zh: 命令可运行的时长（毫秒），不会超过配置的上限。
  run_in_background:
    type: boolean
    feature: background
    description:
      en: >-
        Run in a fresh bash in the current directory, with this shell's exported variables and no timeout, and return a job id
        at once. Read it with `job_output` and stop it with `job_kill`.
      zh: 在当前目录下的全新 bash 中运行，带有当前 shell 导出的变量，不设超时，并立即返回任务 id。用 `job_output` 读取输出，用 `job_kill` 终止。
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
    timedOut:
      type: boolean
      description: { en: True when the command was ended by its timeout., zh: 命令因超时被终止时为 true。 }
    signal:
      type: string
      description: { en: The signal that ended the shell., zh: 终止 shell 的信号。 }
    restartNotice:
      type: string
      description: { en: "Why the command ran in a fresh shell, and what was lost.", zh: 命令为何在新的 shell 中运行，以及丢失了什么。 }
    notes:
      type: string
      description: { en: "Remarks on truncation, on encodings and on how the command ended, and hints.", zh: 关于截断、编码、命令如何结束的说明，以及提示。 }
    jobId:
      type: string
      description: { en: The job of a background command., zh: 后台命令对应的任务。 }
errors: [BACKGROUND_UNAVAILABLE, SANDBOX_UNSUPPORTED, SHELL_NUL, SHELL_WORKDIR, WIN_BASH_NUL_REDIRECT]
hints:
  - slip: { en: "A path such as `/tmp/x` inside the code of `node -e` or `python -c`", zh: "`node -e` 或 `python -c` 的代码中出现 `/tmp/x` 这类路径" }
    when:
      - output: >-
          (?:ENOENT|Cannot find (?:module|path)|Errno 2\]|WinError [23]\]|NotFoundException).*(?:['"]/(?:tmp|[a-z])[/'"]|\b[a-z]:\\+(?:tmp|[a-z])[\\'"])
      - command: >-
          \b(?:node|deno|bun|py|python[\d.]*|ruby|php|pwsh|powershell)(?:\.exe)? +(?:-+[\w=-]+ +)*(?:-[cepr]|--eval|--print|-Command|eval|<<)[^]*?[^ ] ?[(=,] ?\\?['"](?:file://)?(?:/tmp\b|/[a-z]/|\$\{?(?:PWD|HOME)\b)
    text: >-
      A Windows program does not understand /tmp/... or /c/... inside its code or its files; only whole arguments are converted.
      Pass the path as an argument, use a relative one, or get the Windows form from cygpath -m PATH or pwd -W.
  - slip: { en: "An unquoted Windows path, as in `cd C:\\Users\\me` or `node .\\s.js`", zh: "未加引号的 Windows 路径，如 `cd C:\\Users\\me` 或 `node .\\s.js`" }
    when:
      - unquoted: '(?:[\p{L}\p{N}_.:~%-]\\[\p{L}\p{N}_]|\b[a-z]:\\[^\\]|(?:^|\s)\.\.?\\\.|\s\\\\\w+[\w.$-]*\\)'
    text: >-
      Bash removes unquoted backslashes, so C:\a\b becomes C:ab. Write C:/a/b or ./s.js, or put the path in single quotes.
  - slip: { en: "A backslash before a closing double quote", zh: "右双引号之前的反斜杠" }
    when:
      - { command: '"[^"\n]*[\w:]\\"', output: 'unexpected EOF while looking for matching' }
    text: A backslash before a closing double quote escapes it. Write the path with forward slashes, or in single quotes.
  - slip: { en: "PowerShell's variables, such as `$env:X`", zh: "PowerShell 的变量写法，如 `$env:X`" }
    when:
      - unquoted: '\$\{?env:\w|>\s*\$null\b|(?:^|[;&|])\s*\$\w+\s*='
      - command: '^[^''\n]*"[^"''\n]*(?<!\\)\$\{?env:\w'
    text: This is bash, not PowerShell. Read a variable as $NAME, set one with export NAME=value, and discard output with >/dev/null.
  - slip: { en: "A PowerShell cmdlet", zh: "PowerShell 的 cmdlet" }
    when:
      - output: >-
          (?:^|[\s;&|(`])(?:Add|Clear|Compare|Compress|Convert(?:From|To)?|Copy|Expand|Export|ForEach|Format|Get|Group|Import|Install|Invoke|Join|Measure|Move|New|Out|Pop|Push|Read|Remove|Rename|Resolve|Restart|Select|Set|Sort|Split|Start|Stop|Tee|Test|Wait|Where|Write)-[a-z]+: command not found
      - output: ': (?:gci|gc|iwr|irm|iex|ni|sls): command not found'
      - { unquoted: '\b(?:Get|Test|New|Join|Where|ForEach|Select)-[a-z]+\b', output: syntax error }
      - { unquoted: '\s-(?:Recurse|Force|ItemType|ErrorAction)\b', output: '(?:invalid|unknown) option' }
    text: >-
      That is PowerShell, and this is bash. Use ls, cat, grep, rm -r and their like, or call the pwsh tool, which runs even when
      it is not listed.
  - slip: { en: "The syntax of `cmd.exe`, such as `del`, `%NAME%` or `cd /d`", zh: "`cmd.exe` 的语法，如 `del`、`%NAME%` 或 `cd /d`" }
    when:
      - output: ': (?:call|cls|copy|del|erase|md|mklink|move|rd|ren|start|ver): command not found'
      - unquoted: '(?:^|[;&|(])\s*(?:cd /d\s+\S|(?:dir|rmdir) /[a-z](?:\s|$))'
      - { command: '%[a-z_]\w+%', output: '%[a-z_]\w+%' }
    text: >-
      That is the syntax of cmd.exe, and this is bash. Use cd, ls, cp, mv, rm and $NAME, or run it as cmd /c 'COMMAND'.
  - slip: { en: "Windows' switches for `find`, `sort`, `timeout` or `whoami`", zh: "对 `find`、`sort`、`timeout` 或 `whoami` 使用 Windows 的开关" }
    when:
      - unquoted: '(?:^|[;&|(])\s*(?:find /[vin]|find /c +(?:/[vin]\b|")|sort /[ro]|timeout /t|whoami /\w+)(?:\s|"|$)'
    text: Here find, sort, timeout and whoami are GNU's. Name Windows' own by its path, as in /c/Windows/System32/whoami.exe.
  - slip: { en: "A drive letter in the archive name of `tar`", zh: "`tar` 的压缩包名称中带有盘符" }
    when:
      - output: 'Cannot connect to [a-z]: resolve failed'
    text: GNU tar takes C:/... for a remote host. Write /c/..., or add --force-local.
  - slip: { en: "A symlink that Windows refuses", zh: "Windows 拒绝创建的符号链接" }
    when:
      - output: '(?:failed to|cannot) create (?:symbolic link|symlink).*(?:not permitted|Permission denied|No such file|not supported)'
    text: >-
      Windows makes a symlink only to a target that exists, and only in Developer Mode or as an administrator. Otherwise use
      cmd /c 'mklink /J LINK TARGET' for a folder, ln without -s for a file, or a copy.
  - slip: { en: "Writing to `/dev/stderr` or `/dev/stdout`", zh: "写入 `/dev/stderr` 或 `/dev/stdout`" }
    when:
      - output: '/dev/std(?:err|out).?: No such file'
    text: /dev/stderr and /dev/stdout cannot be opened here. Write >&2 or >&1.
  - slip: { en: "WSL's spelling of a drive, such as `/mnt/c`", zh: "WSL 的盘符写法，如 `/mnt/c`" }
    when:
      - { command: '/mnt/[a-z]\b', output: '[\\/]mnt[\\/]+[a-z]\b' }
    text: This is not WSL, so there is no /mnt/c. Write /c/... or C:/...
  - slip: { en: "`sudo` or a Linux package manager", zh: "`sudo` 或 Linux 的包管理器" }
    when:
      - output: ': (?:sudo|apt|apt-get|dnf|yum|pacman|brew): command not found'
    text: This bash runs on Windows, and has no sudo and no package manager. Ask the user to install the program, such as with winget.
  - slip: { en: "`python3`, which Windows usually lacks", zh: "Windows 上通常没有的 `python3`" }
    when:
      - output: ': (?:python3|pip3): command not found|Python was not found; run without arguments'
    text: On Windows, Python is usually called python or py, and pip is python -m pip.
