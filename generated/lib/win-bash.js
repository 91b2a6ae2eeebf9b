// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PersistentShell,
  checkCommand,
  cleanTerminalText,
  joinLines,
  joinStreams,
  quote,
  renderReport,
  reportOf
} from "./chunk-KUK2PHML.js";
import {
  isDistroSession
} from "./chunk-RTRXGXTV.js";
import {
  waitFor
} from "./chunk-EWIVOWON.js";
import {
  withHarnessErrors
} from "./chunk-NHBQ3PYK.js";
import "./chunk-TGTNXCHG.js";
import {
  currentFolder,
  pullsJobOutput,
  standingPolicy
} from "./chunk-M3EUVCA5.js";
import {
  LIMITS,
  PosixEnvError,
  describeError,
  hasCode,
  info,
  messageOf,
  notice,
  warn,
  warnUnknownKeys
} from "./chunk-P26MCYVE.js";

// generated/schemas/win-bash.ts
import z from "@deepseek-ai/schemastery";

// generated/config/win-bash.ts
var ROW_ID = "win-bash";
var DEFAULTS = {
  timeoutMs: 3e5,
  maxStdoutBytes: 131072,
  maxStderrBytes: 32768,
  enableRunInBackground: true,
  description: "",
  syncWithLiangShen: false,
  replacePwsh: true,
  payloadArchive: ""
};

// generated/schemas/win-bash.ts
var Config = z.object({
  timeoutMs: z.number().step(1).min(1e3).max(36e5).description("How long a command may run, in milliseconds. A call may ask for less.").default(DEFAULTS.timeoutMs),
  maxStdoutBytes: z.number().step(1).min(1024).max(1048576).description("The bytes kept of standard output. Past that, the tail is kept and the whole stream goes to a spill file.").default(DEFAULTS.maxStdoutBytes),
  maxStderrBytes: z.number().step(1).min(1024).max(524288).description("The bytes kept of standard error, under the same rule.").default(DEFAULTS.maxStderrBytes),
  enableRunInBackground: z.boolean().description("Offers the `run_in_background` parameter, where the harness has a job registry.").default(DEFAULTS.enableRunInBackground),
  description: z.string().description("Replaces the tool description that the model reads. Empty keeps the built-in one.").default(DEFAULTS.description),
  syncWithLiangShen: z.boolean().description("Registers the tool only if a preset `liangshen` is declared.").default(DEFAULTS.syncWithLiangShen),
  replacePwsh: z.boolean().description("Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.").default(DEFAULTS.replacePwsh),
  payloadArchive: z.string().description("A mirror's URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.").default(DEFAULTS.payloadArchive)
});
var ROW = {
  id: ROW_ID,
  keys: {
    timeoutMs: {},
    maxStdoutBytes: {},
    maxStderrBytes: {},
    enableRunInBackground: {},
    description: {},
    syncWithLiangShen: {},
    replacePwsh: {},
    payloadArchive: {}
  }
};

// runtime-src/harness/win-bash/mount.ts
import { resolveDshHome } from "@deepseek-ai/dsh-home-paths";

// runtime-src/win-bash/payload.ts
import { existsSync as existsSync2 } from "node:fs";
import { readdir as readdir3, readFile as readFile2 } from "node:fs/promises";
import { join as join4, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// runtime-src/win-bash/curate.ts
import { posix } from "node:path";

// runtime-src/win-bash/manifest.ts
import { createHash, subtle } from "node:crypto";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
var MANIFEST_FILE = "manifest.sha256";
var BIN = "usr/bin";
var BASH = `${BIN}/bash.exe`;
async function sha256(bytes) {
  return Buffer.from(await subtle.digest("SHA-256", bytes)).toString("hex");
}
function staysInside(path) {
  return !/[\\:\n\0]/.test(path) && path.split("/").every((part) => !/^[. ]*$/.test(part));
}
function parseManifest(text) {
  const hashes = /* @__PURE__ */ new Map();
  for (const line of text.trimEnd().split("\n")) {
    const [, hash, path] = /^([0-9a-f]{64}) {2}(.+)$/.exec(line) ?? [];
    if (hash === void 0 || path === void 0 || !staysInside(path)) return void 0;
    hashes.set(path, hash);
  }
  return hashes.has(BASH) ? { text, hashes, key: keyOf(text) } : void 0;
}
function keyOf(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 16);
}
async function manifestOf(tree) {
  const paths = [...tree.keys()].sort();
  const hashes = new Map(await Promise.all(paths.map(async (path) => [path, await sha256(tree.get(path))])));
  const text = paths.map((path) => `${hashes.get(path)}  ${path}
`).join("");
  return { text, hashes, key: keyOf(text) };
}
function readManifest(root) {
  return readFile(join(root, MANIFEST_FILE), "utf8").then(parseManifest, () => void 0);
}
async function findDamage(root, { hashes }) {
  const damaged2 = await Promise.all([...hashes].map(async ([path, expected]) => {
    const actual = await readFile(join(root, path)).then(sha256, () => void 0);
    return actual === expected ? [] : [path];
  }));
  const programs = await readdir(join(root, BIN)).catch(() => []);
  return [...damaged2.flat(), ...programs.map((name2) => `${BIN}/${name2}`).filter((path) => !hashes.has(path))];
}
async function writeTree(root, tree) {
  for (const [path, bytes] of tree) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), bytes, { mode: path.startsWith(`${BIN}/`) ? 493 : 420 });
  }
}

// runtime-src/win-bash/curate.ts
var SH = `${BIN}/sh.exe`;
var KEPT = /^(usr\/bin\/[^/]+|usr\/share\/licenses\/.+|LICENSE\.txt|etc\/package-versions\.txt)$/;
var DROPPED = /^usr\/bin\/(git|ssh|scp|sftp|rebase)/;
async function curate(archive) {
  const { unzipSync } = await import("fflate");
  const tree = new Map(Object.entries(unzipSync(archive, {
    filter({ name: name2 }) {
      if (!staysInside(name2.replace(/\/$/, ""))) throw new PosixEnvError("PAYLOAD_UNSAFE_ENTRY", { entry: name2 });
      return !name2.endsWith("/") && KEPT.test(name2) && !DROPPED.test(name2);
    }
  })));
  const bash = tree.get(BASH) ?? tree.get(SH);
  if (bash === void 0) throw new PosixEnvError("PAYLOAD_NO_SHELL", { entry: SH });
  tree.set(BASH, bash);
  for (const path of unusedLibraries(tree)) tree.delete(path);
  return tree;
}
function unusedLibraries(tree) {
  const programs = [...tree.keys()].filter((path) => path.startsWith(`${BIN}/`));
  const unused = new Set(programs.filter((path) => path.endsWith(".dll")));
  const used = programs.filter((path) => !unused.has(path));
  for (const path of used) {
    const bytes = Buffer.from(tree.get(path));
    for (const library of unused) {
      if (!bytes.includes(posix.basename(library))) continue;
      unused.delete(library);
      used.push(library);
    }
  }
  return unused;
}

// runtime-src/win-bash/download.ts
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
async function download(source, options) {
  try {
    if (/^https?:\/\//i.test(source)) return await fetchUrl(source, options);
    const path = source.startsWith("file:") ? new URL(source) : source;
    const { size } = await stat(path);
    return await gather(createReadStream(path, { signal: options.signal }), size, options);
  } catch (error) {
    options.signal?.throwIfAborted();
    const cause = error instanceof Error && error.cause !== void 0 ? error.cause : error;
    throw new PosixEnvError("PAYLOAD_DOWNLOAD_FAILED", { source, detail: messageOf(cause) });
  }
}
async function fetchUrl(url, options) {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: LIMITS.payloadStallMs, bodyTimeout: LIMITS.payloadStallMs });
  try {
    const response = await fetch(url, { dispatcher, signal: options.signal ?? null });
    if (!response.ok || response.body === null) throw new Error(`HTTP ${response.status}`);
    return await gather(response.body, Number(response.headers.get("content-length")) || void 0, options);
  } finally {
    await dispatcher.destroy();
  }
}
async function gather(body, total, { onProgress }) {
  const chunks = [];
  let received = 0;
  for await (const chunk of body) {
    received += chunk.length;
    if (Math.max(received, total ?? 0) > LIMITS.payloadArchiveBytes) throw new Error(`over ${LIMITS.payloadArchiveBytes} bytes`);
    chunks.push(chunk);
    onProgress?.(received, total);
  }
  return Buffer.concat(chunks);
}

// runtime-src/win-bash/publish.ts
import { existsSync } from "node:fs";
import { mkdir as mkdir2, rename, rm as rm2 } from "node:fs/promises";
import { dirname as dirname2, join as join3 } from "node:path";

// runtime-src/win-bash/owned-folders.ts
import { mkdirSync, mkdtempSync } from "node:fs";
import { readdir as readdir2, rm } from "node:fs/promises";
import { join as join2 } from "node:path";
function createOwnedFolder(parent) {
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join2(parent, `pid${process.pid}-`));
}
function removeFolder(folder) {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {
  });
}
async function reclaimFolders(parent) {
  for (const name2 of await readdir2(parent).catch(() => [])) {
    const owner = /^pid(\d+)-\w{6}$/.exec(name2)?.[1];
    if (owner !== void 0 && isGone(Number(owner))) await removeFolder(join2(parent, name2));
  }
}
function isGone(pid) {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return hasCode(error, "ESRCH");
  }
}

// runtime-src/win-bash/publish.ts
async function publish(root, tree, manifest) {
  await reclaimFolders(dirname2(root));
  const staging = createOwnedFolder(dirname2(root));
  try {
    await writeTree(staging, new Map([...tree, [MANIFEST_FILE, Buffer.from(manifest.text)]]));
    await rename(staging, root).catch(() => mend(root, staging, manifest));
  } finally {
    await removeFolder(staging);
  }
}
async function mend(root, staging, manifest) {
  const stale = (await readManifest(root))?.key === manifest.key ? [] : [MANIFEST_FILE];
  try {
    for (const path of [...await findDamage(root, manifest), ...stale]) {
      const [from, to] = [join3(staging, path), join3(root, path)];
      await mkdir2(dirname2(to), { recursive: true });
      await (existsSync(from) ? rename(from, to) : rm2(to, { recursive: true, force: true }));
    }
  } catch (error) {
    if ((await findDamage(root, manifest)).length > 0) throw error;
  }
}

// runtime-src/win-bash/payload.ts
var PAYLOAD_FOLDER = fileURLToPath(new URL("../../payload", import.meta.url));
async function readPin(folder = PAYLOAD_FOLDER) {
  return JSON.parse(new TextDecoder().decode(await readFile2(join4(folder, "pin.json"))));
}
function packagedRoot(folder = PAYLOAD_FOLDER) {
  return join4(folder, "dist");
}
async function assemble(options, folder = PAYLOAD_FOLDER) {
  const pin = await readPin(folder);
  const source = options.archive || pin.url;
  const archive = await download(source, options);
  const actual = await sha256(archive);
  if (actual !== pin.sha256) throw new PosixEnvError("PAYLOAD_HASH_MISMATCH", { source, actual, expected: pin.sha256, url: pin.url });
  return new Map([...await curate(archive), ...await readAdditions(folder)]);
}
async function inspectPayload(dshHome, folder = PAYLOAD_FOLDER) {
  const packaged = await inspectTree(packagedRoot(folder));
  if (packaged?.status === "ready") return packaged;
  const installed = await inspectTree(await installedRoot(dshHome, folder));
  return installed ?? packaged ?? { status: "missing", error: new PosixEnvError("PAYLOAD_MISSING", {}) };
}
async function installPayload(dshHome, options, folder = PAYLOAD_FOLDER) {
  const state = await inspectPayload(dshHome, folder);
  if (state.status === "ready") return state;
  const tree = await assemble(options, folder);
  const [root, manifest] = await Promise.all([installedRoot(dshHome, folder), manifestOf(tree)]);
  await publish(root, tree, manifest);
  return { status: "ready", root, manifest };
}
async function ensureRuntimeCopy({ root, manifest }, dshHome) {
  const copy = join4(dshHome, "win-bash", "runtime", manifest.key);
  if ((await findDamage(copy, manifest)).length === 0) return copy;
  await assertSound(root, manifest);
  await publish(copy, await readTree(root, [...manifest.hashes.keys()]), manifest);
  return copy;
}
async function assertSound(root, manifest) {
  const damage = await findDamage(root, manifest);
  if (damage.length > 0) throw damaged(root, damage);
}
async function inspectTree(root) {
  if (!existsSync2(root)) return void 0;
  const manifest = await readManifest(root);
  const damage = manifest === void 0 ? [MANIFEST_FILE] : await findDamage(root, manifest);
  if (manifest === void 0 || damage.length > 0) return { status: "damaged", error: damaged(root, damage) };
  return { status: "ready", root, manifest };
}
function damaged(root, paths) {
  return new PosixEnvError("PAYLOAD_DAMAGED", { root, count: paths.length, first: paths[0] });
}
async function installedRoot(dshHome, folder) {
  const recipe = new Map([...await readAdditions(folder), ["pin", Buffer.from((await readPin(folder)).sha256)]]);
  return join4(dshHome, "win-bash", "payload", (await manifestOf(recipe)).key);
}
async function readAdditions(folder) {
  const root = join4(folder, "additions");
  const files = (await readdir3(root, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  return readTree(root, files.map(({ parentPath, name: name2 }) => relative(root, join4(parentPath, name2)).replaceAll(sep, "/")));
}
async function readTree(root, paths) {
  return new Map(await Promise.all(paths.map(async (path) => [path, await readFile2(join4(root, path))])));
}

// runtime-src/harness/win-bash/liangshen.ts
import { setTimeout as sleep } from "node:timers/promises";
var PRESET = "liangshen";
var REREAD_MS = 100;
async function liangShenIsDeclared(ctx, unloaded) {
  await waitFor(Promise.allSettled([sleep(0).then(() => ctx.get("loader")?.await())]), LIMITS.winBashMountMs, unloaded);
  const deadline = Date.now() + LIMITS.liangShenWaitMs;
  while (!unloaded.aborted) {
    const registry = ctx.get("agentPresets");
    const presets = registry && await waitFor(registry.list().catch(() => []), LIMITS.liangShenWaitMs, unloaded);
    if (typeof presets === "object" && presets.some(({ id }) => id === PRESET)) {
      info(ctx, notice("liangShenDeclared", {}));
      return true;
    }
    if (Date.now() >= deadline) {
      warn(ctx, notice(registry === void 0 ? "liangShenNoRegistry" : "liangShenNotDeclared", {}));
      break;
    }
    await sleep(REREAD_MS);
  }
  return false;
}

// generated/tools/win_bash.ts
import { defineTool } from "@deepseek-ai/dsh-tools";
var NAME = "win_bash";
var DESCRIPTION = "Run a command in a persistent bash on Windows (MSYS2, with grep, sed, awk, find and the basic file tools; Windows programs on `PATH` run too). The directory, variables, functions and aliases last from one call to the next. Drives are `/c/...` or `C:/...`; give other tools the second form, which `pwd -W` prints. An argument to a Windows program that looks like a POSIX path is converted, so `/T` becomes `T:/`; put `MSYS2_ARG_CONV_EXCL='*'` before the program to stop that. Standard input is empty, so a command cannot prompt. Write `>&2`, since `/dev/stderr` cannot be opened. Long output keeps its tail, and the result names a file with all of it. After a timeout or an `exit`, the next call gets a fresh shell in the last directory. For a task that needs PowerShell, call the `pwsh` tool with `command` and `description`; it runs even when it is not listed.";
var PARAMETERS = {
  command: { type: "string", required: true, description: "The bash command to run." },
  workdir: {
    type: "string",
    description: "The folder to change to first, where the shell then stays. Omit it to keep the current directory."
  },
  timeoutMs: {
    type: "number",
    description: "How long the command may run, in milliseconds. It is clamped to the configured limit."
  },
  run_in_background: {
    type: "boolean",
    description: "Run in a fresh bash in the current directory, without this shell's variables and with no timeout, and return a job id at once. Read it with `job_output` and stop it with `job_kill`."
  }
};
var RESULT = {
  type: "object",
  additionalProperties: false,
  properties: {
    stdout: { type: "string", required: true, description: "Standard output within its budget." },
    stderr: { type: "string", required: true, description: "Standard error within its budget." },
    exitCode: {
      oneOf: [{ type: "integer" }, { type: "null" }],
      required: true,
      description: "The exit status, or null when the command has none."
    },
    stdoutTruncated: { type: "boolean", required: true, description: "Whether `stdout` passed its budget." },
    stderrTruncated: { type: "boolean", required: true, description: "Whether `stderr` passed its budget." },
    stdoutLostHead: { type: "boolean", required: true, description: "Whether `stdout` lacks the start of the stream." },
    stderrLostHead: { type: "boolean", required: true, description: "Whether `stderr` lacks the start of the stream." },
    frameOverflow: {
      type: "boolean",
      required: true,
      description: "Whether the command printed more than could be kept anywhere."
    },
    stdoutSpillPath: { type: "string", description: "The file with the whole of a truncated `stdout`." },
    stderrSpillPath: { type: "string", description: "The file with the whole of a truncated `stderr`." },
    timedOut: { type: "boolean", description: "True when the command was ended by its timeout." },
    signal: { type: "string", description: "The signal that ended the shell." },
    restartNotice: { type: "string", description: "Why the command ran in a fresh shell, and what was lost." },
    notes: { type: "string", description: "Remarks on truncation and on how the command ended." },
    jobId: { type: "string", description: "The job of a background command." }
  },
  description: "What the command printed and how it ended."
};
function defineWinBashTool(implementation) {
  const { render: render2, presentationMeta, description, features, ...handlers } = implementation;
  const parameters = { ...PARAMETERS };
  if (!features?.background) Reflect.deleteProperty(parameters, "run_in_background");
  const output = { schema: RESULT, render: render2, presentationMeta };
  return defineTool({ ...handlers, name: NAME, description: description || DESCRIPTION, parameters, output });
}

// runtime-src/harness/win-bash/access.ts
function refusalFor(ctx, agent) {
  if (isDistroSession(agent)) return new PosixEnvError("WIN_BASH_DISTRO_SESSION", {});
  const mode = ctx.get("sandboxPolicy") === void 0 ? "an unknown" : standingPolicy(ctx, agent).mode;
  return mode === "danger-full-access" ? void 0 : new PosixEnvError("SANDBOX_UNSUPPORTED", { mode });
}

// runtime-src/harness/win-bash/listing.ts
var SDK_SECTION = "tools:sdk";
function shapeListing(ctx, replacePwsh, mounting) {
  let isSettled = false;
  const settled = waitFor(mounting, LIMITS.winBashMountMs).then(() => isSettled = true);
  const ownRequests = /* @__PURE__ */ new WeakSet();
  const hiddenTool = (agent) => {
    if (ctx.tools.get(NAME, agent) === void 0) return void 0;
    if (refusalFor(ctx, agent) !== void 0) return NAME;
    return replacePwsh && ctx.tools.get("pwsh", agent) !== void 0 ? "pwsh" : void 0;
  };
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
  ctx.on("system-prompt/assemble", async (assembly, context, next) => {
    const { agent } = context;
    if (ownRequests.has(context)) return assembly;
    if (agent === void 0) return next();
    const isStale = !isSettled;
    await waitFor(settled, void 0, context.signal);
    const hidden = hiddenTool(agent);
    const sdk = assembly.sections.find(({ name: name2, text }) => name2 === SDK_SECTION && text !== "");
    if (isStale || sdk !== void 0 && hidden !== void 0) {
      const fresh = await assembleWithout(sdk && hidden, agent, context);
      assembly.tools = fresh.tools;
      if (sdk !== void 0) sdk.text = fresh.sections.find(({ name: name2 }) => name2 === SDK_SECTION)?.text ?? sdk.text;
    }
    if (hidden !== void 0) {
      assembly.tools = assembly.tools.filter(({ name: name2 }) => name2 !== hidden);
      assembly.sections = assembly.sections.filter(({ name: name2 }) => name2 !== `tool:${hidden}`);
    }
    return next();
  }, { prepend: true });
}

// runtime-src/harness/win-bash/path-guard.ts
import { tmpdir } from "node:os";

// runtime-src/win-bash/environment.ts
import { homedir } from "node:os";
import { win32 } from "node:path";

// runtime-src/win-bash/syntax.ts
var TO_NUL = />[>|&]?[ \t]*(["']?)nul:?\1(?=$|[\s;&|()<>`])/iy;
var HERE_DOCUMENT = /<<(-?)[ \t]*((?:[^\s;&|()<>'"]|'[^']*'|"[^"]*")+)/y;
var INERT = /\\.|(?<=^|[\s;&|(])#[^\n]*|<<<|\$?\(\([^()]*\)\)|\$\$|[\w \t/.=-]+/sy;
var ANSI = /\$'(?:\\.|[^'\\])*'/sy;
var SINGLE = /'[^']*'/y;
var DOUBLE = /(?:\\.|\$(?!\()|[^"`\\$])+/sy;
var BRACKET = /(?<=^|[\s;&|(])\[\[(?=\s)|(?<=\s)\]\]|\$\(|./sy;
var CLOSERS = /* @__PURE__ */ new Map([['"', '"'], ["`", "`"], ["(", ")"], ["$(", ")"], ["[[", "]]"]]);
function* piecesOf(command) {
  const closers = [];
  const pending = [];
  let at = 0;
  let start = 0;
  const take = (pattern) => {
    pattern.lastIndex = at;
    const match = pattern.exec(command);
    if (match !== null) at = pattern.lastIndex;
    return match;
  };
  const cut = (end = at) => {
    const text = command.slice(start, end);
    start = end;
    return { text, backquoted: closers.includes("`") };
  };
  const takeBracket = () => {
    const bracket = take(BRACKET)[0];
    if (bracket === closers.at(-1)) closers.pop();
    else if (CLOSERS.has(bracket)) closers.push(CLOSERS.get(bracket));
    return bracket;
  };
  const skipBody = ({ word, stripsTabs }) => {
    while (at < command.length) {
      const { index, 1: line = "" } = take(/([^\n]*)\n?/y);
      if ((stripsTabs ? line.replace(/^\t+/, "") : line).replace(/\r$/, "") === word) return index;
    }
    return at;
  };
  while (at < command.length) {
    let opener;
    if (closers.at(-1) === '"') yield { kind: take(DOUBLE) ? "double" : (takeBracket(), "code"), ...cut() };
    else if (take(INERT)) yield { kind: "code", ...cut() };
    else if (take(ANSI)) yield { kind: "ansi", ...cut() };
    else if (take(SINGLE)) yield { kind: "single", ...cut() };
    else if (closers.at(-1) !== "]]" && take(TO_NUL)) yield { kind: "nulRedirect", ...cut() };
    else if (opener = take(HERE_DOCUMENT)) {
      const word = opener[2].replace(/['"\\]/g, "");
      pending.push({ word, quoted: word !== opener[2], stripsTabs: opener[1] === "-" });
      yield { kind: "opener", document: pending.at(-1), ...cut() };
    } else {
      const endsLine = takeBracket() === "\n";
      yield { kind: "code", ...cut() };
      for (const document of endsLine ? pending.splice(0) : []) {
        yield { kind: "body", document, ...cut(skipBody(document)) };
        yield { kind: "terminator", document, ...cut() };
      }
    }
  }
}
function redirectsToNul(command) {
  if (!/nul\b/i.test(command)) return false;
  for (const { kind } of piecesOf(command)) if (kind === "nulRedirect") return true;
  return false;
}

// runtime-src/win-bash/carriage-returns.ts
var VARIABLE = "__dsh_cr";
var EXPANSION = `\${${VARIABLE}}`;
var DEFINE_CARRIAGE_RETURN = String.raw`readonly ${VARIABLE}=$'\r'`;
function spellCarriageReturns(command) {
  if (!command.includes("\r")) return command;
  const pieces = [...piecesOf(command)];
  const documents = pieces.filter(hasReturn).flatMap((piece) => piece.kind === "body" ? piece.document : []);
  const unquoted = new Set(documents.filter(({ quoted }) => quoted));
  const word = `END_${crypto.randomUUID().slice(0, 8)}`;
  const spelt = pieces.map((piece) => {
    if ("document" in piece && unquoted.has(piece.document) && !piece.backquoted) {
      if (piece.kind === "opener") return `<<${piece.document.stripsTabs ? "-" : ""}${word}`;
      if (piece.kind === "terminator") return piece.text.replace(/^[^\r\n]+/, word);
      return inExpandedText(piece.text.replace(/[\\$`]/g, "\\$&"));
    }
    return hasReturn(piece) && !piece.backquoted ? spell(piece) : piece.text;
  }).join("");
  return spelt.includes("\r") ? void 0 : spelt;
}
function hasReturn({ text }) {
  return text.includes("\r");
}
function spell({ kind, text }) {
  switch (kind) {
    case "single":
      return text.replaceAll("\r", `'"${EXPANSION}"'`);
    case "ansi":
      return replaceReturns(text, /\\[^\r]|(\\?)\r/g, `'"${EXPANSION}"$'`);
    case "double":
      return inExpandedText(text);
    // The quotes within a body's substitutions are not followed.
    case "body":
      return /\$\(|`/.test(text) ? text : inExpandedText(text);
    default:
      return text;
  }
}
function inExpandedText(text) {
  return replaceReturns(text, /\\[^\r]|\$\$|([\\$]?)\r/g, EXPANSION);
}
function replaceReturns(text, pattern, spelling) {
  return text.replace(pattern, (match, lone) => lone === void 0 ? match : (lone && `\\${lone}`) + spelling);
}

// runtime-src/win-bash/environment.ts
var DROPPED2 = /^(BASH_ENV|BASH_FUNC_.*|BASHOPTS|SHELLOPTS|ENV|POSIXLY_CORRECT|CDPATH|PWD|OLDPWD|SHLVL|TMPDIR|MSYS.*|LANGUAGE|LC_.*)$/i;
function bashEnvironment(root, inherited) {
  const inheritedValue = (name2) => Object.entries(inherited).find(([key]) => key.toUpperCase() === name2)?.[1];
  const ours = {
    PATH: [win32.join(root, BIN), inheritedValue("PATH")].filter(Boolean).join(";"),
    HOME: inheritedValue("HOME") || homedir(),
    SHELL: "/usr/bin/bash",
    MSYSTEM: "MSYS",
    TERM: "dumb",
    NO_COLOR: "1",
    PAGER: "cat",
    GIT_PAGER: "cat",
    LANG: "C.UTF-8",
    // On a pipe, Python writes the ANSI code page whatever the console's is.
    PYTHONIOENCODING: "utf-8"
  };
  const kept = Object.entries(inherited).filter(([name2]) => !DROPPED2.test(name2) && !Object.hasOwn(ours, name2.toUpperCase()));
  return { ...Object.fromEntries(kept), ...ours };
}
function setupScript(tempFolder) {
  return [
    `export TMPDIR=${quote(withSlashes(tempFolder))}`,
    "export TMP=$TMPDIR TEMP=$TMPDIR",
    DEFINE_CARRIAGE_RETURN,
    // Native programs print in the code page of the shell's hidden console.
    '"$SYSTEMROOT/System32/chcp.com" 65001 </dev/null >/dev/null 2>&1',
    ""
  ].join("\n");
}
function withSlashes(windowsPath) {
  return windowsPath.replaceAll("\\", "/");
}
function windowsSpelling(path, userTemp) {
  const [, top, rest = ""] = /^\/([a-z]|tmp)(?:\/(.*))?$/is.exec(path) ?? [];
  if (top === void 0) return void 0;
  return `${top.length === 1 ? `${top.toUpperCase()}:` : withSlashes(userTemp)}/${rest}`;
}

// runtime-src/harness/win-bash/path-guard.ts
var FILE_TOOLS = /* @__PURE__ */ new Set(["read", "read_image", "write", "edit", "str_replace_editor", "glob", "grep"]);
function refuseBashSpellings(ctx, sessions) {
  ctx.tools.guard(({ name: name2, arguments: args, agent }) => {
    if (!FILE_TOOLS.has(name2) || agent === void 0) return void 0;
    const { file_path: filePath, path = filePath } = Object(args);
    const windowsPath = typeof path === "string" ? windowsSpelling(path, tmpdir()) : void 0;
    if (windowsPath === void 0 || !(sessions.has(agent) || refusalFor(ctx, agent) === void 0)) return void 0;
    return describeError("WIN_BASH_PATH_SPELLING", { path: String(path), windowsPath });
  });
}

// runtime-src/harness/win-bash/sessions.ts
import { tmpdir as tmpdir2 } from "node:os";
import { join as join7 } from "node:path";
import { scrubbedParentEnv } from "@deepseek-ai/dsh-subprocess";

// runtime-src/win-bash/launch.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { stat as stat2 } from "node:fs/promises";
import { join as join5 } from "node:path";

// runtime-src/win-bash/job-object.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var PROCESS_TERMINATE_AND_SET_QUOTA = 257;
var KILL_ON_JOB_CLOSE = 8192;
var ACCOUNTING = { id: 1, size: 48, activeProcesses: 40 };
var EXTENDED_LIMITS = { id: 9, size: 144, limitFlags: 16 };
async function bindKernel32() {
  const library = (await import("koffi")).default.load("kernel32.dll");
  return {
    CreateJobObjectW: library.func("intptr_t CreateJobObjectW(void *, void *)"),
    SetInformationJobObject: library.func("int SetInformationJobObject(intptr_t, int, void *, uint32_t)"),
    QueryInformationJobObject: library.func("int QueryInformationJobObject(intptr_t, int, void *, uint32_t, void *)"),
    OpenProcess: library.func("intptr_t OpenProcess(uint32_t, int, uint32_t)"),
    AssignProcessToJobObject: library.func("int AssignProcessToJobObject(intptr_t, intptr_t)"),
    TerminateJobObject: library.func("int TerminateJobObject(intptr_t, uint32_t)"),
    CloseHandle: library.func("int CloseHandle(intptr_t)"),
    GetLastError: library.func("uint32_t GetLastError()")
  };
}
var binding;
var JobObject = class _JobObject {
  #kernel;
  #handle;
  static async create() {
    return new _JobObject(await (binding ??= bindKernel32()));
  }
  constructor(kernel) {
    this.#kernel = kernel;
    this.#handle = this.#check("CreateJobObjectW", kernel.CreateJobObjectW(null, null));
    const limits = Buffer.alloc(EXTENDED_LIMITS.size);
    limits.writeUInt32LE(KILL_ON_JOB_CLOSE, EXTENDED_LIMITS.limitFlags);
    this.#check("SetInformationJobObject", kernel.SetInformationJobObject(this.#handle, EXTENDED_LIMITS.id, limits, limits.length));
  }
  /** Children that the process already has stay outside. */
  add(pid) {
    const process2 = this.#check("OpenProcess", this.#kernel.OpenProcess(PROCESS_TERMINATE_AND_SET_QUOTA, 0, pid));
    try {
      this.#check("AssignProcessToJobObject", this.#kernel.AssignProcessToJobObject(this.#handle, process2));
    } finally {
      this.#kernel.CloseHandle(process2);
    }
  }
  /** Ends every process and waits for them to go, since they hold files open until then. Call it once. */
  async close() {
    const deadline = Date.now() + LIMITS.shellStopMs;
    do
      this.#kernel.TerminateJobObject(this.#handle, 1);
    while (this.#activeProcesses() > 0 && Date.now() < deadline && await sleep2(10, true));
    this.#kernel.CloseHandle(this.#handle);
  }
  #activeProcesses() {
    const accounting = Buffer.alloc(ACCOUNTING.size);
    this.#kernel.QueryInformationJobObject(this.#handle, ACCOUNTING.id, accounting, accounting.length, null);
    return accounting.readUInt32LE(ACCOUNTING.activeProcesses);
  }
  #check(call, result) {
    if (!result) throw new Error(`${call} failed with Windows error ${this.#kernel.GetLastError()}`);
    return result;
  }
};

// runtime-src/win-bash/launch.ts
var SIGNALS = { 1: "SIGHUP", 2: "SIGINT", 6: "SIGABRT", 9: "SIGKILL", 11: "SIGSEGV", 15: "SIGTERM" };
function exitOf(code) {
  const signal = SIGNALS[(code ?? 0) / 256];
  return signal === void 0 ? { exitCode: code, signal: null } : { exitCode: null, signal };
}
async function launchBash({ root, cwd, env, tempRoot }) {
  let job;
  let tempFolder;
  let child;
  const kill = async () => {
    await job?.close();
    if (tempFolder !== void 0) await removeFolder(tempFolder);
  };
  try {
    await stat2(cwd);
    job = await JobObject.create();
    tempFolder = createOwnedFolder(tempRoot);
    child = spawn(join5(root, BASH), ["--norc", "--noprofile", "-s"], { cwd, env: bashEnvironment(root, env), windowsHide: true });
    await once(child, "spawn");
    job.add(child.pid);
    const { stdin, stdout, stderr } = child;
    stdin.write(setupScript(tempFolder));
    return { stdin, stdout, stderr, kill, exited: once(child, "exit").then(([code]) => exitOf(code)) };
  } catch (error) {
    child?.kill();
    await kill();
    throw new PosixEnvError("SHELL_START_FAILED", { detail: `${messageOf(error)}.` });
  }
}

// runtime-src/win-bash/session.ts
import { close, openSync, writeFileSync } from "node:fs";
import { join as join6 } from "node:path";
import { Writable } from "node:stream";

// runtime-src/shell/background-command.ts
var BackgroundCommand = class {
  /** Resolves once the whole process tree is gone. Never rejects. */
  done;
  #cancellation = new AbortController();
  #offsets = { stdout: 0, stderr: 0 };
  #streams;
  #ended = false;
  constructor(options, command, workdir) {
    const shell = new PersistentShell(options);
    const script = `\\builtin eval -- ${quote(command)}; __dsh_status=$?; \\builtin wait; \\builtin exit "$__dsh_status"`;
    const observe = (streams) => void (this.#streams = streams);
    this.done = shell.run({ command: script, workdir: workdir || options.cwd, timeoutMs: void 0, signal: this.#cancellation.signal, observe }).then(outcomeOf, (error) => ({ status: "failed", detail: messageOf(error) })).finally(() => {
      this.#ended = true;
      return shell.dispose();
    });
  }
  async cancel() {
    this.#cancellation.abort();
    await this.done;
  }
  /** The model's text of one stream after byte `offset`. Reading consumes nothing. */
  readFrom(stream, offset) {
    const read = this.#streams?.[stream].readFrom(offset, this.#ended) ?? { text: "", nextOffset: offset, lossy: false };
    return { ...read, text: cleanTerminalText(read.text) };
  }
  /** The model's text of both streams since the last call. */
  readNew() {
    const notes = [];
    const next = (stream) => {
      const { text, nextOffset, lossy, spillPath: path } = this.readFrom(stream, this.#offsets[stream]);
      this.#offsets[stream] = nextOffset;
      if (lossy) notes.push(path === void 0 ? notice("shellDropped", { stream }) : notice("shellDroppedToSpill", { stream, path }));
      return text;
    };
    return joinLines([joinStreams(next("stdout"), next("stderr")), ...notes]);
  }
};
function outcomeOf({ outcome, exitCode, signal }) {
  if (outcome === "aborted" || outcome === "skipped") return { status: "killed", detail: "killed before exit" };
  return signal === null ? { status: "completed", detail: `exit code: ${exitCode}` } : { status: "killed", detail: `signal: ${signal}` };
}

// runtime-src/win-bash/session.ts
var WinBashSession = class {
  shell;
  #shellOptions;
  #tempRoot;
  #background = /* @__PURE__ */ new Set();
  #spillFolder;
  #spills = 0;
  constructor({ tempRoot, ...options }) {
    this.#tempRoot = tempRoot;
    this.#shellOptions = { ...options, openSpill: (stream) => this.#openSpill(stream) };
    this.shell = new PersistentShell(this.#shellOptions);
  }
  /** Starts where the session's shell is. */
  startBackground(command, workdir) {
    const started = new BackgroundCommand({ ...this.#shellOptions, cwd: this.shell.cwd }, command, workdir);
    this.#background.add(started);
    void started.done.then(() => this.#background.delete(started));
    return started;
  }
  async dispose() {
    await Promise.all([this.shell.dispose(), ...[...this.#background].map((command) => command.cancel())]);
    if (this.#spillFolder !== void 0) await removeFolder(this.#spillFolder);
  }
  #openSpill(stream) {
    this.#spillFolder ??= createOwnedFolder(this.#tempRoot);
    const path = withSlashes(join6(this.#spillFolder, `${++this.#spills}-${stream}.log`));
    return { path, sink: fileSink(path) };
  }
};
function fileSink(path) {
  const file = openSync(path, "wx");
  return new Writable({
    write(chunk, _encoding, done) {
      try {
        writeFileSync(file, chunk);
      } catch (error) {
        return done(error);
      }
      done();
    },
    destroy: (error, done) => close(file, (failure) => done(error ?? failure))
  });
}

// runtime-src/harness/win-bash/sessions.ts
var Sessions = class {
  #ctx;
  #config;
  #payload;
  #home;
  #tempRoot = join7(tmpdir2(), "dsh-win-bash");
  #sessions = /* @__PURE__ */ new Map();
  #disposals = /* @__PURE__ */ new Set();
  constructor(ctx, config, payload, home) {
    this.#ctx = ctx;
    this.#config = config;
    this.#payload = payload;
    this.#home = home;
    void reclaimFolders(this.#tempRoot);
    ctx.on("agent/disposed", ({ agent }) => this.#dispose(agent));
    ctx.effect(() => async () => {
      for (const agent of this.#sessions.keys()) this.#dispose(agent);
      await Promise.all(this.#disposals);
    });
  }
  has(agent) {
    return this.#sessions.has(agent);
  }
  open(agent, exec) {
    const known = this.#sessions.get(agent);
    if (known !== void 0) return known;
    const { maxStdoutBytes, maxStderrBytes } = this.#config;
    const tempRoot = this.#tempRoot;
    const env = { ...scrubbedParentEnv(), ...this.#ctx.get("shellEnv")?.collect(exec) };
    const session = new WinBashSession({
      maxStdoutBytes,
      maxStderrBytes,
      tempRoot,
      launch: async () => launchBash({ root: await this.#runtimeRoot(), cwd: currentFolder(this.#ctx, agent), env, tempRoot })
    });
    this.#sessions.set(agent, session);
    return session;
  }
  async #runtimeRoot() {
    try {
      return await ensureRuntimeCopy(this.#payload, this.#home);
    } catch (error) {
      const { root, manifest } = this.#payload;
      await assertSound(root, manifest);
      warn(this.#ctx, notice("winBashNoRuntimeCopy", { root, detail: error.code ?? messageOf(error) }));
      return root;
    }
  }
  #dispose(agent) {
    const disposal = this.#sessions.get(agent)?.dispose();
    if (disposal === void 0) return;
    this.#sessions.delete(agent);
    this.#disposals.add(disposal);
    void disposal.then(() => this.#disposals.delete(disposal));
  }
};

// runtime-src/harness/win-bash/tool.ts
import { parseExitStatus } from "@deepseek-ai/dsh-shell";

// runtime-src/harness/win-bash/jobs.ts
function startJob(jobs, agent, exec, label, start) {
  let command;
  const run = () => {
    const started = command = start();
    return { done: started.done, cancel: () => void started.cancel(), readOutput: () => started.readNew() };
  };
  if (!pullsJobOutput(jobs)) return jobs.start({ kind: "bash", label, owner: agent, run });
  const output = ["stdout", "stderr"].map((channel) => ({
    channel,
    read: (offset) => command?.readFrom(channel, offset) ?? { text: "", nextOffset: offset, lossy: false }
  }));
  const toolCall = { callId: exec.callId, rootCallId: exec.rootCallId };
  return jobs.start({ kind: "bash", label, owner: agent.id, toolCall, output, run });
}

// runtime-src/harness/win-bash/tool.ts
var NO_OUTPUT = {
  stdout: "",
  stderr: "",
  exitCode: null,
  stdoutTruncated: false,
  stderrTruncated: false,
  stdoutLostHead: false,
  stderrLostHead: false,
  frameOverflow: false
};
function registerTool(ctx, config, sessions) {
  let unregister;
  const register = () => {
    unregister?.();
    unregister = ctx.tools.register(defineWinBashTool({
      description: config.description,
      features: { background: config.enableRunInBackground && ctx.get("jobs") !== void 0 },
      execute: (args, exec) => withHarnessErrors(() => execute(ctx, config, sessions, args, exec)),
      render: (args, result) => [{ type: "text", text: render(args, result) }],
      presentCall,
      presentResult
    }));
  };
  register();
  ctx.on("internal/service", (name2) => void (name2 === "jobs" && register()));
}
async function execute(ctx, config, sessions, args, exec) {
  const { agent, signal } = exec;
  if (agent === void 0) throw new PosixEnvError("WIN_BASH_INVALID_CALL", { problem: notice("winBashNoSession", {}) });
  const refusal = refusalFor(ctx, agent);
  if (refusal !== void 0) throw refusal;
  checkArguments(args);
  const { workdir } = args;
  const command = spellCarriageReturns(args.command) ?? args.command;
  if (!args.run_in_background) {
    const timeoutMs = Math.min(args.timeoutMs ?? Infinity, config.timeoutMs);
    return resultOf(await sessions.open(agent, exec).shell.run({ command, workdir, timeoutMs, signal }));
  }
  const jobs = ctx.get("jobs");
  if (!config.enableRunInBackground || jobs === void 0) {
    const reason = notice(config.enableRunInBackground ? "winBashNoJobRegistry" : "winBashJobsDisabled", {});
    throw new PosixEnvError("BACKGROUND_UNAVAILABLE", { reason });
  }
  const jobId = startJob(jobs, agent, exec, args.command, () => sessions.open(agent, exec).startBackground(command, workdir));
  return { ...NO_OUTPUT, jobId };
}
function checkArguments(args) {
  const { command, timeoutMs = 1 } = args;
  if (command.trim() === "") throw new PosixEnvError("WIN_BASH_INVALID_CALL", { problem: notice("winBashEmptyCommand", {}) });
  if (timeoutMs <= 0) throw new PosixEnvError("WIN_BASH_INVALID_CALL", { problem: notice("winBashBadTimeout", { timeoutMs }) });
  checkCommand(args);
  if (redirectsToNul(command)) throw new PosixEnvError("WIN_BASH_NUL_REDIRECT", {});
}
function resultOf(result) {
  const { stdout, stderr } = result;
  return {
    ...reportOf(result),
    stdoutTruncated: stdout.truncated,
    stderrTruncated: stderr.truncated,
    stdoutLostHead: stdout.truncated,
    stderrLostHead: stderr.truncated,
    frameOverflow: [stdout, stderr].some(({ spillCutAt, spillFailure }) => (spillCutAt ?? spillFailure) !== void 0),
    ...stdout.spillPath !== void 0 && { stdoutSpillPath: stdout.spillPath },
    ...stderr.spillPath !== void 0 && { stderrSpillPath: stderr.spillPath },
    ...result.outcome === "timedOut" && { timedOut: true }
  };
}
function render({ command }, result) {
  const text = result.jobId === void 0 ? renderReport(result) : notice("winBashJobStarted", { jobId: result.jobId });
  return joinLines([spellCarriageReturns(command) === void 0 ? notice("winBashCarriageReturns", {}) : "", text]);
}
function presentCall({ command, workdir, run_in_background: inBackground }) {
  if (inBackground) return { card: "generic", title: command, kind: "execute", rawInput: command };
  return { card: "terminal", title: command, ...workdir !== void 0 && { cwd: workdir } };
}
function presentResult(args, { content: [block], isError }) {
  if (block?.type !== "text") return void 0;
  if (args.run_in_background || isError) return { card: "generic", content: [block] };
  const { body, ...exit } = parseExitStatus(block.text);
  return { card: "terminal", output: body, ...exit };
}

// runtime-src/harness/win-bash/mount.ts
function mountWinBash(ctx, config) {
  const home = resolveDshHome();
  const unload = new AbortController();
  ctx.effect(() => () => unload.abort());
  const wanted = config.syncWithLiangShen ? liangShenIsDeclared(ctx, unload.signal) : Promise.resolve(true);
  let mounted = false;
  const mount = async (payload) => {
    if (!await wanted || mounted || unload.signal.aborted) return;
    mounted = true;
    const sessions = new Sessions(ctx, config, payload, home);
    registerTool(ctx, config, sessions);
    refuseBashSpellings(ctx, sessions);
  };
  const settled = Promise.all([inspectPayload(home), wanted]).then(([state, isWanted]) => state.status === "ready" ? mount(state) : void (isWanted && warn(ctx, state.error.message))).catch((error) => warn(ctx, notice("winBashMountFailed", { detail: messageOf(error) })));
  shapeListing(ctx, config.replacePwsh, settled);
  ctx.provide("winBashSetup", {
    async install(options) {
      const payload = await installPayload(home, { ...options, archive: config.payloadArchive });
      await mount(payload);
      return payload;
    }
  });
}

// runtime-src/harness/rows/win-bash.ts
var name = ROW.id;
var inject = ["tools", "systemPrompt"];
function apply(ctx, config) {
  warnUnknownKeys(ctx, ROW, config);
  const { platform, arch } = process;
  if (platform === "win32" && arch === "x64") mountWinBash(ctx, config);
  else warn(ctx, describeError("WIN_BASH_PLATFORM", { platform, arch }));
}
export {
  Config,
  apply,
  inject,
  name
};
