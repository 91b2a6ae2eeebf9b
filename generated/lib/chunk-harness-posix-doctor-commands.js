// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  refusalFor
} from "./chunk-harness-win-bash-access.js";
import {
  Reports,
  WorkspaceActivity,
  describeItem,
  isBlank,
  projectTooling,
  setProjectTrust
} from "./chunk-harness-tooling-trust-question.js";
import {
  routeDespiteFaults
} from "./chunk-harness-compat-containment.js";
import {
  sessionRoute,
  shareRoots
} from "./chunk-harness-routing-routes.js";
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  groupGuests,
  runningRowOptions,
  shellConfig
} from "./chunk-harness-compat-group-rows.js";
import {
  standingPolicy
} from "./chunk-harness-compat-features.js";
import {
  GRANT_SCOPE_TEXTS,
  LIMITS,
  OpenDistro,
  PosixEnvError,
  SECRET_LIST,
  STATE_TEXTS,
  UserGrants,
  VARIABLE_NAME,
  commandWord,
  formatSize,
  grantFor,
  guardedFolders,
  isInside,
  isStored,
  isWayOut,
  parseGrantLine,
  pathsOfKind,
  profileName,
  redact,
  sameGrant,
  say,
  sayError,
  secretPolicy,
  visibleText
} from "./chunk-harness-posix-grant-choice.js";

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
async function peekChanges(ctx, { distro: name, user, folder }) {
  const distro = await groupGuests(ctx)?.distros.get(name, user);
  const guest = distro?.runningGuest;
  if (distro === void 0 || guest === void 0) return void 0;
  const { connection } = guest;
  const asked = connection.ask("layerPeek", { workspace: new OpenDistro(distro, guest, shareRoots(ctx), folder).cwd });
  return asked.then(
    ({ value }) => value,
    (error) => connection.alive ? Promise.reject(error) : void 0
  );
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
async function hiddenPaths(ctx, route) {
  const distro = await groupGuests(ctx)?.distros.get(route.distro, route.user);
  if (distro?.runningGuest === void 0) {
    const defaults = SECRET_LIST.secrets.flatMap(({ hidden = [], mixed = [], emptied = [] }) => [...hidden, ...mixed, ...emptied]);
    return [.../* @__PURE__ */ new Set([...shellConfig(ctx).hiddenPaths, ...SECRET_LIST.credentials, ...defaults.map((path) => `~/${path}`)])];
  }
  const { guests, opened, path: workspace, open } = await workspaceOf(ctx, route);
  const grants = open();
  const policy = { ...secretPolicy(opened, guests.config), revealed: pathsOfKind(grants, "secret") };
  const { value } = await opened.guest.connection.ask("secrets", { ...policy, roots: [workspace, ...pathsOfKind(grants, "folder")] });
  const { home } = opened.guest.facts;
  return value.map((path) => isInside(home, path) ? `~${path.slice(home.length)}` : path);
}
function networkIsOpen(ctx) {
  return shellConfig(ctx).network;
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
function variableGrant(name) {
  if (!VARIABLE_NAME.test(name)) throw new PosixEnvError("GRANT_BAD_VARIABLE", { name });
  return { kind: "variable", path: name };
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

// runtime-src/harness/posix/sandbox-status.ts
var REFUSED = {
  write: "statusRefusedWrite",
  socket: "statusRefusedSocket",
  hidden: "statusRefusedHidden",
  masked: "statusRefusedMasked",
  network: "statusRefusedNetwork",
  privilege: "statusRefusedPrivilege",
  interop: "statusRefusedInterop"
};
var GRANTED = {
  folder: "statusGrantFolder",
  socket: "statusGrantSocket",
  read: "statusGrantRead",
  secret: "statusGrantSecret",
  variable: "statusGrantVariable"
};
function distroRoute(ctx, agent) {
  const route = sessionRoute(ctx, agent);
  if (route === void 0) throw new PosixEnvError("PAGE_NO_DISTRO", {});
  return route;
}
function whyNoBash(ctx, agent) {
  const setup = ctx.get("winBashSetup");
  if (setup === void 0) return say("statusBashOff", {});
  if (setup.fault) return sayError(setup.fault);
  if (!setup.mounted) return say("statusBashUnwanted", {});
  return isStored(agent) || refusalFor(ctx, agent) === void 0 ? void 0 : say("statusBashConfined", {});
}
async function placeOf(ctx, agent) {
  const route = sessionRoute(ctx, agent);
  if (route === void 0) return { kind: "windows", noBash: whyNoBash(ctx, agent) };
  const folder = groupGuests(ctx)?.folderPath(route.distro, route.folder) ?? route.folder;
  return { kind: "distro", distro: route.distro, user: route.user, folder, state: await new WorkspaceActivity(ctx, route).state() };
}
function openRefusals(ctx, route, grants) {
  return (groupGuests(ctx)?.refusals.list(route) ?? []).filter(({ grant }) => !grants.some(({ path }) => path === grant?.path)).map(({ at, kind, path, command, grant }) => ({ at, what: say(REFUSED[kind], {}), path, command, grant }));
}
function modeOf(ctx, agent) {
  if (!shellConfig(ctx).sandbox) return "danger-full-access";
  return isStored(agent) ? void 0 : standingPolicy(ctx, agent).mode;
}
async function sandboxStatus(ctx, agent) {
  const route = distroRoute(ctx, agent);
  const grants = listGrants(ctx, route).map(({ kind, path, scope }) => {
    return { what: say(GRANTED[kind], {}), path, variable: kind === "variable", scope };
  });
  return {
    mode: modeOf(ctx, agent),
    processes: await new WorkspaceActivity(ctx, route).processes(),
    refusals: openRefusals(ctx, route, grants),
    grants,
    hidden: await hiddenPaths(ctx, route),
    network: networkIsOpen(ctx)
  };
}

// runtime-src/harness/posix/processes.ts
async function stopListed(ctx, route, ids = [void 0]) {
  const activity = new WorkspaceActivity(ctx, route);
  const stopped = (await Promise.all(ids.map((id) => activity.stop(id)))).flat();
  return stopped.map(({ command }) => say("statusStopped", { command: visibleText(command) })).join("\n") || say("pageNoProcesses", {});
}
async function idOf(activity, word) {
  const [, colon, digits] = /^([:：]?)(\d+)$/.exec(word) ?? [];
  const number = Number(digits);
  const named = (await activity.processes()).filter(({ pid, ports }) => ports.includes(number) || !colon && pid === number);
  if (named.length !== 1) throw new PosixEnvError(named.length === 0 ? "STOP_UNKNOWN" : "STOP_AMBIGUOUS", { word });
  return named[0].id;
}
var stop = {
  describe: () => say("statusStopHelp", {}),
  async run({ ctx, agent, words }) {
    const route = distroRoute(ctx, agent);
    if (["", "all", "--all"].includes(words.join(" "))) return stopListed(ctx, route);
    const ids = await Promise.all(words.map((word) => idOf(new WorkspaceActivity(ctx, route), word)));
    return stopListed(ctx, route, [...new Set(ids)]);
  }
};

// runtime-src/harness/posix/status.ts
function section(title, lines, empty) {
  const body = lines.length === 0 && empty !== void 0 ? [empty] : lines;
  return body.length === 0 ? [] : ["", title, ...body.map((line) => `  ${visibleText(line)}`)];
}
function processLine({ pid, ports, command }) {
  return [`PID ${pid}`, ...ports.map((port) => `:${port}`), command].join("  ");
}
function refusalLine({ what, path = "", grant }) {
  return `${what} ${path}`.trimEnd() + (grant ? `  →  /posix allow ${commandWord(grant.path)}` : "");
}
function grantLine({ path, what, scope }) {
  return `${path}  (${what}, ${say(GRANT_SCOPE_TEXTS[scope], {})})`;
}
var status = {
  describe: () => say("statusHelp", {}),
  async run({ ctx, agent, words }) {
    if (words.length > 0) throw new PosixEnvError("STATUS_USAGE", { words: words.join(" ") });
    const place = await placeOf(ctx, agent);
    if (place.kind === "windows") return place.noBash ?? say("pageBashReady", {});
    const { mode, processes, refusals, grants, hidden, network } = await sandboxStatus(ctx, agent);
    const route = distroRoute(ctx, agent);
    const { items, problems } = projectTooling(ctx, route);
    const tooling = items.map(
      ({ name, command, trusted }) => `${name}: ${command}  (${say(trusted ? "pageTrusted" : "pageUntrusted", {})})`
    );
    const layer = await peekChanges(ctx, route);
    const layerLines = layer ? [say("statusLayer", { count: layer.changes.length + layer.more, size: formatSize(layer.bytes) })] : [];
    const closed = [say(network ? "pageNetworkOpen" : "pageNetworkClosed", {}), say("pageHidden", { count: hidden.length })];
    return [
      [`WSL: ${place.distro}`, say(STATE_TEXTS[place.state], {}), place.folder, mode].join(" · "),
      ...section(say("pageProcesses", {}), processes.map(processLine), say("pageNoProcesses", {})),
      ...section(say("pageRefusals", {}), refusals.map(refusalLine)),
      ...section(say("pageAccess", {}), [...grants.map(grantLine), ...closed]),
      ...section(say("pageLayer", {}), layerLines),
      ...section(say("pageTooling", {}), [...tooling, ...problems])
    ].join("\n");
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
    const status2 = projectTooling(ctx, route);
    const heading = status2.items.length === 0 ? "trustNothing" : answer === "" ? "trustListed" : answer === "yes" ? "trustGiven" : "trustWithdrawn";
    return [say(heading, {}), ...listing4(status2)].join("\n");
  }
};

// runtime-src/harness/posix/subcommands.ts
var SUBCOMMANDS = {
  status,
  stop,
  allow,
  revoke,
  changes,
  keep,
  drop,
  caches,
  trust
};

// runtime-src/harness/posix/doctor-commands.ts
import { dshHomePath as dshHomePath2 } from "@deepseek-ai/dsh-home-paths";
var COMMAND = "posix";
var NO_PROGRESS = { step() {
}, output() {
} };
var DoctorCommands = class {
  ctx;
  reports;
  seenPlans = /* @__PURE__ */ new WeakMap();
  unloaded = new AbortController();
  constructor(ctx) {
    this.ctx = ctx;
    this.reports = new Reports(ctx);
    ctx.effect(() => () => this.unloaded.abort());
  }
  /** For a command that was typed. */
  async run(agent, words, signal) {
    const { result, text, plan } = await this.withProgress(agent, words, signal, isBlank(agent));
    if (plan && !isBlank(agent)) this.seenPlans.set(agent, plan.join("\n"));
    if (plan) this.offer(agent, words, plan);
    else if (isBlank(agent)) this.reports.showResult(agent, text);
    return { kind: result === "failed" || result === "usage" ? "error" : "success", text };
  }
  /** For a button, whose outcome has no place but a report. It goes on when the page is closed. */
  runInReport(agent, words) {
    void this.withProgress(agent, words, this.unloaded.signal, true).then(
      ({ text, plan }) => plan ? this.offer(agent, words, plan) : this.reports.showResult(agent, text),
      (error) => this.reports.showResult(agent, sayError(error))
    );
  }
  /** Runs a command, and shows nothing unless it is given `progress`. */
  async verdict(agent, words, signal, progress = NO_PROGRESS) {
    const { run } = await import("./chunk-glue-doctor-command-run.js");
    return run(words, {
      program: `/${COMMAND}`,
      home: dshHomePath2(),
      progress,
      // `--yes` counts only for the very plan that this session last saw, and once.
      confirm: async (plan, yes) => yes && this.seenPlans.get(agent) === plan.join("\n") && this.seenPlans.delete(agent),
      harness: this.describeHarness(agent, signal)
    });
  }
  /** With `atOnce`, the report appears before the first step: a distro may take seconds to start. */
  async withProgress(agent, words, signal, atOnce) {
    const progress = this.reports.progress(agent);
    if (atOnce) progress.step(say("pageWorking", {}));
    const verdict = await this.verdict(agent, words, signal, progress).finally(progress.end);
    if (words[0] === "setup" && verdict.result === "ok") this.connect(agent);
    return verdict;
  }
  /** Starts the session's distro after set-up, so that the chip and an open Files tab recover by themselves. */
  connect(agent) {
    const route = routeDespiteFaults(this.ctx, agent);
    if (route)
      groupGuests(this.ctx)?.openNamed(route.distro, route.user, route.folder).catch(() => {
      });
  }
  offer(agent, words, plan) {
    const text = plan.join("\n");
    this.reports.showPlan(agent, say("reportPlan", {}), redact(text), (accepted) => {
      this.seenPlans.set(agent, text);
      if (accepted) this.runInReport(agent, [...words, "--yes"]);
    });
  }
  describeHarness(agent, signal) {
    const { ctx } = this;
    return {
      profile: profileName(ctx),
      rows: runningRowOptions(ctx),
      inUse: (ctx.get("agents")?.list?.() ?? []).flatMap((open) => routeDespiteFaults(ctx, open) ?? []),
      subcommands: Object.fromEntries(Object.entries(SUBCOMMANDS).map(([name, subcommand]) => [name, subcommand.describe()])),
      signal,
      survey: async () => (await import("./chunk-harness-posix-survey.js")).surveyHarness(ctx, agent),
      mountBash: async () => ctx.get("winBashSetup")?.install({})
    };
  }
};

export {
  peekChanges,
  keepChange,
  dropChange,
  allowGrant,
  revokeGrant,
  distroRoute,
  placeOf,
  sandboxStatus,
  stopListed,
  SUBCOMMANDS,
  COMMAND,
  DoctorCommands
};
//# sourceMappingURL=chunk-harness-posix-doctor-commands.js.map
