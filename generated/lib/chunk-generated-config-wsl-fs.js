// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  __export
} from "./chunk-base-errors.js";

// generated/config/wsl-fs.ts
var wsl_fs_exports = {};
__export(wsl_fs_exports, {
  DEFAULTS: () => DEFAULTS,
  ROW_ID: () => ROW_ID
});
var ROW_ID = "wsl-fs";
var DEFAULTS = {
  distro: "",
  restrictToDistro: true,
  sandbox: true,
  resolveSymlinks: true,
  cwd: "",
  diffBasisMaxBytes: 10485760
};

export {
  ROW_ID,
  DEFAULTS,
  wsl_fs_exports
};
//# sourceMappingURL=chunk-generated-config-wsl-fs.js.map
