import { posix } from 'node:path'
import { PosixEnvError } from '../base/errors.ts'
import type { Distro, RunningGuest } from './distro.ts'
import { parseHostPath } from './mapped-drives.ts'
import { drivePath, sameDistro, sharePath } from './spellings.ts'

export interface Located {
  /** Set when the path names another distro. */
  otherDistro?: string
  path: string
}

/** A distro whose guest runs, with the folder from which paths of any spelling are read. */
export class OpenDistro {
  readonly distro: Distro
  readonly guest: RunningGuest
  readonly cwd: string
  readonly shareRoots: readonly string[]

  constructor(distro: Distro, guest: RunningGuest, shareRoots: readonly string[], cwd: string) {
    this.distro = distro
    this.guest = guest
    this.shareRoots = shareRoots
    this.cwd = this.linuxPath(cwd, '~')
  }

  serves(distro: string): boolean {
    return sameDistro(distro, this.distro.name)
  }

  /** `base` is the folder of a relative path, in any spelling. */
  locate(text: string, base?: string): Located {
    if (text.includes('\0')) throw new PosixEnvError('WSL_NUL_IN_TEXT', { what: { notice: 'wordThePath' } })
    const { home, automount } = this.guest.facts
    const spelling = parseHostPath(text, this.shareRoots)
    switch (spelling.kind) {
      case 'linux':
        return { path: spelling.path }
      case 'relative': {
        const folder = base === undefined ? { path: this.cwd } : this.locate(base)
        return { ...folder, path: posix.resolve(folder.path, spelling.path) }
      }
      case 'home':
        return { path: posix.resolve(home + spelling.path) }
      case 'drive':
        return { path: posix.resolve(automount, spelling.letter + spelling.path) }
      case 'share':
        return { path: spelling.path, otherDistro: this.serves(spelling.distro) ? undefined : spelling.distro }
      case 'network':
        throw new PosixEnvError('WSL_PATH_UNREACHABLE', { path: text, distro: this.distro.name })
    }
  }

  /** As `locate`, for what must lie in this distro. */
  linuxPath(text: string, base?: string): string {
    const { otherDistro, path } = this.locate(text, base)
    if (otherDistro !== undefined) throw new PosixEnvError('WSL_PATH_UNREACHABLE', { path: text, distro: this.distro.name })
    return path
  }

  /** As `linuxPath`, but nothing for a path that lies elsewhere. */
  reachablePath(text: string, base?: string): string | undefined {
    if (parseHostPath(text, this.shareRoots).kind === 'network') return undefined
    const { otherDistro, path } = this.locate(text, base)
    return otherDistro === undefined ? path : undefined
  }

  /** How Windows reaches a Linux path. The share refuses the mounts of Windows drives. */
  hostPath(path: string, onWindowsDrive: boolean): string {
    const onDrive = onWindowsDrive ? drivePath(this.guest.facts.automount, path) : undefined
    return onDrive ?? sharePath(this.shareRoots[0] ?? '', this.distro.name, path)
  }
}
