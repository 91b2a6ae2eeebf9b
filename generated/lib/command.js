// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  inTurn,
  isWayOut,
  recordStartedHarness
} from "./chunk-doctor-setup-queue.js";
import {
  redact,
  redacting
} from "./chunk-doctor-report-redact.js";
import {
  NODE_PACKAGE,
  PACKAGED_PROGRAMS
} from "./chunk-base-packages.js";
import {
  guestIfNode
} from "./chunk-wsl-node-absent.js";
import {
  COMMANDS
} from "./chunk-generated-doctor.js";
import "./chunk-wsl-open-distro.js";
import "./chunk-generated-sandbox.js";
import {
  describeItem,
  projectTooling,
  setProjectTrust
} from "./chunk-harness-tooling-trust-trust.js";
import {
  followBrowserLanguage,
  forUser
} from "./chunk-harness-compat-locale.js";
import "./chunk-doctor-package-info.js";
import {
  contained,
  routeDespiteFaults
} from "./chunk-harness-compat-containment.js";
import {
  sessionRoute
} from "./chunk-harness-routing-routes.js";
import "./chunk-wsl-distro-list.js";
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  groupGuests,
  runningRowOptions,
  shellConfig
} from "./chunk-harness-compat-group-rows.js";
import "./chunk-generated-config-wsl-session.js";
import "./chunk-generated-schemas-wsl-shell.js";
import "./chunk-generated-config-wsl-shell.js";
import {
  SEARCH_TOOLS
} from "./chunk-harness-search-results.js";
import "./chunk-base-tail.js";
import {
  isInside
} from "./chunk-base-linux-path.js";
import {
  UserGrants,
  VARIABLE_NAME,
  guardedFolders,
  pathsOfKind,
  sameGrant,
  secretPolicy
} from "./chunk-base-secret-list.js";
import {
  waitFor
} from "./chunk-base-deadline.js";
import "./chunk-harness-routing-call.js";
import {
  toHarnessError
} from "./chunk-harness-reporting-errors.js";
import "./chunk-wsl-spellings.js";
import {
  profileName,
  runningHarness
} from "./chunk-harness-compat-running-harness.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-harness-reporting-log.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-base-notices.js";
import {
  currentLanguage,
  say,
  sayError
} from "./chunk-generated-chinese.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  PosixEnvError,
  hasCode
} from "./chunk-base-errors.js";

// generated/schemas/posix-command.ts
import z from "@deepseek-ai/schemastery";

// generated/config/posix-command.ts
var ROW_ID = "posix-command";

// generated/schemas/posix-command.ts
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// runtime-src/harness/page/panels.ts
var HEADER = "/posix";
function codeBlock(text) {
  const longest = Math.max(2, ...(text.match(/`+/g) ?? []).map(({ length }) => length));
  const fence = "`".repeat(longest + 1);
  return `${fence}
${text}
${fence}`;
}
function hidesResults({ session }) {
  const log = session;
  return !(log.snapshotEvents?.() ?? log.events)?.some(({ type }) => type === "turn/start");
}
var Panels = class {
  ctx;
  open = /* @__PURE__ */ new Map();
  constructor(ctx) {
    this.ctx = ctx;
    ctx.on("agent/disposed", ({ agent }) => this.close(agent));
    ctx.on("session/event", (session, { type }) => {
      if (type === "turn/start") {
        for (const agent of this.open.keys()) if (agent.session === session) this.close(agent);
      }
    });
    ctx.effect(() => () => this.open.forEach((panel) => panel.abort()));
  }
  async show(agent, { title, text, choices }) {
    const [previous, panel] = [this.open.get(agent), new AbortController()];
    this.open.set(agent, panel);
    const timer = setTimeout(() => panel.abort(), LIMITS.panelMs).unref();
    const detail = text === "" ? {} : { detail: codeBlock(text) };
    const question = { id: HEADER, header: HEADER, question: title, ...detail, options: choices.map((label) => ({ label })) };
    try {
      const asked = this.ctx.get("userQuestions")?.ask({ agent, questions: [question], signal: panel.signal });
      previous?.abort();
      const reply = await asked;
      return { seen: reply !== void 0, choice: reply?.answers[0]?.selected[0] };
    } catch (error) {
      return { seen: hasCode(error, "ASK_CANCELLED") };
    } finally {
      clearTimeout(timer);
      if (this.open.get(agent) === panel) this.open.delete(agent);
    }
  }
  /** The first line of `text` is the title. */
  tell(agent, text) {
    const [title = "", ...rest] = text.split("\n");
    void this.show(agent, { title, text: rest.join("\n").replace(/^\n+/, ""), choices: [say("panelClose", {})] });
  }
  close(agent) {
    this.open.get(agent)?.abort();
  }
};

// runtime-src/harness/posix/doctor-commands.ts
import { dshHomePath as dshHomePath2 } from "@deepseek-ai/dsh-home-paths";

// runtime-src/harness/page/progress.ts
var ProgressPanel = class {
  panels;
  agent;
  choices = [say("panelHide", {})];
  title = "";
  text = "";
  timer;
  hidden = false;
  constructor(panels, agent) {
    this.panels = panels;
    this.agent = agent;
  }
  step(title) {
    this.title = title;
    this.text = "";
    this.draw();
  }
  output(line) {
    this.text = line.trim() || this.text;
    this.timer ??= setTimeout(() => this.draw(), LIMITS.progressMs);
  }
  end() {
    clearTimeout(this.timer);
    if (this.title !== "" && !this.hidden) this.panels.close(this.agent);
    this.hidden = true;
  }
  draw() {
    clearTimeout(this.timer);
    this.timer = void 0;
    if (this.hidden) return;
    const { title, text, choices } = this;
    void this.panels.show(this.agent, { title, text, choices }).then(({ seen }) => this.hidden ||= seen);
  }
};

// runtime-src/base/size.ts
var UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];
function formatSize(bytes) {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

// runtime-src/harness/posix/layer.ts
import { posix } from "node:path";
function layerRoute(ctx, agent) {
  const route = sessionRoute(ctx, agent);
  if (route === void 0) throw new PosixEnvError("SANDBOX_CACHES_NO_DISTRO", {});
  return route;
}
async function openLayer(ctx, { distro, user, folder }) {
  const guests = groupGuests(ctx);
  if (guests === void 0) throw new PosixEnvError("SANDBOX_CACHES_NO_DISTRO", {});
  return guests.openNamed(distro, user, folder);
}
function requestFor(opened, path) {
  return { workspace: opened.cwd, path: posix.resolve(opened.linuxPath(path, "~")) };
}
async function listChanges(ctx, route) {
  const opened = await openLayer(ctx, route);
  return (await opened.guest.connection.ask("layerChanges", { workspace: opened.cwd })).value;
}
async function keepChange(ctx, route, path, force = false) {
  const opened = await openLayer(ctx, route);
  return (await opened.guest.connection.ask("layerKeep", { ...requestFor(opened, path), force })).value;
}
async function dropChange(ctx, route, path) {
  const opened = await openLayer(ctx, route);
  return (await opened.guest.connection.ask("layerDrop", requestFor(opened, path))).value;
}

// runtime-src/harness/posix/caches.ts
var ACTIONS = /* @__PURE__ */ new Map([
  ["", void 0],
  ["clear", "own"],
  ["clear all", "all"]
]);
function total(uses) {
  return uses.flatMap(({ caches: caches2 }) => Object.values(caches2)).reduce((sum, bytes) => sum + bytes, 0);
}
function sizeLines(sizes) {
  return sizes.toSorted((a, b) => b[1] - a[1]).map(([path, bytes]) => `  ${formatSize(bytes).padStart(9)}  ${path}`);
}
function listing({ base, workspace, uses }) {
  const own = uses.filter((use) => use.workspace === workspace);
  const others = uses.filter((use) => !own.includes(use)).map((use) => [use.workspace, total([use])]);
  return [
    say("cachesSummary", { size: formatSize(total(own)), limit: formatSize(LIMITS.cacheLayerBytes) }),
    ...sizeLines(own.flatMap((use) => Object.entries(use.caches))),
    ...others.length === 0 ? [] : [say("cachesOthers", {}), ...sizeLines(others)],
    say("cachesHint", { path: base })
  ];
}
var caches = {
  describe: () => say("cachesCommand", {}),
  async run({ ctx, agent, words }) {
    const action = words.join(" ");
    if (!ACTIONS.has(action)) throw new PosixEnvError("SANDBOX_CACHES_USAGE", { words: action });
    const opened = await openLayer(ctx, layerRoute(ctx, agent));
    const clear = ACTIONS.get(action);
    const { value } = await opened.guest.connection.ask("caches", { workspace: opened.cwd, clear });
    if (clear === void 0) return listing(value).join("\n");
    return say("cachesCleared", { size: formatSize(total(value.uses)) });
  }
};

// runtime-src/harness/posix/grant-line.ts
var WORD = /(?:"[^"]*"|“[^”]*”|(?<![^\s/])(?:'[^']*'|‘[^’]*’|`[^`]*`)|\\ |\S)+/g;
var QUOTED = /"([^"]*)"|“([^”]*)”|(?<![^/])(?:'([^']*)'|‘([^’]*)’|`([^`]*)`)|\\( )/g;
var HOME = /^(?:\$HOME|\$\{HOME\}|[～〜])(?=\/|$)/;
function parseGrantLine(input, knownFlags) {
  const typed = input.match(WORD) ?? [];
  const flags = typed.filter((word) => word.startsWith("-"));
  if (flags.some((flag) => !knownFlags.includes(flag))) throw new PosixEnvError("GRANT_USAGE", {});
  const words = typed.filter((word) => !flags.includes(word)).map((word) => word.replace(QUOTED, "$1$2$3$4$5$6").replace(HOME, "~"));
  if (words.includes("")) throw new PosixEnvError("GRANT_USAGE", {});
  return { flags: new Set(flags), words };
}

// runtime-src/harness/posix/changes.ts
var KINDS = { added: "changeAdded", changed: "changeChanged", deleted: "changeDeleted" };
function shown(path) {
  return path.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, "?");
}
function describe({ path, kind, bytes, outdated }) {
  const size = kind === "deleted" ? "" : formatSize(bytes);
  return `  ${say(KINDS[kind], {}).padEnd(7)} ${size.padStart(9)}  ${shown(path)}${outdated ? ` ${say("changeOutdated", {})}` : ""}`;
}
function listing2({ changes: listed2, more }) {
  return [...listed2.map(describe), ...more > 0 ? [`  ${say("changesMore", { count: more })}`] : []];
}
function parsePathLine(command, input, knownFlags) {
  const usage = new PosixEnvError("LAYER_USAGE", { command, words: input.trim() });
  try {
    const { words, flags } = parseGrantLine(input, knownFlags);
    if (words.length === 1) return { path: words[0], flags };
  } catch {
  }
  throw usage;
}
var changes = {
  describe: () => say("changesCommand", {}),
  async run({ ctx, agent, words }) {
    if (words.length > 0) throw new PosixEnvError("LAYER_USAGE", { command: "changes", words: words.join(" ") });
    const report = await listChanges(ctx, layerRoute(ctx, agent));
    const size = formatSize(report.bytes);
    if (report.changes.length === 0) return say("changesNone", { size });
    return [say("changesSummary", { size }), ...listing2(report), say("changesHint", {})].join("\n");
  }
};
var keep = {
  describe: () => say("keepCommand", {}),
  async run({ ctx, agent, input }) {
    const { path, flags } = parsePathLine("keep", input, ["--force"]);
    const kept = await keepChange(ctx, layerRoute(ctx, agent), path, flags.has("--force"));
    return [say("changesKept", { path }), ...listing2(kept)].join("\n");
  }
};
var drop = {
  describe: () => say("dropCommand", {}),
  async run({ ctx, agent, input }) {
    const { path } = parsePathLine("drop", input, []);
    return [say("changesDropped", { path }), ...listing2(await dropChange(ctx, layerRoute(ctx, agent), path))].join("\n");
  }
};

// runtime-src/harness/posix/access.ts
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";

// runtime-src/base/command-word.ts
function commandWord(path) {
  if (/^[\p{L}\w@%+=:,./-]+$/u.test(path)) return path;
  return /["$]/.test(path) ? `'${path}'` : `"${path}"`;
}

// runtime-src/harness/posix/grant-choice.ts
var NOT_LITERAL = /[$*?[\]{}"'`~～，。]|%\w+%|[.,;]$/;
var REFUSALS = {
  file: "GRANT_IS_A_FILE",
  masked: "GRANT_TOO_WIDE",
  missing: "GRANT_NOT_FOUND",
  unwritable: "GRANT_NOT_WRITABLE",
  guarded: "GRANT_GUARDED"
};
function grantFor({ named, path, type, hidden }, asked, workspace) {
  if (path === void 0) throw new PosixEnvError("GRANT_BEHIND_LINK", { path: named });
  if (hidden === "credentials") throw new PosixEnvError("GRANT_CREDENTIALS", { path: named });
  const isSecret = hidden !== void 0 && !asked.write;
  if (type === "creatable" || type === "missing") {
    if (asked.unquotedSpaces) throw new PosixEnvError("GRANT_SEVERAL_PATHS", { text: asked.path });
    if (NOT_LITERAL.test(asked.path.replace(/^~(?=\/)/, ""))) throw new PosixEnvError("GRANT_NOT_LITERAL", { text: asked.path });
    if (isInside(workspace, path)) throw new PosixEnvError("GRANT_IN_WORKSPACE", { path });
    if (isSecret || asked.read) throw new PosixEnvError("GRANT_NOT_FOUND", { path: named });
  }
  if (isSecret && (type !== "socket" || hidden === "profile")) return { kind: "secret", path };
  if (hidden === "profile") throw new PosixEnvError("GRANT_HIDDEN", { path });
  if (asked.read) return { kind: "read", path };
  if (type === "socket") return { kind: "socket", path: named };
  if (type === "folder" || type === "creatable") return { kind: "folder", path };
  throw new PosixEnvError(REFUSALS[type], { path: named });
}

// runtime-src/harness/posix/access.ts
var KIND_NOTICES = {
  folder: "grantFolder",
  socket: "grantSocket",
  read: "grantRead",
  secret: "grantSecret",
  variable: "grantVariable"
};
var PROFILE_KEYS = { folder: "writableRoots", socket: "allowSockets", secret: "revealPaths", variable: "allowEnv" };
var NAMED_SECRETS = 5;
var SCOPES = ["workspace", "everywhere"];
function describeGrant({ kind, path }) {
  return say(KIND_NOTICES[kind], { path });
}
function listGrants(ctx, { distro, folder }) {
  const owner = groupGuests(ctx)?.folderPath(distro, folder);
  const stored = new UserGrants(dshHomePath(), distro, owner ?? folder);
  const config = shellConfig(ctx);
  const kinds = Object.keys(PROFILE_KEYS);
  return [
    ...SCOPES.flatMap((scope) => stored[scope].list().map((grant) => ({ ...grant, scope }))),
    ...kinds.flatMap((kind) => config[PROFILE_KEYS[kind]].map((path) => ({ kind, path, scope: "profile" })))
  ];
}
async function workspaceOf(ctx, route) {
  const guests = groupGuests(ctx);
  if (guests === void 0) throw new PosixEnvError("GRANT_NO_SANDBOX", {});
  const opened = await guests.openNamed(route.distro, route.user, route.folder);
  const inLinux = (grant) => grant.scope === "profile" && grant.kind !== "variable" ? { ...grant, path: opened.reachablePath(grant.path, "~") ?? grant.path } : grant;
  return { guests, opened, path: opened.cwd, stored: opened.distro.grantsOf(opened.cwd), open: () => listGrants(ctx, route).map(inLinux) };
}
async function examine({ guests, opened, path: workspace, open }, { path: typed, write }) {
  const named = opened.linuxPath(typed);
  const grants = open();
  const { value } = await opened.guest.connection.ask("examine", {
    path: named,
    writable: [workspace, ...pathsOfKind(grants, "folder")],
    guarded: guardedFolders(opened),
    secrets: { ...secretPolicy(opened, guests.config), revealed: [] }
  });
  const isRevealed = pathsOfKind(grants, "secret").some(
    (secret) => (write || secret !== value.path) && isInside(secret, value.path ?? named)
  );
  const mayBeFolder = value.type === "folder" || value.type === "creatable";
  return { ...value, named, hidden: isRevealed && mayBeFolder && value.hidden !== "credentials" ? void 0 : value.hidden };
}
function covers(wider, grant) {
  if (grant.kind === "variable" || grant.kind === "socket") return sameGrant(wider, grant);
  const kinds = grant.kind === "read" ? ["read", "folder", "secret"] : [grant.kind];
  return kinds.includes(wider.kind) && isInside(wider.path, grant.path);
}
function describeSource(grant) {
  const key = grant.kind === "read" ? "" : PROFILE_KEYS[grant.kind];
  if (grant.scope === "profile") return say("grantFromProfile", { key, path: grant.path });
  return say(grant.scope === "everywhere" ? "grantFromEverywhere" : "grantFromWorkspace", { grant: describeGrant(grant) });
}
function revokeCommand({ kind, path }) {
  return `/posix revoke ${kind === "variable" ? "--env " : ""}${commandWord(path)}`;
}
function variableGrant(name2) {
  if (!VARIABLE_NAME.test(name2)) throw new PosixEnvError("GRANT_BAD_VARIABLE", { name: name2 });
  return { kind: "variable", path: name2 };
}
function unchanged(wider, change, examined) {
  const lines = [say("grantUnchanged", { source: describeSource(wider) })];
  if (wider.kind === "folder" && change.read) lines.push(say("grantHowToNarrow", { command: revokeCommand(wider) }));
  if (wider.kind === "secret" && examined?.type === "folder") lines.push(say("grantHowToWrite", { path: commandWord(examined.path) }));
  return lines.join("\n");
}
function warningFor({ kind }, examined) {
  const revealing = kind === "secret" || kind === "variable" || kind === "folder" && examined?.hidden !== void 0;
  const warnings = [revealing && "grantWarnSecret", (kind === "folder" || kind === "socket") && examined?.warning];
  return warnings.map((warning) => warning ? ` ${say(warning, {})}` : "").join("");
}
async function allowGrant(ctx, route, change) {
  const workspace = await workspaceOf(ctx, route);
  const examined = change.variable ? void 0 : await examine(workspace, change);
  const grant = examined ? grantFor(examined, change, workspace.path) : variableGrant(change.path);
  const gives = (other) => covers(other, grant) && (grant.kind !== "folder" || other.path === grant.path);
  const wider = workspace.open().find((other) => gives(other) && !(change.everywhere && other.scope === "workspace"));
  if (wider !== void 0) return unchanged(wider, change, examined);
  workspace.stored[change.everywhere ? "everywhere" : "workspace"].add(grant);
  const command = revokeCommand(grant);
  const lines = [say("grantAdded", { grant: describeGrant(grant) }) + warningFor(grant, examined)];
  if (grant.kind === "folder" && examined?.type === "creatable") lines.push(say("grantFolderIsNew", {}));
  if (grant.kind !== "secret" && examined?.hidden === void 0 && examined?.hiddenInside?.length)
    lines.push(say("grantStaysHidden", { paths: examined.hiddenInside.slice(0, NAMED_SECRETS).join(", ") }));
  lines.push(
    change.everywhere ? say("grantLastsEverywhere", { distro: workspace.opened.distro.name, command }) : say("grantLasts", { workspace: workspace.path, command })
  );
  return [...lines, ...await enforce(workspace)].join("\n");
}
async function enforce({ guests }) {
  const ended = (await Promise.all(guests.distros.all().map((distro) => distro.enforcePolicies()))).flat();
  return ended.length === 0 ? [] : [say("grantEndedProcesses", { processes: ended.map(({ command }) => command).join("; ") })];
}
async function remove(workspace, gone) {
  for (const scope of SCOPES) {
    const ofScope = gone.filter((grant) => grant.scope === scope);
    if (ofScope.length > 0) workspace.stored[scope].remove(ofScope);
  }
  const left = workspace.open();
  const lines = gone.map((grant) => {
    const wider = left.find((other) => covers(other, grant));
    const params = { grant: describeGrant(grant) };
    return wider ? say("grantStillOpen", { ...params, source: describeSource(wider) }) : say("grantRevoked", params);
  });
  return [...lines, ...await enforce(workspace)].join("\n");
}
async function revokeGrant(ctx, route, change) {
  const workspace = await workspaceOf(ctx, route);
  const open = workspace.open();
  const isVariable = change.variable || open.some((grant) => sameGrant(grant, { kind: "variable", path: change.path }));
  const examined = isVariable ? void 0 : await examine(workspace, change);
  const paths = examined ? [examined.named, examined.path ?? examined.named] : [change.path];
  const named = open.filter(({ path, scope }) => paths.includes(path) && scope !== "profile");
  const own = named.filter(({ scope }) => scope === "workspace");
  if (named.length > 0) return remove(workspace, change.everywhere || own.length === 0 ? named : own);
  const wider = open.find((grant) => paths.some((path) => covers(grant, { kind: grant.kind, path })));
  if (wider === void 0) throw new PosixEnvError("GRANT_UNKNOWN", { path: paths[0] });
  throw new PosixEnvError("GRANT_STILL_OPEN", { path: paths[0], source: describeSource(wider) });
}
async function revokeAll(ctx, route, scope) {
  const workspace = await workspaceOf(ctx, route);
  const gone = workspace.open().filter((grant) => grant.scope === "workspace" || grant.scope === scope);
  return gone.length === 0 ? say("grantsNone", { workspace: workspace.path }) : remove(workspace, gone);
}

// runtime-src/harness/posix/grants.ts
var FLAGS = ["--read", "--write", "--env", "--everywhere"];
var HEADINGS = { everywhere: "grantsEverywhere", profile: "grantsOfProfile" };
var SECRET_VARIABLE = /^\$?(?=[A-Z_][A-Z\d_]*$).*(?:KEY|PASSWORD|SECRET|TOKEN)/;
function routeOf({ ctx, agent }) {
  const route = sessionRoute(ctx, agent);
  if (route === void 0) throw new PosixEnvError("GRANT_NO_SANDBOX", {});
  return route;
}
function listed(grant) {
  return `  ${describeGrant(grant)}${grant.kind === "socket" && isWayOut(grant.path) ? `. ${say("grantWarnWayOut", {})}` : ""}`;
}
function listing3(workspace, grants) {
  const linesOf = (wanted) => grants.filter(({ scope }) => scope === wanted).map(listed);
  const own = linesOf("workspace");
  const shared = ["everywhere", "profile"].flatMap(
    (scope) => linesOf(scope).length === 0 ? [] : [say(HEADINGS[scope], {}), ...linesOf(scope)]
  );
  return [say(own.length === 0 ? "grantsNone" : "grantsOfWorkspace", { workspace }), ...own, ...shared].join("\n");
}
function changeOf({ flags, words }) {
  if (words.length === 0 || flags.has("--read") && flags.has("--write")) throw new PosixEnvError("GRANT_USAGE", {});
  const path = words.join(" ");
  const variable = flags.has("--env") || SECRET_VARIABLE.test(path);
  return {
    path: variable ? path.replace(/^\$/, "") : path,
    variable,
    unquotedSpaces: words.length > 1,
    read: flags.has("--read"),
    write: flags.has("--write"),
    everywhere: flags.has("--everywhere")
  };
}
var allow = {
  describe: () => say("grantAllowHelp", {}),
  async run(call) {
    const [{ ctx, input }, route] = [call, routeOf(call)];
    if (input !== "") return allowGrant(ctx, route, changeOf(parseGrantLine(input, FLAGS)));
    return listing3((await workspaceOf(ctx, route)).path, listGrants(ctx, route));
  }
};
var revoke = {
  describe: () => say("grantRevokeHelp", {}),
  run(call) {
    const line = parseGrantLine(call.input, ["--all", ...FLAGS]);
    if (!line.flags.has("--all")) return revokeGrant(call.ctx, routeOf(call), changeOf(line));
    if (line.words.length > 0) throw new PosixEnvError("GRANT_USAGE", {});
    return revokeAll(call.ctx, routeOf(call), line.flags.has("--everywhere") ? "everywhere" : "workspace");
  }
};

// runtime-src/harness/posix/trust.ts
function listing4({ items, problems }) {
  const stateOf = ({ trusted, answered }) => say(trusted ? "trustStateTrusted" : answered ? "trustStateRefused" : "trustStateUnasked", {});
  return [...items.map((item) => describeItem(item, stateOf(item))), ...problems];
}
var trust = {
  describe: () => say("trustCommand", {}),
  async run({ ctx, agent, words }) {
    const answer = words.join(" ").toLowerCase();
    if (!["", "yes", "no"].includes(answer)) throw new PosixEnvError("TRUST_USAGE", { words: words.join(" ") });
    const [route, { tooling }] = [sessionRoute(ctx, agent), Sessions.of(ctx).stateOf(agent)];
    if (route === void 0 || tooling === void 0) throw new PosixEnvError("TRUST_NO_DISTRO", {});
    if (answer === "") await tooling.reload();
    else setProjectTrust(ctx, route, answer === "yes");
    const status = projectTooling(ctx, route);
    const heading = status.items.length === 0 ? "trustNothing" : answer === "" ? "trustListed" : answer === "yes" ? "trustGiven" : "trustWithdrawn";
    return [say(heading, {}), ...listing4(status)].join("\n");
  }
};

// runtime-src/harness/posix/subcommands.ts
var SUBCOMMANDS = {
  allow,
  revoke,
  changes,
  keep,
  drop,
  caches,
  trust
};

// runtime-src/harness/posix/doctor-commands.ts
var COMMAND = "posix";
var DoctorCommands = class {
  ctx;
  panels;
  seenPlans = /* @__PURE__ */ new WeakMap();
  unloaded = new AbortController();
  constructor(ctx, panels) {
    this.ctx = ctx;
    this.panels = panels;
    ctx.effect(() => () => this.unloaded.abort());
    const harness = runningHarness(ctx);
    if (harness !== void 0) recordStartedHarness(dshHomePath2(), harness).catch(() => {
    });
  }
  async run(agent, words, signal) {
    const answer = await this.answer(agent, words, signal);
    this.present(agent, words, answer, hidesResults(agent));
    return { kind: answer.result === "failed" || answer.result === "usage" ? "error" : "success", text: answer.text };
  }
  async answer(agent, words, signal) {
    const progress = new ProgressPanel(this.panels, agent);
    if (hidesResults(agent)) progress.step(say("panelWorking", {}));
    const { run } = await import("./chunk-glue-doctor-command-run.js");
    return run(words, {
      program: `/${COMMAND}`,
      home: dshHomePath2(),
      progress,
      // `--yes` counts only for the very plan that this session last saw, and once.
      confirm: async (plan, yes) => yes && this.seenPlans.get(agent) === plan.join("\n") && this.seenPlans.delete(agent),
      harness: this.describeHarness(agent, signal)
    }).finally(() => progress.end());
  }
  present(agent, words, { text, plan }, needsPanel) {
    if (plan) void this.offer(agent, words, plan);
    else if (needsPanel) this.panels.tell(agent, text);
  }
  /** The command has returned by the time that the user answers, so what follows is shown in a panel alone. */
  async offer(agent, words, plan) {
    const [install, text] = [say("panelInstall", {}), plan.join("\n")];
    if (!hidesResults(agent)) this.seenPlans.set(agent, text);
    const { seen, choice } = await this.panels.show(agent, {
      title: say("panelPlan", {}),
      text: redact(text),
      choices: [install, say("panelNotNow", {})]
    });
    if (seen) this.seenPlans.set(agent, text);
    if (choice === install) this.present(agent, words, await this.answer(agent, [...words, "--yes"], this.unloaded.signal), true);
  }
  describeHarness(agent, signal) {
    const { ctx } = this;
    return {
      profile: profileName(ctx),
      rows: runningRowOptions(ctx),
      inUse: (ctx.get("agents")?.list?.() ?? []).flatMap((open) => routeDespiteFaults(ctx, open) ?? []),
      subcommands: Object.fromEntries(Object.entries(SUBCOMMANDS).map(([name2, subcommand]) => [name2, subcommand.describe()])),
      signal,
      survey: async () => (await import("./chunk-harness-posix-survey.js")).surveyHarness(ctx, agent),
      mountBash: async () => ctx.get("winBashSetup")?.install({})
    };
  }
};

// runtime-src/harness/posix/approved-installs.ts
var ASKER = "posix-setup";
var ApprovedInstalls = class {
  ctx;
  panels;
  requests = /* @__PURE__ */ new Map();
  constructor(ctx, panels) {
    this.ctx = ctx;
    this.panels = panels;
  }
  /** False if it was not approved. `signal` withdraws the question, but never leaves packages half installed. */
  async run(agent, options, installation, signal) {
    const key = JSON.stringify([installation.distro.toLowerCase(), installation.commands]);
    const request = this.requests.get(key) ?? { agreed: new AbortController() };
    this.requests.set(key, request);
    if (!request.installing && await this.ask(agent, installation, AbortSignal.any([signal, request.agreed.signal]))) {
      request.installing ??= forUser(this.ctx, () => this.install(agent, options, installation)).finally(() => this.requests.delete(key));
      request.agreed.abort();
    }
    await request.installing;
    return request.installing !== void 0;
  }
  async ask(agent, { distro, packages, commands }, signal) {
    const shown2 = { distro, packages: packages.join(", "), commands: commands.map(({ argv }) => argv.join(" ")).join("; ") };
    const outcome = await this.ctx.get("approval")?.request({
      agent,
      toolName: ASKER,
      reason: forUser(this.ctx, () => say("setupApproval", shown2)),
      signal: AbortSignal.any([signal, AbortSignal.timeout(LIMITS.panelMs)])
    });
    return outcome === "allowed-once";
  }
  async install(agent, options, installation) {
    const { install } = await import("./chunk-glue-doctor-setup-packages.js");
    const progress = new ProgressPanel(this.panels, agent);
    await inTurn(() => install(options, installation, redacting(progress))).finally(() => progress.end());
  }
};

// runtime-src/harness/posix/missing-packages.ts
var READING_TOOLS = ["read", "read_image", ...SEARCH_TOOLS];
function packagesFor(ctx, tool, agent, { shell, sandbox }) {
  const confined = sandbox && ctx.get("sandboxPolicy")?.resolve({ session: agent.session }).mode !== "danger-full-access";
  const needs = {
    [NODE_PACKAGE]: true,
    bash: tool === "bash" && shell === "",
    bubblewrap: confined && !READING_TOOLS.includes(tool)
  };
  return Object.keys(needs).filter((name2) => needs[name2]);
}
var MissingPackages = class {
  installs;
  /** What a guest lacked when it started, but has since been installed. */
  supplied = /* @__PURE__ */ new WeakMap();
  /** A session is asked once in a turn, whatever came of it. */
  offers = /* @__PURE__ */ new WeakMap();
  constructor(ctx, panels) {
    this.installs = new ApprovedInstalls(ctx, panels);
    ctx.on("session/event", (session, { type }) => void (type === "turn/start" && this.offers.delete(session)));
  }
  async supply(call) {
    const guest = await guestIfNode(call.distro);
    if (guest?.facts.absentPrograms.length === 0 || !this.mayLack(guest, call.needs())) return;
    const { session } = call.agent;
    if (!this.offers.has(session)) this.offers.set(session, this.offer(call, guest));
    await this.offers.get(session).catch(async (error) => {
      if (this.mayLack(await guestIfNode(call.distro), call.needs())) throw error;
    });
  }
  mayLack(guest, needs) {
    if (guest === void 0) return true;
    const unseen = needs.filter((name2) => name2 !== NODE_PACKAGE).filter((name2) => !this.supplied.get(guest)?.includes(name2));
    return unseen.some((name2) => guest.facts.absentPrograms.includes(PACKAGED_PROGRAMS[name2]));
  }
  async offer({ agent, distro, keys, needs, signal }, guest) {
    const { absentPackages, surveyDistro } = await import("./chunk-glue-doctor-checks-survey.js");
    const { installCommands, managerMissing } = await import("./chunk-glue-doctor-setup-managers.js");
    const survey = await surveyDistro(keys, { distro: distro.name, user: distro.user });
    const present = Object.keys(survey.versions);
    if (guest) this.supplied.set(guest, present);
    const packages = [...guest ? [] : [NODE_PACKAGE], ...absentPackages(survey, keys)];
    if (!packages.some((name2) => needs().includes(name2))) return void this.offers.delete(agent.session);
    if (survey.manager === void 0) throw managerMissing(distro.name, packages);
    const installation = { distro: distro.name, packages, commands: installCommands(survey.manager, packages) };
    if (!await this.installs.run(agent, keys, installation, signal)) return;
    const started = await guestIfNode(distro);
    if (started === void 0) throw new PosixEnvError("SETUP_NODE_TOO_OLD", { distro: distro.name });
    this.supplied.set(started, [...present, ...packages]);
  }
};
function offerMissingPackages(ctx, panels) {
  const missing = new MissingPackages(ctx, panels);
  const failures = /* @__PURE__ */ new WeakMap();
  async function prepare({ name: name2, agent, signal }) {
    const route = sessionRoute(ctx, agent);
    const tool = route && ctx.get("tools")?.get(name2, agent);
    const guests = tool && Sessions.of(ctx).distroTools.has(tool) ? groupGuests(ctx) : void 0;
    if (!agent || !route || !guests) return;
    const [distro, keys] = [await guests.distros.get(route.distro, route.user), guests.config];
    const call = { agent, distro, keys, signal, needs: () => packagesFor(ctx, name2, agent, keys) };
    await waitFor(missing.supply(call), void 0, signal);
  }
  ctx.on("tools/pre-execute", async (execution, next) => {
    const decision = await next();
    if (decision.kind !== "deny") await prepare(execution).catch((error) => failures.set(execution, error));
    return decision;
  });
  ctx.on("tools/execute", (execution, next) => failures.has(execution) ? Promise.reject(toHarnessError(failures.get(execution))) : next());
}

// runtime-src/harness/rows/command.ts
var name = ROW.id;
function splitWords(line) {
  return (line.match(/(?:"[^"]*"|\S)+/g) ?? []).map((word) => word.replaceAll('"', ""));
}
async function runSubcommand(subcommand, call) {
  try {
    return { kind: "success", text: await subcommand.run(call) };
  } catch (error) {
    return { kind: "error", text: sayError(error) };
  }
}
function apply(row, config) {
  const ctx = contained(row);
  warnUnknownKeys(ctx, ROW, config);
  followBrowserLanguage(ctx);
  const panels = new Panels(ctx);
  offerMissingPackages(ctx, panels);
  const doctor = new DoctorCommands(ctx, panels);
  async function handle({ agent, rawInput, signal }) {
    const all = splitWords(rawInput);
    const [first = "", ...words] = all;
    if (!Object.hasOwn(SUBCOMMANDS, first)) return doctor.run(agent, all, signal);
    const input = rawInput.trim().replace(/^\S+\s*/, "");
    const result = await runSubcommand(SUBCOMMANDS[first], { ctx, agent, input, words, language: currentLanguage(), signal });
    if (hidesResults(agent)) panels.tell(agent, result.text);
    return result;
  }
  ctx.inject(["commands"], ({ commands }) => {
    commands.register({
      name: COMMAND,
      description: forUser(ctx, () => say("posixCommand", {})),
      input: { hint: Object.keys({ ...COMMANDS, ...SUBCOMMANDS }).join(" | ") },
      handler: (invocation) => forUser(ctx, () => handle(invocation))
    });
  });
}
export {
  Config,
  apply,
  name
};
//# sourceMappingURL=command.js.map
