// Writes and removes one file. New content is staged beside the file and renamed over it, so a crash leaves the old or the new.

import { type BigIntStats, close, constants } from 'node:fs'
import { posix } from 'node:path'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import type { Change, Params } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { type Disk, diskOf } from '../linux/disk.ts'
import { withFileLock } from '../linux/file-lock.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { O_PATH } from '../linux/path-handle.ts'
import { stagingName } from '../store/journal.ts'
import type { Attributes } from './attributes.ts'
import { contentOf, type DiskFile, infoOf, lstatOf, probe } from './disk-file.ts'
import { createWithUmask, type LoginUmask } from './folders.ts'

/** Where a change is made. A command may have just put a symlink at the end of `path`, so nothing here follows one. */
export interface ReachedFile extends DiskFile {
  /** The same file as every guest of the distro names it. */
  realPath: string
  /** Names the staging file. */
  token: string
}

export interface WriteContext {
  request: Request
  attributes: Attributes
  umask: LoginUmask
  /** The file that is being moved here, whose attributes come along. */
  source: string | undefined
}

function ignoring(...codes: string[]): (error: unknown) => void {
  return (error) => {
    if (!hasCode(error, ...codes)) throw error
  }
}

function succeeded(call: Promise<unknown>): Promise<boolean> {
  return call.then(
    () => true,
    () => false,
  )
}

async function checkGuard(verb: string, { shown, guard }: Change, file: DiskFile): Promise<BigIntStats | undefined> {
  const existing = await probe(file)
  const params = { verb, path: shown }
  if (existing && !existing.isFile()) throw new PosixEnvError('FILE_NOT_REGULAR', params)
  if (guard?.kind === 'createIfAbsent' && existing) throw new PosixEnvError('FILE_NOT_OBSERVED', { path: shown })
  if (guard?.kind !== 'replaceIfVersion') return existing
  if (!existing) throw new PosixEnvError('FILE_GONE', params)
  if (infoOf(existing).version !== guard.version) throw new PosixEnvError('FILE_STALE', params)
  return existing
}

async function writeRange(disk: Disk, fd: number, content: Buffer, start: number, end: number): Promise<void> {
  for (let at = start; at < end;) at += await disk.write(fd, content, at, end - at, at)
}

/** Gives the open file `fd` the owner, group, ACL and extended attributes of the one that it replaces. False if it cannot. */
async function inherit({ disk, path, realPath }: ReachedFile, fd: number, existing: BigIntStats, attributes: Attributes): Promise<boolean> {
  const [uid, gid] = [Number(existing.uid), Number(existing.gid)]
  const made = await disk.fstat(fd)
  if ((made.uid !== uid || made.gid !== gid) && !(await succeeded(disk.fchown(fd, uid, gid)))) return false
  return attributes.copy({ disk, path }, fd, isOnLocalDisk(realPath))
}

/** Writes the new content to `staged`. False if that file cannot stand in for the existing one. */
async function stage(
  file: ReachedFile,
  staged: string,
  existing: BigIntStats | undefined,
  mode: number | undefined,
  { request: { payload }, attributes, umask, source }: WriteContext,
): Promise<boolean> {
  const { disk } = file
  const open = (asked: number): Promise<number> => disk.open(staged, 'wx', asked)
  const fd = await (mode === undefined ? createWithUmask(file.realPath, 0o666, await umask(), open) : open(0o600))
  const inheriting = (async (): Promise<boolean> => {
    if (existing && !(await inherit(file, fd, existing, attributes))) return false
    if (source === undefined) return true
    // As with `mv`, a disk that cannot hold the attributes does not stop the move.
    await succeeded(attributes.copy({ disk: diskOf(source), path: source }, fd, [source, file.realPath].every(isOnLocalDisk)))
    return true
  })()
  // Both wait on another thread or process, so they run side by side.
  const writing = writeRange(disk, fd, payload, 0, payload.length).then(() => disk.fsync(fd))
  try {
    await Promise.allSettled([inheriting, writing])
    if (!(await inheriting)) return false
    await writing
    // Last, since `chown` and a write clear the set-id bits. A drive without Linux metadata refuses it.
    if (mode !== undefined) await disk.fchmod(fd, mode).catch(ignoring('EPERM', 'ENOTSUP'))
    return true
  } finally {
    await disk.close(fd)
  }
}

/** Keeps the inode, and so all its metadata. It grows the file before it touches the old bytes, so that a full disk loses nothing. */
async function overwriteInPlace({ disk, path }: DiskFile, { caller, shown }: Change, content: Buffer): Promise<void> {
  const fd = await disk.open(path, constants.O_WRONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    const { size, nlink } = await disk.fstat(fd)
    // Another of its names may lie outside the sandbox.
    if (caller.confinement && nlink > 1) throw new PosixEnvError('FILE_HARD_LINKED', { path: shown })
    await writeRange(disk, fd, content, size, content.length).catch(async (error: unknown) => {
      await disk.ftruncate(fd, size)
      throw error
    })
    await writeRange(disk, fd, content, 0, Math.min(size, content.length))
    await disk.ftruncate(fd, content.length)
    await disk.fsync(fd)
  } finally {
    await disk.close(fd)
  }
}

/** Freeing the old file takes longer than the rename, so it is held open and closed in the background. */
async function replace({ disk, path, realPath }: ReachedFile, staged: string): Promise<void> {
  // A Windows drive does not replace a file that is open.
  const old = isOnLocalDisk(realPath) ? await disk.open(path, O_PATH | constants.O_NOFOLLOW).catch(() => undefined) : undefined
  try {
    await disk.rename(staged, path)
  } finally {
    if (old !== undefined) setImmediate(close, old, () => {})
  }
}

/** `link` fails if another writer got there first. Where a drive has no links, the guard is checked again instead. */
async function publishNew(file: DiskFile, staged: string, change: Change): Promise<void> {
  const { disk, path } = file
  if (await succeeded(disk.link(staged, path))) return disk.unlink(staged)
  await checkGuard('write', change, file)
  const isDanglingLink = (await lstatOf(file)) !== undefined
  if (isDanglingLink) throw new PosixEnvError('FILE_NOT_REGULAR', { verb: 'write', path: change.shown })
  await disk.rename(staged, path)
}

export async function writeFile(change: Params<'write'>, file: ReachedFile, context: WriteContext): Promise<Answer<'write'>> {
  const { shown, guard } = change
  const { disk, path, realPath, token } = file
  const staged = posix.join(posix.dirname(path), stagingName(token))
  const existing = await checkGuard('write', change, file)
  // A rename would replace a read-only file all the same.
  if (existing) await disk.access(path, constants.W_OK)
  try {
    const previous = await contentOf(file, existing, change.previousMaxBytes)
    const replaceable = await stage(file, staged, existing, change.mode ?? (existing && infoOf(existing).mode), context)
    return await withFileLock(realPath, shown, async () => {
      if (context.request.cancelled) throw new PosixEnvError('FILE_ABORTED', { verb: 'write' })
      // Again, since another program may have written while the disk was flushed.
      if (guard?.kind === 'replaceIfVersion') await checkGuard('write', change, file)
      if (!replaceable) await disk.unlink(staged).then(() => overwriteInPlace(file, change, context.request.payload))
      else if (guard?.kind === 'createIfAbsent') await publishNew(file, staged, change)
      else await replace(file, staged)
      const written = await probe(file)
      const version = written ? infoOf(written).version : 'missing'
      return { value: { existed: existing !== undefined, hasPrevious: previous !== undefined, version }, payload: previous }
    })
  } catch (error) {
    await succeeded(disk.unlink(staged))
    throw error
  }
}

export function removeFile(change: Params<'remove'>, file: ReachedFile): Promise<Answer<'remove'>> {
  return withFileLock(file.realPath, change.shown, async () => {
    const existing = await checkGuard('delete', change, file)
    if (existing === undefined) throw new PosixEnvError('FILE_GONE', { verb: 'delete', path: change.shown })
    // From outside its sandbox, a file that is mounted read-only could be removed.
    await file.disk.access(file.path, constants.W_OK).catch(ignoring('EACCES', 'EPERM', 'ETXTBSY'))
    const previous = await contentOf(file, existing, change.previousMaxBytes)
    await file.disk.unlink(file.path)
    return { value: { existed: true, hasPrevious: previous !== undefined }, payload: previous }
  })
}
