// This folder owns git in a `workspace-write` sandbox. The user's own git, which an editor or a prompt runs unconfined,
// obeys a repository's config and hooks. So a command may not change those, and yet daily git needs no approval:
//
// - `survey.ts` finds what to protect, in every repository that the sandbox can write, and `protection-plan.ts` decides how.
// - `drafts.ts` lets git write a draft of each config, of which the harmless changes are recorded.
// - `tripwires.ts` undoes what no mount can prevent.
// - `wrappers.ts` puts a `git` and an `rm` on `PATH` that do not start what they could only half finish.

import { type FSWatcher, watch } from 'node:fs'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { Locks } from '../../base/locks.ts'
import { notice } from '../../base/notices.ts'
import type { Refusal } from '../../protocol/refusals.ts'
import { statOf } from '../linux/quiet-fs.ts'
import { CONTROL } from '../sandbox/outer-namespace.ts'
import type { FinishedCommand, PluginHost, ProtectiveMount, SandboxCommand } from '../sandbox/plugin.ts'
import { Drafts } from './drafts.ts'
import { entryOf, orUndefined } from './plain-files.ts'
import { findGitRefusal, undeletedTrees } from './refusal.ts'
import type { GitSurvey } from './survey.ts'
import { type FoundRepositories, type SurveyOptions, Surveyor } from './surveyor.ts'
import { Tripwires } from './tripwires.ts'
import { Wrappers } from './wrappers.ts'

/** Replacing one of these from outside takes its mount away, and a new `commondir` must go at once. */
const URGENT_NAMES = ['config', 'config.worktree', 'hooks', 'commondir']
/** The controls of a repository that a file tool would be making. */
const NEW_CONTROL = /\/\.git(?:$|\/(?:.+\/)?(?:config|config\.worktree|commondir|hooks\/[^/]+)$)/i
/** A command that may delete `.git`. Others are spared the `rm` wrapper, since a build runs `rm` thousands of times. */
const REMOVES_DOT_FOLDER = /\brm [^\n;&|]{0,200}\.(?:git\b|[*?[])/
const LISTED_NAMES = 8

interface ResurveyOptions extends SurveyOptions {
  /** A confined process has run since the last look. */
  mayBeConfined: boolean
}

/** Names that a command chose, for a notice. They must not end its bracket or begin a line. */
function listOf(names: string[]): string {
  return [...names.slice(0, LISTED_NAMES), ...(names.length > LISTED_NAMES ? ['…'] : [])].join(', ').replace(/[\p{Cc}[\]]/gu, '?')
}

export class GitProtection {
  private readonly sandbox: PluginHost
  private readonly locks = new Locks()
  private readonly surveyor: Surveyor
  private readonly drafts: Drafts
  private readonly wrappers: Wrappers
  private watchers: FSWatcher[] = []
  private found: FoundRepositories = { trees: [], gitFolders: [] }
  /** The roots and repositories of the last full survey. */
  private surveyed = ''
  private survey: GitSurvey | undefined
  private tripwires: Tripwires | undefined
  private mounts: ProtectiveMount[] = []
  private readonly notices: string[] = []
  /** What was refused or undone, for the command that ends next. */
  private refused: Refusal | undefined

  constructor(sandbox: PluginHost, home: string) {
    const surveyor = new Surveyor(sandbox, home)
    const services = { cache: surveyor.cache, scratch: `${sandbox.control}/git-config` }
    this.sandbox = sandbox
    this.surveyor = surveyor
    this.drafts = new Drafts(sandbox, (folder) => ({ ...services, isOwnTree: (named) => surveyor.isTreeOf(folder, named) }))
    this.wrappers = new Wrappers(`${sandbox.control}/git`, () => this.reviewForWrapper())
  }

  /** Protects what is there now. */
  betweenCommands(found: FoundRepositories, options: Omit<ResurveyOptions, 'findsNew'>): Promise<void> {
    return this.exclusively(async () => {
      const { refused } = this
      this.found = found
      await this.reviewDrafts()
      await this.resurvey({ ...options, findsNew: true })
      // That was a background process, and is no denial of the next command.
      if (this.refused?.text !== refused?.text) this.notices.push(notice('gitRefusedMeanwhile', { refusal: this.refused!.text }))
      this.refused = refused
    })
  }

  /** Also undoes what the command did to the watched controls. `links` are the symlinks that may be new. */
  afterCommand(command: FinishedCommand, found: FoundRepositories, links: string[]): Promise<void> {
    return this.exclusively(async () => {
      const { tripwires } = this
      const removable = this.removableTrees
      this.found = found
      this.reportUndone(tripwires?.undoLinks(links, command.startedAt))
      this.reportUndone(await tripwires?.undo())
      await this.reviewDrafts()
      // Any tool must be able to delete a nested repository, if only at its second try.
      const undeleted = undeletedTrees(command, removable)
      for (const tree of undeleted) this.surveyor.disposable.add(tree)
      if (undeleted.length > 0) this.surveyed = ''
      await this.resurvey({ mayBeConfined: true, findsNew: true })
      this.noteReleased(removable)
    })
  }

  protectiveMounts(): readonly ProtectiveMount[] {
    return this.mounts
  }

  afterMounts(): Promise<void> {
    return this.exclusively(async () => {
      // The draft is about to be made anew, and may hold a change of a running command's.
      if (this.drafts.all.some((draft) => draft.isBehind)) await this.reviewDrafts()
      await this.drafts.show()
    })
  }

  prepareCommand({ argv, env }: SandboxCommand): void {
    if (argv.some((word) => REMOVES_DOT_FOLDER.test(word))) this.wrappers.wrapRm()
    if (this.wrappers.areInstalled && env.PATH) env.PATH = `${CONTROL}/git/bin:${env.PATH}`
    // Husky writes its hooks again at each `npm install`, which would then fail. The wrapper unsets both.
    const protectsHusky = [...(this.survey?.plan.locked ?? [])].some((path) => path.endsWith('/.husky'))
    if (protectsHusky && env.HUSKY === undefined) Object.assign(env, { HUSKY: '0', POSIX_ENV_SET_HUSKY: '1' })
  }

  /** A file tool's change is not reviewed afterwards, so it may touch no control, present or to come. */
  refusesChange(path: string): boolean {
    const { survey, surveyor, sandbox } = this
    const readOnly = this.mounts.flatMap((mount) => (mount.kind === 'read-only' ? mount.path : []))
    if (isInsideAny([...readOnly, ...(survey?.plan.watched.keys() ?? []), ...this.drafts.all.map((draft) => draft.path)], path)) return true
    const isOpened = surveyor.granted.some((root) => isInside(root, path) && survey?.isInGitFolder(root))
    return NEW_CONTROL.test(path) && isInsideAny(sandbox.roots, path) && !isOpened
  }

  takeNotices(): string[] {
    return this.notices.splice(0)
  }

  refusal(command: FinishedCommand): Refusal | undefined {
    const { refused, survey } = this
    this.refused = undefined
    return refused ?? (survey && findGitRefusal(command, this.sandbox, survey))
  }

  close(): void {
    this.watchFolders([])
    this.wrappers.close()
    for (const draft of this.drafts.all) draft.remove()
    this.tripwires?.undoForbidden()
  }

  private exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.locks.hold('', async () => work())
  }

  /** Makes a refusal prompt. It looks for no new repository, so a call can still set up the one that it has made. */
  private async reviewForWrapper(): Promise<string> {
    const complaint = await this.exclusively(async () => {
      this.reportUndone(await this.tripwires?.undo())
      const unrecorded = await this.reviewDrafts()
      await this.resurvey({ mayBeConfined: true, findsNew: false })
      return unrecorded
    })
    await this.sandbox.updateMounts()
    return complaint
  }

  /** Returns the wrapper's complaint of the keys that were not recorded, or an empty text. */
  private async reviewDrafts(): Promise<string> {
    let complaint = ''
    for (const draft of this.drafts.all) {
      const keys = listOf(await draft.review())
      if (keys === '') continue
      this.refused = {
        kind: 'write',
        text: notice('gitConfigRefused', { path: draft.config, keys, remedy: notice('remedyProtected', {}) }),
      }
      complaint = notice('gitNotRecorded', { path: draft.config, keys })
    }
    return complaint
  }

  private reportUndone(paths: string[] = []): void {
    if (paths.length > 0)
      this.refused = { kind: 'write', text: notice('gitUndone', { path: listOf(paths), remedy: notice('remedyProtected', {}) }) }
  }

  /** The nested working trees that have mounts. */
  private get removableTrees(): string[] {
    return [...(this.survey?.plan.removable ?? [])].flatMap((path) => /^(.*)\/\.git\/config$/s.exec(path)?.[1] ?? [])
  }

  /** Tells why a tool could not delete those of `trees` whose mounts have now been given up. */
  private noteReleased(trees: string[]): void {
    const released = trees.filter((tree) => !this.survey?.plan.mounts.has(`${tree}/.git/config`) && entryOf(`${tree}/.git/config`))
    for (const tree of released) this.surveyor.disposable.add(tree)
    if (released.length > 0) this.refused = { kind: 'write', text: notice('gitReleased', { path: listOf(released) }), lifted: true }
  }

  private async resurvey({ mayBeConfined, findsNew, isIdle }: ResurveyOptions): Promise<void> {
    const { sandbox, surveyor, found, survey: previous } = this
    const key = JSON.stringify([sandbox.roots, surveyor.granted, found])
    if (key === this.surveyed && previous?.reader.isCurrent) return
    // On a mount that has stopped answering, everything would seem to be gone.
    if (previous && statOf(sandbox.confinement.grant.workspace) === undefined) return
    this.surveyed = ''
    const survey = await surveyor.survey(found, previous, { findsNew, isIdle })
    // A grant brings the user's own repositories into view, or lifts a protection.
    const baseline = mayBeConfined && previous?.hasGrantsOf(survey) ? previous : undefined
    const isInDoubt = baseline !== undefined && survey.plan.keepFixedMounts(baseline.plan)
    this.survey = survey
    this.mounts = survey.plan.neededMounts()
    this.tripwires = new Tripwires(survey, surveyor)
    this.reportUndone(this.tripwires.undoForbidden())
    this.watchFolders([...survey.mountedFolders.keys()])

    const programs = [...survey.programs].flatMap(([name, text]) => (baseline?.programs.get(name) === text ? [] : name))
    if (baseline && programs.length > 0) this.notices.push(notice('gitNewPrograms', { programs: listOf(programs) }))

    await this.drafts.keep(new Map([...survey.plan.configs].filter(([config]) => this.mounts.some(({ path }) => path === config))))
    const { locked, removable } = survey.plan
    const fixed = this.mounts.flatMap(({ path, kind }) => (kind === 'read-only' && !removable.has(path) ? path : []))
    const drafts = this.drafts.all.map(({ path }) => path)
    await this.wrappers.update({ drafts, locked: [...locked], removable: [...removable], fixed }, survey.partial)
    const lacksPlaceholders = isIdle && survey.plan.missing.size > 0
    if (findsNew && !isInDoubt && !lacksPlaceholders) this.surveyed = key
  }

  /** The sandbox looks at its mounts only once in `sandboxPatrolMs`, which still serves where nothing can be watched. */
  private watchFolders(folders: string[]): void {
    const changed = (event: string, name: string | null): void => {
      if (event !== 'rename' || !URGENT_NAMES.includes(name ?? '') || !this.sandbox.alive || this.sandbox.empty) return
      this.reportUndone(this.tripwires?.undoForbidden())
      this.sandbox.updateMounts().catch(() => {})
    }
    const start = (folder: string): FSWatcher => watch(folder, { persistent: false }, changed).on('error', () => {})
    for (const watcher of this.watchers) watcher.close()
    this.watchers = this.sandbox.alive ? folders.flatMap((folder) => orUndefined(() => start(folder)) ?? []) : []
  }
}
