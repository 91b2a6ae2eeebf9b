// This folder owns the home layer. Under `workspace-write`, the hidden folders of the home and the caches that lie
// elsewhere are writable through an overlay, whose changes belong to the workspace and leave the real files alone.

import { posix } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import { isInside, isInsideAny } from '../../base/linux-path.ts'
import type { CachesReport, CachesRequest, CacheUse } from '../../protocol/caches.ts'
import type { Caller, Confinement, Facts, FileRef, SpawnRequest } from '../../protocol/messages.ts'
import { hungMounts } from '../linux/hung-mounts.ts'
import { isOnLocalDisk } from '../linux/local-disk.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import { currentStartup } from '../login/startup-files.ts'
import type { SandboxPlugin } from '../sandbox/plugin.ts'
import { isInternal, tempOf } from '../store/store.ts'
import type { Variables } from '../login/report.ts'
import { LayerStore } from './layer.ts'
import { migrateAll } from './migration.ts'
import { missingFolderFor } from './missing.ts'
import { SandboxHome } from './sandbox-home.ts'
import { SPEC } from './spec.ts'
import { layoutVariables } from './values.ts'
import { type Account, WorkspaceHome } from './workspace-home.ts'

const TOOL_VARIABLES: Variables = Object.assign({}, ...SPEC.tools.map(({ variables }) => variables))

function hasLayer(caller: Caller): caller is Caller & { confinement: Confinement } {
  return caller.confinement?.mode === 'workspace-write' && !isInternal(tempOf(caller))
}

/** The home layers of all workspaces. */
export class HomeLayers implements Account {
  readonly store: LayerStore = new LayerStore()
  readonly home: string
  readonly masks: () => readonly string[]
  variables: Variables | undefined
  private login: Variables | undefined
  private startup: readonly string[] | undefined
  private readonly workspaces = new Map<string, WorkspaceHome>()
  private readonly sandboxes = new Set<SandboxHome>()
  private sweeping: Promise<void> = Promise.resolve()

  constructor(facts: Facts, masks: () => readonly string[]) {
    this.home = realPathOf(facts.home) ?? facts.home
    this.masks = masks
  }

  get startupFiles(): readonly string[] {
    return (this.startup ??= currentStartup(this.home).files)
  }

  readonly plugin: SandboxPlugin = (host, caller) => {
    if (!hasLayer(caller)) return undefined
    const sandbox: SandboxHome = new SandboxHome(host, this.of(caller.confinement.grant.workspace), () => {
      this.sandboxes.delete(sandbox)
      void this.sweep()
    })
    this.sandboxes.add(sandbox)
    return sandbox
  }

  /** Notes the login environment of a command that is about to start. Returns the variables that it gets unless the user has set them. */
  expect({ caller, program, login: loads }: SpawnRequest, login: Variables): Variables {
    if (!hasLayer(caller) || program.kind === 'ripgrep') return {}
    // Another plugin's program may run without the startup files, which says nothing of where the caches are.
    if (loads !== undefined || program.kind !== 'argv') this.noteLogin(login)
    return TOOL_VARIABLES
  }

  /** An unconfined command has ended. */
  mayHaveChanged(): void {
    for (const sandbox of this.sandboxes) sandbox.homeChanged()
  }

  /** Where the caller's commands see the layer. */
  folders(caller: Caller): string[] {
    return hasLayer(caller) ? this.of(caller.confinement.grant.workspace).layout(caller.confinement.grant).folders : []
  }

  /** Before a file tool writes outside the workspace: learns the folders of `PATH`, and makes the hidden folder that the write needs. */
  async beforeWrite({ caller, path }: FileRef, login: () => Promise<Variables>): Promise<void> {
    if (!hasLayer(caller) || isInsideAny(caller.confinement.grant.roots, path)) return
    this.noteLogin(await login())
    const workspace = this.of(caller.confinement.grant.workspace)
    const missing = missingFolderFor(path, workspace.layout(caller.confinement.grant))
    if (missing !== undefined && isInside(missing, posix.dirname(path))) workspace.makeFolder(missing)
  }

  /** Lines for the model, if the write went to the layer. */
  async afterWrite({ caller, path }: FileRef): Promise<string[]> {
    if (!hasLayer(caller) || isInsideAny(caller.confinement.grant.roots, path)) return []
    const { users } = this.of(caller.confinement.grant.workspace)
    return [...this.sandboxes].find((sandbox) => users.has(sandbox))?.lookForChanges(0) ?? []
  }

  /** `workspace` may hold symlinks. */
  async named(workspace: string): Promise<WorkspaceHome> {
    if (!isOnLocalDisk(workspace)) await hungMounts()
    return this.of(realPathOf(workspace) ?? workspace)
  }

  async caches({ workspace: named, clear }: CachesRequest): Promise<CachesReport> {
    if (!this.store.claim()) throw new PosixEnvError('SANDBOX_CACHES_UNUSABLE', { path: this.store.base })
    await migrateAll(this.store)
    const own = await this.named(named)
    const uses: CacheUse[] = []
    for (const home of clear === 'own' ? [own] : this.stored()) {
      uses.push(await home.cacheUse())
      if (clear !== undefined) await home.clearCaches()
    }
    return { base: this.store.base, workspace: own.workspace, uses }
  }

  /** Frees what no sandbox needs any more. What it fails to, the next sweep finds again. */
  sweep(): Promise<void> {
    const work = async (): Promise<void> => {
      if (this.store.claim()) await migrateAll(this.store)
      for (const home of this.stored()) await home.sweep().catch(() => {})
    }
    return (this.sweeping = this.sweeping.then(work).catch(() => {}))
  }

  private noteLogin(login: Variables): void {
    if (login === this.login) return
    this.login = login
    this.variables = layoutVariables(login)
    this.startup = undefined
  }

  private stored(): WorkspaceHome[] {
    return this.store.all().flatMap(({ record }) => (record ? this.of(record.workspace) : []))
  }

  private of(workspace: string): WorkspaceHome {
    if (!this.workspaces.has(workspace)) this.workspaces.set(workspace, new WorkspaceHome(this, workspace))
    return this.workspaces.get(workspace)!
  }
}
