// This folder installs what is missing: a distro's packages, and the bash of `win_bash`.
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { NODE_PACKAGE } from '../../base/packages.ts'
import type { DownloadOptions } from '../../win-bash/download.ts'
import { installPayload, readPin } from '../../win-bash/payload.ts'
import type { Flags } from '../command/arguments.ts'
import { diagnose } from '../checks/diagnose.ts'
import type { DistroReport } from '../checks/distro-checks.ts'
import { ok, type Outcome, problem, Section } from '../report/findings.ts'
import type { Host } from '../command/host.ts'
import { inTurn, refuseIfBusy } from './queue.ts'
import { installCommands, managerMissing } from './managers.ts'
import { install } from './packages.ts'
import { payloadFolder } from '../checks/payload-checks.ts'
import { checkProfile } from '../checks/profile-checks.ts'
import { isMild } from '../profile/faults.ts'
import type { Profile } from '../profile/profile.ts'
import { type Report, resultOf } from '../report/report.ts'
import type { Choice } from '../checks/targets.ts'

interface Step {
  /** Absent for the payload. */
  distro?: string
  plan: string[]
  carryOut(): Promise<Outcome>
}

const MEGABYTE = 1_000_000

/** One report for each distro that lacks packages, whichever of its users lacks them. */
function lacking(reports: DistroReport[]): DistroReport[] {
  return [
    ...Map.groupBy(
      reports.filter(({ missing }) => missing.length > 0),
      ({ distro }) => distro,
    ).values(),
  ].map((group) => ({ ...group[0]!, missing: [...new Set(group.flatMap(({ missing }) => missing))] }))
}

function packagesStep(profile: Profile, host: Host, { distro, manager, missing }: DistroReport): Step {
  const commands = installCommands(manager!, missing)
  return {
    distro,
    plan: commands.map(({ argv }) => say('setupPlanCommand', { distro, command: argv.join(' ') })),
    async carryOut() {
      await install(profile.shell, { distro, packages: missing, commands }, host.progress, host.harness?.signal)
      return ok(`${distro}: ${missing.join(', ')}`)
    },
  }
}

/** A line for each tenth of the archive, or for each ten megabytes if its size is not known. */
function downloadProgress(host: Host): DownloadOptions['onProgress'] {
  let shown = -1
  return (received, total) => {
    const stage = Math.floor(received / ((total ?? 100 * MEGABYTE) / 10))
    const megabytes = ((total ?? received) / MEGABYTE).toFixed(1)
    const line = total ? say('setupReadingOf', { percent: stage * 10, megabytes }) : say('setupReading', { megabytes })
    if (stage > shown) host.progress.step(line)
    shown = stage
  }
}

async function payloadStep(profile: Profile, host: Host, flags: Flags): Promise<Step> {
  const folder = payloadFolder(profile)
  const archive = flags.archive || profile.winBash.payloadArchive || (await readPin(folder)).url
  return {
    plan: [say('setupPlanPayload', { source: archive, home: profile.home })],
    async carryOut() {
      await installPayload(profile.home, { archive, onProgress: downloadProgress(host), signal: host.harness?.signal }, folder)
      return ok(say(host.harness ? 'setupPayloadInstalled' : 'setupRestart', {}))
    },
  }
}

/** The errors for distros that another set-up would not mend: no known package manager, or a Node that is too old. */
function deadEnds(reports: DistroReport[], done: Step[]): PosixEnvError[] {
  return lacking(reports).flatMap(({ distro, manager, missing }): PosixEnvError[] => {
    if (manager === undefined) return [managerMissing(distro, missing)]
    const installed = done.some((step) => step.distro === distro)
    return installed && missing.includes(NODE_PACKAGE) ? [new PosixEnvError('SETUP_NODE_TOO_OLD', { distro })] : []
  })
}

/** Finds what is missing, asks, installs it, and checks again. */
export async function setUp(profile: Profile, choice: Choice, flags: Flags, host: Host): Promise<Report> {
  // The keys that could not be read may name another `wsl.exe` or a mirror.
  const unreadable = !profile.faults.every(isMild)
  if (unreadable) return { findings: (await checkProfile(profile)).findings, plan: [] }
  let diagnosis = await diagnose(profile, choice)
  const steps = lacking(diagnosis.distros)
    .filter(({ manager }) => manager)
    .map((report) => packagesStep(profile, host, report))
  if (diagnosis.payload === 'lacking') steps.push(await payloadStep(profile, host, flags))
  const plan = steps.flatMap((step) => step.plan)

  const section = new Section(say('subjectSetup', {}))
  const done: Step[] = []
  if (plan.length > 0) {
    refuseIfBusy()
    if (!(await host.confirm(plan, flags.yes === true))) return { findings: diagnosis.findings, plan, unconfirmed: true }
    for (const step of steps) {
      const outcome = await inTurn(step.carryOut).catch(problem)
      section.add('install', outcome)
      if (outcome.status === 'ok') done.push(step)
    }
    // A distro may have stopped while another was being served.
    const visited = diagnosis.distros.map(({ distro }) => ({ distro, user: '' }))
    diagnosis = await diagnose(profile, { ...choice, inUse: [...choice.inUse, ...visited] })
  } else if (resultOf(diagnosis) === 'ok') {
    section.add('install', ok(say('setupNothing', {})))
  }
  if (diagnosis.payload === 'ready') await host.harness?.mountBash()
  section.add('install', ...deadEnds(diagnosis.distros, done).map((error) => problem(error)))
  return { findings: [...diagnosis.findings, ...section.findings], plan }
}
