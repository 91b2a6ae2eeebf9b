// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  parsePath
} from "./chunk-wsl-spellings.js";

// runtime-src/wsl/parent-steps.ts
import { posix } from "node:path";
var PARENT_STEP = /(?<=^|\/)\.\.(?=\/|$)/;
async function followParentSteps(opened, caller, text, base) {
  const [head, ...tails] = text.split(PARENT_STEP);
  if (tails.length === 0 || !["linux", "home", "relative"].includes(parsePath(text, opened.shareRoots).kind)) return text;
  const start = opened.locate(head || ".", base);
  if (start.otherDistro !== void 0) return text;
  let { path } = start;
  for (const tail of tails) {
    const { value } = await opened.guest.connection.ask("resolve", { caller: await caller(), path, shown: text, loadMaxBytes: 0 });
    path = posix.resolve(posix.dirname(value.path), `.${tail}`);
  }
  return path;
}

export {
  followParentSteps
};
//# sourceMappingURL=chunk-wsl-parent-steps.js.map
