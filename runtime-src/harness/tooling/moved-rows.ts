import type { Context } from '@deepseek-ai/cordis'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import type { StockPlugin } from '../compat/stock-plugins.ts'
import { type DisabledRow, disabledRows, type RunningRow, runningRows } from '../compat/tooling.ts'
import { warn } from '../reporting/log.ts'
import { sessionKeys } from '../routing/routes.ts'
import type { Session } from './placement.ts'

export const HOOK_BRIDGES: readonly string[] = ['hooks-claude-code', 'hooks-codex']
export const MCP_CLIENT = 'mcp-client'
export const LSP_CLIENT = 'lsp-stdio'
const MOVABLE = [...HOOK_BRIDGES, MCP_CLIENT, LSP_CLIENT]

/** A server that the harness's settings page added has no row, so a server's name counts too. */
function namesOf({ id, config }: RunningRow | DisabledRow): unknown[] {
  return [id, config.serverName]
}

export function isMoved(ctx: Context, row: RunningRow | DisabledRow): boolean {
  return sessionKeys(ctx).inDistro.some((name) => namesOf(row).includes(name))
}

/** The disabled rows that key `inDistro` names. They serve distro sessions alone. */
export async function distroOnlyRows({ providers, agent }: Session): Promise<StockPlugin[]> {
  const { inDistro } = sessionKeys(providers)
  if (inDistro.length === 0) return []
  const refuse = (name: string, detail: string): [] => {
    warn(providers, new PosixEnvError('ROW_NOT_MOVABLE', { name, detail }))
    return []
  }
  const disabled = disabledRows(providers).filter((row) => isMoved(providers, row))
  const known = [...disabled, ...runningRows(providers, agent, MOVABLE)].flatMap(namesOf)
  for (const name of inDistro) if (!known.includes(name)) refuse(name, 'there is no such row or server')
  const loading = disabled.map(({ id, load }) =>
    load().then(
      (plugin) => (MOVABLE.includes(plugin.name) ? [plugin] : refuse(id, 'it is a row of another kind')),
      (error: unknown) => refuse(id, messageOf(error)),
    ),
  )
  return (await Promise.all(loading)).flat()
}
