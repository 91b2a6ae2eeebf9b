import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Context } from '@deepseek-ai/cordis'
import type { SandboxMode } from '@deepseek-ai/dsh-sandbox'
import { DEFAULTS as SESSION } from '../generated/config/wsl-session.ts'
import { DEFAULTS as SHELL } from '../generated/config/wsl-shell.ts'
import { quote } from '../runtime-src/base/quote.ts'
import { sharePath } from '../runtime-src/wsl/spellings.ts'
import type { Wsl } from '../test/bed/wsl.ts'
import { mountGroup } from '../test/providers/group.ts'
import { type Caller, Side } from './side.ts'

export interface Session extends Side {
  end(): Promise<void>
}

/** A scratch folder in a distro, and the providers that work in it. */
export interface Rig {
  wslPath: string
  distro: string
  folder: string
  /** On Linux only: the stand-in for wsl.exe, and the harness's stock providers over the same files. */
  standIn?: Wsl
  native?: Side
  ours: Session
  /** Makes an empty folder beside `folder`. */
  newFolder(name: string): Promise<string>
  /** The plugin's rows, and a session in one of the distro's folders, for what is no tool. */
  group: Awaited<ReturnType<typeof mountGroup>>
  caller(folder: string): Caller
  session(mode?: SandboxMode, distro?: string, folder?: string): Session
  /** The guest's folder in the distro's `/proc`. */
  guestProc: string
  /** Runs a script in the folder, unconfined. */
  sh(script: string): Promise<string>
  /** The same for a function, on the guest's Node. */
  node<Args extends unknown[]>(work: (...args: Args) => void, ...args: Args): Promise<void>
  dispose(): Promise<void>
}

const FIND_GUEST = `pid=$$; until grep -qx dsh-guest /proc/$pid/comm; do pid=$(sed -n 's/^PPid:\\s*//p' /proc/$pid/status) || exit; done; echo $pid`

/** On Windows, in the real distro named or else the default one. Elsewhere, in the test bed's. */
export async function openRig(named: string): Promise<Rig> {
  const standIn = process.platform === 'win32' ? undefined : (await import('../test/bed/wsl.ts')).createWsl()
  const { wslPath, shareRoot } = standIn ?? { wslPath: SHELL.wslPath, shareRoot: SESSION.shareRoots[0]! }
  const home = (process.env.DSH_HOME = mkdtempSync(join(tmpdir(), 'posix-env-bench-')))
  const root = new Context()
  const mounted = await mountGroup(root, shareRoot, { shell: { wslPath } })
  const { name: distro } = await mounted.group.get('wslGuests')!.distros.get(named, '')
  const hostFolder = (name: string, path: string): string => sharePath(shareRoot, name, path)
  const scratch = mounted.session('danger-full-access', hostFolder(distro, '/'))
  const base = (await scratch.sh('mktemp -d ~/posix-env-bench-XXXXXX')).trim()
  const newFolder = async (name: string): Promise<string> => (await scratch.sh(`mktemp -d ${quote(`${base}/${name}-XXXXXX`)}`)).trim()
  const folder = await newFolder('workspace')

  function session(mode: SandboxMode = 'workspace-write', name = distro, path = folder): Session {
    const caller = mounted.session(mode, hostFolder(name, path))
    return Object.assign(new Side(mounted.group, caller), { end: caller.end })
  }
  async function nativeSide(): Promise<Side> {
    await (await import('../test/providers/stock.ts')).mountStock(root)
    return new Side(root, { ...mounted.session('workspace-write', hostFolder(distro, folder)), call: (work) => work() })
  }
  const unconfined = session('danger-full-access')
  const sh = async (script: string): Promise<string> => (await unconfined.bash(script)).stdout.text
  const guestProc = `/proc/${(await sh(FIND_GUEST)).trim()}`
  return {
    guestProc,
    wslPath,
    distro,
    folder,
    standIn,
    native: standIn && (await nativeSide()),
    ours: session(),
    newFolder,
    group: mounted,
    caller: (path) => mounted.session('workspace-write', hostFolder(distro, path)),
    session,
    sh,
    node: async (work, ...args) => void (await sh(`${guestProc}/exe -e ${quote(`(${work})(...${JSON.stringify(args)})`)}`)),
    async dispose() {
      await scratch.sh(`rm -rf ${quote(base)}`, { timeoutMs: SHELL.maxTimeoutMs })
      await mounted.unload()
      await root.fiber.dispose()
      standIn?.dispose()
      rmSync(home, { recursive: true })
    },
  }
}
