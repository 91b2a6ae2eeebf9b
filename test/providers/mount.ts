// The plugin's providers beside the harness's stock ones, over the stand-in wsl.exe.
import { join } from 'node:path'
import { inspect } from 'node:util'
import { Context } from '@deepseek-ai/cordis'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import { afterAll, onTestFinished } from 'vitest'
import type { DistroOptions } from '../bed/distro.ts'
import { createWsl, type Wsl } from '../bed/wsl.ts'
import { collectGuestCoverage } from '../coverage/guest.ts'
import { type GroupOptions, mountGroup } from './group.ts'
import { mountStock } from './stock.ts'

export const PROJECT = '/home/dev/project'

export interface MountOptions extends GroupOptions {
  distros?: DistroOptions | DistroOptions[]
  /** Mounts over this one, as a restarted harness would, and leaves it when disposed. */
  wsl?: Wsl
  /** A path that the distro has, in place of a folder of the test's that it cannot see. */
  dshHome?: string
}

async function mountProviders(options: MountOptions = {}) {
  const wsl = options.wsl ?? createWsl(options.distros)
  process.env.DSH_HOME = options.dshHome ?? join(wsl.folder, 'dsh')
  const collectors = wsl.distros.map(collectGuestCoverage)
  const root = new Context()
  const mounted = await mountGroup(root, wsl.shareRoot, { ...options, shell: { wslPath: wsl.wslPath, ...options.shell } })
  await mountStock(root)
  const session = (mode: SandboxMode = 'workspace-write', folder = PROJECT, distro = wsl.distro) =>
    mounted.session(mode, distro.hostPath(folder))
  async function dispose() {
    await mounted.unload()
    await root.fiber.dispose()
    for (const collect of collectors) collect()
    if (!options.wsl) wsl.dispose()
  }
  return { ...mounted, wsl, distro: wsl.distros[0]!, root, session, dispose }
}

export type Mounted = Awaited<ReturnType<typeof mountProviders>>
export type TestSession = ReturnType<Mounted['session']>

/** For one test. */
export async function mount(options?: MountOptions): Promise<Mounted> {
  const mounted = await mountProviders(options)
  onTestFinished(mounted.dispose)
  return mounted
}

/** For the file or `describe` block that awaits it. */
export async function mountShared(options?: MountOptions): Promise<Mounted> {
  const mounted = await mountProviders(options)
  afterAll(mounted.dispose)
  return mounted
}

/** The guest must work on each of these. */
export const GUEST_NODES = ['24', '12'] as const

/** The error that `promise` rejects with. */
export function failure(promise: Promise<unknown>): Promise<Error & { code: string }> {
  return promise.then(
    (value) => Promise.reject(new Error(`Expected a failure, and got ${inspect(value, { maxStringLength: 200 })}`)),
    (error) => error,
  )
}
