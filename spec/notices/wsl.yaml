# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: privateTmpElsewhere
    text: "[this call ran outside the sandbox, where /tmp is the distro's own; the files of the sandbox's /tmp are in $TMPDIR, {path}]"
  - id: loginUnusable
    text: "[{reason}]"
  - id: loginTimedOut
    text: "the startup files of {shell} did not finish within {ms} ms, so commands run with a plain environment until one of those files changes"
    zh: "{shell} 的启动文件未在 {ms} 毫秒内执行完，因此在这些文件改变之前，命令只使用基本环境"
  - id: loginEnded
    text: "{shell} exited while it read its startup files, so commands run with a plain environment until one of those files changes"
    zh: "{shell} 在读取启动文件时退出了，因此在这些文件改变之前，命令只使用基本环境"
  - id: loginFailed
    text: "the login environment could not be read, so this command ran with a plain one: {detail}"
    zh: "无法读取登录环境，因此该命令只使用了基本环境：{detail}"
  - id: processLost
    text: "[the process was lost: {detail}]"
  - id: startupExposed
    text: "A sandboxed session may write {root} in distro {distro}, and so could change what your login shell runs. From now on the startup files are read inside the sandbox, and only the system's Node is used. To undo this, review those files, delete {marker} and restart."
    zh: "受沙箱限制的会话可以写入发行版 {distro} 中的 {root}，因而可能改变你的登录 shell 所运行的内容。从现在起，启动文件会在沙箱内读取，并且只使用系统自带的 Node。要撤销，请检查这些文件，删除 {marker} 后重启。"
  - id: distroPrompt
    text: "This session works inside the WSL distro {distro}. Commands run in bash on Linux, and every file tool takes Linux paths."
  - id: toolWithheld
    text: "Tool {tool} is withheld from sessions in a WSL distro, because it would act on Windows."
  - id: lendingFailed
    text: "Could not give the tools of {plugin} to a distro session, so they are withheld: {detail}"
    zh: "无法把 {plugin} 的工具提供给发行版会话，因此不予提供：{detail}"
  - id: sessionCleanupFailed
    text: "Could not clear up after a session in distro {distro}: {detail}"
    zh: "无法清理发行版 {distro} 中的会话：{detail}"
  - id: shellModeChanged
    text: "the sandbox changed; its mode is now {mode}"
