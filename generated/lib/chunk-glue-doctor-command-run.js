// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  run
} from "./chunk-doctor-command-run.js";
import "./chunk-doctor-setup-packages.js";
import "./chunk-doctor-checks-survey.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-harness-posix-grant-choice.js";
export {
  run
};
//# sourceMappingURL=chunk-glue-doctor-command-run.js.map
