// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/harness/compat/overlay.ts
function overlay(service, members) {
  return new Proxy(members, {
    get: (own, key) => {
      if (key in own) return Reflect.get(own, key);
      const member = Reflect.get(service, key);
      return typeof member === "function" ? member.bind(service) : member;
    }
  });
}

export {
  overlay
};
//# sourceMappingURL=chunk-harness-compat-overlay.js.map
