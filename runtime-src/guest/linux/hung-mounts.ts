// Finds the remote mounts that do not answer, for work that must look at every mount.

import { constants, promises as fs } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { monotonicMs, pause } from './clock.ts'
import { remoteMounts } from './local-disk.ts'
import { followLinks, linkTarget } from './symlinks.ts'

/** The probes in flight, one for each mount at most. Each resolves to whether its mount answered in time. */
const probes = new Map<string, Promise<boolean>>()
const hung = new Set<string>()

async function probe(point: string): Promise<boolean> {
  // The kernel may answer a `stat` from its cache, but passes an `open` on.
  const opened = fs.open(point, constants.O_RDONLY | constants.O_DIRECTORY).then((folder) => folder.close())
  const ended = opened
    .catch(() => {})
    .then(() => {
      probes.delete(point)
      hung.delete(point)
    })
  if (await settlesWithin(ended, LIMITS.mountProbeMs)) return true
  // After a stall of the guest's own, the timer fires before an answer that has long arrived is read.
  if (await settlesWithin(ended, LIMITS.mountProbeMs / 10)) return true
  hung.add(point)
  return false
}

/** The points of the mounts that give no answer within `mountProbeMs`. Those known to hang cost no wait. */
export async function hungMounts(): Promise<string[]> {
  // Opening the point of an automounter would mount it.
  const points = remoteMounts().flatMap(({ type, point }) => (type === 'autofs' ? [] : point))
  for (const point of points) if (!probes.has(point)) probes.set(point, probe(point))
  await Promise.all(points.map((point) => probes.get(point)))
  return [...new Set(points)].filter((point) => hung.has(point))
}

/** As `hungMounts`, for work that cannot do without `path`. A mount that is only slow is waited for. */
export async function hungMountsBeside(path: string): Promise<string[]> {
  for (const giveUpAt = monotonicMs() + LIMITS.mountQueueMs; ; await pause(LIMITS.mountProbeMs / 10)) {
    const points = await hungMounts()
    const mount = points.find((point) => isInside(point, path))
    if (mount === undefined) return points
    if (monotonicMs() > giveUpAt) throw new PosixEnvError('FILE_MOUNT_UNRESPONSIVE', { mount, ms: LIMITS.mountQueueMs })
  }
}

/** Rewrites `/proc/PID/root/…` and `/proc/PID/fd/N/…` to the path that they stand for. */
function direct(path: string): string {
  const [, link, rest] = /^(\/proc\/\d+\/(?:root|fd\/\d+))(\/.*)$/s.exec(path) ?? []
  const folder = link && linkTarget(link)
  return folder ? posix.join(folder, rest!) : path
}

/** Whether `path` leads through a mount that has not answered its last probe. */
export function isOnHungMount(path: string): boolean {
  return hung.size > 0 && isInsideAny([...hung], direct(path))
}

/** As `isOnHungMount`, for a path that may hold symlinks, as `~/.ssh` does when it leads to a Windows drive. */
export function leadsToHungMount(path: string): boolean {
  return hung.size > 0 && followLinks(direct(path), { mayEnter: (step) => !isOnHungMount(step), mayRead: () => true }) === undefined
}
