import { globSync, readFileSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import { dirname, join } from 'node:path'
import { ts } from 'ts-morph'
import { expect, it } from 'vitest'
import { checkout } from '../bed/cache.ts'

/** What each part may import, besides itself and Node's own modules. Type imports count too. */
const MAY_IMPORT: Record<string, string[]> = {
  'harness': ['doctor', 'wsl', 'win-bash', 'shell', 'protocol', 'base', 'catalogs', 'definitions', '@deepseek-ai', 'libraries'],
  'browser': ['protocol', 'base', 'catalogs', '@deepseek-ai', 'libraries'],
  'doctor': ['wsl', 'win-bash', 'shell', 'protocol', 'base', 'catalogs', 'libraries'],
  'wsl': ['shell', 'protocol', 'base', 'catalogs', 'libraries'],
  'win-bash': ['shell', 'base', 'catalogs', 'libraries'],
  'shell': ['base', 'catalogs'],
  'guest': ['protocol', 'base', 'catalogs', 'spec-types'],
  'protocol': ['base', 'catalogs'],
  'base': ['catalogs', 'spec-types'],
  'definitions': ['catalogs', '@deepseek-ai'],
  'catalogs': [],
  'generator': ['spec-types', 'libraries'],
}

/** Of generated/, the definitions of rows and tools need the harness, and the catalogs need nothing. */
function partOf(path: string) {
  const [top, folder] = path.split('/')
  if (top === 'generated' && folder === 'spec') return 'spec-types'
  if (top === 'generated') return ['schemas', 'tools'].includes(folder) ? 'definitions' : 'catalogs'
  return top === 'runtime-src' ? folder : top
}

function importedPart(file: string, specifier: string) {
  if (specifier.startsWith('.')) return partOf(join(dirname(file), specifier))
  return specifier.startsWith('@deepseek-ai/') ? '@deepseek-ai' : 'libraries'
}

const imports = globSync('{runtime-src,generator,generated}/**/*.{ts,tsx}', { cwd: checkout }).flatMap((file) =>
  ts
    .preProcessFile(readFileSync(join(checkout, file), 'utf8'))
    .importedFiles.filter(({ fileName }) => !isBuiltin(fileName))
    .map(({ fileName }) => ({ file, specifier: fileName, from: partOf(file), to: importedPart(file, fileName) })),
)

it('imports run one way, and only the harness and browser folders know the harness', () => {
  expect(imports).toContainEqual(expect.objectContaining({ from: 'harness', to: '@deepseek-ai' }))
  const wrong = imports.filter(({ from, to }) => from !== to && !MAY_IMPORT[from]?.includes(to))
  expect(wrong.map(({ file, specifier }) => `${file} imports ${specifier}`)).toEqual([])
})

/** The guest's folders, the lowest first. Each may import those below it, so the sandbox knows none of its plugins. */
const FLOORS = [
  'linux',
  'store',
  'sandbox',
  'processes',
  'secrets',
  'refusals',
  'git',
  'workspace',
  'policy',
  'login',
  'home',
  'files',
  'commands',
]
const inGuest = imports.flatMap(({ file, specifier }) => {
  const target = join(dirname(file), specifier)
  return [file, target].every((path) => path.startsWith('runtime-src/guest/')) ? { file, target } : []
})

it("the guest's folders are floors", () => {
  const floorOf = (path: string) => (path.split('/').length > 3 ? FLOORS.indexOf(path.split('/')[2]) : FLOORS.length)
  const wrong = inGuest.filter(({ file, target }) => floorOf(target) < 0 || floorOf(target) > floorOf(file))
  expect([inGuest.length > 100, wrong.map(({ file, target }) => `${file} imports ${target}`)]).toEqual([true, []])
})

it("the guest's files import each other in no circle", () => {
  // A file that imports nothing, or that nothing imports, is in no circle. Taking those away, again and again, leaves the circles.
  let left = inGuest
  for (let before = Infinity; left.length < before;) {
    before = left.length
    const importers = new Set(left.map(({ file }) => file))
    const imported = new Set(left.map(({ target }) => target))
    left = left.filter(({ file, target }) => importers.has(target) && imported.has(file))
  }
  expect(left.map(({ file, target }) => `${file} imports ${target}`)).toEqual([])
})

it('no two files of the runtime export a type of one name', () => {
  const declared = /^export (?:abstract )?(?:interface|class|type) (\w+)/gm
  const names = globSync('runtime-src/**/*.ts', { cwd: checkout }).flatMap((file) =>
    [...readFileSync(join(checkout, file), 'utf8').matchAll(declared)].map(([, name]) => name),
  )
  expect(names).toContain('Caller')
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([])
})
