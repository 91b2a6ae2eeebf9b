import { existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { parseDocument } from 'yaml'
import { Project } from './project.ts'

test('one edit to a copy of the spec puts a new key in the schema, the type, the patch and the docs', async () => {
  const project = new Project(['spec', 'runtime-src'])
  project.write('spec/rows/probe.yaml', '{ id: probe, entry: probe, order: 0, description: { en: A row., zh: 一行。 } }')
  project.write('runtime-src/harness/rows/probe.ts', "export { Config } from '../../../generated/schemas/probe.ts'")
  const id = readdirSync(project.path('spec/rows')).toSorted().at(-1)!.replace('.yaml', '')
  const row = parseDocument(project.read(`spec/rows/${id}.yaml`))
  const description = { en: 'How long to nap.', zh: '小睡多久。' }
  row.setIn(['keys', 'napMs'], { type: 'integer', default: 250, max: 1000, description })
  await project.write(`spec/rows/${id}.yaml`, String(row)).generate()

  const { Config, ROW } = await project.import(`generated/schemas/${id}.ts`)
  expect(Config({}).napMs).toBe(250)
  expect(() => Config({ napMs: 1001 })).toThrow('napMs')
  expect(ROW.keys).toHaveProperty('napMs')
  expect(project.read(`generated/config/${id}.ts`)).toContain('napMs: number')
  expect(project.read(`generated/lib/${row.get('entry')}.d.ts`)).toContain('napMs: number')
  expect(project.read('generated/cordis.patch.yml')).toMatch(/# How long to nap\. At most 1000\.\n +# {3}napMs: 250\n/)
  expect(project.read('generated/example.cordis.patch.yml')).toContain('napMs: 250')
  expect(project.read('generated/docs/en/rows.md')).toContain('| `napMs` | integer, ≤ 1000 | `250` | How long to nap. |')
  expect(project.read('generated/docs/zh/rows.md')).toContain('| `napMs` | 整数, ≤ 1000 | `250` | 小睡多久。 |')
})

test('every file of the spec links to its schema, so that editors complete it', () => {
  const project = new Project(['spec'])
  const sources = Object.entries(project.files('spec')).filter(([name]) => name.endsWith('.yaml'))
  expect(sources.length).toBeGreaterThan(0)
  for (const [name, text] of sources) {
    const link = /^# yaml-language-server: \$schema=(\S+)/.exec(text)?.[1]
    expect(link !== undefined && existsSync(project.path(join(dirname(name), link))), name).toBe(true)
  }
})
