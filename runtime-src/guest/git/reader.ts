import { readdirSync, readlinkSync, type Stats } from 'node:fs'
import { posix } from 'node:path'
import type { Settings, SettingsCache } from './config-file.ts'
import { identityOf, orUndefined, readSmallFile, versionOf } from './plain-files.ts'

const MAX_LINKS = 40

/** Reads the files of repositories, and can tell later whether anything that it read has changed. */
export class RepositoryReader {
  private readonly cache: SettingsCache
  private readonly look: (path: string) => Stats | undefined
  private readonly seen = new Map<string, { stats: Stats | undefined; stamp: typeof versionOf }>()

  /** `look` is `entryOf`, for the paths that may be read. */
  constructor(cache: SettingsCache, look: (path: string) => Stats | undefined) {
    this.cache = cache
    this.look = look
  }

  get isCurrent(): boolean {
    for (const [path, { stats, stamp }] of this.seen) if (stamp(this.look(path)) !== stamp(stats)) return false
    return true
  }

  /** Follows no symlink at the end. Only a replacement counts as a change. */
  entry(path: string): Stats | undefined {
    if (!this.seen.has(path)) this.seen.set(path, { stats: this.look(path), stamp: identityOf })
    return this.seen.get(path)?.stats
  }

  /** As `entry`, but any write counts as a change. */
  version(path: string): Stats | undefined {
    const stats = this.entry(path)
    if (stats !== undefined) this.seen.get(path)!.stamp = versionOf
    return stats
  }

  /** For a file that is often replaced, as `HEAD` is. Only its coming and going counts as a change. */
  exists(path: string): boolean {
    if (!this.seen.has(path)) this.seen.set(path, { stats: this.look(path), stamp: (stats) => String(!stats) })
    return this.seen.get(path)?.stats !== undefined
  }

  names(folder: string): string[] {
    return this.version(folder)?.isDirectory() ? (orUndefined(() => readdirSync(folder).sort()) ?? []) : []
  }

  bytes(path: string): Buffer | undefined {
    const { real } = this.trace(path)
    return this.version(real) && orUndefined(() => readSmallFile(real))
  }

  /** Empty for a missing file. One that cannot be read here may still be obeyed, so it gets a key that counts as a program. */
  async settings(path: string): Promise<Settings> {
    const bytes = this.bytes(path)
    const unreadable: Settings = new Map([['unreadable text', [versionOf(this.entry(this.trace(path).real))]]])
    if (bytes !== undefined) return this.cache.parse(bytes).catch(() => unreadable)
    return this.entry(this.trace(path).real) === undefined ? new Map() : unreadable
  }

  /** The real path that a file such as `.git` or `commondir` names after `prefix`. */
  target(file: string, prefix = ''): string | undefined {
    const text = this.bytes(file)?.toString().trimEnd() ?? ''
    return text.length > prefix.length && text.startsWith(prefix) ? this.resolve(posix.dirname(file), text.slice(prefix.length)) : undefined
  }

  resolve(folder: string, path: string): string {
    return this.trace(path.startsWith('/') ? path : `${folder}/${path}`).real
  }

  /** Where `path` leads, whether or not that exists, and the symlinks on the way. */
  trace(path: string): { real: string; links: string[] } {
    const [pending, links] = [path.split('/'), [] as string[]]
    let real = '/'
    for (let name; (name = pending.shift()) !== undefined;) {
      const next = posix.join(real, name)
      const target = links.length < MAX_LINKS && this.entry(next)?.isSymbolicLink() ? orUndefined(() => readlinkSync(next)) : undefined
      if (target === undefined) real = next
      else {
        links.push(next)
        pending.unshift(...target.split('/'))
        if (target.startsWith('/')) real = '/'
      }
    }
    return { real, links }
  }

  /** The git folder that the `.git` of a working tree is, or names. */
  gitFolderOf(top: string): string | undefined {
    const entry = posix.join(top, '.git')
    const { real } = this.trace(entry)
    return this.entry(real)?.isDirectory() ? real : this.target(entry, 'gitdir: ')
  }

  /** Whether git would take `folder` for a git folder. */
  isGitFolder(folder: string): boolean {
    const has = (name: string): boolean => this.exists(`${folder}/${name}`)
    return has('HEAD') && (this.entry(`${folder}/commondir`) !== undefined || (has('objects') && has('refs')))
  }

  /** The working tree that a git folder's config names, as a submodule's does. Sparse checkout moves the key to a file of its own. */
  async namedTree(folder: string): Promise<string | undefined> {
    for (const name of ['config.worktree', 'config']) {
      const [named] = (await this.settings(`${folder}/${name}`)).get('core.worktree')?.slice(-1) ?? []
      if (named !== undefined) return this.resolve(folder, named)
    }
    return undefined
  }
}
