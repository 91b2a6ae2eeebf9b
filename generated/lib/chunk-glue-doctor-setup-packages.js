// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  install
} from "./chunk-doctor-setup-packages.js";
import "./chunk-doctor-checks-survey.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-base-packages.js";
import "./chunk-generated-doctor.js";
import "./chunk-doctor-report-redact.js";
import "./chunk-wsl-safe.js";
import "./chunk-wsl-distro-list.js";
import "./chunk-base-tail.js";
import "./chunk-base-deadline.js";
import "./chunk-wsl-spellings.js";
import "./chunk-generated-sandbox.js";
import "./chunk-base-notices.js";
import "./chunk-generated-chinese.js";
import "./chunk-generated-limits.js";
import "./chunk-base-errors.js";
export {
  install
};
//# sourceMappingURL=chunk-glue-doctor-setup-packages.js.map
