import type { Path, SourceFile } from './source.ts'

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
