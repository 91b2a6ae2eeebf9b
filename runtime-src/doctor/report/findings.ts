import type { CheckId } from '../../../generated/doctor.ts'
import type { ErrorCode } from '../../../generated/errors.ts'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { explain, say } from '../../base/language.ts'

export const STATUSES = ['ok', 'warn', 'fail', 'skip'] as const

export interface Outcome {
  status: (typeof STATUSES)[number]
  detail: string
  code?: ErrorCode
  remedy?: string
}

export interface Finding extends Outcome {
  /** The profile, WSL, a distro, or `win_bash`. */
  subject: string
  check: CheckId
}

export function ok(detail = ''): Outcome {
  return { status: 'ok', detail }
}

export function skip(detail: string): Outcome {
  return { status: 'skip', detail }
}

function unexpected(error: unknown): PosixEnvError {
  return new PosixEnvError('CHECK_FAILED', { detail: messageOf(error) })
}

export function problem(error: unknown, status: 'warn' | 'fail' = 'fail'): Outcome {
  if (!(error instanceof PosixEnvError)) return problem(unexpected(error), status)
  const { message, remedy } = explain(error)
  return { status, detail: message, code: error.code, remedy: remedy ?? explain(unexpected(error)).remedy }
}

export function expectSame(actual: unknown, expected: unknown): void {
  const texts = { actual: JSON.stringify(actual), expected: JSON.stringify(expected) }
  if (texts.actual !== texts.expected) throw new Error(say('checkUnexpected', texts))
}

export async function withinDeadline<Result>(work: Promise<Result>, ms: number = LIMITS.checkMs): Promise<Result> {
  if (await settlesWithin(work, ms)) return work
  throw new PosixEnvError('CHECK_TIMEOUT', { ms })
}

/** The findings about one subject. */
export class Section {
  readonly findings: Finding[] = []
  private readonly subject: string

  constructor(subject: string) {
    this.subject = subject
  }

  get failed(): boolean {
    return this.findings.some(({ status }) => status === 'fail')
  }

  passed(wanted: CheckId): boolean {
    return this.findings.some(({ check, status }) => check === wanted && status === 'ok')
  }

  add(check: CheckId, ...outcomes: Outcome[]): this {
    this.findings.push(...outcomes.map((outcome) => ({ subject: this.subject, check, ...outcome })))
    return this
  }

  /** Runs one check. If it throws, that is recorded as its failure, and the other checks go on. */
  async run(check: CheckId, examine: () => Promise<Outcome>): Promise<void> {
    this.add(check, await examine().catch(problem))
  }
}
