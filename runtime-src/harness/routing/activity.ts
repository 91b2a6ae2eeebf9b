import type { Context } from '@deepseek-ai/cordis'
import type { ConnectionState } from '../../protocol/page.ts'
import { groupGuests } from '../compat/group-rows.ts'
import type { Route } from './routes.ts'

/** Does not start the distro. */
export async function connectionState(ctx: Context, route: Route): Promise<ConnectionState> {
  const distro = await groupGuests(ctx)?.distros.get(route.distro, route.user)
  if (distro === undefined) return 'failed'
  return distro['running']?.connection.alive ? 'running' : distro['changing'] ? 'starting' : 'stopped'
}
