// Generated from spec/notices/ by `pnpm gen`. Do not edit.

export const NOTICES = {
  unknownKey: 'Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".',
  rowTakesNoKeys: 'Row "{row}" takes no keys, so "{key}" is ignored.',
  pickerRoot: 'This PC',
  pickerWslSilent: 'WSL (no answer yet)',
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
  shellDropped: '[some {stream} was dropped from memory, and could not be saved]',
  shellDroppedToSpill: '[some {stream} was dropped from memory; full output: {path}]',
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
  backgroundEnded: '[processes that the command left running were ended with it; to keep a server running, use run_in_background]',
  privateTmpElsewhere: '[this call ran outside the sandbox, where /tmp is the distro\'s own; the files of the session\'s private /tmp are in {path}]',
  loginTimedOut: '[the startup files of {shell} did not finish within {ms} ms, so commands run with a plain environment until one of those files changes]',
  loginEnded: '[{shell} exited while it read its startup files, so commands run with a plain environment until one of those files changes]',
  loginFailed: '[the login environment could not be read, so this command ran with a plain one: {detail}]',
  processLost: '[the process was lost: {detail}]',
  startupExposed: 'A sandboxed session may write {root} in distro {distro}, and so could change what your login shell runs. From now on the startup files are read inside the sandbox, and only the system\'s Node is used. To undo this, review those files, delete {marker} and restart.',
  distroPrompt: 'This session works inside the WSL distro {distro}. Commands run in bash on Linux, and every file tool takes Linux paths.',
  toolWithheld: 'Tool {tool} is withheld from sessions in a WSL distro, because it would act on Windows.',
  lendingFailed: 'Could not give the tools of {plugin} to a distro session, so they are withheld: {detail}',
  sessionCleanupFailed: 'Could not clear up after a session in distro {distro}: {detail}',
  shellModeChanged: 'the sandbox changed; its mode is now {mode}',
} as const

export type NoticeId = keyof typeof NOTICES

export interface NoticeParams {
  unknownKey: { key: string | number; nearest: string | number; row: string | number }
  rowTakesNoKeys: { key: string | number; row: string | number }
  pickerRoot: Record<string, never>
  pickerWslSilent: Record<string, never>
  shellRestarted: { cwd: string | number; reason: string | number }
  shellLostToTimeout: Record<string, never>
  shellLostToAbort: Record<string, never>
  shellLostToExit: { status: string | number }
  shellLostToTransport: { detail: string | number }
  shellStartSilent: { ms: string | number }
  shellNoOutput: Record<string, never>
  shellExited: Record<string, never>
  shellTimedOut: { timeoutMs: string | number }
  shellAborted: Record<string, never>
  shellSkipped: Record<string, never>
  shellTruncated: { shownBytes: string | number; stream: string | number; totalBytes: string | number; whereabouts: string | number }
  shellSpillWhole: { path: string | number }
  shellSpillCut: { bytes: string | number; path: string | number }
  shellSpillFailed: { detail: string | number }
  shellSpillStalled: Record<string, never>
  shellDropped: { stream: string | number }
  shellDroppedToSpill: { path: string | number; stream: string | number }
  winBashJobStarted: { jobId: string | number }
  winBashCarriageReturns: Record<string, never>
  winBashJobsDisabled: Record<string, never>
  winBashNoJobRegistry: Record<string, never>
  winBashEmptyCommand: Record<string, never>
  winBashBadTimeout: { timeoutMs: string | number }
  winBashNoSession: Record<string, never>
  winBashNoRuntimeCopy: { detail: string | number; root: string | number }
  winBashMountFailed: { detail: string | number }
  liangShenDeclared: Record<string, never>
  liangShenNotDeclared: Record<string, never>
  liangShenNoRegistry: Record<string, never>
  backgroundEnded: Record<string, never>
  privateTmpElsewhere: { path: string | number }
  loginTimedOut: { ms: string | number; shell: string | number }
  loginEnded: { shell: string | number }
  loginFailed: { detail: string | number }
  processLost: { detail: string | number }
  startupExposed: { distro: string | number; marker: string | number; root: string | number }
  distroPrompt: { distro: string | number }
  toolWithheld: { tool: string | number }
  lendingFailed: { detail: string | number; plugin: string | number }
  sessionCleanupFailed: { detail: string | number; distro: string | number }
  shellModeChanged: { mode: string | number }
}
