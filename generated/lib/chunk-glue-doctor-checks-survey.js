// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  ROOT_PATH,
  absentPackages,
  surveyDistro
} from "./chunk-doctor-checks-survey.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-harness-posix-grant-choice.js";
export {
  ROOT_PATH,
  absentPackages,
  surveyDistro
};
//# sourceMappingURL=chunk-glue-doctor-checks-survey.js.map
