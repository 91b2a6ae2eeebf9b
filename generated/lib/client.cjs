// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
window.__ModuleLoader__.load({ id: "dsh-posix-env", factory(require) {
const module = {};
"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

// runtime-src/browser/index.tsx
var browser_exports = {};
__export(browser_exports, {
  apply: () => apply,
  inject: () => inject
});
module.exports = __toCommonJS(browser_exports);
var import_react13 = require("react");

// generated/page.ts
var PACKAGE_NAME = "dsh-posix-env";
var PAGE_TEXTS = {
  pageRunning: { en: "running", zh: "运行中" },
  pageStarting: { en: "starting", zh: "正在启动" },
  pageStopped: { en: "idle", zh: "空闲" },
  pageFailed: { en: "failed", zh: "连接失败" },
  pageHasBash: { en: "win_bash", zh: "win_bash" },
  pageNoBash: { en: "no win_bash", zh: "没有 win_bash" },
  pageBashReady: { en: "This session works on Windows, and has win_bash.", zh: "此会话在 Windows 上工作，可以使用 win_bash。" },
  pageUnconfined: { en: "This session's commands run without the sandbox.", zh: "此会话的命令不受沙箱限制。" },
  pageClose: { en: "Close", zh: "关闭" },
  pageHide: { en: "Hide", zh: "隐藏" },
  pageInstall: { en: "Install", zh: "安装" },
  pageNotNow: { en: "Not now", zh: "暂不安装" },
  pageWorking: { en: "Working…", zh: "正在处理…" },
  pageProcesses: { en: "Processes", zh: "进程" },
  pageNoProcesses: { en: "Nothing is running.", zh: "没有正在运行的进程。" },
  pageLog: { en: "Log", zh: "日志" },
  pageLogEmpty: { en: "No output yet.", zh: "尚无输出。" },
  pageStop: { en: "Stop", zh: "停止" },
  pageStopAll: { en: "Stop all", zh: "全部停止" },
  pageRefusals: { en: "Recent refusals", zh: "最近的拒绝" },
  pageNoRefusals: { en: "Nothing has been refused.", zh: "没有被拒绝的操作。" },
  pageAllowHere: { en: "Allow here", zh: "在此工作区允许" },
  pageAllowEverywhere: { en: "Allow everywhere", zh: "在所有工作区允许" },
  pageAllowOpens: { en: "Allowing opens", zh: "允许后将开放" },
  pageAccess: { en: "Access", zh: "访问权限" },
  pageNoGrants: { en: "Nothing is granted beyond the workspace.", zh: "除工作区之外没有任何授权。" },
  pageRevoke: { en: "Revoke", zh: "撤销" },
  pageForWorkspace: { en: "this workspace", zh: "此工作区" },
  pageForEverywhere: { en: "all workspaces", zh: "所有工作区" },
  pageFromProfile: { en: "from the settings", zh: "来自设置" },
  pageNetworkOpen: { en: "The network is open.", zh: "网络已开放。" },
  pageNetworkClosed: { en: "The network is closed.", zh: "网络已关闭。" },
  pageHidden: { en: "Hidden paths: {count}", zh: "隐藏的路径：{count} 个" },
  pageLayer: { en: "Home layer", zh: "主目录层" },
  pageLayerUnknown: { en: "Listed while the distro runs.", zh: "发行版运行时才会列出。" },
  pageNoChanges: { en: "Commands have changed nothing but caches in your home.", zh: "命令在你的主目录中只改动了缓存。" },
  pageAdded: { en: "added", zh: "新增" },
  pageChanged: { en: "changed", zh: "已修改" },
  pageDeleted: { en: "deleted", zh: "已删除" },
  pageKeep: { en: "Keep", zh: "保留" },
  pageDrop: { en: "Drop", zh: "丢弃" },
  pageTooling: { en: "Hooks and MCP servers", zh: "钩子和 MCP 服务器" },
  pageNoTooling: { en: "None has been found in this project.", zh: "未在此项目中发现。" },
  pageHook: { en: "Hook", zh: "钩子" },
  pageServer: { en: "MCP server", zh: "MCP 服务器" },
  pageTrusted: { en: "trusted", zh: "已信任" },
  pageUntrusted: { en: "not trusted", zh: "未信任" },
  pageTrust: { en: "Trust", zh: "信任" },
  pageDistrust: { en: "Stop trusting", zh: "取消信任" },
  pageDoctor: { en: "Doctor", zh: "诊断" },
  pageUnchecked: { en: "Not checked yet.", zh: "尚未检查。" },
  pageCheck: { en: "Check", zh: "检查" },
  pageSetUp: { en: "Set up", zh: "安装所需组件" },
  pageSave: { en: "Save", zh: "保存" },
  pageReset: { en: "Reset to default", zh: "恢复默认" },
  pageBadNumber: { en: "Enter a whole number from {min} to {max}.", zh: "请输入 {min} 到 {max} 之间的整数。" },
  pageOnePerLine: { en: "One on each line.", zh: "每行一项。" },
  pageComputed: {
    en: "The profile works this value out with an expression, so change it there.",
    zh: "此值由 profile 中的表达式计算得出，请在那里修改。"
  },
  pageOutsideSandbox: { en: "outside the sandbox", zh: "在沙箱之外" },
  pageOutdated: { en: "your own copy is newer", zh: "你自己的文件较新" },
  pageMoreChanges: { en: "{count} more are not listed.", zh: "另有 {count} 项未列出。" },
  pageKeepAnyway: { en: "Keep anyway", zh: "仍然保留" }
};
var PAGE_LIMITS = { pagePollMs: 1e3, pageSlowPollMs: 5e3, pageCallMs: 6e5 };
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

// runtime-src/browser/chip.tsx
var import_dsh_client_ui_primitives7 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react9 = require("react");

// runtime-src/protocol/page.ts
var PAGE_API = "/api/posix-env/";
var STATE_TEXTS = { running: "pageRunning", starting: "pageStarting", stopped: "pageStopped", failed: "pageFailed" };
var GRANT_SCOPE_TEXTS = { workspace: "pageForWorkspace", everywhere: "pageForEverywhere", profile: "pageFromProfile" };

// runtime-src/browser/api.ts
var import_react = require("react");
var afterAction = /* @__PURE__ */ new Set();
async function call(name, args) {
  const response = await fetch(`.${PAGE_API}${name}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(args),
    signal: AbortSignal.timeout(PAGE_LIMITS.pageCallMs)
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}: ${await response.text()}`);
  const reply = await response.json();
  if ("error" in reply) throw new Error(reply.error, { cause: reply.code });
  return reply.value;
}
function act(name, args) {
  return call(name, args).finally(() => afterAction.forEach((refresh) => refresh()));
}
function useQuery(name, args, everyMs = PAGE_LIMITS.pagePollMs) {
  const [query, setQuery] = (0, import_react.useState)({});
  (0, import_react.useEffect)(() => {
    let timer;
    let latest = 0;
    async function refresh() {
      clearTimeout(timer);
      const own = ++latest;
      const next = await call(name, args).then(
        (value) => ({ value, error: void 0 }),
        (error) => ({ error: error.message })
      );
      if (own !== latest) return;
      setQuery((previous) => ({ ...previous, ...next }));
      timer = setTimeout(refreshIfVisible, everyMs);
    }
    const refreshIfVisible = () => void (document.hidden || refresh());
    afterAction.add(refreshIfVisible);
    document.addEventListener("visibilitychange", refreshIfVisible);
    void refresh();
    return () => {
      latest++;
      clearTimeout(timer);
      afterAction.delete(refreshIfVisible);
      document.removeEventListener("visibilitychange", refreshIfVisible);
    };
  }, [name, JSON.stringify(args), everyMs]);
  return query;
}

// runtime-src/browser/panel.tsx
var import_dsh_client_ui_primitives6 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react8 = require("react");

// runtime-src/browser/parts.tsx
var import_dsh_client_ui_primitives = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react2 = require("react");

// runtime-src/base/visible-text.ts
function visibleText(text) {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, (character) => character === "\n" ? "↵" : `\\u{${character.codePointAt(0).toString(16)}}`);
}

// runtime-src/browser/parts.tsx
var import_jsx_runtime = require("react/jsx-runtime");
var OutcomeContext = (0, import_react2.createContext)(() => {
});
function Literal({ text }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("code", { className: "posix-literal", children: visibleText(text) });
}
function Note({ children, failed }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("p", { className: failed ? "posix-note posix-failed" : "posix-note", children });
}
function Output({ text }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)("pre", { className: "posix-output", tabIndex: 0, children: text });
}
function Section({ title, aside, children }) {
  const id = (0, import_react2.useId)();
  return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("section", { className: "posix-section", "aria-labelledby": id, tabIndex: -1, children: [
    /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("header", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime.jsx)("h3", { id, children: title }),
      /* @__PURE__ */ (0, import_jsx_runtime.jsx)("div", { className: "posix-actions", children: aside })
    ] }),
    children
  ] });
}
function Rows({ empty, children }) {
  return children.length === 0 ? /* @__PURE__ */ (0, import_jsx_runtime.jsx)(Note, { children: empty }) : /* @__PURE__ */ (0, import_jsx_runtime.jsx)("ul", { className: "posix-rows", children });
}
function Row({ children, actions, below }) {
  return /* @__PURE__ */ (0, import_jsx_runtime.jsxs)("li", { className: "posix-row", children: [
    /* @__PURE__ */ (0, import_jsx_runtime.jsx)("div", { className: "posix-subject", children }),
    /* @__PURE__ */ (0, import_jsx_runtime.jsx)("div", { className: "posix-actions", children: actions }),
    below
  ] });
}
function Action({ label, subject, run }) {
  const tell = (0, import_react2.useContext)(OutcomeContext);
  const [busy, setBusy] = (0, import_react2.useState)(false);
  async function press({ currentTarget }) {
    currentTarget.closest("section")?.focus({ preventScroll: true });
    setBusy(true);
    try {
      tell({ text: await run() ?? "", failed: false });
    } catch (error) {
      tell({ text: error.message, failed: true });
    }
    setBusy(false);
  }
  return /* @__PURE__ */ (0, import_jsx_runtime.jsx)(import_dsh_client_ui_primitives.Button, { variant: "outline", size: "sm", "aria-label": subject && `${label}: ${subject}`, disabled: busy, onClick: press, children: label });
}

// runtime-src/browser/texts.ts
var import_react3 = require("react");
var LanguageContext = (0, import_react3.createContext)("en");
function useText() {
  const language = (0, import_react3.useContext)(LanguageContext);
  return (id, ...[params]) => PAGE_TEXTS[id][language].replace(/\{(\w+)\}/g, (_, name) => String(Reflect.get(params, name)));
}

// runtime-src/browser/sections/access.tsx
var import_jsx_runtime2 = require("react/jsx-runtime");
function Grant({ sessionId, grant: { what, path, variable, scope } }) {
  const t = useText();
  const revoke = () => act("revoke", { sessionId, path, variable, everywhere: scope === "everywhere" });
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)(Row, { actions: scope !== "profile" && /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Action, { label: t("pageRevoke"), subject: path, run: revoke }), children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Literal, { text: path }),
    /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)(Note, { children: [
      what,
      " · ",
      t(GRANT_SCOPE_TEXTS[scope])
    ] })
  ] });
}
function Access({ sessionId, sandbox: { grants, hidden, network } }) {
  const t = useText();
  return /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)(Section, { title: t("pageAccess"), children: [
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Rows, { empty: t("pageNoGrants"), children: grants.map((grant) => /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Grant, { sessionId, grant }, JSON.stringify(grant))) }),
    /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Note, { children: t(network ? "pageNetworkOpen" : "pageNetworkClosed") }),
    /* @__PURE__ */ (0, import_jsx_runtime2.jsxs)("details", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)("summary", { children: t("pageHidden", { count: hidden.length }) }),
      /* @__PURE__ */ (0, import_jsx_runtime2.jsx)(Output, { text: hidden.join("\n") })
    ] })
  ] });
}

// runtime-src/browser/sections/doctor.tsx
var import_dsh_client_ui_primitives3 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react4 = require("react");

// runtime-src/browser/report.tsx
var import_dsh_client_ui_primitives2 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime3 = require("react/jsx-runtime");
var DISMISS = { progress: "pageHide", result: "pageClose", plan: "pageNotNow" };
function Report({ sessionId, report: { id, kind, title, text } }) {
  const t = useText();
  const answer = (accepted) => void act("answerReport", { sessionId, id, accepted }).catch(() => {
  });
  return /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "posix-report", role: "region", "aria-label": "/posix", children: [
    /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("header", { children: [
      kind === "progress" && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.StateDot, { state: "ongoing" }),
      /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("strong", { role: "status", children: title }),
      /* @__PURE__ */ (0, import_jsx_runtime3.jsxs)("div", { className: "posix-actions", children: [
        kind === "plan" && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Button, { variant: "primary", size: "sm", onClick: () => answer(true), children: t("pageInstall") }),
        /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(import_dsh_client_ui_primitives2.Button, { variant: "outline", size: "sm", onClick: () => answer(false), children: t(DISMISS[kind]) })
      ] })
    ] }),
    text && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Output, { text })
  ] });
}
function ReportCard({ sessionId }) {
  const { value: report } = useQuery("report", { sessionId });
  return report && /* @__PURE__ */ (0, import_jsx_runtime3.jsx)("div", { className: "posix-dock", children: /* @__PURE__ */ (0, import_jsx_runtime3.jsx)(Report, { sessionId, report }) });
}

// runtime-src/browser/sections/doctor.tsx
var import_jsx_runtime4 = require("react/jsx-runtime");
function Verdict({ failed, text }) {
  const [verdict, ...findings] = text.split("\n");
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("details", { open: failed, children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)("summary", { children: [
      /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(import_dsh_client_ui_primitives3.StateDot, { state: failed ? "error" : "done" }),
      " ",
      verdict
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Output, { text: findings.join("\n").trim() })
  ] });
}
function Doctor({ sessionId, checkAtOnce }) {
  const t = useText();
  const [verdict, setVerdict] = (0, import_react4.useState)();
  const { value: report } = useQuery("report", { sessionId });
  function check() {
    setVerdict("checking");
    call("doctor", { sessionId }).then(setVerdict, (error) => setVerdict({ failed: true, text: error.message }));
  }
  (0, import_react4.useEffect)(() => void (checkAtOnce && check()), []);
  function setUp() {
    setVerdict(void 0);
    return act("setUp", { sessionId });
  }
  const actions = /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(import_jsx_runtime4.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(import_dsh_client_ui_primitives3.Button, { variant: "outline", size: "sm", onClick: () => verdict === "checking" || check(), children: t("pageCheck") }),
    /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Action, { label: t("pageSetUp"), run: setUp })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime4.jsxs)(Section, { title: t("pageDoctor"), aside: actions, children: [
    verdict === "checking" ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Note, { children: t("pageWorking") }) : verdict && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Verdict, { ...verdict }),
    report ? /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Report, { sessionId, report }) : verdict === void 0 && /* @__PURE__ */ (0, import_jsx_runtime4.jsx)(Note, { children: t("pageUnchecked") })
  ] });
}

// runtime-src/browser/sections/home-layer.tsx
var import_react5 = require("react");

// runtime-src/base/size.ts
var UNITS = ["B", "KiB", "MiB", "GiB", "TiB"];
function formatSize(bytes) {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log2(Math.max(1, bytes)) / 10));
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

// runtime-src/browser/sections/home-layer.tsx
var import_jsx_runtime5 = require("react/jsx-runtime");
var KINDS = { added: "pageAdded", changed: "pageChanged", deleted: "pageDeleted" };
var OVERRULABLE = ["LAYER_KEEP_NEWER", "LAYER_KEEP_LINK", "LAYER_KEEP_SETTING"];
function Change({ sessionId, change: { path, kind, bytes, outdated } }) {
  const t = useText();
  const [force, setForce] = (0, import_react5.useState)(false);
  const keep = () => act("keep", { sessionId, path, force }).catch((error) => {
    setForce(OVERRULABLE.includes(error.cause));
    throw error;
  });
  const actions = /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)(import_jsx_runtime5.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Action, { label: t(force ? "pageKeepAnyway" : "pageKeep"), subject: path, run: keep }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Action, { label: t("pageDrop"), subject: path, run: () => act("drop", { sessionId, path }) })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)(Row, { actions, children: [
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Literal, { text: path }),
    /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { children: [t(KINDS[kind]), kind !== "deleted" && formatSize(bytes), outdated && t("pageOutdated")].filter(Boolean).join(" · ") })
  ] });
}
function HomeLayer({ sessionId }) {
  const t = useText();
  const { value: layer, error } = useQuery("layer", { sessionId }, PAGE_LIMITS.pageSlowPollMs);
  return /* @__PURE__ */ (0, import_jsx_runtime5.jsxs)(Section, { title: t("pageLayer"), aside: layer && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { children: formatSize(layer.bytes) }), children: [
    error && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { failed: true, children: error }),
    layer === null && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { children: t("pageLayerUnknown") }),
    layer && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Rows, { empty: t("pageNoChanges"), children: layer.changes.map((change) => /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Change, { sessionId, change }, change.path)) }),
    layer && layer.more > 0 && /* @__PURE__ */ (0, import_jsx_runtime5.jsx)(Note, { children: t("pageMoreChanges", { count: layer.more }) })
  ] });
}

// runtime-src/browser/sections/processes.tsx
var import_dsh_client_ui_primitives4 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react6 = require("react");
var import_jsx_runtime6 = require("react/jsx-runtime");
function PortLink({ port }) {
  const address = `${location.hostname === "localhost" ? "127.0.0.1" : "localhost"}:${port}`;
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("a", { href: `http://${address}/`, target: "_blank", rel: "noopener noreferrer", children: address });
}
function Log({ sessionId, id }) {
  const t = useText();
  const { value, error } = useQuery("log", { sessionId, id });
  return error ? /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Note, { failed: true, children: error }) : /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Output, { text: value === "" ? t("pageLogEmpty") : value ?? "" });
}
function Process({
  sessionId,
  process: { id, pid, command, ports, hasLog, confined }
}) {
  const t = useText();
  const [showsLog, setShowsLog] = (0, import_react6.useState)(false);
  const actions = /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(import_jsx_runtime6.Fragment, { children: [
    hasLog && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(
      import_dsh_client_ui_primitives4.Button,
      {
        variant: "outline",
        size: "sm",
        "aria-expanded": showsLog,
        "aria-label": `${t("pageLog")}: ${command}`,
        onClick: () => setShowsLog(!showsLog),
        children: t("pageLog")
      }
    ),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Action, { label: t("pageStop"), subject: command, run: () => act("stop", { sessionId, id }) })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(Row, { actions, below: showsLog && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Log, { sessionId, id }), children: [
    /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Literal, { text: command }),
    /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)(Note, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime6.jsxs)("span", { children: [
        "PID ",
        pid
      ] }),
      !confined && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)("span", { children: t("pageOutsideSandbox") }),
      ports.map((port) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(PortLink, { port }, port))
    ] })
  ] });
}
function Processes({ sessionId, processes }) {
  const t = useText();
  const stopAll = processes.length > 1 && /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Action, { label: t("pageStopAll"), run: () => act("stop", { sessionId }) });
  return /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Section, { title: t("pageProcesses"), aside: stopAll, children: /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Rows, { empty: t("pageNoProcesses"), children: processes.map((process) => /* @__PURE__ */ (0, import_jsx_runtime6.jsx)(Process, { sessionId, process }, process.id)) }) });
}

// runtime-src/browser/sections/refusals.tsx
var import_react7 = require("react");
var import_jsx_runtime7 = require("react/jsx-runtime");
function Refusal({ sessionId, refusal: { at, what, path, command, grant } }) {
  const t = useText();
  const time = new Date(at).toLocaleTimeString((0, import_react7.useContext)(LanguageContext), { timeStyle: "short" });
  const actions = grant && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(import_jsx_runtime7.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Action, { label: t("pageAllowHere"), subject: grant.path, run: () => act("allow", { sessionId, ...grant, everywhere: false }) }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Action, { label: t("pageAllowEverywhere"), subject: grant.path, run: () => act("allow", { sessionId, ...grant, everywhere: true }) })
  ] });
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(Row, { actions, children: [
    what,
    " ",
    path && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Literal, { text: path }),
    /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(Note, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("span", { children: time }),
      command && /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Literal, { text: command })
    ] }),
    grant && grant.path !== path && /* @__PURE__ */ (0, import_jsx_runtime7.jsxs)(Note, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)("span", { children: t("pageAllowOpens") }),
      /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Literal, { text: grant.path })
    ] })
  ] });
}
function Refusals({ sessionId, refusals }) {
  const t = useText();
  return /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Section, { title: t("pageRefusals"), children: /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Rows, { empty: t("pageNoRefusals"), children: refusals.map((refusal) => /* @__PURE__ */ (0, import_jsx_runtime7.jsx)(Refusal, { sessionId, refusal }, JSON.stringify(refusal))) }) });
}

// runtime-src/browser/sections/tooling.tsx
var import_dsh_client_ui_primitives5 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_jsx_runtime8 = require("react/jsx-runtime");
function Tooling({ sessionId }) {
  const t = useText();
  const { value: tooling, error } = useQuery("tooling", { sessionId });
  const items = tooling?.items ?? [];
  const trusted = items.every((item) => item.trusted);
  const toggle = tooling && items.length > 0 && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(
    Action,
    {
      label: t(trusted ? "pageDistrust" : "pageTrust"),
      run: () => act("trust", { sessionId, trusted: !trusted, digest: tooling.digest })
    }
  );
  return /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(Section, { title: t("pageTooling"), aside: toggle, children: [
    error && /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Note, { failed: true, children: error }),
    /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Rows, { empty: t("pageNoTooling"), children: items.map((item, at) => /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(Row, { actions: /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(import_dsh_client_ui_primitives5.Tag, { children: t(item.trusted ? "pageTrusted" : "pageUntrusted") }), children: [
      /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Literal, { text: item.command }),
      /* @__PURE__ */ (0, import_jsx_runtime8.jsxs)(Note, { children: [
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)("span", { children: t(item.kind === "hook" ? "pageHook" : "pageServer") }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Literal, { text: item.name }),
        /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Literal, { text: item.file })
      ] })
    ] }, at)) }),
    tooling?.problems.map((problem) => /* @__PURE__ */ (0, import_jsx_runtime8.jsx)(Note, { failed: true, children: problem }, problem))
  ] });
}

// runtime-src/browser/panel.tsx
var import_jsx_runtime9 = require("react/jsx-runtime");
function DistroSections({ sessionId, place }) {
  const t = useText();
  const { value: sandbox, error } = useQuery("sandbox", { sessionId });
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(Note, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Literal, { text: place.folder }),
      sandbox?.mode && ` · ${sandbox.mode}`
    ] }),
    sandbox?.mode === "danger-full-access" && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Note, { failed: true, children: t("pageUnconfined") }),
    error && /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Note, { failed: true, children: error }),
    sandbox && /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(import_jsx_runtime9.Fragment, { children: [
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Processes, { sessionId, processes: sandbox.processes }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Refusals, { sessionId, refusals: sandbox.refusals }),
      /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Access, { sessionId, sandbox })
    ] }),
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(HomeLayer, { sessionId }),
    /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Tooling, { sessionId })
  ] });
}
function Panel({ sessionId, place, title, onClose }) {
  const t = useText();
  const [outcome, setOutcome] = (0, import_react8.useState)();
  const footer = /* @__PURE__ */ (0, import_jsx_runtime9.jsx)("p", { role: "status", className: outcome?.failed ? "posix-outcome posix-failed" : "posix-outcome", children: outcome?.text });
  return /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(
    import_dsh_client_ui_primitives6.Modal,
    {
      open: true,
      title,
      closeLabel: t("pageClose"),
      className: "posix-panel",
      contentClassName: "posix-content",
      footer,
      onClose,
      children: /* @__PURE__ */ (0, import_jsx_runtime9.jsxs)(OutcomeContext.Provider, { value: setOutcome, children: [
        place.kind === "distro" ? /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(DistroSections, { sessionId, place }) : /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Note, { children: place.noBash ?? t("pageBashReady") }),
        /* @__PURE__ */ (0, import_jsx_runtime9.jsx)(Doctor, { sessionId, checkAtOnce: place.kind === "windows" || place.state !== "stopped" })
      ] })
    }
  );
}

// runtime-src/browser/chip.tsx
var import_jsx_runtime10 = require("react/jsx-runtime");
var DOTS = { running: "done", starting: "ongoing", stopped: "idle", failed: "error" };
function Chip({ sessionId }) {
  const t = useText();
  const [open, setOpen] = (0, import_react9.useState)(false);
  const { value: place } = useQuery("place", { sessionId });
  if (place === void 0) return null;
  const inDistro = place.kind === "distro";
  const name = inDistro ? `WSL: ${place.user && `${place.user}@`}${place.distro}` : "Windows";
  const state = inDistro ? place.state : place.noBash === void 0 ? "running" : "stopped";
  const detail = t(inDistro ? STATE_TEXTS[state] : state === "running" ? "pageHasBash" : "pageNoBash");
  const title = `${name} · ${detail}`;
  return /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)(import_jsx_runtime10.Fragment, { children: [
    /* @__PURE__ */ (0, import_jsx_runtime10.jsxs)(
      "button",
      {
        type: "button",
        className: "posix-chip",
        "aria-haspopup": "dialog",
        "aria-label": title,
        title: inDistro ? place.folder : place.noBash,
        onClick: () => setOpen(true),
        children: [
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(import_dsh_client_ui_primitives7.StateDot, { state: DOTS[state] }),
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "posix-chip-name", children: name }),
          /* @__PURE__ */ (0, import_jsx_runtime10.jsx)("span", { className: "posix-chip-state", children: detail })
        ]
      }
    ),
    open && /* @__PURE__ */ (0, import_jsx_runtime10.jsx)(Panel, { sessionId, place, title, onClose: () => setOpen(false) })
  ] });
}

// runtime-src/browser/linux-paths.tsx
var import_react10 = require("react");
var import_jsx_runtime11 = require("react/jsx-runtime");
var PREVIEW = "@deepseek-ai/dsh-client-ui-sidebar-documentpreview";
var VIEWS = [
  { slot: "conversation.view", name: "chat", waits: false },
  { slot: "sidebar.right.pane.tab", name: "@deepseek-ai/dsh-client-ui-sidebar-files", waits: true },
  { slot: "sidebar.right.pane.tab", name: PREVIEW, waits: false },
  { slot: "sidebar.right.tab.document", name: `${PREVIEW}/markdown`, waits: false }
];
function useLinuxPath(sessionId, path, hostPaths) {
  const [answer, setAnswer] = (0, import_react10.useState)();
  (0, import_react10.useEffect)(() => {
    if (path === void 0) return;
    let current = true;
    void call("linuxPath", { sessionId, path }).catch(() => path).then((linuxPath) => {
      hostPaths.set(linuxPath, path);
      if (current) setAnswer({ path, linuxPath });
    });
    return () => void (current = false);
  }, [sessionId, path]);
  return answer?.path === path ? answer?.linuxPath : void 0;
}
function withLinuxPaths(View, waits) {
  return function LinuxView(props) {
    const { sessionId } = props;
    const [hostPaths] = (0, import_react10.useState)(() => /* @__PURE__ */ new Map());
    const hostFolder = props.useSessions((sessions) => sessions.byId[sessionId]?.cwd);
    const cwd = useLinuxPath(sessionId, hostFolder, hostPaths);
    const useSessions = (0, import_react10.useMemo)(() => {
      if (cwd === void 0 || cwd === hostFolder) return props.useSessions;
      const lists = /* @__PURE__ */ new WeakMap();
      const respelt = (list) => {
        if (!lists.has(list)) lists.set(list, { ...list, byId: { ...list.byId, [sessionId]: { ...list.byId[sessionId], cwd } } });
        return lists.get(list);
      };
      return (select, ...rest) => props.useSessions((list) => select(respelt(list)), ...rest);
    }, [props.useSessions, sessionId, hostFolder, cwd]);
    function useResource(address) {
      const resource = props.useResource(address);
      const absolutePath = useLinuxPath(sessionId, resource.value?.absolutePath, hostPaths);
      return (0, import_react10.useMemo)(
        () => absolutePath ? { ...resource, value: { ...resource.value, absolutePath } } : resource,
        [resource, absolutePath]
      );
    }
    const renderSlot = (0, import_react10.useCallback)(
      (name, owner, ...rest) => {
        const absolutePath = owner?.absolutePath && hostPaths.get(owner.absolutePath);
        return props.renderSlot(name, absolutePath ? { ...owner, absolutePath } : owner, ...rest);
      },
      [props.renderSlot]
    );
    if (waits && hostFolder !== void 0 && cwd === void 0) return null;
    return /* @__PURE__ */ (0, import_jsx_runtime11.jsx)(View, { ...props, useSessions, useResource, renderSlot: props.renderSlot && renderSlot });
  };
}
function showLinuxPaths(slots) {
  const originals = /* @__PURE__ */ new Map();
  const unsubscribes = VIEWS.map(({ slot, name, waits }) => {
    function wrap() {
      const entry = slots.entries(slot).find(({ options }) => (options.id ?? options.key) === name);
      if (entry === void 0 || originals.has(entry)) return;
      originals.set(entry, entry.component);
      entry.component = withLinuxPaths(entry.component, waits);
    }
    wrap();
    return slots.subscribe(slot, wrap);
  });
  return () => {
    unsubscribes.forEach((unsubscribe) => unsubscribe());
    originals.forEach((component, entry) => entry.component = component);
  };
}

// runtime-src/browser/settings.tsx
var import_dsh_client_ui_primitives9 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react12 = require("react");

// runtime-src/browser/setting-field.tsx
var import_dsh_client_ui_primitives8 = require("@deepseek-ai/dsh-client-ui-primitives");
var import_react11 = require("react");
var import_jsx_runtime12 = require("react/jsx-runtime");
function draftOf({ type }, value) {
  if (type === "boolean") return value === true;
  return Array.isArray(value) ? value.join("\n") : String(value);
}
function valueOf({ type, values, min = -Infinity, max = Infinity }, draft) {
  if (typeof draft === "boolean") return draft;
  if (type === "enum") return values.find((value) => String(value) === draft);
  if (type === "string-list") return draft.split("\n").flatMap((line) => line.trim() || []);
  if (type !== "integer" && type !== "number") return draft.trim();
  const number = draft.trim() === "" ? NaN : Number(draft);
  return number >= min && number <= max && (type === "number" || Number.isInteger(number)) ? number : void 0;
}
function Control({ id, label, setting, draft, computed, onEdit }) {
  if (typeof draft === "boolean") return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(import_dsh_client_ui_primitives8.Switch, { checked: draft, label, disabled: computed, onChange: onEdit });
  const props = {
    id,
    "value": draft,
    "disabled": computed,
    "spellCheck": false,
    "aria-invalid": valueOf(setting, draft) === void 0,
    "onChange": ({ target }) => onEdit(target.value)
  };
  if (setting.type === "string-list") return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("textarea", { rows: Math.max(2, draft.split("\n").length), ...props });
  if (setting.type !== "enum") return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("input", { type: "text", ...props });
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("select", { ...props, children: setting.values.map((value) => /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("option", { children: String(value) }, String(value))) });
}
function SettingField(props) {
  const { setting, draft, computed, onReset } = props;
  const [t, language, id] = [useText(), (0, import_react11.useContext)(LanguageContext), (0, import_react11.useId)()];
  const label = setting.title[language];
  const description = setting.description[language].split("`").map((part, at) => at % 2 === 1 ? /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("code", { children: part }, at) : part);
  return /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("div", { className: "posix-field", children: [
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("label", { htmlFor: id, children: label }),
    onReset && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(import_dsh_client_ui_primitives8.Button, { size: "sm", "aria-label": `${t("pageReset")}: ${label}`, onClick: onReset, children: t("pageReset") }),
    /* @__PURE__ */ (0, import_jsx_runtime12.jsx)(Control, { ...props, id, label }),
    valueOf(setting, draft) === void 0 && /* @__PURE__ */ (0, import_jsx_runtime12.jsx)("p", { className: "posix-failed", children: t("pageBadNumber", { min: setting.min ?? "−∞", max: setting.max ?? "∞" }) }),
    /* @__PURE__ */ (0, import_jsx_runtime12.jsxs)("p", { children: [
      description,
      " ",
      setting.type === "string-list" && t("pageOnePerLine"),
      " ",
      computed && t("pageComputed")
    ] })
  ] });
}

// runtime-src/browser/settings.tsx
var import_jsx_runtime13 = require("react/jsx-runtime");
function Settings() {
  const [t, language] = [useText(), (0, import_react12.useContext)(LanguageContext)];
  const { value: rows, error } = useQuery("settings", {}, PAGE_LIMITS.pageSlowPollMs);
  const [edits, setEdits] = (0, import_react12.useState)(/* @__PURE__ */ new Map());
  const [saving, setSaving] = (0, import_react12.useState)(false);
  const [failure, setFailure] = (0, import_react12.useState)("");
  if (rows === void 0 && error === void 0) return null;
  async function save() {
    const changes = [...edits].map(([setting, draft]) => ({
      row: setting.row,
      key: setting.key,
      value: draft === void 0 ? void 0 : valueOf(setting, draft)
    }));
    setSaving(true);
    setFailure("");
    await act("saveSettings", { changes }).then(
      () => setEdits(/* @__PURE__ */ new Map()),
      ({ message }) => setFailure(message)
    );
    setSaving(false);
  }
  function field(setting) {
    const { set, fallback } = rows[setting.row];
    const stored = edits.has(setting) ? edits.get(setting) : set[setting.key];
    const computed = JSON.stringify(stored ?? null).includes('"__jsExpr":');
    const edit = (draft2) => setEdits(new Map(edits).set(setting, draft2));
    const draft = draftOf(setting, (computed ? void 0 : stored) ?? fallback[setting.key]);
    const onReset = stored === void 0 ? void 0 : () => edit();
    return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(SettingField, { setting, draft, computed, onEdit: edit, onReset }, setting.key);
  }
  const invalid = [...edits].some(([setting, draft]) => draft !== void 0 && valueOf(setting, draft) === void 0);
  return /* @__PURE__ */ (0, import_jsx_runtime13.jsx)(
    import_dsh_client_ui_primitives9.SettingsForm,
    {
      labels: { unavailable: error ?? "", saveFailed: failure, save: t("pageSave"), saving: t("pageWorking") },
      state: { available: rows !== void 0, writable: true, dirty: edits.size > 0, invalid, saving, failed: failure !== "" },
      onSave: save,
      onDiscard: () => setEdits(/* @__PURE__ */ new Map()),
      children: SETTINGS.filter(({ row }) => rows?.[row]).map(({ row, title, keys }) => /* @__PURE__ */ (0, import_jsx_runtime13.jsxs)("fieldset", { className: "posix-settings", disabled: saving, children: [
        /* @__PURE__ */ (0, import_jsx_runtime13.jsx)("legend", { children: title[language] }),
        keys.map(field)
      ] }, row))
    }
  );
}

// runtime-src/browser/styles.css
var styles_default = "/* Every colour is one of the page's variables, so both themes work. */\n\n.posix-chip {\n  display: inline-flex;\n  align-items: center;\n  gap: 6px;\n  min-width: 0;\n  height: 28px;\n  padding: 0 10px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 14px;\n  background: none;\n  color: var(--dsw-alias-label-primary);\n  font: inherit;\n  font-size: 12px;\n  white-space: nowrap;\n  cursor: pointer;\n}\n.posix-chip:hover {\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n.posix-chip-name {\n  max-width: 24ch;\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n.posix-chip-state {\n  color: var(--dsw-alias-label-secondary);\n}\n\n/* It hangs from the top, so that no button moves under the pointer when a list further down changes. */\n.posix-panel[role='dialog'] {\n  align-self: flex-start;\n  gap: 0;\n  width: min(720px, 100vw - 16px);\n  max-width: none;\n  max-height: calc(100dvh - 48px);\n  padding-bottom: 16px;\n  font-size: 13px;\n  line-height: 20px;\n}\n.posix-panel .posix-content {\n  min-height: 0;\n}\n.posix-content > :last-child {\n  display: block;\n  margin-top: 0;\n  overflow-y: auto;\n}\n.posix-panel a {\n  color: var(--dsw-alias-link);\n}\n.posix-panel summary {\n  margin-top: 4px;\n  color: var(--dsw-alias-label-secondary);\n  cursor: pointer;\n}\n.posix-outcome {\n  flex: 1;\n  max-height: 120px;\n  margin: 0;\n  overflow-y: auto;\n  overflow-wrap: anywhere;\n  white-space: pre-wrap;\n}\n.posix-outcome:not(:empty) {\n  margin-top: 8px;\n  padding: 8px 12px;\n  border-radius: 8px;\n  background: var(--dsw-alias-interactive-bg-hover);\n}\n\n.posix-section {\n  margin-top: 10px;\n  padding-top: 8px;\n  border-top: 1px solid var(--dsw-alias-border-l2);\n  outline: none;\n}\n.posix-section > header,\n.posix-report > header,\n.posix-row {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 4px 8px;\n}\n.posix-section h3 {\n  margin: 2px 0;\n  font-size: 14px;\n  font-weight: 600;\n}\n.posix-actions {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px;\n  margin-left: auto;\n}\n.posix-rows {\n  margin: 0;\n  padding: 0;\n  list-style: none;\n}\n.posix-row {\n  padding: 4px 0;\n}\n.posix-subject {\n  flex: 1 1 220px;\n  min-width: 0;\n}\n.posix-note {\n  margin: 0;\n  color: var(--dsw-alias-label-secondary);\n  overflow-wrap: anywhere;\n}\n.posix-row .posix-note > :not(:last-child) {\n  margin-right: 10px;\n}\n.posix-literal,\n.posix-output {\n  font-family: var(--ds-font-family-code), monospace;\n  font-size: 12px;\n  overflow-wrap: anywhere;\n  white-space: pre-wrap;\n}\n.posix-output {\n  flex-basis: 100%;\n  box-sizing: border-box;\n  max-height: min(320px, 40dvh);\n  margin: 6px 0 0;\n  padding: 8px 10px;\n  border-radius: 8px;\n  background: var(--dsw-alias-markdown-code-block);\n  line-height: 18px;\n  overflow-y: auto;\n}\n/* A log starts at its end, and stays there as it grows. */\n.posix-row > .posix-output {\n  display: flex;\n  flex-direction: column-reverse;\n}\n\n.posix-dock {\n  width: calc(100% - 32px);\n  max-width: var(--dsh-composer-card-max-width, 780px);\n  margin: 0 auto;\n}\n.posix-report {\n  margin-top: 8px;\n  padding: 10px 12px;\n  border: 1px solid var(--dsw-alias-border-l2);\n  border-radius: 12px;\n  background: var(--dsw-alias-bg-base);\n  color: var(--dsw-alias-label-primary);\n  font-size: 13px;\n}\n.posix-report strong {\n  flex: 1 1 200px;\n  font-weight: 500;\n  overflow-wrap: anywhere;\n}\n\n.posix-settings {\n  min-width: 0;\n  margin: 0 0 16px;\n  padding: 0;\n  border: 0;\n}\n.posix-settings legend {\n  padding: 0;\n  font-size: 14px;\n  font-weight: 600;\n}\n.posix-field {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 4px 8px;\n  padding: 8px 0;\n  font-size: 13px;\n}\n.posix-field label {\n  flex: 1;\n  line-height: 28px;\n}\n.posix-field :is(input, textarea, select) {\n  box-sizing: border-box;\n  width: 100%;\n  padding: 7px 10px;\n  border: 1px solid var(--dsw-alias-border-l3);\n  border-radius: 8px;\n  background: var(--dsw-alias-bg-layer-3);\n  color: inherit;\n  font: inherit;\n  resize: vertical;\n}\n.posix-field p {\n  flex-basis: 100%;\n  margin: 0;\n  color: var(--dsw-alias-label-secondary);\n  font-size: 12px;\n}\n\n:is(.posix-panel, .posix-field) .posix-failed {\n  color: var(--dsw-alias-state-error-primary);\n}\n\n@media (max-width: 560px) {\n  .posix-chip-state {\n    display: none;\n  }\n  .posix-chip-name {\n    max-width: 14ch;\n  }\n}\n";

// runtime-src/browser/index.tsx
var import_jsx_runtime14 = require("react/jsx-runtime");
var inject = ["slots", "locale"];
function apply(ctx) {
  const subscribe = (changed) => ctx.locale.subscribe(changed);
  function mount(options, Component) {
    const Entry = ({ sessionId }) => {
      const locale = (0, import_react13.useSyncExternalStore)(subscribe, () => ctx.locale.getSnapshot().active);
      return /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(LanguageContext.Provider, { value: locale.startsWith("zh") ? "zh" : "en", children: /* @__PURE__ */ (0, import_jsx_runtime14.jsx)(Component, { sessionId }, sessionId) });
    };
    ctx.slots.inject(options.name, () => ctx.slots.register(options, Entry));
  }
  ctx.effect(() => {
    const style = Object.assign(document.createElement("style"), { textContent: styles_default });
    document.head.append(style);
    return () => style.remove();
  });
  ctx.effect(() => showLinuxPaths(ctx.slots));
  mount({ name: "conversation.session.header.utilities", id: "posix-chip", order: -100 }, Chip);
  mount({ name: "conversation.hero.options", id: "posix-chip" }, Chip);
  mount({ name: "conversation.input.dock", id: "posix-report" }, ReportCard);
  mount({ name: "plugins.bundle.config", key: PACKAGE_NAME }, Settings);
}
// Annotate the CommonJS export names for ESM import in node:
0 && (module.exports = {
  apply,
  inject
});
return module.exports;
} });
