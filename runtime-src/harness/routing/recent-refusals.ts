import { LIMITS } from '../../../generated/limits.ts'
import { hasCode, type PosixEnvError } from '../../base/errors.ts'
import type { Refusal } from '../../protocol/refusals.ts'
import type { Route } from './routes.ts'

/** Enough of a command to know it by. */
const COMMAND_CHARACTERS = 200

/** A refusal as the page shows it. Its texts come from a command and its output, so they are untrusted. */
export interface RecentRefusal extends Omit<Refusal, 'grant'> {
  /** Milliseconds since the epoch. */
  at: number
  /** Absent for a file tool's call. */
  command?: string
  /** What `/posix allow` would need, where a grant would help. */
  grant?: { path: string }
}

function keyOf({ distro, user, folder }: Route): string {
  return JSON.stringify([distro.toLowerCase(), user, folder])
}

/** What the sandbox lately refused each workspace. It is kept in the harness, so reading it starts no distro. */
export class RecentRefusals {
  private readonly workspaces = new Map<string, RecentRefusal[]>()

  /** The newest first. */
  list(route: Route): readonly RecentRefusal[] {
    return this.workspaces.get(keyOf(route)) ?? []
  }

  /** A refusal that is listed already moves to the top. */
  record(route: Route, refusals: readonly Refusal[] = [], command?: string): void {
    for (const { grant, ...refusal } of refusals) {
      const entry: RecentRefusal = { ...refusal, at: Date.now() }
      if (command !== undefined) entry.command = command.slice(0, COMMAND_CHARACTERS)
      if (grant !== undefined) entry.grant = { path: grant }
      const others = this.list(route).filter(({ text }) => text !== refusal.text)
      this.workspaces.set(keyOf(route), [entry, ...others].slice(0, LIMITS.recentRefusals))
    }
  }

  /** Records the error of a file tool, if it is the sandbox's. */
  recordError(route: Route, error: unknown): void {
    if (!hasCode(error, 'FILE_SANDBOX_DENIED', 'FILE_HIDDEN')) return
    const { code, message, params } = error as PosixEnvError
    const { path, grant } = params as Pick<Refusal, 'path' | 'grant'>
    this.record(route, [{ kind: code === 'FILE_HIDDEN' ? 'hidden' : 'write', path, text: message, grant }])
  }
}
