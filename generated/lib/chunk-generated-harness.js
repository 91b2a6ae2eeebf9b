// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// generated/harness.ts
var HARNESS_VERSIONS = [
  { id: "0.2.1", version: "0.2.1-rc.2", status: "run" },
  { id: "0.2.2", version: "0.2.2-rc.5", status: "read" },
  { id: "0.2.3", version: "0.2.3-alpha.3", status: "read" }
];
var HARNESS_MEMBERS = [
  { kind: "service", name: "agents", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "member", name: "agents.list", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "agents.currentInitiator",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "session.header", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "session.snapshotEvents",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "agent.ctx", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "event", name: "agent/created", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "event",
    name: "agent/disposed",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "event",
    name: "agent/pre-step",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "event", name: "session/event", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "event",
    name: "agent-preset/selected",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "agentPresets.list",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#createScope",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#scopeOf",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#scopeChainOf",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-scope#scopeParentOf",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "service",
    name: "workingDirectory",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "workingDirectory.get",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "workingDirectory.set",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "service", name: "subagents", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "member",
    name: "subagents.startActivation",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "subagents.getProvider",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "service", name: "commands", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "member",
    name: "commands.register",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "row", name: "headless-runner", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "field", name: "ctx.root", versions: ["0.2.1"], vital: true, optional: false },
  { kind: "field", name: "ctx.@cordis.root", versions: ["0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "ctx.registry", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "fiber.state", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "fiber.inject", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "fiber.config", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "field", name: "fiber.effectiveConfig", versions: ["0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "field", name: "ctx.reflect", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "event",
    name: "internal/service",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "service", name: "loader", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "member",
    name: "loader.entries",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "member", name: "loader.await", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "service",
    name: "profileContext",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "profileContext.name",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "profileContext.installAnchor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-home-paths#dshHomePath",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-home-paths#resolveDshHome",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-llm#HarnessError",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "agentPresets", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "jobs", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "shell", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "sandbox", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "approval", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "member",
    name: "approval.request",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "userQuestions",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "userQuestions.ask",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "service", name: "spillStore", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "event",
    name: "tools/pre-execute",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "event",
    name: "tools/post-execute",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "event", name: "tools/result", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "export",
    name: "dsh-scope#scopeTarget",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "connection", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "event",
    name: "connection/request",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionController.resolveAgent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionPersistence.stat",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "service", name: "configEditor", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "service",
    name: "sessionPersistence",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "event",
    name: "app-boot/config-reload",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "row", name: "pwsh-sandbox", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "row", name: "bash-sandbox", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "event", name: "domain/changed", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "systemPrompt", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "systemPrompt.section",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.assemble",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.context",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.refreshContext",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "systemPrompt.getContextOrder",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "event",
    name: "system-prompt/assemble",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "assembly.tools", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "section", name: "tool:pwsh", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "section", name: "tools:sdk", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "section",
    name: "sandbox:policy",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "section",
    name: "harness:source",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "section",
    name: "working-directory:current",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FileSystem",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FsError",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FsTargetKey",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs#FsVersion",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-fs-patch#applyHunks",
    versions: ["0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "export",
    name: "dsh-shell#ShellExecutor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-subprocess#SubprocessRuntime",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-sandbox#SandboxProvider",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-sandbox#sandboxDenialMarker",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-shell#parseExitStatus",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-subprocess#scrubbedParentEnv",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "fs", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "service", name: "subprocess", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "service",
    name: "sandboxPolicy",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "sandboxPolicy.resolve",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "sandboxPolicy.defaultMode",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "service", name: "shellEnv", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "shellEnv.collect",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "shellEnv.register",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "subprocess.spawnTerminal",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "row",
    name: "directory-picker",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-host-directory-picker-browse#default",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-host-directory-picker-browse#fullyQualified",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-host-directory-picker#DirectoryPickerError",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "workspaceRegistry.resolveByPath",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "member",
    name: "workspaceRegistry.create",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "plugin", name: "tool-lsp", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "lsp-stdio", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "plugin",
    name: "hooks-claude-code",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "plugin", name: "hooks-codex", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "mcp-client", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "export",
    name: "dsh-mcp-client#apply",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-mcp-client#Config",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "field", name: "fiber.entry", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "field", name: "entry.disabled", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "field", name: "entry.evaluate", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "field", name: "entry.parent", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "tool-terminal", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "terminal-bash", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "terminals", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "plugin", name: "tool-worktree", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "worktrees", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "member", name: "worktrees.exit", versions: ["0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "tools", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  {
    kind: "member",
    name: "tools.register",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "member",
    name: "tools.restrict",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "member", name: "tools.get", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "member", name: "tools.guard", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: true, optional: false },
  { kind: "member", name: "tools.presentAs", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "member", name: "tools.setRoot", versions: ["0.2.3"], vital: true, optional: false },
  { kind: "field", name: "execution.definition", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "event", name: "tools/execute", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "event", name: "tools/change", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "export",
    name: "dsh-tools#defineTool",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#name",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#inject",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#apply",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "export",
    name: "dsh-tool-bash#Config",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  { kind: "plugin", name: "tool-bash", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "plugin", name: "tool-pwsh", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "plugin",
    name: "tool-bash-persistent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "plugin",
    name: "tool-pwsh-persistent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "plugin", name: "tool-fs", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "plugin",
    name: "tool-fs-search",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "plugin",
    name: "tool-str-replace-editor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "plugin", name: "tool-present", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "plugin", name: "tool-working-directory", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "tool", name: "bash", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "read", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "read_image", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "write", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "edit", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "str_replace_editor",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "glob", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "grep", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "present", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "apply_patch", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "working_directory", versions: ["0.2.1"], vital: false, optional: false },
  { kind: "tool", name: "pwsh", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "lsp", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_open", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_send", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_read", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "terminal_signal",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "terminal_close", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "terminal_list", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "create_worktree",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "plugin_manager", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "load_workspace_dependencies",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "tool", name: "enter_worktree", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "exit_worktree", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "subagent_oar", versions: ["0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "office_convert", versions: ["0.2.2"], vital: false, optional: false },
  { kind: "tool", name: "office_recalculate", versions: ["0.2.2"], vital: false, optional: false },
  { kind: "tool", name: "office_render", versions: ["0.2.2"], vital: false, optional: false },
  { kind: "tool", name: "document_convert", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "document_recalculate", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "document_render", versions: ["0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "run_code", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "service", name: "ptcRuntime", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "member",
    name: "ptcRuntime.resolve",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "member", name: "jobs.start", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  { kind: "tool", name: "subagent_codex", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "tool",
    name: "subagent_claude_code",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "field",
    name: "definition.finalizeContent",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  {
    kind: "event",
    name: "internal/plugin",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: false
  },
  { kind: "member", name: "agents.get", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: false },
  {
    kind: "plugin",
    name: "agent-instructions",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "plugin", name: "tool-skill", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "export",
    name: "dsh-skill-filesystem#FileSystemSkillProvider",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: true,
    optional: false
  },
  {
    kind: "field",
    name: "skillProvider.ctx",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "skillProvider.includeDefaultRoots",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "fileReferences",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "fileReferences.list",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "fileReferences.searches",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.config",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.scanWorkspace",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.listDirectory",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.settled",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "field",
    name: "fileSearch.invalidate",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "workspaceFiles",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.list",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.stat",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.read",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.readBytes",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.changes",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceFiles.feed",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "plugin",
    name: "workspace-changes",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "service",
    name: "workspaceChanges",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceChanges.summary",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "workspaceChanges.diff",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "service", name: "forgePanel", versions: ["0.2.2", "0.2.3"], vital: false, optional: true },
  {
    kind: "service",
    name: "sessionController",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionController.openWorkspacePath",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  {
    kind: "member",
    name: "sessionController.workspacePathApplications",
    versions: ["0.2.1", "0.2.2", "0.2.3"],
    vital: false,
    optional: true
  },
  { kind: "member", name: "workspaceFiles.search", versions: ["0.2.2", "0.2.3"], vital: false, optional: true },
  { kind: "service", name: "attachments", versions: ["0.2.1", "0.2.2", "0.2.3"], vital: false, optional: true }
];

export {
  HARNESS_VERSIONS,
  HARNESS_MEMBERS
};
//# sourceMappingURL=chunk-generated-harness.js.map
