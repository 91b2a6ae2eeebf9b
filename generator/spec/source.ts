import { posix } from 'node:path'
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml'
import { type Fault, formatPlace } from '../faults.ts'

export type Path = readonly string[]

function startsWith(path: Path, prefix: Path): boolean {
  return prefix.every((step, index) => path[index] === step)
}

/** One YAML file of the spec, which knows where each of its values is written. */
export class SourceFile {
  readonly name: string
  readonly faults: Fault[] = []
  readonly #lines = new LineCounter()
  readonly #document: Document
  readonly #malformed: { path: Path; wholly: boolean }[] = []
  #data: unknown

  constructor(name: string, text: string) {
    this.name = name
    this.#document = parseDocument(text, { lineCounter: this.#lines, prettyErrors: false, stringKeys: true, merge: true })
    const problems = [...this.#document.errors, ...this.#document.warnings]
    for (const { pos } of problems.filter(({ code }) => code === 'DUPLICATE_KEY')) {
      this.#reportAt(pos[0], `duplicate field "${/[^:]*/.exec(text.slice(pos[0]))?.[0].trim()}"`)
    }
    // The syntax errors after the first are mostly its echoes.
    const syntaxError = problems.find(({ code }) => code !== 'DUPLICATE_KEY')
    if (syntaxError !== undefined) this.#reportAt(syntaxError.pos[0], syntaxError.message)
    let readable = syntaxError === undefined
    visit(this.#document, {
      Alias: (_key, alias, ancestors) => {
        const target = alias.resolve(this.#document)
        if (target !== undefined && !ancestors.includes(target)) return
        this.#reportAt(alias.range?.[0] ?? 0, `*${alias.source} names no earlier anchor; put text that starts with * in quotes`)
        readable = false
      },
    })
    this.#data = readable ? this.#document.toJS({ maxAliasCount: -1 }) : undefined
  }

  static unreadable(name: string, cause: string): SourceFile {
    const file = new SourceFile(name, '')
    file.#data = undefined
    file.reportFile(cause)
    return file
  }

  /** Undefined when the file could not be read as YAML. */
  get data(): unknown {
    return this.#data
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

  /** What holds a malformed value is malformed too. `wholly` also condemns what the value holds. */
  markMalformed(path: Path, wholly: boolean): void {
    this.#malformed.push({ path, wholly })
  }

  isMalformed(path: Path): boolean {
    return this.#malformed.some((bad) => startsWith(bad.path, path) || (bad.wholly && startsWith(path, bad.path)))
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

/**
 * A value in a file that may have failed its schema. Walking is always safe, and `value` is given only where the
 * schema held, so the cross-checks still cover the sound parts of a faulty file.
 */
export class Cursor<T> {
  readonly file: SourceFile
  readonly path: Path
  readonly #raw: unknown

  constructor(file: SourceFile, path: Path = [], raw?: unknown) {
    this.file = file
    this.path = path
    this.#raw = path.length === 0 ? file.data : raw
  }

  get value(): T | undefined {
    return this.file.isMalformed(this.path) ? undefined : (this.#raw as T | undefined)
  }

  get<Name extends keyof T & string>(name: Name): Cursor<NonNullable<T[Name]>> {
    return this.#child(name)
  }

  /** The items of a list, or the values of a map. */
  children<Item>(this: Cursor<Item[]> | Cursor<Record<string, Item>>): Cursor<Item>[] {
    return Object.keys(this.#container).map((step) => this.#child(step))
  }

  report(cause: string): void {
    this.file.report(this.path, cause)
  }

  get #container(): Record<string, unknown> {
    return typeof this.#raw === 'object' ? { ...this.#raw } : {}
  }

  #child<Child>(step: string): Cursor<Child> {
    return new Cursor(this.file, [...this.path, step], this.#container[step])
  }
}
