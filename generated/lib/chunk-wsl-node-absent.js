// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  hasCode
} from "./chunk-base-errors.js";

// runtime-src/wsl/node-absent.ts
function lacksNode(error) {
  return hasCode(error, "WSL_NODE_MISSING", "WSL_SYSTEM_NODE_MISSING");
}
function guestIfNode(distro) {
  return distro.guest().catch((error) => lacksNode(error) ? void 0 : Promise.reject(error));
}

export {
  lacksNode,
  guestIfNode
};
//# sourceMappingURL=chunk-wsl-node-absent.js.map
