// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/base/linux-path.ts
function isInside(folder, path) {
  return path === folder || folder === "/" || path[folder.length] === "/" && path.startsWith(folder);
}
function isInsideAny(folders, path) {
  return folders.some((folder) => isInside(folder, path));
}

export {
  isInside,
  isInsideAny
};
//# sourceMappingURL=chunk-base-linux-path.js.map
