// This folder turns the doctor's findings into text or JSON that is safe to paste into a bug report.
import { release } from 'node:os'
import type { EXIT_CODES } from '../../../generated/doctor.ts'
import { say } from '../../base/language.ts'
import { type Finding, STATUSES } from './findings.ts'
import { PLUGIN } from '../package-info.ts'
import { redact } from './redact.ts'

export interface Report {
  findings: Finding[]
  /** What `setup` meant to do. */
  plan?: string[]
  unconfirmed?: boolean
}

const MACHINE = { version: PLUGIN.version, node: process.versions.node, platform: `${process.platform} ${process.arch} ${release()}` }

export function resultOf({ findings, unconfirmed }: Report): keyof typeof EXIT_CODES {
  if (unconfirmed) return 'unconfirmed'
  return findings.some(({ status }) => status === 'fail') ? 'failed' : 'ok'
}

export function showPlan(plan: string[]): string {
  return [say('setupPlan', {}), ...plan.map((step) => `  - ${step}`)].join('\n')
}

const WORDS = { ok: 'statusOk', warn: 'statusWarn', fail: 'statusFail', skip: 'statusSkip' } as const
const COUNTS = { ok: 'countOk', warn: 'countWarn', fail: 'countFail', skip: 'countSkip' } as const

const STATUS_COLUMNS = 4

/** Pads `text` for a terminal, where a Chinese character takes two columns. */
function inColumns(text: string, columns: number): string {
  return text.padEnd(columns - (text.match(/\p{Script=Han}/gu)?.length ?? 0))
}

/** Grouped by subject, with each remedy under its cause. */
function showFindings(findings: Finding[]): string[] {
  const width = Math.max(...findings.map(({ check }) => check.length))
  return [...Map.groupBy(findings, ({ subject }) => subject)].map(([subject, group]) =>
    [
      subject,
      ...group.flatMap(({ status, check, detail, code, remedy }) => {
        const head = `  ${inColumns(say(WORDS[status], {}), STATUS_COLUMNS)}  ${check.padEnd(width)}  `
        const indent = ' '.repeat(STATUS_COLUMNS + width + 6)
        return code === undefined ? (head + detail).trimEnd() : [`${head}${detail} [${code}]`, indent + remedy]
      }),
    ].join('\n'),
  )
}

function showVerdict(report: Report): string {
  const result = resultOf(report)
  if (result === 'unconfirmed') return say('setupUnconfirmed', {})
  const groups = Map.groupBy(report.findings, ({ status }) => status)
  const counts = STATUSES.filter((status) => groups.has(status))
    .map((status) => say(COUNTS[status], { count: groups.get(status)!.length }))
    .join(', ')
  return say(result === 'ok' ? 'reportPassed' : 'reportFailed', { counts })
}

/** Failures come first, then warnings. A terminal has shown the plan and ends on the verdict; a chat shows a result's first line alone. */
export function showReport(report: Report, medium: 'terminal' | 'chat'): string {
  const showAll = (...statuses: Finding['status'][]): string[] =>
    showFindings(report.findings.filter(({ status }) => statuses.includes(status)))
  const machine = `${PLUGIN.name} ${MACHINE.version}, Node ${MACHINE.node}, ${MACHINE.platform}`
  const body = [...showAll('fail'), ...showAll('warn'), machine, ...showAll('ok', 'skip')]
  const plan = report.unconfirmed ? [showPlan(report.plan!)] : []
  return redact((medium === 'terminal' ? [...body, showVerdict(report)] : [showVerdict(report), ...plan, ...body]).join('\n\n'))
}

export function reportAsJson(report: Report): string {
  const { plan, findings } = report
  const redactTexts = (_key: string, value: unknown): unknown => (typeof value === 'string' ? redact(value) : value)
  return JSON.stringify({ result: resultOf(report), ...MACHINE, plan, findings }, redactTexts, 2)
}
