// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  below
} from "./chunk-wsl-spellings.js";

// runtime-src/harness/fs/handed.ts
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";
var skillFolders = /* @__PURE__ */ new Set();
function handOver(skillFolder) {
  skillFolders.add(skillFolder);
}
function handedFolders(ctx) {
  const spill = ctx.get("spillStore")?.root;
  const agentsHome = process.env.DSH_AGENTS_HOME || join(homedir(), ".agents");
  return [...spill ? [spill] : [], dshHomePath("skills"), dshHomePath("attachments"), join(agentsHome, "skills"), ...skillFolders];
}
function isHanded(ctx, hostPath) {
  const path = resolve(hostPath);
  return handedFolders(ctx).some((folder) => below(resolve(folder), path) !== void 0);
}

export {
  handOver,
  isHanded
};
