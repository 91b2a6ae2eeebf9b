// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  startGuest
} from "./chunk-wsl-safe.js";
import {
  describeStatus
} from "./chunk-wsl-distro-list.js";
import {
  UserGrants
} from "./chunk-base-secret-list.js";
import {
  settlesWithin
} from "./chunk-base-deadline.js";
import {
  notice,
  phrase
} from "./chunk-base-notices.js";
import {
  LIMITS
} from "./chunk-generated-limits.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/wsl/distro.ts
import { randomBytes as randomBytes2 } from "node:crypto";

// runtime-src/protocol/channel.ts
var Channel = class {
  link;
  id;
  unacknowledged = /* @__PURE__ */ new Map();
  early = [];
  listener;
  serial = 0;
  closed = false;
  constructor(link, id) {
    this.link = link;
    this.id = id;
  }
  /** Resolves when the other side has consumed the event, or the call has ended. */
  send(event, payload) {
    if (this.closed) return Promise.resolve();
    const serial = ++this.serial;
    this.link.send({ type: "event", id: this.id, serial, event }, payload);
    return new Promise((resolve) => this.unacknowledged.set(serial, resolve));
  }
  listen(listener) {
    this.listener = listener;
    for (const deliver of this.early.splice(0)) deliver();
  }
  receive(message, payload) {
    const { serial } = message;
    if (message.type === "ack") {
      this.unacknowledged.get(serial)?.();
      this.unacknowledged.delete(serial);
    } else if (this.listener === void 0) {
      this.early.push(() => this.receive(message, payload));
    } else {
      const acknowledge = () => {
        if (!this.closed) this.link.send({ type: "ack", id: this.id, serial });
      };
      const { listener } = this;
      void (async () => listener(message.event, payload))().then(acknowledge, acknowledge);
    }
  }
  close() {
    this.closed = true;
    for (const resolve of this.unacknowledged.values()) resolve();
    this.unacknowledged.clear();
  }
};

// runtime-src/protocol/frames.ts
var NO_BYTES = Buffer.alloc(0);
var MAGIC = 54753;
var PREFIX_BYTES = 10;
function encodeFrame({ header, payload }) {
  const json = JSON.stringify(header);
  const jsonBytes = Buffer.byteLength(json);
  const bytes = jsonBytes + payload.length;
  if (bytes > LIMITS.frameBytes) throw new PosixEnvError("WSL_FRAME_TOO_LARGE", { bytes, limit: LIMITS.frameBytes });
  const head = Buffer.allocUnsafe(PREFIX_BYTES + jsonBytes);
  head.writeUInt16BE(MAGIC, 0);
  head.writeUInt32BE(jsonBytes, 2);
  head.writeUInt32BE(payload.length, 6);
  head.write(json, PREFIX_BYTES);
  return payload.length > 0 ? [head, payload] : [head];
}
function corrupt(detail) {
  return new PosixEnvError("WSL_PROTOCOL_ERROR", { detail });
}
function parseHeader(json) {
  let header;
  try {
    header = JSON.parse(json.toString());
  } catch {
    throw corrupt("a frame header is not JSON");
  }
  if (typeof header !== "object" || header === null) throw corrupt("a frame header is not an object");
  return header;
}
function measure(bytes) {
  if (bytes.readUInt16BE(0) !== MAGIC) throw corrupt("bytes that are not a frame");
  const payloadStart = PREFIX_BYTES + bytes.readUInt32BE(2);
  const end = payloadStart + bytes.readUInt32BE(6);
  if (end - PREFIX_BYTES > LIMITS.frameBytes) throw corrupt(`a frame of ${end} bytes`);
  return { payloadStart, end };
}
var FrameDecoder = class {
  /** Has room for the whole of an unfinished frame, or of its prefix. Each chunk is copied while the next is on its way. */
  unfinished = NO_BYTES;
  filled = 0;
  get midFrame() {
    return this.filled > 0;
  }
  /** Throws on bytes that are no frame; the stream cannot be used after that. */
  *push(chunk) {
    for (let rest = chunk; rest.length > 0; ) {
      let bytes = rest;
      if (this.midFrame) {
        const copied = rest.copy(this.unfinished, this.filled);
        rest = rest.subarray(copied);
        if ((this.filled += copied) < this.unfinished.length) return;
        bytes = this.unfinished;
      } else rest = rest.subarray(rest.length < PREFIX_BYTES ? rest.length : measure(rest).end);
      const { payloadStart, end } = bytes.length < PREFIX_BYTES ? { payloadStart: 0, end: PREFIX_BYTES } : measure(bytes);
      this.unfinished = bytes.length < end ? Buffer.allocUnsafe(end) : NO_BYTES;
      this.filled = bytes.copy(this.unfinished);
      if (bytes.length >= end)
        yield { header: parseHeader(bytes.subarray(PREFIX_BYTES, payloadStart)), payload: bytes.subarray(payloadStart, end) };
    }
  }
};

// runtime-src/protocol/link.ts
var Link = class {
  output;
  constructor({ input, output }, listener) {
    this.output = output;
    const decoder = new FrameDecoder();
    const receive = (chunk) => {
      try {
        for (const { header, payload } of decoder.push(chunk)) listener.message(header, payload);
        listener.received(decoder.midFrame);
      } catch (error) {
        input.off("data", receive);
        listener.corrupt(error);
      }
    };
    input.on("data", receive).resume();
    output.on("error", () => {
    });
  }
  send(message, payload = NO_BYTES) {
    const pieces = encodeFrame({ header: message, payload });
    if (!this.output.writable) return;
    this.output.cork();
    for (const piece of pieces) this.output.write(piece);
    this.output.uncork();
  }
};

// runtime-src/protocol/client.ts
var Client = class {
  link;
  pending = /* @__PURE__ */ new Map();
  lastId = 0;
  failure;
  constructor(streams, listener) {
    this.link = new Link(streams, {
      message: (message, payload) => this.receive(message, payload),
      received: listener.active,
      corrupt: listener.corrupt
    });
  }
  get busy() {
    return this.pending.size > 0;
  }
  call(op, params, payload) {
    const id = ++this.lastId;
    const channel = new Channel(this.link, id);
    const reply = new Promise((resolve, reject) => {
      if (this.failure) throw this.failure;
      this.link.send({ type: "call", id, op, params }, payload);
      this.pending.set(id, { channel, resolve, reject });
    });
    if (!this.pending.has(id)) channel.close();
    const cancel = () => {
      if (this.pending.has(id)) this.link.send({ type: "cancel", id });
    };
    return { reply, channel, cancel };
  }
  ping() {
    this.link.send({ type: "ping" });
  }
  /** Fails every open call and every later one. */
  fail(error) {
    this.failure ??= error;
    for (const id of this.pending.keys()) this.take(id)?.reject(this.failure);
  }
  take(id) {
    const call = this.pending.get(id);
    this.pending.delete(id);
    call?.channel.close();
    return call;
  }
  receive(message, payload) {
    switch (message.type) {
      case "result":
        return this.take(message.id)?.resolve({ value: message.value, payload });
      case "error": {
        const error = new PosixEnvError(message.code, message.params);
        return this.take(message.id)?.reject(error);
      }
      case "event":
      case "ack":
        return this.pending.get(message.id)?.channel.receive(message, payload);
      case "pong":
        return;
      default:
        throw new PosixEnvError("WSL_PROTOCOL_ERROR", { detail: "a message of an unknown type" });
    }
  }
};

// runtime-src/wsl/connection.ts
var BEATS = 4;
var PASSIVE = ["watch", "processes", "processLog", "reconfine", "secrets", "layerPeek"];
var Connection = class {
  alive = true;
  /** It ended by a fault, and not at our wish. */
  lost = false;
  wsl;
  client;
  heartbeat;
  idleTimer;
  silentBeats = 0;
  activeCalls = 0;
  constructor(wsl, distro, timeouts, idle) {
    this.wsl = wsl;
    const { stdin, stdout } = wsl.child;
    this.client = new Client(
      { input: stdout, output: stdin },
      {
        active: () => void (this.silentBeats = 0),
        corrupt: (error) => this.drop(error instanceof PosixEnvError ? error : new PosixEnvError("WSL_PROTOCOL_ERROR", { detail: "a malformed message" }))
      }
    );
    this.heartbeat = setInterval(() => this.beat(timeouts.wslTimeoutMs), timeouts.wslTimeoutMs / BEATS).unref();
    this.idleTimer = setTimeout(() => this.activeCalls > 0 || idle(), timeouts.idleTimeoutMs).unref();
    const exited = (status) => this.drop(new PosixEnvError("WSL_CONNECTION_LOST", { distro, status: describeStatus(status) }));
    wsl.closed.then(exited, (error) => this.drop(error));
  }
  /** For a call that lasts as long as its caller wants. */
  open(op, params, payload) {
    const call = this.client.call(op, params, payload);
    if (PASSIVE.includes(op)) return call;
    this.activeCalls++;
    const ended = () => {
      this.activeCalls--;
      if (this.alive) this.idleTimer.refresh();
    };
    call.reply.then(ended, ended);
    return call;
  }
  /** A call with a deadline. `signal` asks the guest to stop; the reply tells whether it did. */
  async ask(op, params, payload, signal) {
    const { reply, cancel } = this.open(op, params, payload);
    signal?.addEventListener("abort", cancel);
    const answered = await settlesWithin(reply, LIMITS.fileOperationMs);
    signal?.removeEventListener("abort", cancel);
    if (answered) return reply;
    cancel();
    throw new PosixEnvError("WSL_OPERATION_TIMEOUT", { op, ms: LIMITS.fileOperationMs });
  }
  /** Closing its stdin makes the guest end all that it started. */
  async close() {
    this.end(new PosixEnvError("WSL_CLOSED", {}));
    if (!await settlesWithin(this.wsl.closed, LIMITS.guestExitMs)) this.wsl.child.kill("SIGKILL");
  }
  beat(ms) {
    if (!this.client.busy) this.silentBeats = 0;
    else if (this.silentBeats++ < BEATS) this.client.ping();
    else this.drop(new PosixEnvError("WSL_UNRESPONSIVE", { ms }));
  }
  drop(error) {
    this.lost ||= this.alive;
    this.end(error);
    this.wsl.child.kill("SIGKILL");
  }
  end(error) {
    clearInterval(this.heartbeat);
    clearTimeout(this.idleTimer);
    this.alive = false;
    this.client.fail(error);
    this.wsl.child.stdin.end();
  }
};

// runtime-src/wsl/exposure.ts
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
var Exposure = class {
  marker;
  constructor(dshHome, distro) {
    this.marker = join(dshHome, "posix-env", "exposed", `${encodeURIComponent(distro.toLowerCase())}.txt`);
  }
  get recorded() {
    return existsSync(this.marker);
  }
  /** Whether it is new. */
  record(root) {
    if (this.recorded) return false;
    mkdirSync(dirname(this.marker), { recursive: true });
    writeFileSync(this.marker, `${root}
`);
    return true;
  }
};

// runtime-src/wsl/losses.ts
function takeLossNotices(workspace, session, remembered) {
  const { createdAt, processesLostAt = createdAt, toldOfLoss } = workspace;
  const isFirstCall = !toldOfLoss.has(session);
  if (toldOfLoss.get(session) === processesLostAt) return [];
  toldOfLoss.set(session, processesLostAt);
  const { scratchAt = Infinity, processesAt = Infinity } = remembered();
  if (isFirstCall && Math.min(scratchAt, processesAt) < createdAt) return [notice("sessionResumed", {})];
  return processesAt < processesLostAt ? [notice("processesLost", {})] : [];
}

// runtime-src/wsl/workspaces.ts
import { createHash, randomBytes } from "node:crypto";
function sessionKey(id) {
  return createHash("sha256").update(id).digest("hex").slice(0, 12);
}
var Workspaces = class {
  shared = /* @__PURE__ */ new Map();
  latest = /* @__PURE__ */ new Map();
  /** Without a `name`, the one that the session used last, or else one of its own. */
  join(session, folders) {
    const owner = folders?.owner ?? folders?.workspace;
    const name = folders && JSON.stringify([folders.workspace, folders.exactRoots ?? [], owner]);
    const before = this.latest.get(session);
    if (name === void 0 && before) return before;
    const key = before?.key ?? sessionKey(session);
    const workspace = this.shared.get(name ?? key) ?? {
      temp: randomBytes(4).toString("hex"),
      sessions: /* @__PURE__ */ new Set(),
      grants: /* @__PURE__ */ new Map(),
      owner,
      createdAt: Date.now(),
      toldOfLoss: /* @__PURE__ */ new Map()
    };
    this.shared.set(name ?? key, workspace);
    workspace.sessions.add(session);
    this.latest.set(session, { key, workspace });
    return { key, workspace };
  }
  /** Gives the scratch folders that nobody uses any more, or nothing for a session that used none. */
  leave(session, heir) {
    this.latest.delete(session);
    const left = [...this.shared].filter(([, { sessions }]) => sessions.delete(session));
    if (heir !== void 0) for (const [, { sessions }] of left) sessions.add(heir);
    const unused = left.filter(([, { sessions }]) => sessions.size === 0);
    for (const [name] of unused) this.shared.delete(name);
    return left.length === 0 ? void 0 : unused.map(([, { temp }]) => temp);
  }
  get all() {
    return [...this.shared.values()];
  }
  clear() {
    this.shared.clear();
    this.latest.clear();
  }
};

// runtime-src/wsl/distro.ts
var MIXED_POLICIES = "mixed";
function describePolicy(policy) {
  try {
    return JSON.stringify({ ...policy(), mode: void 0 });
  } catch {
    return "";
  }
}
var Distro = class {
  name;
  user;
  exposure;
  host;
  id = randomBytes2(6).toString("hex");
  workspaces = new Workspaces();
  userGrants = /* @__PURE__ */ new Map();
  closing = new AbortController();
  running;
  changing;
  /** The scratch folders in which an idle guest left files. */
  kept = [];
  lastStart;
  revision = 0;
  constructor(name, user, host) {
    this.name = name;
    this.user = user;
    this.host = host;
    this.exposure = new Exposure(host.dshHome, name);
  }
  get dshHome() {
    return this.host.dshHome;
  }
  get state() {
    if (this.runningGuest) return "running";
    if (this.lastStart === "pending") return "starting";
    return this.lastStart === "failed" || this.running?.connection.lost ? "failed" : "stopped";
  }
  /** The guest, if it runs. This starts none. */
  get runningGuest() {
    return this.running?.connection.alive ? this.running : void 0;
  }
  /** The scratch folders of the open sessions on a folder. */
  tempsOf(folder) {
    return this.workspaces.all.filter(({ owner }) => owner === folder).map(({ temp }) => temp);
  }
  grantsOf(workspace) {
    if (!this.userGrants.has(workspace)) this.userGrants.set(workspace, new UserGrants(this.dshHome, this.name, workspace));
    return this.userGrants.get(workspace);
  }
  async guest() {
    const { signal } = this.closing;
    while (this.changing) await this.changing;
    signal.throwIfAborted();
    if (this.running?.connection.alive) return this.running;
    this.change(async () => {
      if (this.running?.connection.lost && this.lastStart === void 0)
        for (const workspace of this.workspaces.all) workspace.processesLostAt = Date.now();
      this.lastStart = "pending";
      try {
        this.running = await this.start(signal);
        this.lastStart = void 0;
      } catch (error) {
        this.lastStart = "failed";
        throw error;
      }
    });
    await this.changing;
    return this.running;
  }
  /** An unconfined caller has the scratch folders of `name`, or else those that its session used last. */
  unconfinedCaller(sessionId, name) {
    const { key, workspace } = this.workspaces.join(sessionId, name);
    return { session: key, temp: workspace.temp };
  }
  /** `policy` is kept, and asked again whenever the user's grants have changed. */
  async caller(sessionId, policy) {
    const request = policy();
    const { key, workspace } = this.workspaces.join(sessionId, request);
    workspace.policy = policy;
    const described = describePolicy(() => request);
    workspace.enforced = (workspace.enforced ?? described) === described ? described : MIXED_POLICIES;
    return { session: key, ...await this.confine(workspace, request) };
  }
  /**
   * Puts the user's present grants into force in the running sandboxes, without waiting for a call. A wider policy is added
   * in place. A narrower one ends the sandbox: this gives its processes, and the model is told of them. It starts no distro.
   */
  async enforcePolicies() {
    const guest = await this.settledGuest();
    if (guest === void 0) return [];
    const enforce = async (workspace) => {
      if (workspace.policy === void 0) return [];
      workspace.enforced = describePolicy(workspace.policy);
      const confined = await (async () => this.confine(workspace, workspace.policy()))().catch(() => this.nothingGranted(workspace));
      return (await guest.connection.ask("reconfine", { caller: { session: workspace.temp, ...confined } })).value;
    };
    return (await Promise.all(this.workspaces.all.map(enforce))).flat();
  }
  /** Whether the profile or the stored grants, which another harness may change too, differ from those in force. */
  get policiesChanged() {
    return this.runningGuest !== void 0 && this.workspaces.all.some(({ policy, enforced }) => policy && describePolicy(policy) !== enforced);
  }
  /** Lines for a session's model about what it remembers and is gone. The session has just had a caller made. */
  takeLossNotices(sessionId, remembered) {
    return takeLossNotices(this.workspaces.join(sessionId).workspace, sessionId, remembered);
  }
  /** Ends the session's processes, and what it was the last to use. What a subagent shared passes to its `heir`. */
  async endSession(sessionId, heir) {
    const released = this.workspaces.leave(sessionId, heir);
    if (released === void 0 || this.closing.signal.aborted) return;
    const hasFiles = () => released.some((temp) => this.kept.includes(temp));
    const guest = await this.settledGuest() ?? (hasFiles() ? await this.guest() : void 0);
    await guest?.connection.ask("endSession", { session: sessionKey(sessionId), released });
  }
  async close() {
    this.closing.abort(new PosixEnvError("WSL_CLOSED", {}));
    this.workspaces.clear();
    const running = await this.settledGuest();
    const cleaner = () => this.start(AbortSignal.timeout(this.host.options().wslTimeoutMs)).catch(() => void 0);
    const guest = running ?? (this.kept.length > 0 ? await cleaner() : void 0);
    guest?.connection.open("discardFiles", null).reply.catch(() => {
    });
    await guest?.connection.close();
  }
  async confine(workspace, request) {
    const revision = ++this.revision;
    const { temp, grants } = workspace;
    const { mode, allowInterop, allowNestedSandboxes, network, allowedVariables, owner: _, ...folders } = request;
    const name = JSON.stringify(folders);
    if (!grants.has(name)) {
      const asked = this.guest().then(async ({ connection }) => (await connection.ask("grant", folders)).value);
      grants.set(name, asked);
      asked.catch(() => grants.delete(name));
    }
    const grant = await grants.get(name);
    if ((workspace.realPath ??= grant.workspace) !== grant.workspace)
      throw new PosixEnvError("SANDBOX_ROOT_MOVED", { path: folders.workspace });
    if (mode === "workspace-write" && grant.exposing !== void 0 && this.exposure.record(grant.exposing)) {
      this.host.warn(phrase("startupExposed", { root: grant.exposing, distro: this.name, marker: this.exposure.marker }));
    }
    return { temp, revision, confinement: { mode, grant, allowInterop, allowNestedSandboxes, network, allowedVariables } };
  }
  /** A policy that is narrower than any other. It ends the sandboxes of a workspace whose own policy cannot be read. */
  nothingGranted({ temp }) {
    const grant = { workspace: "/", roots: [], pinned: [], sockets: [], hidden: ["/"] };
    return { temp, revision: ++this.revision, confinement: { mode: "read-only", grant, allowInterop: false, network: false } };
  }
  async start(signal) {
    const options = this.host.options();
    const wsl = await startGuest(options, { distro: this.name, user: this.user, exposed: this.exposure.recorded }, signal);
    const connection = new Connection(wsl, this.name, options, () => this.change(() => this.park()));
    try {
      const { value: facts } = await connection.ask("hello", { host: this.id, temps: this.workspaces.all.map(({ temp }) => temp) });
      this.kept = [];
      return { connection, facts };
    } catch (error) {
      await connection.close();
      throw error;
    }
  }
  /** Lets the guest exit, unless a process of some session still runs. */
  async park() {
    const { connection } = this.running;
    const reply = await connection.ask("park", null).catch(() => void 0);
    if (reply?.value.parked === false) return;
    this.kept = reply?.value.kept ?? [];
    await connection.close();
  }
  /** Starts or stops the guest. Calls wait meanwhile, so that none is sent to a guest that is leaving. */
  change(transition) {
    this.changing ??= transition().finally(() => this.changing = void 0);
  }
  async settledGuest() {
    await this.changing?.catch(() => {
    });
    return this.runningGuest;
  }
};

export {
  Distro
};
//# sourceMappingURL=chunk-wsl-workspaces.js.map
