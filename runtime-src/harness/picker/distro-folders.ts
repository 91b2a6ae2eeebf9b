import { posix, sep } from 'node:path'
import type { DirectoryEntry, DirectoryListing } from '@deepseek-ai/dsh-host-directory-picker'
import { PosixEnvError } from '../../base/errors.ts'
import { row } from './first-page.ts'

export interface Subfolder {
  name: string
  isLink: boolean
  /** Where it leads, as Windows spells that. */
  hostPath(): Promise<string>
}

/** A folder as seen from inside its distro, since Windows follows no symlink through the share. */
export interface Folder {
  distro: string
  /** A Linux path with no symlink in it. */
  path: string
  /** Set if it lies on a Windows drive. */
  drivePath?: string
  /** How Windows spells a path of this distro's. */
  onShare(path: string): string
  subfolders(): Promise<Subfolder[]>
  /** Makes a folder as the distro's user. Returns why that failed, or nothing. */
  mkdir(path: string): Promise<{ exists: boolean; stderr: string } | undefined>
}

function crumbsOf(folder: Folder, path: string): DirectoryEntry[] {
  const crumb = row(posix.basename(path) || folder.distro, folder.onShare(path))
  return path === '/' ? [crumb] : [...crumbsOf(folder, posix.dirname(path)), crumb]
}

export async function listFolder(folder: Folder, maxEntries: number): Promise<Omit<DirectoryListing, 'home'>> {
  const { path } = folder
  const all = (await folder.subfolders()).toSorted((a, b) => a.name.localeCompare(b.name))
  const shown = all.slice(0, maxEntries)
  const entries = await Promise.all(
    shown.map(async ({ name, hostPath }) => ({ name, path: await hostPath(), hidden: name.startsWith('.') })),
  )
  // The dialog needs a distinct path for each row, so a link to a listed folder gets a trailing `.`.
  const taken = new Set(entries.filter((_, at) => !shown[at]!.isLink).map((entry) => entry.path))
  for (const link of entries.filter((_, at) => shown[at]!.isLink)) {
    while (taken.has(link.path)) link.path += `${sep}.`
    taken.add(link.path)
  }
  return { path: folder.onShare(path), crumbs: crumbsOf(folder, path), entries, truncated: all.length > maxEntries }
}

export async function createFolder(parent: Folder, name: string): Promise<string> {
  if (/^(?:\s*|\.\.?)$/.test(name) || /[/\\]/.test(name) || name.includes('\0')) throw new PosixEnvError('PICKER_NAME_INVALID', { name })
  const path = posix.join(parent.path, name)
  const failure = await parent.mkdir(path)
  if (failure === undefined) return parent.onShare(path)
  if (failure.exists) throw new PosixEnvError('PICKER_FOLDER_EXISTS', { path })
  throw new PosixEnvError('PICKER_CREATE_FAILED', { path, detail: failure.stderr.trim() })
}
