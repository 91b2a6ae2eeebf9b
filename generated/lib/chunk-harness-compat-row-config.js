// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  entries
} from "./chunk-harness-compat-group-rows.js";
import {
  ROW_ID2 as ROW_ID,
  rootOf
} from "./chunk-harness-posix-grant-choice.js";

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
function configEditor(ctx) {
  return rootOf(ctx).get("configEditor");
}
function editRow(ctx, id, change) {
  return configEditor(ctx).edit(enabledEntry(ctx, id), change);
}
function shellPageLimits(ctx) {
  const row = SHELL_PAGE_ROWS.map((id) => enabledEntry(ctx, id)).find((entry) => entry?.options.config);
  const rows = row ? configEditor(ctx)?.configuration() : void 0;
  const saved = rows?.find(({ entry }) => entry === row)?.override ?? {};
  return Object.fromEntries(SHELL_PAGE_KEYS.flatMap((key) => Number(saved[key]) > 0 ? [[key, Number(saved[key])]] : []));
}
function followShellPage(ctx) {
  let limits;
  ctx.on("app-boot/config-reload", () => void (limits = void 0));
  const isUnset = ([key]) => runningRowConfig(ctx, ROW_ID)?.[key] === void 0;
  return () => limits ??= Object.fromEntries(Object.entries(shellPageLimits(ctx)).filter(isUnset));
}

export {
  runningRowConfig,
  editRow,
  shellPageLimits,
  followShellPage
};
//# sourceMappingURL=chunk-harness-compat-row-config.js.map
