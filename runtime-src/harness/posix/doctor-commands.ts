import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CommandResult } from '@deepseek-ai/dsh-commands'
import { dshHomePath } from '@deepseek-ai/dsh-home-paths'
import { say } from '../../base/language.ts'
import type { Host } from '../../doctor/command/host.ts'
import type { Verdict } from '../../doctor/command/run.ts'
import { redact } from '../../doctor/report/redact.ts'
import { recordStartedHarness } from '../../doctor/started-harness.ts'
import { routeDespiteFaults } from '../compat/containment.ts'
import { runningRowOptions } from '../compat/group-rows.ts'
import { profileName, runningHarness } from '../compat/running-harness.ts'
import { hidesResults, type Panels } from '../page/panels.ts'
import { ProgressPanel } from '../page/progress.ts'
import type {} from '../win-bash/mount.ts'
import { SUBCOMMANDS } from './subcommands.ts'

export const COMMAND = 'posix'

/** `/posix doctor`, `/posix setup` and the help, which are those of the command line. */
export class DoctorCommands {
  private readonly ctx: Context
  private readonly panels: Panels
  private readonly seenPlans = new WeakMap<Agent, string>()
  private readonly unloaded = new AbortController()

  constructor(ctx: Context, panels: Panels) {
    this.ctx = ctx
    this.panels = panels
    ctx.effect(() => () => this.unloaded.abort())
    const harness = runningHarness(ctx)
    // Without the record the command line only skips a check, and says so.
    if (harness !== undefined) recordStartedHarness(dshHomePath(), harness).catch(() => {})
  }

  async run(agent: Agent, words: string[], signal: AbortSignal): Promise<CommandResult> {
    const answer = await this.answer(agent, words, signal)
    this.present(agent, words, answer, hidesResults(agent))
    return { kind: answer.result === 'failed' || answer.result === 'usage' ? 'error' : 'success', text: answer.text }
  }

  private async answer(agent: Agent, words: string[], signal: AbortSignal): Promise<Verdict> {
    const progress = new ProgressPanel(this.panels, agent)
    // A distro may take seconds to start, and nothing else would show that the command was taken.
    if (hidesResults(agent)) progress.step(say('panelWorking', {}))
    // Loaded on use, to keep it out of the harness's boot.
    const { run } = await import('../../doctor/command/run.ts')
    return run(words, {
      program: `/${COMMAND}`,
      home: dshHomePath(),
      progress,
      // `--yes` counts only for the very plan that this session last saw, and once.
      confirm: async (plan, yes) => yes && this.seenPlans.get(agent) === plan.join('\n') && this.seenPlans.delete(agent),
      harness: this.describeHarness(agent, signal),
    }).finally(() => progress.end())
  }

  private present(agent: Agent, words: string[], { text, plan }: Verdict, needsPanel: boolean): void {
    if (plan) void this.offer(agent, words, plan)
    else if (needsPanel) this.panels.tell(agent, text)
  }

  /** The command has returned by the time that the user answers, so what follows is shown in a panel alone. */
  private async offer(agent: Agent, words: string[], plan: string[]): Promise<void> {
    const [install, text] = [say('panelInstall', {}), plan.join('\n')]
    if (!hidesResults(agent)) this.seenPlans.set(agent, text)
    const { seen, choice } = await this.panels.show(agent, {
      title: say('panelPlan', {}),
      text: redact(text),
      choices: [install, say('panelNotNow', {})],
    })
    if (seen) this.seenPlans.set(agent, text)
    if (choice === install) this.present(agent, words, await this.answer(agent, [...words, '--yes'], this.unloaded.signal), true)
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
