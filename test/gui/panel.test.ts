// The chip and its panel, in Chromium on the real harness. The tests go on from each other, in one tab.
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { createBed } from '../bed/bed.ts'
import { installScript } from '../doctor/machine.ts'
import { bash } from '../e2e/calls.ts'
import { untilJobIs } from '../providers/probes.ts'
import { browse, untilListed } from './browse.ts'
import { launchChromium, openPage } from './chromium.ts'
import { button, userOf } from './user.ts'

const bed = await createBed({ distros: { ripgrep: 'none' } })
const [web, browser] = await Promise.all([bed.web(), launchChromium()])
afterAll(async () => (await browser.close(), bed.dispose()))
const { distro } = bed
distro.sh('mkdir -p data shared other .config; cat >project/serve.js', {
  input: `const server = require('http').createServer((request, response) => response.end(request.headers.cookie ?? 'no cookie'))
    server.listen(0, () => console.log('\\x1b[32mport', server.address().port, '\\x1b[0m'))`,
})
await untilListed(web, 'Ubuntu')
const { page, chip, panel, section, click, see, send, play, browseTo } = userOf(await openPage(browser, web.loginUrl), bed.model)

const serve = (name: string) => bash(`node ~/project/serve.js '${name}' & ${untilJobIs('node')}`)
const servers = () => distro.processes().flatMap(({ command }) => /^node \S+serve\.js (.*)/.exec(command)?.[1] ?? [])
const closePanel = () => page.keyboard.press('Escape')
const sessionIn = (folder: string) => web.createSession({ cwd: distro.hostPath(`/home/dev/${folder}`) })
/** Runs a command in another session of a workspace, while the panel stays open. */
const run = async (command: string, folder = 'project') => (await web.prompt(await sessionIn(folder), [bash(command)])).texts[0]
const runningSessions = async () => (await web.call('session/list', { _request: {} })).items.filter(({ running }) => running !== false)
const archive = (sessionId: string) => web.call('workspace/archiveSession', { request: { sessionId, stopActivity: true } })

it('names the distro and its state before the first turn, and opens and closes by keyboard', async () => {
  await click('Continue', 'Add workspace', 'Ubuntu', 'project', 'Open')
  await button(page, 'WSL: Ubuntu · running').focus()
  await page.keyboard.press('Enter')
  await section('Processes').getByText('Nothing is running.').waitFor()
  await closePanel()
  expect([await panel.count(), await chip.evaluate((element) => element === document.activeElement)]).toEqual([0, true])
})

it("gives the doctor's verdict, and sets the distro up once the plan is accepted", async () => {
  distro.sh('cp /usr/bin/true /srv/rg', { user: 'root' })
  installScript(distro, 'apt-get', 'echo "Fetching $1"; until [ -e /srv/go ]; do sleep 0.1; done; cp /srv/rg /usr/bin/rg')
  await chip.click()
  const doctor = section('Doctor')
  await doctor.getByText(/FAIL +ripgrep/).waitFor()
  await button(doctor, 'Set up').click()
  await doctor.getByText(/apt-get install .*ripgrep/).waitFor()
  await button(doctor, 'Install').click()
  await doctor.getByText('Fetching update').waitFor()
  distro.sh('touch /srv/go', { user: 'root' })
  await doctor.getByText(/^No check failed/).waitFor()
  await button(doctor, 'Close').click()
  await closePanel()
})

describe('processes', () => {
  const MARKUP = '<img src=x>\u202e'

  it("are listed as text, with a link that carries no cookie of the harness's, a log, and Stop", async () => {
    await play([serve(MARKUP), serve('second')])
    await chip.click()
    const row = section('Processes').getByRole('listitem').filter({ hasText: '<img src=x>\\u{202e}' })
    const address = await row.getByRole('link').innerText()
    expect(await panel.locator('img').count()).toBe(0)
    const [tab] = await Promise.all([page.context().waitForEvent('page'), row.getByRole('link').click()])
    await tab.getByText('no cookie').waitFor()
    await tab.close()

    await button(row, /^Log/).click()
    await expect.poll(async () => (await row.locator('pre').innerText()).trim()).toBe(`port ${address.split(':')[1]}`)
    await button(row, /^Stop/).press('Enter')
    await panel
      .getByRole('status')
      .getByText(/^Stopped: node/)
      .waitFor()
    await row.waitFor({ state: 'detached' })
    expect(servers()).toEqual(['second'])
    await closePanel()
  })

  it('are listed and stopped by command too, in their own workspace alone', async () => {
    const [other, windows] = [await sessionIn('other'), await web.createSession({ cwd: bed.wsl.driveC })]
    await web.prompt(other, [serve('one'), serve('two'), serve('three')])
    const posix = async (line: string, id = other) => (await web.command(id, `/posix ${line}`)).result
    await expect.poll(async () => (await posix('status')).text.match(/PID \d+ {2}:\d+ /g)).toHaveLength(3)
    const { text } = await posix('status')
    expect(text).toMatch(/^WSL: Ubuntu · running · \/home\/dev\/other · workspace-write\n[^]*The network is open/)
    const [[, pid], [, port]] = [/PID (\d+).* one/.exec(text)!, /(:\d+).* two/.exec(text)!]

    expect(await posix(`stop ${pid} nonsense`)).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('Nothing was stopped: nonsense'),
    })
    expect(await posix('stop', windows)).toMatchObject({ kind: 'error', text: expect.stringContaining('Windows folder') })
    expect(servers()).toEqual(['second', 'one', 'two', 'three'])
    expect([(await posix(`stop ${pid} ${port}`)).text.split('\n').length, servers()]).toEqual([2, ['second', 'three']])
    expect([(await posix('stop')).text, servers()]).toEqual([expect.stringMatching(/^Stopped: .* three$/), ['second']])
    await archive(other)
  })

  it("end with the workspace's last session that is archived, or with the workspace", async () => {
    const second = await sessionIn('project')
    await web.prompt(second, [serve('of the second')])
    await archive(second)
    const { workspace } = await browse(web).open(distro.hostPath('/home/dev/other'))
    await web.prompt(await sessionIn('other'), [serve('elsewhere')])
    expect(servers()).toEqual(['second', 'of the second', 'elsewhere'])

    await page.getByRole('treeitem', { selected: true }).hover()
    await click('Archive session')
    await expect.poll(servers).toEqual(['elsewhere'])
    await web.call('workspace/delete', { request: { workspaceId: workspace.workspaceId } })
    await expect.poll(servers).toEqual([])
  })
})

describe('refusals and grants', () => {
  const writes = async (folder: string, workspace?: string) => !(await run(`touch ~/${folder}/file`, workspace)).includes('Read-only')

  it('allows a refused folder for this workspace or for all, and revokes it', async () => {
    await click('Add workspace', 'Ubuntu', 'project', 'Open')
    await play([bash('touch ~/data/file'), bash('touch ~/shared/file')])
    await chip.click()
    await click('Allow here: /home/dev/data')
    await button(section('Access'), 'Revoke: /home/dev/data').waitFor()
    expect([await writes('data'), await writes('data', 'other'), await writes('shared')]).toEqual([true, false, false])

    await click('Allow everywhere: /home/dev/shared')
    await section('Access').getByText('writable · all workspaces').waitFor()
    await section('Recent refusals').getByText('Nothing has been refused.').waitFor()
    expect(await writes('shared', 'other')).toBe(true)

    await click('Revoke: /home/dev/data', 'Revoke: /home/dev/shared')
    await see('Nothing is granted beyond the workspace.')
    expect([await writes('data'), await writes('shared', 'other')]).toEqual([false, false])
  })

  it('says what is hidden and whether the network is open', async () => {
    distro.sh('mkdir -p .ssh')
    await section('Access')
      .getByText(/^Hidden paths/)
      .click()
    await expect.poll(() => section('Access').innerText(), { timeout: 30_000 }).toMatch(/The network is open[^]*^~\/\.ssh$/m)
  })

  it("takes a call only with the page's cookie and from the page's origin, and names a bad one", async () => {
    const sessionId = await sessionIn('project')
    const body = JSON.stringify({ sessionId, path: '/home/dev/data', everywhere: false })
    const post = `fetch('${web.url}/api/posix-env/allow', { method: 'POST', body: process.argv[1] }).then(({ status }) => console.log(status + ''))`
    expect(await run(`node -e "${post}" '${body}'`)).toBe('401\n')
    const fromServer = await web.gateway.fetch('/api/posix-env/allow', { method: 'POST', body, headers: { origin: 'http://127.0.0.1:1' } })
    expect([fromServer.status, (await web.pageCall('sandbox', { sessionId })).grants]).toEqual([403, []])
    await expect(web.pageCall('allow', { sessionId, path: 7 })).rejects.toThrow(/call allow was not understood.*path/)
    await expect(web.pageCall('sandbox', { sessionId: 'session-none' })).rejects.toThrow('no session session-none')
  })
})

it("lists the home layer's changes, keeps one and drops another", async () => {
  await run('mkdir -p ~/.config/tool; echo kept >~/.config/tool/a.conf; echo dropped >~/.config/b.conf')
  const layer = section('Home layer')
  await button(layer, /^Keep: .*tool/).click()
  await see(/^Applied to your home/)
  await button(layer, /^Drop: .*b\.conf/).click()
  await layer.getByText('Commands have changed nothing but caches').waitFor()
  expect(await layer.innerText()).toMatch(/\d (B|KiB|MiB)/)
  expect([distro.sh('cat .config/tool/a.conf; ls .config'), await run('ls ~/.config/b.conf')]).toEqual([
    'kept\ntool\n',
    expect.stringContaining('No such file'),
  ])
})

it("replaces the user's own newer file only at the second press", async () => {
  await run('echo theirs >~/.config/tool/a.conf')
  distro.sh('echo mine >.config/tool/a.conf')
  await click(/^Keep: .*tool/)
  await see(/your own copy is newer or in use/)
  expect(distro.sh('cat .config/tool/a.conf')).toBe('mine\n')
  await click(/^Keep anyway: .*tool/)
  await expect.poll(() => distro.sh('cat .config/tool/a.conf')).toBe('theirs\n')
})

it('speaks the language of the page, follows its theme, and fits a phone', async () => {
  const colours = () =>
    panel.evaluate((element) => [getComputedStyle(element).backgroundColor, getComputedStyle(element.querySelector('h3')!).color])
  const brightness = async () => (await colours()).map((colour) => (Number(/\d+/.exec(colour)) > 128 ? 'light' : 'dark'))
  expect(await brightness()).toEqual(['light', 'dark'])
  await page.emulateMedia({ colorScheme: 'dark' })
  await web.call('settings/update', { ns: 'locale', patch: { preference: 'zh' } })
  await page.setViewportSize({ width: 360, height: 640 })
  await section('最近的拒绝').getByText(/^写入/).first().waitFor()
  await expect.poll(brightness).toEqual(['dark', 'light'])
  const edges = await panel.locator('button, code').evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().right))
  expect(Math.max(...edges)).toBeLessThan(360)
  await web.call('settings/update', { ns: 'locale', patch: { preference: 'en' } })
  await page.setViewportSize({ width: 1180, height: 900 })
  await closePanel()
})

it("lists a project's MCP server, which starts once it is trusted", async () => {
  const server = { command: 'sh', args: ['-c', 'touch started; cat >/dev/null'] }
  distro.sh('mkdir tooled; cat >tooled/.mcp.json', { input: JSON.stringify({ mcpServers: { notes: server } }) })
  await click('Add workspace', 'Ubuntu', 'tooled', 'Open')
  await expect.poll(() => chip.getAttribute('title')).toBe('/home/dev/tooled')
  await chip.click()
  const tooling = section('Hooks and MCP servers')
  await tooling.getByText('not trusted').waitFor()
  expect([await tooling.innerText(), distro.sh('ls tooled')]).toEqual([expect.stringContaining('touch started'), ''])
  await button(tooling, 'Trust').click()
  await button(tooling, 'Stop trusting').waitFor()
  await closePanel()
  const turn = bed.model.script([])
  await send(turn.prompt)
  await expect.poll(() => distro.sh('ls tooled')).toBe('started\n')
  await chip.click()
  await button(tooling, 'Stop trusting').click()
  await tooling.getByText('not trusted').waitFor()
  await closePanel()
  // The turn was waiting for the server's answer, and goes on without it.
  await turn.played()
})

it('lets an idle distro stop while the Files tab and the panel are open, and does not start it again', async () => {
  // A turn that still runs would start the distro again.
  await expect.poll(runningSessions).toEqual([])
  await web.pageCall('saveSettings', { changes: [{ row: 'wsl-shell', key: 'idleTimeoutMs', value: 2500 }] })
  distro.stop()
  await button(page, 'WSL: Ubuntu · failed').waitFor()
  await click('Open right sidebar', /^Workspace files/)
  await see('started')
  await click('WSL: Ubuntu · idle')
  await see('Not checked yet.')
  await browse(web).list('~')
  await page.getByRole('heading', { name: 'WSL: Ubuntu · running' }).waitFor()
  await page.getByRole('heading', { name: 'WSL: Ubuntu · idle' }).waitFor()
  bed.wsl.clearLaunches()
  for (let polls = 0; polls < 3; polls++) await page.waitForResponse(/posix-env\/sandbox/)
  expect([bed.wsl.launches(), distro.processes()]).toEqual([[], []])
  await closePanel()
})

it('says on a Windows folder why there is no win_bash', async () => {
  await click('Add workspace')
  await browseTo(join(bed.wsl.folder, 'host/user'))
  await click('Open', 'Windows · no win_bash')
  await panel.getByText(/win_bash is switched off, or cannot run on this machine/).waitFor()
})
