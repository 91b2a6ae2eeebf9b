import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { PosixEnvError } from '../../base/errors.ts'
import { standingPolicy } from '../compat/features.ts'
import { isDistroSession } from '../routing/routes.ts'

/** Why `win_bash` cannot run for this agent now, if it cannot. */
export function refusalFor(ctx: Context, agent: Agent): PosixEnvError | undefined {
  if (isDistroSession(ctx, agent)) return new PosixEnvError('WIN_BASH_DISTRO_SESSION', {})
  const mode = ctx.get('sandboxPolicy') === undefined ? 'an unknown' : standingPolicy(ctx, agent).mode
  return mode === 'danger-full-access' ? undefined : new PosixEnvError('SANDBOX_UNSUPPORTED', { mode })
}
