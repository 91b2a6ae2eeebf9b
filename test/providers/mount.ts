// The group's rows in a plain cordis context, beside the harness's stock local providers, over the stand-in wsl.exe.
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import { inspect } from 'node:util'
import { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import StockShell from '@deepseek-ai/dsh-bash-sandbox'
import StockFs from '@deepseek-ai/dsh-fs-sandbox'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import StockSandbox from '@deepseek-ai/dsh-sandbox-local'
import SandboxPolicy, { setSandboxMode } from '@deepseek-ai/dsh-sandbox-policy'
import { Session, SessionId } from '@deepseek-ai/dsh-session'
import type { ShellExecRequest } from '@deepseek-ai/dsh-shell'
import StockSubprocess from '@deepseek-ai/dsh-subprocess-local'
import { afterAll, onTestFinished } from 'vitest'
import type { Config as FsConfig } from '../../generated/config/wsl-fs.ts'
import type { Config as ShellConfig } from '../../generated/config/wsl-shell.ts'
import { inCall } from '../../runtime-src/harness/call.ts'
import { configureRouting, routeOf } from '../../runtime-src/harness/routing.ts'
import Connections from '../../runtime-src/harness/rows/connections.ts'
import WslFs from '../../runtime-src/harness/rows/fs.ts'
import WslSandbox from '../../runtime-src/harness/rows/sandbox.ts'
import WslShell from '../../runtime-src/harness/rows/shell.ts'
import WslSubprocess from '../../runtime-src/harness/rows/subprocess.ts'
import type { DistroOptions } from '../bed/distro.ts'
import { createWsl, type Wsl } from '../bed/wsl.ts'

export const PROJECT = '/home/dev/project'

export interface MountOptions {
  distros?: DistroOptions | DistroOptions[]
  /** Mounts over this one, as a restarted harness would, and leaves it when disposed. */
  wsl?: Wsl
  shell?: Partial<ShellConfig>
  fs?: Partial<FsConfig>
}

export async function mountProviders(options: MountOptions = {}) {
  const wsl = options.wsl ?? createWsl(options.distros)
  process.env.DSH_HOME = join(wsl.folder, 'dsh')
  const root = new Context()
  await root.plugin(SandboxPolicy, { mode: 'workspace-write' })
  for (const plugin of [StockSubprocess, StockSandbox, StockFs, StockShell]) await root.plugin(plugin as never)
  const group = ['fs', 'shell', 'subprocess', 'sandbox', 'settings', 'wslGuests'].reduce((ctx, name) => ctx.isolate(name), root)
  const connections = await group.plugin(Connections, {})
  await group.plugin(WslShell, { wslPath: wsl.wslPath, ...options.shell } as ShellConfig)
  await group.plugin(WslFs, { ...options.fs } as FsConfig)
  await group.plugin(WslSubprocess, {})
  await group.plugin(WslSandbox, {})
  const shell = group.get('shell') as WslShell
  const fs = group.get('fs') as WslFs

  /** A session of the harness's, whose calls reach the providers as a lent tool's do. */
  function session(mode: SandboxMode = 'workspace-write', folder = PROJECT, distro = wsl.distro) {
    const id = SessionId(`session-${randomUUID()}`)
    const log = Session.create(id, undefined, { ...Session.create(id).header, cwd: distro.hostPath(folder) })
    const agent = { id, session: log } as Agent
    setSandboxMode(log, mode)
    const policy = () => root.sandboxPolicy.resolve({ session: log })
    function call<T>(work: () => T, tool = 'test', args: object = {}): T {
      configureRouting({ shareRoots: [wsl.shareRoot], workspaces: [] })
      return inCall({ agent, route: routeOf(log.header.cwd!)!, tool, args }, work)
    }
    const spec = (command: string, request: Partial<ShellExecRequest>) => shell.resolve({ command, sandboxPolicy: policy(), ...request })
    const run = (command: string, request: Partial<ShellExecRequest> = {}) =>
      call(() => shell.run(spec(command, request)), 'bash', { workdir: request.workdir })
    return {
      agent,
      policy,
      call,
      run,
      setMode: (next: SandboxMode) => setSandboxMode(log, next),
      start: (command: string, request: Partial<ShellExecRequest> = {}) => call(() => shell.start(spec(command, request)), 'bash'),
      /** The stdout of a command that must succeed. */
      async sh(command: string, request: Partial<ShellExecRequest> = {}) {
        const { exitCode, stdout, stderr } = await run(command, request)
        if (exitCode !== 0) throw new Error(`This exited ${exitCode}:\n${command}\n${stdout.text}${stderr.text}`)
        return stdout.text
      },
      read: (path: string) => call(async () => fs.readText(await fs.resolve(path)), 'read'),
      write: (path: string, content: string, wider?: SandboxMode) =>
        call(async () => fs.writeText(await fs.resolve(path), content, undefined, undefined, { ...policy(), ...(wider && { mode: wider }) }), 'write'),
      edit: (path: string, oldString: string, newString: string, replaceAll = false) =>
        call(async () => fs.editText(await fs.resolve(path), { oldString, newString, replaceAll }, undefined, undefined, policy()), 'edit'),
      end: () => group.get('wslGuests')!.distros.endSession(id),
    }
  }

  /** Unloads the plugin. */
  const unload = () => connections.dispose()
  async function dispose() {
    await unload()
    await root.fiber.dispose()
    if (!options.wsl) wsl.dispose()
  }
  return { wsl, distro: wsl.distros[0]!, root, group, shell, fs, session, unload, dispose }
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
  return promise.then((value) => Promise.reject(new Error(`Expected a failure, and got ${inspect(value, { maxStringLength: 200 })}`)), (error) => error)
}
