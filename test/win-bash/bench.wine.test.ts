// That the benchmarks run. Their figures belong to pnpm bench.
import { expect, it } from 'vitest'
import { engineThroughput, warmBuiltin } from '../../bench/win-bash.ts'

it.each([
  ['engineThroughput', () => engineThroughput(1_000_000, 2)],
  ['warmBuiltin', () => warmBuiltin(2)],
])('%s gives a sample of each side for each round', async (_, measure) => {
  const samples = [expect.any(Number), expect.any(Number)]
  expect(await measure()).toEqual({ ours: samples, reference: samples })
})
