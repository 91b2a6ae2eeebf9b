import { PosixEnvError } from '../../../base/errors.ts'
import { rootOf } from '../../compat/running-harness.ts'
import { warn } from '../../reporting/log.ts'
import type { ReportProblem, Session } from '../placement.ts'
import type { ToolingItem } from './items.ts'
import { askForTrust } from './question.ts'
import { recordAnswer, verdicts } from './trust.ts'

/** Tells which of a project's items one session may run, and asks the user about each new one once. */
export class Consent {
  private readonly session: Session
  private readonly report: ReportProblem
  /** The digests that this session has asked about, whatever came of it. */
  private readonly asked = new Set<string>()
  private question: AbortController | undefined

  constructor(session: Session, report: ReportProblem) {
    this.session = session
    this.report = report
  }

  untrusted(items: ToolingItem[]): ToolingItem[] {
    const answers = this.answers(items)
    return items.filter((_, at) => answers[at] !== true)
  }

  /** Asks about the items that have no answer. Returns the wait for it, or nothing if there is nothing new to ask. */
  ask(items: ToolingItem[]): Promise<void> | undefined {
    const open = this.unanswered(items)
    if (open.every(({ digest }) => this.asked.has(digest))) return undefined
    for (const { digest } of open) this.asked.add(digest)
    return this.put(open).catch((error: unknown) => warn(this.session.providers, error as Error))
  }

  /** The user may have answered in the panel, or in another session. */
  withdrawIfAnswered(items: ToolingItem[]): void {
    if (this.unanswered(items).length === 0) this.withdraw()
  }

  withdraw(): void {
    this.question?.abort()
  }

  private async put(items: ToolingItem[]): Promise<void> {
    const { providers, route } = this.session
    this.withdraw()
    this.question = new AbortController()
    const reply = await askForTrust(rootOf(providers), this.session, items, this.question.signal)
    if (reply === 'trusted' || reply === 'refused') recordAnswer(providers, route, items, reply === 'trusted')
    if (reply !== 'cannot ask') return
    const names = items.map(({ name, file }) => `${name} (${file})`).join(', ')
    warn(providers, new PosixEnvError('PROJECT_NOT_TRUSTED', { folder: route.folder, names }))
  }

  private unanswered(items: ToolingItem[]): ToolingItem[] {
    const answers = this.answers(items)
    return items.filter((_, at) => answers[at] === undefined)
  }

  /** While the stored answers cannot be read, nothing is trusted and nothing is asked. */
  private answers(items: ToolingItem[]): (boolean | undefined)[] {
    try {
      return verdicts(this.session.providers, this.session.route, items)
    } catch (error) {
      this.report(error as PosixEnvError)
      return items.map(() => false)
    }
  }
}
