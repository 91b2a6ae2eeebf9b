// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Probe
} from "./chunk-harness-compat-probe.js";
import "./chunk-generated-harness.js";
import {
  rowsAwaitingRestart
} from "./chunk-harness-compat-group-rows.js";
import "./chunk-generated-schemas-wsl-shell.js";
import {
  loggedWarnings
} from "./chunk-generated-chinese.js";

// runtime-src/harness/posix/survey.ts
async function surveyHarness(row, agent) {
  const probe = new Probe(row, ({ optional }) => !optional);
  return { version: probe.version, missing: await probe.missing(agent), waitingRows: rowsAwaitingRestart(row), warnings: loggedWarnings() };
}
export {
  surveyHarness
};
