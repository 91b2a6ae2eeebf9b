// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PACKAGE_MANAGERS,
  PosixEnvError,
  fillPlaceholders
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/doctor/setup/managers.ts
var MANAGERS = PACKAGE_MANAGERS;
function chooseManager({ families, release }, pathOf) {
  const fits = (variant) => variant.families.some((family) => families.includes(family)) && (variant.release ?? release) === release;
  const present = MANAGERS.filter(({ program }) => pathOf(program));
  const manager = present.find(fits) ?? present[0];
  if (manager === void 0) return void 0;
  const layers = [manager, ...(manager.variants ?? []).filter(fits)];
  const merged = (field) => Object.assign({}, ...layers.map((layer) => layer[field]));
  return { ...manager, path: pathOf(manager.program), release, renames: merged("renames"), sources: merged("sources") };
}
function installCommands(manager, packages) {
  const { path, release, variables = [], refresh, install, alsoSuccess = [], renames = {}, sources = {} } = manager;
  const command = (args, optional) => ({
    argv: [path, ...args],
    variables,
    success: [0, ...alsoSuccess],
    optional
  });
  const installing = (names) => command([...install, ...names.map((name) => renames[name] ?? name)], false);
  const { own = [], added = [] } = Object.groupBy(packages, (name) => sources[name] ? "added" : "own");
  return [
    ...refresh ? [command(refresh, true)] : [],
    ...own.length > 0 ? [installing(own)] : [],
    // The user may have added the source in another way.
    ...added.flatMap((name) => [command([...install, fillPlaceholders(sources[name], { release })], true), installing([name])])
  ];
}
function managerMissing(distro, packages) {
  const managers = MANAGERS.map(({ program }) => program).join(", ");
  return new PosixEnvError("SETUP_MANAGER_MISSING", { distro, managers, packages: packages.join(", ") });
}

export {
  chooseManager,
  installCommands,
  managerMissing
};
//# sourceMappingURL=chunk-doctor-setup-managers.js.map
