// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  forUser
} from "./chunk-harness-compat-locale.js";
import {
  sessionKeys,
  shareRoots
} from "./chunk-harness-routing-routes.js";
import {
  Sessions
} from "./chunk-harness-routing-sessions.js";
import {
  groupGuests
} from "./chunk-harness-compat-group-rows.js";
import {
  LIMITS,
  PosixEnvError,
  digestOf,
  distroState,
  hasCode,
  listProcesses,
  messageOf,
  processLog,
  sameDistro,
  say,
  sayError,
  stopProcesses
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/page/reports.ts
import { randomUUID } from "node:crypto";
function isBlank({ session }) {
  const log = session;
  return !log.snapshotEvents().some(({ type }) => type === "turn/start");
}
var Reports = class {
  sessions;
  constructor(ctx) {
    this.sessions = Sessions.of(ctx);
  }
  current(agent) {
    return this.sessions.stateOf(agent).report?.shown;
  }
  /** The first line of `text` is the title. */
  showResult(agent, text) {
    const [title = "", ...rest] = text.split("\n");
    this.show(agent, { kind: "result", title, text: rest.join("\n").replace(/^\n+/, "") });
  }
  /** `answered` is called only if the user answers this very plan. */
  showPlan(agent, title, text, answered) {
    this.show(agent, { kind: "plan", title, text }, answered);
  }
  /** Shows the running step and its latest line of output, from the first step until `end` or until the user hides it. */
  progress(agent) {
    let report;
    return {
      step: (title) => void Object.assign(report ??= this.show(agent, { kind: "progress", title, text: "" }), { title, text: "" }),
      output: (line) => void (report && (report.text = line.trim() || report.text)),
      end: () => void (report && this.answer(agent, report.id, false))
    };
  }
  /** Closes report `id`. Nothing happens if another has taken its place. */
  answer(agent, id, accepted) {
    const state = this.sessions.stateOf(agent);
    const { report } = state;
    if (report?.shown.id !== id) return;
    state.report = void 0;
    report.answered?.(accepted);
  }
  /** Takes a result or a plan away, unanswered. */
  withdraw(agent) {
    const state = this.sessions.stateOf(agent);
    if (state.report?.shown.kind !== "progress") state.report = void 0;
  }
  show(agent, content, answered) {
    const shown = { ...content, id: randomUUID() };
    this.sessions.stateOf(agent).report = { shown, answered };
    return shown;
  }
};

// runtime-src/harness/tooling/trust/store.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { dshHomePath } from "@deepseek-ai/dsh-home-paths";
var VERSION = 1;
var TrustStore = class {
  file;
  owner;
  constructor({ distro, folder }) {
    this.owner = { distro: distro.toLowerCase(), workspace: folder };
    this.file = dshHomePath("posix-env", "trust", `${digestOf(this.owner).slice(0, 24)}.json`);
  }
  /** Reads the file each time, so that an answer given in another harness holds here too. */
  read() {
    try {
      const { version, answers } = JSON.parse(new TextDecoder().decode(readFileSync(this.file)));
      if (version !== VERSION) throw new Error(`its version is ${version}, and this release reads ${VERSION}`);
      const entries = Object.entries(answers);
      if (entries.some(([, answer]) => typeof answer !== "boolean")) throw new Error("an answer is neither true nor false");
      return new Map(entries);
    } catch (error) {
      if (hasCode(error, "ENOENT")) return /* @__PURE__ */ new Map();
      throw new PosixEnvError("TRUST_UNREADABLE", { file: this.file, detail: messageOf(error) });
    }
  }
  /** Earlier answers stay, so that a switch back to another branch asks nothing. */
  record(digests, trusted) {
    const earlier = [...this.read()].filter(([digest]) => !digests.includes(digest)).slice(-LIMITS.earlierTrustAnswers);
    this.write([...earlier, ...digests.map((digest) => [digest, trusted])]);
  }
  forgetTrusted() {
    this.write([...this.read()].filter(([, trusted]) => !trusted));
  }
  write(answers) {
    const draft = `${this.file}.${randomUUID2()}.tmp`;
    mkdirSync(dirname(this.file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify({ version: VERSION, ...this.owner, answers: Object.fromEntries(answers) }, void 0, 2)}
`);
    renameSync(draft, this.file);
  }
};

// runtime-src/harness/tooling/trust/trust.ts
function verdicts(ctx, route, items) {
  if (items.length === 0) return [];
  const answers = new TrustStore(route).read();
  return items.map(({ digest }) => answers.get(digest) ?? (sessionKeys(ctx).projectTooling === true || void 0));
}
function sessionsOn(ctx, { distro, folder }) {
  const states = (ctx.get("agents")?.list() ?? []).map((agent) => Sessions.of(ctx).stateOf(agent));
  return states.flatMap(({ route, tooling }) => tooling && route?.folder === folder && sameDistro(route.distro, distro) ? tooling : []).toSorted((a, b) => b.readAt - a.readAt);
}
function projectTooling(ctx, route) {
  const [{ items = [], problems = [] } = {}] = sessionsOn(ctx, route);
  const answers = verdicts(ctx, route, items);
  const allowed = sessionKeys(ctx).projectTooling === true ? "profile" : "trusted";
  return {
    items: items.map(({ kind, name, file, command, digest }, at) => {
      return { kind, name, file, command, digest, trusted: answers[at] === true, answered: answers[at] !== void 0 };
    }),
    state: answers.includes(void 0) ? "unasked" : answers.includes(false) ? "distrusted" : allowed,
    digest: digestOf(items.map(({ digest }) => digest)),
    problems: problems.map(sayError)
  };
}
function recordAnswer(ctx, route, items, trusted) {
  new TrustStore(route).record(
    items.map(({ digest }) => digest),
    trusted
  );
  for (const session of sessionsOn(ctx, route)) session.trustChanged();
}
function setProjectTrust(ctx, route, trusted, shown) {
  const { items, digest } = projectTooling(ctx, route);
  if (trusted && shown !== void 0 && shown !== digest) throw new PosixEnvError("TRUST_LIST_CHANGED", {});
  if (!trusted) new TrustStore(route).forgetTrusted();
  recordAnswer(ctx, route, items, trusted);
}

// runtime-src/harness/routing/activity.ts
var WorkspaceActivity = class {
  distros;
  target;
  constructor(ctx, { distro, user, folder }) {
    this.distros = groupGuests(ctx)?.distros;
    this.target = { distro, user, cwd: folder, shareRoots: shareRoots(ctx) };
  }
  async state() {
    return this.distros ? distroState(this.distros, this.target) : "failed";
  }
  async processes() {
    return this.distros ? listProcesses(this.distros, this.target) : [];
  }
  async log(id) {
    return this.distros ? processLog(this.distros, this.target, id) : "";
  }
  /** Without `id`, all of them. Returns those that it ended. */
  async stop(id) {
    return this.distros ? stopProcesses(this.distros, this.target, id) : [];
  }
};

// runtime-src/harness/tooling/trust/question.ts
var ID = "project-trust";
function describeItem({ kind, name, file, command }, state) {
  const heading = say(kind === "hook" ? "trustHook" : "trustServer", { name, file });
  return `${heading}${state ? ` [${state}]` : ""}
  ${command}`;
}
function codeBlock(text) {
  const fence = "`".repeat((text.match(/`+/g) ?? []).reduce((longest, { length }) => Math.max(longest, length), 2) + 1);
  return `${fence}
${text}
${fence}`;
}
async function askForTrust(ctx, { agent, route }, items, signal) {
  const [yes, no, question] = forUser(
    ctx,
    () => [
      { label: say("trustYes", {}) },
      { label: say("trustNo", {}) },
      {
        id: ID,
        header: say("trustHeader", {}),
        question: say("trustQuestion", { folder: route.folder }),
        detail: `${codeBlock(items.map((item) => describeItem(item)).join("\n"))}

${say("trustDetail", {})}`
      }
    ]
  );
  try {
    const reply = await ctx.get("userQuestions")?.ask({ agent, questions: [{ ...question, options: [no, yes] }], signal });
    if (reply === void 0) return "cannot ask";
    const choice = reply.answers[0]?.selected[0];
    return choice === yes.label ? "trusted" : choice === no.label ? "refused" : "skipped";
  } catch (error) {
    return signal.aborted || hasCode(error, "ASK_CANCELLED") ? "skipped" : "cannot ask";
  }
}

export {
  isBlank,
  Reports,
  describeItem,
  askForTrust,
  verdicts,
  projectTooling,
  recordAnswer,
  setProjectTrust,
  WorkspaceActivity
};
//# sourceMappingURL=chunk-harness-tooling-trust-question.js.map
