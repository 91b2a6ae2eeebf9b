import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Context } from '@deepseek-ai/cordis'
import { describeError, messageOf } from '../../../base/errors.ts'
import { sameDistro } from '../../../wsl/spellings.ts'
import type { StockPlugin } from '../../compat/stock-plugins.ts'
import { type PluginModule, runningRows, SESSION_START_EVENTS } from '../../compat/tooling.ts'
import { warn } from '../../reporting/log.ts'
import { Sessions } from '../../routing/sessions.ts'
import type { Lending } from '../../session/lending.ts'
import { HOOK_BRIDGES } from '../moved-rows.ts'
import { openDistro, type Origin } from '../placement.ts'
import { isJsonObject, type ProjectFile, type ReadProjectFile } from '../project-files.ts'
import { hookFileRoute } from './rows.ts'
import { hookShell } from './shell.ts'

/** Where each tool keeps a project's hooks, by the harness's bridge for it. A later file's settings win. */
const HOOK_FILES = {
  '@deepseek-ai/dsh-hooks-claude-code': ['.claude/settings.json', '.claude/settings.local.json'],
  '@deepseek-ai/dsh-hooks-codex': ['.codex/hooks.json'],
}

/** A session starts before its hooks have been read, so the event is kept for them. */
export function keepSessionStarts(ctx: Context): void {
  for (const event of SESSION_START_EVENTS) {
    ctx.on(event as 'agent/created', (payload) => {
      const state = Sessions.of(ctx).stateOf(payload.agent)
      state.starts = new Map(state.starts).set(event, payload)
    })
  }
}

export interface HookFile extends ProjectFile {
  bridge: string
}

/** The project's files that hold hooks, but for those that one of `rows` reads already. */
export async function findHookFiles(lending: Lending, read: ReadProjectFile, rows: StockPlugin[]): Promise<HookFile[]> {
  const reading = Object.entries(HOOK_FILES).map(async ([bridge, names]) => {
    const files = (await Promise.all(names.map(read))).filter((file) => file !== undefined)
    const off = files.findLast(({ content }) => 'disableAllHooks' in content)?.content.disableAllHooks === true
    return off ? [] : files.filter(({ content }) => isJsonObject(content.hooks)).map((file) => ({ ...file, bridge }))
  })
  const found = (await Promise.all(reading)).flat()
  if (found.length === 0) return []
  const opened = await openDistro(lending)
  const taken = [...rows, ...runningRows(lending.providers, lending.agent, HOOK_BRIDGES)].map((row) => {
    const home = hookFileRoute(lending.ctx, row)
    return home && sameDistro(home.distro, lending.route.distro) && opened.linuxPath(home.folder)
  })
  return found.filter(({ path }) => !taken.includes(path))
}

/** Applies a bridge in the agent's scope, and gives it the start of the session that it missed. */
async function applyBridge(lending: Lending, { apply, config }: StockPlugin, origin: Origin, shown: string): Promise<void> {
  const { ctx, agent } = lending
  const complain = (text: string): void =>
    warn(
      ctx,
      text.replaceAll(config.configPath as string, () => shown),
    )
  const missed: unknown[] = []
  const on = (event: string, listener: (payload: unknown) => unknown): unknown => {
    const payload = Sessions.of(ctx).stateOf(agent).starts?.get(event)
    if (payload) missed.push(listener(payload))
    return ctx.on(event as never, listener as never)
  }
  const shell = hookShell(ctx.shell, config, () => ({ session: lending, origin }), complain)
  await apply(ctx.extend({ on, shell, logger: { warn: complain } }), config)
  await Promise.all(missed)
}

/** The bridge reads its file with Node, and the share follows no symlink. So it gets a copy. */
async function applyFile(lending: Lending, { path, content, bridge }: HookFile): Promise<void> {
  const plugin = await (import(bridge) as Promise<PluginModule>).catch((error: unknown) =>
    warn(lending.ctx, describeError('HOOK_BRIDGE_MISSING', { path, plugin: bridge, detail: messageOf(error) })),
  )
  if (!plugin) return
  const folder = await mkdtemp(join(tmpdir(), 'dsh-posix-env-hooks-'))
  try {
    const configPath = join(folder, 'hooks.json')
    await writeFile(configPath, JSON.stringify({ hooks: content.hooks }))
    await applyBridge(lending, { name: plugin.name, apply: plugin.apply, config: plugin.Config({ configPath }) }, 'project', path)
  } finally {
    await rm(folder, { recursive: true, force: true })
  }
}

/** Gives one session the hooks of rows that serve only the distro, and then the project's. */
export async function applyHooks(lending: Lending, rows: StockPlugin[], files: HookFile[]): Promise<void> {
  for (const row of rows)
    await applyBridge(lending, row, hookFileRoute(lending.ctx, row) ? 'project' : 'user', row.config.configPath as string)
  for (const file of files) await applyFile(lending, file)
  // A session that is bound again, as after an edit of the profile, has not started again.
  Sessions.of(lending.ctx).stateOf(lending.agent).starts = undefined
}
