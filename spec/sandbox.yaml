# yaml-language-server: $schema=./schema/sandbox.schema.json

modes:
  - id: read-only
    description:
      en: Read the distro and the workspace's private `/tmp`; write only `/dev/null`.
      zh: 可读取发行版和工作区私有的 `/tmp`；只能写入 `/dev/null`。
    rules: [binds, system, kernel-settings, devices, control, sealed-dev, namespaces, user, isolation]
  - id: workspace-write
    description:
      en: Also write the workspace, that `/tmp`, the folders that you grant, and a layer over the hidden folders of the home.
      zh: 还可写入工作区、该 `/tmp`、你授权的目录，以及主目录中隐藏目录之上的层。
    rules: [binds, system, kernel-settings, devices, control, memory, sealed-dev, namespaces, user, isolation]
  - id: danger-full-access
    description:
      en: Do anything that the Linux user can. Bubblewrap is not used.
      zh: 可执行该 Linux 用户能做的任何操作，不使用 bubblewrap。
    rules: []

# Bubblewrap's arguments. A rule with `each` repeats for every item of that list, which the guest
# supplies. Use only options that bubblewrap 0.4 has.
rules:
  - id: binds
    description: { en: "The files, parents first: the distro read-only, the home layer, the writable folders, an empty folder over each masked one, the private `/tmp`, and the mounts that hide or protect single paths. Those that are wanted later are added to the running sandbox.", zh: "文件挂载，父目录在前：只读的发行版、主目录层、可写目录、盖住各遮罩目录的空目录、私有 `/tmp`，以及隐藏或保护单个路径的挂载。之后才需要的挂载会直接加入正在运行的沙箱。" }
    each: binds
    args: ["--{bind}", "{source}", "{item}"]
  - id: system
    description: { en: "Devices and processes of the sandbox's own. System V IPC is the distro's.", zh: "沙箱独享的设备和进程。System V IPC 与发行版共用。" }
    args: [--dev, /dev, --unshare-pid, --as-pid-1, --proc, /proc]
  - id: kernel-settings
    description: { en: "For root, the kernel's settings read-only. Other users cannot write them, and a nested sandbox needs `/proc` uncovered.", zh: "对 root 用户，内核设置为只读。其他用户本就无法写入，而嵌套的沙箱需要 `/proc` 未被遮盖。" }
    each: kernelSettings
    args: [--ro-bind, "{item}", "{item}"]
  - id: devices
    description: { en: "The GPU, where there is one.", zh: "GPU（如果有）。" }
    each: devices
    args: [--dev-bind-try, "{item}", "{item}"]
  - id: control
    description: { en: "The shell that starts commands, their pipes, and the covered folder through which later mounts arrive.", zh: "用于启动命令的 shell、命令的管道，以及后续挂载经由其进入的被遮盖目录。" }
    args: [--ro-bind, "{controlSource}", "{control}", --ro-bind, "{closed}", "{hatch}"]
  - id: memory
    description: { en: "A `/dev/shm` of the sandbox's own.", zh: "沙箱独享的 `/dev/shm`。" }
    args: [--tmpfs, /dev/shm]
  - id: sealed-dev
    description: { en: "Makes `/dev` itself read-only.", zh: "将 `/dev` 本身设为只读。" }
    args: [--remount-ro, /dev]
  - id: namespaces
    description: { en: "With `network: false`, a network that has only a loopback of its own.", zh: "当 `network: false` 时，网络中只有沙箱自己的回环接口。" }
    each: ownNamespaces
    args: ["--unshare-{item}"]
  - id: user
    description: { en: "The user's own ids, unless the user is root.", zh: "用户自己的 ID（root 用户除外）。" }
    each: ids
    args: [--unshare-user, --uid, "{item}", --gid, "{group}"]
  - id: isolation
    description: { en: "No terminal, no capabilities (root could unmount the masks), no life after the plugin's process, and the seccomp filter.", zh: "没有终端，没有特权（否则 root 可卸载遮罩），随插件进程一同结束，并启用 seccomp 过滤器。" }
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
  devices: [/dev/dxg]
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
  # Patterns for the warnings of `/posix allow`: sockets whose server runs commands for its clients, and those that hold keys.
  waysOut: [docker, podman, containerd, buildkit, lxd, incus, libvirt, snapd, '/bus\b', dbus, systemd, /WSL/, tmux, screen, X11, wayland, vscode, nvim, emacs]
  keyAgents: [ssh, agent, gnupg, keyring]
  # How the types begin of the file systems that may not answer. The guest never waits for those in its main thread.
  remoteFileSystems: [9p, drvfs, virtiofs, fuse, nfs, cifs, smb, ceph, afs, autofs]
  # What marks the root of a monorepo that is not in git.
  projectMarkers: [.hg, .jj, .svn, package.json, pnpm-workspace.yaml, Cargo.toml, go.work, pyproject.toml, pom.xml, settings.gradle, settings.gradle.kts, MODULE.bazel]
  # Programs that only show what they read. What they print on stdout is no complaint of theirs.
  readers: [cat, tac, head, tail, less, more, nl, grep, egrep, fgrep, rg, zcat, zgrep, sed, awk, cut, sort, uniq, wc, tr, diff, jq, strings, ls, find, xargs grep, xargs cat, journalctl, dmesg, man, echo, printf, cd, test, "[", "true", "false", exit, git log, git show, git diff, git grep, git blame]

interopVariables: [WSL_INTEROP]

# The filter refuses AF_VSOCK, which reaches Windows; io_uring, which could open such a socket
# unseen; and system calls of any ABI but these, whose numbers differ. Under read-only it refuses AF_UNIX too.
# `namespaces` are the calls by which a command could leave the sandbox's mount namespace.
seccomp:
  vsockFamily: 40
  architectures:
    x64:
      audit: 0xc000003e
      socket: 41
      refused: [425, 426, 427]
      namespaces: { clone: 56, clone3: 435, unshare: 272, setns: 308 }
      compat: { audit: 0x40000003, socket: 359, socketcall: 102, refused: [425, 426, 427], namespaces: { clone: 120, clone3: 435, unshare: 310, setns: 346 } }
    arm64:
      audit: 0xc00000b7
      socket: 198
      refused: [425, 426, 427]
      namespaces: { clone: 220, clone3: 435, unshare: 97, setns: 268 }
      compat: { audit: 0x40000028, socket: 281, refused: [425, 426, 427], namespaces: { clone: 120, clone3: 435, unshare: 337, setns: 375 } }

# For another plugin that confines a program through the group's sandbox, and reads its output itself.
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

# How programs word a refusal. A match only raises the suspicion: the sandbox's mounts or its policy must confirm it.
refusals:
  - kind: read-only
    patterns: ['read-?only ?file ?system', '\bEROFS\b', '\b(os error|errno)[ :=]{0,3}-?30\b', 'unable to create temporary object directory', 'no writeable \w+ directories']
  # The same error in the languages of the GNU C library.
  - kind: read-only
    patterns: [只读文件系统, 唯讀的?檔案系統, 読み込み専用ファイルシステム, '읽기 ?전용 파일', 'chỉ cho đọc', 'berkas baca-saja', 'Salt-okunur dosya',
      'Dateisystem ist nur lesbar', 'Bestandssysteem is alleen-lezen', 'Filsystem med kun l', 'Skrivskyddat filsystem', 'Kirjoitussuojattu tiedostoj',
      'fichiers accessible en lecture seule', 'ficheros de s[oó]lo lectura', 'ficheiros (de só lectura|só de leitura)', 'arquivos somente para leitura',
      'fitxers és només de lectura', 'system in sola lettura', 'Nur-lega dosiersistemo', 'Írásvédett fájlrendszer', 'sistema tik skaitymui',
      'plików wyłącznie do odczytu', 'souborů je pouze pro čtení', 'systém dovoľuje len čítanie', 'sistem je zgolj za branje', 'sustav je samo za čitanje',
      'система (доступна только для чтения|тільки для зчитування|само за четене)', 'датотека само за читање', 'μόνο σύστημα αρχείων']
  # Some programs report a refused write as another error, or as none.
  - kind: write
    patterns:
      - '\bENOENT\b.{0,60}\b(mkdir|mkdtemp)\b'
      - '\b(cannot|can.t|could ?n.t|could not|unable to|failed to|error)( (while|when|trying|attempting|to))* (creat|writ|sav|lock|mak|mkdir|remov|renam|updat|initiali[sz])'
      - '\b(writing|saving|creating)\b.{0,300}no such file'
      - '(not|n.t) writ(e)?able|no write (access|permission)|resource busy|AccessDeniedException|access to the path'
  # Such a line gives a cause that the sandbox is not.
  - kind: unrelated
    patterns: ['file exists|already exists|(not|is) a directory|directory not empty|no space left', '^(cp|mv|rm|ln|mkdir|rmdir|install): .*no such file']
  - kind: database
    patterns: ['read-?only database', 'SQLITE_(READONLY|CANTOPEN)', 'unable to open database']
  # The path in such a line may be one that the sandbox hides or masks.
  - kind: missing
    patterns: ['no such file|permission denied|\b(ENOENT|EACCES)\b']
  - kind: socket
    patterns: ['connect(ing|ion)? to (your authentication |the |ssh-)?agent', 'agent socket', 'permission denied \(publickey', 'no private key found for public key', "couldn't (load public key|find key in agent)"]
    sockets: ["{SSH_AUTH_SOCK}"]
  - kind: socket
    patterns: ['gpg failed to sign', 'signing failed', 'gpg-agent', 'no agent running', keyboxd]
    sockets: ["/run/user/{uid}/gnupg/S.gpg-agent", "{GNUPGHOME}/S.gpg-agent", "{HOME}/.gnupg/S.gpg-agent"]
  - kind: socket
    patterns: ['docker (daemon|api)', 'docker\.sock', 'docker environment']
    sockets: ["{DOCKER_HOST}", /var/run/docker.sock, "/run/user/{uid}/docker.sock", "{HOME}/.docker/run/docker.sock"]
  - kind: socket
    patterns: ['can.?(no)?t open display', 'missing x server', 'connect to (the )?(x server|display|wayland)']
    sockets: [/tmp/.X11-unix/X0]
  - kind: socket
    patterns: ['connect to (the )?server', 'on socket', '\bconnect (ENOENT|ECONNREFUSED|EACCES|EPERM)\b', 'dial unix', 'error connecting to', 'no server running']
  # Only at the start of a line, where the clients of systemd and D-Bus say it. A browser logs the same words and goes on.
  - kind: service
    patterns: ['^failed to (connect to (\w+ ){0,3}bus|get d-bus connection|open connection to .{0,12}message bus)', 'not been booted with systemd', 'running in chroot, ignoring']
    sockets: [/run/systemd/private, /run/dbus/system_bus_socket, "/run/user/{uid}/bus"]
  - kind: network
    patterns: ['network is unreachable', '\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\b', 'could ?n.?o?t resolve (host|proxy)', 'failure (in name resolution|resolving)', 'name or service not known', 'failed to connect to \S+ port', 'connection refused', 'dns error', 'UnknownHostException']
  - kind: privilege
    patterns: ['"no new privileges" flag is set', '^sudo: .*(owned by uid|effective uid|PERM_\w+)']
  - kind: interop
    patterns: [UtilBindVsockAnyPort, UtilConnectToInteropServer, UtilConnectUnix]

  # What the sandbox cannot give. These are notes, and offer no escalation.
  - kind: process
    patterns: ['kill\b.{0,40}no such process']
    note: "that PID belongs to a process outside the sandbox, which commands can neither see nor signal. Ask the user to stop it, or for full access for this one call"
  - kind: note
    patterns: [': no process found$', '^kill: usage: ', '\bkill ESRCH\b', '^ProcessLookupError']
    programs: [kill, pkill, killall, pgrep, pidof, fuser, lsof]
    note: "commands see only the processes that were started in this sandbox. If the user started this one, ask them to stop it, or for full access for this one call"
  - kind: note
    patterns: ['\b(ping6?|traceroute|mtr(-packet)?|tcpdump): .{0,80}(not permitted|permission|cap_net_raw)']
    note: "programs get no raw sockets here, which ping needs on this distro. Test a connection with curl or nc"
  - kind: note
    patterns: ['(EXDEV|cross-device link).{0,40}\brename\b', '\brenam.{0,600}cross-device link', '(Errno|os error) 18\b']
    note: "$TMPDIR, the workspace, its .git, granted folders beside it and the home's hidden folders are separate mounts, so a rename between them fails, as does one of a folder that the real home holds. Use mv, which copies, or set TMPDIR to a folder in the workspace"
  - kind: note
    patterns: ['(chang\w+ ownership|\bl?chown\b).{0,300}invalid argument', '\bEINVAL\b.{0,40}chown']
    note: "only the user's own ids exist here, so a file cannot be given to another owner or group. Use fakeroot or --no-same-owner"
  - kind: note
    patterns: ['^bwrap: .*(ENOSPC|new namespace.*no space left)', '^unshare: .*no space left', '\b(unshare|clone|namespace)\b.{0,80}no space left on device']
    note: "a nested sandbox could undo the protection of git's hooks and of secrets here, so mount namespaces are refused. Switch the program's own sandbox off, or ask for full access for this one call. The user can set allowNestedSandboxes in row wsl-shell"
  - kind: note
    patterns: ['^(bwrap|unshare|newuidmap): .*(not permitted|no permission)', 'no usable sandbox', 'SUID sandbox helper']
    note: "this program could not make a sandbox of its own inside this one. Switch its own off, as with --no-sandbox, or ask for full access for this one call"
  - kind: note
    patterns: ['\bconnect\b.{0,80}(\bEPERM\b|operation not permitted)']
    note: "abstract Unix sockets that were made outside are closed, and so is every Unix socket in a read-only session"
  - kind: hint
    patterns: ['^Preparing worktree \(new branch']
    note: "git has made the branch already, so leave out -b the next time. A worktree inside the workspace needs no approval"
