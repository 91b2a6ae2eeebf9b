// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  standingPolicy
} from "./chunk-harness-compat-features.js";
import {
  PosixEnvError,
  RecentFiles,
  below,
  currentCall,
  drivePath,
  followParentSteps,
  hostService,
  isInside,
  loginOptions,
  notice,
  parseHostPath
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/fs/locator.ts
import { isAbsolute, posix } from "node:path";
import { FsTargetKey } from "@deepseek-ai/dsh-fs";

// runtime-src/harness/fs/handed.ts
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";
function handedFolders(ctx) {
  const spill = ctx.get("spillStore")?.root;
  const agentsHome = process.env.DSH_AGENTS_HOME || join(homedir(), ".agents");
  return [
    ...spill ? [spill] : [],
    dshHomePath("skills"),
    dshHomePath("attachments"),
    join(agentsHome, "skills"),
    ...Sessions.of(ctx).skillFolders
  ];
}
function isHanded(ctx, hostPath) {
  const path = resolve(hostPath);
  return handedFolders(ctx).some((folder) => below(resolve(folder), path) !== void 0);
}

// runtime-src/harness/fs/locator.ts
var LOAD_AHEAD_BYTES = 10 * 1024 * 1024;
var READING_TOOLS = ["read", "read_image", "edit", "str_replace_editor", "apply_patch"];
var KEY = /^wsl:([^:]*)@([^:@]*):(.*)$/s;
function keyOf({ distro, user, path }) {
  return FsTargetKey(`wsl:${user}@${distro}:${path}`);
}
function addressOf({ targetKey }) {
  const [, user, distro, path] = KEY.exec(targetKey) ?? [];
  return path === void 0 ? void 0 : { distro, user, path };
}
function targetAt({ opened: { distro }, path, shown }) {
  return { targetKey: keyOf({ distro: distro.name, user: distro.user, path }), displayPath: shown };
}
function onlyReads(call) {
  if (call?.tool === "str_replace_editor") return call.args.command === "view";
  return ["read", "read_image", "glob", "grep"].includes(call?.tool ?? "");
}
function onDriveError({ distro }, text, { path, info }) {
  const folder = info?.type === "directory" || currentCall()?.tool === "working_directory" ? path : posix.dirname(path);
  const grant = onlyReads(currentCall()) ? `--read ${path}` : folder;
  return new PosixEnvError("FILE_OUTSIDE_DISTRO", { path: text, distro: distro.name, remedy: notice("remedyAllowDrive", { grant }) });
}
var Locator = class {
  recent = new RecentFiles();
  /** The targets that were given without asking the distro. */
  assumed = /* @__PURE__ */ new WeakSet();
  ctx;
  guests;
  current;
  constructor(ctx, current) {
    this.ctx = ctx;
    this.guests = ctx.wslGuests;
    this.current = current;
  }
  get config() {
    return this.current();
  }
  get host() {
    return hostService(this.ctx, "fs");
  }
  /** The policy whose view of the files a read has. */
  readPolicy() {
    const call = currentCall();
    return call && this.config.sandbox ? standingPolicy(this.ctx, call.agent) : void 0;
  }
  /** Reads the spelling. The distro is asked only where a `..` leads. */
  async parse(text, cwd) {
    if (text.trim() === "") throw new PosixEnvError("FILE_PATH_EMPTY", {});
    const call = currentCall();
    const opened = await this.guests.open({ call, fallback: this.config, paths: [cwd, text] });
    const base = call ? void 0 : cwd;
    const caller = () => this.guests.caller(opened, call, this.readPolicy());
    const { otherDistro, path } = opened.locate(await followParentSteps(opened, caller, text, base), base);
    const handed = this.handedPath(opened, text, path);
    if (handed !== void 0) return { opened, path, shown: handed, handed: await this.host.resolve(handed) };
    if (otherDistro === void 0) return { opened, path, shown: path };
    if (this.config.restrictToDistro)
      throw new PosixEnvError("FILE_OUTSIDE_DISTRO", { path: text, distro: opened.distro.name, remedy: notice("remedyOwnDistro", {}) });
    const other = await this.guests.openNamed(otherDistro, "", "~");
    return { opened: other, path, shown: other.hostPath(path, false) };
  }
  /** As `find`, but a write or an edit of a file in `RecentFiles` does not ask the distro. */
  async target(text, cwd) {
    const call = currentCall();
    if (call?.tool !== "write" && call?.tool !== "edit") return (await this.find(text, cwd)).target;
    const parsed = await this.parse(text, cwd);
    const target = targetAt(parsed);
    const recent = parsed.handed ? void 0 : this.recent.get(target.targetKey);
    if (recent === void 0 || call.tool === "edit" && recent.bytes === void 0) return (await this.find(text, cwd)).target;
    if (call.tool === "edit") call.seen.set(target.targetKey, recent);
    this.assumed.add(target);
    return target;
  }
  async find(text, cwd) {
    const parsed = await this.parse(text, cwd);
    const { opened, path, shown, handed } = parsed;
    if (handed) return { ...parsed, target: handed };
    const call = currentCall();
    const caller = await this.guests.caller(opened, call, this.readPolicy());
    const loadMaxBytes = call && READING_TOOLS.includes(call.tool) ? LOAD_AHEAD_BYTES : 0;
    const { value: resolved, payload } = await opened.guest.connection.ask("resolve", { caller, path, shown, loadMaxBytes });
    if (resolved.masked && (onlyReads(call) || call?.tool === "edit")) throw new PosixEnvError("FILE_MASKED", { path: shown });
    const onDrive = resolved.onWindowsDrive || parseHostPath(text, opened.shareRoots).kind === "drive";
    const restricted = onDrive && this.config.restrictToDistro && !this.isGranted(resolved.path);
    if (restricted && !await this.inWorkspace(opened, call?.route.folder ?? cwd ?? ".", resolved.path))
      throw onDriveError(opened, text, resolved);
    const target = targetAt({ ...parsed, path: this.config.resolveSymlinks ? resolved.path : path });
    call?.seen.set(target.targetKey, { info: resolved.info, bytes: resolved.loaded ? payload : void 0 });
    if (resolved.path === path && !onDrive) this.recent.set(target.targetKey, resolved.info, resolved.loaded ? payload : void 0);
    else this.recent.delete(targetAt(parsed).targetKey);
    return { ...parsed, target, resolved };
  }
  /** The guest of a target, and the target as that guest is told of it. */
  async open(target, policy) {
    const call = currentCall();
    const address = addressOf(target);
    if (address === void 0)
      throw new PosixEnvError("FILE_OUTSIDE_DISTRO", {
        path: target.displayPath,
        distro: call?.route.distro ?? "a distro",
        remedy: notice("remedyOwnDistro", {})
      });
    const opened = await this.guests.openNamed(address.distro, address.user, "/");
    const caller = await this.guests.caller(opened, call, policy);
    return { opened, connection: opened.guest.connection, file: { caller, path: address.path, shown: target.displayPath } };
  }
  /** How the guest finds the user's login, whose umask a new file gets. */
  login(opened, policy) {
    return loginOptions(opened, { access: this.guests.access(currentCall(), policy), keys: this.guests.config });
  }
  /** The host's provider reads a handed file, unless the distro may reach it like any other. */
  handedPath(opened, text, path) {
    const onDrive = drivePath(opened.guest.facts.automount, path);
    const hostPath = onDrive !== void 0 && isAbsolute(onDrive) ? onDrive : text;
    if (!isAbsolute(hostPath) || !isHanded(this.ctx, hostPath)) return void 0;
    const workspace = opened.linuxPath(currentCall()?.route.folder ?? ".");
    return onDrive !== void 0 && (!this.config.restrictToDistro || isInside(workspace, path)) ? void 0 : hostPath;
  }
  isGranted(path) {
    const call = currentCall();
    const counts = (kind) => kind === "folder" || (kind === "read" || kind === "secret") && onlyReads(call);
    return call !== void 0 && this.guests.userGrants(call).some((grant) => counts(grant.kind) && isInside(grant.path, path));
  }
  async inWorkspace(opened, workspace, path) {
    const folder = opened.linuxPath(workspace);
    if (isInside(folder, path)) return true;
    const caller = await this.guests.caller(opened, currentCall(), void 0);
    const { value } = await opened.guest.connection.ask("resolve", { caller, path: folder, shown: folder, loadMaxBytes: 0 });
    return isInside(value.path, path);
  }
};

export {
  keyOf,
  addressOf,
  targetAt,
  Locator
};
//# sourceMappingURL=chunk-harness-fs-handed.js.map
