import { join } from 'node:path'
import * as fc from 'fast-check'
import { afterAll, beforeEach, describe, expect, it } from 'vitest'
import { ROW_KEYS } from '../../generated/row-keys.ts'
import { loadModel } from '../../generator/spec/load.ts'
import { keyFaults } from '../../runtime-src/doctor/profile/keys.ts'
import { checkout } from '../bed/cache.ts'
import { Machine } from './machine.ts'

const { rows } = loadModel(checkout)

describe.each(rows)('row $id', ({ id, keys = {} }) => {
  it('is judged by the doctor as by its schema in the harness', async () => {
    const { Config } = await import(join(checkout, `generated/schemas/${id}.ts`))
    const all = Object.values(keys).flatMap((key) => [key, ...Object.values(key.fields ?? {})])
    const bounds = all.flatMap(({ min, max }) => [min, max]).flatMap((bound) => (bound === undefined ? [] : [bound - 1, bound, bound + 1]))
    const plain = fc.constantFrom<unknown>(
      null,
      '',
      'text',
      '5',
      true,
      0,
      -1,
      1.5,
      2 ** 53,
      Infinity,
      ...bounds,
      ...all.flatMap(({ values = [] }) => values),
    )
    const fields = Object.values(keys).flatMap((key) => Object.keys(key.fields ?? {}))
    const item = fc.oneof(
      plain,
      fc.dictionary(fc.constantFrom('other', ...fields), fc.oneof(fc.constant('text'), plain), { noNullPrototype: true }),
    )
    const value = fc.oneof(plain, item, fc.array(item, { maxLength: 2 }))
    const config = fc.oneof(
      { weight: 9, arbitrary: fc.tuple(fc.constantFrom('other', ...Object.keys(keys)), value).map(([key, given]) => ({ [key]: given })) },
      { weight: 1, arbitrary: value },
    )
    fc.assert(
      fc.property(config, (given) => {
        const refused = [...keyFaults(given, ROW_KEYS[id].keys)].some((fault) => 'expected' in fault)
        expect(refused).toBe(Config['~standard'].validate(structuredClone(given)).issues !== undefined)
      }),
      { seed: 1, numRuns: 3000 },
    )
  })
})

describe('doctor', () => {
  const machine = new Machine()
  afterAll(() => machine.wsl.dispose())
  beforeEach(() => machine.reset())
  const reportOn = (layer: string) => {
    machine.write('cordis.patch.yml', layer)
    return machine.report('doctor')
  }

  it.each([
    ['{ id: directory-picker-wsl, config: { maxEntries: 0 } }', /maxEntries of row directory-picker-wsl .* a whole number, 1 or more/],
    ['{ id: subprocess-wsl, config: { forwardEnv: [A, 7] } }', /forwardEnv\[1\] of row subprocess-wsl .* a string/],
    ['{ id: wsl-session, config: { workspaces: [{ folder: "C:\\\\src" }] } }', /workspaces\[0\]\.distro of row wsl-session/],
    ['{ id: wsl-fs, config: { sandbox: !!js 1 + 1 } }', /sandbox of row wsl-fs .* a boolean/],
    ['{ id: wsl-guard, config: [] }', /config of row wsl-guard .* a mapping/],
    ['{ insert: [{ id: mine, name: dsh-posix-env/picker, config: { maxEntries: many } }] }', /maxEntries of row mine/],
    ['{ id: wsl, config: [{ id: wsl-shell, name: dsh-posix-env/shell }] }', /leaves out wsl-guest, .*wsl-fs/],
    ['{ id: directory-picker, disabled: true }', /takes the place of row directory-picker/],
  ])('fails %s', async (entry, cause) => {
    const { result, findings } = await reportOn(`- ${entry}`)
    expect([result, findings.find(({ status }) => status === 'fail')?.detail]).toEqual(['failed', expect.stringMatching(cause)])
  })

  it.each([
    ['{ id: win-bash, config: { TIMEOUT_MS: 5 } }', ['PROFILE_KEY_UNKNOWN'], 'timeoutMs'],
    ['{ id: wsl-shell, timeoutMs: 5 }', ['PROFILE_KEY_MISPLACED'], '`config`'],
    ['{ id: wsl_shel, config: {} }', ['PROFILE_ROW_UNKNOWN'], 'wsl-shell'],
    // It also replaces the machine's own entry for that row.
    [
      '{ id: wsl-session, config: { workspaces: [{ folder: a, distro: !!js ctx.x }] } }',
      ['PROFILE_EXPRESSION_FAILED', 'PROFILE_KEYS_LOST'],
      'plain value',
    ],
  ])('warns of %s, which the harness starts with', async (entry, codes, remedy) => {
    const report = await reportOn(`- ${entry}`)
    expect([report.result, report.warnings, report.find('keys').remedy]).toEqual([
      'ok',
      codes.map((code) => `keys ${code}`),
      expect.stringContaining(remedy),
    ])
  })

  it("passes values at their bounds, an empty config, a whole swap, and other plugins' rows", async () => {
    const report = await reportOn(`
      - { id: directory-picker-wsl, config: { maxEntries: 1, preferredDistro: null } }
      - { id: wsl-fs, config: null }
      - { id: subprocess, disabled: true }
      - { id: subprocess-wsl, disabled: false }
      - { id: tool-fs, config: { anything: [1] } }
      - { id: shell-env, config: {} }`)
    expect([report.failures, report.warnings]).toEqual([[], []])
  })
})
