// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  install
} from "./chunk-doctor-setup-packages.js";
import "./chunk-doctor-checks-survey.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-harness-posix-grant-choice.js";
export {
  install
};
//# sourceMappingURL=chunk-glue-doctor-setup-packages.js.map
