// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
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
  PATHS
} from "./chunk-generated-sandbox.js";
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

// runtime-src/wsl/find-node.sh
var find_node_default = `# shellcheck shell=sh
# Becomes the distro's Node: one of the system's, or else the login shell's. It follows the text of safe.sh.
# It always ends in \`exec\`, or a shell whose command line mentions Node would stay for \`pkill -f\` to find.
exposed=$1        # "true" if a confined command may have changed the user's files
seconds=$2        # how long the login shell may take, or 0 if it is not to be asked
system_nodes=$3   # patterns
name_node=$4      # the text of name-node.sh
no_project=$5     # variables for the login shell
in_multiplexer=$6 # more of them, for a second try
not_found=$7      # what to print if there is no Node
shift 7

is_recent() {
  case $("$1" --version 2>/dev/null </dev/null) in
    '' | v[0-9].* | v1[01].* | v12.[0-9].* | v12.1[0-9].* | v12.2[01].*) return 1 ;;
  esac
}

# The line reads alike in bash, zsh and fish. It is on stdin too, for a startup file that execs another shell.
ask_login_shell() {
  line="exec /bin/sh -c 'eval \\"\\$DSH_NAME_NODE\\"'"
  # shellcheck disable=SC2086 # The variables are several words.
  printf ' %s\\n' "$line" "$line" |
    env DSH_NODE="$answer" DSH_NAME_NODE="$name_node" $no_project $1 timeout -s KILL "$seconds" setsid "$SHELL" -l -i -c "$line"
}

for node in $system_nodes; do
  [ -x "$node" ] && { [ "$exposed" = false ] || safe "$node"; } && is_recent "$node" && exec "$node" "$@"
done

if [ "$seconds" != 0 ] && answer=$(mktemp); then
  {
    ask_login_shell ''
    # A startup file that ends in \`exec tmux\` gets to its end only inside tmux.
    [ $? = 137 ] || [ -s "$answer" ] || ask_login_shell "$in_multiplexer"
  } >/dev/null 2>&1
  node=$(readlink -f "$(cat "$answer")")
  rm -f "$answer"
  is_recent "$node" && exec "$node" "$@"
fi
echo "$not_found"
exit 1
`;

// runtime-src/wsl/name-node.sh
var name_node_default = `# shellcheck shell=sh
# Runs under the user's login shell, and writes the path of that shell's Node to the file $DSH_NODE.
node=$(command -v node)
# fnm takes a version for a path, so after a startup file's \`cd\`, a project's file may have pointed its link anywhere.
if [ "$node" = "$FNM_MULTISHELL_PATH/bin/node" ] && [ "$FNM_DIR" ]; then
  node=$(readlink -f "$FNM_MULTISHELL_PATH")/bin/node
  case $node in
    "$(readlink -f "$FNM_DIR")"/*) ;;
    *) node=$FNM_DIR/aliases/default/bin/node ;;
  esac
fi
echo "$node" >"$DSH_NODE"
`;

// runtime-src/wsl/safe.sh
var safe_default = '# shellcheck shell=sh\n# Whether no confined command could have written the program $1. $packaged lists the package manager\'s folders.\nsafe() (\n  real=$(readlink -f "$1")\n  # shellcheck disable=SC2154\n  for folder in $packaged; do\n    case $real in "$folder"/*) exit 0 ;; esac\n  done\n  case $real in "$HOME"/*) exit 1 ;; esac\n  [ ! -w "$real" ] && [ ! -w "${real%/*}" ]\n)\n';

// runtime-src/wsl/bootstrap.ts
var NO_NODE = "dsh-posix-env:no-node";
var DETAIL_CHARACTERS = 2e3;
var SYSTEM_NODES = [
  ...PATHS.programs.flatMap((folder) => [`${folder}/node`, `${folder}/nodejs`]),
  "/snap/node/current/bin/node",
  "/usr/bin/node-[0-9][0-9]",
  "/usr/bin/node[0-9][0-9]"
];
function assignments(variables) {
  return Object.entries(variables).map((entry) => entry.join("=")).join(" ");
}
var DEFINE_SAFE = `packaged='${PATHS.packaged.join(" ")}'
${safe_default}`;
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
  const settings = [exposed, seconds, SYSTEM_NODES.join(" "), name_node_default, assignments(NO_PROJECT), assignments(IN_A_MULTIPLEXER), NO_NODE];
  const script = ["/bin/sh", "-c", DEFINE_SAFE + find_node_default, "sh", ...settings.map(String)];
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
//# sourceMappingURL=chunk-wsl-safe.js.map
