// This folder runs a distro session's tooling in its distro: hooks, MCP servers, language servers, terminals and
// worktrees. Each is the harness's own plugin, applied again. This file starts and stops a session's hooks and servers.

import type { Context } from '@deepseek-ai/cordis'
import { LIMITS } from '../../../generated/limits.ts'
import { waitFor } from '../../base/deadline.ts'
import type { PosixEnvError } from '../../base/errors.ts'
import { notice } from '../../base/notices.ts'
import type { StockPlugin } from '../compat/stock-plugins.ts'
import { fixesToolsBeforeAssembly } from '../compat/tooling.ts'
import { Sessions } from '../routing/sessions.ts'
import type { Lending, Undo } from '../session/lending.ts'
import { findHookFiles, type HookFile } from './hooks/entries.ts'
import { SessionHooks } from './hooks/session.ts'
import { findMovedServers, findProjectServers, type ProjectServer } from './mcp/entries.ts'
import type { ServerEntry } from './mcp/server.ts'
import { SessionServer } from './mcp/session.ts'
import { distroOnlyRows, HOOK_BRIDGES, MCP_CLIENT } from './moved-rows.ts'
import { Problems } from './problems.ts'
import { projectFiles } from './project-files.ts'
import { Consent } from './trust/consent.ts'
import type { ToolingItem } from './trust/items.ts'
import type { ProjectTooling } from './trust/trust.ts'

declare module '../routing/sessions.ts' {
  interface SessionState {
    /** What the creation of the agent waits for. It never rejects. */
    creationWait?: Promise<unknown>
  }
}

/** After the harness's own runtime context. */
const CONTEXT_ORDER = 20_002

/** The hooks and servers that a session may get: the user's, which need no trust, and the project's. */
interface Found {
  hookRows: StockPlugin[]
  movedServers: ServerEntry[]
  hookFiles: HookFile[]
  projectServers: ProjectServer[]
}

/** Makes `running` hold one member for each key of `wanted`: ends the others, and starts those that are missing. */
function reconcile<Member extends { end(): void }>(running: Map<string, Member>, wanted: [key: string, start: () => Member][]): Member[] {
  for (const [key, member] of running) if (!wanted.some(([each]) => each === key) && running.delete(key)) member.end()
  return wanted.flatMap(([key, start]) => (running.has(key) ? [] : running.set(key, start()).get(key)!))
}

class SessionTooling implements ProjectTooling {
  readAt = 0
  private readonly lending: Lending
  private readonly faults: Problems
  private readonly consent: Consent
  private readonly hooks = new Map<string, SessionHooks>()
  private readonly servers = new Map<string, SessionServer>()
  private found: Found = { hookRows: [], movedServers: [], hookFiles: [], projectServers: [] }
  /** Whether the files have been read for a step. Later steps keep to what was found then. */
  private settled = false
  /** The starts that no step has waited for yet. */
  private readonly starting: Promise<void>[] = []
  private ended = false

  constructor(lending: Lending) {
    this.lending = lending
    this.faults = new Problems(lending)
    this.consent = new Consent(lending, this.faults.report)
  }

  get items(): ToolingItem[] {
    return [...this.found.hookFiles.flatMap(({ hooks }) => hooks), ...this.found.projectServers]
  }

  get problems(): PosixEnvError[] {
    const ofServers = [...this.servers.values()].flatMap(({ problem }) => problem ?? [])
    return this.faults.current(ofServers)
  }

  /** What the model is told, so that it does not look for tools that are not there, and can tell the user. */
  get context(): string {
    const held = this.consent.untrusted(this.items).map(({ name, file }) => `${name} (${file})`)
    const lines = this.problems.map(({ message }) => message)
    if (held.length > 0) lines.unshift(notice('toolingUntrusted', { names: held.join(', ') }))
    // The text is a template, in which `{{` would begin a variable.
    return lines
      .join('\n')
      .slice(0, LIMITS.toolingContextChars)
      .replace(/\{(?=\{)/g, '{ ')
  }

  /** Rejects if the distro does not start. */
  async reload(): Promise<void> {
    const { lending, faults } = this
    const { report } = faults
    faults.clear()
    const [rows, read] = await Promise.all([distroOnlyRows(lending), projectFiles(lending, report)])
    const hookRows = rows.filter(({ name }) => HOOK_BRIDGES.includes(name))
    const serverRows = rows.filter(({ name }) => name === MCP_CLIENT)
    const [hookFiles, projectServers] = await Promise.all([
      findHookFiles(lending, read, hookRows, report),
      findProjectServers(lending, read, serverRows, report),
    ])
    this.found = { hookRows, movedServers: findMovedServers(lending, serverRows, report), hookFiles, projectServers }
    this.readAt = performance.now()
  }

  trustChanged(): void {
    this.consent.withdrawIfAnswered(this.items)
    for (const server of this.servers.values()) if (server.problem) server.release()
    if (this.settled) this.update()
  }

  /** Runs the trusted `SessionStart` hooks, whose output belongs in the first request. Servers wait for the first step, where they can. */
  async onCreation(): Promise<void> {
    await this.reload()
    this.update({ servers: fixesToolsBeforeAssembly(this.lending.ctx) })
    await Promise.all(this.starting)
  }

  /** Asks for trust, and starts what the step needs. Returns whether the step's tools or context may have changed. */
  async beforeStep(signal: AbortSignal | undefined): Promise<boolean> {
    const first = !this.settled
    // If the distro does not start, the first tool call says why, and the next step tries again.
    if (first)
      await waitFor(
        this.reload().then(
          () => void (this.settled = true),
          () => {},
        ),
        LIMITS.toolingStartMs,
        signal,
      )
    const answer = this.ended ? undefined : this.consent.ask(this.items)
    if (answer) await waitFor(answer, LIMITS.trustAnswerMs, signal)
    this.update()
    const starts = this.starting.splice(0)
    if (starts.length > 0) await waitFor(Promise.all(starts), LIMITS.toolingStartMs, signal)
    return starts.length > 0 || answer !== undefined || (first && this.settled && this.context !== '')
  }

  end(): void {
    this.ended = true
    this.consent.withdraw()
    reconcile(this.hooks, [])
    reconcile(this.servers, [])
  }

  /** Makes what runs match what was found and is trusted. */
  private update({ servers = true } = {}): void {
    if (this.ended) return
    const { lending, found, faults } = this
    const untrusted = this.consent.untrusted(this.items)
    const isTrusted = (item: ToolingItem): boolean => !untrusted.includes(item)

    const files = found.hookFiles.map((file) => ({ ...file, hooks: file.hooks.filter(isTrusted) })).filter(({ hooks }) => hooks.length > 0)
    const keyOf = (source: StockPlugin | HookFile): string =>
      JSON.stringify('hooks' in source ? source.hooks.map(({ digest }) => digest) : source.config)
    const newHooks = reconcile(
      this.hooks,
      [...found.hookRows, ...files].map((source) => [keyOf(source), () => new SessionHooks(lending, source, faults.report)]),
    )
    this.starting.push(...newHooks.map(({ ready }) => ready))
    if (!servers) return

    const entries = [...found.movedServers, ...found.projectServers.filter(isTrusted).map(({ entry }) => entry)]
    reconcile(
      this.servers,
      entries.map((entry) => [JSON.stringify(entry), () => new SessionServer(lending, entry, faults.report)]),
    )
    this.starting.push(...[...this.servers.values()].flatMap((server) => server.follow() ?? []))
  }
}

/** Gives a session the hooks and MCP servers that run in its distro. Its first request waits for them. */
export function lendHooksAndServers(lending: Lending): Undo[] {
  const { ctx, agent } = lending
  const tooling = new SessionTooling(lending)
  const state = Sessions.of(ctx).stateOf(agent)
  state.tooling = tooling
  const created = waitFor(tooling.onCreation(), LIMITS.toolingStartMs).catch(() => {})
  state.creationWait = created

  const stopPreparing = ctx.on(
    'system-prompt/assemble',
    async (_, context, next) => {
      if (context.scope !== agent) return next()
      // After a preset switch or an edit of the profile, no creation has waited.
      await waitFor(created, undefined, context.signal)
      // The assembly listed the tools before its listeners ran, so it must be made anew.
      return (await tooling.beforeStep(context.signal)) ? ctx.systemPrompt.assemble(context) : next()
    },
    { prepend: true },
  )
  const hideContext = ctx.systemPrompt.context({ name: 'wsl:tooling', order: CONTEXT_ORDER, text: () => tooling.context })
  return [stopPreparing, hideContext, () => tooling.end(), () => void (state.tooling = undefined)]
}

/** The harness awaits the listeners of a creation in turn. So call this after adding the one that lends. */
export function holdCreations(providers: Context): void {
  const sessions = Sessions.of(providers)
  providers.on('agent/created', ({ agent }) => sessions.stateOf(agent).creationWait?.then(() => undefined))
}
