// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  ROOT_PATH,
  absentPackages,
  surveyDistro
} from "./chunk-doctor-checks-survey.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-base-packages.js";
import "./chunk-generated-doctor.js";
import "./chunk-wsl-safe.js";
import "./chunk-wsl-distro-list.js";
import "./chunk-base-tail.js";
import "./chunk-base-deadline.js";
import "./chunk-wsl-spellings.js";
import "./chunk-generated-sandbox.js";
import "./chunk-generated-limits.js";
import "./chunk-base-errors.js";
export {
  ROOT_PATH,
  absentPackages,
  surveyDistro
};
//# sourceMappingURL=chunk-glue-doctor-checks-survey.js.map
