import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { say, sayError } from '../../base/language.ts'
import type { Host, Progress } from '../../doctor/command/host.ts'
import type { Verdict } from '../../doctor/command/run.ts'
import { redact } from '../../doctor/report/redact.ts'
import { routeDespiteFaults } from '../compat/containment.ts'
import { groupGuests, runningRowOptions } from '../compat/group-rows.ts'
import { profileName } from '../compat/running-harness.ts'
import { isBlank, Reports } from '../page/reports.ts'
import type {} from '../win-bash/mount.ts'
import { SUBCOMMANDS } from './subcommands.ts'

export const COMMAND = 'posix'

const NO_PROGRESS: Progress = { step() {}, output() {} }

/** `/posix doctor`, `/posix setup` and the help, which are those of the command line. */
export class DoctorCommands {
  private readonly ctx: Context
  private readonly reports: Reports
  private readonly seenPlans = new WeakMap<Agent, string>()
  private readonly unloaded = new AbortController()

  constructor(ctx: Context) {
    this.ctx = ctx
    this.reports = new Reports(ctx)
    ctx.effect(() => () => this.unloaded.abort())
  }

  /** For a command that was typed. */
  async run(agent: Agent, words: string[], signal: AbortSignal): Promise<CommandResult> {
    const { result, text, plan } = await this.withProgress(agent, words, signal, isBlank(agent))
    if (plan && !isBlank(agent)) this.seenPlans.set(agent, plan.join('\n'))
    if (plan) this.offer(agent, words, plan)
    else if (isBlank(agent)) this.reports.showResult(agent, text)
    return { kind: result === 'failed' || result === 'usage' ? 'error' : 'success', text }
  }

  /** For a button, whose outcome has no place but a report. It goes on when the page is closed. */
  runInReport(agent: Agent, words: string[]): void {
    void this.withProgress(agent, words, this.unloaded.signal, true).then(
      ({ text, plan }) => (plan ? this.offer(agent, words, plan) : this.reports.showResult(agent, text)),
      (error: unknown) => this.reports.showResult(agent, sayError(error)),
    )
  }

  /** Runs a command, and shows nothing unless it is given `progress`. */
  async verdict(agent: Agent, words: string[], signal: AbortSignal, progress: Progress = NO_PROGRESS): Promise<Verdict> {
    // Loaded on use, to keep it out of the harness's boot.
    const { run } = await import('../../doctor/command/run.ts')
    return run(words, {
      program: `/${COMMAND}`,
      home: dshHomePath(),
      progress,
      // `--yes` counts only for the very plan that this session last saw, and once.
      confirm: async (plan, yes) => yes && this.seenPlans.get(agent) === plan.join('\n') && this.seenPlans.delete(agent),
      harness: this.describeHarness(agent, signal),
    })
  }

  /** With `atOnce`, the report appears before the first step: a distro may take seconds to start. */
  private async withProgress(agent: Agent, words: string[], signal: AbortSignal, atOnce: boolean): Promise<Verdict> {
    const progress = this.reports.progress(agent)
    if (atOnce) progress.step(say('pageWorking', {}))
    const verdict = await this.verdict(agent, words, signal, progress).finally(progress.end)
    if (words[0] === 'setup' && verdict.result === 'ok') this.connect(agent)
    return verdict
  }

  /** Starts the session's distro after set-up, so that the chip and an open Files tab recover by themselves. */
  private connect(agent: Agent): void {
    const route = routeDespiteFaults(this.ctx, agent)
    // A failure shows in the chip.
    if (route)
      groupGuests(this.ctx)
        ?.openNamed(route.distro, route.user, route.folder)
        .catch(() => {})
  }

  private offer(agent: Agent, words: string[], plan: string[]): void {
    const text = plan.join('\n')
    this.reports.showPlan(agent, say('reportPlan', {}), redact(text), (accepted) => {
      this.seenPlans.set(agent, text)
      if (accepted) this.runInReport(agent, [...words, '--yes'])
    })
  }

  private describeHarness(agent: Agent, signal: AbortSignal): Host['harness'] {
    const { ctx } = this
    return {
      profile: profileName(ctx),
      rows: runningRowOptions(ctx),
      inUse: (ctx.get('agents')?.list?.() ?? []).flatMap((open) => routeDespiteFaults(ctx, open) ?? []),
      subcommands: Object.fromEntries(Object.entries(SUBCOMMANDS).map(([name, subcommand]) => [name, subcommand.describe()])),
      signal,
      survey: async () => (await import('./survey.ts')).surveyHarness(ctx, agent),
      mountBash: async () => ctx.get('winBashSetup')?.install({}),
    }
  }
}
