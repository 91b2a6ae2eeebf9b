// Generated from spec/notices/ by `pnpm gen`. Do not edit.

export const NOTICES = {
  layerChanged: '[private to this workspace\'s home layer: {paths}. The real home is unchanged, so the user\'s terminal does not see this, and a project that points there works only in the sandbox. The user can apply it with {commands}]',
  layerDeleted: '[deleted only in this workspace\'s home layer: {paths}. The real files remain, and no space was freed. The user can apply it with {commands}]',
  layerMorePaths: '{paths} and {count} more (see `/posix changes`)',
  cacheLayerFull: '[this workspace\'s home layer passed {limit}, so its caches were dropped and will be fetched again. Its other changes are kept. The user can make a cache really writable with `/posix allow FOLDER`]',
  cacheLayerOld: '[the caches in this workspace\'s home layer were {days} days old, so they were dropped and will be fetched again. Its other changes are kept]',
  layerLarge: '[this workspace\'s home layer holds {size} that is not cache, which is never dropped unasked. The user can review it with `/posix changes`]',
  remedyCacheMade: '{folder} did not exist yet. It is writable from the next command on, in this workspace\'s home layer, so run this one again',
  remedyMayBeFolder: 'If it is meant to be a folder, run `mkdir {folder}`: that fails too, but opens the folder for the next command. A file there needs full access for this one call',
  remedyCacheUnmounted: 'Its copy-on-write layer could not be mounted ({detail}). The user can make it really writable with `/posix allow {folder}`',
  changesCommand: 'Lists what confined commands have changed in your home, in this workspace\'s layer only.',
  keepCommand: '`keep PATH` applies a listed change to your real home. `--force` also replaces newer files.',
  dropCommand: '`drop PATH` discards a listed change. Your real home is not touched.',
  changesNone: 'This workspace has no private changes to your home. Its layer holds {size}, caches included.',
  changesSummary: 'These changes to your home are private to this workspace. Its layer holds {size}, caches included.',
  changesHint: '`/posix keep PATH` applies one to your real home, and `/posix drop PATH` discards it. Keep only what you trust: your own programs will read or run it.',
  changesMore: '… and {count} more',
  changeAdded: 'added',
  changeChanged: 'changed',
  changeDeleted: 'deleted',
  changeOutdated: '(yours has changed since)',
  changesKept: 'Applied {path} to your real home.',
  changesDropped: 'Discarded this workspace\'s changes to {path}. Your real home is as it was.',
  cachesCommand: 'Shows what confined commands have added to the caches. `clear` drops this workspace\'s, `clear all` every workspace\'s.',
  cachesSummary: 'The caches in this workspace\'s home layer hold {size} of at most {limit}.',
  cachesOthers: 'Other workspaces:',
  cachesHint: 'The layers are in {path}. `/posix caches clear` drops these caches; your real ones are not touched.',
  cachesCleared: 'Dropped {size} of caches. What `/posix changes` lists is kept, and your real caches are as they were.',
  checkHarnessOnlyRead: '{version}, which the plugin was written for, but was tested only as a stand-in',
  unknownKey: 'Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".',
  rowTakesNoKeys: 'Row "{row}" takes no keys, so "{key}" is ignored.',
  posixCommand: 'Check or set up WSL and win_bash',
  usageUnknownCommand: 'There is no command "{command}". The commands are {commands}.',
  usageWrongCommand: '--{flag} belongs to the command {command}.',
  usageExtraArgument: '"{argument}" is not expected. To name a distro, write --distro before it.',
  usageEmptyValue: '--{flag} needs a value.',
  usageBadProfile: '"{profile}" cannot be the name of a profile.',
  usageOwnProfile: '/posix works on the profile that it runs in, so it takes no --profile.',
  layerNotUtf8: 'it is saved as UTF-16',
  layerNotList: 'it must be a YAML list of entries, or []',
  checkHarnessUnknown: 'no dsh is on PATH, and none has started with the plugin yet',
  checkRowDisabled: 'row {row} is disabled',
  checkNoneLeft: 'none',
  checkStopped: 'stopped, so it was left alone; to include it, add --distro {distro}',
  checkContainerEngine: 'a container engine\'s own distro, which the plugin does not use',
  checkNotNeeded: 'absent, and the profile\'s keys do not need it',
  checkNeedsOthers: 'not checked until the other failures are mended',
  checkLoginOff: 'the key loginShell is false',
  checkLogin: '{shell}, read in {ms} ms',
  checkLoginExposed: '{shell}, read in {ms} ms inside the sandbox, because {marker} exists',
  checkWsl: 'version {version}; distros: {distros}',
  checkSandboxOff: 'the profile turns it off',
  checkAllowed: 'allowed',
  checkRefused: 'refused',
  checkRefusedWith: 'refused: {reason}',
  checkUnexpected: 'expected {expected}, got {actual}',
  checkNothingToRefuse: 'not tested, as it is absent or fails without the sandbox too',
  checkLatency: 'stat {stat} ms, command {command} ms, in the sandbox {confined} ms (medians of {samples}); start {start} ms',
  checkWinBash: 'bash {version}; a builtin takes {ms} ms (median of {samples})',
  checkNeedsHarness: 'not tested, since the harness\'s packages were not found; type /posix doctor --self-test',
  reportPassed: 'No check failed ({counts}).',
  reportFailed: 'Something needs mending ({counts}).',
  setupThenFailed: '{cause} After that, `{command}` failed too: {detail}',
  setupPlan: 'Set-up will:',
  setupPlanCommand: 'in distro {distro}, as root, run: {command}',
  setupPlanPayload: 'take the bash of win_bash from {source}, check its SHA-256 and unpack it under {home}',
  setupNothing: 'there was nothing to install',
  setupQuestion: 'Go ahead? [y/N]',
  setupUnconfirmed: 'Nothing was changed. To agree to this plan, run it again with --yes.',
  setupReading: 'Reading the bash archive: {megabytes} MB',
  setupReadingOf: 'Reading the bash archive: {percent}% of {megabytes} MB',
  setupPayloadInstalled: 'unpacked the bash of win_bash',
  setupRestart: 'unpacked the bash of win_bash; a harness that is running needs a restart, or /posix setup',
  usageUnknownFlag: 'Unknown option \'{flag}\'.',
  usageTakesNoValue: '--{flag} takes no value.',
  helpUsage: 'Usage: {program} <command> [flags]',
  helpCommands: 'Commands:',
  helpFlags: 'Flags:',
  helpExitCodes: 'Exit codes:',
  subjectProfile: 'Profile {profile}',
  subjectAccount: '{distro} (user {user})',
  subjectSetup: 'Set-up',
  checkDistro: '{system}, WSL {version}, kernel {kernel}',
  checkNode: '{version} at {path}',
  checkLoosening: '{setting} in row {row}',
  statusOk: 'ok',
  statusWarn: 'warn',
  statusFail: 'FAIL',
  statusSkip: 'skip',
  countOk: '{count} ok',
  countWarn: '{count} warn',
  countFail: '{count} fail',
  countSkip: '{count} skip',
  wordUnknown: 'unknown',
  wordNone: 'none',
  usageMissingValue: 'Option \'--{flag}\': argument missing.',
  setupStep: 'Installing {packages} in {distro} (step {step} of {steps})',
  setupOverTime: 'over {ms} ms',
  setupApproval: 'WSL distro {distro} lacks {packages}. Install now? This runs as root, outside the sandbox: {commands}',
  wordWslAbsent: 'WSL is not installed',
  wordDistroList: 'the list of distros',
  wordDistro: 'distro {distro}',
  wordNoMessage: 'no message',
  wordExitCode: 'exit code {code}',
  wordList: 'list',
  wordResolve: 'resolve',
  wordThePath: 'The path',
  typeString: 'a string',
  typeBoolean: 'a boolean, true or false',
  typeInteger: 'a whole number',
  typeNumber: 'a number',
  typeStringList: 'a list of strings',
  typeObjectList: 'a list of mappings',
  typeMapping: 'a mapping',
  typeEnum: 'one of {values}',
  typeAtLeast: '{kind}, {min} or more',
  typeAtMost: '{kind}, {max} or less',
  typeBetween: '{kind} from {min} to {max}',
  gitNotStarted: 'git {command} was not started: it would change \'{path}\': Read-only file system',
  gitStashNotStarted: 'git stash was not started: it would change \'{path}\': Read-only file system\nhint: `git stash push -- .` stashes only the changes in this folder',
  gitNotUnderstood: 'git {command} was not started: the sandbox cannot tell what {word} would change. Use common options, spelled in full, or open \'{path}\': Read-only file system',
  gitBranchInUse: 'git branch was not started: {branch} is checked out in \'{path}\': Read-only file system',
  gitLfsHookMissing: 'git push was not started: it would leave Git LFS\'s files behind. Run `git lfs update`, which installs the hook \'{path}\': Read-only file system',
  gitNoAnswer: 'git: the sandbox did not answer, so a change to the config may not have been recorded',
  gitNotRecorded: 'git could not write \'{path}\'. Not recorded: {keys}',
  gitConfigRefused: 'a write to {path}, so git did not record {keys}. {remedy}',
  gitStoppedShort: 'a write to {path}, so git may have stopped half way; see `git status`. {remedy}',
  gitMoveRefused: 'moving {path} across the edge of the workspace. {remedy}',
  gitRemedyRepository: 'The user can open the whole repository with `/posix allow {top}`',
  gitUndone: 'a change to {path}, which was undone. {remedy}',
  gitRefusedMeanwhile: '[sandbox note: a background process was refused {refusal}]',
  gitNewPrograms: '[git: a repository now names a program that the user\'s own git or editor may run outside the sandbox: {programs}. Tell the user]',
  gitReleased: 'the deletion of the repository in {path}, whose config and hooks were mounted. They no longer are, so run the command again',
  rmNotStarted: 'rm was not started, and nothing was deleted: it would remove \'{path}\': Read-only file system',
  hardLinksCopied: '[sandbox note: {count} file(s), such as {path}, had a hard link outside the writable folders. Each is now a copy, so that a write stays inside]',
  indexCutShort: '[sandbox note: the writable folders hold too many files to search them all, from {path} on. A hard link or a repository there is not protected. Tell the user]',
  remedySharedFile: 'It has a hard link outside the writable folders and could not be copied, so only a call with full access can change it',
  grantAllowHelp: 'Opens a folder, a socket or a hidden secret to this workspace: allow PATH. With --everywhere, to all workspaces. With --read, lets the file tools read a path on a Windows drive. With --env NAME, passes on a withheld variable. Alone, lists what is open.',
  grantRevokeHelp: 'Closes it again: revoke PATH, or revoke --all.',
  grantFolder: 'writing in {path}',
  grantSocket: 'the socket {path}',
  grantRead: 'reading {path} with the file tools',
  grantsNone: 'Nothing has been opened to {workspace}.',
  grantsOfWorkspace: 'Open to {workspace}:',
  grantsOfProfile: 'Open to every workspace, by the profile:',
  grantAdded: 'Allowed: {grant}.',
  grantFolderIsNew: 'That folder does not exist yet. The next command makes it.',
  grantLasts: 'It holds for every session on {workspace}, until `{command}`.',
  grantRevoked: 'Revoked: {grant}.',
  grantWarnWayOut: 'Warning: this is a way out of the sandbox, since its server runs programs for whoever connects.',
  grantWarnKeys: 'Warning: commands can now sign and log in with your keys. Where a key opens this machine, that is a way out of the sandbox.',
  grantWarnSocket: 'Warning: commands can now ask its server for anything that you can. If it runs programs or writes files for you, as a database does for its superuser, that is a way out of the sandbox.',
  grantWarnSockets: 'Warning: every socket in it is open too, and one may be a way out of the sandbox.',
  grantWarnRunsLater: 'Warning: your own terminal may later run or obey what commands put there, outside the sandbox.',
  grantSecret: 'reading the secret {path}',
  grantVariable: 'the variable {path}',
  grantsEverywhere: 'Open to every workspace of this distro:',
  grantLastsEverywhere: 'It holds for every workspace of {distro}, until `{command}`.',
  grantUnchanged: 'Nothing changed: that is open already, through {source}.',
  grantHowToNarrow: 'Writing stays allowed. For reading alone, type `{command}` first.',
  grantStillOpen: 'Still open through {source}. Only its own grant was removed: {grant}.',
  grantFromWorkspace: 'this workspace\'s grant for {grant}',
  grantFromEverywhere: 'the grant to all workspaces for {grant}',
  grantFromProfile: '{path} in the profile\'s {key}',
  grantEndedProcesses: 'The sandbox was ended, with these processes: {processes}.',
  grantWarnSecret: 'Warning: every command there can now read it and send it over the network, and so can the model.',
  grantHowToWrite: 'To let commands change it too, type `/posix allow --write {path}`.',
  grantStaysHidden: 'The secrets in it stay hidden, such as {paths}. Allow one by its own path to reveal it.',
  pickerRoot: 'This PC',
  pickerWslSilent: 'WSL (no answer yet)',
  reportPlan: 'Carry out this plan?',
  npmIsWindows: '[This distro has no npm, so Windows\' npm ran, from the Windows folders on PATH. The WSL version is not the cause. Ask the user to install npm in the distro, such as with `sudo apt install npm`, or to install Node there with nvm or fnm.]',
  pageRunning: 'running',
  pageStarting: 'starting',
  pageStopped: 'idle',
  pageFailed: 'failed',
  pageHasBash: 'win_bash',
  pageNoBash: 'no win_bash',
  pageBashReady: 'This session works on Windows, and has win_bash.',
  pageUnconfined: 'This session\'s commands run without the sandbox.',
  pageClose: 'Close',
  pageHide: 'Hide',
  pageInstall: 'Install',
  pageNotNow: 'Not now',
  pageWorking: 'Working…',
  pageProcesses: 'Processes',
  pageNoProcesses: 'Nothing is running.',
  pageLog: 'Log',
  pageLogEmpty: 'No output yet.',
  pageStop: 'Stop',
  pageStopAll: 'Stop all',
  pageRefusals: 'Recent refusals',
  pageNoRefusals: 'Nothing has been refused.',
  pageAllowHere: 'Allow here',
  pageAllowEverywhere: 'Allow everywhere',
  pageAllowOpens: 'Allowing opens',
  pageAccess: 'Access',
  pageNoGrants: 'Nothing is granted beyond the workspace.',
  pageRevoke: 'Revoke',
  pageForWorkspace: 'this workspace',
  pageForEverywhere: 'all workspaces',
  pageFromProfile: 'from the settings',
  pageNetworkOpen: 'The network is open.',
  pageNetworkClosed: 'The network is closed.',
  pageHidden: 'Hidden paths: {count}',
  pageLayer: 'Home layer',
  pageLayerUnknown: 'Listed while the distro runs.',
  pageNoChanges: 'Commands have changed nothing but caches in your home.',
  pageAdded: 'added',
  pageChanged: 'changed',
  pageDeleted: 'deleted',
  pageKeep: 'Keep',
  pageDrop: 'Drop',
  pageTooling: 'Hooks and MCP servers',
  pageNoTooling: 'None has been found in this project.',
  pageHook: 'Hook',
  pageServer: 'MCP server',
  pageTrusted: 'trusted',
  pageUntrusted: 'not trusted',
  pageTrust: 'Trust',
  pageDistrust: 'Stop trusting',
  pageDoctor: 'Doctor',
  pageUnchecked: 'Not checked yet.',
  pageCheck: 'Check',
  pageSetUp: 'Set up',
  pageSave: 'Save',
  pageReset: 'Reset to default',
  pageBadNumber: 'Enter a whole number from {min} to {max}.',
  pageOnePerLine: 'One on each line.',
  pageComputed: 'The profile works this value out with an expression, so change it there.',
  pageOutsideSandbox: 'outside the sandbox',
  pageOutdated: 'your own copy is newer',
  pageMoreChanges: '{count} more are not listed.',
  pageKeepAnyway: 'Keep anyway',
  sessionResumed: '[this session was resumed: /tmp ($TMPDIR) has started empty, and the servers and background jobs of its earlier turns are gone]',
  processesLost: '[the distro or the connection to it stopped: the servers and background jobs of earlier calls are gone. /tmp ($TMPDIR) is kept]',
  nestedSandboxEnded: '[the sandbox now protects a repository or a secret, which a nested sandbox could undo, so these processes of one were ended: {processes}]',
  projectSaid: '[while the environment of {folder} was loaded:\n{text}]',
  projectEnded: '[the environment of {folder} could not be loaded, so commands run without it until one of its files changes:\n{text}]',
  projectTimedOut: '[the environment of {folder} did not load within {ms} ms (the key loginTimeoutMs), so commands run without it until one of its files changes]',
  projectFailed: '[this command ran without the environment of {folder}, which is only ever loaded inside a sandbox: {detail}]',
  environmentWithheld: '[calls outside the sandbox do not get these from the user\'s or the project\'s environment, since a sandboxed command could have chosen what they run: {names}. Set what you need in the command itself]',
  secretVariablesWithheld: '[the user\'s terminal has {names}, which commands do not get, since the name suggests a secret. If this command needs it, ask the user to run `/posix allow {name}`]',
  homeAsWorkspace: '{folder} holds your shell\'s startup files. A project\'s folder is a safer workspace.\nThe agent can change everything here: your other projects, .bashrc, .gitconfig and the programs on your PATH.\nYour own terminal, and each command that you approve, would run those changes outside the sandbox. Your secrets stay hidden.\nOnce the agent has worked here, approved commands in every workspace of this distro lose the tools and settings of your startup files, such as nvm\'s node. To undo that, review those files, delete {marker} and restart.\nTo only look around, switch this session to read-only first.',
  stillRunning: '[still running: {processes}. Later output goes to {path}. Stop a process with kill; what is left ends with the session]',
  stillRunningRedirected: '[still running: {processes}. Output goes where the command redirected it. Stop a process with kill; what is left ends with the session]',
  stillRunningInShell: '[still running: {processes}. Output that is not redirected goes to this shell\'s later results. Stop a process with kill; what is left ends with the session]',
  sandboxRestarted: '[the sandbox had to start again, because a setting or a mount changed that cannot be changed in a running one. These processes were ended: {processes}]',
  sandboxNarrowed: '[the user narrowed the sandbox, so the processes of the wider one were ended: {processes}]',
  refusalDenied: '[sandbox: denied {refusal}]',
  refusalNoted: '[sandbox note: the command exited 0, but the sandbox seems to have refused {refusal}]',
  refusedWrite: 'a write to {path}. {remedy}',
  sandboxNote: '[sandbox: {note}]',
  noteUnplacedWrite: 'the output names no path that the sandbox keeps read-only. If the error is a real one, the write went outside the workspace and $TMPDIR; the user can open a folder with `/posix allow FOLDER`',
  noteSystemWrite: '{path} is read-only here, and the user could not write there without the sandbox either; use the workspace or $TMPDIR',
  noteReadOnlySession: 'this session is read-only. If the command must write, ask for workspace-write',
  refusedSocket: 'the socket {path}, which is closed. The user can open it with `/posix allow {path}`',
  refusedMasked: '{path}, which lies in a folder that the sandbox masks. Ask for full access for this one call',
  refusedRealTmp: '{path}, which is in the distro\'s own /tmp; the sandbox has another. The file can be copied to $TMPDIR by a call with full access',
  refusedService: 'the service manager and its bus, which could run anything outside. Ask for full access for this one call',
  refusedNetwork: 'the network, which the key network has switched off. Work offline, or ask for full access for this one call',
  refusedPrivilege: 'root\'s powers. Ask the user to run it, or for full access for this one call',
  refusedInterop: 'a Windows program. Use a Linux one, or ask for full access for this one call',
  remedyReadOnly: 'This session is read-only; ask for workspace-write',
  remedyReadOnlyOutside: 'This session is read-only, and the path is outside the workspace. Ask for workspace-write if it is in $TMPDIR or a hidden folder of the home, and else for full access for this one call',
  remedyProtected: 'It decides what runs outside the sandbox, so only a call with full access can change it',
  remedyHoldsWorkspace: 'This session works in that folder, so only a call with full access can move or delete it',
  remedyNotTheUsers: 'The user could not write there without the sandbox either; use the workspace or $TMPDIR',
  remedyOneCall: 'Use the workspace or $TMPDIR, or ask for full access for this one call',
  remedyAllowFolder: 'The user can open its folder to this workspace with `/posix allow {folder}`',
  remedyAllowDrive: 'Ask the user to type `/posix allow {grant}`',
  remedyOwnDistro: 'Use a path in this distro',
  rulesWritable: 'Commands run in a sandbox that lasts: a server started with & keeps running, and later calls can see and kill it. You may write the workspace, its git repository, /tmp ($TMPDIR) and, privately to this workspace, the hidden folders of ~, where tools keep caches and state.',
  rulesReadOnly: 'Commands run in a sandbox in which nothing is writable.',
  rulesFolders: 'Also writable: {folders}.',
  rulesSockets: 'Open sockets: {sockets}.',
  rulesNoNetwork: 'The network is off.',
  rulesAsking: 'Private keys, stored credentials and secret variables are hidden. Other sockets (ssh-agent, Docker), sudo and Windows programs are closed. A refusal names its remedy. For a lasting need, ask the user to type `/posix allow PATH`, which opens one folder, socket or secret; you cannot run it yourself. For a single call, ask for wider sandbox permissions.',
  searchSkipped: '[The search skipped these, so it has no results from them:\n{paths}]',
  searchSkippedMore: '… and {count} more',
  searchSkippedUncounted: '… and many more',
  searchOddName: 'the name is not one line of UTF-8; in bash, write it as shown',
  searchFoundNoFile: '[No file was searched: the folder has none that passes the filter and the ignore files.]',
  refusedHidden: '{path}. {reason}',
  hiddenByDefault: 'It is hidden, as keys and credentials are by default. If the task needs it, ask the user to type `/posix allow {grant}`, and do not look for another way to it',
  emptiedFile: 'The sandbox has emptied this file of credentials. If the task needs them, ask the user to type `/posix allow {grant}`',
  hiddenByProfile: 'The user has hidden it, with the key hiddenPaths. If the task needs it, ask them to type `/posix allow {grant}`, and do not look for another way to it',
  hiddenCredentials: 'It holds the harness\'s own credentials, which no grant reveals. Do not look for another way to it',
  remedyBesideSecret: 'The sandbox shows a read-only stand-in there, in order to hide a secret. Write elsewhere, or ask for full access for this one call',
  shellRestarted: '[This is a fresh shell, started in {cwd}, because {reason}. The old one\'s variables, functions, aliases, options, history and processes are gone.]',
  shellLostToTimeout: 'the last command timed out',
  shellLostToAbort: 'the last command was aborted',
  shellLostToExit: 'the shell ended with status {status}',
  shellLostToTransport: 'the connection to the shell was lost ({detail})',
  shellStartSilent: 'it gave no answer in {ms} ms.',
  shellNoOutput: '(no output)',
  shellExited: '[The shell itself ended, as it does on exit, exec, or an error under set -e or set -u. The next call gets a fresh one.]',
  shellTimedOut: '[timed out after {timeoutMs}ms; the shell and all its processes were ended]',
  shellAborted: '[aborted; the shell and all its processes were ended]',
  shellSkipped: '[aborted before the command started]',
  shellTruncated: '[{stream} truncated: showing the last {shownBytes} of {totalBytes} bytes; {whereabouts}]',
  shellSpillWhole: 'full output: {path}',
  shellSpillCut: 'a spill file holds no more than the first {bytes} bytes: {path}',
  shellSpillFailed: 'the full output could not be saved: {detail}',
  shellSpillStalled: 'the spill file stopped taking data',
  shellHasNul: '[{stream} has NUL bytes, so it is not plain text and may be garbled above. Pipe it through iconv -f UTF-16LE -t UTF-8 if it is UTF-16, through tr \'\\0\' \'\\n\' if it is a list, or through od -c if it is binary.]',
  shellNotUtf8: '[Some of {stream} is not UTF-8. If it looks garbled, pipe it through iconv -f ENCODING -t UTF-8 (such as GBK, CP1252 or UTF-16LE), or through od -c if it is binary.]',
  statusRefusedWrite: 'Writing',
  statusRefusedSocket: 'Connecting to the socket',
  statusRefusedHidden: 'Reading the secret',
  statusRefusedMasked: 'Reaching the closed folder',
  statusRefusedNetwork: 'Using the network',
  statusRefusedPrivilege: 'Becoming root',
  statusRefusedInterop: 'Starting a Windows program',
  statusGrantFolder: 'writable',
  statusGrantSocket: 'socket',
  statusGrantRead: 'readable by the file tools',
  statusGrantSecret: 'revealed secret',
  statusGrantVariable: 'variable',
  statusBashOff: 'win_bash is switched off, or cannot run on this machine. See “Bash for Windows folders” on the Plugins page.',
  statusBashUnwanted: 'win_bash is still starting, or its key syncWithLiangShen waits for a preset that is not there.',
  statusBashConfined: 'win_bash cannot be confined, so it runs only with full access. For confined bash, switch on “Work on Windows folders from WSL” in the plugin\'s settings, and start a new session.',
  statusHelp: 'Shows what runs in this workspace, what was refused and what is open.',
  statusStopHelp: 'Stops this workspace\'s processes: all, or those of the PIDs and :PORTs given.',
  statusStopped: 'Stopped: {command}',
  statusKept: 'Applied to your home: {path}',
  statusDropped: 'Dropped: {path}',
  statusLayer: 'Size: {size}. Changes: {count}, which /posix changes lists.',
  toolingUntrusted: 'The user has not trusted these hooks and MCP servers of the project, so they do not run: {names}. The user can review them with `/posix trust`.',
  trustHeader: 'Trust',
  trustQuestion: 'Run the hooks and MCP servers that {folder} supplies?',
  trustDetail: 'They run in the sandbox, where they can read your files, change this workspace and use the network. You are asked again when a command changes. `/posix trust` changes your answer.',
  trustYes: 'Trust and run',
  trustNo: 'Do not run',
  trustHook: 'Hook {name}, from {file}',
  trustServer: 'MCP server {name}, from {file}',
  trustStateTrusted: 'trusted',
  trustStateRefused: 'not trusted',
  trustStateUnasked: 'waits for your answer',
  trustCommand: 'Lists the project\'s hooks and MCP servers. trust yes runs them, and trust no stops them.',
  trustNothing: 'This project supplies no hook or MCP server that could run.',
  trustListed: 'This project supplies these. Run them with /posix trust yes, or stop them with /posix trust no.',
  trustGiven: 'These now run in this workspace, until their commands change.',
  trustWithdrawn: 'These no longer run in this workspace.',
  toolingServerFailed: 'An MCP server of this session is not running.',
  winBashJobStarted: 'started background job {jobId}',
  winBashCarriageReturns: '[Every carriage return in this command was ignored, as for a script with CRLF line ends. To produce one, use printf \'\\r\'.]',
  winBashJobsDisabled: 'enableRunInBackground is false',
  winBashNoJobRegistry: 'the harness has no job registry',
  winBashEmptyCommand: 'command is empty',
  winBashBadTimeout: 'timeoutMs is {timeoutMs}, not a positive number',
  winBashNoSession: 'the call belongs to no session',
  winBashNoRuntimeCopy: 'win_bash runs from {root}, because its copy could not be written ({detail}). Close the harness before you update or remove the plugin.',
  winBashMountFailed: 'win_bash is off: {detail}',
  liangShenDeclared: 'syncWithLiangShen: preset liangshen is declared, so win_bash is on.',
  liangShenNotDeclared: 'syncWithLiangShen: preset liangshen is not declared, so win_bash is off.',
  liangShenNoRegistry: 'syncWithLiangShen: there is no preset registry, so win_bash is off.',
  winBashArgumentConverted: '[{program} was given {word} as {converted}. To pass it as typed, put MSYS2_ARG_CONV_EXCL=\'*\' before the program.]',
  winBashVariableConverted: '[{program} was given {variable} as {converted}. To pass it as typed, put MSYS2_ENV_CONV_EXCL={name} before the program.]',
  winBashSwitchConverted: '[{program} was given {word} as a Windows path. To pass it as typed, write {doubled}.]',
  winBashBatchArguments: '[{program} is a batch file, so cmd.exe interprets ^ & | < > and percent signs in its arguments.]',
  winBashTimeZone: '[{program} was not given TZ={zone}, which MSYS2 keeps from Windows programs. Write cmd /c \'set TZ=...&& program\'.]',
  winBashUnwatched: '[After a DEBUG or RETURN trap, and until this call ends, MSYS2 may turn any argument or variable that looks like a path into a Windows path.]',
  checkWinBashModes: '{release}. It runs in danger-full-access only; for bash in the other modes, set routeWindowsFolders: true in row wsl-session',
  partStaysOnWindows: 'In distro sessions, {part} is still served by Windows: {detail}',
  skillUnreadable: 'Some skills of a distro session were left out: {detail}',
  changesUnrecorded: 'A distro session gets no changed-files card: {detail}',
  privateTmpElsewhere: '[this call ran outside the sandbox, where /tmp is the distro\'s own; the files of the sandbox\'s /tmp are in $TMPDIR, {path}]',
  loginUnusable: '[{reason}]',
  loginTimedOut: 'the startup files of {shell} did not finish within {ms} ms, so commands run with a plain environment until one of those files changes',
  loginEnded: '{shell} exited while it read its startup files, so commands run with a plain environment until one of those files changes',
  loginFailed: 'the login environment could not be read, so this command ran with a plain one: {detail}',
  processLost: '[the process was lost: {detail}]',
  startupExposed: 'A sandboxed session may write {root} in distro {distro}, and so could change what your login shell runs. From now on the startup files are read inside the sandbox, and only the system\'s Node is used. To undo this, review those files, delete {marker} and restart.',
  distroPrompt: 'This session works inside the WSL distro {distro}. Commands run in bash on Linux, and every file tool takes Linux paths.',
  toolWithheld: 'Tool {tool} is withheld from sessions in a WSL distro, because it would act on Windows.',
  lendingFailed: 'Could not give the tools of {plugin} to a distro session, so they are withheld: {detail}',
  sessionCleanupFailed: 'Could not clear up after a session in distro {distro}: {detail}',
  shellModeChanged: 'the sandbox changed; its mode is now {mode}',
} as const

export type NoticeId = keyof typeof NOTICES

export type Parameter = string | number | Error | { notice: NoticeId; params?: object }

export interface NoticeParams {
  layerChanged: { commands: Parameter; paths: Parameter }
  layerDeleted: { commands: Parameter; paths: Parameter }
  layerMorePaths: { count: Parameter; paths: Parameter }
  cacheLayerFull: { limit: Parameter }
  cacheLayerOld: { days: Parameter }
  layerLarge: { size: Parameter }
  remedyCacheMade: { folder: Parameter }
  remedyMayBeFolder: { folder: Parameter }
  remedyCacheUnmounted: { detail: Parameter; folder: Parameter }
  changesCommand: Record<string, never>
  keepCommand: Record<string, never>
  dropCommand: Record<string, never>
  changesNone: { size: Parameter }
  changesSummary: { size: Parameter }
  changesHint: Record<string, never>
  changesMore: { count: Parameter }
  changeAdded: Record<string, never>
  changeChanged: Record<string, never>
  changeDeleted: Record<string, never>
  changeOutdated: Record<string, never>
  changesKept: { path: Parameter }
  changesDropped: { path: Parameter }
  cachesCommand: Record<string, never>
  cachesSummary: { limit: Parameter; size: Parameter }
  cachesOthers: Record<string, never>
  cachesHint: { path: Parameter }
  cachesCleared: { size: Parameter }
  checkHarnessOnlyRead: { version: Parameter }
  unknownKey: { key: Parameter; nearest: Parameter; row: Parameter }
  rowTakesNoKeys: { key: Parameter; row: Parameter }
  posixCommand: Record<string, never>
  usageUnknownCommand: { command: Parameter; commands: Parameter }
  usageWrongCommand: { command: Parameter; flag: Parameter }
  usageExtraArgument: { argument: Parameter }
  usageEmptyValue: { flag: Parameter }
  usageBadProfile: { profile: Parameter }
  usageOwnProfile: Record<string, never>
  layerNotUtf8: Record<string, never>
  layerNotList: Record<string, never>
  checkHarnessUnknown: Record<string, never>
  checkRowDisabled: { row: Parameter }
  checkNoneLeft: Record<string, never>
  checkStopped: { distro: Parameter }
  checkContainerEngine: Record<string, never>
  checkNotNeeded: Record<string, never>
  checkNeedsOthers: Record<string, never>
  checkLoginOff: Record<string, never>
  checkLogin: { ms: Parameter; shell: Parameter }
  checkLoginExposed: { marker: Parameter; ms: Parameter; shell: Parameter }
  checkWsl: { distros: Parameter; version: Parameter }
  checkSandboxOff: Record<string, never>
  checkAllowed: Record<string, never>
  checkRefused: Record<string, never>
  checkRefusedWith: { reason: Parameter }
  checkUnexpected: { actual: Parameter; expected: Parameter }
  checkNothingToRefuse: Record<string, never>
  checkLatency: { command: Parameter; confined: Parameter; samples: Parameter; start: Parameter; stat: Parameter }
  checkWinBash: { ms: Parameter; samples: Parameter; version: Parameter }
  checkNeedsHarness: Record<string, never>
  reportPassed: { counts: Parameter }
  reportFailed: { counts: Parameter }
  setupThenFailed: { cause: Parameter; command: Parameter; detail: Parameter }
  setupPlan: Record<string, never>
  setupPlanCommand: { command: Parameter; distro: Parameter }
  setupPlanPayload: { home: Parameter; source: Parameter }
  setupNothing: Record<string, never>
  setupQuestion: Record<string, never>
  setupUnconfirmed: Record<string, never>
  setupReading: { megabytes: Parameter }
  setupReadingOf: { megabytes: Parameter; percent: Parameter }
  setupPayloadInstalled: Record<string, never>
  setupRestart: Record<string, never>
  usageUnknownFlag: { flag: Parameter }
  usageTakesNoValue: { flag: Parameter }
  helpUsage: { program: Parameter }
  helpCommands: Record<string, never>
  helpFlags: Record<string, never>
  helpExitCodes: Record<string, never>
  subjectProfile: { profile: Parameter }
  subjectAccount: { distro: Parameter; user: Parameter }
  subjectSetup: Record<string, never>
  checkDistro: { kernel: Parameter; system: Parameter; version: Parameter }
  checkNode: { path: Parameter; version: Parameter }
  checkLoosening: { row: Parameter; setting: Parameter }
  statusOk: Record<string, never>
  statusWarn: Record<string, never>
  statusFail: Record<string, never>
  statusSkip: Record<string, never>
  countOk: { count: Parameter }
  countWarn: { count: Parameter }
  countFail: { count: Parameter }
  countSkip: { count: Parameter }
  wordUnknown: Record<string, never>
  wordNone: Record<string, never>
  usageMissingValue: { flag: Parameter }
  setupStep: { distro: Parameter; packages: Parameter; step: Parameter; steps: Parameter }
  setupOverTime: { ms: Parameter }
  setupApproval: { commands: Parameter; distro: Parameter; packages: Parameter }
  wordWslAbsent: Record<string, never>
  wordDistroList: Record<string, never>
  wordDistro: { distro: Parameter }
  wordNoMessage: Record<string, never>
  wordExitCode: { code: Parameter }
  wordList: Record<string, never>
  wordResolve: Record<string, never>
  wordThePath: Record<string, never>
  typeString: Record<string, never>
  typeBoolean: Record<string, never>
  typeInteger: Record<string, never>
  typeNumber: Record<string, never>
  typeStringList: Record<string, never>
  typeObjectList: Record<string, never>
  typeMapping: Record<string, never>
  typeEnum: { values: Parameter }
  typeAtLeast: { kind: Parameter; min: Parameter }
  typeAtMost: { kind: Parameter; max: Parameter }
  typeBetween: { kind: Parameter; max: Parameter; min: Parameter }
  gitNotStarted: { command: Parameter; path: Parameter }
  gitStashNotStarted: { path: Parameter }
  gitNotUnderstood: { command: Parameter; path: Parameter; word: Parameter }
  gitBranchInUse: { branch: Parameter; path: Parameter }
  gitLfsHookMissing: { path: Parameter }
  gitNoAnswer: Record<string, never>
  gitNotRecorded: { keys: Parameter; path: Parameter }
  gitConfigRefused: { keys: Parameter; path: Parameter; remedy: Parameter }
  gitStoppedShort: { path: Parameter; remedy: Parameter }
  gitMoveRefused: { path: Parameter; remedy: Parameter }
  gitRemedyRepository: { top: Parameter }
  gitUndone: { path: Parameter; remedy: Parameter }
  gitRefusedMeanwhile: { refusal: Parameter }
  gitNewPrograms: { programs: Parameter }
  gitReleased: { path: Parameter }
  rmNotStarted: { path: Parameter }
  hardLinksCopied: { count: Parameter; path: Parameter }
  indexCutShort: { path: Parameter }
  remedySharedFile: Record<string, never>
  grantAllowHelp: Record<string, never>
  grantRevokeHelp: Record<string, never>
  grantFolder: { path: Parameter }
  grantSocket: { path: Parameter }
  grantRead: { path: Parameter }
  grantsNone: { workspace: Parameter }
  grantsOfWorkspace: { workspace: Parameter }
  grantsOfProfile: Record<string, never>
  grantAdded: { grant: Parameter }
  grantFolderIsNew: Record<string, never>
  grantLasts: { command: Parameter; workspace: Parameter }
  grantRevoked: { grant: Parameter }
  grantWarnWayOut: Record<string, never>
  grantWarnKeys: Record<string, never>
  grantWarnSocket: Record<string, never>
  grantWarnSockets: Record<string, never>
  grantWarnRunsLater: Record<string, never>
  grantSecret: { path: Parameter }
  grantVariable: { path: Parameter }
  grantsEverywhere: Record<string, never>
  grantLastsEverywhere: { command: Parameter; distro: Parameter }
  grantUnchanged: { source: Parameter }
  grantHowToNarrow: { command: Parameter }
  grantStillOpen: { grant: Parameter; source: Parameter }
  grantFromWorkspace: { grant: Parameter }
  grantFromEverywhere: { grant: Parameter }
  grantFromProfile: { key: Parameter; path: Parameter }
  grantEndedProcesses: { processes: Parameter }
  grantWarnSecret: Record<string, never>
  grantHowToWrite: { path: Parameter }
  grantStaysHidden: { paths: Parameter }
  pickerRoot: Record<string, never>
  pickerWslSilent: Record<string, never>
  reportPlan: Record<string, never>
  npmIsWindows: Record<string, never>
  pageRunning: Record<string, never>
  pageStarting: Record<string, never>
  pageStopped: Record<string, never>
  pageFailed: Record<string, never>
  pageHasBash: Record<string, never>
  pageNoBash: Record<string, never>
  pageBashReady: Record<string, never>
  pageUnconfined: Record<string, never>
  pageClose: Record<string, never>
  pageHide: Record<string, never>
  pageInstall: Record<string, never>
  pageNotNow: Record<string, never>
  pageWorking: Record<string, never>
  pageProcesses: Record<string, never>
  pageNoProcesses: Record<string, never>
  pageLog: Record<string, never>
  pageLogEmpty: Record<string, never>
  pageStop: Record<string, never>
  pageStopAll: Record<string, never>
  pageRefusals: Record<string, never>
  pageNoRefusals: Record<string, never>
  pageAllowHere: Record<string, never>
  pageAllowEverywhere: Record<string, never>
  pageAllowOpens: Record<string, never>
  pageAccess: Record<string, never>
  pageNoGrants: Record<string, never>
  pageRevoke: Record<string, never>
  pageForWorkspace: Record<string, never>
  pageForEverywhere: Record<string, never>
  pageFromProfile: Record<string, never>
  pageNetworkOpen: Record<string, never>
  pageNetworkClosed: Record<string, never>
  pageHidden: { count: Parameter }
  pageLayer: Record<string, never>
  pageLayerUnknown: Record<string, never>
  pageNoChanges: Record<string, never>
  pageAdded: Record<string, never>
  pageChanged: Record<string, never>
  pageDeleted: Record<string, never>
  pageKeep: Record<string, never>
  pageDrop: Record<string, never>
  pageTooling: Record<string, never>
  pageNoTooling: Record<string, never>
  pageHook: Record<string, never>
  pageServer: Record<string, never>
  pageTrusted: Record<string, never>
  pageUntrusted: Record<string, never>
  pageTrust: Record<string, never>
  pageDistrust: Record<string, never>
  pageDoctor: Record<string, never>
  pageUnchecked: Record<string, never>
  pageCheck: Record<string, never>
  pageSetUp: Record<string, never>
  pageSave: Record<string, never>
  pageReset: Record<string, never>
  pageBadNumber: { max: Parameter; min: Parameter }
  pageOnePerLine: Record<string, never>
  pageComputed: Record<string, never>
  pageOutsideSandbox: Record<string, never>
  pageOutdated: Record<string, never>
  pageMoreChanges: { count: Parameter }
  pageKeepAnyway: Record<string, never>
  sessionResumed: Record<string, never>
  processesLost: Record<string, never>
  nestedSandboxEnded: { processes: Parameter }
  projectSaid: { folder: Parameter; text: Parameter }
  projectEnded: { folder: Parameter; text: Parameter }
  projectTimedOut: { folder: Parameter; ms: Parameter }
  projectFailed: { detail: Parameter; folder: Parameter }
  environmentWithheld: { names: Parameter }
  secretVariablesWithheld: { name: Parameter; names: Parameter }
  homeAsWorkspace: { folder: Parameter; marker: Parameter }
  stillRunning: { path: Parameter; processes: Parameter }
  stillRunningRedirected: { processes: Parameter }
  stillRunningInShell: { processes: Parameter }
  sandboxRestarted: { processes: Parameter }
  sandboxNarrowed: { processes: Parameter }
  refusalDenied: { refusal: Parameter }
  refusalNoted: { refusal: Parameter }
  refusedWrite: { path: Parameter; remedy: Parameter }
  sandboxNote: { note: Parameter }
  noteUnplacedWrite: Record<string, never>
  noteSystemWrite: { path: Parameter }
  noteReadOnlySession: Record<string, never>
  refusedSocket: { path: Parameter }
  refusedMasked: { path: Parameter }
  refusedRealTmp: { path: Parameter }
  refusedService: Record<string, never>
  refusedNetwork: Record<string, never>
  refusedPrivilege: Record<string, never>
  refusedInterop: Record<string, never>
  remedyReadOnly: Record<string, never>
  remedyReadOnlyOutside: Record<string, never>
  remedyProtected: Record<string, never>
  remedyHoldsWorkspace: Record<string, never>
  remedyNotTheUsers: Record<string, never>
  remedyOneCall: Record<string, never>
  remedyAllowFolder: { folder: Parameter }
  remedyAllowDrive: { grant: Parameter }
  remedyOwnDistro: Record<string, never>
  rulesWritable: Record<string, never>
  rulesReadOnly: Record<string, never>
  rulesFolders: { folders: Parameter }
  rulesSockets: { sockets: Parameter }
  rulesNoNetwork: Record<string, never>
  rulesAsking: Record<string, never>
  searchSkipped: { paths: Parameter }
  searchSkippedMore: { count: Parameter }
  searchSkippedUncounted: Record<string, never>
  searchOddName: Record<string, never>
  searchFoundNoFile: Record<string, never>
  refusedHidden: { path: Parameter; reason: Parameter }
  hiddenByDefault: { grant: Parameter }
  emptiedFile: { grant: Parameter }
  hiddenByProfile: { grant: Parameter }
  hiddenCredentials: Record<string, never>
  remedyBesideSecret: Record<string, never>
  shellRestarted: { cwd: Parameter; reason: Parameter }
  shellLostToTimeout: Record<string, never>
  shellLostToAbort: Record<string, never>
  shellLostToExit: { status: Parameter }
  shellLostToTransport: { detail: Parameter }
  shellStartSilent: { ms: Parameter }
  shellNoOutput: Record<string, never>
  shellExited: Record<string, never>
  shellTimedOut: { timeoutMs: Parameter }
  shellAborted: Record<string, never>
  shellSkipped: Record<string, never>
  shellTruncated: { shownBytes: Parameter; stream: Parameter; totalBytes: Parameter; whereabouts: Parameter }
  shellSpillWhole: { path: Parameter }
  shellSpillCut: { bytes: Parameter; path: Parameter }
  shellSpillFailed: { detail: Parameter }
  shellSpillStalled: Record<string, never>
  shellHasNul: { stream: Parameter }
  shellNotUtf8: { stream: Parameter }
  statusRefusedWrite: Record<string, never>
  statusRefusedSocket: Record<string, never>
  statusRefusedHidden: Record<string, never>
  statusRefusedMasked: Record<string, never>
  statusRefusedNetwork: Record<string, never>
  statusRefusedPrivilege: Record<string, never>
  statusRefusedInterop: Record<string, never>
  statusGrantFolder: Record<string, never>
  statusGrantSocket: Record<string, never>
  statusGrantRead: Record<string, never>
  statusGrantSecret: Record<string, never>
  statusGrantVariable: Record<string, never>
  statusBashOff: Record<string, never>
  statusBashUnwanted: Record<string, never>
  statusBashConfined: Record<string, never>
  statusHelp: Record<string, never>
  statusStopHelp: Record<string, never>
  statusStopped: { command: Parameter }
  statusKept: { path: Parameter }
  statusDropped: { path: Parameter }
  statusLayer: { count: Parameter; size: Parameter }
  toolingUntrusted: { names: Parameter }
  trustHeader: Record<string, never>
  trustQuestion: { folder: Parameter }
  trustDetail: Record<string, never>
  trustYes: Record<string, never>
  trustNo: Record<string, never>
  trustHook: { file: Parameter; name: Parameter }
  trustServer: { file: Parameter; name: Parameter }
  trustStateTrusted: Record<string, never>
  trustStateRefused: Record<string, never>
  trustStateUnasked: Record<string, never>
  trustCommand: Record<string, never>
  trustNothing: Record<string, never>
  trustListed: Record<string, never>
  trustGiven: Record<string, never>
  trustWithdrawn: Record<string, never>
  toolingServerFailed: Record<string, never>
  winBashJobStarted: { jobId: Parameter }
  winBashCarriageReturns: Record<string, never>
  winBashJobsDisabled: Record<string, never>
  winBashNoJobRegistry: Record<string, never>
  winBashEmptyCommand: Record<string, never>
  winBashBadTimeout: { timeoutMs: Parameter }
  winBashNoSession: Record<string, never>
  winBashNoRuntimeCopy: { detail: Parameter; root: Parameter }
  winBashMountFailed: { detail: Parameter }
  liangShenDeclared: Record<string, never>
  liangShenNotDeclared: Record<string, never>
  liangShenNoRegistry: Record<string, never>
  winBashArgumentConverted: { converted: Parameter; program: Parameter; word: Parameter }
  winBashVariableConverted: { converted: Parameter; name: Parameter; program: Parameter; variable: Parameter }
  winBashSwitchConverted: { doubled: Parameter; program: Parameter; word: Parameter }
  winBashBatchArguments: { program: Parameter }
  winBashTimeZone: { program: Parameter; zone: Parameter }
  winBashUnwatched: Record<string, never>
  checkWinBashModes: { release: Parameter }
  partStaysOnWindows: { detail: Parameter; part: Parameter }
  skillUnreadable: { detail: Parameter }
  changesUnrecorded: { detail: Parameter }
  privateTmpElsewhere: { path: Parameter }
  loginUnusable: { reason: Parameter }
  loginTimedOut: { ms: Parameter; shell: Parameter }
  loginEnded: { shell: Parameter }
  loginFailed: { detail: Parameter }
  processLost: { detail: Parameter }
  startupExposed: { distro: Parameter; marker: Parameter; root: Parameter }
  distroPrompt: { distro: Parameter }
  toolWithheld: { tool: Parameter }
  lendingFailed: { detail: Parameter; plugin: Parameter }
  sessionCleanupFailed: { detail: Parameter; distro: Parameter }
  shellModeChanged: { mode: Parameter }
}
