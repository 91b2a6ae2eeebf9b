/** Milliseconds, one entry a round. */
export type Samples<Name extends string = 'ours' | 'reference'> = Record<Name, number[]>

/**
 * Times each contender once a round, in turn, so that a busy moment costs them alike. A first round warms
 * them up, and is dropped. `check` is given every outcome, outside the timing.
 */
export async function interleave<Name extends string, Outcome>(
  rounds: number,
  contenders: Record<Name, () => Promise<Outcome>>,
  check: (outcome: Outcome) => Promise<void> | void,
): Promise<Samples<Name>> {
  const names = Object.keys(contenders) as Name[]
  const samples = Object.fromEntries(names.map((name) => [name, [] as number[]])) as Samples<Name>
  for (let round = 0; round <= rounds; round++) {
    // Each takes its turn at following the others, whose clean-up may still be running.
    for (const name of round % 2 ? names : names.toReversed()) {
      const start = performance.now()
      const outcome = await contenders[name]()
      if (round > 0) samples[name].push(performance.now() - start)
      await check(outcome)
    }
  }
  return samples
}

export function percentile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1]!
}

export function median(samples: number[]): number {
  return percentile(samples, 0.5)
}
