// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  ACTIVE,
  calledTool,
  registeredTool
} from "./chunk-harness-compat-cordis-hooks.js";
import {
  routeOf,
  sessionKeys,
  sessionRoute
} from "./chunk-harness-routing-routes.js";
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  toHarnessError
} from "./chunk-harness-reporting-errors.js";
import {
  standingPolicy
} from "./chunk-harness-compat-features.js";
import {
  LIMITS,
  PosixEnvError,
  currentCall,
  describeError,
  inCall,
  messageOf,
  openRelay,
  original,
  overlay,
  parseHostPath,
  patchServices,
  sameDistro,
  settlesWithin,
  warn,
  wrapArgv
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/tooling/hooks/rows.ts
import { resolve } from "node:path";

// runtime-src/harness/compat/stock-plugins.ts
import * as scopes from "@deepseek-ai/dsh-scope";
function appliedConfig(fiber) {
  return "effectiveConfig" in fiber ? fiber.effectiveConfig : fiber.config;
}
function pluginOf(fiber) {
  const apply = fiber.runtime.callback;
  return { name: fiber.name, apply, config: appliedConfig(fiber) ?? {}, inject: Object.keys(fiber.inject), home: fiber.ctx };
}
function servingFibers(ctx, agent, names) {
  const chain = [...scopes.scopeChainOf(agent), void 0];
  const distance = (fiber) => chain.indexOf(scopes.scopeOf(fiber.ctx));
  const hasStarted = (fiber) => fiber.state === ACTIVE || appliedConfig(fiber) !== void 0;
  return [...ctx.registry.values()].flatMap(({ name = "", fibers }) => names.includes(name) ? [...fibers] : []).filter((fiber) => distance(fiber) >= 0 && hasStarted(fiber)).toSorted((a, b) => distance(a) - distance(b));
}
function stockPlugins(ctx, agent, names) {
  return servingFibers(ctx, agent, names).map(pluginOf);
}

// runtime-src/harness/compat/tooling.ts
function rowOf(fiber) {
  return { ...pluginOf(fiber), id: fiber.entry?.options.id };
}
function runningRows(ctx, agent, names) {
  return servingFibers(ctx, agent, names).map(rowOf);
}
function serviceOfPlugin(ctx, agent, plugin, name) {
  return servingFibers(ctx, agent, [plugin])[0].ctx.get(name);
}
function evaluated(entry, value) {
  if (typeof value !== "object" || value === null) return value;
  if ("__jsExpr" in value) return entry.evaluate(Reflect.get(value, "__jsExpr"));
  if (Array.isArray(value)) return value.map((item) => evaluated(entry, item));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, evaluated(entry, item)]));
}
function disabledRows(ctx) {
  return [...ctx.get("loader")?.entries() ?? []].filter((entry) => entry.disabled).map((entry) => ({
    id: entry.options.id,
    config: entry.options.config ?? {},
    load: async () => {
      const { name, inject, apply, Config } = await entry.parent.tree.import(entry.options.name);
      return { name: name ?? "", inject, apply, config: Config?.(evaluated(entry, entry.options.config)) ?? {} };
    }
  }));
}
function fixesToolsBeforeAssembly(ctx) {
  return ctx.tools.presentAs === void 0;
}
function privateInstance(ctx, name, running) {
  const Class = Object.getPrototypeOf(running).constructor;
  return new Class(ctx.isolate(name));
}
function overContext(service, ctx) {
  return Object.create(original(service), { ctx: { value: ctx }, [/* @__PURE__ */ Symbol.for("cordis.tracker")]: { value: void 0 } });
}

// runtime-src/harness/tooling/moved-rows.ts
var HOOK_BRIDGES = ["hooks-claude-code", "hooks-codex"];
var MCP_CLIENT = "mcp-client";
var LSP_CLIENT = "lsp-stdio";
var MOVABLE = [...HOOK_BRIDGES, MCP_CLIENT, LSP_CLIENT];
function namesOf({ id, config }) {
  return [id, config.serverName];
}
function isMoved(ctx, row) {
  return sessionKeys(ctx).inDistro.some((name) => namesOf(row).includes(name));
}
async function distroOnlyRows({ providers, agent }) {
  const { inDistro } = sessionKeys(providers);
  if (inDistro.length === 0) return [];
  const refuse = (name, detail) => {
    warn(providers, new PosixEnvError("ROW_NOT_MOVABLE", { name, detail }));
    return [];
  };
  const disabled = disabledRows(providers).filter((row) => isMoved(providers, row));
  const known = [...disabled, ...runningRows(providers, agent, MOVABLE)].flatMap(namesOf);
  for (const name of inDistro) if (!known.includes(name)) refuse(name, "there is no such row or server");
  const loading = disabled.map(
    ({ id, load }) => load().then(
      (plugin) => MOVABLE.includes(plugin.name) ? [plugin] : refuse(id, "it is a row of another kind"),
      (error) => refuse(id, messageOf(error))
    )
  );
  return (await Promise.all(loading)).flat();
}

// runtime-src/harness/tooling/placement.ts
import { win32 } from "node:path";
var WINDOWS_PROGRAM = /\.(?:exe|cmd|bat)$/i;
function forSession({ agent, route }, work) {
  return inCall({ agent, route, tool: "", args: {} }, work);
}
function openDistro(session) {
  const { wslGuests } = session.providers;
  return forSession(session, () => wslGuests.open({ call: currentCall(), fallback: wslGuests.config, paths: [] }));
}
function policyFor({ providers, agent }, origin) {
  const policy = standingPolicy(providers, agent);
  const { sandbox } = providers.wslGuests.config;
  if (origin === "user") return sandbox ? policy : { ...policy, mode: "danger-full-access" };
  if (!sandbox) throw new PosixEnvError("PROJECT_NEEDS_SANDBOX", {});
  return policy.mode === "danger-full-access" ? { ...policy, mode: "workspace-write" } : policy;
}
function placeOf({ route }, policy) {
  return JSON.stringify([route, { ...policy, sessionId: void 0 }]);
}
function spawnUnder(session, policy, spec) {
  return forSession(session, () => session.providers.subprocess.spawn({ ...spec, argv: wrapArgv(spec.argv, policy) }));
}
function linuxWord(opened, text) {
  const { kind } = parseHostPath(text, opened.shareRoots);
  return kind === "share" || kind === "drive" ? opened.linuxPath(text) : text;
}
function linuxVariables(opened, variables) {
  return Object.fromEntries(Object.entries(variables).map(([name, value]) => [name, linuxWord(opened, value)]));
}
function linuxArgv(opened, argv) {
  const throughCmd = /^cmd(?:\.exe)?$/i.test(win32.basename(argv[0])) && argv[1]?.toLowerCase() === "/c" && argv.length > 2;
  const [program = "", ...args] = throughCmd ? argv.slice(2) : argv;
  const forWindows = WINDOWS_PROGRAM.test(program) || parseHostPath(program, opened.shareRoots).kind === "drive";
  const command = forWindows ? win32.basename(program).replace(WINDOWS_PROGRAM, "") : linuxWord(opened, program);
  return [command, ...args.map((word) => linuxWord(opened, word))];
}

// runtime-src/harness/tooling/hooks/shell.ts
function inLinuxSpelling(opened, request, config) {
  const { stdin = "", env = {} } = request;
  const payload = JSON.parse(stdin);
  payload.cwd = opened.cwd;
  payload.transcript_path &&= linuxWord(opened, payload.transcript_path);
  const roots = [config.pluginRoot, config.projectDir].filter((root) => typeof root === "string").toSorted((a, b) => b.length - a.length);
  return {
    ...request,
    command: roots.reduce((command, root) => command.replaceAll(root, () => linuxWord(opened, root)), request.command),
    env: { ...linuxVariables(opened, env), ...env.CLAUDE_PROJECT_DIR === request.workdir && { CLAUDE_PROJECT_DIR: opened.cwd } },
    stdin: JSON.stringify(payload) + (stdin.endsWith("\n") ? "\n" : "")
  };
}
async function startHook({ session, origin }, request, config) {
  const shell = session.providers.shell;
  const spelt = inLinuxSpelling(await openDistro(session), request, config);
  return forSession(session, () => shell.execute(shell.resolve({ ...spelt, sandboxPolicy: policyFor(session, origin) })));
}
function hookShell(stock, config, place, complain) {
  const host = stock;
  const reported = (error) => {
    complain(error);
    throw error;
  };
  const inDistro = async (request) => {
    const where = place(JSON.parse(request.stdin ?? "{}"));
    const execution = where && await startHook(where, request, config);
    execution?.result().catch((error) => request.signal?.aborted || complain(error));
    return execution;
  };
  return overlay(host, {
    // Which side resolves the request is known only once the distro has answered.
    resolve: (request) => request,
    execute: async (request) => await inDistro(request).catch(reported) ?? host.execute(host.resolve(request))
  });
}

// runtime-src/harness/tooling/hooks/rows.ts
function hookFileRoute(ctx, { config }) {
  return routeOf(ctx, resolve(config.configPath));
}
function agentFinder(ctx) {
  const disposed = /* @__PURE__ */ new Map();
  const live = (id) => ctx.get("agents")?.get(id);
  ctx.on("agent/disposed", ({ agent }) => {
    for (const [id, earlier] of disposed) if (earlier.deref() === void 0) disposed.delete(id);
    disposed.set(agent.id, new WeakRef(agent));
  });
  return ({ session_id: id = "", hook_event_name: event }) => {
    const agent = live(id) ?? disposed.get(id)?.deref();
    return event === "SubagentStop" && live(agent?.session.header.parentSession) || agent;
  };
}
function placeHookRows(ctx) {
  const agentOf = agentFinder(ctx);
  function shell(stock, plugin) {
    const row = rowOf(plugin);
    const home = hookFileRoute(ctx, row);
    if (home === void 0 && !isMoved(ctx, row)) return stock;
    const path = row.config.configPath;
    const place = (payload) => {
      const agent = agentOf(payload);
      const route = sessionRoute(ctx, agent);
      if (home && !(route && sameDistro(route.distro, home.distro))) {
        throw new PosixEnvError("HOOK_OUTSIDE_ITS_DISTRO", { path, distro: home.distro });
      }
      if (agent === void 0 || route === void 0) return void 0;
      const group = Sessions.of(ctx).providers;
      if (group === void 0) throw new PosixEnvError("HOOK_DISTRO_UNAVAILABLE", { path, distro: route.distro });
      return { session: { providers: group, agent, route }, origin: home ? "project" : "user" };
    };
    return hookShell(stock, row.config, place, (error) => warn(ctx, error));
  }
  patchServices(ctx, "hooks", { shell });
}

// runtime-src/harness/tooling/pool.ts
import * as scopes2 from "@deepseek-ai/dsh-scope";
function launch(session, start) {
  const { ctx, dispose } = scopes2.createScope(session.providers, {});
  const sessions = [session];
  return { server: start(ctx, () => sessions[0]), sessions, stop: dispose };
}
var Pool = class _Pool {
  running = /* @__PURE__ */ new Map();
  static of(ctx) {
    return Sessions.of(ctx).serverPool ??= new _Pool();
  }
  /** Joins the server of `key`, or starts one. A server that is not `usable` stays with the sessions that already hold it. */
  hold(session, key, start, usable = () => true) {
    const found = this.running.get(key);
    const pooled = found && usable(found.server) ? found : launch(session, start);
    if (pooled === found) pooled.sessions.push(session);
    this.running.set(key, pooled);
    let held = true;
    const release = () => {
      if (!held) return;
      held = false;
      pooled.sessions.splice(pooled.sessions.indexOf(session), 1);
      if (pooled.sessions.length > 0) return;
      if (this.running.get(key) === pooled) this.running.delete(key);
      void pooled.stop();
    };
    return { key, server: pooled.server, release };
  }
};

// runtime-src/harness/tooling/mcp/server.ts
import { finished } from "node:stream";

// runtime-src/harness/tooling/mcp/variables.ts
var VARIABLE = /\$\{(\w+)(?::-([^}]*))?\}/g;
async function loginVariables(session) {
  const stdio = { stdin: "ignore", stdout: { maxBytes: LIMITS.projectFileBytes }, stderr: { maxBytes: 1 } };
  const cwd = (await openDistro(session)).linuxPath(session.route.folder);
  const signal = AbortSignal.timeout(LIMITS.toolingStartMs);
  const spec = { argv: ["/usr/bin/env", "-0"], cwd, env: { CLAUDE_PROJECT_DIR: cwd }, stdio, graceMs: 0, signal };
  const { done, collected } = spawnUnder(session, policyFor(session, "project"), spec);
  await done;
  const lines = collected.stdout.readFrom(0).text.split("\0");
  return new Map(lines.map((line) => line.split(/=(.*)/s, 2)));
}
async function fillVariables(session, { command, args, env, cwd }) {
  const known = JSON.stringify([command, args, env, cwd]).includes("${") ? await loginVariables(session) : void 0;
  const fill = (text) => text.replace(VARIABLE, (_, variable, fallback) => {
    const given = known.get(variable);
    const filled = given || (fallback ?? given);
    if (filled === void 0) throw new PosixEnvError("MCP_VARIABLE_MISSING", { variable });
    return filled;
  });
  const variables = Object.entries(env).map(([name, value]) => [name, fill(value)]);
  return { command: fill(command), args: args.map(fill), env: Object.fromEntries(variables), cwd: fill(cwd) };
}

// runtime-src/harness/tooling/mcp/server.ts
var McpServer = class {
  tools = /* @__PURE__ */ new Map();
  /** The client's calls of `ctx.inject`, which register the server's instructions and resources. Each session repeats them. */
  injections = [];
  /** Called after each change of `tools` or `problem`. */
  watchers = /* @__PURE__ */ new Set();
  /** Settles when the first attempt to connect has. It never rejects. */
  ready;
  /** Why it does not run, until it has listed its tools again. */
  problem;
  ctx;
  holder;
  policy;
  entry;
  names;
  state = "starting";
  /** Why its program last ended. The client only knows that the connection closed. */
  lastExit;
  announcing;
  constructor(ctx, holder, policy, entry) {
    this.ctx = ctx;
    this.holder = holder;
    this.policy = policy;
    this.entry = entry;
    this.names = { server: entry.config.serverName, distro: holder().route.distro };
    this.ready = this.start();
    const ms = LIMITS.toolingStartMs;
    const timer = setTimeout(() => this.setProblem(new PosixEnvError("MCP_SERVER_SLOW", { ...this.names, ms })), ms).unref();
    void this.ready.then(() => clearTimeout(timer));
  }
  async start() {
    try {
      await this.connect();
      this.state = "started";
      this.setProblem(void 0);
    } catch (error) {
      this.state = "failed";
      const detail = this.lastExit ?? `${messageOf(error.cause ?? error)}.`;
      this.setProblem(new PosixEnvError("MCP_SERVER_NOT_STARTED", { ...this.names, detail }));
    }
    await this.announcing;
  }
  /** Rejects if the first attempt fails. The client goes on trying all the same. */
  async connect() {
    const { ctx, entry } = this;
    const relay = await openRelay((socket) => void this.serve(socket));
    if (this.holder() === void 0) return relay.close();
    ctx.effect(() => relay.close);
    const tools = overlay(ctx.tools, { register: (tool) => this.register(tool) });
    const inject = (...injection) => void this.injections.push(injection);
    await entry.apply(ctx.extend({ tools, inject }), { ...entry.config, ...relay.launch, failOnStartupError: true, toolLoading: "eager" });
  }
  setProblem(problem) {
    this.problem = problem;
    this.announce();
  }
  /** Calls the watchers once for many changes, since the client replaces all its tools at once. */
  announce() {
    this.announcing ??= Promise.resolve().then(() => {
      this.announcing = void 0;
      for (const watcher of this.watchers) watcher();
    });
  }
  register(tool) {
    this.tools.set(tool.name, tool);
    if (this.state === "failed") this.state = "started";
    this.setProblem(void 0);
    return () => {
      if (this.tools.get(tool.name) === tool) this.tools.delete(tool.name);
      this.announce();
    };
  }
  async spawn(session) {
    const { origin, config } = this.entry;
    const { command, args, env, cwd } = origin === "project" ? await fillVariables(session, config) : config;
    const opened = await openDistro(session);
    return spawnUnder(session, this.policy, {
      argv: linuxArgv(opened, [command, ...args]),
      cwd: opened.linuxPath(cwd || ".", session.route.folder),
      env: linuxVariables(opened, env),
      stdio: { stdin: "pipe", stdout: "pipe", stderr: { maxBytes: LIMITS.serverComplaintBytes } },
      graceMs: LIMITS.killGraceMs
    });
  }
  /** Runs the server's program for as long as the client's connection lasts. */
  async serve(socket) {
    const session = this.holder();
    if (session === void 0) return void socket.destroy();
    const hungUp = new Promise((resolve2) => socket.once("close", resolve2));
    try {
      const { stdin, stdout, collected, done, terminate } = await this.spawn(session);
      socket.pipe(stdin.on("error", () => {
      }));
      stdout.pipe(socket, { end: false });
      void hungUp.then(async () => {
        stdout.resume();
        if (!await settlesWithin(done, LIMITS.killGraceMs)) terminate();
      });
      const { exitCode, signal } = await done;
      const said = collected.stderr.readFrom(0).text.trim();
      if (!socket.readableEnded && this.holder() === session) this.noteExit(`${signal ?? `exit code ${exitCode}`}${said && ` (${said})`}.`);
      finished(stdout, () => socket.end());
    } catch (error) {
      this.noteExit(messageOf(error));
      socket.destroy();
    }
  }
  /** An exit during the start is no fault yet: the client first probes a throwaway process, which an older server answers by exiting. */
  noteExit(detail) {
    this.lastExit = detail;
    if (this.state === "started") this.setProblem(new PosixEnvError("MCP_SERVER_ENDED", { ...this.names, detail }));
  }
};

// runtime-src/harness/tooling/mcp/session.ts
function passesFilter(providers, agent, tool) {
  const withdraw = registeredTool(providers, tool.name, void 0) ? void 0 : providers.tools.register(tool);
  const passes = registeredTool(providers, tool.name, agent) !== void 0;
  withdraw?.();
  return passes;
}
var SessionServer = class {
  lending;
  entry;
  report;
  hold;
  tools = [];
  extras = [];
  ended = false;
  constructor(lending, entry, report) {
    this.lending = lending;
    this.entry = entry;
    this.report = report;
  }
  /** Why the server does not run, if it does not. */
  get problem() {
    return this.hold?.server.problem;
  }
  /** Holds the server that suits the session's policy. If that is another than before, returns the wait for it. */
  follow() {
    const { lending, entry } = this;
    if (this.ended) return void 0;
    try {
      const policy = policyFor(lending, entry.origin);
      const key = JSON.stringify([placeOf(lending, policy), entry.origin, entry.config]);
      if (key === this.hold?.key) return void 0;
      this.release();
      const start = (ctx, holder) => new McpServer(ctx, holder, policy, entry);
      const hold = this.hold = Pool.of(lending.providers).hold(lending, key, start, ({ problem }) => problem === void 0);
      hold.server.watchers.add(this.update);
      this.update();
      return hold.server.ready.then(() => this.hold === hold ? this.addExtras(hold.server) : void 0);
    } catch (error) {
      this.release();
      if (!(error instanceof PosixEnvError)) throw error;
      this.report(error);
      return void 0;
    }
  }
  /** Lets go of the server. The next `follow` holds one again. */
  release() {
    for (const undo of [...this.tools.splice(0), ...this.extras.splice(0)]) undo();
    this.hold?.server.watchers.delete(this.update);
    this.hold?.release();
    this.hold = void 0;
  }
  end() {
    this.ended = true;
    this.release();
  }
  /** Gives the session the server's present tools. */
  update = () => {
    const { ctx, providers, agent } = this.lending;
    const { problem, tools } = this.hold.server;
    if (problem) this.report(problem);
    for (const undo of this.tools.splice(0)) undo();
    for (const tool of tools.values()) {
      try {
        const taken = this.entry.origin === "project" && registeredTool(providers, tool.name, agent);
        if (taken) throw new TypeError("another tool has that name");
        if (passesFilter(providers, agent, tool)) this.tools.push(ctx.tools.register(this.lent(tool)));
      } catch (error) {
        this.report(new PosixEnvError("MCP_TOOL_REFUSED", { tool: tool.name, detail: messageOf(error) }));
      }
    }
  };
  /** Registers the server's instructions and resources in the agent's scope, unless a filter keeps any of its tools from the agent. */
  async addExtras({ tools, injections }) {
    if (this.tools.length < tools.size) return;
    const fibers = injections.map(([services, callback]) => this.lending.ctx.inject(services, callback));
    this.extras.push(...fibers.map((fiber) => () => void fiber.dispose()));
    await Promise.allSettled(fibers);
  }
  lent(tool) {
    const lent = {
      ...tool,
      execute: async (args, exec) => {
        await this.follow();
        const current = this.hold?.server.tools.get(tool.name);
        if (current) return current.execute(args, exec);
        throw toHarnessError(new PosixEnvError("MCP_SERVER_DOWN", { tool: tool.name, distro: this.lending.route.distro }));
      }
    };
    Sessions.of(this.lending.ctx).distroTools.add(lent);
    return lent;
  }
};
function refuseMovedServers(ctx) {
  ctx.tools.guard((execution) => {
    const { name: tool, agent } = execution;
    if (agent === void 0 || !tool.startsWith("mcp__")) return void 0;
    const { distroTools } = Sessions.of(ctx);
    const route = sessionRoute(ctx, agent);
    const definition = calledTool(ctx, execution);
    if (route === void 0 || sessionKeys(ctx).inDistro.length === 0 || definition && distroTools.has(definition)) return void 0;
    const moved = [...runningRows(ctx, agent, [MCP_CLIENT]), ...disabledRows(ctx)].filter((row) => isMoved(ctx, row)).some(({ config }) => config.transport === "stdio" && tool.startsWith(`mcp__${String(config.serverName)}__`));
    return moved ? `MCP_SERVER_DOWN: ${describeError("MCP_SERVER_DOWN", { tool, distro: route.distro })}` : void 0;
  });
}

export {
  stockPlugins,
  runningRows,
  serviceOfPlugin,
  fixesToolsBeforeAssembly,
  privateInstance,
  overContext,
  HOOK_BRIDGES,
  MCP_CLIENT,
  LSP_CLIENT,
  isMoved,
  distroOnlyRows,
  forSession,
  openDistro,
  policyFor,
  placeOf,
  spawnUnder,
  linuxVariables,
  linuxArgv,
  hookShell,
  hookFileRoute,
  placeHookRows,
  Pool,
  SessionServer,
  refuseMovedServers
};
//# sourceMappingURL=chunk-harness-tooling-mcp-session.js.map
