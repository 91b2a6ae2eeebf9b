// The package's index would add sixteen files to the harness's boot.
import { diffLines } from 'diff/lib/diff/line.js'
import { PosixEnvError } from '../../base/errors.ts'

const BOM = '\uFEFF'
/** Past this many changed lines a diff takes too long, and lines are paired by their text instead. */
const DIFF_LINES = 2000
/** A reader looks for NUL only this far, as the harness's own provider does. */
export const BINARY_SAMPLE_BYTES = 8192

export function toLf(text: string): string {
  return text.replaceAll('\r\n', '\n')
}

/** Decodes a file in one piece or several. A BOM is dropped unless it is asked for. */
export function textDecoder(verb: string, path: string, keepBom = false): (bytes?: Uint8Array, more?: boolean) => string {
  const decoder = new TextDecoder('utf-8', { fatal: true, ignoreBOM: keepBom })
  return (bytes, more = false) => {
    try {
      return decoder.decode(bytes, { stream: more })
    } catch {
      throw new PosixEnvError('FILE_NOT_UTF8', { verb, path })
    }
  }
}

export function refuseBinary(verb: string, path: string, bytes: Uint8Array): void {
  if (bytes.includes(0)) throw new PosixEnvError('FILE_BINARY', { verb, path })
}

/** Old content as a diff shows it, or nothing if it is not text. */
export function diffBasis(bytes: Buffer | undefined): string | null {
  try {
    return bytes === undefined ? null : new StoredText(bytes, 'read', '').text
  } catch {
    return null
  }
}

/** A text file. Changes are stated against its text with LF endings, and leave all other bytes as they were. */
export class StoredText {
  /** With LF endings and no BOM. */
  readonly text: string
  readonly bom: string
  private readonly raw: string

  constructor(bytes: Buffer, verb: string, path: string) {
    refuseBinary(verb, path, bytes)
    const decoded = textDecoder(verb, path, true)(bytes)
    this.bom = decoded.startsWith(BOM) ? BOM : ''
    this.raw = decoded.slice(this.bom.length)
    this.text = toLf(this.raw)
  }

  /** The file's content after a literal replacement. */
  replace(oldString: string, newString: string, all: boolean, path: string): { stored: string; after: string } {
    const [needle, replacement] = [toLf(oldString), toLf(newString)]
    if (needle === '') throw new PosixEnvError('FILE_EDIT_EMPTY', {})
    const pieces = this.text.split(needle)
    const count = pieces.length - 1
    if (count === 0) throw new PosixEnvError('FILE_EDIT_NOT_FOUND', { path })
    if (count > 1 && !all) throw new PosixEnvError('FILE_EDIT_AMBIGUOUS', { path, count })
    const after = pieces.join(replacement)
    if (this.raw.length === this.text.length) return { stored: this.bom + after, after }

    let at = 0
    const take = (length: number): string => {
      const start = at
      for (let left = length; left > 0; left--) at += this.raw.startsWith('\r\n', at) ? 2 : 1
      return this.raw.slice(start, at)
    }
    const stored = pieces.map((piece, index) => {
      if (index === count) return this.raw.slice(at)
      const kept = take(piece.length)
      const start = at
      return kept + this.withEndings(take(needle.length), replacement, replacement.includes('\n') ? this.endingNear(start) : '\n')
    })
    return { stored: this.bom + stored.join(''), after }
  }

  /** The file's content once its text is `after`. */
  rewritten(after: string): string {
    if (this.raw.length === this.text.length) return this.bom + after
    let ending = this.endingNear(0)
    const runs = diffLines(this.text, after, { maxEditLength: DIFF_LINES })
    if (runs === undefined) return this.bom + this.withEndings(this.raw, after, ending)
    const lines = this.raw.split(/(?<=\n)/)
    let at = 0
    const stored = runs.map(({ added, removed, count, value }) => {
      if (added) return value.replaceAll('\n', ending)
      const old = lines.slice(at, (at += count))
      ending = /\r?\n$/.exec(old.at(-1)!)?.[0] ?? ending
      return removed ? '' : old.join('')
    })
    return this.bom + stored.join('')
  }

  /** The ending of the line at `offset`, or of the line before if this one has none. */
  private endingNear(offset: number): string {
    const next = this.raw.indexOf('\n', offset)
    const newline = next >= 0 ? next : this.raw.lastIndexOf('\n')
    return this.raw[newline - 1] === '\r' ? '\r\n' : '\n'
  }

  /** A line of `after` that `before` has too keeps its ending; a new one takes that of the line above. */
  private withEndings(before: string, after: string, first: string): string {
    const endings = Map.groupBy([...before.matchAll(/([^\n]*?)(\r?\n)/gy)].reverse(), ([, line]) => line)
    let ending = first
    return after.replace(/([^\n]*)\n/gy, (_, line: string) => line + (ending = endings.get(line)?.pop()?.[2] ?? ending))
  }
}
