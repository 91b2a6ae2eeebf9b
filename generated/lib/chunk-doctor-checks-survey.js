// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  PACKAGED_PROGRAMS
} from "./chunk-base-packages.js";
import {
  chooseManager
} from "./chunk-doctor-setup-managers.js";
import {
  PACKAGE_MANAGERS
} from "./chunk-generated-doctor.js";
import {
  DEFINE_SAFE
} from "./chunk-base-login-variables.js";
import {
  PATHS
} from "./chunk-generated-sandbox.js";
import {
  describeStatus,
  runWsl,
  selectDistro
} from "./chunk-wsl-distro-list.js";
import {
  PosixEnvError
} from "./chunk-base-errors.js";

// runtime-src/doctor/checks/survey.ts
var ROOT_PATH = ["/usr/sbin", "/usr/bin", "/sbin", "/bin"];
var MARK = "dsh-posix-env:";
var SCRIPT = [
  `echo; ${DEFINE_SAFE}`,
  `say() { printf '${MARK}%s=%s\\n' "$1" "$2"; }`,
  '[ -r /etc/os-release ] && . /etc/os-release; say system "$PRETTY_NAME"; say families "$ID $ID_LIKE"; say release "${VERSION_ID%%.*}"',
  'read -r kernel </proc/sys/kernel/osrelease; say kernel "$kernel"',
  `for p in ${Object.values(PACKAGED_PROGRAMS).join(" ")}; do for d in ${PATHS.programs.join(" ")}`,
  'do [ -x $d/$p ] && safe $d/$p && say $p "$($d/$p --version 2>/dev/null </dev/null)" && break; done; done',
  `for p in ${PACKAGE_MANAGERS.map(({ program }) => program).join(" ")}; do for d in ${ROOT_PATH.join(" ")}`,
  "do [ -x $d/$p ] && say $p $d/$p && break; done; done",
  "say done yes"
].join("; ");
async function surveyDistro(options, { distro, user }) {
  const { status, stdout, stderr } = await runWsl(options, [...selectDistro(distro, user), "--cd", "/", "--exec", "/bin/sh", "-c", SCRIPT]);
  const facts = new Map([...stdout.matchAll(new RegExp(`^${MARK}([\\w-]+)=(.*)`, "gm"))].map(([, name, value]) => [name, value]));
  if (!facts.has("done")) {
    const detail = (stderr || stdout).trim();
    throw new PosixEnvError("WSL_START_FAILED", {
      subject: { notice: "wordDistro", params: { distro } },
      status: describeStatus(status),
      detail
    });
  }
  const present = Object.entries(PACKAGED_PROGRAMS).filter(([, program]) => facts.has(program));
  const system = { families: facts.get("families").split(" "), release: facts.get("release") };
  return {
    system: facts.get("system") || "Linux",
    kernel: facts.get("kernel"),
    versions: Object.fromEntries(present.map(([name, program]) => [name, /\d+(?:\.\d+)+/.exec(facts.get(program))?.[0] ?? ""])),
    manager: chooseManager(system, (program) => facts.get(program))
  };
}
function absentPackages({ versions }, keys) {
  const needed = { bash: keys.shell === "", bubblewrap: keys.sandbox, ripgrep: true };
  return Object.keys(needed).filter((name) => needed[name] && versions[name] === void 0);
}

export {
  ROOT_PATH,
  surveyDistro,
  absentPackages
};
//# sourceMappingURL=chunk-doctor-checks-survey.js.map
