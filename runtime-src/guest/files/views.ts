import type { Caller } from '../../protocol/messages.ts'
import { isCovered } from '../sandbox/masks.ts'
import { tmpOf } from '../sandbox/plan.ts'
import type { Sandbox } from '../sandbox/sandbox.ts'
import type { ConfinedCaller, Sandboxes } from '../sandbox/sandboxes.ts'
import type { Secrets } from '../secrets/secrets.ts'
import type { Store } from '../store/store.ts'
import { OPEN_VIEW, View } from './view.ts'

/** Gives the file tools each caller's view of the files, and its sandbox where they need one. */
export class Views {
  private readonly sandboxes: Sandboxes
  private readonly store: Store
  private readonly secrets: Secrets
  private readonly layersOf: (caller: Caller) => string[]

  /** `layersOf` gives the folders in which a caller's sandbox has a layer, or would have. */
  constructor(sandboxes: Sandboxes, store: Store, secrets: Secrets, layersOf: (caller: Caller) => string[]) {
    this.sandboxes = sandboxes
    this.store = store
    this.secrets = secrets
    this.layersOf = layersOf
  }

  /** The files as a caller's commands see them. It needs no bubblewrap, and without a `sandbox` shows no layer. */
  async view(caller: Caller, sandbox?: Sandbox): Promise<View> {
    const { confinement } = caller
    if (confinement === undefined) return OPEN_VIEW
    const { masks, visible } = this.sandboxes.survey
    const folders = this.store.folders(caller)
    const { roots } = confinement.grant
    const hiding = await this.secrets.hiding(confinement.grant)
    const shown = [...roots.filter((root) => isCovered(masks, root)), ...visible, folders.spill, folders.tmp]
    const layers = { folders: sandbox?.layers ?? this.layersOf(caller), roots, files: sandbox?.files }
    // A sandbox has a `/dev/shm` of its own, and password managers keep decrypted files in the distro's.
    return new View({ tmp: tmpOf(confinement, folders), masks: [...masks, '/dev/shm'], shown, hiding, empty: folders.empty, layers })
  }

  /** Runs `look`, which changes nothing, on the caller's view. If that leads it into a layer, it runs again through the sandbox. */
  async looking<Result>(caller: Caller, look: (view: View, sandbox?: Sandbox) => Promise<Result>): Promise<Result> {
    const view = await this.view(caller)
    const outside = look(view)
    await outside.catch(() => {})
    if (!view.reachedLayer) return outside
    let inside: Promise<Result> | undefined
    await this.inSandbox(caller as ConfinedCaller, async (sandbox) => (inside = look(await this.view(caller, sandbox), sandbox))).catch(
      () => {},
    )
    return inside ?? outside
  }

  inSandbox<Result>(caller: ConfinedCaller, work: (sandbox: Sandbox) => Promise<Result>, changed?: string): Promise<Result> {
    return this.sandboxes.use(caller, undefined, work, changed)
  }
}
