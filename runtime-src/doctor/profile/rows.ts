import { runInNewContext } from 'node:vm'
import { LIMITS } from '../../../generated/limits.ts'
import { ROW_KEYS, type Shape } from '../../../generated/row-keys.ts'
import { messageOf, PosixEnvError } from '../../base/errors.ts'
import { packageFile } from '../package-info.ts'
import { keyFaults, UNKNOWN_VALUE } from './keys.ts'
import { type Entry, isMapping, type ProfileLayer, nestedRows, readLayer } from './layers.ts'

export interface Row extends Entry {
  /** The layer that last changed it. */
  path: string
}

export const GROUP_ROW = 'wsl'

/** The plugin's rows under the user's layers, composed as the harness does it, but without the harness. */
export class Rows {
  /** The expressions that could not be worked out. */
  readonly unknowns: PosixEnvError[] = []
  /** As the plugin's patch has them. */
  readonly shipped: Entry[]
  /** Each row that a user's layer configured, as it was when a later entry replaced that config. */
  readonly replaced: Row[] = []
  private readonly shippedPath: string
  private readonly rows = new Map<string | undefined, Row>()
  /** By the name of the row's module, under whichever id it is mounted. */
  private readonly shapes = new Map<string | undefined, Record<string, Shape>>()

  constructor(layers: ProfileLayer[]) {
    const own = readLayer(packageFile('generated/cordis.patch.yml'))
    this.shippedPath = own.path
    this.shipped = nestedRows(own.entries)
    this.add([...own.entries.filter(({ insert }) => !insert), ...this.shipped], own.path)
    for (const [id, { keys }] of Object.entries(ROW_KEYS)) this.shapes.set(this.rows.get(id)!.name, keys)
    for (const { path, entries } of layers) for (const entry of entries) this.apply(entry, path)
  }

  get(id: string | undefined): Row | undefined {
    return this.rows.get(id)
  }

  isOwn(id: string | undefined): boolean {
    return this.shipped.some((row) => row.id === id)
  }

  isDisabled(id: string): boolean {
    const row = this.rows.get(id)
    const disabled = row && this.evaluate(row, 'disabled', row.disabled)
    return disabled !== UNKNOWN_VALUE && Boolean(disabled)
  }

  /** Each row that runs a module of the plugin, with its config worked out. */
  ownRows(): { row: Row; config: unknown; shapes: Record<string, Shape> }[] {
    return [...this.rows.values()].flatMap((row) => {
      const shapes = this.shapes.get(row.name)
      return shapes ? [{ row, shapes, config: this.evaluate(row, '', row.config) }] : []
    })
  }

  /** A key that is wrong, or not known, has its default. */
  config<Config extends object>({ ROW_ID: id, DEFAULTS: defaults }: { ROW_ID: string; DEFAULTS: Config }): Config {
    const row = this.rows.get(id)!
    const given = this.evaluate(row, '', row.config)
    const usable = Object.entries(ROW_KEYS[id]!.keys).flatMap(([key, shape]) => {
      const value = isMapping(given) ? given[key] : undefined
      const wrong = holdsUnknown(value) || [...keyFaults({ [key]: value }, { [key]: shape })].some((fault) => 'expected' in fault)
      return wrong || value === undefined || value === null ? [] : [[key, value]]
    })
    return { ...defaults, ...Object.fromEntries(usable) }
  }

  private add(entries: Entry[], path: string): void {
    for (const entry of entries) {
      this.noteReplaced(this.rows.get(entry.id))
      this.rows.set(entry.id ?? entry.name, { ...entry, path })
    }
  }

  private noteReplaced(row: Row | undefined): void {
    if (row !== undefined && row.path !== this.shippedPath) this.replaced.push({ ...row })
  }

  private apply(entry: Entry, path: string): void {
    const { name, insert, ...override } = entry
    if (insert) return this.add(nestedRows([{ insert }]), path)
    const row = this.rows.get(entry.id)
    if (row === undefined || (name && row.name && name !== row.name)) return
    if ('config' in override) this.noteReplaced(row)
    Object.assign(row, override, { path })
    // A group's config is its rows.
    if (row.group) this.add(nestedRows([override]), path)
  }

  private evaluate(row: Row, key: string, value: unknown): unknown {
    if (Array.isArray(value)) return value.map((item) => this.evaluate(row, key, item))
    if (!isMapping(value)) return value
    if (typeof value.__jsExpr !== 'string') {
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, this.evaluate(row, key || name, item)]))
    }
    try {
      return runInNewContext(value.__jsExpr, { process }, { timeout: LIMITS.checkMs })
    } catch (error) {
      const params = { row: `${row.id}`, key: key || 'config', path: row.path, detail: messageOf(error) }
      this.unknowns.push(new PosixEnvError('PROFILE_EXPRESSION_FAILED', params))
      return UNKNOWN_VALUE
    }
  }
}

function holdsUnknown(value: unknown): boolean {
  return value === UNKNOWN_VALUE || (typeof value === 'object' && value !== null && Object.values(value).some(holdsUnknown))
}
