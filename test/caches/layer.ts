// What the tests of the home layer share.
import type { Mounted, TestSession } from '../providers/mount.ts'
import { PROJECT } from '../providers/mount.ts'

export const HOME = '/home/dev'
export const LAYERS = '/var/tmp/dsh-posix-env-caches-1000'
export const PATIENT = { timeout: 60_000, interval: 300 }
export const SERVER = 'sleep 900 >/dev/null 2>&1 &'

/** What the result of a command that must succeed says besides its stdout. */
export async function told({ run }: TestSession, command: string) {
  const { exitCode, stderr } = await run(command)
  if (exitCode !== 0) throw new Error(`This exited ${exitCode}:\n${command}\n${stderr.text}`)
  return stderr.text
}

/** The guest's operations behind `/posix changes`, `keep`, `drop` and `caches clear`. */
export function layerOf({ group, distro }: Pick<Mounted, 'group' | 'distro'>, workspace = PROJECT) {
  const connection = async () => (await group.get('wslGuests')!.openNamed(distro.name, '', workspace)).guest.connection
  const report = async () => (await (await connection()).ask('layerChanges', { workspace })).value
  return {
    report,
    changes: async () =>
      (await report()).changes.map(({ kind, path, outdated }) => `${kind} ${path.replace(HOME, '~')}${outdated ? ' (outdated)' : ''}`),
    keep: async (path: string, force = false) => (await connection()).ask('layerKeep', { workspace, path: path.replace('~', HOME), force }),
    drop: async (path: string) => (await connection()).ask('layerDrop', { workspace, path: path.replace('~', HOME) }),
    clear: async () => (await connection()).ask('caches', { workspace, clear: 'own' }),
  }
}
