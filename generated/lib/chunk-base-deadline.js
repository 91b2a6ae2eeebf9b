// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// runtime-src/base/deadline.ts
function settlesWithin(promise, ms) {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    const settled = () => {
      clearTimeout(timer);
      resolve(true);
    };
    promise.then(settled, settled);
  });
}
var EXPIRED = /* @__PURE__ */ Symbol("expired");
var ABORTED = /* @__PURE__ */ Symbol("aborted");
function waitFor(work, ms, signal) {
  const { promise, resolve, reject } = Promise.withResolvers();
  const timer = ms === void 0 ? void 0 : setTimeout(resolve, ms, EXPIRED);
  const abort = () => resolve(ABORTED);
  if (signal?.aborted) abort();
  signal?.addEventListener("abort", abort);
  work.then(resolve, reject);
  return promise.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  });
}

export {
  settlesWithin,
  EXPIRED,
  ABORTED,
  waitFor
};
//# sourceMappingURL=chunk-base-deadline.js.map
