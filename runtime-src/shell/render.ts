import { stripVTControlCharacters } from 'node:util'
import { notice } from '../protocol/notices.ts'
import type { CapturedStream, ShellResult, StreamName } from './types.ts'

/* oxlint-disable no-control-regex -- this module is about control characters */
const COLUMN_ONE = /\x1b\[[01]?G/g
const CONTROL_STRING = /\x1b[\]P^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g
const LEFTOVER_CONTROLS = /[\x07\x0e\x0f\x1b\x9b]/g

/** Text as a terminal would leave it: no escapes, and only the last frame of a line that was repainted. */
export function cleanTerminalText(text: string): string {
  const plain = stripVTControlCharacters(text.replace(COLUMN_ONE, '\r').replace(CONTROL_STRING, '')).replace(LEFTOVER_CONTROLS, '')
  return plain.split('\n').map(lastFrame).join('\n')
}

function lastFrame(line: string): string {
  const frame = line.split('\r').findLast(candidate => candidate !== '') ?? ''
  if (!frame.includes('\b')) return frame
  const cells: string[] = []
  let column = 0
  for (const character of frame) {
    if (character === '\b') column = Math.max(0, column - 1)
    else cells[column++] = character
  }
  return cells.join('')
}

/** The text that the model receives. The status comes last, in the form that the harness's tool cards parse. */
export function renderResult(result: ShellResult): string {
  const stderr = renderStream('stderr', result.stderr)
  const output = joinLines([renderStream('stdout', result.stdout), stderr && `[stderr]\n${stderr}`]) || notice('shellNoOutput', {})
  return joinLines([result.restartNotice ?? '', output, renderOutcome(result), renderStatus(result)])
}

/** Puts each part that is not empty on a line of its own. */
export function joinLines(parts: readonly string[]): string {
  return parts.reduce((text, part) => (text === '' || part === '' || text.endsWith('\n') ? text + part : `${text}\n${part}`), '')
}

function renderStream(stream: StreamName, captured: CapturedStream): string {
  const text = cleanTerminalText(captured.text)
  if (!captured.truncated) return text
  const { shownBytes, totalBytes } = captured
  return joinLines([text, notice('shellTruncated', { stream, shownBytes, totalBytes, whereabouts: whereabouts(captured) })])
}

function whereabouts({ spillPath, spillCutAt, spillFailure }: CapturedStream): string {
  if (spillPath === undefined) return notice('shellSpillFailed', { detail: spillFailure ?? '' })
  if (spillCutAt === undefined) return notice('shellSpillWhole', { path: spillPath })
  return notice('shellSpillCut', { path: spillPath, bytes: spillCutAt })
}

function renderOutcome({ outcome, timeoutMs }: ShellResult): string {
  switch (outcome) {
    case 'finished': return ''
    case 'exited': return notice('shellExited', {})
    case 'timedOut': return notice('shellTimedOut', { timeoutMs })
    case 'aborted': return notice('shellAborted', {})
    case 'skipped': return notice('shellSkipped', {})
  }
}

function renderStatus({ exitCode, signal }: ShellResult): string {
  if (signal !== null) return `[killed by signal: ${signal}]`
  return exitCode === null || exitCode === 0 ? '' : `[exit code: ${exitCode}]`
}
