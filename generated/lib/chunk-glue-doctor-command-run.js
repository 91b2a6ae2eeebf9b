// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  run
} from "./chunk-generated-row-keys.js";
import "./chunk-doctor-setup-packages.js";
import "./chunk-doctor-checks-survey.js";
import "./chunk-generated-config-win-bash.js";
import "./chunk-base-socket-warning.js";
import "./chunk-doctor-report-redact.js";
import "./chunk-base-packages.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-generated-doctor.js";
import "./chunk-generated-harness.js";
import "./chunk-generated-config-wsl-fs.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-generated-chinese.js";
export {
  run
};
