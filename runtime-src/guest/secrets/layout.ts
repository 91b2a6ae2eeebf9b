// Decides what a sandbox shows in place of each secret.
//
// A mount hides one spelling of one path. That is not enough for a folder of which a part stays readable, such as `~/.ssh`,
// nor on a Windows drive, where `.SSH` and `SSH~1` lead to the same folder. There the folder is rebuilt in memory, from the
// drive's root down, with one spelling for each name, and what may be read is mounted or copied back into it.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import { isInsideAny } from '../../base/linux-path.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { type Drives, nameMatcher } from './names.ts'
import type { Secret, SearchContext } from './search.ts'
import type { FileEntry } from './watched-files.ts'

export type StandIn =
  /** Empty, and open to nobody. */
  | { kind: 'closed'; isFolder: boolean }
  /** The place where the real one is mounted back. */
  | { kind: 'bound'; isFolder: boolean }
  | { kind: 'rebuilt' }
  /** On the way to a writable folder that does not exist yet. */
  | { kind: 'mountPoint' }
  | { kind: 'copy'; content: Buffer }
  | { kind: 'link'; target: string }

/** For each path that gets a mount, the stand-ins for it and for all that it holds, by path and with parents first. */
export type SecretLayout = Map<string, Map<string, StandIn>>

/** `partly` if something below the path may be read. */
export function visibility(secret: Secret, path: string, drives: Drives): 'open' | 'partly' | 'hidden' {
  const names = drives.below(secret.path, path)
  if (names === undefined) return 'open'
  const ignoreCase = drives.holding(path) !== undefined
  const matching = secret.open.filter((pattern) =>
    pattern.every((part, at) => at >= names.length || nameMatcher(part, ignoreCase)(names[at]!)),
  )
  if (matching.length === 0) return 'hidden'
  return matching.some((pattern) => pattern.length <= names.length) ? 'open' : 'partly'
}

export interface Places {
  /** The writable folders. */
  roots: string[]
  /** Paths that are to work in a rebuilt folder as they are spelt, as `/mnt/c/WINDOWS` on `PATH` is. */
  spellings: string[]
}

class Planner {
  private readonly layout: SecretLayout = new Map()
  private readonly context: SearchContext
  private readonly secrets: Secret[]
  private readonly roots: string[]
  private readonly spellings: string[]

  constructor(context: SearchContext, secrets: Secret[], { roots, spellings }: Places) {
    this.spellings = spellings
    this.context = context
    this.secrets = secrets
    this.roots = roots
  }

  async plan(): Promise<SecretLayout> {
    const { files, drives } = this.context
    const tops = new Set([...files.unresponsive, ...this.secrets.map((secret) => this.driveToRebuild(secret) ?? secret.path)])
    for (const top of [...tops].sort()) {
      const entry = await files.entry(top)
      if (entry === undefined || entry.type === 'link' || this.isReplaced(top)) continue
      const standIns = new Map<string, StandIn>()
      // A hung mount could not be searched, so all of it is hidden.
      if (files.unresponsive.has(top)) standIns.set(top, drives.holding(top) ? { kind: 'rebuilt' } : { kind: 'closed', isFolder: true })
      else await this.visit(top, entry, standIns)
      this.layout.set(top, standIns)
    }
    return this.layout
  }

  /** A rebuilt folder takes no new files, so a project on a drive is not rebuilt for an entry of `hiddenPaths` in it. */
  private driveToRebuild({ path, origin }: Secret): string | undefined {
    return origin === 'profile' && isInsideAny(this.roots, path) ? undefined : this.context.drives.holding(path)
  }

  /** Whether a stand-in that is already planned takes the place of `path`. */
  private isReplaced(path: string): boolean {
    for (let folder = path; folder !== '/'; folder = posix.dirname(folder)) {
      const standIn = [...this.layout.values()].map((standIns) => standIns.get(folder)).find(Boolean)
      if (standIn !== undefined) return standIn.kind !== 'bound'
    }
    return false
  }

  private async visit(path: string, entry: FileEntry, standIns: Map<string, StandIn>): Promise<void> {
    const standIn = await this.standInFor(path, entry)
    standIns.set(path, standIn)
    if (standIn.kind !== 'rebuilt') return
    await this.visitEntries(path, standIns)
    this.appendLines(path, standIns)
  }

  /** The names in `folder` that lead to any of `paths`. */
  private namesToward(folder: string, paths: string[]): string[] {
    return paths.flatMap((path) => this.context.drives.below(folder, path)?.[0] ?? [])
  }

  private async visitEntries(folder: string, standIns: Map<string, StandIn>): Promise<void> {
    const { files, drives } = this.context
    const listed = (await files.names(folder)) ?? []
    // A writable folder needs its place under the spelling that the user gave, even before it exists.
    const toRoots = this.namesToward(folder, this.roots)
    const toSecrets = this.namesToward(
      folder,
      this.secrets.map(({ path }) => path),
    ).filter((name) => listed.includes(name))
    const names = [...new Set([...toRoots, ...toSecrets, ...listed])].slice(0, LIMITS.rebuiltFolderEntries)
    const entries = await Promise.all(names.map((name) => files.entry(`${folder}/${name}`)))
    for (const [at, name] of names.entries()) {
      const entry = entries[at]
      if (entry) await this.visit(`${folder}/${name}`, entry, standIns)
      else if (toRoots.includes(name)) this.leadToRoots(`${folder}/${name}`, standIns)
    }
    for (const spelling of this.namesToward(folder, this.spellings)) {
      const target = names.find(nameMatcher(spelling, drives.holding(folder) !== undefined))
      if (target !== undefined && !names.includes(spelling)) standIns.set(`${folder}/${spelling}`, { kind: 'link', target })
    }
  }

  private appendLines(folder: string, standIns: Map<string, StandIn>): void {
    for (const [name, line] of Object.entries(this.secrets.find(({ path }) => path === folder)?.appended ?? {})) {
      const original = standIns.get(`${folder}/${name}`) ?? { kind: 'copy', content: Buffer.alloc(0) }
      if (original.kind !== 'copy') continue
      standIns.set(`${folder}/${name}`, { kind: 'copy', content: Buffer.concat([original.content, Buffer.from(`\n${line}\n`)]) })
    }
  }

  private leadToRoots(path: string, standIns: Map<string, StandIn>): void {
    standIns.set(path, { kind: 'mountPoint' })
    for (const name of this.namesToward(path, this.roots)) this.leadToRoots(`${path}/${name}`, standIns)
  }

  private async standInFor(path: string, entry: FileEntry): Promise<StandIn> {
    if (entry.type === 'link') return { kind: 'link', target: entry.target }
    const { files, drives } = this.context
    const isFolder = entry.type === 'folder'
    const holders = this.secrets.filter((secret) => visibility(secret, path, drives) !== 'open')
    if (holders.length > 0) {
      if (holders.every(({ copy }) => copy)) return { kind: 'copy', content: holders[0]!.copy! }
      const partly = isFolder && holders.every((secret) => visibility(secret, path, drives) === 'partly')
      return partly ? { kind: 'rebuilt' } : { kind: 'closed', isFolder }
    }
    if (isFolder && this.secrets.some((secret) => this.driveToRebuild(secret) && drives.below(path, secret.path)))
      return { kind: 'rebuilt' }
    // A copy costs no mount, and follows a file that is saved by renaming another over it.
    const content = entry.type === 'file' && isOnLocalDisk(path) && !drives.holding(path) ? await files.content(path) : undefined
    return content ? { kind: 'copy', content } : { kind: 'bound', isFolder }
  }
}

/** `secrets` are those that exist. */
export function planLayout(context: SearchContext, secrets: Secret[], places: Places): Promise<SecretLayout> {
  return new Planner(context, secrets, places).plan()
}
