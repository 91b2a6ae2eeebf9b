import { readlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode, PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { diskOf } from '../linux/disk.ts'
import { isDirect } from '../linux/local-disk.ts'
import { MAX_LINKS } from '../linux/symlinks.ts'
import { hiddenError } from '../secrets/denials.ts'
import type { Hiding } from '../secrets/hiding.ts'
import { type DiskFile, probe } from './disk-file.ts'

/** Commands have a `/proc` of their own. The distro's holds the environment of every process of the user's, with its tokens. */
const OF_A_PROCESS = new RegExp(`^/proc/(?:(?!${process.pid}(?:/|$))\\d+(?:/|$)|\\d.*/(?:environ|mem)$)`)

interface Mounts {
  /** The folder that stands for `/tmp`. */
  tmp: string
  masks: string[]
  /** Under `/tmp` or a mask, yet seen as they are. */
  shown: string[]
  hiding: Hiding
  /** An empty folder, which stands for each mask. */
  empty: string
  /** The `folders` that have a layer, but for the `roots` in them. It is seen only through a sandbox's `files`. */
  layers: { folders: string[]; roots: string[]; files: string | undefined }
}

/** The files as a session's commands see them, for the guest, which is outside their sandbox. */
export class View {
  /** It was made without a sandbox, and has been asked for a path that only a sandbox can show. */
  reachedLayer = false
  private readonly mounts: Mounts | undefined

  constructor(mounts?: Mounts) {
    this.mounts = mounts
  }

  /** Where the guest finds a path that holds no symlink. It throws for a hidden one. */
  real(path: string): string {
    const shared = this.shared(path)
    const isCopy = this.mounts?.hiding.at(path)?.copy !== undefined
    if (!isCopy && !this.isInLayer(path)) return shared
    const { files } = this.mounts!.layers
    this.reachedLayer ||= files === undefined
    // Only a sandbox has the copy without tokens.
    if (isCopy && files === undefined) this.requireRevealed(path)
    return (files ?? '') + path
  }

  /** Throws for a secret, even one of which a part or a copy may be read. */
  requireRevealed(path: string): void {
    const concealed = this.mounts?.hiding.at(path)
    if (concealed !== undefined) throw hiddenError(path, concealed)
  }

  isInLayer(path: string): boolean {
    const layers = this.mounts?.layers
    return layers !== undefined && isInsideAny(layers.folders, path) && !isInsideAny(layers.roots, path)
  }

  /** Whether something at or below a path is seen through a layer. */
  private hasLayer(path: string): boolean {
    return this.isInLayer(path) || (this.mounts?.layers.folders.some((folder) => isInside(path, folder)) ?? false)
  }

  /** As `real`, in a spelling that other programs can use. In the home layer, that is the user's own file. */
  shared(path: string): string {
    if (this.mounts === undefined) return path
    const { tmp, masks, shown, hiding, empty } = this.mounts
    const mount = hiding.unsearched.find((point) => isInside(point, path))
    if (mount !== undefined) throw new PosixEnvError('FILE_MOUNT_UNRESPONSIVE', { mount, ms: LIMITS.secretSearchMs })
    if (hiding.closes(path)) this.requireRevealed(path)
    if (OF_A_PROCESS.test(path)) return `${empty}${path}`
    if (isInsideAny(shown, path)) return path
    if (isInside('/tmp', path)) return tmp + path.slice('/tmp'.length)
    const mask = masks.find((folder) => isInside(folder, path))
    if (mask === undefined) return path
    return shown.some((folder) => isInside(path, folder)) ? empty : empty + path.slice(mask.length)
  }

  /** Whether all that lies at and below a path is seen as it is. */
  isPlain(path: string): boolean {
    if (this.mounts === undefined) return true
    return (
      this.shared(path) === path &&
      !this.hasLayer(path) &&
      !['/tmp', '/proc', ...this.mounts.masks].some((covered) => isInside(path, covered)) &&
      this.hiddenBelow(path).length === 0
    )
  }

  hiddenBelow(path: string): string[] {
    return this.mounts?.hiding.below(path) ?? []
  }

  /** Throws unless `fd` is the file at `real`. A command may have swapped a folder on the way for a symlink. */
  private confirm(fd: number, real: string): void {
    if (this.mounts === undefined) return
    const { files } = this.mounts.layers
    const name = files !== undefined && isInside(files, real) ? real.slice(files.length) : real
    if ([name, `${name} (deleted)`].includes(readlinkSync(`/proc/self/fd/${fd}`))) return
    throw new Error('its path changed while it was opened')
  }

  /** The file at a path that holds no symlink. */
  file(path: string): DiskFile {
    const real = this.real(path)
    return { disk: diskOf(path), path: real, confirm: (fd) => this.confirm(fd, real) }
  }

  /** `realpath` within this view. What is missing, a dangling link too, keeps its name. Each step is taken on its own disk. */
  async follow(path: string, links = { followed: 0 }): Promise<string> {
    if (path === '/' || isDirect(this.real(path))) return path
    const entry = await this.followParent(path, links)
    const file = this.file(entry)
    const link = await file.disk.readlink(file.path).catch((error: unknown) => {
      if (!hasCode(error, 'EINVAL', 'ENOENT')) throw error
    })
    if (link === undefined) return entry
    if (++links.followed > MAX_LINKS) throw Object.assign(new Error('too many levels of symbolic links'), { code: 'ELOOP' })
    // Not normalised: a `..` after a symlink means the parent of its target.
    const target = await this.follow(link.startsWith('/') ? link : `${posix.dirname(entry)}/${link}`, links)
    // A link into a mask must not keep its name, even if it dangles there: the guest itself would follow it past the mask.
    return this.real(target) !== target || (await probe(this.file(target))) ? target : entry
  }

  async followParent(path: string, links = { followed: 0 }): Promise<string> {
    return posix.join(await this.follow(posix.dirname(path), links), posix.basename(path))
  }
}

export const OPEN_VIEW: View = new View()
