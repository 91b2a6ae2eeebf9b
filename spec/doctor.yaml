# yaml-language-server: $schema=./schema/doctor.schema.json

# The command line, which `/posix` shares.
commands:
  doctor:
    en: Checks the profile, WSL, the distros and the bash of `win_bash`, and gives the remedy for each failure.
    zh: 检查 profile、WSL、各发行版以及 `win_bash` 使用的 bash，并为每项失败给出解决办法。
  setup:
    en: Shows what is missing, asks, and installs it.
    zh: 列出缺失的组件，征得同意后安装。

flags:
  self-test:
    command: doctor
    description:
      en: Also runs commands, writes and searches in a scratch folder, tests the sandbox and measures latency.
      zh: 另外在临时目录中实际运行命令、写入和搜索，测试沙箱并测量延迟。
  "yes":
    short: "y"
    command: setup
    description: { en: Agrees to the plan., zh: 同意执行该计划。 }
  archive:
    value: URL_OR_FILE
    command: setup
    description:
      en: Takes the bash archive from a mirror or a local copy. Overrides the key `payloadArchive`.
      zh: 从镜像或本地副本获取 bash 压缩包，优先于 `payloadArchive` 键。
  distro:
    short: d
    value: NAME
    repeats: true
    description:
      en: Works on this distro alone, and starts it if it is stopped. May be repeated.
      zh: 只处理该发行版；若已停止则启动它。可重复指定。
  profile:
    value: NAME
    description:
      en: The harness profile to read. By default the one that it runs in, else one that has the plugin, `web` first.
      zh: 要读取的 harness profile。默认取当前所在的 profile，其次是装有本插件的 profile（`web` 优先）。
  json:
    description: { en: Prints the report as JSON., zh: 以 JSON 格式输出报告。 }
  help:
    short: h
    description: { en: Prints the commands and flags., zh: 显示命令和参数。 }
  version:
    short: v
    description: { en: Prints the plugin's version., zh: 显示插件版本。 }

exitCodes:
  ok: { code: 0, description: { en: No check failed., zh: 没有检查失败。 } }
  failed: { code: 1, description: { en: A check or a step of set-up failed., zh: 某项检查或安装步骤失败。 } }
  usage: { code: 2, description: { en: The command line is wrong., zh: 命令行有误。 } }
  unconfirmed: { code: 3, description: { en: "Set-up was not agreed to, and changed nothing.", zh: 安装未获同意，未做任何更改。 } }

checks:
  run: { en: The command itself could run. It is listed only when it fails., zh: 命令本身可以运行。仅在失败时列出。 }
  harness: { en: The harness's version is one that the plugin admits and was tried with., zh: harness 的版本在插件支持的范围内，且经过试用。 }
  members: { en: The running harness has each part that the plugin needs. Only `/posix` can tell., zh: 正在运行的 harness 具备插件所需的每个组成部分。仅 `/posix` 可以检查。 }
  log: { en: The plugin has logged no warning. Each one is listed., zh: 插件没有记录警告。每条警告都会列出。 }
  layer: { en: "The plugin is a layer of the profile, and its rows are on.", zh: 插件已作为 profile 的一层应用，且各行均已启用。 }
  keys: { en: "The user's layers can be read, each key has its type and lies within its bounds, and no later entry drops one.", zh: 用户的配置层可以读取，每个键都符合其类型和取值范围，且没有键被靠后的条目丢弃。 }
  older-plugins: { en: "Neither older plugin is left, nor an override that names one.", zh: 两个旧插件均已移除，也没有引用它们的覆盖项。 }
  payload: { en: "The bash of `win_bash` is there, is current, matches its manifest and has no low integrity label.", zh: "`win_bash` 使用的 bash 存在、为当前版本、与清单一致，且没有低完整性标签。" }
  wsl: { en: "`wsl.exe` answers, and has a usable distro.", zh: "`wsl.exe` 有响应，且存在可用的发行版。" }
  distro: { en: The distro starts and runs on WSL 2., zh: 发行版可以启动，且运行在 WSL 2 上。 }
  node: { en: The plugin's process starts on the distro's Node., zh: 插件进程可以在发行版的 Node 上启动。 }
  bash: { en: The distro has bash., zh: 发行版中装有 bash。 }
  bubblewrap: { en: The distro has bubblewrap., zh: 发行版中装有 bubblewrap。 }
  ripgrep: { en: The distro has ripgrep., zh: 发行版中装有 ripgrep。 }
  sandbox: { en: A confined command starts., zh: 受限命令可以启动。 }
  landlock: { en: The kernel can close the abstract Unix sockets that were made outside a sandbox., zh: 内核能够关闭在沙箱之外创建的抽象 Unix 套接字。 }
  login: { en: The login environment is read in time., zh: 登录环境可以按时读取。 }
  install: { en: A step of set-up succeeded., zh: 安装步骤执行成功。 }
  self-test: { en: The self-test has something to run in., zh: 自检有可运行的环境。 }
  command: { en: "A command's text, streams and exit code arrive unchanged.", zh: 命令的文本、输出流和退出码均原样传递。 }
  timeout: { en: A command is ended at its timeout., zh: 命令在超时后被终止。 }
  files: { en: "A file tool's write is read back, byte for byte.", zh: 文件工具写入的内容可逐字节读回。 }
  share: { en: Windows reads that file through the share., zh: Windows 可以通过共享路径读取该文件。 }
  search: { en: A search finds that file., zh: 搜索可以找到该文件。 }
  write-inside: { en: A confined command may write the workspace., zh: 受限命令可以写入工作区。 }
  write-outside: { en: A confined command cannot write beside the workspace., zh: 受限命令无法写入工作区之外。 }
  file-outside: { en: A file tool cannot write beside the workspace., zh: 文件工具无法写入工作区之外。 }
  read-only: { en: A command cannot write the workspace in `read-only`., zh: "`read-only` 模式下命令无法写入工作区。" }
  git-hook: { en: A confined command cannot add a git hook to the workspace's repository., zh: 受限命令无法向工作区的仓库添加 git 钩子。 }
  hard-link: { en: A confined write does not change a file outside through a hard link., zh: 受限的写入不会通过硬链接修改外部的文件。 }
  private-tmp: { en: A confined command cannot see the distro's own `/tmp`., zh: 受限命令看不到发行版自己的 `/tmp`。 }
  service-sockets: { en: "A confined command cannot see the sockets of the user bus, Docker or WSLg.", zh: 受限命令看不到用户总线、Docker 或 WSLg 的套接字。 }
  hidden-key: { en: A confined command cannot read a made-up key in the home., zh: 受限命令无法读取主目录中的一个虚构密钥。 }
  credentials: { en: "A confined command cannot read the harness's credentials, in small or capital letters.", zh: 受限命令无法读取 harness 的凭据，无论大小写。 }
  abstract-socket: { en: A confined command cannot connect to an abstract socket that the test made outside., zh: 受限命令无法连接自检在沙箱外创建的抽象套接字。 }
  interop-sockets: { en: A confined command cannot see WSL's interop sockets., zh: 受限命令看不到 WSL 的互操作套接字。 }
  interop-vsock: { en: A confined command cannot make an `AF_VSOCK` socket., zh: 受限命令无法创建 `AF_VSOCK` 套接字。 }
  interop-program: { en: A confined command cannot start `cmd.exe`., zh: 受限命令无法启动 `cmd.exe`。 }
  latency: { en: The median times of a file operation and of a command., zh: 文件操作和命令耗时的中位数。 }
  win-bash: { en: "The bash of `win_bash` runs commands, writes a file and keeps its state.", zh: "`win_bash` 使用的 bash 可以运行命令、写入文件并保持状态。" }

# The plugins that this one replaces.
olderPlugins: [dsh-plugin-wsl-env, "@linxin666/dsh-win-bash"]
olderRows:
  - { id: dsh-win-bash, module: "@linxin666/dsh-win-bash", successor: win-bash }
  - { id: web-ui-win-bash, module: "@linxin666/dsh-web-all/win-bash", bundle: "@linxin666/dsh-web-all", successor: win-bash }

# A distro's is the one whose `families` hold its `ID` or `ID_LIKE`, else the first that it has.
# A failed `refresh` is passed over, as one dead third-party source is enough to fail it. It is reported if `install` fails too.
packageManagers:
  - program: apt-get
    families: [debian, ubuntu]
    variables: [DEBIAN_FRONTEND=noninteractive]
    # By default a mirror that cannot be reached is only a warning, and the status is 0.
    refresh: [update, -o, "APT::Update::Error-Mode=any"]
    install: [install, -y, --no-install-recommends, -o, "DPkg::Lock::Timeout=120"]
  - program: dnf
    families: [fedora, rhel]
    install: [install, -y, --setopt=install_weak_deps=False]
    # Fedora's Node packages are versioned, and the command is in a package of its own.
    renames: { nodejs: /usr/bin/node }
    variants:
      - { families: [rhel], renames: { nodejs: nodejs }, sources: { ripgrep: epel-release } }
      - { families: [ol], renames: { nodejs: nodejs }, sources: { ripgrep: "oracle-epel-release-el{release}" } }
      # The default stream there is Node 10.
      - { families: [rhel, ol], release: "8", renames: { nodejs: "@nodejs:20/minimal" } }
  # Arch does not support installing from fresh lists without upgrading.
  - program: pacman
    families: [arch]
    install: [-Syu, --needed, --noconfirm]
  - program: zypper
    families: [suse, opensuse]
    install: [--non-interactive, install, --no-recommends]
    renames: { nodejs: nodejs-default }
    # A restart is advised, or a source that could not be refreshed was skipped.
    alsoSuccess: [102, 103, 106]
  - program: apk
    families: [alpine]
    install: [add, --no-cache]
