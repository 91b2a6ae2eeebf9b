import type { Context } from '@deepseek-ai/cordis'
import { parseExitStatus } from '@deepseek-ai/dsh-shell'
import type { ToolCallView, ToolResult, ToolResultView, ToolRunContext } from '@deepseek-ai/dsh-tools'
import type { Config } from '../../../generated/config/win-bash.ts'
import { type Args, defineWinBashTool, type Result } from '../../../generated/tools/win_bash.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { notice } from '../../base/notices.ts'
import { checkCommand } from '../../shell/persistent-shell.ts'
import { joinLines, renderReport, reportOf } from '../../shell/render.ts'
import type { ShellResult } from '../../shell/types.ts'
import { spellCarriageReturns } from '../../win-bash/carriage-returns.ts'
import { hintsFor } from '../../win-bash/hints.ts'
import { redirectsToNul } from '../../win-bash/syntax.ts'
import { onServiceChange } from '../compat/cordis-hooks.ts'
import { withHarnessErrors } from '../reporting/errors.ts'
import { refusalFor } from './access.ts'
import { startJob } from './jobs.ts'
import type { BashSessions } from './sessions.ts'

const NO_OUTPUT: Result = {
  stdout: '',
  stderr: '',
  exitCode: null,
  stdoutTruncated: false,
  stderrTruncated: false,
  stdoutLostHead: false,
  stderrLostHead: false,
  frameOverflow: false,
}

/** Registers `win_bash`, and again whenever a job registry comes or goes, since that changes its parameters. */
export function registerTool(ctx: Context, config: Config, sessions: BashSessions): void {
  let unregister: (() => void) | undefined
  const register = (): void => {
    unregister?.()
    unregister = ctx.tools.register(
      defineWinBashTool({
        description: config.description,
        features: { background: config.enableRunInBackground && ctx.get('jobs') !== undefined },
        execute: (args, exec) => withHarnessErrors(() => execute(ctx, config, sessions, args, exec)),
        render: (args, result) => [{ type: 'text', text: render(args, result) }],
        presentCall,
        presentResult,
      }),
    )
  }
  try {
    register()
  } catch (error) {
    // Asking `tools.get` first would throw on a harness whose registry starts later than this row.
    throw messageOf(error).includes('already registered') ? new PosixEnvError('WIN_BASH_NAME_TAKEN', {}) : error
  }
  onServiceChange(ctx, 'jobs', register)
}

async function execute(ctx: Context, config: Config, sessions: BashSessions, args: Args, exec: ToolRunContext): Promise<Result> {
  const { agent, signal } = exec
  if (agent === undefined) throw new PosixEnvError('WIN_BASH_INVALID_CALL', { problem: notice('winBashNoSession', {}) })
  const refusal = refusalFor(ctx, agent)
  if (refusal !== undefined) throw refusal
  checkArguments(args)
  const { workdir } = args
  const command = spellCarriageReturns(args.command) ?? args.command
  if (!args.run_in_background) {
    const timeoutMs = Math.min(args.timeoutMs ?? Infinity, config.timeoutMs)
    return resultOf(args.command, await sessions.open(agent, exec).run({ command, workdir, timeoutMs, signal }))
  }
  const jobs = ctx.get('jobs')
  if (!config.enableRunInBackground || jobs === undefined) {
    const reason = notice(config.enableRunInBackground ? 'winBashNoJobRegistry' : 'winBashJobsDisabled', {})
    throw new PosixEnvError('BACKGROUND_UNAVAILABLE', { reason })
  }
  const jobId = startJob(jobs, agent, exec, args.command, () => sessions.open(agent, exec).startBackground(command, workdir))
  return { ...NO_OUTPUT, jobId }
}

function checkArguments(args: Args): void {
  const { command, timeoutMs = 1 } = args
  if (command.trim() === '') throw new PosixEnvError('WIN_BASH_INVALID_CALL', { problem: notice('winBashEmptyCommand', {}) })
  if (timeoutMs <= 0) throw new PosixEnvError('WIN_BASH_INVALID_CALL', { problem: notice('winBashBadTimeout', { timeoutMs }) })
  checkCommand(args)
  if (redirectsToNul(command)) throw new PosixEnvError('WIN_BASH_NUL_REDIRECT', {})
}

function resultOf(command: string, result: ShellResult): Result {
  const { stdout, stderr } = result
  return {
    ...reportOf(result, hintsFor(command, result)),
    stdoutTruncated: stdout.truncated,
    stderrTruncated: stderr.truncated,
    stdoutLostHead: stdout.truncated,
    stderrLostHead: stderr.truncated,
    frameOverflow: [stdout, stderr].some(({ spillCutAt, spillFailure }) => (spillCutAt ?? spillFailure) !== undefined),
    ...(stdout.spillPath !== undefined && { stdoutSpillPath: stdout.spillPath }),
    ...(stderr.spillPath !== undefined && { stderrSpillPath: stderr.spillPath }),
    ...(result.outcome === 'timedOut' && { timedOut: true }),
  }
}

function render({ command }: Args, result: Result): string {
  const text = result.jobId === undefined ? renderReport(result) : notice('winBashJobStarted', { jobId: result.jobId })
  return joinLines([spellCarriageReturns(command) === undefined ? notice('winBashCarriageReturns', {}) : '', text])
}

function presentCall({ command, workdir, run_in_background: inBackground }: Args): ToolCallView {
  if (inBackground) return { card: 'generic', title: command, kind: 'execute', rawInput: command }
  return { card: 'terminal', title: command, ...(workdir !== undefined && { cwd: workdir }) }
}

function presentResult(args: Args, { content: [block], isError }: ToolResult): ToolResultView | undefined {
  if (block?.type !== 'text') return undefined
  if (args.run_in_background || isError) return { card: 'generic', content: [block] }
  const { body, ...exit } = parseExitStatus(block.text)
  return { card: 'terminal', output: body, ...exit }
}
