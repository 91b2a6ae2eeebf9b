import { soak } from '../test/providers/soak.ts'
import { type Measured, NONE } from './report.ts'
import type { Rig } from './rig.ts'

const SEED = 2

export async function longSoak({ group, standIn, newFolder }: Rig, rounds: number): Promise<Measured[]> {
  const actions = Math.ceil(rounds / 2)
  const faults = await soak(group, standIn!.distro, { seed: SEED, actions, folder: await newFolder('soak') })
  for (const fault of faults) console.error(fault)
  const name = `wrong results of 24 sessions on 12 workspaces, ${actions} actions each (count)`
  return [{ name, ours: faults.length, reference: 0, target: NONE }]
}
