import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { PosixEnvError } from '../../base/errors.ts'
import { routeDespiteFaults, shielded } from '../compat/containment.ts'
import { calledTool } from '../compat/tool-registry.ts'
import { toHarnessError } from '../reporting/errors.ts'
import { Sessions } from '../routing/sessions.ts'
import { ForeignTools } from './foreign-tools.ts'
import { HOST_TOOLS } from './host-tools.ts'

/** Refuses a distro session each tool that would act on Windows: the harness's by name, and any other when it tries. */
export function refuseHostTools(ctx: Context): void {
  function refusal(execution: ToolExecution): Error | undefined {
    const { name: tool, agent } = execution
    if (!HOST_TOOLS.includes(tool)) return undefined
    const sessions = Sessions.of(ctx)
    const route = routeDespiteFaults(ctx, agent)
    if (route === undefined || sessions.distroTools.has(calledTool(ctx, execution)!)) return undefined
    return toHarnessError(
      sessions.stateOf(agent!).lendingFault ?? new PosixEnvError('WSL_TOOL_UNAVAILABLE', { tool, distro: route.distro }),
    ) as Error
  }

  // The harness looks the tool up again after its guards, and a reload can fall in between.
  ctx.on('tools/execute', (execution, next) => {
    const error = refusal(execution)
    return error ? Promise.reject(error) : next()
  })
  ctx.tools.guard((execution) => shielded(ctx, execution.agent, () => refusal(execution)?.message))
  void new ForeignTools(ctx)
}
