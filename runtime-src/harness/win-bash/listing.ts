import type { Context } from '@deepseek-ai/cordis'
import { LIMITS } from '../../../generated/limits.ts'
import { NAME } from '../../../generated/tools/win_bash.ts'
import { waitFor } from '../../base/deadline.ts'
import { type HiddenTool, hideTool } from '../compat/tool-hiding.ts'
import { refusalFor } from './access.ts'

/** Offers each request either `win_bash` or `pwsh`, by the session's mode. */
export function shapeListing(ctx: Context, replacePwsh: boolean, mounting: Promise<unknown>): void {
  const choose: HiddenTool = (agent, has) => {
    if (!has(NAME)) return undefined
    if (refusalFor(ctx, agent) !== undefined) return NAME
    return replacePwsh && has('pwsh') ? 'pwsh' : undefined
  }
  hideTool(ctx, choose, waitFor(mounting, LIMITS.winBashMountMs))
}
