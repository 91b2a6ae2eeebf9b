// What each call of the browser half does. The buttons run the same code as the subcommands of `/posix`.
import { stripVTControlCharacters } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import z from '@deepseek-ai/schemastery'
import { say } from '../../base/language.ts'
import type { PageArgs, PageCall, PageResult } from '../../protocol/page.ts'
import type { PageHandler, PageHandlers } from '../page/api.ts'
import { Reports } from '../page/reports.ts'
import { runningAgent, viewedAgent } from '../page/session-lookup.ts'
import { readSettings, saveSettings } from '../page/settings.ts'
import { WorkspaceActivity } from '../routing/activity.ts'
import { type Route, sessionRoute } from '../routing/routes.ts'
import { projectTooling, setProjectTrust } from '../tooling/trust/trust.ts'
import { shownPath } from '../workspace/shown-path.ts'
import { allowGrant, revokeGrant } from './access.ts'
import { DoctorCommands } from './doctor-commands.ts'
import { dropChange, keepChange, peekChanges } from './layer.ts'
import { stopListed } from './processes.ts'
import { distroRoute, placeOf, sandboxStatus } from './sandbox-status.ts'

type SessionCall = Exclude<PageCall, 'settings' | 'saveSettings'>
type Run<Subject, Name extends SessionCall> = (
  subject: Subject,
  args: PageArgs<Name>,
  signal: AbortSignal,
) => Promise<PageResult<Name>> | PageResult<Name>

const text = z.string().required()
const flag = z.boolean().required()
const GRANT = { path: text, variable: z.boolean(), everywhere: flag }

export function pageHandlers(ctx: Context): PageHandlers {
  const [reports, doctor] = [new Reports(ctx), new DoctorCommands(ctx)]

  function ofSession<Name extends SessionCall>(fields: object, run: Run<Agent, Name>, find = viewedAgent): PageHandler<Name> {
    return {
      parse: z.object({ sessionId: text, ...fields }),
      run: async (args, signal) => run(await find(ctx, args.sessionId), args, signal),
    }
  }

  function ofWorkspace<Name extends SessionCall>(fields: object, run: Run<Route, Name>): PageHandler<Name> {
    return ofSession<Name>(fields, (agent, ...rest) => run(distroRoute(ctx, agent), ...rest))
  }

  /** The words of `doctor` or `setup` for the session's own distro. */
  function commandFor(command: string, agent: Agent): string[] {
    const distro = sessionRoute(ctx, agent)?.distro
    return distro ? [command, '--distro', distro] : [command]
  }

  async function diagnose(agent: Agent, _args: unknown, signal: AbortSignal): Promise<PageResult<'doctor'>> {
    const verdict = await doctor.verdict(agent, commandFor('doctor', agent), signal)
    return { failed: verdict.result !== 'ok', text: verdict.text }
  }

  return {
    place: ofSession({}, (agent) => placeOf(ctx, agent)),
    report: ofSession({}, (agent) => reports.current(agent) ?? null),
    answerReport: ofSession({ id: text, accepted: flag }, (agent, { id, accepted }) => reports.answer(agent, id, accepted)),
    sandbox: ofSession({}, (agent) => sandboxStatus(ctx, agent)),
    log: ofWorkspace({ id: text }, async (route, { id }) => stripVTControlCharacters(await new WorkspaceActivity(ctx, route).log(id))),
    stop: ofWorkspace({ id: z.string() }, (route, { id }) => stopListed(ctx, route, [id])),
    allow: ofWorkspace(GRANT, (route, { path, variable, everywhere }) => allowGrant(ctx, route, { path, variable, everywhere })),
    revoke: ofWorkspace(GRANT, (route, { path, variable, everywhere }) => revokeGrant(ctx, route, { path, variable, everywhere })),
    layer: ofWorkspace({}, async (route) => (await peekChanges(ctx, route)) ?? null),
    keep: ofWorkspace({ path: text, force: flag }, (route, { path, force }) =>
      keepChange(ctx, route, path, force).then(() => say('statusKept', { path })),
    ),
    drop: ofWorkspace({ path: text }, (route, { path }) => dropChange(ctx, route, path).then(() => say('statusDropped', { path }))),
    tooling: ofWorkspace({}, (route) => projectTooling(ctx, route)),
    trust: ofWorkspace({ trusted: flag, digest: text }, (route, { trusted, digest }) => setProjectTrust(ctx, route, trusted, digest)),
    doctor: ofSession({}, diagnose, runningAgent),
    setUp: ofSession({}, (agent) => doctor.runInReport(agent, commandFor('setup', agent)), runningAgent),
    linuxPath: ofSession({ path: text }, (agent, { path }) => shownPath(ctx, agent, path)),
    settings: { parse: z.object({}), run: () => readSettings(ctx) },
    saveSettings: {
      parse: z.object({ changes: z.array(z.object({ row: text, key: text, value: z.any() })).required() }),
      run: ({ changes }) => saveSettings(ctx, changes),
    },
  }
}
