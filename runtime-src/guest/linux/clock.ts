/** Milliseconds from an arbitrary start. Unlike the date, they do not jump when the clock is set, as WSL does after sleep. */
export function monotonicMs(): number {
  return Number(process.hrtime.bigint()) / 1e6
}

export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms))
}
