import { afterAll, describe, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import type { Call } from '../bed/model.ts'
import { bash } from './calls.ts'

const bed = await createBed({ distros: [{}, { name: 'Old', node: '12' }, { name: 'Bare', ripgrep: 'none' }] })
afterAll(() => bed.dispose())
const web = await bed.web()

const TREE = `mkdir -p src/deep 'odd: dir' /srv/lib; git init -q .
echo 'a needle' >src/a.ts; echo 'needle two' >src/deep/b.ts; echo needle >'odd: dir/-测试 "x".md'; echo needle >/srv/lib/c.ts
echo ignored.ts >.gitignore; echo needle >ignored.ts`
const lines = (text = '') => text.split('\n').filter(Boolean).toSorted()
const glob = (pattern: string, path?: string): Call => ['glob', { pattern, path }]
const grep = (pattern: string, more: object = {}): Call => ['grep', { pattern, ...more }]
const SEARCHES = [
  glob('**/*.ts'),
  glob('src/deep/*.ts'),
  glob('*.ts', '/srv/lib'),
  glob('*.ts', '~/project/src'),
  grep('needle', { include: '*.md' }),
  grep('needle', { path: '/srv/lib' }),
  grep('two', { path: 'src/deep/b.ts' }),
  grep('needle'),
  grep('absent'),
  grep('('),
  grep('needle', { path: 'missing' }),
]

describe.each(bed.wsl.distros)('search in distro $name', (distro) => {
  distro.sh('install -d -o dev /srv/lib', { user: 'root' })
  distro.sh(`cd project; ${TREE}`)
  const open = () => web.createSession({ cwd: distro.hostPath('/home/dev/project') })

  test('shows Linux paths, relative inside the workspace and absolute outside it', async () => {
    const { texts } = await web.prompt(await open(), SEARCHES)
    expect(texts.slice(0, 4).map(lines)).toEqual([
      ['ignored.ts', 'src/a.ts', 'src/deep/b.ts'],
      ['src/deep/b.ts'],
      ['/srv/lib/c.ts'],
      ['src/a.ts', 'src/deep/b.ts'],
    ])
    expect(texts.slice(4, 7)).toEqual(
      ['odd: dir/-测试 "x".md\nLine 1: needle', '/srv/lib/c.ts\nLine 1: needle', 'src/deep/b.ts\nLine 1: needle two'].map(
        (match) => `Found 1 match\n\n${match}`,
      ),
    )
    expect(texts[7]).toMatch(/^Found 3 matches/)
    expect(texts.slice(8)).toEqual([
      'No matches found',
      expect.stringMatching(/^Error: .*regex parse error/s),
      expect.stringMatching(/^Error: .*missing/s),
    ])
  })

  test('lists files oldest first, across folders', async () => {
    const make = 'cd /tmp; mkdir a b; for f in b/2000 a/2001 b/2002 2003 a/2004; do touch -d "${f#*/}-01-01" $f; done'
    const { texts } = await web.prompt(await open(), [bash(make), glob('200?', '/tmp')])
    expect(texts[1]).toBe('/tmp/b/2000\n/tmp/a/2001\n/tmp/b/2002\n/tmp/2003\n/tmp/a/2004')
  })

  test("sees the workspace's own /tmp, and no other workspace's", async () => {
    const search = grep('note', { path: '/tmp' })
    const own = await web.prompt(await open(), [bash('echo note >/tmp/n'), search])
    const other = await web.prompt(await web.createSession({ cwd: distro.hostPath('/srv/lib') }), [search, grep('note', { path: '/var' })])
    expect([own.texts[1], ...other.texts]).toEqual(['Found 1 match\n\n/tmp/n\nLine 1: note', 'No matches found', 'No matches found'])
  })
})

test("the distro's own ripgrep does the work, and one that outlasts the timeout is an error and is ended", async () => {
  const { distro } = bed
  distro.sh(`printf '#!/bin/sh\\necho src/a.ts; exec sleep 907\\n' >/usr/bin/rg`, { user: 'root' })
  const patch = [{ id: 'tool-fs-search', config: { sampleOverCapGlobResults: false, timeoutMs: 3000 } }]
  const { texts } = await bed.headless([glob('*.ts')], { patch })
  expect(texts).toEqual([expect.stringMatching(/^Error: .*timed out/)])
  expect(distro.processes().filter(({ command }) => command.includes('sleep'))).toEqual([])
})

test("a Windows drive and another distro are refused, since they lie outside the session's distro", async () => {
  const elsewhere = bed.wsl.distros[1]!.hostPath('/srv/lib')
  const { texts } = await web.prompt(await web.createSession(), [grep('x', { path: '/mnt/c' }), glob('*', elsewhere)])
  expect(texts).toEqual([expect.stringContaining('restrictToDistro'), expect.stringContaining('restrictToDistro')])
})
