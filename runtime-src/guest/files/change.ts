import * as fs from 'node:fs'
import { posix } from 'node:path'
import { promisify } from 'node:util'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import type { Change, Params } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { withFileLock } from '../linux/file-lock.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { O_PATH } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { stagingName } from '../store/journal.ts'
import { contentOf, infoOf, probe, SMALL_FILE_BYTES } from './basics.ts'

// A file has just been resolved, so its disk answers. Only long work goes through the thread pool: each trip costs more than a call.

/** Where a change is made. */
export interface ReachedFile {
  /** Holds no symlink, unless a command has just put one at its end. So nothing here follows one. */
  path: string
  /** The same file as every guest of the distro names it. */
  realPath: string
  /** Names the staging file. */
  token: string
}

const writeAll = promisify(fs.writeFile)
const flush = promisify(fs.fsync)

function tolerate(codes: string[], act: () => void): void {
  try {
    act()
  } catch (error) {
    if (!hasCode(error, ...codes)) throw error
  }
}

function checkGuard(verb: string, { shown, guard }: Change, path: string): fs.BigIntStats | undefined {
  const existing = probe(path)
  const params = { verb, path: shown }
  if (existing && !existing.isFile()) throw new PosixEnvError('FILE_NOT_REGULAR', params)
  if (guard?.kind === 'createIfAbsent' && existing) throw new PosixEnvError('FILE_NOT_OBSERVED', { path: shown })
  if (guard?.kind !== 'replaceIfVersion') return existing
  if (!existing) throw new PosixEnvError('FILE_GONE', params)
  if (infoOf(existing).version !== guard.version) throw new PosixEnvError('FILE_STALE', params)
  return existing
}

/** Not `recursive`, which reports a read-only parent as missing. */
export function makeFolder(folder: string): void {
  if (probe(folder)) return
  makeFolder(posix.dirname(folder))
  tolerate(['EEXIST'], () => fs.mkdirSync(folder))
}

/** Writes the new content beside the file. False if that copy cannot be given the file's owner and group. */
async function stage(staged: string, content: Buffer, existing: fs.BigIntStats | undefined, mode: number | undefined): Promise<boolean> {
  const fd = fs.openSync(staged, 'wx', mode === undefined ? 0o666 : 0o600)
  try {
    if (content.length <= SMALL_FILE_BYTES) fs.writeFileSync(fd, content)
    else await writeAll(fd, content)
    if (existing) {
      const [uid, gid] = [Number(existing.uid), Number(existing.gid)]
      const made = fs.fstatSync(fd)
      if ((made.uid !== uid || made.gid !== gid) && !succeeds(() => fs.fchownSync(fd, uid, gid))) return false
    }
    // After `chown`, which clears the set-id bits. A drive without Linux metadata refuses both.
    if (mode !== undefined) tolerate(['EPERM', 'ENOTSUP'], () => fs.fchmodSync(fd, mode))
    await flush(fd)
    return true
  } finally {
    fs.closeSync(fd)
  }
}

/** Grows the file before it touches the old bytes, so that a full disk loses nothing. */
async function overwriteInPlace(path: string, content: Buffer, oldSize: number): Promise<void> {
  const file = await fs.promises.open(path, fs.constants.O_WRONLY | fs.constants.O_NOFOLLOW | fs.constants.O_NONBLOCK)
  const writeAt = async (start: number, end: number): Promise<void> => {
    for (let at = start; at < end;) at += (await file.write(content, at, end - at, at)).bytesWritten
  }
  try {
    await writeAt(oldSize, content.length).catch(async (error: unknown) => {
      await file.truncate(oldSize)
      throw error
    })
    await writeAt(0, Math.min(oldSize, content.length))
    await file.truncate(content.length)
    await file.sync()
  } finally {
    await file.close()
  }
}

/** Freeing the old file takes longer than the rename, so it is held open and closed in the background. */
function replace(staged: string, path: string, realPath: string): void {
  let old: number | undefined
  // A Windows drive does not replace a file that is open.
  if (isOnLocalDisk(realPath)) succeeds(() => (old = fs.openSync(path, O_PATH | fs.constants.O_NOFOLLOW)))
  try {
    fs.renameSync(staged, path)
  } finally {
    if (old !== undefined) setImmediate(fs.close, old, () => {})
  }
}

/** `link` fails if another writer got there first. Where a drive has no links, the guard is checked again instead. */
function publishNew(staged: string, change: Change, path: string): void {
  if (succeeds(() => fs.linkSync(staged, path))) return fs.unlinkSync(staged)
  checkGuard('write', change, path)
  const dangling = probe(path, fs.lstatSync)
  if (dangling) throw new PosixEnvError('FILE_NOT_REGULAR', { verb: 'write', path: change.shown })
  fs.renameSync(staged, path)
}

export async function writeFile(
  change: Params<'write'>,
  { path, realPath, token }: ReachedFile,
  request: Request,
): Promise<Answer<'write'>> {
  const { shown, guard } = change
  const staged = posix.join(posix.dirname(path), stagingName(token))
  const existing = checkGuard('write', change, path)
  // A rename would replace a read-only file all the same.
  if (existing) fs.accessSync(path, fs.constants.W_OK)
  try {
    const mode = change.mode ?? (existing && infoOf(existing).mode)
    const previous = await contentOf(path, existing, change.previousMaxBytes)
    const replaceable = await stage(staged, request.payload, existing, mode)
    return await withFileLock(realPath, shown, async () => {
      if (request.cancelled) throw new PosixEnvError('FILE_ABORTED', { verb: 'write' })
      // Again, since another program may have written while the disk was flushed.
      if (guard?.kind === 'replaceIfVersion') checkGuard('write', change, path)
      if (!replaceable) await fs.promises.unlink(staged).then(() => overwriteInPlace(path, request.payload, Number(existing!.size)))
      else if (guard?.kind === 'createIfAbsent') publishNew(staged, change, path)
      else replace(staged, path, realPath)
      const written = probe(path)
      const version = written ? infoOf(written).version : 'missing'
      return { value: { existed: existing !== undefined, hasPrevious: previous !== undefined, version }, payload: previous }
    })
  } catch (error) {
    succeeds(() => fs.unlinkSync(staged))
    throw error
  }
}

export function removeFile(change: Params<'remove'>, { path, realPath }: ReachedFile): Promise<Answer<'remove'>> {
  return withFileLock(realPath, change.shown, async () => {
    const existing = checkGuard('delete', change, path)
    if (existing === undefined) throw new PosixEnvError('FILE_GONE', { verb: 'delete', path: change.shown })
    // From outside its sandbox, a file that is mounted read-only could be removed.
    tolerate(['EACCES', 'EPERM', 'ETXTBSY'], () => fs.accessSync(path, fs.constants.W_OK))
    const previous = await contentOf(path, existing, change.previousMaxBytes)
    fs.unlinkSync(path)
    return { value: { existed: true, hasPrevious: previous !== undefined }, payload: previous }
  })
}
