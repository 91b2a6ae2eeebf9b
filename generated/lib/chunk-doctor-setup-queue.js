// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PATHS
} from "./chunk-generated-sandbox.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/base/socket-warning.ts
function socketWarning(path) {
  const matches = (patterns) => patterns.some((pattern) => new RegExp(pattern, "i").test(path));
  if (matches(PATHS.waysOut)) return "grantWarnWayOut";
  return matches(PATHS.keyAgents) ? "grantWarnKeys" : "grantWarnSocket";
}
function isWayOut(socket) {
  return socketWarning(socket) === "grantWarnWayOut";
}

// runtime-src/doctor/setup/queue.ts
var last = Promise.resolve();
var waiting = 0;
function inTurn(install) {
  waiting++;
  const result = last.then(install).finally(() => waiting--);
  last = result.catch(() => {
  });
  return result;
}
function refuseIfBusy() {
  if (waiting > 0) throw new PosixEnvError("SETUP_BUSY", {});
}

export {
  isWayOut,
  inTurn,
  refuseIfBusy
};
//# sourceMappingURL=chunk-doctor-setup-queue.js.map
