// Two of our rows stand in for the harness's own. Whatever is switched, and whenever the harness restarts, it must work.
import { afterAll, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { bash } from '../e2e/calls.ts'
import { browse } from './browse.ts'
import { typeInTerminal } from './terminal-tab.ts'

const bed = await createBed({ distros: { loginShell: 'fish' }, mode: 'read-only' })
afterAll(() => bed.dispose())
let web = await bed.web()
const sessionId = await web.createSession()
await web.prompt(sessionId, [])
// From here on, only the switches write the layer.
bed.setPatch = () => {}

const turn = (id: string, enabled: boolean) => web.call('pluginManager/setPluginEnabled', { id: `include:${id}`, enabled })

async function restart() {
  await web.stop()
  web = await bed.web()
}

/** Whose picker answers, how many dialogs the page would load, where a terminal opens, and where a command runs. */
async function state() {
  const session = await web.createSession()
  const plugins: any[] = await web.call('pluginManager/listPlugins')
  return {
    picker: (await browse(web).list()).crumbs[0].name === 'This PC' ? 'ours' : 'stock',
    dialogs: plugins.filter(({ moduleName, fiberPhase }) => moduleName.includes('ui-directory-picker') && fiberPhase === 'active').length,
    terminal: await typeInTerminal(web, session, 'id -un'),
    command: (await web.prompt(session, [bash('id -un')])).texts[0],
  }
}

const OURS = { picker: 'ours', dialogs: 1, terminal: 'dev', command: 'dev\n' }
const STOCK = { ...OURS, picker: 'stock', terminal: 'root' }

it('gives a read-only distro session an unconfined fish for its terminal, and bash for its commands', async () => {
  const session = await web.createSession()
  const line = 'touch mine; and echo (basename (status fish-path)) $WSL_DISTRO_NAME $PWD $DSH_SESSION_ID'
  expect(await typeInTerminal(web, session, line)).toBe(`fish Ubuntu /home/dev/project ${session}`)
  expect((await web.prompt(session, [bash('x=1; echo $x; ls')])).texts).toEqual(['1\nmine\n'])
})

it("gives a session on a Windows folder the harness's own terminal", async () => {
  bed.wsl.clearLaunches()
  expect(await typeInTerminal(web, await web.createSession({ cwd: bed.wsl.driveC }), 'pwd')).toBe(bed.wsl.driveC)
  expect(bed.wsl.launches()).toEqual([])
})

it('works with both rows off, after a restart, and with both on again', async () => {
  const both = async (enabled: boolean) => {
    for (const id of ['directory-picker-wsl', 'subprocess-wsl']) expect(await turn(id, enabled)).toMatchObject({ application: 'applied' })
  }
  await both(false)
  expect(await state()).toEqual(STOCK)
  await restart()
  expect(await state()).toEqual(STOCK)
  await both(true)
  expect(await state()).toEqual(OURS)
})

it('has one picker when the stock row is switched on beside ours, and after a restart', async () => {
  await turn('directory-picker', true)
  expect(await state()).toEqual(OURS)
  await restart()
  expect(await state()).toEqual({ ...OURS, picker: 'stock' })
  await turn('directory-picker', false)
  await expect.poll(state).toEqual(OURS)
})

it('tells the page of a stored session without starting its distro', async () => {
  await restart()
  bed.wsl.clearLaunches()
  const [place, sandbox, layer] = await Promise.all(['place', 'sandbox', 'layer'].map((name) => web.pageCall(name, { sessionId })))
  expect([place, sandbox, layer]).toMatchObject([{ distro: 'Ubuntu', state: 'stopped' }, { processes: [], network: true }, null])
  expect(bed.wsl.launches()).toEqual([])
})
