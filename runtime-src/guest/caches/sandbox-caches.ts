import { LIMITS } from '../../../generated/limits.ts'
import { messageOf } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import { PathHandle } from '../linux/path-handle.ts'
import { realPathOf, statOf } from '../linux/quiet-fs.ts'
import { commandWord } from '../refusals/remedies.ts'
import type { Item } from '../sandbox/bubblewrap.ts'
import type { PluginHost as Plan } from '../sandbox/plugin.ts'
import { partOf } from './layer.ts'
import { Overlays } from './overlays.ts'
import { entryPath, type FoundCaches, type CacheFolder, writableParts } from './places.ts'
import type { WorkspaceCaches } from './workspace-caches.ts'

/** The caches as one `workspace-write` sandbox has them. */
export class SandboxCaches {
  /** Where it has a layer. */
  folders: string[] = []
  private readonly workspace: WorkspaceCaches
  private readonly plan: Plan
  private readonly located: FoundCaches
  private readonly programs: string[]
  private readonly failures = new Map<CacheFolder, string>()
  private overlays: Overlays | undefined
  private held: PathHandle | undefined
  private watched: string[] = []
  private stamps: Stamps = { identities: '', times: '' }
  private revision: number
  private outsideCalls: number
  private rest: NodeJS.Timeout | undefined
  private forgetting: Promise<void> | undefined
  private behind = false
  private released = false

  constructor(workspace: WorkspaceCaches, plan: Plan) {
    this.workspace = workspace
    this.plan = plan
    this.located = workspace.locate(plan.confinement.grant)
    this.programs = workspace.programs
    this.revision = workspace.revision
    this.outsideCalls = workspace.shared.outsideCalls
    for (const place of this.located.split) this.failures.set(place, 'another file system is mounted inside it')
  }

  /** Gives bubblewrap's mounts. Whatever fails here leaves a cache as it is: read-only. */
  async mount(outerPid: number): Promise<Item[]> {
    const { workspace, plan } = this
    const { places } = this.located
    if (places.length === 0) return []
    this.watched = places.flatMap((place) => [place.path, ...Object.keys(place.fallbacks ?? {}).map((file) => entryPath(place, file))])
    this.stamps = stampsOf(this.watched)
    try {
      const { layers } = workspace.shared
      if (!plan.masks.includes(layers.base) || !layers.claim()) throw new Error(`${layers.base} is not the user's own`)
      const lease = await workspace.layer.lease(outerPid, plan.confinement.grant.workspace, places, workspace.variables)
      if (this.released) return []
      this.held = new PathHandle(workspace.layer.folder)
      this.overlays = new Overlays(workspace.layer, lease, outerPid)
      const binds = await this.overlays.mount(places, plan, this.programs)
      this.overlays.failures.forEach((detail, place) => this.failures.set(place, detail))
      this.folders = this.overlays.places.map(({ path }) => path)
      return binds
    } catch (error) {
      for (const place of places) this.failures.set(place, messageOf(error))
      return []
    }
  }

  /** Its layer was dropped, a command needs a cache that it lacks, or a folder in one has joined `PATH`. */
  isWrong(): boolean {
    const { workspace, located } = this
    if (this.released || this.held?.isAt(workspace.layer.folder) === false) return true
    if (this.revision === workspace.revision) return false
    const has = (place: CacheFolder): boolean => located.places.some((own) => partOf(own) === partOf(place))
    if (!workspace.locate(this.plan.confinement.grant).places.every(has)) return true
    const parts = located.places.flatMap(writableParts)
    const isOpen = (folder: string): boolean => !this.programs.includes(folder) && isInsideAny(parts, realPathOf(folder) ?? '')
    if (workspace.programs.some(isOpen)) return true
    this.revision = workspace.revision
    return false
  }

  /** Before each call. Whether it is fit for one: only a new sandbox shows all of a change at the top of a real cache. */
  async catchUp(isEmpty: () => boolean): Promise<boolean> {
    if (this.isWrong()) return false
    const stamps = stampsOf(this.watched)
    const changed = stamps.times !== this.stamps.times
    this.behind ||= changed
    if (stamps.identities !== this.stamps.identities || (this.behind && isEmpty())) return false
    const { outsideCalls } = this.workspace.shared
    if (changed || outsideCalls !== this.outsideCalls) this.forget()
    Object.assign(this, { stamps, outsideCalls })
    await this.forgetting
    this.used()
    return true
  }

  /** Once calls pause, it forgets the real caches, which the user's terminal may change, and its layer is measured. */
  used(): void {
    if (this.released || this.folders.length === 0) return
    const pause = (): void => {
      this.forget()
      this.workspace.measureSoon()
    }
    this.rest = this.rest?.refresh() ?? setTimeout(pause, LIMITS.cacheRestMs).unref()
  }

  /** What would let a refused write to a cache through. */
  remedy(path: string): string | undefined {
    if (this.workspace.want(this.located.missing.filter((place) => isInside(place.path, path) || isOnWayTo(path, place)))) {
      return notice('remedyCacheMade', {})
    }
    for (const [place, detail] of this.failures) {
      const folder = writableParts(place).find((part) => isInside(part, path))
      if (folder !== undefined && !isInsideAny(this.folders, path))
        return notice('remedyCacheUnmounted', { detail, folder: commandWord(folder) })
    }
    return undefined
  }

  release(): void {
    this.released = true
    if (this.rest) clearTimeout(this.rest)
    this.held?.close()
    if (this.overlays) void this.workspace.shared.layers.sweep()
  }

  private forget(): void {
    if (!this.released) this.forgetting = this.overlays?.forget()
  }
}

/** Go, for one, fails at `~/go`. A folder that many programs share says nothing. */
function isOnWayTo(path: string, place: CacheFolder): boolean {
  return (
    place.path.slice(0, place.path.lastIndexOf('/')) === path && statOf(path) === undefined && !/\/(?:\.config|share|state)$/.test(path)
  )
}

interface Stamps {
  identities: string
  times: string
}

function stampsOf(paths: string[]): Stamps {
  const stamps = { identities: '', times: '' }
  for (const stats of paths.map((path) => statOf(path))) {
    if (stats?.isDirectory()) stamps.identities += `${stats.ino},`
    stamps.times += `${stats?.mtimeMs},`
  }
  return stamps
}
