// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
var __defProp = Object.defineProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};

// generated/commands.ts
var SETUP_COMMAND = "/posix setup";
var DOCTOR_COMMAND = "/posix doctor";

// runtime-src/base/command-spelling.ts
var DESKTOP_PROFILE = "desktop";
var profileInTerminal;
function spellCommandsForTerminal(profile) {
  profileInTerminal = profile === DESKTOP_PROFILE ? void 0 : profile;
}
function spellCommands(template) {
  if (profileInTerminal === void 0) return template;
  const program = `dsh plugin --profile ${/^[\w.-]+$/.test(profileInTerminal) ? profileInTerminal : `"${profileInTerminal}"`} exec dsh-posix-env`;
  return template.replaceAll(SETUP_COMMAND, () => `${program} setup`).replaceAll(DOCTOR_COMMAND, () => `${program} doctor`);
}

export {
  __export,
  DESKTOP_PROFILE,
  spellCommandsForTerminal,
  spellCommands
};
//# sourceMappingURL=chunk-base-command-spelling.js.map
