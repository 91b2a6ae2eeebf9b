// This folder runs hooks in a distro. This file does so for one session, by applying the harness's bridge again in its scope.

import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { PosixEnvError } from '../../../base/errors.ts'
import { pluginContext } from '../../compat/session-context.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import { Sessions } from '../../routing/sessions.ts'
import type { Lending, Undo } from '../../session/lending.ts'
import type { Origin, ReportProblem } from '../placement.ts'
import type { HookFile } from './entries.ts'
import { hookFileRoute } from './rows.ts'
import { hookShell } from './shell.ts'

declare module '../../routing/sessions.ts' {
  interface SessionState {
    /** The event that announced the session, and the files whose `SessionStart` hooks have had it. */
    start?: { payload: object; seenBy: Set<string> }
  }
}

const SESSION_START = 'agent/created'

/** A session starts before its hooks have been read, so the event is kept for them. */
export function keepSessionStarts(ctx: Context): void {
  ctx.on(SESSION_START, (payload) => {
    // The signal is that of the creation, which will be over.
    Sessions.of(ctx).stateOf(payload.agent).start = { payload: { ...payload, signal: undefined }, seenBy: new Set() }
  })
}

/** The hooks of one file, for one session. */
export class SessionHooks {
  /** Settles when the hooks are in place, and those for `SessionStart` have run. It never rejects. */
  readonly ready: Promise<void>
  private readonly lending: Lending
  private readonly complain: (detail: string | Error) => void
  private readonly listeners: Undo[] = []
  private ended = false

  /** `source` is a row of the profile that serves only the distro, or a file of the project. */
  constructor(lending: Lending, source: StockPlugin | HookFile, report: ReportProblem) {
    const path = 'bridge' in source ? source.path : (source.config.configPath as string)
    this.lending = lending
    this.complain = (detail) => void (this.ended || report(new PosixEnvError('HOOK_FAILED', { path, detail })))
    const applying =
      'bridge' in source ? this.applyFile(source) : this.apply(source, hookFileRoute(lending.ctx, source) ? 'project' : 'user', path)
    this.ready = applying.catch((error: unknown) => this.complain(error as Error))
  }

  end(): void {
    this.ended = true
    for (const undo of this.listeners.splice(0)) undo()
  }

  /** The bridge reads a file, and must get only the trusted hooks. So it gets a copy. */
  private async applyFile({ path, bridge: { name, inject, apply, Config }, hooks }: HookFile): Promise<void> {
    const events = [...Map.groupBy(hooks, ({ event }) => event)].map(([event, each]) => [event, each.map(({ group }) => group)])
    const folder = await mkdtemp(join(tmpdir(), 'dsh-posix-env-hooks-'))
    try {
      const configPath = join(folder, 'hooks.json')
      await writeFile(configPath, JSON.stringify({ hooks: Object.fromEntries(events) }))
      await this.apply({ name, inject, apply, config: Config({ configPath }) }, 'project', path)
    } finally {
      await rm(folder, { recursive: true, force: true })
    }
  }

  private async apply(bridge: StockPlugin, origin: Origin, path: string): Promise<void> {
    if (this.ended) return
    const { ctx, agent } = this.lending
    const { config } = bridge
    const { start } = Sessions.of(ctx).stateOf(agent)
    const starting: unknown[] = []
    const on = (event: string, listener: (payload: unknown) => unknown): void => {
      if (event !== SESSION_START) return void this.listeners.push(ctx.on(event as never, listener as never))
      // Hooks that are applied again, as after an edit of the profile, must not see a second start.
      if (start?.seenBy.has(path) === false) starting.push(listener(start.payload))
    }
    const warn = (text: string): void => this.complain(text.replaceAll(config.configPath as string, () => path))
    const shell = hookShell(ctx.shell, config, () => ({ session: this.lending, origin }), this.complain)
    await bridge.apply(pluginContext(ctx, bridge, { shell }).extend({ on, logger: { warn } }), config)
    start?.seenBy.add(path)
    await Promise.all(starting)
  }
}
