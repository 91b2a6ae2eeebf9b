// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Probe
} from "./chunk-harness-compat-probe.js";
import "./chunk-harness-posix-grant-choice.js";
export {
  Probe
};
//# sourceMappingURL=chunk-glue-harness-compat-probe.js.map
