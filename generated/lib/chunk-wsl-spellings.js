// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/wsl/spellings.ts
import { posix } from "node:path";
var ESCAPE_BASE = 61440;
var FORBIDDEN_ON_WINDOWS = /[\x01-\x1f"*:<>?\\|]/g;
function escapeName(path) {
  return path.replace(FORBIDDEN_ON_WINDOWS, (character) => String.fromCharCode(ESCAPE_BASE + character.charCodeAt(0)));
}
function unescapeName(path) {
  return path.replace(/[\uf001-\uf07c]/g, (escaped) => {
    const character = String.fromCharCode(escaped.charCodeAt(0) - ESCAPE_BASE);
    return escapeName(character) === escaped ? character : escaped;
  });
}
function plainWindows(text) {
  return text.replaceAll("\\", "/").replace(/^\/\/[?.]\/(UNC\/)?/i, (_, unc) => unc ? "//" : "");
}
function isPosixFolder(folder) {
  return /^\/(?!\/)/.test(folder);
}
function below(folder, text) {
  const posixRules = isPosixFolder(folder);
  const root = (posixRules ? folder : plainWindows(folder)).replace(/\/+$/, "");
  const path = posixRules ? text : plainWindows(text);
  const head = path.slice(0, root.length);
  const rest = path.slice(root.length);
  const matches = posixRules ? head === root : head.toLowerCase() === root.toLowerCase();
  return matches && /^(?:\/|$)/.test(rest) ? rest || "/" : void 0;
}
function parsePath(text, shareRoots) {
  for (const root of shareRoots) {
    const [, distro, rest2 = "/"] = /^\/+([^/]+)(\/.*)?$/s.exec(below(root, text) ?? "") ?? [];
    if (distro !== void 0) return { kind: "share", distro, path: posix.resolve(unescapeName(rest2)) };
  }
  const [, letter, rest] = /^([a-z]):(\/.*)$/is.exec(plainWindows(text)) ?? [];
  if (letter !== void 0) return { kind: "drive", letter: letter.toLowerCase(), path: posix.resolve(unescapeName(rest)) };
  if (text.startsWith("\\\\")) return { kind: "network" };
  if (text.startsWith("/")) return { kind: "linux", path: posix.resolve(text) };
  return /^~(?:\/|$)/.test(text) ? { kind: "home", path: text.slice(1) || "/" } : { kind: "relative", path: text };
}
function hostPath(folder, path) {
  if (isPosixFolder(folder)) return posix.resolve(folder + path);
  return (folder + escapeName(path)).replaceAll("/", "\\");
}
function sharePath(shareRoot, distro, path) {
  return hostPath(`${shareRoot.replace(/[\\/]+$/, "")}/${distro}`, path);
}
function drivePath(automount, path) {
  const [, letter, rest = "/"] = /^([a-z])(\/.*)?$/s.exec(posix.relative(automount, path)) ?? [];
  return letter === void 0 ? void 0 : hostPath(`${letter.toUpperCase()}:`, rest);
}
function sameDistro(left, right) {
  return left.toLowerCase() === right.toLowerCase();
}
function isHarnessPathVariable(name, value) {
  return name.startsWith("DSH_") && parsePath(value, []).kind === "drive";
}

export {
  unescapeName,
  below,
  parsePath,
  hostPath,
  sharePath,
  drivePath,
  sameDistro,
  isHarnessPathVariable
};
//# sourceMappingURL=chunk-wsl-spellings.js.map
