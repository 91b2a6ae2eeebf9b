// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/base/packages.ts
var PACKAGED_PROGRAMS = { bash: "bash", bubblewrap: "bwrap", ripgrep: "rg" };
var NODE_PACKAGE = "nodejs";

export {
  PACKAGED_PROGRAMS,
  NODE_PACKAGE
};
//# sourceMappingURL=chunk-base-packages.js.map
