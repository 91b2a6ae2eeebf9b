// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  refusalFor
} from "./chunk-harness-win-bash-access.js";
import {
  hideTool
} from "./chunk-harness-compat-tool-hiding.js";
import {
  onServiceChange,
  rowsStarted
} from "./chunk-harness-compat-cordis-hooks.js";
import {
  contained,
  shielded
} from "./chunk-harness-compat-containment.js";
import "./chunk-harness-routing-routes.js";
import "./chunk-harness-routing-sessions.js";
import "./chunk-harness-compat-group-rows.js";
import {
  withHarnessErrors
} from "./chunk-harness-reporting-errors.js";
import {
  currentFolder
} from "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  DEFAULTS6 as DEFAULTS,
  LIMITS,
  PosixEnvError,
  ROW_ID11 as ROW_ID,
  WinBashSession,
  announce,
  assertSound,
  checkCommand,
  describeError,
  ensureRuntimeCopy,
  hintsFor,
  info,
  inspectPayload,
  installPayload,
  joinLines,
  launchBash,
  messageOf,
  notice,
  oldHarnessRefusal,
  phrase,
  reclaimFolders,
  redirectsToNul,
  renderReport,
  reportOf,
  spellCarriageReturns,
  startJob,
  waitFor,
  warn,
  windowsSpelling
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/win-bash.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({
  timeoutMs: z.number().step(1).min(1e3).max(36e5).description("How long a command may run, in milliseconds. A call may ask for less.").default(DEFAULTS.timeoutMs),
  maxStdoutBytes: z.number().step(1).min(1024).max(1048576).description("The bytes kept of standard output. Past that, the tail is kept and the whole stream goes to a spill file.").default(DEFAULTS.maxStdoutBytes),
  maxStderrBytes: z.number().step(1).min(1024).max(524288).description("The bytes kept of standard error, under the same rule.").default(DEFAULTS.maxStderrBytes),
  enableRunInBackground: z.boolean().description("Offers the `run_in_background` parameter, where the harness has a job registry.").default(DEFAULTS.enableRunInBackground),
  description: z.string().description("Replaces the tool description that the model reads. Empty keeps the built-in one.").default(DEFAULTS.description),
  syncWithLiangShen: z.boolean().description("Registers the tool only if a preset `liangshen` is declared.").default(DEFAULTS.syncWithLiangShen),
  replacePwsh: z.boolean().description("Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.").default(DEFAULTS.replacePwsh),
  payloadArchive: z.string().description("A mirror's URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.").default(DEFAULTS.payloadArchive)
});
var ROW = {
  id: ROW_ID,
  keys: {
    timeoutMs: {},
    maxStdoutBytes: {},
    maxStderrBytes: {},
    enableRunInBackground: {},
    description: {},
    syncWithLiangShen: {},
    replacePwsh: {},
    payloadArchive: {}
  }
};

// runtime-src/harness/win-bash/mount.ts
import { resolveDshHome } from "@deepseek-ai/dsh-home-paths";

// runtime-src/harness/win-bash/liangshen.ts
import { setTimeout as sleep } from "node:timers/promises";
var PRESET = "liangshen";
var REREAD_MS = 100;
async function liangShenIsDeclared(ctx, unloaded) {
  await waitFor(Promise.allSettled([sleep(0).then(() => rowsStarted(ctx))]), LIMITS.winBashMountMs, unloaded);
  const deadline = Date.now() + LIMITS.liangShenWaitMs;
  while (!unloaded.aborted) {
    const registry = ctx.get("agentPresets");
    const presets = registry && await waitFor(
      registry.list().catch(() => []),
      LIMITS.liangShenWaitMs,
      unloaded
    );
    if (typeof presets === "object" && presets.some(({ id }) => id === PRESET)) {
      info(ctx, notice("liangShenDeclared", {}));
      return true;
    }
    if (Date.now() >= deadline) {
      warn(ctx, phrase(registry === void 0 ? "liangShenNoRegistry" : "liangShenNotDeclared", {}));
      break;
    }
    await sleep(REREAD_MS);
  }
  return false;
}

// generated/tools/win_bash.ts
import { defineTool } from "@deepseek-ai/dsh-tools";
var NAME = "win_bash";
var DESCRIPTION = "Run a command in a persistent bash on Windows (MSYS2, with coreutils, grep, sed, awk, find, diff, patch, tar and cygpath; Windows programs on `PATH`, such as npm, run too). The directory, variables, functions and aliases last from one call to the next; `set -e` and `set -u` do not. Drives are `/c/...` or `C:/...`; give other tools the second form, which `pwd -W` prints. A Windows program gets its arguments as typed, so write `cmd /c` with one slash; only paths under a drive or `/tmp` are converted. Standard input is empty, so a command cannot prompt. Write `>&2`, since `/dev/stderr` cannot be opened. Long output keeps its tail, and the result names a file with all of it. After a timeout or an `exit`, the next call gets a fresh shell in the last directory. For a task that needs PowerShell, call the `pwsh` tool with `command` and `description`; it runs even when it is not listed.";
var PARAMETERS = {
  command: { type: "string", required: true, description: "The bash command to run." },
  workdir: {
    type: "string",
    description: "The folder to change to first, where the shell then stays. A relative one is tried from the current directory, then from the workspace. Omit it to keep the current directory."
  },
  timeoutMs: {
    type: "number",
    description: "How long the command may run, in milliseconds. It is clamped to the configured limit."
  },
  run_in_background: {
    type: "boolean",
    description: "Run in a fresh bash in the current directory, with this shell's exported variables and no timeout, and return a job id at once. Read it with `job_output` and stop it with `job_kill`."
  }
};
var RESULT = {
  type: "object",
  additionalProperties: false,
  properties: {
    stdout: { type: "string", required: true, description: "Standard output within its budget." },
    stderr: { type: "string", required: true, description: "Standard error within its budget." },
    exitCode: {
      oneOf: [{ type: "integer" }, { type: "null" }],
      required: true,
      description: "The exit status, or null when the command has none."
    },
    stdoutTruncated: { type: "boolean", required: true, description: "Whether `stdout` passed its budget." },
    stderrTruncated: { type: "boolean", required: true, description: "Whether `stderr` passed its budget." },
    stdoutLostHead: { type: "boolean", required: true, description: "Whether `stdout` lacks the start of the stream." },
    stderrLostHead: { type: "boolean", required: true, description: "Whether `stderr` lacks the start of the stream." },
    frameOverflow: {
      type: "boolean",
      required: true,
      description: "Whether the command printed more than could be kept anywhere."
    },
    stdoutSpillPath: { type: "string", description: "The file with the whole of a truncated `stdout`." },
    stderrSpillPath: { type: "string", description: "The file with the whole of a truncated `stderr`." },
    timedOut: { type: "boolean", description: "True when the command was ended by its timeout." },
    signal: { type: "string", description: "The signal that ended the shell." },
    restartNotice: { type: "string", description: "Why the command ran in a fresh shell, and what was lost." },
    notes: {
      type: "string",
      description: "Remarks on truncation, on encodings and on how the command ended, and hints."
    },
    jobId: { type: "string", description: "The job of a background command." }
  },
  description: "What the command printed and how it ended."
};
function defineWinBashTool(implementation) {
  const { render: render2, presentationMeta, description, features, ...handlers } = implementation;
  const parameters = { ...PARAMETERS };
  if (!features?.background) Reflect.deleteProperty(parameters, "run_in_background");
  const output = { schema: RESULT, render: render2, presentationMeta };
  return defineTool({ ...handlers, name: NAME, description: description || DESCRIPTION, parameters, output });
}

// runtime-src/harness/win-bash/listing.ts
function shapeListing(ctx, replacePwsh, mounting) {
  const choose = (agent, has) => {
    if (!has(NAME)) return void 0;
    if (refusalFor(ctx, agent) !== void 0) return NAME;
    return replacePwsh && has("pwsh") ? "pwsh" : void 0;
  };
  hideTool(ctx, choose, waitFor(mounting, LIMITS.winBashMountMs));
}

// runtime-src/harness/win-bash/path-guard.ts
import { tmpdir } from "node:os";
var PATH_TOOLS = /^(?:read|read_image|write|edit|str_replace_editor|glob|grep|present|working_directory|subagent.*|terminal_open|pwsh)$/;
function pathsIn(args) {
  const { file_path: filePath, path, cd, cwd, workdir, files } = Object(args);
  const own = [filePath, path, cd, cwd, workdir].filter((value) => typeof value === "string");
  return Array.isArray(files) ? [...own, ...files.flatMap(pathsIn)] : own;
}
function refuseBashSpellings(ctx, sessions) {
  const refusal = ({ name: name2, arguments: args, agent }) => {
    if (!PATH_TOOLS.test(name2) || agent === void 0) return void 0;
    for (const path of pathsIn(args)) {
      const windowsPath = windowsSpelling(path, tmpdir());
      if (windowsPath === void 0) continue;
      const usesBash = sessions.has(agent) || refusalFor(ctx, agent) === void 0;
      return usesBash ? describeError("WIN_BASH_PATH_SPELLING", { path, windowsPath }) : void 0;
    }
    return void 0;
  };
  ctx.tools.guard((execution) => shielded(ctx, execution.agent, () => refusal(execution)));
}

// runtime-src/harness/win-bash/sessions.ts
import { tmpdir as tmpdir2 } from "node:os";
import { join } from "node:path";
import { scrubbedParentEnv } from "@deepseek-ai/dsh-subprocess";
var BashSessions = class {
  #ctx;
  #config;
  #payload;
  #home;
  #tempRoot = join(tmpdir2(), "dsh-win-bash");
  #sessions = /* @__PURE__ */ new Map();
  #disposals = /* @__PURE__ */ new Set();
  constructor(ctx, config, payload, home) {
    this.#ctx = ctx;
    this.#config = config;
    this.#payload = payload;
    this.#home = home;
    void reclaimFolders(this.#tempRoot);
    ctx.on("agent/disposed", ({ agent }) => this.#dispose(agent));
    ctx.effect(() => async () => {
      for (const agent of this.#sessions.keys()) this.#dispose(agent);
      await Promise.all(this.#disposals);
    });
  }
  has(agent) {
    return this.#sessions.has(agent);
  }
  /** The agent's session, in its current working directory. */
  open(agent, exec) {
    const known = this.#sessions.get(agent);
    const workspace = currentFolder(this.#ctx, agent);
    known?.follow(workspace);
    if (known !== void 0) return known;
    const { maxStdoutBytes, maxStderrBytes } = this.#config;
    const tempRoot = this.#tempRoot;
    const env = { ...scrubbedParentEnv(), ...this.#ctx.get("shellEnv")?.collect(exec) };
    const session = new WinBashSession({
      maxStdoutBytes,
      maxStderrBytes,
      tempRoot,
      workspace,
      launch: async () => launchBash({ root: await this.#runtimeRoot(), cwd: currentFolder(this.#ctx, agent), env, tempRoot })
    });
    this.#sessions.set(agent, session);
    return session;
  }
  async #runtimeRoot() {
    try {
      return await ensureRuntimeCopy(this.#payload, this.#home);
    } catch (error) {
      const { root, manifest } = this.#payload;
      await assertSound(root, manifest);
      warn(this.#ctx, phrase("winBashNoRuntimeCopy", { root, detail: error.code ?? messageOf(error) }));
      return root;
    }
  }
  #dispose(agent) {
    const disposal = this.#sessions.get(agent)?.dispose();
    if (disposal === void 0) return;
    this.#sessions.delete(agent);
    this.#disposals.add(disposal);
    void disposal.then(() => this.#disposals.delete(disposal));
  }
};

// runtime-src/harness/win-bash/tool.ts
import { parseExitStatus } from "@deepseek-ai/dsh-shell";
var NO_OUTPUT = {
  stdout: "",
  stderr: "",
  exitCode: null,
  stdoutTruncated: false,
  stderrTruncated: false,
  stdoutLostHead: false,
  stderrLostHead: false,
  frameOverflow: false
};
function registerTool(ctx, config, sessions) {
  let unregister;
  const register = () => {
    unregister?.();
    unregister = ctx.tools.register(
      defineWinBashTool({
        description: config.description,
        features: { background: config.enableRunInBackground && ctx.get("jobs") !== void 0 },
        execute: (args, exec) => withHarnessErrors(() => execute(ctx, config, sessions, args, exec)),
        render: (args, result) => [{ type: "text", text: render(args, result) }],
        presentCall,
        presentResult
      })
    );
  };
  try {
    register();
  } catch (error) {
    throw messageOf(error).includes("already registered") ? new PosixEnvError("WIN_BASH_NAME_TAKEN", {}) : error;
  }
  onServiceChange(ctx, "jobs", register);
}
async function execute(ctx, config, sessions, args, exec) {
  const { agent, signal } = exec;
  if (agent === void 0) throw new PosixEnvError("WIN_BASH_INVALID_CALL", { problem: notice("winBashNoSession", {}) });
  const refusal = refusalFor(ctx, agent);
  if (refusal !== void 0) throw refusal;
  checkArguments(args);
  const { workdir } = args;
  const command = spellCarriageReturns(args.command) ?? args.command;
  if (!args.run_in_background) {
    const timeoutMs = Math.min(args.timeoutMs ?? Infinity, config.timeoutMs);
    return resultOf(args.command, await sessions.open(agent, exec).run({ command, workdir, timeoutMs, signal }));
  }
  const jobs = ctx.get("jobs");
  if (!config.enableRunInBackground || jobs === void 0) {
    const reason = notice(config.enableRunInBackground ? "winBashNoJobRegistry" : "winBashJobsDisabled", {});
    throw new PosixEnvError("BACKGROUND_UNAVAILABLE", { reason });
  }
  const jobId = startJob(jobs, agent, exec, args.command, () => sessions.open(agent, exec).startBackground(command, workdir));
  return { ...NO_OUTPUT, jobId };
}
function checkArguments(args) {
  const { command, timeoutMs = 1 } = args;
  if (command.trim() === "") throw new PosixEnvError("WIN_BASH_INVALID_CALL", { problem: notice("winBashEmptyCommand", {}) });
  if (timeoutMs <= 0) throw new PosixEnvError("WIN_BASH_INVALID_CALL", { problem: notice("winBashBadTimeout", { timeoutMs }) });
  checkCommand(args);
  if (redirectsToNul(command)) throw new PosixEnvError("WIN_BASH_NUL_REDIRECT", {});
}
function resultOf(command, result) {
  const { stdout, stderr } = result;
  return {
    ...reportOf(result, hintsFor(command, result)),
    stdoutTruncated: stdout.truncated,
    stderrTruncated: stderr.truncated,
    stdoutLostHead: stdout.truncated,
    stderrLostHead: stderr.truncated,
    frameOverflow: [stdout, stderr].some(({ spillCutAt, spillFailure }) => (spillCutAt ?? spillFailure) !== void 0),
    ...stdout.spillPath !== void 0 && { stdoutSpillPath: stdout.spillPath },
    ...stderr.spillPath !== void 0 && { stderrSpillPath: stderr.spillPath },
    ...result.outcome === "timedOut" && { timedOut: true }
  };
}
function render({ command }, result) {
  const text = result.jobId === void 0 ? renderReport(result) : notice("winBashJobStarted", { jobId: result.jobId });
  return joinLines([spellCarriageReturns(command) === void 0 ? notice("winBashCarriageReturns", {}) : "", text]);
}
function presentCall({ command, workdir, run_in_background: inBackground }) {
  if (inBackground) return { card: "generic", title: command, kind: "execute", rawInput: command };
  return { card: "terminal", title: command, ...workdir !== void 0 && { cwd: workdir } };
}
function presentResult(args, { content: [block], isError }) {
  if (block?.type !== "text") return void 0;
  if (args.run_in_background || isError) return { card: "generic", content: [block] };
  const { body, ...exit } = parseExitStatus(block.text);
  return { card: "terminal", output: body, ...exit };
}

// runtime-src/harness/win-bash/mount.ts
function mountWinBash(ctx, config) {
  const home = resolveDshHome();
  const unload = new AbortController();
  ctx.effect(() => () => unload.abort());
  const wanted = config.syncWithLiangShen ? liangShenIsDeclared(ctx, unload.signal) : Promise.resolve(true);
  const setup = {
    mounted: false,
    async install(options) {
      const payload = await installPayload(home, { ...options, archive: config.payloadArchive });
      await mount(payload);
      return payload;
    }
  };
  const mount = async (payload) => {
    setup.fault = void 0;
    if (!await wanted || setup.mounted || unload.signal.aborted) return;
    setup.mounted = true;
    const sessions = new BashSessions(ctx, config, payload, home);
    registerTool(ctx, config, sessions);
    refuseBashSpellings(ctx, sessions);
  };
  const settled = Promise.all([inspectPayload(home), wanted]).then(async ([state, isWanted]) => {
    if (state.status === "ready") return mount(state);
    setup.fault = state.error;
    if (isWanted) announce(ctx, state.error.message);
  }).catch((error) => {
    setup.fault = error;
    warn(ctx, phrase("winBashMountFailed", { detail: error }));
  });
  shapeListing(ctx, config.replacePwsh, settled);
  ctx.provide("winBashSetup", setup);
}

// runtime-src/harness/rows/win-bash.ts
var name = ROW.id;
var inject = ["tools", "systemPrompt"];
function apply(row, config) {
  const ctx = contained(row);
  warnUnknownKeys(ctx, ROW, config);
  const { platform, arch } = process;
  const tooOld = oldHarnessRefusal(ctx);
  if (tooOld) announce(ctx, tooOld.message);
  else if (platform === "win32" && arch === "x64") mountWinBash(ctx, config);
  else announce(ctx, describeError("WIN_BASH_PLATFORM", { platform, arch }));
}
export {
  Config,
  apply,
  inject,
  name
};
//# sourceMappingURL=win-bash.js.map
