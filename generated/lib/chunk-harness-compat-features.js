// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  isStored,
  rootOf
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/compat/features.ts
import * as scopes from "@deepseek-ai/dsh-scope";
var FOLDER_CONTEXTS = [
  { name: "sandbox:policy", place: "SANDBOX_POLICY", required: false },
  { name: "working-directory:current", place: "WORKING_DIRECTORY", required: true },
  { name: "harness:source", place: "HARNESS_SOURCE", required: false }
];
function workingDirectory(ctx) {
  return rootOf(ctx).get("workingDirectory");
}
function currentFolder(ctx, agent) {
  return (isStored(agent) ? void 0 : workingDirectory(ctx)?.get(agent.session)) ?? agent.session.header.cwd;
}
function standingPolicy(ctx, agent) {
  const { session } = agent;
  if (isStored(agent)) return { mode: "read-only", workspaceRoot: session.header.cwd, sessionId: session.id };
  return ctx.get("sandboxPolicy").resolve({ session });
}
function wantsControlPipe({ stdio }) {
  return "control" in stdio && stdio.control !== void 0;
}
function patchEngine() {
  return import("@deepseek-ai/dsh-fs-patch");
}
function rewriteOnRefresh(ctx, agent, rewrite) {
  const prompt = ctx.systemPrompt;
  return FOLDER_CONTEXTS.flatMap(({ name, place, required }) => {
    const order = prompt.getContextOrder(place);
    if (order === void 0) return [];
    const text = (context) => {
      const blank = { sections: [], contexts: [{ name, text: "" }], tools: [], variables: {} };
      const { contexts } = prompt.refreshContext(blank, { ...context, scope: scopes.scopeParentOf(agent) });
      return rewrite(contexts.find((entry) => entry.name === name)?.text ?? "");
    };
    return prompt.context({ name, order, required, interpolate: false, text });
  });
}

export {
  FOLDER_CONTEXTS,
  workingDirectory,
  currentFolder,
  standingPolicy,
  wantsControlPipe,
  patchEngine,
  rewriteOnRefresh
};
//# sourceMappingURL=chunk-harness-compat-features.js.map
