import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { waitFor } from '../../base/deadline.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { NODE_PACKAGE, PACKAGED_PROGRAMS, type PackageName } from '../../base/packages.ts'
import { guestIfNode } from '../../wsl/node-absent.ts'
import type { Distro, RunningGuest } from '../../wsl/distro.ts'
import { groupGuests } from '../compat/group-rows.ts'
import { toHarnessError } from '../reporting/errors.ts'
import type { WslGuests } from '../routing/guests.ts'
import { sessionRoute } from '../routing/routes.ts'
import { SEARCH_TOOLS } from '../search/results.ts'
import { Sessions } from '../routing/sessions.ts'
import { HOST_TOOLS } from '../session/host-tools.ts'
import { ApprovedInstalls } from './approved-installs.ts'

const READING_TOOLS = ['read', 'read_image', ...SEARCH_TOOLS]

interface Call {
  agent: Agent
  distro: Distro
  keys: WslGuests['config']
  /** Worked out only in a distro that lacks something. */
  needs(): PackageName[]
  signal: AbortSignal
}

/** No call needs ripgrep, as a search can go over the share. It is installed along with the others. */
function packagesFor(ctx: Context, tool: string, agent: Agent, { shell, sandbox }: Call['keys']): PackageName[] {
  const confined = sandbox && ctx.get('sandboxPolicy')?.resolve({ session: agent.session }).mode !== 'danger-full-access'
  const needs = {
    [NODE_PACKAGE]: true,
    bash: tool === 'bash' && shell === '',
    bubblewrap: confined && !READING_TOOLS.includes(tool),
  }
  return (Object.keys(needs) as (keyof typeof needs)[]).filter((name) => needs[name])
}

class MissingPackages {
  private readonly installs: ApprovedInstalls
  /** What a guest lacked when it started, but has since been installed. */
  private readonly supplied = new WeakMap<RunningGuest, PackageName[]>()
  /** A session is asked once in a turn, whatever came of it. */
  private readonly offers = new WeakMap<Agent['session'], Promise<void>>()

  constructor(ctx: Context) {
    this.installs = new ApprovedInstalls(ctx)
    ctx.on('session/event', (session, { type }) => void (type === 'turn/start' && this.offers.delete(session)))
  }

  async supply(call: Call): Promise<void> {
    const guest = await guestIfNode(call.distro)
    if (guest?.facts.absentPrograms.length === 0 || !this.mayLack(guest, call.needs())) return
    const { session } = call.agent
    if (!this.offers.has(session)) this.offers.set(session, this.offer(call, guest))
    // A failure concerns only the calls that still lack something.
    await this.offers.get(session)!.catch(async (error: unknown) => {
      if (this.mayLack(await guestIfNode(call.distro), call.needs())) throw error
    })
  }

  private mayLack(guest: RunningGuest | undefined, needs: PackageName[]): boolean {
    if (guest === undefined) return true
    const unseen = needs.filter((name) => name !== NODE_PACKAGE).filter((name) => !this.supplied.get(guest)?.includes(name))
    return unseen.some((name) => guest.facts.absentPrograms.includes(PACKAGED_PROGRAMS[name]))
  }

  private async offer({ agent, distro, keys, needs, signal }: Call, guest: RunningGuest | undefined): Promise<void> {
    // Loaded on use, to keep them out of the harness's boot.
    const { absentPackages, surveyDistro } = await import('../../doctor/checks/survey.ts')
    const { installCommands, managerMissing } = await import('../../doctor/setup/managers.ts')
    const survey = await surveyDistro(keys, { distro: distro.name, user: distro.user })
    const present = Object.keys(survey.versions) as PackageName[]
    if (guest) this.supplied.set(guest, present)
    const packages: PackageName[] = [...(guest ? [] : ([NODE_PACKAGE] as const)), ...absentPackages(survey, keys)]
    if (!packages.some((name) => needs().includes(name))) return void this.offers.delete(agent.session)
    if (survey.manager === undefined) throw managerMissing(distro.name, packages)
    const installation = { distro: distro.name, packages, commands: installCommands(survey.manager, packages) }
    if (!(await this.installs.run(agent, keys, installation, signal))) return
    const started = await guestIfNode(distro)
    if (started === undefined) throw new PosixEnvError('SETUP_NODE_TOO_OLD', { distro: distro.name })
    this.supplied.set(started, [...present, ...packages])
  }
}

/**
 * Before a call that needs a package which its distro lacks, asks the user and installs all that is missing. After a
 * refusal the call fails as it would have. This comes before `tools/execute`, where a tool's own timeout starts.
 */
export function offerMissingPackages(ctx: Context): void {
  const missing = new MissingPackages(ctx)
  const failures = new WeakMap<ToolExecution, unknown>()

  async function prepare({ name, agent, parent, signal }: ToolExecution): Promise<void> {
    const route = sessionRoute(ctx, agent)
    const tool = route && ctx.get('tools')?.get(name, agent)
    // From 0.2.3, `get` does not see a tool that is called from `run_code`.
    const actsInDistro = tool ? Sessions.of(ctx).distroTools.has(tool) : parent !== undefined && HOST_TOOLS.includes(name)
    const guests = actsInDistro ? groupGuests(ctx) : undefined
    if (!agent || !route || !guests) return
    const [distro, keys] = [await guests.distros.get(route.distro, route.user), guests.config]
    const call = { agent, distro, keys, signal, needs: () => packagesFor(ctx, name, agent, keys) }
    await waitFor(missing.supply(call), undefined, signal)
  }

  ctx.on('tools/pre-execute', async (execution, next) => {
    const decision = await next()
    if (decision.kind !== 'deny') await prepare(execution).catch((error: unknown) => failures.set(execution, error))
    return decision
  })
  // The call fails with the same error, and so does not wait a second time for a WSL that hangs.
  ctx.on('tools/execute', (execution, next) => (failures.has(execution) ? Promise.reject(toHarnessError(failures.get(execution))) : next()))
}
