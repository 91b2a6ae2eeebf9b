import { equal } from 'node:assert/strict'
import { mixedCalls } from './commands.ts'
import { atMost, atMostPlus, type Measured, type Target } from './report.ts'
import type { Rig } from './rig.ts'
import { interleave } from './rounds.ts'
import { NEEDLE_EVERY, tree } from './trees.ts'
import { type Cost, costOf, guestMiB, handles, heapMiB } from './usage.ts'

const MIB = 1024 * 1024
const ROUNDS = 3
/** Ten times the work, and half as much again for noise and colder caches. */
const IN_PROPORTION = atMost(15)
const BOUNDED: Target = { text: 'under 100 MiB', met: (added) => added < 100 }

/** The median time and the highest memory of a few rounds at each of two sizes. */
async function tenfold(
  rig: Rig,
  name: string,
  sizes: [number, number],
  work: (size: number) => Promise<unknown>,
  after?: () => Promise<unknown>,
): Promise<Measured[]> {
  const [usual, large]: [Cost[], Cost[]] = [[], []]
  for (let round = 0; round < ROUNDS; round++) {
    for (const [costs, size] of [
      [usual, sizes[0]],
      [large, sizes[1]],
    ] as const) {
      costs.push(await costOf(rig, () => work(size)))
      await after?.()
    }
  }
  const memory = (side: string, field: keyof Cost): Measured => {
    const peak = (costs: Cost[]): number => Math.max(...costs.map((cost) => cost[field]))
    return { name: `${name}: memory added in the ${side} (MiB)`, ours: peak(large), reference: peak(usual), target: BOUNDED }
  }
  const times = { ours: large.map(({ ms }) => ms), reference: usual.map(({ ms }) => ms) }
  return [{ name: `${name}: time`, ...times, target: IN_PROPORTION }, memory('harness', 'hostMiB'), memory('guest', 'guestMiB')]
}

export function output(rig: Rig): Promise<Measured[]> {
  const flooding = rig.session()
  return tenfold(
    rig,
    '1 GiB of output, against 100 MiB',
    [100 * MIB, 1024 * MIB],
    async (bytes) => {
      const { spillPath } = (await flooding.bash(`yes | head -c ${bytes}`)).stdout
      equal(Number((await flooding.bash(`stat -c %s ${spillPath}`)).stdout.text), bytes)
    },
    flooding.end,
  )
}

export async function largeSearch(rig: Rig): Promise<Measured[]> {
  const roots: Record<number, string> = { 20_000: await tree(rig, 20_000), 200_000: await tree(rig, 200_000) }
  return tenfold(rig, 'search of 200,000 files, against 20,000', [20_000, 200_000], async (files) => {
    equal(await rig.ours.glob('*.md', roots[files]!), files / NEEDLE_EVERY)
    equal(await rig.ours.grep('needle', roots[files]!), files / NEEDLE_EVERY)
  })
}

export function sessions(rig: Rig): Promise<Measured[]> {
  return tenfold(rig, '50 concurrent sessions, against 5', [5, 50], (count) =>
    Promise.all(
      Array.from({ length: count }, async (_, n) => {
        const session = rig.session()
        await mixedCalls(session, 40, `session-${n}`)
        await session.end()
      }),
    ),
  )
}

export async function calls(rig: Rig): Promise<Measured[]> {
  const after = async (count: number): Promise<{ ms: number; handles: number; heap: number; guest: number }> => {
    const { ms } = await costOf(rig, () => mixedCalls(rig.ours, count))
    return { ms, handles: await handles(rig), heap: heapMiB(), guest: await guestMiB(rig, 'VmRSS') }
  }
  const [usual, large] = [await after(1000), await after(10_000)]
  const row = (what: string, field: keyof typeof usual, target: Target): Measured => ({
    name: `10,000 calls, against 1,000: ${what}`,
    ours: large[field],
    reference: usual[field],
    target,
  })
  return [
    row('time', 'ms', IN_PROPORTION),
    row('descriptors and processes (count)', 'handles', atMost(1)),
    row("the harness's heap (MiB)", 'heap', atMostPlus(2, 'MiB')),
    row("the guest's resident memory (MiB)", 'guest', atMostPlus(20, 'MiB')),
  ]
}

/** Each thousand of ten thousand commands must cost what the first did, and leave nothing behind. */
export async function oneSandbox(rig: Rig): Promise<Measured[]> {
  const session = rig.session()
  const thousand = async (): Promise<{ times: number[]; handles: number; guest: number; sandbox: number }> => {
    const { times } = await interleave(1000, { times: () => session.bash('true') }, () => {})
    const sandbox = Number((await session.bash(`sed -n 's/^VmRSS:\\s*\\([0-9]*\\).*/\\1/p' /proc/1/status`)).stdout.text) / 1024
    return { times, handles: await handles(rig), guest: await guestMiB(rig, 'VmRSS'), sandbox }
  }
  const first = await thousand()
  let last = first
  for (let done = 1; done < 10; done++) last = await thousand()
  await session.end()
  const row = (what: string, field: keyof typeof first, target: Target): Measured => ({
    name: `10,000 commands in one sandbox, last thousand against first: ${what}`,
    ours: last[field],
    reference: first[field],
    target,
  })
  return [
    row('time of a call', 'times', atMost(1.2)),
    row('descriptors and processes (count)', 'handles', atMost(1)),
    row("the guest's resident memory (MiB)", 'guest', atMostPlus(20, 'MiB')),
    row("the sandbox's resident memory (MiB)", 'sandbox', atMostPlus(1, 'MiB')),
  ]
}
