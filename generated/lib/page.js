// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DoctorCommands,
  allowGrant,
  distroRoute,
  dropChange,
  keepChange,
  peekChanges,
  placeOf,
  revokeGrant,
  sandboxStatus,
  stopListed
} from "./chunk-harness-posix-doctor-commands.js";
import "./chunk-harness-win-bash-access.js";
import {
  editRow,
  runningRowConfig,
  shellPageLimits
} from "./chunk-harness-compat-row-config.js";
import {
  Workspace
} from "./chunk-harness-workspace-workspace.js";
import {
  Reports,
  WorkspaceActivity,
  projectTooling,
  setProjectTrust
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
import "./chunk-harness-compat-group-rows.js";
import "./chunk-harness-reporting-errors.js";
import "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  PAGE_API,
  PosixEnvError,
  ROW_ID13 as ROW_ID2,
  ROW_ID2 as ROW_ID,
  SETTINGS,
  isInside,
  isStored,
  messageOf,
  say,
  sayError,
  storedAgent,
  storedFolder,
  webService
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/posix-page.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({});
var ROW = { id: ROW_ID2, keys: {} };

// runtime-src/harness/page/api.ts
async function respond(name2, handler, request) {
  try {
    const args = await request.json().then((given) => handler.parse(given)).catch((error) => {
      throw new PosixEnvError("PAGE_BAD_CALL", { name: name2, detail: messageOf(error) });
    });
    return { value: await handler.run(args, request.signal) };
  } catch (error) {
    return { error: sayError(error), code: error instanceof PosixEnvError ? error.code : void 0 };
  }
}
function servePageCalls(ctx, handlers) {
  function serve(name2) {
    webService(ctx, "connection").fetch.register({
      path: PAGE_API + name2,
      methods: ["POST"],
      requestBody: "buffered",
      fetch: async (request) => Response.json(await forUser(ctx, () => respond(name2, handlers[name2], request)))
    });
  }
  for (const name2 of Object.keys(handlers)) serve(name2);
}

// runtime-src/harness/posix/page-calls.ts
import { stripVTControlCharacters } from "node:util";
import z2 from "@deepseek-ai/schemastery";

// runtime-src/harness/page/session-lookup.ts
async function viewedAgent(ctx, sessionId) {
  const running = ctx.get("agents")?.get(sessionId);
  const folder = running ? running.session.header.cwd : await storedFolder(ctx, sessionId);
  if (folder === void 0) throw new PosixEnvError("PAGE_NO_SESSION", { id: sessionId });
  return Sessions.of(ctx).viewed = running ?? storedAgent(sessionId, folder);
}
async function runningAgent(ctx, sessionId) {
  const viewed = await viewedAgent(ctx, sessionId);
  if (!isStored(viewed)) return viewed;
  const resumed = await webService(ctx, "sessionController").resolveAgent(sessionId);
  if ("error" in resumed) throw resumed.error;
  return resumed.agent;
}

// runtime-src/harness/page/settings.ts
function readSettings(ctx) {
  const rows = SETTINGS.flatMap(({ row, keys }) => {
    const config = runningRowConfig(ctx, row);
    if (config === void 0) return [];
    const set = Object.fromEntries(keys.map(({ key }) => [key, config[key] ?? void 0]));
    const defaults = Object.fromEntries(keys.map(({ key, fallback }) => [key, fallback]));
    return [[row, { set, fallback: { ...defaults, ...row === ROW_ID && shellPageLimits(ctx) } }]];
  });
  return Object.fromEntries(rows);
}
async function saveSettings(ctx, changes) {
  const inForm = SETTINGS.flatMap(({ keys }) => keys);
  for (const { row, key } of changes) {
    const editable = inForm.some((setting) => setting.row === row && setting.key === key) && runningRowConfig(ctx, row);
    if (!editable) throw new PosixEnvError("SETTING_NOT_EDITABLE", { row, key });
  }
  for (const [row, ofRow] of Map.groupBy(changes, (change) => change.row)) {
    await editRow(ctx, row, (config) => {
      const next = { ...config, ...Object.fromEntries(ofRow.map(({ key, value }) => [key, value])) };
      return Object.fromEntries(Object.entries(next).filter(([, value]) => value !== void 0));
    });
  }
}

// runtime-src/harness/workspace/shown-path.ts
import { posix } from "node:path";
var PRIVATE_FOLDERS = ["/tmp", "/var/tmp"];
async function shownPath(ctx, agent, hostPath) {
  const { providers } = Sessions.of(ctx);
  const workspace = providers && Workspace.of(providers, agent);
  const path = workspace && providers.wslGuests.mountedPath(workspace.route.distro, hostPath);
  if (!workspace || path === void 0) return hostPath;
  if (isInside(workspace.route.folder, path) || !await workspace.isRunning()) return path;
  for (const folder of PRIVATE_FOLDERS) {
    const { resolved } = await workspace.call(() => workspace.fs.locator.find(folder, void 0));
    if (resolved && isInside(resolved.realPath, path)) return posix.join(folder, posix.relative(resolved.realPath, path));
  }
  return path;
}

// runtime-src/harness/posix/page-calls.ts
var text = z2.string().required();
var flag = z2.boolean().required();
var GRANT = { path: text, variable: z2.boolean(), everywhere: flag };
function pageHandlers(ctx) {
  const [reports, doctor] = [new Reports(ctx), new DoctorCommands(ctx)];
  function ofSession(fields, run, find = viewedAgent) {
    return {
      parse: z2.object({ sessionId: text, ...fields }),
      run: async (args, signal) => run(await find(ctx, args.sessionId), args, signal)
    };
  }
  function ofWorkspace(fields, run) {
    return ofSession(fields, (agent, ...rest) => run(distroRoute(ctx, agent), ...rest));
  }
  function commandFor(command, agent) {
    const distro = sessionRoute(ctx, agent)?.distro;
    return distro ? [command, "--distro", distro] : [command];
  }
  async function diagnose(agent, _args, signal) {
    const verdict = await doctor.verdict(agent, commandFor("doctor", agent), signal);
    return { failed: verdict.result !== "ok", text: verdict.text };
  }
  return {
    place: ofSession({}, (agent) => placeOf(ctx, agent)),
    report: ofSession({}, (agent) => reports.current(agent) ?? null),
    answerReport: ofSession({ id: text, accepted: flag }, (agent, { id, accepted }) => reports.answer(agent, id, accepted)),
    sandbox: ofSession({}, (agent) => sandboxStatus(ctx, agent)),
    log: ofWorkspace({ id: text }, async (route, { id }) => stripVTControlCharacters(await new WorkspaceActivity(ctx, route).log(id))),
    stop: ofWorkspace({ id: z2.string() }, (route, { id }) => stopListed(ctx, route, [id])),
    allow: ofWorkspace(GRANT, (route, { path, variable, everywhere }) => allowGrant(ctx, route, { path, variable, everywhere })),
    revoke: ofWorkspace(GRANT, (route, { path, variable, everywhere }) => revokeGrant(ctx, route, { path, variable, everywhere })),
    layer: ofWorkspace({}, async (route) => await peekChanges(ctx, route) ?? null),
    keep: ofWorkspace(
      { path: text, force: flag },
      (route, { path, force }) => keepChange(ctx, route, path, force).then(() => say("statusKept", { path }))
    ),
    drop: ofWorkspace({ path: text }, (route, { path }) => dropChange(ctx, route, path).then(() => say("statusDropped", { path }))),
    tooling: ofWorkspace({}, (route) => projectTooling(ctx, route)),
    trust: ofWorkspace({ trusted: flag, digest: text }, (route, { trusted, digest }) => setProjectTrust(ctx, route, trusted, digest)),
    doctor: ofSession({}, diagnose, runningAgent),
    setUp: ofSession({}, (agent) => doctor.runInReport(agent, commandFor("setup", agent)), runningAgent),
    linuxPath: ofSession({ path: text }, (agent, { path }) => shownPath(ctx, agent, path)),
    settings: { parse: z2.object({}), run: () => readSettings(ctx) },
    saveSettings: {
      parse: z2.object({ changes: z2.array(z2.object({ row: text, key: text, value: z2.any() })).required() }),
      run: ({ changes }) => saveSettings(ctx, changes)
    }
  };
}

// runtime-src/harness/rows/page.ts
var name = ROW.id;
function apply(row, config) {
  const ctx = contained(row);
  warnUnknownKeys(ctx, ROW, config);
  ctx.inject(["connection"], (web) => {
    followBrowserLanguage(web);
    servePageCalls(web, pageHandlers(web));
  });
}
export {
  Config,
  apply,
  name
};
//# sourceMappingURL=page.js.map
