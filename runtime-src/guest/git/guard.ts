import { type FSWatcher, mkdirSync, watch, writeFileSync } from 'node:fs'
import { posix } from 'node:path'
import { isInside } from '../../base/linux-path.ts'
import { notice } from '../../base/notices.ts'
import type { GitAccess } from '../../protocol/messages.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { systemProgram } from '../linux/system-programs.ts'
import { onlyShows } from '../refusals/command-text.ts'
import type { FinishedCommand, PluginHost } from '../sandbox/plugin.ts'
import { writeRemedy } from '../refusals/remedies.ts'
import { CONTROL } from '../sandbox/outer-namespace.ts'
import { ConfigDesk } from './config-desk.ts'
import { makePlaceholders, UncoveredControls } from './controls.ts'
import { wrapperScript } from './wrapper.ts'

/** Comes first on a command's `PATH`. */
export const GIT_WRAPPER_FOLDER = `${CONTROL}/git-bin`
const WATCHED = ['config', 'commondir']

// How git itself complains, where the wrapper was passed by. It names paths from the root of the working tree.
const CONFIG_REFUSED = /^error: could not write config file (.+): Device or resource busy$/m
const KEY_REFUSED = /^fatal: could not (?:un)?set '([^']+)'/m
const FILE_REFUSED =
  /^(?:error|warning|fatal): (?:unable to (?:unlink(?: old)?|create (?:file|symlink))|cannot create directory at) '?(.+?)'?: Read-only file system$/m

/** Looks after a git folder that a sandbox may write outside its workspace. */
export class GitGuard {
  private readonly sandbox: PluginHost
  private readonly access: GitAccess
  private readonly uncovered: UncoveredControls
  private readonly watchers: FSWatcher[] = []
  private desk: ConfigDesk | undefined
  private undone: string | undefined

  constructor(sandbox: PluginHost, access: GitAccess) {
    this.sandbox = sandbox
    this.access = access
    this.uncovered = new UncoveredControls(access)
  }

  /** Fills its part of the sandbox's control folder. */
  async start(control: string): Promise<void> {
    const { folders } = this.access
    for (const name of ['git-bin', 'git-desk']) mkdirSync(`${control}/${name}`)
    const bash = systemProgram('bash')
    const places = { wrappers: GIT_WRAPPER_FOLDER, desk: `${CONTROL}/git-desk`, granted: folders[0]! }
    if (bash !== undefined) writeFileSync(`${control}/git-bin/git`, wrapperScript(bash, places), { mode: 0o755 })
    this.desk = new ConfigDesk(`${control}/git-desk`, this.sandbox.tmp, folders)
    await this.desk.open()
    // The patrol would take up to a second. It still serves where nothing can be watched.
    for (const folder of folders)
      succeeds(() => this.watchers.push(watch(folder, { persistent: false }, (_, name) => this.changed(name)).on('error', () => {})))
    if (!this.sandbox.alive) this.close()
  }

  /** Comes before the covers are laid. */
  tend(): void {
    this.restore(false)
    makePlaceholders(this.access)
  }

  /** What a command was refused that only git's layout explains. */
  refusal(outcome: FinishedCommand): string | undefined {
    this.restore(true)
    const { undone, sandbox } = this
    this.undone = undefined
    if (undone !== undefined) return notice('gitUndone', { path: undone, remedy: notice('remedyProtected', {}) })
    const output = `${outcome.stderr}\n${outcome.stdout}`
    const [config, file] = [CONFIG_REFUSED, FILE_REFUSED].map((pattern) => pattern.exec(output)?.[1])
    const named = config ?? file
    if (named === undefined || onlyShows(outcome.command, outcome)) return undefined
    const path = posix.resolve(this.access.top, named)
    if (sandbox.mayWrite(path) || (config === undefined && !isInside(this.access.top, path))) return undefined
    const remedy = writeRemedy(sandbox.confinement, path).text
    if (config === undefined) return notice('gitStoppedShort', { path, remedy })
    const keys = KEY_REFUSED.exec(output)?.[1] ?? (/upstream|set up to track/.test(output) ? "the branch's upstream" : 'the change')
    return notice('gitConfigRefused', { path, keys, remedy })
  }

  close(): void {
    for (const watcher of this.watchers) watcher.close()
    this.desk?.close()
    this.restore(true)
  }

  private restore(thorough: boolean): void {
    this.undone = this.uncovered.restore(thorough)[0] ?? this.undone
  }

  private changed(name: string | null): void {
    if (!WATCHED.includes(name ?? '') || !this.sandbox.alive || this.sandbox.empty) return
    this.restore(true)
    this.sandbox.updateMounts().catch(() => {})
  }
}
