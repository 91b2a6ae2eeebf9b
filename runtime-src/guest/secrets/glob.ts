// Expands the patterns of the secret list. It follows symlinks itself, so that every folder on the way is watched.

import { posix } from 'node:path'
import { MAX_LINKS } from '../linux/symlinks.ts'
import { type Drives, nameMatcher, segmentsOf } from './names.ts'
import type { WatchedFiles } from './watched-files.ts'

export interface GlobContext {
  files: WatchedFiles
  drives: Drives
}

/** The real paths that a pattern names below `folder`, which holds no symlink. */
export async function glob(context: GlobContext, folder: string, [first, ...rest]: string[], links = 0): Promise<string[]> {
  if (first === undefined) return [folder]
  if (first === '..') return glob(context, posix.dirname(folder), rest, links)
  const { files, drives } = context
  // A folder that cannot be listed may still be entered.
  const names = (await files.names(folder))?.filter(nameMatcher(first, drives.holding(folder) !== undefined)) ?? [first]
  const found: string[] = []
  for (const path of names.map((name) => posix.join(folder, name))) {
    const entry = await files.entry(path)
    if (entry?.type === 'link' && links < MAX_LINKS)
      found.push(...(await glob(context, entry.target.startsWith('/') ? '/' : folder, [...segmentsOf(entry.target), ...rest], links + 1)))
    else if (entry?.type === 'folder') found.push(...(await glob(context, path, rest, links)))
    else if ((entry?.type === 'file' || entry?.type === 'socket') && rest.length === 0) found.push(path)
  }
  return found
}

export async function globAll(context: GlobContext, folder: string, patterns: readonly string[] = []): Promise<string[]> {
  const found: string[] = []
  for (const pattern of patterns) found.push(...(await glob(context, folder, segmentsOf(pattern))))
  return found
}
