// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/doctor/package-info.ts
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
function readText(path) {
  return new TextDecoder().decode(readFileSync(path));
}
function readManifest(path) {
  return JSON.parse(readText(path)) ?? {};
}
function packageFile(name) {
  return fileURLToPath(new URL(`../../${name}`, import.meta.url));
}
var PLUGIN = readManifest(packageFile("package.json"));

export {
  readText,
  readManifest,
  packageFile,
  PLUGIN
};
//# sourceMappingURL=chunk-doctor-package-info.js.map
