// The stored form of the home layers. docs/caches.md describes it, and another version of it gets another folder.

import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { withFileLock } from '../linux/file-lock.ts'
import { namesIn, realPathOf, succeeds, textOf } from '../linux/quiet-fs.ts'
import { identityOf } from '../linux/proc.ts'
import type { Variables } from '../login/report.ts'
import type { PartingTimes } from './changes.ts'
import { entryAt } from './upper.ts'

const VERSION = 'v2'

export interface LayerRecord {
  workspace: string
  /** When its caches were last empty, in ms since 1970. */
  cachesSince: number
  /** The variables with which it was last used, for work that has no login environment. */
  variables: Variables
  parted?: PartingTimes
  /** Why its caches were dropped, until the model has been told. */
  evicted?: 'size' | 'age'
}

export function readJson<Content>(path: string): Partial<Content> {
  let content: Partial<Content> | null = null
  succeeds(() => (content = JSON.parse(textOf(path))))
  return content ?? {}
}

/** Whether the process that a name ends in, as `PID-START`, still runs. */
export function namesLiveProcess(name: string): boolean {
  const [pid = '', started] = name.split('-').slice(-2)
  return identityOf(pid) === `${pid} ${started}`
}

/** All that the sandboxes of one workspace have written to the home. */
export class Layer {
  readonly folder: string
  /** Mirrors the distro's tree: a change to `/home/me/.npm` lies in `upper/home/me/.npm`. */
  readonly upper: string
  readonly trash: string

  constructor(folder: string) {
    this.folder = folder
    this.upper = `${folder}/upper`
    this.trash = `${folder}/trash`
  }

  get record(): LayerRecord | undefined {
    const record = readJson<LayerRecord>(`${this.folder}/layer.json`)
    return typeof record.workspace === 'string' && typeof record.cachesSince === 'number' && record.variables
      ? (record as LayerRecord)
      : undefined
  }

  save(changes: Partial<LayerRecord> & Pick<LayerRecord, 'workspace'>): void {
    const stored = this.record
    const text = JSON.stringify({ cachesSince: Date.now(), variables: {}, ...stored, ...changes })
    if (text === JSON.stringify(stored)) return
    mkdirSync(this.folder, { recursive: true, mode: 0o700 })
    writeFileSync(`${this.folder}/layer.${process.pid}`, text)
    renameSync(`${this.folder}/layer.${process.pid}`, `${this.folder}/layer.json`)
  }

  /** Makes the folder for the mount points and work folders of the sandbox whose outer namespace holds `pid`. */
  addMountFolder(pid: number): string {
    const folder = `${this.folder}/mounts/${identityOf(pid).replace(' ', '-')}`
    mkdirSync(folder, { recursive: true, mode: 0o700 })
    return folder
  }

  /** The folders of the sandboxes that still run, in any harness, or of those that have ended. */
  mountFolders(live: boolean): string[] {
    const names = namesIn(`${this.folder}/mounts`).filter((name) => namesLiveProcess(name) === live)
    return names.map((name) => `${this.folder}/mounts/${name}`)
  }

  trashed(): string[] {
    return namesIn(this.trash).map((name) => `${this.trash}/${name}`)
  }

  get inUse(): boolean {
    return this.mountFolders(true).length > 0
  }

  /** Keeps the guests of other harnesses out while `work` runs. */
  locked<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    return withFileLock(this.folder, this.folder, work)
  }
}

/** The layers of every workspace. Each sandbox masks `base`. */
export class LayerStore {
  readonly base: string = `${realPathOf('/var/tmp') ?? '/var/tmp'}/dsh-posix-env-caches-${process.getuid!()}`

  /** Makes `base`. False if it cannot be had, or is another user's. */
  claim(): boolean {
    if (!existsSync(this.base)) succeeds(() => mkdirSync(this.base, { mode: 0o700 }))
    const stats = entryAt(this.base)
    return stats !== undefined && stats.isDirectory() && stats.uid === process.getuid!()
  }

  of(workspace: string): Layer {
    return new Layer(`${this.base}/${VERSION}/${createHash('sha256').update(workspace).digest('hex').slice(0, 16)}`)
  }

  all(): Layer[] {
    return (this.claim() ? namesIn(`${this.base}/${VERSION}`) : []).map((name) => new Layer(`${this.base}/${VERSION}/${name}`))
  }
}
