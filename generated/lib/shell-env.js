// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  routeDespiteFaults
} from "./chunk-harness-compat-containment.js";
import "./chunk-harness-routing-routes.js";
import "./chunk-wsl-distro-list.js";
import "./chunk-harness-routing-sessions.js";
import "./chunk-generated-config-wsl-session.js";
import "./chunk-harness-compat-group-rows.js";
import "./chunk-generated-config-wsl-shell.js";
import "./chunk-base-tail.js";
import "./chunk-base-deadline.js";
import "./chunk-harness-reporting-errors.js";
import "./chunk-wsl-spellings.js";
import "./chunk-harness-compat-running-harness.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-harness-reporting-log.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-base-notices.js";
import "./chunk-generated-chinese.js";
import "./chunk-generated-limits.js";
import "./chunk-base-errors.js";

// generated/schemas/wsl-shell-env.ts
import z from "@deepseek-ai/schemastery";

// generated/config/wsl-shell-env.ts
var ROW_ID = "wsl-shell-env";

// generated/schemas/wsl-shell-env.ts
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// generated/variables.ts
var VARIABLES = {
  DSH_WSL_DISTRO: { description: "The name of the WSL distro that this session works in." },
  DSH_WSL_SHELL: { description: "The Linux user's login shell in that distro." },
  DSH_WSL_HOME: { description: "The Linux user's home folder in that distro." }
};

// runtime-src/harness/rows/shell-env.ts
var name = ROW.id;
var inject = ["shellEnv"];
function apply(ctx, config) {
  warnUnknownKeys(ctx, ROW, config);
  ctx.shellEnv.register({
    name,
    variables: VARIABLES,
    // This must answer at once, before the distro has started. The guest adds the other variables.
    resolve: ({ agent }) => {
      const route = routeDespiteFaults(ctx, agent);
      return route ? { DSH_WSL_DISTRO: route.distro } : {};
    }
  });
}
export {
  Config,
  apply,
  inject,
  name
};
//# sourceMappingURL=shell-env.js.map
