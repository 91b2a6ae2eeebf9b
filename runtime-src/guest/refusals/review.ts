// This folder tells the model what the sandbox refused a command, and what would let the command succeed.
//
// The kernel reports a refusal only to the program that met it. So a line of output raises the suspicion (the wordings are
// in `spec/sandbox.yaml`), and the sandbox's mounts must confirm it. Only then is it a denial, which offers escalation.
// The review runs on the guest's one thread: it reads a bounded amount of text, and touches no mount that may hang.

import { LIMITS } from '../../../generated/limits.ts'
import { REFUSALS, type RefusalWording } from '../../../generated/sandbox.ts'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { Review } from '../../protocol/messages.ts'
import type { Refusal } from '../../protocol/refusals.ts'
import type { FinishedCommand } from '../sandbox/plugin.ts'
import { joinsStreams, onlyShows } from './command-text.ts'
import { type RefusalOrNote, Inquiry, type OutputLine, type ReviewedSandbox } from './inquiry.ts'

const NEARBY = [-1, 1, -2, 2, -3, 3, -4]
/** The refusals, and the notes, that one result names. */
const MAX_FINDINGS = 3
const WORDINGS = REFUSALS.map((wording) => ({ ...wording, pattern: new RegExp(wording.patterns.join('|'), 'i') }))
const ANY_WORDING = new RegExp(REFUSALS.flatMap(({ patterns }) => patterns).join('|'), 'i')
// eslint-disable-next-line no-control-regex
const COLOUR = /\x1b\[[\d;]{0,32}m/g

interface Suspect extends OutputLine {
  wordings: RefusalWording[]
}

function linesOf(stream: string): string[] {
  return stream
    .slice(-LIMITS.reviewedOutputBytes)
    .replace(COLOUR, '')
    .split(/[\r\n]+/)
    .slice(-LIMITS.reviewedLines)
    .map((line) => line.slice(0, LIMITS.reviewedLineBytes))
}

/** The lines of a stream that may report a refusal, the last first. In the stderr of a failure, any line with a path may. */
function suspectsIn(stream: string, anyPath: boolean): Suspect[] {
  const lines = linesOf(stream)
  const suspects = lines.flatMap((text, at) => {
    const wordings = ANY_WORDING.test(text) ? WORDINGS.filter(({ pattern }) => pattern.test(text)) : []
    if (wordings.length === 0 && !(anyPath && text.includes('/'))) return []
    return { text, wordings, nearby: () => NEARBY.flatMap((offset) => lines[at + offset] ?? []) }
  })
  return suspects.reverse()
}

/** The wordings that are worth confirming. A line that gives another cause for a failed write is believed. */
function tellingWordings({ wordings }: Suspect): RefusalWording[] {
  const unrelated = wordings.some(({ kind }) => kind === 'unrelated')
  return wordings.filter(({ kind }) => !['missing', 'unrelated', 'hint', ...(unrelated ? ['write'] : [])].includes(kind))
}

/** A finding quotes the command's output, which must not begin a line of its own. */
function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, '?')
}

function isRefusal(finding: RefusalOrNote): finding is Refusal {
  return typeof finding !== 'string'
}

function findAll(sandbox: ReviewedSandbox, outcome: FinishedCommand, suspects: Suspect[]): RefusalOrNote[] {
  const inquiry = new Inquiry(sandbox, outcome)
  const check = (lines: Suspect[], find: (line: Suspect) => RefusalOrNote | undefined): RefusalOrNote[] =>
    lines.slice(0, LIMITS.suspectLines).flatMap((line) => {
      const finding = find(line)
      return finding === undefined || inquiry.quotations.has(line.text) ? [] : [finding]
    })
  const confirm = (line: Suspect): RefusalOrNote | undefined =>
    tellingWordings(line).reduce<RefusalOrNote | undefined>((found, wording) => found ?? inquiry.confirm(wording, line), undefined)

  const worded = check(
    suspects.filter((line) => tellingWordings(line).length > 0),
    confirm,
  )
  if (worded.some(isRefusal)) return worded
  const closed = check(
    suspects.filter(({ wordings }) => wordings.length === 0 || wordings.some(({ kind }) => kind !== 'unrelated')),
    (line) => inquiry.closedIn(line),
  )
  // `pkill` and the like exit 1 and say nothing when they find no process.
  const silent = outcome.exitCode === 1 && outcome.stderr === '' && outcome.stdout === '' ? inquiry.command.programs : []
  const ofPrograms = WORDINGS.flatMap(({ programs = [], note }) => (note && programs.some((name) => silent.includes(name)) ? [note] : []))
  return [...closed, ...worded, ...ofPrograms]
}

/** For a failure that names no path, as "Unable to locate credentials" does. */
function missingSecrets(sandbox: ReviewedSandbox, outcome: FinishedCommand): Refusal[] {
  const { command, stdout, stderr } = outcome
  const streams = stdout === '' || onlyShows(command, outcome) ? [stderr] : [stderr, stdout]
  const lines = streams.flatMap((stream) => linesOf(stream).slice(-LIMITS.suspectLines))
  const telling = lines.filter((line) => sandbox.missingSecret?.(line))
  if (telling.length === 0) return []
  const { quotations } = new Inquiry(sandbox, outcome)
  return telling.flatMap((line) => (quotations.has(line) ? [] : sandbox.missingSecret!(line)!))
}

/** One refusal for each remedy. A grant makes those of the folders in it needless. */
function distinct(refusals: Refusal[]): Refusal[] {
  const remedyOf = ({ kind, grant, lifted, path }: Refusal): string => grant ?? (lifted ? `lifted ${path}` : kind)
  const isCovered = ({ grant }: Refusal): boolean =>
    grant !== undefined && refusals.some((other) => other.grant !== undefined && other.grant !== grant && isInside(other.grant, grant))
  return refusals.filter(
    (refusal, at) => !isCovered(refusal) && refusals.findIndex((other) => remedyOf(other) === remedyOf(refusal)) === at,
  )
}

/** What the model is told of the sandbox's part in a command. A refusal that the command got past is no denial. */
export function reviewCommand(sandbox: ReviewedSandbox, outcome: FinishedCommand): Review {
  const { command, failed, stdout, stderr } = outcome
  const ofPlugin = sandbox.refusal?.(outcome)
  const inStdout = suspectsIn(stdout, false)
  const printsErrors = inStdout.length > 0 && (!onlyShows(command, outcome) || joinsStreams(command))
  const suspects = [...suspectsIn(stderr, failed), ...(printsErrors ? inStdout : [])]
  let findings: RefusalOrNote[] = []
  if (ofPlugin !== undefined) findings = [ofPlugin]
  else if (suspects.length > 0 || failed) findings = findAll(sandbox, outcome, suspects)
  if (failed && !findings.some(isRefusal)) findings.push(...missingSecrets(sandbox, outcome))

  const refusals = distinct(findings.filter(isRefusal))
    .slice(0, MAX_FINDINGS)
    .map((refusal) => ({ ...refusal, text: oneLine(refusal.text) }))
  const hints = suspects.flatMap(({ wordings }) => wordings.flatMap(({ kind, note }) => (kind === 'hint' && note ? [note] : [])))
  const notes = new Set(refusals.length > 0 ? hints : (findings as string[]))
  const notices = [
    ...refusals.map(({ text }) => notice(failed ? 'refusalDenied' : 'refusalNoted', { refusal: text })),
    ...[...notes].slice(0, MAX_FINDINGS).map((note) => notice('sandboxNote', { note: oneLine(note) })),
  ]
  return { notices, denied: failed && refusals.some(({ lifted }) => !lifted), refusals }
}
