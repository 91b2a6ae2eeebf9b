import { chmodSync, mkdirSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { parseMounts } from '../linux/mounts.ts'
import { inFolder, PathHandle } from '../linux/path-handle.ts'
import { succeeds, textOf } from '../linux/quiet-fs.ts'
import type { PluginHost } from '../sandbox/plugin.ts'
import SCRIPT from './overlays.sh'
import { namesBelow } from './rules.ts'
import { causeOf, entryAt, realEntryAt, unlock } from './upper.ts'

/**
 * The overlays of one sandbox. They are mounted in its outer namespace, under a mask, and the sandbox gets binds of their
 * folders. One overlay of the whole home serves all its hidden folders, since each mount costs more than a command.
 */
export class Overlays {
  /** Why each of these folders has no overlay. */
  readonly failures = new Map<string, string>()
  /** Holds the mount points, and what else lasts only as long as the sandbox. */
  readonly folder: string
  private readonly host: PluginHost
  private readonly upper: string
  /** The name of the overlay over each real folder. */
  private readonly mounted = new Map<string, string>()
  private readonly inodes = new Map<string, number | undefined>()
  private named = 0

  constructor(host: PluginHost, upper: string, folder: string) {
    this.host = host
    this.upper = upper
    this.folder = folder
  }

  /** Mounts what is missing for `folders`, and returns those of them that have an overlay. */
  async cover(folders: readonly string[], home: string): Promise<string[]> {
    // An overlay goes on showing a real folder that has been deleted, so one that was made again gets an overlay of its own.
    const replaced = folders.filter((folder) => {
      const [before, now] = [this.inodes.get(folder), realEntryAt(folder)?.ino]
      this.inodes.set(folder, now)
      return before !== undefined && before !== now
    })
    const uncovered = folders.filter((folder) => this.locate(folder) === undefined && !this.failures.has(folder))
    if (uncovered.length + replaced.length > 0) {
      const points = parseMounts(textOf(`/proc/${this.host.outerPid}/mountinfo`)).map(({ point }) => point)
      // In a user namespace, the kernel refuses an overlay of a folder that holds another mount.
      const isSplit = (folder: string): boolean => points.some((point) => point !== folder && isInside(folder, point))
      const shared = isSplit(home) ? [] : uncovered.filter((folder) => isInside(home, folder))
      const own = [...uncovered, ...replaced].filter((folder) => !shared.includes(folder))
      for (const folder of own.filter(isSplit)) this.failures.set(folder, 'another file system is mounted inside it')
      const failed = await this.mount([...(shared.length > 0 ? [home] : []), ...own.filter((folder) => !isSplit(folder))])
      for (const [base, detail] of failed) for (const folder of base === home ? shared : [base]) this.failures.set(folder, detail)
    }
    return folders.filter((folder) => !this.failures.has(folder))
  }

  /** An overlay remembers what it found in its folders, and what it missed. A remount makes it look again. */
  async refresh(): Promise<void> {
    if (this.mounted.size > 0 && this.host.alive) await this.host.runOutside(SCRIPT, [this.folder, 'remount', ...this.mounted.values()])
  }

  /** Where the outer namespace has the layered form of `path`. */
  sourceOf(path: string): string | undefined {
    const found = this.locate(path)
    return found && posix.join(this.folder, found.name, found.path)
  }

  /** The guest's path to the overlay that covers `path`, and the rest of `path` below it. */
  locate(path: string): { name: string; root: string; path: string } | undefined {
    const base = [...this.mounted.keys()].filter((folder) => isInside(folder, path)).sort((a, b) => b.length - a.length)[0]
    if (base === undefined) return undefined
    const name = this.mounted.get(base)!
    return { name, root: `/proc/${this.host.outerPid}/root${this.folder}/${name}`, path: path.slice(base.length) }
  }

  /**
   * Makes `path` a true folder, or a file, in its overlay. An earlier command may have deleted it there, or left a symlink
   * on the way, which a mount would follow. What is in the way is renamed. Only the layer is changed.
   */
  makeMountPoint(path: string, isFolder: boolean): void {
    const found = this.locate(path)
    if (found === undefined) return
    let parent = new PathHandle(found.root)
    try {
      namesBelow('', found.path).forEach((name, index, names) => {
        const wantsFolder = isFolder || index < names.length - 1
        const entry = `${parent.path}/${name}`
        succeeds(() => unlock(parent))
        const there = entryAt(entry)
        const fits = there !== undefined && !there.isSymbolicLink() && there.isDirectory() === wantsFolder
        if (there !== undefined && !fits) renameSync(entry, `${entry}.moved`)
        if (!fits && wantsFolder) mkdirSync(entry)
        else if (!fits) writeFileSync(entry, '', { flag: 'wx' })
        if (!wantsFolder) return
        const next = PathHandle.below(parent.path, name, false)
        parent.close()
        parent = next
      })
    } finally {
      parent.close()
    }
  }

  /** Mounts an overlay over each of `bases`. Returns why each of those failed that did. */
  private async mount(bases: string[]): Promise<Map<string, string>> {
    const [names, failed] = [new Map<string, string>(), new Map<string, string>()]
    for (const base of bases) {
      try {
        names.set(base, this.prepare(base))
      } catch (error) {
        failed.set(base, causeOf(error))
      }
    }
    const { stdout, stderr } = await this.host.runOutside(SCRIPT, [this.folder, 'mount', ...names.values()])
    for (const [base, name] of names) {
      if (stdout.split('\n').includes(name)) this.mounted.set(base, name)
      else failed.set(base, stderr.split('\n')[0]!.replace(/^.*: /, '') || 'no overlay')
    }
    return failed
  }

  /** Makes the folders and links that `overlays.sh` expects, and returns their name. */
  private prepare(base: string): string {
    const name = String(this.named++)
    const prefix = `${this.folder}/${name}`
    for (const made of [this.upper, prefix, `${prefix}.work`]) mkdirSync(made, { recursive: true })
    inFolder(this.upper, base, true, ({ path }) => chmodSync(path, statSync(base).mode | 0o700))
    symlinkSync(base, `${prefix}.real`)
    symlinkSync(this.upper + base, `${prefix}.upper`)
    return name
  }
}
