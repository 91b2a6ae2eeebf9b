# yaml-language-server: $schema=../schema/limits.schema.json

limits:
  - id: toolingStartMs
    value: 30000
    unit: ms
    description:
      en: How long a step waits for the distro's hooks to load and its MCP servers to list their tools. Those that come later join a later step.
      zh: 一个步骤等待发行版内的钩子加载、MCP 服务器列出工具的时长。更晚就绪的会加入之后的步骤。
  - id: projectFileBytes
    value: 1048576
    unit: bytes
    description:
      en: The size of a project's file of hooks or MCP servers, and of the environment from which its variables are filled.
      zh: 项目的钩子或 MCP 服务器配置文件的大小，以及用于填充其变量的环境的大小。
  - id: projectServers
    value: 32
    unit: count
    description:
      en: How many MCP servers a project may start.
      zh: 一个项目最多可启动的 MCP 服务器数量。
  - id: serverComplaintBytes
    value: 2048
    unit: bytes
    description:
      en: How much of the error output of an MCP server or an agent's terminal is kept, to say why it ended.
      zh: 为说明退出原因而保留的 MCP 服务器或智能体终端的错误输出大小。
  - id: languageServerIdleMs
    value: 900000
    unit: ms
    description:
      en: How long a session keeps a language server that it does not ask.
      zh: 会话不再查询某语言服务器后继续保留它的时长。
  - id: agentTerminalReplyMs
    value: 20000
    unit: ms
    description:
      en: How long an agent's terminal may take to accept a piece of input or a signal, or to name its foreground process.
      zh: 智能体终端接收一段输入或信号、或报告其前台进程所允许的时长。
  - id: agentTerminalStartMs
    value: 120000
    unit: ms
    description:
      en: How long an agent's terminal may take to start, with its distro and the login environment.
      zh: 智能体终端启动所允许的时长，包括启动发行版和读取登录环境。
  - id: trustAnswerMs
    value: 60000
    unit: ms
    description:
      en: How long a step waits for the user to trust a project's hooks and MCP servers. It then goes on without them, and a later answer holds for later steps.
      zh: 一个步骤等待用户信任项目的钩子和 MCP 服务器的时长。超时后该步骤在没有它们的情况下继续，之后的回答对之后的步骤生效。
  - id: earlierTrustAnswers
    value: 512
    unit: count
    description:
      en: Earlier answers about hooks and MCP servers that are kept for one workspace. The oldest is asked again.
      zh: 为一个工作区保留的、关于钩子和 MCP 服务器的早先回答的数量。最旧的会被再次询问。
  - id: toolingProblems
    value: 64
    unit: count
    description:
      en: How many different problems with hooks and MCP servers are reported for one session.
      zh: 每个会话最多报告的、与钩子和 MCP 服务器有关的不同问题的数量。
  - id: toolingContextChars
    value: 4096
    unit: count
    description:
      en: The characters in which the model is told which hooks and MCP servers do not run, and why.
      zh: 用于告知模型哪些钩子和 MCP 服务器未运行及其原因的字符数。
