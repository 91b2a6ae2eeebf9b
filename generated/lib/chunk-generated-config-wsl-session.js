// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  parsePath
} from "./chunk-wsl-spellings.js";
import {
  __export
} from "./chunk-base-errors.js";

// runtime-src/wsl/mapped-drives.ts
import { realpathSync } from "node:fs";
import { posix } from "node:path";
function shareBehind(hostPath, shareRoots) {
  try {
    const real = parsePath(realpathSync.native(hostPath), shareRoots);
    return real.kind === "share" ? real : void 0;
  } catch {
    return void 0;
  }
}
function parseHostPath(text, shareRoots) {
  const spelling = parsePath(text, shareRoots);
  if (spelling.kind !== "drive") return spelling;
  const share = shareBehind(`${spelling.letter}:\\`, shareRoots);
  return share ? { ...share, path: posix.resolve(share.path + spelling.path) } : spelling;
}

// generated/config/wsl-session.ts
var wsl_session_exports = {};
__export(wsl_session_exports, {
  DEFAULTS: () => DEFAULTS,
  ROW_ID: () => ROW_ID
});
var ROW_ID = "wsl-session";
var DEFAULTS = {
  shareRoots: ["\\\\wsl.localhost", "\\\\wsl$"],
  workspaces: [],
  routeWindowsFolders: false,
  projectTooling: "ask",
  inDistro: []
};

export {
  shareBehind,
  parseHostPath,
  ROW_ID,
  DEFAULTS,
  wsl_session_exports
};
//# sourceMappingURL=chunk-generated-config-wsl-session.js.map
