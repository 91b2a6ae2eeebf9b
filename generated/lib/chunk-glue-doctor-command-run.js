// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  run
} from "./chunk-doctor-command-run.js";
import "./chunk-doctor-setup-packages.js";
import "./chunk-doctor-checks-survey.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-generated-row-keys.js";
import "./chunk-win-bash-code-page.js";
import "./chunk-doctor-setup-queue.js";
import "./chunk-base-packages.js";
import "./chunk-generated-doctor.js";
import "./chunk-wsl-node-absent.js";
import "./chunk-base-socket-warning.js";
import "./chunk-doctor-report-redact.js";
import "./chunk-generated-harness.js";
import "./chunk-wsl-workspaces.js";
import "./chunk-wsl-safe.js";
import "./chunk-generated-config-wsl-fs.js";
import "./chunk-base-quote.js";
import "./chunk-doctor-package-info.js";
import "./chunk-wsl-open-distro.js";
import "./chunk-wsl-distro-list.js";
import "./chunk-shell-render.js";
import "./chunk-generated-config-wsl-session.js";
import "./chunk-generated-config-wsl-shell.js";
import "./chunk-wsl-output-mirror.js";
import "./chunk-base-utf8.js";
import "./chunk-base-tail.js";
import "./chunk-base-linux-path.js";
import "./chunk-base-secret-list.js";
import "./chunk-base-deadline.js";
import "./chunk-wsl-spellings.js";
import "./chunk-generated-sandbox.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-base-notices.js";
import "./chunk-generated-chinese.js";
import "./chunk-generated-limits.js";
import "./chunk-base-errors.js";
export {
  run
};
//# sourceMappingURL=chunk-glue-doctor-command-run.js.map
