// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Config,
  ROW,
  currentConfig
} from "./chunk-generated-schemas-wsl-shell.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";

// runtime-src/harness/compat/group-rows.ts
import { runInNewContext } from "node:vm";
function entries(ctx) {
  return [...ctx.get("loader")?.entries?.() ?? []];
}
function writtenConfig(ctx, rowId) {
  const rows = entries(ctx).flatMap(({ options }) => options.group ? options.config : [options]);
  return rows.find(({ id }) => id === rowId)?.config ?? {};
}
function groupGuests(ctx) {
  return entries(ctx).find(({ options }) => options.id === ROW.id)?.fiber?.ctx.get("wslGuests");
}
function shellConfig(ctx) {
  return groupGuests(ctx)?.config ?? currentConfig(Config(writtenConfig(ctx, ROW.id)));
}
function runningRowOptions(ctx) {
  return entries(ctx).map(({ options }) => ({ config: void 0, disabled: void 0, ...options }));
}
function rowOptions(ctx, id) {
  return entries(ctx).find(({ options }) => options.id === id)?.options;
}
function isHeadless(ctx) {
  return rowOptions(ctx, "headless-runner") !== void 0;
}
function rowsAwaitingRestart(ctx) {
  return entries(ctx).flatMap(({ id, options, fiber }) => {
    const { __jsExpr: condition = "" } = Object(options.disabled);
    const waits = fiber?.uid && condition.includes(`'${id}'`) && runInNewContext(condition, { process }, { timeout: LIMITS.checkMs });
    return waits ? options.id : [];
  });
}

export {
  writtenConfig,
  groupGuests,
  shellConfig,
  runningRowOptions,
  rowOptions,
  isHeadless,
  rowsAwaitingRestart
};
//# sourceMappingURL=chunk-harness-compat-group-rows.js.map
