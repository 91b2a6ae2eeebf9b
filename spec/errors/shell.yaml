# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: SHELL_NUL
    message:
      en: Nothing was run, because {parameter} holds a NUL character, which bash cannot represent.
      zh: 未执行任何命令，因为 {parameter} 含有 bash 无法表示的 NUL 字符。
    remedy:
      en: To produce one, write printf '\0'.
      zh: 如需输出该字符，请写 printf '\0'。
  - code: SHELL_COMMAND_TOO_LARGE
    message:
      en: The command was not run, because it has {bytes} bytes and the limit is {limit}.
      zh: 命令未执行，因为它有 {bytes} 字节，而上限是 {limit}。
    remedy:
      en: Write the content to a file and run that.
      zh: 请把内容写入文件后再运行。
  - code: SHELL_WORKDIR
    message:
      en: The command was not run, because workdir "{workdir}" is not a folder that can be entered. The shell is still in {cwd}.
      zh: 命令未执行，因为 workdir“{workdir}”不是可进入的目录。shell 仍位于 {cwd}。
    remedy:
      en: Give an existing folder, or omit workdir.
      zh: 请给出已存在的目录，或省略 workdir。
  - code: SHELL_START_FAILED
    message:
      en: "The command was not run, because bash did not start: {detail}"
      zh: 命令未执行，因为 bash 未能启动：{detail}
    remedy:
      en: Call again, and if that fails, ask the user to run `{doctor}`.
      zh: 请重试；若仍失败，请用户运行 `{doctor}`。
  - code: SHELL_DISPOSED
    message:
      en: The command was not run, because its shell was closed by the end of the session or a reload of the plugin.
      zh: 命令未执行，因为会话结束或插件重新加载已关闭其 shell。
    remedy:
      en: Call again.
      zh: 请重新调用。
