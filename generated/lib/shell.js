// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DEFAULTS,
  ROW_ID
} from "./chunk-Q4HBAZQZ.js";
import {
  QUIET_TERMINAL,
  RemoteProcess,
  looksDenied,
  prepareSpawn
} from "./chunk-HLUEN6VB.js";
import "./chunk-F3ZJM6B6.js";
import {
  currentCall
} from "./chunk-DTW7G5GL.js";
import {
  withHarnessErrors
} from "./chunk-EZPBF7WC.js";
import {
  parsePath
} from "./chunk-IQBM5A7E.js";
import "./chunk-GWRAB5TS.js";
import {
  currentFolder
} from "./chunk-M3EUVCA5.js";
import {
  PosixEnvError,
  warnUnknownKeys
} from "./chunk-DRTJR4XO.js";

// runtime-src/harness/rows/shell.ts
import { posix } from "node:path";
import { ShellExecutor } from "@deepseek-ai/dsh-shell";

// generated/schemas/wsl-shell.ts
import z from "@deepseek-ai/schemastery";
function volatile(schema) {
  return schema.volatile?.() ?? schema;
}
function current(value) {
  return typeof value === "object" && value !== null && "get" in value ? value.get() : value;
}
function currentConfig(config) {
  return { ...config, loginShell: current(config.loginShell), loginTimeoutMs: current(config.loginTimeoutMs), timeoutMs: current(config.timeoutMs), maxTimeoutMs: current(config.maxTimeoutMs), maxOutputBytes: current(config.maxOutputBytes), allowInterop: current(config.allowInterop), writableRoots: current(config.writableRoots), forwardEnv: current(config.forwardEnv) };
}
var Config = z.object({
  distro: z.string().description("The distro to use where no path names one. Empty means WSL's default.").default(DEFAULTS.distro),
  shell: z.string().description("The interpreter of the model's commands. Empty means the distro's bash.").default(DEFAULTS.shell),
  loginShell: volatile(z.boolean().description("Gives commands the environment of the user's own terminal. When false, no startup file is read.").default(DEFAULTS.loginShell)),
  loginTimeoutMs: volatile(z.number().step(1).min(100).max(6e5).description("How long the startup files may take, in milliseconds. After that, commands go on with a plain environment.").default(DEFAULTS.loginTimeoutMs)),
  sandbox: z.boolean().description("Confines commands with bubblewrap, as the session's mode says. When false, every command runs unconfined.").default(DEFAULTS.sandbox),
  cwd: z.string().description("The Linux folder to start from when a call names none. Empty means the user's home.").default(DEFAULTS.cwd),
  timeoutMs: volatile(z.number().step(1).min(1).max(2147483647).description("How long a command may run when the call sets no timeout, in milliseconds.").default(DEFAULTS.timeoutMs)),
  maxTimeoutMs: volatile(z.number().step(1).min(1).max(2147483647).description("The longest timeout that a call may ask for, in milliseconds.").default(DEFAULTS.maxTimeoutMs)),
  maxOutputBytes: volatile(z.number().step(1).min(1).max(67108864).description("The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file.").default(DEFAULTS.maxOutputBytes)),
  allowInterop: volatile(z.boolean().description("Lets confined commands start Windows programs, which the sandbox cannot confine.").default(DEFAULTS.allowInterop)),
  writableRoots: volatile(z.array(z.string().required()).description("More Linux folders that `workspace-write` may write. `~` is the user's home.").default(DEFAULTS.writableRoots)),
  wslPath: z.string().description("The `wsl.exe` to run.").default(DEFAULTS.wslPath),
  wslTimeoutMs: z.number().step(1).min(100).max(6e5).description("How long `wsl.exe` may stay silent, at its start or later, before it counts as hung, in milliseconds.").default(DEFAULTS.wslTimeoutMs),
  idleTimeoutMs: z.number().step(1).min(100).max(2147483647).description("How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can then stop the distro.").default(DEFAULTS.idleTimeoutMs),
  hostCwd: z.string().description("The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.").default(DEFAULTS.hostCwd),
  forwardEnv: volatile(z.array(z.string().required()).description("The names of Windows variables to pass into the distro.").default(DEFAULTS.forwardEnv))
});
var ROW = {
  id: ROW_ID,
  keys: {
    distro: {},
    shell: {},
    loginShell: {},
    loginTimeoutMs: {},
    sandbox: {},
    cwd: {},
    timeoutMs: {},
    maxTimeoutMs: {},
    maxOutputBytes: {},
    allowInterop: {},
    writableRoots: {},
    wslPath: {},
    wslTimeoutMs: {},
    idleTimeoutMs: {},
    hostCwd: {},
    forwardEnv: {}
  }
};

// runtime-src/harness/execution.ts
function collected(mirror) {
  const { text, lossy, spillPath } = mirror.readFrom(0);
  return { text, truncated: lossy, ...spillPath !== void 0 && { spillPath } };
}
var Execution = class {
  status = "running";
  exitCode = null;
  signal = null;
  sandbox;
  done;
  observed;
  process;
  spec;
  offsets = { stdout: 0, stderr: 0 };
  aborted = false;
  outcome;
  /** `mode` is absent when the row's sandbox is off. */
  constructor(process, spec, mode) {
    this.process = process;
    this.spec = spec;
    this.observed = process.collected;
    process.terminateOn(spec.signal);
    this.done = process.done.then((exit) => this.settle(exit, mode), (error) => {
      this.status = "killed";
      const runnerFailed = error instanceof PosixEnvError && error.reportAs === "SANDBOX_UNAVAILABLE";
      if (mode !== void 0 && runnerFailed) this.sandbox = { mode, denied: false, runnerFailed };
    });
  }
  result() {
    return this.outcome ??= withHarnessErrors(async () => {
      await this.done;
      const { exitCode, signal, timedOut } = await this.process.done;
      const { stdout, stderr } = this.observed;
      const result = { exitCode, signal, timedOut, aborted: this.aborted, timeoutMs: this.spec.timeoutMs };
      return { ...result, stdout: collected(stdout), stderr: collected(stderr), ...this.sandbox && { sandbox: this.sandbox } };
    });
  }
  readOutput() {
    const out = this.observed.stdout.readFrom(this.offsets.stdout);
    const err = this.observed.stderr.readFrom(this.offsets.stderr);
    Object.assign(this.offsets, { stdout: out.nextOffset, stderr: err.nextOffset });
    const gap = out.text === "" || out.text.endsWith("\n") ? "" : "\n";
    return {
      delta: err.text === "" ? out.text : `${out.text}${gap}[stderr]
${err.text}`,
      lossy: out.lossy || err.lossy,
      ...out.spillPath !== void 0 && { stdoutSpillPath: out.spillPath },
      ...err.spillPath !== void 0 && { stderrSpillPath: err.spillPath }
    };
  }
  kill() {
    if (this.status !== "running") return false;
    this.status = "killed";
    this.process.terminate();
    return true;
  }
  settle({ exitCode, signal, timedOut }, mode) {
    this.aborted = this.spec.signal?.aborted === true && !timedOut;
    if (this.status === "running") this.status = this.aborted || timedOut || signal !== null ? "killed" : "completed";
    Object.assign(this, { exitCode, signal });
    if (mode === "danger-full-access") this.sandbox = { mode, denied: false };
    else if (mode !== void 0) {
      const denied = looksDenied(exitCode, Object.values(this.observed).map((mirror) => mirror.readFrom(0).text));
      this.sandbox = { mode, denied, enforcement: "partial" };
    }
  }
};

// runtime-src/harness/rows/shell.ts
function positive(name, value) {
  if (Number.isFinite(value) && value > 0) return value;
  throw new RangeError(`${name} must be a positive finite number`);
}
var WslShell = class extends ShellExecutor {
  static inject = ["wslGuests", "sandboxPolicy"];
  static Config = Config;
  given;
  own;
  constructor(ctx, config) {
    super(ctx);
    this.own = ctx;
    this.given = config;
    warnUnknownKeys(ctx, ROW, config);
    ctx.wslGuests.configure(() => currentConfig(config));
  }
  get config() {
    return currentConfig(this.given);
  }
  get sandboxMode() {
    return this.config.sandbox ? this.own.sandboxPolicy.defaultMode : void 0;
  }
  resolve(request) {
    const { cwd, timeoutMs, maxTimeoutMs, maxOutputBytes, sandbox } = this.config;
    const call = currentCall();
    return {
      ...request,
      workdir: call ? this.workdirOf(call) : request.workdir ?? (cwd || "~"),
      timeoutMs: Math.min(positive("timeoutMs", request.timeoutMs ?? timeoutMs), maxTimeoutMs),
      onExpiry: request.onExpiry ?? "kill",
      stdoutMaxBytes: positive("stdoutMaxBytes", request.stdoutMaxBytes ?? maxOutputBytes),
      sandboxPolicy: sandbox ? request.sandboxPolicy ?? this.own.sandboxPolicy.resolve() : void 0
    };
  }
  run(spec) {
    return this.launch(spec, spec.timeoutMs, spec.stdoutMaxBytes).result();
  }
  start(spec) {
    return this.launch(spec, void 0, this.config.maxOutputBytes);
  }
  async execute(spec) {
    return this.launch(spec, spec.onExpiry === "none" ? void 0 : spec.timeoutMs, spec.stdoutMaxBytes);
  }
  /** The tool joins `~/x` or `a\b` to the session's folder by Windows' rules, so the model's own words are used. */
  workdirOf(call) {
    const asked = call.args.workdir || ".";
    const folder = this.own.wslGuests.sessionPath(call, currentFolder(this.own, call.agent));
    return folder !== void 0 && parsePath(asked, []).kind === "relative" ? posix.resolve(folder, asked) : asked;
  }
  launch(spec, timeoutMs, stdoutBytes) {
    const { config, own: { wslGuests, sandboxPolicy } } = this;
    const call = currentCall();
    const policy = config.sandbox ? spec.sandboxPolicy ?? sandboxPolicy.resolve() : void 0;
    const preparing = wslGuests.site({ call, fallback: config, paths: [spec.workdir, policy?.workspaceRoot] }).then(
      (site) => prepareSpawn(wslGuests, site, call, {
        program: { kind: "command", shell: config.shell },
        command: spec.command,
        cwd: spec.workdir,
        env: { ...QUIET_TERMINAL, ...spec.env, ...spec.dshEnv },
        policy,
        timeoutMs
      })
    );
    const stdout = { tailBytes: Math.ceil(stdoutBytes), spill: true };
    const stderr = { tailBytes: config.maxOutputBytes, spill: true };
    const process = new RemoteProcess({ stdin: spec.stdin !== void 0, stdout, stderr }, preparing);
    process.stdin?.end(spec.stdin);
    return new Execution(process, spec, policy?.mode);
  }
};
export {
  WslShell as default
};
