# yaml-language-server: $schema=./schema/sandbox.schema.json

modes:
  - id: read-only
    description:
      en: Read the distro and the session's private `/tmp`; write only `/dev/null`.
      zh: 可读取发行版和会话私有的 `/tmp`；只能写入 `/dev/null`。
    rules: [root, system, masks, sockets, tmp, visible, links, sealed-masks, sealed-dev, sealed-tmp, variables, isolation]
  - id: workspace-write
    description:
      en: Also write the workspace, that `/tmp`, and the folders of `writableRoots`.
      zh: 还可写入工作区、该 `/tmp` 以及 `writableRoots` 中的目录。
    rules: [root, roots, system, masks, sockets, tmp, visible, links, inner-roots, pinned, variables, isolation]
  - id: danger-full-access
    description:
      en: Do anything that the Linux user can. Bubblewrap is not used.
      zh: 可执行该 Linux 用户能做的任何操作，不使用 bubblewrap。
    rules: []

# The resident process that makes the file tools' changes under workspace-write.
writer:
  rules: [root, roots, system, masks, sockets, tmp, visible, inner-roots, pinned, sealed-masks, sealed-dev, variables, isolation]

# Bubblewrap's arguments. A rule with `each` repeats for every item of that list, which the guest
# supplies. Use only options that bubblewrap 0.4 has; covering a lone socket needs 0.5.
rules:
  - id: root
    description: { en: "The distro, read-only.", zh: "以只读方式挂载整个发行版。" }
    args: [--ro-bind, /, /]
  - id: roots
    description: { en: "Writable folders. They come before the masks, so that none can cover a mask.", zh: "可写目录。先于遮罩挂载，因此不会盖住遮罩。" }
    each: roots
    args: [--bind, "{item}", "{item}"]
  - id: system
    description: { en: "Devices, processes and IPC of the command's own.", zh: "命令独享的设备、进程和 IPC。" }
    args: [--dev, /dev, --unshare-pid, --unshare-ipc, --proc, /proc, --ro-bind, /proc/sys, /proc/sys]
  - id: masks
    description: { en: "An empty folder over each masked folder, and over every other mount of it.", zh: "用空目录盖住每个被遮罩的目录及其所有其他挂载点。" }
    each: masks
    args: [--tmpfs, "{item}"]
  - id: sockets
    description: { en: "A masked socket that lies, or is mounted, outside those folders.", zh: "位于或挂载在上述目录之外的被遮罩套接字。" }
    each: sockets
    args: [--ro-bind, /dev/null, "{item}"]
  - id: tmp
    description: { en: "The session's private `/tmp`. The real one holds the sockets of tmux, X11 and ssh-agent.", zh: "会话私有的 `/tmp`。真实的 `/tmp` 中有 tmux、X11 和 ssh-agent 的套接字。" }
    args: [--bind, "{tmp}", /tmp]
  - id: visible
    description: { en: "What stays readable under a mask: DNS settings, spill files, `PATH` folders, a read-only workspace.", zh: "遮罩之下仍可读取的内容：DNS 配置、溢出文件、`PATH` 目录、只读工作区。" }
    each: visible
    args: [--ro-bind-try, "{item}", "{item}"]
  - id: links
    description: { en: "`PATH` entries that are links under a mask, as fnm and NixOS make.", zh: "位于遮罩之下的符号链接形式的 `PATH` 条目（fnm 和 NixOS 会创建）。" }
    each: links
    args: [--symlink, "{target}", "{item}"]
  - id: inner-roots
    description: { en: "Writable folders that lie under a mask or `/tmp`.", zh: "位于遮罩或 `/tmp` 之下的可写目录。" }
    each: innerRoots
    args: [--bind, "{item}", "{item}"]
  - id: pinned
    description: { en: "The files that tie a linked git worktree to its repository.", zh: "把 git 链接工作树与其仓库关联起来的文件。" }
    each: pinned
    args: [--ro-bind-try, "{item}", "{item}"]
  - id: sealed-masks
    description: { en: "Makes the masks read-only.", zh: "将遮罩设为只读。" }
    each: masks
    args: [--remount-ro, "{item}"]
  - id: sealed-dev
    description: { en: "Makes `/dev` and `/dev/shm` read-only.", zh: "将 `/dev` 和 `/dev/shm` 设为只读。" }
    args: [--remount-ro, /dev]
  - id: sealed-tmp
    description: { en: "Makes the private `/tmp` read-only.", zh: "将私有 `/tmp` 设为只读。" }
    args: [--remount-ro, /tmp]
  - id: variables
    description: { en: "Drops `WSL_INTEROP`, unless `allowInterop` is set.", zh: "除非设置了 `allowInterop`，否则移除 `WSL_INTEROP`。" }
    each: hiddenVariables
    args: [--unsetenv, "{item}"]
  - id: isolation
    description: { en: "No terminal, no capabilities (root could unmount the masks), no life after the guest, and the seccomp filter.", zh: "没有终端，没有特权（否则 root 可卸载遮罩），随 guest 一同结束，并启用 seccomp 过滤器。" }
    args: [--new-session, --die-with-parent, --cap-drop, ALL, --seccomp, "{seccompFd}"]

# `{automount}` is the folder that holds the Windows drives, and `{home}` the user's home.
paths:
  masked:
    - /run
    - /var/run
    - "{automount}/wsl"
    - "{automount}/wslg"
    - "{home}/.docker/run"
    - "{home}/.docker/desktop"
    - /var/snap/lxd/common/lxd
  visible:
    - /etc/resolv.conf
    - "{automount}/wsl/docker-desktop/cli-tools"
  interop:
    - /run/WSL
  # Where the guest looks for Node, bash, bubblewrap and ripgrep, in order. It never uses the user's PATH.
  programs: [/usr/bin, /bin, /usr/local/bin, /run/current-system/sw/bin]
  # Folders of the package manager's. No policy may make them writable.
  packaged: [/usr/bin, /usr/lib, /bin, /lib, /nix/store]
  # What bash, zsh and fish read at login. A change to any of them renews the login environment.
  startup:
    - /etc/passwd
    - /etc/environment
    - /etc/profile
    - /etc/profile.d
    - /etc/bash.bashrc
    - /etc/bashrc
    - /etc/zsh
    - /etc/fish/config.fish
    - /etc/fish/conf.d
    - "{home}/.profile"
    - "{home}/.bash_profile"
    - "{home}/.bash_login"
    - "{home}/.bashrc"
    - "{home}/.bashrc.d"
    - "{home}/.zshenv"
    - "{home}/.zprofile"
    - "{home}/.zshrc"
    - "{home}/.zlogin"
    - "{home}/.config/zsh/.zprofile"
    - "{home}/.config/zsh/.zshrc"
    - "{home}/.config/fish/config.fish"
    - "{home}/.config/fish/conf.d"
    - "{home}/.config/fish/functions"
    - "{home}/.config/fish/fish_variables"
    - "{home}/.nvm/alias/default"
  # Of a linked worktree: writable in the main repository's git folder, and read-only in its own.
  gitShared: [objects, refs, logs, reftable, lfs]
  gitPinned: [gitdir, commondir, config.worktree]

interopVariables: [WSL_INTEROP]

# The filter refuses AF_VSOCK, which reaches Windows; io_uring, which could open such a socket
# unseen; and system calls of any other ABI, whose numbers differ.
seccomp:
  vsockFamily: 40
  architectures:
    x64: { audit: 0xc000003e, socket: 41, refused: [425, 426, 427] }
    arm64: { audit: 0xc00000b7, socket: 198, refused: [425, 426, 427] }

# A confined command that fails with one of these in its output is reported as denied.
denials:
  - read-only file system
  - 只读文件系统
  - UtilBindVsockAnyPort
  - UtilConnectToInteropServer
  - UtilConnectUnix
  - cannot connect to the docker daemon
  - failed to connect to the docker api
  - failed to connect to bus
  - '"no new privileges" flag is set'
