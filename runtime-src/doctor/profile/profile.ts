// This folder reads a profile's layers as the harness would, and finds the mistakes in them.
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { join, resolve } from 'node:path'
import * as winBashRow from '../../../generated/config/win-bash.ts'
import * as fsRow from '../../../generated/config/wsl-fs.ts'
import * as sessionRow from '../../../generated/config/wsl-session.ts'
import * as shellRow from '../../../generated/config/wsl-shell.ts'
import type { RunningHarness } from '../checks/harness-checks.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { isWayOut } from '../../base/socket-warning.ts'
import { configFaults, lostKeyFaults, overrideFaults } from './faults.ts'
import { type Entry, type ProfileLayer, readLayer } from './layers.ts'
import { type PackageManifest, PLUGIN, readManifest } from '../package-info.ts'
import { Rows } from './rows.ts'

const USUAL_PROFILE = 'web'
const LAYER_FILE = 'cordis.patch.yml'

/** The harness's own rule. */
export function findHome(): string {
  const given = process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh'
  return resolve(given.replace(/^~(?=$|[\\/])/, homedir))
}

/** `dsh plugin exec` runs a program in the profile's folder, and tells it nothing else. */
export function findProfileName(home: string): string {
  const profiles = join(home, 'profiles')
  const names = existsSync(profiles) ? readdirSync(profiles).filter((name) => existsSync(join(profiles, name, 'package.json'))) : []
  const current = names.find((name) => realpathSync.native(join(profiles, name)) === realpathSync.native('.'))
  return current ?? [USUAL_PROFILE, ...names].find((name) => existsSync(join(profiles, name, 'node_modules', PLUGIN.name))) ?? USUAL_PROFILE
}

/** What a harness profile holds. A file that cannot be read is a fault, and counts as empty. */
export class Profile {
  readonly home: string
  readonly name: string
  readonly folder: string
  /** The installed plugin, which is not the one that runs under `npx`. */
  readonly pluginFolder: string
  readonly manifest: PackageManifest
  readonly layers: ProfileLayer[]
  readonly rows: Rows
  readonly shell: shellRow.Config
  readonly fs: fsRow.Config
  readonly session: sessionRow.Config
  readonly winBash: winBashRow.Config
  /** The rows as the next start will find them. A running harness keeps its last good ones. */
  readonly writtenRows: Rows
  /** Asks a running harness about itself. */
  readonly survey: (() => Promise<RunningHarness>) | undefined
  private readonly unreadable: PosixEnvError[] = []

  /** `liveRows` are those of a running harness, which also has the layers of its command line. */
  constructor(home: string, name: string, liveRows: Entry[] = [], survey?: () => Promise<RunningHarness>) {
    this.survey = survey
    this.home = home
    this.name = name
    this.folder = join(home, 'profiles', name)
    this.pluginFolder = join(this.folder, 'node_modules', PLUGIN.name)
    this.manifest = this.read(join(this.folder, 'package.json'), readManifest)[0] ?? {}
    this.layers = [this.folder, home].flatMap((folder) => this.read(join(folder, LAYER_FILE), readLayer))
    this.writtenRows = new Rows(this.layers)
    this.rows = new Rows([...this.layers, { path: join(this.folder, LAYER_FILE), entries: liveRows }])
    this.shell = this.rows.config(shellRow)
    this.fs = this.rows.config(fsRow)
    this.session = this.rows.config(sessionRow)
    this.winBash = this.rows.config(winBashRow)
  }

  get faults(): PosixEnvError[] {
    const { unreadable, layers, writtenRows, rows } = this
    const written = [
      ...configFaults(writtenRows),
      ...overrideFaults(layers, writtenRows),
      ...lostKeyFaults(writtenRows),
      ...writtenRows.unknowns,
    ]
    // The running rows do not know which layer set them, so of two like faults the written one is kept.
    const all = [...configFaults(rows), ...rows.unknowns, ...written]
    return [...unreadable, ...new Map(all.map((fault) => [JSON.stringify([fault.code, { ...fault.params, path: '' }]), fault])).values()]
  }

  get usesSandbox(): boolean {
    return this.shell.sandbox || this.fs.sandbox
  }

  /** The keys that loosen the sandbox, where they do. */
  get loosening(): Partial<Record<'commands' | 'files' | 'interop' | 'nesting' | 'sockets' | 'secrets', string>> {
    const waysOut = this.shell.allowSockets.filter(isWayOut).join(', ')
    return {
      ...(!this.shell.sandbox && { commands: say('checkLoosening', { setting: 'sandbox: false', row: shellRow.ROW_ID }) }),
      ...(!this.fs.sandbox && { files: say('checkLoosening', { setting: 'sandbox: false', row: fsRow.ROW_ID }) }),
      ...(this.shell.allowInterop && { interop: say('checkLoosening', { setting: 'allowInterop: true', row: shellRow.ROW_ID }) }),
      ...(this.shell.allowNestedSandboxes && {
        nesting: say('checkLoosening', { setting: 'allowNestedSandboxes: true', row: shellRow.ROW_ID }),
      }),
      ...(this.shell.revealPaths.includes('~') && {
        secrets: say('checkLoosening', { setting: "revealPaths: ['~']", row: shellRow.ROW_ID }),
      }),
      ...(waysOut !== '' && { sockets: say('checkLoosening', { setting: `allowSockets: [${waysOut}]`, row: shellRow.ROW_ID }) }),
    }
  }

  private read<Content>(path: string, reader: (path: string) => Content): Content[] {
    try {
      return existsSync(path) ? [reader(path)] : []
    } catch (error) {
      // A parser goes on to quote the file, which may hold other plugins' secrets.
      const detail = messageOf(error).split(/:?\n|, (?:\.\.\.)?"/)[0]!
      this.unreadable.push(new PosixEnvError('PROFILE_UNREADABLE', { path, detail }))
      return []
    }
  }
}
