import { median, percentile } from './rounds.ts'

export interface Target {
  text: string
  met(ours: number, reference: number): boolean
}

export const atMost = (factor: number): Target => ({ text: `at most ${factor}×`, met: (ours, reference) => ours <= factor * reference })
export const faster = (factor: number): Target => ({ text: `${factor}× faster`, met: (ours, reference) => factor * ours <= reference })
export const atMostPlus = (extra: number, unit: string): Target => ({
  text: `at most +${extra} ${unit}`,
  met: (ours, reference) => ours <= reference + extra,
})

export const NONE: Target = { text: '0', met: (count) => count === 0 }

/** Timings in milliseconds, of which the median counts, or one figure. */
type Figure = number[] | number

export interface Measured {
  name: string
  ours: Figure
  /** Absent where this machine cannot run the reference. */
  reference?: Figure
  target?: Target
}

export interface Row {
  name: string
  ours: number
  reference: number | null
  ratio: number | null
  target: string | null
  met: boolean | null
}

const valueOf = (figure: Figure): number => (Array.isArray(figure) ? median(figure) : figure)
const rounded = (value: number): number => (value >= 1000 ? Math.round(value) : Number(value.toPrecision(4)))

export function toRow({ name, ours, reference, target }: Measured): Row {
  const [value, against] = [valueOf(ours), reference === undefined ? null : valueOf(reference)]
  return {
    name,
    ours: rounded(value),
    reference: against === null ? null : rounded(against),
    ratio: against ? rounded(value / against) : null,
    target: target?.text ?? null,
    met: against === null ? null : (target?.met(value, against) ?? null),
  }
}

function cell(figure: Figure | undefined): string {
  const short = (value: number): string => value.toFixed(Number.isInteger(value) || value >= 100 ? 0 : value >= 10 ? 1 : 2)
  if (figure === undefined) return ''
  return Array.isArray(figure) ? `${short(median(figure))} (${short(percentile(figure, 0.95))})` : short(figure)
}

/** Markdown, so that it can be pasted into the docs or a report. */
export function table(measured: Measured[]): string {
  const header = ['Work', 'Ours: median ms (p95)', 'Reference', 'Ratio', 'Target', 'Met']
  const rows = measured.map((each) => {
    const { name, ratio, target, met } = toRow(each)
    return [name, cell(each.ours), cell(each.reference), ratio?.toFixed(2) ?? '', target ?? '', met === null ? '' : met ? 'yes' : 'NO']
  })
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column]!.length)))
  const line = (cells: string[]): string => `| ${cells.map((text, column) => text.padEnd(widths[column]!)).join(' | ')} |`
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')
}
