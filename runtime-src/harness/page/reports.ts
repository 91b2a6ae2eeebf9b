import { randomUUID } from 'node:crypto'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Progress } from '../../doctor/command/host.ts'
import type { PageReport } from '../../protocol/page.ts'
import { Sessions } from '../routing/sessions.ts'

declare module '../routing/sessions.ts' {
  interface SessionState {
    /** What `/posix` shows in the page now, and who waits for the user's answer to it. */
    report?: { shown: PageReport; answered?(accepted: boolean): void }
  }
}

/** Whether the session has had no turn. The page draws no command's result until then. */
export function isBlank({ session }: Agent): boolean {
  const log = session as typeof session & { snapshotEvents(): typeof session.events }
  return !log.snapshotEvents().some(({ type }) => type === 'turn/start')
}

/** The one report that the page shows for each session, above the message box. The model never sees it. */
export class Reports {
  private readonly sessions: Sessions

  constructor(ctx: Context) {
    this.sessions = Sessions.of(ctx)
  }

  current(agent: Agent): PageReport | undefined {
    return this.sessions.stateOf(agent).report?.shown
  }

  /** The first line of `text` is the title. */
  showResult(agent: Agent, text: string): void {
    const [title = '', ...rest] = text.split('\n')
    this.show(agent, { kind: 'result', title, text: rest.join('\n').replace(/^\n+/, '') })
  }

  /** `answered` is called only if the user answers this very plan. */
  showPlan(agent: Agent, title: string, text: string, answered: (accepted: boolean) => void): void {
    this.show(agent, { kind: 'plan', title, text }, answered)
  }

  /** Shows the running step and its latest line of output, from the first step until `end` or until the user hides it. */
  progress(agent: Agent): Progress & { end(): void } {
    let report: PageReport | undefined
    return {
      step: (title) => void Object.assign((report ??= this.show(agent, { kind: 'progress', title, text: '' })), { title, text: '' }),
      output: (line) => void (report && (report.text = line.trim() || report.text)),
      end: () => void (report && this.answer(agent, report.id, false)),
    }
  }

  /** Closes report `id`. Nothing happens if another has taken its place. */
  answer(agent: Agent, id: string, accepted: boolean): void {
    const state = this.sessions.stateOf(agent)
    const { report } = state
    if (report?.shown.id !== id) return
    state.report = undefined
    report.answered?.(accepted)
  }

  /** Takes a result or a plan away, unanswered. */
  withdraw(agent: Agent): void {
    const state = this.sessions.stateOf(agent)
    if (state.report?.shown.kind !== 'progress') state.report = undefined
  }

  private show(agent: Agent, content: Omit<PageReport, 'id'>, answered?: (accepted: boolean) => void): PageReport {
    const shown = { ...content, id: randomUUID() }
    this.sessions.stateOf(agent).report = { shown, answered }
    return shown
  }
}
