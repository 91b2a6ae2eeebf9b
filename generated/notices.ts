// Generated from spec/notices/ by `pnpm gen`. Do not edit.

export const NOTICES = {
  unknownKey: 'Row "{row}" has no key "{key}", so it is ignored. The nearest key is "{nearest}".',
  rowTakesNoKeys: 'Row "{row}" takes no keys, so "{key}" is ignored.',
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
} as const

export type NoticeId = keyof typeof NOTICES

export interface NoticeParams {
  unknownKey: { key: string | number; nearest: string | number; row: string | number }
  rowTakesNoKeys: { key: string | number; row: string | number }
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
}
