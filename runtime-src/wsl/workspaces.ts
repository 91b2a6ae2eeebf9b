import { createHash, randomBytes } from 'node:crypto'
import type { Confinement, Grant, GrantRequest } from '../protocol/messages.ts'

/** What the sessions that share a `/tmp` have in common. `owner` is the folder whose grants they have. */
export type WorkspaceName = Pick<GrantRequest, 'workspace' | 'exactRoots'> & { owner?: string }

export type ConfinementRequest = GrantRequest & WorkspaceName & Omit<Confinement, 'grant'>

/** What the sessions on one folder share. */
export interface SharedWorkspace {
  /** Names its scratch folders in the distro. It is new each time, so that none is taken over while it is being removed. */
  temp: string
  sessions: Set<string>
  /** Each is resolved once, and kept through restarts of the guest, so that no command can widen it. */
  grants: Map<string, Promise<Grant>>
  /** Where the folder first led. */
  realPath?: string
  /** When its scratch folders began, and when a guest was last lost with its processes, in milliseconds since 1970. */
  createdAt: number
  processesLostAt?: number
  /** For each session, the last of those times that its model has been told of. */
  toldOfLoss: Map<string, number>
  /** The folder on which its sessions were opened. */
  owner?: string
  /** Gives the policy of its last confined call, with the user's grants as they are now. */
  policy?: () => ConfinementRequest
  /** Describes the policy that was last put into force in all its sandboxes. */
  enforced?: string
}

/** A session's name in the distro. */
export function sessionKey(id: string): string {
  return createHash('sha256').update(id).digest('hex').slice(0, 12)
}

/** The workspaces that the open sessions of one distro use. */
export class Workspaces {
  private readonly shared = new Map<string, SharedWorkspace>()
  private readonly latest = new Map<string, { key: string; workspace: SharedWorkspace }>()

  /** Without a `name`, the one that the session used last, or else one of its own. */
  join(session: string, folders?: WorkspaceName): { key: string; workspace: SharedWorkspace } {
    const owner = folders?.owner ?? folders?.workspace
    const name = folders && JSON.stringify([folders.workspace, folders.exactRoots ?? [], owner])
    const before = this.latest.get(session)
    if (name === undefined && before) return before
    const key = before?.key ?? sessionKey(session)
    const workspace = this.shared.get(name ?? key) ?? {
      temp: randomBytes(4).toString('hex'),
      sessions: new Set(),
      grants: new Map(),
      owner,
      createdAt: Date.now(),
      toldOfLoss: new Map(),
    }
    this.shared.set(name ?? key, workspace)
    workspace.sessions.add(session)
    this.latest.set(session, { key, workspace })
    return { key, workspace }
  }

  /** Gives the scratch folders that nobody uses any more, or nothing for a session that used none. */
  leave(session: string, heir: string | undefined): string[] | undefined {
    this.latest.delete(session)
    const left = [...this.shared].filter(([, { sessions }]) => sessions.delete(session))
    if (heir !== undefined) for (const [, { sessions }] of left) sessions.add(heir)
    const unused = left.filter(([, { sessions }]) => sessions.size === 0)
    for (const [name] of unused) this.shared.delete(name)
    return left.length === 0 ? undefined : unused.map(([, { temp }]) => temp)
  }

  get all(): SharedWorkspace[] {
    return [...this.shared.values()]
  }

  clear(): void {
    this.shared.clear()
    this.latest.clear()
  }
}
