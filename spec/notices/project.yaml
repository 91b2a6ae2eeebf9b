# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: projectSaid
    text: "[while the environment of {folder} was loaded:\n{text}]"
  - id: projectEnded
    text: "[the environment of {folder} could not be loaded, so commands run without it until one of its files changes:\n{text}]"
  - id: projectTimedOut
    text: "[the environment of {folder} did not load within {ms} ms (the key loginTimeoutMs), so commands run without it until one of its files changes]"
  - id: projectFailed
    text: "[this command ran without the environment of {folder}, which is only ever loaded inside a sandbox: {detail}]"
  - id: environmentWithheld
    text: "[calls outside the sandbox do not get these from the user's or the project's environment, since a sandboxed command could have chosen what they run: {names}. Set what you need in the command itself]"
  - id: secretVariablesWithheld
    text: "[the user's terminal has {names}, which commands do not get, since the name suggests a secret. If this command needs it, ask the user to run `/posix allow {name}`]"
  - id: homeAsWorkspace
    text: "{folder} holds your shell's startup files. A project's folder is a safer workspace.\nThe agent can change everything here: your other projects, .bashrc, .gitconfig and the programs on your PATH.\nYour own terminal, and each command that you approve, would run those changes outside the sandbox. Your secrets stay hidden.\nOnce the agent has worked here, approved commands in every workspace of this distro lose the tools and settings of your startup files, such as nvm's node. To undo that, review those files, delete {marker} and restart.\nTo only look around, switch this session to read-only first."
    zh: "{folder} 中有你的 shell 启动文件。用项目目录作为工作区更安全。\n智能体可以修改这里的一切：你的其他项目、.bashrc、.gitconfig，以及 PATH 上的程序。\n你自己的终端和你批准的每条命令，都会在沙箱之外运行这些修改。你的机密仍然是隐藏的。\n智能体在这里工作过之后，该发行版所有工作区中经批准的命令都不再获得启动文件提供的工具和设置，如 nvm 的 node。要撤销，请检查这些文件，删除 {marker} 后重启。\n如果只想查看，请先将本会话切换为只读。"
