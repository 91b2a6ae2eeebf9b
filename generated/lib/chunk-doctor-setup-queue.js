// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  readManifest,
  readText
} from "./chunk-doctor-package-info.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/doctor/started-harness.ts
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
var FORMAT = 1;
function recordFile(home) {
  return join(home, "posix-env", "harness.json");
}
async function recordStartedHarness(home, harness) {
  await mkdir(dirname(recordFile(home)), { recursive: true });
  await writeFile(recordFile(home), `${JSON.stringify({ version: FORMAT, harness })}
`);
}
function lastStartedHarness(home) {
  try {
    const { version, harness } = JSON.parse(readText(recordFile(home)));
    if (version !== FORMAT) return void 0;
    return existsSync(harness.manifest) ? { ...harness, version: readManifest(harness.manifest).version } : harness;
  } catch {
    return void 0;
  }
}

// runtime-src/doctor/setup/queue.ts
var last = Promise.resolve();
var waiting = 0;
function inTurn(install) {
  waiting++;
  const result = last.then(install).finally(() => waiting--);
  last = result.catch(() => {
  });
  return result;
}
function refuseIfBusy() {
  if (waiting > 0) throw new PosixEnvError("SETUP_BUSY", {});
}

export {
  recordStartedHarness,
  lastStartedHarness,
  inTurn,
  refuseIfBusy
};
//# sourceMappingURL=chunk-doctor-setup-queue.js.map
