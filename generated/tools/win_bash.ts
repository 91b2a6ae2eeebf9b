// Generated from spec/tools/win_bash.yaml by `pnpm gen`. Do not edit.

import type { ContentBlock } from '@deepseek-ai/dsh-llm'
import { defineTool } from '@deepseek-ai/dsh-tools'
import type { JsonValue, ToolCallView, ToolDefinition, ToolResult, ToolResultView, ToolRunContext } from '@deepseek-ai/dsh-tools'

export const NAME = 'win_bash'

export const DESCRIPTION = 'Run a command in a persistent bash on Windows (MSYS2, with coreutils, grep, sed, awk, find, diff, patch, tar and cygpath; Windows programs on `PATH`, such as npm, run too). The directory, variables, functions and aliases last from one call to the next; `set -e` and `set -u` do not. Drives are `/c/...` or `C:/...`; give other tools the second form, which `pwd -W` prints. A Windows program gets its arguments as typed, so write `cmd /c` with one slash; only paths under a drive or `/tmp` are converted. Standard input is empty, so a command cannot prompt. Write `>&2`, since `/dev/stderr` cannot be opened. Long output keeps its tail, and the result names a file with all of it. After a timeout or an `exit`, the next call gets a fresh shell in the last directory. For a task that needs PowerShell, call the `pwsh` tool with `command` and `description`; it runs even when it is not listed.'

export interface Args {
  /**
   * The bash command to run.
   */
  command: string
  /**
   * The folder to change to first, where the shell then stays. A relative one is tried from the current directory, then from the workspace. Omit it to keep the current directory.
   */
  workdir?: string
  /**
   * How long the command may run, in milliseconds. It is clamped to the configured limit.
   */
  timeoutMs?: number
  /**
   * Run in a fresh bash in the current directory, with this shell's exported variables and no timeout, and return a job id at once. Read it with `job_output` and stop it with `job_kill`.
   */
  run_in_background?: boolean
}

/**
 * What the command printed and how it ended.
 */
export interface Result {
  /**
   * Standard output within its budget.
   */
  stdout: string
  /**
   * Standard error within its budget.
   */
  stderr: string
  /**
   * The exit status, or null when the command has none.
   */
  exitCode: number | null
  /**
   * Whether `stdout` passed its budget.
   */
  stdoutTruncated: boolean
  /**
   * Whether `stderr` passed its budget.
   */
  stderrTruncated: boolean
  /**
   * Whether `stdout` lacks the start of the stream.
   */
  stdoutLostHead: boolean
  /**
   * Whether `stderr` lacks the start of the stream.
   */
  stderrLostHead: boolean
  /**
   * Whether the command printed more than could be kept anywhere.
   */
  frameOverflow: boolean
  /**
   * The file with the whole of a truncated `stdout`.
   */
  stdoutSpillPath?: string
  /**
   * The file with the whole of a truncated `stderr`.
   */
  stderrSpillPath?: string
  /**
   * True when the command was ended by its timeout.
   */
  timedOut?: boolean
  /**
   * The signal that ended the shell.
   */
  signal?: string
  /**
   * Why the command ran in a fresh shell, and what was lost.
   */
  restartNotice?: string
  /**
   * Remarks on truncation, on encodings and on how the command ended, and hints.
   */
  notes?: string
  /**
   * The job of a background command.
   */
  jobId?: string
}

const PARAMETERS = {
  command: { type: 'string', required: true, description: 'The bash command to run.' },
  workdir: {
    type: 'string',
    description: 'The folder to change to first, where the shell then stays. A relative one is tried from the current directory, then from the workspace. Omit it to keep the current directory.',
  },
  timeoutMs: {
    type: 'number',
    description: 'How long the command may run, in milliseconds. It is clamped to the configured limit.',
  },
  run_in_background: {
    type: 'boolean',
    description: 'Run in a fresh bash in the current directory, with this shell\'s exported variables and no timeout, and return a job id at once. Read it with `job_output` and stop it with `job_kill`.',
  },
} as const

const RESULT = {
  type: 'object',
  additionalProperties: false,
  properties: {
    stdout: { type: 'string', required: true, description: 'Standard output within its budget.' },
    stderr: { type: 'string', required: true, description: 'Standard error within its budget.' },
    exitCode: {
      oneOf: [{ type: 'integer' }, { type: 'null' }],
      required: true,
      description: 'The exit status, or null when the command has none.',
    },
    stdoutTruncated: { type: 'boolean', required: true, description: 'Whether `stdout` passed its budget.' },
    stderrTruncated: { type: 'boolean', required: true, description: 'Whether `stderr` passed its budget.' },
    stdoutLostHead: { type: 'boolean', required: true, description: 'Whether `stdout` lacks the start of the stream.' },
    stderrLostHead: { type: 'boolean', required: true, description: 'Whether `stderr` lacks the start of the stream.' },
    frameOverflow: {
      type: 'boolean',
      required: true,
      description: 'Whether the command printed more than could be kept anywhere.',
    },
    stdoutSpillPath: { type: 'string', description: 'The file with the whole of a truncated `stdout`.' },
    stderrSpillPath: { type: 'string', description: 'The file with the whole of a truncated `stderr`.' },
    timedOut: { type: 'boolean', description: 'True when the command was ended by its timeout.' },
    signal: { type: 'string', description: 'The signal that ended the shell.' },
    restartNotice: { type: 'string', description: 'Why the command ran in a fresh shell, and what was lost.' },
    notes: {
      type: 'string',
      description: 'Remarks on truncation, on encodings and on how the command ended, and hints.',
    },
    jobId: { type: 'string', description: 'The job of a background command.' },
  },
  description: 'What the command printed and how it ended.',
} as const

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
  /** A parameter whose feature is off is not offered. The model may still send it, so `execute` must check. */
  features?: Partial<Record<'background', boolean>>
}

export function defineWinBashTool(implementation: Implementation): ToolDefinition {
  const { render, presentationMeta, description, features, ...handlers } = implementation
  const parameters = { ...PARAMETERS }

  if (!features?.background) Reflect.deleteProperty(parameters, 'run_in_background')
  const output = { schema: RESULT, render, presentationMeta }

  return defineTool({ ...handlers, name: NAME, description: description || DESCRIPTION, parameters, output })
}
