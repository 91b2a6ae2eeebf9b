// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Probe
} from "./chunk-harness-compat-probe.js";
import {
  loggedWarnings
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/posix/survey.ts
async function surveyHarness(row, agent) {
  const probe = new Probe(row, ({ optional }) => !optional);
  return { version: probe.version, missing: await probe.missing(agent), warnings: loggedWarnings() };
}
export {
  surveyHarness
};
//# sourceMappingURL=chunk-harness-posix-survey.js.map
