# yaml-language-server: $schema=../schema/notices.schema.json

notices:
  - id: toolingUntrusted
    text: "The user has not trusted these hooks and MCP servers of the project, so they do not run: {names}. The user can review them with `/posix trust`."
  - id: trustHeader
    text: "Trust"
    zh: "信任"
  - id: trustQuestion
    text: "Run the hooks and MCP servers that {folder} supplies?"
    zh: "是否运行 {folder} 提供的钩子和 MCP 服务器？"
  - id: trustDetail
    text: "They run in the sandbox, where they can read your files, change this workspace and use the network. You are asked again when a command changes. `/posix trust` changes your answer."
    zh: "它们在沙箱中运行，可以读取你的文件、修改本工作区并使用网络。命令发生变化时会再次询问。可用 `/posix trust` 更改你的回答。"
  - id: trustYes
    text: "Trust and run"
    zh: "信任并运行"
  - id: trustNo
    text: "Do not run"
    zh: "不运行"
  - id: trustHook
    text: "Hook {name}, from {file}"
    zh: "钩子 {name}，来自 {file}"
  - id: trustServer
    text: "MCP server {name}, from {file}"
    zh: "MCP 服务器 {name}，来自 {file}"
  - id: trustStateTrusted
    text: "trusted"
    zh: "已信任"
  - id: trustStateRefused
    text: "not trusted"
    zh: "未信任"
  - id: trustStateUnasked
    text: "waits for your answer"
    zh: "等待你的回答"
  - id: trustCommand
    text: "Lists the project's hooks and MCP servers. trust yes runs them, and trust no stops them."
    zh: "列出项目的钩子和 MCP 服务器。trust yes 运行它们，trust no 停止它们。"
  - id: trustNothing
    text: "This project supplies no hook or MCP server that could run."
    zh: "本项目没有提供可运行的钩子或 MCP 服务器。"
  - id: trustListed
    text: "This project supplies these. Run them with /posix trust yes, or stop them with /posix trust no."
    zh: "本项目提供以下内容。用 /posix trust yes 运行它们，或用 /posix trust no 停止它们。"
  - id: trustGiven
    text: "These now run in this workspace, until their commands change."
    zh: "以下内容现在会在本工作区中运行，直到其命令发生变化。"
  - id: trustWithdrawn
    text: "These no longer run in this workspace."
    zh: "以下内容不再在本工作区中运行。"
  - id: toolingServerFailed
    text: "An MCP server of this session is not running."
    zh: "本会话的某个 MCP 服务器未在运行。"
