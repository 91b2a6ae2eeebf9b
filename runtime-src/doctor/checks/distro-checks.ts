import { LIMITS } from '../../../generated/limits.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { NODE_PACKAGE, PACKAGED_PROGRAMS, type PackageName } from '../../base/packages.ts'
import { lacksNode } from '../../wsl/node-absent.ts'
import { Distro, type RunningGuest } from '../../wsl/distro.ts'
import { expectSame, ok, type Outcome, problem, Section, skip, withinDeadline } from '../report/findings.ts'
import type { Profile } from '../profile/profile.ts'
import { checkLandlock } from './landlock-check.ts'
import { Runner } from './runner.ts'
import { runSelfTest } from '../self-test/self-test.ts'
import { absentPackages, type Survey, surveyDistro } from './survey.ts'
import type { CheckedAccount } from './targets.ts'
import { millisecondsOf } from './timing.ts'

export interface DistroReport {
  section: Section
  distro: string
  /** The packages that it lacks. */
  missing: PackageName[]
  manager?: Survey['manager']
}

/** Starts the guest. A distro without Node gets a finding and no guest, and the other checks go on. */
async function startGuest(distro: Distro): Promise<{ guest?: RunningGuest; outcome: Outcome }> {
  try {
    const guest = await distro.guest()
    return { guest, outcome: ok(say('checkNode', guest.facts.node)) }
  } catch (error) {
    if (!lacksNode(error)) throw error
    return { outcome: problem(error) }
  }
}

async function checkSandbox(runner: Runner): Promise<Outcome> {
  if (!runner.profile.usesSandbox) return skip(say('checkSandboxOff', {}))
  expectSame((await runner.script(await runner.confined('read-only', '/'), ':')).exitCode, 0)
  return ok()
}

async function checkLogin(runner: Runner): Promise<Outcome> {
  const options = runner.loginOptions()
  const asking = options && withinDeadline(runner.guest.connection.ask('login', options), options.timeoutMs + LIMITS.checkMs)
  const ms = await millisecondsOf(async () => asking)
  await runner.command(await runner.unconfined(), ':')
  if (asking === undefined) return skip(say('checkLoginOff', {}))
  const { failure } = (await asking).value
  if (failure !== undefined) return problem(new PosixEnvError('LOGIN_UNUSABLE', { detail: failure }), 'warn')
  const [shell, { recorded, marker }] = [runner.guest.facts.loginShell, runner.distro.exposure]
  return ok(recorded ? say('checkLoginExposed', { shell, ms, marker }) : say('checkLogin', { shell, ms }))
}

async function examine(report: DistroReport, distro: Distro, target: CheckedAccount, profile: Profile, selfTest: boolean): Promise<void> {
  const { section, missing } = report
  const starting = startGuest(distro)
  const startMs = await millisecondsOf(() => starting)
  const { guest, outcome } = await starting
  const survey = await surveyDistro(profile.shell, target)
  const { system, kernel, versions, manager } = survey
  report.manager = manager
  const unfit = target.version === 1 && profile.usesSandbox
  section.add(
    'distro',
    unfit
      ? problem(new PosixEnvError('WSL_VERSION_1', { distro: distro.name }))
      : ok(say('checkDistro', { system, kernel, version: target.version })),
  )
  section.add('node', outcome)
  if (guest === undefined) missing.push(NODE_PACKAGE)

  missing.push(...absentPackages(survey, { shell: profile.shell.shell, sandbox: profile.usesSandbox }))
  for (const name of Object.keys(PACKAGED_PROGRAMS) as (keyof typeof PACKAGED_PROGRAMS)[]) {
    if (versions[name] !== undefined) section.add(name, ok(versions[name]))
    else if (!missing.includes(name)) section.add(name, skip(say('checkNotNeeded', {})))
    else section.add(name, problem(new PosixEnvError('WSL_PROGRAM_MISSING', { distro: distro.name, program: PACKAGED_PROGRAMS[name] })))
  }

  const blocked = skip(say('checkNeedsOthers', {}))
  const runner = guest && new Runner(distro, guest, profile)
  await section.run('sandbox', async () => (runner && !unfit && !missing.includes('bubblewrap') ? checkSandbox(runner) : blocked))
  await section.run('landlock', async () => (runner && !unfit ? checkLandlock(runner, kernel) : blocked))
  await section.run('login', async () => (runner && !missing.includes('bash') ? checkLogin(runner) : blocked))
  if (!selfTest) return
  if (runner === undefined || section.failed) section.add('self-test', blocked)
  else await runSelfTest(section, runner, startMs).catch((error) => section.add('self-test', problem(error)))
}

/** Starts the distro, with a guest of its own, so that no session is disturbed. */
export async function checkDistro(profile: Profile, target: CheckedAccount, selfTest: boolean): Promise<DistroReport> {
  const section = new Section(target.user === '' ? target.distro : say('subjectAccount', target))
  const report: DistroReport = { section, distro: target.distro, missing: [] }
  const distro = new Distro(target.distro, target.user, { options: () => profile.shell, dshHome: profile.home, warn: () => {} })
  await examine(report, distro, target, profile, selfTest).catch((error) => section.add('distro', problem(error)))
  await distro.close()
  return report
}
