import { LIMITS } from '../../../generated/limits.ts'
import type { PosixEnvError } from '../../base/errors.ts'
import { warn } from '../reporting/log.ts'
import type { Report, Session } from './placement.ts'

/** These hold only while their server does not run, and the server itself knows when that ends. */
const OF_A_SERVER = ['MCP_SERVER_NOT_STARTED', 'MCP_SERVER_ENDED', 'MCP_SERVER_SLOW']

/** Why some of a session's hooks and servers do not run. Each problem is logged once, and kept for the model and the page. */
export class Problems {
  private readonly session: Session
  private readonly known = new Map<string, PosixEnvError>()

  constructor(session: Session) {
    this.session = session
  }

  readonly report: Report = (problem) => {
    if (this.known.has(problem.message) || this.known.size >= LIMITS.toolingProblems) return
    this.known.set(problem.message, problem)
    warn(this.session.providers, problem)
  }

  /** The lasting problems, and `ofServers`. */
  current(ofServers: PosixEnvError[]): PosixEnvError[] {
    return [...[...this.known.values()].filter(({ code }) => !OF_A_SERVER.includes(code)), ...ofServers]
  }

  clear(): void {
    this.known.clear()
  }
}
