// Generated from spec/sandbox.yaml by `pnpm gen`. Do not edit.

export type Mode = 'read-only' | 'workspace-write' | 'danger-full-access'

export type RuleList = 'binds' | 'kernelSettings' | 'devices' | 'ownNamespaces' | 'ids'

export interface Rule {
  /** The arguments repeat for every item of this list. */
  each?: RuleList
  args: readonly string[]
}

export const MODES: Readonly<Record<Mode, readonly Rule[]>> = {
  'read-only': [
    { each: 'binds', args: ['--{bind}', '{source}', '{item}'] },
    { args: ['--dev', '/dev', '--unshare-pid', '--as-pid-1', '--proc', '/proc'] },
    { each: 'kernelSettings', args: ['--ro-bind', '{item}', '{item}'] },
    { each: 'devices', args: ['--dev-bind-try', '{item}', '{item}'] },
    { args: ['--ro-bind', '{controlSource}', '{control}', '--ro-bind', '{closed}', '{hatch}'] },
    { args: ['--remount-ro', '/dev'] },
    { each: 'ownNamespaces', args: ['--unshare-{item}'] },
    { each: 'ids', args: ['--unshare-user', '--uid', '{item}', '--gid', '{group}'] },
    { args: ['--new-session', '--die-with-parent', '--cap-drop', 'ALL', '--seccomp', '{seccompFd}'] },
  ],
  'workspace-write': [
    { each: 'binds', args: ['--{bind}', '{source}', '{item}'] },
    { args: ['--dev', '/dev', '--unshare-pid', '--as-pid-1', '--proc', '/proc'] },
    { each: 'kernelSettings', args: ['--ro-bind', '{item}', '{item}'] },
    { each: 'devices', args: ['--dev-bind-try', '{item}', '{item}'] },
    { args: ['--ro-bind', '{controlSource}', '{control}', '--ro-bind', '{closed}', '{hatch}'] },
    { args: ['--tmpfs', '/dev/shm'] },
    { args: ['--remount-ro', '/dev'] },
    { each: 'ownNamespaces', args: ['--unshare-{item}'] },
    { each: 'ids', args: ['--unshare-user', '--uid', '{item}', '--gid', '{group}'] },
    { args: ['--new-session', '--die-with-parent', '--cap-drop', 'ALL', '--seccomp', '{seccompFd}'] },
  ],
  'danger-full-access': [],
}

export const PATHS = {
  masked: [
    '/run',
    '/var/run',
    '{automount}/wsl',
    '{automount}/wslg',
    '{home}/.docker/run',
    '{home}/.docker/desktop',
    '/var/snap/lxd/common/lxd',
  ],
  visible: ['/etc/resolv.conf', '{automount}/wsl/docker-desktop/cli-tools'],
  interop: ['/run/WSL'],
  devices: ['/dev/dxg'],
  programs: ['/usr/bin', '/bin', '/usr/local/bin', '/run/current-system/sw/bin'],
  packaged: ['/usr/bin', '/usr/lib', '/bin', '/lib', '/nix/store'],
  startup: [
    '/etc/passwd',
    '/etc/environment',
    '/etc/profile',
    '/etc/profile.d',
    '/etc/bash.bashrc',
    '/etc/bashrc',
    '/etc/zsh',
    '/etc/fish/config.fish',
    '/etc/fish/conf.d',
    '{home}/.profile',
    '{home}/.bash_profile',
    '{home}/.bash_login',
    '{home}/.bashrc',
    '{home}/.bashrc.d',
    '{home}/.zshenv',
    '{home}/.zprofile',
    '{home}/.zshrc',
    '{home}/.zlogin',
    '{home}/.config/zsh/.zprofile',
    '{home}/.config/zsh/.zshrc',
    '{home}/.config/fish/config.fish',
    '{home}/.config/fish/conf.d',
    '{home}/.config/fish/functions',
    '{home}/.config/fish/fish_variables',
    '{home}/.nvm/alias/default',
  ],
  waysOut: [
    'docker',
    'podman',
    'containerd',
    'buildkit',
    'lxd',
    'incus',
    'libvirt',
    'snapd',
    '/bus\\b',
    'dbus',
    'systemd',
    '/WSL/',
    'tmux',
    'screen',
    'X11',
    'wayland',
    'vscode',
    'nvim',
    'emacs',
  ],
  keyAgents: ['ssh', 'agent', 'gnupg', 'keyring'],
  remoteFileSystems: ['9p', 'drvfs', 'virtiofs', 'fuse', 'nfs', 'cifs', 'smb', 'ceph', 'afs', 'autofs'],
  projectMarkers: [
    '.hg',
    '.jj',
    '.svn',
    'package.json',
    'pnpm-workspace.yaml',
    'Cargo.toml',
    'go.work',
    'pyproject.toml',
    'pom.xml',
    'settings.gradle',
    'settings.gradle.kts',
    'MODULE.bazel',
  ],
  readers: [
    'cat',
    'tac',
    'head',
    'tail',
    'less',
    'more',
    'nl',
    'grep',
    'egrep',
    'fgrep',
    'rg',
    'zcat',
    'zgrep',
    'sed',
    'awk',
    'cut',
    'sort',
    'uniq',
    'wc',
    'tr',
    'diff',
    'jq',
    'strings',
    'ls',
    'find',
    'xargs grep',
    'xargs cat',
    'journalctl',
    'dmesg',
    'man',
    'echo',
    'printf',
    'cd',
    'test',
    '[',
    'true',
    'false',
    'exit',
    'git log',
    'git show',
    'git diff',
    'git grep',
    'git blame',
  ],
} as const

export const INTEROP_VARIABLES: readonly string[] = ['WSL_INTEROP']

export const SECCOMP = {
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
        namespaces: { clone: 120, clone3: 435, unshare: 310, setns: 346 },
      },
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
        namespaces: { clone: 120, clone3: 435, unshare: 337, setns: 375 },
      },
    },
  },
} as const

export const DENIALS: readonly string[] = [
  'read-only file system',
  '只读文件系统',
  'UtilBindVsockAnyPort',
  'UtilConnectToInteropServer',
  'UtilConnectUnix',
  'cannot connect to the docker daemon',
  'failed to connect to the docker api',
  'failed to connect to bus',
  '"no new privileges" flag is set',
]

export interface RefusalWording {
  kind: 'read-only' | 'write' | 'unrelated' | 'database' | 'missing' | 'socket' | 'service' | 'network' | 'privilege' | 'interop' | 'process' | 'note' | 'hint'
  patterns: readonly string[]
  sockets?: readonly string[]
  programs?: readonly string[]
  note?: string
}

export const REFUSALS: readonly RefusalWording[] = [
  {
    kind: 'read-only',
    patterns: [
      'read-?only ?file ?system',
      '\\bEROFS\\b',
      '\\b(os error|errno)[ :=]{0,3}-?30\\b',
      'unable to create temporary object directory',
      'no writeable \\w+ directories',
    ],
  },
  {
    kind: 'read-only',
    patterns: [
      '只读文件系统',
      '唯讀的?檔案系統',
      '読み込み専用ファイルシステム',
      '읽기 ?전용 파일',
      'chỉ cho đọc',
      'berkas baca-saja',
      'Salt-okunur dosya',
      'Dateisystem ist nur lesbar',
      'Bestandssysteem is alleen-lezen',
      'Filsystem med kun l',
      'Skrivskyddat filsystem',
      'Kirjoitussuojattu tiedostoj',
      'fichiers accessible en lecture seule',
      'ficheros de s[oó]lo lectura',
      'ficheiros (de só lectura|só de leitura)',
      'arquivos somente para leitura',
      'fitxers és només de lectura',
      'system in sola lettura',
      'Nur-lega dosiersistemo',
      'Írásvédett fájlrendszer',
      'sistema tik skaitymui',
      'plików wyłącznie do odczytu',
      'souborů je pouze pro čtení',
      'systém dovoľuje len čítanie',
      'sistem je zgolj za branje',
      'sustav je samo za čitanje',
      'система (доступна только для чтения|тільки для зчитування|само за четене)',
      'датотека само за читање',
      'μόνο σύστημα αρχείων',
    ],
  },
  {
    kind: 'write',
    patterns: [
      '\\bENOENT\\b.{0,60}\\b(mkdir|mkdtemp)\\b',
      '\\b(cannot|can.t|could ?n.t|could not|unable to|failed to|error)( (while|when|trying|attempting|to))* (creat|writ|sav|lock|mak|mkdir|remov|renam|updat|initiali[sz])',
      '\\b(writing|saving|creating)\\b.{0,300}no such file',
      '(not|n.t) writ(e)?able|no write (access|permission)|resource busy|AccessDeniedException|access to the path',
    ],
  },
  {
    kind: 'unrelated',
    patterns: [
      'file exists|already exists|(not|is) a directory|directory not empty|no space left',
      '^(cp|mv|rm|ln|mkdir|rmdir|install): .*no such file',
    ],
  },
  {
    kind: 'database',
    patterns: ['read-?only database', 'SQLITE_(READONLY|CANTOPEN)', 'unable to open database'],
  },
  { kind: 'missing', patterns: ['no such file|permission denied|\\b(ENOENT|EACCES)\\b'] },
  {
    kind: 'socket',
    patterns: [
      'connect(ing|ion)? to (your authentication |the |ssh-)?agent',
      'agent socket',
      'permission denied \\(publickey',
      'no private key found for public key',
      'couldn\'t (load public key|find key in agent)',
    ],
    sockets: ['{SSH_AUTH_SOCK}'],
  },
  {
    kind: 'socket',
    patterns: ['gpg failed to sign', 'signing failed', 'gpg-agent', 'no agent running', 'keyboxd'],
    sockets: ['/run/user/{uid}/gnupg/S.gpg-agent', '{GNUPGHOME}/S.gpg-agent', '{HOME}/.gnupg/S.gpg-agent'],
  },
  {
    kind: 'socket',
    patterns: ['docker (daemon|api)', 'docker\\.sock', 'docker environment'],
    sockets: ['{DOCKER_HOST}', '/var/run/docker.sock', '/run/user/{uid}/docker.sock', '{HOME}/.docker/run/docker.sock'],
  },
  {
    kind: 'socket',
    patterns: ['can.?(no)?t open display', 'missing x server', 'connect to (the )?(x server|display|wayland)'],
    sockets: ['/tmp/.X11-unix/X0'],
  },
  {
    kind: 'socket',
    patterns: [
      'connect to (the )?server',
      'on socket',
      '\\bconnect (ENOENT|ECONNREFUSED|EACCES|EPERM)\\b',
      'dial unix',
      'error connecting to',
      'no server running',
    ],
  },
  {
    kind: 'service',
    patterns: [
      '^failed to (connect to (\\w+ ){0,3}bus|get d-bus connection|open connection to .{0,12}message bus)',
      'not been booted with systemd',
      'running in chroot, ignoring',
    ],
    sockets: ['/run/systemd/private', '/run/dbus/system_bus_socket', '/run/user/{uid}/bus'],
  },
  {
    kind: 'network',
    patterns: [
      'network is unreachable',
      '\\b(ENETUNREACH|EAI_AGAIN|ENOTFOUND|ECONNREFUSED)\\b',
      'could ?n.?o?t resolve (host|proxy)',
      'failure (in name resolution|resolving)',
      'name or service not known',
      'failed to connect to \\S+ port',
      'connection refused',
      'dns error',
      'UnknownHostException',
    ],
  },
  {
    kind: 'privilege',
    patterns: ['"no new privileges" flag is set', '^sudo: .*(owned by uid|effective uid|PERM_\\w+)'],
  },
  { kind: 'interop', patterns: ['UtilBindVsockAnyPort', 'UtilConnectToInteropServer', 'UtilConnectUnix'] },
  {
    kind: 'process',
    patterns: ['kill\\b.{0,40}no such process'],
    note: 'that PID belongs to a process outside the sandbox, which commands can neither see nor signal. Ask the user to stop it, or for full access for this one call',
  },
  {
    kind: 'note',
    patterns: [': no process found$', '^kill: usage: ', '\\bkill ESRCH\\b', '^ProcessLookupError'],
    programs: ['kill', 'pkill', 'killall', 'pgrep', 'pidof', 'fuser', 'lsof'],
    note: 'commands see only the processes that were started in this sandbox. If the user started this one, ask them to stop it, or for full access for this one call',
  },
  {
    kind: 'note',
    patterns: ['\\b(ping6?|traceroute|mtr(-packet)?|tcpdump): .{0,80}(not permitted|permission|cap_net_raw)'],
    note: 'programs get no raw sockets here, which ping needs on this distro. Test a connection with curl or nc',
  },
  {
    kind: 'note',
    patterns: [
      '(EXDEV|cross-device link).{0,40}\\brename\\b',
      '\\brenam.{0,600}cross-device link',
      '(Errno|os error) 18\\b',
    ],
    note: '$TMPDIR, the workspace, its .git, granted folders beside it and the home\'s hidden folders are separate mounts, so a rename between them fails, as does one of a folder that the real home holds. Use mv, which copies, or set TMPDIR to a folder in the workspace',
  },
  {
    kind: 'note',
    patterns: ['(chang\\w+ ownership|\\bl?chown\\b).{0,300}invalid argument', '\\bEINVAL\\b.{0,40}chown'],
    note: 'only the user\'s own ids exist here, so a file cannot be given to another owner or group. Use fakeroot or --no-same-owner',
  },
  {
    kind: 'note',
    patterns: [
      '^bwrap: .*(ENOSPC|new namespace.*no space left)',
      '^unshare: .*no space left',
      '\\b(unshare|clone|namespace)\\b.{0,80}no space left on device',
    ],
    note: 'a nested sandbox could undo the protection of git\'s hooks and of secrets here, so mount namespaces are refused. Switch the program\'s own sandbox off, or ask for full access for this one call. The user can set allowNestedSandboxes in row wsl-shell',
  },
  {
    kind: 'note',
    patterns: ['^(bwrap|unshare|newuidmap): .*(not permitted|no permission)', 'no usable sandbox', 'SUID sandbox helper'],
    note: 'this program could not make a sandbox of its own inside this one. Switch its own off, as with --no-sandbox, or ask for full access for this one call',
  },
  {
    kind: 'note',
    patterns: ['\\bconnect\\b.{0,80}(\\bEPERM\\b|operation not permitted)'],
    note: 'abstract Unix sockets that were made outside are closed, and so is every Unix socket in a read-only session',
  },
  {
    kind: 'hint',
    patterns: ['^Preparing worktree \\(new branch'],
    note: 'git has made the branch already, so leave out -b the next time. A worktree inside the workspace needs no approval',
  },
]
