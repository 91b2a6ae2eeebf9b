// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DEFAULTS,
  ROW_ID2 as ROW_ID
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/wsl-shell.ts
import z from "@deepseek-ai/schemastery";
function volatile(schema) {
  return schema.volatile?.() ?? schema;
}
function current(value) {
  return typeof value === "object" && value !== null && "get" in value ? value.get() : value;
}
function currentConfig(config) {
  return { ...config, loginShell: current(config.loginShell), loginTimeoutMs: current(config.loginTimeoutMs), timeoutMs: current(config.timeoutMs), maxTimeoutMs: current(config.maxTimeoutMs), maxOutputBytes: current(config.maxOutputBytes), allowInterop: current(config.allowInterop), allowNestedSandboxes: current(config.allowNestedSandboxes), writableRoots: current(config.writableRoots), allowSockets: current(config.allowSockets), hiddenPaths: current(config.hiddenPaths), revealPaths: current(config.revealPaths), allowEnv: current(config.allowEnv), network: current(config.network), forwardEnv: current(config.forwardEnv) };
}
var Config = z.object({
  distro: z.string().description("The distro to use where no path names one. Empty means WSL's default.").default(DEFAULTS.distro),
  shell: z.string().description("The interpreter of the model's commands. Empty means the distro's bash.").default(DEFAULTS.shell),
  loginShell: volatile(z.boolean().description("Gives commands the environment of the user's own terminal. When false, no startup file is read.").default(DEFAULTS.loginShell)),
  loginTimeoutMs: volatile(z.number().step(1).min(100).max(6e5).description("How long the startup files may take, in milliseconds. After that, commands go on with a plain environment.").default(DEFAULTS.loginTimeoutMs)),
  sandbox: z.boolean().description("Confines commands with bubblewrap, as the session's mode says. When false, every command runs unconfined.").default(DEFAULTS.sandbox),
  cwd: z.string().description("The Linux folder to start from when a call names none. Empty means the user's home.").default(DEFAULTS.cwd),
  timeoutMs: volatile(z.number().step(1).min(1).max(2147483647).description("How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a value saved on the harness's Shell page holds.").default(DEFAULTS.timeoutMs)),
  maxTimeoutMs: volatile(z.number().step(1).min(1).max(2147483647).description("The longest timeout that a call may ask for, in milliseconds.").default(DEFAULTS.maxTimeoutMs)),
  maxOutputBytes: volatile(z.number().step(1).min(1).max(67108864).description("The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file. Unless it is set here, a value saved on the harness's Shell page holds.").default(DEFAULTS.maxOutputBytes)),
  allowInterop: volatile(z.boolean().description("Lets confined commands start Windows programs, which the sandbox cannot confine.").default(DEFAULTS.allowInterop)),
  allowNestedSandboxes: volatile(z.boolean().description("Lets confined commands make mount namespaces, as bubblewrap does, even where that lets them rename a hidden or protected file.").default(DEFAULTS.allowNestedSandboxes)),
  writableRoots: volatile(z.array(z.string().required()).description("More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user's home.").default(DEFAULTS.writableRoots)),
  allowSockets: volatile(z.array(z.string().required()).description("Unix sockets that confined commands may connect to. One whose server runs commands, as Docker's does, is a way out of the sandbox.").default(DEFAULTS.allowSockets)),
  hiddenPaths: volatile(z.array(z.string().required()).description("More files and folders that confined commands, the file tools and search can neither read nor write. They add to the secrets that are hidden by default.").default(DEFAULTS.hiddenPaths)),
  revealPaths: volatile(z.array(z.string().required()).description("Hidden secrets that every workspace may read. The harness's own credentials stay hidden.").default(DEFAULTS.revealPaths)),
  allowEnv: volatile(z.array(z.string().required()).description("Variables of your startup files that commands get, although their names look like those of secrets.").default(DEFAULTS.allowEnv)),
  network: volatile(z.boolean().description("When false, confined commands reach no network, and none of the distro's servers on localhost.").default(DEFAULTS.network)),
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
    allowNestedSandboxes: {},
    writableRoots: {},
    allowSockets: {},
    hiddenPaths: {},
    revealPaths: {},
    allowEnv: {},
    network: {},
    wslPath: {},
    wslTimeoutMs: {},
    idleTimeoutMs: {},
    hostCwd: {},
    forwardEnv: {}
  }
};

// runtime-src/harness/compat/group-rows.ts
function entries(ctx) {
  return [...ctx.get("loader")?.entries?.() ?? []];
}
function writtenConfig(ctx, rowId) {
  const rows = entries(ctx).flatMap(({ options }) => options.group ? options.config : [options]);
  return rows.find(({ id }) => id === rowId)?.config ?? {};
}
function groupGuests(ctx) {
  return entries(ctx).find(({ options }) => options.id === ROW.id)?.fiber?.ctx.get("wslGuests");
}
function shellConfig(ctx) {
  return groupGuests(ctx)?.config ?? currentConfig(Config(writtenConfig(ctx, ROW.id)));
}
function runningRowOptions(ctx) {
  return entries(ctx).map(({ options }) => ({ config: void 0, disabled: void 0, ...options }));
}
function rowOptions(ctx, id) {
  return entries(ctx).find(({ options }) => options.id === id)?.options;
}
function isHeadless(ctx) {
  return rowOptions(ctx, "headless-runner") !== void 0;
}

export {
  currentConfig,
  Config,
  ROW,
  entries,
  writtenConfig,
  groupGuests,
  shellConfig,
  runningRowOptions,
  rowOptions,
  isHeadless
};
//# sourceMappingURL=chunk-harness-compat-group-rows.js.map
