// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  rowOptions
} from "./chunk-harness-compat-group-rows.js";
import {
  inLanguage,
  languageOf,
  systemLanguage
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/page/user-language.ts
import { subscribe, unsubscribe } from "node:diagnostics_channel";

// runtime-src/harness/compat/locale.ts
var LOCALE = "locale";
function chosenLocale(ctx) {
  const { preference } = rowOptions(ctx, LOCALE)?.config ?? {};
  return typeof preference === "string" ? preference : void 0;
}

// runtime-src/harness/page/user-language.ts
var REQUESTS = "http.server.request.start";
var browserLanguage;
function followBrowserLanguage(ctx) {
  const listen = (message) => {
    const { headers } = message.request;
    if (headers["sec-fetch-site"] === "same-origin") browserLanguage = languageOf(headers["accept-language"]?.split(",") ?? []) ?? "en";
  };
  ctx.effect(() => {
    subscribe(REQUESTS, listen);
    return () => void unsubscribe(REQUESTS, listen);
  });
}
function userLanguage(ctx) {
  const chosen = chosenLocale(ctx);
  return chosen === void 0 ? browserLanguage ?? systemLanguage() : languageOf([chosen]) ?? "en";
}
function forUser(ctx, work) {
  return inLanguage(userLanguage(ctx), work);
}

export {
  followBrowserLanguage,
  forUser
};
//# sourceMappingURL=chunk-harness-compat-locale.js.map
