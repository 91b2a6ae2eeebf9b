// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  chooseManager,
  installCommands,
  managerMissing
} from "./chunk-doctor-setup-managers.js";
import "./chunk-harness-posix-grant-choice.js";
export {
  chooseManager,
  installCommands,
  managerMissing
};
//# sourceMappingURL=chunk-glue-doctor-setup-managers.js.map
