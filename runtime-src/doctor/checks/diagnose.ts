// This folder holds the doctor's checks. This file runs them all, for the profile and for each distro.
import { checkDistro, type DistroReport } from './distro-checks.ts'
import type { Finding } from '../report/findings.ts'
import { checkPayload, type PayloadReport } from './payload-checks.ts'
import { checkProfile } from './profile-checks.ts'
import type { Profile } from '../profile/profile.ts'
import { type Choice, chooseTargets } from './targets.ts'

export interface Diagnosis {
  findings: Finding[]
  distros: DistroReport[]
  payload: PayloadReport['state']
}

/** Runs every check. */
export async function diagnose(profile: Profile, choice: Choice): Promise<Diagnosis> {
  const { selfTest } = choice
  const { sections, targets } = await chooseTargets(profile, choice)
  const checking: Promise<DistroReport>[] = []
  for (const target of targets) {
    checking.push(checkDistro(profile, target, selfTest))
    // Another distro's work would skew the times.
    if (selfTest) await checking.at(-1)
  }
  const distros = await Promise.all(checking)
  const payload = await checkPayload(profile, selfTest)
  const all = [await checkProfile(profile), payload.section, ...sections, ...distros.map(({ section }) => section)]
  return { findings: all.flatMap(({ findings }) => findings), distros, payload: payload.state }
}
