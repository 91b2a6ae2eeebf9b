// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  followShellPage
} from "./chunk-harness-compat-row-config.js";
import {
  Config,
  ROW,
  currentConfig
} from "./chunk-harness-compat-group-rows.js";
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
  PosixEnvError,
  QUIET_TERMINAL,
  currentCall,
  joinStreams,
  parsePath
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/rows/shell.ts
import { posix } from "node:path";
import { ShellExecutor } from "@deepseek-ai/dsh-shell";

// runtime-src/harness/commands/execution.ts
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
    this.done = process.done.then(
      (exit) => this.settle(exit, mode),
      (error) => {
        this.status = "killed";
        const runnerFailed = error instanceof PosixEnvError && error.reportAs === "SANDBOX_UNAVAILABLE";
        if (mode !== void 0 && runnerFailed) this.sandbox = { mode, denied: false, runnerFailed };
      }
    );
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
    return {
      delta: joinStreams(out.text, err.text),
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
  settle({ exitCode, signal, timedOut, denied = false }, mode) {
    this.aborted = this.spec.signal?.aborted === true && !timedOut;
    if (this.status === "running") this.status = this.aborted || timedOut || signal !== null ? "killed" : "completed";
    Object.assign(this, { exitCode, signal });
    if (mode === "danger-full-access") this.sandbox = { mode, denied: false };
    else if (mode !== void 0) this.sandbox = { mode, denied, enforcement: "partial" };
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
  /** What the harness's Shell page has saved for keys that this row does not set. */
  inherited;
  constructor(ctx, config) {
    super(ctx);
    this.own = ctx;
    this.given = config;
    warnUnknownKeys(ctx, ROW, config);
    ctx.wslGuests.configure(() => currentConfig(config));
    this.inherited = followShellPage(ctx);
  }
  get config() {
    return Object.assign(currentConfig(this.given), this.inherited());
  }
  get sandboxMode() {
    return this.given.sandbox ? this.own.sandboxPolicy.defaultMode : void 0;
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
  async execute(spec) {
    return this.launch(spec);
  }
  /** The tool joins `~/x` or `a\b` to the session's folder by Windows' rules, so the model's own words are used. */
  workdirOf(call) {
    const asked = call.args.workdir || ".";
    const folder = this.own.wslGuests.sessionPath(call, currentFolder(this.own, call.agent));
    if (folder === void 0 || parsePath(asked, []).kind !== "relative") return asked;
    return asked.split("/").includes("..") ? `${folder}/${asked}` : posix.resolve(folder, asked);
  }
  launch(spec) {
    const {
      config,
      own: { wslGuests, sandboxPolicy }
    } = this;
    const call = currentCall();
    const policy = config.sandbox ? spec.sandboxPolicy ?? sandboxPolicy.resolve() : void 0;
    const target = wslGuests.target({ call, fallback: config, paths: [spec.workdir, policy?.workspaceRoot] });
    const spawnSpec = wslGuests.spawnSpec(call, {
      program: { kind: "command", shell: config.shell },
      command: spec.command,
      cwd: spec.workdir,
      env: { ...QUIET_TERMINAL, ...spec.env, ...spec.dshEnv },
      policy,
      timeoutMs: spec.onExpiry === "none" ? void 0 : spec.timeoutMs
    });
    const stdout = { tailBytes: Math.ceil(spec.stdoutMaxBytes), spill: true };
    const stderr = { tailBytes: config.maxOutputBytes, spill: true };
    const process = wslGuests.distros.run(target, spawnSpec, { stdin: spec.stdin !== void 0, stdout, stderr });
    process.stdin?.end(spec.stdin);
    if (call) process.done.then(({ refusals }) => wslGuests.refusals.record(call.route, refusals, spec.command)).catch(() => {
    });
    return new Execution(process, spec, policy?.mode);
  }
};
export {
  WslShell as default
};
//# sourceMappingURL=shell.js.map
