// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  writtenConfig
} from "./chunk-harness-compat-group-rows.js";
import {
  DEFAULTS2 as DEFAULTS,
  ROW_ID3 as ROW_ID,
  rootOf
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/wsl-session.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({
  shareRoots: z.array(z.string().required()).description("The Windows paths under which each distro appears as a folder.").default(DEFAULTS.shareRoots),
  workspaces: z.array(z.object({
    folder: z.string().required().description("The folder, as Windows spells it. Its subfolders count too."),
    distro: z.string().required().description("The distro that its sessions work in."),
    user: z.string().description("The Linux user. Omit it for the distro's default user.")
  })).description("Folders whose sessions work in a given distro, or as a given user.").default(DEFAULTS.workspaces),
  routeWindowsFolders: z.boolean().description("Sends every session on a Windows drive to the default distro, where it has confined bash in every mode. An entry of `workspaces` comes first.").default(DEFAULTS.routeWindowsFolders),
  projectTooling: z.union(["ask", true, false]).description("Whether the hooks and stdio MCP servers run that a distro session's folder supplies in .claude, .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and `false` never reads them. They always run confined.").default(DEFAULTS.projectTooling),
  inDistro: z.array(z.string().required()).description("Ids of hooks, mcp-client and lsp-stdio rows, or names of MCP servers, that run in the distro for distro sessions. A disabled row serves those sessions alone.").default(DEFAULTS.inDistro)
});
var ROW = {
  id: ROW_ID,
  keys: {
    shareRoots: {},
    workspaces: { folder: {}, distro: {}, user: {} },
    routeWindowsFolders: {},
    projectTooling: {},
    inDistro: {}
  }
};

// runtime-src/harness/routing/sessions.ts
var Sessions = class _Sessions {
  /** The tool definitions that act in a distro. */
  distroTools = /* @__PURE__ */ new WeakSet();
  /** The folders on Windows of the skills that have been loaded. The file tools may read them. */
  skillFolders = /* @__PURE__ */ new Set();
  /** The default distro, by the `wsl.exe` that named it. */
  defaultDistros = /* @__PURE__ */ new Map();
  /** The group's context while its providers run, for rows outside the group, which cannot inject them. */
  providers;
  /** The session that the web page showed last. */
  viewed;
  root;
  states = /* @__PURE__ */ new WeakMap();
  configured;
  constructor(root) {
    this.root = root;
    root.provide("posixSessions", this);
  }
  /** The first row that asks starts the service. */
  static of(ctx) {
    return ctx.get("posixSessions") ?? new _Sessions(rootOf(ctx));
  }
  /** The keys of row `wsl-session`. If it has been disabled since boot, they are read from the profile. */
  get keys() {
    try {
      return this.configured ??= Config(writtenConfig(this.root, ROW.id));
    } catch {
      return DEFAULTS;
    }
  }
  set keys(config) {
    this.configured = config;
  }
  stateOf(agent) {
    if (!this.states.has(agent)) this.states.set(agent, {});
    return this.states.get(agent);
  }
};

export {
  Config,
  ROW,
  Sessions
};
//# sourceMappingURL=chunk-harness-routing-sessions.js.map
