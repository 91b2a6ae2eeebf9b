// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DEFAULTS,
  ROW_ID
} from "./chunk-PDAYAPOP.js";

// generated/schemas/wsl-session.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({
  shareRoots: z.array(z.string().required()).description("The Windows paths under which each distro appears as a folder.").default(DEFAULTS.shareRoots),
  workspaces: z.array(z.object({
    folder: z.string().required().description("The folder, as Windows spells it. Its subfolders count too."),
    distro: z.string().required().description("The distro that its sessions work in."),
    user: z.string().description("The Linux user. Omit it for the distro's default user.")
  })).description("Folders whose sessions work in a given distro, or as a given user.").default(DEFAULTS.workspaces)
});
var ROW = { id: ROW_ID, keys: { shareRoots: {}, workspaces: { folder: {}, distro: {}, user: {} } } };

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
  "cordis_define",
  "cordis_run",
  "subagent_codex",
  "subagent_claude_code",
  "subagent_oar"
];
var distroTools = /* @__PURE__ */ new WeakSet();

export {
  Config,
  ROW,
  HOST_SHELLS,
  HOST_TOOLS,
  distroTools
};
