// This folder is the guest's half of the file tools. `Reader` reads, `ChangeQueue` writes and removes, and `watch` reports
// changes. Each sees the files as the caller's commands do (`View`), and calls the file system through `linux/disk.ts`.

import type { BigIntStats, Dirent } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { settlesWithin } from '../../base/deadline.ts'
import type { Parameter } from '../../../generated/notices.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import type { Caller, DirectoryEntry, Facts, FolderNames, Params } from '../../protocol/messages.ts'
import type { Answer } from '../../protocol/server.ts'
import { diskOf } from '../linux/disk.ts'
import { hungMounts, isOnHungMount } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { readMounts } from '../linux/mounts.ts'
import { lookUp } from '../refusals/lookup.ts'
import { contentOf, type DiskFile, infoOf, lstatOf, probe, readRange, unlessAbsent } from './disk-file.ts'
import { withFileErrors } from './system-errors.ts'
import type { View } from './view.ts'
import type { Views } from './views.ts'

/** Entries probed at once, so that other calls get their turn during a long listing. */
const LIST_BATCH = 256

/** The file at a resolved path, which must exist. */
async function requireStats(file: DiskFile): Promise<BigIntStats> {
  const stats = await file.disk.lstat(file.path, { bigint: true })
  if (stats.isSymbolicLink()) throw Object.assign(new Error('a dangling link'), { code: 'ENOENT' })
  return stats
}

/** One entry that dangles, loops, is forbidden or is a hung mount does not hide the rest. */
async function describeEntry(view: View, folder: string, entry: Dirent): Promise<DirectoryEntry> {
  const { name } = entry
  const own = posix.join(folder, name)
  const described = (async () => {
    const path = entry.isSymbolicLink() ? await view.follow(own) : undefined
    return { name, path, info: infoOf(await requireStats(view.file(path ?? own))) }
  })().catch(() => ({ name }))
  const mayLeaveDisk = entry.isSymbolicLink() || diskOf(own) !== diskOf(folder)
  return !mayLeaveDisk || (await settlesWithin(described, LIMITS.listedEntryMs)) ? described : { name }
}

function entriesOf(view: View, folder: string): Promise<Dirent[]> {
  const { disk, path } = view.file(folder)
  return disk.readdir(path, { withFileTypes: true })
}

async function folderNames(view: View, folder: string, maxNames: number): Promise<FolderNames> {
  const read = async (): Promise<Dirent[]> => (isOnHungMount(folder) ? [] : entriesOf(view, posix.resolve(folder)))
  const entries = await read().catch(() => [])
  const names: FolderNames = { files: '', folders: '' }
  for (const entry of entries.slice(0, maxNames)) {
    if (entry.isFile()) names.files += `${entry.name}/`
    else if (entry.isDirectory()) names.folders += `${entry.name}/`
  }
  return names
}

/** The file operations that change nothing. Every mode allows them, so they need no sandbox, except to see the home layer. */
export class Reader {
  private readonly automount: string
  private readonly views: Views

  constructor({ automount }: Facts, views: Views) {
    this.automount = automount
    this.views = views
  }

  resolve({ caller, path: given, shown, loadMaxBytes }: Params<'resolve'>): Promise<Answer<'resolve'>> {
    return this.look(caller, { notice: 'wordResolve' }, shown, async (view) => {
      const path = await view.follow(given)
      const file = view.file(path)
      const stats = await probe(file)
      const payload = await contentOf(file, stats, loadMaxBytes)
      const found = {
        path,
        realPath: view.shared(path),
        masked: stats === undefined && view.shared(path) !== path && lookUp(path).stats !== undefined,
        plain: view.isPlain(path),
        hidden: view.hiddenBelow(path),
        onWindowsDrive: this.isOnDrive(path),
      }
      return { value: { ...found, info: stats && infoOf(stats), loaded: payload !== undefined }, payload }
    })
  }

  stat({ caller, path, shown, follow }: Params<'stat'>): Promise<Answer<'stat'>> {
    return this.look(caller, 'stat', shown, async (view) => {
      const found = await (follow ? view.follow(path) : view.followParent(path)).catch(unlessAbsent)
      const stats = found && (await (follow ? probe : lstatOf)(view.file(found)))
      return { value: { info: stats ? infoOf(stats) : undefined } }
    })
  }

  read({ caller, path, shown, verb, offset, length, maxBytes }: Params<'read'>): Promise<Answer<'read'>> {
    return this.look(caller, verb, shown, async (view) => {
      const file = view.file(await view.follow(path))
      const info = infoOf(await requireStats(file))
      if (info.type !== 'file') throw new PosixEnvError('FILE_NOT_REGULAR', { verb, path: shown })
      const payload = info.size > maxBytes ? undefined : await readRange(file, offset, length, info.size - offset)
      const bytes = Math.max(info.size, payload?.length ? offset + payload.length : 0)
      if (bytes > maxBytes) throw new PosixEnvError('FILE_TOO_LARGE', { verb, path: shown, bytes, limit: maxBytes })
      return { value: info, payload }
    })
  }

  list({ caller, path: given, shown }: Params<'list'>): Promise<Answer<'list'>> {
    return this.look(caller, { notice: 'wordList' }, shown, async (view) => {
      const path = await view.follow(given)
      if (!(await requireStats(view.file(path))).isDirectory()) throw new PosixEnvError('FILE_NOT_DIRECTORY', { path: shown })
      const found = await entriesOf(view, path)
      const entries: DirectoryEntry[] = []
      for (let start = 0; start < found.length; start += LIST_BATCH) {
        if (start > 0) await new Promise(setImmediate)
        const batch = found.slice(start, start + LIST_BATCH)
        entries.push(...(await Promise.all(batch.map((entry) => describeEntry(view, path, entry)))))
      }
      return { value: { path, entries } }
    })
  }

  async names({ caller, paths, maxNames }: Params<'names'>): Promise<Answer<'names'>> {
    if (!paths.every(isOnLocalDisk)) await hungMounts()
    return { value: await this.views.looking(caller, (view) => Promise.all(paths.map((path) => folderNames(view, path, maxNames)))) }
  }

  private look<Result>(caller: Caller, verb: Parameter, shown: string, work: (view: View) => Promise<Result>): Promise<Result> {
    return withFileErrors(verb, shown, () => this.views.looking(caller, work))
  }

  private isOnDrive(path: string): boolean {
    if (!isInside(this.automount, path)) return false
    const letter = /^[a-z](?=\/|$)/.exec(posix.relative(this.automount, path))?.[0]
    return letter !== undefined && readMounts().some(({ point }) => point === posix.join(this.automount, letter))
  }
}
