// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  NOTICES,
  fillPlaceholders
} from "./chunk-base-errors.js";

// runtime-src/base/notices.ts
function notice(id, params) {
  return fillPlaceholders(NOTICES[id], params);
}
function phrase(id, params) {
  return { notice: id, params };
}

export {
  notice,
  phrase
};
//# sourceMappingURL=chunk-base-notices.js.map
