// Generated from spec/tools/persistent-bash.yaml by `pnpm gen`. Do not edit.

import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import type { JsonValue, ToolCallView, ToolDefinition, ToolResult, ToolResultView, ToolRunContext } from '@deepseek-ai/dsh-tools'

export const NAME = 'bash'

export const DESCRIPTION = 'Run a command in a persistent bash inside this session\'s WSL distro. The directory, variables, functions and aliases last from one call to the next. Use Linux paths. Standard input is closed, so a command cannot prompt.'

export interface Args {
  /**
   * The bash command to run.
   */
  command: string
}

/**
 * What the command printed and how it ended.
 */
export type Result = string

const PARAMETERS = { command: { type: 'string', required: true, description: 'The bash command to run.' } } as const

const RESULT = { type: 'string', description: 'What the command printed and how it ended.' } as const

export interface Implementation {
  execute: (args: Args, exec: ToolRunContext) => Promise<Result>
  /** What the model receives. */
  render: (args: Args, result: Result) => ContentBlock[]
  presentationMeta?: (args: Args, result: Result) => JsonValue
  presentCall?: (args: Args) => ToolCallView | undefined
  presentResult?: (args: Args, result: ToolResult) => ToolResultView | undefined
  isConcurrencySafe?: (args: Args) => boolean
  /** Replaces `DESCRIPTION`, unless it is empty. */
  description?: string
}

export function definePersistentBashTool(implementation: Implementation): ToolDefinition {
  const { render, presentationMeta, description, ...handlers } = implementation
  const parameters = { ...PARAMETERS }

  const output = { schema: RESULT, render, presentationMeta }

  return defineTool({ ...handlers, name: NAME, description: description || DESCRIPTION, parameters, output })
}
