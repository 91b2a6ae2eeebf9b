// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  parseHostPath
} from "./chunk-generated-config-wsl-session.js";
import {
  drivePath,
  sameDistro,
  sharePath
} from "./chunk-wsl-spellings.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/wsl/open-distro.ts
import { posix } from "node:path";
var OpenDistro = class {
  distro;
  guest;
  cwd;
  shareRoots;
  constructor(distro, guest, shareRoots, cwd) {
    this.distro = distro;
    this.guest = guest;
    this.shareRoots = shareRoots;
    this.cwd = this.linuxPath(cwd, "~");
  }
  serves(distro) {
    return sameDistro(distro, this.distro.name);
  }
  /** `base` is the folder of a relative path, in any spelling. */
  locate(text, base) {
    if (text.includes("\0")) throw new PosixEnvError("WSL_NUL_IN_TEXT", { what: { notice: "wordThePath" } });
    const { home, automount } = this.guest.facts;
    const spelling = parseHostPath(text, this.shareRoots);
    switch (spelling.kind) {
      case "linux":
        return { path: spelling.path };
      case "relative": {
        const folder = base === void 0 ? { path: this.cwd } : this.locate(base);
        return { ...folder, path: posix.resolve(folder.path, spelling.path) };
      }
      case "home":
        return { path: posix.resolve(home + spelling.path) };
      case "drive":
        return { path: posix.resolve(automount, spelling.letter + spelling.path) };
      case "share":
        return { path: spelling.path, otherDistro: this.serves(spelling.distro) ? void 0 : spelling.distro };
      case "network":
        throw new PosixEnvError("WSL_PATH_UNREACHABLE", { path: text, distro: this.distro.name });
    }
  }
  /** As `locate`, for what must lie in this distro. */
  linuxPath(text, base) {
    const { otherDistro, path } = this.locate(text, base);
    if (otherDistro !== void 0) throw new PosixEnvError("WSL_PATH_UNREACHABLE", { path: text, distro: this.distro.name });
    return path;
  }
  /** As `linuxPath`, but nothing for a path that lies elsewhere. */
  reachablePath(text, base) {
    if (parseHostPath(text, this.shareRoots).kind === "network") return void 0;
    const { otherDistro, path } = this.locate(text, base);
    return otherDistro === void 0 ? path : void 0;
  }
  /** How Windows reaches a Linux path. The share refuses the mounts of Windows drives. */
  hostPath(path, onWindowsDrive) {
    const onDrive = onWindowsDrive ? drivePath(this.guest.facts.automount, path) : void 0;
    return onDrive ?? sharePath(this.shareRoots[0] ?? "", this.distro.name, path);
  }
};

export {
  OpenDistro
};
//# sourceMappingURL=chunk-wsl-open-distro.js.map
