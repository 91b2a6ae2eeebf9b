// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  __export
} from "./chunk-base-errors.js";

// generated/config/wsl-shell.ts
var wsl_shell_exports = {};
__export(wsl_shell_exports, {
  DEFAULTS: () => DEFAULTS,
  ROW_ID: () => ROW_ID
});
var ROW_ID = "wsl-shell";
var DEFAULTS = {
  distro: "",
  shell: "",
  loginShell: true,
  loginTimeoutMs: 1e4,
  sandbox: true,
  cwd: "",
  timeoutMs: 12e4,
  maxTimeoutMs: 6e5,
  maxOutputBytes: 64e3,
  allowInterop: false,
  allowNestedSandboxes: false,
  writableRoots: [],
  allowSockets: [],
  hiddenPaths: [],
  revealPaths: [],
  allowEnv: [],
  network: true,
  wslPath: "wsl.exe",
  wslTimeoutMs: 3e4,
  idleTimeoutMs: 3e5,
  hostCwd: "",
  forwardEnv: []
};

export {
  ROW_ID,
  DEFAULTS,
  wsl_shell_exports
};
//# sourceMappingURL=chunk-generated-config-wsl-shell.js.map
