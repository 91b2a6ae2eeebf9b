import { execFileSync } from 'node:child_process'
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { expect, it } from 'vitest'
import { inspectPayload } from '../../runtime-src/win-bash/payload.ts'
import { checkout } from '../bed/cache.ts'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { packedPlugin } from '../bed/install.ts'
import { readRows } from '../bed/layer.ts'
import { buildArchive, pinArchive, TOY_PROGRAMS } from '../win-bash/archive.ts'

const SHIPPED = [
  'package.json',
  'LICENSE',
  'README*.md',
  'generated/{,example.}cordis.patch.yml',
  'generated/lib/*.{js,cjs,d.ts}',
  'generated/docs/*/*.md',
  'payload/{pin.json,*.md,additions/**,dist/**}',
]

const tarball = packedPlugin()

it('holds what runs, its types, the example layer and the reference docs, and nothing else', () => {
  const packed = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).trimEnd().split('\n')
  const wanted = globSync(SHIPPED, { cwd: checkout }).filter((path) => statSync(join(checkout, path)).isFile())
  expect(packed.toSorted()).toEqual(wanted.map((path) => `package/${path}`).toSorted())
})

it('passes publint', async () => {
  const { messages, pkg } = await publint({ pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer }, level: 'warning' })
  expect(messages.map((message) => formatMessage(message, pkg))).toEqual([])
})

it('exports the module of each of its rows, and none of the chunks that they share', () => {
  const { resolve } = createRequire(join(checkout, 'package.json'))
  const modules = readRows(join(checkout, 'generated/cordis.patch.yml'))
    .map(({ name }) => `${name}`)
    .filter((name) => name.startsWith('dsh-posix-env'))
  expect(modules).toContain('dsh-posix-env/shell')
  for (const name of modules) expect(resolve(name)).toContain('/generated/lib/')
  const [chunk] = globSync('chunk-*.js', { cwd: join(checkout, 'generated/lib') })
  expect(() => resolve(`dsh-posix-env/${chunk.replace('.js', '')}`)).toThrow('not defined by "exports"')
})

it('ships a payload that verifies, once pnpm payload has assembled it where git does not look', async () => {
  const { folder, run, pack } = copyCheckout()
  const archive = buildArchive(TOY_PROGRAMS)
  writeFileSync(join(folder, 'MinGit.zip'), archive)
  pinArchive(join(folder, 'payload'), archive, 'http://127.0.0.1:1/MinGit.zip')
  run('payload', '--archive', 'MinGit.zip')
  execFileSync('tar', ['-xzf', pack()], { cwd: folder })
  expect(await inspectPayload(join(folder, 'no-home'), join(folder, 'package/payload'))).toMatchObject({ status: 'ready' })
})
