import { type BigIntStats, constants, promises as fs } from 'node:fs'
import { posix } from 'node:path'
import { hasCode, PosixEnvError } from '../../protocol/errors.ts'
import type { Change, Params } from '../../protocol/messages.ts'
import type { Answer, Request } from '../../protocol/server.ts'
import { infoOf, probe, readRange, unlessAbsent, withFileErrors } from './basics.ts'

// These run in a confined writer, or in the guest itself under full access. `path` holds no symlink.

export function stagingName(token: string): string {
  return `.dsh-${token}.tmp`
}

async function checkGuard(verb: string, { path, shown, guard }: Change): Promise<BigIntStats | undefined> {
  const existing = await probe(path)
  const params = { verb, path: shown }
  if (existing && !existing.isFile()) throw new PosixEnvError('FILE_NOT_REGULAR', params)
  if (guard?.kind === 'createIfAbsent' && existing) throw new PosixEnvError('FILE_NOT_OBSERVED', { path: shown })
  if (guard?.kind !== 'replaceIfVersion') return existing
  if (!existing) throw new PosixEnvError('FILE_GONE', params)
  if (infoOf(existing).version !== guard.version) throw new PosixEnvError('FILE_STALE', params)
  return existing
}

async function previousContent({ path, previousMaxBytes }: Change, existing: BigIntStats | undefined): Promise<Buffer | undefined> {
  if (existing === undefined || existing.size >= previousMaxBytes) return undefined
  const bytes = await readRange(path, 0, previousMaxBytes, Number(existing.size)).catch(() => undefined)
  return bytes && bytes.length < previousMaxBytes ? bytes : undefined
}

async function createExclusively(staged: string, flags: string, mode: number): Promise<fs.FileHandle> {
  return fs.open(staged, flags, mode).catch(async (error: unknown) => {
    if (!hasCode(error, 'ENOENT')) throw error
    // Not `recursive`, which reports a read-only parent as missing.
    await makeFolder(posix.dirname(staged))
    return fs.open(staged, flags, mode)
  })
}

async function makeFolder(folder: string): Promise<void> {
  if (!(await probe(posix.dirname(folder)))) await makeFolder(posix.dirname(folder))
  await fs.mkdir(folder).catch((error: unknown) => {
    if (!hasCode(error, 'EEXIST')) throw error
  })
}

/** Writes the new content beside the file. False if that copy cannot be given the file's owner and group. */
async function stage(staged: string, content: Buffer, existing: BigIntStats | undefined, mode: number | undefined): Promise<boolean> {
  const file = await createExclusively(staged, 'wx', mode === undefined ? 0o666 : 0o600)
  try {
    await file.writeFile(content)
    if (existing) {
      const [uid, gid] = [Number(existing.uid), Number(existing.gid)]
      const made = await file.stat()
      if ((made.uid !== uid || made.gid !== gid) && !(await file.chown(uid, gid).then(() => true, () => false))) return false
    }
    // After `chown`, which clears the set-id bits. A drive without Linux metadata refuses both.
    if (mode !== undefined) await file.chmod(mode).catch(unlessRefused)
    await file.sync()
    return true
  } finally {
    await file.close()
  }
}

function unlessRefused(error: unknown): void {
  if (!hasCode(error, 'EPERM', 'ENOTSUP')) throw error
}

/** Grows the file before it touches the old bytes, so that a full disk loses nothing. */
async function overwriteInPlace(path: string, content: Buffer, oldSize: number): Promise<void> {
  const file = await fs.open(path, constants.O_WRONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  const writeAt = async (start: number, end: number): Promise<void> => {
    for (let at = start; at < end; ) at += (await file.write(content, at, end - at, at)).bytesWritten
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

/** `link` fails if another writer got there first. Where a drive has no links, the guard is checked again instead. */
async function publishNew(staged: string, change: Change): Promise<void> {
  if (await fs.link(staged, change.path).then(() => true, () => false)) return fs.unlink(staged)
  await checkGuard('write', change)
  const dangling = await fs.lstat(change.path).catch(unlessAbsent)
  if (dangling) throw new PosixEnvError('FILE_NOT_REGULAR', { verb: 'write', path: change.shown })
  await fs.rename(staged, change.path)
}

export function writeFile(change: Params<'write'>, request: Request): Promise<Answer<'write'>> {
  const { path, shown, guard } = change
  const staged = posix.join(posix.dirname(path), stagingName(change.token!))
  return withFileErrors('write', shown, async () => {
    const existing = await checkGuard('write', change)
    // A rename would replace a read-only file all the same.
    const [previous] = await Promise.all([previousContent(change, existing), existing && fs.access(path, constants.W_OK)])
    try {
      const replaceable = await stage(staged, request.payload, existing, change.mode ?? (existing && infoOf(existing).mode))
      if (request.cancelled) throw new PosixEnvError('FILE_ABORTED', { verb: 'write' })
      // Again, since another program may have written while the disk was flushed.
      if (guard?.kind === 'replaceIfVersion') await checkGuard('write', change)
      if (!replaceable) await fs.unlink(staged).then(() => overwriteInPlace(path, request.payload, Number(existing!.size)))
      else if (guard?.kind === 'createIfAbsent') await publishNew(staged, change)
      else await fs.rename(staged, path)
    } catch (error) {
      await fs.unlink(staged).catch(() => {})
      throw error
    }
    const written = await probe(path)
    const version = written ? infoOf(written).version : 'missing'
    return { value: { existed: existing !== undefined, hasPrevious: previous !== undefined, version }, payload: previous }
  })
}

export function removeFile(change: Params<'remove'>): Promise<Answer<'remove'>> {
  return withFileErrors('delete', change.shown, async () => {
    const existing = await checkGuard('delete', change)
    if (existing === undefined) throw new PosixEnvError('FILE_GONE', { verb: 'delete', path: change.shown })
    const previous = await previousContent(change, existing)
    await fs.unlink(change.path)
    return { value: { existed: true, hasPrevious: previous !== undefined }, payload: previous }
  })
}
