// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  DENIALS,
  ROW_ID8 as ROW_ID,
  wrapArgv
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/rows/sandbox.ts
import { SandboxProvider } from "@deepseek-ai/dsh-sandbox";

// generated/schemas/wsl-sandbox.ts
import z from "@deepseek-ai/schemastery";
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
