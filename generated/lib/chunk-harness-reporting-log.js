// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  LIMITS
} from "./chunk-generated-limits.js";

// runtime-src/harness/reporting/log.ts
var NAME = "dsh-posix-env";
var printed = /* @__PURE__ */ new Map();
function print(ctx, text, forDoctor) {
  ctx.logger(NAME).warn("%s", text);
  if (printed.has(text)) return;
  if (printed.size >= LIMITS.rememberedWarnings) printed.clear();
  printed.set(text, forDoctor);
  process.stderr.write(`${NAME}: ${text}
`);
}
function warn(ctx, text) {
  print(ctx, text, true);
}
function announce(ctx, text) {
  print(ctx, text, false);
}
function loggedWarnings() {
  return [...printed].flatMap(([text, forDoctor]) => forDoctor ? text : []);
}
function info(ctx, text) {
  ctx.logger(NAME).info("%s", text);
}

export {
  warn,
  announce,
  loggedWarnings,
  info
};
//# sourceMappingURL=chunk-harness-reporting-log.js.map
