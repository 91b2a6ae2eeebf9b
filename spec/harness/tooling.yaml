# yaml-language-server: $schema=../schema/harness.schema.json

uses:
  - kind: plugin
    names: [tool-lsp, lsp-stdio]
    source: packages/lsp/lsp-stdio/src/index.ts
    optional: true
    for:
      en: Are applied again over the distro's files and processes, one server at a time.
      zh: 在发行版的文件和进程之上重新应用，每次一个服务器。
  - kind: plugin
    names: [hooks-claude-code, hooks-codex]
    source: packages/experimental/hooks-claude-code/src/index.ts
    optional: true
    for:
      en: Run hooks through `ctx.shell`, with the session's id in the payload.
      zh: 通过 `ctx.shell` 运行钩子，载荷中带有会话 id。
  - kind: plugin
    names: [mcp-client]
    source: packages/mcp/mcp-client/src/index.ts
    optional: true
    for:
      en: Its running instances are the user's MCP servers, which `inDistro` can move.
      zh: 其运行中的实例即用户的 MCP 服务器，可由 `inDistro` 移入发行版。
  - kind: export
    names: [dsh-mcp-client#apply, dsh-mcp-client#Config]
    source: packages/mcp/mcp-client/src/index.ts
    for:
      en: Connects to a project's MCP servers.
      zh: 连接项目的 MCP 服务器。
  - kind: field
    names: [fiber.entry, entry.disabled, entry.evaluate, entry.parent]
    source: vendor/loader/src/config/entry.ts
    optional: true
    for:
      en: Find the rows that `inDistro` names, and load a disabled one's plugin and config.
      zh: 查找 `inDistro` 指定的行，并加载被禁用行的插件和配置。
  - kind: plugin
    names: [tool-terminal, terminal-bash]
    source: packages/terminal/terminal-bash/src/index.ts
    optional: true
    for:
      en: Are applied again over the group's `sandbox` and `spawnTerminal`.
      zh: 在本组的 `sandbox` 和 `spawnTerminal` 之上重新应用。
  - kind: service
    names: [terminals]
    source: packages/terminal/terminal/src/index.ts
    optional: true
    for:
      en: Its class, which takes only a context, gives each distro session a registry of its own.
      zh: 其类只接受一个上下文，用于为每个发行版会话创建独立的注册表。
  - kind: plugin
    names: [tool-worktree]
    source: packages/experimental/tool-worktree/src/index.ts
    optional: true
    for:
      en: Is applied again, over a worktree service that works in the distro.
      zh: 在于发行版内工作的 worktree 服务之上重新应用。
  - kind: service
    names: [worktrees]
    source: packages/experimental/worktree/src/index.ts
    optional: true
    for:
      en: Reaches files and processes only through its `ctx`, which is replaced for a distro session's calls.
      zh: 只通过其 `ctx` 访问文件和进程；发行版会话调用时会替换该 `ctx`。
  - kind: member
    names: [worktrees.exit]
    in: [0.2.2, 0.2.3]
    source: packages/experimental/worktree/src/index.ts
    optional: true
    for:
      en: Fails with `WORKTREE_NOT_ENTERED` below a worktree's Linux path, and is then asked for the folder above.
      zh: 在 worktree 的 Linux 路径之下会以 `WORKTREE_NOT_ENTERED` 失败，此时改用上一级目录再次调用。
