// Where the harness runs, and what each lane must tell the plugin.
import { mkdirSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { packStandInPayload } from '../win-bash/archive.ts'
import { cache, checkout, need } from './cache.ts'
import { HARNESS_BIN, harnessExecutable, harnessModules } from './harness.ts'
import { asOnWindows, type Row } from './layer.ts'
import { type Environment, Program } from './process.ts'
import { NODE_MODULES, USER_HOME, Windows } from './wine/windows.ts'
import type { Wsl } from './wsl.ts'

export const PROJECT = '/home/dev/project'

export interface Lane {
  windows?: Windows
  /** DSH_HOME, as a path of this machine. */
  home: string
  /** The default folder of sessions, as the harness spells it. */
  workspace: string
  /** The lane's part of the profile's layer, given the rows of the plugin's patch. */
  layer(pluginRows: Row[]): Row[]
  dsh(args: string[], cwd: string | undefined, env: Environment): Program
  /** Adds to a freshly installed plugin what a release would ship. */
  complete?(packageFolder: string): void
  dispose?(): Promise<void>
}

/** What starts each build of the harness on Linux. The checkout has 0.1 for its types. */
const BUILDS = {
  'unpacked': () => ['node', join(harnessModules('linux'), HARNESS_BIN)],
  'executable': () => [harnessExecutable('linux')],
  '0.1': () => ['node', join(checkout, 'node_modules', HARNESS_BIN)],
}

export type HarnessBuild = keyof typeof BUILDS

function wslLane(wsl: Wsl, build: HarnessBuild = 'unpacked'): Lane {
  need('node24')
  const [HOME, TMPDIR, home] = ['host/user', 'host/tmp', 'host/dsh'].map((name) => join(wsl.folder, name)) as [string, string, string]
  for (const folder of [HOME, TMPDIR, home]) mkdirSync(folder, { recursive: true })
  const { wslPath } = wsl
  const keys = [
    { id: 'wsl-shell', config: { wslPath } },
    { id: 'subprocess-wsl', config: { wslPath } },
    { id: 'wsl-session', config: { shareRoots: [wsl.shareRoot] } },
  ]
  const bin = join(cache, 'tools/node24/bin')
  const base = { HOME, TMPDIR, DSH_HOME: home, DSH_AGENTS_HOME: join(HOME, '.agents'), PATH: `${bin}:/usr/bin:/bin`, LANG: 'C.UTF-8' }
  return {
    home,
    workspace: wsl.distros[0]?.hostPath(PROJECT) ?? HOME,
    layer: (rows) => [...asOnWindows(rows), ...keys.filter((key) => rows.some(({ id }) => id === key.id))],
    dsh: (args, cwd, env) =>
      new Program([...BUILDS[build](), ...args], {
        logs: wsl.folder,
        cwd: cwd ?? HOME,
        env: { ...base, ...env },
      }),
  }
}

async function wineLane(wsl: Wsl, workspace: string): Promise<Lane & { windows: Windows }> {
  const windows = await Windows.start(wsl)
  const DSH_HOME = `${USER_HOME}\\.dsh`
  mkdirSync(windows.hostPath(DSH_HOME))
  return {
    windows,
    home: windows.hostPath(DSH_HOME),
    workspace,
    layer: () => [],
    dsh: (args, cwd, env) => windows.spawnNode([win32.join(NODE_MODULES, HARNESS_BIN), ...args], { cwd, env: { DSH_HOME, ...env } }),
    dispose: () => windows.dispose(),
  }
}

function wineWslLane(wsl: Wsl): Promise<Lane> {
  return wineLane(wsl, win32.join('\\\\wsl.localhost', wsl.distro.name, PROJECT))
}

async function wineBashLane(wsl: Wsl): Promise<Lane> {
  const lane = await wineLane(wsl, `${USER_HOME}\\project`)
  mkdirSync(lane.windows.hostPath(lane.workspace))
  return { ...lane, complete: packStandInPayload }
}

export const LANES = { 'wsl': wslLane, 'wine-wsl': wineWslLane, 'wine-bash': wineBashLane }

export type LaneName = keyof typeof LANES
