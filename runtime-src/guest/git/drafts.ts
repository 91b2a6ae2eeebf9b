// Keeps a draft for each mounted config, and the symlink to it that the sandbox sees in the config's place.

import { closeSync, constants, fstatSync, mkdirSync, openSync, symlinkSync } from 'node:fs'
import { posix } from 'node:path'
import { inFolder, O_PATH } from '../linux/path-handle.ts'
import { succeeds } from '../linux/quiet-fs.ts'
import { requireProgram } from '../linux/system-programs.ts'
import type { PluginHost } from '../sandbox/plugin.ts'
import { CONTROL } from '../sandbox/outer-namespace.ts'
import { ConfigDraft, removeAbandonedDrafts, type DraftServices } from './config-draft.ts'
import { entryOf, identityOf, orUndefined } from './plain-files.ts'
import STACK_LINKS from './stack-links.sh'

const FIRST_PASSED_FD = 3

export class Drafts {
  private readonly sandbox: PluginHost
  private readonly servicesFor: (gitFolder: string) => DraftServices
  private readonly drafts = new Map<string, ConfigDraft>()
  /** The configs over which no symlink could be mounted, with their identities. They stay read-only until they are replaced. */
  private readonly failed = new Map<string, string>()

  constructor(sandbox: PluginHost, servicesFor: (gitFolder: string) => DraftServices) {
    this.sandbox = sandbox
    this.servicesFor = servicesFor
  }

  get all(): ConfigDraft[] {
    return [...this.drafts.values()]
  }

  /** Takes the configs that are to have a draft, each with its git folder. */
  async keep(configs: Map<string, string>): Promise<void> {
    const dropped = this.all.filter(({ config }) => !configs.has(config))
    await this.withEntries(
      dropped.map(({ config }) => config),
      (fds) => this.run('umount', fds.filter((fd) => fd !== undefined && fstatSync(fd).isSymbolicLink()) as number[]),
    )
    for (const draft of dropped) {
      this.drafts.delete(draft.config)
      draft.remove()
    }
    for (const [config, gitFolder] of configs) {
      if (this.drafts.has(config)) continue
      this.drafts.set(config, new ConfigDraft(config, this.sandbox.outerPid, this.servicesFor(gitFolder)))
      removeAbandonedDrafts(config)
    }
  }

  /** Brings the drafts up to date, and mounts the symlinks that are missing. The configs must be mounted read-only by now. */
  async show(): Promise<void> {
    const { files } = this.sandbox
    const unlinked = this.all.filter(
      ({ config }) => entryOf(files + config)?.isFile() && this.failed.get(config) !== identityOf(entryOf(config)),
    )
    const links = unlinked.map(({ path }) => this.linkTo(posix.basename(path)))
    await this.withEntries([...unlinked.map(({ config }) => config), ...links], async (fds) => {
      const pairs = unlinked.flatMap((draft, index) => {
        const [target, source] = [fds[index], fds[unlinked.length + index]]
        // Another file there is a mount that hides the config.
        const isConfig = target !== undefined && identityOf(fstatSync(target)) === identityOf(entryOf(draft.config))
        return isConfig && source !== undefined && succeeds(() => draft.reset()) ? [source, target] : []
      })
      await this.run('mount', pairs)
    })
    const isShown = (config: string): boolean => entryOf(files + config)?.isSymbolicLink() ?? false
    for (const { config } of unlinked) if (!isShown(config)) this.failed.set(config, identityOf(entryOf(config)))
    for (const draft of this.all) if (draft.needsReset && isShown(draft.config)) succeeds(() => draft.reset())
  }

  /** A symlink in the control folder, as the sandbox names it. It is relative, so a copy of the repository has a config too. */
  private linkTo(name: string): string {
    const { control } = this.sandbox
    mkdirSync(`${control}/git/links`, { recursive: true })
    if (entryOf(`${control}/git/links/${name}`) === undefined) symlinkSync(name, `${control}/git/links/${name}`)
    return `${CONTROL}/git/links/${name}`
  }

  /** Opens paths as the sandbox sees them, and follows no symlink, not even at the end. */
  private async withEntries(paths: string[], work: (fds: (number | undefined)[]) => Promise<void>): Promise<void> {
    const open = (path: string): number =>
      inFolder(this.sandbox.files, posix.dirname(path), false, (folder) =>
        openSync(`${folder.path}/${posix.basename(path)}`, O_PATH | constants.O_NOFOLLOW),
      )
    const fds = paths.map((path) => orUndefined(() => open(path)))
    try {
      await work(fds)
    } finally {
      for (const fd of fds) if (fd !== undefined) closeSync(fd)
    }
  }

  private async run(action: 'mount' | 'umount', fds: number[]): Promise<void> {
    const numbers = fds.map((_, index) => String(FIRST_PASSED_FD + index))
    if (fds.length > 0) await this.sandbox.runInside(STACK_LINKS, [requireProgram('umount'), action, ...numbers], fds)
  }
}
