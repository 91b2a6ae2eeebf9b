import { posix } from 'node:path'

/** A path as someone wrote it. `path` always has Linux separators, and is absolute unless the kind is `relative`. */
export type Spelling =
  | { kind: 'linux' | 'home' | 'relative'; path: string }
  | { kind: 'share'; distro: string; path: string }
  | { kind: 'drive'; letter: string; path: string }
  | { kind: 'network' }

/** Windows shows a character that it forbids in names as that character plus this. */
const ESCAPE_BASE = 0xf000
// oxlint-disable-next-line no-control-regex
const FORBIDDEN_ON_WINDOWS = /[\x01-\x1f"*:<>?\\|]/g

function escapeName(path: string): string {
  return path.replace(FORBIDDEN_ON_WINDOWS, (character) => String.fromCharCode(ESCAPE_BASE + character.charCodeAt(0)))
}

export function unescapeName(path: string): string {
  return path.replace(/[\uf001-\uf07c]/g, (escaped) => {
    const character = String.fromCharCode(escaped.charCodeAt(0) - ESCAPE_BASE)
    return escapeName(character) === escaped ? character : escaped
  })
}

/** Forward slashes, and no `\\?\` prefix. */
function plainWindows(text: string): string {
  return text.replaceAll('\\', '/').replace(/^\/\/[?.]\/(UNC\/)?/i, (_, unc?: string) => (unc ? '//' : ''))
}

function isPosixFolder(folder: string): boolean {
  return /^\/(?!\/)/.test(folder)
}

/** The rest of the host path `text` below `folder`, with a leading slash; nothing if it lies elsewhere. */
export function below(folder: string, text: string): string | undefined {
  const posixRules = isPosixFolder(folder)
  const root = (posixRules ? folder : plainWindows(folder)).replace(/\/+$/, '')
  const path = posixRules ? text : plainWindows(text)
  const head = path.slice(0, root.length)
  const rest = path.slice(root.length)
  const matches = posixRules ? head === root : head.toLowerCase() === root.toLowerCase()
  return matches && /^(?:\/|$)/.test(rest) ? rest || '/' : undefined
}

export function parsePath(text: string, shareRoots: readonly string[]): Spelling {
  for (const root of shareRoots) {
    const [, distro, rest = '/'] = /^\/+([^/]+)(\/.*)?$/s.exec(below(root, text) ?? '') ?? []
    if (distro !== undefined) return { kind: 'share', distro, path: posix.resolve(unescapeName(rest)) }
  }
  const [, letter, rest] = /^([a-z]):(\/.*)$/is.exec(plainWindows(text)) ?? []
  if (letter !== undefined) return { kind: 'drive', letter: letter.toLowerCase(), path: posix.resolve(unescapeName(rest!)) }
  if (text.startsWith('\\\\')) return { kind: 'network' }
  if (text.startsWith('/')) return { kind: 'linux', path: posix.resolve(text) }
  return /^~(?:\/|$)/.test(text) ? { kind: 'home', path: text.slice(1) || '/' } : { kind: 'relative', path: text }
}

/** How the host names the Linux path `path` below its own `folder`. */
export function hostPath(folder: string, path: string): string {
  if (isPosixFolder(folder)) return posix.resolve(folder + path)
  return (folder + escapeName(path)).replaceAll('/', '\\')
}

/** How the host names a Linux path through the share. */
export function sharePath(shareRoot: string, distro: string, path: string): string {
  return hostPath(`${shareRoot.replace(/[\\/]+$/, '')}/${distro}`, path)
}

/** The Windows path of a Linux path that lies under a drive's mount. */
export function drivePath(automount: string, path: string): string | undefined {
  const [, letter, rest = '/'] = /^([a-z])(\/.*)?$/s.exec(posix.relative(automount, path)) ?? []
  return letter === undefined ? undefined : hostPath(`${letter.toUpperCase()}:`, rest)
}

export function sameDistro(left: string, right: string): boolean {
  return left.toLowerCase() === right.toLowerCase()
}

/** The harness's own variables, such as DSH_HOME, hold Windows paths, which a distro spells otherwise. */
export function isHarnessPathVariable(name: string, value: string): boolean {
  return name.startsWith('DSH_') && parsePath(value, []).kind === 'drive'
}
