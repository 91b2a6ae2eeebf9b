// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  allowedVariables,
  callerFor,
  limitsOf
} from "./chunk-base-secret-list.js";
import {
  isHarnessPathVariable,
  parsePath
} from "./chunk-wsl-spellings.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/wsl/parent-steps.ts
import { posix } from "node:path";
var PARENT_STEP = /(?<=^|\/)\.\.(?=\/|$)/;
async function followParentSteps(opened, caller, text, base) {
  const [head, ...tails] = text.split(PARENT_STEP);
  if (tails.length === 0 || !["linux", "home", "relative"].includes(parsePath(text, opened.shareRoots).kind)) return text;
  const start = opened.locate(head || ".", base);
  if (start.otherDistro !== void 0) return text;
  let { path } = start;
  for (const tail of tails) {
    const { value } = await opened.guest.connection.ask("resolve", { caller: await caller(), path, shown: text, loadMaxBytes: 0 });
    path = posix.resolve(posix.dirname(value.path), `.${tail}`);
  }
  return path;
}

// runtime-src/wsl/command.ts
function commandBytes(command) {
  const bytes = Buffer.from(command);
  const limit = LIMITS.distroCommandBytes;
  if (bytes.length > limit) throw new PosixEnvError("WSL_COMMAND_TOO_LARGE", { bytes: bytes.length, limit });
  if (bytes.includes(0)) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: "The command" });
  return bytes;
}
function variables(opened, forwarded, given) {
  const entries = [...forwarded.map((name) => [name, process.env[name]]), ...Object.entries(given)];
  return Object.fromEntries(
    entries.flatMap(([name, value]) => {
      if (value === void 0) return [];
      if (name === "DSH_NODE_EXECUTABLE") return [[name, opened.guest.facts.node.path]];
      return [[name, isHarnessPathVariable(name, value) ? opened.locate(value).path : value]];
    })
  );
}
function loginOptions(opened, { access, keys }) {
  if (!keys.loginShell) return void 0;
  return {
    timeoutMs: keys.loginTimeoutMs,
    exposed: opened.distro.exposure.recorded,
    limits: limitsOf(opened, access),
    allowedVariables: allowedVariables(opened, access)
  };
}
async function prepareSpawn(opened, spec) {
  const { program, timeoutMs } = spec;
  const command = spec.command === void 0 ? void 0 : commandBytes(spec.command);
  const caller = await callerFor(opened, spec.access);
  const cwd = opened.linuxPath(await followParentSteps(opened, async () => caller, spec.cwd));
  const asUser = program.kind !== "ripgrep";
  const login = asUser ? loginOptions(opened, spec) : void 0;
  const env = variables(opened, asUser ? spec.keys.forwardEnv : [], spec.env);
  const notices = spec.remembered && opened.distro.takeLossNotices(spec.access.session, spec.remembered);
  const request = { caller, program, cwd, env, login, timeoutMs, forModel: spec.remembered !== void 0 };
  return { connection: opened.guest.connection, command, request, notices };
}

export {
  followParentSteps,
  loginOptions,
  prepareSpawn
};
//# sourceMappingURL=chunk-wsl-command.js.map
