// What `/posix status`, the chip and the panel tell of a session. Nothing here starts a distro or keeps one running.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { PosixEnvError } from '../../base/errors.ts'
import { say, sayError } from '../../base/language.ts'
import type { GrantRow, RefusalRow, SandboxStatus, SessionPlace } from '../../protocol/page.ts'
import { standingPolicy } from '../compat/features.ts'
import { groupGuests, shellConfig } from '../compat/group-rows.ts'
import { WorkspaceActivity } from '../routing/activity.ts'
import { type Route, sessionRoute } from '../routing/routes.ts'
import { isStored } from '../routing/stored-agent.ts'
import { refusalFor } from '../win-bash/access.ts'
import type {} from '../win-bash/mount.ts'
import { hiddenPaths, listGrants, networkIsOpen } from './access.ts'

const REFUSED = {
  write: 'statusRefusedWrite',
  socket: 'statusRefusedSocket',
  hidden: 'statusRefusedHidden',
  masked: 'statusRefusedMasked',
  network: 'statusRefusedNetwork',
  privilege: 'statusRefusedPrivilege',
  interop: 'statusRefusedInterop',
} as const

const GRANTED = {
  folder: 'statusGrantFolder',
  socket: 'statusGrantSocket',
  read: 'statusGrantRead',
  secret: 'statusGrantSecret',
  variable: 'statusGrantVariable',
} as const

export function distroRoute(ctx: Context, agent: Agent): Route {
  const route = sessionRoute(ctx, agent)
  if (route === undefined) throw new PosixEnvError('PAGE_NO_DISTRO', {})
  return route
}

function whyNoBash(ctx: Context, agent: Agent): string | undefined {
  const setup = ctx.get('winBashSetup')
  if (setup === undefined) return say('statusBashOff', {})
  if (setup.fault) return sayError(setup.fault)
  if (!setup.mounted) return say('statusBashUnwanted', {})
  return isStored(agent) || refusalFor(ctx, agent) === undefined ? undefined : say('statusBashConfined', {})
}

export async function placeOf(ctx: Context, agent: Agent): Promise<SessionPlace> {
  const route = sessionRoute(ctx, agent)
  if (route === undefined) return { kind: 'windows', noBash: whyNoBash(ctx, agent) }
  const folder = groupGuests(ctx)?.folderPath(route.distro, route.folder) ?? route.folder
  return { kind: 'distro', distro: route.distro, user: route.user, folder, state: await new WorkspaceActivity(ctx, route).state() }
}

/** Without those that the user has allowed since. */
function openRefusals(ctx: Context, route: Route, grants: GrantRow[]): RefusalRow[] {
  return (groupGuests(ctx)?.refusals.list(route) ?? [])
    .filter(({ grant }) => !grants.some(({ path }) => path === grant?.path))
    .map(({ at, kind, path, command, grant }) => ({ at, what: say(REFUSED[kind], {}), path, command, grant }))
}

function modeOf(ctx: Context, agent: Agent): string | undefined {
  if (!shellConfig(ctx).sandbox) return 'danger-full-access'
  return isStored(agent) ? undefined : standingPolicy(ctx, agent).mode
}

export async function sandboxStatus(ctx: Context, agent: Agent): Promise<SandboxStatus> {
  const route = distroRoute(ctx, agent)
  const grants = listGrants(ctx, route).map(({ kind, path, scope }): GrantRow => {
    return { what: say(GRANTED[kind], {}), path, variable: kind === 'variable', scope }
  })
  return {
    mode: modeOf(ctx, agent),
    processes: await new WorkspaceActivity(ctx, route).processes(),
    refusals: openRefusals(ctx, route, grants),
    grants,
    hidden: await hiddenPaths(ctx, route),
    network: networkIsOpen(ctx),
  }
}
