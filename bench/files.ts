import { equal } from 'node:assert/strict'
import { setTimeout } from 'node:timers/promises'
import { atMost, atMostPlus, type Measured, type Target } from './report.ts'
import type { Rig } from './rig.ts'
import { interleave, median, percentile } from './rounds.ts'
import type { Side } from './side.ts'
import { NEEDLE_EVERY, tree } from './trees.ts'

const text = (bytes: number): string => 'unique line\n'.padEnd(bytes, `${'x'.repeat(63)}\n`)
const SMALL = text(4096)
const LARGE = text(1024 * 1024)

interface Contest {
  name: string
  rounds: number
  target?: Target
  /** Each side has a file of its own, since the stock provider's writes belong to the host's user. */
  work(side: Side, own: string): Promise<unknown>
  expected: unknown
}

async function againstNative({ ours, native }: Rig, contests: Contest[]): Promise<Measured[]> {
  const measured: Measured[] = []
  for (const { name, rounds, target, work, expected } of contests) {
    const contenders = { ours: () => work(ours, 'ours'), ...(native && { reference: () => work(native, 'native') }) }
    const samples = await interleave(rounds, contenders as Required<typeof contenders>, (outcome) => equal(outcome, expected))
    measured.push({ name: `${name}, against native`, ...samples, target })
  }
  return measured
}

export async function reads(rig: Rig, rounds: number): Promise<Measured[]> {
  await rig.ours.write('small', SMALL)
  await rig.ours.write('large', LARGE)
  return againstNative(rig, [
    { name: 'read of 4 KiB', rounds: rounds * 3, target: atMostPlus(1, 'ms'), work: (side) => side.read('small'), expected: SMALL },
    { name: 'read of 1 MiB', rounds, target: atMostPlus(2, 'ms'), work: (side) => side.read('large'), expected: LARGE },
  ])
}

export function writes(rig: Rig, rounds: number): Promise<Measured[]> {
  const common = { rounds: rounds * 3, target: atMost(1), expected: SMALL }
  return againstNative(rig, [
    { ...common, name: 'write of 4 KiB', work: (side, own) => side.write(own, SMALL) },
    { ...common, name: 'edit of 4 KiB', work: (side, own) => side.edit(own, 'unique', 'unique') },
  ])
}

export async function listing(rig: Rig, rounds: number): Promise<Measured[]> {
  const flat = `${await tree(rig, 10_000, 10_000)}/0`
  const work = (side: Side): Promise<number> => side.list(flat)
  return againstNative(rig, [
    { name: 'listing of 10,000 entries', rounds: Math.ceil(rounds / 40), target: atMost(2), work, expected: 10_000 },
  ])
}

export async function search(rig: Rig, rounds: number): Promise<Measured[]> {
  const root = await tree(rig, 20_000)
  const common = { rounds: Math.ceil(rounds / 8), target: atMost(1.1), expected: 20_000 / NEEDLE_EVERY }
  return againstNative(rig, [
    { ...common, name: '`glob` over 20,000 files', work: (side) => side.glob('*.md', root) },
    { ...common, name: '`grep` over 20,000 files', work: (side) => side.grep('needle', root) },
  ])
}

export async function underFlood({ ours, session }: Rig, rounds: number): Promise<Measured[]> {
  await ours.write('small', SMALL)
  const time = async (): Promise<number[]> =>
    (await interleave(rounds * 10, { read: () => ours.read('small') }, (read) => equal(read, SMALL))).read
  const idle = await time()
  const flooding = session()
  const flood = await flooding.background('yes')
  while (flood.readOutput().delta === '') await setTimeout(10)
  const busy = await time()
  equal(flood.status, 'running')
  await flooding.end()
  const name = 'read of 4 KiB during a flood: p95, against idle median'
  return [{ name, ours: percentile(busy, 0.95), reference: median(idle), target: atMost(20) }]
}
