import { posix } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import type { FileRef, Caller } from '../../protocol/messages.ts'
import type { Runner } from '../checks/runner.ts'

/** Not under `/tmp`, which a confined command sees as its own and may write. */
const PARENT = '/var/tmp'
const TEMPLATE = 'dsh-posix-env-self-test.XXXXXX'
// The share reads as the distro's default user, who may be another.
// The workspace is a repository, made without git.
const CREATE = `set -e; d=$(mktemp -d "$1/$2"); cd -P "$d"; mkdir workspace; chmod 755 . workspace; pwd; mktemp "/tmp/$2"
mkdir workspace/.git; cd workspace/.git; mkdir objects refs hooks; : >config; echo ref: refs/heads/main >HEAD`

/** The self-test's files in a distro, and the scopes that a session on its workspace would have. */
export interface Scratch {
  /** The user's own, but no part of the workspace. */
  outside: string
  workspace: string
  /** A file in the distro's own `/tmp`. */
  tmpFile: string
  /** A file in the home whose name is on the list of secrets. It is missing if the home cannot be written. */
  madeUpKey: string
  open: Caller
  commands: Caller
  readOnly: Caller
  files: Caller
}

export async function createScratch(runner: Runner): Promise<Scratch> {
  const open = await runner.unconfined()
  const { exitCode, stdout, stderr } = await runner.script(open, CREATE, PARENT, TEMPLATE)
  const [outside, tmpFile] = stdout.split('\n')
  if (exitCode !== 0 || !outside || !tmpFile) {
    throw new PosixEnvError('WSL_SCRATCH_UNUSABLE', { path: `${PARENT}/${TEMPLATE}`, detail: stderr.trim() })
  }
  const madeUpKey = `${runner.guest.facts.home}/${posix.basename(outside)}.pem`
  await runner.script(open, 'echo made-up >"$1"', madeUpKey)
  const workspace = `${outside}/workspace`
  const { shell, fs } = runner.profile
  const writing = await runner.confined('workspace-write', workspace)
  const readOnly = shell.sandbox ? await runner.confined('read-only', workspace) : open
  return {
    outside,
    workspace,
    tmpFile,
    madeUpKey,
    open,
    readOnly,
    commands: shell.sandbox ? writing : open,
    files: fs.sandbox ? writing : open,
  }
}

export async function removeScratch(runner: Runner, { open, outside, tmpFile, madeUpKey }: Scratch): Promise<void> {
  await runner.script(open, 'rm -rf -- "$@"', outside, tmpFile, madeUpKey)
}

export function fileRef(caller: Caller, path: string): FileRef {
  return { caller, path, shown: path }
}

/** As the file tools write. */
export async function writeFile({ guest }: Runner, caller: Caller, path: string, text: string): Promise<void> {
  await guest.connection.ask('write', { ...fileRef(caller, path), previousMaxBytes: 0, mode: 0o644 }, Buffer.from(text))
}
