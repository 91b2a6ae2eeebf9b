# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: service
    names: [systemPrompt]
    source: packages/core/system-prompt/src/index.ts
    vital: true
    for:
      en: Assembles each request's prompt.
      zh: 组装每次请求的提示词。
  - kind: member
    names: [systemPrompt.section]
    source: packages/core/system-prompt/src/index.ts
    vital: true
    for:
      en: Adds the section about the distro. 0.2.3 refuses one without an `order`.
      zh: 添加关于发行版的段落。0.2.3 拒绝没有 `order` 的段落。
  - kind: member
    names: [systemPrompt.assemble]
    source: packages/core/system-prompt/src/index.ts
    for:
      en: Assembles the declarations of preset `ptc` without the hidden shell.
      zh: 组装不含被隐藏 shell 的 `ptc` 预设声明。
  - kind: member
    names: [systemPrompt.context, systemPrompt.refreshContext, systemPrompt.getContextOrder]
    source: packages/core/system-prompt/src/index.ts
    vital: true
    for:
      en: Keeps Linux paths in the contexts that the harness asks for again before a request.
      zh: 在 harness 于请求前重新获取的上下文中保持 Linux 路径。
  - kind: event
    names: [system-prompt/assemble]
    source: packages/core/system-prompt/src/index.ts
    for:
      en: Respells the session's folders.
      zh: 改写会话目录的写法。
  - kind: field
    names: [assembly.tools]
    in: [0.2.1]
    source: packages/core/system-prompt/src/index.ts
    for:
      en: Leaves `pwsh` or `win_bash` out of a request. 0.2.2 keeps the tools from listeners.
      zh: 从请求中去掉 `pwsh` 或 `win_bash`。0.2.2 不向监听器提供工具列表。
  - kind: section
    names: [tool:pwsh]
    source: packages/shell/tool-pwsh/src/index.ts
    for:
      en: Withdrawn where `pwsh` is.
      zh: 随 `pwsh` 一并撤下。
  - kind: section
    names: [tools:sdk]
    source: packages/core/tools/src/index.ts
    for:
      en: Declares the tools to `run_code`.
      zh: 向 `run_code` 声明工具。
  - kind: section
    names: [sandbox:policy, harness:source]
    source: packages/sandbox/sandbox-policy/src/index.ts
    for:
      en: Quote the workspace, and the harness's own folder.
      zh: 引用工作区路径和 harness 自身的目录。
  - kind: section
    names: [working-directory:current]
    source: packages/session/working-directory/src/index.ts
    for:
      en: Quotes the session's folder.
      zh: 引用会话目录。
