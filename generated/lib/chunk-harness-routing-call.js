// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/harness/routing/call.ts
import { AsyncLocalStorage } from "node:async_hooks";
var calls = new AsyncLocalStorage();
function inCall(call, work) {
  return calls.run({ ...call, seen: /* @__PURE__ */ new Map() }, work);
}
function currentCall() {
  return calls.getStore();
}

export {
  inCall,
  currentCall
};
//# sourceMappingURL=chunk-harness-routing-call.js.map
