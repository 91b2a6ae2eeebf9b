import { describe, expect, it } from 'vitest'
import { breakingChanges, type Promised } from '../../scripts/surface/compare.ts'
import { checkout } from '../bed/cache.ts'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { withPnpm } from '../bed/install.ts'

it('is the one in the snapshot', () => {
  expect(withPnpm('node', ['scripts/surface/cli.ts', '--check'], checkout)).toContain('is up to date')
})

it('records an addition with one command, and a removal or a narrowing only with --breaking', () => {
  const { edit, run } = copyCheckout()
  edit('spec/rows/wsl-fs.yaml', '\nkeys:\n', '\nkeys:\n  added: { type: boolean, default: true, description: { en: New., zh: 新。 } }\n')
  expect(() => run('surface', '--check')).toThrow(/has grown:\n {2}row wsl-fs\.added\nRun `pnpm surface`/)
  run('surface')
  expect(run('surface', '--check')).toContain('is up to date')

  edit('spec/rows/wsl-fs.yaml', /^ {2}added: .*\n/m, '')
  edit('spec/rows/win-bash.yaml', 'max: 3600000', 'max: 600000')
  edit('generated/lib/guard.js', /^ {2}inject,\n/m, '')
  const report = /export \.\/guard inject is gone\n.*win-bash\.timeoutMs was .*3600000.*600000.*\n.*wsl-fs\.added is gone/
  expect(() => run('surface')).toThrow(report)
  expect(() => run('surface', '--check')).toThrow(report)
  run('surface', '--breaking')
  expect(run('surface', '--check')).toContain('is up to date')
})

describe('a change of one value', () => {
  const breaks = (name: string, before: Promised, after: Promised) => breakingChanges({ [name]: before }, { [name]: after }).length > 0

  it.each<[Promised, Promised]>([
    [{ type: 'number' }, { type: 'integer' }],
    [{ type: 'string' }, { type: 'enum', values: ['a'] }],
    [
      { type: 'enum', values: ['a', 'b'] },
      { type: 'enum', values: ['a'] },
    ],
    [{ min: 0 }, { min: 1 }],
    [{}, { max: 9 }],
    [{}, { required: true }],
    [{ nullable: true }, {}],
  ])('from %j to %j breaks an input, and the reverse breaks a result', (wide, narrow) => {
    expect([breaks('tool t.a', wide, narrow), breaks('tool t.a', narrow, wide)]).toEqual([true, false])
    expect([breaks('result t.a', wide, narrow), breaks('result t.a', narrow, wide)]).toEqual([false, true])
  })

  it('breaks with another type or another default', () => {
    expect(breaks('row r.a', { type: 'string' }, { type: 'string-list' })).toBe(true)
    expect(breaks('row r.a', { fixed: { default: 1 } }, { fixed: { default: 2 } })).toBe(true)
  })
})

it('takes a new required parameter for a break, unless its tool is new too', () => {
  const after = { 'tool t': {}, 'tool t.a': { required: true }, 'result t': {}, 'result t.a': { required: true } }
  expect(breakingChanges({ 'tool t': {}, 'result t': {} }, after)).toEqual(['tool t.a is new and required'])
  expect(breakingChanges({}, after)).toEqual([])
})
