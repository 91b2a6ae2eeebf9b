// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  inLanguage,
  word
} from "./chunk-generated-chinese.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";

// runtime-src/harness/reporting/log.ts
var NAME = "dsh-posix-env";
var printed = /* @__PURE__ */ new Map();
function textOf(warning) {
  return typeof warning === "object" ? word(warning) : String(warning);
}
function print(ctx, text, forDoctor) {
  ctx.logger(NAME).warn("%s", text);
  if (printed.has(text)) return;
  if (printed.size >= LIMITS.rememberedWarnings) printed.clear();
  printed.set(text, forDoctor);
  process.stderr.write(`${NAME}: ${text}
`);
}
function warn(ctx, warning) {
  print(
    ctx,
    inLanguage("en", () => textOf(warning)),
    warning
  );
}
function announce(ctx, text) {
  print(ctx, text);
}
function loggedWarnings() {
  return [...printed.values()].flatMap((warning) => warning === void 0 ? [] : textOf(warning));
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
