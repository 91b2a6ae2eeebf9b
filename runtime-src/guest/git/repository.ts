import { lstatSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { realPathOf, statOf, textOf } from '../linux/quiet-fs.ts'
import { readSettings } from './config-file.ts'

const LINK_FILE_BYTES = 4096

export interface Repository {
  /** The root of the working tree. */
  top: string
  /** That tree's git folder. */
  own: string
  /** The git folder with the objects and the config. Only a linked worktree's is not its own. */
  common: string
}

/** The path that a small git link file names. */
function linkTarget(file: string, prefix: string): string | undefined {
  const stats = statOf(file, lstatSync)
  const text = stats?.isFile() && stats.size < LINK_FILE_BYTES ? textOf(file).trim() : ''
  return text !== '' && text.startsWith(prefix) ? realPathOf(posix.resolve(posix.dirname(file), text.slice(prefix.length))) : undefined
}

/** As git does, this trusts only a folder of the user's own. */
export function isGitFolder(path: string): boolean {
  const stats = statOf(path, lstatSync)
  const complete = (): boolean => ['HEAD', 'config', 'objects', 'refs'].every((name) => statOf(`${path}/${name}`) !== undefined)
  return stats !== undefined && stats.isDirectory() && stats.uid === process.getuid!() && complete()
}

/** The working tree that a git folder's config names, as a submodule's does. Sparse checkout moves the key to a file of its own. */
export async function namedTree(folder: string): Promise<string | undefined> {
  for (const file of [`${folder}/config.worktree`, `${folder}/config`]) {
    const stats = statOf(file)
    const named = stats?.isFile() && stats.size > 0 ? (await readSettings(file)).get('core.worktree')?.pop() : undefined
    if (named !== undefined) return realPathOf(posix.resolve(folder, named))
  }
  return undefined
}

/** The nearest folder with a `.git`. A broken one counts, or breaking it would lead to the repository further up. */
export function nearestTop(folder: string): string | undefined {
  try {
    lstatSync(posix.join(folder, '.git'))
    return folder
  } catch {
    return folder === '/' ? undefined : nearestTop(posix.dirname(folder))
  }
}

/** A command may have written `.git`, so the folder that it names must name this tree in turn. */
async function repositoryAt(top: string): Promise<Repository | undefined> {
  const entry = posix.join(top, '.git')
  if (isGitFolder(entry)) return { top, own: entry, common: entry }
  const own = linkTarget(entry, 'gitdir: ')
  if (own === undefined) return undefined
  if (isGitFolder(own)) return (await namedTree(own)) === top ? { top, own, common: own } : undefined
  const common = posix.resolve(own, '../..')
  const linked = posix.dirname(own) === `${common}/worktrees` && isGitFolder(common) && linkTarget(`${own}/gitdir`, '') === entry
  return linked ? { top, own, common } : undefined
}

/** The repository that `workspace` belongs to, unless it tracks the home folder and so the user's startup files. */
export async function findRepository(workspace: string, home: string): Promise<Repository | undefined> {
  const top = nearestTop(workspace)
  const repository = top === undefined ? undefined : await repositoryAt(top)
  if (repository === undefined) return undefined
  const { common } = repository
  const mainTree = posix.basename(common) === '.git' ? posix.dirname(common) : await namedTree(common)
  return [repository.top, common, mainTree ?? common].some((folder) => isInside(folder, home)) ? undefined : repository
}
