/** One change that the plugin makes to the running harness. */
export type Patch = {
  /** The services, classes or plugins that it changes. */
  targets: readonly string[]
  reason: string
} & (
  | { /** The methods that are wrapped; `all` for each that the target has. */ methods: readonly string[] | 'all' }
  | { /** The services that these plugins get in another form. */ services: readonly string[] }
  | { /** These views of the page are wrapped. That happens in the browser, so this file of `runtime-src/` does it. */ inPage: string }
)

/**
 * Every patch of the harness. It runs one `@` index, one sidebar and so on for all sessions, over Windows' providers,
 * and has no place for a second. Each patch acts for distro sessions alone, and `patches.ts` installs all in this process.
 */
export const PATCHES = {
  hostProviders: {
    targets: ['fs', 'shell', 'subprocess', 'terminals'],
    methods: 'all',
    reason: "Refuses another plugin's tool the use of Windows' files and processes, however it came by the service.",
  },
  hostIntermediaries: {
    targets: ['subagents', 'workflowEngine', 'ptcRuntime', 'workingDirectory', 'skills', 'approval', 'userQuestions', 'credentials'],
    methods: 'all',
    reason: "These use Windows' providers for the harness's own ends, which is not held against the tool that calls them.",
  },
  hostGit: {
    targets: ['subprocess'],
    methods: ['spawn'],
    reason: "Windows' git would run, unconfined, any program that a confined command named in a repository's config.",
  },
  terminal: {
    targets: ['subprocess'],
    methods: ['spawnTerminal'],
    reason: "Opens the user's own terminal in the distro of its folder.",
  },
  attachments: {
    targets: ['fs'],
    methods: ['processPathFromHostPath'],
    reason: 'Tells the model where its commands find an attached file.',
  },
  promptFailure: {
    targets: ['systemPrompt'],
    methods: ['assemble'],
    reason: 'Names the part that an unknown harness lacks, when the prompt is the first to fail for it.',
  },
  subagentFolder: {
    targets: ['subagents'],
    methods: ['startActivation'],
    reason: "Translates and checks a subagent's folder, and refuses an agent that would run on Windows.",
  },
  programFolder: {
    targets: ['ptcRuntime'],
    methods: ['resolve'],
    reason: "Windows' sandbox sets an ACL on a program's workspace, which the share cannot hold.",
  },
  openFolder: {
    targets: ['workspaceRegistry'],
    methods: ['resolveByPath', 'create'],
    reason: "The picker's Open button passes on a row's path, which for a distro only stands for its home.",
  },
  fileReferences: {
    targets: ['fileReferences'],
    methods: ['list'],
    reason: 'Completes `@` from the distro.',
  },
  fileSearch: {
    targets: ['WorkspaceFileSearch'],
    methods: ['scanWorkspace', 'listDirectory'],
    reason: "The `@` search reads the disk with Node's own functions in these. Its ranking stays the harness's.",
  },
  skillFolders: {
    targets: ['FileSystemSkillProvider'],
    methods: ['list', 'get'],
    reason: "Reads a distro's skills inside it. Polling the share would keep the distro running, and follows no symlink.",
  },
  sidebar: {
    targets: ['workspaceFiles'],
    methods: ['list', 'stat', 'read', 'readBytes', 'changes', 'search'],
    reason: 'Serves the Files tab from the distro, as the session sees it.',
  },
  changedFiles: {
    targets: ['workspaceChanges'],
    methods: ['summary', 'diff'],
    reason: "Passes the page's questions to the recorder that uses the distro's git.",
  },
  vsCode: {
    targets: ['sessionController'],
    methods: ['openWorkspacePath'],
    reason: 'Opens a file in a VS Code window that is connected to its distro.',
  },
  instructions: {
    targets: ['agent-instructions'],
    services: ['fs'],
    reason: 'Reads `AGENTS.md` inside the distro, where symlinks are followed.',
  },
  skillTool: {
    targets: ['tool-skill'],
    services: ['skills'],
    reason: "Gives the model a skill's Linux folder, and leaves out the skill for Windows' sandbox.",
  },
  hooks: {
    targets: ['hooks-claude-code', 'hooks-codex'],
    services: ['shell'],
    reason: 'Runs a hook in the distro when its file lies there or key `inDistro` names it.',
  },
  forgePanel: {
    targets: ['forgePanel'],
    services: ['fs', 'sandbox', 'subprocess'],
    reason: "Reads the branch and the local changes with the distro's git, in the session's sandbox.",
  },
  pageViews: {
    targets: ['chat', 'dsh-client-ui-sidebar-files', 'dsh-client-ui-sidebar-documentpreview', 'markdown'],
    inPage: 'browser/linux-paths.tsx',
    reason: 'They would show Windows paths, and load no image from a path on the share.',
  },
} as const satisfies Record<string, Patch>
