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
} from "./chunk-base-notices.js";
import {
  messageOf
} from "./chunk-base-errors.js";

// runtime-src/wsl/remote-process.ts
import { PassThrough } from "node:stream";

// runtime-src/protocol/messages.ts
var NEVER_RAN = { exitCode: null, signal: "SIGTERM", timedOut: false };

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
  start(stdio, { connection, request, command, notices = [] }) {
    this.notices.push(...notices);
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
  spillStream,
  RemoteProcess
};
//# sourceMappingURL=chunk-wsl-output-mirror.js.map
