// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PersistentShell,
  quote
} from "./chunk-base-quote.js";
import {
  QUIET_TERMINAL,
  cleanTerminalText,
  encodingNotes,
  joinLines
} from "./chunk-shell-render.js";
import {
  waitFor
} from "./chunk-base-deadline.js";
import {
  notice
} from "./chunk-base-notices.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  PosixEnvError,
  __export,
  hasCode,
  messageOf
} from "./chunk-base-errors.js";

// generated/config/win-bash.ts
var win_bash_exports = {};
__export(win_bash_exports, {
  DEFAULTS: () => DEFAULTS,
  ROW_ID: () => ROW_ID
});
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

// runtime-src/win-bash/payload.ts
import { existsSync as existsSync2 } from "node:fs";
import { readdir as readdir3, readFile as readFile3 } from "node:fs/promises";
import { join as join5, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// runtime-src/win-bash/imports.ts
var PE32_PLUS = 523;
var SECTION_BYTES = 40;
var DESCRIPTOR_BYTES = 20;
function importedLibraries(file) {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length);
  if (bytes.toString("latin1", 0, 2) !== "MZ") return [];
  const fileHeader = bytes.readUInt32LE(60) + 4;
  const optionalHeader = fileHeader + 20;
  const sectionTable = optionalHeader + bytes.readUInt16LE(fileHeader + 16);
  const sections = Array.from({ length: bytes.readUInt16LE(fileHeader + 2) }, (_, index) => {
    const at = sectionTable + index * SECTION_BYTES;
    return { address: bytes.readUInt32LE(at + 12), offset: bytes.readUInt32LE(at + 20) };
  });
  const offsetOf = (address) => {
    const section = sections.findLast((candidate) => candidate.address <= address);
    return address - section.address + section.offset;
  };
  const table = bytes.readUInt32LE(optionalHeader + (bytes.readUInt16LE(optionalHeader) === PE32_PLUS ? 120 : 104));
  if (table === 0) return [];
  const names = [];
  for (let at = offsetOf(table) + 12; bytes.readUInt32LE(at) !== 0; at += DESCRIPTOR_BYTES) {
    const start = offsetOf(bytes.readUInt32LE(at));
    names.push(bytes.toString("latin1", start, bytes.indexOf(0, start)));
  }
  return names;
}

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
  const damaged2 = await Promise.all(
    [...hashes].map(async ([path, expected]) => {
      const actual = await readFile(join(root, path)).then(sha256, () => void 0);
      return actual === expected ? [] : [path];
    })
  );
  const programs = await readdir(join(root, BIN)).catch(() => []);
  return [...damaged2.flat(), ...programs.map((name) => `${BIN}/${name}`).filter((path) => !hashes.has(path))];
}
async function findDifferences(root, manifest) {
  const stale = (await readManifest(root))?.key === manifest.key ? [] : [MANIFEST_FILE];
  return [...await findDamage(root, manifest), ...stale];
}
async function writeTree(root, tree) {
  for (const [path, bytes] of tree) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), bytes, { mode: path.startsWith(`${BIN}/`) || path.endsWith(".exe") ? 493 : 420 });
  }
}

// runtime-src/win-bash/unpack.ts
import { posix } from "node:path";
import { ReadableStream } from "node:stream/web";
import { setImmediate as nextTurn } from "node:timers/promises";
var SLICE_BYTES = 65536;
async function* decompress(archive, signal) {
  const blocks = [];
  const decompressor = (await import("unbzip2-stream")).default().on("data", (block) => blocks.push(block));
  for (let at = 0; at < archive.length; at += SLICE_BYTES) {
    decompressor.write(await nextTurn(archive.subarray(at, at + SLICE_BYTES), { signal }));
    yield* blocks.splice(0);
  }
  decompressor.end();
  yield* blocks;
}
async function unpack(archive, isWanted, signal) {
  const { unpackTar } = await import("modern-tar");
  let unsafe;
  const entries = await unpackTar(ReadableStream.from(decompress(archive, signal)), {
    filter({ name, type }) {
      if (!staysInside(name.replace(/\/$/, ""))) unsafe ??= name;
      return type !== "directory" && isWanted(name);
    }
  });
  if (unsafe !== void 0) throw new PosixEnvError("PAYLOAD_UNSAFE_ENTRY", { entry: unsafe });
  const tree = /* @__PURE__ */ new Map();
  for (const { header, data } of entries) if (header.type === "file") tree.set(header.name, data ?? new Uint8Array());
  for (const { header } of entries) {
    const { name, type, linkname = "" } = header;
    const target = type === "symlink" ? posix.resolve("/", posix.dirname(name), linkname).slice(1) : linkname;
    const [suffix, bytes] = tree.has(target) ? ["", tree.get(target)] : [".exe", tree.get(`${target}.exe`)];
    if (bytes !== void 0) tree.set(`${target}${suffix}`.endsWith(".exe") ? name.replace(/(\.exe)?$/, ".exe") : name, bytes);
  }
  return tree;
}

// runtime-src/win-bash/curate.ts
var LICENCES = "usr/share/licenses/";
var VERSIONS = "etc/package-versions.txt";
var OWN_LIBRARY = /^msys-/i;
async function curate(archive, list, signal) {
  const packages = Object.values(list);
  const files = [VERSIONS, ...packages.flatMap((listed) => listed.files ?? [])];
  const available = await unpack(archive, (path) => path.startsWith(`${BIN}/`) || path.startsWith(LICENCES) || files.includes(path), signal);
  if (!available.has(BASH)) throw new PosixEnvError("PAYLOAD_NO_SHELL", { entry: BASH });
  const tools = packages.flatMap((listed) => listed.tools).map((name) => `${BIN}/${name}`);
  const licences = [...available.keys()].filter((path) => path.startsWith(LICENCES));
  const paths = [...tools.map((path) => available.has(`${path}.exe`) ? `${path}.exe` : path), ...files, ...licences];
  const spellings = new Map([...available.keys()].map((path) => [path.toLowerCase(), path]));
  const needed = new Map(paths.map((path) => [path, void 0]));
  const tree = /* @__PURE__ */ new Map();
  const missing = [];
  for (const [path, importer] of needed) {
    const bytes = available.get(path);
    if (bytes === void 0) {
      missing.push(importer === void 0 ? path : `${path} (${importer})`);
      continue;
    }
    tree.set(path, bytes);
    for (const name of importedLibraries(bytes)) {
      const library = spellings.get(`${BIN}/${name.toLowerCase()}`) ?? (OWN_LIBRARY.test(name) ? `${BIN}/${name}` : void 0);
      if (library !== void 0 && !needed.has(library)) needed.set(library, path);
    }
  }
  if (missing.length > 0) throw new PosixEnvError("PAYLOAD_INCOMPLETE", { files: missing.join(", ") });
  return tree;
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

// runtime-src/win-bash/file-list.ts
import { readFile as readFile2 } from "node:fs/promises";
import { join as join2 } from "node:path";
var LIST_FILE = "files.yaml";
async function readFileList(folder) {
  const { parse } = await import("yaml");
  return parse(await readFile2(join2(folder, LIST_FILE), "utf8"));
}

// runtime-src/win-bash/publish.ts
import { existsSync } from "node:fs";
import { mkdir as mkdir2, rename, rm as rm2 } from "node:fs/promises";
import { dirname as dirname2, join as join4 } from "node:path";

// runtime-src/win-bash/owned-folders.ts
import { mkdirSync, mkdtempSync } from "node:fs";
import { readdir as readdir2, rm } from "node:fs/promises";
import { join as join3 } from "node:path";
function createOwnedFolder(parent) {
  mkdirSync(parent, { recursive: true });
  return mkdtempSync(join3(parent, `pid${process.pid}-`));
}
function removeFolder(folder) {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {
  });
}
async function reclaimFolders(parent) {
  for (const name of await readdir2(parent).catch(() => [])) {
    const owner = /^pid(\d+)-\w{6}$/.exec(name)?.[1];
    if (owner !== void 0 && isGone(Number(owner))) await removeFolder(join3(parent, name));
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
  try {
    for (const path of await findDifferences(root, manifest)) {
      const [from, to] = [join4(staging, path), join4(root, path)];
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
  return JSON.parse(new TextDecoder().decode(await readFile3(join5(folder, "pin.json"))));
}
function packagedRoot(folder = PAYLOAD_FOLDER) {
  return join5(folder, "dist");
}
async function assemble(options, folder = PAYLOAD_FOLDER) {
  const pin = await readPin(folder);
  const source = options.archive || pin.url;
  const archive = await download(source, options);
  const actual = await sha256(archive);
  if (actual !== pin.sha256) throw new PosixEnvError("PAYLOAD_HASH_MISMATCH", { source, actual, expected: pin.sha256, url: pin.url });
  return new Map([...await curate(archive, await readFileList(folder), options.signal), ...await readAdditions(folder)]);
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
function runtimeRoot({ manifest }, dshHome) {
  return join5(dshHome, "win-bash", "runtime", manifest.key);
}
async function ensureRuntimeCopy(payload, dshHome) {
  const { root, manifest } = payload;
  const copy = runtimeRoot(payload, dshHome);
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
  const recipe = new Map([
    ...await readAdditions(folder),
    ...await readTree(folder, [LIST_FILE]),
    ["pin", Buffer.from((await readPin(folder)).sha256)]
  ]);
  return join5(dshHome, "win-bash", "payload", (await manifestOf(recipe)).key);
}
async function readAdditions(folder) {
  const root = join5(folder, "additions");
  const files = (await readdir3(root, { recursive: true, withFileTypes: true })).filter((entry) => entry.isFile());
  return readTree(
    root,
    files.map(({ parentPath, name }) => relative(root, join5(parentPath, name)).replaceAll(sep, "/"))
  );
}
async function readTree(root, paths) {
  return new Map(await Promise.all(paths.map(async (path) => [path, await readFile3(join5(root, path))])));
}

// runtime-src/win-bash/environment.ts
import { homedir } from "node:os";
import { win32 } from "node:path";
var DROPPED = /^(BASH_ENV|BASH_FUNC_.*|BASHOPTS|SHELLOPTS|ENV|POSIXLY_CORRECT|CDPATH|PWD|OLDPWD|SHLVL|TMPDIR|MSYS.*|LANGUAGE|LC_.*)$/i;
var UTF8_SWITCHES = { WSL_UTF8: "1", PYTHONIOENCODING: "utf-8", DOTNET_CLI_FORCE_UTF8_ENCODING: "true" };
function bashEnvironment(root, inherited) {
  const inheritedValue = (name) => Object.entries(inherited).find(([key]) => key.toUpperCase() === name)?.[1];
  const ours = {
    PATH: [win32.join(root, BIN), inheritedValue("PATH")].filter(Boolean).join(";"),
    HOME: inheritedValue("HOME") || homedir(),
    SHELL: "/usr/bin/bash",
    MSYSTEM: "MSYS",
    // By default `ln -s` makes a copy and succeeds. With this it makes a Windows symlink, or fails.
    MSYS: "winsymlinks:nativestrict",
    ...QUIET_TERMINAL,
    LANG: "C.UTF-8",
    ...UTF8_SWITCHES
  };
  const kept = Object.entries(inherited).filter(([name]) => !DROPPED.test(name) && !Object.hasOwn(ours, name.toUpperCase()));
  return { ...Object.fromEntries(kept), ...ours };
}
function withSlashes(windowsPath) {
  return windowsPath.replaceAll("\\", "/");
}
function windowsSpelling(path, userTemp) {
  const [, top, rest = ""] = /^\/([a-z]|tmp)(?:\/(.*))?$/is.exec(path) ?? [];
  if (top === void 0) return void 0;
  return `${top.length === 1 ? `${top.toUpperCase()}:` : withSlashes(userTemp)}/${rest}`;
}

// runtime-src/win-bash/integrity.ts
import { join as join6, toNamespacedPath } from "node:path";
var LABEL_SECURITY_INFORMATION = 16;
var MANDATORY_LABEL_ACE = 17;
var MEDIUM = 8192;
var DESCRIPTOR_BYTES2 = 1024;
var binding;
async function bind() {
  const library = (await import("koffi")).default.load("advapi32.dll");
  return library.func("int GetFileSecurityW(str16, uint32_t, void *, uint32_t, void *)");
}
function levelOf(descriptor) {
  const list = descriptor.readUInt32LE(12);
  const count = list === 0 ? 0 : descriptor.readUInt16LE(list + 4);
  for (let index = 0, entry = list + 8; index < count; index++, entry += descriptor.readUInt16LE(entry + 2)) {
    if (descriptor[entry] === MANDATORY_LABEL_ACE) return descriptor.readUInt32LE(entry + 16);
  }
  return MEDIUM;
}
async function refuseLowIntegrity(root) {
  const [path, descriptor] = [join6(root, BASH), Buffer.alloc(DESCRIPTOR_BYTES2)];
  const getFileSecurity = await (binding ??= bind());
  const isRead = getFileSecurity(toNamespacedPath(path), LABEL_SECURITY_INFORMATION, descriptor, descriptor.length, Buffer.alloc(4));
  if (isRead && levelOf(descriptor) < MEDIUM) throw new PosixEnvError("PAYLOAD_LOW_INTEGRITY", { path, root });
}

// runtime-src/win-bash/syntax.ts
var TO_NUL = />[>|&]?[ \t]*(["']?)nul:?\1(?=$|[\s;&|()<>`])/iy;
var HERE_DOCUMENT = /<<(-?)[ \t]*((?:[^\s;&|()<>'"]|'[^']*'|"[^"]*")+)/y;
var INERT = /\\.|(?<=^|[\s;&|(])#[^\n]*|<<<|\$?\(\([^()]*\)\)|\$\$|[\w \t/.=-]+/sy;
var ANSI = /\$'(?:\\.|[^'\\])*'/sy;
var SINGLE = /'[^']*'/y;
var DOUBLE = /(?:\\.|\$(?!\()|[^"`\\$])+/sy;
var BRACKET = /(?<=^|[\s;&|(])\[\[(?=\s)|(?<=\s)\]\]|\$\(|./sy;
var CLOSERS = /* @__PURE__ */ new Map([
  ['"', '"'],
  ["`", "`"],
  ["(", ")"],
  ["$(", ")"],
  ["[[", "]]"]
]);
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
    // A here-document that runs a command is left alone, since the quotes within that command are not parsed here.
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

// runtime-src/win-bash/launch.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { stat as stat2 } from "node:fs/promises";
import { join as join8 } from "node:path";

// runtime-src/win-bash/job-object.ts
import { setTimeout as sleep } from "node:timers/promises";

// runtime-src/win-bash/kernel32.ts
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
    MultiByteToWideChar: library.func("int MultiByteToWideChar(uint32_t, uint32_t, void *, int, void *, int)"),
    GetLastError: library.func("uint32_t GetLastError()")
  };
}
var binding2;
function loadKernel32() {
  return binding2 ??= bindKernel32();
}

// runtime-src/win-bash/job-object.ts
var PROCESS_TERMINATE_AND_SET_QUOTA = 257;
var KILL_ON_JOB_CLOSE = 8192;
var ACCOUNTING = { id: 1, size: 48, activeProcesses: 40 };
var EXTENDED_LIMITS = { id: 9, size: 144, limitFlags: 16 };
var JobObject = class _JobObject {
  #kernel;
  #handle;
  static async create() {
    return new _JobObject(await loadKernel32());
  }
  constructor(kernel) {
    this.#kernel = kernel;
    this.#handle = this.#check("CreateJobObjectW", kernel.CreateJobObjectW(null, null));
    const limits = Buffer.alloc(EXTENDED_LIMITS.size);
    limits.writeUInt32LE(KILL_ON_JOB_CLOSE, EXTENDED_LIMITS.limitFlags);
    this.#check("SetInformationJobObject", kernel.SetInformationJobObject(this.#handle, EXTENDED_LIMITS.id, limits, limits.length));
  }
  /** Puts a process in the job. Its later children join too, but not those that it already has. */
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
    while (this.#activeProcesses() > 0 && Date.now() < deadline && await sleep(10, true));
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

// runtime-src/win-bash/startup.ts
import { writeFile as writeFile2 } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join7 } from "node:path";

// runtime-src/win-bash/shell/kill.sh
var kill_default = '# shellcheck shell=bash\n# `kill` as a model means it: a server goes with all the Windows programs under it, such as those of `npm run dev &`.\n\n# Adds to __dsh_found each process that is a Windows program and is, or descends from, one of the arguments.\n__dsh_find_programs() {\n  local __dsh_process __dsh_pid __dsh_file __dsh_queue=("$@") __dsh_at\n  local -A __dsh_children=()\n  for __dsh_process in /proc/[0-9]*; do\n    builtin read -r __dsh_pid <"$__dsh_process/ppid" && __dsh_children[$__dsh_pid]+=" ${__dsh_process#/proc/}"\n  done 2>/dev/null\n  for ((__dsh_at = 0; __dsh_at < ${#__dsh_queue[@]}; __dsh_at++)); do\n    __dsh_pid=${__dsh_queue[__dsh_at]} __dsh_file=\n    # shellcheck disable=SC2206 # A list of numbers, split on purpose.\n    __dsh_queue+=(${__dsh_children[$__dsh_pid]-})\n    builtin read -r __dsh_file 2>/dev/null <"/proc/$__dsh_pid/exename"\n    [[ $__dsh_file == /* && ! -e ${__dsh_file%/*}/msys-2.0.dll ]] && __dsh_found+=" $__dsh_pid"\n  done\n}\n\n__dsh_kill() {\n  local IFS=\' \' __dsh_signal=TERM __dsh_options=() __dsh_pids=() __dsh_others=() __dsh_found= __dsh_each __dsh_id __dsh_status=0\n  builtin set +f\n  case ${1-} in\n    -[sn]) __dsh_signal=${2-} __dsh_options=("${@:1:2}") ;;\n    --) ;;\n    -*) __dsh_signal=${1:1} __dsh_options=("$1") ;;\n  esac\n  __dsh_signal=${__dsh_signal^^}\n  if [[ ${__dsh_signal#SIG} != @(HUP|1|INT|2|QUIT|3|KILL|9|TERM|15) ]] || (($# <= ${#__dsh_options[@]})); then\n    builtin kill "$@"\n    return\n  fi\n  shift "${#__dsh_options[@]}"\n  for __dsh_each; do\n    [[ $__dsh_each == %* ]] && __dsh_each=$(builtin jobs -p -- "$__dsh_each" 2>/dev/null)\n    [[ $__dsh_each == +([0-9]) ]] && __dsh_pids+=("$__dsh_each")\n  done\n  __dsh_find_programs "${__dsh_pids[@]}"\n  # The runtime takes these signals down a Windows program\'s own tree, through getprocaddr64.exe.\n  if [[ ${__dsh_signal#SIG} != @(HUP|1|KILL|9) ]]; then\n    builtin kill "${__dsh_options[@]}" "$@" || __dsh_status=$?\n    for __dsh_each in $__dsh_found; do\n      [[ " ${__dsh_pids[*]} " == *" $__dsh_each "* ]] || builtin kill "${__dsh_options[@]}" "$__dsh_each" 2>/dev/null\n    done\n    return "$__dsh_status"\n  fi\n  # taskkill finds a tree only while its root lives, so such a target is left to it.\n  for __dsh_each; do\n    [[ $__dsh_each == %* ]] && __dsh_id=$(builtin jobs -p -- "$__dsh_each" 2>/dev/null) || __dsh_id=$__dsh_each\n    [[ "$__dsh_found " == *" $__dsh_id "* ]] || __dsh_others+=("$__dsh_each")\n  done\n  if ((${#__dsh_others[@]})); then builtin kill "${__dsh_options[@]}" "${__dsh_others[@]}" || __dsh_status=$?; fi\n  for __dsh_each in $__dsh_found; do\n    builtin read -r __dsh_id 2>/dev/null <"/proc/$__dsh_each/winpid" &&\n      MSYS2_ARG_CONV_EXCL=\'*\' "$SYSTEMROOT/System32/taskkill.exe" /T /F /PID "$__dsh_id" >/dev/null 2>&1\n  done\n  return "$__dsh_status"\n}\n';

// runtime-src/win-bash/shell/plan.sh
var plan_default = '# shellcheck shell=bash\n# Decides what one command\'s program is given. The results go to __dsh_argv and to the two lists of prefixes that MSYS2 is to\n# leave alone, __dsh_arguments and __dsh_variables, and to __dsh_path_list, which becomes its PATH.\n\n# Adds word $2 to list $1. A prefix cannot hold a semicolon, and a long one would only crowd the environment.\n__dsh_keep() {\n  local __dsh_prefix=${2:0:80}\n  __dsh_prefix=${__dsh_prefix%%\\;*}\n  [[ $2 == */* && $__dsh_prefix && ";${!1};" != *";$__dsh_prefix;"* ]] && builtin printf -v "$1" %s "${!1:+${!1};}$__dsh_prefix"\n}\n\n# Whether list $1, as the command gave it, asks that word $2 be left alone.\n__dsh_is_kept() {\n  local __dsh_list=$1\\; __dsh_prefix\n  [[ -v MSYS_NO_PATHCONV ]] && return\n  while [[ $__dsh_list ]]; do\n    __dsh_prefix=${__dsh_list%%\\;*} __dsh_list=${__dsh_list#*\\;}\n    [[ $__dsh_prefix == \'*\' || ($__dsh_prefix && $2 == "$__dsh_prefix"*) ]] && return\n  done\n  return 1\n}\n\n# MSYS2 converts a variable that is not kept. $1 is NAME=value. One that came from Windows is already spelt for Windows.\n__dsh_plan_variable() {\n  if [[ $1 != =* && ${__dsh_inherited[${1%%=*}]-} == "${1#*=}" ]] || ! __dsh_convert "$1" || [[ $1 == *:/* && $__dsh_converted != *\\;* ]]; then\n    __dsh_keep __dsh_variables "$1"\n  elif [[ $__dsh_doubt && $__dsh_target == windows && $1 != *PATH=* ]] && ! __dsh_is_kept "${MSYS2_ENV_CONV_EXCL-}" "$1"; then\n    __dsh_say "$__dsh_text_variable" "$__dsh_name" "$1" "$__dsh_converted" "${1%%=*}"\n  fi\n}\n\n__dsh_plan_variables() {\n  local __dsh_each\n  for __dsh_each in "${!A@}" "${!B@}" "${!C@}" "${!D@}" "${!E@}" "${!F@}" "${!G@}" "${!H@}" "${!I@}" "${!J@}" "${!K@}" "${!L@}" "${!M@}" \\\n    "${!N@}" "${!O@}" "${!P@}" "${!Q@}" "${!R@}" "${!S@}" "${!T@}" "${!U@}" "${!V@}" "${!W@}" "${!X@}" "${!Y@}" "${!Z@}" "${!_@}" \\\n    "${!a@}" "${!b@}" "${!c@}" "${!d@}" "${!e@}" "${!f@}" "${!g@}" "${!h@}" "${!i@}" "${!j@}" "${!k@}" "${!l@}" "${!m@}" \\\n    "${!n@}" "${!o@}" "${!p@}" "${!q@}" "${!r@}" "${!s@}" "${!t@}" "${!u@}" "${!v@}" "${!w@}" "${!x@}" "${!y@}" "${!z@}"; do\n    case $__dsh_each in __dsh_* | _ | RANDOM | PATH | HOME | SHELL | PWD | OLDPWD | TMP | TMPDIR | TEMP | MSYS2_* | BASH_*) continue ;; esac\n    [[ ${!__dsh_each@a} == *x* && ${!__dsh_each} == */* ]] && __dsh_plan_variable "$__dsh_each=${!__dsh_each}"\n  done\n  [[ $__dsh_target == windows && ${TZ-} == */* && ${TZ@a} == *x* ]] && __dsh_say "$__dsh_text_time_zone" "$__dsh_name" "$TZ"\n  # The lists themselves look like paths. A lone `*` is looked for among the prefixes, so it still holds.\n  [[ $__dsh_variables == *MSYS2_* ]] || __dsh_variables+=\\;MSYS2_\n}\n\n# Sets __dsh_converted to what a Windows program is to be given for word $1.\n__dsh_plan_argument() {\n  if __dsh_is_kept "${MSYS2_ARG_CONV_EXCL-}" "$1"; then\n    __dsh_converted=$1\n  elif [[ $1 == / || $1 == /[A-Za-z] ]]; then\n    # As a prefix, this would cover real paths too. MSYS2 takes the added slash off.\n    __dsh_converted=/$1\n  elif [[ $1 == \\;/* ]]; then\n    __dsh_converted=$1\n    __dsh_say "$__dsh_text_switch" "$__dsh_name" "$1" "MSYS2_ARG_CONV_EXCL=\'*\' before the program"\n  elif [[ $1 == //[A-Za-z?]* && $1 != //*[/[:space:]]* ]]; then\n    __dsh_converted=$1\n    __dsh_say "$__dsh_text_argument" "$__dsh_name" "$1" "${1:1}"\n  else\n    __dsh_convert "$1" || __dsh_converted=$1 __dsh_doubt=\n    [[ $__dsh_doubt ]] && __dsh_say "$__dsh_text_argument" "$__dsh_name" "$1" "$__dsh_converted"\n    __dsh_keep __dsh_arguments "$__dsh_converted"\n  fi\n}\n\n# Keeps word $1 of an MSYS2 program, which may hand it on to a Windows one.\n__dsh_plan_handed_on() {\n  [[ $1 == */* && $1 != / && $1 != /[A-Za-z] && $1 != //* && $1 != /[A-Za-z]/ ]] && ! __dsh_convert "$1" || return 0\n  __dsh_keep __dsh_arguments "$1"\n  [[ $1 == [A-Za-z_]*=* ]] && __dsh_keep __dsh_variables "$1"\n}\n\n# The same for the literal words of a script that reads no BASH_ENV, and so cannot be watched.\n__dsh_plan_script() {\n  local - IFS=$\' \\t\\r\\n;&|()<>\' __dsh_each\n  builtin set -f\n  for __dsh_each in ${1//[\\\'\\"]/}; do\n    ((${#__dsh_arguments} < 2000)) || break\n    [[ $__dsh_each == /* || $__dsh_each == *=/* ]] && __dsh_plan_handed_on "$__dsh_each"\n  done\n}\n\n# Sets __dsh_file to the program that $1 names, as cmd.exe would find it too, and __dsh_target to windows or msys.\n__dsh_find() {\n  local __dsh_suffix\n  __dsh_target=msys\n  for __dsh_suffix in \'\' .cmd .bat .com; do\n    __dsh_file=$1$__dsh_suffix\n    [[ $1 == *[/\\\\]* ]] || __dsh_search "$__dsh_file" && [[ -f $__dsh_file ]] || continue\n    [[ ${__dsh_file,,} == *.@(exe|com|cmd|bat) || -e $__dsh_file.exe ]] || __dsh_is_node_launcher || return 0\n    [[ -e ${__dsh_file%/*}/msys-2.0.dll ]] || __dsh_target=windows\n    return 0\n  done\n  __dsh_file=\n  return 1\n}\n\n# Node\'s package managers write each launcher twice: for sh, and as a batch file.\n__dsh_is_node_launcher() {\n  local __dsh_start\n  [[ -e $__dsh_file.cmd ]] || return\n  IFS= builtin read -r -d \'\' -n 512 __dsh_start <"$__dsh_file"\n  [[ $__dsh_start == *basedir=* ]]\n}\n\n# Names the Windows program at __dsh_at in a way that bash can start.\n__dsh_plan_start() {\n  local __dsh_special=\n  [[ ${__dsh_argv[*]:__dsh_at+1} == *[\\^\\&\\|\\<\\>%\\"$\'\\n\']* ]] && __dsh_special=1\n  case ${__dsh_file,,} in\n    *.com) __dsh_argv[__dsh_at]=$__dsh_file; return ;;\n    *.cmd | *.bat) [[ $__dsh_special ]] && __dsh_say "$__dsh_text_batch" "$__dsh_name" ;;\n    *)\n      [[ $__dsh_file == *.[Ee][Xx][Ee] || -e $__dsh_file.exe ]] && return\n      # A launcher\'s sh script forks several times, so it runs only for words that cmd.exe would change.\n      # Our bash runs it, since the `bash` that is now first on PATH may be WSL\'s.\n      if [[ $__dsh_special ]]; then\n        __dsh_argv=("${__dsh_argv[@]:0:__dsh_at}" /usr/bin/bash "$__dsh_file" "${__dsh_argv[@]:__dsh_at+1}") __dsh_hush=1\n        ((++__dsh_at))\n        return\n      fi\n      __dsh_file+=.cmd\n      ;;\n  esac\n  __dsh_argv[__dsh_at]=$__dsh_file\n  # When both a batch file\'s path and an argument are in quotes, cmd.exe takes off the wrong ones, unless a word comes first.\n  [[ ! $__dsh_special && $PWD$__dsh_file == *\' \'* ]] || return\n  __dsh_convert "$__dsh_file" && __dsh_file=$__dsh_converted\n  __dsh_argv=("${__dsh_argv[@]:0:__dsh_at}" "$COMSPEC" /d /c call "${__dsh_file//\\//\\\\}" "${__dsh_argv[@]:__dsh_at+1}")\n}\n\n# Bash\'s own search passes over batch files, which have no mark of being executable.\n__dsh_search() {\n  local __dsh_folders=$PATH: __dsh_folder\n  while [[ $__dsh_folders ]]; do\n    __dsh_folder=${__dsh_folders%%:*} __dsh_folders=${__dsh_folders#*:} __dsh_file=${__dsh_folder:-.}/$1\n    [[ -f $__dsh_file && (-x $__dsh_file || ${1,,} == *.@(cmd|bat|com)) ]] && return\n  done\n  return 1\n}\n\n# Moves our tools to the end of __dsh_path_list. A Windows program means Windows\' own `tar`, `find`, `sort` and `timeout`.\n__dsh_prefer_windows_tools() {\n  local __dsh_others=:$PATH:\n  while [[ $__dsh_others == *:/usr/bin:* || $__dsh_others == *:/bin:* ]]; do\n    __dsh_others=${__dsh_others/:\\/usr\\/bin:/:}\n    __dsh_others=${__dsh_others/:\\/bin:/:}\n  done\n  [[ $__dsh_others == ":$PATH:" ]] || __dsh_path_list=${__dsh_others:1}/usr/bin\n}\n\n# Whether $1 names a Windows program.\n__dsh_is_windows_program() {\n  local __dsh_file __dsh_target\n  __dsh_find "$1" && [[ $__dsh_target == windows ]]\n}\n\n# Prefers Windows\' tools, and names each of our launchers among the first $1 words by its path, so that `timeout` stays GNU\'s.\n__dsh_plan_path() {\n  local __dsh_index __dsh_file\n  for ((__dsh_index = 0; __dsh_index < $1; __dsh_index++)); do\n    case ${__dsh_argv[__dsh_index]} in\n      env | timeout | nohup | nice | stdbuf | xargs | find)\n        __dsh_search "${__dsh_argv[__dsh_index]}" && __dsh_argv[__dsh_index]=$__dsh_file\n        ;;\n    esac\n  done\n  __dsh_prefer_windows_tools\n}\n\n# Whether the arguments of `find` run programs, and only Windows ones.\n__dsh_finds_for_windows() {\n  local __dsh_status=1\n  while (($#)); do\n    if [[ $1 == -exec || $1 == -execdir ]]; then\n      __dsh_is_windows_program "${2-}" || return\n      __dsh_status=0\n    fi\n    shift\n  done\n  return "$__dsh_status"\n}\n\n# Fills __dsh_argv, and the two lists, for the command in the arguments.\n__dsh_plan() {\n  local __dsh_at __dsh_each __dsh_file __dsh_target __dsh_converted __dsh_doubt __dsh_script __dsh_name=$1 __dsh_launcher=\n  __dsh_argv=("$@")\n  # The program that runs in the end is the first word that is neither a launcher nor a launcher\'s option.\n  for ((__dsh_at = 0; __dsh_at < $#; __dsh_at++)); do\n    __dsh_each=${__dsh_argv[__dsh_at]}\n    case $__dsh_launcher:${__dsh_each#/usr/bin/} in\n      *:exec | *:command | *:env | *:timeout | *:nohup | *:nice | *:stdbuf) __dsh_launcher=1 ;;\n      # Words from stdin cannot be seen, so keep all that start as no drive, /tmp or /dev/null does.\n      *:xargs)\n        builtin printf -v __dsh_script \';%s\' /{{a..c},{e..s},{u..z}}{a..z} /d{{a..d},{f..z}} /t{{a..l},{n..z}}\n        __dsh_arguments+=$__dsh_script __dsh_launcher=1\n        ;;\n      1:-* | 1:[0-9]* | 1:\'{}\') ;;\n      1:*=*) __dsh_name=$1 __dsh_target=windows; __dsh_plan_variable "$__dsh_each" ;;\n      *) __dsh_name=$__dsh_each; __dsh_find "$__dsh_each" || [[ ! $__dsh_launcher ]] && break ;;\n    esac\n  done\n  [[ $__dsh_file ]] || __dsh_target=msys\n  __dsh_plan_variables\n  if [[ $__dsh_target == windows ]]; then\n    __dsh_plan_path "$__dsh_at"\n    __dsh_plan_start\n    while ((++__dsh_at < ${#__dsh_argv[@]})); do\n      [[ ${__dsh_argv[__dsh_at]} == */* ]] || continue\n      __dsh_plan_argument "${__dsh_argv[__dsh_at]}"\n      __dsh_argv[__dsh_at]=$__dsh_converted\n    done\n    return 0\n  fi\n  for __dsh_each in "${@:2}"; do __dsh_plan_handed_on "$__dsh_each"; done\n  [[ ${__dsh_name##*/} == find ]] && __dsh_finds_for_windows "$@" && __dsh_plan_path "$((__dsh_at + 1))"\n  case ${__dsh_name##*/} in\n    sh | dash | awk | gawk | find)\n      __dsh_plan_script "${*:2}"\n      __dsh_file=${__dsh_argv[__dsh_at + 1]-}\n      ;;\n  esac\n  [[ -f $__dsh_file && -r $__dsh_file && ! -e $__dsh_file.exe ]] || return 0\n  IFS= builtin read -r -d \'\' -n 16384 __dsh_script <"$__dsh_file"\n  __dsh_each=${__dsh_script%%[$\'\\r\\n\']*}\n  [[ $__dsh_each == \'#!/usr/bin/env \'* ]] && __dsh_is_windows_program "${__dsh_each##* }" && __dsh_plan_path "$__dsh_at"\n  [[ $__dsh_each == \'#!\'*bash* && $__dsh_name != sh ]] || __dsh_plan_script "$__dsh_script"\n}\n\n# For a program whose name no function can have, such as one with a space. Its words are read from __dsh_rest.\n# $1 is the assignments before the name, and the other arguments are the positional parameters.\n__dsh_plan_from_text() {\n  local __dsh_arguments=${MSYS2_ARG_CONV_EXCL-} __dsh_variables=${MSYS2_ENV_CONV_EXCL-} __dsh_name=$__dsh_word __dsh_target=windows\n  local __dsh_converted __dsh_doubt __dsh_words=() __dsh_each __dsh_paths= __dsh_head=$1\n  shift\n  [[ $__dsh_rest == *\\$@* || $__dsh_rest == *\\$\\{@* ]] && __dsh_words=("$@")\n  while [[ $__dsh_rest && $__dsh_rest != [\\<\\>]* && $__dsh_rest != [0-9\\&][\\<\\>]* ]]; do\n    __dsh_take_word "$@"\n    __dsh_words+=("$__dsh_word")\n  done\n  for __dsh_each in "${__dsh_words[@]}"; do\n    __dsh_is_kept "${MSYS2_ARG_CONV_EXCL-}" "$__dsh_each" && continue\n    __dsh_plan_handed_on "$__dsh_each"\n    __dsh_convert "$__dsh_each" || continue\n    __dsh_paths+=" $__dsh_each"\n    [[ $__dsh_doubt ]] && __dsh_say "$__dsh_text_argument" "$__dsh_name" "$__dsh_each" "$__dsh_converted"\n  done\n  for __dsh_each in "${__dsh_words[@]}"; do\n    [[ $__dsh_each == / || $__dsh_each == /[A-Za-z] ]] || continue\n    if [[ $__dsh_paths != *" $__dsh_each"* ]]; then __dsh_keep __dsh_arguments "$__dsh_each"\n    else __dsh_say "$__dsh_text_switch" "$__dsh_name" "$__dsh_each" "/$__dsh_each"; fi\n  done\n  __dsh_rest=$__dsh_head\n  while [[ $__dsh_rest ]]; do __dsh_take_word "$@"; __dsh_plan_variable "$__dsh_word"; done\n  __dsh_plan_variables\n  __dsh_pending=\' \' __dsh_saved=("${MSYS2_ARG_CONV_EXCL-}" "${MSYS2_ENV_CONV_EXCL-}" "$PATH")\n  if __dsh_is_windows_program "$__dsh_name"; then\n    local __dsh_path_list=$PATH\n    __dsh_prefer_windows_tools\n    PATH=$__dsh_path_list\n  fi\n  builtin export MSYS2_ARG_CONV_EXCL=$__dsh_arguments MSYS2_ENV_CONV_EXCL=$__dsh_variables\n}\n';

// runtime-src/win-bash/shell/script.sh
var script_default = "# shellcheck shell=bash\n# What only a bash that a command starts needs. It reads this through BASH_ENV.\n\n# A Windows program has started this bash with Windows' tools first on PATH. A bash script expects GNU's.\n[[ ${PATH,,} == */system32:*/usr/bin && $PATH == *:/usr/bin && :$PATH != *:/usr/bin:* ]] && PATH=/usr/bin:${PATH%:/usr/bin}\nbuiltin set -T\n__dsh_watch \"$-\"\n";

// runtime-src/win-bash/shell/session.sh
var session_default = '# shellcheck shell=bash\n# What only the shell of a session or of a job needs, and a script does not.\n\n# Runs before each call. A command\'s own DEBUG trap ends with its call.\n__dsh_begin_call() {\n  __dsh_said=\n  builtin set -T\n  __dsh_watch "$-"\n}\n\n# Writes a script that gives another shell the exported variables and functions of this one.\n__dsh_save_exports() {\n  {\n    builtin echo \'__dsh_drop_exports\'\n    builtin export -p\n    builtin export -pf\n    builtin printf \'__dsh_move_temp %q\\n\' "$__dsh_temp"\n  } >|"$1"\n}\n\n__dsh_drop_exports() {\n  __dsh_folders=("$PWD" "${OLDPWD-}")\n  # shellcheck disable=SC2046 # A list of names, split on purpose.\n  builtin unset -v $(builtin compgen -e)\n}\n\n# The other shell\'s temp folder, $1, goes when that shell does.\n__dsh_move_temp() {\n  local __dsh_name\n  for __dsh_name in TMPDIR TMP TEMP BASH_ENV; do\n    [[ ${!__dsh_name-} == "$1"* ]] && builtin printf -v "$__dsh_name" %s "$__dsh_temp${!__dsh_name:${#1}}"\n  done\n  PWD=${__dsh_folders[0]} OLDPWD=${__dsh_folders[1]}\n}\n';

// runtime-src/win-bash/shell/watch.sh
var watch_default = '# shellcheck shell=bash\n# Gives Windows programs their arguments and variables as typed, but for real paths, and Windows\' own tools first on PATH.\n#\n# MSYS2 rewrites whatever looks like a path, unless it starts with a prefix in MSYS2_ARG_CONV_EXCL or MSYS2_ENV_CONV_EXCL. To\n# fill those lists we need the words after expansion, and only a function sees them. So a DEBUG trap defines a function with\n# the name of the program that is about to run. It lasts for that one command, so `type` and `command -v` never meet it.\n\n# Commands that start no Windows program, by first word or by whole text. It starts with bash\'s own, and learns others.\ndeclare -gA __dsh_plain=()\nfor __dsh_word in . : [ [[ \'((\' alias bg bind break builtin \'\\builtin\' caller case cd compgen complete compopt continue declare \\\n  dirs disown echo enable eval exit export false fc fg for getopts hash help history jobs let local logout mapfile popd printf \\\n  pushd pwd read readarray readonly return select shift shopt source suspend test times true type typeset ulimit umask unalias \\\n  unset wait \'\\__dsh_restore_status\'; do __dsh_plain[_$__dsh_word]=1; done\n__dsh_pending= __dsh_said=\n\n# Sets the DEBUG trap. $1 is the shell\'s options. Only a traced shell pays for the redirection, which costs more than most builtins.\n# shellcheck disable=SC2016 # The trap\'s text is expanded when it fires.\n__dsh_watch() {\n  local __dsh_check=\'[[ ! ${__dsh_pending-} && ${__dsh_plain[_${BASH_COMMAND%% *}]-${__dsh_plain[_$BASH_COMMAND]-}} ]] ||\'\n  # The last argument becomes $_ again.\n  __dsh_check+=\' \\__dsh_before "$@" "$_"\'\n  [[ $1 == *x* ]] && __dsh_check="{ $__dsh_check; } 2>/dev/null"\n  builtin trap -- "$__dsh_check" DEBUG\n}\n\n# Prints a note once in a call. $1 is a format of printf. Descriptor 42 is the call\'s own stderr, whatever the command has redirected.\n# shellcheck disable=SC2059\n__dsh_say() {\n  local __dsh_line\n  builtin printf -v __dsh_line -- "$1" "${@:2}"\n  [[ ${__dsh_quiet-} || $__dsh_said == *"$__dsh_line"* ]] && return\n  __dsh_said+=$__dsh_line\n  builtin printf \'%s\\n\' "$__dsh_line" 2>/dev/null >&42\n}\n\n# The body of the DEBUG trap. The arguments are the positional parameters, then `$_`.\n__dsh_before() {\n  # The engine\'s own lines follow each call, and need no watching.\n  [[ $BASH_COMMAND == \'\\__dsh_end\' ]] && builtin trap - DEBUG\n  # The trap also fires as a function is entered, with the command that called it.\n  [[ ${FUNCNAME[1]-} == __dsh_* || (${__dsh_pending-} && ${FUNCNAME[1]-} == "$__dsh_pending") ]] && return 0\n  [[ ${__dsh_pending-} ]] && __dsh_forget\n  case $BASH_COMMAND in\n    \'set \'*x*) __dsh_watch x ;;\n    \'trap \'*) __dsh_yield ;;\n    set | \'set \'* | trap | \'\\__dsh_\'*) ;;\n    *) __dsh_is_function "${BASH_COMMAND%% *}" || __dsh_examine "${@:1:$#-1}" || : ;;\n  esac\n  return 0\n}\n\n# Whether $1 is a function. `declare -F` would print, and a redirection is slow.\n__dsh_is_function() { [[ $1 != *[=[]* ]] && builtin declare -f +t -- "$1"; }\n\n# Finds the name of the program in the command that is about to run. The arguments are the positional parameters.\n__dsh_examine() {\n  local - __dsh_text=${BASH_COMMAND:0:4096} __dsh_word __dsh_raw\n  local __dsh_rest=$__dsh_text\n  builtin set +aeu\n  while __dsh_raw=${__dsh_rest%%=*}; [[ $__dsh_raw != "$__dsh_rest" && $__dsh_raw == [A-Za-z_]* && ${__dsh_raw%%[\\[+]*} != *[!A-Za-z0-9_]* ]]; do\n    __dsh_take_word "$@"\n  done\n  __dsh_raw=$__dsh_rest\n  if [[ ! $__dsh_raw || $__dsh_raw == [\\(\\<\\>]* || $__dsh_raw == [0-9][\\<\\>]* || ${__dsh_plain[_${__dsh_raw%% *}]-} ]]; then\n    ((${#__dsh_text} > 200)) || __dsh_plain[_$__dsh_text]=1\n    return\n  fi\n  __dsh_take_word "$@"\n  # An unquoted variable may hold a program with its arguments.\n  [[ $__dsh_raw == \\$* ]] && __dsh_word=${__dsh_word%% *}\n  [[ $__dsh_word && ! ${__dsh_plain[_$__dsh_word]-} ]] && ! __dsh_is_function "$__dsh_word" || return\n  case $__dsh_word in\n    set | trap) return ;;\n    exec | command) [[ $__dsh_rest && $__dsh_rest != [-0-9\\{\\<\\>\\&]* ]] || return ;;\n    kill | env | timeout | nohup | nice | xargs | find | sh | bash | dash | awk | gawk | */*) ;;\n    *) [[ -e /usr/bin/$__dsh_word.exe && $PATH == /usr/bin:* ]] && return ;;\n  esac\n  if [[ $__dsh_word == *[!-A-Za-z0-9_./:+@]* || $__dsh_word == -* || -o posix ]]; then\n    __dsh_plan_from_text "${__dsh_text:0:${#__dsh_text}-${#__dsh_raw}}" "$@"\n    return\n  fi\n  __dsh_pending=$__dsh_word __dsh_pid=$BASHPID\n  builtin eval "function $__dsh_word {\n    { builtin local - __dsh_flags=\\$- __dsh_name=$__dsh_word; builtin trap - DEBUG; builtin set +aux; } 2>/dev/null\n    \\\\__dsh_run \\"\\$@\\" || return\n  }"\n}\n\n# Takes back what was set up for the last command.\n__dsh_forget() {\n  if [[ $__dsh_pending == \' \' ]]; then\n    MSYS2_ARG_CONV_EXCL=${__dsh_saved[0]} MSYS2_ENV_CONV_EXCL=${__dsh_saved[1]}\n    [[ $PATH == "${__dsh_saved[2]}" ]] || PATH=${__dsh_saved[2]}\n  else\n    builtin unset -f -- "$__dsh_pending"\n  fi\n  __dsh_pending=\n}\n\n# Makes way for a command\'s own trap, and says so. A DEBUG trap replaces ours. A RETURN trap would fire in every function under\n# `set -T`, which ours needs.\n__dsh_yield() {\n  [[ $BASH_COMMAND == \'trap -\'[\\ lp]* || $BASH_COMMAND != *\' \'@(DEBUG|RETURN)?(\' \'*) ]] && return\n  [[ $BASH_COMMAND == *\' RETURN\'* ]] && builtin set +T\n  __dsh_say "$__dsh_text_unwatched" || :\n}\n\n# The body of the temporary function: plans the command and runs it. Its caller restores the shell\'s options.\n__dsh_run() {\n  __dsh_forget\n  # `set -a` has marked these.\n  builtin export -n __dsh_flags __dsh_name __dsh_pending __dsh_pid\n  local __dsh_argv __dsh_path_list=$PATH __dsh_arguments=${MSYS2_ARG_CONV_EXCL-} __dsh_variables=${MSYS2_ENV_CONV_EXCL-} __dsh_hush=${__dsh_quiet-} __dsh_status\n  if [[ $__dsh_name == kill ]]; then\n    __dsh_kill "$@"\n  elif __dsh_plan "$__dsh_name" "$@"; [[ ${__dsh_argv[0]} != @(exec|command|*[/\\\\]*) ]] && ! builtin hash -- "${__dsh_argv[0]}" 2>/dev/null; then\n    builtin printf \'%s: line %s: %s: command not found\\n\' "${BASH_SOURCE[2]:-$0}" "${BASH_LINENO[1]}" "$__dsh_name" >&2\n    __dsh_fail 127\n  else\n    local -x MSYS2_ARG_CONV_EXCL=$__dsh_arguments MSYS2_ENV_CONV_EXCL=$__dsh_variables\n    [[ $PATH == "$__dsh_path_list" ]] || local -x PATH=$__dsh_path_list\n    [[ $__dsh_hush ]] && local -x __dsh_quiet=1\n    # In a pipeline or after `&`, bash has forked for this command alone. A second fork is slow, and $! would not be the program.\n    [[ $BASHPID != "$__dsh_pid" && $__dsh_name != @(exec|command) ]] && builtin exec -- "${__dsh_argv[@]}"\n    "${__dsh_argv[@]}"\n  fi\n  __dsh_status=$?\n  __dsh_watch "$__dsh_flags"\n  return "$__dsh_status"\n}\n\n__dsh_fail() { return "$1"; }\n';

// runtime-src/win-bash/shell/words.sh
var words_default = '# shellcheck shell=bash\n# What a word means to a Windows program. The functions here change nothing but the variables that they name.\n\n# Sets __dsh_word to the value of the first word of __dsh_rest, and takes it off. The arguments are the positional parameters.\n# It evaluates nothing, so a substitution stays a `$`.\n__dsh_take_word() {\n  local __dsh_quoted= __dsh_part __dsh_depth\n  __dsh_word=\n  while [[ $__dsh_rest ]]; do\n    __dsh_part=${__dsh_rest:0:1}\n    case $__dsh_quoted$__dsh_rest in\n      \' \'*) __dsh_rest=${__dsh_rest:1}; return ;;\n      \\\'*) __dsh_part=${__dsh_rest:1} __dsh_part=${__dsh_part%%\\\'*} __dsh_word+=$__dsh_part __dsh_part=\\\'$__dsh_part\\\' ;;\n      \\"\\"*) if [[ $__dsh_quoted ]]; then __dsh_quoted=; else __dsh_part=\\"\\"; fi ;;\n      *)\n        case $__dsh_rest in\n          \\"*) __dsh_quoted=\\" ;;\n          \\\\*)\n            __dsh_part=${__dsh_rest:0:2}\n            [[ ! $__dsh_quoted || $__dsh_part == \\\\[\\\\\\"\\$\\`] ]] && __dsh_word+=${__dsh_part:1} || __dsh_word+=$__dsh_part\n            ;;\n          \\$\\(* | \\(*)\n            while __dsh_depth=${__dsh_rest:${#__dsh_part}}; [[ $__dsh_depth == *\\)* ]]; do\n              __dsh_part+=${__dsh_depth%%\\)*}\\)\n              __dsh_depth=${__dsh_part//[!\\(]/} __dsh_depth=${__dsh_depth//\\(/\\)}\n              [[ $__dsh_depth == "${__dsh_part//[!\\)]/}" ]] && break\n            done\n            __dsh_word+=\\$\n            ;;\n          \\`*) __dsh_part=${__dsh_rest:1} __dsh_part=\\`${__dsh_part%%\\`*}\\` __dsh_word+=\\$ ;;\n          \\$\\{*) __dsh_part=${__dsh_rest%%\\}*}\\}; __dsh_add_value "${__dsh_part:2:-1}" "$@" ;;\n          \\$[0-9@]*) __dsh_part=${__dsh_rest:0:2}; __dsh_add_value "${__dsh_part:1}" "$@" ;;\n          \\$*) __dsh_part=${__dsh_rest:1} __dsh_part=\\$${__dsh_part%%[!A-Za-z0-9_]*}; __dsh_add_value "${__dsh_part:1}" "$@" ;;\n          \\~/*) __dsh_word+=$HOME ;;\n          *) __dsh_part=${__dsh_rest%%[ \\\'\\"\\\\\\$\\(\\`]*} __dsh_part=${__dsh_part:-${__dsh_rest:0:1}} __dsh_word+=$__dsh_part ;;\n        esac\n        ;;\n    esac\n    __dsh_rest=${__dsh_rest:${#__dsh_part}}\n  done\n}\n\n# Adds parameter $1 to __dsh_word: of a list its first member, and of `name:-default` whichever applies.\n__dsh_add_value() {\n  local __dsh_name=${1%%[!A-Za-z0-9_@]*} __dsh_form=$1\n  shift\n  case ${__dsh_form:${#__dsh_name}} in\n    \'\' | \'[@]\' | -* | :-*) ;;\n    *) __dsh_word+=\\$; return ;;\n  esac\n  [[ $__dsh_name == @ ]] && __dsh_name=1\n  [[ $__dsh_name && $__dsh_name != *@* && $__dsh_name != [0-9]*[!0-9]* ]] || { __dsh_word+=\\$; return; }\n  if [[ ${!__dsh_name-} || $__dsh_form != *-* ]]; then __dsh_word+=${!__dsh_name-}; else __dsh_word+=${__dsh_form#*-}; fi\n}\n\n# If $1 is bash\'s spelling of a place on Windows, sets __dsh_path to Windows\' own.\n# Sets __dsh_doubt unless its top folder exists, since it may then be a URL\'s path, or a path on another machine.\n__dsh_windows_path() {\n  local __dsh_given=${1#/proc/cygdrive} __dsh_top __dsh_below\n  case $__dsh_given in\n    /dev/null) __dsh_path=nul __dsh_doubt=1; return ;;\n    /tmp | /tmp/*) __dsh_top=/tmp __dsh_path=$__dsh_user_temp${__dsh_given:4} ;;\n    /[A-Za-z]/*) __dsh_top=${__dsh_given:0:2} __dsh_path=${__dsh_given:1:1} __dsh_path=${__dsh_path^}:${__dsh_given:2} ;;\n    *) return 1 ;;\n  esac\n  [[ -d $__dsh_top ]] || return\n  __dsh_below=${__dsh_given:${#__dsh_top}+1} __dsh_below=${__dsh_below%%[/:]*}\n  [[ $__dsh_below && $__dsh_below != . && -e $__dsh_top/$__dsh_below ]] && return\n  # A regular expression or a program, such as /c/.test(s).\n  [[ $__dsh_given != *[\\(\\)\\|\\^\\$\\\\\\"\\<\\>\\;$\'\\n\']* ]] && __dsh_doubt=1\n}\n\n# If word $1 holds such a path, alone or after an option\'s name, sets __dsh_converted to the word for a Windows program.\n__dsh_convert() {\n  local __dsh_lead=${1%%/*} __dsh_path __dsh_members __dsh_member __dsh_list=\n  local __dsh_value=${1:${#__dsh_lead}}\n  __dsh_doubt=\n  case $__dsh_lead in\n    *[!-A-Za-z0-9_.:=,@]*) return 1 ;;\n    \'\' | -[A-Za-z] | @ | *=@ | *= | -*[:,]) ;;\n    *) [[ $__dsh_value == *:/[A-Za-z]/* || $__dsh_lead == *: ]] || return ;;&\n    # A list of paths that starts with a relative one.\n    *=.*) __dsh_lead=${1%%=*}= __dsh_value=${1#*=} ;;\n    .*) __dsh_lead= __dsh_value=$1 ;;\n    *) return 1 ;;\n  esac\n  if [[ $__dsh_value != *:/[A-Za-z]/* ]]; then\n    # What follows a colon stays, as in `-v /c/app:/app` and `/c/app/main.js:12`.\n    __dsh_windows_path "$__dsh_value" && __dsh_converted=$__dsh_lead$__dsh_path\n    return\n  fi\n  __dsh_members=$__dsh_value:\n  while [[ $__dsh_members ]]; do\n    __dsh_member=${__dsh_members%%:*} __dsh_members=${__dsh_members#*:} __dsh_path=$__dsh_member\n    [[ $__dsh_member != /* ]] || __dsh_windows_path "$__dsh_member" || return\n    __dsh_list+=\\;$__dsh_path\n  done\n  __dsh_converted=$__dsh_lead${__dsh_list:1} __dsh_doubt=1\n}\n';

// runtime-src/win-bash/startup.ts
var SLOT = "%s";
function settings(env) {
  const values = {
    user_temp: withSlashes(tmpdir()),
    text_argument: notice("winBashArgumentConverted", { program: SLOT, word: SLOT, converted: SLOT }),
    text_variable: notice("winBashVariableConverted", { program: SLOT, variable: SLOT, converted: SLOT, name: SLOT }),
    text_switch: notice("winBashSwitchConverted", { program: SLOT, word: SLOT, doubled: SLOT }),
    text_batch: notice("winBashBatchArguments", { program: SLOT }),
    text_time_zone: notice("winBashTimeZone", { program: SLOT, zone: SLOT }),
    text_unwatched: notice("winBashUnwatched", {})
  };
  const inherited = Object.entries(env).filter(([name, value]) => /^\w+$/.test(name) && value.startsWith("/"));
  return [
    ...Object.entries(values).map(([name, value]) => `__dsh_${name}=${quote(value)}
`),
    `declare -gA __dsh_inherited=(${inherited.map(([name, value]) => `[${name}]=${quote(value)}`).join(" ")})
`
  ].join("");
}
async function prepareStartup(tempFolder, env) {
  const common = settings(env) + words_default + plan_default + kill_default + watch_default;
  await Promise.all([
    writeFile2(join7(tempFolder, ".script.bash"), common + script_default),
    writeFile2(join7(tempFolder, ".session.bash"), common + session_default)
  ]);
  return [
    `readonly __dsh_temp=${quote(withSlashes(tempFolder))} __dsh_before_command=__dsh_begin_call`,
    "export TMPDIR=$__dsh_temp TMP=$__dsh_temp TEMP=$__dsh_temp BASH_ENV=$__dsh_temp/.script.bash",
    DEFINE_CARRIAGE_RETURN,
    // Switches the shell's hidden console to UTF-8, since Windows programs print in its code page.
    '"$SYSTEMROOT/System32/chcp.com" 65001 </dev/null >/dev/null 2>&1',
    '. "$TMP/.session.bash"',
    ""
  ].join("\n");
}

// runtime-src/win-bash/launch.ts
var SIGNALS = { 1: "SIGHUP", 2: "SIGINT", 6: "SIGABRT", 9: "SIGKILL", 11: "SIGSEGV", 15: "SIGTERM" };
function exitOf(code) {
  const signal = SIGNALS[(code ?? 0) / 256];
  return signal === void 0 ? { exitCode: code, signal: null } : { exitCode: null, signal };
}
async function launchBash({ root, cwd, env, tempRoot }) {
  await refuseLowIntegrity(root);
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
    const startup = await prepareStartup(tempFolder, env);
    child = spawn(join8(root, BASH), ["--norc", "--noprofile", "-s"], { cwd, env: bashEnvironment(root, env), windowsHide: true });
    await once(child, "spawn");
    job.add(child.pid);
    const { stdin, stdout, stderr } = child;
    stdin.write(startup);
    return { stdin, stdout, stderr, kill, exited: once(child, "exit").then(([code]) => exitOf(code)) };
  } catch (error) {
    child?.kill();
    await kill();
    throw new PosixEnvError("SHELL_START_FAILED", { detail: `${messageOf(error)}.` });
  }
}

// generated/hints/win_bash.ts
var HINTS = [
  {
    when: [
      {
        output: `(?:ENOENT|Cannot find (?:module|path)|Errno 2\\]|WinError [23]\\]|NotFoundException).*(?:['"]/(?:tmp|[a-z])[/'"]|\\b[a-z]:\\\\+(?:tmp|[a-z])[\\\\'"])`
      },
      {
        command: `\\b(?:node|deno|bun|py|python[\\d.]*|ruby|php|pwsh|powershell)(?:\\.exe)? +(?:-+[\\w=-]+ +)*(?:-[cepr]|--eval|--print|-Command|eval|<<)[^]*?[^ ] ?[(=,] ?\\\\?['"](?:file://)?(?:/tmp\\b|/[a-z]/|\\$\\{?(?:PWD|HOME)\\b)`
      }
    ],
    text: "A Windows program does not understand /tmp/... or /c/... inside its code or its files; only whole arguments are converted. Pass the path as an argument, use a relative one, or get the Windows form from cygpath -m PATH or pwd -W."
  },
  {
    when: [
      {
        unquoted: "(?:[\\p{L}\\p{N}_.:~%-]\\\\[\\p{L}\\p{N}_]|\\b[a-z]:\\\\[^\\\\]|(?:^|\\s)\\.\\.?\\\\\\.|\\s\\\\\\\\\\w+[\\w.$-]*\\\\)"
      }
    ],
    text: "Bash removes unquoted backslashes, so C:\\a\\b becomes C:ab. Write C:/a/b or ./s.js, or put the path in single quotes."
  },
  {
    when: [{ command: '"[^"\\n]*[\\w:]\\\\"', output: "unexpected EOF while looking for matching" }],
    text: "A backslash before a closing double quote escapes it. Write the path with forward slashes, or in single quotes."
  },
  {
    when: [
      { unquoted: "\\$\\{?env:\\w|>\\s*\\$null\\b|(?:^|[;&|])\\s*\\$\\w+\\s*=" },
      { command: `^[^'\\n]*"[^"'\\n]*(?<!\\\\)\\$\\{?env:\\w` }
    ],
    text: "This is bash, not PowerShell. Read a variable as $NAME, set one with export NAME=value, and discard output with >/dev/null."
  },
  {
    when: [
      {
        output: "(?:^|[\\s;&|(`])(?:Add|Clear|Compare|Compress|Convert(?:From|To)?|Copy|Expand|Export|ForEach|Format|Get|Group|Import|Install|Invoke|Join|Measure|Move|New|Out|Pop|Push|Read|Remove|Rename|Resolve|Restart|Select|Set|Sort|Split|Start|Stop|Tee|Test|Wait|Where|Write)-[a-z]+: command not found"
      },
      { output: ": (?:gci|gc|iwr|irm|iex|ni|sls): command not found" },
      { unquoted: "\\b(?:Get|Test|New|Join|Where|ForEach|Select)-[a-z]+\\b", output: "syntax error" },
      { unquoted: "\\s-(?:Recurse|Force|ItemType|ErrorAction)\\b", output: "(?:invalid|unknown) option" }
    ],
    text: "That is PowerShell, and this is bash. Use ls, cat, grep, rm -r and their like, or call the pwsh tool, which runs even when it is not listed."
  },
  {
    when: [
      { output: ": (?:call|cls|copy|del|erase|md|mklink|move|rd|ren|start|ver): command not found" },
      { unquoted: "(?:^|[;&|(])\\s*(?:cd /d\\s+\\S|(?:dir|rmdir) /[a-z](?:\\s|$))" },
      { command: "%[a-z_]\\w+%", output: "%[a-z_]\\w+%" }
    ],
    text: "That is the syntax of cmd.exe, and this is bash. Use cd, ls, cp, mv, rm and $NAME, or run it as cmd /c 'COMMAND'."
  },
  {
    when: [
      {
        unquoted: '(?:^|[;&|(])\\s*(?:find /[vin]|find /c +(?:/[vin]\\b|")|sort /[ro]|timeout /t|whoami /\\w+)(?:\\s|"|$)'
      }
    ],
    text: "Here find, sort, timeout and whoami are GNU's. Name Windows' own by its path, as in /c/Windows/System32/whoami.exe."
  },
  {
    when: [{ output: "Cannot connect to [a-z]: resolve failed" }],
    text: "GNU tar takes C:/... for a remote host. Write /c/..., or add --force-local."
  },
  {
    when: [
      {
        output: "(?:failed to|cannot) create (?:symbolic link|symlink).*(?:not permitted|Permission denied|No such file|not supported)"
      }
    ],
    text: "Windows makes a symlink only to a target that exists, and only in Developer Mode or as an administrator. Otherwise use cmd /c 'mklink /J LINK TARGET' for a folder, ln without -s for a file, or a copy."
  },
  {
    when: [{ output: "/dev/std(?:err|out).?: No such file" }],
    text: "/dev/stderr and /dev/stdout cannot be opened here. Write >&2 or >&1."
  },
  {
    when: [{ output: ": (?:sudo|apt|apt-get|dnf|yum|pacman|brew): command not found" }],
    text: "This bash runs on Windows, and has no sudo and no package manager. Ask the user to install the program, such as with winget."
  },
  {
    when: [{ output: ": (?:python3|pip3): command not found|Python was not found; run without arguments" }],
    text: "On Windows, Python is usually called python or py, and pip is python -m pip."
  }
];

// runtime-src/win-bash/hints.ts
var ERROR_MESSAGE = /: line \d+: |not found|no such file|cannot (?:find|access|open)/i;
function hintsFor(command, { exitCode, stdout, stderr }) {
  const errors = stderr.text.slice(-LIMITS.hintCharacters);
  if (!exitCode && !ERROR_MESSAGE.test(errors)) return [];
  const start = command.slice(0, LIMITS.hintCharacters);
  const texts = { command: start, unquoted: withoutQuotedText(start), output: `${stdout.text.slice(-LIMITS.hintCharacters)}
${errors}` };
  const holds = (condition) => Object.entries(condition).every(([subject, pattern]) => new RegExp(pattern, "imu").test(texts[subject]));
  return HINTS.filter(({ when }) => when.some(holds)).map(({ text }) => `[Hint: ${text}]`);
}
function withoutQuotedText(command) {
  const pieces = [...piecesOf(command)].filter(({ kind, text }) => kind === "code" && !text.startsWith("#"));
  return pieces.map(({ text }) => text).join("");
}

// runtime-src/win-bash/session.ts
import { close, openSync, writeFileSync } from "node:fs";
import { join as join9 } from "node:path";
import { Writable } from "node:stream";

// runtime-src/shell/background-command.ts
var KILLED = { status: "killed", detail: "killed before exit" };
var BackgroundCommand = class {
  /** Resolves once the whole process tree is gone. Never rejects. */
  done;
  #cancellation = new AbortController();
  #streams;
  #ended = false;
  constructor(options, request) {
    this.done = this.#run(options, request).catch((error) => ({ status: "failed", detail: messageOf(error) }));
  }
  async #run(options, { command, workdir, inheritance, explain }) {
    const { signal } = this.#cancellation;
    const inherited = await waitFor(inheritance, void 0, signal);
    if (typeof inherited === "symbol") return KILLED;
    const shell = new PersistentShell({ ...options, cwd: inherited.cwd });
    const script = `${inherited.script}; \\builtin eval -- ${quote(command)}; __dsh_status=$?; \\builtin wait; \\builtin exit "$__dsh_status"`;
    const observe = (streams) => void (this.#streams = streams);
    try {
      const result = await shell.run({ command: script, workdir: workdir || inherited.cwd, timeoutMs: void 0, signal, observe });
      const notes = explain(result);
      return { ...outcomeOf(result), ...notes !== "" && { result: notes } };
    } finally {
      this.#ended = true;
      await shell.dispose();
    }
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
};
function outcomeOf({ outcome, exitCode, signal }) {
  if (outcome === "aborted" || outcome === "skipped") return KILLED;
  return signal === null ? { status: "completed", detail: `exit code: ${exitCode}` } : { status: "killed", detail: `signal: ${signal}` };
}

// runtime-src/win-bash/code-page.ts
import { isUtf8 } from "node:buffer";
var CP_OEMCP = 1;
async function loadConsoleDecoder() {
  const { MultiByteToWideChar } = await loadKernel32();
  const decodeLine = (line) => {
    if (isUtf8(line)) return line.toString();
    const wide = Buffer.alloc(2 * line.length);
    return wide.toString("utf16le", 0, 2 * MultiByteToWideChar(CP_OEMCP, 0, line, line.length, wide, line.length));
  };
  return (bytes) => {
    if (isUtf8(bytes)) return bytes.toString();
    const lines = bytes.toString("latin1").split(/(?<=\n)/);
    return lines.map((line) => decodeLine(Buffer.from(line, "latin1"))).join("");
  };
}

// runtime-src/win-bash/session.ts
var WinBashSession = class {
  #shell;
  #shellOptions;
  #tempRoot;
  #background = /* @__PURE__ */ new Set();
  #workspace;
  #folder;
  #files = 0;
  constructor({ tempRoot, launch, ...options }) {
    this.#tempRoot = tempRoot;
    this.#workspace = options.workspace;
    let decode = String;
    this.#shellOptions = {
      ...options,
      launch: async () => {
        if (process.platform === "win32") decode = await loadConsoleDecoder();
        return launch();
      },
      decode: (bytes) => decode(bytes),
      openSpill: (stream) => this.#openSpill(stream)
    };
    this.#shell = new PersistentShell(this.#shellOptions);
  }
  /** Takes the shell to the session's working directory, if that has changed since the last call. */
  follow(workspace) {
    if (workspace === this.#workspace) return;
    this.#workspace = workspace;
    void this.#shell.moveTo(workspace);
  }
  run(request) {
    return this.#shell.run(request);
  }
  /** Starts where the session's shell is, with what it exports, once the calls already made have ended. */
  startBackground(command, workdir) {
    const exports = this.#newFile("exports.bash");
    const inheritance = this.#shell.runInternal(`\\__dsh_save_exports ${quote(exports)}`).then((saved) => ({
      cwd: this.#shell.cwd,
      // The file may hold secrets, so it is emptied once read.
      script: saved ? `\\builtin source ${quote(exports)} 2>/dev/null; >|${quote(exports)}` : ":"
    }));
    const explain = (result) => joinLines([...encodingNotes(result), ...hintsFor(command, result)]);
    const started = new BackgroundCommand({ ...this.#shellOptions, workspace: this.#workspace }, { command, workdir, inheritance, explain });
    this.#background.add(started);
    void started.done.then(() => this.#background.delete(started));
    return started;
  }
  async dispose() {
    await Promise.all([this.#shell.dispose(), ...[...this.#background].map((command) => command.cancel())]);
    if (this.#folder !== void 0) await removeFolder(this.#folder);
  }
  #newFile(name) {
    this.#folder ??= createOwnedFolder(this.#tempRoot);
    return withSlashes(join9(this.#folder, `${++this.#files}-${name}`));
  }
  #openSpill(stream) {
    const path = this.#newFile(`${stream}.log`);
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

export {
  ROW_ID,
  DEFAULTS,
  win_bash_exports,
  BIN,
  createOwnedFolder,
  removeFolder,
  reclaimFolders,
  PAYLOAD_FOLDER,
  readPin,
  inspectPayload,
  installPayload,
  runtimeRoot,
  ensureRuntimeCopy,
  assertSound,
  windowsSpelling,
  refuseLowIntegrity,
  redirectsToNul,
  spellCarriageReturns,
  launchBash,
  hintsFor,
  WinBashSession
};
//# sourceMappingURL=chunk-win-bash-code-page.js.map
