// Generated from spec/ by `pnpm gen`. Do not edit.

export const PACKAGE_NAME = 'dsh-posix-env'

export const PAGE_TEXTS = {
  pageRunning: { en: 'running', zh: '运行中' },
  pageStarting: { en: 'starting', zh: '正在启动' },
  pageStopped: { en: 'idle', zh: '空闲' },
  pageFailed: { en: 'failed', zh: '连接失败' },
  pageHasBash: { en: 'win_bash', zh: 'win_bash' },
  pageNoBash: { en: 'no win_bash', zh: '没有 win_bash' },
  pageBashReady: { en: 'This session works on Windows, and has win_bash.', zh: '此会话在 Windows 上工作，可以使用 win_bash。' },
  pageUnconfined: { en: 'This session\'s commands run without the sandbox.', zh: '此会话的命令不受沙箱限制。' },
  pageClose: { en: 'Close', zh: '关闭' },
  pageHide: { en: 'Hide', zh: '隐藏' },
  pageInstall: { en: 'Install', zh: '安装' },
  pageNotNow: { en: 'Not now', zh: '暂不安装' },
  pageWorking: { en: 'Working…', zh: '正在处理…' },
  pageProcesses: { en: 'Processes', zh: '进程' },
  pageNoProcesses: { en: 'Nothing is running.', zh: '没有正在运行的进程。' },
  pageLog: { en: 'Log', zh: '日志' },
  pageLogEmpty: { en: 'No output yet.', zh: '尚无输出。' },
  pageStop: { en: 'Stop', zh: '停止' },
  pageStopAll: { en: 'Stop all', zh: '全部停止' },
  pageRefusals: { en: 'Recent refusals', zh: '最近的拒绝' },
  pageNoRefusals: { en: 'Nothing has been refused.', zh: '没有被拒绝的操作。' },
  pageAllowHere: { en: 'Allow here', zh: '在此工作区允许' },
  pageAllowEverywhere: { en: 'Allow everywhere', zh: '在所有工作区允许' },
  pageAllowOpens: { en: 'Allowing opens', zh: '允许后将开放' },
  pageAccess: { en: 'Access', zh: '访问权限' },
  pageNoGrants: { en: 'Nothing is granted beyond the workspace.', zh: '除工作区之外没有任何授权。' },
  pageRevoke: { en: 'Revoke', zh: '撤销' },
  pageForWorkspace: { en: 'this workspace', zh: '此工作区' },
  pageForEverywhere: { en: 'all workspaces', zh: '所有工作区' },
  pageFromProfile: { en: 'from the settings', zh: '来自设置' },
  pageNetworkOpen: { en: 'The network is open.', zh: '网络已开放。' },
  pageNetworkClosed: { en: 'The network is closed.', zh: '网络已关闭。' },
  pageHidden: { en: 'Hidden paths: {count}', zh: '隐藏的路径：{count} 个' },
  pageLayer: { en: 'Home layer', zh: '主目录层' },
  pageLayerUnknown: { en: 'Listed while the distro runs.', zh: '发行版运行时才会列出。' },
  pageNoChanges: { en: 'Commands have changed nothing but caches in your home.', zh: '命令在你的主目录中只改动了缓存。' },
  pageAdded: { en: 'added', zh: '新增' },
  pageChanged: { en: 'changed', zh: '已修改' },
  pageDeleted: { en: 'deleted', zh: '已删除' },
  pageKeep: { en: 'Keep', zh: '保留' },
  pageDrop: { en: 'Drop', zh: '丢弃' },
  pageTooling: { en: 'Hooks and MCP servers', zh: '钩子和 MCP 服务器' },
  pageNoTooling: { en: 'None has been found in this project.', zh: '未在此项目中发现。' },
  pageHook: { en: 'Hook', zh: '钩子' },
  pageServer: { en: 'MCP server', zh: 'MCP 服务器' },
  pageTrusted: { en: 'trusted', zh: '已信任' },
  pageUntrusted: { en: 'not trusted', zh: '未信任' },
  pageTrust: { en: 'Trust', zh: '信任' },
  pageDistrust: { en: 'Stop trusting', zh: '取消信任' },
  pageDoctor: { en: 'Doctor', zh: '诊断' },
  pageUnchecked: { en: 'Not checked yet.', zh: '尚未检查。' },
  pageCheck: { en: 'Check', zh: '检查' },
  pageSetUp: { en: 'Set up', zh: '安装所需组件' },
  pageSave: { en: 'Save', zh: '保存' },
  pageReset: { en: 'Reset to default', zh: '恢复默认' },
  pageBadNumber: { en: 'Enter a whole number from {min} to {max}.', zh: '请输入 {min} 到 {max} 之间的整数。' },
  pageOnePerLine: { en: 'One on each line.', zh: '每行一项。' },
  pageComputed: {
    en: 'The profile works this value out with an expression, so change it there.',
    zh: '此值由 profile 中的表达式计算得出，请在那里修改。',
  },
  pageOutsideSandbox: { en: 'outside the sandbox', zh: '在沙箱之外' },
  pageOutdated: { en: 'your own copy is newer', zh: '你自己的文件较新' },
  pageMoreChanges: { en: '{count} more are not listed.', zh: '另有 {count} 项未列出。' },
  pageKeepAnyway: { en: 'Keep anyway', zh: '仍然保留' },
}

export const PAGE_LIMITS = { pagePollMs: 1000, pageSlowPollMs: 5000, pageCallMs: 600000 }

export interface SettingKey {
  row: string
  key: string
  type: string
  title: { en: string; zh: string }
  description: { en: string; zh: string }
  min?: number
  max?: number
  values?: unknown[]
  /** The key's default. */
  fallback: unknown
}

export const SETTINGS: readonly { row: string; title: { en: string; zh: string }; keys: SettingKey[] }[] = [
  {
    row: 'wsl-shell',
    title: { en: 'Commands in distros', zh: '发行版中的命令' },
    keys: [
      {
        row: 'wsl-shell',
        key: 'loginShell',
        type: 'boolean',
        title: { en: 'Read startup files', zh: '读取启动文件' },
        description: {
          en: 'Gives commands the environment of the user\'s own terminal. When false, no startup file is read.',
          zh: '让命令获得与用户自己的终端相同的环境。设为 false 时不读取任何启动文件。',
        },
        fallback: true,
      },
      {
        row: 'wsl-shell',
        key: 'timeoutMs',
        type: 'integer',
        title: { en: 'Command timeout (ms)', zh: '命令超时（毫秒）' },
        description: {
          en: 'How long a command may run when the call sets no timeout, in milliseconds. Unless it is set here, a value saved on the harness\'s Shell page holds.',
          zh: '调用未设置超时时命令可运行的时长（毫秒）。若未在此设置，则采用 harness“终端”设置页中保存的值。',
        },
        min: 1,
        max: 2147483647,
        fallback: 120000,
      },
      {
        row: 'wsl-shell',
        key: 'maxOutputBytes',
        type: 'integer',
        title: { en: 'Output kept of each stream (bytes)', zh: '每个输出流保留的字节数' },
        description: {
          en: 'The bytes kept of each output stream. Past that, the tail is kept and the whole stream goes to a spill file. Unless it is set here, a value saved on the harness\'s Shell page holds.',
          zh: '每个输出流保留的字节数。超出后只保留末尾，完整内容写入溢出文件。若未在此设置，则采用 harness“终端”设置页中保存的值。',
        },
        min: 1,
        max: 67108864,
        fallback: 64000,
      },
      {
        row: 'wsl-shell',
        key: 'allowInterop',
        type: 'boolean',
        title: { en: 'Windows programs', zh: 'Windows 程序' },
        description: {
          en: 'Lets confined commands start Windows programs, which the sandbox cannot confine.',
          zh: '允许受限命令启动 Windows 程序；沙箱无法限制这些程序。',
        },
        fallback: false,
      },
      {
        row: 'wsl-shell',
        key: 'writableRoots',
        type: 'string-list',
        title: { en: 'More writable folders', zh: '额外可写的目录' },
        description: {
          en: 'More Linux folders that `workspace-write` may write. One that is missing is made. `~` is the user\'s home.',
          zh: '`workspace-write` 模式下额外可写的 Linux 目录，不存在时会自动创建。`~` 表示用户的主目录。',
        },
        fallback: [],
      },
      {
        row: 'wsl-shell',
        key: 'allowSockets',
        type: 'string-list',
        title: { en: 'Open sockets', zh: '开放的套接字' },
        description: {
          en: 'Unix sockets that confined commands may connect to. One whose server runs commands, as Docker\'s does, is a way out of the sandbox.',
          zh: '受限命令可以连接的 Unix 套接字。若其服务端会执行命令（如 Docker），它就是离开沙箱的通道。',
        },
        fallback: [],
      },
      {
        row: 'wsl-shell',
        key: 'hiddenPaths',
        type: 'string-list',
        title: { en: 'Hidden paths', zh: '隐藏的路径' },
        description: {
          en: 'More files and folders that confined commands, the file tools and search can neither read nor write. They add to the secrets that are hidden by default.',
          zh: '受限命令、文件工具和搜索既不能读取也不能写入的其他文件和目录。它们会追加到默认隐藏的机密之上。',
        },
        fallback: [],
      },
      {
        row: 'wsl-shell',
        key: 'revealPaths',
        type: 'string-list',
        title: { en: 'Revealed secrets', zh: '公开的机密' },
        description: {
          en: 'Hidden secrets that every workspace may read. The harness\'s own credentials stay hidden.',
          zh: '允许所有工作区读取的隐藏机密。harness 自己的凭据始终隐藏。',
        },
        fallback: [],
      },
      {
        row: 'wsl-shell',
        key: 'allowEnv',
        type: 'string-list',
        title: { en: 'Secret variables to pass on', zh: '允许传入的机密变量' },
        description: {
          en: 'Variables of your startup files that commands get, although their names look like those of secrets.',
          zh: '启动文件中的这些变量即使名称像机密，也会传给命令。',
        },
        fallback: [],
      },
      {
        row: 'wsl-shell',
        key: 'network',
        type: 'boolean',
        title: { en: 'Network', zh: '网络' },
        description: {
          en: 'When false, confined commands reach no network, and none of the distro\'s servers on localhost.',
          zh: '设为 false 时，受限命令无法访问任何网络，也无法访问发行版 localhost 上的服务。',
        },
        fallback: true,
      },
      {
        row: 'wsl-shell',
        key: 'idleTimeoutMs',
        type: 'integer',
        title: { en: 'Disconnect when idle for (ms)', zh: '空闲多久后断开（毫秒）' },
        description: {
          en: 'How long the connection to a distro stays open with no call, job or shell, in milliseconds. WSL can then stop the distro.',
          zh: '没有调用、任务或 shell 时，与发行版的连接保持多久（毫秒）。此后 WSL 即可停止该发行版。',
        },
        min: 100,
        max: 2147483647,
        fallback: 300000,
      },
      {
        row: 'wsl-shell',
        key: 'forwardEnv',
        type: 'string-list',
        title: { en: 'Windows variables to pass on', zh: '要传入的 Windows 变量' },
        description: { en: 'The names of Windows variables to pass into the distro.', zh: '要传入发行版的 Windows 环境变量的名称。' },
        fallback: [],
      },
    ],
  },
  {
    row: 'wsl-session',
    title: { en: 'Distro sessions', zh: '发行版会话' },
    keys: [
      {
        row: 'wsl-session',
        key: 'routeWindowsFolders',
        type: 'boolean',
        title: { en: 'Work on Windows folders from WSL', zh: '在 WSL 中处理 Windows 目录' },
        description: {
          en: 'Sends every session on a Windows drive to the default distro, where it has confined bash in every mode. An entry of `workspaces` comes first.',
          zh: '将所有位于 Windows 盘符上的会话转到默认发行版，使其在任何模式下都有受沙箱限制的 bash。`workspaces` 中的条目优先。',
        },
        fallback: false,
      },
      {
        row: 'wsl-session',
        key: 'projectTooling',
        type: 'enum',
        title: { en: 'A project\'s hooks and MCP servers', zh: '项目的钩子和 MCP 服务器' },
        description: {
          en: 'Whether the hooks and stdio MCP servers run that a distro session\'s folder supplies in .claude, .codex and .mcp.json. `ask` runs those that you have trusted, `true` runs them without asking, and `false` never reads them. They always run confined.',
          zh: '是否运行发行版会话目录在 .claude、.codex 和 .mcp.json 中提供的钩子和 stdio MCP 服务器。`ask` 只运行你已信任的，`true` 不询问直接运行，`false` 从不读取它们。它们始终在沙箱中运行。',
        },
        values: ['ask', true, false],
        fallback: 'ask',
      },
    ],
  },
  {
    row: 'directory-picker-wsl',
    title: { en: 'Folder picker with distros', zh: '含发行版的目录选择器' },
    keys: [
      {
        row: 'directory-picker-wsl',
        key: 'preferredDistro',
        type: 'string',
        title: { en: 'Preferred distro', zh: '首选发行版' },
        description: {
          en: 'The distro to list first, and the one that a typed Linux path is in. Empty means WSL\'s default.',
          zh: '排在最前面的发行版，输入的 Linux 路径也位于其中。留空表示 WSL 的默认发行版。',
        },
        fallback: '',
      },
    ],
  },
  {
    row: 'subprocess-wsl',
    title: { en: 'Terminal in the distro', zh: '发行版中的终端' },
    keys: [
      {
        row: 'subprocess-wsl',
        key: 'shell',
        type: 'string',
        title: { en: 'Shell of the terminal', zh: '终端的 shell' },
        description: { en: 'The terminal\'s shell. Empty means the user\'s own.', zh: '终端使用的 shell。留空表示用户自己的 shell。' },
        fallback: '',
      },
    ],
  },
  {
    row: 'win-bash',
    title: { en: 'Bash for Windows folders', zh: 'Windows 目录的 bash' },
    keys: [
      {
        row: 'win-bash',
        key: 'timeoutMs',
        type: 'integer',
        title: { en: 'Timeout of win_bash (ms)', zh: 'win_bash 超时（毫秒）' },
        description: {
          en: 'How long a command may run, in milliseconds. A call may ask for less.',
          zh: '命令可运行的时长（毫秒）。调用可以请求更短的时间。',
        },
        min: 1000,
        max: 3600000,
        fallback: 300000,
      },
      {
        row: 'win-bash',
        key: 'replacePwsh',
        type: 'boolean',
        title: { en: 'Hide PowerShell', zh: '隐藏 PowerShell' },
        description: {
          en: 'Hides `pwsh` from the model while `win_bash` can run. A deliberate call to it still runs.',
          zh: '在 `win_bash` 可用时对模型隐藏 `pwsh`。有意调用它仍会执行。',
        },
        fallback: true,
      },
      {
        row: 'win-bash',
        key: 'payloadArchive',
        type: 'string',
        title: { en: 'Mirror of the bash archive', zh: 'bash 压缩包的镜像' },
        description: {
          en: 'A mirror\'s URL or a local file from which set-up takes the bash archive. It must have the pinned SHA-256.',
          zh: '安装时获取 bash 压缩包所用的镜像 URL 或本地文件，其 SHA-256 必须与固定值一致。',
        },
        fallback: '',
      },
    ],
  },
]
