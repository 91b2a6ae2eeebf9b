import { createHash, randomUUID } from 'node:crypto'
import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf, PosixEnvError } from '../base/errors.ts'

/** Version 2 added the kinds `secret` and `variable`, and the file for all workspaces. */
const VERSION = 2
const READABLE_VERSIONS = [1, VERSION]
const KINDS = ['folder', 'socket', 'read', 'secret', 'variable'] as const
/** Stands for the workspace in the file that holds for all of them. */
const EVERY_WORKSPACE = '*'

export const VARIABLE_NAME = /^[A-Za-z_]\w*$/

/**
 * `folder` may be written and `socket` connected to. `read` lets the file tools read a path on a Windows drive.
 * `secret` reveals a hidden path, and `variable` passes on a withheld variable, whose name is in `path`.
 */
export interface UserGrant {
  kind: (typeof KINDS)[number]
  path: string
}

export type GrantScope = 'workspace' | 'everywhere'

export function sameGrant(left: UserGrant, right: UserGrant): boolean {
  return left.kind === right.kind && left.path === right.path
}

function isGrant(value: Partial<UserGrant> | null): boolean {
  if (!KINDS.includes(value?.kind as UserGrant['kind']) || typeof value?.path !== 'string') return false
  return value.kind === 'variable' ? VARIABLE_NAME.test(value.path) : value.path.startsWith('/')
}

/** One file of grants. It is kept under `DSH_HOME`, where no confined command can write. */
class GrantFile {
  private readonly file: string
  private readonly owner: { distro: string; workspace: string }
  private cached: { stamp: string; grants: UserGrant[] } | undefined

  constructor(dshHome: string, distro: string, workspace: string) {
    this.owner = { distro: distro.toLowerCase(), workspace }
    const name = createHash('sha256').update(JSON.stringify(this.owner)).digest('hex').slice(0, 24)
    this.file = join(dshHome, 'posix-env', 'grants', `${name}.json`)
  }

  /** Reads the file again when it has changed, so that a revocation in another harness holds here too. */
  list(): UserGrant[] {
    const stats = statSync(this.file, { throwIfNoEntry: false })
    if (stats === undefined) return []
    const stamp = `${stats.ino}:${stats.size}:${stats.mtimeMs}`
    if (this.cached?.stamp !== stamp) this.cached = { stamp, grants: this.read() }
    return this.cached.grants
  }

  add(grant: UserGrant): void {
    this.save([...this.list().filter((other) => !sameGrant(other, grant)), grant])
  }

  remove(grants: UserGrant[]): void {
    this.save(this.list().filter((other) => !grants.some((grant) => sameGrant(other, grant))))
  }

  private read(): UserGrant[] {
    try {
      const { version, grants } = JSON.parse(new TextDecoder().decode(readFileSync(this.file)))
      if (!READABLE_VERSIONS.includes(version)) throw new Error(`its version is ${version}, and this release reads up to ${VERSION}`)
      if (!Array.isArray(grants) || !grants.every(isGrant)) throw new Error('"grants" is not a list of kinds and Linux paths')
      return grants
    } catch (error) {
      throw new PosixEnvError('GRANTS_UNREADABLE', { file: this.file, detail: messageOf(error) })
    }
  }

  private save(grants: UserGrant[]): void {
    if (grants.length === 0) return rmSync(this.file, { force: true })
    const draft = `${this.file}.${randomUUID()}.tmp`
    mkdirSync(dirname(this.file), { recursive: true })
    writeFileSync(draft, `${JSON.stringify({ version: VERSION, ...this.owner, grants }, undefined, 2)}\n`)
    renameSync(draft, this.file)
  }
}

/** What `/posix allow` has opened to one workspace: its own grants, and those for every workspace of its distro. */
export class UserGrants implements Record<GrantScope, GrantFile> {
  readonly workspace: GrantFile
  readonly everywhere: GrantFile

  constructor(dshHome: string, distro: string, workspace: string) {
    this.workspace = new GrantFile(dshHome, distro, workspace)
    this.everywhere = new GrantFile(dshHome, distro, EVERY_WORKSPACE)
  }

  list(): UserGrant[] {
    return [...this.workspace.list(), ...this.everywhere.list()]
  }
}

export function pathsOfKind(grants: readonly UserGrant[], wanted: UserGrant['kind']): string[] {
  return grants.flatMap(({ kind, path }) => (kind === wanted ? path : []))
}
