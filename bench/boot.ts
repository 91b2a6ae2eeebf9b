import { ok } from 'node:assert/strict'
import { type Bed, createBed } from '../test/bed/bed.ts'
import { atMost, type Measured } from './report.ts'
import type { Rig } from './rig.ts'
import { interleave } from './rounds.ts'

/** Linux only. A whole headless turn without tool calls, with the plugin's rows switched on as on Windows. */
export async function boot(_: Rig, rounds: number): Promise<Measured[]> {
  const [ours, stock] = [await createBed({ distros: [] }), await createBed({ distros: [], plugin: false })]
  const turn = (bed: Bed) => async (): Promise<string[]> => (await bed.headless([])).tools
  try {
    const samples = await interleave(Math.ceil(rounds / 20), { ours: turn(ours), reference: turn(stock) }, (tools) =>
      ok(tools.includes('bash')),
    )
    return [{ name: 'harness boot, against without the plugin', ...samples, target: atMost(1.1) }]
  } finally {
    await Promise.all([ours.dispose(), stock.dispose()])
  }
}
