import { afterAll, describe, expect, test } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { bash, PATIENT, WHEREABOUTS } from './calls.ts'

const bed = await createBed({ mode: 'danger-full-access', env: { FORWARDED: 'crossed', KEPT_SECRET_TOKEN: 'secret' } })
afterAll(() => bed.dispose())
const { distro } = bed
const HERE = 'Ubuntu dev /home/dev/project\n'
const sleepers = () => distro.processes().filter(({ command }) => command.startsWith('sleep 91')).length

describe('while the profile changes under a live session', async () => {
  const web = await bed.web()
  afterAll(() => web.stop())
  const session = await web.createSession()
  const where = async () => (await web.prompt(session, [WHEREABOUTS])).texts[0]

  test.each(['wsl-shell', 'wsl-fs', 'wsl-guest', 'wsl-session', 'wsl'])(
    'a call fails while row %s is disabled, and never runs on the host',
    async (id) => {
      const seen: (string | undefined)[] = []
      const next = async () => seen[seen.push(await where()) - 1]
      bed.setPatch([{ id, disabled: true }])
      await expect.poll(next, PATIENT).toContain('WSL_TOOL_UNAVAILABLE')
      const [write] = (await web.prompt(session, [['write', { file_path: 'stray', content: 'x' }]])).texts
      bed.setPatch([])
      await expect.poll(next, PATIENT).toBe(HERE)
      expect([write, distro.sh('ls project')]).toEqual([expect.stringContaining('WSL_TOOL_UNAVAILABLE'), ''])
      expect(seen.filter((text) => text !== HERE && !text?.startsWith('Error'))).toEqual([])
    },
  )

  test('an edit of two rows takes effect, a job outlives it, and a misspelt key is named', async () => {
    const probe = async () =>
      (await web.prompt(session, [bash('echo "<$FORWARDED$KEPT_SECRET_TOKEN> $DSH_WSL_DISTRO $DSH_WSL_HOME $DSH_WSL_SHELL"')])).texts[0]
    await web.prompt(session, [bash('sleep 910', { run_in_background: true })])
    expect(await probe()).toBe('<> Ubuntu /home/dev /bin/bash\n')
    bed.setPatch([
      { id: 'wsl-shell', config: { forwardEnv: ['FORWARDED'], timeoutMS: 5 } },
      { id: 'wsl-fs', config: { restrictToDistro: false } },
    ])
    await expect.poll(probe, PATIENT).toBe('<crossed> Ubuntu /home/dev /bin/bash\n')
    expect([sleepers(), web.log]).toEqual([1, expect.stringMatching(/timeoutMS.*timeoutMs/)])
  })

  test('an edit of one row is kept through a later edit of another', async () => {
    distro.sh('echo on the drive >/mnt/c/file')
    const files = { id: 'wsl-fs', config: { restrictToDistro: false } }
    const probe = async () => (await web.prompt(session, [bash('echo "<$FORWARDED>"'), ['read', { file_path: '/mnt/c/file' }]])).texts
    bed.setPatch([files])
    await expect.poll(probe, PATIENT).toEqual(['<>\n', expect.stringContaining('on the drive')])
    bed.setPatch([files, { id: 'wsl-shell', config: { forwardEnv: ['FORWARDED'] } }])
    await expect.poll(probe, PATIENT).toEqual(['<crossed>\n', expect.stringContaining('on the drive')])
  })
})

test.each(['wsl-session', 'wsl-shell', 'wsl-fs', 'wsl'])('the harness boots with row %s disabled, and refuses the call', async (id) => {
  const { texts } = await bed.headless([WHEREABOUTS], { patch: [{ id, disabled: true }] })
  expect(texts).toEqual([expect.stringContaining('WSL_TOOL_UNAVAILABLE')])
})

test('sandbox: false runs unconfined and offers no escalation', async () => {
  const patch = ['wsl-shell', 'wsl-fs'].map((id) => ({ id, config: { sandbox: false } }))
  const { requests } = await bed.headless([bash('touch ~/command'), ['write', { file_path: '~/file', content: 'x' }]], {
    mode: 'read-only',
    patch,
  })
  const offered = requests[0]!.tools!.filter((tool) => 'sandbox_permissions' in (tool.function.parameters.properties ?? {}))
  expect([distro.sh('ls'), offered]).toEqual(['command\nfile\nproject\n', []])
})

test.each(['workspace-write', 'danger-full-access'] as const)(
  'a killed harness leaves no process in the distro, under %s',
  async (mode) => {
    const web = await bed.web({ mode })
    await web.prompt(await web.createSession(), [
      bash(`setsid sleep 911 & nohup sleep 912 & (trap '' TERM HUP; sleep 913) & wait`, { run_in_background: true }),
    ])
    await expect.poll(sleepers, PATIENT).toBe(3)
    await web.stop('SIGKILL')
    await expect.poll(() => distro.processes(), PATIENT).toEqual([])
  },
)
