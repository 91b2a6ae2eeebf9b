// Finds all the repositories that a sandbox can write, with their submodules and worktrees, and puts their controls in a plan.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { NamedControls } from './named-controls.ts'
import { identityOf } from './plain-files.ts'
import { isMounted, type Protection, ProtectionPlan, type Repository, type WriteBounds } from './protection-plan.ts'
import type { RepositoryReader } from './reader.ts'

export interface SurveyBounds extends WriteBounds {
  home: string
  /** If given, no other repository is added. */
  known?: ReadonlyMap<string, unknown>
}

const MAX_NAME_DEPTH = 8

export class GitSurvey {
  readonly plan: ProtectionPlan
  /** Each program that a repository names, with what tells it from another in the same place. */
  readonly programs = new Map<string, string>()
  /** By their common folders. */
  readonly repositories = new Map<string, Repository>()
  /** The git folders that have a hook folder of their own and use Git LFS, but lack its hooks. */
  readonly lackingLfsHooks: string[] = []
  /** Some repository has a working tree that cannot be written. */
  partial = false
  readonly reader: RepositoryReader
  private readonly bounds: SurveyBounds
  private mountedCount = 0

  constructor(reader: RepositoryReader, bounds: SurveyBounds) {
    this.reader = reader
    this.bounds = bounds
    this.plan = new ProtectionPlan(reader, bounds)
  }

  /** The identities of the git folders that have mounts. */
  get mountedFolders(): Map<string, string> {
    const mounted = [...this.repositories.values()].filter(({ protection }) => isMounted(protection))
    return new Map(mounted.map(({ common }) => [common, identityOf(this.reader.entry(common))]))
  }

  isInGitFolder(path: string): boolean {
    return isInsideAny([...this.repositories.keys()], path)
  }

  isInProtectedFolder(path: string): boolean {
    return [...this.repositories.values()].some(({ common, protection }) => protection !== 'reported' && isInside(common, path))
  }

  hasGrantsOf(other: GitSurvey): boolean {
    return JSON.stringify(other.bounds.granted) === JSON.stringify(this.bounds.granted)
  }

  /** Adds the working tree at `top`, if it has a `.git`, with its repository. */
  async addTree(top: string, protection: Protection): Promise<void> {
    const { reader } = this
    const entry = posix.join(top, '.git')
    const stats = reader.entry(entry)
    if (stats === undefined || (stats.isDirectory() && this.bounds.known?.has(entry) === false)) return
    const isFixed = protection === 'fixed'
    const anchor = { common: entry, protection, pinFrom: isFixed ? '/' : undefined }
    // Git rewrites the `.git` file of a submodule or worktree, and removes it. So a nested one is only watched.
    if (stats.isDirectory() && isFixed) this.plan.pin(entry, anchor)
    else if (!stats.isDirectory() && isFixed) this.plan.protect(entry, anchor)
    if (!stats.isDirectory() && (!isFixed || !isOnLocalDisk(entry))) this.plan.watch(entry, top, 'gitfile')

    const own = reader.gitFolderOf(top)
    if (own === undefined) return
    // Only a linked worktree has a `commondir`. Beside a repository's config, a command has planted it.
    const isLinked = posix.basename(posix.dirname(own)) === 'worktrees' || reader.entry(`${own}/config`) === undefined
    const common = (isLinked && reader.target(`${own}/commondir`)) || own
    const repository = await this.addRepository(common, protection, isFixed ? own : undefined)
    if (repository === undefined) return
    if (own !== common) this.plan.watch(`${own}/commondir`, own)
    this.partial ||= !this.bounds.isWritable(top)
    // A nested worktree stays free of mounts, so that `git worktree remove` works.
    await this.addNamedControls(top, own, own === common || isFixed ? repository : { ...repository, protection: 'watched' })
  }

  /** Adds a git folder that no working tree led to. */
  async addBare(folder: string, protection: Protection): Promise<void> {
    if (this.isInGitFolder(folder)) return
    const common = (protection === 'reported' && this.reader.target(`${folder}/commondir`)) || folder
    const repository = await this.addRepository(common, protection)
    if (repository !== undefined) await this.addNamedControls(folder, folder, repository)
  }

  /** `own` is the git folder of the workspace's tree. `parent` is the repository of which this is a submodule. */
  private async addRepository(common: string, wanted: Protection, own?: string, parent?: Repository): Promise<Repository | undefined> {
    const { reader, bounds } = this
    const known = this.repositories.get(common)
    if (known !== undefined || !bounds.isWritable(common) || bounds.known?.has(common) === false) return known
    const isComplete = reader.isGitFolder(common)
    // A command can take `HEAD` away for a while, but not the config, which is mounted.
    if (!isComplete && !(wanted === 'fixed' && reader.entry(`${common}/config`)?.isFile())) return undefined
    const protection = wanted !== 'fixed' && isMounted(wanted) && ++this.mountedCount > LIMITS.gitMountedRepositories ? 'watched' : wanted
    const pinFrom = protection === 'fixed' ? '/' : protection === 'pinned' ? (parent?.pinFrom ?? common) : undefined
    const repository = { common, protection, pinFrom }
    this.repositories.set(common, repository)

    for (const name of ['config', 'config.worktree']) this.plan.protect(`${common}/${name}`, repository, 'config')
    this.plan.protect(`${common}/hooks`, repository, 'hooks')
    if (protection === 'fixed')
      for (const name of ['info/attributes', 'objects/info/alternates']) this.plan.protect(`${common}/${name}`, repository)
    // Git obeys even an empty one, so nothing can hold its place.
    if (protection !== 'reported') this.plan.watch(`${common}/commondir`, common, 'forbidden')
    if (isMounted(protection) && reader.entry(`${common}/lfs`) && !reader.entry(`${common}/hooks/pre-push`))
      this.lackingLfsHooks.push(common)
    if (!isComplete) for (const path of this.plan.missing.keys()) if (isInside(common, path)) this.plan.missing.delete(path)

    await this.addSubmodules(`${common}/modules`, repository)
    for (const name of reader.names(`${common}/worktrees`)) await this.addWorktree(`${common}/worktrees/${name}`, repository, own)
    return repository
  }

  /** `folder` is a linked worktree's part of the git folder. */
  private async addWorktree(folder: string, repository: Repository, own: string | undefined): Promise<void> {
    const gitfile = this.reader.target(`${folder}/gitdir`)
    if (folder === own) {
      for (const name of ['commondir', 'gitdir']) this.plan.protect(`${folder}/${name}`, repository)
      this.plan.protect(`${folder}/config.worktree`, repository, 'config')
      const { common } = repository
      const isMainTreeWritable = posix.basename(common) === '.git' && this.bounds.isWritable(posix.dirname(common))
      if (!isMainTreeWritable) this.protectForeign(`${common}/HEAD`, repository)
    } else if (gitfile !== undefined && this.isForeign(gitfile)) return this.protectForeign(folder, repository)
    else if (repository.protection !== 'reported') {
      this.plan.watch(`${folder}/commondir`, folder)
      this.plan.watch(`${folder}/config.worktree`, folder, 'config')
    }
    await this.addSubmodules(`${folder}/modules`, folder === own ? repository : { ...repository, protection: 'watched' })
  }

  /** The name of a submodule may hold slashes, so its git folder lies at any depth. */
  private async addSubmodules(modules: string, parent: Repository, depth = 0): Promise<void> {
    const { reader } = this
    for (const folder of reader.names(modules).map((name) => `${modules}/${name}`)) {
      if (!reader.isGitFolder(folder)) {
        if (depth < MAX_NAME_DEPTH) await this.addSubmodules(folder, parent, depth + 1)
        continue
      }
      const tree = await reader.namedTree(folder)
      if (tree !== undefined && this.isForeign(tree)) this.protectForeign(folder, parent)
      else await this.addRepository(folder, parent.protection === 'fixed' ? 'pinned' : parent.protection, undefined, parent)
    }
  }

  /** Whether a working tree is the user's and not the sandbox's. One that a command made in its private `/tmp` does not exist out here. */
  private isForeign(path: string): boolean {
    return !this.bounds.isWritable(path) && (!isInside('/tmp', path) || this.reader.exists(path))
  }

  private protectForeign(path: string, repository: Repository): void {
    if (!isMounted(repository.protection)) return
    this.partial = true
    this.plan.protect(path, repository)
  }

  private async addNamedControls(top: string, own: string, repository: Repository): Promise<void> {
    const { reader, bounds } = this
    const named = await new NamedControls(reader, bounds.isWritable).read({ top, own, common: repository.common }, bounds.home)
    for (const folder of named.hookFolders) this.plan.protect(folder, repository, 'hooks')
    for (const file of named.files) this.plan.protect(file, repository)
    for (const [name, text] of named.programs) this.programs.set(name, text)
    for (const folder of named.remotes.map((path) => reader.resolve('/', path)))
      if (bounds.isWritable(folder)) await this.addBare(reader.gitFolderOf(folder) ?? folder, 'reported')
  }
}
