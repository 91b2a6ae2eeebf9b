// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Probe
} from "./chunk-harness-compat-probe.js";
import "./chunk-generated-harness.js";
import "./chunk-harness-compat-running-harness.js";
import {
  loggedWarnings
} from "./chunk-harness-reporting-log.js";
import "./chunk-generated-chinese.js";
import "./chunk-generated-limits.js";
import "./chunk-base-errors.js";

// runtime-src/harness/posix/survey.ts
async function surveyHarness(row, agent) {
  const probe = new Probe(row, ({ optional }) => !optional);
  return { version: probe.version, missing: await probe.missing(agent), warnings: loggedWarnings() };
}
export {
  surveyHarness
};
//# sourceMappingURL=chunk-harness-posix-survey.js.map
