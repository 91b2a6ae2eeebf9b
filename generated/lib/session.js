// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Config,
  HOST_SHELLS,
  HOST_TOOLS,
  ROW,
  distroTools
} from "./chunk-BNGRIBWD.js";
import {
  configureRouting,
  sessionRoute
} from "./chunk-KC2XAX6V.js";
import {
  SEARCH_TOOLS,
  withLinuxResults
} from "./chunk-AS3MCAGT.js";
import {
  QUIET_TERMINAL,
  RemoteProcess,
  looksDenied,
  prepareSpawn,
  spillStream
} from "./chunk-63BYLV3L.js";
import "./chunk-F3ZJM6B6.js";
import {
  ABORTED,
  EXPIRED,
  waitFor
} from "./chunk-EWIVOWON.js";
import {
  currentCall,
  inCall
} from "./chunk-DTW7G5GL.js";
import {
  withHarnessErrors
} from "./chunk-L655HFQ4.js";
import "./chunk-IQBM5A7E.js";
import "./chunk-GWRAB5TS.js";
import {
  FOLDER_CONTEXTS,
  currentFolder,
  isInterpolated,
  rewriteOnRefresh,
  standingPolicy,
  workingDirectory
} from "./chunk-QUFZTOET.js";
import {
  LIMITS,
  PosixEnvError,
  messageOf,
  notice,
  warn,
  warnUnknownKeys
} from "./chunk-ZMPMGRZO.js";

// runtime-src/harness/rows/session.ts
import { setImmediate } from "node:timers/promises";

// runtime-src/harness/session/loan.ts
import { createScope, scopeParentOf } from "@deepseek-ai/dsh-scope";
import * as stockBash from "@deepseek-ai/dsh-tool-bash";

// runtime-src/harness/session/overlay.ts
function overlay(service, members) {
  return new Proxy(members, { get: (own, key) => Reflect.get(key in own ? own : service, key) });
}

// runtime-src/harness/session/host-paths.ts
function hostPathOf({ site, resolved, shown }) {
  return resolved ? site.hostPath(resolved.realPath, resolved.onWindowsDrive) : shown;
}
function presentable(fs) {
  const hostPaths = /* @__PURE__ */ new WeakMap();
  return overlay(fs, {
    resolve: async (path) => {
      const found = await fs.locator.find(path, void 0);
      hostPaths.set(found.target, hostPathOf(found));
      return found.target;
    },
    processPath: (target) => hostPaths.get(target) ?? fs.processPath(target)
  });
}
function linuxDirectory(stock, locator) {
  const current = async () => (await locator.place(".", void 0)).path;
  return {
    get: (session) => stock.get(session),
    ensure: (agent, signal) => stock.ensure(agent, signal).then(current),
    set: async (agent, path, signal) => {
      const found = await locator.find(path, void 0);
      const { site, resolved } = found;
      const { distro } = currentCall().route;
      if (resolved === void 0 || resolved.realPath !== resolved.path || !site.serves(distro)) {
        throw new PosixEnvError("WSL_FOLDER_UNREACHABLE", { path, distro });
      }
      if (resolved.info?.type !== "directory") throw new PosixEnvError("WSL_FOLDER_MISSING", { path: found.path });
      return stock.set(agent, hostPathOf(found), signal).then(current);
    }
  };
}
function hostPathServices(ctx, plugin) {
  const fs = ctx.fs;
  if (plugin === "tool-present") return { fs: presentable(fs) };
  return plugin === "tool-working-directory" ? { workingDirectory: linuxDirectory(workingDirectory(ctx), fs.locator) } : {};
}

// runtime-src/harness/session/prompt.ts
var QUOTED = /"(?:[^"\\]|\\.)*"/g;
function describeDistro(ctx, agent, route) {
  const linuxPath = (hostPath) => ctx.wslGuests.sessionPath({ agent, route }, hostPath);
  const requote = (quoted) => {
    const path = JSON.parse(quoted);
    return JSON.stringify(linuxPath(path) ?? path);
  };
  const stopAssembling = ctx.on("system-prompt/assemble", async (_, context, next) => {
    const assembly = await next();
    if (context.scope !== agent) return assembly;
    const folder = currentFolder(ctx, agent);
    if (linuxPath(folder) === void 0) await ctx.wslGuests.siteIn(route.distro, route.user, "/").catch(() => {
    });
    const variables = { ...assembly.variables, cwd: linuxPath(folder) ?? folder };
    const asVariable = (quoted) => {
      const name3 = `wsl_folder_${Object.keys(variables).length}`;
      variables[name3] = requote(quoted);
      return `{{${name3}}}`;
    };
    const contexts = assembly.contexts.map((entry) => {
      if (!FOLDER_CONTEXTS.some(({ name: name3 }) => name3 === entry.name)) return entry;
      return { ...entry, text: entry.text.replace(QUOTED, isInterpolated(entry) ? asVariable : requote) };
    });
    const sections = assembly.sections.filter(({ name: name3 }) => name3 !== "tool:pwsh");
    sections.push({ name: "wsl:distro", text: notice("distroPrompt", { distro: route.distro }) });
    return { ...assembly, sections, contexts, variables };
  }, { prepend: true });
  return [stopAssembling, ...rewriteOnRefresh(ctx, agent, (text) => text.replace(QUOTED, requote))];
}

// runtime-src/harness/session/stock-plugins.ts
import { scopeChainOf, scopeOf } from "@deepseek-ai/dsh-scope";
function stockPlugins(ctx, agent, names) {
  const scopes = [...scopeChainOf(agent), void 0];
  const found = [...ctx.registry.values()].flatMap(
    ({ name: name3 = "", callback, fibers }) => (names.includes(name3) ? [...fibers] : []).map((fiber) => ({
      distance: scopes.indexOf(scopeOf(fiber.ctx)),
      plugin: { name: name3, apply: callback, config: fiber.config }
    }))
  );
  return found.filter(({ distance, plugin }) => distance >= 0 && plugin.config).toSorted((a, b) => a.distance - b.distance).map(({ plugin }) => plugin);
}

// runtime-src/harness/session/loan.ts
var FILE_PLUGINS = ["tool-fs", "tool-fs-search", "tool-str-replace-editor", "tool-present", "tool-working-directory"];
var FRESH_SHELL_PLUGINS = ["tool-bash", "tool-pwsh"];
var PERSISTENT_SHELL_PLUGINS = ["tool-bash-persistent", "tool-pwsh-persistent"];
var Loan = class {
  agent;
  route;
  scope;
  ctx;
  undo = [];
  /** Only what the agent already sees is lent: a tool of its own would get past a subagent's filter. */
  wanted = /* @__PURE__ */ new Set();
  sections = /* @__PURE__ */ new Set();
  ended = false;
  constructor(providers, agent, route, shells) {
    this.agent = agent;
    this.route = route;
    this.scope = createScope(providers, agent);
    const { wslGuests, fs, shell: executor, subprocess } = providers;
    const ctx = this.ctx = this.scope.ctx.extend({ wslGuests, fs, shell: executor, subprocess, workingDirectory: workingDirectory(providers) });
    const visible = HOST_TOOLS.filter((name3) => ctx.tools.get(name3, agent));
    for (const name3 of visible) this.wanted.add(HOST_SHELLS.includes(name3) ? "bash" : name3);
    const inherited = visible.filter((name3) => ctx.tools.get(name3, scopeParentOf(agent)));
    if (inherited.length > 0) this.undo.push(ctx.tools.restrict({ deny: inherited }));
    for (const plugin of stockPlugins(ctx, agent, FILE_PLUGINS)) this.apply(plugin);
    const [shell] = stockPlugins(ctx, agent, [...FRESH_SHELL_PLUGINS, ...PERSISTENT_SHELL_PLUGINS]);
    if (shell && PERSISTENT_SHELL_PLUGINS.includes(shell.name)) this.lend(shells.tool(providers, shell));
    else if (this.wanted.has("bash")) this.apply({ name: stockBash.name, apply: stockBash.apply, config: stockBash.Config(shell?.config ?? {}) });
    this.undo.push(...describeDistro(ctx, agent, route), ctx.on("system-prompt/assemble", (_, __, next) => {
      for (const tool of this.wanted) warn(ctx, notice("toolWithheld", { tool }));
      return next();
    }));
  }
  /** Synchronous, so that a new loan can take the same names at once. */
  end() {
    this.ended = true;
    for (const undo of this.undo.splice(0)) undo();
    void this.scope.dispose();
  }
  apply({ name: name3, apply: apply3, config }) {
    const { ctx } = this;
    const tools = overlay(ctx.tools, { register: (tool) => this.lend(tool) });
    const systemPrompt = overlay(ctx.systemPrompt, {
      section: (section) => {
        if (this.sections.has(section.name)) return () => {
        };
        this.sections.add(section.name);
        return this.track(ctx.systemPrompt.section(section));
      }
    });
    void (async () => apply3(ctx.extend({ tools, systemPrompt, ...hostPathServices(ctx, name3) }), config))().catch((error) => {
      warn(ctx, notice("lendingFailed", { plugin: name3, detail: messageOf(error) }));
    });
  }
  /** Changes `tool` in place, since its plugin knows it by identity. */
  lend(tool) {
    const { agent, route } = this;
    if (this.ended || !this.wanted.delete(tool.name)) return () => {
    };
    const stock = tool.execute.bind(tool);
    const execute = SEARCH_TOOLS.includes(tool.name) ? withLinuxResults(stock) : stock;
    tool.execute = (args, exec) => inCall({ agent, route, tool: tool.name, args }, () => withHarnessErrors(() => execute(args, exec)));
    distroTools.add(tool);
    const unregister = this.track(this.ctx.tools.register(tool));
    return () => {
      unregister();
      this.wanted.add(tool.name);
    };
  }
  track(undo) {
    this.undo.push(undo);
    return undo;
  }
};

// runtime-src/harness/session/persistent-bash.ts
import { sandboxDenialMarker } from "@deepseek-ai/dsh-sandbox";

// generated/tools/persistent-bash.ts
import { defineTool } from "@deepseek-ai/dsh-tools";
var NAME = "bash";
var DESCRIPTION = "Run a command in a persistent bash inside this session's WSL distro. The directory, variables, functions and aliases last from one call to the next. Use Linux paths. Standard input is closed, so a command cannot prompt.";
var PARAMETERS = { command: { type: "string", required: true, description: "The bash command to run." } };
var RESULT = { type: "string", description: "What the command printed and how it ended." };
function definePersistentBashTool(implementation) {
  const { render, presentationMeta, description, ...handlers } = implementation;
  const parameters = { ...PARAMETERS };
  const output = { schema: RESULT, render, presentationMeta };
  return defineTool({ ...handlers, name: NAME, description: description || DESCRIPTION, parameters, output });
}

// runtime-src/shell/live-shell.ts
import { randomBytes } from "node:crypto";
import { finished as finished2 } from "node:stream/promises";

// runtime-src/shell/marker-scanner.ts
var NOTHING = Buffer.alloc(0);
var MarkerScanner = class {
  #output;
  #expected;
  #held = NOTHING;
  constructor(output) {
    this.#output = output;
  }
  /** `found` is called before any later byte is passed on. */
  expect(marker, found) {
    this.#expected = { marker: Buffer.from(marker), found };
  }
  push(chunk) {
    if (this.#expected === void 0) return this.#output(chunk);
    const { marker, found } = this.#expected;
    const bytes = this.#held.length === 0 ? chunk : Buffer.concat([this.#held, chunk]);
    const start = bytes.indexOf(marker);
    const outputLength = start === -1 ? bytes.length - partialMarkerLength(bytes, marker) : start;
    this.#output(bytes.subarray(0, outputLength));
    const end = start === -1 ? -1 : bytes.indexOf(0, start);
    if (end === -1) {
      this.#held = bytes.subarray(outputLength);
      return;
    }
    this.#held = NOTHING;
    this.#expected = void 0;
    found(bytes.toString("utf8", start + marker.length, end));
    this.#output(bytes.subarray(end + 1));
  }
  /** Passes on what looked like the start of a marker that will never come. */
  flush() {
    this.#output(this.#held);
    this.#held = NOTHING;
    this.#expected = void 0;
  }
};
function partialMarkerLength(bytes, marker) {
  const end = bytes.subarray(-marker.length);
  const start = end.lastIndexOf(marker[0]);
  return start !== -1 && end.subarray(start).equals(marker.subarray(0, end.length - start)) ? end.length - start : 0;
}

// runtime-src/shell/script.ts
var MARKER_LEAD = "";
var PRELUDE = String.raw`
# Every other builtin is reached through "builtin". POSIX mode alone can remove a function of that name.
__dsh_unshadow() {
  if [[ -o posix ]]; then \unset -f builtin; \builtin return 0; fi
  __dsh_options=:$BASHOPTS:
  POSIXLY_CORRECT=1
  \unset -f builtin
  \unset -v POSIXLY_CORRECT
  for __dsh_option in expand_aliases inherit_errexit interactive_comments shift_verbose sourcepath; do
    if [[ $__dsh_options == *:$__dsh_option:* ]]
    then \builtin shopt -s "$__dsh_option"
    else \builtin shopt -u "$__dsh_option"
    fi
  done
}
__dsh_read() {
  \builtin read -r -N "$1" __dsh_text || \builtin exit
  \builtin printf -v __dsh_text %b "${"$"}{__dsh_text:1}"
  \builtin export -n __dsh_text
}
__dsh_cd() {
  \__dsh_read "$1"
  case $__dsh_text in
    \~ | \~/*) \builtin cd -- "${"$"}{HOME-}${"$"}{__dsh_text:1}" ;;
    *) CDPATH= \builtin cd -- "$__dsh_text" ;;
  esac
}
__dsh_begin() {
  \__dsh_read "$1"
  \builtin history -s -- "${"$"}{__dsh_text:0:${LIMITS.shellHistoryEntryCharacters}}"
  \builtin return "${"$"}{__dsh_status-0}"
}
__dsh_end() {
  __dsh_status=$?
  \__dsh_unshadow
  \builtin enable printf read eval cd history export return exit
  \builtin printf '\036%s%s %s\0' "$1" "$__dsh_status" "${"$"}{PWD-}" >&41 || \builtin exit "$__dsh_status"
  \builtin printf '\036%s\0' "$1" >&42 || \builtin exit "$__dsh_status"
}
__dsh_unshadow
builtin readonly -f __dsh_unshadow __dsh_read __dsh_cd __dsh_begin __dsh_end
builtin shopt -s expand_aliases
HISTSIZE=${LIMITS.shellHistoryEntries}
builtin unset -f exec
exec 40</dev/null 41>&1 42>&2 >/dev/null 2>&1
`.replace(/^ *#.*\n|^ +/gm, "");
var BYTE_ESCAPES = Array.from({ length: 256 }, (_, byte) => `\\x${byte.toString(16).padStart(2, "0")}`);
function asData(text) {
  const bytes = Buffer.from(text).toString("latin1");
  return `#${bytes.replace(/[^ -[\]-~]/g, (byte) => BYTE_ESCAPES[byte.charCodeAt(0)])}`;
}
function commandScript(command) {
  const data = asData(command);
  return `\\__dsh_begin ${data.length}&&((1));\\builtin eval -- "\${__dsh_text:LINENO=1,0}" <&40 >&41 2>&42&&((1))
${data}
`;
}
function changeDirectoryScript(directory) {
  const data = asData(directory === "-" ? "./-" : directory);
  return `\\__dsh_cd ${data.length}&&((1))
${data}
`;
}
function endScript(nonce) {
  return `\\__dsh_end ${nonce}&&((1))
`;
}

// runtime-src/shell/stream-capture.ts
import { finished } from "node:stream/promises";
var StreamCapture = class {
  #budget;
  #spillLimit;
  #openSpill;
  #chunks = [];
  #heldBytes = 0;
  #totalBytes = 0;
  #spill;
  #spilledBytes = 0;
  #spillFailure;
  #spillClosed = Promise.resolve();
  #congestion;
  constructor(stream, options) {
    this.#budget = stream === "stdout" ? options.maxStdoutBytes : options.maxStderrBytes;
    this.#spillLimit = options.maxSpillBytes ?? LIMITS.shellSpillBytes;
    this.#openSpill = () => options.openSpill(stream);
  }
  /** Returns a promise while the spill file is behind. The source should pause until it resolves. */
  write(bytes) {
    if (bytes.length === 0) return void 0;
    const wasTruncated = this.#truncated;
    this.#chunks.push(bytes);
    this.#heldBytes += bytes.length;
    this.#totalBytes += bytes.length;
    if (!this.#truncated) return void 0;
    if (!wasTruncated) this.#startSpill();
    this.#writeSpill(wasTruncated ? bytes : Buffer.concat(this.#chunks));
    while (this.#heldBytes - this.#chunks[0].length >= this.#budget) this.#heldBytes -= this.#chunks.shift().length;
    return this.#congestion?.promise;
  }
  /** What came after byte `offset`. Until the stream has `ended`, half a character is left for the next read. */
  readFrom(offset, ended) {
    const available = this.#totalBytes - offset;
    const lossy = available > this.#budget;
    let bytes = Buffer.concat(this.#chunks).subarray(this.#heldBytes - Math.min(available, this.#budget));
    if (lossy) bytes = fromCharacterStart(bytes);
    const pending = ended ? 0 : unfinishedCharacterLength(bytes);
    return { text: bytes.toString("utf8", 0, bytes.length - pending), nextOffset: this.#totalBytes - pending, lossy, ...this.#spillPath };
  }
  /** Closes the spill file. Nothing may be written afterwards. */
  async finish() {
    if (this.#spill !== void 0 && this.#spillFailure === void 0) {
      this.#spill.sink.end();
      if (await waitFor(this.#spillClosed, LIMITS.shellSpillStallMs) === EXPIRED) this.#failSpill(notice("shellSpillStalled", {}));
    }
    this.#relieve();
    const tail = Buffer.concat(this.#chunks).subarray(-this.#budget);
    const shown = this.#truncated ? fromCharacterStart(tail) : tail;
    const stream = { text: shown.toString(), shownBytes: shown.length, totalBytes: this.#totalBytes, truncated: this.#truncated };
    if (this.#spillFailure !== void 0) return { ...stream, spillFailure: this.#spillFailure };
    return { ...stream, ...this.#spillPath, ...this.#truncated && this.#spilledBytes < this.#totalBytes && { spillCutAt: this.#spilledBytes } };
  }
  get #truncated() {
    return this.#totalBytes > this.#budget;
  }
  get #spillPath() {
    return this.#spill === void 0 || this.#spillFailure !== void 0 ? {} : { spillPath: this.#spill.path };
  }
  #startSpill() {
    try {
      this.#spill = this.#openSpill();
      this.#spill.sink.on("drain", () => this.#relieve());
      this.#spillClosed = finished(this.#spill.sink, { readable: false }).catch((error) => this.#failSpill(messageOf(error)));
    } catch (error) {
      this.#failSpill(messageOf(error));
    }
  }
  #writeSpill(bytes) {
    const fitting = bytes.subarray(0, this.#spillLimit - this.#spilledBytes);
    if (this.#spill === void 0 || this.#spillFailure !== void 0 || fitting.length === 0) return;
    this.#spilledBytes += fitting.length;
    if (this.#spill.sink.write(fitting) || this.#congestion !== void 0) return;
    this.#congestion = Promise.withResolvers();
    void waitFor(this.#congestion.promise, LIMITS.shellSpillStallMs).then((outcome) => {
      if (outcome === EXPIRED) this.#failSpill(notice("shellSpillStalled", {}));
    });
  }
  #failSpill(reason) {
    this.#spillFailure ??= reason;
    this.#spill?.sink.destroy();
    this.#relieve();
  }
  #relieve() {
    this.#congestion?.resolve();
    this.#congestion = void 0;
  }
};
function isContinuation(byte) {
  return byte !== void 0 && (byte & 192) === 128;
}
function fromCharacterStart(bytes) {
  let start = 0;
  while (start < 3 && isContinuation(bytes[start])) start++;
  return bytes.subarray(start);
}
function unfinishedCharacterLength(bytes) {
  let length = 1;
  while (length < 3 && isContinuation(bytes.at(-length))) length++;
  const needed = Math.clz32(~((bytes.at(-length) ?? 0) << 24));
  return needed > length && needed <= 4 ? length : 0;
}

// runtime-src/shell/live-shell.ts
var STREAMS = ["stdout", "stderr"];
var LiveShell = class {
  ended;
  #process;
  #options;
  #scanners;
  #captures;
  /** Captures that a command's marker has closed, so that a background process cannot add to them. */
  #closed = {};
  #drained;
  #ending;
  #reply;
  #stopped;
  constructor(process, options) {
    this.#process = process;
    this.#options = options;
    this.#captures = { stdout: new StreamCapture("stdout", options), stderr: new StreamCapture("stderr", options) };
    this.#scanners = { stdout: this.#listen("stdout"), stderr: this.#listen("stderr") };
    process.stdin.on("error", () => {
    });
    this.#drained = Promise.allSettled(STREAMS.map((name3) => finished2(process[name3], { writable: false })));
    this.ended = process.exited.then((exit) => ({ kind: "exited", exit }), (error) => ({ kind: "lost", error }));
    void this.ended.then((ending) => {
      this.#ending = ending;
      this.#reply?.(ending);
    });
  }
  /** With `closesOutput`, what comes after the script's end is kept for the next `takeOutput` but one. */
  send(script, closesOutput) {
    if (this.#ending !== void 0) return Promise.resolve(this.#ending);
    const nonce = randomBytes(12).toString("hex");
    const trailers = {};
    return new Promise((resolve) => {
      this.#reply = resolve;
      for (const name3 of STREAMS) {
        this.#scanners[name3].expect(MARKER_LEAD + nonce, (trailer) => {
          trailers[name3] = trailer;
          if (closesOutput) this.#closed[name3] = this.#swapCapture(name3);
          const { stdout, stderr } = trailers;
          if (stdout === void 0 || stderr === void 0) return;
          resolve({ kind: "finished", status: Number.parseInt(stdout), cwd: stdout.slice(stdout.indexOf(" ") + 1) });
        });
      }
      this.#process.stdin.write(script + endScript(nonce));
    });
  }
  async takeOutput() {
    const take = (name3) => {
      const capture = this.#closed[name3] ?? this.#swapCapture(name3);
      delete this.#closed[name3];
      return capture.finish();
    };
    const [stdout, stderr] = await Promise.all([take("stdout"), take("stderr")]);
    return { stdout, stderr };
  }
  /** Ends the process tree and reads the streams to their end. Never rejects. */
  stop() {
    return this.#stopped ??= this.#stop();
  }
  async #stop() {
    if (this.#ending?.kind === "exited") await waitFor(this.#drained, LIMITS.shellExitGraceMs);
    await waitFor(Promise.allSettled([this.#process.kill(), this.#drained]), LIMITS.shellStopMs);
    this.#process.stdin.destroy();
    for (const name3 of STREAMS) {
      this.#process[name3].removeAllListeners("data").destroy();
      this.#scanners[name3].flush();
    }
  }
  #listen(name3) {
    const source = this.#process[name3];
    const scanner = new MarkerScanner((bytes) => {
      const congestion = this.#captures[name3].write(bytes);
      if (congestion === void 0) return;
      source.pause();
      void congestion.then(() => source.resume());
    });
    source.on("data", (chunk) => scanner.push(chunk));
    return scanner;
  }
  #swapCapture(name3) {
    const capture = this.#captures[name3];
    this.#captures[name3] = new StreamCapture(name3, this.#options);
    return capture;
  }
};

// runtime-src/shell/render.ts
import { stripVTControlCharacters } from "node:util";
var COLUMN_ONE = /\x1b\[[01]?G/g;
var CONTROL_STRING = /\x1b[\]P^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
var LEFTOVER_CONTROLS = /[\x07\x0e\x0f\x1b\x9b]/g;
function cleanTerminalText(text) {
  const plain = stripVTControlCharacters(text.replace(COLUMN_ONE, "\r").replace(CONTROL_STRING, "")).replace(LEFTOVER_CONTROLS, "");
  return plain.split("\n").map(lastFrame).join("\n");
}
function lastFrame(line) {
  const frame = line.split("\r").findLast((candidate) => candidate !== "") ?? "";
  if (!frame.includes("\b")) return frame;
  const cells = [];
  let column = 0;
  for (const character of frame) {
    if (character === "\b") column = Math.max(0, column - 1);
    else cells[column++] = character;
  }
  return cells.join("");
}
function renderResult(result) {
  const stderr = renderStream("stderr", result.stderr);
  const output = joinLines([renderStream("stdout", result.stdout), stderr && `[stderr]
${stderr}`]) || notice("shellNoOutput", {});
  return joinLines([result.restartNotice ?? "", output, renderOutcome(result), renderStatus(result)]);
}
function joinLines(parts) {
  return parts.reduce((text, part) => text === "" || part === "" || text.endsWith("\n") ? text + part : `${text}
${part}`, "");
}
function renderStream(stream, captured) {
  const text = cleanTerminalText(captured.text);
  if (!captured.truncated) return text;
  const { shownBytes, totalBytes } = captured;
  return joinLines([text, notice("shellTruncated", { stream, shownBytes, totalBytes, whereabouts: whereabouts(captured) })]);
}
function whereabouts({ spillPath, spillCutAt, spillFailure }) {
  if (spillPath === void 0) return notice("shellSpillFailed", { detail: spillFailure ?? "" });
  if (spillCutAt === void 0) return notice("shellSpillWhole", { path: spillPath });
  return notice("shellSpillCut", { path: spillPath, bytes: spillCutAt });
}
function renderOutcome({ outcome, timeoutMs }) {
  switch (outcome) {
    case "finished":
      return "";
    case "exited":
      return notice("shellExited", {});
    case "timedOut":
      return notice("shellTimedOut", { timeoutMs });
    case "aborted":
      return notice("shellAborted", {});
    case "skipped":
      return notice("shellSkipped", {});
  }
}
function renderStatus({ exitCode, signal }) {
  if (signal !== null) return `[killed by signal: ${signal}]`;
  return exitCode === null || exitCode === 0 ? "" : `[exit code: ${exitCode}]`;
}

// runtime-src/shell/persistent-shell.ts
var EMPTY = { text: "", shownBytes: 0, totalBytes: 0, truncated: false };
function checkCommand({ command, workdir }) {
  if (command.includes("\0")) throw new PosixEnvError("SHELL_NUL", { parameter: "command" });
  if (workdir?.includes("\0")) throw new PosixEnvError("SHELL_NUL", { parameter: "workdir" });
  const bytes = Buffer.byteLength(command);
  if (bytes > LIMITS.shellCommandBytes) throw new PosixEnvError("SHELL_COMMAND_TOO_LARGE", { bytes, limit: LIMITS.shellCommandBytes });
}
var PersistentShell = class {
  #options;
  #disposal = new AbortController();
  #queue = Promise.resolve();
  #shell;
  #cwd;
  #lostBecause;
  constructor(options) {
    this.#options = options;
  }
  /** The directory after the last finished command, as bash spells it. */
  get cwd() {
    return this.#cwd;
  }
  /** Resolves for whatever the command does. Rejects for bad input, a shell that cannot start, or a lost transport. */
  async run(request) {
    checkCommand(request);
    const turn = this.#queue;
    const result = this.#enqueue(() => this.#run(request));
    return await waitFor(turn, void 0, request.signal) === ABORTED ? skipped(request) : result;
  }
  /** Ends the shell after the calls already made. `reason` is a clause, which the next result gives as the cause. */
  restart(reason) {
    return this.#enqueue(() => this.#discard(reason));
  }
  /** Aborts the calls in progress and ends the shell for good. */
  dispose() {
    this.#disposal.abort();
    return this.restart("");
  }
  #enqueue(work) {
    const result = this.#queue.then(work);
    this.#queue = result.then(() => {
    }, () => {
    });
    return result;
  }
  async #run(request) {
    if (this.#disposal.signal.aborted) throw new PosixEnvError("SHELL_DISPOSED", {});
    const signal = AbortSignal.any([this.#disposal.signal, ...request.signal === void 0 ? [] : [request.signal]]);
    const shell = signal.aborted ? void 0 : this.#shell ?? await this.#start(signal);
    return shell === void 0 ? skipped(request) : this.#execute(shell, request, signal);
  }
  async #execute(shell, { command, workdir, timeoutMs }, signal) {
    const startedIn = this.#cwd ?? "";
    const exchange = async () => {
      if (workdir) {
        const moved = await shell.send(changeDirectoryScript(workdir), false);
        if (moved.kind !== "finished" || this.#shell !== shell) return moved;
        if (moved.status !== 0) throw new PosixEnvError("SHELL_WORKDIR", { workdir, cwd: moved.cwd });
        this.#remember(moved.cwd);
      }
      return shell.send(commandScript(command), true);
    };
    const reply = await waitFor(exchange(), timeoutMs, signal);
    const reason = this.#lostBecause;
    this.#lostBecause = void 0;
    const common = { timeoutMs, ...reason !== void 0 && { restartNotice: notice("shellRestarted", { reason, cwd: startedIn }) } };
    if (typeof reply !== "symbol" && reply.kind === "finished") {
      this.#remember(reply.cwd);
      return { ...common, ...await shell.takeOutput(), outcome: "finished", exitCode: reply.status, signal: null };
    }
    this.#shell = void 0;
    this.#lostBecause = describeLoss(reply);
    await shell.stop();
    const output = { ...common, ...await shell.takeOutput() };
    await shell.takeOutput();
    if (typeof reply === "symbol") return { ...output, outcome: reply === EXPIRED ? "timedOut" : "aborted", exitCode: null, signal: null };
    if (reply.kind === "lost") throw reply.error;
    return { ...output, outcome: "exited", ...reply.exit };
  }
  /** Gives nothing when aborted. */
  async #start(signal) {
    const cwd = this.#cwd;
    const starting = this.#launch(cwd, signal).catch((error) => cwd === void 0 ? Promise.reject(error) : this.#launch(void 0, signal));
    const shell = this.#shell = await starting;
    void shell?.ended.then((ending) => this.#enqueue(async () => {
      if (this.#shell === shell) await this.#discard(describeLoss(ending));
    }));
    return shell;
  }
  async #launch(cwd, signal) {
    const launching = this.#options.launch(cwd).then((process) => new LiveShell(process, this.#options));
    const script = PRELUDE + (cwd === void 0 ? "" : changeDirectoryScript(cwd));
    const reply = await waitFor(launching.then((shell2) => shell2.send(script, true)), LIMITS.shellStartMs, signal);
    if (typeof reply === "symbol") {
      await waitFor(launching.then((shell2) => shell2.stop(), () => {
      }), LIMITS.shellStopMs);
      if (reply === ABORTED) return void 0;
      throw new PosixEnvError("SHELL_START_FAILED", { detail: notice("shellStartSilent", { ms: LIMITS.shellStartMs }) });
    }
    const shell = await launching;
    if (reply.kind !== "finished") await shell.stop();
    const { stderr } = await shell.takeOutput();
    if (reply.kind === "lost") throw reply.error;
    if (reply.kind === "exited") {
      throw new PosixEnvError("SHELL_START_FAILED", { detail: `${describeLoss(reply)}. ${cleanTerminalText(stderr.text)}`.trim() });
    }
    this.#remember(reply.cwd);
    return shell;
  }
  async #discard(reason) {
    const shell = this.#shell;
    if (shell === void 0) return;
    this.#shell = void 0;
    this.#lostBecause = reason;
    await shell.stop();
    await shell.takeOutput();
  }
  /** A command can unset or overwrite `PWD`. */
  #remember(cwd) {
    if (cwd.startsWith("/")) this.#cwd = cwd;
  }
};
function skipped({ timeoutMs }) {
  return { stdout: EMPTY, stderr: EMPTY, outcome: "skipped", exitCode: null, signal: null, timeoutMs };
}
function describeLoss(cause) {
  if (cause === EXPIRED) return notice("shellLostToTimeout", {});
  if (cause === ABORTED) return notice("shellLostToAbort", {});
  if (cause.kind === "lost") return notice("shellLostToTransport", { detail: messageOf(cause.error) });
  return notice("shellLostToExit", { status: cause.exit.signal ?? String(cause.exit.exitCode) });
}

// runtime-src/harness/session/persistent-bash.ts
var DistroShell = class {
  engine;
  start;
  /** What confines the running shell. */
  terms;
  notices = [];
  spillTo;
  constructor(start, maxBytes) {
    this.start = start;
    this.engine = new PersistentShell({
      launch: () => this.launch(),
      maxStdoutBytes: maxBytes,
      maxStderrBytes: maxBytes,
      openSpill: (stream) => this.spillTo(stream)
    });
  }
  async launch() {
    const { guests, call, policy, env } = this.start;
    const site = await guests.site({ call, fallback: guests.config, paths: [] });
    const prepared = await prepareSpawn(guests, site, call, { program: { kind: "shell", shell: guests.config.shell }, cwd: ".", env, policy });
    const { session } = prepared.request.scope;
    this.spillTo = (stream) => {
      const name3 = `${crypto.randomUUID().slice(0, 8)}-${stream}.log`;
      return { path: `${site.guest.facts.spillFolder}/${session}/${name3}`, sink: spillStream(prepared.connection, session, name3) };
    };
    const remote = new RemoteProcess({ stdin: true, stdout: "pipe", stderr: "pipe" }, Promise.resolve(prepared));
    this.notices = remote.notices;
    const kill = async () => {
      remote.terminate();
      await remote.done.catch(() => {
      });
    };
    return { stdin: remote.stdin, stdout: remote.piped.stdout, stderr: remote.piped.stderr, exited: remote.done, kill };
  }
};
var PersistentShells = class {
  shells = /* @__PURE__ */ new Map();
  constructor(ctx) {
    ctx.on("agent/disposed", ({ agent }) => void this.dispose(agent));
    ctx.effect(() => async () => void await Promise.all([...this.shells.keys()].map((agent) => this.dispose(agent))));
  }
  tool(providers, { name: name3, config }) {
    const { timeoutMs, maxOutputChars, description } = config;
    return definePersistentBashTool({
      // A description that was written for PowerShell would mislead.
      description: name3 === "tool-bash-persistent" ? description : void 0,
      execute: ({ command }, exec) => this.run(providers, exec, { command, timeoutMs, maxBytes: maxOutputChars }),
      render: (_, text) => [{ type: "text", text }],
      presentCall: ({ command }) => ({ card: "terminal", title: command })
    });
  }
  async run(ctx, exec, { command, timeoutMs, maxBytes }) {
    const call = currentCall();
    const guests = ctx.wslGuests;
    const policy = guests.config.sandbox ? standingPolicy(ctx, call.agent) : void 0;
    const start = { guests, call, policy, env: { ...QUIET_TERMINAL, ...ctx.shellEnv.collect(exec) } };
    const shell = this.shells.get(call.agent) ?? new DistroShell(start, maxBytes);
    this.shells.set(call.agent, shell);
    const terms = ({ policy: given, guests: { config } }) => JSON.stringify([given, config.allowInterop, config.writableRoots]);
    const changed = shell.terms !== void 0 && shell.terms !== terms(start);
    Object.assign(shell, { start, terms: terms(start) });
    const mode = policy?.mode ?? "danger-full-access";
    if (changed) void shell.engine.restart(notice("shellModeChanged", { mode }));
    const result = await shell.engine.run({ command, timeoutMs, signal: exec.signal });
    const denied = mode !== "danger-full-access" && looksDenied(result.exitCode, [result.stdout.text, result.stderr.text]);
    return joinLines([...shell.notices.splice(0), renderResult(result), denied ? sandboxDenialMarker(mode) : ""]);
  }
  async dispose(agent) {
    const shell = this.shells.get(agent);
    this.shells.delete(agent);
    await shell?.engine.dispose();
  }
};

// runtime-src/harness/rows/session.ts
var name2 = ROW.id;
var inject = ["tools", "systemPrompt", "agents"];
function apply2(ctx, config) {
  warnUnknownKeys(ctx, ROW, config);
  configureRouting(config);
  const shells = new PersistentShells(ctx);
  ctx.inject(["wslGuests", "fs", "shell", "subprocess", "shellEnv"], (providers) => {
    const loans = /* @__PURE__ */ new Map();
    const release = (agent) => {
      loans.get(agent)?.end();
      loans.delete(agent);
    };
    const bind = (agent) => {
      release(agent);
      const route = sessionRoute(agent);
      if (route) loans.set(agent, new Loan(providers, agent, route, shells));
    };
    providers.on("agent/created", ({ agent }) => {
      bind(agent);
      return loans.has(agent) ? setImmediate() : void 0;
    });
    providers.on("agent/disposed", ({ agent }) => release(agent));
    providers.on("agent-preset/selected", (sessionId) => ctx.agents.list().filter(({ id }) => id === sessionId).forEach(bind));
    providers.effect(() => () => [...loans.keys()].forEach(release));
    ctx.agents.list().forEach(bind);
  });
}
export {
  Config,
  apply2 as apply,
  inject,
  name2 as name
};
