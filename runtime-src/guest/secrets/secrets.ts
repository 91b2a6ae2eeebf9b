// This folder keeps secrets from confined commands and from the file tools. `search.ts` finds them, `layout.ts` decides what is
// shown in their place, and `plugin.ts` has a sandbox mount that. The file tools, which read from outside, ask a `Hiding`.

import { posix } from 'node:path'
import { LIMITS } from '../../../generated/limits.ts'
import type { Facts, Grant } from '../../protocol/messages.ts'
import { parseMounts, readMountinfo } from '../linux/mounts.ts'
import { Hiding } from './hiding.ts'
import { planLayout } from './layout.ts'
import { Drives } from './names.ts'
import { findSecrets, hiddenFrom, type Secret, type SearchContext, type SearchPolicy } from './search.ts'
import { WatchedFiles } from './watched-files.ts'

export type HidingPolicy = SearchPolicy & Partial<Pick<Grant, 'roots' | 'sockets'>>

/** Knows what each policy hides. It searches again only when a folder on the way to a secret has changed. */
export class Secrets {
  private readonly facts: Facts
  private readonly startup: SearchContext['startup']
  private readonly files = new WatchedFiles()
  /** By policy. Workspaces without grants of secrets share one search. */
  private readonly found = new Map<string, Promise<Secret[]>>()
  /** By policy, roots and sockets. */
  private readonly known = new Map<string, Promise<Hiding>>()
  private version = 0
  private mountinfo = ''
  private refreshed: Promise<void> | undefined

  constructor(facts: Facts, startup: SearchContext['startup']) {
    this.facts = facts
    this.startup = startup
  }

  async hiding(policy: HidingPolicy): Promise<Hiding> {
    const { hidden, credentials, revealed, windowsHome, showsStartupFiles, roots = [], sockets = [] } = policy
    await (this.refreshed ??= this.refresh())
    if (this.version !== this.files.version || this.known.size >= LIMITS.secretPolicies) {
      this.found.clear()
      this.known.clear()
    }
    this.version = this.files.version
    const secretPolicy = { hidden, credentials, revealed, windowsHome, showsStartupFiles }
    const key = JSON.stringify([secretPolicy, roots, sockets])
    if (!this.known.has(key)) this.known.set(key, this.plan(secretPolicy, roots, sockets))
    return this.known.get(key)!
  }

  /** Checks the watched files for changes. One call asks several times, so the check holds until the event loop's next turn. */
  private refresh(): Promise<void> {
    setImmediate(() => (this.refreshed = undefined))
    const mountinfo = readMountinfo()
    if (mountinfo !== this.mountinfo) this.files.mountsChanged(parseMounts(this.mountinfo), parseMounts(mountinfo))
    this.mountinfo = mountinfo
    return this.files.refresh()
  }

  private async plan(policy: SearchPolicy, roots: string[], sockets: string[]): Promise<Hiding> {
    const { facts, files, startup } = this
    const mounts = parseMounts(this.mountinfo)
    const context: SearchContext = { facts, files, startup, mounts, drives: new Drives(mounts, facts.automount) }
    const key = JSON.stringify(policy)
    if (!this.found.has(key)) this.found.set(key, findSecrets(context, policy))
    const secrets = hiddenFrom(await this.found.get(key)!, [...roots, ...sockets], context)
    const existing: Secret[] = []
    for (const secret of secrets) {
      // The harness's home is rebuilt before it has credentials too, or its settings could be changed under another spelling.
      const isHarnessHome = secret.origin === 'credentials' && context.drives.holding(secret.path) !== undefined
      if (await files.entry(isHarnessHome ? posix.dirname(secret.path) : secret.path)) existing.push(secret)
    }
    const { credentials = [], windowsHome = `${facts.automount}/c/Users` } = policy
    const spellings = [...(process.env.PATH ?? '').split(':'), windowsHome, ...credentials].filter((path) => !path.includes('*'))
    return new Hiding(context, secrets, existing, await planLayout(context, existing, { roots, spellings }))
  }
}
