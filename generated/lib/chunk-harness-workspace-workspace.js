// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  WorkspaceActivity
} from "./chunk-harness-tooling-trust-question.js";
import {
  routeDespiteFaults
} from "./chunk-harness-compat-containment.js";
import {
  shareRoots
} from "./chunk-harness-routing-routes.js";
import {
  currentFolder,
  standingPolicy
} from "./chunk-harness-compat-features.js";
import {
  EXPIRED,
  LIMITS,
  PosixEnvError,
  below,
  currentCall,
  inCall,
  parseHostPath,
  parsePath,
  sameDistro,
  sharePath,
  spawnInDistro,
  storedAgent,
  unescapeName,
  waitFor
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/workspace/workspace.ts
import { realpath } from "node:fs/promises";
import { posix } from "node:path";
async function shareRootOf(folder, roots) {
  const rootOf = (path) => roots.find((root) => below(root, path) !== void 0);
  return rootOf(folder) ?? realpath(folder).then(rootOf, () => void 0);
}
var Workspace = class _Workspace {
  agent;
  route;
  /** As the host spells it. */
  folder;
  ctx;
  opening;
  /** Known once the distro is open. */
  shareRoot;
  asking;
  constructor(ctx, agent, route) {
    this.ctx = ctx;
    this.agent = agent;
    this.route = route;
    this.folder = currentFolder(ctx, agent);
  }
  /** Undefined for a Windows session. `ctx` must be inside the group. */
  static of(ctx, agent) {
    const route = routeDespiteFaults(ctx, agent);
    return route && new _Workspace(ctx, agent, route);
  }
  /** For a request that names a folder, and perhaps a session, which need not be running. */
  static at(ctx, folder, sessionId) {
    const running = sessionId === void 0 ? void 0 : ctx.get("agents")?.get(sessionId);
    return _Workspace.of(ctx, running ?? storedAgent(sessionId ?? `stored:${folder}`, folder));
  }
  get fs() {
    return this.provider("fs");
  }
  get sandbox() {
    return this.provider("sandbox");
  }
  get shareRoots() {
    return shareRoots(this.ctx);
  }
  get policy() {
    return standingPolicy(this.ctx, this.agent);
  }
  /** The same session for a later request, which opens the distro anew. */
  renewed() {
    return new _Workspace(this.ctx, this.agent, this.route);
  }
  /** Does not start the distro. */
  async isRunning() {
    return await new WorkspaceActivity(this.ctx, this.route).state() === "running";
  }
  /** Runs `work` as a call of the session's. */
  call(work) {
    return inCall({ agent: this.agent, route: this.route, tool: "workspace", args: {} }, work);
  }
  /** Starts the distro if need be. After the deadline the start continues, so a later request can succeed. */
  open() {
    return this.opening ??= this.call(async () => {
      const { guests } = this;
      const opening = guests.open({ call: currentCall(), fallback: guests.config, paths: [] }).then(async (opened2) => {
        if (!this.onWindowsDrive) this.shareRoot = await shareRootOf(this.folder, this.shareRoots);
        return opened2;
      });
      const opened = await waitFor(opening, LIMITS.workspaceStartMs);
      if (opened !== EXPIRED) return opened;
      throw new PosixEnvError("WORKSPACE_START_SLOW", { distro: this.route.distro, ms: LIMITS.workspaceStartMs });
    });
  }
  /** The Linux path of a host path that lies in the folder, or elsewhere on this distro's share. */
  async linuxPath(hostPath) {
    const inside = below(this.folder, hostPath);
    if (inside !== void 0) return posix.resolve((await this.open()).cwd + unescapeName(inside));
    const spelling = parseHostPath(hostPath, this.shareRoots);
    if (spelling.kind !== "share" || !sameDistro(spelling.distro, this.route.distro)) return void 0;
    await this.open();
    return spelling.path;
  }
  /** The Windows path of a Linux path, under the same share root as the session's folder, with which the harness compares it. */
  hostPath(opened, path, onWindowsDrive = this.onWindowsDrive) {
    const root = onWindowsDrive ? void 0 : this.shareRoot;
    return root === void 0 ? opened.hostPath(path, onWindowsDrive) : sharePath(root, this.route.distro, path);
  }
  /** What is in each of these folders, as the session sees it. */
  async names(paths) {
    const { connection, caller } = await this.guest();
    return (await connection.ask("names", { caller, paths, maxNames: LIMITS.indexedFolderNames })).value;
  }
  /** A file as the session's commands see it, also on a Windows drive, which the file tools may be refused. */
  async bytes(path, maxBytes) {
    const { connection, caller } = await this.guest();
    return (await connection.ask("read", { caller, path, shown: path, verb: "read", offset: 0, length: maxBytes, maxBytes })).payload;
  }
  spawn(spec, program, policy) {
    return this.call(() => spawnInDistro(this.guests, this.open(), spec, { program, policy }));
  }
  guest() {
    return this.asking ??= this.call(async () => {
      const opened = await this.open();
      return { connection: opened.guest.connection, caller: await this.guests.caller(opened, currentCall(), this.fs.locator.readPolicy()) };
    });
  }
  get guests() {
    return this.provider("wslGuests");
  }
  get onWindowsDrive() {
    return parsePath(this.route.folder, []).kind === "drive";
  }
  /** Throws while a provider's row is off or reloading, so that the request never falls back to Windows. */
  provider(name) {
    const provider = this.ctx.get(name);
    if (provider === void 0) throw new PosixEnvError("WORKSPACE_PROVIDER_MISSING", { provider: name, distro: this.route.distro });
    return provider;
  }
};

export {
  Workspace
};
//# sourceMappingURL=chunk-harness-workspace-workspace.js.map
