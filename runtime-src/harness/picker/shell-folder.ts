import { posix } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import { describeStatus, runWsl, selectDistro, type WslOptions } from '../../wsl/wsl-exe.ts'
import { sharePath } from '../../wsl/spellings.ts'
import type { Folder } from './distro-folders.ts'
import FOLDERS from './folders.sh'

/** Separates the script's fields. No name and no resolved path contains a doubled slash. */
const SEPARATOR = '<//>'
/** Marks where the script's output starts, after any warning of `wsl.exe`. */
const MARKER = `${SEPARATOR}dsh-posix-env${SEPARATOR}`

async function runScript(options: WslOptions, distro: string, action: 'list' | 'mkdir', path: string): Promise<string> {
  const script = ['/bin/sh', '-c', FOLDERS, 'sh', MARKER, SEPARATOR, action, path]
  const { status, stdout, stderr } = await runWsl(options, [...selectDistro(distro, ''), '--cd', '/', '--exec', ...script])
  const [, answer] = stdout.split(MARKER)
  if (answer !== undefined) return answer
  throw new PosixEnvError('WSL_START_FAILED', {
    subject: { notice: 'wordDistro', params: { distro } },
    status: describeStatus(status),
    detail: (stderr || stdout).trim(),
  })
}

/** Read with `/bin/sh` alone, so that a folder can be chosen in a distro that has no Node yet. Its session then offers to install it. */
export async function shellFolder(options: WslOptions, shareRoot: string, distro: string, given: string): Promise<Folder> {
  if (given.includes('\0')) throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: { notice: 'wordThePath' } })
  const [state, , folder = '', drive, ...fields] = (await runScript(options, distro, 'list', given)).split(SEPARATOR)
  if (state === 'file') throw new PosixEnvError('FILE_NOT_DIRECTORY', { path: given })
  if (state !== 'ok')
    throw new PosixEnvError(state === 'forbidden' ? 'FILE_PERMISSION_DENIED' : 'FILE_NOT_FOUND', {
      verb: { notice: 'wordList' },
      path: given,
    })
  const onShare = (path: string): string => sharePath(shareRoot, distro, path)
  return {
    distro,
    onShare,
    path: folder,
    drivePath: drive || undefined,
    subfolders: async () =>
      Array.from({ length: Math.floor(fields.length / 3) }, (_, at) => {
        const [name = '', target, onDrive] = fields.slice(at * 3, at * 3 + 3)
        return { name, isLink: target !== '', hostPath: async () => onDrive || onShare(target || posix.join(folder, name)) }
      }),
    async mkdir(path) {
      const answer = await runScript(options, distro, 'mkdir', path)
      return answer === 'ok' ? undefined : { exists: answer === 'exists', stderr: answer }
    },
  }
}
