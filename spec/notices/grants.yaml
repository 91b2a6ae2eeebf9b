# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: grantAllowHelp
    text: "Opens a folder, a socket or a hidden secret to this workspace: allow PATH. With --everywhere, to all workspaces. With --read, lets the file tools read a path on a Windows drive. With --env NAME, passes on a withheld variable. Alone, lists what is open."
    zh: "向本工作区开放目录、套接字或被隐藏的机密：allow PATH。加 --everywhere 则向所有工作区开放。加 --read 则允许文件工具读取 Windows 驱动器上的路径。--env NAME 可放行被扣留的环境变量。不带参数时列出已开放的内容。"
  - id: grantRevokeHelp
    text: "Closes it again: revoke PATH, or revoke --all."
    zh: "重新关闭：revoke PATH，或 revoke --all。"
  - id: grantFolder
    text: "writing in {path}"
    zh: "写入 {path}"
  - id: grantSocket
    text: "the socket {path}"
    zh: "套接字 {path}"
  - id: grantRead
    text: "reading {path} with the file tools"
    zh: "用文件工具读取 {path}"
  - id: grantsNone
    text: "Nothing has been opened to {workspace}."
    zh: "尚未向 {workspace} 开放任何内容。"
  - id: grantsOfWorkspace
    text: "Open to {workspace}:"
    zh: "已向 {workspace} 开放："
  - id: grantsOfProfile
    text: "Open to every workspace, by the profile:"
    zh: "由 profile 向所有工作区开放："
  - id: grantAdded
    text: "Allowed: {grant}."
    zh: "已允许：{grant}。"
  - id: grantFolderIsNew
    text: "That folder does not exist yet. The next command makes it."
    zh: "该目录尚不存在，下一条命令会创建它。"
  - id: grantLasts
    text: "It holds for every session on {workspace}, until `{command}`."
    zh: "它对 {workspace} 上的所有会话有效，直到执行 `{command}`。"
  - id: grantRevoked
    text: "Revoked: {grant}."
    zh: "已撤销：{grant}。"
  - id: grantWarnWayOut
    text: "Warning: this is a way out of the sandbox, since its server runs programs for whoever connects."
    zh: "警告：这是离开沙箱的通道，因为其服务端会为任何连接者运行程序。"
  - id: grantWarnKeys
    text: "Warning: commands can now sign and log in with your keys. Where a key opens this machine, that is a way out of the sandbox."
    zh: "警告：命令现在可以用你的密钥签名和登录。若某个密钥能登录本机，它就是离开沙箱的通道。"
  - id: grantWarnSocket
    text: "Warning: commands can now ask its server for anything that you can. If it runs programs or writes files for you, as a database does for its superuser, that is a way out of the sandbox."
    zh: "警告：命令现在可以向其服务端提出你能提出的任何请求。若它会替你运行程序或写文件（如数据库之于超级用户），它就是离开沙箱的通道。"
  - id: grantWarnSockets
    text: "Warning: every socket in it is open too, and one may be a way out of the sandbox."
    zh: "警告：其中的所有套接字也随之开放，其中可能有离开沙箱的通道。"
  - id: grantWarnRunsLater
    text: "Warning: your own terminal may later run or obey what commands put there, outside the sandbox."
    zh: "警告：命令放在那里的内容，之后可能会被你自己的终端在沙箱之外运行或采用。"
  - id: grantSecret
    text: "reading the secret {path}"
    zh: "读取机密 {path}"
  - id: grantVariable
    text: "the variable {path}"
    zh: "环境变量 {path}"
  - id: grantsEverywhere
    text: "Open to every workspace of this distro:"
    zh: "已向此发行版的所有工作区开放："
  - id: grantLastsEverywhere
    text: "It holds for every workspace of {distro}, until `{command}`."
    zh: "它对 {distro} 的所有工作区有效，直到执行 `{command}`。"
  - id: grantUnchanged
    text: "Nothing changed: that is open already, through {source}."
    zh: "没有变化：它已通过{source}开放。"
  - id: grantHowToNarrow
    text: "Writing stays allowed. For reading alone, type `{command}` first."
    zh: "写入仍被允许。若只想允许读取，请先输入 `{command}`。"
  - id: grantStillOpen
    text: "Still open through {source}. Only its own grant was removed: {grant}."
    zh: "仍通过{source}开放。只移除了它单独的授权：{grant}。"
  - id: grantFromWorkspace
    text: "this workspace's grant for {grant}"
    zh: "本工作区的授权（{grant}）"
  - id: grantFromEverywhere
    text: "the grant to all workspaces for {grant}"
    zh: "面向所有工作区的授权（{grant}）"
  - id: grantFromProfile
    text: "{path} in the profile's {key}"
    zh: "profile 的 {key} 中的条目（{path}）"
  - id: grantEndedProcesses
    text: "The sandbox was ended, with these processes: {processes}."
    zh: "沙箱已结束，其中的以下进程也已结束：{processes}。"
  - id: grantWarnSecret
    text: "Warning: every command there can now read it and send it over the network, and so can the model."
    zh: "警告：那里的所有命令现在都能读取它并通过网络发送出去，模型也能读取。"
  - id: grantHowToWrite
    text: "To let commands change it too, type `/posix allow --write {path}`."
    zh: "若还要允许命令修改它，请输入 `/posix allow --write {path}`。"
  - id: grantStaysHidden
    text: "The secrets in it stay hidden, such as {paths}. Allow one by its own path to reveal it."
    zh: "其中的机密仍被隐藏，例如 {paths}。要显示某一项，请用它自己的路径授权。"
