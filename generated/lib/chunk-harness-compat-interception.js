// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/harness/compat/interception.ts
var ORIGINAL = /* @__PURE__ */ Symbol.for("cordis.original");
var SHADOW = /* @__PURE__ */ Symbol.for("cordis.shadow");
function original(service) {
  return Reflect.get(service, ORIGINAL) ?? service;
}
function intercept(owner, service, name, wrap) {
  const target = original(service);
  const [stock, own] = [target[name], Object.getOwnPropertyDescriptor(target, name)];
  if (typeof stock !== "function") throw new PosixEnvError("WORKSPACE_SEAM_MISSING", { member: `${owner}.${name}` });
  let current = wrap(stock);
  function value(...args) {
    return current.apply(this, args);
  }
  Object.defineProperty(target, name, { value, configurable: true, writable: true });
  return () => {
    current = stock;
    if (target[name] !== value) return;
    if (own) Object.defineProperty(target, name, own);
    else Reflect.deleteProperty(target, name);
  };
}
function substitute(plugin, substitutes) {
  const chosen = (name, stock) => stock && Object.hasOwn(substitutes, name) ? substitutes[name](stock) : stock;
  const members = {
    ...Object.fromEntries(Object.keys(substitutes).map((name) => [name, (stock) => chosen(name, stock)])),
    get: (get2) => (name, strict) => chosen(name, get2(name, strict))
  };
  for (const [name, change] of Object.entries(members)) {
    let get2 = function() {
      const stock = Reflect.get(Object.getPrototypeOf(plugin), name, this);
      return this === plugin ? change(stock) : stock;
    };
    var get = get2;
    Object.defineProperty(plugin, name, { get: get2, configurable: true });
  }
  return () => Object.keys(members).forEach((name) => Reflect.deleteProperty(plugin, name));
}
function substituteInEach(ctx, pluginName, substitutes) {
  const changed = /* @__PURE__ */ new Map();
  const follow = (fiber) => {
    if (fiber.uid === null) changed.delete(fiber);
    else if (fiber.runtime?.name === pluginName) changed.set(fiber, substitute(fiber.ctx, substitutes));
  };
  for (const { fibers } of ctx.registry.values()) [...fibers].forEach(follow);
  ctx.on("internal/plugin", follow);
  ctx.effect(() => () => changed.forEach((undo) => undo()));
}
function contextOf(service) {
  return original(service).ctx;
}
function withServices(ctx, services) {
  const members = {};
  const define = (name, ours) => {
    function get() {
      const stock = () => Reflect.get(ctx, name, this);
      return Reflect.get(this, SHADOW) ? stock() : ours(stock);
    }
    Object.defineProperty(members, name, { get });
  };
  for (const name of Object.keys(services)) define(name, () => Reflect.get(services, name));
  define(
    "get",
    (stock) => (name, strict) => Object.hasOwn(services, name) ? Reflect.get(services, name) : stock()(name, strict)
  );
  return ctx.extend(members);
}

export {
  original,
  intercept,
  substitute,
  substituteInEach,
  contextOf,
  withServices
};
//# sourceMappingURL=chunk-harness-compat-interception.js.map
