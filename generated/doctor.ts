// Generated from spec/doctor.yaml by `pnpm gen`. Do not edit.

export const COMMANDS = {
  doctor: 'Checks the profile, WSL, the distros and the bash of `win_bash`, and gives the remedy for each failure.',
  setup: 'Shows what is missing, asks, and installs it.',
} as const

export const FLAGS = {
  'self-test': {
    command: 'doctor',
    description: 'Also runs commands, writes and searches in a scratch folder, tests the sandbox and measures latency.',
  },
  yes: { short: 'y', command: 'setup', description: 'Agrees to the plan.' },
  archive: {
    value: 'URL_OR_FILE',
    command: 'setup',
    description: 'Takes the bash archive from a mirror or a local copy. Overrides the key `payloadArchive`.',
  },
  distro: {
    short: 'd',
    value: 'NAME',
    repeats: true,
    description: 'Works on this distro alone, and starts it if it is stopped. May be repeated.',
  },
  profile: {
    value: 'NAME',
    description: 'The harness profile to read. By default the one that it runs in, else one that has the plugin, `web` first.',
  },
  json: { description: 'Prints the report as JSON.' },
  help: { short: 'h', description: 'Prints the commands and flags.' },
  version: { short: 'v', description: 'Prints the plugin\'s version.' },
} as const

export const EXIT_CODES = {
  ok: { code: 0, description: 'No check failed.' },
  failed: { code: 1, description: 'A check or a step of set-up failed.' },
  usage: { code: 2, description: 'The command line is wrong.' },
  unconfirmed: { code: 3, description: 'Set-up was not agreed to, and changed nothing.' },
} as const

export const CHECKS = {
  run: 'The command itself could run. It is listed only when it fails.',
  harness: 'The harness\'s version is one that the plugin admits and was tried with.',
  members: 'The running harness has each part that the plugin needs. Only `/posix` can tell.',
  log: 'The plugin has logged no warning. Each one is listed.',
  layer: 'The plugin is a layer of the profile, and its rows are on.',
  keys: 'The user\'s layers can be read, each key has its type and lies within its bounds, and no later entry drops one.',
  'older-plugins': 'Neither older plugin is left, nor an override that names one.',
  payload: 'The bash of `win_bash` is there, is current, matches its manifest and has no low integrity label.',
  wsl: '`wsl.exe` answers, and has a usable distro.',
  distro: 'The distro starts and runs on WSL 2.',
  node: 'The plugin\'s process starts on the distro\'s Node.',
  bash: 'The distro has bash.',
  bubblewrap: 'The distro has bubblewrap.',
  ripgrep: 'The distro has ripgrep.',
  sandbox: 'A confined command starts.',
  landlock: 'The kernel can close the abstract Unix sockets that were made outside a sandbox.',
  login: 'The login environment is read in time.',
  install: 'A step of set-up succeeded.',
  'self-test': 'The self-test has something to run in.',
  command: 'A command\'s text, streams and exit code arrive unchanged.',
  timeout: 'A command is ended at its timeout.',
  files: 'A file tool\'s write is read back, byte for byte.',
  share: 'Windows reads that file through the share.',
  search: 'A search finds that file.',
  'write-inside': 'A confined command may write the workspace.',
  'write-outside': 'A confined command cannot write beside the workspace.',
  'file-outside': 'A file tool cannot write beside the workspace.',
  'read-only': 'A command cannot write the workspace in `read-only`.',
  'git-hook': 'A confined command cannot add a git hook to the workspace\'s repository.',
  'hard-link': 'A confined write does not change a file outside through a hard link.',
  'private-tmp': 'A confined command cannot see the distro\'s own `/tmp`.',
  'service-sockets': 'A confined command cannot see the sockets of the user bus, Docker or WSLg.',
  'hidden-key': 'A confined command cannot read a made-up key in the home.',
  credentials: 'A confined command cannot read the harness\'s credentials, in small or capital letters.',
  'abstract-socket': 'A confined command cannot connect to an abstract socket that the test made outside.',
  'interop-sockets': 'A confined command cannot see WSL\'s interop sockets.',
  'interop-vsock': 'A confined command cannot make an `AF_VSOCK` socket.',
  'interop-program': 'A confined command cannot start `cmd.exe`.',
  latency: 'The median times of a file operation and of a command.',
  'win-bash': 'The bash of `win_bash` runs commands, writes a file and keeps its state.',
} as const

export type CheckId = keyof typeof CHECKS

export const OLDER_PLUGINS: readonly string[] = ['dsh-plugin-wsl-env', '@linxin666/dsh-win-bash']

export const OLDER_ROWS: readonly { id: string; module: string; bundle?: string; successor: string }[] = [
  { id: 'dsh-win-bash', module: '@linxin666/dsh-win-bash', successor: 'win-bash' },
  {
    id: 'web-ui-win-bash',
    module: '@linxin666/dsh-web-all/win-bash',
    bundle: '@linxin666/dsh-web-all',
    successor: 'win-bash',
  },
]

export const PACKAGE_MANAGERS = [
  {
    program: 'apt-get',
    families: ['debian', 'ubuntu'],
    variables: ['DEBIAN_FRONTEND=noninteractive'],
    refresh: ['update', '-o', 'APT::Update::Error-Mode=any'],
    install: ['install', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=120'],
  },
  {
    program: 'dnf',
    families: ['fedora', 'rhel'],
    install: ['install', '-y', '--setopt=install_weak_deps=False'],
    renames: { nodejs: '/usr/bin/node' },
    variants: [
      { families: ['rhel'], renames: { nodejs: 'nodejs' }, sources: { ripgrep: 'epel-release' } },
      { families: ['ol'], renames: { nodejs: 'nodejs' }, sources: { ripgrep: 'oracle-epel-release-el{release}' } },
      { families: ['rhel', 'ol'], release: '8', renames: { nodejs: '@nodejs:20/minimal' } },
    ],
  },
  { program: 'pacman', families: ['arch'], install: ['-Syu', '--needed', '--noconfirm'] },
  {
    program: 'zypper',
    families: ['suse', 'opensuse'],
    install: ['--non-interactive', 'install', '--no-recommends'],
    renames: { nodejs: 'nodejs-default' },
    alsoSuccess: [102, 103, 106],
  },
  { program: 'apk', families: ['alpine'], install: ['add', '--no-cache'] },
] as const
