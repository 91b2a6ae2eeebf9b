// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  cleanTerminalText
} from "./chunk-shell-render.js";
import {
  MAX_CHARACTER_BYTES,
  countCharacters,
  fromCharacterStart,
  lastCharacters,
  unfinishedCharacterLength
} from "./chunk-base-utf8.js";
import {
  Tail
} from "./chunk-base-tail.js";
import {
  ABORTED,
  EXPIRED,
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
  messageOf
} from "./chunk-base-errors.js";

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

// runtime-src/shell/engine.sh
var engine_default = '# shellcheck shell=bash\n# The bash side of the persistent shell. It is sent once to the stdin of each new `bash -s`, and `script.ts` writes the lines\n# that call these functions afterwards.\n#\n# A command may redefine any name, so builtins are called through `builtin`, and a backslash keeps an alias from applying.\n# shellcheck disable=SC1001,SC2164\n\n# Removes a function named `builtin`. Only POSIX mode can do that, and leaving it changes some options, which are restored.\n__dsh_unshadow_builtin() {\n  if [[ -o posix ]]; then\n    \\unset -f builtin\n    \\builtin return 0\n  fi\n  __dsh_options=:$BASHOPTS:\n  POSIXLY_CORRECT=1\n  \\unset -f builtin\n  \\unset -v POSIXLY_CORRECT\n  for __dsh_option in inherit_errexit interactive_comments shift_verbose sourcepath; do\n    if [[ $__dsh_options == *:$__dsh_option:* ]]; then\n      \\builtin shopt -s "$__dsh_option"\n    else\n      \\builtin shopt -u "$__dsh_option"\n    fi\n  done\n}\n\n# Sets __dsh_text to the text in the next line of stdin. That line is `#`, its length in ten digits, and the escaped text.\n__dsh_read() {\n  \\builtin read -r -N 11 __dsh_text || \\builtin exit\n  \\builtin read -r -N "$((10#${__dsh_text:1}))" __dsh_text || \\builtin exit\n  \\builtin printf -v __dsh_text %b "${__dsh_text:0:-1}"\n  # Under `set -a` it would go into the environment of every program.\n  \\builtin export -n __dsh_text\n}\n\n# Changes to the directory in the next line of stdin.\n__dsh_cd() {\n  \\__dsh_read\n  case $__dsh_text in\n    \\~ | \\~/*) \\builtin cd -- "${HOME-}${__dsh_text:1}" ;;\n    *) CDPATH=\'\' \\builtin cd -- "$__dsh_text" ;;\n  esac\n}\n\n# Reads a command from the next line of stdin, and gives `$?` the status of the previous command.\n# A launcher may set __dsh_before_command to the name of a function, which then runs before each command.\n__dsh_begin() {\n  \\builtin unalias __dsh_run\n  \\__dsh_read\n  \\builtin history -s -- "${__dsh_text:0:__dsh_history_characters}"\n  ${__dsh_before_command:+"$__dsh_before_command"}\n  \\builtin return "${__dsh_status-0}"\n}\n\n__dsh_restore_status() { \\builtin return "${__dsh_status-0}"; }\n\n# Defines __dsh_run, which runs the next command. It is an alias because a function would make the command\'s declarations\n# local, and could not remove the two traps that an earlier call may have left. Sending its text with each call would be slow.\n# `&&_=` keeps `set -e` and an ERR trap from acting on a status. The offset is 0, and makes errors count lines from 1.\n# shellcheck disable=SC2016\n__dsh_define_run() {\n  \\builtin shopt -s expand_aliases\n  \\builtin alias \'__dsh_run=\\builtin trap - ERR RETURN; \\__dsh_begin &&_=; \\builtin eval -- "${__dsh_text:LINENO=1,0}" <&40 >&41 2>&42 &&_=\'\n}\n\n# Undoes what would break later calls, and ends both streams with a marker: byte 036, a nonce, and a NUL.\n# The next line of stdin is `#` and the nonce. On stdout, the command\'s status and the directory come before the NUL.\n# shellcheck disable=SC2154 # `script.ts` sets the length of the nonce.\n__dsh_end() {\n  __dsh_status=$?\n  \\__dsh_unshadow_builtin\n  \\builtin enable alias cd eval exit export history printf read return set shopt trap unalias\n  \\builtin set +eu\n  \\builtin read -r -N "$((__dsh_nonce_characters + 2))" __dsh_text || \\builtin exit "$__dsh_status"\n  \\builtin printf \'\\036%s%s %s\\0\' "${__dsh_text:1:-1}" "$__dsh_status" "${PWD-}" >&41 || \\builtin exit "$__dsh_status"\n  \\builtin printf \'\\036%s\\0\' "${__dsh_text:1:-1}" >&42 || \\builtin exit "$__dsh_status"\n  \\__dsh_define_run\n}\n\n__dsh_unshadow_builtin\nbuiltin readonly -f __dsh_unshadow_builtin __dsh_read __dsh_cd __dsh_begin __dsh_restore_status __dsh_define_run __dsh_end\nbuiltin unset -f exec\n# The real streams move to descriptors 40 to 42, and are attached only while a command runs. So no trace or trap shows the\n# engine\'s own lines, and a command\'s `exec >&-` ends with its call. Closed descriptors redirect faster than /dev/null.\nexec 40</dev/null 41>&1 42>&2 >&- 2>&-\n';

// runtime-src/shell/script.ts
var MARKER_LEAD = "";
var NONCE_CHARACTERS = 24;
var LENGTH_DIGITS = 10;
function dataLine(text) {
  const escape = (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, "0")}`;
  const bytes = Buffer.from(text).toString("latin1");
  const data = `${bytes.replace(/[^ -[\]-~]/g, escape)}
`;
  return `#${String(data.length).padStart(LENGTH_DIGITS, "0")}${data}`;
}
function startScript(directory) {
  return [
    `HISTSIZE=${LIMITS.shellHistoryEntries}
`,
    engine_default.replace(/^ *#.*\n|^ +/gm, ""),
    `builtin readonly __dsh_history_characters=${LIMITS.shellHistoryEntryCharacters} __dsh_nonce_characters=${NONCE_CHARACTERS}
`,
    directory === void 0 ? "" : changeDirectoryScript(directory)
  ].join("");
}
function commandScript(command) {
  return `__dsh_run
${dataLine(command)}`;
}
function internalScript(line) {
  return `${line} &&_=
\\__dsh_restore_status &&_=
`;
}
function changeDirectoryScript(directory) {
  return `\\__dsh_cd &&_=
${dataLine(directory === "-" ? "./-" : directory)}`;
}
function endScript(nonce) {
  return `\\__dsh_end
#${nonce}
`;
}

// runtime-src/shell/stream-capture.ts
import { isUtf8 } from "node:buffer";
import { finished } from "node:stream/promises";
var StreamCapture = class {
  #maxBytes;
  #maxCharacters;
  #spillLimit;
  #openSpill;
  #decode;
  #tail;
  #characters = 0;
  #truncated = false;
  #spill;
  #spilledBytes = 0;
  #spillFailure;
  #spillClosed = Promise.resolve();
  #congestion;
  constructor(stream, options) {
    this.#maxCharacters = "maxCharacters" in options ? options.maxCharacters : void 0;
    this.#maxBytes = byteBudget(stream, options);
    this.#tail = new Tail(this.#maxBytes);
    this.#decode = options.decode ?? String;
    this.#spillLimit = options.maxSpillBytes ?? LIMITS.shellSpillBytes;
    this.#openSpill = () => options.openSpill(stream);
  }
  /** Returns a promise while the spill file is behind. The source should pause until it resolves. */
  write(bytes) {
    if (bytes.length === 0) return void 0;
    if (!this.#truncated && this.#passesBudget(bytes)) {
      this.#truncated = true;
      this.#startSpill();
      this.#writeSpill(Buffer.from(this.#tail.from(0)));
    }
    if (this.#truncated) this.#writeSpill(bytes);
    this.#tail.append(bytes);
    return this.#congestion?.promise;
  }
  /** What came after byte `offset`. Until the stream has `ended`, half a character is left for the next read. */
  readFrom(offset, ended) {
    const { end } = this.#tail;
    const bytes = this.#keptFrom(offset);
    const pending = ended ? 0 : unfinishedCharacterLength(bytes);
    const read = {
      text: this.#decode(bytes.subarray(0, bytes.length - pending)),
      nextOffset: end - pending,
      lossy: bytes.length < end - offset
    };
    return this.#spilledBytes === end ? { ...read, ...this.#spillPath } : read;
  }
  /** Closes the spill file. Nothing may be written afterwards. */
  async finish() {
    if (this.#spill !== void 0 && this.#spillFailure === void 0) {
      this.#spill.sink.end();
      if (await waitFor(this.#spillClosed, LIMITS.shellSpillStallMs) === EXPIRED) this.#failSpill(notice("shellSpillStalled", {}));
    }
    this.#resumeSource();
    const shown = this.#keptFrom(0);
    const stream = {
      text: this.#decode(shown),
      shownBytes: shown.length,
      totalBytes: this.#tail.end,
      truncated: this.#truncated,
      ...!isUtf8(shown) && { notUtf8: true }
    };
    if (this.#spillFailure !== void 0) return { ...stream, spillFailure: this.#spillFailure };
    const isCut = this.#truncated && this.#spilledBytes < this.#tail.end;
    return { ...stream, ...this.#spillPath, ...isCut && { spillCutAt: this.#spilledBytes } };
  }
  #passesBudget(bytes) {
    if (this.#tail.end + bytes.length > this.#maxBytes) return true;
    return this.#maxCharacters !== void 0 && (this.#characters += countCharacters(bytes)) > this.#maxCharacters;
  }
  #keptFrom(offset) {
    const held = this.#tail.from(offset);
    const whole = offset < this.#tail.start ? fromCharacterStart(held) : held;
    return this.#truncated && this.#maxCharacters !== void 0 ? lastCharacters(whole, this.#maxCharacters) : whole;
  }
  get #spillPath() {
    return this.#spill === void 0 || this.#spillFailure !== void 0 ? {} : { spillPath: this.#spill.path };
  }
  #startSpill() {
    try {
      this.#spill = this.#openSpill();
      this.#spill.sink.on("drain", () => this.#resumeSource());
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
    this.#resumeSource();
  }
  #resumeSource() {
    this.#congestion?.resolve();
    this.#congestion = void 0;
  }
};
function byteBudget(stream, budget) {
  if ("maxCharacters" in budget) return budget.maxCharacters * MAX_CHARACTER_BYTES;
  return stream === "stdout" ? budget.maxStdoutBytes : budget.maxStderrBytes;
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
    this.#drained = Promise.allSettled(STREAMS.map((name) => finished2(process[name], { writable: false })));
    this.ended = process.exited.then(
      (exit) => ({ kind: "exited", exit }),
      (error) => ({ kind: "lost", error })
    );
    void this.ended.then((ending) => {
      this.#ending = ending;
      this.#reply?.(ending);
    });
  }
  get streams() {
    return { ...this.#captures };
  }
  /** Runs a script to its end marker. With `closesOutput`, what is printed after the marker is left for the next command. */
  send(script, closesOutput) {
    if (this.#ending !== void 0) return Promise.resolve(this.#ending);
    const nonce = randomBytes(NONCE_CHARACTERS / 2).toString("hex");
    const trailers = {};
    return new Promise((resolve) => {
      this.#reply = resolve;
      for (const name of STREAMS) {
        this.#scanners[name].expect(MARKER_LEAD + nonce, (trailer) => {
          trailers[name] = trailer;
          if (closesOutput) this.#closed[name] = this.#swapCapture(name);
          const { stdout, stderr } = trailers;
          if (stdout === void 0 || stderr === void 0) return;
          resolve({ kind: "finished", status: Number.parseInt(stdout), cwd: stdout.slice(stdout.indexOf(" ") + 1) });
        });
      }
      this.#process.stdin.write(script + endScript(nonce));
    });
  }
  async takeOutput() {
    const take = (name) => {
      const capture = this.#closed[name] ?? this.#swapCapture(name);
      delete this.#closed[name];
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
    for (const name of STREAMS) {
      this.#process[name].removeAllListeners("data").destroy();
      this.#scanners[name].flush();
    }
  }
  #listen(name) {
    const source = this.#process[name];
    const scanner = new MarkerScanner((bytes) => {
      const congestion = this.#captures[name].write(bytes);
      if (congestion === void 0) return;
      source.pause();
      void congestion.then(() => source.resume());
    });
    source.on("data", (chunk) => scanner.push(chunk));
    return scanner;
  }
  #swapCapture(name) {
    const capture = this.#captures[name];
    this.#captures[name] = new StreamCapture(name, this.#options);
    return capture;
  }
};

// runtime-src/shell/persistent-shell.ts
var ANCHORED = /^([/\\]|~(\/|$)|[a-z]:)/i;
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
  #workspace;
  #lostBecause;
  constructor(options) {
    this.#options = options;
    this.#cwd = options.cwd;
    this.#workspace = options.workspace;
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
  /** Runs a line of our own after the calls already made, unseen by later ones. False if there is no shell to run it. */
  runInternal(line) {
    return this.#enqueue(() => this.#sendInternal(internalScript(line)));
  }
  /** Follows a session to another working directory, after the calls already made. The shell keeps its other state. */
  moveTo(workspace) {
    return this.#enqueue(async () => {
      this.#cwd = this.#workspace = workspace;
      await this.#sendInternal(changeDirectoryScript(workspace));
    });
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
    this.#queue = result.then(
      () => {
      },
      () => {
      }
    );
    return result;
  }
  async #sendInternal(script) {
    if (this.#shell === void 0) return false;
    const reply = await waitFor(this.#shell.send(script, false), LIMITS.shellStopMs, this.#disposal.signal);
    if (typeof reply !== "symbol" && reply.kind === "finished") return true;
    await this.#discard(describeLoss(reply));
    return false;
  }
  async #run(request) {
    if (this.#disposal.signal.aborted) throw new PosixEnvError("SHELL_DISPOSED", {});
    const signal = AbortSignal.any([this.#disposal.signal, ...request.signal === void 0 ? [] : [request.signal]]);
    const shell = signal.aborted ? void 0 : this.#shell ?? await this.#start(signal);
    return shell === void 0 ? skipped(request) : this.#execute(shell, request, signal);
  }
  async #execute(shell, { command, workdir, timeoutMs, observe }, signal) {
    const startedIn = this.#cwd ?? "";
    const exchange = async () => {
      if (workdir) {
        const moved = await this.#enter(shell, workdir);
        if (moved.kind !== "finished" || this.#shell !== shell) return moved;
        if (moved.status !== 0) throw new PosixEnvError("SHELL_WORKDIR", { workdir, cwd: moved.cwd });
        this.#remember(moved.cwd);
      }
      observe?.(shell.streams);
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
  async #enter(shell, workdir) {
    const workspace = this.#workspace;
    const moved = await shell.send(changeDirectoryScript(workdir), false);
    if (moved.kind !== "finished" || moved.status === 0 || workspace === void 0 || ANCHORED.test(workdir)) return moved;
    return shell.send(changeDirectoryScript(`${workspace}/${workdir}`), false);
  }
  /** Starts a shell. Returns undefined if aborted. */
  async #start(signal) {
    const cwd = this.#cwd;
    const starting = this.#launch(cwd, signal).catch(
      (error) => cwd === void 0 ? Promise.reject(error) : this.#launch(void 0, signal)
    );
    const shell = this.#shell = await starting;
    void shell?.ended.then(
      (ending) => this.#enqueue(async () => {
        if (this.#shell === shell) await this.#discard(describeLoss(ending));
      })
    );
    return shell;
  }
  async #launch(cwd, signal) {
    const launching = this.#options.launch(cwd).then((process) => new LiveShell(process, this.#options));
    const reply = await waitFor(
      launching.then((shell2) => shell2.send(startScript(cwd), true)),
      LIMITS.shellStartMs,
      signal
    );
    if (typeof reply === "symbol") {
      await waitFor(
        launching.then(
          (shell2) => shell2.stop(),
          () => {
          }
        ),
        LIMITS.shellStopMs
      );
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
  /** Records the shell's directory, unless a command has unset or overwritten `PWD`. */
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

// runtime-src/base/quote.ts
function quote(text) {
  return `'${text.replace(/'/g, "'\\''")}'`;
}

export {
  checkCommand,
  PersistentShell,
  quote
};
//# sourceMappingURL=chunk-base-quote.js.map
