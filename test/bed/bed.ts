// The real harness with the plugin installed, a scripted model, and a lane to run in.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Distro, DistroOptions } from './distro.ts'
import { copyPackedProfile, dshPlugin, type Profile } from './install.ts'
import { type HarnessBuild, type Lane, type LaneName, LANES } from './lanes.ts'
import { readRows, renderLayer, type Row } from './layer.ts'
import { Model, Script, type Step } from './model.ts'
import type { Environment, Program } from './process.ts'
import { TURN_TIMEOUT_MS, Web } from './web.ts'
import type { Windows } from './wine/windows.ts'
import { createWsl, type Wsl } from './wsl.ts'

export const MODES = ['read-only', 'workspace-write', 'danger-full-access'] as const

export interface RunOptions {
  /** The mode of new sessions; `workspace-write` by default. */
  mode?: (typeof MODES)[number]
  /** The profile's layer, merged over what the lane needs. */
  patch?: Row[]
  env?: Environment
}

export interface BedOptions extends RunOptions {
  lane?: LaneName
  /** For lane `wsl`. The executable has no working `web` profile. */
  harness?: HarnessBuild
  distros?: DistroOptions | DistroOptions[]
  /** What `dsh plugin add` is given instead of the packed checkout; `false` leaves the harness stock. */
  plugin?: string | false
}

/** By text. The benchmark times a boot, in which parsing the patch again would count as the plugin's time. */
const parsedPatches = new Map<string, Row[]>()

function pluginRows(patch: string): Row[] {
  const text = readFileSync(patch, 'utf8')
  if (!parsedPatches.has(text)) parsedPatches.set(text, readRows(patch))
  return parsedPatches.get(text)!
}

export class Bed {
  readonly wsl: Wsl
  readonly lane: Lane
  readonly model: Model
  readonly #modelUrl: string
  readonly #options: BedOptions
  readonly #programs: Program[] = []

  constructor(wsl: Wsl, lane: Lane, model: Model, modelUrl: string, options: BedOptions) {
    this.wsl = wsl
    this.lane = lane
    this.model = model
    this.#modelUrl = modelUrl
    this.#options = options
  }

  get distro(): Distro {
    return this.wsl.distro
  }

  get windows(): Windows {
    if (!this.lane.windows) throw new Error('Only the Wine lanes have a Windows side.')
    return this.lane.windows
  }

  /** Boots the harness for one turn. `log` is all that it printed. */
  async headless(steps: Step[] | Script, options: RunOptions & { cwd?: string } = {}): Promise<Script & { log: string }> {
    const script = steps instanceof Script ? steps : this.model.script(steps)
    const program = this.#start('headless', [script.prompt], options.cwd ?? this.lane.workspace, options)
    const code = await program.wait(TURN_TIMEOUT_MS)
    const log = program.stdout + program.stderr
    if (script.error) throw script.error
    if (code !== 0 || !script.finished) throw new Error(`The turn did not run to its end (exit ${code}):\n${log}`)
    return Object.assign(script, { log })
  }

  /** Boots the `web` profile. After `stop()`, another call is a restart on the same stored sessions. */
  web(options: RunOptions = {}): Promise<Web> {
    const program = this.#start('web', ['--no-open', '--host', '127.0.0.1', '--port', '0'], undefined, options)
    return Web.connect(program, this.model, this.lane.workspace)
  }

  /** The profile's folder, with the plugin installed. */
  profile(name: Profile): string {
    const { home } = this.lane
    const { plugin } = this.#options
    const folder = join(home, 'profiles', name)
    if (existsSync(folder)) return folder
    if (plugin === undefined) copyPackedProfile(home, name)
    else if (plugin) dshPlugin(home, name, ['add', plugin])
    else mkdirSync(folder, { recursive: true })
    if (plugin !== false) this.lane.complete?.(join(folder, 'node_modules/dsh-posix-env'))
    return folder
  }

  /** Replaces the profile's layer. A running harness reloads it soon after. */
  setPatch(patch: Row[], profile: Profile = 'web'): void {
    const folder = this.profile(profile)
    const pluginPatch = join(folder, 'node_modules/dsh-posix-env/generated/cordis.patch.yml')
    const rows = this.lane.layer(existsSync(pluginPatch) ? pluginRows(pluginPatch) : [])
    writeFileSync(join(folder, 'layer.new'), renderLayer([...rows, ...patch]))
    renameSync(join(folder, 'layer.new'), join(folder, 'cordis.patch.yml'))
  }

  async dispose(): Promise<void> {
    await Promise.all(this.#programs.map((program) => program.stop('SIGKILL')))
    await this.lane.dispose?.()
    this.model.close()
    this.wsl.dispose()
  }

  #start(profile: Profile, args: string[], cwd: string | undefined, options: RunOptions): Program {
    this.setPatch(options.patch ?? this.#options.patch ?? [], profile)
    const program = this.lane.dsh(['--profile', profile, ...args], cwd, {
      DSH_TELEMETRY_DISABLED: '1',
      DEEPSEEK_API_KEY: 'scripted',
      DEEPSEEK_BASE_URL: this.#modelUrl,
      DSH_PERMISSION_MODE: options.mode ?? this.#options.mode ?? 'workspace-write',
      ...this.#options.env,
      ...options.env,
    })
    this.#programs.push(program)
    return program
  }
}

export async function createBed(options: BedOptions = {}): Promise<Bed> {
  const wsl = createWsl(options.distros)
  try {
    const lane: Lane = await LANES[options.lane ?? 'wsl'](wsl, options.harness)
    const model = new Model()
    return new Bed(wsl, lane, model, await model.listen(), options)
  } catch (error) {
    wsl.dispose()
    throw error
  }
}
