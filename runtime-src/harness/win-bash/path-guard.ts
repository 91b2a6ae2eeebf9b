import { tmpdir } from 'node:os'
import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { describeError } from '../../base/errors.ts'
import { windowsSpelling } from '../../win-bash/environment.ts'
import { shielded } from '../compat/containment.ts'
import { refusalFor } from './access.ts'
import type { BashSessions } from './sessions.ts'

/** The harness's tools that take a path of this machine. Another plugin's `path` may mean anything, such as part of a URL. */
const PATH_TOOLS = /^(?:read|read_image|write|edit|str_replace_editor|glob|grep|present|working_directory|subagent.*|terminal_open|pwsh)$/

/** The paths among the arguments of such a tool. */
function pathsIn(args: unknown): string[] {
  const { file_path: filePath, path, cd, cwd, workdir, files }: Record<string, unknown> = Object(args)
  const own = [filePath, path, cd, cwd, workdir].filter((value) => typeof value === 'string')
  return Array.isArray(files) ? [...own, ...files.flatMap(pathsIn)] : own
}

/** Stops a path that bash printed, such as `/tmp/x`, from reaching another tool, which would use `C:\tmp\x`. */
export function refuseBashSpellings(ctx: Context, sessions: BashSessions): void {
  const refusal = ({ name, arguments: args, agent }: ToolExecution): string | undefined => {
    if (!PATH_TOOLS.test(name) || agent === undefined) return undefined
    for (const path of pathsIn(args)) {
      const windowsPath = windowsSpelling(path, tmpdir())
      if (windowsPath === undefined) continue
      const usesBash = sessions.has(agent) || refusalFor(ctx, agent) === undefined
      return usesBash ? describeError('WIN_BASH_PATH_SPELLING', { path, windowsPath }) : undefined
    }
    return undefined
  }
  ctx.tools.guard((execution) => shielded(ctx, execution.agent, () => refusal(execution)))
}
