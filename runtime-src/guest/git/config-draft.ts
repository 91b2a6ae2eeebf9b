// Git changes a config by renaming a new file over it, which a read-only mount forbids. But git follows a symlink first.
// So the sandbox sees each config as a symlink to a draft beside it, and the guest copies harmless changes from there.

import {
  constants,
  existsSync,
  readlinkSync,
  fchmodSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  futimesSync,
  readFileSync,
  renameSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs'
import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { hasCode } from '../../base/errors.ts'
import { namesIn, succeeds } from '../linux/quiet-fs.ts'
import { gitConfig, type SettingsCache } from './config-file.ts'
import { changesBetween, isHarmless, type KeyChange, type KeyContext } from './harmless-keys.ts'
import { atEntry, contentOf, entryOf, orUndefined, readSmallFile, versionOf, withFile } from './plain-files.ts'

/** The modification time of a draft that has been reviewed, in seconds. The wrapper asks for a review only of a newer one. */
export const REVIEWED_TIME = Date.UTC(2000, 0) / 1000
/** Git can replace such a file, while any other write fails as it would on the config. */
const DRAFT_MODE = 0o400
const LOCK_RETRY_MS = 50

/** Takes git's lock on a config. */
async function lock(config: string): Promise<void> {
  for (let waited = 0; ; waited += LOCK_RETRY_MS) {
    try {
      return atEntry(`${config}.lock`, (entry) => writeFileSync(entry, '', { flag: 'wx' }))
    } catch (error) {
      if (!hasCode(error, 'EEXIST') || waited > LIMITS.gitLockMs) throw error
      await new Promise((resolve) => setTimeout(resolve, LOCK_RETRY_MS))
    }
  }
}

/** Replacing the file would take its mounts away, in every sandbox. */
function writeInPlace(path: string, bytes: Buffer): void {
  withFile(path, constants.O_WRONLY, (fd, { size }) => {
    // Blank lines keep a shorter text valid until the file is cut.
    writeFileSync(fd, Buffer.concat([bytes, Buffer.alloc(Math.max(0, size - bytes.length), '\n')]))
    ftruncateSync(fd, bytes.length)
    fsyncSync(fd)
  })
}

function markReviewed(fd: number): void {
  succeeds(() => fchmodSync(fd, DRAFT_MODE))
  succeeds(() => futimesSync(fd, REVIEWED_TIME, REVIEWED_TIME))
}

/** The PID in `name`, if that is a draft of `config`. */
function holderOfDraft(config: string, name: string): string | undefined {
  const [, base, pid] = /^(.*)\.sandbox-(\d+)$/.exec(name) ?? []
  return base === posix.basename(config) ? pid : undefined
}

/** A command that copies a repository copies the symlink and the draft. This makes them a config again, and returns whether it did. */
export function adoptCopiedDraft(config: string): boolean {
  const name = entryOf(config)?.isSymbolicLink() ? orUndefined(() => readlinkSync(config)) : undefined
  if (name === undefined || holderOfDraft(config, name) === undefined) return false
  return succeeds(() => {
    withFile(`${posix.dirname(config)}/${name}`, constants.O_RDONLY, (fd) => fchmodSync(fd, 0o600))
    atEntry(config, (entry) => renameSync(`${posix.dirname(entry)}/${name}`, entry))
  })
}

/** Removes the drafts of sandboxes that were killed. */
export function removeAbandonedDrafts(config: string): void {
  const folder = posix.dirname(config)
  for (const name of namesIn(folder)) {
    const pid = holderOfDraft(config, name)
    if (pid !== undefined && !existsSync(`/proc/${pid}`)) succeeds(() => atEntry(`${folder}/${name}`, unlinkSync))
  }
}

export interface DraftServices {
  cache: SettingsCache
  /** A file that no command can write. */
  scratch: string
  isOwnTree: KeyContext['isOwnTree']
}

export class ConfigDraft {
  readonly config: string
  readonly path: string
  private readonly services: DraftServices
  /** The draft's text when it was last made or reviewed. */
  private reviewed: Buffer = Buffer.alloc(0)
  private versions = { config: '', draft: '' }
  /** It is missing, or holds what the config does not. */
  private isSpoiled = true

  /** The draft is named after `pid`, the process that holds its sandbox. */
  constructor(config: string, pid: number, services: DraftServices) {
    this.config = config
    this.path = `${config}.sandbox-${pid}`
    this.services = services
  }

  /** Makes the draft a copy of the config again. */
  reset(): void {
    const config = versionOf(entryOf(this.config))
    const bytes = readSmallFile(this.config)
    atEntry(this.path, (entry) => {
      succeeds(() => unlinkSync(`${entry}.new`))
      writeFileSync(`${entry}.new`, bytes, { flag: 'wx', mode: DRAFT_MODE })
      withFile(`${this.path}.new`, constants.O_RDONLY, markReviewed)
      renameSync(`${entry}.new`, entry)
    })
    this.reviewed = bytes
    this.isSpoiled = false
    this.versions = { config, draft: versionOf(entryOf(this.path)) }
  }

  /** Whether the config was changed from outside. */
  get isBehind(): boolean {
    return versionOf(entryOf(this.config)) !== this.versions.config
  }

  get needsReset(): boolean {
    return this.isSpoiled || this.isBehind
  }

  /** Records the changes to the draft in the config: all of them, or none. Returns the keys that it did not record. */
  async review(): Promise<string[]> {
    const stats = entryOf(this.path)
    if (this.versions.config === '' || versionOf(stats) === this.versions.draft) return []
    this.versions.draft = versionOf(stats)
    this.isSpoiled = true
    if (stats === undefined) return []
    let changes: KeyChange[] | undefined
    try {
      const bytes = withFile(this.path, constants.O_RDONLY, (fd) => {
        markReviewed(fd)
        const marked = fstatSync(fd)
        this.versions.draft = versionOf(marked)
        return contentOf(fd, marked)
      })
      const { cache } = this.services
      // A second `git init` tests the disk by a chmod of the config, and the symlink misleads it. The draft's mode tells of that.
      const wasProbed = (stats.mode & 0o777) === 0o677
      changes = changesBetween(await cache.parse(this.reviewed), await cache.parse(bytes))
      changes = changes.filter(([key]) => !(wasProbed && key === 'core.filemode'))
      if (changes.length > 0 && !(await this.record(changes))) return changes.map(([key]) => key)
      this.reviewed = bytes
      this.isSpoiled = wasProbed
      return []
    } catch {
      return changes?.map(([key]) => key) ?? ['the change']
    }
  }

  remove(): void {
    if (!adoptCopiedDraft(this.config)) succeeds(() => atEntry(this.path, unlinkSync))
  }

  /** Each key is judged against the config as it is now, and written by git, so nothing of the draft's own text reaches the config. */
  private async record(changes: KeyChange[]): Promise<boolean> {
    const { cache, scratch, isOwnTree } = this.services
    if (changes.length > LIMITS.gitConfigKeys) return false
    await lock(this.config)
    try {
      const wasBehind = this.isBehind
      const text = readSmallFile(this.config)
      const before = await cache.parse(text)
      const after = new Map([...before, ...changes].filter(([, values]) => values.length > 0))
      if (!changes.every((change) => isHarmless(change, { before, after, isOwnTree }))) return false
      writeFileSync(scratch, text)
      for (const [key, [first, ...more]] of changesBetween(before, after)) {
        await gitConfig(scratch, first === undefined ? ['--unset-all', '--', key] : ['--replace-all', '--', key, first])
        for (const value of more) await gitConfig(scratch, ['--add', '--', key, value])
      }
      writeInPlace(this.config, readFileSync(scratch))
      if (!wasBehind) this.versions.config = versionOf(entryOf(this.config))
      return true
    } finally {
      atEntry(`${this.config}.lock`, unlinkSync)
    }
  }
}
