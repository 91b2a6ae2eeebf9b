// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  routeDespiteFaults
} from "./chunk-harness-compat-containment.js";
import "./chunk-harness-routing-routes.js";
import "./chunk-harness-routing-sessions.js";
import "./chunk-harness-compat-group-rows.js";
import "./chunk-harness-reporting-errors.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  ROW_ID4 as ROW_ID,
  VARIABLES
} from "./chunk-harness-posix-grant-choice.js";

// generated/schemas/wsl-shell-env.ts
import z from "@deepseek-ai/schemastery";
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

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
