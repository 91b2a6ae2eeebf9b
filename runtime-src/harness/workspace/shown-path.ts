import { posix } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { isInside } from '../../base/linux-path.ts'
import { Sessions } from '../routing/sessions.ts'
import { Workspace } from './workspace.ts'

/** In a sandbox, each of these is a private folder that the share shows elsewhere. */
const PRIVATE_FOLDERS = ['/tmp', '/var/tmp']

/** The path by which a distro session's commands know a file that the page names for Windows. It does not start the distro. */
export async function shownPath(ctx: Context, agent: Agent, hostPath: string): Promise<string> {
  const { providers } = Sessions.of(ctx)
  const workspace = providers && Workspace.of(providers, agent)
  const path = workspace && providers.wslGuests.mountedPath(workspace.route.distro, hostPath)
  if (!workspace || path === undefined) return hostPath
  if (isInside(workspace.route.folder, path) || !(await workspace.isRunning())) return path
  for (const folder of PRIVATE_FOLDERS) {
    const { resolved } = await workspace.call(() => workspace.fs.locator.find(folder, undefined))
    if (resolved && isInside(resolved.realPath, path)) return posix.join(folder, posix.relative(resolved.realPath, path))
  }
  return path
}
