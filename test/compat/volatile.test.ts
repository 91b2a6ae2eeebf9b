// The harness writes an edit of a volatile key into the running row, which must then follow it.
import { afterAll, expect, it } from 'vitest'
import { bash } from '../e2e/calls.ts'
import { startHarness } from './harness.ts'
import { original } from './stand-in/plugin-view.ts'

const harness = await startHarness()
afterAll(harness.dispose)
const { distro, wsl, root } = harness
const session = await harness.open()

function provider(name: string) {
  const { fiber } = [...root.loader.entries()].find(({ options }: any) => options.id === 'wsl-session')
  return original(fiber.ctx.get(name))
}

it('follows an edit of the volatile keys of wsl-shell without a reload', async () => {
  distro.sh('mkdir cache')
  process.env.FORWARDED = 'from the host'
  const [before, probe] = [provider('shell'), bash('touch ~/cache/a && echo "<$FORWARDED>"')]
  expect((await session.prompt([probe])).texts[0]).toContain('denied')
  await harness.recompose({ id: 'wsl-shell', config: { wslPath: wsl.wslPath, writableRoots: ['~/cache'], forwardEnv: ['FORWARDED'] } })
  expect((await session.prompt([probe])).texts).toEqual(['<from the host>\n'])
  expect(provider('shell') === before).toBe(true)
})

it('follows an edit of the volatile keys of wsl-fs without a reload', async () => {
  distro.sh('echo on the drive >/mnt/c/file')
  const before = provider('fs')
  const read = async () => (await session.prompt([['read', { file_path: '/mnt/c/file' }]])).texts[0]
  expect(await read()).toContain('restrictToDistro')
  await harness.recompose({ id: 'wsl-fs', config: { restrictToDistro: false } })
  expect(await read()).toContain('on the drive')
  expect(provider('fs') === before).toBe(true)
})
