// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PosixEnvError,
  hasCode,
  messageOf
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/reporting/errors.ts
import * as files from "@deepseek-ai/dsh-fs";
import * as llm from "@deepseek-ai/dsh-llm";
function withRemedy(error) {
  const denial = error?.cause?.cause;
  if (error instanceof Error && hasCode(denial, "FILE_SANDBOX_DENIED") && !error.message.includes(messageOf(denial)))
    error.message += `
${messageOf(denial)}`;
  return error;
}
function toHarnessError(error) {
  if (!(error instanceof PosixEnvError)) return withRemedy(error);
  const code = error.reportAs ?? error.code;
  if (code.startsWith("FS_")) return new files.FsError(error.message, code, { cause: error });
  return llm.HarnessError ? new llm.HarnessError(`${code}: ${error.message}`, code, { cause: error }) : error;
}
async function withHarnessErrors(work) {
  try {
    return await work();
  } catch (error) {
    throw toHarnessError(error);
  }
}

export {
  toHarnessError,
  withHarnessErrors
};
//# sourceMappingURL=chunk-harness-reporting-errors.js.map
