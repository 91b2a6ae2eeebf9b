import satisfies from 'semver/functions/satisfies.js'
import { HARNESS_VERSIONS, type HarnessMember } from '../../../generated/harness.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { findHarness } from '../installed-harness.ts'
import { PLUGIN } from '../package-info.ts'
import { ok, type Outcome, problem, type Section, skip } from '../report/findings.ts'

export interface RunningHarness {
  version: string | undefined
  missing: HarnessMember[]
  /** What went to stderr, which the desktop application does not show. */
  warnings: string[]
}

function checkVersion(home: string, running: RunningHarness | undefined): Outcome {
  if (process.platform === 'linux' && process.env.WSL_DISTRO_NAME) return problem(new PosixEnvError('DOCTOR_INSIDE_WSL', {}), 'warn')
  const [version, range] = [running?.version ?? findHarness(home)?.version, PLUGIN.engines.dsh]
  if (version === undefined) return skip(say('checkHarnessUnknown', {}))
  if (!satisfies(version, range, { includePrerelease: true })) throw new PosixEnvError('HARNESS_UNSUPPORTED', { version, range })
  const status = HARNESS_VERSIONS.find((listed) => listed.version === version)?.status
  if (status !== undefined) return ok(status === 'run' ? version : say('checkHarnessOnlyRead', { version }))
  return problem(new PosixEnvError('HARNESS_UNTRIED', { version, known: knownVersions() }), 'warn')
}

function knownVersions(): string {
  return HARNESS_VERSIONS.map(({ version }) => version).join(', ')
}

function checkMembers({ version = '?', missing }: RunningHarness): Outcome[] {
  const names = (vital: boolean): string => missing.flatMap((member) => (member.vital === vital ? member.name : [])).join(', ')
  const [members, others] = [names(true), names(false)]
  const outcomes = [
    ...(members ? [problem(new PosixEnvError('HARNESS_MEMBER_MISSING', { version, members, known: knownVersions() }))] : []),
    ...(others ? [problem(new PosixEnvError('HARNESS_FEATURE_MISSING', { version, members: others }), 'warn')] : []),
  ]
  return outcomes.length > 0 ? outcomes : [ok()]
}

/** Adds the checks of the harness itself. The command line can tell only its version. */
export async function checkHarness(section: Section, home: string, running: RunningHarness | undefined): Promise<void> {
  await section.run('harness', async () => checkVersion(home, running))
  if (running === undefined) return
  section.add('members', ...checkMembers(running))
  section.add('log', ...running.warnings.map((text) => problem(new PosixEnvError('HARNESS_WARNED', { text }), 'warn')))
}
