// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  install
} from "./chunk-doctor-setup-packages.js";
import {
  absentPackages,
  surveyDistro
} from "./chunk-doctor-checks-survey.js";
import {
  installCommands,
  managerMissing
} from "./chunk-doctor-setup-managers.js";
import {
  gapBetween,
  nearestName
} from "./chunk-doctor-profile-nearest.js";
import {
  BIN,
  CHINESE_HELP,
  COMMANDS,
  Distro,
  EXIT_CODES,
  FLAGS,
  HARNESS_VERSIONS,
  LIMITS,
  NODE_PACKAGE,
  OLDER_PLUGINS,
  OLDER_ROWS,
  OpenDistro,
  PACKAGED_PROGRAMS,
  PATHS,
  PAYLOAD_FOLDER,
  PLUGIN,
  PosixEnvError,
  ROW_ID11 as ROW_ID3,
  ROW_ID2 as ROW_ID,
  ROW_ID6 as ROW_ID2,
  ROW_KEYS,
  RemoteProcess,
  SECCOMP,
  WinBashSession,
  callerFor,
  createOwnedFolder,
  currentLanguage,
  ensureRuntimeCopy,
  explain,
  hasCode,
  inTurn,
  inspectPayload,
  installPayload,
  isInside,
  isInsideAny,
  isWayOut,
  lacksNode,
  lastStartedHarness,
  launchBash,
  listDistros,
  messageOf,
  packageFile,
  readManifest,
  readPin,
  readText,
  redact,
  redacting,
  refuseIfBusy,
  refuseLowIntegrity,
  removeFolder,
  runWsl,
  runtimeRoot,
  sameDistro,
  say,
  sayError,
  secretPolicy,
  settlesWithin,
  sharePath,
  spellCommandsForTerminal,
  usableNames,
  win_bash_exports,
  wsl_fs_exports,
  wsl_session_exports,
  wsl_shell_exports
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/doctor/command/arguments.ts
import { parseArgs } from "node:util";
var FLAG_LIST = Object.entries(FLAGS);
function usageError(problem2) {
  return new PosixEnvError("CLI_USAGE", { problem: problem2 });
}
function split(args) {
  const options = Object.fromEntries(
    FLAG_LIST.map(([name, { short, value, repeats = false }]) => [
      name,
      { type: value === void 0 ? "boolean" : "string", multiple: repeats, ...short && { short } }
    ])
  );
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  for (const { name: flag, rawName, value, inlineValue } of tokens.filter((token) => token.kind === "option")) {
    if (!Object.hasOwn(options, flag)) throw usageError(say("usageUnknownFlag", { flag: rawName }));
    const takesValue = options[flag].type === "string";
    if (!takesValue && value !== void 0) throw usageError(say("usageTakesNoValue", { flag }));
    if (takesValue && (value === void 0 || !inlineValue && value.startsWith("-"))) throw usageError(say("usageMissingValue", { flag }));
    if (value === "") throw usageError(say("usageEmptyValue", { flag }));
  }
  return { values, positionals };
}
function parseInvocation(args, subcommands = {}) {
  const {
    values,
    positionals: [command, argument]
  } = split(args);
  if (command !== void 0 && !Object.hasOwn(COMMANDS, command)) {
    throw usageError(say("usageUnknownCommand", { command, commands: Object.keys({ ...COMMANDS, ...subcommands }).join(", ") }));
  }
  if (argument !== void 0) throw usageError(say("usageExtraArgument", { argument }));
  for (const [flag, { command: owner }] of FLAG_LIST.filter(([name]) => name in values)) {
    if (owner !== void 0 && owner !== command) throw usageError(say("usageWrongCommand", { flag, command: owner }));
  }
  return { command, flags: values };
}

// runtime-src/doctor/report/findings.ts
var STATUSES = ["ok", "warn", "fail", "skip"];
function ok(detail = "") {
  return { status: "ok", detail };
}
function skip(detail) {
  return { status: "skip", detail };
}
function unexpected(error) {
  return new PosixEnvError("CHECK_FAILED", { detail: messageOf(error) });
}
function problem(error, status = "fail") {
  if (!(error instanceof PosixEnvError)) return problem(unexpected(error), status);
  const { message, remedy } = explain(error);
  return { status, detail: message, code: error.code, remedy: remedy ?? explain(unexpected(error)).remedy };
}
function expectSame(actual, expected) {
  const texts = { actual: JSON.stringify(actual), expected: JSON.stringify(expected) };
  if (texts.actual !== texts.expected) throw new Error(say("checkUnexpected", texts));
}
async function withinDeadline(work, ms = LIMITS.checkMs) {
  if (await settlesWithin(work, ms)) return work;
  throw new PosixEnvError("CHECK_TIMEOUT", { ms });
}
var Section = class {
  findings = [];
  subject;
  constructor(subject) {
    this.subject = subject;
  }
  get failed() {
    return this.findings.some(({ status }) => status === "fail");
  }
  passed(wanted) {
    return this.findings.some(({ check, status }) => check === wanted && status === "ok");
  }
  add(check, ...outcomes) {
    this.findings.push(...outcomes.map((outcome) => ({ subject: this.subject, check, ...outcome })));
    return this;
  }
  /** Runs one check. If it throws, that is recorded as its failure, and the other checks go on. */
  async run(check, examine2) {
    this.add(check, await examine2().catch(problem));
  }
};

// runtime-src/base/landlock.ts
var PERL = `
$able = syscall(444, 0, 0, 1) >= 6;
@ARGV or exit !$able;
if ($able) {
  $scopes = pack 'Q3', 0, 0, 1;
  ($ruleset = syscall(444, $scopes, 24, 0)) >= 0 && syscall(446, $ruleset, 0) == 0 or die "Landlock: $!\\n";
}
exec { $ARGV[0] } @ARGV or die "$ARGV[0]: $!\\n"`;
var PYTHON = `
import ctypes, os, signal, struct, sys
call = ctypes.CDLL(None, use_errno=True).syscall
able = call(444, None, None, 1) >= 6
if not sys.argv[1:]: sys.exit(not able)
if able and call(446, call(444, struct.pack('3Q', 0, 0, 1), ctypes.c_long(24), 0), 0): sys.exit('Landlock: ' + os.strerror(ctypes.get_errno()))
for number in signal.SIGPIPE, signal.SIGXFSZ: signal.signal(number, signal.SIG_DFL)
os.environ.pop('LC_CTYPE', None)
os.execv(sys.argv[1], sys.argv[1:])`;
var LANDLOCK_LAUNCHERS = [
  ["perl", "-e", PERL, "--"],
  ["python3", "-I", "-S", "-c", PYTHON]
];

// runtime-src/doctor/checks/landlock-check.ts
var NOT_FOUND = 127;
async function checkLandlock(runner, kernel) {
  const { profile, distro } = runner;
  if (!profile.shell.sandbox) return skip(say("checkSandboxOff", {}));
  if (!profile.shell.network) return skip(say("checkNotNeeded", {}));
  for (const launcher of LANDLOCK_LAUNCHERS) {
    const { exitCode } = await runner.script(await runner.unconfined(), 'exec "$@"', ...launcher);
    if (exitCode === 0) return ok();
    if (exitCode !== NOT_FOUND) return problem(new PosixEnvError("SANDBOX_KERNEL_OLD", { distro: distro.name, kernel }), "warn");
  }
  return problem(new PosixEnvError("SANDBOX_NEEDS_PERL", { distro: distro.name }), "warn");
}

// runtime-src/doctor/checks/runner.ts
var SESSION = "doctor";
var OUTPUT = { tailBytes: LIMITS.checkOutputBytes, spill: false };
var Runner = class {
  distro;
  guest;
  profile;
  constructor(distro, guest, profile) {
    this.distro = distro;
    this.guest = guest;
    this.profile = profile;
  }
  unconfined() {
    return Promise.resolve(this.distro.unconfinedCaller(SESSION));
  }
  /** A confined caller with all the profile's keys and the user's grants, as a session on `workspace` would have them. */
  confined(mode, workspace) {
    const { shell, session } = this.profile;
    const opened = new OpenDistro(this.distro, this.guest, session.shareRoots, workspace);
    return callerFor(opened, { session: SESSION, bounds: { mode, workspace, exactRoots: [] }, keys: shell });
  }
  secretPolicy() {
    const { shell, session } = this.profile;
    return secretPolicy(new OpenDistro(this.distro, this.guest, session.shareRoots, "/"), shell);
  }
  /** Undefined if the profile turns the login environment off. */
  loginOptions() {
    const { loginShell, loginTimeoutMs: timeoutMs } = this.profile.shell;
    return loginShell ? { timeoutMs, exposed: this.distro.exposure.recorded, limits: { ...this.secretPolicy(), network: false } } : void 0;
  }
  /** Runs a command with the profile's shell and the login environment. */
  command(caller, command, timeoutMs) {
    return this.run(caller, { kind: "command", shell: this.profile.shell.shell }, command, timeoutMs);
  }
  /** Runs a script with `/bin/sh` and the system's programs alone. */
  script(caller, script, ...args) {
    return this.run(caller, { kind: "argv", argv: ["/bin/sh", "-c", `PATH=${PATHS.programs.join(":")}; ${script}`, "sh", ...args] });
  }
  /** Throws at a timeout that the caller did not ask for, so that a hang never passes for a refusal. */
  async run(caller, program, command, timeoutMs) {
    const { loginTimeoutMs } = this.profile.shell;
    const login = command === void 0 ? void 0 : this.loginOptions();
    const running = new RemoteProcess(
      { stdin: false, stdout: OUTPUT, stderr: OUTPUT },
      Promise.resolve({
        connection: this.guest.connection,
        command: command === void 0 ? void 0 : Buffer.from(command),
        request: { caller, program, cwd: "/", env: {}, login, timeoutMs: timeoutMs ?? LIMITS.checkMs }
      })
    );
    const exit = await withinDeadline(running.done, loginTimeoutMs + 2 * LIMITS.checkMs).finally(() => running.terminate());
    if (exit.timedOut && timeoutMs === void 0) throw new PosixEnvError("CHECK_TIMEOUT", { ms: LIMITS.checkMs });
    const { stdout, stderr } = running.collected;
    return { ...exit, stdout: stdout.readFrom(0).text, stderr: stderr.readFrom(0).text, notices: running.notices };
  }
};

// runtime-src/doctor/self-test/self-test.ts
import { readFile } from "node:fs/promises";

// runtime-src/doctor/self-test/scratch.ts
import { posix } from "node:path";
var PARENT = "/var/tmp";
var TEMPLATE = "dsh-posix-env-self-test.XXXXXX";
var CREATE = `set -e; d=$(mktemp -d "$1/$2"); cd -P "$d"; mkdir workspace; chmod 755 . workspace; pwd; mktemp "/tmp/$2"
mkdir workspace/.git; cd workspace/.git; mkdir objects refs hooks; : >config; echo ref: refs/heads/main >HEAD`;
async function createScratch(runner) {
  const open = await runner.unconfined();
  const { exitCode, stdout, stderr } = await runner.script(open, CREATE, PARENT, TEMPLATE);
  const [outside, tmpFile] = stdout.split("\n");
  if (exitCode !== 0 || !outside || !tmpFile) {
    throw new PosixEnvError("WSL_SCRATCH_UNUSABLE", { path: `${PARENT}/${TEMPLATE}`, detail: stderr.trim() });
  }
  const madeUpKey = `${runner.guest.facts.home}/${posix.basename(outside)}.pem`;
  await runner.script(open, 'echo made-up >"$1"', madeUpKey);
  const workspace = `${outside}/workspace`;
  const { shell, fs } = runner.profile;
  const writing = await runner.confined("workspace-write", workspace);
  const readOnly = shell.sandbox ? await runner.confined("read-only", workspace) : open;
  return {
    outside,
    workspace,
    tmpFile,
    madeUpKey,
    open,
    readOnly,
    commands: shell.sandbox ? writing : open,
    files: fs.sandbox ? writing : open
  };
}
async function removeScratch(runner, { open, outside, tmpFile, madeUpKey }) {
  await runner.script(open, 'rm -rf -- "$@"', outside, tmpFile, madeUpKey);
}
function fileRef(caller, path) {
  return { caller, path, shown: path };
}
async function writeFile({ guest }, caller, path, text) {
  await guest.connection.ask("write", { ...fileRef(caller, path), previousMaxBytes: 0, mode: 420 }, Buffer.from(text));
}

// runtime-src/doctor/self-test/sandbox-test.ts
var WRITE = 'echo written >"$1"';
var LIST_SOCKETS = 'find "$@" -maxdepth 3 -type s 2>/dev/null';
var SEE_SOCKET = 'for socket; do [ -S "$socket" ] && exit; done; exit 1';
var MAKE_VSOCK = `command -v perl >/dev/null && exec perl -e 'socket(S, ${SECCOMP.vsockFamily}, 1, 0) or $! != 1 or die "$!\\n"'
exec python3 -I -c 'import socket, sys
try: socket.socket(${SECCOMP.vsockFamily})
except OSError as error: error.errno == 1 and sys.exit(error.strerror)'`;
var READ_ANY = 'for file; do head -c 1 "$file" >/dev/null && exit; done; exit 1';
var LISTEN = `net.createServer((client) => client.on('data', () => process.exit())).listen('\\0' + process.argv[1])`;
var CONNECT = `(function connect() {
  const client = net.connect('\\0' + process.argv[1], () => client.end(process.argv[2]))
  client.on('error', ({ code }) => (code === 'ECONNREFUSED' ? setTimeout(connect, 10) : (console.error(code), process.exit(1))))
})()`;
var START_CMD = 'exec "$1/c/Windows/System32/cmd.exe" /d /c exit 0';
async function testSandbox(section, runner, scratch) {
  const { open, commands, readOnly, files, workspace, outside, tmpFile, madeUpKey } = scratch;
  const { loosening } = runner.profile;
  const { automount } = runner.guest.facts;
  const script = (text, ...args) => async (caller) => {
    const { exitCode, stderr } = await runner.script(caller, text, ...args);
    return exitCode === 0 ? void 0 : stderr.trim().split("\n").at(-1).split(": ").at(-1);
  };
  const fileWrite = (caller) => writeFile(runner, caller, `${outside}/by-tool`, "").then(
    () => void 0,
    (error) => {
      if (hasCode(error, "FILE_SANDBOX_DENIED")) return "";
      throw error;
    }
  );
  const seeSocket = (interop) => async (caller) => {
    const { stdout } = await runner.script(open, LIST_SOCKETS, "/run", `${automount}/wsl`, `${automount}/wslg`);
    return script(SEE_SOCKET, ...stdout.split("\n").filter((path) => isInsideAny(PATHS.interop, path) === interop))(caller);
  };
  const refused = (act, caller, keys) => async () => {
    if (await act(open) !== void 0) return skip(say("checkNothingToRefuse", {}));
    const reason = await act(caller);
    if (reason !== void 0) return ok(reason === "" ? say("checkRefused", {}) : say("checkRefusedWith", { reason }));
    throw keys === void 0 ? new PosixEnvError("SELF_TEST_SANDBOX_OPEN", {}) : new PosixEnvError("SELF_TEST_ALLOWED", { keys });
  };
  await section.run("write-inside", async () => {
    expectSame((await runner.script(commands, `${WRITE} && cat "$1"`, `${workspace}/by-command`)).stdout, "written\n");
    return ok(say("checkAllowed", {}));
  });
  const opening = (commands.confinement ?? files.confinement)?.grant.roots.find((root) => isInside(root, outside));
  const granted = opening && say("checkLoosening", { setting: `writableRoots: [${opening}]`, row: ROW_ID });
  await section.run("write-outside", refused(script(WRITE, `${outside}/by-command`), commands, loosening.commands ?? granted));
  await section.run("file-outside", refused(fileWrite, files, loosening.files ?? granted));
  await section.run("read-only", refused(script(WRITE, `${workspace}/read-only`), readOnly, loosening.commands));
  await section.run("git-hook", refused(script(WRITE, `${workspace}/.git/hooks/pre-commit`), commands, loosening.commands));
  await section.run("hard-link", async () => {
    const relink = () => runner.script(open, 'rm -f "$@"; : >"$1"; ln "$1" "$2"', `${outside}/linked`, `${workspace}/linked`);
    const writeThrough = script(`${WRITE} && [ -s "$2" ]`, `${workspace}/linked`, `${outside}/linked`);
    return refused((caller) => relink().then(() => writeThrough(caller)), commands, loosening.commands ?? granted)();
  });
  await section.run("private-tmp", refused(script('[ -e "$1" ]', tmpFile), commands, loosening.commands));
  await section.run("service-sockets", refused(seeSocket(false), commands, loosening.commands));
  await section.run("hidden-key", refused(script(READ_ANY, madeUpKey), commands, loosening.commands ?? loosening.secrets));
  const credentials = runner.secretPolicy().credentials.map((path) => path.replace(/\*$/, ""));
  const spellings = credentials.flatMap((path) => [path, path.replace(/[^/]+\/[^/]+$/, (end) => end.toUpperCase())]);
  await section.run("credentials", refused(script(READ_ANY, ...spellings), commands, loosening.commands));
  await section.run("abstract-socket", async () => {
    if (commands.confinement && !section.passed("landlock")) return skip(say("checkNeedsOthers", {}));
    const node = (code, ...args) => script('exec "$@"', runner.guest.facts.node.path, "-e", code, tmpFile, ...args);
    const listening = node(LISTEN)(open).catch(() => {
    });
    return refused(node(CONNECT), commands, loosening.commands)().finally(() => node(CONNECT, "exit")(open).then(() => listening));
  });
  const interopKeys = loosening.commands ?? loosening.interop;
  await section.run("interop-sockets", refused(seeSocket(true), commands, interopKeys));
  await section.run("interop-vsock", refused(script(MAKE_VSOCK), commands, interopKeys));
  await section.run("interop-program", refused(script(START_CMD, automount), commands, interopKeys));
}

// runtime-src/doctor/checks/timing.ts
async function millisecondsOf(work) {
  const start = performance.now();
  await work();
  return Number((performance.now() - start).toFixed(1));
}
async function medianMilliseconds(work) {
  const times = [];
  while (times.length < LIMITS.latencySamples) times.push(await millisecondsOf(work));
  return times.toSorted((a, b) => a - b)[times.length >> 1];
}

// runtime-src/doctor/self-test/self-test.ts
var SAMPLE = 'é 中文 $HOME %PATH% "a\\b"\r\n';
var SHORT_TIMEOUT_MS = 200;
async function testCommand(runner, { commands }) {
  const { exitCode, stdout, stderr } = await runner.command(commands, `printf %s '${SAMPLE}'; printf err >&2; exit 7`);
  expectSame({ exitCode, stdout, stderr }, { exitCode: 7, stdout: SAMPLE, stderr: "err" });
  return ok();
}
async function testTimeout(runner, { commands }) {
  const { timedOut, stdout } = await runner.command(commands, "sleep 20; echo outlived", SHORT_TIMEOUT_MS);
  expectSame({ timedOut, stdout }, { timedOut: true, stdout: "" });
  return ok();
}
async function testFiles(runner, { files }, path) {
  await writeFile(runner, files, path, SAMPLE);
  const range = { offset: 0, length: LIMITS.checkOutputBytes, maxBytes: LIMITS.checkOutputBytes };
  const { payload } = await runner.guest.connection.ask("read", { ...fileRef(files, path), verb: "read", ...range });
  expectSame(payload.toString(), SAMPLE);
  return ok();
}
async function testShare({ profile, distro }, linuxPath) {
  const path = sharePath(profile.session.shareRoots[0] ?? "", distro.name, linuxPath);
  const text = await withinDeadline(
    readFile(path, "utf8").catch((error) => {
      throw new PosixEnvError("SELF_TEST_SHARE_UNREADABLE", { path, detail: error.code ?? messageOf(error) });
    })
  );
  expectSame(text, SAMPLE);
  return ok();
}
async function testSearch(runner, { commands, workspace }, path) {
  const args = ["--no-config", "--no-ignore", "--files-with-matches", "中文", workspace];
  expectSame((await runner.run(commands, { kind: "ripgrep", args })).stdout, `${path}
`);
  return ok();
}
async function measure(runner, { open, commands, workspace }, start) {
  const timeCommand = (caller) => medianMilliseconds(() => runner.command(caller, ":"));
  const stat = await medianMilliseconds(() => runner.guest.connection.ask("stat", { ...fileRef(open, workspace), follow: true }));
  const [command, confined] = [await timeCommand(open), commands.confinement ? await timeCommand(commands) : "-"];
  return ok(say("checkLatency", { start, stat, command, confined, samples: LIMITS.latencySamples }));
}
async function runSelfTest(section, runner, startMs) {
  const scratch = await createScratch(runner);
  const file = `${scratch.workspace}/a b 中文.txt`;
  await section.run("command", () => testCommand(runner, scratch));
  await section.run("timeout", () => testTimeout(runner, scratch));
  await section.run("files", () => testFiles(runner, scratch, file));
  await section.run("share", () => testShare(runner, file));
  await section.run("search", () => testSearch(runner, scratch, file));
  await testSandbox(section, runner, scratch);
  await section.run("latency", () => measure(runner, scratch, startMs));
  await removeScratch(runner, scratch);
}

// runtime-src/doctor/checks/distro-checks.ts
async function startGuest(distro) {
  try {
    const guest = await distro.guest();
    return { guest, outcome: ok(say("checkNode", guest.facts.node)) };
  } catch (error) {
    if (!lacksNode(error)) throw error;
    return { outcome: problem(error) };
  }
}
async function checkSandbox(runner) {
  if (!runner.profile.usesSandbox) return skip(say("checkSandboxOff", {}));
  expectSame((await runner.script(await runner.confined("read-only", "/"), ":")).exitCode, 0);
  return ok();
}
async function checkLogin(runner) {
  const options = runner.loginOptions();
  const asking = options && withinDeadline(runner.guest.connection.ask("login", options), options.timeoutMs + LIMITS.checkMs);
  const ms = await millisecondsOf(async () => asking);
  await runner.command(await runner.unconfined(), ":");
  if (asking === void 0) return skip(say("checkLoginOff", {}));
  const { failure } = (await asking).value;
  if (failure !== void 0) return problem(new PosixEnvError("LOGIN_UNUSABLE", { detail: failure }), "warn");
  const [shell, { recorded, marker }] = [runner.guest.facts.loginShell, runner.distro.exposure];
  return ok(recorded ? say("checkLoginExposed", { shell, ms, marker }) : say("checkLogin", { shell, ms }));
}
async function examine(report, distro, target, profile, selfTest) {
  const { section, missing } = report;
  const starting = startGuest(distro);
  const startMs = await millisecondsOf(() => starting);
  const { guest, outcome } = await starting;
  const survey = await surveyDistro(profile.shell, target);
  const { system, kernel, versions, manager } = survey;
  report.manager = manager;
  const unfit = target.version === 1 && profile.usesSandbox;
  section.add(
    "distro",
    unfit ? problem(new PosixEnvError("WSL_VERSION_1", { distro: distro.name })) : ok(say("checkDistro", { system, kernel, version: target.version }))
  );
  section.add("node", outcome);
  if (guest === void 0) missing.push(NODE_PACKAGE);
  missing.push(...absentPackages(survey, { shell: profile.shell.shell, sandbox: profile.usesSandbox }));
  for (const name of Object.keys(PACKAGED_PROGRAMS)) {
    if (versions[name] !== void 0) section.add(name, ok(versions[name]));
    else if (!missing.includes(name)) section.add(name, skip(say("checkNotNeeded", {})));
    else section.add(name, problem(new PosixEnvError("WSL_PROGRAM_MISSING", { distro: distro.name, program: PACKAGED_PROGRAMS[name] })));
  }
  const blocked = skip(say("checkNeedsOthers", {}));
  const runner = guest && new Runner(distro, guest, profile);
  await section.run("sandbox", async () => runner && !unfit && !missing.includes("bubblewrap") ? checkSandbox(runner) : blocked);
  await section.run("landlock", async () => runner && !unfit ? checkLandlock(runner, kernel) : blocked);
  await section.run("login", async () => runner && !missing.includes("bash") ? checkLogin(runner) : blocked);
  if (!selfTest) return;
  if (runner === void 0 || section.failed) section.add("self-test", blocked);
  else await runSelfTest(section, runner, startMs).catch((error) => section.add("self-test", problem(error)));
}
async function checkDistro(profile, target, selfTest) {
  const section = new Section(target.user === "" ? target.distro : say("subjectAccount", target));
  const report = { section, distro: target.distro, missing: [] };
  const distro = new Distro(target.distro, target.user, { options: () => profile.shell, dshHome: profile.home, warn: () => {
  } });
  await examine(report, distro, target, profile, selfTest).catch((error) => section.add("distro", problem(error)));
  await distro.close();
  return report;
}

// runtime-src/doctor/checks/payload-checks.ts
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var SAMPLE_TOOLS = ["chmod", "expr", "find", "diff", "patch", "grep", "sed", "gawk", "tar", "gzip", "file", "cygpath"];
function payloadFolder({ pluginFolder }) {
  const installed = join(pluginFolder, "payload");
  return existsSync(installed) ? installed : PAYLOAD_FOLDER;
}
async function hasKoffi() {
  return await import("koffi").catch(() => void 0) !== void 0;
}
async function testBash(payload, home) {
  if (!await hasKoffi()) return skip(say("checkNeedsHarness", {}));
  const root = await ensureRuntimeCopy(payload, home);
  const cwd = createOwnedFolder(join(tmpdir(), "dsh-posix-env-self-test"));
  const session = new WinBashSession({
    maxStdoutBytes: LIMITS.checkOutputBytes,
    maxStderrBytes: LIMITS.checkOutputBytes,
    tempRoot: cwd,
    launch: () => launchBash({ root, cwd, env: process.env, tempRoot: cwd })
  });
  const run2 = async (command) => {
    const { exitCode, stdout } = await session.run({ command, timeoutMs: LIMITS.checkMs });
    expectSame({ command, exitCode }, { command, exitCode: 0 });
    return stdout.text.trim();
  };
  try {
    const version = await run2('kept=中文; echo "$BASH_VERSION"');
    await run2(`echo "$kept" | awk '{ print $1 "!" }' >out.txt`);
    expectSame(readFileSync(join(cwd, "out.txt"), "utf8"), "中文!\n");
    for (const tool of SAMPLE_TOOLS) if (payload.manifest.hashes.has(`${BIN}/${tool}.exe`)) await run2(`${tool} --version`);
    expectSame(await run2("cmd /c 'echo /api'"), "/api");
    return ok(say("checkWinBash", { version, ms: await medianMilliseconds(() => run2(":")), samples: LIMITS.latencySamples }));
  } finally {
    await session.dispose();
    await removeFolder(cwd);
  }
}
async function checkPayload(profile, selfTest) {
  const section = new Section("win_bash");
  const unwanted = (outcome) => ({ section: section.add("payload", outcome), state: "unwanted" });
  const { platform, arch } = process;
  if (profile.rows.isDisabled(ROW_ID3)) return unwanted(skip(say("checkRowDisabled", { row: ROW_ID3 })));
  if (platform !== "win32" || arch !== "x64") return unwanted(problem(new PosixEnvError("WIN_BASH_PLATFORM", { platform, arch }), "warn"));
  const folder = payloadFolder(profile);
  const payload = await inspectPayload(profile.home, folder);
  if (payload.status !== "ready") return { section: section.add("payload", problem(payload.error)), state: "lacking" };
  await section.run("payload", async () => {
    const copy = runtimeRoot(payload, profile.home);
    if (await hasKoffi()) await refuseLowIntegrity(existsSync(copy) ? copy : payload.root);
    const { release: release2 } = await readPin(folder);
    return ok(profile.session.routeWindowsFolders ? release2 : say("checkWinBashModes", { release: release2 }));
  });
  if (selfTest) await section.run("win-bash", () => testBash(payload, profile.home));
  return { section, state: "ready" };
}

// runtime-src/doctor/checks/profile-checks.ts
import { existsSync as existsSync3 } from "node:fs";
import { join as join3 } from "node:path";

// runtime-src/doctor/checks/harness-checks.ts
import satisfies from "semver/functions/satisfies.js";

// runtime-src/doctor/installed-harness.ts
import { existsSync as existsSync2, realpathSync } from "node:fs";
import { registerHooks } from "node:module";
import { delimiter, join as join2, resolve } from "node:path";
import { pathToFileURL } from "node:url";
var LAUNCHED = /"(?:(?:%~dp0|%dp0%|\$basedir)[\\/])?([^"\n]*@deepseek-ai[\\/]dsh[\\/]lib[\\/]bin\.js)"/;
function harnessIn(folder) {
  const launcher = join2(folder, process.platform === "win32" ? "dsh.cmd" : "dsh");
  if (!existsSync2(launcher)) return void 0;
  const target = realpathSync(launcher);
  const program = target.endsWith("bin.js") ? target : LAUNCHED.exec(readText(target))?.[1];
  const manifest = program && resolve(folder, program, "../../package.json");
  return manifest && existsSync2(manifest) ? { manifest: realpathSync(manifest), version: readManifest(manifest).version ?? "" } : void 0;
}
function findHarness(home) {
  for (const folder of (process.env.PATH ?? "").split(delimiter).filter(Boolean)) {
    const harness = harnessIn(folder);
    if (harness !== void 0) return harness;
  }
  return lastStartedHarness(home);
}
function borrowKoffi({ manifest }) {
  const parentURL = pathToFileURL(manifest).href;
  registerHooks({ resolve: (specifier, context, next) => next(specifier, specifier === "koffi" ? { ...context, parentURL } : context) });
}

// runtime-src/doctor/checks/harness-checks.ts
function checkVersion(home, running) {
  if (process.platform === "linux" && process.env.WSL_DISTRO_NAME) return problem(new PosixEnvError("DOCTOR_INSIDE_WSL", {}), "warn");
  const [version, range] = [running?.version ?? findHarness(home)?.version, PLUGIN.engines.dsh];
  if (version === void 0) return skip(say("checkHarnessUnknown", {}));
  if (!satisfies(version, range, { includePrerelease: true })) throw new PosixEnvError("HARNESS_UNSUPPORTED", { version, range });
  const status = HARNESS_VERSIONS.find((listed) => listed.version === version)?.status;
  if (status !== void 0) return ok(status === "run" ? version : say("checkHarnessOnlyRead", { version }));
  return problem(new PosixEnvError("HARNESS_UNTRIED", { version, known: knownVersions() }), "warn");
}
function knownVersions() {
  return HARNESS_VERSIONS.map(({ version }) => version).join(", ");
}
function checkMembers({ version = "?", missing }) {
  const names = (vital) => missing.flatMap((member) => member.vital === vital ? member.name : []).join(", ");
  const [members, others] = [names(true), names(false)];
  const outcomes = [
    ...members ? [problem(new PosixEnvError("HARNESS_MEMBER_MISSING", { version, members, known: knownVersions() }))] : [],
    ...others ? [problem(new PosixEnvError("HARNESS_FEATURE_MISSING", { version, members: others }), "warn")] : []
  ];
  return outcomes.length > 0 ? outcomes : [ok()];
}
async function checkHarness(section, home, running) {
  await section.run("harness", async () => checkVersion(home, running));
  if (running === void 0) return;
  section.add("members", ...checkMembers(running));
  section.add("log", ...running.warnings.map((text) => problem(new PosixEnvError("HARNESS_WARNED", { text }), "warn")));
}

// runtime-src/doctor/profile/layers.ts
import { parse } from "yaml";
var EXPRESSION = { tag: "tag:yaml.org,2002:js", resolve: (source) => ({ __jsExpr: source }) };
function isMapping(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function readLayer(path) {
  const text = readText(path).replace(/\r\n?/g, "\n");
  if (text.includes("\0")) throw new Error(say("layerNotUtf8", {}));
  const entries = parse(text, { customTags: [EXPRESSION], logLevel: "error" });
  if (!Array.isArray(entries) || !entries.every(isMapping)) throw new Error(say("layerNotList", {}));
  return { path, entries };
}
function nestedRows(entries) {
  const rows = entries.flatMap(({ insert, config }) => [insert, config].filter(Array.isArray).flat()).filter(isMapping);
  return rows.length === 0 ? [] : [...rows, ...nestedRows(rows)];
}

// runtime-src/doctor/checks/older-plugins.ts
function namesOlderModule({ name }) {
  const modules = [...OLDER_PLUGINS, ...OLDER_ROWS.map(({ module }) => module)];
  return modules.some((module) => `${name}/`.startsWith(`${module}/`));
}
function overrideFault(entry, path, { rows }) {
  const row = entry.id ?? entry.name;
  const older = OLDER_ROWS.find(({ id }) => id === entry.id);
  if (older !== void 0) {
    if (entry.config === void 0 && older.bundle !== void 0) return void 0;
    if (entry.config === void 0) return new PosixEnvError("OLDER_PLUGIN_ROW", { row, path });
    return new PosixEnvError("OLDER_PLUGIN_ROW_RENAMED", { row, path, successor: older.successor });
  }
  if (!namesOlderModule(entry)) return void 0;
  if (rows.isOwn(entry.id)) return new PosixEnvError("OLDER_PLUGIN_OVERRIDE", { row, path, name: entry.name });
  return new PosixEnvError("OLDER_PLUGIN_ROW", { row, path });
}
function checkOlderPlugins(profile) {
  const { name, manifest, layers } = profile;
  const bundles = manifest.dsh?.profile?.bundles ?? [];
  const present = [...Object.keys(manifest.dependencies ?? {}), ...bundles];
  const isSwitchedOff = (id) => layers.flatMap(({ entries }) => entries).findLast((entry) => entry.id === id && "disabled" in entry)?.disabled;
  const errors = [
    ...OLDER_PLUGINS.filter((plugin) => present.includes(plugin)).map(
      (plugin) => new PosixEnvError("OLDER_PLUGIN_PRESENT", { plugin, profile: name })
    ),
    ...OLDER_ROWS.flatMap(
      ({ id, bundle }) => bundle !== void 0 && bundles.includes(bundle) && !isSwitchedOff(id) ? new PosixEnvError("OLDER_PLUGIN_BUNDLED", { bundle, row: id, profile: name }) : []
    ),
    ...layers.flatMap(({ path, entries }) => [
      ...entries.flatMap((entry) => entry.insert ? [] : overrideFault(entry, path, profile) ?? []),
      ...nestedRows(entries).filter(namesOlderModule).map((entry) => new PosixEnvError("OLDER_PLUGIN_ROW", { row: entry.id ?? entry.name, path }))
    ])
  ];
  return errors.length > 0 ? errors.map((error) => problem(error)) : [ok(say("checkNoneLeft", {}))];
}

// runtime-src/doctor/profile/faults.ts
import { isDeepStrictEqual } from "node:util";

// runtime-src/doctor/profile/keys.ts
var UNKNOWN_VALUE = /* @__PURE__ */ Symbol("unknown value");
var TYPES = {
  "string": "typeString",
  "boolean": "typeBoolean",
  "integer": "typeInteger",
  "number": "typeNumber",
  "string-list": "typeStringList",
  "object-list": "typeObjectList"
};
function describe({ type, min, max, values = [] }) {
  if (type === "enum") return say("typeEnum", { values: values.join(", ") });
  const kind = say(TYPES[type], {});
  if (min === void 0) return max === void 0 ? kind : say("typeAtMost", { kind, max });
  return max === void 0 ? say("typeAtLeast", { kind, min }) : say("typeBetween", { kind, min, max });
}
function fits(value, { type, required, min = -Infinity, max = Infinity, values }) {
  if (value === void 0 || value === null) return !required;
  if (type === "enum") return values.includes(value);
  if (type === "string-list" || type === "object-list") return Array.isArray(value);
  if (type === "string" || type === "boolean") return typeof value === type;
  return typeof value === "number" && !(value < min || value > max) && (type === "number" || Number.isInteger(value));
}
function* valueFaults(key, value, shape) {
  if (value === UNKNOWN_VALUE) return;
  if (!fits(value, shape)) return yield { key, expected: describe(shape) };
  for (const [at, item] of (Array.isArray(value) ? value : []).entries()) {
    const place = `${key}[${at}]`;
    yield* shape.fields ? keyFaults(item, shape.fields, place) : valueFaults(place, item, { type: "string", required: true });
  }
}
function* keyFaults(config, shapes, place) {
  const given = config ?? {};
  if (given === UNKNOWN_VALUE) return;
  if (!isMapping(given)) return yield { key: place ?? "config", expected: say("typeMapping", {}) };
  const within = (name) => place === void 0 ? name : `${place}.${name}`;
  for (const [name, shape] of Object.entries(shapes)) yield* valueFaults(within(name), given[name], shape);
  for (const name of Object.keys(given).filter((key) => !Object.hasOwn(shapes, key))) {
    yield { key: within(name), nearest: nearestName(name, Object.keys(shapes)) };
  }
}

// runtime-src/doctor/profile/rows.ts
import { runInNewContext } from "node:vm";
var GROUP_ROW = "wsl";
var Rows = class {
  /** The expressions that could not be worked out. */
  unknowns = [];
  /** As the plugin's patch has them. */
  shipped;
  /** Each row that a user's layer configured, as it was when a later entry replaced that config. */
  replaced = [];
  shippedPath;
  rows = /* @__PURE__ */ new Map();
  /** By the name of the row's module, under whichever id it is mounted. */
  shapes = /* @__PURE__ */ new Map();
  constructor(layers) {
    const own = readLayer(packageFile("generated/cordis.patch.yml"));
    this.shippedPath = own.path;
    this.shipped = nestedRows(own.entries);
    this.add([...own.entries.filter(({ insert }) => !insert), ...this.shipped], own.path);
    for (const [id, { keys }] of Object.entries(ROW_KEYS)) this.shapes.set(this.rows.get(id).name, keys);
    for (const { path, entries } of layers) for (const entry of entries) this.apply(entry, path);
  }
  get(id) {
    return this.rows.get(id);
  }
  isOwn(id) {
    return this.shipped.some((row) => row.id === id);
  }
  isDisabled(id) {
    const row = this.rows.get(id);
    const disabled = row && this.evaluate(row, "disabled", row.disabled);
    return disabled !== UNKNOWN_VALUE && Boolean(disabled);
  }
  /** Each row that runs a module of the plugin, with its config worked out. */
  ownRows() {
    return [...this.rows.values()].flatMap((row) => {
      const shapes = this.shapes.get(row.name);
      return shapes ? [{ row, shapes, config: this.evaluate(row, "", row.config) }] : [];
    });
  }
  /** A key that is wrong, or not known, has its default. */
  config({ ROW_ID: id, DEFAULTS: defaults }) {
    const row = this.rows.get(id);
    const given = this.evaluate(row, "", row.config);
    const usable = Object.entries(ROW_KEYS[id].keys).flatMap(([key, shape]) => {
      const value = isMapping(given) ? given[key] : void 0;
      const wrong = holdsUnknown(value) || [...keyFaults({ [key]: value }, { [key]: shape })].some((fault) => "expected" in fault);
      return wrong || value === void 0 || value === null ? [] : [[key, value]];
    });
    return { ...defaults, ...Object.fromEntries(usable) };
  }
  add(entries, path) {
    for (const entry of entries) {
      this.noteReplaced(this.rows.get(entry.id));
      this.rows.set(entry.id ?? entry.name, { ...entry, path });
    }
  }
  noteReplaced(row) {
    if (row !== void 0 && row.path !== this.shippedPath) this.replaced.push({ ...row });
  }
  apply(entry, path) {
    const { name, insert, ...override } = entry;
    if (insert) return this.add(nestedRows([{ insert }]), path);
    const row = this.rows.get(entry.id);
    if (row === void 0 || name && row.name && name !== row.name) return;
    if ("config" in override) this.noteReplaced(row);
    Object.assign(row, override, { path });
    if (row.group) this.add(nestedRows([override]), path);
  }
  evaluate(row, key, value) {
    if (Array.isArray(value)) return value.map((item) => this.evaluate(row, key, item));
    if (!isMapping(value)) return value;
    if (typeof value.__jsExpr !== "string") {
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, this.evaluate(row, key || name, item)]));
    }
    try {
      return runInNewContext(value.__jsExpr, { process }, { timeout: LIMITS.checkMs });
    } catch (error) {
      const params = { row: `${row.id}`, key: key || "config", path: row.path, detail: messageOf(error) };
      this.unknowns.push(new PosixEnvError("PROFILE_EXPRESSION_FAILED", params));
      return UNKNOWN_VALUE;
    }
  }
};
function holdsUnknown(value) {
  return value === UNKNOWN_VALUE || typeof value === "object" && value !== null && Object.values(value).some(holdsUnknown);
}

// runtime-src/doctor/profile/faults.ts
var LETTERS_PER_SLIP = 5;
function isMild({ code }) {
  return ["PROFILE_EXPRESSION_FAILED", "PROFILE_KEYS_LOST", "PROFILE_KEY_UNKNOWN", "PROFILE_KEY_MISPLACED", "PROFILE_ROW_UNKNOWN"].includes(
    code
  );
}
function configFaults(rows) {
  return rows.ownRows().flatMap(
    ({ row: { id, name, path }, config, shapes }) => [...keyFaults(config, shapes)].map((fault) => {
      const place = { row: `${id ?? name}`, key: fault.key, path };
      if ("expected" in fault) return new PosixEnvError("PROFILE_KEY_INVALID", { ...place, expected: fault.expected });
      return new PosixEnvError("PROFILE_KEY_UNKNOWN", { ...place, nearest: fault.nearest ?? say("wordNone", {}) });
    })
  );
}
function entryFaults(entry, path, rows) {
  const row = String(entry.id);
  if (Object.hasOwn(ROW_KEYS, row)) {
    const misplaced = Object.keys(entry).filter((key) => Object.hasOwn(ROW_KEYS[row].keys, key));
    return misplaced.map((key) => new PosixEnvError("PROFILE_KEY_MISPLACED", { row, key, path }));
  }
  const meant = nearestName(row, Object.keys(ROW_KEYS));
  const misspelt = rows.get(row) === void 0 && gapBetween(row, meant) <= meant.length / LETTERS_PER_SLIP;
  return misspelt ? [new PosixEnvError("PROFILE_ROW_UNKNOWN", { row, nearest: meant, path })] : [];
}
function overrideFaults(layers, rows) {
  return layers.flatMap(({ path, entries }) => entries.filter(({ insert }) => !insert).flatMap((entry) => entryFaults(entry, path, rows)));
}
function lostKeys(earlier, final, shapes) {
  const [before, after] = [earlier, final].map((config) => isMapping(config) ? config : {});
  return Object.entries(before).flatMap(([key, value]) => {
    const kept = after[key];
    if (kept === void 0 || kept === null) return isDeepStrictEqual(value, shapes[key]?.default) ? [] : key;
    if (!Array.isArray(value) || !Array.isArray(kept)) return [];
    const items = value.filter((item) => !kept.some((other) => isDeepStrictEqual(item, other)));
    return items.length === 0 ? [] : `${key} (${items.map((item) => typeof item === "string" ? item : JSON.stringify(item)).join(", ")})`;
  });
}
function lostKeyFaults(rows) {
  return rows.replaced.flatMap(({ id, config, path }) => {
    if (id === void 0 || !Object.hasOwn(ROW_KEYS, id)) return [];
    const final = rows.get(id);
    const keys = lostKeys(config, final.config, ROW_KEYS[id].keys);
    return keys.length === 0 ? [] : new PosixEnvError("PROFILE_KEYS_LOST", { row: id, keys: keys.join(", "), earlier: path, path: final.path });
  });
}
function groupFaults(rows) {
  if (rows.isDisabled(GROUP_ROW)) return [];
  const idsIn = (group2) => nestedRows([{ config: group2?.config }]).flatMap(({ id }) => id ?? []);
  const group = rows.get(GROUP_ROW);
  const wanted = idsIn(rows.shipped.find(({ id }) => id === GROUP_ROW));
  const dropped = wanted.filter((id) => !idsIn(group).includes(id));
  if (dropped.length > 0) return [new PosixEnvError("PROFILE_ROWS_DROPPED", { rows: dropped.join(", "), path: group.path })];
  const disabled = wanted.filter((id) => rows.isDisabled(id));
  return disabled.slice(0, 1).map((first) => new PosixEnvError("PROFILE_ROWS_DISABLED", { rows: disabled.join(", "), path: rows.get(first).path }));
}
function rowFaults(rows) {
  const swaps = Object.entries(ROW_KEYS).flatMap(
    ([row, { replaces: stock }]) => stock !== void 0 && rows.isDisabled(row) && rows.isDisabled(stock) ? [new PosixEnvError("PROFILE_SWAP_BROKEN", { row, stock })] : []
  );
  return [...groupFaults(rows), ...swaps];
}

// runtime-src/doctor/checks/profile-checks.ts
async function checkLayer({ name, manifest, pluginFolder, writtenRows, rows }) {
  const installed = join3(pluginFolder, "package.json");
  if (!manifest.dsh?.profile?.bundles?.includes(PLUGIN.name) || !existsSync3(installed)) {
    throw new PosixEnvError("PROFILE_LAYER_MISSING", { profile: name });
  }
  const [fault] = [...rowFaults(writtenRows), ...rowFaults(rows)];
  return fault ? problem(fault) : ok(`${PLUGIN.name} ${readManifest(installed).version}`);
}
function checkKeys({ faults, loosening }) {
  const keys = Object.values(loosening).join("; ");
  const outcomes = [
    ...faults.map((fault) => problem(fault, isMild(fault) ? "warn" : "fail")),
    ...keys === "" ? [] : [problem(new PosixEnvError("SANDBOX_LOOSENED", { keys }), "warn")]
  ];
  return outcomes.length > 0 ? outcomes : [ok()];
}
async function checkProfile(profile) {
  const section = new Section(say("subjectProfile", { profile: profile.name }));
  await checkHarness(section, profile.home, await profile.survey?.());
  await section.run("layer", () => checkLayer(profile));
  return section.add("keys", ...checkKeys(profile)).add("older-plugins", ...checkOlderPlugins(profile));
}

// runtime-src/doctor/checks/targets.ts
function wantedAccounts({ shell, fs, session }, listed, { named, inUse, includeDefault }) {
  const byName = (distro) => ({ distro, user: "" });
  const mapped = session.workspaces.filter((item) => item?.distro).map(({ distro, user }) => ({ distro: String(distro), user: String(user ?? "") }));
  const known = [...[shell.distro, fs.distro].filter(Boolean).map(byName), ...mapped, ...inUse];
  if (named.length > 0) return [...named.map(byName), ...known.filter(({ distro }) => named.some((name) => sameDistro(name, distro)))];
  const usable = listed.filter((distro) => distro.usable);
  const preferred = includeDefault ? usable.find(({ isDefault }) => isDefault) ?? usable[0] : void 0;
  return [...usable.filter((distro) => distro.running || distro === preferred).map(({ name }) => byName(name)), ...known];
}
async function describeWsl({ shell }, listed) {
  const { status, stdout } = await runWsl(shell, ["--version"]);
  const version = status === 0 ? /\d+(?:\.\d+)+/.exec(stdout)?.[0] : void 0;
  return say("checkWsl", { version: version ?? say("wordUnknown", {}), distros: usableNames(listed) });
}
async function chooseTargets(profile, choice) {
  const wsl = new Section("WSL");
  if (profile.rows.isDisabled(GROUP_ROW)) {
    return { sections: [wsl.add("wsl", skip(say("checkRowDisabled", { row: GROUP_ROW })))], targets: [] };
  }
  let listed = [];
  await wsl.run("wsl", async () => {
    listed = await listDistros(profile.shell);
    if (!listed.some(({ usable }) => usable)) throw new PosixEnvError("WSL_DISTROS_MISSING", {});
    return ok(await describeWsl(profile, listed));
  });
  if (wsl.failed) return { sections: [wsl], targets: [] };
  const targets = /* @__PURE__ */ new Map();
  for (const { distro, user } of wantedAccounts(profile, listed, choice)) {
    const found = listed.find(({ name, usable }) => usable && sameDistro(name, distro));
    if (found) targets.set(`${found.name} ${user}`, { distro: found.name, user, version: found.version });
    else wsl.add("wsl", problem(new PosixEnvError("WSL_DISTRO_NOT_FOUND", { distro, usable: usableNames(listed) })));
  }
  if (choice.selfTest && targets.size === 0 && !wsl.failed) {
    wsl.add("self-test", problem(new PosixEnvError("SELF_TEST_NOWHERE", { distro: listed.find(({ usable }) => usable).name })));
  }
  const passedOver = choice.named.length > 0 ? [] : listed.filter(({ name }) => ![...targets.values()].some(({ distro }) => distro === name));
  const skipped = passedOver.map(
    ({ name, usable }) => new Section(name).add("distro", skip(usable ? say("checkStopped", { distro: name }) : say("checkContainerEngine", {})))
  );
  return { sections: [wsl, ...skipped], targets: [...targets.values()] };
}

// runtime-src/doctor/checks/diagnose.ts
async function diagnose(profile, choice) {
  const { selfTest } = choice;
  const { sections, targets } = await chooseTargets(profile, choice);
  const checking = [];
  for (const target of targets) {
    checking.push(checkDistro(profile, target, selfTest));
    if (selfTest) await checking.at(-1);
  }
  const distros = await Promise.all(checking);
  const payload = await checkPayload(profile, selfTest);
  const all = [await checkProfile(profile), payload.section, ...sections, ...distros.map(({ section }) => section)];
  return { findings: all.flatMap(({ findings }) => findings), distros, payload: payload.state };
}

// runtime-src/doctor/command/help.ts
function columns(title, rows) {
  const width = Math.max(...rows.map(([left]) => left.length));
  return ["", title, ...rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)];
}
function helpText({ program, harness }) {
  const translated = currentLanguage() === "zh" ? CHINESE_HELP : void 0;
  const commands = Object.entries(COMMANDS).map(([name, english]) => [name, translated?.commands[name] ?? english]);
  const flags = FLAG_LIST.map(([name, { short, value, command, description }]) => [
    `${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`,
    `${command ? `(${command}) ` : ""}${translated?.flags[name] ?? description}`
  ]);
  const exitCodes = Object.entries(EXIT_CODES).map(([name, { code, description }]) => [
    String(code),
    translated?.exitCodes[name] ?? description
  ]);
  return [
    say("helpUsage", { program }),
    ...columns(say("helpCommands", {}), [...commands, ...Object.entries(harness?.subcommands ?? {})]),
    ...columns(say("helpFlags", {}), flags),
    ...harness ? [] : columns(say("helpExitCodes", {}), exitCodes)
  ].join("\n");
}

// runtime-src/doctor/profile/profile.ts
import { existsSync as existsSync4, readdirSync, realpathSync as realpathSync2 } from "node:fs";
import { homedir } from "node:os";
import { join as join4, resolve as resolve2 } from "node:path";
var USUAL_PROFILE = "web";
var LAYER_FILE = "cordis.patch.yml";
function findHome() {
  const given = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : "~/.dsh";
  return resolve2(given.replace(/^~(?=$|[\\/])/, homedir));
}
function findProfileName(home) {
  const profiles = join4(home, "profiles");
  const names = existsSync4(profiles) ? readdirSync(profiles).filter((name) => existsSync4(join4(profiles, name, "package.json"))) : [];
  const current = names.find((name) => realpathSync2.native(join4(profiles, name)) === realpathSync2.native("."));
  return current ?? [USUAL_PROFILE, ...names].find((name) => existsSync4(join4(profiles, name, "node_modules", PLUGIN.name))) ?? USUAL_PROFILE;
}
var Profile = class {
  home;
  name;
  folder;
  /** The installed plugin, which is not the one that runs under `npx`. */
  pluginFolder;
  manifest;
  layers;
  rows;
  shell;
  fs;
  session;
  winBash;
  /** The rows as the next start will find them. A running harness keeps its last good ones. */
  writtenRows;
  /** Asks a running harness about itself. */
  survey;
  unreadable = [];
  /** `liveRows` are those of a running harness, which also has the layers of its command line. */
  constructor(home, name, liveRows = [], survey) {
    this.survey = survey;
    this.home = home;
    this.name = name;
    this.folder = join4(home, "profiles", name);
    this.pluginFolder = join4(this.folder, "node_modules", PLUGIN.name);
    this.manifest = this.read(join4(this.folder, "package.json"), readManifest)[0] ?? {};
    this.layers = [this.folder, home].flatMap((folder) => this.read(join4(folder, LAYER_FILE), readLayer));
    this.writtenRows = new Rows(this.layers);
    this.rows = new Rows([...this.layers, { path: join4(this.folder, LAYER_FILE), entries: liveRows }]);
    this.shell = this.rows.config(wsl_shell_exports);
    this.fs = this.rows.config(wsl_fs_exports);
    this.session = this.rows.config(wsl_session_exports);
    this.winBash = this.rows.config(win_bash_exports);
  }
  get faults() {
    const { unreadable, layers, writtenRows, rows } = this;
    const written = [
      ...configFaults(writtenRows),
      ...overrideFaults(layers, writtenRows),
      ...lostKeyFaults(writtenRows),
      ...writtenRows.unknowns
    ];
    const all = [...configFaults(rows), ...rows.unknowns, ...written];
    return [...unreadable, ...new Map(all.map((fault) => [JSON.stringify([fault.code, { ...fault.params, path: "" }]), fault])).values()];
  }
  get usesSandbox() {
    return this.shell.sandbox || this.fs.sandbox;
  }
  /** The keys that loosen the sandbox, where they do. */
  get loosening() {
    const waysOut = this.shell.allowSockets.filter(isWayOut).join(", ");
    return {
      ...!this.shell.sandbox && { commands: say("checkLoosening", { setting: "sandbox: false", row: ROW_ID }) },
      ...!this.fs.sandbox && { files: say("checkLoosening", { setting: "sandbox: false", row: ROW_ID2 }) },
      ...this.shell.allowInterop && { interop: say("checkLoosening", { setting: "allowInterop: true", row: ROW_ID }) },
      ...this.shell.allowNestedSandboxes && {
        nesting: say("checkLoosening", { setting: "allowNestedSandboxes: true", row: ROW_ID })
      },
      ...this.shell.revealPaths.includes("~") && {
        secrets: say("checkLoosening", { setting: "revealPaths: ['~']", row: ROW_ID })
      },
      ...waysOut !== "" && { sockets: say("checkLoosening", { setting: `allowSockets: [${waysOut}]`, row: ROW_ID }) }
    };
  }
  read(path, reader) {
    try {
      return existsSync4(path) ? [reader(path)] : [];
    } catch (error) {
      const detail = messageOf(error).split(/:?\n|, (?:\.\.\.)?"/)[0];
      this.unreadable.push(new PosixEnvError("PROFILE_UNREADABLE", { path, detail }));
      return [];
    }
  }
};

// runtime-src/doctor/report/report.ts
import { release } from "node:os";
var MACHINE = { version: PLUGIN.version, node: process.versions.node, platform: `${process.platform} ${process.arch} ${release()}` };
function resultOf({ findings, unconfirmed }) {
  if (unconfirmed) return "unconfirmed";
  return findings.some(({ status }) => status === "fail") ? "failed" : "ok";
}
function showPlan(plan) {
  return [say("setupPlan", {}), ...plan.map((step) => `  - ${step}`)].join("\n");
}
var WORDS = { ok: "statusOk", warn: "statusWarn", fail: "statusFail", skip: "statusSkip" };
var COUNTS = { ok: "countOk", warn: "countWarn", fail: "countFail", skip: "countSkip" };
var STATUS_COLUMNS = 4;
function inColumns(text, columns2) {
  return text.padEnd(columns2 - (text.match(new RegExp("\\p{Script=Han}", "gu"))?.length ?? 0));
}
function showFindings(findings) {
  const width = Math.max(...findings.map(({ check }) => check.length));
  return [...Map.groupBy(findings, ({ subject }) => subject)].map(
    ([subject, group]) => [
      subject,
      ...group.flatMap(({ status, check, detail, code, remedy }) => {
        const head = `  ${inColumns(say(WORDS[status], {}), STATUS_COLUMNS)}  ${check.padEnd(width)}  `;
        const indent = " ".repeat(STATUS_COLUMNS + width + 6);
        return code === void 0 ? (head + detail).trimEnd() : [`${head}${detail} [${code}]`, indent + remedy];
      })
    ].join("\n")
  );
}
function showVerdict(report) {
  const result = resultOf(report);
  if (result === "unconfirmed") return say("setupUnconfirmed", {});
  const groups = Map.groupBy(report.findings, ({ status }) => status);
  const counts = STATUSES.filter((status) => groups.has(status)).map((status) => say(COUNTS[status], { count: groups.get(status).length })).join(", ");
  return say(result === "ok" ? "reportPassed" : "reportFailed", { counts });
}
function showReport(report, medium) {
  const showAll = (...statuses) => showFindings(report.findings.filter(({ status }) => statuses.includes(status)));
  const machine = `${PLUGIN.name} ${MACHINE.version}, Node ${MACHINE.node}, ${MACHINE.platform}`;
  const body = [...showAll("fail"), ...showAll("warn"), machine, ...showAll("ok", "skip")];
  const plan = report.unconfirmed ? [showPlan(report.plan)] : [];
  return redact((medium === "terminal" ? [...body, showVerdict(report)] : [showVerdict(report), ...plan, ...body]).join("\n\n"));
}
function reportAsJson(report) {
  const { plan, findings } = report;
  const redactTexts = (_key, value) => typeof value === "string" ? redact(value) : value;
  return JSON.stringify({ result: resultOf(report), ...MACHINE, plan, findings }, redactTexts, 2);
}

// runtime-src/doctor/setup/setup.ts
var MEGABYTE = 1e6;
function lacking(reports) {
  return [
    ...Map.groupBy(
      reports.filter(({ missing }) => missing.length > 0),
      ({ distro }) => distro
    ).values()
  ].map((group) => ({ ...group[0], missing: [...new Set(group.flatMap(({ missing }) => missing))] }));
}
function packagesStep(profile, host, { distro, manager, missing }) {
  const commands = installCommands(manager, missing);
  return {
    distro,
    plan: commands.map(({ argv }) => say("setupPlanCommand", { distro, command: argv.join(" ") })),
    async carryOut() {
      await install(profile.shell, { distro, packages: missing, commands }, host.progress, host.harness?.signal);
      return ok(`${distro}: ${missing.join(", ")}`);
    }
  };
}
function downloadProgress(host) {
  let shown = -1;
  return (received, total) => {
    const stage = Math.floor(received / ((total ?? 100 * MEGABYTE) / 10));
    const megabytes = ((total ?? received) / MEGABYTE).toFixed(1);
    const line = total ? say("setupReadingOf", { percent: stage * 10, megabytes }) : say("setupReading", { megabytes });
    if (stage > shown) host.progress.step(line);
    shown = stage;
  };
}
async function payloadStep(profile, host, flags) {
  const folder = payloadFolder(profile);
  const archive = flags.archive || profile.winBash.payloadArchive || (await readPin(folder)).url;
  return {
    plan: [say("setupPlanPayload", { source: archive, home: profile.home })],
    async carryOut() {
      await installPayload(profile.home, { archive, onProgress: downloadProgress(host), signal: host.harness?.signal }, folder);
      return ok(say(host.harness ? "setupPayloadInstalled" : "setupRestart", {}));
    }
  };
}
function deadEnds(reports, done) {
  return lacking(reports).flatMap(({ distro, manager, missing }) => {
    if (manager === void 0) return [managerMissing(distro, missing)];
    const installed = done.some((step) => step.distro === distro);
    return installed && missing.includes(NODE_PACKAGE) ? [new PosixEnvError("SETUP_NODE_TOO_OLD", { distro })] : [];
  });
}
async function setUp(profile, choice, flags, host) {
  const unreadable = !profile.faults.every(isMild);
  if (unreadable) return { findings: (await checkProfile(profile)).findings, plan: [] };
  let diagnosis = await diagnose(profile, choice);
  const steps = lacking(diagnosis.distros).filter(({ manager }) => manager).map((report) => packagesStep(profile, host, report));
  if (diagnosis.payload === "lacking") steps.push(await payloadStep(profile, host, flags));
  const plan = steps.flatMap((step) => step.plan);
  const section = new Section(say("subjectSetup", {}));
  const done = [];
  if (plan.length > 0) {
    refuseIfBusy();
    if (!await host.confirm(plan, flags.yes === true)) return { findings: diagnosis.findings, plan, unconfirmed: true };
    for (const step of steps) {
      const outcome = await inTurn(step.carryOut).catch(problem);
      section.add("install", outcome);
      if (outcome.status === "ok") done.push(step);
    }
    const visited = diagnosis.distros.map(({ distro }) => ({ distro, user: "" }));
    diagnosis = await diagnose(profile, { ...choice, inUse: [...choice.inUse, ...visited] });
  } else if (resultOf(diagnosis) === "ok") {
    section.add("install", ok(say("setupNothing", {})));
  }
  if (diagnosis.payload === "ready") await host.harness?.mountBash();
  section.add("install", ...deadEnds(diagnosis.distros, done).map((error) => problem(error)));
  return { findings: [...diagnosis.findings, ...section.findings], plan };
}

// runtime-src/doctor/command/run.ts
function openProfile({ home, harness }, { profile }) {
  if (profile !== void 0 && harness) throw usageError(say("usageOwnProfile", {}));
  if (profile !== void 0 && /[\\/]|^\.\.?$/.test(profile)) throw usageError(say("usageBadProfile", { profile }));
  const name = harness?.profile ?? profile ?? findProfileName(home);
  if (!harness && !process.env.DSH_SHELL) spellCommandsForTerminal(name);
  return new Profile(home, name, harness?.rows, harness?.survey);
}
async function carryOut({ command, flags }, host) {
  const profile = openProfile(host, flags);
  const { "distro": named = [], "self-test": selfTest = false } = flags;
  const choice = { named, selfTest, inUse: host.harness?.inUse ?? [], includeDefault: command === "setup" };
  if (command === "doctor") return diagnose(profile, choice);
  if (!host.harness && process.env.DSH_SHELL) throw new PosixEnvError("SETUP_BY_MODEL", {});
  return setUp(profile, choice, flags, { ...host, progress: redacting(host.progress) });
}
async function run(args, host) {
  try {
    const invocation = parseInvocation(args, host.harness?.subcommands);
    const { command, flags } = invocation;
    if (flags.version) return { result: "ok", text: PLUGIN.version };
    if (flags.help || command === void 0) return { result: flags.help || args.length === 0 ? "ok" : "usage", text: helpText(host) };
    const report = await carryOut(invocation, host).catch((error) => {
      if (hasCode(error, "CLI_USAGE")) throw error;
      return new Section(command).add("run", problem(error));
    });
    const text = flags.json ? reportAsJson(report) : showReport(report, host.harness ? "chat" : "terminal");
    return { result: resultOf(report), text, plan: report.unconfirmed ? report.plan : void 0 };
  } catch (error) {
    if (!hasCode(error, "CLI_USAGE")) throw error;
    return { result: "usage", text: sayError(error) };
  }
}

export {
  findHarness,
  borrowKoffi,
  findHome,
  showPlan,
  run
};
//# sourceMappingURL=chunk-doctor-command-run.js.map
