// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Distro
} from "./chunk-wsl-workspaces.js";
import {
  OpenDistro
} from "./chunk-wsl-open-distro.js";
import {
  defaultDistro
} from "./chunk-wsl-distro-list.js";
import {
  RemoteProcess
} from "./chunk-wsl-output-mirror.js";
import {
  prepareSpawn
} from "./chunk-wsl-command.js";
import {
  phrase
} from "./chunk-base-notices.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  hasCode
} from "./chunk-base-errors.js";

// runtime-src/wsl/distros.ts
var Distros = class {
  host;
  distros = /* @__PURE__ */ new Map();
  automounts = /* @__PURE__ */ new Map();
  policyWatch;
  defaultName;
  constructor(host) {
    this.host = host;
  }
  /** An empty name is WSL's default distro, and an empty user that distro's default one. */
  async get(name, user) {
    const chosen = name || await this.findDefault();
    const key = JSON.stringify([this.host.options().wslPath, chosen.toLowerCase(), user]);
    let distro = this.distros.get(key);
    if (distro === void 0) this.distros.set(key, distro = new Distro(chosen, user, this.host));
    return distro;
  }
  all() {
    return [...this.distros.values()];
  }
  /** Starts the distro's guest if need be. */
  async open({ distro: name, user, cwd, shareRoots }) {
    const distro = await this.get(name, user);
    const guest = await distro.guest();
    this.policyWatch ??= setInterval(() => this.enforceChangedPolicies(), LIMITS.policyWatchMs).unref();
    this.automounts.set(distro.name.toLowerCase(), guest.facts.automount);
    return new OpenDistro(distro, guest, shareRoots, cwd);
  }
  /** The process exists at once, and starts when its distro is ready. */
  run(target, spec, stdio) {
    return new RemoteProcess(
      stdio,
      this.open(target).then((opened) => prepareSpawn(opened, spec))
    );
  }
  /** Where a distro mounts the Windows drives. It is unknown until the distro has started once. */
  automountOf(name) {
    return this.automounts.get(name.toLowerCase());
  }
  async endSession(sessionId, heir) {
    await Promise.all(
      [...this.distros.values()].map(
        (distro) => distro.endSession(sessionId, heir).catch((error) => {
          if (!hasCode(error, "WSL_CLOSED")) this.host.warn(phrase("sessionCleanupFailed", { distro: distro.name, detail: error }));
        })
      )
    );
  }
  async close() {
    clearInterval(this.policyWatch);
    await Promise.all([...this.distros.values()].map((distro) => distro.close()));
  }
  /** Picks up an edit of the profile, or another harness's grant. Errors are ignored: a guest that fails takes its sandboxes with it. */
  enforceChangedPolicies() {
    for (const distro of this.all()) if (distro.policiesChanged) distro.enforcePolicies().catch(() => {
    });
  }
  findDefault() {
    this.defaultName ??= defaultDistro(this.host.options()).catch((error) => {
      this.defaultName = void 0;
      throw error;
    });
    return this.defaultName;
  }
};

export {
  Distros
};
//# sourceMappingURL=chunk-wsl-distros.js.map
