import * as fc from 'fast-check'

export function check<Values>(property: fc.IProperty<Values>): void {
  fc.assert(property, { seed: 20_260_101, numRuns: 300 })
}

export const bytes = fc.uint8Array({ maxLength: 80 }).map((array) => Buffer.from(array))
export const cuts = fc.array(fc.nat(), { maxLength: 30 })

export function cutAt(stream: Buffer, at: number[]): Buffer[] {
  const ends = [...at.map((offset) => offset % (stream.length + 1)), stream.length].toSorted((a, b) => a - b)
  return ends.map((end, index) => stream.subarray(ends[index - 1] ?? 0, end))
}
