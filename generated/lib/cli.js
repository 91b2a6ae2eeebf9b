#!/usr/bin/env node
// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  borrowKoffi,
  findHarness,
  findHome,
  run,
  showPlan
} from "./chunk-doctor-command-run.js";
import "./chunk-doctor-setup-packages.js";
import "./chunk-doctor-checks-survey.js";
import "./chunk-doctor-setup-managers.js";
import "./chunk-generated-row-keys.js";
import "./chunk-win-bash-code-page.js";
import "./chunk-doctor-setup-queue.js";
import "./chunk-base-packages.js";
import {
  EXIT_CODES
} from "./chunk-generated-doctor.js";
import "./chunk-wsl-node-absent.js";
import "./chunk-base-socket-warning.js";
import {
  redact
} from "./chunk-doctor-report-redact.js";
import "./chunk-generated-harness.js";
import "./chunk-wsl-workspaces.js";
import "./chunk-wsl-safe.js";
import "./chunk-generated-config-wsl-fs.js";
import "./chunk-base-quote.js";
import {
  PLUGIN
} from "./chunk-doctor-package-info.js";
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
import {
  inLanguage,
  say,
  systemLanguage
} from "./chunk-generated-chinese.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import "./chunk-base-errors.js";

// runtime-src/doctor/cli.ts
import { createInterface } from "node:readline";
async function ask() {
  process.stderr.write(`${say("setupQuestion", {})} `);
  for await (const line of createInterface({ input: process.stdin, signal: AbortSignal.timeout(LIMITS.confirmMs) })) {
    return /^(?:y|yes|是)$/i.test(line.trim());
  }
  process.stderr.write("\n");
  return false;
}
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
});
var home = findHome();
var harness = findHarness(home);
if (harness !== void 0) borrowKoffi(harness);
var show = (line) => void process.stderr.write(`${line}
`);
var { result, text } = await inLanguage(
  systemLanguage(),
  () => run(process.argv.slice(2), {
    program: PLUGIN.name,
    home,
    progress: { step: show, output: (line) => show(`  ${line}`) },
    confirm: async (plan, yes) => {
      show(redact(showPlan(plan)));
      return yes || ask();
    }
  })
);
var output = result === "usage" ? process.stderr : process.stdout;
output.write(`${text}
`, () => process.exit(EXIT_CODES[result].code));
//# sourceMappingURL=cli.js.map
