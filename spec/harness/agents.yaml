# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: service
    names: [agents]
    source: packages/core/agent/src/index.ts
    vital: true
    for:
      en: Holds the open sessions.
      zh: 保存已打开的会话。
  - kind: member
    names: [agents.list]
    source: packages/core/agent/src/index.ts
    vital: true
    for:
      en: Serves the sessions that were open before the plugin loaded.
      zh: 为插件加载之前已打开的会话提供服务。
  - kind: member
    names: [agents.currentInitiator]
    source: packages/core/agent/src/index.ts
    for:
      en: Tells a tool's own work from that of an agent that it woke.
      zh: 区分工具自身的操作与被它唤醒的 agent 的操作。
  - kind: field
    names: [session.header]
    source: packages/core/session/src/index.ts
    vital: true
    for:
      en: Its `cwd` says whether a session is in a distro.
      zh: 其 `cwd` 决定会话是否位于发行版中。
  - kind: member
    names: [session.snapshotEvents]
    source: packages/core/session/src/index.ts
    for:
      en: Shows whether a resumed session's model remembers files in `/tmp` or servers.
      zh: 用于判断恢复的会话中，模型是否记得 `/tmp` 中的文件或服务。
  - kind: field
    names: [agent.ctx]
    source: packages/core/agent/src/runtime-types.ts
    for:
      en: Hides `pwsh` or `win_bash` from one agent.
      zh: 对单个 agent 隐藏 `pwsh` 或 `win_bash`。
  - kind: event
    names: [agent/created]
    source: packages/core/agent/src/runtime-types.ts
    vital: true
    for:
      en: Lends the tools. The harness awaits its listeners, and a rejection fails the session.
      zh: 借出工具。harness 会等待其监听器，监听器失败则会话创建失败。
  - kind: event
    names: [agent/disposed]
    source: packages/core/agent/src/runtime-types.ts
    for:
      en: Ends a session's shells and processes.
      zh: 结束会话的 shell 和进程。
  - kind: event
    names: [agent/pre-step]
    source: packages/core/agent/src/runtime-types.ts
    for:
      en: Fails a distro session's turn when a vital member is missing, and respells the message about a change of folder.
      zh: 缺少关键成员时，使发行版会话的本轮对话失败；并改写关于目录变更的消息。
  - kind: event
    names: [session/event]
    source: packages/core/session/src/index.ts
    for:
      en: Its `turn/start` and `step/end` come just before 0.2.2 chooses a request's tools.
      zh: 其中的 `turn/start` 和 `step/end` 紧挨在 0.2.2 选定请求的工具之前。
  - kind: event
    names: [agent-preset/selected]
    source: packages/preset/agent-preset-registry/src/index.ts
    for:
      en: Lends the tools anew.
      zh: 重新借出工具。
  - kind: member
    names: [agentPresets.list]
    source: packages/preset/agent-preset-registry/src/index.ts
    for:
      en: Serves `syncWithLiangShen`.
      zh: 供 `syncWithLiangShen` 使用。
  - kind: export
    names: [dsh-scope#createScope, dsh-scope#scopeOf, dsh-scope#scopeChainOf, dsh-scope#scopeParentOf]
    source: packages/core/scope/src/index.ts
    vital: true
    for:
      en: Registers tools for one agent, and finds its preset.
      zh: 为单个 agent 注册工具，并找到其预设。
  - kind: service
    names: [workingDirectory]
    source: packages/session/working-directory/src/index.ts
    vital: true
    for:
      en: Keeps a session's folder, which can move.
      zh: 保存会话的目录，该目录可以变更。
  - kind: member
    names: [workingDirectory.get]
    source: packages/session/working-directory/src/index.ts
    vital: true
    for:
      en: Reads that folder, as the host spells it.
      zh: 以主机的写法读取该目录。
  - kind: member
    names: [workingDirectory.set]
    source: packages/session/working-directory/src/index.ts
    for:
      en: Moves it.
      zh: 变更该目录。
  - kind: service
    names: [subagents]
    optional: true
    source: packages/subagent/subagent/src/index.ts
    for:
      en: Starts subagents, forks and teammates.
      zh: 启动子 agent、分叉和队友。
  - kind: member
    names: [subagents.startActivation, subagents.getProvider]
    source: packages/subagent/subagent/src/index.ts
    for:
      en: Translates and checks a subagent's `cwd`, and refuses a provider that would start a program on Windows.
      zh: 转换并检查子 agent 的 `cwd`，并拒绝会在 Windows 上启动程序的提供者。
  - kind: service
    names: [commands]
    source: packages/interaction/commands/src/index.ts
    for:
      en: Holds the slash commands.
      zh: 保存斜杠命令。
  - kind: member
    names: [commands.register]
    source: packages/interaction/commands/src/index.ts
    for:
      en: Adds `/posix`.
      zh: 添加 `/posix`。
  - kind: row
    names: [headless-runner]
    source: packages/bundle/headless/cordis.patch.yml
    for:
      en: Marks a profile in which nobody can type `/posix`.
      zh: 标识无法输入 `/posix` 的 profile。
