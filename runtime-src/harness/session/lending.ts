import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { StockPlugin } from '../compat/stock-plugins.ts'
import type { Route } from '../routing/routes.ts'

export type Undo = () => void

/** What a part of a distro session works with. */
export interface Lending {
  /**
   * In the agent's scope, with the group's providers and a `workingDirectory` that speaks Linux paths.
   * It is disposed when the part ends.
   */
  readonly ctx: Context
  /** The group's context, which outlives the part. */
  readonly providers: Context
  readonly agent: Agent
  readonly route: Route
  /** Applies one of the harness's plugins in `ctx`, with `services` in place of the usual ones. Its tools pass `adapt` and are lent. */
  apply(plugin: StockPlugin, services?: object, adapt?: (tool: ToolDefinition) => void): void
  /** Gives the agent `tool`, if its name is in `HOST_TOOLS` and the agent would otherwise see the harness's tool of that name. */
  lend(tool: ToolDefinition): Undo
}

/** Something that a distro session has: a group of tools, or a piece of its prompt. */
export interface SessionPart {
  /** Names the part in a warning. */
  name: string
  /** The harness's tools that it stands in for. When one of them comes, goes or reloads, the part starts anew. */
  replaces?: readonly string[]
  /** Synchronous. Returns what must be undone before the part can start again. */
  start(lending: Lending): Undo | Undo[] | void
}
