import { isDeepStrictEqual } from 'node:util'
import { ROW_KEYS, type Shape } from '../../../generated/row-keys.ts'
import { PosixEnvError } from '../../base/errors.ts'
import { say } from '../../base/language.ts'
import { keyFaults } from './keys.ts'
import { type Entry, isMapping, type ProfileLayer, nestedRows } from './layers.ts'
import { gapBetween, nearestName } from './nearest.ts'
import { GROUP_ROW, type Rows } from './rows.ts'

/** One wrong letter in this many still makes an id a misspelling of ours, and not another plugin's. */
const LETTERS_PER_SLIP = 5

/** The harness starts in spite of these. It also has more for an expression to use, so that may work there. */
export function isMild({ code }: PosixEnvError): boolean {
  return ['PROFILE_EXPRESSION_FAILED', 'PROFILE_KEYS_LOST', 'PROFILE_KEY_UNKNOWN', 'PROFILE_KEY_MISPLACED', 'PROFILE_ROW_UNKNOWN'].includes(
    code,
  )
}

/** What is wrong with the keys of every row, by the spec. */
export function configFaults(rows: Rows): PosixEnvError[] {
  return rows.ownRows().flatMap(({ row: { id, name, path }, config, shapes }) =>
    [...keyFaults(config, shapes)].map((fault) => {
      const place = { row: `${id ?? name}`, key: fault.key, path }
      if ('expected' in fault) return new PosixEnvError('PROFILE_KEY_INVALID', { ...place, expected: fault.expected })
      return new PosixEnvError('PROFILE_KEY_UNKNOWN', { ...place, nearest: fault.nearest ?? say('wordNone', {}) })
    }),
  )
}

function entryFaults(entry: Entry, path: string, rows: Rows): PosixEnvError[] {
  const row = String(entry.id)
  if (Object.hasOwn(ROW_KEYS, row)) {
    const misplaced = Object.keys(entry).filter((key) => Object.hasOwn(ROW_KEYS[row]!.keys, key))
    return misplaced.map((key) => new PosixEnvError('PROFILE_KEY_MISPLACED', { row, key, path }))
  }
  const meant = nearestName(row, Object.keys(ROW_KEYS))!
  const misspelt = rows.get(row) === undefined && gapBetween(row, meant) <= meant.length / LETTERS_PER_SLIP
  return misspelt ? [new PosixEnvError('PROFILE_ROW_UNKNOWN', { row, nearest: meant, path })] : []
}

/** Overrides that the harness passes over. */
export function overrideFaults(layers: ProfileLayer[], rows: Rows): PosixEnvError[] {
  return layers.flatMap(({ path, entries }) => entries.filter(({ insert }) => !insert).flatMap((entry) => entryFaults(entry, path, rows)))
}

/** The keys of `earlier` that `final` lacks, and the items that it lacks of a list that both have. A default is no loss. */
function lostKeys(earlier: unknown, final: unknown, shapes: Record<string, Shape>): string[] {
  const [before, after] = [earlier, final].map((config) => (isMapping(config) ? config : {}))
  return Object.entries(before!).flatMap(([key, value]) => {
    const kept = after![key]
    if (kept === undefined || kept === null) return isDeepStrictEqual(value, shapes[key]?.default) ? [] : key
    if (!Array.isArray(value) || !Array.isArray(kept)) return []
    const items = value.filter((item) => !kept.some((other) => isDeepStrictEqual(item, other)))
    return items.length === 0 ? [] : `${key} (${items.map((item) => (typeof item === 'string' ? item : JSON.stringify(item))).join(', ')})`
  })
}

/** The harness replaces a row's whole config, so a second entry for a row drops the keys of the first. */
export function lostKeyFaults(rows: Rows): PosixEnvError[] {
  return rows.replaced.flatMap(({ id, config, path }) => {
    if (id === undefined || !Object.hasOwn(ROW_KEYS, id)) return []
    const final = rows.get(id)!
    const keys = lostKeys(config, final.config, ROW_KEYS[id]!.keys)
    return keys.length === 0
      ? []
      : new PosixEnvError('PROFILE_KEYS_LOST', { row: id, keys: keys.join(', '), earlier: path, path: final.path })
  })
}

function groupFaults(rows: Rows): PosixEnvError[] {
  if (rows.isDisabled(GROUP_ROW)) return []
  const idsIn = (group: Entry | undefined): string[] => nestedRows([{ config: group?.config }]).flatMap(({ id }) => id ?? [])
  const group = rows.get(GROUP_ROW)!
  const wanted = idsIn(rows.shipped.find(({ id }) => id === GROUP_ROW))
  const dropped = wanted.filter((id) => !idsIn(group).includes(id))
  if (dropped.length > 0) return [new PosixEnvError('PROFILE_ROWS_DROPPED', { rows: dropped.join(', '), path: group.path })]
  const disabled = wanted.filter((id) => rows.isDisabled(id))
  return disabled
    .slice(0, 1)
    .map((first) => new PosixEnvError('PROFILE_ROWS_DISABLED', { rows: disabled.join(', '), path: rows.get(first)!.path }))
}

/** Rows that must run and do not, and a service that no row provides. */
export function rowFaults(rows: Rows): PosixEnvError[] {
  const swaps = Object.entries(ROW_KEYS).flatMap(([row, { replaces: stock }]) =>
    stock !== undefined && rows.isDisabled(row) && rows.isDisabled(stock) ? [new PosixEnvError('PROFILE_SWAP_BROKEN', { row, stock })] : [],
  )
  return [...groupFaults(rows), ...swaps]
}
