// This folder owns git in a `workspace-write` sandbox. The user's own git, which an editor or a prompt runs unconfined,
// obeys a repository's config and hooks. So a command may not change those, and yet daily git needs no approval:
//
// - `survey.ts` finds what to protect, in every repository that the sandbox can write.
// - `drafts.ts` lets git write a draft of each config, of which the harmless changes are recorded.
// - `tripwires.ts` undoes what no mount can prevent.
// - `wrappers.ts` puts a `git` on `PATH` that does not start a command which it could only half finish.

import { type FSWatcher, mkdirSync, watch, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { Locks } from '../../base/locks.ts'
import { notice } from '../../base/notices.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { inFolder } from '../linux/path-handle.ts'
import { statOf, succeeds } from '../linux/quiet-fs.ts'
import { isPinned } from '../sandbox/pinned.ts'
import type { FinishedCommand, PluginHost, ProtectiveMount, SandboxCommand } from '../sandbox/plugin.ts'
import { CONTROL } from '../sandbox/outer-namespace.ts'
import { SettingsCache } from './config-file.ts'
import { Drafts } from './drafts.ts'
import { nearestTop } from './git-root.ts'
import { changesBetween, isHarmless } from './harmless-keys.ts'
import { installLfsHooks, isLfsHook } from './lfs.ts'
import { entryOf, identityOf } from './plain-files.ts'
import { RepositoryReader } from './reader.ts'
import { findGitRefusal } from './refusal.ts'
import { type Protection, Survey } from './survey.ts'
import { setAside, type Tolerance, Tripwires } from './tripwires.ts'
import { Wrappers } from './wrappers.ts'

/** What the listing of the writable folders has found. */
export interface FoundRepositories {
  /** The folders that hold a `.git`. */
  trees: string[]
  /** The folders that look like git folders. */
  gitFolders: string[]
}

/** Replacing one of these from outside takes its mount away, and a new `commondir` must go at once. */
const URGENT_NAMES = ['config', 'config.worktree', 'hooks', 'commondir']
/** The controls of a repository that a file tool would be making. */
const NEW_CONTROL = /\/\.git(?:$|\/(?:.+\/)?(?:config|config\.worktree|commondir|hooks\/[^/]+)$)/i
const NAMED_PROGRAMS = 8
/** How far a file's times may lag behind the clock. */
const FILE_TIME_MS = 20

export class GitProtection {
  private readonly sandbox: PluginHost
  private readonly home: string
  private readonly locks = new Locks()
  private readonly cache = new SettingsCache()
  private readonly drafts: Drafts
  private readonly wrappers: Wrappers
  private readonly watchers = new Map<string, FSWatcher>()
  /** The working trees that a tool failed to delete. It may well make and delete them again, so they get no more mounts. */
  private readonly disposable = new Set<string>()
  /** The nested working trees that were there at the start. */
  private original: Set<string> | undefined
  private found: FoundRepositories = { trees: [], gitFolders: [] }
  private surveyed = ''
  private survey: Survey | undefined
  private tripwires: Tripwires | undefined
  private mounts: ProtectiveMount[] = []
  private notices: string[] = []
  private refused: string | undefined

  constructor(sandbox: PluginHost, home: string) {
    this.sandbox = sandbox
    this.home = home
    const scratch = `${sandbox.control}/git-config`
    this.drafts = new Drafts(sandbox, (folder) => ({ cache: this.cache, scratch, isOwnTree: (path) => this.isTreeOf(folder, path) }))
    this.wrappers = new Wrappers(`${sandbox.control}/git`, () => this.reviewForWrapper())
  }

  /** Protects what is there now. `mayBeConfined` if a confined process has run since the last look, and a new program is worth a notice. */
  async update(found: FoundRepositories, mayBeConfined: boolean): Promise<void> {
    await this.exclusively(async () => {
      await this.undo((path) => this.isForbidden(path))
      await this.reviewDrafts()
      this.found = found
      await this.resurvey(mayBeConfined)
    })
  }

  /** Undoes what a command did to the watched controls. `links` are the symlinks that may be new. */
  async undoCommand({ startedAt }: FinishedCommand, links: string[]): Promise<void> {
    await this.exclusively(async () => {
      const { survey } = this
      const reader = this.newReader()
      const isNew = (link: string): boolean => (entryOf(link)?.ctimeMs ?? 0) >= startedAt - FILE_TIME_MS && !survey!.watched.has(link)
      // The user's git would write through one, as through `COMMIT_EDITMSG`, to a file that the command cannot write.
      for (const link of links.filter((each) => survey?.isInGitFolder(each) && isNew(each)))
        if (!survey!.isInGitFolder(reader.trace(link).real) && setAside(link)) this.reportUndone(link)
      await this.undo(() => true)
    })
  }

  protectiveMounts(): readonly ProtectiveMount[] {
    return this.mounts
  }

  afterMounts(): Promise<void> {
    return this.exclusively(() => this.drafts.show())
  }

  prepareCommand({ env }: SandboxCommand): void {
    if (this.wrappers.areInstalled && env.PATH) env.PATH = `${CONTROL}/git/bin:${env.PATH}`
    if (this.protectsHusky && env.HUSKY === undefined) Object.assign(env, { HUSKY: '0', POSIX_ENV_SET_HUSKY: '1' })
  }

  /** A file tool's change is not reviewed afterwards, so it may touch no control, present or to come. */
  refusesChange(path: string): boolean {
    const watched = [...(this.survey?.watched.keys() ?? [])]
    const drafts = this.drafts.all.map((draft) => draft.path)
    const isOpened = this.granted.some((root) => isInside(root, path) && (/\/\.git(?:\/|$)/.test(root) || this.survey?.isInGitFolder(root)))
    return (
      isInsideAny([...watched, ...drafts], path) ||
      (NEW_CONTROL.test(path) && !isOpened && !isInside('/tmp', path) && this.isWritable(path))
    )
  }

  takeNotices(): string[] {
    return this.notices.splice(0)
  }

  refusal(command: FinishedCommand): string | undefined {
    const { refused, survey } = this
    this.refused = undefined
    return refused ?? (survey && findGitRefusal(command, this.sandbox, survey))
  }

  /** Lets the model know why deleting a repository failed, if it did. */
  noteDeletions(before: readonly ProtectiveMount[], command: FinishedCommand): void {
    const released = before.find(({ path }) => path.endsWith('/.git/config') && !this.survey?.mounts.has(path) && entryOf(path))
    if (released === undefined || !command.failed) return
    const tree = posix.resolve(released.path, '../..')
    this.disposable.add(tree)
    this.notices.push(notice('gitReleased', { path: tree }))
  }

  async close(): Promise<void> {
    for (const watcher of this.watchers.values()) watcher.close()
    this.wrappers.close()
    for (const draft of this.drafts.all) draft.remove()
    await this.undo((path) => this.isForbidden(path))
  }

  private get granted(): string[] {
    return this.sandbox.confinement.grant.userRoots ?? []
  }

  private get protectsHusky(): boolean {
    return [...(this.survey?.locked ?? [])].some((path) => path.endsWith('/.husky'))
  }

  private isWritable(path: string): boolean {
    const { roots, folders, confinement } = this.sandbox
    const { grant } = confinement
    return isInsideAny([...roots, folders.tmp], path) && !isInsideAny(grant.hidden, path) && !isPinned(grant, path)
  }

  /** Git makes no `commondir` in a repository's own git folder, so a new one is undone whoever made it. */
  private isForbidden(path: string): boolean {
    return posix.basename(path) === 'commondir' && this.survey!.repositories.has(posix.dirname(path))
  }

  private isTreeOf(gitFolder: string, named: string): boolean {
    const reader = this.newReader()
    return reader.gitFolderOf(reader.resolve(gitFolder, named)) === gitFolder
  }

  private newReader(): RepositoryReader {
    // A path that a command named may lie on a mount that hangs.
    return new RepositoryReader(
      this.cache,
      (path) => this.isWritable(path) || isOnLocalDisk(path) || this.sandbox.roots.some((root) => isInside(path, root)),
    )
  }

  private exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.locks.hold('', work)
  }

  /** Makes a refusal prompt. It looks for no new repository, so a call can still set up the one that it has made. */
  private async reviewForWrapper(): Promise<string> {
    const refusal = await this.exclusively(async () => {
      const unrecorded = await this.reviewDrafts()
      await this.undo(() => true)
      await this.resurvey(true, false)
      return unrecorded
    })
    await this.sandbox.updateMounts()
    return refusal
  }

  /** Returns git's complaint of the keys that were not recorded, or an empty text. */
  private async reviewDrafts(): Promise<string> {
    let complaint = ''
    for (const draft of this.drafts.all) {
      const keys = (await draft.review()).slice(0, NAMED_PROGRAMS).join(', ')
      if (keys === '') continue
      this.refused = notice('gitConfigRefused', { path: draft.config, keys, remedy: notice('remedyProtected', {}) })
      complaint = notice('gitNotRecorded', { path: draft.config, keys })
    }
    return complaint
  }

  private readonly tolerates: Tolerance = async (path, kind, old, text) => {
    if (kind === 'hooks') return isLfsHook(path, text)
    // Git itself makes a `.git` file lead to a submodule's or worktree's folder, in a repository that is known.
    if (kind === 'gitfile')
      return (
        /\/(?:modules|worktrees)\//.test(text.toString()) && this.survey!.isInGitFolder(this.newReader().target(path, 'gitdir: ') ?? '')
      )
    if (kind !== 'config') return false
    const [before, after] = [await this.cache.parse(old), await this.cache.parse(text)]
    const isOwnTree = (named: string): boolean => this.isTreeOf(posix.dirname(path), named)
    return changesBetween(before, after).every((change) => isHarmless(change, { before, after, isOwnTree }))
  }

  private async undo(chosen: (path: string) => boolean): Promise<void> {
    if (this.tripwires === undefined || this.survey!.reader.isCurrent) return
    for (const path of await this.tripwires.undo(chosen, this.tolerates)) this.reportUndone(path)
  }

  private reportUndone(path: string): void {
    this.refused = notice('gitUndone', { path, remedy: notice('remedyProtected', {}) })
  }

  private async resurvey(reportsPrograms: boolean, findsNew = true): Promise<void> {
    const { roots, confinement } = this.sandbox
    const key = JSON.stringify([roots, this.granted, this.found])
    const previous = this.survey
    // On a mount that has stopped answering, everything would seem to be gone.
    if (previous && ((key === this.surveyed && previous.reader.isCurrent) || statOf(confinement.grant.workspace) === undefined)) return
    this.cache.age()
    let survey = await this.takeSurvey(findsNew)
    if (await this.complete(survey)) survey = await this.takeSurvey(findsNew)
    this.survey = survey
    this.surveyed = findsNew ? key : ''
    this.tripwires = new Tripwires(survey.watched, survey.reader)

    const readOnly = [...survey.mounts].flatMap(([path, kind]) => (kind === 'read-only' ? path : []))
    const needed = [...survey.mounts].filter(([path]) => !isInsideAny(readOnly, posix.dirname(path)))
    this.mounts = needed.sort(([a], [b]) => (a < b ? -1 : 1)).map(([path, kind]) => ({ path, kind }))
    await this.drafts.keep(new Map([...survey.configs].filter(([path]) => !isInsideAny(readOnly, posix.dirname(path)))))
    const { locked, removable, partial } = survey
    await this.wrappers.update({ drafts: this.drafts.all.map(({ path }) => path), locked: [...locked], removable: [...removable], partial })
    this.watchFolders([...survey.mountedFolders.keys()])

    const programs = [...survey.programs].flatMap(([name, text]) => (previous?.programs.get(name) === text ? [] : name))
    if (reportsPrograms && previous && programs.length > 0) {
      const shown = programs.slice(0, NAMED_PROGRAMS).join('; ') + (programs.length > NAMED_PROGRAMS ? '; …' : '')
      this.notices.push(notice('gitNewPrograms', { programs: shown.replace(/[\p{Cc}[\]]/gu, '?') }))
    }
  }

  private async takeSurvey(findsNew: boolean): Promise<Survey> {
    const { home, granted, found, sandbox } = this
    const { workspace, git } = sandbox.confinement.grant
    const { roots } = sandbox
    const known = findsNew ? undefined : this.survey!.repositories
    const survey = new Survey(this.newReader(), { home, roots, granted, known, isWritable: (path) => this.isWritable(path) })
    const enclosing = nearestTop(posix.dirname(workspace))
    for (const top of new Set([git?.top ?? workspace, workspace, ...roots, enclosing ?? workspace])) await survey.addTree(top, 'fixed')
    for (const root of roots) await survey.addBare(root, 'fixed')

    this.original ??= new Set(found.trees)
    const mounted = new Set(this.survey?.mountedFolders.values())
    const protectionOf = (top: string): Protection => {
      // A repository that was moved has taken its mounts along.
      if (!roots.includes(posix.dirname(top)) || this.disposable.has(top))
        return mounted.has(identityOf(entryOf(`${top}/.git`))) ? 'mounted' : 'watched'
      return this.original!.has(top) ? 'pinned' : 'mounted'
    }
    for (const top of found.trees) if (!roots.includes(top)) await survey.addTree(top, protectionOf(top))
    for (const folder of found.gitFolders) await survey.addBare(folder, 'reported')
    return survey
  }

  /** Makes the placeholders and Git LFS's hooks. Returns whether it made any. */
  private async complete({ missing, lackingLfsHooks }: Survey): Promise<boolean> {
    const made = [...missing].filter(([path, kind]) =>
      succeeds(() =>
        inFolder('/', posix.dirname(path), true, (folder) => {
          const entry = `${folder.path}/${posix.basename(path)}`
          return kind === 'folder' ? mkdirSync(entry) : writeFileSync(entry, '', { flag: 'wx' })
        }),
      ),
    )
    for (const folder of lackingLfsHooks) await installLfsHooks(folder).catch(() => {})
    return made.length + lackingLfsHooks.length > 0
  }

  /** The sandbox looks at its mounts only once in `sandboxPatrolMs`, which still serves where nothing can be watched. */
  private watchFolders(folders: string[]): void {
    for (const watcher of this.watchers.values()) watcher.close()
    this.watchers.clear()
    const changed = (event: string, name: string | null): void => {
      if (event !== 'rename' || !URGENT_NAMES.includes(name ?? '') || !this.sandbox.alive || this.sandbox.empty) return
      Promise.all([this.exclusively(() => this.undo((path) => this.isForbidden(path))), this.sandbox.updateMounts()]).catch(() => {})
    }
    for (const folder of folders)
      succeeds(() =>
        this.watchers.set(
          folder,
          watch(folder, { persistent: false }, changed).on('error', () => {}),
        ),
      )
  }
}
