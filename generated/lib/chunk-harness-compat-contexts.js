// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/harness/compat/contexts.ts
var ORIGINAL = /* @__PURE__ */ Symbol.for("cordis.original");
var SHADOW = /* @__PURE__ */ Symbol.for("cordis.shadow");
function original(service) {
  return Reflect.get(service, ORIGINAL) ?? service;
}
function contextOf(service) {
  return original(service).ctx;
}
function serviceGetters(parent, replacements) {
  const get = (stockGet) => (name, strict) => {
    const stock = () => stockGet()(name, strict);
    return Object.hasOwn(replacements, name) ? replacements[name](stock) : stock();
  };
  const getters = Object.entries({ ...replacements, get }).map(([name, replace]) => [
    name,
    {
      configurable: true,
      get() {
        const stock = () => Reflect.get(parent, name, this);
        return Reflect.get(this, SHADOW) ? stock() : replace(stock);
      }
    }
  ]);
  return Object.fromEntries(getters);
}
function withServices(ctx, services) {
  const replacements = Object.fromEntries(Object.keys(services).map((name) => [name, () => Reflect.get(services, name)]));
  return ctx.extend(Object.create(null, serviceGetters(ctx, replacements)));
}

export {
  original,
  contextOf,
  serviceGetters,
  withServices
};
//# sourceMappingURL=chunk-harness-compat-contexts.js.map
