// What runs in a workspace, as plain data. None of this starts a distro, or keeps an idle one running.

import type { ListedProcess } from '../protocol/activity.ts'
import type { Op, Params, Value } from '../protocol/messages.ts'
import type { DistroState } from './distro.ts'
import type { Distros, Target } from './distros.ts'
import { OpenDistro } from './open-distro.ts'

/** Asks the guest about the sessions that were opened on the target's folder. Nothing if no guest runs. */
async function askGuest<Name extends Op>(
  distros: Distros,
  { distro: name, user, cwd, shareRoots }: Target,
  op: Name,
  params: Omit<Params<Name>, 'temps'>,
): Promise<Value<Name> | undefined> {
  const distro = await distros.get(name, user)
  const guest = distro.runningGuest
  if (guest === undefined) return undefined
  const temps = distro.tempsOf(new OpenDistro(distro, guest, shareRoots, cwd).cwd)
  const asked = guest.connection.ask(op, { ...params, temps } as Params<Name>)
  // The guest may leave meanwhile.
  return asked.then(
    ({ value }) => value,
    (error: unknown) => (guest.connection.alive ? Promise.reject(error) : undefined),
  )
}

export async function distroState(distros: Distros, { distro, user }: Pick<Target, 'distro' | 'user'>): Promise<DistroState> {
  return (await distros.get(distro, user)).state
}

/** The calls and servers of the workspace at `target.cwd`, the oldest first. */
export async function listProcesses(distros: Distros, target: Target): Promise<ListedProcess[]> {
  return (await askGuest(distros, target, 'processes', {})) ?? []
}

/** The end of what a listed process has printed. */
export async function processLog(distros: Distros, target: Target, id: string): Promise<string> {
  return (await askGuest(distros, target, 'processLog', { id })) ?? ''
}

/** Ends one listed process with its descendants, or without `id` all of them. Gives those that it ended. */
export async function stopProcesses(distros: Distros, target: Target, id?: string): Promise<ListedProcess[]> {
  return (await askGuest(distros, target, 'stopProcesses', { id })) ?? []
}
