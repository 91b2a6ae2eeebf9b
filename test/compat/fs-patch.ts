// The contract of harness 0.2's `@deepseek-ai/dsh-fs-patch`, with exact matching only.
export interface Hunk {
  lineNumber: number
  oldLines: string[]
  newLines: string[]
  isEndOfFile: boolean
}

export function hunk(oldLines: string[], newLines: string[], lineNumber = 3): Hunk {
  return { lineNumber, oldLines, newLines, isEndOfFile: false }
}

export function applyHunks(text: string, hunks: Hunk[]) {
  const lines = text.split('\n')
  let from = 0
  for (const { lineNumber, oldLines, newLines } of hunks) {
    const at = lines.findIndex((_, start) => start >= from && oldLines.every((line, index) => lines[start + index] === line))
    if (at < 0) return { ok: false, failure: { hunkLineNumber: lineNumber, stage: 'lines', pattern: oldLines } }
    lines.splice(at, oldLines.length, ...newLines)
    from = at + newLines.length
  }
  return { ok: true, after: lines.join('\n') }
}
