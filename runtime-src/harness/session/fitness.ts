import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { HARNESS_VERSIONS } from '../../../generated/harness.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { routeDespiteFaults } from '../compat/containment.ts'
import { patchMethods } from '../compat/patches.ts'
import type { Probe } from '../compat/probe.ts'
import { oldHarnessRefusal } from '../compat/running-harness.ts'

/** Fails a distro session's turn before the model is asked, if the harness is too old or lacks something that such a session needs. */
export function refuseUnfitHarness(ctx: Context): void {
  const tooOld = oldHarnessRefusal(ctx)
  let probe: Probe | undefined

  async function check(agent: Agent | undefined): Promise<void> {
    if (agent === undefined || routeDespiteFaults(ctx, agent) === undefined) return
    if (tooOld) throw tooOld
    // Loaded on use, to keep its library out of the harness's boot.
    const { Probe } = await import('../compat/probe.ts')
    probe ??= new Probe(ctx, ({ vital }) => vital)
    const missing = (await probe.missing(agent)).map(({ name }) => name)
    if (missing.length === 0) return
    const known = HARNESS_VERSIONS.map(({ version }) => version).join(', ')
    throw new PosixEnvError('HARNESS_MEMBER_MISSING', { version: probe.version ?? '?', members: missing.join(', '), known })
  }

  ctx.on('agent/pre-step', ({ agent }, next) => check(agent).then(() => next()), { prepend: true })
  // The prompt is assembled before that event, and may be the first to trip over the gap.
  ctx.inject(['systemPrompt'], (prompts) => {
    patchMethods(prompts, 'promptFailure', prompts.systemPrompt, {
      assemble: (assemble) =>
        async function (context) {
          try {
            return await assemble.call(this, context)
          } catch (error) {
            await check(context?.agent)
            throw error
          }
        },
    })
  })
}
