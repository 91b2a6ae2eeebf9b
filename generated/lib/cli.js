#!/usr/bin/env node
// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PLUGIN,
  findHome,
  run
} from "./chunk-6LQNV7XQ.js";
import "./chunk-DUEDQS5J.js";
import {
  EXIT_CODES
} from "./chunk-5KQDJPBK.js";
import "./chunk-7MINX6KK.js";
import "./chunk-TCMSP3PF.js";
import "./chunk-YSAFTLFL.js";
import "./chunk-SGXVXPON.js";
import "./chunk-LTLEGNLT.js";
import "./chunk-3QM3YDG7.js";
import "./chunk-6KNMOXTH.js";
import "./chunk-F3ZJM6B6.js";
import "./chunk-OLWUSC3R.js";
import "./chunk-EWIVOWON.js";
import "./chunk-TGTNXCHG.js";
import "./chunk-4HAQALFC.js";
import {
  LIMITS,
  notice
} from "./chunk-7HY5WBIJ.js";

// runtime-src/doctor/cli.ts
import { createInterface } from "node:readline";
async function ask() {
  process.stderr.write(`${notice("setupQuestion", {})} `);
  for await (const line of createInterface({ input: process.stdin, signal: AbortSignal.timeout(LIMITS.confirmMs) })) {
    return /^y(?:es)?$/i.test(line.trim());
  }
  process.stderr.write("\n");
  return false;
}
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
});
var { result, text } = await run(process.argv.slice(2), {
  program: PLUGIN.name,
  home: findHome(),
  progress: (line) => void process.stderr.write(`${line}
`),
  confirm: async (_plan, yes) => yes || ask()
});
var output = result === "usage" ? process.stderr : process.stdout;
output.write(`${text}
`, () => process.exit(EXIT_CODES[result].code));
