// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DoctorCommands,
  PAGE_API,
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
import "./chunk-base-socket-warning.js";
import "./chunk-doctor-report-redact.js";
import {
  editRow,
  runningRowConfig,
  shellPageLimits
} from "./chunk-harness-compat-row-config.js";
import {
  Workspace,
  storedFolder,
  webService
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
import "./chunk-harness-compat-contexts.js";
import {
  contained
} from "./chunk-harness-compat-containment.js";
import "./chunk-wsl-open-distro.js";
import {
  sessionRoute
} from "./chunk-harness-routing-routes.js";
import "./chunk-wsl-distro-list.js";
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import "./chunk-generated-config-wsl-session.js";
import "./chunk-harness-compat-group-rows.js";
import {
  ROW_ID
} from "./chunk-generated-config-wsl-shell.js";
import "./chunk-harness-commands-subprocess-handle.js";
import "./chunk-wsl-output-mirror.js";
import "./chunk-base-utf8.js";
import "./chunk-base-tail.js";
import {
  isInside
} from "./chunk-base-linux-path.js";
import "./chunk-wsl-command.js";
import "./chunk-base-secret-list.js";
import "./chunk-base-deadline.js";
import "./chunk-harness-routing-call.js";
import "./chunk-harness-reporting-errors.js";
import {
  isStored,
  storedAgent
} from "./chunk-harness-routing-stored-agent.js";
import "./chunk-wsl-spellings.js";
import "./chunk-harness-compat-running-harness.js";
import "./chunk-generated-sandbox.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-harness-reporting-log.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-base-notices.js";
import {
  say,
  sayError
} from "./chunk-generated-chinese.js";
import "./chunk-generated-limits.js";
import {
  PosixEnvError,
  messageOf
} from "./chunk-base-errors.js";

// generated/schemas/posix-page.ts
import z from "@deepseek-ai/schemastery";

// generated/config/posix-page.ts
var ROW_ID2 = "posix-page";

// generated/schemas/posix-page.ts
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

// generated/page.ts
var SETTINGS = [
  {
    row: "wsl-shell",
    title: { en: "Commands in distros", zh: "发行版中的命令" },
    keys: [
      {
        row: "wsl-shell",
        key: "loginShell",
        type: "boolean",
        title: { en: "Read startup files", zh: "读取启动文件" },
        description: {
          en: "Gives commands the environment of the user's own terminal. When false, no startup file is read.",
          zh: "让命令获得与用户自己的终端相同的环境。设为 false 时不读取任何启动文件。"
        },
        fallback: true
      },
      {
        row: "wsl-shell",
        key: "timeoutMs",
        type: "integer",
        title: { en: "Command timeout (ms)", zh: "命令超时（毫秒）" },
        description: {
          en: "How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a value saved on the harness's Shell page holds.",
          zh: "调用未设置超时时命令可运行的时长（毫秒）。若未在此设置，则采用 harness“终端”设置页中保存的值。"
        },
        min: 1,
        max: 2147483647,
        fallback: 12e4
      },
      {
        row: "wsl-shell",
        key: "maxOutputBytes",
        type: "integer",
        title: { en: "Output kept of each stream (bytes)", zh: "每个输出流保留的字节数" },
        description: {
          en: "The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file. Unless it is set here, a value saved on the harness's Shell page holds.",
          zh: "每个输出流保留的字节数。超出后只保留末尾，完整内容写入溢出文件。若未在此设置，则采用 harness“终端”设置页中保存的值。"
        },
        min: 1,
        max: 67108864,
        fallback: 64e3
      },
      {
        row: "wsl-shell",
        key: "allowInterop",
        type: "boolean",
        title: { en: "Windows programs", zh: "Windows 程序" },
        description: {
          en: "Lets confined commands start Windows programs, which the sandbox cannot confine.",
          zh: "允许受限命令启动 Windows 程序；沙箱无法限制这些程序。"
        },
        fallback: false
      },
      {
        row: "wsl-shell",
        key: "writableRoots",
        type: "string-list",
        title: { en: "More writable folders", zh: "额外可写的目录" },
        description: {
          en: "More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user's home.",
          zh: "`workspace-write` 模式下额外可写的 Linux 目录，不存在时会自动创建。`~` 表示用户的主目录。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "allowSockets",
        type: "string-list",
        title: { en: "Open sockets", zh: "开放的套接字" },
        description: {
          en: "Unix sockets that confined commands may connect to. One whose server runs commands, as Docker's does, is a way out of the sandbox.",
          zh: "受限命令可以连接的 Unix 套接字。若其服务端会执行命令（如 Docker），它就是离开沙箱的通道。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "hiddenPaths",
        type: "string-list",
        title: { en: "Hidden paths", zh: "隐藏的路径" },
        description: {
          en: "More files and folders that confined commands, the file tools and search can neither read nor write. They add to the secrets that are hidden by default.",
          zh: "受限命令、文件工具和搜索既不能读取也不能写入的其他文件和目录。它们会追加到默认隐藏的机密之上。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "revealPaths",
        type: "string-list",
        title: { en: "Revealed secrets", zh: "公开的机密" },
        description: {
          en: "Hidden secrets that every workspace may read. The harness's own credentials stay hidden.",
          zh: "允许所有工作区读取的隐藏机密。harness 自己的凭据始终隐藏。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "allowEnv",
        type: "string-list",
        title: { en: "Secret variables to pass on", zh: "允许传入的机密变量" },
        description: {
          en: "Variables of your startup files that commands get, although their names look like those of secrets.",
          zh: "启动文件中的这些变量即使名称像机密，也会传给命令。"
        },
        fallback: []
      },
      {
        row: "wsl-shell",
        key: "network",
        type: "boolean",
        title: { en: "Network", zh: "网络" },
        description: {
          en: "When false, confined commands reach no network, and none of the distro's servers on localhost.",
          zh: "设为 false 时，受限命令无法访问任何网络，也无法访问发行版 localhost 上的服务。"
        },
        fallback: true
      },
      {
        row: "wsl-shell",
        key: "idleTimeoutMs",
        type: "integer",
        title: { en: "Disconnect when idle for (ms)", zh: "空闲多久后断开（毫秒）" },
        description: {
          en: "How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can then stop the distro.",
          zh: "没有调用、任务或 shell 时，与发行版的连接保持多久（毫秒）。此后 WSL 即可停止该发行版。"
        },
        min: 100,
        max: 2147483647,
        fallback: 3e5
      },
      {
        row: "wsl-shell",
        key: "forwardEnv",
        type: "string-list",
        title: { en: "Windows variables to pass on", zh: "要传入的 Windows 变量" },
        description: { en: "The names of Windows variables to pass into the distro.", zh: "要传入发行版的 Windows 环境变量的名称。" },
        fallback: []
      }
    ]
  },
  {
    row: "wsl-session",
    title: { en: "Distro sessions", zh: "发行版会话" },
    keys: [
      {
        row: "wsl-session",
        key: "routeWindowsFolders",
        type: "boolean",
        title: { en: "Work on Windows folders from WSL", zh: "在 WSL 中处理 Windows 目录" },
        description: {
          en: "Sends every session on a Windows drive to the default distro, where it has confined bash in every mode. An entry of `workspaces` comes first.",
          zh: "将所有位于 Windows 盘符上的会话转到默认发行版，使其在任何模式下都有受沙箱限制的 bash。`workspaces` 中的条目优先。"
        },
        fallback: false
      },
      {
        row: "wsl-session",
        key: "projectTooling",
        type: "enum",
        title: { en: "A project's hooks and MCP servers", zh: "项目的钩子和 MCP 服务器" },
        description: {
          en: "Whether the hooks and stdio MCP servers run that a distro session's folder supplies in .claude, .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and `false` never reads them. They always run confined.",
          zh: "是否运行发行版会话目录在 .claude、.codex 和 .mcp.json 中提供的钩子和 stdio MCP 服务器。`ask` 只运行你已信任的，`true` 不询问直接运行，`false` 从不读取它们。它们始终在沙箱中运行。"
        },
        values: ["ask", true, false],
        fallback: "ask"
      }
    ]
  },
  {
    row: "directory-picker-wsl",
    title: { en: "Folder picker with distros", zh: "含发行版的目录选择器" },
    keys: [
      {
        row: "directory-picker-wsl",
        key: "preferredDistro",
        type: "string",
        title: { en: "Preferred distro", zh: "首选发行版" },
        description: {
          en: "The distro to list first, and the one that a typed Linux path is in. Empty means WSL's default.",
          zh: "排在最前面的发行版，输入的 Linux 路径也位于其中。留空表示 WSL 的默认发行版。"
        },
        fallback: ""
      }
    ]
  },
  {
    row: "subprocess-wsl",
    title: { en: "Terminal in the distro", zh: "发行版中的终端" },
    keys: [
      {
        row: "subprocess-wsl",
        key: "shell",
        type: "string",
        title: { en: "Shell of the terminal", zh: "终端的 shell" },
        description: { en: "The terminal's shell. Empty means the user's own.", zh: "终端使用的 shell。留空表示用户自己的 shell。" },
        fallback: ""
      }
    ]
  },
  {
    row: "win-bash",
    title: { en: "Bash for Windows folders", zh: "Windows 目录的 bash" },
    keys: [
      {
        row: "win-bash",
        key: "timeoutMs",
        type: "integer",
        title: { en: "Timeout of win_bash (ms)", zh: "win_bash 超时（毫秒）" },
        description: {
          en: "How long a command may run, in milliseconds. A call may ask for less.",
          zh: "命令可运行的时长（毫秒）。调用可以请求更短的时间。"
        },
        min: 1e3,
        max: 36e5,
        fallback: 3e5
      },
      {
        row: "win-bash",
        key: "replacePwsh",
        type: "boolean",
        title: { en: "Hide PowerShell", zh: "隐藏 PowerShell" },
        description: {
          en: "Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.",
          zh: "在 `win_bash` 可用时对模型隐藏 `pwsh`。有意调用它仍会执行。"
        },
        fallback: true
      },
      {
        row: "win-bash",
        key: "payloadArchive",
        type: "string",
        title: { en: "Mirror of the bash archive", zh: "bash 压缩包的镜像" },
        description: {
          en: "A mirror's URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.",
          zh: "安装时获取 bash 压缩包所用的镜像 URL 或本地文件，其 SHA-256 必须与固定值一致。"
        },
        fallback: ""
      }
    ]
  }
];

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
