// Finds the git folder that a workspace needs besides itself: that of the repository which it lies in, or is a
// submodule or linked worktree of. A command may have written `.git`, so nothing here may widen a grant at its word.

import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { GitAccess, Grant } from '../../protocol/messages.ts'
import { SettingsCache } from './config-file.ts'
import { entryOf } from './plain-files.ts'
import { RepositoryReader } from './reader.ts'

/** The nearest folder with a `.git`. A broken one counts, or breaking it would lead to the repository further up. */
export function nearestTop(folder: string): string | undefined {
  if (entryOf(posix.join(folder, '.git')) !== undefined) return folder
  return folder === '/' ? undefined : nearestTop(posix.dirname(folder))
}

/** The git folder with the objects and the config, if the one that `.git` names, names this tree in turn. */
async function commonFolderOf(top: string, reader: RepositoryReader): Promise<string | undefined> {
  const entry = posix.join(top, '.git')
  const own = reader.entry(entry)?.isSymbolicLink() ? undefined : reader.gitFolderOf(top)
  if (own === undefined || own === entry || (await reader.namedTree(own)) === top) return own
  const isLinked = posix.basename(posix.dirname(own)) === 'worktrees' && reader.target(`${own}/gitdir`) === entry
  return isLinked ? posix.resolve(own, '../..') : undefined
}

export async function findGitRoot(
  { workspace, hidden }: Pick<Grant, 'workspace' | 'hidden'>,
  home: string,
): Promise<GitAccess | undefined> {
  const top = nearestTop(workspace)
  // The sandbox has a /tmp of its own, and git would take the files that it cannot see for deleted.
  if (top === undefined || top === '/tmp') return undefined
  const cache = new SettingsCache()
  const reader = new RepositoryReader(cache, (path) => (isInsideAny(hidden, path) ? undefined : entryOf(path)))
  const folder = await commonFolderOf(top, reader)
  if (folder === undefined || isInside(workspace, folder) || isInside(folder, workspace)) return undefined
  // As git does, this trusts only a folder of the user's own.
  if (!reader.isGitFolder(folder) || reader.entry(folder)?.uid !== process.getuid!()) return undefined
  // Where the config cannot be read, the hooks and files that it names cannot be protected.
  const config = reader.bytes(`${folder}/config`)
  if (config === undefined || (await cache.parse(config).catch(() => undefined)) === undefined) return undefined
  // A repository of the home folder tracks the user's startup files.
  const mainTree = posix.basename(folder) === '.git' ? posix.dirname(folder) : await reader.namedTree(folder)
  return [top, folder, mainTree ?? folder].some((each) => isInside(each, home)) ? undefined : { top, folder }
}
