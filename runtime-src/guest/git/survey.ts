// Finds, in all the repositories that a sandbox can write, each path that makes git run a program or look elsewhere
// (a "control"), and decides how it is protected.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import type { ProtectiveMount } from '../sandbox/plugin.ts'
import { programKeys } from './harmless-keys.ts'
import { isLfsHook } from './lfs.ts'
import { identityOf, isGone, versionOf } from './plain-files.ts'
import type { RepositoryReader } from './reader.ts'

/** How the controls of a repository are protected. */
export type Protection =
  /** By mounts, for good: the repository of the workspace or of a granted folder. */
  | 'fixed'
  /** By mounts, until the repository is deleted. Its git folder cannot be renamed. */
  | 'pinned'
  /** By mounts, which move with the repository. */
  | 'mounted'
  /** By undoing a change, so that any tool can delete the repository. */
  | 'watched'
  /** Not at all, but a new program is reported: a bare repository, which may be a test's tracked fixture. */
  | 'reported'

export interface SurveyBounds {
  home: string
  /** The writable folders, which are mount points already. */
  roots: readonly string[]
  /** Those that the user granted. One in a git folder, or on a control, lifts the protection there. */
  granted: readonly string[]
  /** If given, no other repository is added. */
  known?: ReadonlyMap<string, unknown>
  isWritable(path: string): boolean
}

export interface Watch {
  /** The folder with which the path may be replaced as a whole. */
  owner: string
  /** What else may be there: nothing else, nothing at all, harmless keys, another submodule's folder, or Git LFS's hooks. */
  kind: 'exact' | 'forbidden' | 'config' | 'gitfile' | 'hooks'
}

const MAX_NAME_DEPTH = 8
/** The lists of a rebase or cherry-pick that has stopped, which the user's `--continue` would carry out. */
const PENDING_STEPS = ['rebase-merge/git-rebase-todo', 'sequencer/todo']

const isMounted = (protection: Protection): boolean => protection !== 'watched' && protection !== 'reported'

/** No hook that git runs has a dot in its name. */
export const isHookName = (name: string): boolean => !name.includes('.')

interface Repository {
  /** The git folder with the config and the hooks. */
  common: string
  protection: Protection
  /** The outermost folder that is pinned above a control. */
  pinFrom: string | undefined
}

export class GitSurvey {
  readonly mounts = new Map<string, 'read-only' | 'pinned'>()
  /** The mounts that are given up when their repository is deleted. */
  readonly removable = new Set<string>()
  /** Controls in git folders that do not exist. Only what exists can be mounted over, and to git an empty one means the same. */
  readonly missing = new Map<string, 'file' | 'folder'>()
  /** The mounted config files, each with its git folder. */
  readonly configs = new Map<string, string>()
  readonly watched = new Map<string, Watch>()
  /** Each program that a repository names, with what tells it from another in the same place. */
  readonly programs = new Map<string, string>()
  /** By their common folders. */
  readonly repositories = new Map<string, Repository>()
  /** The protected controls that lie in working trees, or would. */
  readonly locked = new Set<string>()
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

  /** Parents first, and none below a read-only one. */
  neededMounts(): ProtectiveMount[] {
    const readOnly = [...this.mounts].flatMap(([path, kind]) => (kind === 'read-only' ? path : []))
    const needed = [...this.mounts].filter(([path]) => !isInsideAny(readOnly, posix.dirname(path)))
    return needed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, kind]) => ({ path, kind }))
  }

  hasGrantsOf(other: GitSurvey): boolean {
    return JSON.stringify(other.bounds.granted) === JSON.stringify(this.bounds.granted)
  }

  /** A running command can disturb a survey, so it must not take a fixed mount away. Returns whether it would have. */
  keepFixedMounts(previous: GitSurvey): boolean {
    const lost = [...previous.mounts].filter(([path]) => !this.mounts.has(path) && !previous.removable.has(path) && !isGone(path))
    for (const [path, kind] of lost) this.mounts.set(path, kind)
    return lost.length > 0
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
    if (stats.isDirectory() && isFixed) this.pin(entry, anchor)
    else if (!stats.isDirectory() && isFixed) this.protect(entry, anchor)
    if (!stats.isDirectory() && (!isFixed || !isOnLocalDisk(entry))) this.watch(entry, top, 'gitfile')

    const own = reader.gitFolderOf(top)
    if (own === undefined) return
    // Only a linked worktree has a `commondir`. Beside a repository's config, a command has planted it.
    const isLinked = posix.basename(posix.dirname(own)) === 'worktrees' || reader.entry(`${own}/config`) === undefined
    const common = (isLinked && reader.target(`${own}/commondir`)) || own
    const repository = await this.addRepository(common, protection, isFixed ? own : undefined)
    if (repository === undefined) return
    if (own !== common) this.watch(`${own}/commondir`, own)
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

    for (const name of ['config', 'config.worktree']) this.protect(`${common}/${name}`, repository, 'config')
    this.protect(`${common}/hooks`, repository, 'hooks')
    if (protection === 'fixed')
      for (const name of ['info/attributes', 'objects/info/alternates']) this.protect(`${common}/${name}`, repository)
    // Git obeys even an empty one, so nothing can hold its place.
    if (protection !== 'reported') this.watch(`${common}/commondir`, common, 'forbidden')
    if (isMounted(protection) && reader.entry(`${common}/lfs`) && !reader.entry(`${common}/hooks/pre-push`))
      this.lackingLfsHooks.push(common)
    if (!isComplete) for (const path of this.missing.keys()) if (isInside(common, path)) this.missing.delete(path)

    await this.addSubmodules(`${common}/modules`, repository)
    for (const name of reader.names(`${common}/worktrees`)) await this.addWorktree(`${common}/worktrees/${name}`, repository, own)
    return repository
  }

  /** `folder` is a linked worktree's part of the git folder. */
  private async addWorktree(folder: string, repository: Repository, own: string | undefined): Promise<void> {
    const gitfile = this.reader.target(`${folder}/gitdir`)
    if (folder === own) {
      for (const name of ['commondir', 'gitdir']) this.protect(`${folder}/${name}`, repository)
      this.protect(`${folder}/config.worktree`, repository, 'config')
      const { common } = repository
      const isMainTreeWritable = posix.basename(common) === '.git' && this.bounds.isWritable(posix.dirname(common))
      if (!isMainTreeWritable) this.protectForeign(`${common}/HEAD`, repository)
    } else if (gitfile !== undefined && this.isForeign(gitfile)) return this.protectForeign(folder, repository)
    else if (repository.protection !== 'reported') {
      this.watch(`${folder}/commondir`, folder)
      this.watch(`${folder}/config.worktree`, folder, 'config')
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
    this.protect(path, repository)
  }

  /** Adds the included files and hook folders that the configs of one tree name, whatever an include's condition, and notes each program. */
  private async addNamedControls(top: string, own: string, repository: Repository): Promise<void> {
    const { reader, bounds } = this
    const { common } = repository
    const userFiles = [`${bounds.home}/.gitconfig`, `${bounds.home}/.config/git/config`, '/etc/gitconfig']
    const files = new Set([`${common}/config`, `${own}/config.worktree`, ...userFiles])
    const hookFolders = new Set([`${common}/hooks`])
    const isOwnTree = (path: string): boolean => reader.resolve(own, path) === top
    const absolute = (folder: string, path: string): string =>
      path.startsWith('/') ? path : /^~(?:\/|$)/.test(path) ? bounds.home + path.slice(1) : `${folder}/${path}`
    const remotes: string[] = []

    for (const file of files) {
      // Parsing takes a process, and of the user's own files only these keys matter.
      if (userFiles.includes(file) && !/hookspath|include/i.test(String(reader.bytes(file) ?? ''))) continue
      const settings = await reader.settings(file)
      for (const [key, values] of settings) {
        if (key === 'core.hookspath') for (const value of values) hookFolders.add(absolute(top, value))
        if (/^remote\..+\.(?:push)?url$/.test(key)) remotes.push(...values.filter((url) => /^(?:file:\/\/)?\//.test(url)))
        if (!/^include(?:if\..*)?\.path$/.test(key)) continue
        for (const path of values.map((value) => absolute(posix.dirname(file), value))) {
          if (files.size < LIMITS.gitIncludedFiles) files.add(path)
          this.protect(path, repository)
        }
      }
      if (userFiles.includes(file) || !bounds.isWritable(reader.trace(file).real)) continue
      for (const [key, values] of programKeys(settings, isOwnTree))
        this.programs.set(`${key} in ${posix.normalize(file)}`, values.join('\n'))
    }
    for (const folder of hookFolders) this.addHooks(folder, repository)
    for (const file of PENDING_STEPS.map((name) => `${own}/${name}`)) {
      const steps = /^\s*(?:x|exec)\s.*/gm
      const commands = reader.bytes(file)?.toString().match(steps)
      if (commands) this.programs.set(`exec in ${file}`, commands.join('\n'))
    }
    // A push runs the hooks of a remote on this machine.
    for (const url of remotes) {
      const folder = reader.resolve('/', url.replace('file://', ''))
      if (bounds.isWritable(folder)) await this.addBare(reader.gitFolderOf(folder) ?? folder, 'reported')
    }
  }

  private addHooks(named: string, repository: Repository): void {
    const { reader } = this
    const folder = reader.trace(named).real
    // Husky's hooks, in `.husky/_`, only start the scripts of the same names in `.husky`.
    if (posix.basename(folder) === '_' && reader.entry(folder)) this.protect(posix.dirname(folder), repository, 'hooks')
    this.protect(named, repository, 'hooks')
    for (const hook of reader.names(folder).flatMap((name) => (isHookName(name) ? `${folder}/${name}` : []))) {
      const { real } = reader.trace(hook)
      if (real !== hook) this.protect(hook, repository)
      if (!this.bounds.isWritable(real) && !this.bounds.isWritable(hook)) continue
      const stats = reader.version(real)
      const bytes = reader.bytes(real)
      if (stats?.isFile() && stats.mode & 0o111 && !isLfsHook(hook, bytes)) this.programs.set(hook, bytes?.toString() ?? versionOf(stats))
    }
  }

  /** Protects a control, and the symlinks that lead to it. */
  private protect(path: string, repository: Repository, kind: Watch['kind'] = 'exact'): void {
    const { reader, bounds } = this
    const { common, protection } = repository
    const { real, links } = reader.trace(path)
    const isOpened = bounds.granted.some((root) => root === real || (isInside(common, root) && isInside(root, real)))
    if (protection === 'reported' || isOpened) return
    for (const link of links) this.watch(link, posix.dirname(link))
    if (!bounds.isWritable(real) || bounds.roots.some((root) => isInside(real, root))) return

    const isInGitFolder = isInside(common, real)
    const exists = reader.entry(real) !== undefined
    // A Windows drive ignores letter case, so another spelling leads past a mount. A working tree's files are not watched,
    // since a checkout changes them.
    if (isInGitFolder && (!isMounted(protection) || (!isOnLocalDisk(real) && kind !== 'exact'))) this.watch(real, common, kind)
    if (!isMounted(protection)) return
    if (!isInGitFolder) this.locked.add(real)
    // No placeholder is put in a working tree.
    if (!exists && !isInGitFolder) return this.watch(real, common)
    if (!exists) this.missing.set(real, kind === 'hooks' ? 'folder' : 'file')
    if (kind === 'config') this.configs.set(real, posix.dirname(path))
    this.mount(real, 'read-only', repository)
    this.pin(posix.dirname(real), repository)
  }

  /** Mounts `folder` and those above it on themselves. A rename could otherwise carry a control from under its mount. */
  private pin(folder: string, repository: Repository): void {
    const { pinFrom } = repository
    if (pinFrom === undefined || !isInside(pinFrom, folder) || !this.bounds.isWritable(folder) || this.bounds.roots.includes(folder)) return
    if (!this.mounts.has(folder)) this.mount(folder, 'pinned', repository)
    this.pin(posix.dirname(folder), repository)
  }

  private mount(path: string, kind: 'read-only' | 'pinned', { protection }: Repository): void {
    this.mounts.set(path, kind)
    if (protection !== 'fixed') this.removable.add(path)
  }

  private watch(path: string, owner: string, kind: Watch['kind'] = 'exact'): void {
    if (this.bounds.isWritable(path) && !this.watched.has(path)) this.watched.set(path, { owner, kind })
  }
}
