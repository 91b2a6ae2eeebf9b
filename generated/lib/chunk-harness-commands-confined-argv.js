// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/harness/commands/confined-argv.ts
var RUNNER = "dsh-posix-env:confine";
function wrapArgv(argv, policy) {
  return [RUNNER, JSON.stringify(policy), ...argv];
}
function unwrapArgv(argv) {
  const [program, policy = "", ...rest] = argv;
  return program === RUNNER ? { argv: rest, policy: JSON.parse(policy) } : { argv: [...argv], policy: void 0 };
}

export {
  wrapArgv,
  unwrapArgv
};
//# sourceMappingURL=chunk-harness-commands-confined-argv.js.map
