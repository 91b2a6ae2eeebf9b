// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  ROOT_PATH
} from "./chunk-doctor-checks-survey.js";
import {
  LIMITS,
  PosixEnvError,
  describeStatus,
  keepTail,
  phrase,
  redact,
  say,
  selectDistro,
  settlesWithin,
  startWsl
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/doctor/setup/packages.ts
import { createInterface } from "node:readline";
var QUOTED_LINES = 4;
async function runAsRoot(options, distro, { argv, variables, success }, show) {
  const program = ["/usr/bin/env", `PATH=${ROOT_PATH.join(":")}`, ...variables, ...argv];
  const { child, closed } = startWsl(options, [...selectDistro(distro, "root"), "--cd", "/", "--exec", ...program]);
  child.stdin.end();
  const tails = [child.stdout, child.stderr].map((input) => {
    createInterface({ input }).on("line", show);
    return keepTail(input);
  });
  const ended = await settlesWithin(closed, LIMITS.packageManagerMs);
  if (!ended) child.kill("SIGKILL");
  if (ended && success.includes(Number(await closed))) return void 0;
  const lines = tails.flatMap(
    (tail) => tail.from(0).toString().split(/[\r\n]+/)
  ).filter(Boolean);
  const status = ended ? describeStatus(await closed) : say("setupOverTime", { ms: LIMITS.packageManagerMs });
  return { command: argv.join(" "), status, detail: redact(lines.slice(-QUOTED_LINES).join(" ")) };
}
async function install(options, { distro, packages, commands }, progress, signal) {
  let earlier;
  for (const [at, command] of commands.entries()) {
    signal?.throwIfAborted();
    progress.step(say("setupStep", { distro, packages: packages.join(", "), step: at + 1, steps: commands.length }));
    progress.output(command.argv.join(" "));
    const failure = await runAsRoot(options, distro, command, (line) => progress.output(line));
    if (failure === void 0 || command.optional) earlier = failure;
    else if (earlier === void 0) throw new PosixEnvError("SETUP_INSTALL_FAILED", { distro, ...failure });
    else {
      const detail = phrase("setupThenFailed", { cause: earlier.detail, command: failure.command, detail: failure.detail });
      throw new PosixEnvError("SETUP_INSTALL_FAILED", { distro, ...earlier, detail });
    }
  }
}

export {
  install
};
//# sourceMappingURL=chunk-doctor-setup-packages.js.map
