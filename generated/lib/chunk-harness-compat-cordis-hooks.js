// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  contained
} from "./chunk-harness-compat-containment.js";

// runtime-src/harness/compat/cordis-hooks.ts
import { Context } from "@deepseek-ai/cordis";
var ACTIVE = 2;
function viewService(ctx, service, view) {
  contained(ctx).on("internal/get", (_reader, name, _error, next) => {
    const stock = next();
    return stock && name === service ? view(stock) : stock;
  });
}
function onServiceChange(ctx, service, changed) {
  ctx.on("internal/service", (name) => void (name === service && ctx.fiber.state === ACTIVE && changed()));
}
function onlyFor(plugin) {
  return { [Context.filter]: ({ fiber }) => fiber.name === plugin };
}
async function rowsStarted(ctx) {
  await ctx.get("loader")?.await();
}

export {
  viewService,
  onServiceChange,
  onlyFor,
  rowsStarted
};
//# sourceMappingURL=chunk-harness-compat-cordis-hooks.js.map
