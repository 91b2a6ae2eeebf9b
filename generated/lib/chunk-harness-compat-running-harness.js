// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DESKTOP_PROFILE,
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/harness/compat/running-harness.ts
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
var ROOT = /* @__PURE__ */ Symbol.for("cordis.root");
function rootOf(ctx) {
  return Reflect.get(ctx, ROOT) ?? ctx.root;
}
function hostService(ctx, name) {
  return rootOf(ctx).get(name);
}
function profileContext(ctx) {
  return ctx.get("profileContext") ?? {};
}
function profileName(ctx) {
  return profileContext(ctx).name ?? DESKTOP_PROFILE;
}
function runningHarness(ctx) {
  try {
    const manifest = profileContext(ctx).installAnchor ?? createRequire(import.meta.url).resolve("@deepseek-ai/dsh-tools/package.json");
    return { manifest, version: JSON.parse(readFileSync(manifest, "utf8")).version };
  } catch {
    return void 0;
  }
}
function harnessVersion(ctx) {
  return runningHarness(ctx)?.version;
}
function oldHarnessRefusal(ctx) {
  const version = harnessVersion(ctx) ?? "";
  return /^0\.[01]\./.test(version) ? new PosixEnvError("HARNESS_TOO_OLD", { version }) : void 0;
}

export {
  rootOf,
  hostService,
  profileName,
  runningHarness,
  harnessVersion,
  oldHarnessRefusal
};
//# sourceMappingURL=chunk-harness-compat-running-harness.js.map
