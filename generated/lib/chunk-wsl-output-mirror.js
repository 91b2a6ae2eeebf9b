// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  fromCharacterStart,
  unfinishedCharacterLength
} from "./chunk-base-utf8.js";
import {
  Tail
} from "./chunk-base-tail.js";
import {
  notice
} from "./chunk-doctor-profile-nearest.js";
import {
  messageOf
} from "./chunk-base-errors.js";

// runtime-src/wsl/access.ts
import { join } from "node:path";
var GUARDED = ["", "profiles", "posix-env", "posix-env/grants", "posix-env/exposed"].map((part) => `$DSH_HOME/${part}`);
var DSH_HOME = /^\$DSH_HOME(?=[\\/]|$)/;
var spelt = /* @__PURE__ */ new WeakMap();
function reachable(opened, paths) {
  const { guest, distro } = opened;
  const known = spelt.get(guest) ?? /* @__PURE__ */ new WeakMap();
  const expand = (path) => DSH_HOME.test(path) ? join(distro.dshHome, path.replace(DSH_HOME, "")) : path;
  if (!known.has(paths))
    spelt.set(
      guest,
      known.set(
        paths,
        paths.flatMap((path) => opened.reachablePath(expand(path), "~") ?? [])
      )
    );
  return known.get(paths);
}
function limitsOf(opened, { keys }) {
  return { hidden: reachable(opened, keys.hiddenPaths), network: keys.network };
}
async function callerFor(opened, { session, home, bounds, standing, keys }) {
  const { distro } = opened;
  const given = bounds ?? standing;
  if (given === void 0) return distro.caller(session);
  const { otherDistro, path: workspace } = opened.locate(given.workspace);
  const elsewhere = otherDistro !== void 0 || home !== void 0 && !opened.serves(home.distro);
  const owner = elsewhere ? "" : opened.linuxPath(home?.folder ?? given.workspace);
  const folders = elsewhere ? { workspace: "/" } : { workspace, exactRoots: given.exactRoots.map((root) => opened.linuxPath(root)) };
  if (bounds === void 0) return distro.unconfinedCaller(session, { ...folders, owner });
  const grants = elsewhere ? [] : distro.grantsOf(owner).list();
  const granted = (wanted) => grants.flatMap(({ kind, path }) => kind === wanted ? path : []);
  return distro.caller(session, {
    ...folders,
    owner,
    mode: elsewhere ? "read-only" : bounds.mode,
    allowInterop: keys.allowInterop,
    network: keys.network,
    extraRoots: elsewhere ? [] : keys.writableRoots.map((root) => opened.linuxPath(root, "~")),
    grantedRoots: granted("folder"),
    sockets: elsewhere ? [] : [...keys.allowSockets.map((path) => opened.linuxPath(path, "~")), ...granted("socket")],
    hidden: reachable(opened, keys.hiddenPaths),
    guarded: reachable(opened, GUARDED)
  });
}

// runtime-src/wsl/remote-process.ts
import { PassThrough } from "node:stream";

// runtime-src/wsl/input-streams.ts
import { Writable } from "node:stream";
var CHUNK_BYTES = 1024 * 1024;
function inputStream(channel, stored) {
  async function send(bytes) {
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      await (await channel)?.send({ kind: "input" }, bytes.subarray(at, at + CHUNK_BYTES));
  }
  async function finish() {
    await (await channel)?.send({ kind: "input-end" });
    await stored;
  }
  return new Writable({
    write: (bytes, _, done) => void send(bytes).then(() => done(), done),
    final: (done) => void finish().then(() => done(), done)
  });
}
function spillStream(connection, caller, name) {
  const { channel, reply, cancel } = connection.open("spill", { caller, name });
  const stream = inputStream(Promise.resolve(channel), reply).on("close", cancel);
  reply.catch((error) => stream.destroy(error));
  return stream;
}

// runtime-src/wsl/output-mirror.ts
var OutputMirror = class {
  tail;
  spillPath;
  /** Our own lines, once the stream has ended. They follow the tail, and take none of its room. */
  closing;
  constructor(maxBytes) {
    this.tail = new Tail(maxBytes);
  }
  receive(bytes, offset, spillPath) {
    this.tail.append(bytes, offset);
    this.spillPath = spillPath;
  }
  /** Ends the stream with lines of our own. */
  end(lines) {
    const midLine = this.tail.end > 0 && this.tail.from(this.tail.end - 1)[0] !== 10;
    this.closing = Buffer.from(lines.length > 0 ? `${midLine ? "\n" : ""}${lines.join("\n")}
` : "");
  }
  readFrom(offset) {
    const { tail, closing } = this;
    const lossy = offset < tail.start;
    const kept = tail.from(Math.min(offset, tail.end));
    const bytes = lossy ? fromCharacterStart(kept) : kept;
    const held = closing ? 0 : unfinishedCharacterLength(bytes);
    const text = bytes.toString("utf8", 0, bytes.length - held) + (closing?.toString("utf8", Math.max(0, offset - tail.end)) ?? "");
    const read = { text, nextOffset: tail.end - held + (closing?.length ?? 0), lossy };
    return this.spillPath === void 0 ? read : { ...read, spillPath: this.spillPath };
  }
};

// runtime-src/wsl/remote-process.ts
var NEVER_RAN = { exitCode: null, signal: "SIGTERM", timedOut: false };
var RemoteProcess = class {
  stdin;
  piped = {};
  collected = {};
  /** Rejects if the process could not be started, or was lost. */
  done;
  /** Lines for the model about how the process ran. A collected stderr ends with them. */
  notices = [];
  stopped = Promise.withResolvers();
  constructor(stdio, preparing) {
    this.openOutput("stdout", stdio.stdout);
    this.openOutput("stderr", stdio.stderr);
    const calling = Promise.race([this.stopped.promise, preparing]).then((prepared) => prepared && this.start(stdio, prepared));
    this.stdin = stdio.stdin ? inputStream(
      calling.then(
        (call) => call?.channel,
        () => void 0
      )
    ) : void 0;
    this.done = calling.then(async (call) => call ? (await call.reply).value : NEVER_RAN).then(
      (exit) => {
        this.endOutput();
        return exit;
      },
      (error) => {
        this.notices.push(notice("processLost", { detail: messageOf(error) }));
        this.endOutput();
        throw error;
      }
    );
    this.done.catch(() => {
    });
  }
  /** Ends the process and its descendants. One that has not started never will. */
  terminate() {
    this.stopped.resolve(void 0);
  }
  terminateOn(signal) {
    if (signal === void 0) return;
    const terminate = () => this.terminate();
    const forget = () => signal.removeEventListener("abort", terminate);
    if (signal.aborted) return terminate();
    signal.addEventListener("abort", terminate);
    this.done.then(forget, forget);
  }
  openOutput(name, mode) {
    if (mode === "pipe") this.piped[name] = new PassThrough();
    else this.collected[name] = new OutputMirror(mode.tailBytes);
  }
  start(stdio, { connection, request, command }) {
    const call = connection.open("spawn", { ...request, ...stdio }, command);
    call.channel.listen((event, bytes) => this.receive(event, bytes));
    void this.stopped.promise.then(call.cancel);
    return call;
  }
  receive(event, bytes) {
    if (event.kind === "notice") this.notices.push(event.text);
    if (event.kind !== "output") return;
    this.collected[event.stream]?.receive(bytes, event.offset, event.spillPath);
    const pipe = this.piped[event.stream];
    if (pipe) return new Promise((resolve) => pipe.write(bytes, () => resolve()));
  }
  endOutput() {
    this.collected.stdout?.end([]);
    this.collected.stderr?.end(this.notices);
    for (const pipe of Object.values(this.piped)) pipe.end();
  }
};

export {
  limitsOf,
  callerFor,
  spillStream,
  RemoteProcess
};
//# sourceMappingURL=chunk-wsl-output-mirror.js.map
