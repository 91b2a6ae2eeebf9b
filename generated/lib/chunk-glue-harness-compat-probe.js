// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Probe
} from "./chunk-harness-compat-probe.js";
import "./chunk-generated-harness.js";
import "./chunk-harness-compat-running-harness.js";
import "./chunk-base-errors.js";
export {
  Probe
};
//# sourceMappingURL=chunk-glue-harness-compat-probe.js.map
