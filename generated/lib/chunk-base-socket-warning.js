// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PATHS
} from "./chunk-generated-sandbox.js";

// runtime-src/base/socket-warning.ts
function socketWarning(path) {
  const matches = (patterns) => patterns.some((pattern) => new RegExp(pattern, "i").test(path));
  if (matches(PATHS.waysOut)) return "grantWarnWayOut";
  return matches(PATHS.keyAgents) ? "grantWarnKeys" : "grantWarnSocket";
}
function isWayOut(socket) {
  return socketWarning(socket) === "grantWarnWayOut";
}

export {
  isWayOut
};
//# sourceMappingURL=chunk-base-socket-warning.js.map
