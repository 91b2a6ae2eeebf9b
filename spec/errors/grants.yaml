# yaml-language-server: $schema=../schema/errors.schema.json

errors:
  - code: GRANT_USAGE
    message:
      en: "That needs one path."
      zh: "此命令需要一个路径。"
    remedy:
      en: "Type `/posix allow [--read] [--everywhere] PATH`, `/posix allow --env NAME`, `/posix revoke PATH` or `/posix revoke --all`."
      zh: "请输入 `/posix allow [--read] [--everywhere] PATH`、`/posix allow --env NAME`、`/posix revoke PATH` 或 `/posix revoke --all`。"
  - code: GRANT_NO_SANDBOX
    message:
      en: "This session does not work in a distro, or the rows of group wsl are disabled."
      zh: "此会话不在发行版中工作，或 wsl 组的行已被禁用。"
    remedy:
      en: "Type it in a session on a WSL folder."
      zh: "请在 WSL 目录上的会话中输入该命令。"
  - code: GRANT_NOT_FOUND
    message:
      en: "There is no folder or socket at {path}, and no folder was made there."
      zh: "{path} 处没有目录或套接字，也未在该处创建目录。"
    remedy:
      en: "Check the path. For a socket, start its server first."
      zh: "请检查路径。若是套接字，请先启动其服务端。"
  - code: GRANT_IS_A_FILE
    message:
      en: "{path} is a file that is not hidden, and only a folder can be made writable."
      zh: "{path} 是未被隐藏的文件，而只有目录可以设为可写。"
    remedy:
      en: "Name its folder. For the file tools to read a file on a Windows drive, type `/posix allow --read {path}`."
      zh: "请指定其所在目录。若要让文件工具读取 Windows 驱动器上的文件，请输入 `/posix allow --read {path}`。"
  - code: GRANT_TOO_WIDE
    message:
      en: "{path} is a part of what the sandbox is made of, and cannot be opened as a whole."
      zh: "{path} 是沙箱自身的组成部分，不能整体开放。"
    remedy:
      en: "Name one folder or socket inside it, or switch the session to danger-full-access."
      zh: "请指定其中的某个目录或套接字，或将会话切换到 danger-full-access。"
  - code: GRANT_BEHIND_LINK
    message:
      en: "{path} leads through a symbolic link that a confined command could have made."
      zh: "{path} 的路径中有一个受限命令可能创建的符号链接。"
    remedy:
      en: "Look at where it leads, and name that path instead."
      zh: "请查看它指向何处，并改用那个路径。"
  - code: GRANT_UNKNOWN
    message:
      en: "{path} is not among this workspace's grants."
      zh: "{path} 不在本工作区的授权之列。"
    remedy:
      en: "`/posix allow` lists them."
      zh: "`/posix allow` 可列出授权。"
  - code: GRANT_STILL_OPEN
    message:
      en: "Still open through {source}: {path} has no grant of its own."
      zh: "仍通过{source}开放：{path} 没有单独的授权。"
    remedy:
      en: "Revoke the grant that covers it, or take the entry out of the profile."
      zh: "请撤销覆盖它的授权，或从 profile 中删除该条目。"
  - code: GRANT_SEVERAL_PATHS
    message:
      en: "Nothing exists at \"{text}\", which may be several paths."
      zh: "“{text}”处不存在任何内容，它可能是多个路径。"
    remedy:
      en: "Name one path at a time. Put a new folder's path in double quotes if it has a space."
      zh: "请一次只指定一个路径。新目录的路径若含空格，请加上双引号。"
  - code: GRANT_NOT_LITERAL
    message:
      en: "Nothing exists at \"{text}\". No wildcard is expanded here, and no variable but $HOME."
      zh: "“{text}”处不存在任何内容。这里不展开通配符，也不展开 $HOME 以外的变量。"
    remedy:
      en: "Type the folder's own path, which covers all that is in it. If that really is its name, make it first."
      zh: "请输入目录本身的路径，授权会覆盖其中的全部内容。若目录确实叫这个名字，请先创建它。"
  - code: GRANT_IN_WORKSPACE
    message:
      en: "{path} does not exist, and would lie in the workspace, which needs no grant."
      zh: "{path} 不存在，且位于工作区之内，而工作区无需授权。"
    remedy:
      en: "For a folder elsewhere, start its path with / or ~/. For a variable, type `/posix allow --env NAME`."
      zh: "若指其他位置的目录，请以 / 或 ~/ 开头。若指环境变量，请输入 `/posix allow --env NAME`。"
  - code: GRANT_NOT_WRITABLE
    message:
      en: "A grant would not help: your Linux user cannot write {path}, even outside the sandbox."
      zh: "授权无济于事：即使在沙箱之外，你的 Linux 用户也无法写入 {path}。"
    remedy:
      en: "Name a folder that you own, or change this one's owner with sudo in a terminal first."
      zh: "请指定属于你的目录，或先在终端中用 sudo 更改该目录的所有者。"
  - code: GRANT_GUARDED
    message:
      en: "A grant would not help: {path} holds the harness's settings, and stays read-only."
      zh: "授权无济于事：{path} 存放着 harness 的设置，始终只读。"
    remedy:
      en: "Change it yourself, or approve a single call with full access."
      zh: "请自行修改，或批准一次具有完全访问权限的调用。"
  - code: GRANT_CREDENTIALS
    message:
      en: "{path} stays hidden: it holds the harness's own credentials, with which a command could grant itself anything."
      zh: "{path} 始终隐藏：其中是 harness 自己的凭据，命令可凭它为自己授予任何权限。"
    remedy:
      en: "Keep what the command needs in another file."
      zh: "请把命令所需的内容放在另一个文件中。"
  - code: GRANT_BAD_VARIABLE
    message:
      en: "\"{name}\" is not the name of a variable."
      zh: "“{name}”不是环境变量的名称。"
    remedy:
      en: "Name one variable, without its value, such as `/posix allow --env NPM_TOKEN`."
      zh: "请指定一个变量名且不带值，例如 `/posix allow --env NPM_TOKEN`。"
  - code: GRANT_HIDDEN
    message:
      en: "A grant to write would not help: the profile's hiddenPaths hides {path}."
      zh: "写入授权无济于事：profile 的 hiddenPaths 隐藏了 {path}。"
    remedy:
      en: "Reveal it first, with `/posix allow {path}`."
      zh: "请先用 `/posix allow {path}` 将其显示。"
