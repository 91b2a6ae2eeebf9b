// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  withdrawGuidance
} from "./chunk-harness-compat-tool-hiding.js";
import {
  Workspace
} from "./chunk-harness-workspace-workspace.js";
import {
  Reports,
  WorkspaceActivity,
  askForTrust,
  isBlank,
  recordAnswer,
  verdicts
} from "./chunk-harness-tooling-trust-question.js";
import {
  forUser
} from "./chunk-harness-compat-locale.js";
import {
  HOOK_BRIDGES,
  LSP_CLIENT,
  MCP_CLIENT,
  Pool,
  SessionServer,
  distroOnlyRows,
  fixesToolsBeforeAssembly,
  forSession,
  hookFileRoute,
  hookShell,
  isMoved,
  linuxArgv,
  linuxVariables,
  openDistro,
  overContext,
  placeOf,
  policyFor,
  privateInstance,
  runningRows,
  serviceOfPlugin,
  spawnUnder,
  stockPlugins
} from "./chunk-harness-tooling-mcp-session.js";
import {
  denyInherited,
  onlyFor,
  registeredTool,
  rowsStarted
} from "./chunk-harness-compat-cordis-hooks.js";
import {
  contained,
  faultOf,
  routeDespiteFaults,
  startPart
} from "./chunk-harness-compat-containment.js";
import {
  isDistroSession,
  routeOf,
  sessionKeys,
  sessionRoute,
  shareRoots
} from "./chunk-harness-routing-routes.js";
import {
  addressOf
} from "./chunk-harness-fs-handed.js";
import {
  Config,
  ROW,
  Sessions
} from "./chunk-harness-routing-sessions.js";
import "./chunk-harness-compat-group-rows.js";
import {
  adaptSearchTool
} from "./chunk-harness-search-results.js";
import {
  toHarnessError,
  withHarnessErrors
} from "./chunk-harness-reporting-errors.js";
import {
  FOLDER_CONTEXTS,
  currentFolder,
  rewriteOnRefresh,
  standingPolicy,
  workingDirectory
} from "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  ABORTED,
  CallNotices,
  DistroShell,
  EMPTY_QUERY,
  FILE_METHODS,
  HOST_SHELLS,
  HOST_TOOLS,
  LIMITS,
  PATHS,
  PosixEnvError,
  QUIET_TERMINAL,
  announce,
  below,
  contextOf,
  currentCall,
  drivePath,
  filesOver,
  hasCode,
  hostPath,
  hostService,
  inCall,
  isInside,
  joinLines,
  messageOf,
  notice,
  oldHarnessRefusal,
  overlay,
  parseHostPath,
  parsePath,
  patchMethods,
  patchServices,
  pathsOfKind,
  phrase,
  quote,
  renderResult,
  rootOf,
  sameDistro,
  say,
  sayError,
  searchIn,
  sessionIdOf,
  settingsOf,
  snapshot_git_default,
  toolingItem,
  unwrapArgv,
  waitFor,
  warn,
  webService,
  withServices
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/commands/persistent-bash.ts
import { sandboxDenialMarker } from "@deepseek-ai/dsh-sandbox";

// generated/tools/persistent-bash.ts
import { defineTool } from "@deepseek-ai/dsh-tools";
var NAME = "bash";
var DESCRIPTION = "Run a command in a persistent bash inside this session's WSL distro. The directory, variables, functions and aliases last from one call to the next. Use Linux paths. Standard input is closed, so a command cannot prompt.";
var PARAMETERS = { command: { type: "string", required: true, description: "The bash command to run." } };
var RESULT = { type: "string", description: "What the command printed and how it ended." };
function definePersistentBashTool(implementation) {
  const { render, presentationMeta, description, ...handlers } = implementation;
  const parameters = { ...PARAMETERS };
  const output = { schema: RESULT, render, presentationMeta };
  return defineTool({ ...handlers, name: NAME, description: description || DESCRIPTION, parameters, output });
}

// runtime-src/harness/commands/persistent-bash.ts
var PersistentShells = class {
  shells = /* @__PURE__ */ new Map();
  constructor(ctx) {
    ctx.on("agent/disposed", ({ agent }) => void this.dispose(agent));
    ctx.effect(() => async () => void await Promise.all([...this.shells.keys()].map((agent) => this.dispose(agent))));
  }
  tool(providers, { name: name2, config }) {
    const stock2 = config;
    return definePersistentBashTool({
      // A description that was written for PowerShell would mislead.
      description: name2 === "tool-bash-persistent" ? stock2.description : void 0,
      execute: ({ command }, exec) => this.run(providers, exec, command, stock2),
      render: (_, text) => [{ type: "text", text }],
      presentCall: ({ command }) => ({ card: "terminal", title: command })
    });
  }
  async run(ctx, exec, command, { timeoutMs, maxOutputChars }) {
    const call = currentCall();
    const guests = ctx.wslGuests;
    const policy = guests.config.sandbox ? standingPolicy(ctx, call.agent) : void 0;
    const shell = this.shells.get(call.agent) ?? new DistroShell(maxOutputChars);
    this.shells.set(call.agent, shell);
    const env = { ...QUIET_TERMINAL, ...ctx.shellEnv.collect(exec) };
    const { result, notices, denied } = await shell.run({ guests, call, policy, env }, { command, timeoutMs, signal: exec.signal });
    const mode = policy?.mode ?? "danger-full-access";
    return joinLines([renderResult(result), ...notices, denied ? sandboxDenialMarker(mode) : ""]);
  }
  async dispose(agent) {
    const shell = this.shells.get(agent);
    this.shells.delete(agent);
    await shell?.dispose();
  }
};

// runtime-src/harness/compat/program-runtime.ts
import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
function giveProgramsAFolder(row) {
  row.inject(["ptcRuntime"], (ctx) => {
    const folders = /* @__PURE__ */ new Map();
    const remove = async (session) => {
      const folder = folders.get(session);
      folders.delete(session);
      if (folder !== void 0) await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {
      });
    };
    const onWindows = (request) => {
      const policy = request.sandboxPolicy;
      if (policy === void 0 || policy.mode === "danger-full-access" || routeOf(ctx, policy.workspaceRoot) === void 0) return request;
      const { additionalWritableRoots: _, ...kept } = policy;
      const cwd = folders.get(policy.sessionId) ?? mkdtempSync(join(tmpdir(), "dsh-posix-env-program-"));
      folders.set(policy.sessionId, cwd);
      return { ...request, cwd, sandboxPolicy: { ...kept, workspaceRoot: cwd } };
    };
    patchMethods(ctx, "programFolder", ctx.get("ptcRuntime"), {
      resolve: (resolve) => function(request) {
        return resolve.call(this, onWindows(request));
      }
    });
    ctx.on("agent/disposed", ({ agent }) => void remove(agent.session.id));
    ctx.effect(() => async () => void await Promise.all([...folders.keys()].map(remove)));
  });
}

// runtime-src/harness/session/border.ts
function hostPathOf({ opened, resolved, shown }) {
  return resolved ? opened.hostPath(resolved.realPath, resolved.onWindowsDrive) : shown;
}
function hostFolder({ providers, agent, route }, path) {
  const find = () => providers.fs.locator.find(path, void 0);
  return withHarnessErrors(async () => {
    const found = await inCall({ agent, route, tool: "working_directory", args: {} }, find);
    const { opened, resolved } = found;
    if (resolved === void 0 || resolved.realPath !== resolved.path || !opened.serves(route.distro)) {
      throw new PosixEnvError("WSL_FOLDER_UNREACHABLE", { path, distro: route.distro });
    }
    if (resolved.info?.type !== "directory") throw new PosixEnvError("WSL_FOLDER_MISSING", { path: found.path });
    return hostPathOf(found);
  });
}
function linuxWorkingDirectory(session) {
  const { providers, agent } = session;
  const get = () => {
    const folder = currentFolder(providers, agent);
    return providers.wslGuests.sessionPath(session, folder) ?? folder;
  };
  return {
    get,
    // The harness's own `ensure` asks the share, which is slow. It has run for this step, while the prompt was assembled.
    ensure: async () => get(),
    set: async (_, path, signal) => workingDirectory(providers).set(agent, await hostFolder(session, path), signal).then(get)
  };
}
function lendPresent({ providers, agent, apply: apply3 }) {
  const ours = providers.fs;
  const hostPaths = /* @__PURE__ */ new WeakMap();
  const linuxPaths = /* @__PURE__ */ new Map();
  const fs = overlay(ours, {
    resolve: async (path) => {
      const found = await ours.locator.find(path, void 0);
      hostPaths.set(found.target, hostPathOf(found));
      linuxPaths.set(hostPathOf(found), found.shown);
      return found.target;
    },
    processPath: (target) => hostPaths.get(target) ?? ours.processPath(target)
  });
  for (const plugin of stockPlugins(providers, agent, ["tool-present"])) {
    apply3(plugin, { fs }, (tool) => {
      const execute = tool.execute.bind(tool);
      tool.execute = async (args, exec) => {
        const value = await execute(args, exec);
        return { ...value, files: value.files.map((file) => ({ ...file, path: linuxPaths.get(file.path) ?? file.path })) };
      };
    });
  }
}
function keepSubagentsInDistro(providers) {
  providers.inject(["subagents"], (ctx) => {
    patchMethods(ctx, "subagentFolder", ctx.get("subagents"), {
      startActivation: (start) => async function(spec) {
        const { parent: agent, cwd } = spec.request;
        const route = sessionRoute(ctx, agent);
        if (route === void 0) return start.call(this, spec);
        const provider = this.getProvider(spec.provider);
        if (provider && !provider.prepareContinuable)
          throw toHarnessError(new PosixEnvError("WSL_TOOL_UNAVAILABLE", { tool: spec.provider, distro: route.distro }));
        if (cwd === void 0 || cwd === currentFolder(ctx, agent)) return start.call(this, spec);
        return start.call(this, { ...spec, request: { ...spec.request, cwd: await hostFolder({ providers, agent, route }, cwd) } });
      }
    });
  });
}

// runtime-src/harness/session/parts.ts
import * as stockBash from "@deepseek-ai/dsh-tool-bash";

// runtime-src/harness/tooling/project-files.ts
import { readdir } from "node:fs/promises";
function isJsonObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
async function readJson({ providers: { fs } }, path) {
  const target = await fs.resolve(path);
  if (await fs.stat(target) === void 0) return void 0;
  const text = new TextDecoder().decode(await fs.readBytes(target, void 0, LIMITS.projectFileBytes));
  const content = text.trim() === "" ? {} : JSON.parse(text);
  if (isJsonObject(content)) return content;
  throw new TypeError("it holds no object");
}
async function projectFiles(session, report) {
  const { providers, agent, route } = session;
  const names = sessionKeys(providers).projectTooling === false ? [] : await readdir(agent.session.header.cwd).catch(() => void 0);
  return async (name2) => {
    if (names?.includes(name2.split("/")[0]) === false) return void 0;
    const path = (await openDistro(session)).linuxPath(name2, route.folder);
    try {
      const content = await forSession(session, () => readJson(session, path));
      return content && { name: name2, path, content };
    } catch (error) {
      report(new PosixEnvError("PROJECT_FILE_INVALID", { path, distro: route.distro, detail: messageOf(error) }));
      return void 0;
    }
  };
}

// runtime-src/harness/tooling/hooks/entries.ts
var HOOK_FILES = {
  "@deepseek-ai/dsh-hooks-claude-code": [".claude/settings.json", ".claude/settings.local.json"],
  "@deepseek-ai/dsh-hooks-codex": [".codex/hooks.json"]
};
var UNSHOWN = ["type", "command", "timeout", "statusMessage"];
var objectsIn = (list) => Array.isArray(list) ? list.filter(isJsonObject) : [];
function commandOf(hook) {
  if (typeof hook.command !== "string") return JSON.stringify(hook);
  const more = Object.entries(hook).filter(([key]) => !UNSHOWN.includes(key));
  return more.length === 0 ? hook.command : `${hook.command} ${JSON.stringify(Object.fromEntries(more))}`;
}
function hooksOf({ name: file, content }) {
  return Object.entries(isJsonObject(content.hooks) ? content.hooks : {}).flatMap(
    ([event, groups]) => objectsIn(groups).flatMap(
      ({ matcher, hooks }) => objectsIn(hooks).map((hook) => {
        const name2 = typeof matcher === "string" && matcher !== "" ? `${event}(${matcher})` : event;
        const group = { matcher, hooks: [hook] };
        return { ...toolingItem({ kind: "hook", name: name2, file, command: commandOf(hook) }, group), event, group };
      })
    )
  );
}
async function filesOfRows(session, rows) {
  const opened = await openDistro(session);
  return [...rows, ...runningRows(session.providers, session.agent, HOOK_BRIDGES)].flatMap((row) => {
    const home = hookFileRoute(session.providers, row);
    return home && sameDistro(home.distro, session.route.distro) ? opened.linuxPath(home.folder) : [];
  });
}
async function findHookFiles(session, read, rows, report) {
  const found = [];
  for (const [plugin, names] of Object.entries(HOOK_FILES)) {
    const files = (await Promise.all(names.map(read))).filter((file) => file !== void 0);
    if (files.findLast(({ content }) => "disableAllHooks" in content)?.content.disableAllHooks === true) continue;
    for (const file of files) {
      const [{ path }, hooks] = [file, hooksOf(file)];
      if (hooks.length === 0 || (await filesOfRows(session, rows)).includes(path)) continue;
      await import(plugin).then(
        (bridge) => found.push({ path, bridge, hooks }),
        (error) => report(new PosixEnvError("HOOK_BRIDGE_MISSING", { path, plugin, detail: messageOf(error) }))
      );
    }
  }
  return found;
}

// runtime-src/harness/tooling/hooks/session.ts
import { mkdtemp, rm as rm2, writeFile } from "node:fs/promises";
import { tmpdir as tmpdir2 } from "node:os";
import { join as join2 } from "node:path";

// runtime-src/harness/compat/session-context.ts
import { Context } from "@deepseek-ai/cordis";
import { createScope } from "@deepseek-ai/dsh-scope";
function inRealmOf(other, ctx) {
  return ctx.extend({ [Context.isolate]: other[Context.isolate] });
}
function sessionScope(providers, agent, services) {
  const scope = createScope(inRealmOf(rootOf(providers), providers), agent);
  const { wslGuests, fs, shell, subprocess } = providers;
  const ctx = withServices(scope.ctx, {
    ...services,
    wslGuests,
    fs,
    shell,
    subprocess,
    // Its row may be disabled. Then there is none, and never Windows' own.
    get sandbox() {
      return providers.get("sandbox");
    }
  });
  return { ctx, dispose: () => void scope.dispose() };
}
function pluginContext(ctx, { inject: inject2 = [], home }, services) {
  const seen = home ? inRealmOf(home, ctx) : ctx;
  return withServices(seen, { ...Object.fromEntries(inject2.map((name2) => [name2, seen.get(name2)])), ...services });
}

// runtime-src/harness/tooling/hooks/session.ts
var SESSION_START = "agent/created";
function keepSessionStarts(ctx) {
  ctx.on(SESSION_START, (payload) => {
    Sessions.of(ctx).stateOf(payload.agent).start = { payload: { ...payload, signal: void 0 }, seenBy: /* @__PURE__ */ new Set() };
  });
}
var SessionHooks = class {
  /** Settles when the hooks are in place, and those for `SessionStart` have run. It never rejects. */
  ready;
  lending;
  complain;
  listeners = [];
  ended = false;
  /** `source` is a row of the profile that serves only the distro, or a file of the project. */
  constructor(lending, source, report) {
    const path = "bridge" in source ? source.path : source.config.configPath;
    this.lending = lending;
    this.complain = (detail) => void (this.ended || report(new PosixEnvError("HOOK_FAILED", { path, detail })));
    const applying = "bridge" in source ? this.applyFile(source) : this.apply(source, hookFileRoute(lending.ctx, source) ? "project" : "user", path);
    this.ready = applying.catch((error) => this.complain(error));
  }
  end() {
    this.ended = true;
    for (const undo of this.listeners.splice(0)) undo();
  }
  /** The bridge reads a file, and must get only the trusted hooks. So it gets a copy. */
  async applyFile({ path, bridge: { name: name2, inject: inject2, apply: apply3, Config: Config2 }, hooks }) {
    const events = [...Map.groupBy(hooks, ({ event }) => event)].map(([event, each]) => [event, each.map(({ group }) => group)]);
    const folder = await mkdtemp(join2(tmpdir2(), "dsh-posix-env-hooks-"));
    try {
      const configPath = join2(folder, "hooks.json");
      await writeFile(configPath, JSON.stringify({ hooks: Object.fromEntries(events) }));
      await this.apply({ name: name2, inject: inject2, apply: apply3, config: Config2({ configPath }) }, "project", path);
    } finally {
      await rm2(folder, { recursive: true, force: true });
    }
  }
  async apply(bridge, origin, path) {
    if (this.ended) return;
    const { ctx, agent } = this.lending;
    const { config } = bridge;
    const { start } = Sessions.of(ctx).stateOf(agent);
    const starting = [];
    const on = (event, listener) => {
      if (event !== SESSION_START) return void this.listeners.push(ctx.on(event, listener));
      if (start?.seenBy.has(path) === false) starting.push(listener(start.payload));
    };
    const warn2 = (text) => this.complain(text.replaceAll(config.configPath, () => path));
    const shell = hookShell(ctx.shell, config, () => ({ session: this.lending, origin }), this.complain);
    await bridge.apply(pluginContext(ctx, bridge, { shell }).extend({ on, logger: { warn: warn2 } }), config);
    start?.seenBy.add(path);
    await Promise.all(starting);
  }
};

// runtime-src/harness/tooling/mcp/entries.ts
var NAME_LENGTH = 32;
function refuse(report, server, detail) {
  report(new PosixEnvError("MCP_SERVER_INVALID", { server, detail }));
  return [];
}
function textOf(value) {
  if (typeof value === "object" || value === void 0) throw new TypeError("command, cwd and each of args and env must be a string");
  return String(value);
}
function readEntry(name2, entry) {
  if (!isJsonObject(entry)) throw new TypeError("its entry is no object");
  const { type = "stdio", command, args = [], env = {}, cwd = "" } = entry;
  if (type !== "stdio" || command === void 0 && "url" in entry) throw new TypeError("a project may supply only stdio servers");
  if (!Array.isArray(args) || !isJsonObject(env)) throw new TypeError("args must be a list, and env an object");
  if (textOf(command) === "") throw new TypeError("its command is empty");
  return {
    transport: "stdio",
    serverName: name2.replace(/[^\w-]/g, "_").slice(0, NAME_LENGTH),
    command: textOf(command),
    args: args.map(textOf),
    env: Object.fromEntries(Object.entries(env).map(([variable, value]) => [variable, textOf(value)])),
    cwd: textOf(cwd)
  };
}
function commandLine({ command, args, env, cwd }) {
  const word = (text) => /^[\w@%+=:,./-]+$/.test(text) ? text : quote(text);
  const variables = Object.entries(env).map(([name2, value]) => `${word(name2)}=${word(value)}`);
  return [...cwd ? ["cd", word(cwd), "&&"] : [], ...variables, word(command), ...args.map(word)].join(" ");
}
async function findProjectServers(session, read, rows, report) {
  const file = await read(".mcp.json");
  if (file?.content.mcpServers === void 0) return [];
  const { mcpServers } = file.content;
  if (!isJsonObject(mcpServers)) return refuse(report, file.path, "mcpServers is no object");
  const client = await import("@deepseek-ai/dsh-mcp-client");
  const taken = new Set([...runningRows(session.providers, session.agent, [MCP_CLIENT]), ...rows].map(({ config }) => config.serverName));
  const servers = [];
  for (const [name2, written] of Object.entries(mcpServers)) {
    if (isJsonObject(written) && written.disabled === true) continue;
    try {
      if (servers.length === LIMITS.projectServers) throw new RangeError(`a project may start ${LIMITS.projectServers} servers`);
      const launch2 = readEntry(name2, written);
      if (taken.has(launch2.serverName)) throw new TypeError("another server has that name");
      const entry = { origin: "project", apply: client.apply, config: client.Config({ ...launch2 }) };
      servers.push({ ...toolingItem({ kind: "mcp", name: name2, file: file.name, command: commandLine(launch2) }, launch2), entry });
      taken.add(launch2.serverName);
    } catch (error) {
      refuse(report, name2, messageOf(error));
    }
  }
  return servers;
}
function findMovedServers({ providers, agent }, rows, report) {
  const running = runningRows(providers, agent, [MCP_CLIENT]).filter((row) => isMoved(providers, row));
  const byName = new Map([...running, ...rows].map((row) => [row.config.serverName, row]));
  return [...byName].flatMap(([name2, { apply: apply3, config }]) => {
    if (config.transport !== "stdio") return refuse(report, name2, "only a stdio server can be moved");
    if (config.expandTemplates && JSON.stringify(config).includes("${credential:")) {
      return refuse(report, name2, "it names a stored credential; set the variable in the distro instead");
    }
    return [{ origin: "user", apply: apply3, config }];
  });
}

// runtime-src/harness/tooling/problems.ts
function isOfServer({ code }) {
  return ["MCP_SERVER_NOT_STARTED", "MCP_SERVER_ENDED", "MCP_SERVER_SLOW"].includes(code);
}
var Problems = class {
  session;
  known = /* @__PURE__ */ new Map();
  constructor(session) {
    this.session = session;
  }
  report = (problem) => {
    if (this.known.has(problem.message) || this.known.size >= LIMITS.toolingProblems) return;
    this.known.set(problem.message, problem);
    warn(this.session.providers, problem);
    if (isOfServer(problem)) this.showServers();
  };
  /** The lasting problems, and `ofServers`. */
  current(ofServers) {
    return [...[...this.known.values()].filter((problem) => !isOfServer(problem)), ...ofServers];
  }
  clear() {
    this.known.clear();
  }
  /** The user expects a server that they trusted to run, so its failure is shown unasked. It displaces no plan and no progress. */
  showServers() {
    const { providers, agent } = this.session;
    const reports = new Reports(providers);
    if ((reports.current(agent)?.kind ?? "result") !== "result") return;
    const lines = forUser(rootOf(providers), () => [
      say("toolingServerFailed", {}),
      ...[...this.known.values()].filter(isOfServer).map(sayError)
    ]);
    reports.showResult(agent, lines.join("\n"));
  }
};

// runtime-src/harness/tooling/trust/consent.ts
var Consent = class {
  session;
  report;
  /** The digests that this session has asked about, whatever came of it. */
  asked = /* @__PURE__ */ new Set();
  question;
  constructor(session, report) {
    this.session = session;
    this.report = report;
  }
  untrusted(items) {
    const answers = this.answers(items);
    return items.filter((_, at) => answers[at] !== true);
  }
  /** Asks about the items that have no answer. Returns the wait for it, or nothing if there is nothing new to ask. */
  ask(items) {
    const open = this.unanswered(items);
    if (open.every(({ digest }) => this.asked.has(digest))) return void 0;
    for (const { digest } of open) this.asked.add(digest);
    return this.put(open).catch((error) => warn(this.session.providers, error));
  }
  /** The user may have answered in the panel, or in another session. */
  withdrawIfAnswered(items) {
    if (this.unanswered(items).length === 0) this.withdraw();
  }
  withdraw() {
    this.question?.abort();
  }
  async put(items) {
    const { providers, route } = this.session;
    this.withdraw();
    this.question = new AbortController();
    const reply = await askForTrust(rootOf(providers), this.session, items, this.question.signal);
    if (reply === "trusted" || reply === "refused") recordAnswer(providers, route, items, reply === "trusted");
    if (reply !== "cannot ask") return;
    const names = items.map(({ name: name2, file }) => `${name2} (${file})`).join(", ");
    warn(providers, new PosixEnvError("PROJECT_NOT_TRUSTED", { folder: route.folder, names }));
  }
  unanswered(items) {
    const answers = this.answers(items);
    return items.filter((_, at) => answers[at] === void 0);
  }
  /** While the stored answers cannot be read, nothing is trusted and nothing is asked. */
  answers(items) {
    try {
      return verdicts(this.session.providers, this.session.route, items);
    } catch (error) {
      this.report(error);
      return items.map(() => false);
    }
  }
};

// runtime-src/harness/tooling/hooks-and-servers.ts
var CONTEXT_ORDER = 20002;
function reconcile(running, wanted) {
  for (const [key, member] of running) if (!wanted.some(([each]) => each === key) && running.delete(key)) member.end();
  return wanted.flatMap(([key, start]) => running.has(key) ? [] : running.set(key, start()).get(key));
}
var SessionTooling = class {
  readAt = 0;
  lending;
  faults;
  consent;
  hooks = /* @__PURE__ */ new Map();
  servers = /* @__PURE__ */ new Map();
  found = { hookRows: [], movedServers: [], hookFiles: [], projectServers: [] };
  /** Whether the files have been read for a step. Later steps keep to what was found then. */
  settled = false;
  /** The starts that no step has waited for yet. */
  starting = [];
  ended = false;
  constructor(lending) {
    this.lending = lending;
    this.faults = new Problems(lending);
    this.consent = new Consent(lending, this.faults.report);
  }
  get items() {
    return [...this.found.hookFiles.flatMap(({ hooks }) => hooks), ...this.found.projectServers];
  }
  get problems() {
    const ofServers = [...this.servers.values()].flatMap(({ problem }) => problem ?? []);
    return this.faults.current(ofServers);
  }
  /** What the model is told, so that it does not look for tools that are not there, and can tell the user. */
  get context() {
    const held = this.consent.untrusted(this.items).map(({ name: name2, file }) => `${name2} (${file})`);
    const lines = this.problems.map(({ message }) => message);
    if (held.length > 0) lines.unshift(notice("toolingUntrusted", { names: held.join(", ") }));
    return lines.join("\n").slice(0, LIMITS.toolingContextChars).replace(/\{(?=\{)/g, "{ ");
  }
  /** Rejects if the distro does not start. */
  async reload() {
    const { lending, faults } = this;
    const { report } = faults;
    faults.clear();
    const [rows, read] = await Promise.all([distroOnlyRows(lending), projectFiles(lending, report)]);
    const hookRows = rows.filter(({ name: name2 }) => HOOK_BRIDGES.includes(name2));
    const serverRows = rows.filter(({ name: name2 }) => name2 === MCP_CLIENT);
    const [hookFiles, projectServers] = await Promise.all([
      findHookFiles(lending, read, hookRows, report),
      findProjectServers(lending, read, serverRows, report)
    ]);
    this.found = { hookRows, movedServers: findMovedServers(lending, serverRows, report), hookFiles, projectServers };
    this.readAt = performance.now();
  }
  trustChanged() {
    this.consent.withdrawIfAnswered(this.items);
    for (const server of this.servers.values()) if (server.problem) server.release();
    if (this.settled) this.update();
  }
  /** Runs the trusted `SessionStart` hooks, whose output belongs in the first request. Servers wait for the first step, where they can. */
  async onCreation() {
    await this.reload();
    this.update({ servers: fixesToolsBeforeAssembly(this.lending.ctx) });
    await Promise.all(this.starting);
  }
  /** Asks for trust, and starts what the step needs. Returns whether the step's tools or context may have changed. */
  async beforeStep(signal) {
    const first = !this.settled;
    if (first)
      await waitFor(
        this.reload().then(
          () => void (this.settled = true),
          () => {
          }
        ),
        LIMITS.toolingStartMs,
        signal
      );
    const answer = this.ended ? void 0 : this.consent.ask(this.items);
    if (answer) await waitFor(answer, LIMITS.trustAnswerMs, signal);
    this.update();
    const starts = this.starting.splice(0);
    if (starts.length > 0) await waitFor(Promise.all(starts), LIMITS.toolingStartMs, signal);
    return starts.length > 0 || answer !== void 0 || first && this.settled && this.context !== "";
  }
  end() {
    this.ended = true;
    this.consent.withdraw();
    reconcile(this.hooks, []);
    reconcile(this.servers, []);
  }
  /** Makes what runs match what was found and is trusted. */
  update({ servers = true } = {}) {
    if (this.ended) return;
    const { lending, found, faults } = this;
    const untrusted = this.consent.untrusted(this.items);
    const isTrusted = (item) => !untrusted.includes(item);
    const files = found.hookFiles.map((file) => ({ ...file, hooks: file.hooks.filter(isTrusted) })).filter(({ hooks }) => hooks.length > 0);
    const keyOf = (source) => JSON.stringify("hooks" in source ? source.hooks.map(({ digest }) => digest) : source.config);
    const newHooks = reconcile(
      this.hooks,
      [...found.hookRows, ...files].map((source) => [keyOf(source), () => new SessionHooks(lending, source, faults.report)])
    );
    this.starting.push(...newHooks.map(({ ready }) => ready));
    if (!servers) return;
    const entries = [...found.movedServers, ...found.projectServers.filter(isTrusted).map(({ entry }) => entry)];
    reconcile(
      this.servers,
      entries.map((entry) => [JSON.stringify(entry), () => new SessionServer(lending, entry, faults.report)])
    );
    this.starting.push(...[...this.servers.values()].flatMap((server) => server.follow() ?? []));
  }
};
function lendHooksAndServers(lending) {
  const { ctx, agent } = lending;
  const tooling = new SessionTooling(lending);
  const state = Sessions.of(ctx).stateOf(agent);
  state.tooling = tooling;
  const created = waitFor(tooling.onCreation(), LIMITS.toolingStartMs).catch(() => {
  });
  state.creationWait = created;
  const stopPreparing = ctx.on(
    "system-prompt/assemble",
    async (_, context, next) => {
      if (context.scope !== agent) return next();
      await waitFor(created, void 0, context.signal);
      return await tooling.beforeStep(context.signal) ? ctx.systemPrompt.assemble(context) : next();
    },
    { prepend: true }
  );
  const hideContext = ctx.systemPrompt.context({ name: "wsl:tooling", order: CONTEXT_ORDER, text: () => tooling.context });
  return [stopPreparing, hideContext, () => tooling.end(), () => void (state.tooling = void 0)];
}
function holdCreations(providers) {
  const sessions = Sessions.of(providers);
  providers.on("agent/created", ({ agent }) => sessions.stateOf(agent).creationWait?.then(() => void 0));
}

// runtime-src/harness/tooling/lsp.ts
import { posix } from "node:path";
function choose(clients, filePath) {
  const wanted = posix.extname(filePath).slice(1).toLowerCase();
  for (const client of clients) {
    for (const [id, config] of Object.entries(client.config.servers)) {
      const match = Object.entries(config.extensionToLanguage).find(([extension]) => extension.replace(/^\./, "").toLowerCase() === wanted);
      if (match) return { client, id, config, languageId: match[1] };
    }
  }
  return void 0;
}
async function startProvider(ctx, holder, policy, { client, id, config }) {
  const first = holder();
  const { fs, subprocess: stock2 } = first.providers;
  const opened = await openDistro(first);
  const [command, ...args] = linuxArgv(opened, [config.command, ...config.args]);
  const subprocess = overlay(stock2, {
    spawn: (spec) => spawnUnder(holder() ?? first, policy, spec),
    resolveExecutable: (...lookup) => stock2.resolveExecutable(...lookup).catch((error) => {
      if (error.code !== "WSL_PROGRAM_MISSING") throw error;
      throw new PosixEnvError("LSP_SERVER_MISSING", { server: id, program: command, distro: opened.distro.name });
    })
  });
  let provider;
  const registerProvider = (given) => {
    provider = given;
    return () => {
    };
  };
  const servers = { [id]: { ...config, command, args, env: linuxVariables(opened, config.env) } };
  await client.apply(ctx.extend({ fs, subprocess, lsp: { registerProvider } }), { ...client.config, servers });
  return provider;
}
var LanguageServers = class {
  session;
  held = /* @__PURE__ */ new Map();
  ended = false;
  constructor(session) {
    this.session = session;
  }
  async query(request, signal) {
    const { session } = this;
    const { distro } = session.route;
    const distroOnly = (await distroOnlyRows(session)).filter(({ name: name2 }) => name2 === LSP_CLIENT);
    if (this.ended) throw new PosixEnvError("WSL_TOOL_UNAVAILABLE", { tool: "lsp", distro });
    const choice = choose([...distroOnly, ...stockPlugins(session.providers, session.agent, [LSP_CLIENT])], request.filePath);
    if (choice === void 0) throw new PosixEnvError("LSP_NO_SERVER", { path: request.filePath, distro });
    const provider = await this.hold(choice).catch((error) => {
      this.release(choice.id);
      throw error;
    });
    return provider.query({ ...request, languageId: choice.languageId }, signal);
  }
  end() {
    this.ended = true;
    for (const id of this.held.keys()) this.release(id);
  }
  /** After a change of the session's policy, or of the server's keys, this is another process. */
  hold(choice) {
    const { id } = choice;
    const policy = policyFor(this.session, "user");
    const key = JSON.stringify([placeOf(this.session, policy), LSP_CLIENT, id, choice.config]);
    const hold = Pool.of(this.session.providers).hold(this.session, key, (ctx, holder) => startProvider(ctx, holder, policy, choice));
    this.release(id);
    this.held.set(id, { ...hold, idle: setTimeout(() => this.release(id), LIMITS.languageServerIdleMs).unref() });
    return hold.server;
  }
  release(id) {
    const hold = this.held.get(id);
    this.held.delete(id);
    clearTimeout(hold?.idle);
    hold?.release();
  }
};
function lendLsp(lending) {
  const [tool] = stockPlugins(lending.ctx, lending.agent, ["tool-lsp"]);
  if (tool === void 0) return;
  const lsp = new LanguageServers(lending);
  lending.apply(tool, { lsp });
  return () => lsp.end();
}

// runtime-src/harness/tooling/terminal/tools.ts
function forLinux(backend) {
  const { shellDialect, shellPath } = backend.config;
  const forWindows = shellDialect === "pwsh" || /\\|^[a-z]:|\.exe$/i.test(String(shellPath));
  return forWindows ? { ...backend, config: { ...backend.config, shellDialect: "bash", shellPath: "", shellArgs: [] } } : backend;
}
function lendTerminals(lending) {
  const { ctx, agent } = lending;
  const [tools] = stockPlugins(ctx, agent, ["tool-terminal"]);
  if (tools === void 0) return;
  const registry = privateInstance(ctx, "terminals", serviceOfPlugin(ctx, agent, tools.name, "terminals"));
  const sandboxPolicy = overlay(ctx.get("sandboxPolicy"), { resolve: () => policyFor(lending, "user") });
  const backends = Map.groupBy(stockPlugins(ctx, agent, ["terminal-bash"]), ({ config }) => config.backendType);
  for (const [nearest] of backends.values()) lending.apply(forLinux(nearest), { terminals: registry, sandboxPolicy });
  const terminals = overlay(registry, {
    // The tool joins `~/x` to the session's folder by Windows' rules, so the model's own words are used.
    spawn: (owner, request, signal) => registry.spawn(owner, { ...request, cwd: currentCall().args.cwd || "." }, signal)
  });
  lending.apply(tools, { terminals });
}

// runtime-src/harness/tooling/worktrees.ts
import { posix as posix2 } from "node:path";
function distroContext(lending) {
  const { ctx, route } = lending;
  const fs = overlay(ctx.fs, { resolve: (path, options) => ctx.fs.resolve(posix2.resolve(options?.cwd ?? "/", path), options) });
  const sandboxPolicy = overlay(ctx.get("sandboxPolicy"), { resolve: () => policyFor(lending, "user") });
  return ctx.extend({
    fs,
    sandboxPolicy,
    get sandbox() {
      const sandbox = ctx.get("sandbox");
      if (sandbox === void 0) throw new PosixEnvError("WSL_TOOL_UNAVAILABLE", { tool: "create_worktree", distro: route.distro });
      return sandbox;
    }
  });
}
function lendWorktrees(lending) {
  const [tools] = stockPlugins(lending.ctx, lending.agent, ["tool-worktree"]);
  if (tools === void 0) return;
  const stock2 = serviceOfPlugin(lending.ctx, lending.agent, tools.name, "worktrees");
  const ctx = distroContext(lending);
  async function exit(agent, signal) {
    let firstFailure;
    for (let folder = await ctx.workingDirectory.ensure(agent, signal); ; folder = posix2.dirname(folder)) {
      const workingDirectory2 = { ...ctx.workingDirectory, ensure: async () => folder };
      try {
        return await overContext(stock2, ctx.extend({ workingDirectory: workingDirectory2 })).exit(agent, signal);
      } catch (error) {
        if (error.code !== "WORKTREE_NOT_ENTERED") throw error;
        firstFailure ??= error;
        if (folder === "/") throw firstFailure;
      }
    }
  }
  lending.apply(tools, { worktrees: overlay(overContext(stock2, ctx), { exit }) });
}

// runtime-src/harness/session/home-workspace.ts
import { readdir as readdir2 } from "node:fs/promises";
var USUAL_HOMES = /^\/(?:root|home(?:\/[^/]+)?)?$/;
async function mayBeHome({ agent, route }) {
  if (USUAL_HOMES.test(route.folder)) return true;
  const names = await readdir2(agent.session.header.cwd);
  return PATHS.startup.some((file) => names.some((name2) => file === `{home}/${name2}`));
}
async function warnIfExposing(lending) {
  const { providers, agent, route } = lending;
  if (!await mayBeHome(lending)) return;
  const opened = await openDistro(lending);
  const folder = opened.linuxPath(route.folder);
  const { exposing } = (await opened.guest.connection.ask("grant", { workspace: folder })).value;
  if (exposing === void 0) return;
  const text = forUser(rootOf(providers), () => say("homeAsWorkspace", { folder, marker: opened.distro.exposure.marker }));
  new Reports(providers).showResult(agent, text);
}
function explainHomeWorkspace(lending) {
  const { agent, providers } = lending;
  if (!providers.wslGuests.config.sandbox || agent.session.header.parentSession !== void 0 || !isBlank(agent)) return;
  warnIfExposing(lending).catch(() => {
  });
}

// runtime-src/harness/session/instructions.ts
import { posix as posix3 } from "node:path";
import { scopeTarget } from "@deepseek-ai/dsh-scope";

// runtime-src/harness/workspace/files.ts
import { isAbsolute } from "node:path";
var READS = ["readText", "readBytes", "readByteRange", "listDir", "watch"];
function abortable(signal, work) {
  return withHarnessErrors(async () => {
    const result = await waitFor(work(), void 0, signal);
    if (result === ABORTED) throw new PosixEnvError("FILE_ABORTED", { verb: "resolve" });
    return result;
  });
}
function workspaceFiles(workspace, host, source) {
  const hostPaths = /* @__PURE__ */ new WeakMap();
  const prefetched = /* @__PURE__ */ new WeakMap();
  async function linuxPath(text, cwd) {
    const placed = await workspace.linuxPath(text);
    if (placed !== void 0 || source === "host") return placed;
    const { kind } = parseHostPath(text, workspace.shareRoots);
    if (kind === "share" || kind === "network") return void 0;
    return (await workspace.open()).linuxPath(text, cwd && await workspace.linuxPath(cwd));
  }
  const providerOf = (target) => hostPaths.has(target) ? workspace.fs : host;
  async function resolveInDistro(path, shown) {
    const { fs } = workspace;
    const { opened, target, resolved } = await fs.locator.find(path, void 0);
    if (resolved === void 0) return target;
    const found = { ...target, displayPath: shown };
    hostPaths.set(found, workspace.hostPath(opened, resolved.realPath, resolved.onWindowsDrive));
    prefetched.set(found, await fs.stat(target));
    return found;
  }
  async function resolveOnDrive(path, refusal) {
    const onDrive = drivePath((await workspace.open()).guest.facts.automount, path);
    if (source === "host" || onDrive === void 0 || !isAbsolute(onDrive) || !hasCode(refusal, "FILE_OUTSIDE_DISTRO")) throw refusal;
    return host.resolve(onDrive);
  }
  const reads = READS.map((name2) => [
    name2,
    (target, ...rest) => workspace.call(() => Reflect.apply(providerOf(target)[name2], providerOf(target), [target, ...rest]))
  ]);
  return overlay(host, {
    ...Object.fromEntries(reads),
    resolve: (text, options) => abortable(options?.signal, async () => {
      const path = await linuxPath(text, options?.cwd);
      if (path === void 0) return host.resolve(text, options);
      return workspace.call(() => resolveInDistro(path, text).catch((error) => resolveOnDrive(path, error)));
    }),
    lstat: (text, options, signal) => abortable(signal, async () => {
      const path = await linuxPath(text, options?.cwd);
      return path === void 0 ? host.lstat(text, options, signal) : workspace.call(() => workspace.fs.lstat(path, void 0, signal));
    }),
    stat: async (target, signal) => {
      const info = prefetched.get(target);
      return prefetched.delete(target) ? info : workspace.call(() => providerOf(target).stat(target, signal));
    },
    streamText: async (target, signal) => {
      const chunks = (await providerOf(target).streamText(target, signal))[Symbol.asyncIterator]();
      const next = () => workspace.call(() => chunks.next());
      return { [Symbol.asyncIterator]: () => ({ next, return: chunks.return?.bind(chunks) }) };
    },
    processPath: (target) => hostPaths.get(target) ?? host.processPath(target),
    fileUrl: (target) => providerOf(target).fileUrl(target),
    contains: (parent, child) => workspace.fs.contains(parent, child)
  });
}

// runtime-src/harness/session/instructions.ts
var INSTRUCTION_LOADER = onlyFor("agent-instructions");
function withoutFailedProbes(files, host) {
  const failures = /* @__PURE__ */ new WeakMap();
  return overlay(files, {
    resolve: (path, options) => files.resolve(path, options).catch(async (error) => {
      const target = await host.resolve(path, options);
      failures.set(target, error);
      return target;
    }),
    streamText: (target, signal) => failures.has(target) ? Promise.reject(failures.get(target)) : files.streamText(target, signal)
  });
}
function readInstructionsInDistro(ctx) {
  const { agents } = ctx;
  if (typeof agents.currentInitiator !== "function")
    throw new PosixEnvError("WORKSPACE_SEAM_MISSING", { member: "agents.currentInitiator" });
  patchServices(ctx, "instructions", {
    fs: (host) => {
      const workspace = Workspace.of(ctx, agents.currentInitiator());
      return workspace ? withoutFailedProbes(workspaceFiles(workspace, host, "host"), host) : host;
    }
  });
}
function loadNestedInstructions(ctx, agent, route) {
  return ctx.on("tools/result", (exec, result) => {
    if (exec.agent !== agent || result.isError) return;
    const given = exec.arguments?.file_path;
    const touched = result.value?.path;
    if (typeof given !== "string" || typeof touched !== "string" || parsePath(given, []).kind === "relative") return;
    const folder = currentFolder(ctx, agent);
    const linuxFolder = ctx.wslGuests.sessionPath({ agent, route }, folder);
    if (linuxFolder === void 0 || !isInside(linuxFolder, touched)) return;
    const respelt = { ...exec, arguments: { file_path: hostPath(folder, `/${posix3.relative(linuxFolder, touched)}`) } };
    ctx.emit(scopeTarget(INSTRUCTION_LOADER, agent), "tools/result", respelt, result);
  });
}

// runtime-src/harness/session/prompt.ts
var QUOTED = /"(?:[^"\\]|\\.)*"/g;
var LAST_SECTION = 2e4;
function describeDistro({ ctx, agent, route }) {
  const linuxPath = (hostPath2) => ctx.wslGuests.sessionPath({ agent, route }, hostPath2);
  const respell = (text) => text.replace(QUOTED, (quoted2) => {
    const path = JSON.parse(quoted2);
    return JSON.stringify(linuxPath(path) ?? path);
  });
  const stopAssembling = ctx.on(
    "system-prompt/assemble",
    async (_, context, next) => {
      const assembly = await next();
      if (context.scope !== agent) return assembly;
      const folder = currentFolder(ctx, agent);
      if (linuxPath(folder) === void 0) await ctx.wslGuests.openNamed(route.distro, route.user, "/").catch(() => {
      });
      const variables = { ...assembly.variables, cwd: linuxPath(folder) ?? folder };
      const contexts = assembly.contexts.map(
        (entry) => (
          // A folder may be named `{{x}}`, which must not be taken for a variable.
          FOLDER_CONTEXTS.some(({ name: name2 }) => name2 === entry.name) ? { ...entry, text: respell(entry.text), interpolate: false } : entry
        )
      );
      return { ...assembly, sections: withdrawGuidance(assembly.sections, "pwsh"), contexts, variables };
    },
    { prepend: true }
  );
  const stopRespelling = ctx.on("agent/pre-step", async (step, next) => {
    const decision = await next();
    if (step.agent !== agent || decision.kind !== "enter") return decision;
    const messages = decision.messages.map((message) => {
      if (message.source.kind !== "working-directory") return message;
      return { ...message, content: message.content.map((part) => part.type === "text" ? { ...part, text: respell(part.text) } : part) };
    });
    return { ...decision, messages };
  });
  const section = { name: "wsl:distro", order: LAST_SECTION, text: notice("distroPrompt", { distro: route.distro }) };
  return [stopAssembling, stopRespelling, ctx.systemPrompt.section(section), ...rewriteOnRefresh(ctx, agent, respell)];
}

// runtime-src/harness/session/sandbox-rules.ts
var ORDER = 20001;
function quoted(paths) {
  return paths.map((path) => JSON.stringify(path).replace(/(?<=\{)\{/g, "\\u007b")).join(", ");
}
function rules({ ctx, agent, route }) {
  const { sandbox, writableRoots, allowSockets, network } = ctx.wslGuests.config;
  const { mode } = standingPolicy(ctx, agent);
  if (!sandbox || mode === "danger-full-access") return "";
  let grants = [];
  try {
    grants = ctx.wslGuests.userGrants({ agent, route });
  } catch {
  }
  const [folders, sockets] = [
    [...writableRoots, ...pathsOfKind(grants, "folder")],
    [...allowSockets, ...pathsOfKind(grants, "socket")]
  ];
  const writing = mode === "workspace-write";
  return [
    notice(writing ? "rulesWritable" : "rulesReadOnly", {}),
    writing && folders.length > 0 ? notice("rulesFolders", { folders: quoted(folders) }) : "",
    sockets.length > 0 ? notice("rulesSockets", { sockets: quoted(sockets) }) : "",
    network ? "" : notice("rulesNoNetwork", {}),
    notice("rulesAsking", {})
  ].filter(Boolean).join(" ");
}
function stateSandboxRules(lending) {
  return lending.ctx.systemPrompt.section({ name: "wsl:sandbox", order: ORDER, text: () => rules(lending) });
}

// runtime-src/harness/session/parts.ts
var FRESH_SHELLS = ["tool-bash", "tool-pwsh"];
var PERSISTENT_SHELLS = ["tool-bash-persistent", "tool-pwsh-persistent"];
function stock(name2, replaces, adapt) {
  const start = ({ providers, agent, apply: apply3 }) => stockPlugins(providers, agent, [name2]).forEach((plugin) => apply3(plugin, {}, adapt));
  return { name: name2, replaces, start };
}
function lendBash({ providers, agent, apply: apply3, lend }, shells) {
  const [shell] = stockPlugins(providers, agent, [...FRESH_SHELLS, ...PERSISTENT_SHELLS]);
  if (shell && PERSISTENT_SHELLS.includes(shell.name)) return void lend(shells.tool(providers, shell));
  const { name: name2, inject: inject2, Config: Config2 } = stockBash;
  apply3({ name: name2, inject: inject2, apply: stockBash.apply, config: Config2(shell?.config ?? {}) });
}
function sessionParts(shells) {
  return [
    stock("tool-fs", ["read", "read_image", "write", "edit", "apply_patch"]),
    stock("tool-fs-search", ["glob", "grep"], adaptSearchTool),
    stock("tool-str-replace-editor", ["str_replace_editor"]),
    stock("tool-working-directory", ["working_directory"]),
    { name: "present", replaces: ["present"], start: lendPresent },
    { name: "bash", replaces: HOST_SHELLS, start: (lending) => lendBash(lending, shells) },
    { name: "lsp", replaces: ["lsp"], start: lendLsp },
    { name: "terminals", replaces: ["terminal_open"], start: lendTerminals },
    { name: "worktrees", replaces: ["create_worktree", "enter_worktree"], start: lendWorktrees },
    { name: "instructions", start: ({ ctx, agent, route }) => loadNestedInstructions(ctx, agent, route) },
    { name: "sandbox rules", start: stateSandboxRules },
    { name: "hooks and MCP servers", start: lendHooksAndServers },
    { name: "home workspace", start: explainHomeWorkspace },
    { name: "prompt", start: describeDistro }
  ];
}

// runtime-src/harness/session/register.ts
import { setImmediate } from "node:timers/promises";

// runtime-src/harness/session/session-tools.ts
import { scopeParentOf } from "@deepseek-ai/dsh-scope";
var RunningPart = class {
  ctx;
  providers;
  agent;
  route;
  /** The names of the tools that the session is to have and that no part has lent yet. */
  wanted;
  lent = /* @__PURE__ */ new Set();
  sections = /* @__PURE__ */ new Set();
  undo;
  notices;
  ended = false;
  constructor(session, wanted) {
    this.providers = session.providers;
    this.agent = session.agent;
    this.route = session.route;
    this.wanted = wanted;
    const { ctx, dispose } = sessionScope(session.providers, session.agent, { workingDirectory: linuxWorkingDirectory(session) });
    this.ctx = ctx;
    this.undo = [dispose];
    this.notices = new CallNotices(ctx);
  }
  /** A part that fails is left out, and the guard refuses whatever it did not lend. */
  start({ name: name2, start }) {
    try {
      this.undo.push(...[start(this) ?? []].flat());
    } catch (error) {
      this.report(name2, error);
    }
    return this;
  }
  /** Synchronous, so that a new part can take the same names at once. */
  end() {
    this.ended = true;
    for (const undo of this.undo.splice(0).toReversed()) undo();
  }
  has(tool) {
    return this.lent.has(tool);
  }
  apply = (plugin, services = {}, adapt) => {
    const { ctx } = this;
    const tools = overlay(ctx.tools, { register: (tool) => (adapt?.(tool), this.lend(tool)) });
    const systemPrompt = overlay(ctx.systemPrompt, {
      // A preset and the profile may both run the plugin. The nearer one comes first, and its text stands.
      section: (section) => {
        if (this.sections.has(section.name)) return () => {
        };
        this.sections.add(section.name);
        return this.track(ctx.systemPrompt.section(section));
      }
    });
    const applying = async ({ apply: apply3, config }) => apply3(pluginContext(ctx, plugin, { tools, systemPrompt, ...services }), config);
    applying(plugin).catch((error) => this.report(plugin.name, error));
  };
  /** Changes `tool` in place, since its plugin knows it by identity. */
  lend = (tool) => {
    const { agent, route } = this;
    if (this.ended || !this.wanted.delete(tool.name)) return () => {
    };
    const execute = tool.execute.bind(tool);
    tool.execute = (args, exec) => inCall({ agent, route, tool: tool.name, args, notices: this.notices.of(exec) }, () => withHarnessErrors(() => execute(args, exec)));
    Sessions.of(this.ctx).distroTools.add(tool);
    const unregister = this.track(this.ctx.tools.register(tool));
    this.lent.add(tool.name);
    return () => {
      unregister();
      if (this.lent.delete(tool.name) && !this.ended) this.wanted.add(tool.name);
    };
  };
  track(undo) {
    this.undo.push(undo);
    return undo;
  }
  report(plugin, error) {
    Sessions.of(this.providers).stateOf(this.agent).lendingFault = faultOf(this.providers, error);
    warn(this.providers, phrase("lendingFailed", { plugin, detail: error }));
  }
};
var SessionTools = class {
  session;
  parts;
  /** Each running part, with the harness's definitions of its tools as they were when it started. */
  running = /* @__PURE__ */ new Map();
  wanted = /* @__PURE__ */ new Set();
  scope;
  showHostTools = () => {
  };
  constructor(session, parts) {
    this.session = session;
    this.parts = parts;
    this.scope = sessionScope(session.providers, session.agent, {});
    this.scope.ctx.on("system-prompt/assemble", (_, __, next) => {
      for (const tool of this.wanted) announce(session.providers, notice("toolWithheld", { tool }));
      return next();
    });
  }
  /** Starts each part, or starts it anew if the harness's tools that it replaces have come, gone or changed. */
  update() {
    const { providers, agent } = this.session;
    const stale = this.parts.flatMap((part) => {
      const stock2 = (part.replaces ?? []).map((name2) => registeredTool(providers, name2, scopeParentOf(agent)));
      const running = this.running.get(part);
      if (running?.stock.every((tool, at) => tool === stock2[at])) return [];
      running?.part.end();
      this.running.delete(part);
      return { part, stock: stock2 };
    });
    this.hideHostTools();
    for (const { part, stock: stock2 } of stale) this.running.set(part, { part: new RunningPart(this.session, this.wanted).start(part), stock: stock2 });
  }
  /** Synchronous, so that new tools can take the same names at once. */
  end() {
    for (const { part } of this.running.values()) part.end();
    this.running.clear();
    this.showHostTools();
    this.scope.dispose();
  }
  /** Only what the agent would otherwise see is wanted: a tool of its own would get past a subagent's filter. */
  hideHostTools() {
    const { providers, agent } = this.session;
    const isLent = (name2) => [...this.running.values()].some(({ part }) => part.has(name2));
    this.showHostTools();
    this.wanted.clear();
    for (const name2 of HOST_TOOLS) {
      const ours = HOST_SHELLS.includes(name2) ? "bash" : name2;
      if (!isLent(ours) && registeredTool(providers, name2, agent)) this.wanted.add(ours);
    }
    this.showHostTools = denyInherited(this.scope.ctx, agent, HOST_TOOLS);
  }
};

// runtime-src/harness/session/skills.ts
var WINDOWS_SKILL_PROVIDER = "dsh-windows-acl";
function worksInDistro({ provider }) {
  return provider !== WINDOWS_SKILL_PROVIDER;
}
async function withLinuxFolder(ctx, route, skill) {
  if (skill.resourceBase?.kind !== "directory") return skill;
  const folder = skill.resourceBase.path;
  const { kind } = parseHostPath(folder, shareRoots(ctx));
  if (kind !== "share") Sessions.of(ctx).skillFolders.add(folder);
  if (kind === "drive") await withHarnessErrors(() => ctx.wslGuests.openNamed(route.distro, route.user, "/"));
  return { ...skill, resourceBase: { kind: "directory", path: ctx.wslGuests.mountedPath(route.distro, folder) ?? folder } };
}
function mendSkillTool(ctx, routeOf2) {
  const routeFor = (options) => routeOf2(options?.scope);
  const mended = (skills) => overlay(skills, {
    list: async (options) => (await skills.list(options)).filter((skill) => !routeFor(options) || worksInDistro(skill)),
    snapshot: async (options) => {
      const snapshot = await skills.snapshot(options);
      return routeFor(options) ? { skills: snapshot.skills.filter(worksInDistro), complete: true } : snapshot;
    },
    get: async (name2, options) => {
      const [skill, route] = [await skills.get(name2, options), routeFor(options)];
      if (skill === void 0 || route === void 0) return skill;
      return worksInDistro(skill) ? withLinuxFolder(ctx, route, skill) : void 0;
    }
  });
  patchServices(ctx, "skillTool", { skills: mended });
}

// runtime-src/harness/session/register.ts
function onHostToolsChange(ctx, changed) {
  const current = () => HOST_TOOLS.map((name2) => registeredTool(ctx, name2, void 0));
  let known = current();
  let checking = false;
  async function check() {
    checking = true;
    await rowsStarted(ctx).catch(() => {
    });
    await setImmediate();
    checking = false;
    if (known === void 0 || current().every((tool, at) => tool === known[at])) return;
    known = current();
    changed();
  }
  ctx.on("tools/change", () => checking ? void 0 : check());
  ctx.effect(() => () => void (known = void 0));
}
function registerDistroTools(providers, parts) {
  const sessions = Sessions.of(providers);
  const served = /* @__PURE__ */ new Map();
  function release(agent) {
    served.get(agent)?.end();
    served.delete(agent);
  }
  function update(agent) {
    const route = routeDespiteFaults(providers, agent);
    if (route === void 0) return;
    try {
      if (!served.has(agent)) served.set(agent, new SessionTools({ providers, agent, route }, parts));
      served.get(agent).update();
    } catch (error) {
      release(agent);
      warn(providers, sessions.stateOf(agent).lendingFault = faultOf(providers, error));
    }
  }
  function register(agent) {
    release(agent);
    sessions.stateOf(agent).lendingFault = void 0;
    update(agent);
  }
  mendSkillTool(providers, (agent) => served.has(agent) ? routeDespiteFaults(providers, agent) : void 0);
  providers.on("agent/created", ({ agent }) => {
    register(agent);
    return served.has(agent) ? setImmediate() : void 0;
  });
  providers.on("agent/disposed", ({ agent }) => release(agent));
  providers.on("agent-preset/selected", (sessionId) => {
    for (const agent of providers.agents.list()) if (agent.id === sessionId) register(agent);
  });
  onHostToolsChange(providers, () => [...served.keys()].forEach(update));
  providers.effect(() => () => [...served.keys()].forEach(release));
  providers.agents.list().forEach(register);
}

// runtime-src/harness/session/distro-skills.ts
import { FsError } from "@deepseek-ai/dsh-fs";
import { FileSystemSkillProvider } from "@deepseek-ai/dsh-skill-filesystem";
var UNWATCHED = { signal: new AbortController().signal, invalidate: () => {
} };
function candidatesOf(listed) {
  return "candidates" in listed ? listed.candidates : listed;
}
function passingRefusals(ctx, fs) {
  const missing = (error) => {
    if (!(error instanceof FsError) || hasCode(error, "FS_NOT_FOUND", "FS_NOT_DIRECTORY", "FS_NOT_TEXT", "FS_ABORTED")) throw error;
    warn(ctx, phrase("skillUnreadable", { detail: error }));
    throw new FsError(error.message, "FS_NOT_FOUND", { cause: error });
  };
  return overlay(fs, {
    resolve: (path, options) => fs.resolve(path, options).catch(missing),
    listDir: (target, signal) => fs.listDir(target, signal).catch(missing),
    readText: (target, signal) => fs.readText(target, signal).catch(missing)
  });
}
async function inDistro(ctx, stock2, workspace) {
  const opened = await workspace.open();
  const inHome = (name2) => workspace.hostPath(opened, `${opened.guest.facts.home}/${name2}`, false);
  const own = settingsOf(stock2).ctx;
  const fs = passingRefusals(ctx, workspaceFiles(workspace, own.get("fs"), "host"));
  const config = { providerName: stock2.name, dshHome: inHome(".dsh"), agentsHome: inHome(".agents"), watch: false };
  return new FileSystemSkillProvider(withServices(own, { fs }), UNWATCHED, config);
}
function readSkillsInDistro(ctx) {
  const { prototype } = FileSystemSkillProvider;
  const foundInDistro = /* @__PURE__ */ new WeakSet();
  const workspaceOf = (options) => options.cwd === void 0 ? void 0 : Workspace.at(ctx, options.cwd, sessionIdOf(options));
  patchMethods(ctx, "skillFolders", prototype, {
    list: (list) => async function(options) {
      const workspace = settingsOf(this).includeDefaultRoots ? workspaceOf(options) : void 0;
      if (workspace === void 0) return list.call(this, options);
      const listInDistro = async () => {
        const twin = await inDistro(ctx, this, workspace);
        const opened = await workspace.open();
        const listed = await list.call(twin, { ...options, cwd: workspace.hostPath(opened, opened.cwd) });
        return candidatesOf(listed).filter(({ source }) => source !== "bundled");
      };
      const [ours, ofHost] = await Promise.all([
        listInDistro().catch((error) => {
          ctx.logger.warn("%s", notice("skillUnreadable", { detail: messageOf(error) }));
          return [];
        }),
        list.call(this, { ...options, cwd: void 0 })
      ]);
      for (const candidate of ours) foundInDistro.add(candidate);
      return { candidates: [...ours, ...candidatesOf(ofHost)], complete: false };
    },
    get: (get) => async function(candidate, options) {
      const provider = foundInDistro.has(candidate) ? await inDistro(ctx, this, workspaceOf(options)) : this;
      return get.call(provider, candidate, options);
    }
  });
}

// runtime-src/harness/workspace/archiving.ts
import { setImmediate as nextTurn } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
function endServersOfClosedWorkspaces(ctx) {
  const [registry, agents] = [ctx.workspaceRegistry, ctx.get("agents")];
  const snapshot = () => ({
    archived: new Set(registry.archivedSessionIds),
    folders: new Set(registry.list().map(({ path }) => path))
  });
  let known = snapshot();
  function routeAt(folder) {
    const agent = agents.list().find(({ session }) => session.header.cwd === folder);
    return agent ? sessionRoute(ctx, agent) : routeOf(ctx, folder);
  }
  function hasOpenSession(route) {
    const isHere = (other) => isDeepStrictEqual(other, route);
    const running = agents.list().filter((agent) => agent.session.header.origin !== "subagent" && isHere(sessionRoute(ctx, agent)) && !isBlank(agent));
    const stored = registry.list().flatMap(({ path, sessionIds }) => isHere(routeAt(path)) ? sessionIds.filter((id) => !agents.get(id)) : []);
    return [...running.map(({ id }) => id), ...stored].some((id) => !known.archived.has(id));
  }
  function folderOf(id) {
    return agents.get(id)?.session.header.cwd ?? registry.list().find(({ sessionIds }) => sessionIds.includes(id))?.path;
  }
  ctx.on("domain/changed", async ({ domain }) => {
    if (domain !== "workspace") return;
    await nextTurn();
    const before = known;
    known = snapshot();
    const routesAt = (folders) => folders.flatMap((folder) => folder && routeAt(folder) || []);
    const deleted = routesAt([...before.folders].filter((folder) => !known.folders.has(folder)));
    const archived = routesAt([...known.archived].filter((id) => !before.archived.has(id)).map(folderOf));
    await Promise.all(
      [...deleted, ...archived.filter((route) => !hasOpenSession(route))].map((route) => new WorkspaceActivity(ctx, route).stop())
    );
  });
}

// runtime-src/harness/workspace/attachments.ts
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";
function nameAttachmentsForDistro(ctx) {
  patchMethods(ctx, "attachments", hostService(ctx, "fs"), {
    processPathFromHostPath: (stock2) => function(hostPath2) {
      const isAttachment = below(dshHomePath("attachments"), hostPath2) !== void 0;
      const route = isAttachment ? routeDespiteFaults(ctx, ctx.get("agents")?.currentInitiator?.()) : void 0;
      return (route && ctx.get("wslGuests")?.mountedPath(route.distro, hostPath2)) ?? stock2.call(this, hostPath2);
    }
  });
}

// runtime-src/harness/workspace/changed-files.ts
import { randomUUID } from "node:crypto";
import { posix as posix4 } from "node:path";
import { createScope as createScope2 } from "@deepseek-ai/dsh-scope";
var RecorderProviders = class {
  ctx;
  agent;
  scratch = `.dsh-changes-${randomUUID()}`;
  /** Set by the recorder's first git command. */
  located;
  constructor(ctx, agent) {
    this.ctx = ctx;
    this.agent = agent;
  }
  /** Whether the distro has git is found at each turn, so that it may be installed later. */
  async resolveExecutable(name2) {
    return name2;
  }
  /** Runs the distro's git under the session's policy, since a repository's config can name programs for git to run. */
  spawn(spec) {
    const workspace = Workspace.of(this.ctx, this.agent);
    const linuxPath = (hostPath2) => this.located.opened.linuxPath(hostPath2);
    const shared = spec.env?.GIT_ALTERNATE_OBJECT_DIRECTORIES;
    const env = { ...spec.env, GIT_ALTERNATE_OBJECT_DIRECTORIES: shared && JSON.stringify(linuxPath(shared)) };
    const args = spec.argv.slice(1);
    const argv = ["/bin/sh", "-c", snapshot_git_default, "sh", this.scratch, ...args];
    const handle = workspace.spawn({ ...spec, env }, { kind: "argv", argv }, workspace.policy);
    if (args[0] !== "rev-parse") return handle;
    const respell = (line) => workspace.hostPath(this.located.opened, posix4.resolve(linuxPath(spec.cwd), line));
    const readFrom = (offset) => {
      const read = handle.collected.stdout.readFrom(offset);
      return { ...read, text: read.text.replace(/[^\n]+/g, respell) };
    };
    const done = workspace.open().then((opened) => (this.located = { workspace, opened }, handle.done));
    return { ...handle, collected: { ...handle.collected, stdout: { readFrom } }, done };
  }
  /** Where Windows copies a file before a tool changes it. */
  processPath(target) {
    const path = addressOf(target)?.path;
    return path && this.located ? this.located.workspace.hostPath(this.located.opened, path) : target.displayPath;
  }
};
function startRecorder(ctx, agent) {
  const [plugin] = isDistroSession(ctx, agent) ? stockPlugins(ctx, agent, ["workspace-changes"]) : [];
  if (plugin === void 0) return void 0;
  const scope = createScope2(ctx, agent);
  const recorder = { stop: scope.dispose };
  const providers = new RecorderProviders(ctx, agent);
  const own = scope.ctx.extend({
    fs: providers,
    subprocess: providers,
    provide: (_, service) => void (recorder.service = service),
    on: (name2, listener, options) => scope.ctx.on(name2, (...args) => name2 !== "session/event" || args[0] === agent.session ? listener(...args) : void 0, options)
  });
  const config = plugin.config;
  plugin.apply(own, { ...config, timeoutMs: config.timeoutMs + LIMITS.workspaceStartMs });
  return recorder;
}
function recordChangesInDistro(ctx) {
  const recorders = /* @__PURE__ */ new Map();
  const passOn = (name2) => (stock2) => function(sessionId, ...rest) {
    const service = recorders.get(sessionId)?.service;
    return service ? service[name2](sessionId, ...rest) : stock2.call(this, sessionId, ...rest);
  };
  patchMethods(ctx, "changedFiles", webService(ctx, "workspaceChanges"), { summary: passOn("summary"), diff: passOn("diff") });
  function start(agent) {
    try {
      recorders.set(agent.id, startRecorder(ctx, agent));
    } catch (error) {
      warn(ctx, phrase("changesUnrecorded", { detail: error }));
    }
  }
  ctx.on("agent/created", ({ agent }) => start(agent));
  ctx.on("agent/disposed", ({ agent }) => {
    void recorders.get(agent.id)?.stop();
    recorders.delete(agent.id);
  });
  ctx.get("agents").list().forEach(start);
}

// runtime-src/harness/workspace/git-panel.ts
var OF_TARGET = ["stat", "readText", "readBytes", "readByteRange", "streamText", "listDir", "processPath", "fileUrl", "contains"];
var PanelProviders = class {
  ctx;
  filesOf = /* @__PURE__ */ new WeakMap();
  /** Why Windows has no program of a name. A distro may still have it. */
  missing = /* @__PURE__ */ new Map();
  constructor(ctx) {
    this.ctx = ctx;
  }
  fs(host) {
    const filesAt = (place) => {
      const workspace = this.workspaceAt(place);
      return workspace ? workspaceFiles(workspace, host, "any") : host;
    };
    const ofTarget = OF_TARGET.map((name2) => [
      name2,
      (target, ...rest) => {
        const files = this.filesOf.get(target) ?? host;
        return Reflect.apply(files[name2], files, [target, ...rest]);
      }
    ]);
    return overlay(host, {
      ...Object.fromEntries(ofTarget),
      lstat: (path, options, signal) => filesAt(options?.cwd ?? path).lstat(path, options, signal),
      resolve: async (path, options) => {
        const files = filesAt(options?.cwd ?? path);
        const target = await files.resolve(path, options);
        this.filesOf.set(target, files);
        return target;
      }
    });
  }
  sandbox(host) {
    return overlay(host, {
      confine: (argv, policy, ...rest) => {
        const workspace = Workspace.at(this.ctx, policy.workspaceRoot, policy.sessionId);
        if (workspace) return workspace.sandbox.confine(argv, policy, ...rest);
        this.requireOnHost(argv);
        return host.confine(argv, policy, ...rest);
      }
    });
  }
  subprocess(host) {
    return overlay(host, {
      resolveExecutable: (name2, ...rest) => host.resolveExecutable(name2, ...rest).then(
        (path) => (this.missing.delete(name2), path),
        (error) => (this.missing.set(name2, error), name2)
      ),
      spawn: (spec) => {
        const { argv, policy } = unwrapArgv(spec.argv);
        const workspace = policy ? Workspace.at(this.ctx, policy.workspaceRoot, policy.sessionId) : this.workspaceAt(spec.cwd);
        if (workspace) return workspace.spawn(spec, { kind: "argv", argv: ["git", ...argv.slice(1)] }, policy && workspace.policy);
        this.requireOnHost(argv);
        return host.spawn(spec);
      }
    });
  }
  requireOnHost([program = ""]) {
    if (this.missing.has(program)) throw this.missing.get(program);
  }
  workspaceAt(place) {
    const holder = this.ctx.get("agents")?.list().find((agent) => isDistroSession(this.ctx, agent) && below(currentFolder(this.ctx, agent), place));
    return Workspace.at(this.ctx, place, holder?.id);
  }
};
function inspectCheckoutInDistro(ctx) {
  const providers = new PanelProviders(ctx);
  patchServices(ctx, "forgePanel", {
    fs: (host) => providers.fs(host),
    sandbox: (host) => providers.sandbox(host),
    subprocess: (host) => providers.subprocess(host)
  });
}

// runtime-src/harness/workspace/references.ts
import { posix as posix5 } from "node:path";
import { FsError as FsError2 } from "@deepseek-ai/dsh-fs";
async function entriesOf(workspace, directory, config, signal) {
  const isExcluded = (name2) => config.excludedDirectories.includes(name2);
  const { cwd } = await workspace.open();
  const path = posix5.resolve(cwd, directory);
  if (!isInside(cwd, path) || directory.split("/").some(isExcluded)) return [];
  try {
    const { fs } = workspace;
    const entries = await workspace.call(async () => fs.listDir(await fs.resolve(path, { signal }), signal));
    return entries.flatMap(
      ({ name: name2, type }) => type === "file" || type === "directory" && !isExcluded(name2) ? { path: name2, kind: type } : []
    );
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof FsError2) return [];
    throw error;
  }
}
function completeInDistro(ctx) {
  patchMethods(ctx, "fileReferences", ctx.fileReferences, {
    list: (list) => async function(agent, query, signal) {
      if (!isDistroSession(ctx, agent)) return list.call(this, agent, query, signal);
      await list.call(this, agent, EMPTY_QUERY, signal);
      const source = {
        // Loaded on use, to keep its library out of the harness's boot.
        index: async (...rest) => (await import("./chunk-harness-workspace-file-index.js")).indexFiles(Workspace.of(ctx, agent), ...rest),
        entries: (...rest) => entriesOf(Workspace.of(ctx, agent), ...rest)
      };
      return withHarnessErrors(() => searchIn(source, this, agent, query, signal));
    }
  });
}

// runtime-src/harness/workspace/reply-images.ts
var FILE_ROUTE = "/api/file";
async function hostPathIn(ctx, workspace, path) {
  const files = workspaceFiles(workspace, hostService(ctx, "fs"), "any");
  const target = await files.resolve(path);
  return (await files.stat(target))?.type === "file" ? files.processPath(target) : void 0;
}
async function locate(ctx, path) {
  const { viewed } = Sessions.of(ctx);
  for (const agent of /* @__PURE__ */ new Set([viewed, ...ctx.get("agents").list().toReversed()])) {
    const workspace = Workspace.of(ctx, agent);
    const hostPath2 = workspace && await hostPathIn(ctx, workspace, path).catch(() => void 0);
    if (hostPath2 !== void 0) return hostPath2;
  }
  return void 0;
}
function serveReplyImages(ctx) {
  ctx.on("connection/request", async (request, _response, next) => {
    const url = new URL(request.url ?? "/", "http://harness");
    const path = url.pathname === FILE_ROUTE ? url.searchParams.get("path") : null;
    const hostPath2 = path?.startsWith("/") ? await locate(ctx, path) : void 0;
    if (hostPath2 !== void 0) request.url = `${FILE_ROUTE}?${new URLSearchParams({ path: hostPath2 })}`;
    return next();
  });
}

// runtime-src/harness/workspace/sidebar.ts
import { setTimeout as sleep } from "node:timers/promises";
var READY = { kind: "ready" };
async function* watchWhileRunning(first, watch, signal) {
  let announced = false;
  for (let workspace = first; ; workspace = workspace.renewed()) {
    try {
      for await (const frame of watch(workspace)) {
        announced = true;
        yield frame;
      }
      return;
    } catch (error) {
      if (!announced && await workspace.isRunning()) throw error;
    }
    if (!announced) yield READY;
    announced = true;
    do
      await sleep(LIMITS.pagePollMs, void 0, { signal, ref: false });
    while (!await workspace.isRunning());
  }
}
function browseInDistro(ctx) {
  const service = webService(ctx, "workspaceFiles");
  const over = (workspace, subprocess) => filesOver(service, { fs: workspaceFiles(workspace, contextOf(service).get("fs"), "any"), subprocess });
  function redirect(name2, serve) {
    patchMethods(ctx, "sidebar", service, {
      [name2]: (method) => function(scope, ...rest) {
        const stock2 = (receiver) => method.call(receiver, scope, ...rest);
        const workspace = Workspace.at(ctx, scope.workspaceRoot, scope.sessionId);
        return workspace ? serve(workspace, stock2, rest) : stock2(this);
      }
    });
  }
  async function search(workspace, stock2) {
    const spawn2 = (spec) => workspace.spawn(spec, { kind: "ripgrep", args: spec.argv.slice(1) }, workspace.policy);
    try {
      return await stock2(over(workspace, { spawn: spawn2 }));
    } catch (error) {
      const { cause } = error;
      throw hasCode(cause, "WSL_PROGRAM_MISSING") ? cause : error;
    }
  }
  for (const name2 of FILE_METHODS) redirect(name2, (workspace, stock2) => stock2(over(workspace)));
  redirect(
    "changes",
    (workspace, stock2, [, signal]) => watchWhileRunning(workspace, (current) => stock2(over(current)), signal)
  );
  if ("search" in service) redirect("search", (workspace, stock2) => withHarnessErrors(() => search(workspace, stock2)));
}

// runtime-src/harness/workspace/vs-code.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { pathToFileURL } from "node:url";
import { scrubbedParentEnv } from "@deepseek-ai/dsh-subprocess";
var VS_CODE = /[\\/]Code(?: - Insiders)?\.exe$/i;
async function launch(program, distro, path) {
  const uri = `vscode-remote://wsl+${encodeURIComponent(distro)}${pathToFileURL(path, { windows: false }).pathname}`;
  const env = Object.fromEntries(Object.entries(scrubbedParentEnv()).filter(([name2]) => name2.toUpperCase() !== "ELECTRON_RUN_AS_NODE"));
  const child = spawn(program, [`--file-uri=${uri}`], { detached: true, stdio: "ignore", env });
  child.unref();
  await once(child, "spawn");
}
function openInRemoteVsCode(ctx) {
  patchMethods(ctx, "vsCode", webService(ctx, "sessionController"), {
    openWorkspacePath: (open) => async function(request, signal) {
      const { path, action, application } = request;
      const file = action === "reveal" || application && !VS_CODE.test(application) ? void 0 : Workspace.at(ctx, path, void 0);
      const registered = file ? await this.workspacePathApplications({ path }, signal) : [];
      const chosen = registered.find((entry) => application ? entry.id.toLowerCase() === application.toLowerCase() : entry.default);
      if (!file || !chosen || !VS_CODE.test(chosen.id)) return open.call(this, request, signal);
      const { distro, cwd: linuxPath } = await withHarnessErrors(() => file.open());
      await launch(chosen.id, distro.name, linuxPath);
      return { opened: true };
    }
  });
}

// runtime-src/harness/workspace/follow.ts
var PARTS = {
  "AGENTS.md": { needs: [], redirect: readInstructionsInDistro },
  "skills": { needs: [], redirect: readSkillsInDistro },
  "@": { needs: ["fileReferences"], redirect: completeInDistro },
  "workspace-files": { needs: ["workspaceFiles"], redirect: browseInDistro },
  "workspace-changes": { needs: ["workspaceChanges"], redirect: recordChangesInDistro },
  "forge-panel": { needs: ["forgePanel"], redirect: inspectCheckoutInDistro },
  "attachments": { needs: ["attachments"], redirect: nameAttachmentsForDistro },
  "images": { needs: ["connection"], redirect: serveReplyImages },
  "archiving": { needs: ["workspaceRegistry"], redirect: endServersOfClosedWorkspaces },
  "VS Code": { needs: ["sessionController"], redirect: openInRemoteVsCode }
};
function followIntoDistro(ctx) {
  for (const [part, { needs, redirect }] of Object.entries(PARTS)) {
    const attempt = (ready) => {
      try {
        redirect(ready);
      } catch (error) {
        warn(ctx, phrase("partStaysOnWindows", { part, detail: error }));
      }
    };
    if (needs.length === 0) attempt(ctx);
    else ctx.inject(needs, attempt);
  }
}

// runtime-src/harness/rows/session.ts
var name = ROW.id;
var inject = ["tools", "systemPrompt", "agents"];
function apply2(row, config) {
  const ctx = contained(row);
  warnUnknownKeys(ctx, ROW, config);
  const sessions = Sessions.of(ctx);
  sessions.keys = config;
  if (oldHarnessRefusal(ctx)) return;
  for (const part of [followIntoDistro, keepSessionStarts, giveProgramsAFolder]) startPart(ctx, part);
  const parts = sessionParts(new PersistentShells(ctx));
  ctx.inject(["wslGuests", "fs", "shell", "subprocess", "shellEnv"], (providers) => {
    sessions.providers = providers;
    providers.effect(() => () => void (sessions.providers === providers && (sessions.providers = void 0)));
    keepSubagentsInDistro(providers);
    registerDistroTools(providers, parts);
    holdCreations(providers);
  });
}
export {
  Config,
  apply2 as apply,
  inject,
  name
};
//# sourceMappingURL=session.js.map
