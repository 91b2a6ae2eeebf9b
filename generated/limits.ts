// Generated from spec/limits/ by `pnpm gen`. Do not edit.

export interface Limits {
  /** The disk space above which a workspace's home layer loses its caches, once nothing runs. At twice this size it does not wait. (bytes) */
  cacheLayerBytes: number
  /** The age at which a home layer that is not in use loses its caches. (ms) */
  cacheLayerAgeMs: number
  /** How long after a call a sandbox forgets what it saw in the real home. (ms) */
  cacheRestMs: number
  /** How long after a change a home layer is measured and flushed. For caches, a slow measurement makes it longer. (ms) */
  cacheMeasureMs: number
  /** The largest settings file of a package manager that is searched for its cache. (bytes) */
  cacheSettingsBytes: number
  /** The entries of a home layer that are read after a short call, to find what it changed. The rest is read between calls. (count) */
  layerScanEntries: number
  /** The folders of a home layer that inotify watches. The others are checked after long calls. (count) */
  layerWatchedFolders: number
  /** The folders of a home layer in which changes are noticed. `/posix changes` reads all. (count) */
  layerKnownFolders: number
  /** The changes that `/posix changes` lists. It counts the rest. (count) */
  layerListedChanges: number
  /** How long one command of `doctor` may run. (ms) */
  checkMs: number
  /** The most that is kept of each stream of such a command. (bytes) */
  checkOutputBytes: number
  /** The runs behind each median of the self-test. (count) */
  latencySamples: number
  /** How long `setup` waits for an answer. (ms) */
  confirmMs: number
  /** How long one run of a package manager may take. (ms) */
  packageManagerMs: number
  /** How long the first `wsl.exe` may stay silent before it is asked whether WSL is installed at all, if it starts no distro. (ms) */
  wslSilenceMs: number
  /** The same for one that starts a distro, which may take seconds. (ms) */
  wslStartSilenceMs: number
  /** The largest git config in which a confined git can record a key. (bytes) */
  gitConfigBytes: number
  /** The keys that one confined git command can change in a config. (count) */
  gitConfigKeys: number
  /** How long a confined git waits for those keys to be recorded. (ms) */
  gitConfigMs: number
  /** How long recording them waits for another git's lock on the config. (ms) */
  gitLockMs: number
  /** The config files that are read for one repository, with those that they include. (count) */
  gitIncludedFiles: number
  /** The nested repositories and submodules whose config and hooks are mounted read-only. In further ones, a change is undone. (count) */
  gitMountedRepositories: number
  /** The files and folders that one search for hard links and repositories covers on the distro's own disks. (count) */
  indexedEntries: number
  /** The same on Windows drives and network mounts, where each file takes far longer. (count) */
  indexedRemoteEntries: number
  /** The writable folders of one sandbox that are watched with inotify. A change in a further one is found by the next full search. (count) */
  watchedFolders: number
  /** The largest file with a hard link outside that is replaced by a copy. A larger one is made read-only. (bytes) */
  hardLinkCopyBytes: number
  /** How long copying 256 such files may take. (ms) */
  hardLinkCopyMs: number
  /** The files with a hard link outside that are made read-only because they could not be copied. With more, confined calls fail. (count) */
  hardLinkMounts: number
  /** How long the picker's first page waits for the drives and the list of distros. (ms) */
  pickerRootMs: number
  /** How long the picker waits to list or create a folder. (ms) */
  pickerFolderMs: number
  /** How long an offer to install packages waits for the user's answer. (ms) */
  approvalMs: number
  /** How often a visible page renews the chip, a report and the open panel. (ms) */
  pagePollMs: number
  /** How often it renews the home layer's changes and the settings form. (ms) */
  pageSlowPollMs: number
  /** How long the page waits for the plugin to answer one call. (ms) */
  pageCallMs: number
  /** Distinct warnings that are remembered, so that each is printed once. (count) */
  rememberedWarnings: number
  /** The threads that the plugin's process in a distro has for file operations. (count) */
  poolThreads: number
  /** The threads that one Windows drive, FUSE mount or network share may take. (count) */
  threadsPerMount: number
  /** How long a file operation waits for one of those threads. (ms) */
  mountQueueMs: number
  /** How long such a mount may take to answer before it counts as hung. (ms) */
  mountProbeMs: number
  /** How long a folder's listing waits for an entry that is a link or a mount. After that it gives the name alone. (ms) */
  listedEntryMs: number
  /** How long a write waits to learn whether a file has extended attributes. After that it assumes so. (ms) */
  attributeProbeMs: number
  /** How long a result waits for helpers that a command left to exit, before it names them as still running. (ms) */
  helperExitMs: number
  /** The mounts that a running sandbox takes before it is replaced, once nothing runs in it. (count) */
  mountsAddedInPlace: number
  /** All saved output in a distro. It also takes at most half of the free disk. The oldest files give way. (bytes) */
  distroSpillTotalBytes: number
  /** The processes of one call that are searched for listening ports and log files. (count) */
  listedProcesses: number
  /** The end of a process's log that the user is shown. (bytes) */
  shownLogBytes: number
  /** The characters of a process's command line that the user is shown. (count) */
  shownCommandCharacters: number
  /** Folders whose direnv, mise or fnm environment is kept. The one least recently used is read again. (count) */
  projectEnvironments: number
  /** Further files, named by direnv or mise, whose change renews a project's environment. (count) */
  projectWatchedFiles: number
  /** What the model is shown of the messages of direnv, mise and fnm. (bytes) */
  projectMessageBytes: number
  /** Startup files, with those that they source, that are searched for the paths that they name. (count) */
  startupFiles: number
  /** The size of a startup file that is still searched for the paths that it names. (bytes) */
  startupFileBytes: number
  /** How much of the end of a command, and of each of its streams, is searched for the name of a withheld variable. (bytes) */
  secretVariableScanBytes: number
  /** How long a sandbox may take to start, or to start a command. (ms) */
  sandboxAnswerMs: number
  /** The empty sandboxes that a distro keeps. Others start again on demand. (count) */
  idleSandboxes: number
  /** How long an empty sandbox stays. (ms) */
  sandboxIdleMs: number
  /** How often a busy sandbox is checked for a hidden file that was replaced, or a new socket. (ms) */
  sandboxPatrolMs: number
  /** The size at which the log of a server that outlived its call starts again. (bytes) */
  laterOutputBytes: number
  /** The processes that a result names as still running. (count) */
  namedProcesses: number
  /** How long a write waits for another harness that is replacing the same file. (ms) */
  fileLockMs: number
  /** The end of each stream that is searched for a refusal. (bytes) */
  reviewedOutputBytes: number
  /** The last lines of it that are searched. (count) */
  reviewedLines: number
  /** The start of each of those lines that is searched. (bytes) */
  reviewedLineBytes: number
  /** How much of a command, from its two ends, is searched for the path that was refused. (bytes) */
  reviewedCommandBytes: number
  /** The refusals that the page lists for a workspace. (count) */
  recentRefusals: number
  /** The lines of a command's output that are checked against the policy. (count) */
  suspectLines: number
  /** The end of a file that is searched for a refusal that a command only quoted. (bytes) */
  quotedFileBytes: number
  /** The files of ssh's settings that a sandbox shows as the user's own. (count) */
  sshConfigFiles: number
  /** The largest such file. (bytes) */
  sshConfigBytes: number
  /** Skipped paths that a search's result names. The rest are counted. (count) */
  searchSkippedPaths: number
  /** The largest settings file that is shown as a copy without its tokens. A larger one is hidden. (bytes) */
  mixedFileBytes: number
  /** How long the search for secrets waits for a drive or a share. One that takes longer is hidden until it answers. (ms) */
  secretSearchMs: number
  /** How often, at most, a call looks for changes in the folders of a drive or a share that lead to a secret. (ms) */
  secretRecheckMs: number
  /** How long a call waits for that look. A later answer counts for the next call. (ms) */
  secretRecheckWaitMs: number
  /** How often a harness looks for a grant that another one revoked, and for a changed profile. (ms) */
  policyWatchMs: number
  /** For how many policies the plugin remembers which secrets it found. (count) */
  secretPolicies: number
  /** The entries that commands see of a folder that is rebuilt to hide a secret. Each may take a mount. Writable folders come first. (count) */
  rebuiltFolderEntries: number
  /** The largest command of a persistent bash. (bytes) */
  shellCommandBytes: number
  /** The largest spill file of a persistent bash. The command runs on past it, and its tail is still shown. (bytes) */
  shellSpillBytes: number
  /** How long a spill file may take no data before it is given up. (ms) */
  shellSpillStallMs: number
  /** How long a persistent bash may take to start. (ms) */
  shellStartMs: number
  /** How long the children of a bash that has exited may still print before they are ended. (ms) */
  shellExitGraceMs: number
  /** How long to wait for a killed bash and its last output. (ms) */
  shellStopMs: number
  /** Commands kept in the history of a persistent bash. (count) */
  shellHistoryEntries: number
  /** Characters kept of each command in that history. (count) */
  shellHistoryEntryCharacters: number
  /** How long a step waits for the distro's hooks to load and its MCP servers to list their tools. Those that come later join a later step. (ms) */
  toolingStartMs: number
  /** The size of a project's file of hooks or MCP servers, and of the environment from which its variables are filled. (bytes) */
  projectFileBytes: number
  /** How many MCP servers a project may start. (count) */
  projectServers: number
  /** How much of the error output of an MCP server or an agent's terminal is kept, to say why it ended. (bytes) */
  serverComplaintBytes: number
  /** How long a session keeps a language server that it does not ask. (ms) */
  languageServerIdleMs: number
  /** How long an agent's terminal may take to accept a piece of input or a signal, or to name its foreground process. (ms) */
  agentTerminalReplyMs: number
  /** How long an agent's terminal may take to start, with its distro and the login environment. (ms) */
  agentTerminalStartMs: number
  /** How long a step waits for the user to trust a project's hooks and MCP servers. It then goes on without them, and a later answer holds for later steps. (ms) */
  trustAnswerMs: number
  /** Earlier answers about hooks and MCP servers that are kept for one workspace. The oldest is asked again. (count) */
  earlierTrustAnswers: number
  /** How many different problems with hooks and MCP servers are reported for one session. (count) */
  toolingProblems: number
  /** The characters in which the model is told which hooks and MCP servers do not run, and why. (count) */
  toolingContextChars: number
  /** The pause between two looks at a watched path on a Windows drive or a network mount, where inotify is silent. (ms) */
  watchPollMs: number
  /** The entries of such a folder whose edits are noticed. Of the rest, only a new, renamed or removed one is. (count) */
  watchPollEntries: number
  /** The largest bash archive that is read. (bytes) */
  payloadArchiveBytes: number
  /** How long the download of that archive may stay silent. (ms) */
  payloadStallMs: number
  /** How long a first model request waits for the bash to be verified. After that `win_bash` joins a later request. (ms) */
  winBashMountMs: number
  /** How long `syncWithLiangShen` keeps looking for the preset once the harness has started. (ms) */
  liangShenWaitMs: number
  /** How long the harness is held up, as a session opens under `routeWindowsFolders`, to learn the default distro's name. (ms) */
  defaultDistroMs: number
  /** How much of a failed `win_bash` command, and of the end of each of its streams, is searched for a common slip. (count) */
  hintCharacters: number
  /** How long instructions, skills, `@` and the sidebar wait for a distro to start. The start itself goes on. (ms) */
  workspaceStartMs: number
  /** How long a distro lists files for the `@` index. What it has listed by then is offered. (ms) */
  fileIndexMs: number
  /** The entries of one folder that the `@` index looks at. (count) */
  indexedFolderNames: number
  /** An ignore file that the `@` index honours. (bytes) */
  ignoreFileBytes: number
  /** The longest command of a distro session. (bytes) */
  distroCommandBytes: number
  /** The largest file that is written, edited or read whole. (bytes) */
  fileBytes: number
  /** The largest file that `read` pages through. (bytes) */
  streamedFileBytes: number
  /** The largest message between Windows and a distro. (bytes) */
  frameBytes: number
  /** The largest spill file in a distro. Of a longer stream only the tail is kept. (bytes) */
  distroSpillBytes: number
  /** The largest login environment. (bytes) */
  environmentBytes: number
  /** The most that is kept of what `wsl.exe` itself prints. (bytes) */
  wslOutputBytes: number
  /** How long one file operation may take in a distro. (ms) */
  fileOperationMs: number
  /** The time between SIGTERM and SIGKILL. (ms) */
  killGraceMs: number
  /** How long a call waits for output from processes that its command left running. (ms) */
  outputDrainMs: number
  /** How long the plugin's process in a distro may take to end what it started and exit. (ms) */
  guestExitMs: number
  /** How long the scratch folder of a harness that vanished stays in the distro. (ms) */
  abandonedScratchMs: number
}

export const LIMITS: Readonly<Limits> = {
  cacheLayerBytes: 10737418240,
  cacheLayerAgeMs: 2419200000,
  cacheRestMs: 200,
  cacheMeasureMs: 2000,
  cacheSettingsBytes: 1048576,
  layerScanEntries: 1000,
  layerWatchedFolders: 1024,
  layerKnownFolders: 30000,
  layerListedChanges: 200,
  checkMs: 30000,
  checkOutputBytes: 65536,
  latencySamples: 21,
  confirmMs: 300000,
  packageManagerMs: 1800000,
  wslSilenceMs: 4000,
  wslStartSilenceMs: 12000,
  gitConfigBytes: 1048576,
  gitConfigKeys: 1024,
  gitConfigMs: 20000,
  gitLockMs: 5000,
  gitIncludedFiles: 64,
  gitMountedRepositories: 24,
  indexedEntries: 1000000,
  indexedRemoteEntries: 5000,
  watchedFolders: 50000,
  hardLinkCopyBytes: 536870912,
  hardLinkCopyMs: 300000,
  hardLinkMounts: 256,
  pickerRootMs: 2000,
  pickerFolderMs: 25000,
  approvalMs: 3600000,
  pagePollMs: 1000,
  pageSlowPollMs: 5000,
  pageCallMs: 600000,
  rememberedWarnings: 1000,
  poolThreads: 64,
  threadsPerMount: 2,
  mountQueueMs: 15000,
  mountProbeMs: 250,
  listedEntryMs: 2000,
  attributeProbeMs: 5000,
  helperExitMs: 250,
  mountsAddedInPlace: 256,
  distroSpillTotalBytes: 8589934592,
  listedProcesses: 64,
  shownLogBytes: 65536,
  shownCommandCharacters: 1024,
  projectEnvironments: 64,
  projectWatchedFiles: 128,
  projectMessageBytes: 2048,
  startupFiles: 256,
  startupFileBytes: 1048576,
  secretVariableScanBytes: 16384,
  sandboxAnswerMs: 30000,
  idleSandboxes: 8,
  sandboxIdleMs: 600000,
  sandboxPatrolMs: 1000,
  laterOutputBytes: 16777216,
  namedProcesses: 8,
  fileLockMs: 10000,
  reviewedOutputBytes: 65536,
  reviewedLines: 512,
  reviewedLineBytes: 1000,
  reviewedCommandBytes: 8192,
  recentRefusals: 20,
  suspectLines: 32,
  quotedFileBytes: 262144,
  sshConfigFiles: 64,
  sshConfigBytes: 1048576,
  searchSkippedPaths: 10,
  mixedFileBytes: 1048576,
  secretSearchMs: 2000,
  secretRecheckMs: 500,
  secretRecheckWaitMs: 20,
  policyWatchMs: 200,
  secretPolicies: 64,
  rebuiltFolderEntries: 400,
  shellCommandBytes: 67108864,
  shellSpillBytes: 4294967296,
  shellSpillStallMs: 30000,
  shellStartMs: 120000,
  shellExitGraceMs: 200,
  shellStopMs: 10000,
  shellHistoryEntries: 500,
  shellHistoryEntryCharacters: 4096,
  toolingStartMs: 30000,
  projectFileBytes: 1048576,
  projectServers: 32,
  serverComplaintBytes: 2048,
  languageServerIdleMs: 900000,
  agentTerminalReplyMs: 20000,
  agentTerminalStartMs: 120000,
  trustAnswerMs: 60000,
  earlierTrustAnswers: 512,
  toolingProblems: 64,
  toolingContextChars: 4096,
  watchPollMs: 1000,
  watchPollEntries: 256,
  payloadArchiveBytes: 268435456,
  payloadStallMs: 60000,
  winBashMountMs: 30000,
  liangShenWaitMs: 2000,
  defaultDistroMs: 5000,
  hintCharacters: 8192,
  workspaceStartMs: 12000,
  fileIndexMs: 10000,
  indexedFolderNames: 100000,
  ignoreFileBytes: 131072,
  distroCommandBytes: 16777216,
  fileBytes: 134217728,
  streamedFileBytes: 2147483648,
  frameBytes: 167772160,
  distroSpillBytes: 4294967296,
  environmentBytes: 4194304,
  wslOutputBytes: 1048576,
  fileOperationMs: 120000,
  killGraceMs: 2000,
  outputDrainMs: 100,
  guestExitMs: 10000,
  abandonedScratchMs: 604800000,
}
