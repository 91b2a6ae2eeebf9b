// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Distros
} from "./chunk-wsl-distros.js";
import "./chunk-wsl-workspaces.js";
import "./chunk-wsl-safe.js";
import "./chunk-wsl-open-distro.js";
import {
  shareRoots
} from "./chunk-harness-routing-routes.js";
import "./chunk-wsl-distro-list.js";
import "./chunk-harness-routing-sessions.js";
import {
  parseHostPath
} from "./chunk-generated-config-wsl-session.js";
import "./chunk-harness-compat-group-rows.js";
import {
  DEFAULTS
} from "./chunk-generated-config-wsl-shell.js";
import "./chunk-wsl-output-mirror.js";
import "./chunk-base-utf8.js";
import "./chunk-base-tail.js";
import "./chunk-wsl-command.js";
import {
  UserGrants,
  callerFor,
  pathsOfKind
} from "./chunk-base-secret-list.js";
import "./chunk-base-deadline.js";
import {
  currentFolder,
  standingPolicy
} from "./chunk-harness-routing-stored-agent.js";
import {
  sameDistro
} from "./chunk-wsl-spellings.js";
import "./chunk-harness-compat-running-harness.js";
import "./chunk-generated-sandbox.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import {
  warn
} from "./chunk-harness-reporting-log.js";
import "./chunk-doctor-profile-nearest.js";
import {
  notice
} from "./chunk-base-notices.js";
import "./chunk-generated-chinese.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  hasCode
} from "./chunk-base-errors.js";

// generated/schemas/wsl-guest.ts
import z from "@deepseek-ai/schemastery";

// generated/config/wsl-guest.ts
var ROW_ID = "wsl-guest";

// generated/schemas/wsl-guest.ts
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// runtime-src/harness/routing/guests.ts
import { posix } from "node:path";
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";

// runtime-src/harness/routing/recent-refusals.ts
var COMMAND_CHARACTERS = 200;
function keyOf({ distro, user, folder }) {
  return JSON.stringify([distro.toLowerCase(), user, folder]);
}
var RecentRefusals = class {
  workspaces = /* @__PURE__ */ new Map();
  /** The newest first. */
  list(route) {
    return this.workspaces.get(keyOf(route)) ?? [];
  }
  /** A refusal that is listed already moves to the top. */
  record(route, refusals = [], command) {
    for (const { grant, ...refusal } of refusals) {
      const entry = { ...refusal, at: Date.now() };
      if (command !== void 0) entry.command = command.slice(0, COMMAND_CHARACTERS);
      if (grant !== void 0) entry.grant = { path: grant };
      const others = this.list(route).filter(({ text }) => text !== refusal.text);
      this.workspaces.set(keyOf(route), [entry, ...others].slice(0, LIMITS.recentRefusals));
    }
  }
  /** Records the error of a file tool, if it is the sandbox's. */
  recordError(route, error) {
    if (!hasCode(error, "FILE_SANDBOX_DENIED", "FILE_HIDDEN")) return;
    const { code, message, params } = error;
    const { path, grant } = params;
    this.record(route, [{ kind: code === "FILE_HIDDEN" ? "hidden" : "write", path, text: message, grant }]);
  }
};

// runtime-src/harness/routing/remembered-state.ts
var SCRATCH = /\/tmp\b|TMPDIR|mktemp/;
var PROCESSES = /\[still running|background job/;
function rememberedState({ agent }) {
  const log = agent.session;
  const [resumed, lost] = [notice("sessionResumed", {}), notice("processesLost", {})];
  let state = {};
  let call = "";
  for (const { type, time, data } of log.snapshotEvents()) {
    if (type === "tool/call") call += JSON.stringify(data);
    if (type !== "tool/result") continue;
    const result = JSON.stringify(data);
    if (result.includes(resumed)) state = {};
    if (result.includes(lost)) state.processesAt = void 0;
    const text = call + result.replaceAll(resumed, "").replaceAll(lost, "");
    call = "";
    if (SCRATCH.test(text)) state.scratchAt ??= time;
    if (PROCESSES.test(text)) state.processesAt ??= time;
  }
  return state;
}

// runtime-src/harness/routing/guests.ts
var NO_SESSION = "";
var WslGuests = class {
  distros;
  refusals = new RecentRefusals();
  ctx;
  currentConfig = () => DEFAULTS;
  constructor(ctx) {
    this.ctx = ctx;
    ctx.provide("wslGuests", this);
    this.distros = new Distros({ options: () => this.config, dshHome: dshHomePath(), warn: (warning) => warn(ctx, warning) });
    ctx.effect(() => () => this.distros.close());
    ctx.on("agent/disposed", ({ agent }) => void this.distros.endSession(agent.session.id, this.heirOf(agent)));
  }
  /** Row `wsl-shell` holds the keys for `wsl.exe` and the sandbox, and every provider follows them. */
  configure(config) {
    this.currentConfig = config;
  }
  get config() {
    return this.currentConfig();
  }
  open(whereabouts) {
    return this.distros.open(this.target(whereabouts));
  }
  openNamed(distro, user, cwd) {
    return this.distros.open({ distro, user, cwd, shareRoots: shareRoots(this.ctx) });
  }
  target({ call, fallback, paths }) {
    const roots = shareRoots(this.ctx);
    if (call) {
      const { distro, user } = call.route;
      return { distro, user, cwd: this.spell(call, currentFolder(this.ctx, call.agent)), shareRoots: roots };
    }
    const named = [...paths, fallback.cwd].map((path) => parseHostPath(path ?? "", roots)).find(({ kind }) => kind === "share");
    return { distro: named?.kind === "share" ? named.distro : fallback.distro, user: "", cwd: fallback.cwd || "~", shareRoots: roots };
  }
  spawnSpec(call, { policy, ...spawn }) {
    const remembered = call?.tool === "bash" ? () => rememberedState(call) : void 0;
    return { ...spawn, access: this.access(call, policy), keys: this.config, remembered };
  }
  /** The Linux path of a host path, for callers that cannot wait. A drive has none until the distro has started once. */
  mountedPath(distro, hostPath) {
    const spelling = parseHostPath(hostPath, shareRoots(this.ctx));
    if (spelling.kind === "share") return sameDistro(spelling.distro, distro) ? spelling.path : void 0;
    const automount = this.distros.automountOf(distro);
    return spelling.kind === "drive" && automount !== void 0 ? posix.resolve(automount, spelling.letter + spelling.path) : void 0;
  }
  /** As `mountedPath`, for a folder that the harness names for a session. */
  sessionPath(session, folder) {
    return this.folderPath(session.route.distro, this.spell(session, folder));
  }
  /** As `mountedPath`, but a Linux path is its own. */
  folderPath(distro, folder) {
    return this.mountedPath(distro, folder) ?? (parseHostPath(folder, shareRoots(this.ctx)).kind === "linux" ? folder : void 0);
  }
  /** Without a policy, the call is unconfined. */
  caller(opened, call, policy) {
    return callerFor(opened, this.access(call, policy));
  }
  /** Changes when a shell of this session must start anew. Other grants reach it in place. */
  describeAccess(call, policy) {
    const { bounds, keys } = this.access(call, policy);
    return JSON.stringify([
      bounds,
      bounds && [keys.network, keys.allowInterop, keys.allowNestedSandboxes],
      keys.allowEnv,
      pathsOfKind(this.userGrants(call), "variable")
    ]);
  }
  /** What `/posix allow` has opened to a session's workspace. */
  userGrants(session) {
    const owner = this.sessionPath(session, session.route.folder);
    return owner === void 0 ? [] : new UserGrants(dshHomePath(), session.route.distro, owner).list();
  }
  access(call, policy) {
    const config = () => this.config;
    const boundsOf = (given) => {
      if (given === void 0 || given.mode === "danger-full-access") return void 0;
      return { mode: given.mode, workspace: this.spell(call, given.workspaceRoot), exactRoots: given.additionalWritableRoots ?? [] };
    };
    const bounds = boundsOf(policy);
    return {
      session: call?.agent.session.id ?? policy?.sessionId ?? NO_SESSION,
      home: call?.route,
      bounds,
      standing: bounds ?? (call && this.config.sandbox ? boundsOf(standingPolicy(this.ctx, call.agent)) : void 0),
      get keys() {
        return config();
      }
    };
  }
  /** A server that a subagent started is its parent's to keep. */
  heirOf({ session: { header } }) {
    const open = this.ctx.get("agents")?.list() ?? [];
    return header.origin === "subagent" ? open.find(({ session }) => session.id === header.parentSession)?.session.id : void 0;
  }
  /** Routing has already looked behind the session's own folder, which may be a link to the share. */
  spell(call, folder) {
    return call !== void 0 && folder === call.agent.session.header.cwd ? call.route.folder : folder;
  }
};

// runtime-src/harness/rows/connections.ts
var WslGuestRow = class extends WslGuests {
  static Config = Config;
  constructor(ctx, config) {
    super(ctx);
    warnUnknownKeys(ctx, ROW, config);
  }
};
export {
  WslGuestRow as default
};
//# sourceMappingURL=connections.js.map
