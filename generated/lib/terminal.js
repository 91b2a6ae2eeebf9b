// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  forUser
} from "./chunk-harness-compat-locale.js";
import {
  patchMethods
} from "./chunk-harness-compat-patches.js";
import "./chunk-harness-compat-contexts.js";
import {
  shielded
} from "./chunk-harness-compat-containment.js";
import {
  routeOf,
  sessionRoute
} from "./chunk-harness-routing-routes.js";
import {
  defaultDistro,
  selectDistro
} from "./chunk-wsl-distro-list.js";
import "./chunk-harness-routing-sessions.js";
import "./chunk-generated-config-wsl-session.js";
import {
  shellConfig
} from "./chunk-harness-compat-group-rows.js";
import "./chunk-generated-config-wsl-shell.js";
import "./chunk-base-tail.js";
import "./chunk-base-deadline.js";
import {
  withHarnessErrors
} from "./chunk-harness-reporting-errors.js";
import {
  isHarnessPathVariable
} from "./chunk-wsl-spellings.js";
import "./chunk-harness-compat-running-harness.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-harness-reporting-log.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-base-notices.js";
import {
  sayError
} from "./chunk-generated-chinese.js";
import "./chunk-generated-limits.js";
import {
  PosixEnvError,
  messageOf
} from "./chunk-base-errors.js";

// generated/schemas/subprocess-wsl.ts
import z from "@deepseek-ai/schemastery";

// generated/config/subprocess-wsl.ts
var ROW_ID = "subprocess-wsl";
var DEFAULTS = { distro: "", shell: "", loginShell: true, wslPath: "wsl.exe", hostCwd: "", forwardEnv: [] };

// generated/schemas/subprocess-wsl.ts
var Config = z.object({
  distro: z.string().description("The distro to use where no path names one. Empty means WSL's default.").default(DEFAULTS.distro),
  shell: z.string().description("The terminal's shell. Empty means the user's own.").default(DEFAULTS.shell),
  loginShell: z.boolean().description("Starts the shell as a login shell.").default(DEFAULTS.loginShell),
  wslPath: z.string().description("The `wsl.exe` to run.").default(DEFAULTS.wslPath),
  hostCwd: z.string().description("The Windows folder that `wsl.exe` starts in. Empty means the Windows home folder.").default(DEFAULTS.hostCwd),
  forwardEnv: z.array(z.string().required()).description("The names of Windows variables to pass into the distro.").default(DEFAULTS.forwardEnv)
});
var ROW = { id: ROW_ID, keys: { distro: {}, shell: {}, loginShell: {}, wslPath: {}, hostCwd: {}, forwardEnv: {} } };

// runtime-src/harness/terminal/terminals.ts
import { opendir } from "node:fs/promises";
import { homedir } from "node:os";
import { fullyQualified } from "@deepseek-ai/dsh-host-directory-picker-browse";

// runtime-src/harness/terminal/enter-folder.sh
var enter_folder_default = `# shellcheck shell=sh
# Starts the user's shell in a folder. \`wsl.exe --cd\` cannot carry a quote, and starts elsewhere if the folder is missing.
# Arguments: the folder, the shell, the message for a missing folder, the one for a missing shell, and the shell's options.
folder=$1
shell=\${2:-\${SHELL:-/bin/sh}}
case $folder in
/*) ;;
\\~*) folder=$HOME\${folder#?} ;;
*) folder=$(wslpath -u "$folder") ;;
esac
if [ -z "$folder" ] || ! cd -- "$folder"; then
  printf '%s\\n' "$3"
  exit 1
fi
if ! command -v "$shell" >/dev/null; then
  printf '%s: %s\\n' "$shell" "$4"
  exit 127
fi
export DSH_WSL_DISTRO="$WSL_DISTRO_NAME" DSH_WSL_HOME="$HOME" DSH_WSL_SHELL="$SHELL"
shift 4
unset OLDPWD
exec "$shell" "$@"
`;

// runtime-src/harness/terminal/launch.ts
function shellArguments({ distro, user, folder }, { shell, loginShell }) {
  const messages = [
    sayError(new PosixEnvError("TERMINAL_FOLDER_MISSING", { path: folder, distro })),
    sayError(new PosixEnvError("TERMINAL_SHELL_MISSING", { distro }))
  ];
  const options = loginShell ? ["-l"] : [];
  return [...selectDistro(distro, user), "--cd", "~", "--exec", "/bin/sh", "-c", enter_folder_default, "sh", folder, shell, ...messages, ...options];
}
function crossingVariables(given, forwardEnv) {
  const own = Object.entries(given).filter(([name]) => /^DSH_\w+$/.test(name));
  const forwarded = forwardEnv.flatMap((name) => {
    const value = given[name] ?? process.env[name];
    return value === void 0 ? [] : [[name, value]];
  });
  const variables = Object.fromEntries([...own, ...forwarded]);
  const flags = (name, value) => isHarnessPathVariable(name, value) ? "up" : "u";
  const names = Object.entries(variables).map(([name, value]) => `${name}/${flags(name, value)}`);
  return { ...variables, WSLENV: names.join(":") };
}

// runtime-src/harness/terminal/plain-shell.ts
import { win32 } from "node:path";
var SHELL = /^(?:cmd|powershell|pwsh|wsl|nu|fish|elvish|xonsh|(?:a|ba|c|da|k|mk|tc|z)?sh)(?:\.exe)?$/i;
var SWITCH = /^(?:--?|\/)[a-z][\w-]*$/i;
function isPlainShell([program = "", ...args]) {
  return SHELL.test(win32.basename(program)) && args.every((arg) => SWITCH.test(arg));
}

// runtime-src/harness/terminal/terminals.ts
function terminalRoute(ctx, { cwd, env }) {
  const agents = ctx.get("agents")?.list() ?? [];
  const session = sessionRoute(
    ctx,
    agents.find(({ id }) => id === env?.DSH_SESSION_ID)
  );
  const linuxOnly = /^(?:\/|~\/|~$)/.test(cwd) && !fullyQualified(cwd);
  const otherwise = session ?? (linuxOnly ? { distro: "", user: "" } : void 0);
  return routeOf(ctx, cwd) ?? (otherwise && { ...otherwise, folder: cwd });
}
async function wslSpec(ctx, config, spec, route) {
  const distro = route.distro || config.distro || await defaultDistro({ ...config, wslTimeoutMs: shellConfig(ctx).wslTimeoutMs });
  if (!isPlainShell(spec.argv)) throw new PosixEnvError("TERMINAL_NOT_A_SHELL", { distro, program: spec.argv[0] ?? "" });
  const cwd = config.hostCwd || homedir();
  const enterable = opendir(cwd).then((folder) => folder.close());
  const [wsl] = await Promise.all([ctx.subprocess.resolveExecutable(config.wslPath), enterable]).catch((error) => {
    throw new PosixEnvError("TERMINAL_WSL_MISSING", { detail: messageOf(error) });
  });
  return {
    ...spec,
    argv: [wsl, ...forUser(ctx, () => shellArguments({ ...route, distro }, config))],
    cwd,
    env: crossingVariables(spec.env ?? {}, config.forwardEnv)
  };
}
function openTerminalsInDistros(ctx, config) {
  patchMethods(ctx, "terminal", ctx.subprocess, {
    spawnTerminal: (spawnTerminal) => async function(spec) {
      const route = shielded(ctx, void 0, () => terminalRoute(ctx, spec)) ?? routeOf(ctx, spec.cwd);
      return spawnTerminal.call(this, route ? await withHarnessErrors(() => wslSpec(ctx, config, spec, route)) : spec);
    }
  });
}

// runtime-src/harness/rows/terminal.ts
var terminal_default = {
  name: ROW.id,
  Config,
  inject: ["subprocess"],
  apply(ctx, config) {
    warnUnknownKeys(ctx, ROW, config);
    openTerminalsInDistros(ctx, config);
  }
};
export {
  terminal_default as default
};
//# sourceMappingURL=terminal.js.map
