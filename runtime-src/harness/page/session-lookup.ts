import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { PosixEnvError } from '../../base/errors.ts'
import { storedFolder, webService } from '../compat/web-services.ts'
import { Sessions } from '../routing/sessions.ts'
import { isStored, storedAgent } from '../routing/stored-agent.ts'

/** The agent of the session that the page shows. A session that is not running is not resumed just for being looked at. */
export async function viewedAgent(ctx: Context, sessionId: string): Promise<Agent> {
  const running = ctx.get('agents')?.get(sessionId as Agent['id'])
  const folder = running ? running.session.header.cwd : await storedFolder(ctx, sessionId)
  if (folder === undefined) throw new PosixEnvError('PAGE_NO_SESSION', { id: sessionId })
  return (Sessions.of(ctx).viewed = running ?? storedAgent(sessionId, folder))
}

/** As `viewedAgent`, but it resumes the session, as typing a command there would. */
export async function runningAgent(ctx: Context, sessionId: string): Promise<Agent> {
  const viewed = await viewedAgent(ctx, sessionId)
  if (!isStored(viewed)) return viewed
  const resumed = await webService(ctx, 'sessionController').resolveAgent(sessionId)
  if ('error' in resumed) throw resumed.error
  return resumed.agent
}
