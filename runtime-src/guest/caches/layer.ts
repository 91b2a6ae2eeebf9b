import { createHash, randomBytes } from 'node:crypto'
import { existsSync, lstatSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { LIMITS } from '../../../generated/limits.ts'
import { withFileLock } from '../linux/file-lock.ts'
import { namesIn, realPathOf, statOf, succeeds, textOf } from '../linux/quiet-fs.ts'
import { identityOf } from '../linux/proc.ts'
import { removeAll } from './housekeeping.ts'
import type { CacheFolder } from './places.ts'
import type { ToolVariables } from './spec.ts'

// docs/caches.md describes this format. Another version gets another folder.
const VERSION = 'v1'
const DROPPED = 'dropped-'

interface LayerRecord {
  workspace: string
  made: number
  /** The path of the cache that each part covers. */
  parts: Record<string, string>
  /** What moved the caches when it was last used, for a call that has no environment. */
  variables: ToolVariables
}

/** A sandbox's right to write one generation. It ends with the process that has it. */
export interface Lease {
  generation: number
  /** For what lasts only as long as the sandbox. */
  folder: string
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16)
}

/** What was written under one rule must not appear under a stricter one. */
export function partOf({ path, only }: CacheFolder): string {
  return digest(JSON.stringify([path, only === undefined]))
}

/** All that the sandboxes of one workspace have written to the caches. */
export class CacheLayer {
  readonly folder: string

  constructor(folder: string) {
    this.folder = folder
  }

  get record(): LayerRecord | undefined {
    let record: LayerRecord | undefined
    succeeds(() => (record = JSON.parse(textOf(`${this.folder}/layer.json`))))
    return typeof record?.made === 'number' && record.parts && record.variables ? record : undefined
  }

  /** The newest first. */
  get generations(): number[] {
    const numbers = namesIn(this.folder).filter((name) => /^\d+$/.test(name))
    return numbers.map(Number).sort((a, b) => b - a)
  }

  leases(): (Lease & { live: boolean })[] {
    return namesIn(`${this.folder}/leases`).map((name) => {
      const [generation, pid = '', started] = name.split('-')
      return { generation: Number(generation), folder: `${this.folder}/leases/${name}`, live: identityOf(pid) === `${pid} ${started}` }
    })
  }

  get inUse(): boolean {
    return this.leases().some(({ live }) => live)
  }

  /** A cleaner of `/var/tmp` takes single files after 30 days, and half a package is worse than none. */
  get expired(): boolean {
    return Date.now() - (this.record?.made ?? 0) > LIMITS.cacheLayerAgeMs && !this.inUse
  }

  /** An upper folder cannot be mounted twice. While the newest is taken, another is laid over it. */
  lease(pid: number, workspace: string, places: CacheFolder[], variables: ToolVariables): Promise<Lease> {
    return this.locked(() => {
      const isTaken = (generation: number): boolean => this.leases().some((lease) => lease.live && lease.generation === generation)
      const next = ([newest = 0]: number[]): number => (isTaken(newest) ? newest + 1 : newest)
      if (this.expired || next(this.generations) >= LIMITS.cacheGenerations) this.setAside()
      const generation = next(this.generations)
      const folder = `${this.folder}/leases/${generation}-${identityOf(pid).replace(' ', '-')}`
      for (const made of [folder, `${this.folder}/${generation}`]) mkdirSync(made, { recursive: true, mode: 0o700 })
      const { made = Date.now(), parts = {} } = this.record ?? {}
      for (const place of places) parts[partOf(place)] = place.path
      writeFileSync(`${this.folder}/layer.new`, JSON.stringify({ workspace, made, parts, variables } satisfies LayerRecord))
      renameSync(`${this.folder}/layer.new`, `${this.folder}/layer.json`)
      return { generation, folder }
    })
  }

  /** Sandboxes that run keep their mounts, and see at their next call that it has gone. */
  drop(when: () => boolean = () => true): Promise<void> {
    return this.locked(() => void (when() && this.setAside()))
  }

  private setAside(): void {
    if (existsSync(this.folder)) renameSync(this.folder, this.folder.replace(/[^/]+$/, DROPPED + randomBytes(8).toString('hex')))
  }

  private locked<Result>(work: () => Result): Promise<Result> {
    return withFileLock(this.folder, this.folder, work)
  }
}

/** The layers of every workspace. Each sandbox masks `base`. */
export class Layers {
  readonly base: string = `${realPathOf('/var/tmp') ?? '/var/tmp'}/dsh-posix-env-caches-${process.getuid!()}`
  private readonly folder = `${this.base}/${VERSION}`
  private sweeping: Promise<void> = Promise.resolve()

  /** Makes `base`. False if it cannot be had, or is another user's. */
  claim(): boolean {
    if (!existsSync(this.base)) succeeds(() => mkdirSync(this.base, { mode: 0o700 }))
    const stats = statOf(this.base, lstatSync)
    return stats !== undefined && stats.isDirectory() && stats.uid === process.getuid!()
  }

  of(workspace: string): CacheLayer {
    return new CacheLayer(`${this.folder}/${digest(workspace)}`)
  }

  all(dropped: boolean = false): CacheLayer[] {
    const names = this.claim() ? namesIn(this.folder) : []
    return names.filter((name) => name.startsWith(DROPPED) === dropped).map((name) => new CacheLayer(`${this.folder}/${name}`))
  }

  /** Deletes what no sandbox needs any more. What it fails to, the next sweep finds again. */
  sweep(): Promise<void> {
    const work = async (): Promise<void> => {
      for (const layer of this.all()) if (layer.expired) await layer.drop(() => layer.expired)
      const ended = this.all().flatMap((layer) => layer.leases().filter(({ live }) => !live))
      await removeAll([...ended, ...this.all(true).filter(({ inUse }) => !inUse)].map(({ folder }) => folder))
    }
    return (this.sweeping = this.sweeping.then(work).catch(() => {}))
  }
}
