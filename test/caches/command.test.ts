// /posix changes, keep, drop and caches, and search in a layer, through the real harness.
import { afterAll, beforeAll, expect, it } from 'vitest'
import { type Bed, createBed } from '../bed/bed.ts'
import type { Call } from '../bed/model.ts'
import type { Web } from '../bed/web.ts'
import { bash } from '../e2e/calls.ts'

let bed: Bed
let web: Web
let session: string

const caches = async (words = '') => (await web.command(session, `/posix caches ${words}`)).result
const texts = async (steps: Call[], id = session) => (await web.prompt(id, steps)).texts

beforeAll(async () => {
  bed = await createBed({ patch: [{ id: 'wsl-shell', config: { hiddenPaths: ['~/.npm/secret'] } }] })
  bed.distro.sh('mkdir .npm other; echo needle | tee .npm/real >.npm/secret')
  web = await bed.web()
  session = await web.createSession()
})
afterAll(() => bed.dispose())

it('searches a cache as commands see it', async () => {
  const path = '/home/dev/.npm'
  const [, found, listed, fromHome] = await texts([
    bash('echo needle >~/.npm/layered'),
    ['grep', { pattern: 'needle', path }],
    ['glob', { pattern: 'layer*', path }],
    ['glob', { pattern: '**/layered', path: '/home/dev' }],
  ])
  expect(found).toContain(`${path}/real`)
  expect(found).not.toMatch(/secret\n.*needle/)
  for (const text of [found, listed, fromHome]) expect(text).toContain(`${path}/layered`)
})

it("shows the layers, and clears one workspace's or all, but no real cache", async () => {
  const other = await web.createSession({ cwd: bed.distro.hostPath('/home/dev/other') })
  await texts([bash('head -c 3M /dev/zero >~/.npm/big; mkdir -p ~/.npm/shut/in; chmod 0 ~/.npm/shut; ln -s ~/other ~/.npm/link')])
  await texts([bash('touch kept ~/.npm/theirs; sleep 900 >/dev/null 2>&1 &')], other)
  expect((await caches()).text).toMatch(
    /^The caches in this workspace's home layer hold 3(\.\d)? MiB of at most 10 GiB\.\n +3 MiB {2}\/home\/dev\/.npm\n[^]*\/home\/dev\/other\n/,
  )

  expect(await caches('clear')).toMatchObject({ kind: 'success', text: expect.stringMatching(/^Dropped 3(\.\d)? MiB[^\n]*$/) })
  expect((await texts([bash('ls ~/.npm')]))[0]).toMatch(/^real\nsecret\s*$/)
  expect((await texts([bash('ls ~/.npm')], other))[0]).toContain('theirs')

  expect((await caches('clear all')).text).toMatch(/^Dropped /)
  expect((await texts([bash('ls ~/.npm')], other))[0]).not.toContain('theirs')
  expect(bed.distro.sh('ls .npm other')).toBe('.npm:\nreal\nsecret\n\nother:\nkept\n')
  expect(await caches('purge')).toMatchObject({ kind: 'error', text: expect.stringContaining('`/posix caches clear`') })
})

it('lists private changes, and keeps or drops one as the result and the list spell it', async () => {
  const posix = async (line: string) => (await web.command(session, `/posix ${line}`)).result
  const [said, written] = await texts([
    bash('mkdir ~/.config/"my tool"; echo 1 >~/.config/"my tool"/a'),
    ['write', { file_path: '/home/dev/.config/other/b', content: '2' }],
  ])
  expect(written).toMatch(/private to this workspace.*`\/posix keep \/home\/dev\/.config\/other`/)
  expect((await posix('changes')).text).toMatch(/\n {2}added +4 KiB {2}\/home\/dev\/.config\/my tool\n {2}added .*\/.config\/other\n/)
  expect(await posix(/`\/posix (keep [^`]+)`/.exec(said)![1])).toMatchObject({ kind: 'success' })
  expect(await posix('drop $HOME/.config/other/')).toMatchObject({ kind: 'success' })
  expect(bed.distro.sh('cd .config; grep -r .')).toBe('my tool/a:1\n')
  expect((await posix('changes')).text).toContain('no private changes')
  expect(await posix('keep ~/.config/other')).toMatchObject({ kind: 'error', text: expect.stringContaining('holds no change') })
  for (const line of ['keep', 'keep a b', 'drop --force a', 'changes all'])
    expect(await posix(line)).toMatchObject({ kind: 'error', text: expect.stringContaining('`/posix keep [--force] PATH`') })
})
