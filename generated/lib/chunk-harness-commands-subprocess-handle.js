// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  RemoteProcess
} from "./chunk-wsl-output-mirror.js";
import {
  prepareSpawn
} from "./chunk-wsl-command.js";
import {
  ABORTED,
  waitFor
} from "./chunk-base-deadline.js";
import {
  currentCall
} from "./chunk-harness-routing-call.js";

// runtime-src/harness/commands/subprocess-handle.ts
function outputMode(mode) {
  return typeof mode === "string" ? "pipe" : { tailBytes: mode.maxBytes, spill: mode.spill !== void 0 };
}
async function exitOf(done, signal) {
  return await waitFor(
    done.catch(() => {
    }),
    void 0,
    signal
  ) !== ABORTED;
}
function spawnInDistro(guests, opened, { stdio, cwd, env = {}, signal }, what) {
  const call = currentCall();
  const remote = new RemoteProcess(
    { stdin: stdio.stdin !== "ignore", stdout: outputMode(stdio.stdout), stderr: outputMode(stdio.stderr) },
    opened.then((ready) => prepareSpawn(ready, guests.spawnSpec(call, { ...what, cwd, env })))
  );
  remote.terminateOn(signal);
  if (typeof stdio.stdin === "object") remote.stdin.end(stdio.stdin.data);
  for (const name of ["stdout", "stderr"]) if (stdio[name] === "inherit") remote.piped[name].pipe(process[name], { end: false });
  const done = remote.done.then(({ exitCode, signal: killedBy }) => ({ exitCode, signal: killedBy }));
  done.catch(() => {
  });
  return {
    // No process of this machine's stands for it.
    pid: -1,
    stdin: stdio.stdin === "pipe" ? remote.stdin : void 0,
    stdout: stdio.stdout === "pipe" ? remote.piped.stdout : void 0,
    stderr: stdio.stderr === "pipe" ? remote.piped.stderr : void 0,
    collected: remote.collected,
    done,
    terminate: () => remote.terminate(),
    waitForExit: (abort) => exitOf(done, abort)
  };
}

export {
  exitOf,
  spawnInDistro
};
//# sourceMappingURL=chunk-harness-commands-subprocess-handle.js.map
