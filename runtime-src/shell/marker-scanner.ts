const NOTHING = Buffer.alloc(0)

interface Expectation {
  readonly marker: Buffer
  readonly found: (trailer: string) => void
}

/** Takes `<marker><trailer>NUL` out of a stream, however the stream is cut into chunks, and passes the rest on. */
export class MarkerScanner {
  readonly #output: (bytes: Buffer) => void
  #expected: Expectation | undefined
  #held: Buffer = NOTHING

  constructor(output: (bytes: Buffer) => void) {
    this.#output = output
  }

  /** `found` is called before any later byte is passed on. */
  expect(marker: string, found: (trailer: string) => void): void {
    this.#expected = { marker: Buffer.from(marker), found }
  }

  push(chunk: Buffer): void {
    if (this.#expected === undefined) return this.#output(chunk)
    const { marker, found } = this.#expected
    const bytes = this.#held.length === 0 ? chunk : Buffer.concat([this.#held, chunk])
    const start = bytes.indexOf(marker)
    const outputLength = start === -1 ? bytes.length - partialMarkerLength(bytes, marker) : start
    this.#output(bytes.subarray(0, outputLength))
    const end = start === -1 ? -1 : bytes.indexOf(0, start)
    if (end === -1) {
      this.#held = bytes.subarray(outputLength)
      return
    }
    this.#held = NOTHING
    this.#expected = undefined
    found(bytes.toString('utf8', start + marker.length, end))
    this.#output(bytes.subarray(end + 1))
  }

  /** Passes on what looked like the start of a marker that will never come. */
  flush(): void {
    this.#output(this.#held)
    this.#held = NOTHING
    this.#expected = undefined
  }
}

/** How many of the last bytes could be the start of the marker. The marker's first byte occurs only once in it. */
function partialMarkerLength(bytes: Buffer, marker: Buffer): number {
  const end = bytes.subarray(-marker.length)
  const start = end.lastIndexOf(marker[0]!)
  return start !== -1 && end.subarray(start).equals(marker.subarray(0, end.length - start)) ? end.length - start : 0
}
