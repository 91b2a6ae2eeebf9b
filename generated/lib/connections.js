// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  shareRoots
} from "./chunk-harness-routing-routes.js";
import "./chunk-harness-routing-sessions.js";
import "./chunk-harness-compat-group-rows.js";
import {
  currentFolder,
  standingPolicy
} from "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  DEFAULTS,
  Distros,
  ROW_ID5 as ROW_ID,
  RecentRefusals,
  UserGrants,
  callerFor,
  parseHostPath,
  pathsOfKind,
  rememberedState,
  sameDistro,
  warn
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/wsl-guest.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// runtime-src/harness/routing/guests.ts
import { posix } from "node:path";
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";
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
