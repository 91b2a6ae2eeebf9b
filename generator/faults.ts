/** Something that a maintainer must mend. `file` is relative to the project, and lines and columns start at 1. */
export interface Fault {
  readonly file: string
  readonly line: number
  readonly column: number
  readonly cause: string
}

/** Orders by code unit, which no locale can change. */
export function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b)
}

export function formatPlace({ file, line, column }: Omit<Fault, 'cause'>): string {
  return `${file}:${line}:${column}`
}

/** Every fault of one run, one to a line, in reading order. */
export class FaultsError extends Error {
  constructor(faults: readonly Fault[]) {
    const sorted = faults.toSorted((a, b) => compareText(a.file, b.file) || a.line - b.line || a.column - b.column)
    super([...new Set(sorted.map((fault) => `${formatPlace(fault)}: ${fault.cause}`))].join('\n'))
    this.name = 'FaultsError'
  }
}
