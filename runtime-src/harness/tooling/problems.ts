import { LIMITS } from '../../../generated/limits.ts'
import type { PosixEnvError } from '../../base/errors.ts'
import { say, sayError } from '../../base/language.ts'
import { rootOf } from '../compat/running-harness.ts'
import { Reports } from '../page/reports.ts'
import { forUser } from '../page/user-language.ts'
import { warn } from '../reporting/log.ts'
import type { ReportProblem, Session } from './placement.ts'

/** These hold only while their server does not run, and the server itself knows when that ends. */
function isOfServer({ code }: PosixEnvError): boolean {
  return ['MCP_SERVER_NOT_STARTED', 'MCP_SERVER_ENDED', 'MCP_SERVER_SLOW'].includes(code)
}

/** Why some of a session's hooks and servers do not run. Each problem is logged once, and kept for the model and the panel. */
export class Problems {
  private readonly session: Session
  private readonly known = new Map<string, PosixEnvError>()

  constructor(session: Session) {
    this.session = session
  }

  readonly report: ReportProblem = (problem) => {
    if (this.known.has(problem.message) || this.known.size >= LIMITS.toolingProblems) return
    this.known.set(problem.message, problem)
    warn(this.session.providers, problem)
    if (isOfServer(problem)) this.showServers()
  }

  /** The lasting problems, and `ofServers`. */
  current(ofServers: PosixEnvError[]): PosixEnvError[] {
    return [...[...this.known.values()].filter((problem) => !isOfServer(problem)), ...ofServers]
  }

  clear(): void {
    this.known.clear()
  }

  /** The user expects a server that they trusted to run, so its failure is shown unasked. It displaces no plan and no progress. */
  private showServers(): void {
    const { providers, agent } = this.session
    const reports = new Reports(providers)
    if ((reports.current(agent)?.kind ?? 'result') !== 'result') return
    const lines = forUser(rootOf(providers), () => [
      say('toolingServerFailed', {}),
      ...[...this.known.values()].filter(isOfServer).map(sayError),
    ])
    reports.showResult(agent, lines.join('\n'))
  }
}
