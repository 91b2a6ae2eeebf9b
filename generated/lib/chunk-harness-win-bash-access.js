// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  isDistroSession
} from "./chunk-harness-routing-routes.js";
import {
  standingPolicy
} from "./chunk-harness-compat-features.js";
import {
  PosixEnvError
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/win-bash/access.ts
function refusalFor(ctx, agent) {
  if (isDistroSession(ctx, agent)) return new PosixEnvError("WIN_BASH_DISTRO_SESSION", {});
  const mode = ctx.get("sandboxPolicy") === void 0 ? "an unknown" : standingPolicy(ctx, agent).mode;
  return mode === "danger-full-access" ? void 0 : new PosixEnvError("SANDBOX_UNSUPPORTED", { mode });
}

export {
  refusalFor
};
//# sourceMappingURL=chunk-harness-win-bash-access.js.map
