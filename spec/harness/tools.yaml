# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: service
    names: [tools]
    source: packages/core/tools/src/index.ts
    vital: true
    for:
      en: Holds the tools.
      zh: 保存工具。
  - kind: member
    names: [tools.register, tools.restrict, tools.get, tools.guard]
    source: packages/core/tools/src/index.ts
    vital: true
    for:
      en: Lends, hides, finds and refuses tools. On 0.2.3, `get` does not see behind `run_code`.
      zh: 借出、隐藏、查找和拒绝工具。在 0.2.3 上，`get` 看不到 `run_code` 之后的工具。
  - kind: member
    names: [tools.presentAs]
    in: [0.2.1]
    source: packages/core/tools/src/index.ts
    for:
      en: Marks the harness whose listeners may filter a request's tools.
      zh: 标识允许监听器筛选请求工具的 harness。
  - kind: member
    names: [tools.setRoot]
    in: [0.2.3]
    source: packages/core/tools/src/index.ts
    vital: true
    for:
      en: Hands over the registrations, also those behind `run_code`.
      zh: 提供全部注册项，包括 `run_code` 之后的工具。
  - kind: field
    names: [execution.definition]
    in: [0.2.3]
    source: packages/core/tools/src/contracts.ts
    for:
      en: The very tool that a call will run.
      zh: 调用将要执行的那个工具。
  - kind: event
    names: [tools/execute]
    source: packages/core/tools/src/events.ts
    for:
      en: Checks a call once more, and watches a foreign tool.
      zh: 再次检查调用，并监视外来工具。
  - kind: event
    names: [tools/change]
    source: packages/core/tools/src/index.ts
    for:
      en: Lends the tools of a bundle that is enabled under an open session.
      zh: 借出在会话打开期间启用的 bundle 的工具。
  - kind: export
    names: [dsh-tools#defineTool]
    source: packages/core/tools/src/schema.ts
    vital: true
    for:
      en: Defines `win_bash` and the persistent `bash`.
      zh: 定义 `win_bash` 和持久 `bash`。
  - kind: export
    names: [dsh-tool-bash#name, dsh-tool-bash#inject, dsh-tool-bash#apply, dsh-tool-bash#Config]
    source: packages/shell/tool-bash/src/index.ts
    vital: true
    for:
      en: The `bash` of a distro session, which Windows' presets do not load.
      zh: 发行版会话的 `bash`，Windows 上的预设不会加载它。
  - kind: plugin
    names: [tool-bash, tool-pwsh, tool-bash-persistent, tool-pwsh-persistent, tool-fs, tool-fs-search, tool-str-replace-editor]
    source: docs/tool-catalog.md
    for:
      en: Applied again for a distro session, or read for their config.
      zh: 为发行版会话再次应用，或读取其配置。
  - kind: plugin
    names: [tool-present]
    source: docs/tool-catalog.md
    for:
      en: Applied again, with the host's spelling of the file.
      zh: 再次应用，并使用文件在主机上的写法。
  - kind: plugin
    names: [tool-working-directory]
    in: [0.2.1]
    source: packages/session/tool-working-directory/src/index.ts
    for:
      en: Applied again where it runs. It has no config, and 0.2.2-rc.5 no longer mounts it.
      zh: 在其运行时再次应用。它没有配置，且 0.2.2-rc.5 已不再加载它。
  - kind: tool
    names: [bash, read, read_image, write, edit, str_replace_editor, glob, grep, present]
    source: docs/tool-catalog.md
    for:
      en: Lent to a distro session.
      zh: 借给发行版会话。
  - kind: tool
    names: [apply_patch]
    in: [0.2.2, 0.2.3]
    source: docs/tool-catalog.md
    for:
      en: Lent to a distro session.
      zh: 借给发行版会话。
  - kind: tool
    names: [working_directory]
    in: [0.2.1]
    source: packages/session/tool-working-directory/src/index.ts
    for:
      en: Lent, with Linux paths.
      zh: 借出，并使用 Linux 路径。
  - kind: tool
    names:
      - pwsh
      - lsp
      - terminal_open
      - terminal_send
      - terminal_read
      - terminal_signal
      - terminal_close
      - terminal_list
      - create_worktree
      - plugin_manager
      - load_workspace_dependencies
    source: docs/tool-catalog.md
    for:
      en: Would act on Windows, so a distro session has its own or none.
      zh: 会作用于 Windows，因此发行版会话要么有自己的版本，要么没有。
  - kind: tool
    names: [enter_worktree, exit_worktree, subagent_oar]
    in: [0.2.2, 0.2.3]
    source: docs/tool-catalog.md
    for:
      en: The same, in later releases.
      zh: 同上，用于较新的版本。
  - kind: tool
    names: [office_convert, office_recalculate, office_render]
    in: [0.2.2]
    source: docs/tool-catalog.md
    for:
      en: "Withheld: they read and write through Windows."
      zh: 不予提供：它们通过 Windows 读写文件。
  - kind: tool
    names: [document_convert, document_recalculate, document_render]
    in: [0.2.3]
    source: packages/document/tool-document/README.md
    for:
      en: The same tools, renamed.
      zh: 同一组工具，已改名。
  - kind: tool
    names: [run_code]
    source: packages/core/tools/src/index.ts
    for:
      en: Only carries calls of other tools, so it is not watched as a foreign one.
      zh: 只转发对其他工具的调用，因此不作为外来工具监视。
  - kind: service
    names: [ptcRuntime]
    source: packages/ptc-runtime/ptc-runtime-node/src/index.ts
    for:
      en: Runs the JavaScript of `run_code` and `workflow` under Windows' sandbox.
      zh: 在 Windows 沙箱中运行 `run_code` 和 `workflow` 的 JavaScript。
  - kind: member
    names: [ptcRuntime.resolve]
    source: packages/ptc-runtime/ptc-runtime-node/src/execution.ts
    for:
      en: Gives a distro session's program a folder on Windows, since the share takes no ACL.
      zh: 为发行版会话的程序指定 Windows 上的目录，因为共享路径不接受 ACL。
  - kind: member
    names: [jobs.start]
    source: packages/jobs/jobs/src/index.ts
    for:
      en: Runs `win_bash` in the background.
      zh: 在后台运行 `win_bash`。
  - kind: tool
    names: [subagent_codex, subagent_claude_code]
    source: packages/subagent/tool-subagent/README.md
    for:
      en: Withheld, as they start another agent's program on Windows. A profile gives them these names.
      zh: 不予提供，因为它们会在 Windows 上启动其他 agent 的程序。这些名称由 profile 指定。
  - kind: field
    names: [definition.finalizeContent]
    source: packages/core/tools/src/index.ts
    for:
      en: Adds what a search had to skip to its result.
      zh: 在搜索结果中补充被跳过的内容。
