// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  HARNESS_MEMBERS,
  HARNESS_VERSIONS,
  harnessVersion
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/compat/probe.ts
import gte from "semver/functions/gte.js";
import lte from "semver/functions/lte.js";
import valid from "semver/functions/valid.js";
function neighbours(version) {
  if (version === void 0 || valid(version) === null) return HARNESS_VERSIONS.map(({ id }) => id);
  const before = HARNESS_VERSIONS.findLast((listed) => lte(listed.version, version));
  const after = HARNESS_VERSIONS.find((listed) => gte(listed.version, version));
  return [.../* @__PURE__ */ new Set([before, after])].flatMap((listed) => listed?.id ?? []);
}
function has(holder, key) {
  try {
    return Reflect.get(holder, key.startsWith("@") ? Symbol.for(key.slice(1)) : key) !== void 0;
  } catch {
    return false;
  }
}
async function isExported(name) {
  const [file, key = ""] = name.split("#");
  return has(await import(
    /* @vite-ignore */
    `@deepseek-ai/${file}`
  ).catch(() => ({})), key);
}
var Probe = class {
  version;
  row;
  lists;
  absentExports;
  constructor(row, wanted) {
    this.row = row;
    this.version = harnessVersion(row);
    this.lists = neighbours(this.version).map((id) => HARNESS_MEMBERS.filter((member) => member.versions.includes(id) && wanted(member)));
  }
  /** What is missing from the list that fits best. */
  async missing(agent) {
    const absent = await (this.absentExports ??= this.findAbsentExports());
    const gaps = this.lists.map((list) => list.filter((member) => absent.has(member) || this.isAbsent(member, agent)));
    return gaps.toSorted((a, b) => a.length - b.length)[0] ?? [];
  }
  async findAbsentExports() {
    const exported = this.lists.flat().filter(({ kind }) => kind === "export");
    const found = await Promise.all(exported.map(({ name }) => isExported(name)));
    return new Set(exported.filter((_, at) => !found[at]));
  }
  isAbsent({ kind, name }, agent) {
    const { row } = this;
    if (kind === "service") return row.get(name) === void 0;
    if (kind !== "member" && kind !== "field") return false;
    const [, owner = "", key = ""] = /^(\w+)\.(.*)/.exec(name);
    if (kind === "field" && owner === "fiber" && key === "config") return !(key in row.fiber);
    const holders = { ctx: row, fiber: row.fiber, agent, session: agent.session };
    const holder = kind === "field" ? holders[owner] : row.get(owner);
    return holder !== void 0 && !has(holder, key);
  }
};

export {
  Probe
};
//# sourceMappingURL=chunk-harness-compat-probe.js.map
