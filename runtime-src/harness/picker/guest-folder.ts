import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import type { FileRef, Resolved } from '../../protocol/messages.ts'
import type { OpenDistro } from '../../wsl/open-distro.ts'
import { RemoteProcess } from '../../wsl/remote-process.ts'
import { drivePath } from '../../wsl/spellings.ts'
import type { Folder } from './distro-folders.ts'

/** The picker acts for the person, so it is unconfined. */
const CALLER = { session: 'picker' }
const OUTPUT = { tailBytes: 4096, spill: false }

function fileAt(path: string): FileRef {
  return { caller: CALLER, path, shown: path }
}

async function resolve({ guest }: OpenDistro, path: string): Promise<Resolved> {
  return (await guest.connection.ask('resolve', { ...fileAt(path), loadMaxBytes: 0 })).value
}

/** The Windows path of a Linux path. The guest is asked only about a path that looks like a drive's mount. */
async function spellForHost(opened: OpenDistro, path: string): Promise<string> {
  const mayBeDrive = drivePath(opened.guest.facts.automount, path) !== undefined
  return opened.hostPath(path, mayBeDrive && (await resolve(opened, path)).onWindowsDrive)
}

/** A folder that is read through the distro's guest, which sessions use too. */
export async function guestFolder(opened: OpenDistro, given: string): Promise<Folder> {
  const { connection } = opened.guest
  const { path: folder, onWindowsDrive } = await resolve(opened, opened.linuxPath(given))
  return {
    distro: opened.distro.name,
    path: folder,
    drivePath: onWindowsDrive ? opened.hostPath(folder, true) : undefined,
    onShare: (path) => opened.hostPath(path, false),
    async subfolders() {
      const { entries } = (await connection.ask('list', fileAt(folder))).value
      return entries
        .filter(({ info }) => info?.type === 'directory')
        .map(({ name, path }) => ({
          name,
          isLink: path !== undefined,
          hostPath: () => spellForHost(opened, path ?? posix.join(folder, name)),
        }))
    },
    async mkdir(path) {
      const program = { kind: 'argv' as const, argv: ['mkdir', '--', path] }
      const request = { caller: CALLER, program, cwd: '/', env: {}, timeoutMs: LIMITS.pickerFolderMs }
      const mkdir = new RemoteProcess({ stdin: false, stdout: OUTPUT, stderr: OUTPUT }, Promise.resolve({ connection, request }))
      if ((await mkdir.done).exitCode === 0) return undefined
      const { value } = await connection.ask('stat', { ...fileAt(path), follow: false })
      return { exists: value.info !== undefined, stderr: mkdir.collected.stderr!.readFrom(0).text }
    },
  }
}
