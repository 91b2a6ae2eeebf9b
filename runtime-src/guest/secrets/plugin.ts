import { isInsideAny } from '../../base/linux-path.ts'
import { LANDLOCK_LAUNCHERS } from '../../base/landlock.ts'
import { notice } from '../../base/notices.ts'
import type { Refusal, Remedy } from '../../protocol/refusals.ts'
import { systemProgram } from '../linux/system-programs.ts'
import { isPinned } from '../sandbox/pinned.ts'
import type { Bind, FinishedCommand, PluginHost, ProtectiveMount, SandboxExtension, SandboxPlugin } from '../sandbox/plugin.ts'
import { hiddenRefusal } from './denials.ts'
import type { Hiding } from './hiding.ts'
import type { Secrets } from './secrets.ts'
import { StandIns } from './stand-ins.ts'

/** Mounts the stand-ins of the secrets in one sandbox, and keeps them current. */
class SecretMounts implements SandboxExtension {
  private readonly sandbox: PluginHost
  private readonly secrets: Secrets
  private readonly standIns: StandIns
  private hiding: Hiding | undefined
  private asked = 0
  private answered = 0
  private replaced: ProtectiveMount[] = []
  private bound: Bind[] = []

  constructor(sandbox: PluginHost, secrets: Secrets) {
    this.sandbox = sandbox
    this.secrets = secrets
    this.standIns = new StandIns(sandbox.control)
  }

  async beforeCall(): Promise<void> {
    const { mode, grant } = this.sandbox.confinement
    const turn = ++this.asked
    const hiding = await this.secrets.hiding(grant)
    // A patrol and a call may overlap. A result that arrives after a newer one is dropped.
    if (turn < this.answered || !this.sandbox.alive) return
    this.answered = turn
    if (hiding === this.hiding) return
    const written = this.standIns.write(hiding.layout)
    this.hiding = hiding
    this.replaced = written
      // A writable folder is mounted over the stand-in that holds it, and would bring the real secrets back.
      .filter(({ path, standIn }) => hiding.layout.has(path) || (standIn.kind === 'rebuilt' && grant.roots.includes(path)))
      .map(({ path, name }) => ({ path, kind: 'replaced', name }))
    const folded = { ...grant, roots: grant.roots.map(hiding.fold), pinned: grant.pinned.map(hiding.fold) }
    const isWritable = (path: string): boolean =>
      mode === 'workspace-write' && isInsideAny(grant.roots, path) && !isPinned(folded, hiding.fold(path))
    this.bound = written
      .filter(({ standIn }) => standIn.kind === 'bound')
      .map(({ path }) => ({ path, source: path, writable: isWritable(path), onTop: true }))
  }

  patrol(): Promise<void> {
    return this.beforeCall()
  }

  binds(): readonly Bind[] {
    return this.bound
  }

  protectiveMounts(): readonly ProtectiveMount[] {
    return this.replaced
  }

  hiddenRefusal(path: string): Refusal | undefined {
    return this.hiding?.closes(path) ? hiddenRefusal(path, this.hiding.at(path)!) : undefined
  }

  missingSecret(line: string): Refusal | undefined {
    const path = this.hiding?.wantedBy(line)
    return path === undefined ? undefined : hiddenRefusal(path, { origin: 'default', grant: path })
  }

  /** Explains a refused write to a stand-in, which no grant would let through. A `mkdir` is left out: a new folder can be granted by its name. */
  remedy(path: string, { stderr }: FinishedCommand): Remedy | undefined {
    const isStandIn = this.hiding?.at(path) !== undefined || (this.hiding?.isInRebuiltFolder(path) && !/mkdir|directory/i.test(stderr))
    return isStandIn ? { text: notice('remedyBesideSecret', {}) } : undefined
  }

  /** Perl or Python, with the program that has Landlock close the abstract sockets made outside. */
  launcher(): string[] {
    for (const [name, ...args] of LANDLOCK_LAUNCHERS) {
      const program = systemProgram(name)
      if (program !== undefined) return [program, ...args]
    }
    return []
  }
}

export function secretsPlugin(secrets: Secrets): SandboxPlugin {
  return (sandbox) => new SecretMounts(sandbox, secrets)
}
