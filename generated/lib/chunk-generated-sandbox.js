// Generated from spec/ and runtime-src/ by `pnpm gen`. Do not edit.

// generated/sandbox.ts
var PATHS = {
  masked: [
    "/run",
    "/var/run",
    "{automount}/wsl",
    "{automount}/wslg",
    "{home}/.docker/run",
    "{home}/.docker/desktop",
    "/var/snap/lxd/common/lxd"
  ],
  visible: ["/etc/resolv.conf", "{automount}/wsl/docker-desktop/cli-tools"],
  interop: ["/run/WSL"],
  devices: ["/dev/dxg"],
  programs: ["/usr/bin", "/bin", "/usr/local/bin", "/run/current-system/sw/bin"],
  packaged: ["/usr/bin", "/usr/lib", "/bin", "/lib", "/nix/store"],
  startup: [
    "/etc/passwd",
    "/etc/environment",
    "/etc/profile",
    "/etc/profile.d",
    "/etc/bash.bashrc",
    "/etc/bashrc",
    "/etc/zsh",
    "/etc/fish/config.fish",
    "/etc/fish/conf.d",
    "{home}/.profile",
    "{home}/.bash_profile",
    "{home}/.bash_login",
    "{home}/.bashrc",
    "{home}/.bashrc.d",
    "{home}/.zshenv",
    "{home}/.zprofile",
    "{home}/.zshrc",
    "{home}/.zlogin",
    "{home}/.config/zsh/.zprofile",
    "{home}/.config/zsh/.zshrc",
    "{home}/.config/fish/config.fish",
    "{home}/.config/fish/conf.d",
    "{home}/.config/fish/functions",
    "{home}/.config/fish/fish_variables",
    "{home}/.nvm/alias/default"
  ],
  waysOut: [
    "docker",
    "podman",
    "containerd",
    "buildkit",
    "lxd",
    "incus",
    "libvirt",
    "snapd",
    "/bus\\b",
    "dbus",
    "systemd",
    "/WSL/",
    "tmux",
    "screen",
    "X11",
    "wayland",
    "vscode",
    "nvim",
    "emacs"
  ],
  keyAgents: ["ssh", "agent", "gnupg", "keyring"],
  remoteFileSystems: ["9p", "drvfs", "virtiofs", "fuse", "nfs", "cifs", "smb", "ceph", "afs", "autofs"],
  projectMarkers: [
    ".hg",
    ".jj",
    ".svn",
    "package.json",
    "pnpm-workspace.yaml",
    "Cargo.toml",
    "go.work",
    "pyproject.toml",
    "pom.xml",
    "settings.gradle",
    "settings.gradle.kts",
    "MODULE.bazel"
  ],
  readers: [
    "cat",
    "tac",
    "head",
    "tail",
    "less",
    "more",
    "nl",
    "grep",
    "egrep",
    "fgrep",
    "rg",
    "zcat",
    "zgrep",
    "sed",
    "awk",
    "cut",
    "sort",
    "uniq",
    "wc",
    "tr",
    "diff",
    "jq",
    "strings",
    "ls",
    "find",
    "xargs grep",
    "xargs cat",
    "journalctl",
    "dmesg",
    "man",
    "echo",
    "printf",
    "cd",
    "test",
    "[",
    "true",
    "false",
    "exit",
    "git log",
    "git show",
    "git diff",
    "git grep",
    "git blame"
  ]
};
var SECCOMP = {
  vsockFamily: 40,
  architectures: {
    x64: {
      audit: 3221225534,
      socket: 41,
      refused: [425, 426, 427],
      namespaces: { clone: 56, clone3: 435, unshare: 272, setns: 308 },
      compat: {
        audit: 1073741827,
        socket: 359,
        socketcall: 102,
        refused: [425, 426, 427],
        namespaces: { clone: 120, clone3: 435, unshare: 310, setns: 346 }
      }
    },
    arm64: {
      audit: 3221225655,
      socket: 198,
      refused: [425, 426, 427],
      namespaces: { clone: 220, clone3: 435, unshare: 97, setns: 268 },
      compat: {
        audit: 1073741864,
        socket: 281,
        refused: [425, 426, 427],
        namespaces: { clone: 120, clone3: 435, unshare: 337, setns: 375 }
      }
    }
  }
};
var DENIALS = [
  "read-only file system",
  "只读文件系统",
  "UtilBindVsockAnyPort",
  "UtilConnectToInteropServer",
  "UtilConnectUnix",
  "cannot connect to the docker daemon",
  "failed to connect to the docker api",
  "failed to connect to bus",
  '"no new privileges" flag is set'
];

export {
  PATHS,
  SECCOMP,
  DENIALS
};
//# sourceMappingURL=chunk-generated-sandbox.js.map
