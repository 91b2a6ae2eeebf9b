import { homedir } from 'node:os'
import { PosixEnvError } from '../../base/errors.ts'
import { parseHostPath } from '../../wsl/mapped-drives.ts'
import { below, parsePath } from '../../wsl/spellings.ts'

export interface DistroFolder {
  kind: 'distro'
  /** Absent where the path names none. */
  distro?: string
  /** A Linux path, which may start with `~`. */
  path: string
}

export type Destination = { kind: 'root' } | { kind: 'host'; path: string } | DistroFolder

/** `<share>\<distro>\~` stands for the home folder, which only a running distro can name. */
export const HOME_ALIAS = '/~'

/** The rows of the picker's root that stand for a home folder. */
export function isHomeAlias(path: string, shareRoots: readonly string[]): boolean {
  const spelling = parsePath(path, shareRoots)
  return path === '~' || (spelling.kind === 'share' && spelling.path === HOME_ALIAS)
}

export function isFirstPage(path: string, shareRoots: readonly string[]): boolean {
  return shareRoots.some((root) => below(root, path) === '/')
}

/** Where a path leads, as it was clicked, typed or pasted. */
export function destinationOf(given: string | undefined, shareRoots: readonly string[]): Destination {
  if (given === undefined) return { kind: 'root' }
  // Explorer's "Copy as path" adds double quotes, and `ls` single ones.
  const text = given
    .trimStart()
    .replace(/^(["'])(.*)\1\s*$/s, '$2')
    .replace(/^[a-z]:$/i, '$&\\')
  if (isFirstPage(text, shareRoots)) return { kind: 'root' }
  const spelling = parseHostPath(text, shareRoots)
  switch (spelling.kind) {
    case 'share': {
      const inHome = below(HOME_ALIAS, spelling.path)
      return { kind: 'distro', distro: spelling.distro, path: inHome === undefined ? spelling.path : `~${inHome}` }
    }
    case 'home':
      return { kind: 'distro', path: `~${spelling.path}` }
    case 'linux': {
      const onHost = text.startsWith('//') || below(homedir(), text) !== undefined
      return onHost ? { kind: 'host', path: text } : { kind: 'distro', path: spelling.path }
    }
    case 'relative':
      throw new PosixEnvError('PICKER_PATH_INCOMPLETE', { path: given })
    default:
      return { kind: 'host', path: text }
  }
}
