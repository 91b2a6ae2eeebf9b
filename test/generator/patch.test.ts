import { runInNewContext } from 'node:vm'
import { beforeAll, expect, test } from 'vitest'
import { Project } from './project.ts'

const PATCH = 'generated/cordis.patch.yml'
const STOCK = [
  { id: 'stock', name: 'stock' },
  { id: 'neighbour', name: 'neighbour', config: { old: true } },
]

const project = Project.fixture()
beforeAll(() => project.generate())

const rowOf = (id: string, layers = [PATCH]) => project.compose(layers, STOCK).rows.find((row) => row.id === id)

test('root rows come in order with their companions, and the others go in the isolated group', () => {
  const { rows, warnings } = project.compose([PATCH], STOCK)
  expect(warnings).toEqual([])
  expect(rows.slice(STOCK.length).map(({ id, name }) => [id, name])).toEqual([
    ['beta', 'dsh-posix-env/second'],
    ['gamma', 'dsh-posix-env/third'],
    ['gamma-ui', '@scope/ui'],
    ['wsl', 'cordis:group'],
  ])
  expect(rowOf('wsl')).toMatchObject({ group: true, isolate: { fs: true, settings: true, wslGuests: true } })
  expect(rowOf('wsl').config).toEqual([{ id: 'alpha', name: 'dsh-posix-env/first' }])
})

test.each([
  ['win32', 'x64', ['gamma', 'gamma-ui']],
  ['win32', 'arm64', ['stock']],
  ['linux', 'x64', ['stock']],
])('on %s %s, of a replacement and its stock row only %j run', (platform, arch, running) => {
  const { rows } = project.compose([PATCH], STOCK)
  const disabledOf = ({ disabled }: any): boolean =>
    runInNewContext(disabled.__jsExpr, {
      process: { platform, arch },
      ctx: { [Symbol.for('cordis.entry')]: { parent: { data: rows }, disabledOf } },
    })
  const isOn = (id: string) => !disabledOf(rowOf(id))
  expect(['stock', 'gamma', 'gamma-ui'].filter(isOn)).toEqual(running)
})

test("a stock row's config is replaced, expressions included", () => {
  expect(rowOf('neighbour').config).toEqual({ size: 2, home: { __jsExpr: "['a', 'b'].join(': ')" } })
})

test('a profile that lacks a stock row still gets all of ours', () => {
  const { rows, warnings } = project.compose([PATCH])
  expect(warnings).toEqual(['patch: entry "stock" not found', 'patch: entry "neighbour" not found'])
  expect(rows.map(({ id }) => id)).toContain('gamma')
})

test('the example layer and the commented keys both spell out the defaults', async () => {
  const { DEFAULTS } = await project.import('generated/config/alpha.ts')
  project.write('uncommented.yml', project.read(PATCH).replace(/^( +)# (?=config:| {2})/gm, '$1'))
  expect(rowOf('wsl', [PATCH, 'generated/example.cordis.patch.yml']).config[0].config).toEqual(DEFAULTS)
  expect(rowOf('wsl', ['uncommented.yml']).config[0].config).toEqual(DEFAULTS)
  expect(project.read(PATCH)).toContain('# An integer. From 1 to 9.')
  expect(project.read('generated/example.cordis.patch.yml')).toContain('# For example: C:\\Users')
})
