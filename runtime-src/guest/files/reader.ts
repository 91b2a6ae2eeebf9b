import { type Dirent, promises as fs } from 'node:fs'
import { posix } from 'node:path'
import type { Parameter } from '../../../generated/notices.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside } from '../../base/linux-path.ts'
import type { Caller, DirectoryEntry, Facts, FolderNames, Params } from '../../protocol/messages.ts'
import type { Answer } from '../../protocol/server.ts'
import { readMounts } from '../linux/mounts.ts'
import type { Sandboxes } from '../sandbox/sandboxes.ts'
import { contentOf, infoOf, probe, readRange, unlessAbsent, withFileErrors } from './basics.ts'
import { SpareBuffer } from './spare-buffer.ts'
import type { View } from './view.ts'

/** Entries probed at once, so that other calls get their turn during a long listing. */
const LIST_BATCH = 256

async function describeEntry(view: View, folder: string, name: string, isLink: boolean): Promise<DirectoryEntry> {
  try {
    const entry = posix.join(folder, name)
    const path = isLink ? await view.follow(entry) : undefined
    return { name, path, info: infoOf(await fs.stat(view.real(path ?? entry), { bigint: true })) }
  } catch {
    // One entry that dangles, loops or is forbidden does not hide the rest.
    return { name }
  }
}

async function folderNames(view: View, folder: string, maxNames: number): Promise<FolderNames> {
  const read = async (): Promise<Dirent[]> => fs.readdir(view.real(posix.resolve(folder)), { withFileTypes: true })
  const entries = await read().catch(() => [])
  const names: FolderNames = { files: '', folders: '' }
  for (const entry of entries.slice(0, maxNames)) {
    if (entry.isFile()) names.files += `${entry.name}/`
    else if (entry.isDirectory()) names.folders += `${entry.name}/`
  }
  return names
}

/** The file operations that change nothing. Every mode allows them, so they need no sandbox, except to see a cache's layer. */
export class Reader {
  private readonly automount: string
  private readonly sandboxes: Sandboxes
  private readonly spare = new SpareBuffer()

  constructor({ automount }: Facts, sandboxes: Sandboxes) {
    this.automount = automount
    this.sandboxes = sandboxes
  }

  resolve({ caller, path: given, shown, loadMaxBytes }: Params<'resolve'>): Promise<Answer<'resolve'>> {
    return this.look(caller, { notice: 'wordResolve' }, shown, async (view) => {
      const path = await view.follow(given)
      const real = view.real(path)
      const stats = probe(real)
      const { allocate, release } = this.spare.loan()
      const payload = await contentOf(real, stats, loadMaxBytes, (fd) => view.confirm(fd, real), allocate)
      const found = {
        path,
        realPath: view.shared(path),
        plain: view.isPlain(path),
        hidden: view.hiddenBelow(path),
        onWindowsDrive: this.isOnDrive(path),
      }
      return { value: { ...found, info: stats && infoOf(stats), loaded: payload !== undefined }, payload, sent: release }
    })
  }

  stat({ caller, path, shown, follow }: Params<'stat'>): Promise<Answer<'stat'>> {
    return this.look(caller, 'stat', shown, async (view) => {
      const found = await (follow ? view.follow(path) : view.followParent(path)).catch(unlessAbsent)
      const stats = found && (await (follow ? fs.stat : fs.lstat)(view.real(found), { bigint: true }).catch(unlessAbsent))
      return { value: { info: stats ? infoOf(stats) : undefined } }
    })
  }

  read({ caller, path, shown, verb, offset, length, maxBytes }: Params<'read'>): Promise<Answer<'read'>> {
    return this.look(caller, verb, shown, async (view) => {
      const real = view.real(await view.follow(path))
      const info = infoOf(await fs.stat(real, { bigint: true }))
      if (info.type !== 'file') throw new PosixEnvError('FILE_NOT_REGULAR', { verb, path: shown })
      const payload =
        info.size > maxBytes ? undefined : await readRange(real, offset, length, info.size - offset, (fd) => view.confirm(fd, real))
      const bytes = Math.max(info.size, payload?.length ? offset + payload.length : 0)
      if (bytes > maxBytes) throw new PosixEnvError('FILE_TOO_LARGE', { verb, path: shown, bytes, limit: maxBytes })
      return { value: info, payload }
    })
  }

  list({ caller, path: given, shown }: Params<'list'>): Promise<Answer<'list'>> {
    return this.look(caller, { notice: 'wordList' }, shown, async (view) => {
      const path = await view.follow(given)
      if (!(await fs.stat(view.real(path))).isDirectory()) throw new PosixEnvError('FILE_NOT_DIRECTORY', { path: shown })
      const found = await fs.readdir(view.real(path), { withFileTypes: true })
      const entries: DirectoryEntry[] = []
      for (let start = 0; start < found.length; start += LIST_BATCH) {
        const batch = found.slice(start, start + LIST_BATCH)
        entries.push(...(await Promise.all(batch.map((entry) => describeEntry(view, path, entry.name, entry.isSymbolicLink())))))
      }
      return { value: { path, entries } }
    })
  }

  async names({ caller, paths, maxNames }: Params<'names'>): Promise<Answer<'names'>> {
    return { value: await this.sandboxes.looking(caller, (view) => Promise.all(paths.map((path) => folderNames(view, path, maxNames)))) }
  }

  private look<Result>(caller: Caller, verb: Parameter, shown: string, work: (view: View) => Promise<Result>): Promise<Result> {
    return withFileErrors(verb, shown, () => this.sandboxes.looking(caller, work))
  }

  private isOnDrive(path: string): boolean {
    if (!isInside(this.automount, path)) return false
    const letter = /^[a-z](?=\/|$)/.exec(posix.relative(this.automount, path))?.[0]
    return letter !== undefined && readMounts().some(({ point }) => point === posix.join(this.automount, letter))
  }
}
