import { execFileSync } from 'node:child_process'
import { globSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { publint } from 'publint'
import { formatMessage } from 'publint/utils'
import { expect, it } from 'vitest'
import { inspectPayload } from '../../runtime-src/win-bash/payload.ts'
import { checkout, need } from '../bed/cache.ts'
import { copyCheckout } from '../bed/checkout-copy.ts'
import { packedPlugin } from '../bed/install.ts'
import { readRows } from '../bed/layer.ts'
import { buildArchive, pinArchive, TOY_PROGRAMS } from '../win-bash/archive.ts'

const SHIPPED = [
  'package.json',
  'LICENSE',
  '{README*,CHANGELOG,CONTRIBUTING,SECURITY}.md',
  'docs/**/*.md',
  'docs/images/*',
  'test/bed/README.md',
  'generated/{,example.}cordis.patch.yml',
  'generated/lib/*.{js,js.map,cjs,d.ts}',
  'generated/docs/*/*.md',
  'generated/locale/**/*.json',
  'payload/{pin.json,files.yaml,mcp-relay.cjs,*.md,additions/**,dist/**}',
]

const tarball = packedPlugin()
const packed = execFileSync('tar', ['-tzf', tarball], { encoding: 'utf8' }).trimEnd().split('\n')

it('holds what runs, its types, the example layer and the manual, and nothing else', () => {
  const wanted = globSync(SHIPPED, { cwd: checkout }).filter((path) => statSync(join(checkout, path)).isFile())
  expect(packed.toSorted()).toEqual(wanted.map((path) => `package/${path}`).toSorted())
})

it('holds every page and image that its pages link to', () => {
  const links = packed
    .filter((path) => path.endsWith('.md'))
    .flatMap((page) => {
      const text = readFileSync(join(checkout, page.replace('package/', '')), 'utf8')
      return [...text.matchAll(/\]\((?!\w+:)([^)#]+\.(?:md|png|svg))[)#]/g)].map(([, target]) => join(page, '..', target))
    })
  expect(links).toContain('package/docs/doctor.md')
  expect(links.filter((path) => !packed.includes(path))).toEqual([])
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
  need('apt:bzip2')
  const { folder, run, pack } = copyCheckout()
  const archive = await buildArchive(TOY_PROGRAMS)
  writeFileSync(join(folder, 'Git.tar.bz2'), archive)
  pinArchive(join(folder, 'payload'), archive, 'http://127.0.0.1:1/Git.tar.bz2')
  run('payload', '--archive', 'Git.tar.bz2')
  execFileSync('tar', ['-xzf', pack()], { cwd: folder })
  expect(await inspectPayload(join(folder, 'no-home'), join(folder, 'package/payload'))).toMatchObject({ status: 'ready' })
})
