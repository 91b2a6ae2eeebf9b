// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  original,
  rootOf
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/compat/tool-registry.ts
import * as scopes from "@deepseek-ai/dsh-scope";
var known = /* @__PURE__ */ new WeakMap();
var undone = () => {
};
function askAsRoot(ctx) {
  const scope = scopes.createScope(ctx, {});
  let given;
  const include = (source) => (given = source, undone);
  try {
    ;
    scope.ctx.get("tools").setRoot({ include, register: () => undone, get: () => void 0, getAll: () => [] });
  } finally {
    void scope.dispose();
  }
  return given;
}
function registeredTool(ctx, name, scope) {
  const tools = rootOf(ctx).get("tools");
  if (tools.setRoot === void 0) return tools.get(name, scope);
  const key = original(tools);
  if (!known.has(key)) known.set(key, askAsRoot(ctx));
  return known.get(key).get(name, scope);
}
function calledTool(ctx, execution) {
  return execution.definition ?? registeredTool(ctx, execution.name, execution.agent);
}
function denyInherited(ctx, agent, names) {
  const tools = ctx.tools;
  const deny = names.filter((name) => tools.setRoot !== void 0 || registeredTool(ctx, name, scopes.scopeParentOf(agent)));
  return deny.length > 0 ? tools.restrict({ deny }) : undone;
}

// runtime-src/harness/compat/cordis-hooks.ts
import { Context } from "@deepseek-ai/cordis";
var ACTIVE = 2;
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
  registeredTool,
  calledTool,
  denyInherited,
  ACTIVE,
  onServiceChange,
  onlyFor,
  rowsStarted
};
//# sourceMappingURL=chunk-harness-compat-cordis-hooks.js.map
