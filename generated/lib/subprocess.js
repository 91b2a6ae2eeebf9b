// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  mapPaths,
  noteOnResult
} from "./chunk-harness-search-results.js";
import {
  toHarnessError,
  withHarnessErrors
} from "./chunk-harness-reporting-errors.js";
import {
  wantsControlPipe
} from "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  ABORTED,
  EXPIRED,
  LIMITS,
  PosixEnvError,
  ROW_ID7 as ROW_ID,
  currentCall,
  describeSkipped,
  enter_default,
  exitOf,
  hasCode,
  hostService,
  isInside,
  notice,
  readFaults,
  spawnInDistro,
  spellBytes,
  supervisor_default,
  takeOddNames,
  unescapeName,
  unwrapArgv,
  waitFor,
  wrapArgv
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/rows/subprocess.ts
import {
  SubprocessRuntime
} from "@deepseek-ai/dsh-subprocess";

// generated/schemas/wsl-subprocess.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// runtime-src/harness/search/search.ts
import { posix, sep } from "node:path";

// runtime-src/harness/search/conclude.ts
var HAD_ERRORS = 2;
var SLASH = 47;
function spellName(name, searched, show) {
  const below = name.subarray(Buffer.byteLength(searched));
  const separator = below[0] === SLASH ? "/" : "";
  const folder = show(`${searched}${separator}x`).slice(0, -1);
  return spellBytes(Buffer.concat([Buffer.from(folder), below.subarray(separator.length)]));
}
function conclude({ handle, searched, show }, outcome, json) {
  const stdout = handle.collected.stdout.readFrom(0);
  const faults = readFaults(handle.collected.stderr?.readFrom(0) ?? { text: "", lossy: false });
  const unreadable = faults.skips.map(({ path, reason }) => ({ path: searched === "" ? path.replace(/^\.(?:[\\/]|$)/, "") : path, reason }));
  if (outcome.exitCode === HAD_ERRORS) {
    const ran = !json || stdout.text.includes('"type":"summary"');
    const partial = (unreadable.length > 0 || faults.noFile) && !unreadable.some(({ path }) => path === searched);
    if (!ran || !partial) return { outcome, stdout };
    outcome = { ...outcome, exitCode: 0 };
  }
  if (stdout.lossy) return { outcome, stdout };
  const { rest, names } = takeOddNames(stdout.text, json);
  const shown = show ?? ((path) => path);
  const oddName = (name) => ({ path: spellName(name, searched, shown), reason: notice("searchOddName", {}) });
  const skips = [...unreadable.map(({ path, reason }) => ({ path: shown(path), reason })), ...names.map(oddName)];
  return { outcome, stdout: { ...stdout, text: show ? mapPaths(rest, json, show) : rest }, note: describeSkipped({ ...faults, skips }) };
}

// runtime-src/harness/search/search.ts
var BY_MODIFIED = "--sort=modified";
var NOTHING_YET = { text: "", nextOffset: 0, lossy: false };
function isSearch([program = "", first]) {
  return /(?:^|[\\/-])rg(?:\.exe)?$/i.test(program) && first === "--no-config";
}
function pathArguments(path) {
  return path === "" ? [] : ["--", path];
}
var Search = class {
  ctx;
  locator;
  spec;
  options;
  given;
  attempt;
  constructor(ctx, locator, spec) {
    this.ctx = ctx;
    this.locator = locator;
    this.spec = spec;
    const hasPath = spec.argv.at(-2) === "--";
    this.options = spec.argv.slice(1, hasPath ? -2 : void 0);
    this.given = hasPath ? spec.argv.at(-1) : void 0;
  }
  async run() {
    const found = await waitFor(this.locator.find(this.given ?? ".", this.spec.cwd), void 0, this.spec.signal);
    if (typeof found === "symbol") return { exitCode: null, signal: "SIGTERM" };
    const cwd = currentCall() ? found.opened.cwd : found.opened.linuxPath(this.spec.cwd);
    const root = found.shown === found.path && isInside(cwd, found.path) ? posix.relative(cwd, found.path) : found.shown;
    const { resolved } = found;
    try {
      if (resolved && (!resolved.onWindowsDrive || resolved.hidden.length > 0)) return await this.confinedIfPossible(found, cwd, root);
    } catch (error) {
      if (!hasCode(error, "WSL_PROGRAM_MISSING") || resolved.hidden.length > 0) throw error;
    }
    return (this.attempt = await this.onHost(found, cwd, root)).handle.done;
  }
  /** A search sees the files as commands do. Where no sandbox can start, it may still read what a sandbox would show unchanged. */
  async confinedIfPossible(found, cwd, root) {
    try {
      return await (this.attempt = this.inDistro(found, cwd, root, this.locator.readPolicy())).handle.done;
    } catch (error) {
      const plain = found.resolved.plain && found.resolved.path === found.path;
      if (!plain || !(error instanceof PosixEnvError) || error.reportAs !== "SANDBOX_UNAVAILABLE") throw error;
    }
    return (this.attempt = this.inDistro(found, cwd, root, void 0)).handle.done;
  }
  inDistro({ opened, path, shown }, cwd, root, policy) {
    const searched = shown === path ? root : path;
    const options = this.options.map((option) => option === BY_MODIFIED ? "--null" : option);
    const handle = spawnInDistro(
      this.ctx.wslGuests,
      Promise.resolve(opened),
      { ...this.spec, cwd },
      {
        program: { kind: "ripgrep", args: [...options, ...pathArguments(searched)], byModified: this.options.includes(BY_MODIFIED) },
        policy
      }
    );
    const relative = searched === root && !root.startsWith("/");
    return { handle, searched, show: relative ? void 0 : (printed) => root + printed.slice(searched.length) };
  }
  async onHost({ opened, resolved, shown }, cwd, root) {
    const folder = await this.locator.find(cwd, this.spec.cwd);
    const hostPath = (place) => place ? opened.hostPath(place.realPath, place.onWindowsDrive) : shown;
    const inside = resolved !== void 0 && !root.startsWith("/") && posix.join(folder.resolved.realPath, root) === resolved.realPath;
    const searched = inside ? posix.relative(folder.resolved.realPath, resolved.realPath) : hostPath(resolved);
    const hidden = resolved?.plain === false ? [`--glob=!${posix.basename(posix.resolve(opened.guest.facts.spillFolder, "../.."))}/`] : [];
    const argv = [this.spec.argv[0], ...this.options, ...hidden, ...pathArguments(searched)];
    const handle = hostService(this.ctx, "subprocess").spawn({ ...this.spec, argv, cwd: hostPath(folder.resolved) });
    const show = (printed) => {
      const rest = printed.slice(searched.length);
      return resolved ? posix.join(root, sep === "/" ? rest : unescapeName(rest.replaceAll(sep, "/"))) : root + rest;
    };
    return { handle, searched, show };
  }
};
function spawnSearch(ctx, locator, spec) {
  const stop = new AbortController();
  const signal = spec.signal ? AbortSignal.any([spec.signal, stop.signal]) : stop.signal;
  const search = new Search(ctx, locator, { ...spec, signal });
  const call = currentCall();
  let output = NOTHING_YET;
  const done = search.run().then((ended) => {
    if (search.attempt === void 0) return ended;
    const { outcome, stdout: stdout2, note } = conclude(search.attempt, ended, spec.argv.includes("--json"));
    if (call && note !== void 0) noteOnResult(call, note);
    output = stdout2;
    return outcome;
  });
  done.catch(() => {
  });
  const stdout = (offset) => offset === 0 ? output : { ...output, text: "" };
  const stderr = (offset) => search.attempt?.handle.collected.stderr?.readFrom(offset) ?? NOTHING_YET;
  return {
    pid: -1,
    stdin: void 0,
    stdout: void 0,
    stderr: void 0,
    collected: { stdout: { readFrom: stdout }, stderr: { readFrom: stderr } },
    done,
    terminate: () => stop.abort(),
    waitForExit: (abort) => exitOf(done, abort)
  };
}

// runtime-src/harness/tooling/terminal/handle.ts
var PIECE_BYTES = 4096;
function escapeInput(bytes) {
  return bytes.toString("latin1").replace(/[^ -[\]-~]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`);
}
var DistroTerminal = class {
  /** The shell's PID, as seen inside its sandbox. */
  pid = 0;
  output;
  done;
  started = Promise.withResolvers();
  /** What the supervisor printed besides its answers. */
  stderr = "";
  supervisor;
  /** The requests that wait, oldest first. Each gets its answer, or undefined if the supervisor has ended. */
  unanswered = [];
  exitCode;
  ended = false;
  constructor(supervisor) {
    this.supervisor = supervisor;
    this.output = supervisor.stdout;
    supervisor.stdin.on("error", () => {
    });
    let partial = "";
    supervisor.stderr.setEncoding("utf8").on("data", (text) => {
      const lines = (partial + text).split("\n");
      partial = lines.pop().slice(0, LIMITS.serverComplaintBytes);
      for (const line of lines) this.onLine(line);
    });
    this.done = supervisor.done.then((outcome) => this.exitCode === void 0 ? outcome : { exitCode: this.exitCode, signal: null }).finally(() => {
      this.ended = true;
      for (const answer of this.unanswered.splice(0)) answer(void 0);
    });
    this.done.catch(() => {
    });
  }
  async write(data) {
    const bytes = Buffer.from(data);
    for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
      const answer = await this.ask(`write ${escapeInput(bytes.subarray(at, at + PIECE_BYTES))}`);
      if (answer !== "ok") throw this.unresponsive();
    }
  }
  async inspectForeground() {
    const [, group, waiting] = /^([1-9]\d*) ([01])$/.exec(await this.ask(`inspect ${this.pid}`) ?? "") ?? [];
    return group === void 0 ? void 0 : { processGroupId: Number(group), inputWaiting: waiting === "1" };
  }
  async signalForeground(signal) {
    const refused = (detail) => toHarnessError(new PosixEnvError("AGENT_TERMINAL_SIGNAL_REFUSED", { signal, detail }));
    const group = (await this.inspectForeground())?.processGroupId;
    if (signal === "SIGKILL" && group === this.pid) throw refused("the foreground process is the shell");
    if (group === void 0 || await this.ask(`signal ${signal} -- -${group}`) !== "ok") throw refused("no process is in the foreground");
    return group;
  }
  async resize(cols, rows) {
    if (await this.ask(`resize /proc/${this.pid}/fd/0 rows ${rows} cols ${cols}`) !== "ok") throw this.unresponsive();
  }
  /** Only the user's own terminals ask for their activity to be tracked. */
  async inspectActivity() {
    return { state: "unknown", revision: 0 };
  }
  async terminate() {
    this.supervisor.terminate();
    await this.supervisor.waitForExit();
  }
  onLine(line) {
    const [, event, number] = /^(started|exited) (\d+)$/.exec(line) ?? [];
    if (line.startsWith("= ")) this.unanswered.shift()?.(line.slice(2));
    else if (event === void 0) this.stderr = `${this.stderr}${line}
`.slice(0, LIMITS.serverComplaintBytes);
    else if (event === "started") {
      this.pid ||= Number(number);
      this.started.resolve();
    } else {
      this.exitCode = Number(number);
      this.supervisor.terminate();
    }
  }
  async ask(request) {
    if (this.ended) return void 0;
    const answered = new Promise((resolve) => this.unanswered.push(resolve));
    this.supervisor.stdin.write(`${request}
`);
    const answer = await waitFor(answered, LIMITS.agentTerminalReplyMs);
    if (typeof answer === "symbol") throw this.unresponsive();
    return answer;
  }
  unresponsive() {
    return toHarnessError(new PosixEnvError("AGENT_TERMINAL_UNRESPONSIVE", { ms: LIMITS.agentTerminalReplyMs }));
  }
};
async function openTerminal(spawn, spec) {
  const { cwd, env, graceMs, signal, terminalType = "dumb" } = spec;
  const { argv, policy } = unwrapArgv(spec.argv);
  const supervised = ["bash", "--norc", "--noprofile", "-c", supervisor_default, "bash", enter_default, String(spec.rows), String(spec.cols), ...argv];
  const terminal = new DistroTerminal(
    spawn({
      argv: policy ? wrapArgv(supervised, policy) : supervised,
      cwd,
      env: { TERM: terminalType, ...env },
      stdio: { stdin: "pipe", stdout: "pipe", stderr: "pipe" },
      graceMs
    })
  );
  const outcome = await waitFor(Promise.race([terminal.started.promise, terminal.done]), LIMITS.agentTerminalStartMs, signal);
  if (terminal.pid !== 0 && outcome !== ABORTED) return terminal;
  terminal.output.resume();
  await terminal.terminate();
  signal?.throwIfAborted();
  const detail = terminal.stderr.trim() || (outcome === EXPIRED ? "it took too long." : "it ended at once.");
  throw new PosixEnvError("WSL_TERMINAL_UNSUPPORTED", { detail });
}

// runtime-src/harness/rows/subprocess.ts
var PATH_BYTES = 4096;
var FIND_PROGRAM = 'path=$(command -v -- "$1") && [ -f "$path" ] && [ -x "$path" ] && printf %s "$path"';
var WslSubprocess = class extends SubprocessRuntime {
  // Not `fs`, or disabling that row would abort the boot. No search tool is lent without it.
  static inject = ["wslGuests"];
  static Config = Config;
  own;
  constructor(ctx, config) {
    super(ctx);
    this.own = ctx;
    warnUnknownKeys(ctx, ROW, config);
  }
  spawn(spec) {
    const { wslGuests } = this.own;
    if (isSearch(spec.argv)) return spawnSearch(this.own, this.own.get("fs").locator, spec);
    const { argv, policy } = unwrapArgv(spec.argv);
    if (wantsControlPipe(spec)) throw toHarnessError(new PosixEnvError("WSL_CONTROL_UNSUPPORTED", { program: argv[0] ?? "" }));
    const opened = wslGuests.open({ call: currentCall(), fallback: wslGuests.config, paths: [spec.cwd] });
    return spawnInDistro(wslGuests, opened, spec, { program: { kind: "argv", argv }, policy });
  }
  resolveExecutable(command, env, signal) {
    return withHarnessErrors(async () => {
      const stdio = { stdin: "ignore", stdout: { maxBytes: PATH_BYTES }, stderr: { maxBytes: PATH_BYTES } };
      const handle = this.spawn({ argv: ["/bin/sh", "-c", FIND_PROGRAM, "sh", command], cwd: "/", stdio, graceMs: 0, env, signal });
      const { exitCode } = await handle.done;
      signal?.throwIfAborted();
      if (exitCode === 0) return handle.collected.stdout.readFrom(0).text;
      throw new PosixEnvError("WSL_PROGRAM_MISSING", {
        program: command,
        distro: currentCall()?.route.distro ?? (this.own.wslGuests.config.distro || "(default)")
      });
    });
  }
  terminalEnvironment(signal) {
    const { wslGuests } = this.own;
    return withHarnessErrors(async () => {
      const opened = await waitFor(wslGuests.open({ call: currentCall(), fallback: wslGuests.config, paths: [] }), void 0, signal);
      if (typeof opened === "symbol") throw signal.reason;
      return { platform: "posix", defaultShell: opened.guest.facts.loginShell };
    });
  }
  spawnTerminal(spec) {
    return withHarnessErrors(() => openTerminal((supervisor) => this.spawn(supervisor), spec));
  }
};
export {
  WslSubprocess as default
};
//# sourceMappingURL=subprocess.js.map
