import { isDeepStrictEqual } from 'node:util'
import type { Value } from '../../generator/spec/types.ts'

/** What users may rely on about one name. `fixed` is what must stay as it is, such as a default. */
export interface Promised extends Partial<Pick<Value, 'type' | 'required' | 'nullable' | 'min' | 'max' | 'values'>> {
  fixed?: unknown
}

/** By kind and name, such as `row wsl-shell.timeoutMs`. */
export type Surface = Record<string, Promised>

function admitsAllOf(wide: Promised, narrow: Promised): boolean {
  const { type, required, nullable, min = -Infinity, max = Infinity, values } = wide
  return (
    (type === narrow.type || ['number integer', 'string enum'].includes(`${type} ${narrow.type}`)) &&
    (!required || narrow.required === true) &&
    (nullable === true || !narrow.nullable) &&
    min <= (narrow.min ?? -Infinity) &&
    max >= (narrow.max ?? Infinity) &&
    (values === undefined || narrow.values!.every((value) => values.includes(value)))
  )
}

/** What goes in may only widen, and what comes out may only narrow. */
function keeps(name: string, before: Promised, after: Promised): boolean {
  const fits = name.startsWith('result ') ? admitsAllOf(before, after) : admitsAllOf(after, before)
  return fits && isDeepStrictEqual(before.fixed, after.fixed)
}

/** A required field that is new to a tool or a row that was there before. */
function isNewDemand(name: string, { required }: Promised, before: Surface): boolean {
  const owner = name.replace(/\.[^.]+$/, '')
  return required === true && !name.startsWith('result ') && !(name in before) && owner in before
}

/** One line for each change that could break someone who relied on `before`. */
export function breakingChanges(before: Surface, after: Surface): string[] {
  const lost = Object.entries(before).flatMap(([name, promised]) => {
    const now = after[name]
    if (now === undefined) return `${name} is gone`
    return keeps(name, promised, now) ? [] : `${name} was ${JSON.stringify(promised)} and is ${JSON.stringify(now)}`
  })
  const demands = Object.entries(after).filter(([name, promised]) => isNewDemand(name, promised, before))
  return [...lost, ...demands.map(([name]) => `${name} is new and required`)]
}
