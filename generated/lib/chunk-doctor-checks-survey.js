// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.
import {
  chooseManager
} from "./chunk-doctor-setup-managers.js";
import {
  DEFINE_SAFE,
  PACKAGED_PROGRAMS,
  PACKAGE_MANAGERS,
  PATHS,
  PosixEnvError,
  describeStatus,
  runWsl,
  selectDistro
} from "./chunk-harness-posix-grant-choice.js";

// runtime-src/doctor/checks/survey.sh
var survey_default = '# shellcheck shell=sh\n# Prints what a distro has, one `MARK NAME=VALUE` for each fact. survey.ts defines `safe` before it.\n# The other arguments are lists: the programs to look for and their folders, then the package managers and theirs.\nmark=$1 programs=$2 program_folders=$3 managers=$4 manager_folders=$5\n\nsay() { printf \'%s%s=%s\\n\' "$mark" "$1" "$2"; }\n\n# Ends whatever line `wsl.exe` has begun.\necho\n# shellcheck source=/dev/null\n[ -r /etc/os-release ] && . /etc/os-release\nsay system "$PRETTY_NAME"\nsay families "$ID $ID_LIKE"\nsay release "${VERSION_ID%%.*}"\nread -r kernel </proc/sys/kernel/osrelease\nsay kernel "$kernel"\n\nfor name in $programs; do\n  for folder in $program_folders; do\n    [ -x "$folder/$name" ] && safe "$folder/$name" && say "$name" "$("$folder/$name" --version 2>/dev/null </dev/null)" && break\n  done\ndone\nfor name in $managers; do\n  for folder in $manager_folders; do\n    [ -x "$folder/$name" ] && say "$name" "$folder/$name" && break\n  done\ndone\nsay \'done\' yes\n';

// runtime-src/doctor/checks/survey.ts
var ROOT_PATH = ["/usr/sbin", "/usr/bin", "/sbin", "/bin"];
var MARK = "dsh-posix-env:";
var LISTS = [Object.values(PACKAGED_PROGRAMS), PATHS.programs, PACKAGE_MANAGERS.map(({ program }) => program), ROOT_PATH];
var COMMAND = ["/bin/sh", "-c", `${DEFINE_SAFE}
${survey_default}`, "sh", MARK, ...LISTS.map((list) => list.join(" "))];
async function surveyDistro(options, { distro, user }) {
  const { status, stdout, stderr } = await runWsl(options, [...selectDistro(distro, user), "--cd", "/", "--exec", ...COMMAND]);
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
