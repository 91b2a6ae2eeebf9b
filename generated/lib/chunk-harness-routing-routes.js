// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  shellConfig
} from "./chunk-harness-compat-group-rows.js";
import {
  below,
  defaultDistroNow,
  parsePath,
  sameDistro,
  shareBehind
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/routing/routes.ts
function sessionKeys(ctx) {
  return Sessions.of(ctx).keys;
}
function shareRoots(ctx) {
  return sessionKeys(ctx).shareRoots;
}
function routeOf(ctx, hostFolder) {
  const { shareRoots: roots, workspaces } = sessionKeys(ctx);
  const spelt = parsePath(hostFolder, roots);
  const share = spelt.kind === "share" ? spelt : shareBehind(hostFolder, roots);
  const covers = ({ folder }) => {
    const mapped = parsePath(folder, roots);
    if (mapped.kind !== "share") return below(folder, hostFolder) !== void 0;
    return share !== void 0 && sameDistro(mapped.distro, share.distro) && below(mapped.path, share.path) !== void 0;
  };
  const mapping = workspaces.filter(covers).toSorted((a, b) => b.folder.length - a.folder.length)[0];
  const user = mapping?.user ?? "";
  if (share) return { distro: share.distro, user, folder: share.path };
  return mapping && { distro: mapping.distro, user, folder: hostFolder };
}
function distroForWindowsFolders(ctx) {
  const [keys, { defaultDistros }] = [shellConfig(ctx), Sessions.of(ctx)];
  if (keys.distro) return keys.distro;
  const name = defaultDistros.get(keys.wslPath) ?? defaultDistroNow(keys);
  if (name !== void 0) defaultDistros.set(keys.wslPath, name);
  return name ?? "";
}
function windowsFolderRoute(ctx, folder) {
  const keys = sessionKeys(ctx);
  if (!keys.routeWindowsFolders || parsePath(folder, keys.shareRoots).kind !== "drive") return void 0;
  return { distro: distroForWindowsFolders(ctx), user: "", folder };
}
function sessionRoute(ctx, agent) {
  const cwd = agent?.session.header.cwd;
  if (agent === void 0 || cwd === void 0) return void 0;
  return Sessions.of(ctx).stateOf(agent).route ??= routeOf(ctx, cwd) ?? windowsFolderRoute(ctx, cwd);
}
function isDistroSession(ctx, agent) {
  return sessionRoute(ctx, agent) !== void 0;
}

export {
  sessionKeys,
  shareRoots,
  routeOf,
  sessionRoute,
  isDistroSession
};
//# sourceMappingURL=chunk-harness-routing-routes.js.map
