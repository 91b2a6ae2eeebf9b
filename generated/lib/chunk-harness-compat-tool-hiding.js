// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  registeredTool
} from "./chunk-harness-compat-cordis-hooks.js";
import {
  waitFor
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/compat/tool-hiding.ts
var SDK_SECTION = "tools:sdk";
function withdrawGuidance(sections, tool) {
  return sections.map((section) => section.name === `tool:${tool}` ? { ...section, text: "" } : section);
}
function hideInAssembly(ctx, choose, ready) {
  let isReady = false;
  void ready.then(() => isReady = true);
  const ownRequests = /* @__PURE__ */ new WeakSet();
  const assembleWithout = (hidden, agent, context) => {
    const request = { ...context };
    ownRequests.add(request);
    const lift = hidden === void 0 ? void 0 : agent.ctx.tools.restrict({ deny: [hidden] });
    try {
      return ctx.systemPrompt.assemble(request);
    } finally {
      lift?.();
    }
  };
  ctx.on(
    "system-prompt/assemble",
    async (assembly, context, next) => {
      const { agent } = context;
      if (ownRequests.has(context)) return assembly;
      if (agent === void 0) return next();
      const isStale = !isReady;
      await waitFor(ready, void 0, context.signal);
      const hidden = choose(agent, (tool) => registeredTool(ctx, tool, agent) !== void 0);
      const sdk = assembly.sections.find(({ name, text }) => name === SDK_SECTION && text !== "");
      if (isStale || sdk !== void 0 && hidden !== void 0) {
        const fresh = await assembleWithout(sdk && hidden, agent, context);
        assembly.tools = fresh.tools;
        if (sdk !== void 0) sdk.text = fresh.sections.find(({ name }) => name === SDK_SECTION)?.text ?? sdk.text;
      }
      if (hidden !== void 0) {
        assembly.tools = assembly.tools.filter(({ name }) => name !== hidden);
        assembly.sections = withdrawGuidance(assembly.sections, hidden);
      }
      return next();
    },
    { prepend: true }
  );
}
function hideByRestriction(ctx, choose, ready) {
  const standing = /* @__PURE__ */ new Map();
  const lift = (agent) => {
    standing.get(agent)?.lift();
    standing.delete(agent);
  };
  const review = (agent) => {
    const hiddenTool = () => choose(agent, (tool2) => tool2 === standing.get(agent)?.tool || registeredTool(ctx, tool2, agent) !== void 0);
    if (hiddenTool() === standing.get(agent)?.tool) return;
    lift(agent);
    const tool = hiddenTool();
    if (tool !== void 0) standing.set(agent, { tool, lift: agent.ctx.tools.restrict({ deny: [tool] }) });
  };
  ctx.on("agent/created", () => ready.then(() => void 0));
  ctx.on("session/event", (session, { type }) => {
    if (type !== "turn/start" && type !== "step/end") return;
    for (const agent of ctx.get("agents")?.list() ?? []) if (agent.session === session) review(agent);
  });
  ctx.on("system-prompt/assemble", async (_, { agent }, next) => {
    const [assembly, hidden] = [await next(), agent && standing.get(agent)];
    return hidden ? { ...assembly, sections: withdrawGuidance(assembly.sections, hidden.tool) } : assembly;
  });
  ctx.on("agent/disposed", ({ agent }) => lift(agent));
  ctx.effect(() => () => [...standing.keys()].forEach(lift));
}
function hideTool(ctx, choose, ready) {
  const hide = ctx.tools.presentAs === void 0 ? hideByRestriction : hideInAssembly;
  hide(ctx, choose, ready);
}

export {
  withdrawGuidance,
  hideTool
};
//# sourceMappingURL=chunk-harness-compat-tool-hiding.js.map
