import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { RunningHarness } from '../../doctor/checks/harness-checks.ts'
import { Probe } from '../compat/probe.ts'
import { loggedWarnings } from '../reporting/log.ts'

/** What only the harness that runs can tell the doctor. */
export async function surveyHarness(row: Context, agent: Agent): Promise<RunningHarness> {
  const probe = new Probe(row, ({ optional }) => !optional)
  return { version: probe.version, missing: await probe.missing(agent), warnings: loggedWarnings() }
}
