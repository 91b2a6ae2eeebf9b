// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// generated/doctor.ts
var COMMANDS = {
  doctor: "Checks the profile, WSL, the distros and the bash of `win_bash`, and gives the remedy for each failure.",
  setup: "Shows what is missing, asks, and installs it."
};
var FLAGS = {
  "self-test": {
    command: "doctor",
    description: "Also runs commands, writes and searches in a scratch folder, tests the sandbox and measures latency."
  },
  yes: { short: "y", command: "setup", description: "Agrees to the plan." },
  archive: {
    value: "URL_OR_FILE",
    command: "setup",
    description: "Takes the bash archive from a mirror or a local copy. Overrides the key `payloadArchive`."
  },
  distro: {
    short: "d",
    value: "NAME",
    repeats: true,
    description: "Works on this distro alone, and starts it if it is stopped. May be repeated."
  },
  profile: {
    value: "NAME",
    description: "The harness profile to read. By default the one that it runs in, else one that has the plugin, `web` first."
  },
  json: { description: "Prints the report as JSON." },
  help: { short: "h", description: "Prints the commands and flags." },
  version: { short: "v", description: "Prints the plugin's version." }
};
var EXIT_CODES = {
  ok: { code: 0, description: "No check failed." },
  failed: { code: 1, description: "A check or a step of set-up failed." },
  usage: { code: 2, description: "The command line is wrong." },
  unconfirmed: { code: 3, description: "Set-up was not agreed to, and changed nothing." }
};
var OLDER_PLUGINS = ["dsh-plugin-wsl-env", "@linxin666/dsh-win-bash"];
var OLDER_ROWS = [
  { id: "dsh-win-bash", module: "@linxin666/dsh-win-bash", successor: "win-bash" },
  {
    id: "web-ui-win-bash",
    module: "@linxin666/dsh-web-all/win-bash",
    bundle: "@linxin666/dsh-web-all",
    successor: "win-bash"
  }
];
var PACKAGE_MANAGERS = [
  {
    program: "apt-get",
    families: ["debian", "ubuntu"],
    variables: ["DEBIAN_FRONTEND=noninteractive"],
    refresh: ["update", "-o", "APT::Update::Error-Mode=any"],
    install: ["install", "-y", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=120"]
  },
  {
    program: "dnf",
    families: ["fedora", "rhel"],
    install: ["install", "-y", "--setopt=install_weak_deps=False"],
    renames: { nodejs: "/usr/bin/node" },
    variants: [
      { families: ["rhel"], renames: { nodejs: "nodejs" }, sources: { ripgrep: "epel-release" } },
      { families: ["ol"], renames: { nodejs: "nodejs" }, sources: { ripgrep: "oracle-epel-release-el{release}" } },
      { families: ["rhel", "ol"], release: "8", renames: { nodejs: "@nodejs:20/minimal" } }
    ]
  },
  { program: "pacman", families: ["arch"], install: ["-Syu", "--needed", "--noconfirm"] },
  {
    program: "zypper",
    families: ["suse", "opensuse"],
    install: ["--non-interactive", "install", "--no-recommends"],
    renames: { nodejs: "nodejs-default" },
    alsoSuccess: [102, 103, 106]
  },
  { program: "apk", families: ["alpine"], install: ["add", "--no-cache"] }
];

export {
  COMMANDS,
  FLAGS,
  EXIT_CODES,
  OLDER_PLUGINS,
  OLDER_ROWS,
  PACKAGE_MANAGERS
};
//# sourceMappingURL=chunk-generated-doctor.js.map
