// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  nearestName
} from "./chunk-doctor-profile-nearest.js";
import {
  announce,
  notice
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/reporting/unknown-keys.ts
function* unknownKeys(row, known, config, prefix) {
  for (const [name, value] of Object.entries(config)) {
    const key = prefix + name;
    const itemKeys = Object.hasOwn(known, name) ? known[name] : void 0;
    if (itemKeys === void 0) {
      const nearest = nearestName(name, Object.keys(known));
      yield nearest === void 0 ? notice("rowTakesNoKeys", { row, key }) : notice("unknownKey", { row, key, nearest });
    } else if (Array.isArray(value) && Object.keys(itemKeys).length > 0) {
      for (const [index, item] of value.entries()) yield* unknownKeys(row, itemKeys, item, `${key}[${index}].`);
    }
  }
}
function warnUnknownKeys(ctx, row, config) {
  for (const text of unknownKeys(row.id, row.keys, config, "")) announce(ctx, text);
}

export {
  warnUnknownKeys
};
//# sourceMappingURL=chunk-harness-reporting-unknown-keys.js.map
