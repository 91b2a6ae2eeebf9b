// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  toHarnessError
} from "./chunk-harness-reporting-errors.js";
import {
  currentCall
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/search/results.ts
var SEARCH_TOOLS = ["glob", "grep"];
var SHIELD = "\0";
var JSON_PATH = /"path":\{"text":("(?:[^"\\]|\\.)*")/g;
function mapPaths(output, json, map) {
  const shielded = (path) => {
    const mapped = map(path);
    return /^(?:[/\\]|[a-z]:[/\\])/i.test(mapped) ? SHIELD + mapped : mapped;
  };
  if (!json) return output.replace(/[^\n]+/g, shielded);
  return output.replace(JSON_PATH, (_, quoted) => `"path":{"text":${JSON.stringify(shielded(JSON.parse(quoted)))}`);
}
function unshield(path) {
  return path.startsWith(SHIELD) ? path.slice(SHIELD.length) : path;
}
var notesByCall = /* @__PURE__ */ new WeakMap();
function noteOnResult(call, note) {
  notesByCall.set(call, note);
}
function adaptSearchTool(tool) {
  const [execute, finalize] = [tool.execute.bind(tool), tool.finalizeContent?.bind(tool)];
  const notes = /* @__PURE__ */ new WeakMap();
  tool.execute = async (args, exec) => {
    const value = await execute(args, exec).catch((error) => {
      const cause = toHarnessError(error.cause);
      throw cause === error.cause ? error : cause;
    });
    if (value.paths) value.paths = value.paths.map(unshield);
    for (const match of value.matches ?? []) match.path = unshield(match.path);
    const call = currentCall();
    notes.set(exec, call && notesByCall.get(call));
    return value;
  };
  tool.finalizeContent = (exec, result) => {
    const content = finalize?.(exec, result);
    const note = result.isError ? void 0 : notes.get(exec);
    return note === void 0 ? content : [...content ?? result.content, { type: "text", text: `

${note}` }];
  };
}

export {
  SEARCH_TOOLS,
  mapPaths,
  noteOnResult,
  adaptSearchTool
};
//# sourceMappingURL=chunk-harness-search-results.js.map
