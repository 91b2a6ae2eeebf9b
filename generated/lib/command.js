// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  COMMAND,
  DoctorCommands,
  SUBCOMMANDS
} from "./chunk-harness-posix-doctor-commands.js";
import "./chunk-harness-win-bash-access.js";
import {
  Reports,
  isBlank
} from "./chunk-harness-tooling-trust-question.js";
import {
  followBrowserLanguage,
  forUser
} from "./chunk-harness-compat-locale.js";
import {
  contained
} from "./chunk-harness-compat-containment.js";
import {
  sessionRoute
} from "./chunk-harness-routing-routes.js";
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  groupGuests
} from "./chunk-harness-compat-group-rows.js";
import {
  SEARCH_TOOLS
} from "./chunk-harness-search-results.js";
import {
  toHarnessError
} from "./chunk-harness-reporting-errors.js";
import "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  COMMANDS,
  HOST_TOOLS,
  LIMITS,
  NODE_PACKAGE,
  PACKAGED_PROGRAMS,
  PosixEnvError,
  ROW_ID12 as ROW_ID,
  currentLanguage,
  guestIfNode,
  inTurn,
  recordStartedHarness,
  redacting,
  runningHarness,
  say,
  sayError,
  waitFor
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/rows/command.ts
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";

// generated/schemas/posix-command.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// runtime-src/harness/posix/approved-installs.ts
var ASKER = "posix-setup";
var ApprovedInstalls = class {
  ctx;
  requests = /* @__PURE__ */ new Map();
  constructor(ctx) {
    this.ctx = ctx;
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
    const shown = { distro, packages: packages.join(", "), commands: commands.map(({ argv }) => argv.join(" ")).join("; ") };
    const outcome = await this.ctx.get("approval")?.request({
      agent,
      toolName: ASKER,
      reason: forUser(this.ctx, () => say("setupApproval", shown)),
      signal: AbortSignal.any([signal, AbortSignal.timeout(LIMITS.approvalMs)])
    });
    return outcome === "allowed-once";
  }
  async install(agent, options, installation) {
    const { install } = await import("./chunk-glue-doctor-setup-packages.js");
    const progress = new Reports(this.ctx).progress(agent);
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
  constructor(ctx) {
    this.installs = new ApprovedInstalls(ctx);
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
function offerMissingPackages(ctx) {
  const missing = new MissingPackages(ctx);
  const failures = /* @__PURE__ */ new WeakMap();
  async function prepare({ name: name2, agent, parent, signal }) {
    const route = sessionRoute(ctx, agent);
    const tool = route && ctx.get("tools")?.get(name2, agent);
    const actsInDistro = tool ? Sessions.of(ctx).distroTools.has(tool) : parent !== void 0 && HOST_TOOLS.includes(name2);
    const guests = actsInDistro ? groupGuests(ctx) : void 0;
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
  const harness = runningHarness(ctx);
  if (harness !== void 0) recordStartedHarness(dshHomePath(), harness).catch(() => {
  });
  offerMissingPackages(ctx);
  const [reports, doctor] = [new Reports(ctx), new DoctorCommands(ctx)];
  ctx.on("session/event", (session, { type }) => {
    const agent = type === "turn/start" ? ctx.get("agents")?.get(session.id) : void 0;
    if (agent) reports.withdraw(agent);
  });
  async function handle({ agent, rawInput, signal }) {
    const all = splitWords(rawInput);
    const [first = "", ...words] = all;
    if (!Object.hasOwn(SUBCOMMANDS, first)) return doctor.run(agent, all, signal);
    const input = rawInput.trim().replace(/^\S+\s*/, "");
    const result = await runSubcommand(SUBCOMMANDS[first], { ctx, agent, input, words, language: currentLanguage(), signal });
    if (isBlank(agent)) reports.showResult(agent, result.text);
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
