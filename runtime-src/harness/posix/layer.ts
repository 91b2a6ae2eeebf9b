// The home layer's changes, and how the user keeps or drops one. `/posix` and the page's panel both call this.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { posix } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import type { LayerChanges, LayerPathRequest, LayerReport } from '../../protocol/caches.ts'
import { OpenDistro } from '../../wsl/open-distro.ts'
import { groupGuests } from '../compat/group-rows.ts'
import { type Route, sessionRoute, shareRoots } from '../routing/routes.ts'

export function layerRoute(ctx: Context, agent: Agent): Route {
  const route = sessionRoute(ctx, agent)
  if (route === undefined) throw new PosixEnvError('SANDBOX_CACHES_NO_DISTRO', {})
  return route
}

export async function openLayer(ctx: Context, { distro, user, folder }: Route): Promise<OpenDistro> {
  const guests = groupGuests(ctx)
  if (guests === undefined) throw new PosixEnvError('SANDBOX_CACHES_NO_DISTRO', {})
  return guests.openNamed(distro, user, folder)
}

/** A relative path starts at the home, where the layer lies. */
function requestFor(opened: OpenDistro, path: string): LayerPathRequest {
  return { workspace: opened.cwd, path: posix.resolve(opened.linuxPath(path, '~')) }
}

/** Reads the whole layer, and starts the distro if need be. */
export async function listChanges(ctx: Context, route: Route): Promise<LayerReport> {
  const opened = await openLayer(ctx, route)
  return (await opened.guest.connection.ask('layerChanges', { workspace: opened.cwd })).value
}

/** As of the layer's last measurement, and nothing if no guest runs. It starts no distro, and keeps none running. */
export async function peekChanges(ctx: Context, { distro: name, user, folder }: Route): Promise<LayerReport | undefined> {
  const distro = await groupGuests(ctx)?.distros.get(name, user)
  const guest = distro?.runningGuest
  if (distro === undefined || guest === undefined) return undefined
  const { connection } = guest
  const asked = connection.ask('layerPeek', { workspace: new OpenDistro(distro, guest, shareRoots(ctx), folder).cwd })
  // The guest may leave meanwhile.
  return asked.then(
    ({ value }) => value,
    (error: unknown) => (connection.alive ? Promise.reject(error) : undefined),
  )
}

/** Applies the changes at and below `path` to the real home. Without `force`, a newer real file fails it with `LAYER_KEEP_NEWER`. */
export async function keepChange(ctx: Context, route: Route, path: string, force: boolean = false): Promise<LayerChanges> {
  const opened = await openLayer(ctx, route)
  return (await opened.guest.connection.ask('layerKeep', { ...requestFor(opened, path), force })).value
}

export async function dropChange(ctx: Context, route: Route, path: string): Promise<LayerChanges> {
  const opened = await openLayer(ctx, route)
  return (await opened.guest.connection.ask('layerDrop', requestFor(opened, path))).value
}
