// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  forUser
} from "./chunk-harness-compat-locale.js";
import {
  shielded
} from "./chunk-harness-compat-containment.js";
import {
  routeOf,
  sessionRoute
} from "./chunk-harness-routing-routes.js";
import "./chunk-harness-routing-sessions.js";
import {
  shellConfig
} from "./chunk-harness-compat-group-rows.js";
import {
  withHarnessErrors
} from "./chunk-harness-reporting-errors.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  DEFAULTS5 as DEFAULTS,
  PosixEnvError,
  ROW_ID10 as ROW_ID,
  crossingVariables,
  defaultDistro,
  isPlainShell,
  messageOf,
  patchMethods,
  shellArguments
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/subprocess-wsl.ts
import z from "@deepseek-ai/schemastery";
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
