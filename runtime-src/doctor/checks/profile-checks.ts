import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { checkHarness } from './harness-checks.ts'
import { checkOlderPlugins } from './older-plugins.ts'
import { ok, type Outcome, problem, Section } from '../report/findings.ts'
import { PLUGIN, readManifest } from '../package-info.ts'
import { isMild, rowFaults } from '../profile/faults.ts'
import type { Profile } from '../profile/profile.ts'

async function checkLayer({ name, manifest, pluginFolder, writtenRows, rows }: Profile): Promise<Outcome> {
  const installed = join(pluginFolder, 'package.json')
  if (!manifest.dsh?.profile?.bundles?.includes(PLUGIN.name) || !existsSync(installed)) {
    throw new PosixEnvError('PROFILE_LAYER_MISSING', { profile: name })
  }
  const [fault] = [...rowFaults(writtenRows), ...rowFaults(rows)]
  return fault ? problem(fault) : ok(`${PLUGIN.name} ${readManifest(installed).version}`)
}

function checkKeys({ faults, loosening }: Profile): Outcome[] {
  const keys = Object.values(loosening).join('; ')
  const outcomes = [
    ...faults.map((fault) => problem(fault, isMild(fault) ? 'warn' : 'fail')),
    ...(keys === '' ? [] : [problem(new PosixEnvError('SANDBOX_LOOSENED', { keys }), 'warn')]),
  ]
  return outcomes.length > 0 ? outcomes : [ok()]
}

export async function checkProfile(profile: Profile): Promise<Section> {
  const section = new Section(say('subjectProfile', { profile: profile.name }))
  await checkHarness(section, profile.home, await profile.survey?.())
  await section.run('layer', () => checkLayer(profile))
  return section.add('keys', ...checkKeys(profile)).add('older-plugins', ...checkOlderPlugins(profile))
}
