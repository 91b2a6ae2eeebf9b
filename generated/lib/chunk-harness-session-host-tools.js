// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/harness/session/host-tools.ts
var HOST_SHELLS = ["bash", "pwsh", "win_bash"];
var HOST_TOOLS = [
  ...HOST_SHELLS,
  "read",
  "read_image",
  "write",
  "edit",
  "apply_patch",
  "str_replace_editor",
  "glob",
  "grep",
  "present",
  "working_directory",
  "lsp",
  "office_convert",
  "office_recalculate",
  "office_render",
  "document_convert",
  "document_recalculate",
  "document_render",
  "load_workspace_dependencies",
  "create_worktree",
  "enter_worktree",
  "exit_worktree",
  "plugin_manager",
  "terminal_open",
  "terminal_send",
  "terminal_read",
  "terminal_signal",
  "terminal_close",
  "terminal_list",
  "subagent_codex",
  "subagent_claude_code",
  "subagent_oar"
];

export {
  HOST_SHELLS,
  HOST_TOOLS
};
//# sourceMappingURL=chunk-harness-session-host-tools.js.map
