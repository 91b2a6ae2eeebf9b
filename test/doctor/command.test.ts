import { appendFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest'
import { type Bed, createBed } from '../bed/bed.ts'
import type { Web } from '../bed/web.ts'
import { browse } from '../gui/browse.ts'
import { installScript, parseReport } from './machine.ts'

let bed: Bed
let web: Web
let session: string

const posix = async (line: string, id = session) => (await web.command(id, `/posix ${line}`)).result
/** The harness's API depends on the picker, and finds no session while that row reloads. */
const reportAfterEdit = async () => parseReport((await vi.waitFor(() => posix('doctor --json'), { timeout: 60_000 })).text)
const aptCalls = () => bed.distro.sh('cat /srv/calls')

beforeAll(async () => {
  bed = await createBed({ distros: [{ ripgrep: 'none' }, { name: 'Idle' }] })
  bed.distro.sh(': >/srv/calls; cp /usr/bin/true /srv/rg', { user: 'root' })
  // It waits for the test, so that a second set-up can meet it at work.
  installScript(bed.distro, 'apt-get', 'echo $1 >>/srv/calls; until [ -e /srv/go ]; do sleep 0.1; done; cp /srv/rg /usr/bin/rg')
  web = await bed.web()
  session = await web.createSession()
})
afterAll(() => bed.dispose())

it('starts the distro of an open session, and no other', async () => {
  bed.wsl.stop()
  const { kind, text } = await posix('doctor')
  expect([kind, bed.wsl.distros.map(({ running }) => running)]).toEqual(['error', [true, false]])
  expect(text).toMatch(/^Something needs mending \(\d+ ok, 1 fail, 2 skip\)\.\n/)
  expect(text).toMatch(/Profile web\n {2}ok +harness +0\.\d.*\n {2}ok +members.*\n {2}ok +layer /)
  expect(text).toMatch(/^.*\n\nUbuntu\n {2}FAIL +ripgrep .*\n +Run `\/posix setup --distro Ubuntu`/)
})

it('has the help and the flags of the command line', async () => {
  expect(await posix('')).toMatchObject({ kind: 'success', text: expect.stringMatching(/^Usage: \/posix <command>/) })
  expect(await posix('doctor --profile web')).toMatchObject({ kind: 'error', text: expect.stringContaining('takes no --profile') })
  const { text } = await posix('doctor  --json --self-test --distro "Idle"')
  expect(parseReport(text)).toMatchObject({ result: 'ok', passed: expect.arrayContaining(['share']) })
})

it('is out of the reach of the model', async () => {
  const turn = await web.prompt(session, [
    ['posix', { command: 'setup --yes' }],
    ['bash', { command: 'echo "$DSH_SHELL"', description: 'mark' }],
  ])
  expect(turn.tools.filter((name) => /posix|setup|doctor/.test(name))).toEqual([])
  expect(turn.texts[0]).toMatch(/unknown tool/i)
  // The mark by which the command line knows the model's shell.
  expect([turn.texts[1].trim(), aptCalls()]).toEqual(['1', ''])
})

it('installs only on a --yes to a plan that the same session was shown, and once at a time', async () => {
  const plan = {
    kind: 'success',
    text: expect.stringMatching(/^Nothing was changed.*--yes\.\n\nSet-up will:\n.*apt-get update.*\n.*ripgrep\n/),
  }
  const other = await web.createSession()
  await web.prompt(other, [])
  expect([await posix('setup'), await posix('setup'), await posix('setup --yes', other), aptCalls()]).toEqual([plan, plan, plan, ''])

  const installing = posix('setup --yes')
  await expect.poll(aptCalls, { timeout: 60_000 }).toBe('update\n')
  expect(await posix('setup --yes', other)).toMatchObject({ kind: 'error', text: expect.stringContaining('SETUP_BUSY') })
  bed.distro.sh('touch /srv/go', { user: 'root' })
  expect([await installing, aptCalls()]).toEqual([
    { kind: 'success', text: expect.stringMatching(/^No check failed/) },
    'update\ninstall\n',
  ])
})

describe('in a session that has had no turn, where the page draws no result,', () => {
  const current = (sessionId: string) => web.pageCall('report', { sessionId })
  const report = async (sessionId: string, title: RegExp) => {
    await expect.poll(() => current(sessionId), { timeout: 60_000 }).toMatchObject({ title: expect.stringMatching(title) })
    return current(sessionId)
  }
  const answerPlan = async (sessionId: string, accepted: boolean) =>
    web.pageCall('answerReport', { sessionId, id: (await report(sessionId, /this plan/)).id, accepted })
  beforeEach(() => void bed.distro.sh(': >/srv/calls; rm -f /usr/bin/rg', { user: 'root' }))

  it('shows a result in a report, which the first turn closes', async () => {
    const empty = await web.createSession()
    await posix('doctor', empty)
    expect((await report(empty, /^Something needs mending/)).text).toMatch(/^Ubuntu\n +FAIL +ripgrep/)
    await posix('mend', empty)
    await report(empty, /no command "mend"/)
    await web.prompt(empty, [])
    await posix('doctor', empty)
    expect([await current(empty), web.questions(empty)]).toEqual([null, []])
  })

  it('counts a plan as seen only once its report is answered', async () => {
    const empty = await web.createSession()
    for (const line of ['setup', 'setup --yes', 'setup --yes']) await posix(line, empty)
    expect(aptCalls()).toBe('')
    await answerPlan(empty, false)
    expect(await current(empty)).toBe(null)
    expect(aptCalls()).toBe('')
    expect([(await posix('setup --yes', empty)).kind, aptCalls()]).toEqual(['success', 'update\ninstall\n'])
  })

  it('installs from the report, unless the plan has changed meanwhile', async () => {
    const empty = await web.createSession()
    await posix('setup', empty)
    bed.distro.sh('mv /usr/bin/bwrap /srv', { user: 'root' })
    await answerPlan(empty, true)
    await expect.poll(async () => (await current(empty))?.text, { timeout: 60_000 }).toContain('bubblewrap ripgrep')
    expect(aptCalls()).toBe('')
    bed.distro.sh('mv /srv/bwrap /usr/bin', { user: 'root' })
    await posix('setup', empty)
    await answerPlan(empty, true)
    await report(empty, /^No check failed/)
    expect(aptCalls()).toBe('update\ninstall\n')
  })
})

it('speaks the language that the user chose, while the model is still told in English', async () => {
  const choose = (preference: string) => web.call('settings/update', { ns: 'locale', patch: { preference } })
  await choose('zh')
  onTestFinished(() => choose('en'))
  expect((await posix('')).text).toMatch(/^用法：\/posix[^]*列出缺失的组件/)
  expect((await posix('doctor --distro Nope')).text).toMatch(/^有问题需要解决（[^]*名为 Nope[^]*`\/posix setup/)
  expect((await posix('doctor --distro Nope')).text).not.toMatch(/^ +(?:ok|warn|FAIL|skip) /m)
  await expect(browse(web).list('/nowhere')).rejects.toThrow(/无法列出 "\/nowhere"：不存在/)
  const { texts } = await web.prompt(session, [['read', { file_path: '/nowhere' }]])
  expect(texts[0]).toContain('not found')
})

it('fails a key that the running harness has refused to reload, as the next start would', async () => {
  bed.setPatch([{ id: 'directory-picker-wsl', config: { maxEntries: 0 } }])
  onTestFinished(() => bed.setPatch([]))
  expect((await reportAfterEdit()).failures).toEqual(['keys PROFILE_KEY_INVALID'])
})

it('goes by the rows that run, when the layer has since been broken or the group disabled', async () => {
  appendFileSync(join(bed.profile('web'), 'cordis.patch.yml'), '\n  - : [\n')
  expect(await reportAfterEdit()).toMatchObject({ failures: ['keys PROFILE_UNREADABLE'], passed: expect.arrayContaining(['wsl', 'node']) })
  bed.setPatch([{ id: 'wsl', disabled: true }])
  await expect.poll(async () => (await reportAfterEdit()).find('wsl').status, { timeout: 60_000 }).toBe('skip')
})
