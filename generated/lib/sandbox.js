// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  DENIALS
} from "./chunk-generated-sandbox.js";
import {
  wrapArgv
} from "./chunk-harness-commands-confined-argv.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-harness-reporting-log.js";
import "./chunk-doctor-profile-nearest.js";
import "./chunk-base-notices.js";
import "./chunk-generated-chinese.js";
import "./chunk-generated-limits.js";
import "./chunk-base-errors.js";

// runtime-src/harness/rows/sandbox.ts
import { SandboxProvider } from "@deepseek-ai/dsh-sandbox";

// generated/schemas/wsl-sandbox.ts
import z from "@deepseek-ai/schemastery";

// generated/config/wsl-sandbox.ts
var ROW_ID = "wsl-sandbox";

// generated/schemas/wsl-sandbox.ts
var Config = z.object({});
var ROW = { id: ROW_ID, keys: {} };

// runtime-src/harness/rows/sandbox.ts
var WslSandbox = class extends SandboxProvider {
  static Config = Config;
  constructor(ctx, config) {
    super(ctx);
    warnUnknownKeys(ctx, ROW, config);
  }
  async confine(argv, policy, signal) {
    signal?.throwIfAborted();
    return { argv: wrapArgv(argv, policy), enforcement: "partial", denialSignatures: DENIALS, runnerFailureRules: [] };
  }
};
export {
  WslSandbox as default
};
//# sourceMappingURL=sandbox.js.map
