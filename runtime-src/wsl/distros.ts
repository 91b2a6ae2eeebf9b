// This folder is the Windows end of the connection to each distro. It starts the guest through `wsl.exe` (`bootstrap.ts`), keeps it
// running (`distro.ts`), translates paths (`spellings.ts`), and tells it each call's policy (`access.ts`). It imports no harness code.

// This folder is Windows' side of a distro: path spellings, `wsl.exe`, the connection to each guest, and the user's grants.
import { LIMITS } from '../../generated/limits.ts'
import { hasCode } from '../base/errors.ts'
import { phrase } from '../base/notices.ts'
import { type SpawnSpec, prepareSpawn } from './command.ts'
import { defaultDistro } from './distro-list.ts'
import { Distro, type DistroHost } from './distro.ts'
import { OpenDistro } from './open-distro.ts'
import { RemoteProcess, type Stdio } from './remote-process.ts'

/** A distro and a user in it, with the folder from which relative paths are read, in any spelling. */
export interface Target {
  distro: string
  user: string
  cwd: string
  shareRoots: readonly string[]
}

/** Every distro and user in use. Nothing is started until a call needs it. */
export class Distros {
  private readonly host: DistroHost
  private readonly distros = new Map<string, Distro>()
  private readonly automounts = new Map<string, string>()
  private policyWatch: NodeJS.Timeout | undefined
  private defaultName: Promise<string> | undefined

  constructor(host: DistroHost) {
    this.host = host
  }

  /** An empty name is WSL's default distro, and an empty user that distro's default one. */
  async get(name: string, user: string): Promise<Distro> {
    const chosen = name || (await this.findDefault())
    const key = JSON.stringify([this.host.options().wslPath, chosen.toLowerCase(), user])
    let distro = this.distros.get(key)
    if (distro === undefined) this.distros.set(key, (distro = new Distro(chosen, user, this.host)))
    return distro
  }

  all(): Distro[] {
    return [...this.distros.values()]
  }

  /** Starts the distro's guest if need be. */
  async open({ distro: name, user, cwd, shareRoots }: Target): Promise<OpenDistro> {
    const distro = await this.get(name, user)
    const guest = await distro.guest()
    this.policyWatch ??= setInterval(() => this.enforceChangedPolicies(), LIMITS.policyWatchMs).unref()
    this.automounts.set(distro.name.toLowerCase(), guest.facts.automount)
    return new OpenDistro(distro, guest, shareRoots, cwd)
  }

  /** The process exists at once, and starts when its distro is ready. */
  run(target: Target, spec: SpawnSpec, stdio: Stdio): RemoteProcess {
    return new RemoteProcess(
      stdio,
      this.open(target).then((opened) => prepareSpawn(opened, spec)),
    )
  }

  /** Where a distro mounts the Windows drives. It is unknown until the distro has started once. */
  automountOf(name: string): string | undefined {
    return this.automounts.get(name.toLowerCase())
  }

  async endSession(sessionId: string, heir?: string): Promise<void> {
    await Promise.all(
      [...this.distros.values()].map((distro) =>
        distro.endSession(sessionId, heir).catch((error: unknown) => {
          if (!hasCode(error, 'WSL_CLOSED')) this.host.warn(phrase('sessionCleanupFailed', { distro: distro.name, detail: error as Error }))
        }),
      ),
    )
  }

  async close(): Promise<void> {
    clearInterval(this.policyWatch)
    await Promise.all([...this.distros.values()].map((distro) => distro.close()))
  }

  /** Picks up an edit of the profile, or another harness's grant. Errors are ignored: a guest that fails takes its sandboxes with it. */
  private enforceChangedPolicies(): void {
    for (const distro of this.all()) if (distro.policiesChanged) distro.enforcePolicies().catch(() => {})
  }

  private findDefault(): Promise<string> {
    this.defaultName ??= defaultDistro(this.host.options()).catch((error: unknown) => {
      this.defaultName = undefined
      throw error
    })
    return this.defaultName
  }
}
