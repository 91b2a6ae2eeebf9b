// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  placeHookRows,
  refuseMovedServers
} from "./chunk-harness-tooling-mcp-session.js";
import {
  ACTIVE,
  calledTool
} from "./chunk-harness-compat-cordis-hooks.js";
import {
  contained,
  routeDespiteFaults,
  shielded,
  startPart
} from "./chunk-harness-compat-containment.js";
import {
  routeOf,
  sessionRoute,
  shareRoots
} from "./chunk-harness-routing-routes.js";
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  isHeadless
} from "./chunk-harness-compat-group-rows.js";
import {
  toHarnessError
} from "./chunk-harness-reporting-errors.js";
import {
  currentFolder
} from "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  HARNESS_VERSIONS,
  HOST_TOOLS,
  PATCHES,
  PosixEnvError,
  ROW_ID,
  announce,
  contextOf,
  notice,
  oldHarnessRefusal,
  original,
  parseHostPath,
  patchMethods,
  profileName,
  spellCommandsForTerminal
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/wsl-guard.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// runtime-src/harness/session/fitness.ts
function refuseUnfitHarness(ctx) {
  const tooOld = oldHarnessRefusal(ctx);
  let probe;
  async function check(agent) {
    if (agent === void 0 || routeDespiteFaults(ctx, agent) === void 0) return;
    if (tooOld) throw tooOld;
    const { Probe } = await import("./chunk-glue-harness-compat-probe.js");
    probe ??= new Probe(ctx, ({ vital }) => vital);
    const missing = (await probe.missing(agent)).map(({ name: name2 }) => name2);
    if (missing.length === 0) return;
    const known = HARNESS_VERSIONS.map(({ version }) => version).join(", ");
    throw new PosixEnvError("HARNESS_MEMBER_MISSING", { version: probe.version ?? "?", members: missing.join(", "), known });
  }
  ctx.on("agent/pre-step", ({ agent }, next) => check(agent).then(() => next()), { prepend: true });
  ctx.inject(["systemPrompt"], (prompts) => {
    patchMethods(prompts, "promptFailure", prompts.systemPrompt, {
      assemble: (assemble) => async function(context) {
        try {
          return await assemble.call(this, context);
        } catch (error) {
          await check(context?.agent);
          throw error;
        }
      }
    });
  });
}

// runtime-src/harness/session/foreign-tools.ts
import { AsyncLocalStorage } from "node:async_hooks";

// runtime-src/harness/compat/service-watch.ts
import { Service } from "@deepseek-ai/cordis";
function methodsOf(service) {
  const holders = [];
  const ends = [Service.prototype, Object.prototype, null];
  for (let holder = Object.getPrototypeOf(service); !ends.includes(holder); holder = Object.getPrototypeOf(holder)) holders.push(holder);
  const members = (holders.length > 0 ? holders : [service]).flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)));
  const names = members.flatMap(([name2, { value }]) => typeof value === "function" && name2 !== "constructor" ? name2 : []);
  return [...new Set(names)].filter((name2) => typeof Reflect.get(service, name2) === "function");
}
function isInGroup(service) {
  return contextOf(service)?.get("wslGuests", false) !== void 0;
}
function watchServices(ctx, patch, around) {
  const names = PATCHES[patch].targets;
  const watched = /* @__PURE__ */ new Map();
  function watch(service, instance) {
    const wrappers = methodsOf(instance).map((method) => {
      const wrap = (stock) => {
        const call = { service, method, isAsync: stock.constructor.name === "AsyncFunction" };
        return function(...args) {
          return around(call, () => stock.apply(this, args));
        };
      };
      return [method, wrap];
    });
    return patchMethods(ctx, patch, instance, Object.fromEntries(wrappers));
  }
  const review = () => {
    const { store } = ctx.reflect;
    const provided = Object.getOwnPropertySymbols(store).map((key) => store[key]);
    const running = new Map(
      provided.filter(({ name: name2, value }) => names.includes(name2) && value).map(({ name: name2, value }) => [original(value), name2])
    );
    for (const [instance, undo] of watched) if (!running.has(instance) && watched.delete(instance)) undo();
    for (const [instance, name2] of running) if (!watched.has(instance) && !isInGroup(instance)) watched.set(instance, watch(name2, instance));
  };
  review();
  ctx.on("internal/service", (name2) => void (names.includes(name2) && ctx.fiber.state <= ACTIVE && review()), { global: true });
}

// runtime-src/harness/session/foreign-tools.ts
var HARMLESS_METHODS = ["processPath", "processPathFromHostPath", "fileUrl", "contains"];
var PROGRAM_TOOL = "run_code";
var ForeignTools = class {
  ctx;
  calls = new AsyncLocalStorage();
  constructor(ctx) {
    this.ctx = ctx;
    watchServices(ctx, "hostProviders", (use, proceed) => this.judge(use, proceed));
    watchServices(ctx, "hostIntermediaries", (_, proceed) => this.calls.getStore() ? this.calls.run(void 0, proceed) : proceed());
    ctx.on("tools/execute", (execution, next) => this.watch(execution, next));
    ctx.on("session/event", (session, { type }) => {
      const call = type === "turn/start" ? this.calls.getStore() : void 0;
      if (call?.agent.session === session) call.phase = "over";
    });
  }
  foreignCall(execution) {
    const { name: tool, agent } = execution;
    const route = tool === PROGRAM_TOOL || HOST_TOOLS.includes(tool) ? void 0 : sessionRoute(this.ctx, agent);
    if (route === void 0 || Sessions.of(this.ctx).distroTools.has(calledTool(this.ctx, execution))) return void 0;
    return { agent, tool, distro: route.distro, phase: "running" };
  }
  watch(execution, run) {
    const call = this.foreignCall(execution);
    return this.calls.run(call, run).finally(() => call?.phase === "running" && (call.phase = "returned"));
  }
  /** An agent that the call woke works for itself, and so does a shared worker that it happened to start. */
  isOwnWork({ agent, phase }) {
    const initiator = this.ctx.get("agents")?.currentInitiator?.();
    return phase === "running" ? (initiator ?? agent) === agent : phase === "returned" && initiator === agent;
  }
  judge({ service, method, isAsync }, proceed) {
    const call = this.calls.getStore();
    if (call === void 0 || HARMLESS_METHODS.includes(method) || !this.isOwnWork(call)) return proceed();
    const { tool, distro } = call;
    announce(this.ctx, notice("toolWithheld", { tool }));
    const refusal = toHarnessError(new PosixEnvError("WSL_TOOL_UNAVAILABLE", { tool, distro }));
    if (isAsync || service === "fs") return Promise.reject(refusal);
    throw refusal;
  }
};

// runtime-src/harness/session/refusals.ts
function refuseHostTools(ctx) {
  function refusal(execution) {
    const { name: tool, agent } = execution;
    if (!HOST_TOOLS.includes(tool)) return void 0;
    const sessions = Sessions.of(ctx);
    const route = routeDespiteFaults(ctx, agent);
    if (route === void 0 || sessions.distroTools.has(calledTool(ctx, execution))) return void 0;
    return toHarnessError(
      sessions.stateOf(agent).lendingFault ?? new PosixEnvError("WSL_TOOL_UNAVAILABLE", { tool, distro: route.distro })
    );
  }
  ctx.on("tools/execute", (execution, next) => {
    const error = refusal(execution);
    return error ? Promise.reject(error) : next();
  });
  ctx.tools.guard((execution) => shielded(ctx, execution.agent, () => refusal(execution)?.message));
  void new ForeignTools(ctx);
}

// runtime-src/harness/workspace/host-git.ts
import { realpathSync } from "node:fs";
var GIT = /(?:^|[\\/])git(?:\.exe)?$/i;
function refuseHostGit(ctx) {
  function isDriveFolderOf(agent, cwd) {
    const folder = currentFolder(ctx, agent);
    return cwd === folder || parseHostPath(folder, shareRoots(ctx)).kind === "drive" && cwd === realpathSync.native(folder);
  }
  function refusal({ argv, cwd }) {
    const agent = GIT.test(argv[0] ?? "") ? ctx.get("agents")?.currentInitiator?.() : void 0;
    const route = sessionRoute(ctx, agent);
    if (route === void 0 || !(routeOf(ctx, cwd) || isDriveFolderOf(agent, cwd))) return void 0;
    return toHarnessError(new PosixEnvError("WORKSPACE_HOST_GIT", { path: cwd, distro: route.distro }));
  }
  ctx.inject(["subprocess"], (host) => {
    patchMethods(host, "hostGit", host.subprocess, {
      spawn: (spawn) => function(spec) {
        const error = refusal(spec);
        if (error) throw error;
        return spawn.call(this, spec);
      }
    });
  });
}

// runtime-src/harness/rows/guard.ts
var name = ROW.id;
var inject = [];
function spellRemedies(ctx) {
  const profile = isHeadless(ctx) ? profileName(ctx) : void 0;
  if (profile !== void 0) spellCommandsForTerminal(profile);
}
function apply(row, config) {
  const ctx = contained(row);
  warnUnknownKeys(ctx, ROW, config);
  for (const part of [refuseUnfitHarness, spellRemedies, refuseHostGit, placeHookRows]) startPart(ctx, part);
  ctx.inject(["tools"], (withTools) => {
    for (const part of [refuseHostTools, refuseMovedServers]) startPart(withTools, part);
  });
}
export {
  Config,
  apply,
  inject,
  name
};
//# sourceMappingURL=guard.js.map
