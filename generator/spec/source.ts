import { isUtf8 } from 'node:buffer'
import { posix } from 'node:path'
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import { type Fault, formatPlace } from '../faults.ts'

export type Path = readonly string[]

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step)
}

/** Pasted text and Chinese input methods leave characters that look like YAML's `: `. */
function lookalikeHint(text: string, offset: number): string {
  const found = /^[^:\n]*?(?::[^\S \t\n]|：)/.test(text.slice(offset))
  return found ? '; a field needs an ASCII colon and an ordinary space after its name' : ''
}

/** One YAML file of the spec, which knows where each of its values is written. */
export class SourceFile {
  readonly name: string
  readonly faults: Fault[] = []
  /** Undefined when the file could not be read as YAML. */
  readonly data: unknown
  readonly #lines = new LineCounter()
  readonly #document: Document
  readonly #malformed: { path: Path; wholly: boolean }[] = []

  /** `bytes` is undefined for a file that does not exist. */
  constructor(name: string, bytes: Buffer | undefined) {
    // YAML counts a lone CR as a line break, but the parser does not.
    const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n')
    this.name = name
    this.#document = parseDocument(text, { lineCounter: this.#lines, prettyErrors: false, stringKeys: true, merge: true })
    if (bytes === undefined) this.reportFile('the file is missing')
    else if (!isUtf8(bytes)) this.reportFile('the file is not UTF-8; save it in that encoding')
    else if (this.#document.contents === null) this.reportFile('the file is empty')
    else if (this.#checkSyntax(text) && this.#checkAliases()) this.data = this.#document.toJS({ maxAliasCount: -1 })
  }

  /** The name without its folder and extension. */
  get stem(): string {
    return posix.parse(this.name).name
  }

  report(path: Path, cause: string, part: 'key' | 'value' = 'value'): void {
    this.#reportAt(this.#offsetOf(path, part), cause)
  }

  reportFile(cause: string): void {
    this.#reportAt(0, cause)
  }

  placeOf(path: Path): string {
    return formatPlace(this.#placeAt(this.#offsetOf(path, 'value')))
  }

  /** Marks a value and its ancestors as malformed. With `wholly`, its descendants are marked too. */
  markMalformed(path: Path, wholly: boolean): void {
    this.#malformed.push({ path, wholly })
  }

  isMalformed(path: Path): boolean {
    return this.#malformed.some((bad) => startsWith(bad.path, path) || (bad.wholly && startsWith(path, bad.path)))
  }

  /** Whether the file can be read. A duplicate field is a fault, but does not prevent that. */
  #checkSyntax(text: string): boolean {
    const problems = [...this.#document.errors, ...this.#document.warnings]
    for (const { pos } of problems.filter(({ code }) => code === 'DUPLICATE_KEY')) {
      this.#reportAt(pos[0], `duplicate field "${/[^:]*/.exec(text.slice(pos[0]))?.[0].trim()}"`)
    }
    // Only the first error is reported, since the later ones mostly follow from it.
    const first = problems.find(({ code }) => code !== 'DUPLICATE_KEY')
    if (first !== undefined) this.#reportAt(first.pos[0], first.message + lookalikeHint(text, first.pos[0]))
    return first === undefined
  }

  #checkAliases(): boolean {
    const known = this.faults.length
    visit(this.#document, {
      Alias: (_key, alias, ancestors) => {
        const target = alias.resolve(this.#document)
        if (target !== undefined && !ancestors.includes(target)) return
        this.#reportAt(alias.range?.[0] ?? 0, `*${alias.source} names no earlier anchor; put text that starts with * in quotes`)
      },
    })
    return this.faults.length === known
  }

  #reportAt(offset: number, cause: string): void {
    this.faults.push({ ...this.#placeAt(offset), cause })
  }

  #placeAt(offset: number): Omit<Fault, 'cause'> {
    const { line, col } = this.#lines.linePos(offset)
    return { file: this.name, line, column: col }
  }

  #offsetOf(path: Path, part: 'key' | 'value'): number {
    let value: unknown = this.#document.contents
    let key = value
    for (const step of path) {
      if (isAlias(value)) value = value.resolve(this.#document)
      const pair = isMap(value) ? value.items.findLast((item) => isScalar(item.key) && item.key.value === step) : undefined
      if (pair !== undefined) ({ key, value } = pair)
      else if (isSeq(value)) key = value = value.items[Number(step)]
    }
    const node = part === 'value' && isNode(value) ? value : key
    return (isNode(node) ? node.range?.[0] : undefined) ?? 0
  }
}
