// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  entries
} from "./chunk-harness-compat-group-rows.js";
import {
  rootOf
} from "./chunk-harness-compat-running-harness.js";

// runtime-src/harness/compat/row-config.ts
var SHELL_PAGE_KEYS = ["timeoutMs", "maxOutputBytes"];
var SHELL_PAGE_ROWS = ["pwsh-sandbox", "bash-sandbox"];
function enabledEntry(ctx, id) {
  return entries(ctx).find((entry) => entry.options.id === id && !entry.disabled);
}
function runningRowConfig(ctx, id) {
  const entry = enabledEntry(ctx, id);
  return entry && (entry.options.config ?? {});
}
function editRow(ctx, id, change) {
  return rootOf(ctx).get("configEditor").edit(enabledEntry(ctx, id), change);
}
function shellPageLimits(ctx) {
  const row = SHELL_PAGE_ROWS.find((id) => enabledEntry(ctx, id));
  const patches = entries(ctx).find(({ id }) => id === "include")?.options.config?.patches ?? [];
  const saved = patches.findLast(({ id, config }) => id === row && config)?.config ?? {};
  return Object.fromEntries(SHELL_PAGE_KEYS.flatMap((key) => Number(saved[key]) > 0 ? [[key, Number(saved[key])]] : []));
}

export {
  runningRowConfig,
  editRow,
  shellPageLimits
};
//# sourceMappingURL=chunk-harness-compat-row-config.js.map
