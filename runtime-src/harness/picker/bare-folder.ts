import { posix } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import { describeStatus, runWsl, selectDistro, type WslOptions } from '../../wsl/wsl-exe.ts'
import { sharePath } from '../../wsl/spellings.ts'
import type { Folder } from './distro-folders.ts'

/** A doubled slash is in no name and no resolved path, so it can part the fields. */
const GAP = '<//>'
const START = `${GAP}dsh-posix-env${GAP}`

// Prints `ok` or what is wrong, then a name, a real path and a Windows path for the folder and for each folder in it.
// Only a link or a folder with a one-letter name can lead to a drive.
const LIST = [
  `say() { printf '%s${GAP}' "$@"; }`,
  'drive() { w=$(wslpath -w "$1" 2>/dev/null); case $w in ?:*) say "$w";; *) say "";; esac; }',
  `printf '${START}'`,
  'p=$1; case $p in "~"*) p=$HOME${p#?};; esac',
  '[ -e "$p" ] || { say absent; exit; }; [ -d "$p" ] || { say file; exit; }',
  'cd -P "$p" 2>/dev/null && [ -r . ] || { say forbidden; exit; }',
  'say ok . "$PWD"; drive "$PWD"',
  'for n in * .[!.]* ..?*; do [ -d "./$n" ] || continue; t=; [ -L "./$n" ] && t=$(readlink -f "./$n")',
  'say "$n" "$t"; if [ -n "$t" ] || [ ${#n} = 1 ]; then drive "${t:-${PWD%/}/$n}"; else say ""; fi; done',
].join('; ')

const MKDIR = `printf '${START}'; if [ -e "$1" ] || [ -L "$1" ]; then printf exists; else mkdir -- "$1" 2>&1 && printf ok; fi`

async function runScript(options: WslOptions, distro: string, script: string, path: string): Promise<string> {
  const { status, stdout, stderr } = await runWsl(options, [
    ...selectDistro(distro, ''),
    '--cd',
    '/',
    '--exec',
    '/bin/sh',
    '-c',
    script,
    'sh',
    path,
  ])
  const [, answer] = stdout.split(START)
  if (answer !== undefined) return answer
  throw new PosixEnvError('WSL_START_FAILED', {
    subject: { notice: 'wordDistro', params: { distro } },
    status: describeStatus(status),
    detail: (stderr || stdout).trim(),
  })
}

/** Read with `/bin/sh` alone, so that a folder can be chosen in a distro that has no Node yet. Its session then offers to install it. */
export async function bareFolder(options: WslOptions, shareRoot: string, distro: string, given: string): Promise<Folder> {
  if (given.includes('\0')) throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: { notice: 'wordThePath' } })
  const [state, , folder = '', drive, ...fields] = (await runScript(options, distro, LIST, given)).split(GAP)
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
      const answer = await runScript(options, distro, MKDIR, path)
      return answer === 'ok' ? undefined : { exists: answer === 'exists', complaint: answer }
    },
  }
}
