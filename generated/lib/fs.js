// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  Locator,
  addressOf,
  keyOf,
  targetAt
} from "./chunk-harness-fs-handed.js";
import "./chunk-harness-routing-sessions.js";
import "./chunk-harness-compat-group-rows.js";
import {
  toHarnessError,
  withHarnessErrors
} from "./chunk-harness-reporting-errors.js";
import {
  patchEngine
} from "./chunk-harness-compat-features.js";
import {
  warnUnknownKeys
} from "./chunk-harness-reporting-unknown-keys.js";
import "./chunk-doctor-profile-nearest.js";
import {
  ABORTED,
  DEFAULTS3 as DEFAULTS,
  EXPIRED,
  LIMITS,
  Locks,
  PosixEnvError,
  ROW_ID6 as ROW_ID,
  currentCall,
  hasCode,
  isInside,
  messageOf,
  waitFor
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/harness/rows/fs.ts
import { pathToFileURL } from "node:url";
import {
  FileSystem
} from "@deepseek-ai/dsh-fs";

// generated/schemas/wsl-fs.ts
import z from "@deepseek-ai/schemastery";
function volatile(schema) {
  return schema.volatile?.() ?? schema;
}
function current(value) {
  return typeof value === "object" && value !== null && "get" in value ? value.get() : value;
}
function currentConfig(config) {
  return { ...config, restrictToDistro: current(config.restrictToDistro), diffBasisMaxBytes: current(config.diffBasisMaxBytes) };
}
var Config = z.object({
  distro: z.string().description("The distro to use where no path names one. Empty means WSL's default.").default(DEFAULTS.distro),
  restrictToDistro: volatile(z.boolean().description("Makes the file tools refuse other distros and Windows drives. The session's workspace is exempt, and so is reading spill files, skills and attachments.").default(DEFAULTS.restrictToDistro)),
  sandbox: z.boolean().description("Confines writes with bubblewrap, as the session's mode says. When false, every write is unconfined.").default(DEFAULTS.sandbox),
  resolveSymlinks: z.boolean().description("Resolves symbolic links in a path, so that all names of a file count as one file.").default(DEFAULTS.resolveSymlinks),
  cwd: z.string().description("The Linux folder to start from when a call names none. Empty means the user's home.").default(DEFAULTS.cwd),
  diffBasisMaxBytes: volatile(z.number().step(1).min(1).max(134217728).description("The largest old content that a write returns for its diff, in bytes.").default(DEFAULTS.diffBasisMaxBytes))
});
var ROW = {
  id: ROW_ID,
  keys: { distro: {}, restrictToDistro: {}, sandbox: {}, resolveSymlinks: {}, cwd: {}, diffBasisMaxBytes: {} }
};

// runtime-src/harness/fs/edits.ts
import { FsVersion } from "@deepseek-ai/dsh-fs";

// runtime-src/harness/fs/text.ts
import { diffLines } from "diff/lib/diff/line.js";
var BOM = "\uFEFF";
var DIFF_LINES = 2e3;
var BINARY_SAMPLE_BYTES = 8192;
function toLf(text) {
  return text.replaceAll("\r\n", "\n");
}
function textDecoder(verb, path, keepBom = false) {
  const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: keepBom });
  return (bytes, more = false) => {
    try {
      return decoder.decode(bytes, { stream: more });
    } catch {
      throw new PosixEnvError("FILE_NOT_UTF8", { verb, path });
    }
  };
}
function refuseBinary(verb, path, bytes) {
  if (bytes.includes(0)) throw new PosixEnvError("FILE_BINARY", { verb, path });
}
function diffBasis(bytes) {
  try {
    return bytes === void 0 ? null : new StoredText(bytes, "read", "").text;
  } catch {
    return null;
  }
}
var StoredText = class {
  /** With LF endings and no BOM. */
  text;
  bom;
  raw;
  constructor(bytes, verb, path) {
    refuseBinary(verb, path, bytes);
    const decoded = textDecoder(verb, path, true)(bytes);
    this.bom = decoded.startsWith(BOM) ? BOM : "";
    this.raw = decoded.slice(this.bom.length);
    this.text = toLf(this.raw);
  }
  /** The file's content after a literal replacement. */
  replace(oldString, newString, all, path) {
    const [needle, replacement] = [toLf(oldString), toLf(newString)];
    if (needle === "") throw new PosixEnvError("FILE_EDIT_EMPTY", {});
    const pieces = this.text.split(needle);
    const count = pieces.length - 1;
    if (count === 0) throw new PosixEnvError("FILE_EDIT_NOT_FOUND", { path });
    if (count > 1 && !all) throw new PosixEnvError("FILE_EDIT_AMBIGUOUS", { path, count });
    const after = pieces.join(replacement);
    if (this.raw.length === this.text.length) return { stored: this.bom + after, after };
    let at = 0;
    const take = (length) => {
      const start = at;
      for (let left = length; left > 0; left--) at += this.raw.startsWith("\r\n", at) ? 2 : 1;
      return this.raw.slice(start, at);
    };
    const stored = pieces.map((piece, index) => {
      if (index === count) return this.raw.slice(at);
      const kept = take(piece.length);
      const start = at;
      return kept + this.withEndings(take(needle.length), replacement, replacement.includes("\n") ? this.endingNear(start) : "\n");
    });
    return { stored: this.bom + stored.join(""), after };
  }
  /** The file's content once its text is `after`. */
  rewritten(after) {
    if (this.raw.length === this.text.length) return this.bom + after;
    let ending = this.endingNear(0);
    const runs = diffLines(this.text, after, { maxEditLength: DIFF_LINES });
    if (runs === void 0) return this.bom + this.withEndings(this.raw, after, ending);
    const lines = this.raw.split(/(?<=\n)/);
    let at = 0;
    const stored = runs.map(({ added, removed, count, value }) => {
      if (added) return value.replaceAll("\n", ending);
      const old = lines.slice(at, at += count);
      ending = /\r?\n$/.exec(old.at(-1))?.[0] ?? ending;
      return removed ? "" : old.join("");
    });
    return this.bom + stored.join("");
  }
  /** The ending of the line at `offset`, or of the line before if this one has none. */
  endingNear(offset) {
    const next = this.raw.indexOf("\n", offset);
    const newline = next >= 0 ? next : this.raw.lastIndexOf("\n");
    return this.raw[newline - 1] === "\r" ? "\r\n" : "\n";
  }
  /** A line of `after` that `before` has too keeps its ending; a new one takes that of the line above. */
  withEndings(before, after, first) {
    const endings = Map.groupBy([...before.matchAll(/([^\n]*?)(\r?\n)/gy)].reverse(), ([, line]) => line);
    let ending = first;
    return after.replace(/([^\n]*)\n/gy, (_, line) => line + (ending = endings.get(line)?.pop()?.[2] ?? ending));
  }
};

// runtime-src/harness/fs/edits.ts
var EDIT_ATTEMPTS = 5;
var BEFORE_WRITING = ["FILE_STALE", "FILE_GONE", "FILE_EDIT_NOT_FOUND", "FILE_EDIT_AMBIGUOUS", "FILE_BINARY", "FILE_NOT_UTF8"];
var Edits = class {
  locator;
  reads;
  diffBasisMaxBytes;
  locks = new Locks();
  constructor(locator, reads, diffBasisMaxBytes) {
    this.locator = locator;
    this.reads = reads;
    this.diffBasisMaxBytes = diffBasisMaxBytes;
  }
  async write(target, content, guard, context) {
    const editing = currentCall()?.tool === "str_replace_editor" && guard?.kind === "replaceIfVersion";
    const bom = editing ? (await this.original(target, "edit", guard, context)).file.bom : "";
    return this.hold(target, (file) => this.publish(file, { stored: bom + content, after: toLf(content) }, { guard }, context));
  }
  edit(given, verb, guard, context, change) {
    return this.hold(given, async (target) => {
      for (let attempt = 1; ; attempt++) {
        const { file, version } = await this.original(target, verb, guard, context);
        const { stored, after } = await this.denialFirst(target, context, async () => change(file));
        try {
          const options = { guard: { kind: "replaceIfVersion", version }, previousMaxBytes: 0 };
          return { version: (await this.store(target, Buffer.from(stored), options, context)).version, before: file.text, after };
        } catch (error) {
          if (!hasCode(error, "FILE_STALE", "FILE_GONE")) throw error;
          if (guard || attempt === EDIT_ATTEMPTS || this.locator.assumed.has(target))
            throw new PosixEnvError("FILE_STALE", { verb, path: target.displayPath });
        }
      }
    });
  }
  remove(target, guard, context) {
    return this.locks.hold(target.targetKey, () => this.unlink(target, guard, this.diffBasisMaxBytes(), context));
  }
  /** Writes the destination, then removes the source if that is still as it was read. So no failure loses text. */
  async move(source, destination, guards, context, change) {
    for (const target of [source, destination]) await this.permit(target, context);
    if (source.targetKey === destination.targetKey) throw new PosixEnvError("FILE_SAME_TARGET", { path: source.displayPath });
    const [first, second] = [source.targetKey, destination.targetKey].toSorted();
    return this.locks.hold(
      first,
      () => this.locks.hold(second, async () => {
        const { file, version, mode } = await this.original(source, "move", guards.expectedSource, context);
        const [from, to] = [addressOf(source), addressOf(destination)];
        const movedFrom = from?.distro === to?.distro ? from?.path : void 0;
        const moved = {
          sourceBefore: Buffer.byteLength(file.text) < this.diffBasisMaxBytes() ? file.text : null,
          destination: await this.publish(destination, change(file), { guard: guards.expectedDestination, mode, movedFrom }, context)
        };
        try {
          await this.unlink(source, { version }, 0, { ...context, signal: void 0 });
          return { ...moved, sourceDeleted: true };
        } catch (error) {
          const code = error instanceof PosixEnvError && error.reportAs?.startsWith("FS_") ? error.reportAs : "FS_IO_ERROR";
          return { ...moved, sourceDeleted: false, sourceFailure: { code, message: messageOf(error) } };
        }
      })
    );
  }
  /** Runs `work` under the file's lock. If it fails on stale data from `RecentFiles`, it runs again with the path resolved anew. */
  async hold(target, work) {
    try {
      return await this.locks.hold(target.targetKey, () => work(target));
    } catch (error) {
      if (!this.locator.assumed.has(target) || !hasCode(error, ...BEFORE_WRITING)) throw error;
      const { target: found } = await this.locator.find(target.displayPath, void 0);
      return this.locks.hold(found.targetKey, () => work(found));
    }
  }
  async publish(target, { stored, after }, options, context) {
    const bytes = Buffer.from(stored);
    const limit = this.diffBasisMaxBytes();
    const { existed, version, previous } = await this.store(
      target,
      bytes,
      { ...options, previousMaxBytes: bytes.length < limit ? limit : 0 },
      context
    );
    return { operation: existed ? "update" : "create", version, before: diffBasis(previous), after };
  }
  async unlink(target, guard, previousMaxBytes, { policy, signal }) {
    const { connection, file } = await this.locator.open(target, policy);
    if (signal?.aborted) throw new PosixEnvError("FILE_ABORTED", { verb: "delete" });
    currentCall()?.seen.clear();
    const expected = guard && { kind: "replaceIfVersion", version: guard.version };
    const { value, payload } = await connection.ask("remove", { ...file, guard: expected, previousMaxBytes });
    return { before: diffBasis(value.hasPrevious ? payload : void 0) };
  }
  /** The file that a change starts from. A missing one counts as stale, as with the harness's own provider. */
  original(target, verb, guard, context) {
    const stale = () => new PosixEnvError("FILE_STALE", { verb, path: target.displayPath });
    return this.denialFirst(target, context, async () => {
      const { info, bytes } = await this.reads.whole(target, verb).catch((error) => {
        throw hasCode(error, "FILE_NOT_FOUND", "FILE_PARENT_NOT_DIRECTORY") ? stale() : error;
      });
      if (guard && guard.version !== info.version) throw stale();
      return { file: new StoredText(bytes, verb, target.displayPath), version: info.version, mode: info.mode };
    });
  }
  async permit(target, { policy }) {
    const { connection, file } = await this.locator.open(target, policy);
    await connection.ask("permit", file);
  }
  /** Reports a sandbox denial in place of any other error. It asks only after an error, so a good edit pays no round trip. */
  denialFirst(target, context, work) {
    return work().catch(async (error) => {
      if (error instanceof PosixEnvError && error.reportAs !== void 0) await this.permit(target, context);
      throw error;
    });
  }
  async store(target, bytes, options, { policy, signal }) {
    const limit = LIMITS.fileBytes;
    if (bytes.length > limit)
      throw new PosixEnvError("FILE_TOO_LARGE", { verb: "write", path: target.displayPath, bytes: bytes.length, limit });
    const { opened, connection, file } = await this.locator.open(target, policy);
    if (signal?.aborted) throw new PosixEnvError("FILE_ABORTED", { verb: "write" });
    currentCall()?.seen.clear();
    const { assumed, recent } = this.locator;
    const params = { ...file, ...options, assumed: assumed.has(target), login: this.locator.login(opened, policy) };
    const { value, payload } = await connection.ask("write", params, bytes, signal);
    currentCall()?.notices?.push(...value.notices ?? []);
    const info = recent.get(target.targetKey)?.info;
    if (info) recent.set(target.targetKey, { ...info, version: value.version, size: bytes.length }, bytes);
    return { existed: value.existed, version: FsVersion(value.version), previous: value.hasPrevious ? payload : void 0 };
  }
};

// runtime-src/harness/fs/patch.ts
async function patching(path, hunks) {
  if (hunks === void 0) return (file) => ({ stored: file.rewritten(file.text), after: file.text });
  const { applyHunks } = await patchEngine().catch((error) => {
    throw new PosixEnvError("FILE_PATCH_UNAVAILABLE", { path, detail: messageOf(error) });
  });
  return (file) => {
    const result = applyHunks(file.text, hunks);
    if (result.ok) return { stored: file.rewritten(result.after), after: result.after };
    throw new PosixEnvError("FILE_PATCH_MISMATCH", { path, line: result.failure.hunkLineNumber, stage: result.failure.stage });
  };
}

// runtime-src/harness/fs/reads.ts
import { FsVersion as FsVersion2 } from "@deepseek-ai/dsh-fs";
var STREAM_CHUNK_BYTES = 4 * 1024 * 1024;
var NAME_ORDER = new Intl.Collator();
function pathInfo({ version, type, size }) {
  return { version: FsVersion2(version), type, size };
}
function identity({ version }) {
  return version.split(":", 2).join(":");
}
var Reads = class {
  locator;
  constructor(locator) {
    this.locator = locator;
  }
  async stat(target) {
    const info = (currentCall()?.seen.get(target.targetKey) ?? await this.probe(target, true)).info;
    return info && pathInfo(info);
  }
  async lstat(target) {
    const { info } = await this.probe(target, false);
    return info && pathInfo(info);
  }
  async whole(target, verb, limit = LIMITS.fileBytes) {
    const maxBytes = Math.min(limit, LIMITS.fileBytes);
    const { info, bytes } = currentCall()?.seen.get(target.targetKey) ?? {};
    return info && bytes && bytes.length <= maxBytes ? { info, bytes } : this.range(target, verb, 0, maxBytes + 1, maxBytes);
  }
  async range(target, verb, offset, length, maxBytes) {
    const { connection, file } = await this.locator.open(target, this.locator.readPolicy());
    const { value, payload } = await connection.ask("read", { ...file, verb, offset, length, maxBytes });
    return { info: value, bytes: payload };
  }
  /** Short at the end of the file, and empty beyond it. The file itself may be of any size. */
  async window(target, offset, length) {
    const path = target.displayPath;
    if (![offset, length].every((count) => Number.isSafeInteger(count) && count >= 0))
      throw new PosixEnvError("FILE_RANGE_INVALID", { path, offset, length });
    const limit = LIMITS.fileBytes;
    const { info, bytes } = await this.range(target, "read", offset, Math.min(length, limit + 1), Number.MAX_SAFE_INTEGER);
    if (bytes.length > limit)
      throw new PosixEnvError("FILE_TOO_LARGE", { verb: "read", path, bytes: Math.min(length, info.size - offset), limit });
    return bytes;
  }
  async text(target) {
    const { bytes } = await this.whole(target, "read");
    refuseBinary("read", target.displayPath, bytes.subarray(0, BINARY_SAMPLE_BYTES));
    return textDecoder("read", target.displayPath)(bytes);
  }
  /** Asks for each chunk when the last has been used, so a large file is never held whole. */
  async *stream(target) {
    const path = target.displayPath;
    const decode = textDecoder("read", path);
    let first;
    for (let offset = 0; ; offset += STREAM_CHUNK_BYTES) {
      const { info, bytes } = await this.range(target, "read", offset, STREAM_CHUNK_BYTES, LIMITS.streamedFileBytes);
      if (first === void 0) refuseBinary("read", path, bytes.subarray(0, BINARY_SAMPLE_BYTES));
      if (identity(first ??= info) !== identity(info)) throw new PosixEnvError("FILE_STALE", { verb: "read", path });
      const more = bytes.length === STREAM_CHUNK_BYTES;
      yield decode(bytes, more);
      if (!more) return;
    }
  }
  async list(target, resolveSymlinks) {
    const { connection, file } = await this.locator.open(target, this.locator.readPolicy());
    const { value } = await connection.ask("list", file);
    const address = addressOf(target);
    const prefix = (folder) => folder === "/" ? folder : `${folder}/`;
    const [real, shown] = [prefix(resolveSymlinks ? value.path : address.path), prefix(target.displayPath)];
    return value.entries.sort((a, b) => NAME_ORDER.compare(a.name, b.name)).map(({ name, path, info }) => ({
      name,
      type: info?.type ?? "other",
      target: { targetKey: keyOf({ ...address, path: (resolveSymlinks ? path : void 0) ?? real + name }), displayPath: shown + name },
      ...info && { version: FsVersion2(info.version) },
      ...info?.type === "file" && { size: info.size }
    }));
  }
  async probe(target, follow) {
    const { connection, file } = await this.locator.open(target, this.locator.readPolicy());
    return (await connection.ask("stat", { ...file, follow })).value;
  }
};

// runtime-src/harness/fs/watch.ts
async function watchTarget(locator, target, changed, signal) {
  const opened = await waitFor(locator.open(target, locator.readPolicy()), void 0, signal);
  if (typeof opened === "symbol") throw signal.reason;
  const { reply, channel, cancel } = opened.connection.open("watch", opened.file);
  const watching = Promise.withResolvers();
  let closed = false;
  channel.listen(({ kind }) => {
    if (kind === "watching") watching.resolve();
    else if (!closed) changed();
  });
  const close = () => {
    closed = true;
    cancel();
  };
  const outcome = await waitFor(Promise.race([watching.promise, reply]), LIMITS.fileOperationMs, signal);
  if (outcome === ABORTED || outcome === EXPIRED) {
    close();
    throw outcome === ABORTED ? signal.reason : new PosixEnvError("WSL_OPERATION_TIMEOUT", { op: "watch", ms: LIMITS.fileOperationMs });
  }
  const ended = reply.catch((error) => closed || changed(toHarnessError(error)));
  return async () => {
    close();
    await waitFor(ended, LIMITS.fileOperationMs);
  };
}

// runtime-src/harness/rows/fs.ts
var WslFileSystem = class extends FileSystem {
  // No row that has keys: cordis loses an edit of this row when a row that it injects reloads.
  static inject = ["wslGuests", "sandboxPolicy"];
  static Config = Config;
  locator;
  reads;
  edits;
  config;
  own;
  constructor(ctx, config) {
    super(ctx);
    warnUnknownKeys(ctx, ROW, config);
    this.own = ctx;
    this.config = config;
    this.locator = new Locator(ctx, () => currentConfig(config));
    this.reads = new Reads(this.locator);
    this.edits = new Edits(this.locator, this.reads, () => currentConfig(config).diffBasisMaxBytes);
  }
  get sandboxMode() {
    return this.config.sandbox ? this.own.sandboxPolicy.defaultMode : void 0;
  }
  resolve(path, options) {
    return this.reading("resolve", options?.signal, () => this.locator.target(path, options?.cwd));
  }
  processPath(target) {
    return addressOf(target)?.path ?? this.locator.host.processPath(target);
  }
  processPathFromHostPath(hostPath) {
    return this.own.wslGuests.mountedPath(currentCall()?.route.distro ?? this.config.distro, hostPath);
  }
  fileUrl(target) {
    const address = addressOf(target);
    return address ? pathToFileURL(address.path, { windows: false }).href : this.locator.host.fileUrl(target);
  }
  contains(parent, child) {
    const [outer, inner] = [addressOf(parent), addressOf(child)];
    if (outer === void 0 && inner === void 0) return this.locator.host.contains(parent, child);
    return outer !== void 0 && outer.distro === inner?.distro && isInside(outer.path, inner.path);
  }
  stat(target, signal) {
    return this.reading("stat", signal, () => addressOf(target) ? this.reads.stat(target) : this.locator.host.stat(target, signal));
  }
  lstat(path, options, signal) {
    return this.reading("lstat", signal, async () => {
      const parsed = await this.locator.parse(path, options?.cwd);
      return parsed.handed ? this.locator.host.lstat(parsed.shown, void 0, signal) : this.reads.lstat(targetAt(parsed));
    });
  }
  readText(target, signal) {
    return this.reading("read", signal, () => addressOf(target) ? this.reads.text(target) : this.locator.host.readText(target, signal));
  }
  async streamText(target, signal) {
    if (!addressOf(target)) return this.locator.host.streamText(target, signal);
    const chunks = this.reads.stream(target);
    return { [Symbol.asyncIterator]: () => ({ next: () => this.reading("read", signal, () => chunks.next()) }) };
  }
  readBytes(target, signal, maxBytes) {
    if (!addressOf(target)) return this.locator.host.readBytes(target, signal, maxBytes);
    return this.reading("read", signal, async () => (await this.reads.whole(target, "read", maxBytes)).bytes);
  }
  readByteRange(target, range, signal) {
    if (!addressOf(target)) return this.locator.host.readByteRange(target, range, signal);
    return this.reading("read", signal, () => this.reads.window(target, range.offset, range.length));
  }
  watch(target, changed, signal) {
    if (!addressOf(target)) return this.locator.host.watch(target, changed, signal);
    return this.reporting(() => watchTarget(this.locator, target, changed, signal));
  }
  listDir(target, signal) {
    if (!addressOf(target)) return this.locator.host.listDir(target, signal);
    return this.reading("list", signal, () => this.reads.list(target, this.config.resolveSymlinks));
  }
  writeText(target, content, expected, signal, policy) {
    return this.reporting(() => this.edits.write(target, content, expected, this.changeContext(signal, policy)));
  }
  editText(target, edit, expected, signal, policy) {
    const { oldString, newString, replaceAll } = edit;
    return this.reporting(
      () => this.edits.edit(
        target,
        "edit",
        expected,
        this.changeContext(signal, policy),
        (file) => file.replace(oldString, newString, replaceAll, target.displayPath)
      )
    );
  }
  patchText(target, hunks, expected, signal, policy) {
    return this.reporting(
      async () => this.edits.edit(target, "patch", expected, this.changeContext(signal, policy), await patching(target.displayPath, hunks))
    );
  }
  deleteFile(target, expected, signal, policy) {
    return this.reporting(() => this.edits.remove(target, expected, this.changeContext(signal, policy)));
  }
  moveFile(source, destination, options, signal, policy) {
    return this.reporting(
      async () => this.edits.move(source, destination, options, this.changeContext(signal, policy), await patching(source.displayPath, options.hunks))
    );
  }
  /** Gives errors the harness's form, and lists the sandbox's refusals for the page. */
  reporting(work) {
    const call = currentCall();
    return withHarnessErrors(
      () => work().catch((error) => {
        if (call) this.own.wslGuests.refusals.recordError(call.route, error);
        throw error;
      })
    );
  }
  /** A read changes nothing, so an abort need not wait for the distro. */
  reading(verb, signal, work) {
    return this.reporting(async () => {
      const result = signal?.aborted ? ABORTED : await waitFor(work(), void 0, signal);
      if (result === ABORTED) throw new PosixEnvError("FILE_ABORTED", { verb });
      return result;
    });
  }
  changeContext(signal, policy) {
    return { signal, policy: this.config.sandbox ? policy ?? this.locator.readPolicy() ?? this.own.sandboxPolicy.resolve() : void 0 };
  }
};
export {
  WslFileSystem as default
};
//# sourceMappingURL=fs.js.map
