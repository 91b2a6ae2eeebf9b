import { randomBytes } from 'node:crypto'
import { chmodSync, existsSync, mkdirSync, readlinkSync, renameSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import type { GitAccess } from '../../protocol/messages.ts'
import { inFolder } from '../linux/path-handle.ts'
import { namesIn, succeeds } from '../linux/quiet-fs.ts'

/** Acts on a path, and follows no symlink on the way to it. */
function atPath(path: string, act: (entry: string) => void): boolean {
  return succeeds(() => inFolder('/', posix.dirname(path), true, (folder) => act(`${folder.path}/${posix.basename(path)}`)))
}

function linkAt(path: string): string | undefined {
  let target: string | undefined
  succeeds(() => (target = readlinkSync(path)))
  return target
}

/** Only what exists can be covered, so a missing control is made, empty. To git that means the same. */
export function makePlaceholders({ folders, controls }: GitAccess): void {
  for (const { path, kind } of controls) {
    if (kind === 'absent' || existsSync(path)) continue
    // What the user is removing, as a whole repository or worktree, is not brought back.
    const holders = [...folders, /^.*\/worktrees\/[^/]+(?=\/)/.exec(path)?.[0] ?? []].flat().filter((folder) => isInside(folder, path))
    const inUse = holders.every((folder) => existsSync(`${folder}/${folders.includes(folder) ? 'config' : 'gitdir'}`))
    if (inUse) atPath(path, (entry) => (kind === 'folder' ? mkdirSync(entry) : writeFileSync(entry, '', { flag: 'wx' })))
  }
}

/** The controls that no mount can cover: a symlink, and a file that git obeys even when it is empty. A change to one is undone. */
export class UncoveredControls {
  private readonly absent: string[]
  private readonly links = new Map<string, string>()

  constructor({ controls }: GitAccess) {
    this.absent = controls.filter(({ kind }) => kind === 'absent').map(({ path }) => path)
    for (const { path, kind } of controls) {
      for (const each of kind === 'absent' ? [] : [path, posix.dirname(path)]) {
        const target = linkAt(each)
        if (target !== undefined) this.links.set(each, target)
      }
    }
  }

  /** Gives the paths that had changed. A `thorough` look also finds a link that leads nowhere yet. */
  restore(thorough: boolean): string[] {
    const isThere = (path: string): boolean => (thorough ? namesIn(posix.dirname(path)).includes(posix.basename(path)) : existsSync(path))
    const relinked = [...this.links].filter(([path, target]) => linkAt(path) !== target && existsSync(posix.dirname(path)))
    const changed = [...this.absent.filter(isThere), ...relinked.map(([path]) => path)]
    for (const path of changed) {
      atPath(path, (entry) => {
        const folder = posix.dirname(entry)
        chmodSync(folder, statSync(folder).mode | 0o700)
        // It may be the user's own doing, so it is kept.
        succeeds(() => renameSync(entry, `${entry}.refused-${randomBytes(4).toString('hex')}`))
        if (this.links.has(path)) symlinkSync(this.links.get(path)!, entry)
      })
    }
    return changed
  }
}
