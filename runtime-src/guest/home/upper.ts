// Reads and removes the entries of an overlay's upper folder. Confined commands write that folder, and may swap any
// entry for a symlink at any time, so every folder is reached through a handle.

import { randomBytes } from 'node:crypto'
import { chmodSync, type Dirent, lstatSync, mkdirSync, readdirSync, renameSync, type Stats, statSync } from 'node:fs'
import { posix } from 'node:path'
import { hasCode, messageOf } from '../../base/errors.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { inFolder, PathHandle } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { runSystemProgram, systemProgram } from '../linux/system-programs.ts'
import { isRoot } from '../linux/user.ts'

const PATHS_PER_RUN = 500
const LGETXATTR: Partial<Record<string, number>> = { x64: 192, arm64: 9 }
// Node cannot read extended attributes. This prints 1 or 0 for each path.
const IS_OPAQUE =
  'my $call = 0 + shift; for (@ARGV) { my ($name, $value) = ("user.overlay.opaque", "n"); syscall($call, "$_", $name, $value, 1); print $value eq "y" ? 1 : 0 }'

/** The cause of a failure, without the paths of ours that its message names. */
export function causeOf(error: unknown): string {
  return messageOf(error).replace(/, \w+ '[^]*/, '')
}

/** What is at `path`, without following a link there. */
export function entryAt(path: string): Stats | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

/** What the real home has at `path`. A remote disk may hang, and is not asked. */
export function realEntryAt(path: string): Stats | undefined {
  return isOnLocalDisk(path) ? entryAt(path) : undefined
}

/** An overlay records a deletion as a character device. */
export function isWhiteout(entry: Stats | Dirent): boolean {
  return entry.isCharacterDevice()
}

/** Lets the owner read and change a held folder, whatever mode a command gave it. */
export function unlock(folder: PathHandle): void {
  const { mode } = statSync(folder.path)
  if ((mode & 0o700) !== 0o700) chmodSync(folder.path, mode | 0o700)
}

export function entriesIn(folder: PathHandle): Dirent[] {
  try {
    return readdirSync(folder.path, { withFileTypes: true })
  } catch (error) {
    if (!hasCode(error, 'EACCES')) throw error
    unlock(folder)
    return readdirSync(folder.path, { withFileTypes: true })
  }
}

/** Runs `work` in the folder `path` below `base`. It does nothing if that is not a true folder. */
export async function within(base: string, path: string, work: (folder: PathHandle) => void | Promise<void>): Promise<void> {
  let folder: PathHandle | undefined
  if (!succeeds(() => (folder = PathHandle.below(base, path, false)))) return
  try {
    await work(folder!)
  } finally {
    folder!.close()
  }
}

/** Lets the guest serve other calls during a long walk. */
export function yieldToOthers(): Promise<void> {
  return new Promise((resolve) => setImmediate(resolve))
}

/** Those of `paths` whose folder in `upper` was deleted and made again, and so hides the real one. Without perl, that is unknown. */
export async function opaqueFolders(upper: string, paths: readonly string[]): Promise<string[] | undefined> {
  const call = LGETXATTR[process.arch]
  if (call === undefined || systemProgram('perl') === undefined) return undefined
  const opaque: string[] = []
  for (let start = 0; start < paths.length; start += PATHS_PER_RUN) {
    const some = paths.slice(start, start + PATHS_PER_RUN)
    const { stdout } = await runSystemProgram('perl', ['-e', IS_OPAQUE, String(call), ...some.map((path) => upper + path)])
    opaque.push(...some.filter((_, index) => stdout[index] === '1'))
  }
  return opaque
}

/** Renames an entry of a held folder. A folder must be writable to be moved, so its mode is lifted meanwhile. */
export function moveEntry(parent: PathHandle, name: string, destination: string): void {
  const rename = (): void => renameSync(`${parent.path}/${name}`, destination)
  unlock(parent)
  if (!lstatSync(`${parent.path}/${name}`).isDirectory()) return rename()
  inFolder(parent.path, name, false, (folder) => {
    const { mode } = statSync(folder.path)
    unlock(folder)
    rename()
    chmodSync(folder.path, mode)
  })
}

/** Takes an entry out of a layer at once. Emptying `trash` then frees its space. */
export function moveToTrash(parent: PathHandle, name: string, trash: string): void {
  mkdirSync(trash, { recursive: true, mode: 0o700 })
  moveEntry(parent, name, posix.join(trash, randomBytes(8).toString('hex')))
}

/**
 * What `du` or `rm` printed, whether or not all its work succeeded. It runs as root of a user namespace, so that
 * no mode that a command gave a folder stands in the way. Neither program follows a symlink.
 */
async function overOwnFiles(name: 'du' | 'rm', args: string[], cwd: string = '/'): Promise<string> {
  const options = { cwd }
  const running = isRoot()
    ? runSystemProgram(name, args, options)
    : runSystemProgram('unshare', ['--user', '--map-root-user', systemProgram(name) ?? name, ...args], options)
  return (await running.catch((error: { stdout?: string }) => error)).stdout ?? ''
}

/** The disk space of a tree, to which a sparse file adds only what was written. */
export async function diskUsage(path: string): Promise<number> {
  return 1024 * (parseInt(await overOwnFiles('du', ['-sk', '--', path])) || 0)
}

export async function removeTrees(paths: string[], cwd?: string): Promise<void> {
  if (paths.length > 0) await overOwnFiles('rm', ['-rf', '--', ...paths], cwd)
}
