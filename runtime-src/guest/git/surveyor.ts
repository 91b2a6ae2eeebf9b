// Takes the surveys of one sandbox: it chooses each repository's protection, and makes the paths that mounts need.

import { chmodSync, mkdirSync, type Stats, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { inFolder } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { isPinned } from '../sandbox/pinned.ts'
import type { PluginHost } from '../sandbox/plugin.ts'
import { adoptCopiedDraft } from './config-draft.ts'
import { SettingsCache } from './config-file.ts'
import { nearestTop } from './git-root.ts'
import { installLfsHooks } from './lfs.ts'
import { entryOf, identityOf } from './plain-files.ts'
import type { Placeholder, Protection } from './protection-plan.ts'
import { RepositoryReader } from './reader.ts'
import { GitSurvey } from './survey.ts'

const OWNER_MAY_LIST = 0o500

/** What the listing of the writable folders has found. */
export interface FoundRepositories {
  /** The folders that hold a `.git`. */
  trees: string[]
  /** The folders that look like git folders. */
  gitFolders: string[]
}

export interface SurveyOptions {
  /** Otherwise it keeps to the repositories of the previous survey. */
  findsNew: boolean
  /** No process runs or is about to. Placeholders are then of no use, and would get in the way of a user who deletes a repository. */
  isIdle?: boolean
}

/** Makes no folder above the git folder, which may have been deleted since the survey. */
function makePlaceholder(path: string, { gitFolder, isFolder }: Placeholder): boolean {
  const make = (entry: string): void => (isFolder ? mkdirSync(entry) : writeFileSync(entry, '', { flag: 'wx' }))
  const parent = posix.dirname(path).slice(gitFolder.length)
  return succeeds(() =>
    inFolder('/', gitFolder, false, (base) =>
      inFolder(base.path, parent, true, (folder) => make(`${folder.path}/${posix.basename(path)}`)),
    ),
  )
}

export class Surveyor {
  readonly cache: SettingsCache = new SettingsCache()
  /** The working trees that a tool failed to delete. It may well make and delete them again, so they get no more mounts. */
  readonly disposable = new Set<string>()
  private readonly sandbox: PluginHost
  private readonly home: string
  /** The nested working trees that were there at the start. */
  private original: Set<string> | undefined

  constructor(sandbox: PluginHost, home: string) {
    this.sandbox = sandbox
    this.home = home
  }

  get granted(): string[] {
    return this.sandbox.confinement.grant.userRoots ?? []
  }

  /** Whether a command could write `path`, were it not for git's protection. */
  isWritable(path: string): boolean {
    const { roots, folders, confinement } = this.sandbox
    const { grant } = confinement
    return isInsideAny([...roots, folders.tmp], path) && !isInsideAny(grant.hidden, path) && !isPinned(grant, path)
  }

  /** Whether `named`, a value of `core.worktree`, is the working tree whose `.git` leads to `gitFolder`. */
  isTreeOf(gitFolder: string, named: string): boolean {
    const reader = this.newReader()
    return reader.gitFolderOf(reader.resolve(gitFolder, named)) === gitFolder
  }

  newReader(): RepositoryReader {
    return new RepositoryReader(this.cache, (path) => this.look(path))
  }

  async survey(found: FoundRepositories, previous: GitSurvey | undefined, { findsNew, isIdle }: SurveyOptions): Promise<GitSurvey> {
    this.cache.age()
    const survey = await this.take(found, previous, findsNew)
    const made = isIdle ? [] : [...survey.plan.missing].filter(([path, placeholder]) => makePlaceholder(path, placeholder))
    const configs = [...survey.repositories.keys()].flatMap((folder) => [`${folder}/config`, `${folder}/config.worktree`])
    const adopted = configs.filter((config) => adoptCopiedDraft(config))
    for (const folder of survey.lackingLfsHooks) await installLfsHooks(folder).catch(() => {})
    return made.length + adopted.length + survey.lackingLfsHooks.length > 0 ? this.take(found, previous, findsNew) : survey
  }

  private look(path: string): Stats | undefined {
    const isWritable = this.isWritable(path)
    // A path that a command named may lie on a mount that hangs.
    if (!isWritable && !isOnLocalDisk(path) && !this.sandbox.roots.some((root) => isInside(path, root))) return undefined
    const stats = entryOf(path)
    // A command could otherwise hide a repository from the guest, by a chmod that it takes back later.
    if (isWritable && stats?.isDirectory() && (stats.mode & OWNER_MAY_LIST) !== OWNER_MAY_LIST)
      succeeds(() => inFolder('/', path, false, (folder) => chmodSync(folder.path, (stats.mode & 0o7777) | OWNER_MAY_LIST)))
    return stats
  }

  private async take(found: FoundRepositories, previous: GitSurvey | undefined, findsNew: boolean): Promise<GitSurvey> {
    const { home, granted, sandbox } = this
    const { roots } = sandbox
    const { workspace, git } = sandbox.confinement.grant
    const known = findsNew ? undefined : previous?.repositories
    const survey = new GitSurvey(this.newReader(), { home, roots, granted, known, isWritable: (path) => this.isWritable(path) })
    const enclosing = nearestTop(posix.dirname(workspace))
    for (const top of new Set([git?.top ?? workspace, workspace, ...roots, enclosing ?? workspace])) await survey.addTree(top, 'fixed')
    const isBare = (root: string): boolean => survey.reader.isGitFolder(root) || previous?.repositories.has(root) === true
    for (const root of roots.filter(isBare)) await survey.addBare(root, 'fixed')

    const original = (this.original ??= new Set(found.trees))
    const mounted = new Set(previous?.mountedFolders.values())
    const protectionOf = (top: string): Protection => {
      if (this.disposable.has(top)) return 'watched'
      if (roots.includes(posix.dirname(top))) return original.has(top) ? 'pinned' : 'mounted'
      // A repository that was moved has taken its mounts along.
      return mounted.has(identityOf(entryOf(`${top}/.git`))) ? 'mounted' : 'watched'
    }
    for (const top of found.trees) if (!roots.includes(top)) await survey.addTree(top, protectionOf(top))
    for (const folder of found.gitFolders) await survey.addBare(folder, 'reported')
    return survey
  }
}
