import { lstatSync } from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { GitControl, Grant } from '../../protocol/messages.ts'
import { namesIn, realPathOf, statOf } from '../linux/quiet-fs.ts'
import { readSettings } from './config-file.ts'
import { findRepository, isGitFolder, namedTree, nearestTop, type Repository } from './repository.ts'

type Controls = Record<string, GitControl['kind']>
type Bounds = Pick<Grant, 'workspace' | 'roots' | 'hidden'>
type GitGrant = Pick<Grant, 'roots' | 'pinned' | 'git'>

// What makes git run a program or look elsewhere, in a repository's git folder and in a linked worktree's.
const OF_REPOSITORY: Controls = {
  'config': 'file',
  'config.worktree': 'file',
  'commondir': 'absent',
  'hooks': 'folder',
  'modules': 'folder',
  'worktrees': 'folder',
  'info/attributes': 'file',
  'objects/info/alternates': 'file',
}
const OF_WORKTREE: Controls = { 'commondir': 'file', 'gitdir': 'file', 'config.worktree': 'file', 'modules': 'folder' }

function controlsIn(folder: string, names: Controls): GitControl[] {
  return Object.entries(names).map(([name, kind]) => ({ path: `${folder}/${name}`, kind }))
}

/** The hook folders and included files that `files` name, whatever the condition of an include. */
async function namedControls(files: string[], top: string, home: string): Promise<GitControl[]> {
  const controls: GitControl[] = []
  const pending = new Set(files)
  for (const file of pending) {
    const stats = statOf(file)
    if (!stats?.isFile() || stats.size === 0) continue
    if (pending.size > LIMITS.gitConfigKeys) throw new Error(`${file} includes too many files`)
    for (const [key, values] of await readSettings(file)) {
      const paths = (base: string): string[] => values.map((value) => posix.resolve(base, value.replace(/^~(?=\/)/, home)))
      if (key === 'core.hookspath') controls.push(...paths(top).map((path): GitControl => ({ path, kind: 'folder' })))
      for (const path of /^include(?:if\..*)?\.path$/.test(key) ? paths(posix.dirname(file)) : []) {
        controls.push({ path, kind: 'file' })
        pending.add(path)
      }
    }
  }
  return controls
}

/** The submodules that are checked out in the workspace. A name may hold slashes, so their git folders lie at any depth. */
async function submodulesIn(folder: string, workspace: string): Promise<Repository[]> {
  const found: Repository[] = []
  for (const own of namesIn(folder).map((name) => `${folder}/${name}`)) {
    if (!statOf(own, lstatSync)?.isDirectory()) continue
    const complete = isGitFolder(own)
    const top = complete ? await namedTree(own) : undefined
    if (!complete) found.push(...(await submodulesIn(own, workspace)))
    else if (top !== undefined && isInside(workspace, top))
      found.push({ top, own, common: own }, ...(await submodulesIn(`${own}/modules`, workspace)))
  }
  return found
}

async function controlsOf({ top, own, common }: Repository, home: string): Promise<GitControl[]> {
  const userFiles = [`${home}/.gitconfig`, `${home}/.config/git/config`]
  const named = await namedControls([`${common}/config`, `${common}/config.worktree`, `${own}/config.worktree`, ...userFiles], top, home)
  const linked = own === common ? [] : [...controlsIn(own, OF_WORKTREE), ...controlsIn(common, { HEAD: 'file' })]
  return [...controlsIn(common, OF_REPOSITORY), ...linked, ...named].flatMap((control) => {
    const real = realPathOf(control.path)
    return real === undefined || control.kind === 'absent' ? control : [control, { ...control, path: real }]
  })
}

/** The folders between `modules` and a submodule's git folder. The sandbox mounts each, so each needs its own cover. */
function foldersAbove(own: string, known: string[]): string[] {
  const parent = posix.dirname(own)
  return known.includes(parent) ? [] : [parent, ...foldersAbove(parent, known)]
}

async function repositoryGrant({ workspace, roots: opened, hidden }: Bounds, home: string): Promise<GitGrant | undefined> {
  const repository = await findRepository(workspace, home)
  if (repository === undefined) return undefined
  const { top, own, common } = repository
  // The sandbox has a /tmp of its own, and git would take the files that it cannot see for deleted.
  if (isInsideAny(hidden, own) || isInside(common, workspace) || top === '/tmp') return undefined
  // The user has opened the git folder, with its config and hooks.
  if (isInsideAny(opened, own))
    return isInsideAny(opened, top) ? undefined : { roots: [], pinned: [], git: { top, folders: [common], controls: [] } }
  const submodules = await submodulesIn(`${own}/modules`, workspace)
  const repositories = [repository, ...submodules]
  const roots = [...new Set([common, ...repositories.map((each) => each.own)])]
  const all = (await Promise.all(repositories.map((each) => controlsOf(each, home)))).flat()
  const inside = all.filter(({ path }) => isInside(common, path) && !roots.includes(path))
  const controls = [...new Map(inside.map((control) => [control.path, control])).values()]
  const pinned = [...controls.map(({ path }) => path), ...submodules.flatMap((each) => foldersAbove(each.own, roots))]
  return { roots, pinned: [...new Set(pinned)].sort(), git: { top, folders: repositories.map((each) => each.common), controls } }
}

/** Without its `.git`, a workspace inside another repository would pass for a subfolder of that one. */
async function keptEntry(workspace: string, home: string): Promise<string[]> {
  if (nearestTop(workspace) !== workspace) return []
  if ((await findRepository(posix.dirname(workspace), home).catch(() => 'unknown')) === undefined) return []
  // The folder of a pinned path stays writable, but cannot be moved or removed.
  return [statOf(`${workspace}/.git`)?.isDirectory() ? `${workspace}/.git/commondir` : `${workspace}/.git`]
}

/** What git needs beyond `bounds`. */
export async function gitGrant(bounds: Bounds, home: string): Promise<GitGrant> {
  const { workspace } = bounds
  const kept = await keptEntry(workspace, home)
  const isOrdinary = nearestTop(workspace) === workspace && isGitFolder(`${workspace}/.git`)
  // Where the config cannot be read, what it makes git run is unknown.
  const grant = isOrdinary ? undefined : await repositoryGrant(bounds, home).catch(() => undefined)
  return { roots: [], ...grant, pinned: [...kept, ...(grant?.pinned ?? [])] }
}
