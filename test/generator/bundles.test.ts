import { copyFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { Project } from './project.ts'

const project = Project.fixture()
beforeAll(() => project.generate())

/** Boots the harness's loader on the bundle's layer and a user's, once for each of `times`. */
function boot(userLayer: object[], times = 1) {
  project.write('cordis.yml', '[]').write(
    'boot.mjs',
    `import { resolve } from 'node:path'
    import { boot, loadOverlayPatches } from '@deepseek-ai/dsh-app-boot'
    import { mounted } from 'dsh-posix-env/first'
    for (let time = 0; time < ${times}; time++) {
      const patches = [...loadOverlayPatches('test', 'generated/cordis.patch.yml'), ...${JSON.stringify(userLayer)}]
      await (await boot('test', resolve('cordis.yml'), patches)).fiber.dispose()
    }
    console.log(mounted.sort().join(', '))`,
  )
  return project.run(process.execPath, '--expose-internals', 'boot.mjs')
}

test("the harness loads the rows by their subpaths, with a user's override, and they share module state", () => {
  expect(boot([{ id: 'alpha', config: { retries: 7, places: [{ folder: 'a', user: 'b' }] } }])).toEqual({
    status: 0,
    stdout: 'alpha with 7 retries, beta\n',
    stderr: '',
  })
})

test("each misspelt key in a user's layer gets one warning that names the nearest key, and the row still runs", () => {
  const config = { retrys: 7, SHARES: [], places: [{ folder: 'a' }, { folder: 'b', usr: 'c' }] }
  const { stdout, stderr } = boot(
    [
      { id: 'alpha', config },
      { id: 'beta', config: { extra: 1 } },
    ],
    2,
  )
  expect(stdout).toBe('alpha with 3 retries, alpha with 3 retries, beta, beta\n')
  expect(stderr.trim().split('\n').toSorted()).toEqual([
    'dsh-posix-env: Row "alpha" has no key "SHARES", so it is ignored. The nearest key is "shares".',
    'dsh-posix-env: Row "alpha" has no key "places[1].usr", so it is ignored. The nearest key is "user".',
    'dsh-posix-env: Row "alpha" has no key "retrys", so it is ignored. The nearest key is "retries".',
    'dsh-posix-env: Row "beta" takes no keys, so "extra" is ignored.',
  ])
})

test('a stack trace names the real module, and a package that is missing costs only the rows that use it', async () => {
  const own = Project.fixture()
  const append = (name: string, text: string) => own.write(`runtime-src/${name}`, own.read(`runtime-src/${name}`) + text)
  const users = { two: ['second', 'third'], needy: ['first', 'second'] }
  own.write('runtime-src/two.ts', "export { two } from './deep/maker.ts'")
  own.write('runtime-src/deep/maker.ts', '\n\nexport const two = new Error().stack')
  own.write('runtime-src/needy.ts', "export { needy } from 'absent-package'")
  for (const [name, rows] of Object.entries(users))
    for (const row of rows) append(`harness/rows/${row}.ts`, `export { ${name} } from '../../${name}.ts'\n`)
  await own.generate()

  const load = (row: string) =>
    own.run(process.execPath, '--enable-source-maps', '-e', `import('./generated/lib/${row}.js').then(({ two }) => console.log(two))`)
  expect(load('third')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Error\n.*runtime-src\/deep\/maker\.ts:3:/) })
  expect(load('second')).toMatchObject({ status: 1, stderr: expect.stringContaining('absent-package') })
})

test('modules that need no package share one chunk, whichever rows use them', async () => {
  const own = Project.fixture()
  for (const [name, rows] of Object.entries({ left: ['first', 'second'], right: ['second', 'third'] })) {
    own.write(`runtime-src/${name}.ts`, `export const ${name} = 'on the ${name}'`)
    for (const path of rows.map((row) => `runtime-src/harness/rows/${row}.ts`))
      own.write(path, `${own.read(path)}export { ${name} } from '../../${name}.ts'\n`)
  }
  await own.generate()
  const holders = Object.values(own.files('generated/lib')).filter((text) => text.includes('"on the left"'))
  expect(holders).toEqual([expect.stringContaining('"on the right"')])
})

test('no package is bundled', () => {
  const bundled = Object.values(project.files('generated/lib')).join('\n')
  expect(bundled).toContain('from "fastest-levenshtein"')
  expect(bundled).not.toContain('node_modules')
})

test('the guest is one readable file without comments, in syntax that Node 12 has', () => {
  copyFileSync(project.path('generated/lib/guest.cjs'), project.path('../alone.cjs'))
  expect(project.run(process.execPath, '../alone.cjs', '/a/b').stdout).toBe('{"size":4096,"name":"b"}\n')
  expect(project.read('generated/lib/guest.cjs')).toContain('\nvar report = { size: ')
  expect(project.read('generated/lib/guest.cjs')).not.toMatch(/\/\/|\?\.|\?\?|node:/)
})

test('the command line runs by itself', async () => {
  const { DOCTOR_COMMAND } = await project.import('generated/commands.ts')
  expect(project.run(project.path('generated/lib/cli.js'))).toMatchObject({ status: 0, stdout: `${DOCTOR_COMMAND}\n` })
})
