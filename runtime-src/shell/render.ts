import { notice } from '../base/notices.ts'
import { cleanTerminalText } from './terminal-text.ts'
import type { CapturedStream, ShellResult, StreamName } from './types.ts'

/** A result as plain data, from which the model's text can be made again when a session is replayed. */
export interface ShellReport {
  readonly stdout: string
  readonly stderr: string
  readonly exitCode: number | null
  readonly signal?: string
  readonly restartNotice?: string
  /** Lines on truncation, on encodings and on how the command ended. */
  readonly notes?: string
}

export function reportOf(result: ShellResult, hints: readonly string[] = []): ShellReport {
  const { stdout, stderr, exitCode, signal, restartNotice } = result
  const notes = joinLines([
    truncationNote('stdout', stdout),
    truncationNote('stderr', stderr),
    ...encodingNotes(result),
    ...hints,
    outcomeNote(result),
  ])
  return {
    stdout: stdout.text,
    stderr: stderr.text,
    exitCode,
    ...(signal !== null && { signal }),
    ...(restartNotice !== undefined && { restartNotice }),
    ...(notes !== '' && { notes }),
  }
}

/** The text that the model receives. The status comes last, in the form that the harness's tool cards parse. */
export function renderReport(report: ShellReport): string {
  const output = joinStreams(cleanTerminalText(report.stdout), cleanTerminalText(report.stderr)) || notice('shellNoOutput', {})
  const text = joinLines([report.restartNotice ?? '', output, report.notes ?? ''])
  if (report.signal !== undefined) return joinLines([text, `[killed by signal: ${report.signal}]`])
  return report.exitCode ? joinLines([text, `[exit code: ${report.exitCode}]`]) : text
}

export function renderResult(result: ShellResult): string {
  return renderReport(reportOf(result))
}

export function joinStreams(stdout: string, stderr: string): string {
  return joinLines([stdout, stderr && `[stderr]\n${stderr}`])
}

/** Puts each part that is not empty on a line of its own. */
export function joinLines(parts: readonly string[]): string {
  return parts.reduce((text, part) => (text === '' || part === '' || text.endsWith('\n') ? text + part : `${text}\n${part}`), '')
}

/** For each stream that is not plain UTF-8 text, a line that says so and names the way to read it. */
export function encodingNotes(result: ShellResult): string[] {
  return (['stdout', 'stderr'] as const).flatMap((stream) => {
    if (result[stream].text.includes('\0')) return notice('shellHasNul', { stream })
    return result[stream].notUtf8 ? notice('shellNotUtf8', { stream }) : []
  })
}

function truncationNote(stream: StreamName, captured: CapturedStream): string {
  const { truncated, shownBytes, totalBytes } = captured
  return truncated ? notice('shellTruncated', { stream, shownBytes, totalBytes, whereabouts: whereabouts(captured) }) : ''
}

function whereabouts({ spillPath, spillCutAt, spillFailure }: CapturedStream): string {
  if (spillPath === undefined) return notice('shellSpillFailed', { detail: spillFailure ?? '' })
  if (spillCutAt === undefined) return notice('shellSpillWhole', { path: spillPath })
  return notice('shellSpillCut', { path: spillPath, bytes: spillCutAt })
}

function outcomeNote({ outcome, timeoutMs }: ShellResult): string {
  switch (outcome) {
    case 'finished':
      return ''
    case 'exited':
      return notice('shellExited', {})
    case 'timedOut':
      return notice('shellTimedOut', { timeoutMs: timeoutMs! })
    case 'aborted':
      return notice('shellAborted', {})
    case 'skipped':
      return notice('shellSkipped', {})
  }
}
