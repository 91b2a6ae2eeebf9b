import { posix } from 'node:path'
import { type SecretLayout, type StandIn, visibility } from './layout.ts'
import type { Drives } from './names.ts'
import type { SearchContext, Secret } from './search.ts'

/** Other names by which Windows knows a file: its short name, and its name with a dot or a space after it. */
const WINDOWS_ALIAS = /~\d|[. ]$/

/** Why a path cannot be read. */
export interface Concealed {
  origin: Secret['origin']
  /** The path whose grant reveals it. */
  grant: string
  /** What is shown in its place, if it is a file that mixes settings with tokens. */
  copy?: Buffer
  /** It is a folder that can be listed, and of which a part can be read. */
  partly: boolean
}

/** What one policy hides at one moment. Its answers touch no disk. Paths hold no symlink. */
export class Hiding {
  readonly layout: SecretLayout
  /** The mounts that did not answer the search, so that anything on them may be a secret. */
  readonly unsearched: string[]
  private readonly drives: Drives
  private readonly secrets: Secret[]
  private readonly existing: Secret[]
  /** By folded path. */
  private readonly standIns = new Map<string, StandIn>()
  private readonly folded: string[]
  private readonly foldedSet: Set<string>

  constructor({ drives, files }: SearchContext, secrets: Secret[], existing: Secret[], layout: SecretLayout) {
    this.layout = layout
    this.unsearched = [...files.unresponsive]
    this.drives = drives
    this.secrets = secrets
    this.existing = existing
    this.folded = secrets.map(({ path }) => `${drives.fold(path)}/`)
    this.foldedSet = new Set(this.folded)
    for (const standIns of layout.values()) {
      // The links for other spellings come after what they lead to.
      for (const [path, standIn] of standIns) if (!this.standIns.has(drives.fold(path))) this.standIns.set(drives.fold(path), standIn)
    }
  }

  /** The same for every spelling of a path. */
  readonly fold = (path: string): string => this.drives.fold(path)

  at(path: string): Concealed | undefined {
    const { drives } = this
    const folded = drives.fold(path)
    const holders = this.holdersOf(folded).filter((secret) => visibility(secret, path, drives) !== 'open')
    // The search lists the harness's credentials first, and they are the strictest.
    const secret = holders.find(({ copy }) => !copy) ?? holders[0]
    if (secret === undefined) return this.hasAlias(path) ? { origin: 'default', grant: path, partly: false } : undefined
    const kind = this.standIns.get(folded)?.kind
    if (kind === 'link') return undefined
    // In a folder with public parts, the narrowest grant is that of the one file.
    const grant = secret.open.length > 0 ? path : secret.path
    return { origin: secret.origin, grant, copy: secret.isEmptied ? undefined : secret.copy, partly: kind === 'rebuilt' }
  }

  /** Whether nothing of `path` can be read. */
  closes(path: string): boolean {
    const concealed = this.at(path)
    return concealed !== undefined && !concealed.partly && concealed.copy === undefined
  }

  /** Whether `path` is an entry of a rebuilt folder that no grant of that folder would make writable. */
  isInRebuiltFolder(path: string): boolean {
    const kindOf = (other: string): string | undefined => this.standIns.get(this.drives.fold(other))?.kind
    return kindOf(posix.dirname(path)) === 'rebuilt' && kindOf(path) !== 'bound'
  }

  /** The secrets that exist at or below `path`. */
  below(path: string): string[] {
    const prefix = path === '/' ? '/' : `${this.drives.fold(path)}/`
    const inside = this.secrets.filter((secret, at) => this.folded[at]!.startsWith(prefix) && this.existing.includes(secret))
    return [...new Set([...inside.map((secret) => secret.path), ...(this.at(path)?.partly ? [path] : [])])]
  }

  /** The hidden secret whose absence makes a tool print `line`, such as "Unable to locate credentials". */
  wantedBy(line: string): string | undefined {
    const hidesSomething = ({ path }: Secret): boolean =>
      [...(this.layout.get(path)?.values() ?? [{ kind: 'closed' }])].some(
        ({ kind }, at) => kind === 'closed' || (at === 0 && kind === 'copy'),
      )
    return this.existing.find((secret) => secret.failure?.test(line) && hidesSomething(secret))?.path
  }

  /** The secrets at or above a folded path. A search asks this for every file that it lists, and most have none. */
  private holdersOf(folded: string): Secret[] {
    const path = `${folded}/`
    for (let end = path.indexOf('/', 1); end > 0; end = path.indexOf('/', end + 1)) {
      if (this.foldedSet.has(path.slice(0, end + 1))) return this.secrets.filter((_, at) => path.startsWith(this.folded[at]!))
    }
    return []
  }

  /** Whether `path` leaves a rebuilt folder of a drive by a name that the folder does not list, and that Windows may still know. */
  private hasAlias(path: string): boolean {
    if (this.drives.holding(path) === undefined) return false
    const [folded, folder] = [this.drives.fold(path), posix.dirname(path)]
    if (this.standIns.has(folded)) return false
    return this.standIns.get(this.drives.fold(folder))?.kind === 'rebuilt'
      ? WINDOWS_ALIAS.test(posix.basename(path))
      : this.hasAlias(folder)
  }
}
