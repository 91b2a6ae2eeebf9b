// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Tail
} from "./chunk-base-tail.js";
import {
  settlesWithin
} from "./chunk-base-deadline.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/wsl/wsl-exe.ts
import { spawn, spawnSync } from "node:child_process";
import { homedir } from "node:os";

// runtime-src/protocol/loader.ts
var HANDSHAKE = Buffer.from("\0dsh-posix-env:ready\0");
var LOADER = [
  `const fs=require('fs'),code=Buffer.alloc(+process.argv[1]);`,
  `for(let at=0;at<code.length;){const got=fs.readSync(0,code,at,code.length-at,null);if(!got)process.exit(1);at+=got}`,
  `new Function('require',require('zlib').gunzipSync(code).toString())(require)`
].join("");
function loaderArguments(code) {
  return ["--max-semi-space-size=4", "-e", LOADER, String(code.length)];
}

// runtime-src/wsl/absence.ts
var NOT_INSTALLED = 50;
var OFFER = /--install|wslinstall/;
var present = /* @__PURE__ */ new Set();
function noticeAbsence(wslPath, child, startStatus) {
  const { promise, resolve } = Promise.withResolvers();
  if (present.has(wslPath)) return promise;
  let status;
  const ask = () => {
    if (present.has(wslPath)) return;
    status ??= startStatus().on("error", () => {
    }).on("exit", (code) => code === NOT_INSTALLED ? resolve() : code === 0 && present.add(wslPath));
  };
  const timer = setTimeout(ask, child.spawnargs.includes("--exec") ? LIMITS.wslStartSilenceMs : LIMITS.wslSilenceMs).unref();
  const stop = () => {
    clearTimeout(timer);
    for (const stream of [child.stdout, child.stderr]) stream.off("data", read);
  };
  const read = (bytes) => {
    if (OFFER.test(bytes.toString("latin1").replaceAll("\0", ""))) ask();
    if (!bytes.includes(HANDSHAKE)) return;
    present.add(wslPath);
    stop();
  };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", read);
  child.on("exit", (code) => {
    stop();
    status?.kill("SIGKILL");
    if (code === 0) present.add(wslPath);
  });
  return promise;
}

// runtime-src/wsl/wsl-exe.ts
function encodingOf(args) {
  return args.includes("--exec") ? "utf8" : "utf16le";
}
function spawnOptions(hostCwd, args) {
  const inherited = Object.entries(process.env).filter(([name]) => !["WSLENV", "WSL_UTF8"].includes(name.toUpperCase()));
  const env = { ...Object.fromEntries(inherited), ...encodingOf(args) === "utf8" && { WSL_UTF8: "1" } };
  return { cwd: hostCwd || homedir(), env, windowsHide: true };
}
function startWsl({ wslPath, hostCwd }, args) {
  const options = spawnOptions(hostCwd, args);
  const folder = options.cwd;
  const start = (words) => spawn(wslPath, words, options);
  const child = start(args);
  child.stdin.on("error", () => {
  });
  const closed = new Promise((resolve, reject) => {
    const notInstalled = (detail) => reject(new PosixEnvError("WSL_NOT_INSTALLED", { path: wslPath, folder, detail }));
    child.on("error", (error) => notInstalled(error.message));
    void noticeAbsence(wslPath, child, () => start(["--status"])).then(() => {
      notInstalled({ notice: "wordWslAbsent" });
      child.kill("SIGKILL");
    });
    child.on("close", (code, signal) => resolve(code ?? signal));
    child.on("exit", (code, signal) => setTimeout(resolve, LIMITS.outputDrainMs, code ?? signal).unref());
  });
  return { child, closed };
}
function selectDistro(distro, user) {
  return ["-d", distro, ...user === "" ? [] : ["-u", user]];
}
function keepTail(stream) {
  const tail = new Tail(LIMITS.wslOutputBytes);
  stream.on("data", (bytes) => tail.append(bytes));
  return tail;
}
async function runWsl(options, args) {
  const { child, closed } = startWsl(options, args);
  child.stdin.end();
  const [stdout, stderr] = [keepTail(child.stdout), keepTail(child.stderr)];
  if (!await settlesWithin(closed, options.wslTimeoutMs)) {
    child.kill("SIGKILL");
    throw new PosixEnvError("WSL_UNRESPONSIVE", { ms: options.wslTimeoutMs });
  }
  return { status: await closed, stdout: stdout.from(0).toString(encodingOf(args)), stderr: stderr.from(0).toString(encodingOf(args)) };
}
function readWslNow({ wslPath, hostCwd }, args, timeout) {
  const { status, stdout } = spawnSync(wslPath, args, { ...spawnOptions(hostCwd, args), timeout, killSignal: "SIGKILL" });
  return status === 0 ? stdout.toString(encodingOf(args)) : "";
}
function describeStatus(status) {
  return typeof status === "number" ? { notice: "wordExitCode", params: { code: status | 0 } } : status;
}

// runtime-src/wsl/distro-list.ts
var CONTAINER_ENGINE = /^(?:docker|rancher)-desktop(?:-data)?$/i;
var ROW = /^([* ]) ([\w.-]+) +(\S.*?) +([12])\s*$/;
function refuseContainerEngine(distro) {
  if (CONTAINER_ENGINE.test(distro)) throw new PosixEnvError("WSL_CONTAINER_ENGINE", { distro });
}
async function listDistros(options) {
  const { status, stdout } = await runWsl(options, ["--list", "--verbose"]);
  if (status !== 0 && /Wsl\/(?!.*DEFAULT_DISTRO_NOT_FOUND)/.test(stdout)) {
    throw new PosixEnvError("WSL_START_FAILED", {
      subject: { notice: "wordDistroList" },
      status: describeStatus(status),
      detail: stdout.trim()
    });
  }
  return parseList(stdout);
}
function parseList(stdout) {
  return stdout.split("\n").flatMap((line) => {
    const [, mark, name, state, version] = ROW.exec(line) ?? [];
    if (name === void 0) return [];
    return { name, isDefault: mark === "*", running: state === "Running", version: Number(version), usable: !CONTAINER_ENGINE.test(name) };
  });
}
function usableNames(distros) {
  const names = distros.filter(({ usable }) => usable).map(({ name }) => name);
  return names.join(", ") || { notice: "wordNone" };
}
async function defaultDistro(options) {
  const distros = await listDistros(options);
  const chosen = distros.find(({ isDefault }) => isDefault);
  if (chosen?.usable) return chosen.name;
  throw new PosixEnvError("WSL_NO_DEFAULT_DISTRO", { distro: chosen?.name ?? { notice: "wordNone" }, usable: usableNames(distros) });
}
function defaultDistroNow(options) {
  return parseList(readWslNow(options, ["--list", "--verbose"], LIMITS.defaultDistroMs)).find(({ isDefault }) => isDefault)?.name;
}

export {
  HANDSHAKE,
  loaderArguments,
  startWsl,
  selectDistro,
  keepTail,
  runWsl,
  describeStatus,
  refuseContainerEngine,
  listDistros,
  usableNames,
  defaultDistro,
  defaultDistroNow
};
//# sourceMappingURL=chunk-wsl-distro-list.js.map
