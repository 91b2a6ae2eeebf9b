// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PATHS
} from "./chunk-generated-sandbox.js";
import {
  HANDSHAKE,
  describeStatus,
  keepTail,
  listDistros,
  loaderArguments,
  refuseContainerEngine,
  selectDistro,
  startWsl,
  usableNames
} from "./chunk-wsl-distro-list.js";
import {
  Tail
} from "./chunk-base-tail.js";
import {
  settlesWithin
} from "./chunk-base-deadline.js";
import {
  sameDistro
} from "./chunk-wsl-spellings.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/wsl/bootstrap.ts
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";

// runtime-src/base/login-variables.ts
var NO_PROJECT = {
  DIRENV_BASH: "/dev/null",
  MISE_OVERRIDE_CONFIG_FILENAMES: "/dev/null/none",
  MISE_OVERRIDE_TOOL_VERSIONS_FILENAMES: "none"
};
var IN_A_MULTIPLEXER = {
  TMUX: "/dev/null/tmux,0,0",
  STY: "0.none",
  ZELLIJ: "0",
  TERM_PROGRAM: "tmux",
  TERM: "screen"
};

// runtime-src/wsl/bootstrap.ts
var NO_NODE = "dsh-posix-env:no-node";
var DETAIL_CHARACTERS = 2e3;
var SYSTEM_NODES = [
  ...PATHS.programs.flatMap((folder) => [`${folder}/node`, `${folder}/nodejs`]),
  "/snap/node/current/bin/node",
  "/usr/bin/node-[0-9][0-9]",
  "/usr/bin/node[0-9][0-9]"
];
var NAME_NODE = [
  "n=$(command -v node)",
  'if [ "$n" = "$FNM_MULTISHELL_PATH/bin/node" ] && [ "$FNM_DIR" ]; then n=$(readlink -f "$FNM_MULTISHELL_PATH")/bin/node',
  'case $n in "$(readlink -f "$FNM_DIR")"/*) ;; *) n=$FNM_DIR/aliases/default/bin/node;; esac; fi',
  'echo "$n" >"$DSH_NODE"'
].join("; ");
var ASK_FOR_NODE = `exec /bin/sh -c '${NAME_NODE}'`;
function assignments(variables) {
  return Object.entries(variables).map((entry) => entry.join("=")).join(" ");
}
var DEFINE_SAFE = [
  'safe() { r=$(readlink -f "$1"); case $r in',
  `${PATHS.packaged.map((folder) => `${folder}/*`).join("|")}) ;;`,
  '"$HOME"/*) return 1;;',
  '*) [ ! -w "$r" ] && [ ! -w "${r%/*}" ];; esac; }'
].join(" ");
var FIND_NODE = [
  "exposed=$1 seconds=$2 ask=$3; shift 3",
  'recent() { case $("$1" --version 2>/dev/null </dev/null) in ""|v[0-9].*|v1[01].*|v12.[0-9].*|v12.1[0-9].*|v12.2[01].*) return 1;; esac; }',
  DEFINE_SAFE,
  `for n in ${SYSTEM_NODES.join(" ")}; do [ -x $n ] && { [ $exposed = false ] || safe $n; } && recent $n && exec $n "$@"; done`,
  `login() { printf " %s\\n" "$ask" "$ask" | env DSH_NODE="$f" ${assignments(NO_PROJECT)} "$@" timeout -s KILL $seconds setsid "$SHELL" -l -i -c "$ask"; }`,
  // A startup file that ends in `exec tmux` gets to its end only inside tmux.
  `if [ $seconds != 0 ] && f=$(mktemp); then { login; [ $? = 137 ] || [ -s "$f" ] || login ${assignments(IN_A_MULTIPLEXER)}; } >/dev/null 2>&1`,
  'n=$(readlink -f "$(cat "$f")"); rm -f "$f"; recent "$n" && exec "$n" "$@"; fi',
  `echo ${NO_NODE}; exit 1`
].join("; ");
var packedGuest;
function guestCode() {
  return packedGuest ??= gzipSync(readFileSync(createRequire(import.meta.url).resolve("#guest")));
}
async function notFound(options, distro) {
  const usable = await listDistros(options).then(usableNames, () => ({ notice: "wordUnknown" }));
  return new PosixEnvError("WSL_DISTRO_NOT_FOUND", { distro, usable });
}
async function explainExit(options, target, status, stdout, stderr) {
  const { distro, user, exposed } = target;
  const text = stdout.toString();
  if (text.includes(NO_NODE))
    return new PosixEnvError(exposed || !options.loginShell ? "WSL_SYSTEM_NODE_MISSING" : "WSL_NODE_MISSING", { distro });
  if (text.includes("WSL_E_USER_NOT_FOUND")) return new PosixEnvError("WSL_USER_NOT_FOUND", { distro, user });
  const listed = await listDistros(options).catch(() => void 0);
  if (listed && !listed.some(({ name }) => sameDistro(name, distro)))
    return new PosixEnvError("WSL_DISTRO_NOT_FOUND", { distro, usable: usableNames(listed) });
  const detail = `${text} ${stderr.toString()}`.replace(/\s+/g, " ").replace(new RegExp("\\p{Cc}", "gu"), "").trim().slice(-DETAIL_CHARACTERS);
  return new PosixEnvError("WSL_START_FAILED", {
    subject: { notice: "wordDistro", params: { distro } },
    status: describeStatus(status),
    detail: detail || { notice: "wordNoMessage" }
  });
}
async function startGuest(options, target, signal) {
  const { distro, user, exposed } = target;
  if (!/^\w[\w.-]*$/.test(distro)) throw await notFound(options, distro);
  if (!/^(?:\w[\w.@$-]*)?$/.test(user)) throw new PosixEnvError("WSL_USER_NOT_FOUND", { distro, user });
  refuseContainerEngine(distro);
  const code = guestCode();
  const seconds = options.loginShell && !exposed ? Math.ceil(options.loginTimeoutMs / 1e3) : 0;
  const script = ["/bin/sh", "-c", FIND_NODE, "sh", String(exposed), String(seconds), ASK_FOR_NODE];
  const wsl = startWsl(options, [...selectDistro(distro, user), "--cd", "/", "--exec", ...script, ...loaderArguments(code)]);
  const { child, closed } = wsl;
  child.stdin.write(code);
  const stderr = keepTail(child.stderr);
  const stdout = new Tail(LIMITS.wslOutputBytes);
  const ready = new Promise((resolve, reject) => {
    const scan = (bytes) => {
      stdout.append(bytes);
      if (!stdout.from(stdout.end - bytes.length - HANDSHAKE.length).includes(HANDSHAKE)) return;
      child.stdout.off("data", scan).pause();
      resolve();
    };
    child.stdout.on("data", scan);
    closed.then(() => reject(new Error("wsl.exe exited")), reject);
  });
  const kill = () => void child.kill("SIGKILL");
  signal.addEventListener("abort", kill);
  const answered = await settlesWithin(ready, options.wslTimeoutMs);
  signal.removeEventListener("abort", kill);
  if (!answered) {
    kill();
    throw new PosixEnvError("WSL_UNRESPONSIVE", { ms: options.wslTimeoutMs });
  }
  return ready.then(
    () => wsl,
    async () => {
      signal.throwIfAborted();
      throw await explainExit(options, target, await closed, stdout.from(0), stderr.from(0));
    }
  );
}

export {
  DEFINE_SAFE,
  startGuest
};
//# sourceMappingURL=chunk-base-login-variables.js.map
