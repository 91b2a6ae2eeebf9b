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
import "./chunk-doctor-profile-nearest.js";
import {
  EXIT_CODES,
  LIMITS,
  PLUGIN,
  inLanguage,
  redact,
  say,
  systemLanguage
} from "./chunk-harness-posix-grant-choice.js";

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
