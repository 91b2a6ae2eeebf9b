import { PosixEnvError } from '../../base/errors.ts'
import type { CachesReport, CachesRequest, CacheUse } from '../../protocol/caches.ts'
import type { Caller, Confinement, Facts, SpawnRequest } from '../../protocol/messages.ts'
import { realPathOf } from '../linux/quiet-fs.ts'
import type { PluginHost as Plan } from '../sandbox/plugin.ts'
import { isInternal, tempOf } from '../store/store.ts'
import { sizesOf } from './housekeeping.ts'
import { type CacheLayer, Layers } from './layer.ts'
import { SandboxCaches } from './sandbox-caches.ts'
import { SPEC, type ToolVariables } from './spec.ts'
import { type Shared, WorkspaceCaches } from './workspace-caches.ts'

const TOOL_VARIABLES: ToolVariables = Object.assign({}, ...SPEC.tools.map(({ variables }) => variables))

function hasLayers(caller: Caller): caller is Caller & { confinement: Confinement } {
  return caller.confinement?.mode === 'workspace-write' && !isInternal(tempOf(caller))
}

async function describe(layer: CacheLayer): Promise<CacheUse> {
  const { workspace = '', parts = {} } = layer.record ?? {}
  const pieces = Object.entries(parts).flatMap(([part, path]) =>
    layer.generations.map((generation) => ({ path, folder: `${layer.folder}/${generation}/${part}` })),
  )
  const sizes = await sizesOf(pieces.map(({ folder }) => folder))
  const caches: CacheUse['caches'] = {}
  pieces.forEach(({ path }, index) => (caches[path] = (caches[path] ?? 0) + sizes[index]!))
  return { workspace, caches }
}

/** The package caches, which a `workspace-write` sandbox reads as they are, and writes through a layer of its workspace's. */
export class Caches {
  readonly layers: Layers = new Layers()
  private readonly shared: Shared
  private readonly workspaces = new Map<string, WorkspaceCaches>()

  constructor(facts: Facts, masks: () => string[]) {
    this.shared = { facts, layers: this.layers, masks, outsideCalls: 0 }
  }

  /** Before a command. Gives the variables that it gets, unless the user has set them. */
  expect({ caller, program, login: loads }: SpawnRequest, command: string, login: ToolVariables): ToolVariables {
    if (!hasLayers(caller) || program.kind === 'ripgrep') return {}
    // Another plugin's program may run without the startup files, which says nothing of where the caches are.
    const isUsers = loads !== undefined || program.kind !== 'argv'
    this.of(caller.confinement).expect(program.kind === 'argv' ? program.argv.join(' ') : command, isUsers ? login : undefined)
    return TOOL_VARIABLES
  }

  /** An unconfined command has ended. */
  mayHaveChanged(): void {
    this.shared.outsideCalls++
  }

  forSandbox(caller: Caller, plan: Plan): SandboxCaches | undefined {
    return hasLayers(caller) ? new SandboxCaches(this.of(caller.confinement), plan) : undefined
  }

  /** Where the caller's commands see a layer. */
  folders(caller: Caller): string[] {
    return hasLayers(caller) ? this.of(caller.confinement).folders(caller.confinement.grant) : []
  }

  takeNotices(caller: Caller): string[] {
    return hasLayers(caller) ? this.of(caller.confinement).notices.splice(0) : []
  }

  /** The `caches` operation. `endIdle` ends the sandboxes in which nothing runs, and whose layer has gone. */
  async report({ workspace: named, clear }: CachesRequest, endIdle: () => Promise<void>): Promise<CachesReport> {
    const { layers } = this
    if (!layers.claim()) throw new PosixEnvError('SANDBOX_CACHES_UNUSABLE', { path: layers.base })
    const workspace = realPathOf(named) ?? named
    const chosen = layers.all().filter(({ folder }) => clear !== 'own' || folder === layers.of(workspace).folder)
    const uses: CacheUse[] = []
    for (const layer of chosen) uses.push(await describe(layer))
    if (clear !== undefined) {
      for (const layer of chosen) await layer.drop()
      await endIdle()
      await layers.sweep()
    }
    return { base: layers.base, workspace, uses, stillUsed: layers.all(true).some(({ inUse }) => inUse) }
  }

  private of({ grant: { workspace } }: Confinement): WorkspaceCaches {
    if (!this.workspaces.has(workspace)) this.workspaces.set(workspace, new WorkspaceCaches(this.shared, workspace))
    return this.workspaces.get(workspace)!
  }
}
