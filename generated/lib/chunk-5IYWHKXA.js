// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/harness/generation.ts
function workingDirectory(ctx) {
  return ctx.get("workingDirectory");
}
function currentFolder(ctx, agent) {
  return workingDirectory(ctx)?.get(agent.session) ?? agent.session.header.cwd;
}
function standingPolicy(ctx, { session }) {
  const policies = ctx.get("sandboxPolicy");
  if (workingDirectory(ctx)) return policies.resolve({ session });
  return { mode: policies.overrideOf(session) ?? policies.defaultMode, workspaceRoot: session.header.cwd, sessionId: session.id };
}

export {
  currentFolder,
  standingPolicy
};
