// What runs in a session's workspace. None of this starts a distro, or keeps an idle one running.
import type { Context } from '@deepseek-ai/cordis'
import type { ListedProcess } from '../../protocol/activity.ts'
import type { ConnectionState } from '../../protocol/page.ts'
import { distroState, listProcesses, processLog, stopProcesses } from '../../wsl/activity.ts'
import type { Distros, Target } from '../../wsl/distros.ts'
import { groupGuests } from '../compat/group-rows.ts'
import { type Route, shareRoots } from './routes.ts'

/** While the rows of the group are off, nothing runs and nothing can start. */
export class WorkspaceActivity {
  private readonly distros: Distros | undefined
  private readonly target: Target

  constructor(ctx: Context, { distro, user, folder }: Route) {
    this.distros = groupGuests(ctx)?.distros
    this.target = { distro, user, cwd: folder, shareRoots: shareRoots(ctx) }
  }

  async state(): Promise<ConnectionState> {
    return this.distros ? distroState(this.distros, this.target) : 'failed'
  }

  async processes(): Promise<ListedProcess[]> {
    return this.distros ? listProcesses(this.distros, this.target) : []
  }

  async log(id: string): Promise<string> {
    return this.distros ? processLog(this.distros, this.target, id) : ''
  }

  /** Without `id`, all of them. Returns those that it ended. */
  async stop(id?: string): Promise<ListedProcess[]> {
    return this.distros ? stopProcesses(this.distros, this.target, id) : []
  }
}
