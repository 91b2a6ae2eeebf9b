import type { Context } from '@deepseek-ai/cordis'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { visibleText } from '../../base/visible-text.ts'
import { WorkspaceActivity } from '../routing/activity.ts'
import type { Route } from '../routing/routes.ts'
import { distroRoute } from './sandbox-status.ts'
import type { Subcommand } from './subcommand.ts'

/** Stops the listed processes of `ids`, or all of the workspace, and returns what to tell the user. */
export async function stopListed(ctx: Context, route: Route, ids: (string | undefined)[] = [undefined]): Promise<string> {
  const activity = new WorkspaceActivity(ctx, route)
  const stopped = (await Promise.all(ids.map((id) => activity.stop(id)))).flat()
  return stopped.map(({ command }) => say('statusStopped', { command: visibleText(command) })).join('\n') || say('pageNoProcesses', {})
}

/** The id of the process that a word names: `:PORT`, or a number that is its PID or its port. */
async function idOf(activity: WorkspaceActivity, word: string): Promise<string> {
  const [, colon, digits] = /^([:：]?)(\d+)$/.exec(word) ?? []
  const number = Number(digits)
  const named = (await activity.processes()).filter(({ pid, ports }) => ports.includes(number) || (!colon && pid === number))
  if (named.length !== 1) throw new PosixEnvError(named.length === 0 ? 'STOP_UNKNOWN' : 'STOP_AMBIGUOUS', { word })
  return named[0]!.id
}

export const stop: Subcommand = {
  describe: () => say('statusStopHelp', {}),
  async run({ ctx, agent, words }) {
    const route = distroRoute(ctx, agent)
    if (['', 'all', '--all'].includes(words.join(' '))) return stopListed(ctx, route)
    // Every word is checked before anything is stopped.
    const ids = await Promise.all(words.map((word) => idOf(new WorkspaceActivity(ctx, route), word)))
    return stopListed(ctx, route, [...new Set(ids)])
  },
}
