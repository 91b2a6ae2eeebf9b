# yaml-language-server: $schema=../schema/row.schema.json

id: wsl-session
entry: session
order: 80
group: wsl
title: { en: Distro sessions, zh: 发行版会话 }
whenOff:
  en: Switched off, a session on a distro's folder is refused every file and shell tool.
  zh: 关闭后，位于发行版目录的会话无法使用任何文件和 shell 工具。
description:
  en: Gives each session whose folder is in a distro the file and shell tools that work there.
  zh: 为目录位于发行版中的每个会话提供在该发行版内工作的文件和 shell 工具。
keys:
  shareRoots:
    type: string-list
    default: ['\\wsl.localhost', '\\wsl$']
    description:
      en: The Windows paths under which each distro appears as a folder.
      zh: 各发行版以文件夹形式出现在其下的 Windows 路径。
  workspaces:
    type: object-list
    default: []
    example: [{ folder: 'D:\code\app', distro: Ubuntu, user: dev }]
    description:
      en: Folders whose sessions work in a given distro, or as a given user.
      zh: 指定哪些目录的会话在给定的发行版中、或以给定的用户身份工作。
    fields:
      folder:
        type: string
        required: true
        description:
          en: The folder, as Windows spells it. Its subfolders count too.
          zh: 该目录的 Windows 路径，其子目录同样适用。
      distro:
        type: string
        required: true
        description:
          en: The distro that its sessions work in.
          zh: 其会话所在的发行版。
      user:
        type: string
        description:
          en: The Linux user. Omit it for the distro's default user.
          zh: Linux 用户。省略则使用发行版的默认用户。
  routeWindowsFolders:
    title: { en: Work on Windows folders from WSL, zh: 在 WSL 中处理 Windows 目录 }
    type: boolean
    default: false
    description:
      en: Sends every session on a Windows drive to the default distro, where it has confined bash in every mode. An entry of `workspaces` comes first.
      zh: 将所有位于 Windows 盘符上的会话转到默认发行版，使其在任何模式下都有受沙箱限制的 bash。`workspaces` 中的条目优先。
  projectTooling:
    title: { en: A project's hooks and MCP servers, zh: 项目的钩子和 MCP 服务器 }
    type: enum
    values: [ask, true, false]
    default: ask
    description:
      en: Whether the hooks and stdio MCP servers run that a distro session's folder supplies in .claude, .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and `false` never reads them. They always run confined.
      zh: 是否运行发行版会话目录在 .claude、.codex 和 .mcp.json 中提供的钩子和 stdio MCP 服务器。`ask` 只运行你已信任的，`true` 不询问直接运行，`false` 从不读取它们。它们始终在沙箱中运行。
  inDistro:
    type: string-list
    default: []
    example: [my-hooks, mcp-git]
    description:
      en: Ids of hooks, mcp-client and lsp-stdio rows, or names of MCP servers, that run in the distro for distro sessions. A disabled row serves those sessions alone.
      zh: 对发行版会话改在发行版内运行的 hooks、mcp-client、lsp-stdio 行的 id，或 MCP 服务器的名称。被禁用的行只服务于这些会话。
