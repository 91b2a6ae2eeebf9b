// This folder owns the guest's scratch files in `/var/tmp`: each workspace's private `/tmp`, saved output, and the journal of staged writes.

import { randomBytes } from 'node:crypto'
import { existsSync, lstatSync, mkdirSync, renameSync, symlinkSync, writeFileSync } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import type { Caller } from '../../protocol/messages.ts'
import { identityOf, signalProcess } from '../linux/proc.ts'
import { namesIn, realPathOf, statOf, succeeds, textOf } from '../linux/quiet-fs.ts'
import { linkTarget } from '../linux/symlinks.ts'
import { runSystemProgram } from '../linux/system-programs.ts'
import { endTagged, groupTag, guestTag } from '../linux/tags.ts'
import { discardStaged } from './journal.ts'
import { SpillFiles } from './spill-files.ts'

/** The path of a Unix socket has at most 107 bytes, and test runners bind theirs deep below `$TMPDIR`. */
const TMPDIR_CHARACTERS = 24
/** The name of a harness's folder. Those of the private `/tmp` folders beside it are shorter. */
const HOST_NAME = /^[\da-f]{12}$/

/** The scratch folders that the sessions on one workspace share. */
export interface TempFolders {
  temp: string
  /** The private `/tmp`, and `$TMPDIR`. */
  tmp: string
  spill: string
  /** The folder in `spill` that goes with the caller's session. */
  ownSpill: string
  empty: string
}

export function tempOf({ session, temp }: Caller): string {
  return temp ?? session
}

async function removeTrees(paths: string[]): Promise<void> {
  if (paths.length === 0) return
  const remove = (): Promise<unknown> => runSystemProgram('rm', ['-rf', '--', ...paths])
  // Go's module cache, for one, makes its folders read-only.
  await remove().catch(() =>
    runSystemProgram('chmod', ['-R', 'u+rwX', '--', ...paths])
      .catch(() => {})
      .then(remove),
  )
}

function baseName(uid: number): string {
  return uid < 10_000 ? `/dsh-${uid}` : `/dsh.${uid.toString(36)}`
}

/** The private `/tmp` folders that a harness's folder names. */
function tmpFoldersOf(hostFolder: string): string[] {
  return namesIn(`${hostFolder}/tmp`).flatMap((temp) => realPathOf(`${hostFolder}/tmp/${temp}`) ?? [])
}

/**
 * The guest's scratch files. `/var/tmp/dsh-<uid>/<host>/` holds spill files, pipes, a journal of staged writes, and a link
 * to each workspace's private `/tmp`, which lies beside it to have a short path. A folder belongs to a harness process,
 * so that it survives a guest that idles or is killed. What a cleaner removes is made again.
 */
export class Store {
  private readonly name = baseName(process.getuid!())
  readonly base: string = (realPathOf('/var/tmp') ?? '/var/tmp') + this.name
  readonly spills: SpillFiles = new SpillFiles(() => this.base)
  readonly tag: string = guestTag()
  private readonly sessionTags = new Map<string, string>()
  private readonly tmpFolders = new Map<string, string>()
  private groups = 0
  private folder = ''

  get spillRoot(): string {
    return this.path('spill')
  }

  path(name: string): string {
    return `${this.folder}/${name}`
  }

  /** `temps` are those that open sessions use. */
  async open(host: string, temps: string[]): Promise<void> {
    this.claimBase()
    for (const name of namesIn(this.base).filter((each) => HOST_NAME.test(each))) await this.reclaim(`${this.base}/${name}`, name === host)
    this.folder = `${this.base}/${host}`
    this.make()
    this.writeOwner()
    await this.removeTemps(namesIn(this.path('tmp')).filter((name) => !temps.includes(name)))
  }

  /** Clears up after a guest that was killed: its processes, its staged files and, in time, its folder. */
  private async reclaim(folder: string, ours: boolean): Promise<void> {
    const [pid = '', started, tag] = textOf(`${folder}/owner`).split(' ')
    const isRunning = identityOf(pid) === `${pid} ${started}`
    if (isRunning && !ours) return
    // The harness gave up on that guest. If it woke, it would clear up what is now ours.
    if (isRunning) signalProcess(Number(pid), 'SIGKILL')
    if (tag) await endTagged(tag)
    await discardStaged(`${folder}/journal`)
    const expired = Date.now() - (statOf(folder)?.mtimeMs ?? Date.now()) > LIMITS.abandonedScratchMs
    const pipes = tag !== undefined && namesIn(folder).includes(tag) ? [`${folder}/${tag}`] : []
    await removeTrees(expired && !ours ? [...tmpFoldersOf(folder), folder] : pipes).catch(() => {})
  }

  folders(caller: Caller): TempFolders {
    const temp = tempOf(caller)
    const spill = this.path(`spill/${temp}`)
    return { temp, tmp: this.tmpFolder(temp), spill, ownSpill: `${spill}/${caller.session}`, empty: this.path('empty') }
  }

  /** As `folders`, and sees that they exist. */
  prepare(caller: Caller): TempFolders {
    const folders = this.folders(caller)
    this.make(folders.tmp, folders.spill, folders.empty, this.path('tmp'))
    const link = this.path(`tmp/${folders.temp}`)
    if (!existsSync(link)) succeeds(() => symlinkSync(folders.tmp, link))
    // A full disk must not keep the command that would clear it from running.
    if (!existsSync(folders.ownSpill)) succeeds(() => mkdirSync(folders.ownSpill))
    return folders
  }

  /** One of the guest's own folders, which exists. `run` serves a user who has no folder under `/run/user`. */
  own(name: 'pipes' | 'journal' | 'run'): string {
    const folder = this.path(name === 'pipes' ? this.tag : name)
    this.make(folder)
    return folder
  }

  /** Marks a group of processes that can be ended together. */
  newTag(): string {
    return groupTag(this.tag, ++this.groups)
  }

  /** Marks a session's unconfined processes. */
  sessionTag(session: string): string {
    if (!this.sessionTags.has(session)) this.sessionTags.set(session, this.newTag())
    return this.sessionTags.get(session)!
  }

  userSessionTags(): string[] {
    return [...this.sessionTags].filter(([session]) => !isInternal(session)).map(([, tag]) => tag)
  }

  /** The workspaces whose `/tmp` or saved output holds something that a session may come back for. */
  tempsWithFiles(): string[] {
    const hasFiles = (temp: string): boolean => {
      const { tmp, spill } = this.folders({ session: temp })
      return namesIn(tmp).length > 0 || namesIn(spill).some((session) => namesIn(`${spill}/${session}`).length > 0)
    }
    return namesIn(this.path('tmp')).filter((temp) => !isInternal(temp) && hasFiles(temp))
  }

  /** Ends a session's unconfined processes. */
  async endSession(session: string): Promise<void> {
    const tag = this.sessionTags.get(session)
    this.sessionTags.delete(session)
    if (tag !== undefined) await endTagged(tag)
  }

  async removeSpills(session: string): Promise<void> {
    const own = namesIn(this.spillRoot).map((temp) => this.folders({ session, temp }).ownSpill)
    this.spills.forget(own)
    await removeTrees(own.filter((folder) => existsSync(folder)))
  }

  async removeTemps(temps: string[]): Promise<void> {
    const trees = temps.flatMap((temp) => [this.tmpFolder(temp), this.path(`tmp/${temp}`), this.path(`spill/${temp}`)])
    for (const temp of temps) this.tmpFolders.delete(temp)
    this.spills.forget(trees)
    await removeTrees(trees)
  }

  /** Removes all its files, unless another guest has taken them over. They are moved first, so that one that starts meanwhile loses none. */
  async remove(): Promise<void> {
    if (this.folder === '' || ![this.owner, ''].includes(textOf(this.path('owner')))) return
    const trash = `${this.base}/${randomBytes(6).toString('hex')}`
    const tmps = [...new Set([...tmpFoldersOf(this.folder), ...this.tmpFolders.values()])]
    if (!succeeds(() => renameSync(this.folder, trash))) return removeTrees([...tmps, this.folder])
    await removeTrees([...tmps, trash])
  }

  /** The text of the file `owner`: the guest's PID, its start time and its tag. */
  private get owner(): string {
    return `${identityOf(process.pid)} ${this.tag}`
  }

  /** The folder that an earlier guest of this harness chose, or else a new name. */
  private tmpFolder(temp: string): string {
    let folder = this.tmpFolders.get(temp) ?? linkTarget(this.path(`tmp/${temp}`))
    const length = TMPDIR_CHARACTERS - `/var/tmp${this.name}/`.length
    while (folder === undefined) {
      const candidate = `${this.base}/${randomBytes(9).toString('base64').replace(/\W/g, '_').slice(0, length)}`
      if (!existsSync(candidate)) folder = candidate
    }
    this.tmpFolders.set(temp, folder)
    return folder
  }

  private claimBase(): void {
    this.orUnusable(() => {
      if (!existsSync(this.base)) mkdirSync(this.base, { recursive: true, mode: 0o700 })
      const base = lstatSync(this.base)
      if (!base.isDirectory() || base.uid !== process.getuid!()) throw new Error('it belongs to another user')
    })
  }

  private make(...folders: string[]): void {
    this.claimBase()
    const missing = [this.folder, ...folders].filter((folder) => !existsSync(folder))
    this.orUnusable(() => missing.forEach((folder) => mkdirSync(folder, { recursive: true, mode: 0o700 })))
    if (missing.includes(this.folder)) this.writeOwner()
  }

  /** Tells other guests that this folder is in use. */
  private writeOwner(): void {
    succeeds(() => writeFileSync(this.path('owner'), this.owner))
  }

  private orUnusable(act: () => void): void {
    try {
      act()
    } catch (error) {
      throw new PosixEnvError('WSL_SCRATCH_UNUSABLE', { path: this.base, detail: messageOf(error) })
    }
  }
}

/** The guest's own sessions: for the login shell, and for reading a project's environment on behalf of an unconfined call. */
export const INTERNAL_SESSION = { login: '.login', project: '.project' } as const

export function isInternal(key: string): boolean {
  return key.startsWith('.')
}
